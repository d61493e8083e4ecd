# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="overload-overlap, overload-cannot-match"

import ctypes as _c
from collections.abc import Callable as _Callable
from typing import Any as _Any, overload as _overload
from typing_extensions import TypeVar as _TypeVar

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
cudaStream_t: _t.TypeAlias = _t.Handle[struct_CUstream_st]
int16_t: _t.TypeAlias = _c.c_int16
int32_t: _t.TypeAlias = _c.c_int32
int64_t: _t.TypeAlias = _c.c_int64
int8_t: _t.TypeAlias = _c.c_int8
@_t.c_function
def ncclAllGather(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, sendcount: _t.Int, datatype: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclAllGather(const void* sendbuff, void* recvbuff, size_t sendcount, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def ncclAllReduce(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, op: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclAllReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def ncclAlltoAll(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclAlltoAll(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream)"""
ncclAvg: int
@_t.c_function
def ncclBcast(buff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclBcast(void* buff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
ncclBfloat16: int
@_t.c_function
def ncclBroadcast(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclBroadcast(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
ncclChar: int
@_t.c_function
def ncclCommAbort(comm: _t.PointerTo[struct_ncclComm], /) -> int:
    """ncclResult_t ncclCommAbort(ncclComm_t comm)"""
@_t.c_function
def ncclCommCount(comm: _t.PointerTo[struct_ncclComm], count: _t.IntPointer, /) -> int:
    """ncclResult_t ncclCommCount(const ncclComm_t comm, int* count)"""
@_t.c_function
def ncclCommCuDevice(comm: _t.PointerTo[struct_ncclComm], device: _t.IntPointer, /) -> int:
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
def ncclCommGetAsyncError(comm: _t.PointerTo[struct_ncclComm], asyncError: _t.IntPointer, /) -> int:
    """ncclResult_t ncclCommGetAsyncError(ncclComm_t comm, ncclResult_t* asyncError)"""
@_t.c_function
def ncclCommGetUniqueId(comm: _t.PointerTo[struct_ncclComm], uniqueId: _t.PointerTo[struct_ncclUniqueId], /) -> int:
    """ncclResult_t ncclCommGetUniqueId(ncclComm_t comm, ncclUniqueId* uniqueId)"""
@_t.c_function
def ncclCommGrow(comm: _t.PointerTo[struct_ncclComm], nRanks: _t.Int, uniqueId: _t.PointerTo[struct_ncclUniqueId], rank: _t.Int, newcomm: _t.HandlePointer[struct_ncclComm], config: _t.PointerTo[struct_ncclConfig_v23000], /) -> int:
    """ncclResult_t ncclCommGrow(ncclComm_t comm, int nRanks, const ncclUniqueId* uniqueId, int rank, ncclComm_t* newcomm, ncclConfig_t* config)"""
@_t.c_function
def ncclCommInitAll(comm: _t.HandlePointer[struct_ncclComm], ndev: _t.Int, devlist: _t.IntPointer, /) -> int:
    """ncclResult_t ncclCommInitAll(ncclComm_t* comm, int ndev, const int* devlist)"""
@_t.c_function
def ncclCommInitRank(comm: _t.HandlePointer[struct_ncclComm], nranks: _t.Int, commId: struct_ncclUniqueId, rank: _t.Int, /) -> int:
    """ncclResult_t ncclCommInitRank(ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank)"""
@_t.c_function
def ncclCommInitRankConfig(comm: _t.HandlePointer[struct_ncclComm], nranks: _t.Int, commId: struct_ncclUniqueId, rank: _t.Int, config: _t.PointerTo[struct_ncclConfig_v23000], /) -> int:
    """ncclResult_t ncclCommInitRankConfig(ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank, ncclConfig_t* config)"""
@_t.c_function
def ncclCommInitRankScalable(newcomm: _t.HandlePointer[struct_ncclComm], nranks: _t.Int, myrank: _t.Int, nId: _t.Int, commIds: _t.PointerTo[struct_ncclUniqueId], config: _t.PointerTo[struct_ncclConfig_v23000], /) -> int:
    """ncclResult_t ncclCommInitRankScalable(ncclComm_t* newcomm, int nranks, int myrank, int nId, ncclUniqueId* commIds, ncclConfig_t* config)"""
ncclCommMemStat_t: _t.TypeAlias = _c.c_uint32
ncclCommMemStat_t__enumvalues: dict[int, str]
@_t.c_function
def ncclCommMemStats(comm: _t.PointerTo[struct_ncclComm], stat: _t.Int, value: _t.IntPointer, /) -> int:
    """ncclResult_t ncclCommMemStats(ncclComm_t comm, ncclCommMemStat_t stat, uint64_t* value)"""
@_t.c_function
def ncclCommRegister(comm: _t.PointerTo[struct_ncclComm], buff: _t.VoidPointer, size: _t.Int, handle: _t.PointerTo[_c.c_void_p], /) -> int:
    """ncclResult_t ncclCommRegister(const ncclComm_t comm, void* buff, size_t size, void** handle)"""
@_t.c_function
def ncclCommResume(comm: _t.PointerTo[struct_ncclComm], /) -> int:
    """ncclResult_t ncclCommResume(ncclComm_t comm)"""
@_t.c_function
def ncclCommRevoke(comm: _t.PointerTo[struct_ncclComm], revokeFlags: _t.Int, /) -> int:
    """ncclResult_t ncclCommRevoke(ncclComm_t comm, int revokeFlags)"""
@_t.c_function
def ncclCommShrink(comm: _t.PointerTo[struct_ncclComm], excludeRanksList: _t.IntPointer, excludeRanksCount: _t.Int, newcomm: _t.HandlePointer[struct_ncclComm], config: _t.PointerTo[struct_ncclConfig_v23000], shrinkFlags: _t.Int, /) -> int:
    """ncclResult_t ncclCommShrink(ncclComm_t comm, int* excludeRanksList, int excludeRanksCount, ncclComm_t* newcomm, ncclConfig_t* config, int shrinkFlags)"""
@_t.c_function
def ncclCommSplit(comm: _t.PointerTo[struct_ncclComm], color: _t.Int, key: _t.Int, newcomm: _t.HandlePointer[struct_ncclComm], config: _t.PointerTo[struct_ncclConfig_v23000], /) -> int:
    """ncclResult_t ncclCommSplit(ncclComm_t comm, int color, int key, ncclComm_t* newcomm, ncclConfig_t* config)"""
@_t.c_function
def ncclCommSuspend(comm: _t.PointerTo[struct_ncclComm], flags: _t.Int, /) -> int:
    """ncclResult_t ncclCommSuspend(ncclComm_t comm, int flags)"""
@_t.c_function
def ncclCommUserRank(comm: _t.PointerTo[struct_ncclComm], rank: _t.IntPointer, /) -> int:
    """ncclResult_t ncclCommUserRank(const ncclComm_t comm, int* rank)"""
@_t.c_function
def ncclCommWindowDeregister(comm: _t.PointerTo[struct_ncclComm], win: _t.PointerTo[struct_ncclWindow_vidmem], /) -> int:
    """ncclResult_t ncclCommWindowDeregister(ncclComm_t comm, ncclWindow_t win)"""
@_t.c_function
def ncclCommWindowRegister(comm: _t.PointerTo[struct_ncclComm], buff: _t.VoidPointer, size: _t.Int, win: _t.HandlePointer[struct_ncclWindow_vidmem], winFlags: _t.Int, /) -> int:
    """ncclResult_t ncclCommWindowRegister(ncclComm_t comm, void* buff, size_t size, ncclWindow_t* win, int winFlags)"""
ncclComm_t: _t.TypeAlias = _t.Handle[struct_ncclComm]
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
def ncclGather(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclGather(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def ncclGetErrorString(result: _t.Int, /) -> _c._Pointer[_c.c_char]:
    """const char* ncclGetErrorString(ncclResult_t result)"""
@_t.c_function
def ncclGetLastError(comm: _t.PointerTo[struct_ncclComm], /) -> _c._Pointer[_c.c_char]:
    """const char* ncclGetLastError(ncclComm_t comm)"""
@_t.c_function
def ncclGetUniqueId(uniqueId: _t.PointerTo[struct_ncclUniqueId], /) -> int:
    """ncclResult_t ncclGetUniqueId(ncclUniqueId* uniqueId)"""
@_t.c_function
def ncclGetVersion(version: _t.IntPointer, /) -> int:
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
def ncclMemAlloc(ptr: _t.PointerTo[_c.c_void_p], size: _t.Int, /) -> int:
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
def ncclParamBind(out: _t.HandlePointer[struct_ncclParamHandle], key: _t.CharPointer, /) -> int:
    """ncclResult_t ncclParamBind(ncclParamHandle_t* out, const char* key)"""
@_t.c_function
def ncclParamDumpAll() -> None:
    """void ncclParamDumpAll(void)"""
@_t.c_function
def ncclParamGet(h: _t.PointerTo[struct_ncclParamHandle], out: _t.VoidPointer, maxLen: _t.Int, len: _t.IntPointer, /) -> int:
    """ncclResult_t ncclParamGet(ncclParamHandle_t h, void* out, int maxLen, int* len)"""
@_t.c_function
def ncclParamGetAllParameterKeys(table: _t.PointerPointer, tableLen: _t.IntPointer, /) -> int:
    """ncclResult_t ncclParamGetAllParameterKeys(const char*** table, int* tableLen)"""
@_t.c_function
def ncclParamGetI16(h: _t.PointerTo[struct_ncclParamHandle], out: _t.IntPointer, /) -> int:
    """ncclResult_t ncclParamGetI16(ncclParamHandle_t h, int16_t* out)"""
@_t.c_function
def ncclParamGetI32(h: _t.PointerTo[struct_ncclParamHandle], out: _t.IntPointer, /) -> int:
    """ncclResult_t ncclParamGetI32(ncclParamHandle_t h, int32_t* out)"""
@_t.c_function
def ncclParamGetI64(h: _t.PointerTo[struct_ncclParamHandle], out: _t.IntPointer, /) -> int:
    """ncclResult_t ncclParamGetI64(ncclParamHandle_t h, int64_t* out)"""
@_t.c_function
def ncclParamGetI8(h: _t.PointerTo[struct_ncclParamHandle], out: _t.IntPointer, /) -> int:
    """ncclResult_t ncclParamGetI8(ncclParamHandle_t h, int8_t* out)"""
@_t.c_function
def ncclParamGetParameter(key: _t.CharPointer, value: _t.PointerPointer, valueLen: _t.IntPointer, /) -> int:
    """ncclResult_t ncclParamGetParameter(const char* key, const char** value, int* valueLen)"""
@_t.c_function
def ncclParamGetStr(h: _t.PointerTo[struct_ncclParamHandle], out: _t.PointerPointer, /) -> int:
    """ncclResult_t ncclParamGetStr(ncclParamHandle_t h, const char** out)"""
@_t.c_function
def ncclParamGetU16(h: _t.PointerTo[struct_ncclParamHandle], out: _t.IntPointer, /) -> int:
    """ncclResult_t ncclParamGetU16(ncclParamHandle_t h, uint16_t* out)"""
@_t.c_function
def ncclParamGetU32(h: _t.PointerTo[struct_ncclParamHandle], out: _t.IntPointer, /) -> int:
    """ncclResult_t ncclParamGetU32(ncclParamHandle_t h, uint32_t* out)"""
@_t.c_function
def ncclParamGetU64(h: _t.PointerTo[struct_ncclParamHandle], out: _t.IntPointer, /) -> int:
    """ncclResult_t ncclParamGetU64(ncclParamHandle_t h, uint64_t* out)"""
@_t.c_function
def ncclParamGetU8(h: _t.PointerTo[struct_ncclParamHandle], out: _t.IntPointer, /) -> int:
    """ncclResult_t ncclParamGetU8(ncclParamHandle_t h, uint8_t* out)"""
ncclParamHandle_t: _t.TypeAlias = _t.Handle[struct_ncclParamHandle]
ncclProd: int
@_t.c_function
def ncclPutSignal(localbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, peer: _t.Int, peerWin: _t.PointerTo[struct_ncclWindow_vidmem], peerWinOffset: _t.Int, sigIdx: _t.Int, ctx: _t.Int, flags: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclPutSignal(const void* localbuff, size_t count, ncclDataType_t datatype, int peer, ncclWindow_t peerWin, size_t peerWinOffset, int sigIdx, int ctx, unsigned int flags, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def ncclRecv(recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, peer: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclRecv(void* recvbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def ncclRedOpCreatePreMulSum(op: _t.IntPointer, scalar: _t.VoidPointer, datatype: _t.Int, residence: _t.Int, comm: _t.PointerTo[struct_ncclComm], /) -> int:
    """ncclResult_t ncclRedOpCreatePreMulSum(ncclRedOp_t* op, void* scalar, ncclDataType_t datatype, ncclScalarResidence_t residence, ncclComm_t comm)"""
@_t.c_function
def ncclRedOpDestroy(op: _t.Int, comm: _t.PointerTo[struct_ncclComm], /) -> int:
    """ncclResult_t ncclRedOpDestroy(ncclRedOp_t op, ncclComm_t comm)"""
ncclRedOp_dummy_t: _t.TypeAlias = _c.c_uint32
ncclRedOp_dummy_t__enumvalues: dict[int, str]
ncclRedOp_t: _t.TypeAlias = _c.c_uint32
ncclRedOp_t__enumvalues: dict[int, str]
@_t.c_function
def ncclReduce(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, op: _t.Int, root: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, int root, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def ncclReduceScatter(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, recvcount: _t.Int, datatype: _t.Int, op: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclReduceScatter(const void* sendbuff, void* recvbuff, size_t recvcount, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream)"""
ncclRemoteError: int
ncclResult_t: _t.TypeAlias = _c.c_uint32
ncclResult_t__enumvalues: dict[int, str]
ncclScalarDevice: int
ncclScalarHostImmediate: int
ncclScalarResidence_t: _t.TypeAlias = _c.c_uint32
ncclScalarResidence_t__enumvalues: dict[int, str]
@_t.c_function
def ncclScatter(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclScatter(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def ncclSend(sendbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, peer: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclSend(const void* sendbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def ncclSignal(peer: _t.Int, sigIdx: _t.Int, ctx: _t.Int, flags: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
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
def ncclWaitSignal(nDesc: _t.Int, signalDescs: _t.PointerTo[struct_ncclWaitSignalDesc_t], comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclWaitSignal(int nDesc, ncclWaitSignalDesc_t* signalDescs, ncclComm_t comm, cudaStream_t stream)"""
ncclWaitSignalDesc_t: _t.TypeAlias = struct_ncclWaitSignalDesc_t
@_t.c_function
def ncclWinGetUserPtr(comm: _t.PointerTo[struct_ncclComm], win: _t.PointerTo[struct_ncclWindow_vidmem], outUserPtr: _t.PointerTo[_c.c_void_p], /) -> int:
    """ncclResult_t ncclWinGetUserPtr(ncclComm_t comm, ncclWindow_t win, void** outUserPtr)"""
ncclWindow_t: _t.TypeAlias = _t.Handle[struct_ncclWindow_vidmem]
@_t.c_function
def pncclAllGather(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, sendcount: _t.Int, datatype: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclAllGather(const void* sendbuff, void* recvbuff, size_t sendcount, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclAllReduce(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, op: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclAllReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclAlltoAll(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclAlltoAll(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclBcast(buff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclBcast(void* buff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclBroadcast(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclBroadcast(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclCommAbort(comm: _t.PointerTo[struct_ncclComm], /) -> int:
    """ncclResult_t pncclCommAbort(ncclComm_t comm)"""
@_t.c_function
def pncclCommCount(comm: _t.PointerTo[struct_ncclComm], count: _t.IntPointer, /) -> int:
    """ncclResult_t pncclCommCount(const ncclComm_t comm, int* count)"""
@_t.c_function
def pncclCommCuDevice(comm: _t.PointerTo[struct_ncclComm], device: _t.IntPointer, /) -> int:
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
def pncclCommGetAsyncError(comm: _t.PointerTo[struct_ncclComm], asyncError: _t.IntPointer, /) -> int:
    """ncclResult_t pncclCommGetAsyncError(ncclComm_t comm, ncclResult_t* asyncError)"""
@_t.c_function
def pncclCommGetUniqueId(comm: _t.PointerTo[struct_ncclComm], uniqueId: _t.PointerTo[struct_ncclUniqueId], /) -> int:
    """ncclResult_t pncclCommGetUniqueId(ncclComm_t comm, ncclUniqueId* uniqueId)"""
@_t.c_function
def pncclCommGrow(comm: _t.PointerTo[struct_ncclComm], nRanks: _t.Int, uniqueId: _t.PointerTo[struct_ncclUniqueId], rank: _t.Int, newcomm: _t.HandlePointer[struct_ncclComm], config: _t.PointerTo[struct_ncclConfig_v23000], /) -> int:
    """ncclResult_t pncclCommGrow(ncclComm_t comm, int nRanks, const ncclUniqueId* uniqueId, int rank, ncclComm_t* newcomm, ncclConfig_t* config)"""
@_t.c_function
def pncclCommInitAll(comm: _t.HandlePointer[struct_ncclComm], ndev: _t.Int, devlist: _t.IntPointer, /) -> int:
    """ncclResult_t pncclCommInitAll(ncclComm_t* comm, int ndev, const int* devlist)"""
@_t.c_function
def pncclCommInitRank(comm: _t.HandlePointer[struct_ncclComm], nranks: _t.Int, commId: struct_ncclUniqueId, rank: _t.Int, /) -> int:
    """ncclResult_t pncclCommInitRank(ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank)"""
@_t.c_function
def pncclCommInitRankConfig(comm: _t.HandlePointer[struct_ncclComm], nranks: _t.Int, commId: struct_ncclUniqueId, rank: _t.Int, config: _t.PointerTo[struct_ncclConfig_v23000], /) -> int:
    """ncclResult_t pncclCommInitRankConfig(ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank, ncclConfig_t* config)"""
@_t.c_function
def pncclCommInitRankScalable(newcomm: _t.HandlePointer[struct_ncclComm], nranks: _t.Int, myrank: _t.Int, nId: _t.Int, commIds: _t.PointerTo[struct_ncclUniqueId], config: _t.PointerTo[struct_ncclConfig_v23000], /) -> int:
    """ncclResult_t pncclCommInitRankScalable(ncclComm_t* newcomm, int nranks, int myrank, int nId, ncclUniqueId* commIds, ncclConfig_t* config)"""
@_t.c_function
def pncclCommMemStats(comm: _t.PointerTo[struct_ncclComm], stat: _t.Int, value: _t.IntPointer, /) -> int:
    """ncclResult_t pncclCommMemStats(ncclComm_t comm, ncclCommMemStat_t stat, uint64_t* value)"""
@_t.c_function
def pncclCommRegister(comm: _t.PointerTo[struct_ncclComm], buff: _t.VoidPointer, size: _t.Int, handle: _t.PointerTo[_c.c_void_p], /) -> int:
    """ncclResult_t pncclCommRegister(const ncclComm_t comm, void* buff, size_t size, void** handle)"""
@_t.c_function
def pncclCommResume(comm: _t.PointerTo[struct_ncclComm], /) -> int:
    """ncclResult_t pncclCommResume(ncclComm_t comm)"""
@_t.c_function
def pncclCommRevoke(comm: _t.PointerTo[struct_ncclComm], revokeFlags: _t.Int, /) -> int:
    """ncclResult_t pncclCommRevoke(ncclComm_t comm, int revokeFlags)"""
@_t.c_function
def pncclCommShrink(comm: _t.PointerTo[struct_ncclComm], excludeRanksList: _t.IntPointer, excludeRanksCount: _t.Int, newcomm: _t.HandlePointer[struct_ncclComm], config: _t.PointerTo[struct_ncclConfig_v23000], shrinkFlags: _t.Int, /) -> int:
    """ncclResult_t pncclCommShrink(ncclComm_t comm, int* excludeRanksList, int excludeRanksCount, ncclComm_t* newcomm, ncclConfig_t* config, int shrinkFlags)"""
@_t.c_function
def pncclCommSplit(comm: _t.PointerTo[struct_ncclComm], color: _t.Int, key: _t.Int, newcomm: _t.HandlePointer[struct_ncclComm], config: _t.PointerTo[struct_ncclConfig_v23000], /) -> int:
    """ncclResult_t pncclCommSplit(ncclComm_t comm, int color, int key, ncclComm_t* newcomm, ncclConfig_t* config)"""
@_t.c_function
def pncclCommSuspend(comm: _t.PointerTo[struct_ncclComm], flags: _t.Int, /) -> int:
    """ncclResult_t pncclCommSuspend(ncclComm_t comm, int flags)"""
@_t.c_function
def pncclCommUserRank(comm: _t.PointerTo[struct_ncclComm], rank: _t.IntPointer, /) -> int:
    """ncclResult_t pncclCommUserRank(const ncclComm_t comm, int* rank)"""
@_t.c_function
def pncclCommWindowDeregister(comm: _t.PointerTo[struct_ncclComm], win: _t.PointerTo[struct_ncclWindow_vidmem], /) -> int:
    """ncclResult_t pncclCommWindowDeregister(ncclComm_t comm, ncclWindow_t win)"""
@_t.c_function
def pncclCommWindowRegister(comm: _t.PointerTo[struct_ncclComm], buff: _t.VoidPointer, size: _t.Int, win: _t.HandlePointer[struct_ncclWindow_vidmem], winFlags: _t.Int, /) -> int:
    """ncclResult_t pncclCommWindowRegister(ncclComm_t comm, void* buff, size_t size, ncclWindow_t* win, int winFlags)"""
@_t.c_function
def pncclGather(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclGather(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclGetErrorString(result: _t.Int, /) -> _c._Pointer[_c.c_char]:
    """const char* pncclGetErrorString(ncclResult_t result)"""
@_t.c_function
def pncclGetLastError(comm: _t.PointerTo[struct_ncclComm], /) -> _c._Pointer[_c.c_char]:
    """const char* pncclGetLastError(ncclComm_t comm)"""
@_t.c_function
def pncclGetUniqueId(uniqueId: _t.PointerTo[struct_ncclUniqueId], /) -> int:
    """ncclResult_t pncclGetUniqueId(ncclUniqueId* uniqueId)"""
@_t.c_function
def pncclGetVersion(version: _t.IntPointer, /) -> int:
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
def pncclMemAlloc(ptr: _t.PointerTo[_c.c_void_p], size: _t.Int, /) -> int:
    """ncclResult_t pncclMemAlloc(void** ptr, size_t size)"""
@_t.c_function
def pncclMemFree(ptr: _t.VoidPointer, /) -> int:
    """ncclResult_t pncclMemFree(void* ptr)"""
@_t.c_function
def pncclParamBind(out: _t.HandlePointer[struct_ncclParamHandle], key: _t.CharPointer, /) -> int:
    """ncclResult_t pncclParamBind(ncclParamHandle_t* out, const char* key)"""
@_t.c_function
def pncclParamDumpAll() -> None:
    """void pncclParamDumpAll(void)"""
@_t.c_function
def pncclParamGet(h: _t.PointerTo[struct_ncclParamHandle], out: _t.VoidPointer, maxLen: _t.Int, len: _t.IntPointer, /) -> int:
    """ncclResult_t pncclParamGet(ncclParamHandle_t h, void* out, int maxLen, int* len)"""
@_t.c_function
def pncclParamGetAllParameterKeys(table: _t.PointerPointer, tableLen: _t.IntPointer, /) -> int:
    """ncclResult_t pncclParamGetAllParameterKeys(const char*** table, int* tableLen)"""
@_t.c_function
def pncclParamGetI16(h: _t.PointerTo[struct_ncclParamHandle], out: _t.IntPointer, /) -> int:
    """ncclResult_t pncclParamGetI16(ncclParamHandle_t h, int16_t* out)"""
@_t.c_function
def pncclParamGetI32(h: _t.PointerTo[struct_ncclParamHandle], out: _t.IntPointer, /) -> int:
    """ncclResult_t pncclParamGetI32(ncclParamHandle_t h, int32_t* out)"""
@_t.c_function
def pncclParamGetI64(h: _t.PointerTo[struct_ncclParamHandle], out: _t.IntPointer, /) -> int:
    """ncclResult_t pncclParamGetI64(ncclParamHandle_t h, int64_t* out)"""
@_t.c_function
def pncclParamGetI8(h: _t.PointerTo[struct_ncclParamHandle], out: _t.IntPointer, /) -> int:
    """ncclResult_t pncclParamGetI8(ncclParamHandle_t h, int8_t* out)"""
@_t.c_function
def pncclParamGetParameter(key: _t.CharPointer, value: _t.PointerPointer, valueLen: _t.IntPointer, /) -> int:
    """ncclResult_t pncclParamGetParameter(const char* key, const char** value, int* valueLen)"""
@_t.c_function
def pncclParamGetStr(h: _t.PointerTo[struct_ncclParamHandle], out: _t.PointerPointer, /) -> int:
    """ncclResult_t pncclParamGetStr(ncclParamHandle_t h, const char** out)"""
@_t.c_function
def pncclParamGetU16(h: _t.PointerTo[struct_ncclParamHandle], out: _t.IntPointer, /) -> int:
    """ncclResult_t pncclParamGetU16(ncclParamHandle_t h, uint16_t* out)"""
@_t.c_function
def pncclParamGetU32(h: _t.PointerTo[struct_ncclParamHandle], out: _t.IntPointer, /) -> int:
    """ncclResult_t pncclParamGetU32(ncclParamHandle_t h, uint32_t* out)"""
@_t.c_function
def pncclParamGetU64(h: _t.PointerTo[struct_ncclParamHandle], out: _t.IntPointer, /) -> int:
    """ncclResult_t pncclParamGetU64(ncclParamHandle_t h, uint64_t* out)"""
@_t.c_function
def pncclParamGetU8(h: _t.PointerTo[struct_ncclParamHandle], out: _t.IntPointer, /) -> int:
    """ncclResult_t pncclParamGetU8(ncclParamHandle_t h, uint8_t* out)"""
@_t.c_function
def pncclPutSignal(localbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, peer: _t.Int, peerWin: _t.PointerTo[struct_ncclWindow_vidmem], peerWinOffset: _t.Int, sigIdx: _t.Int, ctx: _t.Int, flags: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclPutSignal(const void* localbuff, size_t count, ncclDataType_t datatype, int peer, ncclWindow_t peerWin, size_t peerWinOffset, int sigIdx, int ctx, unsigned int flags, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclRecv(recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, peer: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclRecv(void* recvbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclRedOpCreatePreMulSum(op: _t.IntPointer, scalar: _t.VoidPointer, datatype: _t.Int, residence: _t.Int, comm: _t.PointerTo[struct_ncclComm], /) -> int:
    """ncclResult_t pncclRedOpCreatePreMulSum(ncclRedOp_t* op, void* scalar, ncclDataType_t datatype, ncclScalarResidence_t residence, ncclComm_t comm)"""
@_t.c_function
def pncclRedOpDestroy(op: _t.Int, comm: _t.PointerTo[struct_ncclComm], /) -> int:
    """ncclResult_t pncclRedOpDestroy(ncclRedOp_t op, ncclComm_t comm)"""
@_t.c_function
def pncclReduce(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, op: _t.Int, root: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, int root, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclReduceScatter(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, recvcount: _t.Int, datatype: _t.Int, op: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclReduceScatter(const void* sendbuff, void* recvbuff, size_t recvcount, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclScatter(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclScatter(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclSend(sendbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, peer: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclSend(const void* sendbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclSignal(peer: _t.Int, sigIdx: _t.Int, ctx: _t.Int, flags: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclSignal(int peer, int sigIdx, int ctx, unsigned int flags, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclWaitSignal(nDesc: _t.Int, signalDescs: _t.PointerTo[struct_ncclWaitSignalDesc_t], comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclWaitSignal(int nDesc, ncclWaitSignalDesc_t* signalDescs, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclWinGetUserPtr(comm: _t.PointerTo[struct_ncclComm], win: _t.PointerTo[struct_ncclWindow_vidmem], outUserPtr: _t.PointerTo[_c.c_void_p], /) -> int:
    """ncclResult_t pncclWinGetUserPtr(ncclComm_t comm, ncclWindow_t win, void** outUserPtr)"""
size_t: _t.TypeAlias = _c.c_uint64
from .cuda import struct_CUstream_st as struct_CUstream_st
class struct_ncclComm(_t.Structure):
    def __init__(self) -> None: ...
class struct_ncclConfig_v23000(_t.Structure):
    size: _t.IntField
    magic: _t.IntField
    version: _t.IntField
    blocking: _t.IntField
    cgaClusterSize: _t.IntField
    minCTAs: _t.IntField
    maxCTAs: _t.IntField
    netName: _t.Field[_c._Pointer[_c.c_char], _t.CharPointer]
    splitShare: _t.IntField
    trafficClass: _t.IntField
    commName: _t.Field[_c._Pointer[_c.c_char], _t.CharPointer]
    collnetEnable: _t.IntField
    CTAPolicy: _t.IntField
    shrinkShare: _t.IntField
    nvlsCTAs: _t.IntField
    nChannelsPerNetPeer: _t.IntField
    nvlinkCentricSched: _t.IntField
    graphUsageMode: _t.IntField
    numRmaCtx: _t.IntField
    maxP2pPeers: _t.IntField
    graphStreamOrdering: _t.IntField
    def __init__(self, size: _t.Int = ..., magic: _t.Int = ..., version: _t.Int = ..., blocking: _t.Int = ..., cgaClusterSize: _t.Int = ..., minCTAs: _t.Int = ..., maxCTAs: _t.Int = ..., netName: _t.CharPointer = ..., splitShare: _t.Int = ..., trafficClass: _t.Int = ..., commName: _t.CharPointer = ..., collnetEnable: _t.Int = ..., CTAPolicy: _t.Int = ..., shrinkShare: _t.Int = ..., nvlsCTAs: _t.Int = ..., nChannelsPerNetPeer: _t.Int = ..., nvlinkCentricSched: _t.Int = ..., graphUsageMode: _t.Int = ..., numRmaCtx: _t.Int = ..., maxP2pPeers: _t.Int = ..., graphStreamOrdering: _t.Int = ...) -> None: ...
class struct_ncclParamHandle(_t.Structure):
    def __init__(self) -> None: ...
class struct_ncclSimInfo_v22200(_t.Structure):
    size: _t.IntField
    magic: _t.IntField
    version: _t.IntField
    estimatedTime: _t.Field[float, _t.Float]
    def __init__(self, size: _t.Int = ..., magic: _t.Int = ..., version: _t.Int = ..., estimatedTime: _t.Float = ...) -> None: ...
class struct_ncclUniqueId(_t.Structure):
    internal: _t.Field[_t.Bytes, _t.Bytes]
    def __init__(self, internal: _t.Bytes = ...) -> None: ...
class struct_ncclWaitSignalDesc_t(_t.Structure):
    opCnt: _t.IntField
    peer: _t.IntField
    sigIdx: _t.IntField
    ctx: _t.IntField
    def __init__(self, opCnt: _t.Int = ..., peer: _t.Int = ..., sigIdx: _t.Int = ..., ctx: _t.Int = ...) -> None: ...
class struct_ncclWindow_vidmem(_t.Structure):
    def __init__(self) -> None: ...
uint16_t: _t.TypeAlias = _c.c_uint16
uint32_t: _t.TypeAlias = _c.c_uint32
uint64_t: _t.TypeAlias = _c.c_uint64
uint8_t: _t.TypeAlias = _c.c_uint8

# The values of `OUT`s.
_T_0 = _TypeVar("_T_0")
_T_1 = _TypeVar("_T_1")
_int_0 = _TypeVar("_int_0", default=int)
_int_1 = _TypeVar("_int_1", default=int)
_str_None_0 = _TypeVar("_str_None_0", default=str | None)
_struct_ncclConfig_v23000_0 = _TypeVar("_struct_ncclConfig_v23000_0", default=_raw.struct_ncclConfig_v23000)
_struct_ncclConfig_v23000_1 = _TypeVar("_struct_ncclConfig_v23000_1", default=_raw.struct_ncclConfig_v23000)
_struct_ncclConfig_v23000_2 = _TypeVar("_struct_ncclConfig_v23000_2", default=_raw.struct_ncclConfig_v23000)
_struct_ncclSimInfo_v22200_0 = _TypeVar("_struct_ncclSimInfo_v22200_0", default=_raw.struct_ncclSimInfo_v22200)
_struct_ncclUniqueId_0 = _TypeVar("_struct_ncclUniqueId_0", default=_raw.struct_ncclUniqueId)
_struct_ncclUniqueId_1 = _TypeVar("_struct_ncclUniqueId_1", default=_raw.struct_ncclUniqueId)
_struct_ncclWaitSignalDesc_t_0 = _TypeVar("_struct_ncclWaitSignalDesc_t_0", default=_raw.struct_ncclWaitSignalDesc_t)
_to_struct_ncclComm_0 = _TypeVar("_to_struct_ncclComm_0", default=_t.Handle[_raw.struct_ncclComm])
_to_struct_ncclComm_1 = _TypeVar("_to_struct_ncclComm_1", default=_t.Handle[_raw.struct_ncclComm])
_to_struct_ncclParamHandle_0 = _TypeVar("_to_struct_ncclParamHandle_0", default=_t.Handle[_raw.struct_ncclParamHandle])
_to_struct_ncclWindow_vidmem_0 = _TypeVar("_to_struct_ncclWindow_vidmem_0", default=_t.Handle[_raw.struct_ncclWindow_vidmem])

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
    def ncclAllGather(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, sendcount: _t.Int, datatype: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclAllGather(const void* sendbuff, void* recvbuff, size_t sendcount, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def ncclAllReduce(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, op: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclAllReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def ncclAlltoAll(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclAlltoAll(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream)"""
    ncclAvg: int
    @staticmethod
    def ncclBcast(buff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclBcast(void* buff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
    ncclBfloat16: int
    @staticmethod
    def ncclBroadcast(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclBroadcast(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
    ncclChar: int
    @staticmethod
    def ncclCommAbort(comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t ncclCommAbort(ncclComm_t comm)"""
    @_overload
    @staticmethod
    def ncclCommCount(comm: _t.PointerTo[_raw.struct_ncclComm], count: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t ncclCommCount(const ncclComm_t comm, int* count)"""
    @_overload
    @staticmethod
    def ncclCommCount(comm: _t.PointerTo[_raw.struct_ncclComm], count: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def ncclCommCuDevice(comm: _t.PointerTo[_raw.struct_ncclComm], device: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t ncclCommCuDevice(const ncclComm_t comm, int* device)"""
    @_overload
    @staticmethod
    def ncclCommCuDevice(comm: _t.PointerTo[_raw.struct_ncclComm], device: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def ncclCommDeregister(comm: _t.PointerTo[_raw.struct_ncclComm], handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """ncclResult_t ncclCommDeregister(const ncclComm_t comm, void* handle)"""
    @_overload
    @staticmethod
    def ncclCommDeregister(comm: _t.PointerTo[_raw.struct_ncclComm], handle: _t.Out[_T_0], /) -> _T_0: ...
    @staticmethod
    def ncclCommDestroy(comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t ncclCommDestroy(ncclComm_t comm)"""
    @staticmethod
    def ncclCommFinalize(comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t ncclCommFinalize(ncclComm_t comm)"""
    @_overload
    @staticmethod
    def ncclCommGetAsyncError(comm: _t.PointerTo[_raw.struct_ncclComm], asyncError: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t ncclCommGetAsyncError(ncclComm_t comm, ncclResult_t* asyncError)"""
    @_overload
    @staticmethod
    def ncclCommGetAsyncError(comm: _t.PointerTo[_raw.struct_ncclComm], asyncError: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def ncclCommGetUniqueId(comm: _t.PointerTo[_raw.struct_ncclComm], uniqueId: _t.PointerTo[_raw.struct_ncclUniqueId] | _t.Items[_raw.struct_ncclUniqueId], /) -> int:
        """ncclResult_t ncclCommGetUniqueId(ncclComm_t comm, ncclUniqueId* uniqueId)"""
    @_overload
    @staticmethod
    def ncclCommGetUniqueId(comm: _t.PointerTo[_raw.struct_ncclComm], uniqueId: _t.AnyOut[_struct_ncclUniqueId_0], /) -> _struct_ncclUniqueId_0: ...
    @_overload
    @staticmethod
    def ncclCommGrow(comm: _t.PointerTo[_raw.struct_ncclComm], nRanks: _t.Int, uniqueId: _t.PointerTo[_raw.struct_ncclUniqueId] | _t.ConstItems[_raw.struct_ncclUniqueId], rank: _t.Int, newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], config: _t.PointerTo[_raw.struct_ncclConfig_v23000] | _t.Items[_raw.struct_ncclConfig_v23000], /) -> int:
        """ncclResult_t ncclCommGrow(ncclComm_t comm, int nRanks, const ncclUniqueId* uniqueId, int rank, ncclComm_t* newcomm, ncclConfig_t* config)"""
    @_overload
    @staticmethod
    def ncclCommGrow(comm: _t.PointerTo[_raw.struct_ncclComm], nRanks: _t.Int, uniqueId: _t.PointerTo[_raw.struct_ncclUniqueId] | _t.ConstItems[_raw.struct_ncclUniqueId], rank: _t.Int, newcomm: _t.AnyOut[_to_struct_ncclComm_0], config: _t.AnyOut[_struct_ncclConfig_v23000_1], /) -> tuple[_to_struct_ncclComm_0, _struct_ncclConfig_v23000_1]: ...
    @_overload
    @staticmethod
    def ncclCommGrow(comm: _t.PointerTo[_raw.struct_ncclComm], nRanks: _t.Int, uniqueId: _t.PointerTo[_raw.struct_ncclUniqueId] | _t.ConstItems[_raw.struct_ncclUniqueId], rank: _t.Int, newcomm: _t.AnyOut[_to_struct_ncclComm_0], config: _t.PointerTo[_raw.struct_ncclConfig_v23000] | _t.Items[_raw.struct_ncclConfig_v23000], /) -> _to_struct_ncclComm_0: ...
    @_overload
    @staticmethod
    def ncclCommGrow(comm: _t.PointerTo[_raw.struct_ncclComm], nRanks: _t.Int, uniqueId: _t.PointerTo[_raw.struct_ncclUniqueId] | _t.ConstItems[_raw.struct_ncclUniqueId], rank: _t.Int, newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], config: _t.AnyOut[_struct_ncclConfig_v23000_0], /) -> _struct_ncclConfig_v23000_0: ...
    @_overload
    @staticmethod
    def ncclCommInitAll(comm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], ndev: _t.Int, devlist: _t.IntPointer | _t.ConstItems[_t.Int], /) -> int:
        """ncclResult_t ncclCommInitAll(ncclComm_t* comm, int ndev, const int* devlist)"""
    @_overload
    @staticmethod
    def ncclCommInitAll(comm: _t.AnyOut[_to_struct_ncclComm_0], ndev: _t.Int, devlist: _t.IntPointer | _t.ConstItems[_t.Int], /) -> _to_struct_ncclComm_0: ...
    @_overload
    @staticmethod
    def ncclCommInitRank(comm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], nranks: _t.Int, commId: _raw.struct_ncclUniqueId, rank: _t.Int, /) -> int:
        """ncclResult_t ncclCommInitRank(ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank)"""
    @_overload
    @staticmethod
    def ncclCommInitRank(comm: _t.AnyOut[_to_struct_ncclComm_0], nranks: _t.Int, commId: _raw.struct_ncclUniqueId, rank: _t.Int, /) -> _to_struct_ncclComm_0: ...
    @_overload
    @staticmethod
    def ncclCommInitRankConfig(comm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], nranks: _t.Int, commId: _raw.struct_ncclUniqueId, rank: _t.Int, config: _t.PointerTo[_raw.struct_ncclConfig_v23000] | _t.Items[_raw.struct_ncclConfig_v23000], /) -> int:
        """ncclResult_t ncclCommInitRankConfig(ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank, ncclConfig_t* config)"""
    @_overload
    @staticmethod
    def ncclCommInitRankConfig(comm: _t.AnyOut[_to_struct_ncclComm_0], nranks: _t.Int, commId: _raw.struct_ncclUniqueId, rank: _t.Int, config: _t.AnyOut[_struct_ncclConfig_v23000_1], /) -> tuple[_to_struct_ncclComm_0, _struct_ncclConfig_v23000_1]: ...
    @_overload
    @staticmethod
    def ncclCommInitRankConfig(comm: _t.AnyOut[_to_struct_ncclComm_0], nranks: _t.Int, commId: _raw.struct_ncclUniqueId, rank: _t.Int, config: _t.PointerTo[_raw.struct_ncclConfig_v23000] | _t.Items[_raw.struct_ncclConfig_v23000], /) -> _to_struct_ncclComm_0: ...
    @_overload
    @staticmethod
    def ncclCommInitRankConfig(comm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], nranks: _t.Int, commId: _raw.struct_ncclUniqueId, rank: _t.Int, config: _t.AnyOut[_struct_ncclConfig_v23000_0], /) -> _struct_ncclConfig_v23000_0: ...
    @_overload
    @staticmethod
    def ncclCommInitRankScalable(newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], nranks: _t.Int, myrank: _t.Int, nId: _t.Int, commIds: _t.PointerTo[_raw.struct_ncclUniqueId] | _t.Items[_raw.struct_ncclUniqueId], config: _t.PointerTo[_raw.struct_ncclConfig_v23000] | _t.Items[_raw.struct_ncclConfig_v23000], /) -> int:
        """ncclResult_t ncclCommInitRankScalable(ncclComm_t* newcomm, int nranks, int myrank, int nId, ncclUniqueId* commIds, ncclConfig_t* config)"""
    @_overload
    @staticmethod
    def ncclCommInitRankScalable(newcomm: _t.AnyOut[_to_struct_ncclComm_0], nranks: _t.Int, myrank: _t.Int, nId: _t.Int, commIds: _t.AnyOut[_struct_ncclUniqueId_1], config: _t.AnyOut[_struct_ncclConfig_v23000_2], /) -> tuple[_to_struct_ncclComm_0, _struct_ncclUniqueId_1, _struct_ncclConfig_v23000_2]: ...
    @_overload
    @staticmethod
    def ncclCommInitRankScalable(newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]] | _t.AnyOut[_Any], nranks: _t.Int, myrank: _t.Int, nId: _t.Int, commIds: _t.PointerTo[_raw.struct_ncclUniqueId] | _t.Items[_raw.struct_ncclUniqueId] | _t.AnyOut[_Any], config: _t.PointerTo[_raw.struct_ncclConfig_v23000] | _t.Items[_raw.struct_ncclConfig_v23000] | _t.AnyOut[_Any], /) -> _Any: ...
    ncclCommMemStat_t = _raw.ncclCommMemStat_t
    ncclCommMemStat_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def ncclCommMemStats(comm: _t.PointerTo[_raw.struct_ncclComm], stat: _t.Int, value: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t ncclCommMemStats(ncclComm_t comm, ncclCommMemStat_t stat, uint64_t* value)"""
    @_overload
    @staticmethod
    def ncclCommMemStats(comm: _t.PointerTo[_raw.struct_ncclComm], stat: _t.Int, value: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def ncclCommRegister(comm: _t.PointerTo[_raw.struct_ncclComm], buff: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, handle: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """ncclResult_t ncclCommRegister(const ncclComm_t comm, void* buff, size_t size, void** handle)"""
    @_overload
    @staticmethod
    def ncclCommRegister(comm: _t.PointerTo[_raw.struct_ncclComm], buff: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, handle: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def ncclCommResume(comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t ncclCommResume(ncclComm_t comm)"""
    @staticmethod
    def ncclCommRevoke(comm: _t.PointerTo[_raw.struct_ncclComm], revokeFlags: _t.Int, /) -> int:
        """ncclResult_t ncclCommRevoke(ncclComm_t comm, int revokeFlags)"""
    @_overload
    @staticmethod
    def ncclCommShrink(comm: _t.PointerTo[_raw.struct_ncclComm], excludeRanksList: _t.IntPointer | _t.Items[_t.Int], excludeRanksCount: _t.Int, newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], config: _t.PointerTo[_raw.struct_ncclConfig_v23000] | _t.Items[_raw.struct_ncclConfig_v23000], shrinkFlags: _t.Int, /) -> int:
        """ncclResult_t ncclCommShrink(ncclComm_t comm, int* excludeRanksList, int excludeRanksCount, ncclComm_t* newcomm, ncclConfig_t* config, int shrinkFlags)"""
    @_overload
    @staticmethod
    def ncclCommShrink(comm: _t.PointerTo[_raw.struct_ncclComm], excludeRanksList: _t.AnyOut[_int_0], excludeRanksCount: _t.Int, newcomm: _t.AnyOut[_to_struct_ncclComm_1], config: _t.AnyOut[_struct_ncclConfig_v23000_2], shrinkFlags: _t.Int, /) -> tuple[_int_0, _to_struct_ncclComm_1, _struct_ncclConfig_v23000_2]: ...
    @_overload
    @staticmethod
    def ncclCommShrink(comm: _t.PointerTo[_raw.struct_ncclComm], excludeRanksList: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], excludeRanksCount: _t.Int, newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]] | _t.AnyOut[_Any], config: _t.PointerTo[_raw.struct_ncclConfig_v23000] | _t.Items[_raw.struct_ncclConfig_v23000] | _t.AnyOut[_Any], shrinkFlags: _t.Int, /) -> _Any: ...
    @_overload
    @staticmethod
    def ncclCommSplit(comm: _t.PointerTo[_raw.struct_ncclComm], color: _t.Int, key: _t.Int, newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], config: _t.PointerTo[_raw.struct_ncclConfig_v23000] | _t.Items[_raw.struct_ncclConfig_v23000], /) -> int:
        """ncclResult_t ncclCommSplit(ncclComm_t comm, int color, int key, ncclComm_t* newcomm, ncclConfig_t* config)"""
    @_overload
    @staticmethod
    def ncclCommSplit(comm: _t.PointerTo[_raw.struct_ncclComm], color: _t.Int, key: _t.Int, newcomm: _t.AnyOut[_to_struct_ncclComm_0], config: _t.AnyOut[_struct_ncclConfig_v23000_1], /) -> tuple[_to_struct_ncclComm_0, _struct_ncclConfig_v23000_1]: ...
    @_overload
    @staticmethod
    def ncclCommSplit(comm: _t.PointerTo[_raw.struct_ncclComm], color: _t.Int, key: _t.Int, newcomm: _t.AnyOut[_to_struct_ncclComm_0], config: _t.PointerTo[_raw.struct_ncclConfig_v23000] | _t.Items[_raw.struct_ncclConfig_v23000], /) -> _to_struct_ncclComm_0: ...
    @_overload
    @staticmethod
    def ncclCommSplit(comm: _t.PointerTo[_raw.struct_ncclComm], color: _t.Int, key: _t.Int, newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], config: _t.AnyOut[_struct_ncclConfig_v23000_0], /) -> _struct_ncclConfig_v23000_0: ...
    @staticmethod
    def ncclCommSuspend(comm: _t.PointerTo[_raw.struct_ncclComm], flags: _t.Int, /) -> int:
        """ncclResult_t ncclCommSuspend(ncclComm_t comm, int flags)"""
    @_overload
    @staticmethod
    def ncclCommUserRank(comm: _t.PointerTo[_raw.struct_ncclComm], rank: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t ncclCommUserRank(const ncclComm_t comm, int* rank)"""
    @_overload
    @staticmethod
    def ncclCommUserRank(comm: _t.PointerTo[_raw.struct_ncclComm], rank: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def ncclCommWindowDeregister(comm: _t.PointerTo[_raw.struct_ncclComm], win: _t.PointerTo[_raw.struct_ncclWindow_vidmem], /) -> int:
        """ncclResult_t ncclCommWindowDeregister(ncclComm_t comm, ncclWindow_t win)"""
    @_overload
    @staticmethod
    def ncclCommWindowRegister(comm: _t.PointerTo[_raw.struct_ncclComm], buff: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, win: _t.HandlePointer[_raw.struct_ncclWindow_vidmem] | _t.Items[_t.PointerTo[_raw.struct_ncclWindow_vidmem]], winFlags: _t.Int, /) -> int:
        """ncclResult_t ncclCommWindowRegister(ncclComm_t comm, void* buff, size_t size, ncclWindow_t* win, int winFlags)"""
    @_overload
    @staticmethod
    def ncclCommWindowRegister(comm: _t.PointerTo[_raw.struct_ncclComm], buff: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, win: _t.AnyOut[_to_struct_ncclWindow_vidmem_0], winFlags: _t.Int, /) -> _to_struct_ncclWindow_vidmem_0: ...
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
    def ncclGather(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclGather(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def ncclGetErrorString(result: _t.Int, /) -> _c._Pointer[_c.c_char]:
        """const char* ncclGetErrorString(ncclResult_t result)"""
    @staticmethod
    def ncclGetLastError(comm: _t.PointerTo[_raw.struct_ncclComm], /) -> _c._Pointer[_c.c_char]:
        """const char* ncclGetLastError(ncclComm_t comm)"""
    @_overload
    @staticmethod
    def ncclGetUniqueId(uniqueId: _t.PointerTo[_raw.struct_ncclUniqueId] | _t.Items[_raw.struct_ncclUniqueId], /) -> int:
        """ncclResult_t ncclGetUniqueId(ncclUniqueId* uniqueId)"""
    @_overload
    @staticmethod
    def ncclGetUniqueId(uniqueId: _t.AnyOut[_struct_ncclUniqueId_0], /) -> _struct_ncclUniqueId_0: ...
    @_overload
    @staticmethod
    def ncclGetVersion(version: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t ncclGetVersion(int* version)"""
    @_overload
    @staticmethod
    def ncclGetVersion(version: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def ncclGroupEnd() -> int:
        """ncclResult_t ncclGroupEnd(void)"""
    @_overload
    @staticmethod
    def ncclGroupSimulateEnd(simInfo: _t.PointerTo[_raw.struct_ncclSimInfo_v22200] | _t.Items[_raw.struct_ncclSimInfo_v22200], /) -> int:
        """ncclResult_t ncclGroupSimulateEnd(ncclSimInfo_t* simInfo)"""
    @_overload
    @staticmethod
    def ncclGroupSimulateEnd(simInfo: _t.AnyOut[_struct_ncclSimInfo_v22200_0], /) -> _struct_ncclSimInfo_v22200_0: ...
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
    @_overload
    @staticmethod
    def ncclMemAlloc(ptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.Int, /) -> int:
        """ncclResult_t ncclMemAlloc(void** ptr, size_t size)"""
    @_overload
    @staticmethod
    def ncclMemAlloc(ptr: _t.AnyOut[_int_0], size: _t.Int, /) -> _int_0: ...
    @staticmethod
    def ncclMemFree(ptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """ncclResult_t ncclMemFree(void* ptr)"""
    ncclMin: int
    ncclNumOps: int
    ncclNumOps_dummy: int
    ncclNumResults: int
    ncclNumTypes: int
    @_overload
    @staticmethod
    def ncclParamBind(out: _t.HandlePointer[_raw.struct_ncclParamHandle] | _t.Items[_t.PointerTo[_raw.struct_ncclParamHandle]], key: _t.Text, /) -> int:
        """ncclResult_t ncclParamBind(ncclParamHandle_t* out, const char* key)"""
    @_overload
    @staticmethod
    def ncclParamBind(out: _t.AnyOut[_to_struct_ncclParamHandle_0], key: _t.Text, /) -> _to_struct_ncclParamHandle_0: ...
    @staticmethod
    def ncclParamDumpAll() -> None:
        """void ncclParamDumpAll(void)"""
    @_overload
    @staticmethod
    def ncclParamGet(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.VoidPointer | _t.Buffer, maxLen: _t.Int, len: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t ncclParamGet(ncclParamHandle_t h, void* out, int maxLen, int* len)"""
    @_overload
    @staticmethod
    def ncclParamGet(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.Out[_T_0], maxLen: _t.Int, len: _t.AnyOut[_int_1], /) -> tuple[_T_0, _int_1]: ...
    @_overload
    @staticmethod
    def ncclParamGet(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.Out[_T_0], maxLen: _t.Int, len: _t.IntPointer | _t.Items[_t.Int], /) -> _T_0: ...
    @_overload
    @staticmethod
    def ncclParamGet(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.VoidPointer | _t.Buffer, maxLen: _t.Int, len: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def ncclParamGetAllParameterKeys(table: _t.PointerPointer | _t.Items[_t.PointerPointer], tableLen: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t ncclParamGetAllParameterKeys(const char*** table, int* tableLen)"""
    @_overload
    @staticmethod
    def ncclParamGetAllParameterKeys(table: _t.AnyOut[_int_0], tableLen: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def ncclParamGetAllParameterKeys(table: _t.AnyOut[_int_0], tableLen: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def ncclParamGetAllParameterKeys(table: _t.PointerPointer | _t.Items[_t.PointerPointer], tableLen: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def ncclParamGetI16(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t ncclParamGetI16(ncclParamHandle_t h, int16_t* out)"""
    @_overload
    @staticmethod
    def ncclParamGetI16(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def ncclParamGetI32(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t ncclParamGetI32(ncclParamHandle_t h, int32_t* out)"""
    @_overload
    @staticmethod
    def ncclParamGetI32(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def ncclParamGetI64(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t ncclParamGetI64(ncclParamHandle_t h, int64_t* out)"""
    @_overload
    @staticmethod
    def ncclParamGetI64(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def ncclParamGetI8(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t ncclParamGetI8(ncclParamHandle_t h, int8_t* out)"""
    @_overload
    @staticmethod
    def ncclParamGetI8(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def ncclParamGetParameter(key: _t.Text, value: _t.Strings, valueLen: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t ncclParamGetParameter(const char* key, const char** value, int* valueLen)"""
    @_overload
    @staticmethod
    def ncclParamGetParameter(key: _t.Text, value: _t.AnyOut[_str_None_0], valueLen: _t.AnyOut[_int_1], /) -> tuple[_str_None_0, _int_1]: ...
    @_overload
    @staticmethod
    def ncclParamGetParameter(key: _t.Text, value: _t.AnyOut[_str_None_0], valueLen: _t.IntPointer | _t.Items[_t.Int], /) -> _str_None_0: ...
    @_overload
    @staticmethod
    def ncclParamGetParameter(key: _t.Text, value: _t.Strings, valueLen: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def ncclParamGetStr(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.Strings, /) -> int:
        """ncclResult_t ncclParamGetStr(ncclParamHandle_t h, const char** out)"""
    @_overload
    @staticmethod
    def ncclParamGetStr(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.AnyOut[_str_None_0], /) -> _str_None_0: ...
    @_overload
    @staticmethod
    def ncclParamGetU16(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t ncclParamGetU16(ncclParamHandle_t h, uint16_t* out)"""
    @_overload
    @staticmethod
    def ncclParamGetU16(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def ncclParamGetU32(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t ncclParamGetU32(ncclParamHandle_t h, uint32_t* out)"""
    @_overload
    @staticmethod
    def ncclParamGetU32(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def ncclParamGetU64(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t ncclParamGetU64(ncclParamHandle_t h, uint64_t* out)"""
    @_overload
    @staticmethod
    def ncclParamGetU64(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def ncclParamGetU8(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t ncclParamGetU8(ncclParamHandle_t h, uint8_t* out)"""
    @_overload
    @staticmethod
    def ncclParamGetU8(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.AnyOut[_int_0], /) -> _int_0: ...
    ncclParamHandle_t = _raw.ncclParamHandle_t
    ncclProd: int
    @staticmethod
    def ncclPutSignal(localbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, peer: _t.Int, peerWin: _t.PointerTo[_raw.struct_ncclWindow_vidmem], peerWinOffset: _t.Int, sigIdx: _t.Int, ctx: _t.Int, flags: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclPutSignal(const void* localbuff, size_t count, ncclDataType_t datatype, int peer, ncclWindow_t peerWin, size_t peerWinOffset, int sigIdx, int ctx, unsigned int flags, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def ncclRecv(recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, peer: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclRecv(void* recvbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream)"""
    @_overload
    @staticmethod
    def ncclRedOpCreatePreMulSum(op: _t.IntPointer | _t.Items[_t.Int], scalar: _t.VoidPointer | _t.Device | _t.Buffer, datatype: _t.Int, residence: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t ncclRedOpCreatePreMulSum(ncclRedOp_t* op, void* scalar, ncclDataType_t datatype, ncclScalarResidence_t residence, ncclComm_t comm)"""
    @_overload
    @staticmethod
    def ncclRedOpCreatePreMulSum(op: _t.AnyOut[_int_0], scalar: _t.Out[_T_1], datatype: _t.Int, residence: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], /) -> tuple[_int_0, _T_1]: ...
    @_overload
    @staticmethod
    def ncclRedOpCreatePreMulSum(op: _t.AnyOut[_int_0], scalar: _t.VoidPointer | _t.Device | _t.Buffer, datatype: _t.Int, residence: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], /) -> _int_0: ...
    @_overload
    @staticmethod
    def ncclRedOpCreatePreMulSum(op: _t.IntPointer | _t.Items[_t.Int], scalar: _t.Out[_T_0], datatype: _t.Int, residence: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], /) -> _T_0: ...
    @staticmethod
    def ncclRedOpDestroy(op: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t ncclRedOpDestroy(ncclRedOp_t op, ncclComm_t comm)"""
    ncclRedOp_dummy_t = _raw.ncclRedOp_dummy_t
    ncclRedOp_dummy_t__enumvalues: dict[int, str]
    ncclRedOp_t = _raw.ncclRedOp_t
    ncclRedOp_t__enumvalues: dict[int, str]
    @staticmethod
    def ncclReduce(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, op: _t.Int, root: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, int root, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def ncclReduceScatter(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvcount: _t.Int, datatype: _t.Int, op: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclReduceScatter(const void* sendbuff, void* recvbuff, size_t recvcount, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream)"""
    ncclRemoteError: int
    ncclResult_t = _raw.ncclResult_t
    ncclResult_t__enumvalues: dict[int, str]
    ncclScalarDevice: int
    ncclScalarHostImmediate: int
    ncclScalarResidence_t = _raw.ncclScalarResidence_t
    ncclScalarResidence_t__enumvalues: dict[int, str]
    @staticmethod
    def ncclScatter(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclScatter(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def ncclSend(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, peer: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclSend(const void* sendbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def ncclSignal(peer: _t.Int, sigIdx: _t.Int, ctx: _t.Int, flags: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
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
    @_overload
    @staticmethod
    def ncclWaitSignal(nDesc: _t.Int, signalDescs: _t.PointerTo[_raw.struct_ncclWaitSignalDesc_t] | _t.Items[_raw.struct_ncclWaitSignalDesc_t], comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclWaitSignal(int nDesc, ncclWaitSignalDesc_t* signalDescs, ncclComm_t comm, cudaStream_t stream)"""
    @_overload
    @staticmethod
    def ncclWaitSignal(nDesc: _t.Int, signalDescs: _t.AnyOut[_struct_ncclWaitSignalDesc_t_0], comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> _struct_ncclWaitSignalDesc_t_0: ...
    ncclWaitSignalDesc_t = _raw.ncclWaitSignalDesc_t
    @_overload
    @staticmethod
    def ncclWinGetUserPtr(comm: _t.PointerTo[_raw.struct_ncclComm], win: _t.PointerTo[_raw.struct_ncclWindow_vidmem], outUserPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """ncclResult_t ncclWinGetUserPtr(ncclComm_t comm, ncclWindow_t win, void** outUserPtr)"""
    @_overload
    @staticmethod
    def ncclWinGetUserPtr(comm: _t.PointerTo[_raw.struct_ncclComm], win: _t.PointerTo[_raw.struct_ncclWindow_vidmem], outUserPtr: _t.AnyOut[_int_0], /) -> _int_0: ...
    ncclWindow_t = _raw.ncclWindow_t
    @staticmethod
    def pncclAllGather(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, sendcount: _t.Int, datatype: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclAllGather(const void* sendbuff, void* recvbuff, size_t sendcount, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclAllReduce(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, op: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclAllReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclAlltoAll(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclAlltoAll(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclBcast(buff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclBcast(void* buff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclBroadcast(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclBroadcast(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclCommAbort(comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t pncclCommAbort(ncclComm_t comm)"""
    @_overload
    @staticmethod
    def pncclCommCount(comm: _t.PointerTo[_raw.struct_ncclComm], count: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t pncclCommCount(const ncclComm_t comm, int* count)"""
    @_overload
    @staticmethod
    def pncclCommCount(comm: _t.PointerTo[_raw.struct_ncclComm], count: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def pncclCommCuDevice(comm: _t.PointerTo[_raw.struct_ncclComm], device: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t pncclCommCuDevice(const ncclComm_t comm, int* device)"""
    @_overload
    @staticmethod
    def pncclCommCuDevice(comm: _t.PointerTo[_raw.struct_ncclComm], device: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def pncclCommDeregister(comm: _t.PointerTo[_raw.struct_ncclComm], handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """ncclResult_t pncclCommDeregister(const ncclComm_t comm, void* handle)"""
    @_overload
    @staticmethod
    def pncclCommDeregister(comm: _t.PointerTo[_raw.struct_ncclComm], handle: _t.Out[_T_0], /) -> _T_0: ...
    @staticmethod
    def pncclCommDestroy(comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t pncclCommDestroy(ncclComm_t comm)"""
    @staticmethod
    def pncclCommFinalize(comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t pncclCommFinalize(ncclComm_t comm)"""
    @_overload
    @staticmethod
    def pncclCommGetAsyncError(comm: _t.PointerTo[_raw.struct_ncclComm], asyncError: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t pncclCommGetAsyncError(ncclComm_t comm, ncclResult_t* asyncError)"""
    @_overload
    @staticmethod
    def pncclCommGetAsyncError(comm: _t.PointerTo[_raw.struct_ncclComm], asyncError: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def pncclCommGetUniqueId(comm: _t.PointerTo[_raw.struct_ncclComm], uniqueId: _t.PointerTo[_raw.struct_ncclUniqueId] | _t.Items[_raw.struct_ncclUniqueId], /) -> int:
        """ncclResult_t pncclCommGetUniqueId(ncclComm_t comm, ncclUniqueId* uniqueId)"""
    @_overload
    @staticmethod
    def pncclCommGetUniqueId(comm: _t.PointerTo[_raw.struct_ncclComm], uniqueId: _t.AnyOut[_struct_ncclUniqueId_0], /) -> _struct_ncclUniqueId_0: ...
    @_overload
    @staticmethod
    def pncclCommGrow(comm: _t.PointerTo[_raw.struct_ncclComm], nRanks: _t.Int, uniqueId: _t.PointerTo[_raw.struct_ncclUniqueId] | _t.ConstItems[_raw.struct_ncclUniqueId], rank: _t.Int, newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], config: _t.PointerTo[_raw.struct_ncclConfig_v23000] | _t.Items[_raw.struct_ncclConfig_v23000], /) -> int:
        """ncclResult_t pncclCommGrow(ncclComm_t comm, int nRanks, const ncclUniqueId* uniqueId, int rank, ncclComm_t* newcomm, ncclConfig_t* config)"""
    @_overload
    @staticmethod
    def pncclCommGrow(comm: _t.PointerTo[_raw.struct_ncclComm], nRanks: _t.Int, uniqueId: _t.PointerTo[_raw.struct_ncclUniqueId] | _t.ConstItems[_raw.struct_ncclUniqueId], rank: _t.Int, newcomm: _t.AnyOut[_to_struct_ncclComm_0], config: _t.AnyOut[_struct_ncclConfig_v23000_1], /) -> tuple[_to_struct_ncclComm_0, _struct_ncclConfig_v23000_1]: ...
    @_overload
    @staticmethod
    def pncclCommGrow(comm: _t.PointerTo[_raw.struct_ncclComm], nRanks: _t.Int, uniqueId: _t.PointerTo[_raw.struct_ncclUniqueId] | _t.ConstItems[_raw.struct_ncclUniqueId], rank: _t.Int, newcomm: _t.AnyOut[_to_struct_ncclComm_0], config: _t.PointerTo[_raw.struct_ncclConfig_v23000] | _t.Items[_raw.struct_ncclConfig_v23000], /) -> _to_struct_ncclComm_0: ...
    @_overload
    @staticmethod
    def pncclCommGrow(comm: _t.PointerTo[_raw.struct_ncclComm], nRanks: _t.Int, uniqueId: _t.PointerTo[_raw.struct_ncclUniqueId] | _t.ConstItems[_raw.struct_ncclUniqueId], rank: _t.Int, newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], config: _t.AnyOut[_struct_ncclConfig_v23000_0], /) -> _struct_ncclConfig_v23000_0: ...
    @_overload
    @staticmethod
    def pncclCommInitAll(comm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], ndev: _t.Int, devlist: _t.IntPointer | _t.ConstItems[_t.Int], /) -> int:
        """ncclResult_t pncclCommInitAll(ncclComm_t* comm, int ndev, const int* devlist)"""
    @_overload
    @staticmethod
    def pncclCommInitAll(comm: _t.AnyOut[_to_struct_ncclComm_0], ndev: _t.Int, devlist: _t.IntPointer | _t.ConstItems[_t.Int], /) -> _to_struct_ncclComm_0: ...
    @_overload
    @staticmethod
    def pncclCommInitRank(comm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], nranks: _t.Int, commId: _raw.struct_ncclUniqueId, rank: _t.Int, /) -> int:
        """ncclResult_t pncclCommInitRank(ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank)"""
    @_overload
    @staticmethod
    def pncclCommInitRank(comm: _t.AnyOut[_to_struct_ncclComm_0], nranks: _t.Int, commId: _raw.struct_ncclUniqueId, rank: _t.Int, /) -> _to_struct_ncclComm_0: ...
    @_overload
    @staticmethod
    def pncclCommInitRankConfig(comm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], nranks: _t.Int, commId: _raw.struct_ncclUniqueId, rank: _t.Int, config: _t.PointerTo[_raw.struct_ncclConfig_v23000] | _t.Items[_raw.struct_ncclConfig_v23000], /) -> int:
        """ncclResult_t pncclCommInitRankConfig(ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank, ncclConfig_t* config)"""
    @_overload
    @staticmethod
    def pncclCommInitRankConfig(comm: _t.AnyOut[_to_struct_ncclComm_0], nranks: _t.Int, commId: _raw.struct_ncclUniqueId, rank: _t.Int, config: _t.AnyOut[_struct_ncclConfig_v23000_1], /) -> tuple[_to_struct_ncclComm_0, _struct_ncclConfig_v23000_1]: ...
    @_overload
    @staticmethod
    def pncclCommInitRankConfig(comm: _t.AnyOut[_to_struct_ncclComm_0], nranks: _t.Int, commId: _raw.struct_ncclUniqueId, rank: _t.Int, config: _t.PointerTo[_raw.struct_ncclConfig_v23000] | _t.Items[_raw.struct_ncclConfig_v23000], /) -> _to_struct_ncclComm_0: ...
    @_overload
    @staticmethod
    def pncclCommInitRankConfig(comm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], nranks: _t.Int, commId: _raw.struct_ncclUniqueId, rank: _t.Int, config: _t.AnyOut[_struct_ncclConfig_v23000_0], /) -> _struct_ncclConfig_v23000_0: ...
    @_overload
    @staticmethod
    def pncclCommInitRankScalable(newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], nranks: _t.Int, myrank: _t.Int, nId: _t.Int, commIds: _t.PointerTo[_raw.struct_ncclUniqueId] | _t.Items[_raw.struct_ncclUniqueId], config: _t.PointerTo[_raw.struct_ncclConfig_v23000] | _t.Items[_raw.struct_ncclConfig_v23000], /) -> int:
        """ncclResult_t pncclCommInitRankScalable(ncclComm_t* newcomm, int nranks, int myrank, int nId, ncclUniqueId* commIds, ncclConfig_t* config)"""
    @_overload
    @staticmethod
    def pncclCommInitRankScalable(newcomm: _t.AnyOut[_to_struct_ncclComm_0], nranks: _t.Int, myrank: _t.Int, nId: _t.Int, commIds: _t.AnyOut[_struct_ncclUniqueId_1], config: _t.AnyOut[_struct_ncclConfig_v23000_2], /) -> tuple[_to_struct_ncclComm_0, _struct_ncclUniqueId_1, _struct_ncclConfig_v23000_2]: ...
    @_overload
    @staticmethod
    def pncclCommInitRankScalable(newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]] | _t.AnyOut[_Any], nranks: _t.Int, myrank: _t.Int, nId: _t.Int, commIds: _t.PointerTo[_raw.struct_ncclUniqueId] | _t.Items[_raw.struct_ncclUniqueId] | _t.AnyOut[_Any], config: _t.PointerTo[_raw.struct_ncclConfig_v23000] | _t.Items[_raw.struct_ncclConfig_v23000] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def pncclCommMemStats(comm: _t.PointerTo[_raw.struct_ncclComm], stat: _t.Int, value: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t pncclCommMemStats(ncclComm_t comm, ncclCommMemStat_t stat, uint64_t* value)"""
    @_overload
    @staticmethod
    def pncclCommMemStats(comm: _t.PointerTo[_raw.struct_ncclComm], stat: _t.Int, value: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def pncclCommRegister(comm: _t.PointerTo[_raw.struct_ncclComm], buff: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, handle: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """ncclResult_t pncclCommRegister(const ncclComm_t comm, void* buff, size_t size, void** handle)"""
    @_overload
    @staticmethod
    def pncclCommRegister(comm: _t.PointerTo[_raw.struct_ncclComm], buff: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, handle: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def pncclCommResume(comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t pncclCommResume(ncclComm_t comm)"""
    @staticmethod
    def pncclCommRevoke(comm: _t.PointerTo[_raw.struct_ncclComm], revokeFlags: _t.Int, /) -> int:
        """ncclResult_t pncclCommRevoke(ncclComm_t comm, int revokeFlags)"""
    @_overload
    @staticmethod
    def pncclCommShrink(comm: _t.PointerTo[_raw.struct_ncclComm], excludeRanksList: _t.IntPointer | _t.Items[_t.Int], excludeRanksCount: _t.Int, newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], config: _t.PointerTo[_raw.struct_ncclConfig_v23000] | _t.Items[_raw.struct_ncclConfig_v23000], shrinkFlags: _t.Int, /) -> int:
        """ncclResult_t pncclCommShrink(ncclComm_t comm, int* excludeRanksList, int excludeRanksCount, ncclComm_t* newcomm, ncclConfig_t* config, int shrinkFlags)"""
    @_overload
    @staticmethod
    def pncclCommShrink(comm: _t.PointerTo[_raw.struct_ncclComm], excludeRanksList: _t.AnyOut[_int_0], excludeRanksCount: _t.Int, newcomm: _t.AnyOut[_to_struct_ncclComm_1], config: _t.AnyOut[_struct_ncclConfig_v23000_2], shrinkFlags: _t.Int, /) -> tuple[_int_0, _to_struct_ncclComm_1, _struct_ncclConfig_v23000_2]: ...
    @_overload
    @staticmethod
    def pncclCommShrink(comm: _t.PointerTo[_raw.struct_ncclComm], excludeRanksList: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], excludeRanksCount: _t.Int, newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]] | _t.AnyOut[_Any], config: _t.PointerTo[_raw.struct_ncclConfig_v23000] | _t.Items[_raw.struct_ncclConfig_v23000] | _t.AnyOut[_Any], shrinkFlags: _t.Int, /) -> _Any: ...
    @_overload
    @staticmethod
    def pncclCommSplit(comm: _t.PointerTo[_raw.struct_ncclComm], color: _t.Int, key: _t.Int, newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], config: _t.PointerTo[_raw.struct_ncclConfig_v23000] | _t.Items[_raw.struct_ncclConfig_v23000], /) -> int:
        """ncclResult_t pncclCommSplit(ncclComm_t comm, int color, int key, ncclComm_t* newcomm, ncclConfig_t* config)"""
    @_overload
    @staticmethod
    def pncclCommSplit(comm: _t.PointerTo[_raw.struct_ncclComm], color: _t.Int, key: _t.Int, newcomm: _t.AnyOut[_to_struct_ncclComm_0], config: _t.AnyOut[_struct_ncclConfig_v23000_1], /) -> tuple[_to_struct_ncclComm_0, _struct_ncclConfig_v23000_1]: ...
    @_overload
    @staticmethod
    def pncclCommSplit(comm: _t.PointerTo[_raw.struct_ncclComm], color: _t.Int, key: _t.Int, newcomm: _t.AnyOut[_to_struct_ncclComm_0], config: _t.PointerTo[_raw.struct_ncclConfig_v23000] | _t.Items[_raw.struct_ncclConfig_v23000], /) -> _to_struct_ncclComm_0: ...
    @_overload
    @staticmethod
    def pncclCommSplit(comm: _t.PointerTo[_raw.struct_ncclComm], color: _t.Int, key: _t.Int, newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], config: _t.AnyOut[_struct_ncclConfig_v23000_0], /) -> _struct_ncclConfig_v23000_0: ...
    @staticmethod
    def pncclCommSuspend(comm: _t.PointerTo[_raw.struct_ncclComm], flags: _t.Int, /) -> int:
        """ncclResult_t pncclCommSuspend(ncclComm_t comm, int flags)"""
    @_overload
    @staticmethod
    def pncclCommUserRank(comm: _t.PointerTo[_raw.struct_ncclComm], rank: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t pncclCommUserRank(const ncclComm_t comm, int* rank)"""
    @_overload
    @staticmethod
    def pncclCommUserRank(comm: _t.PointerTo[_raw.struct_ncclComm], rank: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def pncclCommWindowDeregister(comm: _t.PointerTo[_raw.struct_ncclComm], win: _t.PointerTo[_raw.struct_ncclWindow_vidmem], /) -> int:
        """ncclResult_t pncclCommWindowDeregister(ncclComm_t comm, ncclWindow_t win)"""
    @_overload
    @staticmethod
    def pncclCommWindowRegister(comm: _t.PointerTo[_raw.struct_ncclComm], buff: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, win: _t.HandlePointer[_raw.struct_ncclWindow_vidmem] | _t.Items[_t.PointerTo[_raw.struct_ncclWindow_vidmem]], winFlags: _t.Int, /) -> int:
        """ncclResult_t pncclCommWindowRegister(ncclComm_t comm, void* buff, size_t size, ncclWindow_t* win, int winFlags)"""
    @_overload
    @staticmethod
    def pncclCommWindowRegister(comm: _t.PointerTo[_raw.struct_ncclComm], buff: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, win: _t.AnyOut[_to_struct_ncclWindow_vidmem_0], winFlags: _t.Int, /) -> _to_struct_ncclWindow_vidmem_0: ...
    @staticmethod
    def pncclGather(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclGather(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclGetErrorString(result: _t.Int, /) -> _c._Pointer[_c.c_char]:
        """const char* pncclGetErrorString(ncclResult_t result)"""
    @staticmethod
    def pncclGetLastError(comm: _t.PointerTo[_raw.struct_ncclComm], /) -> _c._Pointer[_c.c_char]:
        """const char* pncclGetLastError(ncclComm_t comm)"""
    @_overload
    @staticmethod
    def pncclGetUniqueId(uniqueId: _t.PointerTo[_raw.struct_ncclUniqueId] | _t.Items[_raw.struct_ncclUniqueId], /) -> int:
        """ncclResult_t pncclGetUniqueId(ncclUniqueId* uniqueId)"""
    @_overload
    @staticmethod
    def pncclGetUniqueId(uniqueId: _t.AnyOut[_struct_ncclUniqueId_0], /) -> _struct_ncclUniqueId_0: ...
    @_overload
    @staticmethod
    def pncclGetVersion(version: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t pncclGetVersion(int* version)"""
    @_overload
    @staticmethod
    def pncclGetVersion(version: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def pncclGroupEnd() -> int:
        """ncclResult_t pncclGroupEnd(void)"""
    @_overload
    @staticmethod
    def pncclGroupSimulateEnd(simInfo: _t.PointerTo[_raw.struct_ncclSimInfo_v22200] | _t.Items[_raw.struct_ncclSimInfo_v22200], /) -> int:
        """ncclResult_t pncclGroupSimulateEnd(ncclSimInfo_t* simInfo)"""
    @_overload
    @staticmethod
    def pncclGroupSimulateEnd(simInfo: _t.AnyOut[_struct_ncclSimInfo_v22200_0], /) -> _struct_ncclSimInfo_v22200_0: ...
    @staticmethod
    def pncclGroupStart() -> int:
        """ncclResult_t pncclGroupStart(void)"""
    @_overload
    @staticmethod
    def pncclMemAlloc(ptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.Int, /) -> int:
        """ncclResult_t pncclMemAlloc(void** ptr, size_t size)"""
    @_overload
    @staticmethod
    def pncclMemAlloc(ptr: _t.AnyOut[_int_0], size: _t.Int, /) -> _int_0: ...
    @staticmethod
    def pncclMemFree(ptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """ncclResult_t pncclMemFree(void* ptr)"""
    @_overload
    @staticmethod
    def pncclParamBind(out: _t.HandlePointer[_raw.struct_ncclParamHandle] | _t.Items[_t.PointerTo[_raw.struct_ncclParamHandle]], key: _t.Text, /) -> int:
        """ncclResult_t pncclParamBind(ncclParamHandle_t* out, const char* key)"""
    @_overload
    @staticmethod
    def pncclParamBind(out: _t.AnyOut[_to_struct_ncclParamHandle_0], key: _t.Text, /) -> _to_struct_ncclParamHandle_0: ...
    @staticmethod
    def pncclParamDumpAll() -> None:
        """void pncclParamDumpAll(void)"""
    @_overload
    @staticmethod
    def pncclParamGet(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.VoidPointer | _t.Buffer, maxLen: _t.Int, len: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t pncclParamGet(ncclParamHandle_t h, void* out, int maxLen, int* len)"""
    @_overload
    @staticmethod
    def pncclParamGet(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.Out[_T_0], maxLen: _t.Int, len: _t.AnyOut[_int_1], /) -> tuple[_T_0, _int_1]: ...
    @_overload
    @staticmethod
    def pncclParamGet(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.Out[_T_0], maxLen: _t.Int, len: _t.IntPointer | _t.Items[_t.Int], /) -> _T_0: ...
    @_overload
    @staticmethod
    def pncclParamGet(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.VoidPointer | _t.Buffer, maxLen: _t.Int, len: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def pncclParamGetAllParameterKeys(table: _t.PointerPointer | _t.Items[_t.PointerPointer], tableLen: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t pncclParamGetAllParameterKeys(const char*** table, int* tableLen)"""
    @_overload
    @staticmethod
    def pncclParamGetAllParameterKeys(table: _t.AnyOut[_int_0], tableLen: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def pncclParamGetAllParameterKeys(table: _t.AnyOut[_int_0], tableLen: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def pncclParamGetAllParameterKeys(table: _t.PointerPointer | _t.Items[_t.PointerPointer], tableLen: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def pncclParamGetI16(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t pncclParamGetI16(ncclParamHandle_t h, int16_t* out)"""
    @_overload
    @staticmethod
    def pncclParamGetI16(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def pncclParamGetI32(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t pncclParamGetI32(ncclParamHandle_t h, int32_t* out)"""
    @_overload
    @staticmethod
    def pncclParamGetI32(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def pncclParamGetI64(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t pncclParamGetI64(ncclParamHandle_t h, int64_t* out)"""
    @_overload
    @staticmethod
    def pncclParamGetI64(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def pncclParamGetI8(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t pncclParamGetI8(ncclParamHandle_t h, int8_t* out)"""
    @_overload
    @staticmethod
    def pncclParamGetI8(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def pncclParamGetParameter(key: _t.Text, value: _t.Strings, valueLen: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t pncclParamGetParameter(const char* key, const char** value, int* valueLen)"""
    @_overload
    @staticmethod
    def pncclParamGetParameter(key: _t.Text, value: _t.AnyOut[_str_None_0], valueLen: _t.AnyOut[_int_1], /) -> tuple[_str_None_0, _int_1]: ...
    @_overload
    @staticmethod
    def pncclParamGetParameter(key: _t.Text, value: _t.AnyOut[_str_None_0], valueLen: _t.IntPointer | _t.Items[_t.Int], /) -> _str_None_0: ...
    @_overload
    @staticmethod
    def pncclParamGetParameter(key: _t.Text, value: _t.Strings, valueLen: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def pncclParamGetStr(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.Strings, /) -> int:
        """ncclResult_t pncclParamGetStr(ncclParamHandle_t h, const char** out)"""
    @_overload
    @staticmethod
    def pncclParamGetStr(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.AnyOut[_str_None_0], /) -> _str_None_0: ...
    @_overload
    @staticmethod
    def pncclParamGetU16(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t pncclParamGetU16(ncclParamHandle_t h, uint16_t* out)"""
    @_overload
    @staticmethod
    def pncclParamGetU16(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def pncclParamGetU32(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t pncclParamGetU32(ncclParamHandle_t h, uint32_t* out)"""
    @_overload
    @staticmethod
    def pncclParamGetU32(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def pncclParamGetU64(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t pncclParamGetU64(ncclParamHandle_t h, uint64_t* out)"""
    @_overload
    @staticmethod
    def pncclParamGetU64(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def pncclParamGetU8(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t pncclParamGetU8(ncclParamHandle_t h, uint8_t* out)"""
    @_overload
    @staticmethod
    def pncclParamGetU8(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def pncclPutSignal(localbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, peer: _t.Int, peerWin: _t.PointerTo[_raw.struct_ncclWindow_vidmem], peerWinOffset: _t.Int, sigIdx: _t.Int, ctx: _t.Int, flags: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclPutSignal(const void* localbuff, size_t count, ncclDataType_t datatype, int peer, ncclWindow_t peerWin, size_t peerWinOffset, int sigIdx, int ctx, unsigned int flags, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclRecv(recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, peer: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclRecv(void* recvbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream)"""
    @_overload
    @staticmethod
    def pncclRedOpCreatePreMulSum(op: _t.IntPointer | _t.Items[_t.Int], scalar: _t.VoidPointer | _t.Device | _t.Buffer, datatype: _t.Int, residence: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t pncclRedOpCreatePreMulSum(ncclRedOp_t* op, void* scalar, ncclDataType_t datatype, ncclScalarResidence_t residence, ncclComm_t comm)"""
    @_overload
    @staticmethod
    def pncclRedOpCreatePreMulSum(op: _t.AnyOut[_int_0], scalar: _t.Out[_T_1], datatype: _t.Int, residence: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], /) -> tuple[_int_0, _T_1]: ...
    @_overload
    @staticmethod
    def pncclRedOpCreatePreMulSum(op: _t.AnyOut[_int_0], scalar: _t.VoidPointer | _t.Device | _t.Buffer, datatype: _t.Int, residence: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], /) -> _int_0: ...
    @_overload
    @staticmethod
    def pncclRedOpCreatePreMulSum(op: _t.IntPointer | _t.Items[_t.Int], scalar: _t.Out[_T_0], datatype: _t.Int, residence: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], /) -> _T_0: ...
    @staticmethod
    def pncclRedOpDestroy(op: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t pncclRedOpDestroy(ncclRedOp_t op, ncclComm_t comm)"""
    @staticmethod
    def pncclReduce(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, op: _t.Int, root: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, int root, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclReduceScatter(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvcount: _t.Int, datatype: _t.Int, op: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclReduceScatter(const void* sendbuff, void* recvbuff, size_t recvcount, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclScatter(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclScatter(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclSend(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, peer: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclSend(const void* sendbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclSignal(peer: _t.Int, sigIdx: _t.Int, ctx: _t.Int, flags: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclSignal(int peer, int sigIdx, int ctx, unsigned int flags, ncclComm_t comm, cudaStream_t stream)"""
    @_overload
    @staticmethod
    def pncclWaitSignal(nDesc: _t.Int, signalDescs: _t.PointerTo[_raw.struct_ncclWaitSignalDesc_t] | _t.Items[_raw.struct_ncclWaitSignalDesc_t], comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclWaitSignal(int nDesc, ncclWaitSignalDesc_t* signalDescs, ncclComm_t comm, cudaStream_t stream)"""
    @_overload
    @staticmethod
    def pncclWaitSignal(nDesc: _t.Int, signalDescs: _t.AnyOut[_struct_ncclWaitSignalDesc_t_0], comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> _struct_ncclWaitSignalDesc_t_0: ...
    @_overload
    @staticmethod
    def pncclWinGetUserPtr(comm: _t.PointerTo[_raw.struct_ncclComm], win: _t.PointerTo[_raw.struct_ncclWindow_vidmem], outUserPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """ncclResult_t pncclWinGetUserPtr(ncclComm_t comm, ncclWindow_t win, void** outUserPtr)"""
    @_overload
    @staticmethod
    def pncclWinGetUserPtr(comm: _t.PointerTo[_raw.struct_ncclComm], win: _t.PointerTo[_raw.struct_ncclWindow_vidmem], outUserPtr: _t.AnyOut[_int_0], /) -> _int_0: ...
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

# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="overload-overlap, overload-cannot-match"

import ctypes as _c
from collections.abc import Callable as _Callable
from typing import Any as _Any, overload as _overload
from typing_extensions import TypeVar as _TypeVar

from . import _typing as _t
from . import rccl as _raw
from ._typing.helpers import *

NCCL_COMM_NULL: int
def NCCL_CONFIG_INITIALIZER(**fields: _Any) -> struct_ncclConfig_v22700: ...
NCCL_CONFIG_UNDEF_INT: int
NCCL_CONFIG_UNDEF_PTR: int
NCCL_CTA_POLICY_DEFAULT: int
NCCL_CTA_POLICY_EFFICIENCY: int
NCCL_MAJOR: int
NCCL_MINOR: int
NCCL_PATCH: int
NCCL_SHRINK_ABORT: int
NCCL_SHRINK_DEFAULT: int
def NCCL_SIM_INFO_INITIALIZER(**fields: _Any) -> struct_ncclSimInfo_v22200: ...
NCCL_SPLIT_NOCOLOR: int
NCCL_SUFFIX: str
NCCL_UNDEF_FLOAT: float
NCCL_UNIQUE_ID_BYTES: int
NCCL_VERSION_CODE: int
NCCL_WIN_COLL_SYMMETRIC: int
NCCL_WIN_DEFAULT: int
RCCL_ALLREDUCE_WITH_BIAS: int
RCCL_ALLTOALLV: int
RCCL_BFLOAT16: int
RCCL_FLOAT8: int
RCCL_GATHER_SCATTER: int
hipStream_t: _t.TypeAlias = _t.Handle[struct_ihipStream_t]
mscclAlgoHandle_t: _t.TypeAlias = _c.c_int32
@_t.c_function
def mscclLoadAlgo(mscclAlgoFilePath: _t.CharPointer, mscclAlgoHandle: _t.IntPointer, rank: _t.Int, /) -> int:
    """ncclResult_t mscclLoadAlgo(const char* mscclAlgoFilePath, mscclAlgoHandle_t* mscclAlgoHandle, int rank)"""
@_t.c_function
def mscclRunAlgo(sendBuff: _t.VoidPointer, sendCounts: _t.IntPointer, sDisPls: _t.IntPointer, recvBuff: _t.VoidPointer, recvCounts: _t.IntPointer, rDisPls: _t.IntPointer, count: _t.Int, dataType: _t.Int, root: _t.Int, peer: _t.Int, op: _t.Int, mscclAlgoHandle: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t mscclRunAlgo(const void* sendBuff, const size_t* sendCounts, const size_t* sDisPls, void* recvBuff, const size_t* recvCounts, const size_t* rDisPls, size_t count, ncclDataType_t dataType, int root, int peer, ncclRedOp_t op, mscclAlgoHandle_t mscclAlgoHandle, ncclComm_t comm, hipStream_t stream)"""
@_t.c_function
def mscclUnloadAlgo(mscclAlgoHandle: _t.Int, /) -> int:
    """ncclResult_t mscclUnloadAlgo(mscclAlgoHandle_t mscclAlgoHandle)"""
@_t.c_function
def ncclAllGather(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, sendcount: _t.Int, datatype: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t ncclAllGather(const void* sendbuff, void* recvbuff, size_t sendcount, ncclDataType_t datatype, ncclComm_t comm, hipStream_t stream)"""
@_t.c_function
def ncclAllReduce(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, op: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t ncclAllReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, hipStream_t stream)"""
@_t.c_function
def ncclAllReduceWithBias(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, op: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], acc: _t.VoidPointer, /) -> int:
    """ncclResult_t ncclAllReduceWithBias(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, hipStream_t stream, const void* acc)"""
@_t.c_function
def ncclAllToAll(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t ncclAllToAll(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclComm_t comm, hipStream_t stream)"""
@_t.c_function
def ncclAllToAllv(sendbuff: _t.VoidPointer, sendcounts: _t.IntPointer, sdispls: _t.IntPointer, recvbuff: _t.VoidPointer, recvcounts: _t.IntPointer, rdispls: _t.IntPointer, datatype: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t ncclAllToAllv(const void* sendbuff, const size_t* sendcounts, const size_t* sdispls, void* recvbuff, const size_t* recvcounts, const size_t* rdispls, ncclDataType_t datatype, ncclComm_t comm, hipStream_t stream)"""
ncclAvg: int
@_t.c_function
def ncclBcast(buff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t ncclBcast(void* buff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream)"""
ncclBfloat16: int
@_t.c_function
def ncclBroadcast(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t ncclBroadcast(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream)"""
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
def ncclCommInitAll(comm: _t.HandlePointer[struct_ncclComm], ndev: _t.Int, devlist: _t.IntPointer, /) -> int:
    """ncclResult_t ncclCommInitAll(ncclComm_t* comm, int ndev, const int* devlist)"""
@_t.c_function
def ncclCommInitRank(comm: _t.HandlePointer[struct_ncclComm], nranks: _t.Int, commId: struct_ncclUniqueId, rank: _t.Int, /) -> int:
    """ncclResult_t ncclCommInitRank(ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank)"""
@_t.c_function
def ncclCommInitRankConfig(comm: _t.HandlePointer[struct_ncclComm], nranks: _t.Int, commId: struct_ncclUniqueId, rank: _t.Int, config: _t.PointerTo[struct_ncclConfig_v22700], /) -> int:
    """ncclResult_t ncclCommInitRankConfig(ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank, ncclConfig_t* config)"""
@_t.c_function
def ncclCommInitRankScalable(newcomm: _t.HandlePointer[struct_ncclComm], nranks: _t.Int, myrank: _t.Int, nId: _t.Int, commIds: _t.PointerTo[struct_ncclUniqueId], config: _t.PointerTo[struct_ncclConfig_v22700], /) -> int:
    """ncclResult_t ncclCommInitRankScalable(ncclComm_t* newcomm, int nranks, int myrank, int nId, ncclUniqueId* commIds, ncclConfig_t* config)"""
@_t.c_function
def ncclCommRegister(comm: _t.PointerTo[struct_ncclComm], buff: _t.VoidPointer, size: _t.Int, handle: _t.PointerTo[_c.c_void_p], /) -> int:
    """ncclResult_t ncclCommRegister(const ncclComm_t comm, void* buff, size_t size, void** handle)"""
@_t.c_function
def ncclCommShrink(comm: _t.PointerTo[struct_ncclComm], excludeRanksList: _t.IntPointer, excludeRanksCount: _t.Int, newcomm: _t.HandlePointer[struct_ncclComm], config: _t.PointerTo[struct_ncclConfig_v22700], shrinkFlags: _t.Int, /) -> int:
    """ncclResult_t ncclCommShrink(ncclComm_t comm, int* excludeRanksList, int excludeRanksCount, ncclComm_t* newcomm, ncclConfig_t* config, int shrinkFlags)"""
@_t.c_function
def ncclCommSplit(comm: _t.PointerTo[struct_ncclComm], color: _t.Int, key: _t.Int, newcomm: _t.HandlePointer[struct_ncclComm], config: _t.PointerTo[struct_ncclConfig_v22700], /) -> int:
    """ncclResult_t ncclCommSplit(ncclComm_t comm, int color, int key, ncclComm_t* newcomm, ncclConfig_t* config)"""
@_t.c_function
def ncclCommUserRank(comm: _t.PointerTo[struct_ncclComm], rank: _t.IntPointer, /) -> int:
    """ncclResult_t ncclCommUserRank(const ncclComm_t comm, int* rank)"""
@_t.c_function
def ncclCommWindowDeregister(comm: _t.PointerTo[struct_ncclComm], win: _t.PointerTo[struct_ncclWindow], /) -> int:
    """ncclResult_t ncclCommWindowDeregister(ncclComm_t comm, ncclWindow_t win)"""
@_t.c_function
def ncclCommWindowRegister(comm: _t.PointerTo[struct_ncclComm], buff: _t.VoidPointer, size: _t.Int, win: _t.HandlePointer[struct_ncclWindow], winFlags: _t.Int, /) -> int:
    """ncclResult_t ncclCommWindowRegister(ncclComm_t comm, void* buff, size_t size, ncclWindow_t* win, int winFlags)"""
ncclComm_t: _t.TypeAlias = _t.Handle[struct_ncclComm]
ncclConfig_t: _t.TypeAlias = struct_ncclConfig_v22700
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
def ncclGather(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, sendcount: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t ncclGather(const void* sendbuff, void* recvbuff, size_t sendcount, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream)"""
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
ncclProd: int
@_t.c_function
def ncclRecv(recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, peer: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t ncclRecv(void* recvbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, hipStream_t stream)"""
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
def ncclReduce(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, op: _t.Int, root: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t ncclReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, int root, ncclComm_t comm, hipStream_t stream)"""
@_t.c_function
def ncclReduceScatter(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, recvcount: _t.Int, datatype: _t.Int, op: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t ncclReduceScatter(const void* sendbuff, void* recvbuff, size_t recvcount, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, hipStream_t stream)"""
ncclRemoteError: int
@_t.c_function
def ncclResetDebugInit() -> None:
    """void ncclResetDebugInit(void)"""
ncclResult_t: _t.TypeAlias = _c.c_uint32
ncclResult_t__enumvalues: dict[int, str]
ncclScalarDevice: int
ncclScalarHostImmediate: int
ncclScalarResidence_t: _t.TypeAlias = _c.c_uint32
ncclScalarResidence_t__enumvalues: dict[int, str]
@_t.c_function
def ncclScatter(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, recvcount: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t ncclScatter(const void* sendbuff, void* recvbuff, size_t recvcount, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream)"""
@_t.c_function
def ncclSend(sendbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, peer: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t ncclSend(const void* sendbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, hipStream_t stream)"""
ncclSimInfo_t: _t.TypeAlias = struct_ncclSimInfo_v22200
ncclSuccess: int
ncclSum: int
ncclSystemError: int
ncclUint32: int
ncclUint64: int
ncclUint8: int
ncclUnhandledCudaError: int
ncclUniqueId: _t.TypeAlias = struct_ncclUniqueId
ncclWindow_t: _t.TypeAlias = _t.Handle[struct_ncclWindow]
@_t.c_function
def pmscclLoadAlgo(mscclAlgoFilePath: _t.CharPointer, mscclAlgoHandle: _t.IntPointer, rank: _t.Int, /) -> int:
    """ncclResult_t pmscclLoadAlgo(const char* mscclAlgoFilePath, mscclAlgoHandle_t* mscclAlgoHandle, int rank)"""
@_t.c_function
def pmscclRunAlgo(sendBuff: _t.VoidPointer, sendCounts: _t.IntPointer, sDisPls: _t.IntPointer, recvBuff: _t.VoidPointer, recvCounts: _t.IntPointer, rDisPls: _t.IntPointer, count: _t.Int, dataType: _t.Int, root: _t.Int, peer: _t.Int, op: _t.Int, mscclAlgoHandle: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t pmscclRunAlgo(const void* sendBuff, const size_t* sendCounts, const size_t* sDisPls, void* recvBuff, const size_t* recvCounts, const size_t* rDisPls, size_t count, ncclDataType_t dataType, int root, int peer, ncclRedOp_t op, mscclAlgoHandle_t mscclAlgoHandle, ncclComm_t comm, hipStream_t stream)"""
@_t.c_function
def pmscclUnloadAlgo(mscclAlgoHandle: _t.Int, /) -> int:
    """ncclResult_t pmscclUnloadAlgo(mscclAlgoHandle_t mscclAlgoHandle)"""
@_t.c_function
def pncclAllGather(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, sendcount: _t.Int, datatype: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t pncclAllGather(const void* sendbuff, void* recvbuff, size_t sendcount, ncclDataType_t datatype, ncclComm_t comm, hipStream_t stream)"""
@_t.c_function
def pncclAllReduce(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, op: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t pncclAllReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, hipStream_t stream)"""
@_t.c_function
def pncclAllReduceWithBias(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, op: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], acc: _t.VoidPointer, /) -> int:
    """ncclResult_t pncclAllReduceWithBias(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, hipStream_t stream, const void* acc)"""
@_t.c_function
def pncclAllToAll(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t pncclAllToAll(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclComm_t comm, hipStream_t stream)"""
@_t.c_function
def pncclAllToAllv(sendbuff: _t.VoidPointer, sendcounts: _t.IntPointer, sdispls: _t.IntPointer, recvbuff: _t.VoidPointer, recvcounts: _t.IntPointer, rdispls: _t.IntPointer, datatype: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t pncclAllToAllv(const void* sendbuff, const size_t* sendcounts, const size_t* sdispls, void* recvbuff, const size_t* recvcounts, const size_t* rdispls, ncclDataType_t datatype, ncclComm_t comm, hipStream_t stream)"""
@_t.c_function
def pncclBcast(buff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t pncclBcast(void* buff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream)"""
@_t.c_function
def pncclBroadcast(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t pncclBroadcast(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream)"""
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
def pncclCommInitAll(comm: _t.HandlePointer[struct_ncclComm], ndev: _t.Int, devlist: _t.IntPointer, /) -> int:
    """ncclResult_t pncclCommInitAll(ncclComm_t* comm, int ndev, const int* devlist)"""
@_t.c_function
def pncclCommInitRank(comm: _t.HandlePointer[struct_ncclComm], nranks: _t.Int, commId: struct_ncclUniqueId, rank: _t.Int, /) -> int:
    """ncclResult_t pncclCommInitRank(ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank)"""
@_t.c_function
def pncclCommInitRankConfig(comm: _t.HandlePointer[struct_ncclComm], nranks: _t.Int, commId: struct_ncclUniqueId, rank: _t.Int, config: _t.PointerTo[struct_ncclConfig_v22700], /) -> int:
    """ncclResult_t pncclCommInitRankConfig(ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank, ncclConfig_t* config)"""
@_t.c_function
def pncclCommInitRankScalable(newcomm: _t.HandlePointer[struct_ncclComm], nranks: _t.Int, myrank: _t.Int, nId: _t.Int, commIds: _t.PointerTo[struct_ncclUniqueId], config: _t.PointerTo[struct_ncclConfig_v22700], /) -> int:
    """ncclResult_t pncclCommInitRankScalable(ncclComm_t* newcomm, int nranks, int myrank, int nId, ncclUniqueId* commIds, ncclConfig_t* config)"""
@_t.c_function
def pncclCommRegister(comm: _t.PointerTo[struct_ncclComm], buff: _t.VoidPointer, size: _t.Int, handle: _t.PointerTo[_c.c_void_p], /) -> int:
    """ncclResult_t pncclCommRegister(const ncclComm_t comm, void* buff, size_t size, void** handle)"""
@_t.c_function
def pncclCommShrink(comm: _t.PointerTo[struct_ncclComm], excludeRanksList: _t.IntPointer, excludeRanksCount: _t.Int, newcomm: _t.HandlePointer[struct_ncclComm], config: _t.PointerTo[struct_ncclConfig_v22700], shrinkFlags: _t.Int, /) -> int:
    """ncclResult_t pncclCommShrink(ncclComm_t comm, int* excludeRanksList, int excludeRanksCount, ncclComm_t* newcomm, ncclConfig_t* config, int shrinkFlags)"""
@_t.c_function
def pncclCommSplit(comm: _t.PointerTo[struct_ncclComm], color: _t.Int, key: _t.Int, newcomm: _t.HandlePointer[struct_ncclComm], config: _t.PointerTo[struct_ncclConfig_v22700], /) -> int:
    """ncclResult_t pncclCommSplit(ncclComm_t comm, int color, int key, ncclComm_t* newcomm, ncclConfig_t* config)"""
@_t.c_function
def pncclCommUserRank(comm: _t.PointerTo[struct_ncclComm], rank: _t.IntPointer, /) -> int:
    """ncclResult_t pncclCommUserRank(const ncclComm_t comm, int* rank)"""
@_t.c_function
def pncclCommWindowDeregister(comm: _t.PointerTo[struct_ncclComm], win: _t.PointerTo[struct_ncclWindow], /) -> int:
    """ncclResult_t pncclCommWindowDeregister(ncclComm_t comm, ncclWindow_t win)"""
@_t.c_function
def pncclCommWindowRegister(comm: _t.PointerTo[struct_ncclComm], buff: _t.VoidPointer, size: _t.Int, win: _t.HandlePointer[struct_ncclWindow], winFlags: _t.Int, /) -> int:
    """ncclResult_t pncclCommWindowRegister(ncclComm_t comm, void* buff, size_t size, ncclWindow_t* win, int winFlags)"""
@_t.c_function
def pncclGather(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, sendcount: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t pncclGather(const void* sendbuff, void* recvbuff, size_t sendcount, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream)"""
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
def pncclRecv(recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, peer: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t pncclRecv(void* recvbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, hipStream_t stream)"""
@_t.c_function
def pncclRedOpCreatePreMulSum(op: _t.IntPointer, scalar: _t.VoidPointer, datatype: _t.Int, residence: _t.Int, comm: _t.PointerTo[struct_ncclComm], /) -> int:
    """ncclResult_t pncclRedOpCreatePreMulSum(ncclRedOp_t* op, void* scalar, ncclDataType_t datatype, ncclScalarResidence_t residence, ncclComm_t comm)"""
@_t.c_function
def pncclRedOpDestroy(op: _t.Int, comm: _t.PointerTo[struct_ncclComm], /) -> int:
    """ncclResult_t pncclRedOpDestroy(ncclRedOp_t op, ncclComm_t comm)"""
@_t.c_function
def pncclReduce(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, op: _t.Int, root: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t pncclReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, int root, ncclComm_t comm, hipStream_t stream)"""
@_t.c_function
def pncclReduceScatter(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, recvcount: _t.Int, datatype: _t.Int, op: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t pncclReduceScatter(const void* sendbuff, void* recvbuff, size_t recvcount, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, hipStream_t stream)"""
@_t.c_function
def pncclResetDebugInit() -> None:
    """void pncclResetDebugInit(void)"""
@_t.c_function
def pncclScatter(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, recvcount: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t pncclScatter(const void* sendbuff, void* recvbuff, size_t recvcount, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream)"""
@_t.c_function
def pncclSend(sendbuff: _t.VoidPointer, count: _t.Int, datatype: _t.Int, peer: _t.Int, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """ncclResult_t pncclSend(const void* sendbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, hipStream_t stream)"""
size_t: _t.TypeAlias = _c.c_uint64
from .hip import struct_ihipStream_t as struct_ihipStream_t
class struct_ncclComm(_t.Structure):
    def __init__(self) -> None: ...
class struct_ncclConfig_v22700(_t.Structure):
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
    def __init__(self, size: _t.Int = ..., magic: _t.Int = ..., version: _t.Int = ..., blocking: _t.Int = ..., cgaClusterSize: _t.Int = ..., minCTAs: _t.Int = ..., maxCTAs: _t.Int = ..., netName: _t.CharPointer = ..., splitShare: _t.Int = ..., trafficClass: _t.Int = ..., commName: _t.CharPointer = ..., collnetEnable: _t.Int = ..., CTAPolicy: _t.Int = ..., shrinkShare: _t.Int = ..., nvlsCTAs: _t.Int = ...) -> None: ...
class struct_ncclSimInfo_v22200(_t.Structure):
    size: _t.IntField
    magic: _t.IntField
    version: _t.IntField
    estimatedTime: _t.Field[float, _t.Float]
    def __init__(self, size: _t.Int = ..., magic: _t.Int = ..., version: _t.Int = ..., estimatedTime: _t.Float = ...) -> None: ...
class struct_ncclUniqueId(_t.Structure):
    internal: _t.Field[_t.Bytes, _t.Bytes]
    def __init__(self, internal: _t.Bytes = ...) -> None: ...
class struct_ncclWindow(_t.Structure):
    def __init__(self) -> None: ...

# The values of `OUT`s.
_T_0 = _TypeVar("_T_0")
_T_1 = _TypeVar("_T_1")
_int_0 = _TypeVar("_int_0", default=int)
_struct_ncclConfig_v22700_0 = _TypeVar("_struct_ncclConfig_v22700_0", default=_raw.struct_ncclConfig_v22700)
_struct_ncclConfig_v22700_1 = _TypeVar("_struct_ncclConfig_v22700_1", default=_raw.struct_ncclConfig_v22700)
_struct_ncclConfig_v22700_2 = _TypeVar("_struct_ncclConfig_v22700_2", default=_raw.struct_ncclConfig_v22700)
_struct_ncclSimInfo_v22200_0 = _TypeVar("_struct_ncclSimInfo_v22200_0", default=_raw.struct_ncclSimInfo_v22200)
_struct_ncclUniqueId_0 = _TypeVar("_struct_ncclUniqueId_0", default=_raw.struct_ncclUniqueId)
_struct_ncclUniqueId_1 = _TypeVar("_struct_ncclUniqueId_1", default=_raw.struct_ncclUniqueId)
_to_struct_ncclComm_0 = _TypeVar("_to_struct_ncclComm_0", default=_t.Handle[_raw.struct_ncclComm])
_to_struct_ncclComm_1 = _TypeVar("_to_struct_ncclComm_1", default=_t.Handle[_raw.struct_ncclComm])
_to_struct_ncclWindow_0 = _TypeVar("_to_struct_ncclWindow_0", default=_t.Handle[_raw.struct_ncclWindow])

# What gpuctypes.checked gives for this module.
_checked: _Checked
class _Checked(_t.Checked):
    NCCL_COMM_NULL: int
    NCCL_CONFIG_INITIALIZER = staticmethod(_raw.NCCL_CONFIG_INITIALIZER)
    NCCL_CONFIG_UNDEF_INT: int
    NCCL_CONFIG_UNDEF_PTR: int
    NCCL_CTA_POLICY_DEFAULT: int
    NCCL_CTA_POLICY_EFFICIENCY: int
    NCCL_MAJOR: int
    NCCL_MINOR: int
    NCCL_PATCH: int
    NCCL_SHRINK_ABORT: int
    NCCL_SHRINK_DEFAULT: int
    NCCL_SIM_INFO_INITIALIZER = staticmethod(_raw.NCCL_SIM_INFO_INITIALIZER)
    NCCL_SPLIT_NOCOLOR: int
    NCCL_SUFFIX: str
    NCCL_UNDEF_FLOAT: float
    NCCL_UNIQUE_ID_BYTES: int
    NCCL_VERSION_CODE: int
    NCCL_WIN_COLL_SYMMETRIC: int
    NCCL_WIN_DEFAULT: int
    RCCL_ALLREDUCE_WITH_BIAS: int
    RCCL_ALLTOALLV: int
    RCCL_BFLOAT16: int
    RCCL_FLOAT8: int
    RCCL_GATHER_SCATTER: int
    hipStream_t = _raw.hipStream_t
    mscclAlgoHandle_t = _raw.mscclAlgoHandle_t
    @_overload
    @staticmethod
    def mscclLoadAlgo(mscclAlgoFilePath: _t.Text, mscclAlgoHandle: _t.IntPointer | _t.Items[_t.Int], rank: _t.Int, /) -> int:
        """ncclResult_t mscclLoadAlgo(const char* mscclAlgoFilePath, mscclAlgoHandle_t* mscclAlgoHandle, int rank)"""
    @_overload
    @staticmethod
    def mscclLoadAlgo(mscclAlgoFilePath: _t.Text, mscclAlgoHandle: _t.AnyOut[_int_0], rank: _t.Int, /) -> _int_0: ...
    @staticmethod
    def mscclRunAlgo(sendBuff: _t.VoidPointer | _t.Device | _t.Buffer, sendCounts: _t.IntPointer | _t.ConstItems[_t.Int], sDisPls: _t.IntPointer | _t.ConstItems[_t.Int], recvBuff: _t.VoidPointer | _t.Device | _t.Buffer, recvCounts: _t.IntPointer | _t.ConstItems[_t.Int], rDisPls: _t.IntPointer | _t.ConstItems[_t.Int], count: _t.Int, dataType: _t.Int, root: _t.Int, peer: _t.Int, op: _t.Int, mscclAlgoHandle: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t mscclRunAlgo(const void* sendBuff, const size_t* sendCounts, const size_t* sDisPls, void* recvBuff, const size_t* recvCounts, const size_t* rDisPls, size_t count, ncclDataType_t dataType, int root, int peer, ncclRedOp_t op, mscclAlgoHandle_t mscclAlgoHandle, ncclComm_t comm, hipStream_t stream)"""
    @staticmethod
    def mscclUnloadAlgo(mscclAlgoHandle: _t.Int, /) -> int:
        """ncclResult_t mscclUnloadAlgo(mscclAlgoHandle_t mscclAlgoHandle)"""
    @staticmethod
    def ncclAllGather(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, sendcount: _t.Int, datatype: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t ncclAllGather(const void* sendbuff, void* recvbuff, size_t sendcount, ncclDataType_t datatype, ncclComm_t comm, hipStream_t stream)"""
    @staticmethod
    def ncclAllReduce(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, op: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t ncclAllReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, hipStream_t stream)"""
    @staticmethod
    def ncclAllReduceWithBias(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, op: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, acc: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """ncclResult_t ncclAllReduceWithBias(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, hipStream_t stream, const void* acc)"""
    @staticmethod
    def ncclAllToAll(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t ncclAllToAll(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclComm_t comm, hipStream_t stream)"""
    @staticmethod
    def ncclAllToAllv(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, sendcounts: _t.IntPointer | _t.ConstItems[_t.Int], sdispls: _t.IntPointer | _t.ConstItems[_t.Int], recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvcounts: _t.IntPointer | _t.ConstItems[_t.Int], rdispls: _t.IntPointer | _t.ConstItems[_t.Int], datatype: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t ncclAllToAllv(const void* sendbuff, const size_t* sendcounts, const size_t* sdispls, void* recvbuff, const size_t* recvcounts, const size_t* rdispls, ncclDataType_t datatype, ncclComm_t comm, hipStream_t stream)"""
    ncclAvg: int
    @staticmethod
    def ncclBcast(buff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t ncclBcast(void* buff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream)"""
    ncclBfloat16: int
    @staticmethod
    def ncclBroadcast(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t ncclBroadcast(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream)"""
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
    def ncclCommInitRankConfig(comm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], nranks: _t.Int, commId: _raw.struct_ncclUniqueId, rank: _t.Int, config: _t.PointerTo[_raw.struct_ncclConfig_v22700] | _t.Items[_raw.struct_ncclConfig_v22700], /) -> int:
        """ncclResult_t ncclCommInitRankConfig(ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank, ncclConfig_t* config)"""
    @_overload
    @staticmethod
    def ncclCommInitRankConfig(comm: _t.AnyOut[_to_struct_ncclComm_0], nranks: _t.Int, commId: _raw.struct_ncclUniqueId, rank: _t.Int, config: _t.AnyOut[_struct_ncclConfig_v22700_1], /) -> tuple[_to_struct_ncclComm_0, _struct_ncclConfig_v22700_1]: ...
    @_overload
    @staticmethod
    def ncclCommInitRankConfig(comm: _t.AnyOut[_to_struct_ncclComm_0], nranks: _t.Int, commId: _raw.struct_ncclUniqueId, rank: _t.Int, config: _t.PointerTo[_raw.struct_ncclConfig_v22700] | _t.Items[_raw.struct_ncclConfig_v22700], /) -> _to_struct_ncclComm_0: ...
    @_overload
    @staticmethod
    def ncclCommInitRankConfig(comm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], nranks: _t.Int, commId: _raw.struct_ncclUniqueId, rank: _t.Int, config: _t.AnyOut[_struct_ncclConfig_v22700_0], /) -> _struct_ncclConfig_v22700_0: ...
    @_overload
    @staticmethod
    def ncclCommInitRankScalable(newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], nranks: _t.Int, myrank: _t.Int, nId: _t.Int, commIds: _t.PointerTo[_raw.struct_ncclUniqueId] | _t.Items[_raw.struct_ncclUniqueId], config: _t.PointerTo[_raw.struct_ncclConfig_v22700] | _t.Items[_raw.struct_ncclConfig_v22700], /) -> int:
        """ncclResult_t ncclCommInitRankScalable(ncclComm_t* newcomm, int nranks, int myrank, int nId, ncclUniqueId* commIds, ncclConfig_t* config)"""
    @_overload
    @staticmethod
    def ncclCommInitRankScalable(newcomm: _t.AnyOut[_to_struct_ncclComm_0], nranks: _t.Int, myrank: _t.Int, nId: _t.Int, commIds: _t.AnyOut[_struct_ncclUniqueId_1], config: _t.AnyOut[_struct_ncclConfig_v22700_2], /) -> tuple[_to_struct_ncclComm_0, _struct_ncclUniqueId_1, _struct_ncclConfig_v22700_2]: ...
    @_overload
    @staticmethod
    def ncclCommInitRankScalable(newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]] | _t.AnyOut[_Any], nranks: _t.Int, myrank: _t.Int, nId: _t.Int, commIds: _t.PointerTo[_raw.struct_ncclUniqueId] | _t.Items[_raw.struct_ncclUniqueId] | _t.AnyOut[_Any], config: _t.PointerTo[_raw.struct_ncclConfig_v22700] | _t.Items[_raw.struct_ncclConfig_v22700] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def ncclCommRegister(comm: _t.PointerTo[_raw.struct_ncclComm], buff: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, handle: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """ncclResult_t ncclCommRegister(const ncclComm_t comm, void* buff, size_t size, void** handle)"""
    @_overload
    @staticmethod
    def ncclCommRegister(comm: _t.PointerTo[_raw.struct_ncclComm], buff: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, handle: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def ncclCommShrink(comm: _t.PointerTo[_raw.struct_ncclComm], excludeRanksList: _t.IntPointer | _t.Items[_t.Int], excludeRanksCount: _t.Int, newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], config: _t.PointerTo[_raw.struct_ncclConfig_v22700] | _t.Items[_raw.struct_ncclConfig_v22700], shrinkFlags: _t.Int, /) -> int:
        """ncclResult_t ncclCommShrink(ncclComm_t comm, int* excludeRanksList, int excludeRanksCount, ncclComm_t* newcomm, ncclConfig_t* config, int shrinkFlags)"""
    @_overload
    @staticmethod
    def ncclCommShrink(comm: _t.PointerTo[_raw.struct_ncclComm], excludeRanksList: _t.AnyOut[_int_0], excludeRanksCount: _t.Int, newcomm: _t.AnyOut[_to_struct_ncclComm_1], config: _t.AnyOut[_struct_ncclConfig_v22700_2], shrinkFlags: _t.Int, /) -> tuple[_int_0, _to_struct_ncclComm_1, _struct_ncclConfig_v22700_2]: ...
    @_overload
    @staticmethod
    def ncclCommShrink(comm: _t.PointerTo[_raw.struct_ncclComm], excludeRanksList: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], excludeRanksCount: _t.Int, newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]] | _t.AnyOut[_Any], config: _t.PointerTo[_raw.struct_ncclConfig_v22700] | _t.Items[_raw.struct_ncclConfig_v22700] | _t.AnyOut[_Any], shrinkFlags: _t.Int, /) -> _Any: ...
    @_overload
    @staticmethod
    def ncclCommSplit(comm: _t.PointerTo[_raw.struct_ncclComm], color: _t.Int, key: _t.Int, newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], config: _t.PointerTo[_raw.struct_ncclConfig_v22700] | _t.Items[_raw.struct_ncclConfig_v22700], /) -> int:
        """ncclResult_t ncclCommSplit(ncclComm_t comm, int color, int key, ncclComm_t* newcomm, ncclConfig_t* config)"""
    @_overload
    @staticmethod
    def ncclCommSplit(comm: _t.PointerTo[_raw.struct_ncclComm], color: _t.Int, key: _t.Int, newcomm: _t.AnyOut[_to_struct_ncclComm_0], config: _t.AnyOut[_struct_ncclConfig_v22700_1], /) -> tuple[_to_struct_ncclComm_0, _struct_ncclConfig_v22700_1]: ...
    @_overload
    @staticmethod
    def ncclCommSplit(comm: _t.PointerTo[_raw.struct_ncclComm], color: _t.Int, key: _t.Int, newcomm: _t.AnyOut[_to_struct_ncclComm_0], config: _t.PointerTo[_raw.struct_ncclConfig_v22700] | _t.Items[_raw.struct_ncclConfig_v22700], /) -> _to_struct_ncclComm_0: ...
    @_overload
    @staticmethod
    def ncclCommSplit(comm: _t.PointerTo[_raw.struct_ncclComm], color: _t.Int, key: _t.Int, newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], config: _t.AnyOut[_struct_ncclConfig_v22700_0], /) -> _struct_ncclConfig_v22700_0: ...
    @_overload
    @staticmethod
    def ncclCommUserRank(comm: _t.PointerTo[_raw.struct_ncclComm], rank: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t ncclCommUserRank(const ncclComm_t comm, int* rank)"""
    @_overload
    @staticmethod
    def ncclCommUserRank(comm: _t.PointerTo[_raw.struct_ncclComm], rank: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def ncclCommWindowDeregister(comm: _t.PointerTo[_raw.struct_ncclComm], win: _t.PointerTo[_raw.struct_ncclWindow], /) -> int:
        """ncclResult_t ncclCommWindowDeregister(ncclComm_t comm, ncclWindow_t win)"""
    @_overload
    @staticmethod
    def ncclCommWindowRegister(comm: _t.PointerTo[_raw.struct_ncclComm], buff: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, win: _t.HandlePointer[_raw.struct_ncclWindow] | _t.Items[_t.PointerTo[_raw.struct_ncclWindow]], winFlags: _t.Int, /) -> int:
        """ncclResult_t ncclCommWindowRegister(ncclComm_t comm, void* buff, size_t size, ncclWindow_t* win, int winFlags)"""
    @_overload
    @staticmethod
    def ncclCommWindowRegister(comm: _t.PointerTo[_raw.struct_ncclComm], buff: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, win: _t.AnyOut[_to_struct_ncclWindow_0], winFlags: _t.Int, /) -> _to_struct_ncclWindow_0: ...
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
    def ncclGather(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, sendcount: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t ncclGather(const void* sendbuff, void* recvbuff, size_t sendcount, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream)"""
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
    ncclProd: int
    @staticmethod
    def ncclRecv(recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, peer: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t ncclRecv(void* recvbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, hipStream_t stream)"""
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
    def ncclReduce(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, op: _t.Int, root: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t ncclReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, int root, ncclComm_t comm, hipStream_t stream)"""
    @staticmethod
    def ncclReduceScatter(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvcount: _t.Int, datatype: _t.Int, op: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t ncclReduceScatter(const void* sendbuff, void* recvbuff, size_t recvcount, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, hipStream_t stream)"""
    ncclRemoteError: int
    @staticmethod
    def ncclResetDebugInit() -> None:
        """void ncclResetDebugInit(void)"""
    ncclResult_t = _raw.ncclResult_t
    ncclResult_t__enumvalues: dict[int, str]
    ncclScalarDevice: int
    ncclScalarHostImmediate: int
    ncclScalarResidence_t = _raw.ncclScalarResidence_t
    ncclScalarResidence_t__enumvalues: dict[int, str]
    @staticmethod
    def ncclScatter(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvcount: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t ncclScatter(const void* sendbuff, void* recvbuff, size_t recvcount, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream)"""
    @staticmethod
    def ncclSend(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, peer: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t ncclSend(const void* sendbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, hipStream_t stream)"""
    ncclSimInfo_t = _raw.ncclSimInfo_t
    ncclSuccess: int
    ncclSum: int
    ncclSystemError: int
    ncclUint32: int
    ncclUint64: int
    ncclUint8: int
    ncclUnhandledCudaError: int
    ncclUniqueId = _raw.ncclUniqueId
    ncclWindow_t = _raw.ncclWindow_t
    @_overload
    @staticmethod
    def pmscclLoadAlgo(mscclAlgoFilePath: _t.Text, mscclAlgoHandle: _t.IntPointer | _t.Items[_t.Int], rank: _t.Int, /) -> int:
        """ncclResult_t pmscclLoadAlgo(const char* mscclAlgoFilePath, mscclAlgoHandle_t* mscclAlgoHandle, int rank)"""
    @_overload
    @staticmethod
    def pmscclLoadAlgo(mscclAlgoFilePath: _t.Text, mscclAlgoHandle: _t.AnyOut[_int_0], rank: _t.Int, /) -> _int_0: ...
    @staticmethod
    def pmscclRunAlgo(sendBuff: _t.VoidPointer | _t.Device | _t.Buffer, sendCounts: _t.IntPointer | _t.ConstItems[_t.Int], sDisPls: _t.IntPointer | _t.ConstItems[_t.Int], recvBuff: _t.VoidPointer | _t.Device | _t.Buffer, recvCounts: _t.IntPointer | _t.ConstItems[_t.Int], rDisPls: _t.IntPointer | _t.ConstItems[_t.Int], count: _t.Int, dataType: _t.Int, root: _t.Int, peer: _t.Int, op: _t.Int, mscclAlgoHandle: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t pmscclRunAlgo(const void* sendBuff, const size_t* sendCounts, const size_t* sDisPls, void* recvBuff, const size_t* recvCounts, const size_t* rDisPls, size_t count, ncclDataType_t dataType, int root, int peer, ncclRedOp_t op, mscclAlgoHandle_t mscclAlgoHandle, ncclComm_t comm, hipStream_t stream)"""
    @staticmethod
    def pmscclUnloadAlgo(mscclAlgoHandle: _t.Int, /) -> int:
        """ncclResult_t pmscclUnloadAlgo(mscclAlgoHandle_t mscclAlgoHandle)"""
    @staticmethod
    def pncclAllGather(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, sendcount: _t.Int, datatype: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t pncclAllGather(const void* sendbuff, void* recvbuff, size_t sendcount, ncclDataType_t datatype, ncclComm_t comm, hipStream_t stream)"""
    @staticmethod
    def pncclAllReduce(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, op: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t pncclAllReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, hipStream_t stream)"""
    @staticmethod
    def pncclAllReduceWithBias(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, op: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, acc: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """ncclResult_t pncclAllReduceWithBias(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, hipStream_t stream, const void* acc)"""
    @staticmethod
    def pncclAllToAll(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t pncclAllToAll(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclComm_t comm, hipStream_t stream)"""
    @staticmethod
    def pncclAllToAllv(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, sendcounts: _t.IntPointer | _t.ConstItems[_t.Int], sdispls: _t.IntPointer | _t.ConstItems[_t.Int], recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvcounts: _t.IntPointer | _t.ConstItems[_t.Int], rdispls: _t.IntPointer | _t.ConstItems[_t.Int], datatype: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t pncclAllToAllv(const void* sendbuff, const size_t* sendcounts, const size_t* sdispls, void* recvbuff, const size_t* recvcounts, const size_t* rdispls, ncclDataType_t datatype, ncclComm_t comm, hipStream_t stream)"""
    @staticmethod
    def pncclBcast(buff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t pncclBcast(void* buff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream)"""
    @staticmethod
    def pncclBroadcast(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t pncclBroadcast(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream)"""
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
    def pncclCommInitRankConfig(comm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], nranks: _t.Int, commId: _raw.struct_ncclUniqueId, rank: _t.Int, config: _t.PointerTo[_raw.struct_ncclConfig_v22700] | _t.Items[_raw.struct_ncclConfig_v22700], /) -> int:
        """ncclResult_t pncclCommInitRankConfig(ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank, ncclConfig_t* config)"""
    @_overload
    @staticmethod
    def pncclCommInitRankConfig(comm: _t.AnyOut[_to_struct_ncclComm_0], nranks: _t.Int, commId: _raw.struct_ncclUniqueId, rank: _t.Int, config: _t.AnyOut[_struct_ncclConfig_v22700_1], /) -> tuple[_to_struct_ncclComm_0, _struct_ncclConfig_v22700_1]: ...
    @_overload
    @staticmethod
    def pncclCommInitRankConfig(comm: _t.AnyOut[_to_struct_ncclComm_0], nranks: _t.Int, commId: _raw.struct_ncclUniqueId, rank: _t.Int, config: _t.PointerTo[_raw.struct_ncclConfig_v22700] | _t.Items[_raw.struct_ncclConfig_v22700], /) -> _to_struct_ncclComm_0: ...
    @_overload
    @staticmethod
    def pncclCommInitRankConfig(comm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], nranks: _t.Int, commId: _raw.struct_ncclUniqueId, rank: _t.Int, config: _t.AnyOut[_struct_ncclConfig_v22700_0], /) -> _struct_ncclConfig_v22700_0: ...
    @_overload
    @staticmethod
    def pncclCommInitRankScalable(newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], nranks: _t.Int, myrank: _t.Int, nId: _t.Int, commIds: _t.PointerTo[_raw.struct_ncclUniqueId] | _t.Items[_raw.struct_ncclUniqueId], config: _t.PointerTo[_raw.struct_ncclConfig_v22700] | _t.Items[_raw.struct_ncclConfig_v22700], /) -> int:
        """ncclResult_t pncclCommInitRankScalable(ncclComm_t* newcomm, int nranks, int myrank, int nId, ncclUniqueId* commIds, ncclConfig_t* config)"""
    @_overload
    @staticmethod
    def pncclCommInitRankScalable(newcomm: _t.AnyOut[_to_struct_ncclComm_0], nranks: _t.Int, myrank: _t.Int, nId: _t.Int, commIds: _t.AnyOut[_struct_ncclUniqueId_1], config: _t.AnyOut[_struct_ncclConfig_v22700_2], /) -> tuple[_to_struct_ncclComm_0, _struct_ncclUniqueId_1, _struct_ncclConfig_v22700_2]: ...
    @_overload
    @staticmethod
    def pncclCommInitRankScalable(newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]] | _t.AnyOut[_Any], nranks: _t.Int, myrank: _t.Int, nId: _t.Int, commIds: _t.PointerTo[_raw.struct_ncclUniqueId] | _t.Items[_raw.struct_ncclUniqueId] | _t.AnyOut[_Any], config: _t.PointerTo[_raw.struct_ncclConfig_v22700] | _t.Items[_raw.struct_ncclConfig_v22700] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def pncclCommRegister(comm: _t.PointerTo[_raw.struct_ncclComm], buff: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, handle: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """ncclResult_t pncclCommRegister(const ncclComm_t comm, void* buff, size_t size, void** handle)"""
    @_overload
    @staticmethod
    def pncclCommRegister(comm: _t.PointerTo[_raw.struct_ncclComm], buff: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, handle: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def pncclCommShrink(comm: _t.PointerTo[_raw.struct_ncclComm], excludeRanksList: _t.IntPointer | _t.Items[_t.Int], excludeRanksCount: _t.Int, newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], config: _t.PointerTo[_raw.struct_ncclConfig_v22700] | _t.Items[_raw.struct_ncclConfig_v22700], shrinkFlags: _t.Int, /) -> int:
        """ncclResult_t pncclCommShrink(ncclComm_t comm, int* excludeRanksList, int excludeRanksCount, ncclComm_t* newcomm, ncclConfig_t* config, int shrinkFlags)"""
    @_overload
    @staticmethod
    def pncclCommShrink(comm: _t.PointerTo[_raw.struct_ncclComm], excludeRanksList: _t.AnyOut[_int_0], excludeRanksCount: _t.Int, newcomm: _t.AnyOut[_to_struct_ncclComm_1], config: _t.AnyOut[_struct_ncclConfig_v22700_2], shrinkFlags: _t.Int, /) -> tuple[_int_0, _to_struct_ncclComm_1, _struct_ncclConfig_v22700_2]: ...
    @_overload
    @staticmethod
    def pncclCommShrink(comm: _t.PointerTo[_raw.struct_ncclComm], excludeRanksList: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], excludeRanksCount: _t.Int, newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]] | _t.AnyOut[_Any], config: _t.PointerTo[_raw.struct_ncclConfig_v22700] | _t.Items[_raw.struct_ncclConfig_v22700] | _t.AnyOut[_Any], shrinkFlags: _t.Int, /) -> _Any: ...
    @_overload
    @staticmethod
    def pncclCommSplit(comm: _t.PointerTo[_raw.struct_ncclComm], color: _t.Int, key: _t.Int, newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], config: _t.PointerTo[_raw.struct_ncclConfig_v22700] | _t.Items[_raw.struct_ncclConfig_v22700], /) -> int:
        """ncclResult_t pncclCommSplit(ncclComm_t comm, int color, int key, ncclComm_t* newcomm, ncclConfig_t* config)"""
    @_overload
    @staticmethod
    def pncclCommSplit(comm: _t.PointerTo[_raw.struct_ncclComm], color: _t.Int, key: _t.Int, newcomm: _t.AnyOut[_to_struct_ncclComm_0], config: _t.AnyOut[_struct_ncclConfig_v22700_1], /) -> tuple[_to_struct_ncclComm_0, _struct_ncclConfig_v22700_1]: ...
    @_overload
    @staticmethod
    def pncclCommSplit(comm: _t.PointerTo[_raw.struct_ncclComm], color: _t.Int, key: _t.Int, newcomm: _t.AnyOut[_to_struct_ncclComm_0], config: _t.PointerTo[_raw.struct_ncclConfig_v22700] | _t.Items[_raw.struct_ncclConfig_v22700], /) -> _to_struct_ncclComm_0: ...
    @_overload
    @staticmethod
    def pncclCommSplit(comm: _t.PointerTo[_raw.struct_ncclComm], color: _t.Int, key: _t.Int, newcomm: _t.HandlePointer[_raw.struct_ncclComm] | _t.Items[_t.PointerTo[_raw.struct_ncclComm]], config: _t.AnyOut[_struct_ncclConfig_v22700_0], /) -> _struct_ncclConfig_v22700_0: ...
    @_overload
    @staticmethod
    def pncclCommUserRank(comm: _t.PointerTo[_raw.struct_ncclComm], rank: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """ncclResult_t pncclCommUserRank(const ncclComm_t comm, int* rank)"""
    @_overload
    @staticmethod
    def pncclCommUserRank(comm: _t.PointerTo[_raw.struct_ncclComm], rank: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def pncclCommWindowDeregister(comm: _t.PointerTo[_raw.struct_ncclComm], win: _t.PointerTo[_raw.struct_ncclWindow], /) -> int:
        """ncclResult_t pncclCommWindowDeregister(ncclComm_t comm, ncclWindow_t win)"""
    @_overload
    @staticmethod
    def pncclCommWindowRegister(comm: _t.PointerTo[_raw.struct_ncclComm], buff: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, win: _t.HandlePointer[_raw.struct_ncclWindow] | _t.Items[_t.PointerTo[_raw.struct_ncclWindow]], winFlags: _t.Int, /) -> int:
        """ncclResult_t pncclCommWindowRegister(ncclComm_t comm, void* buff, size_t size, ncclWindow_t* win, int winFlags)"""
    @_overload
    @staticmethod
    def pncclCommWindowRegister(comm: _t.PointerTo[_raw.struct_ncclComm], buff: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, win: _t.AnyOut[_to_struct_ncclWindow_0], winFlags: _t.Int, /) -> _to_struct_ncclWindow_0: ...
    @staticmethod
    def pncclGather(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, sendcount: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t pncclGather(const void* sendbuff, void* recvbuff, size_t sendcount, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream)"""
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
    @staticmethod
    def pncclRecv(recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, peer: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t pncclRecv(void* recvbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, hipStream_t stream)"""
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
    def pncclReduce(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, op: _t.Int, root: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t pncclReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, int root, ncclComm_t comm, hipStream_t stream)"""
    @staticmethod
    def pncclReduceScatter(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvcount: _t.Int, datatype: _t.Int, op: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t pncclReduceScatter(const void* sendbuff, void* recvbuff, size_t recvcount, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, hipStream_t stream)"""
    @staticmethod
    def pncclResetDebugInit() -> None:
        """void pncclResetDebugInit(void)"""
    @staticmethod
    def pncclScatter(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvbuff: _t.VoidPointer | _t.Device | _t.Buffer, recvcount: _t.Int, datatype: _t.Int, root: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t pncclScatter(const void* sendbuff, void* recvbuff, size_t recvcount, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream)"""
    @staticmethod
    def pncclSend(sendbuff: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, datatype: _t.Int, peer: _t.Int, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """ncclResult_t pncclSend(const void* sendbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, hipStream_t stream)"""
    size_t = _raw.size_t
    struct_ihipStream_t = _raw.struct_ihipStream_t
    struct_ncclComm = _raw.struct_ncclComm
    struct_ncclConfig_v22700 = _raw.struct_ncclConfig_v22700
    struct_ncclSimInfo_v22200 = _raw.struct_ncclSimInfo_v22200
    struct_ncclUniqueId = _raw.struct_ncclUniqueId
    struct_ncclWindow = _raw.struct_ncclWindow

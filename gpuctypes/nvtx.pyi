# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="overload-overlap, overload-cannot-match"

import ctypes as _c
from collections.abc import Callable as _Callable
from typing import Any as _Any, overload as _overload
from typing_extensions import TypeVar as _TypeVar

from . import _typing as _t
from . import nvtx as _raw
from ._typing.helpers import *

CUcontext: _t.TypeAlias = _t.Handle[struct_CUctx_st]
CUdevice: _t.TypeAlias = _c.c_int32
CUdevice_v1: _t.TypeAlias = _c.c_int32
CUevent: _t.TypeAlias = _t.Handle[struct_CUevent_st]
CUstream: _t.TypeAlias = _t.Handle[struct_CUstream_st]
NVTX_COLOR_ARGB: int
NVTX_COLOR_UNKNOWN: int
NVTX_ERR_INIT_ACCESS_LIBRARY: int
NVTX_ERR_INIT_FAILED_LIBRARY_ENTRY_POINT: int
NVTX_ERR_INIT_LOAD_LIBRARY: int
NVTX_ERR_INIT_LOAD_PROPERTY: int
NVTX_ERR_INIT_MISSING_LIBRARY_ENTRY_POINT: int
NVTX_ERR_NO_INJECTION_LIBRARY_AVAILABLE: int
NVTX_EVENT_ATTRIB_STRUCT_SIZE: int
NVTX_FAIL: int
NVTX_MESSAGE_TYPE_ASCII: int
NVTX_MESSAGE_TYPE_REGISTERED: int
NVTX_MESSAGE_TYPE_UNICODE: int
NVTX_MESSAGE_UNKNOWN: int
NVTX_NO_PUSH_POP_TRACKING: int
NVTX_NULLPTR: int
NVTX_PAYLOAD_TYPE_DOUBLE: int
NVTX_PAYLOAD_TYPE_FLOAT: int
NVTX_PAYLOAD_TYPE_INT32: int
NVTX_PAYLOAD_TYPE_INT64: int
NVTX_PAYLOAD_TYPE_UNSIGNED_INT32: int
NVTX_PAYLOAD_TYPE_UNSIGNED_INT64: int
NVTX_PAYLOAD_UNKNOWN: int
NVTX_RESOURCE_ATTRIB_STRUCT_SIZE: int
NVTX_RESOURCE_CLASS_CUDA: int
NVTX_RESOURCE_CLASS_CUDART: int
NVTX_RESOURCE_CLASS_GENERIC: int
NVTX_RESOURCE_CLASS_SYNC_OS: int
NVTX_RESOURCE_CLASS_SYNC_PTHREAD: int
NVTX_RESOURCE_TYPE_CUDART_DEVICE: int
NVTX_RESOURCE_TYPE_CUDART_EVENT: int
NVTX_RESOURCE_TYPE_CUDART_STREAM: int
NVTX_RESOURCE_TYPE_CUDA_CONTEXT: int
NVTX_RESOURCE_TYPE_CUDA_DEVICE: int
NVTX_RESOURCE_TYPE_CUDA_EVENT: int
NVTX_RESOURCE_TYPE_CUDA_STREAM: int
NVTX_RESOURCE_TYPE_GENERIC_HANDLE: int
NVTX_RESOURCE_TYPE_GENERIC_POINTER: int
NVTX_RESOURCE_TYPE_GENERIC_THREAD_NATIVE: int
NVTX_RESOURCE_TYPE_GENERIC_THREAD_POSIX: int
NVTX_RESOURCE_TYPE_SYNC_LINUX_COMPLETION: int
NVTX_RESOURCE_TYPE_SYNC_LINUX_FUTEX: int
NVTX_RESOURCE_TYPE_SYNC_LINUX_MUTEX: int
NVTX_RESOURCE_TYPE_SYNC_LINUX_RCU: int
NVTX_RESOURCE_TYPE_SYNC_LINUX_SEMAPHORE: int
NVTX_RESOURCE_TYPE_SYNC_LINUX_SEQLOCK: int
NVTX_RESOURCE_TYPE_SYNC_LINUX_SPINLOCK: int
NVTX_RESOURCE_TYPE_SYNC_PTHREAD_BARRIER: int
NVTX_RESOURCE_TYPE_SYNC_PTHREAD_CONDITION: int
NVTX_RESOURCE_TYPE_SYNC_PTHREAD_MUTEX: int
NVTX_RESOURCE_TYPE_SYNC_PTHREAD_ONCE: int
NVTX_RESOURCE_TYPE_SYNC_PTHREAD_RWLOCK: int
NVTX_RESOURCE_TYPE_SYNC_PTHREAD_SPINLOCK: int
NVTX_RESOURCE_TYPE_SYNC_WINDOWS_CRITICAL_SECTION: int
NVTX_RESOURCE_TYPE_SYNC_WINDOWS_EVENT: int
NVTX_RESOURCE_TYPE_SYNC_WINDOWS_MUTEX: int
NVTX_RESOURCE_TYPE_SYNC_WINDOWS_SEMAPHORE: int
NVTX_RESOURCE_TYPE_SYNC_WINDOWS_SRWLOCK: int
NVTX_RESOURCE_TYPE_UNKNOWN: int
NVTX_SUCCESS: int
NVTX_SYNCUSER_ATTRIB_STRUCT_SIZE: int
NVTX_VERSION: int
cudaEvent_t: _t.TypeAlias = _t.Handle[struct_CUevent_st]
cudaStream_t: _t.TypeAlias = _t.Handle[struct_CUstream_st]
int32_t: _t.TypeAlias = _c.c_int32
int64_t: _t.TypeAlias = _c.c_int64
nvtxColorType_t: _t.TypeAlias = _c.c_uint32
nvtxColorType_t__enumvalues: dict[int, str]
@_t.c_function
def nvtxDomainCreate(name: _t.CharPointer, /) -> _t.Handle[struct_nvtxDomainRegistration_st]:
    """nvtxDomainHandle_t nvtxDomainCreateA(const char* name)"""
@_t.c_function
def nvtxDomainCreateA(name: _t.CharPointer, /) -> _t.Handle[struct_nvtxDomainRegistration_st]:
    """nvtxDomainHandle_t nvtxDomainCreateA(const char* name)"""
@_t.c_function
def nvtxDomainCreateW(name: str | _c.c_wchar_p | _t.AnyPointer, /) -> _t.Handle[struct_nvtxDomainRegistration_st]:
    """nvtxDomainHandle_t nvtxDomainCreateW(const wchar_t* name)"""
@_t.c_function
def nvtxDomainDestroy(domain: _t.PointerTo[struct_nvtxDomainRegistration_st], /) -> None:
    """void nvtxDomainDestroy(nvtxDomainHandle_t domain)"""
nvtxDomainHandle_t: _t.TypeAlias = _t.Handle[struct_nvtxDomainRegistration_st]
@_t.c_function
def nvtxDomainMarkEx(domain: _t.PointerTo[struct_nvtxDomainRegistration_st], eventAttrib: _t.PointerTo[struct_nvtxEventAttributes_v2], /) -> None:
    """void nvtxDomainMarkEx(nvtxDomainHandle_t domain, const nvtxEventAttributes_t* eventAttrib)"""
@_t.c_function
def nvtxDomainNameCategory(domain: _t.PointerTo[struct_nvtxDomainRegistration_st], category: _t.Int, name: _t.CharPointer, /) -> None:
    """void nvtxDomainNameCategoryA(nvtxDomainHandle_t domain, uint32_t category, const char* name)"""
@_t.c_function
def nvtxDomainNameCategoryA(domain: _t.PointerTo[struct_nvtxDomainRegistration_st], category: _t.Int, name: _t.CharPointer, /) -> None:
    """void nvtxDomainNameCategoryA(nvtxDomainHandle_t domain, uint32_t category, const char* name)"""
@_t.c_function
def nvtxDomainNameCategoryW(domain: _t.PointerTo[struct_nvtxDomainRegistration_st], category: _t.Int, name: str | _c.c_wchar_p | _t.AnyPointer, /) -> None:
    """void nvtxDomainNameCategoryW(nvtxDomainHandle_t domain, uint32_t category, const wchar_t* name)"""
@_t.c_function
def nvtxDomainRangeEnd(domain: _t.PointerTo[struct_nvtxDomainRegistration_st], id: _t.Int, /) -> None:
    """void nvtxDomainRangeEnd(nvtxDomainHandle_t domain, nvtxRangeId_t id)"""
@_t.c_function
def nvtxDomainRangePop(domain: _t.PointerTo[struct_nvtxDomainRegistration_st], /) -> int:
    """int nvtxDomainRangePop(nvtxDomainHandle_t domain)"""
@_t.c_function
def nvtxDomainRangePushEx(domain: _t.PointerTo[struct_nvtxDomainRegistration_st], eventAttrib: _t.PointerTo[struct_nvtxEventAttributes_v2], /) -> int:
    """int nvtxDomainRangePushEx(nvtxDomainHandle_t domain, const nvtxEventAttributes_t* eventAttrib)"""
@_t.c_function
def nvtxDomainRangeStartEx(domain: _t.PointerTo[struct_nvtxDomainRegistration_st], eventAttrib: _t.PointerTo[struct_nvtxEventAttributes_v2], /) -> int:
    """nvtxRangeId_t nvtxDomainRangeStartEx(nvtxDomainHandle_t domain, const nvtxEventAttributes_t* eventAttrib)"""
@_t.c_function
def nvtxDomainRegisterString(domain: _t.PointerTo[struct_nvtxDomainRegistration_st], string: _t.CharPointer, /) -> _t.Handle[struct_nvtxStringRegistration_st]:
    """nvtxStringHandle_t nvtxDomainRegisterStringA(nvtxDomainHandle_t domain, const char* string)"""
@_t.c_function
def nvtxDomainRegisterStringA(domain: _t.PointerTo[struct_nvtxDomainRegistration_st], string: _t.CharPointer, /) -> _t.Handle[struct_nvtxStringRegistration_st]:
    """nvtxStringHandle_t nvtxDomainRegisterStringA(nvtxDomainHandle_t domain, const char* string)"""
@_t.c_function
def nvtxDomainRegisterStringW(domain: _t.PointerTo[struct_nvtxDomainRegistration_st], string: str | _c.c_wchar_p | _t.AnyPointer, /) -> _t.Handle[struct_nvtxStringRegistration_st]:
    """nvtxStringHandle_t nvtxDomainRegisterStringW(nvtxDomainHandle_t domain, const wchar_t* string)"""
nvtxDomainRegistration: _t.TypeAlias = struct_nvtxDomainRegistration_st
@_t.c_function
def nvtxDomainResourceCreate(domain: _t.PointerTo[struct_nvtxDomainRegistration_st], attribs: _t.PointerTo[struct_nvtxResourceAttributes_v0], /) -> _t.Handle[struct_nvtxResourceHandle]:
    """nvtxResourceHandle_t nvtxDomainResourceCreate(nvtxDomainHandle_t domain, nvtxResourceAttributes_t* attribs)"""
@_t.c_function
def nvtxDomainResourceDestroy(resource: _t.PointerTo[struct_nvtxResourceHandle], /) -> None:
    """void nvtxDomainResourceDestroy(nvtxResourceHandle_t resource)"""
@_t.c_function
def nvtxDomainSyncUserAcquireFailed(handle: _t.PointerTo[struct_nvtxSyncUser], /) -> None:
    """void nvtxDomainSyncUserAcquireFailed(nvtxSyncUser_t handle)"""
@_t.c_function
def nvtxDomainSyncUserAcquireStart(handle: _t.PointerTo[struct_nvtxSyncUser], /) -> None:
    """void nvtxDomainSyncUserAcquireStart(nvtxSyncUser_t handle)"""
@_t.c_function
def nvtxDomainSyncUserAcquireSuccess(handle: _t.PointerTo[struct_nvtxSyncUser], /) -> None:
    """void nvtxDomainSyncUserAcquireSuccess(nvtxSyncUser_t handle)"""
@_t.c_function
def nvtxDomainSyncUserCreate(domain: _t.PointerTo[struct_nvtxDomainRegistration_st], attribs: _t.PointerTo[struct_nvtxSyncUserAttributes_v0], /) -> _t.Handle[struct_nvtxSyncUser]:
    """nvtxSyncUser_t nvtxDomainSyncUserCreate(nvtxDomainHandle_t domain, const nvtxSyncUserAttributes_t* attribs)"""
@_t.c_function
def nvtxDomainSyncUserDestroy(handle: _t.PointerTo[struct_nvtxSyncUser], /) -> None:
    """void nvtxDomainSyncUserDestroy(nvtxSyncUser_t handle)"""
@_t.c_function
def nvtxDomainSyncUserReleasing(handle: _t.PointerTo[struct_nvtxSyncUser], /) -> None:
    """void nvtxDomainSyncUserReleasing(nvtxSyncUser_t handle)"""
nvtxEventAttributes_t: _t.TypeAlias = struct_nvtxEventAttributes_v2
nvtxEventAttributes_v2: _t.TypeAlias = struct_nvtxEventAttributes_v2
@_t.c_function
def nvtxInitialize(reserved: _t.VoidPointer, /) -> None:
    """void nvtxInitialize(const void* reserved)"""
@_t.c_function
def nvtxMark(message: _t.CharPointer, /) -> None:
    """void nvtxMarkA(const char* message)"""
@_t.c_function
def nvtxMarkA(message: _t.CharPointer, /) -> None:
    """void nvtxMarkA(const char* message)"""
@_t.c_function
def nvtxMarkEx(eventAttrib: _t.PointerTo[struct_nvtxEventAttributes_v2], /) -> None:
    """void nvtxMarkEx(const nvtxEventAttributes_t* eventAttrib)"""
@_t.c_function
def nvtxMarkW(message: str | _c.c_wchar_p | _t.AnyPointer, /) -> None:
    """void nvtxMarkW(const wchar_t* message)"""
nvtxMessageType_t: _t.TypeAlias = _c.c_uint32
nvtxMessageType_t__enumvalues: dict[int, str]
nvtxMessageValue_t: _t.TypeAlias = union_nvtxMessageValue_t
@_t.c_function
def nvtxNameCategory(category: _t.Int, name: _t.CharPointer, /) -> None:
    """void nvtxNameCategoryA(uint32_t category, const char* name)"""
@_t.c_function
def nvtxNameCategoryA(category: _t.Int, name: _t.CharPointer, /) -> None:
    """void nvtxNameCategoryA(uint32_t category, const char* name)"""
@_t.c_function
def nvtxNameCategoryW(category: _t.Int, name: str | _c.c_wchar_p | _t.AnyPointer, /) -> None:
    """void nvtxNameCategoryW(uint32_t category, const wchar_t* name)"""
@_t.c_function
def nvtxNameCuContext(context: _t.PointerTo[struct_CUctx_st], name: _t.CharPointer, /) -> None:
    """void nvtxNameCuContextA(CUcontext context, const char* name)"""
@_t.c_function
def nvtxNameCuContextA(context: _t.PointerTo[struct_CUctx_st], name: _t.CharPointer, /) -> None:
    """void nvtxNameCuContextA(CUcontext context, const char* name)"""
@_t.c_function
def nvtxNameCuContextW(context: _t.PointerTo[struct_CUctx_st], name: str | _c.c_wchar_p | _t.AnyPointer, /) -> None:
    """void nvtxNameCuContextW(CUcontext context, const wchar_t* name)"""
@_t.c_function
def nvtxNameCuDevice(device: _t.Int, name: _t.CharPointer, /) -> None:
    """void nvtxNameCuDeviceA(CUdevice device, const char* name)"""
@_t.c_function
def nvtxNameCuDeviceA(device: _t.Int, name: _t.CharPointer, /) -> None:
    """void nvtxNameCuDeviceA(CUdevice device, const char* name)"""
@_t.c_function
def nvtxNameCuDeviceW(device: _t.Int, name: str | _c.c_wchar_p | _t.AnyPointer, /) -> None:
    """void nvtxNameCuDeviceW(CUdevice device, const wchar_t* name)"""
@_t.c_function
def nvtxNameCuEvent(event: _t.PointerTo[struct_CUevent_st], name: _t.CharPointer, /) -> None:
    """void nvtxNameCuEventA(CUevent event, const char* name)"""
@_t.c_function
def nvtxNameCuEventA(event: _t.PointerTo[struct_CUevent_st], name: _t.CharPointer, /) -> None:
    """void nvtxNameCuEventA(CUevent event, const char* name)"""
@_t.c_function
def nvtxNameCuEventW(event: _t.PointerTo[struct_CUevent_st], name: str | _c.c_wchar_p | _t.AnyPointer, /) -> None:
    """void nvtxNameCuEventW(CUevent event, const wchar_t* name)"""
@_t.c_function
def nvtxNameCuStream(stream: _t.PointerTo[struct_CUstream_st], name: _t.CharPointer, /) -> None:
    """void nvtxNameCuStreamA(CUstream stream, const char* name)"""
@_t.c_function
def nvtxNameCuStreamA(stream: _t.PointerTo[struct_CUstream_st], name: _t.CharPointer, /) -> None:
    """void nvtxNameCuStreamA(CUstream stream, const char* name)"""
@_t.c_function
def nvtxNameCuStreamW(stream: _t.PointerTo[struct_CUstream_st], name: str | _c.c_wchar_p | _t.AnyPointer, /) -> None:
    """void nvtxNameCuStreamW(CUstream stream, const wchar_t* name)"""
@_t.c_function
def nvtxNameCudaDevice(device: _t.Int, name: _t.CharPointer, /) -> None:
    """void nvtxNameCudaDeviceA(int device, const char* name)"""
@_t.c_function
def nvtxNameCudaDeviceA(device: _t.Int, name: _t.CharPointer, /) -> None:
    """void nvtxNameCudaDeviceA(int device, const char* name)"""
@_t.c_function
def nvtxNameCudaDeviceW(device: _t.Int, name: str | _c.c_wchar_p | _t.AnyPointer, /) -> None:
    """void nvtxNameCudaDeviceW(int device, const wchar_t* name)"""
@_t.c_function
def nvtxNameCudaEvent(event: _t.PointerTo[struct_CUevent_st], name: _t.CharPointer, /) -> None:
    """void nvtxNameCudaEventA(cudaEvent_t event, const char* name)"""
@_t.c_function
def nvtxNameCudaEventA(event: _t.PointerTo[struct_CUevent_st], name: _t.CharPointer, /) -> None:
    """void nvtxNameCudaEventA(cudaEvent_t event, const char* name)"""
@_t.c_function
def nvtxNameCudaEventW(event: _t.PointerTo[struct_CUevent_st], name: str | _c.c_wchar_p | _t.AnyPointer, /) -> None:
    """void nvtxNameCudaEventW(cudaEvent_t event, const wchar_t* name)"""
@_t.c_function
def nvtxNameCudaStream(stream: _t.PointerTo[struct_CUstream_st], name: _t.CharPointer, /) -> None:
    """void nvtxNameCudaStreamA(cudaStream_t stream, const char* name)"""
@_t.c_function
def nvtxNameCudaStreamA(stream: _t.PointerTo[struct_CUstream_st], name: _t.CharPointer, /) -> None:
    """void nvtxNameCudaStreamA(cudaStream_t stream, const char* name)"""
@_t.c_function
def nvtxNameCudaStreamW(stream: _t.PointerTo[struct_CUstream_st], name: str | _c.c_wchar_p | _t.AnyPointer, /) -> None:
    """void nvtxNameCudaStreamW(cudaStream_t stream, const wchar_t* name)"""
@_t.c_function
def nvtxNameOsThread(threadId: _t.Int, name: _t.CharPointer, /) -> None:
    """void nvtxNameOsThreadA(uint32_t threadId, const char* name)"""
@_t.c_function
def nvtxNameOsThreadA(threadId: _t.Int, name: _t.CharPointer, /) -> None:
    """void nvtxNameOsThreadA(uint32_t threadId, const char* name)"""
@_t.c_function
def nvtxNameOsThreadW(threadId: _t.Int, name: str | _c.c_wchar_p | _t.AnyPointer, /) -> None:
    """void nvtxNameOsThreadW(uint32_t threadId, const wchar_t* name)"""
nvtxPayloadType_t: _t.TypeAlias = _c.c_uint32
nvtxPayloadType_t__enumvalues: dict[int, str]
@_t.c_function
def nvtxRangeEnd(id: _t.Int, /) -> None:
    """void nvtxRangeEnd(nvtxRangeId_t id)"""
nvtxRangeId_t: _t.TypeAlias = _c.c_uint64
@_t.c_function
def nvtxRangePop() -> int:
    """int nvtxRangePop(void)"""
@_t.c_function
def nvtxRangePush(message: _t.CharPointer, /) -> int:
    """int nvtxRangePushA(const char* message)"""
@_t.c_function
def nvtxRangePushA(message: _t.CharPointer, /) -> int:
    """int nvtxRangePushA(const char* message)"""
@_t.c_function
def nvtxRangePushEx(eventAttrib: _t.PointerTo[struct_nvtxEventAttributes_v2], /) -> int:
    """int nvtxRangePushEx(const nvtxEventAttributes_t* eventAttrib)"""
@_t.c_function
def nvtxRangePushW(message: str | _c.c_wchar_p | _t.AnyPointer, /) -> int:
    """int nvtxRangePushW(const wchar_t* message)"""
@_t.c_function
def nvtxRangeStart(message: _t.CharPointer, /) -> int:
    """nvtxRangeId_t nvtxRangeStartA(const char* message)"""
@_t.c_function
def nvtxRangeStartA(message: _t.CharPointer, /) -> int:
    """nvtxRangeId_t nvtxRangeStartA(const char* message)"""
@_t.c_function
def nvtxRangeStartEx(eventAttrib: _t.PointerTo[struct_nvtxEventAttributes_v2], /) -> int:
    """nvtxRangeId_t nvtxRangeStartEx(const nvtxEventAttributes_t* eventAttrib)"""
@_t.c_function
def nvtxRangeStartW(message: str | _c.c_wchar_p | _t.AnyPointer, /) -> int:
    """nvtxRangeId_t nvtxRangeStartW(const wchar_t* message)"""
nvtxResourceAttributes_t: _t.TypeAlias = struct_nvtxResourceAttributes_v0
nvtxResourceAttributes_v0: _t.TypeAlias = struct_nvtxResourceAttributes_v0
nvtxResourceCUDARTType_t: _t.TypeAlias = _c.c_uint32
nvtxResourceCUDARTType_t__enumvalues: dict[int, str]
nvtxResourceCUDAType_t: _t.TypeAlias = _c.c_uint32
nvtxResourceCUDAType_t__enumvalues: dict[int, str]
nvtxResourceGenericType_t: _t.TypeAlias = _c.c_uint32
nvtxResourceGenericType_t__enumvalues: dict[int, str]
nvtxResourceHandle_t: _t.TypeAlias = _t.Handle[struct_nvtxResourceHandle]
nvtxResourceSyncAndroidType_t: _t.TypeAlias = _c.c_uint32
nvtxResourceSyncAndroidType_t__enumvalues: dict[int, str]
nvtxResourceSyncLinuxType_t: _t.TypeAlias = _c.c_uint32
nvtxResourceSyncLinuxType_t__enumvalues: dict[int, str]
nvtxResourceSyncPosixThreadType_t: _t.TypeAlias = _c.c_uint32
nvtxResourceSyncPosixThreadType_t__enumvalues: dict[int, str]
nvtxResourceSyncWindowsType_t: _t.TypeAlias = _c.c_uint32
nvtxResourceSyncWindowsType_t__enumvalues: dict[int, str]
nvtxStringHandle_t: _t.TypeAlias = _t.Handle[struct_nvtxStringRegistration_st]
nvtxStringRegistration: _t.TypeAlias = struct_nvtxStringRegistration_st
nvtxSyncUserAttributes_t: _t.TypeAlias = struct_nvtxSyncUserAttributes_v0
nvtxSyncUserAttributes_v0: _t.TypeAlias = struct_nvtxSyncUserAttributes_v0
nvtxSyncUser_t: _t.TypeAlias = _t.Handle[struct_nvtxSyncUser]
from .cuda import struct_CUctx_st as struct_CUctx_st
from .cuda import struct_CUevent_st as struct_CUevent_st
from .cuda import struct_CUstream_st as struct_CUstream_st
class struct_nvtxDomainRegistration_st(_t.Structure):
    def __init__(self) -> None: ...
class struct_nvtxEventAttributes_v2(_t.Structure):
    version: _t.IntField
    size: _t.IntField
    category: _t.IntField
    colorType: _t.IntField
    color: _t.IntField
    payloadType: _t.IntField
    reserved0: _t.IntField
    payload: _t.Field[union_payload_t, union_payload_t | tuple[_Any, ...]]
    messageType: _t.IntField
    message: _t.Field[union_nvtxMessageValue_t, union_nvtxMessageValue_t | tuple[_Any, ...]]
    def __init__(self, version: _t.Int = ..., size: _t.Int = ..., category: _t.Int = ..., colorType: _t.Int = ..., color: _t.Int = ..., payloadType: _t.Int = ..., reserved0: _t.Int = ..., payload: union_payload_t | tuple[_Any, ...] = ..., messageType: _t.Int = ..., message: union_nvtxMessageValue_t | tuple[_Any, ...] = ...) -> None: ...
class struct_nvtxResourceAttributes_v0(_t.Structure):
    version: _t.IntField
    size: _t.IntField
    identifierType: _t.IntField
    identifier: _t.Field[union_identifier_t, union_identifier_t | tuple[_Any, ...]]
    messageType: _t.IntField
    message: _t.Field[union_nvtxMessageValue_t, union_nvtxMessageValue_t | tuple[_Any, ...]]
    def __init__(self, version: _t.Int = ..., size: _t.Int = ..., identifierType: _t.Int = ..., identifier: union_identifier_t | tuple[_Any, ...] = ..., messageType: _t.Int = ..., message: union_nvtxMessageValue_t | tuple[_Any, ...] = ...) -> None: ...
class struct_nvtxResourceHandle(_t.Structure):
    def __init__(self) -> None: ...
class struct_nvtxStringRegistration_st(_t.Structure):
    def __init__(self) -> None: ...
class struct_nvtxSyncUser(_t.Structure):
    def __init__(self) -> None: ...
class struct_nvtxSyncUserAttributes_v0(_t.Structure):
    version: _t.IntField
    size: _t.IntField
    messageType: _t.IntField
    message: _t.Field[union_nvtxMessageValue_t, union_nvtxMessageValue_t | tuple[_Any, ...]]
    def __init__(self, version: _t.Int = ..., size: _t.Int = ..., messageType: _t.Int = ..., message: union_nvtxMessageValue_t | tuple[_Any, ...] = ...) -> None: ...
uint16_t: _t.TypeAlias = _c.c_uint16
uint32_t: _t.TypeAlias = _c.c_uint32
uint64_t: _t.TypeAlias = _c.c_uint64
class union_identifier_t(_t.Union):
    pValue: _t.Field[int | None, _t.VoidPointer]
    ullValue: _t.IntField
    def __init__(self, pValue: _t.VoidPointer = ..., *, ullValue: _t.Int = ...) -> None: ...
class union_nvtxMessageValue_t(_t.Union):
    ascii: _t.Field[_c._Pointer[_c.c_char], _t.CharPointer]
    unicode: _t.Field[_c._Pointer[_c.c_wchar], _t.AnyPointer]
    registered: _t.Field[_t.Handle[struct_nvtxStringRegistration_st], _t.AnyPointer]
    def __init__(self, ascii: _t.CharPointer = ..., *, unicode: _t.AnyPointer = ..., registered: _t.AnyPointer = ...) -> None: ...
class union_payload_t(_t.Union):
    ullValue: _t.IntField
    llValue: _t.IntField
    dValue: _t.Field[float, _t.Float]
    uiValue: _t.IntField
    iValue: _t.IntField
    fValue: _t.Field[float, _t.Float]
    def __init__(self, ullValue: _t.Int = ..., *, llValue: _t.Int = ..., dValue: _t.Float = ..., uiValue: _t.Int = ..., iValue: _t.Int = ..., fValue: _t.Float = ...) -> None: ...

# The values of `OUT`s.
_struct_nvtxResourceAttributes_v0_0 = _TypeVar("_struct_nvtxResourceAttributes_v0_0", default=_raw.struct_nvtxResourceAttributes_v0)

# What gpuctypes.checked gives for this module.
_checked: _Checked
class _Checked(_t.Checked):
    CUcontext = _raw.CUcontext
    CUdevice = _raw.CUdevice
    CUdevice_v1 = _raw.CUdevice_v1
    CUevent = _raw.CUevent
    CUstream = _raw.CUstream
    NVTX_COLOR_ARGB: int
    NVTX_COLOR_UNKNOWN: int
    NVTX_ERR_INIT_ACCESS_LIBRARY: int
    NVTX_ERR_INIT_FAILED_LIBRARY_ENTRY_POINT: int
    NVTX_ERR_INIT_LOAD_LIBRARY: int
    NVTX_ERR_INIT_LOAD_PROPERTY: int
    NVTX_ERR_INIT_MISSING_LIBRARY_ENTRY_POINT: int
    NVTX_ERR_NO_INJECTION_LIBRARY_AVAILABLE: int
    NVTX_EVENT_ATTRIB_STRUCT_SIZE: int
    NVTX_FAIL: int
    NVTX_MESSAGE_TYPE_ASCII: int
    NVTX_MESSAGE_TYPE_REGISTERED: int
    NVTX_MESSAGE_TYPE_UNICODE: int
    NVTX_MESSAGE_UNKNOWN: int
    NVTX_NO_PUSH_POP_TRACKING: int
    NVTX_NULLPTR: int
    NVTX_PAYLOAD_TYPE_DOUBLE: int
    NVTX_PAYLOAD_TYPE_FLOAT: int
    NVTX_PAYLOAD_TYPE_INT32: int
    NVTX_PAYLOAD_TYPE_INT64: int
    NVTX_PAYLOAD_TYPE_UNSIGNED_INT32: int
    NVTX_PAYLOAD_TYPE_UNSIGNED_INT64: int
    NVTX_PAYLOAD_UNKNOWN: int
    NVTX_RESOURCE_ATTRIB_STRUCT_SIZE: int
    NVTX_RESOURCE_CLASS_CUDA: int
    NVTX_RESOURCE_CLASS_CUDART: int
    NVTX_RESOURCE_CLASS_GENERIC: int
    NVTX_RESOURCE_CLASS_SYNC_OS: int
    NVTX_RESOURCE_CLASS_SYNC_PTHREAD: int
    NVTX_RESOURCE_TYPE_CUDART_DEVICE: int
    NVTX_RESOURCE_TYPE_CUDART_EVENT: int
    NVTX_RESOURCE_TYPE_CUDART_STREAM: int
    NVTX_RESOURCE_TYPE_CUDA_CONTEXT: int
    NVTX_RESOURCE_TYPE_CUDA_DEVICE: int
    NVTX_RESOURCE_TYPE_CUDA_EVENT: int
    NVTX_RESOURCE_TYPE_CUDA_STREAM: int
    NVTX_RESOURCE_TYPE_GENERIC_HANDLE: int
    NVTX_RESOURCE_TYPE_GENERIC_POINTER: int
    NVTX_RESOURCE_TYPE_GENERIC_THREAD_NATIVE: int
    NVTX_RESOURCE_TYPE_GENERIC_THREAD_POSIX: int
    NVTX_RESOURCE_TYPE_SYNC_LINUX_COMPLETION: int
    NVTX_RESOURCE_TYPE_SYNC_LINUX_FUTEX: int
    NVTX_RESOURCE_TYPE_SYNC_LINUX_MUTEX: int
    NVTX_RESOURCE_TYPE_SYNC_LINUX_RCU: int
    NVTX_RESOURCE_TYPE_SYNC_LINUX_SEMAPHORE: int
    NVTX_RESOURCE_TYPE_SYNC_LINUX_SEQLOCK: int
    NVTX_RESOURCE_TYPE_SYNC_LINUX_SPINLOCK: int
    NVTX_RESOURCE_TYPE_SYNC_PTHREAD_BARRIER: int
    NVTX_RESOURCE_TYPE_SYNC_PTHREAD_CONDITION: int
    NVTX_RESOURCE_TYPE_SYNC_PTHREAD_MUTEX: int
    NVTX_RESOURCE_TYPE_SYNC_PTHREAD_ONCE: int
    NVTX_RESOURCE_TYPE_SYNC_PTHREAD_RWLOCK: int
    NVTX_RESOURCE_TYPE_SYNC_PTHREAD_SPINLOCK: int
    NVTX_RESOURCE_TYPE_SYNC_WINDOWS_CRITICAL_SECTION: int
    NVTX_RESOURCE_TYPE_SYNC_WINDOWS_EVENT: int
    NVTX_RESOURCE_TYPE_SYNC_WINDOWS_MUTEX: int
    NVTX_RESOURCE_TYPE_SYNC_WINDOWS_SEMAPHORE: int
    NVTX_RESOURCE_TYPE_SYNC_WINDOWS_SRWLOCK: int
    NVTX_RESOURCE_TYPE_UNKNOWN: int
    NVTX_SUCCESS: int
    NVTX_SYNCUSER_ATTRIB_STRUCT_SIZE: int
    NVTX_VERSION: int
    cudaEvent_t = _raw.cudaEvent_t
    cudaStream_t = _raw.cudaStream_t
    int32_t = _raw.int32_t
    int64_t = _raw.int64_t
    nvtxColorType_t = _raw.nvtxColorType_t
    nvtxColorType_t__enumvalues: dict[int, str]
    @staticmethod
    def nvtxDomainCreate(name: _t.Text, /) -> _t.Handle[_raw.struct_nvtxDomainRegistration_st]:
        """nvtxDomainHandle_t nvtxDomainCreateA(const char* name)"""
    @staticmethod
    def nvtxDomainCreateA(name: _t.Text, /) -> _t.Handle[_raw.struct_nvtxDomainRegistration_st]:
        """nvtxDomainHandle_t nvtxDomainCreateA(const char* name)"""
    @staticmethod
    def nvtxDomainCreateW(name: str | _c.c_wchar_p | _t.AnyPointer | _t.ConstItems[str], /) -> _t.Handle[_raw.struct_nvtxDomainRegistration_st]:
        """nvtxDomainHandle_t nvtxDomainCreateW(const wchar_t* name)"""
    @staticmethod
    def nvtxDomainDestroy(domain: _t.PointerTo[_raw.struct_nvtxDomainRegistration_st], /) -> None:
        """void nvtxDomainDestroy(nvtxDomainHandle_t domain)"""
    nvtxDomainHandle_t = _raw.nvtxDomainHandle_t
    @staticmethod
    def nvtxDomainMarkEx(domain: _t.PointerTo[_raw.struct_nvtxDomainRegistration_st], eventAttrib: _t.PointerTo[_raw.struct_nvtxEventAttributes_v2] | _t.ConstItems[_raw.struct_nvtxEventAttributes_v2], /) -> None:
        """void nvtxDomainMarkEx(nvtxDomainHandle_t domain, const nvtxEventAttributes_t* eventAttrib)"""
    @staticmethod
    def nvtxDomainNameCategory(domain: _t.PointerTo[_raw.struct_nvtxDomainRegistration_st], category: _t.Int, name: _t.Text, /) -> None:
        """void nvtxDomainNameCategoryA(nvtxDomainHandle_t domain, uint32_t category, const char* name)"""
    @staticmethod
    def nvtxDomainNameCategoryA(domain: _t.PointerTo[_raw.struct_nvtxDomainRegistration_st], category: _t.Int, name: _t.Text, /) -> None:
        """void nvtxDomainNameCategoryA(nvtxDomainHandle_t domain, uint32_t category, const char* name)"""
    @staticmethod
    def nvtxDomainNameCategoryW(domain: _t.PointerTo[_raw.struct_nvtxDomainRegistration_st], category: _t.Int, name: str | _c.c_wchar_p | _t.AnyPointer | _t.ConstItems[str], /) -> None:
        """void nvtxDomainNameCategoryW(nvtxDomainHandle_t domain, uint32_t category, const wchar_t* name)"""
    @staticmethod
    def nvtxDomainRangeEnd(domain: _t.PointerTo[_raw.struct_nvtxDomainRegistration_st], id: _t.Int, /) -> None:
        """void nvtxDomainRangeEnd(nvtxDomainHandle_t domain, nvtxRangeId_t id)"""
    @staticmethod
    def nvtxDomainRangePop(domain: _t.PointerTo[_raw.struct_nvtxDomainRegistration_st], /) -> int:
        """int nvtxDomainRangePop(nvtxDomainHandle_t domain)"""
    @staticmethod
    def nvtxDomainRangePushEx(domain: _t.PointerTo[_raw.struct_nvtxDomainRegistration_st], eventAttrib: _t.PointerTo[_raw.struct_nvtxEventAttributes_v2] | _t.ConstItems[_raw.struct_nvtxEventAttributes_v2], /) -> int:
        """int nvtxDomainRangePushEx(nvtxDomainHandle_t domain, const nvtxEventAttributes_t* eventAttrib)"""
    @staticmethod
    def nvtxDomainRangeStartEx(domain: _t.PointerTo[_raw.struct_nvtxDomainRegistration_st], eventAttrib: _t.PointerTo[_raw.struct_nvtxEventAttributes_v2] | _t.ConstItems[_raw.struct_nvtxEventAttributes_v2], /) -> int:
        """nvtxRangeId_t nvtxDomainRangeStartEx(nvtxDomainHandle_t domain, const nvtxEventAttributes_t* eventAttrib)"""
    @staticmethod
    def nvtxDomainRegisterString(domain: _t.PointerTo[_raw.struct_nvtxDomainRegistration_st], string: _t.Text, /) -> _t.Handle[_raw.struct_nvtxStringRegistration_st]:
        """nvtxStringHandle_t nvtxDomainRegisterStringA(nvtxDomainHandle_t domain, const char* string)"""
    @staticmethod
    def nvtxDomainRegisterStringA(domain: _t.PointerTo[_raw.struct_nvtxDomainRegistration_st], string: _t.Text, /) -> _t.Handle[_raw.struct_nvtxStringRegistration_st]:
        """nvtxStringHandle_t nvtxDomainRegisterStringA(nvtxDomainHandle_t domain, const char* string)"""
    @staticmethod
    def nvtxDomainRegisterStringW(domain: _t.PointerTo[_raw.struct_nvtxDomainRegistration_st], string: str | _c.c_wchar_p | _t.AnyPointer | _t.ConstItems[str], /) -> _t.Handle[_raw.struct_nvtxStringRegistration_st]:
        """nvtxStringHandle_t nvtxDomainRegisterStringW(nvtxDomainHandle_t domain, const wchar_t* string)"""
    nvtxDomainRegistration = _raw.nvtxDomainRegistration
    @_overload
    @staticmethod
    def nvtxDomainResourceCreate(domain: _t.PointerTo[_raw.struct_nvtxDomainRegistration_st], attribs: _t.PointerTo[_raw.struct_nvtxResourceAttributes_v0] | _t.Items[_raw.struct_nvtxResourceAttributes_v0], /) -> _t.Handle[_raw.struct_nvtxResourceHandle]:
        """nvtxResourceHandle_t nvtxDomainResourceCreate(nvtxDomainHandle_t domain, nvtxResourceAttributes_t* attribs)"""
    @_overload
    @staticmethod
    def nvtxDomainResourceCreate(domain: _t.PointerTo[_raw.struct_nvtxDomainRegistration_st], attribs: _t.AnyOut[_struct_nvtxResourceAttributes_v0_0], /) -> tuple[_t.Handle[_raw.struct_nvtxResourceHandle], _struct_nvtxResourceAttributes_v0_0]: ...
    @staticmethod
    def nvtxDomainResourceDestroy(resource: _t.PointerTo[_raw.struct_nvtxResourceHandle], /) -> None:
        """void nvtxDomainResourceDestroy(nvtxResourceHandle_t resource)"""
    @staticmethod
    def nvtxDomainSyncUserAcquireFailed(handle: _t.PointerTo[_raw.struct_nvtxSyncUser], /) -> None:
        """void nvtxDomainSyncUserAcquireFailed(nvtxSyncUser_t handle)"""
    @staticmethod
    def nvtxDomainSyncUserAcquireStart(handle: _t.PointerTo[_raw.struct_nvtxSyncUser], /) -> None:
        """void nvtxDomainSyncUserAcquireStart(nvtxSyncUser_t handle)"""
    @staticmethod
    def nvtxDomainSyncUserAcquireSuccess(handle: _t.PointerTo[_raw.struct_nvtxSyncUser], /) -> None:
        """void nvtxDomainSyncUserAcquireSuccess(nvtxSyncUser_t handle)"""
    @staticmethod
    def nvtxDomainSyncUserCreate(domain: _t.PointerTo[_raw.struct_nvtxDomainRegistration_st], attribs: _t.PointerTo[_raw.struct_nvtxSyncUserAttributes_v0] | _t.ConstItems[_raw.struct_nvtxSyncUserAttributes_v0], /) -> _t.Handle[_raw.struct_nvtxSyncUser]:
        """nvtxSyncUser_t nvtxDomainSyncUserCreate(nvtxDomainHandle_t domain, const nvtxSyncUserAttributes_t* attribs)"""
    @staticmethod
    def nvtxDomainSyncUserDestroy(handle: _t.PointerTo[_raw.struct_nvtxSyncUser], /) -> None:
        """void nvtxDomainSyncUserDestroy(nvtxSyncUser_t handle)"""
    @staticmethod
    def nvtxDomainSyncUserReleasing(handle: _t.PointerTo[_raw.struct_nvtxSyncUser], /) -> None:
        """void nvtxDomainSyncUserReleasing(nvtxSyncUser_t handle)"""
    nvtxEventAttributes_t = _raw.nvtxEventAttributes_t
    nvtxEventAttributes_v2 = _raw.nvtxEventAttributes_v2
    @staticmethod
    def nvtxInitialize(reserved: _t.VoidPointer | _t.Buffer, /) -> None:
        """void nvtxInitialize(const void* reserved)"""
    @staticmethod
    def nvtxMark(message: _t.Text, /) -> None:
        """void nvtxMarkA(const char* message)"""
    @staticmethod
    def nvtxMarkA(message: _t.Text, /) -> None:
        """void nvtxMarkA(const char* message)"""
    @staticmethod
    def nvtxMarkEx(eventAttrib: _t.PointerTo[_raw.struct_nvtxEventAttributes_v2] | _t.ConstItems[_raw.struct_nvtxEventAttributes_v2], /) -> None:
        """void nvtxMarkEx(const nvtxEventAttributes_t* eventAttrib)"""
    @staticmethod
    def nvtxMarkW(message: str | _c.c_wchar_p | _t.AnyPointer | _t.ConstItems[str], /) -> None:
        """void nvtxMarkW(const wchar_t* message)"""
    nvtxMessageType_t = _raw.nvtxMessageType_t
    nvtxMessageType_t__enumvalues: dict[int, str]
    nvtxMessageValue_t = _raw.nvtxMessageValue_t
    @staticmethod
    def nvtxNameCategory(category: _t.Int, name: _t.Text, /) -> None:
        """void nvtxNameCategoryA(uint32_t category, const char* name)"""
    @staticmethod
    def nvtxNameCategoryA(category: _t.Int, name: _t.Text, /) -> None:
        """void nvtxNameCategoryA(uint32_t category, const char* name)"""
    @staticmethod
    def nvtxNameCategoryW(category: _t.Int, name: str | _c.c_wchar_p | _t.AnyPointer | _t.ConstItems[str], /) -> None:
        """void nvtxNameCategoryW(uint32_t category, const wchar_t* name)"""
    @staticmethod
    def nvtxNameCuContext(context: _t.PointerTo[_raw.struct_CUctx_st], name: _t.Text, /) -> None:
        """void nvtxNameCuContextA(CUcontext context, const char* name)"""
    @staticmethod
    def nvtxNameCuContextA(context: _t.PointerTo[_raw.struct_CUctx_st], name: _t.Text, /) -> None:
        """void nvtxNameCuContextA(CUcontext context, const char* name)"""
    @staticmethod
    def nvtxNameCuContextW(context: _t.PointerTo[_raw.struct_CUctx_st], name: str | _c.c_wchar_p | _t.AnyPointer | _t.ConstItems[str], /) -> None:
        """void nvtxNameCuContextW(CUcontext context, const wchar_t* name)"""
    @staticmethod
    def nvtxNameCuDevice(device: _t.Int, name: _t.Text, /) -> None:
        """void nvtxNameCuDeviceA(CUdevice device, const char* name)"""
    @staticmethod
    def nvtxNameCuDeviceA(device: _t.Int, name: _t.Text, /) -> None:
        """void nvtxNameCuDeviceA(CUdevice device, const char* name)"""
    @staticmethod
    def nvtxNameCuDeviceW(device: _t.Int, name: str | _c.c_wchar_p | _t.AnyPointer | _t.ConstItems[str], /) -> None:
        """void nvtxNameCuDeviceW(CUdevice device, const wchar_t* name)"""
    @staticmethod
    def nvtxNameCuEvent(event: _t.PointerTo[_raw.struct_CUevent_st], name: _t.Text, /) -> None:
        """void nvtxNameCuEventA(CUevent event, const char* name)"""
    @staticmethod
    def nvtxNameCuEventA(event: _t.PointerTo[_raw.struct_CUevent_st], name: _t.Text, /) -> None:
        """void nvtxNameCuEventA(CUevent event, const char* name)"""
    @staticmethod
    def nvtxNameCuEventW(event: _t.PointerTo[_raw.struct_CUevent_st], name: str | _c.c_wchar_p | _t.AnyPointer | _t.ConstItems[str], /) -> None:
        """void nvtxNameCuEventW(CUevent event, const wchar_t* name)"""
    @staticmethod
    def nvtxNameCuStream(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, name: _t.Text, /) -> None:
        """void nvtxNameCuStreamA(CUstream stream, const char* name)"""
    @staticmethod
    def nvtxNameCuStreamA(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, name: _t.Text, /) -> None:
        """void nvtxNameCuStreamA(CUstream stream, const char* name)"""
    @staticmethod
    def nvtxNameCuStreamW(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, name: str | _c.c_wchar_p | _t.AnyPointer | _t.ConstItems[str], /) -> None:
        """void nvtxNameCuStreamW(CUstream stream, const wchar_t* name)"""
    @staticmethod
    def nvtxNameCudaDevice(device: _t.Int, name: _t.Text, /) -> None:
        """void nvtxNameCudaDeviceA(int device, const char* name)"""
    @staticmethod
    def nvtxNameCudaDeviceA(device: _t.Int, name: _t.Text, /) -> None:
        """void nvtxNameCudaDeviceA(int device, const char* name)"""
    @staticmethod
    def nvtxNameCudaDeviceW(device: _t.Int, name: str | _c.c_wchar_p | _t.AnyPointer | _t.ConstItems[str], /) -> None:
        """void nvtxNameCudaDeviceW(int device, const wchar_t* name)"""
    @staticmethod
    def nvtxNameCudaEvent(event: _t.PointerTo[_raw.struct_CUevent_st], name: _t.Text, /) -> None:
        """void nvtxNameCudaEventA(cudaEvent_t event, const char* name)"""
    @staticmethod
    def nvtxNameCudaEventA(event: _t.PointerTo[_raw.struct_CUevent_st], name: _t.Text, /) -> None:
        """void nvtxNameCudaEventA(cudaEvent_t event, const char* name)"""
    @staticmethod
    def nvtxNameCudaEventW(event: _t.PointerTo[_raw.struct_CUevent_st], name: str | _c.c_wchar_p | _t.AnyPointer | _t.ConstItems[str], /) -> None:
        """void nvtxNameCudaEventW(cudaEvent_t event, const wchar_t* name)"""
    @staticmethod
    def nvtxNameCudaStream(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, name: _t.Text, /) -> None:
        """void nvtxNameCudaStreamA(cudaStream_t stream, const char* name)"""
    @staticmethod
    def nvtxNameCudaStreamA(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, name: _t.Text, /) -> None:
        """void nvtxNameCudaStreamA(cudaStream_t stream, const char* name)"""
    @staticmethod
    def nvtxNameCudaStreamW(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, name: str | _c.c_wchar_p | _t.AnyPointer | _t.ConstItems[str], /) -> None:
        """void nvtxNameCudaStreamW(cudaStream_t stream, const wchar_t* name)"""
    @staticmethod
    def nvtxNameOsThread(threadId: _t.Int, name: _t.Text, /) -> None:
        """void nvtxNameOsThreadA(uint32_t threadId, const char* name)"""
    @staticmethod
    def nvtxNameOsThreadA(threadId: _t.Int, name: _t.Text, /) -> None:
        """void nvtxNameOsThreadA(uint32_t threadId, const char* name)"""
    @staticmethod
    def nvtxNameOsThreadW(threadId: _t.Int, name: str | _c.c_wchar_p | _t.AnyPointer | _t.ConstItems[str], /) -> None:
        """void nvtxNameOsThreadW(uint32_t threadId, const wchar_t* name)"""
    nvtxPayloadType_t = _raw.nvtxPayloadType_t
    nvtxPayloadType_t__enumvalues: dict[int, str]
    @staticmethod
    def nvtxRangeEnd(id: _t.Int, /) -> None:
        """void nvtxRangeEnd(nvtxRangeId_t id)"""
    nvtxRangeId_t = _raw.nvtxRangeId_t
    @staticmethod
    def nvtxRangePop() -> int:
        """int nvtxRangePop(void)"""
    @staticmethod
    def nvtxRangePush(message: _t.Text, /) -> int:
        """int nvtxRangePushA(const char* message)"""
    @staticmethod
    def nvtxRangePushA(message: _t.Text, /) -> int:
        """int nvtxRangePushA(const char* message)"""
    @staticmethod
    def nvtxRangePushEx(eventAttrib: _t.PointerTo[_raw.struct_nvtxEventAttributes_v2] | _t.ConstItems[_raw.struct_nvtxEventAttributes_v2], /) -> int:
        """int nvtxRangePushEx(const nvtxEventAttributes_t* eventAttrib)"""
    @staticmethod
    def nvtxRangePushW(message: str | _c.c_wchar_p | _t.AnyPointer | _t.ConstItems[str], /) -> int:
        """int nvtxRangePushW(const wchar_t* message)"""
    @staticmethod
    def nvtxRangeStart(message: _t.Text, /) -> int:
        """nvtxRangeId_t nvtxRangeStartA(const char* message)"""
    @staticmethod
    def nvtxRangeStartA(message: _t.Text, /) -> int:
        """nvtxRangeId_t nvtxRangeStartA(const char* message)"""
    @staticmethod
    def nvtxRangeStartEx(eventAttrib: _t.PointerTo[_raw.struct_nvtxEventAttributes_v2] | _t.ConstItems[_raw.struct_nvtxEventAttributes_v2], /) -> int:
        """nvtxRangeId_t nvtxRangeStartEx(const nvtxEventAttributes_t* eventAttrib)"""
    @staticmethod
    def nvtxRangeStartW(message: str | _c.c_wchar_p | _t.AnyPointer | _t.ConstItems[str], /) -> int:
        """nvtxRangeId_t nvtxRangeStartW(const wchar_t* message)"""
    nvtxResourceAttributes_t = _raw.nvtxResourceAttributes_t
    nvtxResourceAttributes_v0 = _raw.nvtxResourceAttributes_v0
    nvtxResourceCUDARTType_t = _raw.nvtxResourceCUDARTType_t
    nvtxResourceCUDARTType_t__enumvalues: dict[int, str]
    nvtxResourceCUDAType_t = _raw.nvtxResourceCUDAType_t
    nvtxResourceCUDAType_t__enumvalues: dict[int, str]
    nvtxResourceGenericType_t = _raw.nvtxResourceGenericType_t
    nvtxResourceGenericType_t__enumvalues: dict[int, str]
    nvtxResourceHandle_t = _raw.nvtxResourceHandle_t
    nvtxResourceSyncAndroidType_t = _raw.nvtxResourceSyncAndroidType_t
    nvtxResourceSyncAndroidType_t__enumvalues: dict[int, str]
    nvtxResourceSyncLinuxType_t = _raw.nvtxResourceSyncLinuxType_t
    nvtxResourceSyncLinuxType_t__enumvalues: dict[int, str]
    nvtxResourceSyncPosixThreadType_t = _raw.nvtxResourceSyncPosixThreadType_t
    nvtxResourceSyncPosixThreadType_t__enumvalues: dict[int, str]
    nvtxResourceSyncWindowsType_t = _raw.nvtxResourceSyncWindowsType_t
    nvtxResourceSyncWindowsType_t__enumvalues: dict[int, str]
    nvtxStringHandle_t = _raw.nvtxStringHandle_t
    nvtxStringRegistration = _raw.nvtxStringRegistration
    nvtxSyncUserAttributes_t = _raw.nvtxSyncUserAttributes_t
    nvtxSyncUserAttributes_v0 = _raw.nvtxSyncUserAttributes_v0
    nvtxSyncUser_t = _raw.nvtxSyncUser_t
    struct_CUctx_st = _raw.struct_CUctx_st
    struct_CUevent_st = _raw.struct_CUevent_st
    struct_CUstream_st = _raw.struct_CUstream_st
    struct_nvtxDomainRegistration_st = _raw.struct_nvtxDomainRegistration_st
    struct_nvtxEventAttributes_v2 = _raw.struct_nvtxEventAttributes_v2
    struct_nvtxResourceAttributes_v0 = _raw.struct_nvtxResourceAttributes_v0
    struct_nvtxResourceHandle = _raw.struct_nvtxResourceHandle
    struct_nvtxStringRegistration_st = _raw.struct_nvtxStringRegistration_st
    struct_nvtxSyncUser = _raw.struct_nvtxSyncUser
    struct_nvtxSyncUserAttributes_v0 = _raw.struct_nvtxSyncUserAttributes_v0
    uint16_t = _raw.uint16_t
    uint32_t = _raw.uint32_t
    uint64_t = _raw.uint64_t
    union_identifier_t = _raw.union_identifier_t
    union_nvtxMessageValue_t = _raw.union_nvtxMessageValue_t
    union_payload_t = _raw.union_payload_t

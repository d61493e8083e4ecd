# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="overload-overlap, overload-cannot-match"

import ctypes as _c
from collections.abc import Callable as _Callable
from typing import Any as _Any, overload as _overload
from typing_extensions import TypeVar as _TypeVar

from . import _typing as _t
from . import cufile as _raw
from ._typing.helpers import *

CUDA_ERROR_ALREADY_ACQUIRED: int
CUDA_ERROR_ALREADY_MAPPED: int
CUDA_ERROR_ARRAY_IS_MAPPED: int
CUDA_ERROR_ASSERT: int
CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER: int
CUDA_ERROR_CAPTURED_EVENT: int
CUDA_ERROR_CDP_NOT_SUPPORTED: int
CUDA_ERROR_CDP_VERSION_MISMATCH: int
CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE: int
CUDA_ERROR_CONTAINED: int
CUDA_ERROR_CONTEXT_ALREADY_CURRENT: int
CUDA_ERROR_CONTEXT_ALREADY_IN_USE: int
CUDA_ERROR_CONTEXT_IS_DESTROYED: int
CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE: int
CUDA_ERROR_DEINITIALIZED: int
CUDA_ERROR_DEVICE_NOT_LICENSED: int
CUDA_ERROR_DEVICE_UNAVAILABLE: int
CUDA_ERROR_ECC_UNCORRECTABLE: int
CUDA_ERROR_EXTERNAL_DEVICE: int
CUDA_ERROR_FABRIC_NOT_READY: int
CUDA_ERROR_FILE_NOT_FOUND: int
CUDA_ERROR_FUNCTION_NOT_LOADED: int
CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE: int
CUDA_ERROR_GRAPH_RECAPTURE_FAILURE: int
CUDA_ERROR_HARDWARE_STACK_ERROR: int
CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED: int
CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED: int
CUDA_ERROR_ILLEGAL_ADDRESS: int
CUDA_ERROR_ILLEGAL_INSTRUCTION: int
CUDA_ERROR_ILLEGAL_STATE: int
CUDA_ERROR_INSUFFICIENT_LOADER_VERSION: int
CUDA_ERROR_INVALID_ADDRESS_SPACE: int
CUDA_ERROR_INVALID_CLUSTER_SIZE: int
CUDA_ERROR_INVALID_CONTEXT: int
CUDA_ERROR_INVALID_DEVICE: int
CUDA_ERROR_INVALID_GRAPHICS_CONTEXT: int
CUDA_ERROR_INVALID_HANDLE: int
CUDA_ERROR_INVALID_IMAGE: int
CUDA_ERROR_INVALID_PC: int
CUDA_ERROR_INVALID_PTX: int
CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION: int
CUDA_ERROR_INVALID_RESOURCE_TYPE: int
CUDA_ERROR_INVALID_SOURCE: int
CUDA_ERROR_INVALID_VALUE: int
CUDA_ERROR_JIT_COMPILATION_DISABLED: int
CUDA_ERROR_JIT_COMPILER_NOT_FOUND: int
CUDA_ERROR_KEY_ROTATION: int
CUDA_ERROR_LAUNCH_FAILED: int
CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING: int
CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES: int
CUDA_ERROR_LAUNCH_TIMEOUT: int
CUDA_ERROR_LOSSY_QUERY: int
CUDA_ERROR_MAP_FAILED: int
CUDA_ERROR_MISALIGNED_ADDRESS: int
CUDA_ERROR_MPS_CLIENT_TERMINATED: int
CUDA_ERROR_MPS_CONNECTION_FAILED: int
CUDA_ERROR_MPS_MAX_CLIENTS_REACHED: int
CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED: int
CUDA_ERROR_MPS_RPC_FAILURE: int
CUDA_ERROR_MPS_SERVER_NOT_READY: int
CUDA_ERROR_MULTICAST_RESOURCE_FULL: int
CUDA_ERROR_NOT_FOUND: int
CUDA_ERROR_NOT_INITIALIZED: int
CUDA_ERROR_NOT_MAPPED: int
CUDA_ERROR_NOT_MAPPED_AS_ARRAY: int
CUDA_ERROR_NOT_MAPPED_AS_POINTER: int
CUDA_ERROR_NOT_PERMITTED: int
CUDA_ERROR_NOT_READY: int
CUDA_ERROR_NOT_SUPPORTED: int
CUDA_ERROR_NO_BINARY_FOR_GPU: int
CUDA_ERROR_NO_DEVICE: int
CUDA_ERROR_NVLINK_UNCORRECTABLE: int
CUDA_ERROR_OPERATING_SYSTEM: int
CUDA_ERROR_OUT_OF_MEMORY: int
CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED: int
CUDA_ERROR_PEER_ACCESS_NOT_ENABLED: int
CUDA_ERROR_PEER_ACCESS_UNSUPPORTED: int
CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE: int
CUDA_ERROR_PROFILER_ALREADY_STARTED: int
CUDA_ERROR_PROFILER_ALREADY_STOPPED: int
CUDA_ERROR_PROFILER_DISABLED: int
CUDA_ERROR_PROFILER_NOT_INITIALIZED: int
CUDA_ERROR_SHARED_OBJECT_INIT_FAILED: int
CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND: int
CUDA_ERROR_STREAM_CAPTURE_IMPLICIT: int
CUDA_ERROR_STREAM_CAPTURE_INVALIDATED: int
CUDA_ERROR_STREAM_CAPTURE_ISOLATION: int
CUDA_ERROR_STREAM_CAPTURE_MERGE: int
CUDA_ERROR_STREAM_CAPTURE_UNJOINED: int
CUDA_ERROR_STREAM_CAPTURE_UNMATCHED: int
CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED: int
CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD: int
CUDA_ERROR_STREAM_DETACHED: int
CUDA_ERROR_STUB_LIBRARY: int
CUDA_ERROR_SYSTEM_DRIVER_MISMATCH: int
CUDA_ERROR_SYSTEM_NOT_READY: int
CUDA_ERROR_TENSOR_MEMORY_LEAK: int
CUDA_ERROR_TIMEOUT: int
CUDA_ERROR_TOO_MANY_PEERS: int
CUDA_ERROR_UNKNOWN: int
CUDA_ERROR_UNMAP_FAILED: int
CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC: int
CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY: int
CUDA_ERROR_UNSUPPORTED_LIMIT: int
CUDA_ERROR_UNSUPPORTED_PTX_VERSION: int
CUDA_SUCCESS: int
CUFILEOP_BASE_ERR: int
CUFILEStatus_enum: _t.TypeAlias = _c.c_uint32
CUFILEStatus_enum__enumvalues: dict[int, str]
CUFILE_BATCH: int
CUFILE_C2C: int
CUFILE_CANCELED: int
CUFILE_COMPLETE: int
CUFILE_DMABUF: int
CUFILE_FAILED: int
CUFILE_GPU_UUID_LEN: int
CUFILE_INVALID: int
CUFILE_NVFS: int
CUFILE_NVIDIA_PEERMEM: int
CUFILE_P2PDMA: int
CUFILE_PARAM_ENV_LOGFILE_PATH: int
CUFILE_PARAM_EXECUTION_MAX_IO_QUEUE_DEPTH: int
CUFILE_PARAM_EXECUTION_MAX_IO_THREADS: int
CUFILE_PARAM_EXECUTION_MAX_REQUEST_PARALLELISM: int
CUFILE_PARAM_EXECUTION_MIN_IO_THRESHOLD_SIZE_KB: int
CUFILE_PARAM_EXECUTION_PARALLEL_IO: int
CUFILE_PARAM_FORCE_COMPAT_MODE: int
CUFILE_PARAM_FORCE_ODIRECT_MODE: int
CUFILE_PARAM_FS_MISC_API_CHECK_AGGRESSIVE: int
CUFILE_PARAM_GDS_FALLBACK_IO: int
CUFILE_PARAM_GPU_BOUNCE_BUFFER_SLAB_COUNT: int
CUFILE_PARAM_GPU_BOUNCE_BUFFER_SLAB_SIZE_KB: int
CUFILE_PARAM_LOGGING_LEVEL: int
CUFILE_PARAM_LOG_DIR: int
CUFILE_PARAM_POLLTHRESHOLD_SIZE_KB: int
CUFILE_PARAM_POSIX_POOL_SLAB_COUNT: int
CUFILE_PARAM_POSIX_POOL_SLAB_SIZE_KB: int
CUFILE_PARAM_PREFER_IO_URING: int
CUFILE_PARAM_PROFILE_NVTX: int
CUFILE_PARAM_PROFILE_STATS: int
CUFILE_PARAM_PROPERTIES_ALLOW_COMPAT_MODE: int
CUFILE_PARAM_PROPERTIES_ALLOW_SYSTEM_MEMORY: int
CUFILE_PARAM_PROPERTIES_BATCH_IO_TIMEOUT_MS: int
CUFILE_PARAM_PROPERTIES_IO_BATCHSIZE: int
CUFILE_PARAM_PROPERTIES_MAX_DEVICE_CACHE_SIZE_KB: int
CUFILE_PARAM_PROPERTIES_MAX_DEVICE_PINNED_MEM_SIZE_KB: int
CUFILE_PARAM_PROPERTIES_MAX_DIRECT_IO_SIZE_KB: int
CUFILE_PARAM_PROPERTIES_PER_BUFFER_CACHE_SIZE_KB: int
CUFILE_PARAM_PROPERTIES_POSIX_IO_MODE: int
CUFILE_PARAM_PROPERTIES_USE_POLL_MODE: int
CUFILE_PARAM_RDMA_TRANSPORT: int
CUFILE_PARAM_SKIP_TOPOLOGY_DETECTION: int
CUFILE_PARAM_STREAM_MEMOPS_BYPASS: int
CUFILE_PARAM_USE_PCIP2PDMA: int
CUFILE_PENDING: int
CUFILE_READ: int
CUFILE_TIMEOUT: int
CUFILE_WAITING: int
CUFILE_WRITE: int
CUFileArrayConfigParameter_t: _t.TypeAlias = _c.c_uint32
CUFileArrayConfigParameter_t__enumvalues: dict[int, str]
CUFileBoolConfigParameter_t: _t.TypeAlias = _c.c_uint32
CUFileBoolConfigParameter_t__enumvalues: dict[int, str]
CUFileSizeTConfigParameter_t: _t.TypeAlias = _c.c_uint32
CUFileSizeTConfigParameter_t__enumvalues: dict[int, str]
CUFileStringConfigParameter_t: _t.TypeAlias = _c.c_uint32
CUFileStringConfigParameter_t__enumvalues: dict[int, str]
CU_FILE_ALLOW_COMPAT_MODE: int
CU_FILE_ASYNC_NOT_SUPPORTED: int
CU_FILE_BATCH_FULL: int
CU_FILE_BATCH_IO_SUPPORTED: int
CU_FILE_BATCH_NOCOMPAT_ERROR: int
CU_FILE_BATCH_SUBMIT_FAILED: int
CU_FILE_BEEGFS_SUPPORTED: int
CU_FILE_CUDA_CONTEXT_MISMATCH: int
CU_FILE_CUDA_DRIVER_ERROR: int
CU_FILE_CUDA_MEMORY_TYPE_INVALID: int
CU_FILE_CUDA_POINTER_INVALID: int
CU_FILE_CUDA_POINTER_RANGE_ERROR: int
CU_FILE_DEVICE_NOT_FOUND: int
CU_FILE_DEVICE_NOT_SUPPORTED: int
CU_FILE_DIO_NOT_SET: int
CU_FILE_DRIVER_ALREADY_OPEN: int
CU_FILE_DRIVER_CLOSING: int
CU_FILE_DRIVER_INVALID_PROPS: int
CU_FILE_DRIVER_NOT_INITIALIZED: int
CU_FILE_DRIVER_UNSUPPORTED_LIMIT: int
CU_FILE_DRIVER_VERSION_MISMATCH: int
CU_FILE_DRIVER_VERSION_READ_ERROR: int
CU_FILE_DYN_ROUTING_SUPPORTED: int
CU_FILE_FALLBACK_IO_MODE: int
CU_FILE_GETNEWFD_FAILED: int
CU_FILE_GPFS_SUPPORTED: int
CU_FILE_GPU_MEMORY_PINNING_FAILED: int
CU_FILE_HANDLE_ALREADY_REGISTERED: int
CU_FILE_HANDLE_NOT_REGISTERED: int
CU_FILE_HANDLE_TYPE_OPAQUE_FD: int
CU_FILE_HANDLE_TYPE_OPAQUE_WIN32: int
CU_FILE_HANDLE_TYPE_USERSPACE_FS: int
CU_FILE_HASH_OPR_ERROR: int
CU_FILE_INTERNAL_BATCH_CANCEL_ERROR: int
CU_FILE_INTERNAL_BATCH_GETSTATUS_ERROR: int
CU_FILE_INTERNAL_BATCH_SETUP_ERROR: int
CU_FILE_INTERNAL_BATCH_SUBMIT_ERROR: int
CU_FILE_INTERNAL_BUF_REGISTER_ERROR: int
CU_FILE_INTERNAL_ERROR: int
CU_FILE_INVALID_CONTEXT_ERROR: int
CU_FILE_INVALID_FILE_OPEN_FLAG: int
CU_FILE_INVALID_FILE_TYPE: int
CU_FILE_INVALID_MAPPING_RANGE: int
CU_FILE_INVALID_MAPPING_SIZE: int
CU_FILE_INVALID_VALUE: int
CU_FILE_IO_DISABLED: int
CU_FILE_IO_ERROR: int
CU_FILE_IO_MAX_ERROR: int
CU_FILE_IO_NOT_SUPPORTED: int
CU_FILE_LUSTRE_SUPPORTED: int
CU_FILE_MAX_TARGET_TYPES: int
CU_FILE_MEMORY_ALREADY_REGISTERED: int
CU_FILE_MEMORY_NOT_REGISTERED: int
CU_FILE_NFS_SUPPORTED: int
CU_FILE_NOMEM_ERROR: int
CU_FILE_NVFS_DRIVER_ERROR: int
CU_FILE_NVFS_INTERNAL_DRIVER_ERROR: int
CU_FILE_NVFS_SETUP_ERROR: int
CU_FILE_NVMEOF_SUPPORTED: int
CU_FILE_NVMESH_SUPPORTED: int
CU_FILE_NVME_P2P_SUPPORTED: int
CU_FILE_NVME_SUPPORTED: int
CU_FILE_P2P_FLAG_C2C: int
CU_FILE_P2P_FLAG_DMABUF: int
CU_FILE_P2P_FLAG_NVFS: int
CU_FILE_P2P_FLAG_PCI_P2PDMA: int
CU_FILE_P2P_SUPPORTED: int
CU_FILE_PANFS_SUPPORTED: int
CU_FILE_PARALLEL_IO_SUPPORTED: int
CU_FILE_PERMISSION_DENIED: int
CU_FILE_PLATFORM_NOT_SUPPORTED: int
CU_FILE_POSIX_IO_MODE: int
CU_FILE_RDMA_ERR_BASE: int
CU_FILE_RDMA_REGISTER: int
CU_FILE_RDMA_RELAXED_ORDERING: int
CU_FILE_RDMA_RESET_TOKEN: int
CU_FILE_RDMA_RESET_TOKEN_FAILED: int
CU_FILE_RDMA_SUCCESS: int
CU_FILE_SCALEFLUX_CSD_SUPPORTED: int
CU_FILE_SCATEFS_SUPPORTED: int
CU_FILE_SCSI_SUPPORTED: int
CU_FILE_STREAMS_SUPPORTED: int
CU_FILE_STREAM_FIXED_BUF_OFFSET: int
CU_FILE_STREAM_FIXED_FILE_OFFSET: int
CU_FILE_STREAM_FIXED_FILE_SIZE: int
CU_FILE_STREAM_PAGE_ALIGNED_INPUTS: int
CU_FILE_SUCCESS: int
CU_FILE_USE_POLL_MODE: int
CU_FILE_VANILLA_POSIX_IO_MODE: int
CU_FILE_VIRTIOFS_SUPPORTED: int
CU_FILE_WEKAFS_SUPPORTED: int
CUfileBatchHandle_t: _t.TypeAlias = _c.c_void_p
CUfileBatchMode_t: _t.TypeAlias = _c.c_uint32
CUfileBatchMode_t__enumvalues: dict[int, str]
CUfileDescr_t: _t.TypeAlias = struct_CUfileDescr_t
CUfileDriverControlFlags: _t.TypeAlias = _c.c_uint32
CUfileDriverControlFlags__enumvalues: dict[int, str]
CUfileDriverControlFlags_t: _t.TypeAlias = _c.c_uint32
CUfileDriverControlFlags_t__enumvalues: dict[int, str]
CUfileDriverStatusFlags: _t.TypeAlias = _c.c_uint32
CUfileDriverStatusFlags__enumvalues: dict[int, str]
CUfileDriverStatusFlags_t: _t.TypeAlias = _c.c_uint32
CUfileDriverStatusFlags_t__enumvalues: dict[int, str]
CUfileDrvProps_t: _t.TypeAlias = struct_CUfileDrvProps
CUfileError_t: _t.TypeAlias = struct_CUfileError
CUfileFSOps_t: _t.TypeAlias = struct_CUfileFSOps
CUfileFeatureFlags: _t.TypeAlias = _c.c_uint32
CUfileFeatureFlags__enumvalues: dict[int, str]
CUfileFeatureFlags_t: _t.TypeAlias = _c.c_uint32
CUfileFeatureFlags_t__enumvalues: dict[int, str]
CUfileFileHandleType: _t.TypeAlias = _c.c_uint32
CUfileFileHandleType__enumvalues: dict[int, str]
CUfileHandle_t: _t.TypeAlias = _c.c_void_p
CUfileIOEvents_t: _t.TypeAlias = struct_CUfileIOEvents
CUfileIOParams_t: _t.TypeAlias = struct_CUfileIOParams
CUfileIOVec_t: _t.TypeAlias = struct_CUfileIOVec
CUfileOpCounter_t: _t.TypeAlias = struct_CUfileOpCounter
CUfileOpError: _t.TypeAlias = _c.c_uint32
CUfileOpError__enumvalues: dict[int, str]
CUfileOpcode: _t.TypeAlias = _c.c_uint32
CUfileOpcode__enumvalues: dict[int, str]
CUfileOpcode_t: _t.TypeAlias = _c.c_uint32
CUfileOpcode_t__enumvalues: dict[int, str]
CUfileP2PFlags: _t.TypeAlias = _c.c_uint32
CUfileP2PFlags__enumvalues: dict[int, str]
CUfileP2PFlags_t: _t.TypeAlias = _c.c_uint32
CUfileP2PFlags_t__enumvalues: dict[int, str]
CUfilePerGpuStats_t: _t.TypeAlias = struct_CUfilePerGpuStats
CUfileStatsLevel1_t: _t.TypeAlias = struct_CUfileStatsLevel1
CUfileStatsLevel2_t: _t.TypeAlias = struct_CUfileStatsLevel2
CUfileStatsLevel3_t: _t.TypeAlias = struct_CUfileStatsLevel3
CUfileStatus_t: _t.TypeAlias = _c.c_uint32
CUfileStatus_t__enumvalues: dict[int, str]
CUresult: _t.TypeAlias = _c.c_uint32
CUresult__enumvalues: dict[int, str]
CUstream: _t.TypeAlias = _t.Handle[struct_CUstream_st]
__loff_t: _t.TypeAlias = _c.c_long
__off64_t: _t.TypeAlias = _c.c_long
__off_t: _t.TypeAlias = _c.c_long
__ssize_t: _t.TypeAlias = _c.c_long
__syscall_slong_t: _t.TypeAlias = _c.c_long
__time_t: _t.TypeAlias = _c.c_long
@_t.c_function
def cuFileBatchIOCancel(batch_idp: _t.VoidPointer, /) -> struct_CUfileError:
    """CUfileError_t cuFileBatchIOCancel(CUfileBatchHandle_t batch_idp)"""
@_t.c_function
def cuFileBatchIODestroy(batch_idp: _t.VoidPointer, /) -> None:
    """void cuFileBatchIODestroy(CUfileBatchHandle_t batch_idp)"""
@_t.c_function
def cuFileBatchIOGetStatus(batch_idp: _t.VoidPointer, min_nr: _t.Int, nr: _t.IntPointer, iocbp: _t.PointerTo[struct_CUfileIOEvents], timeout: _t.PointerTo[struct_timespec], /) -> struct_CUfileError:
    """CUfileError_t cuFileBatchIOGetStatus(CUfileBatchHandle_t batch_idp, unsigned int min_nr, unsigned int* nr, CUfileIOEvents_t* iocbp, struct timespec* timeout)"""
@_t.c_function
def cuFileBatchIOSetUp(batch_idp: _t.PointerTo[_c.c_void_p], nr: _t.Int, /) -> struct_CUfileError:
    """CUfileError_t cuFileBatchIOSetUp(CUfileBatchHandle_t* batch_idp, unsigned int nr)"""
@_t.c_function
def cuFileBatchIOSubmit(batch_idp: _t.VoidPointer, nr: _t.Int, iocbp: _t.PointerTo[struct_CUfileIOParams], flags: _t.Int, /) -> struct_CUfileError:
    """CUfileError_t cuFileBatchIOSubmit(CUfileBatchHandle_t batch_idp, unsigned int nr, CUfileIOParams_t* iocbp, unsigned int flags)"""
@_t.c_function
def cuFileBufDeregister(bufPtr_base: _t.VoidPointer, /) -> struct_CUfileError:
    """CUfileError_t cuFileBufDeregister(const void* bufPtr_base)"""
@_t.c_function
def cuFileBufRegister(bufPtr_base: _t.VoidPointer, length: _t.Int, flags: _t.Int, /) -> struct_CUfileError:
    """CUfileError_t cuFileBufRegister(const void* bufPtr_base, size_t length, int flags)"""
@_t.c_function
def cuFileDriverClose() -> struct_CUfileError:
    """CUfileError_t cuFileDriverClose_v2(void)"""
@_t.c_function
def cuFileDriverClose_v2() -> struct_CUfileError:
    """CUfileError_t cuFileDriverClose_v2(void)"""
@_t.c_function
def cuFileDriverGetP2PFlags(status_flag: _t.Int, p2p_flags: _t.IntPointer, /) -> struct_CUfileError:
    """CUfileError_t cuFileDriverGetP2PFlags(CUfileDriverStatusFlags_t status_flag, CUfileP2PFlags_t* p2p_flags)

    Added after CUDA 13.0; present in CUDA 13.5."""
@_t.c_function
def cuFileDriverGetProperties(props: _t.PointerTo[struct_CUfileDrvProps], /) -> struct_CUfileError:
    """CUfileError_t cuFileDriverGetProperties(CUfileDrvProps_t* props)"""
@_t.c_function
def cuFileDriverOpen() -> struct_CUfileError:
    """CUfileError_t cuFileDriverOpen(void)"""
@_t.c_function
def cuFileDriverSetMaxCacheSize(max_cache_size: _t.Int, /) -> struct_CUfileError:
    """CUfileError_t cuFileDriverSetMaxCacheSize(size_t max_cache_size)"""
@_t.c_function
def cuFileDriverSetMaxDirectIOSize(max_direct_io_size: _t.Int, /) -> struct_CUfileError:
    """CUfileError_t cuFileDriverSetMaxDirectIOSize(size_t max_direct_io_size)"""
@_t.c_function
def cuFileDriverSetMaxPinnedMemSize(max_pinned_size: _t.Int, /) -> struct_CUfileError:
    """CUfileError_t cuFileDriverSetMaxPinnedMemSize(size_t max_pinned_size)"""
@_t.c_function
def cuFileDriverSetP2PFlags(status_flag: _t.Int, p2p_flags: _t.Int, /) -> struct_CUfileError:
    """CUfileError_t cuFileDriverSetP2PFlags(CUfileDriverStatusFlags_t status_flag, CUfileP2PFlags_t p2p_flags)

    Added after CUDA 13.0; present in CUDA 13.5."""
@_t.c_function
def cuFileDriverSetPollMode(poll: _t.Int, poll_threshold_size: _t.Int, /) -> struct_CUfileError:
    """CUfileError_t cuFileDriverSetPollMode(bool poll, size_t poll_threshold_size)"""
@_t.c_function
def cuFileExportPCIeTopology(filename: _t.CharPointer, /) -> struct_CUfileError:
    """CUfileError_t cuFileExportPCIeTopology(const char* filename)

    Added after CUDA 13.0; present in CUDA 13.5."""
@_t.c_function
def cuFileGetBARSizeInKB(gpuIndex: _t.Int, barSize: _t.IntPointer, /) -> struct_CUfileError:
    """CUfileError_t cuFileGetBARSizeInKB(int gpuIndex, size_t* barSize)

    Added after CUDA 12.9; present in CUDA 13.0."""
@_t.c_function
def cuFileGetParameterBool(param: _t.Int, value: _t.PointerTo[_c.c_bool], /) -> struct_CUfileError:
    """CUfileError_t cuFileGetParameterBool(CUFileBoolConfigParameter_t param, bool* value)"""
@_t.c_function
def cuFileGetParameterGpuBounceBufferSlabArray(size_values: _t.IntPointer, count_values: _t.IntPointer, len: _t.Int, /) -> struct_CUfileError:
    """CUfileError_t cuFileGetParameterGpuBounceBufferSlabArray(size_t* size_values, size_t* count_values, int len)

    Added after CUDA 13.0; present in CUDA 13.5."""
@_t.c_function
def cuFileGetParameterMinMaxValue(param: _t.Int, min_value: _t.IntPointer, max_value: _t.IntPointer, /) -> struct_CUfileError:
    """CUfileError_t cuFileGetParameterMinMaxValue(CUFileSizeTConfigParameter_t param, size_t* min_value, size_t* max_value)

    Added after CUDA 12.9; present in CUDA 13.0."""
@_t.c_function
def cuFileGetParameterPosixPoolSlabArray(size_values: _t.IntPointer, count_values: _t.IntPointer, len: _t.Int, /) -> struct_CUfileError:
    """CUfileError_t cuFileGetParameterPosixPoolSlabArray(size_t* size_values, size_t* count_values, int len)

    Added after CUDA 12.9; present in CUDA 13.0."""
@_t.c_function
def cuFileGetParameterSizeT(param: _t.Int, value: _t.IntPointer, /) -> struct_CUfileError:
    """CUfileError_t cuFileGetParameterSizeT(CUFileSizeTConfigParameter_t param, size_t* value)"""
@_t.c_function
def cuFileGetParameterString(param: _t.Int, desc_str: _t.CharPointer, len: _t.Int, /) -> struct_CUfileError:
    """CUfileError_t cuFileGetParameterString(CUFileStringConfigParameter_t param, char* desc_str, int len)"""
@_t.c_function
def cuFileGetStatsL1(stats: _t.PointerTo[struct_CUfileStatsLevel1], /) -> struct_CUfileError:
    """CUfileError_t cuFileGetStatsL1(CUfileStatsLevel1_t* stats)

    Added after CUDA 12.9; present in CUDA 13.0."""
@_t.c_function
def cuFileGetStatsL2(stats: _t.PointerTo[struct_CUfileStatsLevel2], /) -> struct_CUfileError:
    """CUfileError_t cuFileGetStatsL2(CUfileStatsLevel2_t* stats)

    Added after CUDA 12.9; present in CUDA 13.0."""
@_t.c_function
def cuFileGetStatsL3(stats: _t.PointerTo[struct_CUfileStatsLevel3], /) -> struct_CUfileError:
    """CUfileError_t cuFileGetStatsL3(CUfileStatsLevel3_t* stats)

    Added after CUDA 12.9; present in CUDA 13.0."""
@_t.c_function
def cuFileGetStatsLevel(level: _t.IntPointer, /) -> struct_CUfileError:
    """CUfileError_t cuFileGetStatsLevel(int* level)

    Added after CUDA 12.9; present in CUDA 13.0."""
@_t.c_function
def cuFileGetVersion(version: _t.IntPointer, /) -> struct_CUfileError:
    """CUfileError_t cuFileGetVersion(int* version)"""
@_t.c_function
def cuFileHandleDeregister(fh: _t.VoidPointer, /) -> None:
    """void cuFileHandleDeregister(CUfileHandle_t fh)"""
@_t.c_function
def cuFileHandleRegister(fh: _t.PointerTo[_c.c_void_p], descr: _t.PointerTo[struct_CUfileDescr_t], /) -> struct_CUfileError:
    """CUfileError_t cuFileHandleRegister(CUfileHandle_t* fh, CUfileDescr_t* descr)"""
@_t.c_function
def cuFileRead(fh: _t.VoidPointer, bufPtr_base: _t.VoidPointer, size: _t.Int, file_offset: _t.Int, bufPtr_offset: _t.Int, /) -> int:
    """ssize_t cuFileRead(CUfileHandle_t fh, void* bufPtr_base, size_t size, off_t file_offset, off_t bufPtr_offset)"""
@_t.c_function
def cuFileReadAsync(fh: _t.VoidPointer, bufPtr_base: _t.VoidPointer, size_p: _t.IntPointer, file_offset_p: _t.IntPointer, bufPtr_offset_p: _t.IntPointer, bytes_read_p: _t.IntPointer, stream: _t.PointerTo[struct_CUstream_st], /) -> struct_CUfileError:
    """CUfileError_t cuFileReadAsync(CUfileHandle_t fh, void* bufPtr_base, size_t* size_p, off_t* file_offset_p, off_t* bufPtr_offset_p, ssize_t* bytes_read_p, CUstream stream)"""
@_t.c_function
def cuFileReadv(fh: _t.VoidPointer, iov: _t.PointerTo[struct_CUfileIOVec], iovcnt: _t.Int, file_offset: _t.Int, flags: _t.Int, /) -> int:
    """ssize_t cuFileReadv(CUfileHandle_t fh, const CUfileIOVec_t* iov, size_t iovcnt, off_t file_offset, unsigned int flags)

    Added after CUDA 13.0; present in CUDA 13.5."""
@_t.c_function
def cuFileSetParameterBool(param: _t.Int, value: _t.Int, /) -> struct_CUfileError:
    """CUfileError_t cuFileSetParameterBool(CUFileBoolConfigParameter_t param, bool value)"""
@_t.c_function
def cuFileSetParameterGpuBounceBufferSlabArray(size_values: _t.IntPointer, count_values: _t.IntPointer, len: _t.Int, /) -> struct_CUfileError:
    """CUfileError_t cuFileSetParameterGpuBounceBufferSlabArray(const size_t* size_values, const size_t* count_values, int len)

    Added after CUDA 13.0; present in CUDA 13.5."""
@_t.c_function
def cuFileSetParameterPosixPoolSlabArray(size_values: _t.IntPointer, count_values: _t.IntPointer, len: _t.Int, /) -> struct_CUfileError:
    """CUfileError_t cuFileSetParameterPosixPoolSlabArray(const size_t* size_values, const size_t* count_values, int len)

    Added after CUDA 12.9; present in CUDA 13.0."""
@_t.c_function
def cuFileSetParameterSizeT(param: _t.Int, value: _t.Int, /) -> struct_CUfileError:
    """CUfileError_t cuFileSetParameterSizeT(CUFileSizeTConfigParameter_t param, size_t value)"""
@_t.c_function
def cuFileSetParameterString(param: _t.Int, desc_str: _t.CharPointer, /) -> struct_CUfileError:
    """CUfileError_t cuFileSetParameterString(CUFileStringConfigParameter_t param, const char* desc_str)"""
@_t.c_function
def cuFileSetStatsLevel(level: _t.Int, /) -> struct_CUfileError:
    """CUfileError_t cuFileSetStatsLevel(int level)

    Added after CUDA 12.9; present in CUDA 13.0."""
@_t.c_function
def cuFileStatsReset() -> struct_CUfileError:
    """CUfileError_t cuFileStatsReset(void)

    Added after CUDA 12.9; present in CUDA 13.0."""
@_t.c_function
def cuFileStatsStart() -> struct_CUfileError:
    """CUfileError_t cuFileStatsStart(void)

    Added after CUDA 12.9; present in CUDA 13.0."""
@_t.c_function
def cuFileStatsStop() -> struct_CUfileError:
    """CUfileError_t cuFileStatsStop(void)

    Added after CUDA 12.9; present in CUDA 13.0."""
@_t.c_function
def cuFileStreamDeregister(stream: _t.PointerTo[struct_CUstream_st], /) -> struct_CUfileError:
    """CUfileError_t cuFileStreamDeregister(CUstream stream)"""
@_t.c_function
def cuFileStreamRegister(stream: _t.PointerTo[struct_CUstream_st], flags: _t.Int, /) -> struct_CUfileError:
    """CUfileError_t cuFileStreamRegister(CUstream stream, unsigned int flags)"""
@_t.c_function
def cuFileUseCount() -> int:
    """long cuFileUseCount(void)"""
@_t.c_function
def cuFileWrite(fh: _t.VoidPointer, bufPtr_base: _t.VoidPointer, size: _t.Int, file_offset: _t.Int, bufPtr_offset: _t.Int, /) -> int:
    """ssize_t cuFileWrite(CUfileHandle_t fh, const void* bufPtr_base, size_t size, off_t file_offset, off_t bufPtr_offset)"""
@_t.c_function
def cuFileWriteAsync(fh: _t.VoidPointer, bufPtr_base: _t.VoidPointer, size_p: _t.IntPointer, file_offset_p: _t.IntPointer, bufPtr_offset_p: _t.IntPointer, bytes_written_p: _t.IntPointer, stream: _t.PointerTo[struct_CUstream_st], /) -> struct_CUfileError:
    """CUfileError_t cuFileWriteAsync(CUfileHandle_t fh, void* bufPtr_base, size_t* size_p, off_t* file_offset_p, off_t* bufPtr_offset_p, ssize_t* bytes_written_p, CUstream stream)"""
@_t.c_function
def cuFileWritev(fh: _t.VoidPointer, iov: _t.PointerTo[struct_CUfileIOVec], iovcnt: _t.Int, file_offset: _t.Int, flags: _t.Int, /) -> int:
    """ssize_t cuFileWritev(CUfileHandle_t fh, const CUfileIOVec_t* iov, size_t iovcnt, off_t file_offset, unsigned int flags)

    Added after CUDA 13.0; present in CUDA 13.5."""
cudaError_enum: _t.TypeAlias = _c.c_uint32
cudaError_enum__enumvalues: dict[int, str]
cufileBatchMode: _t.TypeAlias = _c.c_uint32
cufileBatchMode__enumvalues: dict[int, str]
cufileRDMAInfo_t: _t.TypeAlias = struct_cufileRDMAInfo
loff_t: _t.TypeAlias = _c.c_long
off_t: _t.TypeAlias = _c.c_long
sa_family_t: _t.TypeAlias = _c.c_uint16
size_t: _t.TypeAlias = _c.c_uint64
sockaddr_t: _t.TypeAlias = struct_sockaddr
ssize_t: _t.TypeAlias = _c.c_long
class struct_CUfileDescr_t(_t.Structure):
    type: _t.IntField
    handle: _t.Field[union_CUfileDescr_t_handle, union_CUfileDescr_t_handle | tuple[_Any, ...]]
    fs_ops: _t.Field[_t.Handle[struct_CUfileFSOps], _t.AnyPointer]
    def __init__(self, type: _t.Int = ..., handle: union_CUfileDescr_t_handle | tuple[_Any, ...] = ..., fs_ops: _t.AnyPointer = ...) -> None: ...
class struct_CUfileDrvProps(_t.Structure):
    nvfs: _t.Field[struct_CUfileDrvProps_nvfs, struct_CUfileDrvProps_nvfs | tuple[_Any, ...]]
    fflags: _t.IntField
    max_device_cache_size: _t.IntField
    per_buffer_cache_size: _t.IntField
    max_device_pinned_mem_size: _t.IntField
    max_batch_io_size: _t.IntField
    max_batch_io_timeout_msecs: _t.IntField
    def __init__(self, nvfs: struct_CUfileDrvProps_nvfs | tuple[_Any, ...] = ..., fflags: _t.Int = ..., max_device_cache_size: _t.Int = ..., per_buffer_cache_size: _t.Int = ..., max_device_pinned_mem_size: _t.Int = ..., max_batch_io_size: _t.Int = ..., max_batch_io_timeout_msecs: _t.Int = ...) -> None: ...
class struct_CUfileDrvProps_nvfs(_t.Structure):
    major_version: _t.IntField
    minor_version: _t.IntField
    poll_thresh_size: _t.IntField
    max_direct_io_size: _t.IntField
    dstatusflags: _t.IntField
    dcontrolflags: _t.IntField
    def __init__(self, major_version: _t.Int = ..., minor_version: _t.Int = ..., poll_thresh_size: _t.Int = ..., max_direct_io_size: _t.Int = ..., dstatusflags: _t.Int = ..., dcontrolflags: _t.Int = ...) -> None: ...
class struct_CUfileError(_t.Structure):
    err: _t.IntField
    cu_err: _t.IntField
    def __init__(self, err: _t.Int = ..., cu_err: _t.Int = ...) -> None: ...
class struct_CUfileFSOps(_t.Structure):
    fs_type: _t.Field[_t.Callback, _t.AnyCallback]
    getRDMADeviceList: _t.Field[_t.Callback, _t.AnyCallback]
    getRDMADevicePriority: _t.Field[_t.Callback, _t.AnyCallback]
    read: _t.Field[_t.Callback, _t.AnyCallback]
    write: _t.Field[_t.Callback, _t.AnyCallback]
    def __init__(self, fs_type: _t.AnyCallback = ..., getRDMADeviceList: _t.AnyCallback = ..., getRDMADevicePriority: _t.AnyCallback = ..., read: _t.AnyCallback = ..., write: _t.AnyCallback = ...) -> None: ...
class struct_CUfileIOEvents(_t.Structure):
    cookie: _t.Field[int | None, _t.VoidPointer]
    status: _t.IntField
    ret: _t.IntField
    def __init__(self, cookie: _t.VoidPointer = ..., status: _t.Int = ..., ret: _t.Int = ...) -> None: ...
class struct_CUfileIOParams(_t.Structure):
    mode: _t.IntField
    u: _t.Field[union_CUfileIOParams_u, union_CUfileIOParams_u | tuple[_Any, ...]]
    fh: _t.Field[int | None, _t.VoidPointer]
    opcode: _t.IntField
    cookie: _t.Field[int | None, _t.VoidPointer]
    def __init__(self, mode: _t.Int = ..., u: union_CUfileIOParams_u | tuple[_Any, ...] = ..., fh: _t.VoidPointer = ..., opcode: _t.Int = ..., cookie: _t.VoidPointer = ...) -> None: ...
class struct_CUfileIOParams_0_batch(_t.Structure):
    devPtr_base: _t.Field[int | None, _t.VoidPointer]
    file_offset: _t.IntField
    devPtr_offset: _t.IntField
    size: _t.IntField
    def __init__(self, devPtr_base: _t.VoidPointer = ..., file_offset: _t.Int = ..., devPtr_offset: _t.Int = ..., size: _t.Int = ...) -> None: ...
class struct_CUfileIOVec(_t.Structure):
    base: _t.Field[int | None, _t.VoidPointer]
    len: _t.IntField
    def __init__(self, base: _t.VoidPointer = ..., len: _t.Int = ...) -> None: ...
class struct_CUfileOpCounter(_t.Structure):
    ok: _t.IntField
    err: _t.IntField
    def __init__(self, ok: _t.Int = ..., err: _t.Int = ...) -> None: ...
class struct_CUfilePerGpuStats(_t.Structure):
    uuid: _t.Field[_t.Bytes, _t.Bytes]
    read_bytes: _t.IntField
    read_bw_bytes_per_sec: _t.IntField
    read_utilization: _t.IntField
    read_duration_us: _t.IntField
    n_total_reads: _t.IntField
    n_p2p_reads: _t.IntField
    n_nvfs_reads: _t.IntField
    n_posix_reads: _t.IntField
    n_unaligned_reads: _t.IntField
    n_dr_reads: _t.IntField
    n_sparse_regions: _t.IntField
    n_inline_regions: _t.IntField
    n_reads_err: _t.IntField
    writes_bytes: _t.IntField
    write_bw_bytes_per_sec: _t.IntField
    write_utilization: _t.IntField
    write_duration_us: _t.IntField
    n_total_writes: _t.IntField
    n_p2p_writes: _t.IntField
    n_nvfs_writes: _t.IntField
    n_posix_writes: _t.IntField
    n_unaligned_writes: _t.IntField
    n_dr_writes: _t.IntField
    n_writes_err: _t.IntField
    n_mmap: _t.IntField
    n_mmap_ok: _t.IntField
    n_mmap_err: _t.IntField
    n_mmap_free: _t.IntField
    reg_bytes: _t.IntField
    def __init__(self, uuid: _t.Bytes = ..., read_bytes: _t.Int = ..., read_bw_bytes_per_sec: _t.Int = ..., read_utilization: _t.Int = ..., read_duration_us: _t.Int = ..., n_total_reads: _t.Int = ..., n_p2p_reads: _t.Int = ..., n_nvfs_reads: _t.Int = ..., n_posix_reads: _t.Int = ..., n_unaligned_reads: _t.Int = ..., n_dr_reads: _t.Int = ..., n_sparse_regions: _t.Int = ..., n_inline_regions: _t.Int = ..., n_reads_err: _t.Int = ..., writes_bytes: _t.Int = ..., write_bw_bytes_per_sec: _t.Int = ..., write_utilization: _t.Int = ..., write_duration_us: _t.Int = ..., n_total_writes: _t.Int = ..., n_p2p_writes: _t.Int = ..., n_nvfs_writes: _t.Int = ..., n_posix_writes: _t.Int = ..., n_unaligned_writes: _t.Int = ..., n_dr_writes: _t.Int = ..., n_writes_err: _t.Int = ..., n_mmap: _t.Int = ..., n_mmap_ok: _t.Int = ..., n_mmap_err: _t.Int = ..., n_mmap_free: _t.Int = ..., reg_bytes: _t.Int = ...) -> None: ...
class struct_CUfileStatsLevel1(_t.Structure):
    read_ops: _t.Field[struct_CUfileOpCounter, struct_CUfileOpCounter | tuple[_Any, ...]]
    write_ops: _t.Field[struct_CUfileOpCounter, struct_CUfileOpCounter | tuple[_Any, ...]]
    hdl_register_ops: _t.Field[struct_CUfileOpCounter, struct_CUfileOpCounter | tuple[_Any, ...]]
    hdl_deregister_ops: _t.Field[struct_CUfileOpCounter, struct_CUfileOpCounter | tuple[_Any, ...]]
    buf_register_ops: _t.Field[struct_CUfileOpCounter, struct_CUfileOpCounter | tuple[_Any, ...]]
    buf_deregister_ops: _t.Field[struct_CUfileOpCounter, struct_CUfileOpCounter | tuple[_Any, ...]]
    read_bytes: _t.IntField
    write_bytes: _t.IntField
    read_bw_bytes_per_sec: _t.IntField
    write_bw_bytes_per_sec: _t.IntField
    read_lat_avg_us: _t.IntField
    write_lat_avg_us: _t.IntField
    read_ops_per_sec: _t.IntField
    write_ops_per_sec: _t.IntField
    read_lat_sum_us: _t.IntField
    write_lat_sum_us: _t.IntField
    batch_submit_ops: _t.Field[struct_CUfileOpCounter, struct_CUfileOpCounter | tuple[_Any, ...]]
    batch_complete_ops: _t.Field[struct_CUfileOpCounter, struct_CUfileOpCounter | tuple[_Any, ...]]
    batch_setup_ops: _t.Field[struct_CUfileOpCounter, struct_CUfileOpCounter | tuple[_Any, ...]]
    batch_cancel_ops: _t.Field[struct_CUfileOpCounter, struct_CUfileOpCounter | tuple[_Any, ...]]
    batch_destroy_ops: _t.Field[struct_CUfileOpCounter, struct_CUfileOpCounter | tuple[_Any, ...]]
    batch_enqueued_ops: _t.Field[struct_CUfileOpCounter, struct_CUfileOpCounter | tuple[_Any, ...]]
    batch_posix_enqueued_ops: _t.Field[struct_CUfileOpCounter, struct_CUfileOpCounter | tuple[_Any, ...]]
    batch_processed_ops: _t.Field[struct_CUfileOpCounter, struct_CUfileOpCounter | tuple[_Any, ...]]
    batch_posix_processed_ops: _t.Field[struct_CUfileOpCounter, struct_CUfileOpCounter | tuple[_Any, ...]]
    batch_nvfs_submit_ops: _t.Field[struct_CUfileOpCounter, struct_CUfileOpCounter | tuple[_Any, ...]]
    batch_p2p_submit_ops: _t.Field[struct_CUfileOpCounter, struct_CUfileOpCounter | tuple[_Any, ...]]
    batch_aio_submit_ops: _t.Field[struct_CUfileOpCounter, struct_CUfileOpCounter | tuple[_Any, ...]]
    batch_iouring_submit_ops: _t.Field[struct_CUfileOpCounter, struct_CUfileOpCounter | tuple[_Any, ...]]
    batch_mixed_io_submit_ops: _t.Field[struct_CUfileOpCounter, struct_CUfileOpCounter | tuple[_Any, ...]]
    batch_total_submit_ops: _t.Field[struct_CUfileOpCounter, struct_CUfileOpCounter | tuple[_Any, ...]]
    batch_read_bytes: _t.IntField
    batch_write_bytes: _t.IntField
    batch_read_bw_bytes: _t.IntField
    batch_write_bw_bytes: _t.IntField
    batch_submit_lat_avg_us: _t.IntField
    batch_completion_lat_avg_us: _t.IntField
    batch_submit_ops_per_sec: _t.IntField
    batch_complete_ops_per_sec: _t.IntField
    batch_submit_lat_sum_us: _t.IntField
    batch_completion_lat_sum_us: _t.IntField
    last_batch_read_bytes: _t.IntField
    last_batch_write_bytes: _t.IntField
    readv_ops: _t.Field[struct_CUfileOpCounter, struct_CUfileOpCounter | tuple[_Any, ...]]
    writev_ops: _t.Field[struct_CUfileOpCounter, struct_CUfileOpCounter | tuple[_Any, ...]]
    readv_bytes: _t.IntField
    writev_bytes: _t.IntField
    readv_bw_bytes_per_sec: _t.IntField
    writev_bw_bytes_per_sec: _t.IntField
    readv_lat_avg_us: _t.IntField
    writev_lat_avg_us: _t.IntField
    readv_ops_per_sec: _t.IntField
    writev_ops_per_sec: _t.IntField
    readv_lat_sum_us: _t.IntField
    writev_lat_sum_us: _t.IntField
    def __init__(self, read_ops: struct_CUfileOpCounter | tuple[_Any, ...] = ..., write_ops: struct_CUfileOpCounter | tuple[_Any, ...] = ..., hdl_register_ops: struct_CUfileOpCounter | tuple[_Any, ...] = ..., hdl_deregister_ops: struct_CUfileOpCounter | tuple[_Any, ...] = ..., buf_register_ops: struct_CUfileOpCounter | tuple[_Any, ...] = ..., buf_deregister_ops: struct_CUfileOpCounter | tuple[_Any, ...] = ..., read_bytes: _t.Int = ..., write_bytes: _t.Int = ..., read_bw_bytes_per_sec: _t.Int = ..., write_bw_bytes_per_sec: _t.Int = ..., read_lat_avg_us: _t.Int = ..., write_lat_avg_us: _t.Int = ..., read_ops_per_sec: _t.Int = ..., write_ops_per_sec: _t.Int = ..., read_lat_sum_us: _t.Int = ..., write_lat_sum_us: _t.Int = ..., batch_submit_ops: struct_CUfileOpCounter | tuple[_Any, ...] = ..., batch_complete_ops: struct_CUfileOpCounter | tuple[_Any, ...] = ..., batch_setup_ops: struct_CUfileOpCounter | tuple[_Any, ...] = ..., batch_cancel_ops: struct_CUfileOpCounter | tuple[_Any, ...] = ..., batch_destroy_ops: struct_CUfileOpCounter | tuple[_Any, ...] = ..., batch_enqueued_ops: struct_CUfileOpCounter | tuple[_Any, ...] = ..., batch_posix_enqueued_ops: struct_CUfileOpCounter | tuple[_Any, ...] = ..., batch_processed_ops: struct_CUfileOpCounter | tuple[_Any, ...] = ..., batch_posix_processed_ops: struct_CUfileOpCounter | tuple[_Any, ...] = ..., batch_nvfs_submit_ops: struct_CUfileOpCounter | tuple[_Any, ...] = ..., batch_p2p_submit_ops: struct_CUfileOpCounter | tuple[_Any, ...] = ..., batch_aio_submit_ops: struct_CUfileOpCounter | tuple[_Any, ...] = ..., batch_iouring_submit_ops: struct_CUfileOpCounter | tuple[_Any, ...] = ..., batch_mixed_io_submit_ops: struct_CUfileOpCounter | tuple[_Any, ...] = ..., batch_total_submit_ops: struct_CUfileOpCounter | tuple[_Any, ...] = ..., batch_read_bytes: _t.Int = ..., batch_write_bytes: _t.Int = ..., batch_read_bw_bytes: _t.Int = ..., batch_write_bw_bytes: _t.Int = ..., batch_submit_lat_avg_us: _t.Int = ..., batch_completion_lat_avg_us: _t.Int = ..., batch_submit_ops_per_sec: _t.Int = ..., batch_complete_ops_per_sec: _t.Int = ..., batch_submit_lat_sum_us: _t.Int = ..., batch_completion_lat_sum_us: _t.Int = ..., last_batch_read_bytes: _t.Int = ..., last_batch_write_bytes: _t.Int = ..., readv_ops: struct_CUfileOpCounter | tuple[_Any, ...] = ..., writev_ops: struct_CUfileOpCounter | tuple[_Any, ...] = ..., readv_bytes: _t.Int = ..., writev_bytes: _t.Int = ..., readv_bw_bytes_per_sec: _t.Int = ..., writev_bw_bytes_per_sec: _t.Int = ..., readv_lat_avg_us: _t.Int = ..., writev_lat_avg_us: _t.Int = ..., readv_ops_per_sec: _t.Int = ..., writev_ops_per_sec: _t.Int = ..., readv_lat_sum_us: _t.Int = ..., writev_lat_sum_us: _t.Int = ...) -> None: ...
class struct_CUfileStatsLevel2(_t.Structure):
    basic: _t.Field[struct_CUfileStatsLevel1, struct_CUfileStatsLevel1 | tuple[_Any, ...]]
    read_size_kb_hist: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    write_size_kb_hist: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    def __init__(self, basic: struct_CUfileStatsLevel1 | tuple[_Any, ...] = ..., read_size_kb_hist: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ..., write_size_kb_hist: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ...) -> None: ...
class struct_CUfileStatsLevel3(_t.Structure):
    detailed: _t.Field[struct_CUfileStatsLevel2, struct_CUfileStatsLevel2 | tuple[_Any, ...]]
    num_gpus: _t.IntField
    per_gpu_stats: _t.Field[_c.Array[struct_CUfilePerGpuStats], _c.Array[struct_CUfilePerGpuStats] | tuple[_Any, ...]]
    def __init__(self, detailed: struct_CUfileStatsLevel2 | tuple[_Any, ...] = ..., num_gpus: _t.Int = ..., per_gpu_stats: _c.Array[struct_CUfilePerGpuStats] | tuple[_Any, ...] = ...) -> None: ...
from .cuda import struct_CUstream_st as struct_CUstream_st
class struct_cufileRDMAInfo(_t.Structure):
    version: _t.IntField
    desc_len: _t.IntField
    desc_str: _t.Field[_c._Pointer[_c.c_char], _t.CharPointer]
    def __init__(self, version: _t.Int = ..., desc_len: _t.Int = ..., desc_str: _t.CharPointer = ...) -> None: ...
class struct_sockaddr(_t.Structure):
    sa_family: _t.IntField
    sa_data: _t.Field[_t.Bytes, _t.Bytes]
    def __init__(self, sa_family: _t.Int = ..., sa_data: _t.Bytes = ...) -> None: ...
class struct_timespec(_t.Structure):
    tv_sec: _t.IntField
    tv_nsec: _t.IntField
    def __init__(self, tv_sec: _t.Int = ..., tv_nsec: _t.Int = ...) -> None: ...
uint32_t: _t.TypeAlias = _c.c_uint32
uint64_t: _t.TypeAlias = _c.c_uint64
class union_CUfileDescr_t_handle(_t.Union):
    fd: _t.IntField
    handle: _t.Field[int | None, _t.VoidPointer]
    def __init__(self, fd: _t.Int = ..., *, handle: _t.VoidPointer = ...) -> None: ...
class union_CUfileIOParams_u(_t.Union):
    batch: _t.Field[struct_CUfileIOParams_0_batch, struct_CUfileIOParams_0_batch | tuple[_Any, ...]]
    def __init__(self, batch: struct_CUfileIOParams_0_batch | tuple[_Any, ...] = ...) -> None: ...

# The values of `OUT`s.
_T_0 = _TypeVar("_T_0")
_bool_0 = _TypeVar("_bool_0", default=bool)
_int_0 = _TypeVar("_int_0", default=int)
_int_1 = _TypeVar("_int_1", default=int)
_struct_CUfileDescr_t_0 = _TypeVar("_struct_CUfileDescr_t_0", default=_raw.struct_CUfileDescr_t)
_struct_CUfileDescr_t_1 = _TypeVar("_struct_CUfileDescr_t_1", default=_raw.struct_CUfileDescr_t)
_struct_CUfileDrvProps_0 = _TypeVar("_struct_CUfileDrvProps_0", default=_raw.struct_CUfileDrvProps)
_struct_CUfileIOEvents_1 = _TypeVar("_struct_CUfileIOEvents_1", default=_raw.struct_CUfileIOEvents)
_struct_CUfileStatsLevel1_0 = _TypeVar("_struct_CUfileStatsLevel1_0", default=_raw.struct_CUfileStatsLevel1)
_struct_CUfileStatsLevel2_0 = _TypeVar("_struct_CUfileStatsLevel2_0", default=_raw.struct_CUfileStatsLevel2)
_struct_CUfileStatsLevel3_0 = _TypeVar("_struct_CUfileStatsLevel3_0", default=_raw.struct_CUfileStatsLevel3)
_struct_timespec_2 = _TypeVar("_struct_timespec_2", default=_raw.struct_timespec)

# What gpuctypes.checked gives for this module.
_checked: _Checked
class _Checked(_t.Checked):
    CUDA_ERROR_ALREADY_ACQUIRED: int
    CUDA_ERROR_ALREADY_MAPPED: int
    CUDA_ERROR_ARRAY_IS_MAPPED: int
    CUDA_ERROR_ASSERT: int
    CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER: int
    CUDA_ERROR_CAPTURED_EVENT: int
    CUDA_ERROR_CDP_NOT_SUPPORTED: int
    CUDA_ERROR_CDP_VERSION_MISMATCH: int
    CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE: int
    CUDA_ERROR_CONTAINED: int
    CUDA_ERROR_CONTEXT_ALREADY_CURRENT: int
    CUDA_ERROR_CONTEXT_ALREADY_IN_USE: int
    CUDA_ERROR_CONTEXT_IS_DESTROYED: int
    CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE: int
    CUDA_ERROR_DEINITIALIZED: int
    CUDA_ERROR_DEVICE_NOT_LICENSED: int
    CUDA_ERROR_DEVICE_UNAVAILABLE: int
    CUDA_ERROR_ECC_UNCORRECTABLE: int
    CUDA_ERROR_EXTERNAL_DEVICE: int
    CUDA_ERROR_FABRIC_NOT_READY: int
    CUDA_ERROR_FILE_NOT_FOUND: int
    CUDA_ERROR_FUNCTION_NOT_LOADED: int
    CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE: int
    CUDA_ERROR_GRAPH_RECAPTURE_FAILURE: int
    CUDA_ERROR_HARDWARE_STACK_ERROR: int
    CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED: int
    CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED: int
    CUDA_ERROR_ILLEGAL_ADDRESS: int
    CUDA_ERROR_ILLEGAL_INSTRUCTION: int
    CUDA_ERROR_ILLEGAL_STATE: int
    CUDA_ERROR_INSUFFICIENT_LOADER_VERSION: int
    CUDA_ERROR_INVALID_ADDRESS_SPACE: int
    CUDA_ERROR_INVALID_CLUSTER_SIZE: int
    CUDA_ERROR_INVALID_CONTEXT: int
    CUDA_ERROR_INVALID_DEVICE: int
    CUDA_ERROR_INVALID_GRAPHICS_CONTEXT: int
    CUDA_ERROR_INVALID_HANDLE: int
    CUDA_ERROR_INVALID_IMAGE: int
    CUDA_ERROR_INVALID_PC: int
    CUDA_ERROR_INVALID_PTX: int
    CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION: int
    CUDA_ERROR_INVALID_RESOURCE_TYPE: int
    CUDA_ERROR_INVALID_SOURCE: int
    CUDA_ERROR_INVALID_VALUE: int
    CUDA_ERROR_JIT_COMPILATION_DISABLED: int
    CUDA_ERROR_JIT_COMPILER_NOT_FOUND: int
    CUDA_ERROR_KEY_ROTATION: int
    CUDA_ERROR_LAUNCH_FAILED: int
    CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING: int
    CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES: int
    CUDA_ERROR_LAUNCH_TIMEOUT: int
    CUDA_ERROR_LOSSY_QUERY: int
    CUDA_ERROR_MAP_FAILED: int
    CUDA_ERROR_MISALIGNED_ADDRESS: int
    CUDA_ERROR_MPS_CLIENT_TERMINATED: int
    CUDA_ERROR_MPS_CONNECTION_FAILED: int
    CUDA_ERROR_MPS_MAX_CLIENTS_REACHED: int
    CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED: int
    CUDA_ERROR_MPS_RPC_FAILURE: int
    CUDA_ERROR_MPS_SERVER_NOT_READY: int
    CUDA_ERROR_MULTICAST_RESOURCE_FULL: int
    CUDA_ERROR_NOT_FOUND: int
    CUDA_ERROR_NOT_INITIALIZED: int
    CUDA_ERROR_NOT_MAPPED: int
    CUDA_ERROR_NOT_MAPPED_AS_ARRAY: int
    CUDA_ERROR_NOT_MAPPED_AS_POINTER: int
    CUDA_ERROR_NOT_PERMITTED: int
    CUDA_ERROR_NOT_READY: int
    CUDA_ERROR_NOT_SUPPORTED: int
    CUDA_ERROR_NO_BINARY_FOR_GPU: int
    CUDA_ERROR_NO_DEVICE: int
    CUDA_ERROR_NVLINK_UNCORRECTABLE: int
    CUDA_ERROR_OPERATING_SYSTEM: int
    CUDA_ERROR_OUT_OF_MEMORY: int
    CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED: int
    CUDA_ERROR_PEER_ACCESS_NOT_ENABLED: int
    CUDA_ERROR_PEER_ACCESS_UNSUPPORTED: int
    CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE: int
    CUDA_ERROR_PROFILER_ALREADY_STARTED: int
    CUDA_ERROR_PROFILER_ALREADY_STOPPED: int
    CUDA_ERROR_PROFILER_DISABLED: int
    CUDA_ERROR_PROFILER_NOT_INITIALIZED: int
    CUDA_ERROR_SHARED_OBJECT_INIT_FAILED: int
    CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND: int
    CUDA_ERROR_STREAM_CAPTURE_IMPLICIT: int
    CUDA_ERROR_STREAM_CAPTURE_INVALIDATED: int
    CUDA_ERROR_STREAM_CAPTURE_ISOLATION: int
    CUDA_ERROR_STREAM_CAPTURE_MERGE: int
    CUDA_ERROR_STREAM_CAPTURE_UNJOINED: int
    CUDA_ERROR_STREAM_CAPTURE_UNMATCHED: int
    CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED: int
    CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD: int
    CUDA_ERROR_STREAM_DETACHED: int
    CUDA_ERROR_STUB_LIBRARY: int
    CUDA_ERROR_SYSTEM_DRIVER_MISMATCH: int
    CUDA_ERROR_SYSTEM_NOT_READY: int
    CUDA_ERROR_TENSOR_MEMORY_LEAK: int
    CUDA_ERROR_TIMEOUT: int
    CUDA_ERROR_TOO_MANY_PEERS: int
    CUDA_ERROR_UNKNOWN: int
    CUDA_ERROR_UNMAP_FAILED: int
    CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC: int
    CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY: int
    CUDA_ERROR_UNSUPPORTED_LIMIT: int
    CUDA_ERROR_UNSUPPORTED_PTX_VERSION: int
    CUDA_SUCCESS: int
    CUFILEOP_BASE_ERR: int
    CUFILEStatus_enum = _raw.CUFILEStatus_enum
    CUFILEStatus_enum__enumvalues: dict[int, str]
    CUFILE_BATCH: int
    CUFILE_C2C: int
    CUFILE_CANCELED: int
    CUFILE_COMPLETE: int
    CUFILE_DMABUF: int
    CUFILE_FAILED: int
    CUFILE_GPU_UUID_LEN: int
    CUFILE_INVALID: int
    CUFILE_NVFS: int
    CUFILE_NVIDIA_PEERMEM: int
    CUFILE_P2PDMA: int
    CUFILE_PARAM_ENV_LOGFILE_PATH: int
    CUFILE_PARAM_EXECUTION_MAX_IO_QUEUE_DEPTH: int
    CUFILE_PARAM_EXECUTION_MAX_IO_THREADS: int
    CUFILE_PARAM_EXECUTION_MAX_REQUEST_PARALLELISM: int
    CUFILE_PARAM_EXECUTION_MIN_IO_THRESHOLD_SIZE_KB: int
    CUFILE_PARAM_EXECUTION_PARALLEL_IO: int
    CUFILE_PARAM_FORCE_COMPAT_MODE: int
    CUFILE_PARAM_FORCE_ODIRECT_MODE: int
    CUFILE_PARAM_FS_MISC_API_CHECK_AGGRESSIVE: int
    CUFILE_PARAM_GDS_FALLBACK_IO: int
    CUFILE_PARAM_GPU_BOUNCE_BUFFER_SLAB_COUNT: int
    CUFILE_PARAM_GPU_BOUNCE_BUFFER_SLAB_SIZE_KB: int
    CUFILE_PARAM_LOGGING_LEVEL: int
    CUFILE_PARAM_LOG_DIR: int
    CUFILE_PARAM_POLLTHRESHOLD_SIZE_KB: int
    CUFILE_PARAM_POSIX_POOL_SLAB_COUNT: int
    CUFILE_PARAM_POSIX_POOL_SLAB_SIZE_KB: int
    CUFILE_PARAM_PREFER_IO_URING: int
    CUFILE_PARAM_PROFILE_NVTX: int
    CUFILE_PARAM_PROFILE_STATS: int
    CUFILE_PARAM_PROPERTIES_ALLOW_COMPAT_MODE: int
    CUFILE_PARAM_PROPERTIES_ALLOW_SYSTEM_MEMORY: int
    CUFILE_PARAM_PROPERTIES_BATCH_IO_TIMEOUT_MS: int
    CUFILE_PARAM_PROPERTIES_IO_BATCHSIZE: int
    CUFILE_PARAM_PROPERTIES_MAX_DEVICE_CACHE_SIZE_KB: int
    CUFILE_PARAM_PROPERTIES_MAX_DEVICE_PINNED_MEM_SIZE_KB: int
    CUFILE_PARAM_PROPERTIES_MAX_DIRECT_IO_SIZE_KB: int
    CUFILE_PARAM_PROPERTIES_PER_BUFFER_CACHE_SIZE_KB: int
    CUFILE_PARAM_PROPERTIES_POSIX_IO_MODE: int
    CUFILE_PARAM_PROPERTIES_USE_POLL_MODE: int
    CUFILE_PARAM_RDMA_TRANSPORT: int
    CUFILE_PARAM_SKIP_TOPOLOGY_DETECTION: int
    CUFILE_PARAM_STREAM_MEMOPS_BYPASS: int
    CUFILE_PARAM_USE_PCIP2PDMA: int
    CUFILE_PENDING: int
    CUFILE_READ: int
    CUFILE_TIMEOUT: int
    CUFILE_WAITING: int
    CUFILE_WRITE: int
    CUFileArrayConfigParameter_t = _raw.CUFileArrayConfigParameter_t
    CUFileArrayConfigParameter_t__enumvalues: dict[int, str]
    CUFileBoolConfigParameter_t = _raw.CUFileBoolConfigParameter_t
    CUFileBoolConfigParameter_t__enumvalues: dict[int, str]
    CUFileSizeTConfigParameter_t = _raw.CUFileSizeTConfigParameter_t
    CUFileSizeTConfigParameter_t__enumvalues: dict[int, str]
    CUFileStringConfigParameter_t = _raw.CUFileStringConfigParameter_t
    CUFileStringConfigParameter_t__enumvalues: dict[int, str]
    CU_FILE_ALLOW_COMPAT_MODE: int
    CU_FILE_ASYNC_NOT_SUPPORTED: int
    CU_FILE_BATCH_FULL: int
    CU_FILE_BATCH_IO_SUPPORTED: int
    CU_FILE_BATCH_NOCOMPAT_ERROR: int
    CU_FILE_BATCH_SUBMIT_FAILED: int
    CU_FILE_BEEGFS_SUPPORTED: int
    CU_FILE_CUDA_CONTEXT_MISMATCH: int
    CU_FILE_CUDA_DRIVER_ERROR: int
    CU_FILE_CUDA_MEMORY_TYPE_INVALID: int
    CU_FILE_CUDA_POINTER_INVALID: int
    CU_FILE_CUDA_POINTER_RANGE_ERROR: int
    CU_FILE_DEVICE_NOT_FOUND: int
    CU_FILE_DEVICE_NOT_SUPPORTED: int
    CU_FILE_DIO_NOT_SET: int
    CU_FILE_DRIVER_ALREADY_OPEN: int
    CU_FILE_DRIVER_CLOSING: int
    CU_FILE_DRIVER_INVALID_PROPS: int
    CU_FILE_DRIVER_NOT_INITIALIZED: int
    CU_FILE_DRIVER_UNSUPPORTED_LIMIT: int
    CU_FILE_DRIVER_VERSION_MISMATCH: int
    CU_FILE_DRIVER_VERSION_READ_ERROR: int
    CU_FILE_DYN_ROUTING_SUPPORTED: int
    CU_FILE_FALLBACK_IO_MODE: int
    CU_FILE_GETNEWFD_FAILED: int
    CU_FILE_GPFS_SUPPORTED: int
    CU_FILE_GPU_MEMORY_PINNING_FAILED: int
    CU_FILE_HANDLE_ALREADY_REGISTERED: int
    CU_FILE_HANDLE_NOT_REGISTERED: int
    CU_FILE_HANDLE_TYPE_OPAQUE_FD: int
    CU_FILE_HANDLE_TYPE_OPAQUE_WIN32: int
    CU_FILE_HANDLE_TYPE_USERSPACE_FS: int
    CU_FILE_HASH_OPR_ERROR: int
    CU_FILE_INTERNAL_BATCH_CANCEL_ERROR: int
    CU_FILE_INTERNAL_BATCH_GETSTATUS_ERROR: int
    CU_FILE_INTERNAL_BATCH_SETUP_ERROR: int
    CU_FILE_INTERNAL_BATCH_SUBMIT_ERROR: int
    CU_FILE_INTERNAL_BUF_REGISTER_ERROR: int
    CU_FILE_INTERNAL_ERROR: int
    CU_FILE_INVALID_CONTEXT_ERROR: int
    CU_FILE_INVALID_FILE_OPEN_FLAG: int
    CU_FILE_INVALID_FILE_TYPE: int
    CU_FILE_INVALID_MAPPING_RANGE: int
    CU_FILE_INVALID_MAPPING_SIZE: int
    CU_FILE_INVALID_VALUE: int
    CU_FILE_IO_DISABLED: int
    CU_FILE_IO_ERROR: int
    CU_FILE_IO_MAX_ERROR: int
    CU_FILE_IO_NOT_SUPPORTED: int
    CU_FILE_LUSTRE_SUPPORTED: int
    CU_FILE_MAX_TARGET_TYPES: int
    CU_FILE_MEMORY_ALREADY_REGISTERED: int
    CU_FILE_MEMORY_NOT_REGISTERED: int
    CU_FILE_NFS_SUPPORTED: int
    CU_FILE_NOMEM_ERROR: int
    CU_FILE_NVFS_DRIVER_ERROR: int
    CU_FILE_NVFS_INTERNAL_DRIVER_ERROR: int
    CU_FILE_NVFS_SETUP_ERROR: int
    CU_FILE_NVMEOF_SUPPORTED: int
    CU_FILE_NVMESH_SUPPORTED: int
    CU_FILE_NVME_P2P_SUPPORTED: int
    CU_FILE_NVME_SUPPORTED: int
    CU_FILE_P2P_FLAG_C2C: int
    CU_FILE_P2P_FLAG_DMABUF: int
    CU_FILE_P2P_FLAG_NVFS: int
    CU_FILE_P2P_FLAG_PCI_P2PDMA: int
    CU_FILE_P2P_SUPPORTED: int
    CU_FILE_PANFS_SUPPORTED: int
    CU_FILE_PARALLEL_IO_SUPPORTED: int
    CU_FILE_PERMISSION_DENIED: int
    CU_FILE_PLATFORM_NOT_SUPPORTED: int
    CU_FILE_POSIX_IO_MODE: int
    CU_FILE_RDMA_ERR_BASE: int
    CU_FILE_RDMA_REGISTER: int
    CU_FILE_RDMA_RELAXED_ORDERING: int
    CU_FILE_RDMA_RESET_TOKEN: int
    CU_FILE_RDMA_RESET_TOKEN_FAILED: int
    CU_FILE_RDMA_SUCCESS: int
    CU_FILE_SCALEFLUX_CSD_SUPPORTED: int
    CU_FILE_SCATEFS_SUPPORTED: int
    CU_FILE_SCSI_SUPPORTED: int
    CU_FILE_STREAMS_SUPPORTED: int
    CU_FILE_STREAM_FIXED_BUF_OFFSET: int
    CU_FILE_STREAM_FIXED_FILE_OFFSET: int
    CU_FILE_STREAM_FIXED_FILE_SIZE: int
    CU_FILE_STREAM_PAGE_ALIGNED_INPUTS: int
    CU_FILE_SUCCESS: int
    CU_FILE_USE_POLL_MODE: int
    CU_FILE_VANILLA_POSIX_IO_MODE: int
    CU_FILE_VIRTIOFS_SUPPORTED: int
    CU_FILE_WEKAFS_SUPPORTED: int
    CUfileBatchHandle_t = _raw.CUfileBatchHandle_t
    CUfileBatchMode_t = _raw.CUfileBatchMode_t
    CUfileBatchMode_t__enumvalues: dict[int, str]
    CUfileDescr_t = _raw.CUfileDescr_t
    CUfileDriverControlFlags = _raw.CUfileDriverControlFlags
    CUfileDriverControlFlags__enumvalues: dict[int, str]
    CUfileDriverControlFlags_t = _raw.CUfileDriverControlFlags_t
    CUfileDriverControlFlags_t__enumvalues: dict[int, str]
    CUfileDriverStatusFlags = _raw.CUfileDriverStatusFlags
    CUfileDriverStatusFlags__enumvalues: dict[int, str]
    CUfileDriverStatusFlags_t = _raw.CUfileDriverStatusFlags_t
    CUfileDriverStatusFlags_t__enumvalues: dict[int, str]
    CUfileDrvProps_t = _raw.CUfileDrvProps_t
    CUfileError_t = _raw.CUfileError_t
    CUfileFSOps_t = _raw.CUfileFSOps_t
    CUfileFeatureFlags = _raw.CUfileFeatureFlags
    CUfileFeatureFlags__enumvalues: dict[int, str]
    CUfileFeatureFlags_t = _raw.CUfileFeatureFlags_t
    CUfileFeatureFlags_t__enumvalues: dict[int, str]
    CUfileFileHandleType = _raw.CUfileFileHandleType
    CUfileFileHandleType__enumvalues: dict[int, str]
    CUfileHandle_t = _raw.CUfileHandle_t
    CUfileIOEvents_t = _raw.CUfileIOEvents_t
    CUfileIOParams_t = _raw.CUfileIOParams_t
    CUfileIOVec_t = _raw.CUfileIOVec_t
    CUfileOpCounter_t = _raw.CUfileOpCounter_t
    CUfileOpError = _raw.CUfileOpError
    CUfileOpError__enumvalues: dict[int, str]
    CUfileOpcode = _raw.CUfileOpcode
    CUfileOpcode__enumvalues: dict[int, str]
    CUfileOpcode_t = _raw.CUfileOpcode_t
    CUfileOpcode_t__enumvalues: dict[int, str]
    CUfileP2PFlags = _raw.CUfileP2PFlags
    CUfileP2PFlags__enumvalues: dict[int, str]
    CUfileP2PFlags_t = _raw.CUfileP2PFlags_t
    CUfileP2PFlags_t__enumvalues: dict[int, str]
    CUfilePerGpuStats_t = _raw.CUfilePerGpuStats_t
    CUfileStatsLevel1_t = _raw.CUfileStatsLevel1_t
    CUfileStatsLevel2_t = _raw.CUfileStatsLevel2_t
    CUfileStatsLevel3_t = _raw.CUfileStatsLevel3_t
    CUfileStatus_t = _raw.CUfileStatus_t
    CUfileStatus_t__enumvalues: dict[int, str]
    CUresult = _raw.CUresult
    CUresult__enumvalues: dict[int, str]
    CUstream = _raw.CUstream
    @staticmethod
    def cuFileBatchIOCancel(batch_idp: _t.VoidPointer | _t.Buffer, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileBatchIOCancel(CUfileBatchHandle_t batch_idp)"""
    @staticmethod
    def cuFileBatchIODestroy(batch_idp: _t.VoidPointer | _t.Buffer, /) -> None:
        """void cuFileBatchIODestroy(CUfileBatchHandle_t batch_idp)"""
    @_overload
    @staticmethod
    def cuFileBatchIOGetStatus(batch_idp: _t.VoidPointer | _t.Buffer, min_nr: _t.Int, nr: _t.IntPointer | _t.Items[_t.Int], iocbp: _t.PointerTo[_raw.struct_CUfileIOEvents] | _t.Items[_raw.struct_CUfileIOEvents], timeout: _t.PointerTo[_raw.struct_timespec] | _t.Items[_raw.struct_timespec], /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileBatchIOGetStatus(CUfileBatchHandle_t batch_idp, unsigned int min_nr, unsigned int* nr, CUfileIOEvents_t* iocbp, struct timespec* timeout)"""
    @_overload
    @staticmethod
    def cuFileBatchIOGetStatus(batch_idp: _t.VoidPointer | _t.Buffer, min_nr: _t.Int, nr: _t.AnyOut[_int_0], iocbp: _t.AnyOut[_struct_CUfileIOEvents_1], timeout: _t.AnyOut[_struct_timespec_2], /) -> tuple[_int_0, _struct_CUfileIOEvents_1, _struct_timespec_2]: ...
    @_overload
    @staticmethod
    def cuFileBatchIOGetStatus(batch_idp: _t.VoidPointer | _t.Buffer, min_nr: _t.Int, nr: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], iocbp: _t.PointerTo[_raw.struct_CUfileIOEvents] | _t.Items[_raw.struct_CUfileIOEvents] | _t.AnyOut[_Any], timeout: _t.PointerTo[_raw.struct_timespec] | _t.Items[_raw.struct_timespec] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cuFileBatchIOSetUp(batch_idp: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], nr: _t.Int, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileBatchIOSetUp(CUfileBatchHandle_t* batch_idp, unsigned int nr)"""
    @_overload
    @staticmethod
    def cuFileBatchIOSetUp(batch_idp: _t.AnyOut[_int_0], nr: _t.Int, /) -> _int_0: ...
    @staticmethod
    def cuFileBatchIOSubmit(batch_idp: _t.VoidPointer | _t.Buffer, nr: _t.Int, iocbp: _t.PointerTo[_raw.struct_CUfileIOParams] | _t.Items[_raw.struct_CUfileIOParams], flags: _t.Int, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileBatchIOSubmit(CUfileBatchHandle_t batch_idp, unsigned int nr, CUfileIOParams_t* iocbp, unsigned int flags)"""
    @staticmethod
    def cuFileBufDeregister(bufPtr_base: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileBufDeregister(const void* bufPtr_base)"""
    @staticmethod
    def cuFileBufRegister(bufPtr_base: _t.VoidPointer | _t.Device | _t.Buffer, length: _t.Int, flags: _t.Int, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileBufRegister(const void* bufPtr_base, size_t length, int flags)"""
    @staticmethod
    def cuFileDriverClose() -> _raw.struct_CUfileError:
        """CUfileError_t cuFileDriverClose_v2(void)"""
    @staticmethod
    def cuFileDriverClose_v2() -> _raw.struct_CUfileError:
        """CUfileError_t cuFileDriverClose_v2(void)"""
    @_overload
    @staticmethod
    def cuFileDriverGetP2PFlags(status_flag: _t.Int, p2p_flags: _t.IntPointer | _t.Items[_t.Int], /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileDriverGetP2PFlags(CUfileDriverStatusFlags_t status_flag, CUfileP2PFlags_t* p2p_flags)

        Added after CUDA 13.0; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cuFileDriverGetP2PFlags(status_flag: _t.Int, p2p_flags: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cuFileDriverGetProperties(props: _t.PointerTo[_raw.struct_CUfileDrvProps] | _t.Items[_raw.struct_CUfileDrvProps], /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileDriverGetProperties(CUfileDrvProps_t* props)"""
    @_overload
    @staticmethod
    def cuFileDriverGetProperties(props: _t.AnyOut[_struct_CUfileDrvProps_0], /) -> _struct_CUfileDrvProps_0: ...
    @staticmethod
    def cuFileDriverOpen() -> _raw.struct_CUfileError:
        """CUfileError_t cuFileDriverOpen(void)"""
    @staticmethod
    def cuFileDriverSetMaxCacheSize(max_cache_size: _t.Int, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileDriverSetMaxCacheSize(size_t max_cache_size)"""
    @staticmethod
    def cuFileDriverSetMaxDirectIOSize(max_direct_io_size: _t.Int, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileDriverSetMaxDirectIOSize(size_t max_direct_io_size)"""
    @staticmethod
    def cuFileDriverSetMaxPinnedMemSize(max_pinned_size: _t.Int, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileDriverSetMaxPinnedMemSize(size_t max_pinned_size)"""
    @staticmethod
    def cuFileDriverSetP2PFlags(status_flag: _t.Int, p2p_flags: _t.Int, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileDriverSetP2PFlags(CUfileDriverStatusFlags_t status_flag, CUfileP2PFlags_t p2p_flags)

        Added after CUDA 13.0; present in CUDA 13.5."""
    @staticmethod
    def cuFileDriverSetPollMode(poll: _t.Int, poll_threshold_size: _t.Int, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileDriverSetPollMode(bool poll, size_t poll_threshold_size)"""
    @staticmethod
    def cuFileExportPCIeTopology(filename: _t.Text, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileExportPCIeTopology(const char* filename)

        Added after CUDA 13.0; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cuFileGetBARSizeInKB(gpuIndex: _t.Int, barSize: _t.IntPointer | _t.Items[_t.Int], /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileGetBARSizeInKB(int gpuIndex, size_t* barSize)

        Added after CUDA 12.9; present in CUDA 13.0."""
    @_overload
    @staticmethod
    def cuFileGetBARSizeInKB(gpuIndex: _t.Int, barSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cuFileGetParameterBool(param: _t.Int, value: _t.PointerTo[_c.c_bool] | _t.Items[_t.Int], /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileGetParameterBool(CUFileBoolConfigParameter_t param, bool* value)"""
    @_overload
    @staticmethod
    def cuFileGetParameterBool(param: _t.Int, value: _t.AnyOut[_bool_0], /) -> _bool_0: ...
    @_overload
    @staticmethod
    def cuFileGetParameterGpuBounceBufferSlabArray(size_values: _t.IntPointer | _t.Items[_t.Int], count_values: _t.IntPointer | _t.Items[_t.Int], len: _t.Int, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileGetParameterGpuBounceBufferSlabArray(size_t* size_values, size_t* count_values, int len)

        Added after CUDA 13.0; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cuFileGetParameterGpuBounceBufferSlabArray(size_values: _t.AnyOut[_int_0], count_values: _t.AnyOut[_int_1], len: _t.Int, /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cuFileGetParameterGpuBounceBufferSlabArray(size_values: _t.AnyOut[_int_0], count_values: _t.IntPointer | _t.Items[_t.Int], len: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cuFileGetParameterGpuBounceBufferSlabArray(size_values: _t.IntPointer | _t.Items[_t.Int], count_values: _t.AnyOut[_int_0], len: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cuFileGetParameterMinMaxValue(param: _t.Int, min_value: _t.IntPointer | _t.Items[_t.Int], max_value: _t.IntPointer | _t.Items[_t.Int], /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileGetParameterMinMaxValue(CUFileSizeTConfigParameter_t param, size_t* min_value, size_t* max_value)

        Added after CUDA 12.9; present in CUDA 13.0."""
    @_overload
    @staticmethod
    def cuFileGetParameterMinMaxValue(param: _t.Int, min_value: _t.AnyOut[_int_0], max_value: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cuFileGetParameterMinMaxValue(param: _t.Int, min_value: _t.AnyOut[_int_0], max_value: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cuFileGetParameterMinMaxValue(param: _t.Int, min_value: _t.IntPointer | _t.Items[_t.Int], max_value: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cuFileGetParameterPosixPoolSlabArray(size_values: _t.IntPointer | _t.Items[_t.Int], count_values: _t.IntPointer | _t.Items[_t.Int], len: _t.Int, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileGetParameterPosixPoolSlabArray(size_t* size_values, size_t* count_values, int len)

        Added after CUDA 12.9; present in CUDA 13.0."""
    @_overload
    @staticmethod
    def cuFileGetParameterPosixPoolSlabArray(size_values: _t.AnyOut[_int_0], count_values: _t.AnyOut[_int_1], len: _t.Int, /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cuFileGetParameterPosixPoolSlabArray(size_values: _t.AnyOut[_int_0], count_values: _t.IntPointer | _t.Items[_t.Int], len: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cuFileGetParameterPosixPoolSlabArray(size_values: _t.IntPointer | _t.Items[_t.Int], count_values: _t.AnyOut[_int_0], len: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cuFileGetParameterSizeT(param: _t.Int, value: _t.IntPointer | _t.Items[_t.Int], /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileGetParameterSizeT(CUFileSizeTConfigParameter_t param, size_t* value)"""
    @_overload
    @staticmethod
    def cuFileGetParameterSizeT(param: _t.Int, value: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cuFileGetParameterString(param: _t.Int, desc_str: _t.CharPointer | _t.Buffer, len: _t.Int, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileGetParameterString(CUFileStringConfigParameter_t param, char* desc_str, int len)"""
    @_overload
    @staticmethod
    def cuFileGetParameterString(param: _t.Int, desc_str: _t.Out[_T_0], len: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cuFileGetStatsL1(stats: _t.PointerTo[_raw.struct_CUfileStatsLevel1] | _t.Items[_raw.struct_CUfileStatsLevel1], /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileGetStatsL1(CUfileStatsLevel1_t* stats)

        Added after CUDA 12.9; present in CUDA 13.0."""
    @_overload
    @staticmethod
    def cuFileGetStatsL1(stats: _t.AnyOut[_struct_CUfileStatsLevel1_0], /) -> _struct_CUfileStatsLevel1_0: ...
    @_overload
    @staticmethod
    def cuFileGetStatsL2(stats: _t.PointerTo[_raw.struct_CUfileStatsLevel2] | _t.Items[_raw.struct_CUfileStatsLevel2], /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileGetStatsL2(CUfileStatsLevel2_t* stats)

        Added after CUDA 12.9; present in CUDA 13.0."""
    @_overload
    @staticmethod
    def cuFileGetStatsL2(stats: _t.AnyOut[_struct_CUfileStatsLevel2_0], /) -> _struct_CUfileStatsLevel2_0: ...
    @_overload
    @staticmethod
    def cuFileGetStatsL3(stats: _t.PointerTo[_raw.struct_CUfileStatsLevel3] | _t.Items[_raw.struct_CUfileStatsLevel3], /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileGetStatsL3(CUfileStatsLevel3_t* stats)

        Added after CUDA 12.9; present in CUDA 13.0."""
    @_overload
    @staticmethod
    def cuFileGetStatsL3(stats: _t.AnyOut[_struct_CUfileStatsLevel3_0], /) -> _struct_CUfileStatsLevel3_0: ...
    @_overload
    @staticmethod
    def cuFileGetStatsLevel(level: _t.IntPointer | _t.Items[_t.Int], /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileGetStatsLevel(int* level)

        Added after CUDA 12.9; present in CUDA 13.0."""
    @_overload
    @staticmethod
    def cuFileGetStatsLevel(level: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cuFileGetVersion(version: _t.IntPointer | _t.Items[_t.Int], /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileGetVersion(int* version)"""
    @_overload
    @staticmethod
    def cuFileGetVersion(version: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cuFileHandleDeregister(fh: _t.VoidPointer | _t.Buffer, /) -> None:
        """void cuFileHandleDeregister(CUfileHandle_t fh)"""
    @_overload
    @staticmethod
    def cuFileHandleRegister(fh: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], descr: _t.PointerTo[_raw.struct_CUfileDescr_t] | _t.Items[_raw.struct_CUfileDescr_t], /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileHandleRegister(CUfileHandle_t* fh, CUfileDescr_t* descr)"""
    @_overload
    @staticmethod
    def cuFileHandleRegister(fh: _t.AnyOut[_int_0], descr: _t.AnyOut[_struct_CUfileDescr_t_1], /) -> tuple[_int_0, _struct_CUfileDescr_t_1]: ...
    @_overload
    @staticmethod
    def cuFileHandleRegister(fh: _t.AnyOut[_int_0], descr: _t.PointerTo[_raw.struct_CUfileDescr_t] | _t.Items[_raw.struct_CUfileDescr_t], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cuFileHandleRegister(fh: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], descr: _t.AnyOut[_struct_CUfileDescr_t_0], /) -> _struct_CUfileDescr_t_0: ...
    @_overload
    @staticmethod
    def cuFileRead(fh: _t.VoidPointer | _t.Buffer, bufPtr_base: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, file_offset: _t.Int, bufPtr_offset: _t.Int, /) -> int:
        """ssize_t cuFileRead(CUfileHandle_t fh, void* bufPtr_base, size_t size, off_t file_offset, off_t bufPtr_offset)"""
    @_overload
    @staticmethod
    def cuFileRead(fh: _t.VoidPointer | _t.Buffer, bufPtr_base: _t.Out[_T_0], size: _t.Int, file_offset: _t.Int, bufPtr_offset: _t.Int, /) -> tuple[int, _T_0]: ...
    @staticmethod
    def cuFileReadAsync(fh: _t.VoidPointer | _t.Buffer, bufPtr_base: _t.VoidPointer | _t.Device | _t.Buffer, size_p: _t.IntPointer | _t.Items[_t.Int], file_offset_p: _t.IntPointer | _t.Items[_t.Int], bufPtr_offset_p: _t.IntPointer | _t.Items[_t.Int], bytes_read_p: _t.IntPointer | _t.Items[_t.Int], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileReadAsync(CUfileHandle_t fh, void* bufPtr_base, size_t* size_p, off_t* file_offset_p, off_t* bufPtr_offset_p, ssize_t* bytes_read_p, CUstream stream)"""
    @staticmethod
    def cuFileReadv(fh: _t.VoidPointer | _t.Buffer, iov: _t.PointerTo[_raw.struct_CUfileIOVec] | _t.ConstItems[_raw.struct_CUfileIOVec], iovcnt: _t.Int, file_offset: _t.Int, flags: _t.Int, /) -> int:
        """ssize_t cuFileReadv(CUfileHandle_t fh, const CUfileIOVec_t* iov, size_t iovcnt, off_t file_offset, unsigned int flags)

        Added after CUDA 13.0; present in CUDA 13.5."""
    @staticmethod
    def cuFileSetParameterBool(param: _t.Int, value: _t.Int, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileSetParameterBool(CUFileBoolConfigParameter_t param, bool value)"""
    @staticmethod
    def cuFileSetParameterGpuBounceBufferSlabArray(size_values: _t.IntPointer | _t.ConstItems[_t.Int], count_values: _t.IntPointer | _t.ConstItems[_t.Int], len: _t.Int, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileSetParameterGpuBounceBufferSlabArray(const size_t* size_values, const size_t* count_values, int len)

        Added after CUDA 13.0; present in CUDA 13.5."""
    @staticmethod
    def cuFileSetParameterPosixPoolSlabArray(size_values: _t.IntPointer | _t.ConstItems[_t.Int], count_values: _t.IntPointer | _t.ConstItems[_t.Int], len: _t.Int, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileSetParameterPosixPoolSlabArray(const size_t* size_values, const size_t* count_values, int len)

        Added after CUDA 12.9; present in CUDA 13.0."""
    @staticmethod
    def cuFileSetParameterSizeT(param: _t.Int, value: _t.Int, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileSetParameterSizeT(CUFileSizeTConfigParameter_t param, size_t value)"""
    @staticmethod
    def cuFileSetParameterString(param: _t.Int, desc_str: _t.Text, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileSetParameterString(CUFileStringConfigParameter_t param, const char* desc_str)"""
    @staticmethod
    def cuFileSetStatsLevel(level: _t.Int, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileSetStatsLevel(int level)

        Added after CUDA 12.9; present in CUDA 13.0."""
    @staticmethod
    def cuFileStatsReset() -> _raw.struct_CUfileError:
        """CUfileError_t cuFileStatsReset(void)

        Added after CUDA 12.9; present in CUDA 13.0."""
    @staticmethod
    def cuFileStatsStart() -> _raw.struct_CUfileError:
        """CUfileError_t cuFileStatsStart(void)

        Added after CUDA 12.9; present in CUDA 13.0."""
    @staticmethod
    def cuFileStatsStop() -> _raw.struct_CUfileError:
        """CUfileError_t cuFileStatsStop(void)

        Added after CUDA 12.9; present in CUDA 13.0."""
    @staticmethod
    def cuFileStreamDeregister(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileStreamDeregister(CUstream stream)"""
    @staticmethod
    def cuFileStreamRegister(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, flags: _t.Int, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileStreamRegister(CUstream stream, unsigned int flags)"""
    @staticmethod
    def cuFileUseCount() -> int:
        """long cuFileUseCount(void)"""
    @staticmethod
    def cuFileWrite(fh: _t.VoidPointer | _t.Buffer, bufPtr_base: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, file_offset: _t.Int, bufPtr_offset: _t.Int, /) -> int:
        """ssize_t cuFileWrite(CUfileHandle_t fh, const void* bufPtr_base, size_t size, off_t file_offset, off_t bufPtr_offset)"""
    @staticmethod
    def cuFileWriteAsync(fh: _t.VoidPointer | _t.Buffer, bufPtr_base: _t.VoidPointer | _t.Device | _t.Buffer, size_p: _t.IntPointer | _t.Items[_t.Int], file_offset_p: _t.IntPointer | _t.Items[_t.Int], bufPtr_offset_p: _t.IntPointer | _t.Items[_t.Int], bytes_written_p: _t.IntPointer | _t.Items[_t.Int], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> _raw.struct_CUfileError:
        """CUfileError_t cuFileWriteAsync(CUfileHandle_t fh, void* bufPtr_base, size_t* size_p, off_t* file_offset_p, off_t* bufPtr_offset_p, ssize_t* bytes_written_p, CUstream stream)"""
    @staticmethod
    def cuFileWritev(fh: _t.VoidPointer | _t.Buffer, iov: _t.PointerTo[_raw.struct_CUfileIOVec] | _t.ConstItems[_raw.struct_CUfileIOVec], iovcnt: _t.Int, file_offset: _t.Int, flags: _t.Int, /) -> int:
        """ssize_t cuFileWritev(CUfileHandle_t fh, const CUfileIOVec_t* iov, size_t iovcnt, off_t file_offset, unsigned int flags)

        Added after CUDA 13.0; present in CUDA 13.5."""
    cudaError_enum = _raw.cudaError_enum
    cudaError_enum__enumvalues: dict[int, str]
    cufileBatchMode = _raw.cufileBatchMode
    cufileBatchMode__enumvalues: dict[int, str]
    cufileRDMAInfo_t = _raw.cufileRDMAInfo_t
    loff_t = _raw.loff_t
    off_t = _raw.off_t
    sa_family_t = _raw.sa_family_t
    size_t = _raw.size_t
    sockaddr_t = _raw.sockaddr_t
    ssize_t = _raw.ssize_t
    struct_CUfileDescr_t = _raw.struct_CUfileDescr_t
    struct_CUfileDrvProps = _raw.struct_CUfileDrvProps
    struct_CUfileDrvProps_nvfs = _raw.struct_CUfileDrvProps_nvfs
    struct_CUfileError = _raw.struct_CUfileError
    struct_CUfileFSOps = _raw.struct_CUfileFSOps
    struct_CUfileIOEvents = _raw.struct_CUfileIOEvents
    struct_CUfileIOParams = _raw.struct_CUfileIOParams
    struct_CUfileIOParams_0_batch = _raw.struct_CUfileIOParams_0_batch
    struct_CUfileIOVec = _raw.struct_CUfileIOVec
    struct_CUfileOpCounter = _raw.struct_CUfileOpCounter
    struct_CUfilePerGpuStats = _raw.struct_CUfilePerGpuStats
    struct_CUfileStatsLevel1 = _raw.struct_CUfileStatsLevel1
    struct_CUfileStatsLevel2 = _raw.struct_CUfileStatsLevel2
    struct_CUfileStatsLevel3 = _raw.struct_CUfileStatsLevel3
    struct_CUstream_st = _raw.struct_CUstream_st
    struct_cufileRDMAInfo = _raw.struct_cufileRDMAInfo
    struct_sockaddr = _raw.struct_sockaddr
    struct_timespec = _raw.struct_timespec
    uint32_t = _raw.uint32_t
    uint64_t = _raw.uint64_t
    union_CUfileDescr_t_handle = _raw.union_CUfileDescr_t_handle
    union_CUfileIOParams_u = _raw.union_CUfileIOParams_u

# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="overload-overlap, overload-cannot-match"

import ctypes as _c
from collections.abc import Callable as _Callable
from typing import Any as _Any, overload as _overload
from typing_extensions import TypeVar as _TypeVar

from . import _typing as _t
from . import kfd as _raw
from ._typing.helpers import *

AMDKFD_COMMAND_END: int
AMDKFD_COMMAND_START: int
AMDKFD_IOCTL_BASE: int
AMDKFD_IOC_ACQUIRE_VM: int
AMDKFD_IOC_ALLOC_MEMORY_OF_GPU: int
AMDKFD_IOC_ALLOC_QUEUE_GWS: int
AMDKFD_IOC_AVAILABLE_MEMORY: int
AMDKFD_IOC_CREATE_EVENT: int
AMDKFD_IOC_CREATE_QUEUE: int
AMDKFD_IOC_CRIU_OP: int
AMDKFD_IOC_DBG_ADDRESS_WATCH_DEPRECATED: int
AMDKFD_IOC_DBG_REGISTER_DEPRECATED: int
AMDKFD_IOC_DBG_TRAP: int
AMDKFD_IOC_DBG_UNREGISTER_DEPRECATED: int
AMDKFD_IOC_DBG_WAVE_CONTROL_DEPRECATED: int
AMDKFD_IOC_DESTROY_EVENT: int
AMDKFD_IOC_DESTROY_QUEUE: int
AMDKFD_IOC_EXPORT_DMABUF: int
AMDKFD_IOC_FREE_MEMORY_OF_GPU: int
AMDKFD_IOC_GET_CLOCK_COUNTERS: int
AMDKFD_IOC_GET_DMABUF_INFO: int
AMDKFD_IOC_GET_PROCESS_APERTURES: int
AMDKFD_IOC_GET_PROCESS_APERTURES_NEW: int
AMDKFD_IOC_GET_QUEUE_WAVE_STATE: int
AMDKFD_IOC_GET_TILE_CONFIG: int
AMDKFD_IOC_GET_VERSION: int
AMDKFD_IOC_IMPORT_DMABUF: int
AMDKFD_IOC_MAP_MEMORY_TO_GPU: int
AMDKFD_IOC_RESET_EVENT: int
AMDKFD_IOC_RUNTIME_ENABLE: int
AMDKFD_IOC_SET_CU_MASK: int
AMDKFD_IOC_SET_EVENT: int
AMDKFD_IOC_SET_MEMORY_POLICY: int
AMDKFD_IOC_SET_SCRATCH_BACKING_VA: int
AMDKFD_IOC_SET_TRAP_HANDLER: int
AMDKFD_IOC_SET_XNACK_MODE: int
AMDKFD_IOC_SMI_EVENTS: int
AMDKFD_IOC_SVM: int
AMDKFD_IOC_UNMAP_MEMORY_FROM_GPU: int
AMDKFD_IOC_UPDATE_QUEUE: int
AMDKFD_IOC_WAIT_EVENTS: int
DEBUG_RUNTIME_STATE_DISABLED: int
DEBUG_RUNTIME_STATE_ENABLED: int
DEBUG_RUNTIME_STATE_ENABLED_BUSY: int
DEBUG_RUNTIME_STATE_ENABLED_ERROR: int
EC_DEVICE_FATAL_HALT: int
EC_DEVICE_MEMORY_VIOLATION: int
EC_DEVICE_NEW: int
EC_DEVICE_QUEUE_DELETE: int
EC_DEVICE_RAS_ERROR: int
EC_MAX: int
EC_NONE: int
EC_PROCESS_DEVICE_REMOVE: int
EC_PROCESS_RUNTIME: int
EC_QUEUE_NEW: int
EC_QUEUE_PACKET_DISPATCH_CODE_INVALID: int
EC_QUEUE_PACKET_DISPATCH_DIM_INVALID: int
EC_QUEUE_PACKET_DISPATCH_GROUP_SEGMENT_SIZE_INVALID: int
EC_QUEUE_PACKET_DISPATCH_REGISTER_INVALID: int
EC_QUEUE_PACKET_DISPATCH_WORK_GROUP_SIZE_INVALID: int
EC_QUEUE_PACKET_RESERVED: int
EC_QUEUE_PACKET_UNSUPPORTED: int
EC_QUEUE_PACKET_VENDOR_UNSUPPORTED: int
EC_QUEUE_PREEMPTION_ERROR: int
EC_QUEUE_WAVE_ABORT: int
EC_QUEUE_WAVE_APERTURE_VIOLATION: int
EC_QUEUE_WAVE_ILLEGAL_INSTRUCTION: int
EC_QUEUE_WAVE_MATH_ERROR: int
EC_QUEUE_WAVE_MEMORY_VIOLATION: int
EC_QUEUE_WAVE_TRAP: int
HSA_CACHE_TYPE_CPU: int
HSA_CACHE_TYPE_DATA: int
HSA_CACHE_TYPE_HSACU: int
HSA_CACHE_TYPE_INSTRUCTION: int
HSA_CACHE_TYPE_RESERVED: int
HSA_CAP2_PER_SDMA_QUEUE_RESET_SUPPORTED: int
HSA_CAP2_RESERVED: int
HSA_CAP_AQL_QUEUE_DOUBLE_MAP: int
HSA_CAP_ASIC_REVISION_MASK: int
HSA_CAP_ASIC_REVISION_SHIFT: int
HSA_CAP_ATS_PRESENT: int
HSA_CAP_DOORBELL_TYPE_1_0: int
HSA_CAP_DOORBELL_TYPE_2_0: int
HSA_CAP_DOORBELL_TYPE_PRE_1_0: int
HSA_CAP_DOORBELL_TYPE_TOTALBITS_MASK: int
HSA_CAP_DOORBELL_TYPE_TOTALBITS_SHIFT: int
HSA_CAP_FLAGS_COHERENTHOSTACCESS: int
HSA_CAP_HOT_PLUGGABLE: int
HSA_CAP_MEM_EDCSUPPORTED: int
HSA_CAP_PER_QUEUE_RESET_SUPPORTED: int
HSA_CAP_QUEUE_IDLE_EVENT: int
HSA_CAP_QUEUE_SIZE_32BIT: int
HSA_CAP_QUEUE_SIZE_POW2: int
HSA_CAP_RASEVENTNOTIFY: int
HSA_CAP_RESERVED: int
HSA_CAP_RESERVED_WAS_SRAM_EDCSUPPORTED: int
HSA_CAP_SHARED_WITH_GRAPHICS: int
HSA_CAP_SRAM_EDCSUPPORTED: int
HSA_CAP_SVMAPI_SUPPORTED: int
HSA_CAP_TRAP_DEBUG_FIRMWARE_SUPPORTED: int
HSA_CAP_TRAP_DEBUG_PRECISE_ALU_OPERATIONS_SUPPORTED: int
HSA_CAP_TRAP_DEBUG_PRECISE_MEMORY_OPERATIONS_SUPPORTED: int
HSA_CAP_TRAP_DEBUG_SUPPORT: int
HSA_CAP_TRAP_DEBUG_WAVE_LAUNCH_MODE_SUPPORTED: int
HSA_CAP_TRAP_DEBUG_WAVE_LAUNCH_TRAP_OVERRIDE_SUPPORTED: int
HSA_CAP_VA_LIMIT: int
HSA_CAP_WATCH_POINTS_SUPPORTED: int
HSA_CAP_WATCH_POINTS_TOTALBITS_MASK: int
HSA_CAP_WATCH_POINTS_TOTALBITS_SHIFT: int
HSA_DBG_DISPATCH_INFO_ALWAYS_VALID: int
HSA_DBG_RESERVED: int
HSA_DBG_WATCHPOINTS_EXCLUSIVE: int
HSA_DBG_WATCH_ADDR_MASK_HI_BIT_MASK: int
HSA_DBG_WATCH_ADDR_MASK_HI_BIT_SHIFT: int
HSA_DBG_WATCH_ADDR_MASK_LO_BIT_MASK: int
HSA_DBG_WATCH_ADDR_MASK_LO_BIT_SHIFT: int
HSA_IOLINK_FLAGS_ENABLED: int
HSA_IOLINK_FLAGS_NON_COHERENT: int
HSA_IOLINK_FLAGS_NO_ATOMICS_32_BIT: int
HSA_IOLINK_FLAGS_NO_ATOMICS_64_BIT: int
HSA_IOLINK_FLAGS_NO_PEER_TO_PEER_DMA: int
HSA_IOLINK_FLAGS_RESERVED: int
HSA_IOLINK_TYPE_AMBA: int
HSA_IOLINK_TYPE_ETHERNET_RDMA: int
HSA_IOLINK_TYPE_GZ: int
HSA_IOLINK_TYPE_HYPERTRANSPORT: int
HSA_IOLINK_TYPE_INFINIBAND: int
HSA_IOLINK_TYPE_MIPI: int
HSA_IOLINK_TYPE_OTHER: int
HSA_IOLINK_TYPE_PCIEXPRESS: int
HSA_IOLINK_TYPE_QPI_1_1: int
HSA_IOLINK_TYPE_RAPID_IO: int
HSA_IOLINK_TYPE_RDMA_OTHER: int
HSA_IOLINK_TYPE_RESERVED1: int
HSA_IOLINK_TYPE_RESERVED2: int
HSA_IOLINK_TYPE_RESERVED3: int
HSA_IOLINK_TYPE_UNDEFINED: int
HSA_IOLINK_TYPE_XGMI: int
HSA_IOLINK_TYPE_XGOP: int
HSA_MEM_FLAGS_HOT_PLUGGABLE: int
HSA_MEM_FLAGS_NON_VOLATILE: int
HSA_MEM_FLAGS_RESERVED: int
HSA_MEM_HEAP_TYPE_FB_PRIVATE: int
HSA_MEM_HEAP_TYPE_FB_PUBLIC: int
HSA_MEM_HEAP_TYPE_GPU_GDS: int
HSA_MEM_HEAP_TYPE_GPU_LDS: int
HSA_MEM_HEAP_TYPE_GPU_SCRATCH: int
HSA_MEM_HEAP_TYPE_SYSTEM: int
KFD_CRIU_OP_CHECKPOINT: int
KFD_CRIU_OP_PROCESS_INFO: int
KFD_CRIU_OP_RESTORE: int
KFD_CRIU_OP_RESUME: int
KFD_CRIU_OP_UNPAUSE: int
KFD_DBG_QUEUE_ERROR_BIT: int
KFD_DBG_QUEUE_ERROR_MASK: int
KFD_DBG_QUEUE_INVALID_BIT: int
KFD_DBG_QUEUE_INVALID_MASK: int
KFD_DBG_TRAP_ADDRESS_WATCH_MODE_ALL: int
KFD_DBG_TRAP_ADDRESS_WATCH_MODE_ATOMIC: int
KFD_DBG_TRAP_ADDRESS_WATCH_MODE_NONREAD: int
KFD_DBG_TRAP_ADDRESS_WATCH_MODE_READ: int
KFD_DBG_TRAP_FLAG_SINGLE_ALU_OP: int
KFD_DBG_TRAP_FLAG_SINGLE_MEM_OP: int
KFD_DBG_TRAP_MASK_DBG_ADDRESS_WATCH: int
KFD_DBG_TRAP_MASK_DBG_MEMORY_VIOLATION: int
KFD_DBG_TRAP_MASK_FP_DIVIDE_BY_ZERO: int
KFD_DBG_TRAP_MASK_FP_INEXACT: int
KFD_DBG_TRAP_MASK_FP_INPUT_DENORMAL: int
KFD_DBG_TRAP_MASK_FP_INVALID: int
KFD_DBG_TRAP_MASK_FP_OVERFLOW: int
KFD_DBG_TRAP_MASK_FP_UNDERFLOW: int
KFD_DBG_TRAP_MASK_INT_DIVIDE_BY_ZERO: int
KFD_DBG_TRAP_MASK_TRAP_ON_WAVE_END: int
KFD_DBG_TRAP_MASK_TRAP_ON_WAVE_START: int
KFD_DBG_TRAP_OVERRIDE_OR: int
KFD_DBG_TRAP_OVERRIDE_REPLACE: int
KFD_DBG_TRAP_WAVE_LAUNCH_MODE_DEBUG: int
KFD_DBG_TRAP_WAVE_LAUNCH_MODE_HALT: int
KFD_DBG_TRAP_WAVE_LAUNCH_MODE_NORMAL: int
KFD_EC_MASK_DEVICE: int
KFD_EC_MASK_PACKET: int
KFD_EC_MASK_PROCESS: int
KFD_EC_MASK_QUEUE: int
KFD_HW_EXCEPTION_ECC: int
KFD_HW_EXCEPTION_GPU_HANG: int
KFD_HW_EXCEPTION_PER_ENGINE_RESET: int
KFD_HW_EXCEPTION_WHOLE_GPU_RESET: int
KFD_INVALID_FD: int
KFD_IOCTL_MAJOR_VERSION: int
KFD_IOCTL_MINOR_VERSION: int
KFD_IOCTL_SVM_ATTR_ACCESS: int
KFD_IOCTL_SVM_ATTR_ACCESS_IN_PLACE: int
KFD_IOCTL_SVM_ATTR_CLR_FLAGS: int
KFD_IOCTL_SVM_ATTR_GRANULARITY: int
KFD_IOCTL_SVM_ATTR_NO_ACCESS: int
KFD_IOCTL_SVM_ATTR_PREFERRED_LOC: int
KFD_IOCTL_SVM_ATTR_PREFETCH_LOC: int
KFD_IOCTL_SVM_ATTR_SET_FLAGS: int
KFD_IOCTL_SVM_FLAG_COHERENT: int
KFD_IOCTL_SVM_FLAG_EXT_COHERENT: int
KFD_IOCTL_SVM_FLAG_GPU_ALWAYS_MAPPED: int
KFD_IOCTL_SVM_FLAG_GPU_EXEC: int
KFD_IOCTL_SVM_FLAG_GPU_READ_MOSTLY: int
KFD_IOCTL_SVM_FLAG_GPU_RO: int
KFD_IOCTL_SVM_FLAG_HIVE_LOCAL: int
KFD_IOCTL_SVM_FLAG_HOST_ACCESS: int
KFD_IOCTL_SVM_LOCATION_SYSMEM: int
KFD_IOCTL_SVM_LOCATION_UNDEFINED: int
KFD_IOCTL_SVM_OP_GET_ATTR: int
KFD_IOCTL_SVM_OP_SET_ATTR: int
KFD_IOC_ALLOC_MEM_FLAGS_AQL_QUEUE_MEM: int
KFD_IOC_ALLOC_MEM_FLAGS_COHERENT: int
KFD_IOC_ALLOC_MEM_FLAGS_CONTIGUOUS: int
KFD_IOC_ALLOC_MEM_FLAGS_DOORBELL: int
KFD_IOC_ALLOC_MEM_FLAGS_EXECUTABLE: int
KFD_IOC_ALLOC_MEM_FLAGS_EXT_COHERENT: int
KFD_IOC_ALLOC_MEM_FLAGS_GTT: int
KFD_IOC_ALLOC_MEM_FLAGS_MMIO_REMAP: int
KFD_IOC_ALLOC_MEM_FLAGS_NO_SUBSTITUTE: int
KFD_IOC_ALLOC_MEM_FLAGS_PUBLIC: int
KFD_IOC_ALLOC_MEM_FLAGS_UNCACHED: int
KFD_IOC_ALLOC_MEM_FLAGS_USERPTR: int
KFD_IOC_ALLOC_MEM_FLAGS_VRAM: int
KFD_IOC_ALLOC_MEM_FLAGS_WRITABLE: int
KFD_IOC_CACHE_POLICY_COHERENT: int
KFD_IOC_CACHE_POLICY_NONCOHERENT: int
KFD_IOC_DBG_TRAP_CLEAR_NODE_ADDRESS_WATCH: int
KFD_IOC_DBG_TRAP_DISABLE: int
KFD_IOC_DBG_TRAP_ENABLE: int
KFD_IOC_DBG_TRAP_GET_DEVICE_SNAPSHOT: int
KFD_IOC_DBG_TRAP_GET_QUEUE_SNAPSHOT: int
KFD_IOC_DBG_TRAP_QUERY_DEBUG_EVENT: int
KFD_IOC_DBG_TRAP_QUERY_EXCEPTION_INFO: int
KFD_IOC_DBG_TRAP_RESUME_QUEUES: int
KFD_IOC_DBG_TRAP_SEND_RUNTIME_EVENT: int
KFD_IOC_DBG_TRAP_SET_EXCEPTIONS_ENABLED: int
KFD_IOC_DBG_TRAP_SET_FLAGS: int
KFD_IOC_DBG_TRAP_SET_NODE_ADDRESS_WATCH: int
KFD_IOC_DBG_TRAP_SET_WAVE_LAUNCH_MODE: int
KFD_IOC_DBG_TRAP_SET_WAVE_LAUNCH_OVERRIDE: int
KFD_IOC_DBG_TRAP_SUSPEND_QUEUES: int
KFD_IOC_EVENT_DEBUG_EVENT: int
KFD_IOC_EVENT_DEVICESTATECHANGE: int
KFD_IOC_EVENT_HW_EXCEPTION: int
KFD_IOC_EVENT_MEMORY: int
KFD_IOC_EVENT_NODECHANGE: int
KFD_IOC_EVENT_PROFILE_EVENT: int
KFD_IOC_EVENT_QUEUE_EVENT: int
KFD_IOC_EVENT_SIGNAL: int
KFD_IOC_EVENT_SYSTEM_EVENT: int
KFD_IOC_QUEUE_TYPE_COMPUTE: int
KFD_IOC_QUEUE_TYPE_COMPUTE_AQL: int
KFD_IOC_QUEUE_TYPE_SDMA: int
KFD_IOC_QUEUE_TYPE_SDMA_BY_ENG_ID: int
KFD_IOC_QUEUE_TYPE_SDMA_XGMI: int
KFD_IOC_WAIT_RESULT_COMPLETE: int
KFD_IOC_WAIT_RESULT_FAIL: int
KFD_IOC_WAIT_RESULT_TIMEOUT: int
KFD_MAX_QUEUE_PERCENTAGE: int
KFD_MAX_QUEUE_PRIORITY: int
KFD_MEM_ERR_GPU_HANG: int
KFD_MEM_ERR_NO_RAS: int
KFD_MEM_ERR_POISON_CONSUMED: int
KFD_MEM_ERR_SRAM_ECC: int
KFD_MIGRATE_TRIGGERS: _t.TypeAlias = _c.c_uint32
KFD_MIGRATE_TRIGGERS__enumvalues: dict[int, str]
KFD_MIGRATE_TRIGGER_PAGEFAULT_CPU: int
KFD_MIGRATE_TRIGGER_PAGEFAULT_GPU: int
KFD_MIGRATE_TRIGGER_PREFETCH: int
KFD_MIGRATE_TRIGGER_TTM_EVICTION: int
KFD_MIN_QUEUE_RING_SIZE: int
KFD_MMIO_REMAP_HDP_MEM_FLUSH_CNTL: int
KFD_MMIO_REMAP_HDP_REG_FLUSH_CNTL: int
KFD_PROC_FLAG_MFMA_HIGH_PRECISION: int
KFD_QUEUE_EVICTION_CRIU_CHECKPOINT: int
KFD_QUEUE_EVICTION_CRIU_RESTORE: int
KFD_QUEUE_EVICTION_TRIGGERS: _t.TypeAlias = _c.c_uint32
KFD_QUEUE_EVICTION_TRIGGERS__enumvalues: dict[int, str]
KFD_QUEUE_EVICTION_TRIGGER_SUSPEND: int
KFD_QUEUE_EVICTION_TRIGGER_SVM: int
KFD_QUEUE_EVICTION_TRIGGER_TTM: int
KFD_QUEUE_EVICTION_TRIGGER_USERPTR: int
KFD_RUNTIME_ENABLE_MODE_ENABLE_MASK: int
KFD_RUNTIME_ENABLE_MODE_TTMP_SAVE_MASK: int
KFD_SIGNAL_EVENT_LIMIT: int
KFD_SMI_EVENT_ALL_PROCESS: int
KFD_SMI_EVENT_GPU_POST_RESET: int
KFD_SMI_EVENT_GPU_PRE_RESET: int
KFD_SMI_EVENT_MIGRATE_END: int
KFD_SMI_EVENT_MIGRATE_START: int
KFD_SMI_EVENT_MSG_SIZE: int
KFD_SMI_EVENT_NONE: int
KFD_SMI_EVENT_PAGE_FAULT_END: int
KFD_SMI_EVENT_PAGE_FAULT_START: int
KFD_SMI_EVENT_QUEUE_EVICTION: int
KFD_SMI_EVENT_QUEUE_RESTORE: int
KFD_SMI_EVENT_THERMAL_THROTTLE: int
KFD_SMI_EVENT_UNMAP_FROM_GPU: int
KFD_SMI_EVENT_VMFAULT: int
KFD_SVM_UNMAP_TRIGGERS: _t.TypeAlias = _c.c_uint32
KFD_SVM_UNMAP_TRIGGERS__enumvalues: dict[int, str]
KFD_SVM_UNMAP_TRIGGER_MMU_NOTIFY: int
KFD_SVM_UNMAP_TRIGGER_MMU_NOTIFY_MIGRATE: int
KFD_SVM_UNMAP_TRIGGER_UNMAP_FROM_CPU: int
MAX_ALLOWED_AW_BUFF_SIZE: int
MAX_ALLOWED_NUM_POINTS: int
MAX_ALLOWED_WAC_BUFF_SIZE: int
NUM_OF_SUPPORTED_GPUS: int
__s32: _t.TypeAlias = _c.c_int32
__u32: _t.TypeAlias = _c.c_uint32
__u64: _t.TypeAlias = _c.c_uint64
kfd_context_save_area_header: _t.TypeAlias = struct_kfd_context_save_area_header
kfd_criu_bo_bucket: _t.TypeAlias = struct_kfd_criu_bo_bucket
kfd_criu_device_bucket: _t.TypeAlias = struct_kfd_criu_device_bucket
kfd_criu_op: _t.TypeAlias = _c.c_uint32
kfd_criu_op__enumvalues: dict[int, str]
kfd_dbg_device_info_entry: _t.TypeAlias = struct_kfd_dbg_device_info_entry
kfd_dbg_runtime_state: _t.TypeAlias = _c.c_uint32
kfd_dbg_runtime_state__enumvalues: dict[int, str]
kfd_dbg_trap_address_watch_mode: _t.TypeAlias = _c.c_uint32
kfd_dbg_trap_address_watch_mode__enumvalues: dict[int, str]
kfd_dbg_trap_exception_code: _t.TypeAlias = _c.c_uint32
kfd_dbg_trap_exception_code__enumvalues: dict[int, str]
kfd_dbg_trap_flags: _t.TypeAlias = _c.c_uint32
kfd_dbg_trap_flags__enumvalues: dict[int, str]
kfd_dbg_trap_mask: _t.TypeAlias = _c.c_int32
kfd_dbg_trap_mask__enumvalues: dict[int, str]
kfd_dbg_trap_operations: _t.TypeAlias = _c.c_uint32
kfd_dbg_trap_operations__enumvalues: dict[int, str]
kfd_dbg_trap_override_mode: _t.TypeAlias = _c.c_uint32
kfd_dbg_trap_override_mode__enumvalues: dict[int, str]
kfd_dbg_trap_wave_launch_mode: _t.TypeAlias = _c.c_uint32
kfd_dbg_trap_wave_launch_mode__enumvalues: dict[int, str]
kfd_event_data: _t.TypeAlias = struct_kfd_event_data
kfd_hsa_hw_exception_data: _t.TypeAlias = struct_kfd_hsa_hw_exception_data
kfd_hsa_memory_exception_data: _t.TypeAlias = struct_kfd_hsa_memory_exception_data
kfd_hsa_signal_event_data: _t.TypeAlias = struct_kfd_hsa_signal_event_data
kfd_ioctl_acquire_vm_args: _t.TypeAlias = struct_kfd_ioctl_acquire_vm_args
kfd_ioctl_alloc_memory_of_gpu_args: _t.TypeAlias = struct_kfd_ioctl_alloc_memory_of_gpu_args
kfd_ioctl_alloc_queue_gws_args: _t.TypeAlias = struct_kfd_ioctl_alloc_queue_gws_args
kfd_ioctl_create_event_args: _t.TypeAlias = struct_kfd_ioctl_create_event_args
kfd_ioctl_create_queue_args: _t.TypeAlias = struct_kfd_ioctl_create_queue_args
kfd_ioctl_criu_args: _t.TypeAlias = struct_kfd_ioctl_criu_args
kfd_ioctl_dbg_address_watch_args: _t.TypeAlias = struct_kfd_ioctl_dbg_address_watch_args
kfd_ioctl_dbg_register_args: _t.TypeAlias = struct_kfd_ioctl_dbg_register_args
kfd_ioctl_dbg_trap_args: _t.TypeAlias = struct_kfd_ioctl_dbg_trap_args
kfd_ioctl_dbg_trap_clear_node_address_watch_args: _t.TypeAlias = struct_kfd_ioctl_dbg_trap_clear_node_address_watch_args
kfd_ioctl_dbg_trap_device_snapshot_args: _t.TypeAlias = struct_kfd_ioctl_dbg_trap_device_snapshot_args
kfd_ioctl_dbg_trap_enable_args: _t.TypeAlias = struct_kfd_ioctl_dbg_trap_enable_args
kfd_ioctl_dbg_trap_query_debug_event_args: _t.TypeAlias = struct_kfd_ioctl_dbg_trap_query_debug_event_args
kfd_ioctl_dbg_trap_query_exception_info_args: _t.TypeAlias = struct_kfd_ioctl_dbg_trap_query_exception_info_args
kfd_ioctl_dbg_trap_queue_snapshot_args: _t.TypeAlias = struct_kfd_ioctl_dbg_trap_queue_snapshot_args
kfd_ioctl_dbg_trap_resume_queues_args: _t.TypeAlias = struct_kfd_ioctl_dbg_trap_resume_queues_args
kfd_ioctl_dbg_trap_send_runtime_event_args: _t.TypeAlias = struct_kfd_ioctl_dbg_trap_send_runtime_event_args
kfd_ioctl_dbg_trap_set_exceptions_enabled_args: _t.TypeAlias = struct_kfd_ioctl_dbg_trap_set_exceptions_enabled_args
kfd_ioctl_dbg_trap_set_flags_args: _t.TypeAlias = struct_kfd_ioctl_dbg_trap_set_flags_args
kfd_ioctl_dbg_trap_set_node_address_watch_args: _t.TypeAlias = struct_kfd_ioctl_dbg_trap_set_node_address_watch_args
kfd_ioctl_dbg_trap_set_wave_launch_mode_args: _t.TypeAlias = struct_kfd_ioctl_dbg_trap_set_wave_launch_mode_args
kfd_ioctl_dbg_trap_set_wave_launch_override_args: _t.TypeAlias = struct_kfd_ioctl_dbg_trap_set_wave_launch_override_args
kfd_ioctl_dbg_trap_suspend_queues_args: _t.TypeAlias = struct_kfd_ioctl_dbg_trap_suspend_queues_args
kfd_ioctl_dbg_unregister_args: _t.TypeAlias = struct_kfd_ioctl_dbg_unregister_args
kfd_ioctl_dbg_wave_control_args: _t.TypeAlias = struct_kfd_ioctl_dbg_wave_control_args
kfd_ioctl_destroy_event_args: _t.TypeAlias = struct_kfd_ioctl_destroy_event_args
kfd_ioctl_destroy_queue_args: _t.TypeAlias = struct_kfd_ioctl_destroy_queue_args
kfd_ioctl_export_dmabuf_args: _t.TypeAlias = struct_kfd_ioctl_export_dmabuf_args
kfd_ioctl_free_memory_of_gpu_args: _t.TypeAlias = struct_kfd_ioctl_free_memory_of_gpu_args
kfd_ioctl_get_available_memory_args: _t.TypeAlias = struct_kfd_ioctl_get_available_memory_args
kfd_ioctl_get_clock_counters_args: _t.TypeAlias = struct_kfd_ioctl_get_clock_counters_args
kfd_ioctl_get_dmabuf_info_args: _t.TypeAlias = struct_kfd_ioctl_get_dmabuf_info_args
kfd_ioctl_get_process_apertures_args: _t.TypeAlias = struct_kfd_ioctl_get_process_apertures_args
kfd_ioctl_get_process_apertures_new_args: _t.TypeAlias = struct_kfd_ioctl_get_process_apertures_new_args
kfd_ioctl_get_queue_wave_state_args: _t.TypeAlias = struct_kfd_ioctl_get_queue_wave_state_args
kfd_ioctl_get_tile_config_args: _t.TypeAlias = struct_kfd_ioctl_get_tile_config_args
kfd_ioctl_get_version_args: _t.TypeAlias = struct_kfd_ioctl_get_version_args
kfd_ioctl_import_dmabuf_args: _t.TypeAlias = struct_kfd_ioctl_import_dmabuf_args
kfd_ioctl_map_memory_to_gpu_args: _t.TypeAlias = struct_kfd_ioctl_map_memory_to_gpu_args
kfd_ioctl_reset_event_args: _t.TypeAlias = struct_kfd_ioctl_reset_event_args
kfd_ioctl_runtime_enable_args: _t.TypeAlias = struct_kfd_ioctl_runtime_enable_args
kfd_ioctl_set_cu_mask_args: _t.TypeAlias = struct_kfd_ioctl_set_cu_mask_args
kfd_ioctl_set_event_args: _t.TypeAlias = struct_kfd_ioctl_set_event_args
kfd_ioctl_set_memory_policy_args: _t.TypeAlias = struct_kfd_ioctl_set_memory_policy_args
kfd_ioctl_set_scratch_backing_va_args: _t.TypeAlias = struct_kfd_ioctl_set_scratch_backing_va_args
kfd_ioctl_set_trap_handler_args: _t.TypeAlias = struct_kfd_ioctl_set_trap_handler_args
kfd_ioctl_set_xnack_mode_args: _t.TypeAlias = struct_kfd_ioctl_set_xnack_mode_args
kfd_ioctl_smi_events_args: _t.TypeAlias = struct_kfd_ioctl_smi_events_args
kfd_ioctl_svm_args: _t.TypeAlias = struct_kfd_ioctl_svm_args
kfd_ioctl_svm_attr_type: _t.TypeAlias = _c.c_uint32
kfd_ioctl_svm_attr_type__enumvalues: dict[int, str]
kfd_ioctl_svm_attribute: _t.TypeAlias = struct_kfd_ioctl_svm_attribute
kfd_ioctl_svm_location: _t.TypeAlias = _c.c_uint32
kfd_ioctl_svm_location__enumvalues: dict[int, str]
kfd_ioctl_svm_op: _t.TypeAlias = _c.c_uint32
kfd_ioctl_svm_op__enumvalues: dict[int, str]
kfd_ioctl_unmap_memory_from_gpu_args: _t.TypeAlias = struct_kfd_ioctl_unmap_memory_from_gpu_args
kfd_ioctl_update_queue_args: _t.TypeAlias = struct_kfd_ioctl_update_queue_args
kfd_ioctl_wait_events_args: _t.TypeAlias = struct_kfd_ioctl_wait_events_args
kfd_memory_exception_failure: _t.TypeAlias = struct_kfd_memory_exception_failure
kfd_mmio_remap: _t.TypeAlias = _c.c_uint32
kfd_mmio_remap__enumvalues: dict[int, str]
kfd_process_device_apertures: _t.TypeAlias = struct_kfd_process_device_apertures
kfd_queue_snapshot_entry: _t.TypeAlias = struct_kfd_queue_snapshot_entry
kfd_runtime_info: _t.TypeAlias = struct_kfd_runtime_info
kfd_smi_event: _t.TypeAlias = _c.c_uint32
kfd_smi_event__enumvalues: dict[int, str]
class struct_kfd_context_save_area_header(_t.Structure):
    wave_state: _t.Field[struct_kfd_context_save_area_header_wave_state, struct_kfd_context_save_area_header_wave_state | tuple[_Any, ...]]
    debug_offset: _t.IntField
    debug_size: _t.IntField
    err_payload_addr: _t.IntField
    err_event_id: _t.IntField
    reserved1: _t.IntField
    def __init__(self, wave_state: struct_kfd_context_save_area_header_wave_state | tuple[_Any, ...] = ..., debug_offset: _t.Int = ..., debug_size: _t.Int = ..., err_payload_addr: _t.Int = ..., err_event_id: _t.Int = ..., reserved1: _t.Int = ...) -> None: ...
class struct_kfd_context_save_area_header_wave_state(_t.Structure):
    control_stack_offset: _t.IntField
    control_stack_size: _t.IntField
    wave_state_offset: _t.IntField
    wave_state_size: _t.IntField
    def __init__(self, control_stack_offset: _t.Int = ..., control_stack_size: _t.Int = ..., wave_state_offset: _t.Int = ..., wave_state_size: _t.Int = ...) -> None: ...
class struct_kfd_criu_bo_bucket(_t.Structure):
    addr: _t.IntField
    size: _t.IntField
    offset: _t.IntField
    restored_offset: _t.IntField
    gpu_id: _t.IntField
    alloc_flags: _t.IntField
    dmabuf_fd: _t.IntField
    pad: _t.IntField
    def __init__(self, addr: _t.Int = ..., size: _t.Int = ..., offset: _t.Int = ..., restored_offset: _t.Int = ..., gpu_id: _t.Int = ..., alloc_flags: _t.Int = ..., dmabuf_fd: _t.Int = ..., pad: _t.Int = ...) -> None: ...
class struct_kfd_criu_device_bucket(_t.Structure):
    user_gpu_id: _t.IntField
    actual_gpu_id: _t.IntField
    drm_fd: _t.IntField
    pad: _t.IntField
    def __init__(self, user_gpu_id: _t.Int = ..., actual_gpu_id: _t.Int = ..., drm_fd: _t.Int = ..., pad: _t.Int = ...) -> None: ...
class struct_kfd_dbg_device_info_entry(_t.Structure):
    exception_status: _t.IntField
    lds_base: _t.IntField
    lds_limit: _t.IntField
    scratch_base: _t.IntField
    scratch_limit: _t.IntField
    gpuvm_base: _t.IntField
    gpuvm_limit: _t.IntField
    gpu_id: _t.IntField
    location_id: _t.IntField
    vendor_id: _t.IntField
    device_id: _t.IntField
    revision_id: _t.IntField
    subsystem_vendor_id: _t.IntField
    subsystem_device_id: _t.IntField
    fw_version: _t.IntField
    gfx_target_version: _t.IntField
    simd_count: _t.IntField
    max_waves_per_simd: _t.IntField
    array_count: _t.IntField
    simd_arrays_per_engine: _t.IntField
    num_xcc: _t.IntField
    capability: _t.IntField
    debug_prop: _t.IntField
    def __init__(self, exception_status: _t.Int = ..., lds_base: _t.Int = ..., lds_limit: _t.Int = ..., scratch_base: _t.Int = ..., scratch_limit: _t.Int = ..., gpuvm_base: _t.Int = ..., gpuvm_limit: _t.Int = ..., gpu_id: _t.Int = ..., location_id: _t.Int = ..., vendor_id: _t.Int = ..., device_id: _t.Int = ..., revision_id: _t.Int = ..., subsystem_vendor_id: _t.Int = ..., subsystem_device_id: _t.Int = ..., fw_version: _t.Int = ..., gfx_target_version: _t.Int = ..., simd_count: _t.Int = ..., max_waves_per_simd: _t.Int = ..., array_count: _t.Int = ..., simd_arrays_per_engine: _t.Int = ..., num_xcc: _t.Int = ..., capability: _t.Int = ..., debug_prop: _t.Int = ...) -> None: ...
class struct_kfd_event_data(_t.Structure):
    memory_exception_data: _t.Field[struct_kfd_hsa_memory_exception_data, struct_kfd_hsa_memory_exception_data | tuple[_Any, ...]]
    kfd_event_data_ext: _t.IntField
    event_id: _t.IntField
    pad: _t.IntField
    hw_exception_data: _t.Field[struct_kfd_hsa_hw_exception_data, struct_kfd_hsa_hw_exception_data | tuple[_Any, ...]]
    signal_event_data: _t.Field[struct_kfd_hsa_signal_event_data, struct_kfd_hsa_signal_event_data | tuple[_Any, ...]]
    _0: _t.Field[union_kfd_event_data_0, union_kfd_event_data_0 | tuple[_Any, ...]]
    def __init__(self, memory_exception_data: struct_kfd_hsa_memory_exception_data | tuple[_Any, ...] = ..., kfd_event_data_ext: _t.Int = ..., event_id: _t.Int = ..., pad: _t.Int = ..., *, hw_exception_data: struct_kfd_hsa_hw_exception_data | tuple[_Any, ...] = ..., signal_event_data: struct_kfd_hsa_signal_event_data | tuple[_Any, ...] = ..., _0: union_kfd_event_data_0 | tuple[_Any, ...] = ...) -> None: ...
class struct_kfd_hsa_hw_exception_data(_t.Structure):
    reset_type: _t.IntField
    reset_cause: _t.IntField
    memory_lost: _t.IntField
    gpu_id: _t.IntField
    def __init__(self, reset_type: _t.Int = ..., reset_cause: _t.Int = ..., memory_lost: _t.Int = ..., gpu_id: _t.Int = ...) -> None: ...
class struct_kfd_hsa_memory_exception_data(_t.Structure):
    failure: _t.Field[struct_kfd_memory_exception_failure, struct_kfd_memory_exception_failure | tuple[_Any, ...]]
    va: _t.IntField
    gpu_id: _t.IntField
    ErrorType: _t.IntField
    def __init__(self, failure: struct_kfd_memory_exception_failure | tuple[_Any, ...] = ..., va: _t.Int = ..., gpu_id: _t.Int = ..., ErrorType: _t.Int = ...) -> None: ...
class struct_kfd_hsa_signal_event_data(_t.Structure):
    last_event_age: _t.IntField
    def __init__(self, last_event_age: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_acquire_vm_args(_t.Structure):
    drm_fd: _t.IntField
    gpu_id: _t.IntField
    def __init__(self, drm_fd: _t.Int = ..., gpu_id: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_alloc_memory_of_gpu_args(_t.Structure):
    va_addr: _t.IntField
    size: _t.IntField
    handle: _t.IntField
    mmap_offset: _t.IntField
    gpu_id: _t.IntField
    flags: _t.IntField
    def __init__(self, va_addr: _t.Int = ..., size: _t.Int = ..., handle: _t.Int = ..., mmap_offset: _t.Int = ..., gpu_id: _t.Int = ..., flags: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_alloc_queue_gws_args(_t.Structure):
    queue_id: _t.IntField
    num_gws: _t.IntField
    first_gws: _t.IntField
    pad: _t.IntField
    def __init__(self, queue_id: _t.Int = ..., num_gws: _t.Int = ..., first_gws: _t.Int = ..., pad: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_create_event_args(_t.Structure):
    event_page_offset: _t.IntField
    event_trigger_data: _t.IntField
    event_type: _t.IntField
    auto_reset: _t.IntField
    node_id: _t.IntField
    event_id: _t.IntField
    event_slot_index: _t.IntField
    def __init__(self, event_page_offset: _t.Int = ..., event_trigger_data: _t.Int = ..., event_type: _t.Int = ..., auto_reset: _t.Int = ..., node_id: _t.Int = ..., event_id: _t.Int = ..., event_slot_index: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_create_queue_args(_t.Structure):
    ring_base_address: _t.IntField
    write_pointer_address: _t.IntField
    read_pointer_address: _t.IntField
    doorbell_offset: _t.IntField
    ring_size: _t.IntField
    gpu_id: _t.IntField
    queue_type: _t.IntField
    queue_percentage: _t.IntField
    queue_priority: _t.IntField
    queue_id: _t.IntField
    eop_buffer_address: _t.IntField
    eop_buffer_size: _t.IntField
    ctx_save_restore_address: _t.IntField
    ctx_save_restore_size: _t.IntField
    ctl_stack_size: _t.IntField
    sdma_engine_id: _t.IntField
    pad: _t.IntField
    def __init__(self, ring_base_address: _t.Int = ..., write_pointer_address: _t.Int = ..., read_pointer_address: _t.Int = ..., doorbell_offset: _t.Int = ..., ring_size: _t.Int = ..., gpu_id: _t.Int = ..., queue_type: _t.Int = ..., queue_percentage: _t.Int = ..., queue_priority: _t.Int = ..., queue_id: _t.Int = ..., eop_buffer_address: _t.Int = ..., eop_buffer_size: _t.Int = ..., ctx_save_restore_address: _t.Int = ..., ctx_save_restore_size: _t.Int = ..., ctl_stack_size: _t.Int = ..., sdma_engine_id: _t.Int = ..., pad: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_criu_args(_t.Structure):
    devices: _t.IntField
    bos: _t.IntField
    priv_data: _t.IntField
    priv_data_size: _t.IntField
    num_devices: _t.IntField
    num_bos: _t.IntField
    num_objects: _t.IntField
    pid: _t.IntField
    op: _t.IntField
    def __init__(self, devices: _t.Int = ..., bos: _t.Int = ..., priv_data: _t.Int = ..., priv_data_size: _t.Int = ..., num_devices: _t.Int = ..., num_bos: _t.Int = ..., num_objects: _t.Int = ..., pid: _t.Int = ..., op: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_dbg_address_watch_args(_t.Structure):
    content_ptr: _t.IntField
    gpu_id: _t.IntField
    buf_size_in_bytes: _t.IntField
    def __init__(self, content_ptr: _t.Int = ..., gpu_id: _t.Int = ..., buf_size_in_bytes: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_dbg_register_args(_t.Structure):
    gpu_id: _t.IntField
    pad: _t.IntField
    def __init__(self, gpu_id: _t.Int = ..., pad: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_dbg_trap_args(_t.Structure):
    pid: _t.IntField
    op: _t.IntField
    enable: _t.Field[struct_kfd_ioctl_dbg_trap_enable_args, struct_kfd_ioctl_dbg_trap_enable_args | tuple[_Any, ...]]
    send_runtime_event: _t.Field[struct_kfd_ioctl_dbg_trap_send_runtime_event_args, struct_kfd_ioctl_dbg_trap_send_runtime_event_args | tuple[_Any, ...]]
    set_exceptions_enabled: _t.Field[struct_kfd_ioctl_dbg_trap_set_exceptions_enabled_args, struct_kfd_ioctl_dbg_trap_set_exceptions_enabled_args | tuple[_Any, ...]]
    launch_override: _t.Field[struct_kfd_ioctl_dbg_trap_set_wave_launch_override_args, struct_kfd_ioctl_dbg_trap_set_wave_launch_override_args | tuple[_Any, ...]]
    launch_mode: _t.Field[struct_kfd_ioctl_dbg_trap_set_wave_launch_mode_args, struct_kfd_ioctl_dbg_trap_set_wave_launch_mode_args | tuple[_Any, ...]]
    suspend_queues: _t.Field[struct_kfd_ioctl_dbg_trap_suspend_queues_args, struct_kfd_ioctl_dbg_trap_suspend_queues_args | tuple[_Any, ...]]
    resume_queues: _t.Field[struct_kfd_ioctl_dbg_trap_resume_queues_args, struct_kfd_ioctl_dbg_trap_resume_queues_args | tuple[_Any, ...]]
    set_node_address_watch: _t.Field[struct_kfd_ioctl_dbg_trap_set_node_address_watch_args, struct_kfd_ioctl_dbg_trap_set_node_address_watch_args | tuple[_Any, ...]]
    clear_node_address_watch: _t.Field[struct_kfd_ioctl_dbg_trap_clear_node_address_watch_args, struct_kfd_ioctl_dbg_trap_clear_node_address_watch_args | tuple[_Any, ...]]
    set_flags: _t.Field[struct_kfd_ioctl_dbg_trap_set_flags_args, struct_kfd_ioctl_dbg_trap_set_flags_args | tuple[_Any, ...]]
    query_debug_event: _t.Field[struct_kfd_ioctl_dbg_trap_query_debug_event_args, struct_kfd_ioctl_dbg_trap_query_debug_event_args | tuple[_Any, ...]]
    query_exception_info: _t.Field[struct_kfd_ioctl_dbg_trap_query_exception_info_args, struct_kfd_ioctl_dbg_trap_query_exception_info_args | tuple[_Any, ...]]
    queue_snapshot: _t.Field[struct_kfd_ioctl_dbg_trap_queue_snapshot_args, struct_kfd_ioctl_dbg_trap_queue_snapshot_args | tuple[_Any, ...]]
    device_snapshot: _t.Field[struct_kfd_ioctl_dbg_trap_device_snapshot_args, struct_kfd_ioctl_dbg_trap_device_snapshot_args | tuple[_Any, ...]]
    _0: _t.Field[union_kfd_ioctl_dbg_trap_args_0, union_kfd_ioctl_dbg_trap_args_0 | tuple[_Any, ...]]
    def __init__(self, pid: _t.Int = ..., op: _t.Int = ..., enable: struct_kfd_ioctl_dbg_trap_enable_args | tuple[_Any, ...] = ..., *, send_runtime_event: struct_kfd_ioctl_dbg_trap_send_runtime_event_args | tuple[_Any, ...] = ..., set_exceptions_enabled: struct_kfd_ioctl_dbg_trap_set_exceptions_enabled_args | tuple[_Any, ...] = ..., launch_override: struct_kfd_ioctl_dbg_trap_set_wave_launch_override_args | tuple[_Any, ...] = ..., launch_mode: struct_kfd_ioctl_dbg_trap_set_wave_launch_mode_args | tuple[_Any, ...] = ..., suspend_queues: struct_kfd_ioctl_dbg_trap_suspend_queues_args | tuple[_Any, ...] = ..., resume_queues: struct_kfd_ioctl_dbg_trap_resume_queues_args | tuple[_Any, ...] = ..., set_node_address_watch: struct_kfd_ioctl_dbg_trap_set_node_address_watch_args | tuple[_Any, ...] = ..., clear_node_address_watch: struct_kfd_ioctl_dbg_trap_clear_node_address_watch_args | tuple[_Any, ...] = ..., set_flags: struct_kfd_ioctl_dbg_trap_set_flags_args | tuple[_Any, ...] = ..., query_debug_event: struct_kfd_ioctl_dbg_trap_query_debug_event_args | tuple[_Any, ...] = ..., query_exception_info: struct_kfd_ioctl_dbg_trap_query_exception_info_args | tuple[_Any, ...] = ..., queue_snapshot: struct_kfd_ioctl_dbg_trap_queue_snapshot_args | tuple[_Any, ...] = ..., device_snapshot: struct_kfd_ioctl_dbg_trap_device_snapshot_args | tuple[_Any, ...] = ..., _0: union_kfd_ioctl_dbg_trap_args_0 | tuple[_Any, ...] = ...) -> None: ...
class struct_kfd_ioctl_dbg_trap_clear_node_address_watch_args(_t.Structure):
    gpu_id: _t.IntField
    id: _t.IntField
    def __init__(self, gpu_id: _t.Int = ..., id: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_dbg_trap_device_snapshot_args(_t.Structure):
    exception_mask: _t.IntField
    snapshot_buf_ptr: _t.IntField
    num_devices: _t.IntField
    entry_size: _t.IntField
    def __init__(self, exception_mask: _t.Int = ..., snapshot_buf_ptr: _t.Int = ..., num_devices: _t.Int = ..., entry_size: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_dbg_trap_enable_args(_t.Structure):
    exception_mask: _t.IntField
    rinfo_ptr: _t.IntField
    rinfo_size: _t.IntField
    dbg_fd: _t.IntField
    def __init__(self, exception_mask: _t.Int = ..., rinfo_ptr: _t.Int = ..., rinfo_size: _t.Int = ..., dbg_fd: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_dbg_trap_query_debug_event_args(_t.Structure):
    exception_mask: _t.IntField
    gpu_id: _t.IntField
    queue_id: _t.IntField
    def __init__(self, exception_mask: _t.Int = ..., gpu_id: _t.Int = ..., queue_id: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_dbg_trap_query_exception_info_args(_t.Structure):
    info_ptr: _t.IntField
    info_size: _t.IntField
    source_id: _t.IntField
    exception_code: _t.IntField
    clear_exception: _t.IntField
    def __init__(self, info_ptr: _t.Int = ..., info_size: _t.Int = ..., source_id: _t.Int = ..., exception_code: _t.Int = ..., clear_exception: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_dbg_trap_queue_snapshot_args(_t.Structure):
    exception_mask: _t.IntField
    snapshot_buf_ptr: _t.IntField
    num_queues: _t.IntField
    entry_size: _t.IntField
    def __init__(self, exception_mask: _t.Int = ..., snapshot_buf_ptr: _t.Int = ..., num_queues: _t.Int = ..., entry_size: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_dbg_trap_resume_queues_args(_t.Structure):
    queue_array_ptr: _t.IntField
    num_queues: _t.IntField
    pad: _t.IntField
    def __init__(self, queue_array_ptr: _t.Int = ..., num_queues: _t.Int = ..., pad: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_dbg_trap_send_runtime_event_args(_t.Structure):
    exception_mask: _t.IntField
    gpu_id: _t.IntField
    queue_id: _t.IntField
    def __init__(self, exception_mask: _t.Int = ..., gpu_id: _t.Int = ..., queue_id: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_dbg_trap_set_exceptions_enabled_args(_t.Structure):
    exception_mask: _t.IntField
    def __init__(self, exception_mask: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_dbg_trap_set_flags_args(_t.Structure):
    flags: _t.IntField
    pad: _t.IntField
    def __init__(self, flags: _t.Int = ..., pad: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_dbg_trap_set_node_address_watch_args(_t.Structure):
    address: _t.IntField
    mode: _t.IntField
    mask: _t.IntField
    gpu_id: _t.IntField
    id: _t.IntField
    def __init__(self, address: _t.Int = ..., mode: _t.Int = ..., mask: _t.Int = ..., gpu_id: _t.Int = ..., id: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_dbg_trap_set_wave_launch_mode_args(_t.Structure):
    launch_mode: _t.IntField
    pad: _t.IntField
    def __init__(self, launch_mode: _t.Int = ..., pad: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_dbg_trap_set_wave_launch_override_args(_t.Structure):
    override_mode: _t.IntField
    enable_mask: _t.IntField
    support_request_mask: _t.IntField
    pad: _t.IntField
    def __init__(self, override_mode: _t.Int = ..., enable_mask: _t.Int = ..., support_request_mask: _t.Int = ..., pad: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_dbg_trap_suspend_queues_args(_t.Structure):
    exception_mask: _t.IntField
    queue_array_ptr: _t.IntField
    num_queues: _t.IntField
    grace_period: _t.IntField
    def __init__(self, exception_mask: _t.Int = ..., queue_array_ptr: _t.Int = ..., num_queues: _t.Int = ..., grace_period: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_dbg_unregister_args(_t.Structure):
    gpu_id: _t.IntField
    pad: _t.IntField
    def __init__(self, gpu_id: _t.Int = ..., pad: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_dbg_wave_control_args(_t.Structure):
    content_ptr: _t.IntField
    gpu_id: _t.IntField
    buf_size_in_bytes: _t.IntField
    def __init__(self, content_ptr: _t.Int = ..., gpu_id: _t.Int = ..., buf_size_in_bytes: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_destroy_event_args(_t.Structure):
    event_id: _t.IntField
    pad: _t.IntField
    def __init__(self, event_id: _t.Int = ..., pad: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_destroy_queue_args(_t.Structure):
    queue_id: _t.IntField
    pad: _t.IntField
    def __init__(self, queue_id: _t.Int = ..., pad: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_export_dmabuf_args(_t.Structure):
    handle: _t.IntField
    flags: _t.IntField
    dmabuf_fd: _t.IntField
    def __init__(self, handle: _t.Int = ..., flags: _t.Int = ..., dmabuf_fd: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_free_memory_of_gpu_args(_t.Structure):
    handle: _t.IntField
    def __init__(self, handle: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_get_available_memory_args(_t.Structure):
    available: _t.IntField
    gpu_id: _t.IntField
    pad: _t.IntField
    def __init__(self, available: _t.Int = ..., gpu_id: _t.Int = ..., pad: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_get_clock_counters_args(_t.Structure):
    gpu_clock_counter: _t.IntField
    cpu_clock_counter: _t.IntField
    system_clock_counter: _t.IntField
    system_clock_freq: _t.IntField
    gpu_id: _t.IntField
    pad: _t.IntField
    def __init__(self, gpu_clock_counter: _t.Int = ..., cpu_clock_counter: _t.Int = ..., system_clock_counter: _t.Int = ..., system_clock_freq: _t.Int = ..., gpu_id: _t.Int = ..., pad: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_get_dmabuf_info_args(_t.Structure):
    size: _t.IntField
    metadata_ptr: _t.IntField
    metadata_size: _t.IntField
    gpu_id: _t.IntField
    flags: _t.IntField
    dmabuf_fd: _t.IntField
    def __init__(self, size: _t.Int = ..., metadata_ptr: _t.Int = ..., metadata_size: _t.Int = ..., gpu_id: _t.Int = ..., flags: _t.Int = ..., dmabuf_fd: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_get_process_apertures_args(_t.Structure):
    process_apertures: _t.Field[_c.Array[struct_kfd_process_device_apertures], _c.Array[struct_kfd_process_device_apertures] | tuple[_Any, ...]]
    num_of_nodes: _t.IntField
    pad: _t.IntField
    def __init__(self, process_apertures: _c.Array[struct_kfd_process_device_apertures] | tuple[_Any, ...] = ..., num_of_nodes: _t.Int = ..., pad: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_get_process_apertures_new_args(_t.Structure):
    kfd_process_device_apertures_ptr: _t.IntField
    num_of_nodes: _t.IntField
    pad: _t.IntField
    def __init__(self, kfd_process_device_apertures_ptr: _t.Int = ..., num_of_nodes: _t.Int = ..., pad: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_get_queue_wave_state_args(_t.Structure):
    ctl_stack_address: _t.IntField
    ctl_stack_used_size: _t.IntField
    save_area_used_size: _t.IntField
    queue_id: _t.IntField
    pad: _t.IntField
    def __init__(self, ctl_stack_address: _t.Int = ..., ctl_stack_used_size: _t.Int = ..., save_area_used_size: _t.Int = ..., queue_id: _t.Int = ..., pad: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_get_tile_config_args(_t.Structure):
    tile_config_ptr: _t.IntField
    macro_tile_config_ptr: _t.IntField
    num_tile_configs: _t.IntField
    num_macro_tile_configs: _t.IntField
    gpu_id: _t.IntField
    gb_addr_config: _t.IntField
    num_banks: _t.IntField
    num_ranks: _t.IntField
    def __init__(self, tile_config_ptr: _t.Int = ..., macro_tile_config_ptr: _t.Int = ..., num_tile_configs: _t.Int = ..., num_macro_tile_configs: _t.Int = ..., gpu_id: _t.Int = ..., gb_addr_config: _t.Int = ..., num_banks: _t.Int = ..., num_ranks: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_get_version_args(_t.Structure):
    major_version: _t.IntField
    minor_version: _t.IntField
    def __init__(self, major_version: _t.Int = ..., minor_version: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_import_dmabuf_args(_t.Structure):
    va_addr: _t.IntField
    handle: _t.IntField
    gpu_id: _t.IntField
    dmabuf_fd: _t.IntField
    def __init__(self, va_addr: _t.Int = ..., handle: _t.Int = ..., gpu_id: _t.Int = ..., dmabuf_fd: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_map_memory_to_gpu_args(_t.Structure):
    handle: _t.IntField
    device_ids_array_ptr: _t.IntField
    n_devices: _t.IntField
    n_success: _t.IntField
    def __init__(self, handle: _t.Int = ..., device_ids_array_ptr: _t.Int = ..., n_devices: _t.Int = ..., n_success: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_reset_event_args(_t.Structure):
    event_id: _t.IntField
    pad: _t.IntField
    def __init__(self, event_id: _t.Int = ..., pad: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_runtime_enable_args(_t.Structure):
    r_debug: _t.IntField
    mode_mask: _t.IntField
    capabilities_mask: _t.IntField
    def __init__(self, r_debug: _t.Int = ..., mode_mask: _t.Int = ..., capabilities_mask: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_set_cu_mask_args(_t.Structure):
    queue_id: _t.IntField
    num_cu_mask: _t.IntField
    cu_mask_ptr: _t.IntField
    def __init__(self, queue_id: _t.Int = ..., num_cu_mask: _t.Int = ..., cu_mask_ptr: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_set_event_args(_t.Structure):
    event_id: _t.IntField
    pad: _t.IntField
    def __init__(self, event_id: _t.Int = ..., pad: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_set_memory_policy_args(_t.Structure):
    alternate_aperture_base: _t.IntField
    alternate_aperture_size: _t.IntField
    gpu_id: _t.IntField
    default_policy: _t.IntField
    alternate_policy: _t.IntField
    misc_process_flag: _t.IntField
    def __init__(self, alternate_aperture_base: _t.Int = ..., alternate_aperture_size: _t.Int = ..., gpu_id: _t.Int = ..., default_policy: _t.Int = ..., alternate_policy: _t.Int = ..., misc_process_flag: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_set_scratch_backing_va_args(_t.Structure):
    va_addr: _t.IntField
    gpu_id: _t.IntField
    pad: _t.IntField
    def __init__(self, va_addr: _t.Int = ..., gpu_id: _t.Int = ..., pad: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_set_trap_handler_args(_t.Structure):
    tba_addr: _t.IntField
    tma_addr: _t.IntField
    gpu_id: _t.IntField
    pad: _t.IntField
    def __init__(self, tba_addr: _t.Int = ..., tma_addr: _t.Int = ..., gpu_id: _t.Int = ..., pad: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_set_xnack_mode_args(_t.Structure):
    xnack_enabled: _t.IntField
    def __init__(self, xnack_enabled: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_smi_events_args(_t.Structure):
    gpuid: _t.IntField
    anon_fd: _t.IntField
    def __init__(self, gpuid: _t.Int = ..., anon_fd: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_svm_args(_t.Structure):
    start_addr: _t.IntField
    size: _t.IntField
    op: _t.IntField
    nattr: _t.IntField
    attrs: _t.Field[_c.Array[struct_kfd_ioctl_svm_attribute], _c.Array[struct_kfd_ioctl_svm_attribute] | tuple[_Any, ...]]
    def __init__(self, start_addr: _t.Int = ..., size: _t.Int = ..., op: _t.Int = ..., nattr: _t.Int = ..., attrs: _c.Array[struct_kfd_ioctl_svm_attribute] | tuple[_Any, ...] = ...) -> None: ...
class struct_kfd_ioctl_svm_attribute(_t.Structure):
    type: _t.IntField
    value: _t.IntField
    def __init__(self, type: _t.Int = ..., value: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_unmap_memory_from_gpu_args(_t.Structure):
    handle: _t.IntField
    device_ids_array_ptr: _t.IntField
    n_devices: _t.IntField
    n_success: _t.IntField
    def __init__(self, handle: _t.Int = ..., device_ids_array_ptr: _t.Int = ..., n_devices: _t.Int = ..., n_success: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_update_queue_args(_t.Structure):
    ring_base_address: _t.IntField
    queue_id: _t.IntField
    ring_size: _t.IntField
    queue_percentage: _t.IntField
    queue_priority: _t.IntField
    def __init__(self, ring_base_address: _t.Int = ..., queue_id: _t.Int = ..., ring_size: _t.Int = ..., queue_percentage: _t.Int = ..., queue_priority: _t.Int = ...) -> None: ...
class struct_kfd_ioctl_wait_events_args(_t.Structure):
    events_ptr: _t.IntField
    num_events: _t.IntField
    wait_for_all: _t.IntField
    timeout: _t.IntField
    wait_result: _t.IntField
    def __init__(self, events_ptr: _t.Int = ..., num_events: _t.Int = ..., wait_for_all: _t.Int = ..., timeout: _t.Int = ..., wait_result: _t.Int = ...) -> None: ...
class struct_kfd_memory_exception_failure(_t.Structure):
    NotPresent: _t.IntField
    ReadOnly: _t.IntField
    NoExecute: _t.IntField
    imprecise: _t.IntField
    def __init__(self, NotPresent: _t.Int = ..., ReadOnly: _t.Int = ..., NoExecute: _t.Int = ..., imprecise: _t.Int = ...) -> None: ...
class struct_kfd_process_device_apertures(_t.Structure):
    lds_base: _t.IntField
    lds_limit: _t.IntField
    scratch_base: _t.IntField
    scratch_limit: _t.IntField
    gpuvm_base: _t.IntField
    gpuvm_limit: _t.IntField
    gpu_id: _t.IntField
    pad: _t.IntField
    def __init__(self, lds_base: _t.Int = ..., lds_limit: _t.Int = ..., scratch_base: _t.Int = ..., scratch_limit: _t.Int = ..., gpuvm_base: _t.Int = ..., gpuvm_limit: _t.Int = ..., gpu_id: _t.Int = ..., pad: _t.Int = ...) -> None: ...
class struct_kfd_queue_snapshot_entry(_t.Structure):
    exception_status: _t.IntField
    ring_base_address: _t.IntField
    write_pointer_address: _t.IntField
    read_pointer_address: _t.IntField
    ctx_save_restore_address: _t.IntField
    queue_id: _t.IntField
    gpu_id: _t.IntField
    ring_size: _t.IntField
    queue_type: _t.IntField
    ctx_save_restore_area_size: _t.IntField
    reserved: _t.IntField
    def __init__(self, exception_status: _t.Int = ..., ring_base_address: _t.Int = ..., write_pointer_address: _t.Int = ..., read_pointer_address: _t.Int = ..., ctx_save_restore_address: _t.Int = ..., queue_id: _t.Int = ..., gpu_id: _t.Int = ..., ring_size: _t.Int = ..., queue_type: _t.Int = ..., ctx_save_restore_area_size: _t.Int = ..., reserved: _t.Int = ...) -> None: ...
class struct_kfd_runtime_info(_t.Structure):
    r_debug: _t.IntField
    runtime_state: _t.IntField
    ttmp_setup: _t.IntField
    def __init__(self, r_debug: _t.Int = ..., runtime_state: _t.Int = ..., ttmp_setup: _t.Int = ...) -> None: ...
class union_kfd_event_data_0(_t.Union):
    memory_exception_data: _t.Field[struct_kfd_hsa_memory_exception_data, struct_kfd_hsa_memory_exception_data | tuple[_Any, ...]]
    hw_exception_data: _t.Field[struct_kfd_hsa_hw_exception_data, struct_kfd_hsa_hw_exception_data | tuple[_Any, ...]]
    signal_event_data: _t.Field[struct_kfd_hsa_signal_event_data, struct_kfd_hsa_signal_event_data | tuple[_Any, ...]]
    def __init__(self, memory_exception_data: struct_kfd_hsa_memory_exception_data | tuple[_Any, ...] = ..., *, hw_exception_data: struct_kfd_hsa_hw_exception_data | tuple[_Any, ...] = ..., signal_event_data: struct_kfd_hsa_signal_event_data | tuple[_Any, ...] = ...) -> None: ...
class union_kfd_ioctl_dbg_trap_args_0(_t.Union):
    enable: _t.Field[struct_kfd_ioctl_dbg_trap_enable_args, struct_kfd_ioctl_dbg_trap_enable_args | tuple[_Any, ...]]
    send_runtime_event: _t.Field[struct_kfd_ioctl_dbg_trap_send_runtime_event_args, struct_kfd_ioctl_dbg_trap_send_runtime_event_args | tuple[_Any, ...]]
    set_exceptions_enabled: _t.Field[struct_kfd_ioctl_dbg_trap_set_exceptions_enabled_args, struct_kfd_ioctl_dbg_trap_set_exceptions_enabled_args | tuple[_Any, ...]]
    launch_override: _t.Field[struct_kfd_ioctl_dbg_trap_set_wave_launch_override_args, struct_kfd_ioctl_dbg_trap_set_wave_launch_override_args | tuple[_Any, ...]]
    launch_mode: _t.Field[struct_kfd_ioctl_dbg_trap_set_wave_launch_mode_args, struct_kfd_ioctl_dbg_trap_set_wave_launch_mode_args | tuple[_Any, ...]]
    suspend_queues: _t.Field[struct_kfd_ioctl_dbg_trap_suspend_queues_args, struct_kfd_ioctl_dbg_trap_suspend_queues_args | tuple[_Any, ...]]
    resume_queues: _t.Field[struct_kfd_ioctl_dbg_trap_resume_queues_args, struct_kfd_ioctl_dbg_trap_resume_queues_args | tuple[_Any, ...]]
    set_node_address_watch: _t.Field[struct_kfd_ioctl_dbg_trap_set_node_address_watch_args, struct_kfd_ioctl_dbg_trap_set_node_address_watch_args | tuple[_Any, ...]]
    clear_node_address_watch: _t.Field[struct_kfd_ioctl_dbg_trap_clear_node_address_watch_args, struct_kfd_ioctl_dbg_trap_clear_node_address_watch_args | tuple[_Any, ...]]
    set_flags: _t.Field[struct_kfd_ioctl_dbg_trap_set_flags_args, struct_kfd_ioctl_dbg_trap_set_flags_args | tuple[_Any, ...]]
    query_debug_event: _t.Field[struct_kfd_ioctl_dbg_trap_query_debug_event_args, struct_kfd_ioctl_dbg_trap_query_debug_event_args | tuple[_Any, ...]]
    query_exception_info: _t.Field[struct_kfd_ioctl_dbg_trap_query_exception_info_args, struct_kfd_ioctl_dbg_trap_query_exception_info_args | tuple[_Any, ...]]
    queue_snapshot: _t.Field[struct_kfd_ioctl_dbg_trap_queue_snapshot_args, struct_kfd_ioctl_dbg_trap_queue_snapshot_args | tuple[_Any, ...]]
    device_snapshot: _t.Field[struct_kfd_ioctl_dbg_trap_device_snapshot_args, struct_kfd_ioctl_dbg_trap_device_snapshot_args | tuple[_Any, ...]]
    def __init__(self, enable: struct_kfd_ioctl_dbg_trap_enable_args | tuple[_Any, ...] = ..., *, send_runtime_event: struct_kfd_ioctl_dbg_trap_send_runtime_event_args | tuple[_Any, ...] = ..., set_exceptions_enabled: struct_kfd_ioctl_dbg_trap_set_exceptions_enabled_args | tuple[_Any, ...] = ..., launch_override: struct_kfd_ioctl_dbg_trap_set_wave_launch_override_args | tuple[_Any, ...] = ..., launch_mode: struct_kfd_ioctl_dbg_trap_set_wave_launch_mode_args | tuple[_Any, ...] = ..., suspend_queues: struct_kfd_ioctl_dbg_trap_suspend_queues_args | tuple[_Any, ...] = ..., resume_queues: struct_kfd_ioctl_dbg_trap_resume_queues_args | tuple[_Any, ...] = ..., set_node_address_watch: struct_kfd_ioctl_dbg_trap_set_node_address_watch_args | tuple[_Any, ...] = ..., clear_node_address_watch: struct_kfd_ioctl_dbg_trap_clear_node_address_watch_args | tuple[_Any, ...] = ..., set_flags: struct_kfd_ioctl_dbg_trap_set_flags_args | tuple[_Any, ...] = ..., query_debug_event: struct_kfd_ioctl_dbg_trap_query_debug_event_args | tuple[_Any, ...] = ..., query_exception_info: struct_kfd_ioctl_dbg_trap_query_exception_info_args | tuple[_Any, ...] = ..., queue_snapshot: struct_kfd_ioctl_dbg_trap_queue_snapshot_args | tuple[_Any, ...] = ..., device_snapshot: struct_kfd_ioctl_dbg_trap_device_snapshot_args | tuple[_Any, ...] = ...) -> None: ...

# The values of `OUT`s.

# What gpuctypes.checked gives for this module.
_checked: _Checked
class _Checked(_t.Checked):
    AMDKFD_COMMAND_END: int
    AMDKFD_COMMAND_START: int
    AMDKFD_IOCTL_BASE: int
    AMDKFD_IOC_ACQUIRE_VM: int
    AMDKFD_IOC_ALLOC_MEMORY_OF_GPU: int
    AMDKFD_IOC_ALLOC_QUEUE_GWS: int
    AMDKFD_IOC_AVAILABLE_MEMORY: int
    AMDKFD_IOC_CREATE_EVENT: int
    AMDKFD_IOC_CREATE_QUEUE: int
    AMDKFD_IOC_CRIU_OP: int
    AMDKFD_IOC_DBG_ADDRESS_WATCH_DEPRECATED: int
    AMDKFD_IOC_DBG_REGISTER_DEPRECATED: int
    AMDKFD_IOC_DBG_TRAP: int
    AMDKFD_IOC_DBG_UNREGISTER_DEPRECATED: int
    AMDKFD_IOC_DBG_WAVE_CONTROL_DEPRECATED: int
    AMDKFD_IOC_DESTROY_EVENT: int
    AMDKFD_IOC_DESTROY_QUEUE: int
    AMDKFD_IOC_EXPORT_DMABUF: int
    AMDKFD_IOC_FREE_MEMORY_OF_GPU: int
    AMDKFD_IOC_GET_CLOCK_COUNTERS: int
    AMDKFD_IOC_GET_DMABUF_INFO: int
    AMDKFD_IOC_GET_PROCESS_APERTURES: int
    AMDKFD_IOC_GET_PROCESS_APERTURES_NEW: int
    AMDKFD_IOC_GET_QUEUE_WAVE_STATE: int
    AMDKFD_IOC_GET_TILE_CONFIG: int
    AMDKFD_IOC_GET_VERSION: int
    AMDKFD_IOC_IMPORT_DMABUF: int
    AMDKFD_IOC_MAP_MEMORY_TO_GPU: int
    AMDKFD_IOC_RESET_EVENT: int
    AMDKFD_IOC_RUNTIME_ENABLE: int
    AMDKFD_IOC_SET_CU_MASK: int
    AMDKFD_IOC_SET_EVENT: int
    AMDKFD_IOC_SET_MEMORY_POLICY: int
    AMDKFD_IOC_SET_SCRATCH_BACKING_VA: int
    AMDKFD_IOC_SET_TRAP_HANDLER: int
    AMDKFD_IOC_SET_XNACK_MODE: int
    AMDKFD_IOC_SMI_EVENTS: int
    AMDKFD_IOC_SVM: int
    AMDKFD_IOC_UNMAP_MEMORY_FROM_GPU: int
    AMDKFD_IOC_UPDATE_QUEUE: int
    AMDKFD_IOC_WAIT_EVENTS: int
    DEBUG_RUNTIME_STATE_DISABLED: int
    DEBUG_RUNTIME_STATE_ENABLED: int
    DEBUG_RUNTIME_STATE_ENABLED_BUSY: int
    DEBUG_RUNTIME_STATE_ENABLED_ERROR: int
    EC_DEVICE_FATAL_HALT: int
    EC_DEVICE_MEMORY_VIOLATION: int
    EC_DEVICE_NEW: int
    EC_DEVICE_QUEUE_DELETE: int
    EC_DEVICE_RAS_ERROR: int
    EC_MAX: int
    EC_NONE: int
    EC_PROCESS_DEVICE_REMOVE: int
    EC_PROCESS_RUNTIME: int
    EC_QUEUE_NEW: int
    EC_QUEUE_PACKET_DISPATCH_CODE_INVALID: int
    EC_QUEUE_PACKET_DISPATCH_DIM_INVALID: int
    EC_QUEUE_PACKET_DISPATCH_GROUP_SEGMENT_SIZE_INVALID: int
    EC_QUEUE_PACKET_DISPATCH_REGISTER_INVALID: int
    EC_QUEUE_PACKET_DISPATCH_WORK_GROUP_SIZE_INVALID: int
    EC_QUEUE_PACKET_RESERVED: int
    EC_QUEUE_PACKET_UNSUPPORTED: int
    EC_QUEUE_PACKET_VENDOR_UNSUPPORTED: int
    EC_QUEUE_PREEMPTION_ERROR: int
    EC_QUEUE_WAVE_ABORT: int
    EC_QUEUE_WAVE_APERTURE_VIOLATION: int
    EC_QUEUE_WAVE_ILLEGAL_INSTRUCTION: int
    EC_QUEUE_WAVE_MATH_ERROR: int
    EC_QUEUE_WAVE_MEMORY_VIOLATION: int
    EC_QUEUE_WAVE_TRAP: int
    HSA_CACHE_TYPE_CPU: int
    HSA_CACHE_TYPE_DATA: int
    HSA_CACHE_TYPE_HSACU: int
    HSA_CACHE_TYPE_INSTRUCTION: int
    HSA_CACHE_TYPE_RESERVED: int
    HSA_CAP2_PER_SDMA_QUEUE_RESET_SUPPORTED: int
    HSA_CAP2_RESERVED: int
    HSA_CAP_AQL_QUEUE_DOUBLE_MAP: int
    HSA_CAP_ASIC_REVISION_MASK: int
    HSA_CAP_ASIC_REVISION_SHIFT: int
    HSA_CAP_ATS_PRESENT: int
    HSA_CAP_DOORBELL_TYPE_1_0: int
    HSA_CAP_DOORBELL_TYPE_2_0: int
    HSA_CAP_DOORBELL_TYPE_PRE_1_0: int
    HSA_CAP_DOORBELL_TYPE_TOTALBITS_MASK: int
    HSA_CAP_DOORBELL_TYPE_TOTALBITS_SHIFT: int
    HSA_CAP_FLAGS_COHERENTHOSTACCESS: int
    HSA_CAP_HOT_PLUGGABLE: int
    HSA_CAP_MEM_EDCSUPPORTED: int
    HSA_CAP_PER_QUEUE_RESET_SUPPORTED: int
    HSA_CAP_QUEUE_IDLE_EVENT: int
    HSA_CAP_QUEUE_SIZE_32BIT: int
    HSA_CAP_QUEUE_SIZE_POW2: int
    HSA_CAP_RASEVENTNOTIFY: int
    HSA_CAP_RESERVED: int
    HSA_CAP_RESERVED_WAS_SRAM_EDCSUPPORTED: int
    HSA_CAP_SHARED_WITH_GRAPHICS: int
    HSA_CAP_SRAM_EDCSUPPORTED: int
    HSA_CAP_SVMAPI_SUPPORTED: int
    HSA_CAP_TRAP_DEBUG_FIRMWARE_SUPPORTED: int
    HSA_CAP_TRAP_DEBUG_PRECISE_ALU_OPERATIONS_SUPPORTED: int
    HSA_CAP_TRAP_DEBUG_PRECISE_MEMORY_OPERATIONS_SUPPORTED: int
    HSA_CAP_TRAP_DEBUG_SUPPORT: int
    HSA_CAP_TRAP_DEBUG_WAVE_LAUNCH_MODE_SUPPORTED: int
    HSA_CAP_TRAP_DEBUG_WAVE_LAUNCH_TRAP_OVERRIDE_SUPPORTED: int
    HSA_CAP_VA_LIMIT: int
    HSA_CAP_WATCH_POINTS_SUPPORTED: int
    HSA_CAP_WATCH_POINTS_TOTALBITS_MASK: int
    HSA_CAP_WATCH_POINTS_TOTALBITS_SHIFT: int
    HSA_DBG_DISPATCH_INFO_ALWAYS_VALID: int
    HSA_DBG_RESERVED: int
    HSA_DBG_WATCHPOINTS_EXCLUSIVE: int
    HSA_DBG_WATCH_ADDR_MASK_HI_BIT_MASK: int
    HSA_DBG_WATCH_ADDR_MASK_HI_BIT_SHIFT: int
    HSA_DBG_WATCH_ADDR_MASK_LO_BIT_MASK: int
    HSA_DBG_WATCH_ADDR_MASK_LO_BIT_SHIFT: int
    HSA_IOLINK_FLAGS_ENABLED: int
    HSA_IOLINK_FLAGS_NON_COHERENT: int
    HSA_IOLINK_FLAGS_NO_ATOMICS_32_BIT: int
    HSA_IOLINK_FLAGS_NO_ATOMICS_64_BIT: int
    HSA_IOLINK_FLAGS_NO_PEER_TO_PEER_DMA: int
    HSA_IOLINK_FLAGS_RESERVED: int
    HSA_IOLINK_TYPE_AMBA: int
    HSA_IOLINK_TYPE_ETHERNET_RDMA: int
    HSA_IOLINK_TYPE_GZ: int
    HSA_IOLINK_TYPE_HYPERTRANSPORT: int
    HSA_IOLINK_TYPE_INFINIBAND: int
    HSA_IOLINK_TYPE_MIPI: int
    HSA_IOLINK_TYPE_OTHER: int
    HSA_IOLINK_TYPE_PCIEXPRESS: int
    HSA_IOLINK_TYPE_QPI_1_1: int
    HSA_IOLINK_TYPE_RAPID_IO: int
    HSA_IOLINK_TYPE_RDMA_OTHER: int
    HSA_IOLINK_TYPE_RESERVED1: int
    HSA_IOLINK_TYPE_RESERVED2: int
    HSA_IOLINK_TYPE_RESERVED3: int
    HSA_IOLINK_TYPE_UNDEFINED: int
    HSA_IOLINK_TYPE_XGMI: int
    HSA_IOLINK_TYPE_XGOP: int
    HSA_MEM_FLAGS_HOT_PLUGGABLE: int
    HSA_MEM_FLAGS_NON_VOLATILE: int
    HSA_MEM_FLAGS_RESERVED: int
    HSA_MEM_HEAP_TYPE_FB_PRIVATE: int
    HSA_MEM_HEAP_TYPE_FB_PUBLIC: int
    HSA_MEM_HEAP_TYPE_GPU_GDS: int
    HSA_MEM_HEAP_TYPE_GPU_LDS: int
    HSA_MEM_HEAP_TYPE_GPU_SCRATCH: int
    HSA_MEM_HEAP_TYPE_SYSTEM: int
    KFD_CRIU_OP_CHECKPOINT: int
    KFD_CRIU_OP_PROCESS_INFO: int
    KFD_CRIU_OP_RESTORE: int
    KFD_CRIU_OP_RESUME: int
    KFD_CRIU_OP_UNPAUSE: int
    KFD_DBG_QUEUE_ERROR_BIT: int
    KFD_DBG_QUEUE_ERROR_MASK: int
    KFD_DBG_QUEUE_INVALID_BIT: int
    KFD_DBG_QUEUE_INVALID_MASK: int
    KFD_DBG_TRAP_ADDRESS_WATCH_MODE_ALL: int
    KFD_DBG_TRAP_ADDRESS_WATCH_MODE_ATOMIC: int
    KFD_DBG_TRAP_ADDRESS_WATCH_MODE_NONREAD: int
    KFD_DBG_TRAP_ADDRESS_WATCH_MODE_READ: int
    KFD_DBG_TRAP_FLAG_SINGLE_ALU_OP: int
    KFD_DBG_TRAP_FLAG_SINGLE_MEM_OP: int
    KFD_DBG_TRAP_MASK_DBG_ADDRESS_WATCH: int
    KFD_DBG_TRAP_MASK_DBG_MEMORY_VIOLATION: int
    KFD_DBG_TRAP_MASK_FP_DIVIDE_BY_ZERO: int
    KFD_DBG_TRAP_MASK_FP_INEXACT: int
    KFD_DBG_TRAP_MASK_FP_INPUT_DENORMAL: int
    KFD_DBG_TRAP_MASK_FP_INVALID: int
    KFD_DBG_TRAP_MASK_FP_OVERFLOW: int
    KFD_DBG_TRAP_MASK_FP_UNDERFLOW: int
    KFD_DBG_TRAP_MASK_INT_DIVIDE_BY_ZERO: int
    KFD_DBG_TRAP_MASK_TRAP_ON_WAVE_END: int
    KFD_DBG_TRAP_MASK_TRAP_ON_WAVE_START: int
    KFD_DBG_TRAP_OVERRIDE_OR: int
    KFD_DBG_TRAP_OVERRIDE_REPLACE: int
    KFD_DBG_TRAP_WAVE_LAUNCH_MODE_DEBUG: int
    KFD_DBG_TRAP_WAVE_LAUNCH_MODE_HALT: int
    KFD_DBG_TRAP_WAVE_LAUNCH_MODE_NORMAL: int
    KFD_EC_MASK_DEVICE: int
    KFD_EC_MASK_PACKET: int
    KFD_EC_MASK_PROCESS: int
    KFD_EC_MASK_QUEUE: int
    KFD_HW_EXCEPTION_ECC: int
    KFD_HW_EXCEPTION_GPU_HANG: int
    KFD_HW_EXCEPTION_PER_ENGINE_RESET: int
    KFD_HW_EXCEPTION_WHOLE_GPU_RESET: int
    KFD_INVALID_FD: int
    KFD_IOCTL_MAJOR_VERSION: int
    KFD_IOCTL_MINOR_VERSION: int
    KFD_IOCTL_SVM_ATTR_ACCESS: int
    KFD_IOCTL_SVM_ATTR_ACCESS_IN_PLACE: int
    KFD_IOCTL_SVM_ATTR_CLR_FLAGS: int
    KFD_IOCTL_SVM_ATTR_GRANULARITY: int
    KFD_IOCTL_SVM_ATTR_NO_ACCESS: int
    KFD_IOCTL_SVM_ATTR_PREFERRED_LOC: int
    KFD_IOCTL_SVM_ATTR_PREFETCH_LOC: int
    KFD_IOCTL_SVM_ATTR_SET_FLAGS: int
    KFD_IOCTL_SVM_FLAG_COHERENT: int
    KFD_IOCTL_SVM_FLAG_EXT_COHERENT: int
    KFD_IOCTL_SVM_FLAG_GPU_ALWAYS_MAPPED: int
    KFD_IOCTL_SVM_FLAG_GPU_EXEC: int
    KFD_IOCTL_SVM_FLAG_GPU_READ_MOSTLY: int
    KFD_IOCTL_SVM_FLAG_GPU_RO: int
    KFD_IOCTL_SVM_FLAG_HIVE_LOCAL: int
    KFD_IOCTL_SVM_FLAG_HOST_ACCESS: int
    KFD_IOCTL_SVM_LOCATION_SYSMEM: int
    KFD_IOCTL_SVM_LOCATION_UNDEFINED: int
    KFD_IOCTL_SVM_OP_GET_ATTR: int
    KFD_IOCTL_SVM_OP_SET_ATTR: int
    KFD_IOC_ALLOC_MEM_FLAGS_AQL_QUEUE_MEM: int
    KFD_IOC_ALLOC_MEM_FLAGS_COHERENT: int
    KFD_IOC_ALLOC_MEM_FLAGS_CONTIGUOUS: int
    KFD_IOC_ALLOC_MEM_FLAGS_DOORBELL: int
    KFD_IOC_ALLOC_MEM_FLAGS_EXECUTABLE: int
    KFD_IOC_ALLOC_MEM_FLAGS_EXT_COHERENT: int
    KFD_IOC_ALLOC_MEM_FLAGS_GTT: int
    KFD_IOC_ALLOC_MEM_FLAGS_MMIO_REMAP: int
    KFD_IOC_ALLOC_MEM_FLAGS_NO_SUBSTITUTE: int
    KFD_IOC_ALLOC_MEM_FLAGS_PUBLIC: int
    KFD_IOC_ALLOC_MEM_FLAGS_UNCACHED: int
    KFD_IOC_ALLOC_MEM_FLAGS_USERPTR: int
    KFD_IOC_ALLOC_MEM_FLAGS_VRAM: int
    KFD_IOC_ALLOC_MEM_FLAGS_WRITABLE: int
    KFD_IOC_CACHE_POLICY_COHERENT: int
    KFD_IOC_CACHE_POLICY_NONCOHERENT: int
    KFD_IOC_DBG_TRAP_CLEAR_NODE_ADDRESS_WATCH: int
    KFD_IOC_DBG_TRAP_DISABLE: int
    KFD_IOC_DBG_TRAP_ENABLE: int
    KFD_IOC_DBG_TRAP_GET_DEVICE_SNAPSHOT: int
    KFD_IOC_DBG_TRAP_GET_QUEUE_SNAPSHOT: int
    KFD_IOC_DBG_TRAP_QUERY_DEBUG_EVENT: int
    KFD_IOC_DBG_TRAP_QUERY_EXCEPTION_INFO: int
    KFD_IOC_DBG_TRAP_RESUME_QUEUES: int
    KFD_IOC_DBG_TRAP_SEND_RUNTIME_EVENT: int
    KFD_IOC_DBG_TRAP_SET_EXCEPTIONS_ENABLED: int
    KFD_IOC_DBG_TRAP_SET_FLAGS: int
    KFD_IOC_DBG_TRAP_SET_NODE_ADDRESS_WATCH: int
    KFD_IOC_DBG_TRAP_SET_WAVE_LAUNCH_MODE: int
    KFD_IOC_DBG_TRAP_SET_WAVE_LAUNCH_OVERRIDE: int
    KFD_IOC_DBG_TRAP_SUSPEND_QUEUES: int
    KFD_IOC_EVENT_DEBUG_EVENT: int
    KFD_IOC_EVENT_DEVICESTATECHANGE: int
    KFD_IOC_EVENT_HW_EXCEPTION: int
    KFD_IOC_EVENT_MEMORY: int
    KFD_IOC_EVENT_NODECHANGE: int
    KFD_IOC_EVENT_PROFILE_EVENT: int
    KFD_IOC_EVENT_QUEUE_EVENT: int
    KFD_IOC_EVENT_SIGNAL: int
    KFD_IOC_EVENT_SYSTEM_EVENT: int
    KFD_IOC_QUEUE_TYPE_COMPUTE: int
    KFD_IOC_QUEUE_TYPE_COMPUTE_AQL: int
    KFD_IOC_QUEUE_TYPE_SDMA: int
    KFD_IOC_QUEUE_TYPE_SDMA_BY_ENG_ID: int
    KFD_IOC_QUEUE_TYPE_SDMA_XGMI: int
    KFD_IOC_WAIT_RESULT_COMPLETE: int
    KFD_IOC_WAIT_RESULT_FAIL: int
    KFD_IOC_WAIT_RESULT_TIMEOUT: int
    KFD_MAX_QUEUE_PERCENTAGE: int
    KFD_MAX_QUEUE_PRIORITY: int
    KFD_MEM_ERR_GPU_HANG: int
    KFD_MEM_ERR_NO_RAS: int
    KFD_MEM_ERR_POISON_CONSUMED: int
    KFD_MEM_ERR_SRAM_ECC: int
    KFD_MIGRATE_TRIGGERS = _raw.KFD_MIGRATE_TRIGGERS
    KFD_MIGRATE_TRIGGERS__enumvalues: dict[int, str]
    KFD_MIGRATE_TRIGGER_PAGEFAULT_CPU: int
    KFD_MIGRATE_TRIGGER_PAGEFAULT_GPU: int
    KFD_MIGRATE_TRIGGER_PREFETCH: int
    KFD_MIGRATE_TRIGGER_TTM_EVICTION: int
    KFD_MIN_QUEUE_RING_SIZE: int
    KFD_MMIO_REMAP_HDP_MEM_FLUSH_CNTL: int
    KFD_MMIO_REMAP_HDP_REG_FLUSH_CNTL: int
    KFD_PROC_FLAG_MFMA_HIGH_PRECISION: int
    KFD_QUEUE_EVICTION_CRIU_CHECKPOINT: int
    KFD_QUEUE_EVICTION_CRIU_RESTORE: int
    KFD_QUEUE_EVICTION_TRIGGERS = _raw.KFD_QUEUE_EVICTION_TRIGGERS
    KFD_QUEUE_EVICTION_TRIGGERS__enumvalues: dict[int, str]
    KFD_QUEUE_EVICTION_TRIGGER_SUSPEND: int
    KFD_QUEUE_EVICTION_TRIGGER_SVM: int
    KFD_QUEUE_EVICTION_TRIGGER_TTM: int
    KFD_QUEUE_EVICTION_TRIGGER_USERPTR: int
    KFD_RUNTIME_ENABLE_MODE_ENABLE_MASK: int
    KFD_RUNTIME_ENABLE_MODE_TTMP_SAVE_MASK: int
    KFD_SIGNAL_EVENT_LIMIT: int
    KFD_SMI_EVENT_ALL_PROCESS: int
    KFD_SMI_EVENT_GPU_POST_RESET: int
    KFD_SMI_EVENT_GPU_PRE_RESET: int
    KFD_SMI_EVENT_MIGRATE_END: int
    KFD_SMI_EVENT_MIGRATE_START: int
    KFD_SMI_EVENT_MSG_SIZE: int
    KFD_SMI_EVENT_NONE: int
    KFD_SMI_EVENT_PAGE_FAULT_END: int
    KFD_SMI_EVENT_PAGE_FAULT_START: int
    KFD_SMI_EVENT_QUEUE_EVICTION: int
    KFD_SMI_EVENT_QUEUE_RESTORE: int
    KFD_SMI_EVENT_THERMAL_THROTTLE: int
    KFD_SMI_EVENT_UNMAP_FROM_GPU: int
    KFD_SMI_EVENT_VMFAULT: int
    KFD_SVM_UNMAP_TRIGGERS = _raw.KFD_SVM_UNMAP_TRIGGERS
    KFD_SVM_UNMAP_TRIGGERS__enumvalues: dict[int, str]
    KFD_SVM_UNMAP_TRIGGER_MMU_NOTIFY: int
    KFD_SVM_UNMAP_TRIGGER_MMU_NOTIFY_MIGRATE: int
    KFD_SVM_UNMAP_TRIGGER_UNMAP_FROM_CPU: int
    MAX_ALLOWED_AW_BUFF_SIZE: int
    MAX_ALLOWED_NUM_POINTS: int
    MAX_ALLOWED_WAC_BUFF_SIZE: int
    NUM_OF_SUPPORTED_GPUS: int
    kfd_context_save_area_header = _raw.kfd_context_save_area_header
    kfd_criu_bo_bucket = _raw.kfd_criu_bo_bucket
    kfd_criu_device_bucket = _raw.kfd_criu_device_bucket
    kfd_criu_op = _raw.kfd_criu_op
    kfd_criu_op__enumvalues: dict[int, str]
    kfd_dbg_device_info_entry = _raw.kfd_dbg_device_info_entry
    kfd_dbg_runtime_state = _raw.kfd_dbg_runtime_state
    kfd_dbg_runtime_state__enumvalues: dict[int, str]
    kfd_dbg_trap_address_watch_mode = _raw.kfd_dbg_trap_address_watch_mode
    kfd_dbg_trap_address_watch_mode__enumvalues: dict[int, str]
    kfd_dbg_trap_exception_code = _raw.kfd_dbg_trap_exception_code
    kfd_dbg_trap_exception_code__enumvalues: dict[int, str]
    kfd_dbg_trap_flags = _raw.kfd_dbg_trap_flags
    kfd_dbg_trap_flags__enumvalues: dict[int, str]
    kfd_dbg_trap_mask = _raw.kfd_dbg_trap_mask
    kfd_dbg_trap_mask__enumvalues: dict[int, str]
    kfd_dbg_trap_operations = _raw.kfd_dbg_trap_operations
    kfd_dbg_trap_operations__enumvalues: dict[int, str]
    kfd_dbg_trap_override_mode = _raw.kfd_dbg_trap_override_mode
    kfd_dbg_trap_override_mode__enumvalues: dict[int, str]
    kfd_dbg_trap_wave_launch_mode = _raw.kfd_dbg_trap_wave_launch_mode
    kfd_dbg_trap_wave_launch_mode__enumvalues: dict[int, str]
    kfd_event_data = _raw.kfd_event_data
    kfd_hsa_hw_exception_data = _raw.kfd_hsa_hw_exception_data
    kfd_hsa_memory_exception_data = _raw.kfd_hsa_memory_exception_data
    kfd_hsa_signal_event_data = _raw.kfd_hsa_signal_event_data
    kfd_ioctl_acquire_vm_args = _raw.kfd_ioctl_acquire_vm_args
    kfd_ioctl_alloc_memory_of_gpu_args = _raw.kfd_ioctl_alloc_memory_of_gpu_args
    kfd_ioctl_alloc_queue_gws_args = _raw.kfd_ioctl_alloc_queue_gws_args
    kfd_ioctl_create_event_args = _raw.kfd_ioctl_create_event_args
    kfd_ioctl_create_queue_args = _raw.kfd_ioctl_create_queue_args
    kfd_ioctl_criu_args = _raw.kfd_ioctl_criu_args
    kfd_ioctl_dbg_address_watch_args = _raw.kfd_ioctl_dbg_address_watch_args
    kfd_ioctl_dbg_register_args = _raw.kfd_ioctl_dbg_register_args
    kfd_ioctl_dbg_trap_args = _raw.kfd_ioctl_dbg_trap_args
    kfd_ioctl_dbg_trap_clear_node_address_watch_args = _raw.kfd_ioctl_dbg_trap_clear_node_address_watch_args
    kfd_ioctl_dbg_trap_device_snapshot_args = _raw.kfd_ioctl_dbg_trap_device_snapshot_args
    kfd_ioctl_dbg_trap_enable_args = _raw.kfd_ioctl_dbg_trap_enable_args
    kfd_ioctl_dbg_trap_query_debug_event_args = _raw.kfd_ioctl_dbg_trap_query_debug_event_args
    kfd_ioctl_dbg_trap_query_exception_info_args = _raw.kfd_ioctl_dbg_trap_query_exception_info_args
    kfd_ioctl_dbg_trap_queue_snapshot_args = _raw.kfd_ioctl_dbg_trap_queue_snapshot_args
    kfd_ioctl_dbg_trap_resume_queues_args = _raw.kfd_ioctl_dbg_trap_resume_queues_args
    kfd_ioctl_dbg_trap_send_runtime_event_args = _raw.kfd_ioctl_dbg_trap_send_runtime_event_args
    kfd_ioctl_dbg_trap_set_exceptions_enabled_args = _raw.kfd_ioctl_dbg_trap_set_exceptions_enabled_args
    kfd_ioctl_dbg_trap_set_flags_args = _raw.kfd_ioctl_dbg_trap_set_flags_args
    kfd_ioctl_dbg_trap_set_node_address_watch_args = _raw.kfd_ioctl_dbg_trap_set_node_address_watch_args
    kfd_ioctl_dbg_trap_set_wave_launch_mode_args = _raw.kfd_ioctl_dbg_trap_set_wave_launch_mode_args
    kfd_ioctl_dbg_trap_set_wave_launch_override_args = _raw.kfd_ioctl_dbg_trap_set_wave_launch_override_args
    kfd_ioctl_dbg_trap_suspend_queues_args = _raw.kfd_ioctl_dbg_trap_suspend_queues_args
    kfd_ioctl_dbg_unregister_args = _raw.kfd_ioctl_dbg_unregister_args
    kfd_ioctl_dbg_wave_control_args = _raw.kfd_ioctl_dbg_wave_control_args
    kfd_ioctl_destroy_event_args = _raw.kfd_ioctl_destroy_event_args
    kfd_ioctl_destroy_queue_args = _raw.kfd_ioctl_destroy_queue_args
    kfd_ioctl_export_dmabuf_args = _raw.kfd_ioctl_export_dmabuf_args
    kfd_ioctl_free_memory_of_gpu_args = _raw.kfd_ioctl_free_memory_of_gpu_args
    kfd_ioctl_get_available_memory_args = _raw.kfd_ioctl_get_available_memory_args
    kfd_ioctl_get_clock_counters_args = _raw.kfd_ioctl_get_clock_counters_args
    kfd_ioctl_get_dmabuf_info_args = _raw.kfd_ioctl_get_dmabuf_info_args
    kfd_ioctl_get_process_apertures_args = _raw.kfd_ioctl_get_process_apertures_args
    kfd_ioctl_get_process_apertures_new_args = _raw.kfd_ioctl_get_process_apertures_new_args
    kfd_ioctl_get_queue_wave_state_args = _raw.kfd_ioctl_get_queue_wave_state_args
    kfd_ioctl_get_tile_config_args = _raw.kfd_ioctl_get_tile_config_args
    kfd_ioctl_get_version_args = _raw.kfd_ioctl_get_version_args
    kfd_ioctl_import_dmabuf_args = _raw.kfd_ioctl_import_dmabuf_args
    kfd_ioctl_map_memory_to_gpu_args = _raw.kfd_ioctl_map_memory_to_gpu_args
    kfd_ioctl_reset_event_args = _raw.kfd_ioctl_reset_event_args
    kfd_ioctl_runtime_enable_args = _raw.kfd_ioctl_runtime_enable_args
    kfd_ioctl_set_cu_mask_args = _raw.kfd_ioctl_set_cu_mask_args
    kfd_ioctl_set_event_args = _raw.kfd_ioctl_set_event_args
    kfd_ioctl_set_memory_policy_args = _raw.kfd_ioctl_set_memory_policy_args
    kfd_ioctl_set_scratch_backing_va_args = _raw.kfd_ioctl_set_scratch_backing_va_args
    kfd_ioctl_set_trap_handler_args = _raw.kfd_ioctl_set_trap_handler_args
    kfd_ioctl_set_xnack_mode_args = _raw.kfd_ioctl_set_xnack_mode_args
    kfd_ioctl_smi_events_args = _raw.kfd_ioctl_smi_events_args
    kfd_ioctl_svm_args = _raw.kfd_ioctl_svm_args
    kfd_ioctl_svm_attr_type = _raw.kfd_ioctl_svm_attr_type
    kfd_ioctl_svm_attr_type__enumvalues: dict[int, str]
    kfd_ioctl_svm_attribute = _raw.kfd_ioctl_svm_attribute
    kfd_ioctl_svm_location = _raw.kfd_ioctl_svm_location
    kfd_ioctl_svm_location__enumvalues: dict[int, str]
    kfd_ioctl_svm_op = _raw.kfd_ioctl_svm_op
    kfd_ioctl_svm_op__enumvalues: dict[int, str]
    kfd_ioctl_unmap_memory_from_gpu_args = _raw.kfd_ioctl_unmap_memory_from_gpu_args
    kfd_ioctl_update_queue_args = _raw.kfd_ioctl_update_queue_args
    kfd_ioctl_wait_events_args = _raw.kfd_ioctl_wait_events_args
    kfd_memory_exception_failure = _raw.kfd_memory_exception_failure
    kfd_mmio_remap = _raw.kfd_mmio_remap
    kfd_mmio_remap__enumvalues: dict[int, str]
    kfd_process_device_apertures = _raw.kfd_process_device_apertures
    kfd_queue_snapshot_entry = _raw.kfd_queue_snapshot_entry
    kfd_runtime_info = _raw.kfd_runtime_info
    kfd_smi_event = _raw.kfd_smi_event
    kfd_smi_event__enumvalues: dict[int, str]
    struct_kfd_context_save_area_header = _raw.struct_kfd_context_save_area_header
    struct_kfd_context_save_area_header_wave_state = _raw.struct_kfd_context_save_area_header_wave_state
    struct_kfd_criu_bo_bucket = _raw.struct_kfd_criu_bo_bucket
    struct_kfd_criu_device_bucket = _raw.struct_kfd_criu_device_bucket
    struct_kfd_dbg_device_info_entry = _raw.struct_kfd_dbg_device_info_entry
    struct_kfd_event_data = _raw.struct_kfd_event_data
    struct_kfd_hsa_hw_exception_data = _raw.struct_kfd_hsa_hw_exception_data
    struct_kfd_hsa_memory_exception_data = _raw.struct_kfd_hsa_memory_exception_data
    struct_kfd_hsa_signal_event_data = _raw.struct_kfd_hsa_signal_event_data
    struct_kfd_ioctl_acquire_vm_args = _raw.struct_kfd_ioctl_acquire_vm_args
    struct_kfd_ioctl_alloc_memory_of_gpu_args = _raw.struct_kfd_ioctl_alloc_memory_of_gpu_args
    struct_kfd_ioctl_alloc_queue_gws_args = _raw.struct_kfd_ioctl_alloc_queue_gws_args
    struct_kfd_ioctl_create_event_args = _raw.struct_kfd_ioctl_create_event_args
    struct_kfd_ioctl_create_queue_args = _raw.struct_kfd_ioctl_create_queue_args
    struct_kfd_ioctl_criu_args = _raw.struct_kfd_ioctl_criu_args
    struct_kfd_ioctl_dbg_address_watch_args = _raw.struct_kfd_ioctl_dbg_address_watch_args
    struct_kfd_ioctl_dbg_register_args = _raw.struct_kfd_ioctl_dbg_register_args
    struct_kfd_ioctl_dbg_trap_args = _raw.struct_kfd_ioctl_dbg_trap_args
    struct_kfd_ioctl_dbg_trap_clear_node_address_watch_args = _raw.struct_kfd_ioctl_dbg_trap_clear_node_address_watch_args
    struct_kfd_ioctl_dbg_trap_device_snapshot_args = _raw.struct_kfd_ioctl_dbg_trap_device_snapshot_args
    struct_kfd_ioctl_dbg_trap_enable_args = _raw.struct_kfd_ioctl_dbg_trap_enable_args
    struct_kfd_ioctl_dbg_trap_query_debug_event_args = _raw.struct_kfd_ioctl_dbg_trap_query_debug_event_args
    struct_kfd_ioctl_dbg_trap_query_exception_info_args = _raw.struct_kfd_ioctl_dbg_trap_query_exception_info_args
    struct_kfd_ioctl_dbg_trap_queue_snapshot_args = _raw.struct_kfd_ioctl_dbg_trap_queue_snapshot_args
    struct_kfd_ioctl_dbg_trap_resume_queues_args = _raw.struct_kfd_ioctl_dbg_trap_resume_queues_args
    struct_kfd_ioctl_dbg_trap_send_runtime_event_args = _raw.struct_kfd_ioctl_dbg_trap_send_runtime_event_args
    struct_kfd_ioctl_dbg_trap_set_exceptions_enabled_args = _raw.struct_kfd_ioctl_dbg_trap_set_exceptions_enabled_args
    struct_kfd_ioctl_dbg_trap_set_flags_args = _raw.struct_kfd_ioctl_dbg_trap_set_flags_args
    struct_kfd_ioctl_dbg_trap_set_node_address_watch_args = _raw.struct_kfd_ioctl_dbg_trap_set_node_address_watch_args
    struct_kfd_ioctl_dbg_trap_set_wave_launch_mode_args = _raw.struct_kfd_ioctl_dbg_trap_set_wave_launch_mode_args
    struct_kfd_ioctl_dbg_trap_set_wave_launch_override_args = _raw.struct_kfd_ioctl_dbg_trap_set_wave_launch_override_args
    struct_kfd_ioctl_dbg_trap_suspend_queues_args = _raw.struct_kfd_ioctl_dbg_trap_suspend_queues_args
    struct_kfd_ioctl_dbg_unregister_args = _raw.struct_kfd_ioctl_dbg_unregister_args
    struct_kfd_ioctl_dbg_wave_control_args = _raw.struct_kfd_ioctl_dbg_wave_control_args
    struct_kfd_ioctl_destroy_event_args = _raw.struct_kfd_ioctl_destroy_event_args
    struct_kfd_ioctl_destroy_queue_args = _raw.struct_kfd_ioctl_destroy_queue_args
    struct_kfd_ioctl_export_dmabuf_args = _raw.struct_kfd_ioctl_export_dmabuf_args
    struct_kfd_ioctl_free_memory_of_gpu_args = _raw.struct_kfd_ioctl_free_memory_of_gpu_args
    struct_kfd_ioctl_get_available_memory_args = _raw.struct_kfd_ioctl_get_available_memory_args
    struct_kfd_ioctl_get_clock_counters_args = _raw.struct_kfd_ioctl_get_clock_counters_args
    struct_kfd_ioctl_get_dmabuf_info_args = _raw.struct_kfd_ioctl_get_dmabuf_info_args
    struct_kfd_ioctl_get_process_apertures_args = _raw.struct_kfd_ioctl_get_process_apertures_args
    struct_kfd_ioctl_get_process_apertures_new_args = _raw.struct_kfd_ioctl_get_process_apertures_new_args
    struct_kfd_ioctl_get_queue_wave_state_args = _raw.struct_kfd_ioctl_get_queue_wave_state_args
    struct_kfd_ioctl_get_tile_config_args = _raw.struct_kfd_ioctl_get_tile_config_args
    struct_kfd_ioctl_get_version_args = _raw.struct_kfd_ioctl_get_version_args
    struct_kfd_ioctl_import_dmabuf_args = _raw.struct_kfd_ioctl_import_dmabuf_args
    struct_kfd_ioctl_map_memory_to_gpu_args = _raw.struct_kfd_ioctl_map_memory_to_gpu_args
    struct_kfd_ioctl_reset_event_args = _raw.struct_kfd_ioctl_reset_event_args
    struct_kfd_ioctl_runtime_enable_args = _raw.struct_kfd_ioctl_runtime_enable_args
    struct_kfd_ioctl_set_cu_mask_args = _raw.struct_kfd_ioctl_set_cu_mask_args
    struct_kfd_ioctl_set_event_args = _raw.struct_kfd_ioctl_set_event_args
    struct_kfd_ioctl_set_memory_policy_args = _raw.struct_kfd_ioctl_set_memory_policy_args
    struct_kfd_ioctl_set_scratch_backing_va_args = _raw.struct_kfd_ioctl_set_scratch_backing_va_args
    struct_kfd_ioctl_set_trap_handler_args = _raw.struct_kfd_ioctl_set_trap_handler_args
    struct_kfd_ioctl_set_xnack_mode_args = _raw.struct_kfd_ioctl_set_xnack_mode_args
    struct_kfd_ioctl_smi_events_args = _raw.struct_kfd_ioctl_smi_events_args
    struct_kfd_ioctl_svm_args = _raw.struct_kfd_ioctl_svm_args
    struct_kfd_ioctl_svm_attribute = _raw.struct_kfd_ioctl_svm_attribute
    struct_kfd_ioctl_unmap_memory_from_gpu_args = _raw.struct_kfd_ioctl_unmap_memory_from_gpu_args
    struct_kfd_ioctl_update_queue_args = _raw.struct_kfd_ioctl_update_queue_args
    struct_kfd_ioctl_wait_events_args = _raw.struct_kfd_ioctl_wait_events_args
    struct_kfd_memory_exception_failure = _raw.struct_kfd_memory_exception_failure
    struct_kfd_process_device_apertures = _raw.struct_kfd_process_device_apertures
    struct_kfd_queue_snapshot_entry = _raw.struct_kfd_queue_snapshot_entry
    struct_kfd_runtime_info = _raw.struct_kfd_runtime_info
    union_kfd_event_data_0 = _raw.union_kfd_event_data_0
    union_kfd_ioctl_dbg_trap_args_0 = _raw.union_kfd_ioctl_dbg_trap_args_0

"""AMD's kernel driver, /dev/kfd: the structs and numbers for fcntl.ioctl.

Covers Linux 6.12.
Written by generate.sh: do not edit.
"""
# fmt: off
# ruff: noqa: E501, I001, RUF100

from . import _attach

AMDKFD_COMMAND_END = 39
AMDKFD_COMMAND_START = 1
AMDKFD_IOCTL_BASE = 75
AMDKFD_IOC_ACQUIRE_VM = 1074285333
AMDKFD_IOC_ALLOC_MEMORY_OF_GPU = 3223866134
AMDKFD_IOC_ALLOC_QUEUE_GWS = 3222293278
AMDKFD_IOC_AVAILABLE_MEMORY = 3222293283
AMDKFD_IOC_CREATE_EVENT = 3223341832
AMDKFD_IOC_CREATE_QUEUE = 3227536130
AMDKFD_IOC_CRIU_OP = 3224914722
AMDKFD_IOC_DBG_ADDRESS_WATCH_DEPRECATED = 1074809615
AMDKFD_IOC_DBG_REGISTER_DEPRECATED = 1074285325
AMDKFD_IOC_DBG_TRAP = 3223341862
AMDKFD_IOC_DBG_UNREGISTER_DEPRECATED = 1074285326
AMDKFD_IOC_DBG_WAVE_CONTROL_DEPRECATED = 1074809616
AMDKFD_IOC_DESTROY_EVENT = 1074285321
AMDKFD_IOC_DESTROY_QUEUE = 3221768963
AMDKFD_IOC_EXPORT_DMABUF = 3222293284
AMDKFD_IOC_FREE_MEMORY_OF_GPU = 1074285335
AMDKFD_IOC_GET_CLOCK_COUNTERS = 3223866117
AMDKFD_IOC_GET_DMABUF_INFO = 3223341852
AMDKFD_IOC_GET_PROCESS_APERTURES = 2173717254
AMDKFD_IOC_GET_PROCESS_APERTURES_NEW = 3222293268
AMDKFD_IOC_GET_QUEUE_WAVE_STATE = 3222817563
AMDKFD_IOC_GET_TILE_CONFIG = 3223866130
AMDKFD_IOC_GET_VERSION = 2148027137
AMDKFD_IOC_IMPORT_DMABUF = 3222817565
AMDKFD_IOC_MAP_MEMORY_TO_GPU = 3222817560
AMDKFD_IOC_RESET_EVENT = 1074285323
AMDKFD_IOC_RUNTIME_ENABLE = 3222293285
AMDKFD_IOC_SET_CU_MASK = 1074809626
AMDKFD_IOC_SET_EVENT = 1074285322
AMDKFD_IOC_SET_MEMORY_POLICY = 1075858180
AMDKFD_IOC_SET_SCRATCH_BACKING_VA = 3222293265
AMDKFD_IOC_SET_TRAP_HANDLER = 1075333907
AMDKFD_IOC_SET_XNACK_MODE = 3221506849
AMDKFD_IOC_SMI_EVENTS = 3221768991
AMDKFD_IOC_SVM = 3222817568
AMDKFD_IOC_UNMAP_MEMORY_FROM_GPU = 3222817561
AMDKFD_IOC_UPDATE_QUEUE = 1075333895
AMDKFD_IOC_WAIT_EVENTS = 3222817548
DEBUG_RUNTIME_STATE_DISABLED = 0
DEBUG_RUNTIME_STATE_ENABLED = 1
DEBUG_RUNTIME_STATE_ENABLED_BUSY = 2
DEBUG_RUNTIME_STATE_ENABLED_ERROR = 3
EC_DEVICE_FATAL_HALT = 35
EC_DEVICE_MEMORY_VIOLATION = 33
EC_DEVICE_NEW = 36
EC_DEVICE_QUEUE_DELETE = 32
EC_DEVICE_RAS_ERROR = 34
EC_MAX = 50
EC_NONE = 0
EC_PROCESS_DEVICE_REMOVE = 49
EC_PROCESS_RUNTIME = 48
EC_QUEUE_NEW = 31
EC_QUEUE_PACKET_DISPATCH_CODE_INVALID = 18
EC_QUEUE_PACKET_DISPATCH_DIM_INVALID = 16
EC_QUEUE_PACKET_DISPATCH_GROUP_SEGMENT_SIZE_INVALID = 17
EC_QUEUE_PACKET_DISPATCH_REGISTER_INVALID = 22
EC_QUEUE_PACKET_DISPATCH_WORK_GROUP_SIZE_INVALID = 21
EC_QUEUE_PACKET_RESERVED = 19
EC_QUEUE_PACKET_UNSUPPORTED = 20
EC_QUEUE_PACKET_VENDOR_UNSUPPORTED = 23
EC_QUEUE_PREEMPTION_ERROR = 30
EC_QUEUE_WAVE_ABORT = 1
EC_QUEUE_WAVE_APERTURE_VIOLATION = 6
EC_QUEUE_WAVE_ILLEGAL_INSTRUCTION = 4
EC_QUEUE_WAVE_MATH_ERROR = 3
EC_QUEUE_WAVE_MEMORY_VIOLATION = 5
EC_QUEUE_WAVE_TRAP = 2
HSA_CACHE_TYPE_CPU = 4
HSA_CACHE_TYPE_DATA = 1
HSA_CACHE_TYPE_HSACU = 8
HSA_CACHE_TYPE_INSTRUCTION = 2
HSA_CACHE_TYPE_RESERVED = 4294967280
HSA_CAP2_PER_SDMA_QUEUE_RESET_SUPPORTED = 1
HSA_CAP2_RESERVED = 4294967294
HSA_CAP_AQL_QUEUE_DOUBLE_MAP = 16384
HSA_CAP_ASIC_REVISION_MASK = 62914560
HSA_CAP_ASIC_REVISION_SHIFT = 22
HSA_CAP_ATS_PRESENT = 2
HSA_CAP_DOORBELL_TYPE_1_0 = 1
HSA_CAP_DOORBELL_TYPE_2_0 = 2
HSA_CAP_DOORBELL_TYPE_PRE_1_0 = 0
HSA_CAP_DOORBELL_TYPE_TOTALBITS_MASK = 12288
HSA_CAP_DOORBELL_TYPE_TOTALBITS_SHIFT = 12
HSA_CAP_FLAGS_COHERENTHOSTACCESS = 268435456
HSA_CAP_HOT_PLUGGABLE = 1
HSA_CAP_MEM_EDCSUPPORTED = 1048576
HSA_CAP_PER_QUEUE_RESET_SUPPORTED = 2147483648
HSA_CAP_QUEUE_IDLE_EVENT = 32
HSA_CAP_QUEUE_SIZE_32BIT = 16
HSA_CAP_QUEUE_SIZE_POW2 = 8
HSA_CAP_RASEVENTNOTIFY = 2097152
HSA_CAP_RESERVED = 1015808
HSA_CAP_RESERVED_WAS_SRAM_EDCSUPPORTED = 524288
HSA_CAP_SHARED_WITH_GRAPHICS = 4
HSA_CAP_SRAM_EDCSUPPORTED = 67108864
HSA_CAP_SVMAPI_SUPPORTED = 134217728
HSA_CAP_TRAP_DEBUG_FIRMWARE_SUPPORTED = 536870912
HSA_CAP_TRAP_DEBUG_PRECISE_ALU_OPERATIONS_SUPPORTED = 1073741824
HSA_CAP_TRAP_DEBUG_PRECISE_MEMORY_OPERATIONS_SUPPORTED = 262144
HSA_CAP_TRAP_DEBUG_SUPPORT = 32768
HSA_CAP_TRAP_DEBUG_WAVE_LAUNCH_MODE_SUPPORTED = 131072
HSA_CAP_TRAP_DEBUG_WAVE_LAUNCH_TRAP_OVERRIDE_SUPPORTED = 65536
HSA_CAP_VA_LIMIT = 64
HSA_CAP_WATCH_POINTS_SUPPORTED = 128
HSA_CAP_WATCH_POINTS_TOTALBITS_MASK = 3840
HSA_CAP_WATCH_POINTS_TOTALBITS_SHIFT = 8
HSA_DBG_DISPATCH_INFO_ALWAYS_VALID = 1024
HSA_DBG_RESERVED = 18446744073709547520
HSA_DBG_WATCHPOINTS_EXCLUSIVE = 2048
HSA_DBG_WATCH_ADDR_MASK_HI_BIT_MASK = 1008
HSA_DBG_WATCH_ADDR_MASK_HI_BIT_SHIFT = 4
HSA_DBG_WATCH_ADDR_MASK_LO_BIT_MASK = 15
HSA_DBG_WATCH_ADDR_MASK_LO_BIT_SHIFT = 0
HSA_IOLINK_FLAGS_ENABLED = 1
HSA_IOLINK_FLAGS_NON_COHERENT = 2
HSA_IOLINK_FLAGS_NO_ATOMICS_32_BIT = 4
HSA_IOLINK_FLAGS_NO_ATOMICS_64_BIT = 8
HSA_IOLINK_FLAGS_NO_PEER_TO_PEER_DMA = 16
HSA_IOLINK_FLAGS_RESERVED = 4294967264
HSA_IOLINK_TYPE_AMBA = 3
HSA_IOLINK_TYPE_ETHERNET_RDMA = 14
HSA_IOLINK_TYPE_GZ = 13
HSA_IOLINK_TYPE_HYPERTRANSPORT = 1
HSA_IOLINK_TYPE_INFINIBAND = 9
HSA_IOLINK_TYPE_MIPI = 4
HSA_IOLINK_TYPE_OTHER = 16
HSA_IOLINK_TYPE_PCIEXPRESS = 2
HSA_IOLINK_TYPE_QPI_1_1 = 5
HSA_IOLINK_TYPE_RAPID_IO = 8
HSA_IOLINK_TYPE_RDMA_OTHER = 15
HSA_IOLINK_TYPE_RESERVED1 = 6
HSA_IOLINK_TYPE_RESERVED2 = 7
HSA_IOLINK_TYPE_RESERVED3 = 10
HSA_IOLINK_TYPE_UNDEFINED = 0
HSA_IOLINK_TYPE_XGMI = 11
HSA_IOLINK_TYPE_XGOP = 12
HSA_MEM_FLAGS_HOT_PLUGGABLE = 1
HSA_MEM_FLAGS_NON_VOLATILE = 2
HSA_MEM_FLAGS_RESERVED = 4294967292
HSA_MEM_HEAP_TYPE_FB_PRIVATE = 2
HSA_MEM_HEAP_TYPE_FB_PUBLIC = 1
HSA_MEM_HEAP_TYPE_GPU_GDS = 3
HSA_MEM_HEAP_TYPE_GPU_LDS = 4
HSA_MEM_HEAP_TYPE_GPU_SCRATCH = 5
HSA_MEM_HEAP_TYPE_SYSTEM = 0
KFD_CRIU_OP_CHECKPOINT = 1
KFD_CRIU_OP_PROCESS_INFO = 0
KFD_CRIU_OP_RESTORE = 3
KFD_CRIU_OP_RESUME = 4
KFD_CRIU_OP_UNPAUSE = 2
KFD_DBG_QUEUE_ERROR_BIT = 30
KFD_DBG_QUEUE_ERROR_MASK = 1073741824
KFD_DBG_QUEUE_INVALID_BIT = 31
KFD_DBG_QUEUE_INVALID_MASK = -2147483648
KFD_DBG_TRAP_ADDRESS_WATCH_MODE_ALL = 3
KFD_DBG_TRAP_ADDRESS_WATCH_MODE_ATOMIC = 2
KFD_DBG_TRAP_ADDRESS_WATCH_MODE_NONREAD = 1
KFD_DBG_TRAP_ADDRESS_WATCH_MODE_READ = 0
KFD_DBG_TRAP_FLAG_SINGLE_ALU_OP = 2
KFD_DBG_TRAP_FLAG_SINGLE_MEM_OP = 1
KFD_DBG_TRAP_MASK_DBG_ADDRESS_WATCH = 128
KFD_DBG_TRAP_MASK_DBG_MEMORY_VIOLATION = 256
KFD_DBG_TRAP_MASK_FP_DIVIDE_BY_ZERO = 4
KFD_DBG_TRAP_MASK_FP_INEXACT = 32
KFD_DBG_TRAP_MASK_FP_INPUT_DENORMAL = 2
KFD_DBG_TRAP_MASK_FP_INVALID = 1
KFD_DBG_TRAP_MASK_FP_OVERFLOW = 8
KFD_DBG_TRAP_MASK_FP_UNDERFLOW = 16
KFD_DBG_TRAP_MASK_INT_DIVIDE_BY_ZERO = 64
KFD_DBG_TRAP_MASK_TRAP_ON_WAVE_END = -2147483648
KFD_DBG_TRAP_MASK_TRAP_ON_WAVE_START = 1073741824
KFD_DBG_TRAP_OVERRIDE_OR = 0
KFD_DBG_TRAP_OVERRIDE_REPLACE = 1
KFD_DBG_TRAP_WAVE_LAUNCH_MODE_DEBUG = 3
KFD_DBG_TRAP_WAVE_LAUNCH_MODE_HALT = 1
KFD_DBG_TRAP_WAVE_LAUNCH_MODE_NORMAL = 0
KFD_EC_MASK_DEVICE = 66571993088
KFD_EC_MASK_PACKET = 8355840
KFD_EC_MASK_PROCESS = 422212465065984
KFD_EC_MASK_QUEUE = 1618968639
KFD_HW_EXCEPTION_ECC = 1
KFD_HW_EXCEPTION_GPU_HANG = 0
KFD_HW_EXCEPTION_PER_ENGINE_RESET = 1
KFD_HW_EXCEPTION_WHOLE_GPU_RESET = 0
KFD_INVALID_FD = 4294967295
KFD_IOCTL_MAJOR_VERSION = 1
KFD_IOCTL_MINOR_VERSION = 18
KFD_IOCTL_SVM_ATTR_ACCESS = 2
KFD_IOCTL_SVM_ATTR_ACCESS_IN_PLACE = 3
KFD_IOCTL_SVM_ATTR_CLR_FLAGS = 6
KFD_IOCTL_SVM_ATTR_GRANULARITY = 7
KFD_IOCTL_SVM_ATTR_NO_ACCESS = 4
KFD_IOCTL_SVM_ATTR_PREFERRED_LOC = 0
KFD_IOCTL_SVM_ATTR_PREFETCH_LOC = 1
KFD_IOCTL_SVM_ATTR_SET_FLAGS = 5
KFD_IOCTL_SVM_FLAG_COHERENT = 2
KFD_IOCTL_SVM_FLAG_EXT_COHERENT = 128
KFD_IOCTL_SVM_FLAG_GPU_ALWAYS_MAPPED = 64
KFD_IOCTL_SVM_FLAG_GPU_EXEC = 16
KFD_IOCTL_SVM_FLAG_GPU_READ_MOSTLY = 32
KFD_IOCTL_SVM_FLAG_GPU_RO = 8
KFD_IOCTL_SVM_FLAG_HIVE_LOCAL = 4
KFD_IOCTL_SVM_FLAG_HOST_ACCESS = 1
KFD_IOCTL_SVM_LOCATION_SYSMEM = 0
KFD_IOCTL_SVM_LOCATION_UNDEFINED = 4294967295
KFD_IOCTL_SVM_OP_GET_ATTR = 1
KFD_IOCTL_SVM_OP_SET_ATTR = 0
KFD_IOC_ALLOC_MEM_FLAGS_AQL_QUEUE_MEM = 134217728
KFD_IOC_ALLOC_MEM_FLAGS_COHERENT = 67108864
KFD_IOC_ALLOC_MEM_FLAGS_CONTIGUOUS = 8388608
KFD_IOC_ALLOC_MEM_FLAGS_DOORBELL = 8
KFD_IOC_ALLOC_MEM_FLAGS_EXECUTABLE = 1073741824
KFD_IOC_ALLOC_MEM_FLAGS_EXT_COHERENT = 16777216
KFD_IOC_ALLOC_MEM_FLAGS_GTT = 2
KFD_IOC_ALLOC_MEM_FLAGS_MMIO_REMAP = 16
KFD_IOC_ALLOC_MEM_FLAGS_NO_SUBSTITUTE = 268435456
KFD_IOC_ALLOC_MEM_FLAGS_PUBLIC = 536870912
KFD_IOC_ALLOC_MEM_FLAGS_UNCACHED = 33554432
KFD_IOC_ALLOC_MEM_FLAGS_USERPTR = 4
KFD_IOC_ALLOC_MEM_FLAGS_VRAM = 1
KFD_IOC_ALLOC_MEM_FLAGS_WRITABLE = -2147483648
KFD_IOC_CACHE_POLICY_COHERENT = 0
KFD_IOC_CACHE_POLICY_NONCOHERENT = 1
KFD_IOC_DBG_TRAP_CLEAR_NODE_ADDRESS_WATCH = 9
KFD_IOC_DBG_TRAP_DISABLE = 1
KFD_IOC_DBG_TRAP_ENABLE = 0
KFD_IOC_DBG_TRAP_GET_DEVICE_SNAPSHOT = 14
KFD_IOC_DBG_TRAP_GET_QUEUE_SNAPSHOT = 13
KFD_IOC_DBG_TRAP_QUERY_DEBUG_EVENT = 11
KFD_IOC_DBG_TRAP_QUERY_EXCEPTION_INFO = 12
KFD_IOC_DBG_TRAP_RESUME_QUEUES = 7
KFD_IOC_DBG_TRAP_SEND_RUNTIME_EVENT = 2
KFD_IOC_DBG_TRAP_SET_EXCEPTIONS_ENABLED = 3
KFD_IOC_DBG_TRAP_SET_FLAGS = 10
KFD_IOC_DBG_TRAP_SET_NODE_ADDRESS_WATCH = 8
KFD_IOC_DBG_TRAP_SET_WAVE_LAUNCH_MODE = 5
KFD_IOC_DBG_TRAP_SET_WAVE_LAUNCH_OVERRIDE = 4
KFD_IOC_DBG_TRAP_SUSPEND_QUEUES = 6
KFD_IOC_EVENT_DEBUG_EVENT = 5
KFD_IOC_EVENT_DEVICESTATECHANGE = 2
KFD_IOC_EVENT_HW_EXCEPTION = 3
KFD_IOC_EVENT_MEMORY = 8
KFD_IOC_EVENT_NODECHANGE = 1
KFD_IOC_EVENT_PROFILE_EVENT = 6
KFD_IOC_EVENT_QUEUE_EVENT = 7
KFD_IOC_EVENT_SIGNAL = 0
KFD_IOC_EVENT_SYSTEM_EVENT = 4
KFD_IOC_QUEUE_TYPE_COMPUTE = 0
KFD_IOC_QUEUE_TYPE_COMPUTE_AQL = 2
KFD_IOC_QUEUE_TYPE_SDMA = 1
KFD_IOC_QUEUE_TYPE_SDMA_BY_ENG_ID = 4
KFD_IOC_QUEUE_TYPE_SDMA_XGMI = 3
KFD_IOC_WAIT_RESULT_COMPLETE = 0
KFD_IOC_WAIT_RESULT_FAIL = 2
KFD_IOC_WAIT_RESULT_TIMEOUT = 1
KFD_MAX_QUEUE_PERCENTAGE = 100
KFD_MAX_QUEUE_PRIORITY = 15
KFD_MEM_ERR_GPU_HANG = 3
KFD_MEM_ERR_NO_RAS = 0
KFD_MEM_ERR_POISON_CONSUMED = 2
KFD_MEM_ERR_SRAM_ECC = 1
KFD_MIGRATE_TRIGGER_PAGEFAULT_CPU = 2
KFD_MIGRATE_TRIGGER_PAGEFAULT_GPU = 1
KFD_MIGRATE_TRIGGER_PREFETCH = 0
KFD_MIGRATE_TRIGGER_TTM_EVICTION = 3
KFD_MIN_QUEUE_RING_SIZE = 1024
KFD_MMIO_REMAP_HDP_MEM_FLUSH_CNTL = 0
KFD_MMIO_REMAP_HDP_REG_FLUSH_CNTL = 4
KFD_PROC_FLAG_MFMA_HIGH_PRECISION = 1
KFD_QUEUE_EVICTION_CRIU_CHECKPOINT = 4
KFD_QUEUE_EVICTION_CRIU_RESTORE = 5
KFD_QUEUE_EVICTION_TRIGGER_SUSPEND = 3
KFD_QUEUE_EVICTION_TRIGGER_SVM = 0
KFD_QUEUE_EVICTION_TRIGGER_TTM = 2
KFD_QUEUE_EVICTION_TRIGGER_USERPTR = 1
KFD_RUNTIME_ENABLE_MODE_ENABLE_MASK = 1
KFD_RUNTIME_ENABLE_MODE_TTMP_SAVE_MASK = 2
KFD_SIGNAL_EVENT_LIMIT = 4096
KFD_SMI_EVENT_ALL_PROCESS = 64
KFD_SMI_EVENT_GPU_POST_RESET = 4
KFD_SMI_EVENT_GPU_PRE_RESET = 3
KFD_SMI_EVENT_MIGRATE_END = 6
KFD_SMI_EVENT_MIGRATE_START = 5
KFD_SMI_EVENT_MSG_SIZE = 96
KFD_SMI_EVENT_NONE = 0
KFD_SMI_EVENT_PAGE_FAULT_END = 8
KFD_SMI_EVENT_PAGE_FAULT_START = 7
KFD_SMI_EVENT_QUEUE_EVICTION = 9
KFD_SMI_EVENT_QUEUE_RESTORE = 10
KFD_SMI_EVENT_THERMAL_THROTTLE = 2
KFD_SMI_EVENT_UNMAP_FROM_GPU = 11
KFD_SMI_EVENT_VMFAULT = 1
KFD_SVM_UNMAP_TRIGGER_MMU_NOTIFY = 0
KFD_SVM_UNMAP_TRIGGER_MMU_NOTIFY_MIGRATE = 1
KFD_SVM_UNMAP_TRIGGER_UNMAP_FROM_CPU = 2
MAX_ALLOWED_AW_BUFF_SIZE = 4096
MAX_ALLOWED_NUM_POINTS = 100
MAX_ALLOWED_WAC_BUFF_SIZE = 128
NUM_OF_SUPPORTED_GPUS = 7


def _tables(schema):
    """Every other name is built from these. See gpuctypes/_schema.py."""
    return schema.Tables(
        enums="""
KFD_MIGRATE_TRIGGERS__enumvalues:
    KFD_MIGRATE_TRIGGER_*
    PREFETCH
    PAGEFAULT_GPU
    PAGEFAULT_CPU
    TTM_EVICTION
KFD_QUEUE_EVICTION_TRIGGERS__enumvalues:
    KFD_QUEUE_EVICTION_*
    TRIGGER_SVM
    TRIGGER_USERPTR
    TRIGGER_TTM
    TRIGGER_SUSPEND
    CRIU_CHECKPOINT
    CRIU_RESTORE
KFD_SVM_UNMAP_TRIGGERS__enumvalues:
    KFD_SVM_UNMAP_TRIGGER_*
    MMU_NOTIFY
    MMU_NOTIFY_MIGRATE
    UNMAP_FROM_CPU
kfd_criu_op__enumvalues:
    KFD_CRIU_OP_*
    PROCESS_INFO
    CHECKPOINT
    UNPAUSE
    RESTORE
    RESUME
kfd_dbg_runtime_state__enumvalues:
    DEBUG_RUNTIME_STATE_*
    DISABLED
    ENABLED
    ENABLED_BUSY
    ENABLED_ERROR
kfd_dbg_trap_address_watch_mode__enumvalues:
    KFD_DBG_TRAP_ADDRESS_WATCH_MODE_*
    READ
    NONREAD
    ATOMIC
    ALL
kfd_dbg_trap_exception_code__enumvalues:
    EC_*
    NONE
    QUEUE_WAVE_ABORT
    QUEUE_WAVE_TRAP
    QUEUE_WAVE_MATH_ERROR
    QUEUE_WAVE_ILLEGAL_INSTRUCTION
    QUEUE_WAVE_MEMORY_VIOLATION
    QUEUE_WAVE_APERTURE_VIOLATION
    QUEUE_PACKET_DISPATCH_DIM_INVALID
    QUEUE_PACKET_DISPATCH_GROUP_SEGMENT_SIZE_INVALID
    QUEUE_PACKET_DISPATCH_CODE_INVALID
    QUEUE_PACKET_RESERVED
    QUEUE_PACKET_UNSUPPORTED
    QUEUE_PACKET_DISPATCH_WORK_GROUP_SIZE_INVALID
    QUEUE_PACKET_DISPATCH_REGISTER_INVALID
    QUEUE_PACKET_VENDOR_UNSUPPORTED
    QUEUE_PREEMPTION_ERROR
    QUEUE_NEW
    DEVICE_QUEUE_DELETE
    DEVICE_MEMORY_VIOLATION
    DEVICE_RAS_ERROR
    DEVICE_FATAL_HALT
    DEVICE_NEW
    PROCESS_RUNTIME
    PROCESS_DEVICE_REMOVE
    MAX
kfd_dbg_trap_flags__enumvalues:
    KFD_DBG_TRAP_FLAG_SINGLE_*
    MEM_OP
    ALU_OP
kfd_dbg_trap_mask__enumvalues:
    KFD_DBG_TRAP_MASK_*
    TRAP_ON_WAVE_END
    FP_INVALID
    FP_INPUT_DENORMAL
    FP_DIVIDE_BY_ZERO
    FP_OVERFLOW
    FP_UNDERFLOW
    FP_INEXACT
    INT_DIVIDE_BY_ZERO
    DBG_ADDRESS_WATCH
    DBG_MEMORY_VIOLATION
    TRAP_ON_WAVE_START
kfd_dbg_trap_operations__enumvalues:
    KFD_IOC_DBG_TRAP_*
    ENABLE
    DISABLE
    SEND_RUNTIME_EVENT
    SET_EXCEPTIONS_ENABLED
    SET_WAVE_LAUNCH_OVERRIDE
    SET_WAVE_LAUNCH_MODE
    SUSPEND_QUEUES
    RESUME_QUEUES
    SET_NODE_ADDRESS_WATCH
    CLEAR_NODE_ADDRESS_WATCH
    SET_FLAGS
    QUERY_DEBUG_EVENT
    QUERY_EXCEPTION_INFO
    GET_QUEUE_SNAPSHOT
    GET_DEVICE_SNAPSHOT
kfd_dbg_trap_override_mode__enumvalues:
    KFD_DBG_TRAP_OVERRIDE_*
    OR
    REPLACE
kfd_dbg_trap_wave_launch_mode__enumvalues:
    KFD_DBG_TRAP_WAVE_LAUNCH_MODE_*
    NORMAL
    HALT
    DEBUG
kfd_ioctl_svm_attr_type__enumvalues:
    KFD_IOCTL_SVM_ATTR_*
    PREFERRED_LOC
    PREFETCH_LOC
    ACCESS
    ACCESS_IN_PLACE
    NO_ACCESS
    SET_FLAGS
    CLR_FLAGS
    GRANULARITY
kfd_ioctl_svm_location__enumvalues:
    KFD_IOCTL_SVM_LOCATION_*
    SYSMEM
    UNDEFINED
kfd_ioctl_svm_op__enumvalues:
    KFD_IOCTL_SVM_OP_*
    SET_ATTR
    GET_ATTR
kfd_mmio_remap__enumvalues:
    KFD_MMIO_REMAP_HDP_*
    MEM_FLUSH_CNTL
    REG_FLUSH_CNTL
kfd_smi_event__enumvalues:
    KFD_SMI_EVENT_*
    NONE
    VMFAULT
    THERMAL_THROTTLE
    GPU_PRE_RESET
    GPU_POST_RESET
    MIGRATE_START
    MIGRATE_END
    PAGE_FAULT_START
    PAGE_FAULT_END
    QUEUE_EVICTION
    QUEUE_RESTORE
    UNMAP_FROM_GPU
    ALL_PROCESS
""",
        aliases="""
KFD_MIGRATE_TRIGGERS: unsigned int
KFD_QUEUE_EVICTION_TRIGGERS: unsigned int
KFD_SVM_UNMAP_TRIGGERS: unsigned int
__s32: int
__u32: unsigned int
__u64: unsigned long long
kfd_context_save_area_header: struct_kfd_context_save_area_header
kfd_criu_bo_bucket: struct_kfd_criu_bo_bucket
kfd_criu_device_bucket: struct_kfd_criu_device_bucket
kfd_criu_op: unsigned int
kfd_dbg_device_info_entry: struct_kfd_dbg_device_info_entry
kfd_dbg_runtime_state: unsigned int
kfd_dbg_trap_address_watch_mode: unsigned int
kfd_dbg_trap_exception_code: unsigned int
kfd_dbg_trap_flags: unsigned int
kfd_dbg_trap_mask: int
kfd_dbg_trap_operations: unsigned int
kfd_dbg_trap_override_mode: unsigned int
kfd_dbg_trap_wave_launch_mode: unsigned int
kfd_event_data: struct_kfd_event_data
kfd_hsa_hw_exception_data: struct_kfd_hsa_hw_exception_data
kfd_hsa_memory_exception_data: struct_kfd_hsa_memory_exception_data
kfd_hsa_signal_event_data: struct_kfd_hsa_signal_event_data
kfd_ioctl_acquire_vm_args: struct_kfd_ioctl_acquire_vm_args
kfd_ioctl_alloc_memory_of_gpu_args: struct_kfd_ioctl_alloc_memory_of_gpu_args
kfd_ioctl_alloc_queue_gws_args: struct_kfd_ioctl_alloc_queue_gws_args
kfd_ioctl_create_event_args: struct_kfd_ioctl_create_event_args
kfd_ioctl_create_queue_args: struct_kfd_ioctl_create_queue_args
kfd_ioctl_criu_args: struct_kfd_ioctl_criu_args
kfd_ioctl_dbg_address_watch_args: struct_kfd_ioctl_dbg_address_watch_args
kfd_ioctl_dbg_register_args: struct_kfd_ioctl_dbg_register_args
kfd_ioctl_dbg_trap_args: struct_kfd_ioctl_dbg_trap_args
kfd_ioctl_dbg_trap_clear_node_address_watch_args: struct_kfd_ioctl_dbg_trap_clear_node_address_watch_args
kfd_ioctl_dbg_trap_device_snapshot_args: struct_kfd_ioctl_dbg_trap_device_snapshot_args
kfd_ioctl_dbg_trap_enable_args: struct_kfd_ioctl_dbg_trap_enable_args
kfd_ioctl_dbg_trap_query_debug_event_args: struct_kfd_ioctl_dbg_trap_query_debug_event_args
kfd_ioctl_dbg_trap_query_exception_info_args: struct_kfd_ioctl_dbg_trap_query_exception_info_args
kfd_ioctl_dbg_trap_queue_snapshot_args: struct_kfd_ioctl_dbg_trap_queue_snapshot_args
kfd_ioctl_dbg_trap_resume_queues_args: struct_kfd_ioctl_dbg_trap_resume_queues_args
kfd_ioctl_dbg_trap_send_runtime_event_args: struct_kfd_ioctl_dbg_trap_send_runtime_event_args
kfd_ioctl_dbg_trap_set_exceptions_enabled_args: struct_kfd_ioctl_dbg_trap_set_exceptions_enabled_args
kfd_ioctl_dbg_trap_set_flags_args: struct_kfd_ioctl_dbg_trap_set_flags_args
kfd_ioctl_dbg_trap_set_node_address_watch_args: struct_kfd_ioctl_dbg_trap_set_node_address_watch_args
kfd_ioctl_dbg_trap_set_wave_launch_mode_args: struct_kfd_ioctl_dbg_trap_set_wave_launch_mode_args
kfd_ioctl_dbg_trap_set_wave_launch_override_args: struct_kfd_ioctl_dbg_trap_set_wave_launch_override_args
kfd_ioctl_dbg_trap_suspend_queues_args: struct_kfd_ioctl_dbg_trap_suspend_queues_args
kfd_ioctl_dbg_unregister_args: struct_kfd_ioctl_dbg_unregister_args
kfd_ioctl_dbg_wave_control_args: struct_kfd_ioctl_dbg_wave_control_args
kfd_ioctl_destroy_event_args: struct_kfd_ioctl_destroy_event_args
kfd_ioctl_destroy_queue_args: struct_kfd_ioctl_destroy_queue_args
kfd_ioctl_export_dmabuf_args: struct_kfd_ioctl_export_dmabuf_args
kfd_ioctl_free_memory_of_gpu_args: struct_kfd_ioctl_free_memory_of_gpu_args
kfd_ioctl_get_available_memory_args: struct_kfd_ioctl_get_available_memory_args
kfd_ioctl_get_clock_counters_args: struct_kfd_ioctl_get_clock_counters_args
kfd_ioctl_get_dmabuf_info_args: struct_kfd_ioctl_get_dmabuf_info_args
kfd_ioctl_get_process_apertures_args: struct_kfd_ioctl_get_process_apertures_args
kfd_ioctl_get_process_apertures_new_args: struct_kfd_ioctl_get_process_apertures_new_args
kfd_ioctl_get_queue_wave_state_args: struct_kfd_ioctl_get_queue_wave_state_args
kfd_ioctl_get_tile_config_args: struct_kfd_ioctl_get_tile_config_args
kfd_ioctl_get_version_args: struct_kfd_ioctl_get_version_args
kfd_ioctl_import_dmabuf_args: struct_kfd_ioctl_import_dmabuf_args
kfd_ioctl_map_memory_to_gpu_args: struct_kfd_ioctl_map_memory_to_gpu_args
kfd_ioctl_reset_event_args: struct_kfd_ioctl_reset_event_args
kfd_ioctl_runtime_enable_args: struct_kfd_ioctl_runtime_enable_args
kfd_ioctl_set_cu_mask_args: struct_kfd_ioctl_set_cu_mask_args
kfd_ioctl_set_event_args: struct_kfd_ioctl_set_event_args
kfd_ioctl_set_memory_policy_args: struct_kfd_ioctl_set_memory_policy_args
kfd_ioctl_set_scratch_backing_va_args: struct_kfd_ioctl_set_scratch_backing_va_args
kfd_ioctl_set_trap_handler_args: struct_kfd_ioctl_set_trap_handler_args
kfd_ioctl_set_xnack_mode_args: struct_kfd_ioctl_set_xnack_mode_args
kfd_ioctl_smi_events_args: struct_kfd_ioctl_smi_events_args
kfd_ioctl_svm_args: struct_kfd_ioctl_svm_args
kfd_ioctl_svm_attr_type: unsigned int
kfd_ioctl_svm_attribute: struct_kfd_ioctl_svm_attribute
kfd_ioctl_svm_location: unsigned int
kfd_ioctl_svm_op: unsigned int
kfd_ioctl_unmap_memory_from_gpu_args: struct_kfd_ioctl_unmap_memory_from_gpu_args
kfd_ioctl_update_queue_args: struct_kfd_ioctl_update_queue_args
kfd_ioctl_wait_events_args: struct_kfd_ioctl_wait_events_args
kfd_memory_exception_failure: struct_kfd_memory_exception_failure
kfd_mmio_remap: unsigned int
kfd_process_device_apertures: struct_kfd_process_device_apertures
kfd_queue_snapshot_entry: struct_kfd_queue_snapshot_entry
kfd_runtime_info: struct_kfd_runtime_info
kfd_smi_event: unsigned int
""",
        records="""
struct_kfd_context_save_area_header:
    struct_kfd_context_save_area_header_wave_state wave_state
    __u32 debug_offset
    __u32 debug_size
    __u64 err_payload_addr
    __u32 err_event_id
    __u32 reserved1
struct_kfd_context_save_area_header_wave_state:
    __u32 control_stack_offset
    __u32 control_stack_size
    __u32 wave_state_offset
    __u32 wave_state_size
struct_kfd_criu_bo_bucket:
    __u64 addr
    __u64 size
    __u64 offset
    __u64 restored_offset
    __u32 gpu_id
    __u32 alloc_flags
    __u32 dmabuf_fd
    __u32 pad
struct_kfd_criu_device_bucket:
    __u32 user_gpu_id
    __u32 actual_gpu_id
    __u32 drm_fd
    __u32 pad
struct_kfd_dbg_device_info_entry:
    __u64 exception_status
    __u64 lds_base
    __u64 lds_limit
    __u64 scratch_base
    __u64 scratch_limit
    __u64 gpuvm_base
    __u64 gpuvm_limit
    __u32 gpu_id
    __u32 location_id
    __u32 vendor_id
    __u32 device_id
    __u32 revision_id
    __u32 subsystem_vendor_id
    __u32 subsystem_device_id
    __u32 fw_version
    __u32 gfx_target_version
    __u32 simd_count
    __u32 max_waves_per_simd
    __u32 array_count
    __u32 simd_arrays_per_engine
    __u32 num_xcc
    __u32 capability
    __u32 debug_prop
struct_kfd_event_data:
    union_kfd_event_data_0 _0
    __u64 kfd_event_data_ext
    __u32 event_id
    __u32 pad
struct_kfd_hsa_hw_exception_data:
    __u32 reset_type
    __u32 reset_cause
    __u32 memory_lost
    __u32 gpu_id
struct_kfd_hsa_memory_exception_data:
    struct_kfd_memory_exception_failure failure
    __u64 va
    __u32 gpu_id
    __u32 ErrorType
struct_kfd_hsa_signal_event_data:
    __u64 last_event_age
struct_kfd_ioctl_acquire_vm_args:
    __u32 drm_fd
    __u32 gpu_id
struct_kfd_ioctl_alloc_memory_of_gpu_args:
    __u64 va_addr
    __u64 size
    __u64 handle
    __u64 mmap_offset
    __u32 gpu_id
    __u32 flags
struct_kfd_ioctl_alloc_queue_gws_args:
    __u32 queue_id
    __u32 num_gws
    __u32 first_gws
    __u32 pad
struct_kfd_ioctl_create_event_args:
    __u64 event_page_offset
    __u32 event_trigger_data
    __u32 event_type
    __u32 auto_reset
    __u32 node_id
    __u32 event_id
    __u32 event_slot_index
struct_kfd_ioctl_create_queue_args:
    __u64 ring_base_address
    __u64 write_pointer_address
    __u64 read_pointer_address
    __u64 doorbell_offset
    __u32 ring_size
    __u32 gpu_id
    __u32 queue_type
    __u32 queue_percentage
    __u32 queue_priority
    __u32 queue_id
    __u64 eop_buffer_address
    __u64 eop_buffer_size
    __u64 ctx_save_restore_address
    __u32 ctx_save_restore_size
    __u32 ctl_stack_size
    __u32 sdma_engine_id
    __u32 pad
struct_kfd_ioctl_criu_args:
    __u64 devices
    __u64 bos
    __u64 priv_data
    __u64 priv_data_size
    __u32 num_devices
    __u32 num_bos
    __u32 num_objects
    __u32 pid
    __u32 op
struct_kfd_ioctl_dbg_address_watch_args:
    __u64 content_ptr
    __u32 gpu_id
    __u32 buf_size_in_bytes
struct_kfd_ioctl_dbg_register_args:
    __u32 gpu_id
    __u32 pad
struct_kfd_ioctl_dbg_trap_args:
    __u32 pid
    __u32 op
    union_kfd_ioctl_dbg_trap_args_0 _0
struct_kfd_ioctl_dbg_trap_clear_node_address_watch_args:
    __u32 gpu_id
    __u32 id
struct_kfd_ioctl_dbg_trap_device_snapshot_args:
    __u64 exception_mask
    __u64 snapshot_buf_ptr
    __u32 num_devices
    __u32 entry_size
struct_kfd_ioctl_dbg_trap_enable_args:
    __u64 exception_mask
    __u64 rinfo_ptr
    __u32 rinfo_size
    __u32 dbg_fd
struct_kfd_ioctl_dbg_trap_query_debug_event_args:
    __u64 exception_mask
    __u32 gpu_id
    __u32 queue_id
struct_kfd_ioctl_dbg_trap_query_exception_info_args:
    __u64 info_ptr
    __u32 info_size
    __u32 source_id
    __u32 exception_code
    __u32 clear_exception
struct_kfd_ioctl_dbg_trap_queue_snapshot_args:
    __u64 exception_mask
    __u64 snapshot_buf_ptr
    __u32 num_queues
    __u32 entry_size
struct_kfd_ioctl_dbg_trap_resume_queues_args:
    __u64 queue_array_ptr
    __u32 num_queues
    __u32 pad
struct_kfd_ioctl_dbg_trap_send_runtime_event_args:
    __u64 exception_mask
    __u32 gpu_id
    __u32 queue_id
struct_kfd_ioctl_dbg_trap_set_exceptions_enabled_args:
    __u64 exception_mask
struct_kfd_ioctl_dbg_trap_set_flags_args:
    __u32 flags
    __u32 pad
struct_kfd_ioctl_dbg_trap_set_node_address_watch_args:
    __u64 address
    __u32 mode
    __u32 mask
    __u32 gpu_id
    __u32 id
struct_kfd_ioctl_dbg_trap_set_wave_launch_mode_args:
    __u32 launch_mode
    __u32 pad
struct_kfd_ioctl_dbg_trap_set_wave_launch_override_args:
    __u32 override_mode
    __u32 enable_mask
    __u32 support_request_mask
    __u32 pad
struct_kfd_ioctl_dbg_trap_suspend_queues_args:
    __u64 exception_mask
    __u64 queue_array_ptr
    __u32 num_queues
    __u32 grace_period
struct_kfd_ioctl_dbg_unregister_args:
    __u32 gpu_id
    __u32 pad
struct_kfd_ioctl_dbg_wave_control_args:
    __u64 content_ptr
    __u32 gpu_id
    __u32 buf_size_in_bytes
struct_kfd_ioctl_destroy_event_args:
    __u32 event_id
    __u32 pad
struct_kfd_ioctl_destroy_queue_args:
    __u32 queue_id
    __u32 pad
struct_kfd_ioctl_export_dmabuf_args:
    __u64 handle
    __u32 flags
    __u32 dmabuf_fd
struct_kfd_ioctl_free_memory_of_gpu_args:
    __u64 handle
struct_kfd_ioctl_get_available_memory_args:
    __u64 available
    __u32 gpu_id
    __u32 pad
struct_kfd_ioctl_get_clock_counters_args:
    __u64 gpu_clock_counter
    __u64 cpu_clock_counter
    __u64 system_clock_counter
    __u64 system_clock_freq
    __u32 gpu_id
    __u32 pad
struct_kfd_ioctl_get_dmabuf_info_args:
    __u64 size
    __u64 metadata_ptr
    __u32 metadata_size
    __u32 gpu_id
    __u32 flags
    __u32 dmabuf_fd
struct_kfd_ioctl_get_process_apertures_args:
    struct_kfd_process_device_apertures[7] process_apertures
    __u32 num_of_nodes
    __u32 pad
struct_kfd_ioctl_get_process_apertures_new_args:
    __u64 kfd_process_device_apertures_ptr
    __u32 num_of_nodes
    __u32 pad
struct_kfd_ioctl_get_queue_wave_state_args:
    __u64 ctl_stack_address
    __u32 ctl_stack_used_size
    __u32 save_area_used_size
    __u32 queue_id
    __u32 pad
struct_kfd_ioctl_get_tile_config_args:
    __u64 tile_config_ptr
    __u64 macro_tile_config_ptr
    __u32 num_tile_configs
    __u32 num_macro_tile_configs
    __u32 gpu_id
    __u32 gb_addr_config
    __u32 num_banks
    __u32 num_ranks
struct_kfd_ioctl_get_version_args:
    __u32 major_version
    __u32 minor_version
struct_kfd_ioctl_import_dmabuf_args:
    __u64 va_addr
    __u64 handle
    __u32 gpu_id
    __u32 dmabuf_fd
struct_kfd_ioctl_map_memory_to_gpu_args:
    __u64 handle
    __u64 device_ids_array_ptr
    __u32 n_devices
    __u32 n_success
struct_kfd_ioctl_reset_event_args:
    __u32 event_id
    __u32 pad
struct_kfd_ioctl_runtime_enable_args:
    __u64 r_debug
    __u32 mode_mask
    __u32 capabilities_mask
struct_kfd_ioctl_set_cu_mask_args:
    __u32 queue_id
    __u32 num_cu_mask
    __u64 cu_mask_ptr
struct_kfd_ioctl_set_event_args:
    __u32 event_id
    __u32 pad
struct_kfd_ioctl_set_memory_policy_args:
    __u64 alternate_aperture_base
    __u64 alternate_aperture_size
    __u32 gpu_id
    __u32 default_policy
    __u32 alternate_policy
    __u32 misc_process_flag
struct_kfd_ioctl_set_scratch_backing_va_args:
    __u64 va_addr
    __u32 gpu_id
    __u32 pad
struct_kfd_ioctl_set_trap_handler_args:
    __u64 tba_addr
    __u64 tma_addr
    __u32 gpu_id
    __u32 pad
struct_kfd_ioctl_set_xnack_mode_args:
    __s32 xnack_enabled
struct_kfd_ioctl_smi_events_args:
    __u32 gpuid
    __u32 anon_fd
struct_kfd_ioctl_svm_args:
    __u64 start_addr
    __u64 size
    __u32 op
    __u32 nattr
    struct_kfd_ioctl_svm_attribute[0] attrs
struct_kfd_ioctl_svm_attribute:
    __u32 type
    __u32 value
struct_kfd_ioctl_unmap_memory_from_gpu_args:
    __u64 handle
    __u64 device_ids_array_ptr
    __u32 n_devices
    __u32 n_success
struct_kfd_ioctl_update_queue_args:
    __u64 ring_base_address
    __u32 queue_id
    __u32 ring_size
    __u32 queue_percentage
    __u32 queue_priority
struct_kfd_ioctl_wait_events_args:
    __u64 events_ptr
    __u32 num_events
    __u32 wait_for_all
    __u32 timeout
    __u32 wait_result
struct_kfd_memory_exception_failure:
    __u32 NotPresent
    __u32 ReadOnly
    __u32 NoExecute
    __u32 imprecise
struct_kfd_process_device_apertures:
    __u64 lds_base
    __u64 lds_limit
    __u64 scratch_base
    __u64 scratch_limit
    __u64 gpuvm_base
    __u64 gpuvm_limit
    __u32 gpu_id
    __u32 pad
struct_kfd_queue_snapshot_entry:
    __u64 exception_status
    __u64 ring_base_address
    __u64 write_pointer_address
    __u64 read_pointer_address
    __u64 ctx_save_restore_address
    __u32 queue_id
    __u32 gpu_id
    __u32 ring_size
    __u32 queue_type
    __u32 ctx_save_restore_area_size
    __u32 reserved
struct_kfd_runtime_info:
    __u64 r_debug
    __u32 runtime_state
    __u32 ttmp_setup
union_kfd_event_data_0:
    struct_kfd_hsa_memory_exception_data memory_exception_data
    struct_kfd_hsa_hw_exception_data hw_exception_data
    struct_kfd_hsa_signal_event_data signal_event_data
union_kfd_ioctl_dbg_trap_args_0:
    struct_kfd_ioctl_dbg_trap_enable_args enable
    struct_kfd_ioctl_dbg_trap_send_runtime_event_args send_runtime_event
    struct_kfd_ioctl_dbg_trap_set_exceptions_enabled_args set_exceptions_enabled
    struct_kfd_ioctl_dbg_trap_set_wave_launch_override_args launch_override
    struct_kfd_ioctl_dbg_trap_set_wave_launch_mode_args launch_mode
    struct_kfd_ioctl_dbg_trap_suspend_queues_args suspend_queues
    struct_kfd_ioctl_dbg_trap_resume_queues_args resume_queues
    struct_kfd_ioctl_dbg_trap_set_node_address_watch_args set_node_address_watch
    struct_kfd_ioctl_dbg_trap_clear_node_address_watch_args clear_node_address_watch
    struct_kfd_ioctl_dbg_trap_set_flags_args set_flags
    struct_kfd_ioctl_dbg_trap_query_debug_event_args query_debug_event
    struct_kfd_ioctl_dbg_trap_query_exception_info_args query_exception_info
    struct_kfd_ioctl_dbg_trap_queue_snapshot_args queue_snapshot
    struct_kfd_ioctl_dbg_trap_device_snapshot_args device_snapshot
""",
    )


__getattr__, __dir__ = _attach(globals(), table_format=1)

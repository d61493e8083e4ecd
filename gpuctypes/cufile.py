"""cuFile, which moves data between files and a GPU.

Covers CUDA 12.9, CUDA 13.0, CUDA 13.5.
Written by generate.sh: do not edit.
"""
# fmt: off
# ruff: noqa: E501, I001, RUF100

from . import _attach

CUDA_ERROR_ALREADY_ACQUIRED = 210
CUDA_ERROR_ALREADY_MAPPED = 208
CUDA_ERROR_ARRAY_IS_MAPPED = 207
CUDA_ERROR_ASSERT = 710
CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER = 36
CUDA_ERROR_CAPTURED_EVENT = 907
CUDA_ERROR_CDP_NOT_SUPPORTED = 811
CUDA_ERROR_CDP_VERSION_MISMATCH = 812
CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE = 804
CUDA_ERROR_CONTAINED = 226
CUDA_ERROR_CONTEXT_ALREADY_CURRENT = 202
CUDA_ERROR_CONTEXT_ALREADY_IN_USE = 216
CUDA_ERROR_CONTEXT_IS_DESTROYED = 709
CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE = 720
CUDA_ERROR_DEINITIALIZED = 4
CUDA_ERROR_DEVICE_NOT_LICENSED = 102
CUDA_ERROR_DEVICE_UNAVAILABLE = 46
CUDA_ERROR_ECC_UNCORRECTABLE = 214
CUDA_ERROR_EXTERNAL_DEVICE = 911
CUDA_ERROR_FABRIC_NOT_READY = 919
CUDA_ERROR_FILE_NOT_FOUND = 301
CUDA_ERROR_FUNCTION_NOT_LOADED = 913
CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE = 910
CUDA_ERROR_GRAPH_RECAPTURE_FAILURE = 918
CUDA_ERROR_HARDWARE_STACK_ERROR = 714
CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED = 712
CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED = 713
CUDA_ERROR_ILLEGAL_ADDRESS = 700
CUDA_ERROR_ILLEGAL_INSTRUCTION = 715
CUDA_ERROR_ILLEGAL_STATE = 401
CUDA_ERROR_INSUFFICIENT_LOADER_VERSION = 227
CUDA_ERROR_INVALID_ADDRESS_SPACE = 717
CUDA_ERROR_INVALID_CLUSTER_SIZE = 912
CUDA_ERROR_INVALID_CONTEXT = 201
CUDA_ERROR_INVALID_DEVICE = 101
CUDA_ERROR_INVALID_GRAPHICS_CONTEXT = 219
CUDA_ERROR_INVALID_HANDLE = 400
CUDA_ERROR_INVALID_IMAGE = 200
CUDA_ERROR_INVALID_PC = 718
CUDA_ERROR_INVALID_PTX = 218
CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION = 915
CUDA_ERROR_INVALID_RESOURCE_TYPE = 914
CUDA_ERROR_INVALID_SOURCE = 300
CUDA_ERROR_INVALID_VALUE = 1
CUDA_ERROR_JIT_COMPILATION_DISABLED = 223
CUDA_ERROR_JIT_COMPILER_NOT_FOUND = 221
CUDA_ERROR_KEY_ROTATION = 916
CUDA_ERROR_LAUNCH_FAILED = 719
CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING = 703
CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES = 701
CUDA_ERROR_LAUNCH_TIMEOUT = 702
CUDA_ERROR_LOSSY_QUERY = 402
CUDA_ERROR_MAP_FAILED = 205
CUDA_ERROR_MISALIGNED_ADDRESS = 716
CUDA_ERROR_MPS_CLIENT_TERMINATED = 810
CUDA_ERROR_MPS_CONNECTION_FAILED = 805
CUDA_ERROR_MPS_MAX_CLIENTS_REACHED = 808
CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED = 809
CUDA_ERROR_MPS_RPC_FAILURE = 806
CUDA_ERROR_MPS_SERVER_NOT_READY = 807
CUDA_ERROR_MULTICAST_RESOURCE_FULL = 47
CUDA_ERROR_NOT_FOUND = 500
CUDA_ERROR_NOT_INITIALIZED = 3
CUDA_ERROR_NOT_MAPPED = 211
CUDA_ERROR_NOT_MAPPED_AS_ARRAY = 212
CUDA_ERROR_NOT_MAPPED_AS_POINTER = 213
CUDA_ERROR_NOT_PERMITTED = 800
CUDA_ERROR_NOT_READY = 600
CUDA_ERROR_NOT_SUPPORTED = 801
CUDA_ERROR_NO_BINARY_FOR_GPU = 209
CUDA_ERROR_NO_DEVICE = 100
CUDA_ERROR_NVLINK_UNCORRECTABLE = 220
CUDA_ERROR_OPERATING_SYSTEM = 304
CUDA_ERROR_OUT_OF_MEMORY = 2
CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED = 704
CUDA_ERROR_PEER_ACCESS_NOT_ENABLED = 705
CUDA_ERROR_PEER_ACCESS_UNSUPPORTED = 217
CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE = 708
CUDA_ERROR_PROFILER_ALREADY_STARTED = 7
CUDA_ERROR_PROFILER_ALREADY_STOPPED = 8
CUDA_ERROR_PROFILER_DISABLED = 5
CUDA_ERROR_PROFILER_NOT_INITIALIZED = 6
CUDA_ERROR_SHARED_OBJECT_INIT_FAILED = 303
CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND = 302
CUDA_ERROR_STREAM_CAPTURE_IMPLICIT = 906
CUDA_ERROR_STREAM_CAPTURE_INVALIDATED = 901
CUDA_ERROR_STREAM_CAPTURE_ISOLATION = 905
CUDA_ERROR_STREAM_CAPTURE_MERGE = 902
CUDA_ERROR_STREAM_CAPTURE_UNJOINED = 904
CUDA_ERROR_STREAM_CAPTURE_UNMATCHED = 903
CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED = 900
CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD = 908
CUDA_ERROR_STREAM_DETACHED = 917
CUDA_ERROR_STUB_LIBRARY = 34
CUDA_ERROR_SYSTEM_DRIVER_MISMATCH = 803
CUDA_ERROR_SYSTEM_NOT_READY = 802
CUDA_ERROR_TENSOR_MEMORY_LEAK = 721
CUDA_ERROR_TIMEOUT = 909
CUDA_ERROR_TOO_MANY_PEERS = 711
CUDA_ERROR_UNKNOWN = 999
CUDA_ERROR_UNMAP_FAILED = 206
CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC = 225
CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY = 224
CUDA_ERROR_UNSUPPORTED_LIMIT = 215
CUDA_ERROR_UNSUPPORTED_PTX_VERSION = 222
CUDA_SUCCESS = 0
CUFILEOP_BASE_ERR = 5000
CUFILE_BATCH = 1
CUFILE_C2C = 3
CUFILE_CANCELED = 8
CUFILE_COMPLETE = 16
CUFILE_DMABUF = 2
CUFILE_FAILED = 64
CUFILE_GPU_UUID_LEN = 16
CUFILE_INVALID = 4
CUFILE_NVFS = 1
CUFILE_NVIDIA_PEERMEM = 4
CUFILE_P2PDMA = 0
CUFILE_PARAM_ENV_LOGFILE_PATH = 1
CUFILE_PARAM_EXECUTION_MAX_IO_QUEUE_DEPTH = 1
CUFILE_PARAM_EXECUTION_MAX_IO_THREADS = 2
CUFILE_PARAM_EXECUTION_MAX_REQUEST_PARALLELISM = 4
CUFILE_PARAM_EXECUTION_MIN_IO_THRESHOLD_SIZE_KB = 3
CUFILE_PARAM_EXECUTION_PARALLEL_IO = 4
CUFILE_PARAM_FORCE_COMPAT_MODE = 2
CUFILE_PARAM_FORCE_ODIRECT_MODE = 9
CUFILE_PARAM_FS_MISC_API_CHECK_AGGRESSIVE = 3
CUFILE_PARAM_GDS_FALLBACK_IO = 13
CUFILE_PARAM_GPU_BOUNCE_BUFFER_SLAB_COUNT = 3
CUFILE_PARAM_GPU_BOUNCE_BUFFER_SLAB_SIZE_KB = 2
CUFILE_PARAM_LOGGING_LEVEL = 0
CUFILE_PARAM_LOG_DIR = 2
CUFILE_PARAM_POLLTHRESHOLD_SIZE_KB = 10
CUFILE_PARAM_POSIX_POOL_SLAB_COUNT = 1
CUFILE_PARAM_POSIX_POOL_SLAB_SIZE_KB = 0
CUFILE_PARAM_PREFER_IO_URING = 8
CUFILE_PARAM_PROFILE_NVTX = 5
CUFILE_PARAM_PROFILE_STATS = 0
CUFILE_PARAM_PROPERTIES_ALLOW_COMPAT_MODE = 1
CUFILE_PARAM_PROPERTIES_ALLOW_SYSTEM_MEMORY = 6
CUFILE_PARAM_PROPERTIES_BATCH_IO_TIMEOUT_MS = 11
CUFILE_PARAM_PROPERTIES_IO_BATCHSIZE = 9
CUFILE_PARAM_PROPERTIES_MAX_DEVICE_CACHE_SIZE_KB = 6
CUFILE_PARAM_PROPERTIES_MAX_DEVICE_PINNED_MEM_SIZE_KB = 8
CUFILE_PARAM_PROPERTIES_MAX_DIRECT_IO_SIZE_KB = 5
CUFILE_PARAM_PROPERTIES_PER_BUFFER_CACHE_SIZE_KB = 7
CUFILE_PARAM_PROPERTIES_POSIX_IO_MODE = 12
CUFILE_PARAM_PROPERTIES_USE_POLL_MODE = 0
CUFILE_PARAM_RDMA_TRANSPORT = 3
CUFILE_PARAM_SKIP_TOPOLOGY_DETECTION = 10
CUFILE_PARAM_STREAM_MEMOPS_BYPASS = 11
CUFILE_PARAM_USE_PCIP2PDMA = 7
CUFILE_PENDING = 2
CUFILE_READ = 0
CUFILE_TIMEOUT = 32
CUFILE_WAITING = 1
CUFILE_WRITE = 1
CU_FILE_ALLOW_COMPAT_MODE = 1
CU_FILE_ASYNC_NOT_SUPPORTED = 5038
CU_FILE_BATCH_FULL = 5037
CU_FILE_BATCH_IO_SUPPORTED = 1
CU_FILE_BATCH_NOCOMPAT_ERROR = 5049
CU_FILE_BATCH_SUBMIT_FAILED = 5035
CU_FILE_BEEGFS_SUPPORTED = 9
CU_FILE_CUDA_CONTEXT_MISMATCH = 5015
CU_FILE_CUDA_DRIVER_ERROR = 5011
CU_FILE_CUDA_MEMORY_TYPE_INVALID = 5013
CU_FILE_CUDA_POINTER_INVALID = 5012
CU_FILE_CUDA_POINTER_RANGE_ERROR = 5014
CU_FILE_DEVICE_NOT_FOUND = 5029
CU_FILE_DEVICE_NOT_SUPPORTED = 5009
CU_FILE_DIO_NOT_SET = 5020
CU_FILE_DRIVER_ALREADY_OPEN = 5026
CU_FILE_DRIVER_CLOSING = 5006
CU_FILE_DRIVER_INVALID_PROPS = 5002
CU_FILE_DRIVER_NOT_INITIALIZED = 5001
CU_FILE_DRIVER_UNSUPPORTED_LIMIT = 5003
CU_FILE_DRIVER_VERSION_MISMATCH = 5004
CU_FILE_DRIVER_VERSION_READ_ERROR = 5005
CU_FILE_DYN_ROUTING_SUPPORTED = 0
CU_FILE_FALLBACK_IO_MODE = 4
CU_FILE_GETNEWFD_FAILED = 5031
CU_FILE_GPFS_SUPPORTED = 3
CU_FILE_GPU_MEMORY_PINNING_FAILED = 5036
CU_FILE_HANDLE_ALREADY_REGISTERED = 5028
CU_FILE_HANDLE_NOT_REGISTERED = 5027
CU_FILE_HANDLE_TYPE_OPAQUE_FD = 1
CU_FILE_HANDLE_TYPE_OPAQUE_WIN32 = 2
CU_FILE_HANDLE_TYPE_USERSPACE_FS = 3
CU_FILE_HASH_OPR_ERROR = 5046
CU_FILE_INTERNAL_BATCH_CANCEL_ERROR = 5042
CU_FILE_INTERNAL_BATCH_GETSTATUS_ERROR = 5041
CU_FILE_INTERNAL_BATCH_SETUP_ERROR = 5039
CU_FILE_INTERNAL_BATCH_SUBMIT_ERROR = 5040
CU_FILE_INTERNAL_BUF_REGISTER_ERROR = 5045
CU_FILE_INTERNAL_ERROR = 5030
CU_FILE_INVALID_CONTEXT_ERROR = 5047
CU_FILE_INVALID_FILE_OPEN_FLAG = 5019
CU_FILE_INVALID_FILE_TYPE = 5018
CU_FILE_INVALID_MAPPING_RANGE = 5017
CU_FILE_INVALID_MAPPING_SIZE = 5016
CU_FILE_INVALID_VALUE = 5022
CU_FILE_IO_DISABLED = 5034
CU_FILE_IO_ERROR = 5044
CU_FILE_IO_NOT_SUPPORTED = 5008
CU_FILE_LUSTRE_SUPPORTED = 0
CU_FILE_MAX_TARGET_TYPES = 15
CU_FILE_MEMORY_ALREADY_REGISTERED = 5023
CU_FILE_MEMORY_NOT_REGISTERED = 5024
CU_FILE_NFS_SUPPORTED = 2
CU_FILE_NOMEM_ERROR = 5043
CU_FILE_NVFS_DRIVER_ERROR = 5010
CU_FILE_NVFS_INTERNAL_DRIVER_ERROR = 5048
CU_FILE_NVFS_SETUP_ERROR = 5033
CU_FILE_NVMEOF_SUPPORTED = 5
CU_FILE_NVMESH_SUPPORTED = 8
CU_FILE_NVME_P2P_SUPPORTED = 11
CU_FILE_NVME_SUPPORTED = 4
CU_FILE_P2P_FLAG_C2C = 8
CU_FILE_P2P_FLAG_DMABUF = 4
CU_FILE_P2P_FLAG_NVFS = 2
CU_FILE_P2P_FLAG_PCI_P2PDMA = 1
CU_FILE_P2P_SUPPORTED = 4
CU_FILE_PANFS_SUPPORTED = 14
CU_FILE_PARALLEL_IO_SUPPORTED = 3
CU_FILE_PERMISSION_DENIED = 5025
CU_FILE_PLATFORM_NOT_SUPPORTED = 5007
CU_FILE_POSIX_IO_MODE = 2
CU_FILE_RDMA_ERR_BASE = 6000
CU_FILE_RDMA_REGISTER = 1
CU_FILE_RDMA_RELAXED_ORDERING = 2
CU_FILE_RDMA_RESET_TOKEN = 6001
CU_FILE_RDMA_RESET_TOKEN_FAILED = 6002
CU_FILE_RDMA_SUCCESS = 0
CU_FILE_SCALEFLUX_CSD_SUPPORTED = 7
CU_FILE_SCATEFS_SUPPORTED = 12
CU_FILE_SCSI_SUPPORTED = 6
CU_FILE_STREAMS_SUPPORTED = 2
CU_FILE_STREAM_FIXED_BUF_OFFSET = 1
CU_FILE_STREAM_FIXED_FILE_OFFSET = 2
CU_FILE_STREAM_FIXED_FILE_SIZE = 4
CU_FILE_STREAM_PAGE_ALIGNED_INPUTS = 8
CU_FILE_SUCCESS = 0
CU_FILE_USE_POLL_MODE = 0
CU_FILE_VANILLA_POSIX_IO_MODE = 2
CU_FILE_VIRTIOFS_SUPPORTED = 13
CU_FILE_WEKAFS_SUPPORTED = 1


def _tables(schema):
    """Every other name is built from these. See gpuctypes/_schema.py."""
    return schema.Tables(
        libraries=(
            schema.Library(
                key="CUFILE",
                title="cuFile",
                stem="cufile",
                headers=("cufile.h",),
                remedy="pip install nvidia-cufile (for a CUDA 12 driver, nvidia-cufile-cu12)",
                linux=("libcufile.so.0",),
                roots=("CUDA_PATH", "CUDA_HOME"),
                wheels=("nvidia/cu13/lib", "nvidia/cu13/bin/x86_64", "nvidia/cufile/lib", "nvidia/cufile/bin", "torch/lib"),
                distribution="nvidia_cufile",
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
                version=schema.VersionCall(function="cuFileGetVersion", style="packed", numbers=(1000, 10)),
                oldest=schema.Oldest(title="CUDA 12"),
                toolkits={
                    13: schema.Since(version=(1, 15)),
                    12: schema.Since(version=(1, 5), files=("libcufile.so.1.5", "libcufile.so.1.6", "libcufile.so.1.7")),
                },
            ),
        ),
        dependencies=(
            schema.Library(
                key="CUDA",
                title="the CUDA driver",
                stem="cuda",
                headers=("cuda.h", "cudaProfiler.h?", "cudaGL.h?", "cudaEGL.h?", "cudaVDPAU.h?"),
                remedy="Install NVIDIA's driver (in a container, start it with --gpus all)",
                linux=("libcuda.so.1",),
                windows=("nvcuda.dll",),
                places=("/usr/local/nvidia/lib64", "/usr/lib/*-linux-gnu/nvidia/current"),
                family=schema.Family(name="CUDA", dlpack_device=2),
                from_driver=True,
                stub_status=34,
                version=schema.VersionCall(function="cuDriverGetVersion", style="packed", numbers=(1000, 10)),
                oldest=schema.Oldest(title="CUDA 11", version=(11,)),
                runtime="cuda",
                optional=False,
            ),
        ),
        changes=(schema.Change(label="CUDA 13", library="CUFILE", since=schema.Since(version=(1, 15))), schema.Change(label="CUDA 13.4", library="CUFILE", since=schema.Since(version=(1, 19)))),
        variants="""
CU_FILE_IO_MAX_ERROR: 1
CUfileStatsLevel1_t: 2
CUfileStatsLevel2_t: 2
CUfileStatsLevel3_t: 2
cuFileGetStatsL1: 2
cuFileGetStatsL2: 2
cuFileGetStatsL3: 2
struct_CUfileStatsLevel1: 2
struct_CUfileStatsLevel2: 2
struct_CUfileStatsLevel3: 2
""",
        values={"CU_FILE_IO_MAX_ERROR": 5050, "CU_FILE_IO_MAX_ERROR@1": 5039},
        enums="""
CUFILEStatus_enum__enumvalues:
    CUFILE_*
    WAITING
    PENDING
    INVALID
    CANCELED
    COMPLETE
    TIMEOUT
    FAILED
CUFileArrayConfigParameter_t__enumvalues:
    CUFILE_PARAM_*
    POSIX_POOL_SLAB_SIZE_KB
    POSIX_POOL_SLAB_COUNT
    GPU_BOUNCE_BUFFER_SLAB_SIZE_KB
    GPU_BOUNCE_BUFFER_SLAB_COUNT
CUFileBoolConfigParameter_t__enumvalues:
    CUFILE_PARAM_*
    PROPERTIES_USE_POLL_MODE
    PROPERTIES_ALLOW_COMPAT_MODE
    FORCE_COMPAT_MODE
    FS_MISC_API_CHECK_AGGRESSIVE
    EXECUTION_PARALLEL_IO
    PROFILE_NVTX
    PROPERTIES_ALLOW_SYSTEM_MEMORY
    USE_PCIP2PDMA
    PREFER_IO_URING
    FORCE_ODIRECT_MODE
    SKIP_TOPOLOGY_DETECTION
    STREAM_MEMOPS_BYPASS
    PROPERTIES_POSIX_IO_MODE
    GDS_FALLBACK_IO
CUFileSizeTConfigParameter_t__enumvalues:
    CUFILE_PARAM_*
    PROFILE_STATS
    EXECUTION_MAX_IO_QUEUE_DEPTH
    EXECUTION_MAX_IO_THREADS
    EXECUTION_MIN_IO_THRESHOLD_SIZE_KB
    EXECUTION_MAX_REQUEST_PARALLELISM
    PROPERTIES_MAX_DIRECT_IO_SIZE_KB
    PROPERTIES_MAX_DEVICE_CACHE_SIZE_KB
    PROPERTIES_PER_BUFFER_CACHE_SIZE_KB
    PROPERTIES_MAX_DEVICE_PINNED_MEM_SIZE_KB
    PROPERTIES_IO_BATCHSIZE
    POLLTHRESHOLD_SIZE_KB
    PROPERTIES_BATCH_IO_TIMEOUT_MS
CUFileStringConfigParameter_t__enumvalues:
    CUFILE_PARAM_*
    LOGGING_LEVEL
    ENV_LOGFILE_PATH
    LOG_DIR
    RDMA_TRANSPORT
CUfileDriverControlFlags__enumvalues:
    CU_FILE_*
    USE_POLL_MODE
    ALLOW_COMPAT_MODE
    VANILLA_POSIX_IO_MODE
    POSIX_IO_MODE
    FALLBACK_IO_MODE
CUfileDriverStatusFlags__enumvalues:
    CU_FILE_*
    LUSTRE_SUPPORTED
    WEKAFS_SUPPORTED
    NFS_SUPPORTED
    GPFS_SUPPORTED
    NVME_SUPPORTED
    NVMEOF_SUPPORTED
    SCSI_SUPPORTED
    SCALEFLUX_CSD_SUPPORTED
    NVMESH_SUPPORTED
    BEEGFS_SUPPORTED
    NVME_P2P_SUPPORTED
    SCATEFS_SUPPORTED
    VIRTIOFS_SUPPORTED
    PANFS_SUPPORTED
    MAX_TARGET_TYPES
CUfileFeatureFlags__enumvalues:
    CU_FILE_*
    DYN_ROUTING_SUPPORTED
    BATCH_IO_SUPPORTED
    STREAMS_SUPPORTED
    PARALLEL_IO_SUPPORTED
    P2P_SUPPORTED
CUfileFileHandleType__enumvalues:
    CU_FILE_HANDLE_TYPE_*
    OPAQUE_FD
    OPAQUE_WIN32
    USERSPACE_FS
CUfileOpError__enumvalues:
    CU_FILE_*
    SUCCESS
    DRIVER_NOT_INITIALIZED
    DRIVER_INVALID_PROPS
    DRIVER_UNSUPPORTED_LIMIT
    DRIVER_VERSION_MISMATCH
    DRIVER_VERSION_READ_ERROR
    DRIVER_CLOSING
    PLATFORM_NOT_SUPPORTED
    IO_NOT_SUPPORTED
    DEVICE_NOT_SUPPORTED
    NVFS_DRIVER_ERROR
    CUDA_DRIVER_ERROR
    CUDA_POINTER_INVALID
    CUDA_MEMORY_TYPE_INVALID
    CUDA_POINTER_RANGE_ERROR
    CUDA_CONTEXT_MISMATCH
    INVALID_MAPPING_SIZE
    INVALID_MAPPING_RANGE
    INVALID_FILE_TYPE
    INVALID_FILE_OPEN_FLAG
    DIO_NOT_SET
    INVALID_VALUE
    MEMORY_ALREADY_REGISTERED
    MEMORY_NOT_REGISTERED
    PERMISSION_DENIED
    DRIVER_ALREADY_OPEN
    HANDLE_NOT_REGISTERED
    HANDLE_ALREADY_REGISTERED
    DEVICE_NOT_FOUND
    INTERNAL_ERROR
    GETNEWFD_FAILED
    NVFS_SETUP_ERROR
    IO_DISABLED
    BATCH_SUBMIT_FAILED
    GPU_MEMORY_PINNING_FAILED
    BATCH_FULL
    ASYNC_NOT_SUPPORTED
    INTERNAL_BATCH_SETUP_ERROR
    INTERNAL_BATCH_SUBMIT_ERROR
    INTERNAL_BATCH_GETSTATUS_ERROR
    INTERNAL_BATCH_CANCEL_ERROR
    NOMEM_ERROR
    IO_ERROR
    INTERNAL_BUF_REGISTER_ERROR
    HASH_OPR_ERROR
    INVALID_CONTEXT_ERROR
    NVFS_INTERNAL_DRIVER_ERROR
    BATCH_NOCOMPAT_ERROR
    IO_MAX_ERROR
CUfileOpcode__enumvalues:
    CUFILE_*
    READ
    WRITE
CUfileP2PFlags__enumvalues:
    CUFILE_*
    P2PDMA
    NVFS
    DMABUF
    C2C
    NVIDIA_PEERMEM
cudaError_enum__enumvalues:
    CUDA_*
    SUCCESS
    ERROR_INVALID_VALUE
    ERROR_OUT_OF_MEMORY
    ERROR_NOT_INITIALIZED
    ERROR_DEINITIALIZED
    ERROR_PROFILER_DISABLED
    ERROR_PROFILER_NOT_INITIALIZED
    ERROR_PROFILER_ALREADY_STARTED
    ERROR_PROFILER_ALREADY_STOPPED
    ERROR_STUB_LIBRARY
    ERROR_CALL_REQUIRES_NEWER_DRIVER
    ERROR_DEVICE_UNAVAILABLE
    ERROR_MULTICAST_RESOURCE_FULL
    ERROR_NO_DEVICE
    ERROR_INVALID_DEVICE
    ERROR_DEVICE_NOT_LICENSED
    ERROR_INVALID_IMAGE
    ERROR_INVALID_CONTEXT
    ERROR_CONTEXT_ALREADY_CURRENT
    ERROR_MAP_FAILED
    ERROR_UNMAP_FAILED
    ERROR_ARRAY_IS_MAPPED
    ERROR_ALREADY_MAPPED
    ERROR_NO_BINARY_FOR_GPU
    ERROR_ALREADY_ACQUIRED
    ERROR_NOT_MAPPED
    ERROR_NOT_MAPPED_AS_ARRAY
    ERROR_NOT_MAPPED_AS_POINTER
    ERROR_ECC_UNCORRECTABLE
    ERROR_UNSUPPORTED_LIMIT
    ERROR_CONTEXT_ALREADY_IN_USE
    ERROR_PEER_ACCESS_UNSUPPORTED
    ERROR_INVALID_PTX
    ERROR_INVALID_GRAPHICS_CONTEXT
    ERROR_NVLINK_UNCORRECTABLE
    ERROR_JIT_COMPILER_NOT_FOUND
    ERROR_UNSUPPORTED_PTX_VERSION
    ERROR_JIT_COMPILATION_DISABLED
    ERROR_UNSUPPORTED_EXEC_AFFINITY
    ERROR_UNSUPPORTED_DEVSIDE_SYNC
    ERROR_CONTAINED
    ERROR_INSUFFICIENT_LOADER_VERSION
    ERROR_INVALID_SOURCE
    ERROR_FILE_NOT_FOUND
    ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND
    ERROR_SHARED_OBJECT_INIT_FAILED
    ERROR_OPERATING_SYSTEM
    ERROR_INVALID_HANDLE
    ERROR_ILLEGAL_STATE
    ERROR_LOSSY_QUERY
    ERROR_NOT_FOUND
    ERROR_NOT_READY
    ERROR_ILLEGAL_ADDRESS
    ERROR_LAUNCH_OUT_OF_RESOURCES
    ERROR_LAUNCH_TIMEOUT
    ERROR_LAUNCH_INCOMPATIBLE_TEXTURING
    ERROR_PEER_ACCESS_ALREADY_ENABLED
    ERROR_PEER_ACCESS_NOT_ENABLED
    ERROR_PRIMARY_CONTEXT_ACTIVE
    ERROR_CONTEXT_IS_DESTROYED
    ERROR_ASSERT
    ERROR_TOO_MANY_PEERS
    ERROR_HOST_MEMORY_ALREADY_REGISTERED
    ERROR_HOST_MEMORY_NOT_REGISTERED
    ERROR_HARDWARE_STACK_ERROR
    ERROR_ILLEGAL_INSTRUCTION
    ERROR_MISALIGNED_ADDRESS
    ERROR_INVALID_ADDRESS_SPACE
    ERROR_INVALID_PC
    ERROR_LAUNCH_FAILED
    ERROR_COOPERATIVE_LAUNCH_TOO_LARGE
    ERROR_TENSOR_MEMORY_LEAK
    ERROR_NOT_PERMITTED
    ERROR_NOT_SUPPORTED
    ERROR_SYSTEM_NOT_READY
    ERROR_SYSTEM_DRIVER_MISMATCH
    ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE
    ERROR_MPS_CONNECTION_FAILED
    ERROR_MPS_RPC_FAILURE
    ERROR_MPS_SERVER_NOT_READY
    ERROR_MPS_MAX_CLIENTS_REACHED
    ERROR_MPS_MAX_CONNECTIONS_REACHED
    ERROR_MPS_CLIENT_TERMINATED
    ERROR_CDP_NOT_SUPPORTED
    ERROR_CDP_VERSION_MISMATCH
    ERROR_STREAM_CAPTURE_UNSUPPORTED
    ERROR_STREAM_CAPTURE_INVALIDATED
    ERROR_STREAM_CAPTURE_MERGE
    ERROR_STREAM_CAPTURE_UNMATCHED
    ERROR_STREAM_CAPTURE_UNJOINED
    ERROR_STREAM_CAPTURE_ISOLATION
    ERROR_STREAM_CAPTURE_IMPLICIT
    ERROR_CAPTURED_EVENT
    ERROR_STREAM_CAPTURE_WRONG_THREAD
    ERROR_TIMEOUT
    ERROR_GRAPH_EXEC_UPDATE_FAILURE
    ERROR_EXTERNAL_DEVICE
    ERROR_INVALID_CLUSTER_SIZE
    ERROR_FUNCTION_NOT_LOADED
    ERROR_INVALID_RESOURCE_TYPE
    ERROR_INVALID_RESOURCE_CONFIGURATION
    ERROR_KEY_ROTATION
    ERROR_STREAM_DETACHED
    ERROR_GRAPH_RECAPTURE_FAILURE
    ERROR_FABRIC_NOT_READY
    ERROR_UNKNOWN
cufileBatchMode__enumvalues:
    CUFILE_*
    BATCH
""",
        aliases="""
CUFILEStatus_enum: unsigned int
CUFileArrayConfigParameter_t: unsigned int
CUFileBoolConfigParameter_t: unsigned int
CUFileSizeTConfigParameter_t: unsigned int
CUFileStringConfigParameter_t: unsigned int
CUfileBatchHandle_t: void*
CUfileBatchMode_t: cufileBatchMode
CUfileBatchMode_t__enumvalues: cufileBatchMode__enumvalues
CUfileDescr_t: struct_CUfileDescr_t
CUfileDriverControlFlags: unsigned int
CUfileDriverControlFlags_t: CUfileDriverControlFlags
CUfileDriverControlFlags_t__enumvalues: CUfileDriverControlFlags__enumvalues
CUfileDriverStatusFlags: unsigned int
CUfileDriverStatusFlags_t: CUfileDriverStatusFlags
CUfileDriverStatusFlags_t__enumvalues: CUfileDriverStatusFlags__enumvalues
CUfileDrvProps_t: struct_CUfileDrvProps
CUfileError_t: struct_CUfileError
CUfileFSOps_t: struct_CUfileFSOps
CUfileFeatureFlags: unsigned int
CUfileFeatureFlags_t: CUfileFeatureFlags
CUfileFeatureFlags_t__enumvalues: CUfileFeatureFlags__enumvalues
CUfileFileHandleType: unsigned int
CUfileHandle_t: void*
CUfileIOEvents_t: struct_CUfileIOEvents
CUfileIOParams_t: struct_CUfileIOParams
CUfileIOVec_t: struct_CUfileIOVec
CUfileOpCounter_t: struct_CUfileOpCounter
CUfileOpError: unsigned int
CUfileOpcode: unsigned int
CUfileOpcode_t: CUfileOpcode
CUfileOpcode_t__enumvalues: CUfileOpcode__enumvalues
CUfileP2PFlags: unsigned int
CUfileP2PFlags_t: CUfileP2PFlags
CUfileP2PFlags_t__enumvalues: CUfileP2PFlags__enumvalues
CUfilePerGpuStats_t: struct_CUfilePerGpuStats
CUfileStatsLevel1_t: struct_CUfileStatsLevel1
CUfileStatsLevel1_t@2: struct_CUfileStatsLevel1@2
CUfileStatsLevel2_t: struct_CUfileStatsLevel2
CUfileStatsLevel2_t@2: struct_CUfileStatsLevel2@2
CUfileStatsLevel3_t: struct_CUfileStatsLevel3
CUfileStatsLevel3_t@2: struct_CUfileStatsLevel3@2
CUfileStatus_t: CUFILEStatus_enum
CUfileStatus_t__enumvalues: CUFILEStatus_enum__enumvalues
CUresult: cudaError_enum
CUresult__enumvalues: cudaError_enum__enumvalues
CUstream: struct_CUstream_st*
__loff_t: __off64_t
__off64_t: long
__off_t: long
__ssize_t: long
__syscall_slong_t: long
__time_t: long
cuFileDriverClose: cuFileDriverClose_v2
cudaError_enum: unsigned int
cufileBatchMode: unsigned int
cufileRDMAInfo_t: struct_cufileRDMAInfo
loff_t: __loff_t
off_t: __off_t
sa_family_t: unsigned short
size_t: unsigned long long
sockaddr_t: struct_sockaddr
ssize_t: __ssize_t
uint32_t: unsigned int
uint64_t: unsigned long long
""",
        callbacks="""
struct_CUfileFSOps.fs_type: const char*, const void* handle
struct_CUfileFSOps.getRDMADeviceList: int, const void* handle, sockaddr_t** hostaddrs
struct_CUfileFSOps.getRDMADevicePriority: int, const void* handle, char* arg1, size_t arg2, loff_t arg3, const sockaddr_t* hostaddr
struct_CUfileFSOps.read: ssize_t, const void* handle, char* arg1, size_t arg2, loff_t arg3, const cufileRDMAInfo_t* arg4
struct_CUfileFSOps.write: ssize_t, const void* handle, const char* arg1, size_t arg2, loff_t arg3, const cufileRDMAInfo_t* arg4
""",
        records="""
struct_CUfileDescr_t:
    CUfileFileHandleType type
    union_CUfileDescr_t_handle handle
    const CUfileFSOps_t* fs_ops
struct_CUfileDrvProps:
    struct_CUfileDrvProps_nvfs nvfs
    unsigned int fflags
    unsigned int max_device_cache_size
    unsigned int per_buffer_cache_size
    unsigned int max_device_pinned_mem_size
    unsigned int max_batch_io_size
    unsigned int max_batch_io_timeout_msecs
struct_CUfileDrvProps_nvfs:
    unsigned int major_version
    unsigned int minor_version
    size_t poll_thresh_size
    size_t max_direct_io_size
    unsigned int dstatusflags
    unsigned int dcontrolflags
struct_CUfileError:
    CUfileOpError err
    CUresult cu_err
struct_CUfileFSOps:
    struct_CUfileFSOps.fs_type fs_type
    struct_CUfileFSOps.getRDMADeviceList getRDMADeviceList
    struct_CUfileFSOps.getRDMADevicePriority getRDMADevicePriority
    struct_CUfileFSOps.read read
    struct_CUfileFSOps.write write
struct_CUfileIOEvents:
    void* cookie
    CUfileStatus_t status
    size_t ret
struct_CUfileIOParams:
    CUfileBatchMode_t mode
    union_CUfileIOParams_u u
    CUfileHandle_t fh
    CUfileOpcode_t opcode
    void* cookie
struct_CUfileIOParams_0_batch:
    void* devPtr_base
    off_t file_offset
    off_t devPtr_offset
    size_t size
struct_CUfileIOVec:
    void* base
    size_t len
struct_CUfileOpCounter:
    uint64_t ok
    uint64_t err
struct_CUfilePerGpuStats:
    char[16] uuid
    uint64_t read_bytes
    uint64_t read_bw_bytes_per_sec
    uint64_t read_utilization
    uint64_t read_duration_us
    uint64_t n_total_reads
    uint64_t n_p2p_reads
    uint64_t n_nvfs_reads
    uint64_t n_posix_reads
    uint64_t n_unaligned_reads
    uint64_t n_dr_reads
    uint64_t n_sparse_regions
    uint64_t n_inline_regions
    uint64_t n_reads_err
    uint64_t writes_bytes
    uint64_t write_bw_bytes_per_sec
    uint64_t write_utilization
    uint64_t write_duration_us
    uint64_t n_total_writes
    uint64_t n_p2p_writes
    uint64_t n_nvfs_writes
    uint64_t n_posix_writes
    uint64_t n_unaligned_writes
    uint64_t n_dr_writes
    uint64_t n_writes_err
    uint64_t n_mmap
    uint64_t n_mmap_ok
    uint64_t n_mmap_err
    uint64_t n_mmap_free
    uint64_t reg_bytes
struct_CUfileStatsLevel1:
    CUfileOpCounter_t read_ops
    CUfileOpCounter_t write_ops
    CUfileOpCounter_t hdl_register_ops
    CUfileOpCounter_t hdl_deregister_ops
    CUfileOpCounter_t buf_register_ops
    CUfileOpCounter_t buf_deregister_ops
    uint64_t read_bytes
    uint64_t write_bytes
    uint64_t read_bw_bytes_per_sec
    uint64_t write_bw_bytes_per_sec
    uint64_t read_lat_avg_us
    uint64_t write_lat_avg_us
    uint64_t read_ops_per_sec
    uint64_t write_ops_per_sec
    uint64_t read_lat_sum_us
    uint64_t write_lat_sum_us
    CUfileOpCounter_t batch_submit_ops
    CUfileOpCounter_t batch_complete_ops
    CUfileOpCounter_t batch_setup_ops
    CUfileOpCounter_t batch_cancel_ops
    CUfileOpCounter_t batch_destroy_ops
    CUfileOpCounter_t batch_enqueued_ops
    CUfileOpCounter_t batch_posix_enqueued_ops
    CUfileOpCounter_t batch_processed_ops
    CUfileOpCounter_t batch_posix_processed_ops
    CUfileOpCounter_t batch_nvfs_submit_ops
    CUfileOpCounter_t batch_p2p_submit_ops
    CUfileOpCounter_t batch_aio_submit_ops
    CUfileOpCounter_t batch_iouring_submit_ops
    CUfileOpCounter_t batch_mixed_io_submit_ops
    CUfileOpCounter_t batch_total_submit_ops
    uint64_t batch_read_bytes
    uint64_t batch_write_bytes
    uint64_t batch_read_bw_bytes
    uint64_t batch_write_bw_bytes
    uint64_t batch_submit_lat_avg_us
    uint64_t batch_completion_lat_avg_us
    uint64_t batch_submit_ops_per_sec
    uint64_t batch_complete_ops_per_sec
    uint64_t batch_submit_lat_sum_us
    uint64_t batch_completion_lat_sum_us
    uint64_t last_batch_read_bytes
    uint64_t last_batch_write_bytes
    CUfileOpCounter_t readv_ops
    CUfileOpCounter_t writev_ops
    uint64_t readv_bytes
    uint64_t writev_bytes
    uint64_t readv_bw_bytes_per_sec
    uint64_t writev_bw_bytes_per_sec
    uint64_t readv_lat_avg_us
    uint64_t writev_lat_avg_us
    uint64_t readv_ops_per_sec
    uint64_t writev_ops_per_sec
    uint64_t readv_lat_sum_us
    uint64_t writev_lat_sum_us
struct_CUfileStatsLevel1@2:
    CUfileOpCounter_t read_ops
    CUfileOpCounter_t write_ops
    CUfileOpCounter_t hdl_register_ops
    CUfileOpCounter_t hdl_deregister_ops
    CUfileOpCounter_t buf_register_ops
    CUfileOpCounter_t buf_deregister_ops
    uint64_t read_bytes
    uint64_t write_bytes
    uint64_t read_bw_bytes_per_sec
    uint64_t write_bw_bytes_per_sec
    uint64_t read_lat_avg_us
    uint64_t write_lat_avg_us
    uint64_t read_ops_per_sec
    uint64_t write_ops_per_sec
    uint64_t read_lat_sum_us
    uint64_t write_lat_sum_us
    CUfileOpCounter_t batch_submit_ops
    CUfileOpCounter_t batch_complete_ops
    CUfileOpCounter_t batch_setup_ops
    CUfileOpCounter_t batch_cancel_ops
    CUfileOpCounter_t batch_destroy_ops
    CUfileOpCounter_t batch_enqueued_ops
    CUfileOpCounter_t batch_posix_enqueued_ops
    CUfileOpCounter_t batch_processed_ops
    CUfileOpCounter_t batch_posix_processed_ops
    CUfileOpCounter_t batch_nvfs_submit_ops
    CUfileOpCounter_t batch_p2p_submit_ops
    CUfileOpCounter_t batch_aio_submit_ops
    CUfileOpCounter_t batch_iouring_submit_ops
    CUfileOpCounter_t batch_mixed_io_submit_ops
    CUfileOpCounter_t batch_total_submit_ops
    uint64_t batch_read_bytes
    uint64_t batch_write_bytes
    uint64_t batch_read_bw_bytes
    uint64_t batch_write_bw_bytes
    uint64_t batch_submit_lat_avg_us
    uint64_t batch_completion_lat_avg_us
    uint64_t batch_submit_ops_per_sec
    uint64_t batch_complete_ops_per_sec
    uint64_t batch_submit_lat_sum_us
    uint64_t batch_completion_lat_sum_us
    uint64_t last_batch_read_bytes
    uint64_t last_batch_write_bytes
struct_CUfileStatsLevel2:
    CUfileStatsLevel1_t basic
    uint64_t[32] read_size_kb_hist
    uint64_t[32] write_size_kb_hist
struct_CUfileStatsLevel2@2:
    CUfileStatsLevel1_t@2 basic
    uint64_t[32] read_size_kb_hist
    uint64_t[32] write_size_kb_hist
struct_CUfileStatsLevel3:
    CUfileStatsLevel2_t detailed
    uint32_t num_gpus
    CUfilePerGpuStats_t[16] per_gpu_stats
struct_CUfileStatsLevel3@2:
    CUfileStatsLevel2_t@2 detailed
    uint32_t num_gpus
    CUfilePerGpuStats_t[16] per_gpu_stats
struct_cufileRDMAInfo:
    int version
    int desc_len
    const char* desc_str
struct_sockaddr:
    sa_family_t sa_family
    char[14] sa_data
struct_timespec:
    __time_t tv_sec
    __syscall_slong_t tv_nsec
union_CUfileDescr_t_handle:
    int fd
    void* handle
union_CUfileIOParams_u:
    struct_CUfileIOParams_0_batch batch
""",
        borrowed={"struct_CUstream_st": ".cuda"},
        field_roles="""
struct_CUfilePerGpuStats: binary uuid
struct_sockaddr: binary sa_data
""",
        functions={
            "CUFILE": """
cuFileBatchIOCancel: CUfileError_t, CUfileBatchHandle_t batch_idp
cuFileBatchIODestroy: void, CUfileBatchHandle_t batch_idp
cuFileBatchIOGetStatus: CUfileError_t, CUfileBatchHandle_t batch_idp, unsigned int min_nr, unsigned int* nr, CUfileIOEvents_t* iocbp, struct_timespec* timeout
cuFileBatchIOSetUp: CUfileError_t, CUfileBatchHandle_t* batch_idp, unsigned int nr
cuFileBatchIOSubmit: CUfileError_t, CUfileBatchHandle_t batch_idp, unsigned int nr, CUfileIOParams_t* iocbp, unsigned int flags
cuFileBufDeregister: CUfileError_t, const void* bufPtr_base
cuFileBufRegister: CUfileError_t, const void* bufPtr_base, size_t length, int flags
cuFileDriverClose_v2: CUfileError_t
cuFileDriverGetP2PFlags: CUfileError_t, CUfileDriverStatusFlags_t status_flag, CUfileP2PFlags_t* p2p_flags
cuFileDriverGetProperties: CUfileError_t, CUfileDrvProps_t* props
cuFileDriverOpen: CUfileError_t
cuFileDriverSetMaxCacheSize: CUfileError_t, size_t max_cache_size
cuFileDriverSetMaxDirectIOSize: CUfileError_t, size_t max_direct_io_size
cuFileDriverSetMaxPinnedMemSize: CUfileError_t, size_t max_pinned_size
cuFileDriverSetP2PFlags: CUfileError_t, CUfileDriverStatusFlags_t status_flag, CUfileP2PFlags_t p2p_flags
cuFileDriverSetPollMode: CUfileError_t, bool poll, size_t poll_threshold_size
cuFileExportPCIeTopology: CUfileError_t, const char* filename
cuFileGetBARSizeInKB: CUfileError_t, int gpuIndex, size_t* barSize
cuFileGetParameterBool: CUfileError_t, CUFileBoolConfigParameter_t param, bool* value
cuFileGetParameterGpuBounceBufferSlabArray: CUfileError_t, size_t* size_values, size_t* count_values, int len
cuFileGetParameterMinMaxValue: CUfileError_t, CUFileSizeTConfigParameter_t param, size_t* min_value, size_t* max_value
cuFileGetParameterPosixPoolSlabArray: CUfileError_t, size_t* size_values, size_t* count_values, int len
cuFileGetParameterSizeT: CUfileError_t, CUFileSizeTConfigParameter_t param, size_t* value
cuFileGetParameterString: CUfileError_t, CUFileStringConfigParameter_t param, char* desc_str, int len
cuFileGetStatsL1: CUfileError_t, CUfileStatsLevel1_t* stats
cuFileGetStatsL1@2: CUfileError_t, CUfileStatsLevel1_t@2* stats
cuFileGetStatsL2: CUfileError_t, CUfileStatsLevel2_t* stats
cuFileGetStatsL2@2: CUfileError_t, CUfileStatsLevel2_t@2* stats
cuFileGetStatsL3: CUfileError_t, CUfileStatsLevel3_t* stats
cuFileGetStatsL3@2: CUfileError_t, CUfileStatsLevel3_t@2* stats
cuFileGetStatsLevel: CUfileError_t, int* level
cuFileGetVersion: CUfileError_t, int* version
cuFileHandleDeregister: void, CUfileHandle_t fh
cuFileHandleRegister: CUfileError_t, CUfileHandle_t* fh, CUfileDescr_t* descr
cuFileRead: ssize_t, CUfileHandle_t fh, void* bufPtr_base, size_t size, off_t file_offset, off_t bufPtr_offset
cuFileReadAsync: CUfileError_t, CUfileHandle_t fh, void* bufPtr_base, size_t* size_p, off_t* file_offset_p, off_t* bufPtr_offset_p, ssize_t* bytes_read_p, CUstream stream
cuFileReadv: ssize_t, CUfileHandle_t fh, const CUfileIOVec_t* iov, size_t iovcnt, off_t file_offset, unsigned int flags
cuFileSetParameterBool: CUfileError_t, CUFileBoolConfigParameter_t param, bool value
cuFileSetParameterGpuBounceBufferSlabArray: CUfileError_t, const size_t* size_values, const size_t* count_values, int len
cuFileSetParameterPosixPoolSlabArray: CUfileError_t, const size_t* size_values, const size_t* count_values, int len
cuFileSetParameterSizeT: CUfileError_t, CUFileSizeTConfigParameter_t param, size_t value
cuFileSetParameterString: CUfileError_t, CUFileStringConfigParameter_t param, const char* desc_str
cuFileSetStatsLevel: CUfileError_t, int level
cuFileStatsReset: CUfileError_t
cuFileStatsStart: CUfileError_t
cuFileStatsStop: CUfileError_t
cuFileStreamDeregister: CUfileError_t, CUstream stream
cuFileStreamRegister: CUfileError_t, CUstream stream, unsigned int flags
cuFileUseCount: long
cuFileWrite: ssize_t, CUfileHandle_t fh, const void* bufPtr_base, size_t size, off_t file_offset, off_t bufPtr_offset
cuFileWriteAsync: CUfileError_t, CUfileHandle_t fh, void* bufPtr_base, size_t* size_p, off_t* file_offset_p, off_t* bufPtr_offset_p, ssize_t* bytes_written_p, CUstream stream
cuFileWritev: ssize_t, CUfileHandle_t fh, const CUfileIOVec_t* iov, size_t iovcnt, off_t file_offset, unsigned int flags
""",
        },
        statuses={
            "CUfileError_t": schema.StatusType(successes=(0,), names="CUfileOpError__enumvalues", member="err"),
            "ssize_t": schema.StatusType(successes=(), names="CUfileOpError__enumvalues", counts=True),
        },
        roles="""
cuFileBatchIOGetStatus: length:nr iocbp
cuFileBatchIOSubmit: retained iocbp, length:nr iocbp
cuFileBufDeregister: either bufPtr_base
cuFileBufRegister: either bufPtr_base, retained bufPtr_base, length:length bufPtr_base
cuFileGetParameterGpuBounceBufferSlabArray: length:len size_values, length:len count_values
cuFileGetParameterPosixPoolSlabArray: length:len size_values, length:len count_values
cuFileGetParameterString: length:len desc_str
cuFileRead: either bufPtr_base, length:size bufPtr_base
cuFileReadAsync: either bufPtr_base, retained bufPtr_base, length:size_p bufPtr_base, retained size_p, retained file_offset_p, retained bufPtr_offset_p, retained bytes_read_p, stream stream
cuFileReadv: length:iovcnt iov
cuFileSetParameterGpuBounceBufferSlabArray: length:len size_values, length:len count_values
cuFileSetParameterPosixPoolSlabArray: length:len size_values, length:len count_values
cuFileStreamDeregister: stream stream
cuFileStreamRegister: stream stream
cuFileWrite: either bufPtr_base, length:size bufPtr_base
cuFileWriteAsync: either bufPtr_base, retained bufPtr_base, length:size_p bufPtr_base, retained size_p, retained file_offset_p, retained bufPtr_offset_p, retained bytes_written_p, stream stream
cuFileWritev: length:iovcnt iov
""",
    )


__getattr__, __dir__ = _attach(globals(), table_format=1)

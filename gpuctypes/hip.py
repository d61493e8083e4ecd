"""HIP and hiprtc.

Covers HIP 6.2, HIP 7.1, HIP 7.15.
Written by generate.sh: do not edit.
"""
# fmt: off
# ruff: noqa: E501, I001, RUF100

from . import _attach

DEPRECATED_MSG = "This API is marked as deprecated and may not be supported in future releases. For more details please refer https://github.com/ROCm/HIP/blob/develop/docs/reference/deprecated_api_list.md"
GENERIC_GRID_LAUNCH = 1
HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE = 7
HIPRTC_ERROR_COMPILATION = 6
HIPRTC_ERROR_INTERNAL_ERROR = 11
HIPRTC_ERROR_INVALID_INPUT = 3
HIPRTC_ERROR_INVALID_OPTION = 5
HIPRTC_ERROR_INVALID_PROGRAM = 4
HIPRTC_ERROR_LINKING = 100
HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID = 10
HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION = 9
HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION = 8
HIPRTC_ERROR_OUT_OF_MEMORY = 1
HIPRTC_ERROR_PROGRAM_CREATION_FAILURE = 2
HIPRTC_JIT_CACHE_MODE = 14
HIPRTC_JIT_ERROR_LOG_BUFFER = 5
HIPRTC_JIT_ERROR_LOG_BUFFER_SIZE_BYTES = 6
HIPRTC_JIT_FALLBACK_STRATEGY = 10
HIPRTC_JIT_FAST_COMPILE = 16
HIPRTC_JIT_FMA = 24
HIPRTC_JIT_FTZ = 21
HIPRTC_JIT_GENERATE_DEBUG_INFO = 11
HIPRTC_JIT_GENERATE_LINE_INFO = 13
HIPRTC_JIT_GLOBAL_SYMBOL_ADDRESS = 18
HIPRTC_JIT_GLOBAL_SYMBOL_COUNT = 19
HIPRTC_JIT_GLOBAL_SYMBOL_NAMES = 17
HIPRTC_JIT_INFO_LOG_BUFFER = 3
HIPRTC_JIT_INFO_LOG_BUFFER_SIZE_BYTES = 4
HIPRTC_JIT_INPUT_CUBIN = 0
HIPRTC_JIT_INPUT_FATBINARY = 2
HIPRTC_JIT_INPUT_LIBRARY = 4
HIPRTC_JIT_INPUT_LLVM_ARCHIVES_OF_BUNDLED_BITCODE = 102
HIPRTC_JIT_INPUT_LLVM_BITCODE = 100
HIPRTC_JIT_INPUT_LLVM_BUNDLED_BITCODE = 101
HIPRTC_JIT_INPUT_NVVM = 5
HIPRTC_JIT_INPUT_OBJECT = 3
HIPRTC_JIT_INPUT_PTX = 1
HIPRTC_JIT_INPUT_SPIRV = 103
HIPRTC_JIT_IR_TO_ISA_OPT_COUNT_EXT = 10001
HIPRTC_JIT_IR_TO_ISA_OPT_EXT = 10000
HIPRTC_JIT_LOG_VERBOSE = 12
HIPRTC_JIT_LTO = 20
HIPRTC_JIT_MAX_REGISTERS = 0
HIPRTC_JIT_MAX_THREADS_PER_BLOCK = 27
HIPRTC_JIT_MIN_CTA_PER_SM = 26
HIPRTC_JIT_NEW_SM3X_OPT = 15
HIPRTC_JIT_NUM_INPUT_TYPES = 10
HIPRTC_JIT_NUM_LEGACY_INPUT_TYPES = 6
HIPRTC_JIT_NUM_OPTIONS = 29
HIPRTC_JIT_OPTIMIZATION_LEVEL = 7
HIPRTC_JIT_OVERRIDE_DIRECT_VALUES = 28
HIPRTC_JIT_POSITION_INDEPENDENT_CODE = 25
HIPRTC_JIT_PREC_DIV = 22
HIPRTC_JIT_PREC_SQRT = 23
HIPRTC_JIT_TARGET = 9
HIPRTC_JIT_TARGET_FROM_HIPCONTEXT = 8
HIPRTC_JIT_THREADS_PER_BLOCK = 1
HIPRTC_JIT_WALL_TIME = 2
HIPRTC_SUCCESS = 0
HIP_AD_FORMAT_FLOAT = 32
HIP_AD_FORMAT_HALF = 16
HIP_AD_FORMAT_SIGNED_INT16 = 9
HIP_AD_FORMAT_SIGNED_INT32 = 10
HIP_AD_FORMAT_SIGNED_INT8 = 8
HIP_AD_FORMAT_UNSIGNED_INT16 = 2
HIP_AD_FORMAT_UNSIGNED_INT32 = 3
HIP_AD_FORMAT_UNSIGNED_INT8 = 1
HIP_C_16BF = 15
HIP_C_16F = 6
HIP_C_16I = 21
HIP_C_16U = 23
HIP_C_32F = 4
HIP_C_32I = 11
HIP_C_32U = 13
HIP_C_4I = 17
HIP_C_4U = 19
HIP_C_64F = 5
HIP_C_64I = 25
HIP_C_64U = 27
HIP_C_8I = 7
HIP_C_8U = 9
HIP_DEPRECATED_MSG = "This API is marked as deprecated and might not be supported in future releases. For more details please refer https://github.com/ROCm/HIP/blob/develop/docs/reference/deprecated_api_list.md"
HIP_ERROR_INVALID_VALUE = 1
HIP_ERROR_LAUNCH_OUT_OF_RESOURCES = 3
HIP_ERROR_NOT_INITIALIZED = 2
HIP_FUNC_ATTRIBUTE_BINARY_VERSION = 6
HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA = 7
HIP_FUNC_ATTRIBUTE_CLUSTER_DIM_MUST_BE_SET = 10
HIP_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE = 15
HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES = 2
HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES = 3
HIP_FUNC_ATTRIBUTE_MAX = 16
HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES = 8
HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK = 0
HIP_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED = 14
HIP_FUNC_ATTRIBUTE_NUM_REGS = 4
HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT = 9
HIP_FUNC_ATTRIBUTE_PTX_VERSION = 5
HIP_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH = 13
HIP_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT = 12
HIP_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH = 11
HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES = 1
HIP_GET_PROC_ADDRESS_SUCCESS = 0
HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND = 1
HIP_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT = 2
HIP_IMAGE_OBJECT_SIZE_DWORD = 12
HIP_IPC_HANDLE_SIZE = 64
HIP_LAUNCH_PARAM_BUFFER_POINTER = 1
HIP_LAUNCH_PARAM_BUFFER_SIZE = 2
HIP_LAUNCH_PARAM_END = 3
HIP_LIBRARY_MAJOR_VERSION = 0
HIP_LIBRARY_MINOR_VERSION = 1
HIP_LIBRARY_PATCH_LEVEL = 2
HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS = 16
HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES = 14
HIP_POINTER_ATTRIBUTE_BUFFER_ID = 7
HIP_POINTER_ATTRIBUTE_CONTEXT = 1
HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL = 9
HIP_POINTER_ATTRIBUTE_DEVICE_POINTER = 3
HIP_POINTER_ATTRIBUTE_HOST_POINTER = 4
HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE = 15
HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE = 10
HIP_POINTER_ATTRIBUTE_IS_MANAGED = 8
HIP_POINTER_ATTRIBUTE_MAPPED = 13
HIP_POINTER_ATTRIBUTE_MEMORY_TYPE = 2
HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE = 17
HIP_POINTER_ATTRIBUTE_P2P_TOKENS = 5
HIP_POINTER_ATTRIBUTE_RANGE_SIZE = 12
HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR = 11
HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS = 6
HIP_RESOURCE_TYPE_ARRAY = 0
HIP_RESOURCE_TYPE_LINEAR = 2
HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY = 1
HIP_RESOURCE_TYPE_PITCH2D = 3
HIP_RES_VIEW_FORMAT_FLOAT_1X16 = 19
HIP_RES_VIEW_FORMAT_FLOAT_1X32 = 22
HIP_RES_VIEW_FORMAT_FLOAT_2X16 = 20
HIP_RES_VIEW_FORMAT_FLOAT_2X32 = 23
HIP_RES_VIEW_FORMAT_FLOAT_4X16 = 21
HIP_RES_VIEW_FORMAT_FLOAT_4X32 = 24
HIP_RES_VIEW_FORMAT_NONE = 0
HIP_RES_VIEW_FORMAT_SIGNED_BC4 = 29
HIP_RES_VIEW_FORMAT_SIGNED_BC5 = 31
HIP_RES_VIEW_FORMAT_SIGNED_BC6H = 33
HIP_RES_VIEW_FORMAT_SINT_1X16 = 10
HIP_RES_VIEW_FORMAT_SINT_1X32 = 16
HIP_RES_VIEW_FORMAT_SINT_1X8 = 4
HIP_RES_VIEW_FORMAT_SINT_2X16 = 11
HIP_RES_VIEW_FORMAT_SINT_2X32 = 17
HIP_RES_VIEW_FORMAT_SINT_2X8 = 5
HIP_RES_VIEW_FORMAT_SINT_4X16 = 12
HIP_RES_VIEW_FORMAT_SINT_4X32 = 18
HIP_RES_VIEW_FORMAT_SINT_4X8 = 6
HIP_RES_VIEW_FORMAT_UINT_1X16 = 7
HIP_RES_VIEW_FORMAT_UINT_1X32 = 13
HIP_RES_VIEW_FORMAT_UINT_1X8 = 1
HIP_RES_VIEW_FORMAT_UINT_2X16 = 8
HIP_RES_VIEW_FORMAT_UINT_2X32 = 14
HIP_RES_VIEW_FORMAT_UINT_2X8 = 2
HIP_RES_VIEW_FORMAT_UINT_4X16 = 9
HIP_RES_VIEW_FORMAT_UINT_4X32 = 15
HIP_RES_VIEW_FORMAT_UINT_4X8 = 3
HIP_RES_VIEW_FORMAT_UNSIGNED_BC1 = 25
HIP_RES_VIEW_FORMAT_UNSIGNED_BC2 = 26
HIP_RES_VIEW_FORMAT_UNSIGNED_BC3 = 27
HIP_RES_VIEW_FORMAT_UNSIGNED_BC4 = 28
HIP_RES_VIEW_FORMAT_UNSIGNED_BC5 = 30
HIP_RES_VIEW_FORMAT_UNSIGNED_BC6H = 32
HIP_RES_VIEW_FORMAT_UNSIGNED_BC7 = 34
HIP_R_16BF = 14
HIP_R_16F = 2
HIP_R_16I = 20
HIP_R_16U = 22
HIP_R_32F = 0
HIP_R_32I = 10
HIP_R_32U = 12
HIP_R_4F_E2M1 = 33
HIP_R_4I = 16
HIP_R_4U = 18
HIP_R_64F = 1
HIP_R_64I = 24
HIP_R_64U = 26
HIP_R_6F_E2M3 = 31
HIP_R_6F_E3M2 = 32
HIP_R_8F_E4M3 = 28
HIP_R_8F_E4M3_FNUZ = 1000
HIP_R_8F_E5M2 = 29
HIP_R_8F_E5M2_FNUZ = 1001
HIP_R_8F_UE8M0 = 30
HIP_R_8I = 3
HIP_R_8U = 8
HIP_SAMPLER_OBJECT_OFFSET_DWORD = 12
HIP_SAMPLER_OBJECT_SIZE_DWORD = 8
HIP_SUCCESS = 0
HIP_TEXTURE_OBJECT_SIZE_DWORD = 20
HIP_TRSA_OVERRIDE_FORMAT = 1
HIP_TRSF_NORMALIZED_COORDINATES = 2
HIP_TRSF_READ_AS_INTEGER = 1
HIP_TRSF_SRGB = 16
HIP_TR_ADDRESS_MODE_BORDER = 3
HIP_TR_ADDRESS_MODE_CLAMP = 1
HIP_TR_ADDRESS_MODE_MIRROR = 2
HIP_TR_ADDRESS_MODE_WRAP = 0
HIP_TR_FILTER_MODE_LINEAR = 1
HIP_TR_FILTER_MODE_POINT = 0
HIP_VERSION = 71526333
HIP_VERSION_BUILD_ID = 0
HIP_VERSION_BUILD_NAME = ""
HIP_VERSION_GITHASH = "0000000"
HIP_VERSION_MAJOR = 7
HIP_VERSION_MINOR = 15
HIP_VERSION_PATCH = 26333
USE_PEER_NON_UNIFIED = 1
__HIP_HAS_GET_PCH = 1
hipAccessPropertyNormal = 0
hipAccessPropertyPersisting = 2
hipAccessPropertyStreaming = 1
hipAddressModeBorder = 3
hipAddressModeClamp = 1
hipAddressModeMirror = 2
hipAddressModeWrap = 0
hipArrayCubemap = 4
hipArrayDefault = 0
hipArrayLayered = 1
hipArraySparseSubresourceTypeMiptail = 1
hipArraySparseSubresourceTypeSparseLevel = 0
hipArraySurfaceLoadStore = 2
hipArrayTextureGather = 8
hipBoundaryModeClamp = 2
hipBoundaryModeTrap = 1
hipBoundaryModeZero = 0
hipChannelFormatKindFloat = 2
hipChannelFormatKindNone = 3
hipChannelFormatKindSigned = 0
hipChannelFormatKindUnsigned = 1
hipClusterSchedulingPolicyDefault = 0
hipClusterSchedulingPolicyLoadBalancing = 2
hipClusterSchedulingPolicySpread = 1
hipComputeModeDefault = 0
hipComputeModeExclusive = 1
hipComputeModeExclusiveProcess = 3
hipComputeModeProhibited = 2
hipCooperativeLaunchMultiDeviceNoPostSync = 2
hipCooperativeLaunchMultiDeviceNoPreSync = 1
hipCpuDeviceId = -1
hipDevP2PAttrAccessSupported = 1
hipDevP2PAttrHipArrayAccessSupported = 3
hipDevP2PAttrNativeAtomicSupported = 2
hipDevP2PAttrPerformanceRank = 0
hipDevResourceTypeInvalid = 0
hipDevResourceTypeSm = 1
hipDevResourceTypeWorkqueue = 10000
hipDevResourceTypeWorkqueueConfig = 1000
hipDevSmResourceGroupBackfill = 1
hipDevSmResourceGroupDefault = 0
hipDevSmResourceSplitIgnoreSmCoscheduling = 1
hipDevSmResourceSplitMaxPotentialClusterSize = 2
hipDevWorkqueueConfigScopeDeviceCtx = 0
hipDevWorkqueueConfigScopeGreenCtxBalanced = 1
hipDeviceAttributeAccessPolicyMaxWindowSize = 1
hipDeviceAttributeAmdSpecificBegin = 10000
hipDeviceAttributeAmdSpecificEnd = 19999
hipDeviceAttributeAsicRevision = 10012
hipDeviceAttributeAsyncEngineCount = 2
hipDeviceAttributeCanMapHostMemory = 3
hipDeviceAttributeCanUseHostPointerForRegisteredMem = 4
hipDeviceAttributeCanUseStreamWaitValue = 10013
hipDeviceAttributeClockInstructionRate = 10000
hipDeviceAttributeClockRate = 5
hipDeviceAttributeComputeCapabilityMajor = 23
hipDeviceAttributeComputeCapabilityMinor = 61
hipDeviceAttributeComputeMode = 6
hipDeviceAttributeComputePreemptionSupported = 7
hipDeviceAttributeConcurrentKernels = 8
hipDeviceAttributeConcurrentManagedAccess = 9
hipDeviceAttributeCooperativeLaunch = 10
hipDeviceAttributeCooperativeMultiDeviceLaunch = 11
hipDeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim = 10009
hipDeviceAttributeCooperativeMultiDeviceUnmatchedFunc = 10007
hipDeviceAttributeCooperativeMultiDeviceUnmatchedGridDim = 10008
hipDeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem = 10010
hipDeviceAttributeCudaCompatibleBegin = 0
hipDeviceAttributeCudaCompatibleEnd = 9999
hipDeviceAttributeDeviceOverlap = 12
hipDeviceAttributeDirectManagedMemAccessFromHost = 13
hipDeviceAttributeDmaBufSupported = 93
hipDeviceAttributeEccEnabled = 0
hipDeviceAttributeExpertSchedMode = 10021
hipDeviceAttributeFineGrainSupport = 10016
hipDeviceAttributeGPUDirectRDMAWithHipVMMSupported = 94
hipDeviceAttributeGlobalL1CacheSupported = 14
hipDeviceAttributeHandleTypeFabricSupported = 95
hipDeviceAttributeHdpMemFlushCntl = 10005
hipDeviceAttributeHdpRegFlushCntl = 10006
hipDeviceAttributeHostNativeAtomicSupported = 15
hipDeviceAttributeHostNumaId = 92
hipDeviceAttributeHostRegisterSupported = 90
hipDeviceAttributeImageSupport = 10014
hipDeviceAttributeIntegrated = 16
hipDeviceAttributeIsLargeBar = 10011
hipDeviceAttributeIsMultiGpuBoard = 17
hipDeviceAttributeKernelExecTimeout = 18
hipDeviceAttributeL2CacheSize = 19
hipDeviceAttributeLocalL1CacheSupported = 20
hipDeviceAttributeLuid = 21
hipDeviceAttributeLuidDeviceNodeMask = 22
hipDeviceAttributeManagedMemory = 24
hipDeviceAttributeMaxAvailableVgprsPerThread = 10019
hipDeviceAttributeMaxBlockDimX = 26
hipDeviceAttributeMaxBlockDimY = 27
hipDeviceAttributeMaxBlockDimZ = 28
hipDeviceAttributeMaxBlocksPerMultiProcessor = 25
hipDeviceAttributeMaxDynDataPrefetchRegions = 10022
hipDeviceAttributeMaxGridDimX = 29
hipDeviceAttributeMaxGridDimY = 30
hipDeviceAttributeMaxGridDimZ = 31
hipDeviceAttributeMaxPitch = 58
hipDeviceAttributeMaxRegistersPerBlock = 71
hipDeviceAttributeMaxRegistersPerMultiprocessor = 72
hipDeviceAttributeMaxSharedMemoryPerBlock = 74
hipDeviceAttributeMaxSharedMemoryPerMultiprocessor = 10002
hipDeviceAttributeMaxSurface1D = 32
hipDeviceAttributeMaxSurface1DLayered = 33
hipDeviceAttributeMaxSurface2D = 34
hipDeviceAttributeMaxSurface2DLayered = 35
hipDeviceAttributeMaxSurface3D = 36
hipDeviceAttributeMaxSurfaceCubemap = 37
hipDeviceAttributeMaxSurfaceCubemapLayered = 38
hipDeviceAttributeMaxTexture1DLayered = 40
hipDeviceAttributeMaxTexture1DLinear = 41
hipDeviceAttributeMaxTexture1DMipmap = 42
hipDeviceAttributeMaxTexture1DWidth = 39
hipDeviceAttributeMaxTexture2DGather = 45
hipDeviceAttributeMaxTexture2DHeight = 44
hipDeviceAttributeMaxTexture2DLayered = 46
hipDeviceAttributeMaxTexture2DLinear = 47
hipDeviceAttributeMaxTexture2DMipmap = 48
hipDeviceAttributeMaxTexture2DWidth = 43
hipDeviceAttributeMaxTexture3DAlt = 52
hipDeviceAttributeMaxTexture3DDepth = 51
hipDeviceAttributeMaxTexture3DHeight = 50
hipDeviceAttributeMaxTexture3DWidth = 49
hipDeviceAttributeMaxTextureCubemap = 53
hipDeviceAttributeMaxTextureCubemapLayered = 54
hipDeviceAttributeMaxThreadsDim = 55
hipDeviceAttributeMaxThreadsPerBlock = 56
hipDeviceAttributeMaxThreadsPerMultiProcessor = 57
hipDeviceAttributeMemoryBusWidth = 59
hipDeviceAttributeMemoryClockRate = 60
hipDeviceAttributeMemoryPoolSupportedHandleTypes = 91
hipDeviceAttributeMemoryPoolsSupported = 88
hipDeviceAttributeMultiGpuBoardGroupID = 62
hipDeviceAttributeMultiprocessorCount = 63
hipDeviceAttributeNumberOfXccs = 10018
hipDeviceAttributePageableMemoryAccess = 65
hipDeviceAttributePageableMemoryAccessUsesHostPageTables = 66
hipDeviceAttributePciBusId = 67
hipDeviceAttributePciChipId = 10020
hipDeviceAttributePciDeviceId = 68
hipDeviceAttributePciDomainID = 69
hipDeviceAttributePciDomainId = 69
hipDeviceAttributePersistingL2CacheMaxSize = 70
hipDeviceAttributePhysicalMultiProcessorCount = 10015
hipDeviceAttributeReservedSharedMemPerBlock = 73
hipDeviceAttributeSharedMemPerBlockOptin = 75
hipDeviceAttributeSharedMemPerMultiprocessor = 76
hipDeviceAttributeSingleToDoublePrecisionPerfRatio = 77
hipDeviceAttributeStreamPrioritiesSupported = 78
hipDeviceAttributeSurfaceAlignment = 79
hipDeviceAttributeTccDriver = 80
hipDeviceAttributeTextureAlignment = 81
hipDeviceAttributeTexturePitchAlignment = 82
hipDeviceAttributeTotalConstantMemory = 83
hipDeviceAttributeTotalGlobalMem = 84
hipDeviceAttributeUnifiedAddressing = 85
hipDeviceAttributeUnused1 = 64
hipDeviceAttributeUnused2 = 86
hipDeviceAttributeUnused3 = 10001
hipDeviceAttributeUnused4 = 10003
hipDeviceAttributeUnused5 = 10004
hipDeviceAttributeVendorSpecificBegin = 20000
hipDeviceAttributeVirtualMemoryManagementSupported = 89
hipDeviceAttributeWallClockRate = 10017
hipDeviceAttributeWarpSize = 87
hipDeviceLmemResizeToMax = 16
hipDeviceMallocContiguous = 4
hipDeviceMallocDefault = 0
hipDeviceMallocFinegrained = 1
hipDeviceMallocUncached = 3
hipDeviceMapHost = 8
hipDeviceScheduleAuto = 0
hipDeviceScheduleBlockingSync = 4
hipDeviceScheduleMask = 7
hipDeviceScheduleSpin = 1
hipDeviceScheduleYield = 2
hipDriverEntryPointSuccess = 0
hipDriverEntryPointSymbolNotFound = 1
hipDriverEntryPointVersionNotSufficent = 2
hipDrvLaunchAttributeCooperative = 2
hipEnableDefault = 0
hipEnableLegacyStream = 1
hipEnablePerThreadDefaultStream = 2
hipErrorAlreadyAcquired = 210
hipErrorAlreadyMapped = 208
hipErrorArrayIsMapped = 207
hipErrorAssert = 710
hipErrorCapturedEvent = 907
hipErrorContextAlreadyCurrent = 202
hipErrorContextAlreadyInUse = 216
hipErrorContextIsDestroyed = 709
hipErrorCooperativeLaunchTooLarge = 720
hipErrorDeinitialized = 4
hipErrorECCNotCorrectable = 214
hipErrorFileNotFound = 301
hipErrorGraphExecUpdateFailure = 910
hipErrorHostMemoryAlreadyRegistered = 712
hipErrorHostMemoryNotRegistered = 713
hipErrorIllegalAddress = 700
hipErrorIllegalState = 401
hipErrorInitializationError = 3
hipErrorInsufficientDriver = 35
hipErrorInvalidChannelDescriptor = 911
hipErrorInvalidClusterSize = 1054
hipErrorInvalidConfiguration = 9
hipErrorInvalidContext = 201
hipErrorInvalidDevice = 101
hipErrorInvalidDeviceFunction = 98
hipErrorInvalidDevicePointer = 17
hipErrorInvalidGraphicsContext = 219
hipErrorInvalidHandle = 400
hipErrorInvalidImage = 200
hipErrorInvalidKernelFile = 218
hipErrorInvalidMemcpyDirection = 21
hipErrorInvalidPitchValue = 12
hipErrorInvalidResourceConfiguration = 915
hipErrorInvalidResourceHandle = 400
hipErrorInvalidResourceType = 914
hipErrorInvalidSource = 300
hipErrorInvalidSymbol = 13
hipErrorInvalidTexture = 912
hipErrorInvalidValue = 1
hipErrorLaunchFailure = 719
hipErrorLaunchOutOfResources = 701
hipErrorLaunchTimeOut = 702
hipErrorMapBufferObjectFailed = 205
hipErrorMapFailed = 205
hipErrorMemoryAllocation = 2
hipErrorMissingConfiguration = 52
hipErrorNoBinaryForGpu = 209
hipErrorNoDevice = 100
hipErrorNotFound = 500
hipErrorNotInitialized = 3
hipErrorNotMapped = 211
hipErrorNotMappedAsArray = 212
hipErrorNotMappedAsPointer = 213
hipErrorNotReady = 600
hipErrorNotSupported = 801
hipErrorOperatingSystem = 304
hipErrorOutOfMemory = 2
hipErrorPeerAccessAlreadyEnabled = 704
hipErrorPeerAccessNotEnabled = 705
hipErrorPeerAccessUnsupported = 217
hipErrorPriorLaunchFailure = 53
hipErrorProfilerAlreadyStarted = 7
hipErrorProfilerAlreadyStopped = 8
hipErrorProfilerDisabled = 5
hipErrorProfilerNotInitialized = 6
hipErrorRuntimeMemory = 1052
hipErrorRuntimeOther = 1053
hipErrorSetOnActiveProcess = 708
hipErrorSharedObjectInitFailed = 303
hipErrorSharedObjectSymbolNotFound = 302
hipErrorStreamCaptureImplicit = 906
hipErrorStreamCaptureInvalidated = 901
hipErrorStreamCaptureIsolation = 905
hipErrorStreamCaptureMerge = 902
hipErrorStreamCaptureUnjoined = 904
hipErrorStreamCaptureUnmatched = 903
hipErrorStreamCaptureUnsupported = 900
hipErrorStreamCaptureWrongThread = 908
hipErrorStreamDetached = 916
hipErrorTbd = 1055
hipErrorUnknown = 999
hipErrorUnmapFailed = 206
hipErrorUnsupportedLimit = 215
hipEventBlockingSync = 1
hipEventDefault = 0
hipEventDisableSystemFence = 536870912
hipEventDisableTiming = 2
hipEventInterprocess = 4
hipEventRecordDefault = 0
hipEventRecordExternal = 1
hipEventReleaseToDevice = 1073741824
hipEventReleaseToSystem = 2147483648
hipEventWaitDefault = 0
hipEventWaitExternal = 1
hipExtAnyOrderLaunch = 1
hipExtDynDataPrefetchTemporalHigh = 1
hipExtDynDataPrefetchTemporalRegular = 0
hipExtHostRegisterCoarseGrained = 8
hipExtHostRegisterUncached = 2147483648
hipExtLimitScratchCurrent = 4098
hipExtLimitScratchMax = 4097
hipExtLimitScratchMin = 4096
hipExternalMemoryDedicated = 1
hipExternalMemoryHandleTypeD3D11Resource = 6
hipExternalMemoryHandleTypeD3D11ResourceKmt = 7
hipExternalMemoryHandleTypeD3D12Heap = 4
hipExternalMemoryHandleTypeD3D12Resource = 5
hipExternalMemoryHandleTypeNvSciBuf = 8
hipExternalMemoryHandleTypeOpaqueFd = 1
hipExternalMemoryHandleTypeOpaqueWin32 = 2
hipExternalMemoryHandleTypeOpaqueWin32Kmt = 3
hipExternalSemaphoreHandleTypeD3D11Fence = 5
hipExternalSemaphoreHandleTypeD3D12Fence = 4
hipExternalSemaphoreHandleTypeKeyedMutex = 7
hipExternalSemaphoreHandleTypeKeyedMutexKmt = 8
hipExternalSemaphoreHandleTypeNvSciSync = 6
hipExternalSemaphoreHandleTypeOpaqueFd = 1
hipExternalSemaphoreHandleTypeOpaqueWin32 = 2
hipExternalSemaphoreHandleTypeOpaqueWin32Kmt = 3
hipExternalSemaphoreHandleTypeTimelineSemaphoreFd = 9
hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32 = 10
hipFilterModeLinear = 1
hipFilterModePoint = 0
hipFlushGPUDirectRDMAWritesOptionHost = 1
hipFlushGPUDirectRDMAWritesOptionMemOps = 2
hipFuncAttributeClusterDimMustBeSet = 10
hipFuncAttributeClusterSchedulingPolicyPreference = 15
hipFuncAttributeMax = 16
hipFuncAttributeMaxDynamicSharedMemorySize = 8
hipFuncAttributeNonPortableClusterSizeAllowed = 14
hipFuncAttributePreferredSharedMemoryCarveout = 9
hipFuncAttributeRequiredClusterDepth = 13
hipFuncAttributeRequiredClusterHeight = 12
hipFuncAttributeRequiredClusterWidth = 11
hipFuncCachePreferEqual = 3
hipFuncCachePreferL1 = 2
hipFuncCachePreferNone = 0
hipFuncCachePreferShared = 1
hipGLDeviceListAll = 1
hipGLDeviceListCurrentFrame = 2
hipGLDeviceListNextFrame = 3
hipGPUDirectRDMAWritesOrderingAllDevices = 200
hipGPUDirectRDMAWritesOrderingNone = 0
hipGPUDirectRDMAWritesOrderingOwner = 100
hipGraphDebugDotFlagsEventNodeParams = 64
hipGraphDebugDotFlagsExtSemasSignalNodeParams = 128
hipGraphDebugDotFlagsExtSemasWaitNodeParams = 256
hipGraphDebugDotFlagsHandles = 1024
hipGraphDebugDotFlagsHostNodeParams = 32
hipGraphDebugDotFlagsKernelNodeAttributes = 512
hipGraphDebugDotFlagsKernelNodeParams = 4
hipGraphDebugDotFlagsMemcpyNodeParams = 8
hipGraphDebugDotFlagsMemsetNodeParams = 16
hipGraphDebugDotFlagsVerbose = 1
hipGraphDependencyTypeDefault = 0
hipGraphDependencyTypeProgrammatic = 1
hipGraphExecUpdateError = 1
hipGraphExecUpdateErrorFunctionChanged = 4
hipGraphExecUpdateErrorNodeTypeChanged = 3
hipGraphExecUpdateErrorNotSupported = 6
hipGraphExecUpdateErrorParametersChanged = 5
hipGraphExecUpdateErrorTopologyChanged = 2
hipGraphExecUpdateErrorUnsupportedFunctionChange = 7
hipGraphExecUpdateSuccess = 0
hipGraphInstantiateError = 1
hipGraphInstantiateFlagAutoFreeOnLaunch = 1
hipGraphInstantiateFlagDeviceLaunch = 4
hipGraphInstantiateFlagUpload = 2
hipGraphInstantiateFlagUseNodePriority = 8
hipGraphInstantiateInvalidStructure = 2
hipGraphInstantiateMultipleDevicesNotSupported = 4
hipGraphInstantiateNodeOperationNotSupported = 3
hipGraphInstantiateSuccess = 0
hipGraphKernelNodePortDefault = 0
hipGraphKernelNodePortLaunchCompletion = 2
hipGraphKernelNodePortProgrammatic = 1
hipGraphMemAttrReservedMemCurrent = 2
hipGraphMemAttrReservedMemHigh = 3
hipGraphMemAttrUsedMemCurrent = 0
hipGraphMemAttrUsedMemHigh = 1
hipGraphNodeTypeBatchMemOp = 14
hipGraphNodeTypeCount = 15
hipGraphNodeTypeEmpty = 5
hipGraphNodeTypeEventRecord = 7
hipGraphNodeTypeExtSemaphoreSignal = 8
hipGraphNodeTypeExtSemaphoreWait = 9
hipGraphNodeTypeGraph = 4
hipGraphNodeTypeHost = 3
hipGraphNodeTypeKernel = 0
hipGraphNodeTypeMemAlloc = 10
hipGraphNodeTypeMemFree = 11
hipGraphNodeTypeMemcpy = 1
hipGraphNodeTypeMemcpyFromSymbol = 12
hipGraphNodeTypeMemcpyToSymbol = 13
hipGraphNodeTypeMemset = 2
hipGraphNodeTypeWaitEvent = 6
hipGraphUserObjectMove = 1
hipGraphicsRegisterFlagsNone = 0
hipGraphicsRegisterFlagsReadOnly = 1
hipGraphicsRegisterFlagsSurfaceLoadStore = 4
hipGraphicsRegisterFlagsTextureGather = 8
hipGraphicsRegisterFlagsWriteDiscard = 2
hipHostAllocDefault = 0
hipHostAllocMapped = 2
hipHostAllocPortable = 1
hipHostAllocUncached = 268435456
hipHostAllocWriteCombined = 4
hipHostMallocCoherent = 1073741824
hipHostMallocDefault = 0
hipHostMallocMapped = 2
hipHostMallocNonCoherent = 2147483648
hipHostMallocNumaUser = 536870912
hipHostMallocPortable = 1
hipHostMallocUncached = 268435456
hipHostMallocWriteCombined = 4
hipHostRegisterDefault = 0
hipHostRegisterIoMemory = 4
hipHostRegisterMapped = 2
hipHostRegisterPortable = 1
hipHostRegisterReadOnly = 8
hipInvalidDeviceId = -2
hipIpcMemLazyEnablePeerAccess = 1
hipJitCacheOptionCA = 2
hipJitCacheOptionCG = 1
hipJitCacheOptionNone = 0
hipJitInputCubin = 0
hipJitInputFatBinary = 2
hipJitInputLLVMArchivesOfBundledBitcode = 102
hipJitInputLLVMBitcode = 100
hipJitInputLLVMBundledBitcode = 101
hipJitInputLibrary = 4
hipJitInputNvvm = 5
hipJitInputObject = 3
hipJitInputPtx = 1
hipJitInputSpirv = 103
hipJitNumInputTypes = 10
hipJitNumLegacyInputTypes = 6
hipJitOptionCacheMode = 14
hipJitOptionErrorLogBuffer = 5
hipJitOptionErrorLogBufferSizeBytes = 6
hipJitOptionFallbackStrategy = 10
hipJitOptionFastCompile = 16
hipJitOptionFma = 24
hipJitOptionFtz = 21
hipJitOptionGenerateDebugInfo = 11
hipJitOptionGenerateLineInfo = 13
hipJitOptionGlobalSymbolAddresses = 18
hipJitOptionGlobalSymbolCount = 19
hipJitOptionGlobalSymbolNames = 17
hipJitOptionIRtoISAOptCountExt = 10001
hipJitOptionIRtoISAOptExt = 10000
hipJitOptionInfoLogBuffer = 3
hipJitOptionInfoLogBufferSizeBytes = 4
hipJitOptionLogVerbose = 12
hipJitOptionLto = 20
hipJitOptionMaxRegisters = 0
hipJitOptionMaxThreadsPerBlock = 27
hipJitOptionMinCTAPerSM = 26
hipJitOptionNumOptions = 29
hipJitOptionOptimizationLevel = 7
hipJitOptionOverrideDirectiveValues = 28
hipJitOptionPositionIndependentCode = 25
hipJitOptionPrecDiv = 22
hipJitOptionPrecSqrt = 23
hipJitOptionSm3xOpt = 15
hipJitOptionTarget = 9
hipJitOptionTargetFromContext = 8
hipJitOptionThreadsPerBlock = 1
hipJitOptionWallTime = 2
hipJitPreferBinary = 1
hipJitPreferPTX = 0
hipKernelNodeAttributeAccessPolicyWindow = 1
hipKernelNodeAttributeCooperative = 2
hipKernelNodeAttributePriority = 8
hipLaunchAttributeAccessPolicyWindow = 1
hipLaunchAttributeClusterDimension = 4
hipLaunchAttributeClusterSchedulingPolicyPreference = 5
hipLaunchAttributeCooperative = 2
hipLaunchAttributeExtDynDataPrefetch = 1024
hipLaunchAttributeIgnore = 0
hipLaunchAttributeMax = 1025
hipLaunchAttributeMemSyncDomain = 10
hipLaunchAttributeMemSyncDomainMap = 9
hipLaunchAttributePriority = 8
hipLaunchAttributeSynchronizationPolicy = 3
hipLaunchMemSyncDomainDefault = 0
hipLaunchMemSyncDomainRemote = 1
hipLibraryBinaryIsPreserved = 1
hipLibraryHostUniversalFunctionAndDataTable = 0
hipLimitMallocHeapSize = 2
hipLimitPrintfFifoSize = 1
hipLimitRange = 4099
hipLimitStackSize = 0
hipMallocSignalMemory = 2
hipMemAccessFlagsProtNone = 0
hipMemAccessFlagsProtRead = 1
hipMemAccessFlagsProtReadWrite = 3
hipMemAdviseSetAccessedBy = 5
hipMemAdviseSetCoarseGrain = 100
hipMemAdviseSetPreferredLocation = 3
hipMemAdviseSetReadMostly = 1
hipMemAdviseUnsetAccessedBy = 6
hipMemAdviseUnsetCoarseGrain = 101
hipMemAdviseUnsetPreferredLocation = 4
hipMemAdviseUnsetReadMostly = 2
hipMemAllocationGranularityMinimum = 0
hipMemAllocationGranularityRecommended = 1
hipMemAllocationTypeInvalid = 0
hipMemAllocationTypeManaged = 2
hipMemAllocationTypeMax = 2147483647
hipMemAllocationTypePinned = 1
hipMemAllocationTypeUncached = 1073741824
hipMemAttachGlobal = 1
hipMemAttachHost = 2
hipMemAttachSingle = 4
hipMemHandleTypeFabric = 8
hipMemHandleTypeGeneric = 0
hipMemHandleTypeNone = 0
hipMemHandleTypePosixFileDescriptor = 1
hipMemHandleTypeWin32 = 2
hipMemHandleTypeWin32Kmt = 4
hipMemLocationTypeDevice = 1
hipMemLocationTypeHost = 2
hipMemLocationTypeHostNuma = 3
hipMemLocationTypeHostNumaCurrent = 4
hipMemLocationTypeInvalid = 0
hipMemLocationTypeNone = 0
hipMemOperationTypeMap = 1
hipMemOperationTypeUnmap = 2
hipMemPoolAttrReleaseThreshold = 4
hipMemPoolAttrReservedMemCurrent = 5
hipMemPoolAttrReservedMemHigh = 6
hipMemPoolAttrUsedMemCurrent = 7
hipMemPoolAttrUsedMemHigh = 8
hipMemPoolReuseAllowInternalDependencies = 3
hipMemPoolReuseAllowOpportunistic = 2
hipMemPoolReuseFollowEventDependencies = 1
hipMemRangeAttributeAccessedBy = 3
hipMemRangeAttributeCoherencyMode = 100
hipMemRangeAttributeLastPrefetchLocation = 4
hipMemRangeAttributePreferredLocation = 2
hipMemRangeAttributeReadMostly = 1
hipMemRangeCoherencyModeCoarseGrain = 1
hipMemRangeCoherencyModeFineGrain = 0
hipMemRangeCoherencyModeIndeterminate = 2
hipMemRangeFlagDmaBufMappingTypePcie = 1
hipMemRangeFlagsMax = 2147483647
hipMemRangeHandleTypeDmaBufFd = 1
hipMemRangeHandleTypeMax = 2147483647
hipMemcpyDefault = 4
hipMemcpyDeviceToDevice = 3
hipMemcpyDeviceToDeviceNoCU = 1024
hipMemcpyDeviceToHost = 2
hipMemcpyFlagDefault = 0
hipMemcpyFlagExtOpIndirectDst = 2048
hipMemcpyFlagExtOpIndirectSrc = 1024
hipMemcpyFlagExtOpSwap = 512
hipMemcpyFlagExtPreferCE = 256
hipMemcpyFlagPreferOverlapWithCompute = 1
hipMemcpyHostToDevice = 1
hipMemcpyHostToHost = 0
hipMemcpyOperandTypeArray = 2
hipMemcpyOperandTypeMax = 2147483647
hipMemcpyOperandTypePointer = 1
hipMemcpySrcAccessOrderAny = 3
hipMemcpySrcAccessOrderDuringApiCall = 2
hipMemcpySrcAccessOrderInvalid = 0
hipMemcpySrcAccessOrderMax = 2147483647
hipMemcpySrcAccessOrderStream = 1
hipMemoryTypeArray = 10
hipMemoryTypeDevice = 2
hipMemoryTypeHost = 1
hipMemoryTypeManaged = 3
hipMemoryTypeUnified = 11
hipMemoryTypeUnregistered = 0
hipOccupancyDefault = 0
hipOccupancyDisableCachingOverride = 1
hipReadModeElementType = 0
hipReadModeNormalizedFloat = 1
hipResViewFormatFloat1 = 22
hipResViewFormatFloat2 = 23
hipResViewFormatFloat4 = 24
hipResViewFormatHalf1 = 19
hipResViewFormatHalf2 = 20
hipResViewFormatHalf4 = 21
hipResViewFormatNone = 0
hipResViewFormatSignedBlockCompressed4 = 29
hipResViewFormatSignedBlockCompressed5 = 31
hipResViewFormatSignedBlockCompressed6H = 33
hipResViewFormatSignedChar1 = 4
hipResViewFormatSignedChar2 = 5
hipResViewFormatSignedChar4 = 6
hipResViewFormatSignedInt1 = 16
hipResViewFormatSignedInt2 = 17
hipResViewFormatSignedInt4 = 18
hipResViewFormatSignedShort1 = 10
hipResViewFormatSignedShort2 = 11
hipResViewFormatSignedShort4 = 12
hipResViewFormatUnsignedBlockCompressed1 = 25
hipResViewFormatUnsignedBlockCompressed2 = 26
hipResViewFormatUnsignedBlockCompressed3 = 27
hipResViewFormatUnsignedBlockCompressed4 = 28
hipResViewFormatUnsignedBlockCompressed5 = 30
hipResViewFormatUnsignedBlockCompressed6H = 32
hipResViewFormatUnsignedBlockCompressed7 = 34
hipResViewFormatUnsignedChar1 = 1
hipResViewFormatUnsignedChar2 = 2
hipResViewFormatUnsignedChar4 = 3
hipResViewFormatUnsignedInt1 = 13
hipResViewFormatUnsignedInt2 = 14
hipResViewFormatUnsignedInt4 = 15
hipResViewFormatUnsignedShort1 = 7
hipResViewFormatUnsignedShort2 = 8
hipResViewFormatUnsignedShort4 = 9
hipResourceTypeArray = 0
hipResourceTypeLinear = 2
hipResourceTypeMipmappedArray = 1
hipResourceTypePitch2D = 3
hipSharedMemBankSizeDefault = 0
hipSharedMemBankSizeEightByte = 2
hipSharedMemBankSizeFourByte = 1
hipStreamAddCaptureDependencies = 0
hipStreamAttributeAccessPolicyWindow = 1
hipStreamAttributeMemSyncDomain = 10
hipStreamAttributeMemSyncDomainMap = 9
hipStreamAttributePriority = 8
hipStreamAttributeSynchronizationPolicy = 3
hipStreamCaptureModeGlobal = 0
hipStreamCaptureModeRelaxed = 2
hipStreamCaptureModeThreadLocal = 1
hipStreamCaptureStatusActive = 1
hipStreamCaptureStatusInvalidated = 2
hipStreamCaptureStatusNone = 0
hipStreamDefault = 0
hipStreamMemOpBarrier = 6
hipStreamMemOpFlushRemoteWrites = 3
hipStreamMemOpWaitValue32 = 1
hipStreamMemOpWaitValue64 = 4
hipStreamMemOpWriteValue32 = 2
hipStreamMemOpWriteValue64 = 5
hipStreamNonBlocking = 1
hipStreamSetCaptureDependencies = 1
hipStreamWaitValueAnd = 2
hipStreamWaitValueEq = 1
hipStreamWaitValueGte = 0
hipStreamWaitValueNor = 3
hipSuccess = 0
hipSyncPolicyAuto = 1
hipSyncPolicyBlockingSync = 4
hipSyncPolicySpin = 2
hipSyncPolicyYield = 3
hipTextureType1D = 1
hipTextureType1DLayered = 241
hipTextureType2D = 2
hipTextureType2DLayered = 242
hipTextureType3D = 3
hipTextureTypeCubemap = 12
hipTextureTypeCubemapLayered = 252
hipUserObjectNoDestructorSync = 1


def _tables(schema):
    """Every other name is built from these. See gpuctypes/_schema.py."""
    return schema.Tables(
        libraries=(
            schema.Library(
                key="HIP",
                title="HIP",
                stem="amdhip64",
                headers=("hip/hip_runtime_api.h", "hip/driver_types.h", "hip/texture_types.h", "hip/surface_types.h", "hip/hip_version.h", "hip/hip_ext.h", "hip/linker_types.h?", "hip/library_types.h", "hip/amd_detail/amd_channel_descriptor.h", "hip/amd_detail/amd_hip_gl_interop.h", "hip/amd_detail/amd_hip_runtime_pt_api.h"),
                remedy="Install ROCm, or set ROCM_PATH to its folder",
                linux=("libamdhip64.so.7", "libamdhip64.so.6"),
                windows=("amdhip64_7.dll", "amdhip64_6.dll", "amdhip64.dll"),
                roots=("ROCM_PATH", "HIP_PATH"),
                wheels=("_rocm_sdk_core/lib", "_rocm_sdk_core/bin", "torch/lib"),
                places=("/opt/rocm/lib", "/opt/rocm/lib64", "/opt/rocm-*/lib", "{ProgramFiles}/AMD/ROCm/*/bin"),
                family=schema.Family(
                    name="ROCm",
                    members=("amdhip64", "hiprtc", "hsa-runtime64", "amd_comgr", "amd_smi", "roctx64", "rccl", "hipblas", "hipblaslt", "hipfft", "hiprand", "hipsolver", "hipsparse"),
                    shared_wheels=("torch",),
                    one_folder=True,
                    dlpack_device=10,
                ),
                version=schema.VersionCall(function="hipRuntimeGetVersion", style="packed", numbers=(10000000, 100000)),
                oldest=schema.Oldest(title="ROCm 6", symbol="hipGetDevicePropertiesR0600"),
                runtime="hip",
                optional=False,
            ),
            schema.Library(
                key="HIPRTC",
                title="hiprtc",
                stem="hiprtc",
                headers=("hip/hiprtc.h",),
                remedy="Install ROCm, or set ROCM_PATH to its folder",
                linux=("libhiprtc.so.7", "libhiprtc.so.6"),
                windows=("hiprtc.dll",),
                roots=("ROCM_PATH", "HIP_PATH"),
                wheels=("_rocm_sdk_core/lib", "_rocm_sdk_core/bin", "torch/lib"),
                places=("/opt/rocm/lib", "/opt/rocm/lib64", "/opt/rocm-*/lib", "{ProgramFiles}/AMD/ROCm/*/bin"),
                also_in=("HIP", "hiprtcVersion"),
                family=schema.Family(
                    name="ROCm",
                    members=("amdhip64", "hiprtc", "hsa-runtime64", "amd_comgr", "amd_smi", "roctx64", "rccl", "hipblas", "hipblaslt", "hipfft", "hiprand", "hipsolver", "hipsparse"),
                    shared_wheels=("torch",),
                    one_folder=True,
                    dlpack_device=10,
                ),
                version=schema.VersionCall(function="hiprtcVersion", style="pair"),
                oldest=schema.Oldest(title="ROCm 6"),
                optional=False,
            ),
        ),
        changes=(
            schema.Change(
                label="HIP 7",
                library="HIP",
                since=schema.Since(symbol="hipMemGetHandleForAddressRange"),
            ),
            schema.Change(
                label="HIP 7.2",
                library="HIP",
                since=schema.Since(symbol="hipLibraryEnumerateKernels"),
            ),
        ),
        variants="""
hipDrvGraphAddMemsetNode: 1
hipLibraryLoadData: 2
hipLibraryLoadFromFile: 2
""",
        handles={"hipStreamLegacy": (1, "struct_ihipStream_t*"), "hipStreamPerThread": (2, "struct_ihipStream_t*")},
        enums="""
HIPaddress_mode_enum__enumvalues:
    HIP_TR_ADDRESS_MODE_*
    WRAP
    CLAMP
    MIRROR
    BORDER
HIPfilter_mode_enum__enumvalues:
    HIP_TR_FILTER_MODE_*
    POINT
    LINEAR
HIPresourceViewFormat_enum__enumvalues:
    HIP_RES_VIEW_FORMAT_*
    NONE
    UINT_1X8
    UINT_2X8
    UINT_4X8
    SINT_1X8
    SINT_2X8
    SINT_4X8
    UINT_1X16
    UINT_2X16
    UINT_4X16
    SINT_1X16
    SINT_2X16
    SINT_4X16
    UINT_1X32
    UINT_2X32
    UINT_4X32
    SINT_1X32
    SINT_2X32
    SINT_4X32
    FLOAT_1X16
    FLOAT_2X16
    FLOAT_4X16
    FLOAT_1X32
    FLOAT_2X32
    FLOAT_4X32
    UNSIGNED_BC1
    UNSIGNED_BC2
    UNSIGNED_BC3
    UNSIGNED_BC4
    SIGNED_BC4
    UNSIGNED_BC5
    SIGNED_BC5
    UNSIGNED_BC6H
    SIGNED_BC6H
    UNSIGNED_BC7
HIPresourcetype_enum__enumvalues:
    HIP_RESOURCE_TYPE_*
    ARRAY
    MIPMAPPED_ARRAY
    LINEAR
    PITCH2D
c__Ea_HIP_SUCCESS__enumvalues:
    HIP_*
    SUCCESS
    ERROR_INVALID_VALUE
    ERROR_NOT_INITIALIZED
    ERROR_LAUNCH_OUT_OF_RESOURCES
hipAccessProperty__enumvalues:
    hipAccessProperty*
    Normal
    Streaming
    Persisting
hipArraySparseSubresourceType__enumvalues:
    hipArraySparseSubresourceType*
    SparseLevel
    Miptail
hipArray_Format__enumvalues:
    HIP_AD_FORMAT_*
    UNSIGNED_INT8
    UNSIGNED_INT16
    UNSIGNED_INT32
    SIGNED_INT8
    SIGNED_INT16
    SIGNED_INT32
    HALF
    FLOAT
hipChannelFormatKind__enumvalues:
    hipChannelFormatKind*
    Signed
    Unsigned
    Float
    None
hipClusterSchedulingPolicy__enumvalues:
    hipClusterSchedulingPolicy*
    Default
    Spread
    LoadBalancing
hipComputeMode__enumvalues:
    hipComputeMode*
    Default
    Exclusive
    Prohibited
    ExclusiveProcess
hipDataType__enumvalues:
    HIP_*
    R_32F
    R_64F
    R_16F
    R_8I
    C_32F
    C_64F
    C_16F
    C_8I
    R_8U
    C_8U
    R_32I
    C_32I
    R_32U
    C_32U
    R_16BF
    C_16BF
    R_4I
    C_4I
    R_4U
    C_4U
    R_16I
    C_16I
    R_16U
    C_16U
    R_64I
    C_64I
    R_64U
    C_64U
    R_8F_E4M3
    R_8F_E5M2
    R_8F_UE8M0
    R_6F_E2M3
    R_6F_E3M2
    R_4F_E2M1
    R_8F_E4M3_FNUZ
    R_8F_E5M2_FNUZ
hipDevResourceType__enumvalues:
    hipDevResourceType*
    Invalid
    Sm
    WorkqueueConfig
    Workqueue
hipDevSmResourceGroup_flags__enumvalues:
    hipDevSmResourceGroup*
    Default
    Backfill
hipDevSmResourceSplitByCount_flags__enumvalues:
    hipDevSmResourceSplit*
    IgnoreSmCoscheduling
    MaxPotentialClusterSize
hipDevWorkqueueConfigScope__enumvalues:
    hipDevWorkqueueConfigScope*
    DeviceCtx
    GreenCtxBalanced
hipDeviceAttribute_t__enumvalues:
    hipDeviceAttribute*
    EccEnabled
    CudaCompatibleBegin
    AccessPolicyMaxWindowSize
    AsyncEngineCount
    CanMapHostMemory
    CanUseHostPointerForRegisteredMem
    ClockRate
    ComputeMode
    ComputePreemptionSupported
    ConcurrentKernels
    ConcurrentManagedAccess
    CooperativeLaunch
    CooperativeMultiDeviceLaunch
    DeviceOverlap
    DirectManagedMemAccessFromHost
    GlobalL1CacheSupported
    HostNativeAtomicSupported
    Integrated
    IsMultiGpuBoard
    KernelExecTimeout
    L2CacheSize
    LocalL1CacheSupported
    Luid
    LuidDeviceNodeMask
    ComputeCapabilityMajor
    ManagedMemory
    MaxBlocksPerMultiProcessor
    MaxBlockDimX
    MaxBlockDimY
    MaxBlockDimZ
    MaxGridDimX
    MaxGridDimY
    MaxGridDimZ
    MaxSurface1D
    MaxSurface1DLayered
    MaxSurface2D
    MaxSurface2DLayered
    MaxSurface3D
    MaxSurfaceCubemap
    MaxSurfaceCubemapLayered
    MaxTexture1DWidth
    MaxTexture1DLayered
    MaxTexture1DLinear
    MaxTexture1DMipmap
    MaxTexture2DWidth
    MaxTexture2DHeight
    MaxTexture2DGather
    MaxTexture2DLayered
    MaxTexture2DLinear
    MaxTexture2DMipmap
    MaxTexture3DWidth
    MaxTexture3DHeight
    MaxTexture3DDepth
    MaxTexture3DAlt
    MaxTextureCubemap
    MaxTextureCubemapLayered
    MaxThreadsDim
    MaxThreadsPerBlock
    MaxThreadsPerMultiProcessor
    MaxPitch
    MemoryBusWidth
    MemoryClockRate
    ComputeCapabilityMinor
    MultiGpuBoardGroupID
    MultiprocessorCount
    Unused1
    PageableMemoryAccess
    PageableMemoryAccessUsesHostPageTables
    PciBusId
    PciDeviceId
    PciDomainId
    PciDomainID
    PersistingL2CacheMaxSize
    MaxRegistersPerBlock
    MaxRegistersPerMultiprocessor
    ReservedSharedMemPerBlock
    MaxSharedMemoryPerBlock
    SharedMemPerBlockOptin
    SharedMemPerMultiprocessor
    SingleToDoublePrecisionPerfRatio
    StreamPrioritiesSupported
    SurfaceAlignment
    TccDriver
    TextureAlignment
    TexturePitchAlignment
    TotalConstantMemory
    TotalGlobalMem
    UnifiedAddressing
    Unused2
    WarpSize
    MemoryPoolsSupported
    VirtualMemoryManagementSupported
    HostRegisterSupported
    MemoryPoolSupportedHandleTypes
    HostNumaId
    DmaBufSupported
    GPUDirectRDMAWithHipVMMSupported
    HandleTypeFabricSupported
    CudaCompatibleEnd
    ClockInstructionRate
    AmdSpecificBegin
    Unused3
    MaxSharedMemoryPerMultiprocessor
    Unused4
    Unused5
    HdpMemFlushCntl
    HdpRegFlushCntl
    CooperativeMultiDeviceUnmatchedFunc
    CooperativeMultiDeviceUnmatchedGridDim
    CooperativeMultiDeviceUnmatchedBlockDim
    CooperativeMultiDeviceUnmatchedSharedMem
    IsLargeBar
    AsicRevision
    CanUseStreamWaitValue
    ImageSupport
    PhysicalMultiProcessorCount
    FineGrainSupport
    WallClockRate
    NumberOfXccs
    MaxAvailableVgprsPerThread
    PciChipId
    ExpertSchedMode
    MaxDynDataPrefetchRegions
    AmdSpecificEnd
    VendorSpecificBegin
hipDeviceP2PAttr__enumvalues:
    hipDevP2PAttr*
    PerformanceRank
    AccessSupported
    NativeAtomicSupported
    HipArrayAccessSupported
hipDriverEntryPointQueryResult__enumvalues:
    hipDriverEntryPoint*
    Success
    SymbolNotFound
    VersionNotSufficent
hipDriverProcAddressQueryResult__enumvalues:
    HIP_GET_PROC_ADDRESS_*
    SUCCESS
    SYMBOL_NOT_FOUND
    VERSION_NOT_SUFFICIENT
hipError_t__enumvalues:
    hip*
    Success
    ErrorInvalidValue
    ErrorOutOfMemory
    ErrorMemoryAllocation
    ErrorNotInitialized
    ErrorInitializationError
    ErrorDeinitialized
    ErrorProfilerDisabled
    ErrorProfilerNotInitialized
    ErrorProfilerAlreadyStarted
    ErrorProfilerAlreadyStopped
    ErrorInvalidConfiguration
    ErrorInvalidPitchValue
    ErrorInvalidSymbol
    ErrorInvalidDevicePointer
    ErrorInvalidMemcpyDirection
    ErrorInsufficientDriver
    ErrorMissingConfiguration
    ErrorPriorLaunchFailure
    ErrorInvalidDeviceFunction
    ErrorNoDevice
    ErrorInvalidDevice
    ErrorInvalidImage
    ErrorInvalidContext
    ErrorContextAlreadyCurrent
    ErrorMapFailed
    ErrorMapBufferObjectFailed
    ErrorUnmapFailed
    ErrorArrayIsMapped
    ErrorAlreadyMapped
    ErrorNoBinaryForGpu
    ErrorAlreadyAcquired
    ErrorNotMapped
    ErrorNotMappedAsArray
    ErrorNotMappedAsPointer
    ErrorECCNotCorrectable
    ErrorUnsupportedLimit
    ErrorContextAlreadyInUse
    ErrorPeerAccessUnsupported
    ErrorInvalidKernelFile
    ErrorInvalidGraphicsContext
    ErrorInvalidSource
    ErrorFileNotFound
    ErrorSharedObjectSymbolNotFound
    ErrorSharedObjectInitFailed
    ErrorOperatingSystem
    ErrorInvalidHandle
    ErrorInvalidResourceHandle
    ErrorIllegalState
    ErrorNotFound
    ErrorNotReady
    ErrorIllegalAddress
    ErrorLaunchOutOfResources
    ErrorLaunchTimeOut
    ErrorPeerAccessAlreadyEnabled
    ErrorPeerAccessNotEnabled
    ErrorSetOnActiveProcess
    ErrorContextIsDestroyed
    ErrorAssert
    ErrorHostMemoryAlreadyRegistered
    ErrorHostMemoryNotRegistered
    ErrorLaunchFailure
    ErrorCooperativeLaunchTooLarge
    ErrorNotSupported
    ErrorStreamCaptureUnsupported
    ErrorStreamCaptureInvalidated
    ErrorStreamCaptureMerge
    ErrorStreamCaptureUnmatched
    ErrorStreamCaptureUnjoined
    ErrorStreamCaptureIsolation
    ErrorStreamCaptureImplicit
    ErrorCapturedEvent
    ErrorStreamCaptureWrongThread
    ErrorGraphExecUpdateFailure
    ErrorInvalidChannelDescriptor
    ErrorInvalidTexture
    ErrorInvalidResourceType
    ErrorInvalidResourceConfiguration
    ErrorStreamDetached
    ErrorUnknown
    ErrorRuntimeMemory
    ErrorRuntimeOther
    ErrorInvalidClusterSize
    ErrorTbd
hipExtDynDataPrefetchTemporal__enumvalues:
    hipExtDynDataPrefetchTemporal*
    Regular
    High
hipExternalMemoryHandleType_enum__enumvalues:
    hipExternalMemoryHandleType*
    OpaqueFd
    OpaqueWin32
    OpaqueWin32Kmt
    D3D12Heap
    D3D12Resource
    D3D11Resource
    D3D11ResourceKmt
    NvSciBuf
hipExternalSemaphoreHandleType_enum__enumvalues:
    hipExternalSemaphoreHandleType*
    OpaqueFd
    OpaqueWin32
    OpaqueWin32Kmt
    D3D12Fence
    D3D11Fence
    NvSciSync
    KeyedMutex
    KeyedMutexKmt
    TimelineSemaphoreFd
    TimelineSemaphoreWin32
hipFlushGPUDirectRDMAWritesOptions__enumvalues:
    hipFlushGPUDirectRDMAWritesOption*
    Host
    MemOps
hipFuncAttribute__enumvalues:
    hipFuncAttribute*
    MaxDynamicSharedMemorySize
    PreferredSharedMemoryCarveout
    ClusterDimMustBeSet
    RequiredClusterWidth
    RequiredClusterHeight
    RequiredClusterDepth
    NonPortableClusterSizeAllowed
    ClusterSchedulingPolicyPreference
    Max
hipFuncCache_t__enumvalues:
    hipFuncCachePrefer*
    None
    Shared
    L1
    Equal
hipFunction_attribute__enumvalues:
    HIP_FUNC_ATTRIBUTE_*
    MAX_THREADS_PER_BLOCK
    SHARED_SIZE_BYTES
    CONST_SIZE_BYTES
    LOCAL_SIZE_BYTES
    NUM_REGS
    PTX_VERSION
    BINARY_VERSION
    CACHE_MODE_CA
    MAX_DYNAMIC_SHARED_SIZE_BYTES
    PREFERRED_SHARED_MEMORY_CARVEOUT
    CLUSTER_DIM_MUST_BE_SET
    REQUIRED_CLUSTER_WIDTH
    REQUIRED_CLUSTER_HEIGHT
    REQUIRED_CLUSTER_DEPTH
    NON_PORTABLE_CLUSTER_SIZE_ALLOWED
    CLUSTER_SCHEDULING_POLICY_PREFERENCE
    MAX
hipGLDeviceList__enumvalues:
    hipGLDeviceList*
    All
    CurrentFrame
    NextFrame
hipGPUDirectRDMAWritesOrdering__enumvalues:
    hipGPUDirectRDMAWritesOrdering*
    None
    Owner
    AllDevices
hipGraphDebugDotFlags__enumvalues:
    hipGraphDebugDotFlags*
    Verbose
    KernelNodeParams
    MemcpyNodeParams
    MemsetNodeParams
    HostNodeParams
    EventNodeParams
    ExtSemasSignalNodeParams
    ExtSemasWaitNodeParams
    KernelNodeAttributes
    Handles
hipGraphDependencyType__enumvalues:
    hipGraphDependencyType*
    Default
    Programmatic
hipGraphExecUpdateResult__enumvalues:
    hipGraphExecUpdate*
    Success
    Error
    ErrorTopologyChanged
    ErrorNodeTypeChanged
    ErrorFunctionChanged
    ErrorParametersChanged
    ErrorNotSupported
    ErrorUnsupportedFunctionChange
hipGraphInstantiateFlags__enumvalues:
    hipGraphInstantiateFlag*
    AutoFreeOnLaunch
    Upload
    DeviceLaunch
    UseNodePriority
hipGraphInstantiateResult__enumvalues:
    hipGraphInstantiate*
    Success
    Error
    InvalidStructure
    NodeOperationNotSupported
    MultipleDevicesNotSupported
hipGraphMemAttributeType__enumvalues:
    hipGraphMemAttr*
    UsedMemCurrent
    UsedMemHigh
    ReservedMemCurrent
    ReservedMemHigh
hipGraphNodeType__enumvalues:
    hipGraphNodeType*
    Kernel
    Memcpy
    Memset
    Host
    Graph
    Empty
    WaitEvent
    EventRecord
    ExtSemaphoreSignal
    ExtSemaphoreWait
    MemAlloc
    MemFree
    MemcpyFromSymbol
    MemcpyToSymbol
    BatchMemOp
    Count
hipGraphicsRegisterFlags__enumvalues:
    hipGraphicsRegisterFlags*
    None
    ReadOnly
    WriteDiscard
    SurfaceLoadStore
    TextureGather
hipJitCacheMode__enumvalues:
    hipJitCacheOption*
    None
    CG
    CA
hipJitFallback__enumvalues:
    hipJitPrefer*
    PTX
    Binary
hipJitInputType__enumvalues:
    hipJit*
    InputCubin
    InputPtx
    InputFatBinary
    InputObject
    InputLibrary
    InputNvvm
    NumLegacyInputTypes
    NumInputTypes
    InputLLVMBitcode
    InputLLVMBundledBitcode
    InputLLVMArchivesOfBundledBitcode
    InputSpirv
hipJitOption__enumvalues:
    hipJitOption*
    MaxRegisters
    ThreadsPerBlock
    WallTime
    InfoLogBuffer
    InfoLogBufferSizeBytes
    ErrorLogBuffer
    ErrorLogBufferSizeBytes
    OptimizationLevel
    TargetFromContext
    Target
    FallbackStrategy
    GenerateDebugInfo
    LogVerbose
    GenerateLineInfo
    CacheMode
    Sm3xOpt
    FastCompile
    GlobalSymbolNames
    GlobalSymbolAddresses
    GlobalSymbolCount
    Lto
    Ftz
    PrecDiv
    PrecSqrt
    Fma
    PositionIndependentCode
    MinCTAPerSM
    MaxThreadsPerBlock
    OverrideDirectiveValues
    NumOptions
    IRtoISAOptExt
    IRtoISAOptCountExt
hipLaunchAttributeID__enumvalues:
    hipLaunchAttribute*
    Ignore
    AccessPolicyWindow
    Cooperative
    SynchronizationPolicy
    ClusterDimension
    ClusterSchedulingPolicyPreference
    Priority
    MemSyncDomainMap
    MemSyncDomain
    ExtDynDataPrefetch
    Max
hipLaunchMemSyncDomain__enumvalues:
    hipLaunchMemSyncDomain*
    Default
    Remote
hipLibraryOption_e__enumvalues:
    hipLibrary*
    HostUniversalFunctionAndDataTable
    BinaryIsPreserved
hipLibraryPropertyType__enumvalues:
    HIP_LIBRARY_*
    MAJOR_VERSION
    MINOR_VERSION
    PATCH_LEVEL
hipLimit_t__enumvalues:
    hip*
    LimitStackSize
    LimitPrintfFifoSize
    LimitMallocHeapSize
    ExtLimitScratchMin
    ExtLimitScratchMax
    ExtLimitScratchCurrent
    LimitRange
hipMemAccessFlags__enumvalues:
    hipMemAccessFlagsProt*
    None
    Read
    ReadWrite
hipMemAllocationGranularity_flags__enumvalues:
    hipMemAllocationGranularity*
    Minimum
    Recommended
hipMemAllocationHandleType__enumvalues:
    hipMemHandleType*
    None
    PosixFileDescriptor
    Win32
    Win32Kmt
    Fabric
hipMemAllocationType__enumvalues:
    hipMemAllocationType*
    Invalid
    Pinned
    Managed
    Uncached
    Max
hipMemHandleType__enumvalues:
    hipMemHandleTypeGeneri*
    c
hipMemLocationType__enumvalues:
    hipMemLocationType*
    Invalid
    None
    Device
    Host
    HostNuma
    HostNumaCurrent
hipMemOperationType__enumvalues:
    hipMemOperationType*
    Map
    Unmap
hipMemPoolAttr__enumvalues:
    hipMemPool*
    ReuseFollowEventDependencies
    ReuseAllowOpportunistic
    ReuseAllowInternalDependencies
    AttrReleaseThreshold
    AttrReservedMemCurrent
    AttrReservedMemHigh
    AttrUsedMemCurrent
    AttrUsedMemHigh
hipMemRangeAttribute__enumvalues:
    hipMemRangeAttribute*
    ReadMostly
    PreferredLocation
    AccessedBy
    LastPrefetchLocation
    CoherencyMode
hipMemRangeCoherencyMode__enumvalues:
    hipMemRangeCoherencyMode*
    FineGrain
    CoarseGrain
    Indeterminate
hipMemRangeFlags__enumvalues:
    hipMemRangeFlag*
    DmaBufMappingTypePcie
    sMax
hipMemRangeHandleType__enumvalues:
    hipMemRangeHandleType*
    DmaBufFd
    Max
hipMemcpy3DOperandType__enumvalues:
    hipMemcpyOperandType*
    Pointer
    Array
    Max
hipMemcpyFlags__enumvalues:
    hipMemcpyFlag*
    Default
    PreferOverlapWithCompute
    ExtPreferCE
    ExtOpSwap
    ExtOpIndirectSrc
    ExtOpIndirectDst
hipMemcpyKind__enumvalues:
    hipMemcpy*
    HostToHost
    HostToDevice
    DeviceToHost
    DeviceToDevice
    Default
    DeviceToDeviceNoCU
hipMemcpySrcAccessOrder__enumvalues:
    hipMemcpySrcAccessOrder*
    Invalid
    Stream
    DuringApiCall
    Any
    Max
hipMemoryAdvise__enumvalues:
    hipMemAdvise*
    SetReadMostly
    UnsetReadMostly
    SetPreferredLocation
    UnsetPreferredLocation
    SetAccessedBy
    UnsetAccessedBy
    SetCoarseGrain
    UnsetCoarseGrain
hipMemoryType__enumvalues:
    hipMemoryType*
    Unregistered
    Host
    Device
    Managed
    Array
    Unified
hipPointer_attribute__enumvalues:
    HIP_POINTER_ATTRIBUTE_*
    CONTEXT
    MEMORY_TYPE
    DEVICE_POINTER
    HOST_POINTER
    P2P_TOKENS
    SYNC_MEMOPS
    BUFFER_ID
    IS_MANAGED
    DEVICE_ORDINAL
    IS_LEGACY_HIP_IPC_CAPABLE
    RANGE_START_ADDR
    RANGE_SIZE
    MAPPED
    ALLOWED_HANDLE_TYPES
    IS_GPU_DIRECT_RDMA_CAPABLE
    ACCESS_FLAGS
    MEMPOOL_HANDLE
hipResourceType__enumvalues:
    hipResourceType*
    Array
    MipmappedArray
    Linear
    Pitch2D
hipResourceViewFormat__enumvalues:
    hipResViewFormat*
    None
    UnsignedChar1
    UnsignedChar2
    UnsignedChar4
    SignedChar1
    SignedChar2
    SignedChar4
    UnsignedShort1
    UnsignedShort2
    UnsignedShort4
    SignedShort1
    SignedShort2
    SignedShort4
    UnsignedInt1
    UnsignedInt2
    UnsignedInt4
    SignedInt1
    SignedInt2
    SignedInt4
    Half1
    Half2
    Half4
    Float1
    Float2
    Float4
    UnsignedBlockCompressed1
    UnsignedBlockCompressed2
    UnsignedBlockCompressed3
    UnsignedBlockCompressed4
    SignedBlockCompressed4
    UnsignedBlockCompressed5
    SignedBlockCompressed5
    UnsignedBlockCompressed6H
    SignedBlockCompressed6H
    UnsignedBlockCompressed7
hipSharedMemConfig__enumvalues:
    hipSharedMemBankSize*
    Default
    FourByte
    EightByte
hipStreamBatchMemOpType__enumvalues:
    hipStreamMemOp*
    WaitValue32
    WriteValue32
    FlushRemoteWrites
    WaitValue64
    WriteValue64
    Barrier
hipStreamCaptureMode__enumvalues:
    hipStreamCaptureMode*
    Global
    ThreadLocal
    Relaxed
hipStreamCaptureStatus__enumvalues:
    hipStreamCaptureStatus*
    None
    Active
    Invalidated
hipStreamUpdateCaptureDependenciesFlags__enumvalues:
    hipStream*
    AddCaptureDependencies
    SetCaptureDependencies
hipSurfaceBoundaryMode__enumvalues:
    hipBoundaryMode*
    Zero
    Trap
    Clamp
hipSynchronizationPolicy__enumvalues:
    hipSyncPolicy*
    Auto
    Spin
    Yield
    BlockingSync
hipTextureAddressMode__enumvalues:
    hipAddressMode*
    Wrap
    Clamp
    Mirror
    Border
hipTextureFilterMode__enumvalues:
    hipFilterMode*
    Point
    Linear
hipTextureReadMode__enumvalues:
    hipReadMode*
    ElementType
    NormalizedFloat
hipUserObjectFlags__enumvalues:
    hipUserObjectNoDestructorSyn*
    c
hipUserObjectRetainFlags__enumvalues:
    hipGraphUserObjectMov*
    e
hiprtcJITInputType__enumvalues:
    HIPRTC_JIT_*
    INPUT_CUBIN
    INPUT_PTX
    INPUT_FATBINARY
    INPUT_OBJECT
    INPUT_LIBRARY
    INPUT_NVVM
    NUM_LEGACY_INPUT_TYPES
    NUM_INPUT_TYPES
    INPUT_LLVM_BITCODE
    INPUT_LLVM_BUNDLED_BITCODE
    INPUT_LLVM_ARCHIVES_OF_BUNDLED_BITCODE
hiprtcJIT_option__enumvalues:
    HIPRTC_JIT_*
    MAX_REGISTERS
    THREADS_PER_BLOCK
    WALL_TIME
    INFO_LOG_BUFFER
    INFO_LOG_BUFFER_SIZE_BYTES
    ERROR_LOG_BUFFER
    ERROR_LOG_BUFFER_SIZE_BYTES
    OPTIMIZATION_LEVEL
    TARGET_FROM_HIPCONTEXT
    TARGET
    FALLBACK_STRATEGY
    GENERATE_DEBUG_INFO
    LOG_VERBOSE
    GENERATE_LINE_INFO
    CACHE_MODE
    NEW_SM3X_OPT
    FAST_COMPILE
    GLOBAL_SYMBOL_NAMES
    GLOBAL_SYMBOL_ADDRESS
    GLOBAL_SYMBOL_COUNT
    LTO
    FTZ
    PREC_DIV
    PREC_SQRT
    FMA
    NUM_OPTIONS
    IR_TO_ISA_OPT_EXT
    IR_TO_ISA_OPT_COUNT_EXT
hiprtcResult__enumvalues:
    HIPRTC_*
    SUCCESS
    ERROR_OUT_OF_MEMORY
    ERROR_PROGRAM_CREATION_FAILURE
    ERROR_INVALID_INPUT
    ERROR_INVALID_PROGRAM
    ERROR_INVALID_OPTION
    ERROR_COMPILATION
    ERROR_BUILTIN_OPERATION_FAILURE
    ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION
    ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION
    ERROR_NAME_EXPRESSION_NOT_VALID
    ERROR_INTERNAL_ERROR
    ERROR_LINKING
""",
        aliases="""
GLenum: unsigned int
GLuint: unsigned int
HIP_ARRAY3D_DESCRIPTOR: struct_HIP_ARRAY3D_DESCRIPTOR
HIP_ARRAY_DESCRIPTOR: struct_HIP_ARRAY_DESCRIPTOR
HIP_LAUNCH_CONFIG: struct_HIP_LAUNCH_CONFIG_st
HIP_MEMCPY3D: struct_HIP_MEMCPY3D
HIP_MEMSET_NODE_PARAMS: struct_HIP_MEMSET_NODE_PARAMS
HIP_RESOURCE_DESC: struct_HIP_RESOURCE_DESC_st
HIP_RESOURCE_VIEW_DESC: struct_HIP_RESOURCE_VIEW_DESC_st
HIP_TEXTURE_DESC: struct_HIP_TEXTURE_DESC_st
HIPaddress_mode: HIPaddress_mode_enum
HIPaddress_mode__enumvalues: HIPaddress_mode_enum__enumvalues
HIPaddress_mode_enum: unsigned int
HIPfilter_mode: HIPfilter_mode_enum
HIPfilter_mode__enumvalues: HIPfilter_mode_enum__enumvalues
HIPfilter_mode_enum: unsigned int
HIPresourceViewFormat: HIPresourceViewFormat_enum
HIPresourceViewFormat__enumvalues: HIPresourceViewFormat_enum__enumvalues
HIPresourceViewFormat_enum: unsigned int
HIPresourcetype: HIPresourcetype_enum
HIPresourcetype__enumvalues: HIPresourcetype_enum__enumvalues
HIPresourcetype_enum: unsigned int
c__Ea_HIP_SUCCESS: unsigned int
dim3: struct_dim3
hipAccessPolicyWindow: struct_hipAccessPolicyWindow
hipAccessProperty: unsigned int
hipArrayMapInfo: struct_hipArrayMapInfo
hipArrayMemoryRequirements: struct_hipArrayMemoryRequirements
hipArraySparseSubresourceType: unsigned int
hipArray_Format: unsigned int
hipArray_const_t: const struct_hipArray*
hipArray_t: struct_hipArray*
hipBatchMemOpNodeParams: struct_hipBatchMemOpNodeParams
hipChannelFormatDesc: struct_hipChannelFormatDesc
hipChannelFormatKind: unsigned int
hipChildGraphNodeParams: struct_hipChildGraphNodeParams
hipChooseDevice: hipChooseDeviceR0600
hipClusterSchedulingPolicy: unsigned int
hipComplex: hipFloatComplex
hipComputeMode: unsigned int
hipCtx_t: struct_ihipCtx_t*
hipDataType: unsigned int
hipDevResource: struct_hipDevResource_st
hipDevResourceDesc_t: struct_ihipDevResourceDesc_t*
hipDevResourceType: unsigned int
hipDevSmResource: struct_hipDevSmResource
hipDevSmResourceGroupParams: struct_hipDevSmResourceGroupParams_st
hipDevSmResourceGroup_flags: unsigned int
hipDevSmResourceSplitByCount_flags: unsigned int
hipDevWorkqueueConfigResource: struct_hipDevWorkqueueConfigResource
hipDevWorkqueueConfigScope: unsigned int
hipDevWorkqueueResource: struct_hipDevWorkqueueResource
hipDeviceArch_t: struct_hipDeviceArch_t
hipDeviceAttribute_t: unsigned int
hipDeviceP2PAttr: unsigned int
hipDeviceProp_t: hipDeviceProp_tR0600
hipDeviceProp_tR0600: struct_hipDeviceProp_tR0600
hipDevice_t: int
hipDeviceptr_t: void*
hipDoubleComplex: struct_hipDoubleComplex
hipDriverEntryPointQueryResult: unsigned int
hipDriverProcAddressQueryResult: unsigned int
hipDrvLaunchAttribute: hipLaunchAttribute
hipDrvLaunchAttributeID: hipLaunchAttributeID
hipDrvLaunchAttributeID__enumvalues: hipLaunchAttributeID__enumvalues
hipDrvLaunchAttributeValue: hipLaunchAttributeValue
hipError_t: unsigned int
hipEventRecordNodeParams: struct_hipEventRecordNodeParams
hipEventWaitNodeParams: struct_hipEventWaitNodeParams
hipEvent_t: struct_ihipEvent_t*
hipExecutionCtx_t: struct_ihipExecutionCtx_t*
hipExtDynDataPrefetchConfig: struct_hipExtDynDataPrefetchConfig
hipExtDynDataPrefetchRegion: struct_hipExtDynDataPrefetchRegion
hipExtDynDataPrefetchTemporal: unsigned int
hipExtent: struct_hipExtent
hipExternalMemoryBufferDesc: struct_hipExternalMemoryBufferDesc_st
hipExternalMemoryHandleDesc: struct_hipExternalMemoryHandleDesc_st
hipExternalMemoryHandleType: hipExternalMemoryHandleType_enum
hipExternalMemoryHandleType__enumvalues: hipExternalMemoryHandleType_enum__enumvalues
hipExternalMemoryHandleType_enum: unsigned int
hipExternalMemoryMipmappedArrayDesc: struct_hipExternalMemoryMipmappedArrayDesc_st
hipExternalMemory_t: void*
hipExternalSemaphoreHandleDesc: struct_hipExternalSemaphoreHandleDesc_st
hipExternalSemaphoreHandleType: hipExternalSemaphoreHandleType_enum
hipExternalSemaphoreHandleType__enumvalues: hipExternalSemaphoreHandleType_enum__enumvalues
hipExternalSemaphoreHandleType_enum: unsigned int
hipExternalSemaphoreSignalNodeParams: struct_hipExternalSemaphoreSignalNodeParams
hipExternalSemaphoreSignalParams: struct_hipExternalSemaphoreSignalParams_st
hipExternalSemaphoreWaitNodeParams: struct_hipExternalSemaphoreWaitNodeParams
hipExternalSemaphoreWaitParams: struct_hipExternalSemaphoreWaitParams_st
hipExternalSemaphore_t: void*
hipFloatComplex: struct_hipFloatComplex
hipFlushGPUDirectRDMAWritesOptions: unsigned int
hipFuncAttribute: unsigned int
hipFuncAttributes: struct_hipFuncAttributes
hipFuncCache_t: unsigned int
hipFunctionLaunchParams: struct_hipFunctionLaunchParams_t
hipFunction_attribute: unsigned int
hipFunction_t: struct_ihipModuleSymbol_t*
hipGLDeviceList: unsigned int
hipGPUDirectRDMAWritesOrdering: unsigned int
hipGetDeviceProperties: hipGetDevicePropertiesR0600
hipGraphDebugDotFlags: unsigned int
hipGraphDependencyType: unsigned int
hipGraphEdgeData: struct_hipGraphEdgeData
hipGraphExecUpdateResult: unsigned int
hipGraphExec_t: struct_hipGraphExec*
hipGraphInstantiateFlags: unsigned int
hipGraphInstantiateParams: struct_hipGraphInstantiateParams
hipGraphInstantiateResult: unsigned int
hipGraphMemAttributeType: unsigned int
hipGraphNodeParams: struct_hipGraphNodeParams
hipGraphNodeType: unsigned int
hipGraphNode_t: struct_hipGraphNode*
hipGraph_t: struct_ihipGraph*
hipGraphicsRegisterFlags: unsigned int
hipGraphicsResource: struct__hipGraphicsResource
hipGraphicsResource_t: hipGraphicsResource*
hipHostNodeParams: struct_hipHostNodeParams
hipIpcEventHandle_t: struct_hipIpcEventHandle_st
hipIpcMemHandle_t: struct_hipIpcMemHandle_st
hipJitCacheMode: unsigned int
hipJitFallback: unsigned int
hipJitInputType: unsigned int
hipJitOption: unsigned int
hipKernelNodeAttrID: hipLaunchAttributeID
hipKernelNodeAttrID__enumvalues: hipLaunchAttributeID__enumvalues
hipKernelNodeAttrValue: hipLaunchAttributeValue
hipKernelNodeParams: struct_hipKernelNodeParams
hipKernel_t: struct_ihipKernel_t*
hipLaunchAttribute: struct_hipLaunchAttribute_st
hipLaunchAttributeID: unsigned int
hipLaunchAttributeValue: union_hipLaunchAttributeValue
hipLaunchConfig_t: struct_hipLaunchConfig_st
hipLaunchMemSyncDomain: unsigned int
hipLaunchMemSyncDomainMap: struct_hipLaunchMemSyncDomainMap
hipLaunchParams: struct_hipLaunchParams_t
hipLibraryOption: hipLibraryOption_e
hipLibraryOption__enumvalues: hipLibraryOption_e__enumvalues
hipLibraryOption_e: unsigned int
hipLibraryPropertyType: unsigned int
hipLibrary_t: struct_ihipLibrary_t*
hipLimit_t: unsigned int
hipLinkState_t: struct_ihipLinkState_t*
hipMemAccessDesc: struct_hipMemAccessDesc
hipMemAccessFlags: unsigned int
hipMemAllocNodeParams: struct_hipMemAllocNodeParams
hipMemAllocationGranularity_flags: unsigned int
hipMemAllocationHandleType: unsigned int
hipMemAllocationProp: struct_hipMemAllocationProp
hipMemAllocationType: unsigned int
hipMemFabricHandle_t: struct_hipMemFabricHandle_st
hipMemFreeNodeParams: struct_hipMemFreeNodeParams
hipMemGenericAllocationHandle_t: struct_ihipMemGenericAllocationHandle*
hipMemHandleType: unsigned int
hipMemLocation: struct_hipMemLocation
hipMemLocationType: unsigned int
hipMemOperationType: unsigned int
hipMemPoolAttr: unsigned int
hipMemPoolProps: struct_hipMemPoolProps
hipMemPoolPtrExportData: struct_hipMemPoolPtrExportData
hipMemPool_t: struct_ihipMemPoolHandle_t*
hipMemRangeAttribute: unsigned int
hipMemRangeCoherencyMode: unsigned int
hipMemRangeFlags: unsigned int
hipMemRangeHandleType: unsigned int
hipMemcpy3DBatchOp: struct_hipMemcpy3DBatchOp
hipMemcpy3DOperand: struct_hipMemcpy3DOperand
hipMemcpy3DOperandType: unsigned int
hipMemcpy3DParms: struct_hipMemcpy3DParms
hipMemcpy3DPeerParms: struct_hipMemcpy3DPeerParms
hipMemcpyAttributes: struct_hipMemcpyAttributes
hipMemcpyFlags: unsigned int
hipMemcpyKind: unsigned int
hipMemcpyNodeParams: struct_hipMemcpyNodeParams
hipMemcpySrcAccessOrder: unsigned int
hipMemoryAdvise: unsigned int
hipMemoryType: unsigned int
hipMemsetParams: struct_hipMemsetParams
hipMipmappedArray: struct_hipMipmappedArray
hipMipmappedArray_const_t: const struct_hipMipmappedArray*
hipMipmappedArray_t: struct_hipMipmappedArray*
hipModule_t: struct_ihipModule_t*
hipOffset3D: struct_hipOffset3D
hipPitchedPtr: struct_hipPitchedPtr
hipPointerAttribute_t: struct_hipPointerAttribute_t
hipPointer_attribute: unsigned int
hipPos: struct_hipPos
hipResourceDesc: struct_hipResourceDesc
hipResourceType: unsigned int
hipResourceViewFormat: unsigned int
hipResourcetype: HIPresourcetype_enum
hipResourcetype__enumvalues: HIPresourcetype_enum__enumvalues
hipSharedMemConfig: unsigned int
hipStreamAttrID: hipLaunchAttributeID
hipStreamAttrID__enumvalues: hipLaunchAttributeID__enumvalues
hipStreamAttrValue: hipLaunchAttributeValue
hipStreamBatchMemOpParams: union_hipStreamBatchMemOpParams_union
hipStreamBatchMemOpType: unsigned int
hipStreamCaptureMode: unsigned int
hipStreamCaptureStatus: unsigned int
hipStreamUpdateCaptureDependenciesFlags: unsigned int
hipStream_t: struct_ihipStream_t*
hipSurfaceBoundaryMode: unsigned int
hipSurfaceObject_t: struct___hip_surface*
hipSynchronizationPolicy: unsigned int
hipTexRef: textureReference*
hipTextureAddressMode: unsigned int
hipTextureDesc: struct_hipTextureDesc
hipTextureFilterMode: unsigned int
hipTextureObject_t: struct___hip_texture*
hipTextureReadMode: unsigned int
hipUUID: struct_hipUUID_t
hipUserObjectFlags: unsigned int
hipUserObjectRetainFlags: unsigned int
hipUserObject_t: struct_hipUserObject*
hip_Memcpy2D: struct_hip_Memcpy2D
hipmipmappedArray: hipMipmappedArray_t
hiprtcJITInputType: unsigned int
hiprtcJIT_option: unsigned int
hiprtcLinkState: struct_ihiprtcLinkState*
hiprtcProgram: struct__hiprtcProgram*
hiprtcResult: unsigned int
size_t: unsigned long long
textureReference: struct_textureReference
uint32_t: unsigned int
uint64_t: unsigned long long
""",
        callbacks="""
hipHostFn_t: void, void* userData
hipStreamCallback_t: void, hipStream_t stream, hipError_t status, void* userData
""",
        records="""
struct_HIP_ARRAY3D_DESCRIPTOR:
    size_t Width
    size_t Height
    size_t Depth
    hipArray_Format Format
    unsigned int NumChannels
    unsigned int Flags
struct_HIP_ARRAY_DESCRIPTOR:
    size_t Width
    size_t Height
    hipArray_Format Format
    unsigned int NumChannels
struct_HIP_LAUNCH_CONFIG_st:
    unsigned int gridDimX
    unsigned int gridDimY
    unsigned int gridDimZ
    unsigned int blockDimX
    unsigned int blockDimY
    unsigned int blockDimZ
    unsigned int sharedMemBytes
    hipStream_t hStream
    hipLaunchAttribute* attrs
    unsigned int numAttrs
struct_HIP_MEMCPY3D:
    size_t srcXInBytes
    size_t srcY
    size_t srcZ
    size_t srcLOD
    hipMemoryType srcMemoryType
    const void* srcHost
    hipDeviceptr_t srcDevice
    hipArray_t srcArray
    size_t srcPitch
    size_t srcHeight
    size_t dstXInBytes
    size_t dstY
    size_t dstZ
    size_t dstLOD
    hipMemoryType dstMemoryType
    void* dstHost
    hipDeviceptr_t dstDevice
    hipArray_t dstArray
    size_t dstPitch
    size_t dstHeight
    size_t WidthInBytes
    size_t Height
    size_t Depth
struct_HIP_MEMSET_NODE_PARAMS:
    hipDeviceptr_t dst
    size_t pitch
    unsigned int value
    unsigned int elementSize
    size_t width
    size_t height
struct_HIP_RESOURCE_DESC_st:
    HIPresourcetype resType
    union_HIP_RESOURCE_DESC_st_res res
    unsigned int flags
struct_HIP_RESOURCE_DESC_st_0_array:
    hipArray_t hArray
struct_HIP_RESOURCE_DESC_st_0_linear:
    hipDeviceptr_t devPtr
    hipArray_Format format
    unsigned int numChannels
    size_t sizeInBytes
struct_HIP_RESOURCE_DESC_st_0_mipmap:
    hipMipmappedArray_t hMipmappedArray
struct_HIP_RESOURCE_DESC_st_0_pitch2D:
    hipDeviceptr_t devPtr
    hipArray_Format format
    unsigned int numChannels
    size_t width
    size_t height
    size_t pitchInBytes
struct_HIP_RESOURCE_DESC_st_0_reserved:
    int[32] reserved
struct_HIP_RESOURCE_VIEW_DESC_st:
    HIPresourceViewFormat format
    size_t width
    size_t height
    size_t depth
    unsigned int firstMipmapLevel
    unsigned int lastMipmapLevel
    unsigned int firstLayer
    unsigned int lastLayer
    unsigned int[16] reserved
struct_HIP_TEXTURE_DESC_st:
    HIPaddress_mode[3] addressMode
    HIPfilter_mode filterMode
    unsigned int flags
    unsigned int maxAnisotropy
    HIPfilter_mode mipmapFilterMode
    float mipmapLevelBias
    float minMipmapLevelClamp
    float maxMipmapLevelClamp
    float[4] borderColor
    int[12] reserved
struct___hip_surface:
struct___hip_texture:
struct__hipGraphicsResource:
struct__hiprtcProgram:
struct_dim3:
    uint32_t x
    uint32_t y
    uint32_t z
struct_hipAccessPolicyWindow:
    void* base_ptr
    hipAccessProperty hitProp
    float hitRatio
    hipAccessProperty missProp
    size_t num_bytes
struct_hipArray:
struct_hipArrayMapInfo:
    hipResourceType resourceType
    union_hipArrayMapInfo_resource resource
    hipArraySparseSubresourceType subresourceType
    union_hipArrayMapInfo_subresource subresource
    hipMemOperationType memOperationType
    hipMemHandleType memHandleType
    union_hipArrayMapInfo_memHandle memHandle
    unsigned long long offset
    unsigned int deviceBitMask
    unsigned int flags
    unsigned int[2] reserved
struct_hipArrayMapInfo_1_miptail:
    unsigned int layer
    unsigned long long offset
    unsigned long long size
struct_hipArrayMapInfo_1_sparseLevel:
    unsigned int level
    unsigned int layer
    unsigned int offsetX
    unsigned int offsetY
    unsigned int offsetZ
    unsigned int extentWidth
    unsigned int extentHeight
    unsigned int extentDepth
struct_hipArrayMemoryRequirements:
    size_t alignment
    size_t size
struct_hipBatchMemOpNodeParams:
    hipCtx_t ctx
    unsigned int count
    hipStreamBatchMemOpParams* paramArray
    unsigned int flags
struct_hipChannelFormatDesc:
    int x
    int y
    int z
    int w
    hipChannelFormatKind f
struct_hipChildGraphNodeParams:
    hipGraph_t graph
struct_hipDevResource_st:
    hipDevResourceType type
    unsigned char[92] _internal_padding
    union_hipDevResource_st_0 _0
    struct_hipDevResource_st* nextResource
struct_hipDevSmResource:
    unsigned int smCount
    unsigned int minSmPartitionSize
    unsigned int smCoscheduledAlignment
    unsigned int flags
struct_hipDevSmResourceGroupParams_st:
    unsigned int smCount
    unsigned int coscheduledSmCount
    unsigned int preferredCoscheduledSmCount
    unsigned int flags
    unsigned int[12] reserved
struct_hipDevWorkqueueConfigResource:
    int device
    unsigned int wqConcurrencyLimit
    hipDevWorkqueueConfigScope sharingScope
struct_hipDevWorkqueueResource:
    unsigned char[40] reserved
struct_hipDeviceArch_t:
    unsigned int hasGlobalInt32Atomics:1
    unsigned int hasGlobalFloatAtomicExch:1
    unsigned int hasSharedInt32Atomics:1
    unsigned int hasSharedFloatAtomicExch:1
    unsigned int hasFloatAtomicAdd:1
    unsigned int hasGlobalInt64Atomics:1
    unsigned int hasSharedInt64Atomics:1
    unsigned int hasDoubles:1
    unsigned int hasWarpVote:1
    unsigned int hasWarpBallot:1
    unsigned int hasWarpShuffle:1
    unsigned int hasFunnelShift:1
    unsigned int hasThreadFenceSystem:1
    unsigned int hasSyncThreadsExt:1
    unsigned int hasSurfaceFuncs:1
    unsigned int has3dGrid:1
    unsigned int hasDynamicParallelism:1
struct_hipDeviceProp_tR0600:
    char[256] name
    hipUUID uuid
    char[8] luid
    unsigned int luidDeviceNodeMask
    size_t totalGlobalMem
    size_t sharedMemPerBlock
    int regsPerBlock
    int warpSize
    size_t memPitch
    int maxThreadsPerBlock
    int[3] maxThreadsDim
    int[3] maxGridSize
    int clockRate
    size_t totalConstMem
    int major
    int minor
    size_t textureAlignment
    size_t texturePitchAlignment
    int deviceOverlap
    int multiProcessorCount
    int kernelExecTimeoutEnabled
    int integrated
    int canMapHostMemory
    int computeMode
    int maxTexture1D
    int maxTexture1DMipmap
    int maxTexture1DLinear
    int[2] maxTexture2D
    int[2] maxTexture2DMipmap
    int[3] maxTexture2DLinear
    int[2] maxTexture2DGather
    int[3] maxTexture3D
    int[3] maxTexture3DAlt
    int maxTextureCubemap
    int[2] maxTexture1DLayered
    int[3] maxTexture2DLayered
    int[2] maxTextureCubemapLayered
    int maxSurface1D
    int[2] maxSurface2D
    int[3] maxSurface3D
    int[2] maxSurface1DLayered
    int[3] maxSurface2DLayered
    int maxSurfaceCubemap
    int[2] maxSurfaceCubemapLayered
    size_t surfaceAlignment
    int concurrentKernels
    int ECCEnabled
    int pciBusID
    int pciDeviceID
    int pciDomainID
    int tccDriver
    int asyncEngineCount
    int unifiedAddressing
    int memoryClockRate
    int memoryBusWidth
    int l2CacheSize
    int persistingL2CacheMaxSize
    int maxThreadsPerMultiProcessor
    int streamPrioritiesSupported
    int globalL1CacheSupported
    int localL1CacheSupported
    size_t sharedMemPerMultiprocessor
    int regsPerMultiprocessor
    int managedMemory
    int isMultiGpuBoard
    int multiGpuBoardGroupID
    int hostNativeAtomicSupported
    int singleToDoublePrecisionPerfRatio
    int pageableMemoryAccess
    int concurrentManagedAccess
    int computePreemptionSupported
    int canUseHostPointerForRegisteredMem
    int cooperativeLaunch
    int cooperativeMultiDeviceLaunch
    size_t sharedMemPerBlockOptin
    int pageableMemoryAccessUsesHostPageTables
    int directManagedMemAccessFromHost
    int maxBlocksPerMultiProcessor
    int accessPolicyMaxWindowSize
    size_t reservedSharedMemPerBlock
    int hostRegisterSupported
    int sparseHipArraySupported
    int hostRegisterReadOnlySupported
    int timelineSemaphoreInteropSupported
    int memoryPoolsSupported
    int gpuDirectRDMASupported
    unsigned int gpuDirectRDMAFlushWritesOptions
    int gpuDirectRDMAWritesOrdering
    unsigned int memoryPoolSupportedHandleTypes
    int deferredMappingHipArraySupported
    int ipcEventSupported
    int clusterLaunch
    int unifiedFunctionPointers
    int[63] reserved
    int[32] hipReserved
    char[256] gcnArchName
    size_t maxSharedMemoryPerMultiProcessor
    int clockInstructionRate
    hipDeviceArch_t arch
    unsigned int* hdpMemFlushCntl
    unsigned int* hdpRegFlushCntl
    int cooperativeMultiDeviceUnmatchedFunc
    int cooperativeMultiDeviceUnmatchedGridDim
    int cooperativeMultiDeviceUnmatchedBlockDim
    int cooperativeMultiDeviceUnmatchedSharedMem
    int isLargeBar
    int asicRevision
struct_hipDoubleComplex:
    double x
    double y
struct_hipEventRecordNodeParams:
    hipEvent_t event
struct_hipEventWaitNodeParams:
    hipEvent_t event
struct_hipExtDynDataPrefetchConfig:
    unsigned int numRegions
    hipExtDynDataPrefetchTemporal temporal
    hipExtDynDataPrefetchRegion[2] regions
struct_hipExtDynDataPrefetchRegion:
    void* address
    size_t stride
    size_t width
    size_t height
struct_hipExtent:
    size_t width
    size_t height
    size_t depth
struct_hipExternalMemoryBufferDesc_st:
    unsigned long long offset
    unsigned long long size
    unsigned int flags
    unsigned int[16] reserved
struct_hipExternalMemoryHandleDesc_st:
    hipExternalMemoryHandleType type
    union_hipExternalMemoryHandleDesc_st_handle handle
    unsigned long long size
    unsigned int flags
    unsigned int[16] reserved
struct_hipExternalMemoryHandleDesc_st_0_win32:
    void* handle
    const void* name
struct_hipExternalMemoryMipmappedArrayDesc_st:
    unsigned long long offset
    hipChannelFormatDesc formatDesc
    hipExtent extent
    unsigned int flags
    unsigned int numLevels
struct_hipExternalSemaphoreHandleDesc_st:
    hipExternalSemaphoreHandleType type
    union_hipExternalSemaphoreHandleDesc_st_handle handle
    unsigned int flags
    unsigned int[16] reserved
struct_hipExternalSemaphoreHandleDesc_st_0_win32:
    void* handle
    const void* name
struct_hipExternalSemaphoreSignalNodeParams:
    hipExternalSemaphore_t* extSemArray
    const hipExternalSemaphoreSignalParams* paramsArray
    unsigned int numExtSems
struct_hipExternalSemaphoreSignalParams_st:
    struct_hipExternalSemaphoreSignalParams_st_params params
    unsigned int flags
    unsigned int[16] reserved
struct_hipExternalSemaphoreSignalParams_st_0_fence:
    unsigned long long value
struct_hipExternalSemaphoreSignalParams_st_0_keyedMutex:
    unsigned long long key
struct_hipExternalSemaphoreSignalParams_st_params:
    struct_hipExternalSemaphoreSignalParams_st_0_fence fence
    union_hipExternalSemaphoreSignalParams_st_0_nvSciSync nvSciSync
    struct_hipExternalSemaphoreSignalParams_st_0_keyedMutex keyedMutex
    unsigned int[12] reserved
struct_hipExternalSemaphoreWaitNodeParams:
    hipExternalSemaphore_t* extSemArray
    const hipExternalSemaphoreWaitParams* paramsArray
    unsigned int numExtSems
struct_hipExternalSemaphoreWaitParams_st:
    struct_hipExternalSemaphoreWaitParams_st_params params
    unsigned int flags
    unsigned int[16] reserved
struct_hipExternalSemaphoreWaitParams_st_0_fence:
    unsigned long long value
struct_hipExternalSemaphoreWaitParams_st_0_keyedMutex:
    unsigned long long key
    unsigned int timeoutMs
struct_hipExternalSemaphoreWaitParams_st_params:
    struct_hipExternalSemaphoreWaitParams_st_0_fence fence
    union_hipExternalSemaphoreWaitParams_st_0_nvSciSync nvSciSync
    struct_hipExternalSemaphoreWaitParams_st_0_keyedMutex keyedMutex
    unsigned int[10] reserved
struct_hipFloatComplex:
    float x
    float y
struct_hipFuncAttributes:
    int binaryVersion
    int cacheModeCA
    size_t constSizeBytes
    size_t localSizeBytes
    int maxDynamicSharedSizeBytes
    int maxThreadsPerBlock
    int numRegs
    int preferredShmemCarveout
    int ptxVersion
    size_t sharedSizeBytes
struct_hipFunctionLaunchParams_t:
    hipFunction_t function
    unsigned int gridDimX
    unsigned int gridDimY
    unsigned int gridDimZ
    unsigned int blockDimX
    unsigned int blockDimY
    unsigned int blockDimZ
    unsigned int sharedMemBytes
    hipStream_t hStream
    void** kernelParams
struct_hipGraphEdgeData:
    unsigned char from_port
    unsigned char[5] reserved
    unsigned char to_port
    unsigned char type
struct_hipGraphExec:
struct_hipGraphInstantiateParams:
    hipGraphNode_t errNode_out
    unsigned long long flags
    hipGraphInstantiateResult result_out
    hipStream_t uploadStream
struct_hipGraphNode:
struct_hipGraphNodeParams:
    hipGraphNodeType type
    int[3] reserved0
    union_hipGraphNodeParams_0 _0
    long long reserved2
struct_hipHostNodeParams:
    hipHostFn_t fn
    void* userData
struct_hipIpcEventHandle_st:
    char[64] reserved
struct_hipIpcMemHandle_st:
    char[64] reserved
struct_hipKernelNodeParams:
    dim3 blockDim
    void** extra
    void* func
    dim3 gridDim
    void** kernelParams
    unsigned int sharedMemBytes
struct_hipLaunchAttributeValue_clusterDim:
    unsigned int x
    unsigned int y
    unsigned int z
struct_hipLaunchAttribute_st:
    hipLaunchAttributeID id
    char[4] pad
    union_hipLaunchAttribute_st_0 _0
struct_hipLaunchConfig_st:
    dim3 gridDim
    dim3 blockDim
    size_t dynamicSmemBytes
    hipStream_t stream
    hipLaunchAttribute* attrs
    unsigned int numAttrs
struct_hipLaunchMemSyncDomainMap:
    unsigned char default_
    unsigned char remote
struct_hipLaunchParams_t:
    void* func
    dim3 gridDim
    dim3 blockDim
    void** args
    size_t sharedMem
    hipStream_t stream
struct_hipMemAccessDesc:
    hipMemLocation location
    hipMemAccessFlags flags
struct_hipMemAllocNodeParams:
    hipMemPoolProps poolProps
    const hipMemAccessDesc* accessDescs
    size_t accessDescCount
    size_t bytesize
    void* dptr
struct_hipMemAllocationProp:
    hipMemAllocationType type
    union_hipMemAllocationProp_0 _0
    hipMemLocation location
    void* win32HandleMetaData
    struct_hipMemAllocationProp_allocFlags allocFlags
struct_hipMemAllocationProp_allocFlags:
    unsigned char compressionType
    unsigned char gpuDirectRDMACapable
    unsigned short usage
struct_hipMemFabricHandle_st:
    unsigned char[64] data
struct_hipMemFreeNodeParams:
    void* dptr
struct_hipMemLocation:
    hipMemLocationType type
    int id
struct_hipMemPoolProps:
    hipMemAllocationType allocType
    hipMemAllocationHandleType handleTypes
    hipMemLocation location
    void* win32SecurityAttributes
    size_t maxSize
    unsigned char[56] reserved
struct_hipMemPoolPtrExportData:
    unsigned char[64] reserved
struct_hipMemcpy3DBatchOp:
    hipMemcpy3DOperand src
    hipMemcpy3DOperand dst
    hipExtent extent
    hipMemcpySrcAccessOrder srcAccessOrder
    unsigned int flags
struct_hipMemcpy3DOperand:
    hipMemcpy3DOperandType type
    union_hipMemcpy3DOperand_op op
struct_hipMemcpy3DOperand_0_array:
    hipArray_t array
    hipOffset3D offset
struct_hipMemcpy3DOperand_0_ptr:
    void* ptr
    size_t rowLength
    size_t layerHeight
    hipMemLocation locHint
struct_hipMemcpy3DParms:
    hipArray_t srcArray
    struct_hipPos srcPos
    struct_hipPitchedPtr srcPtr
    hipArray_t dstArray
    struct_hipPos dstPos
    struct_hipPitchedPtr dstPtr
    struct_hipExtent extent
    hipMemcpyKind kind
struct_hipMemcpy3DPeerParms:
    hipArray_t srcArray
    hipPos srcPos
    hipPitchedPtr srcPtr
    int srcDevice
    hipArray_t dstArray
    hipPos dstPos
    hipPitchedPtr dstPtr
    int dstDevice
    hipExtent extent
struct_hipMemcpyAttributes:
    hipMemcpySrcAccessOrder srcAccessOrder
    hipMemLocation srcLocHint
    hipMemLocation dstLocHint
    unsigned int flags
struct_hipMemcpyNodeParams:
    int flags
    int[3] reserved
    hipMemcpy3DParms copyParams
struct_hipMemsetParams:
    void* dst
    unsigned int elementSize
    size_t height
    size_t pitch
    unsigned int value
    size_t width
struct_hipMipmappedArray:
    void* data
    struct_hipChannelFormatDesc desc
    unsigned int type
    unsigned int width
    unsigned int height
    unsigned int depth
    unsigned int min_mipmap_level
    unsigned int max_mipmap_level
    unsigned int flags
    hipArray_Format format
    unsigned int num_channels
struct_hipOffset3D:
    size_t x
    size_t y
    size_t z
struct_hipPitchedPtr:
    void* ptr
    size_t pitch
    size_t xsize
    size_t ysize
struct_hipPointerAttribute_t:
    hipMemoryType type
    int device
    void* devicePointer
    void* hostPointer
    int isManaged
    unsigned int allocationFlags
struct_hipPos:
    size_t x
    size_t y
    size_t z
struct_hipResourceDesc:
    hipResourceType resType
    union_hipResourceDesc_res res
struct_hipResourceDesc_0_array:
    hipArray_t array
struct_hipResourceDesc_0_linear:
    void* devPtr
    struct_hipChannelFormatDesc desc
    size_t sizeInBytes
struct_hipResourceDesc_0_mipmap:
    hipMipmappedArray_t mipmap
struct_hipResourceDesc_0_pitch2D:
    void* devPtr
    struct_hipChannelFormatDesc desc
    size_t width
    size_t height
    size_t pitchInBytes
struct_hipResourceViewDesc:
    hipResourceViewFormat format
    size_t width
    size_t height
    size_t depth
    unsigned int firstMipmapLevel
    unsigned int lastMipmapLevel
    unsigned int firstLayer
    unsigned int lastLayer
struct_hipStreamMemOpFlushRemoteWritesParams_t:
    hipStreamBatchMemOpType operation
    unsigned int flags
struct_hipStreamMemOpMemoryBarrierParams_t:
    hipStreamBatchMemOpType operation
    unsigned int flags
struct_hipStreamMemOpWaitValueParams_t:
    hipStreamBatchMemOpType operation
    hipDeviceptr_t address
    union_hipStreamMemOpWaitValueParams_t_0 _0
    unsigned int flags
    hipDeviceptr_t alias
struct_hipStreamMemOpWriteValueParams_t:
    hipStreamBatchMemOpType operation
    hipDeviceptr_t address
    union_hipStreamMemOpWriteValueParams_t_0 _0
    unsigned int flags
    hipDeviceptr_t alias
struct_hipTextureDesc:
    hipTextureAddressMode[3] addressMode
    hipTextureFilterMode filterMode
    hipTextureReadMode readMode
    int sRGB
    float[4] borderColor
    int normalizedCoords
    unsigned int maxAnisotropy
    hipTextureFilterMode mipmapFilterMode
    float mipmapLevelBias
    float minMipmapLevelClamp
    float maxMipmapLevelClamp
struct_hipUUID_t:
    char[16] bytes
struct_hipUserObject:
struct_hip_Memcpy2D:
    size_t srcXInBytes
    size_t srcY
    hipMemoryType srcMemoryType
    const void* srcHost
    hipDeviceptr_t srcDevice
    hipArray_t srcArray
    size_t srcPitch
    size_t dstXInBytes
    size_t dstY
    hipMemoryType dstMemoryType
    void* dstHost
    hipDeviceptr_t dstDevice
    hipArray_t dstArray
    size_t dstPitch
    size_t WidthInBytes
    size_t Height
struct_ihipCtx_t:
struct_ihipDevResourceDesc_t:
struct_ihipEvent_t:
struct_ihipExecutionCtx_t:
struct_ihipGraph:
struct_ihipKernel_t:
struct_ihipLibrary_t:
struct_ihipLinkState_t:
struct_ihipMemGenericAllocationHandle:
struct_ihipMemPoolHandle_t:
struct_ihipModuleSymbol_t:
struct_ihipModule_t:
struct_ihipStream_t:
struct_ihiprtcLinkState:
struct_surfaceReference:
    hipSurfaceObject_t surfaceObject
struct_textureReference:
    int normalized
    hipTextureReadMode readMode
    hipTextureFilterMode filterMode
    hipTextureAddressMode[3] addressMode
    struct_hipChannelFormatDesc channelDesc
    int sRGB
    unsigned int maxAnisotropy
    hipTextureFilterMode mipmapFilterMode
    float mipmapLevelBias
    float minMipmapLevelClamp
    float maxMipmapLevelClamp
    hipTextureObject_t textureObject
    int numChannels
    hipArray_Format format
union_HIP_RESOURCE_DESC_st_res:
    struct_HIP_RESOURCE_DESC_st_0_array array
    struct_HIP_RESOURCE_DESC_st_0_mipmap mipmap
    struct_HIP_RESOURCE_DESC_st_0_linear linear
    struct_HIP_RESOURCE_DESC_st_0_pitch2D pitch2D
    struct_HIP_RESOURCE_DESC_st_0_reserved reserved
union_hipArrayMapInfo_memHandle:
    hipMemGenericAllocationHandle_t memHandle
union_hipArrayMapInfo_resource:
    hipMipmappedArray mipmap
    hipArray_t array
union_hipArrayMapInfo_subresource:
    struct_hipArrayMapInfo_1_sparseLevel sparseLevel
    struct_hipArrayMapInfo_1_miptail miptail
union_hipDevResource_st_0:
    hipDevSmResource sm
    hipDevWorkqueueConfigResource wqConfig
    hipDevWorkqueueResource wq
    unsigned char[40] _oversize
union_hipExternalMemoryHandleDesc_st_handle:
    int fd
    struct_hipExternalMemoryHandleDesc_st_0_win32 win32
    const void* nvSciBufObject
union_hipExternalSemaphoreHandleDesc_st_handle:
    int fd
    struct_hipExternalSemaphoreHandleDesc_st_0_win32 win32
    const void* NvSciSyncObj
union_hipExternalSemaphoreSignalParams_st_0_nvSciSync:
    void* fence
    unsigned long long reserved
union_hipExternalSemaphoreWaitParams_st_0_nvSciSync:
    void* fence
    unsigned long long reserved
union_hipGraphNodeParams_0:
    long long[29] reserved1
    hipKernelNodeParams kernel
    hipMemcpyNodeParams memcpy
    hipMemsetParams memset
    hipHostNodeParams host
    hipChildGraphNodeParams graph
    hipEventWaitNodeParams eventWait
    hipEventRecordNodeParams eventRecord
    hipExternalSemaphoreSignalNodeParams extSemSignal
    hipExternalSemaphoreWaitNodeParams extSemWait
    hipMemAllocNodeParams alloc
    hipMemFreeNodeParams free
union_hipLaunchAttributeValue:
    char[64] pad
    hipAccessPolicyWindow accessPolicyWindow
    int cooperative
    int priority
    hipSynchronizationPolicy syncPolicy
    hipLaunchMemSyncDomainMap memSyncDomainMap
    hipLaunchMemSyncDomain memSyncDomain
    struct_hipLaunchAttributeValue_clusterDim clusterDim
    hipClusterSchedulingPolicy clusterSchedulingPolicyPreference
    const hipExtDynDataPrefetchConfig* dynDataPrefetch
union_hipLaunchAttribute_st_0:
    hipLaunchAttributeValue val
    hipLaunchAttributeValue value
union_hipMemAllocationProp_0:
    hipMemAllocationHandleType requestedHandleType
    hipMemAllocationHandleType requestedHandleTypes
union_hipMemcpy3DOperand_op:
    struct_hipMemcpy3DOperand_0_ptr ptr
    struct_hipMemcpy3DOperand_0_array array
union_hipResourceDesc_res:
    struct_hipResourceDesc_0_array array
    struct_hipResourceDesc_0_mipmap mipmap
    struct_hipResourceDesc_0_linear linear
    struct_hipResourceDesc_0_pitch2D pitch2D
union_hipStreamBatchMemOpParams_union:
    hipStreamBatchMemOpType operation
    struct_hipStreamMemOpWaitValueParams_t waitValue
    struct_hipStreamMemOpWriteValueParams_t writeValue
    struct_hipStreamMemOpFlushRemoteWritesParams_t flushRemoteWrites
    struct_hipStreamMemOpMemoryBarrierParams_t memoryBarrier
    uint64_t[6] pad
union_hipStreamMemOpWaitValueParams_t_0:
    uint32_t value
    uint64_t value64
union_hipStreamMemOpWriteValueParams_t_0:
    uint32_t value
    uint64_t value64
""",
        alignments={"struct_hipDoubleComplex": 16, "struct_hipFloatComplex": 8},
        field_roles="""
struct_hipDeviceProp_tR0600: binary luid
struct_hipFunctionLaunchParams_t: kernel_parameters kernelParams
struct_hipIpcEventHandle_st: binary reserved
struct_hipIpcMemHandle_st: binary reserved
struct_hipKernelNodeParams: kernel_parameters kernelParams
struct_hipLaunchAttribute_st: binary pad
struct_hipLaunchParams_t: kernel_parameters args
struct_hipUUID_t: binary bytes
union_hipLaunchAttributeValue: binary pad
""",
        functions={
            "HIP": """
__hipGetPCH: void, const char** pch, unsigned int* size
__hipPopCallConfiguration: hipError_t, dim3* gridDim, dim3* blockDim, size_t* sharedMem, hipStream_t* stream
__hipPushCallConfiguration: hipError_t, dim3 gridDim, dim3 blockDim, size_t sharedMem, hipStream_t stream
hipApiName: const char*, uint32_t id
hipArray3DCreate: hipError_t, hipArray_t* array, const HIP_ARRAY3D_DESCRIPTOR* pAllocateArray
hipArray3DGetDescriptor: hipError_t, HIP_ARRAY3D_DESCRIPTOR* pArrayDescriptor, hipArray_t array
hipArrayCreate: hipError_t, hipArray_t* pHandle, const HIP_ARRAY_DESCRIPTOR* pAllocateArray
hipArrayDestroy: hipError_t, hipArray_t array
hipArrayGetDescriptor: hipError_t, HIP_ARRAY_DESCRIPTOR* pArrayDescriptor, hipArray_t array
hipArrayGetInfo: hipError_t, hipChannelFormatDesc* desc, hipExtent* extent, unsigned int* flags, hipArray_t array
hipBindTexture: hipError_t, size_t* offset, const textureReference* tex, const void* devPtr, const hipChannelFormatDesc* desc, size_t size
hipBindTexture2D: hipError_t, size_t* offset, const textureReference* tex, const void* devPtr, const hipChannelFormatDesc* desc, size_t width, size_t height, size_t pitch
hipBindTextureToArray: hipError_t, const textureReference* tex, hipArray_const_t array, const hipChannelFormatDesc* desc
hipBindTextureToMipmappedArray: hipError_t, const textureReference* tex, hipMipmappedArray_const_t mipmappedArray, const hipChannelFormatDesc* desc
hipChooseDeviceR0600: hipError_t, int* device, const hipDeviceProp_tR0600* prop
hipConfigureCall: hipError_t, dim3 gridDim, dim3 blockDim, size_t sharedMem, hipStream_t stream
hipCreateChannelDesc: hipChannelFormatDesc, int x, int y, int z, int w, hipChannelFormatKind f
hipCreateSurfaceObject: hipError_t, hipSurfaceObject_t* pSurfObject, const hipResourceDesc* pResDesc
hipCreateTextureObject: hipError_t, hipTextureObject_t* pTexObject, const hipResourceDesc* pResDesc, const hipTextureDesc* pTexDesc, const struct_hipResourceViewDesc* pResViewDesc
hipCtxCreate: hipError_t, hipCtx_t* ctx, unsigned int flags, hipDevice_t device
hipCtxDestroy: hipError_t, hipCtx_t ctx
hipCtxDisablePeerAccess: hipError_t, hipCtx_t peerCtx
hipCtxEnablePeerAccess: hipError_t, hipCtx_t peerCtx, unsigned int flags
hipCtxGetApiVersion: hipError_t, hipCtx_t ctx, unsigned int* apiVersion
hipCtxGetCacheConfig: hipError_t, hipFuncCache_t* cacheConfig
hipCtxGetCurrent: hipError_t, hipCtx_t* ctx
hipCtxGetDevice: hipError_t, hipDevice_t* device
hipCtxGetFlags: hipError_t, unsigned int* flags
hipCtxGetSharedMemConfig: hipError_t, hipSharedMemConfig* pConfig
hipCtxPopCurrent: hipError_t, hipCtx_t* ctx
hipCtxPushCurrent: hipError_t, hipCtx_t ctx
hipCtxSetCacheConfig: hipError_t, hipFuncCache_t cacheConfig
hipCtxSetCurrent: hipError_t, hipCtx_t ctx
hipCtxSetSharedMemConfig: hipError_t, hipSharedMemConfig config
hipCtxSynchronize: hipError_t
hipDestroyExternalMemory: hipError_t, hipExternalMemory_t extMem
hipDestroyExternalSemaphore: hipError_t, hipExternalSemaphore_t extSem
hipDestroySurfaceObject: hipError_t, hipSurfaceObject_t surfaceObject
hipDestroyTextureObject: hipError_t, hipTextureObject_t textureObject
hipDevResourceGenerateDesc: hipError_t, hipDevResourceDesc_t* phDesc, hipDevResource* resources, unsigned int nbResources
hipDevSmResourceSplit: hipError_t, hipDevResource* result, unsigned int nbGroups, const hipDevResource* input, hipDevResource* remainder, unsigned int flags, hipDevSmResourceGroupParams* groupParams
hipDevSmResourceSplitByCount: hipError_t, hipDevResource* result, unsigned int* nbGroups, const hipDevResource* input, hipDevResource* remainder, unsigned int flags, unsigned int minCount
hipDeviceCanAccessPeer: hipError_t, int* canAccessPeer, int deviceId, int peerDeviceId
hipDeviceComputeCapability: hipError_t, int* major, int* minor, hipDevice_t device
hipDeviceDisablePeerAccess: hipError_t, int peerDeviceId
hipDeviceEnablePeerAccess: hipError_t, int peerDeviceId, unsigned int flags
hipDeviceGet: hipError_t, hipDevice_t* device, int ordinal
hipDeviceGetAttribute: hipError_t, int* pi, hipDeviceAttribute_t attr, int deviceId
hipDeviceGetByPCIBusId: hipError_t, int* device, const char* pciBusId
hipDeviceGetCacheConfig: hipError_t, hipFuncCache_t* cacheConfig
hipDeviceGetDefaultMemPool: hipError_t, hipMemPool_t* mem_pool, int device
hipDeviceGetDevResource: hipError_t, hipDevice_t device, hipDevResource* resource, hipDevResourceType type
hipDeviceGetExecutionCtx: hipError_t, hipExecutionCtx_t* ctx, hipDevice_t device
hipDeviceGetGraphMemAttribute: hipError_t, int device, hipGraphMemAttributeType attr, void* value
hipDeviceGetLimit: hipError_t, size_t* pValue, hipLimit_t limit
hipDeviceGetMemPool: hipError_t, hipMemPool_t* mem_pool, int device
hipDeviceGetName: hipError_t, char* name, int len, hipDevice_t device
hipDeviceGetP2PAttribute: hipError_t, int* value, hipDeviceP2PAttr attr, int srcDevice, int dstDevice
hipDeviceGetPCIBusId: hipError_t, char* pciBusId, int len, int device
hipDeviceGetSharedMemConfig: hipError_t, hipSharedMemConfig* pConfig
hipDeviceGetStreamPriorityRange: hipError_t, int* leastPriority, int* greatestPriority
hipDeviceGetTexture1DLinearMaxWidth: hipError_t, size_t* max_width, const hipChannelFormatDesc* desc, int device
hipDeviceGetUuid: hipError_t, hipUUID* uuid, hipDevice_t device
hipDeviceGraphMemTrim: hipError_t, int device
hipDevicePrimaryCtxGetState: hipError_t, hipDevice_t dev, unsigned int* flags, int* active
hipDevicePrimaryCtxRelease: hipError_t, hipDevice_t dev
hipDevicePrimaryCtxReset: hipError_t, hipDevice_t dev
hipDevicePrimaryCtxRetain: hipError_t, hipCtx_t* pctx, hipDevice_t dev
hipDevicePrimaryCtxSetFlags: hipError_t, hipDevice_t dev, unsigned int flags
hipDeviceReset: hipError_t
hipDeviceSetCacheConfig: hipError_t, hipFuncCache_t cacheConfig
hipDeviceSetGraphMemAttribute: hipError_t, int device, hipGraphMemAttributeType attr, void* value
hipDeviceSetLimit: hipError_t, hipLimit_t limit, size_t value
hipDeviceSetMemPool: hipError_t, int device, hipMemPool_t mem_pool
hipDeviceSetSharedMemConfig: hipError_t, hipSharedMemConfig config
hipDeviceSynchronize: hipError_t
hipDeviceTotalMem: hipError_t, size_t* bytes, hipDevice_t device
hipDriverGetVersion: hipError_t, int* driverVersion
hipDrvGetErrorName: hipError_t, hipError_t hipError, const char** errorString
hipDrvGetErrorString: hipError_t, hipError_t hipError, const char** errorString
hipDrvGraphAddMemFreeNode: hipError_t, hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, hipDeviceptr_t dptr
hipDrvGraphAddMemcpyNode: hipError_t, hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx
hipDrvGraphAddMemsetNode: hipError_t, hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const hipMemsetParams* memsetParams, hipCtx_t ctx
hipDrvGraphAddMemsetNode@1: hipError_t, hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const HIP_MEMSET_NODE_PARAMS* memsetParams, hipCtx_t ctx
hipDrvGraphExecMemcpyNodeSetParams: hipError_t, hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx
hipDrvGraphExecMemsetNodeSetParams: hipError_t, hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipMemsetParams* memsetParams, hipCtx_t ctx
hipDrvGraphMemcpyNodeGetParams: hipError_t, hipGraphNode_t hNode, HIP_MEMCPY3D* nodeParams
hipDrvGraphMemcpyNodeSetParams: hipError_t, hipGraphNode_t hNode, const HIP_MEMCPY3D* nodeParams
hipDrvLaunchKernelEx: hipError_t, const HIP_LAUNCH_CONFIG* config, hipFunction_t f, void** params, void** extra
hipDrvMemDiscardAndPrefetchBatchAsync: hipError_t, hipDeviceptr_t* dptrs, size_t* sizes, size_t count, hipMemLocation* prefetchLocs, size_t* prefetchLocIdxs, size_t numPrefetchLocs, unsigned long long flags, hipStream_t stream
hipDrvMemDiscardBatchAsync: hipError_t, hipDeviceptr_t* dptrs, size_t* sizes, size_t count, unsigned long long flags, hipStream_t stream
hipDrvMemcpy2DUnaligned: hipError_t, const hip_Memcpy2D* pCopy
hipDrvMemcpy3D: hipError_t, const HIP_MEMCPY3D* pCopy
hipDrvMemcpy3DAsync: hipError_t, const HIP_MEMCPY3D* pCopy, hipStream_t stream
hipDrvPointerGetAttributes: hipError_t, unsigned int numAttributes, hipPointer_attribute* attributes, void** data, hipDeviceptr_t ptr
hipEventCreate: hipError_t, hipEvent_t* event
hipEventCreateWithFlags: hipError_t, hipEvent_t* event, unsigned int flags
hipEventDestroy: hipError_t, hipEvent_t event
hipEventElapsedTime: hipError_t, float* ms, hipEvent_t start, hipEvent_t stop
hipEventQuery: hipError_t, hipEvent_t event
hipEventRecord: hipError_t, hipEvent_t event, hipStream_t stream
hipEventRecordWithFlags: hipError_t, hipEvent_t event, hipStream_t stream, unsigned int flags
hipEventRecord_spt: hipError_t, hipEvent_t event, hipStream_t stream
hipEventSynchronize: hipError_t, hipEvent_t event
hipExecutionCtxDestroy: hipError_t, hipExecutionCtx_t ctx
hipExecutionCtxGetDevResource: hipError_t, hipExecutionCtx_t ctx, hipDevResource* resource, hipDevResourceType type
hipExecutionCtxGetDevice: hipError_t, hipDevice_t* device, hipExecutionCtx_t ctx
hipExecutionCtxGetId: hipError_t, hipExecutionCtx_t ctx, unsigned long long* ctxId
hipExecutionCtxRecordEvent: hipError_t, hipExecutionCtx_t ctx, hipEvent_t event
hipExecutionCtxStreamCreate: hipError_t, hipStream_t* stream, hipExecutionCtx_t greenctx, unsigned int flags, int priority
hipExecutionCtxSynchronize: hipError_t, hipExecutionCtx_t ctx
hipExecutionCtxWaitEvent: hipError_t, hipExecutionCtx_t ctx, hipEvent_t event
hipExtDisableLogging: hipError_t
hipExtEnableLogging: hipError_t
hipExtGetLastError: hipError_t
hipExtGetLinkTypeAndHopCount: hipError_t, int device1, int device2, uint32_t* linktype, uint32_t* hopcount
hipExtLaunchKernel: hipError_t, const void* function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream, hipEvent_t startEvent, hipEvent_t stopEvent, int flags
hipExtLaunchMultiKernelMultiDevice: hipError_t, hipLaunchParams* launchParamsList, int numDevices, unsigned int flags
hipExtMallocWithFlags: hipError_t, void** ptr, size_t sizeBytes, unsigned int flags
hipExtModuleLaunchKernel: hipError_t, hipFunction_t f, uint32_t globalWorkSizeX, uint32_t globalWorkSizeY, uint32_t globalWorkSizeZ, uint32_t localWorkSizeX, uint32_t localWorkSizeY, uint32_t localWorkSizeZ, size_t sharedMemBytes, hipStream_t hStream, void** kernelParams, void** extra, hipEvent_t startEvent, hipEvent_t stopEvent, uint32_t flags
hipExtSetLoggingParams: hipError_t, size_t log_level, size_t log_size, size_t log_mask
hipExtStreamCreateWithCUMask: hipError_t, hipStream_t* stream, uint32_t cuMaskSize, const uint32_t* cuMask
hipExtStreamGetCUMask: hipError_t, hipStream_t stream, uint32_t cuMaskSize, uint32_t* cuMask
hipExternalMemoryGetMappedBuffer: hipError_t, void** devPtr, hipExternalMemory_t extMem, const hipExternalMemoryBufferDesc* bufferDesc
hipExternalMemoryGetMappedMipmappedArray: hipError_t, hipMipmappedArray_t* mipmap, hipExternalMemory_t extMem, const hipExternalMemoryMipmappedArrayDesc* mipmapDesc
hipFree: hipError_t, void* ptr
hipFreeArray: hipError_t, hipArray_t array
hipFreeAsync: hipError_t, void* dev_ptr, hipStream_t stream
hipFreeHost: hipError_t, void* ptr
hipFreeMipmappedArray: hipError_t, hipMipmappedArray_t mipmappedArray
hipFuncGetAttribute: hipError_t, int* value, hipFunction_attribute attrib, hipFunction_t hfunc
hipFuncGetAttributes: hipError_t, struct_hipFuncAttributes* attr, const void* func
hipFuncSetAttribute: hipError_t, const void* func, hipFuncAttribute attr, int value
hipFuncSetCacheConfig: hipError_t, const void* func, hipFuncCache_t config
hipFuncSetSharedMemConfig: hipError_t, const void* func, hipSharedMemConfig config
hipGLGetDevices: hipError_t, unsigned int* pHipDeviceCount, int* pHipDevices, unsigned int hipDeviceCount, hipGLDeviceList deviceList
hipGetChannelDesc: hipError_t, hipChannelFormatDesc* desc, hipArray_const_t array
hipGetDevice: hipError_t, int* deviceId
hipGetDeviceCount: hipError_t, int* count
hipGetDeviceFlags: hipError_t, unsigned int* flags
hipGetDevicePropertiesR0600: hipError_t, hipDeviceProp_tR0600* prop, int deviceId
hipGetDriverEntryPoint: hipError_t, const char* symbol, void** funcPtr, unsigned long long flags, hipDriverEntryPointQueryResult* driverStatus
hipGetDriverEntryPoint_spt: hipError_t, const char* symbol, void** funcPtr, unsigned long long flags, hipDriverEntryPointQueryResult* status
hipGetErrorName: const char*, hipError_t hip_error
hipGetErrorString: const char*, hipError_t hipError
hipGetFuncBySymbol: hipError_t, hipFunction_t* functionPtr, const void* symbolPtr
hipGetLastError: hipError_t
hipGetMipmappedArrayLevel: hipError_t, hipArray_t* levelArray, hipMipmappedArray_const_t mipmappedArray, unsigned int level
hipGetProcAddress: hipError_t, const char* symbol, void** pfn, int hipVersion, uint64_t flags, hipDriverProcAddressQueryResult* symbolStatus
hipGetProcAddress_spt: hipError_t, const char* symbol, void** pfn, int hipVersion, uint64_t flags, hipDriverProcAddressQueryResult* symbolStatus
hipGetStreamDeviceId: int, hipStream_t stream
hipGetSymbolAddress: hipError_t, void** devPtr, const void* symbol
hipGetSymbolSize: hipError_t, size_t* size, const void* symbol
hipGetTextureAlignmentOffset: hipError_t, size_t* offset, const textureReference* texref
hipGetTextureObjectResourceDesc: hipError_t, hipResourceDesc* pResDesc, hipTextureObject_t textureObject
hipGetTextureObjectResourceViewDesc: hipError_t, struct_hipResourceViewDesc* pResViewDesc, hipTextureObject_t textureObject
hipGetTextureObjectTextureDesc: hipError_t, hipTextureDesc* pTexDesc, hipTextureObject_t textureObject
hipGetTextureReference: hipError_t, const textureReference** texref, const void* symbol
hipGraphAddBatchMemOpNode: hipError_t, hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const hipBatchMemOpNodeParams* nodeParams
hipGraphAddChildGraphNode: hipError_t, hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipGraph_t childGraph
hipGraphAddDependencies: hipError_t, hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, size_t numDependencies
hipGraphAddEmptyNode: hipError_t, hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies
hipGraphAddEventRecordNode: hipError_t, hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipEvent_t event
hipGraphAddEventWaitNode: hipError_t, hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipEvent_t event
hipGraphAddExternalSemaphoresSignalNode: hipError_t, hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipExternalSemaphoreSignalNodeParams* nodeParams
hipGraphAddExternalSemaphoresWaitNode: hipError_t, hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipExternalSemaphoreWaitNodeParams* nodeParams
hipGraphAddHostNode: hipError_t, hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipHostNodeParams* pNodeParams
hipGraphAddKernelNode: hipError_t, hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipKernelNodeParams* pNodeParams
hipGraphAddMemAllocNode: hipError_t, hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipMemAllocNodeParams* pNodeParams
hipGraphAddMemFreeNode: hipError_t, hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dev_ptr
hipGraphAddMemcpyNode: hipError_t, hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipMemcpy3DParms* pCopyParams
hipGraphAddMemcpyNode1D: hipError_t, hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dst, const void* src, size_t count, hipMemcpyKind kind
hipGraphAddMemcpyNodeFromSymbol: hipError_t, hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dst, const void* symbol, size_t count, size_t offset, hipMemcpyKind kind
hipGraphAddMemcpyNodeToSymbol: hipError_t, hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const void* symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind
hipGraphAddMemsetNode: hipError_t, hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipMemsetParams* pMemsetParams
hipGraphAddNode: hipError_t, hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipGraphNodeParams* nodeParams
hipGraphBatchMemOpNodeGetParams: hipError_t, hipGraphNode_t hNode, hipBatchMemOpNodeParams* nodeParams_out
hipGraphBatchMemOpNodeSetParams: hipError_t, hipGraphNode_t hNode, hipBatchMemOpNodeParams* nodeParams
hipGraphChildGraphNodeGetGraph: hipError_t, hipGraphNode_t node, hipGraph_t* pGraph
hipGraphClone: hipError_t, hipGraph_t* pGraphClone, hipGraph_t originalGraph
hipGraphCreate: hipError_t, hipGraph_t* pGraph, unsigned int flags
hipGraphDebugDotPrint: hipError_t, hipGraph_t graph, const char* path, unsigned int flags
hipGraphDestroy: hipError_t, hipGraph_t graph
hipGraphDestroyNode: hipError_t, hipGraphNode_t node
hipGraphEventRecordNodeGetEvent: hipError_t, hipGraphNode_t node, hipEvent_t* event_out
hipGraphEventRecordNodeSetEvent: hipError_t, hipGraphNode_t node, hipEvent_t event
hipGraphEventWaitNodeGetEvent: hipError_t, hipGraphNode_t node, hipEvent_t* event_out
hipGraphEventWaitNodeSetEvent: hipError_t, hipGraphNode_t node, hipEvent_t event
hipGraphExecBatchMemOpNodeSetParams: hipError_t, hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipBatchMemOpNodeParams* nodeParams
hipGraphExecChildGraphNodeSetParams: hipError_t, hipGraphExec_t hGraphExec, hipGraphNode_t node, hipGraph_t childGraph
hipGraphExecDestroy: hipError_t, hipGraphExec_t graphExec
hipGraphExecEventRecordNodeSetEvent: hipError_t, hipGraphExec_t hGraphExec, hipGraphNode_t hNode, hipEvent_t event
hipGraphExecEventWaitNodeSetEvent: hipError_t, hipGraphExec_t hGraphExec, hipGraphNode_t hNode, hipEvent_t event
hipGraphExecExternalSemaphoresSignalNodeSetParams: hipError_t, hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipExternalSemaphoreSignalNodeParams* nodeParams
hipGraphExecExternalSemaphoresWaitNodeSetParams: hipError_t, hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipExternalSemaphoreWaitNodeParams* nodeParams
hipGraphExecGetFlags: hipError_t, hipGraphExec_t graphExec, unsigned long long* flags
hipGraphExecHostNodeSetParams: hipError_t, hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipHostNodeParams* pNodeParams
hipGraphExecKernelNodeSetParams: hipError_t, hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipKernelNodeParams* pNodeParams
hipGraphExecMemcpyNodeSetParams: hipError_t, hipGraphExec_t hGraphExec, hipGraphNode_t node, hipMemcpy3DParms* pNodeParams
hipGraphExecMemcpyNodeSetParams1D: hipError_t, hipGraphExec_t hGraphExec, hipGraphNode_t node, void* dst, const void* src, size_t count, hipMemcpyKind kind
hipGraphExecMemcpyNodeSetParamsFromSymbol: hipError_t, hipGraphExec_t hGraphExec, hipGraphNode_t node, void* dst, const void* symbol, size_t count, size_t offset, hipMemcpyKind kind
hipGraphExecMemcpyNodeSetParamsToSymbol: hipError_t, hipGraphExec_t hGraphExec, hipGraphNode_t node, const void* symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind
hipGraphExecMemsetNodeSetParams: hipError_t, hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipMemsetParams* pNodeParams
hipGraphExecNodeSetParams: hipError_t, hipGraphExec_t graphExec, hipGraphNode_t node, hipGraphNodeParams* nodeParams
hipGraphExecUpdate: hipError_t, hipGraphExec_t hGraphExec, hipGraph_t hGraph, hipGraphNode_t* hErrorNode_out, hipGraphExecUpdateResult* updateResult_out
hipGraphExternalSemaphoresSignalNodeGetParams: hipError_t, hipGraphNode_t hNode, hipExternalSemaphoreSignalNodeParams* params_out
hipGraphExternalSemaphoresSignalNodeSetParams: hipError_t, hipGraphNode_t hNode, const hipExternalSemaphoreSignalNodeParams* nodeParams
hipGraphExternalSemaphoresWaitNodeGetParams: hipError_t, hipGraphNode_t hNode, hipExternalSemaphoreWaitNodeParams* params_out
hipGraphExternalSemaphoresWaitNodeSetParams: hipError_t, hipGraphNode_t hNode, const hipExternalSemaphoreWaitNodeParams* nodeParams
hipGraphGetEdges: hipError_t, hipGraph_t graph, hipGraphNode_t* from, hipGraphNode_t* to, size_t* numEdges
hipGraphGetNodes: hipError_t, hipGraph_t graph, hipGraphNode_t* nodes, size_t* numNodes
hipGraphGetRootNodes: hipError_t, hipGraph_t graph, hipGraphNode_t* pRootNodes, size_t* pNumRootNodes
hipGraphHostNodeGetParams: hipError_t, hipGraphNode_t node, hipHostNodeParams* pNodeParams
hipGraphHostNodeSetParams: hipError_t, hipGraphNode_t node, const hipHostNodeParams* pNodeParams
hipGraphInstantiate: hipError_t, hipGraphExec_t* pGraphExec, hipGraph_t graph, hipGraphNode_t* pErrorNode, char* pLogBuffer, size_t bufferSize
hipGraphInstantiateWithFlags: hipError_t, hipGraphExec_t* pGraphExec, hipGraph_t graph, unsigned long long flags
hipGraphInstantiateWithParams: hipError_t, hipGraphExec_t* pGraphExec, hipGraph_t graph, hipGraphInstantiateParams* instantiateParams
hipGraphKernelNodeCopyAttributes: hipError_t, hipGraphNode_t hSrc, hipGraphNode_t hDst
hipGraphKernelNodeGetAttribute: hipError_t, hipGraphNode_t hNode, hipLaunchAttributeID attr, hipLaunchAttributeValue* value
hipGraphKernelNodeGetParams: hipError_t, hipGraphNode_t node, hipKernelNodeParams* pNodeParams
hipGraphKernelNodeSetAttribute: hipError_t, hipGraphNode_t hNode, hipLaunchAttributeID attr, const hipLaunchAttributeValue* value
hipGraphKernelNodeSetParams: hipError_t, hipGraphNode_t node, const hipKernelNodeParams* pNodeParams
hipGraphLaunch: hipError_t, hipGraphExec_t graphExec, hipStream_t stream
hipGraphLaunch_spt: hipError_t, hipGraphExec_t graphExec, hipStream_t stream
hipGraphMemAllocNodeGetParams: hipError_t, hipGraphNode_t node, hipMemAllocNodeParams* pNodeParams
hipGraphMemFreeNodeGetParams: hipError_t, hipGraphNode_t node, void* dev_ptr
hipGraphMemcpyNodeGetParams: hipError_t, hipGraphNode_t node, hipMemcpy3DParms* pNodeParams
hipGraphMemcpyNodeSetParams: hipError_t, hipGraphNode_t node, const hipMemcpy3DParms* pNodeParams
hipGraphMemcpyNodeSetParams1D: hipError_t, hipGraphNode_t node, void* dst, const void* src, size_t count, hipMemcpyKind kind
hipGraphMemcpyNodeSetParamsFromSymbol: hipError_t, hipGraphNode_t node, void* dst, const void* symbol, size_t count, size_t offset, hipMemcpyKind kind
hipGraphMemcpyNodeSetParamsToSymbol: hipError_t, hipGraphNode_t node, const void* symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind
hipGraphMemsetNodeGetParams: hipError_t, hipGraphNode_t node, hipMemsetParams* pNodeParams
hipGraphMemsetNodeSetParams: hipError_t, hipGraphNode_t node, const hipMemsetParams* pNodeParams
hipGraphNodeFindInClone: hipError_t, hipGraphNode_t* pNode, hipGraphNode_t originalNode, hipGraph_t clonedGraph
hipGraphNodeGetDependencies: hipError_t, hipGraphNode_t node, hipGraphNode_t* pDependencies, size_t* pNumDependencies
hipGraphNodeGetDependentNodes: hipError_t, hipGraphNode_t node, hipGraphNode_t* pDependentNodes, size_t* pNumDependentNodes
hipGraphNodeGetEnabled: hipError_t, hipGraphExec_t hGraphExec, hipGraphNode_t hNode, unsigned int* isEnabled
hipGraphNodeGetType: hipError_t, hipGraphNode_t node, hipGraphNodeType* pType
hipGraphNodeSetEnabled: hipError_t, hipGraphExec_t hGraphExec, hipGraphNode_t hNode, unsigned int isEnabled
hipGraphNodeSetParams: hipError_t, hipGraphNode_t node, hipGraphNodeParams* nodeParams
hipGraphReleaseUserObject: hipError_t, hipGraph_t graph, hipUserObject_t object, unsigned int count
hipGraphRemoveDependencies: hipError_t, hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, size_t numDependencies
hipGraphRetainUserObject: hipError_t, hipGraph_t graph, hipUserObject_t object, unsigned int count, unsigned int flags
hipGraphUpload: hipError_t, hipGraphExec_t graphExec, hipStream_t stream
hipGraphicsGLRegisterBuffer: hipError_t, hipGraphicsResource** resource, GLuint buffer, unsigned int flags
hipGraphicsGLRegisterImage: hipError_t, hipGraphicsResource** resource, GLuint image, GLenum target, unsigned int flags
hipGraphicsMapResources: hipError_t, int count, hipGraphicsResource_t* resources, hipStream_t stream
hipGraphicsResourceGetMappedPointer: hipError_t, void** devPtr, size_t* size, hipGraphicsResource_t resource
hipGraphicsSubResourceGetMappedArray: hipError_t, hipArray_t* array, hipGraphicsResource_t resource, unsigned int arrayIndex, unsigned int mipLevel
hipGraphicsUnmapResources: hipError_t, int count, hipGraphicsResource_t* resources, hipStream_t stream
hipGraphicsUnregisterResource: hipError_t, hipGraphicsResource_t resource
hipGreenCtxCreate: hipError_t, hipExecutionCtx_t* ctx, hipDevResourceDesc_t desc, hipDevice_t device, unsigned int flags
hipHccModuleLaunchKernel: hipError_t, hipFunction_t f, uint32_t globalWorkSizeX, uint32_t globalWorkSizeY, uint32_t globalWorkSizeZ, uint32_t localWorkSizeX, uint32_t localWorkSizeY, uint32_t localWorkSizeZ, size_t sharedMemBytes, hipStream_t hStream, void** kernelParams, void** extra, hipEvent_t startEvent, hipEvent_t stopEvent
hipHostAlloc: hipError_t, void** ptr, size_t size, unsigned int flags
hipHostFree: hipError_t, void* ptr
hipHostGetDevicePointer: hipError_t, void** devPtr, void* hstPtr, unsigned int flags
hipHostGetFlags: hipError_t, unsigned int* flagsPtr, void* hostPtr
hipHostMalloc: hipError_t, void** ptr, size_t size, unsigned int flags
hipHostRegister: hipError_t, void* hostPtr, size_t sizeBytes, unsigned int flags
hipHostUnregister: hipError_t, void* hostPtr
hipImportExternalMemory: hipError_t, hipExternalMemory_t* extMem_out, const hipExternalMemoryHandleDesc* memHandleDesc
hipImportExternalSemaphore: hipError_t, hipExternalSemaphore_t* extSem_out, const hipExternalSemaphoreHandleDesc* semHandleDesc
hipInit: hipError_t, unsigned int flags
hipIpcCloseMemHandle: hipError_t, void* devPtr
hipIpcGetEventHandle: hipError_t, hipIpcEventHandle_t* handle, hipEvent_t event
hipIpcGetMemHandle: hipError_t, hipIpcMemHandle_t* handle, void* devPtr
hipIpcOpenEventHandle: hipError_t, hipEvent_t* event, hipIpcEventHandle_t handle
hipIpcOpenMemHandle: hipError_t, void** devPtr, hipIpcMemHandle_t handle, unsigned int flags
hipKernelGetAttribute: hipError_t, int* pi, hipFunction_attribute attrib, hipKernel_t kernel, hipDevice_t dev
hipKernelGetFunction: hipError_t, hipFunction_t* pFunc, hipKernel_t kernel
hipKernelGetLibrary: hipError_t, hipLibrary_t* library, hipKernel_t kernel
hipKernelGetName: hipError_t, const char** name, hipKernel_t kernel
hipKernelGetParamInfo: hipError_t, hipKernel_t kernel, size_t paramIndex, size_t* paramOffset, size_t* paramSize
hipKernelNameRef: const char*, const hipFunction_t f
hipKernelNameRefByPtr: const char*, const void* hostFunction, hipStream_t stream
hipKernelSetAttribute: hipError_t, hipFunction_attribute attrib, int value, hipKernel_t kernel, hipDevice_t dev
hipLaunchByPtr: hipError_t, const void* func
hipLaunchCooperativeKernel: hipError_t, const void* f, dim3 gridDim, dim3 blockDimX, void** kernelParams, unsigned int sharedMemBytes, hipStream_t stream
hipLaunchCooperativeKernelMultiDevice: hipError_t, hipLaunchParams* launchParamsList, int numDevices, unsigned int flags
hipLaunchCooperativeKernel_spt: hipError_t, const void* f, dim3 gridDim, dim3 blockDim, void** kernelParams, uint32_t sharedMemBytes, hipStream_t hStream
hipLaunchHostFunc: hipError_t, hipStream_t stream, hipHostFn_t fn, void* userData
hipLaunchHostFunc_spt: hipError_t, hipStream_t stream, hipHostFn_t fn, void* userData
hipLaunchKernel: hipError_t, const void* function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream
hipLaunchKernelExC: hipError_t, const hipLaunchConfig_t* config, const void* fPtr, void** args
hipLaunchKernel_spt: hipError_t, const void* function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream
hipLibraryEnumerateKernels: hipError_t, hipKernel_t* kernels, unsigned int numKernels, hipLibrary_t library
hipLibraryGetGlobal: hipError_t, void** dptr, size_t* bytes, hipLibrary_t library, const char* name
hipLibraryGetKernel: hipError_t, hipKernel_t* pKernel, hipLibrary_t library, const char* name
hipLibraryGetKernelCount: hipError_t, unsigned int* count, hipLibrary_t library
hipLibraryGetManaged: hipError_t, void** dptr, size_t* bytes, hipLibrary_t library, const char* name
hipLibraryLoadData: hipError_t, hipLibrary_t* library, const void* code, hipJitOption* jitOptions, void** jitOptionsValues, unsigned int numJitOptions, hipLibraryOption* libraryOptions, void** libraryOptionValues, unsigned int numLibraryOptions
hipLibraryLoadData@2: hipError_t, hipLibrary_t* library, const void* code, hipJitOption** jitOptions, void** jitOptionsValues, unsigned int numJitOptions, hipLibraryOption** libraryOptions, void** libraryOptionValues, unsigned int numLibraryOptions
hipLibraryLoadFromFile: hipError_t, hipLibrary_t* library, const char* fileName, hipJitOption* jitOptions, void** jitOptionsValues, unsigned int numJitOptions, hipLibraryOption* libraryOptions, void** libraryOptionValues, unsigned int numLibraryOptions
hipLibraryLoadFromFile@2: hipError_t, hipLibrary_t* library, const char* fileName, hipJitOption** jitOptions, void** jitOptionsValues, unsigned int numJitOptions, hipLibraryOption** libraryOptions, void** libraryOptionValues, unsigned int numLibraryOptions
hipLibraryUnload: hipError_t, hipLibrary_t library
hipLinkAddData: hipError_t, hipLinkState_t state, hipJitInputType type, void* data, size_t size, const char* name, unsigned int numOptions, hipJitOption* options, void** optionValues
hipLinkAddFile: hipError_t, hipLinkState_t state, hipJitInputType type, const char* path, unsigned int numOptions, hipJitOption* options, void** optionValues
hipLinkComplete: hipError_t, hipLinkState_t state, void** hipBinOut, size_t* sizeOut
hipLinkCreate: hipError_t, unsigned int numOptions, hipJitOption* options, void** optionValues, hipLinkState_t* stateOut
hipLinkDestroy: hipError_t, hipLinkState_t state
hipMalloc: hipError_t, void** ptr, size_t size
hipMalloc3D: hipError_t, hipPitchedPtr* pitchedDevPtr, hipExtent extent
hipMalloc3DArray: hipError_t, hipArray_t* array, const struct_hipChannelFormatDesc* desc, struct_hipExtent extent, unsigned int flags
hipMallocArray: hipError_t, hipArray_t* array, const hipChannelFormatDesc* desc, size_t width, size_t height, unsigned int flags
hipMallocAsync: hipError_t, void** dev_ptr, size_t size, hipStream_t stream
hipMallocFromPoolAsync: hipError_t, void** dev_ptr, size_t size, hipMemPool_t mem_pool, hipStream_t stream
hipMallocHost: hipError_t, void** ptr, size_t size
hipMallocManaged: hipError_t, void** dev_ptr, size_t size, unsigned int flags
hipMallocMipmappedArray: hipError_t, hipMipmappedArray_t* mipmappedArray, const struct_hipChannelFormatDesc* desc, struct_hipExtent extent, unsigned int numLevels, unsigned int flags
hipMallocPitch: hipError_t, void** ptr, size_t* pitch, size_t width, size_t height
hipMemAddressFree: hipError_t, void* devPtr, size_t size
hipMemAddressReserve: hipError_t, void** ptr, size_t size, size_t alignment, void* addr, unsigned long long flags
hipMemAdvise: hipError_t, const void* dev_ptr, size_t count, hipMemoryAdvise advice, int device
hipMemAdvise_v2: hipError_t, const void* dev_ptr, size_t count, hipMemoryAdvise advice, hipMemLocation location
hipMemAllocHost: hipError_t, void** ptr, size_t size
hipMemAllocPitch: hipError_t, hipDeviceptr_t* dptr, size_t* pitch, size_t widthInBytes, size_t height, unsigned int elementSizeBytes
hipMemCreate: hipError_t, hipMemGenericAllocationHandle_t* handle, size_t size, const hipMemAllocationProp* prop, unsigned long long flags
hipMemDiscardAndPrefetchBatchAsync: hipError_t, void** dptrs, size_t* sizes, size_t count, hipMemLocation* prefetchLocs, size_t* prefetchLocIdxs, size_t numPrefetchLocs, unsigned long long flags, hipStream_t stream
hipMemDiscardBatchAsync: hipError_t, void** dev_ptrs, size_t* sizes, size_t count, unsigned long long flags, hipStream_t stream
hipMemExportToShareableHandle: hipError_t, void* shareableHandle, hipMemGenericAllocationHandle_t handle, hipMemAllocationHandleType handleType, unsigned long long flags
hipMemGetAccess: hipError_t, unsigned long long* flags, const hipMemLocation* location, void* ptr
hipMemGetAddressRange: hipError_t, hipDeviceptr_t* pbase, size_t* psize, hipDeviceptr_t dptr
hipMemGetAllocationGranularity: hipError_t, size_t* granularity, const hipMemAllocationProp* prop, hipMemAllocationGranularity_flags option
hipMemGetAllocationPropertiesFromHandle: hipError_t, hipMemAllocationProp* prop, hipMemGenericAllocationHandle_t handle
hipMemGetDefaultMemPool: hipError_t, hipMemPool_t* memPool, hipMemLocation* location, hipMemAllocationType type
hipMemGetHandleForAddressRange: hipError_t, void* handle, hipDeviceptr_t dptr, size_t size, hipMemRangeHandleType handleType, unsigned long long flags
hipMemGetInfo: hipError_t, size_t* free, size_t* total
hipMemGetMemPool: hipError_t, hipMemPool_t* pool, hipMemLocation* location, hipMemAllocationType type
hipMemImportFromShareableHandle: hipError_t, hipMemGenericAllocationHandle_t* handle, void* osHandle, hipMemAllocationHandleType shHandleType
hipMemMap: hipError_t, void* ptr, size_t size, size_t offset, hipMemGenericAllocationHandle_t handle, unsigned long long flags
hipMemMapArrayAsync: hipError_t, hipArrayMapInfo* mapInfoList, unsigned int count, hipStream_t stream
hipMemPoolCreate: hipError_t, hipMemPool_t* mem_pool, const hipMemPoolProps* pool_props
hipMemPoolDestroy: hipError_t, hipMemPool_t mem_pool
hipMemPoolExportPointer: hipError_t, hipMemPoolPtrExportData* export_data, void* dev_ptr
hipMemPoolExportToShareableHandle: hipError_t, void* shared_handle, hipMemPool_t mem_pool, hipMemAllocationHandleType handle_type, unsigned int flags
hipMemPoolGetAccess: hipError_t, hipMemAccessFlags* flags, hipMemPool_t mem_pool, hipMemLocation* location
hipMemPoolGetAttribute: hipError_t, hipMemPool_t mem_pool, hipMemPoolAttr attr, void* value
hipMemPoolImportFromShareableHandle: hipError_t, hipMemPool_t* mem_pool, void* shared_handle, hipMemAllocationHandleType handle_type, unsigned int flags
hipMemPoolImportPointer: hipError_t, void** dev_ptr, hipMemPool_t mem_pool, hipMemPoolPtrExportData* export_data
hipMemPoolSetAccess: hipError_t, hipMemPool_t mem_pool, const hipMemAccessDesc* desc_list, size_t count
hipMemPoolSetAttribute: hipError_t, hipMemPool_t mem_pool, hipMemPoolAttr attr, void* value
hipMemPoolTrimTo: hipError_t, hipMemPool_t mem_pool, size_t min_bytes_to_hold
hipMemPrefetchAsync: hipError_t, const void* dev_ptr, size_t count, int device, hipStream_t stream
hipMemPrefetchAsync_v2: hipError_t, const void* dev_ptr, size_t count, hipMemLocation location, unsigned int flags, hipStream_t stream
hipMemPrefetchBatchAsync: hipError_t, void** dev_ptrs, size_t* sizes, size_t count, hipMemLocation* prefetch_locs, size_t* prefetch_loc_idxs, size_t num_prefetch_locs, unsigned long long flags, hipStream_t stream
hipMemPtrGetInfo: hipError_t, void* ptr, size_t* size
hipMemRangeGetAttribute: hipError_t, void* data, size_t data_size, hipMemRangeAttribute attribute, const void* dev_ptr, size_t count
hipMemRangeGetAttributes: hipError_t, void** data, size_t* data_sizes, hipMemRangeAttribute* attributes, size_t num_attributes, const void* dev_ptr, size_t count
hipMemRelease: hipError_t, hipMemGenericAllocationHandle_t handle
hipMemRetainAllocationHandle: hipError_t, hipMemGenericAllocationHandle_t* handle, void* addr
hipMemSetAccess: hipError_t, void* ptr, size_t size, const hipMemAccessDesc* desc, size_t count
hipMemSetMemPool: hipError_t, hipMemLocation* location, hipMemAllocationType type, hipMemPool_t pool
hipMemUnmap: hipError_t, void* ptr, size_t size
hipMemcpy: hipError_t, void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind
hipMemcpy2D: hipError_t, void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind
hipMemcpy2DArrayToArray: hipError_t, hipArray_t dst, size_t wOffsetDst, size_t hOffsetDst, hipArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t width, size_t height, hipMemcpyKind kind
hipMemcpy2DAsync: hipError_t, void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream
hipMemcpy2DAsync_spt: hipError_t, void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream
hipMemcpy2DFromArray: hipError_t, void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, hipMemcpyKind kind
hipMemcpy2DFromArrayAsync: hipError_t, void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream
hipMemcpy2DFromArrayAsync_spt: hipError_t, void* dst, size_t dpitch, hipArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream
hipMemcpy2DFromArray_spt: hipError_t, void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, hipMemcpyKind kind
hipMemcpy2DToArray: hipError_t, hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind
hipMemcpy2DToArrayAsync: hipError_t, hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream
hipMemcpy2DToArrayAsync_spt: hipError_t, hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream
hipMemcpy2DToArray_spt: hipError_t, hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind
hipMemcpy2D_spt: hipError_t, void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind
hipMemcpy3D: hipError_t, const struct_hipMemcpy3DParms* p
hipMemcpy3DAsync: hipError_t, const struct_hipMemcpy3DParms* p, hipStream_t stream
hipMemcpy3DAsync_spt: hipError_t, const hipMemcpy3DParms* p, hipStream_t stream
hipMemcpy3DBatchAsync: hipError_t, size_t numOps, struct_hipMemcpy3DBatchOp* opList, size_t* failIdx, unsigned long long flags, hipStream_t stream
hipMemcpy3DPeer: hipError_t, hipMemcpy3DPeerParms* p
hipMemcpy3DPeerAsync: hipError_t, hipMemcpy3DPeerParms* p, hipStream_t stream
hipMemcpy3D_spt: hipError_t, const struct_hipMemcpy3DParms* p
hipMemcpyAsync: hipError_t, void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream
hipMemcpyAsync_spt: hipError_t, void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream
hipMemcpyAtoA: hipError_t, hipArray_t dstArray, size_t dstOffset, hipArray_t srcArray, size_t srcOffset, size_t ByteCount
hipMemcpyAtoD: hipError_t, hipDeviceptr_t dstDevice, hipArray_t srcArray, size_t srcOffset, size_t ByteCount
hipMemcpyAtoH: hipError_t, void* dst, hipArray_t srcArray, size_t srcOffset, size_t count
hipMemcpyAtoHAsync: hipError_t, void* dstHost, hipArray_t srcArray, size_t srcOffset, size_t ByteCount, hipStream_t stream
hipMemcpyBatchAsync: hipError_t, void** dsts, void** srcs, size_t* sizes, size_t count, hipMemcpyAttributes* attrs, size_t* attrsIdxs, size_t numAttrs, size_t* failIdx, hipStream_t stream
hipMemcpyDtoA: hipError_t, hipArray_t dstArray, size_t dstOffset, hipDeviceptr_t srcDevice, size_t ByteCount
hipMemcpyDtoD: hipError_t, hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes
hipMemcpyDtoDAsync: hipError_t, hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes, hipStream_t stream
hipMemcpyDtoH: hipError_t, void* dst, hipDeviceptr_t src, size_t sizeBytes
hipMemcpyDtoHAsync: hipError_t, void* dst, hipDeviceptr_t src, size_t sizeBytes, hipStream_t stream
hipMemcpyFromArray: hipError_t, void* dst, hipArray_const_t srcArray, size_t wOffset, size_t hOffset, size_t count, hipMemcpyKind kind
hipMemcpyFromArray_spt: hipError_t, void* dst, hipArray_const_t src, size_t wOffsetSrc, size_t hOffset, size_t count, hipMemcpyKind kind
hipMemcpyFromSymbol: hipError_t, void* dst, const void* symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind
hipMemcpyFromSymbolAsync: hipError_t, void* dst, const void* symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream
hipMemcpyFromSymbolAsync_spt: hipError_t, void* dst, const void* symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream
hipMemcpyFromSymbol_spt: hipError_t, void* dst, const void* symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind
hipMemcpyHtoA: hipError_t, hipArray_t dstArray, size_t dstOffset, const void* srcHost, size_t count
hipMemcpyHtoAAsync: hipError_t, hipArray_t dstArray, size_t dstOffset, const void* srcHost, size_t ByteCount, hipStream_t stream
hipMemcpyHtoD: hipError_t, hipDeviceptr_t dst, const void* src, size_t sizeBytes
hipMemcpyHtoDAsync: hipError_t, hipDeviceptr_t dst, const void* src, size_t sizeBytes, hipStream_t stream
hipMemcpyParam2D: hipError_t, const hip_Memcpy2D* pCopy
hipMemcpyParam2DAsync: hipError_t, const hip_Memcpy2D* pCopy, hipStream_t stream
hipMemcpyPeer: hipError_t, void* dst, int dstDeviceId, const void* src, int srcDeviceId, size_t sizeBytes
hipMemcpyPeerAsync: hipError_t, void* dst, int dstDeviceId, const void* src, int srcDevice, size_t sizeBytes, hipStream_t stream
hipMemcpyToArray: hipError_t, hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t count, hipMemcpyKind kind
hipMemcpyToSymbol: hipError_t, const void* symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind
hipMemcpyToSymbolAsync: hipError_t, const void* symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream
hipMemcpyToSymbolAsync_spt: hipError_t, const void* symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream
hipMemcpyToSymbol_spt: hipError_t, const void* symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind
hipMemcpyWithStream: hipError_t, void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream
hipMemcpy_spt: hipError_t, void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind
hipMemset: hipError_t, void* dst, int value, size_t sizeBytes
hipMemset2D: hipError_t, void* dst, size_t pitch, int value, size_t width, size_t height
hipMemset2DAsync: hipError_t, void* dst, size_t pitch, int value, size_t width, size_t height, hipStream_t stream
hipMemset2DAsync_spt: hipError_t, void* dst, size_t pitch, int value, size_t width, size_t height, hipStream_t stream
hipMemset2D_spt: hipError_t, void* dst, size_t pitch, int value, size_t width, size_t height
hipMemset3D: hipError_t, hipPitchedPtr pitchedDevPtr, int value, hipExtent extent
hipMemset3DAsync: hipError_t, hipPitchedPtr pitchedDevPtr, int value, hipExtent extent, hipStream_t stream
hipMemset3DAsync_spt: hipError_t, hipPitchedPtr pitchedDevPtr, int value, hipExtent extent, hipStream_t stream
hipMemset3D_spt: hipError_t, hipPitchedPtr pitchedDevPtr, int value, hipExtent extent
hipMemsetAsync: hipError_t, void* dst, int value, size_t sizeBytes, hipStream_t stream
hipMemsetAsync_spt: hipError_t, void* dst, int value, size_t sizeBytes, hipStream_t stream
hipMemsetD16: hipError_t, hipDeviceptr_t dest, unsigned short value, size_t count
hipMemsetD16Async: hipError_t, hipDeviceptr_t dest, unsigned short value, size_t count, hipStream_t stream
hipMemsetD2D16: hipError_t, hipDeviceptr_t dst, size_t dstPitch, unsigned short value, size_t width, size_t height
hipMemsetD2D16Async: hipError_t, hipDeviceptr_t dst, size_t dstPitch, unsigned short value, size_t width, size_t height, hipStream_t stream
hipMemsetD2D32: hipError_t, hipDeviceptr_t dst, size_t dstPitch, unsigned int value, size_t width, size_t height
hipMemsetD2D32Async: hipError_t, hipDeviceptr_t dst, size_t dstPitch, unsigned int value, size_t width, size_t height, hipStream_t stream
hipMemsetD2D8: hipError_t, hipDeviceptr_t dst, size_t dstPitch, unsigned char value, size_t width, size_t height
hipMemsetD2D8Async: hipError_t, hipDeviceptr_t dst, size_t dstPitch, unsigned char value, size_t width, size_t height, hipStream_t stream
hipMemsetD32: hipError_t, hipDeviceptr_t dest, int value, size_t count
hipMemsetD32Async: hipError_t, hipDeviceptr_t dst, int value, size_t count, hipStream_t stream
hipMemsetD8: hipError_t, hipDeviceptr_t dest, unsigned char value, size_t count
hipMemsetD8Async: hipError_t, hipDeviceptr_t dest, unsigned char value, size_t count, hipStream_t stream
hipMemset_spt: hipError_t, void* dst, int value, size_t sizeBytes
hipMipmappedArrayCreate: hipError_t, hipMipmappedArray_t* pHandle, HIP_ARRAY3D_DESCRIPTOR* pMipmappedArrayDesc, unsigned int numMipmapLevels
hipMipmappedArrayDestroy: hipError_t, hipMipmappedArray_t hMipmappedArray
hipMipmappedArrayGetLevel: hipError_t, hipArray_t* pLevelArray, hipMipmappedArray_t hMipMappedArray, unsigned int level
hipMipmappedArrayGetMemoryRequirements: hipError_t, hipArrayMemoryRequirements* memoryRequirements, hipMipmappedArray_t mipmap, hipDevice_t device
hipModuleGetFunction: hipError_t, hipFunction_t* function, hipModule_t module, const char* kname
hipModuleGetFunctionCount: hipError_t, unsigned int* count, hipModule_t mod
hipModuleGetGlobal: hipError_t, hipDeviceptr_t* dptr, size_t* bytes, hipModule_t hmod, const char* name
hipModuleGetTexRef: hipError_t, textureReference** texRef, hipModule_t hmod, const char* name
hipModuleLaunchCooperativeKernel: hipError_t, hipFunction_t f, unsigned int gridDimX, unsigned int gridDimY, unsigned int gridDimZ, unsigned int blockDimX, unsigned int blockDimY, unsigned int blockDimZ, unsigned int sharedMemBytes, hipStream_t stream, void** kernelParams
hipModuleLaunchCooperativeKernelMultiDevice: hipError_t, hipFunctionLaunchParams* launchParamsList, unsigned int numDevices, unsigned int flags
hipModuleLaunchKernel: hipError_t, hipFunction_t f, unsigned int gridDimX, unsigned int gridDimY, unsigned int gridDimZ, unsigned int blockDimX, unsigned int blockDimY, unsigned int blockDimZ, unsigned int sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra
hipModuleLoad: hipError_t, hipModule_t* module, const char* fname
hipModuleLoadData: hipError_t, hipModule_t* module, const void* image
hipModuleLoadDataEx: hipError_t, hipModule_t* module, const void* image, unsigned int numOptions, hipJitOption* options, void** optionValues
hipModuleLoadFatBinary: hipError_t, hipModule_t* module, const void* fatbin
hipModuleOccupancyMaxActiveBlocksPerMultiprocessor: hipError_t, int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk
hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags: hipError_t, int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk, unsigned int flags
hipModuleOccupancyMaxPotentialBlockSize: hipError_t, int* gridSize, int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit
hipModuleOccupancyMaxPotentialBlockSizeWithFlags: hipError_t, int* gridSize, int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit, unsigned int flags
hipModuleUnload: hipError_t, hipModule_t module
hipOccupancyAvailableDynamicSMemPerBlock: hipError_t, size_t* dynamicSmemSize, const void* f, int numBlocks, int blockSize
hipOccupancyMaxActiveBlocksPerMultiprocessor: hipError_t, int* numBlocks, const void* f, int blockSize, size_t dynSharedMemPerBlk
hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags: hipError_t, int* numBlocks, const void* f, int blockSize, size_t dynSharedMemPerBlk, unsigned int flags
hipOccupancyMaxActiveClusters: hipError_t, int* numClusters, const void* f, const hipLaunchConfig_t* config
hipOccupancyMaxPotentialBlockSize: hipError_t, int* gridSize, int* blockSize, const void* f, size_t dynSharedMemPerBlk, int blockSizeLimit
hipOccupancyMaxPotentialClusterSize: hipError_t, int* clusterSize, const void* f, const hipLaunchConfig_t* config
hipPeekAtLastError: hipError_t
hipPointerGetAttribute: hipError_t, void* data, hipPointer_attribute attribute, hipDeviceptr_t ptr
hipPointerGetAttributes: hipError_t, hipPointerAttribute_t* attributes, const void* ptr
hipPointerSetAttribute: hipError_t, const void* value, hipPointer_attribute attribute, hipDeviceptr_t ptr
hipProfilerStart: hipError_t
hipProfilerStop: hipError_t
hipRuntimeGetVersion: hipError_t, int* runtimeVersion
hipSetDevice: hipError_t, int deviceId
hipSetDeviceFlags: hipError_t, unsigned int flags
hipSetValidDevices: hipError_t, int* device_arr, int len
hipSetupArgument: hipError_t, const void* arg, size_t size, size_t offset
hipSignalExternalSemaphoresAsync: hipError_t, const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreSignalParams* paramsArray, unsigned int numExtSems, hipStream_t stream
hipStreamAddCallback: hipError_t, hipStream_t stream, hipStreamCallback_t callback, void* userData, unsigned int flags
hipStreamAddCallback_spt: hipError_t, hipStream_t stream, hipStreamCallback_t callback, void* userData, unsigned int flags
hipStreamAttachMemAsync: hipError_t, hipStream_t stream, void* dev_ptr, size_t length, unsigned int flags
hipStreamBatchMemOp: hipError_t, hipStream_t stream, unsigned int count, hipStreamBatchMemOpParams* paramArray, unsigned int flags
hipStreamBeginCapture: hipError_t, hipStream_t stream, hipStreamCaptureMode mode
hipStreamBeginCaptureToGraph: hipError_t, hipStream_t stream, hipGraph_t graph, const hipGraphNode_t* dependencies, const hipGraphEdgeData* dependencyData, size_t numDependencies, hipStreamCaptureMode mode
hipStreamBeginCapture_spt: hipError_t, hipStream_t stream, hipStreamCaptureMode mode
hipStreamCopyAttributes: hipError_t, hipStream_t dst, hipStream_t src
hipStreamCreate: hipError_t, hipStream_t* stream
hipStreamCreateWithFlags: hipError_t, hipStream_t* stream, unsigned int flags
hipStreamCreateWithPriority: hipError_t, hipStream_t* stream, unsigned int flags, int priority
hipStreamDestroy: hipError_t, hipStream_t stream
hipStreamEndCapture: hipError_t, hipStream_t stream, hipGraph_t* pGraph
hipStreamEndCapture_spt: hipError_t, hipStream_t stream, hipGraph_t* pGraph
hipStreamGetAttribute: hipError_t, hipStream_t stream, hipLaunchAttributeID attr, hipLaunchAttributeValue* value_out
hipStreamGetCaptureInfo: hipError_t, hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus, unsigned long long* pId
hipStreamGetCaptureInfo_spt: hipError_t, hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus, unsigned long long* pId
hipStreamGetCaptureInfo_v2: hipError_t, hipStream_t stream, hipStreamCaptureStatus* captureStatus_out, unsigned long long* id_out, hipGraph_t* graph_out, const hipGraphNode_t** dependencies_out, size_t* numDependencies_out
hipStreamGetCaptureInfo_v2_spt: hipError_t, hipStream_t stream, hipStreamCaptureStatus* captureStatus_out, unsigned long long* id_out, hipGraph_t* graph_out, const hipGraphNode_t** dependencies_out, size_t* numDependencies_out
hipStreamGetDevResource: hipError_t, hipStream_t hStream, hipDevResource* resource, hipDevResourceType type
hipStreamGetDevice: hipError_t, hipStream_t stream, hipDevice_t* device
hipStreamGetFlags: hipError_t, hipStream_t stream, unsigned int* flags
hipStreamGetFlags_spt: hipError_t, hipStream_t stream, unsigned int* flags
hipStreamGetId: hipError_t, hipStream_t stream, unsigned long long* streamId
hipStreamGetPriority: hipError_t, hipStream_t stream, int* priority
hipStreamGetPriority_spt: hipError_t, hipStream_t stream, int* priority
hipStreamIsCapturing: hipError_t, hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus
hipStreamIsCapturing_spt: hipError_t, hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus
hipStreamQuery: hipError_t, hipStream_t stream
hipStreamQuery_spt: hipError_t, hipStream_t stream
hipStreamSetAttribute: hipError_t, hipStream_t stream, hipLaunchAttributeID attr, const hipLaunchAttributeValue* value
hipStreamSynchronize: hipError_t, hipStream_t stream
hipStreamSynchronize_spt: hipError_t, hipStream_t stream
hipStreamUpdateCaptureDependencies: hipError_t, hipStream_t stream, hipGraphNode_t* dependencies, size_t numDependencies, unsigned int flags
hipStreamWaitEvent: hipError_t, hipStream_t stream, hipEvent_t event, unsigned int flags
hipStreamWaitEvent_spt: hipError_t, hipStream_t stream, hipEvent_t event, unsigned int flags
hipStreamWaitValue32: hipError_t, hipStream_t stream, void* ptr, uint32_t value, unsigned int flags, uint32_t mask
hipStreamWaitValue64: hipError_t, hipStream_t stream, void* ptr, uint64_t value, unsigned int flags, uint64_t mask
hipStreamWriteValue32: hipError_t, hipStream_t stream, void* ptr, uint32_t value, unsigned int flags
hipStreamWriteValue64: hipError_t, hipStream_t stream, void* ptr, uint64_t value, unsigned int flags
hipTexObjectCreate: hipError_t, hipTextureObject_t* pTexObject, const HIP_RESOURCE_DESC* pResDesc, const HIP_TEXTURE_DESC* pTexDesc, const HIP_RESOURCE_VIEW_DESC* pResViewDesc
hipTexObjectDestroy: hipError_t, hipTextureObject_t texObject
hipTexObjectGetResourceDesc: hipError_t, HIP_RESOURCE_DESC* pResDesc, hipTextureObject_t texObject
hipTexObjectGetResourceViewDesc: hipError_t, HIP_RESOURCE_VIEW_DESC* pResViewDesc, hipTextureObject_t texObject
hipTexObjectGetTextureDesc: hipError_t, HIP_TEXTURE_DESC* pTexDesc, hipTextureObject_t texObject
hipTexRefGetAddress: hipError_t, hipDeviceptr_t* dev_ptr, const textureReference* texRef
hipTexRefGetAddressMode: hipError_t, hipTextureAddressMode* pam, const textureReference* texRef, int dim
hipTexRefGetArray: hipError_t, hipArray_t* pArray, const textureReference* texRef
hipTexRefGetBorderColor: hipError_t, float* pBorderColor, const textureReference* texRef
hipTexRefGetFilterMode: hipError_t, hipTextureFilterMode* pfm, const textureReference* texRef
hipTexRefGetFlags: hipError_t, unsigned int* pFlags, const textureReference* texRef
hipTexRefGetFormat: hipError_t, hipArray_Format* pFormat, int* pNumChannels, const textureReference* texRef
hipTexRefGetMaxAnisotropy: hipError_t, int* pmaxAnsio, const textureReference* texRef
hipTexRefGetMipMappedArray: hipError_t, hipMipmappedArray_t* pArray, const textureReference* texRef
hipTexRefGetMipmapFilterMode: hipError_t, hipTextureFilterMode* pfm, const textureReference* texRef
hipTexRefGetMipmapLevelBias: hipError_t, float* pbias, const textureReference* texRef
hipTexRefGetMipmapLevelClamp: hipError_t, float* pminMipmapLevelClamp, float* pmaxMipmapLevelClamp, const textureReference* texRef
hipTexRefSetAddress: hipError_t, size_t* ByteOffset, textureReference* texRef, hipDeviceptr_t dptr, size_t bytes
hipTexRefSetAddress2D: hipError_t, textureReference* texRef, const HIP_ARRAY_DESCRIPTOR* desc, hipDeviceptr_t dptr, size_t Pitch
hipTexRefSetAddressMode: hipError_t, textureReference* texRef, int dim, hipTextureAddressMode am
hipTexRefSetArray: hipError_t, textureReference* tex, hipArray_const_t array, unsigned int flags
hipTexRefSetBorderColor: hipError_t, textureReference* texRef, float* pBorderColor
hipTexRefSetFilterMode: hipError_t, textureReference* texRef, hipTextureFilterMode fm
hipTexRefSetFlags: hipError_t, textureReference* texRef, unsigned int Flags
hipTexRefSetFormat: hipError_t, textureReference* texRef, hipArray_Format fmt, int NumPackedComponents
hipTexRefSetMaxAnisotropy: hipError_t, textureReference* texRef, unsigned int maxAniso
hipTexRefSetMipmapFilterMode: hipError_t, textureReference* texRef, hipTextureFilterMode fm
hipTexRefSetMipmapLevelBias: hipError_t, textureReference* texRef, float bias
hipTexRefSetMipmapLevelClamp: hipError_t, textureReference* texRef, float minMipMapLevelClamp, float maxMipMapLevelClamp
hipTexRefSetMipmappedArray: hipError_t, textureReference* texRef, struct_hipMipmappedArray* mipmappedArray, unsigned int Flags
hipThreadExchangeStreamCaptureMode: hipError_t, hipStreamCaptureMode* mode
hipUnbindTexture: hipError_t, const textureReference* tex
hipUserObjectCreate: hipError_t, hipUserObject_t* object_out, void* ptr, hipHostFn_t destroy, unsigned int initialRefcount, unsigned int flags
hipUserObjectRelease: hipError_t, hipUserObject_t object, unsigned int count
hipUserObjectRetain: hipError_t, hipUserObject_t object, unsigned int count
hipWaitExternalSemaphoresAsync: hipError_t, const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreWaitParams* paramsArray, unsigned int numExtSems, hipStream_t stream
""",
            "HIPRTC": """
hiprtcAddNameExpression: hiprtcResult, hiprtcProgram prog, const char* name_expression
hiprtcCompileProgram: hiprtcResult, hiprtcProgram prog, int numOptions, const char** options
hiprtcCreateProgram: hiprtcResult, hiprtcProgram* prog, const char* src, const char* name, int numHeaders, const char** headers, const char** includeNames
hiprtcDestroyProgram: hiprtcResult, hiprtcProgram* prog
hiprtcGetBitcode: hiprtcResult, hiprtcProgram prog, char* bitcode
hiprtcGetBitcodeSize: hiprtcResult, hiprtcProgram prog, size_t* bitcode_size
hiprtcGetCode: hiprtcResult, hiprtcProgram prog, char* code
hiprtcGetCodeSize: hiprtcResult, hiprtcProgram prog, size_t* codeSizeRet
hiprtcGetErrorString: const char*, hiprtcResult result
hiprtcGetLoweredName: hiprtcResult, hiprtcProgram prog, const char* name_expression, const char** lowered_name
hiprtcGetProgramLog: hiprtcResult, hiprtcProgram prog, char* log
hiprtcGetProgramLogSize: hiprtcResult, hiprtcProgram prog, size_t* logSizeRet
hiprtcLinkAddData: hiprtcResult, hiprtcLinkState hip_link_state, hiprtcJITInputType input_type, void* image, size_t image_size, const char* name, unsigned int num_options, hiprtcJIT_option* options_ptr, void** option_values
hiprtcLinkAddFile: hiprtcResult, hiprtcLinkState hip_link_state, hiprtcJITInputType input_type, const char* file_path, unsigned int num_options, hiprtcJIT_option* options_ptr, void** option_values
hiprtcLinkComplete: hiprtcResult, hiprtcLinkState hip_link_state, void** bin_out, size_t* size_out
hiprtcLinkCreate: hiprtcResult, unsigned int num_options, hiprtcJIT_option* option_ptr, void** option_vals_pptr, hiprtcLinkState* hip_link_state_ptr
hiprtcLinkDestroy: hiprtcResult, hiprtcLinkState hip_link_state
hiprtcVersion: hiprtcResult, int* major, int* minor
""",
        },
        other_symbols={
            "hipExtModuleLaunchKernel": ("_Z24hipExtModuleLaunchKernelP18ihipModuleSymbol_tjjjjjjmP12ihipStream_tPPvS4_P11ihipEvent_tS6_j",),
            "hipHccModuleLaunchKernel": ("_Z24hipHccModuleLaunchKernelP18ihipModuleSymbol_tjjjjjjmP12ihipStream_tPPvS4_P11ihipEvent_tS6_",),
        },
        statuses={
            "hipError_t": schema.StatusType(
                successes=(0,),
                names="hipError_t__enumvalues",
                answers={"hipEventQuery": (600,), "hipStreamQuery": (600,), "hipStreamQuery_spt": (600,)},
                describer="hipGetErrorString",
                clear="hipGetLastError",
                peek="hipPeekAtLastError",
            ),
            "hiprtcResult": schema.StatusType(
                successes=(0,),
                names="hiprtcResult__enumvalues",
                describer="hiprtcGetErrorString",
            ),
        },
        hints={
            "hipErrorNoDevice": "No AMD GPU can be used. /dev/kfd must exist and be writable (join the render group; give a container --device /dev/kfd --device /dev/dri), and HIP_VISIBLE_DEVICES and ROCR_VISIBLE_DEVICES must not hide it.",
            "hipErrorNotInitialized": "If this process was forked after its parent had initialised the GPU, it cannot use it: start it with multiprocessing's 'spawn' method.",
            "hipErrorNoBinaryForGpu": "The binary is damaged, or was compiled for another GPU architecture or a newer driver.",
            "hipErrorInvalidImage": "The binary is damaged, or was compiled for another GPU architecture or a newer driver.",
            "hipErrorNotFound": "If this is a kernel name: C++ mangles it unless the kernel is declared extern \"C\".",
            "hipErrorIllegalAddress": "An earlier kernel may be the cause, as errors surface late. Every later call in this process will fail too.",
            "HIPRTC_ERROR_COMPILATION": "hiprtcGetProgramLog has the compiler's messages.",
        },
        roles="""
__hipPushCallConfiguration: stream stream
hipBindTexture: device devPtr
hipBindTexture2D: device devPtr
hipConfigureCall: stream stream
hipDevResourceGenerateDesc: length:nbResources resources
hipDevSmResourceSplit: length:nbGroups result, length:nbGroups groupParams
hipDevSmResourceSplitByCount: length:nbGroups result
hipDeviceGetName: length:len name
hipDeviceGetPCIBusId: length:len pciBusId
hipDrvGraphAddMemFreeNode: length:numDependencies dependencies, device dptr
hipDrvGraphAddMemcpyNode: length:numDependencies dependencies
hipDrvGraphAddMemsetNode: length:numDependencies dependencies
hipDrvGraphAddMemsetNode@1: length:numDependencies dependencies
hipDrvLaunchKernelEx: kernel_parameters params
hipDrvMemDiscardAndPrefetchBatchAsync: device_elements dptrs, length:count dptrs, length:count sizes, length:numPrefetchLocs prefetchLocIdxs, stream stream
hipDrvMemDiscardBatchAsync: device_elements dptrs, length:count dptrs, length:count sizes, stream stream
hipDrvMemcpy3DAsync: stream stream
hipDrvPointerGetAttributes: length:numAttributes attributes, length:numAttributes data, device ptr
hipEventRecord: stream stream
hipEventRecordWithFlags: stream stream
hipEventRecord_spt: stream stream
hipExtLaunchKernel: kernel_parameters args, stream stream
hipExtLaunchMultiKernelMultiDevice: length:numDevices launchParamsList
hipExtModuleLaunchKernel: stream hStream, kernel_parameters kernelParams
hipExtStreamCreateWithCUMask: length:cuMaskSize cuMask
hipExtStreamGetCUMask: stream stream, length:cuMaskSize cuMask
hipFree: device ptr
hipFreeAsync: device dev_ptr, stream stream
hipGLGetDevices: length:hipDeviceCount pHipDevices
hipGetStreamDeviceId: stream stream
hipGetSymbolAddress: either symbol
hipGetSymbolSize: either symbol
hipGraphAddBatchMemOpNode: length:numDependencies dependencies
hipGraphAddChildGraphNode: length:numDependencies pDependencies
hipGraphAddDependencies: length:numDependencies from, length:numDependencies to
hipGraphAddEmptyNode: length:numDependencies pDependencies
hipGraphAddEventRecordNode: length:numDependencies pDependencies
hipGraphAddEventWaitNode: length:numDependencies pDependencies
hipGraphAddExternalSemaphoresSignalNode: length:numDependencies pDependencies
hipGraphAddExternalSemaphoresWaitNode: length:numDependencies pDependencies
hipGraphAddHostNode: length:numDependencies pDependencies
hipGraphAddKernelNode: length:numDependencies pDependencies
hipGraphAddMemAllocNode: length:numDependencies pDependencies
hipGraphAddMemFreeNode: length:numDependencies pDependencies, device dev_ptr
hipGraphAddMemcpyNode: length:numDependencies pDependencies
hipGraphAddMemcpyNode1D: length:numDependencies pDependencies, either dst, retained dst, length:count dst, either src, retained src, length:count src
hipGraphAddMemcpyNodeFromSymbol: length:numDependencies pDependencies, either dst, retained dst, length:count dst, either symbol
hipGraphAddMemcpyNodeToSymbol: length:numDependencies pDependencies, either symbol, either src, retained src, length:count src
hipGraphAddMemsetNode: length:numDependencies pDependencies
hipGraphAddNode: length:numDependencies pDependencies
hipGraphExecMemcpyNodeSetParams1D: either dst, retained dst, length:count dst, either src, retained src, length:count src
hipGraphExecMemcpyNodeSetParamsFromSymbol: either dst, retained dst, length:count dst, either symbol
hipGraphExecMemcpyNodeSetParamsToSymbol: either symbol, either src, retained src, length:count src
hipGraphGetEdges: length:numEdges from, length:numEdges to
hipGraphGetNodes: length:numNodes nodes
hipGraphGetRootNodes: length:pNumRootNodes pRootNodes
hipGraphInstantiate: length:bufferSize pLogBuffer
hipGraphLaunch: stream stream
hipGraphLaunch_spt: stream stream
hipGraphMemcpyNodeSetParams1D: either dst, retained dst, length:count dst, either src, retained src, length:count src
hipGraphMemcpyNodeSetParamsFromSymbol: either dst, retained dst, length:count dst, either symbol
hipGraphMemcpyNodeSetParamsToSymbol: either symbol, either src, retained src, length:count src
hipGraphNodeGetDependencies: length:pNumDependencies pDependencies
hipGraphNodeGetDependentNodes: length:pNumDependentNodes pDependentNodes
hipGraphRemoveDependencies: length:numDependencies from, length:numDependencies to
hipGraphUpload: stream stream
hipGraphicsMapResources: length:count resources, stream stream
hipGraphicsUnmapResources: length:count resources, stream stream
hipHccModuleLaunchKernel: stream hStream, kernel_parameters kernelParams
hipHostRegister: retained hostPtr, length:sizeBytes hostPtr
hipIpcCloseMemHandle: device devPtr
hipIpcGetMemHandle: device devPtr
hipKernelNameRefByPtr: stream stream
hipLaunchCooperativeKernel: kernel_parameters kernelParams, stream stream
hipLaunchCooperativeKernelMultiDevice: length:numDevices launchParamsList
hipLaunchCooperativeKernel_spt: kernel_parameters kernelParams, stream hStream
hipLaunchHostFunc: stream stream, once fn, either userData, retained userData
hipLaunchHostFunc_spt: stream stream, once fn, either userData, retained userData
hipLaunchKernel: kernel_parameters args, stream stream
hipLaunchKernelExC: kernel_parameters args
hipLaunchKernel_spt: kernel_parameters args, stream stream
hipLibraryEnumerateKernels: length:numKernels kernels
hipLibraryLoadData: length:numJitOptions jitOptions, length:numJitOptions jitOptionsValues, length:numLibraryOptions libraryOptions, length:numLibraryOptions libraryOptionValues
hipLibraryLoadData@2: length:numJitOptions jitOptions, length:numJitOptions jitOptionsValues, length:numLibraryOptions libraryOptions, length:numLibraryOptions libraryOptionValues
hipLibraryLoadFromFile: length:numJitOptions jitOptions, length:numJitOptions jitOptionsValues, length:numLibraryOptions libraryOptions, length:numLibraryOptions libraryOptionValues
hipLibraryLoadFromFile@2: length:numJitOptions jitOptions, length:numJitOptions jitOptionsValues, length:numLibraryOptions libraryOptions, length:numLibraryOptions libraryOptionValues
hipLinkAddData: length:size data, length:numOptions options, length:numOptions optionValues
hipLinkAddFile: length:numOptions options, length:numOptions optionValues
hipLinkCreate: length:numOptions options, length:numOptions optionValues
hipMallocAsync: stream stream
hipMallocFromPoolAsync: stream stream
hipMemAddressFree: device devPtr
hipMemAdvise: device dev_ptr
hipMemAdvise_v2: device dev_ptr
hipMemAllocPitch: device_elements dptr
hipMemDiscardAndPrefetchBatchAsync: length:count dptrs, length:count sizes, length:numPrefetchLocs prefetchLocIdxs, stream stream
hipMemDiscardBatchAsync: length:count dev_ptrs, length:count sizes, stream stream
hipMemGetAccess: device ptr
hipMemGetAddressRange: device_elements pbase, device dptr
hipMemGetHandleForAddressRange: device dptr
hipMemMap: device ptr
hipMemMapArrayAsync: length:count mapInfoList, stream stream
hipMemPoolExportPointer: device dev_ptr
hipMemPoolSetAccess: length:count desc_list
hipMemPrefetchAsync: device dev_ptr, stream stream
hipMemPrefetchAsync_v2: device dev_ptr, stream stream
hipMemPrefetchBatchAsync: length:count dev_ptrs, length:count sizes, length:num_prefetch_locs prefetch_loc_idxs, stream stream
hipMemPtrGetInfo: either ptr
hipMemRangeGetAttribute: length:data_size data, device dev_ptr
hipMemRangeGetAttributes: length:num_attributes data, length:num_attributes data_sizes, length:num_attributes attributes, device dev_ptr
hipMemRetainAllocationHandle: either addr
hipMemSetAccess: device ptr, length:count desc
hipMemUnmap: device ptr
hipMemcpy: either dst, length:sizeBytes dst, either src, length:sizeBytes src
hipMemcpy2D: either dst, either src
hipMemcpy2DAsync: either dst, retained dst, either src, retained src, stream stream
hipMemcpy2DAsync_spt: either dst, retained dst, either src, retained src, stream stream
hipMemcpy2DFromArray: either dst
hipMemcpy2DFromArrayAsync: either dst, retained dst, stream stream
hipMemcpy2DFromArrayAsync_spt: either dst, retained dst, stream stream
hipMemcpy2DFromArray_spt: either dst
hipMemcpy2DToArray: either src
hipMemcpy2DToArrayAsync: either src, retained src, stream stream
hipMemcpy2DToArrayAsync_spt: either src, retained src, stream stream
hipMemcpy2DToArray_spt: either src
hipMemcpy2D_spt: either dst, either src
hipMemcpy3DAsync: stream stream
hipMemcpy3DAsync_spt: stream stream
hipMemcpy3DBatchAsync: length:numOps opList, stream stream
hipMemcpy3DPeerAsync: stream stream
hipMemcpyAsync: either dst, retained dst, length:sizeBytes dst, either src, retained src, length:sizeBytes src, stream stream
hipMemcpyAsync_spt: either dst, retained dst, length:sizeBytes dst, either src, retained src, length:sizeBytes src, stream stream
hipMemcpyAtoD: device dstDevice
hipMemcpyAtoH: length:count dst
hipMemcpyAtoHAsync: retained dstHost, length:ByteCount dstHost, stream stream
hipMemcpyBatchAsync: length:count dsts, length:count srcs, length:count sizes, length:numAttrs attrs, length:numAttrs attrsIdxs, stream stream
hipMemcpyDtoA: device srcDevice
hipMemcpyDtoD: device dst, device src
hipMemcpyDtoDAsync: device dst, device src, stream stream
hipMemcpyDtoH: length:sizeBytes dst, device src
hipMemcpyDtoHAsync: retained dst, length:sizeBytes dst, device src, stream stream
hipMemcpyFromArray: either dst, length:count dst
hipMemcpyFromArray_spt: either dst, length:count dst
hipMemcpyFromSymbol: either dst, length:sizeBytes dst, either symbol
hipMemcpyFromSymbolAsync: either dst, retained dst, length:sizeBytes dst, either symbol, stream stream
hipMemcpyFromSymbolAsync_spt: either dst, retained dst, length:sizeBytes dst, either symbol, stream stream
hipMemcpyFromSymbol_spt: either dst, length:sizeBytes dst, either symbol
hipMemcpyHtoA: length:count srcHost
hipMemcpyHtoAAsync: retained srcHost, length:ByteCount srcHost, stream stream
hipMemcpyHtoD: device dst, length:sizeBytes src
hipMemcpyHtoDAsync: device dst, retained src, length:sizeBytes src, stream stream
hipMemcpyParam2DAsync: stream stream
hipMemcpyPeer: device dst, device src
hipMemcpyPeerAsync: device dst, device src, stream stream
hipMemcpyToArray: either src, length:count src
hipMemcpyToSymbol: either symbol, either src, length:sizeBytes src
hipMemcpyToSymbolAsync: either symbol, either src, retained src, length:sizeBytes src, stream stream
hipMemcpyToSymbolAsync_spt: either symbol, either src, retained src, length:sizeBytes src, stream stream
hipMemcpyToSymbol_spt: either symbol, either src, length:sizeBytes src
hipMemcpyWithStream: either dst, length:sizeBytes dst, either src, length:sizeBytes src, stream stream
hipMemcpy_spt: either dst, length:sizeBytes dst, either src, length:sizeBytes src
hipMemset: device dst
hipMemset2D: device dst
hipMemset2DAsync: device dst, stream stream
hipMemset2DAsync_spt: device dst, stream stream
hipMemset2D_spt: device dst
hipMemset3DAsync: stream stream
hipMemset3DAsync_spt: stream stream
hipMemsetAsync: device dst, stream stream
hipMemsetAsync_spt: device dst, stream stream
hipMemsetD16: device dest
hipMemsetD16Async: device dest, stream stream
hipMemsetD2D16: device dst
hipMemsetD2D16Async: device dst, stream stream
hipMemsetD2D32: device dst
hipMemsetD2D32Async: device dst, stream stream
hipMemsetD2D8: device dst
hipMemsetD2D8Async: device dst, stream stream
hipMemsetD32: device dest
hipMemsetD32Async: device dst, stream stream
hipMemsetD8: device dest
hipMemsetD8Async: device dest, stream stream
hipMemset_spt: device dst
hipModuleGetGlobal: device_elements dptr
hipModuleLaunchCooperativeKernel: stream stream, kernel_parameters kernelParams
hipModuleLaunchCooperativeKernelMultiDevice: length:numDevices launchParamsList
hipModuleLaunchKernel: stream stream, kernel_parameters kernelParams
hipModuleLoadDataEx: length:numOptions options, length:numOptions optionValues
hipPointerGetAttribute: device ptr
hipPointerGetAttributes: either ptr
hipPointerSetAttribute: device ptr
hipSetValidDevices: length:len device_arr
hipSetupArgument: length:size arg
hipSignalExternalSemaphoresAsync: length:numExtSems extSemArray, length:numExtSems paramsArray, stream stream
hipStreamAddCallback: stream stream, once callback, either userData, retained userData
hipStreamAddCallback_spt: stream stream, once callback, either userData, retained userData
hipStreamAttachMemAsync: stream stream, device dev_ptr
hipStreamBatchMemOp: stream stream, length:count paramArray
hipStreamBeginCapture: stream stream
hipStreamBeginCaptureToGraph: stream stream, length:numDependencies dependencies, length:numDependencies dependencyData
hipStreamBeginCapture_spt: stream stream
hipStreamCopyAttributes: stream dst, stream src
hipStreamDestroy: stream stream
hipStreamEndCapture: stream stream
hipStreamEndCapture_spt: stream stream
hipStreamGetAttribute: stream stream
hipStreamGetCaptureInfo: stream stream
hipStreamGetCaptureInfo_spt: stream stream
hipStreamGetCaptureInfo_v2: stream stream
hipStreamGetCaptureInfo_v2_spt: stream stream
hipStreamGetDevResource: stream hStream
hipStreamGetDevice: stream stream
hipStreamGetFlags: stream stream
hipStreamGetFlags_spt: stream stream
hipStreamGetId: stream stream
hipStreamGetPriority: stream stream
hipStreamGetPriority_spt: stream stream
hipStreamIsCapturing: stream stream
hipStreamIsCapturing_spt: stream stream
hipStreamQuery: stream stream
hipStreamQuery_spt: stream stream
hipStreamSetAttribute: stream stream
hipStreamSynchronize: stream stream
hipStreamSynchronize_spt: stream stream
hipStreamUpdateCaptureDependencies: stream stream, length:numDependencies dependencies
hipStreamWaitEvent: stream stream
hipStreamWaitEvent_spt: stream stream
hipStreamWaitValue32: stream stream, either ptr
hipStreamWaitValue64: stream stream, either ptr
hipStreamWriteValue32: stream stream, either ptr
hipStreamWriteValue64: stream stream, either ptr
hipTexRefGetAddress: device_elements dev_ptr
hipTexRefSetAddress: device dptr
hipTexRefSetAddress2D: device dptr
hipUserObjectCreate: retained ptr, once destroy
hipWaitExternalSemaphoresAsync: length:numExtSems extSemArray, length:numExtSems paramsArray, stream stream
hiprtcCompileProgram: length:numOptions options
hiprtcCreateProgram: length:numHeaders headers, length:numHeaders includeNames
hiprtcGetBitcode: binary bitcode
hiprtcGetCode: binary code
hiprtcLinkAddData: length:image_size image, length:num_options options_ptr, length:num_options option_values
hiprtcLinkAddFile: length:num_options options_ptr, length:num_options option_values
""",
        capture_tests={"hipLaunchHostFunc": "hipStreamIsCapturing", "hipLaunchHostFunc_spt": "hipStreamIsCapturing_spt"},
    )


__getattr__, __dir__ = _attach(globals(), table_format=1)

"""The CUDA runtime API.

Covers CUDA 12.9, CUDA 13.5.
Written by generate.sh: do not edit.
"""
# fmt: off
# ruff: noqa: E501, I001, RUF100

from . import _attach

CUDART_VERSION = 13050
CUDA_C_16BF = 15
CUDA_C_16F = 6
CUDA_C_16I = 21
CUDA_C_16U = 23
CUDA_C_32F = 4
CUDA_C_32I = 11
CUDA_C_32U = 13
CUDA_C_4I = 17
CUDA_C_4U = 19
CUDA_C_64F = 5
CUDA_C_64I = 25
CUDA_C_64U = 27
CUDA_C_8I = 7
CUDA_C_8U = 9
CUDA_EGL_MAX_PLANES = 3
CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC = 0
CUDA_EMULATION_MANTISSA_CONTROL_FIXED = 1
CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT = 65535
CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY = 1
CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN = 2
CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE = 0
CUDA_EMULATION_STRATEGY_DEFAULT = 0
CUDA_EMULATION_STRATEGY_EAGER = 2
CUDA_EMULATION_STRATEGY_PERFORMANT = 1
CUDA_IPC_HANDLE_SIZE = 64
CUDA_R_16BF = 14
CUDA_R_16F = 2
CUDA_R_16I = 20
CUDA_R_16U = 22
CUDA_R_32F = 0
CUDA_R_32I = 10
CUDA_R_32U = 12
CUDA_R_4F_E2M1 = 33
CUDA_R_4I = 16
CUDA_R_4U = 18
CUDA_R_64F = 1
CUDA_R_64I = 24
CUDA_R_64U = 26
CUDA_R_6F_E2M3 = 31
CUDA_R_6F_E3M2 = 32
CUDA_R_8F_E4M3 = 28
CUDA_R_8F_E5M2 = 29
CUDA_R_8F_UE4M3 = 28
CUDA_R_8F_UE5M3 = 34
CUDA_R_8F_UE8M0 = 30
CUDA_R_8I = 3
CUDA_R_8U = 8
MAJOR_VERSION = 0
MINOR_VERSION = 1
PATCH_LEVEL = 2
__CUDART_API_VERSION = 13050
cudaAccessPropertyNormal = 0
cudaAccessPropertyPersisting = 2
cudaAccessPropertyStreaming = 1
cudaAddressModeBorder = 3
cudaAddressModeClamp = 1
cudaAddressModeMirror = 2
cudaAddressModeWrap = 0
cudaArrayColorAttachment = 32
cudaArrayCubemap = 4
cudaArrayDefault = 0
cudaArrayDeferredMapping = 128
cudaArrayLayered = 1
cudaArraySparse = 64
cudaArraySparsePropertiesSingleMipTail = 1
cudaArraySurfaceLoadStore = 2
cudaArrayTextureGather = 8
cudaAsyncNotificationTypeOverBudget = 1
cudaAtomicCapabilityReduction = 4
cudaAtomicCapabilityScalar128 = 32
cudaAtomicCapabilityScalar32 = 8
cudaAtomicCapabilityScalar64 = 16
cudaAtomicCapabilitySigned = 1
cudaAtomicCapabilityUnsigned = 2
cudaAtomicCapabilityVector32x4 = 64
cudaAtomicOperationAnd = 5
cudaAtomicOperationCAS = 9
cudaAtomicOperationExchange = 8
cudaAtomicOperationFloatAdd = 10
cudaAtomicOperationFloatMax = 12
cudaAtomicOperationFloatMin = 11
cudaAtomicOperationIntegerAdd = 0
cudaAtomicOperationIntegerDecrement = 4
cudaAtomicOperationIntegerIncrement = 3
cudaAtomicOperationIntegerMax = 2
cudaAtomicOperationIntegerMin = 1
cudaAtomicOperationOr = 6
cudaAtomicOperationXOR = 7
cudaBoundaryModeClamp = 1
cudaBoundaryModeTrap = 2
cudaBoundaryModeZero = 0
cudaCGScopeGrid = 1
cudaCGScopeInvalid = 0
cudaCGScopeMultiGrid = 2
cudaCGScopeReserved = 2
cudaChannelFormatKindFloat = 2
cudaChannelFormatKindNV12 = 4
cudaChannelFormatKindNone = 3
cudaChannelFormatKindSigned = 0
cudaChannelFormatKindSignedBlockCompressed4 = 24
cudaChannelFormatKindSignedBlockCompressed5 = 26
cudaChannelFormatKindSignedBlockCompressed6H = 28
cudaChannelFormatKindSignedNormalized16X1 = 14
cudaChannelFormatKindSignedNormalized16X2 = 15
cudaChannelFormatKindSignedNormalized16X4 = 16
cudaChannelFormatKindSignedNormalized8X1 = 11
cudaChannelFormatKindSignedNormalized8X2 = 12
cudaChannelFormatKindSignedNormalized8X4 = 13
cudaChannelFormatKindUnsigned = 1
cudaChannelFormatKindUnsigned16Planar420 = 41
cudaChannelFormatKindUnsigned16Planar422 = 43
cudaChannelFormatKindUnsigned16Planar444 = 45
cudaChannelFormatKindUnsigned16SemiPlanar420 = 35
cudaChannelFormatKindUnsigned16SemiPlanar422 = 37
cudaChannelFormatKindUnsigned16SemiPlanar444 = 39
cudaChannelFormatKindUnsigned8Packed422 = 32
cudaChannelFormatKindUnsigned8Packed444 = 33
cudaChannelFormatKindUnsigned8Planar420 = 40
cudaChannelFormatKindUnsigned8Planar422 = 42
cudaChannelFormatKindUnsigned8Planar444 = 44
cudaChannelFormatKindUnsigned8SemiPlanar420 = 34
cudaChannelFormatKindUnsigned8SemiPlanar422 = 36
cudaChannelFormatKindUnsigned8SemiPlanar444 = 38
cudaChannelFormatKindUnsignedBlockCompressed1 = 17
cudaChannelFormatKindUnsignedBlockCompressed1SRGB = 18
cudaChannelFormatKindUnsignedBlockCompressed2 = 19
cudaChannelFormatKindUnsignedBlockCompressed2SRGB = 20
cudaChannelFormatKindUnsignedBlockCompressed3 = 21
cudaChannelFormatKindUnsignedBlockCompressed3SRGB = 22
cudaChannelFormatKindUnsignedBlockCompressed4 = 23
cudaChannelFormatKindUnsignedBlockCompressed5 = 25
cudaChannelFormatKindUnsignedBlockCompressed6H = 27
cudaChannelFormatKindUnsignedBlockCompressed7 = 29
cudaChannelFormatKindUnsignedBlockCompressed7SRGB = 30
cudaChannelFormatKindUnsignedNormalized1010102 = 31
cudaChannelFormatKindUnsignedNormalized16X1 = 8
cudaChannelFormatKindUnsignedNormalized16X2 = 9
cudaChannelFormatKindUnsignedNormalized16X4 = 10
cudaChannelFormatKindUnsignedNormalized8X1 = 5
cudaChannelFormatKindUnsignedNormalized8X2 = 6
cudaChannelFormatKindUnsignedNormalized8X4 = 7
cudaClusterSchedulingPolicyDefault = 0
cudaClusterSchedulingPolicyLoadBalancing = 2
cudaClusterSchedulingPolicyRubinDsmemLocality = 3
cudaClusterSchedulingPolicySpread = 1
cudaComputeModeDefault = 0
cudaComputeModeExclusive = 1
cudaComputeModeExclusiveProcess = 3
cudaComputeModeProhibited = 2
cudaCooperativeLaunchMultiDeviceNoPostSync = 2
cudaCooperativeLaunchMultiDeviceNoPreSync = 1
cudaCpuDeviceId = -1
cudaDevAttrAsyncEngineCount = 40
cudaDevAttrAtomicReductionSupported = 148
cudaDevAttrCanFlushRemoteWrites = 98
cudaDevAttrCanMapHostMemory = 19
cudaDevAttrCanUseHostPointerForRegisteredMem = 91
cudaDevAttrCigStreamsSupported = 151
cudaDevAttrClockRate = 13
cudaDevAttrClusterLaunch = 120
cudaDevAttrComputeCapabilityMajor = 75
cudaDevAttrComputeCapabilityMinor = 76
cudaDevAttrComputeMode = 20
cudaDevAttrComputePreemptionSupported = 90
cudaDevAttrConcurrentKernels = 31
cudaDevAttrConcurrentManagedAccess = 89
cudaDevAttrCooperativeLaunch = 95
cudaDevAttrCooperativeMultiDeviceLaunch = 96
cudaDevAttrD3D12CigSupported = 135
cudaDevAttrDeferredMappingCudaArraySupported = 121
cudaDevAttrDirectManagedMemAccessFromHost = 101
cudaDevAttrEccEnabled = 32
cudaDevAttrGPUDirectRDMAFlushWritesOptions = 117
cudaDevAttrGPUDirectRDMASupported = 116
cudaDevAttrGPUDirectRDMAWritesOrdering = 118
cudaDevAttrGlobalL1CacheSupported = 79
cudaDevAttrGlobalMemoryBusWidth = 37
cudaDevAttrGpuOverlap = 15
cudaDevAttrGpuPciDeviceId = 139
cudaDevAttrGpuPciSubsystemId = 140
cudaDevAttrHostMemoryPoolsSupported = 144
cudaDevAttrHostNativeAtomicSupported = 86
cudaDevAttrHostNumaId = 134
cudaDevAttrHostNumaMemoryPoolsSupported = 142
cudaDevAttrHostNumaMultinodeIpcSupported = 143
cudaDevAttrHostRegisterReadOnlySupported = 113
cudaDevAttrHostRegisterSupported = 99
cudaDevAttrIntegrated = 18
cudaDevAttrIpcEventSupport = 125
cudaDevAttrIsMultiGpuBoard = 84
cudaDevAttrKernelExecTimeout = 17
cudaDevAttrL2CacheSize = 38
cudaDevAttrLocalL1CacheSupported = 80
cudaDevAttrLocalityDomainCount = 149
cudaDevAttrLocalityDomainMultiprocessorCount = 157
cudaDevAttrManagedMemory = 83
cudaDevAttrMaxAccessPolicyWindowSize = 109
cudaDevAttrMaxBlockDimX = 2
cudaDevAttrMaxBlockDimY = 3
cudaDevAttrMaxBlockDimZ = 4
cudaDevAttrMaxBlocksPerMultiprocessor = 106
cudaDevAttrMaxGridDimX = 5
cudaDevAttrMaxGridDimY = 6
cudaDevAttrMaxGridDimZ = 7
cudaDevAttrMaxPersistingL2CacheSize = 108
cudaDevAttrMaxPitch = 11
cudaDevAttrMaxRegistersPerBlock = 12
cudaDevAttrMaxRegistersPerMultiprocessor = 82
cudaDevAttrMaxSharedMemoryPerBlock = 8
cudaDevAttrMaxSharedMemoryPerBlockOptin = 97
cudaDevAttrMaxSharedMemoryPerMultiprocessor = 81
cudaDevAttrMaxSurface1DLayeredLayers = 62
cudaDevAttrMaxSurface1DLayeredWidth = 61
cudaDevAttrMaxSurface1DWidth = 55
cudaDevAttrMaxSurface2DHeight = 57
cudaDevAttrMaxSurface2DLayeredHeight = 64
cudaDevAttrMaxSurface2DLayeredLayers = 65
cudaDevAttrMaxSurface2DLayeredWidth = 63
cudaDevAttrMaxSurface2DWidth = 56
cudaDevAttrMaxSurface3DDepth = 60
cudaDevAttrMaxSurface3DHeight = 59
cudaDevAttrMaxSurface3DWidth = 58
cudaDevAttrMaxSurfaceCubemapLayeredLayers = 68
cudaDevAttrMaxSurfaceCubemapLayeredWidth = 67
cudaDevAttrMaxSurfaceCubemapWidth = 66
cudaDevAttrMaxTexture1DLayeredLayers = 43
cudaDevAttrMaxTexture1DLayeredWidth = 42
cudaDevAttrMaxTexture1DLinearWidth = 69
cudaDevAttrMaxTexture1DMipmappedWidth = 77
cudaDevAttrMaxTexture1DWidth = 21
cudaDevAttrMaxTexture2DGatherHeight = 46
cudaDevAttrMaxTexture2DGatherWidth = 45
cudaDevAttrMaxTexture2DHeight = 23
cudaDevAttrMaxTexture2DLayeredHeight = 28
cudaDevAttrMaxTexture2DLayeredLayers = 29
cudaDevAttrMaxTexture2DLayeredWidth = 27
cudaDevAttrMaxTexture2DLinearHeight = 71
cudaDevAttrMaxTexture2DLinearPitch = 72
cudaDevAttrMaxTexture2DLinearWidth = 70
cudaDevAttrMaxTexture2DMipmappedHeight = 74
cudaDevAttrMaxTexture2DMipmappedWidth = 73
cudaDevAttrMaxTexture2DWidth = 22
cudaDevAttrMaxTexture3DDepth = 26
cudaDevAttrMaxTexture3DDepthAlt = 49
cudaDevAttrMaxTexture3DHeight = 25
cudaDevAttrMaxTexture3DHeightAlt = 48
cudaDevAttrMaxTexture3DWidth = 24
cudaDevAttrMaxTexture3DWidthAlt = 47
cudaDevAttrMaxTextureCubemapLayeredLayers = 54
cudaDevAttrMaxTextureCubemapLayeredWidth = 53
cudaDevAttrMaxTextureCubemapWidth = 52
cudaDevAttrMaxThreadsPerBlock = 1
cudaDevAttrMaxThreadsPerMultiProcessor = 39
cudaDevAttrMaxTimelineSemaphoreInteropSupported = 114
cudaDevAttrMemSyncDomainCount = 126
cudaDevAttrMemoryClockRate = 36
cudaDevAttrMemoryPoolSupportedHandleTypes = 119
cudaDevAttrMemoryPoolsSupported = 115
cudaDevAttrMpsEnabled = 133
cudaDevAttrMultiGpuBoardGroupID = 85
cudaDevAttrMultiProcessorCount = 16
cudaDevAttrNumaConfig = 130
cudaDevAttrNumaId = 131
cudaDevAttrOnlyPartialHostNativeAtomicSupported = 147
cudaDevAttrOversizedSharedMemoryPerBlock = 150
cudaDevAttrPageableMemoryAccess = 88
cudaDevAttrPageableMemoryAccessUsesHostPageTables = 100
cudaDevAttrPciBusId = 33
cudaDevAttrPciDeviceId = 34
cudaDevAttrPciDomainId = 50
cudaDevAttrReserved122 = 122
cudaDevAttrReserved123 = 123
cudaDevAttrReserved124 = 124
cudaDevAttrReserved127 = 127
cudaDevAttrReserved128 = 128
cudaDevAttrReserved129 = 129
cudaDevAttrReserved132 = 132
cudaDevAttrReserved141 = 141
cudaDevAttrReserved145 = 145
cudaDevAttrReserved92 = 92
cudaDevAttrReserved93 = 93
cudaDevAttrReserved94 = 94
cudaDevAttrReserved96 = 96
cudaDevAttrReservedSharedMemoryPerBlock = 111
cudaDevAttrSingleToDoublePrecisionPerfRatio = 87
cudaDevAttrSparseCudaArraySupported = 112
cudaDevAttrStreamPrioritiesSupported = 78
cudaDevAttrSurfaceAlignment = 30
cudaDevAttrTccDriver = 35
cudaDevAttrTensorMapLargeTensorMinSize = 160
cudaDevAttrTextureAlignment = 14
cudaDevAttrTexturePitchAlignment = 51
cudaDevAttrTimelineSemaphoreInteropSupported = 114
cudaDevAttrTotalConstantMemory = 9
cudaDevAttrUnifiedAddressing = 41
cudaDevAttrVulkanCigSupported = 138
cudaDevAttrWarpSize = 10
cudaDevP2PAttrAccessSupported = 2
cudaDevP2PAttrCudaArrayAccessSupported = 4
cudaDevP2PAttrNativeAtomicSupported = 3
cudaDevP2PAttrOnlyPartialNativeAtomicSupported = 5
cudaDevP2PAttrPerformanceRank = 1
cudaDevResourceTypeInvalid = 0
cudaDevResourceTypeSm = 1
cudaDevResourceTypeWorkqueue = 10000
cudaDevResourceTypeWorkqueueConfig = 1000
cudaDevSmResourceGroupBackfill = 1
cudaDevSmResourceGroupDefault = 0
cudaDevSmResourceGroupLocalityDomainId = 2
cudaDevSmResourceGroupLocalityDomainIdAny = 4294967295
cudaDevSmResourceGroupLocalityDomainSupplementalSms = 4
cudaDevSmResourceSplitIgnoreSmCoscheduling = 1
cudaDevSmResourceSplitMaxPotentialClusterSize = 2
cudaDevWorkqueueConfigScopeDeviceCtx = 0
cudaDevWorkqueueConfigScopeGreenCtxBalanced = 1
cudaDeviceBlockingSync = 4
cudaDeviceLmemResizeToMax = 16
cudaDeviceMapHost = 8
cudaDeviceMask = 255
cudaDeviceNumaConfigNone = 0
cudaDeviceNumaConfigNumaNode = 1
cudaDeviceScheduleAuto = 0
cudaDeviceScheduleBlockingSync = 4
cudaDeviceScheduleMask = 7
cudaDeviceScheduleSpin = 1
cudaDeviceScheduleYield = 2
cudaDeviceSyncMemops = 128
cudaDriverEntryPointSuccess = 0
cudaDriverEntryPointSymbolNotFound = 1
cudaDriverEntryPointVersionNotSufficent = 2
cudaEglColorFormatA = 16
cudaEglColorFormatABGR = 14
cudaEglColorFormatARGB = 6
cudaEglColorFormatAYUV = 18
cudaEglColorFormatAYUV_ER = 32
cudaEglColorFormatBGRA = 15
cudaEglColorFormatBayer10BGGR = 50
cudaEglColorFormatBayer10CCCC = 76
cudaEglColorFormatBayer10GBRG = 52
cudaEglColorFormatBayer10GRBG = 51
cudaEglColorFormatBayer10RGGB = 49
cudaEglColorFormatBayer12BCCR = 77
cudaEglColorFormatBayer12BGGR = 54
cudaEglColorFormatBayer12CBRC = 80
cudaEglColorFormatBayer12CCCC = 81
cudaEglColorFormatBayer12CRBC = 79
cudaEglColorFormatBayer12GBRG = 56
cudaEglColorFormatBayer12GRBG = 55
cudaEglColorFormatBayer12RCCB = 78
cudaEglColorFormatBayer12RGGB = 53
cudaEglColorFormatBayer14BGGR = 58
cudaEglColorFormatBayer14GBRG = 60
cudaEglColorFormatBayer14GRBG = 59
cudaEglColorFormatBayer14RGGB = 57
cudaEglColorFormatBayer20BGGR = 62
cudaEglColorFormatBayer20GBRG = 64
cudaEglColorFormatBayer20GRBG = 63
cudaEglColorFormatBayer20RGGB = 61
cudaEglColorFormatBayerBCCR = 72
cudaEglColorFormatBayerBGGR = 46
cudaEglColorFormatBayerCBRC = 75
cudaEglColorFormatBayerCRBC = 74
cudaEglColorFormatBayerGBRG = 48
cudaEglColorFormatBayerGRBG = 47
cudaEglColorFormatBayerIspBGGR = 69
cudaEglColorFormatBayerIspGBRG = 71
cudaEglColorFormatBayerIspGRBG = 70
cudaEglColorFormatBayerIspRGGB = 68
cudaEglColorFormatBayerRCCB = 73
cudaEglColorFormatBayerRGGB = 45
cudaEglColorFormatL = 8
cudaEglColorFormatR = 9
cudaEglColorFormatRG = 17
cudaEglColorFormatRGBA = 7
cudaEglColorFormatUYVY2020 = 116
cudaEglColorFormatUYVY422 = 13
cudaEglColorFormatUYVY709 = 114
cudaEglColorFormatUYVY709_ER = 115
cudaEglColorFormatUYVY_ER = 27
cudaEglColorFormatVYUY = 105
cudaEglColorFormatVYUY_ER = 26
cudaEglColorFormatY = 82
cudaEglColorFormatY10V10U10_420SemiPlanar = 23
cudaEglColorFormatY10V10U10_420SemiPlanar_2020 = 92
cudaEglColorFormatY10V10U10_420SemiPlanar_709 = 91
cudaEglColorFormatY10V10U10_420SemiPlanar_709_ER = 107
cudaEglColorFormatY10V10U10_420SemiPlanar_ER = 106
cudaEglColorFormatY10V10U10_422SemiPlanar = 94
cudaEglColorFormatY10V10U10_422SemiPlanar_2020 = 93
cudaEglColorFormatY10V10U10_422SemiPlanar_709 = 95
cudaEglColorFormatY10V10U10_444SemiPlanar = 22
cudaEglColorFormatY10V10U10_444SemiPlanar_709_ER = 109
cudaEglColorFormatY10V10U10_444SemiPlanar_ER = 108
cudaEglColorFormatY10_709_ER = 99
cudaEglColorFormatY10_ER = 98
cudaEglColorFormatY12V12U12_420SemiPlanar = 25
cudaEglColorFormatY12V12U12_420SemiPlanar_709_ER = 111
cudaEglColorFormatY12V12U12_420SemiPlanar_ER = 110
cudaEglColorFormatY12V12U12_444SemiPlanar = 24
cudaEglColorFormatY12V12U12_444SemiPlanar_709_ER = 113
cudaEglColorFormatY12V12U12_444SemiPlanar_ER = 112
cudaEglColorFormatY12_709_ER = 101
cudaEglColorFormatY12_ER = 100
cudaEglColorFormatYUV420Planar = 0
cudaEglColorFormatYUV420Planar_2020 = 85
cudaEglColorFormatYUV420Planar_709 = 89
cudaEglColorFormatYUV420Planar_ER = 35
cudaEglColorFormatYUV420SemiPlanar = 1
cudaEglColorFormatYUV420SemiPlanar_2020 = 83
cudaEglColorFormatYUV420SemiPlanar_709 = 87
cudaEglColorFormatYUV420SemiPlanar_ER = 38
cudaEglColorFormatYUV422Planar = 2
cudaEglColorFormatYUV422Planar_ER = 34
cudaEglColorFormatYUV422SemiPlanar = 3
cudaEglColorFormatYUV422SemiPlanar_ER = 37
cudaEglColorFormatYUV444Planar = 10
cudaEglColorFormatYUV444Planar_ER = 33
cudaEglColorFormatYUV444SemiPlanar = 11
cudaEglColorFormatYUV444SemiPlanar_ER = 36
cudaEglColorFormatYUVA = 102
cudaEglColorFormatYUVA_ER = 31
cudaEglColorFormatYUYV422 = 12
cudaEglColorFormatYUYV_ER = 28
cudaEglColorFormatYVU420Planar = 67
cudaEglColorFormatYVU420Planar_2020 = 86
cudaEglColorFormatYVU420Planar_709 = 90
cudaEglColorFormatYVU420Planar_ER = 41
cudaEglColorFormatYVU420SemiPlanar = 21
cudaEglColorFormatYVU420SemiPlanar_2020 = 84
cudaEglColorFormatYVU420SemiPlanar_709 = 88
cudaEglColorFormatYVU420SemiPlanar_ER = 44
cudaEglColorFormatYVU422Planar = 66
cudaEglColorFormatYVU422Planar_ER = 40
cudaEglColorFormatYVU422SemiPlanar = 20
cudaEglColorFormatYVU422SemiPlanar_ER = 43
cudaEglColorFormatYVU444Planar = 65
cudaEglColorFormatYVU444Planar_ER = 39
cudaEglColorFormatYVU444SemiPlanar = 19
cudaEglColorFormatYVU444SemiPlanar_ER = 42
cudaEglColorFormatYVYU = 104
cudaEglColorFormatYVYU_ER = 29
cudaEglColorFormatY_709_ER = 97
cudaEglColorFormatY_ER = 96
cudaEglFrameTypeArray = 0
cudaEglFrameTypePitch = 1
cudaEglResourceLocationSysmem = 0
cudaEglResourceLocationVidmem = 1
cudaEnableDefault = 0
cudaEnableLegacyStream = 1
cudaEnablePerThreadDefaultStream = 2
cudaErrorAddressOfConstant = 22
cudaErrorAlreadyAcquired = 210
cudaErrorAlreadyMapped = 208
cudaErrorApiFailureBase = 10000
cudaErrorArrayIsMapped = 207
cudaErrorAssert = 710
cudaErrorCallRequiresNewerDriver = 36
cudaErrorCapturedEvent = 907
cudaErrorCdpNotSupported = 811
cudaErrorCdpVersionMismatch = 812
cudaErrorCompatNotSupportedOnDevice = 804
cudaErrorContained = 226
cudaErrorContextIsDestroyed = 709
cudaErrorCooperativeLaunchTooLarge = 720
cudaErrorCudartUnloading = 4
cudaErrorDeviceAlreadyInUse = 216
cudaErrorDeviceNotLicensed = 102
cudaErrorDeviceUninitialized = 201
cudaErrorDevicesUnavailable = 46
cudaErrorDuplicateSurfaceName = 45
cudaErrorDuplicateTextureName = 44
cudaErrorDuplicateVariableName = 43
cudaErrorECCUncorrectable = 214
cudaErrorExternalDevice = 911
cudaErrorFabricNotReady = 919
cudaErrorFileNotFound = 301
cudaErrorFunctionNotLoaded = 913
cudaErrorGraphExecUpdateFailure = 910
cudaErrorGraphRecaptureFailure = 918
cudaErrorHardwareStackError = 714
cudaErrorHostMemoryAlreadyRegistered = 712
cudaErrorHostMemoryNotRegistered = 713
cudaErrorIllegalAddress = 700
cudaErrorIllegalInstruction = 715
cudaErrorIllegalState = 401
cudaErrorIncompatibleDriverContext = 49
cudaErrorInitializationError = 3
cudaErrorInsufficientDriver = 35
cudaErrorInsufficientLoaderVersion = 227
cudaErrorInvalidAddressSpace = 717
cudaErrorInvalidChannelDescriptor = 20
cudaErrorInvalidClusterSize = 912
cudaErrorInvalidConfiguration = 9
cudaErrorInvalidDevice = 101
cudaErrorInvalidDeviceFunction = 98
cudaErrorInvalidDevicePointer = 17
cudaErrorInvalidFilterSetting = 26
cudaErrorInvalidGraphicsContext = 219
cudaErrorInvalidHostPointer = 16
cudaErrorInvalidKernelImage = 200
cudaErrorInvalidMemcpyDirection = 21
cudaErrorInvalidNormSetting = 27
cudaErrorInvalidPc = 718
cudaErrorInvalidPitchValue = 12
cudaErrorInvalidPtx = 218
cudaErrorInvalidResourceConfiguration = 915
cudaErrorInvalidResourceHandle = 400
cudaErrorInvalidResourceType = 914
cudaErrorInvalidSource = 300
cudaErrorInvalidSurface = 37
cudaErrorInvalidSymbol = 13
cudaErrorInvalidTexture = 18
cudaErrorInvalidTextureBinding = 19
cudaErrorInvalidValue = 1
cudaErrorJitCompilationDisabled = 223
cudaErrorJitCompilerNotFound = 221
cudaErrorLaunchFailure = 719
cudaErrorLaunchFileScopedSurf = 67
cudaErrorLaunchFileScopedTex = 66
cudaErrorLaunchIncompatibleTexturing = 703
cudaErrorLaunchMaxDepthExceeded = 65
cudaErrorLaunchOutOfResources = 701
cudaErrorLaunchPendingCountExceeded = 69
cudaErrorLaunchTimeout = 702
cudaErrorLossyQuery = 402
cudaErrorMapBufferObjectFailed = 205
cudaErrorMemoryAllocation = 2
cudaErrorMemoryValueTooLarge = 32
cudaErrorMisalignedAddress = 716
cudaErrorMissingConfiguration = 52
cudaErrorMixedDeviceExecution = 28
cudaErrorMpsClientTerminated = 810
cudaErrorMpsConnectionFailed = 805
cudaErrorMpsMaxClientsReached = 808
cudaErrorMpsMaxConnectionsReached = 809
cudaErrorMpsRpcFailure = 806
cudaErrorMpsServerNotReady = 807
cudaErrorNoDevice = 100
cudaErrorNoKernelImageForDevice = 209
cudaErrorNotMapped = 211
cudaErrorNotMappedAsArray = 212
cudaErrorNotMappedAsPointer = 213
cudaErrorNotPermitted = 800
cudaErrorNotReady = 600
cudaErrorNotSupported = 801
cudaErrorNotYetImplemented = 31
cudaErrorNvlinkUncorrectable = 220
cudaErrorOperatingSystem = 304
cudaErrorPeerAccessAlreadyEnabled = 704
cudaErrorPeerAccessNotEnabled = 705
cudaErrorPeerAccessUnsupported = 217
cudaErrorPriorLaunchFailure = 53
cudaErrorProfilerAlreadyStarted = 7
cudaErrorProfilerAlreadyStopped = 8
cudaErrorProfilerDisabled = 5
cudaErrorProfilerNotInitialized = 6
cudaErrorSetOnActiveProcess = 708
cudaErrorSharedObjectInitFailed = 303
cudaErrorSharedObjectSymbolNotFound = 302
cudaErrorSoftwareValidityNotEstablished = 103
cudaErrorStartupFailure = 127
cudaErrorStreamCaptureImplicit = 906
cudaErrorStreamCaptureInvalidated = 901
cudaErrorStreamCaptureIsolation = 905
cudaErrorStreamCaptureMerge = 902
cudaErrorStreamCaptureUnjoined = 904
cudaErrorStreamCaptureUnmatched = 903
cudaErrorStreamCaptureUnsupported = 900
cudaErrorStreamCaptureWrongThread = 908
cudaErrorStreamDetached = 917
cudaErrorStubLibrary = 34
cudaErrorSymbolNotFound = 500
cudaErrorSyncDepthExceeded = 68
cudaErrorSynchronizationError = 25
cudaErrorSystemDriverMismatch = 803
cudaErrorSystemNotReady = 802
cudaErrorTensorMemoryLeak = 721
cudaErrorTextureFetchFailed = 23
cudaErrorTextureNotBound = 24
cudaErrorTimeout = 909
cudaErrorTooManyPeers = 711
cudaErrorUnknown = 999
cudaErrorUnmapBufferObjectFailed = 206
cudaErrorUnsupportedDevSideSync = 225
cudaErrorUnsupportedExecAffinity = 224
cudaErrorUnsupportedLimit = 215
cudaErrorUnsupportedPtxVersion = 222
cudaErrorVersionTranslation = 10
cudaEventBlockingSync = 1
cudaEventDefault = 0
cudaEventDisableTiming = 2
cudaEventInterprocess = 4
cudaEventRecordDefault = 0
cudaEventRecordExternal = 1
cudaEventWaitDefault = 0
cudaEventWaitExternal = 1
cudaExternalMemoryDedicated = 1
cudaExternalMemoryHandleTypeD3D11Resource = 6
cudaExternalMemoryHandleTypeD3D11ResourceKmt = 7
cudaExternalMemoryHandleTypeD3D12Heap = 4
cudaExternalMemoryHandleTypeD3D12Resource = 5
cudaExternalMemoryHandleTypeNvSciBuf = 8
cudaExternalMemoryHandleTypeOpaqueFd = 1
cudaExternalMemoryHandleTypeOpaqueWin32 = 2
cudaExternalMemoryHandleTypeOpaqueWin32Kmt = 3
cudaExternalSemaphoreHandleTypeD3D11Fence = 5
cudaExternalSemaphoreHandleTypeD3D12Fence = 4
cudaExternalSemaphoreHandleTypeKeyedMutex = 7
cudaExternalSemaphoreHandleTypeKeyedMutexKmt = 8
cudaExternalSemaphoreHandleTypeNvSciSync = 6
cudaExternalSemaphoreHandleTypeOpaqueFd = 1
cudaExternalSemaphoreHandleTypeOpaqueWin32 = 2
cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt = 3
cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd = 9
cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32 = 10
cudaExternalSemaphoreSignalSkipNvSciBufMemSync = 1
cudaExternalSemaphoreWaitSkipNvSciBufMemSync = 2
cudaFabricOpStatusInfoLast = 0
cudaFabricOpStatusInfoMax = 2147483647
cudaFabricOpStatusInfoSuccess = 0
cudaFabricOpStatusSourceMax = 2147483647
cudaFabricOpStatusSourceMbarrierV1 = 0
cudaFilterModeLinear = 1
cudaFilterModePoint = 0
cudaFlushGPUDirectRDMAWritesOptionHost = 1
cudaFlushGPUDirectRDMAWritesOptionMemOps = 2
cudaFlushGPUDirectRDMAWritesTargetCurrentDevice = 0
cudaFlushGPUDirectRDMAWritesToAllDevices = 200
cudaFlushGPUDirectRDMAWritesToOwner = 100
cudaFormatModeAuto = 1
cudaFormatModeForced = 0
cudaFuncAttributeClusterDimMustBeSet = 10
cudaFuncAttributeClusterSchedulingPolicyPreference = 15
cudaFuncAttributeMaxDynamicSharedMemorySize = 8
cudaFuncAttributeNonPortableClusterSizeAllowed = 14
cudaFuncAttributePreferredSharedMemoryCarveout = 9
cudaFuncAttributeRequiredClusterDepth = 13
cudaFuncAttributeRequiredClusterHeight = 12
cudaFuncAttributeRequiredClusterWidth = 11
cudaFuncAttributeSharedMemoryMode = 16
cudaFuncCachePreferEqual = 3
cudaFuncCachePreferL1 = 2
cudaFuncCachePreferNone = 0
cudaFuncCachePreferShared = 1
cudaGLDeviceListAll = 1
cudaGLDeviceListCurrentFrame = 2
cudaGLDeviceListNextFrame = 3
cudaGLMapFlagsNone = 0
cudaGLMapFlagsReadOnly = 1
cudaGLMapFlagsWriteDiscard = 2
cudaGPUDirectRDMAWritesOrderingAllDevices = 200
cudaGPUDirectRDMAWritesOrderingNone = 0
cudaGPUDirectRDMAWritesOrderingOwner = 100
cudaGraphChildGraphOwnershipClone = 0
cudaGraphChildGraphOwnershipInvalid = -1
cudaGraphChildGraphOwnershipMove = 1
cudaGraphCondAssignDefault = 1
cudaGraphCondTypeIf = 0
cudaGraphCondTypeSwitch = 2
cudaGraphCondTypeWhile = 1
cudaGraphDebugDotFlagsConditionalNodeParams = 32768
cudaGraphDebugDotFlagsEventNodeParams = 64
cudaGraphDebugDotFlagsExtSemasSignalNodeParams = 128
cudaGraphDebugDotFlagsExtSemasWaitNodeParams = 256
cudaGraphDebugDotFlagsHandles = 1024
cudaGraphDebugDotFlagsHostNodeParams = 32
cudaGraphDebugDotFlagsKernelNodeAttributes = 512
cudaGraphDebugDotFlagsKernelNodeParams = 4
cudaGraphDebugDotFlagsMemcpyBatchNodeParams = 65536
cudaGraphDebugDotFlagsMemcpyNodeParams = 8
cudaGraphDebugDotFlagsMemsetNodeParams = 16
cudaGraphDebugDotFlagsVerbose = 1
cudaGraphDependencyTypeDefault = 0
cudaGraphDependencyTypeProgrammatic = 1
cudaGraphExecUpdateError = 1
cudaGraphExecUpdateErrorAttributesChanged = 8
cudaGraphExecUpdateErrorFunctionChanged = 4
cudaGraphExecUpdateErrorNodeTypeChanged = 3
cudaGraphExecUpdateErrorNotSupported = 6
cudaGraphExecUpdateErrorParametersChanged = 5
cudaGraphExecUpdateErrorTopologyChanged = 2
cudaGraphExecUpdateErrorUnsupportedFunctionChange = 7
cudaGraphExecUpdateSuccess = 0
cudaGraphInstantiateConditionalHandleUnused = 5
cudaGraphInstantiateError = 1
cudaGraphInstantiateFlagAutoFreeOnLaunch = 1
cudaGraphInstantiateFlagDeviceLaunch = 4
cudaGraphInstantiateFlagUpload = 2
cudaGraphInstantiateFlagUseNodePriority = 8
cudaGraphInstantiateInvalidStructure = 2
cudaGraphInstantiateMultipleDevicesNotSupported = 4
cudaGraphInstantiateNodeOperationNotSupported = 3
cudaGraphInstantiateSuccess = 0
cudaGraphKernelNodeFieldEnabled = 3
cudaGraphKernelNodeFieldGridDim = 1
cudaGraphKernelNodeFieldInvalid = 0
cudaGraphKernelNodeFieldParam = 2
cudaGraphKernelNodePortDefault = 0
cudaGraphKernelNodePortLaunchCompletion = 2
cudaGraphKernelNodePortProgrammatic = 1
cudaGraphMemAttrReservedMemCurrent = 2
cudaGraphMemAttrReservedMemHigh = 3
cudaGraphMemAttrUsedMemCurrent = 0
cudaGraphMemAttrUsedMemHigh = 1
cudaGraphNodeTypeConditional = 13
cudaGraphNodeTypeEmpty = 5
cudaGraphNodeTypeEventRecord = 7
cudaGraphNodeTypeExtSemaphoreSignal = 8
cudaGraphNodeTypeExtSemaphoreWait = 9
cudaGraphNodeTypeExternalEngine = 17
cudaGraphNodeTypeGraph = 4
cudaGraphNodeTypeHost = 3
cudaGraphNodeTypeKernel = 0
cudaGraphNodeTypeMemAlloc = 10
cudaGraphNodeTypeMemFree = 11
cudaGraphNodeTypeMemcpy = 1
cudaGraphNodeTypeMemcpyBatch = 14
cudaGraphNodeTypeMemset = 2
cudaGraphNodeTypeReserved16 = 16
cudaGraphNodeTypeWaitEvent = 6
cudaGraphRecaptureEligibleForUpdate = 0
cudaGraphRecaptureError = 2
cudaGraphRecaptureIneligibleForUpdate = 1
cudaGraphUserObjectMove = 1
cudaGraphicsCubeFaceNegativeX = 1
cudaGraphicsCubeFaceNegativeY = 3
cudaGraphicsCubeFaceNegativeZ = 5
cudaGraphicsCubeFacePositiveX = 0
cudaGraphicsCubeFacePositiveY = 2
cudaGraphicsCubeFacePositiveZ = 4
cudaGraphicsMapFlagsNone = 0
cudaGraphicsMapFlagsReadOnly = 1
cudaGraphicsMapFlagsWriteDiscard = 2
cudaGraphicsRegisterFlagsNone = 0
cudaGraphicsRegisterFlagsReadOnly = 1
cudaGraphicsRegisterFlagsSurfaceLoadStore = 4
cudaGraphicsRegisterFlagsTextureGather = 8
cudaGraphicsRegisterFlagsWriteDiscard = 2
cudaHostAllocDefault = 0
cudaHostAllocMapped = 2
cudaHostAllocPortable = 1
cudaHostAllocWriteCombined = 4
cudaHostRegisterDefault = 0
cudaHostRegisterIoMemory = 4
cudaHostRegisterMapped = 2
cudaHostRegisterPortable = 1
cudaHostRegisterReadOnly = 8
cudaHostTaskBlocking = 0
cudaHostTaskSpinWait = 1
cudaInitDeviceFlagsAreValid = 1
cudaInvalidDeviceId = -2
cudaIpcMemLazyEnablePeerAccess = 1
cudaJitCacheMode = 14
cudaJitCacheOptionCA = 2
cudaJitCacheOptionCG = 1
cudaJitCacheOptionNone = 0
cudaJitErrorLogBuffer = 5
cudaJitErrorLogBufferSizeBytes = 6
cudaJitFallbackStrategy = 10
cudaJitGenerateDebugInfo = 11
cudaJitGenerateLineInfo = 13
cudaJitInfoLogBuffer = 3
cudaJitInfoLogBufferSizeBytes = 4
cudaJitLogVerbose = 12
cudaJitMaxRegisters = 0
cudaJitMaxThreadsPerBlock = 32
cudaJitMinCtaPerSm = 31
cudaJitOptimizationLevel = 7
cudaJitOverrideDirectiveValues = 33
cudaJitPositionIndependentCode = 30
cudaJitThreadsPerBlock = 1
cudaJitWallTime = 2
cudaKernelFunctionTypeDeviceEntry = 1
cudaKernelFunctionTypeFunction = 3
cudaKernelFunctionTypeKernel = 2
cudaKernelFunctionTypeUnspecified = 0
cudaKernelNodeAttributeAccessPolicyWindow = 1
cudaKernelNodeAttributeClusterDimension = 4
cudaKernelNodeAttributeClusterSchedulingPolicyPreference = 5
cudaKernelNodeAttributeCooperative = 2
cudaKernelNodeAttributeDeviceUpdatableKernelNode = 13
cudaKernelNodeAttributeMemSyncDomain = 10
cudaKernelNodeAttributeMemSyncDomainMap = 9
cudaKernelNodeAttributeNvlinkUtilCentricScheduling = 16
cudaKernelNodeAttributePreferredSharedMemoryCarveout = 14
cudaKernelNodeAttributePriority = 8
cudaLaunchAttributeAccessPolicyWindow = 1
cudaLaunchAttributeClusterDimension = 4
cudaLaunchAttributeClusterSchedulingPolicyPreference = 5
cudaLaunchAttributeCooperative = 2
cudaLaunchAttributeDeviceUpdatableKernelNode = 13
cudaLaunchAttributeIgnore = 0
cudaLaunchAttributeLaunchCompletionEvent = 12
cudaLaunchAttributeMemSyncDomain = 10
cudaLaunchAttributeMemSyncDomainMap = 9
cudaLaunchAttributeNvlinkUtilCentricScheduling = 16
cudaLaunchAttributePortableClusterSizeMode = 17
cudaLaunchAttributePreferredClusterDimension = 11
cudaLaunchAttributePreferredSharedMemoryCarveout = 14
cudaLaunchAttributePriority = 8
cudaLaunchAttributeProgrammaticEvent = 7
cudaLaunchAttributeProgrammaticStreamSerialization = 6
cudaLaunchAttributeSharedMemoryMode = 18
cudaLaunchAttributeSynchronizationPolicy = 3
cudaLaunchMemSyncDomainDefault = 0
cudaLaunchMemSyncDomainRemote = 1
cudaLaunchPortableClusterModeAllowNonPortable = 2
cudaLaunchPortableClusterModeDefault = 0
cudaLaunchPortableClusterModeRequirePortable = 1
cudaLibraryBinaryIsPreserved = 1
cudaLibraryHostUniversalFunctionAndDataTable = 0
cudaLimitDevRuntimePendingLaunchCount = 4
cudaLimitDevRuntimeSyncDepth = 3
cudaLimitMallocHeapSize = 2
cudaLimitMaxL2FetchGranularity = 5
cudaLimitPerBlockMemorySize = 10
cudaLimitPersistingL2CacheSize = 6
cudaLimitPrintfFifoSize = 1
cudaLimitStackSize = 0
cudaLogLevelError = 0
cudaLogLevelWarning = 1
cudaMemAccessFlagsProtNone = 0
cudaMemAccessFlagsProtRead = 1
cudaMemAccessFlagsProtReadWrite = 3
cudaMemAdviseSetAccessedBy = 5
cudaMemAdviseSetPreferredLocation = 3
cudaMemAdviseSetReadMostly = 1
cudaMemAdviseUnsetAccessedBy = 6
cudaMemAdviseUnsetPreferredLocation = 4
cudaMemAdviseUnsetReadMostly = 2
cudaMemAllocationTypeInvalid = 0
cudaMemAllocationTypeManaged = 2
cudaMemAllocationTypeMax = 2147483647
cudaMemAllocationTypePinned = 1
cudaMemAttachGlobal = 1
cudaMemAttachHost = 2
cudaMemAttachSingle = 4
cudaMemHandleTypeFabric = 8
cudaMemHandleTypeNone = 0
cudaMemHandleTypePosixFileDescriptor = 1
cudaMemHandleTypeWin32 = 2
cudaMemHandleTypeWin32Kmt = 4
cudaMemLocationTypeDevice = 1
cudaMemLocationTypeDeviceLocalityDomain = 6
cudaMemLocationTypeHost = 2
cudaMemLocationTypeHostNuma = 3
cudaMemLocationTypeHostNumaCurrent = 4
cudaMemLocationTypeInvalid = 0
cudaMemLocationTypeInvisible = 5
cudaMemLocationTypeNone = 0
cudaMemPoolAttrAllocationType = 9
cudaMemPoolAttrExportHandleTypes = 10
cudaMemPoolAttrHwDecompressEnabled = 14
cudaMemPoolAttrLocalityDomainId = 15
cudaMemPoolAttrLocationId = 11
cudaMemPoolAttrLocationType = 12
cudaMemPoolAttrMaxPoolSize = 13
cudaMemPoolAttrReleaseThreshold = 4
cudaMemPoolAttrReservedMemCurrent = 5
cudaMemPoolAttrReservedMemHigh = 6
cudaMemPoolAttrUsedMemCurrent = 7
cudaMemPoolAttrUsedMemHigh = 8
cudaMemPoolCreateUsageHwDecompress = 2
cudaMemPoolReuseAllowInternalDependencies = 3
cudaMemPoolReuseAllowOpportunistic = 2
cudaMemPoolReuseFollowEventDependencies = 1
cudaMemRangeAttributeAccessedBy = 3
cudaMemRangeAttributeLastPrefetchLocation = 4
cudaMemRangeAttributeLastPrefetchLocationId = 8
cudaMemRangeAttributeLastPrefetchLocationType = 7
cudaMemRangeAttributePreferredLocation = 2
cudaMemRangeAttributePreferredLocationId = 6
cudaMemRangeAttributePreferredLocationType = 5
cudaMemRangeAttributeReadMostly = 1
cudaMemcpyDefault = 4
cudaMemcpyDeviceToDevice = 3
cudaMemcpyDeviceToHost = 2
cudaMemcpyFlagDefault = 0
cudaMemcpyFlagPreferOverlapWithCompute = 1
cudaMemcpyHostToDevice = 1
cudaMemcpyHostToHost = 0
cudaMemcpyOperandTypeArray = 2
cudaMemcpyOperandTypeMax = 2147483647
cudaMemcpyOperandTypePointer = 1
cudaMemcpySrcAccessOrderAny = 3
cudaMemcpySrcAccessOrderDuringApiCall = 2
cudaMemcpySrcAccessOrderInvalid = 0
cudaMemcpySrcAccessOrderMax = 2147483647
cudaMemcpySrcAccessOrderStream = 1
cudaMemoryTypeDevice = 2
cudaMemoryTypeHost = 1
cudaMemoryTypeManaged = 3
cudaMemoryTypeUnregistered = 0
cudaNvSciSyncAttrSignal = 1
cudaNvSciSyncAttrWait = 2
cudaOccupancyDefault = 0
cudaOccupancyDisableCachingOverride = 1
cudaPeerAccessDefault = 0
cudaPreferBinary = 1
cudaPreferPtx = 0
cudaReadModeElementType = 0
cudaReadModeNormalizedFloat = 1
cudaResViewFormatFloat1 = 22
cudaResViewFormatFloat2 = 23
cudaResViewFormatFloat4 = 24
cudaResViewFormatHalf1 = 19
cudaResViewFormatHalf2 = 20
cudaResViewFormatHalf4 = 21
cudaResViewFormatNone = 0
cudaResViewFormatSignedBlockCompressed4 = 29
cudaResViewFormatSignedBlockCompressed5 = 31
cudaResViewFormatSignedBlockCompressed6H = 33
cudaResViewFormatSignedChar1 = 4
cudaResViewFormatSignedChar2 = 5
cudaResViewFormatSignedChar4 = 6
cudaResViewFormatSignedInt1 = 16
cudaResViewFormatSignedInt2 = 17
cudaResViewFormatSignedInt4 = 18
cudaResViewFormatSignedShort1 = 10
cudaResViewFormatSignedShort2 = 11
cudaResViewFormatSignedShort4 = 12
cudaResViewFormatUnsignedBlockCompressed1 = 25
cudaResViewFormatUnsignedBlockCompressed2 = 26
cudaResViewFormatUnsignedBlockCompressed3 = 27
cudaResViewFormatUnsignedBlockCompressed4 = 28
cudaResViewFormatUnsignedBlockCompressed5 = 30
cudaResViewFormatUnsignedBlockCompressed6H = 32
cudaResViewFormatUnsignedBlockCompressed7 = 34
cudaResViewFormatUnsignedChar1 = 1
cudaResViewFormatUnsignedChar2 = 2
cudaResViewFormatUnsignedChar4 = 3
cudaResViewFormatUnsignedInt1 = 13
cudaResViewFormatUnsignedInt2 = 14
cudaResViewFormatUnsignedInt4 = 15
cudaResViewFormatUnsignedShort1 = 7
cudaResViewFormatUnsignedShort2 = 8
cudaResViewFormatUnsignedShort4 = 9
cudaResourceTypeArray = 0
cudaResourceTypeLinear = 2
cudaResourceTypeMipmappedArray = 1
cudaResourceTypePitch2D = 3
cudaRoundMinInf = 3
cudaRoundNearest = 0
cudaRoundPosInf = 2
cudaRoundZero = 1
cudaSharedMemBankSizeDefault = 0
cudaSharedMemBankSizeEightByte = 2
cudaSharedMemBankSizeFourByte = 1
cudaSharedMemoryModeAllowNonPortable = 2
cudaSharedMemoryModeAllowOversizedSharedMemory = 3
cudaSharedMemoryModeDefault = 0
cudaSharedMemoryModePreferOversizedSharedMemory = 4
cudaSharedMemoryModeRequirePortable = 1
cudaSharedmemCarveoutDefault = -1
cudaSharedmemCarveoutMaxL1 = 0
cudaSharedmemCarveoutMaxShared = 100
cudaStreamAddCaptureDependencies = 0
cudaStreamAttributeAccessPolicyWindow = 1
cudaStreamAttributeMemSyncDomain = 10
cudaStreamAttributeMemSyncDomainMap = 9
cudaStreamAttributePriority = 8
cudaStreamAttributeSynchronizationPolicy = 3
cudaStreamCaptureModeGlobal = 0
cudaStreamCaptureModeRelaxed = 2
cudaStreamCaptureModeThreadLocal = 1
cudaStreamCaptureStatusActive = 1
cudaStreamCaptureStatusInvalidated = 2
cudaStreamCaptureStatusNone = 0
cudaStreamDefault = 0
cudaStreamNonBlocking = 1
cudaStreamSetCaptureDependencies = 1
cudaSuccess = 0
cudaSurfaceType1D = 1
cudaSurfaceType1DLayered = 241
cudaSurfaceType2D = 2
cudaSurfaceType2DLayered = 242
cudaSurfaceType3D = 3
cudaSurfaceTypeCubemap = 12
cudaSurfaceTypeCubemapLayered = 252
cudaSyncPolicyAuto = 1
cudaSyncPolicyBlockingSync = 4
cudaSyncPolicySpin = 2
cudaSyncPolicyYield = 3
cudaTextureType1D = 1
cudaTextureType1DLayered = 241
cudaTextureType2D = 2
cudaTextureType2DLayered = 242
cudaTextureType3D = 3
cudaTextureTypeCubemap = 12
cudaTextureTypeCubemapLayered = 252
cudaUserObjectNoDestructorSync = 1


def _tables(schema):
    """Every other name is built from these. See gpuctypes/_schema.py."""
    return schema.Tables(
        libraries=(
            schema.Library(
                key="CUDART",
                title="the CUDA runtime",
                stem="cudart",
                headers=("cuda_runtime_api.h", "driver_types.h", "vector_types.h", "surface_types.h", "texture_types.h", "library_types.h", "device_types.h", "cuda_profiler_api.h", "cuda_gl_interop.h", "cuda_egl_interop.h", "cuda_vdpau_interop.h"),
                remedy="pip install nvidia-cuda-runtime (for a CUDA 12 driver, nvidia-cuda-runtime-cu12)",
                linux=("libcudart.so.13", "libcudart.so.12"),
                windows=("cudart64_13.dll", "cudart64_12.dll"),
                roots=("CUDA_PATH", "CUDA_HOME"),
                wheels=("nvidia/cu13/lib", "nvidia/cu13/bin/x86_64", "nvidia/cuda_runtime/lib", "nvidia/cuda_runtime/bin", "torch/lib"),
                distribution="nvidia_cuda_runtime",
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
                version=schema.VersionCall(function="cudaRuntimeGetVersion", style="packed", numbers=(1000, 10)),
                oldest=schema.Oldest(title="CUDA 12"),
                toolkits={
                    13: schema.Since(version=(13,), files=("libcudart.so.13", "cudart64_13")),
                    12: schema.Since(version=(12,), files=("libcudart.so.12", "cudart64_12")),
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
        changes=(
            schema.Change(
                label="CUDA 13",
                library="CUDART",
                since=schema.Since(version=(13,), files=("libcudart.so.13", "cudart64_13")),
            ),
        ),
        variants="""
cudaChildGraphNodeParams: 1
cudaChooseDevice: 1
cudaConditionalNodeParams: 1
cudaCreateSurfaceObject: 1
cudaCreateTextureObject: 1
cudaDevAttrMax: 1
cudaDeviceProp: 1
cudaEventRecordNodeParams: 1
cudaExternalMemoryBufferDesc: 1
cudaExternalMemoryGetMappedBuffer: 1
cudaExternalMemoryGetMappedMipmappedArray: 1
cudaExternalMemoryHandleDesc: 1
cudaExternalMemoryMipmappedArrayDesc: 1
cudaExternalSemaphoreHandleDesc: 1
cudaExternalSemaphoreSignalNodeParamsV2: 1
cudaExternalSemaphoreWaitNodeParamsV2: 1
cudaFuncAttributeMax: 1
cudaFuncAttributes: 1
cudaFuncGetAttributes: 1
cudaGetDeviceProperties: 1
cudaGetSurfaceObjectResourceDesc: 1
cudaGetTextureObjectResourceDesc: 1
cudaGetTextureObjectResourceViewDesc: 1
cudaGraphAddDependencies: 1
cudaGraphAddMemAllocNode: 1
cudaGraphAddNode: 1
cudaGraphExecNodeSetParams: 1
cudaGraphGetEdges: 1
cudaGraphKernelNodeGetAttribute: 1
cudaGraphKernelNodeSetAttribute: 1
cudaGraphMemAllocNodeGetParams: 1
cudaGraphNodeGetDependencies: 1
cudaGraphNodeGetDependentNodes: 1
cudaGraphNodeParams: 1
cudaGraphNodeSetParams: 1
cudaGraphNodeTypeCount: 1
cudaGraphRemoveDependencies: 1
cudaHostNodeParamsV2: 1
cudaImportExternalMemory: 1
cudaImportExternalSemaphore: 1
cudaKernelNodeAttrValue: 1
cudaKernelNodeParamsV2: 1
cudaLaunchAttribute: 1
cudaLaunchAttributeValue: 1
cudaLaunchAttribute_st: 1
cudaLaunchConfig_st: 1
cudaLaunchConfig_t: 1
cudaLaunchKernelExC: 1
cudaMemAccessDesc: 1
cudaMemAdvise: 1
cudaMemAllocNodeParams: 1
cudaMemAllocNodeParamsV2: 1
cudaMemLocation: 1
cudaMemPoolCreate: 1
cudaMemPoolGetAccess: 1
cudaMemPoolProps: 1
cudaMemPoolSetAccess: 1
cudaMemPrefetchAsync: 1
cudaMemcpy3DBatchAsync: 1
cudaMemcpy3DBatchOp: 1
cudaMemcpy3DOperand: 1
cudaMemcpyAttributes: 1
cudaMemcpyBatchAsync: 1
cudaMemcpyNodeParams: 1
cudaMemsetParamsV2: 1
cudaOccupancyMaxActiveClusters: 1
cudaOccupancyMaxPotentialClusterSize: 1
cudaPointerAttributes: 1
cudaPointerGetAttributes: 1
cudaResourceDesc: 1
cudaResourceViewDesc: 1
cudaSignalExternalSemaphoresAsync: 1
cudaStreamAttrValue: 1
cudaStreamGetAttribute: 1
cudaStreamGetCaptureInfo: 1
cudaStreamSetAttribute: 1
cudaStreamUpdateCaptureDependencies: 1
cudaWaitExternalSemaphoresAsync: 1
struct_cudaChildGraphNodeParams: 1
struct_cudaConditionalNodeParams: 1
struct_cudaDeviceProp: 1
struct_cudaEventRecordNodeParams: 1
struct_cudaExternalMemoryBufferDesc: 1
struct_cudaExternalMemoryHandleDesc: 1
struct_cudaExternalMemoryMipmappedArrayDesc: 1
struct_cudaExternalSemaphoreHandleDesc: 1
struct_cudaExternalSemaphoreSignalNodeParamsV2: 1
struct_cudaExternalSemaphoreWaitNodeParamsV2: 1
struct_cudaFuncAttributes: 1
struct_cudaGraphNodeParams: 1
struct_cudaHostNodeParamsV2: 1
struct_cudaKernelNodeParamsV2: 1
struct_cudaLaunchAttribute_st: 1
struct_cudaLaunchConfig_st: 1
struct_cudaMemAccessDesc: 1
struct_cudaMemAllocNodeParams: 1
struct_cudaMemAllocNodeParamsV2: 1
struct_cudaMemLocation: 1
struct_cudaMemPoolProps: 1
struct_cudaMemcpy3DBatchOp: 1
struct_cudaMemcpy3DOperand: 1
struct_cudaMemcpy3DOperand_0_ptr: 1
struct_cudaMemcpyAttributes: 1
struct_cudaMemcpyNodeParams: 1
struct_cudaMemsetParamsV2: 1
struct_cudaPointerAttributes: 1
struct_cudaResourceDesc: 1
struct_cudaResourceViewDesc: 1
union_cudaGraphNodeParams_0: 1
union_cudaLaunchAttributeValue: 1
union_cudaMemcpy3DOperand_op: 1
union_cudaResourceDesc_res: 1
""",
        values={
            "cudaDevAttrMax": 161,
            "cudaDevAttrMax@1": 144,
            "cudaFuncAttributeMax": 17,
            "cudaFuncAttributeMax@1": 16,
            "cudaGraphNodeTypeCount": 18,
            "cudaGraphNodeTypeCount@1": 14,
        },
        handles={"cudaStreamLegacy": (1, "struct_CUstream_st*"), "cudaStreamPerThread": (2, "struct_CUstream_st*")},
        enums="""
CUDAlogLevel_enum__enumvalues:
    cudaLogLevel*
    Error
    Warning
cudaAccessProperty__enumvalues:
    cudaAccessProperty*
    Normal
    Streaming
    Persisting
cudaAsyncNotificationType_enum__enumvalues:
    cudaAsyncNotificationTypeOverBudge*
    t
cudaAtomicOperationCapability__enumvalues:
    cudaAtomicCapability*
    Signed
    Unsigned
    Reduction
    Scalar32
    Scalar64
    Scalar128
    Vector32x4
cudaAtomicOperation__enumvalues:
    cudaAtomicOperation*
    IntegerAdd
    IntegerMin
    IntegerMax
    IntegerIncrement
    IntegerDecrement
    And
    Or
    XOR
    Exchange
    CAS
    FloatAdd
    FloatMin
    FloatMax
cudaCGScope__enumvalues:
    cudaCGScope*
    Invalid
    Grid
    MultiGrid
    Reserved
cudaChannelFormatKind__enumvalues:
    cudaChannelFormatKind*
    Signed
    Unsigned
    Float
    None
    NV12
    UnsignedNormalized8X1
    UnsignedNormalized8X2
    UnsignedNormalized8X4
    UnsignedNormalized16X1
    UnsignedNormalized16X2
    UnsignedNormalized16X4
    SignedNormalized8X1
    SignedNormalized8X2
    SignedNormalized8X4
    SignedNormalized16X1
    SignedNormalized16X2
    SignedNormalized16X4
    UnsignedBlockCompressed1
    UnsignedBlockCompressed1SRGB
    UnsignedBlockCompressed2
    UnsignedBlockCompressed2SRGB
    UnsignedBlockCompressed3
    UnsignedBlockCompressed3SRGB
    UnsignedBlockCompressed4
    SignedBlockCompressed4
    UnsignedBlockCompressed5
    SignedBlockCompressed5
    UnsignedBlockCompressed6H
    SignedBlockCompressed6H
    UnsignedBlockCompressed7
    UnsignedBlockCompressed7SRGB
    UnsignedNormalized1010102
    Unsigned8Packed422
    Unsigned8Packed444
    Unsigned8SemiPlanar420
    Unsigned16SemiPlanar420
    Unsigned8SemiPlanar422
    Unsigned16SemiPlanar422
    Unsigned8SemiPlanar444
    Unsigned16SemiPlanar444
    Unsigned8Planar420
    Unsigned16Planar420
    Unsigned8Planar422
    Unsigned16Planar422
    Unsigned8Planar444
    Unsigned16Planar444
cudaClusterSchedulingPolicy__enumvalues:
    cudaClusterSchedulingPolicy*
    Default
    Spread
    LoadBalancing
    RubinDsmemLocality
cudaComputeMode__enumvalues:
    cudaComputeMode*
    Default
    Exclusive
    Prohibited
    ExclusiveProcess
cudaDataType_t__enumvalues:
    CUDA_*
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
    R_8F_UE4M3
    R_8F_E5M2
    R_8F_UE8M0
    R_6F_E2M3
    R_6F_E3M2
    R_4F_E2M1
    R_8F_UE5M3
cudaDevResourceType__enumvalues:
    cudaDevResourceType*
    Invalid
    Sm
    WorkqueueConfig
    Workqueue
cudaDevSmResourceGroup_flags__enumvalues:
    cudaDevSmResourceGroup*
    Default
    Backfill
    LocalityDomainId
    LocalityDomainSupplementalSms
cudaDevSmResourceSplitByCount_flags__enumvalues:
    cudaDevSmResourceSplit*
    IgnoreSmCoscheduling
    MaxPotentialClusterSize
cudaDevWorkqueueConfigScope__enumvalues:
    cudaDevWorkqueueConfigScope*
    DeviceCtx
    GreenCtxBalanced
cudaDeviceAttr__enumvalues:
    cudaDevAttr*
    MaxThreadsPerBlock
    MaxBlockDimX
    MaxBlockDimY
    MaxBlockDimZ
    MaxGridDimX
    MaxGridDimY
    MaxGridDimZ
    MaxSharedMemoryPerBlock
    TotalConstantMemory
    WarpSize
    MaxPitch
    MaxRegistersPerBlock
    ClockRate
    TextureAlignment
    GpuOverlap
    MultiProcessorCount
    KernelExecTimeout
    Integrated
    CanMapHostMemory
    ComputeMode
    MaxTexture1DWidth
    MaxTexture2DWidth
    MaxTexture2DHeight
    MaxTexture3DWidth
    MaxTexture3DHeight
    MaxTexture3DDepth
    MaxTexture2DLayeredWidth
    MaxTexture2DLayeredHeight
    MaxTexture2DLayeredLayers
    SurfaceAlignment
    ConcurrentKernels
    EccEnabled
    PciBusId
    PciDeviceId
    TccDriver
    MemoryClockRate
    GlobalMemoryBusWidth
    L2CacheSize
    MaxThreadsPerMultiProcessor
    AsyncEngineCount
    UnifiedAddressing
    MaxTexture1DLayeredWidth
    MaxTexture1DLayeredLayers
    MaxTexture2DGatherWidth
    MaxTexture2DGatherHeight
    MaxTexture3DWidthAlt
    MaxTexture3DHeightAlt
    MaxTexture3DDepthAlt
    PciDomainId
    TexturePitchAlignment
    MaxTextureCubemapWidth
    MaxTextureCubemapLayeredWidth
    MaxTextureCubemapLayeredLayers
    MaxSurface1DWidth
    MaxSurface2DWidth
    MaxSurface2DHeight
    MaxSurface3DWidth
    MaxSurface3DHeight
    MaxSurface3DDepth
    MaxSurface1DLayeredWidth
    MaxSurface1DLayeredLayers
    MaxSurface2DLayeredWidth
    MaxSurface2DLayeredHeight
    MaxSurface2DLayeredLayers
    MaxSurfaceCubemapWidth
    MaxSurfaceCubemapLayeredWidth
    MaxSurfaceCubemapLayeredLayers
    MaxTexture1DLinearWidth
    MaxTexture2DLinearWidth
    MaxTexture2DLinearHeight
    MaxTexture2DLinearPitch
    MaxTexture2DMipmappedWidth
    MaxTexture2DMipmappedHeight
    ComputeCapabilityMajor
    ComputeCapabilityMinor
    MaxTexture1DMipmappedWidth
    StreamPrioritiesSupported
    GlobalL1CacheSupported
    LocalL1CacheSupported
    MaxSharedMemoryPerMultiprocessor
    MaxRegistersPerMultiprocessor
    ManagedMemory
    IsMultiGpuBoard
    MultiGpuBoardGroupID
    HostNativeAtomicSupported
    SingleToDoublePrecisionPerfRatio
    PageableMemoryAccess
    ConcurrentManagedAccess
    ComputePreemptionSupported
    CanUseHostPointerForRegisteredMem
    Reserved92
    Reserved93
    Reserved94
    CooperativeLaunch
    CooperativeMultiDeviceLaunch
    Reserved96
    MaxSharedMemoryPerBlockOptin
    CanFlushRemoteWrites
    HostRegisterSupported
    PageableMemoryAccessUsesHostPageTables
    DirectManagedMemAccessFromHost
    MaxBlocksPerMultiprocessor
    MaxPersistingL2CacheSize
    MaxAccessPolicyWindowSize
    ReservedSharedMemoryPerBlock
    SparseCudaArraySupported
    HostRegisterReadOnlySupported
    TimelineSemaphoreInteropSupported
    MaxTimelineSemaphoreInteropSupported
    MemoryPoolsSupported
    GPUDirectRDMASupported
    GPUDirectRDMAFlushWritesOptions
    GPUDirectRDMAWritesOrdering
    MemoryPoolSupportedHandleTypes
    ClusterLaunch
    DeferredMappingCudaArraySupported
    Reserved122
    Reserved123
    Reserved124
    IpcEventSupport
    MemSyncDomainCount
    Reserved127
    Reserved128
    Reserved129
    NumaConfig
    NumaId
    Reserved132
    MpsEnabled
    HostNumaId
    D3D12CigSupported
    VulkanCigSupported
    GpuPciDeviceId
    GpuPciSubsystemId
    Reserved141
    HostNumaMemoryPoolsSupported
    HostNumaMultinodeIpcSupported
    HostMemoryPoolsSupported
    Reserved145
    OnlyPartialHostNativeAtomicSupported
    AtomicReductionSupported
    LocalityDomainCount
    OversizedSharedMemoryPerBlock
    CigStreamsSupported
    LocalityDomainMultiprocessorCount
    TensorMapLargeTensorMinSize
    Max
cudaDeviceNumaConfig__enumvalues:
    cudaDeviceNumaConfig*
    None
    NumaNode
cudaDeviceP2PAttr__enumvalues:
    cudaDevP2PAttr*
    PerformanceRank
    AccessSupported
    NativeAtomicSupported
    CudaArrayAccessSupported
    OnlyPartialNativeAtomicSupported
cudaDriverEntryPointQueryResult__enumvalues:
    cudaDriverEntryPoint*
    Success
    SymbolNotFound
    VersionNotSufficent
cudaEglColorFormat_enum__enumvalues:
    cudaEglColorFormat*
    YUV420Planar
    YUV420SemiPlanar
    YUV422Planar
    YUV422SemiPlanar
    ARGB
    RGBA
    L
    R
    YUV444Planar
    YUV444SemiPlanar
    YUYV422
    UYVY422
    ABGR
    BGRA
    A
    RG
    AYUV
    YVU444SemiPlanar
    YVU422SemiPlanar
    YVU420SemiPlanar
    Y10V10U10_444SemiPlanar
    Y10V10U10_420SemiPlanar
    Y12V12U12_444SemiPlanar
    Y12V12U12_420SemiPlanar
    VYUY_ER
    UYVY_ER
    YUYV_ER
    YVYU_ER
    YUVA_ER
    AYUV_ER
    YUV444Planar_ER
    YUV422Planar_ER
    YUV420Planar_ER
    YUV444SemiPlanar_ER
    YUV422SemiPlanar_ER
    YUV420SemiPlanar_ER
    YVU444Planar_ER
    YVU422Planar_ER
    YVU420Planar_ER
    YVU444SemiPlanar_ER
    YVU422SemiPlanar_ER
    YVU420SemiPlanar_ER
    BayerRGGB
    BayerBGGR
    BayerGRBG
    BayerGBRG
    Bayer10RGGB
    Bayer10BGGR
    Bayer10GRBG
    Bayer10GBRG
    Bayer12RGGB
    Bayer12BGGR
    Bayer12GRBG
    Bayer12GBRG
    Bayer14RGGB
    Bayer14BGGR
    Bayer14GRBG
    Bayer14GBRG
    Bayer20RGGB
    Bayer20BGGR
    Bayer20GRBG
    Bayer20GBRG
    YVU444Planar
    YVU422Planar
    YVU420Planar
    BayerIspRGGB
    BayerIspBGGR
    BayerIspGRBG
    BayerIspGBRG
    BayerBCCR
    BayerRCCB
    BayerCRBC
    BayerCBRC
    Bayer10CCCC
    Bayer12BCCR
    Bayer12RCCB
    Bayer12CRBC
    Bayer12CBRC
    Bayer12CCCC
    Y
    YUV420SemiPlanar_2020
    YVU420SemiPlanar_2020
    YUV420Planar_2020
    YVU420Planar_2020
    YUV420SemiPlanar_709
    YVU420SemiPlanar_709
    YUV420Planar_709
    YVU420Planar_709
    Y10V10U10_420SemiPlanar_709
    Y10V10U10_420SemiPlanar_2020
    Y10V10U10_422SemiPlanar_2020
    Y10V10U10_422SemiPlanar
    Y10V10U10_422SemiPlanar_709
    Y_ER
    Y_709_ER
    Y10_ER
    Y10_709_ER
    Y12_ER
    Y12_709_ER
    YUVA
    YVYU
    VYUY
    Y10V10U10_420SemiPlanar_ER
    Y10V10U10_420SemiPlanar_709_ER
    Y10V10U10_444SemiPlanar_ER
    Y10V10U10_444SemiPlanar_709_ER
    Y12V12U12_420SemiPlanar_ER
    Y12V12U12_420SemiPlanar_709_ER
    Y12V12U12_444SemiPlanar_ER
    Y12V12U12_444SemiPlanar_709_ER
    UYVY709
    UYVY709_ER
    UYVY2020
cudaEglFrameType_enum__enumvalues:
    cudaEglFrameType*
    Array
    Pitch
cudaEglResourceLocationFlags_enum__enumvalues:
    cudaEglResourceLocation*
    Sysmem
    Vidmem
cudaEmulationMantissaControl_t__enumvalues:
    CUDA_EMULATION_MANTISSA_CONTROL_*
    DYNAMIC
    FIXED
cudaEmulationSpecialValuesSupport_t__enumvalues:
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_*
    NONE
    INFINITY
    NAN
    DEFAULT
cudaEmulationStrategy_t__enumvalues:
    CUDA_EMULATION_STRATEGY_*
    DEFAULT
    PERFORMANT
    EAGER
cudaError__enumvalues:
    cuda*
    Success
    ErrorInvalidValue
    ErrorMemoryAllocation
    ErrorInitializationError
    ErrorCudartUnloading
    ErrorProfilerDisabled
    ErrorProfilerNotInitialized
    ErrorProfilerAlreadyStarted
    ErrorProfilerAlreadyStopped
    ErrorInvalidConfiguration
    ErrorVersionTranslation
    ErrorInvalidPitchValue
    ErrorInvalidSymbol
    ErrorInvalidHostPointer
    ErrorInvalidDevicePointer
    ErrorInvalidTexture
    ErrorInvalidTextureBinding
    ErrorInvalidChannelDescriptor
    ErrorInvalidMemcpyDirection
    ErrorAddressOfConstant
    ErrorTextureFetchFailed
    ErrorTextureNotBound
    ErrorSynchronizationError
    ErrorInvalidFilterSetting
    ErrorInvalidNormSetting
    ErrorMixedDeviceExecution
    ErrorNotYetImplemented
    ErrorMemoryValueTooLarge
    ErrorStubLibrary
    ErrorInsufficientDriver
    ErrorCallRequiresNewerDriver
    ErrorInvalidSurface
    ErrorDuplicateVariableName
    ErrorDuplicateTextureName
    ErrorDuplicateSurfaceName
    ErrorDevicesUnavailable
    ErrorIncompatibleDriverContext
    ErrorMissingConfiguration
    ErrorPriorLaunchFailure
    ErrorLaunchMaxDepthExceeded
    ErrorLaunchFileScopedTex
    ErrorLaunchFileScopedSurf
    ErrorSyncDepthExceeded
    ErrorLaunchPendingCountExceeded
    ErrorInvalidDeviceFunction
    ErrorNoDevice
    ErrorInvalidDevice
    ErrorDeviceNotLicensed
    ErrorSoftwareValidityNotEstablished
    ErrorStartupFailure
    ErrorInvalidKernelImage
    ErrorDeviceUninitialized
    ErrorMapBufferObjectFailed
    ErrorUnmapBufferObjectFailed
    ErrorArrayIsMapped
    ErrorAlreadyMapped
    ErrorNoKernelImageForDevice
    ErrorAlreadyAcquired
    ErrorNotMapped
    ErrorNotMappedAsArray
    ErrorNotMappedAsPointer
    ErrorECCUncorrectable
    ErrorUnsupportedLimit
    ErrorDeviceAlreadyInUse
    ErrorPeerAccessUnsupported
    ErrorInvalidPtx
    ErrorInvalidGraphicsContext
    ErrorNvlinkUncorrectable
    ErrorJitCompilerNotFound
    ErrorUnsupportedPtxVersion
    ErrorJitCompilationDisabled
    ErrorUnsupportedExecAffinity
    ErrorUnsupportedDevSideSync
    ErrorContained
    ErrorInsufficientLoaderVersion
    ErrorInvalidSource
    ErrorFileNotFound
    ErrorSharedObjectSymbolNotFound
    ErrorSharedObjectInitFailed
    ErrorOperatingSystem
    ErrorInvalidResourceHandle
    ErrorIllegalState
    ErrorLossyQuery
    ErrorSymbolNotFound
    ErrorNotReady
    ErrorIllegalAddress
    ErrorLaunchOutOfResources
    ErrorLaunchTimeout
    ErrorLaunchIncompatibleTexturing
    ErrorPeerAccessAlreadyEnabled
    ErrorPeerAccessNotEnabled
    ErrorSetOnActiveProcess
    ErrorContextIsDestroyed
    ErrorAssert
    ErrorTooManyPeers
    ErrorHostMemoryAlreadyRegistered
    ErrorHostMemoryNotRegistered
    ErrorHardwareStackError
    ErrorIllegalInstruction
    ErrorMisalignedAddress
    ErrorInvalidAddressSpace
    ErrorInvalidPc
    ErrorLaunchFailure
    ErrorCooperativeLaunchTooLarge
    ErrorTensorMemoryLeak
    ErrorNotPermitted
    ErrorNotSupported
    ErrorSystemNotReady
    ErrorSystemDriverMismatch
    ErrorCompatNotSupportedOnDevice
    ErrorMpsConnectionFailed
    ErrorMpsRpcFailure
    ErrorMpsServerNotReady
    ErrorMpsMaxClientsReached
    ErrorMpsMaxConnectionsReached
    ErrorMpsClientTerminated
    ErrorCdpNotSupported
    ErrorCdpVersionMismatch
    ErrorStreamCaptureUnsupported
    ErrorStreamCaptureInvalidated
    ErrorStreamCaptureMerge
    ErrorStreamCaptureUnmatched
    ErrorStreamCaptureUnjoined
    ErrorStreamCaptureIsolation
    ErrorStreamCaptureImplicit
    ErrorCapturedEvent
    ErrorStreamCaptureWrongThread
    ErrorTimeout
    ErrorGraphExecUpdateFailure
    ErrorExternalDevice
    ErrorInvalidClusterSize
    ErrorFunctionNotLoaded
    ErrorInvalidResourceType
    ErrorInvalidResourceConfiguration
    ErrorStreamDetached
    ErrorGraphRecaptureFailure
    ErrorFabricNotReady
    ErrorUnknown
    ErrorApiFailureBase
cudaExternalMemoryHandleType__enumvalues:
    cudaExternalMemoryHandleType*
    OpaqueFd
    OpaqueWin32
    OpaqueWin32Kmt
    D3D12Heap
    D3D12Resource
    D3D11Resource
    D3D11ResourceKmt
    NvSciBuf
cudaExternalSemaphoreHandleType__enumvalues:
    cudaExternalSemaphoreHandleType*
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
cudaFabricOpStatusInfo__enumvalues:
    cudaFabricOpStatusInfo*
    Success
    Last
    Max
cudaFabricOpStatusSource__enumvalues:
    cudaFabricOpStatusSource*
    MbarrierV1
    Max
cudaFlushGPUDirectRDMAWritesOptions__enumvalues:
    cudaFlushGPUDirectRDMAWritesOption*
    Host
    MemOps
cudaFlushGPUDirectRDMAWritesScope__enumvalues:
    cudaFlushGPUDirectRDMAWritesTo*
    Owner
    AllDevices
cudaFlushGPUDirectRDMAWritesTarget__enumvalues:
    cudaFlushGPUDirectRDMAWritesTargetCurrentDevic*
    e
cudaFuncAttribute__enumvalues:
    cudaFuncAttribute*
    MaxDynamicSharedMemorySize
    PreferredSharedMemoryCarveout
    ClusterDimMustBeSet
    RequiredClusterWidth
    RequiredClusterHeight
    RequiredClusterDepth
    NonPortableClusterSizeAllowed
    ClusterSchedulingPolicyPreference
    SharedMemoryMode
    Max
cudaFuncCache__enumvalues:
    cudaFuncCachePrefer*
    None
    Shared
    L1
    Equal
cudaGLDeviceList__enumvalues:
    cudaGLDeviceList*
    All
    CurrentFrame
    NextFrame
cudaGLMapFlags__enumvalues:
    cudaGLMapFlags*
    None
    ReadOnly
    WriteDiscard
cudaGPUDirectRDMAWritesOrdering__enumvalues:
    cudaGPUDirectRDMAWritesOrdering*
    None
    Owner
    AllDevices
cudaGetDriverEntryPointFlags__enumvalues:
    cudaEnable*
    Default
    LegacyStream
    PerThreadDefaultStream
cudaGraphChildGraphNodeOwnership__enumvalues:
    cudaGraphChildGraphOwnership*
    Invalid
    Clone
    Move
cudaGraphConditionalHandleFlags__enumvalues:
    cudaGraphCondAssignDefaul*
    t
cudaGraphConditionalNodeType__enumvalues:
    cudaGraphCondType*
    If
    While
    Switch
cudaGraphDebugDotFlags__enumvalues:
    cudaGraphDebugDotFlags*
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
    ConditionalNodeParams
    MemcpyBatchNodeParams
cudaGraphDependencyType_enum__enumvalues:
    cudaGraphDependencyType*
    Default
    Programmatic
cudaGraphExecUpdateResult__enumvalues:
    cudaGraphExecUpdate*
    Success
    Error
    ErrorTopologyChanged
    ErrorNodeTypeChanged
    ErrorFunctionChanged
    ErrorParametersChanged
    ErrorNotSupported
    ErrorUnsupportedFunctionChange
    ErrorAttributesChanged
cudaGraphInstantiateFlags__enumvalues:
    cudaGraphInstantiateFlag*
    AutoFreeOnLaunch
    Upload
    DeviceLaunch
    UseNodePriority
cudaGraphInstantiateResult__enumvalues:
    cudaGraphInstantiate*
    Success
    Error
    InvalidStructure
    NodeOperationNotSupported
    MultipleDevicesNotSupported
    ConditionalHandleUnused
cudaGraphKernelNodeField__enumvalues:
    cudaGraphKernelNodeField*
    Invalid
    GridDim
    Param
    Enabled
cudaGraphMemAttributeType__enumvalues:
    cudaGraphMemAttr*
    UsedMemCurrent
    UsedMemHigh
    ReservedMemCurrent
    ReservedMemHigh
cudaGraphNodeType__enumvalues:
    cudaGraphNodeType*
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
    Conditional
    MemcpyBatch
    Reserved16
    ExternalEngine
    Count
cudaGraphRecaptureStatus__enumvalues:
    cudaGraphRecapture*
    EligibleForUpdate
    IneligibleForUpdate
    Error
cudaGraphicsCubeFace__enumvalues:
    cudaGraphicsCubeFace*
    PositiveX
    NegativeX
    PositiveY
    NegativeY
    PositiveZ
    NegativeZ
cudaGraphicsMapFlags__enumvalues:
    cudaGraphicsMapFlags*
    None
    ReadOnly
    WriteDiscard
cudaGraphicsRegisterFlags__enumvalues:
    cudaGraphicsRegisterFlags*
    None
    ReadOnly
    WriteDiscard
    SurfaceLoadStore
    TextureGather
cudaHostTaskSyncMode__enumvalues:
    cudaHostTask*
    Blocking
    SpinWait
cudaJitOption__enumvalues:
    cudaJit*
    MaxRegisters
    ThreadsPerBlock
    WallTime
    InfoLogBuffer
    InfoLogBufferSizeBytes
    ErrorLogBuffer
    ErrorLogBufferSizeBytes
    OptimizationLevel
    FallbackStrategy
    GenerateDebugInfo
    LogVerbose
    GenerateLineInfo
    CacheMode
    PositionIndependentCode
    MinCtaPerSm
    MaxThreadsPerBlock
    OverrideDirectiveValues
cudaJit_CacheMode__enumvalues:
    cudaJitCacheOption*
    None
    CG
    CA
cudaJit_Fallback__enumvalues:
    cudaPrefer*
    Ptx
    Binary
cudaKernelFunctionType__enumvalues:
    cudaKernelFunctionType*
    Unspecified
    DeviceEntry
    Kernel
    Function
cudaLaunchAttributeID__enumvalues:
    cudaLaunchAttribute*
    Ignore
    AccessPolicyWindow
    Cooperative
    SynchronizationPolicy
    ClusterDimension
    ClusterSchedulingPolicyPreference
    ProgrammaticStreamSerialization
    ProgrammaticEvent
    Priority
    MemSyncDomainMap
    MemSyncDomain
    PreferredClusterDimension
    LaunchCompletionEvent
    DeviceUpdatableKernelNode
    PreferredSharedMemoryCarveout
    NvlinkUtilCentricScheduling
    PortableClusterSizeMode
    SharedMemoryMode
cudaLaunchAttributePortableClusterMode__enumvalues:
    cudaLaunchPortableClusterMode*
    Default
    RequirePortable
    AllowNonPortable
cudaLaunchMemSyncDomain__enumvalues:
    cudaLaunchMemSyncDomain*
    Default
    Remote
cudaLibraryOption__enumvalues:
    cudaLibrary*
    HostUniversalFunctionAndDataTable
    BinaryIsPreserved
cudaLimit__enumvalues:
    cudaLimit*
    StackSize
    PrintfFifoSize
    MallocHeapSize
    DevRuntimeSyncDepth
    DevRuntimePendingLaunchCount
    MaxL2FetchGranularity
    PersistingL2CacheSize
    PerBlockMemorySize
cudaMemAccessFlags__enumvalues:
    cudaMemAccessFlagsProt*
    None
    Read
    ReadWrite
cudaMemAllocationHandleType__enumvalues:
    cudaMemHandleType*
    None
    PosixFileDescriptor
    Win32
    Win32Kmt
    Fabric
cudaMemAllocationType__enumvalues:
    cudaMemAllocationType*
    Invalid
    Pinned
    Managed
    Max
cudaMemLocationType__enumvalues:
    cudaMemLocationType*
    Invalid
    None
    Device
    Host
    HostNuma
    HostNumaCurrent
    Invisible
    DeviceLocalityDomain
cudaMemPoolAttr__enumvalues:
    cudaMemPool*
    ReuseFollowEventDependencies
    ReuseAllowOpportunistic
    ReuseAllowInternalDependencies
    AttrReleaseThreshold
    AttrReservedMemCurrent
    AttrReservedMemHigh
    AttrUsedMemCurrent
    AttrUsedMemHigh
    AttrAllocationType
    AttrExportHandleTypes
    AttrLocationId
    AttrLocationType
    AttrMaxPoolSize
    AttrHwDecompressEnabled
    AttrLocalityDomainId
cudaMemRangeAttribute__enumvalues:
    cudaMemRangeAttribute*
    ReadMostly
    PreferredLocation
    AccessedBy
    LastPrefetchLocation
    PreferredLocationType
    PreferredLocationId
    LastPrefetchLocationType
    LastPrefetchLocationId
cudaMemcpy3DOperandType__enumvalues:
    cudaMemcpyOperandType*
    Pointer
    Array
    Max
cudaMemcpyFlags__enumvalues:
    cudaMemcpyFlag*
    Default
    PreferOverlapWithCompute
cudaMemcpyKind__enumvalues:
    cudaMemcpy*
    HostToHost
    HostToDevice
    DeviceToHost
    DeviceToDevice
    Default
cudaMemcpySrcAccessOrder__enumvalues:
    cudaMemcpySrcAccessOrder*
    Invalid
    Stream
    DuringApiCall
    Any
    Max
cudaMemoryAdvise__enumvalues:
    cudaMemAdvise*
    SetReadMostly
    UnsetReadMostly
    SetPreferredLocation
    UnsetPreferredLocation
    SetAccessedBy
    UnsetAccessedBy
cudaMemoryType__enumvalues:
    cudaMemoryType*
    Unregistered
    Host
    Device
    Managed
cudaResourceType__enumvalues:
    cudaResourceType*
    Array
    MipmappedArray
    Linear
    Pitch2D
cudaResourceViewFormat__enumvalues:
    cudaResViewFormat*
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
cudaRoundMode__enumvalues:
    cudaRound*
    Nearest
    Zero
    PosInf
    MinInf
cudaSharedCarveout__enumvalues:
    cudaSharedmemCarveout*
    Default
    MaxL1
    MaxShared
cudaSharedMemConfig__enumvalues:
    cudaSharedMemBankSize*
    Default
    FourByte
    EightByte
cudaSharedMemoryMode__enumvalues:
    cudaSharedMemoryMode*
    Default
    RequirePortable
    AllowNonPortable
    AllowOversizedSharedMemory
    PreferOversizedSharedMemory
cudaStreamCaptureMode__enumvalues:
    cudaStreamCaptureMode*
    Global
    ThreadLocal
    Relaxed
cudaStreamCaptureStatus__enumvalues:
    cudaStreamCaptureStatus*
    None
    Active
    Invalidated
cudaStreamUpdateCaptureDependenciesFlags__enumvalues:
    cudaStream*
    AddCaptureDependencies
    SetCaptureDependencies
cudaSurfaceBoundaryMode__enumvalues:
    cudaBoundaryMode*
    Zero
    Clamp
    Trap
cudaSurfaceFormatMode__enumvalues:
    cudaFormatMode*
    Forced
    Auto
cudaSynchronizationPolicy__enumvalues:
    cudaSyncPolicy*
    Auto
    Spin
    Yield
    BlockingSync
cudaTextureAddressMode__enumvalues:
    cudaAddressMode*
    Wrap
    Clamp
    Mirror
    Border
cudaTextureFilterMode__enumvalues:
    cudaFilterMode*
    Point
    Linear
cudaTextureReadMode__enumvalues:
    cudaReadMode*
    ElementType
    NormalizedFloat
cudaUserObjectFlags__enumvalues:
    cudaUserObjectNoDestructorSyn*
    c
cudaUserObjectRetainFlags__enumvalues:
    cudaGraphUserObjectMov*
    e
libraryPropertyType_t__enumvalues:
    *
    MAJOR_VERSION
    MINOR_VERSION
    PATCH_LEVEL
""",
        aliases="""
CUDAlogLevel_enum: unsigned int
CUdevResourceDesc_st: struct_CUdevResourceDesc_st
CUeglStreamConnection_st: struct_CUeglStreamConnection_st
CUevent_st: struct_CUevent_st
CUexternalMemory_st: struct_CUexternalMemory_st
CUexternalSemaphore_st: struct_CUexternalSemaphore_st
CUfunc_st: struct_CUfunc_st
CUgraphDeviceUpdatableNode_st: struct_CUgraphDeviceUpdatableNode_st
CUgraphExec_st: struct_CUgraphExec_st
CUgraphNode_st: struct_CUgraphNode_st
CUgraph_st: struct_CUgraph_st
CUkern_st: struct_CUkern_st
CUlib_st: struct_CUlib_st
CUlogsCallbackEntry_st: struct_CUlogsCallbackEntry_st
CUmemPoolHandle_st: struct_CUmemPoolHandle_st
CUstream_st: struct_CUstream_st
CUuserObject_st: struct_CUuserObject_st
CUuuid: struct_CUuuid_st
CUuuid_st: struct_CUuuid_st
EGLImageKHR: void*
EGLStreamKHR: void*
EGLSyncKHR: void*
EGLint: int32_t
GLenum: unsigned int
GLuint: unsigned int
VdpDevice: uint32_t
VdpOutputSurface: uint32_t
VdpVideoSurface: uint32_t
char1: struct_char1
char2: struct_char2
char3: struct_char3
char4: struct_char4
cudaAccessPolicyWindow: struct_cudaAccessPolicyWindow
cudaAccessProperty: unsigned int
cudaArray: struct_cudaArray
cudaArrayMemoryRequirements: struct_cudaArrayMemoryRequirements
cudaArraySparseProperties: struct_cudaArraySparseProperties
cudaArray_const_t: const struct_cudaArray*
cudaArray_t: struct_cudaArray*
cudaAsyncCallbackEntry: struct_cudaAsyncCallbackEntry
cudaAsyncCallbackHandle_t: struct_cudaAsyncCallbackEntry*
cudaAsyncNotificationInfo: struct_cudaAsyncNotificationInfo
cudaAsyncNotificationInfo_t: struct_cudaAsyncNotificationInfo
cudaAsyncNotificationType: cudaAsyncNotificationType_enum
cudaAsyncNotificationType__enumvalues: cudaAsyncNotificationType_enum__enumvalues
cudaAsyncNotificationType_enum: unsigned int
cudaAtomicOperation: unsigned int
cudaAtomicOperationCapability: unsigned int
cudaCGScope: unsigned int
cudaChannelFormatDesc: struct_cudaChannelFormatDesc
cudaChannelFormatKind: unsigned int
cudaChildGraphNodeParams: struct_cudaChildGraphNodeParams
cudaChildGraphNodeParams@1: struct_cudaChildGraphNodeParams@1
cudaClusterSchedulingPolicy: unsigned int
cudaComputeMode: unsigned int
cudaConditionalNodeParams: struct_cudaConditionalNodeParams
cudaConditionalNodeParams@1: struct_cudaConditionalNodeParams@1
cudaDataType: cudaDataType_t
cudaDataType__enumvalues: cudaDataType_t__enumvalues
cudaDataType_t: unsigned int
cudaDevResource: struct_cudaDevResource_st
cudaDevResourceDesc_t: struct_CUdevResourceDesc_st*
cudaDevResourceType: unsigned int
cudaDevResource_st: struct_cudaDevResource_st
cudaDevSmResource: struct_cudaDevSmResource
cudaDevSmResourceGroupParams: struct_cudaDevSmResourceGroupParams_st
cudaDevSmResourceGroupParams_st: struct_cudaDevSmResourceGroupParams_st
cudaDevSmResourceGroup_flags: unsigned int
cudaDevSmResourceSplitByCount_flags: unsigned int
cudaDevWorkqueueConfigResource: struct_cudaDevWorkqueueConfigResource
cudaDevWorkqueueConfigScope: unsigned int
cudaDevWorkqueueResource: struct_cudaDevWorkqueueResource
cudaDeviceAttr: unsigned int
cudaDeviceNumaConfig: unsigned int
cudaDeviceP2PAttr: unsigned int
cudaDeviceProp: struct_cudaDeviceProp
cudaDeviceProp@1: struct_cudaDeviceProp@1
cudaDriverEntryPointQueryResult: unsigned int
cudaEglColorFormat: cudaEglColorFormat_enum
cudaEglColorFormat__enumvalues: cudaEglColorFormat_enum__enumvalues
cudaEglColorFormat_enum: unsigned int
cudaEglFrame: struct_cudaEglFrame_st
cudaEglFrameType: cudaEglFrameType_enum
cudaEglFrameType__enumvalues: cudaEglFrameType_enum__enumvalues
cudaEglFrameType_enum: unsigned int
cudaEglFrame_st: struct_cudaEglFrame_st
cudaEglPlaneDesc: struct_cudaEglPlaneDesc_st
cudaEglPlaneDesc_st: struct_cudaEglPlaneDesc_st
cudaEglResourceLocationFlags: cudaEglResourceLocationFlags_enum
cudaEglResourceLocationFlags__enumvalues: cudaEglResourceLocationFlags_enum__enumvalues
cudaEglResourceLocationFlags_enum: unsigned int
cudaEglStreamConnection: struct_CUeglStreamConnection_st*
cudaEmulationMantissaControl: cudaEmulationMantissaControl_t
cudaEmulationMantissaControl__enumvalues: cudaEmulationMantissaControl_t__enumvalues
cudaEmulationMantissaControl_t: unsigned int
cudaEmulationSpecialValuesSupport: cudaEmulationSpecialValuesSupport_t
cudaEmulationSpecialValuesSupport__enumvalues: cudaEmulationSpecialValuesSupport_t__enumvalues
cudaEmulationSpecialValuesSupport_t: unsigned int
cudaEmulationStrategy: cudaEmulationStrategy_t
cudaEmulationStrategy__enumvalues: cudaEmulationStrategy_t__enumvalues
cudaEmulationStrategy_t: unsigned int
cudaError: unsigned int
cudaError_t: cudaError
cudaError_t__enumvalues: cudaError__enumvalues
cudaEventRecordNodeParams: struct_cudaEventRecordNodeParams
cudaEventRecordNodeParams@1: struct_cudaEventRecordNodeParams@1
cudaEventWaitNodeParams: struct_cudaEventWaitNodeParams
cudaEvent_t: struct_CUevent_st*
cudaExecutionContext_st: struct_cudaExecutionContext_st
cudaExecutionContext_t: struct_cudaExecutionContext_st*
cudaExtent: struct_cudaExtent
cudaExternalMemoryBufferDesc: struct_cudaExternalMemoryBufferDesc
cudaExternalMemoryBufferDesc@1: struct_cudaExternalMemoryBufferDesc@1
cudaExternalMemoryHandleDesc: struct_cudaExternalMemoryHandleDesc
cudaExternalMemoryHandleDesc@1: struct_cudaExternalMemoryHandleDesc@1
cudaExternalMemoryHandleType: unsigned int
cudaExternalMemoryMipmappedArrayDesc: struct_cudaExternalMemoryMipmappedArrayDesc
cudaExternalMemoryMipmappedArrayDesc@1: struct_cudaExternalMemoryMipmappedArrayDesc@1
cudaExternalMemory_t: struct_CUexternalMemory_st*
cudaExternalSemaphoreHandleDesc: struct_cudaExternalSemaphoreHandleDesc
cudaExternalSemaphoreHandleDesc@1: struct_cudaExternalSemaphoreHandleDesc@1
cudaExternalSemaphoreHandleType: unsigned int
cudaExternalSemaphoreSignalNodeParams: struct_cudaExternalSemaphoreSignalNodeParams
cudaExternalSemaphoreSignalNodeParamsV2: struct_cudaExternalSemaphoreSignalNodeParamsV2
cudaExternalSemaphoreSignalNodeParamsV2@1: struct_cudaExternalSemaphoreSignalNodeParamsV2@1
cudaExternalSemaphoreSignalParams: struct_cudaExternalSemaphoreSignalParams
cudaExternalSemaphoreSignalParams_v1: struct_cudaExternalSemaphoreSignalParams_v1
cudaExternalSemaphoreWaitNodeParams: struct_cudaExternalSemaphoreWaitNodeParams
cudaExternalSemaphoreWaitNodeParamsV2: struct_cudaExternalSemaphoreWaitNodeParamsV2
cudaExternalSemaphoreWaitNodeParamsV2@1: struct_cudaExternalSemaphoreWaitNodeParamsV2@1
cudaExternalSemaphoreWaitParams: struct_cudaExternalSemaphoreWaitParams
cudaExternalSemaphoreWaitParams_v1: struct_cudaExternalSemaphoreWaitParams_v1
cudaExternalSemaphore_t: struct_CUexternalSemaphore_st*
cudaFabricOpStatusInfo: unsigned int
cudaFabricOpStatusSource: unsigned int
cudaFlushGPUDirectRDMAWritesOptions: unsigned int
cudaFlushGPUDirectRDMAWritesScope: unsigned int
cudaFlushGPUDirectRDMAWritesTarget: unsigned int
cudaFuncAttribute: unsigned int
cudaFuncAttributes: struct_cudaFuncAttributes
cudaFuncAttributes@1: struct_cudaFuncAttributes@1
cudaFuncCache: unsigned int
cudaFunction_t: struct_CUfunc_st*
cudaGLDeviceList: unsigned int
cudaGLMapFlags: unsigned int
cudaGPUDirectRDMAWritesOrdering: unsigned int
cudaGetDeviceProperties@1: cudaGetDeviceProperties_v2
cudaGetDriverEntryPointFlags: unsigned int
cudaGraphChildGraphNodeOwnership: int
cudaGraphConditionalHandle: unsigned long long
cudaGraphConditionalHandleFlags: unsigned int
cudaGraphConditionalNodeType: unsigned int
cudaGraphDebugDotFlags: unsigned int
cudaGraphDependencyType: cudaGraphDependencyType_enum
cudaGraphDependencyType__enumvalues: cudaGraphDependencyType_enum__enumvalues
cudaGraphDependencyType_enum: unsigned int
cudaGraphDeviceNode_t: struct_CUgraphDeviceUpdatableNode_st*
cudaGraphEdgeData: struct_cudaGraphEdgeData_st
cudaGraphEdgeData_st: struct_cudaGraphEdgeData_st
cudaGraphExecUpdateResult: unsigned int
cudaGraphExecUpdateResultInfo: struct_cudaGraphExecUpdateResultInfo_st
cudaGraphExecUpdateResultInfo_st: struct_cudaGraphExecUpdateResultInfo_st
cudaGraphExec_t: struct_CUgraphExec_st*
cudaGraphInstantiateFlags: unsigned int
cudaGraphInstantiateParams: struct_cudaGraphInstantiateParams_st
cudaGraphInstantiateParams_st: struct_cudaGraphInstantiateParams_st
cudaGraphInstantiateResult: unsigned int
cudaGraphKernelNodeField: unsigned int
cudaGraphKernelNodeUpdate: struct_cudaGraphKernelNodeUpdate
cudaGraphMemAttributeType: unsigned int
cudaGraphNodeParams: struct_cudaGraphNodeParams
cudaGraphNodeParams@1: struct_cudaGraphNodeParams@1
cudaGraphNodeType: unsigned int
cudaGraphNode_t: struct_CUgraphNode_st*
cudaGraphRecaptureCallbackData: struct_cudaGraphRecaptureCallbackData
cudaGraphRecaptureStatus: unsigned int
cudaGraph_t: struct_CUgraph_st*
cudaGraphicsCubeFace: unsigned int
cudaGraphicsMapFlags: unsigned int
cudaGraphicsRegisterFlags: unsigned int
cudaGraphicsResource: struct_cudaGraphicsResource
cudaGraphicsResource_t: struct_cudaGraphicsResource*
cudaHostNodeParams: struct_cudaHostNodeParams
cudaHostNodeParamsV2: struct_cudaHostNodeParamsV2
cudaHostNodeParamsV2@1: struct_cudaHostNodeParamsV2@1
cudaHostTaskSyncMode: unsigned int
cudaIpcEventHandle_st: struct_cudaIpcEventHandle_st
cudaIpcEventHandle_t: struct_cudaIpcEventHandle_st
cudaIpcMemHandle_st: struct_cudaIpcMemHandle_st
cudaIpcMemHandle_t: struct_cudaIpcMemHandle_st
cudaJitOption: unsigned int
cudaJit_CacheMode: unsigned int
cudaJit_Fallback: unsigned int
cudaKernelFunctionType: unsigned int
cudaKernelNodeAttrID: cudaLaunchAttributeID
cudaKernelNodeAttrID__enumvalues: cudaLaunchAttributeID__enumvalues
cudaKernelNodeAttrValue: cudaLaunchAttributeValue
cudaKernelNodeAttrValue@1: cudaLaunchAttributeValue@1
cudaKernelNodeParams: struct_cudaKernelNodeParams
cudaKernelNodeParamsV2: struct_cudaKernelNodeParamsV2
cudaKernelNodeParamsV2@1: struct_cudaKernelNodeParamsV2@1
cudaKernel_t: struct_CUkern_st*
cudaLaunchAttribute: struct_cudaLaunchAttribute_st
cudaLaunchAttribute@1: struct_cudaLaunchAttribute_st@1
cudaLaunchAttributeID: unsigned int
cudaLaunchAttributePortableClusterMode: unsigned int
cudaLaunchAttributeValue: union_cudaLaunchAttributeValue
cudaLaunchAttributeValue@1: union_cudaLaunchAttributeValue@1
cudaLaunchAttribute_st: struct_cudaLaunchAttribute_st
cudaLaunchAttribute_st@1: struct_cudaLaunchAttribute_st@1
cudaLaunchConfig_st: struct_cudaLaunchConfig_st
cudaLaunchConfig_st@1: struct_cudaLaunchConfig_st@1
cudaLaunchConfig_t: struct_cudaLaunchConfig_st
cudaLaunchConfig_t@1: struct_cudaLaunchConfig_st@1
cudaLaunchMemSyncDomain: unsigned int
cudaLaunchMemSyncDomainMap: struct_cudaLaunchMemSyncDomainMap_st
cudaLaunchMemSyncDomainMap_st: struct_cudaLaunchMemSyncDomainMap_st
cudaLaunchParams: struct_cudaLaunchParams
cudaLibraryOption: unsigned int
cudaLibrary_t: struct_CUlib_st*
cudaLimit: unsigned int
cudaLogIterator: unsigned int
cudaLogLevel: CUDAlogLevel_enum
cudaLogLevel__enumvalues: CUDAlogLevel_enum__enumvalues
cudaLogsCallbackHandle: struct_CUlogsCallbackEntry_st*
cudaMemAccessDesc: struct_cudaMemAccessDesc
cudaMemAccessDesc@1: struct_cudaMemAccessDesc@1
cudaMemAccessFlags: unsigned int
cudaMemAllocNodeParams: struct_cudaMemAllocNodeParams
cudaMemAllocNodeParams@1: struct_cudaMemAllocNodeParams@1
cudaMemAllocNodeParamsV2: struct_cudaMemAllocNodeParamsV2
cudaMemAllocNodeParamsV2@1: struct_cudaMemAllocNodeParamsV2@1
cudaMemAllocationHandleType: unsigned int
cudaMemAllocationType: unsigned int
cudaMemFabricHandle_st: struct_cudaMemFabricHandle_st
cudaMemFabricHandle_t: struct_cudaMemFabricHandle_st
cudaMemFreeNodeParams: struct_cudaMemFreeNodeParams
cudaMemLocation: struct_cudaMemLocation
cudaMemLocation@1: struct_cudaMemLocation@1
cudaMemLocationType: unsigned int
cudaMemPoolAttr: unsigned int
cudaMemPoolProps: struct_cudaMemPoolProps
cudaMemPoolProps@1: struct_cudaMemPoolProps@1
cudaMemPoolPtrExportData: struct_cudaMemPoolPtrExportData
cudaMemPool_t: struct_CUmemPoolHandle_st*
cudaMemRangeAttribute: unsigned int
cudaMemcpy3DBatchOp: struct_cudaMemcpy3DBatchOp
cudaMemcpy3DBatchOp@1: struct_cudaMemcpy3DBatchOp@1
cudaMemcpy3DOperand: struct_cudaMemcpy3DOperand
cudaMemcpy3DOperand@1: struct_cudaMemcpy3DOperand@1
cudaMemcpy3DOperandType: unsigned int
cudaMemcpy3DParms: struct_cudaMemcpy3DParms
cudaMemcpy3DPeerParms: struct_cudaMemcpy3DPeerParms
cudaMemcpyAttributes: struct_cudaMemcpyAttributes
cudaMemcpyAttributes@1: struct_cudaMemcpyAttributes@1
cudaMemcpyBatchNodeParams: struct_cudaMemcpyBatchNodeParams
cudaMemcpyFlags: unsigned int
cudaMemcpyKind: unsigned int
cudaMemcpyNodeParams: struct_cudaMemcpyNodeParams
cudaMemcpyNodeParams@1: struct_cudaMemcpyNodeParams@1
cudaMemcpySrcAccessOrder: unsigned int
cudaMemoryAdvise: unsigned int
cudaMemoryType: unsigned int
cudaMemsetParams: struct_cudaMemsetParams
cudaMemsetParamsV2: struct_cudaMemsetParamsV2
cudaMemsetParamsV2@1: struct_cudaMemsetParamsV2@1
cudaMipmappedArray: struct_cudaMipmappedArray
cudaMipmappedArray_const_t: const struct_cudaMipmappedArray*
cudaMipmappedArray_t: struct_cudaMipmappedArray*
cudaOffset3D: struct_cudaOffset3D
cudaPitchedPtr: struct_cudaPitchedPtr
cudaPointerAttributes: struct_cudaPointerAttributes
cudaPointerAttributes@1: struct_cudaPointerAttributes@1
cudaPos: struct_cudaPos
cudaResourceDesc: struct_cudaResourceDesc
cudaResourceDesc@1: struct_cudaResourceDesc@1
cudaResourceType: unsigned int
cudaResourceViewDesc: struct_cudaResourceViewDesc
cudaResourceViewDesc@1: struct_cudaResourceViewDesc@1
cudaResourceViewFormat: unsigned int
cudaRoundMode: unsigned int
cudaSharedCarveout: int
cudaSharedMemConfig: unsigned int
cudaSharedMemoryMode: unsigned int
cudaSignalExternalSemaphoresAsync@1: cudaSignalExternalSemaphoresAsync_v2
cudaStreamAttrID: cudaLaunchAttributeID
cudaStreamAttrID__enumvalues: cudaLaunchAttributeID__enumvalues
cudaStreamAttrValue: cudaLaunchAttributeValue
cudaStreamAttrValue@1: cudaLaunchAttributeValue@1
cudaStreamCaptureMode: unsigned int
cudaStreamCaptureStatus: unsigned int
cudaStreamGetCaptureInfo@1: cudaStreamGetCaptureInfo_v2
cudaStreamUpdateCaptureDependenciesFlags: unsigned int
cudaStream_t: struct_CUstream_st*
cudaSurfaceBoundaryMode: unsigned int
cudaSurfaceFormatMode: unsigned int
cudaSurfaceObject_t: unsigned long long
cudaSynchronizationPolicy: unsigned int
cudaTextureAddressMode: unsigned int
cudaTextureDesc: struct_cudaTextureDesc
cudaTextureFilterMode: unsigned int
cudaTextureObject_t: unsigned long long
cudaTextureReadMode: unsigned int
cudaUUID_t: struct_CUuuid_st
cudaUserObjectFlags: unsigned int
cudaUserObjectRetainFlags: unsigned int
cudaUserObject_t: struct_CUuserObject_st*
cudaWaitExternalSemaphoresAsync@1: cudaWaitExternalSemaphoresAsync_v2
cudalibraryHostUniversalFunctionAndDataTable: struct_cudalibraryHostUniversalFunctionAndDataTable
dim3: struct_dim3
double1: struct_double1
double2: struct_double2
double3: struct_double3
double4: struct_double4
double4_16a: struct_double4_16a
double4_32a: struct_double4_32a
float1: struct_float1
float2: struct_float2
float3: struct_float3
float4: struct_float4
int1: struct_int1
int2: struct_int2
int3: struct_int3
int32_t: int
int4: struct_int4
libraryPropertyType: libraryPropertyType_t
libraryPropertyType__enumvalues: libraryPropertyType_t__enumvalues
libraryPropertyType_t: unsigned int
long1: struct_long1
long2: struct_long2
long3: struct_long3
long4: struct_long4
long4_16a: struct_long4_16a
long4_32a: struct_long4_32a
longlong1: struct_longlong1
longlong2: struct_longlong2
longlong3: struct_longlong3
longlong4: struct_longlong4
longlong4_16a: struct_longlong4_16a
longlong4_32a: struct_longlong4_32a
short1: struct_short1
short2: struct_short2
short3: struct_short3
short4: struct_short4
size_t: unsigned long long
uchar1: struct_uchar1
uchar2: struct_uchar2
uchar3: struct_uchar3
uchar4: struct_uchar4
uint1: struct_uint1
uint2: struct_uint2
uint3: struct_uint3
uint32_t: unsigned int
uint4: struct_uint4
ulong1: struct_ulong1
ulong2: struct_ulong2
ulong3: struct_ulong3
ulong4: struct_ulong4
ulong4_16a: struct_ulong4_16a
ulong4_32a: struct_ulong4_32a
ulonglong1: struct_ulonglong1
ulonglong2: struct_ulonglong2
ulonglong3: struct_ulonglong3
ulonglong4: struct_ulonglong4
ulonglong4_16a: struct_ulonglong4_16a
ulonglong4_32a: struct_ulonglong4_32a
ushort1: struct_ushort1
ushort2: struct_ushort2
ushort3: struct_ushort3
ushort4: struct_ushort4
""",
        callbacks="""
VdpGetProcAddress: unsigned int, VdpDevice device, uint32_t function_id, void** function
cudaAsyncCallback: void, cudaAsyncNotificationInfo_t* arg0, void* arg1, cudaAsyncCallbackHandle_t arg2
cudaGraphRecaptureCallback_t: cudaError_t, void* data, cudaGraphNode_t node, const struct_cudaGraphNodeParams* originalParams, const struct_cudaGraphNodeParams* recaptureParams, cudaGraphRecaptureStatus status
cudaHostFn_t: void, void* userData
cudaLogsCallback_t: void, void* data, cudaLogLevel logLevel, char* message, size_t length
cudaStreamCallback_t: void, cudaStream_t stream, cudaError_t status, void* userData
""",
        records="""
struct_CUexternalMemory_st:
struct_CUexternalSemaphore_st:
struct_char1:
    signed char x
struct_char2:
    signed char x
    signed char y
struct_char3:
    signed char x
    signed char y
    signed char z
struct_char4:
    signed char x
    signed char y
    signed char z
    signed char w
struct_cudaAccessPolicyWindow:
    void* base_ptr
    size_t num_bytes
    float hitRatio
    cudaAccessProperty hitProp
    cudaAccessProperty missProp
struct_cudaArray:
struct_cudaArrayMemoryRequirements:
    size_t size
    size_t alignment
    unsigned int[4] reserved
struct_cudaArraySparseProperties:
    struct_cudaArraySparseProperties_tileExtent tileExtent
    unsigned int miptailFirstLevel
    unsigned long long miptailSize
    unsigned int flags
    unsigned int[4] reserved
struct_cudaArraySparseProperties_tileExtent:
    unsigned int width
    unsigned int height
    unsigned int depth
struct_cudaAsyncCallbackEntry:
struct_cudaAsyncNotificationInfo:
    cudaAsyncNotificationType type
    union_cudaAsyncNotificationInfo_info info
struct_cudaAsyncNotificationInfo_0_overBudget:
    unsigned long long bytesOverBudget
struct_cudaChannelFormatDesc:
    int x
    int y
    int z
    int w
    cudaChannelFormatKind f
struct_cudaChildGraphNodeParams:
    cudaGraph_t graph
    cudaGraphChildGraphNodeOwnership ownership
struct_cudaChildGraphNodeParams@1:
    cudaGraph_t graph
    cudaGraphChildGraphNodeOwnership ownership
struct_cudaConditionalNodeParams:
    cudaGraphConditionalHandle handle
    cudaGraphConditionalNodeType type
    unsigned int size
    cudaGraph_t* phGraph_out
    cudaExecutionContext_t ctx
struct_cudaConditionalNodeParams@1:
    cudaGraphConditionalHandle handle
    cudaGraphConditionalNodeType type
    unsigned int size
    cudaGraph_t* phGraph_out
struct_cudaDevResource_st:
    cudaDevResourceType type
    unsigned char[92] _internal_padding
    union_cudaDevResource_st_0 _0
    struct_cudaDevResource_st* nextResource
struct_cudaDevSmResource:
    unsigned int smCount
    unsigned int minSmPartitionSize
    unsigned int smCoscheduledAlignment
    unsigned int flags
    unsigned int localityDomainId
struct_cudaDevSmResourceGroupParams_st:
    unsigned int smCount
    unsigned int coscheduledSmCount
    unsigned int preferredCoscheduledSmCount
    unsigned int flags
    unsigned int localityDomainId
    unsigned int[11] reserved
struct_cudaDevWorkqueueConfigResource:
    int device
    unsigned int wqConcurrencyLimit
    cudaDevWorkqueueConfigScope sharingScope
struct_cudaDevWorkqueueResource:
    unsigned char[40] reserved
struct_cudaDeviceProp:
    char[256] name
    cudaUUID_t uuid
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
    size_t totalConstMem
    int major
    int minor
    size_t textureAlignment
    size_t texturePitchAlignment
    int multiProcessorCount
    int integrated
    int canMapHostMemory
    int maxTexture1D
    int maxTexture1DMipmap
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
    int pageableMemoryAccess
    int concurrentManagedAccess
    int computePreemptionSupported
    int canUseHostPointerForRegisteredMem
    int cooperativeLaunch
    size_t sharedMemPerBlockOptin
    int pageableMemoryAccessUsesHostPageTables
    int directManagedMemAccessFromHost
    int maxBlocksPerMultiProcessor
    int accessPolicyMaxWindowSize
    size_t reservedSharedMemPerBlock
    int hostRegisterSupported
    int sparseCudaArraySupported
    int hostRegisterReadOnlySupported
    int timelineSemaphoreInteropSupported
    int memoryPoolsSupported
    int gpuDirectRDMASupported
    unsigned int gpuDirectRDMAFlushWritesOptions
    int gpuDirectRDMAWritesOrdering
    unsigned int memoryPoolSupportedHandleTypes
    int deferredMappingCudaArraySupported
    int ipcEventSupported
    int clusterLaunch
    int unifiedFunctionPointers
    int deviceNumaConfig
    int deviceNumaId
    int mpsEnabled
    int hostNumaId
    unsigned int gpuPciDeviceID
    unsigned int gpuPciSubsystemID
    int hostNumaMultinodeIpcSupported
    int[56] reserved
struct_cudaDeviceProp@1:
    char[256] name
    cudaUUID_t uuid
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
    int sparseCudaArraySupported
    int hostRegisterReadOnlySupported
    int timelineSemaphoreInteropSupported
    int memoryPoolsSupported
    int gpuDirectRDMASupported
    unsigned int gpuDirectRDMAFlushWritesOptions
    int gpuDirectRDMAWritesOrdering
    unsigned int memoryPoolSupportedHandleTypes
    int deferredMappingCudaArraySupported
    int ipcEventSupported
    int clusterLaunch
    int unifiedFunctionPointers
    int[63] reserved
struct_cudaEglFrame_st:
    union_cudaEglFrame_st_frame frame
    cudaEglPlaneDesc[3] planeDesc
    unsigned int planeCount
    cudaEglFrameType frameType
    cudaEglColorFormat eglColorFormat
struct_cudaEglPlaneDesc_st:
    unsigned int width
    unsigned int height
    unsigned int depth
    unsigned int pitch
    unsigned int numChannels
    struct_cudaChannelFormatDesc channelDesc
    unsigned int[4] reserved
struct_cudaEventRecordNodeParams:
    cudaEvent_t event
    cudaExecutionContext_t ctx
struct_cudaEventRecordNodeParams@1:
    cudaEvent_t event
struct_cudaEventWaitNodeParams:
    cudaEvent_t event
struct_cudaExecutionContext_st:
struct_cudaExtent:
    size_t width
    size_t height
    size_t depth
struct_cudaExternalMemoryBufferDesc:
    unsigned long long offset
    unsigned long long size
    unsigned int flags
    unsigned int[16] reserved
struct_cudaExternalMemoryBufferDesc@1:
    unsigned long long offset
    unsigned long long size
    unsigned int flags
struct_cudaExternalMemoryHandleDesc:
    cudaExternalMemoryHandleType type
    union_cudaExternalMemoryHandleDesc_handle handle
    unsigned long long size
    unsigned int flags
    unsigned int[16] reserved
struct_cudaExternalMemoryHandleDesc@1:
    cudaExternalMemoryHandleType type
    union_cudaExternalMemoryHandleDesc_handle handle
    unsigned long long size
    unsigned int flags
struct_cudaExternalMemoryHandleDesc_0_win32:
    void* handle
    const void* name
struct_cudaExternalMemoryMipmappedArrayDesc:
    unsigned long long offset
    struct_cudaChannelFormatDesc formatDesc
    struct_cudaExtent extent
    unsigned int flags
    unsigned int numLevels
    unsigned int[16] reserved
struct_cudaExternalMemoryMipmappedArrayDesc@1:
    unsigned long long offset
    struct_cudaChannelFormatDesc formatDesc
    struct_cudaExtent extent
    unsigned int flags
    unsigned int numLevels
struct_cudaExternalSemaphoreHandleDesc:
    cudaExternalSemaphoreHandleType type
    union_cudaExternalSemaphoreHandleDesc_handle handle
    unsigned int flags
    unsigned int[16] reserved
struct_cudaExternalSemaphoreHandleDesc@1:
    cudaExternalSemaphoreHandleType type
    union_cudaExternalSemaphoreHandleDesc_handle handle
    unsigned int flags
struct_cudaExternalSemaphoreHandleDesc_0_win32:
    void* handle
    const void* name
struct_cudaExternalSemaphoreSignalNodeParams:
    cudaExternalSemaphore_t* extSemArray
    const struct_cudaExternalSemaphoreSignalParams* paramsArray
    unsigned int numExtSems
struct_cudaExternalSemaphoreSignalNodeParamsV2:
    cudaExternalSemaphore_t* extSemArray
    const struct_cudaExternalSemaphoreSignalParams* paramsArray
    unsigned int numExtSems
    cudaExecutionContext_t ctx
struct_cudaExternalSemaphoreSignalNodeParamsV2@1:
    cudaExternalSemaphore_t* extSemArray
    const struct_cudaExternalSemaphoreSignalParams* paramsArray
    unsigned int numExtSems
struct_cudaExternalSemaphoreSignalParams:
    struct_cudaExternalSemaphoreSignalParams_params params
    unsigned int flags
    unsigned int[16] reserved
struct_cudaExternalSemaphoreSignalParams_0_fence:
    unsigned long long value
struct_cudaExternalSemaphoreSignalParams_0_keyedMutex:
    unsigned long long key
struct_cudaExternalSemaphoreSignalParams_params:
    struct_cudaExternalSemaphoreSignalParams_0_fence fence
    union_cudaExternalSemaphoreSignalParams_0_nvSciSync nvSciSync
    struct_cudaExternalSemaphoreSignalParams_0_keyedMutex keyedMutex
    unsigned int[12] reserved
struct_cudaExternalSemaphoreSignalParams_v1:
    struct_cudaExternalSemaphoreSignalParams_v1_params params
    unsigned int flags
struct_cudaExternalSemaphoreSignalParams_v1_0_fence:
    unsigned long long value
struct_cudaExternalSemaphoreSignalParams_v1_0_keyedMutex:
    unsigned long long key
struct_cudaExternalSemaphoreSignalParams_v1_params:
    struct_cudaExternalSemaphoreSignalParams_v1_0_fence fence
    union_cudaExternalSemaphoreSignalParams_v1_0_nvSciSync nvSciSync
    struct_cudaExternalSemaphoreSignalParams_v1_0_keyedMutex keyedMutex
struct_cudaExternalSemaphoreWaitNodeParams:
    cudaExternalSemaphore_t* extSemArray
    const struct_cudaExternalSemaphoreWaitParams* paramsArray
    unsigned int numExtSems
struct_cudaExternalSemaphoreWaitNodeParamsV2:
    cudaExternalSemaphore_t* extSemArray
    const struct_cudaExternalSemaphoreWaitParams* paramsArray
    unsigned int numExtSems
    cudaExecutionContext_t ctx
struct_cudaExternalSemaphoreWaitNodeParamsV2@1:
    cudaExternalSemaphore_t* extSemArray
    const struct_cudaExternalSemaphoreWaitParams* paramsArray
    unsigned int numExtSems
struct_cudaExternalSemaphoreWaitParams:
    struct_cudaExternalSemaphoreWaitParams_params params
    unsigned int flags
    unsigned int[16] reserved
struct_cudaExternalSemaphoreWaitParams_0_fence:
    unsigned long long value
struct_cudaExternalSemaphoreWaitParams_0_keyedMutex:
    unsigned long long key
    unsigned int timeoutMs
struct_cudaExternalSemaphoreWaitParams_params:
    struct_cudaExternalSemaphoreWaitParams_0_fence fence
    union_cudaExternalSemaphoreWaitParams_0_nvSciSync nvSciSync
    struct_cudaExternalSemaphoreWaitParams_0_keyedMutex keyedMutex
    unsigned int[10] reserved
struct_cudaExternalSemaphoreWaitParams_v1:
    struct_cudaExternalSemaphoreWaitParams_v1_params params
    unsigned int flags
struct_cudaExternalSemaphoreWaitParams_v1_0_fence:
    unsigned long long value
struct_cudaExternalSemaphoreWaitParams_v1_0_keyedMutex:
    unsigned long long key
    unsigned int timeoutMs
struct_cudaExternalSemaphoreWaitParams_v1_params:
    struct_cudaExternalSemaphoreWaitParams_v1_0_fence fence
    union_cudaExternalSemaphoreWaitParams_v1_0_nvSciSync nvSciSync
    struct_cudaExternalSemaphoreWaitParams_v1_0_keyedMutex keyedMutex
struct_cudaFuncAttributes:
    size_t sharedSizeBytes
    size_t constSizeBytes
    size_t localSizeBytes
    int maxThreadsPerBlock
    int numRegs
    int ptxVersion
    int binaryVersion
    int cacheModeCA
    int maxDynamicSharedSizeBytes
    int preferredShmemCarveout
    int clusterDimMustBeSet
    int requiredClusterWidth
    int requiredClusterHeight
    int requiredClusterDepth
    int clusterSchedulingPolicyPreference
    int nonPortableClusterSizeAllowed
    int deviceNodeUpdateStatus
    cudaSharedMemoryMode sharedMemoryMode
    int[14] reserved
struct_cudaFuncAttributes@1:
    size_t sharedSizeBytes
    size_t constSizeBytes
    size_t localSizeBytes
    int maxThreadsPerBlock
    int numRegs
    int ptxVersion
    int binaryVersion
    int cacheModeCA
    int maxDynamicSharedSizeBytes
    int preferredShmemCarveout
    int clusterDimMustBeSet
    int requiredClusterWidth
    int requiredClusterHeight
    int requiredClusterDepth
    int clusterSchedulingPolicyPreference
    int nonPortableClusterSizeAllowed
    int[16] reserved
struct_cudaGraphEdgeData_st:
    unsigned char from_port
    unsigned char to_port
    unsigned char type
    unsigned char[5] reserved
struct_cudaGraphExecUpdateResultInfo_st:
    cudaGraphExecUpdateResult result
    cudaGraphNode_t errorNode
    cudaGraphNode_t errorFromNode
struct_cudaGraphInstantiateParams_st:
    unsigned long long flags
    cudaStream_t uploadStream
    cudaGraphNode_t errNode_out
    cudaGraphInstantiateResult result_out
struct_cudaGraphKernelNodeUpdate:
    cudaGraphDeviceNode_t node
    cudaGraphKernelNodeField field
    union_cudaGraphKernelNodeUpdate_updateData updateData
struct_cudaGraphKernelNodeUpdate_0_param:
    const void* pValue
    size_t offset
    size_t size
struct_cudaGraphNodeParams:
    cudaGraphNodeType type
    int[3] reserved0
    union_cudaGraphNodeParams_0 _0
    long long reserved2
struct_cudaGraphNodeParams@1:
    cudaGraphNodeType type
    int[3] reserved0
    union_cudaGraphNodeParams_0@1 _0
    long long reserved2
struct_cudaGraphRecaptureCallbackData:
    cudaGraphRecaptureCallback_t callbackFunc
    void* userData
struct_cudaGraphicsResource:
struct_cudaHostNodeParams:
    cudaHostFn_t fn
    void* userData
struct_cudaHostNodeParamsV2:
    cudaHostFn_t fn
    void* userData
    unsigned int syncMode
    cudaExecutionContext_t ctx
struct_cudaHostNodeParamsV2@1:
    cudaHostFn_t fn
    void* userData
struct_cudaIpcEventHandle_st:
    char[64] reserved
struct_cudaIpcMemHandle_st:
    char[64] reserved
struct_cudaKernelNodeParams:
    void* func
    dim3 gridDim
    dim3 blockDim
    unsigned int sharedMemBytes
    void** kernelParams
    void** extra
struct_cudaKernelNodeParamsV2:
    union_cudaKernelNodeParamsV2_0 _0
    dim3 gridDim
    dim3 blockDim
    unsigned int sharedMemBytes
    void** kernelParams
    void** extra
    cudaExecutionContext_t ctx
    cudaKernelFunctionType functionType
struct_cudaKernelNodeParamsV2@1:
    void* func
    dim3 gridDim
    dim3 blockDim
    unsigned int sharedMemBytes
    void** kernelParams
    void** extra
struct_cudaLaunchAttributeValue_clusterDim:
    unsigned int x
    unsigned int y
    unsigned int z
struct_cudaLaunchAttributeValue_deviceUpdatableKernelNode:
    int deviceUpdatable
    cudaGraphDeviceNode_t devNode
struct_cudaLaunchAttributeValue_launchCompletionEvent:
    cudaEvent_t event
    int flags
struct_cudaLaunchAttributeValue_preferredClusterDim:
    unsigned int x
    unsigned int y
    unsigned int z
struct_cudaLaunchAttributeValue_programmaticEvent:
    cudaEvent_t event
    int flags
    int triggerAtBlockStart
struct_cudaLaunchAttribute_st:
    cudaLaunchAttributeID id
    char[4] pad
    cudaLaunchAttributeValue val
struct_cudaLaunchAttribute_st@1:
    cudaLaunchAttributeID id
    char[4] pad
    cudaLaunchAttributeValue@1 val
struct_cudaLaunchConfig_st:
    dim3 gridDim
    dim3 blockDim
    size_t dynamicSmemBytes
    cudaStream_t stream
    cudaLaunchAttribute* attrs
    unsigned int numAttrs
struct_cudaLaunchConfig_st@1:
    dim3 gridDim
    dim3 blockDim
    size_t dynamicSmemBytes
    cudaStream_t stream
    cudaLaunchAttribute@1* attrs
    unsigned int numAttrs
struct_cudaLaunchMemSyncDomainMap_st:
    unsigned char default_
    unsigned char remote
struct_cudaLaunchParams:
    void* func
    dim3 gridDim
    dim3 blockDim
    void** args
    size_t sharedMem
    cudaStream_t stream
struct_cudaMemAccessDesc:
    struct_cudaMemLocation location
    cudaMemAccessFlags flags
struct_cudaMemAccessDesc@1:
    struct_cudaMemLocation@1 location
    cudaMemAccessFlags flags
struct_cudaMemAllocNodeParams:
    struct_cudaMemPoolProps poolProps
    const struct_cudaMemAccessDesc* accessDescs
    size_t accessDescCount
    size_t bytesize
    void* dptr
struct_cudaMemAllocNodeParams@1:
    struct_cudaMemPoolProps@1 poolProps
    const struct_cudaMemAccessDesc@1* accessDescs
    size_t accessDescCount
    size_t bytesize
    void* dptr
struct_cudaMemAllocNodeParamsV2:
    struct_cudaMemPoolProps poolProps
    const struct_cudaMemAccessDesc* accessDescs
    size_t accessDescCount
    size_t bytesize
    void* dptr
struct_cudaMemAllocNodeParamsV2@1:
    struct_cudaMemPoolProps@1 poolProps
    const struct_cudaMemAccessDesc@1* accessDescs
    size_t accessDescCount
    size_t bytesize
    void* dptr
struct_cudaMemFabricHandle_st:
    char[64] reserved
struct_cudaMemFreeNodeParams:
    void* dptr
struct_cudaMemLocation:
    cudaMemLocationType type
    union_cudaMemLocation_0 _0
struct_cudaMemLocation@1:
    cudaMemLocationType type
    int id
struct_cudaMemLocation_0_localized:
    unsigned char deviceId
    unsigned char localityDomainId
struct_cudaMemPoolProps:
    cudaMemAllocationType allocType
    cudaMemAllocationHandleType handleTypes
    struct_cudaMemLocation location
    void* win32SecurityAttributes
    size_t maxSize
    unsigned short usage
    unsigned char[53] reserved
    unsigned char reserved1
struct_cudaMemPoolProps@1:
    cudaMemAllocationType allocType
    cudaMemAllocationHandleType handleTypes
    struct_cudaMemLocation@1 location
    void* win32SecurityAttributes
    size_t maxSize
    unsigned short usage
    unsigned char[54] reserved
struct_cudaMemPoolPtrExportData:
    unsigned char[64] reserved
struct_cudaMemcpy3DBatchOp:
    struct_cudaMemcpy3DOperand src
    struct_cudaMemcpy3DOperand dst
    struct_cudaExtent extent
    cudaMemcpySrcAccessOrder srcAccessOrder
    unsigned int flags
struct_cudaMemcpy3DBatchOp@1:
    struct_cudaMemcpy3DOperand@1 src
    struct_cudaMemcpy3DOperand@1 dst
    struct_cudaExtent extent
    cudaMemcpySrcAccessOrder srcAccessOrder
    unsigned int flags
struct_cudaMemcpy3DOperand:
    cudaMemcpy3DOperandType type
    union_cudaMemcpy3DOperand_op op
struct_cudaMemcpy3DOperand@1:
    cudaMemcpy3DOperandType type
    union_cudaMemcpy3DOperand_op@1 op
struct_cudaMemcpy3DOperand_0_array:
    cudaArray_t array
    struct_cudaOffset3D offset
struct_cudaMemcpy3DOperand_0_ptr:
    void* ptr
    size_t rowLength
    size_t layerHeight
    struct_cudaMemLocation locHint
struct_cudaMemcpy3DOperand_0_ptr@1:
    void* ptr
    size_t rowLength
    size_t layerHeight
    struct_cudaMemLocation@1 locHint
struct_cudaMemcpy3DParms:
    cudaArray_t srcArray
    struct_cudaPos srcPos
    struct_cudaPitchedPtr srcPtr
    cudaArray_t dstArray
    struct_cudaPos dstPos
    struct_cudaPitchedPtr dstPtr
    struct_cudaExtent extent
    cudaMemcpyKind kind
struct_cudaMemcpy3DPeerParms:
    cudaArray_t srcArray
    struct_cudaPos srcPos
    struct_cudaPitchedPtr srcPtr
    int srcDevice
    cudaArray_t dstArray
    struct_cudaPos dstPos
    struct_cudaPitchedPtr dstPtr
    int dstDevice
    struct_cudaExtent extent
struct_cudaMemcpyAttributes:
    cudaMemcpySrcAccessOrder srcAccessOrder
    struct_cudaMemLocation srcLocHint
    struct_cudaMemLocation dstLocHint
    unsigned int flags
struct_cudaMemcpyAttributes@1:
    cudaMemcpySrcAccessOrder srcAccessOrder
    struct_cudaMemLocation@1 srcLocHint
    struct_cudaMemLocation@1 dstLocHint
    unsigned int flags
struct_cudaMemcpyBatchNodeParams:
    size_t count
    void** dsts
    void** srcs
    size_t* sizes
    struct_cudaMemcpyAttributes* attrs
    size_t* attrsIdxs
    size_t numAttrs
    cudaExecutionContext_t ctx
struct_cudaMemcpyNodeParams:
    int flags
    int reserved
    cudaExecutionContext_t ctx
    struct_cudaMemcpy3DParms copyParams
struct_cudaMemcpyNodeParams@1:
    int flags
    int[3] reserved
    struct_cudaMemcpy3DParms copyParams
struct_cudaMemsetParams:
    void* dst
    size_t pitch
    unsigned int value
    unsigned int elementSize
    size_t width
    size_t height
struct_cudaMemsetParamsV2:
    void* dst
    size_t pitch
    unsigned int value
    unsigned int elementSize
    size_t width
    size_t height
    cudaExecutionContext_t ctx
struct_cudaMemsetParamsV2@1:
    void* dst
    size_t pitch
    unsigned int value
    unsigned int elementSize
    size_t width
    size_t height
struct_cudaMipmappedArray:
struct_cudaOffset3D:
    size_t x
    size_t y
    size_t z
struct_cudaPitchedPtr:
    void* ptr
    size_t pitch
    size_t xsize
    size_t ysize
struct_cudaPointerAttributes:
    cudaMemoryType type
    int device
    void* devicePointer
    void* hostPointer
    union_cudaPointerAttributes_0 _0
    long[7] reserved
struct_cudaPointerAttributes@1:
    cudaMemoryType type
    int device
    void* devicePointer
    void* hostPointer
struct_cudaPos:
    size_t x
    size_t y
    size_t z
struct_cudaResourceDesc:
    cudaResourceType resType
    union_cudaResourceDesc_res res
    unsigned int flags
struct_cudaResourceDesc@1:
    cudaResourceType resType
    union_cudaResourceDesc_res@1 res
struct_cudaResourceDesc_0_array:
    cudaArray_t array
struct_cudaResourceDesc_0_linear:
    void* devPtr
    struct_cudaChannelFormatDesc desc
    size_t sizeInBytes
struct_cudaResourceDesc_0_mipmap:
    cudaMipmappedArray_t mipmap
struct_cudaResourceDesc_0_pitch2D:
    void* devPtr
    struct_cudaChannelFormatDesc desc
    size_t width
    size_t height
    size_t pitchInBytes
struct_cudaResourceDesc_0_reserved:
    int[32] reserved
struct_cudaResourceViewDesc:
    cudaResourceViewFormat format
    size_t width
    size_t height
    size_t depth
    unsigned int firstMipmapLevel
    unsigned int lastMipmapLevel
    unsigned int firstLayer
    unsigned int lastLayer
    unsigned int[16] reserved
struct_cudaResourceViewDesc@1:
    cudaResourceViewFormat format
    size_t width
    size_t height
    size_t depth
    unsigned int firstMipmapLevel
    unsigned int lastMipmapLevel
    unsigned int firstLayer
    unsigned int lastLayer
struct_cudaTextureDesc:
    cudaTextureAddressMode[3] addressMode
    cudaTextureFilterMode filterMode
    cudaTextureReadMode readMode
    int sRGB
    float[4] borderColor
    int normalizedCoords
    unsigned int maxAnisotropy
    cudaTextureFilterMode mipmapFilterMode
    float mipmapLevelBias
    float minMipmapLevelClamp
    float maxMipmapLevelClamp
    int disableTrilinearOptimization
    int seamlessCubemap
struct_cudalibraryHostUniversalFunctionAndDataTable:
    void* functionTable
    size_t functionWindowSize
    void* dataTable
    size_t dataWindowSize
struct_dim3:
    unsigned int x
    unsigned int y
    unsigned int z
struct_double1:
    double x
struct_double2:
    double x
    double y
struct_double3:
    double x
    double y
    double z
struct_double4:
    double x
    double y
    double z
    double w
struct_double4_16a:
    double x
    double y
    double z
    double w
struct_double4_32a:
    double x
    double y
    double z
    double w
struct_float1:
    float x
struct_float2:
    float x
    float y
struct_float3:
    float x
    float y
    float z
struct_float4:
    float x
    float y
    float z
    float w
struct_int1:
    int x
struct_int2:
    int x
    int y
struct_int3:
    int x
    int y
    int z
struct_int4:
    int x
    int y
    int z
    int w
struct_long1:
    long x
struct_long2:
    long x
    long y
struct_long3:
    long x
    long y
    long z
struct_long4:
    long x
    long y
    long z
    long w
struct_long4_16a:
    long x
    long y
    long z
    long w
struct_long4_32a:
    long x
    long y
    long z
    long w
struct_longlong1:
    long long x
struct_longlong2:
    long long x
    long long y
struct_longlong3:
    long long x
    long long y
    long long z
struct_longlong4:
    long long x
    long long y
    long long z
    long long w
struct_longlong4_16a:
    long long x
    long long y
    long long z
    long long w
struct_longlong4_32a:
    long long x
    long long y
    long long z
    long long w
struct_short1:
    short x
struct_short2:
    short x
    short y
struct_short3:
    short x
    short y
    short z
struct_short4:
    short x
    short y
    short z
    short w
struct_uchar1:
    unsigned char x
struct_uchar2:
    unsigned char x
    unsigned char y
struct_uchar3:
    unsigned char x
    unsigned char y
    unsigned char z
struct_uchar4:
    unsigned char x
    unsigned char y
    unsigned char z
    unsigned char w
struct_uint1:
    unsigned int x
struct_uint2:
    unsigned int x
    unsigned int y
struct_uint3:
    unsigned int x
    unsigned int y
    unsigned int z
struct_uint4:
    unsigned int x
    unsigned int y
    unsigned int z
    unsigned int w
struct_ulong1:
    unsigned long x
struct_ulong2:
    unsigned long x
    unsigned long y
struct_ulong3:
    unsigned long x
    unsigned long y
    unsigned long z
struct_ulong4:
    unsigned long x
    unsigned long y
    unsigned long z
    unsigned long w
struct_ulong4_16a:
    unsigned long x
    unsigned long y
    unsigned long z
    unsigned long w
struct_ulong4_32a:
    unsigned long x
    unsigned long y
    unsigned long z
    unsigned long w
struct_ulonglong1:
    unsigned long long x
struct_ulonglong2:
    unsigned long long x
    unsigned long long y
struct_ulonglong3:
    unsigned long long x
    unsigned long long y
    unsigned long long z
struct_ulonglong4:
    unsigned long long x
    unsigned long long y
    unsigned long long z
    unsigned long long w
struct_ulonglong4_16a:
    unsigned long long x
    unsigned long long y
    unsigned long long z
    unsigned long long w
struct_ulonglong4_32a:
    unsigned long long x
    unsigned long long y
    unsigned long long z
    unsigned long long w
struct_ushort1:
    unsigned short x
struct_ushort2:
    unsigned short x
    unsigned short y
struct_ushort3:
    unsigned short x
    unsigned short y
    unsigned short z
struct_ushort4:
    unsigned short x
    unsigned short y
    unsigned short z
    unsigned short w
union_cudaAsyncNotificationInfo_info:
    struct_cudaAsyncNotificationInfo_0_overBudget overBudget
union_cudaDevResource_st_0:
    struct_cudaDevSmResource sm
    struct_cudaDevWorkqueueConfigResource wqConfig
    struct_cudaDevWorkqueueResource wq
    unsigned char[40] _oversize
union_cudaEglFrame_st_frame:
    cudaArray_t[3] pArray
    struct_cudaPitchedPtr[3] pPitch
union_cudaExternalMemoryHandleDesc_handle:
    int fd
    struct_cudaExternalMemoryHandleDesc_0_win32 win32
    const void* nvSciBufObject
union_cudaExternalSemaphoreHandleDesc_handle:
    int fd
    struct_cudaExternalSemaphoreHandleDesc_0_win32 win32
    const void* nvSciSyncObj
union_cudaExternalSemaphoreSignalParams_0_nvSciSync:
    void* fence
    unsigned long long reserved
union_cudaExternalSemaphoreSignalParams_v1_0_nvSciSync:
    void* fence
    unsigned long long reserved
union_cudaExternalSemaphoreWaitParams_0_nvSciSync:
    void* fence
    unsigned long long reserved
union_cudaExternalSemaphoreWaitParams_v1_0_nvSciSync:
    void* fence
    unsigned long long reserved
union_cudaGraphKernelNodeUpdate_updateData:
    dim3 gridDim
    struct_cudaGraphKernelNodeUpdate_0_param param
    unsigned int isEnabled
union_cudaGraphNodeParams_0:
    long long[29] reserved1
    struct_cudaKernelNodeParamsV2 kernel
    struct_cudaMemcpyNodeParams memcpy
    struct_cudaMemsetParamsV2 memset
    struct_cudaHostNodeParamsV2 host
    struct_cudaChildGraphNodeParams graph
    struct_cudaEventWaitNodeParams eventWait
    struct_cudaEventRecordNodeParams eventRecord
    struct_cudaExternalSemaphoreSignalNodeParamsV2 extSemSignal
    struct_cudaExternalSemaphoreWaitNodeParamsV2 extSemWait
    struct_cudaMemAllocNodeParamsV2 alloc
    struct_cudaMemFreeNodeParams free
    struct_cudaConditionalNodeParams conditional
    struct_cudaMemcpyBatchNodeParams memcpyBatch
union_cudaGraphNodeParams_0@1:
    long long[29] reserved1
    struct_cudaKernelNodeParamsV2@1 kernel
    struct_cudaMemcpyNodeParams@1 memcpy
    struct_cudaMemsetParamsV2@1 memset
    struct_cudaHostNodeParamsV2@1 host
    struct_cudaChildGraphNodeParams@1 graph
    struct_cudaEventWaitNodeParams eventWait
    struct_cudaEventRecordNodeParams@1 eventRecord
    struct_cudaExternalSemaphoreSignalNodeParamsV2@1 extSemSignal
    struct_cudaExternalSemaphoreWaitNodeParamsV2@1 extSemWait
    struct_cudaMemAllocNodeParamsV2@1 alloc
    struct_cudaMemFreeNodeParams free
    struct_cudaConditionalNodeParams@1 conditional
union_cudaKernelNodeParamsV2_0:
    void* func
    cudaKernel_t kern
    cudaFunction_t cuFunc
union_cudaLaunchAttributeValue:
    char[64] pad
    struct_cudaAccessPolicyWindow accessPolicyWindow
    int cooperative
    cudaSynchronizationPolicy syncPolicy
    struct_cudaLaunchAttributeValue_clusterDim clusterDim
    cudaClusterSchedulingPolicy clusterSchedulingPolicyPreference
    int programmaticStreamSerializationAllowed
    struct_cudaLaunchAttributeValue_programmaticEvent programmaticEvent
    int priority
    cudaLaunchMemSyncDomainMap memSyncDomainMap
    cudaLaunchMemSyncDomain memSyncDomain
    struct_cudaLaunchAttributeValue_preferredClusterDim preferredClusterDim
    struct_cudaLaunchAttributeValue_launchCompletionEvent launchCompletionEvent
    struct_cudaLaunchAttributeValue_deviceUpdatableKernelNode deviceUpdatableKernelNode
    unsigned int sharedMemCarveout
    unsigned int nvlinkUtilCentricScheduling
    cudaLaunchAttributePortableClusterMode portableClusterSizeMode
    cudaSharedMemoryMode sharedMemoryMode
union_cudaLaunchAttributeValue@1:
    char[64] pad
    struct_cudaAccessPolicyWindow accessPolicyWindow
    int cooperative
    cudaSynchronizationPolicy syncPolicy
    struct_cudaLaunchAttributeValue_clusterDim clusterDim
    cudaClusterSchedulingPolicy clusterSchedulingPolicyPreference
    int programmaticStreamSerializationAllowed
    struct_cudaLaunchAttributeValue_programmaticEvent programmaticEvent
    int priority
    cudaLaunchMemSyncDomainMap memSyncDomainMap
    cudaLaunchMemSyncDomain memSyncDomain
    struct_cudaLaunchAttributeValue_preferredClusterDim preferredClusterDim
    struct_cudaLaunchAttributeValue_launchCompletionEvent launchCompletionEvent
    struct_cudaLaunchAttributeValue_deviceUpdatableKernelNode deviceUpdatableKernelNode
    unsigned int sharedMemCarveout
union_cudaMemLocation_0:
    int id
    struct_cudaMemLocation_0_localized localized
union_cudaMemcpy3DOperand_op:
    struct_cudaMemcpy3DOperand_0_ptr ptr
    struct_cudaMemcpy3DOperand_0_array array
union_cudaMemcpy3DOperand_op@1:
    struct_cudaMemcpy3DOperand_0_ptr@1 ptr
    struct_cudaMemcpy3DOperand_0_array array
union_cudaPointerAttributes_0:
    int localityDomainOrdinal
    long unused
union_cudaResourceDesc_res:
    struct_cudaResourceDesc_0_array array
    struct_cudaResourceDesc_0_mipmap mipmap
    struct_cudaResourceDesc_0_linear linear
    struct_cudaResourceDesc_0_pitch2D pitch2D
    struct_cudaResourceDesc_0_reserved reserved
union_cudaResourceDesc_res@1:
    struct_cudaResourceDesc_0_array array
    struct_cudaResourceDesc_0_mipmap mipmap
    struct_cudaResourceDesc_0_linear linear
    struct_cudaResourceDesc_0_pitch2D pitch2D
""",
        borrowed={
            "struct_CUdevResourceDesc_st": ".cuda",
            "struct_CUeglStreamConnection_st": ".cuda",
            "struct_CUevent_st": ".cuda",
            "struct_CUfunc_st": ".cuda",
            "struct_CUgraphDeviceUpdatableNode_st": ".cuda",
            "struct_CUgraphExec_st": ".cuda",
            "struct_CUgraphNode_st": ".cuda",
            "struct_CUgraph_st": ".cuda",
            "struct_CUkern_st": ".cuda",
            "struct_CUlib_st": ".cuda",
            "struct_CUlogsCallbackEntry_st": ".cuda",
            "struct_CUmemPoolHandle_st": ".cuda",
            "struct_CUstream_st": ".cuda",
            "struct_CUuserObject_st": ".cuda",
            "struct_CUuuid_st": ".cuda",
        },
        alignments={
            "struct_char2": 2,
            "struct_char4": 4,
            "struct_double2": 16,
            "struct_double4": 16,
            "struct_double4_16a": 16,
            "struct_double4_32a": 32,
            "struct_float2": 8,
            "struct_float4": 16,
            "struct_int2": 8,
            "struct_int4": 16,
            "struct_long2": 16,
            "struct_long4": 16,
            "struct_long4_16a": 16,
            "struct_long4_32a": 32,
            "struct_longlong2": 16,
            "struct_longlong4": 16,
            "struct_longlong4_16a": 16,
            "struct_longlong4_32a": 32,
            "struct_short2": 4,
            "struct_short4": 8,
            "struct_uchar2": 2,
            "struct_uchar4": 4,
            "struct_uint2": 8,
            "struct_uint4": 16,
            "struct_ulong2": 16,
            "struct_ulong4": 16,
            "struct_ulong4_16a": 16,
            "struct_ulong4_32a": 32,
            "struct_ulonglong2": 16,
            "struct_ulonglong4": 16,
            "struct_ulonglong4_16a": 16,
            "struct_ulonglong4_32a": 32,
            "struct_ushort2": 4,
            "struct_ushort4": 8,
        },
        alignments_on_windows={"struct_long2": 8, "struct_ulong2": 8},
        field_roles="""
struct_CUuuid_st: binary bytes
struct_cudaDeviceProp: binary luid
struct_cudaDeviceProp@1: binary luid
struct_cudaIpcEventHandle_st: binary reserved
struct_cudaIpcMemHandle_st: binary reserved
struct_cudaKernelNodeParams: kernel_parameters kernelParams
struct_cudaKernelNodeParamsV2: kernel_parameters kernelParams
struct_cudaKernelNodeParamsV2@1: kernel_parameters kernelParams
struct_cudaLaunchAttribute_st: binary pad
struct_cudaLaunchAttribute_st@1: binary pad
struct_cudaLaunchParams: kernel_parameters args
struct_cudaMemFabricHandle_st: binary reserved
union_cudaLaunchAttributeValue: binary pad
union_cudaLaunchAttributeValue@1: binary pad
""",
        functions={
            "CUDART": """
cudaArrayGetInfo: cudaError_t, struct_cudaChannelFormatDesc* desc, struct_cudaExtent* extent, unsigned int* flags, cudaArray_t array
cudaArrayGetMemoryRequirements: cudaError_t, struct_cudaArrayMemoryRequirements* memoryRequirements, cudaArray_t array, int device
cudaArrayGetPlane: cudaError_t, cudaArray_t* pPlaneArray, cudaArray_t hArray, unsigned int planeIdx
cudaArrayGetSparseProperties: cudaError_t, struct_cudaArraySparseProperties* sparseProperties, cudaArray_t array
cudaChooseDevice: cudaError_t, int* device, const struct_cudaDeviceProp* prop
cudaChooseDevice@1: cudaError_t, int* device, const struct_cudaDeviceProp@1* prop
cudaCreateChannelDesc: struct_cudaChannelFormatDesc, int x, int y, int z, int w, cudaChannelFormatKind f
cudaCreateSurfaceObject: cudaError_t, cudaSurfaceObject_t* pSurfObject, const struct_cudaResourceDesc* pResDesc
cudaCreateSurfaceObject@1: cudaError_t, cudaSurfaceObject_t* pSurfObject, const struct_cudaResourceDesc@1* pResDesc
cudaCreateTextureObject: cudaError_t, cudaTextureObject_t* pTexObject, const struct_cudaResourceDesc* pResDesc, const struct_cudaTextureDesc* pTexDesc, const struct_cudaResourceViewDesc* pResViewDesc
cudaCreateTextureObject@1: cudaError_t, cudaTextureObject_t* pTexObject, const struct_cudaResourceDesc@1* pResDesc, const struct_cudaTextureDesc* pTexDesc, const struct_cudaResourceViewDesc@1* pResViewDesc
cudaCtxResetPersistingL2Cache: cudaError_t
cudaDestroyExternalMemory: cudaError_t, cudaExternalMemory_t extMem
cudaDestroyExternalSemaphore: cudaError_t, cudaExternalSemaphore_t extSem
cudaDestroySurfaceObject: cudaError_t, cudaSurfaceObject_t surfObject
cudaDestroyTextureObject: cudaError_t, cudaTextureObject_t texObject
cudaDevResourceGenerateDesc: cudaError_t, cudaDevResourceDesc_t* phDesc, cudaDevResource* resources, unsigned int nbResources
cudaDevSmResourceSplit: cudaError_t, cudaDevResource* result, unsigned int nbGroups, const cudaDevResource* input, cudaDevResource* remainder, unsigned int flags, cudaDevSmResourceGroupParams* groupParams
cudaDevSmResourceSplitByCount: cudaError_t, cudaDevResource* result, unsigned int* nbGroups, const cudaDevResource* input, cudaDevResource* remaining, unsigned int flags, unsigned int minCount
cudaDeviceCanAccessPeer: cudaError_t, int* canAccessPeer, int device, int peerDevice
cudaDeviceDisablePeerAccess: cudaError_t, int peerDevice
cudaDeviceEnablePeerAccess: cudaError_t, int peerDevice, unsigned int flags
cudaDeviceFlushGPUDirectRDMAWrites: cudaError_t, cudaFlushGPUDirectRDMAWritesTarget target, cudaFlushGPUDirectRDMAWritesScope scope
cudaDeviceGetAttribute: cudaError_t, int* value, cudaDeviceAttr attr, int device
cudaDeviceGetByPCIBusId: cudaError_t, int* device, const char* pciBusId
cudaDeviceGetCacheConfig: cudaError_t, cudaFuncCache* pCacheConfig
cudaDeviceGetDefaultMemPool: cudaError_t, cudaMemPool_t* memPool, int device
cudaDeviceGetDevResource: cudaError_t, int device, cudaDevResource* resource, cudaDevResourceType type
cudaDeviceGetExecutionCtx: cudaError_t, cudaExecutionContext_t* ctx, int device
cudaDeviceGetGraphMemAttribute: cudaError_t, int device, cudaGraphMemAttributeType attr, void* value
cudaDeviceGetHostAtomicCapabilities: cudaError_t, unsigned int* capabilities, const cudaAtomicOperation* operations, unsigned int count, int device
cudaDeviceGetLimit: cudaError_t, size_t* pValue, cudaLimit limit
cudaDeviceGetMemPool: cudaError_t, cudaMemPool_t* memPool, int device
cudaDeviceGetNvSciSyncAttributes: cudaError_t, void* nvSciSyncAttrList, int device, int flags
cudaDeviceGetP2PAtomicCapabilities: cudaError_t, unsigned int* capabilities, const cudaAtomicOperation* operations, unsigned int count, int srcDevice, int dstDevice
cudaDeviceGetP2PAttribute: cudaError_t, int* value, cudaDeviceP2PAttr attr, int srcDevice, int dstDevice
cudaDeviceGetPCIBusId: cudaError_t, char* pciBusId, int len, int device
cudaDeviceGetSharedMemConfig: cudaError_t, cudaSharedMemConfig* pConfig
cudaDeviceGetStreamPriorityRange: cudaError_t, int* leastPriority, int* greatestPriority
cudaDeviceGetTexture1DLinearMaxWidth: cudaError_t, size_t* maxWidthInElements, const struct_cudaChannelFormatDesc* fmtDesc, int device
cudaDeviceGraphMemTrim: cudaError_t, int device
cudaDeviceRegisterAsyncNotification: cudaError_t, int device, cudaAsyncCallback callbackFunc, void* userData, cudaAsyncCallbackHandle_t* callback
cudaDeviceReset: cudaError_t
cudaDeviceSetCacheConfig: cudaError_t, cudaFuncCache cacheConfig
cudaDeviceSetGraphMemAttribute: cudaError_t, int device, cudaGraphMemAttributeType attr, void* value
cudaDeviceSetLimit: cudaError_t, cudaLimit limit, size_t value
cudaDeviceSetMemPool: cudaError_t, int device, cudaMemPool_t memPool
cudaDeviceSetSharedMemConfig: cudaError_t, cudaSharedMemConfig config
cudaDeviceSynchronize: cudaError_t
cudaDeviceUnregisterAsyncNotification: cudaError_t, int device, cudaAsyncCallbackHandle_t callback
cudaDriverGetVersion: cudaError_t, int* driverVersion
cudaEGLStreamConsumerAcquireFrame: cudaError_t, cudaEglStreamConnection* conn, cudaGraphicsResource_t* pCudaResource, cudaStream_t* pStream, unsigned int timeout
cudaEGLStreamConsumerConnect: cudaError_t, cudaEglStreamConnection* conn, EGLStreamKHR eglStream
cudaEGLStreamConsumerConnectWithFlags: cudaError_t, cudaEglStreamConnection* conn, EGLStreamKHR eglStream, unsigned int flags
cudaEGLStreamConsumerDisconnect: cudaError_t, cudaEglStreamConnection* conn
cudaEGLStreamConsumerReleaseFrame: cudaError_t, cudaEglStreamConnection* conn, cudaGraphicsResource_t pCudaResource, cudaStream_t* pStream
cudaEGLStreamProducerConnect: cudaError_t, cudaEglStreamConnection* conn, EGLStreamKHR eglStream, EGLint width, EGLint height
cudaEGLStreamProducerDisconnect: cudaError_t, cudaEglStreamConnection* conn
cudaEGLStreamProducerPresentFrame: cudaError_t, cudaEglStreamConnection* conn, cudaEglFrame eglframe, cudaStream_t* pStream
cudaEGLStreamProducerReturnFrame: cudaError_t, cudaEglStreamConnection* conn, cudaEglFrame* eglframe, cudaStream_t* pStream
cudaEventCreate: cudaError_t, cudaEvent_t* event
cudaEventCreateFromEGLSync: cudaError_t, cudaEvent_t* phEvent, EGLSyncKHR eglSync, unsigned int flags
cudaEventCreateWithFlags: cudaError_t, cudaEvent_t* event, unsigned int flags
cudaEventDestroy: cudaError_t, cudaEvent_t event
cudaEventElapsedTime: cudaError_t, float* ms, cudaEvent_t start, cudaEvent_t end
cudaEventElapsedTime_v2: cudaError_t, float* ms, cudaEvent_t start, cudaEvent_t end
cudaEventQuery: cudaError_t, cudaEvent_t event
cudaEventRecord: cudaError_t, cudaEvent_t event, cudaStream_t stream
cudaEventRecordWithFlags: cudaError_t, cudaEvent_t event, cudaStream_t stream, unsigned int flags
cudaEventSynchronize: cudaError_t, cudaEvent_t event
cudaExecutionCtxDestroy: cudaError_t, cudaExecutionContext_t ctx
cudaExecutionCtxGetDevResource: cudaError_t, cudaExecutionContext_t ctx, cudaDevResource* resource, cudaDevResourceType type
cudaExecutionCtxGetDevice: cudaError_t, int* device, cudaExecutionContext_t ctx
cudaExecutionCtxGetId: cudaError_t, cudaExecutionContext_t ctx, unsigned long long* ctxId
cudaExecutionCtxRecordEvent: cudaError_t, cudaExecutionContext_t ctx, cudaEvent_t event
cudaExecutionCtxStreamCreate: cudaError_t, cudaStream_t* phStream, cudaExecutionContext_t ctx, unsigned int flags, int priority
cudaExecutionCtxSynchronize: cudaError_t, cudaExecutionContext_t ctx
cudaExecutionCtxWaitEvent: cudaError_t, cudaExecutionContext_t ctx, cudaEvent_t event
cudaExternalMemoryGetMappedBuffer: cudaError_t, void** devPtr, cudaExternalMemory_t extMem, const struct_cudaExternalMemoryBufferDesc* bufferDesc
cudaExternalMemoryGetMappedBuffer@1: cudaError_t, void** devPtr, cudaExternalMemory_t extMem, const struct_cudaExternalMemoryBufferDesc@1* bufferDesc
cudaExternalMemoryGetMappedMipmappedArray: cudaError_t, cudaMipmappedArray_t* mipmap, cudaExternalMemory_t extMem, const struct_cudaExternalMemoryMipmappedArrayDesc* mipmapDesc
cudaExternalMemoryGetMappedMipmappedArray@1: cudaError_t, cudaMipmappedArray_t* mipmap, cudaExternalMemory_t extMem, const struct_cudaExternalMemoryMipmappedArrayDesc@1* mipmapDesc
cudaFree: cudaError_t, void* devPtr
cudaFreeArray: cudaError_t, cudaArray_t array
cudaFreeAsync: cudaError_t, void* devPtr, cudaStream_t hStream
cudaFreeHost: cudaError_t, void* ptr
cudaFreeMipmappedArray: cudaError_t, cudaMipmappedArray_t mipmappedArray
cudaFuncGetAttributes: cudaError_t, struct_cudaFuncAttributes* attr, const void* func
cudaFuncGetAttributes@1: cudaError_t, struct_cudaFuncAttributes@1* attr, const void* func
cudaFuncGetName: cudaError_t, const char** name, const void* func
cudaFuncGetParamCount: cudaError_t, const void* func, size_t* paramCount
cudaFuncGetParamInfo: cudaError_t, const void* func, size_t paramIndex, size_t* paramOffset, size_t* paramSize
cudaFuncSetAttribute: cudaError_t, const void* func, cudaFuncAttribute attr, int value
cudaFuncSetCacheConfig: cudaError_t, const void* func, cudaFuncCache cacheConfig
cudaFuncSetSharedMemConfig: cudaError_t, const void* func, cudaSharedMemConfig config
cudaGLGetDevices: cudaError_t, unsigned int* pCudaDeviceCount, int* pCudaDevices, unsigned int cudaDeviceCount, cudaGLDeviceList deviceList
cudaGLMapBufferObject: cudaError_t, void** devPtr, GLuint bufObj
cudaGLMapBufferObjectAsync: cudaError_t, void** devPtr, GLuint bufObj, cudaStream_t stream
cudaGLRegisterBufferObject: cudaError_t, GLuint bufObj
cudaGLSetBufferObjectMapFlags: cudaError_t, GLuint bufObj, unsigned int flags
cudaGLSetGLDevice: cudaError_t, int device
cudaGLUnmapBufferObject: cudaError_t, GLuint bufObj
cudaGLUnmapBufferObjectAsync: cudaError_t, GLuint bufObj, cudaStream_t stream
cudaGLUnregisterBufferObject: cudaError_t, GLuint bufObj
cudaGetChannelDesc: cudaError_t, struct_cudaChannelFormatDesc* desc, cudaArray_const_t array
cudaGetDevice: cudaError_t, int* device
cudaGetDeviceCount: cudaError_t, int* count
cudaGetDeviceFlags: cudaError_t, unsigned int* flags
cudaGetDeviceProperties: cudaError_t, struct_cudaDeviceProp* prop, int device
cudaGetDeviceProperties_v2: cudaError_t, struct_cudaDeviceProp@1* prop, int device
cudaGetDriverEntryPoint: cudaError_t, const char* symbol, void** funcPtr, unsigned long long flags, cudaDriverEntryPointQueryResult* driverStatus
cudaGetDriverEntryPointByVersion: cudaError_t, const char* symbol, void** funcPtr, unsigned int cudaVersion, unsigned long long flags, cudaDriverEntryPointQueryResult* driverStatus
cudaGetErrorName: const char*, cudaError_t error
cudaGetErrorString: const char*, cudaError_t error
cudaGetExportTable: cudaError_t, const void** ppExportTable, const cudaUUID_t* pExportTableId
cudaGetFuncBySymbol: cudaError_t, cudaFunction_t* functionPtr, const void* symbolPtr
cudaGetKernel: cudaError_t, cudaKernel_t* kernelPtr, const void* entryFuncAddr
cudaGetLastError: cudaError_t
cudaGetMipmappedArrayLevel: cudaError_t, cudaArray_t* levelArray, cudaMipmappedArray_const_t mipmappedArray, unsigned int level
cudaGetSurfaceObjectResourceDesc: cudaError_t, struct_cudaResourceDesc* pResDesc, cudaSurfaceObject_t surfObject
cudaGetSurfaceObjectResourceDesc@1: cudaError_t, struct_cudaResourceDesc@1* pResDesc, cudaSurfaceObject_t surfObject
cudaGetSymbolAddress: cudaError_t, void** devPtr, const void* symbol
cudaGetSymbolSize: cudaError_t, size_t* size, const void* symbol
cudaGetTextureObjectResourceDesc: cudaError_t, struct_cudaResourceDesc* pResDesc, cudaTextureObject_t texObject
cudaGetTextureObjectResourceDesc@1: cudaError_t, struct_cudaResourceDesc@1* pResDesc, cudaTextureObject_t texObject
cudaGetTextureObjectResourceViewDesc: cudaError_t, struct_cudaResourceViewDesc* pResViewDesc, cudaTextureObject_t texObject
cudaGetTextureObjectResourceViewDesc@1: cudaError_t, struct_cudaResourceViewDesc@1* pResViewDesc, cudaTextureObject_t texObject
cudaGetTextureObjectTextureDesc: cudaError_t, struct_cudaTextureDesc* pTexDesc, cudaTextureObject_t texObject
cudaGraphAddChildGraphNode: cudaError_t, cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, cudaGraph_t childGraph
cudaGraphAddDependencies: cudaError_t, cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, const cudaGraphEdgeData* edgeData, size_t numDependencies
cudaGraphAddDependencies@1: cudaError_t, cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, size_t numDependencies
cudaGraphAddDependencies_v2: cudaError_t, cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, const cudaGraphEdgeData* edgeData, size_t numDependencies
cudaGraphAddEmptyNode: cudaError_t, cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies
cudaGraphAddEventRecordNode: cudaError_t, cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, cudaEvent_t event
cudaGraphAddEventWaitNode: cudaError_t, cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, cudaEvent_t event
cudaGraphAddExternalSemaphoresSignalNode: cudaError_t, cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, const struct_cudaExternalSemaphoreSignalNodeParams* nodeParams
cudaGraphAddExternalSemaphoresWaitNode: cudaError_t, cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, const struct_cudaExternalSemaphoreWaitNodeParams* nodeParams
cudaGraphAddHostNode: cudaError_t, cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, const struct_cudaHostNodeParams* pNodeParams
cudaGraphAddKernelNode: cudaError_t, cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, const struct_cudaKernelNodeParams* pNodeParams
cudaGraphAddMemAllocNode: cudaError_t, cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, struct_cudaMemAllocNodeParams* nodeParams
cudaGraphAddMemAllocNode@1: cudaError_t, cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, struct_cudaMemAllocNodeParams@1* nodeParams
cudaGraphAddMemFreeNode: cudaError_t, cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, void* dptr
cudaGraphAddMemcpyNode: cudaError_t, cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, const struct_cudaMemcpy3DParms* pCopyParams
cudaGraphAddMemcpyNode1D: cudaError_t, cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, void* dst, const void* src, size_t count, cudaMemcpyKind kind
cudaGraphAddMemcpyNodeFromSymbol: cudaError_t, cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, void* dst, const void* symbol, size_t count, size_t offset, cudaMemcpyKind kind
cudaGraphAddMemcpyNodeToSymbol: cudaError_t, cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, const void* symbol, const void* src, size_t count, size_t offset, cudaMemcpyKind kind
cudaGraphAddMemsetNode: cudaError_t, cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, const struct_cudaMemsetParams* pMemsetParams
cudaGraphAddNode: cudaError_t, cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, const cudaGraphEdgeData* dependencyData, size_t numDependencies, struct_cudaGraphNodeParams* nodeParams
cudaGraphAddNode@1: cudaError_t, cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, struct_cudaGraphNodeParams@1* nodeParams
cudaGraphAddNode_v2: cudaError_t, cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, const cudaGraphEdgeData* dependencyData, size_t numDependencies, struct_cudaGraphNodeParams@1* nodeParams
cudaGraphChildGraphNodeGetGraph: cudaError_t, cudaGraphNode_t node, cudaGraph_t* pGraph
cudaGraphClone: cudaError_t, cudaGraph_t* pGraphClone, cudaGraph_t originalGraph
cudaGraphConditionalHandleCreate: cudaError_t, cudaGraphConditionalHandle* pHandle_out, cudaGraph_t graph, unsigned int defaultLaunchValue, unsigned int flags
cudaGraphConditionalHandleCreate_v2: cudaError_t, cudaGraphConditionalHandle* pHandle_out, cudaGraph_t graph, cudaExecutionContext_t ctx, unsigned int defaultLaunchValue, unsigned int flags
cudaGraphCreate: cudaError_t, cudaGraph_t* pGraph, unsigned int flags
cudaGraphDebugDotPrint: cudaError_t, cudaGraph_t graph, const char* path, unsigned int flags
cudaGraphDestroy: cudaError_t, cudaGraph_t graph
cudaGraphDestroyNode: cudaError_t, cudaGraphNode_t node
cudaGraphEventRecordNodeGetEvent: cudaError_t, cudaGraphNode_t node, cudaEvent_t* event_out
cudaGraphEventRecordNodeSetEvent: cudaError_t, cudaGraphNode_t node, cudaEvent_t event
cudaGraphEventWaitNodeGetEvent: cudaError_t, cudaGraphNode_t node, cudaEvent_t* event_out
cudaGraphEventWaitNodeSetEvent: cudaError_t, cudaGraphNode_t node, cudaEvent_t event
cudaGraphExecChildGraphNodeSetParams: cudaError_t, cudaGraphExec_t hGraphExec, cudaGraphNode_t node, cudaGraph_t childGraph
cudaGraphExecDestroy: cudaError_t, cudaGraphExec_t graphExec
cudaGraphExecEventRecordNodeSetEvent: cudaError_t, cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, cudaEvent_t event
cudaGraphExecEventWaitNodeSetEvent: cudaError_t, cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, cudaEvent_t event
cudaGraphExecExternalSemaphoresSignalNodeSetParams: cudaError_t, cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, const struct_cudaExternalSemaphoreSignalNodeParams* nodeParams
cudaGraphExecExternalSemaphoresWaitNodeSetParams: cudaError_t, cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, const struct_cudaExternalSemaphoreWaitNodeParams* nodeParams
cudaGraphExecGetFlags: cudaError_t, cudaGraphExec_t graphExec, unsigned long long* flags
cudaGraphExecGetId: cudaError_t, cudaGraphExec_t hGraphExec, unsigned int* graphID
cudaGraphExecHostNodeSetParams: cudaError_t, cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const struct_cudaHostNodeParams* pNodeParams
cudaGraphExecKernelNodeSetParams: cudaError_t, cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const struct_cudaKernelNodeParams* pNodeParams
cudaGraphExecMemcpyNodeSetParams: cudaError_t, cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const struct_cudaMemcpy3DParms* pNodeParams
cudaGraphExecMemcpyNodeSetParams1D: cudaError_t, cudaGraphExec_t hGraphExec, cudaGraphNode_t node, void* dst, const void* src, size_t count, cudaMemcpyKind kind
cudaGraphExecMemcpyNodeSetParamsFromSymbol: cudaError_t, cudaGraphExec_t hGraphExec, cudaGraphNode_t node, void* dst, const void* symbol, size_t count, size_t offset, cudaMemcpyKind kind
cudaGraphExecMemcpyNodeSetParamsToSymbol: cudaError_t, cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const void* symbol, const void* src, size_t count, size_t offset, cudaMemcpyKind kind
cudaGraphExecMemsetNodeSetParams: cudaError_t, cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const struct_cudaMemsetParams* pNodeParams
cudaGraphExecNodeSetParams: cudaError_t, cudaGraphExec_t graphExec, cudaGraphNode_t node, struct_cudaGraphNodeParams* nodeParams
cudaGraphExecNodeSetParams@1: cudaError_t, cudaGraphExec_t graphExec, cudaGraphNode_t node, struct_cudaGraphNodeParams@1* nodeParams
cudaGraphExecUpdate: cudaError_t, cudaGraphExec_t hGraphExec, cudaGraph_t hGraph, cudaGraphExecUpdateResultInfo* resultInfo
cudaGraphExternalSemaphoresSignalNodeGetParams: cudaError_t, cudaGraphNode_t hNode, struct_cudaExternalSemaphoreSignalNodeParams* params_out
cudaGraphExternalSemaphoresSignalNodeSetParams: cudaError_t, cudaGraphNode_t hNode, const struct_cudaExternalSemaphoreSignalNodeParams* nodeParams
cudaGraphExternalSemaphoresWaitNodeGetParams: cudaError_t, cudaGraphNode_t hNode, struct_cudaExternalSemaphoreWaitNodeParams* params_out
cudaGraphExternalSemaphoresWaitNodeSetParams: cudaError_t, cudaGraphNode_t hNode, const struct_cudaExternalSemaphoreWaitNodeParams* nodeParams
cudaGraphGetEdges: cudaError_t, cudaGraph_t graph, cudaGraphNode_t* from, cudaGraphNode_t* to, cudaGraphEdgeData* edgeData, size_t* numEdges
cudaGraphGetEdges@1: cudaError_t, cudaGraph_t graph, cudaGraphNode_t* from, cudaGraphNode_t* to, size_t* numEdges
cudaGraphGetEdges_v2: cudaError_t, cudaGraph_t graph, cudaGraphNode_t* from, cudaGraphNode_t* to, cudaGraphEdgeData* edgeData, size_t* numEdges
cudaGraphGetId: cudaError_t, cudaGraph_t hGraph, unsigned int* graphID
cudaGraphGetNodes: cudaError_t, cudaGraph_t graph, cudaGraphNode_t* nodes, size_t* numNodes
cudaGraphGetRootNodes: cudaError_t, cudaGraph_t graph, cudaGraphNode_t* pRootNodes, size_t* pNumRootNodes
cudaGraphHostNodeGetParams: cudaError_t, cudaGraphNode_t node, struct_cudaHostNodeParams* pNodeParams
cudaGraphHostNodeSetParams: cudaError_t, cudaGraphNode_t node, const struct_cudaHostNodeParams* pNodeParams
cudaGraphInstantiate: cudaError_t, cudaGraphExec_t* pGraphExec, cudaGraph_t graph, unsigned long long flags
cudaGraphInstantiateWithFlags: cudaError_t, cudaGraphExec_t* pGraphExec, cudaGraph_t graph, unsigned long long flags
cudaGraphInstantiateWithParams: cudaError_t, cudaGraphExec_t* pGraphExec, cudaGraph_t graph, cudaGraphInstantiateParams* instantiateParams
cudaGraphKernelNodeCopyAttributes: cudaError_t, cudaGraphNode_t hDst, cudaGraphNode_t hSrc
cudaGraphKernelNodeGetAttribute: cudaError_t, cudaGraphNode_t hNode, cudaLaunchAttributeID attr, cudaLaunchAttributeValue* value_out
cudaGraphKernelNodeGetAttribute@1: cudaError_t, cudaGraphNode_t hNode, cudaLaunchAttributeID attr, cudaLaunchAttributeValue@1* value_out
cudaGraphKernelNodeGetParams: cudaError_t, cudaGraphNode_t node, struct_cudaKernelNodeParams* pNodeParams
cudaGraphKernelNodeSetAttribute: cudaError_t, cudaGraphNode_t hNode, cudaLaunchAttributeID attr, const cudaLaunchAttributeValue* value
cudaGraphKernelNodeSetAttribute@1: cudaError_t, cudaGraphNode_t hNode, cudaLaunchAttributeID attr, const cudaLaunchAttributeValue@1* value
cudaGraphKernelNodeSetParams: cudaError_t, cudaGraphNode_t node, const struct_cudaKernelNodeParams* pNodeParams
cudaGraphLaunch: cudaError_t, cudaGraphExec_t graphExec, cudaStream_t stream
cudaGraphMemAllocNodeGetParams: cudaError_t, cudaGraphNode_t node, struct_cudaMemAllocNodeParams* params_out
cudaGraphMemAllocNodeGetParams@1: cudaError_t, cudaGraphNode_t node, struct_cudaMemAllocNodeParams@1* params_out
cudaGraphMemFreeNodeGetParams: cudaError_t, cudaGraphNode_t node, void* dptr_out
cudaGraphMemcpyNodeGetParams: cudaError_t, cudaGraphNode_t node, struct_cudaMemcpy3DParms* pNodeParams
cudaGraphMemcpyNodeSetParams: cudaError_t, cudaGraphNode_t node, const struct_cudaMemcpy3DParms* pNodeParams
cudaGraphMemcpyNodeSetParams1D: cudaError_t, cudaGraphNode_t node, void* dst, const void* src, size_t count, cudaMemcpyKind kind
cudaGraphMemcpyNodeSetParamsFromSymbol: cudaError_t, cudaGraphNode_t node, void* dst, const void* symbol, size_t count, size_t offset, cudaMemcpyKind kind
cudaGraphMemcpyNodeSetParamsToSymbol: cudaError_t, cudaGraphNode_t node, const void* symbol, const void* src, size_t count, size_t offset, cudaMemcpyKind kind
cudaGraphMemsetNodeGetParams: cudaError_t, cudaGraphNode_t node, struct_cudaMemsetParams* pNodeParams
cudaGraphMemsetNodeSetParams: cudaError_t, cudaGraphNode_t node, const struct_cudaMemsetParams* pNodeParams
cudaGraphNodeFindInClone: cudaError_t, cudaGraphNode_t* pNode, cudaGraphNode_t originalNode, cudaGraph_t clonedGraph
cudaGraphNodeGetContainingGraph: cudaError_t, cudaGraphNode_t hNode, cudaGraph_t* phGraph
cudaGraphNodeGetDependencies: cudaError_t, cudaGraphNode_t node, cudaGraphNode_t* pDependencies, cudaGraphEdgeData* edgeData, size_t* pNumDependencies
cudaGraphNodeGetDependencies@1: cudaError_t, cudaGraphNode_t node, cudaGraphNode_t* pDependencies, size_t* pNumDependencies
cudaGraphNodeGetDependencies_v2: cudaError_t, cudaGraphNode_t node, cudaGraphNode_t* pDependencies, cudaGraphEdgeData* edgeData, size_t* pNumDependencies
cudaGraphNodeGetDependentNodes: cudaError_t, cudaGraphNode_t node, cudaGraphNode_t* pDependentNodes, cudaGraphEdgeData* edgeData, size_t* pNumDependentNodes
cudaGraphNodeGetDependentNodes@1: cudaError_t, cudaGraphNode_t node, cudaGraphNode_t* pDependentNodes, size_t* pNumDependentNodes
cudaGraphNodeGetDependentNodes_v2: cudaError_t, cudaGraphNode_t node, cudaGraphNode_t* pDependentNodes, cudaGraphEdgeData* edgeData, size_t* pNumDependentNodes
cudaGraphNodeGetEnabled: cudaError_t, cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, unsigned int* isEnabled
cudaGraphNodeGetLocalId: cudaError_t, cudaGraphNode_t hNode, unsigned int* nodeId
cudaGraphNodeGetParams: cudaError_t, cudaGraphNode_t node, struct_cudaGraphNodeParams* nodeParams
cudaGraphNodeGetToolsId: cudaError_t, cudaGraphNode_t hNode, unsigned long long* toolsNodeId
cudaGraphNodeGetType: cudaError_t, cudaGraphNode_t node, cudaGraphNodeType* pType
cudaGraphNodeSetEnabled: cudaError_t, cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, unsigned int isEnabled
cudaGraphNodeSetParams: cudaError_t, cudaGraphNode_t node, struct_cudaGraphNodeParams* nodeParams
cudaGraphNodeSetParams@1: cudaError_t, cudaGraphNode_t node, struct_cudaGraphNodeParams@1* nodeParams
cudaGraphReleaseUserObject: cudaError_t, cudaGraph_t graph, cudaUserObject_t object, unsigned int count
cudaGraphRemoveDependencies: cudaError_t, cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, const cudaGraphEdgeData* edgeData, size_t numDependencies
cudaGraphRemoveDependencies@1: cudaError_t, cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, size_t numDependencies
cudaGraphRemoveDependencies_v2: cudaError_t, cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, const cudaGraphEdgeData* edgeData, size_t numDependencies
cudaGraphRetainUserObject: cudaError_t, cudaGraph_t graph, cudaUserObject_t object, unsigned int count, unsigned int flags
cudaGraphUpload: cudaError_t, cudaGraphExec_t graphExec, cudaStream_t stream
cudaGraphicsEGLRegisterImage: cudaError_t, struct_cudaGraphicsResource** pCudaResource, EGLImageKHR image, unsigned int flags
cudaGraphicsGLRegisterBuffer: cudaError_t, struct_cudaGraphicsResource** resource, GLuint buffer, unsigned int flags
cudaGraphicsGLRegisterImage: cudaError_t, struct_cudaGraphicsResource** resource, GLuint image, GLenum target, unsigned int flags
cudaGraphicsMapResources: cudaError_t, int count, cudaGraphicsResource_t* resources, cudaStream_t stream
cudaGraphicsResourceGetMappedEglFrame: cudaError_t, cudaEglFrame* eglFrame, cudaGraphicsResource_t resource, unsigned int index, unsigned int mipLevel
cudaGraphicsResourceGetMappedMipmappedArray: cudaError_t, cudaMipmappedArray_t* mipmappedArray, cudaGraphicsResource_t resource
cudaGraphicsResourceGetMappedPointer: cudaError_t, void** devPtr, size_t* size, cudaGraphicsResource_t resource
cudaGraphicsResourceSetMapFlags: cudaError_t, cudaGraphicsResource_t resource, unsigned int flags
cudaGraphicsSubResourceGetMappedArray: cudaError_t, cudaArray_t* array, cudaGraphicsResource_t resource, unsigned int arrayIndex, unsigned int mipLevel
cudaGraphicsUnmapResources: cudaError_t, int count, cudaGraphicsResource_t* resources, cudaStream_t stream
cudaGraphicsUnregisterResource: cudaError_t, cudaGraphicsResource_t resource
cudaGraphicsVDPAURegisterOutputSurface: cudaError_t, struct_cudaGraphicsResource** resource, VdpOutputSurface vdpSurface, unsigned int flags
cudaGraphicsVDPAURegisterVideoSurface: cudaError_t, struct_cudaGraphicsResource** resource, VdpVideoSurface vdpSurface, unsigned int flags
cudaGreenCtxCreate: cudaError_t, cudaExecutionContext_t* phCtx, cudaDevResourceDesc_t desc, int device, unsigned int flags
cudaHostAlloc: cudaError_t, void** pHost, size_t size, unsigned int flags
cudaHostGetDevicePointer: cudaError_t, void** pDevice, void* pHost, unsigned int flags
cudaHostGetFlags: cudaError_t, unsigned int* pFlags, void* pHost
cudaHostRegister: cudaError_t, void* ptr, size_t size, unsigned int flags
cudaHostUnregister: cudaError_t, void* ptr
cudaImportExternalMemory: cudaError_t, cudaExternalMemory_t* extMem_out, const struct_cudaExternalMemoryHandleDesc* memHandleDesc
cudaImportExternalMemory@1: cudaError_t, cudaExternalMemory_t* extMem_out, const struct_cudaExternalMemoryHandleDesc@1* memHandleDesc
cudaImportExternalSemaphore: cudaError_t, cudaExternalSemaphore_t* extSem_out, const struct_cudaExternalSemaphoreHandleDesc* semHandleDesc
cudaImportExternalSemaphore@1: cudaError_t, cudaExternalSemaphore_t* extSem_out, const struct_cudaExternalSemaphoreHandleDesc@1* semHandleDesc
cudaInitDevice: cudaError_t, int device, unsigned int deviceFlags, unsigned int flags
cudaIpcCloseMemHandle: cudaError_t, void* devPtr
cudaIpcGetEventHandle: cudaError_t, cudaIpcEventHandle_t* handle, cudaEvent_t event
cudaIpcGetMemHandle: cudaError_t, cudaIpcMemHandle_t* handle, void* devPtr
cudaIpcOpenEventHandle: cudaError_t, cudaEvent_t* event, cudaIpcEventHandle_t handle
cudaIpcOpenMemHandle: cudaError_t, void** devPtr, cudaIpcMemHandle_t handle, unsigned int flags
cudaKernelSetAttributeForDevice: cudaError_t, cudaKernel_t kernel, cudaFuncAttribute attr, int value, int device
cudaLaunchCooperativeKernel: cudaError_t, const void* func, dim3 gridDim, dim3 blockDim, void** args, size_t sharedMem, cudaStream_t stream
cudaLaunchCooperativeKernelMultiDevice: cudaError_t, struct_cudaLaunchParams* launchParamsList, unsigned int numDevices, unsigned int flags
cudaLaunchHostFunc: cudaError_t, cudaStream_t stream, cudaHostFn_t fn, void* userData
cudaLaunchHostFunc_v2: cudaError_t, cudaStream_t stream, cudaHostFn_t fn, void* userData, unsigned int syncMode
cudaLaunchKernel: cudaError_t, const void* func, dim3 gridDim, dim3 blockDim, void** args, size_t sharedMem, cudaStream_t stream
cudaLaunchKernelExC: cudaError_t, const cudaLaunchConfig_t* config, const void* func, void** args
cudaLaunchKernelExC@1: cudaError_t, const cudaLaunchConfig_t@1* config, const void* func, void** args
cudaLibraryEnumerateKernels: cudaError_t, cudaKernel_t* kernels, unsigned int numKernels, cudaLibrary_t lib
cudaLibraryGetGlobal: cudaError_t, void** dptr, size_t* bytes, cudaLibrary_t library, const char* name
cudaLibraryGetKernel: cudaError_t, cudaKernel_t* pKernel, cudaLibrary_t library, const char* name
cudaLibraryGetKernelCount: cudaError_t, unsigned int* count, cudaLibrary_t lib
cudaLibraryGetManaged: cudaError_t, void** dptr, size_t* bytes, cudaLibrary_t library, const char* name
cudaLibraryGetUnifiedFunction: cudaError_t, void** fptr, cudaLibrary_t library, const char* symbol
cudaLibraryLoadData: cudaError_t, cudaLibrary_t* library, const void* code, cudaJitOption* jitOptions, void** jitOptionsValues, unsigned int numJitOptions, cudaLibraryOption* libraryOptions, void** libraryOptionValues, unsigned int numLibraryOptions
cudaLibraryLoadFromFile: cudaError_t, cudaLibrary_t* library, const char* fileName, cudaJitOption* jitOptions, void** jitOptionsValues, unsigned int numJitOptions, cudaLibraryOption* libraryOptions, void** libraryOptionValues, unsigned int numLibraryOptions
cudaLibraryUnload: cudaError_t, cudaLibrary_t library
cudaLogsCurrent: cudaError_t, cudaLogIterator* iterator_out, unsigned int flags
cudaLogsDumpToFile: cudaError_t, cudaLogIterator* iterator, const char* pathToFile, unsigned int flags
cudaLogsDumpToMemory: cudaError_t, cudaLogIterator* iterator, char* buffer, size_t* size, unsigned int flags
cudaLogsRegisterCallback: cudaError_t, cudaLogsCallback_t callbackFunc, void* userData, cudaLogsCallbackHandle* callback_out
cudaLogsUnregisterCallback: cudaError_t, cudaLogsCallbackHandle callback
cudaMalloc: cudaError_t, void** devPtr, size_t size
cudaMalloc3D: cudaError_t, struct_cudaPitchedPtr* pitchedDevPtr, struct_cudaExtent extent
cudaMalloc3DArray: cudaError_t, cudaArray_t* array, const struct_cudaChannelFormatDesc* desc, struct_cudaExtent extent, unsigned int flags
cudaMallocArray: cudaError_t, cudaArray_t* array, const struct_cudaChannelFormatDesc* desc, size_t width, size_t height, unsigned int flags
cudaMallocAsync: cudaError_t, void** devPtr, size_t size, cudaStream_t hStream
cudaMallocFromPoolAsync: cudaError_t, void** ptr, size_t size, cudaMemPool_t memPool, cudaStream_t stream
cudaMallocHost: cudaError_t, void** ptr, size_t size
cudaMallocManaged: cudaError_t, void** devPtr, size_t size, unsigned int flags
cudaMallocMipmappedArray: cudaError_t, cudaMipmappedArray_t* mipmappedArray, const struct_cudaChannelFormatDesc* desc, struct_cudaExtent extent, unsigned int numLevels, unsigned int flags
cudaMallocPitch: cudaError_t, void** devPtr, size_t* pitch, size_t width, size_t height
cudaMemAdvise: cudaError_t, const void* devPtr, size_t count, cudaMemoryAdvise advice, struct_cudaMemLocation location
cudaMemAdvise@1: cudaError_t, const void* devPtr, size_t count, cudaMemoryAdvise advice, int device
cudaMemAdvise_v2: cudaError_t, const void* devPtr, size_t count, cudaMemoryAdvise advice, struct_cudaMemLocation@1 location
cudaMemDiscardAndPrefetchBatchAsync: cudaError_t, void** dptrs, size_t* sizes, size_t count, struct_cudaMemLocation* prefetchLocs, size_t* prefetchLocIdxs, size_t numPrefetchLocs, unsigned long long flags, cudaStream_t stream
cudaMemDiscardBatchAsync: cudaError_t, void** dptrs, size_t* sizes, size_t count, unsigned long long flags, cudaStream_t stream
cudaMemGetDefaultMemPool: cudaError_t, cudaMemPool_t* memPool, struct_cudaMemLocation* location, cudaMemAllocationType type
cudaMemGetInfo: cudaError_t, size_t* free, size_t* total
cudaMemGetLocationInfo: cudaError_t, void* devPtr, size_t size, size_t summaryGranularity, size_t samplingGranularity, struct_cudaMemLocation* location_out
cudaMemGetMemPool: cudaError_t, cudaMemPool_t* memPool, struct_cudaMemLocation* location, cudaMemAllocationType type
cudaMemPoolCreate: cudaError_t, cudaMemPool_t* memPool, const struct_cudaMemPoolProps* poolProps
cudaMemPoolCreate@1: cudaError_t, cudaMemPool_t* memPool, const struct_cudaMemPoolProps@1* poolProps
cudaMemPoolDestroy: cudaError_t, cudaMemPool_t memPool
cudaMemPoolExportPointer: cudaError_t, struct_cudaMemPoolPtrExportData* exportData, void* ptr
cudaMemPoolExportToShareableHandle: cudaError_t, void* shareableHandle, cudaMemPool_t memPool, cudaMemAllocationHandleType handleType, unsigned int flags
cudaMemPoolGetAccess: cudaError_t, cudaMemAccessFlags* flags, cudaMemPool_t memPool, struct_cudaMemLocation* location
cudaMemPoolGetAccess@1: cudaError_t, cudaMemAccessFlags* flags, cudaMemPool_t memPool, struct_cudaMemLocation@1* location
cudaMemPoolGetAttribute: cudaError_t, cudaMemPool_t memPool, cudaMemPoolAttr attr, void* value
cudaMemPoolImportFromShareableHandle: cudaError_t, cudaMemPool_t* memPool, void* shareableHandle, cudaMemAllocationHandleType handleType, unsigned int flags
cudaMemPoolImportPointer: cudaError_t, void** ptr, cudaMemPool_t memPool, struct_cudaMemPoolPtrExportData* exportData
cudaMemPoolSetAccess: cudaError_t, cudaMemPool_t memPool, const struct_cudaMemAccessDesc* descList, size_t count
cudaMemPoolSetAccess@1: cudaError_t, cudaMemPool_t memPool, const struct_cudaMemAccessDesc@1* descList, size_t count
cudaMemPoolSetAttribute: cudaError_t, cudaMemPool_t memPool, cudaMemPoolAttr attr, void* value
cudaMemPoolTrimTo: cudaError_t, cudaMemPool_t memPool, size_t minBytesToKeep
cudaMemPrefetchAsync: cudaError_t, const void* devPtr, size_t count, struct_cudaMemLocation location, unsigned int flags, cudaStream_t stream
cudaMemPrefetchAsync@1: cudaError_t, const void* devPtr, size_t count, int dstDevice, cudaStream_t stream
cudaMemPrefetchAsync_v2: cudaError_t, const void* devPtr, size_t count, struct_cudaMemLocation@1 location, unsigned int flags, cudaStream_t stream
cudaMemPrefetchBatchAsync: cudaError_t, void** dptrs, size_t* sizes, size_t count, struct_cudaMemLocation* prefetchLocs, size_t* prefetchLocIdxs, size_t numPrefetchLocs, unsigned long long flags, cudaStream_t stream
cudaMemRangeGetAttribute: cudaError_t, void* data, size_t dataSize, cudaMemRangeAttribute attribute, const void* devPtr, size_t count
cudaMemRangeGetAttributes: cudaError_t, void** data, size_t* dataSizes, cudaMemRangeAttribute* attributes, size_t numAttributes, const void* devPtr, size_t count
cudaMemSetMemPool: cudaError_t, struct_cudaMemLocation* location, cudaMemAllocationType type, cudaMemPool_t memPool
cudaMemcpy: cudaError_t, void* dst, const void* src, size_t count, cudaMemcpyKind kind
cudaMemcpy2D: cudaError_t, void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, cudaMemcpyKind kind
cudaMemcpy2DArrayToArray: cudaError_t, cudaArray_t dst, size_t wOffsetDst, size_t hOffsetDst, cudaArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t width, size_t height, cudaMemcpyKind kind
cudaMemcpy2DAsync: cudaError_t, void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream
cudaMemcpy2DFromArray: cudaError_t, void* dst, size_t dpitch, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, cudaMemcpyKind kind
cudaMemcpy2DFromArrayAsync: cudaError_t, void* dst, size_t dpitch, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream
cudaMemcpy2DToArray: cudaError_t, cudaArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, cudaMemcpyKind kind
cudaMemcpy2DToArrayAsync: cudaError_t, cudaArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream
cudaMemcpy3D: cudaError_t, const struct_cudaMemcpy3DParms* p
cudaMemcpy3DAsync: cudaError_t, const struct_cudaMemcpy3DParms* p, cudaStream_t stream
cudaMemcpy3DBatchAsync: cudaError_t, size_t numOps, struct_cudaMemcpy3DBatchOp* opList, unsigned long long flags, cudaStream_t stream
cudaMemcpy3DBatchAsync@1: cudaError_t, size_t numOps, struct_cudaMemcpy3DBatchOp@1* opList, size_t* failIdx, unsigned long long flags, cudaStream_t stream
cudaMemcpy3DPeer: cudaError_t, const struct_cudaMemcpy3DPeerParms* p
cudaMemcpy3DPeerAsync: cudaError_t, const struct_cudaMemcpy3DPeerParms* p, cudaStream_t stream
cudaMemcpy3DWithAttributesAsync: cudaError_t, struct_cudaMemcpy3DBatchOp* op, unsigned long long flags, cudaStream_t stream
cudaMemcpyArrayToArray: cudaError_t, cudaArray_t dst, size_t wOffsetDst, size_t hOffsetDst, cudaArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t count, cudaMemcpyKind kind
cudaMemcpyAsync: cudaError_t, void* dst, const void* src, size_t count, cudaMemcpyKind kind, cudaStream_t stream
cudaMemcpyBatchAsync: cudaError_t, void* const* dsts, const void* const* srcs, const size_t* sizes, size_t count, struct_cudaMemcpyAttributes* attrs, size_t* attrsIdxs, size_t numAttrs, cudaStream_t stream
cudaMemcpyBatchAsync@1: cudaError_t, void** dsts, void** srcs, size_t* sizes, size_t count, struct_cudaMemcpyAttributes@1* attrs, size_t* attrsIdxs, size_t numAttrs, size_t* failIdx, cudaStream_t stream
cudaMemcpyFromArray: cudaError_t, void* dst, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t count, cudaMemcpyKind kind
cudaMemcpyFromArrayAsync: cudaError_t, void* dst, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t count, cudaMemcpyKind kind, cudaStream_t stream
cudaMemcpyFromSymbol: cudaError_t, void* dst, const void* symbol, size_t count, size_t offset, cudaMemcpyKind kind
cudaMemcpyFromSymbolAsync: cudaError_t, void* dst, const void* symbol, size_t count, size_t offset, cudaMemcpyKind kind, cudaStream_t stream
cudaMemcpyPeer: cudaError_t, void* dst, int dstDevice, const void* src, int srcDevice, size_t count
cudaMemcpyPeerAsync: cudaError_t, void* dst, int dstDevice, const void* src, int srcDevice, size_t count, cudaStream_t stream
cudaMemcpyToArray: cudaError_t, cudaArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t count, cudaMemcpyKind kind
cudaMemcpyToArrayAsync: cudaError_t, cudaArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t count, cudaMemcpyKind kind, cudaStream_t stream
cudaMemcpyToSymbol: cudaError_t, const void* symbol, const void* src, size_t count, size_t offset, cudaMemcpyKind kind
cudaMemcpyToSymbolAsync: cudaError_t, const void* symbol, const void* src, size_t count, size_t offset, cudaMemcpyKind kind, cudaStream_t stream
cudaMemcpyWithAttributesAsync: cudaError_t, void* dst, const void* src, size_t size, struct_cudaMemcpyAttributes* attr, cudaStream_t stream
cudaMemset: cudaError_t, void* devPtr, int value, size_t count
cudaMemset2D: cudaError_t, void* devPtr, size_t pitch, int value, size_t width, size_t height
cudaMemset2DAsync: cudaError_t, void* devPtr, size_t pitch, int value, size_t width, size_t height, cudaStream_t stream
cudaMemset3D: cudaError_t, struct_cudaPitchedPtr pitchedDevPtr, int value, struct_cudaExtent extent
cudaMemset3DAsync: cudaError_t, struct_cudaPitchedPtr pitchedDevPtr, int value, struct_cudaExtent extent, cudaStream_t stream
cudaMemsetAsync: cudaError_t, void* devPtr, int value, size_t count, cudaStream_t stream
cudaMipmappedArrayGetMemoryRequirements: cudaError_t, struct_cudaArrayMemoryRequirements* memoryRequirements, cudaMipmappedArray_t mipmap, int device
cudaMipmappedArrayGetSparseProperties: cudaError_t, struct_cudaArraySparseProperties* sparseProperties, cudaMipmappedArray_t mipmap
cudaOccupancyAvailableDynamicSMemPerBlock: cudaError_t, size_t* dynamicSmemSize, const void* func, int numBlocks, int blockSize
cudaOccupancyMaxActiveBlocksPerMultiprocessor: cudaError_t, int* numBlocks, const void* func, int blockSize, size_t dynamicSMemSize
cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags: cudaError_t, int* numBlocks, const void* func, int blockSize, size_t dynamicSMemSize, unsigned int flags
cudaOccupancyMaxActiveClusters: cudaError_t, int* numClusters, const void* func, const cudaLaunchConfig_t* launchConfig
cudaOccupancyMaxActiveClusters@1: cudaError_t, int* numClusters, const void* func, const cudaLaunchConfig_t@1* launchConfig
cudaOccupancyMaxPotentialClusterSize: cudaError_t, int* clusterSize, const void* func, const cudaLaunchConfig_t* launchConfig
cudaOccupancyMaxPotentialClusterSize@1: cudaError_t, int* clusterSize, const void* func, const cudaLaunchConfig_t@1* launchConfig
cudaPeekAtLastError: cudaError_t
cudaPointerGetAttributes: cudaError_t, struct_cudaPointerAttributes* attributes, const void* ptr
cudaPointerGetAttributes@1: cudaError_t, struct_cudaPointerAttributes@1* attributes, const void* ptr
cudaProfilerStart: cudaError_t
cudaProfilerStop: cudaError_t
cudaRuntimeGetVersion: cudaError_t, int* runtimeVersion
cudaSetDevice: cudaError_t, int device
cudaSetDeviceFlags: cudaError_t, unsigned int flags
cudaSetDoubleForDevice: cudaError_t, double* d
cudaSetDoubleForHost: cudaError_t, double* d
cudaSetValidDevices: cudaError_t, int* device_arr, int len
cudaSignalExternalSemaphoresAsync: cudaError_t, const cudaExternalSemaphore_t* extSemArray, const struct_cudaExternalSemaphoreSignalParams* paramsArray, unsigned int numExtSems, cudaStream_t stream
cudaSignalExternalSemaphoresAsync_v2: cudaError_t, const cudaExternalSemaphore_t* extSemArray, const struct_cudaExternalSemaphoreSignalParams* paramsArray, unsigned int numExtSems, cudaStream_t stream
cudaStreamAddCallback: cudaError_t, cudaStream_t stream, cudaStreamCallback_t callback, void* userData, unsigned int flags
cudaStreamAttachMemAsync: cudaError_t, cudaStream_t stream, void* devPtr, size_t length, unsigned int flags
cudaStreamBeginCapture: cudaError_t, cudaStream_t stream, cudaStreamCaptureMode mode
cudaStreamBeginCaptureToGraph: cudaError_t, cudaStream_t stream, cudaGraph_t graph, const cudaGraphNode_t* dependencies, const cudaGraphEdgeData* dependencyData, size_t numDependencies, cudaStreamCaptureMode mode
cudaStreamBeginRecaptureToGraph: cudaError_t, cudaStream_t stream, cudaStreamCaptureMode mode, cudaGraph_t graph, struct_cudaGraphRecaptureCallbackData* callbackData
cudaStreamCopyAttributes: cudaError_t, cudaStream_t dst, cudaStream_t src
cudaStreamCreate: cudaError_t, cudaStream_t* pStream
cudaStreamCreateWithFlags: cudaError_t, cudaStream_t* pStream, unsigned int flags
cudaStreamCreateWithPriority: cudaError_t, cudaStream_t* pStream, unsigned int flags, int priority
cudaStreamDestroy: cudaError_t, cudaStream_t stream
cudaStreamEndCapture: cudaError_t, cudaStream_t stream, cudaGraph_t* pGraph
cudaStreamGetAttribute: cudaError_t, cudaStream_t hStream, cudaLaunchAttributeID attr, cudaLaunchAttributeValue* value_out
cudaStreamGetAttribute@1: cudaError_t, cudaStream_t hStream, cudaLaunchAttributeID attr, cudaLaunchAttributeValue@1* value_out
cudaStreamGetCaptureInfo: cudaError_t, cudaStream_t stream, cudaStreamCaptureStatus* captureStatus_out, unsigned long long* id_out, cudaGraph_t* graph_out, const cudaGraphNode_t** dependencies_out, const cudaGraphEdgeData** edgeData_out, size_t* numDependencies_out
cudaStreamGetCaptureInfo_v2: cudaError_t, cudaStream_t stream, cudaStreamCaptureStatus* captureStatus_out, unsigned long long* id_out, cudaGraph_t* graph_out, const cudaGraphNode_t** dependencies_out, size_t* numDependencies_out
cudaStreamGetCaptureInfo_v3: cudaError_t, cudaStream_t stream, cudaStreamCaptureStatus* captureStatus_out, unsigned long long* id_out, cudaGraph_t* graph_out, const cudaGraphNode_t** dependencies_out, const cudaGraphEdgeData** edgeData_out, size_t* numDependencies_out
cudaStreamGetDevResource: cudaError_t, cudaStream_t hStream, cudaDevResource* resource, cudaDevResourceType type
cudaStreamGetDevice: cudaError_t, cudaStream_t hStream, int* device
cudaStreamGetFlags: cudaError_t, cudaStream_t hStream, unsigned int* flags
cudaStreamGetId: cudaError_t, cudaStream_t hStream, unsigned long long* streamId
cudaStreamGetPriority: cudaError_t, cudaStream_t hStream, int* priority
cudaStreamIsCapturing: cudaError_t, cudaStream_t stream, cudaStreamCaptureStatus* pCaptureStatus
cudaStreamQuery: cudaError_t, cudaStream_t stream
cudaStreamSetAttribute: cudaError_t, cudaStream_t hStream, cudaLaunchAttributeID attr, const cudaLaunchAttributeValue* value
cudaStreamSetAttribute@1: cudaError_t, cudaStream_t hStream, cudaLaunchAttributeID attr, const cudaLaunchAttributeValue@1* value
cudaStreamSynchronize: cudaError_t, cudaStream_t stream
cudaStreamUpdateCaptureDependencies: cudaError_t, cudaStream_t stream, cudaGraphNode_t* dependencies, const cudaGraphEdgeData* dependencyData, size_t numDependencies, unsigned int flags
cudaStreamUpdateCaptureDependencies@1: cudaError_t, cudaStream_t stream, cudaGraphNode_t* dependencies, size_t numDependencies, unsigned int flags
cudaStreamUpdateCaptureDependencies_v2: cudaError_t, cudaStream_t stream, cudaGraphNode_t* dependencies, const cudaGraphEdgeData* dependencyData, size_t numDependencies, unsigned int flags
cudaStreamWaitEvent: cudaError_t, cudaStream_t stream, cudaEvent_t event, unsigned int flags
cudaThreadExchangeStreamCaptureMode: cudaError_t, cudaStreamCaptureMode* mode
cudaThreadExit: cudaError_t
cudaThreadGetCacheConfig: cudaError_t, cudaFuncCache* pCacheConfig
cudaThreadGetLimit: cudaError_t, size_t* pValue, cudaLimit limit
cudaThreadSetCacheConfig: cudaError_t, cudaFuncCache cacheConfig
cudaThreadSetLimit: cudaError_t, cudaLimit limit, size_t value
cudaThreadSynchronize: cudaError_t
cudaUserObjectCreate: cudaError_t, cudaUserObject_t* object_out, void* ptr, cudaHostFn_t destroy, unsigned int initialRefcount, unsigned int flags
cudaUserObjectRelease: cudaError_t, cudaUserObject_t object, unsigned int count
cudaUserObjectRetain: cudaError_t, cudaUserObject_t object, unsigned int count
cudaVDPAUGetDevice: cudaError_t, int* device, VdpDevice vdpDevice, VdpGetProcAddress vdpGetProcAddress
cudaVDPAUSetVDPAUDevice: cudaError_t, int device, VdpDevice vdpDevice, VdpGetProcAddress vdpGetProcAddress
cudaWaitExternalSemaphoresAsync: cudaError_t, const cudaExternalSemaphore_t* extSemArray, const struct_cudaExternalSemaphoreWaitParams* paramsArray, unsigned int numExtSems, cudaStream_t stream
cudaWaitExternalSemaphoresAsync_v2: cudaError_t, const cudaExternalSemaphore_t* extSemArray, const struct_cudaExternalSemaphoreWaitParams* paramsArray, unsigned int numExtSems, cudaStream_t stream
""",
        },
        statuses={
            "cudaError_t": schema.StatusType(
                successes=(0,),
                names="cudaError_t__enumvalues",
                answers={
                    "cudaEventQuery": (600,),
                    "cudaStreamQuery": (600,),
                    "cudaGetLastError": (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 31, 32, 34, 35, 36, 37, 43, 44, 45, 46, 49, 52, 53, 65, 66, 67, 68, 69, 98, 100, 101, 102, 103, 127, 200, 201, 205, 206, 207, 208, 209, 210, 211, 212, 213, 214, 215, 216, 217, 218, 219, 220, 221, 222, 223, 224, 225, 226, 227, 300, 301, 302, 303, 304, 400, 401, 402, 500, 600, 700, 701, 702, 703, 704, 705, 708, 709, 710, 711, 712, 713, 714, 715, 716, 717, 718, 719, 720, 721, 800, 801, 802, 803, 804, 805, 806, 807, 808, 809, 810, 811, 812, 900, 901, 902, 903, 904, 905, 906, 907, 908, 909, 910, 911, 912, 913, 914, 915, 917, 918, 919, 999, 10000),
                    "cudaPeekAtLastError": (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 31, 32, 34, 35, 36, 37, 43, 44, 45, 46, 49, 52, 53, 65, 66, 67, 68, 69, 98, 100, 101, 102, 103, 127, 200, 201, 205, 206, 207, 208, 209, 210, 211, 212, 213, 214, 215, 216, 217, 218, 219, 220, 221, 222, 223, 224, 225, 226, 227, 300, 301, 302, 303, 304, 400, 401, 402, 500, 600, 700, 701, 702, 703, 704, 705, 708, 709, 710, 711, 712, 713, 714, 715, 716, 717, 718, 719, 720, 721, 800, 801, 802, 803, 804, 805, 806, 807, 808, 809, 810, 811, 812, 900, 901, 902, 903, 904, 905, 906, 907, 908, 909, 910, 911, 912, 913, 914, 915, 917, 918, 919, 999, 10000),
                },
                describer="cudaGetErrorString",
                clear="cudaGetLastError",
            ),
        },
        hints={
            "cudaErrorInsufficientDriver": "There is no NVIDIA driver, or it is older than this CUDA runtime (`python -m gpuctypes` shows both).",
            "cudaErrorInitializationError": "If this process was forked after its parent had initialised the GPU, it cannot use it: start it with multiprocessing's 'spawn' method.",
            "cudaErrorNoDevice": "Check nvidia-smi, and whether CUDA_VISIBLE_DEVICES hides the GPU.",
            "cudaErrorUnsupportedPtxVersion": "The code comes from a newer NVRTC or toolkit than the driver supports. Update the driver, or use the NVRTC of its CUDA version (`python -m gpuctypes` shows both).",
            "cudaErrorNoKernelImageForDevice": "The binary is damaged, or was compiled for another GPU architecture or a newer driver.",
            "cudaErrorIllegalAddress": "An earlier kernel may be the cause, as errors surface late. Every later call in this process will fail too.",
            "cudaErrorMisalignedAddress": "An earlier kernel may be the cause, as errors surface late. Every later call in this process will fail too.",
            "cudaErrorLaunchFailure": "An earlier kernel may be the cause, as errors surface late. Every later call in this process will fail too.",
        },
        roles="""
cudaDevResourceGenerateDesc: length:nbResources resources
cudaDevSmResourceSplit: length:nbGroups result, length:nbGroups groupParams
cudaDevSmResourceSplitByCount: length:nbGroups result
cudaDeviceGetHostAtomicCapabilities: length:count capabilities, length:count operations
cudaDeviceGetP2PAtomicCapabilities: length:count capabilities, length:count operations
cudaDeviceGetPCIBusId: length:len pciBusId
cudaDeviceRegisterAsyncNotification: forever callbackFunc, either userData, retained userData
cudaEventRecord: stream stream
cudaEventRecordWithFlags: stream stream
cudaFree: device devPtr
cudaFreeAsync: device devPtr, stream hStream
cudaGLGetDevices: length:cudaDeviceCount pCudaDevices
cudaGLMapBufferObjectAsync: stream stream
cudaGLUnmapBufferObjectAsync: stream stream
cudaGetSymbolAddress: either symbol
cudaGetSymbolSize: either symbol
cudaGraphAddChildGraphNode: length:numDependencies pDependencies
cudaGraphAddDependencies: length:numDependencies from, length:numDependencies to, length:numDependencies edgeData
cudaGraphAddDependencies@1: length:numDependencies from, length:numDependencies to
cudaGraphAddDependencies_v2: length:numDependencies from, length:numDependencies to, length:numDependencies edgeData
cudaGraphAddEmptyNode: length:numDependencies pDependencies
cudaGraphAddEventRecordNode: length:numDependencies pDependencies
cudaGraphAddEventWaitNode: length:numDependencies pDependencies
cudaGraphAddExternalSemaphoresSignalNode: length:numDependencies pDependencies
cudaGraphAddExternalSemaphoresWaitNode: length:numDependencies pDependencies
cudaGraphAddHostNode: length:numDependencies pDependencies
cudaGraphAddKernelNode: length:numDependencies pDependencies
cudaGraphAddMemAllocNode: length:numDependencies pDependencies
cudaGraphAddMemAllocNode@1: length:numDependencies pDependencies
cudaGraphAddMemFreeNode: length:numDependencies pDependencies, device dptr
cudaGraphAddMemcpyNode: length:numDependencies pDependencies
cudaGraphAddMemcpyNode1D: length:numDependencies pDependencies, either dst, retained dst, length:count dst, either src, retained src, length:count src
cudaGraphAddMemcpyNodeFromSymbol: length:numDependencies pDependencies, either dst, retained dst, length:count dst, either symbol
cudaGraphAddMemcpyNodeToSymbol: length:numDependencies pDependencies, either symbol, either src, retained src, length:count src
cudaGraphAddMemsetNode: length:numDependencies pDependencies
cudaGraphAddNode: length:numDependencies pDependencies, length:numDependencies dependencyData
cudaGraphAddNode@1: length:numDependencies pDependencies
cudaGraphAddNode_v2: length:numDependencies pDependencies, length:numDependencies dependencyData
cudaGraphExecMemcpyNodeSetParams1D: either dst, retained dst, length:count dst, either src, retained src, length:count src
cudaGraphExecMemcpyNodeSetParamsFromSymbol: either dst, retained dst, length:count dst, either symbol
cudaGraphExecMemcpyNodeSetParamsToSymbol: either symbol, either src, retained src, length:count src
cudaGraphGetEdges: length:numEdges from, length:numEdges to, length:numEdges edgeData
cudaGraphGetEdges@1: length:numEdges from, length:numEdges to
cudaGraphGetEdges_v2: length:numEdges from, length:numEdges to, length:numEdges edgeData
cudaGraphGetNodes: length:numNodes nodes
cudaGraphGetRootNodes: length:pNumRootNodes pRootNodes
cudaGraphLaunch: stream stream
cudaGraphMemcpyNodeSetParams1D: either dst, retained dst, length:count dst, either src, retained src, length:count src
cudaGraphMemcpyNodeSetParamsFromSymbol: either dst, retained dst, length:count dst, either symbol
cudaGraphMemcpyNodeSetParamsToSymbol: either symbol, either src, retained src, length:count src
cudaGraphNodeGetDependencies: length:pNumDependencies pDependencies, length:pNumDependencies edgeData
cudaGraphNodeGetDependencies@1: length:pNumDependencies pDependencies
cudaGraphNodeGetDependencies_v2: length:pNumDependencies pDependencies, length:pNumDependencies edgeData
cudaGraphNodeGetDependentNodes: length:pNumDependentNodes pDependentNodes, length:pNumDependentNodes edgeData
cudaGraphNodeGetDependentNodes@1: length:pNumDependentNodes pDependentNodes
cudaGraphNodeGetDependentNodes_v2: length:pNumDependentNodes pDependentNodes, length:pNumDependentNodes edgeData
cudaGraphRemoveDependencies: length:numDependencies from, length:numDependencies to, length:numDependencies edgeData
cudaGraphRemoveDependencies@1: length:numDependencies from, length:numDependencies to
cudaGraphRemoveDependencies_v2: length:numDependencies from, length:numDependencies to, length:numDependencies edgeData
cudaGraphUpload: stream stream
cudaGraphicsMapResources: length:count resources, stream stream
cudaGraphicsUnmapResources: length:count resources, stream stream
cudaHostRegister: retained ptr, length:size ptr
cudaIpcCloseMemHandle: device devPtr
cudaIpcGetMemHandle: device devPtr
cudaLaunchCooperativeKernel: kernel_parameters args, stream stream
cudaLaunchCooperativeKernelMultiDevice: length:numDevices launchParamsList
cudaLaunchHostFunc: stream stream, once fn, either userData, retained userData
cudaLaunchHostFunc_v2: stream stream, once fn, either userData, retained userData
cudaLaunchKernel: kernel_parameters args, stream stream
cudaLaunchKernelExC: kernel_parameters args
cudaLaunchKernelExC@1: kernel_parameters args
cudaLibraryEnumerateKernels: length:numKernels kernels
cudaLibraryLoadData: length:numJitOptions jitOptions, length:numJitOptions jitOptionsValues, length:numLibraryOptions libraryOptions, length:numLibraryOptions libraryOptionValues
cudaLibraryLoadFromFile: length:numJitOptions jitOptions, length:numJitOptions jitOptionsValues, length:numLibraryOptions libraryOptions, length:numLibraryOptions libraryOptionValues
cudaLogsDumpToMemory: length:size buffer
cudaLogsRegisterCallback: forever callbackFunc, either userData, retained userData
cudaMallocAsync: stream hStream
cudaMallocFromPoolAsync: stream stream
cudaMemAdvise: device devPtr
cudaMemAdvise@1: device devPtr
cudaMemAdvise_v2: device devPtr
cudaMemDiscardAndPrefetchBatchAsync: length:count dptrs, length:count sizes, length:numPrefetchLocs prefetchLocIdxs, stream stream
cudaMemDiscardBatchAsync: length:count dptrs, length:count sizes, stream stream
cudaMemGetLocationInfo: device devPtr
cudaMemPoolExportPointer: device ptr
cudaMemPoolSetAccess: length:count descList
cudaMemPoolSetAccess@1: length:count descList
cudaMemPrefetchAsync: device devPtr, stream stream
cudaMemPrefetchAsync@1: device devPtr, stream stream
cudaMemPrefetchAsync_v2: device devPtr, stream stream
cudaMemPrefetchBatchAsync: length:count dptrs, length:count sizes, length:numPrefetchLocs prefetchLocIdxs, stream stream
cudaMemRangeGetAttribute: length:dataSize data, device devPtr
cudaMemRangeGetAttributes: length:numAttributes data, length:numAttributes dataSizes, length:numAttributes attributes, device devPtr
cudaMemcpy: either dst, length:count dst, either src, length:count src
cudaMemcpy2D: either dst, either src
cudaMemcpy2DAsync: either dst, retained dst, either src, retained src, stream stream
cudaMemcpy2DFromArray: either dst
cudaMemcpy2DFromArrayAsync: either dst, retained dst, stream stream
cudaMemcpy2DToArray: either src
cudaMemcpy2DToArrayAsync: either src, retained src, stream stream
cudaMemcpy3DAsync: stream stream
cudaMemcpy3DBatchAsync: length:numOps opList, stream stream
cudaMemcpy3DBatchAsync@1: length:numOps opList, stream stream
cudaMemcpy3DPeerAsync: stream stream
cudaMemcpy3DWithAttributesAsync: stream stream
cudaMemcpyAsync: either dst, retained dst, length:count dst, either src, retained src, length:count src, stream stream
cudaMemcpyBatchAsync: length:count dsts, length:count srcs, length:count sizes, length:numAttrs attrs, length:numAttrs attrsIdxs, stream stream
cudaMemcpyBatchAsync@1: length:count dsts, length:count srcs, length:count sizes, length:numAttrs attrs, length:numAttrs attrsIdxs, stream stream
cudaMemcpyFromArray: either dst, length:count dst
cudaMemcpyFromArrayAsync: either dst, retained dst, length:count dst, stream stream
cudaMemcpyFromSymbol: either dst, length:count dst, either symbol
cudaMemcpyFromSymbolAsync: either dst, retained dst, length:count dst, either symbol, stream stream
cudaMemcpyPeer: device dst, device src
cudaMemcpyPeerAsync: device dst, device src, stream stream
cudaMemcpyToArray: either src, length:count src
cudaMemcpyToArrayAsync: either src, retained src, length:count src, stream stream
cudaMemcpyToSymbol: either symbol, either src, length:count src
cudaMemcpyToSymbolAsync: either symbol, either src, retained src, length:count src, stream stream
cudaMemcpyWithAttributesAsync: either dst, retained dst, length:size dst, either src, retained src, length:size src, stream stream
cudaMemset: device devPtr
cudaMemset2D: device devPtr
cudaMemset2DAsync: device devPtr, stream stream
cudaMemset3DAsync: stream stream
cudaMemsetAsync: device devPtr, stream stream
cudaPointerGetAttributes: either ptr
cudaPointerGetAttributes@1: either ptr
cudaSetValidDevices: length:len device_arr
cudaSignalExternalSemaphoresAsync: length:numExtSems extSemArray, length:numExtSems paramsArray, stream stream
cudaSignalExternalSemaphoresAsync_v2: length:numExtSems extSemArray, length:numExtSems paramsArray, stream stream
cudaStreamAddCallback: stream stream, once callback, either userData, retained userData
cudaStreamAttachMemAsync: stream stream, device devPtr
cudaStreamBeginCapture: stream stream
cudaStreamBeginCaptureToGraph: stream stream, length:numDependencies dependencies, length:numDependencies dependencyData
cudaStreamBeginRecaptureToGraph: stream stream
cudaStreamCopyAttributes: stream dst, stream src
cudaStreamDestroy: stream stream
cudaStreamEndCapture: stream stream
cudaStreamGetAttribute: stream hStream
cudaStreamGetAttribute@1: stream hStream
cudaStreamGetCaptureInfo: stream stream
cudaStreamGetCaptureInfo_v2: stream stream
cudaStreamGetCaptureInfo_v3: stream stream
cudaStreamGetDevResource: stream hStream
cudaStreamGetDevice: stream hStream
cudaStreamGetFlags: stream hStream
cudaStreamGetId: stream hStream
cudaStreamGetPriority: stream hStream
cudaStreamIsCapturing: stream stream
cudaStreamQuery: stream stream
cudaStreamSetAttribute: stream hStream
cudaStreamSetAttribute@1: stream hStream
cudaStreamSynchronize: stream stream
cudaStreamUpdateCaptureDependencies: stream stream, length:numDependencies dependencies, length:numDependencies dependencyData
cudaStreamUpdateCaptureDependencies@1: stream stream, length:numDependencies dependencies
cudaStreamUpdateCaptureDependencies_v2: stream stream, length:numDependencies dependencies, length:numDependencies dependencyData
cudaStreamWaitEvent: stream stream
cudaUserObjectCreate: retained ptr, once destroy
cudaVDPAUGetDevice: forever vdpGetProcAddress
cudaVDPAUSetVDPAUDevice: forever vdpGetProcAddress
cudaWaitExternalSemaphoresAsync: length:numExtSems extSemArray, length:numExtSems paramsArray, stream stream
cudaWaitExternalSemaphoresAsync_v2: length:numExtSems extSemArray, length:numExtSems paramsArray, stream stream
""",
        capture_tests={"cudaLaunchHostFunc": "cudaStreamIsCapturing", "cudaLaunchHostFunc_v2": "cudaStreamIsCapturing"},
    )


__getattr__, __dir__ = _attach(globals(), table_format=1)

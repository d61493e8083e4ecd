# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="overload-overlap, overload-cannot-match"

import ctypes as _c
from collections.abc import Callable as _Callable
from typing import Any as _Any, overload as _overload
from typing_extensions import TypeVar as _TypeVar

from . import _typing as _t
from . import cudart as _raw
from ._typing.helpers import *

CUDART_VERSION: int
CUDA_C_16BF: int
CUDA_C_16F: int
CUDA_C_16I: int
CUDA_C_16U: int
CUDA_C_32F: int
CUDA_C_32I: int
CUDA_C_32U: int
CUDA_C_4I: int
CUDA_C_4U: int
CUDA_C_64F: int
CUDA_C_64I: int
CUDA_C_64U: int
CUDA_C_8I: int
CUDA_C_8U: int
CUDA_EGL_MAX_PLANES: int
CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC: int
CUDA_EMULATION_MANTISSA_CONTROL_FIXED: int
CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT: int
CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY: int
CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN: int
CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE: int
CUDA_EMULATION_STRATEGY_DEFAULT: int
CUDA_EMULATION_STRATEGY_EAGER: int
CUDA_EMULATION_STRATEGY_PERFORMANT: int
CUDA_IPC_HANDLE_SIZE: int
CUDA_R_16BF: int
CUDA_R_16F: int
CUDA_R_16I: int
CUDA_R_16U: int
CUDA_R_32F: int
CUDA_R_32I: int
CUDA_R_32U: int
CUDA_R_4F_E2M1: int
CUDA_R_4I: int
CUDA_R_4U: int
CUDA_R_64F: int
CUDA_R_64I: int
CUDA_R_64U: int
CUDA_R_6F_E2M3: int
CUDA_R_6F_E3M2: int
CUDA_R_8F_E4M3: int
CUDA_R_8F_E5M2: int
CUDA_R_8F_UE4M3: int
CUDA_R_8F_UE5M3: int
CUDA_R_8F_UE8M0: int
CUDA_R_8I: int
CUDA_R_8U: int
CUDAlogLevel_enum: _t.TypeAlias = _c.c_uint32
CUDAlogLevel_enum__enumvalues: dict[int, str]
CUdevResourceDesc_st: _t.TypeAlias = struct_CUdevResourceDesc_st
CUeglStreamConnection_st: _t.TypeAlias = struct_CUeglStreamConnection_st
CUevent_st: _t.TypeAlias = struct_CUevent_st
CUexternalMemory_st: _t.TypeAlias = struct_CUexternalMemory_st
CUexternalSemaphore_st: _t.TypeAlias = struct_CUexternalSemaphore_st
CUfunc_st: _t.TypeAlias = struct_CUfunc_st
CUgraphDeviceUpdatableNode_st: _t.TypeAlias = struct_CUgraphDeviceUpdatableNode_st
CUgraphExec_st: _t.TypeAlias = struct_CUgraphExec_st
CUgraphNode_st: _t.TypeAlias = struct_CUgraphNode_st
CUgraph_st: _t.TypeAlias = struct_CUgraph_st
CUkern_st: _t.TypeAlias = struct_CUkern_st
CUlib_st: _t.TypeAlias = struct_CUlib_st
CUlogsCallbackEntry_st: _t.TypeAlias = struct_CUlogsCallbackEntry_st
CUmemPoolHandle_st: _t.TypeAlias = struct_CUmemPoolHandle_st
CUstream_st: _t.TypeAlias = struct_CUstream_st
CUuserObject_st: _t.TypeAlias = struct_CUuserObject_st
CUuuid: _t.TypeAlias = struct_CUuuid_st
CUuuid_st: _t.TypeAlias = struct_CUuuid_st
EGLImageKHR: _t.TypeAlias = _c.c_void_p
EGLStreamKHR: _t.TypeAlias = _c.c_void_p
EGLSyncKHR: _t.TypeAlias = _c.c_void_p
EGLint: _t.TypeAlias = _c.c_int32
GLenum: _t.TypeAlias = _c.c_uint32
GLuint: _t.TypeAlias = _c.c_uint32
MAJOR_VERSION: int
MINOR_VERSION: int
PATCH_LEVEL: int
VdpDevice: _t.TypeAlias = _c.c_uint32
VdpGetProcAddress: _t.TypeAlias = _t.Callback
VdpOutputSurface: _t.TypeAlias = _c.c_uint32
VdpVideoSurface: _t.TypeAlias = _c.c_uint32
__CUDART_API_VERSION: int
char1: _t.TypeAlias = struct_char1
char2: _t.TypeAlias = struct_char2
char3: _t.TypeAlias = struct_char3
char4: _t.TypeAlias = struct_char4
cudaAccessPolicyWindow: _t.TypeAlias = struct_cudaAccessPolicyWindow
cudaAccessProperty: _t.TypeAlias = _c.c_uint32
cudaAccessPropertyNormal: int
cudaAccessPropertyPersisting: int
cudaAccessPropertyStreaming: int
cudaAccessProperty__enumvalues: dict[int, str]
cudaAddressModeBorder: int
cudaAddressModeClamp: int
cudaAddressModeMirror: int
cudaAddressModeWrap: int
cudaArray: _t.TypeAlias = struct_cudaArray
cudaArrayColorAttachment: int
cudaArrayCubemap: int
cudaArrayDefault: int
cudaArrayDeferredMapping: int
@_t.c_function
def cudaArrayGetInfo(desc: _t.PointerTo[struct_cudaChannelFormatDesc], extent: _t.PointerTo[struct_cudaExtent], flags: _t.IntPointer, array: _t.PointerTo[struct_cudaArray], /) -> int:
    """cudaError_t cudaArrayGetInfo(struct cudaChannelFormatDesc* desc, struct cudaExtent* extent, unsigned int* flags, cudaArray_t array)"""
@_t.c_function
def cudaArrayGetMemoryRequirements(memoryRequirements: _t.PointerTo[struct_cudaArrayMemoryRequirements], array: _t.PointerTo[struct_cudaArray], device: _t.Int, /) -> int:
    """cudaError_t cudaArrayGetMemoryRequirements(struct cudaArrayMemoryRequirements* memoryRequirements, cudaArray_t array, int device)"""
@_t.c_function
def cudaArrayGetPlane(pPlaneArray: _t.HandlePointer[struct_cudaArray], hArray: _t.PointerTo[struct_cudaArray], planeIdx: _t.Int, /) -> int:
    """cudaError_t cudaArrayGetPlane(cudaArray_t* pPlaneArray, cudaArray_t hArray, unsigned int planeIdx)"""
@_t.c_function
def cudaArrayGetSparseProperties(sparseProperties: _t.PointerTo[struct_cudaArraySparseProperties], array: _t.PointerTo[struct_cudaArray], /) -> int:
    """cudaError_t cudaArrayGetSparseProperties(struct cudaArraySparseProperties* sparseProperties, cudaArray_t array)"""
cudaArrayLayered: int
cudaArrayMemoryRequirements: _t.TypeAlias = struct_cudaArrayMemoryRequirements
cudaArraySparse: int
cudaArraySparseProperties: _t.TypeAlias = struct_cudaArraySparseProperties
cudaArraySparsePropertiesSingleMipTail: int
cudaArraySurfaceLoadStore: int
cudaArrayTextureGather: int
cudaArray_const_t: _t.TypeAlias = _t.Handle[struct_cudaArray]
cudaArray_t: _t.TypeAlias = _t.Handle[struct_cudaArray]
cudaAsyncCallback: _t.TypeAlias = _t.Callback
cudaAsyncCallbackEntry: _t.TypeAlias = struct_cudaAsyncCallbackEntry
cudaAsyncCallbackHandle_t: _t.TypeAlias = _t.Handle[struct_cudaAsyncCallbackEntry]
cudaAsyncNotificationInfo: _t.TypeAlias = struct_cudaAsyncNotificationInfo
cudaAsyncNotificationInfo_t: _t.TypeAlias = struct_cudaAsyncNotificationInfo
cudaAsyncNotificationType: _t.TypeAlias = _c.c_uint32
cudaAsyncNotificationTypeOverBudget: int
cudaAsyncNotificationType__enumvalues: dict[int, str]
cudaAsyncNotificationType_enum: _t.TypeAlias = _c.c_uint32
cudaAsyncNotificationType_enum__enumvalues: dict[int, str]
cudaAtomicCapabilityReduction: int
cudaAtomicCapabilityScalar128: int
cudaAtomicCapabilityScalar32: int
cudaAtomicCapabilityScalar64: int
cudaAtomicCapabilitySigned: int
cudaAtomicCapabilityUnsigned: int
cudaAtomicCapabilityVector32x4: int
cudaAtomicOperation: _t.TypeAlias = _c.c_uint32
cudaAtomicOperationAnd: int
cudaAtomicOperationCAS: int
cudaAtomicOperationCapability: _t.TypeAlias = _c.c_uint32
cudaAtomicOperationCapability__enumvalues: dict[int, str]
cudaAtomicOperationExchange: int
cudaAtomicOperationFloatAdd: int
cudaAtomicOperationFloatMax: int
cudaAtomicOperationFloatMin: int
cudaAtomicOperationIntegerAdd: int
cudaAtomicOperationIntegerDecrement: int
cudaAtomicOperationIntegerIncrement: int
cudaAtomicOperationIntegerMax: int
cudaAtomicOperationIntegerMin: int
cudaAtomicOperationOr: int
cudaAtomicOperationXOR: int
cudaAtomicOperation__enumvalues: dict[int, str]
cudaBoundaryModeClamp: int
cudaBoundaryModeTrap: int
cudaBoundaryModeZero: int
cudaCGScope: _t.TypeAlias = _c.c_uint32
cudaCGScopeGrid: int
cudaCGScopeInvalid: int
cudaCGScopeMultiGrid: int
cudaCGScopeReserved: int
cudaCGScope__enumvalues: dict[int, str]
cudaChannelFormatDesc: _t.TypeAlias = struct_cudaChannelFormatDesc
cudaChannelFormatKind: _t.TypeAlias = _c.c_uint32
cudaChannelFormatKindFloat: int
cudaChannelFormatKindNV12: int
cudaChannelFormatKindNone: int
cudaChannelFormatKindSigned: int
cudaChannelFormatKindSignedBlockCompressed4: int
cudaChannelFormatKindSignedBlockCompressed5: int
cudaChannelFormatKindSignedBlockCompressed6H: int
cudaChannelFormatKindSignedNormalized16X1: int
cudaChannelFormatKindSignedNormalized16X2: int
cudaChannelFormatKindSignedNormalized16X4: int
cudaChannelFormatKindSignedNormalized8X1: int
cudaChannelFormatKindSignedNormalized8X2: int
cudaChannelFormatKindSignedNormalized8X4: int
cudaChannelFormatKindUnsigned: int
cudaChannelFormatKindUnsigned16Planar420: int
cudaChannelFormatKindUnsigned16Planar422: int
cudaChannelFormatKindUnsigned16Planar444: int
cudaChannelFormatKindUnsigned16SemiPlanar420: int
cudaChannelFormatKindUnsigned16SemiPlanar422: int
cudaChannelFormatKindUnsigned16SemiPlanar444: int
cudaChannelFormatKindUnsigned8Packed422: int
cudaChannelFormatKindUnsigned8Packed444: int
cudaChannelFormatKindUnsigned8Planar420: int
cudaChannelFormatKindUnsigned8Planar422: int
cudaChannelFormatKindUnsigned8Planar444: int
cudaChannelFormatKindUnsigned8SemiPlanar420: int
cudaChannelFormatKindUnsigned8SemiPlanar422: int
cudaChannelFormatKindUnsigned8SemiPlanar444: int
cudaChannelFormatKindUnsignedBlockCompressed1: int
cudaChannelFormatKindUnsignedBlockCompressed1SRGB: int
cudaChannelFormatKindUnsignedBlockCompressed2: int
cudaChannelFormatKindUnsignedBlockCompressed2SRGB: int
cudaChannelFormatKindUnsignedBlockCompressed3: int
cudaChannelFormatKindUnsignedBlockCompressed3SRGB: int
cudaChannelFormatKindUnsignedBlockCompressed4: int
cudaChannelFormatKindUnsignedBlockCompressed5: int
cudaChannelFormatKindUnsignedBlockCompressed6H: int
cudaChannelFormatKindUnsignedBlockCompressed7: int
cudaChannelFormatKindUnsignedBlockCompressed7SRGB: int
cudaChannelFormatKindUnsignedNormalized1010102: int
cudaChannelFormatKindUnsignedNormalized16X1: int
cudaChannelFormatKindUnsignedNormalized16X2: int
cudaChannelFormatKindUnsignedNormalized16X4: int
cudaChannelFormatKindUnsignedNormalized8X1: int
cudaChannelFormatKindUnsignedNormalized8X2: int
cudaChannelFormatKindUnsignedNormalized8X4: int
cudaChannelFormatKind__enumvalues: dict[int, str]
cudaChildGraphNodeParams: _t.TypeAlias = struct_cudaChildGraphNodeParams
@_t.c_function
def cudaChooseDevice(device: _t.IntPointer, prop: _t.PointerTo[struct_cudaDeviceProp], /) -> int:
    """cudaError_t cudaChooseDevice(int* device, const struct cudaDeviceProp* prop)"""
cudaClusterSchedulingPolicy: _t.TypeAlias = _c.c_uint32
cudaClusterSchedulingPolicyDefault: int
cudaClusterSchedulingPolicyLoadBalancing: int
cudaClusterSchedulingPolicyRubinDsmemLocality: int
cudaClusterSchedulingPolicySpread: int
cudaClusterSchedulingPolicy__enumvalues: dict[int, str]
cudaComputeMode: _t.TypeAlias = _c.c_uint32
cudaComputeModeDefault: int
cudaComputeModeExclusive: int
cudaComputeModeExclusiveProcess: int
cudaComputeModeProhibited: int
cudaComputeMode__enumvalues: dict[int, str]
cudaConditionalNodeParams: _t.TypeAlias = struct_cudaConditionalNodeParams
cudaCooperativeLaunchMultiDeviceNoPostSync: int
cudaCooperativeLaunchMultiDeviceNoPreSync: int
cudaCpuDeviceId: int
@_t.c_function
def cudaCreateChannelDesc(x: _t.Int, y: _t.Int, z: _t.Int, w: _t.Int, f: _t.Int, /) -> struct_cudaChannelFormatDesc:
    """struct cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w, cudaChannelFormatKind f)"""
@_t.c_function
def cudaCreateSurfaceObject(pSurfObject: _t.IntPointer, pResDesc: _t.PointerTo[struct_cudaResourceDesc], /) -> int:
    """cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t* pSurfObject, const struct cudaResourceDesc* pResDesc)"""
@_t.c_function
def cudaCreateTextureObject(pTexObject: _t.IntPointer, pResDesc: _t.PointerTo[struct_cudaResourceDesc], pTexDesc: _t.PointerTo[struct_cudaTextureDesc], pResViewDesc: _t.PointerTo[struct_cudaResourceViewDesc], /) -> int:
    """cudaError_t cudaCreateTextureObject(cudaTextureObject_t* pTexObject, const struct cudaResourceDesc* pResDesc, const struct cudaTextureDesc* pTexDesc, const struct cudaResourceViewDesc* pResViewDesc)"""
@_t.c_function
def cudaCtxResetPersistingL2Cache() -> int:
    """cudaError_t cudaCtxResetPersistingL2Cache(void)"""
cudaDataType: _t.TypeAlias = _c.c_uint32
cudaDataType__enumvalues: dict[int, str]
cudaDataType_t: _t.TypeAlias = _c.c_uint32
cudaDataType_t__enumvalues: dict[int, str]
@_t.c_function
def cudaDestroyExternalMemory(extMem: _t.PointerTo[struct_CUexternalMemory_st], /) -> int:
    """cudaError_t cudaDestroyExternalMemory(cudaExternalMemory_t extMem)"""
@_t.c_function
def cudaDestroyExternalSemaphore(extSem: _t.PointerTo[struct_CUexternalSemaphore_st], /) -> int:
    """cudaError_t cudaDestroyExternalSemaphore(cudaExternalSemaphore_t extSem)"""
@_t.c_function
def cudaDestroySurfaceObject(surfObject: _t.Int, /) -> int:
    """cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t surfObject)"""
@_t.c_function
def cudaDestroyTextureObject(texObject: _t.Int, /) -> int:
    """cudaError_t cudaDestroyTextureObject(cudaTextureObject_t texObject)"""
cudaDevAttrAsyncEngineCount: int
cudaDevAttrAtomicReductionSupported: int
cudaDevAttrCanFlushRemoteWrites: int
cudaDevAttrCanMapHostMemory: int
cudaDevAttrCanUseHostPointerForRegisteredMem: int
cudaDevAttrCigStreamsSupported: int
cudaDevAttrClockRate: int
cudaDevAttrClusterLaunch: int
cudaDevAttrComputeCapabilityMajor: int
cudaDevAttrComputeCapabilityMinor: int
cudaDevAttrComputeMode: int
cudaDevAttrComputePreemptionSupported: int
cudaDevAttrConcurrentKernels: int
cudaDevAttrConcurrentManagedAccess: int
cudaDevAttrCooperativeLaunch: int
cudaDevAttrCooperativeMultiDeviceLaunch: int
cudaDevAttrD3D12CigSupported: int
cudaDevAttrDeferredMappingCudaArraySupported: int
cudaDevAttrDirectManagedMemAccessFromHost: int
cudaDevAttrEccEnabled: int
cudaDevAttrGPUDirectRDMAFlushWritesOptions: int
cudaDevAttrGPUDirectRDMASupported: int
cudaDevAttrGPUDirectRDMAWritesOrdering: int
cudaDevAttrGlobalL1CacheSupported: int
cudaDevAttrGlobalMemoryBusWidth: int
cudaDevAttrGpuOverlap: int
cudaDevAttrGpuPciDeviceId: int
cudaDevAttrGpuPciSubsystemId: int
cudaDevAttrHostMemoryPoolsSupported: int
cudaDevAttrHostNativeAtomicSupported: int
cudaDevAttrHostNumaId: int
cudaDevAttrHostNumaMemoryPoolsSupported: int
cudaDevAttrHostNumaMultinodeIpcSupported: int
cudaDevAttrHostRegisterReadOnlySupported: int
cudaDevAttrHostRegisterSupported: int
cudaDevAttrIntegrated: int
cudaDevAttrIpcEventSupport: int
cudaDevAttrIsMultiGpuBoard: int
cudaDevAttrKernelExecTimeout: int
cudaDevAttrL2CacheSize: int
cudaDevAttrLocalL1CacheSupported: int
cudaDevAttrLocalityDomainCount: int
cudaDevAttrLocalityDomainMultiprocessorCount: int
cudaDevAttrManagedMemory: int
cudaDevAttrMax: int
cudaDevAttrMaxAccessPolicyWindowSize: int
cudaDevAttrMaxBlockDimX: int
cudaDevAttrMaxBlockDimY: int
cudaDevAttrMaxBlockDimZ: int
cudaDevAttrMaxBlocksPerMultiprocessor: int
cudaDevAttrMaxGridDimX: int
cudaDevAttrMaxGridDimY: int
cudaDevAttrMaxGridDimZ: int
cudaDevAttrMaxPersistingL2CacheSize: int
cudaDevAttrMaxPitch: int
cudaDevAttrMaxRegistersPerBlock: int
cudaDevAttrMaxRegistersPerMultiprocessor: int
cudaDevAttrMaxSharedMemoryPerBlock: int
cudaDevAttrMaxSharedMemoryPerBlockOptin: int
cudaDevAttrMaxSharedMemoryPerMultiprocessor: int
cudaDevAttrMaxSurface1DLayeredLayers: int
cudaDevAttrMaxSurface1DLayeredWidth: int
cudaDevAttrMaxSurface1DWidth: int
cudaDevAttrMaxSurface2DHeight: int
cudaDevAttrMaxSurface2DLayeredHeight: int
cudaDevAttrMaxSurface2DLayeredLayers: int
cudaDevAttrMaxSurface2DLayeredWidth: int
cudaDevAttrMaxSurface2DWidth: int
cudaDevAttrMaxSurface3DDepth: int
cudaDevAttrMaxSurface3DHeight: int
cudaDevAttrMaxSurface3DWidth: int
cudaDevAttrMaxSurfaceCubemapLayeredLayers: int
cudaDevAttrMaxSurfaceCubemapLayeredWidth: int
cudaDevAttrMaxSurfaceCubemapWidth: int
cudaDevAttrMaxTexture1DLayeredLayers: int
cudaDevAttrMaxTexture1DLayeredWidth: int
cudaDevAttrMaxTexture1DLinearWidth: int
cudaDevAttrMaxTexture1DMipmappedWidth: int
cudaDevAttrMaxTexture1DWidth: int
cudaDevAttrMaxTexture2DGatherHeight: int
cudaDevAttrMaxTexture2DGatherWidth: int
cudaDevAttrMaxTexture2DHeight: int
cudaDevAttrMaxTexture2DLayeredHeight: int
cudaDevAttrMaxTexture2DLayeredLayers: int
cudaDevAttrMaxTexture2DLayeredWidth: int
cudaDevAttrMaxTexture2DLinearHeight: int
cudaDevAttrMaxTexture2DLinearPitch: int
cudaDevAttrMaxTexture2DLinearWidth: int
cudaDevAttrMaxTexture2DMipmappedHeight: int
cudaDevAttrMaxTexture2DMipmappedWidth: int
cudaDevAttrMaxTexture2DWidth: int
cudaDevAttrMaxTexture3DDepth: int
cudaDevAttrMaxTexture3DDepthAlt: int
cudaDevAttrMaxTexture3DHeight: int
cudaDevAttrMaxTexture3DHeightAlt: int
cudaDevAttrMaxTexture3DWidth: int
cudaDevAttrMaxTexture3DWidthAlt: int
cudaDevAttrMaxTextureCubemapLayeredLayers: int
cudaDevAttrMaxTextureCubemapLayeredWidth: int
cudaDevAttrMaxTextureCubemapWidth: int
cudaDevAttrMaxThreadsPerBlock: int
cudaDevAttrMaxThreadsPerMultiProcessor: int
cudaDevAttrMaxTimelineSemaphoreInteropSupported: int
cudaDevAttrMemSyncDomainCount: int
cudaDevAttrMemoryClockRate: int
cudaDevAttrMemoryPoolSupportedHandleTypes: int
cudaDevAttrMemoryPoolsSupported: int
cudaDevAttrMpsEnabled: int
cudaDevAttrMultiGpuBoardGroupID: int
cudaDevAttrMultiProcessorCount: int
cudaDevAttrNumaConfig: int
cudaDevAttrNumaId: int
cudaDevAttrOnlyPartialHostNativeAtomicSupported: int
cudaDevAttrOversizedSharedMemoryPerBlock: int
cudaDevAttrPageableMemoryAccess: int
cudaDevAttrPageableMemoryAccessUsesHostPageTables: int
cudaDevAttrPciBusId: int
cudaDevAttrPciDeviceId: int
cudaDevAttrPciDomainId: int
cudaDevAttrReserved122: int
cudaDevAttrReserved123: int
cudaDevAttrReserved124: int
cudaDevAttrReserved127: int
cudaDevAttrReserved128: int
cudaDevAttrReserved129: int
cudaDevAttrReserved132: int
cudaDevAttrReserved141: int
cudaDevAttrReserved145: int
cudaDevAttrReserved92: int
cudaDevAttrReserved93: int
cudaDevAttrReserved94: int
cudaDevAttrReserved96: int
cudaDevAttrReservedSharedMemoryPerBlock: int
cudaDevAttrSingleToDoublePrecisionPerfRatio: int
cudaDevAttrSparseCudaArraySupported: int
cudaDevAttrStreamPrioritiesSupported: int
cudaDevAttrSurfaceAlignment: int
cudaDevAttrTccDriver: int
cudaDevAttrTensorMapLargeTensorMinSize: int
cudaDevAttrTextureAlignment: int
cudaDevAttrTexturePitchAlignment: int
cudaDevAttrTimelineSemaphoreInteropSupported: int
cudaDevAttrTotalConstantMemory: int
cudaDevAttrUnifiedAddressing: int
cudaDevAttrVulkanCigSupported: int
cudaDevAttrWarpSize: int
cudaDevP2PAttrAccessSupported: int
cudaDevP2PAttrCudaArrayAccessSupported: int
cudaDevP2PAttrNativeAtomicSupported: int
cudaDevP2PAttrOnlyPartialNativeAtomicSupported: int
cudaDevP2PAttrPerformanceRank: int
cudaDevResource: _t.TypeAlias = struct_cudaDevResource_st
cudaDevResourceDesc_t: _t.TypeAlias = _t.Handle[struct_CUdevResourceDesc_st]
@_t.c_function
def cudaDevResourceGenerateDesc(phDesc: _t.HandlePointer[struct_CUdevResourceDesc_st], resources: _t.PointerTo[struct_cudaDevResource_st], nbResources: _t.Int, /) -> int:
    """cudaError_t cudaDevResourceGenerateDesc(cudaDevResourceDesc_t* phDesc, cudaDevResource* resources, unsigned int nbResources)

    Added after CUDA 12.9; present in CUDA 13.5."""
cudaDevResourceType: _t.TypeAlias = _c.c_uint32
cudaDevResourceTypeInvalid: int
cudaDevResourceTypeSm: int
cudaDevResourceTypeWorkqueue: int
cudaDevResourceTypeWorkqueueConfig: int
cudaDevResourceType__enumvalues: dict[int, str]
cudaDevResource_st: _t.TypeAlias = struct_cudaDevResource_st
cudaDevSmResource: _t.TypeAlias = struct_cudaDevSmResource
cudaDevSmResourceGroupBackfill: int
cudaDevSmResourceGroupDefault: int
cudaDevSmResourceGroupLocalityDomainId: int
cudaDevSmResourceGroupLocalityDomainIdAny: int
cudaDevSmResourceGroupLocalityDomainSupplementalSms: int
cudaDevSmResourceGroupParams: _t.TypeAlias = struct_cudaDevSmResourceGroupParams_st
cudaDevSmResourceGroupParams_st: _t.TypeAlias = struct_cudaDevSmResourceGroupParams_st
cudaDevSmResourceGroup_flags: _t.TypeAlias = _c.c_uint32
cudaDevSmResourceGroup_flags__enumvalues: dict[int, str]
@_t.c_function
def cudaDevSmResourceSplit(result: _t.PointerTo[struct_cudaDevResource_st], nbGroups: _t.Int, input: _t.PointerTo[struct_cudaDevResource_st], remainder: _t.PointerTo[struct_cudaDevResource_st], flags: _t.Int, groupParams: _t.PointerTo[struct_cudaDevSmResourceGroupParams_st], /) -> int:
    """cudaError_t cudaDevSmResourceSplit(cudaDevResource* result, unsigned int nbGroups, const cudaDevResource* input, cudaDevResource* remainder, unsigned int flags, cudaDevSmResourceGroupParams* groupParams)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaDevSmResourceSplitByCount(result: _t.PointerTo[struct_cudaDevResource_st], nbGroups: _t.IntPointer, input: _t.PointerTo[struct_cudaDevResource_st], remaining: _t.PointerTo[struct_cudaDevResource_st], flags: _t.Int, minCount: _t.Int, /) -> int:
    """cudaError_t cudaDevSmResourceSplitByCount(cudaDevResource* result, unsigned int* nbGroups, const cudaDevResource* input, cudaDevResource* remaining, unsigned int flags, unsigned int minCount)

    Added after CUDA 12.9; present in CUDA 13.5."""
cudaDevSmResourceSplitByCount_flags: _t.TypeAlias = _c.c_uint32
cudaDevSmResourceSplitByCount_flags__enumvalues: dict[int, str]
cudaDevSmResourceSplitIgnoreSmCoscheduling: int
cudaDevSmResourceSplitMaxPotentialClusterSize: int
cudaDevWorkqueueConfigResource: _t.TypeAlias = struct_cudaDevWorkqueueConfigResource
cudaDevWorkqueueConfigScope: _t.TypeAlias = _c.c_uint32
cudaDevWorkqueueConfigScopeDeviceCtx: int
cudaDevWorkqueueConfigScopeGreenCtxBalanced: int
cudaDevWorkqueueConfigScope__enumvalues: dict[int, str]
cudaDevWorkqueueResource: _t.TypeAlias = struct_cudaDevWorkqueueResource
cudaDeviceAttr: _t.TypeAlias = _c.c_uint32
cudaDeviceAttr__enumvalues: dict[int, str]
cudaDeviceBlockingSync: int
@_t.c_function
def cudaDeviceCanAccessPeer(canAccessPeer: _t.IntPointer, device: _t.Int, peerDevice: _t.Int, /) -> int:
    """cudaError_t cudaDeviceCanAccessPeer(int* canAccessPeer, int device, int peerDevice)"""
@_t.c_function
def cudaDeviceDisablePeerAccess(peerDevice: _t.Int, /) -> int:
    """cudaError_t cudaDeviceDisablePeerAccess(int peerDevice)"""
@_t.c_function
def cudaDeviceEnablePeerAccess(peerDevice: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaDeviceEnablePeerAccess(int peerDevice, unsigned int flags)"""
@_t.c_function
def cudaDeviceFlushGPUDirectRDMAWrites(target: _t.Int, scope: _t.Int, /) -> int:
    """cudaError_t cudaDeviceFlushGPUDirectRDMAWrites(cudaFlushGPUDirectRDMAWritesTarget target, cudaFlushGPUDirectRDMAWritesScope scope)"""
@_t.c_function
def cudaDeviceGetAttribute(value: _t.IntPointer, attr: _t.Int, device: _t.Int, /) -> int:
    """cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attr, int device)"""
@_t.c_function
def cudaDeviceGetByPCIBusId(device: _t.IntPointer, pciBusId: _t.CharPointer, /) -> int:
    """cudaError_t cudaDeviceGetByPCIBusId(int* device, const char* pciBusId)"""
@_t.c_function
def cudaDeviceGetCacheConfig(pCacheConfig: _t.IntPointer, /) -> int:
    """cudaError_t cudaDeviceGetCacheConfig(cudaFuncCache* pCacheConfig)"""
@_t.c_function
def cudaDeviceGetDefaultMemPool(memPool: _t.HandlePointer[struct_CUmemPoolHandle_st], device: _t.Int, /) -> int:
    """cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t* memPool, int device)"""
@_t.c_function
def cudaDeviceGetDevResource(device: _t.Int, resource: _t.PointerTo[struct_cudaDevResource_st], type: _t.Int, /) -> int:
    """cudaError_t cudaDeviceGetDevResource(int device, cudaDevResource* resource, cudaDevResourceType type)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaDeviceGetExecutionCtx(ctx: _t.HandlePointer[struct_cudaExecutionContext_st], device: _t.Int, /) -> int:
    """cudaError_t cudaDeviceGetExecutionCtx(cudaExecutionContext_t* ctx, int device)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaDeviceGetGraphMemAttribute(device: _t.Int, attr: _t.Int, value: _t.VoidPointer, /) -> int:
    """cudaError_t cudaDeviceGetGraphMemAttribute(int device, cudaGraphMemAttributeType attr, void* value)"""
@_t.c_function
def cudaDeviceGetHostAtomicCapabilities(capabilities: _t.IntPointer, operations: _t.IntPointer, count: _t.Int, device: _t.Int, /) -> int:
    """cudaError_t cudaDeviceGetHostAtomicCapabilities(unsigned int* capabilities, const cudaAtomicOperation* operations, unsigned int count, int device)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaDeviceGetLimit(pValue: _t.IntPointer, limit: _t.Int, /) -> int:
    """cudaError_t cudaDeviceGetLimit(size_t* pValue, cudaLimit limit)"""
@_t.c_function
def cudaDeviceGetMemPool(memPool: _t.HandlePointer[struct_CUmemPoolHandle_st], device: _t.Int, /) -> int:
    """cudaError_t cudaDeviceGetMemPool(cudaMemPool_t* memPool, int device)"""
@_t.c_function
def cudaDeviceGetNvSciSyncAttributes(nvSciSyncAttrList: _t.VoidPointer, device: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaDeviceGetNvSciSyncAttributes(void* nvSciSyncAttrList, int device, int flags)"""
@_t.c_function
def cudaDeviceGetP2PAtomicCapabilities(capabilities: _t.IntPointer, operations: _t.IntPointer, count: _t.Int, srcDevice: _t.Int, dstDevice: _t.Int, /) -> int:
    """cudaError_t cudaDeviceGetP2PAtomicCapabilities(unsigned int* capabilities, const cudaAtomicOperation* operations, unsigned int count, int srcDevice, int dstDevice)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaDeviceGetP2PAttribute(value: _t.IntPointer, attr: _t.Int, srcDevice: _t.Int, dstDevice: _t.Int, /) -> int:
    """cudaError_t cudaDeviceGetP2PAttribute(int* value, cudaDeviceP2PAttr attr, int srcDevice, int dstDevice)"""
@_t.c_function
def cudaDeviceGetPCIBusId(pciBusId: _t.CharPointer, len: _t.Int, device: _t.Int, /) -> int:
    """cudaError_t cudaDeviceGetPCIBusId(char* pciBusId, int len, int device)"""
@_t.c_function
def cudaDeviceGetSharedMemConfig(pConfig: _t.IntPointer, /) -> int:
    """cudaError_t cudaDeviceGetSharedMemConfig(cudaSharedMemConfig* pConfig)"""
@_t.c_function
def cudaDeviceGetStreamPriorityRange(leastPriority: _t.IntPointer, greatestPriority: _t.IntPointer, /) -> int:
    """cudaError_t cudaDeviceGetStreamPriorityRange(int* leastPriority, int* greatestPriority)"""
@_t.c_function
def cudaDeviceGetTexture1DLinearMaxWidth(maxWidthInElements: _t.IntPointer, fmtDesc: _t.PointerTo[struct_cudaChannelFormatDesc], device: _t.Int, /) -> int:
    """cudaError_t cudaDeviceGetTexture1DLinearMaxWidth(size_t* maxWidthInElements, const struct cudaChannelFormatDesc* fmtDesc, int device)"""
@_t.c_function
def cudaDeviceGraphMemTrim(device: _t.Int, /) -> int:
    """cudaError_t cudaDeviceGraphMemTrim(int device)"""
cudaDeviceLmemResizeToMax: int
cudaDeviceMapHost: int
cudaDeviceMask: int
cudaDeviceNumaConfig: _t.TypeAlias = _c.c_uint32
cudaDeviceNumaConfigNone: int
cudaDeviceNumaConfigNumaNode: int
cudaDeviceNumaConfig__enumvalues: dict[int, str]
cudaDeviceP2PAttr: _t.TypeAlias = _c.c_uint32
cudaDeviceP2PAttr__enumvalues: dict[int, str]
cudaDeviceProp: _t.TypeAlias = struct_cudaDeviceProp
@_t.c_function
def cudaDeviceRegisterAsyncNotification(device: _t.Int, callbackFunc: _t.AnyCallback, userData: _t.VoidPointer, callback: _t.HandlePointer[struct_cudaAsyncCallbackEntry], /) -> int:
    """cudaError_t cudaDeviceRegisterAsyncNotification(int device, cudaAsyncCallback callbackFunc, void* userData, cudaAsyncCallbackHandle_t* callback)"""
@_t.c_function
def cudaDeviceReset() -> int:
    """cudaError_t cudaDeviceReset(void)"""
cudaDeviceScheduleAuto: int
cudaDeviceScheduleBlockingSync: int
cudaDeviceScheduleMask: int
cudaDeviceScheduleSpin: int
cudaDeviceScheduleYield: int
@_t.c_function
def cudaDeviceSetCacheConfig(cacheConfig: _t.Int, /) -> int:
    """cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache cacheConfig)"""
@_t.c_function
def cudaDeviceSetGraphMemAttribute(device: _t.Int, attr: _t.Int, value: _t.VoidPointer, /) -> int:
    """cudaError_t cudaDeviceSetGraphMemAttribute(int device, cudaGraphMemAttributeType attr, void* value)"""
@_t.c_function
def cudaDeviceSetLimit(limit: _t.Int, value: _t.Int, /) -> int:
    """cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value)"""
@_t.c_function
def cudaDeviceSetMemPool(device: _t.Int, memPool: _t.PointerTo[struct_CUmemPoolHandle_st], /) -> int:
    """cudaError_t cudaDeviceSetMemPool(int device, cudaMemPool_t memPool)"""
@_t.c_function
def cudaDeviceSetSharedMemConfig(config: _t.Int, /) -> int:
    """cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig config)"""
cudaDeviceSyncMemops: int
@_t.c_function
def cudaDeviceSynchronize() -> int:
    """cudaError_t cudaDeviceSynchronize(void)"""
@_t.c_function
def cudaDeviceUnregisterAsyncNotification(device: _t.Int, callback: _t.PointerTo[struct_cudaAsyncCallbackEntry], /) -> int:
    """cudaError_t cudaDeviceUnregisterAsyncNotification(int device, cudaAsyncCallbackHandle_t callback)"""
cudaDriverEntryPointQueryResult: _t.TypeAlias = _c.c_uint32
cudaDriverEntryPointQueryResult__enumvalues: dict[int, str]
cudaDriverEntryPointSuccess: int
cudaDriverEntryPointSymbolNotFound: int
cudaDriverEntryPointVersionNotSufficent: int
@_t.c_function
def cudaDriverGetVersion(driverVersion: _t.IntPointer, /) -> int:
    """cudaError_t cudaDriverGetVersion(int* driverVersion)"""
@_t.c_function
def cudaEGLStreamConsumerAcquireFrame(conn: _t.HandlePointer[struct_CUeglStreamConnection_st], pCudaResource: _t.HandlePointer[struct_cudaGraphicsResource], pStream: _t.HandlePointer[struct_CUstream_st], timeout: _t.Int, /) -> int:
    """cudaError_t cudaEGLStreamConsumerAcquireFrame(cudaEglStreamConnection* conn, cudaGraphicsResource_t* pCudaResource, cudaStream_t* pStream, unsigned int timeout)"""
@_t.c_function
def cudaEGLStreamConsumerConnect(conn: _t.HandlePointer[struct_CUeglStreamConnection_st], eglStream: _t.VoidPointer, /) -> int:
    """cudaError_t cudaEGLStreamConsumerConnect(cudaEglStreamConnection* conn, EGLStreamKHR eglStream)"""
@_t.c_function
def cudaEGLStreamConsumerConnectWithFlags(conn: _t.HandlePointer[struct_CUeglStreamConnection_st], eglStream: _t.VoidPointer, flags: _t.Int, /) -> int:
    """cudaError_t cudaEGLStreamConsumerConnectWithFlags(cudaEglStreamConnection* conn, EGLStreamKHR eglStream, unsigned int flags)"""
@_t.c_function
def cudaEGLStreamConsumerDisconnect(conn: _t.HandlePointer[struct_CUeglStreamConnection_st], /) -> int:
    """cudaError_t cudaEGLStreamConsumerDisconnect(cudaEglStreamConnection* conn)"""
@_t.c_function
def cudaEGLStreamConsumerReleaseFrame(conn: _t.HandlePointer[struct_CUeglStreamConnection_st], pCudaResource: _t.PointerTo[struct_cudaGraphicsResource], pStream: _t.HandlePointer[struct_CUstream_st], /) -> int:
    """cudaError_t cudaEGLStreamConsumerReleaseFrame(cudaEglStreamConnection* conn, cudaGraphicsResource_t pCudaResource, cudaStream_t* pStream)"""
@_t.c_function
def cudaEGLStreamProducerConnect(conn: _t.HandlePointer[struct_CUeglStreamConnection_st], eglStream: _t.VoidPointer, width: _t.Int, height: _t.Int, /) -> int:
    """cudaError_t cudaEGLStreamProducerConnect(cudaEglStreamConnection* conn, EGLStreamKHR eglStream, EGLint width, EGLint height)"""
@_t.c_function
def cudaEGLStreamProducerDisconnect(conn: _t.HandlePointer[struct_CUeglStreamConnection_st], /) -> int:
    """cudaError_t cudaEGLStreamProducerDisconnect(cudaEglStreamConnection* conn)"""
@_t.c_function
def cudaEGLStreamProducerPresentFrame(conn: _t.HandlePointer[struct_CUeglStreamConnection_st], eglframe: struct_cudaEglFrame_st, pStream: _t.HandlePointer[struct_CUstream_st], /) -> int:
    """cudaError_t cudaEGLStreamProducerPresentFrame(cudaEglStreamConnection* conn, cudaEglFrame eglframe, cudaStream_t* pStream)"""
@_t.c_function
def cudaEGLStreamProducerReturnFrame(conn: _t.HandlePointer[struct_CUeglStreamConnection_st], eglframe: _t.PointerTo[struct_cudaEglFrame_st], pStream: _t.HandlePointer[struct_CUstream_st], /) -> int:
    """cudaError_t cudaEGLStreamProducerReturnFrame(cudaEglStreamConnection* conn, cudaEglFrame* eglframe, cudaStream_t* pStream)"""
cudaEglColorFormat: _t.TypeAlias = _c.c_uint32
cudaEglColorFormatA: int
cudaEglColorFormatABGR: int
cudaEglColorFormatARGB: int
cudaEglColorFormatAYUV: int
cudaEglColorFormatAYUV_ER: int
cudaEglColorFormatBGRA: int
cudaEglColorFormatBayer10BGGR: int
cudaEglColorFormatBayer10CCCC: int
cudaEglColorFormatBayer10GBRG: int
cudaEglColorFormatBayer10GRBG: int
cudaEglColorFormatBayer10RGGB: int
cudaEglColorFormatBayer12BCCR: int
cudaEglColorFormatBayer12BGGR: int
cudaEglColorFormatBayer12CBRC: int
cudaEglColorFormatBayer12CCCC: int
cudaEglColorFormatBayer12CRBC: int
cudaEglColorFormatBayer12GBRG: int
cudaEglColorFormatBayer12GRBG: int
cudaEglColorFormatBayer12RCCB: int
cudaEglColorFormatBayer12RGGB: int
cudaEglColorFormatBayer14BGGR: int
cudaEglColorFormatBayer14GBRG: int
cudaEglColorFormatBayer14GRBG: int
cudaEglColorFormatBayer14RGGB: int
cudaEglColorFormatBayer20BGGR: int
cudaEglColorFormatBayer20GBRG: int
cudaEglColorFormatBayer20GRBG: int
cudaEglColorFormatBayer20RGGB: int
cudaEglColorFormatBayerBCCR: int
cudaEglColorFormatBayerBGGR: int
cudaEglColorFormatBayerCBRC: int
cudaEglColorFormatBayerCRBC: int
cudaEglColorFormatBayerGBRG: int
cudaEglColorFormatBayerGRBG: int
cudaEglColorFormatBayerIspBGGR: int
cudaEglColorFormatBayerIspGBRG: int
cudaEglColorFormatBayerIspGRBG: int
cudaEglColorFormatBayerIspRGGB: int
cudaEglColorFormatBayerRCCB: int
cudaEglColorFormatBayerRGGB: int
cudaEglColorFormatL: int
cudaEglColorFormatR: int
cudaEglColorFormatRG: int
cudaEglColorFormatRGBA: int
cudaEglColorFormatUYVY2020: int
cudaEglColorFormatUYVY422: int
cudaEglColorFormatUYVY709: int
cudaEglColorFormatUYVY709_ER: int
cudaEglColorFormatUYVY_ER: int
cudaEglColorFormatVYUY: int
cudaEglColorFormatVYUY_ER: int
cudaEglColorFormatY: int
cudaEglColorFormatY10V10U10_420SemiPlanar: int
cudaEglColorFormatY10V10U10_420SemiPlanar_2020: int
cudaEglColorFormatY10V10U10_420SemiPlanar_709: int
cudaEglColorFormatY10V10U10_420SemiPlanar_709_ER: int
cudaEglColorFormatY10V10U10_420SemiPlanar_ER: int
cudaEglColorFormatY10V10U10_422SemiPlanar: int
cudaEglColorFormatY10V10U10_422SemiPlanar_2020: int
cudaEglColorFormatY10V10U10_422SemiPlanar_709: int
cudaEglColorFormatY10V10U10_444SemiPlanar: int
cudaEglColorFormatY10V10U10_444SemiPlanar_709_ER: int
cudaEglColorFormatY10V10U10_444SemiPlanar_ER: int
cudaEglColorFormatY10_709_ER: int
cudaEglColorFormatY10_ER: int
cudaEglColorFormatY12V12U12_420SemiPlanar: int
cudaEglColorFormatY12V12U12_420SemiPlanar_709_ER: int
cudaEglColorFormatY12V12U12_420SemiPlanar_ER: int
cudaEglColorFormatY12V12U12_444SemiPlanar: int
cudaEglColorFormatY12V12U12_444SemiPlanar_709_ER: int
cudaEglColorFormatY12V12U12_444SemiPlanar_ER: int
cudaEglColorFormatY12_709_ER: int
cudaEglColorFormatY12_ER: int
cudaEglColorFormatYUV420Planar: int
cudaEglColorFormatYUV420Planar_2020: int
cudaEglColorFormatYUV420Planar_709: int
cudaEglColorFormatYUV420Planar_ER: int
cudaEglColorFormatYUV420SemiPlanar: int
cudaEglColorFormatYUV420SemiPlanar_2020: int
cudaEglColorFormatYUV420SemiPlanar_709: int
cudaEglColorFormatYUV420SemiPlanar_ER: int
cudaEglColorFormatYUV422Planar: int
cudaEglColorFormatYUV422Planar_ER: int
cudaEglColorFormatYUV422SemiPlanar: int
cudaEglColorFormatYUV422SemiPlanar_ER: int
cudaEglColorFormatYUV444Planar: int
cudaEglColorFormatYUV444Planar_ER: int
cudaEglColorFormatYUV444SemiPlanar: int
cudaEglColorFormatYUV444SemiPlanar_ER: int
cudaEglColorFormatYUVA: int
cudaEglColorFormatYUVA_ER: int
cudaEglColorFormatYUYV422: int
cudaEglColorFormatYUYV_ER: int
cudaEglColorFormatYVU420Planar: int
cudaEglColorFormatYVU420Planar_2020: int
cudaEglColorFormatYVU420Planar_709: int
cudaEglColorFormatYVU420Planar_ER: int
cudaEglColorFormatYVU420SemiPlanar: int
cudaEglColorFormatYVU420SemiPlanar_2020: int
cudaEglColorFormatYVU420SemiPlanar_709: int
cudaEglColorFormatYVU420SemiPlanar_ER: int
cudaEglColorFormatYVU422Planar: int
cudaEglColorFormatYVU422Planar_ER: int
cudaEglColorFormatYVU422SemiPlanar: int
cudaEglColorFormatYVU422SemiPlanar_ER: int
cudaEglColorFormatYVU444Planar: int
cudaEglColorFormatYVU444Planar_ER: int
cudaEglColorFormatYVU444SemiPlanar: int
cudaEglColorFormatYVU444SemiPlanar_ER: int
cudaEglColorFormatYVYU: int
cudaEglColorFormatYVYU_ER: int
cudaEglColorFormatY_709_ER: int
cudaEglColorFormatY_ER: int
cudaEglColorFormat__enumvalues: dict[int, str]
cudaEglColorFormat_enum: _t.TypeAlias = _c.c_uint32
cudaEglColorFormat_enum__enumvalues: dict[int, str]
cudaEglFrame: _t.TypeAlias = struct_cudaEglFrame_st
cudaEglFrameType: _t.TypeAlias = _c.c_uint32
cudaEglFrameTypeArray: int
cudaEglFrameTypePitch: int
cudaEglFrameType__enumvalues: dict[int, str]
cudaEglFrameType_enum: _t.TypeAlias = _c.c_uint32
cudaEglFrameType_enum__enumvalues: dict[int, str]
cudaEglFrame_st: _t.TypeAlias = struct_cudaEglFrame_st
cudaEglPlaneDesc: _t.TypeAlias = struct_cudaEglPlaneDesc_st
cudaEglPlaneDesc_st: _t.TypeAlias = struct_cudaEglPlaneDesc_st
cudaEglResourceLocationFlags: _t.TypeAlias = _c.c_uint32
cudaEglResourceLocationFlags__enumvalues: dict[int, str]
cudaEglResourceLocationFlags_enum: _t.TypeAlias = _c.c_uint32
cudaEglResourceLocationFlags_enum__enumvalues: dict[int, str]
cudaEglResourceLocationSysmem: int
cudaEglResourceLocationVidmem: int
cudaEglStreamConnection: _t.TypeAlias = _t.Handle[struct_CUeglStreamConnection_st]
cudaEmulationMantissaControl: _t.TypeAlias = _c.c_uint32
cudaEmulationMantissaControl__enumvalues: dict[int, str]
cudaEmulationMantissaControl_t: _t.TypeAlias = _c.c_uint32
cudaEmulationMantissaControl_t__enumvalues: dict[int, str]
cudaEmulationSpecialValuesSupport: _t.TypeAlias = _c.c_uint32
cudaEmulationSpecialValuesSupport__enumvalues: dict[int, str]
cudaEmulationSpecialValuesSupport_t: _t.TypeAlias = _c.c_uint32
cudaEmulationSpecialValuesSupport_t__enumvalues: dict[int, str]
cudaEmulationStrategy: _t.TypeAlias = _c.c_uint32
cudaEmulationStrategy__enumvalues: dict[int, str]
cudaEmulationStrategy_t: _t.TypeAlias = _c.c_uint32
cudaEmulationStrategy_t__enumvalues: dict[int, str]
cudaEnableDefault: int
cudaEnableLegacyStream: int
cudaEnablePerThreadDefaultStream: int
cudaError: _t.TypeAlias = _c.c_uint32
cudaErrorAddressOfConstant: int
cudaErrorAlreadyAcquired: int
cudaErrorAlreadyMapped: int
cudaErrorApiFailureBase: int
cudaErrorArrayIsMapped: int
cudaErrorAssert: int
cudaErrorCallRequiresNewerDriver: int
cudaErrorCapturedEvent: int
cudaErrorCdpNotSupported: int
cudaErrorCdpVersionMismatch: int
cudaErrorCompatNotSupportedOnDevice: int
cudaErrorContained: int
cudaErrorContextIsDestroyed: int
cudaErrorCooperativeLaunchTooLarge: int
cudaErrorCudartUnloading: int
cudaErrorDeviceAlreadyInUse: int
cudaErrorDeviceNotLicensed: int
cudaErrorDeviceUninitialized: int
cudaErrorDevicesUnavailable: int
cudaErrorDuplicateSurfaceName: int
cudaErrorDuplicateTextureName: int
cudaErrorDuplicateVariableName: int
cudaErrorECCUncorrectable: int
cudaErrorExternalDevice: int
cudaErrorFabricNotReady: int
cudaErrorFileNotFound: int
cudaErrorFunctionNotLoaded: int
cudaErrorGraphExecUpdateFailure: int
cudaErrorGraphRecaptureFailure: int
cudaErrorHardwareStackError: int
cudaErrorHostMemoryAlreadyRegistered: int
cudaErrorHostMemoryNotRegistered: int
cudaErrorIllegalAddress: int
cudaErrorIllegalInstruction: int
cudaErrorIllegalState: int
cudaErrorIncompatibleDriverContext: int
cudaErrorInitializationError: int
cudaErrorInsufficientDriver: int
cudaErrorInsufficientLoaderVersion: int
cudaErrorInvalidAddressSpace: int
cudaErrorInvalidChannelDescriptor: int
cudaErrorInvalidClusterSize: int
cudaErrorInvalidConfiguration: int
cudaErrorInvalidDevice: int
cudaErrorInvalidDeviceFunction: int
cudaErrorInvalidDevicePointer: int
cudaErrorInvalidFilterSetting: int
cudaErrorInvalidGraphicsContext: int
cudaErrorInvalidHostPointer: int
cudaErrorInvalidKernelImage: int
cudaErrorInvalidMemcpyDirection: int
cudaErrorInvalidNormSetting: int
cudaErrorInvalidPc: int
cudaErrorInvalidPitchValue: int
cudaErrorInvalidPtx: int
cudaErrorInvalidResourceConfiguration: int
cudaErrorInvalidResourceHandle: int
cudaErrorInvalidResourceType: int
cudaErrorInvalidSource: int
cudaErrorInvalidSurface: int
cudaErrorInvalidSymbol: int
cudaErrorInvalidTexture: int
cudaErrorInvalidTextureBinding: int
cudaErrorInvalidValue: int
cudaErrorJitCompilationDisabled: int
cudaErrorJitCompilerNotFound: int
cudaErrorLaunchFailure: int
cudaErrorLaunchFileScopedSurf: int
cudaErrorLaunchFileScopedTex: int
cudaErrorLaunchIncompatibleTexturing: int
cudaErrorLaunchMaxDepthExceeded: int
cudaErrorLaunchOutOfResources: int
cudaErrorLaunchPendingCountExceeded: int
cudaErrorLaunchTimeout: int
cudaErrorLossyQuery: int
cudaErrorMapBufferObjectFailed: int
cudaErrorMemoryAllocation: int
cudaErrorMemoryValueTooLarge: int
cudaErrorMisalignedAddress: int
cudaErrorMissingConfiguration: int
cudaErrorMixedDeviceExecution: int
cudaErrorMpsClientTerminated: int
cudaErrorMpsConnectionFailed: int
cudaErrorMpsMaxClientsReached: int
cudaErrorMpsMaxConnectionsReached: int
cudaErrorMpsRpcFailure: int
cudaErrorMpsServerNotReady: int
cudaErrorNoDevice: int
cudaErrorNoKernelImageForDevice: int
cudaErrorNotMapped: int
cudaErrorNotMappedAsArray: int
cudaErrorNotMappedAsPointer: int
cudaErrorNotPermitted: int
cudaErrorNotReady: int
cudaErrorNotSupported: int
cudaErrorNotYetImplemented: int
cudaErrorNvlinkUncorrectable: int
cudaErrorOperatingSystem: int
cudaErrorPeerAccessAlreadyEnabled: int
cudaErrorPeerAccessNotEnabled: int
cudaErrorPeerAccessUnsupported: int
cudaErrorPriorLaunchFailure: int
cudaErrorProfilerAlreadyStarted: int
cudaErrorProfilerAlreadyStopped: int
cudaErrorProfilerDisabled: int
cudaErrorProfilerNotInitialized: int
cudaErrorSetOnActiveProcess: int
cudaErrorSharedObjectInitFailed: int
cudaErrorSharedObjectSymbolNotFound: int
cudaErrorSoftwareValidityNotEstablished: int
cudaErrorStartupFailure: int
cudaErrorStreamCaptureImplicit: int
cudaErrorStreamCaptureInvalidated: int
cudaErrorStreamCaptureIsolation: int
cudaErrorStreamCaptureMerge: int
cudaErrorStreamCaptureUnjoined: int
cudaErrorStreamCaptureUnmatched: int
cudaErrorStreamCaptureUnsupported: int
cudaErrorStreamCaptureWrongThread: int
cudaErrorStreamDetached: int
cudaErrorStubLibrary: int
cudaErrorSymbolNotFound: int
cudaErrorSyncDepthExceeded: int
cudaErrorSynchronizationError: int
cudaErrorSystemDriverMismatch: int
cudaErrorSystemNotReady: int
cudaErrorTensorMemoryLeak: int
cudaErrorTextureFetchFailed: int
cudaErrorTextureNotBound: int
cudaErrorTimeout: int
cudaErrorTooManyPeers: int
cudaErrorUnknown: int
cudaErrorUnmapBufferObjectFailed: int
cudaErrorUnsupportedDevSideSync: int
cudaErrorUnsupportedExecAffinity: int
cudaErrorUnsupportedLimit: int
cudaErrorUnsupportedPtxVersion: int
cudaErrorVersionTranslation: int
cudaError__enumvalues: dict[int, str]
cudaError_t: _t.TypeAlias = _c.c_uint32
cudaError_t__enumvalues: dict[int, str]
cudaEventBlockingSync: int
@_t.c_function
def cudaEventCreate(event: _t.HandlePointer[struct_CUevent_st], /) -> int:
    """cudaError_t cudaEventCreate(cudaEvent_t* event)"""
@_t.c_function
def cudaEventCreateFromEGLSync(phEvent: _t.HandlePointer[struct_CUevent_st], eglSync: _t.VoidPointer, flags: _t.Int, /) -> int:
    """cudaError_t cudaEventCreateFromEGLSync(cudaEvent_t* phEvent, EGLSyncKHR eglSync, unsigned int flags)"""
@_t.c_function
def cudaEventCreateWithFlags(event: _t.HandlePointer[struct_CUevent_st], flags: _t.Int, /) -> int:
    """cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned int flags)"""
cudaEventDefault: int
@_t.c_function
def cudaEventDestroy(event: _t.PointerTo[struct_CUevent_st], /) -> int:
    """cudaError_t cudaEventDestroy(cudaEvent_t event)"""
cudaEventDisableTiming: int
@_t.c_function
def cudaEventElapsedTime(ms: _t.FloatPointer, start: _t.PointerTo[struct_CUevent_st], end: _t.PointerTo[struct_CUevent_st], /) -> int:
    """cudaError_t cudaEventElapsedTime(float* ms, cudaEvent_t start, cudaEvent_t end)"""
@_t.c_function
def cudaEventElapsedTime_v2(ms: _t.FloatPointer, start: _t.PointerTo[struct_CUevent_st], end: _t.PointerTo[struct_CUevent_st], /) -> int:
    """cudaError_t cudaEventElapsedTime_v2(float* ms, cudaEvent_t start, cudaEvent_t end)

    Not in the headers of CUDA 13.5."""
cudaEventInterprocess: int
@_t.c_function
def cudaEventQuery(event: _t.PointerTo[struct_CUevent_st], /) -> int:
    """cudaError_t cudaEventQuery(cudaEvent_t event)"""
@_t.c_function
def cudaEventRecord(event: _t.PointerTo[struct_CUevent_st], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream)"""
cudaEventRecordDefault: int
cudaEventRecordExternal: int
cudaEventRecordNodeParams: _t.TypeAlias = struct_cudaEventRecordNodeParams
@_t.c_function
def cudaEventRecordWithFlags(event: _t.PointerTo[struct_CUevent_st], stream: _t.PointerTo[struct_CUstream_st], flags: _t.Int, /) -> int:
    """cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream, unsigned int flags)"""
@_t.c_function
def cudaEventSynchronize(event: _t.PointerTo[struct_CUevent_st], /) -> int:
    """cudaError_t cudaEventSynchronize(cudaEvent_t event)"""
cudaEventWaitDefault: int
cudaEventWaitExternal: int
cudaEventWaitNodeParams: _t.TypeAlias = struct_cudaEventWaitNodeParams
cudaEvent_t: _t.TypeAlias = _t.Handle[struct_CUevent_st]
cudaExecutionContext_st: _t.TypeAlias = struct_cudaExecutionContext_st
cudaExecutionContext_t: _t.TypeAlias = _t.Handle[struct_cudaExecutionContext_st]
@_t.c_function
def cudaExecutionCtxDestroy(ctx: _t.PointerTo[struct_cudaExecutionContext_st], /) -> int:
    """cudaError_t cudaExecutionCtxDestroy(cudaExecutionContext_t ctx)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaExecutionCtxGetDevResource(ctx: _t.PointerTo[struct_cudaExecutionContext_st], resource: _t.PointerTo[struct_cudaDevResource_st], type: _t.Int, /) -> int:
    """cudaError_t cudaExecutionCtxGetDevResource(cudaExecutionContext_t ctx, cudaDevResource* resource, cudaDevResourceType type)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaExecutionCtxGetDevice(device: _t.IntPointer, ctx: _t.PointerTo[struct_cudaExecutionContext_st], /) -> int:
    """cudaError_t cudaExecutionCtxGetDevice(int* device, cudaExecutionContext_t ctx)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaExecutionCtxGetId(ctx: _t.PointerTo[struct_cudaExecutionContext_st], ctxId: _t.IntPointer, /) -> int:
    """cudaError_t cudaExecutionCtxGetId(cudaExecutionContext_t ctx, unsigned long long* ctxId)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaExecutionCtxRecordEvent(ctx: _t.PointerTo[struct_cudaExecutionContext_st], event: _t.PointerTo[struct_CUevent_st], /) -> int:
    """cudaError_t cudaExecutionCtxRecordEvent(cudaExecutionContext_t ctx, cudaEvent_t event)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaExecutionCtxStreamCreate(phStream: _t.HandlePointer[struct_CUstream_st], ctx: _t.PointerTo[struct_cudaExecutionContext_st], flags: _t.Int, priority: _t.Int, /) -> int:
    """cudaError_t cudaExecutionCtxStreamCreate(cudaStream_t* phStream, cudaExecutionContext_t ctx, unsigned int flags, int priority)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaExecutionCtxSynchronize(ctx: _t.PointerTo[struct_cudaExecutionContext_st], /) -> int:
    """cudaError_t cudaExecutionCtxSynchronize(cudaExecutionContext_t ctx)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaExecutionCtxWaitEvent(ctx: _t.PointerTo[struct_cudaExecutionContext_st], event: _t.PointerTo[struct_CUevent_st], /) -> int:
    """cudaError_t cudaExecutionCtxWaitEvent(cudaExecutionContext_t ctx, cudaEvent_t event)

    Added after CUDA 12.9; present in CUDA 13.5."""
cudaExtent: _t.TypeAlias = struct_cudaExtent
cudaExternalMemoryBufferDesc: _t.TypeAlias = struct_cudaExternalMemoryBufferDesc
cudaExternalMemoryDedicated: int
@_t.c_function
def cudaExternalMemoryGetMappedBuffer(devPtr: _t.PointerTo[_c.c_void_p], extMem: _t.PointerTo[struct_CUexternalMemory_st], bufferDesc: _t.PointerTo[struct_cudaExternalMemoryBufferDesc], /) -> int:
    """cudaError_t cudaExternalMemoryGetMappedBuffer(void** devPtr, cudaExternalMemory_t extMem, const struct cudaExternalMemoryBufferDesc* bufferDesc)"""
@_t.c_function
def cudaExternalMemoryGetMappedMipmappedArray(mipmap: _t.HandlePointer[struct_cudaMipmappedArray], extMem: _t.PointerTo[struct_CUexternalMemory_st], mipmapDesc: _t.PointerTo[struct_cudaExternalMemoryMipmappedArrayDesc], /) -> int:
    """cudaError_t cudaExternalMemoryGetMappedMipmappedArray(cudaMipmappedArray_t* mipmap, cudaExternalMemory_t extMem, const struct cudaExternalMemoryMipmappedArrayDesc* mipmapDesc)"""
cudaExternalMemoryHandleDesc: _t.TypeAlias = struct_cudaExternalMemoryHandleDesc
cudaExternalMemoryHandleType: _t.TypeAlias = _c.c_uint32
cudaExternalMemoryHandleTypeD3D11Resource: int
cudaExternalMemoryHandleTypeD3D11ResourceKmt: int
cudaExternalMemoryHandleTypeD3D12Heap: int
cudaExternalMemoryHandleTypeD3D12Resource: int
cudaExternalMemoryHandleTypeNvSciBuf: int
cudaExternalMemoryHandleTypeOpaqueFd: int
cudaExternalMemoryHandleTypeOpaqueWin32: int
cudaExternalMemoryHandleTypeOpaqueWin32Kmt: int
cudaExternalMemoryHandleType__enumvalues: dict[int, str]
cudaExternalMemoryMipmappedArrayDesc: _t.TypeAlias = struct_cudaExternalMemoryMipmappedArrayDesc
cudaExternalMemory_t: _t.TypeAlias = _t.Handle[struct_CUexternalMemory_st]
cudaExternalSemaphoreHandleDesc: _t.TypeAlias = struct_cudaExternalSemaphoreHandleDesc
cudaExternalSemaphoreHandleType: _t.TypeAlias = _c.c_uint32
cudaExternalSemaphoreHandleTypeD3D11Fence: int
cudaExternalSemaphoreHandleTypeD3D12Fence: int
cudaExternalSemaphoreHandleTypeKeyedMutex: int
cudaExternalSemaphoreHandleTypeKeyedMutexKmt: int
cudaExternalSemaphoreHandleTypeNvSciSync: int
cudaExternalSemaphoreHandleTypeOpaqueFd: int
cudaExternalSemaphoreHandleTypeOpaqueWin32: int
cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt: int
cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd: int
cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32: int
cudaExternalSemaphoreHandleType__enumvalues: dict[int, str]
cudaExternalSemaphoreSignalNodeParams: _t.TypeAlias = struct_cudaExternalSemaphoreSignalNodeParams
cudaExternalSemaphoreSignalNodeParamsV2: _t.TypeAlias = struct_cudaExternalSemaphoreSignalNodeParamsV2
cudaExternalSemaphoreSignalParams: _t.TypeAlias = struct_cudaExternalSemaphoreSignalParams
cudaExternalSemaphoreSignalParams_v1: _t.TypeAlias = struct_cudaExternalSemaphoreSignalParams_v1
cudaExternalSemaphoreSignalSkipNvSciBufMemSync: int
cudaExternalSemaphoreWaitNodeParams: _t.TypeAlias = struct_cudaExternalSemaphoreWaitNodeParams
cudaExternalSemaphoreWaitNodeParamsV2: _t.TypeAlias = struct_cudaExternalSemaphoreWaitNodeParamsV2
cudaExternalSemaphoreWaitParams: _t.TypeAlias = struct_cudaExternalSemaphoreWaitParams
cudaExternalSemaphoreWaitParams_v1: _t.TypeAlias = struct_cudaExternalSemaphoreWaitParams_v1
cudaExternalSemaphoreWaitSkipNvSciBufMemSync: int
cudaExternalSemaphore_t: _t.TypeAlias = _t.Handle[struct_CUexternalSemaphore_st]
cudaFabricOpStatusInfo: _t.TypeAlias = _c.c_uint32
cudaFabricOpStatusInfoLast: int
cudaFabricOpStatusInfoMax: int
cudaFabricOpStatusInfoSuccess: int
cudaFabricOpStatusInfo__enumvalues: dict[int, str]
cudaFabricOpStatusSource: _t.TypeAlias = _c.c_uint32
cudaFabricOpStatusSourceMax: int
cudaFabricOpStatusSourceMbarrierV1: int
cudaFabricOpStatusSource__enumvalues: dict[int, str]
cudaFilterModeLinear: int
cudaFilterModePoint: int
cudaFlushGPUDirectRDMAWritesOptionHost: int
cudaFlushGPUDirectRDMAWritesOptionMemOps: int
cudaFlushGPUDirectRDMAWritesOptions: _t.TypeAlias = _c.c_uint32
cudaFlushGPUDirectRDMAWritesOptions__enumvalues: dict[int, str]
cudaFlushGPUDirectRDMAWritesScope: _t.TypeAlias = _c.c_uint32
cudaFlushGPUDirectRDMAWritesScope__enumvalues: dict[int, str]
cudaFlushGPUDirectRDMAWritesTarget: _t.TypeAlias = _c.c_uint32
cudaFlushGPUDirectRDMAWritesTargetCurrentDevice: int
cudaFlushGPUDirectRDMAWritesTarget__enumvalues: dict[int, str]
cudaFlushGPUDirectRDMAWritesToAllDevices: int
cudaFlushGPUDirectRDMAWritesToOwner: int
cudaFormatModeAuto: int
cudaFormatModeForced: int
@_t.c_function
def cudaFree(devPtr: _t.VoidPointer, /) -> int:
    """cudaError_t cudaFree(void* devPtr)"""
@_t.c_function
def cudaFreeArray(array: _t.PointerTo[struct_cudaArray], /) -> int:
    """cudaError_t cudaFreeArray(cudaArray_t array)"""
@_t.c_function
def cudaFreeAsync(devPtr: _t.VoidPointer, hStream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaFreeAsync(void* devPtr, cudaStream_t hStream)"""
@_t.c_function
def cudaFreeHost(ptr: _t.VoidPointer, /) -> int:
    """cudaError_t cudaFreeHost(void* ptr)"""
@_t.c_function
def cudaFreeMipmappedArray(mipmappedArray: _t.PointerTo[struct_cudaMipmappedArray], /) -> int:
    """cudaError_t cudaFreeMipmappedArray(cudaMipmappedArray_t mipmappedArray)"""
cudaFuncAttribute: _t.TypeAlias = _c.c_uint32
cudaFuncAttributeClusterDimMustBeSet: int
cudaFuncAttributeClusterSchedulingPolicyPreference: int
cudaFuncAttributeMax: int
cudaFuncAttributeMaxDynamicSharedMemorySize: int
cudaFuncAttributeNonPortableClusterSizeAllowed: int
cudaFuncAttributePreferredSharedMemoryCarveout: int
cudaFuncAttributeRequiredClusterDepth: int
cudaFuncAttributeRequiredClusterHeight: int
cudaFuncAttributeRequiredClusterWidth: int
cudaFuncAttributeSharedMemoryMode: int
cudaFuncAttribute__enumvalues: dict[int, str]
cudaFuncAttributes: _t.TypeAlias = struct_cudaFuncAttributes
cudaFuncCache: _t.TypeAlias = _c.c_uint32
cudaFuncCachePreferEqual: int
cudaFuncCachePreferL1: int
cudaFuncCachePreferNone: int
cudaFuncCachePreferShared: int
cudaFuncCache__enumvalues: dict[int, str]
@_t.c_function
def cudaFuncGetAttributes(attr: _t.PointerTo[struct_cudaFuncAttributes], func: _t.VoidPointer, /) -> int:
    """cudaError_t cudaFuncGetAttributes(struct cudaFuncAttributes* attr, const void* func)"""
@_t.c_function
def cudaFuncGetName(name: _t.PointerPointer, func: _t.VoidPointer, /) -> int:
    """cudaError_t cudaFuncGetName(const char** name, const void* func)"""
@_t.c_function
def cudaFuncGetParamCount(func: _t.VoidPointer, paramCount: _t.IntPointer, /) -> int:
    """cudaError_t cudaFuncGetParamCount(const void* func, size_t* paramCount)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaFuncGetParamInfo(func: _t.VoidPointer, paramIndex: _t.Int, paramOffset: _t.IntPointer, paramSize: _t.IntPointer, /) -> int:
    """cudaError_t cudaFuncGetParamInfo(const void* func, size_t paramIndex, size_t* paramOffset, size_t* paramSize)"""
@_t.c_function
def cudaFuncSetAttribute(func: _t.VoidPointer, attr: _t.Int, value: _t.Int, /) -> int:
    """cudaError_t cudaFuncSetAttribute(const void* func, cudaFuncAttribute attr, int value)"""
@_t.c_function
def cudaFuncSetCacheConfig(func: _t.VoidPointer, cacheConfig: _t.Int, /) -> int:
    """cudaError_t cudaFuncSetCacheConfig(const void* func, cudaFuncCache cacheConfig)"""
@_t.c_function
def cudaFuncSetSharedMemConfig(func: _t.VoidPointer, config: _t.Int, /) -> int:
    """cudaError_t cudaFuncSetSharedMemConfig(const void* func, cudaSharedMemConfig config)"""
cudaFunction_t: _t.TypeAlias = _t.Handle[struct_CUfunc_st]
cudaGLDeviceList: _t.TypeAlias = _c.c_uint32
cudaGLDeviceListAll: int
cudaGLDeviceListCurrentFrame: int
cudaGLDeviceListNextFrame: int
cudaGLDeviceList__enumvalues: dict[int, str]
@_t.c_function
def cudaGLGetDevices(pCudaDeviceCount: _t.IntPointer, pCudaDevices: _t.IntPointer, cudaDeviceCount: _t.Int, deviceList: _t.Int, /) -> int:
    """cudaError_t cudaGLGetDevices(unsigned int* pCudaDeviceCount, int* pCudaDevices, unsigned int cudaDeviceCount, cudaGLDeviceList deviceList)"""
@_t.c_function
def cudaGLMapBufferObject(devPtr: _t.PointerTo[_c.c_void_p], bufObj: _t.Int, /) -> int:
    """cudaError_t cudaGLMapBufferObject(void** devPtr, GLuint bufObj)"""
@_t.c_function
def cudaGLMapBufferObjectAsync(devPtr: _t.PointerTo[_c.c_void_p], bufObj: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaGLMapBufferObjectAsync(void** devPtr, GLuint bufObj, cudaStream_t stream)"""
cudaGLMapFlags: _t.TypeAlias = _c.c_uint32
cudaGLMapFlagsNone: int
cudaGLMapFlagsReadOnly: int
cudaGLMapFlagsWriteDiscard: int
cudaGLMapFlags__enumvalues: dict[int, str]
@_t.c_function
def cudaGLRegisterBufferObject(bufObj: _t.Int, /) -> int:
    """cudaError_t cudaGLRegisterBufferObject(GLuint bufObj)"""
@_t.c_function
def cudaGLSetBufferObjectMapFlags(bufObj: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaGLSetBufferObjectMapFlags(GLuint bufObj, unsigned int flags)"""
@_t.c_function
def cudaGLSetGLDevice(device: _t.Int, /) -> int:
    """cudaError_t cudaGLSetGLDevice(int device)"""
@_t.c_function
def cudaGLUnmapBufferObject(bufObj: _t.Int, /) -> int:
    """cudaError_t cudaGLUnmapBufferObject(GLuint bufObj)"""
@_t.c_function
def cudaGLUnmapBufferObjectAsync(bufObj: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaGLUnmapBufferObjectAsync(GLuint bufObj, cudaStream_t stream)"""
@_t.c_function
def cudaGLUnregisterBufferObject(bufObj: _t.Int, /) -> int:
    """cudaError_t cudaGLUnregisterBufferObject(GLuint bufObj)"""
cudaGPUDirectRDMAWritesOrdering: _t.TypeAlias = _c.c_uint32
cudaGPUDirectRDMAWritesOrderingAllDevices: int
cudaGPUDirectRDMAWritesOrderingNone: int
cudaGPUDirectRDMAWritesOrderingOwner: int
cudaGPUDirectRDMAWritesOrdering__enumvalues: dict[int, str]
@_t.c_function
def cudaGetChannelDesc(desc: _t.PointerTo[struct_cudaChannelFormatDesc], array: _t.PointerTo[struct_cudaArray], /) -> int:
    """cudaError_t cudaGetChannelDesc(struct cudaChannelFormatDesc* desc, cudaArray_const_t array)"""
@_t.c_function
def cudaGetDevice(device: _t.IntPointer, /) -> int:
    """cudaError_t cudaGetDevice(int* device)"""
@_t.c_function
def cudaGetDeviceCount(count: _t.IntPointer, /) -> int:
    """cudaError_t cudaGetDeviceCount(int* count)"""
@_t.c_function
def cudaGetDeviceFlags(flags: _t.IntPointer, /) -> int:
    """cudaError_t cudaGetDeviceFlags(unsigned int* flags)"""
@_t.c_function
def cudaGetDeviceProperties(prop: _t.PointerTo[struct_cudaDeviceProp], device: _t.Int, /) -> int:
    """cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp* prop, int device)"""
@_t.c_function
def cudaGetDeviceProperties_v2(prop: _t.PointerTo[struct_cudaDeviceProp], device: _t.Int, /) -> int:
    """cudaError_t cudaGetDeviceProperties_v2(struct cudaDeviceProp* prop, int device)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def cudaGetDriverEntryPoint(symbol: _t.CharPointer, funcPtr: _t.PointerTo[_c.c_void_p], flags: _t.Int, driverStatus: _t.IntPointer, /) -> int:
    """cudaError_t cudaGetDriverEntryPoint(const char* symbol, void** funcPtr, unsigned long long flags, cudaDriverEntryPointQueryResult* driverStatus)"""
@_t.c_function
def cudaGetDriverEntryPointByVersion(symbol: _t.CharPointer, funcPtr: _t.PointerTo[_c.c_void_p], cudaVersion: _t.Int, flags: _t.Int, driverStatus: _t.IntPointer, /) -> int:
    """cudaError_t cudaGetDriverEntryPointByVersion(const char* symbol, void** funcPtr, unsigned int cudaVersion, unsigned long long flags, cudaDriverEntryPointQueryResult* driverStatus)"""
cudaGetDriverEntryPointFlags: _t.TypeAlias = _c.c_uint32
cudaGetDriverEntryPointFlags__enumvalues: dict[int, str]
@_t.c_function
def cudaGetErrorName(error: _t.Int, /) -> _c._Pointer[_c.c_char]:
    """const char* cudaGetErrorName(cudaError_t error)"""
@_t.c_function
def cudaGetErrorString(error: _t.Int, /) -> _c._Pointer[_c.c_char]:
    """const char* cudaGetErrorString(cudaError_t error)"""
@_t.c_function
def cudaGetExportTable(ppExportTable: _t.PointerTo[_c.c_void_p], pExportTableId: _t.PointerTo[struct_CUuuid_st], /) -> int:
    """cudaError_t cudaGetExportTable(const void** ppExportTable, const cudaUUID_t* pExportTableId)"""
@_t.c_function
def cudaGetFuncBySymbol(functionPtr: _t.HandlePointer[struct_CUfunc_st], symbolPtr: _t.VoidPointer, /) -> int:
    """cudaError_t cudaGetFuncBySymbol(cudaFunction_t* functionPtr, const void* symbolPtr)"""
@_t.c_function
def cudaGetKernel(kernelPtr: _t.HandlePointer[struct_CUkern_st], entryFuncAddr: _t.VoidPointer, /) -> int:
    """cudaError_t cudaGetKernel(cudaKernel_t* kernelPtr, const void* entryFuncAddr)"""
@_t.c_function
def cudaGetLastError() -> int:
    """cudaError_t cudaGetLastError(void)"""
@_t.c_function
def cudaGetMipmappedArrayLevel(levelArray: _t.HandlePointer[struct_cudaArray], mipmappedArray: _t.PointerTo[struct_cudaMipmappedArray], level: _t.Int, /) -> int:
    """cudaError_t cudaGetMipmappedArrayLevel(cudaArray_t* levelArray, cudaMipmappedArray_const_t mipmappedArray, unsigned int level)"""
@_t.c_function
def cudaGetSurfaceObjectResourceDesc(pResDesc: _t.PointerTo[struct_cudaResourceDesc], surfObject: _t.Int, /) -> int:
    """cudaError_t cudaGetSurfaceObjectResourceDesc(struct cudaResourceDesc* pResDesc, cudaSurfaceObject_t surfObject)"""
@_t.c_function
def cudaGetSymbolAddress(devPtr: _t.PointerTo[_c.c_void_p], symbol: _t.VoidPointer, /) -> int:
    """cudaError_t cudaGetSymbolAddress(void** devPtr, const void* symbol)"""
@_t.c_function
def cudaGetSymbolSize(size: _t.IntPointer, symbol: _t.VoidPointer, /) -> int:
    """cudaError_t cudaGetSymbolSize(size_t* size, const void* symbol)"""
@_t.c_function
def cudaGetTextureObjectResourceDesc(pResDesc: _t.PointerTo[struct_cudaResourceDesc], texObject: _t.Int, /) -> int:
    """cudaError_t cudaGetTextureObjectResourceDesc(struct cudaResourceDesc* pResDesc, cudaTextureObject_t texObject)"""
@_t.c_function
def cudaGetTextureObjectResourceViewDesc(pResViewDesc: _t.PointerTo[struct_cudaResourceViewDesc], texObject: _t.Int, /) -> int:
    """cudaError_t cudaGetTextureObjectResourceViewDesc(struct cudaResourceViewDesc* pResViewDesc, cudaTextureObject_t texObject)"""
@_t.c_function
def cudaGetTextureObjectTextureDesc(pTexDesc: _t.PointerTo[struct_cudaTextureDesc], texObject: _t.Int, /) -> int:
    """cudaError_t cudaGetTextureObjectTextureDesc(struct cudaTextureDesc* pTexDesc, cudaTextureObject_t texObject)"""
@_t.c_function
def cudaGraphAddChildGraphNode(pGraphNode: _t.HandlePointer[struct_CUgraphNode_st], graph: _t.PointerTo[struct_CUgraph_st], pDependencies: _t.HandlePointer[struct_CUgraphNode_st], numDependencies: _t.Int, childGraph: _t.PointerTo[struct_CUgraph_st], /) -> int:
    """cudaError_t cudaGraphAddChildGraphNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, cudaGraph_t childGraph)"""
@_t.c_function
def cudaGraphAddDependencies(graph: _t.PointerTo[struct_CUgraph_st], from_: _t.HandlePointer[struct_CUgraphNode_st], to: _t.HandlePointer[struct_CUgraphNode_st], edgeData: _t.PointerTo[struct_cudaGraphEdgeData_st], numDependencies: _t.Int, /) -> int:
    """cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, const cudaGraphEdgeData* edgeData, size_t numDependencies)"""
@_t.c_function
def cudaGraphAddDependencies_v2(graph: _t.PointerTo[struct_CUgraph_st], from_: _t.HandlePointer[struct_CUgraphNode_st], to: _t.HandlePointer[struct_CUgraphNode_st], edgeData: _t.PointerTo[struct_cudaGraphEdgeData_st], numDependencies: _t.Int, /) -> int:
    """cudaError_t cudaGraphAddDependencies_v2(cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, const cudaGraphEdgeData* edgeData, size_t numDependencies)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def cudaGraphAddEmptyNode(pGraphNode: _t.HandlePointer[struct_CUgraphNode_st], graph: _t.PointerTo[struct_CUgraph_st], pDependencies: _t.HandlePointer[struct_CUgraphNode_st], numDependencies: _t.Int, /) -> int:
    """cudaError_t cudaGraphAddEmptyNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies)"""
@_t.c_function
def cudaGraphAddEventRecordNode(pGraphNode: _t.HandlePointer[struct_CUgraphNode_st], graph: _t.PointerTo[struct_CUgraph_st], pDependencies: _t.HandlePointer[struct_CUgraphNode_st], numDependencies: _t.Int, event: _t.PointerTo[struct_CUevent_st], /) -> int:
    """cudaError_t cudaGraphAddEventRecordNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, cudaEvent_t event)"""
@_t.c_function
def cudaGraphAddEventWaitNode(pGraphNode: _t.HandlePointer[struct_CUgraphNode_st], graph: _t.PointerTo[struct_CUgraph_st], pDependencies: _t.HandlePointer[struct_CUgraphNode_st], numDependencies: _t.Int, event: _t.PointerTo[struct_CUevent_st], /) -> int:
    """cudaError_t cudaGraphAddEventWaitNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, cudaEvent_t event)"""
@_t.c_function
def cudaGraphAddExternalSemaphoresSignalNode(pGraphNode: _t.HandlePointer[struct_CUgraphNode_st], graph: _t.PointerTo[struct_CUgraph_st], pDependencies: _t.HandlePointer[struct_CUgraphNode_st], numDependencies: _t.Int, nodeParams: _t.PointerTo[struct_cudaExternalSemaphoreSignalNodeParams], /) -> int:
    """cudaError_t cudaGraphAddExternalSemaphoresSignalNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, const struct cudaExternalSemaphoreSignalNodeParams* nodeParams)"""
@_t.c_function
def cudaGraphAddExternalSemaphoresWaitNode(pGraphNode: _t.HandlePointer[struct_CUgraphNode_st], graph: _t.PointerTo[struct_CUgraph_st], pDependencies: _t.HandlePointer[struct_CUgraphNode_st], numDependencies: _t.Int, nodeParams: _t.PointerTo[struct_cudaExternalSemaphoreWaitNodeParams], /) -> int:
    """cudaError_t cudaGraphAddExternalSemaphoresWaitNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, const struct cudaExternalSemaphoreWaitNodeParams* nodeParams)"""
@_t.c_function
def cudaGraphAddHostNode(pGraphNode: _t.HandlePointer[struct_CUgraphNode_st], graph: _t.PointerTo[struct_CUgraph_st], pDependencies: _t.HandlePointer[struct_CUgraphNode_st], numDependencies: _t.Int, pNodeParams: _t.PointerTo[struct_cudaHostNodeParams], /) -> int:
    """cudaError_t cudaGraphAddHostNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, const struct cudaHostNodeParams* pNodeParams)"""
@_t.c_function
def cudaGraphAddKernelNode(pGraphNode: _t.HandlePointer[struct_CUgraphNode_st], graph: _t.PointerTo[struct_CUgraph_st], pDependencies: _t.HandlePointer[struct_CUgraphNode_st], numDependencies: _t.Int, pNodeParams: _t.PointerTo[struct_cudaKernelNodeParams], /) -> int:
    """cudaError_t cudaGraphAddKernelNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, const struct cudaKernelNodeParams* pNodeParams)"""
@_t.c_function
def cudaGraphAddMemAllocNode(pGraphNode: _t.HandlePointer[struct_CUgraphNode_st], graph: _t.PointerTo[struct_CUgraph_st], pDependencies: _t.HandlePointer[struct_CUgraphNode_st], numDependencies: _t.Int, nodeParams: _t.PointerTo[struct_cudaMemAllocNodeParams], /) -> int:
    """cudaError_t cudaGraphAddMemAllocNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, struct cudaMemAllocNodeParams* nodeParams)"""
@_t.c_function
def cudaGraphAddMemFreeNode(pGraphNode: _t.HandlePointer[struct_CUgraphNode_st], graph: _t.PointerTo[struct_CUgraph_st], pDependencies: _t.HandlePointer[struct_CUgraphNode_st], numDependencies: _t.Int, dptr: _t.VoidPointer, /) -> int:
    """cudaError_t cudaGraphAddMemFreeNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, void* dptr)"""
@_t.c_function
def cudaGraphAddMemcpyNode(pGraphNode: _t.HandlePointer[struct_CUgraphNode_st], graph: _t.PointerTo[struct_CUgraph_st], pDependencies: _t.HandlePointer[struct_CUgraphNode_st], numDependencies: _t.Int, pCopyParams: _t.PointerTo[struct_cudaMemcpy3DParms], /) -> int:
    """cudaError_t cudaGraphAddMemcpyNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, const struct cudaMemcpy3DParms* pCopyParams)"""
@_t.c_function
def cudaGraphAddMemcpyNode1D(pGraphNode: _t.HandlePointer[struct_CUgraphNode_st], graph: _t.PointerTo[struct_CUgraph_st], pDependencies: _t.HandlePointer[struct_CUgraphNode_st], numDependencies: _t.Int, dst: _t.VoidPointer, src: _t.VoidPointer, count: _t.Int, kind: _t.Int, /) -> int:
    """cudaError_t cudaGraphAddMemcpyNode1D(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, void* dst, const void* src, size_t count, cudaMemcpyKind kind)"""
@_t.c_function
def cudaGraphAddMemcpyNodeFromSymbol(pGraphNode: _t.HandlePointer[struct_CUgraphNode_st], graph: _t.PointerTo[struct_CUgraph_st], pDependencies: _t.HandlePointer[struct_CUgraphNode_st], numDependencies: _t.Int, dst: _t.VoidPointer, symbol: _t.VoidPointer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
    """cudaError_t cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, void* dst, const void* symbol, size_t count, size_t offset, cudaMemcpyKind kind)"""
@_t.c_function
def cudaGraphAddMemcpyNodeToSymbol(pGraphNode: _t.HandlePointer[struct_CUgraphNode_st], graph: _t.PointerTo[struct_CUgraph_st], pDependencies: _t.HandlePointer[struct_CUgraphNode_st], numDependencies: _t.Int, symbol: _t.VoidPointer, src: _t.VoidPointer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
    """cudaError_t cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, const void* symbol, const void* src, size_t count, size_t offset, cudaMemcpyKind kind)"""
@_t.c_function
def cudaGraphAddMemsetNode(pGraphNode: _t.HandlePointer[struct_CUgraphNode_st], graph: _t.PointerTo[struct_CUgraph_st], pDependencies: _t.HandlePointer[struct_CUgraphNode_st], numDependencies: _t.Int, pMemsetParams: _t.PointerTo[struct_cudaMemsetParams], /) -> int:
    """cudaError_t cudaGraphAddMemsetNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, const struct cudaMemsetParams* pMemsetParams)"""
@_t.c_function
def cudaGraphAddNode(pGraphNode: _t.HandlePointer[struct_CUgraphNode_st], graph: _t.PointerTo[struct_CUgraph_st], pDependencies: _t.HandlePointer[struct_CUgraphNode_st], dependencyData: _t.PointerTo[struct_cudaGraphEdgeData_st], numDependencies: _t.Int, nodeParams: _t.PointerTo[struct_cudaGraphNodeParams], /) -> int:
    """cudaError_t cudaGraphAddNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, const cudaGraphEdgeData* dependencyData, size_t numDependencies, struct cudaGraphNodeParams* nodeParams)"""
@_t.c_function
def cudaGraphAddNode_v2(pGraphNode: _t.HandlePointer[struct_CUgraphNode_st], graph: _t.PointerTo[struct_CUgraph_st], pDependencies: _t.HandlePointer[struct_CUgraphNode_st], dependencyData: _t.PointerTo[struct_cudaGraphEdgeData_st], numDependencies: _t.Int, nodeParams: _t.PointerTo[struct_cudaGraphNodeParams], /) -> int:
    """cudaError_t cudaGraphAddNode_v2(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, const cudaGraphEdgeData* dependencyData, size_t numDependencies, struct cudaGraphNodeParams* nodeParams)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def cudaGraphChildGraphNodeGetGraph(node: _t.PointerTo[struct_CUgraphNode_st], pGraph: _t.HandlePointer[struct_CUgraph_st], /) -> int:
    """cudaError_t cudaGraphChildGraphNodeGetGraph(cudaGraphNode_t node, cudaGraph_t* pGraph)"""
cudaGraphChildGraphNodeOwnership: _t.TypeAlias = _c.c_int32
cudaGraphChildGraphNodeOwnership__enumvalues: dict[int, str]
cudaGraphChildGraphOwnershipClone: int
cudaGraphChildGraphOwnershipInvalid: int
cudaGraphChildGraphOwnershipMove: int
@_t.c_function
def cudaGraphClone(pGraphClone: _t.HandlePointer[struct_CUgraph_st], originalGraph: _t.PointerTo[struct_CUgraph_st], /) -> int:
    """cudaError_t cudaGraphClone(cudaGraph_t* pGraphClone, cudaGraph_t originalGraph)"""
cudaGraphCondAssignDefault: int
cudaGraphCondTypeIf: int
cudaGraphCondTypeSwitch: int
cudaGraphCondTypeWhile: int
cudaGraphConditionalHandle: _t.TypeAlias = _c.c_uint64
@_t.c_function
def cudaGraphConditionalHandleCreate(pHandle_out: _t.IntPointer, graph: _t.PointerTo[struct_CUgraph_st], defaultLaunchValue: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaGraphConditionalHandleCreate(cudaGraphConditionalHandle* pHandle_out, cudaGraph_t graph, unsigned int defaultLaunchValue, unsigned int flags)"""
@_t.c_function
def cudaGraphConditionalHandleCreate_v2(pHandle_out: _t.IntPointer, graph: _t.PointerTo[struct_CUgraph_st], ctx: _t.PointerTo[struct_cudaExecutionContext_st], defaultLaunchValue: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaGraphConditionalHandleCreate_v2(cudaGraphConditionalHandle* pHandle_out, cudaGraph_t graph, cudaExecutionContext_t ctx, unsigned int defaultLaunchValue, unsigned int flags)

    Added after CUDA 12.9; present in CUDA 13.5."""
cudaGraphConditionalHandleFlags: _t.TypeAlias = _c.c_uint32
cudaGraphConditionalHandleFlags__enumvalues: dict[int, str]
cudaGraphConditionalNodeType: _t.TypeAlias = _c.c_uint32
cudaGraphConditionalNodeType__enumvalues: dict[int, str]
@_t.c_function
def cudaGraphCreate(pGraph: _t.HandlePointer[struct_CUgraph_st], flags: _t.Int, /) -> int:
    """cudaError_t cudaGraphCreate(cudaGraph_t* pGraph, unsigned int flags)"""
cudaGraphDebugDotFlags: _t.TypeAlias = _c.c_uint32
cudaGraphDebugDotFlagsConditionalNodeParams: int
cudaGraphDebugDotFlagsEventNodeParams: int
cudaGraphDebugDotFlagsExtSemasSignalNodeParams: int
cudaGraphDebugDotFlagsExtSemasWaitNodeParams: int
cudaGraphDebugDotFlagsHandles: int
cudaGraphDebugDotFlagsHostNodeParams: int
cudaGraphDebugDotFlagsKernelNodeAttributes: int
cudaGraphDebugDotFlagsKernelNodeParams: int
cudaGraphDebugDotFlagsMemcpyBatchNodeParams: int
cudaGraphDebugDotFlagsMemcpyNodeParams: int
cudaGraphDebugDotFlagsMemsetNodeParams: int
cudaGraphDebugDotFlagsVerbose: int
cudaGraphDebugDotFlags__enumvalues: dict[int, str]
@_t.c_function
def cudaGraphDebugDotPrint(graph: _t.PointerTo[struct_CUgraph_st], path: _t.CharPointer, flags: _t.Int, /) -> int:
    """cudaError_t cudaGraphDebugDotPrint(cudaGraph_t graph, const char* path, unsigned int flags)"""
cudaGraphDependencyType: _t.TypeAlias = _c.c_uint32
cudaGraphDependencyTypeDefault: int
cudaGraphDependencyTypeProgrammatic: int
cudaGraphDependencyType__enumvalues: dict[int, str]
cudaGraphDependencyType_enum: _t.TypeAlias = _c.c_uint32
cudaGraphDependencyType_enum__enumvalues: dict[int, str]
@_t.c_function
def cudaGraphDestroy(graph: _t.PointerTo[struct_CUgraph_st], /) -> int:
    """cudaError_t cudaGraphDestroy(cudaGraph_t graph)"""
@_t.c_function
def cudaGraphDestroyNode(node: _t.PointerTo[struct_CUgraphNode_st], /) -> int:
    """cudaError_t cudaGraphDestroyNode(cudaGraphNode_t node)"""
cudaGraphDeviceNode_t: _t.TypeAlias = _t.Handle[struct_CUgraphDeviceUpdatableNode_st]
cudaGraphEdgeData: _t.TypeAlias = struct_cudaGraphEdgeData_st
cudaGraphEdgeData_st: _t.TypeAlias = struct_cudaGraphEdgeData_st
@_t.c_function
def cudaGraphEventRecordNodeGetEvent(node: _t.PointerTo[struct_CUgraphNode_st], event_out: _t.HandlePointer[struct_CUevent_st], /) -> int:
    """cudaError_t cudaGraphEventRecordNodeGetEvent(cudaGraphNode_t node, cudaEvent_t* event_out)"""
@_t.c_function
def cudaGraphEventRecordNodeSetEvent(node: _t.PointerTo[struct_CUgraphNode_st], event: _t.PointerTo[struct_CUevent_st], /) -> int:
    """cudaError_t cudaGraphEventRecordNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event)"""
@_t.c_function
def cudaGraphEventWaitNodeGetEvent(node: _t.PointerTo[struct_CUgraphNode_st], event_out: _t.HandlePointer[struct_CUevent_st], /) -> int:
    """cudaError_t cudaGraphEventWaitNodeGetEvent(cudaGraphNode_t node, cudaEvent_t* event_out)"""
@_t.c_function
def cudaGraphEventWaitNodeSetEvent(node: _t.PointerTo[struct_CUgraphNode_st], event: _t.PointerTo[struct_CUevent_st], /) -> int:
    """cudaError_t cudaGraphEventWaitNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event)"""
@_t.c_function
def cudaGraphExecChildGraphNodeSetParams(hGraphExec: _t.PointerTo[struct_CUgraphExec_st], node: _t.PointerTo[struct_CUgraphNode_st], childGraph: _t.PointerTo[struct_CUgraph_st], /) -> int:
    """cudaError_t cudaGraphExecChildGraphNodeSetParams(cudaGraphExec_t hGraphExec, cudaGraphNode_t node, cudaGraph_t childGraph)"""
@_t.c_function
def cudaGraphExecDestroy(graphExec: _t.PointerTo[struct_CUgraphExec_st], /) -> int:
    """cudaError_t cudaGraphExecDestroy(cudaGraphExec_t graphExec)"""
@_t.c_function
def cudaGraphExecEventRecordNodeSetEvent(hGraphExec: _t.PointerTo[struct_CUgraphExec_st], hNode: _t.PointerTo[struct_CUgraphNode_st], event: _t.PointerTo[struct_CUevent_st], /) -> int:
    """cudaError_t cudaGraphExecEventRecordNodeSetEvent(cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, cudaEvent_t event)"""
@_t.c_function
def cudaGraphExecEventWaitNodeSetEvent(hGraphExec: _t.PointerTo[struct_CUgraphExec_st], hNode: _t.PointerTo[struct_CUgraphNode_st], event: _t.PointerTo[struct_CUevent_st], /) -> int:
    """cudaError_t cudaGraphExecEventWaitNodeSetEvent(cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, cudaEvent_t event)"""
@_t.c_function
def cudaGraphExecExternalSemaphoresSignalNodeSetParams(hGraphExec: _t.PointerTo[struct_CUgraphExec_st], hNode: _t.PointerTo[struct_CUgraphNode_st], nodeParams: _t.PointerTo[struct_cudaExternalSemaphoreSignalNodeParams], /) -> int:
    """cudaError_t cudaGraphExecExternalSemaphoresSignalNodeSetParams(cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, const struct cudaExternalSemaphoreSignalNodeParams* nodeParams)"""
@_t.c_function
def cudaGraphExecExternalSemaphoresWaitNodeSetParams(hGraphExec: _t.PointerTo[struct_CUgraphExec_st], hNode: _t.PointerTo[struct_CUgraphNode_st], nodeParams: _t.PointerTo[struct_cudaExternalSemaphoreWaitNodeParams], /) -> int:
    """cudaError_t cudaGraphExecExternalSemaphoresWaitNodeSetParams(cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, const struct cudaExternalSemaphoreWaitNodeParams* nodeParams)"""
@_t.c_function
def cudaGraphExecGetFlags(graphExec: _t.PointerTo[struct_CUgraphExec_st], flags: _t.IntPointer, /) -> int:
    """cudaError_t cudaGraphExecGetFlags(cudaGraphExec_t graphExec, unsigned long long* flags)"""
@_t.c_function
def cudaGraphExecGetId(hGraphExec: _t.PointerTo[struct_CUgraphExec_st], graphID: _t.IntPointer, /) -> int:
    """cudaError_t cudaGraphExecGetId(cudaGraphExec_t hGraphExec, unsigned int* graphID)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaGraphExecHostNodeSetParams(hGraphExec: _t.PointerTo[struct_CUgraphExec_st], node: _t.PointerTo[struct_CUgraphNode_st], pNodeParams: _t.PointerTo[struct_cudaHostNodeParams], /) -> int:
    """cudaError_t cudaGraphExecHostNodeSetParams(cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const struct cudaHostNodeParams* pNodeParams)"""
@_t.c_function
def cudaGraphExecKernelNodeSetParams(hGraphExec: _t.PointerTo[struct_CUgraphExec_st], node: _t.PointerTo[struct_CUgraphNode_st], pNodeParams: _t.PointerTo[struct_cudaKernelNodeParams], /) -> int:
    """cudaError_t cudaGraphExecKernelNodeSetParams(cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const struct cudaKernelNodeParams* pNodeParams)"""
@_t.c_function
def cudaGraphExecMemcpyNodeSetParams(hGraphExec: _t.PointerTo[struct_CUgraphExec_st], node: _t.PointerTo[struct_CUgraphNode_st], pNodeParams: _t.PointerTo[struct_cudaMemcpy3DParms], /) -> int:
    """cudaError_t cudaGraphExecMemcpyNodeSetParams(cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const struct cudaMemcpy3DParms* pNodeParams)"""
@_t.c_function
def cudaGraphExecMemcpyNodeSetParams1D(hGraphExec: _t.PointerTo[struct_CUgraphExec_st], node: _t.PointerTo[struct_CUgraphNode_st], dst: _t.VoidPointer, src: _t.VoidPointer, count: _t.Int, kind: _t.Int, /) -> int:
    """cudaError_t cudaGraphExecMemcpyNodeSetParams1D(cudaGraphExec_t hGraphExec, cudaGraphNode_t node, void* dst, const void* src, size_t count, cudaMemcpyKind kind)"""
@_t.c_function
def cudaGraphExecMemcpyNodeSetParamsFromSymbol(hGraphExec: _t.PointerTo[struct_CUgraphExec_st], node: _t.PointerTo[struct_CUgraphNode_st], dst: _t.VoidPointer, symbol: _t.VoidPointer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
    """cudaError_t cudaGraphExecMemcpyNodeSetParamsFromSymbol(cudaGraphExec_t hGraphExec, cudaGraphNode_t node, void* dst, const void* symbol, size_t count, size_t offset, cudaMemcpyKind kind)"""
@_t.c_function
def cudaGraphExecMemcpyNodeSetParamsToSymbol(hGraphExec: _t.PointerTo[struct_CUgraphExec_st], node: _t.PointerTo[struct_CUgraphNode_st], symbol: _t.VoidPointer, src: _t.VoidPointer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
    """cudaError_t cudaGraphExecMemcpyNodeSetParamsToSymbol(cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const void* symbol, const void* src, size_t count, size_t offset, cudaMemcpyKind kind)"""
@_t.c_function
def cudaGraphExecMemsetNodeSetParams(hGraphExec: _t.PointerTo[struct_CUgraphExec_st], node: _t.PointerTo[struct_CUgraphNode_st], pNodeParams: _t.PointerTo[struct_cudaMemsetParams], /) -> int:
    """cudaError_t cudaGraphExecMemsetNodeSetParams(cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const struct cudaMemsetParams* pNodeParams)"""
@_t.c_function
def cudaGraphExecNodeSetParams(graphExec: _t.PointerTo[struct_CUgraphExec_st], node: _t.PointerTo[struct_CUgraphNode_st], nodeParams: _t.PointerTo[struct_cudaGraphNodeParams], /) -> int:
    """cudaError_t cudaGraphExecNodeSetParams(cudaGraphExec_t graphExec, cudaGraphNode_t node, struct cudaGraphNodeParams* nodeParams)"""
@_t.c_function
def cudaGraphExecUpdate(hGraphExec: _t.PointerTo[struct_CUgraphExec_st], hGraph: _t.PointerTo[struct_CUgraph_st], resultInfo: _t.PointerTo[struct_cudaGraphExecUpdateResultInfo_st], /) -> int:
    """cudaError_t cudaGraphExecUpdate(cudaGraphExec_t hGraphExec, cudaGraph_t hGraph, cudaGraphExecUpdateResultInfo* resultInfo)"""
cudaGraphExecUpdateError: int
cudaGraphExecUpdateErrorAttributesChanged: int
cudaGraphExecUpdateErrorFunctionChanged: int
cudaGraphExecUpdateErrorNodeTypeChanged: int
cudaGraphExecUpdateErrorNotSupported: int
cudaGraphExecUpdateErrorParametersChanged: int
cudaGraphExecUpdateErrorTopologyChanged: int
cudaGraphExecUpdateErrorUnsupportedFunctionChange: int
cudaGraphExecUpdateResult: _t.TypeAlias = _c.c_uint32
cudaGraphExecUpdateResultInfo: _t.TypeAlias = struct_cudaGraphExecUpdateResultInfo_st
cudaGraphExecUpdateResultInfo_st: _t.TypeAlias = struct_cudaGraphExecUpdateResultInfo_st
cudaGraphExecUpdateResult__enumvalues: dict[int, str]
cudaGraphExecUpdateSuccess: int
cudaGraphExec_t: _t.TypeAlias = _t.Handle[struct_CUgraphExec_st]
@_t.c_function
def cudaGraphExternalSemaphoresSignalNodeGetParams(hNode: _t.PointerTo[struct_CUgraphNode_st], params_out: _t.PointerTo[struct_cudaExternalSemaphoreSignalNodeParams], /) -> int:
    """cudaError_t cudaGraphExternalSemaphoresSignalNodeGetParams(cudaGraphNode_t hNode, struct cudaExternalSemaphoreSignalNodeParams* params_out)"""
@_t.c_function
def cudaGraphExternalSemaphoresSignalNodeSetParams(hNode: _t.PointerTo[struct_CUgraphNode_st], nodeParams: _t.PointerTo[struct_cudaExternalSemaphoreSignalNodeParams], /) -> int:
    """cudaError_t cudaGraphExternalSemaphoresSignalNodeSetParams(cudaGraphNode_t hNode, const struct cudaExternalSemaphoreSignalNodeParams* nodeParams)"""
@_t.c_function
def cudaGraphExternalSemaphoresWaitNodeGetParams(hNode: _t.PointerTo[struct_CUgraphNode_st], params_out: _t.PointerTo[struct_cudaExternalSemaphoreWaitNodeParams], /) -> int:
    """cudaError_t cudaGraphExternalSemaphoresWaitNodeGetParams(cudaGraphNode_t hNode, struct cudaExternalSemaphoreWaitNodeParams* params_out)"""
@_t.c_function
def cudaGraphExternalSemaphoresWaitNodeSetParams(hNode: _t.PointerTo[struct_CUgraphNode_st], nodeParams: _t.PointerTo[struct_cudaExternalSemaphoreWaitNodeParams], /) -> int:
    """cudaError_t cudaGraphExternalSemaphoresWaitNodeSetParams(cudaGraphNode_t hNode, const struct cudaExternalSemaphoreWaitNodeParams* nodeParams)"""
@_t.c_function
def cudaGraphGetEdges(graph: _t.PointerTo[struct_CUgraph_st], from_: _t.HandlePointer[struct_CUgraphNode_st], to: _t.HandlePointer[struct_CUgraphNode_st], edgeData: _t.PointerTo[struct_cudaGraphEdgeData_st], numEdges: _t.IntPointer, /) -> int:
    """cudaError_t cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t* from, cudaGraphNode_t* to, cudaGraphEdgeData* edgeData, size_t* numEdges)"""
@_t.c_function
def cudaGraphGetEdges_v2(graph: _t.PointerTo[struct_CUgraph_st], from_: _t.HandlePointer[struct_CUgraphNode_st], to: _t.HandlePointer[struct_CUgraphNode_st], edgeData: _t.PointerTo[struct_cudaGraphEdgeData_st], numEdges: _t.IntPointer, /) -> int:
    """cudaError_t cudaGraphGetEdges_v2(cudaGraph_t graph, cudaGraphNode_t* from, cudaGraphNode_t* to, cudaGraphEdgeData* edgeData, size_t* numEdges)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def cudaGraphGetId(hGraph: _t.PointerTo[struct_CUgraph_st], graphID: _t.IntPointer, /) -> int:
    """cudaError_t cudaGraphGetId(cudaGraph_t hGraph, unsigned int* graphID)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaGraphGetNodes(graph: _t.PointerTo[struct_CUgraph_st], nodes: _t.HandlePointer[struct_CUgraphNode_st], numNodes: _t.IntPointer, /) -> int:
    """cudaError_t cudaGraphGetNodes(cudaGraph_t graph, cudaGraphNode_t* nodes, size_t* numNodes)"""
@_t.c_function
def cudaGraphGetRootNodes(graph: _t.PointerTo[struct_CUgraph_st], pRootNodes: _t.HandlePointer[struct_CUgraphNode_st], pNumRootNodes: _t.IntPointer, /) -> int:
    """cudaError_t cudaGraphGetRootNodes(cudaGraph_t graph, cudaGraphNode_t* pRootNodes, size_t* pNumRootNodes)"""
@_t.c_function
def cudaGraphHostNodeGetParams(node: _t.PointerTo[struct_CUgraphNode_st], pNodeParams: _t.PointerTo[struct_cudaHostNodeParams], /) -> int:
    """cudaError_t cudaGraphHostNodeGetParams(cudaGraphNode_t node, struct cudaHostNodeParams* pNodeParams)"""
@_t.c_function
def cudaGraphHostNodeSetParams(node: _t.PointerTo[struct_CUgraphNode_st], pNodeParams: _t.PointerTo[struct_cudaHostNodeParams], /) -> int:
    """cudaError_t cudaGraphHostNodeSetParams(cudaGraphNode_t node, const struct cudaHostNodeParams* pNodeParams)"""
@_t.c_function
def cudaGraphInstantiate(pGraphExec: _t.HandlePointer[struct_CUgraphExec_st], graph: _t.PointerTo[struct_CUgraph_st], flags: _t.Int, /) -> int:
    """cudaError_t cudaGraphInstantiate(cudaGraphExec_t* pGraphExec, cudaGraph_t graph, unsigned long long flags)"""
cudaGraphInstantiateConditionalHandleUnused: int
cudaGraphInstantiateError: int
cudaGraphInstantiateFlagAutoFreeOnLaunch: int
cudaGraphInstantiateFlagDeviceLaunch: int
cudaGraphInstantiateFlagUpload: int
cudaGraphInstantiateFlagUseNodePriority: int
cudaGraphInstantiateFlags: _t.TypeAlias = _c.c_uint32
cudaGraphInstantiateFlags__enumvalues: dict[int, str]
cudaGraphInstantiateInvalidStructure: int
cudaGraphInstantiateMultipleDevicesNotSupported: int
cudaGraphInstantiateNodeOperationNotSupported: int
cudaGraphInstantiateParams: _t.TypeAlias = struct_cudaGraphInstantiateParams_st
cudaGraphInstantiateParams_st: _t.TypeAlias = struct_cudaGraphInstantiateParams_st
cudaGraphInstantiateResult: _t.TypeAlias = _c.c_uint32
cudaGraphInstantiateResult__enumvalues: dict[int, str]
cudaGraphInstantiateSuccess: int
@_t.c_function
def cudaGraphInstantiateWithFlags(pGraphExec: _t.HandlePointer[struct_CUgraphExec_st], graph: _t.PointerTo[struct_CUgraph_st], flags: _t.Int, /) -> int:
    """cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t* pGraphExec, cudaGraph_t graph, unsigned long long flags)"""
@_t.c_function
def cudaGraphInstantiateWithParams(pGraphExec: _t.HandlePointer[struct_CUgraphExec_st], graph: _t.PointerTo[struct_CUgraph_st], instantiateParams: _t.PointerTo[struct_cudaGraphInstantiateParams_st], /) -> int:
    """cudaError_t cudaGraphInstantiateWithParams(cudaGraphExec_t* pGraphExec, cudaGraph_t graph, cudaGraphInstantiateParams* instantiateParams)"""
@_t.c_function
def cudaGraphKernelNodeCopyAttributes(hDst: _t.PointerTo[struct_CUgraphNode_st], hSrc: _t.PointerTo[struct_CUgraphNode_st], /) -> int:
    """cudaError_t cudaGraphKernelNodeCopyAttributes(cudaGraphNode_t hDst, cudaGraphNode_t hSrc)"""
cudaGraphKernelNodeField: _t.TypeAlias = _c.c_uint32
cudaGraphKernelNodeFieldEnabled: int
cudaGraphKernelNodeFieldGridDim: int
cudaGraphKernelNodeFieldInvalid: int
cudaGraphKernelNodeFieldParam: int
cudaGraphKernelNodeField__enumvalues: dict[int, str]
@_t.c_function
def cudaGraphKernelNodeGetAttribute(hNode: _t.PointerTo[struct_CUgraphNode_st], attr: _t.Int, value_out: _t.PointerTo[union_cudaLaunchAttributeValue], /) -> int:
    """cudaError_t cudaGraphKernelNodeGetAttribute(cudaGraphNode_t hNode, cudaLaunchAttributeID attr, cudaLaunchAttributeValue* value_out)"""
@_t.c_function
def cudaGraphKernelNodeGetParams(node: _t.PointerTo[struct_CUgraphNode_st], pNodeParams: _t.PointerTo[struct_cudaKernelNodeParams], /) -> int:
    """cudaError_t cudaGraphKernelNodeGetParams(cudaGraphNode_t node, struct cudaKernelNodeParams* pNodeParams)"""
cudaGraphKernelNodePortDefault: int
cudaGraphKernelNodePortLaunchCompletion: int
cudaGraphKernelNodePortProgrammatic: int
@_t.c_function
def cudaGraphKernelNodeSetAttribute(hNode: _t.PointerTo[struct_CUgraphNode_st], attr: _t.Int, value: _t.PointerTo[union_cudaLaunchAttributeValue], /) -> int:
    """cudaError_t cudaGraphKernelNodeSetAttribute(cudaGraphNode_t hNode, cudaLaunchAttributeID attr, const cudaLaunchAttributeValue* value)"""
@_t.c_function
def cudaGraphKernelNodeSetParams(node: _t.PointerTo[struct_CUgraphNode_st], pNodeParams: _t.PointerTo[struct_cudaKernelNodeParams], /) -> int:
    """cudaError_t cudaGraphKernelNodeSetParams(cudaGraphNode_t node, const struct cudaKernelNodeParams* pNodeParams)"""
cudaGraphKernelNodeUpdate: _t.TypeAlias = struct_cudaGraphKernelNodeUpdate
@_t.c_function
def cudaGraphLaunch(graphExec: _t.PointerTo[struct_CUgraphExec_st], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaGraphLaunch(cudaGraphExec_t graphExec, cudaStream_t stream)"""
@_t.c_function
def cudaGraphMemAllocNodeGetParams(node: _t.PointerTo[struct_CUgraphNode_st], params_out: _t.PointerTo[struct_cudaMemAllocNodeParams], /) -> int:
    """cudaError_t cudaGraphMemAllocNodeGetParams(cudaGraphNode_t node, struct cudaMemAllocNodeParams* params_out)"""
cudaGraphMemAttrReservedMemCurrent: int
cudaGraphMemAttrReservedMemHigh: int
cudaGraphMemAttrUsedMemCurrent: int
cudaGraphMemAttrUsedMemHigh: int
cudaGraphMemAttributeType: _t.TypeAlias = _c.c_uint32
cudaGraphMemAttributeType__enumvalues: dict[int, str]
@_t.c_function
def cudaGraphMemFreeNodeGetParams(node: _t.PointerTo[struct_CUgraphNode_st], dptr_out: _t.VoidPointer, /) -> int:
    """cudaError_t cudaGraphMemFreeNodeGetParams(cudaGraphNode_t node, void* dptr_out)"""
@_t.c_function
def cudaGraphMemcpyNodeGetParams(node: _t.PointerTo[struct_CUgraphNode_st], pNodeParams: _t.PointerTo[struct_cudaMemcpy3DParms], /) -> int:
    """cudaError_t cudaGraphMemcpyNodeGetParams(cudaGraphNode_t node, struct cudaMemcpy3DParms* pNodeParams)"""
@_t.c_function
def cudaGraphMemcpyNodeSetParams(node: _t.PointerTo[struct_CUgraphNode_st], pNodeParams: _t.PointerTo[struct_cudaMemcpy3DParms], /) -> int:
    """cudaError_t cudaGraphMemcpyNodeSetParams(cudaGraphNode_t node, const struct cudaMemcpy3DParms* pNodeParams)"""
@_t.c_function
def cudaGraphMemcpyNodeSetParams1D(node: _t.PointerTo[struct_CUgraphNode_st], dst: _t.VoidPointer, src: _t.VoidPointer, count: _t.Int, kind: _t.Int, /) -> int:
    """cudaError_t cudaGraphMemcpyNodeSetParams1D(cudaGraphNode_t node, void* dst, const void* src, size_t count, cudaMemcpyKind kind)"""
@_t.c_function
def cudaGraphMemcpyNodeSetParamsFromSymbol(node: _t.PointerTo[struct_CUgraphNode_st], dst: _t.VoidPointer, symbol: _t.VoidPointer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
    """cudaError_t cudaGraphMemcpyNodeSetParamsFromSymbol(cudaGraphNode_t node, void* dst, const void* symbol, size_t count, size_t offset, cudaMemcpyKind kind)"""
@_t.c_function
def cudaGraphMemcpyNodeSetParamsToSymbol(node: _t.PointerTo[struct_CUgraphNode_st], symbol: _t.VoidPointer, src: _t.VoidPointer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
    """cudaError_t cudaGraphMemcpyNodeSetParamsToSymbol(cudaGraphNode_t node, const void* symbol, const void* src, size_t count, size_t offset, cudaMemcpyKind kind)"""
@_t.c_function
def cudaGraphMemsetNodeGetParams(node: _t.PointerTo[struct_CUgraphNode_st], pNodeParams: _t.PointerTo[struct_cudaMemsetParams], /) -> int:
    """cudaError_t cudaGraphMemsetNodeGetParams(cudaGraphNode_t node, struct cudaMemsetParams* pNodeParams)"""
@_t.c_function
def cudaGraphMemsetNodeSetParams(node: _t.PointerTo[struct_CUgraphNode_st], pNodeParams: _t.PointerTo[struct_cudaMemsetParams], /) -> int:
    """cudaError_t cudaGraphMemsetNodeSetParams(cudaGraphNode_t node, const struct cudaMemsetParams* pNodeParams)"""
@_t.c_function
def cudaGraphNodeFindInClone(pNode: _t.HandlePointer[struct_CUgraphNode_st], originalNode: _t.PointerTo[struct_CUgraphNode_st], clonedGraph: _t.PointerTo[struct_CUgraph_st], /) -> int:
    """cudaError_t cudaGraphNodeFindInClone(cudaGraphNode_t* pNode, cudaGraphNode_t originalNode, cudaGraph_t clonedGraph)"""
@_t.c_function
def cudaGraphNodeGetContainingGraph(hNode: _t.PointerTo[struct_CUgraphNode_st], phGraph: _t.HandlePointer[struct_CUgraph_st], /) -> int:
    """cudaError_t cudaGraphNodeGetContainingGraph(cudaGraphNode_t hNode, cudaGraph_t* phGraph)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaGraphNodeGetDependencies(node: _t.PointerTo[struct_CUgraphNode_st], pDependencies: _t.HandlePointer[struct_CUgraphNode_st], edgeData: _t.PointerTo[struct_cudaGraphEdgeData_st], pNumDependencies: _t.IntPointer, /) -> int:
    """cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t* pDependencies, cudaGraphEdgeData* edgeData, size_t* pNumDependencies)"""
@_t.c_function
def cudaGraphNodeGetDependencies_v2(node: _t.PointerTo[struct_CUgraphNode_st], pDependencies: _t.HandlePointer[struct_CUgraphNode_st], edgeData: _t.PointerTo[struct_cudaGraphEdgeData_st], pNumDependencies: _t.IntPointer, /) -> int:
    """cudaError_t cudaGraphNodeGetDependencies_v2(cudaGraphNode_t node, cudaGraphNode_t* pDependencies, cudaGraphEdgeData* edgeData, size_t* pNumDependencies)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def cudaGraphNodeGetDependentNodes(node: _t.PointerTo[struct_CUgraphNode_st], pDependentNodes: _t.HandlePointer[struct_CUgraphNode_st], edgeData: _t.PointerTo[struct_cudaGraphEdgeData_st], pNumDependentNodes: _t.IntPointer, /) -> int:
    """cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t node, cudaGraphNode_t* pDependentNodes, cudaGraphEdgeData* edgeData, size_t* pNumDependentNodes)"""
@_t.c_function
def cudaGraphNodeGetDependentNodes_v2(node: _t.PointerTo[struct_CUgraphNode_st], pDependentNodes: _t.HandlePointer[struct_CUgraphNode_st], edgeData: _t.PointerTo[struct_cudaGraphEdgeData_st], pNumDependentNodes: _t.IntPointer, /) -> int:
    """cudaError_t cudaGraphNodeGetDependentNodes_v2(cudaGraphNode_t node, cudaGraphNode_t* pDependentNodes, cudaGraphEdgeData* edgeData, size_t* pNumDependentNodes)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def cudaGraphNodeGetEnabled(hGraphExec: _t.PointerTo[struct_CUgraphExec_st], hNode: _t.PointerTo[struct_CUgraphNode_st], isEnabled: _t.IntPointer, /) -> int:
    """cudaError_t cudaGraphNodeGetEnabled(cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, unsigned int* isEnabled)"""
@_t.c_function
def cudaGraphNodeGetLocalId(hNode: _t.PointerTo[struct_CUgraphNode_st], nodeId: _t.IntPointer, /) -> int:
    """cudaError_t cudaGraphNodeGetLocalId(cudaGraphNode_t hNode, unsigned int* nodeId)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaGraphNodeGetParams(node: _t.PointerTo[struct_CUgraphNode_st], nodeParams: _t.PointerTo[struct_cudaGraphNodeParams], /) -> int:
    """cudaError_t cudaGraphNodeGetParams(cudaGraphNode_t node, struct cudaGraphNodeParams* nodeParams)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaGraphNodeGetToolsId(hNode: _t.PointerTo[struct_CUgraphNode_st], toolsNodeId: _t.IntPointer, /) -> int:
    """cudaError_t cudaGraphNodeGetToolsId(cudaGraphNode_t hNode, unsigned long long* toolsNodeId)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaGraphNodeGetType(node: _t.PointerTo[struct_CUgraphNode_st], pType: _t.IntPointer, /) -> int:
    """cudaError_t cudaGraphNodeGetType(cudaGraphNode_t node, cudaGraphNodeType* pType)"""
cudaGraphNodeParams: _t.TypeAlias = struct_cudaGraphNodeParams
@_t.c_function
def cudaGraphNodeSetEnabled(hGraphExec: _t.PointerTo[struct_CUgraphExec_st], hNode: _t.PointerTo[struct_CUgraphNode_st], isEnabled: _t.Int, /) -> int:
    """cudaError_t cudaGraphNodeSetEnabled(cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, unsigned int isEnabled)"""
@_t.c_function
def cudaGraphNodeSetParams(node: _t.PointerTo[struct_CUgraphNode_st], nodeParams: _t.PointerTo[struct_cudaGraphNodeParams], /) -> int:
    """cudaError_t cudaGraphNodeSetParams(cudaGraphNode_t node, struct cudaGraphNodeParams* nodeParams)"""
cudaGraphNodeType: _t.TypeAlias = _c.c_uint32
cudaGraphNodeTypeConditional: int
cudaGraphNodeTypeCount: int
cudaGraphNodeTypeEmpty: int
cudaGraphNodeTypeEventRecord: int
cudaGraphNodeTypeExtSemaphoreSignal: int
cudaGraphNodeTypeExtSemaphoreWait: int
cudaGraphNodeTypeExternalEngine: int
cudaGraphNodeTypeGraph: int
cudaGraphNodeTypeHost: int
cudaGraphNodeTypeKernel: int
cudaGraphNodeTypeMemAlloc: int
cudaGraphNodeTypeMemFree: int
cudaGraphNodeTypeMemcpy: int
cudaGraphNodeTypeMemcpyBatch: int
cudaGraphNodeTypeMemset: int
cudaGraphNodeTypeReserved16: int
cudaGraphNodeTypeWaitEvent: int
cudaGraphNodeType__enumvalues: dict[int, str]
cudaGraphNode_t: _t.TypeAlias = _t.Handle[struct_CUgraphNode_st]
cudaGraphRecaptureCallbackData: _t.TypeAlias = struct_cudaGraphRecaptureCallbackData
cudaGraphRecaptureCallback_t: _t.TypeAlias = _t.Callback
cudaGraphRecaptureEligibleForUpdate: int
cudaGraphRecaptureError: int
cudaGraphRecaptureIneligibleForUpdate: int
cudaGraphRecaptureStatus: _t.TypeAlias = _c.c_uint32
cudaGraphRecaptureStatus__enumvalues: dict[int, str]
@_t.c_function
def cudaGraphReleaseUserObject(graph: _t.PointerTo[struct_CUgraph_st], object: _t.PointerTo[struct_CUuserObject_st], count: _t.Int, /) -> int:
    """cudaError_t cudaGraphReleaseUserObject(cudaGraph_t graph, cudaUserObject_t object, unsigned int count)"""
@_t.c_function
def cudaGraphRemoveDependencies(graph: _t.PointerTo[struct_CUgraph_st], from_: _t.HandlePointer[struct_CUgraphNode_st], to: _t.HandlePointer[struct_CUgraphNode_st], edgeData: _t.PointerTo[struct_cudaGraphEdgeData_st], numDependencies: _t.Int, /) -> int:
    """cudaError_t cudaGraphRemoveDependencies(cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, const cudaGraphEdgeData* edgeData, size_t numDependencies)"""
@_t.c_function
def cudaGraphRemoveDependencies_v2(graph: _t.PointerTo[struct_CUgraph_st], from_: _t.HandlePointer[struct_CUgraphNode_st], to: _t.HandlePointer[struct_CUgraphNode_st], edgeData: _t.PointerTo[struct_cudaGraphEdgeData_st], numDependencies: _t.Int, /) -> int:
    """cudaError_t cudaGraphRemoveDependencies_v2(cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, const cudaGraphEdgeData* edgeData, size_t numDependencies)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def cudaGraphRetainUserObject(graph: _t.PointerTo[struct_CUgraph_st], object: _t.PointerTo[struct_CUuserObject_st], count: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaGraphRetainUserObject(cudaGraph_t graph, cudaUserObject_t object, unsigned int count, unsigned int flags)"""
@_t.c_function
def cudaGraphUpload(graphExec: _t.PointerTo[struct_CUgraphExec_st], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaGraphUpload(cudaGraphExec_t graphExec, cudaStream_t stream)"""
cudaGraphUserObjectMove: int
cudaGraph_t: _t.TypeAlias = _t.Handle[struct_CUgraph_st]
cudaGraphicsCubeFace: _t.TypeAlias = _c.c_uint32
cudaGraphicsCubeFaceNegativeX: int
cudaGraphicsCubeFaceNegativeY: int
cudaGraphicsCubeFaceNegativeZ: int
cudaGraphicsCubeFacePositiveX: int
cudaGraphicsCubeFacePositiveY: int
cudaGraphicsCubeFacePositiveZ: int
cudaGraphicsCubeFace__enumvalues: dict[int, str]
@_t.c_function
def cudaGraphicsEGLRegisterImage(pCudaResource: _t.HandlePointer[struct_cudaGraphicsResource], image: _t.VoidPointer, flags: _t.Int, /) -> int:
    """cudaError_t cudaGraphicsEGLRegisterImage(struct cudaGraphicsResource** pCudaResource, EGLImageKHR image, unsigned int flags)"""
@_t.c_function
def cudaGraphicsGLRegisterBuffer(resource: _t.HandlePointer[struct_cudaGraphicsResource], buffer: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaGraphicsGLRegisterBuffer(struct cudaGraphicsResource** resource, GLuint buffer, unsigned int flags)"""
@_t.c_function
def cudaGraphicsGLRegisterImage(resource: _t.HandlePointer[struct_cudaGraphicsResource], image: _t.Int, target: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaGraphicsGLRegisterImage(struct cudaGraphicsResource** resource, GLuint image, GLenum target, unsigned int flags)"""
cudaGraphicsMapFlags: _t.TypeAlias = _c.c_uint32
cudaGraphicsMapFlagsNone: int
cudaGraphicsMapFlagsReadOnly: int
cudaGraphicsMapFlagsWriteDiscard: int
cudaGraphicsMapFlags__enumvalues: dict[int, str]
@_t.c_function
def cudaGraphicsMapResources(count: _t.Int, resources: _t.HandlePointer[struct_cudaGraphicsResource], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaGraphicsMapResources(int count, cudaGraphicsResource_t* resources, cudaStream_t stream)"""
cudaGraphicsRegisterFlags: _t.TypeAlias = _c.c_uint32
cudaGraphicsRegisterFlagsNone: int
cudaGraphicsRegisterFlagsReadOnly: int
cudaGraphicsRegisterFlagsSurfaceLoadStore: int
cudaGraphicsRegisterFlagsTextureGather: int
cudaGraphicsRegisterFlagsWriteDiscard: int
cudaGraphicsRegisterFlags__enumvalues: dict[int, str]
cudaGraphicsResource: _t.TypeAlias = struct_cudaGraphicsResource
@_t.c_function
def cudaGraphicsResourceGetMappedEglFrame(eglFrame: _t.PointerTo[struct_cudaEglFrame_st], resource: _t.PointerTo[struct_cudaGraphicsResource], index: _t.Int, mipLevel: _t.Int, /) -> int:
    """cudaError_t cudaGraphicsResourceGetMappedEglFrame(cudaEglFrame* eglFrame, cudaGraphicsResource_t resource, unsigned int index, unsigned int mipLevel)"""
@_t.c_function
def cudaGraphicsResourceGetMappedMipmappedArray(mipmappedArray: _t.HandlePointer[struct_cudaMipmappedArray], resource: _t.PointerTo[struct_cudaGraphicsResource], /) -> int:
    """cudaError_t cudaGraphicsResourceGetMappedMipmappedArray(cudaMipmappedArray_t* mipmappedArray, cudaGraphicsResource_t resource)"""
@_t.c_function
def cudaGraphicsResourceGetMappedPointer(devPtr: _t.PointerTo[_c.c_void_p], size: _t.IntPointer, resource: _t.PointerTo[struct_cudaGraphicsResource], /) -> int:
    """cudaError_t cudaGraphicsResourceGetMappedPointer(void** devPtr, size_t* size, cudaGraphicsResource_t resource)"""
@_t.c_function
def cudaGraphicsResourceSetMapFlags(resource: _t.PointerTo[struct_cudaGraphicsResource], flags: _t.Int, /) -> int:
    """cudaError_t cudaGraphicsResourceSetMapFlags(cudaGraphicsResource_t resource, unsigned int flags)"""
cudaGraphicsResource_t: _t.TypeAlias = _t.Handle[struct_cudaGraphicsResource]
@_t.c_function
def cudaGraphicsSubResourceGetMappedArray(array: _t.HandlePointer[struct_cudaArray], resource: _t.PointerTo[struct_cudaGraphicsResource], arrayIndex: _t.Int, mipLevel: _t.Int, /) -> int:
    """cudaError_t cudaGraphicsSubResourceGetMappedArray(cudaArray_t* array, cudaGraphicsResource_t resource, unsigned int arrayIndex, unsigned int mipLevel)"""
@_t.c_function
def cudaGraphicsUnmapResources(count: _t.Int, resources: _t.HandlePointer[struct_cudaGraphicsResource], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaGraphicsUnmapResources(int count, cudaGraphicsResource_t* resources, cudaStream_t stream)"""
@_t.c_function
def cudaGraphicsUnregisterResource(resource: _t.PointerTo[struct_cudaGraphicsResource], /) -> int:
    """cudaError_t cudaGraphicsUnregisterResource(cudaGraphicsResource_t resource)"""
@_t.c_function
def cudaGraphicsVDPAURegisterOutputSurface(resource: _t.HandlePointer[struct_cudaGraphicsResource], vdpSurface: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaGraphicsVDPAURegisterOutputSurface(struct cudaGraphicsResource** resource, VdpOutputSurface vdpSurface, unsigned int flags)"""
@_t.c_function
def cudaGraphicsVDPAURegisterVideoSurface(resource: _t.HandlePointer[struct_cudaGraphicsResource], vdpSurface: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaGraphicsVDPAURegisterVideoSurface(struct cudaGraphicsResource** resource, VdpVideoSurface vdpSurface, unsigned int flags)"""
@_t.c_function
def cudaGreenCtxCreate(phCtx: _t.HandlePointer[struct_cudaExecutionContext_st], desc: _t.PointerTo[struct_CUdevResourceDesc_st], device: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaGreenCtxCreate(cudaExecutionContext_t* phCtx, cudaDevResourceDesc_t desc, int device, unsigned int flags)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaHostAlloc(pHost: _t.PointerTo[_c.c_void_p], size: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaHostAlloc(void** pHost, size_t size, unsigned int flags)"""
cudaHostAllocDefault: int
cudaHostAllocMapped: int
cudaHostAllocPortable: int
cudaHostAllocWriteCombined: int
cudaHostFn_t: _t.TypeAlias = _t.Callback
@_t.c_function
def cudaHostGetDevicePointer(pDevice: _t.PointerTo[_c.c_void_p], pHost: _t.VoidPointer, flags: _t.Int, /) -> int:
    """cudaError_t cudaHostGetDevicePointer(void** pDevice, void* pHost, unsigned int flags)"""
@_t.c_function
def cudaHostGetFlags(pFlags: _t.IntPointer, pHost: _t.VoidPointer, /) -> int:
    """cudaError_t cudaHostGetFlags(unsigned int* pFlags, void* pHost)"""
cudaHostNodeParams: _t.TypeAlias = struct_cudaHostNodeParams
cudaHostNodeParamsV2: _t.TypeAlias = struct_cudaHostNodeParamsV2
@_t.c_function
def cudaHostRegister(ptr: _t.VoidPointer, size: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaHostRegister(void* ptr, size_t size, unsigned int flags)"""
cudaHostRegisterDefault: int
cudaHostRegisterIoMemory: int
cudaHostRegisterMapped: int
cudaHostRegisterPortable: int
cudaHostRegisterReadOnly: int
cudaHostTaskBlocking: int
cudaHostTaskSpinWait: int
cudaHostTaskSyncMode: _t.TypeAlias = _c.c_uint32
cudaHostTaskSyncMode__enumvalues: dict[int, str]
@_t.c_function
def cudaHostUnregister(ptr: _t.VoidPointer, /) -> int:
    """cudaError_t cudaHostUnregister(void* ptr)"""
@_t.c_function
def cudaImportExternalMemory(extMem_out: _t.HandlePointer[struct_CUexternalMemory_st], memHandleDesc: _t.PointerTo[struct_cudaExternalMemoryHandleDesc], /) -> int:
    """cudaError_t cudaImportExternalMemory(cudaExternalMemory_t* extMem_out, const struct cudaExternalMemoryHandleDesc* memHandleDesc)"""
@_t.c_function
def cudaImportExternalSemaphore(extSem_out: _t.HandlePointer[struct_CUexternalSemaphore_st], semHandleDesc: _t.PointerTo[struct_cudaExternalSemaphoreHandleDesc], /) -> int:
    """cudaError_t cudaImportExternalSemaphore(cudaExternalSemaphore_t* extSem_out, const struct cudaExternalSemaphoreHandleDesc* semHandleDesc)"""
@_t.c_function
def cudaInitDevice(device: _t.Int, deviceFlags: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaInitDevice(int device, unsigned int deviceFlags, unsigned int flags)"""
cudaInitDeviceFlagsAreValid: int
cudaInvalidDeviceId: int
@_t.c_function
def cudaIpcCloseMemHandle(devPtr: _t.VoidPointer, /) -> int:
    """cudaError_t cudaIpcCloseMemHandle(void* devPtr)"""
cudaIpcEventHandle_st: _t.TypeAlias = struct_cudaIpcEventHandle_st
cudaIpcEventHandle_t: _t.TypeAlias = struct_cudaIpcEventHandle_st
@_t.c_function
def cudaIpcGetEventHandle(handle: _t.PointerTo[struct_cudaIpcEventHandle_st], event: _t.PointerTo[struct_CUevent_st], /) -> int:
    """cudaError_t cudaIpcGetEventHandle(cudaIpcEventHandle_t* handle, cudaEvent_t event)"""
@_t.c_function
def cudaIpcGetMemHandle(handle: _t.PointerTo[struct_cudaIpcMemHandle_st], devPtr: _t.VoidPointer, /) -> int:
    """cudaError_t cudaIpcGetMemHandle(cudaIpcMemHandle_t* handle, void* devPtr)"""
cudaIpcMemHandle_st: _t.TypeAlias = struct_cudaIpcMemHandle_st
cudaIpcMemHandle_t: _t.TypeAlias = struct_cudaIpcMemHandle_st
cudaIpcMemLazyEnablePeerAccess: int
@_t.c_function
def cudaIpcOpenEventHandle(event: _t.HandlePointer[struct_CUevent_st], handle: struct_cudaIpcEventHandle_st, /) -> int:
    """cudaError_t cudaIpcOpenEventHandle(cudaEvent_t* event, cudaIpcEventHandle_t handle)"""
@_t.c_function
def cudaIpcOpenMemHandle(devPtr: _t.PointerTo[_c.c_void_p], handle: struct_cudaIpcMemHandle_st, flags: _t.Int, /) -> int:
    """cudaError_t cudaIpcOpenMemHandle(void** devPtr, cudaIpcMemHandle_t handle, unsigned int flags)"""
cudaJitCacheMode: int
cudaJitCacheOptionCA: int
cudaJitCacheOptionCG: int
cudaJitCacheOptionNone: int
cudaJitErrorLogBuffer: int
cudaJitErrorLogBufferSizeBytes: int
cudaJitFallbackStrategy: int
cudaJitGenerateDebugInfo: int
cudaJitGenerateLineInfo: int
cudaJitInfoLogBuffer: int
cudaJitInfoLogBufferSizeBytes: int
cudaJitLogVerbose: int
cudaJitMaxRegisters: int
cudaJitMaxThreadsPerBlock: int
cudaJitMinCtaPerSm: int
cudaJitOptimizationLevel: int
cudaJitOption: _t.TypeAlias = _c.c_uint32
cudaJitOption__enumvalues: dict[int, str]
cudaJitOverrideDirectiveValues: int
cudaJitPositionIndependentCode: int
cudaJitThreadsPerBlock: int
cudaJitWallTime: int
cudaJit_CacheMode: _t.TypeAlias = _c.c_uint32
cudaJit_CacheMode__enumvalues: dict[int, str]
cudaJit_Fallback: _t.TypeAlias = _c.c_uint32
cudaJit_Fallback__enumvalues: dict[int, str]
cudaKernelFunctionType: _t.TypeAlias = _c.c_uint32
cudaKernelFunctionTypeDeviceEntry: int
cudaKernelFunctionTypeFunction: int
cudaKernelFunctionTypeKernel: int
cudaKernelFunctionTypeUnspecified: int
cudaKernelFunctionType__enumvalues: dict[int, str]
cudaKernelNodeAttrID: _t.TypeAlias = _c.c_uint32
cudaKernelNodeAttrID__enumvalues: dict[int, str]
cudaKernelNodeAttrValue: _t.TypeAlias = union_cudaLaunchAttributeValue
cudaKernelNodeAttributeAccessPolicyWindow: int
cudaKernelNodeAttributeClusterDimension: int
cudaKernelNodeAttributeClusterSchedulingPolicyPreference: int
cudaKernelNodeAttributeCooperative: int
cudaKernelNodeAttributeDeviceUpdatableKernelNode: int
cudaKernelNodeAttributeMemSyncDomain: int
cudaKernelNodeAttributeMemSyncDomainMap: int
cudaKernelNodeAttributeNvlinkUtilCentricScheduling: int
cudaKernelNodeAttributePreferredSharedMemoryCarveout: int
cudaKernelNodeAttributePriority: int
cudaKernelNodeParams: _t.TypeAlias = struct_cudaKernelNodeParams
cudaKernelNodeParamsV2: _t.TypeAlias = struct_cudaKernelNodeParamsV2
@_t.c_function
def cudaKernelSetAttributeForDevice(kernel: _t.PointerTo[struct_CUkern_st], attr: _t.Int, value: _t.Int, device: _t.Int, /) -> int:
    """cudaError_t cudaKernelSetAttributeForDevice(cudaKernel_t kernel, cudaFuncAttribute attr, int value, int device)"""
cudaKernel_t: _t.TypeAlias = _t.Handle[struct_CUkern_st]
cudaLaunchAttribute: _t.TypeAlias = struct_cudaLaunchAttribute_st
cudaLaunchAttributeAccessPolicyWindow: int
cudaLaunchAttributeClusterDimension: int
cudaLaunchAttributeClusterSchedulingPolicyPreference: int
cudaLaunchAttributeCooperative: int
cudaLaunchAttributeDeviceUpdatableKernelNode: int
cudaLaunchAttributeID: _t.TypeAlias = _c.c_uint32
cudaLaunchAttributeID__enumvalues: dict[int, str]
cudaLaunchAttributeIgnore: int
cudaLaunchAttributeLaunchCompletionEvent: int
cudaLaunchAttributeMemSyncDomain: int
cudaLaunchAttributeMemSyncDomainMap: int
cudaLaunchAttributeNvlinkUtilCentricScheduling: int
cudaLaunchAttributePortableClusterMode: _t.TypeAlias = _c.c_uint32
cudaLaunchAttributePortableClusterMode__enumvalues: dict[int, str]
cudaLaunchAttributePortableClusterSizeMode: int
cudaLaunchAttributePreferredClusterDimension: int
cudaLaunchAttributePreferredSharedMemoryCarveout: int
cudaLaunchAttributePriority: int
cudaLaunchAttributeProgrammaticEvent: int
cudaLaunchAttributeProgrammaticStreamSerialization: int
cudaLaunchAttributeSharedMemoryMode: int
cudaLaunchAttributeSynchronizationPolicy: int
cudaLaunchAttributeValue: _t.TypeAlias = union_cudaLaunchAttributeValue
cudaLaunchAttribute_st: _t.TypeAlias = struct_cudaLaunchAttribute_st
cudaLaunchConfig_st: _t.TypeAlias = struct_cudaLaunchConfig_st
cudaLaunchConfig_t: _t.TypeAlias = struct_cudaLaunchConfig_st
@_t.c_function
def cudaLaunchCooperativeKernel(func: _t.VoidPointer, gridDim: struct_dim3, blockDim: struct_dim3, args: _t.PointerTo[_c.c_void_p], sharedMem: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaLaunchCooperativeKernel(const void* func, dim3 gridDim, dim3 blockDim, void** args, size_t sharedMem, cudaStream_t stream)"""
@_t.c_function
def cudaLaunchCooperativeKernelMultiDevice(launchParamsList: _t.PointerTo[struct_cudaLaunchParams], numDevices: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaLaunchCooperativeKernelMultiDevice(struct cudaLaunchParams* launchParamsList, unsigned int numDevices, unsigned int flags)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def cudaLaunchHostFunc(stream: _t.PointerTo[struct_CUstream_st], fn: _t.AnyCallback, userData: _t.VoidPointer, /) -> int:
    """cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t fn, void* userData)"""
@_t.c_function
def cudaLaunchHostFunc_v2(stream: _t.PointerTo[struct_CUstream_st], fn: _t.AnyCallback, userData: _t.VoidPointer, syncMode: _t.Int, /) -> int:
    """cudaError_t cudaLaunchHostFunc_v2(cudaStream_t stream, cudaHostFn_t fn, void* userData, unsigned int syncMode)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaLaunchKernel(func: _t.VoidPointer, gridDim: struct_dim3, blockDim: struct_dim3, args: _t.PointerTo[_c.c_void_p], sharedMem: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaLaunchKernel(const void* func, dim3 gridDim, dim3 blockDim, void** args, size_t sharedMem, cudaStream_t stream)"""
@_t.c_function
def cudaLaunchKernelExC(config: _t.PointerTo[struct_cudaLaunchConfig_st], func: _t.VoidPointer, args: _t.PointerTo[_c.c_void_p], /) -> int:
    """cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t* config, const void* func, void** args)"""
cudaLaunchMemSyncDomain: _t.TypeAlias = _c.c_uint32
cudaLaunchMemSyncDomainDefault: int
cudaLaunchMemSyncDomainMap: _t.TypeAlias = struct_cudaLaunchMemSyncDomainMap_st
cudaLaunchMemSyncDomainMap_st: _t.TypeAlias = struct_cudaLaunchMemSyncDomainMap_st
cudaLaunchMemSyncDomainRemote: int
cudaLaunchMemSyncDomain__enumvalues: dict[int, str]
cudaLaunchParams: _t.TypeAlias = struct_cudaLaunchParams
cudaLaunchPortableClusterModeAllowNonPortable: int
cudaLaunchPortableClusterModeDefault: int
cudaLaunchPortableClusterModeRequirePortable: int
cudaLibraryBinaryIsPreserved: int
@_t.c_function
def cudaLibraryEnumerateKernels(kernels: _t.HandlePointer[struct_CUkern_st], numKernels: _t.Int, lib: _t.PointerTo[struct_CUlib_st], /) -> int:
    """cudaError_t cudaLibraryEnumerateKernels(cudaKernel_t* kernels, unsigned int numKernels, cudaLibrary_t lib)"""
@_t.c_function
def cudaLibraryGetGlobal(dptr: _t.PointerTo[_c.c_void_p], bytes: _t.IntPointer, library: _t.PointerTo[struct_CUlib_st], name: _t.CharPointer, /) -> int:
    """cudaError_t cudaLibraryGetGlobal(void** dptr, size_t* bytes, cudaLibrary_t library, const char* name)"""
@_t.c_function
def cudaLibraryGetKernel(pKernel: _t.HandlePointer[struct_CUkern_st], library: _t.PointerTo[struct_CUlib_st], name: _t.CharPointer, /) -> int:
    """cudaError_t cudaLibraryGetKernel(cudaKernel_t* pKernel, cudaLibrary_t library, const char* name)"""
@_t.c_function
def cudaLibraryGetKernelCount(count: _t.IntPointer, lib: _t.PointerTo[struct_CUlib_st], /) -> int:
    """cudaError_t cudaLibraryGetKernelCount(unsigned int* count, cudaLibrary_t lib)"""
@_t.c_function
def cudaLibraryGetManaged(dptr: _t.PointerTo[_c.c_void_p], bytes: _t.IntPointer, library: _t.PointerTo[struct_CUlib_st], name: _t.CharPointer, /) -> int:
    """cudaError_t cudaLibraryGetManaged(void** dptr, size_t* bytes, cudaLibrary_t library, const char* name)"""
@_t.c_function
def cudaLibraryGetUnifiedFunction(fptr: _t.PointerTo[_c.c_void_p], library: _t.PointerTo[struct_CUlib_st], symbol: _t.CharPointer, /) -> int:
    """cudaError_t cudaLibraryGetUnifiedFunction(void** fptr, cudaLibrary_t library, const char* symbol)"""
cudaLibraryHostUniversalFunctionAndDataTable: int
@_t.c_function
def cudaLibraryLoadData(library: _t.HandlePointer[struct_CUlib_st], code: _t.VoidPointer, jitOptions: _t.IntPointer, jitOptionsValues: _t.PointerTo[_c.c_void_p], numJitOptions: _t.Int, libraryOptions: _t.IntPointer, libraryOptionValues: _t.PointerTo[_c.c_void_p], numLibraryOptions: _t.Int, /) -> int:
    """cudaError_t cudaLibraryLoadData(cudaLibrary_t* library, const void* code, cudaJitOption* jitOptions, void** jitOptionsValues, unsigned int numJitOptions, cudaLibraryOption* libraryOptions, void** libraryOptionValues, unsigned int numLibraryOptions)"""
@_t.c_function
def cudaLibraryLoadFromFile(library: _t.HandlePointer[struct_CUlib_st], fileName: _t.CharPointer, jitOptions: _t.IntPointer, jitOptionsValues: _t.PointerTo[_c.c_void_p], numJitOptions: _t.Int, libraryOptions: _t.IntPointer, libraryOptionValues: _t.PointerTo[_c.c_void_p], numLibraryOptions: _t.Int, /) -> int:
    """cudaError_t cudaLibraryLoadFromFile(cudaLibrary_t* library, const char* fileName, cudaJitOption* jitOptions, void** jitOptionsValues, unsigned int numJitOptions, cudaLibraryOption* libraryOptions, void** libraryOptionValues, unsigned int numLibraryOptions)"""
cudaLibraryOption: _t.TypeAlias = _c.c_uint32
cudaLibraryOption__enumvalues: dict[int, str]
@_t.c_function
def cudaLibraryUnload(library: _t.PointerTo[struct_CUlib_st], /) -> int:
    """cudaError_t cudaLibraryUnload(cudaLibrary_t library)"""
cudaLibrary_t: _t.TypeAlias = _t.Handle[struct_CUlib_st]
cudaLimit: _t.TypeAlias = _c.c_uint32
cudaLimitDevRuntimePendingLaunchCount: int
cudaLimitDevRuntimeSyncDepth: int
cudaLimitMallocHeapSize: int
cudaLimitMaxL2FetchGranularity: int
cudaLimitPerBlockMemorySize: int
cudaLimitPersistingL2CacheSize: int
cudaLimitPrintfFifoSize: int
cudaLimitStackSize: int
cudaLimit__enumvalues: dict[int, str]
cudaLogIterator: _t.TypeAlias = _c.c_uint32
cudaLogLevel: _t.TypeAlias = _c.c_uint32
cudaLogLevelError: int
cudaLogLevelWarning: int
cudaLogLevel__enumvalues: dict[int, str]
cudaLogsCallbackHandle: _t.TypeAlias = _t.Handle[struct_CUlogsCallbackEntry_st]
cudaLogsCallback_t: _t.TypeAlias = _t.Callback
@_t.c_function
def cudaLogsCurrent(iterator_out: _t.IntPointer, flags: _t.Int, /) -> int:
    """cudaError_t cudaLogsCurrent(cudaLogIterator* iterator_out, unsigned int flags)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaLogsDumpToFile(iterator: _t.IntPointer, pathToFile: _t.CharPointer, flags: _t.Int, /) -> int:
    """cudaError_t cudaLogsDumpToFile(cudaLogIterator* iterator, const char* pathToFile, unsigned int flags)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaLogsDumpToMemory(iterator: _t.IntPointer, buffer: _t.CharPointer, size: _t.IntPointer, flags: _t.Int, /) -> int:
    """cudaError_t cudaLogsDumpToMemory(cudaLogIterator* iterator, char* buffer, size_t* size, unsigned int flags)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaLogsRegisterCallback(callbackFunc: _t.AnyCallback, userData: _t.VoidPointer, callback_out: _t.HandlePointer[struct_CUlogsCallbackEntry_st], /) -> int:
    """cudaError_t cudaLogsRegisterCallback(cudaLogsCallback_t callbackFunc, void* userData, cudaLogsCallbackHandle* callback_out)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaLogsUnregisterCallback(callback: _t.PointerTo[struct_CUlogsCallbackEntry_st], /) -> int:
    """cudaError_t cudaLogsUnregisterCallback(cudaLogsCallbackHandle callback)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaMalloc(devPtr: _t.PointerTo[_c.c_void_p], size: _t.Int, /) -> int:
    """cudaError_t cudaMalloc(void** devPtr, size_t size)"""
@_t.c_function
def cudaMalloc3D(pitchedDevPtr: _t.PointerTo[struct_cudaPitchedPtr], extent: struct_cudaExtent, /) -> int:
    """cudaError_t cudaMalloc3D(struct cudaPitchedPtr* pitchedDevPtr, struct cudaExtent extent)"""
@_t.c_function
def cudaMalloc3DArray(array: _t.HandlePointer[struct_cudaArray], desc: _t.PointerTo[struct_cudaChannelFormatDesc], extent: struct_cudaExtent, flags: _t.Int, /) -> int:
    """cudaError_t cudaMalloc3DArray(cudaArray_t* array, const struct cudaChannelFormatDesc* desc, struct cudaExtent extent, unsigned int flags)"""
@_t.c_function
def cudaMallocArray(array: _t.HandlePointer[struct_cudaArray], desc: _t.PointerTo[struct_cudaChannelFormatDesc], width: _t.Int, height: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaMallocArray(cudaArray_t* array, const struct cudaChannelFormatDesc* desc, size_t width, size_t height, unsigned int flags)"""
@_t.c_function
def cudaMallocAsync(devPtr: _t.PointerTo[_c.c_void_p], size: _t.Int, hStream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMallocAsync(void** devPtr, size_t size, cudaStream_t hStream)"""
@_t.c_function
def cudaMallocFromPoolAsync(ptr: _t.PointerTo[_c.c_void_p], size: _t.Int, memPool: _t.PointerTo[struct_CUmemPoolHandle_st], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMallocFromPoolAsync(void** ptr, size_t size, cudaMemPool_t memPool, cudaStream_t stream)"""
@_t.c_function
def cudaMallocHost(ptr: _t.PointerTo[_c.c_void_p], size: _t.Int, /) -> int:
    """cudaError_t cudaMallocHost(void** ptr, size_t size)"""
@_t.c_function
def cudaMallocManaged(devPtr: _t.PointerTo[_c.c_void_p], size: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaMallocManaged(void** devPtr, size_t size, unsigned int flags)"""
@_t.c_function
def cudaMallocMipmappedArray(mipmappedArray: _t.HandlePointer[struct_cudaMipmappedArray], desc: _t.PointerTo[struct_cudaChannelFormatDesc], extent: struct_cudaExtent, numLevels: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaMallocMipmappedArray(cudaMipmappedArray_t* mipmappedArray, const struct cudaChannelFormatDesc* desc, struct cudaExtent extent, unsigned int numLevels, unsigned int flags)"""
@_t.c_function
def cudaMallocPitch(devPtr: _t.PointerTo[_c.c_void_p], pitch: _t.IntPointer, width: _t.Int, height: _t.Int, /) -> int:
    """cudaError_t cudaMallocPitch(void** devPtr, size_t* pitch, size_t width, size_t height)"""
cudaMemAccessDesc: _t.TypeAlias = struct_cudaMemAccessDesc
cudaMemAccessFlags: _t.TypeAlias = _c.c_uint32
cudaMemAccessFlagsProtNone: int
cudaMemAccessFlagsProtRead: int
cudaMemAccessFlagsProtReadWrite: int
cudaMemAccessFlags__enumvalues: dict[int, str]
@_t.c_function
def cudaMemAdvise(devPtr: _t.VoidPointer, count: _t.Int, advice: _t.Int, location: struct_cudaMemLocation, /) -> int:
    """cudaError_t cudaMemAdvise(const void* devPtr, size_t count, cudaMemoryAdvise advice, struct cudaMemLocation location)"""
cudaMemAdviseSetAccessedBy: int
cudaMemAdviseSetPreferredLocation: int
cudaMemAdviseSetReadMostly: int
cudaMemAdviseUnsetAccessedBy: int
cudaMemAdviseUnsetPreferredLocation: int
cudaMemAdviseUnsetReadMostly: int
@_t.c_function
def cudaMemAdvise_v2(devPtr: _t.VoidPointer, count: _t.Int, advice: _t.Int, location: struct_cudaMemLocation, /) -> int:
    """cudaError_t cudaMemAdvise_v2(const void* devPtr, size_t count, cudaMemoryAdvise advice, struct cudaMemLocation location)

    Not in the headers of CUDA 13.5."""
cudaMemAllocNodeParams: _t.TypeAlias = struct_cudaMemAllocNodeParams
cudaMemAllocNodeParamsV2: _t.TypeAlias = struct_cudaMemAllocNodeParamsV2
cudaMemAllocationHandleType: _t.TypeAlias = _c.c_uint32
cudaMemAllocationHandleType__enumvalues: dict[int, str]
cudaMemAllocationType: _t.TypeAlias = _c.c_uint32
cudaMemAllocationTypeInvalid: int
cudaMemAllocationTypeManaged: int
cudaMemAllocationTypeMax: int
cudaMemAllocationTypePinned: int
cudaMemAllocationType__enumvalues: dict[int, str]
cudaMemAttachGlobal: int
cudaMemAttachHost: int
cudaMemAttachSingle: int
@_t.c_function
def cudaMemDiscardAndPrefetchBatchAsync(dptrs: _t.PointerTo[_c.c_void_p], sizes: _t.IntPointer, count: _t.Int, prefetchLocs: _t.PointerTo[struct_cudaMemLocation], prefetchLocIdxs: _t.IntPointer, numPrefetchLocs: _t.Int, flags: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMemDiscardAndPrefetchBatchAsync(void** dptrs, size_t* sizes, size_t count, struct cudaMemLocation* prefetchLocs, size_t* prefetchLocIdxs, size_t numPrefetchLocs, unsigned long long flags, cudaStream_t stream)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaMemDiscardBatchAsync(dptrs: _t.PointerTo[_c.c_void_p], sizes: _t.IntPointer, count: _t.Int, flags: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMemDiscardBatchAsync(void** dptrs, size_t* sizes, size_t count, unsigned long long flags, cudaStream_t stream)

    Added after CUDA 12.9; present in CUDA 13.5."""
cudaMemFabricHandle_st: _t.TypeAlias = struct_cudaMemFabricHandle_st
cudaMemFabricHandle_t: _t.TypeAlias = struct_cudaMemFabricHandle_st
cudaMemFreeNodeParams: _t.TypeAlias = struct_cudaMemFreeNodeParams
@_t.c_function
def cudaMemGetDefaultMemPool(memPool: _t.HandlePointer[struct_CUmemPoolHandle_st], location: _t.PointerTo[struct_cudaMemLocation], type: _t.Int, /) -> int:
    """cudaError_t cudaMemGetDefaultMemPool(cudaMemPool_t* memPool, struct cudaMemLocation* location, cudaMemAllocationType type)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaMemGetInfo(free: _t.IntPointer, total: _t.IntPointer, /) -> int:
    """cudaError_t cudaMemGetInfo(size_t* free, size_t* total)"""
@_t.c_function
def cudaMemGetLocationInfo(devPtr: _t.VoidPointer, size: _t.Int, summaryGranularity: _t.Int, samplingGranularity: _t.Int, location_out: _t.PointerTo[struct_cudaMemLocation], /) -> int:
    """cudaError_t cudaMemGetLocationInfo(void* devPtr, size_t size, size_t summaryGranularity, size_t samplingGranularity, struct cudaMemLocation* location_out)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaMemGetMemPool(memPool: _t.HandlePointer[struct_CUmemPoolHandle_st], location: _t.PointerTo[struct_cudaMemLocation], type: _t.Int, /) -> int:
    """cudaError_t cudaMemGetMemPool(cudaMemPool_t* memPool, struct cudaMemLocation* location, cudaMemAllocationType type)

    Added after CUDA 12.9; present in CUDA 13.5."""
cudaMemHandleTypeFabric: int
cudaMemHandleTypeNone: int
cudaMemHandleTypePosixFileDescriptor: int
cudaMemHandleTypeWin32: int
cudaMemHandleTypeWin32Kmt: int
cudaMemLocation: _t.TypeAlias = struct_cudaMemLocation
cudaMemLocationType: _t.TypeAlias = _c.c_uint32
cudaMemLocationTypeDevice: int
cudaMemLocationTypeDeviceLocalityDomain: int
cudaMemLocationTypeHost: int
cudaMemLocationTypeHostNuma: int
cudaMemLocationTypeHostNumaCurrent: int
cudaMemLocationTypeInvalid: int
cudaMemLocationTypeInvisible: int
cudaMemLocationTypeNone: int
cudaMemLocationType__enumvalues: dict[int, str]
cudaMemPoolAttr: _t.TypeAlias = _c.c_uint32
cudaMemPoolAttrAllocationType: int
cudaMemPoolAttrExportHandleTypes: int
cudaMemPoolAttrHwDecompressEnabled: int
cudaMemPoolAttrLocalityDomainId: int
cudaMemPoolAttrLocationId: int
cudaMemPoolAttrLocationType: int
cudaMemPoolAttrMaxPoolSize: int
cudaMemPoolAttrReleaseThreshold: int
cudaMemPoolAttrReservedMemCurrent: int
cudaMemPoolAttrReservedMemHigh: int
cudaMemPoolAttrUsedMemCurrent: int
cudaMemPoolAttrUsedMemHigh: int
cudaMemPoolAttr__enumvalues: dict[int, str]
@_t.c_function
def cudaMemPoolCreate(memPool: _t.HandlePointer[struct_CUmemPoolHandle_st], poolProps: _t.PointerTo[struct_cudaMemPoolProps], /) -> int:
    """cudaError_t cudaMemPoolCreate(cudaMemPool_t* memPool, const struct cudaMemPoolProps* poolProps)"""
cudaMemPoolCreateUsageHwDecompress: int
@_t.c_function
def cudaMemPoolDestroy(memPool: _t.PointerTo[struct_CUmemPoolHandle_st], /) -> int:
    """cudaError_t cudaMemPoolDestroy(cudaMemPool_t memPool)"""
@_t.c_function
def cudaMemPoolExportPointer(exportData: _t.PointerTo[struct_cudaMemPoolPtrExportData], ptr: _t.VoidPointer, /) -> int:
    """cudaError_t cudaMemPoolExportPointer(struct cudaMemPoolPtrExportData* exportData, void* ptr)"""
@_t.c_function
def cudaMemPoolExportToShareableHandle(shareableHandle: _t.VoidPointer, memPool: _t.PointerTo[struct_CUmemPoolHandle_st], handleType: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaMemPoolExportToShareableHandle(void* shareableHandle, cudaMemPool_t memPool, cudaMemAllocationHandleType handleType, unsigned int flags)"""
@_t.c_function
def cudaMemPoolGetAccess(flags: _t.IntPointer, memPool: _t.PointerTo[struct_CUmemPoolHandle_st], location: _t.PointerTo[struct_cudaMemLocation], /) -> int:
    """cudaError_t cudaMemPoolGetAccess(cudaMemAccessFlags* flags, cudaMemPool_t memPool, struct cudaMemLocation* location)"""
@_t.c_function
def cudaMemPoolGetAttribute(memPool: _t.PointerTo[struct_CUmemPoolHandle_st], attr: _t.Int, value: _t.VoidPointer, /) -> int:
    """cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t memPool, cudaMemPoolAttr attr, void* value)"""
@_t.c_function
def cudaMemPoolImportFromShareableHandle(memPool: _t.HandlePointer[struct_CUmemPoolHandle_st], shareableHandle: _t.VoidPointer, handleType: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaMemPoolImportFromShareableHandle(cudaMemPool_t* memPool, void* shareableHandle, cudaMemAllocationHandleType handleType, unsigned int flags)"""
@_t.c_function
def cudaMemPoolImportPointer(ptr: _t.PointerTo[_c.c_void_p], memPool: _t.PointerTo[struct_CUmemPoolHandle_st], exportData: _t.PointerTo[struct_cudaMemPoolPtrExportData], /) -> int:
    """cudaError_t cudaMemPoolImportPointer(void** ptr, cudaMemPool_t memPool, struct cudaMemPoolPtrExportData* exportData)"""
cudaMemPoolProps: _t.TypeAlias = struct_cudaMemPoolProps
cudaMemPoolPtrExportData: _t.TypeAlias = struct_cudaMemPoolPtrExportData
cudaMemPoolReuseAllowInternalDependencies: int
cudaMemPoolReuseAllowOpportunistic: int
cudaMemPoolReuseFollowEventDependencies: int
@_t.c_function
def cudaMemPoolSetAccess(memPool: _t.PointerTo[struct_CUmemPoolHandle_st], descList: _t.PointerTo[struct_cudaMemAccessDesc], count: _t.Int, /) -> int:
    """cudaError_t cudaMemPoolSetAccess(cudaMemPool_t memPool, const struct cudaMemAccessDesc* descList, size_t count)"""
@_t.c_function
def cudaMemPoolSetAttribute(memPool: _t.PointerTo[struct_CUmemPoolHandle_st], attr: _t.Int, value: _t.VoidPointer, /) -> int:
    """cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t memPool, cudaMemPoolAttr attr, void* value)"""
@_t.c_function
def cudaMemPoolTrimTo(memPool: _t.PointerTo[struct_CUmemPoolHandle_st], minBytesToKeep: _t.Int, /) -> int:
    """cudaError_t cudaMemPoolTrimTo(cudaMemPool_t memPool, size_t minBytesToKeep)"""
cudaMemPool_t: _t.TypeAlias = _t.Handle[struct_CUmemPoolHandle_st]
@_t.c_function
def cudaMemPrefetchAsync(devPtr: _t.VoidPointer, count: _t.Int, location: struct_cudaMemLocation, flags: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMemPrefetchAsync(const void* devPtr, size_t count, struct cudaMemLocation location, unsigned int flags, cudaStream_t stream)"""
@_t.c_function
def cudaMemPrefetchAsync_v2(devPtr: _t.VoidPointer, count: _t.Int, location: struct_cudaMemLocation, flags: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMemPrefetchAsync_v2(const void* devPtr, size_t count, struct cudaMemLocation location, unsigned int flags, cudaStream_t stream)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def cudaMemPrefetchBatchAsync(dptrs: _t.PointerTo[_c.c_void_p], sizes: _t.IntPointer, count: _t.Int, prefetchLocs: _t.PointerTo[struct_cudaMemLocation], prefetchLocIdxs: _t.IntPointer, numPrefetchLocs: _t.Int, flags: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMemPrefetchBatchAsync(void** dptrs, size_t* sizes, size_t count, struct cudaMemLocation* prefetchLocs, size_t* prefetchLocIdxs, size_t numPrefetchLocs, unsigned long long flags, cudaStream_t stream)

    Added after CUDA 12.9; present in CUDA 13.5."""
cudaMemRangeAttribute: _t.TypeAlias = _c.c_uint32
cudaMemRangeAttributeAccessedBy: int
cudaMemRangeAttributeLastPrefetchLocation: int
cudaMemRangeAttributeLastPrefetchLocationId: int
cudaMemRangeAttributeLastPrefetchLocationType: int
cudaMemRangeAttributePreferredLocation: int
cudaMemRangeAttributePreferredLocationId: int
cudaMemRangeAttributePreferredLocationType: int
cudaMemRangeAttributeReadMostly: int
cudaMemRangeAttribute__enumvalues: dict[int, str]
@_t.c_function
def cudaMemRangeGetAttribute(data: _t.VoidPointer, dataSize: _t.Int, attribute: _t.Int, devPtr: _t.VoidPointer, count: _t.Int, /) -> int:
    """cudaError_t cudaMemRangeGetAttribute(void* data, size_t dataSize, cudaMemRangeAttribute attribute, const void* devPtr, size_t count)"""
@_t.c_function
def cudaMemRangeGetAttributes(data: _t.PointerTo[_c.c_void_p], dataSizes: _t.IntPointer, attributes: _t.IntPointer, numAttributes: _t.Int, devPtr: _t.VoidPointer, count: _t.Int, /) -> int:
    """cudaError_t cudaMemRangeGetAttributes(void** data, size_t* dataSizes, cudaMemRangeAttribute* attributes, size_t numAttributes, const void* devPtr, size_t count)"""
@_t.c_function
def cudaMemSetMemPool(location: _t.PointerTo[struct_cudaMemLocation], type: _t.Int, memPool: _t.PointerTo[struct_CUmemPoolHandle_st], /) -> int:
    """cudaError_t cudaMemSetMemPool(struct cudaMemLocation* location, cudaMemAllocationType type, cudaMemPool_t memPool)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaMemcpy(dst: _t.VoidPointer, src: _t.VoidPointer, count: _t.Int, kind: _t.Int, /) -> int:
    """cudaError_t cudaMemcpy(void* dst, const void* src, size_t count, cudaMemcpyKind kind)"""
@_t.c_function
def cudaMemcpy2D(dst: _t.VoidPointer, dpitch: _t.Int, src: _t.VoidPointer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> int:
    """cudaError_t cudaMemcpy2D(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, cudaMemcpyKind kind)"""
@_t.c_function
def cudaMemcpy2DArrayToArray(dst: _t.PointerTo[struct_cudaArray], wOffsetDst: _t.Int, hOffsetDst: _t.Int, src: _t.PointerTo[struct_cudaArray], wOffsetSrc: _t.Int, hOffsetSrc: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> int:
    """cudaError_t cudaMemcpy2DArrayToArray(cudaArray_t dst, size_t wOffsetDst, size_t hOffsetDst, cudaArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t width, size_t height, cudaMemcpyKind kind)"""
@_t.c_function
def cudaMemcpy2DAsync(dst: _t.VoidPointer, dpitch: _t.Int, src: _t.VoidPointer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMemcpy2DAsync(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream)"""
@_t.c_function
def cudaMemcpy2DFromArray(dst: _t.VoidPointer, dpitch: _t.Int, src: _t.PointerTo[struct_cudaArray], wOffset: _t.Int, hOffset: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> int:
    """cudaError_t cudaMemcpy2DFromArray(void* dst, size_t dpitch, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, cudaMemcpyKind kind)"""
@_t.c_function
def cudaMemcpy2DFromArrayAsync(dst: _t.VoidPointer, dpitch: _t.Int, src: _t.PointerTo[struct_cudaArray], wOffset: _t.Int, hOffset: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMemcpy2DFromArrayAsync(void* dst, size_t dpitch, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream)"""
@_t.c_function
def cudaMemcpy2DToArray(dst: _t.PointerTo[struct_cudaArray], wOffset: _t.Int, hOffset: _t.Int, src: _t.VoidPointer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> int:
    """cudaError_t cudaMemcpy2DToArray(cudaArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, cudaMemcpyKind kind)"""
@_t.c_function
def cudaMemcpy2DToArrayAsync(dst: _t.PointerTo[struct_cudaArray], wOffset: _t.Int, hOffset: _t.Int, src: _t.VoidPointer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMemcpy2DToArrayAsync(cudaArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream)"""
@_t.c_function
def cudaMemcpy3D(p: _t.PointerTo[struct_cudaMemcpy3DParms], /) -> int:
    """cudaError_t cudaMemcpy3D(const struct cudaMemcpy3DParms* p)"""
@_t.c_function
def cudaMemcpy3DAsync(p: _t.PointerTo[struct_cudaMemcpy3DParms], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMemcpy3DAsync(const struct cudaMemcpy3DParms* p, cudaStream_t stream)"""
@_t.c_function
def cudaMemcpy3DBatchAsync(numOps: _t.Int, opList: _t.PointerTo[struct_cudaMemcpy3DBatchOp], flags: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMemcpy3DBatchAsync(size_t numOps, struct cudaMemcpy3DBatchOp* opList, unsigned long long flags, cudaStream_t stream)"""
cudaMemcpy3DBatchOp: _t.TypeAlias = struct_cudaMemcpy3DBatchOp
cudaMemcpy3DOperand: _t.TypeAlias = struct_cudaMemcpy3DOperand
cudaMemcpy3DOperandType: _t.TypeAlias = _c.c_uint32
cudaMemcpy3DOperandType__enumvalues: dict[int, str]
cudaMemcpy3DParms: _t.TypeAlias = struct_cudaMemcpy3DParms
@_t.c_function
def cudaMemcpy3DPeer(p: _t.PointerTo[struct_cudaMemcpy3DPeerParms], /) -> int:
    """cudaError_t cudaMemcpy3DPeer(const struct cudaMemcpy3DPeerParms* p)"""
@_t.c_function
def cudaMemcpy3DPeerAsync(p: _t.PointerTo[struct_cudaMemcpy3DPeerParms], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMemcpy3DPeerAsync(const struct cudaMemcpy3DPeerParms* p, cudaStream_t stream)"""
cudaMemcpy3DPeerParms: _t.TypeAlias = struct_cudaMemcpy3DPeerParms
@_t.c_function
def cudaMemcpy3DWithAttributesAsync(op: _t.PointerTo[struct_cudaMemcpy3DBatchOp], flags: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMemcpy3DWithAttributesAsync(struct cudaMemcpy3DBatchOp* op, unsigned long long flags, cudaStream_t stream)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaMemcpyArrayToArray(dst: _t.PointerTo[struct_cudaArray], wOffsetDst: _t.Int, hOffsetDst: _t.Int, src: _t.PointerTo[struct_cudaArray], wOffsetSrc: _t.Int, hOffsetSrc: _t.Int, count: _t.Int, kind: _t.Int, /) -> int:
    """cudaError_t cudaMemcpyArrayToArray(cudaArray_t dst, size_t wOffsetDst, size_t hOffsetDst, cudaArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t count, cudaMemcpyKind kind)"""
@_t.c_function
def cudaMemcpyAsync(dst: _t.VoidPointer, src: _t.VoidPointer, count: _t.Int, kind: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMemcpyAsync(void* dst, const void* src, size_t count, cudaMemcpyKind kind, cudaStream_t stream)"""
cudaMemcpyAttributes: _t.TypeAlias = struct_cudaMemcpyAttributes
@_t.c_function
def cudaMemcpyBatchAsync(dsts: _t.PointerTo[_c.c_void_p], srcs: _t.PointerTo[_c.c_void_p], sizes: _t.IntPointer, count: _t.Int, attrs: _t.PointerTo[struct_cudaMemcpyAttributes], attrsIdxs: _t.IntPointer, numAttrs: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMemcpyBatchAsync(void* const* dsts, const void* const* srcs, const size_t* sizes, size_t count, struct cudaMemcpyAttributes* attrs, size_t* attrsIdxs, size_t numAttrs, cudaStream_t stream)"""
cudaMemcpyBatchNodeParams: _t.TypeAlias = struct_cudaMemcpyBatchNodeParams
cudaMemcpyDefault: int
cudaMemcpyDeviceToDevice: int
cudaMemcpyDeviceToHost: int
cudaMemcpyFlagDefault: int
cudaMemcpyFlagPreferOverlapWithCompute: int
cudaMemcpyFlags: _t.TypeAlias = _c.c_uint32
cudaMemcpyFlags__enumvalues: dict[int, str]
@_t.c_function
def cudaMemcpyFromArray(dst: _t.VoidPointer, src: _t.PointerTo[struct_cudaArray], wOffset: _t.Int, hOffset: _t.Int, count: _t.Int, kind: _t.Int, /) -> int:
    """cudaError_t cudaMemcpyFromArray(void* dst, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t count, cudaMemcpyKind kind)"""
@_t.c_function
def cudaMemcpyFromArrayAsync(dst: _t.VoidPointer, src: _t.PointerTo[struct_cudaArray], wOffset: _t.Int, hOffset: _t.Int, count: _t.Int, kind: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMemcpyFromArrayAsync(void* dst, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t count, cudaMemcpyKind kind, cudaStream_t stream)"""
@_t.c_function
def cudaMemcpyFromSymbol(dst: _t.VoidPointer, symbol: _t.VoidPointer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
    """cudaError_t cudaMemcpyFromSymbol(void* dst, const void* symbol, size_t count, size_t offset, cudaMemcpyKind kind)"""
@_t.c_function
def cudaMemcpyFromSymbolAsync(dst: _t.VoidPointer, symbol: _t.VoidPointer, count: _t.Int, offset: _t.Int, kind: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMemcpyFromSymbolAsync(void* dst, const void* symbol, size_t count, size_t offset, cudaMemcpyKind kind, cudaStream_t stream)"""
cudaMemcpyHostToDevice: int
cudaMemcpyHostToHost: int
cudaMemcpyKind: _t.TypeAlias = _c.c_uint32
cudaMemcpyKind__enumvalues: dict[int, str]
cudaMemcpyNodeParams: _t.TypeAlias = struct_cudaMemcpyNodeParams
cudaMemcpyOperandTypeArray: int
cudaMemcpyOperandTypeMax: int
cudaMemcpyOperandTypePointer: int
@_t.c_function
def cudaMemcpyPeer(dst: _t.VoidPointer, dstDevice: _t.Int, src: _t.VoidPointer, srcDevice: _t.Int, count: _t.Int, /) -> int:
    """cudaError_t cudaMemcpyPeer(void* dst, int dstDevice, const void* src, int srcDevice, size_t count)"""
@_t.c_function
def cudaMemcpyPeerAsync(dst: _t.VoidPointer, dstDevice: _t.Int, src: _t.VoidPointer, srcDevice: _t.Int, count: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMemcpyPeerAsync(void* dst, int dstDevice, const void* src, int srcDevice, size_t count, cudaStream_t stream)"""
cudaMemcpySrcAccessOrder: _t.TypeAlias = _c.c_uint32
cudaMemcpySrcAccessOrderAny: int
cudaMemcpySrcAccessOrderDuringApiCall: int
cudaMemcpySrcAccessOrderInvalid: int
cudaMemcpySrcAccessOrderMax: int
cudaMemcpySrcAccessOrderStream: int
cudaMemcpySrcAccessOrder__enumvalues: dict[int, str]
@_t.c_function
def cudaMemcpyToArray(dst: _t.PointerTo[struct_cudaArray], wOffset: _t.Int, hOffset: _t.Int, src: _t.VoidPointer, count: _t.Int, kind: _t.Int, /) -> int:
    """cudaError_t cudaMemcpyToArray(cudaArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t count, cudaMemcpyKind kind)"""
@_t.c_function
def cudaMemcpyToArrayAsync(dst: _t.PointerTo[struct_cudaArray], wOffset: _t.Int, hOffset: _t.Int, src: _t.VoidPointer, count: _t.Int, kind: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMemcpyToArrayAsync(cudaArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t count, cudaMemcpyKind kind, cudaStream_t stream)"""
@_t.c_function
def cudaMemcpyToSymbol(symbol: _t.VoidPointer, src: _t.VoidPointer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
    """cudaError_t cudaMemcpyToSymbol(const void* symbol, const void* src, size_t count, size_t offset, cudaMemcpyKind kind)"""
@_t.c_function
def cudaMemcpyToSymbolAsync(symbol: _t.VoidPointer, src: _t.VoidPointer, count: _t.Int, offset: _t.Int, kind: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMemcpyToSymbolAsync(const void* symbol, const void* src, size_t count, size_t offset, cudaMemcpyKind kind, cudaStream_t stream)"""
@_t.c_function
def cudaMemcpyWithAttributesAsync(dst: _t.VoidPointer, src: _t.VoidPointer, size: _t.Int, attr: _t.PointerTo[struct_cudaMemcpyAttributes], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMemcpyWithAttributesAsync(void* dst, const void* src, size_t size, struct cudaMemcpyAttributes* attr, cudaStream_t stream)

    Added after CUDA 12.9; present in CUDA 13.5."""
cudaMemoryAdvise: _t.TypeAlias = _c.c_uint32
cudaMemoryAdvise__enumvalues: dict[int, str]
cudaMemoryType: _t.TypeAlias = _c.c_uint32
cudaMemoryTypeDevice: int
cudaMemoryTypeHost: int
cudaMemoryTypeManaged: int
cudaMemoryTypeUnregistered: int
cudaMemoryType__enumvalues: dict[int, str]
@_t.c_function
def cudaMemset(devPtr: _t.VoidPointer, value: _t.Int, count: _t.Int, /) -> int:
    """cudaError_t cudaMemset(void* devPtr, int value, size_t count)"""
@_t.c_function
def cudaMemset2D(devPtr: _t.VoidPointer, pitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, /) -> int:
    """cudaError_t cudaMemset2D(void* devPtr, size_t pitch, int value, size_t width, size_t height)"""
@_t.c_function
def cudaMemset2DAsync(devPtr: _t.VoidPointer, pitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMemset2DAsync(void* devPtr, size_t pitch, int value, size_t width, size_t height, cudaStream_t stream)"""
@_t.c_function
def cudaMemset3D(pitchedDevPtr: struct_cudaPitchedPtr, value: _t.Int, extent: struct_cudaExtent, /) -> int:
    """cudaError_t cudaMemset3D(struct cudaPitchedPtr pitchedDevPtr, int value, struct cudaExtent extent)"""
@_t.c_function
def cudaMemset3DAsync(pitchedDevPtr: struct_cudaPitchedPtr, value: _t.Int, extent: struct_cudaExtent, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMemset3DAsync(struct cudaPitchedPtr pitchedDevPtr, int value, struct cudaExtent extent, cudaStream_t stream)"""
@_t.c_function
def cudaMemsetAsync(devPtr: _t.VoidPointer, value: _t.Int, count: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaMemsetAsync(void* devPtr, int value, size_t count, cudaStream_t stream)"""
cudaMemsetParams: _t.TypeAlias = struct_cudaMemsetParams
cudaMemsetParamsV2: _t.TypeAlias = struct_cudaMemsetParamsV2
cudaMipmappedArray: _t.TypeAlias = struct_cudaMipmappedArray
@_t.c_function
def cudaMipmappedArrayGetMemoryRequirements(memoryRequirements: _t.PointerTo[struct_cudaArrayMemoryRequirements], mipmap: _t.PointerTo[struct_cudaMipmappedArray], device: _t.Int, /) -> int:
    """cudaError_t cudaMipmappedArrayGetMemoryRequirements(struct cudaArrayMemoryRequirements* memoryRequirements, cudaMipmappedArray_t mipmap, int device)"""
@_t.c_function
def cudaMipmappedArrayGetSparseProperties(sparseProperties: _t.PointerTo[struct_cudaArraySparseProperties], mipmap: _t.PointerTo[struct_cudaMipmappedArray], /) -> int:
    """cudaError_t cudaMipmappedArrayGetSparseProperties(struct cudaArraySparseProperties* sparseProperties, cudaMipmappedArray_t mipmap)"""
cudaMipmappedArray_const_t: _t.TypeAlias = _t.Handle[struct_cudaMipmappedArray]
cudaMipmappedArray_t: _t.TypeAlias = _t.Handle[struct_cudaMipmappedArray]
cudaNvSciSyncAttrSignal: int
cudaNvSciSyncAttrWait: int
@_t.c_function
def cudaOccupancyAvailableDynamicSMemPerBlock(dynamicSmemSize: _t.IntPointer, func: _t.VoidPointer, numBlocks: _t.Int, blockSize: _t.Int, /) -> int:
    """cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t* dynamicSmemSize, const void* func, int numBlocks, int blockSize)"""
cudaOccupancyDefault: int
cudaOccupancyDisableCachingOverride: int
@_t.c_function
def cudaOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks: _t.IntPointer, func: _t.VoidPointer, blockSize: _t.Int, dynamicSMemSize: _t.Int, /) -> int:
    """cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, const void* func, int blockSize, size_t dynamicSMemSize)"""
@_t.c_function
def cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks: _t.IntPointer, func: _t.VoidPointer, blockSize: _t.Int, dynamicSMemSize: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, const void* func, int blockSize, size_t dynamicSMemSize, unsigned int flags)"""
@_t.c_function
def cudaOccupancyMaxActiveClusters(numClusters: _t.IntPointer, func: _t.VoidPointer, launchConfig: _t.PointerTo[struct_cudaLaunchConfig_st], /) -> int:
    """cudaError_t cudaOccupancyMaxActiveClusters(int* numClusters, const void* func, const cudaLaunchConfig_t* launchConfig)"""
@_t.c_function
def cudaOccupancyMaxPotentialClusterSize(clusterSize: _t.IntPointer, func: _t.VoidPointer, launchConfig: _t.PointerTo[struct_cudaLaunchConfig_st], /) -> int:
    """cudaError_t cudaOccupancyMaxPotentialClusterSize(int* clusterSize, const void* func, const cudaLaunchConfig_t* launchConfig)"""
cudaOffset3D: _t.TypeAlias = struct_cudaOffset3D
@_t.c_function
def cudaPeekAtLastError() -> int:
    """cudaError_t cudaPeekAtLastError(void)"""
cudaPeerAccessDefault: int
cudaPitchedPtr: _t.TypeAlias = struct_cudaPitchedPtr
cudaPointerAttributes: _t.TypeAlias = struct_cudaPointerAttributes
@_t.c_function
def cudaPointerGetAttributes(attributes: _t.PointerTo[struct_cudaPointerAttributes], ptr: _t.VoidPointer, /) -> int:
    """cudaError_t cudaPointerGetAttributes(struct cudaPointerAttributes* attributes, const void* ptr)"""
cudaPos: _t.TypeAlias = struct_cudaPos
cudaPreferBinary: int
cudaPreferPtx: int
@_t.c_function
def cudaProfilerStart() -> int:
    """cudaError_t cudaProfilerStart(void)"""
@_t.c_function
def cudaProfilerStop() -> int:
    """cudaError_t cudaProfilerStop(void)"""
cudaReadModeElementType: int
cudaReadModeNormalizedFloat: int
cudaResViewFormatFloat1: int
cudaResViewFormatFloat2: int
cudaResViewFormatFloat4: int
cudaResViewFormatHalf1: int
cudaResViewFormatHalf2: int
cudaResViewFormatHalf4: int
cudaResViewFormatNone: int
cudaResViewFormatSignedBlockCompressed4: int
cudaResViewFormatSignedBlockCompressed5: int
cudaResViewFormatSignedBlockCompressed6H: int
cudaResViewFormatSignedChar1: int
cudaResViewFormatSignedChar2: int
cudaResViewFormatSignedChar4: int
cudaResViewFormatSignedInt1: int
cudaResViewFormatSignedInt2: int
cudaResViewFormatSignedInt4: int
cudaResViewFormatSignedShort1: int
cudaResViewFormatSignedShort2: int
cudaResViewFormatSignedShort4: int
cudaResViewFormatUnsignedBlockCompressed1: int
cudaResViewFormatUnsignedBlockCompressed2: int
cudaResViewFormatUnsignedBlockCompressed3: int
cudaResViewFormatUnsignedBlockCompressed4: int
cudaResViewFormatUnsignedBlockCompressed5: int
cudaResViewFormatUnsignedBlockCompressed6H: int
cudaResViewFormatUnsignedBlockCompressed7: int
cudaResViewFormatUnsignedChar1: int
cudaResViewFormatUnsignedChar2: int
cudaResViewFormatUnsignedChar4: int
cudaResViewFormatUnsignedInt1: int
cudaResViewFormatUnsignedInt2: int
cudaResViewFormatUnsignedInt4: int
cudaResViewFormatUnsignedShort1: int
cudaResViewFormatUnsignedShort2: int
cudaResViewFormatUnsignedShort4: int
cudaResourceDesc: _t.TypeAlias = struct_cudaResourceDesc
cudaResourceType: _t.TypeAlias = _c.c_uint32
cudaResourceTypeArray: int
cudaResourceTypeLinear: int
cudaResourceTypeMipmappedArray: int
cudaResourceTypePitch2D: int
cudaResourceType__enumvalues: dict[int, str]
cudaResourceViewDesc: _t.TypeAlias = struct_cudaResourceViewDesc
cudaResourceViewFormat: _t.TypeAlias = _c.c_uint32
cudaResourceViewFormat__enumvalues: dict[int, str]
cudaRoundMinInf: int
cudaRoundMode: _t.TypeAlias = _c.c_uint32
cudaRoundMode__enumvalues: dict[int, str]
cudaRoundNearest: int
cudaRoundPosInf: int
cudaRoundZero: int
@_t.c_function
def cudaRuntimeGetVersion(runtimeVersion: _t.IntPointer, /) -> int:
    """cudaError_t cudaRuntimeGetVersion(int* runtimeVersion)"""
@_t.c_function
def cudaSetDevice(device: _t.Int, /) -> int:
    """cudaError_t cudaSetDevice(int device)"""
@_t.c_function
def cudaSetDeviceFlags(flags: _t.Int, /) -> int:
    """cudaError_t cudaSetDeviceFlags(unsigned int flags)"""
@_t.c_function
def cudaSetDoubleForDevice(d: _t.DoublePointer, /) -> int:
    """cudaError_t cudaSetDoubleForDevice(double* d)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def cudaSetDoubleForHost(d: _t.DoublePointer, /) -> int:
    """cudaError_t cudaSetDoubleForHost(double* d)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def cudaSetValidDevices(device_arr: _t.IntPointer, len: _t.Int, /) -> int:
    """cudaError_t cudaSetValidDevices(int* device_arr, int len)"""
cudaSharedCarveout: _t.TypeAlias = _c.c_int32
cudaSharedCarveout__enumvalues: dict[int, str]
cudaSharedMemBankSizeDefault: int
cudaSharedMemBankSizeEightByte: int
cudaSharedMemBankSizeFourByte: int
cudaSharedMemConfig: _t.TypeAlias = _c.c_uint32
cudaSharedMemConfig__enumvalues: dict[int, str]
cudaSharedMemoryMode: _t.TypeAlias = _c.c_uint32
cudaSharedMemoryModeAllowNonPortable: int
cudaSharedMemoryModeAllowOversizedSharedMemory: int
cudaSharedMemoryModeDefault: int
cudaSharedMemoryModePreferOversizedSharedMemory: int
cudaSharedMemoryModeRequirePortable: int
cudaSharedMemoryMode__enumvalues: dict[int, str]
cudaSharedmemCarveoutDefault: int
cudaSharedmemCarveoutMaxL1: int
cudaSharedmemCarveoutMaxShared: int
@_t.c_function
def cudaSignalExternalSemaphoresAsync(extSemArray: _t.HandlePointer[struct_CUexternalSemaphore_st], paramsArray: _t.PointerTo[struct_cudaExternalSemaphoreSignalParams], numExtSems: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaSignalExternalSemaphoresAsync(const cudaExternalSemaphore_t* extSemArray, const struct cudaExternalSemaphoreSignalParams* paramsArray, unsigned int numExtSems, cudaStream_t stream)"""
@_t.c_function
def cudaSignalExternalSemaphoresAsync_v2(extSemArray: _t.HandlePointer[struct_CUexternalSemaphore_st], paramsArray: _t.PointerTo[struct_cudaExternalSemaphoreSignalParams], numExtSems: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaSignalExternalSemaphoresAsync_v2(const cudaExternalSemaphore_t* extSemArray, const struct cudaExternalSemaphoreSignalParams* paramsArray, unsigned int numExtSems, cudaStream_t stream)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def cudaStreamAddCallback(stream: _t.PointerTo[struct_CUstream_st], callback: _t.AnyCallback, userData: _t.VoidPointer, flags: _t.Int, /) -> int:
    """cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback, void* userData, unsigned int flags)"""
cudaStreamAddCaptureDependencies: int
@_t.c_function
def cudaStreamAttachMemAsync(stream: _t.PointerTo[struct_CUstream_st], devPtr: _t.VoidPointer, length: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, void* devPtr, size_t length, unsigned int flags)"""
cudaStreamAttrID: _t.TypeAlias = _c.c_uint32
cudaStreamAttrID__enumvalues: dict[int, str]
cudaStreamAttrValue: _t.TypeAlias = union_cudaLaunchAttributeValue
cudaStreamAttributeAccessPolicyWindow: int
cudaStreamAttributeMemSyncDomain: int
cudaStreamAttributeMemSyncDomainMap: int
cudaStreamAttributePriority: int
cudaStreamAttributeSynchronizationPolicy: int
@_t.c_function
def cudaStreamBeginCapture(stream: _t.PointerTo[struct_CUstream_st], mode: _t.Int, /) -> int:
    """cudaError_t cudaStreamBeginCapture(cudaStream_t stream, cudaStreamCaptureMode mode)"""
@_t.c_function
def cudaStreamBeginCaptureToGraph(stream: _t.PointerTo[struct_CUstream_st], graph: _t.PointerTo[struct_CUgraph_st], dependencies: _t.HandlePointer[struct_CUgraphNode_st], dependencyData: _t.PointerTo[struct_cudaGraphEdgeData_st], numDependencies: _t.Int, mode: _t.Int, /) -> int:
    """cudaError_t cudaStreamBeginCaptureToGraph(cudaStream_t stream, cudaGraph_t graph, const cudaGraphNode_t* dependencies, const cudaGraphEdgeData* dependencyData, size_t numDependencies, cudaStreamCaptureMode mode)"""
@_t.c_function
def cudaStreamBeginRecaptureToGraph(stream: _t.PointerTo[struct_CUstream_st], mode: _t.Int, graph: _t.PointerTo[struct_CUgraph_st], callbackData: _t.PointerTo[struct_cudaGraphRecaptureCallbackData], /) -> int:
    """cudaError_t cudaStreamBeginRecaptureToGraph(cudaStream_t stream, cudaStreamCaptureMode mode, cudaGraph_t graph, struct cudaGraphRecaptureCallbackData* callbackData)

    Added after CUDA 12.9; present in CUDA 13.5."""
cudaStreamCallback_t: _t.TypeAlias = _t.Callback
cudaStreamCaptureMode: _t.TypeAlias = _c.c_uint32
cudaStreamCaptureModeGlobal: int
cudaStreamCaptureModeRelaxed: int
cudaStreamCaptureModeThreadLocal: int
cudaStreamCaptureMode__enumvalues: dict[int, str]
cudaStreamCaptureStatus: _t.TypeAlias = _c.c_uint32
cudaStreamCaptureStatusActive: int
cudaStreamCaptureStatusInvalidated: int
cudaStreamCaptureStatusNone: int
cudaStreamCaptureStatus__enumvalues: dict[int, str]
@_t.c_function
def cudaStreamCopyAttributes(dst: _t.PointerTo[struct_CUstream_st], src: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaStreamCopyAttributes(cudaStream_t dst, cudaStream_t src)"""
@_t.c_function
def cudaStreamCreate(pStream: _t.HandlePointer[struct_CUstream_st], /) -> int:
    """cudaError_t cudaStreamCreate(cudaStream_t* pStream)"""
@_t.c_function
def cudaStreamCreateWithFlags(pStream: _t.HandlePointer[struct_CUstream_st], flags: _t.Int, /) -> int:
    """cudaError_t cudaStreamCreateWithFlags(cudaStream_t* pStream, unsigned int flags)"""
@_t.c_function
def cudaStreamCreateWithPriority(pStream: _t.HandlePointer[struct_CUstream_st], flags: _t.Int, priority: _t.Int, /) -> int:
    """cudaError_t cudaStreamCreateWithPriority(cudaStream_t* pStream, unsigned int flags, int priority)"""
cudaStreamDefault: int
@_t.c_function
def cudaStreamDestroy(stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaStreamDestroy(cudaStream_t stream)"""
@_t.c_function
def cudaStreamEndCapture(stream: _t.PointerTo[struct_CUstream_st], pGraph: _t.HandlePointer[struct_CUgraph_st], /) -> int:
    """cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t* pGraph)"""
@_t.c_function
def cudaStreamGetAttribute(hStream: _t.PointerTo[struct_CUstream_st], attr: _t.Int, value_out: _t.PointerTo[union_cudaLaunchAttributeValue], /) -> int:
    """cudaError_t cudaStreamGetAttribute(cudaStream_t hStream, cudaLaunchAttributeID attr, cudaLaunchAttributeValue* value_out)"""
@_t.c_function
def cudaStreamGetCaptureInfo(stream: _t.PointerTo[struct_CUstream_st], captureStatus_out: _t.IntPointer, id_out: _t.IntPointer, graph_out: _t.HandlePointer[struct_CUgraph_st], dependencies_out: _t.PointerPointer, edgeData_out: _t.HandlePointer[struct_cudaGraphEdgeData_st], numDependencies_out: _t.IntPointer, /) -> int:
    """cudaError_t cudaStreamGetCaptureInfo(cudaStream_t stream, cudaStreamCaptureStatus* captureStatus_out, unsigned long long* id_out, cudaGraph_t* graph_out, const cudaGraphNode_t** dependencies_out, const cudaGraphEdgeData** edgeData_out, size_t* numDependencies_out)"""
@_t.c_function
def cudaStreamGetCaptureInfo_v2(stream: _t.PointerTo[struct_CUstream_st], captureStatus_out: _t.IntPointer, id_out: _t.IntPointer, graph_out: _t.HandlePointer[struct_CUgraph_st], dependencies_out: _t.PointerPointer, numDependencies_out: _t.IntPointer, /) -> int:
    """cudaError_t cudaStreamGetCaptureInfo_v2(cudaStream_t stream, cudaStreamCaptureStatus* captureStatus_out, unsigned long long* id_out, cudaGraph_t* graph_out, const cudaGraphNode_t** dependencies_out, size_t* numDependencies_out)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def cudaStreamGetCaptureInfo_v3(stream: _t.PointerTo[struct_CUstream_st], captureStatus_out: _t.IntPointer, id_out: _t.IntPointer, graph_out: _t.HandlePointer[struct_CUgraph_st], dependencies_out: _t.PointerPointer, edgeData_out: _t.HandlePointer[struct_cudaGraphEdgeData_st], numDependencies_out: _t.IntPointer, /) -> int:
    """cudaError_t cudaStreamGetCaptureInfo_v3(cudaStream_t stream, cudaStreamCaptureStatus* captureStatus_out, unsigned long long* id_out, cudaGraph_t* graph_out, const cudaGraphNode_t** dependencies_out, const cudaGraphEdgeData** edgeData_out, size_t* numDependencies_out)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def cudaStreamGetDevResource(hStream: _t.PointerTo[struct_CUstream_st], resource: _t.PointerTo[struct_cudaDevResource_st], type: _t.Int, /) -> int:
    """cudaError_t cudaStreamGetDevResource(cudaStream_t hStream, cudaDevResource* resource, cudaDevResourceType type)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def cudaStreamGetDevice(hStream: _t.PointerTo[struct_CUstream_st], device: _t.IntPointer, /) -> int:
    """cudaError_t cudaStreamGetDevice(cudaStream_t hStream, int* device)"""
@_t.c_function
def cudaStreamGetFlags(hStream: _t.PointerTo[struct_CUstream_st], flags: _t.IntPointer, /) -> int:
    """cudaError_t cudaStreamGetFlags(cudaStream_t hStream, unsigned int* flags)"""
@_t.c_function
def cudaStreamGetId(hStream: _t.PointerTo[struct_CUstream_st], streamId: _t.IntPointer, /) -> int:
    """cudaError_t cudaStreamGetId(cudaStream_t hStream, unsigned long long* streamId)"""
@_t.c_function
def cudaStreamGetPriority(hStream: _t.PointerTo[struct_CUstream_st], priority: _t.IntPointer, /) -> int:
    """cudaError_t cudaStreamGetPriority(cudaStream_t hStream, int* priority)"""
@_t.c_function
def cudaStreamIsCapturing(stream: _t.PointerTo[struct_CUstream_st], pCaptureStatus: _t.IntPointer, /) -> int:
    """cudaError_t cudaStreamIsCapturing(cudaStream_t stream, cudaStreamCaptureStatus* pCaptureStatus)"""
cudaStreamLegacy: _t.Handle[struct_CUstream_st]
cudaStreamNonBlocking: int
cudaStreamPerThread: _t.Handle[struct_CUstream_st]
@_t.c_function
def cudaStreamQuery(stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaStreamQuery(cudaStream_t stream)"""
@_t.c_function
def cudaStreamSetAttribute(hStream: _t.PointerTo[struct_CUstream_st], attr: _t.Int, value: _t.PointerTo[union_cudaLaunchAttributeValue], /) -> int:
    """cudaError_t cudaStreamSetAttribute(cudaStream_t hStream, cudaLaunchAttributeID attr, const cudaLaunchAttributeValue* value)"""
cudaStreamSetCaptureDependencies: int
@_t.c_function
def cudaStreamSynchronize(stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaStreamSynchronize(cudaStream_t stream)"""
@_t.c_function
def cudaStreamUpdateCaptureDependencies(stream: _t.PointerTo[struct_CUstream_st], dependencies: _t.HandlePointer[struct_CUgraphNode_st], dependencyData: _t.PointerTo[struct_cudaGraphEdgeData_st], numDependencies: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t stream, cudaGraphNode_t* dependencies, const cudaGraphEdgeData* dependencyData, size_t numDependencies, unsigned int flags)"""
cudaStreamUpdateCaptureDependenciesFlags: _t.TypeAlias = _c.c_uint32
cudaStreamUpdateCaptureDependenciesFlags__enumvalues: dict[int, str]
@_t.c_function
def cudaStreamUpdateCaptureDependencies_v2(stream: _t.PointerTo[struct_CUstream_st], dependencies: _t.HandlePointer[struct_CUgraphNode_st], dependencyData: _t.PointerTo[struct_cudaGraphEdgeData_st], numDependencies: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaStreamUpdateCaptureDependencies_v2(cudaStream_t stream, cudaGraphNode_t* dependencies, const cudaGraphEdgeData* dependencyData, size_t numDependencies, unsigned int flags)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def cudaStreamWaitEvent(stream: _t.PointerTo[struct_CUstream_st], event: _t.PointerTo[struct_CUevent_st], flags: _t.Int, /) -> int:
    """cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned int flags)"""
cudaStream_t: _t.TypeAlias = _t.Handle[struct_CUstream_st]
cudaSuccess: int
cudaSurfaceBoundaryMode: _t.TypeAlias = _c.c_uint32
cudaSurfaceBoundaryMode__enumvalues: dict[int, str]
cudaSurfaceFormatMode: _t.TypeAlias = _c.c_uint32
cudaSurfaceFormatMode__enumvalues: dict[int, str]
cudaSurfaceObject_t: _t.TypeAlias = _c.c_uint64
cudaSurfaceType1D: int
cudaSurfaceType1DLayered: int
cudaSurfaceType2D: int
cudaSurfaceType2DLayered: int
cudaSurfaceType3D: int
cudaSurfaceTypeCubemap: int
cudaSurfaceTypeCubemapLayered: int
cudaSyncPolicyAuto: int
cudaSyncPolicyBlockingSync: int
cudaSyncPolicySpin: int
cudaSyncPolicyYield: int
cudaSynchronizationPolicy: _t.TypeAlias = _c.c_uint32
cudaSynchronizationPolicy__enumvalues: dict[int, str]
cudaTextureAddressMode: _t.TypeAlias = _c.c_uint32
cudaTextureAddressMode__enumvalues: dict[int, str]
cudaTextureDesc: _t.TypeAlias = struct_cudaTextureDesc
cudaTextureFilterMode: _t.TypeAlias = _c.c_uint32
cudaTextureFilterMode__enumvalues: dict[int, str]
cudaTextureObject_t: _t.TypeAlias = _c.c_uint64
cudaTextureReadMode: _t.TypeAlias = _c.c_uint32
cudaTextureReadMode__enumvalues: dict[int, str]
cudaTextureType1D: int
cudaTextureType1DLayered: int
cudaTextureType2D: int
cudaTextureType2DLayered: int
cudaTextureType3D: int
cudaTextureTypeCubemap: int
cudaTextureTypeCubemapLayered: int
@_t.c_function
def cudaThreadExchangeStreamCaptureMode(mode: _t.IntPointer, /) -> int:
    """cudaError_t cudaThreadExchangeStreamCaptureMode(cudaStreamCaptureMode* mode)"""
@_t.c_function
def cudaThreadExit() -> int:
    """cudaError_t cudaThreadExit(void)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def cudaThreadGetCacheConfig(pCacheConfig: _t.IntPointer, /) -> int:
    """cudaError_t cudaThreadGetCacheConfig(cudaFuncCache* pCacheConfig)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def cudaThreadGetLimit(pValue: _t.IntPointer, limit: _t.Int, /) -> int:
    """cudaError_t cudaThreadGetLimit(size_t* pValue, cudaLimit limit)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def cudaThreadSetCacheConfig(cacheConfig: _t.Int, /) -> int:
    """cudaError_t cudaThreadSetCacheConfig(cudaFuncCache cacheConfig)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def cudaThreadSetLimit(limit: _t.Int, value: _t.Int, /) -> int:
    """cudaError_t cudaThreadSetLimit(cudaLimit limit, size_t value)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def cudaThreadSynchronize() -> int:
    """cudaError_t cudaThreadSynchronize(void)

    Not in the headers of CUDA 13.5."""
cudaUUID_t: _t.TypeAlias = struct_CUuuid_st
@_t.c_function
def cudaUserObjectCreate(object_out: _t.HandlePointer[struct_CUuserObject_st], ptr: _t.VoidPointer, destroy: _t.AnyCallback, initialRefcount: _t.Int, flags: _t.Int, /) -> int:
    """cudaError_t cudaUserObjectCreate(cudaUserObject_t* object_out, void* ptr, cudaHostFn_t destroy, unsigned int initialRefcount, unsigned int flags)"""
cudaUserObjectFlags: _t.TypeAlias = _c.c_uint32
cudaUserObjectFlags__enumvalues: dict[int, str]
cudaUserObjectNoDestructorSync: int
@_t.c_function
def cudaUserObjectRelease(object: _t.PointerTo[struct_CUuserObject_st], count: _t.Int, /) -> int:
    """cudaError_t cudaUserObjectRelease(cudaUserObject_t object, unsigned int count)"""
@_t.c_function
def cudaUserObjectRetain(object: _t.PointerTo[struct_CUuserObject_st], count: _t.Int, /) -> int:
    """cudaError_t cudaUserObjectRetain(cudaUserObject_t object, unsigned int count)"""
cudaUserObjectRetainFlags: _t.TypeAlias = _c.c_uint32
cudaUserObjectRetainFlags__enumvalues: dict[int, str]
cudaUserObject_t: _t.TypeAlias = _t.Handle[struct_CUuserObject_st]
@_t.c_function
def cudaVDPAUGetDevice(device: _t.IntPointer, vdpDevice: _t.Int, vdpGetProcAddress: _t.AnyCallback, /) -> int:
    """cudaError_t cudaVDPAUGetDevice(int* device, VdpDevice vdpDevice, VdpGetProcAddress vdpGetProcAddress)"""
@_t.c_function
def cudaVDPAUSetVDPAUDevice(device: _t.Int, vdpDevice: _t.Int, vdpGetProcAddress: _t.AnyCallback, /) -> int:
    """cudaError_t cudaVDPAUSetVDPAUDevice(int device, VdpDevice vdpDevice, VdpGetProcAddress vdpGetProcAddress)"""
@_t.c_function
def cudaWaitExternalSemaphoresAsync(extSemArray: _t.HandlePointer[struct_CUexternalSemaphore_st], paramsArray: _t.PointerTo[struct_cudaExternalSemaphoreWaitParams], numExtSems: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaWaitExternalSemaphoresAsync(const cudaExternalSemaphore_t* extSemArray, const struct cudaExternalSemaphoreWaitParams* paramsArray, unsigned int numExtSems, cudaStream_t stream)"""
@_t.c_function
def cudaWaitExternalSemaphoresAsync_v2(extSemArray: _t.HandlePointer[struct_CUexternalSemaphore_st], paramsArray: _t.PointerTo[struct_cudaExternalSemaphoreWaitParams], numExtSems: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cudaError_t cudaWaitExternalSemaphoresAsync_v2(const cudaExternalSemaphore_t* extSemArray, const struct cudaExternalSemaphoreWaitParams* paramsArray, unsigned int numExtSems, cudaStream_t stream)

    Not in the headers of CUDA 13.5."""
cudalibraryHostUniversalFunctionAndDataTable: _t.TypeAlias = struct_cudalibraryHostUniversalFunctionAndDataTable
dim3: _t.TypeAlias = struct_dim3
double1: _t.TypeAlias = struct_double1
double2: _t.TypeAlias = struct_double2
double3: _t.TypeAlias = struct_double3
double4: _t.TypeAlias = struct_double4
double4_16a: _t.TypeAlias = struct_double4_16a
double4_32a: _t.TypeAlias = struct_double4_32a
float1: _t.TypeAlias = struct_float1
float2: _t.TypeAlias = struct_float2
float3: _t.TypeAlias = struct_float3
float4: _t.TypeAlias = struct_float4
int1: _t.TypeAlias = struct_int1
int2: _t.TypeAlias = struct_int2
int3: _t.TypeAlias = struct_int3
int32_t: _t.TypeAlias = _c.c_int32
int4: _t.TypeAlias = struct_int4
libraryPropertyType: _t.TypeAlias = _c.c_uint32
libraryPropertyType__enumvalues: dict[int, str]
libraryPropertyType_t: _t.TypeAlias = _c.c_uint32
libraryPropertyType_t__enumvalues: dict[int, str]
long1: _t.TypeAlias = struct_long1
long2: _t.TypeAlias = struct_long2
long3: _t.TypeAlias = struct_long3
long4: _t.TypeAlias = struct_long4
long4_16a: _t.TypeAlias = struct_long4_16a
long4_32a: _t.TypeAlias = struct_long4_32a
longlong1: _t.TypeAlias = struct_longlong1
longlong2: _t.TypeAlias = struct_longlong2
longlong3: _t.TypeAlias = struct_longlong3
longlong4: _t.TypeAlias = struct_longlong4
longlong4_16a: _t.TypeAlias = struct_longlong4_16a
longlong4_32a: _t.TypeAlias = struct_longlong4_32a
short1: _t.TypeAlias = struct_short1
short2: _t.TypeAlias = struct_short2
short3: _t.TypeAlias = struct_short3
short4: _t.TypeAlias = struct_short4
size_t: _t.TypeAlias = _c.c_uint64
from .cuda import struct_CUdevResourceDesc_st as struct_CUdevResourceDesc_st
from .cuda import struct_CUeglStreamConnection_st as struct_CUeglStreamConnection_st
from .cuda import struct_CUevent_st as struct_CUevent_st
class struct_CUexternalMemory_st(_t.Structure):
    def __init__(self) -> None: ...
class struct_CUexternalSemaphore_st(_t.Structure):
    def __init__(self) -> None: ...
from .cuda import struct_CUfunc_st as struct_CUfunc_st
from .cuda import struct_CUgraphDeviceUpdatableNode_st as struct_CUgraphDeviceUpdatableNode_st
from .cuda import struct_CUgraphExec_st as struct_CUgraphExec_st
from .cuda import struct_CUgraphNode_st as struct_CUgraphNode_st
from .cuda import struct_CUgraph_st as struct_CUgraph_st
from .cuda import struct_CUkern_st as struct_CUkern_st
from .cuda import struct_CUlib_st as struct_CUlib_st
from .cuda import struct_CUlogsCallbackEntry_st as struct_CUlogsCallbackEntry_st
from .cuda import struct_CUmemPoolHandle_st as struct_CUmemPoolHandle_st
from .cuda import struct_CUstream_st as struct_CUstream_st
from .cuda import struct_CUuserObject_st as struct_CUuserObject_st
from .cuda import struct_CUuuid_st as struct_CUuuid_st
class struct_char1(_t.Structure):
    x: _t.IntField
    def __init__(self, x: _t.Int = ...) -> None: ...
class struct_char2(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ...) -> None: ...
class struct_char3(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ...) -> None: ...
class struct_char4(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    w: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ..., w: _t.Int = ...) -> None: ...
class struct_cudaAccessPolicyWindow(_t.Structure):
    base_ptr: _t.Field[int | None, _t.VoidPointer]
    num_bytes: _t.IntField
    hitRatio: _t.Field[float, _t.Float]
    hitProp: _t.IntField
    missProp: _t.IntField
    def __init__(self, base_ptr: _t.VoidPointer = ..., num_bytes: _t.Int = ..., hitRatio: _t.Float = ..., hitProp: _t.Int = ..., missProp: _t.Int = ...) -> None: ...
class struct_cudaArray(_t.Structure):
    def __init__(self) -> None: ...
class struct_cudaArrayMemoryRequirements(_t.Structure):
    size: _t.IntField
    alignment: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, size: _t.Int = ..., alignment: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaArraySparseProperties(_t.Structure):
    tileExtent: _t.Field[struct_cudaArraySparseProperties_tileExtent, struct_cudaArraySparseProperties_tileExtent | tuple[_Any, ...]]
    miptailFirstLevel: _t.IntField
    miptailSize: _t.IntField
    flags: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, tileExtent: struct_cudaArraySparseProperties_tileExtent | tuple[_Any, ...] = ..., miptailFirstLevel: _t.Int = ..., miptailSize: _t.Int = ..., flags: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaArraySparseProperties_tileExtent(_t.Structure):
    width: _t.IntField
    height: _t.IntField
    depth: _t.IntField
    def __init__(self, width: _t.Int = ..., height: _t.Int = ..., depth: _t.Int = ...) -> None: ...
class struct_cudaAsyncCallbackEntry(_t.Structure):
    def __init__(self) -> None: ...
class struct_cudaAsyncNotificationInfo(_t.Structure):
    type: _t.IntField
    info: _t.Field[union_cudaAsyncNotificationInfo_info, union_cudaAsyncNotificationInfo_info | tuple[_Any, ...]]
    def __init__(self, type: _t.Int = ..., info: union_cudaAsyncNotificationInfo_info | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaAsyncNotificationInfo_0_overBudget(_t.Structure):
    bytesOverBudget: _t.IntField
    def __init__(self, bytesOverBudget: _t.Int = ...) -> None: ...
class struct_cudaChannelFormatDesc(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    w: _t.IntField
    f: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ..., w: _t.Int = ..., f: _t.Int = ...) -> None: ...
class struct_cudaChildGraphNodeParams(_t.Structure):
    graph: _t.Field[_t.Handle[struct_CUgraph_st], _t.AnyPointer]
    ownership: _t.IntField
    def __init__(self, graph: _t.AnyPointer = ..., ownership: _t.Int = ...) -> None: ...
class struct_cudaConditionalNodeParams(_t.Structure):
    handle: _t.IntField
    type: _t.IntField
    size: _t.IntField
    phGraph_out: _t.Field[_c._Pointer[_t.Handle[struct_CUgraph_st]], _t.AnyPointer]
    ctx: _t.Field[_t.Handle[struct_cudaExecutionContext_st], _t.AnyPointer]
    def __init__(self, handle: _t.Int = ..., type: _t.Int = ..., size: _t.Int = ..., phGraph_out: _t.AnyPointer = ..., ctx: _t.AnyPointer = ...) -> None: ...
class struct_cudaDevResource_st(_t.Structure):
    type: _t.IntField
    _internal_padding: _t.Field[_c.Array[_c.c_uint8], _c.Array[_c.c_uint8] | tuple[_Any, ...]]
    sm: _t.Field[struct_cudaDevSmResource, struct_cudaDevSmResource | tuple[_Any, ...]]
    nextResource: _t.Field[_t.Handle[struct_cudaDevResource_st], _t.AnyPointer]
    wqConfig: _t.Field[struct_cudaDevWorkqueueConfigResource, struct_cudaDevWorkqueueConfigResource | tuple[_Any, ...]]
    wq: _t.Field[struct_cudaDevWorkqueueResource, struct_cudaDevWorkqueueResource | tuple[_Any, ...]]
    _oversize: _t.Field[_c.Array[_c.c_uint8], _c.Array[_c.c_uint8] | tuple[_Any, ...]]
    _0: _t.Field[union_cudaDevResource_st_0, union_cudaDevResource_st_0 | tuple[_Any, ...]]
    def __init__(self, type: _t.Int = ..., _internal_padding: _c.Array[_c.c_uint8] | tuple[_Any, ...] = ..., sm: struct_cudaDevSmResource | tuple[_Any, ...] = ..., nextResource: _t.AnyPointer = ..., *, wqConfig: struct_cudaDevWorkqueueConfigResource | tuple[_Any, ...] = ..., wq: struct_cudaDevWorkqueueResource | tuple[_Any, ...] = ..., _oversize: _c.Array[_c.c_uint8] | tuple[_Any, ...] = ..., _0: union_cudaDevResource_st_0 | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaDevSmResource(_t.Structure):
    smCount: _t.IntField
    minSmPartitionSize: _t.IntField
    smCoscheduledAlignment: _t.IntField
    flags: _t.IntField
    localityDomainId: _t.IntField
    def __init__(self, smCount: _t.Int = ..., minSmPartitionSize: _t.Int = ..., smCoscheduledAlignment: _t.Int = ..., flags: _t.Int = ..., localityDomainId: _t.Int = ...) -> None: ...
class struct_cudaDevSmResourceGroupParams_st(_t.Structure):
    smCount: _t.IntField
    coscheduledSmCount: _t.IntField
    preferredCoscheduledSmCount: _t.IntField
    flags: _t.IntField
    localityDomainId: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, smCount: _t.Int = ..., coscheduledSmCount: _t.Int = ..., preferredCoscheduledSmCount: _t.Int = ..., flags: _t.Int = ..., localityDomainId: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaDevWorkqueueConfigResource(_t.Structure):
    device: _t.IntField
    wqConcurrencyLimit: _t.IntField
    sharingScope: _t.IntField
    def __init__(self, device: _t.Int = ..., wqConcurrencyLimit: _t.Int = ..., sharingScope: _t.Int = ...) -> None: ...
class struct_cudaDevWorkqueueResource(_t.Structure):
    reserved: _t.Field[_c.Array[_c.c_uint8], _c.Array[_c.c_uint8] | tuple[_Any, ...]]
    def __init__(self, reserved: _c.Array[_c.c_uint8] | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaDeviceProp(_t.Structure):
    name: _t.Field[_t.Bytes, _t.Bytes]
    uuid: _t.Field[struct_CUuuid_st, struct_CUuuid_st | tuple[_Any, ...]]
    luid: _t.Field[_t.Bytes, _t.Bytes]
    luidDeviceNodeMask: _t.IntField
    totalGlobalMem: _t.IntField
    sharedMemPerBlock: _t.IntField
    regsPerBlock: _t.IntField
    warpSize: _t.IntField
    memPitch: _t.IntField
    maxThreadsPerBlock: _t.IntField
    maxThreadsDim: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    maxGridSize: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    totalConstMem: _t.IntField
    major: _t.IntField
    minor: _t.IntField
    textureAlignment: _t.IntField
    texturePitchAlignment: _t.IntField
    multiProcessorCount: _t.IntField
    integrated: _t.IntField
    canMapHostMemory: _t.IntField
    maxTexture1D: _t.IntField
    maxTexture1DMipmap: _t.IntField
    maxTexture2D: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    maxTexture2DMipmap: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    maxTexture2DLinear: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    maxTexture2DGather: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    maxTexture3D: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    maxTexture3DAlt: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    maxTextureCubemap: _t.IntField
    maxTexture1DLayered: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    maxTexture2DLayered: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    maxTextureCubemapLayered: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    maxSurface1D: _t.IntField
    maxSurface2D: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    maxSurface3D: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    maxSurface1DLayered: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    maxSurface2DLayered: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    maxSurfaceCubemap: _t.IntField
    maxSurfaceCubemapLayered: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    surfaceAlignment: _t.IntField
    concurrentKernels: _t.IntField
    ECCEnabled: _t.IntField
    pciBusID: _t.IntField
    pciDeviceID: _t.IntField
    pciDomainID: _t.IntField
    tccDriver: _t.IntField
    asyncEngineCount: _t.IntField
    unifiedAddressing: _t.IntField
    memoryBusWidth: _t.IntField
    l2CacheSize: _t.IntField
    persistingL2CacheMaxSize: _t.IntField
    maxThreadsPerMultiProcessor: _t.IntField
    streamPrioritiesSupported: _t.IntField
    globalL1CacheSupported: _t.IntField
    localL1CacheSupported: _t.IntField
    sharedMemPerMultiprocessor: _t.IntField
    regsPerMultiprocessor: _t.IntField
    managedMemory: _t.IntField
    isMultiGpuBoard: _t.IntField
    multiGpuBoardGroupID: _t.IntField
    hostNativeAtomicSupported: _t.IntField
    pageableMemoryAccess: _t.IntField
    concurrentManagedAccess: _t.IntField
    computePreemptionSupported: _t.IntField
    canUseHostPointerForRegisteredMem: _t.IntField
    cooperativeLaunch: _t.IntField
    sharedMemPerBlockOptin: _t.IntField
    pageableMemoryAccessUsesHostPageTables: _t.IntField
    directManagedMemAccessFromHost: _t.IntField
    maxBlocksPerMultiProcessor: _t.IntField
    accessPolicyMaxWindowSize: _t.IntField
    reservedSharedMemPerBlock: _t.IntField
    hostRegisterSupported: _t.IntField
    sparseCudaArraySupported: _t.IntField
    hostRegisterReadOnlySupported: _t.IntField
    timelineSemaphoreInteropSupported: _t.IntField
    memoryPoolsSupported: _t.IntField
    gpuDirectRDMASupported: _t.IntField
    gpuDirectRDMAFlushWritesOptions: _t.IntField
    gpuDirectRDMAWritesOrdering: _t.IntField
    memoryPoolSupportedHandleTypes: _t.IntField
    deferredMappingCudaArraySupported: _t.IntField
    ipcEventSupported: _t.IntField
    clusterLaunch: _t.IntField
    unifiedFunctionPointers: _t.IntField
    deviceNumaConfig: _t.IntField
    deviceNumaId: _t.IntField
    mpsEnabled: _t.IntField
    hostNumaId: _t.IntField
    gpuPciDeviceID: _t.IntField
    gpuPciSubsystemID: _t.IntField
    hostNumaMultinodeIpcSupported: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    clockRate: _t.IntField
    deviceOverlap: _t.IntField
    kernelExecTimeoutEnabled: _t.IntField
    computeMode: _t.IntField
    maxTexture1DLinear: _t.IntField
    memoryClockRate: _t.IntField
    singleToDoublePrecisionPerfRatio: _t.IntField
    cooperativeMultiDeviceLaunch: _t.IntField
    def __init__(self, name: _t.Bytes = ..., uuid: struct_CUuuid_st | tuple[_Any, ...] = ..., luid: _t.Bytes = ..., luidDeviceNodeMask: _t.Int = ..., totalGlobalMem: _t.Int = ..., sharedMemPerBlock: _t.Int = ..., regsPerBlock: _t.Int = ..., warpSize: _t.Int = ..., memPitch: _t.Int = ..., maxThreadsPerBlock: _t.Int = ..., maxThreadsDim: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxGridSize: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., totalConstMem: _t.Int = ..., major: _t.Int = ..., minor: _t.Int = ..., textureAlignment: _t.Int = ..., texturePitchAlignment: _t.Int = ..., multiProcessorCount: _t.Int = ..., integrated: _t.Int = ..., canMapHostMemory: _t.Int = ..., maxTexture1D: _t.Int = ..., maxTexture1DMipmap: _t.Int = ..., maxTexture2D: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxTexture2DMipmap: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxTexture2DLinear: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxTexture2DGather: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxTexture3D: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxTexture3DAlt: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxTextureCubemap: _t.Int = ..., maxTexture1DLayered: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxTexture2DLayered: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxTextureCubemapLayered: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxSurface1D: _t.Int = ..., maxSurface2D: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxSurface3D: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxSurface1DLayered: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxSurface2DLayered: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxSurfaceCubemap: _t.Int = ..., maxSurfaceCubemapLayered: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., surfaceAlignment: _t.Int = ..., concurrentKernels: _t.Int = ..., ECCEnabled: _t.Int = ..., pciBusID: _t.Int = ..., pciDeviceID: _t.Int = ..., pciDomainID: _t.Int = ..., tccDriver: _t.Int = ..., asyncEngineCount: _t.Int = ..., unifiedAddressing: _t.Int = ..., memoryBusWidth: _t.Int = ..., l2CacheSize: _t.Int = ..., persistingL2CacheMaxSize: _t.Int = ..., maxThreadsPerMultiProcessor: _t.Int = ..., streamPrioritiesSupported: _t.Int = ..., globalL1CacheSupported: _t.Int = ..., localL1CacheSupported: _t.Int = ..., sharedMemPerMultiprocessor: _t.Int = ..., regsPerMultiprocessor: _t.Int = ..., managedMemory: _t.Int = ..., isMultiGpuBoard: _t.Int = ..., multiGpuBoardGroupID: _t.Int = ..., hostNativeAtomicSupported: _t.Int = ..., pageableMemoryAccess: _t.Int = ..., concurrentManagedAccess: _t.Int = ..., computePreemptionSupported: _t.Int = ..., canUseHostPointerForRegisteredMem: _t.Int = ..., cooperativeLaunch: _t.Int = ..., sharedMemPerBlockOptin: _t.Int = ..., pageableMemoryAccessUsesHostPageTables: _t.Int = ..., directManagedMemAccessFromHost: _t.Int = ..., maxBlocksPerMultiProcessor: _t.Int = ..., accessPolicyMaxWindowSize: _t.Int = ..., reservedSharedMemPerBlock: _t.Int = ..., hostRegisterSupported: _t.Int = ..., sparseCudaArraySupported: _t.Int = ..., hostRegisterReadOnlySupported: _t.Int = ..., timelineSemaphoreInteropSupported: _t.Int = ..., memoryPoolsSupported: _t.Int = ..., gpuDirectRDMASupported: _t.Int = ..., gpuDirectRDMAFlushWritesOptions: _t.Int = ..., gpuDirectRDMAWritesOrdering: _t.Int = ..., memoryPoolSupportedHandleTypes: _t.Int = ..., deferredMappingCudaArraySupported: _t.Int = ..., ipcEventSupported: _t.Int = ..., clusterLaunch: _t.Int = ..., unifiedFunctionPointers: _t.Int = ..., deviceNumaConfig: _t.Int = ..., deviceNumaId: _t.Int = ..., mpsEnabled: _t.Int = ..., hostNumaId: _t.Int = ..., gpuPciDeviceID: _t.Int = ..., gpuPciSubsystemID: _t.Int = ..., hostNumaMultinodeIpcSupported: _t.Int = ..., reserved: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., *, clockRate: _t.Int = ..., deviceOverlap: _t.Int = ..., kernelExecTimeoutEnabled: _t.Int = ..., computeMode: _t.Int = ..., maxTexture1DLinear: _t.Int = ..., memoryClockRate: _t.Int = ..., singleToDoublePrecisionPerfRatio: _t.Int = ..., cooperativeMultiDeviceLaunch: _t.Int = ...) -> None: ...
class struct_cudaEglFrame_st(_t.Structure):
    frame: _t.Field[union_cudaEglFrame_st_frame, union_cudaEglFrame_st_frame | tuple[_Any, ...]]
    planeDesc: _t.Field[_c.Array[struct_cudaEglPlaneDesc_st], _c.Array[struct_cudaEglPlaneDesc_st] | tuple[_Any, ...]]
    planeCount: _t.IntField
    frameType: _t.IntField
    eglColorFormat: _t.IntField
    def __init__(self, frame: union_cudaEglFrame_st_frame | tuple[_Any, ...] = ..., planeDesc: _c.Array[struct_cudaEglPlaneDesc_st] | tuple[_Any, ...] = ..., planeCount: _t.Int = ..., frameType: _t.Int = ..., eglColorFormat: _t.Int = ...) -> None: ...
class struct_cudaEglPlaneDesc_st(_t.Structure):
    width: _t.IntField
    height: _t.IntField
    depth: _t.IntField
    pitch: _t.IntField
    numChannels: _t.IntField
    channelDesc: _t.Field[struct_cudaChannelFormatDesc, struct_cudaChannelFormatDesc | tuple[_Any, ...]]
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, width: _t.Int = ..., height: _t.Int = ..., depth: _t.Int = ..., pitch: _t.Int = ..., numChannels: _t.Int = ..., channelDesc: struct_cudaChannelFormatDesc | tuple[_Any, ...] = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaEventRecordNodeParams(_t.Structure):
    event: _t.Field[_t.Handle[struct_CUevent_st], _t.AnyPointer]
    ctx: _t.Field[_t.Handle[struct_cudaExecutionContext_st], _t.AnyPointer]
    def __init__(self, event: _t.AnyPointer = ..., ctx: _t.AnyPointer = ...) -> None: ...
class struct_cudaEventWaitNodeParams(_t.Structure):
    event: _t.Field[_t.Handle[struct_CUevent_st], _t.AnyPointer]
    def __init__(self, event: _t.AnyPointer = ...) -> None: ...
class struct_cudaExecutionContext_st(_t.Structure):
    def __init__(self) -> None: ...
class struct_cudaExtent(_t.Structure):
    width: _t.IntField
    height: _t.IntField
    depth: _t.IntField
    def __init__(self, width: _t.Int = ..., height: _t.Int = ..., depth: _t.Int = ...) -> None: ...
class struct_cudaExternalMemoryBufferDesc(_t.Structure):
    offset: _t.IntField
    size: _t.IntField
    flags: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, offset: _t.Int = ..., size: _t.Int = ..., flags: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaExternalMemoryHandleDesc(_t.Structure):
    type: _t.IntField
    handle: _t.Field[union_cudaExternalMemoryHandleDesc_handle, union_cudaExternalMemoryHandleDesc_handle | tuple[_Any, ...]]
    size: _t.IntField
    flags: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, type: _t.Int = ..., handle: union_cudaExternalMemoryHandleDesc_handle | tuple[_Any, ...] = ..., size: _t.Int = ..., flags: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaExternalMemoryHandleDesc_0_win32(_t.Structure):
    handle: _t.Field[int | None, _t.VoidPointer]
    name: _t.Field[int | None, _t.VoidPointer]
    def __init__(self, handle: _t.VoidPointer = ..., name: _t.VoidPointer = ...) -> None: ...
class struct_cudaExternalMemoryMipmappedArrayDesc(_t.Structure):
    offset: _t.IntField
    formatDesc: _t.Field[struct_cudaChannelFormatDesc, struct_cudaChannelFormatDesc | tuple[_Any, ...]]
    extent: _t.Field[struct_cudaExtent, struct_cudaExtent | tuple[_Any, ...]]
    flags: _t.IntField
    numLevels: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, offset: _t.Int = ..., formatDesc: struct_cudaChannelFormatDesc | tuple[_Any, ...] = ..., extent: struct_cudaExtent | tuple[_Any, ...] = ..., flags: _t.Int = ..., numLevels: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaExternalSemaphoreHandleDesc(_t.Structure):
    type: _t.IntField
    handle: _t.Field[union_cudaExternalSemaphoreHandleDesc_handle, union_cudaExternalSemaphoreHandleDesc_handle | tuple[_Any, ...]]
    flags: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, type: _t.Int = ..., handle: union_cudaExternalSemaphoreHandleDesc_handle | tuple[_Any, ...] = ..., flags: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaExternalSemaphoreHandleDesc_0_win32(_t.Structure):
    handle: _t.Field[int | None, _t.VoidPointer]
    name: _t.Field[int | None, _t.VoidPointer]
    def __init__(self, handle: _t.VoidPointer = ..., name: _t.VoidPointer = ...) -> None: ...
class struct_cudaExternalSemaphoreSignalNodeParams(_t.Structure):
    extSemArray: _t.Field[_c._Pointer[_t.Handle[struct_CUexternalSemaphore_st]], _t.AnyPointer]
    paramsArray: _t.Field[_t.Handle[struct_cudaExternalSemaphoreSignalParams], _t.AnyPointer]
    numExtSems: _t.IntField
    def __init__(self, extSemArray: _t.AnyPointer = ..., paramsArray: _t.AnyPointer = ..., numExtSems: _t.Int = ...) -> None: ...
class struct_cudaExternalSemaphoreSignalNodeParamsV2(_t.Structure):
    extSemArray: _t.Field[_c._Pointer[_t.Handle[struct_CUexternalSemaphore_st]], _t.AnyPointer]
    paramsArray: _t.Field[_t.Handle[struct_cudaExternalSemaphoreSignalParams], _t.AnyPointer]
    numExtSems: _t.IntField
    ctx: _t.Field[_t.Handle[struct_cudaExecutionContext_st], _t.AnyPointer]
    def __init__(self, extSemArray: _t.AnyPointer = ..., paramsArray: _t.AnyPointer = ..., numExtSems: _t.Int = ..., ctx: _t.AnyPointer = ...) -> None: ...
class struct_cudaExternalSemaphoreSignalParams(_t.Structure):
    params: _t.Field[struct_cudaExternalSemaphoreSignalParams_params, struct_cudaExternalSemaphoreSignalParams_params | tuple[_Any, ...]]
    flags: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, params: struct_cudaExternalSemaphoreSignalParams_params | tuple[_Any, ...] = ..., flags: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaExternalSemaphoreSignalParams_0_fence(_t.Structure):
    value: _t.IntField
    def __init__(self, value: _t.Int = ...) -> None: ...
class struct_cudaExternalSemaphoreSignalParams_0_keyedMutex(_t.Structure):
    key: _t.IntField
    def __init__(self, key: _t.Int = ...) -> None: ...
class struct_cudaExternalSemaphoreSignalParams_params(_t.Structure):
    fence: _t.Field[struct_cudaExternalSemaphoreSignalParams_0_fence, struct_cudaExternalSemaphoreSignalParams_0_fence | tuple[_Any, ...]]
    nvSciSync: _t.Field[union_cudaExternalSemaphoreSignalParams_0_nvSciSync, union_cudaExternalSemaphoreSignalParams_0_nvSciSync | tuple[_Any, ...]]
    keyedMutex: _t.Field[struct_cudaExternalSemaphoreSignalParams_0_keyedMutex, struct_cudaExternalSemaphoreSignalParams_0_keyedMutex | tuple[_Any, ...]]
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, fence: struct_cudaExternalSemaphoreSignalParams_0_fence | tuple[_Any, ...] = ..., nvSciSync: union_cudaExternalSemaphoreSignalParams_0_nvSciSync | tuple[_Any, ...] = ..., keyedMutex: struct_cudaExternalSemaphoreSignalParams_0_keyedMutex | tuple[_Any, ...] = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaExternalSemaphoreSignalParams_v1(_t.Structure):
    params: _t.Field[struct_cudaExternalSemaphoreSignalParams_v1_params, struct_cudaExternalSemaphoreSignalParams_v1_params | tuple[_Any, ...]]
    flags: _t.IntField
    def __init__(self, params: struct_cudaExternalSemaphoreSignalParams_v1_params | tuple[_Any, ...] = ..., flags: _t.Int = ...) -> None: ...
class struct_cudaExternalSemaphoreSignalParams_v1_0_fence(_t.Structure):
    value: _t.IntField
    def __init__(self, value: _t.Int = ...) -> None: ...
class struct_cudaExternalSemaphoreSignalParams_v1_0_keyedMutex(_t.Structure):
    key: _t.IntField
    def __init__(self, key: _t.Int = ...) -> None: ...
class struct_cudaExternalSemaphoreSignalParams_v1_params(_t.Structure):
    fence: _t.Field[struct_cudaExternalSemaphoreSignalParams_v1_0_fence, struct_cudaExternalSemaphoreSignalParams_v1_0_fence | tuple[_Any, ...]]
    nvSciSync: _t.Field[union_cudaExternalSemaphoreSignalParams_v1_0_nvSciSync, union_cudaExternalSemaphoreSignalParams_v1_0_nvSciSync | tuple[_Any, ...]]
    keyedMutex: _t.Field[struct_cudaExternalSemaphoreSignalParams_v1_0_keyedMutex, struct_cudaExternalSemaphoreSignalParams_v1_0_keyedMutex | tuple[_Any, ...]]
    def __init__(self, fence: struct_cudaExternalSemaphoreSignalParams_v1_0_fence | tuple[_Any, ...] = ..., nvSciSync: union_cudaExternalSemaphoreSignalParams_v1_0_nvSciSync | tuple[_Any, ...] = ..., keyedMutex: struct_cudaExternalSemaphoreSignalParams_v1_0_keyedMutex | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaExternalSemaphoreWaitNodeParams(_t.Structure):
    extSemArray: _t.Field[_c._Pointer[_t.Handle[struct_CUexternalSemaphore_st]], _t.AnyPointer]
    paramsArray: _t.Field[_t.Handle[struct_cudaExternalSemaphoreWaitParams], _t.AnyPointer]
    numExtSems: _t.IntField
    def __init__(self, extSemArray: _t.AnyPointer = ..., paramsArray: _t.AnyPointer = ..., numExtSems: _t.Int = ...) -> None: ...
class struct_cudaExternalSemaphoreWaitNodeParamsV2(_t.Structure):
    extSemArray: _t.Field[_c._Pointer[_t.Handle[struct_CUexternalSemaphore_st]], _t.AnyPointer]
    paramsArray: _t.Field[_t.Handle[struct_cudaExternalSemaphoreWaitParams], _t.AnyPointer]
    numExtSems: _t.IntField
    ctx: _t.Field[_t.Handle[struct_cudaExecutionContext_st], _t.AnyPointer]
    def __init__(self, extSemArray: _t.AnyPointer = ..., paramsArray: _t.AnyPointer = ..., numExtSems: _t.Int = ..., ctx: _t.AnyPointer = ...) -> None: ...
class struct_cudaExternalSemaphoreWaitParams(_t.Structure):
    params: _t.Field[struct_cudaExternalSemaphoreWaitParams_params, struct_cudaExternalSemaphoreWaitParams_params | tuple[_Any, ...]]
    flags: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, params: struct_cudaExternalSemaphoreWaitParams_params | tuple[_Any, ...] = ..., flags: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaExternalSemaphoreWaitParams_0_fence(_t.Structure):
    value: _t.IntField
    def __init__(self, value: _t.Int = ...) -> None: ...
class struct_cudaExternalSemaphoreWaitParams_0_keyedMutex(_t.Structure):
    key: _t.IntField
    timeoutMs: _t.IntField
    def __init__(self, key: _t.Int = ..., timeoutMs: _t.Int = ...) -> None: ...
class struct_cudaExternalSemaphoreWaitParams_params(_t.Structure):
    fence: _t.Field[struct_cudaExternalSemaphoreWaitParams_0_fence, struct_cudaExternalSemaphoreWaitParams_0_fence | tuple[_Any, ...]]
    nvSciSync: _t.Field[union_cudaExternalSemaphoreWaitParams_0_nvSciSync, union_cudaExternalSemaphoreWaitParams_0_nvSciSync | tuple[_Any, ...]]
    keyedMutex: _t.Field[struct_cudaExternalSemaphoreWaitParams_0_keyedMutex, struct_cudaExternalSemaphoreWaitParams_0_keyedMutex | tuple[_Any, ...]]
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, fence: struct_cudaExternalSemaphoreWaitParams_0_fence | tuple[_Any, ...] = ..., nvSciSync: union_cudaExternalSemaphoreWaitParams_0_nvSciSync | tuple[_Any, ...] = ..., keyedMutex: struct_cudaExternalSemaphoreWaitParams_0_keyedMutex | tuple[_Any, ...] = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaExternalSemaphoreWaitParams_v1(_t.Structure):
    params: _t.Field[struct_cudaExternalSemaphoreWaitParams_v1_params, struct_cudaExternalSemaphoreWaitParams_v1_params | tuple[_Any, ...]]
    flags: _t.IntField
    def __init__(self, params: struct_cudaExternalSemaphoreWaitParams_v1_params | tuple[_Any, ...] = ..., flags: _t.Int = ...) -> None: ...
class struct_cudaExternalSemaphoreWaitParams_v1_0_fence(_t.Structure):
    value: _t.IntField
    def __init__(self, value: _t.Int = ...) -> None: ...
class struct_cudaExternalSemaphoreWaitParams_v1_0_keyedMutex(_t.Structure):
    key: _t.IntField
    timeoutMs: _t.IntField
    def __init__(self, key: _t.Int = ..., timeoutMs: _t.Int = ...) -> None: ...
class struct_cudaExternalSemaphoreWaitParams_v1_params(_t.Structure):
    fence: _t.Field[struct_cudaExternalSemaphoreWaitParams_v1_0_fence, struct_cudaExternalSemaphoreWaitParams_v1_0_fence | tuple[_Any, ...]]
    nvSciSync: _t.Field[union_cudaExternalSemaphoreWaitParams_v1_0_nvSciSync, union_cudaExternalSemaphoreWaitParams_v1_0_nvSciSync | tuple[_Any, ...]]
    keyedMutex: _t.Field[struct_cudaExternalSemaphoreWaitParams_v1_0_keyedMutex, struct_cudaExternalSemaphoreWaitParams_v1_0_keyedMutex | tuple[_Any, ...]]
    def __init__(self, fence: struct_cudaExternalSemaphoreWaitParams_v1_0_fence | tuple[_Any, ...] = ..., nvSciSync: union_cudaExternalSemaphoreWaitParams_v1_0_nvSciSync | tuple[_Any, ...] = ..., keyedMutex: struct_cudaExternalSemaphoreWaitParams_v1_0_keyedMutex | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaFuncAttributes(_t.Structure):
    sharedSizeBytes: _t.IntField
    constSizeBytes: _t.IntField
    localSizeBytes: _t.IntField
    maxThreadsPerBlock: _t.IntField
    numRegs: _t.IntField
    ptxVersion: _t.IntField
    binaryVersion: _t.IntField
    cacheModeCA: _t.IntField
    maxDynamicSharedSizeBytes: _t.IntField
    preferredShmemCarveout: _t.IntField
    clusterDimMustBeSet: _t.IntField
    requiredClusterWidth: _t.IntField
    requiredClusterHeight: _t.IntField
    requiredClusterDepth: _t.IntField
    clusterSchedulingPolicyPreference: _t.IntField
    nonPortableClusterSizeAllowed: _t.IntField
    deviceNodeUpdateStatus: _t.IntField
    sharedMemoryMode: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    def __init__(self, sharedSizeBytes: _t.Int = ..., constSizeBytes: _t.Int = ..., localSizeBytes: _t.Int = ..., maxThreadsPerBlock: _t.Int = ..., numRegs: _t.Int = ..., ptxVersion: _t.Int = ..., binaryVersion: _t.Int = ..., cacheModeCA: _t.Int = ..., maxDynamicSharedSizeBytes: _t.Int = ..., preferredShmemCarveout: _t.Int = ..., clusterDimMustBeSet: _t.Int = ..., requiredClusterWidth: _t.Int = ..., requiredClusterHeight: _t.Int = ..., requiredClusterDepth: _t.Int = ..., clusterSchedulingPolicyPreference: _t.Int = ..., nonPortableClusterSizeAllowed: _t.Int = ..., deviceNodeUpdateStatus: _t.Int = ..., sharedMemoryMode: _t.Int = ..., reserved: _c.Array[_c.c_int32] | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaGraphEdgeData_st(_t.Structure):
    from_port: _t.IntField
    to_port: _t.IntField
    type: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint8], _c.Array[_c.c_uint8] | tuple[_Any, ...]]
    def __init__(self, from_port: _t.Int = ..., to_port: _t.Int = ..., type: _t.Int = ..., reserved: _c.Array[_c.c_uint8] | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaGraphExecUpdateResultInfo_st(_t.Structure):
    result: _t.IntField
    errorNode: _t.Field[_t.Handle[struct_CUgraphNode_st], _t.AnyPointer]
    errorFromNode: _t.Field[_t.Handle[struct_CUgraphNode_st], _t.AnyPointer]
    def __init__(self, result: _t.Int = ..., errorNode: _t.AnyPointer = ..., errorFromNode: _t.AnyPointer = ...) -> None: ...
class struct_cudaGraphInstantiateParams_st(_t.Structure):
    flags: _t.IntField
    uploadStream: _t.Field[_t.Handle[struct_CUstream_st], _t.AnyPointer]
    errNode_out: _t.Field[_t.Handle[struct_CUgraphNode_st], _t.AnyPointer]
    result_out: _t.IntField
    def __init__(self, flags: _t.Int = ..., uploadStream: _t.AnyPointer = ..., errNode_out: _t.AnyPointer = ..., result_out: _t.Int = ...) -> None: ...
class struct_cudaGraphKernelNodeUpdate(_t.Structure):
    node: _t.Field[_t.Handle[struct_CUgraphDeviceUpdatableNode_st], _t.AnyPointer]
    field: _t.IntField
    updateData: _t.Field[union_cudaGraphKernelNodeUpdate_updateData, union_cudaGraphKernelNodeUpdate_updateData | tuple[_Any, ...]]
    def __init__(self, node: _t.AnyPointer = ..., field: _t.Int = ..., updateData: union_cudaGraphKernelNodeUpdate_updateData | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaGraphKernelNodeUpdate_0_param(_t.Structure):
    pValue: _t.Field[int | None, _t.VoidPointer]
    offset: _t.IntField
    size: _t.IntField
    def __init__(self, pValue: _t.VoidPointer = ..., offset: _t.Int = ..., size: _t.Int = ...) -> None: ...
class struct_cudaGraphNodeParams(_t.Structure):
    type: _t.IntField
    reserved0: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    reserved1: _t.Field[_c.Array[_c.c_int64], _c.Array[_c.c_int64] | tuple[_Any, ...]]
    reserved2: _t.IntField
    kernel: _t.Field[struct_cudaKernelNodeParamsV2, struct_cudaKernelNodeParamsV2 | tuple[_Any, ...]]
    memcpy: _t.Field[struct_cudaMemcpyNodeParams, struct_cudaMemcpyNodeParams | tuple[_Any, ...]]
    memset: _t.Field[struct_cudaMemsetParamsV2, struct_cudaMemsetParamsV2 | tuple[_Any, ...]]
    host: _t.Field[struct_cudaHostNodeParamsV2, struct_cudaHostNodeParamsV2 | tuple[_Any, ...]]
    graph: _t.Field[struct_cudaChildGraphNodeParams, struct_cudaChildGraphNodeParams | tuple[_Any, ...]]
    eventWait: _t.Field[struct_cudaEventWaitNodeParams, struct_cudaEventWaitNodeParams | tuple[_Any, ...]]
    eventRecord: _t.Field[struct_cudaEventRecordNodeParams, struct_cudaEventRecordNodeParams | tuple[_Any, ...]]
    extSemSignal: _t.Field[struct_cudaExternalSemaphoreSignalNodeParamsV2, struct_cudaExternalSemaphoreSignalNodeParamsV2 | tuple[_Any, ...]]
    extSemWait: _t.Field[struct_cudaExternalSemaphoreWaitNodeParamsV2, struct_cudaExternalSemaphoreWaitNodeParamsV2 | tuple[_Any, ...]]
    alloc: _t.Field[struct_cudaMemAllocNodeParamsV2, struct_cudaMemAllocNodeParamsV2 | tuple[_Any, ...]]
    free: _t.Field[struct_cudaMemFreeNodeParams, struct_cudaMemFreeNodeParams | tuple[_Any, ...]]
    conditional: _t.Field[struct_cudaConditionalNodeParams, struct_cudaConditionalNodeParams | tuple[_Any, ...]]
    memcpyBatch: _t.Field[struct_cudaMemcpyBatchNodeParams, struct_cudaMemcpyBatchNodeParams | tuple[_Any, ...]]
    _0: _t.Field[union_cudaGraphNodeParams_0, union_cudaGraphNodeParams_0 | tuple[_Any, ...]]
    def __init__(self, type: _t.Int = ..., reserved0: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., reserved1: _c.Array[_c.c_int64] | tuple[_Any, ...] = ..., reserved2: _t.Int = ..., *, kernel: struct_cudaKernelNodeParamsV2 | tuple[_Any, ...] = ..., memcpy: struct_cudaMemcpyNodeParams | tuple[_Any, ...] = ..., memset: struct_cudaMemsetParamsV2 | tuple[_Any, ...] = ..., host: struct_cudaHostNodeParamsV2 | tuple[_Any, ...] = ..., graph: struct_cudaChildGraphNodeParams | tuple[_Any, ...] = ..., eventWait: struct_cudaEventWaitNodeParams | tuple[_Any, ...] = ..., eventRecord: struct_cudaEventRecordNodeParams | tuple[_Any, ...] = ..., extSemSignal: struct_cudaExternalSemaphoreSignalNodeParamsV2 | tuple[_Any, ...] = ..., extSemWait: struct_cudaExternalSemaphoreWaitNodeParamsV2 | tuple[_Any, ...] = ..., alloc: struct_cudaMemAllocNodeParamsV2 | tuple[_Any, ...] = ..., free: struct_cudaMemFreeNodeParams | tuple[_Any, ...] = ..., conditional: struct_cudaConditionalNodeParams | tuple[_Any, ...] = ..., memcpyBatch: struct_cudaMemcpyBatchNodeParams | tuple[_Any, ...] = ..., _0: union_cudaGraphNodeParams_0 | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaGraphRecaptureCallbackData(_t.Structure):
    callbackFunc: _t.Field[_t.Callback, _t.AnyCallback]
    userData: _t.Field[int | None, _t.VoidPointer]
    def __init__(self, callbackFunc: _t.AnyCallback = ..., userData: _t.VoidPointer = ...) -> None: ...
class struct_cudaGraphicsResource(_t.Structure):
    def __init__(self) -> None: ...
class struct_cudaHostNodeParams(_t.Structure):
    fn: _t.Field[_t.Callback, _t.AnyCallback]
    userData: _t.Field[int | None, _t.VoidPointer]
    def __init__(self, fn: _t.AnyCallback = ..., userData: _t.VoidPointer = ...) -> None: ...
class struct_cudaHostNodeParamsV2(_t.Structure):
    fn: _t.Field[_t.Callback, _t.AnyCallback]
    userData: _t.Field[int | None, _t.VoidPointer]
    syncMode: _t.IntField
    ctx: _t.Field[_t.Handle[struct_cudaExecutionContext_st], _t.AnyPointer]
    def __init__(self, fn: _t.AnyCallback = ..., userData: _t.VoidPointer = ..., syncMode: _t.Int = ..., ctx: _t.AnyPointer = ...) -> None: ...
class struct_cudaIpcEventHandle_st(_t.Structure):
    reserved: _t.Field[_t.Bytes, _t.Bytes]
    def __init__(self, reserved: _t.Bytes = ...) -> None: ...
class struct_cudaIpcMemHandle_st(_t.Structure):
    reserved: _t.Field[_t.Bytes, _t.Bytes]
    def __init__(self, reserved: _t.Bytes = ...) -> None: ...
class struct_cudaKernelNodeParams(_t.Structure):
    func: _t.Field[int | None, _t.VoidPointer]
    gridDim: _t.Field[struct_dim3, struct_dim3 | tuple[_Any, ...]]
    blockDim: _t.Field[struct_dim3, struct_dim3 | tuple[_Any, ...]]
    sharedMemBytes: _t.IntField
    kernelParams: _t.Field[_c._Pointer[_c.c_void_p], _t.AnyPointer | _t.KernelArguments]
    extra: _t.Field[_c._Pointer[_c.c_void_p], _t.AnyPointer]
    def __init__(self, func: _t.VoidPointer = ..., gridDim: struct_dim3 | tuple[_Any, ...] = ..., blockDim: struct_dim3 | tuple[_Any, ...] = ..., sharedMemBytes: _t.Int = ..., kernelParams: _t.AnyPointer | _t.KernelArguments = ..., extra: _t.AnyPointer = ...) -> None: ...
class struct_cudaKernelNodeParamsV2(_t.Structure):
    func: _t.Field[int | None, _t.VoidPointer]
    gridDim: _t.Field[struct_dim3, struct_dim3 | tuple[_Any, ...]]
    blockDim: _t.Field[struct_dim3, struct_dim3 | tuple[_Any, ...]]
    sharedMemBytes: _t.IntField
    kernelParams: _t.Field[_c._Pointer[_c.c_void_p], _t.AnyPointer | _t.KernelArguments]
    extra: _t.Field[_c._Pointer[_c.c_void_p], _t.AnyPointer]
    ctx: _t.Field[_t.Handle[struct_cudaExecutionContext_st], _t.AnyPointer]
    functionType: _t.IntField
    kern: _t.Field[_t.Handle[struct_CUkern_st], _t.AnyPointer]
    cuFunc: _t.Field[_t.Handle[struct_CUfunc_st], _t.AnyPointer]
    _0: _t.Field[union_cudaKernelNodeParamsV2_0, union_cudaKernelNodeParamsV2_0 | tuple[_Any, ...]]
    def __init__(self, func: _t.VoidPointer = ..., gridDim: struct_dim3 | tuple[_Any, ...] = ..., blockDim: struct_dim3 | tuple[_Any, ...] = ..., sharedMemBytes: _t.Int = ..., kernelParams: _t.AnyPointer | _t.KernelArguments = ..., extra: _t.AnyPointer = ..., ctx: _t.AnyPointer = ..., functionType: _t.Int = ..., *, kern: _t.AnyPointer = ..., cuFunc: _t.AnyPointer = ..., _0: union_cudaKernelNodeParamsV2_0 | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaLaunchAttributeValue_clusterDim(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ...) -> None: ...
class struct_cudaLaunchAttributeValue_deviceUpdatableKernelNode(_t.Structure):
    deviceUpdatable: _t.IntField
    devNode: _t.Field[_t.Handle[struct_CUgraphDeviceUpdatableNode_st], _t.AnyPointer]
    def __init__(self, deviceUpdatable: _t.Int = ..., devNode: _t.AnyPointer = ...) -> None: ...
class struct_cudaLaunchAttributeValue_launchCompletionEvent(_t.Structure):
    event: _t.Field[_t.Handle[struct_CUevent_st], _t.AnyPointer]
    flags: _t.IntField
    def __init__(self, event: _t.AnyPointer = ..., flags: _t.Int = ...) -> None: ...
class struct_cudaLaunchAttributeValue_preferredClusterDim(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ...) -> None: ...
class struct_cudaLaunchAttributeValue_programmaticEvent(_t.Structure):
    event: _t.Field[_t.Handle[struct_CUevent_st], _t.AnyPointer]
    flags: _t.IntField
    triggerAtBlockStart: _t.IntField
    def __init__(self, event: _t.AnyPointer = ..., flags: _t.Int = ..., triggerAtBlockStart: _t.Int = ...) -> None: ...
class struct_cudaLaunchAttribute_st(_t.Structure):
    id: _t.IntField
    pad: _t.Field[_t.Bytes, _t.Bytes]
    val: _t.Field[union_cudaLaunchAttributeValue, union_cudaLaunchAttributeValue | tuple[_Any, ...]]
    def __init__(self, id: _t.Int = ..., pad: _t.Bytes = ..., val: union_cudaLaunchAttributeValue | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaLaunchConfig_st(_t.Structure):
    gridDim: _t.Field[struct_dim3, struct_dim3 | tuple[_Any, ...]]
    blockDim: _t.Field[struct_dim3, struct_dim3 | tuple[_Any, ...]]
    dynamicSmemBytes: _t.IntField
    stream: _t.Field[_t.Handle[struct_CUstream_st], _t.AnyPointer]
    attrs: _t.Field[_t.Handle[struct_cudaLaunchAttribute_st], _t.AnyPointer]
    numAttrs: _t.IntField
    def __init__(self, gridDim: struct_dim3 | tuple[_Any, ...] = ..., blockDim: struct_dim3 | tuple[_Any, ...] = ..., dynamicSmemBytes: _t.Int = ..., stream: _t.AnyPointer = ..., attrs: _t.AnyPointer = ..., numAttrs: _t.Int = ...) -> None: ...
class struct_cudaLaunchMemSyncDomainMap_st(_t.Structure):
    default_: _t.IntField
    remote: _t.IntField
    def __init__(self, default_: _t.Int = ..., remote: _t.Int = ...) -> None: ...
class struct_cudaLaunchParams(_t.Structure):
    func: _t.Field[int | None, _t.VoidPointer]
    gridDim: _t.Field[struct_dim3, struct_dim3 | tuple[_Any, ...]]
    blockDim: _t.Field[struct_dim3, struct_dim3 | tuple[_Any, ...]]
    args: _t.Field[_c._Pointer[_c.c_void_p], _t.AnyPointer | _t.KernelArguments]
    sharedMem: _t.IntField
    stream: _t.Field[_t.Handle[struct_CUstream_st], _t.AnyPointer]
    def __init__(self, func: _t.VoidPointer = ..., gridDim: struct_dim3 | tuple[_Any, ...] = ..., blockDim: struct_dim3 | tuple[_Any, ...] = ..., args: _t.AnyPointer | _t.KernelArguments = ..., sharedMem: _t.Int = ..., stream: _t.AnyPointer = ...) -> None: ...
class struct_cudaMemAccessDesc(_t.Structure):
    location: _t.Field[struct_cudaMemLocation, struct_cudaMemLocation | tuple[_Any, ...]]
    flags: _t.IntField
    def __init__(self, location: struct_cudaMemLocation | tuple[_Any, ...] = ..., flags: _t.Int = ...) -> None: ...
class struct_cudaMemAllocNodeParams(_t.Structure):
    poolProps: _t.Field[struct_cudaMemPoolProps, struct_cudaMemPoolProps | tuple[_Any, ...]]
    accessDescs: _t.Field[_t.Handle[struct_cudaMemAccessDesc], _t.AnyPointer]
    accessDescCount: _t.IntField
    bytesize: _t.IntField
    dptr: _t.Field[int | None, _t.VoidPointer]
    def __init__(self, poolProps: struct_cudaMemPoolProps | tuple[_Any, ...] = ..., accessDescs: _t.AnyPointer = ..., accessDescCount: _t.Int = ..., bytesize: _t.Int = ..., dptr: _t.VoidPointer = ...) -> None: ...
class struct_cudaMemAllocNodeParamsV2(_t.Structure):
    poolProps: _t.Field[struct_cudaMemPoolProps, struct_cudaMemPoolProps | tuple[_Any, ...]]
    accessDescs: _t.Field[_t.Handle[struct_cudaMemAccessDesc], _t.AnyPointer]
    accessDescCount: _t.IntField
    bytesize: _t.IntField
    dptr: _t.Field[int | None, _t.VoidPointer]
    def __init__(self, poolProps: struct_cudaMemPoolProps | tuple[_Any, ...] = ..., accessDescs: _t.AnyPointer = ..., accessDescCount: _t.Int = ..., bytesize: _t.Int = ..., dptr: _t.VoidPointer = ...) -> None: ...
class struct_cudaMemFabricHandle_st(_t.Structure):
    reserved: _t.Field[_t.Bytes, _t.Bytes]
    def __init__(self, reserved: _t.Bytes = ...) -> None: ...
class struct_cudaMemFreeNodeParams(_t.Structure):
    dptr: _t.Field[int | None, _t.VoidPointer]
    def __init__(self, dptr: _t.VoidPointer = ...) -> None: ...
class struct_cudaMemLocation(_t.Structure):
    type: _t.IntField
    id: _t.IntField
    localized: _t.Field[struct_cudaMemLocation_0_localized, struct_cudaMemLocation_0_localized | tuple[_Any, ...]]
    _0: _t.Field[union_cudaMemLocation_0, union_cudaMemLocation_0 | tuple[_Any, ...]]
    def __init__(self, type: _t.Int = ..., id: _t.Int = ..., *, localized: struct_cudaMemLocation_0_localized | tuple[_Any, ...] = ..., _0: union_cudaMemLocation_0 | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaMemLocation_0_localized(_t.Structure):
    deviceId: _t.IntField
    localityDomainId: _t.IntField
    def __init__(self, deviceId: _t.Int = ..., localityDomainId: _t.Int = ...) -> None: ...
class struct_cudaMemPoolProps(_t.Structure):
    allocType: _t.IntField
    handleTypes: _t.IntField
    location: _t.Field[struct_cudaMemLocation, struct_cudaMemLocation | tuple[_Any, ...]]
    win32SecurityAttributes: _t.Field[int | None, _t.VoidPointer]
    maxSize: _t.IntField
    usage: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint8], _c.Array[_c.c_uint8] | tuple[_Any, ...]]
    reserved1: _t.IntField
    def __init__(self, allocType: _t.Int = ..., handleTypes: _t.Int = ..., location: struct_cudaMemLocation | tuple[_Any, ...] = ..., win32SecurityAttributes: _t.VoidPointer = ..., maxSize: _t.Int = ..., usage: _t.Int = ..., reserved: _c.Array[_c.c_uint8] | tuple[_Any, ...] = ..., reserved1: _t.Int = ...) -> None: ...
class struct_cudaMemPoolPtrExportData(_t.Structure):
    reserved: _t.Field[_c.Array[_c.c_uint8], _c.Array[_c.c_uint8] | tuple[_Any, ...]]
    def __init__(self, reserved: _c.Array[_c.c_uint8] | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaMemcpy3DBatchOp(_t.Structure):
    src: _t.Field[struct_cudaMemcpy3DOperand, struct_cudaMemcpy3DOperand | tuple[_Any, ...]]
    dst: _t.Field[struct_cudaMemcpy3DOperand, struct_cudaMemcpy3DOperand | tuple[_Any, ...]]
    extent: _t.Field[struct_cudaExtent, struct_cudaExtent | tuple[_Any, ...]]
    srcAccessOrder: _t.IntField
    flags: _t.IntField
    def __init__(self, src: struct_cudaMemcpy3DOperand | tuple[_Any, ...] = ..., dst: struct_cudaMemcpy3DOperand | tuple[_Any, ...] = ..., extent: struct_cudaExtent | tuple[_Any, ...] = ..., srcAccessOrder: _t.Int = ..., flags: _t.Int = ...) -> None: ...
class struct_cudaMemcpy3DOperand(_t.Structure):
    type: _t.IntField
    op: _t.Field[union_cudaMemcpy3DOperand_op, union_cudaMemcpy3DOperand_op | tuple[_Any, ...]]
    def __init__(self, type: _t.Int = ..., op: union_cudaMemcpy3DOperand_op | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaMemcpy3DOperand_0_array(_t.Structure):
    array: _t.Field[_t.Handle[struct_cudaArray], _t.AnyPointer]
    offset: _t.Field[struct_cudaOffset3D, struct_cudaOffset3D | tuple[_Any, ...]]
    def __init__(self, array: _t.AnyPointer = ..., offset: struct_cudaOffset3D | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaMemcpy3DOperand_0_ptr(_t.Structure):
    ptr: _t.Field[int | None, _t.VoidPointer]
    rowLength: _t.IntField
    layerHeight: _t.IntField
    locHint: _t.Field[struct_cudaMemLocation, struct_cudaMemLocation | tuple[_Any, ...]]
    def __init__(self, ptr: _t.VoidPointer = ..., rowLength: _t.Int = ..., layerHeight: _t.Int = ..., locHint: struct_cudaMemLocation | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaMemcpy3DParms(_t.Structure):
    srcArray: _t.Field[_t.Handle[struct_cudaArray], _t.AnyPointer]
    srcPos: _t.Field[struct_cudaPos, struct_cudaPos | tuple[_Any, ...]]
    srcPtr: _t.Field[struct_cudaPitchedPtr, struct_cudaPitchedPtr | tuple[_Any, ...]]
    dstArray: _t.Field[_t.Handle[struct_cudaArray], _t.AnyPointer]
    dstPos: _t.Field[struct_cudaPos, struct_cudaPos | tuple[_Any, ...]]
    dstPtr: _t.Field[struct_cudaPitchedPtr, struct_cudaPitchedPtr | tuple[_Any, ...]]
    extent: _t.Field[struct_cudaExtent, struct_cudaExtent | tuple[_Any, ...]]
    kind: _t.IntField
    def __init__(self, srcArray: _t.AnyPointer = ..., srcPos: struct_cudaPos | tuple[_Any, ...] = ..., srcPtr: struct_cudaPitchedPtr | tuple[_Any, ...] = ..., dstArray: _t.AnyPointer = ..., dstPos: struct_cudaPos | tuple[_Any, ...] = ..., dstPtr: struct_cudaPitchedPtr | tuple[_Any, ...] = ..., extent: struct_cudaExtent | tuple[_Any, ...] = ..., kind: _t.Int = ...) -> None: ...
class struct_cudaMemcpy3DPeerParms(_t.Structure):
    srcArray: _t.Field[_t.Handle[struct_cudaArray], _t.AnyPointer]
    srcPos: _t.Field[struct_cudaPos, struct_cudaPos | tuple[_Any, ...]]
    srcPtr: _t.Field[struct_cudaPitchedPtr, struct_cudaPitchedPtr | tuple[_Any, ...]]
    srcDevice: _t.IntField
    dstArray: _t.Field[_t.Handle[struct_cudaArray], _t.AnyPointer]
    dstPos: _t.Field[struct_cudaPos, struct_cudaPos | tuple[_Any, ...]]
    dstPtr: _t.Field[struct_cudaPitchedPtr, struct_cudaPitchedPtr | tuple[_Any, ...]]
    dstDevice: _t.IntField
    extent: _t.Field[struct_cudaExtent, struct_cudaExtent | tuple[_Any, ...]]
    def __init__(self, srcArray: _t.AnyPointer = ..., srcPos: struct_cudaPos | tuple[_Any, ...] = ..., srcPtr: struct_cudaPitchedPtr | tuple[_Any, ...] = ..., srcDevice: _t.Int = ..., dstArray: _t.AnyPointer = ..., dstPos: struct_cudaPos | tuple[_Any, ...] = ..., dstPtr: struct_cudaPitchedPtr | tuple[_Any, ...] = ..., dstDevice: _t.Int = ..., extent: struct_cudaExtent | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaMemcpyAttributes(_t.Structure):
    srcAccessOrder: _t.IntField
    srcLocHint: _t.Field[struct_cudaMemLocation, struct_cudaMemLocation | tuple[_Any, ...]]
    dstLocHint: _t.Field[struct_cudaMemLocation, struct_cudaMemLocation | tuple[_Any, ...]]
    flags: _t.IntField
    def __init__(self, srcAccessOrder: _t.Int = ..., srcLocHint: struct_cudaMemLocation | tuple[_Any, ...] = ..., dstLocHint: struct_cudaMemLocation | tuple[_Any, ...] = ..., flags: _t.Int = ...) -> None: ...
class struct_cudaMemcpyBatchNodeParams(_t.Structure):
    count: _t.IntField
    dsts: _t.Field[_c._Pointer[_c.c_void_p], _t.AnyPointer]
    srcs: _t.Field[_c._Pointer[_c.c_void_p], _t.AnyPointer]
    sizes: _t.Field[_c._Pointer[_c.c_uint64], _t.AnyPointer]
    attrs: _t.Field[_t.Handle[struct_cudaMemcpyAttributes], _t.AnyPointer]
    attrsIdxs: _t.Field[_c._Pointer[_c.c_uint64], _t.AnyPointer]
    numAttrs: _t.IntField
    ctx: _t.Field[_t.Handle[struct_cudaExecutionContext_st], _t.AnyPointer]
    def __init__(self, count: _t.Int = ..., dsts: _t.AnyPointer = ..., srcs: _t.AnyPointer = ..., sizes: _t.AnyPointer = ..., attrs: _t.AnyPointer = ..., attrsIdxs: _t.AnyPointer = ..., numAttrs: _t.Int = ..., ctx: _t.AnyPointer = ...) -> None: ...
class struct_cudaMemcpyNodeParams(_t.Structure):
    flags: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    ctx: _t.Field[_t.Handle[struct_cudaExecutionContext_st], _t.AnyPointer]
    copyParams: _t.Field[struct_cudaMemcpy3DParms, struct_cudaMemcpy3DParms | tuple[_Any, ...]]
    def __init__(self, flags: _t.Int = ..., reserved: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., ctx: _t.AnyPointer = ..., copyParams: struct_cudaMemcpy3DParms | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaMemsetParams(_t.Structure):
    dst: _t.Field[int | None, _t.VoidPointer]
    pitch: _t.IntField
    value: _t.IntField
    elementSize: _t.IntField
    width: _t.IntField
    height: _t.IntField
    def __init__(self, dst: _t.VoidPointer = ..., pitch: _t.Int = ..., value: _t.Int = ..., elementSize: _t.Int = ..., width: _t.Int = ..., height: _t.Int = ...) -> None: ...
class struct_cudaMemsetParamsV2(_t.Structure):
    dst: _t.Field[int | None, _t.VoidPointer]
    pitch: _t.IntField
    value: _t.IntField
    elementSize: _t.IntField
    width: _t.IntField
    height: _t.IntField
    ctx: _t.Field[_t.Handle[struct_cudaExecutionContext_st], _t.AnyPointer]
    def __init__(self, dst: _t.VoidPointer = ..., pitch: _t.Int = ..., value: _t.Int = ..., elementSize: _t.Int = ..., width: _t.Int = ..., height: _t.Int = ..., ctx: _t.AnyPointer = ...) -> None: ...
class struct_cudaMipmappedArray(_t.Structure):
    def __init__(self) -> None: ...
class struct_cudaOffset3D(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ...) -> None: ...
class struct_cudaPitchedPtr(_t.Structure):
    ptr: _t.Field[int | None, _t.VoidPointer]
    pitch: _t.IntField
    xsize: _t.IntField
    ysize: _t.IntField
    def __init__(self, ptr: _t.VoidPointer = ..., pitch: _t.Int = ..., xsize: _t.Int = ..., ysize: _t.Int = ...) -> None: ...
class struct_cudaPointerAttributes(_t.Structure):
    type: _t.IntField
    device: _t.IntField
    devicePointer: _t.Field[int | None, _t.VoidPointer]
    hostPointer: _t.Field[int | None, _t.VoidPointer]
    localityDomainOrdinal: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_long], _c.Array[_c.c_long] | tuple[_Any, ...]]
    unused: _t.IntField
    _0: _t.Field[union_cudaPointerAttributes_0, union_cudaPointerAttributes_0 | tuple[_Any, ...]]
    def __init__(self, type: _t.Int = ..., device: _t.Int = ..., devicePointer: _t.VoidPointer = ..., hostPointer: _t.VoidPointer = ..., localityDomainOrdinal: _t.Int = ..., reserved: _c.Array[_c.c_long] | tuple[_Any, ...] = ..., *, unused: _t.Int = ..., _0: union_cudaPointerAttributes_0 | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaPos(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ...) -> None: ...
class struct_cudaResourceDesc(_t.Structure):
    resType: _t.IntField
    res: _t.Field[union_cudaResourceDesc_res, union_cudaResourceDesc_res | tuple[_Any, ...]]
    flags: _t.IntField
    def __init__(self, resType: _t.Int = ..., res: union_cudaResourceDesc_res | tuple[_Any, ...] = ..., flags: _t.Int = ...) -> None: ...
class struct_cudaResourceDesc_0_array(_t.Structure):
    array: _t.Field[_t.Handle[struct_cudaArray], _t.AnyPointer]
    def __init__(self, array: _t.AnyPointer = ...) -> None: ...
class struct_cudaResourceDesc_0_linear(_t.Structure):
    devPtr: _t.Field[int | None, _t.VoidPointer]
    desc: _t.Field[struct_cudaChannelFormatDesc, struct_cudaChannelFormatDesc | tuple[_Any, ...]]
    sizeInBytes: _t.IntField
    def __init__(self, devPtr: _t.VoidPointer = ..., desc: struct_cudaChannelFormatDesc | tuple[_Any, ...] = ..., sizeInBytes: _t.Int = ...) -> None: ...
class struct_cudaResourceDesc_0_mipmap(_t.Structure):
    mipmap: _t.Field[_t.Handle[struct_cudaMipmappedArray], _t.AnyPointer]
    def __init__(self, mipmap: _t.AnyPointer = ...) -> None: ...
class struct_cudaResourceDesc_0_pitch2D(_t.Structure):
    devPtr: _t.Field[int | None, _t.VoidPointer]
    desc: _t.Field[struct_cudaChannelFormatDesc, struct_cudaChannelFormatDesc | tuple[_Any, ...]]
    width: _t.IntField
    height: _t.IntField
    pitchInBytes: _t.IntField
    def __init__(self, devPtr: _t.VoidPointer = ..., desc: struct_cudaChannelFormatDesc | tuple[_Any, ...] = ..., width: _t.Int = ..., height: _t.Int = ..., pitchInBytes: _t.Int = ...) -> None: ...
class struct_cudaResourceDesc_0_reserved(_t.Structure):
    reserved: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    def __init__(self, reserved: _c.Array[_c.c_int32] | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaResourceViewDesc(_t.Structure):
    format: _t.IntField
    width: _t.IntField
    height: _t.IntField
    depth: _t.IntField
    firstMipmapLevel: _t.IntField
    lastMipmapLevel: _t.IntField
    firstLayer: _t.IntField
    lastLayer: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, format: _t.Int = ..., width: _t.Int = ..., height: _t.Int = ..., depth: _t.Int = ..., firstMipmapLevel: _t.Int = ..., lastMipmapLevel: _t.Int = ..., firstLayer: _t.Int = ..., lastLayer: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_cudaTextureDesc(_t.Structure):
    addressMode: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    filterMode: _t.IntField
    readMode: _t.IntField
    sRGB: _t.IntField
    borderColor: _t.Field[_c.Array[_c.c_float], _c.Array[_c.c_float] | tuple[_Any, ...]]
    normalizedCoords: _t.IntField
    maxAnisotropy: _t.IntField
    mipmapFilterMode: _t.IntField
    mipmapLevelBias: _t.Field[float, _t.Float]
    minMipmapLevelClamp: _t.Field[float, _t.Float]
    maxMipmapLevelClamp: _t.Field[float, _t.Float]
    disableTrilinearOptimization: _t.IntField
    seamlessCubemap: _t.IntField
    def __init__(self, addressMode: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ..., filterMode: _t.Int = ..., readMode: _t.Int = ..., sRGB: _t.Int = ..., borderColor: _c.Array[_c.c_float] | tuple[_Any, ...] = ..., normalizedCoords: _t.Int = ..., maxAnisotropy: _t.Int = ..., mipmapFilterMode: _t.Int = ..., mipmapLevelBias: _t.Float = ..., minMipmapLevelClamp: _t.Float = ..., maxMipmapLevelClamp: _t.Float = ..., disableTrilinearOptimization: _t.Int = ..., seamlessCubemap: _t.Int = ...) -> None: ...
class struct_cudalibraryHostUniversalFunctionAndDataTable(_t.Structure):
    functionTable: _t.Field[int | None, _t.VoidPointer]
    functionWindowSize: _t.IntField
    dataTable: _t.Field[int | None, _t.VoidPointer]
    dataWindowSize: _t.IntField
    def __init__(self, functionTable: _t.VoidPointer = ..., functionWindowSize: _t.Int = ..., dataTable: _t.VoidPointer = ..., dataWindowSize: _t.Int = ...) -> None: ...
class struct_dim3(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ...) -> None: ...
class struct_double1(_t.Structure):
    x: _t.Field[float, _t.Float]
    def __init__(self, x: _t.Float = ...) -> None: ...
class struct_double2(_t.Structure):
    x: _t.Field[float, _t.Float]
    y: _t.Field[float, _t.Float]
    def __init__(self, x: _t.Float = ..., y: _t.Float = ...) -> None: ...
class struct_double3(_t.Structure):
    x: _t.Field[float, _t.Float]
    y: _t.Field[float, _t.Float]
    z: _t.Field[float, _t.Float]
    def __init__(self, x: _t.Float = ..., y: _t.Float = ..., z: _t.Float = ...) -> None: ...
class struct_double4(_t.Structure):
    x: _t.Field[float, _t.Float]
    y: _t.Field[float, _t.Float]
    z: _t.Field[float, _t.Float]
    w: _t.Field[float, _t.Float]
    def __init__(self, x: _t.Float = ..., y: _t.Float = ..., z: _t.Float = ..., w: _t.Float = ...) -> None: ...
class struct_double4_16a(_t.Structure):
    x: _t.Field[float, _t.Float]
    y: _t.Field[float, _t.Float]
    z: _t.Field[float, _t.Float]
    w: _t.Field[float, _t.Float]
    def __init__(self, x: _t.Float = ..., y: _t.Float = ..., z: _t.Float = ..., w: _t.Float = ...) -> None: ...
class struct_double4_32a(_t.Structure):
    x: _t.Field[float, _t.Float]
    y: _t.Field[float, _t.Float]
    z: _t.Field[float, _t.Float]
    w: _t.Field[float, _t.Float]
    def __init__(self, x: _t.Float = ..., y: _t.Float = ..., z: _t.Float = ..., w: _t.Float = ...) -> None: ...
class struct_float1(_t.Structure):
    x: _t.Field[float, _t.Float]
    def __init__(self, x: _t.Float = ...) -> None: ...
class struct_float2(_t.Structure):
    x: _t.Field[float, _t.Float]
    y: _t.Field[float, _t.Float]
    def __init__(self, x: _t.Float = ..., y: _t.Float = ...) -> None: ...
class struct_float3(_t.Structure):
    x: _t.Field[float, _t.Float]
    y: _t.Field[float, _t.Float]
    z: _t.Field[float, _t.Float]
    def __init__(self, x: _t.Float = ..., y: _t.Float = ..., z: _t.Float = ...) -> None: ...
class struct_float4(_t.Structure):
    x: _t.Field[float, _t.Float]
    y: _t.Field[float, _t.Float]
    z: _t.Field[float, _t.Float]
    w: _t.Field[float, _t.Float]
    def __init__(self, x: _t.Float = ..., y: _t.Float = ..., z: _t.Float = ..., w: _t.Float = ...) -> None: ...
class struct_int1(_t.Structure):
    x: _t.IntField
    def __init__(self, x: _t.Int = ...) -> None: ...
class struct_int2(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ...) -> None: ...
class struct_int3(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ...) -> None: ...
class struct_int4(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    w: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ..., w: _t.Int = ...) -> None: ...
class struct_long1(_t.Structure):
    x: _t.IntField
    def __init__(self, x: _t.Int = ...) -> None: ...
class struct_long2(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ...) -> None: ...
class struct_long3(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ...) -> None: ...
class struct_long4(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    w: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ..., w: _t.Int = ...) -> None: ...
class struct_long4_16a(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    w: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ..., w: _t.Int = ...) -> None: ...
class struct_long4_32a(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    w: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ..., w: _t.Int = ...) -> None: ...
class struct_longlong1(_t.Structure):
    x: _t.IntField
    def __init__(self, x: _t.Int = ...) -> None: ...
class struct_longlong2(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ...) -> None: ...
class struct_longlong3(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ...) -> None: ...
class struct_longlong4(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    w: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ..., w: _t.Int = ...) -> None: ...
class struct_longlong4_16a(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    w: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ..., w: _t.Int = ...) -> None: ...
class struct_longlong4_32a(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    w: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ..., w: _t.Int = ...) -> None: ...
class struct_short1(_t.Structure):
    x: _t.IntField
    def __init__(self, x: _t.Int = ...) -> None: ...
class struct_short2(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ...) -> None: ...
class struct_short3(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ...) -> None: ...
class struct_short4(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    w: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ..., w: _t.Int = ...) -> None: ...
class struct_uchar1(_t.Structure):
    x: _t.IntField
    def __init__(self, x: _t.Int = ...) -> None: ...
class struct_uchar2(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ...) -> None: ...
class struct_uchar3(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ...) -> None: ...
class struct_uchar4(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    w: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ..., w: _t.Int = ...) -> None: ...
class struct_uint1(_t.Structure):
    x: _t.IntField
    def __init__(self, x: _t.Int = ...) -> None: ...
class struct_uint2(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ...) -> None: ...
class struct_uint3(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ...) -> None: ...
class struct_uint4(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    w: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ..., w: _t.Int = ...) -> None: ...
class struct_ulong1(_t.Structure):
    x: _t.IntField
    def __init__(self, x: _t.Int = ...) -> None: ...
class struct_ulong2(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ...) -> None: ...
class struct_ulong3(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ...) -> None: ...
class struct_ulong4(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    w: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ..., w: _t.Int = ...) -> None: ...
class struct_ulong4_16a(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    w: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ..., w: _t.Int = ...) -> None: ...
class struct_ulong4_32a(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    w: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ..., w: _t.Int = ...) -> None: ...
class struct_ulonglong1(_t.Structure):
    x: _t.IntField
    def __init__(self, x: _t.Int = ...) -> None: ...
class struct_ulonglong2(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ...) -> None: ...
class struct_ulonglong3(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ...) -> None: ...
class struct_ulonglong4(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    w: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ..., w: _t.Int = ...) -> None: ...
class struct_ulonglong4_16a(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    w: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ..., w: _t.Int = ...) -> None: ...
class struct_ulonglong4_32a(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    w: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ..., w: _t.Int = ...) -> None: ...
class struct_ushort1(_t.Structure):
    x: _t.IntField
    def __init__(self, x: _t.Int = ...) -> None: ...
class struct_ushort2(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ...) -> None: ...
class struct_ushort3(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ...) -> None: ...
class struct_ushort4(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    w: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ..., w: _t.Int = ...) -> None: ...
uchar1: _t.TypeAlias = struct_uchar1
uchar2: _t.TypeAlias = struct_uchar2
uchar3: _t.TypeAlias = struct_uchar3
uchar4: _t.TypeAlias = struct_uchar4
uint1: _t.TypeAlias = struct_uint1
uint2: _t.TypeAlias = struct_uint2
uint3: _t.TypeAlias = struct_uint3
uint32_t: _t.TypeAlias = _c.c_uint32
uint4: _t.TypeAlias = struct_uint4
ulong1: _t.TypeAlias = struct_ulong1
ulong2: _t.TypeAlias = struct_ulong2
ulong3: _t.TypeAlias = struct_ulong3
ulong4: _t.TypeAlias = struct_ulong4
ulong4_16a: _t.TypeAlias = struct_ulong4_16a
ulong4_32a: _t.TypeAlias = struct_ulong4_32a
ulonglong1: _t.TypeAlias = struct_ulonglong1
ulonglong2: _t.TypeAlias = struct_ulonglong2
ulonglong3: _t.TypeAlias = struct_ulonglong3
ulonglong4: _t.TypeAlias = struct_ulonglong4
ulonglong4_16a: _t.TypeAlias = struct_ulonglong4_16a
ulonglong4_32a: _t.TypeAlias = struct_ulonglong4_32a
class union_cudaAsyncNotificationInfo_info(_t.Union):
    overBudget: _t.Field[struct_cudaAsyncNotificationInfo_0_overBudget, struct_cudaAsyncNotificationInfo_0_overBudget | tuple[_Any, ...]]
    def __init__(self, overBudget: struct_cudaAsyncNotificationInfo_0_overBudget | tuple[_Any, ...] = ...) -> None: ...
class union_cudaDevResource_st_0(_t.Union):
    sm: _t.Field[struct_cudaDevSmResource, struct_cudaDevSmResource | tuple[_Any, ...]]
    wqConfig: _t.Field[struct_cudaDevWorkqueueConfigResource, struct_cudaDevWorkqueueConfigResource | tuple[_Any, ...]]
    wq: _t.Field[struct_cudaDevWorkqueueResource, struct_cudaDevWorkqueueResource | tuple[_Any, ...]]
    _oversize: _t.Field[_c.Array[_c.c_uint8], _c.Array[_c.c_uint8] | tuple[_Any, ...]]
    def __init__(self, sm: struct_cudaDevSmResource | tuple[_Any, ...] = ..., *, wqConfig: struct_cudaDevWorkqueueConfigResource | tuple[_Any, ...] = ..., wq: struct_cudaDevWorkqueueResource | tuple[_Any, ...] = ..., _oversize: _c.Array[_c.c_uint8] | tuple[_Any, ...] = ...) -> None: ...
class union_cudaEglFrame_st_frame(_t.Union):
    pArray: _t.Field[_c.Array[_t.Handle[struct_cudaArray]], _c.Array[_t.Handle[struct_cudaArray]] | tuple[_Any, ...]]
    pPitch: _t.Field[_c.Array[struct_cudaPitchedPtr], _c.Array[struct_cudaPitchedPtr] | tuple[_Any, ...]]
    def __init__(self, pArray: _c.Array[_t.Handle[struct_cudaArray]] | tuple[_Any, ...] = ..., *, pPitch: _c.Array[struct_cudaPitchedPtr] | tuple[_Any, ...] = ...) -> None: ...
class union_cudaExternalMemoryHandleDesc_handle(_t.Union):
    fd: _t.IntField
    win32: _t.Field[struct_cudaExternalMemoryHandleDesc_0_win32, struct_cudaExternalMemoryHandleDesc_0_win32 | tuple[_Any, ...]]
    nvSciBufObject: _t.Field[int | None, _t.VoidPointer]
    def __init__(self, fd: _t.Int = ..., *, win32: struct_cudaExternalMemoryHandleDesc_0_win32 | tuple[_Any, ...] = ..., nvSciBufObject: _t.VoidPointer = ...) -> None: ...
class union_cudaExternalSemaphoreHandleDesc_handle(_t.Union):
    fd: _t.IntField
    win32: _t.Field[struct_cudaExternalSemaphoreHandleDesc_0_win32, struct_cudaExternalSemaphoreHandleDesc_0_win32 | tuple[_Any, ...]]
    nvSciSyncObj: _t.Field[int | None, _t.VoidPointer]
    def __init__(self, fd: _t.Int = ..., *, win32: struct_cudaExternalSemaphoreHandleDesc_0_win32 | tuple[_Any, ...] = ..., nvSciSyncObj: _t.VoidPointer = ...) -> None: ...
class union_cudaExternalSemaphoreSignalParams_0_nvSciSync(_t.Union):
    fence: _t.Field[int | None, _t.VoidPointer]
    reserved: _t.IntField
    def __init__(self, fence: _t.VoidPointer = ..., *, reserved: _t.Int = ...) -> None: ...
class union_cudaExternalSemaphoreSignalParams_v1_0_nvSciSync(_t.Union):
    fence: _t.Field[int | None, _t.VoidPointer]
    reserved: _t.IntField
    def __init__(self, fence: _t.VoidPointer = ..., *, reserved: _t.Int = ...) -> None: ...
class union_cudaExternalSemaphoreWaitParams_0_nvSciSync(_t.Union):
    fence: _t.Field[int | None, _t.VoidPointer]
    reserved: _t.IntField
    def __init__(self, fence: _t.VoidPointer = ..., *, reserved: _t.Int = ...) -> None: ...
class union_cudaExternalSemaphoreWaitParams_v1_0_nvSciSync(_t.Union):
    fence: _t.Field[int | None, _t.VoidPointer]
    reserved: _t.IntField
    def __init__(self, fence: _t.VoidPointer = ..., *, reserved: _t.Int = ...) -> None: ...
class union_cudaGraphKernelNodeUpdate_updateData(_t.Union):
    gridDim: _t.Field[struct_dim3, struct_dim3 | tuple[_Any, ...]]
    param: _t.Field[struct_cudaGraphKernelNodeUpdate_0_param, struct_cudaGraphKernelNodeUpdate_0_param | tuple[_Any, ...]]
    isEnabled: _t.IntField
    def __init__(self, gridDim: struct_dim3 | tuple[_Any, ...] = ..., *, param: struct_cudaGraphKernelNodeUpdate_0_param | tuple[_Any, ...] = ..., isEnabled: _t.Int = ...) -> None: ...
class union_cudaGraphNodeParams_0(_t.Union):
    reserved1: _t.Field[_c.Array[_c.c_int64], _c.Array[_c.c_int64] | tuple[_Any, ...]]
    kernel: _t.Field[struct_cudaKernelNodeParamsV2, struct_cudaKernelNodeParamsV2 | tuple[_Any, ...]]
    memcpy: _t.Field[struct_cudaMemcpyNodeParams, struct_cudaMemcpyNodeParams | tuple[_Any, ...]]
    memset: _t.Field[struct_cudaMemsetParamsV2, struct_cudaMemsetParamsV2 | tuple[_Any, ...]]
    host: _t.Field[struct_cudaHostNodeParamsV2, struct_cudaHostNodeParamsV2 | tuple[_Any, ...]]
    graph: _t.Field[struct_cudaChildGraphNodeParams, struct_cudaChildGraphNodeParams | tuple[_Any, ...]]
    eventWait: _t.Field[struct_cudaEventWaitNodeParams, struct_cudaEventWaitNodeParams | tuple[_Any, ...]]
    eventRecord: _t.Field[struct_cudaEventRecordNodeParams, struct_cudaEventRecordNodeParams | tuple[_Any, ...]]
    extSemSignal: _t.Field[struct_cudaExternalSemaphoreSignalNodeParamsV2, struct_cudaExternalSemaphoreSignalNodeParamsV2 | tuple[_Any, ...]]
    extSemWait: _t.Field[struct_cudaExternalSemaphoreWaitNodeParamsV2, struct_cudaExternalSemaphoreWaitNodeParamsV2 | tuple[_Any, ...]]
    alloc: _t.Field[struct_cudaMemAllocNodeParamsV2, struct_cudaMemAllocNodeParamsV2 | tuple[_Any, ...]]
    free: _t.Field[struct_cudaMemFreeNodeParams, struct_cudaMemFreeNodeParams | tuple[_Any, ...]]
    conditional: _t.Field[struct_cudaConditionalNodeParams, struct_cudaConditionalNodeParams | tuple[_Any, ...]]
    memcpyBatch: _t.Field[struct_cudaMemcpyBatchNodeParams, struct_cudaMemcpyBatchNodeParams | tuple[_Any, ...]]
    def __init__(self, reserved1: _c.Array[_c.c_int64] | tuple[_Any, ...] = ..., *, kernel: struct_cudaKernelNodeParamsV2 | tuple[_Any, ...] = ..., memcpy: struct_cudaMemcpyNodeParams | tuple[_Any, ...] = ..., memset: struct_cudaMemsetParamsV2 | tuple[_Any, ...] = ..., host: struct_cudaHostNodeParamsV2 | tuple[_Any, ...] = ..., graph: struct_cudaChildGraphNodeParams | tuple[_Any, ...] = ..., eventWait: struct_cudaEventWaitNodeParams | tuple[_Any, ...] = ..., eventRecord: struct_cudaEventRecordNodeParams | tuple[_Any, ...] = ..., extSemSignal: struct_cudaExternalSemaphoreSignalNodeParamsV2 | tuple[_Any, ...] = ..., extSemWait: struct_cudaExternalSemaphoreWaitNodeParamsV2 | tuple[_Any, ...] = ..., alloc: struct_cudaMemAllocNodeParamsV2 | tuple[_Any, ...] = ..., free: struct_cudaMemFreeNodeParams | tuple[_Any, ...] = ..., conditional: struct_cudaConditionalNodeParams | tuple[_Any, ...] = ..., memcpyBatch: struct_cudaMemcpyBatchNodeParams | tuple[_Any, ...] = ...) -> None: ...
class union_cudaKernelNodeParamsV2_0(_t.Union):
    func: _t.Field[int | None, _t.VoidPointer]
    kern: _t.Field[_t.Handle[struct_CUkern_st], _t.AnyPointer]
    cuFunc: _t.Field[_t.Handle[struct_CUfunc_st], _t.AnyPointer]
    def __init__(self, func: _t.VoidPointer = ..., *, kern: _t.AnyPointer = ..., cuFunc: _t.AnyPointer = ...) -> None: ...
class union_cudaLaunchAttributeValue(_t.Union):
    pad: _t.Field[_t.Bytes, _t.Bytes]
    accessPolicyWindow: _t.Field[struct_cudaAccessPolicyWindow, struct_cudaAccessPolicyWindow | tuple[_Any, ...]]
    cooperative: _t.IntField
    syncPolicy: _t.IntField
    clusterDim: _t.Field[struct_cudaLaunchAttributeValue_clusterDim, struct_cudaLaunchAttributeValue_clusterDim | tuple[_Any, ...]]
    clusterSchedulingPolicyPreference: _t.IntField
    programmaticStreamSerializationAllowed: _t.IntField
    programmaticEvent: _t.Field[struct_cudaLaunchAttributeValue_programmaticEvent, struct_cudaLaunchAttributeValue_programmaticEvent | tuple[_Any, ...]]
    priority: _t.IntField
    memSyncDomainMap: _t.Field[struct_cudaLaunchMemSyncDomainMap_st, struct_cudaLaunchMemSyncDomainMap_st | tuple[_Any, ...]]
    memSyncDomain: _t.IntField
    preferredClusterDim: _t.Field[struct_cudaLaunchAttributeValue_preferredClusterDim, struct_cudaLaunchAttributeValue_preferredClusterDim | tuple[_Any, ...]]
    launchCompletionEvent: _t.Field[struct_cudaLaunchAttributeValue_launchCompletionEvent, struct_cudaLaunchAttributeValue_launchCompletionEvent | tuple[_Any, ...]]
    deviceUpdatableKernelNode: _t.Field[struct_cudaLaunchAttributeValue_deviceUpdatableKernelNode, struct_cudaLaunchAttributeValue_deviceUpdatableKernelNode | tuple[_Any, ...]]
    sharedMemCarveout: _t.IntField
    nvlinkUtilCentricScheduling: _t.IntField
    portableClusterSizeMode: _t.IntField
    sharedMemoryMode: _t.IntField
    def __init__(self, pad: _t.Bytes = ..., *, accessPolicyWindow: struct_cudaAccessPolicyWindow | tuple[_Any, ...] = ..., cooperative: _t.Int = ..., syncPolicy: _t.Int = ..., clusterDim: struct_cudaLaunchAttributeValue_clusterDim | tuple[_Any, ...] = ..., clusterSchedulingPolicyPreference: _t.Int = ..., programmaticStreamSerializationAllowed: _t.Int = ..., programmaticEvent: struct_cudaLaunchAttributeValue_programmaticEvent | tuple[_Any, ...] = ..., priority: _t.Int = ..., memSyncDomainMap: struct_cudaLaunchMemSyncDomainMap_st | tuple[_Any, ...] = ..., memSyncDomain: _t.Int = ..., preferredClusterDim: struct_cudaLaunchAttributeValue_preferredClusterDim | tuple[_Any, ...] = ..., launchCompletionEvent: struct_cudaLaunchAttributeValue_launchCompletionEvent | tuple[_Any, ...] = ..., deviceUpdatableKernelNode: struct_cudaLaunchAttributeValue_deviceUpdatableKernelNode | tuple[_Any, ...] = ..., sharedMemCarveout: _t.Int = ..., nvlinkUtilCentricScheduling: _t.Int = ..., portableClusterSizeMode: _t.Int = ..., sharedMemoryMode: _t.Int = ...) -> None: ...
class union_cudaMemLocation_0(_t.Union):
    id: _t.IntField
    localized: _t.Field[struct_cudaMemLocation_0_localized, struct_cudaMemLocation_0_localized | tuple[_Any, ...]]
    def __init__(self, id: _t.Int = ..., *, localized: struct_cudaMemLocation_0_localized | tuple[_Any, ...] = ...) -> None: ...
class union_cudaMemcpy3DOperand_op(_t.Union):
    ptr: _t.Field[struct_cudaMemcpy3DOperand_0_ptr, struct_cudaMemcpy3DOperand_0_ptr | tuple[_Any, ...]]
    array: _t.Field[struct_cudaMemcpy3DOperand_0_array, struct_cudaMemcpy3DOperand_0_array | tuple[_Any, ...]]
    def __init__(self, ptr: struct_cudaMemcpy3DOperand_0_ptr | tuple[_Any, ...] = ..., *, array: struct_cudaMemcpy3DOperand_0_array | tuple[_Any, ...] = ...) -> None: ...
class union_cudaPointerAttributes_0(_t.Union):
    localityDomainOrdinal: _t.IntField
    unused: _t.IntField
    def __init__(self, localityDomainOrdinal: _t.Int = ..., *, unused: _t.Int = ...) -> None: ...
class union_cudaResourceDesc_res(_t.Union):
    array: _t.Field[struct_cudaResourceDesc_0_array, struct_cudaResourceDesc_0_array | tuple[_Any, ...]]
    mipmap: _t.Field[struct_cudaResourceDesc_0_mipmap, struct_cudaResourceDesc_0_mipmap | tuple[_Any, ...]]
    linear: _t.Field[struct_cudaResourceDesc_0_linear, struct_cudaResourceDesc_0_linear | tuple[_Any, ...]]
    pitch2D: _t.Field[struct_cudaResourceDesc_0_pitch2D, struct_cudaResourceDesc_0_pitch2D | tuple[_Any, ...]]
    reserved: _t.Field[struct_cudaResourceDesc_0_reserved, struct_cudaResourceDesc_0_reserved | tuple[_Any, ...]]
    def __init__(self, array: struct_cudaResourceDesc_0_array | tuple[_Any, ...] = ..., *, mipmap: struct_cudaResourceDesc_0_mipmap | tuple[_Any, ...] = ..., linear: struct_cudaResourceDesc_0_linear | tuple[_Any, ...] = ..., pitch2D: struct_cudaResourceDesc_0_pitch2D | tuple[_Any, ...] = ..., reserved: struct_cudaResourceDesc_0_reserved | tuple[_Any, ...] = ...) -> None: ...
ushort1: _t.TypeAlias = struct_ushort1
ushort2: _t.TypeAlias = struct_ushort2
ushort3: _t.TypeAlias = struct_ushort3
ushort4: _t.TypeAlias = struct_ushort4

# The values of `OUT`s.
_T_0 = _TypeVar("_T_0")
_T_1 = _TypeVar("_T_1")
_float_0 = _TypeVar("_float_0", default=float)
_int_0 = _TypeVar("_int_0", default=int)
_int_1 = _TypeVar("_int_1", default=int)
_int_2 = _TypeVar("_int_2", default=int)
_int_3 = _TypeVar("_int_3", default=int)
_int_4 = _TypeVar("_int_4", default=int)
_int_5 = _TypeVar("_int_5", default=int)
_str_None_0 = _TypeVar("_str_None_0", default=str | None)
_struct_cudaArrayMemoryRequirements_0 = _TypeVar("_struct_cudaArrayMemoryRequirements_0", default=_raw.struct_cudaArrayMemoryRequirements)
_struct_cudaArraySparseProperties_0 = _TypeVar("_struct_cudaArraySparseProperties_0", default=_raw.struct_cudaArraySparseProperties)
_struct_cudaChannelFormatDesc_0 = _TypeVar("_struct_cudaChannelFormatDesc_0", default=_raw.struct_cudaChannelFormatDesc)
_struct_cudaDevResource_st_0 = _TypeVar("_struct_cudaDevResource_st_0", default=_raw.struct_cudaDevResource_st)
_struct_cudaDevResource_st_1 = _TypeVar("_struct_cudaDevResource_st_1", default=_raw.struct_cudaDevResource_st)
_struct_cudaDevResource_st_2 = _TypeVar("_struct_cudaDevResource_st_2", default=_raw.struct_cudaDevResource_st)
_struct_cudaDevSmResourceGroupParams_st_2 = _TypeVar("_struct_cudaDevSmResourceGroupParams_st_2", default=_raw.struct_cudaDevSmResourceGroupParams_st)
_struct_cudaDeviceProp_0 = _TypeVar("_struct_cudaDeviceProp_0", default=_raw.struct_cudaDeviceProp)
_struct_cudaEglFrame_st_0 = _TypeVar("_struct_cudaEglFrame_st_0", default=_raw.struct_cudaEglFrame_st)
_struct_cudaEglFrame_st_1 = _TypeVar("_struct_cudaEglFrame_st_1", default=_raw.struct_cudaEglFrame_st)
_struct_cudaExtent_1 = _TypeVar("_struct_cudaExtent_1", default=_raw.struct_cudaExtent)
_struct_cudaExternalSemaphoreSignalNodeParams_0 = _TypeVar("_struct_cudaExternalSemaphoreSignalNodeParams_0", default=_raw.struct_cudaExternalSemaphoreSignalNodeParams)
_struct_cudaExternalSemaphoreWaitNodeParams_0 = _TypeVar("_struct_cudaExternalSemaphoreWaitNodeParams_0", default=_raw.struct_cudaExternalSemaphoreWaitNodeParams)
_struct_cudaFuncAttributes_0 = _TypeVar("_struct_cudaFuncAttributes_0", default=_raw.struct_cudaFuncAttributes)
_struct_cudaGraphEdgeData_st_1 = _TypeVar("_struct_cudaGraphEdgeData_st_1", default=_raw.struct_cudaGraphEdgeData_st)
_struct_cudaGraphEdgeData_st_2 = _TypeVar("_struct_cudaGraphEdgeData_st_2", default=_raw.struct_cudaGraphEdgeData_st)
_struct_cudaGraphExecUpdateResultInfo_st_0 = _TypeVar("_struct_cudaGraphExecUpdateResultInfo_st_0", default=_raw.struct_cudaGraphExecUpdateResultInfo_st)
_struct_cudaGraphInstantiateParams_st_0 = _TypeVar("_struct_cudaGraphInstantiateParams_st_0", default=_raw.struct_cudaGraphInstantiateParams_st)
_struct_cudaGraphInstantiateParams_st_1 = _TypeVar("_struct_cudaGraphInstantiateParams_st_1", default=_raw.struct_cudaGraphInstantiateParams_st)
_struct_cudaGraphNodeParams_0 = _TypeVar("_struct_cudaGraphNodeParams_0", default=_raw.struct_cudaGraphNodeParams)
_struct_cudaGraphNodeParams_1 = _TypeVar("_struct_cudaGraphNodeParams_1", default=_raw.struct_cudaGraphNodeParams)
_struct_cudaGraphRecaptureCallbackData_0 = _TypeVar("_struct_cudaGraphRecaptureCallbackData_0", default=_raw.struct_cudaGraphRecaptureCallbackData)
_struct_cudaHostNodeParams_0 = _TypeVar("_struct_cudaHostNodeParams_0", default=_raw.struct_cudaHostNodeParams)
_struct_cudaIpcEventHandle_st_0 = _TypeVar("_struct_cudaIpcEventHandle_st_0", default=_raw.struct_cudaIpcEventHandle_st)
_struct_cudaIpcMemHandle_st_0 = _TypeVar("_struct_cudaIpcMemHandle_st_0", default=_raw.struct_cudaIpcMemHandle_st)
_struct_cudaKernelNodeParams_0 = _TypeVar("_struct_cudaKernelNodeParams_0", default=_raw.struct_cudaKernelNodeParams)
_struct_cudaLaunchParams_0 = _TypeVar("_struct_cudaLaunchParams_0", default=_raw.struct_cudaLaunchParams)
_struct_cudaMemAllocNodeParams_0 = _TypeVar("_struct_cudaMemAllocNodeParams_0", default=_raw.struct_cudaMemAllocNodeParams)
_struct_cudaMemAllocNodeParams_1 = _TypeVar("_struct_cudaMemAllocNodeParams_1", default=_raw.struct_cudaMemAllocNodeParams)
_struct_cudaMemLocation_0 = _TypeVar("_struct_cudaMemLocation_0", default=_raw.struct_cudaMemLocation)
_struct_cudaMemLocation_1 = _TypeVar("_struct_cudaMemLocation_1", default=_raw.struct_cudaMemLocation)
_struct_cudaMemLocation_2 = _TypeVar("_struct_cudaMemLocation_2", default=_raw.struct_cudaMemLocation)
_struct_cudaMemPoolPtrExportData_0 = _TypeVar("_struct_cudaMemPoolPtrExportData_0", default=_raw.struct_cudaMemPoolPtrExportData)
_struct_cudaMemPoolPtrExportData_1 = _TypeVar("_struct_cudaMemPoolPtrExportData_1", default=_raw.struct_cudaMemPoolPtrExportData)
_struct_cudaMemcpy3DBatchOp_0 = _TypeVar("_struct_cudaMemcpy3DBatchOp_0", default=_raw.struct_cudaMemcpy3DBatchOp)
_struct_cudaMemcpy3DParms_0 = _TypeVar("_struct_cudaMemcpy3DParms_0", default=_raw.struct_cudaMemcpy3DParms)
_struct_cudaMemcpyAttributes_0 = _TypeVar("_struct_cudaMemcpyAttributes_0", default=_raw.struct_cudaMemcpyAttributes)
_struct_cudaMemsetParams_0 = _TypeVar("_struct_cudaMemsetParams_0", default=_raw.struct_cudaMemsetParams)
_struct_cudaPitchedPtr_0 = _TypeVar("_struct_cudaPitchedPtr_0", default=_raw.struct_cudaPitchedPtr)
_struct_cudaPointerAttributes_0 = _TypeVar("_struct_cudaPointerAttributes_0", default=_raw.struct_cudaPointerAttributes)
_struct_cudaResourceDesc_0 = _TypeVar("_struct_cudaResourceDesc_0", default=_raw.struct_cudaResourceDesc)
_struct_cudaResourceViewDesc_0 = _TypeVar("_struct_cudaResourceViewDesc_0", default=_raw.struct_cudaResourceViewDesc)
_struct_cudaTextureDesc_0 = _TypeVar("_struct_cudaTextureDesc_0", default=_raw.struct_cudaTextureDesc)
_to_struct_CUdevResourceDesc_st_0 = _TypeVar("_to_struct_CUdevResourceDesc_st_0", default=_t.Handle[_raw.struct_CUdevResourceDesc_st])
_to_struct_CUeglStreamConnection_st_0 = _TypeVar("_to_struct_CUeglStreamConnection_st_0", default=_t.Handle[_raw.struct_CUeglStreamConnection_st])
_to_struct_CUevent_st_0 = _TypeVar("_to_struct_CUevent_st_0", default=_t.Handle[_raw.struct_CUevent_st])
_to_struct_CUexternalMemory_st_0 = _TypeVar("_to_struct_CUexternalMemory_st_0", default=_t.Handle[_raw.struct_CUexternalMemory_st])
_to_struct_CUexternalSemaphore_st_0 = _TypeVar("_to_struct_CUexternalSemaphore_st_0", default=_t.Handle[_raw.struct_CUexternalSemaphore_st])
_to_struct_CUfunc_st_0 = _TypeVar("_to_struct_CUfunc_st_0", default=_t.Handle[_raw.struct_CUfunc_st])
_to_struct_CUgraphExec_st_0 = _TypeVar("_to_struct_CUgraphExec_st_0", default=_t.Handle[_raw.struct_CUgraphExec_st])
_to_struct_CUgraphNode_st_0 = _TypeVar("_to_struct_CUgraphNode_st_0", default=_t.Handle[_raw.struct_CUgraphNode_st])
_to_struct_CUgraphNode_st_1 = _TypeVar("_to_struct_CUgraphNode_st_1", default=_t.Handle[_raw.struct_CUgraphNode_st])
_to_struct_CUgraph_st_0 = _TypeVar("_to_struct_CUgraph_st_0", default=_t.Handle[_raw.struct_CUgraph_st])
_to_struct_CUgraph_st_2 = _TypeVar("_to_struct_CUgraph_st_2", default=_t.Handle[_raw.struct_CUgraph_st])
_to_struct_CUkern_st_0 = _TypeVar("_to_struct_CUkern_st_0", default=_t.Handle[_raw.struct_CUkern_st])
_to_struct_CUlib_st_0 = _TypeVar("_to_struct_CUlib_st_0", default=_t.Handle[_raw.struct_CUlib_st])
_to_struct_CUlogsCallbackEntry_st_0 = _TypeVar("_to_struct_CUlogsCallbackEntry_st_0", default=_t.Handle[_raw.struct_CUlogsCallbackEntry_st])
_to_struct_CUmemPoolHandle_st_0 = _TypeVar("_to_struct_CUmemPoolHandle_st_0", default=_t.Handle[_raw.struct_CUmemPoolHandle_st])
_to_struct_CUstream_st_0 = _TypeVar("_to_struct_CUstream_st_0", default=_t.Handle[_raw.struct_CUstream_st])
_to_struct_CUstream_st_1 = _TypeVar("_to_struct_CUstream_st_1", default=_t.Handle[_raw.struct_CUstream_st])
_to_struct_CUstream_st_2 = _TypeVar("_to_struct_CUstream_st_2", default=_t.Handle[_raw.struct_CUstream_st])
_to_struct_CUuserObject_st_0 = _TypeVar("_to_struct_CUuserObject_st_0", default=_t.Handle[_raw.struct_CUuserObject_st])
_to_struct_cudaArray_0 = _TypeVar("_to_struct_cudaArray_0", default=_t.Handle[_raw.struct_cudaArray])
_to_struct_cudaAsyncCallbackEntry_0 = _TypeVar("_to_struct_cudaAsyncCallbackEntry_0", default=_t.Handle[_raw.struct_cudaAsyncCallbackEntry])
_to_struct_cudaExecutionContext_st_0 = _TypeVar("_to_struct_cudaExecutionContext_st_0", default=_t.Handle[_raw.struct_cudaExecutionContext_st])
_to_struct_cudaGraphEdgeData_st_4 = _TypeVar("_to_struct_cudaGraphEdgeData_st_4", default=_t.Handle[_raw.struct_cudaGraphEdgeData_st])
_to_struct_cudaGraphicsResource_0 = _TypeVar("_to_struct_cudaGraphicsResource_0", default=_t.Handle[_raw.struct_cudaGraphicsResource])
_to_struct_cudaGraphicsResource_1 = _TypeVar("_to_struct_cudaGraphicsResource_1", default=_t.Handle[_raw.struct_cudaGraphicsResource])
_to_struct_cudaMipmappedArray_0 = _TypeVar("_to_struct_cudaMipmappedArray_0", default=_t.Handle[_raw.struct_cudaMipmappedArray])
_union_cudaLaunchAttributeValue_0 = _TypeVar("_union_cudaLaunchAttributeValue_0", default=_raw.union_cudaLaunchAttributeValue)

# What gpuctypes.checked gives for this module.
_checked: _Checked
class _Checked(_t.Checked):
    CUDART_VERSION: int
    CUDA_C_16BF: int
    CUDA_C_16F: int
    CUDA_C_16I: int
    CUDA_C_16U: int
    CUDA_C_32F: int
    CUDA_C_32I: int
    CUDA_C_32U: int
    CUDA_C_4I: int
    CUDA_C_4U: int
    CUDA_C_64F: int
    CUDA_C_64I: int
    CUDA_C_64U: int
    CUDA_C_8I: int
    CUDA_C_8U: int
    CUDA_EGL_MAX_PLANES: int
    CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC: int
    CUDA_EMULATION_MANTISSA_CONTROL_FIXED: int
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT: int
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY: int
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN: int
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE: int
    CUDA_EMULATION_STRATEGY_DEFAULT: int
    CUDA_EMULATION_STRATEGY_EAGER: int
    CUDA_EMULATION_STRATEGY_PERFORMANT: int
    CUDA_IPC_HANDLE_SIZE: int
    CUDA_R_16BF: int
    CUDA_R_16F: int
    CUDA_R_16I: int
    CUDA_R_16U: int
    CUDA_R_32F: int
    CUDA_R_32I: int
    CUDA_R_32U: int
    CUDA_R_4F_E2M1: int
    CUDA_R_4I: int
    CUDA_R_4U: int
    CUDA_R_64F: int
    CUDA_R_64I: int
    CUDA_R_64U: int
    CUDA_R_6F_E2M3: int
    CUDA_R_6F_E3M2: int
    CUDA_R_8F_E4M3: int
    CUDA_R_8F_E5M2: int
    CUDA_R_8F_UE4M3: int
    CUDA_R_8F_UE5M3: int
    CUDA_R_8F_UE8M0: int
    CUDA_R_8I: int
    CUDA_R_8U: int
    CUDAlogLevel_enum = _raw.CUDAlogLevel_enum
    CUDAlogLevel_enum__enumvalues: dict[int, str]
    CUdevResourceDesc_st = _raw.CUdevResourceDesc_st
    CUeglStreamConnection_st = _raw.CUeglStreamConnection_st
    CUevent_st = _raw.CUevent_st
    CUexternalMemory_st = _raw.CUexternalMemory_st
    CUexternalSemaphore_st = _raw.CUexternalSemaphore_st
    CUfunc_st = _raw.CUfunc_st
    CUgraphDeviceUpdatableNode_st = _raw.CUgraphDeviceUpdatableNode_st
    CUgraphExec_st = _raw.CUgraphExec_st
    CUgraphNode_st = _raw.CUgraphNode_st
    CUgraph_st = _raw.CUgraph_st
    CUkern_st = _raw.CUkern_st
    CUlib_st = _raw.CUlib_st
    CUlogsCallbackEntry_st = _raw.CUlogsCallbackEntry_st
    CUmemPoolHandle_st = _raw.CUmemPoolHandle_st
    CUstream_st = _raw.CUstream_st
    CUuserObject_st = _raw.CUuserObject_st
    CUuuid = _raw.CUuuid
    CUuuid_st = _raw.CUuuid_st
    EGLImageKHR = _raw.EGLImageKHR
    EGLStreamKHR = _raw.EGLStreamKHR
    EGLSyncKHR = _raw.EGLSyncKHR
    EGLint = _raw.EGLint
    GLenum = _raw.GLenum
    GLuint = _raw.GLuint
    MAJOR_VERSION: int
    MINOR_VERSION: int
    PATCH_LEVEL: int
    VdpDevice = _raw.VdpDevice
    VdpGetProcAddress = _raw.VdpGetProcAddress
    VdpOutputSurface = _raw.VdpOutputSurface
    VdpVideoSurface = _raw.VdpVideoSurface
    char1 = _raw.char1
    char2 = _raw.char2
    char3 = _raw.char3
    char4 = _raw.char4
    cudaAccessPolicyWindow = _raw.cudaAccessPolicyWindow
    cudaAccessProperty = _raw.cudaAccessProperty
    cudaAccessPropertyNormal: int
    cudaAccessPropertyPersisting: int
    cudaAccessPropertyStreaming: int
    cudaAccessProperty__enumvalues: dict[int, str]
    cudaAddressModeBorder: int
    cudaAddressModeClamp: int
    cudaAddressModeMirror: int
    cudaAddressModeWrap: int
    cudaArray = _raw.cudaArray
    cudaArrayColorAttachment: int
    cudaArrayCubemap: int
    cudaArrayDefault: int
    cudaArrayDeferredMapping: int
    @_overload
    @staticmethod
    def cudaArrayGetInfo(desc: _t.PointerTo[_raw.struct_cudaChannelFormatDesc] | _t.Items[_raw.struct_cudaChannelFormatDesc], extent: _t.PointerTo[_raw.struct_cudaExtent] | _t.Items[_raw.struct_cudaExtent], flags: _t.IntPointer | _t.Items[_t.Int], array: _t.PointerTo[_raw.struct_cudaArray], /) -> int:
        """cudaError_t cudaArrayGetInfo(struct cudaChannelFormatDesc* desc, struct cudaExtent* extent, unsigned int* flags, cudaArray_t array)"""
    @_overload
    @staticmethod
    def cudaArrayGetInfo(desc: _t.AnyOut[_struct_cudaChannelFormatDesc_0], extent: _t.AnyOut[_struct_cudaExtent_1], flags: _t.AnyOut[_int_2], array: _t.PointerTo[_raw.struct_cudaArray], /) -> tuple[_struct_cudaChannelFormatDesc_0, _struct_cudaExtent_1, _int_2]: ...
    @_overload
    @staticmethod
    def cudaArrayGetInfo(desc: _t.PointerTo[_raw.struct_cudaChannelFormatDesc] | _t.Items[_raw.struct_cudaChannelFormatDesc] | _t.AnyOut[_Any], extent: _t.PointerTo[_raw.struct_cudaExtent] | _t.Items[_raw.struct_cudaExtent] | _t.AnyOut[_Any], flags: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], array: _t.PointerTo[_raw.struct_cudaArray], /) -> _Any: ...
    @_overload
    @staticmethod
    def cudaArrayGetMemoryRequirements(memoryRequirements: _t.PointerTo[_raw.struct_cudaArrayMemoryRequirements] | _t.Items[_raw.struct_cudaArrayMemoryRequirements], array: _t.PointerTo[_raw.struct_cudaArray], device: _t.Int, /) -> int:
        """cudaError_t cudaArrayGetMemoryRequirements(struct cudaArrayMemoryRequirements* memoryRequirements, cudaArray_t array, int device)"""
    @_overload
    @staticmethod
    def cudaArrayGetMemoryRequirements(memoryRequirements: _t.AnyOut[_struct_cudaArrayMemoryRequirements_0], array: _t.PointerTo[_raw.struct_cudaArray], device: _t.Int, /) -> _struct_cudaArrayMemoryRequirements_0: ...
    @_overload
    @staticmethod
    def cudaArrayGetPlane(pPlaneArray: _t.HandlePointer[_raw.struct_cudaArray] | _t.Items[_t.PointerTo[_raw.struct_cudaArray]], hArray: _t.PointerTo[_raw.struct_cudaArray], planeIdx: _t.Int, /) -> int:
        """cudaError_t cudaArrayGetPlane(cudaArray_t* pPlaneArray, cudaArray_t hArray, unsigned int planeIdx)"""
    @_overload
    @staticmethod
    def cudaArrayGetPlane(pPlaneArray: _t.AnyOut[_to_struct_cudaArray_0], hArray: _t.PointerTo[_raw.struct_cudaArray], planeIdx: _t.Int, /) -> _to_struct_cudaArray_0: ...
    @_overload
    @staticmethod
    def cudaArrayGetSparseProperties(sparseProperties: _t.PointerTo[_raw.struct_cudaArraySparseProperties] | _t.Items[_raw.struct_cudaArraySparseProperties], array: _t.PointerTo[_raw.struct_cudaArray], /) -> int:
        """cudaError_t cudaArrayGetSparseProperties(struct cudaArraySparseProperties* sparseProperties, cudaArray_t array)"""
    @_overload
    @staticmethod
    def cudaArrayGetSparseProperties(sparseProperties: _t.AnyOut[_struct_cudaArraySparseProperties_0], array: _t.PointerTo[_raw.struct_cudaArray], /) -> _struct_cudaArraySparseProperties_0: ...
    cudaArrayLayered: int
    cudaArrayMemoryRequirements = _raw.cudaArrayMemoryRequirements
    cudaArraySparse: int
    cudaArraySparseProperties = _raw.cudaArraySparseProperties
    cudaArraySparsePropertiesSingleMipTail: int
    cudaArraySurfaceLoadStore: int
    cudaArrayTextureGather: int
    cudaArray_const_t = _raw.cudaArray_const_t
    cudaArray_t = _raw.cudaArray_t
    cudaAsyncCallback = _raw.cudaAsyncCallback
    cudaAsyncCallbackEntry = _raw.cudaAsyncCallbackEntry
    cudaAsyncCallbackHandle_t = _raw.cudaAsyncCallbackHandle_t
    cudaAsyncNotificationInfo = _raw.cudaAsyncNotificationInfo
    cudaAsyncNotificationInfo_t = _raw.cudaAsyncNotificationInfo_t
    cudaAsyncNotificationType = _raw.cudaAsyncNotificationType
    cudaAsyncNotificationTypeOverBudget: int
    cudaAsyncNotificationType__enumvalues: dict[int, str]
    cudaAsyncNotificationType_enum = _raw.cudaAsyncNotificationType_enum
    cudaAsyncNotificationType_enum__enumvalues: dict[int, str]
    cudaAtomicCapabilityReduction: int
    cudaAtomicCapabilityScalar128: int
    cudaAtomicCapabilityScalar32: int
    cudaAtomicCapabilityScalar64: int
    cudaAtomicCapabilitySigned: int
    cudaAtomicCapabilityUnsigned: int
    cudaAtomicCapabilityVector32x4: int
    cudaAtomicOperation = _raw.cudaAtomicOperation
    cudaAtomicOperationAnd: int
    cudaAtomicOperationCAS: int
    cudaAtomicOperationCapability = _raw.cudaAtomicOperationCapability
    cudaAtomicOperationCapability__enumvalues: dict[int, str]
    cudaAtomicOperationExchange: int
    cudaAtomicOperationFloatAdd: int
    cudaAtomicOperationFloatMax: int
    cudaAtomicOperationFloatMin: int
    cudaAtomicOperationIntegerAdd: int
    cudaAtomicOperationIntegerDecrement: int
    cudaAtomicOperationIntegerIncrement: int
    cudaAtomicOperationIntegerMax: int
    cudaAtomicOperationIntegerMin: int
    cudaAtomicOperationOr: int
    cudaAtomicOperationXOR: int
    cudaAtomicOperation__enumvalues: dict[int, str]
    cudaBoundaryModeClamp: int
    cudaBoundaryModeTrap: int
    cudaBoundaryModeZero: int
    cudaCGScope = _raw.cudaCGScope
    cudaCGScopeGrid: int
    cudaCGScopeInvalid: int
    cudaCGScopeMultiGrid: int
    cudaCGScopeReserved: int
    cudaCGScope__enumvalues: dict[int, str]
    cudaChannelFormatDesc = _raw.cudaChannelFormatDesc
    cudaChannelFormatKind = _raw.cudaChannelFormatKind
    cudaChannelFormatKindFloat: int
    cudaChannelFormatKindNV12: int
    cudaChannelFormatKindNone: int
    cudaChannelFormatKindSigned: int
    cudaChannelFormatKindSignedBlockCompressed4: int
    cudaChannelFormatKindSignedBlockCompressed5: int
    cudaChannelFormatKindSignedBlockCompressed6H: int
    cudaChannelFormatKindSignedNormalized16X1: int
    cudaChannelFormatKindSignedNormalized16X2: int
    cudaChannelFormatKindSignedNormalized16X4: int
    cudaChannelFormatKindSignedNormalized8X1: int
    cudaChannelFormatKindSignedNormalized8X2: int
    cudaChannelFormatKindSignedNormalized8X4: int
    cudaChannelFormatKindUnsigned: int
    cudaChannelFormatKindUnsigned16Planar420: int
    cudaChannelFormatKindUnsigned16Planar422: int
    cudaChannelFormatKindUnsigned16Planar444: int
    cudaChannelFormatKindUnsigned16SemiPlanar420: int
    cudaChannelFormatKindUnsigned16SemiPlanar422: int
    cudaChannelFormatKindUnsigned16SemiPlanar444: int
    cudaChannelFormatKindUnsigned8Packed422: int
    cudaChannelFormatKindUnsigned8Packed444: int
    cudaChannelFormatKindUnsigned8Planar420: int
    cudaChannelFormatKindUnsigned8Planar422: int
    cudaChannelFormatKindUnsigned8Planar444: int
    cudaChannelFormatKindUnsigned8SemiPlanar420: int
    cudaChannelFormatKindUnsigned8SemiPlanar422: int
    cudaChannelFormatKindUnsigned8SemiPlanar444: int
    cudaChannelFormatKindUnsignedBlockCompressed1: int
    cudaChannelFormatKindUnsignedBlockCompressed1SRGB: int
    cudaChannelFormatKindUnsignedBlockCompressed2: int
    cudaChannelFormatKindUnsignedBlockCompressed2SRGB: int
    cudaChannelFormatKindUnsignedBlockCompressed3: int
    cudaChannelFormatKindUnsignedBlockCompressed3SRGB: int
    cudaChannelFormatKindUnsignedBlockCompressed4: int
    cudaChannelFormatKindUnsignedBlockCompressed5: int
    cudaChannelFormatKindUnsignedBlockCompressed6H: int
    cudaChannelFormatKindUnsignedBlockCompressed7: int
    cudaChannelFormatKindUnsignedBlockCompressed7SRGB: int
    cudaChannelFormatKindUnsignedNormalized1010102: int
    cudaChannelFormatKindUnsignedNormalized16X1: int
    cudaChannelFormatKindUnsignedNormalized16X2: int
    cudaChannelFormatKindUnsignedNormalized16X4: int
    cudaChannelFormatKindUnsignedNormalized8X1: int
    cudaChannelFormatKindUnsignedNormalized8X2: int
    cudaChannelFormatKindUnsignedNormalized8X4: int
    cudaChannelFormatKind__enumvalues: dict[int, str]
    cudaChildGraphNodeParams = _raw.cudaChildGraphNodeParams
    @_overload
    @staticmethod
    def cudaChooseDevice(device: _t.IntPointer | _t.Items[_t.Int], prop: _t.PointerTo[_raw.struct_cudaDeviceProp] | _t.ConstItems[_raw.struct_cudaDeviceProp], /) -> int:
        """cudaError_t cudaChooseDevice(int* device, const struct cudaDeviceProp* prop)"""
    @_overload
    @staticmethod
    def cudaChooseDevice(device: _t.AnyOut[_int_0], prop: _t.PointerTo[_raw.struct_cudaDeviceProp] | _t.ConstItems[_raw.struct_cudaDeviceProp], /) -> _int_0: ...
    cudaClusterSchedulingPolicy = _raw.cudaClusterSchedulingPolicy
    cudaClusterSchedulingPolicyDefault: int
    cudaClusterSchedulingPolicyLoadBalancing: int
    cudaClusterSchedulingPolicyRubinDsmemLocality: int
    cudaClusterSchedulingPolicySpread: int
    cudaClusterSchedulingPolicy__enumvalues: dict[int, str]
    cudaComputeMode = _raw.cudaComputeMode
    cudaComputeModeDefault: int
    cudaComputeModeExclusive: int
    cudaComputeModeExclusiveProcess: int
    cudaComputeModeProhibited: int
    cudaComputeMode__enumvalues: dict[int, str]
    cudaConditionalNodeParams = _raw.cudaConditionalNodeParams
    cudaCooperativeLaunchMultiDeviceNoPostSync: int
    cudaCooperativeLaunchMultiDeviceNoPreSync: int
    cudaCpuDeviceId: int
    @staticmethod
    def cudaCreateChannelDesc(x: _t.Int, y: _t.Int, z: _t.Int, w: _t.Int, f: _t.Int, /) -> _raw.struct_cudaChannelFormatDesc:
        """struct cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w, cudaChannelFormatKind f)"""
    @_overload
    @staticmethod
    def cudaCreateSurfaceObject(pSurfObject: _t.IntPointer | _t.Items[_t.Int], pResDesc: _t.PointerTo[_raw.struct_cudaResourceDesc] | _t.ConstItems[_raw.struct_cudaResourceDesc], /) -> int:
        """cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t* pSurfObject, const struct cudaResourceDesc* pResDesc)"""
    @_overload
    @staticmethod
    def cudaCreateSurfaceObject(pSurfObject: _t.AnyOut[_int_0], pResDesc: _t.PointerTo[_raw.struct_cudaResourceDesc] | _t.ConstItems[_raw.struct_cudaResourceDesc], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaCreateTextureObject(pTexObject: _t.IntPointer | _t.Items[_t.Int], pResDesc: _t.PointerTo[_raw.struct_cudaResourceDesc] | _t.ConstItems[_raw.struct_cudaResourceDesc], pTexDesc: _t.PointerTo[_raw.struct_cudaTextureDesc] | _t.ConstItems[_raw.struct_cudaTextureDesc], pResViewDesc: _t.PointerTo[_raw.struct_cudaResourceViewDesc] | _t.ConstItems[_raw.struct_cudaResourceViewDesc], /) -> int:
        """cudaError_t cudaCreateTextureObject(cudaTextureObject_t* pTexObject, const struct cudaResourceDesc* pResDesc, const struct cudaTextureDesc* pTexDesc, const struct cudaResourceViewDesc* pResViewDesc)"""
    @_overload
    @staticmethod
    def cudaCreateTextureObject(pTexObject: _t.AnyOut[_int_0], pResDesc: _t.PointerTo[_raw.struct_cudaResourceDesc] | _t.ConstItems[_raw.struct_cudaResourceDesc], pTexDesc: _t.PointerTo[_raw.struct_cudaTextureDesc] | _t.ConstItems[_raw.struct_cudaTextureDesc], pResViewDesc: _t.PointerTo[_raw.struct_cudaResourceViewDesc] | _t.ConstItems[_raw.struct_cudaResourceViewDesc], /) -> _int_0: ...
    @staticmethod
    def cudaCtxResetPersistingL2Cache() -> int:
        """cudaError_t cudaCtxResetPersistingL2Cache(void)"""
    cudaDataType = _raw.cudaDataType
    cudaDataType__enumvalues: dict[int, str]
    cudaDataType_t = _raw.cudaDataType_t
    cudaDataType_t__enumvalues: dict[int, str]
    @staticmethod
    def cudaDestroyExternalMemory(extMem: _t.PointerTo[_raw.struct_CUexternalMemory_st], /) -> int:
        """cudaError_t cudaDestroyExternalMemory(cudaExternalMemory_t extMem)"""
    @staticmethod
    def cudaDestroyExternalSemaphore(extSem: _t.PointerTo[_raw.struct_CUexternalSemaphore_st], /) -> int:
        """cudaError_t cudaDestroyExternalSemaphore(cudaExternalSemaphore_t extSem)"""
    @staticmethod
    def cudaDestroySurfaceObject(surfObject: _t.Int, /) -> int:
        """cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t surfObject)"""
    @staticmethod
    def cudaDestroyTextureObject(texObject: _t.Int, /) -> int:
        """cudaError_t cudaDestroyTextureObject(cudaTextureObject_t texObject)"""
    cudaDevAttrAsyncEngineCount: int
    cudaDevAttrAtomicReductionSupported: int
    cudaDevAttrCanFlushRemoteWrites: int
    cudaDevAttrCanMapHostMemory: int
    cudaDevAttrCanUseHostPointerForRegisteredMem: int
    cudaDevAttrCigStreamsSupported: int
    cudaDevAttrClockRate: int
    cudaDevAttrClusterLaunch: int
    cudaDevAttrComputeCapabilityMajor: int
    cudaDevAttrComputeCapabilityMinor: int
    cudaDevAttrComputeMode: int
    cudaDevAttrComputePreemptionSupported: int
    cudaDevAttrConcurrentKernels: int
    cudaDevAttrConcurrentManagedAccess: int
    cudaDevAttrCooperativeLaunch: int
    cudaDevAttrCooperativeMultiDeviceLaunch: int
    cudaDevAttrD3D12CigSupported: int
    cudaDevAttrDeferredMappingCudaArraySupported: int
    cudaDevAttrDirectManagedMemAccessFromHost: int
    cudaDevAttrEccEnabled: int
    cudaDevAttrGPUDirectRDMAFlushWritesOptions: int
    cudaDevAttrGPUDirectRDMASupported: int
    cudaDevAttrGPUDirectRDMAWritesOrdering: int
    cudaDevAttrGlobalL1CacheSupported: int
    cudaDevAttrGlobalMemoryBusWidth: int
    cudaDevAttrGpuOverlap: int
    cudaDevAttrGpuPciDeviceId: int
    cudaDevAttrGpuPciSubsystemId: int
    cudaDevAttrHostMemoryPoolsSupported: int
    cudaDevAttrHostNativeAtomicSupported: int
    cudaDevAttrHostNumaId: int
    cudaDevAttrHostNumaMemoryPoolsSupported: int
    cudaDevAttrHostNumaMultinodeIpcSupported: int
    cudaDevAttrHostRegisterReadOnlySupported: int
    cudaDevAttrHostRegisterSupported: int
    cudaDevAttrIntegrated: int
    cudaDevAttrIpcEventSupport: int
    cudaDevAttrIsMultiGpuBoard: int
    cudaDevAttrKernelExecTimeout: int
    cudaDevAttrL2CacheSize: int
    cudaDevAttrLocalL1CacheSupported: int
    cudaDevAttrLocalityDomainCount: int
    cudaDevAttrLocalityDomainMultiprocessorCount: int
    cudaDevAttrManagedMemory: int
    cudaDevAttrMax: int
    cudaDevAttrMaxAccessPolicyWindowSize: int
    cudaDevAttrMaxBlockDimX: int
    cudaDevAttrMaxBlockDimY: int
    cudaDevAttrMaxBlockDimZ: int
    cudaDevAttrMaxBlocksPerMultiprocessor: int
    cudaDevAttrMaxGridDimX: int
    cudaDevAttrMaxGridDimY: int
    cudaDevAttrMaxGridDimZ: int
    cudaDevAttrMaxPersistingL2CacheSize: int
    cudaDevAttrMaxPitch: int
    cudaDevAttrMaxRegistersPerBlock: int
    cudaDevAttrMaxRegistersPerMultiprocessor: int
    cudaDevAttrMaxSharedMemoryPerBlock: int
    cudaDevAttrMaxSharedMemoryPerBlockOptin: int
    cudaDevAttrMaxSharedMemoryPerMultiprocessor: int
    cudaDevAttrMaxSurface1DLayeredLayers: int
    cudaDevAttrMaxSurface1DLayeredWidth: int
    cudaDevAttrMaxSurface1DWidth: int
    cudaDevAttrMaxSurface2DHeight: int
    cudaDevAttrMaxSurface2DLayeredHeight: int
    cudaDevAttrMaxSurface2DLayeredLayers: int
    cudaDevAttrMaxSurface2DLayeredWidth: int
    cudaDevAttrMaxSurface2DWidth: int
    cudaDevAttrMaxSurface3DDepth: int
    cudaDevAttrMaxSurface3DHeight: int
    cudaDevAttrMaxSurface3DWidth: int
    cudaDevAttrMaxSurfaceCubemapLayeredLayers: int
    cudaDevAttrMaxSurfaceCubemapLayeredWidth: int
    cudaDevAttrMaxSurfaceCubemapWidth: int
    cudaDevAttrMaxTexture1DLayeredLayers: int
    cudaDevAttrMaxTexture1DLayeredWidth: int
    cudaDevAttrMaxTexture1DLinearWidth: int
    cudaDevAttrMaxTexture1DMipmappedWidth: int
    cudaDevAttrMaxTexture1DWidth: int
    cudaDevAttrMaxTexture2DGatherHeight: int
    cudaDevAttrMaxTexture2DGatherWidth: int
    cudaDevAttrMaxTexture2DHeight: int
    cudaDevAttrMaxTexture2DLayeredHeight: int
    cudaDevAttrMaxTexture2DLayeredLayers: int
    cudaDevAttrMaxTexture2DLayeredWidth: int
    cudaDevAttrMaxTexture2DLinearHeight: int
    cudaDevAttrMaxTexture2DLinearPitch: int
    cudaDevAttrMaxTexture2DLinearWidth: int
    cudaDevAttrMaxTexture2DMipmappedHeight: int
    cudaDevAttrMaxTexture2DMipmappedWidth: int
    cudaDevAttrMaxTexture2DWidth: int
    cudaDevAttrMaxTexture3DDepth: int
    cudaDevAttrMaxTexture3DDepthAlt: int
    cudaDevAttrMaxTexture3DHeight: int
    cudaDevAttrMaxTexture3DHeightAlt: int
    cudaDevAttrMaxTexture3DWidth: int
    cudaDevAttrMaxTexture3DWidthAlt: int
    cudaDevAttrMaxTextureCubemapLayeredLayers: int
    cudaDevAttrMaxTextureCubemapLayeredWidth: int
    cudaDevAttrMaxTextureCubemapWidth: int
    cudaDevAttrMaxThreadsPerBlock: int
    cudaDevAttrMaxThreadsPerMultiProcessor: int
    cudaDevAttrMaxTimelineSemaphoreInteropSupported: int
    cudaDevAttrMemSyncDomainCount: int
    cudaDevAttrMemoryClockRate: int
    cudaDevAttrMemoryPoolSupportedHandleTypes: int
    cudaDevAttrMemoryPoolsSupported: int
    cudaDevAttrMpsEnabled: int
    cudaDevAttrMultiGpuBoardGroupID: int
    cudaDevAttrMultiProcessorCount: int
    cudaDevAttrNumaConfig: int
    cudaDevAttrNumaId: int
    cudaDevAttrOnlyPartialHostNativeAtomicSupported: int
    cudaDevAttrOversizedSharedMemoryPerBlock: int
    cudaDevAttrPageableMemoryAccess: int
    cudaDevAttrPageableMemoryAccessUsesHostPageTables: int
    cudaDevAttrPciBusId: int
    cudaDevAttrPciDeviceId: int
    cudaDevAttrPciDomainId: int
    cudaDevAttrReserved122: int
    cudaDevAttrReserved123: int
    cudaDevAttrReserved124: int
    cudaDevAttrReserved127: int
    cudaDevAttrReserved128: int
    cudaDevAttrReserved129: int
    cudaDevAttrReserved132: int
    cudaDevAttrReserved141: int
    cudaDevAttrReserved145: int
    cudaDevAttrReserved92: int
    cudaDevAttrReserved93: int
    cudaDevAttrReserved94: int
    cudaDevAttrReserved96: int
    cudaDevAttrReservedSharedMemoryPerBlock: int
    cudaDevAttrSingleToDoublePrecisionPerfRatio: int
    cudaDevAttrSparseCudaArraySupported: int
    cudaDevAttrStreamPrioritiesSupported: int
    cudaDevAttrSurfaceAlignment: int
    cudaDevAttrTccDriver: int
    cudaDevAttrTensorMapLargeTensorMinSize: int
    cudaDevAttrTextureAlignment: int
    cudaDevAttrTexturePitchAlignment: int
    cudaDevAttrTimelineSemaphoreInteropSupported: int
    cudaDevAttrTotalConstantMemory: int
    cudaDevAttrUnifiedAddressing: int
    cudaDevAttrVulkanCigSupported: int
    cudaDevAttrWarpSize: int
    cudaDevP2PAttrAccessSupported: int
    cudaDevP2PAttrCudaArrayAccessSupported: int
    cudaDevP2PAttrNativeAtomicSupported: int
    cudaDevP2PAttrOnlyPartialNativeAtomicSupported: int
    cudaDevP2PAttrPerformanceRank: int
    cudaDevResource = _raw.cudaDevResource
    cudaDevResourceDesc_t = _raw.cudaDevResourceDesc_t
    @_overload
    @staticmethod
    def cudaDevResourceGenerateDesc(phDesc: _t.HandlePointer[_raw.struct_CUdevResourceDesc_st] | _t.Items[_t.PointerTo[_raw.struct_CUdevResourceDesc_st]], resources: _t.PointerTo[_raw.struct_cudaDevResource_st] | _t.Items[_raw.struct_cudaDevResource_st], nbResources: _t.Int, /) -> int:
        """cudaError_t cudaDevResourceGenerateDesc(cudaDevResourceDesc_t* phDesc, cudaDevResource* resources, unsigned int nbResources)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaDevResourceGenerateDesc(phDesc: _t.AnyOut[_to_struct_CUdevResourceDesc_st_0], resources: _t.AnyOut[_struct_cudaDevResource_st_1], nbResources: _t.Int, /) -> tuple[_to_struct_CUdevResourceDesc_st_0, _struct_cudaDevResource_st_1]: ...
    @_overload
    @staticmethod
    def cudaDevResourceGenerateDesc(phDesc: _t.AnyOut[_to_struct_CUdevResourceDesc_st_0], resources: _t.PointerTo[_raw.struct_cudaDevResource_st] | _t.Items[_raw.struct_cudaDevResource_st], nbResources: _t.Int, /) -> _to_struct_CUdevResourceDesc_st_0: ...
    @_overload
    @staticmethod
    def cudaDevResourceGenerateDesc(phDesc: _t.HandlePointer[_raw.struct_CUdevResourceDesc_st] | _t.Items[_t.PointerTo[_raw.struct_CUdevResourceDesc_st]], resources: _t.AnyOut[_struct_cudaDevResource_st_0], nbResources: _t.Int, /) -> _struct_cudaDevResource_st_0: ...
    cudaDevResourceType = _raw.cudaDevResourceType
    cudaDevResourceTypeInvalid: int
    cudaDevResourceTypeSm: int
    cudaDevResourceTypeWorkqueue: int
    cudaDevResourceTypeWorkqueueConfig: int
    cudaDevResourceType__enumvalues: dict[int, str]
    cudaDevResource_st = _raw.cudaDevResource_st
    cudaDevSmResource = _raw.cudaDevSmResource
    cudaDevSmResourceGroupBackfill: int
    cudaDevSmResourceGroupDefault: int
    cudaDevSmResourceGroupLocalityDomainId: int
    cudaDevSmResourceGroupLocalityDomainIdAny: int
    cudaDevSmResourceGroupLocalityDomainSupplementalSms: int
    cudaDevSmResourceGroupParams = _raw.cudaDevSmResourceGroupParams
    cudaDevSmResourceGroupParams_st = _raw.cudaDevSmResourceGroupParams_st
    cudaDevSmResourceGroup_flags = _raw.cudaDevSmResourceGroup_flags
    cudaDevSmResourceGroup_flags__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cudaDevSmResourceSplit(result: _t.PointerTo[_raw.struct_cudaDevResource_st] | _t.Items[_raw.struct_cudaDevResource_st], nbGroups: _t.Int, input: _t.PointerTo[_raw.struct_cudaDevResource_st] | _t.ConstItems[_raw.struct_cudaDevResource_st], remainder: _t.PointerTo[_raw.struct_cudaDevResource_st] | _t.Items[_raw.struct_cudaDevResource_st], flags: _t.Int, groupParams: _t.PointerTo[_raw.struct_cudaDevSmResourceGroupParams_st] | _t.Items[_raw.struct_cudaDevSmResourceGroupParams_st], /) -> int:
        """cudaError_t cudaDevSmResourceSplit(cudaDevResource* result, unsigned int nbGroups, const cudaDevResource* input, cudaDevResource* remainder, unsigned int flags, cudaDevSmResourceGroupParams* groupParams)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaDevSmResourceSplit(result: _t.AnyOut[_struct_cudaDevResource_st_0], nbGroups: _t.Int, input: _t.PointerTo[_raw.struct_cudaDevResource_st] | _t.ConstItems[_raw.struct_cudaDevResource_st], remainder: _t.AnyOut[_struct_cudaDevResource_st_1], flags: _t.Int, groupParams: _t.AnyOut[_struct_cudaDevSmResourceGroupParams_st_2], /) -> tuple[_struct_cudaDevResource_st_0, _struct_cudaDevResource_st_1, _struct_cudaDevSmResourceGroupParams_st_2]: ...
    @_overload
    @staticmethod
    def cudaDevSmResourceSplit(result: _t.PointerTo[_raw.struct_cudaDevResource_st] | _t.Items[_raw.struct_cudaDevResource_st] | _t.AnyOut[_Any], nbGroups: _t.Int, input: _t.PointerTo[_raw.struct_cudaDevResource_st] | _t.ConstItems[_raw.struct_cudaDevResource_st], remainder: _t.PointerTo[_raw.struct_cudaDevResource_st] | _t.Items[_raw.struct_cudaDevResource_st] | _t.AnyOut[_Any], flags: _t.Int, groupParams: _t.PointerTo[_raw.struct_cudaDevSmResourceGroupParams_st] | _t.Items[_raw.struct_cudaDevSmResourceGroupParams_st] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cudaDevSmResourceSplitByCount(result: _t.PointerTo[_raw.struct_cudaDevResource_st] | _t.Items[_raw.struct_cudaDevResource_st], nbGroups: _t.IntPointer | _t.Items[_t.Int], input: _t.PointerTo[_raw.struct_cudaDevResource_st] | _t.ConstItems[_raw.struct_cudaDevResource_st], remaining: _t.PointerTo[_raw.struct_cudaDevResource_st] | _t.Items[_raw.struct_cudaDevResource_st], flags: _t.Int, minCount: _t.Int, /) -> int:
        """cudaError_t cudaDevSmResourceSplitByCount(cudaDevResource* result, unsigned int* nbGroups, const cudaDevResource* input, cudaDevResource* remaining, unsigned int flags, unsigned int minCount)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaDevSmResourceSplitByCount(result: _t.AnyOut[_struct_cudaDevResource_st_0], nbGroups: _t.AnyOut[_int_1], input: _t.PointerTo[_raw.struct_cudaDevResource_st] | _t.ConstItems[_raw.struct_cudaDevResource_st], remaining: _t.AnyOut[_struct_cudaDevResource_st_2], flags: _t.Int, minCount: _t.Int, /) -> tuple[_struct_cudaDevResource_st_0, _int_1, _struct_cudaDevResource_st_2]: ...
    @_overload
    @staticmethod
    def cudaDevSmResourceSplitByCount(result: _t.PointerTo[_raw.struct_cudaDevResource_st] | _t.Items[_raw.struct_cudaDevResource_st] | _t.AnyOut[_Any], nbGroups: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], input: _t.PointerTo[_raw.struct_cudaDevResource_st] | _t.ConstItems[_raw.struct_cudaDevResource_st], remaining: _t.PointerTo[_raw.struct_cudaDevResource_st] | _t.Items[_raw.struct_cudaDevResource_st] | _t.AnyOut[_Any], flags: _t.Int, minCount: _t.Int, /) -> _Any: ...
    cudaDevSmResourceSplitByCount_flags = _raw.cudaDevSmResourceSplitByCount_flags
    cudaDevSmResourceSplitByCount_flags__enumvalues: dict[int, str]
    cudaDevSmResourceSplitIgnoreSmCoscheduling: int
    cudaDevSmResourceSplitMaxPotentialClusterSize: int
    cudaDevWorkqueueConfigResource = _raw.cudaDevWorkqueueConfigResource
    cudaDevWorkqueueConfigScope = _raw.cudaDevWorkqueueConfigScope
    cudaDevWorkqueueConfigScopeDeviceCtx: int
    cudaDevWorkqueueConfigScopeGreenCtxBalanced: int
    cudaDevWorkqueueConfigScope__enumvalues: dict[int, str]
    cudaDevWorkqueueResource = _raw.cudaDevWorkqueueResource
    cudaDeviceAttr = _raw.cudaDeviceAttr
    cudaDeviceAttr__enumvalues: dict[int, str]
    cudaDeviceBlockingSync: int
    @_overload
    @staticmethod
    def cudaDeviceCanAccessPeer(canAccessPeer: _t.IntPointer | _t.Items[_t.Int], device: _t.Int, peerDevice: _t.Int, /) -> int:
        """cudaError_t cudaDeviceCanAccessPeer(int* canAccessPeer, int device, int peerDevice)"""
    @_overload
    @staticmethod
    def cudaDeviceCanAccessPeer(canAccessPeer: _t.AnyOut[_int_0], device: _t.Int, peerDevice: _t.Int, /) -> _int_0: ...
    @staticmethod
    def cudaDeviceDisablePeerAccess(peerDevice: _t.Int, /) -> int:
        """cudaError_t cudaDeviceDisablePeerAccess(int peerDevice)"""
    @staticmethod
    def cudaDeviceEnablePeerAccess(peerDevice: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaDeviceEnablePeerAccess(int peerDevice, unsigned int flags)"""
    @staticmethod
    def cudaDeviceFlushGPUDirectRDMAWrites(target: _t.Int, scope: _t.Int, /) -> int:
        """cudaError_t cudaDeviceFlushGPUDirectRDMAWrites(cudaFlushGPUDirectRDMAWritesTarget target, cudaFlushGPUDirectRDMAWritesScope scope)"""
    @_overload
    @staticmethod
    def cudaDeviceGetAttribute(value: _t.IntPointer | _t.Items[_t.Int], attr: _t.Int, device: _t.Int, /) -> int:
        """cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attr, int device)"""
    @_overload
    @staticmethod
    def cudaDeviceGetAttribute(value: _t.AnyOut[_int_0], attr: _t.Int, device: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaDeviceGetByPCIBusId(device: _t.IntPointer | _t.Items[_t.Int], pciBusId: _t.Text, /) -> int:
        """cudaError_t cudaDeviceGetByPCIBusId(int* device, const char* pciBusId)"""
    @_overload
    @staticmethod
    def cudaDeviceGetByPCIBusId(device: _t.AnyOut[_int_0], pciBusId: _t.Text, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaDeviceGetCacheConfig(pCacheConfig: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaDeviceGetCacheConfig(cudaFuncCache* pCacheConfig)"""
    @_overload
    @staticmethod
    def cudaDeviceGetCacheConfig(pCacheConfig: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaDeviceGetDefaultMemPool(memPool: _t.HandlePointer[_raw.struct_CUmemPoolHandle_st] | _t.Items[_t.PointerTo[_raw.struct_CUmemPoolHandle_st]], device: _t.Int, /) -> int:
        """cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t* memPool, int device)"""
    @_overload
    @staticmethod
    def cudaDeviceGetDefaultMemPool(memPool: _t.AnyOut[_to_struct_CUmemPoolHandle_st_0], device: _t.Int, /) -> _to_struct_CUmemPoolHandle_st_0: ...
    @_overload
    @staticmethod
    def cudaDeviceGetDevResource(device: _t.Int, resource: _t.PointerTo[_raw.struct_cudaDevResource_st] | _t.Items[_raw.struct_cudaDevResource_st], type: _t.Int, /) -> int:
        """cudaError_t cudaDeviceGetDevResource(int device, cudaDevResource* resource, cudaDevResourceType type)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaDeviceGetDevResource(device: _t.Int, resource: _t.AnyOut[_struct_cudaDevResource_st_0], type: _t.Int, /) -> _struct_cudaDevResource_st_0: ...
    @_overload
    @staticmethod
    def cudaDeviceGetExecutionCtx(ctx: _t.HandlePointer[_raw.struct_cudaExecutionContext_st] | _t.Items[_t.PointerTo[_raw.struct_cudaExecutionContext_st]], device: _t.Int, /) -> int:
        """cudaError_t cudaDeviceGetExecutionCtx(cudaExecutionContext_t* ctx, int device)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaDeviceGetExecutionCtx(ctx: _t.AnyOut[_to_struct_cudaExecutionContext_st_0], device: _t.Int, /) -> _to_struct_cudaExecutionContext_st_0: ...
    @_overload
    @staticmethod
    def cudaDeviceGetGraphMemAttribute(device: _t.Int, attr: _t.Int, value: _t.VoidPointer | _t.Buffer, /) -> int:
        """cudaError_t cudaDeviceGetGraphMemAttribute(int device, cudaGraphMemAttributeType attr, void* value)"""
    @_overload
    @staticmethod
    def cudaDeviceGetGraphMemAttribute(device: _t.Int, attr: _t.Int, value: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def cudaDeviceGetHostAtomicCapabilities(capabilities: _t.IntPointer | _t.Items[_t.Int], operations: _t.IntPointer | _t.ConstItems[_t.Int], count: _t.Int, device: _t.Int, /) -> int:
        """cudaError_t cudaDeviceGetHostAtomicCapabilities(unsigned int* capabilities, const cudaAtomicOperation* operations, unsigned int count, int device)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaDeviceGetHostAtomicCapabilities(capabilities: _t.AnyOut[_int_0], operations: _t.IntPointer | _t.ConstItems[_t.Int], count: _t.Int, device: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaDeviceGetLimit(pValue: _t.IntPointer | _t.Items[_t.Int], limit: _t.Int, /) -> int:
        """cudaError_t cudaDeviceGetLimit(size_t* pValue, cudaLimit limit)"""
    @_overload
    @staticmethod
    def cudaDeviceGetLimit(pValue: _t.AnyOut[_int_0], limit: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaDeviceGetMemPool(memPool: _t.HandlePointer[_raw.struct_CUmemPoolHandle_st] | _t.Items[_t.PointerTo[_raw.struct_CUmemPoolHandle_st]], device: _t.Int, /) -> int:
        """cudaError_t cudaDeviceGetMemPool(cudaMemPool_t* memPool, int device)"""
    @_overload
    @staticmethod
    def cudaDeviceGetMemPool(memPool: _t.AnyOut[_to_struct_CUmemPoolHandle_st_0], device: _t.Int, /) -> _to_struct_CUmemPoolHandle_st_0: ...
    @_overload
    @staticmethod
    def cudaDeviceGetNvSciSyncAttributes(nvSciSyncAttrList: _t.VoidPointer | _t.Buffer, device: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaDeviceGetNvSciSyncAttributes(void* nvSciSyncAttrList, int device, int flags)"""
    @_overload
    @staticmethod
    def cudaDeviceGetNvSciSyncAttributes(nvSciSyncAttrList: _t.Out[_T_0], device: _t.Int, flags: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cudaDeviceGetP2PAtomicCapabilities(capabilities: _t.IntPointer | _t.Items[_t.Int], operations: _t.IntPointer | _t.ConstItems[_t.Int], count: _t.Int, srcDevice: _t.Int, dstDevice: _t.Int, /) -> int:
        """cudaError_t cudaDeviceGetP2PAtomicCapabilities(unsigned int* capabilities, const cudaAtomicOperation* operations, unsigned int count, int srcDevice, int dstDevice)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaDeviceGetP2PAtomicCapabilities(capabilities: _t.AnyOut[_int_0], operations: _t.IntPointer | _t.ConstItems[_t.Int], count: _t.Int, srcDevice: _t.Int, dstDevice: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaDeviceGetP2PAttribute(value: _t.IntPointer | _t.Items[_t.Int], attr: _t.Int, srcDevice: _t.Int, dstDevice: _t.Int, /) -> int:
        """cudaError_t cudaDeviceGetP2PAttribute(int* value, cudaDeviceP2PAttr attr, int srcDevice, int dstDevice)"""
    @_overload
    @staticmethod
    def cudaDeviceGetP2PAttribute(value: _t.AnyOut[_int_0], attr: _t.Int, srcDevice: _t.Int, dstDevice: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaDeviceGetPCIBusId(pciBusId: _t.CharPointer | _t.Buffer, len: _t.Int, device: _t.Int, /) -> int:
        """cudaError_t cudaDeviceGetPCIBusId(char* pciBusId, int len, int device)"""
    @_overload
    @staticmethod
    def cudaDeviceGetPCIBusId(pciBusId: _t.Out[_T_0], len: _t.Int, device: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cudaDeviceGetSharedMemConfig(pConfig: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaDeviceGetSharedMemConfig(cudaSharedMemConfig* pConfig)"""
    @_overload
    @staticmethod
    def cudaDeviceGetSharedMemConfig(pConfig: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaDeviceGetStreamPriorityRange(leastPriority: _t.IntPointer | _t.Items[_t.Int], greatestPriority: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaDeviceGetStreamPriorityRange(int* leastPriority, int* greatestPriority)"""
    @_overload
    @staticmethod
    def cudaDeviceGetStreamPriorityRange(leastPriority: _t.AnyOut[_int_0], greatestPriority: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cudaDeviceGetStreamPriorityRange(leastPriority: _t.AnyOut[_int_0], greatestPriority: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaDeviceGetStreamPriorityRange(leastPriority: _t.IntPointer | _t.Items[_t.Int], greatestPriority: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaDeviceGetTexture1DLinearMaxWidth(maxWidthInElements: _t.IntPointer | _t.Items[_t.Int], fmtDesc: _t.PointerTo[_raw.struct_cudaChannelFormatDesc] | _t.ConstItems[_raw.struct_cudaChannelFormatDesc], device: _t.Int, /) -> int:
        """cudaError_t cudaDeviceGetTexture1DLinearMaxWidth(size_t* maxWidthInElements, const struct cudaChannelFormatDesc* fmtDesc, int device)"""
    @_overload
    @staticmethod
    def cudaDeviceGetTexture1DLinearMaxWidth(maxWidthInElements: _t.AnyOut[_int_0], fmtDesc: _t.PointerTo[_raw.struct_cudaChannelFormatDesc] | _t.ConstItems[_raw.struct_cudaChannelFormatDesc], device: _t.Int, /) -> _int_0: ...
    @staticmethod
    def cudaDeviceGraphMemTrim(device: _t.Int, /) -> int:
        """cudaError_t cudaDeviceGraphMemTrim(int device)"""
    cudaDeviceLmemResizeToMax: int
    cudaDeviceMapHost: int
    cudaDeviceMask: int
    cudaDeviceNumaConfig = _raw.cudaDeviceNumaConfig
    cudaDeviceNumaConfigNone: int
    cudaDeviceNumaConfigNumaNode: int
    cudaDeviceNumaConfig__enumvalues: dict[int, str]
    cudaDeviceP2PAttr = _raw.cudaDeviceP2PAttr
    cudaDeviceP2PAttr__enumvalues: dict[int, str]
    cudaDeviceProp = _raw.cudaDeviceProp
    @_overload
    @staticmethod
    def cudaDeviceRegisterAsyncNotification(device: _t.Int, callbackFunc: _t.AnyCallback | _Callable[[_t.Handle[_raw.struct_cudaAsyncNotificationInfo], _Any, _t.Handle[_raw.struct_cudaAsyncCallbackEntry]], object], userData: _t.VoidPointer | _t.Device | _t.Buffer, callback: _t.HandlePointer[_raw.struct_cudaAsyncCallbackEntry] | _t.Items[_t.PointerTo[_raw.struct_cudaAsyncCallbackEntry]], /) -> int:
        """cudaError_t cudaDeviceRegisterAsyncNotification(int device, cudaAsyncCallback callbackFunc, void* userData, cudaAsyncCallbackHandle_t* callback)"""
    @_overload
    @staticmethod
    def cudaDeviceRegisterAsyncNotification(device: _t.Int, callbackFunc: _t.AnyCallback | _Callable[[_t.Handle[_raw.struct_cudaAsyncNotificationInfo], _Any, _t.Handle[_raw.struct_cudaAsyncCallbackEntry]], object], userData: _t.VoidPointer | _t.Device | _t.Buffer, callback: _t.AnyOut[_to_struct_cudaAsyncCallbackEntry_0], /) -> _to_struct_cudaAsyncCallbackEntry_0: ...
    @staticmethod
    def cudaDeviceReset() -> int:
        """cudaError_t cudaDeviceReset(void)"""
    cudaDeviceScheduleAuto: int
    cudaDeviceScheduleBlockingSync: int
    cudaDeviceScheduleMask: int
    cudaDeviceScheduleSpin: int
    cudaDeviceScheduleYield: int
    @staticmethod
    def cudaDeviceSetCacheConfig(cacheConfig: _t.Int, /) -> int:
        """cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache cacheConfig)"""
    @_overload
    @staticmethod
    def cudaDeviceSetGraphMemAttribute(device: _t.Int, attr: _t.Int, value: _t.VoidPointer | _t.Buffer, /) -> int:
        """cudaError_t cudaDeviceSetGraphMemAttribute(int device, cudaGraphMemAttributeType attr, void* value)"""
    @_overload
    @staticmethod
    def cudaDeviceSetGraphMemAttribute(device: _t.Int, attr: _t.Int, value: _t.Out[_T_0], /) -> _T_0: ...
    @staticmethod
    def cudaDeviceSetLimit(limit: _t.Int, value: _t.Int, /) -> int:
        """cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value)"""
    @staticmethod
    def cudaDeviceSetMemPool(device: _t.Int, memPool: _t.PointerTo[_raw.struct_CUmemPoolHandle_st], /) -> int:
        """cudaError_t cudaDeviceSetMemPool(int device, cudaMemPool_t memPool)"""
    @staticmethod
    def cudaDeviceSetSharedMemConfig(config: _t.Int, /) -> int:
        """cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig config)"""
    cudaDeviceSyncMemops: int
    @staticmethod
    def cudaDeviceSynchronize() -> int:
        """cudaError_t cudaDeviceSynchronize(void)"""
    @staticmethod
    def cudaDeviceUnregisterAsyncNotification(device: _t.Int, callback: _t.PointerTo[_raw.struct_cudaAsyncCallbackEntry], /) -> int:
        """cudaError_t cudaDeviceUnregisterAsyncNotification(int device, cudaAsyncCallbackHandle_t callback)"""
    cudaDriverEntryPointQueryResult = _raw.cudaDriverEntryPointQueryResult
    cudaDriverEntryPointQueryResult__enumvalues: dict[int, str]
    cudaDriverEntryPointSuccess: int
    cudaDriverEntryPointSymbolNotFound: int
    cudaDriverEntryPointVersionNotSufficent: int
    @_overload
    @staticmethod
    def cudaDriverGetVersion(driverVersion: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaDriverGetVersion(int* driverVersion)"""
    @_overload
    @staticmethod
    def cudaDriverGetVersion(driverVersion: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaEGLStreamConsumerAcquireFrame(conn: _t.HandlePointer[_raw.struct_CUeglStreamConnection_st] | _t.Items[_t.PointerTo[_raw.struct_CUeglStreamConnection_st]], pCudaResource: _t.HandlePointer[_raw.struct_cudaGraphicsResource] | _t.Items[_t.PointerTo[_raw.struct_cudaGraphicsResource]], pStream: _t.HandlePointer[_raw.struct_CUstream_st] | _t.Items[_t.PointerTo[_raw.struct_CUstream_st]], timeout: _t.Int, /) -> int:
        """cudaError_t cudaEGLStreamConsumerAcquireFrame(cudaEglStreamConnection* conn, cudaGraphicsResource_t* pCudaResource, cudaStream_t* pStream, unsigned int timeout)"""
    @_overload
    @staticmethod
    def cudaEGLStreamConsumerAcquireFrame(conn: _t.AnyOut[_to_struct_CUeglStreamConnection_st_0], pCudaResource: _t.AnyOut[_to_struct_cudaGraphicsResource_1], pStream: _t.AnyOut[_to_struct_CUstream_st_2], timeout: _t.Int, /) -> tuple[_to_struct_CUeglStreamConnection_st_0, _to_struct_cudaGraphicsResource_1, _to_struct_CUstream_st_2]: ...
    @_overload
    @staticmethod
    def cudaEGLStreamConsumerAcquireFrame(conn: _t.HandlePointer[_raw.struct_CUeglStreamConnection_st] | _t.Items[_t.PointerTo[_raw.struct_CUeglStreamConnection_st]] | _t.AnyOut[_Any], pCudaResource: _t.HandlePointer[_raw.struct_cudaGraphicsResource] | _t.Items[_t.PointerTo[_raw.struct_cudaGraphicsResource]] | _t.AnyOut[_Any], pStream: _t.HandlePointer[_raw.struct_CUstream_st] | _t.Items[_t.PointerTo[_raw.struct_CUstream_st]] | _t.AnyOut[_Any], timeout: _t.Int, /) -> _Any: ...
    @_overload
    @staticmethod
    def cudaEGLStreamConsumerConnect(conn: _t.HandlePointer[_raw.struct_CUeglStreamConnection_st] | _t.Items[_t.PointerTo[_raw.struct_CUeglStreamConnection_st]], eglStream: _t.VoidPointer | _t.Buffer, /) -> int:
        """cudaError_t cudaEGLStreamConsumerConnect(cudaEglStreamConnection* conn, EGLStreamKHR eglStream)"""
    @_overload
    @staticmethod
    def cudaEGLStreamConsumerConnect(conn: _t.AnyOut[_to_struct_CUeglStreamConnection_st_0], eglStream: _t.VoidPointer | _t.Buffer, /) -> _to_struct_CUeglStreamConnection_st_0: ...
    @_overload
    @staticmethod
    def cudaEGLStreamConsumerConnectWithFlags(conn: _t.HandlePointer[_raw.struct_CUeglStreamConnection_st] | _t.Items[_t.PointerTo[_raw.struct_CUeglStreamConnection_st]], eglStream: _t.VoidPointer | _t.Buffer, flags: _t.Int, /) -> int:
        """cudaError_t cudaEGLStreamConsumerConnectWithFlags(cudaEglStreamConnection* conn, EGLStreamKHR eglStream, unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaEGLStreamConsumerConnectWithFlags(conn: _t.AnyOut[_to_struct_CUeglStreamConnection_st_0], eglStream: _t.VoidPointer | _t.Buffer, flags: _t.Int, /) -> _to_struct_CUeglStreamConnection_st_0: ...
    @_overload
    @staticmethod
    def cudaEGLStreamConsumerDisconnect(conn: _t.HandlePointer[_raw.struct_CUeglStreamConnection_st] | _t.Items[_t.PointerTo[_raw.struct_CUeglStreamConnection_st]], /) -> int:
        """cudaError_t cudaEGLStreamConsumerDisconnect(cudaEglStreamConnection* conn)"""
    @_overload
    @staticmethod
    def cudaEGLStreamConsumerDisconnect(conn: _t.AnyOut[_to_struct_CUeglStreamConnection_st_0], /) -> _to_struct_CUeglStreamConnection_st_0: ...
    @_overload
    @staticmethod
    def cudaEGLStreamConsumerReleaseFrame(conn: _t.HandlePointer[_raw.struct_CUeglStreamConnection_st] | _t.Items[_t.PointerTo[_raw.struct_CUeglStreamConnection_st]], pCudaResource: _t.PointerTo[_raw.struct_cudaGraphicsResource], pStream: _t.HandlePointer[_raw.struct_CUstream_st] | _t.Items[_t.PointerTo[_raw.struct_CUstream_st]], /) -> int:
        """cudaError_t cudaEGLStreamConsumerReleaseFrame(cudaEglStreamConnection* conn, cudaGraphicsResource_t pCudaResource, cudaStream_t* pStream)"""
    @_overload
    @staticmethod
    def cudaEGLStreamConsumerReleaseFrame(conn: _t.AnyOut[_to_struct_CUeglStreamConnection_st_0], pCudaResource: _t.PointerTo[_raw.struct_cudaGraphicsResource], pStream: _t.AnyOut[_to_struct_CUstream_st_1], /) -> tuple[_to_struct_CUeglStreamConnection_st_0, _to_struct_CUstream_st_1]: ...
    @_overload
    @staticmethod
    def cudaEGLStreamConsumerReleaseFrame(conn: _t.AnyOut[_to_struct_CUeglStreamConnection_st_0], pCudaResource: _t.PointerTo[_raw.struct_cudaGraphicsResource], pStream: _t.HandlePointer[_raw.struct_CUstream_st] | _t.Items[_t.PointerTo[_raw.struct_CUstream_st]], /) -> _to_struct_CUeglStreamConnection_st_0: ...
    @_overload
    @staticmethod
    def cudaEGLStreamConsumerReleaseFrame(conn: _t.HandlePointer[_raw.struct_CUeglStreamConnection_st] | _t.Items[_t.PointerTo[_raw.struct_CUeglStreamConnection_st]], pCudaResource: _t.PointerTo[_raw.struct_cudaGraphicsResource], pStream: _t.AnyOut[_to_struct_CUstream_st_0], /) -> _to_struct_CUstream_st_0: ...
    @_overload
    @staticmethod
    def cudaEGLStreamProducerConnect(conn: _t.HandlePointer[_raw.struct_CUeglStreamConnection_st] | _t.Items[_t.PointerTo[_raw.struct_CUeglStreamConnection_st]], eglStream: _t.VoidPointer | _t.Buffer, width: _t.Int, height: _t.Int, /) -> int:
        """cudaError_t cudaEGLStreamProducerConnect(cudaEglStreamConnection* conn, EGLStreamKHR eglStream, EGLint width, EGLint height)"""
    @_overload
    @staticmethod
    def cudaEGLStreamProducerConnect(conn: _t.AnyOut[_to_struct_CUeglStreamConnection_st_0], eglStream: _t.VoidPointer | _t.Buffer, width: _t.Int, height: _t.Int, /) -> _to_struct_CUeglStreamConnection_st_0: ...
    @_overload
    @staticmethod
    def cudaEGLStreamProducerDisconnect(conn: _t.HandlePointer[_raw.struct_CUeglStreamConnection_st] | _t.Items[_t.PointerTo[_raw.struct_CUeglStreamConnection_st]], /) -> int:
        """cudaError_t cudaEGLStreamProducerDisconnect(cudaEglStreamConnection* conn)"""
    @_overload
    @staticmethod
    def cudaEGLStreamProducerDisconnect(conn: _t.AnyOut[_to_struct_CUeglStreamConnection_st_0], /) -> _to_struct_CUeglStreamConnection_st_0: ...
    @_overload
    @staticmethod
    def cudaEGLStreamProducerPresentFrame(conn: _t.HandlePointer[_raw.struct_CUeglStreamConnection_st] | _t.Items[_t.PointerTo[_raw.struct_CUeglStreamConnection_st]], eglframe: _raw.struct_cudaEglFrame_st, pStream: _t.HandlePointer[_raw.struct_CUstream_st] | _t.Items[_t.PointerTo[_raw.struct_CUstream_st]], /) -> int:
        """cudaError_t cudaEGLStreamProducerPresentFrame(cudaEglStreamConnection* conn, cudaEglFrame eglframe, cudaStream_t* pStream)"""
    @_overload
    @staticmethod
    def cudaEGLStreamProducerPresentFrame(conn: _t.AnyOut[_to_struct_CUeglStreamConnection_st_0], eglframe: _raw.struct_cudaEglFrame_st, pStream: _t.AnyOut[_to_struct_CUstream_st_1], /) -> tuple[_to_struct_CUeglStreamConnection_st_0, _to_struct_CUstream_st_1]: ...
    @_overload
    @staticmethod
    def cudaEGLStreamProducerPresentFrame(conn: _t.AnyOut[_to_struct_CUeglStreamConnection_st_0], eglframe: _raw.struct_cudaEglFrame_st, pStream: _t.HandlePointer[_raw.struct_CUstream_st] | _t.Items[_t.PointerTo[_raw.struct_CUstream_st]], /) -> _to_struct_CUeglStreamConnection_st_0: ...
    @_overload
    @staticmethod
    def cudaEGLStreamProducerPresentFrame(conn: _t.HandlePointer[_raw.struct_CUeglStreamConnection_st] | _t.Items[_t.PointerTo[_raw.struct_CUeglStreamConnection_st]], eglframe: _raw.struct_cudaEglFrame_st, pStream: _t.AnyOut[_to_struct_CUstream_st_0], /) -> _to_struct_CUstream_st_0: ...
    @_overload
    @staticmethod
    def cudaEGLStreamProducerReturnFrame(conn: _t.HandlePointer[_raw.struct_CUeglStreamConnection_st] | _t.Items[_t.PointerTo[_raw.struct_CUeglStreamConnection_st]], eglframe: _t.PointerTo[_raw.struct_cudaEglFrame_st] | _t.Items[_raw.struct_cudaEglFrame_st], pStream: _t.HandlePointer[_raw.struct_CUstream_st] | _t.Items[_t.PointerTo[_raw.struct_CUstream_st]], /) -> int:
        """cudaError_t cudaEGLStreamProducerReturnFrame(cudaEglStreamConnection* conn, cudaEglFrame* eglframe, cudaStream_t* pStream)"""
    @_overload
    @staticmethod
    def cudaEGLStreamProducerReturnFrame(conn: _t.AnyOut[_to_struct_CUeglStreamConnection_st_0], eglframe: _t.AnyOut[_struct_cudaEglFrame_st_1], pStream: _t.AnyOut[_to_struct_CUstream_st_2], /) -> tuple[_to_struct_CUeglStreamConnection_st_0, _struct_cudaEglFrame_st_1, _to_struct_CUstream_st_2]: ...
    @_overload
    @staticmethod
    def cudaEGLStreamProducerReturnFrame(conn: _t.HandlePointer[_raw.struct_CUeglStreamConnection_st] | _t.Items[_t.PointerTo[_raw.struct_CUeglStreamConnection_st]] | _t.AnyOut[_Any], eglframe: _t.PointerTo[_raw.struct_cudaEglFrame_st] | _t.Items[_raw.struct_cudaEglFrame_st] | _t.AnyOut[_Any], pStream: _t.HandlePointer[_raw.struct_CUstream_st] | _t.Items[_t.PointerTo[_raw.struct_CUstream_st]] | _t.AnyOut[_Any], /) -> _Any: ...
    cudaEglColorFormat = _raw.cudaEglColorFormat
    cudaEglColorFormatA: int
    cudaEglColorFormatABGR: int
    cudaEglColorFormatARGB: int
    cudaEglColorFormatAYUV: int
    cudaEglColorFormatAYUV_ER: int
    cudaEglColorFormatBGRA: int
    cudaEglColorFormatBayer10BGGR: int
    cudaEglColorFormatBayer10CCCC: int
    cudaEglColorFormatBayer10GBRG: int
    cudaEglColorFormatBayer10GRBG: int
    cudaEglColorFormatBayer10RGGB: int
    cudaEglColorFormatBayer12BCCR: int
    cudaEglColorFormatBayer12BGGR: int
    cudaEglColorFormatBayer12CBRC: int
    cudaEglColorFormatBayer12CCCC: int
    cudaEglColorFormatBayer12CRBC: int
    cudaEglColorFormatBayer12GBRG: int
    cudaEglColorFormatBayer12GRBG: int
    cudaEglColorFormatBayer12RCCB: int
    cudaEglColorFormatBayer12RGGB: int
    cudaEglColorFormatBayer14BGGR: int
    cudaEglColorFormatBayer14GBRG: int
    cudaEglColorFormatBayer14GRBG: int
    cudaEglColorFormatBayer14RGGB: int
    cudaEglColorFormatBayer20BGGR: int
    cudaEglColorFormatBayer20GBRG: int
    cudaEglColorFormatBayer20GRBG: int
    cudaEglColorFormatBayer20RGGB: int
    cudaEglColorFormatBayerBCCR: int
    cudaEglColorFormatBayerBGGR: int
    cudaEglColorFormatBayerCBRC: int
    cudaEglColorFormatBayerCRBC: int
    cudaEglColorFormatBayerGBRG: int
    cudaEglColorFormatBayerGRBG: int
    cudaEglColorFormatBayerIspBGGR: int
    cudaEglColorFormatBayerIspGBRG: int
    cudaEglColorFormatBayerIspGRBG: int
    cudaEglColorFormatBayerIspRGGB: int
    cudaEglColorFormatBayerRCCB: int
    cudaEglColorFormatBayerRGGB: int
    cudaEglColorFormatL: int
    cudaEglColorFormatR: int
    cudaEglColorFormatRG: int
    cudaEglColorFormatRGBA: int
    cudaEglColorFormatUYVY2020: int
    cudaEglColorFormatUYVY422: int
    cudaEglColorFormatUYVY709: int
    cudaEglColorFormatUYVY709_ER: int
    cudaEglColorFormatUYVY_ER: int
    cudaEglColorFormatVYUY: int
    cudaEglColorFormatVYUY_ER: int
    cudaEglColorFormatY: int
    cudaEglColorFormatY10V10U10_420SemiPlanar: int
    cudaEglColorFormatY10V10U10_420SemiPlanar_2020: int
    cudaEglColorFormatY10V10U10_420SemiPlanar_709: int
    cudaEglColorFormatY10V10U10_420SemiPlanar_709_ER: int
    cudaEglColorFormatY10V10U10_420SemiPlanar_ER: int
    cudaEglColorFormatY10V10U10_422SemiPlanar: int
    cudaEglColorFormatY10V10U10_422SemiPlanar_2020: int
    cudaEglColorFormatY10V10U10_422SemiPlanar_709: int
    cudaEglColorFormatY10V10U10_444SemiPlanar: int
    cudaEglColorFormatY10V10U10_444SemiPlanar_709_ER: int
    cudaEglColorFormatY10V10U10_444SemiPlanar_ER: int
    cudaEglColorFormatY10_709_ER: int
    cudaEglColorFormatY10_ER: int
    cudaEglColorFormatY12V12U12_420SemiPlanar: int
    cudaEglColorFormatY12V12U12_420SemiPlanar_709_ER: int
    cudaEglColorFormatY12V12U12_420SemiPlanar_ER: int
    cudaEglColorFormatY12V12U12_444SemiPlanar: int
    cudaEglColorFormatY12V12U12_444SemiPlanar_709_ER: int
    cudaEglColorFormatY12V12U12_444SemiPlanar_ER: int
    cudaEglColorFormatY12_709_ER: int
    cudaEglColorFormatY12_ER: int
    cudaEglColorFormatYUV420Planar: int
    cudaEglColorFormatYUV420Planar_2020: int
    cudaEglColorFormatYUV420Planar_709: int
    cudaEglColorFormatYUV420Planar_ER: int
    cudaEglColorFormatYUV420SemiPlanar: int
    cudaEglColorFormatYUV420SemiPlanar_2020: int
    cudaEglColorFormatYUV420SemiPlanar_709: int
    cudaEglColorFormatYUV420SemiPlanar_ER: int
    cudaEglColorFormatYUV422Planar: int
    cudaEglColorFormatYUV422Planar_ER: int
    cudaEglColorFormatYUV422SemiPlanar: int
    cudaEglColorFormatYUV422SemiPlanar_ER: int
    cudaEglColorFormatYUV444Planar: int
    cudaEglColorFormatYUV444Planar_ER: int
    cudaEglColorFormatYUV444SemiPlanar: int
    cudaEglColorFormatYUV444SemiPlanar_ER: int
    cudaEglColorFormatYUVA: int
    cudaEglColorFormatYUVA_ER: int
    cudaEglColorFormatYUYV422: int
    cudaEglColorFormatYUYV_ER: int
    cudaEglColorFormatYVU420Planar: int
    cudaEglColorFormatYVU420Planar_2020: int
    cudaEglColorFormatYVU420Planar_709: int
    cudaEglColorFormatYVU420Planar_ER: int
    cudaEglColorFormatYVU420SemiPlanar: int
    cudaEglColorFormatYVU420SemiPlanar_2020: int
    cudaEglColorFormatYVU420SemiPlanar_709: int
    cudaEglColorFormatYVU420SemiPlanar_ER: int
    cudaEglColorFormatYVU422Planar: int
    cudaEglColorFormatYVU422Planar_ER: int
    cudaEglColorFormatYVU422SemiPlanar: int
    cudaEglColorFormatYVU422SemiPlanar_ER: int
    cudaEglColorFormatYVU444Planar: int
    cudaEglColorFormatYVU444Planar_ER: int
    cudaEglColorFormatYVU444SemiPlanar: int
    cudaEglColorFormatYVU444SemiPlanar_ER: int
    cudaEglColorFormatYVYU: int
    cudaEglColorFormatYVYU_ER: int
    cudaEglColorFormatY_709_ER: int
    cudaEglColorFormatY_ER: int
    cudaEglColorFormat__enumvalues: dict[int, str]
    cudaEglColorFormat_enum = _raw.cudaEglColorFormat_enum
    cudaEglColorFormat_enum__enumvalues: dict[int, str]
    cudaEglFrame = _raw.cudaEglFrame
    cudaEglFrameType = _raw.cudaEglFrameType
    cudaEglFrameTypeArray: int
    cudaEglFrameTypePitch: int
    cudaEglFrameType__enumvalues: dict[int, str]
    cudaEglFrameType_enum = _raw.cudaEglFrameType_enum
    cudaEglFrameType_enum__enumvalues: dict[int, str]
    cudaEglFrame_st = _raw.cudaEglFrame_st
    cudaEglPlaneDesc = _raw.cudaEglPlaneDesc
    cudaEglPlaneDesc_st = _raw.cudaEglPlaneDesc_st
    cudaEglResourceLocationFlags = _raw.cudaEglResourceLocationFlags
    cudaEglResourceLocationFlags__enumvalues: dict[int, str]
    cudaEglResourceLocationFlags_enum = _raw.cudaEglResourceLocationFlags_enum
    cudaEglResourceLocationFlags_enum__enumvalues: dict[int, str]
    cudaEglResourceLocationSysmem: int
    cudaEglResourceLocationVidmem: int
    cudaEglStreamConnection = _raw.cudaEglStreamConnection
    cudaEmulationMantissaControl = _raw.cudaEmulationMantissaControl
    cudaEmulationMantissaControl__enumvalues: dict[int, str]
    cudaEmulationMantissaControl_t = _raw.cudaEmulationMantissaControl_t
    cudaEmulationMantissaControl_t__enumvalues: dict[int, str]
    cudaEmulationSpecialValuesSupport = _raw.cudaEmulationSpecialValuesSupport
    cudaEmulationSpecialValuesSupport__enumvalues: dict[int, str]
    cudaEmulationSpecialValuesSupport_t = _raw.cudaEmulationSpecialValuesSupport_t
    cudaEmulationSpecialValuesSupport_t__enumvalues: dict[int, str]
    cudaEmulationStrategy = _raw.cudaEmulationStrategy
    cudaEmulationStrategy__enumvalues: dict[int, str]
    cudaEmulationStrategy_t = _raw.cudaEmulationStrategy_t
    cudaEmulationStrategy_t__enumvalues: dict[int, str]
    cudaEnableDefault: int
    cudaEnableLegacyStream: int
    cudaEnablePerThreadDefaultStream: int
    cudaError = _raw.cudaError
    cudaErrorAddressOfConstant: int
    cudaErrorAlreadyAcquired: int
    cudaErrorAlreadyMapped: int
    cudaErrorApiFailureBase: int
    cudaErrorArrayIsMapped: int
    cudaErrorAssert: int
    cudaErrorCallRequiresNewerDriver: int
    cudaErrorCapturedEvent: int
    cudaErrorCdpNotSupported: int
    cudaErrorCdpVersionMismatch: int
    cudaErrorCompatNotSupportedOnDevice: int
    cudaErrorContained: int
    cudaErrorContextIsDestroyed: int
    cudaErrorCooperativeLaunchTooLarge: int
    cudaErrorCudartUnloading: int
    cudaErrorDeviceAlreadyInUse: int
    cudaErrorDeviceNotLicensed: int
    cudaErrorDeviceUninitialized: int
    cudaErrorDevicesUnavailable: int
    cudaErrorDuplicateSurfaceName: int
    cudaErrorDuplicateTextureName: int
    cudaErrorDuplicateVariableName: int
    cudaErrorECCUncorrectable: int
    cudaErrorExternalDevice: int
    cudaErrorFabricNotReady: int
    cudaErrorFileNotFound: int
    cudaErrorFunctionNotLoaded: int
    cudaErrorGraphExecUpdateFailure: int
    cudaErrorGraphRecaptureFailure: int
    cudaErrorHardwareStackError: int
    cudaErrorHostMemoryAlreadyRegistered: int
    cudaErrorHostMemoryNotRegistered: int
    cudaErrorIllegalAddress: int
    cudaErrorIllegalInstruction: int
    cudaErrorIllegalState: int
    cudaErrorIncompatibleDriverContext: int
    cudaErrorInitializationError: int
    cudaErrorInsufficientDriver: int
    cudaErrorInsufficientLoaderVersion: int
    cudaErrorInvalidAddressSpace: int
    cudaErrorInvalidChannelDescriptor: int
    cudaErrorInvalidClusterSize: int
    cudaErrorInvalidConfiguration: int
    cudaErrorInvalidDevice: int
    cudaErrorInvalidDeviceFunction: int
    cudaErrorInvalidDevicePointer: int
    cudaErrorInvalidFilterSetting: int
    cudaErrorInvalidGraphicsContext: int
    cudaErrorInvalidHostPointer: int
    cudaErrorInvalidKernelImage: int
    cudaErrorInvalidMemcpyDirection: int
    cudaErrorInvalidNormSetting: int
    cudaErrorInvalidPc: int
    cudaErrorInvalidPitchValue: int
    cudaErrorInvalidPtx: int
    cudaErrorInvalidResourceConfiguration: int
    cudaErrorInvalidResourceHandle: int
    cudaErrorInvalidResourceType: int
    cudaErrorInvalidSource: int
    cudaErrorInvalidSurface: int
    cudaErrorInvalidSymbol: int
    cudaErrorInvalidTexture: int
    cudaErrorInvalidTextureBinding: int
    cudaErrorInvalidValue: int
    cudaErrorJitCompilationDisabled: int
    cudaErrorJitCompilerNotFound: int
    cudaErrorLaunchFailure: int
    cudaErrorLaunchFileScopedSurf: int
    cudaErrorLaunchFileScopedTex: int
    cudaErrorLaunchIncompatibleTexturing: int
    cudaErrorLaunchMaxDepthExceeded: int
    cudaErrorLaunchOutOfResources: int
    cudaErrorLaunchPendingCountExceeded: int
    cudaErrorLaunchTimeout: int
    cudaErrorLossyQuery: int
    cudaErrorMapBufferObjectFailed: int
    cudaErrorMemoryAllocation: int
    cudaErrorMemoryValueTooLarge: int
    cudaErrorMisalignedAddress: int
    cudaErrorMissingConfiguration: int
    cudaErrorMixedDeviceExecution: int
    cudaErrorMpsClientTerminated: int
    cudaErrorMpsConnectionFailed: int
    cudaErrorMpsMaxClientsReached: int
    cudaErrorMpsMaxConnectionsReached: int
    cudaErrorMpsRpcFailure: int
    cudaErrorMpsServerNotReady: int
    cudaErrorNoDevice: int
    cudaErrorNoKernelImageForDevice: int
    cudaErrorNotMapped: int
    cudaErrorNotMappedAsArray: int
    cudaErrorNotMappedAsPointer: int
    cudaErrorNotPermitted: int
    cudaErrorNotReady: int
    cudaErrorNotSupported: int
    cudaErrorNotYetImplemented: int
    cudaErrorNvlinkUncorrectable: int
    cudaErrorOperatingSystem: int
    cudaErrorPeerAccessAlreadyEnabled: int
    cudaErrorPeerAccessNotEnabled: int
    cudaErrorPeerAccessUnsupported: int
    cudaErrorPriorLaunchFailure: int
    cudaErrorProfilerAlreadyStarted: int
    cudaErrorProfilerAlreadyStopped: int
    cudaErrorProfilerDisabled: int
    cudaErrorProfilerNotInitialized: int
    cudaErrorSetOnActiveProcess: int
    cudaErrorSharedObjectInitFailed: int
    cudaErrorSharedObjectSymbolNotFound: int
    cudaErrorSoftwareValidityNotEstablished: int
    cudaErrorStartupFailure: int
    cudaErrorStreamCaptureImplicit: int
    cudaErrorStreamCaptureInvalidated: int
    cudaErrorStreamCaptureIsolation: int
    cudaErrorStreamCaptureMerge: int
    cudaErrorStreamCaptureUnjoined: int
    cudaErrorStreamCaptureUnmatched: int
    cudaErrorStreamCaptureUnsupported: int
    cudaErrorStreamCaptureWrongThread: int
    cudaErrorStreamDetached: int
    cudaErrorStubLibrary: int
    cudaErrorSymbolNotFound: int
    cudaErrorSyncDepthExceeded: int
    cudaErrorSynchronizationError: int
    cudaErrorSystemDriverMismatch: int
    cudaErrorSystemNotReady: int
    cudaErrorTensorMemoryLeak: int
    cudaErrorTextureFetchFailed: int
    cudaErrorTextureNotBound: int
    cudaErrorTimeout: int
    cudaErrorTooManyPeers: int
    cudaErrorUnknown: int
    cudaErrorUnmapBufferObjectFailed: int
    cudaErrorUnsupportedDevSideSync: int
    cudaErrorUnsupportedExecAffinity: int
    cudaErrorUnsupportedLimit: int
    cudaErrorUnsupportedPtxVersion: int
    cudaErrorVersionTranslation: int
    cudaError__enumvalues: dict[int, str]
    cudaError_t = _raw.cudaError_t
    cudaError_t__enumvalues: dict[int, str]
    cudaEventBlockingSync: int
    @_overload
    @staticmethod
    def cudaEventCreate(event: _t.HandlePointer[_raw.struct_CUevent_st] | _t.Items[_t.PointerTo[_raw.struct_CUevent_st]], /) -> int:
        """cudaError_t cudaEventCreate(cudaEvent_t* event)"""
    @_overload
    @staticmethod
    def cudaEventCreate(event: _t.AnyOut[_to_struct_CUevent_st_0], /) -> _to_struct_CUevent_st_0: ...
    @_overload
    @staticmethod
    def cudaEventCreateFromEGLSync(phEvent: _t.HandlePointer[_raw.struct_CUevent_st] | _t.Items[_t.PointerTo[_raw.struct_CUevent_st]], eglSync: _t.VoidPointer | _t.Buffer, flags: _t.Int, /) -> int:
        """cudaError_t cudaEventCreateFromEGLSync(cudaEvent_t* phEvent, EGLSyncKHR eglSync, unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaEventCreateFromEGLSync(phEvent: _t.AnyOut[_to_struct_CUevent_st_0], eglSync: _t.VoidPointer | _t.Buffer, flags: _t.Int, /) -> _to_struct_CUevent_st_0: ...
    @_overload
    @staticmethod
    def cudaEventCreateWithFlags(event: _t.HandlePointer[_raw.struct_CUevent_st] | _t.Items[_t.PointerTo[_raw.struct_CUevent_st]], flags: _t.Int, /) -> int:
        """cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaEventCreateWithFlags(event: _t.AnyOut[_to_struct_CUevent_st_0], flags: _t.Int, /) -> _to_struct_CUevent_st_0: ...
    cudaEventDefault: int
    @staticmethod
    def cudaEventDestroy(event: _t.PointerTo[_raw.struct_CUevent_st], /) -> int:
        """cudaError_t cudaEventDestroy(cudaEvent_t event)"""
    cudaEventDisableTiming: int
    @_overload
    @staticmethod
    def cudaEventElapsedTime(ms: _t.FloatPointer | _t.Items[_t.Float], start: _t.PointerTo[_raw.struct_CUevent_st], end: _t.PointerTo[_raw.struct_CUevent_st], /) -> int:
        """cudaError_t cudaEventElapsedTime(float* ms, cudaEvent_t start, cudaEvent_t end)"""
    @_overload
    @staticmethod
    def cudaEventElapsedTime(ms: _t.AnyOut[_float_0], start: _t.PointerTo[_raw.struct_CUevent_st], end: _t.PointerTo[_raw.struct_CUevent_st], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cudaEventElapsedTime_v2(ms: _t.FloatPointer | _t.Items[_t.Float], start: _t.PointerTo[_raw.struct_CUevent_st], end: _t.PointerTo[_raw.struct_CUevent_st], /) -> int:
        """cudaError_t cudaEventElapsedTime_v2(float* ms, cudaEvent_t start, cudaEvent_t end)

        Not in the headers of CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaEventElapsedTime_v2(ms: _t.AnyOut[_float_0], start: _t.PointerTo[_raw.struct_CUevent_st], end: _t.PointerTo[_raw.struct_CUevent_st], /) -> _float_0: ...
    cudaEventInterprocess: int
    @staticmethod
    def cudaEventQuery(event: _t.PointerTo[_raw.struct_CUevent_st], /) -> int:
        """cudaError_t cudaEventQuery(cudaEvent_t event)"""
    @staticmethod
    def cudaEventRecord(event: _t.PointerTo[_raw.struct_CUevent_st], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream)"""
    cudaEventRecordDefault: int
    cudaEventRecordExternal: int
    cudaEventRecordNodeParams = _raw.cudaEventRecordNodeParams
    @staticmethod
    def cudaEventRecordWithFlags(event: _t.PointerTo[_raw.struct_CUevent_st], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, flags: _t.Int, /) -> int:
        """cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream, unsigned int flags)"""
    @staticmethod
    def cudaEventSynchronize(event: _t.PointerTo[_raw.struct_CUevent_st], /) -> int:
        """cudaError_t cudaEventSynchronize(cudaEvent_t event)"""
    cudaEventWaitDefault: int
    cudaEventWaitExternal: int
    cudaEventWaitNodeParams = _raw.cudaEventWaitNodeParams
    cudaEvent_t = _raw.cudaEvent_t
    cudaExecutionContext_st = _raw.cudaExecutionContext_st
    cudaExecutionContext_t = _raw.cudaExecutionContext_t
    @staticmethod
    def cudaExecutionCtxDestroy(ctx: _t.PointerTo[_raw.struct_cudaExecutionContext_st], /) -> int:
        """cudaError_t cudaExecutionCtxDestroy(cudaExecutionContext_t ctx)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaExecutionCtxGetDevResource(ctx: _t.PointerTo[_raw.struct_cudaExecutionContext_st], resource: _t.PointerTo[_raw.struct_cudaDevResource_st] | _t.Items[_raw.struct_cudaDevResource_st], type: _t.Int, /) -> int:
        """cudaError_t cudaExecutionCtxGetDevResource(cudaExecutionContext_t ctx, cudaDevResource* resource, cudaDevResourceType type)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaExecutionCtxGetDevResource(ctx: _t.PointerTo[_raw.struct_cudaExecutionContext_st], resource: _t.AnyOut[_struct_cudaDevResource_st_0], type: _t.Int, /) -> _struct_cudaDevResource_st_0: ...
    @_overload
    @staticmethod
    def cudaExecutionCtxGetDevice(device: _t.IntPointer | _t.Items[_t.Int], ctx: _t.PointerTo[_raw.struct_cudaExecutionContext_st], /) -> int:
        """cudaError_t cudaExecutionCtxGetDevice(int* device, cudaExecutionContext_t ctx)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaExecutionCtxGetDevice(device: _t.AnyOut[_int_0], ctx: _t.PointerTo[_raw.struct_cudaExecutionContext_st], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaExecutionCtxGetId(ctx: _t.PointerTo[_raw.struct_cudaExecutionContext_st], ctxId: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaExecutionCtxGetId(cudaExecutionContext_t ctx, unsigned long long* ctxId)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaExecutionCtxGetId(ctx: _t.PointerTo[_raw.struct_cudaExecutionContext_st], ctxId: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cudaExecutionCtxRecordEvent(ctx: _t.PointerTo[_raw.struct_cudaExecutionContext_st], event: _t.PointerTo[_raw.struct_CUevent_st], /) -> int:
        """cudaError_t cudaExecutionCtxRecordEvent(cudaExecutionContext_t ctx, cudaEvent_t event)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaExecutionCtxStreamCreate(phStream: _t.HandlePointer[_raw.struct_CUstream_st] | _t.Items[_t.PointerTo[_raw.struct_CUstream_st]], ctx: _t.PointerTo[_raw.struct_cudaExecutionContext_st], flags: _t.Int, priority: _t.Int, /) -> int:
        """cudaError_t cudaExecutionCtxStreamCreate(cudaStream_t* phStream, cudaExecutionContext_t ctx, unsigned int flags, int priority)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaExecutionCtxStreamCreate(phStream: _t.AnyOut[_to_struct_CUstream_st_0], ctx: _t.PointerTo[_raw.struct_cudaExecutionContext_st], flags: _t.Int, priority: _t.Int, /) -> _to_struct_CUstream_st_0: ...
    @staticmethod
    def cudaExecutionCtxSynchronize(ctx: _t.PointerTo[_raw.struct_cudaExecutionContext_st], /) -> int:
        """cudaError_t cudaExecutionCtxSynchronize(cudaExecutionContext_t ctx)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @staticmethod
    def cudaExecutionCtxWaitEvent(ctx: _t.PointerTo[_raw.struct_cudaExecutionContext_st], event: _t.PointerTo[_raw.struct_CUevent_st], /) -> int:
        """cudaError_t cudaExecutionCtxWaitEvent(cudaExecutionContext_t ctx, cudaEvent_t event)

        Added after CUDA 12.9; present in CUDA 13.5."""
    cudaExtent = _raw.cudaExtent
    cudaExternalMemoryBufferDesc = _raw.cudaExternalMemoryBufferDesc
    cudaExternalMemoryDedicated: int
    @_overload
    @staticmethod
    def cudaExternalMemoryGetMappedBuffer(devPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], extMem: _t.PointerTo[_raw.struct_CUexternalMemory_st], bufferDesc: _t.PointerTo[_raw.struct_cudaExternalMemoryBufferDesc] | _t.ConstItems[_raw.struct_cudaExternalMemoryBufferDesc], /) -> int:
        """cudaError_t cudaExternalMemoryGetMappedBuffer(void** devPtr, cudaExternalMemory_t extMem, const struct cudaExternalMemoryBufferDesc* bufferDesc)"""
    @_overload
    @staticmethod
    def cudaExternalMemoryGetMappedBuffer(devPtr: _t.AnyOut[_int_0], extMem: _t.PointerTo[_raw.struct_CUexternalMemory_st], bufferDesc: _t.PointerTo[_raw.struct_cudaExternalMemoryBufferDesc] | _t.ConstItems[_raw.struct_cudaExternalMemoryBufferDesc], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaExternalMemoryGetMappedMipmappedArray(mipmap: _t.HandlePointer[_raw.struct_cudaMipmappedArray] | _t.Items[_t.PointerTo[_raw.struct_cudaMipmappedArray]], extMem: _t.PointerTo[_raw.struct_CUexternalMemory_st], mipmapDesc: _t.PointerTo[_raw.struct_cudaExternalMemoryMipmappedArrayDesc] | _t.ConstItems[_raw.struct_cudaExternalMemoryMipmappedArrayDesc], /) -> int:
        """cudaError_t cudaExternalMemoryGetMappedMipmappedArray(cudaMipmappedArray_t* mipmap, cudaExternalMemory_t extMem, const struct cudaExternalMemoryMipmappedArrayDesc* mipmapDesc)"""
    @_overload
    @staticmethod
    def cudaExternalMemoryGetMappedMipmappedArray(mipmap: _t.AnyOut[_to_struct_cudaMipmappedArray_0], extMem: _t.PointerTo[_raw.struct_CUexternalMemory_st], mipmapDesc: _t.PointerTo[_raw.struct_cudaExternalMemoryMipmappedArrayDesc] | _t.ConstItems[_raw.struct_cudaExternalMemoryMipmappedArrayDesc], /) -> _to_struct_cudaMipmappedArray_0: ...
    cudaExternalMemoryHandleDesc = _raw.cudaExternalMemoryHandleDesc
    cudaExternalMemoryHandleType = _raw.cudaExternalMemoryHandleType
    cudaExternalMemoryHandleTypeD3D11Resource: int
    cudaExternalMemoryHandleTypeD3D11ResourceKmt: int
    cudaExternalMemoryHandleTypeD3D12Heap: int
    cudaExternalMemoryHandleTypeD3D12Resource: int
    cudaExternalMemoryHandleTypeNvSciBuf: int
    cudaExternalMemoryHandleTypeOpaqueFd: int
    cudaExternalMemoryHandleTypeOpaqueWin32: int
    cudaExternalMemoryHandleTypeOpaqueWin32Kmt: int
    cudaExternalMemoryHandleType__enumvalues: dict[int, str]
    cudaExternalMemoryMipmappedArrayDesc = _raw.cudaExternalMemoryMipmappedArrayDesc
    cudaExternalMemory_t = _raw.cudaExternalMemory_t
    cudaExternalSemaphoreHandleDesc = _raw.cudaExternalSemaphoreHandleDesc
    cudaExternalSemaphoreHandleType = _raw.cudaExternalSemaphoreHandleType
    cudaExternalSemaphoreHandleTypeD3D11Fence: int
    cudaExternalSemaphoreHandleTypeD3D12Fence: int
    cudaExternalSemaphoreHandleTypeKeyedMutex: int
    cudaExternalSemaphoreHandleTypeKeyedMutexKmt: int
    cudaExternalSemaphoreHandleTypeNvSciSync: int
    cudaExternalSemaphoreHandleTypeOpaqueFd: int
    cudaExternalSemaphoreHandleTypeOpaqueWin32: int
    cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt: int
    cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd: int
    cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32: int
    cudaExternalSemaphoreHandleType__enumvalues: dict[int, str]
    cudaExternalSemaphoreSignalNodeParams = _raw.cudaExternalSemaphoreSignalNodeParams
    cudaExternalSemaphoreSignalNodeParamsV2 = _raw.cudaExternalSemaphoreSignalNodeParamsV2
    cudaExternalSemaphoreSignalParams = _raw.cudaExternalSemaphoreSignalParams
    cudaExternalSemaphoreSignalParams_v1 = _raw.cudaExternalSemaphoreSignalParams_v1
    cudaExternalSemaphoreSignalSkipNvSciBufMemSync: int
    cudaExternalSemaphoreWaitNodeParams = _raw.cudaExternalSemaphoreWaitNodeParams
    cudaExternalSemaphoreWaitNodeParamsV2 = _raw.cudaExternalSemaphoreWaitNodeParamsV2
    cudaExternalSemaphoreWaitParams = _raw.cudaExternalSemaphoreWaitParams
    cudaExternalSemaphoreWaitParams_v1 = _raw.cudaExternalSemaphoreWaitParams_v1
    cudaExternalSemaphoreWaitSkipNvSciBufMemSync: int
    cudaExternalSemaphore_t = _raw.cudaExternalSemaphore_t
    cudaFabricOpStatusInfo = _raw.cudaFabricOpStatusInfo
    cudaFabricOpStatusInfoLast: int
    cudaFabricOpStatusInfoMax: int
    cudaFabricOpStatusInfoSuccess: int
    cudaFabricOpStatusInfo__enumvalues: dict[int, str]
    cudaFabricOpStatusSource = _raw.cudaFabricOpStatusSource
    cudaFabricOpStatusSourceMax: int
    cudaFabricOpStatusSourceMbarrierV1: int
    cudaFabricOpStatusSource__enumvalues: dict[int, str]
    cudaFilterModeLinear: int
    cudaFilterModePoint: int
    cudaFlushGPUDirectRDMAWritesOptionHost: int
    cudaFlushGPUDirectRDMAWritesOptionMemOps: int
    cudaFlushGPUDirectRDMAWritesOptions = _raw.cudaFlushGPUDirectRDMAWritesOptions
    cudaFlushGPUDirectRDMAWritesOptions__enumvalues: dict[int, str]
    cudaFlushGPUDirectRDMAWritesScope = _raw.cudaFlushGPUDirectRDMAWritesScope
    cudaFlushGPUDirectRDMAWritesScope__enumvalues: dict[int, str]
    cudaFlushGPUDirectRDMAWritesTarget = _raw.cudaFlushGPUDirectRDMAWritesTarget
    cudaFlushGPUDirectRDMAWritesTargetCurrentDevice: int
    cudaFlushGPUDirectRDMAWritesTarget__enumvalues: dict[int, str]
    cudaFlushGPUDirectRDMAWritesToAllDevices: int
    cudaFlushGPUDirectRDMAWritesToOwner: int
    cudaFormatModeAuto: int
    cudaFormatModeForced: int
    @staticmethod
    def cudaFree(devPtr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cudaError_t cudaFree(void* devPtr)"""
    @staticmethod
    def cudaFreeArray(array: _t.PointerTo[_raw.struct_cudaArray], /) -> int:
        """cudaError_t cudaFreeArray(cudaArray_t array)"""
    @staticmethod
    def cudaFreeAsync(devPtr: _t.VoidPointer | _t.Device | _t.Buffer, hStream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaFreeAsync(void* devPtr, cudaStream_t hStream)"""
    @_overload
    @staticmethod
    def cudaFreeHost(ptr: _t.VoidPointer | _t.Buffer, /) -> int:
        """cudaError_t cudaFreeHost(void* ptr)"""
    @_overload
    @staticmethod
    def cudaFreeHost(ptr: _t.Out[_T_0], /) -> _T_0: ...
    @staticmethod
    def cudaFreeMipmappedArray(mipmappedArray: _t.PointerTo[_raw.struct_cudaMipmappedArray], /) -> int:
        """cudaError_t cudaFreeMipmappedArray(cudaMipmappedArray_t mipmappedArray)"""
    cudaFuncAttribute = _raw.cudaFuncAttribute
    cudaFuncAttributeClusterDimMustBeSet: int
    cudaFuncAttributeClusterSchedulingPolicyPreference: int
    cudaFuncAttributeMax: int
    cudaFuncAttributeMaxDynamicSharedMemorySize: int
    cudaFuncAttributeNonPortableClusterSizeAllowed: int
    cudaFuncAttributePreferredSharedMemoryCarveout: int
    cudaFuncAttributeRequiredClusterDepth: int
    cudaFuncAttributeRequiredClusterHeight: int
    cudaFuncAttributeRequiredClusterWidth: int
    cudaFuncAttributeSharedMemoryMode: int
    cudaFuncAttribute__enumvalues: dict[int, str]
    cudaFuncAttributes = _raw.cudaFuncAttributes
    cudaFuncCache = _raw.cudaFuncCache
    cudaFuncCachePreferEqual: int
    cudaFuncCachePreferL1: int
    cudaFuncCachePreferNone: int
    cudaFuncCachePreferShared: int
    cudaFuncCache__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cudaFuncGetAttributes(attr: _t.PointerTo[_raw.struct_cudaFuncAttributes] | _t.Items[_raw.struct_cudaFuncAttributes], func: _t.VoidPointer | _t.Buffer, /) -> int:
        """cudaError_t cudaFuncGetAttributes(struct cudaFuncAttributes* attr, const void* func)"""
    @_overload
    @staticmethod
    def cudaFuncGetAttributes(attr: _t.AnyOut[_struct_cudaFuncAttributes_0], func: _t.VoidPointer | _t.Buffer, /) -> _struct_cudaFuncAttributes_0: ...
    @_overload
    @staticmethod
    def cudaFuncGetName(name: _t.Strings, func: _t.VoidPointer | _t.Buffer, /) -> int:
        """cudaError_t cudaFuncGetName(const char** name, const void* func)"""
    @_overload
    @staticmethod
    def cudaFuncGetName(name: _t.AnyOut[_str_None_0], func: _t.VoidPointer | _t.Buffer, /) -> _str_None_0: ...
    @_overload
    @staticmethod
    def cudaFuncGetParamCount(func: _t.VoidPointer | _t.Buffer, paramCount: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaFuncGetParamCount(const void* func, size_t* paramCount)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaFuncGetParamCount(func: _t.VoidPointer | _t.Buffer, paramCount: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaFuncGetParamInfo(func: _t.VoidPointer | _t.Buffer, paramIndex: _t.Int, paramOffset: _t.IntPointer | _t.Items[_t.Int], paramSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaFuncGetParamInfo(const void* func, size_t paramIndex, size_t* paramOffset, size_t* paramSize)"""
    @_overload
    @staticmethod
    def cudaFuncGetParamInfo(func: _t.VoidPointer | _t.Buffer, paramIndex: _t.Int, paramOffset: _t.AnyOut[_int_0], paramSize: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cudaFuncGetParamInfo(func: _t.VoidPointer | _t.Buffer, paramIndex: _t.Int, paramOffset: _t.AnyOut[_int_0], paramSize: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaFuncGetParamInfo(func: _t.VoidPointer | _t.Buffer, paramIndex: _t.Int, paramOffset: _t.IntPointer | _t.Items[_t.Int], paramSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cudaFuncSetAttribute(func: _t.VoidPointer | _t.Buffer, attr: _t.Int, value: _t.Int, /) -> int:
        """cudaError_t cudaFuncSetAttribute(const void* func, cudaFuncAttribute attr, int value)"""
    @staticmethod
    def cudaFuncSetCacheConfig(func: _t.VoidPointer | _t.Buffer, cacheConfig: _t.Int, /) -> int:
        """cudaError_t cudaFuncSetCacheConfig(const void* func, cudaFuncCache cacheConfig)"""
    @staticmethod
    def cudaFuncSetSharedMemConfig(func: _t.VoidPointer | _t.Buffer, config: _t.Int, /) -> int:
        """cudaError_t cudaFuncSetSharedMemConfig(const void* func, cudaSharedMemConfig config)"""
    cudaFunction_t = _raw.cudaFunction_t
    cudaGLDeviceList = _raw.cudaGLDeviceList
    cudaGLDeviceListAll: int
    cudaGLDeviceListCurrentFrame: int
    cudaGLDeviceListNextFrame: int
    cudaGLDeviceList__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cudaGLGetDevices(pCudaDeviceCount: _t.IntPointer | _t.Items[_t.Int], pCudaDevices: _t.IntPointer | _t.Items[_t.Int], cudaDeviceCount: _t.Int, deviceList: _t.Int, /) -> int:
        """cudaError_t cudaGLGetDevices(unsigned int* pCudaDeviceCount, int* pCudaDevices, unsigned int cudaDeviceCount, cudaGLDeviceList deviceList)"""
    @_overload
    @staticmethod
    def cudaGLGetDevices(pCudaDeviceCount: _t.AnyOut[_int_0], pCudaDevices: _t.AnyOut[_int_1], cudaDeviceCount: _t.Int, deviceList: _t.Int, /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cudaGLGetDevices(pCudaDeviceCount: _t.AnyOut[_int_0], pCudaDevices: _t.IntPointer | _t.Items[_t.Int], cudaDeviceCount: _t.Int, deviceList: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaGLGetDevices(pCudaDeviceCount: _t.IntPointer | _t.Items[_t.Int], pCudaDevices: _t.AnyOut[_int_0], cudaDeviceCount: _t.Int, deviceList: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaGLMapBufferObject(devPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], bufObj: _t.Int, /) -> int:
        """cudaError_t cudaGLMapBufferObject(void** devPtr, GLuint bufObj)"""
    @_overload
    @staticmethod
    def cudaGLMapBufferObject(devPtr: _t.AnyOut[_int_0], bufObj: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaGLMapBufferObjectAsync(devPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], bufObj: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaGLMapBufferObjectAsync(void** devPtr, GLuint bufObj, cudaStream_t stream)"""
    @_overload
    @staticmethod
    def cudaGLMapBufferObjectAsync(devPtr: _t.AnyOut[_int_0], bufObj: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> _int_0: ...
    cudaGLMapFlags = _raw.cudaGLMapFlags
    cudaGLMapFlagsNone: int
    cudaGLMapFlagsReadOnly: int
    cudaGLMapFlagsWriteDiscard: int
    cudaGLMapFlags__enumvalues: dict[int, str]
    @staticmethod
    def cudaGLRegisterBufferObject(bufObj: _t.Int, /) -> int:
        """cudaError_t cudaGLRegisterBufferObject(GLuint bufObj)"""
    @staticmethod
    def cudaGLSetBufferObjectMapFlags(bufObj: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaGLSetBufferObjectMapFlags(GLuint bufObj, unsigned int flags)"""
    @staticmethod
    def cudaGLSetGLDevice(device: _t.Int, /) -> int:
        """cudaError_t cudaGLSetGLDevice(int device)"""
    @staticmethod
    def cudaGLUnmapBufferObject(bufObj: _t.Int, /) -> int:
        """cudaError_t cudaGLUnmapBufferObject(GLuint bufObj)"""
    @staticmethod
    def cudaGLUnmapBufferObjectAsync(bufObj: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaGLUnmapBufferObjectAsync(GLuint bufObj, cudaStream_t stream)"""
    @staticmethod
    def cudaGLUnregisterBufferObject(bufObj: _t.Int, /) -> int:
        """cudaError_t cudaGLUnregisterBufferObject(GLuint bufObj)"""
    cudaGPUDirectRDMAWritesOrdering = _raw.cudaGPUDirectRDMAWritesOrdering
    cudaGPUDirectRDMAWritesOrderingAllDevices: int
    cudaGPUDirectRDMAWritesOrderingNone: int
    cudaGPUDirectRDMAWritesOrderingOwner: int
    cudaGPUDirectRDMAWritesOrdering__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cudaGetChannelDesc(desc: _t.PointerTo[_raw.struct_cudaChannelFormatDesc] | _t.Items[_raw.struct_cudaChannelFormatDesc], array: _t.PointerTo[_raw.struct_cudaArray], /) -> int:
        """cudaError_t cudaGetChannelDesc(struct cudaChannelFormatDesc* desc, cudaArray_const_t array)"""
    @_overload
    @staticmethod
    def cudaGetChannelDesc(desc: _t.AnyOut[_struct_cudaChannelFormatDesc_0], array: _t.PointerTo[_raw.struct_cudaArray], /) -> _struct_cudaChannelFormatDesc_0: ...
    @_overload
    @staticmethod
    def cudaGetDevice(device: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaGetDevice(int* device)"""
    @_overload
    @staticmethod
    def cudaGetDevice(device: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaGetDeviceCount(count: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaGetDeviceCount(int* count)"""
    @_overload
    @staticmethod
    def cudaGetDeviceCount(count: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaGetDeviceFlags(flags: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaGetDeviceFlags(unsigned int* flags)"""
    @_overload
    @staticmethod
    def cudaGetDeviceFlags(flags: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaGetDeviceProperties(prop: _t.PointerTo[_raw.struct_cudaDeviceProp] | _t.Items[_raw.struct_cudaDeviceProp], device: _t.Int, /) -> int:
        """cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp* prop, int device)"""
    @_overload
    @staticmethod
    def cudaGetDeviceProperties(prop: _t.AnyOut[_struct_cudaDeviceProp_0], device: _t.Int, /) -> _struct_cudaDeviceProp_0: ...
    @_overload
    @staticmethod
    def cudaGetDeviceProperties_v2(prop: _t.PointerTo[_raw.struct_cudaDeviceProp] | _t.Items[_raw.struct_cudaDeviceProp], device: _t.Int, /) -> int:
        """cudaError_t cudaGetDeviceProperties_v2(struct cudaDeviceProp* prop, int device)

        Not in the headers of CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaGetDeviceProperties_v2(prop: _t.AnyOut[_struct_cudaDeviceProp_0], device: _t.Int, /) -> _struct_cudaDeviceProp_0: ...
    @_overload
    @staticmethod
    def cudaGetDriverEntryPoint(symbol: _t.Text, funcPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], flags: _t.Int, driverStatus: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaGetDriverEntryPoint(const char* symbol, void** funcPtr, unsigned long long flags, cudaDriverEntryPointQueryResult* driverStatus)"""
    @_overload
    @staticmethod
    def cudaGetDriverEntryPoint(symbol: _t.Text, funcPtr: _t.AnyOut[_int_0], flags: _t.Int, driverStatus: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cudaGetDriverEntryPoint(symbol: _t.Text, funcPtr: _t.AnyOut[_int_0], flags: _t.Int, driverStatus: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaGetDriverEntryPoint(symbol: _t.Text, funcPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], flags: _t.Int, driverStatus: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaGetDriverEntryPointByVersion(symbol: _t.Text, funcPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cudaVersion: _t.Int, flags: _t.Int, driverStatus: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaGetDriverEntryPointByVersion(const char* symbol, void** funcPtr, unsigned int cudaVersion, unsigned long long flags, cudaDriverEntryPointQueryResult* driverStatus)"""
    @_overload
    @staticmethod
    def cudaGetDriverEntryPointByVersion(symbol: _t.Text, funcPtr: _t.AnyOut[_int_0], cudaVersion: _t.Int, flags: _t.Int, driverStatus: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cudaGetDriverEntryPointByVersion(symbol: _t.Text, funcPtr: _t.AnyOut[_int_0], cudaVersion: _t.Int, flags: _t.Int, driverStatus: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaGetDriverEntryPointByVersion(symbol: _t.Text, funcPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cudaVersion: _t.Int, flags: _t.Int, driverStatus: _t.AnyOut[_int_0], /) -> _int_0: ...
    cudaGetDriverEntryPointFlags = _raw.cudaGetDriverEntryPointFlags
    cudaGetDriverEntryPointFlags__enumvalues: dict[int, str]
    @staticmethod
    def cudaGetErrorName(error: _t.Int, /) -> _c._Pointer[_c.c_char]:
        """const char* cudaGetErrorName(cudaError_t error)"""
    @staticmethod
    def cudaGetErrorString(error: _t.Int, /) -> _c._Pointer[_c.c_char]:
        """const char* cudaGetErrorString(cudaError_t error)"""
    @_overload
    @staticmethod
    def cudaGetExportTable(ppExportTable: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], pExportTableId: _t.PointerTo[_raw.struct_CUuuid_st] | _t.ConstItems[_raw.struct_CUuuid_st], /) -> int:
        """cudaError_t cudaGetExportTable(const void** ppExportTable, const cudaUUID_t* pExportTableId)"""
    @_overload
    @staticmethod
    def cudaGetExportTable(ppExportTable: _t.AnyOut[_int_0], pExportTableId: _t.PointerTo[_raw.struct_CUuuid_st] | _t.ConstItems[_raw.struct_CUuuid_st], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaGetFuncBySymbol(functionPtr: _t.HandlePointer[_raw.struct_CUfunc_st] | _t.Items[_t.PointerTo[_raw.struct_CUfunc_st]], symbolPtr: _t.VoidPointer | _t.Buffer, /) -> int:
        """cudaError_t cudaGetFuncBySymbol(cudaFunction_t* functionPtr, const void* symbolPtr)"""
    @_overload
    @staticmethod
    def cudaGetFuncBySymbol(functionPtr: _t.AnyOut[_to_struct_CUfunc_st_0], symbolPtr: _t.VoidPointer | _t.Buffer, /) -> _to_struct_CUfunc_st_0: ...
    @_overload
    @staticmethod
    def cudaGetKernel(kernelPtr: _t.HandlePointer[_raw.struct_CUkern_st] | _t.Items[_t.PointerTo[_raw.struct_CUkern_st]], entryFuncAddr: _t.VoidPointer | _t.Buffer, /) -> int:
        """cudaError_t cudaGetKernel(cudaKernel_t* kernelPtr, const void* entryFuncAddr)"""
    @_overload
    @staticmethod
    def cudaGetKernel(kernelPtr: _t.AnyOut[_to_struct_CUkern_st_0], entryFuncAddr: _t.VoidPointer | _t.Buffer, /) -> _to_struct_CUkern_st_0: ...
    @staticmethod
    def cudaGetLastError() -> int:
        """cudaError_t cudaGetLastError(void)"""
    @_overload
    @staticmethod
    def cudaGetMipmappedArrayLevel(levelArray: _t.HandlePointer[_raw.struct_cudaArray] | _t.Items[_t.PointerTo[_raw.struct_cudaArray]], mipmappedArray: _t.PointerTo[_raw.struct_cudaMipmappedArray], level: _t.Int, /) -> int:
        """cudaError_t cudaGetMipmappedArrayLevel(cudaArray_t* levelArray, cudaMipmappedArray_const_t mipmappedArray, unsigned int level)"""
    @_overload
    @staticmethod
    def cudaGetMipmappedArrayLevel(levelArray: _t.AnyOut[_to_struct_cudaArray_0], mipmappedArray: _t.PointerTo[_raw.struct_cudaMipmappedArray], level: _t.Int, /) -> _to_struct_cudaArray_0: ...
    @_overload
    @staticmethod
    def cudaGetSurfaceObjectResourceDesc(pResDesc: _t.PointerTo[_raw.struct_cudaResourceDesc] | _t.Items[_raw.struct_cudaResourceDesc], surfObject: _t.Int, /) -> int:
        """cudaError_t cudaGetSurfaceObjectResourceDesc(struct cudaResourceDesc* pResDesc, cudaSurfaceObject_t surfObject)"""
    @_overload
    @staticmethod
    def cudaGetSurfaceObjectResourceDesc(pResDesc: _t.AnyOut[_struct_cudaResourceDesc_0], surfObject: _t.Int, /) -> _struct_cudaResourceDesc_0: ...
    @_overload
    @staticmethod
    def cudaGetSymbolAddress(devPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], symbol: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cudaError_t cudaGetSymbolAddress(void** devPtr, const void* symbol)"""
    @_overload
    @staticmethod
    def cudaGetSymbolAddress(devPtr: _t.AnyOut[_int_0], symbol: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaGetSymbolSize(size: _t.IntPointer | _t.Items[_t.Int], symbol: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cudaError_t cudaGetSymbolSize(size_t* size, const void* symbol)"""
    @_overload
    @staticmethod
    def cudaGetSymbolSize(size: _t.AnyOut[_int_0], symbol: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaGetTextureObjectResourceDesc(pResDesc: _t.PointerTo[_raw.struct_cudaResourceDesc] | _t.Items[_raw.struct_cudaResourceDesc], texObject: _t.Int, /) -> int:
        """cudaError_t cudaGetTextureObjectResourceDesc(struct cudaResourceDesc* pResDesc, cudaTextureObject_t texObject)"""
    @_overload
    @staticmethod
    def cudaGetTextureObjectResourceDesc(pResDesc: _t.AnyOut[_struct_cudaResourceDesc_0], texObject: _t.Int, /) -> _struct_cudaResourceDesc_0: ...
    @_overload
    @staticmethod
    def cudaGetTextureObjectResourceViewDesc(pResViewDesc: _t.PointerTo[_raw.struct_cudaResourceViewDesc] | _t.Items[_raw.struct_cudaResourceViewDesc], texObject: _t.Int, /) -> int:
        """cudaError_t cudaGetTextureObjectResourceViewDesc(struct cudaResourceViewDesc* pResViewDesc, cudaTextureObject_t texObject)"""
    @_overload
    @staticmethod
    def cudaGetTextureObjectResourceViewDesc(pResViewDesc: _t.AnyOut[_struct_cudaResourceViewDesc_0], texObject: _t.Int, /) -> _struct_cudaResourceViewDesc_0: ...
    @_overload
    @staticmethod
    def cudaGetTextureObjectTextureDesc(pTexDesc: _t.PointerTo[_raw.struct_cudaTextureDesc] | _t.Items[_raw.struct_cudaTextureDesc], texObject: _t.Int, /) -> int:
        """cudaError_t cudaGetTextureObjectTextureDesc(struct cudaTextureDesc* pTexDesc, cudaTextureObject_t texObject)"""
    @_overload
    @staticmethod
    def cudaGetTextureObjectTextureDesc(pTexDesc: _t.AnyOut[_struct_cudaTextureDesc_0], texObject: _t.Int, /) -> _struct_cudaTextureDesc_0: ...
    @_overload
    @staticmethod
    def cudaGraphAddChildGraphNode(pGraphNode: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, childGraph: _t.PointerTo[_raw.struct_CUgraph_st], /) -> int:
        """cudaError_t cudaGraphAddChildGraphNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, cudaGraph_t childGraph)"""
    @_overload
    @staticmethod
    def cudaGraphAddChildGraphNode(pGraphNode: _t.AnyOut[_to_struct_CUgraphNode_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, childGraph: _t.PointerTo[_raw.struct_CUgraph_st], /) -> _to_struct_CUgraphNode_st_0: ...
    @staticmethod
    def cudaGraphAddDependencies(graph: _t.PointerTo[_raw.struct_CUgraph_st], from_: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], to: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], edgeData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.ConstItems[_raw.struct_cudaGraphEdgeData_st], numDependencies: _t.Int, /) -> int:
        """cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, const cudaGraphEdgeData* edgeData, size_t numDependencies)"""
    @staticmethod
    def cudaGraphAddDependencies_v2(graph: _t.PointerTo[_raw.struct_CUgraph_st], from_: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], to: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], edgeData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.ConstItems[_raw.struct_cudaGraphEdgeData_st], numDependencies: _t.Int, /) -> int:
        """cudaError_t cudaGraphAddDependencies_v2(cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, const cudaGraphEdgeData* edgeData, size_t numDependencies)

        Not in the headers of CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaGraphAddEmptyNode(pGraphNode: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, /) -> int:
        """cudaError_t cudaGraphAddEmptyNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies)"""
    @_overload
    @staticmethod
    def cudaGraphAddEmptyNode(pGraphNode: _t.AnyOut[_to_struct_CUgraphNode_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, /) -> _to_struct_CUgraphNode_st_0: ...
    @_overload
    @staticmethod
    def cudaGraphAddEventRecordNode(pGraphNode: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, event: _t.PointerTo[_raw.struct_CUevent_st], /) -> int:
        """cudaError_t cudaGraphAddEventRecordNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, cudaEvent_t event)"""
    @_overload
    @staticmethod
    def cudaGraphAddEventRecordNode(pGraphNode: _t.AnyOut[_to_struct_CUgraphNode_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, event: _t.PointerTo[_raw.struct_CUevent_st], /) -> _to_struct_CUgraphNode_st_0: ...
    @_overload
    @staticmethod
    def cudaGraphAddEventWaitNode(pGraphNode: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, event: _t.PointerTo[_raw.struct_CUevent_st], /) -> int:
        """cudaError_t cudaGraphAddEventWaitNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, cudaEvent_t event)"""
    @_overload
    @staticmethod
    def cudaGraphAddEventWaitNode(pGraphNode: _t.AnyOut[_to_struct_CUgraphNode_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, event: _t.PointerTo[_raw.struct_CUevent_st], /) -> _to_struct_CUgraphNode_st_0: ...
    @_overload
    @staticmethod
    def cudaGraphAddExternalSemaphoresSignalNode(pGraphNode: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, nodeParams: _t.PointerTo[_raw.struct_cudaExternalSemaphoreSignalNodeParams] | _t.ConstItems[_raw.struct_cudaExternalSemaphoreSignalNodeParams], /) -> int:
        """cudaError_t cudaGraphAddExternalSemaphoresSignalNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, const struct cudaExternalSemaphoreSignalNodeParams* nodeParams)"""
    @_overload
    @staticmethod
    def cudaGraphAddExternalSemaphoresSignalNode(pGraphNode: _t.AnyOut[_to_struct_CUgraphNode_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, nodeParams: _t.PointerTo[_raw.struct_cudaExternalSemaphoreSignalNodeParams] | _t.ConstItems[_raw.struct_cudaExternalSemaphoreSignalNodeParams], /) -> _to_struct_CUgraphNode_st_0: ...
    @_overload
    @staticmethod
    def cudaGraphAddExternalSemaphoresWaitNode(pGraphNode: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, nodeParams: _t.PointerTo[_raw.struct_cudaExternalSemaphoreWaitNodeParams] | _t.ConstItems[_raw.struct_cudaExternalSemaphoreWaitNodeParams], /) -> int:
        """cudaError_t cudaGraphAddExternalSemaphoresWaitNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, const struct cudaExternalSemaphoreWaitNodeParams* nodeParams)"""
    @_overload
    @staticmethod
    def cudaGraphAddExternalSemaphoresWaitNode(pGraphNode: _t.AnyOut[_to_struct_CUgraphNode_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, nodeParams: _t.PointerTo[_raw.struct_cudaExternalSemaphoreWaitNodeParams] | _t.ConstItems[_raw.struct_cudaExternalSemaphoreWaitNodeParams], /) -> _to_struct_CUgraphNode_st_0: ...
    @_overload
    @staticmethod
    def cudaGraphAddHostNode(pGraphNode: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, pNodeParams: _t.PointerTo[_raw.struct_cudaHostNodeParams] | _t.ConstItems[_raw.struct_cudaHostNodeParams], /) -> int:
        """cudaError_t cudaGraphAddHostNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, const struct cudaHostNodeParams* pNodeParams)"""
    @_overload
    @staticmethod
    def cudaGraphAddHostNode(pGraphNode: _t.AnyOut[_to_struct_CUgraphNode_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, pNodeParams: _t.PointerTo[_raw.struct_cudaHostNodeParams] | _t.ConstItems[_raw.struct_cudaHostNodeParams], /) -> _to_struct_CUgraphNode_st_0: ...
    @_overload
    @staticmethod
    def cudaGraphAddKernelNode(pGraphNode: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, pNodeParams: _t.PointerTo[_raw.struct_cudaKernelNodeParams] | _t.ConstItems[_raw.struct_cudaKernelNodeParams], /) -> int:
        """cudaError_t cudaGraphAddKernelNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, const struct cudaKernelNodeParams* pNodeParams)"""
    @_overload
    @staticmethod
    def cudaGraphAddKernelNode(pGraphNode: _t.AnyOut[_to_struct_CUgraphNode_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, pNodeParams: _t.PointerTo[_raw.struct_cudaKernelNodeParams] | _t.ConstItems[_raw.struct_cudaKernelNodeParams], /) -> _to_struct_CUgraphNode_st_0: ...
    @_overload
    @staticmethod
    def cudaGraphAddMemAllocNode(pGraphNode: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, nodeParams: _t.PointerTo[_raw.struct_cudaMemAllocNodeParams] | _t.Items[_raw.struct_cudaMemAllocNodeParams], /) -> int:
        """cudaError_t cudaGraphAddMemAllocNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, struct cudaMemAllocNodeParams* nodeParams)"""
    @_overload
    @staticmethod
    def cudaGraphAddMemAllocNode(pGraphNode: _t.AnyOut[_to_struct_CUgraphNode_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, nodeParams: _t.AnyOut[_struct_cudaMemAllocNodeParams_1], /) -> tuple[_to_struct_CUgraphNode_st_0, _struct_cudaMemAllocNodeParams_1]: ...
    @_overload
    @staticmethod
    def cudaGraphAddMemAllocNode(pGraphNode: _t.AnyOut[_to_struct_CUgraphNode_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, nodeParams: _t.PointerTo[_raw.struct_cudaMemAllocNodeParams] | _t.Items[_raw.struct_cudaMemAllocNodeParams], /) -> _to_struct_CUgraphNode_st_0: ...
    @_overload
    @staticmethod
    def cudaGraphAddMemAllocNode(pGraphNode: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, nodeParams: _t.AnyOut[_struct_cudaMemAllocNodeParams_0], /) -> _struct_cudaMemAllocNodeParams_0: ...
    @_overload
    @staticmethod
    def cudaGraphAddMemFreeNode(pGraphNode: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, dptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cudaError_t cudaGraphAddMemFreeNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, void* dptr)"""
    @_overload
    @staticmethod
    def cudaGraphAddMemFreeNode(pGraphNode: _t.AnyOut[_to_struct_CUgraphNode_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, dptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _to_struct_CUgraphNode_st_0: ...
    @_overload
    @staticmethod
    def cudaGraphAddMemcpyNode(pGraphNode: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, pCopyParams: _t.PointerTo[_raw.struct_cudaMemcpy3DParms] | _t.ConstItems[_raw.struct_cudaMemcpy3DParms], /) -> int:
        """cudaError_t cudaGraphAddMemcpyNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, const struct cudaMemcpy3DParms* pCopyParams)"""
    @_overload
    @staticmethod
    def cudaGraphAddMemcpyNode(pGraphNode: _t.AnyOut[_to_struct_CUgraphNode_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, pCopyParams: _t.PointerTo[_raw.struct_cudaMemcpy3DParms] | _t.ConstItems[_raw.struct_cudaMemcpy3DParms], /) -> _to_struct_CUgraphNode_st_0: ...
    @_overload
    @staticmethod
    def cudaGraphAddMemcpyNode1D(pGraphNode: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, kind: _t.Int, /) -> int:
        """cudaError_t cudaGraphAddMemcpyNode1D(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, void* dst, const void* src, size_t count, cudaMemcpyKind kind)"""
    @_overload
    @staticmethod
    def cudaGraphAddMemcpyNode1D(pGraphNode: _t.AnyOut[_to_struct_CUgraphNode_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, kind: _t.Int, /) -> _to_struct_CUgraphNode_st_0: ...
    @_overload
    @staticmethod
    def cudaGraphAddMemcpyNodeFromSymbol(pGraphNode: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, dst: _t.VoidPointer | _t.Device | _t.Buffer, symbol: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
        """cudaError_t cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, void* dst, const void* symbol, size_t count, size_t offset, cudaMemcpyKind kind)"""
    @_overload
    @staticmethod
    def cudaGraphAddMemcpyNodeFromSymbol(pGraphNode: _t.AnyOut[_to_struct_CUgraphNode_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, dst: _t.VoidPointer | _t.Device | _t.Buffer, symbol: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> _to_struct_CUgraphNode_st_0: ...
    @_overload
    @staticmethod
    def cudaGraphAddMemcpyNodeToSymbol(pGraphNode: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, symbol: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
        """cudaError_t cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, const void* symbol, const void* src, size_t count, size_t offset, cudaMemcpyKind kind)"""
    @_overload
    @staticmethod
    def cudaGraphAddMemcpyNodeToSymbol(pGraphNode: _t.AnyOut[_to_struct_CUgraphNode_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, symbol: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> _to_struct_CUgraphNode_st_0: ...
    @_overload
    @staticmethod
    def cudaGraphAddMemsetNode(pGraphNode: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, pMemsetParams: _t.PointerTo[_raw.struct_cudaMemsetParams] | _t.ConstItems[_raw.struct_cudaMemsetParams], /) -> int:
        """cudaError_t cudaGraphAddMemsetNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, size_t numDependencies, const struct cudaMemsetParams* pMemsetParams)"""
    @_overload
    @staticmethod
    def cudaGraphAddMemsetNode(pGraphNode: _t.AnyOut[_to_struct_CUgraphNode_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], numDependencies: _t.Int, pMemsetParams: _t.PointerTo[_raw.struct_cudaMemsetParams] | _t.ConstItems[_raw.struct_cudaMemsetParams], /) -> _to_struct_CUgraphNode_st_0: ...
    @_overload
    @staticmethod
    def cudaGraphAddNode(pGraphNode: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], dependencyData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.ConstItems[_raw.struct_cudaGraphEdgeData_st], numDependencies: _t.Int, nodeParams: _t.PointerTo[_raw.struct_cudaGraphNodeParams] | _t.Items[_raw.struct_cudaGraphNodeParams], /) -> int:
        """cudaError_t cudaGraphAddNode(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, const cudaGraphEdgeData* dependencyData, size_t numDependencies, struct cudaGraphNodeParams* nodeParams)"""
    @_overload
    @staticmethod
    def cudaGraphAddNode(pGraphNode: _t.AnyOut[_to_struct_CUgraphNode_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], dependencyData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.ConstItems[_raw.struct_cudaGraphEdgeData_st], numDependencies: _t.Int, nodeParams: _t.AnyOut[_struct_cudaGraphNodeParams_1], /) -> tuple[_to_struct_CUgraphNode_st_0, _struct_cudaGraphNodeParams_1]: ...
    @_overload
    @staticmethod
    def cudaGraphAddNode(pGraphNode: _t.AnyOut[_to_struct_CUgraphNode_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], dependencyData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.ConstItems[_raw.struct_cudaGraphEdgeData_st], numDependencies: _t.Int, nodeParams: _t.PointerTo[_raw.struct_cudaGraphNodeParams] | _t.Items[_raw.struct_cudaGraphNodeParams], /) -> _to_struct_CUgraphNode_st_0: ...
    @_overload
    @staticmethod
    def cudaGraphAddNode(pGraphNode: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], dependencyData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.ConstItems[_raw.struct_cudaGraphEdgeData_st], numDependencies: _t.Int, nodeParams: _t.AnyOut[_struct_cudaGraphNodeParams_0], /) -> _struct_cudaGraphNodeParams_0: ...
    @_overload
    @staticmethod
    def cudaGraphAddNode_v2(pGraphNode: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], dependencyData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.ConstItems[_raw.struct_cudaGraphEdgeData_st], numDependencies: _t.Int, nodeParams: _t.PointerTo[_raw.struct_cudaGraphNodeParams] | _t.Items[_raw.struct_cudaGraphNodeParams], /) -> int:
        """cudaError_t cudaGraphAddNode_v2(cudaGraphNode_t* pGraphNode, cudaGraph_t graph, const cudaGraphNode_t* pDependencies, const cudaGraphEdgeData* dependencyData, size_t numDependencies, struct cudaGraphNodeParams* nodeParams)

        Not in the headers of CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaGraphAddNode_v2(pGraphNode: _t.AnyOut[_to_struct_CUgraphNode_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], dependencyData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.ConstItems[_raw.struct_cudaGraphEdgeData_st], numDependencies: _t.Int, nodeParams: _t.AnyOut[_struct_cudaGraphNodeParams_1], /) -> tuple[_to_struct_CUgraphNode_st_0, _struct_cudaGraphNodeParams_1]: ...
    @_overload
    @staticmethod
    def cudaGraphAddNode_v2(pGraphNode: _t.AnyOut[_to_struct_CUgraphNode_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], dependencyData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.ConstItems[_raw.struct_cudaGraphEdgeData_st], numDependencies: _t.Int, nodeParams: _t.PointerTo[_raw.struct_cudaGraphNodeParams] | _t.Items[_raw.struct_cudaGraphNodeParams], /) -> _to_struct_CUgraphNode_st_0: ...
    @_overload
    @staticmethod
    def cudaGraphAddNode_v2(pGraphNode: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], dependencyData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.ConstItems[_raw.struct_cudaGraphEdgeData_st], numDependencies: _t.Int, nodeParams: _t.AnyOut[_struct_cudaGraphNodeParams_0], /) -> _struct_cudaGraphNodeParams_0: ...
    @_overload
    @staticmethod
    def cudaGraphChildGraphNodeGetGraph(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pGraph: _t.HandlePointer[_raw.struct_CUgraph_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraph_st]], /) -> int:
        """cudaError_t cudaGraphChildGraphNodeGetGraph(cudaGraphNode_t node, cudaGraph_t* pGraph)"""
    @_overload
    @staticmethod
    def cudaGraphChildGraphNodeGetGraph(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pGraph: _t.AnyOut[_to_struct_CUgraph_st_0], /) -> _to_struct_CUgraph_st_0: ...
    cudaGraphChildGraphNodeOwnership = _raw.cudaGraphChildGraphNodeOwnership
    cudaGraphChildGraphNodeOwnership__enumvalues: dict[int, str]
    cudaGraphChildGraphOwnershipClone: int
    cudaGraphChildGraphOwnershipInvalid: int
    cudaGraphChildGraphOwnershipMove: int
    @_overload
    @staticmethod
    def cudaGraphClone(pGraphClone: _t.HandlePointer[_raw.struct_CUgraph_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraph_st]], originalGraph: _t.PointerTo[_raw.struct_CUgraph_st], /) -> int:
        """cudaError_t cudaGraphClone(cudaGraph_t* pGraphClone, cudaGraph_t originalGraph)"""
    @_overload
    @staticmethod
    def cudaGraphClone(pGraphClone: _t.AnyOut[_to_struct_CUgraph_st_0], originalGraph: _t.PointerTo[_raw.struct_CUgraph_st], /) -> _to_struct_CUgraph_st_0: ...
    cudaGraphCondAssignDefault: int
    cudaGraphCondTypeIf: int
    cudaGraphCondTypeSwitch: int
    cudaGraphCondTypeWhile: int
    cudaGraphConditionalHandle = _raw.cudaGraphConditionalHandle
    @_overload
    @staticmethod
    def cudaGraphConditionalHandleCreate(pHandle_out: _t.IntPointer | _t.Items[_t.Int], graph: _t.PointerTo[_raw.struct_CUgraph_st], defaultLaunchValue: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaGraphConditionalHandleCreate(cudaGraphConditionalHandle* pHandle_out, cudaGraph_t graph, unsigned int defaultLaunchValue, unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaGraphConditionalHandleCreate(pHandle_out: _t.AnyOut[_int_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], defaultLaunchValue: _t.Int, flags: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaGraphConditionalHandleCreate_v2(pHandle_out: _t.IntPointer | _t.Items[_t.Int], graph: _t.PointerTo[_raw.struct_CUgraph_st], ctx: _t.PointerTo[_raw.struct_cudaExecutionContext_st], defaultLaunchValue: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaGraphConditionalHandleCreate_v2(cudaGraphConditionalHandle* pHandle_out, cudaGraph_t graph, cudaExecutionContext_t ctx, unsigned int defaultLaunchValue, unsigned int flags)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaGraphConditionalHandleCreate_v2(pHandle_out: _t.AnyOut[_int_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], ctx: _t.PointerTo[_raw.struct_cudaExecutionContext_st], defaultLaunchValue: _t.Int, flags: _t.Int, /) -> _int_0: ...
    cudaGraphConditionalHandleFlags = _raw.cudaGraphConditionalHandleFlags
    cudaGraphConditionalHandleFlags__enumvalues: dict[int, str]
    cudaGraphConditionalNodeType = _raw.cudaGraphConditionalNodeType
    cudaGraphConditionalNodeType__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cudaGraphCreate(pGraph: _t.HandlePointer[_raw.struct_CUgraph_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraph_st]], flags: _t.Int, /) -> int:
        """cudaError_t cudaGraphCreate(cudaGraph_t* pGraph, unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaGraphCreate(pGraph: _t.AnyOut[_to_struct_CUgraph_st_0], flags: _t.Int, /) -> _to_struct_CUgraph_st_0: ...
    cudaGraphDebugDotFlags = _raw.cudaGraphDebugDotFlags
    cudaGraphDebugDotFlagsConditionalNodeParams: int
    cudaGraphDebugDotFlagsEventNodeParams: int
    cudaGraphDebugDotFlagsExtSemasSignalNodeParams: int
    cudaGraphDebugDotFlagsExtSemasWaitNodeParams: int
    cudaGraphDebugDotFlagsHandles: int
    cudaGraphDebugDotFlagsHostNodeParams: int
    cudaGraphDebugDotFlagsKernelNodeAttributes: int
    cudaGraphDebugDotFlagsKernelNodeParams: int
    cudaGraphDebugDotFlagsMemcpyBatchNodeParams: int
    cudaGraphDebugDotFlagsMemcpyNodeParams: int
    cudaGraphDebugDotFlagsMemsetNodeParams: int
    cudaGraphDebugDotFlagsVerbose: int
    cudaGraphDebugDotFlags__enumvalues: dict[int, str]
    @staticmethod
    def cudaGraphDebugDotPrint(graph: _t.PointerTo[_raw.struct_CUgraph_st], path: _t.Text, flags: _t.Int, /) -> int:
        """cudaError_t cudaGraphDebugDotPrint(cudaGraph_t graph, const char* path, unsigned int flags)"""
    cudaGraphDependencyType = _raw.cudaGraphDependencyType
    cudaGraphDependencyTypeDefault: int
    cudaGraphDependencyTypeProgrammatic: int
    cudaGraphDependencyType__enumvalues: dict[int, str]
    cudaGraphDependencyType_enum = _raw.cudaGraphDependencyType_enum
    cudaGraphDependencyType_enum__enumvalues: dict[int, str]
    @staticmethod
    def cudaGraphDestroy(graph: _t.PointerTo[_raw.struct_CUgraph_st], /) -> int:
        """cudaError_t cudaGraphDestroy(cudaGraph_t graph)"""
    @staticmethod
    def cudaGraphDestroyNode(node: _t.PointerTo[_raw.struct_CUgraphNode_st], /) -> int:
        """cudaError_t cudaGraphDestroyNode(cudaGraphNode_t node)"""
    cudaGraphDeviceNode_t = _raw.cudaGraphDeviceNode_t
    cudaGraphEdgeData = _raw.cudaGraphEdgeData
    cudaGraphEdgeData_st = _raw.cudaGraphEdgeData_st
    @_overload
    @staticmethod
    def cudaGraphEventRecordNodeGetEvent(node: _t.PointerTo[_raw.struct_CUgraphNode_st], event_out: _t.HandlePointer[_raw.struct_CUevent_st] | _t.Items[_t.PointerTo[_raw.struct_CUevent_st]], /) -> int:
        """cudaError_t cudaGraphEventRecordNodeGetEvent(cudaGraphNode_t node, cudaEvent_t* event_out)"""
    @_overload
    @staticmethod
    def cudaGraphEventRecordNodeGetEvent(node: _t.PointerTo[_raw.struct_CUgraphNode_st], event_out: _t.AnyOut[_to_struct_CUevent_st_0], /) -> _to_struct_CUevent_st_0: ...
    @staticmethod
    def cudaGraphEventRecordNodeSetEvent(node: _t.PointerTo[_raw.struct_CUgraphNode_st], event: _t.PointerTo[_raw.struct_CUevent_st], /) -> int:
        """cudaError_t cudaGraphEventRecordNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event)"""
    @_overload
    @staticmethod
    def cudaGraphEventWaitNodeGetEvent(node: _t.PointerTo[_raw.struct_CUgraphNode_st], event_out: _t.HandlePointer[_raw.struct_CUevent_st] | _t.Items[_t.PointerTo[_raw.struct_CUevent_st]], /) -> int:
        """cudaError_t cudaGraphEventWaitNodeGetEvent(cudaGraphNode_t node, cudaEvent_t* event_out)"""
    @_overload
    @staticmethod
    def cudaGraphEventWaitNodeGetEvent(node: _t.PointerTo[_raw.struct_CUgraphNode_st], event_out: _t.AnyOut[_to_struct_CUevent_st_0], /) -> _to_struct_CUevent_st_0: ...
    @staticmethod
    def cudaGraphEventWaitNodeSetEvent(node: _t.PointerTo[_raw.struct_CUgraphNode_st], event: _t.PointerTo[_raw.struct_CUevent_st], /) -> int:
        """cudaError_t cudaGraphEventWaitNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event)"""
    @staticmethod
    def cudaGraphExecChildGraphNodeSetParams(hGraphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], node: _t.PointerTo[_raw.struct_CUgraphNode_st], childGraph: _t.PointerTo[_raw.struct_CUgraph_st], /) -> int:
        """cudaError_t cudaGraphExecChildGraphNodeSetParams(cudaGraphExec_t hGraphExec, cudaGraphNode_t node, cudaGraph_t childGraph)"""
    @staticmethod
    def cudaGraphExecDestroy(graphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], /) -> int:
        """cudaError_t cudaGraphExecDestroy(cudaGraphExec_t graphExec)"""
    @staticmethod
    def cudaGraphExecEventRecordNodeSetEvent(hGraphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], hNode: _t.PointerTo[_raw.struct_CUgraphNode_st], event: _t.PointerTo[_raw.struct_CUevent_st], /) -> int:
        """cudaError_t cudaGraphExecEventRecordNodeSetEvent(cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, cudaEvent_t event)"""
    @staticmethod
    def cudaGraphExecEventWaitNodeSetEvent(hGraphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], hNode: _t.PointerTo[_raw.struct_CUgraphNode_st], event: _t.PointerTo[_raw.struct_CUevent_st], /) -> int:
        """cudaError_t cudaGraphExecEventWaitNodeSetEvent(cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, cudaEvent_t event)"""
    @staticmethod
    def cudaGraphExecExternalSemaphoresSignalNodeSetParams(hGraphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], hNode: _t.PointerTo[_raw.struct_CUgraphNode_st], nodeParams: _t.PointerTo[_raw.struct_cudaExternalSemaphoreSignalNodeParams] | _t.ConstItems[_raw.struct_cudaExternalSemaphoreSignalNodeParams], /) -> int:
        """cudaError_t cudaGraphExecExternalSemaphoresSignalNodeSetParams(cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, const struct cudaExternalSemaphoreSignalNodeParams* nodeParams)"""
    @staticmethod
    def cudaGraphExecExternalSemaphoresWaitNodeSetParams(hGraphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], hNode: _t.PointerTo[_raw.struct_CUgraphNode_st], nodeParams: _t.PointerTo[_raw.struct_cudaExternalSemaphoreWaitNodeParams] | _t.ConstItems[_raw.struct_cudaExternalSemaphoreWaitNodeParams], /) -> int:
        """cudaError_t cudaGraphExecExternalSemaphoresWaitNodeSetParams(cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, const struct cudaExternalSemaphoreWaitNodeParams* nodeParams)"""
    @_overload
    @staticmethod
    def cudaGraphExecGetFlags(graphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], flags: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaGraphExecGetFlags(cudaGraphExec_t graphExec, unsigned long long* flags)"""
    @_overload
    @staticmethod
    def cudaGraphExecGetFlags(graphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], flags: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaGraphExecGetId(hGraphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], graphID: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaGraphExecGetId(cudaGraphExec_t hGraphExec, unsigned int* graphID)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaGraphExecGetId(hGraphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], graphID: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cudaGraphExecHostNodeSetParams(hGraphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], node: _t.PointerTo[_raw.struct_CUgraphNode_st], pNodeParams: _t.PointerTo[_raw.struct_cudaHostNodeParams] | _t.ConstItems[_raw.struct_cudaHostNodeParams], /) -> int:
        """cudaError_t cudaGraphExecHostNodeSetParams(cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const struct cudaHostNodeParams* pNodeParams)"""
    @staticmethod
    def cudaGraphExecKernelNodeSetParams(hGraphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], node: _t.PointerTo[_raw.struct_CUgraphNode_st], pNodeParams: _t.PointerTo[_raw.struct_cudaKernelNodeParams] | _t.ConstItems[_raw.struct_cudaKernelNodeParams], /) -> int:
        """cudaError_t cudaGraphExecKernelNodeSetParams(cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const struct cudaKernelNodeParams* pNodeParams)"""
    @staticmethod
    def cudaGraphExecMemcpyNodeSetParams(hGraphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], node: _t.PointerTo[_raw.struct_CUgraphNode_st], pNodeParams: _t.PointerTo[_raw.struct_cudaMemcpy3DParms] | _t.ConstItems[_raw.struct_cudaMemcpy3DParms], /) -> int:
        """cudaError_t cudaGraphExecMemcpyNodeSetParams(cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const struct cudaMemcpy3DParms* pNodeParams)"""
    @staticmethod
    def cudaGraphExecMemcpyNodeSetParams1D(hGraphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], node: _t.PointerTo[_raw.struct_CUgraphNode_st], dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, kind: _t.Int, /) -> int:
        """cudaError_t cudaGraphExecMemcpyNodeSetParams1D(cudaGraphExec_t hGraphExec, cudaGraphNode_t node, void* dst, const void* src, size_t count, cudaMemcpyKind kind)"""
    @staticmethod
    def cudaGraphExecMemcpyNodeSetParamsFromSymbol(hGraphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], node: _t.PointerTo[_raw.struct_CUgraphNode_st], dst: _t.VoidPointer | _t.Device | _t.Buffer, symbol: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
        """cudaError_t cudaGraphExecMemcpyNodeSetParamsFromSymbol(cudaGraphExec_t hGraphExec, cudaGraphNode_t node, void* dst, const void* symbol, size_t count, size_t offset, cudaMemcpyKind kind)"""
    @staticmethod
    def cudaGraphExecMemcpyNodeSetParamsToSymbol(hGraphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], node: _t.PointerTo[_raw.struct_CUgraphNode_st], symbol: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
        """cudaError_t cudaGraphExecMemcpyNodeSetParamsToSymbol(cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const void* symbol, const void* src, size_t count, size_t offset, cudaMemcpyKind kind)"""
    @staticmethod
    def cudaGraphExecMemsetNodeSetParams(hGraphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], node: _t.PointerTo[_raw.struct_CUgraphNode_st], pNodeParams: _t.PointerTo[_raw.struct_cudaMemsetParams] | _t.ConstItems[_raw.struct_cudaMemsetParams], /) -> int:
        """cudaError_t cudaGraphExecMemsetNodeSetParams(cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const struct cudaMemsetParams* pNodeParams)"""
    @_overload
    @staticmethod
    def cudaGraphExecNodeSetParams(graphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], node: _t.PointerTo[_raw.struct_CUgraphNode_st], nodeParams: _t.PointerTo[_raw.struct_cudaGraphNodeParams] | _t.Items[_raw.struct_cudaGraphNodeParams], /) -> int:
        """cudaError_t cudaGraphExecNodeSetParams(cudaGraphExec_t graphExec, cudaGraphNode_t node, struct cudaGraphNodeParams* nodeParams)"""
    @_overload
    @staticmethod
    def cudaGraphExecNodeSetParams(graphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], node: _t.PointerTo[_raw.struct_CUgraphNode_st], nodeParams: _t.AnyOut[_struct_cudaGraphNodeParams_0], /) -> _struct_cudaGraphNodeParams_0: ...
    @_overload
    @staticmethod
    def cudaGraphExecUpdate(hGraphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], hGraph: _t.PointerTo[_raw.struct_CUgraph_st], resultInfo: _t.PointerTo[_raw.struct_cudaGraphExecUpdateResultInfo_st] | _t.Items[_raw.struct_cudaGraphExecUpdateResultInfo_st], /) -> int:
        """cudaError_t cudaGraphExecUpdate(cudaGraphExec_t hGraphExec, cudaGraph_t hGraph, cudaGraphExecUpdateResultInfo* resultInfo)"""
    @_overload
    @staticmethod
    def cudaGraphExecUpdate(hGraphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], hGraph: _t.PointerTo[_raw.struct_CUgraph_st], resultInfo: _t.AnyOut[_struct_cudaGraphExecUpdateResultInfo_st_0], /) -> _struct_cudaGraphExecUpdateResultInfo_st_0: ...
    cudaGraphExecUpdateError: int
    cudaGraphExecUpdateErrorAttributesChanged: int
    cudaGraphExecUpdateErrorFunctionChanged: int
    cudaGraphExecUpdateErrorNodeTypeChanged: int
    cudaGraphExecUpdateErrorNotSupported: int
    cudaGraphExecUpdateErrorParametersChanged: int
    cudaGraphExecUpdateErrorTopologyChanged: int
    cudaGraphExecUpdateErrorUnsupportedFunctionChange: int
    cudaGraphExecUpdateResult = _raw.cudaGraphExecUpdateResult
    cudaGraphExecUpdateResultInfo = _raw.cudaGraphExecUpdateResultInfo
    cudaGraphExecUpdateResultInfo_st = _raw.cudaGraphExecUpdateResultInfo_st
    cudaGraphExecUpdateResult__enumvalues: dict[int, str]
    cudaGraphExecUpdateSuccess: int
    cudaGraphExec_t = _raw.cudaGraphExec_t
    @_overload
    @staticmethod
    def cudaGraphExternalSemaphoresSignalNodeGetParams(hNode: _t.PointerTo[_raw.struct_CUgraphNode_st], params_out: _t.PointerTo[_raw.struct_cudaExternalSemaphoreSignalNodeParams] | _t.Items[_raw.struct_cudaExternalSemaphoreSignalNodeParams], /) -> int:
        """cudaError_t cudaGraphExternalSemaphoresSignalNodeGetParams(cudaGraphNode_t hNode, struct cudaExternalSemaphoreSignalNodeParams* params_out)"""
    @_overload
    @staticmethod
    def cudaGraphExternalSemaphoresSignalNodeGetParams(hNode: _t.PointerTo[_raw.struct_CUgraphNode_st], params_out: _t.AnyOut[_struct_cudaExternalSemaphoreSignalNodeParams_0], /) -> _struct_cudaExternalSemaphoreSignalNodeParams_0: ...
    @staticmethod
    def cudaGraphExternalSemaphoresSignalNodeSetParams(hNode: _t.PointerTo[_raw.struct_CUgraphNode_st], nodeParams: _t.PointerTo[_raw.struct_cudaExternalSemaphoreSignalNodeParams] | _t.ConstItems[_raw.struct_cudaExternalSemaphoreSignalNodeParams], /) -> int:
        """cudaError_t cudaGraphExternalSemaphoresSignalNodeSetParams(cudaGraphNode_t hNode, const struct cudaExternalSemaphoreSignalNodeParams* nodeParams)"""
    @_overload
    @staticmethod
    def cudaGraphExternalSemaphoresWaitNodeGetParams(hNode: _t.PointerTo[_raw.struct_CUgraphNode_st], params_out: _t.PointerTo[_raw.struct_cudaExternalSemaphoreWaitNodeParams] | _t.Items[_raw.struct_cudaExternalSemaphoreWaitNodeParams], /) -> int:
        """cudaError_t cudaGraphExternalSemaphoresWaitNodeGetParams(cudaGraphNode_t hNode, struct cudaExternalSemaphoreWaitNodeParams* params_out)"""
    @_overload
    @staticmethod
    def cudaGraphExternalSemaphoresWaitNodeGetParams(hNode: _t.PointerTo[_raw.struct_CUgraphNode_st], params_out: _t.AnyOut[_struct_cudaExternalSemaphoreWaitNodeParams_0], /) -> _struct_cudaExternalSemaphoreWaitNodeParams_0: ...
    @staticmethod
    def cudaGraphExternalSemaphoresWaitNodeSetParams(hNode: _t.PointerTo[_raw.struct_CUgraphNode_st], nodeParams: _t.PointerTo[_raw.struct_cudaExternalSemaphoreWaitNodeParams] | _t.ConstItems[_raw.struct_cudaExternalSemaphoreWaitNodeParams], /) -> int:
        """cudaError_t cudaGraphExternalSemaphoresWaitNodeSetParams(cudaGraphNode_t hNode, const struct cudaExternalSemaphoreWaitNodeParams* nodeParams)"""
    @_overload
    @staticmethod
    def cudaGraphGetEdges(graph: _t.PointerTo[_raw.struct_CUgraph_st], from_: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], to: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], edgeData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.Items[_raw.struct_cudaGraphEdgeData_st], numEdges: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t* from, cudaGraphNode_t* to, cudaGraphEdgeData* edgeData, size_t* numEdges)"""
    @_overload
    @staticmethod
    def cudaGraphGetEdges(graph: _t.PointerTo[_raw.struct_CUgraph_st], from_: _t.AnyOut[_to_struct_CUgraphNode_st_0], to: _t.AnyOut[_to_struct_CUgraphNode_st_1], edgeData: _t.AnyOut[_struct_cudaGraphEdgeData_st_2], numEdges: _t.AnyOut[_int_3], /) -> tuple[_to_struct_CUgraphNode_st_0, _to_struct_CUgraphNode_st_1, _struct_cudaGraphEdgeData_st_2, _int_3]: ...
    @_overload
    @staticmethod
    def cudaGraphGetEdges(graph: _t.PointerTo[_raw.struct_CUgraph_st], from_: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]] | _t.AnyOut[_Any], to: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]] | _t.AnyOut[_Any], edgeData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.Items[_raw.struct_cudaGraphEdgeData_st] | _t.AnyOut[_Any], numEdges: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cudaGraphGetEdges_v2(graph: _t.PointerTo[_raw.struct_CUgraph_st], from_: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], to: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], edgeData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.Items[_raw.struct_cudaGraphEdgeData_st], numEdges: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaGraphGetEdges_v2(cudaGraph_t graph, cudaGraphNode_t* from, cudaGraphNode_t* to, cudaGraphEdgeData* edgeData, size_t* numEdges)

        Not in the headers of CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaGraphGetEdges_v2(graph: _t.PointerTo[_raw.struct_CUgraph_st], from_: _t.AnyOut[_to_struct_CUgraphNode_st_0], to: _t.AnyOut[_to_struct_CUgraphNode_st_1], edgeData: _t.AnyOut[_struct_cudaGraphEdgeData_st_2], numEdges: _t.AnyOut[_int_3], /) -> tuple[_to_struct_CUgraphNode_st_0, _to_struct_CUgraphNode_st_1, _struct_cudaGraphEdgeData_st_2, _int_3]: ...
    @_overload
    @staticmethod
    def cudaGraphGetEdges_v2(graph: _t.PointerTo[_raw.struct_CUgraph_st], from_: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]] | _t.AnyOut[_Any], to: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]] | _t.AnyOut[_Any], edgeData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.Items[_raw.struct_cudaGraphEdgeData_st] | _t.AnyOut[_Any], numEdges: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cudaGraphGetId(hGraph: _t.PointerTo[_raw.struct_CUgraph_st], graphID: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaGraphGetId(cudaGraph_t hGraph, unsigned int* graphID)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaGraphGetId(hGraph: _t.PointerTo[_raw.struct_CUgraph_st], graphID: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaGraphGetNodes(graph: _t.PointerTo[_raw.struct_CUgraph_st], nodes: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], numNodes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaGraphGetNodes(cudaGraph_t graph, cudaGraphNode_t* nodes, size_t* numNodes)"""
    @_overload
    @staticmethod
    def cudaGraphGetNodes(graph: _t.PointerTo[_raw.struct_CUgraph_st], nodes: _t.AnyOut[_to_struct_CUgraphNode_st_0], numNodes: _t.AnyOut[_int_1], /) -> tuple[_to_struct_CUgraphNode_st_0, _int_1]: ...
    @_overload
    @staticmethod
    def cudaGraphGetNodes(graph: _t.PointerTo[_raw.struct_CUgraph_st], nodes: _t.AnyOut[_to_struct_CUgraphNode_st_0], numNodes: _t.IntPointer | _t.Items[_t.Int], /) -> _to_struct_CUgraphNode_st_0: ...
    @_overload
    @staticmethod
    def cudaGraphGetNodes(graph: _t.PointerTo[_raw.struct_CUgraph_st], nodes: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], numNodes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaGraphGetRootNodes(graph: _t.PointerTo[_raw.struct_CUgraph_st], pRootNodes: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], pNumRootNodes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaGraphGetRootNodes(cudaGraph_t graph, cudaGraphNode_t* pRootNodes, size_t* pNumRootNodes)"""
    @_overload
    @staticmethod
    def cudaGraphGetRootNodes(graph: _t.PointerTo[_raw.struct_CUgraph_st], pRootNodes: _t.AnyOut[_to_struct_CUgraphNode_st_0], pNumRootNodes: _t.AnyOut[_int_1], /) -> tuple[_to_struct_CUgraphNode_st_0, _int_1]: ...
    @_overload
    @staticmethod
    def cudaGraphGetRootNodes(graph: _t.PointerTo[_raw.struct_CUgraph_st], pRootNodes: _t.AnyOut[_to_struct_CUgraphNode_st_0], pNumRootNodes: _t.IntPointer | _t.Items[_t.Int], /) -> _to_struct_CUgraphNode_st_0: ...
    @_overload
    @staticmethod
    def cudaGraphGetRootNodes(graph: _t.PointerTo[_raw.struct_CUgraph_st], pRootNodes: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], pNumRootNodes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaGraphHostNodeGetParams(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pNodeParams: _t.PointerTo[_raw.struct_cudaHostNodeParams] | _t.Items[_raw.struct_cudaHostNodeParams], /) -> int:
        """cudaError_t cudaGraphHostNodeGetParams(cudaGraphNode_t node, struct cudaHostNodeParams* pNodeParams)"""
    @_overload
    @staticmethod
    def cudaGraphHostNodeGetParams(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pNodeParams: _t.AnyOut[_struct_cudaHostNodeParams_0], /) -> _struct_cudaHostNodeParams_0: ...
    @staticmethod
    def cudaGraphHostNodeSetParams(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pNodeParams: _t.PointerTo[_raw.struct_cudaHostNodeParams] | _t.ConstItems[_raw.struct_cudaHostNodeParams], /) -> int:
        """cudaError_t cudaGraphHostNodeSetParams(cudaGraphNode_t node, const struct cudaHostNodeParams* pNodeParams)"""
    @_overload
    @staticmethod
    def cudaGraphInstantiate(pGraphExec: _t.HandlePointer[_raw.struct_CUgraphExec_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphExec_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], flags: _t.Int, /) -> int:
        """cudaError_t cudaGraphInstantiate(cudaGraphExec_t* pGraphExec, cudaGraph_t graph, unsigned long long flags)"""
    @_overload
    @staticmethod
    def cudaGraphInstantiate(pGraphExec: _t.AnyOut[_to_struct_CUgraphExec_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], flags: _t.Int, /) -> _to_struct_CUgraphExec_st_0: ...
    cudaGraphInstantiateConditionalHandleUnused: int
    cudaGraphInstantiateError: int
    cudaGraphInstantiateFlagAutoFreeOnLaunch: int
    cudaGraphInstantiateFlagDeviceLaunch: int
    cudaGraphInstantiateFlagUpload: int
    cudaGraphInstantiateFlagUseNodePriority: int
    cudaGraphInstantiateFlags = _raw.cudaGraphInstantiateFlags
    cudaGraphInstantiateFlags__enumvalues: dict[int, str]
    cudaGraphInstantiateInvalidStructure: int
    cudaGraphInstantiateMultipleDevicesNotSupported: int
    cudaGraphInstantiateNodeOperationNotSupported: int
    cudaGraphInstantiateParams = _raw.cudaGraphInstantiateParams
    cudaGraphInstantiateParams_st = _raw.cudaGraphInstantiateParams_st
    cudaGraphInstantiateResult = _raw.cudaGraphInstantiateResult
    cudaGraphInstantiateResult__enumvalues: dict[int, str]
    cudaGraphInstantiateSuccess: int
    @_overload
    @staticmethod
    def cudaGraphInstantiateWithFlags(pGraphExec: _t.HandlePointer[_raw.struct_CUgraphExec_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphExec_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], flags: _t.Int, /) -> int:
        """cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t* pGraphExec, cudaGraph_t graph, unsigned long long flags)"""
    @_overload
    @staticmethod
    def cudaGraphInstantiateWithFlags(pGraphExec: _t.AnyOut[_to_struct_CUgraphExec_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], flags: _t.Int, /) -> _to_struct_CUgraphExec_st_0: ...
    @_overload
    @staticmethod
    def cudaGraphInstantiateWithParams(pGraphExec: _t.HandlePointer[_raw.struct_CUgraphExec_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphExec_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], instantiateParams: _t.PointerTo[_raw.struct_cudaGraphInstantiateParams_st] | _t.Items[_raw.struct_cudaGraphInstantiateParams_st], /) -> int:
        """cudaError_t cudaGraphInstantiateWithParams(cudaGraphExec_t* pGraphExec, cudaGraph_t graph, cudaGraphInstantiateParams* instantiateParams)"""
    @_overload
    @staticmethod
    def cudaGraphInstantiateWithParams(pGraphExec: _t.AnyOut[_to_struct_CUgraphExec_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], instantiateParams: _t.AnyOut[_struct_cudaGraphInstantiateParams_st_1], /) -> tuple[_to_struct_CUgraphExec_st_0, _struct_cudaGraphInstantiateParams_st_1]: ...
    @_overload
    @staticmethod
    def cudaGraphInstantiateWithParams(pGraphExec: _t.AnyOut[_to_struct_CUgraphExec_st_0], graph: _t.PointerTo[_raw.struct_CUgraph_st], instantiateParams: _t.PointerTo[_raw.struct_cudaGraphInstantiateParams_st] | _t.Items[_raw.struct_cudaGraphInstantiateParams_st], /) -> _to_struct_CUgraphExec_st_0: ...
    @_overload
    @staticmethod
    def cudaGraphInstantiateWithParams(pGraphExec: _t.HandlePointer[_raw.struct_CUgraphExec_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphExec_st]], graph: _t.PointerTo[_raw.struct_CUgraph_st], instantiateParams: _t.AnyOut[_struct_cudaGraphInstantiateParams_st_0], /) -> _struct_cudaGraphInstantiateParams_st_0: ...
    @staticmethod
    def cudaGraphKernelNodeCopyAttributes(hDst: _t.PointerTo[_raw.struct_CUgraphNode_st], hSrc: _t.PointerTo[_raw.struct_CUgraphNode_st], /) -> int:
        """cudaError_t cudaGraphKernelNodeCopyAttributes(cudaGraphNode_t hDst, cudaGraphNode_t hSrc)"""
    cudaGraphKernelNodeField = _raw.cudaGraphKernelNodeField
    cudaGraphKernelNodeFieldEnabled: int
    cudaGraphKernelNodeFieldGridDim: int
    cudaGraphKernelNodeFieldInvalid: int
    cudaGraphKernelNodeFieldParam: int
    cudaGraphKernelNodeField__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cudaGraphKernelNodeGetAttribute(hNode: _t.PointerTo[_raw.struct_CUgraphNode_st], attr: _t.Int, value_out: _t.PointerTo[_raw.union_cudaLaunchAttributeValue] | _t.Items[_raw.union_cudaLaunchAttributeValue], /) -> int:
        """cudaError_t cudaGraphKernelNodeGetAttribute(cudaGraphNode_t hNode, cudaLaunchAttributeID attr, cudaLaunchAttributeValue* value_out)"""
    @_overload
    @staticmethod
    def cudaGraphKernelNodeGetAttribute(hNode: _t.PointerTo[_raw.struct_CUgraphNode_st], attr: _t.Int, value_out: _t.AnyOut[_union_cudaLaunchAttributeValue_0], /) -> _union_cudaLaunchAttributeValue_0: ...
    @_overload
    @staticmethod
    def cudaGraphKernelNodeGetParams(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pNodeParams: _t.PointerTo[_raw.struct_cudaKernelNodeParams] | _t.Items[_raw.struct_cudaKernelNodeParams], /) -> int:
        """cudaError_t cudaGraphKernelNodeGetParams(cudaGraphNode_t node, struct cudaKernelNodeParams* pNodeParams)"""
    @_overload
    @staticmethod
    def cudaGraphKernelNodeGetParams(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pNodeParams: _t.AnyOut[_struct_cudaKernelNodeParams_0], /) -> _struct_cudaKernelNodeParams_0: ...
    cudaGraphKernelNodePortDefault: int
    cudaGraphKernelNodePortLaunchCompletion: int
    cudaGraphKernelNodePortProgrammatic: int
    @staticmethod
    def cudaGraphKernelNodeSetAttribute(hNode: _t.PointerTo[_raw.struct_CUgraphNode_st], attr: _t.Int, value: _t.PointerTo[_raw.union_cudaLaunchAttributeValue] | _t.ConstItems[_raw.union_cudaLaunchAttributeValue], /) -> int:
        """cudaError_t cudaGraphKernelNodeSetAttribute(cudaGraphNode_t hNode, cudaLaunchAttributeID attr, const cudaLaunchAttributeValue* value)"""
    @staticmethod
    def cudaGraphKernelNodeSetParams(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pNodeParams: _t.PointerTo[_raw.struct_cudaKernelNodeParams] | _t.ConstItems[_raw.struct_cudaKernelNodeParams], /) -> int:
        """cudaError_t cudaGraphKernelNodeSetParams(cudaGraphNode_t node, const struct cudaKernelNodeParams* pNodeParams)"""
    cudaGraphKernelNodeUpdate = _raw.cudaGraphKernelNodeUpdate
    @staticmethod
    def cudaGraphLaunch(graphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaGraphLaunch(cudaGraphExec_t graphExec, cudaStream_t stream)"""
    @_overload
    @staticmethod
    def cudaGraphMemAllocNodeGetParams(node: _t.PointerTo[_raw.struct_CUgraphNode_st], params_out: _t.PointerTo[_raw.struct_cudaMemAllocNodeParams] | _t.Items[_raw.struct_cudaMemAllocNodeParams], /) -> int:
        """cudaError_t cudaGraphMemAllocNodeGetParams(cudaGraphNode_t node, struct cudaMemAllocNodeParams* params_out)"""
    @_overload
    @staticmethod
    def cudaGraphMemAllocNodeGetParams(node: _t.PointerTo[_raw.struct_CUgraphNode_st], params_out: _t.AnyOut[_struct_cudaMemAllocNodeParams_0], /) -> _struct_cudaMemAllocNodeParams_0: ...
    cudaGraphMemAttrReservedMemCurrent: int
    cudaGraphMemAttrReservedMemHigh: int
    cudaGraphMemAttrUsedMemCurrent: int
    cudaGraphMemAttrUsedMemHigh: int
    cudaGraphMemAttributeType = _raw.cudaGraphMemAttributeType
    cudaGraphMemAttributeType__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cudaGraphMemFreeNodeGetParams(node: _t.PointerTo[_raw.struct_CUgraphNode_st], dptr_out: _t.VoidPointer | _t.Buffer, /) -> int:
        """cudaError_t cudaGraphMemFreeNodeGetParams(cudaGraphNode_t node, void* dptr_out)"""
    @_overload
    @staticmethod
    def cudaGraphMemFreeNodeGetParams(node: _t.PointerTo[_raw.struct_CUgraphNode_st], dptr_out: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def cudaGraphMemcpyNodeGetParams(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pNodeParams: _t.PointerTo[_raw.struct_cudaMemcpy3DParms] | _t.Items[_raw.struct_cudaMemcpy3DParms], /) -> int:
        """cudaError_t cudaGraphMemcpyNodeGetParams(cudaGraphNode_t node, struct cudaMemcpy3DParms* pNodeParams)"""
    @_overload
    @staticmethod
    def cudaGraphMemcpyNodeGetParams(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pNodeParams: _t.AnyOut[_struct_cudaMemcpy3DParms_0], /) -> _struct_cudaMemcpy3DParms_0: ...
    @staticmethod
    def cudaGraphMemcpyNodeSetParams(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pNodeParams: _t.PointerTo[_raw.struct_cudaMemcpy3DParms] | _t.ConstItems[_raw.struct_cudaMemcpy3DParms], /) -> int:
        """cudaError_t cudaGraphMemcpyNodeSetParams(cudaGraphNode_t node, const struct cudaMemcpy3DParms* pNodeParams)"""
    @staticmethod
    def cudaGraphMemcpyNodeSetParams1D(node: _t.PointerTo[_raw.struct_CUgraphNode_st], dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, kind: _t.Int, /) -> int:
        """cudaError_t cudaGraphMemcpyNodeSetParams1D(cudaGraphNode_t node, void* dst, const void* src, size_t count, cudaMemcpyKind kind)"""
    @staticmethod
    def cudaGraphMemcpyNodeSetParamsFromSymbol(node: _t.PointerTo[_raw.struct_CUgraphNode_st], dst: _t.VoidPointer | _t.Device | _t.Buffer, symbol: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
        """cudaError_t cudaGraphMemcpyNodeSetParamsFromSymbol(cudaGraphNode_t node, void* dst, const void* symbol, size_t count, size_t offset, cudaMemcpyKind kind)"""
    @staticmethod
    def cudaGraphMemcpyNodeSetParamsToSymbol(node: _t.PointerTo[_raw.struct_CUgraphNode_st], symbol: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
        """cudaError_t cudaGraphMemcpyNodeSetParamsToSymbol(cudaGraphNode_t node, const void* symbol, const void* src, size_t count, size_t offset, cudaMemcpyKind kind)"""
    @_overload
    @staticmethod
    def cudaGraphMemsetNodeGetParams(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pNodeParams: _t.PointerTo[_raw.struct_cudaMemsetParams] | _t.Items[_raw.struct_cudaMemsetParams], /) -> int:
        """cudaError_t cudaGraphMemsetNodeGetParams(cudaGraphNode_t node, struct cudaMemsetParams* pNodeParams)"""
    @_overload
    @staticmethod
    def cudaGraphMemsetNodeGetParams(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pNodeParams: _t.AnyOut[_struct_cudaMemsetParams_0], /) -> _struct_cudaMemsetParams_0: ...
    @staticmethod
    def cudaGraphMemsetNodeSetParams(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pNodeParams: _t.PointerTo[_raw.struct_cudaMemsetParams] | _t.ConstItems[_raw.struct_cudaMemsetParams], /) -> int:
        """cudaError_t cudaGraphMemsetNodeSetParams(cudaGraphNode_t node, const struct cudaMemsetParams* pNodeParams)"""
    @_overload
    @staticmethod
    def cudaGraphNodeFindInClone(pNode: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], originalNode: _t.PointerTo[_raw.struct_CUgraphNode_st], clonedGraph: _t.PointerTo[_raw.struct_CUgraph_st], /) -> int:
        """cudaError_t cudaGraphNodeFindInClone(cudaGraphNode_t* pNode, cudaGraphNode_t originalNode, cudaGraph_t clonedGraph)"""
    @_overload
    @staticmethod
    def cudaGraphNodeFindInClone(pNode: _t.AnyOut[_to_struct_CUgraphNode_st_0], originalNode: _t.PointerTo[_raw.struct_CUgraphNode_st], clonedGraph: _t.PointerTo[_raw.struct_CUgraph_st], /) -> _to_struct_CUgraphNode_st_0: ...
    @_overload
    @staticmethod
    def cudaGraphNodeGetContainingGraph(hNode: _t.PointerTo[_raw.struct_CUgraphNode_st], phGraph: _t.HandlePointer[_raw.struct_CUgraph_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraph_st]], /) -> int:
        """cudaError_t cudaGraphNodeGetContainingGraph(cudaGraphNode_t hNode, cudaGraph_t* phGraph)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaGraphNodeGetContainingGraph(hNode: _t.PointerTo[_raw.struct_CUgraphNode_st], phGraph: _t.AnyOut[_to_struct_CUgraph_st_0], /) -> _to_struct_CUgraph_st_0: ...
    @_overload
    @staticmethod
    def cudaGraphNodeGetDependencies(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], edgeData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.Items[_raw.struct_cudaGraphEdgeData_st], pNumDependencies: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t* pDependencies, cudaGraphEdgeData* edgeData, size_t* pNumDependencies)"""
    @_overload
    @staticmethod
    def cudaGraphNodeGetDependencies(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pDependencies: _t.AnyOut[_to_struct_CUgraphNode_st_0], edgeData: _t.AnyOut[_struct_cudaGraphEdgeData_st_1], pNumDependencies: _t.AnyOut[_int_2], /) -> tuple[_to_struct_CUgraphNode_st_0, _struct_cudaGraphEdgeData_st_1, _int_2]: ...
    @_overload
    @staticmethod
    def cudaGraphNodeGetDependencies(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]] | _t.AnyOut[_Any], edgeData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.Items[_raw.struct_cudaGraphEdgeData_st] | _t.AnyOut[_Any], pNumDependencies: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cudaGraphNodeGetDependencies_v2(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], edgeData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.Items[_raw.struct_cudaGraphEdgeData_st], pNumDependencies: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaGraphNodeGetDependencies_v2(cudaGraphNode_t node, cudaGraphNode_t* pDependencies, cudaGraphEdgeData* edgeData, size_t* pNumDependencies)

        Not in the headers of CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaGraphNodeGetDependencies_v2(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pDependencies: _t.AnyOut[_to_struct_CUgraphNode_st_0], edgeData: _t.AnyOut[_struct_cudaGraphEdgeData_st_1], pNumDependencies: _t.AnyOut[_int_2], /) -> tuple[_to_struct_CUgraphNode_st_0, _struct_cudaGraphEdgeData_st_1, _int_2]: ...
    @_overload
    @staticmethod
    def cudaGraphNodeGetDependencies_v2(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pDependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]] | _t.AnyOut[_Any], edgeData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.Items[_raw.struct_cudaGraphEdgeData_st] | _t.AnyOut[_Any], pNumDependencies: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cudaGraphNodeGetDependentNodes(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pDependentNodes: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], edgeData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.Items[_raw.struct_cudaGraphEdgeData_st], pNumDependentNodes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t node, cudaGraphNode_t* pDependentNodes, cudaGraphEdgeData* edgeData, size_t* pNumDependentNodes)"""
    @_overload
    @staticmethod
    def cudaGraphNodeGetDependentNodes(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pDependentNodes: _t.AnyOut[_to_struct_CUgraphNode_st_0], edgeData: _t.AnyOut[_struct_cudaGraphEdgeData_st_1], pNumDependentNodes: _t.AnyOut[_int_2], /) -> tuple[_to_struct_CUgraphNode_st_0, _struct_cudaGraphEdgeData_st_1, _int_2]: ...
    @_overload
    @staticmethod
    def cudaGraphNodeGetDependentNodes(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pDependentNodes: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]] | _t.AnyOut[_Any], edgeData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.Items[_raw.struct_cudaGraphEdgeData_st] | _t.AnyOut[_Any], pNumDependentNodes: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cudaGraphNodeGetDependentNodes_v2(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pDependentNodes: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], edgeData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.Items[_raw.struct_cudaGraphEdgeData_st], pNumDependentNodes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaGraphNodeGetDependentNodes_v2(cudaGraphNode_t node, cudaGraphNode_t* pDependentNodes, cudaGraphEdgeData* edgeData, size_t* pNumDependentNodes)

        Not in the headers of CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaGraphNodeGetDependentNodes_v2(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pDependentNodes: _t.AnyOut[_to_struct_CUgraphNode_st_0], edgeData: _t.AnyOut[_struct_cudaGraphEdgeData_st_1], pNumDependentNodes: _t.AnyOut[_int_2], /) -> tuple[_to_struct_CUgraphNode_st_0, _struct_cudaGraphEdgeData_st_1, _int_2]: ...
    @_overload
    @staticmethod
    def cudaGraphNodeGetDependentNodes_v2(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pDependentNodes: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]] | _t.AnyOut[_Any], edgeData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.Items[_raw.struct_cudaGraphEdgeData_st] | _t.AnyOut[_Any], pNumDependentNodes: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cudaGraphNodeGetEnabled(hGraphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], hNode: _t.PointerTo[_raw.struct_CUgraphNode_st], isEnabled: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaGraphNodeGetEnabled(cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, unsigned int* isEnabled)"""
    @_overload
    @staticmethod
    def cudaGraphNodeGetEnabled(hGraphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], hNode: _t.PointerTo[_raw.struct_CUgraphNode_st], isEnabled: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaGraphNodeGetLocalId(hNode: _t.PointerTo[_raw.struct_CUgraphNode_st], nodeId: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaGraphNodeGetLocalId(cudaGraphNode_t hNode, unsigned int* nodeId)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaGraphNodeGetLocalId(hNode: _t.PointerTo[_raw.struct_CUgraphNode_st], nodeId: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaGraphNodeGetParams(node: _t.PointerTo[_raw.struct_CUgraphNode_st], nodeParams: _t.PointerTo[_raw.struct_cudaGraphNodeParams] | _t.Items[_raw.struct_cudaGraphNodeParams], /) -> int:
        """cudaError_t cudaGraphNodeGetParams(cudaGraphNode_t node, struct cudaGraphNodeParams* nodeParams)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaGraphNodeGetParams(node: _t.PointerTo[_raw.struct_CUgraphNode_st], nodeParams: _t.AnyOut[_struct_cudaGraphNodeParams_0], /) -> _struct_cudaGraphNodeParams_0: ...
    @_overload
    @staticmethod
    def cudaGraphNodeGetToolsId(hNode: _t.PointerTo[_raw.struct_CUgraphNode_st], toolsNodeId: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaGraphNodeGetToolsId(cudaGraphNode_t hNode, unsigned long long* toolsNodeId)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaGraphNodeGetToolsId(hNode: _t.PointerTo[_raw.struct_CUgraphNode_st], toolsNodeId: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaGraphNodeGetType(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaGraphNodeGetType(cudaGraphNode_t node, cudaGraphNodeType* pType)"""
    @_overload
    @staticmethod
    def cudaGraphNodeGetType(node: _t.PointerTo[_raw.struct_CUgraphNode_st], pType: _t.AnyOut[_int_0], /) -> _int_0: ...
    cudaGraphNodeParams = _raw.cudaGraphNodeParams
    @staticmethod
    def cudaGraphNodeSetEnabled(hGraphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], hNode: _t.PointerTo[_raw.struct_CUgraphNode_st], isEnabled: _t.Int, /) -> int:
        """cudaError_t cudaGraphNodeSetEnabled(cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, unsigned int isEnabled)"""
    @_overload
    @staticmethod
    def cudaGraphNodeSetParams(node: _t.PointerTo[_raw.struct_CUgraphNode_st], nodeParams: _t.PointerTo[_raw.struct_cudaGraphNodeParams] | _t.Items[_raw.struct_cudaGraphNodeParams], /) -> int:
        """cudaError_t cudaGraphNodeSetParams(cudaGraphNode_t node, struct cudaGraphNodeParams* nodeParams)"""
    @_overload
    @staticmethod
    def cudaGraphNodeSetParams(node: _t.PointerTo[_raw.struct_CUgraphNode_st], nodeParams: _t.AnyOut[_struct_cudaGraphNodeParams_0], /) -> _struct_cudaGraphNodeParams_0: ...
    cudaGraphNodeType = _raw.cudaGraphNodeType
    cudaGraphNodeTypeConditional: int
    cudaGraphNodeTypeCount: int
    cudaGraphNodeTypeEmpty: int
    cudaGraphNodeTypeEventRecord: int
    cudaGraphNodeTypeExtSemaphoreSignal: int
    cudaGraphNodeTypeExtSemaphoreWait: int
    cudaGraphNodeTypeExternalEngine: int
    cudaGraphNodeTypeGraph: int
    cudaGraphNodeTypeHost: int
    cudaGraphNodeTypeKernel: int
    cudaGraphNodeTypeMemAlloc: int
    cudaGraphNodeTypeMemFree: int
    cudaGraphNodeTypeMemcpy: int
    cudaGraphNodeTypeMemcpyBatch: int
    cudaGraphNodeTypeMemset: int
    cudaGraphNodeTypeReserved16: int
    cudaGraphNodeTypeWaitEvent: int
    cudaGraphNodeType__enumvalues: dict[int, str]
    cudaGraphNode_t = _raw.cudaGraphNode_t
    cudaGraphRecaptureCallbackData = _raw.cudaGraphRecaptureCallbackData
    cudaGraphRecaptureCallback_t = _raw.cudaGraphRecaptureCallback_t
    cudaGraphRecaptureEligibleForUpdate: int
    cudaGraphRecaptureError: int
    cudaGraphRecaptureIneligibleForUpdate: int
    cudaGraphRecaptureStatus = _raw.cudaGraphRecaptureStatus
    cudaGraphRecaptureStatus__enumvalues: dict[int, str]
    @staticmethod
    def cudaGraphReleaseUserObject(graph: _t.PointerTo[_raw.struct_CUgraph_st], object: _t.PointerTo[_raw.struct_CUuserObject_st], count: _t.Int, /) -> int:
        """cudaError_t cudaGraphReleaseUserObject(cudaGraph_t graph, cudaUserObject_t object, unsigned int count)"""
    @staticmethod
    def cudaGraphRemoveDependencies(graph: _t.PointerTo[_raw.struct_CUgraph_st], from_: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], to: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], edgeData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.ConstItems[_raw.struct_cudaGraphEdgeData_st], numDependencies: _t.Int, /) -> int:
        """cudaError_t cudaGraphRemoveDependencies(cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, const cudaGraphEdgeData* edgeData, size_t numDependencies)"""
    @staticmethod
    def cudaGraphRemoveDependencies_v2(graph: _t.PointerTo[_raw.struct_CUgraph_st], from_: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], to: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], edgeData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.ConstItems[_raw.struct_cudaGraphEdgeData_st], numDependencies: _t.Int, /) -> int:
        """cudaError_t cudaGraphRemoveDependencies_v2(cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, const cudaGraphEdgeData* edgeData, size_t numDependencies)

        Not in the headers of CUDA 13.5."""
    @staticmethod
    def cudaGraphRetainUserObject(graph: _t.PointerTo[_raw.struct_CUgraph_st], object: _t.PointerTo[_raw.struct_CUuserObject_st], count: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaGraphRetainUserObject(cudaGraph_t graph, cudaUserObject_t object, unsigned int count, unsigned int flags)"""
    @staticmethod
    def cudaGraphUpload(graphExec: _t.PointerTo[_raw.struct_CUgraphExec_st], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaGraphUpload(cudaGraphExec_t graphExec, cudaStream_t stream)"""
    cudaGraphUserObjectMove: int
    cudaGraph_t = _raw.cudaGraph_t
    cudaGraphicsCubeFace = _raw.cudaGraphicsCubeFace
    cudaGraphicsCubeFaceNegativeX: int
    cudaGraphicsCubeFaceNegativeY: int
    cudaGraphicsCubeFaceNegativeZ: int
    cudaGraphicsCubeFacePositiveX: int
    cudaGraphicsCubeFacePositiveY: int
    cudaGraphicsCubeFacePositiveZ: int
    cudaGraphicsCubeFace__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cudaGraphicsEGLRegisterImage(pCudaResource: _t.HandlePointer[_raw.struct_cudaGraphicsResource] | _t.Items[_t.PointerTo[_raw.struct_cudaGraphicsResource]], image: _t.VoidPointer | _t.Buffer, flags: _t.Int, /) -> int:
        """cudaError_t cudaGraphicsEGLRegisterImage(struct cudaGraphicsResource** pCudaResource, EGLImageKHR image, unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaGraphicsEGLRegisterImage(pCudaResource: _t.AnyOut[_to_struct_cudaGraphicsResource_0], image: _t.VoidPointer | _t.Buffer, flags: _t.Int, /) -> _to_struct_cudaGraphicsResource_0: ...
    @_overload
    @staticmethod
    def cudaGraphicsGLRegisterBuffer(resource: _t.HandlePointer[_raw.struct_cudaGraphicsResource] | _t.Items[_t.PointerTo[_raw.struct_cudaGraphicsResource]], buffer: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaGraphicsGLRegisterBuffer(struct cudaGraphicsResource** resource, GLuint buffer, unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaGraphicsGLRegisterBuffer(resource: _t.AnyOut[_to_struct_cudaGraphicsResource_0], buffer: _t.Int, flags: _t.Int, /) -> _to_struct_cudaGraphicsResource_0: ...
    @_overload
    @staticmethod
    def cudaGraphicsGLRegisterImage(resource: _t.HandlePointer[_raw.struct_cudaGraphicsResource] | _t.Items[_t.PointerTo[_raw.struct_cudaGraphicsResource]], image: _t.Int, target: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaGraphicsGLRegisterImage(struct cudaGraphicsResource** resource, GLuint image, GLenum target, unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaGraphicsGLRegisterImage(resource: _t.AnyOut[_to_struct_cudaGraphicsResource_0], image: _t.Int, target: _t.Int, flags: _t.Int, /) -> _to_struct_cudaGraphicsResource_0: ...
    cudaGraphicsMapFlags = _raw.cudaGraphicsMapFlags
    cudaGraphicsMapFlagsNone: int
    cudaGraphicsMapFlagsReadOnly: int
    cudaGraphicsMapFlagsWriteDiscard: int
    cudaGraphicsMapFlags__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cudaGraphicsMapResources(count: _t.Int, resources: _t.HandlePointer[_raw.struct_cudaGraphicsResource] | _t.Items[_t.PointerTo[_raw.struct_cudaGraphicsResource]], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaGraphicsMapResources(int count, cudaGraphicsResource_t* resources, cudaStream_t stream)"""
    @_overload
    @staticmethod
    def cudaGraphicsMapResources(count: _t.Int, resources: _t.AnyOut[_to_struct_cudaGraphicsResource_0], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> _to_struct_cudaGraphicsResource_0: ...
    cudaGraphicsRegisterFlags = _raw.cudaGraphicsRegisterFlags
    cudaGraphicsRegisterFlagsNone: int
    cudaGraphicsRegisterFlagsReadOnly: int
    cudaGraphicsRegisterFlagsSurfaceLoadStore: int
    cudaGraphicsRegisterFlagsTextureGather: int
    cudaGraphicsRegisterFlagsWriteDiscard: int
    cudaGraphicsRegisterFlags__enumvalues: dict[int, str]
    cudaGraphicsResource = _raw.cudaGraphicsResource
    @_overload
    @staticmethod
    def cudaGraphicsResourceGetMappedEglFrame(eglFrame: _t.PointerTo[_raw.struct_cudaEglFrame_st] | _t.Items[_raw.struct_cudaEglFrame_st], resource: _t.PointerTo[_raw.struct_cudaGraphicsResource], index: _t.Int, mipLevel: _t.Int, /) -> int:
        """cudaError_t cudaGraphicsResourceGetMappedEglFrame(cudaEglFrame* eglFrame, cudaGraphicsResource_t resource, unsigned int index, unsigned int mipLevel)"""
    @_overload
    @staticmethod
    def cudaGraphicsResourceGetMappedEglFrame(eglFrame: _t.AnyOut[_struct_cudaEglFrame_st_0], resource: _t.PointerTo[_raw.struct_cudaGraphicsResource], index: _t.Int, mipLevel: _t.Int, /) -> _struct_cudaEglFrame_st_0: ...
    @_overload
    @staticmethod
    def cudaGraphicsResourceGetMappedMipmappedArray(mipmappedArray: _t.HandlePointer[_raw.struct_cudaMipmappedArray] | _t.Items[_t.PointerTo[_raw.struct_cudaMipmappedArray]], resource: _t.PointerTo[_raw.struct_cudaGraphicsResource], /) -> int:
        """cudaError_t cudaGraphicsResourceGetMappedMipmappedArray(cudaMipmappedArray_t* mipmappedArray, cudaGraphicsResource_t resource)"""
    @_overload
    @staticmethod
    def cudaGraphicsResourceGetMappedMipmappedArray(mipmappedArray: _t.AnyOut[_to_struct_cudaMipmappedArray_0], resource: _t.PointerTo[_raw.struct_cudaGraphicsResource], /) -> _to_struct_cudaMipmappedArray_0: ...
    @_overload
    @staticmethod
    def cudaGraphicsResourceGetMappedPointer(devPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.IntPointer | _t.Items[_t.Int], resource: _t.PointerTo[_raw.struct_cudaGraphicsResource], /) -> int:
        """cudaError_t cudaGraphicsResourceGetMappedPointer(void** devPtr, size_t* size, cudaGraphicsResource_t resource)"""
    @_overload
    @staticmethod
    def cudaGraphicsResourceGetMappedPointer(devPtr: _t.AnyOut[_int_0], size: _t.AnyOut[_int_1], resource: _t.PointerTo[_raw.struct_cudaGraphicsResource], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cudaGraphicsResourceGetMappedPointer(devPtr: _t.AnyOut[_int_0], size: _t.IntPointer | _t.Items[_t.Int], resource: _t.PointerTo[_raw.struct_cudaGraphicsResource], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaGraphicsResourceGetMappedPointer(devPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.AnyOut[_int_0], resource: _t.PointerTo[_raw.struct_cudaGraphicsResource], /) -> _int_0: ...
    @staticmethod
    def cudaGraphicsResourceSetMapFlags(resource: _t.PointerTo[_raw.struct_cudaGraphicsResource], flags: _t.Int, /) -> int:
        """cudaError_t cudaGraphicsResourceSetMapFlags(cudaGraphicsResource_t resource, unsigned int flags)"""
    cudaGraphicsResource_t = _raw.cudaGraphicsResource_t
    @_overload
    @staticmethod
    def cudaGraphicsSubResourceGetMappedArray(array: _t.HandlePointer[_raw.struct_cudaArray] | _t.Items[_t.PointerTo[_raw.struct_cudaArray]], resource: _t.PointerTo[_raw.struct_cudaGraphicsResource], arrayIndex: _t.Int, mipLevel: _t.Int, /) -> int:
        """cudaError_t cudaGraphicsSubResourceGetMappedArray(cudaArray_t* array, cudaGraphicsResource_t resource, unsigned int arrayIndex, unsigned int mipLevel)"""
    @_overload
    @staticmethod
    def cudaGraphicsSubResourceGetMappedArray(array: _t.AnyOut[_to_struct_cudaArray_0], resource: _t.PointerTo[_raw.struct_cudaGraphicsResource], arrayIndex: _t.Int, mipLevel: _t.Int, /) -> _to_struct_cudaArray_0: ...
    @_overload
    @staticmethod
    def cudaGraphicsUnmapResources(count: _t.Int, resources: _t.HandlePointer[_raw.struct_cudaGraphicsResource] | _t.Items[_t.PointerTo[_raw.struct_cudaGraphicsResource]], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaGraphicsUnmapResources(int count, cudaGraphicsResource_t* resources, cudaStream_t stream)"""
    @_overload
    @staticmethod
    def cudaGraphicsUnmapResources(count: _t.Int, resources: _t.AnyOut[_to_struct_cudaGraphicsResource_0], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> _to_struct_cudaGraphicsResource_0: ...
    @staticmethod
    def cudaGraphicsUnregisterResource(resource: _t.PointerTo[_raw.struct_cudaGraphicsResource], /) -> int:
        """cudaError_t cudaGraphicsUnregisterResource(cudaGraphicsResource_t resource)"""
    @_overload
    @staticmethod
    def cudaGraphicsVDPAURegisterOutputSurface(resource: _t.HandlePointer[_raw.struct_cudaGraphicsResource] | _t.Items[_t.PointerTo[_raw.struct_cudaGraphicsResource]], vdpSurface: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaGraphicsVDPAURegisterOutputSurface(struct cudaGraphicsResource** resource, VdpOutputSurface vdpSurface, unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaGraphicsVDPAURegisterOutputSurface(resource: _t.AnyOut[_to_struct_cudaGraphicsResource_0], vdpSurface: _t.Int, flags: _t.Int, /) -> _to_struct_cudaGraphicsResource_0: ...
    @_overload
    @staticmethod
    def cudaGraphicsVDPAURegisterVideoSurface(resource: _t.HandlePointer[_raw.struct_cudaGraphicsResource] | _t.Items[_t.PointerTo[_raw.struct_cudaGraphicsResource]], vdpSurface: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaGraphicsVDPAURegisterVideoSurface(struct cudaGraphicsResource** resource, VdpVideoSurface vdpSurface, unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaGraphicsVDPAURegisterVideoSurface(resource: _t.AnyOut[_to_struct_cudaGraphicsResource_0], vdpSurface: _t.Int, flags: _t.Int, /) -> _to_struct_cudaGraphicsResource_0: ...
    @_overload
    @staticmethod
    def cudaGreenCtxCreate(phCtx: _t.HandlePointer[_raw.struct_cudaExecutionContext_st] | _t.Items[_t.PointerTo[_raw.struct_cudaExecutionContext_st]], desc: _t.PointerTo[_raw.struct_CUdevResourceDesc_st], device: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaGreenCtxCreate(cudaExecutionContext_t* phCtx, cudaDevResourceDesc_t desc, int device, unsigned int flags)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaGreenCtxCreate(phCtx: _t.AnyOut[_to_struct_cudaExecutionContext_st_0], desc: _t.PointerTo[_raw.struct_CUdevResourceDesc_st], device: _t.Int, flags: _t.Int, /) -> _to_struct_cudaExecutionContext_st_0: ...
    @_overload
    @staticmethod
    def cudaHostAlloc(pHost: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaHostAlloc(void** pHost, size_t size, unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaHostAlloc(pHost: _t.AnyOut[_int_0], size: _t.Int, flags: _t.Int, /) -> _int_0: ...
    cudaHostAllocDefault: int
    cudaHostAllocMapped: int
    cudaHostAllocPortable: int
    cudaHostAllocWriteCombined: int
    cudaHostFn_t = _raw.cudaHostFn_t
    @_overload
    @staticmethod
    def cudaHostGetDevicePointer(pDevice: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], pHost: _t.VoidPointer | _t.Buffer, flags: _t.Int, /) -> int:
        """cudaError_t cudaHostGetDevicePointer(void** pDevice, void* pHost, unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaHostGetDevicePointer(pDevice: _t.AnyOut[_int_0], pHost: _t.Out[_T_1], flags: _t.Int, /) -> tuple[_int_0, _T_1]: ...
    @_overload
    @staticmethod
    def cudaHostGetDevicePointer(pDevice: _t.AnyOut[_int_0], pHost: _t.VoidPointer | _t.Buffer, flags: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaHostGetDevicePointer(pDevice: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], pHost: _t.Out[_T_0], flags: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cudaHostGetFlags(pFlags: _t.IntPointer | _t.Items[_t.Int], pHost: _t.VoidPointer | _t.Buffer, /) -> int:
        """cudaError_t cudaHostGetFlags(unsigned int* pFlags, void* pHost)"""
    @_overload
    @staticmethod
    def cudaHostGetFlags(pFlags: _t.AnyOut[_int_0], pHost: _t.Out[_T_1], /) -> tuple[_int_0, _T_1]: ...
    @_overload
    @staticmethod
    def cudaHostGetFlags(pFlags: _t.AnyOut[_int_0], pHost: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaHostGetFlags(pFlags: _t.IntPointer | _t.Items[_t.Int], pHost: _t.Out[_T_0], /) -> _T_0: ...
    cudaHostNodeParams = _raw.cudaHostNodeParams
    cudaHostNodeParamsV2 = _raw.cudaHostNodeParamsV2
    @staticmethod
    def cudaHostRegister(ptr: _t.VoidPointer | _t.Buffer, size: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaHostRegister(void* ptr, size_t size, unsigned int flags)"""
    cudaHostRegisterDefault: int
    cudaHostRegisterIoMemory: int
    cudaHostRegisterMapped: int
    cudaHostRegisterPortable: int
    cudaHostRegisterReadOnly: int
    cudaHostTaskBlocking: int
    cudaHostTaskSpinWait: int
    cudaHostTaskSyncMode = _raw.cudaHostTaskSyncMode
    cudaHostTaskSyncMode__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cudaHostUnregister(ptr: _t.VoidPointer | _t.Buffer, /) -> int:
        """cudaError_t cudaHostUnregister(void* ptr)"""
    @_overload
    @staticmethod
    def cudaHostUnregister(ptr: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def cudaImportExternalMemory(extMem_out: _t.HandlePointer[_raw.struct_CUexternalMemory_st] | _t.Items[_t.PointerTo[_raw.struct_CUexternalMemory_st]], memHandleDesc: _t.PointerTo[_raw.struct_cudaExternalMemoryHandleDesc] | _t.ConstItems[_raw.struct_cudaExternalMemoryHandleDesc], /) -> int:
        """cudaError_t cudaImportExternalMemory(cudaExternalMemory_t* extMem_out, const struct cudaExternalMemoryHandleDesc* memHandleDesc)"""
    @_overload
    @staticmethod
    def cudaImportExternalMemory(extMem_out: _t.AnyOut[_to_struct_CUexternalMemory_st_0], memHandleDesc: _t.PointerTo[_raw.struct_cudaExternalMemoryHandleDesc] | _t.ConstItems[_raw.struct_cudaExternalMemoryHandleDesc], /) -> _to_struct_CUexternalMemory_st_0: ...
    @_overload
    @staticmethod
    def cudaImportExternalSemaphore(extSem_out: _t.HandlePointer[_raw.struct_CUexternalSemaphore_st] | _t.Items[_t.PointerTo[_raw.struct_CUexternalSemaphore_st]], semHandleDesc: _t.PointerTo[_raw.struct_cudaExternalSemaphoreHandleDesc] | _t.ConstItems[_raw.struct_cudaExternalSemaphoreHandleDesc], /) -> int:
        """cudaError_t cudaImportExternalSemaphore(cudaExternalSemaphore_t* extSem_out, const struct cudaExternalSemaphoreHandleDesc* semHandleDesc)"""
    @_overload
    @staticmethod
    def cudaImportExternalSemaphore(extSem_out: _t.AnyOut[_to_struct_CUexternalSemaphore_st_0], semHandleDesc: _t.PointerTo[_raw.struct_cudaExternalSemaphoreHandleDesc] | _t.ConstItems[_raw.struct_cudaExternalSemaphoreHandleDesc], /) -> _to_struct_CUexternalSemaphore_st_0: ...
    @staticmethod
    def cudaInitDevice(device: _t.Int, deviceFlags: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaInitDevice(int device, unsigned int deviceFlags, unsigned int flags)"""
    cudaInitDeviceFlagsAreValid: int
    cudaInvalidDeviceId: int
    @staticmethod
    def cudaIpcCloseMemHandle(devPtr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cudaError_t cudaIpcCloseMemHandle(void* devPtr)"""
    cudaIpcEventHandle_st = _raw.cudaIpcEventHandle_st
    cudaIpcEventHandle_t = _raw.cudaIpcEventHandle_t
    @_overload
    @staticmethod
    def cudaIpcGetEventHandle(handle: _t.PointerTo[_raw.struct_cudaIpcEventHandle_st] | _t.Items[_raw.struct_cudaIpcEventHandle_st], event: _t.PointerTo[_raw.struct_CUevent_st], /) -> int:
        """cudaError_t cudaIpcGetEventHandle(cudaIpcEventHandle_t* handle, cudaEvent_t event)"""
    @_overload
    @staticmethod
    def cudaIpcGetEventHandle(handle: _t.AnyOut[_struct_cudaIpcEventHandle_st_0], event: _t.PointerTo[_raw.struct_CUevent_st], /) -> _struct_cudaIpcEventHandle_st_0: ...
    @_overload
    @staticmethod
    def cudaIpcGetMemHandle(handle: _t.PointerTo[_raw.struct_cudaIpcMemHandle_st] | _t.Items[_raw.struct_cudaIpcMemHandle_st], devPtr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cudaError_t cudaIpcGetMemHandle(cudaIpcMemHandle_t* handle, void* devPtr)"""
    @_overload
    @staticmethod
    def cudaIpcGetMemHandle(handle: _t.AnyOut[_struct_cudaIpcMemHandle_st_0], devPtr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _struct_cudaIpcMemHandle_st_0: ...
    cudaIpcMemHandle_st = _raw.cudaIpcMemHandle_st
    cudaIpcMemHandle_t = _raw.cudaIpcMemHandle_t
    cudaIpcMemLazyEnablePeerAccess: int
    @_overload
    @staticmethod
    def cudaIpcOpenEventHandle(event: _t.HandlePointer[_raw.struct_CUevent_st] | _t.Items[_t.PointerTo[_raw.struct_CUevent_st]], handle: _raw.struct_cudaIpcEventHandle_st, /) -> int:
        """cudaError_t cudaIpcOpenEventHandle(cudaEvent_t* event, cudaIpcEventHandle_t handle)"""
    @_overload
    @staticmethod
    def cudaIpcOpenEventHandle(event: _t.AnyOut[_to_struct_CUevent_st_0], handle: _raw.struct_cudaIpcEventHandle_st, /) -> _to_struct_CUevent_st_0: ...
    @_overload
    @staticmethod
    def cudaIpcOpenMemHandle(devPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], handle: _raw.struct_cudaIpcMemHandle_st, flags: _t.Int, /) -> int:
        """cudaError_t cudaIpcOpenMemHandle(void** devPtr, cudaIpcMemHandle_t handle, unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaIpcOpenMemHandle(devPtr: _t.AnyOut[_int_0], handle: _raw.struct_cudaIpcMemHandle_st, flags: _t.Int, /) -> _int_0: ...
    cudaJitCacheMode: int
    cudaJitCacheOptionCA: int
    cudaJitCacheOptionCG: int
    cudaJitCacheOptionNone: int
    cudaJitErrorLogBuffer: int
    cudaJitErrorLogBufferSizeBytes: int
    cudaJitFallbackStrategy: int
    cudaJitGenerateDebugInfo: int
    cudaJitGenerateLineInfo: int
    cudaJitInfoLogBuffer: int
    cudaJitInfoLogBufferSizeBytes: int
    cudaJitLogVerbose: int
    cudaJitMaxRegisters: int
    cudaJitMaxThreadsPerBlock: int
    cudaJitMinCtaPerSm: int
    cudaJitOptimizationLevel: int
    cudaJitOption = _raw.cudaJitOption
    cudaJitOption__enumvalues: dict[int, str]
    cudaJitOverrideDirectiveValues: int
    cudaJitPositionIndependentCode: int
    cudaJitThreadsPerBlock: int
    cudaJitWallTime: int
    cudaJit_CacheMode = _raw.cudaJit_CacheMode
    cudaJit_CacheMode__enumvalues: dict[int, str]
    cudaJit_Fallback = _raw.cudaJit_Fallback
    cudaJit_Fallback__enumvalues: dict[int, str]
    cudaKernelFunctionType = _raw.cudaKernelFunctionType
    cudaKernelFunctionTypeDeviceEntry: int
    cudaKernelFunctionTypeFunction: int
    cudaKernelFunctionTypeKernel: int
    cudaKernelFunctionTypeUnspecified: int
    cudaKernelFunctionType__enumvalues: dict[int, str]
    cudaKernelNodeAttrID = _raw.cudaKernelNodeAttrID
    cudaKernelNodeAttrID__enumvalues: dict[int, str]
    cudaKernelNodeAttrValue = _raw.cudaKernelNodeAttrValue
    cudaKernelNodeAttributeAccessPolicyWindow: int
    cudaKernelNodeAttributeClusterDimension: int
    cudaKernelNodeAttributeClusterSchedulingPolicyPreference: int
    cudaKernelNodeAttributeCooperative: int
    cudaKernelNodeAttributeDeviceUpdatableKernelNode: int
    cudaKernelNodeAttributeMemSyncDomain: int
    cudaKernelNodeAttributeMemSyncDomainMap: int
    cudaKernelNodeAttributeNvlinkUtilCentricScheduling: int
    cudaKernelNodeAttributePreferredSharedMemoryCarveout: int
    cudaKernelNodeAttributePriority: int
    cudaKernelNodeParams = _raw.cudaKernelNodeParams
    cudaKernelNodeParamsV2 = _raw.cudaKernelNodeParamsV2
    @staticmethod
    def cudaKernelSetAttributeForDevice(kernel: _t.PointerTo[_raw.struct_CUkern_st], attr: _t.Int, value: _t.Int, device: _t.Int, /) -> int:
        """cudaError_t cudaKernelSetAttributeForDevice(cudaKernel_t kernel, cudaFuncAttribute attr, int value, int device)"""
    cudaKernel_t = _raw.cudaKernel_t
    cudaLaunchAttribute = _raw.cudaLaunchAttribute
    cudaLaunchAttributeAccessPolicyWindow: int
    cudaLaunchAttributeClusterDimension: int
    cudaLaunchAttributeClusterSchedulingPolicyPreference: int
    cudaLaunchAttributeCooperative: int
    cudaLaunchAttributeDeviceUpdatableKernelNode: int
    cudaLaunchAttributeID = _raw.cudaLaunchAttributeID
    cudaLaunchAttributeID__enumvalues: dict[int, str]
    cudaLaunchAttributeIgnore: int
    cudaLaunchAttributeLaunchCompletionEvent: int
    cudaLaunchAttributeMemSyncDomain: int
    cudaLaunchAttributeMemSyncDomainMap: int
    cudaLaunchAttributeNvlinkUtilCentricScheduling: int
    cudaLaunchAttributePortableClusterMode = _raw.cudaLaunchAttributePortableClusterMode
    cudaLaunchAttributePortableClusterMode__enumvalues: dict[int, str]
    cudaLaunchAttributePortableClusterSizeMode: int
    cudaLaunchAttributePreferredClusterDimension: int
    cudaLaunchAttributePreferredSharedMemoryCarveout: int
    cudaLaunchAttributePriority: int
    cudaLaunchAttributeProgrammaticEvent: int
    cudaLaunchAttributeProgrammaticStreamSerialization: int
    cudaLaunchAttributeSharedMemoryMode: int
    cudaLaunchAttributeSynchronizationPolicy: int
    cudaLaunchAttributeValue = _raw.cudaLaunchAttributeValue
    cudaLaunchAttribute_st = _raw.cudaLaunchAttribute_st
    cudaLaunchConfig_st = _raw.cudaLaunchConfig_st
    cudaLaunchConfig_t = _raw.cudaLaunchConfig_t
    @staticmethod
    def cudaLaunchCooperativeKernel(func: _t.VoidPointer | _t.Buffer, gridDim: _raw.struct_dim3, blockDim: _raw.struct_dim3, args: _t.PointerTo[_c.c_void_p] | _t.KernelArguments, sharedMem: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaLaunchCooperativeKernel(const void* func, dim3 gridDim, dim3 blockDim, void** args, size_t sharedMem, cudaStream_t stream)"""
    @_overload
    @staticmethod
    def cudaLaunchCooperativeKernelMultiDevice(launchParamsList: _t.PointerTo[_raw.struct_cudaLaunchParams] | _t.Items[_raw.struct_cudaLaunchParams], numDevices: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaLaunchCooperativeKernelMultiDevice(struct cudaLaunchParams* launchParamsList, unsigned int numDevices, unsigned int flags)

        Not in the headers of CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaLaunchCooperativeKernelMultiDevice(launchParamsList: _t.AnyOut[_struct_cudaLaunchParams_0], numDevices: _t.Int, flags: _t.Int, /) -> _struct_cudaLaunchParams_0: ...
    @staticmethod
    def cudaLaunchHostFunc(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, fn: _t.AnyCallback | _Callable[[_Any], object], userData: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t fn, void* userData)"""
    @staticmethod
    def cudaLaunchHostFunc_v2(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, fn: _t.AnyCallback | _Callable[[_Any], object], userData: _t.VoidPointer | _t.Device | _t.Buffer, syncMode: _t.Int, /) -> int:
        """cudaError_t cudaLaunchHostFunc_v2(cudaStream_t stream, cudaHostFn_t fn, void* userData, unsigned int syncMode)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @staticmethod
    def cudaLaunchKernel(func: _t.VoidPointer | _t.Buffer, gridDim: _raw.struct_dim3, blockDim: _raw.struct_dim3, args: _t.PointerTo[_c.c_void_p] | _t.KernelArguments, sharedMem: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaLaunchKernel(const void* func, dim3 gridDim, dim3 blockDim, void** args, size_t sharedMem, cudaStream_t stream)"""
    @staticmethod
    def cudaLaunchKernelExC(config: _t.PointerTo[_raw.struct_cudaLaunchConfig_st] | _t.ConstItems[_raw.struct_cudaLaunchConfig_st], func: _t.VoidPointer | _t.Buffer, args: _t.PointerTo[_c.c_void_p] | _t.KernelArguments, /) -> int:
        """cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t* config, const void* func, void** args)"""
    cudaLaunchMemSyncDomain = _raw.cudaLaunchMemSyncDomain
    cudaLaunchMemSyncDomainDefault: int
    cudaLaunchMemSyncDomainMap = _raw.cudaLaunchMemSyncDomainMap
    cudaLaunchMemSyncDomainMap_st = _raw.cudaLaunchMemSyncDomainMap_st
    cudaLaunchMemSyncDomainRemote: int
    cudaLaunchMemSyncDomain__enumvalues: dict[int, str]
    cudaLaunchParams = _raw.cudaLaunchParams
    cudaLaunchPortableClusterModeAllowNonPortable: int
    cudaLaunchPortableClusterModeDefault: int
    cudaLaunchPortableClusterModeRequirePortable: int
    cudaLibraryBinaryIsPreserved: int
    @_overload
    @staticmethod
    def cudaLibraryEnumerateKernels(kernels: _t.HandlePointer[_raw.struct_CUkern_st] | _t.Items[_t.PointerTo[_raw.struct_CUkern_st]], numKernels: _t.Int, lib: _t.PointerTo[_raw.struct_CUlib_st], /) -> int:
        """cudaError_t cudaLibraryEnumerateKernels(cudaKernel_t* kernels, unsigned int numKernels, cudaLibrary_t lib)"""
    @_overload
    @staticmethod
    def cudaLibraryEnumerateKernels(kernels: _t.AnyOut[_to_struct_CUkern_st_0], numKernels: _t.Int, lib: _t.PointerTo[_raw.struct_CUlib_st], /) -> _to_struct_CUkern_st_0: ...
    @_overload
    @staticmethod
    def cudaLibraryGetGlobal(dptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], bytes: _t.IntPointer | _t.Items[_t.Int], library: _t.PointerTo[_raw.struct_CUlib_st], name: _t.Text, /) -> int:
        """cudaError_t cudaLibraryGetGlobal(void** dptr, size_t* bytes, cudaLibrary_t library, const char* name)"""
    @_overload
    @staticmethod
    def cudaLibraryGetGlobal(dptr: _t.AnyOut[_int_0], bytes: _t.AnyOut[_int_1], library: _t.PointerTo[_raw.struct_CUlib_st], name: _t.Text, /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cudaLibraryGetGlobal(dptr: _t.AnyOut[_int_0], bytes: _t.IntPointer | _t.Items[_t.Int], library: _t.PointerTo[_raw.struct_CUlib_st], name: _t.Text, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaLibraryGetGlobal(dptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], bytes: _t.AnyOut[_int_0], library: _t.PointerTo[_raw.struct_CUlib_st], name: _t.Text, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaLibraryGetKernel(pKernel: _t.HandlePointer[_raw.struct_CUkern_st] | _t.Items[_t.PointerTo[_raw.struct_CUkern_st]], library: _t.PointerTo[_raw.struct_CUlib_st], name: _t.Text, /) -> int:
        """cudaError_t cudaLibraryGetKernel(cudaKernel_t* pKernel, cudaLibrary_t library, const char* name)"""
    @_overload
    @staticmethod
    def cudaLibraryGetKernel(pKernel: _t.AnyOut[_to_struct_CUkern_st_0], library: _t.PointerTo[_raw.struct_CUlib_st], name: _t.Text, /) -> _to_struct_CUkern_st_0: ...
    @_overload
    @staticmethod
    def cudaLibraryGetKernelCount(count: _t.IntPointer | _t.Items[_t.Int], lib: _t.PointerTo[_raw.struct_CUlib_st], /) -> int:
        """cudaError_t cudaLibraryGetKernelCount(unsigned int* count, cudaLibrary_t lib)"""
    @_overload
    @staticmethod
    def cudaLibraryGetKernelCount(count: _t.AnyOut[_int_0], lib: _t.PointerTo[_raw.struct_CUlib_st], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaLibraryGetManaged(dptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], bytes: _t.IntPointer | _t.Items[_t.Int], library: _t.PointerTo[_raw.struct_CUlib_st], name: _t.Text, /) -> int:
        """cudaError_t cudaLibraryGetManaged(void** dptr, size_t* bytes, cudaLibrary_t library, const char* name)"""
    @_overload
    @staticmethod
    def cudaLibraryGetManaged(dptr: _t.AnyOut[_int_0], bytes: _t.AnyOut[_int_1], library: _t.PointerTo[_raw.struct_CUlib_st], name: _t.Text, /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cudaLibraryGetManaged(dptr: _t.AnyOut[_int_0], bytes: _t.IntPointer | _t.Items[_t.Int], library: _t.PointerTo[_raw.struct_CUlib_st], name: _t.Text, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaLibraryGetManaged(dptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], bytes: _t.AnyOut[_int_0], library: _t.PointerTo[_raw.struct_CUlib_st], name: _t.Text, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaLibraryGetUnifiedFunction(fptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], library: _t.PointerTo[_raw.struct_CUlib_st], symbol: _t.Text, /) -> int:
        """cudaError_t cudaLibraryGetUnifiedFunction(void** fptr, cudaLibrary_t library, const char* symbol)"""
    @_overload
    @staticmethod
    def cudaLibraryGetUnifiedFunction(fptr: _t.AnyOut[_int_0], library: _t.PointerTo[_raw.struct_CUlib_st], symbol: _t.Text, /) -> _int_0: ...
    cudaLibraryHostUniversalFunctionAndDataTable: int
    @_overload
    @staticmethod
    def cudaLibraryLoadData(library: _t.HandlePointer[_raw.struct_CUlib_st] | _t.Items[_t.PointerTo[_raw.struct_CUlib_st]], code: _t.VoidPointer | _t.Buffer, jitOptions: _t.IntPointer | _t.Items[_t.Int], jitOptionsValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], numJitOptions: _t.Int, libraryOptions: _t.IntPointer | _t.Items[_t.Int], libraryOptionValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], numLibraryOptions: _t.Int, /) -> int:
        """cudaError_t cudaLibraryLoadData(cudaLibrary_t* library, const void* code, cudaJitOption* jitOptions, void** jitOptionsValues, unsigned int numJitOptions, cudaLibraryOption* libraryOptions, void** libraryOptionValues, unsigned int numLibraryOptions)"""
    @_overload
    @staticmethod
    def cudaLibraryLoadData(library: _t.AnyOut[_to_struct_CUlib_st_0], code: _t.VoidPointer | _t.Buffer, jitOptions: _t.AnyOut[_int_1], jitOptionsValues: _t.AnyOut[_int_2], numJitOptions: _t.Int, libraryOptions: _t.AnyOut[_int_3], libraryOptionValues: _t.AnyOut[_int_4], numLibraryOptions: _t.Int, /) -> tuple[_to_struct_CUlib_st_0, _int_1, _int_2, _int_3, _int_4]: ...
    @_overload
    @staticmethod
    def cudaLibraryLoadData(library: _t.HandlePointer[_raw.struct_CUlib_st] | _t.Items[_t.PointerTo[_raw.struct_CUlib_st]] | _t.AnyOut[_Any], code: _t.VoidPointer | _t.Buffer, jitOptions: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], jitOptionsValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], numJitOptions: _t.Int, libraryOptions: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], libraryOptionValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], numLibraryOptions: _t.Int, /) -> _Any: ...
    @_overload
    @staticmethod
    def cudaLibraryLoadFromFile(library: _t.HandlePointer[_raw.struct_CUlib_st] | _t.Items[_t.PointerTo[_raw.struct_CUlib_st]], fileName: _t.Text, jitOptions: _t.IntPointer | _t.Items[_t.Int], jitOptionsValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], numJitOptions: _t.Int, libraryOptions: _t.IntPointer | _t.Items[_t.Int], libraryOptionValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], numLibraryOptions: _t.Int, /) -> int:
        """cudaError_t cudaLibraryLoadFromFile(cudaLibrary_t* library, const char* fileName, cudaJitOption* jitOptions, void** jitOptionsValues, unsigned int numJitOptions, cudaLibraryOption* libraryOptions, void** libraryOptionValues, unsigned int numLibraryOptions)"""
    @_overload
    @staticmethod
    def cudaLibraryLoadFromFile(library: _t.AnyOut[_to_struct_CUlib_st_0], fileName: _t.Text, jitOptions: _t.AnyOut[_int_1], jitOptionsValues: _t.AnyOut[_int_2], numJitOptions: _t.Int, libraryOptions: _t.AnyOut[_int_3], libraryOptionValues: _t.AnyOut[_int_4], numLibraryOptions: _t.Int, /) -> tuple[_to_struct_CUlib_st_0, _int_1, _int_2, _int_3, _int_4]: ...
    @_overload
    @staticmethod
    def cudaLibraryLoadFromFile(library: _t.HandlePointer[_raw.struct_CUlib_st] | _t.Items[_t.PointerTo[_raw.struct_CUlib_st]] | _t.AnyOut[_Any], fileName: _t.Text, jitOptions: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], jitOptionsValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], numJitOptions: _t.Int, libraryOptions: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], libraryOptionValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], numLibraryOptions: _t.Int, /) -> _Any: ...
    cudaLibraryOption = _raw.cudaLibraryOption
    cudaLibraryOption__enumvalues: dict[int, str]
    @staticmethod
    def cudaLibraryUnload(library: _t.PointerTo[_raw.struct_CUlib_st], /) -> int:
        """cudaError_t cudaLibraryUnload(cudaLibrary_t library)"""
    cudaLibrary_t = _raw.cudaLibrary_t
    cudaLimit = _raw.cudaLimit
    cudaLimitDevRuntimePendingLaunchCount: int
    cudaLimitDevRuntimeSyncDepth: int
    cudaLimitMallocHeapSize: int
    cudaLimitMaxL2FetchGranularity: int
    cudaLimitPerBlockMemorySize: int
    cudaLimitPersistingL2CacheSize: int
    cudaLimitPrintfFifoSize: int
    cudaLimitStackSize: int
    cudaLimit__enumvalues: dict[int, str]
    cudaLogIterator = _raw.cudaLogIterator
    cudaLogLevel = _raw.cudaLogLevel
    cudaLogLevelError: int
    cudaLogLevelWarning: int
    cudaLogLevel__enumvalues: dict[int, str]
    cudaLogsCallbackHandle = _raw.cudaLogsCallbackHandle
    cudaLogsCallback_t = _raw.cudaLogsCallback_t
    @_overload
    @staticmethod
    def cudaLogsCurrent(iterator_out: _t.IntPointer | _t.Items[_t.Int], flags: _t.Int, /) -> int:
        """cudaError_t cudaLogsCurrent(cudaLogIterator* iterator_out, unsigned int flags)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaLogsCurrent(iterator_out: _t.AnyOut[_int_0], flags: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaLogsDumpToFile(iterator: _t.IntPointer | _t.Items[_t.Int], pathToFile: _t.Text, flags: _t.Int, /) -> int:
        """cudaError_t cudaLogsDumpToFile(cudaLogIterator* iterator, const char* pathToFile, unsigned int flags)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaLogsDumpToFile(iterator: _t.AnyOut[_int_0], pathToFile: _t.Text, flags: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaLogsDumpToMemory(iterator: _t.IntPointer | _t.Items[_t.Int], buffer: _t.CharPointer | _t.Buffer, size: _t.IntPointer | _t.Items[_t.Int], flags: _t.Int, /) -> int:
        """cudaError_t cudaLogsDumpToMemory(cudaLogIterator* iterator, char* buffer, size_t* size, unsigned int flags)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaLogsDumpToMemory(iterator: _t.AnyOut[_int_0], buffer: _t.Out[_T_1], size: _t.AnyOut[_int_2], flags: _t.Int, /) -> tuple[_int_0, _T_1, _int_2]: ...
    @_overload
    @staticmethod
    def cudaLogsDumpToMemory(iterator: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], buffer: _t.CharPointer | _t.Buffer | _t.AnyOut[_Any], size: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], flags: _t.Int, /) -> _Any: ...
    @_overload
    @staticmethod
    def cudaLogsRegisterCallback(callbackFunc: _t.AnyCallback | _Callable[[_Any, int, _c._Pointer[_c.c_char], int], object], userData: _t.VoidPointer | _t.Device | _t.Buffer, callback_out: _t.HandlePointer[_raw.struct_CUlogsCallbackEntry_st] | _t.Items[_t.PointerTo[_raw.struct_CUlogsCallbackEntry_st]], /) -> int:
        """cudaError_t cudaLogsRegisterCallback(cudaLogsCallback_t callbackFunc, void* userData, cudaLogsCallbackHandle* callback_out)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaLogsRegisterCallback(callbackFunc: _t.AnyCallback | _Callable[[_Any, int, _c._Pointer[_c.c_char], int], object], userData: _t.VoidPointer | _t.Device | _t.Buffer, callback_out: _t.AnyOut[_to_struct_CUlogsCallbackEntry_st_0], /) -> _to_struct_CUlogsCallbackEntry_st_0: ...
    @staticmethod
    def cudaLogsUnregisterCallback(callback: _t.PointerTo[_raw.struct_CUlogsCallbackEntry_st], /) -> int:
        """cudaError_t cudaLogsUnregisterCallback(cudaLogsCallbackHandle callback)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaMalloc(devPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.Int, /) -> int:
        """cudaError_t cudaMalloc(void** devPtr, size_t size)"""
    @_overload
    @staticmethod
    def cudaMalloc(devPtr: _t.AnyOut[_int_0], size: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaMalloc3D(pitchedDevPtr: _t.PointerTo[_raw.struct_cudaPitchedPtr] | _t.Items[_raw.struct_cudaPitchedPtr], extent: _raw.struct_cudaExtent, /) -> int:
        """cudaError_t cudaMalloc3D(struct cudaPitchedPtr* pitchedDevPtr, struct cudaExtent extent)"""
    @_overload
    @staticmethod
    def cudaMalloc3D(pitchedDevPtr: _t.AnyOut[_struct_cudaPitchedPtr_0], extent: _raw.struct_cudaExtent, /) -> _struct_cudaPitchedPtr_0: ...
    @_overload
    @staticmethod
    def cudaMalloc3DArray(array: _t.HandlePointer[_raw.struct_cudaArray] | _t.Items[_t.PointerTo[_raw.struct_cudaArray]], desc: _t.PointerTo[_raw.struct_cudaChannelFormatDesc] | _t.ConstItems[_raw.struct_cudaChannelFormatDesc], extent: _raw.struct_cudaExtent, flags: _t.Int, /) -> int:
        """cudaError_t cudaMalloc3DArray(cudaArray_t* array, const struct cudaChannelFormatDesc* desc, struct cudaExtent extent, unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaMalloc3DArray(array: _t.AnyOut[_to_struct_cudaArray_0], desc: _t.PointerTo[_raw.struct_cudaChannelFormatDesc] | _t.ConstItems[_raw.struct_cudaChannelFormatDesc], extent: _raw.struct_cudaExtent, flags: _t.Int, /) -> _to_struct_cudaArray_0: ...
    @_overload
    @staticmethod
    def cudaMallocArray(array: _t.HandlePointer[_raw.struct_cudaArray] | _t.Items[_t.PointerTo[_raw.struct_cudaArray]], desc: _t.PointerTo[_raw.struct_cudaChannelFormatDesc] | _t.ConstItems[_raw.struct_cudaChannelFormatDesc], width: _t.Int, height: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaMallocArray(cudaArray_t* array, const struct cudaChannelFormatDesc* desc, size_t width, size_t height, unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaMallocArray(array: _t.AnyOut[_to_struct_cudaArray_0], desc: _t.PointerTo[_raw.struct_cudaChannelFormatDesc] | _t.ConstItems[_raw.struct_cudaChannelFormatDesc], width: _t.Int, height: _t.Int, flags: _t.Int, /) -> _to_struct_cudaArray_0: ...
    @_overload
    @staticmethod
    def cudaMallocAsync(devPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.Int, hStream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMallocAsync(void** devPtr, size_t size, cudaStream_t hStream)"""
    @_overload
    @staticmethod
    def cudaMallocAsync(devPtr: _t.AnyOut[_int_0], size: _t.Int, hStream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaMallocFromPoolAsync(ptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.Int, memPool: _t.PointerTo[_raw.struct_CUmemPoolHandle_st], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMallocFromPoolAsync(void** ptr, size_t size, cudaMemPool_t memPool, cudaStream_t stream)"""
    @_overload
    @staticmethod
    def cudaMallocFromPoolAsync(ptr: _t.AnyOut[_int_0], size: _t.Int, memPool: _t.PointerTo[_raw.struct_CUmemPoolHandle_st], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaMallocHost(ptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.Int, /) -> int:
        """cudaError_t cudaMallocHost(void** ptr, size_t size)"""
    @_overload
    @staticmethod
    def cudaMallocHost(ptr: _t.AnyOut[_int_0], size: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaMallocManaged(devPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaMallocManaged(void** devPtr, size_t size, unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaMallocManaged(devPtr: _t.AnyOut[_int_0], size: _t.Int, flags: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaMallocMipmappedArray(mipmappedArray: _t.HandlePointer[_raw.struct_cudaMipmappedArray] | _t.Items[_t.PointerTo[_raw.struct_cudaMipmappedArray]], desc: _t.PointerTo[_raw.struct_cudaChannelFormatDesc] | _t.ConstItems[_raw.struct_cudaChannelFormatDesc], extent: _raw.struct_cudaExtent, numLevels: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaMallocMipmappedArray(cudaMipmappedArray_t* mipmappedArray, const struct cudaChannelFormatDesc* desc, struct cudaExtent extent, unsigned int numLevels, unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaMallocMipmappedArray(mipmappedArray: _t.AnyOut[_to_struct_cudaMipmappedArray_0], desc: _t.PointerTo[_raw.struct_cudaChannelFormatDesc] | _t.ConstItems[_raw.struct_cudaChannelFormatDesc], extent: _raw.struct_cudaExtent, numLevels: _t.Int, flags: _t.Int, /) -> _to_struct_cudaMipmappedArray_0: ...
    @_overload
    @staticmethod
    def cudaMallocPitch(devPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], pitch: _t.IntPointer | _t.Items[_t.Int], width: _t.Int, height: _t.Int, /) -> int:
        """cudaError_t cudaMallocPitch(void** devPtr, size_t* pitch, size_t width, size_t height)"""
    @_overload
    @staticmethod
    def cudaMallocPitch(devPtr: _t.AnyOut[_int_0], pitch: _t.AnyOut[_int_1], width: _t.Int, height: _t.Int, /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cudaMallocPitch(devPtr: _t.AnyOut[_int_0], pitch: _t.IntPointer | _t.Items[_t.Int], width: _t.Int, height: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaMallocPitch(devPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], pitch: _t.AnyOut[_int_0], width: _t.Int, height: _t.Int, /) -> _int_0: ...
    cudaMemAccessDesc = _raw.cudaMemAccessDesc
    cudaMemAccessFlags = _raw.cudaMemAccessFlags
    cudaMemAccessFlagsProtNone: int
    cudaMemAccessFlagsProtRead: int
    cudaMemAccessFlagsProtReadWrite: int
    cudaMemAccessFlags__enumvalues: dict[int, str]
    @staticmethod
    def cudaMemAdvise(devPtr: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, advice: _t.Int, location: _raw.struct_cudaMemLocation, /) -> int:
        """cudaError_t cudaMemAdvise(const void* devPtr, size_t count, cudaMemoryAdvise advice, struct cudaMemLocation location)"""
    cudaMemAdviseSetAccessedBy: int
    cudaMemAdviseSetPreferredLocation: int
    cudaMemAdviseSetReadMostly: int
    cudaMemAdviseUnsetAccessedBy: int
    cudaMemAdviseUnsetPreferredLocation: int
    cudaMemAdviseUnsetReadMostly: int
    @staticmethod
    def cudaMemAdvise_v2(devPtr: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, advice: _t.Int, location: _raw.struct_cudaMemLocation, /) -> int:
        """cudaError_t cudaMemAdvise_v2(const void* devPtr, size_t count, cudaMemoryAdvise advice, struct cudaMemLocation location)

        Not in the headers of CUDA 13.5."""
    cudaMemAllocNodeParams = _raw.cudaMemAllocNodeParams
    cudaMemAllocNodeParamsV2 = _raw.cudaMemAllocNodeParamsV2
    cudaMemAllocationHandleType = _raw.cudaMemAllocationHandleType
    cudaMemAllocationHandleType__enumvalues: dict[int, str]
    cudaMemAllocationType = _raw.cudaMemAllocationType
    cudaMemAllocationTypeInvalid: int
    cudaMemAllocationTypeManaged: int
    cudaMemAllocationTypeMax: int
    cudaMemAllocationTypePinned: int
    cudaMemAllocationType__enumvalues: dict[int, str]
    cudaMemAttachGlobal: int
    cudaMemAttachHost: int
    cudaMemAttachSingle: int
    @_overload
    @staticmethod
    def cudaMemDiscardAndPrefetchBatchAsync(dptrs: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], sizes: _t.IntPointer | _t.Items[_t.Int], count: _t.Int, prefetchLocs: _t.PointerTo[_raw.struct_cudaMemLocation] | _t.Items[_raw.struct_cudaMemLocation], prefetchLocIdxs: _t.IntPointer | _t.Items[_t.Int], numPrefetchLocs: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMemDiscardAndPrefetchBatchAsync(void** dptrs, size_t* sizes, size_t count, struct cudaMemLocation* prefetchLocs, size_t* prefetchLocIdxs, size_t numPrefetchLocs, unsigned long long flags, cudaStream_t stream)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaMemDiscardAndPrefetchBatchAsync(dptrs: _t.AnyOut[_int_0], sizes: _t.AnyOut[_int_1], count: _t.Int, prefetchLocs: _t.AnyOut[_struct_cudaMemLocation_2], prefetchLocIdxs: _t.AnyOut[_int_3], numPrefetchLocs: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> tuple[_int_0, _int_1, _struct_cudaMemLocation_2, _int_3]: ...
    @_overload
    @staticmethod
    def cudaMemDiscardAndPrefetchBatchAsync(dptrs: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], sizes: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], count: _t.Int, prefetchLocs: _t.PointerTo[_raw.struct_cudaMemLocation] | _t.Items[_raw.struct_cudaMemLocation] | _t.AnyOut[_Any], prefetchLocIdxs: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], numPrefetchLocs: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> _Any: ...
    @_overload
    @staticmethod
    def cudaMemDiscardBatchAsync(dptrs: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], sizes: _t.IntPointer | _t.Items[_t.Int], count: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMemDiscardBatchAsync(void** dptrs, size_t* sizes, size_t count, unsigned long long flags, cudaStream_t stream)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaMemDiscardBatchAsync(dptrs: _t.AnyOut[_int_0], sizes: _t.AnyOut[_int_1], count: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cudaMemDiscardBatchAsync(dptrs: _t.AnyOut[_int_0], sizes: _t.IntPointer | _t.Items[_t.Int], count: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaMemDiscardBatchAsync(dptrs: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], sizes: _t.AnyOut[_int_0], count: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> _int_0: ...
    cudaMemFabricHandle_st = _raw.cudaMemFabricHandle_st
    cudaMemFabricHandle_t = _raw.cudaMemFabricHandle_t
    cudaMemFreeNodeParams = _raw.cudaMemFreeNodeParams
    @_overload
    @staticmethod
    def cudaMemGetDefaultMemPool(memPool: _t.HandlePointer[_raw.struct_CUmemPoolHandle_st] | _t.Items[_t.PointerTo[_raw.struct_CUmemPoolHandle_st]], location: _t.PointerTo[_raw.struct_cudaMemLocation] | _t.Items[_raw.struct_cudaMemLocation], type: _t.Int, /) -> int:
        """cudaError_t cudaMemGetDefaultMemPool(cudaMemPool_t* memPool, struct cudaMemLocation* location, cudaMemAllocationType type)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaMemGetDefaultMemPool(memPool: _t.AnyOut[_to_struct_CUmemPoolHandle_st_0], location: _t.AnyOut[_struct_cudaMemLocation_1], type: _t.Int, /) -> tuple[_to_struct_CUmemPoolHandle_st_0, _struct_cudaMemLocation_1]: ...
    @_overload
    @staticmethod
    def cudaMemGetDefaultMemPool(memPool: _t.AnyOut[_to_struct_CUmemPoolHandle_st_0], location: _t.PointerTo[_raw.struct_cudaMemLocation] | _t.Items[_raw.struct_cudaMemLocation], type: _t.Int, /) -> _to_struct_CUmemPoolHandle_st_0: ...
    @_overload
    @staticmethod
    def cudaMemGetDefaultMemPool(memPool: _t.HandlePointer[_raw.struct_CUmemPoolHandle_st] | _t.Items[_t.PointerTo[_raw.struct_CUmemPoolHandle_st]], location: _t.AnyOut[_struct_cudaMemLocation_0], type: _t.Int, /) -> _struct_cudaMemLocation_0: ...
    @_overload
    @staticmethod
    def cudaMemGetInfo(free: _t.IntPointer | _t.Items[_t.Int], total: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaMemGetInfo(size_t* free, size_t* total)"""
    @_overload
    @staticmethod
    def cudaMemGetInfo(free: _t.AnyOut[_int_0], total: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cudaMemGetInfo(free: _t.AnyOut[_int_0], total: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaMemGetInfo(free: _t.IntPointer | _t.Items[_t.Int], total: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaMemGetLocationInfo(devPtr: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, summaryGranularity: _t.Int, samplingGranularity: _t.Int, location_out: _t.PointerTo[_raw.struct_cudaMemLocation] | _t.Items[_raw.struct_cudaMemLocation], /) -> int:
        """cudaError_t cudaMemGetLocationInfo(void* devPtr, size_t size, size_t summaryGranularity, size_t samplingGranularity, struct cudaMemLocation* location_out)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaMemGetLocationInfo(devPtr: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, summaryGranularity: _t.Int, samplingGranularity: _t.Int, location_out: _t.AnyOut[_struct_cudaMemLocation_0], /) -> _struct_cudaMemLocation_0: ...
    @_overload
    @staticmethod
    def cudaMemGetMemPool(memPool: _t.HandlePointer[_raw.struct_CUmemPoolHandle_st] | _t.Items[_t.PointerTo[_raw.struct_CUmemPoolHandle_st]], location: _t.PointerTo[_raw.struct_cudaMemLocation] | _t.Items[_raw.struct_cudaMemLocation], type: _t.Int, /) -> int:
        """cudaError_t cudaMemGetMemPool(cudaMemPool_t* memPool, struct cudaMemLocation* location, cudaMemAllocationType type)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaMemGetMemPool(memPool: _t.AnyOut[_to_struct_CUmemPoolHandle_st_0], location: _t.AnyOut[_struct_cudaMemLocation_1], type: _t.Int, /) -> tuple[_to_struct_CUmemPoolHandle_st_0, _struct_cudaMemLocation_1]: ...
    @_overload
    @staticmethod
    def cudaMemGetMemPool(memPool: _t.AnyOut[_to_struct_CUmemPoolHandle_st_0], location: _t.PointerTo[_raw.struct_cudaMemLocation] | _t.Items[_raw.struct_cudaMemLocation], type: _t.Int, /) -> _to_struct_CUmemPoolHandle_st_0: ...
    @_overload
    @staticmethod
    def cudaMemGetMemPool(memPool: _t.HandlePointer[_raw.struct_CUmemPoolHandle_st] | _t.Items[_t.PointerTo[_raw.struct_CUmemPoolHandle_st]], location: _t.AnyOut[_struct_cudaMemLocation_0], type: _t.Int, /) -> _struct_cudaMemLocation_0: ...
    cudaMemHandleTypeFabric: int
    cudaMemHandleTypeNone: int
    cudaMemHandleTypePosixFileDescriptor: int
    cudaMemHandleTypeWin32: int
    cudaMemHandleTypeWin32Kmt: int
    cudaMemLocation = _raw.cudaMemLocation
    cudaMemLocationType = _raw.cudaMemLocationType
    cudaMemLocationTypeDevice: int
    cudaMemLocationTypeDeviceLocalityDomain: int
    cudaMemLocationTypeHost: int
    cudaMemLocationTypeHostNuma: int
    cudaMemLocationTypeHostNumaCurrent: int
    cudaMemLocationTypeInvalid: int
    cudaMemLocationTypeInvisible: int
    cudaMemLocationTypeNone: int
    cudaMemLocationType__enumvalues: dict[int, str]
    cudaMemPoolAttr = _raw.cudaMemPoolAttr
    cudaMemPoolAttrAllocationType: int
    cudaMemPoolAttrExportHandleTypes: int
    cudaMemPoolAttrHwDecompressEnabled: int
    cudaMemPoolAttrLocalityDomainId: int
    cudaMemPoolAttrLocationId: int
    cudaMemPoolAttrLocationType: int
    cudaMemPoolAttrMaxPoolSize: int
    cudaMemPoolAttrReleaseThreshold: int
    cudaMemPoolAttrReservedMemCurrent: int
    cudaMemPoolAttrReservedMemHigh: int
    cudaMemPoolAttrUsedMemCurrent: int
    cudaMemPoolAttrUsedMemHigh: int
    cudaMemPoolAttr__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cudaMemPoolCreate(memPool: _t.HandlePointer[_raw.struct_CUmemPoolHandle_st] | _t.Items[_t.PointerTo[_raw.struct_CUmemPoolHandle_st]], poolProps: _t.PointerTo[_raw.struct_cudaMemPoolProps] | _t.ConstItems[_raw.struct_cudaMemPoolProps], /) -> int:
        """cudaError_t cudaMemPoolCreate(cudaMemPool_t* memPool, const struct cudaMemPoolProps* poolProps)"""
    @_overload
    @staticmethod
    def cudaMemPoolCreate(memPool: _t.AnyOut[_to_struct_CUmemPoolHandle_st_0], poolProps: _t.PointerTo[_raw.struct_cudaMemPoolProps] | _t.ConstItems[_raw.struct_cudaMemPoolProps], /) -> _to_struct_CUmemPoolHandle_st_0: ...
    cudaMemPoolCreateUsageHwDecompress: int
    @staticmethod
    def cudaMemPoolDestroy(memPool: _t.PointerTo[_raw.struct_CUmemPoolHandle_st], /) -> int:
        """cudaError_t cudaMemPoolDestroy(cudaMemPool_t memPool)"""
    @_overload
    @staticmethod
    def cudaMemPoolExportPointer(exportData: _t.PointerTo[_raw.struct_cudaMemPoolPtrExportData] | _t.Items[_raw.struct_cudaMemPoolPtrExportData], ptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cudaError_t cudaMemPoolExportPointer(struct cudaMemPoolPtrExportData* exportData, void* ptr)"""
    @_overload
    @staticmethod
    def cudaMemPoolExportPointer(exportData: _t.AnyOut[_struct_cudaMemPoolPtrExportData_0], ptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _struct_cudaMemPoolPtrExportData_0: ...
    @_overload
    @staticmethod
    def cudaMemPoolExportToShareableHandle(shareableHandle: _t.VoidPointer | _t.Buffer, memPool: _t.PointerTo[_raw.struct_CUmemPoolHandle_st], handleType: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaMemPoolExportToShareableHandle(void* shareableHandle, cudaMemPool_t memPool, cudaMemAllocationHandleType handleType, unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaMemPoolExportToShareableHandle(shareableHandle: _t.Out[_T_0], memPool: _t.PointerTo[_raw.struct_CUmemPoolHandle_st], handleType: _t.Int, flags: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cudaMemPoolGetAccess(flags: _t.IntPointer | _t.Items[_t.Int], memPool: _t.PointerTo[_raw.struct_CUmemPoolHandle_st], location: _t.PointerTo[_raw.struct_cudaMemLocation] | _t.Items[_raw.struct_cudaMemLocation], /) -> int:
        """cudaError_t cudaMemPoolGetAccess(cudaMemAccessFlags* flags, cudaMemPool_t memPool, struct cudaMemLocation* location)"""
    @_overload
    @staticmethod
    def cudaMemPoolGetAccess(flags: _t.AnyOut[_int_0], memPool: _t.PointerTo[_raw.struct_CUmemPoolHandle_st], location: _t.AnyOut[_struct_cudaMemLocation_1], /) -> tuple[_int_0, _struct_cudaMemLocation_1]: ...
    @_overload
    @staticmethod
    def cudaMemPoolGetAccess(flags: _t.AnyOut[_int_0], memPool: _t.PointerTo[_raw.struct_CUmemPoolHandle_st], location: _t.PointerTo[_raw.struct_cudaMemLocation] | _t.Items[_raw.struct_cudaMemLocation], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaMemPoolGetAccess(flags: _t.IntPointer | _t.Items[_t.Int], memPool: _t.PointerTo[_raw.struct_CUmemPoolHandle_st], location: _t.AnyOut[_struct_cudaMemLocation_0], /) -> _struct_cudaMemLocation_0: ...
    @_overload
    @staticmethod
    def cudaMemPoolGetAttribute(memPool: _t.PointerTo[_raw.struct_CUmemPoolHandle_st], attr: _t.Int, value: _t.VoidPointer | _t.Buffer, /) -> int:
        """cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t memPool, cudaMemPoolAttr attr, void* value)"""
    @_overload
    @staticmethod
    def cudaMemPoolGetAttribute(memPool: _t.PointerTo[_raw.struct_CUmemPoolHandle_st], attr: _t.Int, value: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def cudaMemPoolImportFromShareableHandle(memPool: _t.HandlePointer[_raw.struct_CUmemPoolHandle_st] | _t.Items[_t.PointerTo[_raw.struct_CUmemPoolHandle_st]], shareableHandle: _t.VoidPointer | _t.Buffer, handleType: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaMemPoolImportFromShareableHandle(cudaMemPool_t* memPool, void* shareableHandle, cudaMemAllocationHandleType handleType, unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaMemPoolImportFromShareableHandle(memPool: _t.AnyOut[_to_struct_CUmemPoolHandle_st_0], shareableHandle: _t.Out[_T_1], handleType: _t.Int, flags: _t.Int, /) -> tuple[_to_struct_CUmemPoolHandle_st_0, _T_1]: ...
    @_overload
    @staticmethod
    def cudaMemPoolImportFromShareableHandle(memPool: _t.AnyOut[_to_struct_CUmemPoolHandle_st_0], shareableHandle: _t.VoidPointer | _t.Buffer, handleType: _t.Int, flags: _t.Int, /) -> _to_struct_CUmemPoolHandle_st_0: ...
    @_overload
    @staticmethod
    def cudaMemPoolImportFromShareableHandle(memPool: _t.HandlePointer[_raw.struct_CUmemPoolHandle_st] | _t.Items[_t.PointerTo[_raw.struct_CUmemPoolHandle_st]], shareableHandle: _t.Out[_T_0], handleType: _t.Int, flags: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cudaMemPoolImportPointer(ptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], memPool: _t.PointerTo[_raw.struct_CUmemPoolHandle_st], exportData: _t.PointerTo[_raw.struct_cudaMemPoolPtrExportData] | _t.Items[_raw.struct_cudaMemPoolPtrExportData], /) -> int:
        """cudaError_t cudaMemPoolImportPointer(void** ptr, cudaMemPool_t memPool, struct cudaMemPoolPtrExportData* exportData)"""
    @_overload
    @staticmethod
    def cudaMemPoolImportPointer(ptr: _t.AnyOut[_int_0], memPool: _t.PointerTo[_raw.struct_CUmemPoolHandle_st], exportData: _t.AnyOut[_struct_cudaMemPoolPtrExportData_1], /) -> tuple[_int_0, _struct_cudaMemPoolPtrExportData_1]: ...
    @_overload
    @staticmethod
    def cudaMemPoolImportPointer(ptr: _t.AnyOut[_int_0], memPool: _t.PointerTo[_raw.struct_CUmemPoolHandle_st], exportData: _t.PointerTo[_raw.struct_cudaMemPoolPtrExportData] | _t.Items[_raw.struct_cudaMemPoolPtrExportData], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaMemPoolImportPointer(ptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], memPool: _t.PointerTo[_raw.struct_CUmemPoolHandle_st], exportData: _t.AnyOut[_struct_cudaMemPoolPtrExportData_0], /) -> _struct_cudaMemPoolPtrExportData_0: ...
    cudaMemPoolProps = _raw.cudaMemPoolProps
    cudaMemPoolPtrExportData = _raw.cudaMemPoolPtrExportData
    cudaMemPoolReuseAllowInternalDependencies: int
    cudaMemPoolReuseAllowOpportunistic: int
    cudaMemPoolReuseFollowEventDependencies: int
    @staticmethod
    def cudaMemPoolSetAccess(memPool: _t.PointerTo[_raw.struct_CUmemPoolHandle_st], descList: _t.PointerTo[_raw.struct_cudaMemAccessDesc] | _t.ConstItems[_raw.struct_cudaMemAccessDesc], count: _t.Int, /) -> int:
        """cudaError_t cudaMemPoolSetAccess(cudaMemPool_t memPool, const struct cudaMemAccessDesc* descList, size_t count)"""
    @_overload
    @staticmethod
    def cudaMemPoolSetAttribute(memPool: _t.PointerTo[_raw.struct_CUmemPoolHandle_st], attr: _t.Int, value: _t.VoidPointer | _t.Buffer, /) -> int:
        """cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t memPool, cudaMemPoolAttr attr, void* value)"""
    @_overload
    @staticmethod
    def cudaMemPoolSetAttribute(memPool: _t.PointerTo[_raw.struct_CUmemPoolHandle_st], attr: _t.Int, value: _t.Out[_T_0], /) -> _T_0: ...
    @staticmethod
    def cudaMemPoolTrimTo(memPool: _t.PointerTo[_raw.struct_CUmemPoolHandle_st], minBytesToKeep: _t.Int, /) -> int:
        """cudaError_t cudaMemPoolTrimTo(cudaMemPool_t memPool, size_t minBytesToKeep)"""
    cudaMemPool_t = _raw.cudaMemPool_t
    @staticmethod
    def cudaMemPrefetchAsync(devPtr: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, location: _raw.struct_cudaMemLocation, flags: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMemPrefetchAsync(const void* devPtr, size_t count, struct cudaMemLocation location, unsigned int flags, cudaStream_t stream)"""
    @staticmethod
    def cudaMemPrefetchAsync_v2(devPtr: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, location: _raw.struct_cudaMemLocation, flags: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMemPrefetchAsync_v2(const void* devPtr, size_t count, struct cudaMemLocation location, unsigned int flags, cudaStream_t stream)

        Not in the headers of CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaMemPrefetchBatchAsync(dptrs: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], sizes: _t.IntPointer | _t.Items[_t.Int], count: _t.Int, prefetchLocs: _t.PointerTo[_raw.struct_cudaMemLocation] | _t.Items[_raw.struct_cudaMemLocation], prefetchLocIdxs: _t.IntPointer | _t.Items[_t.Int], numPrefetchLocs: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMemPrefetchBatchAsync(void** dptrs, size_t* sizes, size_t count, struct cudaMemLocation* prefetchLocs, size_t* prefetchLocIdxs, size_t numPrefetchLocs, unsigned long long flags, cudaStream_t stream)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaMemPrefetchBatchAsync(dptrs: _t.AnyOut[_int_0], sizes: _t.AnyOut[_int_1], count: _t.Int, prefetchLocs: _t.AnyOut[_struct_cudaMemLocation_2], prefetchLocIdxs: _t.AnyOut[_int_3], numPrefetchLocs: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> tuple[_int_0, _int_1, _struct_cudaMemLocation_2, _int_3]: ...
    @_overload
    @staticmethod
    def cudaMemPrefetchBatchAsync(dptrs: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], sizes: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], count: _t.Int, prefetchLocs: _t.PointerTo[_raw.struct_cudaMemLocation] | _t.Items[_raw.struct_cudaMemLocation] | _t.AnyOut[_Any], prefetchLocIdxs: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], numPrefetchLocs: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> _Any: ...
    cudaMemRangeAttribute = _raw.cudaMemRangeAttribute
    cudaMemRangeAttributeAccessedBy: int
    cudaMemRangeAttributeLastPrefetchLocation: int
    cudaMemRangeAttributeLastPrefetchLocationId: int
    cudaMemRangeAttributeLastPrefetchLocationType: int
    cudaMemRangeAttributePreferredLocation: int
    cudaMemRangeAttributePreferredLocationId: int
    cudaMemRangeAttributePreferredLocationType: int
    cudaMemRangeAttributeReadMostly: int
    cudaMemRangeAttribute__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cudaMemRangeGetAttribute(data: _t.VoidPointer | _t.Buffer, dataSize: _t.Int, attribute: _t.Int, devPtr: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, /) -> int:
        """cudaError_t cudaMemRangeGetAttribute(void* data, size_t dataSize, cudaMemRangeAttribute attribute, const void* devPtr, size_t count)"""
    @_overload
    @staticmethod
    def cudaMemRangeGetAttribute(data: _t.Out[_T_0], dataSize: _t.Int, attribute: _t.Int, devPtr: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cudaMemRangeGetAttributes(data: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], dataSizes: _t.IntPointer | _t.Items[_t.Int], attributes: _t.IntPointer | _t.Items[_t.Int], numAttributes: _t.Int, devPtr: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, /) -> int:
        """cudaError_t cudaMemRangeGetAttributes(void** data, size_t* dataSizes, cudaMemRangeAttribute* attributes, size_t numAttributes, const void* devPtr, size_t count)"""
    @_overload
    @staticmethod
    def cudaMemRangeGetAttributes(data: _t.AnyOut[_int_0], dataSizes: _t.AnyOut[_int_1], attributes: _t.AnyOut[_int_2], numAttributes: _t.Int, devPtr: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, /) -> tuple[_int_0, _int_1, _int_2]: ...
    @_overload
    @staticmethod
    def cudaMemRangeGetAttributes(data: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], dataSizes: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], attributes: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], numAttributes: _t.Int, devPtr: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, /) -> _Any: ...
    @_overload
    @staticmethod
    def cudaMemSetMemPool(location: _t.PointerTo[_raw.struct_cudaMemLocation] | _t.Items[_raw.struct_cudaMemLocation], type: _t.Int, memPool: _t.PointerTo[_raw.struct_CUmemPoolHandle_st], /) -> int:
        """cudaError_t cudaMemSetMemPool(struct cudaMemLocation* location, cudaMemAllocationType type, cudaMemPool_t memPool)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaMemSetMemPool(location: _t.AnyOut[_struct_cudaMemLocation_0], type: _t.Int, memPool: _t.PointerTo[_raw.struct_CUmemPoolHandle_st], /) -> _struct_cudaMemLocation_0: ...
    @_overload
    @staticmethod
    def cudaMemcpy(dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, kind: _t.Int, /) -> int:
        """cudaError_t cudaMemcpy(void* dst, const void* src, size_t count, cudaMemcpyKind kind)"""
    @_overload
    @staticmethod
    def cudaMemcpy(dst: _t.Out[_T_0], src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, kind: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cudaMemcpy2D(dst: _t.VoidPointer | _t.Device | _t.Buffer, dpitch: _t.Int, src: _t.VoidPointer | _t.Device | _t.Buffer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> int:
        """cudaError_t cudaMemcpy2D(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, cudaMemcpyKind kind)"""
    @_overload
    @staticmethod
    def cudaMemcpy2D(dst: _t.Out[_T_0], dpitch: _t.Int, src: _t.VoidPointer | _t.Device | _t.Buffer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> _T_0: ...
    @staticmethod
    def cudaMemcpy2DArrayToArray(dst: _t.PointerTo[_raw.struct_cudaArray], wOffsetDst: _t.Int, hOffsetDst: _t.Int, src: _t.PointerTo[_raw.struct_cudaArray], wOffsetSrc: _t.Int, hOffsetSrc: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> int:
        """cudaError_t cudaMemcpy2DArrayToArray(cudaArray_t dst, size_t wOffsetDst, size_t hOffsetDst, cudaArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t width, size_t height, cudaMemcpyKind kind)"""
    @staticmethod
    def cudaMemcpy2DAsync(dst: _t.VoidPointer | _t.Device | _t.Buffer, dpitch: _t.Int, src: _t.VoidPointer | _t.Device | _t.Buffer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMemcpy2DAsync(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream)"""
    @_overload
    @staticmethod
    def cudaMemcpy2DFromArray(dst: _t.VoidPointer | _t.Device | _t.Buffer, dpitch: _t.Int, src: _t.PointerTo[_raw.struct_cudaArray], wOffset: _t.Int, hOffset: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> int:
        """cudaError_t cudaMemcpy2DFromArray(void* dst, size_t dpitch, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, cudaMemcpyKind kind)"""
    @_overload
    @staticmethod
    def cudaMemcpy2DFromArray(dst: _t.Out[_T_0], dpitch: _t.Int, src: _t.PointerTo[_raw.struct_cudaArray], wOffset: _t.Int, hOffset: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> _T_0: ...
    @staticmethod
    def cudaMemcpy2DFromArrayAsync(dst: _t.VoidPointer | _t.Device | _t.Buffer, dpitch: _t.Int, src: _t.PointerTo[_raw.struct_cudaArray], wOffset: _t.Int, hOffset: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMemcpy2DFromArrayAsync(void* dst, size_t dpitch, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream)"""
    @staticmethod
    def cudaMemcpy2DToArray(dst: _t.PointerTo[_raw.struct_cudaArray], wOffset: _t.Int, hOffset: _t.Int, src: _t.VoidPointer | _t.Device | _t.Buffer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> int:
        """cudaError_t cudaMemcpy2DToArray(cudaArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, cudaMemcpyKind kind)"""
    @staticmethod
    def cudaMemcpy2DToArrayAsync(dst: _t.PointerTo[_raw.struct_cudaArray], wOffset: _t.Int, hOffset: _t.Int, src: _t.VoidPointer | _t.Device | _t.Buffer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMemcpy2DToArrayAsync(cudaArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream)"""
    @staticmethod
    def cudaMemcpy3D(p: _t.PointerTo[_raw.struct_cudaMemcpy3DParms] | _t.ConstItems[_raw.struct_cudaMemcpy3DParms], /) -> int:
        """cudaError_t cudaMemcpy3D(const struct cudaMemcpy3DParms* p)"""
    @staticmethod
    def cudaMemcpy3DAsync(p: _t.PointerTo[_raw.struct_cudaMemcpy3DParms] | _t.ConstItems[_raw.struct_cudaMemcpy3DParms], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMemcpy3DAsync(const struct cudaMemcpy3DParms* p, cudaStream_t stream)"""
    @_overload
    @staticmethod
    def cudaMemcpy3DBatchAsync(numOps: _t.Int, opList: _t.PointerTo[_raw.struct_cudaMemcpy3DBatchOp] | _t.Items[_raw.struct_cudaMemcpy3DBatchOp], flags: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMemcpy3DBatchAsync(size_t numOps, struct cudaMemcpy3DBatchOp* opList, unsigned long long flags, cudaStream_t stream)"""
    @_overload
    @staticmethod
    def cudaMemcpy3DBatchAsync(numOps: _t.Int, opList: _t.AnyOut[_struct_cudaMemcpy3DBatchOp_0], flags: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> _struct_cudaMemcpy3DBatchOp_0: ...
    cudaMemcpy3DBatchOp = _raw.cudaMemcpy3DBatchOp
    cudaMemcpy3DOperand = _raw.cudaMemcpy3DOperand
    cudaMemcpy3DOperandType = _raw.cudaMemcpy3DOperandType
    cudaMemcpy3DOperandType__enumvalues: dict[int, str]
    cudaMemcpy3DParms = _raw.cudaMemcpy3DParms
    @staticmethod
    def cudaMemcpy3DPeer(p: _t.PointerTo[_raw.struct_cudaMemcpy3DPeerParms] | _t.ConstItems[_raw.struct_cudaMemcpy3DPeerParms], /) -> int:
        """cudaError_t cudaMemcpy3DPeer(const struct cudaMemcpy3DPeerParms* p)"""
    @staticmethod
    def cudaMemcpy3DPeerAsync(p: _t.PointerTo[_raw.struct_cudaMemcpy3DPeerParms] | _t.ConstItems[_raw.struct_cudaMemcpy3DPeerParms], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMemcpy3DPeerAsync(const struct cudaMemcpy3DPeerParms* p, cudaStream_t stream)"""
    cudaMemcpy3DPeerParms = _raw.cudaMemcpy3DPeerParms
    @_overload
    @staticmethod
    def cudaMemcpy3DWithAttributesAsync(op: _t.PointerTo[_raw.struct_cudaMemcpy3DBatchOp] | _t.Items[_raw.struct_cudaMemcpy3DBatchOp], flags: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMemcpy3DWithAttributesAsync(struct cudaMemcpy3DBatchOp* op, unsigned long long flags, cudaStream_t stream)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaMemcpy3DWithAttributesAsync(op: _t.AnyOut[_struct_cudaMemcpy3DBatchOp_0], flags: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> _struct_cudaMemcpy3DBatchOp_0: ...
    @staticmethod
    def cudaMemcpyArrayToArray(dst: _t.PointerTo[_raw.struct_cudaArray], wOffsetDst: _t.Int, hOffsetDst: _t.Int, src: _t.PointerTo[_raw.struct_cudaArray], wOffsetSrc: _t.Int, hOffsetSrc: _t.Int, count: _t.Int, kind: _t.Int, /) -> int:
        """cudaError_t cudaMemcpyArrayToArray(cudaArray_t dst, size_t wOffsetDst, size_t hOffsetDst, cudaArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t count, cudaMemcpyKind kind)"""
    @staticmethod
    def cudaMemcpyAsync(dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, kind: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMemcpyAsync(void* dst, const void* src, size_t count, cudaMemcpyKind kind, cudaStream_t stream)"""
    cudaMemcpyAttributes = _raw.cudaMemcpyAttributes
    @_overload
    @staticmethod
    def cudaMemcpyBatchAsync(dsts: _t.PointerTo[_c.c_void_p] | _t.ConstItems[_Any], srcs: _t.PointerTo[_c.c_void_p] | _t.ConstItems[_Any], sizes: _t.IntPointer | _t.ConstItems[_t.Int], count: _t.Int, attrs: _t.PointerTo[_raw.struct_cudaMemcpyAttributes] | _t.Items[_raw.struct_cudaMemcpyAttributes], attrsIdxs: _t.IntPointer | _t.Items[_t.Int], numAttrs: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMemcpyBatchAsync(void* const* dsts, const void* const* srcs, const size_t* sizes, size_t count, struct cudaMemcpyAttributes* attrs, size_t* attrsIdxs, size_t numAttrs, cudaStream_t stream)"""
    @_overload
    @staticmethod
    def cudaMemcpyBatchAsync(dsts: _t.PointerTo[_c.c_void_p] | _t.ConstItems[_Any], srcs: _t.PointerTo[_c.c_void_p] | _t.ConstItems[_Any], sizes: _t.IntPointer | _t.ConstItems[_t.Int], count: _t.Int, attrs: _t.AnyOut[_struct_cudaMemcpyAttributes_0], attrsIdxs: _t.AnyOut[_int_1], numAttrs: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> tuple[_struct_cudaMemcpyAttributes_0, _int_1]: ...
    @_overload
    @staticmethod
    def cudaMemcpyBatchAsync(dsts: _t.PointerTo[_c.c_void_p] | _t.ConstItems[_Any], srcs: _t.PointerTo[_c.c_void_p] | _t.ConstItems[_Any], sizes: _t.IntPointer | _t.ConstItems[_t.Int], count: _t.Int, attrs: _t.AnyOut[_struct_cudaMemcpyAttributes_0], attrsIdxs: _t.IntPointer | _t.Items[_t.Int], numAttrs: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> _struct_cudaMemcpyAttributes_0: ...
    @_overload
    @staticmethod
    def cudaMemcpyBatchAsync(dsts: _t.PointerTo[_c.c_void_p] | _t.ConstItems[_Any], srcs: _t.PointerTo[_c.c_void_p] | _t.ConstItems[_Any], sizes: _t.IntPointer | _t.ConstItems[_t.Int], count: _t.Int, attrs: _t.PointerTo[_raw.struct_cudaMemcpyAttributes] | _t.Items[_raw.struct_cudaMemcpyAttributes], attrsIdxs: _t.AnyOut[_int_0], numAttrs: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> _int_0: ...
    cudaMemcpyBatchNodeParams = _raw.cudaMemcpyBatchNodeParams
    cudaMemcpyDefault: int
    cudaMemcpyDeviceToDevice: int
    cudaMemcpyDeviceToHost: int
    cudaMemcpyFlagDefault: int
    cudaMemcpyFlagPreferOverlapWithCompute: int
    cudaMemcpyFlags = _raw.cudaMemcpyFlags
    cudaMemcpyFlags__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cudaMemcpyFromArray(dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.PointerTo[_raw.struct_cudaArray], wOffset: _t.Int, hOffset: _t.Int, count: _t.Int, kind: _t.Int, /) -> int:
        """cudaError_t cudaMemcpyFromArray(void* dst, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t count, cudaMemcpyKind kind)"""
    @_overload
    @staticmethod
    def cudaMemcpyFromArray(dst: _t.Out[_T_0], src: _t.PointerTo[_raw.struct_cudaArray], wOffset: _t.Int, hOffset: _t.Int, count: _t.Int, kind: _t.Int, /) -> _T_0: ...
    @staticmethod
    def cudaMemcpyFromArrayAsync(dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.PointerTo[_raw.struct_cudaArray], wOffset: _t.Int, hOffset: _t.Int, count: _t.Int, kind: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMemcpyFromArrayAsync(void* dst, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t count, cudaMemcpyKind kind, cudaStream_t stream)"""
    @_overload
    @staticmethod
    def cudaMemcpyFromSymbol(dst: _t.VoidPointer | _t.Device | _t.Buffer, symbol: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
        """cudaError_t cudaMemcpyFromSymbol(void* dst, const void* symbol, size_t count, size_t offset, cudaMemcpyKind kind)"""
    @_overload
    @staticmethod
    def cudaMemcpyFromSymbol(dst: _t.Out[_T_0], symbol: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> _T_0: ...
    @staticmethod
    def cudaMemcpyFromSymbolAsync(dst: _t.VoidPointer | _t.Device | _t.Buffer, symbol: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, offset: _t.Int, kind: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMemcpyFromSymbolAsync(void* dst, const void* symbol, size_t count, size_t offset, cudaMemcpyKind kind, cudaStream_t stream)"""
    cudaMemcpyHostToDevice: int
    cudaMemcpyHostToHost: int
    cudaMemcpyKind = _raw.cudaMemcpyKind
    cudaMemcpyKind__enumvalues: dict[int, str]
    cudaMemcpyNodeParams = _raw.cudaMemcpyNodeParams
    cudaMemcpyOperandTypeArray: int
    cudaMemcpyOperandTypeMax: int
    cudaMemcpyOperandTypePointer: int
    @staticmethod
    def cudaMemcpyPeer(dst: _t.VoidPointer | _t.Device | _t.Buffer, dstDevice: _t.Int, src: _t.VoidPointer | _t.Device | _t.Buffer, srcDevice: _t.Int, count: _t.Int, /) -> int:
        """cudaError_t cudaMemcpyPeer(void* dst, int dstDevice, const void* src, int srcDevice, size_t count)"""
    @staticmethod
    def cudaMemcpyPeerAsync(dst: _t.VoidPointer | _t.Device | _t.Buffer, dstDevice: _t.Int, src: _t.VoidPointer | _t.Device | _t.Buffer, srcDevice: _t.Int, count: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMemcpyPeerAsync(void* dst, int dstDevice, const void* src, int srcDevice, size_t count, cudaStream_t stream)"""
    cudaMemcpySrcAccessOrder = _raw.cudaMemcpySrcAccessOrder
    cudaMemcpySrcAccessOrderAny: int
    cudaMemcpySrcAccessOrderDuringApiCall: int
    cudaMemcpySrcAccessOrderInvalid: int
    cudaMemcpySrcAccessOrderMax: int
    cudaMemcpySrcAccessOrderStream: int
    cudaMemcpySrcAccessOrder__enumvalues: dict[int, str]
    @staticmethod
    def cudaMemcpyToArray(dst: _t.PointerTo[_raw.struct_cudaArray], wOffset: _t.Int, hOffset: _t.Int, src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, kind: _t.Int, /) -> int:
        """cudaError_t cudaMemcpyToArray(cudaArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t count, cudaMemcpyKind kind)"""
    @staticmethod
    def cudaMemcpyToArrayAsync(dst: _t.PointerTo[_raw.struct_cudaArray], wOffset: _t.Int, hOffset: _t.Int, src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, kind: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMemcpyToArrayAsync(cudaArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t count, cudaMemcpyKind kind, cudaStream_t stream)"""
    @staticmethod
    def cudaMemcpyToSymbol(symbol: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
        """cudaError_t cudaMemcpyToSymbol(const void* symbol, const void* src, size_t count, size_t offset, cudaMemcpyKind kind)"""
    @staticmethod
    def cudaMemcpyToSymbolAsync(symbol: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, offset: _t.Int, kind: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMemcpyToSymbolAsync(const void* symbol, const void* src, size_t count, size_t offset, cudaMemcpyKind kind, cudaStream_t stream)"""
    @_overload
    @staticmethod
    def cudaMemcpyWithAttributesAsync(dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, attr: _t.PointerTo[_raw.struct_cudaMemcpyAttributes] | _t.Items[_raw.struct_cudaMemcpyAttributes], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMemcpyWithAttributesAsync(void* dst, const void* src, size_t size, struct cudaMemcpyAttributes* attr, cudaStream_t stream)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaMemcpyWithAttributesAsync(dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, attr: _t.AnyOut[_struct_cudaMemcpyAttributes_0], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> _struct_cudaMemcpyAttributes_0: ...
    cudaMemoryAdvise = _raw.cudaMemoryAdvise
    cudaMemoryAdvise__enumvalues: dict[int, str]
    cudaMemoryType = _raw.cudaMemoryType
    cudaMemoryTypeDevice: int
    cudaMemoryTypeHost: int
    cudaMemoryTypeManaged: int
    cudaMemoryTypeUnregistered: int
    cudaMemoryType__enumvalues: dict[int, str]
    @staticmethod
    def cudaMemset(devPtr: _t.VoidPointer | _t.Device | _t.Buffer, value: _t.Int, count: _t.Int, /) -> int:
        """cudaError_t cudaMemset(void* devPtr, int value, size_t count)"""
    @staticmethod
    def cudaMemset2D(devPtr: _t.VoidPointer | _t.Device | _t.Buffer, pitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, /) -> int:
        """cudaError_t cudaMemset2D(void* devPtr, size_t pitch, int value, size_t width, size_t height)"""
    @staticmethod
    def cudaMemset2DAsync(devPtr: _t.VoidPointer | _t.Device | _t.Buffer, pitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMemset2DAsync(void* devPtr, size_t pitch, int value, size_t width, size_t height, cudaStream_t stream)"""
    @staticmethod
    def cudaMemset3D(pitchedDevPtr: _raw.struct_cudaPitchedPtr, value: _t.Int, extent: _raw.struct_cudaExtent, /) -> int:
        """cudaError_t cudaMemset3D(struct cudaPitchedPtr pitchedDevPtr, int value, struct cudaExtent extent)"""
    @staticmethod
    def cudaMemset3DAsync(pitchedDevPtr: _raw.struct_cudaPitchedPtr, value: _t.Int, extent: _raw.struct_cudaExtent, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMemset3DAsync(struct cudaPitchedPtr pitchedDevPtr, int value, struct cudaExtent extent, cudaStream_t stream)"""
    @staticmethod
    def cudaMemsetAsync(devPtr: _t.VoidPointer | _t.Device | _t.Buffer, value: _t.Int, count: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaMemsetAsync(void* devPtr, int value, size_t count, cudaStream_t stream)"""
    cudaMemsetParams = _raw.cudaMemsetParams
    cudaMemsetParamsV2 = _raw.cudaMemsetParamsV2
    cudaMipmappedArray = _raw.cudaMipmappedArray
    @_overload
    @staticmethod
    def cudaMipmappedArrayGetMemoryRequirements(memoryRequirements: _t.PointerTo[_raw.struct_cudaArrayMemoryRequirements] | _t.Items[_raw.struct_cudaArrayMemoryRequirements], mipmap: _t.PointerTo[_raw.struct_cudaMipmappedArray], device: _t.Int, /) -> int:
        """cudaError_t cudaMipmappedArrayGetMemoryRequirements(struct cudaArrayMemoryRequirements* memoryRequirements, cudaMipmappedArray_t mipmap, int device)"""
    @_overload
    @staticmethod
    def cudaMipmappedArrayGetMemoryRequirements(memoryRequirements: _t.AnyOut[_struct_cudaArrayMemoryRequirements_0], mipmap: _t.PointerTo[_raw.struct_cudaMipmappedArray], device: _t.Int, /) -> _struct_cudaArrayMemoryRequirements_0: ...
    @_overload
    @staticmethod
    def cudaMipmappedArrayGetSparseProperties(sparseProperties: _t.PointerTo[_raw.struct_cudaArraySparseProperties] | _t.Items[_raw.struct_cudaArraySparseProperties], mipmap: _t.PointerTo[_raw.struct_cudaMipmappedArray], /) -> int:
        """cudaError_t cudaMipmappedArrayGetSparseProperties(struct cudaArraySparseProperties* sparseProperties, cudaMipmappedArray_t mipmap)"""
    @_overload
    @staticmethod
    def cudaMipmappedArrayGetSparseProperties(sparseProperties: _t.AnyOut[_struct_cudaArraySparseProperties_0], mipmap: _t.PointerTo[_raw.struct_cudaMipmappedArray], /) -> _struct_cudaArraySparseProperties_0: ...
    cudaMipmappedArray_const_t = _raw.cudaMipmappedArray_const_t
    cudaMipmappedArray_t = _raw.cudaMipmappedArray_t
    cudaNvSciSyncAttrSignal: int
    cudaNvSciSyncAttrWait: int
    @_overload
    @staticmethod
    def cudaOccupancyAvailableDynamicSMemPerBlock(dynamicSmemSize: _t.IntPointer | _t.Items[_t.Int], func: _t.VoidPointer | _t.Buffer, numBlocks: _t.Int, blockSize: _t.Int, /) -> int:
        """cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t* dynamicSmemSize, const void* func, int numBlocks, int blockSize)"""
    @_overload
    @staticmethod
    def cudaOccupancyAvailableDynamicSMemPerBlock(dynamicSmemSize: _t.AnyOut[_int_0], func: _t.VoidPointer | _t.Buffer, numBlocks: _t.Int, blockSize: _t.Int, /) -> _int_0: ...
    cudaOccupancyDefault: int
    cudaOccupancyDisableCachingOverride: int
    @_overload
    @staticmethod
    def cudaOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks: _t.IntPointer | _t.Items[_t.Int], func: _t.VoidPointer | _t.Buffer, blockSize: _t.Int, dynamicSMemSize: _t.Int, /) -> int:
        """cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, const void* func, int blockSize, size_t dynamicSMemSize)"""
    @_overload
    @staticmethod
    def cudaOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks: _t.AnyOut[_int_0], func: _t.VoidPointer | _t.Buffer, blockSize: _t.Int, dynamicSMemSize: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks: _t.IntPointer | _t.Items[_t.Int], func: _t.VoidPointer | _t.Buffer, blockSize: _t.Int, dynamicSMemSize: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, const void* func, int blockSize, size_t dynamicSMemSize, unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks: _t.AnyOut[_int_0], func: _t.VoidPointer | _t.Buffer, blockSize: _t.Int, dynamicSMemSize: _t.Int, flags: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaOccupancyMaxActiveClusters(numClusters: _t.IntPointer | _t.Items[_t.Int], func: _t.VoidPointer | _t.Buffer, launchConfig: _t.PointerTo[_raw.struct_cudaLaunchConfig_st] | _t.ConstItems[_raw.struct_cudaLaunchConfig_st], /) -> int:
        """cudaError_t cudaOccupancyMaxActiveClusters(int* numClusters, const void* func, const cudaLaunchConfig_t* launchConfig)"""
    @_overload
    @staticmethod
    def cudaOccupancyMaxActiveClusters(numClusters: _t.AnyOut[_int_0], func: _t.VoidPointer | _t.Buffer, launchConfig: _t.PointerTo[_raw.struct_cudaLaunchConfig_st] | _t.ConstItems[_raw.struct_cudaLaunchConfig_st], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaOccupancyMaxPotentialClusterSize(clusterSize: _t.IntPointer | _t.Items[_t.Int], func: _t.VoidPointer | _t.Buffer, launchConfig: _t.PointerTo[_raw.struct_cudaLaunchConfig_st] | _t.ConstItems[_raw.struct_cudaLaunchConfig_st], /) -> int:
        """cudaError_t cudaOccupancyMaxPotentialClusterSize(int* clusterSize, const void* func, const cudaLaunchConfig_t* launchConfig)"""
    @_overload
    @staticmethod
    def cudaOccupancyMaxPotentialClusterSize(clusterSize: _t.AnyOut[_int_0], func: _t.VoidPointer | _t.Buffer, launchConfig: _t.PointerTo[_raw.struct_cudaLaunchConfig_st] | _t.ConstItems[_raw.struct_cudaLaunchConfig_st], /) -> _int_0: ...
    cudaOffset3D = _raw.cudaOffset3D
    @staticmethod
    def cudaPeekAtLastError() -> int:
        """cudaError_t cudaPeekAtLastError(void)"""
    cudaPeerAccessDefault: int
    cudaPitchedPtr = _raw.cudaPitchedPtr
    cudaPointerAttributes = _raw.cudaPointerAttributes
    @_overload
    @staticmethod
    def cudaPointerGetAttributes(attributes: _t.PointerTo[_raw.struct_cudaPointerAttributes] | _t.Items[_raw.struct_cudaPointerAttributes], ptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cudaError_t cudaPointerGetAttributes(struct cudaPointerAttributes* attributes, const void* ptr)"""
    @_overload
    @staticmethod
    def cudaPointerGetAttributes(attributes: _t.AnyOut[_struct_cudaPointerAttributes_0], ptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _struct_cudaPointerAttributes_0: ...
    cudaPos = _raw.cudaPos
    cudaPreferBinary: int
    cudaPreferPtx: int
    @staticmethod
    def cudaProfilerStart() -> int:
        """cudaError_t cudaProfilerStart(void)"""
    @staticmethod
    def cudaProfilerStop() -> int:
        """cudaError_t cudaProfilerStop(void)"""
    cudaReadModeElementType: int
    cudaReadModeNormalizedFloat: int
    cudaResViewFormatFloat1: int
    cudaResViewFormatFloat2: int
    cudaResViewFormatFloat4: int
    cudaResViewFormatHalf1: int
    cudaResViewFormatHalf2: int
    cudaResViewFormatHalf4: int
    cudaResViewFormatNone: int
    cudaResViewFormatSignedBlockCompressed4: int
    cudaResViewFormatSignedBlockCompressed5: int
    cudaResViewFormatSignedBlockCompressed6H: int
    cudaResViewFormatSignedChar1: int
    cudaResViewFormatSignedChar2: int
    cudaResViewFormatSignedChar4: int
    cudaResViewFormatSignedInt1: int
    cudaResViewFormatSignedInt2: int
    cudaResViewFormatSignedInt4: int
    cudaResViewFormatSignedShort1: int
    cudaResViewFormatSignedShort2: int
    cudaResViewFormatSignedShort4: int
    cudaResViewFormatUnsignedBlockCompressed1: int
    cudaResViewFormatUnsignedBlockCompressed2: int
    cudaResViewFormatUnsignedBlockCompressed3: int
    cudaResViewFormatUnsignedBlockCompressed4: int
    cudaResViewFormatUnsignedBlockCompressed5: int
    cudaResViewFormatUnsignedBlockCompressed6H: int
    cudaResViewFormatUnsignedBlockCompressed7: int
    cudaResViewFormatUnsignedChar1: int
    cudaResViewFormatUnsignedChar2: int
    cudaResViewFormatUnsignedChar4: int
    cudaResViewFormatUnsignedInt1: int
    cudaResViewFormatUnsignedInt2: int
    cudaResViewFormatUnsignedInt4: int
    cudaResViewFormatUnsignedShort1: int
    cudaResViewFormatUnsignedShort2: int
    cudaResViewFormatUnsignedShort4: int
    cudaResourceDesc = _raw.cudaResourceDesc
    cudaResourceType = _raw.cudaResourceType
    cudaResourceTypeArray: int
    cudaResourceTypeLinear: int
    cudaResourceTypeMipmappedArray: int
    cudaResourceTypePitch2D: int
    cudaResourceType__enumvalues: dict[int, str]
    cudaResourceViewDesc = _raw.cudaResourceViewDesc
    cudaResourceViewFormat = _raw.cudaResourceViewFormat
    cudaResourceViewFormat__enumvalues: dict[int, str]
    cudaRoundMinInf: int
    cudaRoundMode = _raw.cudaRoundMode
    cudaRoundMode__enumvalues: dict[int, str]
    cudaRoundNearest: int
    cudaRoundPosInf: int
    cudaRoundZero: int
    @_overload
    @staticmethod
    def cudaRuntimeGetVersion(runtimeVersion: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaRuntimeGetVersion(int* runtimeVersion)"""
    @_overload
    @staticmethod
    def cudaRuntimeGetVersion(runtimeVersion: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cudaSetDevice(device: _t.Int, /) -> int:
        """cudaError_t cudaSetDevice(int device)"""
    @staticmethod
    def cudaSetDeviceFlags(flags: _t.Int, /) -> int:
        """cudaError_t cudaSetDeviceFlags(unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaSetDoubleForDevice(d: _t.DoublePointer | _t.Items[_t.Float], /) -> int:
        """cudaError_t cudaSetDoubleForDevice(double* d)

        Not in the headers of CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaSetDoubleForDevice(d: _t.AnyOut[_float_0], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cudaSetDoubleForHost(d: _t.DoublePointer | _t.Items[_t.Float], /) -> int:
        """cudaError_t cudaSetDoubleForHost(double* d)

        Not in the headers of CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaSetDoubleForHost(d: _t.AnyOut[_float_0], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cudaSetValidDevices(device_arr: _t.IntPointer | _t.Items[_t.Int], len: _t.Int, /) -> int:
        """cudaError_t cudaSetValidDevices(int* device_arr, int len)"""
    @_overload
    @staticmethod
    def cudaSetValidDevices(device_arr: _t.AnyOut[_int_0], len: _t.Int, /) -> _int_0: ...
    cudaSharedCarveout = _raw.cudaSharedCarveout
    cudaSharedCarveout__enumvalues: dict[int, str]
    cudaSharedMemBankSizeDefault: int
    cudaSharedMemBankSizeEightByte: int
    cudaSharedMemBankSizeFourByte: int
    cudaSharedMemConfig = _raw.cudaSharedMemConfig
    cudaSharedMemConfig__enumvalues: dict[int, str]
    cudaSharedMemoryMode = _raw.cudaSharedMemoryMode
    cudaSharedMemoryModeAllowNonPortable: int
    cudaSharedMemoryModeAllowOversizedSharedMemory: int
    cudaSharedMemoryModeDefault: int
    cudaSharedMemoryModePreferOversizedSharedMemory: int
    cudaSharedMemoryModeRequirePortable: int
    cudaSharedMemoryMode__enumvalues: dict[int, str]
    cudaSharedmemCarveoutDefault: int
    cudaSharedmemCarveoutMaxL1: int
    cudaSharedmemCarveoutMaxShared: int
    @staticmethod
    def cudaSignalExternalSemaphoresAsync(extSemArray: _t.HandlePointer[_raw.struct_CUexternalSemaphore_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUexternalSemaphore_st]], paramsArray: _t.PointerTo[_raw.struct_cudaExternalSemaphoreSignalParams] | _t.ConstItems[_raw.struct_cudaExternalSemaphoreSignalParams], numExtSems: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaSignalExternalSemaphoresAsync(const cudaExternalSemaphore_t* extSemArray, const struct cudaExternalSemaphoreSignalParams* paramsArray, unsigned int numExtSems, cudaStream_t stream)"""
    @staticmethod
    def cudaSignalExternalSemaphoresAsync_v2(extSemArray: _t.HandlePointer[_raw.struct_CUexternalSemaphore_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUexternalSemaphore_st]], paramsArray: _t.PointerTo[_raw.struct_cudaExternalSemaphoreSignalParams] | _t.ConstItems[_raw.struct_cudaExternalSemaphoreSignalParams], numExtSems: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaSignalExternalSemaphoresAsync_v2(const cudaExternalSemaphore_t* extSemArray, const struct cudaExternalSemaphoreSignalParams* paramsArray, unsigned int numExtSems, cudaStream_t stream)

        Not in the headers of CUDA 13.5."""
    @staticmethod
    def cudaStreamAddCallback(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, callback: _t.AnyCallback | _Callable[[_t.Handle[_raw.struct_CUstream_st], int, _Any], object], userData: _t.VoidPointer | _t.Device | _t.Buffer, flags: _t.Int, /) -> int:
        """cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback, void* userData, unsigned int flags)"""
    cudaStreamAddCaptureDependencies: int
    @staticmethod
    def cudaStreamAttachMemAsync(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, devPtr: _t.VoidPointer | _t.Device | _t.Buffer, length: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, void* devPtr, size_t length, unsigned int flags)"""
    cudaStreamAttrID = _raw.cudaStreamAttrID
    cudaStreamAttrID__enumvalues: dict[int, str]
    cudaStreamAttrValue = _raw.cudaStreamAttrValue
    cudaStreamAttributeAccessPolicyWindow: int
    cudaStreamAttributeMemSyncDomain: int
    cudaStreamAttributeMemSyncDomainMap: int
    cudaStreamAttributePriority: int
    cudaStreamAttributeSynchronizationPolicy: int
    @staticmethod
    def cudaStreamBeginCapture(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, mode: _t.Int, /) -> int:
        """cudaError_t cudaStreamBeginCapture(cudaStream_t stream, cudaStreamCaptureMode mode)"""
    @staticmethod
    def cudaStreamBeginCaptureToGraph(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, graph: _t.PointerTo[_raw.struct_CUgraph_st], dependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUgraphNode_st]], dependencyData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.ConstItems[_raw.struct_cudaGraphEdgeData_st], numDependencies: _t.Int, mode: _t.Int, /) -> int:
        """cudaError_t cudaStreamBeginCaptureToGraph(cudaStream_t stream, cudaGraph_t graph, const cudaGraphNode_t* dependencies, const cudaGraphEdgeData* dependencyData, size_t numDependencies, cudaStreamCaptureMode mode)"""
    @_overload
    @staticmethod
    def cudaStreamBeginRecaptureToGraph(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, mode: _t.Int, graph: _t.PointerTo[_raw.struct_CUgraph_st], callbackData: _t.PointerTo[_raw.struct_cudaGraphRecaptureCallbackData] | _t.Items[_raw.struct_cudaGraphRecaptureCallbackData], /) -> int:
        """cudaError_t cudaStreamBeginRecaptureToGraph(cudaStream_t stream, cudaStreamCaptureMode mode, cudaGraph_t graph, struct cudaGraphRecaptureCallbackData* callbackData)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaStreamBeginRecaptureToGraph(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, mode: _t.Int, graph: _t.PointerTo[_raw.struct_CUgraph_st], callbackData: _t.AnyOut[_struct_cudaGraphRecaptureCallbackData_0], /) -> _struct_cudaGraphRecaptureCallbackData_0: ...
    cudaStreamCallback_t = _raw.cudaStreamCallback_t
    cudaStreamCaptureMode = _raw.cudaStreamCaptureMode
    cudaStreamCaptureModeGlobal: int
    cudaStreamCaptureModeRelaxed: int
    cudaStreamCaptureModeThreadLocal: int
    cudaStreamCaptureMode__enumvalues: dict[int, str]
    cudaStreamCaptureStatus = _raw.cudaStreamCaptureStatus
    cudaStreamCaptureStatusActive: int
    cudaStreamCaptureStatusInvalidated: int
    cudaStreamCaptureStatusNone: int
    cudaStreamCaptureStatus__enumvalues: dict[int, str]
    @staticmethod
    def cudaStreamCopyAttributes(dst: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, src: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaStreamCopyAttributes(cudaStream_t dst, cudaStream_t src)"""
    @_overload
    @staticmethod
    def cudaStreamCreate(pStream: _t.HandlePointer[_raw.struct_CUstream_st] | _t.Items[_t.PointerTo[_raw.struct_CUstream_st]], /) -> int:
        """cudaError_t cudaStreamCreate(cudaStream_t* pStream)"""
    @_overload
    @staticmethod
    def cudaStreamCreate(pStream: _t.AnyOut[_to_struct_CUstream_st_0], /) -> _to_struct_CUstream_st_0: ...
    @_overload
    @staticmethod
    def cudaStreamCreateWithFlags(pStream: _t.HandlePointer[_raw.struct_CUstream_st] | _t.Items[_t.PointerTo[_raw.struct_CUstream_st]], flags: _t.Int, /) -> int:
        """cudaError_t cudaStreamCreateWithFlags(cudaStream_t* pStream, unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaStreamCreateWithFlags(pStream: _t.AnyOut[_to_struct_CUstream_st_0], flags: _t.Int, /) -> _to_struct_CUstream_st_0: ...
    @_overload
    @staticmethod
    def cudaStreamCreateWithPriority(pStream: _t.HandlePointer[_raw.struct_CUstream_st] | _t.Items[_t.PointerTo[_raw.struct_CUstream_st]], flags: _t.Int, priority: _t.Int, /) -> int:
        """cudaError_t cudaStreamCreateWithPriority(cudaStream_t* pStream, unsigned int flags, int priority)"""
    @_overload
    @staticmethod
    def cudaStreamCreateWithPriority(pStream: _t.AnyOut[_to_struct_CUstream_st_0], flags: _t.Int, priority: _t.Int, /) -> _to_struct_CUstream_st_0: ...
    cudaStreamDefault: int
    @staticmethod
    def cudaStreamDestroy(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaStreamDestroy(cudaStream_t stream)"""
    @_overload
    @staticmethod
    def cudaStreamEndCapture(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, pGraph: _t.HandlePointer[_raw.struct_CUgraph_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraph_st]], /) -> int:
        """cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t* pGraph)"""
    @_overload
    @staticmethod
    def cudaStreamEndCapture(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, pGraph: _t.AnyOut[_to_struct_CUgraph_st_0], /) -> _to_struct_CUgraph_st_0: ...
    @_overload
    @staticmethod
    def cudaStreamGetAttribute(hStream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, attr: _t.Int, value_out: _t.PointerTo[_raw.union_cudaLaunchAttributeValue] | _t.Items[_raw.union_cudaLaunchAttributeValue], /) -> int:
        """cudaError_t cudaStreamGetAttribute(cudaStream_t hStream, cudaLaunchAttributeID attr, cudaLaunchAttributeValue* value_out)"""
    @_overload
    @staticmethod
    def cudaStreamGetAttribute(hStream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, attr: _t.Int, value_out: _t.AnyOut[_union_cudaLaunchAttributeValue_0], /) -> _union_cudaLaunchAttributeValue_0: ...
    @_overload
    @staticmethod
    def cudaStreamGetCaptureInfo(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, captureStatus_out: _t.IntPointer | _t.Items[_t.Int], id_out: _t.IntPointer | _t.Items[_t.Int], graph_out: _t.HandlePointer[_raw.struct_CUgraph_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraph_st]], dependencies_out: _t.PointerPointer | _t.Items[_t.HandlePointer[_raw.struct_CUgraphNode_st]], edgeData_out: _t.HandlePointer[_raw.struct_cudaGraphEdgeData_st] | _t.Items[_t.PointerTo[_raw.struct_cudaGraphEdgeData_st]], numDependencies_out: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaStreamGetCaptureInfo(cudaStream_t stream, cudaStreamCaptureStatus* captureStatus_out, unsigned long long* id_out, cudaGraph_t* graph_out, const cudaGraphNode_t** dependencies_out, const cudaGraphEdgeData** edgeData_out, size_t* numDependencies_out)"""
    @_overload
    @staticmethod
    def cudaStreamGetCaptureInfo(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, captureStatus_out: _t.AnyOut[_int_0], id_out: _t.AnyOut[_int_1], graph_out: _t.AnyOut[_to_struct_CUgraph_st_2], dependencies_out: _t.AnyOut[_int_3], edgeData_out: _t.AnyOut[_to_struct_cudaGraphEdgeData_st_4], numDependencies_out: _t.AnyOut[_int_5], /) -> tuple[_int_0, _int_1, _to_struct_CUgraph_st_2, _int_3, _to_struct_cudaGraphEdgeData_st_4, _int_5]: ...
    @_overload
    @staticmethod
    def cudaStreamGetCaptureInfo(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, captureStatus_out: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], id_out: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], graph_out: _t.HandlePointer[_raw.struct_CUgraph_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraph_st]] | _t.AnyOut[_Any], dependencies_out: _t.PointerPointer | _t.Items[_t.HandlePointer[_raw.struct_CUgraphNode_st]] | _t.AnyOut[_Any], edgeData_out: _t.HandlePointer[_raw.struct_cudaGraphEdgeData_st] | _t.Items[_t.PointerTo[_raw.struct_cudaGraphEdgeData_st]] | _t.AnyOut[_Any], numDependencies_out: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cudaStreamGetCaptureInfo_v2(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, captureStatus_out: _t.IntPointer | _t.Items[_t.Int], id_out: _t.IntPointer | _t.Items[_t.Int], graph_out: _t.HandlePointer[_raw.struct_CUgraph_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraph_st]], dependencies_out: _t.PointerPointer | _t.Items[_t.HandlePointer[_raw.struct_CUgraphNode_st]], numDependencies_out: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaStreamGetCaptureInfo_v2(cudaStream_t stream, cudaStreamCaptureStatus* captureStatus_out, unsigned long long* id_out, cudaGraph_t* graph_out, const cudaGraphNode_t** dependencies_out, size_t* numDependencies_out)

        Not in the headers of CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaStreamGetCaptureInfo_v2(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, captureStatus_out: _t.AnyOut[_int_0], id_out: _t.AnyOut[_int_1], graph_out: _t.AnyOut[_to_struct_CUgraph_st_2], dependencies_out: _t.AnyOut[_int_3], numDependencies_out: _t.AnyOut[_int_4], /) -> tuple[_int_0, _int_1, _to_struct_CUgraph_st_2, _int_3, _int_4]: ...
    @_overload
    @staticmethod
    def cudaStreamGetCaptureInfo_v2(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, captureStatus_out: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], id_out: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], graph_out: _t.HandlePointer[_raw.struct_CUgraph_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraph_st]] | _t.AnyOut[_Any], dependencies_out: _t.PointerPointer | _t.Items[_t.HandlePointer[_raw.struct_CUgraphNode_st]] | _t.AnyOut[_Any], numDependencies_out: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cudaStreamGetCaptureInfo_v3(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, captureStatus_out: _t.IntPointer | _t.Items[_t.Int], id_out: _t.IntPointer | _t.Items[_t.Int], graph_out: _t.HandlePointer[_raw.struct_CUgraph_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraph_st]], dependencies_out: _t.PointerPointer | _t.Items[_t.HandlePointer[_raw.struct_CUgraphNode_st]], edgeData_out: _t.HandlePointer[_raw.struct_cudaGraphEdgeData_st] | _t.Items[_t.PointerTo[_raw.struct_cudaGraphEdgeData_st]], numDependencies_out: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaStreamGetCaptureInfo_v3(cudaStream_t stream, cudaStreamCaptureStatus* captureStatus_out, unsigned long long* id_out, cudaGraph_t* graph_out, const cudaGraphNode_t** dependencies_out, const cudaGraphEdgeData** edgeData_out, size_t* numDependencies_out)

        Not in the headers of CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaStreamGetCaptureInfo_v3(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, captureStatus_out: _t.AnyOut[_int_0], id_out: _t.AnyOut[_int_1], graph_out: _t.AnyOut[_to_struct_CUgraph_st_2], dependencies_out: _t.AnyOut[_int_3], edgeData_out: _t.AnyOut[_to_struct_cudaGraphEdgeData_st_4], numDependencies_out: _t.AnyOut[_int_5], /) -> tuple[_int_0, _int_1, _to_struct_CUgraph_st_2, _int_3, _to_struct_cudaGraphEdgeData_st_4, _int_5]: ...
    @_overload
    @staticmethod
    def cudaStreamGetCaptureInfo_v3(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, captureStatus_out: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], id_out: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], graph_out: _t.HandlePointer[_raw.struct_CUgraph_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraph_st]] | _t.AnyOut[_Any], dependencies_out: _t.PointerPointer | _t.Items[_t.HandlePointer[_raw.struct_CUgraphNode_st]] | _t.AnyOut[_Any], edgeData_out: _t.HandlePointer[_raw.struct_cudaGraphEdgeData_st] | _t.Items[_t.PointerTo[_raw.struct_cudaGraphEdgeData_st]] | _t.AnyOut[_Any], numDependencies_out: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cudaStreamGetDevResource(hStream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, resource: _t.PointerTo[_raw.struct_cudaDevResource_st] | _t.Items[_raw.struct_cudaDevResource_st], type: _t.Int, /) -> int:
        """cudaError_t cudaStreamGetDevResource(cudaStream_t hStream, cudaDevResource* resource, cudaDevResourceType type)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaStreamGetDevResource(hStream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, resource: _t.AnyOut[_struct_cudaDevResource_st_0], type: _t.Int, /) -> _struct_cudaDevResource_st_0: ...
    @_overload
    @staticmethod
    def cudaStreamGetDevice(hStream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, device: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaStreamGetDevice(cudaStream_t hStream, int* device)"""
    @_overload
    @staticmethod
    def cudaStreamGetDevice(hStream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, device: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaStreamGetFlags(hStream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, flags: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaStreamGetFlags(cudaStream_t hStream, unsigned int* flags)"""
    @_overload
    @staticmethod
    def cudaStreamGetFlags(hStream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, flags: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaStreamGetId(hStream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, streamId: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaStreamGetId(cudaStream_t hStream, unsigned long long* streamId)"""
    @_overload
    @staticmethod
    def cudaStreamGetId(hStream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, streamId: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaStreamGetPriority(hStream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, priority: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaStreamGetPriority(cudaStream_t hStream, int* priority)"""
    @_overload
    @staticmethod
    def cudaStreamGetPriority(hStream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, priority: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaStreamIsCapturing(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, pCaptureStatus: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaStreamIsCapturing(cudaStream_t stream, cudaStreamCaptureStatus* pCaptureStatus)"""
    @_overload
    @staticmethod
    def cudaStreamIsCapturing(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, pCaptureStatus: _t.AnyOut[_int_0], /) -> _int_0: ...
    cudaStreamLegacy: _t.Handle[_raw.struct_CUstream_st]
    cudaStreamNonBlocking: int
    cudaStreamPerThread: _t.Handle[_raw.struct_CUstream_st]
    @staticmethod
    def cudaStreamQuery(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaStreamQuery(cudaStream_t stream)"""
    @staticmethod
    def cudaStreamSetAttribute(hStream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, attr: _t.Int, value: _t.PointerTo[_raw.union_cudaLaunchAttributeValue] | _t.ConstItems[_raw.union_cudaLaunchAttributeValue], /) -> int:
        """cudaError_t cudaStreamSetAttribute(cudaStream_t hStream, cudaLaunchAttributeID attr, const cudaLaunchAttributeValue* value)"""
    cudaStreamSetCaptureDependencies: int
    @staticmethod
    def cudaStreamSynchronize(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaStreamSynchronize(cudaStream_t stream)"""
    @_overload
    @staticmethod
    def cudaStreamUpdateCaptureDependencies(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, dependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], dependencyData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.ConstItems[_raw.struct_cudaGraphEdgeData_st], numDependencies: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t stream, cudaGraphNode_t* dependencies, const cudaGraphEdgeData* dependencyData, size_t numDependencies, unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaStreamUpdateCaptureDependencies(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, dependencies: _t.AnyOut[_to_struct_CUgraphNode_st_0], dependencyData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.ConstItems[_raw.struct_cudaGraphEdgeData_st], numDependencies: _t.Int, flags: _t.Int, /) -> _to_struct_CUgraphNode_st_0: ...
    cudaStreamUpdateCaptureDependenciesFlags = _raw.cudaStreamUpdateCaptureDependenciesFlags
    cudaStreamUpdateCaptureDependenciesFlags__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cudaStreamUpdateCaptureDependencies_v2(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, dependencies: _t.HandlePointer[_raw.struct_CUgraphNode_st] | _t.Items[_t.PointerTo[_raw.struct_CUgraphNode_st]], dependencyData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.ConstItems[_raw.struct_cudaGraphEdgeData_st], numDependencies: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaStreamUpdateCaptureDependencies_v2(cudaStream_t stream, cudaGraphNode_t* dependencies, const cudaGraphEdgeData* dependencyData, size_t numDependencies, unsigned int flags)

        Not in the headers of CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaStreamUpdateCaptureDependencies_v2(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, dependencies: _t.AnyOut[_to_struct_CUgraphNode_st_0], dependencyData: _t.PointerTo[_raw.struct_cudaGraphEdgeData_st] | _t.ConstItems[_raw.struct_cudaGraphEdgeData_st], numDependencies: _t.Int, flags: _t.Int, /) -> _to_struct_CUgraphNode_st_0: ...
    @staticmethod
    def cudaStreamWaitEvent(stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, event: _t.PointerTo[_raw.struct_CUevent_st], flags: _t.Int, /) -> int:
        """cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned int flags)"""
    cudaStream_t = _raw.cudaStream_t
    cudaSuccess: int
    cudaSurfaceBoundaryMode = _raw.cudaSurfaceBoundaryMode
    cudaSurfaceBoundaryMode__enumvalues: dict[int, str]
    cudaSurfaceFormatMode = _raw.cudaSurfaceFormatMode
    cudaSurfaceFormatMode__enumvalues: dict[int, str]
    cudaSurfaceObject_t = _raw.cudaSurfaceObject_t
    cudaSurfaceType1D: int
    cudaSurfaceType1DLayered: int
    cudaSurfaceType2D: int
    cudaSurfaceType2DLayered: int
    cudaSurfaceType3D: int
    cudaSurfaceTypeCubemap: int
    cudaSurfaceTypeCubemapLayered: int
    cudaSyncPolicyAuto: int
    cudaSyncPolicyBlockingSync: int
    cudaSyncPolicySpin: int
    cudaSyncPolicyYield: int
    cudaSynchronizationPolicy = _raw.cudaSynchronizationPolicy
    cudaSynchronizationPolicy__enumvalues: dict[int, str]
    cudaTextureAddressMode = _raw.cudaTextureAddressMode
    cudaTextureAddressMode__enumvalues: dict[int, str]
    cudaTextureDesc = _raw.cudaTextureDesc
    cudaTextureFilterMode = _raw.cudaTextureFilterMode
    cudaTextureFilterMode__enumvalues: dict[int, str]
    cudaTextureObject_t = _raw.cudaTextureObject_t
    cudaTextureReadMode = _raw.cudaTextureReadMode
    cudaTextureReadMode__enumvalues: dict[int, str]
    cudaTextureType1D: int
    cudaTextureType1DLayered: int
    cudaTextureType2D: int
    cudaTextureType2DLayered: int
    cudaTextureType3D: int
    cudaTextureTypeCubemap: int
    cudaTextureTypeCubemapLayered: int
    @_overload
    @staticmethod
    def cudaThreadExchangeStreamCaptureMode(mode: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaThreadExchangeStreamCaptureMode(cudaStreamCaptureMode* mode)"""
    @_overload
    @staticmethod
    def cudaThreadExchangeStreamCaptureMode(mode: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cudaThreadExit() -> int:
        """cudaError_t cudaThreadExit(void)

        Not in the headers of CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaThreadGetCacheConfig(pCacheConfig: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cudaError_t cudaThreadGetCacheConfig(cudaFuncCache* pCacheConfig)

        Not in the headers of CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaThreadGetCacheConfig(pCacheConfig: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cudaThreadGetLimit(pValue: _t.IntPointer | _t.Items[_t.Int], limit: _t.Int, /) -> int:
        """cudaError_t cudaThreadGetLimit(size_t* pValue, cudaLimit limit)

        Not in the headers of CUDA 13.5."""
    @_overload
    @staticmethod
    def cudaThreadGetLimit(pValue: _t.AnyOut[_int_0], limit: _t.Int, /) -> _int_0: ...
    @staticmethod
    def cudaThreadSetCacheConfig(cacheConfig: _t.Int, /) -> int:
        """cudaError_t cudaThreadSetCacheConfig(cudaFuncCache cacheConfig)

        Not in the headers of CUDA 13.5."""
    @staticmethod
    def cudaThreadSetLimit(limit: _t.Int, value: _t.Int, /) -> int:
        """cudaError_t cudaThreadSetLimit(cudaLimit limit, size_t value)

        Not in the headers of CUDA 13.5."""
    @staticmethod
    def cudaThreadSynchronize() -> int:
        """cudaError_t cudaThreadSynchronize(void)

        Not in the headers of CUDA 13.5."""
    cudaUUID_t = _raw.cudaUUID_t
    @_overload
    @staticmethod
    def cudaUserObjectCreate(object_out: _t.HandlePointer[_raw.struct_CUuserObject_st] | _t.Items[_t.PointerTo[_raw.struct_CUuserObject_st]], ptr: _t.VoidPointer | _t.Buffer, destroy: _t.AnyCallback | _Callable[[_Any], object], initialRefcount: _t.Int, flags: _t.Int, /) -> int:
        """cudaError_t cudaUserObjectCreate(cudaUserObject_t* object_out, void* ptr, cudaHostFn_t destroy, unsigned int initialRefcount, unsigned int flags)"""
    @_overload
    @staticmethod
    def cudaUserObjectCreate(object_out: _t.AnyOut[_to_struct_CUuserObject_st_0], ptr: _t.VoidPointer | _t.Buffer, destroy: _t.AnyCallback | _Callable[[_Any], object], initialRefcount: _t.Int, flags: _t.Int, /) -> _to_struct_CUuserObject_st_0: ...
    cudaUserObjectFlags = _raw.cudaUserObjectFlags
    cudaUserObjectFlags__enumvalues: dict[int, str]
    cudaUserObjectNoDestructorSync: int
    @staticmethod
    def cudaUserObjectRelease(object: _t.PointerTo[_raw.struct_CUuserObject_st], count: _t.Int, /) -> int:
        """cudaError_t cudaUserObjectRelease(cudaUserObject_t object, unsigned int count)"""
    @staticmethod
    def cudaUserObjectRetain(object: _t.PointerTo[_raw.struct_CUuserObject_st], count: _t.Int, /) -> int:
        """cudaError_t cudaUserObjectRetain(cudaUserObject_t object, unsigned int count)"""
    cudaUserObjectRetainFlags = _raw.cudaUserObjectRetainFlags
    cudaUserObjectRetainFlags__enumvalues: dict[int, str]
    cudaUserObject_t = _raw.cudaUserObject_t
    @_overload
    @staticmethod
    def cudaVDPAUGetDevice(device: _t.IntPointer | _t.Items[_t.Int], vdpDevice: _t.Int, vdpGetProcAddress: _t.AnyCallback | _Callable[[int, int, _c._Pointer[_c.c_void_p]], _t.Int | None], /) -> int:
        """cudaError_t cudaVDPAUGetDevice(int* device, VdpDevice vdpDevice, VdpGetProcAddress vdpGetProcAddress)"""
    @_overload
    @staticmethod
    def cudaVDPAUGetDevice(device: _t.AnyOut[_int_0], vdpDevice: _t.Int, vdpGetProcAddress: _t.AnyCallback | _Callable[[int, int, _c._Pointer[_c.c_void_p]], _t.Int | None], /) -> _int_0: ...
    @staticmethod
    def cudaVDPAUSetVDPAUDevice(device: _t.Int, vdpDevice: _t.Int, vdpGetProcAddress: _t.AnyCallback | _Callable[[int, int, _c._Pointer[_c.c_void_p]], _t.Int | None], /) -> int:
        """cudaError_t cudaVDPAUSetVDPAUDevice(int device, VdpDevice vdpDevice, VdpGetProcAddress vdpGetProcAddress)"""
    @staticmethod
    def cudaWaitExternalSemaphoresAsync(extSemArray: _t.HandlePointer[_raw.struct_CUexternalSemaphore_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUexternalSemaphore_st]], paramsArray: _t.PointerTo[_raw.struct_cudaExternalSemaphoreWaitParams] | _t.ConstItems[_raw.struct_cudaExternalSemaphoreWaitParams], numExtSems: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaWaitExternalSemaphoresAsync(const cudaExternalSemaphore_t* extSemArray, const struct cudaExternalSemaphoreWaitParams* paramsArray, unsigned int numExtSems, cudaStream_t stream)"""
    @staticmethod
    def cudaWaitExternalSemaphoresAsync_v2(extSemArray: _t.HandlePointer[_raw.struct_CUexternalSemaphore_st] | _t.ConstItems[_t.PointerTo[_raw.struct_CUexternalSemaphore_st]], paramsArray: _t.PointerTo[_raw.struct_cudaExternalSemaphoreWaitParams] | _t.ConstItems[_raw.struct_cudaExternalSemaphoreWaitParams], numExtSems: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cudaError_t cudaWaitExternalSemaphoresAsync_v2(const cudaExternalSemaphore_t* extSemArray, const struct cudaExternalSemaphoreWaitParams* paramsArray, unsigned int numExtSems, cudaStream_t stream)

        Not in the headers of CUDA 13.5."""
    cudalibraryHostUniversalFunctionAndDataTable = _raw.cudalibraryHostUniversalFunctionAndDataTable
    dim3 = _raw.dim3
    double1 = _raw.double1
    double2 = _raw.double2
    double3 = _raw.double3
    double4 = _raw.double4
    double4_16a = _raw.double4_16a
    double4_32a = _raw.double4_32a
    float1 = _raw.float1
    float2 = _raw.float2
    float3 = _raw.float3
    float4 = _raw.float4
    int1 = _raw.int1
    int2 = _raw.int2
    int3 = _raw.int3
    int32_t = _raw.int32_t
    int4 = _raw.int4
    libraryPropertyType = _raw.libraryPropertyType
    libraryPropertyType__enumvalues: dict[int, str]
    libraryPropertyType_t = _raw.libraryPropertyType_t
    libraryPropertyType_t__enumvalues: dict[int, str]
    long1 = _raw.long1
    long2 = _raw.long2
    long3 = _raw.long3
    long4 = _raw.long4
    long4_16a = _raw.long4_16a
    long4_32a = _raw.long4_32a
    longlong1 = _raw.longlong1
    longlong2 = _raw.longlong2
    longlong3 = _raw.longlong3
    longlong4 = _raw.longlong4
    longlong4_16a = _raw.longlong4_16a
    longlong4_32a = _raw.longlong4_32a
    short1 = _raw.short1
    short2 = _raw.short2
    short3 = _raw.short3
    short4 = _raw.short4
    size_t = _raw.size_t
    struct_CUdevResourceDesc_st = _raw.struct_CUdevResourceDesc_st
    struct_CUeglStreamConnection_st = _raw.struct_CUeglStreamConnection_st
    struct_CUevent_st = _raw.struct_CUevent_st
    struct_CUexternalMemory_st = _raw.struct_CUexternalMemory_st
    struct_CUexternalSemaphore_st = _raw.struct_CUexternalSemaphore_st
    struct_CUfunc_st = _raw.struct_CUfunc_st
    struct_CUgraphDeviceUpdatableNode_st = _raw.struct_CUgraphDeviceUpdatableNode_st
    struct_CUgraphExec_st = _raw.struct_CUgraphExec_st
    struct_CUgraphNode_st = _raw.struct_CUgraphNode_st
    struct_CUgraph_st = _raw.struct_CUgraph_st
    struct_CUkern_st = _raw.struct_CUkern_st
    struct_CUlib_st = _raw.struct_CUlib_st
    struct_CUlogsCallbackEntry_st = _raw.struct_CUlogsCallbackEntry_st
    struct_CUmemPoolHandle_st = _raw.struct_CUmemPoolHandle_st
    struct_CUstream_st = _raw.struct_CUstream_st
    struct_CUuserObject_st = _raw.struct_CUuserObject_st
    struct_CUuuid_st = _raw.struct_CUuuid_st
    struct_char1 = _raw.struct_char1
    struct_char2 = _raw.struct_char2
    struct_char3 = _raw.struct_char3
    struct_char4 = _raw.struct_char4
    struct_cudaAccessPolicyWindow = _raw.struct_cudaAccessPolicyWindow
    struct_cudaArray = _raw.struct_cudaArray
    struct_cudaArrayMemoryRequirements = _raw.struct_cudaArrayMemoryRequirements
    struct_cudaArraySparseProperties = _raw.struct_cudaArraySparseProperties
    struct_cudaArraySparseProperties_tileExtent = _raw.struct_cudaArraySparseProperties_tileExtent
    struct_cudaAsyncCallbackEntry = _raw.struct_cudaAsyncCallbackEntry
    struct_cudaAsyncNotificationInfo = _raw.struct_cudaAsyncNotificationInfo
    struct_cudaAsyncNotificationInfo_0_overBudget = _raw.struct_cudaAsyncNotificationInfo_0_overBudget
    struct_cudaChannelFormatDesc = _raw.struct_cudaChannelFormatDesc
    struct_cudaChildGraphNodeParams = _raw.struct_cudaChildGraphNodeParams
    struct_cudaConditionalNodeParams = _raw.struct_cudaConditionalNodeParams
    struct_cudaDevResource_st = _raw.struct_cudaDevResource_st
    struct_cudaDevSmResource = _raw.struct_cudaDevSmResource
    struct_cudaDevSmResourceGroupParams_st = _raw.struct_cudaDevSmResourceGroupParams_st
    struct_cudaDevWorkqueueConfigResource = _raw.struct_cudaDevWorkqueueConfigResource
    struct_cudaDevWorkqueueResource = _raw.struct_cudaDevWorkqueueResource
    struct_cudaDeviceProp = _raw.struct_cudaDeviceProp
    struct_cudaEglFrame_st = _raw.struct_cudaEglFrame_st
    struct_cudaEglPlaneDesc_st = _raw.struct_cudaEglPlaneDesc_st
    struct_cudaEventRecordNodeParams = _raw.struct_cudaEventRecordNodeParams
    struct_cudaEventWaitNodeParams = _raw.struct_cudaEventWaitNodeParams
    struct_cudaExecutionContext_st = _raw.struct_cudaExecutionContext_st
    struct_cudaExtent = _raw.struct_cudaExtent
    struct_cudaExternalMemoryBufferDesc = _raw.struct_cudaExternalMemoryBufferDesc
    struct_cudaExternalMemoryHandleDesc = _raw.struct_cudaExternalMemoryHandleDesc
    struct_cudaExternalMemoryHandleDesc_0_win32 = _raw.struct_cudaExternalMemoryHandleDesc_0_win32
    struct_cudaExternalMemoryMipmappedArrayDesc = _raw.struct_cudaExternalMemoryMipmappedArrayDesc
    struct_cudaExternalSemaphoreHandleDesc = _raw.struct_cudaExternalSemaphoreHandleDesc
    struct_cudaExternalSemaphoreHandleDesc_0_win32 = _raw.struct_cudaExternalSemaphoreHandleDesc_0_win32
    struct_cudaExternalSemaphoreSignalNodeParams = _raw.struct_cudaExternalSemaphoreSignalNodeParams
    struct_cudaExternalSemaphoreSignalNodeParamsV2 = _raw.struct_cudaExternalSemaphoreSignalNodeParamsV2
    struct_cudaExternalSemaphoreSignalParams = _raw.struct_cudaExternalSemaphoreSignalParams
    struct_cudaExternalSemaphoreSignalParams_0_fence = _raw.struct_cudaExternalSemaphoreSignalParams_0_fence
    struct_cudaExternalSemaphoreSignalParams_0_keyedMutex = _raw.struct_cudaExternalSemaphoreSignalParams_0_keyedMutex
    struct_cudaExternalSemaphoreSignalParams_params = _raw.struct_cudaExternalSemaphoreSignalParams_params
    struct_cudaExternalSemaphoreSignalParams_v1 = _raw.struct_cudaExternalSemaphoreSignalParams_v1
    struct_cudaExternalSemaphoreSignalParams_v1_0_fence = _raw.struct_cudaExternalSemaphoreSignalParams_v1_0_fence
    struct_cudaExternalSemaphoreSignalParams_v1_0_keyedMutex = _raw.struct_cudaExternalSemaphoreSignalParams_v1_0_keyedMutex
    struct_cudaExternalSemaphoreSignalParams_v1_params = _raw.struct_cudaExternalSemaphoreSignalParams_v1_params
    struct_cudaExternalSemaphoreWaitNodeParams = _raw.struct_cudaExternalSemaphoreWaitNodeParams
    struct_cudaExternalSemaphoreWaitNodeParamsV2 = _raw.struct_cudaExternalSemaphoreWaitNodeParamsV2
    struct_cudaExternalSemaphoreWaitParams = _raw.struct_cudaExternalSemaphoreWaitParams
    struct_cudaExternalSemaphoreWaitParams_0_fence = _raw.struct_cudaExternalSemaphoreWaitParams_0_fence
    struct_cudaExternalSemaphoreWaitParams_0_keyedMutex = _raw.struct_cudaExternalSemaphoreWaitParams_0_keyedMutex
    struct_cudaExternalSemaphoreWaitParams_params = _raw.struct_cudaExternalSemaphoreWaitParams_params
    struct_cudaExternalSemaphoreWaitParams_v1 = _raw.struct_cudaExternalSemaphoreWaitParams_v1
    struct_cudaExternalSemaphoreWaitParams_v1_0_fence = _raw.struct_cudaExternalSemaphoreWaitParams_v1_0_fence
    struct_cudaExternalSemaphoreWaitParams_v1_0_keyedMutex = _raw.struct_cudaExternalSemaphoreWaitParams_v1_0_keyedMutex
    struct_cudaExternalSemaphoreWaitParams_v1_params = _raw.struct_cudaExternalSemaphoreWaitParams_v1_params
    struct_cudaFuncAttributes = _raw.struct_cudaFuncAttributes
    struct_cudaGraphEdgeData_st = _raw.struct_cudaGraphEdgeData_st
    struct_cudaGraphExecUpdateResultInfo_st = _raw.struct_cudaGraphExecUpdateResultInfo_st
    struct_cudaGraphInstantiateParams_st = _raw.struct_cudaGraphInstantiateParams_st
    struct_cudaGraphKernelNodeUpdate = _raw.struct_cudaGraphKernelNodeUpdate
    struct_cudaGraphKernelNodeUpdate_0_param = _raw.struct_cudaGraphKernelNodeUpdate_0_param
    struct_cudaGraphNodeParams = _raw.struct_cudaGraphNodeParams
    struct_cudaGraphRecaptureCallbackData = _raw.struct_cudaGraphRecaptureCallbackData
    struct_cudaGraphicsResource = _raw.struct_cudaGraphicsResource
    struct_cudaHostNodeParams = _raw.struct_cudaHostNodeParams
    struct_cudaHostNodeParamsV2 = _raw.struct_cudaHostNodeParamsV2
    struct_cudaIpcEventHandle_st = _raw.struct_cudaIpcEventHandle_st
    struct_cudaIpcMemHandle_st = _raw.struct_cudaIpcMemHandle_st
    struct_cudaKernelNodeParams = _raw.struct_cudaKernelNodeParams
    struct_cudaKernelNodeParamsV2 = _raw.struct_cudaKernelNodeParamsV2
    struct_cudaLaunchAttributeValue_clusterDim = _raw.struct_cudaLaunchAttributeValue_clusterDim
    struct_cudaLaunchAttributeValue_deviceUpdatableKernelNode = _raw.struct_cudaLaunchAttributeValue_deviceUpdatableKernelNode
    struct_cudaLaunchAttributeValue_launchCompletionEvent = _raw.struct_cudaLaunchAttributeValue_launchCompletionEvent
    struct_cudaLaunchAttributeValue_preferredClusterDim = _raw.struct_cudaLaunchAttributeValue_preferredClusterDim
    struct_cudaLaunchAttributeValue_programmaticEvent = _raw.struct_cudaLaunchAttributeValue_programmaticEvent
    struct_cudaLaunchAttribute_st = _raw.struct_cudaLaunchAttribute_st
    struct_cudaLaunchConfig_st = _raw.struct_cudaLaunchConfig_st
    struct_cudaLaunchMemSyncDomainMap_st = _raw.struct_cudaLaunchMemSyncDomainMap_st
    struct_cudaLaunchParams = _raw.struct_cudaLaunchParams
    struct_cudaMemAccessDesc = _raw.struct_cudaMemAccessDesc
    struct_cudaMemAllocNodeParams = _raw.struct_cudaMemAllocNodeParams
    struct_cudaMemAllocNodeParamsV2 = _raw.struct_cudaMemAllocNodeParamsV2
    struct_cudaMemFabricHandle_st = _raw.struct_cudaMemFabricHandle_st
    struct_cudaMemFreeNodeParams = _raw.struct_cudaMemFreeNodeParams
    struct_cudaMemLocation = _raw.struct_cudaMemLocation
    struct_cudaMemLocation_0_localized = _raw.struct_cudaMemLocation_0_localized
    struct_cudaMemPoolProps = _raw.struct_cudaMemPoolProps
    struct_cudaMemPoolPtrExportData = _raw.struct_cudaMemPoolPtrExportData
    struct_cudaMemcpy3DBatchOp = _raw.struct_cudaMemcpy3DBatchOp
    struct_cudaMemcpy3DOperand = _raw.struct_cudaMemcpy3DOperand
    struct_cudaMemcpy3DOperand_0_array = _raw.struct_cudaMemcpy3DOperand_0_array
    struct_cudaMemcpy3DOperand_0_ptr = _raw.struct_cudaMemcpy3DOperand_0_ptr
    struct_cudaMemcpy3DParms = _raw.struct_cudaMemcpy3DParms
    struct_cudaMemcpy3DPeerParms = _raw.struct_cudaMemcpy3DPeerParms
    struct_cudaMemcpyAttributes = _raw.struct_cudaMemcpyAttributes
    struct_cudaMemcpyBatchNodeParams = _raw.struct_cudaMemcpyBatchNodeParams
    struct_cudaMemcpyNodeParams = _raw.struct_cudaMemcpyNodeParams
    struct_cudaMemsetParams = _raw.struct_cudaMemsetParams
    struct_cudaMemsetParamsV2 = _raw.struct_cudaMemsetParamsV2
    struct_cudaMipmappedArray = _raw.struct_cudaMipmappedArray
    struct_cudaOffset3D = _raw.struct_cudaOffset3D
    struct_cudaPitchedPtr = _raw.struct_cudaPitchedPtr
    struct_cudaPointerAttributes = _raw.struct_cudaPointerAttributes
    struct_cudaPos = _raw.struct_cudaPos
    struct_cudaResourceDesc = _raw.struct_cudaResourceDesc
    struct_cudaResourceDesc_0_array = _raw.struct_cudaResourceDesc_0_array
    struct_cudaResourceDesc_0_linear = _raw.struct_cudaResourceDesc_0_linear
    struct_cudaResourceDesc_0_mipmap = _raw.struct_cudaResourceDesc_0_mipmap
    struct_cudaResourceDesc_0_pitch2D = _raw.struct_cudaResourceDesc_0_pitch2D
    struct_cudaResourceDesc_0_reserved = _raw.struct_cudaResourceDesc_0_reserved
    struct_cudaResourceViewDesc = _raw.struct_cudaResourceViewDesc
    struct_cudaTextureDesc = _raw.struct_cudaTextureDesc
    struct_cudalibraryHostUniversalFunctionAndDataTable = _raw.struct_cudalibraryHostUniversalFunctionAndDataTable
    struct_dim3 = _raw.struct_dim3
    struct_double1 = _raw.struct_double1
    struct_double2 = _raw.struct_double2
    struct_double3 = _raw.struct_double3
    struct_double4 = _raw.struct_double4
    struct_double4_16a = _raw.struct_double4_16a
    struct_double4_32a = _raw.struct_double4_32a
    struct_float1 = _raw.struct_float1
    struct_float2 = _raw.struct_float2
    struct_float3 = _raw.struct_float3
    struct_float4 = _raw.struct_float4
    struct_int1 = _raw.struct_int1
    struct_int2 = _raw.struct_int2
    struct_int3 = _raw.struct_int3
    struct_int4 = _raw.struct_int4
    struct_long1 = _raw.struct_long1
    struct_long2 = _raw.struct_long2
    struct_long3 = _raw.struct_long3
    struct_long4 = _raw.struct_long4
    struct_long4_16a = _raw.struct_long4_16a
    struct_long4_32a = _raw.struct_long4_32a
    struct_longlong1 = _raw.struct_longlong1
    struct_longlong2 = _raw.struct_longlong2
    struct_longlong3 = _raw.struct_longlong3
    struct_longlong4 = _raw.struct_longlong4
    struct_longlong4_16a = _raw.struct_longlong4_16a
    struct_longlong4_32a = _raw.struct_longlong4_32a
    struct_short1 = _raw.struct_short1
    struct_short2 = _raw.struct_short2
    struct_short3 = _raw.struct_short3
    struct_short4 = _raw.struct_short4
    struct_uchar1 = _raw.struct_uchar1
    struct_uchar2 = _raw.struct_uchar2
    struct_uchar3 = _raw.struct_uchar3
    struct_uchar4 = _raw.struct_uchar4
    struct_uint1 = _raw.struct_uint1
    struct_uint2 = _raw.struct_uint2
    struct_uint3 = _raw.struct_uint3
    struct_uint4 = _raw.struct_uint4
    struct_ulong1 = _raw.struct_ulong1
    struct_ulong2 = _raw.struct_ulong2
    struct_ulong3 = _raw.struct_ulong3
    struct_ulong4 = _raw.struct_ulong4
    struct_ulong4_16a = _raw.struct_ulong4_16a
    struct_ulong4_32a = _raw.struct_ulong4_32a
    struct_ulonglong1 = _raw.struct_ulonglong1
    struct_ulonglong2 = _raw.struct_ulonglong2
    struct_ulonglong3 = _raw.struct_ulonglong3
    struct_ulonglong4 = _raw.struct_ulonglong4
    struct_ulonglong4_16a = _raw.struct_ulonglong4_16a
    struct_ulonglong4_32a = _raw.struct_ulonglong4_32a
    struct_ushort1 = _raw.struct_ushort1
    struct_ushort2 = _raw.struct_ushort2
    struct_ushort3 = _raw.struct_ushort3
    struct_ushort4 = _raw.struct_ushort4
    uchar1 = _raw.uchar1
    uchar2 = _raw.uchar2
    uchar3 = _raw.uchar3
    uchar4 = _raw.uchar4
    uint1 = _raw.uint1
    uint2 = _raw.uint2
    uint3 = _raw.uint3
    uint32_t = _raw.uint32_t
    uint4 = _raw.uint4
    ulong1 = _raw.ulong1
    ulong2 = _raw.ulong2
    ulong3 = _raw.ulong3
    ulong4 = _raw.ulong4
    ulong4_16a = _raw.ulong4_16a
    ulong4_32a = _raw.ulong4_32a
    ulonglong1 = _raw.ulonglong1
    ulonglong2 = _raw.ulonglong2
    ulonglong3 = _raw.ulonglong3
    ulonglong4 = _raw.ulonglong4
    ulonglong4_16a = _raw.ulonglong4_16a
    ulonglong4_32a = _raw.ulonglong4_32a
    union_cudaAsyncNotificationInfo_info = _raw.union_cudaAsyncNotificationInfo_info
    union_cudaDevResource_st_0 = _raw.union_cudaDevResource_st_0
    union_cudaEglFrame_st_frame = _raw.union_cudaEglFrame_st_frame
    union_cudaExternalMemoryHandleDesc_handle = _raw.union_cudaExternalMemoryHandleDesc_handle
    union_cudaExternalSemaphoreHandleDesc_handle = _raw.union_cudaExternalSemaphoreHandleDesc_handle
    union_cudaExternalSemaphoreSignalParams_0_nvSciSync = _raw.union_cudaExternalSemaphoreSignalParams_0_nvSciSync
    union_cudaExternalSemaphoreSignalParams_v1_0_nvSciSync = _raw.union_cudaExternalSemaphoreSignalParams_v1_0_nvSciSync
    union_cudaExternalSemaphoreWaitParams_0_nvSciSync = _raw.union_cudaExternalSemaphoreWaitParams_0_nvSciSync
    union_cudaExternalSemaphoreWaitParams_v1_0_nvSciSync = _raw.union_cudaExternalSemaphoreWaitParams_v1_0_nvSciSync
    union_cudaGraphKernelNodeUpdate_updateData = _raw.union_cudaGraphKernelNodeUpdate_updateData
    union_cudaGraphNodeParams_0 = _raw.union_cudaGraphNodeParams_0
    union_cudaKernelNodeParamsV2_0 = _raw.union_cudaKernelNodeParamsV2_0
    union_cudaLaunchAttributeValue = _raw.union_cudaLaunchAttributeValue
    union_cudaMemLocation_0 = _raw.union_cudaMemLocation_0
    union_cudaMemcpy3DOperand_op = _raw.union_cudaMemcpy3DOperand_op
    union_cudaPointerAttributes_0 = _raw.union_cudaPointerAttributes_0
    union_cudaResourceDesc_res = _raw.union_cudaResourceDesc_res
    ushort1 = _raw.ushort1
    ushort2 = _raw.ushort2
    ushort3 = _raw.ushort3
    ushort4 = _raw.ushort4

# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="overload-overlap, overload-cannot-match"

import ctypes as _c
from collections.abc import Callable as _Callable
from typing import Any as _Any, overload as _overload
from typing_extensions import TypeVar as _TypeVar

from . import _typing as _t
from . import hip as _raw
from ._typing.helpers import *

DEPRECATED_MSG: str
GENERIC_GRID_LAUNCH: int
GLenum: _t.TypeAlias = _c.c_uint32
GLuint: _t.TypeAlias = _c.c_uint32
HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE: int
HIPRTC_ERROR_COMPILATION: int
HIPRTC_ERROR_INTERNAL_ERROR: int
HIPRTC_ERROR_INVALID_INPUT: int
HIPRTC_ERROR_INVALID_OPTION: int
HIPRTC_ERROR_INVALID_PROGRAM: int
HIPRTC_ERROR_LINKING: int
HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID: int
HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION: int
HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION: int
HIPRTC_ERROR_OUT_OF_MEMORY: int
HIPRTC_ERROR_PROGRAM_CREATION_FAILURE: int
HIPRTC_JIT_CACHE_MODE: int
HIPRTC_JIT_ERROR_LOG_BUFFER: int
HIPRTC_JIT_ERROR_LOG_BUFFER_SIZE_BYTES: int
HIPRTC_JIT_FALLBACK_STRATEGY: int
HIPRTC_JIT_FAST_COMPILE: int
HIPRTC_JIT_FMA: int
HIPRTC_JIT_FTZ: int
HIPRTC_JIT_GENERATE_DEBUG_INFO: int
HIPRTC_JIT_GENERATE_LINE_INFO: int
HIPRTC_JIT_GLOBAL_SYMBOL_ADDRESS: int
HIPRTC_JIT_GLOBAL_SYMBOL_COUNT: int
HIPRTC_JIT_GLOBAL_SYMBOL_NAMES: int
HIPRTC_JIT_INFO_LOG_BUFFER: int
HIPRTC_JIT_INFO_LOG_BUFFER_SIZE_BYTES: int
HIPRTC_JIT_INPUT_CUBIN: int
HIPRTC_JIT_INPUT_FATBINARY: int
HIPRTC_JIT_INPUT_LIBRARY: int
HIPRTC_JIT_INPUT_LLVM_ARCHIVES_OF_BUNDLED_BITCODE: int
HIPRTC_JIT_INPUT_LLVM_BITCODE: int
HIPRTC_JIT_INPUT_LLVM_BUNDLED_BITCODE: int
HIPRTC_JIT_INPUT_NVVM: int
HIPRTC_JIT_INPUT_OBJECT: int
HIPRTC_JIT_INPUT_PTX: int
HIPRTC_JIT_INPUT_SPIRV: int
HIPRTC_JIT_IR_TO_ISA_OPT_COUNT_EXT: int
HIPRTC_JIT_IR_TO_ISA_OPT_EXT: int
HIPRTC_JIT_LOG_VERBOSE: int
HIPRTC_JIT_LTO: int
HIPRTC_JIT_MAX_REGISTERS: int
HIPRTC_JIT_MAX_THREADS_PER_BLOCK: int
HIPRTC_JIT_MIN_CTA_PER_SM: int
HIPRTC_JIT_NEW_SM3X_OPT: int
HIPRTC_JIT_NUM_INPUT_TYPES: int
HIPRTC_JIT_NUM_LEGACY_INPUT_TYPES: int
HIPRTC_JIT_NUM_OPTIONS: int
HIPRTC_JIT_OPTIMIZATION_LEVEL: int
HIPRTC_JIT_OVERRIDE_DIRECT_VALUES: int
HIPRTC_JIT_POSITION_INDEPENDENT_CODE: int
HIPRTC_JIT_PREC_DIV: int
HIPRTC_JIT_PREC_SQRT: int
HIPRTC_JIT_TARGET: int
HIPRTC_JIT_TARGET_FROM_HIPCONTEXT: int
HIPRTC_JIT_THREADS_PER_BLOCK: int
HIPRTC_JIT_WALL_TIME: int
HIPRTC_SUCCESS: int
HIP_AD_FORMAT_FLOAT: int
HIP_AD_FORMAT_HALF: int
HIP_AD_FORMAT_SIGNED_INT16: int
HIP_AD_FORMAT_SIGNED_INT32: int
HIP_AD_FORMAT_SIGNED_INT8: int
HIP_AD_FORMAT_UNSIGNED_INT16: int
HIP_AD_FORMAT_UNSIGNED_INT32: int
HIP_AD_FORMAT_UNSIGNED_INT8: int
HIP_ARRAY3D_DESCRIPTOR: _t.TypeAlias = struct_HIP_ARRAY3D_DESCRIPTOR
HIP_ARRAY_DESCRIPTOR: _t.TypeAlias = struct_HIP_ARRAY_DESCRIPTOR
HIP_C_16BF: int
HIP_C_16F: int
HIP_C_16I: int
HIP_C_16U: int
HIP_C_32F: int
HIP_C_32I: int
HIP_C_32U: int
HIP_C_4I: int
HIP_C_4U: int
HIP_C_64F: int
HIP_C_64I: int
HIP_C_64U: int
HIP_C_8I: int
HIP_C_8U: int
HIP_DEPRECATED_MSG: str
HIP_ERROR_INVALID_VALUE: int
HIP_ERROR_LAUNCH_OUT_OF_RESOURCES: int
HIP_ERROR_NOT_INITIALIZED: int
HIP_FUNC_ATTRIBUTE_BINARY_VERSION: int
HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA: int
HIP_FUNC_ATTRIBUTE_CLUSTER_DIM_MUST_BE_SET: int
HIP_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: int
HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES: int
HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES: int
HIP_FUNC_ATTRIBUTE_MAX: int
HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES: int
HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK: int
HIP_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED: int
HIP_FUNC_ATTRIBUTE_NUM_REGS: int
HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: int
HIP_FUNC_ATTRIBUTE_PTX_VERSION: int
HIP_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH: int
HIP_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT: int
HIP_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH: int
HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES: int
HIP_GET_PROC_ADDRESS_SUCCESS: int
HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND: int
HIP_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT: int
HIP_IMAGE_OBJECT_SIZE_DWORD: int
HIP_IPC_HANDLE_SIZE: int
HIP_LAUNCH_CONFIG: _t.TypeAlias = struct_HIP_LAUNCH_CONFIG_st
HIP_LAUNCH_PARAM_BUFFER_POINTER: int
HIP_LAUNCH_PARAM_BUFFER_SIZE: int
HIP_LAUNCH_PARAM_END: int
HIP_LIBRARY_MAJOR_VERSION: int
HIP_LIBRARY_MINOR_VERSION: int
HIP_LIBRARY_PATCH_LEVEL: int
HIP_MEMCPY3D: _t.TypeAlias = struct_HIP_MEMCPY3D
HIP_MEMSET_NODE_PARAMS: _t.TypeAlias = struct_HIP_MEMSET_NODE_PARAMS
HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS: int
HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES: int
HIP_POINTER_ATTRIBUTE_BUFFER_ID: int
HIP_POINTER_ATTRIBUTE_CONTEXT: int
HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL: int
HIP_POINTER_ATTRIBUTE_DEVICE_POINTER: int
HIP_POINTER_ATTRIBUTE_HOST_POINTER: int
HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE: int
HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE: int
HIP_POINTER_ATTRIBUTE_IS_MANAGED: int
HIP_POINTER_ATTRIBUTE_MAPPED: int
HIP_POINTER_ATTRIBUTE_MEMORY_TYPE: int
HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE: int
HIP_POINTER_ATTRIBUTE_P2P_TOKENS: int
HIP_POINTER_ATTRIBUTE_RANGE_SIZE: int
HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR: int
HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS: int
HIP_RESOURCE_DESC: _t.TypeAlias = struct_HIP_RESOURCE_DESC_st
HIP_RESOURCE_TYPE_ARRAY: int
HIP_RESOURCE_TYPE_LINEAR: int
HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY: int
HIP_RESOURCE_TYPE_PITCH2D: int
HIP_RESOURCE_VIEW_DESC: _t.TypeAlias = struct_HIP_RESOURCE_VIEW_DESC_st
HIP_RES_VIEW_FORMAT_FLOAT_1X16: int
HIP_RES_VIEW_FORMAT_FLOAT_1X32: int
HIP_RES_VIEW_FORMAT_FLOAT_2X16: int
HIP_RES_VIEW_FORMAT_FLOAT_2X32: int
HIP_RES_VIEW_FORMAT_FLOAT_4X16: int
HIP_RES_VIEW_FORMAT_FLOAT_4X32: int
HIP_RES_VIEW_FORMAT_NONE: int
HIP_RES_VIEW_FORMAT_SIGNED_BC4: int
HIP_RES_VIEW_FORMAT_SIGNED_BC5: int
HIP_RES_VIEW_FORMAT_SIGNED_BC6H: int
HIP_RES_VIEW_FORMAT_SINT_1X16: int
HIP_RES_VIEW_FORMAT_SINT_1X32: int
HIP_RES_VIEW_FORMAT_SINT_1X8: int
HIP_RES_VIEW_FORMAT_SINT_2X16: int
HIP_RES_VIEW_FORMAT_SINT_2X32: int
HIP_RES_VIEW_FORMAT_SINT_2X8: int
HIP_RES_VIEW_FORMAT_SINT_4X16: int
HIP_RES_VIEW_FORMAT_SINT_4X32: int
HIP_RES_VIEW_FORMAT_SINT_4X8: int
HIP_RES_VIEW_FORMAT_UINT_1X16: int
HIP_RES_VIEW_FORMAT_UINT_1X32: int
HIP_RES_VIEW_FORMAT_UINT_1X8: int
HIP_RES_VIEW_FORMAT_UINT_2X16: int
HIP_RES_VIEW_FORMAT_UINT_2X32: int
HIP_RES_VIEW_FORMAT_UINT_2X8: int
HIP_RES_VIEW_FORMAT_UINT_4X16: int
HIP_RES_VIEW_FORMAT_UINT_4X32: int
HIP_RES_VIEW_FORMAT_UINT_4X8: int
HIP_RES_VIEW_FORMAT_UNSIGNED_BC1: int
HIP_RES_VIEW_FORMAT_UNSIGNED_BC2: int
HIP_RES_VIEW_FORMAT_UNSIGNED_BC3: int
HIP_RES_VIEW_FORMAT_UNSIGNED_BC4: int
HIP_RES_VIEW_FORMAT_UNSIGNED_BC5: int
HIP_RES_VIEW_FORMAT_UNSIGNED_BC6H: int
HIP_RES_VIEW_FORMAT_UNSIGNED_BC7: int
HIP_R_16BF: int
HIP_R_16F: int
HIP_R_16I: int
HIP_R_16U: int
HIP_R_32F: int
HIP_R_32I: int
HIP_R_32U: int
HIP_R_4F_E2M1: int
HIP_R_4I: int
HIP_R_4U: int
HIP_R_64F: int
HIP_R_64I: int
HIP_R_64U: int
HIP_R_6F_E2M3: int
HIP_R_6F_E3M2: int
HIP_R_8F_E4M3: int
HIP_R_8F_E4M3_FNUZ: int
HIP_R_8F_E5M2: int
HIP_R_8F_E5M2_FNUZ: int
HIP_R_8F_UE8M0: int
HIP_R_8I: int
HIP_R_8U: int
HIP_SAMPLER_OBJECT_OFFSET_DWORD: int
HIP_SAMPLER_OBJECT_SIZE_DWORD: int
HIP_SUCCESS: int
HIP_TEXTURE_DESC: _t.TypeAlias = struct_HIP_TEXTURE_DESC_st
HIP_TEXTURE_OBJECT_SIZE_DWORD: int
HIP_TRSA_OVERRIDE_FORMAT: int
HIP_TRSF_NORMALIZED_COORDINATES: int
HIP_TRSF_READ_AS_INTEGER: int
HIP_TRSF_SRGB: int
HIP_TR_ADDRESS_MODE_BORDER: int
HIP_TR_ADDRESS_MODE_CLAMP: int
HIP_TR_ADDRESS_MODE_MIRROR: int
HIP_TR_ADDRESS_MODE_WRAP: int
HIP_TR_FILTER_MODE_LINEAR: int
HIP_TR_FILTER_MODE_POINT: int
HIP_VERSION: int
HIP_VERSION_BUILD_ID: int
HIP_VERSION_BUILD_NAME: str
HIP_VERSION_GITHASH: str
HIP_VERSION_MAJOR: int
HIP_VERSION_MINOR: int
HIP_VERSION_PATCH: int
HIPaddress_mode: _t.TypeAlias = _c.c_uint32
HIPaddress_mode__enumvalues: dict[int, str]
HIPaddress_mode_enum: _t.TypeAlias = _c.c_uint32
HIPaddress_mode_enum__enumvalues: dict[int, str]
HIPfilter_mode: _t.TypeAlias = _c.c_uint32
HIPfilter_mode__enumvalues: dict[int, str]
HIPfilter_mode_enum: _t.TypeAlias = _c.c_uint32
HIPfilter_mode_enum__enumvalues: dict[int, str]
HIPresourceViewFormat: _t.TypeAlias = _c.c_uint32
HIPresourceViewFormat__enumvalues: dict[int, str]
HIPresourceViewFormat_enum: _t.TypeAlias = _c.c_uint32
HIPresourceViewFormat_enum__enumvalues: dict[int, str]
HIPresourcetype: _t.TypeAlias = _c.c_uint32
HIPresourcetype__enumvalues: dict[int, str]
HIPresourcetype_enum: _t.TypeAlias = _c.c_uint32
HIPresourcetype_enum__enumvalues: dict[int, str]
USE_PEER_NON_UNIFIED: int
__HIP_HAS_GET_PCH: int
@_t.c_function
def __hipGetPCH(pch: _t.PointerPointer, size: _t.IntPointer, /) -> None:
    """void __hipGetPCH(const char** pch, unsigned int* size)"""
@_t.c_function
def __hipPopCallConfiguration(gridDim: _t.PointerTo[struct_dim3], blockDim: _t.PointerTo[struct_dim3], sharedMem: _t.IntPointer, stream: _t.HandlePointer[struct_ihipStream_t], /) -> int:
    """hipError_t __hipPopCallConfiguration(dim3* gridDim, dim3* blockDim, size_t* sharedMem, hipStream_t* stream)"""
@_t.c_function
def __hipPushCallConfiguration(gridDim: struct_dim3, blockDim: struct_dim3, sharedMem: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t __hipPushCallConfiguration(dim3 gridDim, dim3 blockDim, size_t sharedMem, hipStream_t stream)"""
c__Ea_HIP_SUCCESS: _t.TypeAlias = _c.c_uint32
c__Ea_HIP_SUCCESS__enumvalues: dict[int, str]
dim3: _t.TypeAlias = struct_dim3
hipAccessPolicyWindow: _t.TypeAlias = struct_hipAccessPolicyWindow
hipAccessProperty: _t.TypeAlias = _c.c_uint32
hipAccessPropertyNormal: int
hipAccessPropertyPersisting: int
hipAccessPropertyStreaming: int
hipAccessProperty__enumvalues: dict[int, str]
hipAddressModeBorder: int
hipAddressModeClamp: int
hipAddressModeMirror: int
hipAddressModeWrap: int
@_t.c_function
def hipApiName(id: _t.Int, /) -> _c._Pointer[_c.c_char]:
    """const char* hipApiName(uint32_t id)"""
@_t.c_function
def hipArray3DCreate(array: _t.HandlePointer[struct_hipArray], pAllocateArray: _t.PointerTo[struct_HIP_ARRAY3D_DESCRIPTOR], /) -> int:
    """hipError_t hipArray3DCreate(hipArray_t* array, const HIP_ARRAY3D_DESCRIPTOR* pAllocateArray)"""
@_t.c_function
def hipArray3DGetDescriptor(pArrayDescriptor: _t.PointerTo[struct_HIP_ARRAY3D_DESCRIPTOR], array: _t.PointerTo[struct_hipArray], /) -> int:
    """hipError_t hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR* pArrayDescriptor, hipArray_t array)"""
@_t.c_function
def hipArrayCreate(pHandle: _t.HandlePointer[struct_hipArray], pAllocateArray: _t.PointerTo[struct_HIP_ARRAY_DESCRIPTOR], /) -> int:
    """hipError_t hipArrayCreate(hipArray_t* pHandle, const HIP_ARRAY_DESCRIPTOR* pAllocateArray)"""
hipArrayCubemap: int
hipArrayDefault: int
@_t.c_function
def hipArrayDestroy(array: _t.PointerTo[struct_hipArray], /) -> int:
    """hipError_t hipArrayDestroy(hipArray_t array)"""
@_t.c_function
def hipArrayGetDescriptor(pArrayDescriptor: _t.PointerTo[struct_HIP_ARRAY_DESCRIPTOR], array: _t.PointerTo[struct_hipArray], /) -> int:
    """hipError_t hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR* pArrayDescriptor, hipArray_t array)"""
@_t.c_function
def hipArrayGetInfo(desc: _t.PointerTo[struct_hipChannelFormatDesc], extent: _t.PointerTo[struct_hipExtent], flags: _t.IntPointer, array: _t.PointerTo[struct_hipArray], /) -> int:
    """hipError_t hipArrayGetInfo(hipChannelFormatDesc* desc, hipExtent* extent, unsigned int* flags, hipArray_t array)"""
hipArrayLayered: int
hipArrayMapInfo: _t.TypeAlias = struct_hipArrayMapInfo
hipArrayMemoryRequirements: _t.TypeAlias = struct_hipArrayMemoryRequirements
hipArraySparseSubresourceType: _t.TypeAlias = _c.c_uint32
hipArraySparseSubresourceTypeMiptail: int
hipArraySparseSubresourceTypeSparseLevel: int
hipArraySparseSubresourceType__enumvalues: dict[int, str]
hipArraySurfaceLoadStore: int
hipArrayTextureGather: int
hipArray_Format: _t.TypeAlias = _c.c_uint32
hipArray_Format__enumvalues: dict[int, str]
hipArray_const_t: _t.TypeAlias = _t.Handle[struct_hipArray]
hipArray_t: _t.TypeAlias = _t.Handle[struct_hipArray]
hipBatchMemOpNodeParams: _t.TypeAlias = struct_hipBatchMemOpNodeParams
@_t.c_function
def hipBindTexture(offset: _t.IntPointer, tex: _t.PointerTo[struct_textureReference], devPtr: _t.VoidPointer, desc: _t.PointerTo[struct_hipChannelFormatDesc], size: _t.Int, /) -> int:
    """hipError_t hipBindTexture(size_t* offset, const textureReference* tex, const void* devPtr, const hipChannelFormatDesc* desc, size_t size)"""
@_t.c_function
def hipBindTexture2D(offset: _t.IntPointer, tex: _t.PointerTo[struct_textureReference], devPtr: _t.VoidPointer, desc: _t.PointerTo[struct_hipChannelFormatDesc], width: _t.Int, height: _t.Int, pitch: _t.Int, /) -> int:
    """hipError_t hipBindTexture2D(size_t* offset, const textureReference* tex, const void* devPtr, const hipChannelFormatDesc* desc, size_t width, size_t height, size_t pitch)"""
@_t.c_function
def hipBindTextureToArray(tex: _t.PointerTo[struct_textureReference], array: _t.PointerTo[struct_hipArray], desc: _t.PointerTo[struct_hipChannelFormatDesc], /) -> int:
    """hipError_t hipBindTextureToArray(const textureReference* tex, hipArray_const_t array, const hipChannelFormatDesc* desc)"""
@_t.c_function
def hipBindTextureToMipmappedArray(tex: _t.PointerTo[struct_textureReference], mipmappedArray: _t.PointerTo[struct_hipMipmappedArray], desc: _t.PointerTo[struct_hipChannelFormatDesc], /) -> int:
    """hipError_t hipBindTextureToMipmappedArray(const textureReference* tex, hipMipmappedArray_const_t mipmappedArray, const hipChannelFormatDesc* desc)"""
hipBoundaryModeClamp: int
hipBoundaryModeTrap: int
hipBoundaryModeZero: int
hipChannelFormatDesc: _t.TypeAlias = struct_hipChannelFormatDesc
hipChannelFormatKind: _t.TypeAlias = _c.c_uint32
hipChannelFormatKindFloat: int
hipChannelFormatKindNone: int
hipChannelFormatKindSigned: int
hipChannelFormatKindUnsigned: int
hipChannelFormatKind__enumvalues: dict[int, str]
hipChildGraphNodeParams: _t.TypeAlias = struct_hipChildGraphNodeParams
@_t.c_function
def hipChooseDevice(device: _t.IntPointer, prop: _t.PointerTo[struct_hipDeviceProp_tR0600], /) -> int:
    """hipError_t hipChooseDeviceR0600(int* device, const hipDeviceProp_tR0600* prop)"""
@_t.c_function
def hipChooseDeviceR0600(device: _t.IntPointer, prop: _t.PointerTo[struct_hipDeviceProp_tR0600], /) -> int:
    """hipError_t hipChooseDeviceR0600(int* device, const hipDeviceProp_tR0600* prop)"""
hipClusterSchedulingPolicy: _t.TypeAlias = _c.c_uint32
hipClusterSchedulingPolicyDefault: int
hipClusterSchedulingPolicyLoadBalancing: int
hipClusterSchedulingPolicySpread: int
hipClusterSchedulingPolicy__enumvalues: dict[int, str]
hipComplex: _t.TypeAlias = struct_hipFloatComplex
hipComputeMode: _t.TypeAlias = _c.c_uint32
hipComputeModeDefault: int
hipComputeModeExclusive: int
hipComputeModeExclusiveProcess: int
hipComputeModeProhibited: int
hipComputeMode__enumvalues: dict[int, str]
@_t.c_function
def hipConfigureCall(gridDim: struct_dim3, blockDim: struct_dim3, sharedMem: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipConfigureCall(dim3 gridDim, dim3 blockDim, size_t sharedMem, hipStream_t stream)"""
hipCooperativeLaunchMultiDeviceNoPostSync: int
hipCooperativeLaunchMultiDeviceNoPreSync: int
hipCpuDeviceId: int
@_t.c_function
def hipCreateChannelDesc(x: _t.Int, y: _t.Int, z: _t.Int, w: _t.Int, f: _t.Int, /) -> struct_hipChannelFormatDesc:
    """hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind f)"""
@_t.c_function
def hipCreateSurfaceObject(pSurfObject: _t.HandlePointer[struct___hip_surface], pResDesc: _t.PointerTo[struct_hipResourceDesc], /) -> int:
    """hipError_t hipCreateSurfaceObject(hipSurfaceObject_t* pSurfObject, const hipResourceDesc* pResDesc)"""
@_t.c_function
def hipCreateTextureObject(pTexObject: _t.HandlePointer[struct___hip_texture], pResDesc: _t.PointerTo[struct_hipResourceDesc], pTexDesc: _t.PointerTo[struct_hipTextureDesc], pResViewDesc: _t.PointerTo[struct_hipResourceViewDesc], /) -> int:
    """hipError_t hipCreateTextureObject(hipTextureObject_t* pTexObject, const hipResourceDesc* pResDesc, const hipTextureDesc* pTexDesc, const struct hipResourceViewDesc* pResViewDesc)"""
@_t.c_function
def hipCtxCreate(ctx: _t.HandlePointer[struct_ihipCtx_t], flags: _t.Int, device: _t.Int, /) -> int:
    """hipError_t hipCtxCreate(hipCtx_t* ctx, unsigned int flags, hipDevice_t device)"""
@_t.c_function
def hipCtxDestroy(ctx: _t.PointerTo[struct_ihipCtx_t], /) -> int:
    """hipError_t hipCtxDestroy(hipCtx_t ctx)"""
@_t.c_function
def hipCtxDisablePeerAccess(peerCtx: _t.PointerTo[struct_ihipCtx_t], /) -> int:
    """hipError_t hipCtxDisablePeerAccess(hipCtx_t peerCtx)"""
@_t.c_function
def hipCtxEnablePeerAccess(peerCtx: _t.PointerTo[struct_ihipCtx_t], flags: _t.Int, /) -> int:
    """hipError_t hipCtxEnablePeerAccess(hipCtx_t peerCtx, unsigned int flags)"""
@_t.c_function
def hipCtxGetApiVersion(ctx: _t.PointerTo[struct_ihipCtx_t], apiVersion: _t.IntPointer, /) -> int:
    """hipError_t hipCtxGetApiVersion(hipCtx_t ctx, unsigned int* apiVersion)"""
@_t.c_function
def hipCtxGetCacheConfig(cacheConfig: _t.IntPointer, /) -> int:
    """hipError_t hipCtxGetCacheConfig(hipFuncCache_t* cacheConfig)"""
@_t.c_function
def hipCtxGetCurrent(ctx: _t.HandlePointer[struct_ihipCtx_t], /) -> int:
    """hipError_t hipCtxGetCurrent(hipCtx_t* ctx)"""
@_t.c_function
def hipCtxGetDevice(device: _t.IntPointer, /) -> int:
    """hipError_t hipCtxGetDevice(hipDevice_t* device)"""
@_t.c_function
def hipCtxGetFlags(flags: _t.IntPointer, /) -> int:
    """hipError_t hipCtxGetFlags(unsigned int* flags)"""
@_t.c_function
def hipCtxGetSharedMemConfig(pConfig: _t.IntPointer, /) -> int:
    """hipError_t hipCtxGetSharedMemConfig(hipSharedMemConfig* pConfig)"""
@_t.c_function
def hipCtxPopCurrent(ctx: _t.HandlePointer[struct_ihipCtx_t], /) -> int:
    """hipError_t hipCtxPopCurrent(hipCtx_t* ctx)"""
@_t.c_function
def hipCtxPushCurrent(ctx: _t.PointerTo[struct_ihipCtx_t], /) -> int:
    """hipError_t hipCtxPushCurrent(hipCtx_t ctx)"""
@_t.c_function
def hipCtxSetCacheConfig(cacheConfig: _t.Int, /) -> int:
    """hipError_t hipCtxSetCacheConfig(hipFuncCache_t cacheConfig)"""
@_t.c_function
def hipCtxSetCurrent(ctx: _t.PointerTo[struct_ihipCtx_t], /) -> int:
    """hipError_t hipCtxSetCurrent(hipCtx_t ctx)"""
@_t.c_function
def hipCtxSetSharedMemConfig(config: _t.Int, /) -> int:
    """hipError_t hipCtxSetSharedMemConfig(hipSharedMemConfig config)"""
@_t.c_function
def hipCtxSynchronize() -> int:
    """hipError_t hipCtxSynchronize(void)"""
hipCtx_t: _t.TypeAlias = _t.Handle[struct_ihipCtx_t]
hipDataType: _t.TypeAlias = _c.c_uint32
hipDataType__enumvalues: dict[int, str]
@_t.c_function
def hipDestroyExternalMemory(extMem: _t.VoidPointer, /) -> int:
    """hipError_t hipDestroyExternalMemory(hipExternalMemory_t extMem)"""
@_t.c_function
def hipDestroyExternalSemaphore(extSem: _t.VoidPointer, /) -> int:
    """hipError_t hipDestroyExternalSemaphore(hipExternalSemaphore_t extSem)"""
@_t.c_function
def hipDestroySurfaceObject(surfaceObject: _t.PointerTo[struct___hip_surface], /) -> int:
    """hipError_t hipDestroySurfaceObject(hipSurfaceObject_t surfaceObject)"""
@_t.c_function
def hipDestroyTextureObject(textureObject: _t.PointerTo[struct___hip_texture], /) -> int:
    """hipError_t hipDestroyTextureObject(hipTextureObject_t textureObject)"""
hipDevP2PAttrAccessSupported: int
hipDevP2PAttrHipArrayAccessSupported: int
hipDevP2PAttrNativeAtomicSupported: int
hipDevP2PAttrPerformanceRank: int
hipDevResource: _t.TypeAlias = struct_hipDevResource_st
hipDevResourceDesc_t: _t.TypeAlias = _t.Handle[struct_ihipDevResourceDesc_t]
@_t.c_function
def hipDevResourceGenerateDesc(phDesc: _t.HandlePointer[struct_ihipDevResourceDesc_t], resources: _t.PointerTo[struct_hipDevResource_st], nbResources: _t.Int, /) -> int:
    """hipError_t hipDevResourceGenerateDesc(hipDevResourceDesc_t* phDesc, hipDevResource* resources, unsigned int nbResources)"""
hipDevResourceType: _t.TypeAlias = _c.c_uint32
hipDevResourceTypeInvalid: int
hipDevResourceTypeSm: int
hipDevResourceTypeWorkqueue: int
hipDevResourceTypeWorkqueueConfig: int
hipDevResourceType__enumvalues: dict[int, str]
hipDevSmResource: _t.TypeAlias = struct_hipDevSmResource
hipDevSmResourceGroupBackfill: int
hipDevSmResourceGroupDefault: int
hipDevSmResourceGroupParams: _t.TypeAlias = struct_hipDevSmResourceGroupParams_st
hipDevSmResourceGroup_flags: _t.TypeAlias = _c.c_uint32
hipDevSmResourceGroup_flags__enumvalues: dict[int, str]
@_t.c_function
def hipDevSmResourceSplit(result: _t.PointerTo[struct_hipDevResource_st], nbGroups: _t.Int, input: _t.PointerTo[struct_hipDevResource_st], remainder: _t.PointerTo[struct_hipDevResource_st], flags: _t.Int, groupParams: _t.PointerTo[struct_hipDevSmResourceGroupParams_st], /) -> int:
    """hipError_t hipDevSmResourceSplit(hipDevResource* result, unsigned int nbGroups, const hipDevResource* input, hipDevResource* remainder, unsigned int flags, hipDevSmResourceGroupParams* groupParams)"""
@_t.c_function
def hipDevSmResourceSplitByCount(result: _t.PointerTo[struct_hipDevResource_st], nbGroups: _t.IntPointer, input: _t.PointerTo[struct_hipDevResource_st], remainder: _t.PointerTo[struct_hipDevResource_st], flags: _t.Int, minCount: _t.Int, /) -> int:
    """hipError_t hipDevSmResourceSplitByCount(hipDevResource* result, unsigned int* nbGroups, const hipDevResource* input, hipDevResource* remainder, unsigned int flags, unsigned int minCount)"""
hipDevSmResourceSplitByCount_flags: _t.TypeAlias = _c.c_uint32
hipDevSmResourceSplitByCount_flags__enumvalues: dict[int, str]
hipDevSmResourceSplitIgnoreSmCoscheduling: int
hipDevSmResourceSplitMaxPotentialClusterSize: int
hipDevWorkqueueConfigResource: _t.TypeAlias = struct_hipDevWorkqueueConfigResource
hipDevWorkqueueConfigScope: _t.TypeAlias = _c.c_uint32
hipDevWorkqueueConfigScopeDeviceCtx: int
hipDevWorkqueueConfigScopeGreenCtxBalanced: int
hipDevWorkqueueConfigScope__enumvalues: dict[int, str]
hipDevWorkqueueResource: _t.TypeAlias = struct_hipDevWorkqueueResource
hipDeviceArch_t: _t.TypeAlias = struct_hipDeviceArch_t
hipDeviceAttributeAccessPolicyMaxWindowSize: int
hipDeviceAttributeAmdSpecificBegin: int
hipDeviceAttributeAmdSpecificEnd: int
hipDeviceAttributeAsicRevision: int
hipDeviceAttributeAsyncEngineCount: int
hipDeviceAttributeCanMapHostMemory: int
hipDeviceAttributeCanUseHostPointerForRegisteredMem: int
hipDeviceAttributeCanUseStreamWaitValue: int
hipDeviceAttributeClockInstructionRate: int
hipDeviceAttributeClockRate: int
hipDeviceAttributeComputeCapabilityMajor: int
hipDeviceAttributeComputeCapabilityMinor: int
hipDeviceAttributeComputeMode: int
hipDeviceAttributeComputePreemptionSupported: int
hipDeviceAttributeConcurrentKernels: int
hipDeviceAttributeConcurrentManagedAccess: int
hipDeviceAttributeCooperativeLaunch: int
hipDeviceAttributeCooperativeMultiDeviceLaunch: int
hipDeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim: int
hipDeviceAttributeCooperativeMultiDeviceUnmatchedFunc: int
hipDeviceAttributeCooperativeMultiDeviceUnmatchedGridDim: int
hipDeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem: int
hipDeviceAttributeCudaCompatibleBegin: int
hipDeviceAttributeCudaCompatibleEnd: int
hipDeviceAttributeDeviceOverlap: int
hipDeviceAttributeDirectManagedMemAccessFromHost: int
hipDeviceAttributeDmaBufSupported: int
hipDeviceAttributeEccEnabled: int
hipDeviceAttributeExpertSchedMode: int
hipDeviceAttributeFineGrainSupport: int
hipDeviceAttributeGPUDirectRDMAWithHipVMMSupported: int
hipDeviceAttributeGlobalL1CacheSupported: int
hipDeviceAttributeHandleTypeFabricSupported: int
hipDeviceAttributeHdpMemFlushCntl: int
hipDeviceAttributeHdpRegFlushCntl: int
hipDeviceAttributeHostNativeAtomicSupported: int
hipDeviceAttributeHostNumaId: int
hipDeviceAttributeHostRegisterSupported: int
hipDeviceAttributeImageSupport: int
hipDeviceAttributeIntegrated: int
hipDeviceAttributeIsLargeBar: int
hipDeviceAttributeIsMultiGpuBoard: int
hipDeviceAttributeKernelExecTimeout: int
hipDeviceAttributeL2CacheSize: int
hipDeviceAttributeLocalL1CacheSupported: int
hipDeviceAttributeLuid: int
hipDeviceAttributeLuidDeviceNodeMask: int
hipDeviceAttributeManagedMemory: int
hipDeviceAttributeMaxAvailableVgprsPerThread: int
hipDeviceAttributeMaxBlockDimX: int
hipDeviceAttributeMaxBlockDimY: int
hipDeviceAttributeMaxBlockDimZ: int
hipDeviceAttributeMaxBlocksPerMultiProcessor: int
hipDeviceAttributeMaxDynDataPrefetchRegions: int
hipDeviceAttributeMaxGridDimX: int
hipDeviceAttributeMaxGridDimY: int
hipDeviceAttributeMaxGridDimZ: int
hipDeviceAttributeMaxPitch: int
hipDeviceAttributeMaxRegistersPerBlock: int
hipDeviceAttributeMaxRegistersPerMultiprocessor: int
hipDeviceAttributeMaxSharedMemoryPerBlock: int
hipDeviceAttributeMaxSharedMemoryPerMultiprocessor: int
hipDeviceAttributeMaxSurface1D: int
hipDeviceAttributeMaxSurface1DLayered: int
hipDeviceAttributeMaxSurface2D: int
hipDeviceAttributeMaxSurface2DLayered: int
hipDeviceAttributeMaxSurface3D: int
hipDeviceAttributeMaxSurfaceCubemap: int
hipDeviceAttributeMaxSurfaceCubemapLayered: int
hipDeviceAttributeMaxTexture1DLayered: int
hipDeviceAttributeMaxTexture1DLinear: int
hipDeviceAttributeMaxTexture1DMipmap: int
hipDeviceAttributeMaxTexture1DWidth: int
hipDeviceAttributeMaxTexture2DGather: int
hipDeviceAttributeMaxTexture2DHeight: int
hipDeviceAttributeMaxTexture2DLayered: int
hipDeviceAttributeMaxTexture2DLinear: int
hipDeviceAttributeMaxTexture2DMipmap: int
hipDeviceAttributeMaxTexture2DWidth: int
hipDeviceAttributeMaxTexture3DAlt: int
hipDeviceAttributeMaxTexture3DDepth: int
hipDeviceAttributeMaxTexture3DHeight: int
hipDeviceAttributeMaxTexture3DWidth: int
hipDeviceAttributeMaxTextureCubemap: int
hipDeviceAttributeMaxTextureCubemapLayered: int
hipDeviceAttributeMaxThreadsDim: int
hipDeviceAttributeMaxThreadsPerBlock: int
hipDeviceAttributeMaxThreadsPerMultiProcessor: int
hipDeviceAttributeMemoryBusWidth: int
hipDeviceAttributeMemoryClockRate: int
hipDeviceAttributeMemoryPoolSupportedHandleTypes: int
hipDeviceAttributeMemoryPoolsSupported: int
hipDeviceAttributeMultiGpuBoardGroupID: int
hipDeviceAttributeMultiprocessorCount: int
hipDeviceAttributeNumberOfXccs: int
hipDeviceAttributePageableMemoryAccess: int
hipDeviceAttributePageableMemoryAccessUsesHostPageTables: int
hipDeviceAttributePciBusId: int
hipDeviceAttributePciChipId: int
hipDeviceAttributePciDeviceId: int
hipDeviceAttributePciDomainID: int
hipDeviceAttributePciDomainId: int
hipDeviceAttributePersistingL2CacheMaxSize: int
hipDeviceAttributePhysicalMultiProcessorCount: int
hipDeviceAttributeReservedSharedMemPerBlock: int
hipDeviceAttributeSharedMemPerBlockOptin: int
hipDeviceAttributeSharedMemPerMultiprocessor: int
hipDeviceAttributeSingleToDoublePrecisionPerfRatio: int
hipDeviceAttributeStreamPrioritiesSupported: int
hipDeviceAttributeSurfaceAlignment: int
hipDeviceAttributeTccDriver: int
hipDeviceAttributeTextureAlignment: int
hipDeviceAttributeTexturePitchAlignment: int
hipDeviceAttributeTotalConstantMemory: int
hipDeviceAttributeTotalGlobalMem: int
hipDeviceAttributeUnifiedAddressing: int
hipDeviceAttributeUnused1: int
hipDeviceAttributeUnused2: int
hipDeviceAttributeUnused3: int
hipDeviceAttributeUnused4: int
hipDeviceAttributeUnused5: int
hipDeviceAttributeVendorSpecificBegin: int
hipDeviceAttributeVirtualMemoryManagementSupported: int
hipDeviceAttributeWallClockRate: int
hipDeviceAttributeWarpSize: int
hipDeviceAttribute_t: _t.TypeAlias = _c.c_uint32
hipDeviceAttribute_t__enumvalues: dict[int, str]
@_t.c_function
def hipDeviceCanAccessPeer(canAccessPeer: _t.IntPointer, deviceId: _t.Int, peerDeviceId: _t.Int, /) -> int:
    """hipError_t hipDeviceCanAccessPeer(int* canAccessPeer, int deviceId, int peerDeviceId)"""
@_t.c_function
def hipDeviceComputeCapability(major: _t.IntPointer, minor: _t.IntPointer, device: _t.Int, /) -> int:
    """hipError_t hipDeviceComputeCapability(int* major, int* minor, hipDevice_t device)"""
@_t.c_function
def hipDeviceDisablePeerAccess(peerDeviceId: _t.Int, /) -> int:
    """hipError_t hipDeviceDisablePeerAccess(int peerDeviceId)"""
@_t.c_function
def hipDeviceEnablePeerAccess(peerDeviceId: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipDeviceEnablePeerAccess(int peerDeviceId, unsigned int flags)"""
@_t.c_function
def hipDeviceGet(device: _t.IntPointer, ordinal: _t.Int, /) -> int:
    """hipError_t hipDeviceGet(hipDevice_t* device, int ordinal)"""
@_t.c_function
def hipDeviceGetAttribute(pi: _t.IntPointer, attr: _t.Int, deviceId: _t.Int, /) -> int:
    """hipError_t hipDeviceGetAttribute(int* pi, hipDeviceAttribute_t attr, int deviceId)"""
@_t.c_function
def hipDeviceGetByPCIBusId(device: _t.IntPointer, pciBusId: _t.CharPointer, /) -> int:
    """hipError_t hipDeviceGetByPCIBusId(int* device, const char* pciBusId)"""
@_t.c_function
def hipDeviceGetCacheConfig(cacheConfig: _t.IntPointer, /) -> int:
    """hipError_t hipDeviceGetCacheConfig(hipFuncCache_t* cacheConfig)"""
@_t.c_function
def hipDeviceGetDefaultMemPool(mem_pool: _t.HandlePointer[struct_ihipMemPoolHandle_t], device: _t.Int, /) -> int:
    """hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t* mem_pool, int device)"""
@_t.c_function
def hipDeviceGetDevResource(device: _t.Int, resource: _t.PointerTo[struct_hipDevResource_st], type: _t.Int, /) -> int:
    """hipError_t hipDeviceGetDevResource(hipDevice_t device, hipDevResource* resource, hipDevResourceType type)"""
@_t.c_function
def hipDeviceGetExecutionCtx(ctx: _t.HandlePointer[struct_ihipExecutionCtx_t], device: _t.Int, /) -> int:
    """hipError_t hipDeviceGetExecutionCtx(hipExecutionCtx_t* ctx, hipDevice_t device)"""
@_t.c_function
def hipDeviceGetGraphMemAttribute(device: _t.Int, attr: _t.Int, value: _t.VoidPointer, /) -> int:
    """hipError_t hipDeviceGetGraphMemAttribute(int device, hipGraphMemAttributeType attr, void* value)"""
@_t.c_function
def hipDeviceGetLimit(pValue: _t.IntPointer, limit: _t.Int, /) -> int:
    """hipError_t hipDeviceGetLimit(size_t* pValue, hipLimit_t limit)"""
@_t.c_function
def hipDeviceGetMemPool(mem_pool: _t.HandlePointer[struct_ihipMemPoolHandle_t], device: _t.Int, /) -> int:
    """hipError_t hipDeviceGetMemPool(hipMemPool_t* mem_pool, int device)"""
@_t.c_function
def hipDeviceGetName(name: _t.CharPointer, len: _t.Int, device: _t.Int, /) -> int:
    """hipError_t hipDeviceGetName(char* name, int len, hipDevice_t device)"""
@_t.c_function
def hipDeviceGetP2PAttribute(value: _t.IntPointer, attr: _t.Int, srcDevice: _t.Int, dstDevice: _t.Int, /) -> int:
    """hipError_t hipDeviceGetP2PAttribute(int* value, hipDeviceP2PAttr attr, int srcDevice, int dstDevice)"""
@_t.c_function
def hipDeviceGetPCIBusId(pciBusId: _t.CharPointer, len: _t.Int, device: _t.Int, /) -> int:
    """hipError_t hipDeviceGetPCIBusId(char* pciBusId, int len, int device)"""
@_t.c_function
def hipDeviceGetSharedMemConfig(pConfig: _t.IntPointer, /) -> int:
    """hipError_t hipDeviceGetSharedMemConfig(hipSharedMemConfig* pConfig)"""
@_t.c_function
def hipDeviceGetStreamPriorityRange(leastPriority: _t.IntPointer, greatestPriority: _t.IntPointer, /) -> int:
    """hipError_t hipDeviceGetStreamPriorityRange(int* leastPriority, int* greatestPriority)"""
@_t.c_function
def hipDeviceGetTexture1DLinearMaxWidth(max_width: _t.IntPointer, desc: _t.PointerTo[struct_hipChannelFormatDesc], device: _t.Int, /) -> int:
    """hipError_t hipDeviceGetTexture1DLinearMaxWidth(size_t* max_width, const hipChannelFormatDesc* desc, int device)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipDeviceGetUuid(uuid: _t.PointerTo[struct_hipUUID_t], device: _t.Int, /) -> int:
    """hipError_t hipDeviceGetUuid(hipUUID* uuid, hipDevice_t device)"""
@_t.c_function
def hipDeviceGraphMemTrim(device: _t.Int, /) -> int:
    """hipError_t hipDeviceGraphMemTrim(int device)"""
hipDeviceLmemResizeToMax: int
hipDeviceMallocContiguous: int
hipDeviceMallocDefault: int
hipDeviceMallocFinegrained: int
hipDeviceMallocUncached: int
hipDeviceMapHost: int
hipDeviceP2PAttr: _t.TypeAlias = _c.c_uint32
hipDeviceP2PAttr__enumvalues: dict[int, str]
@_t.c_function
def hipDevicePrimaryCtxGetState(dev: _t.Int, flags: _t.IntPointer, active: _t.IntPointer, /) -> int:
    """hipError_t hipDevicePrimaryCtxGetState(hipDevice_t dev, unsigned int* flags, int* active)"""
@_t.c_function
def hipDevicePrimaryCtxRelease(dev: _t.Int, /) -> int:
    """hipError_t hipDevicePrimaryCtxRelease(hipDevice_t dev)"""
@_t.c_function
def hipDevicePrimaryCtxReset(dev: _t.Int, /) -> int:
    """hipError_t hipDevicePrimaryCtxReset(hipDevice_t dev)"""
@_t.c_function
def hipDevicePrimaryCtxRetain(pctx: _t.HandlePointer[struct_ihipCtx_t], dev: _t.Int, /) -> int:
    """hipError_t hipDevicePrimaryCtxRetain(hipCtx_t* pctx, hipDevice_t dev)"""
@_t.c_function
def hipDevicePrimaryCtxSetFlags(dev: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipDevicePrimaryCtxSetFlags(hipDevice_t dev, unsigned int flags)"""
hipDeviceProp_t: _t.TypeAlias = struct_hipDeviceProp_tR0600
hipDeviceProp_tR0600: _t.TypeAlias = struct_hipDeviceProp_tR0600
@_t.c_function
def hipDeviceReset() -> int:
    """hipError_t hipDeviceReset(void)"""
hipDeviceScheduleAuto: int
hipDeviceScheduleBlockingSync: int
hipDeviceScheduleMask: int
hipDeviceScheduleSpin: int
hipDeviceScheduleYield: int
@_t.c_function
def hipDeviceSetCacheConfig(cacheConfig: _t.Int, /) -> int:
    """hipError_t hipDeviceSetCacheConfig(hipFuncCache_t cacheConfig)"""
@_t.c_function
def hipDeviceSetGraphMemAttribute(device: _t.Int, attr: _t.Int, value: _t.VoidPointer, /) -> int:
    """hipError_t hipDeviceSetGraphMemAttribute(int device, hipGraphMemAttributeType attr, void* value)"""
@_t.c_function
def hipDeviceSetLimit(limit: _t.Int, value: _t.Int, /) -> int:
    """hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t value)"""
@_t.c_function
def hipDeviceSetMemPool(device: _t.Int, mem_pool: _t.PointerTo[struct_ihipMemPoolHandle_t], /) -> int:
    """hipError_t hipDeviceSetMemPool(int device, hipMemPool_t mem_pool)"""
@_t.c_function
def hipDeviceSetSharedMemConfig(config: _t.Int, /) -> int:
    """hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig config)"""
@_t.c_function
def hipDeviceSynchronize() -> int:
    """hipError_t hipDeviceSynchronize(void)"""
@_t.c_function
def hipDeviceTotalMem(bytes: _t.IntPointer, device: _t.Int, /) -> int:
    """hipError_t hipDeviceTotalMem(size_t* bytes, hipDevice_t device)"""
hipDevice_t: _t.TypeAlias = _c.c_int32
hipDeviceptr_t: _t.TypeAlias = _c.c_void_p
hipDoubleComplex: _t.TypeAlias = struct_hipDoubleComplex
hipDriverEntryPointQueryResult: _t.TypeAlias = _c.c_uint32
hipDriverEntryPointQueryResult__enumvalues: dict[int, str]
hipDriverEntryPointSuccess: int
hipDriverEntryPointSymbolNotFound: int
hipDriverEntryPointVersionNotSufficent: int
@_t.c_function
def hipDriverGetVersion(driverVersion: _t.IntPointer, /) -> int:
    """hipError_t hipDriverGetVersion(int* driverVersion)"""
hipDriverProcAddressQueryResult: _t.TypeAlias = _c.c_uint32
hipDriverProcAddressQueryResult__enumvalues: dict[int, str]
@_t.c_function
def hipDrvGetErrorName(hipError: _t.Int, errorString: _t.PointerPointer, /) -> int:
    """hipError_t hipDrvGetErrorName(hipError_t hipError, const char** errorString)"""
@_t.c_function
def hipDrvGetErrorString(hipError: _t.Int, errorString: _t.PointerPointer, /) -> int:
    """hipError_t hipDrvGetErrorString(hipError_t hipError, const char** errorString)"""
@_t.c_function
def hipDrvGraphAddMemFreeNode(phGraphNode: _t.HandlePointer[struct_hipGraphNode], hGraph: _t.PointerTo[struct_ihipGraph], dependencies: _t.HandlePointer[struct_hipGraphNode], numDependencies: _t.Int, dptr: _t.VoidPointer, /) -> int:
    """hipError_t hipDrvGraphAddMemFreeNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, hipDeviceptr_t dptr)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipDrvGraphAddMemcpyNode(phGraphNode: _t.HandlePointer[struct_hipGraphNode], hGraph: _t.PointerTo[struct_ihipGraph], dependencies: _t.HandlePointer[struct_hipGraphNode], numDependencies: _t.Int, copyParams: _t.PointerTo[struct_HIP_MEMCPY3D], ctx: _t.PointerTo[struct_ihipCtx_t], /) -> int:
    """hipError_t hipDrvGraphAddMemcpyNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx)"""
@_t.c_function
def hipDrvGraphAddMemsetNode(phGraphNode: _t.HandlePointer[struct_hipGraphNode], hGraph: _t.PointerTo[struct_ihipGraph], dependencies: _t.HandlePointer[struct_hipGraphNode], numDependencies: _t.Int, memsetParams: _t.PointerTo[struct_hipMemsetParams], ctx: _t.PointerTo[struct_ihipCtx_t], /) -> int:
    """hipError_t hipDrvGraphAddMemsetNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const hipMemsetParams* memsetParams, hipCtx_t ctx)"""
@_t.c_function
def hipDrvGraphExecMemcpyNodeSetParams(hGraphExec: _t.PointerTo[struct_hipGraphExec], hNode: _t.PointerTo[struct_hipGraphNode], copyParams: _t.PointerTo[struct_HIP_MEMCPY3D], ctx: _t.PointerTo[struct_ihipCtx_t], /) -> int:
    """hipError_t hipDrvGraphExecMemcpyNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipDrvGraphExecMemsetNodeSetParams(hGraphExec: _t.PointerTo[struct_hipGraphExec], hNode: _t.PointerTo[struct_hipGraphNode], memsetParams: _t.PointerTo[struct_hipMemsetParams], ctx: _t.PointerTo[struct_ihipCtx_t], /) -> int:
    """hipError_t hipDrvGraphExecMemsetNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipMemsetParams* memsetParams, hipCtx_t ctx)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipDrvGraphMemcpyNodeGetParams(hNode: _t.PointerTo[struct_hipGraphNode], nodeParams: _t.PointerTo[struct_HIP_MEMCPY3D], /) -> int:
    """hipError_t hipDrvGraphMemcpyNodeGetParams(hipGraphNode_t hNode, HIP_MEMCPY3D* nodeParams)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipDrvGraphMemcpyNodeSetParams(hNode: _t.PointerTo[struct_hipGraphNode], nodeParams: _t.PointerTo[struct_HIP_MEMCPY3D], /) -> int:
    """hipError_t hipDrvGraphMemcpyNodeSetParams(hipGraphNode_t hNode, const HIP_MEMCPY3D* nodeParams)

    Added after HIP 6.2; present in HIP 7.1."""
hipDrvLaunchAttribute: _t.TypeAlias = struct_hipLaunchAttribute_st
hipDrvLaunchAttributeCooperative: int
hipDrvLaunchAttributeID: _t.TypeAlias = _c.c_uint32
hipDrvLaunchAttributeID__enumvalues: dict[int, str]
hipDrvLaunchAttributeValue: _t.TypeAlias = union_hipLaunchAttributeValue
@_t.c_function
def hipDrvLaunchKernelEx(config: _t.PointerTo[struct_HIP_LAUNCH_CONFIG_st], f: _t.PointerTo[struct_ihipModuleSymbol_t], params: _t.PointerTo[_c.c_void_p], extra: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipError_t hipDrvLaunchKernelEx(const HIP_LAUNCH_CONFIG* config, hipFunction_t f, void** params, void** extra)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipDrvMemDiscardAndPrefetchBatchAsync(dptrs: _t.PointerTo[_c.c_void_p], sizes: _t.IntPointer, count: _t.Int, prefetchLocs: _t.PointerTo[struct_hipMemLocation], prefetchLocIdxs: _t.IntPointer, numPrefetchLocs: _t.Int, flags: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipDrvMemDiscardAndPrefetchBatchAsync(hipDeviceptr_t* dptrs, size_t* sizes, size_t count, hipMemLocation* prefetchLocs, size_t* prefetchLocIdxs, size_t numPrefetchLocs, unsigned long long flags, hipStream_t stream)"""
@_t.c_function
def hipDrvMemDiscardBatchAsync(dptrs: _t.PointerTo[_c.c_void_p], sizes: _t.IntPointer, count: _t.Int, flags: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipDrvMemDiscardBatchAsync(hipDeviceptr_t* dptrs, size_t* sizes, size_t count, unsigned long long flags, hipStream_t stream)"""
@_t.c_function
def hipDrvMemcpy2DUnaligned(pCopy: _t.PointerTo[struct_hip_Memcpy2D], /) -> int:
    """hipError_t hipDrvMemcpy2DUnaligned(const hip_Memcpy2D* pCopy)"""
@_t.c_function
def hipDrvMemcpy3D(pCopy: _t.PointerTo[struct_HIP_MEMCPY3D], /) -> int:
    """hipError_t hipDrvMemcpy3D(const HIP_MEMCPY3D* pCopy)"""
@_t.c_function
def hipDrvMemcpy3DAsync(pCopy: _t.PointerTo[struct_HIP_MEMCPY3D], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipDrvMemcpy3DAsync(const HIP_MEMCPY3D* pCopy, hipStream_t stream)"""
@_t.c_function
def hipDrvPointerGetAttributes(numAttributes: _t.Int, attributes: _t.IntPointer, data: _t.PointerTo[_c.c_void_p], ptr: _t.VoidPointer, /) -> int:
    """hipError_t hipDrvPointerGetAttributes(unsigned int numAttributes, hipPointer_attribute* attributes, void** data, hipDeviceptr_t ptr)"""
hipEnableDefault: int
hipEnableLegacyStream: int
hipEnablePerThreadDefaultStream: int
hipErrorAlreadyAcquired: int
hipErrorAlreadyMapped: int
hipErrorArrayIsMapped: int
hipErrorAssert: int
hipErrorCapturedEvent: int
hipErrorContextAlreadyCurrent: int
hipErrorContextAlreadyInUse: int
hipErrorContextIsDestroyed: int
hipErrorCooperativeLaunchTooLarge: int
hipErrorDeinitialized: int
hipErrorECCNotCorrectable: int
hipErrorFileNotFound: int
hipErrorGraphExecUpdateFailure: int
hipErrorHostMemoryAlreadyRegistered: int
hipErrorHostMemoryNotRegistered: int
hipErrorIllegalAddress: int
hipErrorIllegalState: int
hipErrorInitializationError: int
hipErrorInsufficientDriver: int
hipErrorInvalidChannelDescriptor: int
hipErrorInvalidClusterSize: int
hipErrorInvalidConfiguration: int
hipErrorInvalidContext: int
hipErrorInvalidDevice: int
hipErrorInvalidDeviceFunction: int
hipErrorInvalidDevicePointer: int
hipErrorInvalidGraphicsContext: int
hipErrorInvalidHandle: int
hipErrorInvalidImage: int
hipErrorInvalidKernelFile: int
hipErrorInvalidMemcpyDirection: int
hipErrorInvalidPitchValue: int
hipErrorInvalidResourceConfiguration: int
hipErrorInvalidResourceHandle: int
hipErrorInvalidResourceType: int
hipErrorInvalidSource: int
hipErrorInvalidSymbol: int
hipErrorInvalidTexture: int
hipErrorInvalidValue: int
hipErrorLaunchFailure: int
hipErrorLaunchOutOfResources: int
hipErrorLaunchTimeOut: int
hipErrorMapBufferObjectFailed: int
hipErrorMapFailed: int
hipErrorMemoryAllocation: int
hipErrorMissingConfiguration: int
hipErrorNoBinaryForGpu: int
hipErrorNoDevice: int
hipErrorNotFound: int
hipErrorNotInitialized: int
hipErrorNotMapped: int
hipErrorNotMappedAsArray: int
hipErrorNotMappedAsPointer: int
hipErrorNotReady: int
hipErrorNotSupported: int
hipErrorOperatingSystem: int
hipErrorOutOfMemory: int
hipErrorPeerAccessAlreadyEnabled: int
hipErrorPeerAccessNotEnabled: int
hipErrorPeerAccessUnsupported: int
hipErrorPriorLaunchFailure: int
hipErrorProfilerAlreadyStarted: int
hipErrorProfilerAlreadyStopped: int
hipErrorProfilerDisabled: int
hipErrorProfilerNotInitialized: int
hipErrorRuntimeMemory: int
hipErrorRuntimeOther: int
hipErrorSetOnActiveProcess: int
hipErrorSharedObjectInitFailed: int
hipErrorSharedObjectSymbolNotFound: int
hipErrorStreamCaptureImplicit: int
hipErrorStreamCaptureInvalidated: int
hipErrorStreamCaptureIsolation: int
hipErrorStreamCaptureMerge: int
hipErrorStreamCaptureUnjoined: int
hipErrorStreamCaptureUnmatched: int
hipErrorStreamCaptureUnsupported: int
hipErrorStreamCaptureWrongThread: int
hipErrorStreamDetached: int
hipErrorTbd: int
hipErrorUnknown: int
hipErrorUnmapFailed: int
hipErrorUnsupportedLimit: int
hipError_t: _t.TypeAlias = _c.c_uint32
hipError_t__enumvalues: dict[int, str]
hipEventBlockingSync: int
@_t.c_function
def hipEventCreate(event: _t.HandlePointer[struct_ihipEvent_t], /) -> int:
    """hipError_t hipEventCreate(hipEvent_t* event)"""
@_t.c_function
def hipEventCreateWithFlags(event: _t.HandlePointer[struct_ihipEvent_t], flags: _t.Int, /) -> int:
    """hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned int flags)"""
hipEventDefault: int
@_t.c_function
def hipEventDestroy(event: _t.PointerTo[struct_ihipEvent_t], /) -> int:
    """hipError_t hipEventDestroy(hipEvent_t event)"""
hipEventDisableSystemFence: int
hipEventDisableTiming: int
@_t.c_function
def hipEventElapsedTime(ms: _t.FloatPointer, start: _t.PointerTo[struct_ihipEvent_t], stop: _t.PointerTo[struct_ihipEvent_t], /) -> int:
    """hipError_t hipEventElapsedTime(float* ms, hipEvent_t start, hipEvent_t stop)"""
hipEventInterprocess: int
@_t.c_function
def hipEventQuery(event: _t.PointerTo[struct_ihipEvent_t], /) -> int:
    """hipError_t hipEventQuery(hipEvent_t event)"""
@_t.c_function
def hipEventRecord(event: _t.PointerTo[struct_ihipEvent_t], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream)"""
hipEventRecordDefault: int
hipEventRecordExternal: int
hipEventRecordNodeParams: _t.TypeAlias = struct_hipEventRecordNodeParams
@_t.c_function
def hipEventRecordWithFlags(event: _t.PointerTo[struct_ihipEvent_t], stream: _t.PointerTo[struct_ihipStream_t], flags: _t.Int, /) -> int:
    """hipError_t hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned int flags)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipEventRecord_spt(event: _t.PointerTo[struct_ihipEvent_t], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipEventRecord_spt(hipEvent_t event, hipStream_t stream)"""
hipEventReleaseToDevice: int
hipEventReleaseToSystem: int
@_t.c_function
def hipEventSynchronize(event: _t.PointerTo[struct_ihipEvent_t], /) -> int:
    """hipError_t hipEventSynchronize(hipEvent_t event)"""
hipEventWaitDefault: int
hipEventWaitExternal: int
hipEventWaitNodeParams: _t.TypeAlias = struct_hipEventWaitNodeParams
hipEvent_t: _t.TypeAlias = _t.Handle[struct_ihipEvent_t]
@_t.c_function
def hipExecutionCtxDestroy(ctx: _t.PointerTo[struct_ihipExecutionCtx_t], /) -> int:
    """hipError_t hipExecutionCtxDestroy(hipExecutionCtx_t ctx)"""
@_t.c_function
def hipExecutionCtxGetDevResource(ctx: _t.PointerTo[struct_ihipExecutionCtx_t], resource: _t.PointerTo[struct_hipDevResource_st], type: _t.Int, /) -> int:
    """hipError_t hipExecutionCtxGetDevResource(hipExecutionCtx_t ctx, hipDevResource* resource, hipDevResourceType type)"""
@_t.c_function
def hipExecutionCtxGetDevice(device: _t.IntPointer, ctx: _t.PointerTo[struct_ihipExecutionCtx_t], /) -> int:
    """hipError_t hipExecutionCtxGetDevice(hipDevice_t* device, hipExecutionCtx_t ctx)"""
@_t.c_function
def hipExecutionCtxGetId(ctx: _t.PointerTo[struct_ihipExecutionCtx_t], ctxId: _t.IntPointer, /) -> int:
    """hipError_t hipExecutionCtxGetId(hipExecutionCtx_t ctx, unsigned long long* ctxId)"""
@_t.c_function
def hipExecutionCtxRecordEvent(ctx: _t.PointerTo[struct_ihipExecutionCtx_t], event: _t.PointerTo[struct_ihipEvent_t], /) -> int:
    """hipError_t hipExecutionCtxRecordEvent(hipExecutionCtx_t ctx, hipEvent_t event)"""
@_t.c_function
def hipExecutionCtxStreamCreate(stream: _t.HandlePointer[struct_ihipStream_t], greenctx: _t.PointerTo[struct_ihipExecutionCtx_t], flags: _t.Int, priority: _t.Int, /) -> int:
    """hipError_t hipExecutionCtxStreamCreate(hipStream_t* stream, hipExecutionCtx_t greenctx, unsigned int flags, int priority)"""
@_t.c_function
def hipExecutionCtxSynchronize(ctx: _t.PointerTo[struct_ihipExecutionCtx_t], /) -> int:
    """hipError_t hipExecutionCtxSynchronize(hipExecutionCtx_t ctx)"""
@_t.c_function
def hipExecutionCtxWaitEvent(ctx: _t.PointerTo[struct_ihipExecutionCtx_t], event: _t.PointerTo[struct_ihipEvent_t], /) -> int:
    """hipError_t hipExecutionCtxWaitEvent(hipExecutionCtx_t ctx, hipEvent_t event)"""
hipExecutionCtx_t: _t.TypeAlias = _t.Handle[struct_ihipExecutionCtx_t]
hipExtAnyOrderLaunch: int
@_t.c_function
def hipExtDisableLogging() -> int:
    """hipError_t hipExtDisableLogging(void)"""
hipExtDynDataPrefetchConfig: _t.TypeAlias = struct_hipExtDynDataPrefetchConfig
hipExtDynDataPrefetchRegion: _t.TypeAlias = struct_hipExtDynDataPrefetchRegion
hipExtDynDataPrefetchTemporal: _t.TypeAlias = _c.c_uint32
hipExtDynDataPrefetchTemporalHigh: int
hipExtDynDataPrefetchTemporalRegular: int
hipExtDynDataPrefetchTemporal__enumvalues: dict[int, str]
@_t.c_function
def hipExtEnableLogging() -> int:
    """hipError_t hipExtEnableLogging(void)"""
@_t.c_function
def hipExtGetLastError() -> int:
    """hipError_t hipExtGetLastError(void)"""
@_t.c_function
def hipExtGetLinkTypeAndHopCount(device1: _t.Int, device2: _t.Int, linktype: _t.IntPointer, hopcount: _t.IntPointer, /) -> int:
    """hipError_t hipExtGetLinkTypeAndHopCount(int device1, int device2, uint32_t* linktype, uint32_t* hopcount)"""
hipExtHostRegisterCoarseGrained: int
hipExtHostRegisterUncached: int
@_t.c_function
def hipExtLaunchKernel(function_address: _t.VoidPointer, numBlocks: struct_dim3, dimBlocks: struct_dim3, args: _t.PointerTo[_c.c_void_p], sharedMemBytes: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], startEvent: _t.PointerTo[struct_ihipEvent_t], stopEvent: _t.PointerTo[struct_ihipEvent_t], flags: _t.Int, /) -> int:
    """hipError_t hipExtLaunchKernel(const void* function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream, hipEvent_t startEvent, hipEvent_t stopEvent, int flags)"""
@_t.c_function
def hipExtLaunchMultiKernelMultiDevice(launchParamsList: _t.PointerTo[struct_hipLaunchParams_t], numDevices: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipExtLaunchMultiKernelMultiDevice(hipLaunchParams* launchParamsList, int numDevices, unsigned int flags)"""
hipExtLimitScratchCurrent: int
hipExtLimitScratchMax: int
hipExtLimitScratchMin: int
@_t.c_function
def hipExtMallocWithFlags(ptr: _t.PointerTo[_c.c_void_p], sizeBytes: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipExtMallocWithFlags(void** ptr, size_t sizeBytes, unsigned int flags)"""
@_t.c_function
def hipExtModuleLaunchKernel(f: _t.PointerTo[struct_ihipModuleSymbol_t], globalWorkSizeX: _t.Int, globalWorkSizeY: _t.Int, globalWorkSizeZ: _t.Int, localWorkSizeX: _t.Int, localWorkSizeY: _t.Int, localWorkSizeZ: _t.Int, sharedMemBytes: _t.Int, hStream: _t.PointerTo[struct_ihipStream_t], kernelParams: _t.PointerTo[_c.c_void_p], extra: _t.PointerTo[_c.c_void_p], startEvent: _t.PointerTo[struct_ihipEvent_t], stopEvent: _t.PointerTo[struct_ihipEvent_t], flags: _t.Int, /) -> int:
    """hipError_t hipExtModuleLaunchKernel(hipFunction_t f, uint32_t globalWorkSizeX, uint32_t globalWorkSizeY, uint32_t globalWorkSizeZ, uint32_t localWorkSizeX, uint32_t localWorkSizeY, uint32_t localWorkSizeZ, size_t sharedMemBytes, hipStream_t hStream, void** kernelParams, void** extra, hipEvent_t startEvent, hipEvent_t stopEvent, uint32_t flags)"""
@_t.c_function
def hipExtSetLoggingParams(log_level: _t.Int, log_size: _t.Int, log_mask: _t.Int, /) -> int:
    """hipError_t hipExtSetLoggingParams(size_t log_level, size_t log_size, size_t log_mask)"""
@_t.c_function
def hipExtStreamCreateWithCUMask(stream: _t.HandlePointer[struct_ihipStream_t], cuMaskSize: _t.Int, cuMask: _t.IntPointer, /) -> int:
    """hipError_t hipExtStreamCreateWithCUMask(hipStream_t* stream, uint32_t cuMaskSize, const uint32_t* cuMask)"""
@_t.c_function
def hipExtStreamGetCUMask(stream: _t.PointerTo[struct_ihipStream_t], cuMaskSize: _t.Int, cuMask: _t.IntPointer, /) -> int:
    """hipError_t hipExtStreamGetCUMask(hipStream_t stream, uint32_t cuMaskSize, uint32_t* cuMask)"""
hipExtent: _t.TypeAlias = struct_hipExtent
hipExternalMemoryBufferDesc: _t.TypeAlias = struct_hipExternalMemoryBufferDesc_st
hipExternalMemoryDedicated: int
@_t.c_function
def hipExternalMemoryGetMappedBuffer(devPtr: _t.PointerTo[_c.c_void_p], extMem: _t.VoidPointer, bufferDesc: _t.PointerTo[struct_hipExternalMemoryBufferDesc_st], /) -> int:
    """hipError_t hipExternalMemoryGetMappedBuffer(void** devPtr, hipExternalMemory_t extMem, const hipExternalMemoryBufferDesc* bufferDesc)"""
@_t.c_function
def hipExternalMemoryGetMappedMipmappedArray(mipmap: _t.HandlePointer[struct_hipMipmappedArray], extMem: _t.VoidPointer, mipmapDesc: _t.PointerTo[struct_hipExternalMemoryMipmappedArrayDesc_st], /) -> int:
    """hipError_t hipExternalMemoryGetMappedMipmappedArray(hipMipmappedArray_t* mipmap, hipExternalMemory_t extMem, const hipExternalMemoryMipmappedArrayDesc* mipmapDesc)"""
hipExternalMemoryHandleDesc: _t.TypeAlias = struct_hipExternalMemoryHandleDesc_st
hipExternalMemoryHandleType: _t.TypeAlias = _c.c_uint32
hipExternalMemoryHandleTypeD3D11Resource: int
hipExternalMemoryHandleTypeD3D11ResourceKmt: int
hipExternalMemoryHandleTypeD3D12Heap: int
hipExternalMemoryHandleTypeD3D12Resource: int
hipExternalMemoryHandleTypeNvSciBuf: int
hipExternalMemoryHandleTypeOpaqueFd: int
hipExternalMemoryHandleTypeOpaqueWin32: int
hipExternalMemoryHandleTypeOpaqueWin32Kmt: int
hipExternalMemoryHandleType__enumvalues: dict[int, str]
hipExternalMemoryHandleType_enum: _t.TypeAlias = _c.c_uint32
hipExternalMemoryHandleType_enum__enumvalues: dict[int, str]
hipExternalMemoryMipmappedArrayDesc: _t.TypeAlias = struct_hipExternalMemoryMipmappedArrayDesc_st
hipExternalMemory_t: _t.TypeAlias = _c.c_void_p
hipExternalSemaphoreHandleDesc: _t.TypeAlias = struct_hipExternalSemaphoreHandleDesc_st
hipExternalSemaphoreHandleType: _t.TypeAlias = _c.c_uint32
hipExternalSemaphoreHandleTypeD3D11Fence: int
hipExternalSemaphoreHandleTypeD3D12Fence: int
hipExternalSemaphoreHandleTypeKeyedMutex: int
hipExternalSemaphoreHandleTypeKeyedMutexKmt: int
hipExternalSemaphoreHandleTypeNvSciSync: int
hipExternalSemaphoreHandleTypeOpaqueFd: int
hipExternalSemaphoreHandleTypeOpaqueWin32: int
hipExternalSemaphoreHandleTypeOpaqueWin32Kmt: int
hipExternalSemaphoreHandleTypeTimelineSemaphoreFd: int
hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32: int
hipExternalSemaphoreHandleType__enumvalues: dict[int, str]
hipExternalSemaphoreHandleType_enum: _t.TypeAlias = _c.c_uint32
hipExternalSemaphoreHandleType_enum__enumvalues: dict[int, str]
hipExternalSemaphoreSignalNodeParams: _t.TypeAlias = struct_hipExternalSemaphoreSignalNodeParams
hipExternalSemaphoreSignalParams: _t.TypeAlias = struct_hipExternalSemaphoreSignalParams_st
hipExternalSemaphoreWaitNodeParams: _t.TypeAlias = struct_hipExternalSemaphoreWaitNodeParams
hipExternalSemaphoreWaitParams: _t.TypeAlias = struct_hipExternalSemaphoreWaitParams_st
hipExternalSemaphore_t: _t.TypeAlias = _c.c_void_p
hipFilterModeLinear: int
hipFilterModePoint: int
hipFloatComplex: _t.TypeAlias = struct_hipFloatComplex
hipFlushGPUDirectRDMAWritesOptionHost: int
hipFlushGPUDirectRDMAWritesOptionMemOps: int
hipFlushGPUDirectRDMAWritesOptions: _t.TypeAlias = _c.c_uint32
hipFlushGPUDirectRDMAWritesOptions__enumvalues: dict[int, str]
@_t.c_function
def hipFree(ptr: _t.VoidPointer, /) -> int:
    """hipError_t hipFree(void* ptr)"""
@_t.c_function
def hipFreeArray(array: _t.PointerTo[struct_hipArray], /) -> int:
    """hipError_t hipFreeArray(hipArray_t array)"""
@_t.c_function
def hipFreeAsync(dev_ptr: _t.VoidPointer, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipFreeAsync(void* dev_ptr, hipStream_t stream)"""
@_t.c_function
def hipFreeHost(ptr: _t.VoidPointer, /) -> int:
    """hipError_t hipFreeHost(void* ptr)"""
@_t.c_function
def hipFreeMipmappedArray(mipmappedArray: _t.PointerTo[struct_hipMipmappedArray], /) -> int:
    """hipError_t hipFreeMipmappedArray(hipMipmappedArray_t mipmappedArray)"""
hipFuncAttribute: _t.TypeAlias = _c.c_uint32
hipFuncAttributeClusterDimMustBeSet: int
hipFuncAttributeClusterSchedulingPolicyPreference: int
hipFuncAttributeMax: int
hipFuncAttributeMaxDynamicSharedMemorySize: int
hipFuncAttributeNonPortableClusterSizeAllowed: int
hipFuncAttributePreferredSharedMemoryCarveout: int
hipFuncAttributeRequiredClusterDepth: int
hipFuncAttributeRequiredClusterHeight: int
hipFuncAttributeRequiredClusterWidth: int
hipFuncAttribute__enumvalues: dict[int, str]
hipFuncAttributes: _t.TypeAlias = struct_hipFuncAttributes
hipFuncCachePreferEqual: int
hipFuncCachePreferL1: int
hipFuncCachePreferNone: int
hipFuncCachePreferShared: int
hipFuncCache_t: _t.TypeAlias = _c.c_uint32
hipFuncCache_t__enumvalues: dict[int, str]
@_t.c_function
def hipFuncGetAttribute(value: _t.IntPointer, attrib: _t.Int, hfunc: _t.PointerTo[struct_ihipModuleSymbol_t], /) -> int:
    """hipError_t hipFuncGetAttribute(int* value, hipFunction_attribute attrib, hipFunction_t hfunc)"""
@_t.c_function
def hipFuncGetAttributes(attr: _t.PointerTo[struct_hipFuncAttributes], func: _t.VoidPointer, /) -> int:
    """hipError_t hipFuncGetAttributes(struct hipFuncAttributes* attr, const void* func)"""
@_t.c_function
def hipFuncSetAttribute(func: _t.VoidPointer, attr: _t.Int, value: _t.Int, /) -> int:
    """hipError_t hipFuncSetAttribute(const void* func, hipFuncAttribute attr, int value)"""
@_t.c_function
def hipFuncSetCacheConfig(func: _t.VoidPointer, config: _t.Int, /) -> int:
    """hipError_t hipFuncSetCacheConfig(const void* func, hipFuncCache_t config)"""
@_t.c_function
def hipFuncSetSharedMemConfig(func: _t.VoidPointer, config: _t.Int, /) -> int:
    """hipError_t hipFuncSetSharedMemConfig(const void* func, hipSharedMemConfig config)"""
hipFunctionLaunchParams: _t.TypeAlias = struct_hipFunctionLaunchParams_t
hipFunction_attribute: _t.TypeAlias = _c.c_uint32
hipFunction_attribute__enumvalues: dict[int, str]
hipFunction_t: _t.TypeAlias = _t.Handle[struct_ihipModuleSymbol_t]
hipGLDeviceList: _t.TypeAlias = _c.c_uint32
hipGLDeviceListAll: int
hipGLDeviceListCurrentFrame: int
hipGLDeviceListNextFrame: int
hipGLDeviceList__enumvalues: dict[int, str]
@_t.c_function
def hipGLGetDevices(pHipDeviceCount: _t.IntPointer, pHipDevices: _t.IntPointer, hipDeviceCount: _t.Int, deviceList: _t.Int, /) -> int:
    """hipError_t hipGLGetDevices(unsigned int* pHipDeviceCount, int* pHipDevices, unsigned int hipDeviceCount, hipGLDeviceList deviceList)"""
hipGPUDirectRDMAWritesOrdering: _t.TypeAlias = _c.c_uint32
hipGPUDirectRDMAWritesOrderingAllDevices: int
hipGPUDirectRDMAWritesOrderingNone: int
hipGPUDirectRDMAWritesOrderingOwner: int
hipGPUDirectRDMAWritesOrdering__enumvalues: dict[int, str]
@_t.c_function
def hipGetChannelDesc(desc: _t.PointerTo[struct_hipChannelFormatDesc], array: _t.PointerTo[struct_hipArray], /) -> int:
    """hipError_t hipGetChannelDesc(hipChannelFormatDesc* desc, hipArray_const_t array)"""
@_t.c_function
def hipGetDevice(deviceId: _t.IntPointer, /) -> int:
    """hipError_t hipGetDevice(int* deviceId)"""
@_t.c_function
def hipGetDeviceCount(count: _t.IntPointer, /) -> int:
    """hipError_t hipGetDeviceCount(int* count)"""
@_t.c_function
def hipGetDeviceFlags(flags: _t.IntPointer, /) -> int:
    """hipError_t hipGetDeviceFlags(unsigned int* flags)"""
@_t.c_function
def hipGetDeviceProperties(prop: _t.PointerTo[struct_hipDeviceProp_tR0600], deviceId: _t.Int, /) -> int:
    """hipError_t hipGetDevicePropertiesR0600(hipDeviceProp_tR0600* prop, int deviceId)"""
@_t.c_function
def hipGetDevicePropertiesR0600(prop: _t.PointerTo[struct_hipDeviceProp_tR0600], deviceId: _t.Int, /) -> int:
    """hipError_t hipGetDevicePropertiesR0600(hipDeviceProp_tR0600* prop, int deviceId)"""
@_t.c_function
def hipGetDriverEntryPoint(symbol: _t.CharPointer, funcPtr: _t.PointerTo[_c.c_void_p], flags: _t.Int, driverStatus: _t.IntPointer, /) -> int:
    """hipError_t hipGetDriverEntryPoint(const char* symbol, void** funcPtr, unsigned long long flags, hipDriverEntryPointQueryResult* driverStatus)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipGetDriverEntryPoint_spt(symbol: _t.CharPointer, funcPtr: _t.PointerTo[_c.c_void_p], flags: _t.Int, status: _t.IntPointer, /) -> int:
    """hipError_t hipGetDriverEntryPoint_spt(const char* symbol, void** funcPtr, unsigned long long flags, hipDriverEntryPointQueryResult* status)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipGetErrorName(hip_error: _t.Int, /) -> _c._Pointer[_c.c_char]:
    """const char* hipGetErrorName(hipError_t hip_error)"""
@_t.c_function
def hipGetErrorString(hipError: _t.Int, /) -> _c._Pointer[_c.c_char]:
    """const char* hipGetErrorString(hipError_t hipError)"""
@_t.c_function
def hipGetFuncBySymbol(functionPtr: _t.HandlePointer[struct_ihipModuleSymbol_t], symbolPtr: _t.VoidPointer, /) -> int:
    """hipError_t hipGetFuncBySymbol(hipFunction_t* functionPtr, const void* symbolPtr)"""
@_t.c_function
def hipGetLastError() -> int:
    """hipError_t hipGetLastError(void)"""
@_t.c_function
def hipGetMipmappedArrayLevel(levelArray: _t.HandlePointer[struct_hipArray], mipmappedArray: _t.PointerTo[struct_hipMipmappedArray], level: _t.Int, /) -> int:
    """hipError_t hipGetMipmappedArrayLevel(hipArray_t* levelArray, hipMipmappedArray_const_t mipmappedArray, unsigned int level)"""
@_t.c_function
def hipGetProcAddress(symbol: _t.CharPointer, pfn: _t.PointerTo[_c.c_void_p], hipVersion: _t.Int, flags: _t.Int, symbolStatus: _t.IntPointer, /) -> int:
    """hipError_t hipGetProcAddress(const char* symbol, void** pfn, int hipVersion, uint64_t flags, hipDriverProcAddressQueryResult* symbolStatus)"""
@_t.c_function
def hipGetProcAddress_spt(symbol: _t.CharPointer, pfn: _t.PointerTo[_c.c_void_p], hipVersion: _t.Int, flags: _t.Int, symbolStatus: _t.IntPointer, /) -> int:
    """hipError_t hipGetProcAddress_spt(const char* symbol, void** pfn, int hipVersion, uint64_t flags, hipDriverProcAddressQueryResult* symbolStatus)"""
@_t.c_function
def hipGetStreamDeviceId(stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """int hipGetStreamDeviceId(hipStream_t stream)"""
@_t.c_function
def hipGetSymbolAddress(devPtr: _t.PointerTo[_c.c_void_p], symbol: _t.VoidPointer, /) -> int:
    """hipError_t hipGetSymbolAddress(void** devPtr, const void* symbol)"""
@_t.c_function
def hipGetSymbolSize(size: _t.IntPointer, symbol: _t.VoidPointer, /) -> int:
    """hipError_t hipGetSymbolSize(size_t* size, const void* symbol)"""
@_t.c_function
def hipGetTextureAlignmentOffset(offset: _t.IntPointer, texref: _t.PointerTo[struct_textureReference], /) -> int:
    """hipError_t hipGetTextureAlignmentOffset(size_t* offset, const textureReference* texref)"""
@_t.c_function
def hipGetTextureObjectResourceDesc(pResDesc: _t.PointerTo[struct_hipResourceDesc], textureObject: _t.PointerTo[struct___hip_texture], /) -> int:
    """hipError_t hipGetTextureObjectResourceDesc(hipResourceDesc* pResDesc, hipTextureObject_t textureObject)"""
@_t.c_function
def hipGetTextureObjectResourceViewDesc(pResViewDesc: _t.PointerTo[struct_hipResourceViewDesc], textureObject: _t.PointerTo[struct___hip_texture], /) -> int:
    """hipError_t hipGetTextureObjectResourceViewDesc(struct hipResourceViewDesc* pResViewDesc, hipTextureObject_t textureObject)"""
@_t.c_function
def hipGetTextureObjectTextureDesc(pTexDesc: _t.PointerTo[struct_hipTextureDesc], textureObject: _t.PointerTo[struct___hip_texture], /) -> int:
    """hipError_t hipGetTextureObjectTextureDesc(hipTextureDesc* pTexDesc, hipTextureObject_t textureObject)"""
@_t.c_function
def hipGetTextureReference(texref: _t.HandlePointer[struct_textureReference], symbol: _t.VoidPointer, /) -> int:
    """hipError_t hipGetTextureReference(const textureReference** texref, const void* symbol)"""
@_t.c_function
def hipGraphAddBatchMemOpNode(phGraphNode: _t.HandlePointer[struct_hipGraphNode], hGraph: _t.PointerTo[struct_ihipGraph], dependencies: _t.HandlePointer[struct_hipGraphNode], numDependencies: _t.Int, nodeParams: _t.PointerTo[struct_hipBatchMemOpNodeParams], /) -> int:
    """hipError_t hipGraphAddBatchMemOpNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const hipBatchMemOpNodeParams* nodeParams)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipGraphAddChildGraphNode(pGraphNode: _t.HandlePointer[struct_hipGraphNode], graph: _t.PointerTo[struct_ihipGraph], pDependencies: _t.HandlePointer[struct_hipGraphNode], numDependencies: _t.Int, childGraph: _t.PointerTo[struct_ihipGraph], /) -> int:
    """hipError_t hipGraphAddChildGraphNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipGraph_t childGraph)"""
@_t.c_function
def hipGraphAddDependencies(graph: _t.PointerTo[struct_ihipGraph], from_: _t.HandlePointer[struct_hipGraphNode], to: _t.HandlePointer[struct_hipGraphNode], numDependencies: _t.Int, /) -> int:
    """hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, size_t numDependencies)"""
@_t.c_function
def hipGraphAddEmptyNode(pGraphNode: _t.HandlePointer[struct_hipGraphNode], graph: _t.PointerTo[struct_ihipGraph], pDependencies: _t.HandlePointer[struct_hipGraphNode], numDependencies: _t.Int, /) -> int:
    """hipError_t hipGraphAddEmptyNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies)"""
@_t.c_function
def hipGraphAddEventRecordNode(pGraphNode: _t.HandlePointer[struct_hipGraphNode], graph: _t.PointerTo[struct_ihipGraph], pDependencies: _t.HandlePointer[struct_hipGraphNode], numDependencies: _t.Int, event: _t.PointerTo[struct_ihipEvent_t], /) -> int:
    """hipError_t hipGraphAddEventRecordNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipEvent_t event)"""
@_t.c_function
def hipGraphAddEventWaitNode(pGraphNode: _t.HandlePointer[struct_hipGraphNode], graph: _t.PointerTo[struct_ihipGraph], pDependencies: _t.HandlePointer[struct_hipGraphNode], numDependencies: _t.Int, event: _t.PointerTo[struct_ihipEvent_t], /) -> int:
    """hipError_t hipGraphAddEventWaitNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipEvent_t event)"""
@_t.c_function
def hipGraphAddExternalSemaphoresSignalNode(pGraphNode: _t.HandlePointer[struct_hipGraphNode], graph: _t.PointerTo[struct_ihipGraph], pDependencies: _t.HandlePointer[struct_hipGraphNode], numDependencies: _t.Int, nodeParams: _t.PointerTo[struct_hipExternalSemaphoreSignalNodeParams], /) -> int:
    """hipError_t hipGraphAddExternalSemaphoresSignalNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipExternalSemaphoreSignalNodeParams* nodeParams)"""
@_t.c_function
def hipGraphAddExternalSemaphoresWaitNode(pGraphNode: _t.HandlePointer[struct_hipGraphNode], graph: _t.PointerTo[struct_ihipGraph], pDependencies: _t.HandlePointer[struct_hipGraphNode], numDependencies: _t.Int, nodeParams: _t.PointerTo[struct_hipExternalSemaphoreWaitNodeParams], /) -> int:
    """hipError_t hipGraphAddExternalSemaphoresWaitNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipExternalSemaphoreWaitNodeParams* nodeParams)"""
@_t.c_function
def hipGraphAddHostNode(pGraphNode: _t.HandlePointer[struct_hipGraphNode], graph: _t.PointerTo[struct_ihipGraph], pDependencies: _t.HandlePointer[struct_hipGraphNode], numDependencies: _t.Int, pNodeParams: _t.PointerTo[struct_hipHostNodeParams], /) -> int:
    """hipError_t hipGraphAddHostNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipHostNodeParams* pNodeParams)"""
@_t.c_function
def hipGraphAddKernelNode(pGraphNode: _t.HandlePointer[struct_hipGraphNode], graph: _t.PointerTo[struct_ihipGraph], pDependencies: _t.HandlePointer[struct_hipGraphNode], numDependencies: _t.Int, pNodeParams: _t.PointerTo[struct_hipKernelNodeParams], /) -> int:
    """hipError_t hipGraphAddKernelNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipKernelNodeParams* pNodeParams)"""
@_t.c_function
def hipGraphAddMemAllocNode(pGraphNode: _t.HandlePointer[struct_hipGraphNode], graph: _t.PointerTo[struct_ihipGraph], pDependencies: _t.HandlePointer[struct_hipGraphNode], numDependencies: _t.Int, pNodeParams: _t.PointerTo[struct_hipMemAllocNodeParams], /) -> int:
    """hipError_t hipGraphAddMemAllocNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipMemAllocNodeParams* pNodeParams)"""
@_t.c_function
def hipGraphAddMemFreeNode(pGraphNode: _t.HandlePointer[struct_hipGraphNode], graph: _t.PointerTo[struct_ihipGraph], pDependencies: _t.HandlePointer[struct_hipGraphNode], numDependencies: _t.Int, dev_ptr: _t.VoidPointer, /) -> int:
    """hipError_t hipGraphAddMemFreeNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dev_ptr)"""
@_t.c_function
def hipGraphAddMemcpyNode(pGraphNode: _t.HandlePointer[struct_hipGraphNode], graph: _t.PointerTo[struct_ihipGraph], pDependencies: _t.HandlePointer[struct_hipGraphNode], numDependencies: _t.Int, pCopyParams: _t.PointerTo[struct_hipMemcpy3DParms], /) -> int:
    """hipError_t hipGraphAddMemcpyNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipMemcpy3DParms* pCopyParams)"""
@_t.c_function
def hipGraphAddMemcpyNode1D(pGraphNode: _t.HandlePointer[struct_hipGraphNode], graph: _t.PointerTo[struct_ihipGraph], pDependencies: _t.HandlePointer[struct_hipGraphNode], numDependencies: _t.Int, dst: _t.VoidPointer, src: _t.VoidPointer, count: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipGraphAddMemcpyNode1D(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dst, const void* src, size_t count, hipMemcpyKind kind)"""
@_t.c_function
def hipGraphAddMemcpyNodeFromSymbol(pGraphNode: _t.HandlePointer[struct_hipGraphNode], graph: _t.PointerTo[struct_ihipGraph], pDependencies: _t.HandlePointer[struct_hipGraphNode], numDependencies: _t.Int, dst: _t.VoidPointer, symbol: _t.VoidPointer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dst, const void* symbol, size_t count, size_t offset, hipMemcpyKind kind)"""
@_t.c_function
def hipGraphAddMemcpyNodeToSymbol(pGraphNode: _t.HandlePointer[struct_hipGraphNode], graph: _t.PointerTo[struct_ihipGraph], pDependencies: _t.HandlePointer[struct_hipGraphNode], numDependencies: _t.Int, symbol: _t.VoidPointer, src: _t.VoidPointer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const void* symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind)"""
@_t.c_function
def hipGraphAddMemsetNode(pGraphNode: _t.HandlePointer[struct_hipGraphNode], graph: _t.PointerTo[struct_ihipGraph], pDependencies: _t.HandlePointer[struct_hipGraphNode], numDependencies: _t.Int, pMemsetParams: _t.PointerTo[struct_hipMemsetParams], /) -> int:
    """hipError_t hipGraphAddMemsetNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipMemsetParams* pMemsetParams)"""
@_t.c_function
def hipGraphAddNode(pGraphNode: _t.HandlePointer[struct_hipGraphNode], graph: _t.PointerTo[struct_ihipGraph], pDependencies: _t.HandlePointer[struct_hipGraphNode], numDependencies: _t.Int, nodeParams: _t.PointerTo[struct_hipGraphNodeParams], /) -> int:
    """hipError_t hipGraphAddNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipGraphNodeParams* nodeParams)"""
@_t.c_function
def hipGraphBatchMemOpNodeGetParams(hNode: _t.PointerTo[struct_hipGraphNode], nodeParams_out: _t.PointerTo[struct_hipBatchMemOpNodeParams], /) -> int:
    """hipError_t hipGraphBatchMemOpNodeGetParams(hipGraphNode_t hNode, hipBatchMemOpNodeParams* nodeParams_out)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipGraphBatchMemOpNodeSetParams(hNode: _t.PointerTo[struct_hipGraphNode], nodeParams: _t.PointerTo[struct_hipBatchMemOpNodeParams], /) -> int:
    """hipError_t hipGraphBatchMemOpNodeSetParams(hipGraphNode_t hNode, hipBatchMemOpNodeParams* nodeParams)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipGraphChildGraphNodeGetGraph(node: _t.PointerTo[struct_hipGraphNode], pGraph: _t.HandlePointer[struct_ihipGraph], /) -> int:
    """hipError_t hipGraphChildGraphNodeGetGraph(hipGraphNode_t node, hipGraph_t* pGraph)"""
@_t.c_function
def hipGraphClone(pGraphClone: _t.HandlePointer[struct_ihipGraph], originalGraph: _t.PointerTo[struct_ihipGraph], /) -> int:
    """hipError_t hipGraphClone(hipGraph_t* pGraphClone, hipGraph_t originalGraph)"""
@_t.c_function
def hipGraphCreate(pGraph: _t.HandlePointer[struct_ihipGraph], flags: _t.Int, /) -> int:
    """hipError_t hipGraphCreate(hipGraph_t* pGraph, unsigned int flags)"""
hipGraphDebugDotFlags: _t.TypeAlias = _c.c_uint32
hipGraphDebugDotFlagsEventNodeParams: int
hipGraphDebugDotFlagsExtSemasSignalNodeParams: int
hipGraphDebugDotFlagsExtSemasWaitNodeParams: int
hipGraphDebugDotFlagsHandles: int
hipGraphDebugDotFlagsHostNodeParams: int
hipGraphDebugDotFlagsKernelNodeAttributes: int
hipGraphDebugDotFlagsKernelNodeParams: int
hipGraphDebugDotFlagsMemcpyNodeParams: int
hipGraphDebugDotFlagsMemsetNodeParams: int
hipGraphDebugDotFlagsVerbose: int
hipGraphDebugDotFlags__enumvalues: dict[int, str]
@_t.c_function
def hipGraphDebugDotPrint(graph: _t.PointerTo[struct_ihipGraph], path: _t.CharPointer, flags: _t.Int, /) -> int:
    """hipError_t hipGraphDebugDotPrint(hipGraph_t graph, const char* path, unsigned int flags)"""
hipGraphDependencyType: _t.TypeAlias = _c.c_uint32
hipGraphDependencyTypeDefault: int
hipGraphDependencyTypeProgrammatic: int
hipGraphDependencyType__enumvalues: dict[int, str]
@_t.c_function
def hipGraphDestroy(graph: _t.PointerTo[struct_ihipGraph], /) -> int:
    """hipError_t hipGraphDestroy(hipGraph_t graph)"""
@_t.c_function
def hipGraphDestroyNode(node: _t.PointerTo[struct_hipGraphNode], /) -> int:
    """hipError_t hipGraphDestroyNode(hipGraphNode_t node)"""
hipGraphEdgeData: _t.TypeAlias = struct_hipGraphEdgeData
@_t.c_function
def hipGraphEventRecordNodeGetEvent(node: _t.PointerTo[struct_hipGraphNode], event_out: _t.HandlePointer[struct_ihipEvent_t], /) -> int:
    """hipError_t hipGraphEventRecordNodeGetEvent(hipGraphNode_t node, hipEvent_t* event_out)"""
@_t.c_function
def hipGraphEventRecordNodeSetEvent(node: _t.PointerTo[struct_hipGraphNode], event: _t.PointerTo[struct_ihipEvent_t], /) -> int:
    """hipError_t hipGraphEventRecordNodeSetEvent(hipGraphNode_t node, hipEvent_t event)"""
@_t.c_function
def hipGraphEventWaitNodeGetEvent(node: _t.PointerTo[struct_hipGraphNode], event_out: _t.HandlePointer[struct_ihipEvent_t], /) -> int:
    """hipError_t hipGraphEventWaitNodeGetEvent(hipGraphNode_t node, hipEvent_t* event_out)"""
@_t.c_function
def hipGraphEventWaitNodeSetEvent(node: _t.PointerTo[struct_hipGraphNode], event: _t.PointerTo[struct_ihipEvent_t], /) -> int:
    """hipError_t hipGraphEventWaitNodeSetEvent(hipGraphNode_t node, hipEvent_t event)"""
@_t.c_function
def hipGraphExecBatchMemOpNodeSetParams(hGraphExec: _t.PointerTo[struct_hipGraphExec], hNode: _t.PointerTo[struct_hipGraphNode], nodeParams: _t.PointerTo[struct_hipBatchMemOpNodeParams], /) -> int:
    """hipError_t hipGraphExecBatchMemOpNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipBatchMemOpNodeParams* nodeParams)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipGraphExecChildGraphNodeSetParams(hGraphExec: _t.PointerTo[struct_hipGraphExec], node: _t.PointerTo[struct_hipGraphNode], childGraph: _t.PointerTo[struct_ihipGraph], /) -> int:
    """hipError_t hipGraphExecChildGraphNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, hipGraph_t childGraph)"""
@_t.c_function
def hipGraphExecDestroy(graphExec: _t.PointerTo[struct_hipGraphExec], /) -> int:
    """hipError_t hipGraphExecDestroy(hipGraphExec_t graphExec)"""
@_t.c_function
def hipGraphExecEventRecordNodeSetEvent(hGraphExec: _t.PointerTo[struct_hipGraphExec], hNode: _t.PointerTo[struct_hipGraphNode], event: _t.PointerTo[struct_ihipEvent_t], /) -> int:
    """hipError_t hipGraphExecEventRecordNodeSetEvent(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, hipEvent_t event)"""
@_t.c_function
def hipGraphExecEventWaitNodeSetEvent(hGraphExec: _t.PointerTo[struct_hipGraphExec], hNode: _t.PointerTo[struct_hipGraphNode], event: _t.PointerTo[struct_ihipEvent_t], /) -> int:
    """hipError_t hipGraphExecEventWaitNodeSetEvent(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, hipEvent_t event)"""
@_t.c_function
def hipGraphExecExternalSemaphoresSignalNodeSetParams(hGraphExec: _t.PointerTo[struct_hipGraphExec], hNode: _t.PointerTo[struct_hipGraphNode], nodeParams: _t.PointerTo[struct_hipExternalSemaphoreSignalNodeParams], /) -> int:
    """hipError_t hipGraphExecExternalSemaphoresSignalNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipExternalSemaphoreSignalNodeParams* nodeParams)"""
@_t.c_function
def hipGraphExecExternalSemaphoresWaitNodeSetParams(hGraphExec: _t.PointerTo[struct_hipGraphExec], hNode: _t.PointerTo[struct_hipGraphNode], nodeParams: _t.PointerTo[struct_hipExternalSemaphoreWaitNodeParams], /) -> int:
    """hipError_t hipGraphExecExternalSemaphoresWaitNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipExternalSemaphoreWaitNodeParams* nodeParams)"""
@_t.c_function
def hipGraphExecGetFlags(graphExec: _t.PointerTo[struct_hipGraphExec], flags: _t.IntPointer, /) -> int:
    """hipError_t hipGraphExecGetFlags(hipGraphExec_t graphExec, unsigned long long* flags)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipGraphExecHostNodeSetParams(hGraphExec: _t.PointerTo[struct_hipGraphExec], node: _t.PointerTo[struct_hipGraphNode], pNodeParams: _t.PointerTo[struct_hipHostNodeParams], /) -> int:
    """hipError_t hipGraphExecHostNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipHostNodeParams* pNodeParams)"""
@_t.c_function
def hipGraphExecKernelNodeSetParams(hGraphExec: _t.PointerTo[struct_hipGraphExec], node: _t.PointerTo[struct_hipGraphNode], pNodeParams: _t.PointerTo[struct_hipKernelNodeParams], /) -> int:
    """hipError_t hipGraphExecKernelNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipKernelNodeParams* pNodeParams)"""
@_t.c_function
def hipGraphExecMemcpyNodeSetParams(hGraphExec: _t.PointerTo[struct_hipGraphExec], node: _t.PointerTo[struct_hipGraphNode], pNodeParams: _t.PointerTo[struct_hipMemcpy3DParms], /) -> int:
    """hipError_t hipGraphExecMemcpyNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, hipMemcpy3DParms* pNodeParams)"""
@_t.c_function
def hipGraphExecMemcpyNodeSetParams1D(hGraphExec: _t.PointerTo[struct_hipGraphExec], node: _t.PointerTo[struct_hipGraphNode], dst: _t.VoidPointer, src: _t.VoidPointer, count: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipGraphExecMemcpyNodeSetParams1D(hipGraphExec_t hGraphExec, hipGraphNode_t node, void* dst, const void* src, size_t count, hipMemcpyKind kind)"""
@_t.c_function
def hipGraphExecMemcpyNodeSetParamsFromSymbol(hGraphExec: _t.PointerTo[struct_hipGraphExec], node: _t.PointerTo[struct_hipGraphNode], dst: _t.VoidPointer, symbol: _t.VoidPointer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t hGraphExec, hipGraphNode_t node, void* dst, const void* symbol, size_t count, size_t offset, hipMemcpyKind kind)"""
@_t.c_function
def hipGraphExecMemcpyNodeSetParamsToSymbol(hGraphExec: _t.PointerTo[struct_hipGraphExec], node: _t.PointerTo[struct_hipGraphNode], symbol: _t.VoidPointer, src: _t.VoidPointer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t hGraphExec, hipGraphNode_t node, const void* symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind)"""
@_t.c_function
def hipGraphExecMemsetNodeSetParams(hGraphExec: _t.PointerTo[struct_hipGraphExec], node: _t.PointerTo[struct_hipGraphNode], pNodeParams: _t.PointerTo[struct_hipMemsetParams], /) -> int:
    """hipError_t hipGraphExecMemsetNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipMemsetParams* pNodeParams)"""
@_t.c_function
def hipGraphExecNodeSetParams(graphExec: _t.PointerTo[struct_hipGraphExec], node: _t.PointerTo[struct_hipGraphNode], nodeParams: _t.PointerTo[struct_hipGraphNodeParams], /) -> int:
    """hipError_t hipGraphExecNodeSetParams(hipGraphExec_t graphExec, hipGraphNode_t node, hipGraphNodeParams* nodeParams)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipGraphExecUpdate(hGraphExec: _t.PointerTo[struct_hipGraphExec], hGraph: _t.PointerTo[struct_ihipGraph], hErrorNode_out: _t.HandlePointer[struct_hipGraphNode], updateResult_out: _t.IntPointer, /) -> int:
    """hipError_t hipGraphExecUpdate(hipGraphExec_t hGraphExec, hipGraph_t hGraph, hipGraphNode_t* hErrorNode_out, hipGraphExecUpdateResult* updateResult_out)"""
hipGraphExecUpdateError: int
hipGraphExecUpdateErrorFunctionChanged: int
hipGraphExecUpdateErrorNodeTypeChanged: int
hipGraphExecUpdateErrorNotSupported: int
hipGraphExecUpdateErrorParametersChanged: int
hipGraphExecUpdateErrorTopologyChanged: int
hipGraphExecUpdateErrorUnsupportedFunctionChange: int
hipGraphExecUpdateResult: _t.TypeAlias = _c.c_uint32
hipGraphExecUpdateResult__enumvalues: dict[int, str]
hipGraphExecUpdateSuccess: int
hipGraphExec_t: _t.TypeAlias = _t.Handle[struct_hipGraphExec]
@_t.c_function
def hipGraphExternalSemaphoresSignalNodeGetParams(hNode: _t.PointerTo[struct_hipGraphNode], params_out: _t.PointerTo[struct_hipExternalSemaphoreSignalNodeParams], /) -> int:
    """hipError_t hipGraphExternalSemaphoresSignalNodeGetParams(hipGraphNode_t hNode, hipExternalSemaphoreSignalNodeParams* params_out)"""
@_t.c_function
def hipGraphExternalSemaphoresSignalNodeSetParams(hNode: _t.PointerTo[struct_hipGraphNode], nodeParams: _t.PointerTo[struct_hipExternalSemaphoreSignalNodeParams], /) -> int:
    """hipError_t hipGraphExternalSemaphoresSignalNodeSetParams(hipGraphNode_t hNode, const hipExternalSemaphoreSignalNodeParams* nodeParams)"""
@_t.c_function
def hipGraphExternalSemaphoresWaitNodeGetParams(hNode: _t.PointerTo[struct_hipGraphNode], params_out: _t.PointerTo[struct_hipExternalSemaphoreWaitNodeParams], /) -> int:
    """hipError_t hipGraphExternalSemaphoresWaitNodeGetParams(hipGraphNode_t hNode, hipExternalSemaphoreWaitNodeParams* params_out)"""
@_t.c_function
def hipGraphExternalSemaphoresWaitNodeSetParams(hNode: _t.PointerTo[struct_hipGraphNode], nodeParams: _t.PointerTo[struct_hipExternalSemaphoreWaitNodeParams], /) -> int:
    """hipError_t hipGraphExternalSemaphoresWaitNodeSetParams(hipGraphNode_t hNode, const hipExternalSemaphoreWaitNodeParams* nodeParams)"""
@_t.c_function
def hipGraphGetEdges(graph: _t.PointerTo[struct_ihipGraph], from_: _t.HandlePointer[struct_hipGraphNode], to: _t.HandlePointer[struct_hipGraphNode], numEdges: _t.IntPointer, /) -> int:
    """hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t* from, hipGraphNode_t* to, size_t* numEdges)"""
@_t.c_function
def hipGraphGetNodes(graph: _t.PointerTo[struct_ihipGraph], nodes: _t.HandlePointer[struct_hipGraphNode], numNodes: _t.IntPointer, /) -> int:
    """hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* numNodes)"""
@_t.c_function
def hipGraphGetRootNodes(graph: _t.PointerTo[struct_ihipGraph], pRootNodes: _t.HandlePointer[struct_hipGraphNode], pNumRootNodes: _t.IntPointer, /) -> int:
    """hipError_t hipGraphGetRootNodes(hipGraph_t graph, hipGraphNode_t* pRootNodes, size_t* pNumRootNodes)"""
@_t.c_function
def hipGraphHostNodeGetParams(node: _t.PointerTo[struct_hipGraphNode], pNodeParams: _t.PointerTo[struct_hipHostNodeParams], /) -> int:
    """hipError_t hipGraphHostNodeGetParams(hipGraphNode_t node, hipHostNodeParams* pNodeParams)"""
@_t.c_function
def hipGraphHostNodeSetParams(node: _t.PointerTo[struct_hipGraphNode], pNodeParams: _t.PointerTo[struct_hipHostNodeParams], /) -> int:
    """hipError_t hipGraphHostNodeSetParams(hipGraphNode_t node, const hipHostNodeParams* pNodeParams)"""
@_t.c_function
def hipGraphInstantiate(pGraphExec: _t.HandlePointer[struct_hipGraphExec], graph: _t.PointerTo[struct_ihipGraph], pErrorNode: _t.HandlePointer[struct_hipGraphNode], pLogBuffer: _t.CharPointer, bufferSize: _t.Int, /) -> int:
    """hipError_t hipGraphInstantiate(hipGraphExec_t* pGraphExec, hipGraph_t graph, hipGraphNode_t* pErrorNode, char* pLogBuffer, size_t bufferSize)"""
hipGraphInstantiateError: int
hipGraphInstantiateFlagAutoFreeOnLaunch: int
hipGraphInstantiateFlagDeviceLaunch: int
hipGraphInstantiateFlagUpload: int
hipGraphInstantiateFlagUseNodePriority: int
hipGraphInstantiateFlags: _t.TypeAlias = _c.c_uint32
hipGraphInstantiateFlags__enumvalues: dict[int, str]
hipGraphInstantiateInvalidStructure: int
hipGraphInstantiateMultipleDevicesNotSupported: int
hipGraphInstantiateNodeOperationNotSupported: int
hipGraphInstantiateParams: _t.TypeAlias = struct_hipGraphInstantiateParams
hipGraphInstantiateResult: _t.TypeAlias = _c.c_uint32
hipGraphInstantiateResult__enumvalues: dict[int, str]
hipGraphInstantiateSuccess: int
@_t.c_function
def hipGraphInstantiateWithFlags(pGraphExec: _t.HandlePointer[struct_hipGraphExec], graph: _t.PointerTo[struct_ihipGraph], flags: _t.Int, /) -> int:
    """hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* pGraphExec, hipGraph_t graph, unsigned long long flags)"""
@_t.c_function
def hipGraphInstantiateWithParams(pGraphExec: _t.HandlePointer[struct_hipGraphExec], graph: _t.PointerTo[struct_ihipGraph], instantiateParams: _t.PointerTo[struct_hipGraphInstantiateParams], /) -> int:
    """hipError_t hipGraphInstantiateWithParams(hipGraphExec_t* pGraphExec, hipGraph_t graph, hipGraphInstantiateParams* instantiateParams)"""
@_t.c_function
def hipGraphKernelNodeCopyAttributes(hSrc: _t.PointerTo[struct_hipGraphNode], hDst: _t.PointerTo[struct_hipGraphNode], /) -> int:
    """hipError_t hipGraphKernelNodeCopyAttributes(hipGraphNode_t hSrc, hipGraphNode_t hDst)"""
@_t.c_function
def hipGraphKernelNodeGetAttribute(hNode: _t.PointerTo[struct_hipGraphNode], attr: _t.Int, value: _t.PointerTo[union_hipLaunchAttributeValue], /) -> int:
    """hipError_t hipGraphKernelNodeGetAttribute(hipGraphNode_t hNode, hipLaunchAttributeID attr, hipLaunchAttributeValue* value)"""
@_t.c_function
def hipGraphKernelNodeGetParams(node: _t.PointerTo[struct_hipGraphNode], pNodeParams: _t.PointerTo[struct_hipKernelNodeParams], /) -> int:
    """hipError_t hipGraphKernelNodeGetParams(hipGraphNode_t node, hipKernelNodeParams* pNodeParams)"""
hipGraphKernelNodePortDefault: int
hipGraphKernelNodePortLaunchCompletion: int
hipGraphKernelNodePortProgrammatic: int
@_t.c_function
def hipGraphKernelNodeSetAttribute(hNode: _t.PointerTo[struct_hipGraphNode], attr: _t.Int, value: _t.PointerTo[union_hipLaunchAttributeValue], /) -> int:
    """hipError_t hipGraphKernelNodeSetAttribute(hipGraphNode_t hNode, hipLaunchAttributeID attr, const hipLaunchAttributeValue* value)"""
@_t.c_function
def hipGraphKernelNodeSetParams(node: _t.PointerTo[struct_hipGraphNode], pNodeParams: _t.PointerTo[struct_hipKernelNodeParams], /) -> int:
    """hipError_t hipGraphKernelNodeSetParams(hipGraphNode_t node, const hipKernelNodeParams* pNodeParams)"""
@_t.c_function
def hipGraphLaunch(graphExec: _t.PointerTo[struct_hipGraphExec], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipGraphLaunch(hipGraphExec_t graphExec, hipStream_t stream)"""
@_t.c_function
def hipGraphLaunch_spt(graphExec: _t.PointerTo[struct_hipGraphExec], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipGraphLaunch_spt(hipGraphExec_t graphExec, hipStream_t stream)"""
@_t.c_function
def hipGraphMemAllocNodeGetParams(node: _t.PointerTo[struct_hipGraphNode], pNodeParams: _t.PointerTo[struct_hipMemAllocNodeParams], /) -> int:
    """hipError_t hipGraphMemAllocNodeGetParams(hipGraphNode_t node, hipMemAllocNodeParams* pNodeParams)"""
hipGraphMemAttrReservedMemCurrent: int
hipGraphMemAttrReservedMemHigh: int
hipGraphMemAttrUsedMemCurrent: int
hipGraphMemAttrUsedMemHigh: int
hipGraphMemAttributeType: _t.TypeAlias = _c.c_uint32
hipGraphMemAttributeType__enumvalues: dict[int, str]
@_t.c_function
def hipGraphMemFreeNodeGetParams(node: _t.PointerTo[struct_hipGraphNode], dev_ptr: _t.VoidPointer, /) -> int:
    """hipError_t hipGraphMemFreeNodeGetParams(hipGraphNode_t node, void* dev_ptr)"""
@_t.c_function
def hipGraphMemcpyNodeGetParams(node: _t.PointerTo[struct_hipGraphNode], pNodeParams: _t.PointerTo[struct_hipMemcpy3DParms], /) -> int:
    """hipError_t hipGraphMemcpyNodeGetParams(hipGraphNode_t node, hipMemcpy3DParms* pNodeParams)"""
@_t.c_function
def hipGraphMemcpyNodeSetParams(node: _t.PointerTo[struct_hipGraphNode], pNodeParams: _t.PointerTo[struct_hipMemcpy3DParms], /) -> int:
    """hipError_t hipGraphMemcpyNodeSetParams(hipGraphNode_t node, const hipMemcpy3DParms* pNodeParams)"""
@_t.c_function
def hipGraphMemcpyNodeSetParams1D(node: _t.PointerTo[struct_hipGraphNode], dst: _t.VoidPointer, src: _t.VoidPointer, count: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipGraphMemcpyNodeSetParams1D(hipGraphNode_t node, void* dst, const void* src, size_t count, hipMemcpyKind kind)"""
@_t.c_function
def hipGraphMemcpyNodeSetParamsFromSymbol(node: _t.PointerTo[struct_hipGraphNode], dst: _t.VoidPointer, symbol: _t.VoidPointer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t node, void* dst, const void* symbol, size_t count, size_t offset, hipMemcpyKind kind)"""
@_t.c_function
def hipGraphMemcpyNodeSetParamsToSymbol(node: _t.PointerTo[struct_hipGraphNode], symbol: _t.VoidPointer, src: _t.VoidPointer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t node, const void* symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind)"""
@_t.c_function
def hipGraphMemsetNodeGetParams(node: _t.PointerTo[struct_hipGraphNode], pNodeParams: _t.PointerTo[struct_hipMemsetParams], /) -> int:
    """hipError_t hipGraphMemsetNodeGetParams(hipGraphNode_t node, hipMemsetParams* pNodeParams)"""
@_t.c_function
def hipGraphMemsetNodeSetParams(node: _t.PointerTo[struct_hipGraphNode], pNodeParams: _t.PointerTo[struct_hipMemsetParams], /) -> int:
    """hipError_t hipGraphMemsetNodeSetParams(hipGraphNode_t node, const hipMemsetParams* pNodeParams)"""
@_t.c_function
def hipGraphNodeFindInClone(pNode: _t.HandlePointer[struct_hipGraphNode], originalNode: _t.PointerTo[struct_hipGraphNode], clonedGraph: _t.PointerTo[struct_ihipGraph], /) -> int:
    """hipError_t hipGraphNodeFindInClone(hipGraphNode_t* pNode, hipGraphNode_t originalNode, hipGraph_t clonedGraph)"""
@_t.c_function
def hipGraphNodeGetDependencies(node: _t.PointerTo[struct_hipGraphNode], pDependencies: _t.HandlePointer[struct_hipGraphNode], pNumDependencies: _t.IntPointer, /) -> int:
    """hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* pDependencies, size_t* pNumDependencies)"""
@_t.c_function
def hipGraphNodeGetDependentNodes(node: _t.PointerTo[struct_hipGraphNode], pDependentNodes: _t.HandlePointer[struct_hipGraphNode], pNumDependentNodes: _t.IntPointer, /) -> int:
    """hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t* pDependentNodes, size_t* pNumDependentNodes)"""
@_t.c_function
def hipGraphNodeGetEnabled(hGraphExec: _t.PointerTo[struct_hipGraphExec], hNode: _t.PointerTo[struct_hipGraphNode], isEnabled: _t.IntPointer, /) -> int:
    """hipError_t hipGraphNodeGetEnabled(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, unsigned int* isEnabled)"""
@_t.c_function
def hipGraphNodeGetType(node: _t.PointerTo[struct_hipGraphNode], pType: _t.IntPointer, /) -> int:
    """hipError_t hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType* pType)"""
hipGraphNodeParams: _t.TypeAlias = struct_hipGraphNodeParams
@_t.c_function
def hipGraphNodeSetEnabled(hGraphExec: _t.PointerTo[struct_hipGraphExec], hNode: _t.PointerTo[struct_hipGraphNode], isEnabled: _t.Int, /) -> int:
    """hipError_t hipGraphNodeSetEnabled(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, unsigned int isEnabled)"""
@_t.c_function
def hipGraphNodeSetParams(node: _t.PointerTo[struct_hipGraphNode], nodeParams: _t.PointerTo[struct_hipGraphNodeParams], /) -> int:
    """hipError_t hipGraphNodeSetParams(hipGraphNode_t node, hipGraphNodeParams* nodeParams)

    Added after HIP 6.2; present in HIP 7.1."""
hipGraphNodeType: _t.TypeAlias = _c.c_uint32
hipGraphNodeTypeBatchMemOp: int
hipGraphNodeTypeCount: int
hipGraphNodeTypeEmpty: int
hipGraphNodeTypeEventRecord: int
hipGraphNodeTypeExtSemaphoreSignal: int
hipGraphNodeTypeExtSemaphoreWait: int
hipGraphNodeTypeGraph: int
hipGraphNodeTypeHost: int
hipGraphNodeTypeKernel: int
hipGraphNodeTypeMemAlloc: int
hipGraphNodeTypeMemFree: int
hipGraphNodeTypeMemcpy: int
hipGraphNodeTypeMemcpyFromSymbol: int
hipGraphNodeTypeMemcpyToSymbol: int
hipGraphNodeTypeMemset: int
hipGraphNodeTypeWaitEvent: int
hipGraphNodeType__enumvalues: dict[int, str]
hipGraphNode_t: _t.TypeAlias = _t.Handle[struct_hipGraphNode]
@_t.c_function
def hipGraphReleaseUserObject(graph: _t.PointerTo[struct_ihipGraph], object: _t.PointerTo[struct_hipUserObject], count: _t.Int, /) -> int:
    """hipError_t hipGraphReleaseUserObject(hipGraph_t graph, hipUserObject_t object, unsigned int count)"""
@_t.c_function
def hipGraphRemoveDependencies(graph: _t.PointerTo[struct_ihipGraph], from_: _t.HandlePointer[struct_hipGraphNode], to: _t.HandlePointer[struct_hipGraphNode], numDependencies: _t.Int, /) -> int:
    """hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, size_t numDependencies)"""
@_t.c_function
def hipGraphRetainUserObject(graph: _t.PointerTo[struct_ihipGraph], object: _t.PointerTo[struct_hipUserObject], count: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipGraphRetainUserObject(hipGraph_t graph, hipUserObject_t object, unsigned int count, unsigned int flags)"""
@_t.c_function
def hipGraphUpload(graphExec: _t.PointerTo[struct_hipGraphExec], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipGraphUpload(hipGraphExec_t graphExec, hipStream_t stream)"""
hipGraphUserObjectMove: int
hipGraph_t: _t.TypeAlias = _t.Handle[struct_ihipGraph]
@_t.c_function
def hipGraphicsGLRegisterBuffer(resource: _t.HandlePointer[struct__hipGraphicsResource], buffer: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipGraphicsGLRegisterBuffer(hipGraphicsResource** resource, GLuint buffer, unsigned int flags)"""
@_t.c_function
def hipGraphicsGLRegisterImage(resource: _t.HandlePointer[struct__hipGraphicsResource], image: _t.Int, target: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipGraphicsGLRegisterImage(hipGraphicsResource** resource, GLuint image, GLenum target, unsigned int flags)"""
@_t.c_function
def hipGraphicsMapResources(count: _t.Int, resources: _t.HandlePointer[struct__hipGraphicsResource], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipGraphicsMapResources(int count, hipGraphicsResource_t* resources, hipStream_t stream)"""
hipGraphicsRegisterFlags: _t.TypeAlias = _c.c_uint32
hipGraphicsRegisterFlagsNone: int
hipGraphicsRegisterFlagsReadOnly: int
hipGraphicsRegisterFlagsSurfaceLoadStore: int
hipGraphicsRegisterFlagsTextureGather: int
hipGraphicsRegisterFlagsWriteDiscard: int
hipGraphicsRegisterFlags__enumvalues: dict[int, str]
hipGraphicsResource: _t.TypeAlias = struct__hipGraphicsResource
@_t.c_function
def hipGraphicsResourceGetMappedPointer(devPtr: _t.PointerTo[_c.c_void_p], size: _t.IntPointer, resource: _t.PointerTo[struct__hipGraphicsResource], /) -> int:
    """hipError_t hipGraphicsResourceGetMappedPointer(void** devPtr, size_t* size, hipGraphicsResource_t resource)"""
hipGraphicsResource_t: _t.TypeAlias = _t.Handle[struct__hipGraphicsResource]
@_t.c_function
def hipGraphicsSubResourceGetMappedArray(array: _t.HandlePointer[struct_hipArray], resource: _t.PointerTo[struct__hipGraphicsResource], arrayIndex: _t.Int, mipLevel: _t.Int, /) -> int:
    """hipError_t hipGraphicsSubResourceGetMappedArray(hipArray_t* array, hipGraphicsResource_t resource, unsigned int arrayIndex, unsigned int mipLevel)"""
@_t.c_function
def hipGraphicsUnmapResources(count: _t.Int, resources: _t.HandlePointer[struct__hipGraphicsResource], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipGraphicsUnmapResources(int count, hipGraphicsResource_t* resources, hipStream_t stream)"""
@_t.c_function
def hipGraphicsUnregisterResource(resource: _t.PointerTo[struct__hipGraphicsResource], /) -> int:
    """hipError_t hipGraphicsUnregisterResource(hipGraphicsResource_t resource)"""
@_t.c_function
def hipGreenCtxCreate(ctx: _t.HandlePointer[struct_ihipExecutionCtx_t], desc: _t.PointerTo[struct_ihipDevResourceDesc_t], device: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipGreenCtxCreate(hipExecutionCtx_t* ctx, hipDevResourceDesc_t desc, hipDevice_t device, unsigned int flags)"""
@_t.c_function
def hipHccModuleLaunchKernel(f: _t.PointerTo[struct_ihipModuleSymbol_t], globalWorkSizeX: _t.Int, globalWorkSizeY: _t.Int, globalWorkSizeZ: _t.Int, localWorkSizeX: _t.Int, localWorkSizeY: _t.Int, localWorkSizeZ: _t.Int, sharedMemBytes: _t.Int, hStream: _t.PointerTo[struct_ihipStream_t], kernelParams: _t.PointerTo[_c.c_void_p], extra: _t.PointerTo[_c.c_void_p], startEvent: _t.PointerTo[struct_ihipEvent_t], stopEvent: _t.PointerTo[struct_ihipEvent_t], /) -> int:
    """hipError_t hipHccModuleLaunchKernel(hipFunction_t f, uint32_t globalWorkSizeX, uint32_t globalWorkSizeY, uint32_t globalWorkSizeZ, uint32_t localWorkSizeX, uint32_t localWorkSizeY, uint32_t localWorkSizeZ, size_t sharedMemBytes, hipStream_t hStream, void** kernelParams, void** extra, hipEvent_t startEvent, hipEvent_t stopEvent)"""
@_t.c_function
def hipHostAlloc(ptr: _t.PointerTo[_c.c_void_p], size: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipHostAlloc(void** ptr, size_t size, unsigned int flags)"""
hipHostAllocDefault: int
hipHostAllocMapped: int
hipHostAllocPortable: int
hipHostAllocUncached: int
hipHostAllocWriteCombined: int
hipHostFn_t: _t.TypeAlias = _t.Callback
@_t.c_function
def hipHostFree(ptr: _t.VoidPointer, /) -> int:
    """hipError_t hipHostFree(void* ptr)"""
@_t.c_function
def hipHostGetDevicePointer(devPtr: _t.PointerTo[_c.c_void_p], hstPtr: _t.VoidPointer, flags: _t.Int, /) -> int:
    """hipError_t hipHostGetDevicePointer(void** devPtr, void* hstPtr, unsigned int flags)"""
@_t.c_function
def hipHostGetFlags(flagsPtr: _t.IntPointer, hostPtr: _t.VoidPointer, /) -> int:
    """hipError_t hipHostGetFlags(unsigned int* flagsPtr, void* hostPtr)"""
@_t.c_function
def hipHostMalloc(ptr: _t.PointerTo[_c.c_void_p], size: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipHostMalloc(void** ptr, size_t size, unsigned int flags)"""
hipHostMallocCoherent: int
hipHostMallocDefault: int
hipHostMallocMapped: int
hipHostMallocNonCoherent: int
hipHostMallocNumaUser: int
hipHostMallocPortable: int
hipHostMallocUncached: int
hipHostMallocWriteCombined: int
hipHostNodeParams: _t.TypeAlias = struct_hipHostNodeParams
@_t.c_function
def hipHostRegister(hostPtr: _t.VoidPointer, sizeBytes: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipHostRegister(void* hostPtr, size_t sizeBytes, unsigned int flags)"""
hipHostRegisterDefault: int
hipHostRegisterIoMemory: int
hipHostRegisterMapped: int
hipHostRegisterPortable: int
hipHostRegisterReadOnly: int
@_t.c_function
def hipHostUnregister(hostPtr: _t.VoidPointer, /) -> int:
    """hipError_t hipHostUnregister(void* hostPtr)"""
@_t.c_function
def hipImportExternalMemory(extMem_out: _t.PointerTo[_c.c_void_p], memHandleDesc: _t.PointerTo[struct_hipExternalMemoryHandleDesc_st], /) -> int:
    """hipError_t hipImportExternalMemory(hipExternalMemory_t* extMem_out, const hipExternalMemoryHandleDesc* memHandleDesc)"""
@_t.c_function
def hipImportExternalSemaphore(extSem_out: _t.PointerTo[_c.c_void_p], semHandleDesc: _t.PointerTo[struct_hipExternalSemaphoreHandleDesc_st], /) -> int:
    """hipError_t hipImportExternalSemaphore(hipExternalSemaphore_t* extSem_out, const hipExternalSemaphoreHandleDesc* semHandleDesc)"""
@_t.c_function
def hipInit(flags: _t.Int, /) -> int:
    """hipError_t hipInit(unsigned int flags)"""
hipInvalidDeviceId: int
@_t.c_function
def hipIpcCloseMemHandle(devPtr: _t.VoidPointer, /) -> int:
    """hipError_t hipIpcCloseMemHandle(void* devPtr)"""
hipIpcEventHandle_t: _t.TypeAlias = struct_hipIpcEventHandle_st
@_t.c_function
def hipIpcGetEventHandle(handle: _t.PointerTo[struct_hipIpcEventHandle_st], event: _t.PointerTo[struct_ihipEvent_t], /) -> int:
    """hipError_t hipIpcGetEventHandle(hipIpcEventHandle_t* handle, hipEvent_t event)"""
@_t.c_function
def hipIpcGetMemHandle(handle: _t.PointerTo[struct_hipIpcMemHandle_st], devPtr: _t.VoidPointer, /) -> int:
    """hipError_t hipIpcGetMemHandle(hipIpcMemHandle_t* handle, void* devPtr)"""
hipIpcMemHandle_t: _t.TypeAlias = struct_hipIpcMemHandle_st
hipIpcMemLazyEnablePeerAccess: int
@_t.c_function
def hipIpcOpenEventHandle(event: _t.HandlePointer[struct_ihipEvent_t], handle: struct_hipIpcEventHandle_st, /) -> int:
    """hipError_t hipIpcOpenEventHandle(hipEvent_t* event, hipIpcEventHandle_t handle)"""
@_t.c_function
def hipIpcOpenMemHandle(devPtr: _t.PointerTo[_c.c_void_p], handle: struct_hipIpcMemHandle_st, flags: _t.Int, /) -> int:
    """hipError_t hipIpcOpenMemHandle(void** devPtr, hipIpcMemHandle_t handle, unsigned int flags)"""
hipJitCacheMode: _t.TypeAlias = _c.c_uint32
hipJitCacheMode__enumvalues: dict[int, str]
hipJitCacheOptionCA: int
hipJitCacheOptionCG: int
hipJitCacheOptionNone: int
hipJitFallback: _t.TypeAlias = _c.c_uint32
hipJitFallback__enumvalues: dict[int, str]
hipJitInputCubin: int
hipJitInputFatBinary: int
hipJitInputLLVMArchivesOfBundledBitcode: int
hipJitInputLLVMBitcode: int
hipJitInputLLVMBundledBitcode: int
hipJitInputLibrary: int
hipJitInputNvvm: int
hipJitInputObject: int
hipJitInputPtx: int
hipJitInputSpirv: int
hipJitInputType: _t.TypeAlias = _c.c_uint32
hipJitInputType__enumvalues: dict[int, str]
hipJitNumInputTypes: int
hipJitNumLegacyInputTypes: int
hipJitOption: _t.TypeAlias = _c.c_uint32
hipJitOptionCacheMode: int
hipJitOptionErrorLogBuffer: int
hipJitOptionErrorLogBufferSizeBytes: int
hipJitOptionFallbackStrategy: int
hipJitOptionFastCompile: int
hipJitOptionFma: int
hipJitOptionFtz: int
hipJitOptionGenerateDebugInfo: int
hipJitOptionGenerateLineInfo: int
hipJitOptionGlobalSymbolAddresses: int
hipJitOptionGlobalSymbolCount: int
hipJitOptionGlobalSymbolNames: int
hipJitOptionIRtoISAOptCountExt: int
hipJitOptionIRtoISAOptExt: int
hipJitOptionInfoLogBuffer: int
hipJitOptionInfoLogBufferSizeBytes: int
hipJitOptionLogVerbose: int
hipJitOptionLto: int
hipJitOptionMaxRegisters: int
hipJitOptionMaxThreadsPerBlock: int
hipJitOptionMinCTAPerSM: int
hipJitOptionNumOptions: int
hipJitOptionOptimizationLevel: int
hipJitOptionOverrideDirectiveValues: int
hipJitOptionPositionIndependentCode: int
hipJitOptionPrecDiv: int
hipJitOptionPrecSqrt: int
hipJitOptionSm3xOpt: int
hipJitOptionTarget: int
hipJitOptionTargetFromContext: int
hipJitOptionThreadsPerBlock: int
hipJitOptionWallTime: int
hipJitOption__enumvalues: dict[int, str]
hipJitPreferBinary: int
hipJitPreferPTX: int
@_t.c_function
def hipKernelGetAttribute(pi: _t.IntPointer, attrib: _t.Int, kernel: _t.PointerTo[struct_ihipKernel_t], dev: _t.Int, /) -> int:
    """hipError_t hipKernelGetAttribute(int* pi, hipFunction_attribute attrib, hipKernel_t kernel, hipDevice_t dev)"""
@_t.c_function
def hipKernelGetFunction(pFunc: _t.HandlePointer[struct_ihipModuleSymbol_t], kernel: _t.PointerTo[struct_ihipKernel_t], /) -> int:
    """hipError_t hipKernelGetFunction(hipFunction_t* pFunc, hipKernel_t kernel)"""
@_t.c_function
def hipKernelGetLibrary(library: _t.HandlePointer[struct_ihipLibrary_t], kernel: _t.PointerTo[struct_ihipKernel_t], /) -> int:
    """hipError_t hipKernelGetLibrary(hipLibrary_t* library, hipKernel_t kernel)"""
@_t.c_function
def hipKernelGetName(name: _t.PointerPointer, kernel: _t.PointerTo[struct_ihipKernel_t], /) -> int:
    """hipError_t hipKernelGetName(const char** name, hipKernel_t kernel)"""
@_t.c_function
def hipKernelGetParamInfo(kernel: _t.PointerTo[struct_ihipKernel_t], paramIndex: _t.Int, paramOffset: _t.IntPointer, paramSize: _t.IntPointer, /) -> int:
    """hipError_t hipKernelGetParamInfo(hipKernel_t kernel, size_t paramIndex, size_t* paramOffset, size_t* paramSize)"""
@_t.c_function
def hipKernelNameRef(f: _t.PointerTo[struct_ihipModuleSymbol_t], /) -> _c._Pointer[_c.c_char]:
    """const char* hipKernelNameRef(const hipFunction_t f)"""
@_t.c_function
def hipKernelNameRefByPtr(hostFunction: _t.VoidPointer, stream: _t.PointerTo[struct_ihipStream_t], /) -> _c._Pointer[_c.c_char]:
    """const char* hipKernelNameRefByPtr(const void* hostFunction, hipStream_t stream)"""
hipKernelNodeAttrID: _t.TypeAlias = _c.c_uint32
hipKernelNodeAttrID__enumvalues: dict[int, str]
hipKernelNodeAttrValue: _t.TypeAlias = union_hipLaunchAttributeValue
hipKernelNodeAttributeAccessPolicyWindow: int
hipKernelNodeAttributeCooperative: int
hipKernelNodeAttributePriority: int
hipKernelNodeParams: _t.TypeAlias = struct_hipKernelNodeParams
@_t.c_function
def hipKernelSetAttribute(attrib: _t.Int, value: _t.Int, kernel: _t.PointerTo[struct_ihipKernel_t], dev: _t.Int, /) -> int:
    """hipError_t hipKernelSetAttribute(hipFunction_attribute attrib, int value, hipKernel_t kernel, hipDevice_t dev)"""
hipKernel_t: _t.TypeAlias = _t.Handle[struct_ihipKernel_t]
hipLaunchAttribute: _t.TypeAlias = struct_hipLaunchAttribute_st
hipLaunchAttributeAccessPolicyWindow: int
hipLaunchAttributeClusterDimension: int
hipLaunchAttributeClusterSchedulingPolicyPreference: int
hipLaunchAttributeCooperative: int
hipLaunchAttributeExtDynDataPrefetch: int
hipLaunchAttributeID: _t.TypeAlias = _c.c_uint32
hipLaunchAttributeID__enumvalues: dict[int, str]
hipLaunchAttributeIgnore: int
hipLaunchAttributeMax: int
hipLaunchAttributeMemSyncDomain: int
hipLaunchAttributeMemSyncDomainMap: int
hipLaunchAttributePriority: int
hipLaunchAttributeSynchronizationPolicy: int
hipLaunchAttributeValue: _t.TypeAlias = union_hipLaunchAttributeValue
@_t.c_function
def hipLaunchByPtr(func: _t.VoidPointer, /) -> int:
    """hipError_t hipLaunchByPtr(const void* func)"""
hipLaunchConfig_t: _t.TypeAlias = struct_hipLaunchConfig_st
@_t.c_function
def hipLaunchCooperativeKernel(f: _t.VoidPointer, gridDim: struct_dim3, blockDimX: struct_dim3, kernelParams: _t.PointerTo[_c.c_void_p], sharedMemBytes: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipLaunchCooperativeKernel(const void* f, dim3 gridDim, dim3 blockDimX, void** kernelParams, unsigned int sharedMemBytes, hipStream_t stream)"""
@_t.c_function
def hipLaunchCooperativeKernelMultiDevice(launchParamsList: _t.PointerTo[struct_hipLaunchParams_t], numDevices: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipLaunchCooperativeKernelMultiDevice(hipLaunchParams* launchParamsList, int numDevices, unsigned int flags)"""
@_t.c_function
def hipLaunchCooperativeKernel_spt(f: _t.VoidPointer, gridDim: struct_dim3, blockDim: struct_dim3, kernelParams: _t.PointerTo[_c.c_void_p], sharedMemBytes: _t.Int, hStream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipLaunchCooperativeKernel_spt(const void* f, dim3 gridDim, dim3 blockDim, void** kernelParams, uint32_t sharedMemBytes, hipStream_t hStream)"""
@_t.c_function
def hipLaunchHostFunc(stream: _t.PointerTo[struct_ihipStream_t], fn: _t.AnyCallback, userData: _t.VoidPointer, /) -> int:
    """hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t fn, void* userData)"""
@_t.c_function
def hipLaunchHostFunc_spt(stream: _t.PointerTo[struct_ihipStream_t], fn: _t.AnyCallback, userData: _t.VoidPointer, /) -> int:
    """hipError_t hipLaunchHostFunc_spt(hipStream_t stream, hipHostFn_t fn, void* userData)"""
@_t.c_function
def hipLaunchKernel(function_address: _t.VoidPointer, numBlocks: struct_dim3, dimBlocks: struct_dim3, args: _t.PointerTo[_c.c_void_p], sharedMemBytes: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipLaunchKernel(const void* function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream)"""
@_t.c_function
def hipLaunchKernelExC(config: _t.PointerTo[struct_hipLaunchConfig_st], fPtr: _t.VoidPointer, args: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipError_t hipLaunchKernelExC(const hipLaunchConfig_t* config, const void* fPtr, void** args)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipLaunchKernel_spt(function_address: _t.VoidPointer, numBlocks: struct_dim3, dimBlocks: struct_dim3, args: _t.PointerTo[_c.c_void_p], sharedMemBytes: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipLaunchKernel_spt(const void* function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream)"""
hipLaunchMemSyncDomain: _t.TypeAlias = _c.c_uint32
hipLaunchMemSyncDomainDefault: int
hipLaunchMemSyncDomainMap: _t.TypeAlias = struct_hipLaunchMemSyncDomainMap
hipLaunchMemSyncDomainRemote: int
hipLaunchMemSyncDomain__enumvalues: dict[int, str]
hipLaunchParams: _t.TypeAlias = struct_hipLaunchParams_t
hipLibraryBinaryIsPreserved: int
@_t.c_function
def hipLibraryEnumerateKernels(kernels: _t.HandlePointer[struct_ihipKernel_t], numKernels: _t.Int, library: _t.PointerTo[struct_ihipLibrary_t], /) -> int:
    """hipError_t hipLibraryEnumerateKernels(hipKernel_t* kernels, unsigned int numKernels, hipLibrary_t library)"""
@_t.c_function
def hipLibraryGetGlobal(dptr: _t.PointerTo[_c.c_void_p], bytes: _t.IntPointer, library: _t.PointerTo[struct_ihipLibrary_t], name: _t.CharPointer, /) -> int:
    """hipError_t hipLibraryGetGlobal(void** dptr, size_t* bytes, hipLibrary_t library, const char* name)"""
@_t.c_function
def hipLibraryGetKernel(pKernel: _t.HandlePointer[struct_ihipKernel_t], library: _t.PointerTo[struct_ihipLibrary_t], name: _t.CharPointer, /) -> int:
    """hipError_t hipLibraryGetKernel(hipKernel_t* pKernel, hipLibrary_t library, const char* name)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipLibraryGetKernelCount(count: _t.IntPointer, library: _t.PointerTo[struct_ihipLibrary_t], /) -> int:
    """hipError_t hipLibraryGetKernelCount(unsigned int* count, hipLibrary_t library)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipLibraryGetManaged(dptr: _t.PointerTo[_c.c_void_p], bytes: _t.IntPointer, library: _t.PointerTo[struct_ihipLibrary_t], name: _t.CharPointer, /) -> int:
    """hipError_t hipLibraryGetManaged(void** dptr, size_t* bytes, hipLibrary_t library, const char* name)"""
hipLibraryHostUniversalFunctionAndDataTable: int
@_t.c_function
def hipLibraryLoadData(library: _t.HandlePointer[struct_ihipLibrary_t], code: _t.VoidPointer, jitOptions: _t.IntPointer, jitOptionsValues: _t.PointerTo[_c.c_void_p], numJitOptions: _t.Int, libraryOptions: _t.IntPointer, libraryOptionValues: _t.PointerTo[_c.c_void_p], numLibraryOptions: _t.Int, /) -> int:
    """hipError_t hipLibraryLoadData(hipLibrary_t* library, const void* code, hipJitOption* jitOptions, void** jitOptionsValues, unsigned int numJitOptions, hipLibraryOption* libraryOptions, void** libraryOptionValues, unsigned int numLibraryOptions)"""
@_t.c_function
def hipLibraryLoadFromFile(library: _t.HandlePointer[struct_ihipLibrary_t], fileName: _t.CharPointer, jitOptions: _t.IntPointer, jitOptionsValues: _t.PointerTo[_c.c_void_p], numJitOptions: _t.Int, libraryOptions: _t.IntPointer, libraryOptionValues: _t.PointerTo[_c.c_void_p], numLibraryOptions: _t.Int, /) -> int:
    """hipError_t hipLibraryLoadFromFile(hipLibrary_t* library, const char* fileName, hipJitOption* jitOptions, void** jitOptionsValues, unsigned int numJitOptions, hipLibraryOption* libraryOptions, void** libraryOptionValues, unsigned int numLibraryOptions)"""
hipLibraryOption: _t.TypeAlias = _c.c_uint32
hipLibraryOption__enumvalues: dict[int, str]
hipLibraryOption_e: _t.TypeAlias = _c.c_uint32
hipLibraryOption_e__enumvalues: dict[int, str]
hipLibraryPropertyType: _t.TypeAlias = _c.c_uint32
hipLibraryPropertyType__enumvalues: dict[int, str]
@_t.c_function
def hipLibraryUnload(library: _t.PointerTo[struct_ihipLibrary_t], /) -> int:
    """hipError_t hipLibraryUnload(hipLibrary_t library)

    Added after HIP 6.2; present in HIP 7.1."""
hipLibrary_t: _t.TypeAlias = _t.Handle[struct_ihipLibrary_t]
hipLimitMallocHeapSize: int
hipLimitPrintfFifoSize: int
hipLimitRange: int
hipLimitStackSize: int
hipLimit_t: _t.TypeAlias = _c.c_uint32
hipLimit_t__enumvalues: dict[int, str]
@_t.c_function
def hipLinkAddData(state: _t.PointerTo[struct_ihipLinkState_t], type: _t.Int, data: _t.VoidPointer, size: _t.Int, name: _t.CharPointer, numOptions: _t.Int, options: _t.IntPointer, optionValues: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipError_t hipLinkAddData(hipLinkState_t state, hipJitInputType type, void* data, size_t size, const char* name, unsigned int numOptions, hipJitOption* options, void** optionValues)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipLinkAddFile(state: _t.PointerTo[struct_ihipLinkState_t], type: _t.Int, path: _t.CharPointer, numOptions: _t.Int, options: _t.IntPointer, optionValues: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipError_t hipLinkAddFile(hipLinkState_t state, hipJitInputType type, const char* path, unsigned int numOptions, hipJitOption* options, void** optionValues)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipLinkComplete(state: _t.PointerTo[struct_ihipLinkState_t], hipBinOut: _t.PointerTo[_c.c_void_p], sizeOut: _t.IntPointer, /) -> int:
    """hipError_t hipLinkComplete(hipLinkState_t state, void** hipBinOut, size_t* sizeOut)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipLinkCreate(numOptions: _t.Int, options: _t.IntPointer, optionValues: _t.PointerTo[_c.c_void_p], stateOut: _t.HandlePointer[struct_ihipLinkState_t], /) -> int:
    """hipError_t hipLinkCreate(unsigned int numOptions, hipJitOption* options, void** optionValues, hipLinkState_t* stateOut)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipLinkDestroy(state: _t.PointerTo[struct_ihipLinkState_t], /) -> int:
    """hipError_t hipLinkDestroy(hipLinkState_t state)

    Added after HIP 6.2; present in HIP 7.1."""
hipLinkState_t: _t.TypeAlias = _t.Handle[struct_ihipLinkState_t]
@_t.c_function
def hipMalloc(ptr: _t.PointerTo[_c.c_void_p], size: _t.Int, /) -> int:
    """hipError_t hipMalloc(void** ptr, size_t size)"""
@_t.c_function
def hipMalloc3D(pitchedDevPtr: _t.PointerTo[struct_hipPitchedPtr], extent: struct_hipExtent, /) -> int:
    """hipError_t hipMalloc3D(hipPitchedPtr* pitchedDevPtr, hipExtent extent)"""
@_t.c_function
def hipMalloc3DArray(array: _t.HandlePointer[struct_hipArray], desc: _t.PointerTo[struct_hipChannelFormatDesc], extent: struct_hipExtent, flags: _t.Int, /) -> int:
    """hipError_t hipMalloc3DArray(hipArray_t* array, const struct hipChannelFormatDesc* desc, struct hipExtent extent, unsigned int flags)"""
@_t.c_function
def hipMallocArray(array: _t.HandlePointer[struct_hipArray], desc: _t.PointerTo[struct_hipChannelFormatDesc], width: _t.Int, height: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipMallocArray(hipArray_t* array, const hipChannelFormatDesc* desc, size_t width, size_t height, unsigned int flags)"""
@_t.c_function
def hipMallocAsync(dev_ptr: _t.PointerTo[_c.c_void_p], size: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMallocAsync(void** dev_ptr, size_t size, hipStream_t stream)"""
@_t.c_function
def hipMallocFromPoolAsync(dev_ptr: _t.PointerTo[_c.c_void_p], size: _t.Int, mem_pool: _t.PointerTo[struct_ihipMemPoolHandle_t], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMallocFromPoolAsync(void** dev_ptr, size_t size, hipMemPool_t mem_pool, hipStream_t stream)"""
@_t.c_function
def hipMallocHost(ptr: _t.PointerTo[_c.c_void_p], size: _t.Int, /) -> int:
    """hipError_t hipMallocHost(void** ptr, size_t size)"""
@_t.c_function
def hipMallocManaged(dev_ptr: _t.PointerTo[_c.c_void_p], size: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipMallocManaged(void** dev_ptr, size_t size, unsigned int flags)"""
@_t.c_function
def hipMallocMipmappedArray(mipmappedArray: _t.HandlePointer[struct_hipMipmappedArray], desc: _t.PointerTo[struct_hipChannelFormatDesc], extent: struct_hipExtent, numLevels: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipMallocMipmappedArray(hipMipmappedArray_t* mipmappedArray, const struct hipChannelFormatDesc* desc, struct hipExtent extent, unsigned int numLevels, unsigned int flags)"""
@_t.c_function
def hipMallocPitch(ptr: _t.PointerTo[_c.c_void_p], pitch: _t.IntPointer, width: _t.Int, height: _t.Int, /) -> int:
    """hipError_t hipMallocPitch(void** ptr, size_t* pitch, size_t width, size_t height)"""
hipMallocSignalMemory: int
hipMemAccessDesc: _t.TypeAlias = struct_hipMemAccessDesc
hipMemAccessFlags: _t.TypeAlias = _c.c_uint32
hipMemAccessFlagsProtNone: int
hipMemAccessFlagsProtRead: int
hipMemAccessFlagsProtReadWrite: int
hipMemAccessFlags__enumvalues: dict[int, str]
@_t.c_function
def hipMemAddressFree(devPtr: _t.VoidPointer, size: _t.Int, /) -> int:
    """hipError_t hipMemAddressFree(void* devPtr, size_t size)"""
@_t.c_function
def hipMemAddressReserve(ptr: _t.PointerTo[_c.c_void_p], size: _t.Int, alignment: _t.Int, addr: _t.VoidPointer, flags: _t.Int, /) -> int:
    """hipError_t hipMemAddressReserve(void** ptr, size_t size, size_t alignment, void* addr, unsigned long long flags)"""
@_t.c_function
def hipMemAdvise(dev_ptr: _t.VoidPointer, count: _t.Int, advice: _t.Int, device: _t.Int, /) -> int:
    """hipError_t hipMemAdvise(const void* dev_ptr, size_t count, hipMemoryAdvise advice, int device)"""
hipMemAdviseSetAccessedBy: int
hipMemAdviseSetCoarseGrain: int
hipMemAdviseSetPreferredLocation: int
hipMemAdviseSetReadMostly: int
hipMemAdviseUnsetAccessedBy: int
hipMemAdviseUnsetCoarseGrain: int
hipMemAdviseUnsetPreferredLocation: int
hipMemAdviseUnsetReadMostly: int
@_t.c_function
def hipMemAdvise_v2(dev_ptr: _t.VoidPointer, count: _t.Int, advice: _t.Int, location: struct_hipMemLocation, /) -> int:
    """hipError_t hipMemAdvise_v2(const void* dev_ptr, size_t count, hipMemoryAdvise advice, hipMemLocation location)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipMemAllocHost(ptr: _t.PointerTo[_c.c_void_p], size: _t.Int, /) -> int:
    """hipError_t hipMemAllocHost(void** ptr, size_t size)"""
hipMemAllocNodeParams: _t.TypeAlias = struct_hipMemAllocNodeParams
@_t.c_function
def hipMemAllocPitch(dptr: _t.PointerTo[_c.c_void_p], pitch: _t.IntPointer, widthInBytes: _t.Int, height: _t.Int, elementSizeBytes: _t.Int, /) -> int:
    """hipError_t hipMemAllocPitch(hipDeviceptr_t* dptr, size_t* pitch, size_t widthInBytes, size_t height, unsigned int elementSizeBytes)"""
hipMemAllocationGranularityMinimum: int
hipMemAllocationGranularityRecommended: int
hipMemAllocationGranularity_flags: _t.TypeAlias = _c.c_uint32
hipMemAllocationGranularity_flags__enumvalues: dict[int, str]
hipMemAllocationHandleType: _t.TypeAlias = _c.c_uint32
hipMemAllocationHandleType__enumvalues: dict[int, str]
hipMemAllocationProp: _t.TypeAlias = struct_hipMemAllocationProp
hipMemAllocationType: _t.TypeAlias = _c.c_uint32
hipMemAllocationTypeInvalid: int
hipMemAllocationTypeManaged: int
hipMemAllocationTypeMax: int
hipMemAllocationTypePinned: int
hipMemAllocationTypeUncached: int
hipMemAllocationType__enumvalues: dict[int, str]
hipMemAttachGlobal: int
hipMemAttachHost: int
hipMemAttachSingle: int
@_t.c_function
def hipMemCreate(handle: _t.HandlePointer[struct_ihipMemGenericAllocationHandle], size: _t.Int, prop: _t.PointerTo[struct_hipMemAllocationProp], flags: _t.Int, /) -> int:
    """hipError_t hipMemCreate(hipMemGenericAllocationHandle_t* handle, size_t size, const hipMemAllocationProp* prop, unsigned long long flags)"""
@_t.c_function
def hipMemDiscardAndPrefetchBatchAsync(dptrs: _t.PointerTo[_c.c_void_p], sizes: _t.IntPointer, count: _t.Int, prefetchLocs: _t.PointerTo[struct_hipMemLocation], prefetchLocIdxs: _t.IntPointer, numPrefetchLocs: _t.Int, flags: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemDiscardAndPrefetchBatchAsync(void** dptrs, size_t* sizes, size_t count, hipMemLocation* prefetchLocs, size_t* prefetchLocIdxs, size_t numPrefetchLocs, unsigned long long flags, hipStream_t stream)"""
@_t.c_function
def hipMemDiscardBatchAsync(dev_ptrs: _t.PointerTo[_c.c_void_p], sizes: _t.IntPointer, count: _t.Int, flags: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemDiscardBatchAsync(void** dev_ptrs, size_t* sizes, size_t count, unsigned long long flags, hipStream_t stream)"""
@_t.c_function
def hipMemExportToShareableHandle(shareableHandle: _t.VoidPointer, handle: _t.PointerTo[struct_ihipMemGenericAllocationHandle], handleType: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipMemExportToShareableHandle(void* shareableHandle, hipMemGenericAllocationHandle_t handle, hipMemAllocationHandleType handleType, unsigned long long flags)"""
hipMemFabricHandle_t: _t.TypeAlias = struct_hipMemFabricHandle_st
hipMemFreeNodeParams: _t.TypeAlias = struct_hipMemFreeNodeParams
hipMemGenericAllocationHandle_t: _t.TypeAlias = _t.Handle[struct_ihipMemGenericAllocationHandle]
@_t.c_function
def hipMemGetAccess(flags: _t.IntPointer, location: _t.PointerTo[struct_hipMemLocation], ptr: _t.VoidPointer, /) -> int:
    """hipError_t hipMemGetAccess(unsigned long long* flags, const hipMemLocation* location, void* ptr)"""
@_t.c_function
def hipMemGetAddressRange(pbase: _t.PointerTo[_c.c_void_p], psize: _t.IntPointer, dptr: _t.VoidPointer, /) -> int:
    """hipError_t hipMemGetAddressRange(hipDeviceptr_t* pbase, size_t* psize, hipDeviceptr_t dptr)"""
@_t.c_function
def hipMemGetAllocationGranularity(granularity: _t.IntPointer, prop: _t.PointerTo[struct_hipMemAllocationProp], option: _t.Int, /) -> int:
    """hipError_t hipMemGetAllocationGranularity(size_t* granularity, const hipMemAllocationProp* prop, hipMemAllocationGranularity_flags option)"""
@_t.c_function
def hipMemGetAllocationPropertiesFromHandle(prop: _t.PointerTo[struct_hipMemAllocationProp], handle: _t.PointerTo[struct_ihipMemGenericAllocationHandle], /) -> int:
    """hipError_t hipMemGetAllocationPropertiesFromHandle(hipMemAllocationProp* prop, hipMemGenericAllocationHandle_t handle)"""
@_t.c_function
def hipMemGetDefaultMemPool(memPool: _t.HandlePointer[struct_ihipMemPoolHandle_t], location: _t.PointerTo[struct_hipMemLocation], type: _t.Int, /) -> int:
    """hipError_t hipMemGetDefaultMemPool(hipMemPool_t* memPool, hipMemLocation* location, hipMemAllocationType type)"""
@_t.c_function
def hipMemGetHandleForAddressRange(handle: _t.VoidPointer, dptr: _t.VoidPointer, size: _t.Int, handleType: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipMemGetHandleForAddressRange(void* handle, hipDeviceptr_t dptr, size_t size, hipMemRangeHandleType handleType, unsigned long long flags)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipMemGetInfo(free: _t.IntPointer, total: _t.IntPointer, /) -> int:
    """hipError_t hipMemGetInfo(size_t* free, size_t* total)"""
@_t.c_function
def hipMemGetMemPool(pool: _t.HandlePointer[struct_ihipMemPoolHandle_t], location: _t.PointerTo[struct_hipMemLocation], type: _t.Int, /) -> int:
    """hipError_t hipMemGetMemPool(hipMemPool_t* pool, hipMemLocation* location, hipMemAllocationType type)"""
hipMemHandleType: _t.TypeAlias = _c.c_uint32
hipMemHandleTypeFabric: int
hipMemHandleTypeGeneric: int
hipMemHandleTypeNone: int
hipMemHandleTypePosixFileDescriptor: int
hipMemHandleTypeWin32: int
hipMemHandleTypeWin32Kmt: int
hipMemHandleType__enumvalues: dict[int, str]
@_t.c_function
def hipMemImportFromShareableHandle(handle: _t.HandlePointer[struct_ihipMemGenericAllocationHandle], osHandle: _t.VoidPointer, shHandleType: _t.Int, /) -> int:
    """hipError_t hipMemImportFromShareableHandle(hipMemGenericAllocationHandle_t* handle, void* osHandle, hipMemAllocationHandleType shHandleType)"""
hipMemLocation: _t.TypeAlias = struct_hipMemLocation
hipMemLocationType: _t.TypeAlias = _c.c_uint32
hipMemLocationTypeDevice: int
hipMemLocationTypeHost: int
hipMemLocationTypeHostNuma: int
hipMemLocationTypeHostNumaCurrent: int
hipMemLocationTypeInvalid: int
hipMemLocationTypeNone: int
hipMemLocationType__enumvalues: dict[int, str]
@_t.c_function
def hipMemMap(ptr: _t.VoidPointer, size: _t.Int, offset: _t.Int, handle: _t.PointerTo[struct_ihipMemGenericAllocationHandle], flags: _t.Int, /) -> int:
    """hipError_t hipMemMap(void* ptr, size_t size, size_t offset, hipMemGenericAllocationHandle_t handle, unsigned long long flags)"""
@_t.c_function
def hipMemMapArrayAsync(mapInfoList: _t.PointerTo[struct_hipArrayMapInfo], count: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemMapArrayAsync(hipArrayMapInfo* mapInfoList, unsigned int count, hipStream_t stream)"""
hipMemOperationType: _t.TypeAlias = _c.c_uint32
hipMemOperationTypeMap: int
hipMemOperationTypeUnmap: int
hipMemOperationType__enumvalues: dict[int, str]
hipMemPoolAttr: _t.TypeAlias = _c.c_uint32
hipMemPoolAttrReleaseThreshold: int
hipMemPoolAttrReservedMemCurrent: int
hipMemPoolAttrReservedMemHigh: int
hipMemPoolAttrUsedMemCurrent: int
hipMemPoolAttrUsedMemHigh: int
hipMemPoolAttr__enumvalues: dict[int, str]
@_t.c_function
def hipMemPoolCreate(mem_pool: _t.HandlePointer[struct_ihipMemPoolHandle_t], pool_props: _t.PointerTo[struct_hipMemPoolProps], /) -> int:
    """hipError_t hipMemPoolCreate(hipMemPool_t* mem_pool, const hipMemPoolProps* pool_props)"""
@_t.c_function
def hipMemPoolDestroy(mem_pool: _t.PointerTo[struct_ihipMemPoolHandle_t], /) -> int:
    """hipError_t hipMemPoolDestroy(hipMemPool_t mem_pool)"""
@_t.c_function
def hipMemPoolExportPointer(export_data: _t.PointerTo[struct_hipMemPoolPtrExportData], dev_ptr: _t.VoidPointer, /) -> int:
    """hipError_t hipMemPoolExportPointer(hipMemPoolPtrExportData* export_data, void* dev_ptr)"""
@_t.c_function
def hipMemPoolExportToShareableHandle(shared_handle: _t.VoidPointer, mem_pool: _t.PointerTo[struct_ihipMemPoolHandle_t], handle_type: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipMemPoolExportToShareableHandle(void* shared_handle, hipMemPool_t mem_pool, hipMemAllocationHandleType handle_type, unsigned int flags)"""
@_t.c_function
def hipMemPoolGetAccess(flags: _t.IntPointer, mem_pool: _t.PointerTo[struct_ihipMemPoolHandle_t], location: _t.PointerTo[struct_hipMemLocation], /) -> int:
    """hipError_t hipMemPoolGetAccess(hipMemAccessFlags* flags, hipMemPool_t mem_pool, hipMemLocation* location)"""
@_t.c_function
def hipMemPoolGetAttribute(mem_pool: _t.PointerTo[struct_ihipMemPoolHandle_t], attr: _t.Int, value: _t.VoidPointer, /) -> int:
    """hipError_t hipMemPoolGetAttribute(hipMemPool_t mem_pool, hipMemPoolAttr attr, void* value)"""
@_t.c_function
def hipMemPoolImportFromShareableHandle(mem_pool: _t.HandlePointer[struct_ihipMemPoolHandle_t], shared_handle: _t.VoidPointer, handle_type: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipMemPoolImportFromShareableHandle(hipMemPool_t* mem_pool, void* shared_handle, hipMemAllocationHandleType handle_type, unsigned int flags)"""
@_t.c_function
def hipMemPoolImportPointer(dev_ptr: _t.PointerTo[_c.c_void_p], mem_pool: _t.PointerTo[struct_ihipMemPoolHandle_t], export_data: _t.PointerTo[struct_hipMemPoolPtrExportData], /) -> int:
    """hipError_t hipMemPoolImportPointer(void** dev_ptr, hipMemPool_t mem_pool, hipMemPoolPtrExportData* export_data)"""
hipMemPoolProps: _t.TypeAlias = struct_hipMemPoolProps
hipMemPoolPtrExportData: _t.TypeAlias = struct_hipMemPoolPtrExportData
hipMemPoolReuseAllowInternalDependencies: int
hipMemPoolReuseAllowOpportunistic: int
hipMemPoolReuseFollowEventDependencies: int
@_t.c_function
def hipMemPoolSetAccess(mem_pool: _t.PointerTo[struct_ihipMemPoolHandle_t], desc_list: _t.PointerTo[struct_hipMemAccessDesc], count: _t.Int, /) -> int:
    """hipError_t hipMemPoolSetAccess(hipMemPool_t mem_pool, const hipMemAccessDesc* desc_list, size_t count)"""
@_t.c_function
def hipMemPoolSetAttribute(mem_pool: _t.PointerTo[struct_ihipMemPoolHandle_t], attr: _t.Int, value: _t.VoidPointer, /) -> int:
    """hipError_t hipMemPoolSetAttribute(hipMemPool_t mem_pool, hipMemPoolAttr attr, void* value)"""
@_t.c_function
def hipMemPoolTrimTo(mem_pool: _t.PointerTo[struct_ihipMemPoolHandle_t], min_bytes_to_hold: _t.Int, /) -> int:
    """hipError_t hipMemPoolTrimTo(hipMemPool_t mem_pool, size_t min_bytes_to_hold)"""
hipMemPool_t: _t.TypeAlias = _t.Handle[struct_ihipMemPoolHandle_t]
@_t.c_function
def hipMemPrefetchAsync(dev_ptr: _t.VoidPointer, count: _t.Int, device: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemPrefetchAsync(const void* dev_ptr, size_t count, int device, hipStream_t stream)"""
@_t.c_function
def hipMemPrefetchAsync_v2(dev_ptr: _t.VoidPointer, count: _t.Int, location: struct_hipMemLocation, flags: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemPrefetchAsync_v2(const void* dev_ptr, size_t count, hipMemLocation location, unsigned int flags, hipStream_t stream)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipMemPrefetchBatchAsync(dev_ptrs: _t.PointerTo[_c.c_void_p], sizes: _t.IntPointer, count: _t.Int, prefetch_locs: _t.PointerTo[struct_hipMemLocation], prefetch_loc_idxs: _t.IntPointer, num_prefetch_locs: _t.Int, flags: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemPrefetchBatchAsync(void** dev_ptrs, size_t* sizes, size_t count, hipMemLocation* prefetch_locs, size_t* prefetch_loc_idxs, size_t num_prefetch_locs, unsigned long long flags, hipStream_t stream)"""
@_t.c_function
def hipMemPtrGetInfo(ptr: _t.VoidPointer, size: _t.IntPointer, /) -> int:
    """hipError_t hipMemPtrGetInfo(void* ptr, size_t* size)"""
hipMemRangeAttribute: _t.TypeAlias = _c.c_uint32
hipMemRangeAttributeAccessedBy: int
hipMemRangeAttributeCoherencyMode: int
hipMemRangeAttributeLastPrefetchLocation: int
hipMemRangeAttributePreferredLocation: int
hipMemRangeAttributeReadMostly: int
hipMemRangeAttribute__enumvalues: dict[int, str]
hipMemRangeCoherencyMode: _t.TypeAlias = _c.c_uint32
hipMemRangeCoherencyModeCoarseGrain: int
hipMemRangeCoherencyModeFineGrain: int
hipMemRangeCoherencyModeIndeterminate: int
hipMemRangeCoherencyMode__enumvalues: dict[int, str]
hipMemRangeFlagDmaBufMappingTypePcie: int
hipMemRangeFlags: _t.TypeAlias = _c.c_uint32
hipMemRangeFlagsMax: int
hipMemRangeFlags__enumvalues: dict[int, str]
@_t.c_function
def hipMemRangeGetAttribute(data: _t.VoidPointer, data_size: _t.Int, attribute: _t.Int, dev_ptr: _t.VoidPointer, count: _t.Int, /) -> int:
    """hipError_t hipMemRangeGetAttribute(void* data, size_t data_size, hipMemRangeAttribute attribute, const void* dev_ptr, size_t count)"""
@_t.c_function
def hipMemRangeGetAttributes(data: _t.PointerTo[_c.c_void_p], data_sizes: _t.IntPointer, attributes: _t.IntPointer, num_attributes: _t.Int, dev_ptr: _t.VoidPointer, count: _t.Int, /) -> int:
    """hipError_t hipMemRangeGetAttributes(void** data, size_t* data_sizes, hipMemRangeAttribute* attributes, size_t num_attributes, const void* dev_ptr, size_t count)"""
hipMemRangeHandleType: _t.TypeAlias = _c.c_uint32
hipMemRangeHandleTypeDmaBufFd: int
hipMemRangeHandleTypeMax: int
hipMemRangeHandleType__enumvalues: dict[int, str]
@_t.c_function
def hipMemRelease(handle: _t.PointerTo[struct_ihipMemGenericAllocationHandle], /) -> int:
    """hipError_t hipMemRelease(hipMemGenericAllocationHandle_t handle)"""
@_t.c_function
def hipMemRetainAllocationHandle(handle: _t.HandlePointer[struct_ihipMemGenericAllocationHandle], addr: _t.VoidPointer, /) -> int:
    """hipError_t hipMemRetainAllocationHandle(hipMemGenericAllocationHandle_t* handle, void* addr)"""
@_t.c_function
def hipMemSetAccess(ptr: _t.VoidPointer, size: _t.Int, desc: _t.PointerTo[struct_hipMemAccessDesc], count: _t.Int, /) -> int:
    """hipError_t hipMemSetAccess(void* ptr, size_t size, const hipMemAccessDesc* desc, size_t count)"""
@_t.c_function
def hipMemSetMemPool(location: _t.PointerTo[struct_hipMemLocation], type: _t.Int, pool: _t.PointerTo[struct_ihipMemPoolHandle_t], /) -> int:
    """hipError_t hipMemSetMemPool(hipMemLocation* location, hipMemAllocationType type, hipMemPool_t pool)"""
@_t.c_function
def hipMemUnmap(ptr: _t.VoidPointer, size: _t.Int, /) -> int:
    """hipError_t hipMemUnmap(void* ptr, size_t size)"""
@_t.c_function
def hipMemcpy(dst: _t.VoidPointer, src: _t.VoidPointer, sizeBytes: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipMemcpy(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind)"""
@_t.c_function
def hipMemcpy2D(dst: _t.VoidPointer, dpitch: _t.Int, src: _t.VoidPointer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipMemcpy2D(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind)"""
@_t.c_function
def hipMemcpy2DArrayToArray(dst: _t.PointerTo[struct_hipArray], wOffsetDst: _t.Int, hOffsetDst: _t.Int, src: _t.PointerTo[struct_hipArray], wOffsetSrc: _t.Int, hOffsetSrc: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipMemcpy2DArrayToArray(hipArray_t dst, size_t wOffsetDst, size_t hOffsetDst, hipArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t width, size_t height, hipMemcpyKind kind)"""
@_t.c_function
def hipMemcpy2DAsync(dst: _t.VoidPointer, dpitch: _t.Int, src: _t.VoidPointer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpy2DAsync(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream)"""
@_t.c_function
def hipMemcpy2DAsync_spt(dst: _t.VoidPointer, dpitch: _t.Int, src: _t.VoidPointer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpy2DAsync_spt(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream)"""
@_t.c_function
def hipMemcpy2DFromArray(dst: _t.VoidPointer, dpitch: _t.Int, src: _t.PointerTo[struct_hipArray], wOffset: _t.Int, hOffset: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipMemcpy2DFromArray(void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, hipMemcpyKind kind)"""
@_t.c_function
def hipMemcpy2DFromArrayAsync(dst: _t.VoidPointer, dpitch: _t.Int, src: _t.PointerTo[struct_hipArray], wOffset: _t.Int, hOffset: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpy2DFromArrayAsync(void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream)"""
@_t.c_function
def hipMemcpy2DFromArrayAsync_spt(dst: _t.VoidPointer, dpitch: _t.Int, src: _t.PointerTo[struct_hipArray], wOffsetSrc: _t.Int, hOffsetSrc: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpy2DFromArrayAsync_spt(void* dst, size_t dpitch, hipArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream)"""
@_t.c_function
def hipMemcpy2DFromArray_spt(dst: _t.VoidPointer, dpitch: _t.Int, src: _t.PointerTo[struct_hipArray], wOffset: _t.Int, hOffset: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipMemcpy2DFromArray_spt(void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, hipMemcpyKind kind)"""
@_t.c_function
def hipMemcpy2DToArray(dst: _t.PointerTo[struct_hipArray], wOffset: _t.Int, hOffset: _t.Int, src: _t.VoidPointer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipMemcpy2DToArray(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind)"""
@_t.c_function
def hipMemcpy2DToArrayAsync(dst: _t.PointerTo[struct_hipArray], wOffset: _t.Int, hOffset: _t.Int, src: _t.VoidPointer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpy2DToArrayAsync(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream)"""
@_t.c_function
def hipMemcpy2DToArrayAsync_spt(dst: _t.PointerTo[struct_hipArray], wOffset: _t.Int, hOffset: _t.Int, src: _t.VoidPointer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpy2DToArrayAsync_spt(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream)"""
@_t.c_function
def hipMemcpy2DToArray_spt(dst: _t.PointerTo[struct_hipArray], wOffset: _t.Int, hOffset: _t.Int, src: _t.VoidPointer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipMemcpy2DToArray_spt(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind)"""
@_t.c_function
def hipMemcpy2D_spt(dst: _t.VoidPointer, dpitch: _t.Int, src: _t.VoidPointer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipMemcpy2D_spt(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind)"""
@_t.c_function
def hipMemcpy3D(p: _t.PointerTo[struct_hipMemcpy3DParms], /) -> int:
    """hipError_t hipMemcpy3D(const struct hipMemcpy3DParms* p)"""
@_t.c_function
def hipMemcpy3DAsync(p: _t.PointerTo[struct_hipMemcpy3DParms], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpy3DAsync(const struct hipMemcpy3DParms* p, hipStream_t stream)"""
@_t.c_function
def hipMemcpy3DAsync_spt(p: _t.PointerTo[struct_hipMemcpy3DParms], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpy3DAsync_spt(const hipMemcpy3DParms* p, hipStream_t stream)"""
@_t.c_function
def hipMemcpy3DBatchAsync(numOps: _t.Int, opList: _t.PointerTo[struct_hipMemcpy3DBatchOp], failIdx: _t.IntPointer, flags: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpy3DBatchAsync(size_t numOps, struct hipMemcpy3DBatchOp* opList, size_t* failIdx, unsigned long long flags, hipStream_t stream)

    Added after HIP 6.2; present in HIP 7.1."""
hipMemcpy3DBatchOp: _t.TypeAlias = struct_hipMemcpy3DBatchOp
hipMemcpy3DOperand: _t.TypeAlias = struct_hipMemcpy3DOperand
hipMemcpy3DOperandType: _t.TypeAlias = _c.c_uint32
hipMemcpy3DOperandType__enumvalues: dict[int, str]
hipMemcpy3DParms: _t.TypeAlias = struct_hipMemcpy3DParms
@_t.c_function
def hipMemcpy3DPeer(p: _t.PointerTo[struct_hipMemcpy3DPeerParms], /) -> int:
    """hipError_t hipMemcpy3DPeer(hipMemcpy3DPeerParms* p)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipMemcpy3DPeerAsync(p: _t.PointerTo[struct_hipMemcpy3DPeerParms], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpy3DPeerAsync(hipMemcpy3DPeerParms* p, hipStream_t stream)

    Added after HIP 6.2; present in HIP 7.1."""
hipMemcpy3DPeerParms: _t.TypeAlias = struct_hipMemcpy3DPeerParms
@_t.c_function
def hipMemcpy3D_spt(p: _t.PointerTo[struct_hipMemcpy3DParms], /) -> int:
    """hipError_t hipMemcpy3D_spt(const struct hipMemcpy3DParms* p)"""
@_t.c_function
def hipMemcpyAsync(dst: _t.VoidPointer, src: _t.VoidPointer, sizeBytes: _t.Int, kind: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpyAsync(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream)"""
@_t.c_function
def hipMemcpyAsync_spt(dst: _t.VoidPointer, src: _t.VoidPointer, sizeBytes: _t.Int, kind: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpyAsync_spt(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream)"""
@_t.c_function
def hipMemcpyAtoA(dstArray: _t.PointerTo[struct_hipArray], dstOffset: _t.Int, srcArray: _t.PointerTo[struct_hipArray], srcOffset: _t.Int, ByteCount: _t.Int, /) -> int:
    """hipError_t hipMemcpyAtoA(hipArray_t dstArray, size_t dstOffset, hipArray_t srcArray, size_t srcOffset, size_t ByteCount)"""
@_t.c_function
def hipMemcpyAtoD(dstDevice: _t.VoidPointer, srcArray: _t.PointerTo[struct_hipArray], srcOffset: _t.Int, ByteCount: _t.Int, /) -> int:
    """hipError_t hipMemcpyAtoD(hipDeviceptr_t dstDevice, hipArray_t srcArray, size_t srcOffset, size_t ByteCount)"""
@_t.c_function
def hipMemcpyAtoH(dst: _t.VoidPointer, srcArray: _t.PointerTo[struct_hipArray], srcOffset: _t.Int, count: _t.Int, /) -> int:
    """hipError_t hipMemcpyAtoH(void* dst, hipArray_t srcArray, size_t srcOffset, size_t count)"""
@_t.c_function
def hipMemcpyAtoHAsync(dstHost: _t.VoidPointer, srcArray: _t.PointerTo[struct_hipArray], srcOffset: _t.Int, ByteCount: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpyAtoHAsync(void* dstHost, hipArray_t srcArray, size_t srcOffset, size_t ByteCount, hipStream_t stream)"""
hipMemcpyAttributes: _t.TypeAlias = struct_hipMemcpyAttributes
@_t.c_function
def hipMemcpyBatchAsync(dsts: _t.PointerTo[_c.c_void_p], srcs: _t.PointerTo[_c.c_void_p], sizes: _t.IntPointer, count: _t.Int, attrs: _t.PointerTo[struct_hipMemcpyAttributes], attrsIdxs: _t.IntPointer, numAttrs: _t.Int, failIdx: _t.IntPointer, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpyBatchAsync(void** dsts, void** srcs, size_t* sizes, size_t count, hipMemcpyAttributes* attrs, size_t* attrsIdxs, size_t numAttrs, size_t* failIdx, hipStream_t stream)

    Added after HIP 6.2; present in HIP 7.1."""
hipMemcpyDefault: int
hipMemcpyDeviceToDevice: int
hipMemcpyDeviceToDeviceNoCU: int
hipMemcpyDeviceToHost: int
@_t.c_function
def hipMemcpyDtoA(dstArray: _t.PointerTo[struct_hipArray], dstOffset: _t.Int, srcDevice: _t.VoidPointer, ByteCount: _t.Int, /) -> int:
    """hipError_t hipMemcpyDtoA(hipArray_t dstArray, size_t dstOffset, hipDeviceptr_t srcDevice, size_t ByteCount)"""
@_t.c_function
def hipMemcpyDtoD(dst: _t.VoidPointer, src: _t.VoidPointer, sizeBytes: _t.Int, /) -> int:
    """hipError_t hipMemcpyDtoD(hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes)"""
@_t.c_function
def hipMemcpyDtoDAsync(dst: _t.VoidPointer, src: _t.VoidPointer, sizeBytes: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes, hipStream_t stream)"""
@_t.c_function
def hipMemcpyDtoH(dst: _t.VoidPointer, src: _t.VoidPointer, sizeBytes: _t.Int, /) -> int:
    """hipError_t hipMemcpyDtoH(void* dst, hipDeviceptr_t src, size_t sizeBytes)"""
@_t.c_function
def hipMemcpyDtoHAsync(dst: _t.VoidPointer, src: _t.VoidPointer, sizeBytes: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpyDtoHAsync(void* dst, hipDeviceptr_t src, size_t sizeBytes, hipStream_t stream)"""
hipMemcpyFlagDefault: int
hipMemcpyFlagExtOpIndirectDst: int
hipMemcpyFlagExtOpIndirectSrc: int
hipMemcpyFlagExtOpSwap: int
hipMemcpyFlagExtPreferCE: int
hipMemcpyFlagPreferOverlapWithCompute: int
hipMemcpyFlags: _t.TypeAlias = _c.c_uint32
hipMemcpyFlags__enumvalues: dict[int, str]
@_t.c_function
def hipMemcpyFromArray(dst: _t.VoidPointer, srcArray: _t.PointerTo[struct_hipArray], wOffset: _t.Int, hOffset: _t.Int, count: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipMemcpyFromArray(void* dst, hipArray_const_t srcArray, size_t wOffset, size_t hOffset, size_t count, hipMemcpyKind kind)"""
@_t.c_function
def hipMemcpyFromArray_spt(dst: _t.VoidPointer, src: _t.PointerTo[struct_hipArray], wOffsetSrc: _t.Int, hOffset: _t.Int, count: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipMemcpyFromArray_spt(void* dst, hipArray_const_t src, size_t wOffsetSrc, size_t hOffset, size_t count, hipMemcpyKind kind)"""
@_t.c_function
def hipMemcpyFromSymbol(dst: _t.VoidPointer, symbol: _t.VoidPointer, sizeBytes: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipMemcpyFromSymbol(void* dst, const void* symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind)"""
@_t.c_function
def hipMemcpyFromSymbolAsync(dst: _t.VoidPointer, symbol: _t.VoidPointer, sizeBytes: _t.Int, offset: _t.Int, kind: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpyFromSymbolAsync(void* dst, const void* symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream)"""
@_t.c_function
def hipMemcpyFromSymbolAsync_spt(dst: _t.VoidPointer, symbol: _t.VoidPointer, sizeBytes: _t.Int, offset: _t.Int, kind: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpyFromSymbolAsync_spt(void* dst, const void* symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream)"""
@_t.c_function
def hipMemcpyFromSymbol_spt(dst: _t.VoidPointer, symbol: _t.VoidPointer, sizeBytes: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipMemcpyFromSymbol_spt(void* dst, const void* symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind)"""
hipMemcpyHostToDevice: int
hipMemcpyHostToHost: int
@_t.c_function
def hipMemcpyHtoA(dstArray: _t.PointerTo[struct_hipArray], dstOffset: _t.Int, srcHost: _t.VoidPointer, count: _t.Int, /) -> int:
    """hipError_t hipMemcpyHtoA(hipArray_t dstArray, size_t dstOffset, const void* srcHost, size_t count)"""
@_t.c_function
def hipMemcpyHtoAAsync(dstArray: _t.PointerTo[struct_hipArray], dstOffset: _t.Int, srcHost: _t.VoidPointer, ByteCount: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpyHtoAAsync(hipArray_t dstArray, size_t dstOffset, const void* srcHost, size_t ByteCount, hipStream_t stream)"""
@_t.c_function
def hipMemcpyHtoD(dst: _t.VoidPointer, src: _t.VoidPointer, sizeBytes: _t.Int, /) -> int:
    """hipError_t hipMemcpyHtoD(hipDeviceptr_t dst, const void* src, size_t sizeBytes)"""
@_t.c_function
def hipMemcpyHtoDAsync(dst: _t.VoidPointer, src: _t.VoidPointer, sizeBytes: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t dst, const void* src, size_t sizeBytes, hipStream_t stream)"""
hipMemcpyKind: _t.TypeAlias = _c.c_uint32
hipMemcpyKind__enumvalues: dict[int, str]
hipMemcpyNodeParams: _t.TypeAlias = struct_hipMemcpyNodeParams
hipMemcpyOperandTypeArray: int
hipMemcpyOperandTypeMax: int
hipMemcpyOperandTypePointer: int
@_t.c_function
def hipMemcpyParam2D(pCopy: _t.PointerTo[struct_hip_Memcpy2D], /) -> int:
    """hipError_t hipMemcpyParam2D(const hip_Memcpy2D* pCopy)"""
@_t.c_function
def hipMemcpyParam2DAsync(pCopy: _t.PointerTo[struct_hip_Memcpy2D], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpyParam2DAsync(const hip_Memcpy2D* pCopy, hipStream_t stream)"""
@_t.c_function
def hipMemcpyPeer(dst: _t.VoidPointer, dstDeviceId: _t.Int, src: _t.VoidPointer, srcDeviceId: _t.Int, sizeBytes: _t.Int, /) -> int:
    """hipError_t hipMemcpyPeer(void* dst, int dstDeviceId, const void* src, int srcDeviceId, size_t sizeBytes)"""
@_t.c_function
def hipMemcpyPeerAsync(dst: _t.VoidPointer, dstDeviceId: _t.Int, src: _t.VoidPointer, srcDevice: _t.Int, sizeBytes: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpyPeerAsync(void* dst, int dstDeviceId, const void* src, int srcDevice, size_t sizeBytes, hipStream_t stream)"""
hipMemcpySrcAccessOrder: _t.TypeAlias = _c.c_uint32
hipMemcpySrcAccessOrderAny: int
hipMemcpySrcAccessOrderDuringApiCall: int
hipMemcpySrcAccessOrderInvalid: int
hipMemcpySrcAccessOrderMax: int
hipMemcpySrcAccessOrderStream: int
hipMemcpySrcAccessOrder__enumvalues: dict[int, str]
@_t.c_function
def hipMemcpyToArray(dst: _t.PointerTo[struct_hipArray], wOffset: _t.Int, hOffset: _t.Int, src: _t.VoidPointer, count: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipMemcpyToArray(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t count, hipMemcpyKind kind)"""
@_t.c_function
def hipMemcpyToSymbol(symbol: _t.VoidPointer, src: _t.VoidPointer, sizeBytes: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipMemcpyToSymbol(const void* symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind)"""
@_t.c_function
def hipMemcpyToSymbolAsync(symbol: _t.VoidPointer, src: _t.VoidPointer, sizeBytes: _t.Int, offset: _t.Int, kind: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpyToSymbolAsync(const void* symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream)"""
@_t.c_function
def hipMemcpyToSymbolAsync_spt(symbol: _t.VoidPointer, src: _t.VoidPointer, sizeBytes: _t.Int, offset: _t.Int, kind: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpyToSymbolAsync_spt(const void* symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream)"""
@_t.c_function
def hipMemcpyToSymbol_spt(symbol: _t.VoidPointer, src: _t.VoidPointer, sizeBytes: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipMemcpyToSymbol_spt(const void* symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind)"""
@_t.c_function
def hipMemcpyWithStream(dst: _t.VoidPointer, src: _t.VoidPointer, sizeBytes: _t.Int, kind: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemcpyWithStream(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream)"""
@_t.c_function
def hipMemcpy_spt(dst: _t.VoidPointer, src: _t.VoidPointer, sizeBytes: _t.Int, kind: _t.Int, /) -> int:
    """hipError_t hipMemcpy_spt(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind)"""
hipMemoryAdvise: _t.TypeAlias = _c.c_uint32
hipMemoryAdvise__enumvalues: dict[int, str]
hipMemoryType: _t.TypeAlias = _c.c_uint32
hipMemoryTypeArray: int
hipMemoryTypeDevice: int
hipMemoryTypeHost: int
hipMemoryTypeManaged: int
hipMemoryTypeUnified: int
hipMemoryTypeUnregistered: int
hipMemoryType__enumvalues: dict[int, str]
@_t.c_function
def hipMemset(dst: _t.VoidPointer, value: _t.Int, sizeBytes: _t.Int, /) -> int:
    """hipError_t hipMemset(void* dst, int value, size_t sizeBytes)"""
@_t.c_function
def hipMemset2D(dst: _t.VoidPointer, pitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, /) -> int:
    """hipError_t hipMemset2D(void* dst, size_t pitch, int value, size_t width, size_t height)"""
@_t.c_function
def hipMemset2DAsync(dst: _t.VoidPointer, pitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemset2DAsync(void* dst, size_t pitch, int value, size_t width, size_t height, hipStream_t stream)"""
@_t.c_function
def hipMemset2DAsync_spt(dst: _t.VoidPointer, pitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemset2DAsync_spt(void* dst, size_t pitch, int value, size_t width, size_t height, hipStream_t stream)"""
@_t.c_function
def hipMemset2D_spt(dst: _t.VoidPointer, pitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, /) -> int:
    """hipError_t hipMemset2D_spt(void* dst, size_t pitch, int value, size_t width, size_t height)"""
@_t.c_function
def hipMemset3D(pitchedDevPtr: struct_hipPitchedPtr, value: _t.Int, extent: struct_hipExtent, /) -> int:
    """hipError_t hipMemset3D(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent)"""
@_t.c_function
def hipMemset3DAsync(pitchedDevPtr: struct_hipPitchedPtr, value: _t.Int, extent: struct_hipExtent, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemset3DAsync(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent, hipStream_t stream)"""
@_t.c_function
def hipMemset3DAsync_spt(pitchedDevPtr: struct_hipPitchedPtr, value: _t.Int, extent: struct_hipExtent, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemset3DAsync_spt(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent, hipStream_t stream)"""
@_t.c_function
def hipMemset3D_spt(pitchedDevPtr: struct_hipPitchedPtr, value: _t.Int, extent: struct_hipExtent, /) -> int:
    """hipError_t hipMemset3D_spt(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent)"""
@_t.c_function
def hipMemsetAsync(dst: _t.VoidPointer, value: _t.Int, sizeBytes: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemsetAsync(void* dst, int value, size_t sizeBytes, hipStream_t stream)"""
@_t.c_function
def hipMemsetAsync_spt(dst: _t.VoidPointer, value: _t.Int, sizeBytes: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemsetAsync_spt(void* dst, int value, size_t sizeBytes, hipStream_t stream)"""
@_t.c_function
def hipMemsetD16(dest: _t.VoidPointer, value: _t.Int, count: _t.Int, /) -> int:
    """hipError_t hipMemsetD16(hipDeviceptr_t dest, unsigned short value, size_t count)"""
@_t.c_function
def hipMemsetD16Async(dest: _t.VoidPointer, value: _t.Int, count: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemsetD16Async(hipDeviceptr_t dest, unsigned short value, size_t count, hipStream_t stream)"""
@_t.c_function
def hipMemsetD2D16(dst: _t.VoidPointer, dstPitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, /) -> int:
    """hipError_t hipMemsetD2D16(hipDeviceptr_t dst, size_t dstPitch, unsigned short value, size_t width, size_t height)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipMemsetD2D16Async(dst: _t.VoidPointer, dstPitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemsetD2D16Async(hipDeviceptr_t dst, size_t dstPitch, unsigned short value, size_t width, size_t height, hipStream_t stream)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipMemsetD2D32(dst: _t.VoidPointer, dstPitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, /) -> int:
    """hipError_t hipMemsetD2D32(hipDeviceptr_t dst, size_t dstPitch, unsigned int value, size_t width, size_t height)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipMemsetD2D32Async(dst: _t.VoidPointer, dstPitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemsetD2D32Async(hipDeviceptr_t dst, size_t dstPitch, unsigned int value, size_t width, size_t height, hipStream_t stream)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipMemsetD2D8(dst: _t.VoidPointer, dstPitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, /) -> int:
    """hipError_t hipMemsetD2D8(hipDeviceptr_t dst, size_t dstPitch, unsigned char value, size_t width, size_t height)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipMemsetD2D8Async(dst: _t.VoidPointer, dstPitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemsetD2D8Async(hipDeviceptr_t dst, size_t dstPitch, unsigned char value, size_t width, size_t height, hipStream_t stream)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipMemsetD32(dest: _t.VoidPointer, value: _t.Int, count: _t.Int, /) -> int:
    """hipError_t hipMemsetD32(hipDeviceptr_t dest, int value, size_t count)"""
@_t.c_function
def hipMemsetD32Async(dst: _t.VoidPointer, value: _t.Int, count: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemsetD32Async(hipDeviceptr_t dst, int value, size_t count, hipStream_t stream)"""
@_t.c_function
def hipMemsetD8(dest: _t.VoidPointer, value: _t.Int, count: _t.Int, /) -> int:
    """hipError_t hipMemsetD8(hipDeviceptr_t dest, unsigned char value, size_t count)"""
@_t.c_function
def hipMemsetD8Async(dest: _t.VoidPointer, value: _t.Int, count: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipMemsetD8Async(hipDeviceptr_t dest, unsigned char value, size_t count, hipStream_t stream)"""
hipMemsetParams: _t.TypeAlias = struct_hipMemsetParams
@_t.c_function
def hipMemset_spt(dst: _t.VoidPointer, value: _t.Int, sizeBytes: _t.Int, /) -> int:
    """hipError_t hipMemset_spt(void* dst, int value, size_t sizeBytes)"""
hipMipmappedArray: _t.TypeAlias = struct_hipMipmappedArray
@_t.c_function
def hipMipmappedArrayCreate(pHandle: _t.HandlePointer[struct_hipMipmappedArray], pMipmappedArrayDesc: _t.PointerTo[struct_HIP_ARRAY3D_DESCRIPTOR], numMipmapLevels: _t.Int, /) -> int:
    """hipError_t hipMipmappedArrayCreate(hipMipmappedArray_t* pHandle, HIP_ARRAY3D_DESCRIPTOR* pMipmappedArrayDesc, unsigned int numMipmapLevels)"""
@_t.c_function
def hipMipmappedArrayDestroy(hMipmappedArray: _t.PointerTo[struct_hipMipmappedArray], /) -> int:
    """hipError_t hipMipmappedArrayDestroy(hipMipmappedArray_t hMipmappedArray)"""
@_t.c_function
def hipMipmappedArrayGetLevel(pLevelArray: _t.HandlePointer[struct_hipArray], hMipMappedArray: _t.PointerTo[struct_hipMipmappedArray], level: _t.Int, /) -> int:
    """hipError_t hipMipmappedArrayGetLevel(hipArray_t* pLevelArray, hipMipmappedArray_t hMipMappedArray, unsigned int level)"""
@_t.c_function
def hipMipmappedArrayGetMemoryRequirements(memoryRequirements: _t.PointerTo[struct_hipArrayMemoryRequirements], mipmap: _t.PointerTo[struct_hipMipmappedArray], device: _t.Int, /) -> int:
    """hipError_t hipMipmappedArrayGetMemoryRequirements(hipArrayMemoryRequirements* memoryRequirements, hipMipmappedArray_t mipmap, hipDevice_t device)"""
hipMipmappedArray_const_t: _t.TypeAlias = _t.Handle[struct_hipMipmappedArray]
hipMipmappedArray_t: _t.TypeAlias = _t.Handle[struct_hipMipmappedArray]
@_t.c_function
def hipModuleGetFunction(function: _t.HandlePointer[struct_ihipModuleSymbol_t], module: _t.PointerTo[struct_ihipModule_t], kname: _t.CharPointer, /) -> int:
    """hipError_t hipModuleGetFunction(hipFunction_t* function, hipModule_t module, const char* kname)"""
@_t.c_function
def hipModuleGetFunctionCount(count: _t.IntPointer, mod: _t.PointerTo[struct_ihipModule_t], /) -> int:
    """hipError_t hipModuleGetFunctionCount(unsigned int* count, hipModule_t mod)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipModuleGetGlobal(dptr: _t.PointerTo[_c.c_void_p], bytes: _t.IntPointer, hmod: _t.PointerTo[struct_ihipModule_t], name: _t.CharPointer, /) -> int:
    """hipError_t hipModuleGetGlobal(hipDeviceptr_t* dptr, size_t* bytes, hipModule_t hmod, const char* name)"""
@_t.c_function
def hipModuleGetTexRef(texRef: _t.HandlePointer[struct_textureReference], hmod: _t.PointerTo[struct_ihipModule_t], name: _t.CharPointer, /) -> int:
    """hipError_t hipModuleGetTexRef(textureReference** texRef, hipModule_t hmod, const char* name)"""
@_t.c_function
def hipModuleLaunchCooperativeKernel(f: _t.PointerTo[struct_ihipModuleSymbol_t], gridDimX: _t.Int, gridDimY: _t.Int, gridDimZ: _t.Int, blockDimX: _t.Int, blockDimY: _t.Int, blockDimZ: _t.Int, sharedMemBytes: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], kernelParams: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t f, unsigned int gridDimX, unsigned int gridDimY, unsigned int gridDimZ, unsigned int blockDimX, unsigned int blockDimY, unsigned int blockDimZ, unsigned int sharedMemBytes, hipStream_t stream, void** kernelParams)"""
@_t.c_function
def hipModuleLaunchCooperativeKernelMultiDevice(launchParamsList: _t.PointerTo[struct_hipFunctionLaunchParams_t], numDevices: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipModuleLaunchCooperativeKernelMultiDevice(hipFunctionLaunchParams* launchParamsList, unsigned int numDevices, unsigned int flags)"""
@_t.c_function
def hipModuleLaunchKernel(f: _t.PointerTo[struct_ihipModuleSymbol_t], gridDimX: _t.Int, gridDimY: _t.Int, gridDimZ: _t.Int, blockDimX: _t.Int, blockDimY: _t.Int, blockDimZ: _t.Int, sharedMemBytes: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], kernelParams: _t.PointerTo[_c.c_void_p], extra: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipError_t hipModuleLaunchKernel(hipFunction_t f, unsigned int gridDimX, unsigned int gridDimY, unsigned int gridDimZ, unsigned int blockDimX, unsigned int blockDimY, unsigned int blockDimZ, unsigned int sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra)"""
@_t.c_function
def hipModuleLoad(module: _t.HandlePointer[struct_ihipModule_t], fname: _t.CharPointer, /) -> int:
    """hipError_t hipModuleLoad(hipModule_t* module, const char* fname)"""
@_t.c_function
def hipModuleLoadData(module: _t.HandlePointer[struct_ihipModule_t], image: _t.VoidPointer, /) -> int:
    """hipError_t hipModuleLoadData(hipModule_t* module, const void* image)"""
@_t.c_function
def hipModuleLoadDataEx(module: _t.HandlePointer[struct_ihipModule_t], image: _t.VoidPointer, numOptions: _t.Int, options: _t.IntPointer, optionValues: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipError_t hipModuleLoadDataEx(hipModule_t* module, const void* image, unsigned int numOptions, hipJitOption* options, void** optionValues)"""
@_t.c_function
def hipModuleLoadFatBinary(module: _t.HandlePointer[struct_ihipModule_t], fatbin: _t.VoidPointer, /) -> int:
    """hipError_t hipModuleLoadFatBinary(hipModule_t* module, const void* fatbin)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks: _t.IntPointer, f: _t.PointerTo[struct_ihipModuleSymbol_t], blockSize: _t.Int, dynSharedMemPerBlk: _t.Int, /) -> int:
    """hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk)"""
@_t.c_function
def hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks: _t.IntPointer, f: _t.PointerTo[struct_ihipModuleSymbol_t], blockSize: _t.Int, dynSharedMemPerBlk: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk, unsigned int flags)"""
@_t.c_function
def hipModuleOccupancyMaxPotentialBlockSize(gridSize: _t.IntPointer, blockSize: _t.IntPointer, f: _t.PointerTo[struct_ihipModuleSymbol_t], dynSharedMemPerBlk: _t.Int, blockSizeLimit: _t.Int, /) -> int:
    """hipError_t hipModuleOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit)"""
@_t.c_function
def hipModuleOccupancyMaxPotentialBlockSizeWithFlags(gridSize: _t.IntPointer, blockSize: _t.IntPointer, f: _t.PointerTo[struct_ihipModuleSymbol_t], dynSharedMemPerBlk: _t.Int, blockSizeLimit: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipModuleOccupancyMaxPotentialBlockSizeWithFlags(int* gridSize, int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit, unsigned int flags)"""
@_t.c_function
def hipModuleUnload(module: _t.PointerTo[struct_ihipModule_t], /) -> int:
    """hipError_t hipModuleUnload(hipModule_t module)"""
hipModule_t: _t.TypeAlias = _t.Handle[struct_ihipModule_t]
@_t.c_function
def hipOccupancyAvailableDynamicSMemPerBlock(dynamicSmemSize: _t.IntPointer, f: _t.VoidPointer, numBlocks: _t.Int, blockSize: _t.Int, /) -> int:
    """hipError_t hipOccupancyAvailableDynamicSMemPerBlock(size_t* dynamicSmemSize, const void* f, int numBlocks, int blockSize)"""
hipOccupancyDefault: int
hipOccupancyDisableCachingOverride: int
@_t.c_function
def hipOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks: _t.IntPointer, f: _t.VoidPointer, blockSize: _t.Int, dynSharedMemPerBlk: _t.Int, /) -> int:
    """hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, const void* f, int blockSize, size_t dynSharedMemPerBlk)"""
@_t.c_function
def hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks: _t.IntPointer, f: _t.VoidPointer, blockSize: _t.Int, dynSharedMemPerBlk: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, const void* f, int blockSize, size_t dynSharedMemPerBlk, unsigned int flags)"""
@_t.c_function
def hipOccupancyMaxActiveClusters(numClusters: _t.IntPointer, f: _t.VoidPointer, config: _t.PointerTo[struct_hipLaunchConfig_st], /) -> int:
    """hipError_t hipOccupancyMaxActiveClusters(int* numClusters, const void* f, const hipLaunchConfig_t* config)"""
@_t.c_function
def hipOccupancyMaxPotentialBlockSize(gridSize: _t.IntPointer, blockSize: _t.IntPointer, f: _t.VoidPointer, dynSharedMemPerBlk: _t.Int, blockSizeLimit: _t.Int, /) -> int:
    """hipError_t hipOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, const void* f, size_t dynSharedMemPerBlk, int blockSizeLimit)"""
@_t.c_function
def hipOccupancyMaxPotentialClusterSize(clusterSize: _t.IntPointer, f: _t.VoidPointer, config: _t.PointerTo[struct_hipLaunchConfig_st], /) -> int:
    """hipError_t hipOccupancyMaxPotentialClusterSize(int* clusterSize, const void* f, const hipLaunchConfig_t* config)"""
hipOffset3D: _t.TypeAlias = struct_hipOffset3D
@_t.c_function
def hipPeekAtLastError() -> int:
    """hipError_t hipPeekAtLastError(void)"""
hipPitchedPtr: _t.TypeAlias = struct_hipPitchedPtr
hipPointerAttribute_t: _t.TypeAlias = struct_hipPointerAttribute_t
@_t.c_function
def hipPointerGetAttribute(data: _t.VoidPointer, attribute: _t.Int, ptr: _t.VoidPointer, /) -> int:
    """hipError_t hipPointerGetAttribute(void* data, hipPointer_attribute attribute, hipDeviceptr_t ptr)"""
@_t.c_function
def hipPointerGetAttributes(attributes: _t.PointerTo[struct_hipPointerAttribute_t], ptr: _t.VoidPointer, /) -> int:
    """hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* ptr)"""
@_t.c_function
def hipPointerSetAttribute(value: _t.VoidPointer, attribute: _t.Int, ptr: _t.VoidPointer, /) -> int:
    """hipError_t hipPointerSetAttribute(const void* value, hipPointer_attribute attribute, hipDeviceptr_t ptr)"""
hipPointer_attribute: _t.TypeAlias = _c.c_uint32
hipPointer_attribute__enumvalues: dict[int, str]
hipPos: _t.TypeAlias = struct_hipPos
@_t.c_function
def hipProfilerStart() -> int:
    """hipError_t hipProfilerStart(void)"""
@_t.c_function
def hipProfilerStop() -> int:
    """hipError_t hipProfilerStop(void)"""
hipReadModeElementType: int
hipReadModeNormalizedFloat: int
hipResViewFormatFloat1: int
hipResViewFormatFloat2: int
hipResViewFormatFloat4: int
hipResViewFormatHalf1: int
hipResViewFormatHalf2: int
hipResViewFormatHalf4: int
hipResViewFormatNone: int
hipResViewFormatSignedBlockCompressed4: int
hipResViewFormatSignedBlockCompressed5: int
hipResViewFormatSignedBlockCompressed6H: int
hipResViewFormatSignedChar1: int
hipResViewFormatSignedChar2: int
hipResViewFormatSignedChar4: int
hipResViewFormatSignedInt1: int
hipResViewFormatSignedInt2: int
hipResViewFormatSignedInt4: int
hipResViewFormatSignedShort1: int
hipResViewFormatSignedShort2: int
hipResViewFormatSignedShort4: int
hipResViewFormatUnsignedBlockCompressed1: int
hipResViewFormatUnsignedBlockCompressed2: int
hipResViewFormatUnsignedBlockCompressed3: int
hipResViewFormatUnsignedBlockCompressed4: int
hipResViewFormatUnsignedBlockCompressed5: int
hipResViewFormatUnsignedBlockCompressed6H: int
hipResViewFormatUnsignedBlockCompressed7: int
hipResViewFormatUnsignedChar1: int
hipResViewFormatUnsignedChar2: int
hipResViewFormatUnsignedChar4: int
hipResViewFormatUnsignedInt1: int
hipResViewFormatUnsignedInt2: int
hipResViewFormatUnsignedInt4: int
hipResViewFormatUnsignedShort1: int
hipResViewFormatUnsignedShort2: int
hipResViewFormatUnsignedShort4: int
hipResourceDesc: _t.TypeAlias = struct_hipResourceDesc
hipResourceType: _t.TypeAlias = _c.c_uint32
hipResourceTypeArray: int
hipResourceTypeLinear: int
hipResourceTypeMipmappedArray: int
hipResourceTypePitch2D: int
hipResourceType__enumvalues: dict[int, str]
hipResourceViewFormat: _t.TypeAlias = _c.c_uint32
hipResourceViewFormat__enumvalues: dict[int, str]
hipResourcetype: _t.TypeAlias = _c.c_uint32
hipResourcetype__enumvalues: dict[int, str]
@_t.c_function
def hipRuntimeGetVersion(runtimeVersion: _t.IntPointer, /) -> int:
    """hipError_t hipRuntimeGetVersion(int* runtimeVersion)"""
@_t.c_function
def hipSetDevice(deviceId: _t.Int, /) -> int:
    """hipError_t hipSetDevice(int deviceId)"""
@_t.c_function
def hipSetDeviceFlags(flags: _t.Int, /) -> int:
    """hipError_t hipSetDeviceFlags(unsigned int flags)"""
@_t.c_function
def hipSetValidDevices(device_arr: _t.IntPointer, len: _t.Int, /) -> int:
    """hipError_t hipSetValidDevices(int* device_arr, int len)"""
@_t.c_function
def hipSetupArgument(arg: _t.VoidPointer, size: _t.Int, offset: _t.Int, /) -> int:
    """hipError_t hipSetupArgument(const void* arg, size_t size, size_t offset)"""
hipSharedMemBankSizeDefault: int
hipSharedMemBankSizeEightByte: int
hipSharedMemBankSizeFourByte: int
hipSharedMemConfig: _t.TypeAlias = _c.c_uint32
hipSharedMemConfig__enumvalues: dict[int, str]
@_t.c_function
def hipSignalExternalSemaphoresAsync(extSemArray: _t.PointerTo[_c.c_void_p], paramsArray: _t.PointerTo[struct_hipExternalSemaphoreSignalParams_st], numExtSems: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipSignalExternalSemaphoresAsync(const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreSignalParams* paramsArray, unsigned int numExtSems, hipStream_t stream)"""
@_t.c_function
def hipStreamAddCallback(stream: _t.PointerTo[struct_ihipStream_t], callback: _t.AnyCallback, userData: _t.VoidPointer, flags: _t.Int, /) -> int:
    """hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* userData, unsigned int flags)"""
@_t.c_function
def hipStreamAddCallback_spt(stream: _t.PointerTo[struct_ihipStream_t], callback: _t.AnyCallback, userData: _t.VoidPointer, flags: _t.Int, /) -> int:
    """hipError_t hipStreamAddCallback_spt(hipStream_t stream, hipStreamCallback_t callback, void* userData, unsigned int flags)"""
hipStreamAddCaptureDependencies: int
@_t.c_function
def hipStreamAttachMemAsync(stream: _t.PointerTo[struct_ihipStream_t], dev_ptr: _t.VoidPointer, length: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipStreamAttachMemAsync(hipStream_t stream, void* dev_ptr, size_t length, unsigned int flags)"""
hipStreamAttrID: _t.TypeAlias = _c.c_uint32
hipStreamAttrID__enumvalues: dict[int, str]
hipStreamAttrValue: _t.TypeAlias = union_hipLaunchAttributeValue
hipStreamAttributeAccessPolicyWindow: int
hipStreamAttributeMemSyncDomain: int
hipStreamAttributeMemSyncDomainMap: int
hipStreamAttributePriority: int
hipStreamAttributeSynchronizationPolicy: int
@_t.c_function
def hipStreamBatchMemOp(stream: _t.PointerTo[struct_ihipStream_t], count: _t.Int, paramArray: _t.PointerTo[union_hipStreamBatchMemOpParams_union], flags: _t.Int, /) -> int:
    """hipError_t hipStreamBatchMemOp(hipStream_t stream, unsigned int count, hipStreamBatchMemOpParams* paramArray, unsigned int flags)

    Added after HIP 6.2; present in HIP 7.1."""
hipStreamBatchMemOpParams: _t.TypeAlias = union_hipStreamBatchMemOpParams_union
hipStreamBatchMemOpType: _t.TypeAlias = _c.c_uint32
hipStreamBatchMemOpType__enumvalues: dict[int, str]
@_t.c_function
def hipStreamBeginCapture(stream: _t.PointerTo[struct_ihipStream_t], mode: _t.Int, /) -> int:
    """hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode)"""
@_t.c_function
def hipStreamBeginCaptureToGraph(stream: _t.PointerTo[struct_ihipStream_t], graph: _t.PointerTo[struct_ihipGraph], dependencies: _t.HandlePointer[struct_hipGraphNode], dependencyData: _t.PointerTo[struct_hipGraphEdgeData], numDependencies: _t.Int, mode: _t.Int, /) -> int:
    """hipError_t hipStreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t graph, const hipGraphNode_t* dependencies, const hipGraphEdgeData* dependencyData, size_t numDependencies, hipStreamCaptureMode mode)"""
@_t.c_function
def hipStreamBeginCapture_spt(stream: _t.PointerTo[struct_ihipStream_t], mode: _t.Int, /) -> int:
    """hipError_t hipStreamBeginCapture_spt(hipStream_t stream, hipStreamCaptureMode mode)"""
hipStreamCallback_t: _t.TypeAlias = _t.Callback
hipStreamCaptureMode: _t.TypeAlias = _c.c_uint32
hipStreamCaptureModeGlobal: int
hipStreamCaptureModeRelaxed: int
hipStreamCaptureModeThreadLocal: int
hipStreamCaptureMode__enumvalues: dict[int, str]
hipStreamCaptureStatus: _t.TypeAlias = _c.c_uint32
hipStreamCaptureStatusActive: int
hipStreamCaptureStatusInvalidated: int
hipStreamCaptureStatusNone: int
hipStreamCaptureStatus__enumvalues: dict[int, str]
@_t.c_function
def hipStreamCopyAttributes(dst: _t.PointerTo[struct_ihipStream_t], src: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipStreamCopyAttributes(hipStream_t dst, hipStream_t src)"""
@_t.c_function
def hipStreamCreate(stream: _t.HandlePointer[struct_ihipStream_t], /) -> int:
    """hipError_t hipStreamCreate(hipStream_t* stream)"""
@_t.c_function
def hipStreamCreateWithFlags(stream: _t.HandlePointer[struct_ihipStream_t], flags: _t.Int, /) -> int:
    """hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned int flags)"""
@_t.c_function
def hipStreamCreateWithPriority(stream: _t.HandlePointer[struct_ihipStream_t], flags: _t.Int, priority: _t.Int, /) -> int:
    """hipError_t hipStreamCreateWithPriority(hipStream_t* stream, unsigned int flags, int priority)"""
hipStreamDefault: int
@_t.c_function
def hipStreamDestroy(stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipStreamDestroy(hipStream_t stream)"""
@_t.c_function
def hipStreamEndCapture(stream: _t.PointerTo[struct_ihipStream_t], pGraph: _t.HandlePointer[struct_ihipGraph], /) -> int:
    """hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t* pGraph)"""
@_t.c_function
def hipStreamEndCapture_spt(stream: _t.PointerTo[struct_ihipStream_t], pGraph: _t.HandlePointer[struct_ihipGraph], /) -> int:
    """hipError_t hipStreamEndCapture_spt(hipStream_t stream, hipGraph_t* pGraph)"""
@_t.c_function
def hipStreamGetAttribute(stream: _t.PointerTo[struct_ihipStream_t], attr: _t.Int, value_out: _t.PointerTo[union_hipLaunchAttributeValue], /) -> int:
    """hipError_t hipStreamGetAttribute(hipStream_t stream, hipLaunchAttributeID attr, hipLaunchAttributeValue* value_out)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipStreamGetCaptureInfo(stream: _t.PointerTo[struct_ihipStream_t], pCaptureStatus: _t.IntPointer, pId: _t.IntPointer, /) -> int:
    """hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus, unsigned long long* pId)"""
@_t.c_function
def hipStreamGetCaptureInfo_spt(stream: _t.PointerTo[struct_ihipStream_t], pCaptureStatus: _t.IntPointer, pId: _t.IntPointer, /) -> int:
    """hipError_t hipStreamGetCaptureInfo_spt(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus, unsigned long long* pId)"""
@_t.c_function
def hipStreamGetCaptureInfo_v2(stream: _t.PointerTo[struct_ihipStream_t], captureStatus_out: _t.IntPointer, id_out: _t.IntPointer, graph_out: _t.HandlePointer[struct_ihipGraph], dependencies_out: _t.PointerPointer, numDependencies_out: _t.IntPointer, /) -> int:
    """hipError_t hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus* captureStatus_out, unsigned long long* id_out, hipGraph_t* graph_out, const hipGraphNode_t** dependencies_out, size_t* numDependencies_out)"""
@_t.c_function
def hipStreamGetCaptureInfo_v2_spt(stream: _t.PointerTo[struct_ihipStream_t], captureStatus_out: _t.IntPointer, id_out: _t.IntPointer, graph_out: _t.HandlePointer[struct_ihipGraph], dependencies_out: _t.PointerPointer, numDependencies_out: _t.IntPointer, /) -> int:
    """hipError_t hipStreamGetCaptureInfo_v2_spt(hipStream_t stream, hipStreamCaptureStatus* captureStatus_out, unsigned long long* id_out, hipGraph_t* graph_out, const hipGraphNode_t** dependencies_out, size_t* numDependencies_out)"""
@_t.c_function
def hipStreamGetDevResource(hStream: _t.PointerTo[struct_ihipStream_t], resource: _t.PointerTo[struct_hipDevResource_st], type: _t.Int, /) -> int:
    """hipError_t hipStreamGetDevResource(hipStream_t hStream, hipDevResource* resource, hipDevResourceType type)"""
@_t.c_function
def hipStreamGetDevice(stream: _t.PointerTo[struct_ihipStream_t], device: _t.IntPointer, /) -> int:
    """hipError_t hipStreamGetDevice(hipStream_t stream, hipDevice_t* device)"""
@_t.c_function
def hipStreamGetFlags(stream: _t.PointerTo[struct_ihipStream_t], flags: _t.IntPointer, /) -> int:
    """hipError_t hipStreamGetFlags(hipStream_t stream, unsigned int* flags)"""
@_t.c_function
def hipStreamGetFlags_spt(stream: _t.PointerTo[struct_ihipStream_t], flags: _t.IntPointer, /) -> int:
    """hipError_t hipStreamGetFlags_spt(hipStream_t stream, unsigned int* flags)"""
@_t.c_function
def hipStreamGetId(stream: _t.PointerTo[struct_ihipStream_t], streamId: _t.IntPointer, /) -> int:
    """hipError_t hipStreamGetId(hipStream_t stream, unsigned long long* streamId)

    Added after HIP 6.2; present in HIP 7.1."""
@_t.c_function
def hipStreamGetPriority(stream: _t.PointerTo[struct_ihipStream_t], priority: _t.IntPointer, /) -> int:
    """hipError_t hipStreamGetPriority(hipStream_t stream, int* priority)"""
@_t.c_function
def hipStreamGetPriority_spt(stream: _t.PointerTo[struct_ihipStream_t], priority: _t.IntPointer, /) -> int:
    """hipError_t hipStreamGetPriority_spt(hipStream_t stream, int* priority)"""
@_t.c_function
def hipStreamIsCapturing(stream: _t.PointerTo[struct_ihipStream_t], pCaptureStatus: _t.IntPointer, /) -> int:
    """hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus)"""
@_t.c_function
def hipStreamIsCapturing_spt(stream: _t.PointerTo[struct_ihipStream_t], pCaptureStatus: _t.IntPointer, /) -> int:
    """hipError_t hipStreamIsCapturing_spt(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus)"""
hipStreamLegacy: _t.Handle[struct_ihipStream_t]
hipStreamMemOpBarrier: int
hipStreamMemOpFlushRemoteWrites: int
hipStreamMemOpWaitValue32: int
hipStreamMemOpWaitValue64: int
hipStreamMemOpWriteValue32: int
hipStreamMemOpWriteValue64: int
hipStreamNonBlocking: int
hipStreamPerThread: _t.Handle[struct_ihipStream_t]
@_t.c_function
def hipStreamQuery(stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipStreamQuery(hipStream_t stream)"""
@_t.c_function
def hipStreamQuery_spt(stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipStreamQuery_spt(hipStream_t stream)"""
@_t.c_function
def hipStreamSetAttribute(stream: _t.PointerTo[struct_ihipStream_t], attr: _t.Int, value: _t.PointerTo[union_hipLaunchAttributeValue], /) -> int:
    """hipError_t hipStreamSetAttribute(hipStream_t stream, hipLaunchAttributeID attr, const hipLaunchAttributeValue* value)

    Added after HIP 6.2; present in HIP 7.1."""
hipStreamSetCaptureDependencies: int
@_t.c_function
def hipStreamSynchronize(stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipStreamSynchronize(hipStream_t stream)"""
@_t.c_function
def hipStreamSynchronize_spt(stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipStreamSynchronize_spt(hipStream_t stream)"""
@_t.c_function
def hipStreamUpdateCaptureDependencies(stream: _t.PointerTo[struct_ihipStream_t], dependencies: _t.HandlePointer[struct_hipGraphNode], numDependencies: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipStreamUpdateCaptureDependencies(hipStream_t stream, hipGraphNode_t* dependencies, size_t numDependencies, unsigned int flags)"""
hipStreamUpdateCaptureDependenciesFlags: _t.TypeAlias = _c.c_uint32
hipStreamUpdateCaptureDependenciesFlags__enumvalues: dict[int, str]
@_t.c_function
def hipStreamWaitEvent(stream: _t.PointerTo[struct_ihipStream_t], event: _t.PointerTo[struct_ihipEvent_t], flags: _t.Int, /) -> int:
    """hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned int flags)"""
@_t.c_function
def hipStreamWaitEvent_spt(stream: _t.PointerTo[struct_ihipStream_t], event: _t.PointerTo[struct_ihipEvent_t], flags: _t.Int, /) -> int:
    """hipError_t hipStreamWaitEvent_spt(hipStream_t stream, hipEvent_t event, unsigned int flags)"""
@_t.c_function
def hipStreamWaitValue32(stream: _t.PointerTo[struct_ihipStream_t], ptr: _t.VoidPointer, value: _t.Int, flags: _t.Int, mask: _t.Int, /) -> int:
    """hipError_t hipStreamWaitValue32(hipStream_t stream, void* ptr, uint32_t value, unsigned int flags, uint32_t mask)"""
@_t.c_function
def hipStreamWaitValue64(stream: _t.PointerTo[struct_ihipStream_t], ptr: _t.VoidPointer, value: _t.Int, flags: _t.Int, mask: _t.Int, /) -> int:
    """hipError_t hipStreamWaitValue64(hipStream_t stream, void* ptr, uint64_t value, unsigned int flags, uint64_t mask)"""
hipStreamWaitValueAnd: int
hipStreamWaitValueEq: int
hipStreamWaitValueGte: int
hipStreamWaitValueNor: int
@_t.c_function
def hipStreamWriteValue32(stream: _t.PointerTo[struct_ihipStream_t], ptr: _t.VoidPointer, value: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipStreamWriteValue32(hipStream_t stream, void* ptr, uint32_t value, unsigned int flags)"""
@_t.c_function
def hipStreamWriteValue64(stream: _t.PointerTo[struct_ihipStream_t], ptr: _t.VoidPointer, value: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipStreamWriteValue64(hipStream_t stream, void* ptr, uint64_t value, unsigned int flags)"""
hipStream_t: _t.TypeAlias = _t.Handle[struct_ihipStream_t]
hipSuccess: int
hipSurfaceBoundaryMode: _t.TypeAlias = _c.c_uint32
hipSurfaceBoundaryMode__enumvalues: dict[int, str]
hipSurfaceObject_t: _t.TypeAlias = _t.Handle[struct___hip_surface]
hipSyncPolicyAuto: int
hipSyncPolicyBlockingSync: int
hipSyncPolicySpin: int
hipSyncPolicyYield: int
hipSynchronizationPolicy: _t.TypeAlias = _c.c_uint32
hipSynchronizationPolicy__enumvalues: dict[int, str]
@_t.c_function
def hipTexObjectCreate(pTexObject: _t.HandlePointer[struct___hip_texture], pResDesc: _t.PointerTo[struct_HIP_RESOURCE_DESC_st], pTexDesc: _t.PointerTo[struct_HIP_TEXTURE_DESC_st], pResViewDesc: _t.PointerTo[struct_HIP_RESOURCE_VIEW_DESC_st], /) -> int:
    """hipError_t hipTexObjectCreate(hipTextureObject_t* pTexObject, const HIP_RESOURCE_DESC* pResDesc, const HIP_TEXTURE_DESC* pTexDesc, const HIP_RESOURCE_VIEW_DESC* pResViewDesc)"""
@_t.c_function
def hipTexObjectDestroy(texObject: _t.PointerTo[struct___hip_texture], /) -> int:
    """hipError_t hipTexObjectDestroy(hipTextureObject_t texObject)"""
@_t.c_function
def hipTexObjectGetResourceDesc(pResDesc: _t.PointerTo[struct_HIP_RESOURCE_DESC_st], texObject: _t.PointerTo[struct___hip_texture], /) -> int:
    """hipError_t hipTexObjectGetResourceDesc(HIP_RESOURCE_DESC* pResDesc, hipTextureObject_t texObject)"""
@_t.c_function
def hipTexObjectGetResourceViewDesc(pResViewDesc: _t.PointerTo[struct_HIP_RESOURCE_VIEW_DESC_st], texObject: _t.PointerTo[struct___hip_texture], /) -> int:
    """hipError_t hipTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC* pResViewDesc, hipTextureObject_t texObject)"""
@_t.c_function
def hipTexObjectGetTextureDesc(pTexDesc: _t.PointerTo[struct_HIP_TEXTURE_DESC_st], texObject: _t.PointerTo[struct___hip_texture], /) -> int:
    """hipError_t hipTexObjectGetTextureDesc(HIP_TEXTURE_DESC* pTexDesc, hipTextureObject_t texObject)"""
hipTexRef: _t.TypeAlias = _t.Handle[struct_textureReference]
@_t.c_function
def hipTexRefGetAddress(dev_ptr: _t.PointerTo[_c.c_void_p], texRef: _t.PointerTo[struct_textureReference], /) -> int:
    """hipError_t hipTexRefGetAddress(hipDeviceptr_t* dev_ptr, const textureReference* texRef)"""
@_t.c_function
def hipTexRefGetAddressMode(pam: _t.IntPointer, texRef: _t.PointerTo[struct_textureReference], dim: _t.Int, /) -> int:
    """hipError_t hipTexRefGetAddressMode(hipTextureAddressMode* pam, const textureReference* texRef, int dim)"""
@_t.c_function
def hipTexRefGetArray(pArray: _t.HandlePointer[struct_hipArray], texRef: _t.PointerTo[struct_textureReference], /) -> int:
    """hipError_t hipTexRefGetArray(hipArray_t* pArray, const textureReference* texRef)"""
@_t.c_function
def hipTexRefGetBorderColor(pBorderColor: _t.FloatPointer, texRef: _t.PointerTo[struct_textureReference], /) -> int:
    """hipError_t hipTexRefGetBorderColor(float* pBorderColor, const textureReference* texRef)"""
@_t.c_function
def hipTexRefGetFilterMode(pfm: _t.IntPointer, texRef: _t.PointerTo[struct_textureReference], /) -> int:
    """hipError_t hipTexRefGetFilterMode(hipTextureFilterMode* pfm, const textureReference* texRef)"""
@_t.c_function
def hipTexRefGetFlags(pFlags: _t.IntPointer, texRef: _t.PointerTo[struct_textureReference], /) -> int:
    """hipError_t hipTexRefGetFlags(unsigned int* pFlags, const textureReference* texRef)"""
@_t.c_function
def hipTexRefGetFormat(pFormat: _t.IntPointer, pNumChannels: _t.IntPointer, texRef: _t.PointerTo[struct_textureReference], /) -> int:
    """hipError_t hipTexRefGetFormat(hipArray_Format* pFormat, int* pNumChannels, const textureReference* texRef)"""
@_t.c_function
def hipTexRefGetMaxAnisotropy(pmaxAnsio: _t.IntPointer, texRef: _t.PointerTo[struct_textureReference], /) -> int:
    """hipError_t hipTexRefGetMaxAnisotropy(int* pmaxAnsio, const textureReference* texRef)"""
@_t.c_function
def hipTexRefGetMipMappedArray(pArray: _t.HandlePointer[struct_hipMipmappedArray], texRef: _t.PointerTo[struct_textureReference], /) -> int:
    """hipError_t hipTexRefGetMipMappedArray(hipMipmappedArray_t* pArray, const textureReference* texRef)"""
@_t.c_function
def hipTexRefGetMipmapFilterMode(pfm: _t.IntPointer, texRef: _t.PointerTo[struct_textureReference], /) -> int:
    """hipError_t hipTexRefGetMipmapFilterMode(hipTextureFilterMode* pfm, const textureReference* texRef)"""
@_t.c_function
def hipTexRefGetMipmapLevelBias(pbias: _t.FloatPointer, texRef: _t.PointerTo[struct_textureReference], /) -> int:
    """hipError_t hipTexRefGetMipmapLevelBias(float* pbias, const textureReference* texRef)"""
@_t.c_function
def hipTexRefGetMipmapLevelClamp(pminMipmapLevelClamp: _t.FloatPointer, pmaxMipmapLevelClamp: _t.FloatPointer, texRef: _t.PointerTo[struct_textureReference], /) -> int:
    """hipError_t hipTexRefGetMipmapLevelClamp(float* pminMipmapLevelClamp, float* pmaxMipmapLevelClamp, const textureReference* texRef)"""
@_t.c_function
def hipTexRefSetAddress(ByteOffset: _t.IntPointer, texRef: _t.PointerTo[struct_textureReference], dptr: _t.VoidPointer, bytes: _t.Int, /) -> int:
    """hipError_t hipTexRefSetAddress(size_t* ByteOffset, textureReference* texRef, hipDeviceptr_t dptr, size_t bytes)"""
@_t.c_function
def hipTexRefSetAddress2D(texRef: _t.PointerTo[struct_textureReference], desc: _t.PointerTo[struct_HIP_ARRAY_DESCRIPTOR], dptr: _t.VoidPointer, Pitch: _t.Int, /) -> int:
    """hipError_t hipTexRefSetAddress2D(textureReference* texRef, const HIP_ARRAY_DESCRIPTOR* desc, hipDeviceptr_t dptr, size_t Pitch)"""
@_t.c_function
def hipTexRefSetAddressMode(texRef: _t.PointerTo[struct_textureReference], dim: _t.Int, am: _t.Int, /) -> int:
    """hipError_t hipTexRefSetAddressMode(textureReference* texRef, int dim, hipTextureAddressMode am)"""
@_t.c_function
def hipTexRefSetArray(tex: _t.PointerTo[struct_textureReference], array: _t.PointerTo[struct_hipArray], flags: _t.Int, /) -> int:
    """hipError_t hipTexRefSetArray(textureReference* tex, hipArray_const_t array, unsigned int flags)"""
@_t.c_function
def hipTexRefSetBorderColor(texRef: _t.PointerTo[struct_textureReference], pBorderColor: _t.FloatPointer, /) -> int:
    """hipError_t hipTexRefSetBorderColor(textureReference* texRef, float* pBorderColor)"""
@_t.c_function
def hipTexRefSetFilterMode(texRef: _t.PointerTo[struct_textureReference], fm: _t.Int, /) -> int:
    """hipError_t hipTexRefSetFilterMode(textureReference* texRef, hipTextureFilterMode fm)"""
@_t.c_function
def hipTexRefSetFlags(texRef: _t.PointerTo[struct_textureReference], Flags: _t.Int, /) -> int:
    """hipError_t hipTexRefSetFlags(textureReference* texRef, unsigned int Flags)"""
@_t.c_function
def hipTexRefSetFormat(texRef: _t.PointerTo[struct_textureReference], fmt: _t.Int, NumPackedComponents: _t.Int, /) -> int:
    """hipError_t hipTexRefSetFormat(textureReference* texRef, hipArray_Format fmt, int NumPackedComponents)"""
@_t.c_function
def hipTexRefSetMaxAnisotropy(texRef: _t.PointerTo[struct_textureReference], maxAniso: _t.Int, /) -> int:
    """hipError_t hipTexRefSetMaxAnisotropy(textureReference* texRef, unsigned int maxAniso)"""
@_t.c_function
def hipTexRefSetMipmapFilterMode(texRef: _t.PointerTo[struct_textureReference], fm: _t.Int, /) -> int:
    """hipError_t hipTexRefSetMipmapFilterMode(textureReference* texRef, hipTextureFilterMode fm)"""
@_t.c_function
def hipTexRefSetMipmapLevelBias(texRef: _t.PointerTo[struct_textureReference], bias: _t.Float, /) -> int:
    """hipError_t hipTexRefSetMipmapLevelBias(textureReference* texRef, float bias)"""
@_t.c_function
def hipTexRefSetMipmapLevelClamp(texRef: _t.PointerTo[struct_textureReference], minMipMapLevelClamp: _t.Float, maxMipMapLevelClamp: _t.Float, /) -> int:
    """hipError_t hipTexRefSetMipmapLevelClamp(textureReference* texRef, float minMipMapLevelClamp, float maxMipMapLevelClamp)"""
@_t.c_function
def hipTexRefSetMipmappedArray(texRef: _t.PointerTo[struct_textureReference], mipmappedArray: _t.PointerTo[struct_hipMipmappedArray], Flags: _t.Int, /) -> int:
    """hipError_t hipTexRefSetMipmappedArray(textureReference* texRef, struct hipMipmappedArray* mipmappedArray, unsigned int Flags)"""
hipTextureAddressMode: _t.TypeAlias = _c.c_uint32
hipTextureAddressMode__enumvalues: dict[int, str]
hipTextureDesc: _t.TypeAlias = struct_hipTextureDesc
hipTextureFilterMode: _t.TypeAlias = _c.c_uint32
hipTextureFilterMode__enumvalues: dict[int, str]
hipTextureObject_t: _t.TypeAlias = _t.Handle[struct___hip_texture]
hipTextureReadMode: _t.TypeAlias = _c.c_uint32
hipTextureReadMode__enumvalues: dict[int, str]
hipTextureType1D: int
hipTextureType1DLayered: int
hipTextureType2D: int
hipTextureType2DLayered: int
hipTextureType3D: int
hipTextureTypeCubemap: int
hipTextureTypeCubemapLayered: int
@_t.c_function
def hipThreadExchangeStreamCaptureMode(mode: _t.IntPointer, /) -> int:
    """hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode)"""
hipUUID: _t.TypeAlias = struct_hipUUID_t
@_t.c_function
def hipUnbindTexture(tex: _t.PointerTo[struct_textureReference], /) -> int:
    """hipError_t hipUnbindTexture(const textureReference* tex)"""
@_t.c_function
def hipUserObjectCreate(object_out: _t.HandlePointer[struct_hipUserObject], ptr: _t.VoidPointer, destroy: _t.AnyCallback, initialRefcount: _t.Int, flags: _t.Int, /) -> int:
    """hipError_t hipUserObjectCreate(hipUserObject_t* object_out, void* ptr, hipHostFn_t destroy, unsigned int initialRefcount, unsigned int flags)"""
hipUserObjectFlags: _t.TypeAlias = _c.c_uint32
hipUserObjectFlags__enumvalues: dict[int, str]
hipUserObjectNoDestructorSync: int
@_t.c_function
def hipUserObjectRelease(object: _t.PointerTo[struct_hipUserObject], count: _t.Int, /) -> int:
    """hipError_t hipUserObjectRelease(hipUserObject_t object, unsigned int count)"""
@_t.c_function
def hipUserObjectRetain(object: _t.PointerTo[struct_hipUserObject], count: _t.Int, /) -> int:
    """hipError_t hipUserObjectRetain(hipUserObject_t object, unsigned int count)"""
hipUserObjectRetainFlags: _t.TypeAlias = _c.c_uint32
hipUserObjectRetainFlags__enumvalues: dict[int, str]
hipUserObject_t: _t.TypeAlias = _t.Handle[struct_hipUserObject]
@_t.c_function
def hipWaitExternalSemaphoresAsync(extSemArray: _t.PointerTo[_c.c_void_p], paramsArray: _t.PointerTo[struct_hipExternalSemaphoreWaitParams_st], numExtSems: _t.Int, stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipError_t hipWaitExternalSemaphoresAsync(const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreWaitParams* paramsArray, unsigned int numExtSems, hipStream_t stream)"""
hip_Memcpy2D: _t.TypeAlias = struct_hip_Memcpy2D
hipmipmappedArray: _t.TypeAlias = _t.Handle[struct_hipMipmappedArray]
@_t.c_function
def hiprtcAddNameExpression(prog: _t.PointerTo[struct__hiprtcProgram], name_expression: _t.CharPointer, /) -> int:
    """hiprtcResult hiprtcAddNameExpression(hiprtcProgram prog, const char* name_expression)"""
@_t.c_function
def hiprtcCompileProgram(prog: _t.PointerTo[struct__hiprtcProgram], numOptions: _t.Int, options: _t.PointerPointer, /) -> int:
    """hiprtcResult hiprtcCompileProgram(hiprtcProgram prog, int numOptions, const char** options)"""
@_t.c_function
def hiprtcCreateProgram(prog: _t.HandlePointer[struct__hiprtcProgram], src: _t.CharPointer, name: _t.CharPointer, numHeaders: _t.Int, headers: _t.PointerPointer, includeNames: _t.PointerPointer, /) -> int:
    """hiprtcResult hiprtcCreateProgram(hiprtcProgram* prog, const char* src, const char* name, int numHeaders, const char** headers, const char** includeNames)"""
@_t.c_function
def hiprtcDestroyProgram(prog: _t.HandlePointer[struct__hiprtcProgram], /) -> int:
    """hiprtcResult hiprtcDestroyProgram(hiprtcProgram* prog)"""
@_t.c_function
def hiprtcGetBitcode(prog: _t.PointerTo[struct__hiprtcProgram], bitcode: _t.CharPointer, /) -> int:
    """hiprtcResult hiprtcGetBitcode(hiprtcProgram prog, char* bitcode)"""
@_t.c_function
def hiprtcGetBitcodeSize(prog: _t.PointerTo[struct__hiprtcProgram], bitcode_size: _t.IntPointer, /) -> int:
    """hiprtcResult hiprtcGetBitcodeSize(hiprtcProgram prog, size_t* bitcode_size)"""
@_t.c_function
def hiprtcGetCode(prog: _t.PointerTo[struct__hiprtcProgram], code: _t.CharPointer, /) -> int:
    """hiprtcResult hiprtcGetCode(hiprtcProgram prog, char* code)"""
@_t.c_function
def hiprtcGetCodeSize(prog: _t.PointerTo[struct__hiprtcProgram], codeSizeRet: _t.IntPointer, /) -> int:
    """hiprtcResult hiprtcGetCodeSize(hiprtcProgram prog, size_t* codeSizeRet)"""
@_t.c_function
def hiprtcGetErrorString(result: _t.Int, /) -> _c._Pointer[_c.c_char]:
    """const char* hiprtcGetErrorString(hiprtcResult result)"""
@_t.c_function
def hiprtcGetLoweredName(prog: _t.PointerTo[struct__hiprtcProgram], name_expression: _t.CharPointer, lowered_name: _t.PointerPointer, /) -> int:
    """hiprtcResult hiprtcGetLoweredName(hiprtcProgram prog, const char* name_expression, const char** lowered_name)"""
@_t.c_function
def hiprtcGetProgramLog(prog: _t.PointerTo[struct__hiprtcProgram], log: _t.CharPointer, /) -> int:
    """hiprtcResult hiprtcGetProgramLog(hiprtcProgram prog, char* log)"""
@_t.c_function
def hiprtcGetProgramLogSize(prog: _t.PointerTo[struct__hiprtcProgram], logSizeRet: _t.IntPointer, /) -> int:
    """hiprtcResult hiprtcGetProgramLogSize(hiprtcProgram prog, size_t* logSizeRet)"""
hiprtcJITInputType: _t.TypeAlias = _c.c_uint32
hiprtcJITInputType__enumvalues: dict[int, str]
hiprtcJIT_option: _t.TypeAlias = _c.c_uint32
hiprtcJIT_option__enumvalues: dict[int, str]
@_t.c_function
def hiprtcLinkAddData(hip_link_state: _t.PointerTo[struct_ihiprtcLinkState], input_type: _t.Int, image: _t.VoidPointer, image_size: _t.Int, name: _t.CharPointer, num_options: _t.Int, options_ptr: _t.IntPointer, option_values: _t.PointerTo[_c.c_void_p], /) -> int:
    """hiprtcResult hiprtcLinkAddData(hiprtcLinkState hip_link_state, hiprtcJITInputType input_type, void* image, size_t image_size, const char* name, unsigned int num_options, hiprtcJIT_option* options_ptr, void** option_values)"""
@_t.c_function
def hiprtcLinkAddFile(hip_link_state: _t.PointerTo[struct_ihiprtcLinkState], input_type: _t.Int, file_path: _t.CharPointer, num_options: _t.Int, options_ptr: _t.IntPointer, option_values: _t.PointerTo[_c.c_void_p], /) -> int:
    """hiprtcResult hiprtcLinkAddFile(hiprtcLinkState hip_link_state, hiprtcJITInputType input_type, const char* file_path, unsigned int num_options, hiprtcJIT_option* options_ptr, void** option_values)"""
@_t.c_function
def hiprtcLinkComplete(hip_link_state: _t.PointerTo[struct_ihiprtcLinkState], bin_out: _t.PointerTo[_c.c_void_p], size_out: _t.IntPointer, /) -> int:
    """hiprtcResult hiprtcLinkComplete(hiprtcLinkState hip_link_state, void** bin_out, size_t* size_out)"""
@_t.c_function
def hiprtcLinkCreate(num_options: _t.Int, option_ptr: _t.IntPointer, option_vals_pptr: _t.PointerTo[_c.c_void_p], hip_link_state_ptr: _t.HandlePointer[struct_ihiprtcLinkState], /) -> int:
    """hiprtcResult hiprtcLinkCreate(unsigned int num_options, hiprtcJIT_option* option_ptr, void** option_vals_pptr, hiprtcLinkState* hip_link_state_ptr)"""
@_t.c_function
def hiprtcLinkDestroy(hip_link_state: _t.PointerTo[struct_ihiprtcLinkState], /) -> int:
    """hiprtcResult hiprtcLinkDestroy(hiprtcLinkState hip_link_state)"""
hiprtcLinkState: _t.TypeAlias = _t.Handle[struct_ihiprtcLinkState]
hiprtcProgram: _t.TypeAlias = _t.Handle[struct__hiprtcProgram]
hiprtcResult: _t.TypeAlias = _c.c_uint32
hiprtcResult__enumvalues: dict[int, str]
@_t.c_function
def hiprtcVersion(major: _t.IntPointer, minor: _t.IntPointer, /) -> int:
    """hiprtcResult hiprtcVersion(int* major, int* minor)"""
size_t: _t.TypeAlias = _c.c_uint64
class struct_HIP_ARRAY3D_DESCRIPTOR(_t.Structure):
    Width: _t.IntField
    Height: _t.IntField
    Depth: _t.IntField
    Format: _t.IntField
    NumChannels: _t.IntField
    Flags: _t.IntField
    def __init__(self, Width: _t.Int = ..., Height: _t.Int = ..., Depth: _t.Int = ..., Format: _t.Int = ..., NumChannels: _t.Int = ..., Flags: _t.Int = ...) -> None: ...
class struct_HIP_ARRAY_DESCRIPTOR(_t.Structure):
    Width: _t.IntField
    Height: _t.IntField
    Format: _t.IntField
    NumChannels: _t.IntField
    def __init__(self, Width: _t.Int = ..., Height: _t.Int = ..., Format: _t.Int = ..., NumChannels: _t.Int = ...) -> None: ...
class struct_HIP_LAUNCH_CONFIG_st(_t.Structure):
    gridDimX: _t.IntField
    gridDimY: _t.IntField
    gridDimZ: _t.IntField
    blockDimX: _t.IntField
    blockDimY: _t.IntField
    blockDimZ: _t.IntField
    sharedMemBytes: _t.IntField
    hStream: _t.Field[_t.Handle[struct_ihipStream_t], _t.AnyPointer]
    attrs: _t.Field[_t.Handle[struct_hipLaunchAttribute_st], _t.AnyPointer]
    numAttrs: _t.IntField
    def __init__(self, gridDimX: _t.Int = ..., gridDimY: _t.Int = ..., gridDimZ: _t.Int = ..., blockDimX: _t.Int = ..., blockDimY: _t.Int = ..., blockDimZ: _t.Int = ..., sharedMemBytes: _t.Int = ..., hStream: _t.AnyPointer = ..., attrs: _t.AnyPointer = ..., numAttrs: _t.Int = ...) -> None: ...
class struct_HIP_MEMCPY3D(_t.Structure):
    srcXInBytes: _t.IntField
    srcY: _t.IntField
    srcZ: _t.IntField
    srcLOD: _t.IntField
    srcMemoryType: _t.IntField
    srcHost: _t.Field[int | None, _t.VoidPointer]
    srcDevice: _t.Field[int | None, _t.VoidPointer]
    srcArray: _t.Field[_t.Handle[struct_hipArray], _t.AnyPointer]
    srcPitch: _t.IntField
    srcHeight: _t.IntField
    dstXInBytes: _t.IntField
    dstY: _t.IntField
    dstZ: _t.IntField
    dstLOD: _t.IntField
    dstMemoryType: _t.IntField
    dstHost: _t.Field[int | None, _t.VoidPointer]
    dstDevice: _t.Field[int | None, _t.VoidPointer]
    dstArray: _t.Field[_t.Handle[struct_hipArray], _t.AnyPointer]
    dstPitch: _t.IntField
    dstHeight: _t.IntField
    WidthInBytes: _t.IntField
    Height: _t.IntField
    Depth: _t.IntField
    def __init__(self, srcXInBytes: _t.Int = ..., srcY: _t.Int = ..., srcZ: _t.Int = ..., srcLOD: _t.Int = ..., srcMemoryType: _t.Int = ..., srcHost: _t.VoidPointer = ..., srcDevice: _t.VoidPointer = ..., srcArray: _t.AnyPointer = ..., srcPitch: _t.Int = ..., srcHeight: _t.Int = ..., dstXInBytes: _t.Int = ..., dstY: _t.Int = ..., dstZ: _t.Int = ..., dstLOD: _t.Int = ..., dstMemoryType: _t.Int = ..., dstHost: _t.VoidPointer = ..., dstDevice: _t.VoidPointer = ..., dstArray: _t.AnyPointer = ..., dstPitch: _t.Int = ..., dstHeight: _t.Int = ..., WidthInBytes: _t.Int = ..., Height: _t.Int = ..., Depth: _t.Int = ...) -> None: ...
class struct_HIP_MEMSET_NODE_PARAMS(_t.Structure):
    dst: _t.Field[int | None, _t.VoidPointer]
    pitch: _t.IntField
    value: _t.IntField
    elementSize: _t.IntField
    width: _t.IntField
    height: _t.IntField
    def __init__(self, dst: _t.VoidPointer = ..., pitch: _t.Int = ..., value: _t.Int = ..., elementSize: _t.Int = ..., width: _t.Int = ..., height: _t.Int = ...) -> None: ...
class struct_HIP_RESOURCE_DESC_st(_t.Structure):
    resType: _t.IntField
    res: _t.Field[union_HIP_RESOURCE_DESC_st_res, union_HIP_RESOURCE_DESC_st_res | tuple[_Any, ...]]
    flags: _t.IntField
    def __init__(self, resType: _t.Int = ..., res: union_HIP_RESOURCE_DESC_st_res | tuple[_Any, ...] = ..., flags: _t.Int = ...) -> None: ...
class struct_HIP_RESOURCE_DESC_st_0_array(_t.Structure):
    hArray: _t.Field[_t.Handle[struct_hipArray], _t.AnyPointer]
    def __init__(self, hArray: _t.AnyPointer = ...) -> None: ...
class struct_HIP_RESOURCE_DESC_st_0_linear(_t.Structure):
    devPtr: _t.Field[int | None, _t.VoidPointer]
    format: _t.IntField
    numChannels: _t.IntField
    sizeInBytes: _t.IntField
    def __init__(self, devPtr: _t.VoidPointer = ..., format: _t.Int = ..., numChannels: _t.Int = ..., sizeInBytes: _t.Int = ...) -> None: ...
class struct_HIP_RESOURCE_DESC_st_0_mipmap(_t.Structure):
    hMipmappedArray: _t.Field[_t.Handle[struct_hipMipmappedArray], _t.AnyPointer]
    def __init__(self, hMipmappedArray: _t.AnyPointer = ...) -> None: ...
class struct_HIP_RESOURCE_DESC_st_0_pitch2D(_t.Structure):
    devPtr: _t.Field[int | None, _t.VoidPointer]
    format: _t.IntField
    numChannels: _t.IntField
    width: _t.IntField
    height: _t.IntField
    pitchInBytes: _t.IntField
    def __init__(self, devPtr: _t.VoidPointer = ..., format: _t.Int = ..., numChannels: _t.Int = ..., width: _t.Int = ..., height: _t.Int = ..., pitchInBytes: _t.Int = ...) -> None: ...
class struct_HIP_RESOURCE_DESC_st_0_reserved(_t.Structure):
    reserved: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    def __init__(self, reserved: _c.Array[_c.c_int32] | tuple[_Any, ...] = ...) -> None: ...
class struct_HIP_RESOURCE_VIEW_DESC_st(_t.Structure):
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
class struct_HIP_TEXTURE_DESC_st(_t.Structure):
    addressMode: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    filterMode: _t.IntField
    flags: _t.IntField
    maxAnisotropy: _t.IntField
    mipmapFilterMode: _t.IntField
    mipmapLevelBias: _t.Field[float, _t.Float]
    minMipmapLevelClamp: _t.Field[float, _t.Float]
    maxMipmapLevelClamp: _t.Field[float, _t.Float]
    borderColor: _t.Field[_c.Array[_c.c_float], _c.Array[_c.c_float] | tuple[_Any, ...]]
    reserved: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    def __init__(self, addressMode: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ..., filterMode: _t.Int = ..., flags: _t.Int = ..., maxAnisotropy: _t.Int = ..., mipmapFilterMode: _t.Int = ..., mipmapLevelBias: _t.Float = ..., minMipmapLevelClamp: _t.Float = ..., maxMipmapLevelClamp: _t.Float = ..., borderColor: _c.Array[_c.c_float] | tuple[_Any, ...] = ..., reserved: _c.Array[_c.c_int32] | tuple[_Any, ...] = ...) -> None: ...
class struct___hip_surface(_t.Structure):
    def __init__(self) -> None: ...
class struct___hip_texture(_t.Structure):
    def __init__(self) -> None: ...
class struct__hipGraphicsResource(_t.Structure):
    def __init__(self) -> None: ...
class struct__hiprtcProgram(_t.Structure):
    def __init__(self) -> None: ...
class struct_dim3(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ...) -> None: ...
class struct_hipAccessPolicyWindow(_t.Structure):
    base_ptr: _t.Field[int | None, _t.VoidPointer]
    hitProp: _t.IntField
    hitRatio: _t.Field[float, _t.Float]
    missProp: _t.IntField
    num_bytes: _t.IntField
    def __init__(self, base_ptr: _t.VoidPointer = ..., hitProp: _t.Int = ..., hitRatio: _t.Float = ..., missProp: _t.Int = ..., num_bytes: _t.Int = ...) -> None: ...
class struct_hipArray(_t.Structure):
    def __init__(self) -> None: ...
class struct_hipArrayMapInfo(_t.Structure):
    resourceType: _t.IntField
    resource: _t.Field[union_hipArrayMapInfo_resource, union_hipArrayMapInfo_resource | tuple[_Any, ...]]
    subresourceType: _t.IntField
    subresource: _t.Field[union_hipArrayMapInfo_subresource, union_hipArrayMapInfo_subresource | tuple[_Any, ...]]
    memOperationType: _t.IntField
    memHandleType: _t.IntField
    memHandle: _t.Field[union_hipArrayMapInfo_memHandle, union_hipArrayMapInfo_memHandle | tuple[_Any, ...]]
    offset: _t.IntField
    deviceBitMask: _t.IntField
    flags: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, resourceType: _t.Int = ..., resource: union_hipArrayMapInfo_resource | tuple[_Any, ...] = ..., subresourceType: _t.Int = ..., subresource: union_hipArrayMapInfo_subresource | tuple[_Any, ...] = ..., memOperationType: _t.Int = ..., memHandleType: _t.Int = ..., memHandle: union_hipArrayMapInfo_memHandle | tuple[_Any, ...] = ..., offset: _t.Int = ..., deviceBitMask: _t.Int = ..., flags: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_hipArrayMapInfo_1_miptail(_t.Structure):
    layer: _t.IntField
    offset: _t.IntField
    size: _t.IntField
    def __init__(self, layer: _t.Int = ..., offset: _t.Int = ..., size: _t.Int = ...) -> None: ...
class struct_hipArrayMapInfo_1_sparseLevel(_t.Structure):
    level: _t.IntField
    layer: _t.IntField
    offsetX: _t.IntField
    offsetY: _t.IntField
    offsetZ: _t.IntField
    extentWidth: _t.IntField
    extentHeight: _t.IntField
    extentDepth: _t.IntField
    def __init__(self, level: _t.Int = ..., layer: _t.Int = ..., offsetX: _t.Int = ..., offsetY: _t.Int = ..., offsetZ: _t.Int = ..., extentWidth: _t.Int = ..., extentHeight: _t.Int = ..., extentDepth: _t.Int = ...) -> None: ...
class struct_hipArrayMemoryRequirements(_t.Structure):
    alignment: _t.IntField
    size: _t.IntField
    def __init__(self, alignment: _t.Int = ..., size: _t.Int = ...) -> None: ...
class struct_hipBatchMemOpNodeParams(_t.Structure):
    ctx: _t.Field[_t.Handle[struct_ihipCtx_t], _t.AnyPointer]
    count: _t.IntField
    paramArray: _t.Field[_t.Handle[union_hipStreamBatchMemOpParams_union], _t.AnyPointer]
    flags: _t.IntField
    def __init__(self, ctx: _t.AnyPointer = ..., count: _t.Int = ..., paramArray: _t.AnyPointer = ..., flags: _t.Int = ...) -> None: ...
class struct_hipChannelFormatDesc(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    w: _t.IntField
    f: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ..., w: _t.Int = ..., f: _t.Int = ...) -> None: ...
class struct_hipChildGraphNodeParams(_t.Structure):
    graph: _t.Field[_t.Handle[struct_ihipGraph], _t.AnyPointer]
    def __init__(self, graph: _t.AnyPointer = ...) -> None: ...
class struct_hipDevResource_st(_t.Structure):
    type: _t.IntField
    _internal_padding: _t.Field[_c.Array[_c.c_uint8], _c.Array[_c.c_uint8] | tuple[_Any, ...]]
    sm: _t.Field[struct_hipDevSmResource, struct_hipDevSmResource | tuple[_Any, ...]]
    nextResource: _t.Field[_t.Handle[struct_hipDevResource_st], _t.AnyPointer]
    wqConfig: _t.Field[struct_hipDevWorkqueueConfigResource, struct_hipDevWorkqueueConfigResource | tuple[_Any, ...]]
    wq: _t.Field[struct_hipDevWorkqueueResource, struct_hipDevWorkqueueResource | tuple[_Any, ...]]
    _oversize: _t.Field[_c.Array[_c.c_uint8], _c.Array[_c.c_uint8] | tuple[_Any, ...]]
    _0: _t.Field[union_hipDevResource_st_0, union_hipDevResource_st_0 | tuple[_Any, ...]]
    def __init__(self, type: _t.Int = ..., _internal_padding: _c.Array[_c.c_uint8] | tuple[_Any, ...] = ..., sm: struct_hipDevSmResource | tuple[_Any, ...] = ..., nextResource: _t.AnyPointer = ..., *, wqConfig: struct_hipDevWorkqueueConfigResource | tuple[_Any, ...] = ..., wq: struct_hipDevWorkqueueResource | tuple[_Any, ...] = ..., _oversize: _c.Array[_c.c_uint8] | tuple[_Any, ...] = ..., _0: union_hipDevResource_st_0 | tuple[_Any, ...] = ...) -> None: ...
class struct_hipDevSmResource(_t.Structure):
    smCount: _t.IntField
    minSmPartitionSize: _t.IntField
    smCoscheduledAlignment: _t.IntField
    flags: _t.IntField
    def __init__(self, smCount: _t.Int = ..., minSmPartitionSize: _t.Int = ..., smCoscheduledAlignment: _t.Int = ..., flags: _t.Int = ...) -> None: ...
class struct_hipDevSmResourceGroupParams_st(_t.Structure):
    smCount: _t.IntField
    coscheduledSmCount: _t.IntField
    preferredCoscheduledSmCount: _t.IntField
    flags: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, smCount: _t.Int = ..., coscheduledSmCount: _t.Int = ..., preferredCoscheduledSmCount: _t.Int = ..., flags: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_hipDevWorkqueueConfigResource(_t.Structure):
    device: _t.IntField
    wqConcurrencyLimit: _t.IntField
    sharingScope: _t.IntField
    def __init__(self, device: _t.Int = ..., wqConcurrencyLimit: _t.Int = ..., sharingScope: _t.Int = ...) -> None: ...
class struct_hipDevWorkqueueResource(_t.Structure):
    reserved: _t.Field[_c.Array[_c.c_uint8], _c.Array[_c.c_uint8] | tuple[_Any, ...]]
    def __init__(self, reserved: _c.Array[_c.c_uint8] | tuple[_Any, ...] = ...) -> None: ...
class struct_hipDeviceArch_t(_t.Structure):
    hasGlobalInt32Atomics: _t.IntField
    hasGlobalFloatAtomicExch: _t.IntField
    hasSharedInt32Atomics: _t.IntField
    hasSharedFloatAtomicExch: _t.IntField
    hasFloatAtomicAdd: _t.IntField
    hasGlobalInt64Atomics: _t.IntField
    hasSharedInt64Atomics: _t.IntField
    hasDoubles: _t.IntField
    hasWarpVote: _t.IntField
    hasWarpBallot: _t.IntField
    hasWarpShuffle: _t.IntField
    hasFunnelShift: _t.IntField
    hasThreadFenceSystem: _t.IntField
    hasSyncThreadsExt: _t.IntField
    hasSurfaceFuncs: _t.IntField
    has3dGrid: _t.IntField
    hasDynamicParallelism: _t.IntField
    def __init__(self, hasGlobalInt32Atomics: _t.Int = ..., hasGlobalFloatAtomicExch: _t.Int = ..., hasSharedInt32Atomics: _t.Int = ..., hasSharedFloatAtomicExch: _t.Int = ..., hasFloatAtomicAdd: _t.Int = ..., hasGlobalInt64Atomics: _t.Int = ..., hasSharedInt64Atomics: _t.Int = ..., hasDoubles: _t.Int = ..., hasWarpVote: _t.Int = ..., hasWarpBallot: _t.Int = ..., hasWarpShuffle: _t.Int = ..., hasFunnelShift: _t.Int = ..., hasThreadFenceSystem: _t.Int = ..., hasSyncThreadsExt: _t.Int = ..., hasSurfaceFuncs: _t.Int = ..., has3dGrid: _t.Int = ..., hasDynamicParallelism: _t.Int = ...) -> None: ...
class struct_hipDeviceProp_tR0600(_t.Structure):
    name: _t.Field[_t.Bytes, _t.Bytes]
    uuid: _t.Field[struct_hipUUID_t, struct_hipUUID_t | tuple[_Any, ...]]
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
    clockRate: _t.IntField
    totalConstMem: _t.IntField
    major: _t.IntField
    minor: _t.IntField
    textureAlignment: _t.IntField
    texturePitchAlignment: _t.IntField
    deviceOverlap: _t.IntField
    multiProcessorCount: _t.IntField
    kernelExecTimeoutEnabled: _t.IntField
    integrated: _t.IntField
    canMapHostMemory: _t.IntField
    computeMode: _t.IntField
    maxTexture1D: _t.IntField
    maxTexture1DMipmap: _t.IntField
    maxTexture1DLinear: _t.IntField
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
    memoryClockRate: _t.IntField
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
    singleToDoublePrecisionPerfRatio: _t.IntField
    pageableMemoryAccess: _t.IntField
    concurrentManagedAccess: _t.IntField
    computePreemptionSupported: _t.IntField
    canUseHostPointerForRegisteredMem: _t.IntField
    cooperativeLaunch: _t.IntField
    cooperativeMultiDeviceLaunch: _t.IntField
    sharedMemPerBlockOptin: _t.IntField
    pageableMemoryAccessUsesHostPageTables: _t.IntField
    directManagedMemAccessFromHost: _t.IntField
    maxBlocksPerMultiProcessor: _t.IntField
    accessPolicyMaxWindowSize: _t.IntField
    reservedSharedMemPerBlock: _t.IntField
    hostRegisterSupported: _t.IntField
    sparseHipArraySupported: _t.IntField
    hostRegisterReadOnlySupported: _t.IntField
    timelineSemaphoreInteropSupported: _t.IntField
    memoryPoolsSupported: _t.IntField
    gpuDirectRDMASupported: _t.IntField
    gpuDirectRDMAFlushWritesOptions: _t.IntField
    gpuDirectRDMAWritesOrdering: _t.IntField
    memoryPoolSupportedHandleTypes: _t.IntField
    deferredMappingHipArraySupported: _t.IntField
    ipcEventSupported: _t.IntField
    clusterLaunch: _t.IntField
    unifiedFunctionPointers: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    hipReserved: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    gcnArchName: _t.Field[_t.Bytes, _t.Bytes]
    maxSharedMemoryPerMultiProcessor: _t.IntField
    clockInstructionRate: _t.IntField
    arch: _t.Field[struct_hipDeviceArch_t, struct_hipDeviceArch_t | tuple[_Any, ...]]
    hdpMemFlushCntl: _t.Field[_c._Pointer[_c.c_uint32], _t.AnyPointer]
    hdpRegFlushCntl: _t.Field[_c._Pointer[_c.c_uint32], _t.AnyPointer]
    cooperativeMultiDeviceUnmatchedFunc: _t.IntField
    cooperativeMultiDeviceUnmatchedGridDim: _t.IntField
    cooperativeMultiDeviceUnmatchedBlockDim: _t.IntField
    cooperativeMultiDeviceUnmatchedSharedMem: _t.IntField
    isLargeBar: _t.IntField
    asicRevision: _t.IntField
    def __init__(self, name: _t.Bytes = ..., uuid: struct_hipUUID_t | tuple[_Any, ...] = ..., luid: _t.Bytes = ..., luidDeviceNodeMask: _t.Int = ..., totalGlobalMem: _t.Int = ..., sharedMemPerBlock: _t.Int = ..., regsPerBlock: _t.Int = ..., warpSize: _t.Int = ..., memPitch: _t.Int = ..., maxThreadsPerBlock: _t.Int = ..., maxThreadsDim: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxGridSize: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., clockRate: _t.Int = ..., totalConstMem: _t.Int = ..., major: _t.Int = ..., minor: _t.Int = ..., textureAlignment: _t.Int = ..., texturePitchAlignment: _t.Int = ..., deviceOverlap: _t.Int = ..., multiProcessorCount: _t.Int = ..., kernelExecTimeoutEnabled: _t.Int = ..., integrated: _t.Int = ..., canMapHostMemory: _t.Int = ..., computeMode: _t.Int = ..., maxTexture1D: _t.Int = ..., maxTexture1DMipmap: _t.Int = ..., maxTexture1DLinear: _t.Int = ..., maxTexture2D: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxTexture2DMipmap: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxTexture2DLinear: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxTexture2DGather: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxTexture3D: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxTexture3DAlt: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxTextureCubemap: _t.Int = ..., maxTexture1DLayered: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxTexture2DLayered: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxTextureCubemapLayered: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxSurface1D: _t.Int = ..., maxSurface2D: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxSurface3D: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxSurface1DLayered: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxSurface2DLayered: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., maxSurfaceCubemap: _t.Int = ..., maxSurfaceCubemapLayered: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., surfaceAlignment: _t.Int = ..., concurrentKernels: _t.Int = ..., ECCEnabled: _t.Int = ..., pciBusID: _t.Int = ..., pciDeviceID: _t.Int = ..., pciDomainID: _t.Int = ..., tccDriver: _t.Int = ..., asyncEngineCount: _t.Int = ..., unifiedAddressing: _t.Int = ..., memoryClockRate: _t.Int = ..., memoryBusWidth: _t.Int = ..., l2CacheSize: _t.Int = ..., persistingL2CacheMaxSize: _t.Int = ..., maxThreadsPerMultiProcessor: _t.Int = ..., streamPrioritiesSupported: _t.Int = ..., globalL1CacheSupported: _t.Int = ..., localL1CacheSupported: _t.Int = ..., sharedMemPerMultiprocessor: _t.Int = ..., regsPerMultiprocessor: _t.Int = ..., managedMemory: _t.Int = ..., isMultiGpuBoard: _t.Int = ..., multiGpuBoardGroupID: _t.Int = ..., hostNativeAtomicSupported: _t.Int = ..., singleToDoublePrecisionPerfRatio: _t.Int = ..., pageableMemoryAccess: _t.Int = ..., concurrentManagedAccess: _t.Int = ..., computePreemptionSupported: _t.Int = ..., canUseHostPointerForRegisteredMem: _t.Int = ..., cooperativeLaunch: _t.Int = ..., cooperativeMultiDeviceLaunch: _t.Int = ..., sharedMemPerBlockOptin: _t.Int = ..., pageableMemoryAccessUsesHostPageTables: _t.Int = ..., directManagedMemAccessFromHost: _t.Int = ..., maxBlocksPerMultiProcessor: _t.Int = ..., accessPolicyMaxWindowSize: _t.Int = ..., reservedSharedMemPerBlock: _t.Int = ..., hostRegisterSupported: _t.Int = ..., sparseHipArraySupported: _t.Int = ..., hostRegisterReadOnlySupported: _t.Int = ..., timelineSemaphoreInteropSupported: _t.Int = ..., memoryPoolsSupported: _t.Int = ..., gpuDirectRDMASupported: _t.Int = ..., gpuDirectRDMAFlushWritesOptions: _t.Int = ..., gpuDirectRDMAWritesOrdering: _t.Int = ..., memoryPoolSupportedHandleTypes: _t.Int = ..., deferredMappingHipArraySupported: _t.Int = ..., ipcEventSupported: _t.Int = ..., clusterLaunch: _t.Int = ..., unifiedFunctionPointers: _t.Int = ..., reserved: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., hipReserved: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., gcnArchName: _t.Bytes = ..., maxSharedMemoryPerMultiProcessor: _t.Int = ..., clockInstructionRate: _t.Int = ..., arch: struct_hipDeviceArch_t | tuple[_Any, ...] = ..., hdpMemFlushCntl: _t.AnyPointer = ..., hdpRegFlushCntl: _t.AnyPointer = ..., cooperativeMultiDeviceUnmatchedFunc: _t.Int = ..., cooperativeMultiDeviceUnmatchedGridDim: _t.Int = ..., cooperativeMultiDeviceUnmatchedBlockDim: _t.Int = ..., cooperativeMultiDeviceUnmatchedSharedMem: _t.Int = ..., isLargeBar: _t.Int = ..., asicRevision: _t.Int = ...) -> None: ...
class struct_hipDoubleComplex(_t.Structure):
    x: _t.Field[float, _t.Float]
    y: _t.Field[float, _t.Float]
    def __init__(self, x: _t.Float = ..., y: _t.Float = ...) -> None: ...
class struct_hipEventRecordNodeParams(_t.Structure):
    event: _t.Field[_t.Handle[struct_ihipEvent_t], _t.AnyPointer]
    def __init__(self, event: _t.AnyPointer = ...) -> None: ...
class struct_hipEventWaitNodeParams(_t.Structure):
    event: _t.Field[_t.Handle[struct_ihipEvent_t], _t.AnyPointer]
    def __init__(self, event: _t.AnyPointer = ...) -> None: ...
class struct_hipExtDynDataPrefetchConfig(_t.Structure):
    numRegions: _t.IntField
    temporal: _t.IntField
    regions: _t.Field[_c.Array[struct_hipExtDynDataPrefetchRegion], _c.Array[struct_hipExtDynDataPrefetchRegion] | tuple[_Any, ...]]
    def __init__(self, numRegions: _t.Int = ..., temporal: _t.Int = ..., regions: _c.Array[struct_hipExtDynDataPrefetchRegion] | tuple[_Any, ...] = ...) -> None: ...
class struct_hipExtDynDataPrefetchRegion(_t.Structure):
    address: _t.Field[int | None, _t.VoidPointer]
    stride: _t.IntField
    width: _t.IntField
    height: _t.IntField
    def __init__(self, address: _t.VoidPointer = ..., stride: _t.Int = ..., width: _t.Int = ..., height: _t.Int = ...) -> None: ...
class struct_hipExtent(_t.Structure):
    width: _t.IntField
    height: _t.IntField
    depth: _t.IntField
    def __init__(self, width: _t.Int = ..., height: _t.Int = ..., depth: _t.Int = ...) -> None: ...
class struct_hipExternalMemoryBufferDesc_st(_t.Structure):
    offset: _t.IntField
    size: _t.IntField
    flags: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, offset: _t.Int = ..., size: _t.Int = ..., flags: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_hipExternalMemoryHandleDesc_st(_t.Structure):
    type: _t.IntField
    handle: _t.Field[union_hipExternalMemoryHandleDesc_st_handle, union_hipExternalMemoryHandleDesc_st_handle | tuple[_Any, ...]]
    size: _t.IntField
    flags: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, type: _t.Int = ..., handle: union_hipExternalMemoryHandleDesc_st_handle | tuple[_Any, ...] = ..., size: _t.Int = ..., flags: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_hipExternalMemoryHandleDesc_st_0_win32(_t.Structure):
    handle: _t.Field[int | None, _t.VoidPointer]
    name: _t.Field[int | None, _t.VoidPointer]
    def __init__(self, handle: _t.VoidPointer = ..., name: _t.VoidPointer = ...) -> None: ...
class struct_hipExternalMemoryMipmappedArrayDesc_st(_t.Structure):
    offset: _t.IntField
    formatDesc: _t.Field[struct_hipChannelFormatDesc, struct_hipChannelFormatDesc | tuple[_Any, ...]]
    extent: _t.Field[struct_hipExtent, struct_hipExtent | tuple[_Any, ...]]
    flags: _t.IntField
    numLevels: _t.IntField
    def __init__(self, offset: _t.Int = ..., formatDesc: struct_hipChannelFormatDesc | tuple[_Any, ...] = ..., extent: struct_hipExtent | tuple[_Any, ...] = ..., flags: _t.Int = ..., numLevels: _t.Int = ...) -> None: ...
class struct_hipExternalSemaphoreHandleDesc_st(_t.Structure):
    type: _t.IntField
    handle: _t.Field[union_hipExternalSemaphoreHandleDesc_st_handle, union_hipExternalSemaphoreHandleDesc_st_handle | tuple[_Any, ...]]
    flags: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, type: _t.Int = ..., handle: union_hipExternalSemaphoreHandleDesc_st_handle | tuple[_Any, ...] = ..., flags: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_hipExternalSemaphoreHandleDesc_st_0_win32(_t.Structure):
    handle: _t.Field[int | None, _t.VoidPointer]
    name: _t.Field[int | None, _t.VoidPointer]
    def __init__(self, handle: _t.VoidPointer = ..., name: _t.VoidPointer = ...) -> None: ...
class struct_hipExternalSemaphoreSignalNodeParams(_t.Structure):
    extSemArray: _t.Field[_c._Pointer[_c.c_void_p], _t.AnyPointer]
    paramsArray: _t.Field[_t.Handle[struct_hipExternalSemaphoreSignalParams_st], _t.AnyPointer]
    numExtSems: _t.IntField
    def __init__(self, extSemArray: _t.AnyPointer = ..., paramsArray: _t.AnyPointer = ..., numExtSems: _t.Int = ...) -> None: ...
class struct_hipExternalSemaphoreSignalParams_st(_t.Structure):
    params: _t.Field[struct_hipExternalSemaphoreSignalParams_st_params, struct_hipExternalSemaphoreSignalParams_st_params | tuple[_Any, ...]]
    flags: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, params: struct_hipExternalSemaphoreSignalParams_st_params | tuple[_Any, ...] = ..., flags: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_hipExternalSemaphoreSignalParams_st_0_fence(_t.Structure):
    value: _t.IntField
    def __init__(self, value: _t.Int = ...) -> None: ...
class struct_hipExternalSemaphoreSignalParams_st_0_keyedMutex(_t.Structure):
    key: _t.IntField
    def __init__(self, key: _t.Int = ...) -> None: ...
class struct_hipExternalSemaphoreSignalParams_st_params(_t.Structure):
    fence: _t.Field[struct_hipExternalSemaphoreSignalParams_st_0_fence, struct_hipExternalSemaphoreSignalParams_st_0_fence | tuple[_Any, ...]]
    nvSciSync: _t.Field[union_hipExternalSemaphoreSignalParams_st_0_nvSciSync, union_hipExternalSemaphoreSignalParams_st_0_nvSciSync | tuple[_Any, ...]]
    keyedMutex: _t.Field[struct_hipExternalSemaphoreSignalParams_st_0_keyedMutex, struct_hipExternalSemaphoreSignalParams_st_0_keyedMutex | tuple[_Any, ...]]
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, fence: struct_hipExternalSemaphoreSignalParams_st_0_fence | tuple[_Any, ...] = ..., nvSciSync: union_hipExternalSemaphoreSignalParams_st_0_nvSciSync | tuple[_Any, ...] = ..., keyedMutex: struct_hipExternalSemaphoreSignalParams_st_0_keyedMutex | tuple[_Any, ...] = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_hipExternalSemaphoreWaitNodeParams(_t.Structure):
    extSemArray: _t.Field[_c._Pointer[_c.c_void_p], _t.AnyPointer]
    paramsArray: _t.Field[_t.Handle[struct_hipExternalSemaphoreWaitParams_st], _t.AnyPointer]
    numExtSems: _t.IntField
    def __init__(self, extSemArray: _t.AnyPointer = ..., paramsArray: _t.AnyPointer = ..., numExtSems: _t.Int = ...) -> None: ...
class struct_hipExternalSemaphoreWaitParams_st(_t.Structure):
    params: _t.Field[struct_hipExternalSemaphoreWaitParams_st_params, struct_hipExternalSemaphoreWaitParams_st_params | tuple[_Any, ...]]
    flags: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, params: struct_hipExternalSemaphoreWaitParams_st_params | tuple[_Any, ...] = ..., flags: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_hipExternalSemaphoreWaitParams_st_0_fence(_t.Structure):
    value: _t.IntField
    def __init__(self, value: _t.Int = ...) -> None: ...
class struct_hipExternalSemaphoreWaitParams_st_0_keyedMutex(_t.Structure):
    key: _t.IntField
    timeoutMs: _t.IntField
    def __init__(self, key: _t.Int = ..., timeoutMs: _t.Int = ...) -> None: ...
class struct_hipExternalSemaphoreWaitParams_st_params(_t.Structure):
    fence: _t.Field[struct_hipExternalSemaphoreWaitParams_st_0_fence, struct_hipExternalSemaphoreWaitParams_st_0_fence | tuple[_Any, ...]]
    nvSciSync: _t.Field[union_hipExternalSemaphoreWaitParams_st_0_nvSciSync, union_hipExternalSemaphoreWaitParams_st_0_nvSciSync | tuple[_Any, ...]]
    keyedMutex: _t.Field[struct_hipExternalSemaphoreWaitParams_st_0_keyedMutex, struct_hipExternalSemaphoreWaitParams_st_0_keyedMutex | tuple[_Any, ...]]
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, fence: struct_hipExternalSemaphoreWaitParams_st_0_fence | tuple[_Any, ...] = ..., nvSciSync: union_hipExternalSemaphoreWaitParams_st_0_nvSciSync | tuple[_Any, ...] = ..., keyedMutex: struct_hipExternalSemaphoreWaitParams_st_0_keyedMutex | tuple[_Any, ...] = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_hipFloatComplex(_t.Structure):
    x: _t.Field[float, _t.Float]
    y: _t.Field[float, _t.Float]
    def __init__(self, x: _t.Float = ..., y: _t.Float = ...) -> None: ...
class struct_hipFuncAttributes(_t.Structure):
    binaryVersion: _t.IntField
    cacheModeCA: _t.IntField
    constSizeBytes: _t.IntField
    localSizeBytes: _t.IntField
    maxDynamicSharedSizeBytes: _t.IntField
    maxThreadsPerBlock: _t.IntField
    numRegs: _t.IntField
    preferredShmemCarveout: _t.IntField
    ptxVersion: _t.IntField
    sharedSizeBytes: _t.IntField
    def __init__(self, binaryVersion: _t.Int = ..., cacheModeCA: _t.Int = ..., constSizeBytes: _t.Int = ..., localSizeBytes: _t.Int = ..., maxDynamicSharedSizeBytes: _t.Int = ..., maxThreadsPerBlock: _t.Int = ..., numRegs: _t.Int = ..., preferredShmemCarveout: _t.Int = ..., ptxVersion: _t.Int = ..., sharedSizeBytes: _t.Int = ...) -> None: ...
class struct_hipFunctionLaunchParams_t(_t.Structure):
    function: _t.Field[_t.Handle[struct_ihipModuleSymbol_t], _t.AnyPointer]
    gridDimX: _t.IntField
    gridDimY: _t.IntField
    gridDimZ: _t.IntField
    blockDimX: _t.IntField
    blockDimY: _t.IntField
    blockDimZ: _t.IntField
    sharedMemBytes: _t.IntField
    hStream: _t.Field[_t.Handle[struct_ihipStream_t], _t.AnyPointer]
    kernelParams: _t.Field[_c._Pointer[_c.c_void_p], _t.AnyPointer | _t.KernelArguments]
    def __init__(self, function: _t.AnyPointer = ..., gridDimX: _t.Int = ..., gridDimY: _t.Int = ..., gridDimZ: _t.Int = ..., blockDimX: _t.Int = ..., blockDimY: _t.Int = ..., blockDimZ: _t.Int = ..., sharedMemBytes: _t.Int = ..., hStream: _t.AnyPointer = ..., kernelParams: _t.AnyPointer | _t.KernelArguments = ...) -> None: ...
class struct_hipGraphEdgeData(_t.Structure):
    from_port: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint8], _c.Array[_c.c_uint8] | tuple[_Any, ...]]
    to_port: _t.IntField
    type: _t.IntField
    def __init__(self, from_port: _t.Int = ..., reserved: _c.Array[_c.c_uint8] | tuple[_Any, ...] = ..., to_port: _t.Int = ..., type: _t.Int = ...) -> None: ...
class struct_hipGraphExec(_t.Structure):
    def __init__(self) -> None: ...
class struct_hipGraphInstantiateParams(_t.Structure):
    errNode_out: _t.Field[_t.Handle[struct_hipGraphNode], _t.AnyPointer]
    flags: _t.IntField
    result_out: _t.IntField
    uploadStream: _t.Field[_t.Handle[struct_ihipStream_t], _t.AnyPointer]
    def __init__(self, errNode_out: _t.AnyPointer = ..., flags: _t.Int = ..., result_out: _t.Int = ..., uploadStream: _t.AnyPointer = ...) -> None: ...
class struct_hipGraphNode(_t.Structure):
    def __init__(self) -> None: ...
class struct_hipGraphNodeParams(_t.Structure):
    type: _t.IntField
    reserved0: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    reserved1: _t.Field[_c.Array[_c.c_int64], _c.Array[_c.c_int64] | tuple[_Any, ...]]
    reserved2: _t.IntField
    kernel: _t.Field[struct_hipKernelNodeParams, struct_hipKernelNodeParams | tuple[_Any, ...]]
    memcpy: _t.Field[struct_hipMemcpyNodeParams, struct_hipMemcpyNodeParams | tuple[_Any, ...]]
    memset: _t.Field[struct_hipMemsetParams, struct_hipMemsetParams | tuple[_Any, ...]]
    host: _t.Field[struct_hipHostNodeParams, struct_hipHostNodeParams | tuple[_Any, ...]]
    graph: _t.Field[struct_hipChildGraphNodeParams, struct_hipChildGraphNodeParams | tuple[_Any, ...]]
    eventWait: _t.Field[struct_hipEventWaitNodeParams, struct_hipEventWaitNodeParams | tuple[_Any, ...]]
    eventRecord: _t.Field[struct_hipEventRecordNodeParams, struct_hipEventRecordNodeParams | tuple[_Any, ...]]
    extSemSignal: _t.Field[struct_hipExternalSemaphoreSignalNodeParams, struct_hipExternalSemaphoreSignalNodeParams | tuple[_Any, ...]]
    extSemWait: _t.Field[struct_hipExternalSemaphoreWaitNodeParams, struct_hipExternalSemaphoreWaitNodeParams | tuple[_Any, ...]]
    alloc: _t.Field[struct_hipMemAllocNodeParams, struct_hipMemAllocNodeParams | tuple[_Any, ...]]
    free: _t.Field[struct_hipMemFreeNodeParams, struct_hipMemFreeNodeParams | tuple[_Any, ...]]
    _0: _t.Field[union_hipGraphNodeParams_0, union_hipGraphNodeParams_0 | tuple[_Any, ...]]
    def __init__(self, type: _t.Int = ..., reserved0: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., reserved1: _c.Array[_c.c_int64] | tuple[_Any, ...] = ..., reserved2: _t.Int = ..., *, kernel: struct_hipKernelNodeParams | tuple[_Any, ...] = ..., memcpy: struct_hipMemcpyNodeParams | tuple[_Any, ...] = ..., memset: struct_hipMemsetParams | tuple[_Any, ...] = ..., host: struct_hipHostNodeParams | tuple[_Any, ...] = ..., graph: struct_hipChildGraphNodeParams | tuple[_Any, ...] = ..., eventWait: struct_hipEventWaitNodeParams | tuple[_Any, ...] = ..., eventRecord: struct_hipEventRecordNodeParams | tuple[_Any, ...] = ..., extSemSignal: struct_hipExternalSemaphoreSignalNodeParams | tuple[_Any, ...] = ..., extSemWait: struct_hipExternalSemaphoreWaitNodeParams | tuple[_Any, ...] = ..., alloc: struct_hipMemAllocNodeParams | tuple[_Any, ...] = ..., free: struct_hipMemFreeNodeParams | tuple[_Any, ...] = ..., _0: union_hipGraphNodeParams_0 | tuple[_Any, ...] = ...) -> None: ...
class struct_hipHostNodeParams(_t.Structure):
    fn: _t.Field[_t.Callback, _t.AnyCallback]
    userData: _t.Field[int | None, _t.VoidPointer]
    def __init__(self, fn: _t.AnyCallback = ..., userData: _t.VoidPointer = ...) -> None: ...
class struct_hipIpcEventHandle_st(_t.Structure):
    reserved: _t.Field[_t.Bytes, _t.Bytes]
    def __init__(self, reserved: _t.Bytes = ...) -> None: ...
class struct_hipIpcMemHandle_st(_t.Structure):
    reserved: _t.Field[_t.Bytes, _t.Bytes]
    def __init__(self, reserved: _t.Bytes = ...) -> None: ...
class struct_hipKernelNodeParams(_t.Structure):
    blockDim: _t.Field[struct_dim3, struct_dim3 | tuple[_Any, ...]]
    extra: _t.Field[_c._Pointer[_c.c_void_p], _t.AnyPointer]
    func: _t.Field[int | None, _t.VoidPointer]
    gridDim: _t.Field[struct_dim3, struct_dim3 | tuple[_Any, ...]]
    kernelParams: _t.Field[_c._Pointer[_c.c_void_p], _t.AnyPointer | _t.KernelArguments]
    sharedMemBytes: _t.IntField
    def __init__(self, blockDim: struct_dim3 | tuple[_Any, ...] = ..., extra: _t.AnyPointer = ..., func: _t.VoidPointer = ..., gridDim: struct_dim3 | tuple[_Any, ...] = ..., kernelParams: _t.AnyPointer | _t.KernelArguments = ..., sharedMemBytes: _t.Int = ...) -> None: ...
class struct_hipLaunchAttributeValue_clusterDim(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ...) -> None: ...
class struct_hipLaunchAttribute_st(_t.Structure):
    id: _t.IntField
    pad: _t.Field[_t.Bytes, _t.Bytes]
    val: _t.Field[union_hipLaunchAttributeValue, union_hipLaunchAttributeValue | tuple[_Any, ...]]
    value: _t.Field[union_hipLaunchAttributeValue, union_hipLaunchAttributeValue | tuple[_Any, ...]]
    _0: _t.Field[union_hipLaunchAttribute_st_0, union_hipLaunchAttribute_st_0 | tuple[_Any, ...]]
    def __init__(self, id: _t.Int = ..., pad: _t.Bytes = ..., val: union_hipLaunchAttributeValue | tuple[_Any, ...] = ..., *, value: union_hipLaunchAttributeValue | tuple[_Any, ...] = ..., _0: union_hipLaunchAttribute_st_0 | tuple[_Any, ...] = ...) -> None: ...
class struct_hipLaunchConfig_st(_t.Structure):
    gridDim: _t.Field[struct_dim3, struct_dim3 | tuple[_Any, ...]]
    blockDim: _t.Field[struct_dim3, struct_dim3 | tuple[_Any, ...]]
    dynamicSmemBytes: _t.IntField
    stream: _t.Field[_t.Handle[struct_ihipStream_t], _t.AnyPointer]
    attrs: _t.Field[_t.Handle[struct_hipLaunchAttribute_st], _t.AnyPointer]
    numAttrs: _t.IntField
    def __init__(self, gridDim: struct_dim3 | tuple[_Any, ...] = ..., blockDim: struct_dim3 | tuple[_Any, ...] = ..., dynamicSmemBytes: _t.Int = ..., stream: _t.AnyPointer = ..., attrs: _t.AnyPointer = ..., numAttrs: _t.Int = ...) -> None: ...
class struct_hipLaunchMemSyncDomainMap(_t.Structure):
    default_: _t.IntField
    remote: _t.IntField
    def __init__(self, default_: _t.Int = ..., remote: _t.Int = ...) -> None: ...
class struct_hipLaunchParams_t(_t.Structure):
    func: _t.Field[int | None, _t.VoidPointer]
    gridDim: _t.Field[struct_dim3, struct_dim3 | tuple[_Any, ...]]
    blockDim: _t.Field[struct_dim3, struct_dim3 | tuple[_Any, ...]]
    args: _t.Field[_c._Pointer[_c.c_void_p], _t.AnyPointer | _t.KernelArguments]
    sharedMem: _t.IntField
    stream: _t.Field[_t.Handle[struct_ihipStream_t], _t.AnyPointer]
    def __init__(self, func: _t.VoidPointer = ..., gridDim: struct_dim3 | tuple[_Any, ...] = ..., blockDim: struct_dim3 | tuple[_Any, ...] = ..., args: _t.AnyPointer | _t.KernelArguments = ..., sharedMem: _t.Int = ..., stream: _t.AnyPointer = ...) -> None: ...
class struct_hipMemAccessDesc(_t.Structure):
    location: _t.Field[struct_hipMemLocation, struct_hipMemLocation | tuple[_Any, ...]]
    flags: _t.IntField
    def __init__(self, location: struct_hipMemLocation | tuple[_Any, ...] = ..., flags: _t.Int = ...) -> None: ...
class struct_hipMemAllocNodeParams(_t.Structure):
    poolProps: _t.Field[struct_hipMemPoolProps, struct_hipMemPoolProps | tuple[_Any, ...]]
    accessDescs: _t.Field[_t.Handle[struct_hipMemAccessDesc], _t.AnyPointer]
    accessDescCount: _t.IntField
    bytesize: _t.IntField
    dptr: _t.Field[int | None, _t.VoidPointer]
    def __init__(self, poolProps: struct_hipMemPoolProps | tuple[_Any, ...] = ..., accessDescs: _t.AnyPointer = ..., accessDescCount: _t.Int = ..., bytesize: _t.Int = ..., dptr: _t.VoidPointer = ...) -> None: ...
class struct_hipMemAllocationProp(_t.Structure):
    type: _t.IntField
    requestedHandleType: _t.IntField
    location: _t.Field[struct_hipMemLocation, struct_hipMemLocation | tuple[_Any, ...]]
    win32HandleMetaData: _t.Field[int | None, _t.VoidPointer]
    allocFlags: _t.Field[struct_hipMemAllocationProp_allocFlags, struct_hipMemAllocationProp_allocFlags | tuple[_Any, ...]]
    requestedHandleTypes: _t.IntField
    _0: _t.Field[union_hipMemAllocationProp_0, union_hipMemAllocationProp_0 | tuple[_Any, ...]]
    def __init__(self, type: _t.Int = ..., requestedHandleType: _t.Int = ..., location: struct_hipMemLocation | tuple[_Any, ...] = ..., win32HandleMetaData: _t.VoidPointer = ..., allocFlags: struct_hipMemAllocationProp_allocFlags | tuple[_Any, ...] = ..., *, requestedHandleTypes: _t.Int = ..., _0: union_hipMemAllocationProp_0 | tuple[_Any, ...] = ...) -> None: ...
class struct_hipMemAllocationProp_allocFlags(_t.Structure):
    compressionType: _t.IntField
    gpuDirectRDMACapable: _t.IntField
    usage: _t.IntField
    def __init__(self, compressionType: _t.Int = ..., gpuDirectRDMACapable: _t.Int = ..., usage: _t.Int = ...) -> None: ...
class struct_hipMemFabricHandle_st(_t.Structure):
    data: _t.Field[_c.Array[_c.c_uint8], _c.Array[_c.c_uint8] | tuple[_Any, ...]]
    def __init__(self, data: _c.Array[_c.c_uint8] | tuple[_Any, ...] = ...) -> None: ...
class struct_hipMemFreeNodeParams(_t.Structure):
    dptr: _t.Field[int | None, _t.VoidPointer]
    def __init__(self, dptr: _t.VoidPointer = ...) -> None: ...
class struct_hipMemLocation(_t.Structure):
    type: _t.IntField
    id: _t.IntField
    def __init__(self, type: _t.Int = ..., id: _t.Int = ...) -> None: ...
class struct_hipMemPoolProps(_t.Structure):
    allocType: _t.IntField
    handleTypes: _t.IntField
    location: _t.Field[struct_hipMemLocation, struct_hipMemLocation | tuple[_Any, ...]]
    win32SecurityAttributes: _t.Field[int | None, _t.VoidPointer]
    maxSize: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint8], _c.Array[_c.c_uint8] | tuple[_Any, ...]]
    def __init__(self, allocType: _t.Int = ..., handleTypes: _t.Int = ..., location: struct_hipMemLocation | tuple[_Any, ...] = ..., win32SecurityAttributes: _t.VoidPointer = ..., maxSize: _t.Int = ..., reserved: _c.Array[_c.c_uint8] | tuple[_Any, ...] = ...) -> None: ...
class struct_hipMemPoolPtrExportData(_t.Structure):
    reserved: _t.Field[_c.Array[_c.c_uint8], _c.Array[_c.c_uint8] | tuple[_Any, ...]]
    def __init__(self, reserved: _c.Array[_c.c_uint8] | tuple[_Any, ...] = ...) -> None: ...
class struct_hipMemcpy3DBatchOp(_t.Structure):
    src: _t.Field[struct_hipMemcpy3DOperand, struct_hipMemcpy3DOperand | tuple[_Any, ...]]
    dst: _t.Field[struct_hipMemcpy3DOperand, struct_hipMemcpy3DOperand | tuple[_Any, ...]]
    extent: _t.Field[struct_hipExtent, struct_hipExtent | tuple[_Any, ...]]
    srcAccessOrder: _t.IntField
    flags: _t.IntField
    def __init__(self, src: struct_hipMemcpy3DOperand | tuple[_Any, ...] = ..., dst: struct_hipMemcpy3DOperand | tuple[_Any, ...] = ..., extent: struct_hipExtent | tuple[_Any, ...] = ..., srcAccessOrder: _t.Int = ..., flags: _t.Int = ...) -> None: ...
class struct_hipMemcpy3DOperand(_t.Structure):
    type: _t.IntField
    op: _t.Field[union_hipMemcpy3DOperand_op, union_hipMemcpy3DOperand_op | tuple[_Any, ...]]
    def __init__(self, type: _t.Int = ..., op: union_hipMemcpy3DOperand_op | tuple[_Any, ...] = ...) -> None: ...
class struct_hipMemcpy3DOperand_0_array(_t.Structure):
    array: _t.Field[_t.Handle[struct_hipArray], _t.AnyPointer]
    offset: _t.Field[struct_hipOffset3D, struct_hipOffset3D | tuple[_Any, ...]]
    def __init__(self, array: _t.AnyPointer = ..., offset: struct_hipOffset3D | tuple[_Any, ...] = ...) -> None: ...
class struct_hipMemcpy3DOperand_0_ptr(_t.Structure):
    ptr: _t.Field[int | None, _t.VoidPointer]
    rowLength: _t.IntField
    layerHeight: _t.IntField
    locHint: _t.Field[struct_hipMemLocation, struct_hipMemLocation | tuple[_Any, ...]]
    def __init__(self, ptr: _t.VoidPointer = ..., rowLength: _t.Int = ..., layerHeight: _t.Int = ..., locHint: struct_hipMemLocation | tuple[_Any, ...] = ...) -> None: ...
class struct_hipMemcpy3DParms(_t.Structure):
    srcArray: _t.Field[_t.Handle[struct_hipArray], _t.AnyPointer]
    srcPos: _t.Field[struct_hipPos, struct_hipPos | tuple[_Any, ...]]
    srcPtr: _t.Field[struct_hipPitchedPtr, struct_hipPitchedPtr | tuple[_Any, ...]]
    dstArray: _t.Field[_t.Handle[struct_hipArray], _t.AnyPointer]
    dstPos: _t.Field[struct_hipPos, struct_hipPos | tuple[_Any, ...]]
    dstPtr: _t.Field[struct_hipPitchedPtr, struct_hipPitchedPtr | tuple[_Any, ...]]
    extent: _t.Field[struct_hipExtent, struct_hipExtent | tuple[_Any, ...]]
    kind: _t.IntField
    def __init__(self, srcArray: _t.AnyPointer = ..., srcPos: struct_hipPos | tuple[_Any, ...] = ..., srcPtr: struct_hipPitchedPtr | tuple[_Any, ...] = ..., dstArray: _t.AnyPointer = ..., dstPos: struct_hipPos | tuple[_Any, ...] = ..., dstPtr: struct_hipPitchedPtr | tuple[_Any, ...] = ..., extent: struct_hipExtent | tuple[_Any, ...] = ..., kind: _t.Int = ...) -> None: ...
class struct_hipMemcpy3DPeerParms(_t.Structure):
    srcArray: _t.Field[_t.Handle[struct_hipArray], _t.AnyPointer]
    srcPos: _t.Field[struct_hipPos, struct_hipPos | tuple[_Any, ...]]
    srcPtr: _t.Field[struct_hipPitchedPtr, struct_hipPitchedPtr | tuple[_Any, ...]]
    srcDevice: _t.IntField
    dstArray: _t.Field[_t.Handle[struct_hipArray], _t.AnyPointer]
    dstPos: _t.Field[struct_hipPos, struct_hipPos | tuple[_Any, ...]]
    dstPtr: _t.Field[struct_hipPitchedPtr, struct_hipPitchedPtr | tuple[_Any, ...]]
    dstDevice: _t.IntField
    extent: _t.Field[struct_hipExtent, struct_hipExtent | tuple[_Any, ...]]
    def __init__(self, srcArray: _t.AnyPointer = ..., srcPos: struct_hipPos | tuple[_Any, ...] = ..., srcPtr: struct_hipPitchedPtr | tuple[_Any, ...] = ..., srcDevice: _t.Int = ..., dstArray: _t.AnyPointer = ..., dstPos: struct_hipPos | tuple[_Any, ...] = ..., dstPtr: struct_hipPitchedPtr | tuple[_Any, ...] = ..., dstDevice: _t.Int = ..., extent: struct_hipExtent | tuple[_Any, ...] = ...) -> None: ...
class struct_hipMemcpyAttributes(_t.Structure):
    srcAccessOrder: _t.IntField
    srcLocHint: _t.Field[struct_hipMemLocation, struct_hipMemLocation | tuple[_Any, ...]]
    dstLocHint: _t.Field[struct_hipMemLocation, struct_hipMemLocation | tuple[_Any, ...]]
    flags: _t.IntField
    def __init__(self, srcAccessOrder: _t.Int = ..., srcLocHint: struct_hipMemLocation | tuple[_Any, ...] = ..., dstLocHint: struct_hipMemLocation | tuple[_Any, ...] = ..., flags: _t.Int = ...) -> None: ...
class struct_hipMemcpyNodeParams(_t.Structure):
    flags: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    copyParams: _t.Field[struct_hipMemcpy3DParms, struct_hipMemcpy3DParms | tuple[_Any, ...]]
    def __init__(self, flags: _t.Int = ..., reserved: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., copyParams: struct_hipMemcpy3DParms | tuple[_Any, ...] = ...) -> None: ...
class struct_hipMemsetParams(_t.Structure):
    dst: _t.Field[int | None, _t.VoidPointer]
    elementSize: _t.IntField
    height: _t.IntField
    pitch: _t.IntField
    value: _t.IntField
    width: _t.IntField
    def __init__(self, dst: _t.VoidPointer = ..., elementSize: _t.Int = ..., height: _t.Int = ..., pitch: _t.Int = ..., value: _t.Int = ..., width: _t.Int = ...) -> None: ...
class struct_hipMipmappedArray(_t.Structure):
    data: _t.Field[int | None, _t.VoidPointer]
    desc: _t.Field[struct_hipChannelFormatDesc, struct_hipChannelFormatDesc | tuple[_Any, ...]]
    type: _t.IntField
    width: _t.IntField
    height: _t.IntField
    depth: _t.IntField
    min_mipmap_level: _t.IntField
    max_mipmap_level: _t.IntField
    flags: _t.IntField
    format: _t.IntField
    num_channels: _t.IntField
    def __init__(self, data: _t.VoidPointer = ..., desc: struct_hipChannelFormatDesc | tuple[_Any, ...] = ..., type: _t.Int = ..., width: _t.Int = ..., height: _t.Int = ..., depth: _t.Int = ..., min_mipmap_level: _t.Int = ..., max_mipmap_level: _t.Int = ..., flags: _t.Int = ..., format: _t.Int = ..., num_channels: _t.Int = ...) -> None: ...
class struct_hipOffset3D(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ...) -> None: ...
class struct_hipPitchedPtr(_t.Structure):
    ptr: _t.Field[int | None, _t.VoidPointer]
    pitch: _t.IntField
    xsize: _t.IntField
    ysize: _t.IntField
    def __init__(self, ptr: _t.VoidPointer = ..., pitch: _t.Int = ..., xsize: _t.Int = ..., ysize: _t.Int = ...) -> None: ...
class struct_hipPointerAttribute_t(_t.Structure):
    type: _t.IntField
    device: _t.IntField
    devicePointer: _t.Field[int | None, _t.VoidPointer]
    hostPointer: _t.Field[int | None, _t.VoidPointer]
    isManaged: _t.IntField
    allocationFlags: _t.IntField
    def __init__(self, type: _t.Int = ..., device: _t.Int = ..., devicePointer: _t.VoidPointer = ..., hostPointer: _t.VoidPointer = ..., isManaged: _t.Int = ..., allocationFlags: _t.Int = ...) -> None: ...
class struct_hipPos(_t.Structure):
    x: _t.IntField
    y: _t.IntField
    z: _t.IntField
    def __init__(self, x: _t.Int = ..., y: _t.Int = ..., z: _t.Int = ...) -> None: ...
class struct_hipResourceDesc(_t.Structure):
    resType: _t.IntField
    res: _t.Field[union_hipResourceDesc_res, union_hipResourceDesc_res | tuple[_Any, ...]]
    def __init__(self, resType: _t.Int = ..., res: union_hipResourceDesc_res | tuple[_Any, ...] = ...) -> None: ...
class struct_hipResourceDesc_0_array(_t.Structure):
    array: _t.Field[_t.Handle[struct_hipArray], _t.AnyPointer]
    def __init__(self, array: _t.AnyPointer = ...) -> None: ...
class struct_hipResourceDesc_0_linear(_t.Structure):
    devPtr: _t.Field[int | None, _t.VoidPointer]
    desc: _t.Field[struct_hipChannelFormatDesc, struct_hipChannelFormatDesc | tuple[_Any, ...]]
    sizeInBytes: _t.IntField
    def __init__(self, devPtr: _t.VoidPointer = ..., desc: struct_hipChannelFormatDesc | tuple[_Any, ...] = ..., sizeInBytes: _t.Int = ...) -> None: ...
class struct_hipResourceDesc_0_mipmap(_t.Structure):
    mipmap: _t.Field[_t.Handle[struct_hipMipmappedArray], _t.AnyPointer]
    def __init__(self, mipmap: _t.AnyPointer = ...) -> None: ...
class struct_hipResourceDesc_0_pitch2D(_t.Structure):
    devPtr: _t.Field[int | None, _t.VoidPointer]
    desc: _t.Field[struct_hipChannelFormatDesc, struct_hipChannelFormatDesc | tuple[_Any, ...]]
    width: _t.IntField
    height: _t.IntField
    pitchInBytes: _t.IntField
    def __init__(self, devPtr: _t.VoidPointer = ..., desc: struct_hipChannelFormatDesc | tuple[_Any, ...] = ..., width: _t.Int = ..., height: _t.Int = ..., pitchInBytes: _t.Int = ...) -> None: ...
class struct_hipResourceViewDesc(_t.Structure):
    format: _t.IntField
    width: _t.IntField
    height: _t.IntField
    depth: _t.IntField
    firstMipmapLevel: _t.IntField
    lastMipmapLevel: _t.IntField
    firstLayer: _t.IntField
    lastLayer: _t.IntField
    def __init__(self, format: _t.Int = ..., width: _t.Int = ..., height: _t.Int = ..., depth: _t.Int = ..., firstMipmapLevel: _t.Int = ..., lastMipmapLevel: _t.Int = ..., firstLayer: _t.Int = ..., lastLayer: _t.Int = ...) -> None: ...
class struct_hipStreamMemOpFlushRemoteWritesParams_t(_t.Structure):
    operation: _t.IntField
    flags: _t.IntField
    def __init__(self, operation: _t.Int = ..., flags: _t.Int = ...) -> None: ...
class struct_hipStreamMemOpMemoryBarrierParams_t(_t.Structure):
    operation: _t.IntField
    flags: _t.IntField
    def __init__(self, operation: _t.Int = ..., flags: _t.Int = ...) -> None: ...
class struct_hipStreamMemOpWaitValueParams_t(_t.Structure):
    operation: _t.IntField
    address: _t.Field[int | None, _t.VoidPointer]
    value: _t.IntField
    flags: _t.IntField
    alias: _t.Field[int | None, _t.VoidPointer]
    value64: _t.IntField
    _0: _t.Field[union_hipStreamMemOpWaitValueParams_t_0, union_hipStreamMemOpWaitValueParams_t_0 | tuple[_Any, ...]]
    def __init__(self, operation: _t.Int = ..., address: _t.VoidPointer = ..., value: _t.Int = ..., flags: _t.Int = ..., alias: _t.VoidPointer = ..., *, value64: _t.Int = ..., _0: union_hipStreamMemOpWaitValueParams_t_0 | tuple[_Any, ...] = ...) -> None: ...
class struct_hipStreamMemOpWriteValueParams_t(_t.Structure):
    operation: _t.IntField
    address: _t.Field[int | None, _t.VoidPointer]
    value: _t.IntField
    flags: _t.IntField
    alias: _t.Field[int | None, _t.VoidPointer]
    value64: _t.IntField
    _0: _t.Field[union_hipStreamMemOpWriteValueParams_t_0, union_hipStreamMemOpWriteValueParams_t_0 | tuple[_Any, ...]]
    def __init__(self, operation: _t.Int = ..., address: _t.VoidPointer = ..., value: _t.Int = ..., flags: _t.Int = ..., alias: _t.VoidPointer = ..., *, value64: _t.Int = ..., _0: union_hipStreamMemOpWriteValueParams_t_0 | tuple[_Any, ...] = ...) -> None: ...
class struct_hipTextureDesc(_t.Structure):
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
    def __init__(self, addressMode: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ..., filterMode: _t.Int = ..., readMode: _t.Int = ..., sRGB: _t.Int = ..., borderColor: _c.Array[_c.c_float] | tuple[_Any, ...] = ..., normalizedCoords: _t.Int = ..., maxAnisotropy: _t.Int = ..., mipmapFilterMode: _t.Int = ..., mipmapLevelBias: _t.Float = ..., minMipmapLevelClamp: _t.Float = ..., maxMipmapLevelClamp: _t.Float = ...) -> None: ...
class struct_hipUUID_t(_t.Structure):
    bytes: _t.Field[_t.Bytes, _t.Bytes]
    def __init__(self, bytes: _t.Bytes = ...) -> None: ...
class struct_hipUserObject(_t.Structure):
    def __init__(self) -> None: ...
class struct_hip_Memcpy2D(_t.Structure):
    srcXInBytes: _t.IntField
    srcY: _t.IntField
    srcMemoryType: _t.IntField
    srcHost: _t.Field[int | None, _t.VoidPointer]
    srcDevice: _t.Field[int | None, _t.VoidPointer]
    srcArray: _t.Field[_t.Handle[struct_hipArray], _t.AnyPointer]
    srcPitch: _t.IntField
    dstXInBytes: _t.IntField
    dstY: _t.IntField
    dstMemoryType: _t.IntField
    dstHost: _t.Field[int | None, _t.VoidPointer]
    dstDevice: _t.Field[int | None, _t.VoidPointer]
    dstArray: _t.Field[_t.Handle[struct_hipArray], _t.AnyPointer]
    dstPitch: _t.IntField
    WidthInBytes: _t.IntField
    Height: _t.IntField
    def __init__(self, srcXInBytes: _t.Int = ..., srcY: _t.Int = ..., srcMemoryType: _t.Int = ..., srcHost: _t.VoidPointer = ..., srcDevice: _t.VoidPointer = ..., srcArray: _t.AnyPointer = ..., srcPitch: _t.Int = ..., dstXInBytes: _t.Int = ..., dstY: _t.Int = ..., dstMemoryType: _t.Int = ..., dstHost: _t.VoidPointer = ..., dstDevice: _t.VoidPointer = ..., dstArray: _t.AnyPointer = ..., dstPitch: _t.Int = ..., WidthInBytes: _t.Int = ..., Height: _t.Int = ...) -> None: ...
class struct_ihipCtx_t(_t.Structure):
    def __init__(self) -> None: ...
class struct_ihipDevResourceDesc_t(_t.Structure):
    def __init__(self) -> None: ...
class struct_ihipEvent_t(_t.Structure):
    def __init__(self) -> None: ...
class struct_ihipExecutionCtx_t(_t.Structure):
    def __init__(self) -> None: ...
class struct_ihipGraph(_t.Structure):
    def __init__(self) -> None: ...
class struct_ihipKernel_t(_t.Structure):
    def __init__(self) -> None: ...
class struct_ihipLibrary_t(_t.Structure):
    def __init__(self) -> None: ...
class struct_ihipLinkState_t(_t.Structure):
    def __init__(self) -> None: ...
class struct_ihipMemGenericAllocationHandle(_t.Structure):
    def __init__(self) -> None: ...
class struct_ihipMemPoolHandle_t(_t.Structure):
    def __init__(self) -> None: ...
class struct_ihipModuleSymbol_t(_t.Structure):
    def __init__(self) -> None: ...
class struct_ihipModule_t(_t.Structure):
    def __init__(self) -> None: ...
class struct_ihipStream_t(_t.Structure):
    def __init__(self) -> None: ...
class struct_ihiprtcLinkState(_t.Structure):
    def __init__(self) -> None: ...
class struct_surfaceReference(_t.Structure):
    surfaceObject: _t.Field[_t.Handle[struct___hip_surface], _t.AnyPointer]
    def __init__(self, surfaceObject: _t.AnyPointer = ...) -> None: ...
class struct_textureReference(_t.Structure):
    normalized: _t.IntField
    readMode: _t.IntField
    filterMode: _t.IntField
    addressMode: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    channelDesc: _t.Field[struct_hipChannelFormatDesc, struct_hipChannelFormatDesc | tuple[_Any, ...]]
    sRGB: _t.IntField
    maxAnisotropy: _t.IntField
    mipmapFilterMode: _t.IntField
    mipmapLevelBias: _t.Field[float, _t.Float]
    minMipmapLevelClamp: _t.Field[float, _t.Float]
    maxMipmapLevelClamp: _t.Field[float, _t.Float]
    textureObject: _t.Field[_t.Handle[struct___hip_texture], _t.AnyPointer]
    numChannels: _t.IntField
    format: _t.IntField
    def __init__(self, normalized: _t.Int = ..., readMode: _t.Int = ..., filterMode: _t.Int = ..., addressMode: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ..., channelDesc: struct_hipChannelFormatDesc | tuple[_Any, ...] = ..., sRGB: _t.Int = ..., maxAnisotropy: _t.Int = ..., mipmapFilterMode: _t.Int = ..., mipmapLevelBias: _t.Float = ..., minMipmapLevelClamp: _t.Float = ..., maxMipmapLevelClamp: _t.Float = ..., textureObject: _t.AnyPointer = ..., numChannels: _t.Int = ..., format: _t.Int = ...) -> None: ...
textureReference: _t.TypeAlias = struct_textureReference
uint32_t: _t.TypeAlias = _c.c_uint32
uint64_t: _t.TypeAlias = _c.c_uint64
class union_HIP_RESOURCE_DESC_st_res(_t.Union):
    array: _t.Field[struct_HIP_RESOURCE_DESC_st_0_array, struct_HIP_RESOURCE_DESC_st_0_array | tuple[_Any, ...]]
    mipmap: _t.Field[struct_HIP_RESOURCE_DESC_st_0_mipmap, struct_HIP_RESOURCE_DESC_st_0_mipmap | tuple[_Any, ...]]
    linear: _t.Field[struct_HIP_RESOURCE_DESC_st_0_linear, struct_HIP_RESOURCE_DESC_st_0_linear | tuple[_Any, ...]]
    pitch2D: _t.Field[struct_HIP_RESOURCE_DESC_st_0_pitch2D, struct_HIP_RESOURCE_DESC_st_0_pitch2D | tuple[_Any, ...]]
    reserved: _t.Field[struct_HIP_RESOURCE_DESC_st_0_reserved, struct_HIP_RESOURCE_DESC_st_0_reserved | tuple[_Any, ...]]
    def __init__(self, array: struct_HIP_RESOURCE_DESC_st_0_array | tuple[_Any, ...] = ..., *, mipmap: struct_HIP_RESOURCE_DESC_st_0_mipmap | tuple[_Any, ...] = ..., linear: struct_HIP_RESOURCE_DESC_st_0_linear | tuple[_Any, ...] = ..., pitch2D: struct_HIP_RESOURCE_DESC_st_0_pitch2D | tuple[_Any, ...] = ..., reserved: struct_HIP_RESOURCE_DESC_st_0_reserved | tuple[_Any, ...] = ...) -> None: ...
class union_hipArrayMapInfo_memHandle(_t.Union):
    memHandle: _t.Field[_t.Handle[struct_ihipMemGenericAllocationHandle], _t.AnyPointer]
    def __init__(self, memHandle: _t.AnyPointer = ...) -> None: ...
class union_hipArrayMapInfo_resource(_t.Union):
    mipmap: _t.Field[struct_hipMipmappedArray, struct_hipMipmappedArray | tuple[_Any, ...]]
    array: _t.Field[_t.Handle[struct_hipArray], _t.AnyPointer]
    def __init__(self, mipmap: struct_hipMipmappedArray | tuple[_Any, ...] = ..., *, array: _t.AnyPointer = ...) -> None: ...
class union_hipArrayMapInfo_subresource(_t.Union):
    sparseLevel: _t.Field[struct_hipArrayMapInfo_1_sparseLevel, struct_hipArrayMapInfo_1_sparseLevel | tuple[_Any, ...]]
    miptail: _t.Field[struct_hipArrayMapInfo_1_miptail, struct_hipArrayMapInfo_1_miptail | tuple[_Any, ...]]
    def __init__(self, sparseLevel: struct_hipArrayMapInfo_1_sparseLevel | tuple[_Any, ...] = ..., *, miptail: struct_hipArrayMapInfo_1_miptail | tuple[_Any, ...] = ...) -> None: ...
class union_hipDevResource_st_0(_t.Union):
    sm: _t.Field[struct_hipDevSmResource, struct_hipDevSmResource | tuple[_Any, ...]]
    wqConfig: _t.Field[struct_hipDevWorkqueueConfigResource, struct_hipDevWorkqueueConfigResource | tuple[_Any, ...]]
    wq: _t.Field[struct_hipDevWorkqueueResource, struct_hipDevWorkqueueResource | tuple[_Any, ...]]
    _oversize: _t.Field[_c.Array[_c.c_uint8], _c.Array[_c.c_uint8] | tuple[_Any, ...]]
    def __init__(self, sm: struct_hipDevSmResource | tuple[_Any, ...] = ..., *, wqConfig: struct_hipDevWorkqueueConfigResource | tuple[_Any, ...] = ..., wq: struct_hipDevWorkqueueResource | tuple[_Any, ...] = ..., _oversize: _c.Array[_c.c_uint8] | tuple[_Any, ...] = ...) -> None: ...
class union_hipExternalMemoryHandleDesc_st_handle(_t.Union):
    fd: _t.IntField
    win32: _t.Field[struct_hipExternalMemoryHandleDesc_st_0_win32, struct_hipExternalMemoryHandleDesc_st_0_win32 | tuple[_Any, ...]]
    nvSciBufObject: _t.Field[int | None, _t.VoidPointer]
    def __init__(self, fd: _t.Int = ..., *, win32: struct_hipExternalMemoryHandleDesc_st_0_win32 | tuple[_Any, ...] = ..., nvSciBufObject: _t.VoidPointer = ...) -> None: ...
class union_hipExternalSemaphoreHandleDesc_st_handle(_t.Union):
    fd: _t.IntField
    win32: _t.Field[struct_hipExternalSemaphoreHandleDesc_st_0_win32, struct_hipExternalSemaphoreHandleDesc_st_0_win32 | tuple[_Any, ...]]
    NvSciSyncObj: _t.Field[int | None, _t.VoidPointer]
    def __init__(self, fd: _t.Int = ..., *, win32: struct_hipExternalSemaphoreHandleDesc_st_0_win32 | tuple[_Any, ...] = ..., NvSciSyncObj: _t.VoidPointer = ...) -> None: ...
class union_hipExternalSemaphoreSignalParams_st_0_nvSciSync(_t.Union):
    fence: _t.Field[int | None, _t.VoidPointer]
    reserved: _t.IntField
    def __init__(self, fence: _t.VoidPointer = ..., *, reserved: _t.Int = ...) -> None: ...
class union_hipExternalSemaphoreWaitParams_st_0_nvSciSync(_t.Union):
    fence: _t.Field[int | None, _t.VoidPointer]
    reserved: _t.IntField
    def __init__(self, fence: _t.VoidPointer = ..., *, reserved: _t.Int = ...) -> None: ...
class union_hipGraphNodeParams_0(_t.Union):
    reserved1: _t.Field[_c.Array[_c.c_int64], _c.Array[_c.c_int64] | tuple[_Any, ...]]
    kernel: _t.Field[struct_hipKernelNodeParams, struct_hipKernelNodeParams | tuple[_Any, ...]]
    memcpy: _t.Field[struct_hipMemcpyNodeParams, struct_hipMemcpyNodeParams | tuple[_Any, ...]]
    memset: _t.Field[struct_hipMemsetParams, struct_hipMemsetParams | tuple[_Any, ...]]
    host: _t.Field[struct_hipHostNodeParams, struct_hipHostNodeParams | tuple[_Any, ...]]
    graph: _t.Field[struct_hipChildGraphNodeParams, struct_hipChildGraphNodeParams | tuple[_Any, ...]]
    eventWait: _t.Field[struct_hipEventWaitNodeParams, struct_hipEventWaitNodeParams | tuple[_Any, ...]]
    eventRecord: _t.Field[struct_hipEventRecordNodeParams, struct_hipEventRecordNodeParams | tuple[_Any, ...]]
    extSemSignal: _t.Field[struct_hipExternalSemaphoreSignalNodeParams, struct_hipExternalSemaphoreSignalNodeParams | tuple[_Any, ...]]
    extSemWait: _t.Field[struct_hipExternalSemaphoreWaitNodeParams, struct_hipExternalSemaphoreWaitNodeParams | tuple[_Any, ...]]
    alloc: _t.Field[struct_hipMemAllocNodeParams, struct_hipMemAllocNodeParams | tuple[_Any, ...]]
    free: _t.Field[struct_hipMemFreeNodeParams, struct_hipMemFreeNodeParams | tuple[_Any, ...]]
    def __init__(self, reserved1: _c.Array[_c.c_int64] | tuple[_Any, ...] = ..., *, kernel: struct_hipKernelNodeParams | tuple[_Any, ...] = ..., memcpy: struct_hipMemcpyNodeParams | tuple[_Any, ...] = ..., memset: struct_hipMemsetParams | tuple[_Any, ...] = ..., host: struct_hipHostNodeParams | tuple[_Any, ...] = ..., graph: struct_hipChildGraphNodeParams | tuple[_Any, ...] = ..., eventWait: struct_hipEventWaitNodeParams | tuple[_Any, ...] = ..., eventRecord: struct_hipEventRecordNodeParams | tuple[_Any, ...] = ..., extSemSignal: struct_hipExternalSemaphoreSignalNodeParams | tuple[_Any, ...] = ..., extSemWait: struct_hipExternalSemaphoreWaitNodeParams | tuple[_Any, ...] = ..., alloc: struct_hipMemAllocNodeParams | tuple[_Any, ...] = ..., free: struct_hipMemFreeNodeParams | tuple[_Any, ...] = ...) -> None: ...
class union_hipLaunchAttributeValue(_t.Union):
    pad: _t.Field[_t.Bytes, _t.Bytes]
    accessPolicyWindow: _t.Field[struct_hipAccessPolicyWindow, struct_hipAccessPolicyWindow | tuple[_Any, ...]]
    cooperative: _t.IntField
    priority: _t.IntField
    syncPolicy: _t.IntField
    memSyncDomainMap: _t.Field[struct_hipLaunchMemSyncDomainMap, struct_hipLaunchMemSyncDomainMap | tuple[_Any, ...]]
    memSyncDomain: _t.IntField
    clusterDim: _t.Field[struct_hipLaunchAttributeValue_clusterDim, struct_hipLaunchAttributeValue_clusterDim | tuple[_Any, ...]]
    clusterSchedulingPolicyPreference: _t.IntField
    dynDataPrefetch: _t.Field[_t.Handle[struct_hipExtDynDataPrefetchConfig], _t.AnyPointer]
    def __init__(self, pad: _t.Bytes = ..., *, accessPolicyWindow: struct_hipAccessPolicyWindow | tuple[_Any, ...] = ..., cooperative: _t.Int = ..., priority: _t.Int = ..., syncPolicy: _t.Int = ..., memSyncDomainMap: struct_hipLaunchMemSyncDomainMap | tuple[_Any, ...] = ..., memSyncDomain: _t.Int = ..., clusterDim: struct_hipLaunchAttributeValue_clusterDim | tuple[_Any, ...] = ..., clusterSchedulingPolicyPreference: _t.Int = ..., dynDataPrefetch: _t.AnyPointer = ...) -> None: ...
class union_hipLaunchAttribute_st_0(_t.Union):
    val: _t.Field[union_hipLaunchAttributeValue, union_hipLaunchAttributeValue | tuple[_Any, ...]]
    value: _t.Field[union_hipLaunchAttributeValue, union_hipLaunchAttributeValue | tuple[_Any, ...]]
    def __init__(self, val: union_hipLaunchAttributeValue | tuple[_Any, ...] = ..., *, value: union_hipLaunchAttributeValue | tuple[_Any, ...] = ...) -> None: ...
class union_hipMemAllocationProp_0(_t.Union):
    requestedHandleType: _t.IntField
    requestedHandleTypes: _t.IntField
    def __init__(self, requestedHandleType: _t.Int = ..., *, requestedHandleTypes: _t.Int = ...) -> None: ...
class union_hipMemcpy3DOperand_op(_t.Union):
    ptr: _t.Field[struct_hipMemcpy3DOperand_0_ptr, struct_hipMemcpy3DOperand_0_ptr | tuple[_Any, ...]]
    array: _t.Field[struct_hipMemcpy3DOperand_0_array, struct_hipMemcpy3DOperand_0_array | tuple[_Any, ...]]
    def __init__(self, ptr: struct_hipMemcpy3DOperand_0_ptr | tuple[_Any, ...] = ..., *, array: struct_hipMemcpy3DOperand_0_array | tuple[_Any, ...] = ...) -> None: ...
class union_hipResourceDesc_res(_t.Union):
    array: _t.Field[struct_hipResourceDesc_0_array, struct_hipResourceDesc_0_array | tuple[_Any, ...]]
    mipmap: _t.Field[struct_hipResourceDesc_0_mipmap, struct_hipResourceDesc_0_mipmap | tuple[_Any, ...]]
    linear: _t.Field[struct_hipResourceDesc_0_linear, struct_hipResourceDesc_0_linear | tuple[_Any, ...]]
    pitch2D: _t.Field[struct_hipResourceDesc_0_pitch2D, struct_hipResourceDesc_0_pitch2D | tuple[_Any, ...]]
    def __init__(self, array: struct_hipResourceDesc_0_array | tuple[_Any, ...] = ..., *, mipmap: struct_hipResourceDesc_0_mipmap | tuple[_Any, ...] = ..., linear: struct_hipResourceDesc_0_linear | tuple[_Any, ...] = ..., pitch2D: struct_hipResourceDesc_0_pitch2D | tuple[_Any, ...] = ...) -> None: ...
class union_hipStreamBatchMemOpParams_union(_t.Union):
    operation: _t.IntField
    waitValue: _t.Field[struct_hipStreamMemOpWaitValueParams_t, struct_hipStreamMemOpWaitValueParams_t | tuple[_Any, ...]]
    writeValue: _t.Field[struct_hipStreamMemOpWriteValueParams_t, struct_hipStreamMemOpWriteValueParams_t | tuple[_Any, ...]]
    flushRemoteWrites: _t.Field[struct_hipStreamMemOpFlushRemoteWritesParams_t, struct_hipStreamMemOpFlushRemoteWritesParams_t | tuple[_Any, ...]]
    memoryBarrier: _t.Field[struct_hipStreamMemOpMemoryBarrierParams_t, struct_hipStreamMemOpMemoryBarrierParams_t | tuple[_Any, ...]]
    pad: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    def __init__(self, operation: _t.Int = ..., *, waitValue: struct_hipStreamMemOpWaitValueParams_t | tuple[_Any, ...] = ..., writeValue: struct_hipStreamMemOpWriteValueParams_t | tuple[_Any, ...] = ..., flushRemoteWrites: struct_hipStreamMemOpFlushRemoteWritesParams_t | tuple[_Any, ...] = ..., memoryBarrier: struct_hipStreamMemOpMemoryBarrierParams_t | tuple[_Any, ...] = ..., pad: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ...) -> None: ...
class union_hipStreamMemOpWaitValueParams_t_0(_t.Union):
    value: _t.IntField
    value64: _t.IntField
    def __init__(self, value: _t.Int = ..., *, value64: _t.Int = ...) -> None: ...
class union_hipStreamMemOpWriteValueParams_t_0(_t.Union):
    value: _t.IntField
    value64: _t.IntField
    def __init__(self, value: _t.Int = ..., *, value64: _t.Int = ...) -> None: ...

# The values of `OUT`s.
_T_0 = _TypeVar("_T_0")
_T_1 = _TypeVar("_T_1")
_T_2 = _TypeVar("_T_2")
_float_0 = _TypeVar("_float_0", default=float)
_float_1 = _TypeVar("_float_1", default=float)
_int_0 = _TypeVar("_int_0", default=int)
_int_1 = _TypeVar("_int_1", default=int)
_int_2 = _TypeVar("_int_2", default=int)
_int_3 = _TypeVar("_int_3", default=int)
_int_4 = _TypeVar("_int_4", default=int)
_int_5 = _TypeVar("_int_5", default=int)
_str_None_0 = _TypeVar("_str_None_0", default=str | None)
_str_None_1 = _TypeVar("_str_None_1", default=str | None)
_str_None_2 = _TypeVar("_str_None_2", default=str | None)
_struct_HIP_ARRAY3D_DESCRIPTOR_0 = _TypeVar("_struct_HIP_ARRAY3D_DESCRIPTOR_0", default=_raw.struct_HIP_ARRAY3D_DESCRIPTOR)
_struct_HIP_ARRAY3D_DESCRIPTOR_1 = _TypeVar("_struct_HIP_ARRAY3D_DESCRIPTOR_1", default=_raw.struct_HIP_ARRAY3D_DESCRIPTOR)
_struct_HIP_ARRAY_DESCRIPTOR_0 = _TypeVar("_struct_HIP_ARRAY_DESCRIPTOR_0", default=_raw.struct_HIP_ARRAY_DESCRIPTOR)
_struct_HIP_MEMCPY3D_0 = _TypeVar("_struct_HIP_MEMCPY3D_0", default=_raw.struct_HIP_MEMCPY3D)
_struct_HIP_RESOURCE_DESC_st_0 = _TypeVar("_struct_HIP_RESOURCE_DESC_st_0", default=_raw.struct_HIP_RESOURCE_DESC_st)
_struct_HIP_RESOURCE_VIEW_DESC_st_0 = _TypeVar("_struct_HIP_RESOURCE_VIEW_DESC_st_0", default=_raw.struct_HIP_RESOURCE_VIEW_DESC_st)
_struct_HIP_TEXTURE_DESC_st_0 = _TypeVar("_struct_HIP_TEXTURE_DESC_st_0", default=_raw.struct_HIP_TEXTURE_DESC_st)
_struct_hipArrayMapInfo_0 = _TypeVar("_struct_hipArrayMapInfo_0", default=_raw.struct_hipArrayMapInfo)
_struct_hipArrayMemoryRequirements_0 = _TypeVar("_struct_hipArrayMemoryRequirements_0", default=_raw.struct_hipArrayMemoryRequirements)
_struct_hipBatchMemOpNodeParams_0 = _TypeVar("_struct_hipBatchMemOpNodeParams_0", default=_raw.struct_hipBatchMemOpNodeParams)
_struct_hipChannelFormatDesc_0 = _TypeVar("_struct_hipChannelFormatDesc_0", default=_raw.struct_hipChannelFormatDesc)
_struct_hipDevResource_st_0 = _TypeVar("_struct_hipDevResource_st_0", default=_raw.struct_hipDevResource_st)
_struct_hipDevResource_st_1 = _TypeVar("_struct_hipDevResource_st_1", default=_raw.struct_hipDevResource_st)
_struct_hipDevResource_st_2 = _TypeVar("_struct_hipDevResource_st_2", default=_raw.struct_hipDevResource_st)
_struct_hipDevSmResourceGroupParams_st_2 = _TypeVar("_struct_hipDevSmResourceGroupParams_st_2", default=_raw.struct_hipDevSmResourceGroupParams_st)
_struct_hipDeviceProp_tR0600_0 = _TypeVar("_struct_hipDeviceProp_tR0600_0", default=_raw.struct_hipDeviceProp_tR0600)
_struct_hipExtent_1 = _TypeVar("_struct_hipExtent_1", default=_raw.struct_hipExtent)
_struct_hipExternalSemaphoreSignalNodeParams_0 = _TypeVar("_struct_hipExternalSemaphoreSignalNodeParams_0", default=_raw.struct_hipExternalSemaphoreSignalNodeParams)
_struct_hipExternalSemaphoreWaitNodeParams_0 = _TypeVar("_struct_hipExternalSemaphoreWaitNodeParams_0", default=_raw.struct_hipExternalSemaphoreWaitNodeParams)
_struct_hipFuncAttributes_0 = _TypeVar("_struct_hipFuncAttributes_0", default=_raw.struct_hipFuncAttributes)
_struct_hipFunctionLaunchParams_t_0 = _TypeVar("_struct_hipFunctionLaunchParams_t_0", default=_raw.struct_hipFunctionLaunchParams_t)
_struct_hipGraphInstantiateParams_0 = _TypeVar("_struct_hipGraphInstantiateParams_0", default=_raw.struct_hipGraphInstantiateParams)
_struct_hipGraphInstantiateParams_1 = _TypeVar("_struct_hipGraphInstantiateParams_1", default=_raw.struct_hipGraphInstantiateParams)
_struct_hipGraphNodeParams_0 = _TypeVar("_struct_hipGraphNodeParams_0", default=_raw.struct_hipGraphNodeParams)
_struct_hipGraphNodeParams_1 = _TypeVar("_struct_hipGraphNodeParams_1", default=_raw.struct_hipGraphNodeParams)
_struct_hipHostNodeParams_0 = _TypeVar("_struct_hipHostNodeParams_0", default=_raw.struct_hipHostNodeParams)
_struct_hipIpcEventHandle_st_0 = _TypeVar("_struct_hipIpcEventHandle_st_0", default=_raw.struct_hipIpcEventHandle_st)
_struct_hipIpcMemHandle_st_0 = _TypeVar("_struct_hipIpcMemHandle_st_0", default=_raw.struct_hipIpcMemHandle_st)
_struct_hipKernelNodeParams_0 = _TypeVar("_struct_hipKernelNodeParams_0", default=_raw.struct_hipKernelNodeParams)
_struct_hipLaunchParams_t_0 = _TypeVar("_struct_hipLaunchParams_t_0", default=_raw.struct_hipLaunchParams_t)
_struct_hipMemAllocNodeParams_0 = _TypeVar("_struct_hipMemAllocNodeParams_0", default=_raw.struct_hipMemAllocNodeParams)
_struct_hipMemAllocNodeParams_1 = _TypeVar("_struct_hipMemAllocNodeParams_1", default=_raw.struct_hipMemAllocNodeParams)
_struct_hipMemAllocationProp_0 = _TypeVar("_struct_hipMemAllocationProp_0", default=_raw.struct_hipMemAllocationProp)
_struct_hipMemLocation_0 = _TypeVar("_struct_hipMemLocation_0", default=_raw.struct_hipMemLocation)
_struct_hipMemLocation_1 = _TypeVar("_struct_hipMemLocation_1", default=_raw.struct_hipMemLocation)
_struct_hipMemLocation_2 = _TypeVar("_struct_hipMemLocation_2", default=_raw.struct_hipMemLocation)
_struct_hipMemPoolPtrExportData_0 = _TypeVar("_struct_hipMemPoolPtrExportData_0", default=_raw.struct_hipMemPoolPtrExportData)
_struct_hipMemPoolPtrExportData_1 = _TypeVar("_struct_hipMemPoolPtrExportData_1", default=_raw.struct_hipMemPoolPtrExportData)
_struct_hipMemcpy3DBatchOp_0 = _TypeVar("_struct_hipMemcpy3DBatchOp_0", default=_raw.struct_hipMemcpy3DBatchOp)
_struct_hipMemcpy3DParms_0 = _TypeVar("_struct_hipMemcpy3DParms_0", default=_raw.struct_hipMemcpy3DParms)
_struct_hipMemcpy3DPeerParms_0 = _TypeVar("_struct_hipMemcpy3DPeerParms_0", default=_raw.struct_hipMemcpy3DPeerParms)
_struct_hipMemcpyAttributes_3 = _TypeVar("_struct_hipMemcpyAttributes_3", default=_raw.struct_hipMemcpyAttributes)
_struct_hipMemsetParams_0 = _TypeVar("_struct_hipMemsetParams_0", default=_raw.struct_hipMemsetParams)
_struct_hipMipmappedArray_0 = _TypeVar("_struct_hipMipmappedArray_0", default=_raw.struct_hipMipmappedArray)
_struct_hipMipmappedArray_1 = _TypeVar("_struct_hipMipmappedArray_1", default=_raw.struct_hipMipmappedArray)
_struct_hipPitchedPtr_0 = _TypeVar("_struct_hipPitchedPtr_0", default=_raw.struct_hipPitchedPtr)
_struct_hipPointerAttribute_t_0 = _TypeVar("_struct_hipPointerAttribute_t_0", default=_raw.struct_hipPointerAttribute_t)
_struct_hipResourceDesc_0 = _TypeVar("_struct_hipResourceDesc_0", default=_raw.struct_hipResourceDesc)
_struct_hipResourceViewDesc_0 = _TypeVar("_struct_hipResourceViewDesc_0", default=_raw.struct_hipResourceViewDesc)
_struct_hipTextureDesc_0 = _TypeVar("_struct_hipTextureDesc_0", default=_raw.struct_hipTextureDesc)
_struct_hipUUID_t_0 = _TypeVar("_struct_hipUUID_t_0", default=_raw.struct_hipUUID_t)
_struct_textureReference_0 = _TypeVar("_struct_textureReference_0", default=_raw.struct_textureReference)
_struct_textureReference_1 = _TypeVar("_struct_textureReference_1", default=_raw.struct_textureReference)
_to_struct_hipArray_0 = _TypeVar("_to_struct_hipArray_0", default=_t.Handle[_raw.struct_hipArray])
_to_struct_hipGraphExec_0 = _TypeVar("_to_struct_hipGraphExec_0", default=_t.Handle[_raw.struct_hipGraphExec])
_to_struct_hipGraphNode_0 = _TypeVar("_to_struct_hipGraphNode_0", default=_t.Handle[_raw.struct_hipGraphNode])
_to_struct_hipGraphNode_1 = _TypeVar("_to_struct_hipGraphNode_1", default=_t.Handle[_raw.struct_hipGraphNode])
_to_struct_hipGraphicsResource_0 = _TypeVar("_to_struct_hipGraphicsResource_0", default=_t.Handle[_raw.struct__hipGraphicsResource])
_to_struct_hipMipmappedArray_0 = _TypeVar("_to_struct_hipMipmappedArray_0", default=_t.Handle[_raw.struct_hipMipmappedArray])
_to_struct_hipUserObject_0 = _TypeVar("_to_struct_hipUserObject_0", default=_t.Handle[_raw.struct_hipUserObject])
_to_struct_hip_surface_0 = _TypeVar("_to_struct_hip_surface_0", default=_t.Handle[_raw.struct___hip_surface])
_to_struct_hip_texture_0 = _TypeVar("_to_struct_hip_texture_0", default=_t.Handle[_raw.struct___hip_texture])
_to_struct_hiprtcProgram_0 = _TypeVar("_to_struct_hiprtcProgram_0", default=_t.Handle[_raw.struct__hiprtcProgram])
_to_struct_ihipCtx_t_0 = _TypeVar("_to_struct_ihipCtx_t_0", default=_t.Handle[_raw.struct_ihipCtx_t])
_to_struct_ihipDevResourceDesc_t_0 = _TypeVar("_to_struct_ihipDevResourceDesc_t_0", default=_t.Handle[_raw.struct_ihipDevResourceDesc_t])
_to_struct_ihipEvent_t_0 = _TypeVar("_to_struct_ihipEvent_t_0", default=_t.Handle[_raw.struct_ihipEvent_t])
_to_struct_ihipExecutionCtx_t_0 = _TypeVar("_to_struct_ihipExecutionCtx_t_0", default=_t.Handle[_raw.struct_ihipExecutionCtx_t])
_to_struct_ihipGraph_0 = _TypeVar("_to_struct_ihipGraph_0", default=_t.Handle[_raw.struct_ihipGraph])
_to_struct_ihipGraph_2 = _TypeVar("_to_struct_ihipGraph_2", default=_t.Handle[_raw.struct_ihipGraph])
_to_struct_ihipKernel_t_0 = _TypeVar("_to_struct_ihipKernel_t_0", default=_t.Handle[_raw.struct_ihipKernel_t])
_to_struct_ihipLibrary_t_0 = _TypeVar("_to_struct_ihipLibrary_t_0", default=_t.Handle[_raw.struct_ihipLibrary_t])
_to_struct_ihipLinkState_t_2 = _TypeVar("_to_struct_ihipLinkState_t_2", default=_t.Handle[_raw.struct_ihipLinkState_t])
_to_struct_ihipMemGenericAllocationHandle_0 = _TypeVar("_to_struct_ihipMemGenericAllocationHandle_0", default=_t.Handle[_raw.struct_ihipMemGenericAllocationHandle])
_to_struct_ihipMemPoolHandle_t_0 = _TypeVar("_to_struct_ihipMemPoolHandle_t_0", default=_t.Handle[_raw.struct_ihipMemPoolHandle_t])
_to_struct_ihipModuleSymbol_t_0 = _TypeVar("_to_struct_ihipModuleSymbol_t_0", default=_t.Handle[_raw.struct_ihipModuleSymbol_t])
_to_struct_ihipModule_t_0 = _TypeVar("_to_struct_ihipModule_t_0", default=_t.Handle[_raw.struct_ihipModule_t])
_to_struct_ihipStream_t_0 = _TypeVar("_to_struct_ihipStream_t_0", default=_t.Handle[_raw.struct_ihipStream_t])
_to_struct_ihiprtcLinkState_2 = _TypeVar("_to_struct_ihiprtcLinkState_2", default=_t.Handle[_raw.struct_ihiprtcLinkState])
_to_struct_textureReference_0 = _TypeVar("_to_struct_textureReference_0", default=_t.Handle[_raw.struct_textureReference])
_union_hipLaunchAttributeValue_0 = _TypeVar("_union_hipLaunchAttributeValue_0", default=_raw.union_hipLaunchAttributeValue)
_union_hipStreamBatchMemOpParams_union_0 = _TypeVar("_union_hipStreamBatchMemOpParams_union_0", default=_raw.union_hipStreamBatchMemOpParams_union)

# What gpuctypes.checked gives for this module.
_checked: _Checked
class _Checked(_t.Checked):
    DEPRECATED_MSG: str
    GENERIC_GRID_LAUNCH: int
    GLenum = _raw.GLenum
    GLuint = _raw.GLuint
    HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE: int
    HIPRTC_ERROR_COMPILATION: int
    HIPRTC_ERROR_INTERNAL_ERROR: int
    HIPRTC_ERROR_INVALID_INPUT: int
    HIPRTC_ERROR_INVALID_OPTION: int
    HIPRTC_ERROR_INVALID_PROGRAM: int
    HIPRTC_ERROR_LINKING: int
    HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID: int
    HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION: int
    HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION: int
    HIPRTC_ERROR_OUT_OF_MEMORY: int
    HIPRTC_ERROR_PROGRAM_CREATION_FAILURE: int
    HIPRTC_JIT_CACHE_MODE: int
    HIPRTC_JIT_ERROR_LOG_BUFFER: int
    HIPRTC_JIT_ERROR_LOG_BUFFER_SIZE_BYTES: int
    HIPRTC_JIT_FALLBACK_STRATEGY: int
    HIPRTC_JIT_FAST_COMPILE: int
    HIPRTC_JIT_FMA: int
    HIPRTC_JIT_FTZ: int
    HIPRTC_JIT_GENERATE_DEBUG_INFO: int
    HIPRTC_JIT_GENERATE_LINE_INFO: int
    HIPRTC_JIT_GLOBAL_SYMBOL_ADDRESS: int
    HIPRTC_JIT_GLOBAL_SYMBOL_COUNT: int
    HIPRTC_JIT_GLOBAL_SYMBOL_NAMES: int
    HIPRTC_JIT_INFO_LOG_BUFFER: int
    HIPRTC_JIT_INFO_LOG_BUFFER_SIZE_BYTES: int
    HIPRTC_JIT_INPUT_CUBIN: int
    HIPRTC_JIT_INPUT_FATBINARY: int
    HIPRTC_JIT_INPUT_LIBRARY: int
    HIPRTC_JIT_INPUT_LLVM_ARCHIVES_OF_BUNDLED_BITCODE: int
    HIPRTC_JIT_INPUT_LLVM_BITCODE: int
    HIPRTC_JIT_INPUT_LLVM_BUNDLED_BITCODE: int
    HIPRTC_JIT_INPUT_NVVM: int
    HIPRTC_JIT_INPUT_OBJECT: int
    HIPRTC_JIT_INPUT_PTX: int
    HIPRTC_JIT_INPUT_SPIRV: int
    HIPRTC_JIT_IR_TO_ISA_OPT_COUNT_EXT: int
    HIPRTC_JIT_IR_TO_ISA_OPT_EXT: int
    HIPRTC_JIT_LOG_VERBOSE: int
    HIPRTC_JIT_LTO: int
    HIPRTC_JIT_MAX_REGISTERS: int
    HIPRTC_JIT_MAX_THREADS_PER_BLOCK: int
    HIPRTC_JIT_MIN_CTA_PER_SM: int
    HIPRTC_JIT_NEW_SM3X_OPT: int
    HIPRTC_JIT_NUM_INPUT_TYPES: int
    HIPRTC_JIT_NUM_LEGACY_INPUT_TYPES: int
    HIPRTC_JIT_NUM_OPTIONS: int
    HIPRTC_JIT_OPTIMIZATION_LEVEL: int
    HIPRTC_JIT_OVERRIDE_DIRECT_VALUES: int
    HIPRTC_JIT_POSITION_INDEPENDENT_CODE: int
    HIPRTC_JIT_PREC_DIV: int
    HIPRTC_JIT_PREC_SQRT: int
    HIPRTC_JIT_TARGET: int
    HIPRTC_JIT_TARGET_FROM_HIPCONTEXT: int
    HIPRTC_JIT_THREADS_PER_BLOCK: int
    HIPRTC_JIT_WALL_TIME: int
    HIPRTC_SUCCESS: int
    HIP_AD_FORMAT_FLOAT: int
    HIP_AD_FORMAT_HALF: int
    HIP_AD_FORMAT_SIGNED_INT16: int
    HIP_AD_FORMAT_SIGNED_INT32: int
    HIP_AD_FORMAT_SIGNED_INT8: int
    HIP_AD_FORMAT_UNSIGNED_INT16: int
    HIP_AD_FORMAT_UNSIGNED_INT32: int
    HIP_AD_FORMAT_UNSIGNED_INT8: int
    HIP_ARRAY3D_DESCRIPTOR = _raw.HIP_ARRAY3D_DESCRIPTOR
    HIP_ARRAY_DESCRIPTOR = _raw.HIP_ARRAY_DESCRIPTOR
    HIP_C_16BF: int
    HIP_C_16F: int
    HIP_C_16I: int
    HIP_C_16U: int
    HIP_C_32F: int
    HIP_C_32I: int
    HIP_C_32U: int
    HIP_C_4I: int
    HIP_C_4U: int
    HIP_C_64F: int
    HIP_C_64I: int
    HIP_C_64U: int
    HIP_C_8I: int
    HIP_C_8U: int
    HIP_DEPRECATED_MSG: str
    HIP_ERROR_INVALID_VALUE: int
    HIP_ERROR_LAUNCH_OUT_OF_RESOURCES: int
    HIP_ERROR_NOT_INITIALIZED: int
    HIP_FUNC_ATTRIBUTE_BINARY_VERSION: int
    HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA: int
    HIP_FUNC_ATTRIBUTE_CLUSTER_DIM_MUST_BE_SET: int
    HIP_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: int
    HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES: int
    HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES: int
    HIP_FUNC_ATTRIBUTE_MAX: int
    HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES: int
    HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK: int
    HIP_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED: int
    HIP_FUNC_ATTRIBUTE_NUM_REGS: int
    HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: int
    HIP_FUNC_ATTRIBUTE_PTX_VERSION: int
    HIP_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH: int
    HIP_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT: int
    HIP_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH: int
    HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES: int
    HIP_GET_PROC_ADDRESS_SUCCESS: int
    HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND: int
    HIP_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT: int
    HIP_IMAGE_OBJECT_SIZE_DWORD: int
    HIP_IPC_HANDLE_SIZE: int
    HIP_LAUNCH_CONFIG = _raw.HIP_LAUNCH_CONFIG
    HIP_LAUNCH_PARAM_BUFFER_POINTER: int
    HIP_LAUNCH_PARAM_BUFFER_SIZE: int
    HIP_LAUNCH_PARAM_END: int
    HIP_LIBRARY_MAJOR_VERSION: int
    HIP_LIBRARY_MINOR_VERSION: int
    HIP_LIBRARY_PATCH_LEVEL: int
    HIP_MEMCPY3D = _raw.HIP_MEMCPY3D
    HIP_MEMSET_NODE_PARAMS = _raw.HIP_MEMSET_NODE_PARAMS
    HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS: int
    HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES: int
    HIP_POINTER_ATTRIBUTE_BUFFER_ID: int
    HIP_POINTER_ATTRIBUTE_CONTEXT: int
    HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL: int
    HIP_POINTER_ATTRIBUTE_DEVICE_POINTER: int
    HIP_POINTER_ATTRIBUTE_HOST_POINTER: int
    HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE: int
    HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE: int
    HIP_POINTER_ATTRIBUTE_IS_MANAGED: int
    HIP_POINTER_ATTRIBUTE_MAPPED: int
    HIP_POINTER_ATTRIBUTE_MEMORY_TYPE: int
    HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE: int
    HIP_POINTER_ATTRIBUTE_P2P_TOKENS: int
    HIP_POINTER_ATTRIBUTE_RANGE_SIZE: int
    HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR: int
    HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS: int
    HIP_RESOURCE_DESC = _raw.HIP_RESOURCE_DESC
    HIP_RESOURCE_TYPE_ARRAY: int
    HIP_RESOURCE_TYPE_LINEAR: int
    HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY: int
    HIP_RESOURCE_TYPE_PITCH2D: int
    HIP_RESOURCE_VIEW_DESC = _raw.HIP_RESOURCE_VIEW_DESC
    HIP_RES_VIEW_FORMAT_FLOAT_1X16: int
    HIP_RES_VIEW_FORMAT_FLOAT_1X32: int
    HIP_RES_VIEW_FORMAT_FLOAT_2X16: int
    HIP_RES_VIEW_FORMAT_FLOAT_2X32: int
    HIP_RES_VIEW_FORMAT_FLOAT_4X16: int
    HIP_RES_VIEW_FORMAT_FLOAT_4X32: int
    HIP_RES_VIEW_FORMAT_NONE: int
    HIP_RES_VIEW_FORMAT_SIGNED_BC4: int
    HIP_RES_VIEW_FORMAT_SIGNED_BC5: int
    HIP_RES_VIEW_FORMAT_SIGNED_BC6H: int
    HIP_RES_VIEW_FORMAT_SINT_1X16: int
    HIP_RES_VIEW_FORMAT_SINT_1X32: int
    HIP_RES_VIEW_FORMAT_SINT_1X8: int
    HIP_RES_VIEW_FORMAT_SINT_2X16: int
    HIP_RES_VIEW_FORMAT_SINT_2X32: int
    HIP_RES_VIEW_FORMAT_SINT_2X8: int
    HIP_RES_VIEW_FORMAT_SINT_4X16: int
    HIP_RES_VIEW_FORMAT_SINT_4X32: int
    HIP_RES_VIEW_FORMAT_SINT_4X8: int
    HIP_RES_VIEW_FORMAT_UINT_1X16: int
    HIP_RES_VIEW_FORMAT_UINT_1X32: int
    HIP_RES_VIEW_FORMAT_UINT_1X8: int
    HIP_RES_VIEW_FORMAT_UINT_2X16: int
    HIP_RES_VIEW_FORMAT_UINT_2X32: int
    HIP_RES_VIEW_FORMAT_UINT_2X8: int
    HIP_RES_VIEW_FORMAT_UINT_4X16: int
    HIP_RES_VIEW_FORMAT_UINT_4X32: int
    HIP_RES_VIEW_FORMAT_UINT_4X8: int
    HIP_RES_VIEW_FORMAT_UNSIGNED_BC1: int
    HIP_RES_VIEW_FORMAT_UNSIGNED_BC2: int
    HIP_RES_VIEW_FORMAT_UNSIGNED_BC3: int
    HIP_RES_VIEW_FORMAT_UNSIGNED_BC4: int
    HIP_RES_VIEW_FORMAT_UNSIGNED_BC5: int
    HIP_RES_VIEW_FORMAT_UNSIGNED_BC6H: int
    HIP_RES_VIEW_FORMAT_UNSIGNED_BC7: int
    HIP_R_16BF: int
    HIP_R_16F: int
    HIP_R_16I: int
    HIP_R_16U: int
    HIP_R_32F: int
    HIP_R_32I: int
    HIP_R_32U: int
    HIP_R_4F_E2M1: int
    HIP_R_4I: int
    HIP_R_4U: int
    HIP_R_64F: int
    HIP_R_64I: int
    HIP_R_64U: int
    HIP_R_6F_E2M3: int
    HIP_R_6F_E3M2: int
    HIP_R_8F_E4M3: int
    HIP_R_8F_E4M3_FNUZ: int
    HIP_R_8F_E5M2: int
    HIP_R_8F_E5M2_FNUZ: int
    HIP_R_8F_UE8M0: int
    HIP_R_8I: int
    HIP_R_8U: int
    HIP_SAMPLER_OBJECT_OFFSET_DWORD: int
    HIP_SAMPLER_OBJECT_SIZE_DWORD: int
    HIP_SUCCESS: int
    HIP_TEXTURE_DESC = _raw.HIP_TEXTURE_DESC
    HIP_TEXTURE_OBJECT_SIZE_DWORD: int
    HIP_TRSA_OVERRIDE_FORMAT: int
    HIP_TRSF_NORMALIZED_COORDINATES: int
    HIP_TRSF_READ_AS_INTEGER: int
    HIP_TRSF_SRGB: int
    HIP_TR_ADDRESS_MODE_BORDER: int
    HIP_TR_ADDRESS_MODE_CLAMP: int
    HIP_TR_ADDRESS_MODE_MIRROR: int
    HIP_TR_ADDRESS_MODE_WRAP: int
    HIP_TR_FILTER_MODE_LINEAR: int
    HIP_TR_FILTER_MODE_POINT: int
    HIP_VERSION: int
    HIP_VERSION_BUILD_ID: int
    HIP_VERSION_BUILD_NAME: str
    HIP_VERSION_GITHASH: str
    HIP_VERSION_MAJOR: int
    HIP_VERSION_MINOR: int
    HIP_VERSION_PATCH: int
    HIPaddress_mode = _raw.HIPaddress_mode
    HIPaddress_mode__enumvalues: dict[int, str]
    HIPaddress_mode_enum = _raw.HIPaddress_mode_enum
    HIPaddress_mode_enum__enumvalues: dict[int, str]
    HIPfilter_mode = _raw.HIPfilter_mode
    HIPfilter_mode__enumvalues: dict[int, str]
    HIPfilter_mode_enum = _raw.HIPfilter_mode_enum
    HIPfilter_mode_enum__enumvalues: dict[int, str]
    HIPresourceViewFormat = _raw.HIPresourceViewFormat
    HIPresourceViewFormat__enumvalues: dict[int, str]
    HIPresourceViewFormat_enum = _raw.HIPresourceViewFormat_enum
    HIPresourceViewFormat_enum__enumvalues: dict[int, str]
    HIPresourcetype = _raw.HIPresourcetype
    HIPresourcetype__enumvalues: dict[int, str]
    HIPresourcetype_enum = _raw.HIPresourcetype_enum
    HIPresourcetype_enum__enumvalues: dict[int, str]
    USE_PEER_NON_UNIFIED: int
    c__Ea_HIP_SUCCESS = _raw.c__Ea_HIP_SUCCESS
    c__Ea_HIP_SUCCESS__enumvalues: dict[int, str]
    dim3 = _raw.dim3
    hipAccessPolicyWindow = _raw.hipAccessPolicyWindow
    hipAccessProperty = _raw.hipAccessProperty
    hipAccessPropertyNormal: int
    hipAccessPropertyPersisting: int
    hipAccessPropertyStreaming: int
    hipAccessProperty__enumvalues: dict[int, str]
    hipAddressModeBorder: int
    hipAddressModeClamp: int
    hipAddressModeMirror: int
    hipAddressModeWrap: int
    @staticmethod
    def hipApiName(id: _t.Int, /) -> _c._Pointer[_c.c_char]:
        """const char* hipApiName(uint32_t id)"""
    @_overload
    @staticmethod
    def hipArray3DCreate(array: _t.HandlePointer[_raw.struct_hipArray] | _t.Items[_t.PointerTo[_raw.struct_hipArray]], pAllocateArray: _t.PointerTo[_raw.struct_HIP_ARRAY3D_DESCRIPTOR] | _t.ConstItems[_raw.struct_HIP_ARRAY3D_DESCRIPTOR], /) -> int:
        """hipError_t hipArray3DCreate(hipArray_t* array, const HIP_ARRAY3D_DESCRIPTOR* pAllocateArray)"""
    @_overload
    @staticmethod
    def hipArray3DCreate(array: _t.AnyOut[_to_struct_hipArray_0], pAllocateArray: _t.PointerTo[_raw.struct_HIP_ARRAY3D_DESCRIPTOR] | _t.ConstItems[_raw.struct_HIP_ARRAY3D_DESCRIPTOR], /) -> _to_struct_hipArray_0: ...
    @_overload
    @staticmethod
    def hipArray3DGetDescriptor(pArrayDescriptor: _t.PointerTo[_raw.struct_HIP_ARRAY3D_DESCRIPTOR] | _t.Items[_raw.struct_HIP_ARRAY3D_DESCRIPTOR], array: _t.PointerTo[_raw.struct_hipArray], /) -> int:
        """hipError_t hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR* pArrayDescriptor, hipArray_t array)"""
    @_overload
    @staticmethod
    def hipArray3DGetDescriptor(pArrayDescriptor: _t.AnyOut[_struct_HIP_ARRAY3D_DESCRIPTOR_0], array: _t.PointerTo[_raw.struct_hipArray], /) -> _struct_HIP_ARRAY3D_DESCRIPTOR_0: ...
    @_overload
    @staticmethod
    def hipArrayCreate(pHandle: _t.HandlePointer[_raw.struct_hipArray] | _t.Items[_t.PointerTo[_raw.struct_hipArray]], pAllocateArray: _t.PointerTo[_raw.struct_HIP_ARRAY_DESCRIPTOR] | _t.ConstItems[_raw.struct_HIP_ARRAY_DESCRIPTOR], /) -> int:
        """hipError_t hipArrayCreate(hipArray_t* pHandle, const HIP_ARRAY_DESCRIPTOR* pAllocateArray)"""
    @_overload
    @staticmethod
    def hipArrayCreate(pHandle: _t.AnyOut[_to_struct_hipArray_0], pAllocateArray: _t.PointerTo[_raw.struct_HIP_ARRAY_DESCRIPTOR] | _t.ConstItems[_raw.struct_HIP_ARRAY_DESCRIPTOR], /) -> _to_struct_hipArray_0: ...
    hipArrayCubemap: int
    hipArrayDefault: int
    @staticmethod
    def hipArrayDestroy(array: _t.PointerTo[_raw.struct_hipArray], /) -> int:
        """hipError_t hipArrayDestroy(hipArray_t array)"""
    @_overload
    @staticmethod
    def hipArrayGetDescriptor(pArrayDescriptor: _t.PointerTo[_raw.struct_HIP_ARRAY_DESCRIPTOR] | _t.Items[_raw.struct_HIP_ARRAY_DESCRIPTOR], array: _t.PointerTo[_raw.struct_hipArray], /) -> int:
        """hipError_t hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR* pArrayDescriptor, hipArray_t array)"""
    @_overload
    @staticmethod
    def hipArrayGetDescriptor(pArrayDescriptor: _t.AnyOut[_struct_HIP_ARRAY_DESCRIPTOR_0], array: _t.PointerTo[_raw.struct_hipArray], /) -> _struct_HIP_ARRAY_DESCRIPTOR_0: ...
    @_overload
    @staticmethod
    def hipArrayGetInfo(desc: _t.PointerTo[_raw.struct_hipChannelFormatDesc] | _t.Items[_raw.struct_hipChannelFormatDesc], extent: _t.PointerTo[_raw.struct_hipExtent] | _t.Items[_raw.struct_hipExtent], flags: _t.IntPointer | _t.Items[_t.Int], array: _t.PointerTo[_raw.struct_hipArray], /) -> int:
        """hipError_t hipArrayGetInfo(hipChannelFormatDesc* desc, hipExtent* extent, unsigned int* flags, hipArray_t array)"""
    @_overload
    @staticmethod
    def hipArrayGetInfo(desc: _t.AnyOut[_struct_hipChannelFormatDesc_0], extent: _t.AnyOut[_struct_hipExtent_1], flags: _t.AnyOut[_int_2], array: _t.PointerTo[_raw.struct_hipArray], /) -> tuple[_struct_hipChannelFormatDesc_0, _struct_hipExtent_1, _int_2]: ...
    @_overload
    @staticmethod
    def hipArrayGetInfo(desc: _t.PointerTo[_raw.struct_hipChannelFormatDesc] | _t.Items[_raw.struct_hipChannelFormatDesc] | _t.AnyOut[_Any], extent: _t.PointerTo[_raw.struct_hipExtent] | _t.Items[_raw.struct_hipExtent] | _t.AnyOut[_Any], flags: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], array: _t.PointerTo[_raw.struct_hipArray], /) -> _Any: ...
    hipArrayLayered: int
    hipArrayMapInfo = _raw.hipArrayMapInfo
    hipArrayMemoryRequirements = _raw.hipArrayMemoryRequirements
    hipArraySparseSubresourceType = _raw.hipArraySparseSubresourceType
    hipArraySparseSubresourceTypeMiptail: int
    hipArraySparseSubresourceTypeSparseLevel: int
    hipArraySparseSubresourceType__enumvalues: dict[int, str]
    hipArraySurfaceLoadStore: int
    hipArrayTextureGather: int
    hipArray_Format = _raw.hipArray_Format
    hipArray_Format__enumvalues: dict[int, str]
    hipArray_const_t = _raw.hipArray_const_t
    hipArray_t = _raw.hipArray_t
    hipBatchMemOpNodeParams = _raw.hipBatchMemOpNodeParams
    @_overload
    @staticmethod
    def hipBindTexture(offset: _t.IntPointer | _t.Items[_t.Int], tex: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], devPtr: _t.VoidPointer | _t.Device | _t.Buffer, desc: _t.PointerTo[_raw.struct_hipChannelFormatDesc] | _t.ConstItems[_raw.struct_hipChannelFormatDesc], size: _t.Int, /) -> int:
        """hipError_t hipBindTexture(size_t* offset, const textureReference* tex, const void* devPtr, const hipChannelFormatDesc* desc, size_t size)"""
    @_overload
    @staticmethod
    def hipBindTexture(offset: _t.AnyOut[_int_0], tex: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], devPtr: _t.VoidPointer | _t.Device | _t.Buffer, desc: _t.PointerTo[_raw.struct_hipChannelFormatDesc] | _t.ConstItems[_raw.struct_hipChannelFormatDesc], size: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipBindTexture2D(offset: _t.IntPointer | _t.Items[_t.Int], tex: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], devPtr: _t.VoidPointer | _t.Device | _t.Buffer, desc: _t.PointerTo[_raw.struct_hipChannelFormatDesc] | _t.ConstItems[_raw.struct_hipChannelFormatDesc], width: _t.Int, height: _t.Int, pitch: _t.Int, /) -> int:
        """hipError_t hipBindTexture2D(size_t* offset, const textureReference* tex, const void* devPtr, const hipChannelFormatDesc* desc, size_t width, size_t height, size_t pitch)"""
    @_overload
    @staticmethod
    def hipBindTexture2D(offset: _t.AnyOut[_int_0], tex: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], devPtr: _t.VoidPointer | _t.Device | _t.Buffer, desc: _t.PointerTo[_raw.struct_hipChannelFormatDesc] | _t.ConstItems[_raw.struct_hipChannelFormatDesc], width: _t.Int, height: _t.Int, pitch: _t.Int, /) -> _int_0: ...
    @staticmethod
    def hipBindTextureToArray(tex: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], array: _t.PointerTo[_raw.struct_hipArray], desc: _t.PointerTo[_raw.struct_hipChannelFormatDesc] | _t.ConstItems[_raw.struct_hipChannelFormatDesc], /) -> int:
        """hipError_t hipBindTextureToArray(const textureReference* tex, hipArray_const_t array, const hipChannelFormatDesc* desc)"""
    @staticmethod
    def hipBindTextureToMipmappedArray(tex: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], mipmappedArray: _t.PointerTo[_raw.struct_hipMipmappedArray], desc: _t.PointerTo[_raw.struct_hipChannelFormatDesc] | _t.ConstItems[_raw.struct_hipChannelFormatDesc], /) -> int:
        """hipError_t hipBindTextureToMipmappedArray(const textureReference* tex, hipMipmappedArray_const_t mipmappedArray, const hipChannelFormatDesc* desc)"""
    hipBoundaryModeClamp: int
    hipBoundaryModeTrap: int
    hipBoundaryModeZero: int
    hipChannelFormatDesc = _raw.hipChannelFormatDesc
    hipChannelFormatKind = _raw.hipChannelFormatKind
    hipChannelFormatKindFloat: int
    hipChannelFormatKindNone: int
    hipChannelFormatKindSigned: int
    hipChannelFormatKindUnsigned: int
    hipChannelFormatKind__enumvalues: dict[int, str]
    hipChildGraphNodeParams = _raw.hipChildGraphNodeParams
    @_overload
    @staticmethod
    def hipChooseDevice(device: _t.IntPointer | _t.Items[_t.Int], prop: _t.PointerTo[_raw.struct_hipDeviceProp_tR0600] | _t.ConstItems[_raw.struct_hipDeviceProp_tR0600], /) -> int:
        """hipError_t hipChooseDeviceR0600(int* device, const hipDeviceProp_tR0600* prop)"""
    @_overload
    @staticmethod
    def hipChooseDevice(device: _t.AnyOut[_int_0], prop: _t.PointerTo[_raw.struct_hipDeviceProp_tR0600] | _t.ConstItems[_raw.struct_hipDeviceProp_tR0600], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipChooseDeviceR0600(device: _t.IntPointer | _t.Items[_t.Int], prop: _t.PointerTo[_raw.struct_hipDeviceProp_tR0600] | _t.ConstItems[_raw.struct_hipDeviceProp_tR0600], /) -> int:
        """hipError_t hipChooseDeviceR0600(int* device, const hipDeviceProp_tR0600* prop)"""
    @_overload
    @staticmethod
    def hipChooseDeviceR0600(device: _t.AnyOut[_int_0], prop: _t.PointerTo[_raw.struct_hipDeviceProp_tR0600] | _t.ConstItems[_raw.struct_hipDeviceProp_tR0600], /) -> _int_0: ...
    hipClusterSchedulingPolicy = _raw.hipClusterSchedulingPolicy
    hipClusterSchedulingPolicyDefault: int
    hipClusterSchedulingPolicyLoadBalancing: int
    hipClusterSchedulingPolicySpread: int
    hipClusterSchedulingPolicy__enumvalues: dict[int, str]
    hipComplex = _raw.hipComplex
    hipComputeMode = _raw.hipComputeMode
    hipComputeModeDefault: int
    hipComputeModeExclusive: int
    hipComputeModeExclusiveProcess: int
    hipComputeModeProhibited: int
    hipComputeMode__enumvalues: dict[int, str]
    @staticmethod
    def hipConfigureCall(gridDim: _raw.struct_dim3, blockDim: _raw.struct_dim3, sharedMem: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipConfigureCall(dim3 gridDim, dim3 blockDim, size_t sharedMem, hipStream_t stream)"""
    hipCooperativeLaunchMultiDeviceNoPostSync: int
    hipCooperativeLaunchMultiDeviceNoPreSync: int
    hipCpuDeviceId: int
    @staticmethod
    def hipCreateChannelDesc(x: _t.Int, y: _t.Int, z: _t.Int, w: _t.Int, f: _t.Int, /) -> _raw.struct_hipChannelFormatDesc:
        """hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind f)"""
    @_overload
    @staticmethod
    def hipCreateSurfaceObject(pSurfObject: _t.HandlePointer[_raw.struct___hip_surface] | _t.Items[_t.PointerTo[_raw.struct___hip_surface]], pResDesc: _t.PointerTo[_raw.struct_hipResourceDesc] | _t.ConstItems[_raw.struct_hipResourceDesc], /) -> int:
        """hipError_t hipCreateSurfaceObject(hipSurfaceObject_t* pSurfObject, const hipResourceDesc* pResDesc)"""
    @_overload
    @staticmethod
    def hipCreateSurfaceObject(pSurfObject: _t.AnyOut[_to_struct_hip_surface_0], pResDesc: _t.PointerTo[_raw.struct_hipResourceDesc] | _t.ConstItems[_raw.struct_hipResourceDesc], /) -> _to_struct_hip_surface_0: ...
    @_overload
    @staticmethod
    def hipCreateTextureObject(pTexObject: _t.HandlePointer[_raw.struct___hip_texture] | _t.Items[_t.PointerTo[_raw.struct___hip_texture]], pResDesc: _t.PointerTo[_raw.struct_hipResourceDesc] | _t.ConstItems[_raw.struct_hipResourceDesc], pTexDesc: _t.PointerTo[_raw.struct_hipTextureDesc] | _t.ConstItems[_raw.struct_hipTextureDesc], pResViewDesc: _t.PointerTo[_raw.struct_hipResourceViewDesc] | _t.ConstItems[_raw.struct_hipResourceViewDesc], /) -> int:
        """hipError_t hipCreateTextureObject(hipTextureObject_t* pTexObject, const hipResourceDesc* pResDesc, const hipTextureDesc* pTexDesc, const struct hipResourceViewDesc* pResViewDesc)"""
    @_overload
    @staticmethod
    def hipCreateTextureObject(pTexObject: _t.AnyOut[_to_struct_hip_texture_0], pResDesc: _t.PointerTo[_raw.struct_hipResourceDesc] | _t.ConstItems[_raw.struct_hipResourceDesc], pTexDesc: _t.PointerTo[_raw.struct_hipTextureDesc] | _t.ConstItems[_raw.struct_hipTextureDesc], pResViewDesc: _t.PointerTo[_raw.struct_hipResourceViewDesc] | _t.ConstItems[_raw.struct_hipResourceViewDesc], /) -> _to_struct_hip_texture_0: ...
    @_overload
    @staticmethod
    def hipCtxCreate(ctx: _t.HandlePointer[_raw.struct_ihipCtx_t] | _t.Items[_t.PointerTo[_raw.struct_ihipCtx_t]], flags: _t.Int, device: _t.Int, /) -> int:
        """hipError_t hipCtxCreate(hipCtx_t* ctx, unsigned int flags, hipDevice_t device)"""
    @_overload
    @staticmethod
    def hipCtxCreate(ctx: _t.AnyOut[_to_struct_ihipCtx_t_0], flags: _t.Int, device: _t.Int, /) -> _to_struct_ihipCtx_t_0: ...
    @staticmethod
    def hipCtxDestroy(ctx: _t.PointerTo[_raw.struct_ihipCtx_t], /) -> int:
        """hipError_t hipCtxDestroy(hipCtx_t ctx)"""
    @staticmethod
    def hipCtxDisablePeerAccess(peerCtx: _t.PointerTo[_raw.struct_ihipCtx_t], /) -> int:
        """hipError_t hipCtxDisablePeerAccess(hipCtx_t peerCtx)"""
    @staticmethod
    def hipCtxEnablePeerAccess(peerCtx: _t.PointerTo[_raw.struct_ihipCtx_t], flags: _t.Int, /) -> int:
        """hipError_t hipCtxEnablePeerAccess(hipCtx_t peerCtx, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipCtxGetApiVersion(ctx: _t.PointerTo[_raw.struct_ihipCtx_t], apiVersion: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipCtxGetApiVersion(hipCtx_t ctx, unsigned int* apiVersion)"""
    @_overload
    @staticmethod
    def hipCtxGetApiVersion(ctx: _t.PointerTo[_raw.struct_ihipCtx_t], apiVersion: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipCtxGetCacheConfig(cacheConfig: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipCtxGetCacheConfig(hipFuncCache_t* cacheConfig)"""
    @_overload
    @staticmethod
    def hipCtxGetCacheConfig(cacheConfig: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipCtxGetCurrent(ctx: _t.HandlePointer[_raw.struct_ihipCtx_t] | _t.Items[_t.PointerTo[_raw.struct_ihipCtx_t]], /) -> int:
        """hipError_t hipCtxGetCurrent(hipCtx_t* ctx)"""
    @_overload
    @staticmethod
    def hipCtxGetCurrent(ctx: _t.AnyOut[_to_struct_ihipCtx_t_0], /) -> _to_struct_ihipCtx_t_0: ...
    @_overload
    @staticmethod
    def hipCtxGetDevice(device: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipCtxGetDevice(hipDevice_t* device)"""
    @_overload
    @staticmethod
    def hipCtxGetDevice(device: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipCtxGetFlags(flags: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipCtxGetFlags(unsigned int* flags)"""
    @_overload
    @staticmethod
    def hipCtxGetFlags(flags: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipCtxGetSharedMemConfig(pConfig: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipCtxGetSharedMemConfig(hipSharedMemConfig* pConfig)"""
    @_overload
    @staticmethod
    def hipCtxGetSharedMemConfig(pConfig: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipCtxPopCurrent(ctx: _t.HandlePointer[_raw.struct_ihipCtx_t] | _t.Items[_t.PointerTo[_raw.struct_ihipCtx_t]], /) -> int:
        """hipError_t hipCtxPopCurrent(hipCtx_t* ctx)"""
    @_overload
    @staticmethod
    def hipCtxPopCurrent(ctx: _t.AnyOut[_to_struct_ihipCtx_t_0], /) -> _to_struct_ihipCtx_t_0: ...
    @staticmethod
    def hipCtxPushCurrent(ctx: _t.PointerTo[_raw.struct_ihipCtx_t], /) -> int:
        """hipError_t hipCtxPushCurrent(hipCtx_t ctx)"""
    @staticmethod
    def hipCtxSetCacheConfig(cacheConfig: _t.Int, /) -> int:
        """hipError_t hipCtxSetCacheConfig(hipFuncCache_t cacheConfig)"""
    @staticmethod
    def hipCtxSetCurrent(ctx: _t.PointerTo[_raw.struct_ihipCtx_t], /) -> int:
        """hipError_t hipCtxSetCurrent(hipCtx_t ctx)"""
    @staticmethod
    def hipCtxSetSharedMemConfig(config: _t.Int, /) -> int:
        """hipError_t hipCtxSetSharedMemConfig(hipSharedMemConfig config)"""
    @staticmethod
    def hipCtxSynchronize() -> int:
        """hipError_t hipCtxSynchronize(void)"""
    hipCtx_t = _raw.hipCtx_t
    hipDataType = _raw.hipDataType
    hipDataType__enumvalues: dict[int, str]
    @staticmethod
    def hipDestroyExternalMemory(extMem: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipError_t hipDestroyExternalMemory(hipExternalMemory_t extMem)"""
    @staticmethod
    def hipDestroyExternalSemaphore(extSem: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipError_t hipDestroyExternalSemaphore(hipExternalSemaphore_t extSem)"""
    @staticmethod
    def hipDestroySurfaceObject(surfaceObject: _t.PointerTo[_raw.struct___hip_surface], /) -> int:
        """hipError_t hipDestroySurfaceObject(hipSurfaceObject_t surfaceObject)"""
    @staticmethod
    def hipDestroyTextureObject(textureObject: _t.PointerTo[_raw.struct___hip_texture], /) -> int:
        """hipError_t hipDestroyTextureObject(hipTextureObject_t textureObject)"""
    hipDevP2PAttrAccessSupported: int
    hipDevP2PAttrHipArrayAccessSupported: int
    hipDevP2PAttrNativeAtomicSupported: int
    hipDevP2PAttrPerformanceRank: int
    hipDevResource = _raw.hipDevResource
    hipDevResourceDesc_t = _raw.hipDevResourceDesc_t
    @_overload
    @staticmethod
    def hipDevResourceGenerateDesc(phDesc: _t.HandlePointer[_raw.struct_ihipDevResourceDesc_t] | _t.Items[_t.PointerTo[_raw.struct_ihipDevResourceDesc_t]], resources: _t.PointerTo[_raw.struct_hipDevResource_st] | _t.Items[_raw.struct_hipDevResource_st], nbResources: _t.Int, /) -> int:
        """hipError_t hipDevResourceGenerateDesc(hipDevResourceDesc_t* phDesc, hipDevResource* resources, unsigned int nbResources)"""
    @_overload
    @staticmethod
    def hipDevResourceGenerateDesc(phDesc: _t.AnyOut[_to_struct_ihipDevResourceDesc_t_0], resources: _t.AnyOut[_struct_hipDevResource_st_1], nbResources: _t.Int, /) -> tuple[_to_struct_ihipDevResourceDesc_t_0, _struct_hipDevResource_st_1]: ...
    @_overload
    @staticmethod
    def hipDevResourceGenerateDesc(phDesc: _t.AnyOut[_to_struct_ihipDevResourceDesc_t_0], resources: _t.PointerTo[_raw.struct_hipDevResource_st] | _t.Items[_raw.struct_hipDevResource_st], nbResources: _t.Int, /) -> _to_struct_ihipDevResourceDesc_t_0: ...
    @_overload
    @staticmethod
    def hipDevResourceGenerateDesc(phDesc: _t.HandlePointer[_raw.struct_ihipDevResourceDesc_t] | _t.Items[_t.PointerTo[_raw.struct_ihipDevResourceDesc_t]], resources: _t.AnyOut[_struct_hipDevResource_st_0], nbResources: _t.Int, /) -> _struct_hipDevResource_st_0: ...
    hipDevResourceType = _raw.hipDevResourceType
    hipDevResourceTypeInvalid: int
    hipDevResourceTypeSm: int
    hipDevResourceTypeWorkqueue: int
    hipDevResourceTypeWorkqueueConfig: int
    hipDevResourceType__enumvalues: dict[int, str]
    hipDevSmResource = _raw.hipDevSmResource
    hipDevSmResourceGroupBackfill: int
    hipDevSmResourceGroupDefault: int
    hipDevSmResourceGroupParams = _raw.hipDevSmResourceGroupParams
    hipDevSmResourceGroup_flags = _raw.hipDevSmResourceGroup_flags
    hipDevSmResourceGroup_flags__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipDevSmResourceSplit(result: _t.PointerTo[_raw.struct_hipDevResource_st] | _t.Items[_raw.struct_hipDevResource_st], nbGroups: _t.Int, input: _t.PointerTo[_raw.struct_hipDevResource_st] | _t.ConstItems[_raw.struct_hipDevResource_st], remainder: _t.PointerTo[_raw.struct_hipDevResource_st] | _t.Items[_raw.struct_hipDevResource_st], flags: _t.Int, groupParams: _t.PointerTo[_raw.struct_hipDevSmResourceGroupParams_st] | _t.Items[_raw.struct_hipDevSmResourceGroupParams_st], /) -> int:
        """hipError_t hipDevSmResourceSplit(hipDevResource* result, unsigned int nbGroups, const hipDevResource* input, hipDevResource* remainder, unsigned int flags, hipDevSmResourceGroupParams* groupParams)"""
    @_overload
    @staticmethod
    def hipDevSmResourceSplit(result: _t.AnyOut[_struct_hipDevResource_st_0], nbGroups: _t.Int, input: _t.PointerTo[_raw.struct_hipDevResource_st] | _t.ConstItems[_raw.struct_hipDevResource_st], remainder: _t.AnyOut[_struct_hipDevResource_st_1], flags: _t.Int, groupParams: _t.AnyOut[_struct_hipDevSmResourceGroupParams_st_2], /) -> tuple[_struct_hipDevResource_st_0, _struct_hipDevResource_st_1, _struct_hipDevSmResourceGroupParams_st_2]: ...
    @_overload
    @staticmethod
    def hipDevSmResourceSplit(result: _t.PointerTo[_raw.struct_hipDevResource_st] | _t.Items[_raw.struct_hipDevResource_st] | _t.AnyOut[_Any], nbGroups: _t.Int, input: _t.PointerTo[_raw.struct_hipDevResource_st] | _t.ConstItems[_raw.struct_hipDevResource_st], remainder: _t.PointerTo[_raw.struct_hipDevResource_st] | _t.Items[_raw.struct_hipDevResource_st] | _t.AnyOut[_Any], flags: _t.Int, groupParams: _t.PointerTo[_raw.struct_hipDevSmResourceGroupParams_st] | _t.Items[_raw.struct_hipDevSmResourceGroupParams_st] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def hipDevSmResourceSplitByCount(result: _t.PointerTo[_raw.struct_hipDevResource_st] | _t.Items[_raw.struct_hipDevResource_st], nbGroups: _t.IntPointer | _t.Items[_t.Int], input: _t.PointerTo[_raw.struct_hipDevResource_st] | _t.ConstItems[_raw.struct_hipDevResource_st], remainder: _t.PointerTo[_raw.struct_hipDevResource_st] | _t.Items[_raw.struct_hipDevResource_st], flags: _t.Int, minCount: _t.Int, /) -> int:
        """hipError_t hipDevSmResourceSplitByCount(hipDevResource* result, unsigned int* nbGroups, const hipDevResource* input, hipDevResource* remainder, unsigned int flags, unsigned int minCount)"""
    @_overload
    @staticmethod
    def hipDevSmResourceSplitByCount(result: _t.AnyOut[_struct_hipDevResource_st_0], nbGroups: _t.AnyOut[_int_1], input: _t.PointerTo[_raw.struct_hipDevResource_st] | _t.ConstItems[_raw.struct_hipDevResource_st], remainder: _t.AnyOut[_struct_hipDevResource_st_2], flags: _t.Int, minCount: _t.Int, /) -> tuple[_struct_hipDevResource_st_0, _int_1, _struct_hipDevResource_st_2]: ...
    @_overload
    @staticmethod
    def hipDevSmResourceSplitByCount(result: _t.PointerTo[_raw.struct_hipDevResource_st] | _t.Items[_raw.struct_hipDevResource_st] | _t.AnyOut[_Any], nbGroups: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], input: _t.PointerTo[_raw.struct_hipDevResource_st] | _t.ConstItems[_raw.struct_hipDevResource_st], remainder: _t.PointerTo[_raw.struct_hipDevResource_st] | _t.Items[_raw.struct_hipDevResource_st] | _t.AnyOut[_Any], flags: _t.Int, minCount: _t.Int, /) -> _Any: ...
    hipDevSmResourceSplitByCount_flags = _raw.hipDevSmResourceSplitByCount_flags
    hipDevSmResourceSplitByCount_flags__enumvalues: dict[int, str]
    hipDevSmResourceSplitIgnoreSmCoscheduling: int
    hipDevSmResourceSplitMaxPotentialClusterSize: int
    hipDevWorkqueueConfigResource = _raw.hipDevWorkqueueConfigResource
    hipDevWorkqueueConfigScope = _raw.hipDevWorkqueueConfigScope
    hipDevWorkqueueConfigScopeDeviceCtx: int
    hipDevWorkqueueConfigScopeGreenCtxBalanced: int
    hipDevWorkqueueConfigScope__enumvalues: dict[int, str]
    hipDevWorkqueueResource = _raw.hipDevWorkqueueResource
    hipDeviceArch_t = _raw.hipDeviceArch_t
    hipDeviceAttributeAccessPolicyMaxWindowSize: int
    hipDeviceAttributeAmdSpecificBegin: int
    hipDeviceAttributeAmdSpecificEnd: int
    hipDeviceAttributeAsicRevision: int
    hipDeviceAttributeAsyncEngineCount: int
    hipDeviceAttributeCanMapHostMemory: int
    hipDeviceAttributeCanUseHostPointerForRegisteredMem: int
    hipDeviceAttributeCanUseStreamWaitValue: int
    hipDeviceAttributeClockInstructionRate: int
    hipDeviceAttributeClockRate: int
    hipDeviceAttributeComputeCapabilityMajor: int
    hipDeviceAttributeComputeCapabilityMinor: int
    hipDeviceAttributeComputeMode: int
    hipDeviceAttributeComputePreemptionSupported: int
    hipDeviceAttributeConcurrentKernels: int
    hipDeviceAttributeConcurrentManagedAccess: int
    hipDeviceAttributeCooperativeLaunch: int
    hipDeviceAttributeCooperativeMultiDeviceLaunch: int
    hipDeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim: int
    hipDeviceAttributeCooperativeMultiDeviceUnmatchedFunc: int
    hipDeviceAttributeCooperativeMultiDeviceUnmatchedGridDim: int
    hipDeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem: int
    hipDeviceAttributeCudaCompatibleBegin: int
    hipDeviceAttributeCudaCompatibleEnd: int
    hipDeviceAttributeDeviceOverlap: int
    hipDeviceAttributeDirectManagedMemAccessFromHost: int
    hipDeviceAttributeDmaBufSupported: int
    hipDeviceAttributeEccEnabled: int
    hipDeviceAttributeExpertSchedMode: int
    hipDeviceAttributeFineGrainSupport: int
    hipDeviceAttributeGPUDirectRDMAWithHipVMMSupported: int
    hipDeviceAttributeGlobalL1CacheSupported: int
    hipDeviceAttributeHandleTypeFabricSupported: int
    hipDeviceAttributeHdpMemFlushCntl: int
    hipDeviceAttributeHdpRegFlushCntl: int
    hipDeviceAttributeHostNativeAtomicSupported: int
    hipDeviceAttributeHostNumaId: int
    hipDeviceAttributeHostRegisterSupported: int
    hipDeviceAttributeImageSupport: int
    hipDeviceAttributeIntegrated: int
    hipDeviceAttributeIsLargeBar: int
    hipDeviceAttributeIsMultiGpuBoard: int
    hipDeviceAttributeKernelExecTimeout: int
    hipDeviceAttributeL2CacheSize: int
    hipDeviceAttributeLocalL1CacheSupported: int
    hipDeviceAttributeLuid: int
    hipDeviceAttributeLuidDeviceNodeMask: int
    hipDeviceAttributeManagedMemory: int
    hipDeviceAttributeMaxAvailableVgprsPerThread: int
    hipDeviceAttributeMaxBlockDimX: int
    hipDeviceAttributeMaxBlockDimY: int
    hipDeviceAttributeMaxBlockDimZ: int
    hipDeviceAttributeMaxBlocksPerMultiProcessor: int
    hipDeviceAttributeMaxDynDataPrefetchRegions: int
    hipDeviceAttributeMaxGridDimX: int
    hipDeviceAttributeMaxGridDimY: int
    hipDeviceAttributeMaxGridDimZ: int
    hipDeviceAttributeMaxPitch: int
    hipDeviceAttributeMaxRegistersPerBlock: int
    hipDeviceAttributeMaxRegistersPerMultiprocessor: int
    hipDeviceAttributeMaxSharedMemoryPerBlock: int
    hipDeviceAttributeMaxSharedMemoryPerMultiprocessor: int
    hipDeviceAttributeMaxSurface1D: int
    hipDeviceAttributeMaxSurface1DLayered: int
    hipDeviceAttributeMaxSurface2D: int
    hipDeviceAttributeMaxSurface2DLayered: int
    hipDeviceAttributeMaxSurface3D: int
    hipDeviceAttributeMaxSurfaceCubemap: int
    hipDeviceAttributeMaxSurfaceCubemapLayered: int
    hipDeviceAttributeMaxTexture1DLayered: int
    hipDeviceAttributeMaxTexture1DLinear: int
    hipDeviceAttributeMaxTexture1DMipmap: int
    hipDeviceAttributeMaxTexture1DWidth: int
    hipDeviceAttributeMaxTexture2DGather: int
    hipDeviceAttributeMaxTexture2DHeight: int
    hipDeviceAttributeMaxTexture2DLayered: int
    hipDeviceAttributeMaxTexture2DLinear: int
    hipDeviceAttributeMaxTexture2DMipmap: int
    hipDeviceAttributeMaxTexture2DWidth: int
    hipDeviceAttributeMaxTexture3DAlt: int
    hipDeviceAttributeMaxTexture3DDepth: int
    hipDeviceAttributeMaxTexture3DHeight: int
    hipDeviceAttributeMaxTexture3DWidth: int
    hipDeviceAttributeMaxTextureCubemap: int
    hipDeviceAttributeMaxTextureCubemapLayered: int
    hipDeviceAttributeMaxThreadsDim: int
    hipDeviceAttributeMaxThreadsPerBlock: int
    hipDeviceAttributeMaxThreadsPerMultiProcessor: int
    hipDeviceAttributeMemoryBusWidth: int
    hipDeviceAttributeMemoryClockRate: int
    hipDeviceAttributeMemoryPoolSupportedHandleTypes: int
    hipDeviceAttributeMemoryPoolsSupported: int
    hipDeviceAttributeMultiGpuBoardGroupID: int
    hipDeviceAttributeMultiprocessorCount: int
    hipDeviceAttributeNumberOfXccs: int
    hipDeviceAttributePageableMemoryAccess: int
    hipDeviceAttributePageableMemoryAccessUsesHostPageTables: int
    hipDeviceAttributePciBusId: int
    hipDeviceAttributePciChipId: int
    hipDeviceAttributePciDeviceId: int
    hipDeviceAttributePciDomainID: int
    hipDeviceAttributePciDomainId: int
    hipDeviceAttributePersistingL2CacheMaxSize: int
    hipDeviceAttributePhysicalMultiProcessorCount: int
    hipDeviceAttributeReservedSharedMemPerBlock: int
    hipDeviceAttributeSharedMemPerBlockOptin: int
    hipDeviceAttributeSharedMemPerMultiprocessor: int
    hipDeviceAttributeSingleToDoublePrecisionPerfRatio: int
    hipDeviceAttributeStreamPrioritiesSupported: int
    hipDeviceAttributeSurfaceAlignment: int
    hipDeviceAttributeTccDriver: int
    hipDeviceAttributeTextureAlignment: int
    hipDeviceAttributeTexturePitchAlignment: int
    hipDeviceAttributeTotalConstantMemory: int
    hipDeviceAttributeTotalGlobalMem: int
    hipDeviceAttributeUnifiedAddressing: int
    hipDeviceAttributeUnused1: int
    hipDeviceAttributeUnused2: int
    hipDeviceAttributeUnused3: int
    hipDeviceAttributeUnused4: int
    hipDeviceAttributeUnused5: int
    hipDeviceAttributeVendorSpecificBegin: int
    hipDeviceAttributeVirtualMemoryManagementSupported: int
    hipDeviceAttributeWallClockRate: int
    hipDeviceAttributeWarpSize: int
    hipDeviceAttribute_t = _raw.hipDeviceAttribute_t
    hipDeviceAttribute_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipDeviceCanAccessPeer(canAccessPeer: _t.IntPointer | _t.Items[_t.Int], deviceId: _t.Int, peerDeviceId: _t.Int, /) -> int:
        """hipError_t hipDeviceCanAccessPeer(int* canAccessPeer, int deviceId, int peerDeviceId)"""
    @_overload
    @staticmethod
    def hipDeviceCanAccessPeer(canAccessPeer: _t.AnyOut[_int_0], deviceId: _t.Int, peerDeviceId: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipDeviceComputeCapability(major: _t.IntPointer | _t.Items[_t.Int], minor: _t.IntPointer | _t.Items[_t.Int], device: _t.Int, /) -> int:
        """hipError_t hipDeviceComputeCapability(int* major, int* minor, hipDevice_t device)"""
    @_overload
    @staticmethod
    def hipDeviceComputeCapability(major: _t.AnyOut[_int_0], minor: _t.AnyOut[_int_1], device: _t.Int, /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipDeviceComputeCapability(major: _t.AnyOut[_int_0], minor: _t.IntPointer | _t.Items[_t.Int], device: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipDeviceComputeCapability(major: _t.IntPointer | _t.Items[_t.Int], minor: _t.AnyOut[_int_0], device: _t.Int, /) -> _int_0: ...
    @staticmethod
    def hipDeviceDisablePeerAccess(peerDeviceId: _t.Int, /) -> int:
        """hipError_t hipDeviceDisablePeerAccess(int peerDeviceId)"""
    @staticmethod
    def hipDeviceEnablePeerAccess(peerDeviceId: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipDeviceEnablePeerAccess(int peerDeviceId, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipDeviceGet(device: _t.IntPointer | _t.Items[_t.Int], ordinal: _t.Int, /) -> int:
        """hipError_t hipDeviceGet(hipDevice_t* device, int ordinal)"""
    @_overload
    @staticmethod
    def hipDeviceGet(device: _t.AnyOut[_int_0], ordinal: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipDeviceGetAttribute(pi: _t.IntPointer | _t.Items[_t.Int], attr: _t.Int, deviceId: _t.Int, /) -> int:
        """hipError_t hipDeviceGetAttribute(int* pi, hipDeviceAttribute_t attr, int deviceId)"""
    @_overload
    @staticmethod
    def hipDeviceGetAttribute(pi: _t.AnyOut[_int_0], attr: _t.Int, deviceId: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipDeviceGetByPCIBusId(device: _t.IntPointer | _t.Items[_t.Int], pciBusId: _t.Text, /) -> int:
        """hipError_t hipDeviceGetByPCIBusId(int* device, const char* pciBusId)"""
    @_overload
    @staticmethod
    def hipDeviceGetByPCIBusId(device: _t.AnyOut[_int_0], pciBusId: _t.Text, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipDeviceGetCacheConfig(cacheConfig: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipDeviceGetCacheConfig(hipFuncCache_t* cacheConfig)"""
    @_overload
    @staticmethod
    def hipDeviceGetCacheConfig(cacheConfig: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipDeviceGetDefaultMemPool(mem_pool: _t.HandlePointer[_raw.struct_ihipMemPoolHandle_t] | _t.Items[_t.PointerTo[_raw.struct_ihipMemPoolHandle_t]], device: _t.Int, /) -> int:
        """hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t* mem_pool, int device)"""
    @_overload
    @staticmethod
    def hipDeviceGetDefaultMemPool(mem_pool: _t.AnyOut[_to_struct_ihipMemPoolHandle_t_0], device: _t.Int, /) -> _to_struct_ihipMemPoolHandle_t_0: ...
    @_overload
    @staticmethod
    def hipDeviceGetDevResource(device: _t.Int, resource: _t.PointerTo[_raw.struct_hipDevResource_st] | _t.Items[_raw.struct_hipDevResource_st], type: _t.Int, /) -> int:
        """hipError_t hipDeviceGetDevResource(hipDevice_t device, hipDevResource* resource, hipDevResourceType type)"""
    @_overload
    @staticmethod
    def hipDeviceGetDevResource(device: _t.Int, resource: _t.AnyOut[_struct_hipDevResource_st_0], type: _t.Int, /) -> _struct_hipDevResource_st_0: ...
    @_overload
    @staticmethod
    def hipDeviceGetExecutionCtx(ctx: _t.HandlePointer[_raw.struct_ihipExecutionCtx_t] | _t.Items[_t.PointerTo[_raw.struct_ihipExecutionCtx_t]], device: _t.Int, /) -> int:
        """hipError_t hipDeviceGetExecutionCtx(hipExecutionCtx_t* ctx, hipDevice_t device)"""
    @_overload
    @staticmethod
    def hipDeviceGetExecutionCtx(ctx: _t.AnyOut[_to_struct_ihipExecutionCtx_t_0], device: _t.Int, /) -> _to_struct_ihipExecutionCtx_t_0: ...
    @_overload
    @staticmethod
    def hipDeviceGetGraphMemAttribute(device: _t.Int, attr: _t.Int, value: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipError_t hipDeviceGetGraphMemAttribute(int device, hipGraphMemAttributeType attr, void* value)"""
    @_overload
    @staticmethod
    def hipDeviceGetGraphMemAttribute(device: _t.Int, attr: _t.Int, value: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipDeviceGetLimit(pValue: _t.IntPointer | _t.Items[_t.Int], limit: _t.Int, /) -> int:
        """hipError_t hipDeviceGetLimit(size_t* pValue, hipLimit_t limit)"""
    @_overload
    @staticmethod
    def hipDeviceGetLimit(pValue: _t.AnyOut[_int_0], limit: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipDeviceGetMemPool(mem_pool: _t.HandlePointer[_raw.struct_ihipMemPoolHandle_t] | _t.Items[_t.PointerTo[_raw.struct_ihipMemPoolHandle_t]], device: _t.Int, /) -> int:
        """hipError_t hipDeviceGetMemPool(hipMemPool_t* mem_pool, int device)"""
    @_overload
    @staticmethod
    def hipDeviceGetMemPool(mem_pool: _t.AnyOut[_to_struct_ihipMemPoolHandle_t_0], device: _t.Int, /) -> _to_struct_ihipMemPoolHandle_t_0: ...
    @_overload
    @staticmethod
    def hipDeviceGetName(name: _t.CharPointer | _t.Buffer, len: _t.Int, device: _t.Int, /) -> int:
        """hipError_t hipDeviceGetName(char* name, int len, hipDevice_t device)"""
    @_overload
    @staticmethod
    def hipDeviceGetName(name: _t.Out[_T_0], len: _t.Int, device: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipDeviceGetP2PAttribute(value: _t.IntPointer | _t.Items[_t.Int], attr: _t.Int, srcDevice: _t.Int, dstDevice: _t.Int, /) -> int:
        """hipError_t hipDeviceGetP2PAttribute(int* value, hipDeviceP2PAttr attr, int srcDevice, int dstDevice)"""
    @_overload
    @staticmethod
    def hipDeviceGetP2PAttribute(value: _t.AnyOut[_int_0], attr: _t.Int, srcDevice: _t.Int, dstDevice: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipDeviceGetPCIBusId(pciBusId: _t.CharPointer | _t.Buffer, len: _t.Int, device: _t.Int, /) -> int:
        """hipError_t hipDeviceGetPCIBusId(char* pciBusId, int len, int device)"""
    @_overload
    @staticmethod
    def hipDeviceGetPCIBusId(pciBusId: _t.Out[_T_0], len: _t.Int, device: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipDeviceGetSharedMemConfig(pConfig: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipDeviceGetSharedMemConfig(hipSharedMemConfig* pConfig)"""
    @_overload
    @staticmethod
    def hipDeviceGetSharedMemConfig(pConfig: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipDeviceGetStreamPriorityRange(leastPriority: _t.IntPointer | _t.Items[_t.Int], greatestPriority: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipDeviceGetStreamPriorityRange(int* leastPriority, int* greatestPriority)"""
    @_overload
    @staticmethod
    def hipDeviceGetStreamPriorityRange(leastPriority: _t.AnyOut[_int_0], greatestPriority: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipDeviceGetStreamPriorityRange(leastPriority: _t.AnyOut[_int_0], greatestPriority: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipDeviceGetStreamPriorityRange(leastPriority: _t.IntPointer | _t.Items[_t.Int], greatestPriority: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipDeviceGetTexture1DLinearMaxWidth(max_width: _t.IntPointer | _t.Items[_t.Int], desc: _t.PointerTo[_raw.struct_hipChannelFormatDesc] | _t.ConstItems[_raw.struct_hipChannelFormatDesc], device: _t.Int, /) -> int:
        """hipError_t hipDeviceGetTexture1DLinearMaxWidth(size_t* max_width, const hipChannelFormatDesc* desc, int device)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipDeviceGetTexture1DLinearMaxWidth(max_width: _t.AnyOut[_int_0], desc: _t.PointerTo[_raw.struct_hipChannelFormatDesc] | _t.ConstItems[_raw.struct_hipChannelFormatDesc], device: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipDeviceGetUuid(uuid: _t.PointerTo[_raw.struct_hipUUID_t] | _t.Items[_raw.struct_hipUUID_t], device: _t.Int, /) -> int:
        """hipError_t hipDeviceGetUuid(hipUUID* uuid, hipDevice_t device)"""
    @_overload
    @staticmethod
    def hipDeviceGetUuid(uuid: _t.AnyOut[_struct_hipUUID_t_0], device: _t.Int, /) -> _struct_hipUUID_t_0: ...
    @staticmethod
    def hipDeviceGraphMemTrim(device: _t.Int, /) -> int:
        """hipError_t hipDeviceGraphMemTrim(int device)"""
    hipDeviceLmemResizeToMax: int
    hipDeviceMallocContiguous: int
    hipDeviceMallocDefault: int
    hipDeviceMallocFinegrained: int
    hipDeviceMallocUncached: int
    hipDeviceMapHost: int
    hipDeviceP2PAttr = _raw.hipDeviceP2PAttr
    hipDeviceP2PAttr__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipDevicePrimaryCtxGetState(dev: _t.Int, flags: _t.IntPointer | _t.Items[_t.Int], active: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipDevicePrimaryCtxGetState(hipDevice_t dev, unsigned int* flags, int* active)"""
    @_overload
    @staticmethod
    def hipDevicePrimaryCtxGetState(dev: _t.Int, flags: _t.AnyOut[_int_0], active: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipDevicePrimaryCtxGetState(dev: _t.Int, flags: _t.AnyOut[_int_0], active: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipDevicePrimaryCtxGetState(dev: _t.Int, flags: _t.IntPointer | _t.Items[_t.Int], active: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipDevicePrimaryCtxRelease(dev: _t.Int, /) -> int:
        """hipError_t hipDevicePrimaryCtxRelease(hipDevice_t dev)"""
    @staticmethod
    def hipDevicePrimaryCtxReset(dev: _t.Int, /) -> int:
        """hipError_t hipDevicePrimaryCtxReset(hipDevice_t dev)"""
    @_overload
    @staticmethod
    def hipDevicePrimaryCtxRetain(pctx: _t.HandlePointer[_raw.struct_ihipCtx_t] | _t.Items[_t.PointerTo[_raw.struct_ihipCtx_t]], dev: _t.Int, /) -> int:
        """hipError_t hipDevicePrimaryCtxRetain(hipCtx_t* pctx, hipDevice_t dev)"""
    @_overload
    @staticmethod
    def hipDevicePrimaryCtxRetain(pctx: _t.AnyOut[_to_struct_ihipCtx_t_0], dev: _t.Int, /) -> _to_struct_ihipCtx_t_0: ...
    @staticmethod
    def hipDevicePrimaryCtxSetFlags(dev: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipDevicePrimaryCtxSetFlags(hipDevice_t dev, unsigned int flags)"""
    hipDeviceProp_t = _raw.hipDeviceProp_t
    hipDeviceProp_tR0600 = _raw.hipDeviceProp_tR0600
    @staticmethod
    def hipDeviceReset() -> int:
        """hipError_t hipDeviceReset(void)"""
    hipDeviceScheduleAuto: int
    hipDeviceScheduleBlockingSync: int
    hipDeviceScheduleMask: int
    hipDeviceScheduleSpin: int
    hipDeviceScheduleYield: int
    @staticmethod
    def hipDeviceSetCacheConfig(cacheConfig: _t.Int, /) -> int:
        """hipError_t hipDeviceSetCacheConfig(hipFuncCache_t cacheConfig)"""
    @_overload
    @staticmethod
    def hipDeviceSetGraphMemAttribute(device: _t.Int, attr: _t.Int, value: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipError_t hipDeviceSetGraphMemAttribute(int device, hipGraphMemAttributeType attr, void* value)"""
    @_overload
    @staticmethod
    def hipDeviceSetGraphMemAttribute(device: _t.Int, attr: _t.Int, value: _t.Out[_T_0], /) -> _T_0: ...
    @staticmethod
    def hipDeviceSetLimit(limit: _t.Int, value: _t.Int, /) -> int:
        """hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t value)"""
    @staticmethod
    def hipDeviceSetMemPool(device: _t.Int, mem_pool: _t.PointerTo[_raw.struct_ihipMemPoolHandle_t], /) -> int:
        """hipError_t hipDeviceSetMemPool(int device, hipMemPool_t mem_pool)"""
    @staticmethod
    def hipDeviceSetSharedMemConfig(config: _t.Int, /) -> int:
        """hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig config)"""
    @staticmethod
    def hipDeviceSynchronize() -> int:
        """hipError_t hipDeviceSynchronize(void)"""
    @_overload
    @staticmethod
    def hipDeviceTotalMem(bytes: _t.IntPointer | _t.Items[_t.Int], device: _t.Int, /) -> int:
        """hipError_t hipDeviceTotalMem(size_t* bytes, hipDevice_t device)"""
    @_overload
    @staticmethod
    def hipDeviceTotalMem(bytes: _t.AnyOut[_int_0], device: _t.Int, /) -> _int_0: ...
    hipDevice_t = _raw.hipDevice_t
    hipDeviceptr_t = _raw.hipDeviceptr_t
    hipDoubleComplex = _raw.hipDoubleComplex
    hipDriverEntryPointQueryResult = _raw.hipDriverEntryPointQueryResult
    hipDriverEntryPointQueryResult__enumvalues: dict[int, str]
    hipDriverEntryPointSuccess: int
    hipDriverEntryPointSymbolNotFound: int
    hipDriverEntryPointVersionNotSufficent: int
    @_overload
    @staticmethod
    def hipDriverGetVersion(driverVersion: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipDriverGetVersion(int* driverVersion)"""
    @_overload
    @staticmethod
    def hipDriverGetVersion(driverVersion: _t.AnyOut[_int_0], /) -> _int_0: ...
    hipDriverProcAddressQueryResult = _raw.hipDriverProcAddressQueryResult
    hipDriverProcAddressQueryResult__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipDrvGetErrorName(hipError: _t.Int, errorString: _t.Strings, /) -> int:
        """hipError_t hipDrvGetErrorName(hipError_t hipError, const char** errorString)"""
    @_overload
    @staticmethod
    def hipDrvGetErrorName(hipError: _t.Int, errorString: _t.AnyOut[_str_None_0], /) -> _str_None_0: ...
    @_overload
    @staticmethod
    def hipDrvGetErrorString(hipError: _t.Int, errorString: _t.Strings, /) -> int:
        """hipError_t hipDrvGetErrorString(hipError_t hipError, const char** errorString)"""
    @_overload
    @staticmethod
    def hipDrvGetErrorString(hipError: _t.Int, errorString: _t.AnyOut[_str_None_0], /) -> _str_None_0: ...
    @_overload
    @staticmethod
    def hipDrvGraphAddMemFreeNode(phGraphNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], hGraph: _t.PointerTo[_raw.struct_ihipGraph], dependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, dptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipError_t hipDrvGraphAddMemFreeNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, hipDeviceptr_t dptr)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipDrvGraphAddMemFreeNode(phGraphNode: _t.AnyOut[_to_struct_hipGraphNode_0], hGraph: _t.PointerTo[_raw.struct_ihipGraph], dependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, dptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipDrvGraphAddMemcpyNode(phGraphNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], hGraph: _t.PointerTo[_raw.struct_ihipGraph], dependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, copyParams: _t.PointerTo[_raw.struct_HIP_MEMCPY3D] | _t.ConstItems[_raw.struct_HIP_MEMCPY3D], ctx: _t.PointerTo[_raw.struct_ihipCtx_t], /) -> int:
        """hipError_t hipDrvGraphAddMemcpyNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx)"""
    @_overload
    @staticmethod
    def hipDrvGraphAddMemcpyNode(phGraphNode: _t.AnyOut[_to_struct_hipGraphNode_0], hGraph: _t.PointerTo[_raw.struct_ihipGraph], dependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, copyParams: _t.PointerTo[_raw.struct_HIP_MEMCPY3D] | _t.ConstItems[_raw.struct_HIP_MEMCPY3D], ctx: _t.PointerTo[_raw.struct_ihipCtx_t], /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipDrvGraphAddMemsetNode(phGraphNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], hGraph: _t.PointerTo[_raw.struct_ihipGraph], dependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, memsetParams: _t.PointerTo[_raw.struct_hipMemsetParams] | _t.ConstItems[_raw.struct_hipMemsetParams], ctx: _t.PointerTo[_raw.struct_ihipCtx_t], /) -> int:
        """hipError_t hipDrvGraphAddMemsetNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const hipMemsetParams* memsetParams, hipCtx_t ctx)"""
    @_overload
    @staticmethod
    def hipDrvGraphAddMemsetNode(phGraphNode: _t.AnyOut[_to_struct_hipGraphNode_0], hGraph: _t.PointerTo[_raw.struct_ihipGraph], dependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, memsetParams: _t.PointerTo[_raw.struct_hipMemsetParams] | _t.ConstItems[_raw.struct_hipMemsetParams], ctx: _t.PointerTo[_raw.struct_ihipCtx_t], /) -> _to_struct_hipGraphNode_0: ...
    @staticmethod
    def hipDrvGraphExecMemcpyNodeSetParams(hGraphExec: _t.PointerTo[_raw.struct_hipGraphExec], hNode: _t.PointerTo[_raw.struct_hipGraphNode], copyParams: _t.PointerTo[_raw.struct_HIP_MEMCPY3D] | _t.ConstItems[_raw.struct_HIP_MEMCPY3D], ctx: _t.PointerTo[_raw.struct_ihipCtx_t], /) -> int:
        """hipError_t hipDrvGraphExecMemcpyNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const HIP_MEMCPY3D* copyParams, hipCtx_t ctx)

        Added after HIP 6.2; present in HIP 7.1."""
    @staticmethod
    def hipDrvGraphExecMemsetNodeSetParams(hGraphExec: _t.PointerTo[_raw.struct_hipGraphExec], hNode: _t.PointerTo[_raw.struct_hipGraphNode], memsetParams: _t.PointerTo[_raw.struct_hipMemsetParams] | _t.ConstItems[_raw.struct_hipMemsetParams], ctx: _t.PointerTo[_raw.struct_ihipCtx_t], /) -> int:
        """hipError_t hipDrvGraphExecMemsetNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipMemsetParams* memsetParams, hipCtx_t ctx)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipDrvGraphMemcpyNodeGetParams(hNode: _t.PointerTo[_raw.struct_hipGraphNode], nodeParams: _t.PointerTo[_raw.struct_HIP_MEMCPY3D] | _t.Items[_raw.struct_HIP_MEMCPY3D], /) -> int:
        """hipError_t hipDrvGraphMemcpyNodeGetParams(hipGraphNode_t hNode, HIP_MEMCPY3D* nodeParams)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipDrvGraphMemcpyNodeGetParams(hNode: _t.PointerTo[_raw.struct_hipGraphNode], nodeParams: _t.AnyOut[_struct_HIP_MEMCPY3D_0], /) -> _struct_HIP_MEMCPY3D_0: ...
    @staticmethod
    def hipDrvGraphMemcpyNodeSetParams(hNode: _t.PointerTo[_raw.struct_hipGraphNode], nodeParams: _t.PointerTo[_raw.struct_HIP_MEMCPY3D] | _t.ConstItems[_raw.struct_HIP_MEMCPY3D], /) -> int:
        """hipError_t hipDrvGraphMemcpyNodeSetParams(hipGraphNode_t hNode, const HIP_MEMCPY3D* nodeParams)

        Added after HIP 6.2; present in HIP 7.1."""
    hipDrvLaunchAttribute = _raw.hipDrvLaunchAttribute
    hipDrvLaunchAttributeCooperative: int
    hipDrvLaunchAttributeID = _raw.hipDrvLaunchAttributeID
    hipDrvLaunchAttributeID__enumvalues: dict[int, str]
    hipDrvLaunchAttributeValue = _raw.hipDrvLaunchAttributeValue
    @_overload
    @staticmethod
    def hipDrvLaunchKernelEx(config: _t.PointerTo[_raw.struct_HIP_LAUNCH_CONFIG_st] | _t.ConstItems[_raw.struct_HIP_LAUNCH_CONFIG_st], f: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], params: _t.PointerTo[_c.c_void_p] | _t.KernelArguments, extra: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipError_t hipDrvLaunchKernelEx(const HIP_LAUNCH_CONFIG* config, hipFunction_t f, void** params, void** extra)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipDrvLaunchKernelEx(config: _t.PointerTo[_raw.struct_HIP_LAUNCH_CONFIG_st] | _t.ConstItems[_raw.struct_HIP_LAUNCH_CONFIG_st], f: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], params: _t.PointerTo[_c.c_void_p] | _t.KernelArguments, extra: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipDrvMemDiscardAndPrefetchBatchAsync(dptrs: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], sizes: _t.IntPointer | _t.Items[_t.Int], count: _t.Int, prefetchLocs: _t.PointerTo[_raw.struct_hipMemLocation] | _t.Items[_raw.struct_hipMemLocation], prefetchLocIdxs: _t.IntPointer | _t.Items[_t.Int], numPrefetchLocs: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipDrvMemDiscardAndPrefetchBatchAsync(hipDeviceptr_t* dptrs, size_t* sizes, size_t count, hipMemLocation* prefetchLocs, size_t* prefetchLocIdxs, size_t numPrefetchLocs, unsigned long long flags, hipStream_t stream)"""
    @_overload
    @staticmethod
    def hipDrvMemDiscardAndPrefetchBatchAsync(dptrs: _t.AnyOut[_int_0], sizes: _t.AnyOut[_int_1], count: _t.Int, prefetchLocs: _t.AnyOut[_struct_hipMemLocation_2], prefetchLocIdxs: _t.AnyOut[_int_3], numPrefetchLocs: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> tuple[_int_0, _int_1, _struct_hipMemLocation_2, _int_3]: ...
    @_overload
    @staticmethod
    def hipDrvMemDiscardAndPrefetchBatchAsync(dptrs: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], sizes: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], count: _t.Int, prefetchLocs: _t.PointerTo[_raw.struct_hipMemLocation] | _t.Items[_raw.struct_hipMemLocation] | _t.AnyOut[_Any], prefetchLocIdxs: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], numPrefetchLocs: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> _Any: ...
    @_overload
    @staticmethod
    def hipDrvMemDiscardBatchAsync(dptrs: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], sizes: _t.IntPointer | _t.Items[_t.Int], count: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipDrvMemDiscardBatchAsync(hipDeviceptr_t* dptrs, size_t* sizes, size_t count, unsigned long long flags, hipStream_t stream)"""
    @_overload
    @staticmethod
    def hipDrvMemDiscardBatchAsync(dptrs: _t.AnyOut[_int_0], sizes: _t.AnyOut[_int_1], count: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipDrvMemDiscardBatchAsync(dptrs: _t.AnyOut[_int_0], sizes: _t.IntPointer | _t.Items[_t.Int], count: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipDrvMemDiscardBatchAsync(dptrs: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], sizes: _t.AnyOut[_int_0], count: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> _int_0: ...
    @staticmethod
    def hipDrvMemcpy2DUnaligned(pCopy: _t.PointerTo[_raw.struct_hip_Memcpy2D] | _t.ConstItems[_raw.struct_hip_Memcpy2D], /) -> int:
        """hipError_t hipDrvMemcpy2DUnaligned(const hip_Memcpy2D* pCopy)"""
    @staticmethod
    def hipDrvMemcpy3D(pCopy: _t.PointerTo[_raw.struct_HIP_MEMCPY3D] | _t.ConstItems[_raw.struct_HIP_MEMCPY3D], /) -> int:
        """hipError_t hipDrvMemcpy3D(const HIP_MEMCPY3D* pCopy)"""
    @staticmethod
    def hipDrvMemcpy3DAsync(pCopy: _t.PointerTo[_raw.struct_HIP_MEMCPY3D] | _t.ConstItems[_raw.struct_HIP_MEMCPY3D], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipDrvMemcpy3DAsync(const HIP_MEMCPY3D* pCopy, hipStream_t stream)"""
    @_overload
    @staticmethod
    def hipDrvPointerGetAttributes(numAttributes: _t.Int, attributes: _t.IntPointer | _t.Items[_t.Int], data: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], ptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipError_t hipDrvPointerGetAttributes(unsigned int numAttributes, hipPointer_attribute* attributes, void** data, hipDeviceptr_t ptr)"""
    @_overload
    @staticmethod
    def hipDrvPointerGetAttributes(numAttributes: _t.Int, attributes: _t.AnyOut[_int_0], data: _t.AnyOut[_int_1], ptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipDrvPointerGetAttributes(numAttributes: _t.Int, attributes: _t.AnyOut[_int_0], data: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], ptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipDrvPointerGetAttributes(numAttributes: _t.Int, attributes: _t.IntPointer | _t.Items[_t.Int], data: _t.AnyOut[_int_0], ptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    hipEnableDefault: int
    hipEnableLegacyStream: int
    hipEnablePerThreadDefaultStream: int
    hipErrorAlreadyAcquired: int
    hipErrorAlreadyMapped: int
    hipErrorArrayIsMapped: int
    hipErrorAssert: int
    hipErrorCapturedEvent: int
    hipErrorContextAlreadyCurrent: int
    hipErrorContextAlreadyInUse: int
    hipErrorContextIsDestroyed: int
    hipErrorCooperativeLaunchTooLarge: int
    hipErrorDeinitialized: int
    hipErrorECCNotCorrectable: int
    hipErrorFileNotFound: int
    hipErrorGraphExecUpdateFailure: int
    hipErrorHostMemoryAlreadyRegistered: int
    hipErrorHostMemoryNotRegistered: int
    hipErrorIllegalAddress: int
    hipErrorIllegalState: int
    hipErrorInitializationError: int
    hipErrorInsufficientDriver: int
    hipErrorInvalidChannelDescriptor: int
    hipErrorInvalidClusterSize: int
    hipErrorInvalidConfiguration: int
    hipErrorInvalidContext: int
    hipErrorInvalidDevice: int
    hipErrorInvalidDeviceFunction: int
    hipErrorInvalidDevicePointer: int
    hipErrorInvalidGraphicsContext: int
    hipErrorInvalidHandle: int
    hipErrorInvalidImage: int
    hipErrorInvalidKernelFile: int
    hipErrorInvalidMemcpyDirection: int
    hipErrorInvalidPitchValue: int
    hipErrorInvalidResourceConfiguration: int
    hipErrorInvalidResourceHandle: int
    hipErrorInvalidResourceType: int
    hipErrorInvalidSource: int
    hipErrorInvalidSymbol: int
    hipErrorInvalidTexture: int
    hipErrorInvalidValue: int
    hipErrorLaunchFailure: int
    hipErrorLaunchOutOfResources: int
    hipErrorLaunchTimeOut: int
    hipErrorMapBufferObjectFailed: int
    hipErrorMapFailed: int
    hipErrorMemoryAllocation: int
    hipErrorMissingConfiguration: int
    hipErrorNoBinaryForGpu: int
    hipErrorNoDevice: int
    hipErrorNotFound: int
    hipErrorNotInitialized: int
    hipErrorNotMapped: int
    hipErrorNotMappedAsArray: int
    hipErrorNotMappedAsPointer: int
    hipErrorNotReady: int
    hipErrorNotSupported: int
    hipErrorOperatingSystem: int
    hipErrorOutOfMemory: int
    hipErrorPeerAccessAlreadyEnabled: int
    hipErrorPeerAccessNotEnabled: int
    hipErrorPeerAccessUnsupported: int
    hipErrorPriorLaunchFailure: int
    hipErrorProfilerAlreadyStarted: int
    hipErrorProfilerAlreadyStopped: int
    hipErrorProfilerDisabled: int
    hipErrorProfilerNotInitialized: int
    hipErrorRuntimeMemory: int
    hipErrorRuntimeOther: int
    hipErrorSetOnActiveProcess: int
    hipErrorSharedObjectInitFailed: int
    hipErrorSharedObjectSymbolNotFound: int
    hipErrorStreamCaptureImplicit: int
    hipErrorStreamCaptureInvalidated: int
    hipErrorStreamCaptureIsolation: int
    hipErrorStreamCaptureMerge: int
    hipErrorStreamCaptureUnjoined: int
    hipErrorStreamCaptureUnmatched: int
    hipErrorStreamCaptureUnsupported: int
    hipErrorStreamCaptureWrongThread: int
    hipErrorStreamDetached: int
    hipErrorTbd: int
    hipErrorUnknown: int
    hipErrorUnmapFailed: int
    hipErrorUnsupportedLimit: int
    hipError_t = _raw.hipError_t
    hipError_t__enumvalues: dict[int, str]
    hipEventBlockingSync: int
    @_overload
    @staticmethod
    def hipEventCreate(event: _t.HandlePointer[_raw.struct_ihipEvent_t] | _t.Items[_t.PointerTo[_raw.struct_ihipEvent_t]], /) -> int:
        """hipError_t hipEventCreate(hipEvent_t* event)"""
    @_overload
    @staticmethod
    def hipEventCreate(event: _t.AnyOut[_to_struct_ihipEvent_t_0], /) -> _to_struct_ihipEvent_t_0: ...
    @_overload
    @staticmethod
    def hipEventCreateWithFlags(event: _t.HandlePointer[_raw.struct_ihipEvent_t] | _t.Items[_t.PointerTo[_raw.struct_ihipEvent_t]], flags: _t.Int, /) -> int:
        """hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipEventCreateWithFlags(event: _t.AnyOut[_to_struct_ihipEvent_t_0], flags: _t.Int, /) -> _to_struct_ihipEvent_t_0: ...
    hipEventDefault: int
    @staticmethod
    def hipEventDestroy(event: _t.PointerTo[_raw.struct_ihipEvent_t], /) -> int:
        """hipError_t hipEventDestroy(hipEvent_t event)"""
    hipEventDisableSystemFence: int
    hipEventDisableTiming: int
    @_overload
    @staticmethod
    def hipEventElapsedTime(ms: _t.FloatPointer | _t.Items[_t.Float], start: _t.PointerTo[_raw.struct_ihipEvent_t], stop: _t.PointerTo[_raw.struct_ihipEvent_t], /) -> int:
        """hipError_t hipEventElapsedTime(float* ms, hipEvent_t start, hipEvent_t stop)"""
    @_overload
    @staticmethod
    def hipEventElapsedTime(ms: _t.AnyOut[_float_0], start: _t.PointerTo[_raw.struct_ihipEvent_t], stop: _t.PointerTo[_raw.struct_ihipEvent_t], /) -> _float_0: ...
    hipEventInterprocess: int
    @staticmethod
    def hipEventQuery(event: _t.PointerTo[_raw.struct_ihipEvent_t], /) -> int:
        """hipError_t hipEventQuery(hipEvent_t event)"""
    @staticmethod
    def hipEventRecord(event: _t.PointerTo[_raw.struct_ihipEvent_t], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream)"""
    hipEventRecordDefault: int
    hipEventRecordExternal: int
    hipEventRecordNodeParams = _raw.hipEventRecordNodeParams
    @staticmethod
    def hipEventRecordWithFlags(event: _t.PointerTo[_raw.struct_ihipEvent_t], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, flags: _t.Int, /) -> int:
        """hipError_t hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned int flags)

        Added after HIP 6.2; present in HIP 7.1."""
    @staticmethod
    def hipEventRecord_spt(event: _t.PointerTo[_raw.struct_ihipEvent_t], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipEventRecord_spt(hipEvent_t event, hipStream_t stream)"""
    hipEventReleaseToDevice: int
    hipEventReleaseToSystem: int
    @staticmethod
    def hipEventSynchronize(event: _t.PointerTo[_raw.struct_ihipEvent_t], /) -> int:
        """hipError_t hipEventSynchronize(hipEvent_t event)"""
    hipEventWaitDefault: int
    hipEventWaitExternal: int
    hipEventWaitNodeParams = _raw.hipEventWaitNodeParams
    hipEvent_t = _raw.hipEvent_t
    @staticmethod
    def hipExecutionCtxDestroy(ctx: _t.PointerTo[_raw.struct_ihipExecutionCtx_t], /) -> int:
        """hipError_t hipExecutionCtxDestroy(hipExecutionCtx_t ctx)"""
    @_overload
    @staticmethod
    def hipExecutionCtxGetDevResource(ctx: _t.PointerTo[_raw.struct_ihipExecutionCtx_t], resource: _t.PointerTo[_raw.struct_hipDevResource_st] | _t.Items[_raw.struct_hipDevResource_st], type: _t.Int, /) -> int:
        """hipError_t hipExecutionCtxGetDevResource(hipExecutionCtx_t ctx, hipDevResource* resource, hipDevResourceType type)"""
    @_overload
    @staticmethod
    def hipExecutionCtxGetDevResource(ctx: _t.PointerTo[_raw.struct_ihipExecutionCtx_t], resource: _t.AnyOut[_struct_hipDevResource_st_0], type: _t.Int, /) -> _struct_hipDevResource_st_0: ...
    @_overload
    @staticmethod
    def hipExecutionCtxGetDevice(device: _t.IntPointer | _t.Items[_t.Int], ctx: _t.PointerTo[_raw.struct_ihipExecutionCtx_t], /) -> int:
        """hipError_t hipExecutionCtxGetDevice(hipDevice_t* device, hipExecutionCtx_t ctx)"""
    @_overload
    @staticmethod
    def hipExecutionCtxGetDevice(device: _t.AnyOut[_int_0], ctx: _t.PointerTo[_raw.struct_ihipExecutionCtx_t], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipExecutionCtxGetId(ctx: _t.PointerTo[_raw.struct_ihipExecutionCtx_t], ctxId: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipExecutionCtxGetId(hipExecutionCtx_t ctx, unsigned long long* ctxId)"""
    @_overload
    @staticmethod
    def hipExecutionCtxGetId(ctx: _t.PointerTo[_raw.struct_ihipExecutionCtx_t], ctxId: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipExecutionCtxRecordEvent(ctx: _t.PointerTo[_raw.struct_ihipExecutionCtx_t], event: _t.PointerTo[_raw.struct_ihipEvent_t], /) -> int:
        """hipError_t hipExecutionCtxRecordEvent(hipExecutionCtx_t ctx, hipEvent_t event)"""
    @_overload
    @staticmethod
    def hipExecutionCtxStreamCreate(stream: _t.HandlePointer[_raw.struct_ihipStream_t] | _t.Items[_t.PointerTo[_raw.struct_ihipStream_t]], greenctx: _t.PointerTo[_raw.struct_ihipExecutionCtx_t], flags: _t.Int, priority: _t.Int, /) -> int:
        """hipError_t hipExecutionCtxStreamCreate(hipStream_t* stream, hipExecutionCtx_t greenctx, unsigned int flags, int priority)"""
    @_overload
    @staticmethod
    def hipExecutionCtxStreamCreate(stream: _t.AnyOut[_to_struct_ihipStream_t_0], greenctx: _t.PointerTo[_raw.struct_ihipExecutionCtx_t], flags: _t.Int, priority: _t.Int, /) -> _to_struct_ihipStream_t_0: ...
    @staticmethod
    def hipExecutionCtxSynchronize(ctx: _t.PointerTo[_raw.struct_ihipExecutionCtx_t], /) -> int:
        """hipError_t hipExecutionCtxSynchronize(hipExecutionCtx_t ctx)"""
    @staticmethod
    def hipExecutionCtxWaitEvent(ctx: _t.PointerTo[_raw.struct_ihipExecutionCtx_t], event: _t.PointerTo[_raw.struct_ihipEvent_t], /) -> int:
        """hipError_t hipExecutionCtxWaitEvent(hipExecutionCtx_t ctx, hipEvent_t event)"""
    hipExecutionCtx_t = _raw.hipExecutionCtx_t
    hipExtAnyOrderLaunch: int
    @staticmethod
    def hipExtDisableLogging() -> int:
        """hipError_t hipExtDisableLogging(void)"""
    hipExtDynDataPrefetchConfig = _raw.hipExtDynDataPrefetchConfig
    hipExtDynDataPrefetchRegion = _raw.hipExtDynDataPrefetchRegion
    hipExtDynDataPrefetchTemporal = _raw.hipExtDynDataPrefetchTemporal
    hipExtDynDataPrefetchTemporalHigh: int
    hipExtDynDataPrefetchTemporalRegular: int
    hipExtDynDataPrefetchTemporal__enumvalues: dict[int, str]
    @staticmethod
    def hipExtEnableLogging() -> int:
        """hipError_t hipExtEnableLogging(void)"""
    @staticmethod
    def hipExtGetLastError() -> int:
        """hipError_t hipExtGetLastError(void)"""
    @_overload
    @staticmethod
    def hipExtGetLinkTypeAndHopCount(device1: _t.Int, device2: _t.Int, linktype: _t.IntPointer | _t.Items[_t.Int], hopcount: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipExtGetLinkTypeAndHopCount(int device1, int device2, uint32_t* linktype, uint32_t* hopcount)"""
    @_overload
    @staticmethod
    def hipExtGetLinkTypeAndHopCount(device1: _t.Int, device2: _t.Int, linktype: _t.AnyOut[_int_0], hopcount: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipExtGetLinkTypeAndHopCount(device1: _t.Int, device2: _t.Int, linktype: _t.AnyOut[_int_0], hopcount: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipExtGetLinkTypeAndHopCount(device1: _t.Int, device2: _t.Int, linktype: _t.IntPointer | _t.Items[_t.Int], hopcount: _t.AnyOut[_int_0], /) -> _int_0: ...
    hipExtHostRegisterCoarseGrained: int
    hipExtHostRegisterUncached: int
    @staticmethod
    def hipExtLaunchKernel(function_address: _t.VoidPointer | _t.Buffer, numBlocks: _raw.struct_dim3, dimBlocks: _raw.struct_dim3, args: _t.PointerTo[_c.c_void_p] | _t.KernelArguments, sharedMemBytes: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, startEvent: _t.PointerTo[_raw.struct_ihipEvent_t], stopEvent: _t.PointerTo[_raw.struct_ihipEvent_t], flags: _t.Int, /) -> int:
        """hipError_t hipExtLaunchKernel(const void* function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream, hipEvent_t startEvent, hipEvent_t stopEvent, int flags)"""
    @_overload
    @staticmethod
    def hipExtLaunchMultiKernelMultiDevice(launchParamsList: _t.PointerTo[_raw.struct_hipLaunchParams_t] | _t.Items[_raw.struct_hipLaunchParams_t], numDevices: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipExtLaunchMultiKernelMultiDevice(hipLaunchParams* launchParamsList, int numDevices, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipExtLaunchMultiKernelMultiDevice(launchParamsList: _t.AnyOut[_struct_hipLaunchParams_t_0], numDevices: _t.Int, flags: _t.Int, /) -> _struct_hipLaunchParams_t_0: ...
    hipExtLimitScratchCurrent: int
    hipExtLimitScratchMax: int
    hipExtLimitScratchMin: int
    @_overload
    @staticmethod
    def hipExtMallocWithFlags(ptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], sizeBytes: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipExtMallocWithFlags(void** ptr, size_t sizeBytes, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipExtMallocWithFlags(ptr: _t.AnyOut[_int_0], sizeBytes: _t.Int, flags: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipExtModuleLaunchKernel(f: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], globalWorkSizeX: _t.Int, globalWorkSizeY: _t.Int, globalWorkSizeZ: _t.Int, localWorkSizeX: _t.Int, localWorkSizeY: _t.Int, localWorkSizeZ: _t.Int, sharedMemBytes: _t.Int, hStream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, kernelParams: _t.PointerTo[_c.c_void_p] | _t.KernelArguments, extra: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], startEvent: _t.PointerTo[_raw.struct_ihipEvent_t], stopEvent: _t.PointerTo[_raw.struct_ihipEvent_t], flags: _t.Int, /) -> int:
        """hipError_t hipExtModuleLaunchKernel(hipFunction_t f, uint32_t globalWorkSizeX, uint32_t globalWorkSizeY, uint32_t globalWorkSizeZ, uint32_t localWorkSizeX, uint32_t localWorkSizeY, uint32_t localWorkSizeZ, size_t sharedMemBytes, hipStream_t hStream, void** kernelParams, void** extra, hipEvent_t startEvent, hipEvent_t stopEvent, uint32_t flags)"""
    @_overload
    @staticmethod
    def hipExtModuleLaunchKernel(f: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], globalWorkSizeX: _t.Int, globalWorkSizeY: _t.Int, globalWorkSizeZ: _t.Int, localWorkSizeX: _t.Int, localWorkSizeY: _t.Int, localWorkSizeZ: _t.Int, sharedMemBytes: _t.Int, hStream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, kernelParams: _t.PointerTo[_c.c_void_p] | _t.KernelArguments, extra: _t.AnyOut[_int_0], startEvent: _t.PointerTo[_raw.struct_ihipEvent_t], stopEvent: _t.PointerTo[_raw.struct_ihipEvent_t], flags: _t.Int, /) -> _int_0: ...
    @staticmethod
    def hipExtSetLoggingParams(log_level: _t.Int, log_size: _t.Int, log_mask: _t.Int, /) -> int:
        """hipError_t hipExtSetLoggingParams(size_t log_level, size_t log_size, size_t log_mask)"""
    @_overload
    @staticmethod
    def hipExtStreamCreateWithCUMask(stream: _t.HandlePointer[_raw.struct_ihipStream_t] | _t.Items[_t.PointerTo[_raw.struct_ihipStream_t]], cuMaskSize: _t.Int, cuMask: _t.IntPointer | _t.ConstItems[_t.Int], /) -> int:
        """hipError_t hipExtStreamCreateWithCUMask(hipStream_t* stream, uint32_t cuMaskSize, const uint32_t* cuMask)"""
    @_overload
    @staticmethod
    def hipExtStreamCreateWithCUMask(stream: _t.AnyOut[_to_struct_ihipStream_t_0], cuMaskSize: _t.Int, cuMask: _t.IntPointer | _t.ConstItems[_t.Int], /) -> _to_struct_ihipStream_t_0: ...
    @_overload
    @staticmethod
    def hipExtStreamGetCUMask(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, cuMaskSize: _t.Int, cuMask: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipExtStreamGetCUMask(hipStream_t stream, uint32_t cuMaskSize, uint32_t* cuMask)"""
    @_overload
    @staticmethod
    def hipExtStreamGetCUMask(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, cuMaskSize: _t.Int, cuMask: _t.AnyOut[_int_0], /) -> _int_0: ...
    hipExtent = _raw.hipExtent
    hipExternalMemoryBufferDesc = _raw.hipExternalMemoryBufferDesc
    hipExternalMemoryDedicated: int
    @_overload
    @staticmethod
    def hipExternalMemoryGetMappedBuffer(devPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], extMem: _t.VoidPointer | _t.Buffer, bufferDesc: _t.PointerTo[_raw.struct_hipExternalMemoryBufferDesc_st] | _t.ConstItems[_raw.struct_hipExternalMemoryBufferDesc_st], /) -> int:
        """hipError_t hipExternalMemoryGetMappedBuffer(void** devPtr, hipExternalMemory_t extMem, const hipExternalMemoryBufferDesc* bufferDesc)"""
    @_overload
    @staticmethod
    def hipExternalMemoryGetMappedBuffer(devPtr: _t.AnyOut[_int_0], extMem: _t.VoidPointer | _t.Buffer, bufferDesc: _t.PointerTo[_raw.struct_hipExternalMemoryBufferDesc_st] | _t.ConstItems[_raw.struct_hipExternalMemoryBufferDesc_st], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipExternalMemoryGetMappedMipmappedArray(mipmap: _t.HandlePointer[_raw.struct_hipMipmappedArray] | _t.Items[_t.PointerTo[_raw.struct_hipMipmappedArray]], extMem: _t.VoidPointer | _t.Buffer, mipmapDesc: _t.PointerTo[_raw.struct_hipExternalMemoryMipmappedArrayDesc_st] | _t.ConstItems[_raw.struct_hipExternalMemoryMipmappedArrayDesc_st], /) -> int:
        """hipError_t hipExternalMemoryGetMappedMipmappedArray(hipMipmappedArray_t* mipmap, hipExternalMemory_t extMem, const hipExternalMemoryMipmappedArrayDesc* mipmapDesc)"""
    @_overload
    @staticmethod
    def hipExternalMemoryGetMappedMipmappedArray(mipmap: _t.AnyOut[_to_struct_hipMipmappedArray_0], extMem: _t.VoidPointer | _t.Buffer, mipmapDesc: _t.PointerTo[_raw.struct_hipExternalMemoryMipmappedArrayDesc_st] | _t.ConstItems[_raw.struct_hipExternalMemoryMipmappedArrayDesc_st], /) -> _to_struct_hipMipmappedArray_0: ...
    hipExternalMemoryHandleDesc = _raw.hipExternalMemoryHandleDesc
    hipExternalMemoryHandleType = _raw.hipExternalMemoryHandleType
    hipExternalMemoryHandleTypeD3D11Resource: int
    hipExternalMemoryHandleTypeD3D11ResourceKmt: int
    hipExternalMemoryHandleTypeD3D12Heap: int
    hipExternalMemoryHandleTypeD3D12Resource: int
    hipExternalMemoryHandleTypeNvSciBuf: int
    hipExternalMemoryHandleTypeOpaqueFd: int
    hipExternalMemoryHandleTypeOpaqueWin32: int
    hipExternalMemoryHandleTypeOpaqueWin32Kmt: int
    hipExternalMemoryHandleType__enumvalues: dict[int, str]
    hipExternalMemoryHandleType_enum = _raw.hipExternalMemoryHandleType_enum
    hipExternalMemoryHandleType_enum__enumvalues: dict[int, str]
    hipExternalMemoryMipmappedArrayDesc = _raw.hipExternalMemoryMipmappedArrayDesc
    hipExternalMemory_t = _raw.hipExternalMemory_t
    hipExternalSemaphoreHandleDesc = _raw.hipExternalSemaphoreHandleDesc
    hipExternalSemaphoreHandleType = _raw.hipExternalSemaphoreHandleType
    hipExternalSemaphoreHandleTypeD3D11Fence: int
    hipExternalSemaphoreHandleTypeD3D12Fence: int
    hipExternalSemaphoreHandleTypeKeyedMutex: int
    hipExternalSemaphoreHandleTypeKeyedMutexKmt: int
    hipExternalSemaphoreHandleTypeNvSciSync: int
    hipExternalSemaphoreHandleTypeOpaqueFd: int
    hipExternalSemaphoreHandleTypeOpaqueWin32: int
    hipExternalSemaphoreHandleTypeOpaqueWin32Kmt: int
    hipExternalSemaphoreHandleTypeTimelineSemaphoreFd: int
    hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32: int
    hipExternalSemaphoreHandleType__enumvalues: dict[int, str]
    hipExternalSemaphoreHandleType_enum = _raw.hipExternalSemaphoreHandleType_enum
    hipExternalSemaphoreHandleType_enum__enumvalues: dict[int, str]
    hipExternalSemaphoreSignalNodeParams = _raw.hipExternalSemaphoreSignalNodeParams
    hipExternalSemaphoreSignalParams = _raw.hipExternalSemaphoreSignalParams
    hipExternalSemaphoreWaitNodeParams = _raw.hipExternalSemaphoreWaitNodeParams
    hipExternalSemaphoreWaitParams = _raw.hipExternalSemaphoreWaitParams
    hipExternalSemaphore_t = _raw.hipExternalSemaphore_t
    hipFilterModeLinear: int
    hipFilterModePoint: int
    hipFloatComplex = _raw.hipFloatComplex
    hipFlushGPUDirectRDMAWritesOptionHost: int
    hipFlushGPUDirectRDMAWritesOptionMemOps: int
    hipFlushGPUDirectRDMAWritesOptions = _raw.hipFlushGPUDirectRDMAWritesOptions
    hipFlushGPUDirectRDMAWritesOptions__enumvalues: dict[int, str]
    @staticmethod
    def hipFree(ptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipError_t hipFree(void* ptr)"""
    @staticmethod
    def hipFreeArray(array: _t.PointerTo[_raw.struct_hipArray], /) -> int:
        """hipError_t hipFreeArray(hipArray_t array)"""
    @staticmethod
    def hipFreeAsync(dev_ptr: _t.VoidPointer | _t.Device | _t.Buffer, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipFreeAsync(void* dev_ptr, hipStream_t stream)"""
    @_overload
    @staticmethod
    def hipFreeHost(ptr: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipError_t hipFreeHost(void* ptr)"""
    @_overload
    @staticmethod
    def hipFreeHost(ptr: _t.Out[_T_0], /) -> _T_0: ...
    @staticmethod
    def hipFreeMipmappedArray(mipmappedArray: _t.PointerTo[_raw.struct_hipMipmappedArray], /) -> int:
        """hipError_t hipFreeMipmappedArray(hipMipmappedArray_t mipmappedArray)"""
    hipFuncAttribute = _raw.hipFuncAttribute
    hipFuncAttributeClusterDimMustBeSet: int
    hipFuncAttributeClusterSchedulingPolicyPreference: int
    hipFuncAttributeMax: int
    hipFuncAttributeMaxDynamicSharedMemorySize: int
    hipFuncAttributeNonPortableClusterSizeAllowed: int
    hipFuncAttributePreferredSharedMemoryCarveout: int
    hipFuncAttributeRequiredClusterDepth: int
    hipFuncAttributeRequiredClusterHeight: int
    hipFuncAttributeRequiredClusterWidth: int
    hipFuncAttribute__enumvalues: dict[int, str]
    hipFuncAttributes = _raw.hipFuncAttributes
    hipFuncCachePreferEqual: int
    hipFuncCachePreferL1: int
    hipFuncCachePreferNone: int
    hipFuncCachePreferShared: int
    hipFuncCache_t = _raw.hipFuncCache_t
    hipFuncCache_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipFuncGetAttribute(value: _t.IntPointer | _t.Items[_t.Int], attrib: _t.Int, hfunc: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], /) -> int:
        """hipError_t hipFuncGetAttribute(int* value, hipFunction_attribute attrib, hipFunction_t hfunc)"""
    @_overload
    @staticmethod
    def hipFuncGetAttribute(value: _t.AnyOut[_int_0], attrib: _t.Int, hfunc: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipFuncGetAttributes(attr: _t.PointerTo[_raw.struct_hipFuncAttributes] | _t.Items[_raw.struct_hipFuncAttributes], func: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipError_t hipFuncGetAttributes(struct hipFuncAttributes* attr, const void* func)"""
    @_overload
    @staticmethod
    def hipFuncGetAttributes(attr: _t.AnyOut[_struct_hipFuncAttributes_0], func: _t.VoidPointer | _t.Buffer, /) -> _struct_hipFuncAttributes_0: ...
    @staticmethod
    def hipFuncSetAttribute(func: _t.VoidPointer | _t.Buffer, attr: _t.Int, value: _t.Int, /) -> int:
        """hipError_t hipFuncSetAttribute(const void* func, hipFuncAttribute attr, int value)"""
    @staticmethod
    def hipFuncSetCacheConfig(func: _t.VoidPointer | _t.Buffer, config: _t.Int, /) -> int:
        """hipError_t hipFuncSetCacheConfig(const void* func, hipFuncCache_t config)"""
    @staticmethod
    def hipFuncSetSharedMemConfig(func: _t.VoidPointer | _t.Buffer, config: _t.Int, /) -> int:
        """hipError_t hipFuncSetSharedMemConfig(const void* func, hipSharedMemConfig config)"""
    hipFunctionLaunchParams = _raw.hipFunctionLaunchParams
    hipFunction_attribute = _raw.hipFunction_attribute
    hipFunction_attribute__enumvalues: dict[int, str]
    hipFunction_t = _raw.hipFunction_t
    hipGLDeviceList = _raw.hipGLDeviceList
    hipGLDeviceListAll: int
    hipGLDeviceListCurrentFrame: int
    hipGLDeviceListNextFrame: int
    hipGLDeviceList__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipGLGetDevices(pHipDeviceCount: _t.IntPointer | _t.Items[_t.Int], pHipDevices: _t.IntPointer | _t.Items[_t.Int], hipDeviceCount: _t.Int, deviceList: _t.Int, /) -> int:
        """hipError_t hipGLGetDevices(unsigned int* pHipDeviceCount, int* pHipDevices, unsigned int hipDeviceCount, hipGLDeviceList deviceList)"""
    @_overload
    @staticmethod
    def hipGLGetDevices(pHipDeviceCount: _t.AnyOut[_int_0], pHipDevices: _t.AnyOut[_int_1], hipDeviceCount: _t.Int, deviceList: _t.Int, /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipGLGetDevices(pHipDeviceCount: _t.AnyOut[_int_0], pHipDevices: _t.IntPointer | _t.Items[_t.Int], hipDeviceCount: _t.Int, deviceList: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipGLGetDevices(pHipDeviceCount: _t.IntPointer | _t.Items[_t.Int], pHipDevices: _t.AnyOut[_int_0], hipDeviceCount: _t.Int, deviceList: _t.Int, /) -> _int_0: ...
    hipGPUDirectRDMAWritesOrdering = _raw.hipGPUDirectRDMAWritesOrdering
    hipGPUDirectRDMAWritesOrderingAllDevices: int
    hipGPUDirectRDMAWritesOrderingNone: int
    hipGPUDirectRDMAWritesOrderingOwner: int
    hipGPUDirectRDMAWritesOrdering__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipGetChannelDesc(desc: _t.PointerTo[_raw.struct_hipChannelFormatDesc] | _t.Items[_raw.struct_hipChannelFormatDesc], array: _t.PointerTo[_raw.struct_hipArray], /) -> int:
        """hipError_t hipGetChannelDesc(hipChannelFormatDesc* desc, hipArray_const_t array)"""
    @_overload
    @staticmethod
    def hipGetChannelDesc(desc: _t.AnyOut[_struct_hipChannelFormatDesc_0], array: _t.PointerTo[_raw.struct_hipArray], /) -> _struct_hipChannelFormatDesc_0: ...
    @_overload
    @staticmethod
    def hipGetDevice(deviceId: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipGetDevice(int* deviceId)"""
    @_overload
    @staticmethod
    def hipGetDevice(deviceId: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipGetDeviceCount(count: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipGetDeviceCount(int* count)"""
    @_overload
    @staticmethod
    def hipGetDeviceCount(count: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipGetDeviceFlags(flags: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipGetDeviceFlags(unsigned int* flags)"""
    @_overload
    @staticmethod
    def hipGetDeviceFlags(flags: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipGetDeviceProperties(prop: _t.PointerTo[_raw.struct_hipDeviceProp_tR0600] | _t.Items[_raw.struct_hipDeviceProp_tR0600], deviceId: _t.Int, /) -> int:
        """hipError_t hipGetDevicePropertiesR0600(hipDeviceProp_tR0600* prop, int deviceId)"""
    @_overload
    @staticmethod
    def hipGetDeviceProperties(prop: _t.AnyOut[_struct_hipDeviceProp_tR0600_0], deviceId: _t.Int, /) -> _struct_hipDeviceProp_tR0600_0: ...
    @_overload
    @staticmethod
    def hipGetDevicePropertiesR0600(prop: _t.PointerTo[_raw.struct_hipDeviceProp_tR0600] | _t.Items[_raw.struct_hipDeviceProp_tR0600], deviceId: _t.Int, /) -> int:
        """hipError_t hipGetDevicePropertiesR0600(hipDeviceProp_tR0600* prop, int deviceId)"""
    @_overload
    @staticmethod
    def hipGetDevicePropertiesR0600(prop: _t.AnyOut[_struct_hipDeviceProp_tR0600_0], deviceId: _t.Int, /) -> _struct_hipDeviceProp_tR0600_0: ...
    @_overload
    @staticmethod
    def hipGetDriverEntryPoint(symbol: _t.Text, funcPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], flags: _t.Int, driverStatus: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipGetDriverEntryPoint(const char* symbol, void** funcPtr, unsigned long long flags, hipDriverEntryPointQueryResult* driverStatus)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipGetDriverEntryPoint(symbol: _t.Text, funcPtr: _t.AnyOut[_int_0], flags: _t.Int, driverStatus: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipGetDriverEntryPoint(symbol: _t.Text, funcPtr: _t.AnyOut[_int_0], flags: _t.Int, driverStatus: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipGetDriverEntryPoint(symbol: _t.Text, funcPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], flags: _t.Int, driverStatus: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipGetDriverEntryPoint_spt(symbol: _t.Text, funcPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], flags: _t.Int, status: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipGetDriverEntryPoint_spt(const char* symbol, void** funcPtr, unsigned long long flags, hipDriverEntryPointQueryResult* status)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipGetDriverEntryPoint_spt(symbol: _t.Text, funcPtr: _t.AnyOut[_int_0], flags: _t.Int, status: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipGetDriverEntryPoint_spt(symbol: _t.Text, funcPtr: _t.AnyOut[_int_0], flags: _t.Int, status: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipGetDriverEntryPoint_spt(symbol: _t.Text, funcPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], flags: _t.Int, status: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipGetErrorName(hip_error: _t.Int, /) -> _c._Pointer[_c.c_char]:
        """const char* hipGetErrorName(hipError_t hip_error)"""
    @staticmethod
    def hipGetErrorString(hipError: _t.Int, /) -> _c._Pointer[_c.c_char]:
        """const char* hipGetErrorString(hipError_t hipError)"""
    @_overload
    @staticmethod
    def hipGetFuncBySymbol(functionPtr: _t.HandlePointer[_raw.struct_ihipModuleSymbol_t] | _t.Items[_t.PointerTo[_raw.struct_ihipModuleSymbol_t]], symbolPtr: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipError_t hipGetFuncBySymbol(hipFunction_t* functionPtr, const void* symbolPtr)"""
    @_overload
    @staticmethod
    def hipGetFuncBySymbol(functionPtr: _t.AnyOut[_to_struct_ihipModuleSymbol_t_0], symbolPtr: _t.VoidPointer | _t.Buffer, /) -> _to_struct_ihipModuleSymbol_t_0: ...
    @staticmethod
    def hipGetLastError() -> int:
        """hipError_t hipGetLastError(void)"""
    @_overload
    @staticmethod
    def hipGetMipmappedArrayLevel(levelArray: _t.HandlePointer[_raw.struct_hipArray] | _t.Items[_t.PointerTo[_raw.struct_hipArray]], mipmappedArray: _t.PointerTo[_raw.struct_hipMipmappedArray], level: _t.Int, /) -> int:
        """hipError_t hipGetMipmappedArrayLevel(hipArray_t* levelArray, hipMipmappedArray_const_t mipmappedArray, unsigned int level)"""
    @_overload
    @staticmethod
    def hipGetMipmappedArrayLevel(levelArray: _t.AnyOut[_to_struct_hipArray_0], mipmappedArray: _t.PointerTo[_raw.struct_hipMipmappedArray], level: _t.Int, /) -> _to_struct_hipArray_0: ...
    @_overload
    @staticmethod
    def hipGetProcAddress(symbol: _t.Text, pfn: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], hipVersion: _t.Int, flags: _t.Int, symbolStatus: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipGetProcAddress(const char* symbol, void** pfn, int hipVersion, uint64_t flags, hipDriverProcAddressQueryResult* symbolStatus)"""
    @_overload
    @staticmethod
    def hipGetProcAddress(symbol: _t.Text, pfn: _t.AnyOut[_int_0], hipVersion: _t.Int, flags: _t.Int, symbolStatus: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipGetProcAddress(symbol: _t.Text, pfn: _t.AnyOut[_int_0], hipVersion: _t.Int, flags: _t.Int, symbolStatus: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipGetProcAddress(symbol: _t.Text, pfn: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], hipVersion: _t.Int, flags: _t.Int, symbolStatus: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipGetProcAddress_spt(symbol: _t.Text, pfn: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], hipVersion: _t.Int, flags: _t.Int, symbolStatus: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipGetProcAddress_spt(const char* symbol, void** pfn, int hipVersion, uint64_t flags, hipDriverProcAddressQueryResult* symbolStatus)"""
    @_overload
    @staticmethod
    def hipGetProcAddress_spt(symbol: _t.Text, pfn: _t.AnyOut[_int_0], hipVersion: _t.Int, flags: _t.Int, symbolStatus: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipGetProcAddress_spt(symbol: _t.Text, pfn: _t.AnyOut[_int_0], hipVersion: _t.Int, flags: _t.Int, symbolStatus: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipGetProcAddress_spt(symbol: _t.Text, pfn: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], hipVersion: _t.Int, flags: _t.Int, symbolStatus: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipGetStreamDeviceId(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """int hipGetStreamDeviceId(hipStream_t stream)"""
    @_overload
    @staticmethod
    def hipGetSymbolAddress(devPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], symbol: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipError_t hipGetSymbolAddress(void** devPtr, const void* symbol)"""
    @_overload
    @staticmethod
    def hipGetSymbolAddress(devPtr: _t.AnyOut[_int_0], symbol: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipGetSymbolSize(size: _t.IntPointer | _t.Items[_t.Int], symbol: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipError_t hipGetSymbolSize(size_t* size, const void* symbol)"""
    @_overload
    @staticmethod
    def hipGetSymbolSize(size: _t.AnyOut[_int_0], symbol: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipGetTextureAlignmentOffset(offset: _t.IntPointer | _t.Items[_t.Int], texref: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> int:
        """hipError_t hipGetTextureAlignmentOffset(size_t* offset, const textureReference* texref)"""
    @_overload
    @staticmethod
    def hipGetTextureAlignmentOffset(offset: _t.AnyOut[_int_0], texref: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipGetTextureObjectResourceDesc(pResDesc: _t.PointerTo[_raw.struct_hipResourceDesc] | _t.Items[_raw.struct_hipResourceDesc], textureObject: _t.PointerTo[_raw.struct___hip_texture], /) -> int:
        """hipError_t hipGetTextureObjectResourceDesc(hipResourceDesc* pResDesc, hipTextureObject_t textureObject)"""
    @_overload
    @staticmethod
    def hipGetTextureObjectResourceDesc(pResDesc: _t.AnyOut[_struct_hipResourceDesc_0], textureObject: _t.PointerTo[_raw.struct___hip_texture], /) -> _struct_hipResourceDesc_0: ...
    @_overload
    @staticmethod
    def hipGetTextureObjectResourceViewDesc(pResViewDesc: _t.PointerTo[_raw.struct_hipResourceViewDesc] | _t.Items[_raw.struct_hipResourceViewDesc], textureObject: _t.PointerTo[_raw.struct___hip_texture], /) -> int:
        """hipError_t hipGetTextureObjectResourceViewDesc(struct hipResourceViewDesc* pResViewDesc, hipTextureObject_t textureObject)"""
    @_overload
    @staticmethod
    def hipGetTextureObjectResourceViewDesc(pResViewDesc: _t.AnyOut[_struct_hipResourceViewDesc_0], textureObject: _t.PointerTo[_raw.struct___hip_texture], /) -> _struct_hipResourceViewDesc_0: ...
    @_overload
    @staticmethod
    def hipGetTextureObjectTextureDesc(pTexDesc: _t.PointerTo[_raw.struct_hipTextureDesc] | _t.Items[_raw.struct_hipTextureDesc], textureObject: _t.PointerTo[_raw.struct___hip_texture], /) -> int:
        """hipError_t hipGetTextureObjectTextureDesc(hipTextureDesc* pTexDesc, hipTextureObject_t textureObject)"""
    @_overload
    @staticmethod
    def hipGetTextureObjectTextureDesc(pTexDesc: _t.AnyOut[_struct_hipTextureDesc_0], textureObject: _t.PointerTo[_raw.struct___hip_texture], /) -> _struct_hipTextureDesc_0: ...
    @_overload
    @staticmethod
    def hipGetTextureReference(texref: _t.HandlePointer[_raw.struct_textureReference] | _t.Items[_t.PointerTo[_raw.struct_textureReference]], symbol: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipError_t hipGetTextureReference(const textureReference** texref, const void* symbol)"""
    @_overload
    @staticmethod
    def hipGetTextureReference(texref: _t.AnyOut[_to_struct_textureReference_0], symbol: _t.VoidPointer | _t.Buffer, /) -> _to_struct_textureReference_0: ...
    @_overload
    @staticmethod
    def hipGraphAddBatchMemOpNode(phGraphNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], hGraph: _t.PointerTo[_raw.struct_ihipGraph], dependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, nodeParams: _t.PointerTo[_raw.struct_hipBatchMemOpNodeParams] | _t.ConstItems[_raw.struct_hipBatchMemOpNodeParams], /) -> int:
        """hipError_t hipGraphAddBatchMemOpNode(hipGraphNode_t* phGraphNode, hipGraph_t hGraph, const hipGraphNode_t* dependencies, size_t numDependencies, const hipBatchMemOpNodeParams* nodeParams)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipGraphAddBatchMemOpNode(phGraphNode: _t.AnyOut[_to_struct_hipGraphNode_0], hGraph: _t.PointerTo[_raw.struct_ihipGraph], dependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, nodeParams: _t.PointerTo[_raw.struct_hipBatchMemOpNodeParams] | _t.ConstItems[_raw.struct_hipBatchMemOpNodeParams], /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipGraphAddChildGraphNode(pGraphNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, childGraph: _t.PointerTo[_raw.struct_ihipGraph], /) -> int:
        """hipError_t hipGraphAddChildGraphNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipGraph_t childGraph)"""
    @_overload
    @staticmethod
    def hipGraphAddChildGraphNode(pGraphNode: _t.AnyOut[_to_struct_hipGraphNode_0], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, childGraph: _t.PointerTo[_raw.struct_ihipGraph], /) -> _to_struct_hipGraphNode_0: ...
    @staticmethod
    def hipGraphAddDependencies(graph: _t.PointerTo[_raw.struct_ihipGraph], from_: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], to: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, /) -> int:
        """hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, size_t numDependencies)"""
    @_overload
    @staticmethod
    def hipGraphAddEmptyNode(pGraphNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, /) -> int:
        """hipError_t hipGraphAddEmptyNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies)"""
    @_overload
    @staticmethod
    def hipGraphAddEmptyNode(pGraphNode: _t.AnyOut[_to_struct_hipGraphNode_0], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipGraphAddEventRecordNode(pGraphNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, event: _t.PointerTo[_raw.struct_ihipEvent_t], /) -> int:
        """hipError_t hipGraphAddEventRecordNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipEvent_t event)"""
    @_overload
    @staticmethod
    def hipGraphAddEventRecordNode(pGraphNode: _t.AnyOut[_to_struct_hipGraphNode_0], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, event: _t.PointerTo[_raw.struct_ihipEvent_t], /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipGraphAddEventWaitNode(pGraphNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, event: _t.PointerTo[_raw.struct_ihipEvent_t], /) -> int:
        """hipError_t hipGraphAddEventWaitNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipEvent_t event)"""
    @_overload
    @staticmethod
    def hipGraphAddEventWaitNode(pGraphNode: _t.AnyOut[_to_struct_hipGraphNode_0], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, event: _t.PointerTo[_raw.struct_ihipEvent_t], /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipGraphAddExternalSemaphoresSignalNode(pGraphNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, nodeParams: _t.PointerTo[_raw.struct_hipExternalSemaphoreSignalNodeParams] | _t.ConstItems[_raw.struct_hipExternalSemaphoreSignalNodeParams], /) -> int:
        """hipError_t hipGraphAddExternalSemaphoresSignalNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipExternalSemaphoreSignalNodeParams* nodeParams)"""
    @_overload
    @staticmethod
    def hipGraphAddExternalSemaphoresSignalNode(pGraphNode: _t.AnyOut[_to_struct_hipGraphNode_0], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, nodeParams: _t.PointerTo[_raw.struct_hipExternalSemaphoreSignalNodeParams] | _t.ConstItems[_raw.struct_hipExternalSemaphoreSignalNodeParams], /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipGraphAddExternalSemaphoresWaitNode(pGraphNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, nodeParams: _t.PointerTo[_raw.struct_hipExternalSemaphoreWaitNodeParams] | _t.ConstItems[_raw.struct_hipExternalSemaphoreWaitNodeParams], /) -> int:
        """hipError_t hipGraphAddExternalSemaphoresWaitNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipExternalSemaphoreWaitNodeParams* nodeParams)"""
    @_overload
    @staticmethod
    def hipGraphAddExternalSemaphoresWaitNode(pGraphNode: _t.AnyOut[_to_struct_hipGraphNode_0], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, nodeParams: _t.PointerTo[_raw.struct_hipExternalSemaphoreWaitNodeParams] | _t.ConstItems[_raw.struct_hipExternalSemaphoreWaitNodeParams], /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipGraphAddHostNode(pGraphNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, pNodeParams: _t.PointerTo[_raw.struct_hipHostNodeParams] | _t.ConstItems[_raw.struct_hipHostNodeParams], /) -> int:
        """hipError_t hipGraphAddHostNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipHostNodeParams* pNodeParams)"""
    @_overload
    @staticmethod
    def hipGraphAddHostNode(pGraphNode: _t.AnyOut[_to_struct_hipGraphNode_0], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, pNodeParams: _t.PointerTo[_raw.struct_hipHostNodeParams] | _t.ConstItems[_raw.struct_hipHostNodeParams], /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipGraphAddKernelNode(pGraphNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, pNodeParams: _t.PointerTo[_raw.struct_hipKernelNodeParams] | _t.ConstItems[_raw.struct_hipKernelNodeParams], /) -> int:
        """hipError_t hipGraphAddKernelNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipKernelNodeParams* pNodeParams)"""
    @_overload
    @staticmethod
    def hipGraphAddKernelNode(pGraphNode: _t.AnyOut[_to_struct_hipGraphNode_0], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, pNodeParams: _t.PointerTo[_raw.struct_hipKernelNodeParams] | _t.ConstItems[_raw.struct_hipKernelNodeParams], /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipGraphAddMemAllocNode(pGraphNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, pNodeParams: _t.PointerTo[_raw.struct_hipMemAllocNodeParams] | _t.Items[_raw.struct_hipMemAllocNodeParams], /) -> int:
        """hipError_t hipGraphAddMemAllocNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipMemAllocNodeParams* pNodeParams)"""
    @_overload
    @staticmethod
    def hipGraphAddMemAllocNode(pGraphNode: _t.AnyOut[_to_struct_hipGraphNode_0], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, pNodeParams: _t.AnyOut[_struct_hipMemAllocNodeParams_1], /) -> tuple[_to_struct_hipGraphNode_0, _struct_hipMemAllocNodeParams_1]: ...
    @_overload
    @staticmethod
    def hipGraphAddMemAllocNode(pGraphNode: _t.AnyOut[_to_struct_hipGraphNode_0], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, pNodeParams: _t.PointerTo[_raw.struct_hipMemAllocNodeParams] | _t.Items[_raw.struct_hipMemAllocNodeParams], /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipGraphAddMemAllocNode(pGraphNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, pNodeParams: _t.AnyOut[_struct_hipMemAllocNodeParams_0], /) -> _struct_hipMemAllocNodeParams_0: ...
    @_overload
    @staticmethod
    def hipGraphAddMemFreeNode(pGraphNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, dev_ptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipError_t hipGraphAddMemFreeNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dev_ptr)"""
    @_overload
    @staticmethod
    def hipGraphAddMemFreeNode(pGraphNode: _t.AnyOut[_to_struct_hipGraphNode_0], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, dev_ptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipGraphAddMemcpyNode(pGraphNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, pCopyParams: _t.PointerTo[_raw.struct_hipMemcpy3DParms] | _t.ConstItems[_raw.struct_hipMemcpy3DParms], /) -> int:
        """hipError_t hipGraphAddMemcpyNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipMemcpy3DParms* pCopyParams)"""
    @_overload
    @staticmethod
    def hipGraphAddMemcpyNode(pGraphNode: _t.AnyOut[_to_struct_hipGraphNode_0], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, pCopyParams: _t.PointerTo[_raw.struct_hipMemcpy3DParms] | _t.ConstItems[_raw.struct_hipMemcpy3DParms], /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipGraphAddMemcpyNode1D(pGraphNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipGraphAddMemcpyNode1D(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dst, const void* src, size_t count, hipMemcpyKind kind)"""
    @_overload
    @staticmethod
    def hipGraphAddMemcpyNode1D(pGraphNode: _t.AnyOut[_to_struct_hipGraphNode_0], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, kind: _t.Int, /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipGraphAddMemcpyNodeFromSymbol(pGraphNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, dst: _t.VoidPointer | _t.Device | _t.Buffer, symbol: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, void* dst, const void* symbol, size_t count, size_t offset, hipMemcpyKind kind)"""
    @_overload
    @staticmethod
    def hipGraphAddMemcpyNodeFromSymbol(pGraphNode: _t.AnyOut[_to_struct_hipGraphNode_0], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, dst: _t.VoidPointer | _t.Device | _t.Buffer, symbol: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipGraphAddMemcpyNodeToSymbol(pGraphNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, symbol: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const void* symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind)"""
    @_overload
    @staticmethod
    def hipGraphAddMemcpyNodeToSymbol(pGraphNode: _t.AnyOut[_to_struct_hipGraphNode_0], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, symbol: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipGraphAddMemsetNode(pGraphNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, pMemsetParams: _t.PointerTo[_raw.struct_hipMemsetParams] | _t.ConstItems[_raw.struct_hipMemsetParams], /) -> int:
        """hipError_t hipGraphAddMemsetNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, const hipMemsetParams* pMemsetParams)"""
    @_overload
    @staticmethod
    def hipGraphAddMemsetNode(pGraphNode: _t.AnyOut[_to_struct_hipGraphNode_0], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, pMemsetParams: _t.PointerTo[_raw.struct_hipMemsetParams] | _t.ConstItems[_raw.struct_hipMemsetParams], /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipGraphAddNode(pGraphNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, nodeParams: _t.PointerTo[_raw.struct_hipGraphNodeParams] | _t.Items[_raw.struct_hipGraphNodeParams], /) -> int:
        """hipError_t hipGraphAddNode(hipGraphNode_t* pGraphNode, hipGraph_t graph, const hipGraphNode_t* pDependencies, size_t numDependencies, hipGraphNodeParams* nodeParams)"""
    @_overload
    @staticmethod
    def hipGraphAddNode(pGraphNode: _t.AnyOut[_to_struct_hipGraphNode_0], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, nodeParams: _t.AnyOut[_struct_hipGraphNodeParams_1], /) -> tuple[_to_struct_hipGraphNode_0, _struct_hipGraphNodeParams_1]: ...
    @_overload
    @staticmethod
    def hipGraphAddNode(pGraphNode: _t.AnyOut[_to_struct_hipGraphNode_0], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, nodeParams: _t.PointerTo[_raw.struct_hipGraphNodeParams] | _t.Items[_raw.struct_hipGraphNodeParams], /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipGraphAddNode(pGraphNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], graph: _t.PointerTo[_raw.struct_ihipGraph], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, nodeParams: _t.AnyOut[_struct_hipGraphNodeParams_0], /) -> _struct_hipGraphNodeParams_0: ...
    @_overload
    @staticmethod
    def hipGraphBatchMemOpNodeGetParams(hNode: _t.PointerTo[_raw.struct_hipGraphNode], nodeParams_out: _t.PointerTo[_raw.struct_hipBatchMemOpNodeParams] | _t.Items[_raw.struct_hipBatchMemOpNodeParams], /) -> int:
        """hipError_t hipGraphBatchMemOpNodeGetParams(hipGraphNode_t hNode, hipBatchMemOpNodeParams* nodeParams_out)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipGraphBatchMemOpNodeGetParams(hNode: _t.PointerTo[_raw.struct_hipGraphNode], nodeParams_out: _t.AnyOut[_struct_hipBatchMemOpNodeParams_0], /) -> _struct_hipBatchMemOpNodeParams_0: ...
    @_overload
    @staticmethod
    def hipGraphBatchMemOpNodeSetParams(hNode: _t.PointerTo[_raw.struct_hipGraphNode], nodeParams: _t.PointerTo[_raw.struct_hipBatchMemOpNodeParams] | _t.Items[_raw.struct_hipBatchMemOpNodeParams], /) -> int:
        """hipError_t hipGraphBatchMemOpNodeSetParams(hipGraphNode_t hNode, hipBatchMemOpNodeParams* nodeParams)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipGraphBatchMemOpNodeSetParams(hNode: _t.PointerTo[_raw.struct_hipGraphNode], nodeParams: _t.AnyOut[_struct_hipBatchMemOpNodeParams_0], /) -> _struct_hipBatchMemOpNodeParams_0: ...
    @_overload
    @staticmethod
    def hipGraphChildGraphNodeGetGraph(node: _t.PointerTo[_raw.struct_hipGraphNode], pGraph: _t.HandlePointer[_raw.struct_ihipGraph] | _t.Items[_t.PointerTo[_raw.struct_ihipGraph]], /) -> int:
        """hipError_t hipGraphChildGraphNodeGetGraph(hipGraphNode_t node, hipGraph_t* pGraph)"""
    @_overload
    @staticmethod
    def hipGraphChildGraphNodeGetGraph(node: _t.PointerTo[_raw.struct_hipGraphNode], pGraph: _t.AnyOut[_to_struct_ihipGraph_0], /) -> _to_struct_ihipGraph_0: ...
    @_overload
    @staticmethod
    def hipGraphClone(pGraphClone: _t.HandlePointer[_raw.struct_ihipGraph] | _t.Items[_t.PointerTo[_raw.struct_ihipGraph]], originalGraph: _t.PointerTo[_raw.struct_ihipGraph], /) -> int:
        """hipError_t hipGraphClone(hipGraph_t* pGraphClone, hipGraph_t originalGraph)"""
    @_overload
    @staticmethod
    def hipGraphClone(pGraphClone: _t.AnyOut[_to_struct_ihipGraph_0], originalGraph: _t.PointerTo[_raw.struct_ihipGraph], /) -> _to_struct_ihipGraph_0: ...
    @_overload
    @staticmethod
    def hipGraphCreate(pGraph: _t.HandlePointer[_raw.struct_ihipGraph] | _t.Items[_t.PointerTo[_raw.struct_ihipGraph]], flags: _t.Int, /) -> int:
        """hipError_t hipGraphCreate(hipGraph_t* pGraph, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipGraphCreate(pGraph: _t.AnyOut[_to_struct_ihipGraph_0], flags: _t.Int, /) -> _to_struct_ihipGraph_0: ...
    hipGraphDebugDotFlags = _raw.hipGraphDebugDotFlags
    hipGraphDebugDotFlagsEventNodeParams: int
    hipGraphDebugDotFlagsExtSemasSignalNodeParams: int
    hipGraphDebugDotFlagsExtSemasWaitNodeParams: int
    hipGraphDebugDotFlagsHandles: int
    hipGraphDebugDotFlagsHostNodeParams: int
    hipGraphDebugDotFlagsKernelNodeAttributes: int
    hipGraphDebugDotFlagsKernelNodeParams: int
    hipGraphDebugDotFlagsMemcpyNodeParams: int
    hipGraphDebugDotFlagsMemsetNodeParams: int
    hipGraphDebugDotFlagsVerbose: int
    hipGraphDebugDotFlags__enumvalues: dict[int, str]
    @staticmethod
    def hipGraphDebugDotPrint(graph: _t.PointerTo[_raw.struct_ihipGraph], path: _t.Text, flags: _t.Int, /) -> int:
        """hipError_t hipGraphDebugDotPrint(hipGraph_t graph, const char* path, unsigned int flags)"""
    hipGraphDependencyType = _raw.hipGraphDependencyType
    hipGraphDependencyTypeDefault: int
    hipGraphDependencyTypeProgrammatic: int
    hipGraphDependencyType__enumvalues: dict[int, str]
    @staticmethod
    def hipGraphDestroy(graph: _t.PointerTo[_raw.struct_ihipGraph], /) -> int:
        """hipError_t hipGraphDestroy(hipGraph_t graph)"""
    @staticmethod
    def hipGraphDestroyNode(node: _t.PointerTo[_raw.struct_hipGraphNode], /) -> int:
        """hipError_t hipGraphDestroyNode(hipGraphNode_t node)"""
    hipGraphEdgeData = _raw.hipGraphEdgeData
    @_overload
    @staticmethod
    def hipGraphEventRecordNodeGetEvent(node: _t.PointerTo[_raw.struct_hipGraphNode], event_out: _t.HandlePointer[_raw.struct_ihipEvent_t] | _t.Items[_t.PointerTo[_raw.struct_ihipEvent_t]], /) -> int:
        """hipError_t hipGraphEventRecordNodeGetEvent(hipGraphNode_t node, hipEvent_t* event_out)"""
    @_overload
    @staticmethod
    def hipGraphEventRecordNodeGetEvent(node: _t.PointerTo[_raw.struct_hipGraphNode], event_out: _t.AnyOut[_to_struct_ihipEvent_t_0], /) -> _to_struct_ihipEvent_t_0: ...
    @staticmethod
    def hipGraphEventRecordNodeSetEvent(node: _t.PointerTo[_raw.struct_hipGraphNode], event: _t.PointerTo[_raw.struct_ihipEvent_t], /) -> int:
        """hipError_t hipGraphEventRecordNodeSetEvent(hipGraphNode_t node, hipEvent_t event)"""
    @_overload
    @staticmethod
    def hipGraphEventWaitNodeGetEvent(node: _t.PointerTo[_raw.struct_hipGraphNode], event_out: _t.HandlePointer[_raw.struct_ihipEvent_t] | _t.Items[_t.PointerTo[_raw.struct_ihipEvent_t]], /) -> int:
        """hipError_t hipGraphEventWaitNodeGetEvent(hipGraphNode_t node, hipEvent_t* event_out)"""
    @_overload
    @staticmethod
    def hipGraphEventWaitNodeGetEvent(node: _t.PointerTo[_raw.struct_hipGraphNode], event_out: _t.AnyOut[_to_struct_ihipEvent_t_0], /) -> _to_struct_ihipEvent_t_0: ...
    @staticmethod
    def hipGraphEventWaitNodeSetEvent(node: _t.PointerTo[_raw.struct_hipGraphNode], event: _t.PointerTo[_raw.struct_ihipEvent_t], /) -> int:
        """hipError_t hipGraphEventWaitNodeSetEvent(hipGraphNode_t node, hipEvent_t event)"""
    @staticmethod
    def hipGraphExecBatchMemOpNodeSetParams(hGraphExec: _t.PointerTo[_raw.struct_hipGraphExec], hNode: _t.PointerTo[_raw.struct_hipGraphNode], nodeParams: _t.PointerTo[_raw.struct_hipBatchMemOpNodeParams] | _t.ConstItems[_raw.struct_hipBatchMemOpNodeParams], /) -> int:
        """hipError_t hipGraphExecBatchMemOpNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipBatchMemOpNodeParams* nodeParams)

        Added after HIP 6.2; present in HIP 7.1."""
    @staticmethod
    def hipGraphExecChildGraphNodeSetParams(hGraphExec: _t.PointerTo[_raw.struct_hipGraphExec], node: _t.PointerTo[_raw.struct_hipGraphNode], childGraph: _t.PointerTo[_raw.struct_ihipGraph], /) -> int:
        """hipError_t hipGraphExecChildGraphNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, hipGraph_t childGraph)"""
    @staticmethod
    def hipGraphExecDestroy(graphExec: _t.PointerTo[_raw.struct_hipGraphExec], /) -> int:
        """hipError_t hipGraphExecDestroy(hipGraphExec_t graphExec)"""
    @staticmethod
    def hipGraphExecEventRecordNodeSetEvent(hGraphExec: _t.PointerTo[_raw.struct_hipGraphExec], hNode: _t.PointerTo[_raw.struct_hipGraphNode], event: _t.PointerTo[_raw.struct_ihipEvent_t], /) -> int:
        """hipError_t hipGraphExecEventRecordNodeSetEvent(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, hipEvent_t event)"""
    @staticmethod
    def hipGraphExecEventWaitNodeSetEvent(hGraphExec: _t.PointerTo[_raw.struct_hipGraphExec], hNode: _t.PointerTo[_raw.struct_hipGraphNode], event: _t.PointerTo[_raw.struct_ihipEvent_t], /) -> int:
        """hipError_t hipGraphExecEventWaitNodeSetEvent(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, hipEvent_t event)"""
    @staticmethod
    def hipGraphExecExternalSemaphoresSignalNodeSetParams(hGraphExec: _t.PointerTo[_raw.struct_hipGraphExec], hNode: _t.PointerTo[_raw.struct_hipGraphNode], nodeParams: _t.PointerTo[_raw.struct_hipExternalSemaphoreSignalNodeParams] | _t.ConstItems[_raw.struct_hipExternalSemaphoreSignalNodeParams], /) -> int:
        """hipError_t hipGraphExecExternalSemaphoresSignalNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipExternalSemaphoreSignalNodeParams* nodeParams)"""
    @staticmethod
    def hipGraphExecExternalSemaphoresWaitNodeSetParams(hGraphExec: _t.PointerTo[_raw.struct_hipGraphExec], hNode: _t.PointerTo[_raw.struct_hipGraphNode], nodeParams: _t.PointerTo[_raw.struct_hipExternalSemaphoreWaitNodeParams] | _t.ConstItems[_raw.struct_hipExternalSemaphoreWaitNodeParams], /) -> int:
        """hipError_t hipGraphExecExternalSemaphoresWaitNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, const hipExternalSemaphoreWaitNodeParams* nodeParams)"""
    @_overload
    @staticmethod
    def hipGraphExecGetFlags(graphExec: _t.PointerTo[_raw.struct_hipGraphExec], flags: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipGraphExecGetFlags(hipGraphExec_t graphExec, unsigned long long* flags)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipGraphExecGetFlags(graphExec: _t.PointerTo[_raw.struct_hipGraphExec], flags: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipGraphExecHostNodeSetParams(hGraphExec: _t.PointerTo[_raw.struct_hipGraphExec], node: _t.PointerTo[_raw.struct_hipGraphNode], pNodeParams: _t.PointerTo[_raw.struct_hipHostNodeParams] | _t.ConstItems[_raw.struct_hipHostNodeParams], /) -> int:
        """hipError_t hipGraphExecHostNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipHostNodeParams* pNodeParams)"""
    @staticmethod
    def hipGraphExecKernelNodeSetParams(hGraphExec: _t.PointerTo[_raw.struct_hipGraphExec], node: _t.PointerTo[_raw.struct_hipGraphNode], pNodeParams: _t.PointerTo[_raw.struct_hipKernelNodeParams] | _t.ConstItems[_raw.struct_hipKernelNodeParams], /) -> int:
        """hipError_t hipGraphExecKernelNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipKernelNodeParams* pNodeParams)"""
    @_overload
    @staticmethod
    def hipGraphExecMemcpyNodeSetParams(hGraphExec: _t.PointerTo[_raw.struct_hipGraphExec], node: _t.PointerTo[_raw.struct_hipGraphNode], pNodeParams: _t.PointerTo[_raw.struct_hipMemcpy3DParms] | _t.Items[_raw.struct_hipMemcpy3DParms], /) -> int:
        """hipError_t hipGraphExecMemcpyNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, hipMemcpy3DParms* pNodeParams)"""
    @_overload
    @staticmethod
    def hipGraphExecMemcpyNodeSetParams(hGraphExec: _t.PointerTo[_raw.struct_hipGraphExec], node: _t.PointerTo[_raw.struct_hipGraphNode], pNodeParams: _t.AnyOut[_struct_hipMemcpy3DParms_0], /) -> _struct_hipMemcpy3DParms_0: ...
    @staticmethod
    def hipGraphExecMemcpyNodeSetParams1D(hGraphExec: _t.PointerTo[_raw.struct_hipGraphExec], node: _t.PointerTo[_raw.struct_hipGraphNode], dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipGraphExecMemcpyNodeSetParams1D(hipGraphExec_t hGraphExec, hipGraphNode_t node, void* dst, const void* src, size_t count, hipMemcpyKind kind)"""
    @staticmethod
    def hipGraphExecMemcpyNodeSetParamsFromSymbol(hGraphExec: _t.PointerTo[_raw.struct_hipGraphExec], node: _t.PointerTo[_raw.struct_hipGraphNode], dst: _t.VoidPointer | _t.Device | _t.Buffer, symbol: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t hGraphExec, hipGraphNode_t node, void* dst, const void* symbol, size_t count, size_t offset, hipMemcpyKind kind)"""
    @staticmethod
    def hipGraphExecMemcpyNodeSetParamsToSymbol(hGraphExec: _t.PointerTo[_raw.struct_hipGraphExec], node: _t.PointerTo[_raw.struct_hipGraphNode], symbol: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t hGraphExec, hipGraphNode_t node, const void* symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind)"""
    @staticmethod
    def hipGraphExecMemsetNodeSetParams(hGraphExec: _t.PointerTo[_raw.struct_hipGraphExec], node: _t.PointerTo[_raw.struct_hipGraphNode], pNodeParams: _t.PointerTo[_raw.struct_hipMemsetParams] | _t.ConstItems[_raw.struct_hipMemsetParams], /) -> int:
        """hipError_t hipGraphExecMemsetNodeSetParams(hipGraphExec_t hGraphExec, hipGraphNode_t node, const hipMemsetParams* pNodeParams)"""
    @_overload
    @staticmethod
    def hipGraphExecNodeSetParams(graphExec: _t.PointerTo[_raw.struct_hipGraphExec], node: _t.PointerTo[_raw.struct_hipGraphNode], nodeParams: _t.PointerTo[_raw.struct_hipGraphNodeParams] | _t.Items[_raw.struct_hipGraphNodeParams], /) -> int:
        """hipError_t hipGraphExecNodeSetParams(hipGraphExec_t graphExec, hipGraphNode_t node, hipGraphNodeParams* nodeParams)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipGraphExecNodeSetParams(graphExec: _t.PointerTo[_raw.struct_hipGraphExec], node: _t.PointerTo[_raw.struct_hipGraphNode], nodeParams: _t.AnyOut[_struct_hipGraphNodeParams_0], /) -> _struct_hipGraphNodeParams_0: ...
    @_overload
    @staticmethod
    def hipGraphExecUpdate(hGraphExec: _t.PointerTo[_raw.struct_hipGraphExec], hGraph: _t.PointerTo[_raw.struct_ihipGraph], hErrorNode_out: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], updateResult_out: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipGraphExecUpdate(hipGraphExec_t hGraphExec, hipGraph_t hGraph, hipGraphNode_t* hErrorNode_out, hipGraphExecUpdateResult* updateResult_out)"""
    @_overload
    @staticmethod
    def hipGraphExecUpdate(hGraphExec: _t.PointerTo[_raw.struct_hipGraphExec], hGraph: _t.PointerTo[_raw.struct_ihipGraph], hErrorNode_out: _t.AnyOut[_to_struct_hipGraphNode_0], updateResult_out: _t.AnyOut[_int_1], /) -> tuple[_to_struct_hipGraphNode_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipGraphExecUpdate(hGraphExec: _t.PointerTo[_raw.struct_hipGraphExec], hGraph: _t.PointerTo[_raw.struct_ihipGraph], hErrorNode_out: _t.AnyOut[_to_struct_hipGraphNode_0], updateResult_out: _t.IntPointer | _t.Items[_t.Int], /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipGraphExecUpdate(hGraphExec: _t.PointerTo[_raw.struct_hipGraphExec], hGraph: _t.PointerTo[_raw.struct_ihipGraph], hErrorNode_out: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], updateResult_out: _t.AnyOut[_int_0], /) -> _int_0: ...
    hipGraphExecUpdateError: int
    hipGraphExecUpdateErrorFunctionChanged: int
    hipGraphExecUpdateErrorNodeTypeChanged: int
    hipGraphExecUpdateErrorNotSupported: int
    hipGraphExecUpdateErrorParametersChanged: int
    hipGraphExecUpdateErrorTopologyChanged: int
    hipGraphExecUpdateErrorUnsupportedFunctionChange: int
    hipGraphExecUpdateResult = _raw.hipGraphExecUpdateResult
    hipGraphExecUpdateResult__enumvalues: dict[int, str]
    hipGraphExecUpdateSuccess: int
    hipGraphExec_t = _raw.hipGraphExec_t
    @_overload
    @staticmethod
    def hipGraphExternalSemaphoresSignalNodeGetParams(hNode: _t.PointerTo[_raw.struct_hipGraphNode], params_out: _t.PointerTo[_raw.struct_hipExternalSemaphoreSignalNodeParams] | _t.Items[_raw.struct_hipExternalSemaphoreSignalNodeParams], /) -> int:
        """hipError_t hipGraphExternalSemaphoresSignalNodeGetParams(hipGraphNode_t hNode, hipExternalSemaphoreSignalNodeParams* params_out)"""
    @_overload
    @staticmethod
    def hipGraphExternalSemaphoresSignalNodeGetParams(hNode: _t.PointerTo[_raw.struct_hipGraphNode], params_out: _t.AnyOut[_struct_hipExternalSemaphoreSignalNodeParams_0], /) -> _struct_hipExternalSemaphoreSignalNodeParams_0: ...
    @staticmethod
    def hipGraphExternalSemaphoresSignalNodeSetParams(hNode: _t.PointerTo[_raw.struct_hipGraphNode], nodeParams: _t.PointerTo[_raw.struct_hipExternalSemaphoreSignalNodeParams] | _t.ConstItems[_raw.struct_hipExternalSemaphoreSignalNodeParams], /) -> int:
        """hipError_t hipGraphExternalSemaphoresSignalNodeSetParams(hipGraphNode_t hNode, const hipExternalSemaphoreSignalNodeParams* nodeParams)"""
    @_overload
    @staticmethod
    def hipGraphExternalSemaphoresWaitNodeGetParams(hNode: _t.PointerTo[_raw.struct_hipGraphNode], params_out: _t.PointerTo[_raw.struct_hipExternalSemaphoreWaitNodeParams] | _t.Items[_raw.struct_hipExternalSemaphoreWaitNodeParams], /) -> int:
        """hipError_t hipGraphExternalSemaphoresWaitNodeGetParams(hipGraphNode_t hNode, hipExternalSemaphoreWaitNodeParams* params_out)"""
    @_overload
    @staticmethod
    def hipGraphExternalSemaphoresWaitNodeGetParams(hNode: _t.PointerTo[_raw.struct_hipGraphNode], params_out: _t.AnyOut[_struct_hipExternalSemaphoreWaitNodeParams_0], /) -> _struct_hipExternalSemaphoreWaitNodeParams_0: ...
    @staticmethod
    def hipGraphExternalSemaphoresWaitNodeSetParams(hNode: _t.PointerTo[_raw.struct_hipGraphNode], nodeParams: _t.PointerTo[_raw.struct_hipExternalSemaphoreWaitNodeParams] | _t.ConstItems[_raw.struct_hipExternalSemaphoreWaitNodeParams], /) -> int:
        """hipError_t hipGraphExternalSemaphoresWaitNodeSetParams(hipGraphNode_t hNode, const hipExternalSemaphoreWaitNodeParams* nodeParams)"""
    @_overload
    @staticmethod
    def hipGraphGetEdges(graph: _t.PointerTo[_raw.struct_ihipGraph], from_: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], to: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], numEdges: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t* from, hipGraphNode_t* to, size_t* numEdges)"""
    @_overload
    @staticmethod
    def hipGraphGetEdges(graph: _t.PointerTo[_raw.struct_ihipGraph], from_: _t.AnyOut[_to_struct_hipGraphNode_0], to: _t.AnyOut[_to_struct_hipGraphNode_1], numEdges: _t.AnyOut[_int_2], /) -> tuple[_to_struct_hipGraphNode_0, _to_struct_hipGraphNode_1, _int_2]: ...
    @_overload
    @staticmethod
    def hipGraphGetEdges(graph: _t.PointerTo[_raw.struct_ihipGraph], from_: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]] | _t.AnyOut[_Any], to: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]] | _t.AnyOut[_Any], numEdges: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def hipGraphGetNodes(graph: _t.PointerTo[_raw.struct_ihipGraph], nodes: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], numNodes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* numNodes)"""
    @_overload
    @staticmethod
    def hipGraphGetNodes(graph: _t.PointerTo[_raw.struct_ihipGraph], nodes: _t.AnyOut[_to_struct_hipGraphNode_0], numNodes: _t.AnyOut[_int_1], /) -> tuple[_to_struct_hipGraphNode_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipGraphGetNodes(graph: _t.PointerTo[_raw.struct_ihipGraph], nodes: _t.AnyOut[_to_struct_hipGraphNode_0], numNodes: _t.IntPointer | _t.Items[_t.Int], /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipGraphGetNodes(graph: _t.PointerTo[_raw.struct_ihipGraph], nodes: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], numNodes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipGraphGetRootNodes(graph: _t.PointerTo[_raw.struct_ihipGraph], pRootNodes: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], pNumRootNodes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipGraphGetRootNodes(hipGraph_t graph, hipGraphNode_t* pRootNodes, size_t* pNumRootNodes)"""
    @_overload
    @staticmethod
    def hipGraphGetRootNodes(graph: _t.PointerTo[_raw.struct_ihipGraph], pRootNodes: _t.AnyOut[_to_struct_hipGraphNode_0], pNumRootNodes: _t.AnyOut[_int_1], /) -> tuple[_to_struct_hipGraphNode_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipGraphGetRootNodes(graph: _t.PointerTo[_raw.struct_ihipGraph], pRootNodes: _t.AnyOut[_to_struct_hipGraphNode_0], pNumRootNodes: _t.IntPointer | _t.Items[_t.Int], /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipGraphGetRootNodes(graph: _t.PointerTo[_raw.struct_ihipGraph], pRootNodes: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], pNumRootNodes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipGraphHostNodeGetParams(node: _t.PointerTo[_raw.struct_hipGraphNode], pNodeParams: _t.PointerTo[_raw.struct_hipHostNodeParams] | _t.Items[_raw.struct_hipHostNodeParams], /) -> int:
        """hipError_t hipGraphHostNodeGetParams(hipGraphNode_t node, hipHostNodeParams* pNodeParams)"""
    @_overload
    @staticmethod
    def hipGraphHostNodeGetParams(node: _t.PointerTo[_raw.struct_hipGraphNode], pNodeParams: _t.AnyOut[_struct_hipHostNodeParams_0], /) -> _struct_hipHostNodeParams_0: ...
    @staticmethod
    def hipGraphHostNodeSetParams(node: _t.PointerTo[_raw.struct_hipGraphNode], pNodeParams: _t.PointerTo[_raw.struct_hipHostNodeParams] | _t.ConstItems[_raw.struct_hipHostNodeParams], /) -> int:
        """hipError_t hipGraphHostNodeSetParams(hipGraphNode_t node, const hipHostNodeParams* pNodeParams)"""
    @_overload
    @staticmethod
    def hipGraphInstantiate(pGraphExec: _t.HandlePointer[_raw.struct_hipGraphExec] | _t.Items[_t.PointerTo[_raw.struct_hipGraphExec]], graph: _t.PointerTo[_raw.struct_ihipGraph], pErrorNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], pLogBuffer: _t.CharPointer | _t.Buffer, bufferSize: _t.Int, /) -> int:
        """hipError_t hipGraphInstantiate(hipGraphExec_t* pGraphExec, hipGraph_t graph, hipGraphNode_t* pErrorNode, char* pLogBuffer, size_t bufferSize)"""
    @_overload
    @staticmethod
    def hipGraphInstantiate(pGraphExec: _t.AnyOut[_to_struct_hipGraphExec_0], graph: _t.PointerTo[_raw.struct_ihipGraph], pErrorNode: _t.AnyOut[_to_struct_hipGraphNode_1], pLogBuffer: _t.Out[_T_2], bufferSize: _t.Int, /) -> tuple[_to_struct_hipGraphExec_0, _to_struct_hipGraphNode_1, _T_2]: ...
    @_overload
    @staticmethod
    def hipGraphInstantiate(pGraphExec: _t.HandlePointer[_raw.struct_hipGraphExec] | _t.Items[_t.PointerTo[_raw.struct_hipGraphExec]] | _t.AnyOut[_Any], graph: _t.PointerTo[_raw.struct_ihipGraph], pErrorNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]] | _t.AnyOut[_Any], pLogBuffer: _t.CharPointer | _t.Buffer | _t.AnyOut[_Any], bufferSize: _t.Int, /) -> _Any: ...
    hipGraphInstantiateError: int
    hipGraphInstantiateFlagAutoFreeOnLaunch: int
    hipGraphInstantiateFlagDeviceLaunch: int
    hipGraphInstantiateFlagUpload: int
    hipGraphInstantiateFlagUseNodePriority: int
    hipGraphInstantiateFlags = _raw.hipGraphInstantiateFlags
    hipGraphInstantiateFlags__enumvalues: dict[int, str]
    hipGraphInstantiateInvalidStructure: int
    hipGraphInstantiateMultipleDevicesNotSupported: int
    hipGraphInstantiateNodeOperationNotSupported: int
    hipGraphInstantiateParams = _raw.hipGraphInstantiateParams
    hipGraphInstantiateResult = _raw.hipGraphInstantiateResult
    hipGraphInstantiateResult__enumvalues: dict[int, str]
    hipGraphInstantiateSuccess: int
    @_overload
    @staticmethod
    def hipGraphInstantiateWithFlags(pGraphExec: _t.HandlePointer[_raw.struct_hipGraphExec] | _t.Items[_t.PointerTo[_raw.struct_hipGraphExec]], graph: _t.PointerTo[_raw.struct_ihipGraph], flags: _t.Int, /) -> int:
        """hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* pGraphExec, hipGraph_t graph, unsigned long long flags)"""
    @_overload
    @staticmethod
    def hipGraphInstantiateWithFlags(pGraphExec: _t.AnyOut[_to_struct_hipGraphExec_0], graph: _t.PointerTo[_raw.struct_ihipGraph], flags: _t.Int, /) -> _to_struct_hipGraphExec_0: ...
    @_overload
    @staticmethod
    def hipGraphInstantiateWithParams(pGraphExec: _t.HandlePointer[_raw.struct_hipGraphExec] | _t.Items[_t.PointerTo[_raw.struct_hipGraphExec]], graph: _t.PointerTo[_raw.struct_ihipGraph], instantiateParams: _t.PointerTo[_raw.struct_hipGraphInstantiateParams] | _t.Items[_raw.struct_hipGraphInstantiateParams], /) -> int:
        """hipError_t hipGraphInstantiateWithParams(hipGraphExec_t* pGraphExec, hipGraph_t graph, hipGraphInstantiateParams* instantiateParams)"""
    @_overload
    @staticmethod
    def hipGraphInstantiateWithParams(pGraphExec: _t.AnyOut[_to_struct_hipGraphExec_0], graph: _t.PointerTo[_raw.struct_ihipGraph], instantiateParams: _t.AnyOut[_struct_hipGraphInstantiateParams_1], /) -> tuple[_to_struct_hipGraphExec_0, _struct_hipGraphInstantiateParams_1]: ...
    @_overload
    @staticmethod
    def hipGraphInstantiateWithParams(pGraphExec: _t.AnyOut[_to_struct_hipGraphExec_0], graph: _t.PointerTo[_raw.struct_ihipGraph], instantiateParams: _t.PointerTo[_raw.struct_hipGraphInstantiateParams] | _t.Items[_raw.struct_hipGraphInstantiateParams], /) -> _to_struct_hipGraphExec_0: ...
    @_overload
    @staticmethod
    def hipGraphInstantiateWithParams(pGraphExec: _t.HandlePointer[_raw.struct_hipGraphExec] | _t.Items[_t.PointerTo[_raw.struct_hipGraphExec]], graph: _t.PointerTo[_raw.struct_ihipGraph], instantiateParams: _t.AnyOut[_struct_hipGraphInstantiateParams_0], /) -> _struct_hipGraphInstantiateParams_0: ...
    @staticmethod
    def hipGraphKernelNodeCopyAttributes(hSrc: _t.PointerTo[_raw.struct_hipGraphNode], hDst: _t.PointerTo[_raw.struct_hipGraphNode], /) -> int:
        """hipError_t hipGraphKernelNodeCopyAttributes(hipGraphNode_t hSrc, hipGraphNode_t hDst)"""
    @_overload
    @staticmethod
    def hipGraphKernelNodeGetAttribute(hNode: _t.PointerTo[_raw.struct_hipGraphNode], attr: _t.Int, value: _t.PointerTo[_raw.union_hipLaunchAttributeValue] | _t.Items[_raw.union_hipLaunchAttributeValue], /) -> int:
        """hipError_t hipGraphKernelNodeGetAttribute(hipGraphNode_t hNode, hipLaunchAttributeID attr, hipLaunchAttributeValue* value)"""
    @_overload
    @staticmethod
    def hipGraphKernelNodeGetAttribute(hNode: _t.PointerTo[_raw.struct_hipGraphNode], attr: _t.Int, value: _t.AnyOut[_union_hipLaunchAttributeValue_0], /) -> _union_hipLaunchAttributeValue_0: ...
    @_overload
    @staticmethod
    def hipGraphKernelNodeGetParams(node: _t.PointerTo[_raw.struct_hipGraphNode], pNodeParams: _t.PointerTo[_raw.struct_hipKernelNodeParams] | _t.Items[_raw.struct_hipKernelNodeParams], /) -> int:
        """hipError_t hipGraphKernelNodeGetParams(hipGraphNode_t node, hipKernelNodeParams* pNodeParams)"""
    @_overload
    @staticmethod
    def hipGraphKernelNodeGetParams(node: _t.PointerTo[_raw.struct_hipGraphNode], pNodeParams: _t.AnyOut[_struct_hipKernelNodeParams_0], /) -> _struct_hipKernelNodeParams_0: ...
    hipGraphKernelNodePortDefault: int
    hipGraphKernelNodePortLaunchCompletion: int
    hipGraphKernelNodePortProgrammatic: int
    @staticmethod
    def hipGraphKernelNodeSetAttribute(hNode: _t.PointerTo[_raw.struct_hipGraphNode], attr: _t.Int, value: _t.PointerTo[_raw.union_hipLaunchAttributeValue] | _t.ConstItems[_raw.union_hipLaunchAttributeValue], /) -> int:
        """hipError_t hipGraphKernelNodeSetAttribute(hipGraphNode_t hNode, hipLaunchAttributeID attr, const hipLaunchAttributeValue* value)"""
    @staticmethod
    def hipGraphKernelNodeSetParams(node: _t.PointerTo[_raw.struct_hipGraphNode], pNodeParams: _t.PointerTo[_raw.struct_hipKernelNodeParams] | _t.ConstItems[_raw.struct_hipKernelNodeParams], /) -> int:
        """hipError_t hipGraphKernelNodeSetParams(hipGraphNode_t node, const hipKernelNodeParams* pNodeParams)"""
    @staticmethod
    def hipGraphLaunch(graphExec: _t.PointerTo[_raw.struct_hipGraphExec], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipGraphLaunch(hipGraphExec_t graphExec, hipStream_t stream)"""
    @staticmethod
    def hipGraphLaunch_spt(graphExec: _t.PointerTo[_raw.struct_hipGraphExec], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipGraphLaunch_spt(hipGraphExec_t graphExec, hipStream_t stream)"""
    @_overload
    @staticmethod
    def hipGraphMemAllocNodeGetParams(node: _t.PointerTo[_raw.struct_hipGraphNode], pNodeParams: _t.PointerTo[_raw.struct_hipMemAllocNodeParams] | _t.Items[_raw.struct_hipMemAllocNodeParams], /) -> int:
        """hipError_t hipGraphMemAllocNodeGetParams(hipGraphNode_t node, hipMemAllocNodeParams* pNodeParams)"""
    @_overload
    @staticmethod
    def hipGraphMemAllocNodeGetParams(node: _t.PointerTo[_raw.struct_hipGraphNode], pNodeParams: _t.AnyOut[_struct_hipMemAllocNodeParams_0], /) -> _struct_hipMemAllocNodeParams_0: ...
    hipGraphMemAttrReservedMemCurrent: int
    hipGraphMemAttrReservedMemHigh: int
    hipGraphMemAttrUsedMemCurrent: int
    hipGraphMemAttrUsedMemHigh: int
    hipGraphMemAttributeType = _raw.hipGraphMemAttributeType
    hipGraphMemAttributeType__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipGraphMemFreeNodeGetParams(node: _t.PointerTo[_raw.struct_hipGraphNode], dev_ptr: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipError_t hipGraphMemFreeNodeGetParams(hipGraphNode_t node, void* dev_ptr)"""
    @_overload
    @staticmethod
    def hipGraphMemFreeNodeGetParams(node: _t.PointerTo[_raw.struct_hipGraphNode], dev_ptr: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipGraphMemcpyNodeGetParams(node: _t.PointerTo[_raw.struct_hipGraphNode], pNodeParams: _t.PointerTo[_raw.struct_hipMemcpy3DParms] | _t.Items[_raw.struct_hipMemcpy3DParms], /) -> int:
        """hipError_t hipGraphMemcpyNodeGetParams(hipGraphNode_t node, hipMemcpy3DParms* pNodeParams)"""
    @_overload
    @staticmethod
    def hipGraphMemcpyNodeGetParams(node: _t.PointerTo[_raw.struct_hipGraphNode], pNodeParams: _t.AnyOut[_struct_hipMemcpy3DParms_0], /) -> _struct_hipMemcpy3DParms_0: ...
    @staticmethod
    def hipGraphMemcpyNodeSetParams(node: _t.PointerTo[_raw.struct_hipGraphNode], pNodeParams: _t.PointerTo[_raw.struct_hipMemcpy3DParms] | _t.ConstItems[_raw.struct_hipMemcpy3DParms], /) -> int:
        """hipError_t hipGraphMemcpyNodeSetParams(hipGraphNode_t node, const hipMemcpy3DParms* pNodeParams)"""
    @staticmethod
    def hipGraphMemcpyNodeSetParams1D(node: _t.PointerTo[_raw.struct_hipGraphNode], dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipGraphMemcpyNodeSetParams1D(hipGraphNode_t node, void* dst, const void* src, size_t count, hipMemcpyKind kind)"""
    @staticmethod
    def hipGraphMemcpyNodeSetParamsFromSymbol(node: _t.PointerTo[_raw.struct_hipGraphNode], dst: _t.VoidPointer | _t.Device | _t.Buffer, symbol: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t node, void* dst, const void* symbol, size_t count, size_t offset, hipMemcpyKind kind)"""
    @staticmethod
    def hipGraphMemcpyNodeSetParamsToSymbol(node: _t.PointerTo[_raw.struct_hipGraphNode], symbol: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t node, const void* symbol, const void* src, size_t count, size_t offset, hipMemcpyKind kind)"""
    @_overload
    @staticmethod
    def hipGraphMemsetNodeGetParams(node: _t.PointerTo[_raw.struct_hipGraphNode], pNodeParams: _t.PointerTo[_raw.struct_hipMemsetParams] | _t.Items[_raw.struct_hipMemsetParams], /) -> int:
        """hipError_t hipGraphMemsetNodeGetParams(hipGraphNode_t node, hipMemsetParams* pNodeParams)"""
    @_overload
    @staticmethod
    def hipGraphMemsetNodeGetParams(node: _t.PointerTo[_raw.struct_hipGraphNode], pNodeParams: _t.AnyOut[_struct_hipMemsetParams_0], /) -> _struct_hipMemsetParams_0: ...
    @staticmethod
    def hipGraphMemsetNodeSetParams(node: _t.PointerTo[_raw.struct_hipGraphNode], pNodeParams: _t.PointerTo[_raw.struct_hipMemsetParams] | _t.ConstItems[_raw.struct_hipMemsetParams], /) -> int:
        """hipError_t hipGraphMemsetNodeSetParams(hipGraphNode_t node, const hipMemsetParams* pNodeParams)"""
    @_overload
    @staticmethod
    def hipGraphNodeFindInClone(pNode: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], originalNode: _t.PointerTo[_raw.struct_hipGraphNode], clonedGraph: _t.PointerTo[_raw.struct_ihipGraph], /) -> int:
        """hipError_t hipGraphNodeFindInClone(hipGraphNode_t* pNode, hipGraphNode_t originalNode, hipGraph_t clonedGraph)"""
    @_overload
    @staticmethod
    def hipGraphNodeFindInClone(pNode: _t.AnyOut[_to_struct_hipGraphNode_0], originalNode: _t.PointerTo[_raw.struct_hipGraphNode], clonedGraph: _t.PointerTo[_raw.struct_ihipGraph], /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipGraphNodeGetDependencies(node: _t.PointerTo[_raw.struct_hipGraphNode], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], pNumDependencies: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* pDependencies, size_t* pNumDependencies)"""
    @_overload
    @staticmethod
    def hipGraphNodeGetDependencies(node: _t.PointerTo[_raw.struct_hipGraphNode], pDependencies: _t.AnyOut[_to_struct_hipGraphNode_0], pNumDependencies: _t.AnyOut[_int_1], /) -> tuple[_to_struct_hipGraphNode_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipGraphNodeGetDependencies(node: _t.PointerTo[_raw.struct_hipGraphNode], pDependencies: _t.AnyOut[_to_struct_hipGraphNode_0], pNumDependencies: _t.IntPointer | _t.Items[_t.Int], /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipGraphNodeGetDependencies(node: _t.PointerTo[_raw.struct_hipGraphNode], pDependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], pNumDependencies: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipGraphNodeGetDependentNodes(node: _t.PointerTo[_raw.struct_hipGraphNode], pDependentNodes: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], pNumDependentNodes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t* pDependentNodes, size_t* pNumDependentNodes)"""
    @_overload
    @staticmethod
    def hipGraphNodeGetDependentNodes(node: _t.PointerTo[_raw.struct_hipGraphNode], pDependentNodes: _t.AnyOut[_to_struct_hipGraphNode_0], pNumDependentNodes: _t.AnyOut[_int_1], /) -> tuple[_to_struct_hipGraphNode_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipGraphNodeGetDependentNodes(node: _t.PointerTo[_raw.struct_hipGraphNode], pDependentNodes: _t.AnyOut[_to_struct_hipGraphNode_0], pNumDependentNodes: _t.IntPointer | _t.Items[_t.Int], /) -> _to_struct_hipGraphNode_0: ...
    @_overload
    @staticmethod
    def hipGraphNodeGetDependentNodes(node: _t.PointerTo[_raw.struct_hipGraphNode], pDependentNodes: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], pNumDependentNodes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipGraphNodeGetEnabled(hGraphExec: _t.PointerTo[_raw.struct_hipGraphExec], hNode: _t.PointerTo[_raw.struct_hipGraphNode], isEnabled: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipGraphNodeGetEnabled(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, unsigned int* isEnabled)"""
    @_overload
    @staticmethod
    def hipGraphNodeGetEnabled(hGraphExec: _t.PointerTo[_raw.struct_hipGraphExec], hNode: _t.PointerTo[_raw.struct_hipGraphNode], isEnabled: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipGraphNodeGetType(node: _t.PointerTo[_raw.struct_hipGraphNode], pType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType* pType)"""
    @_overload
    @staticmethod
    def hipGraphNodeGetType(node: _t.PointerTo[_raw.struct_hipGraphNode], pType: _t.AnyOut[_int_0], /) -> _int_0: ...
    hipGraphNodeParams = _raw.hipGraphNodeParams
    @staticmethod
    def hipGraphNodeSetEnabled(hGraphExec: _t.PointerTo[_raw.struct_hipGraphExec], hNode: _t.PointerTo[_raw.struct_hipGraphNode], isEnabled: _t.Int, /) -> int:
        """hipError_t hipGraphNodeSetEnabled(hipGraphExec_t hGraphExec, hipGraphNode_t hNode, unsigned int isEnabled)"""
    @_overload
    @staticmethod
    def hipGraphNodeSetParams(node: _t.PointerTo[_raw.struct_hipGraphNode], nodeParams: _t.PointerTo[_raw.struct_hipGraphNodeParams] | _t.Items[_raw.struct_hipGraphNodeParams], /) -> int:
        """hipError_t hipGraphNodeSetParams(hipGraphNode_t node, hipGraphNodeParams* nodeParams)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipGraphNodeSetParams(node: _t.PointerTo[_raw.struct_hipGraphNode], nodeParams: _t.AnyOut[_struct_hipGraphNodeParams_0], /) -> _struct_hipGraphNodeParams_0: ...
    hipGraphNodeType = _raw.hipGraphNodeType
    hipGraphNodeTypeBatchMemOp: int
    hipGraphNodeTypeCount: int
    hipGraphNodeTypeEmpty: int
    hipGraphNodeTypeEventRecord: int
    hipGraphNodeTypeExtSemaphoreSignal: int
    hipGraphNodeTypeExtSemaphoreWait: int
    hipGraphNodeTypeGraph: int
    hipGraphNodeTypeHost: int
    hipGraphNodeTypeKernel: int
    hipGraphNodeTypeMemAlloc: int
    hipGraphNodeTypeMemFree: int
    hipGraphNodeTypeMemcpy: int
    hipGraphNodeTypeMemcpyFromSymbol: int
    hipGraphNodeTypeMemcpyToSymbol: int
    hipGraphNodeTypeMemset: int
    hipGraphNodeTypeWaitEvent: int
    hipGraphNodeType__enumvalues: dict[int, str]
    hipGraphNode_t = _raw.hipGraphNode_t
    @staticmethod
    def hipGraphReleaseUserObject(graph: _t.PointerTo[_raw.struct_ihipGraph], object: _t.PointerTo[_raw.struct_hipUserObject], count: _t.Int, /) -> int:
        """hipError_t hipGraphReleaseUserObject(hipGraph_t graph, hipUserObject_t object, unsigned int count)"""
    @staticmethod
    def hipGraphRemoveDependencies(graph: _t.PointerTo[_raw.struct_ihipGraph], from_: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], to: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, /) -> int:
        """hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, size_t numDependencies)"""
    @staticmethod
    def hipGraphRetainUserObject(graph: _t.PointerTo[_raw.struct_ihipGraph], object: _t.PointerTo[_raw.struct_hipUserObject], count: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipGraphRetainUserObject(hipGraph_t graph, hipUserObject_t object, unsigned int count, unsigned int flags)"""
    @staticmethod
    def hipGraphUpload(graphExec: _t.PointerTo[_raw.struct_hipGraphExec], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipGraphUpload(hipGraphExec_t graphExec, hipStream_t stream)"""
    hipGraphUserObjectMove: int
    hipGraph_t = _raw.hipGraph_t
    @_overload
    @staticmethod
    def hipGraphicsGLRegisterBuffer(resource: _t.HandlePointer[_raw.struct__hipGraphicsResource] | _t.Items[_t.PointerTo[_raw.struct__hipGraphicsResource]], buffer: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipGraphicsGLRegisterBuffer(hipGraphicsResource** resource, GLuint buffer, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipGraphicsGLRegisterBuffer(resource: _t.AnyOut[_to_struct_hipGraphicsResource_0], buffer: _t.Int, flags: _t.Int, /) -> _to_struct_hipGraphicsResource_0: ...
    @_overload
    @staticmethod
    def hipGraphicsGLRegisterImage(resource: _t.HandlePointer[_raw.struct__hipGraphicsResource] | _t.Items[_t.PointerTo[_raw.struct__hipGraphicsResource]], image: _t.Int, target: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipGraphicsGLRegisterImage(hipGraphicsResource** resource, GLuint image, GLenum target, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipGraphicsGLRegisterImage(resource: _t.AnyOut[_to_struct_hipGraphicsResource_0], image: _t.Int, target: _t.Int, flags: _t.Int, /) -> _to_struct_hipGraphicsResource_0: ...
    @_overload
    @staticmethod
    def hipGraphicsMapResources(count: _t.Int, resources: _t.HandlePointer[_raw.struct__hipGraphicsResource] | _t.Items[_t.PointerTo[_raw.struct__hipGraphicsResource]], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipGraphicsMapResources(int count, hipGraphicsResource_t* resources, hipStream_t stream)"""
    @_overload
    @staticmethod
    def hipGraphicsMapResources(count: _t.Int, resources: _t.AnyOut[_to_struct_hipGraphicsResource_0], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> _to_struct_hipGraphicsResource_0: ...
    hipGraphicsRegisterFlags = _raw.hipGraphicsRegisterFlags
    hipGraphicsRegisterFlagsNone: int
    hipGraphicsRegisterFlagsReadOnly: int
    hipGraphicsRegisterFlagsSurfaceLoadStore: int
    hipGraphicsRegisterFlagsTextureGather: int
    hipGraphicsRegisterFlagsWriteDiscard: int
    hipGraphicsRegisterFlags__enumvalues: dict[int, str]
    hipGraphicsResource = _raw.hipGraphicsResource
    @_overload
    @staticmethod
    def hipGraphicsResourceGetMappedPointer(devPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.IntPointer | _t.Items[_t.Int], resource: _t.PointerTo[_raw.struct__hipGraphicsResource], /) -> int:
        """hipError_t hipGraphicsResourceGetMappedPointer(void** devPtr, size_t* size, hipGraphicsResource_t resource)"""
    @_overload
    @staticmethod
    def hipGraphicsResourceGetMappedPointer(devPtr: _t.AnyOut[_int_0], size: _t.AnyOut[_int_1], resource: _t.PointerTo[_raw.struct__hipGraphicsResource], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipGraphicsResourceGetMappedPointer(devPtr: _t.AnyOut[_int_0], size: _t.IntPointer | _t.Items[_t.Int], resource: _t.PointerTo[_raw.struct__hipGraphicsResource], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipGraphicsResourceGetMappedPointer(devPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.AnyOut[_int_0], resource: _t.PointerTo[_raw.struct__hipGraphicsResource], /) -> _int_0: ...
    hipGraphicsResource_t = _raw.hipGraphicsResource_t
    @_overload
    @staticmethod
    def hipGraphicsSubResourceGetMappedArray(array: _t.HandlePointer[_raw.struct_hipArray] | _t.Items[_t.PointerTo[_raw.struct_hipArray]], resource: _t.PointerTo[_raw.struct__hipGraphicsResource], arrayIndex: _t.Int, mipLevel: _t.Int, /) -> int:
        """hipError_t hipGraphicsSubResourceGetMappedArray(hipArray_t* array, hipGraphicsResource_t resource, unsigned int arrayIndex, unsigned int mipLevel)"""
    @_overload
    @staticmethod
    def hipGraphicsSubResourceGetMappedArray(array: _t.AnyOut[_to_struct_hipArray_0], resource: _t.PointerTo[_raw.struct__hipGraphicsResource], arrayIndex: _t.Int, mipLevel: _t.Int, /) -> _to_struct_hipArray_0: ...
    @_overload
    @staticmethod
    def hipGraphicsUnmapResources(count: _t.Int, resources: _t.HandlePointer[_raw.struct__hipGraphicsResource] | _t.Items[_t.PointerTo[_raw.struct__hipGraphicsResource]], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipGraphicsUnmapResources(int count, hipGraphicsResource_t* resources, hipStream_t stream)"""
    @_overload
    @staticmethod
    def hipGraphicsUnmapResources(count: _t.Int, resources: _t.AnyOut[_to_struct_hipGraphicsResource_0], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> _to_struct_hipGraphicsResource_0: ...
    @staticmethod
    def hipGraphicsUnregisterResource(resource: _t.PointerTo[_raw.struct__hipGraphicsResource], /) -> int:
        """hipError_t hipGraphicsUnregisterResource(hipGraphicsResource_t resource)"""
    @_overload
    @staticmethod
    def hipGreenCtxCreate(ctx: _t.HandlePointer[_raw.struct_ihipExecutionCtx_t] | _t.Items[_t.PointerTo[_raw.struct_ihipExecutionCtx_t]], desc: _t.PointerTo[_raw.struct_ihipDevResourceDesc_t], device: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipGreenCtxCreate(hipExecutionCtx_t* ctx, hipDevResourceDesc_t desc, hipDevice_t device, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipGreenCtxCreate(ctx: _t.AnyOut[_to_struct_ihipExecutionCtx_t_0], desc: _t.PointerTo[_raw.struct_ihipDevResourceDesc_t], device: _t.Int, flags: _t.Int, /) -> _to_struct_ihipExecutionCtx_t_0: ...
    @_overload
    @staticmethod
    def hipHccModuleLaunchKernel(f: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], globalWorkSizeX: _t.Int, globalWorkSizeY: _t.Int, globalWorkSizeZ: _t.Int, localWorkSizeX: _t.Int, localWorkSizeY: _t.Int, localWorkSizeZ: _t.Int, sharedMemBytes: _t.Int, hStream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, kernelParams: _t.PointerTo[_c.c_void_p] | _t.KernelArguments, extra: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], startEvent: _t.PointerTo[_raw.struct_ihipEvent_t], stopEvent: _t.PointerTo[_raw.struct_ihipEvent_t], /) -> int:
        """hipError_t hipHccModuleLaunchKernel(hipFunction_t f, uint32_t globalWorkSizeX, uint32_t globalWorkSizeY, uint32_t globalWorkSizeZ, uint32_t localWorkSizeX, uint32_t localWorkSizeY, uint32_t localWorkSizeZ, size_t sharedMemBytes, hipStream_t hStream, void** kernelParams, void** extra, hipEvent_t startEvent, hipEvent_t stopEvent)"""
    @_overload
    @staticmethod
    def hipHccModuleLaunchKernel(f: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], globalWorkSizeX: _t.Int, globalWorkSizeY: _t.Int, globalWorkSizeZ: _t.Int, localWorkSizeX: _t.Int, localWorkSizeY: _t.Int, localWorkSizeZ: _t.Int, sharedMemBytes: _t.Int, hStream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, kernelParams: _t.PointerTo[_c.c_void_p] | _t.KernelArguments, extra: _t.AnyOut[_int_0], startEvent: _t.PointerTo[_raw.struct_ihipEvent_t], stopEvent: _t.PointerTo[_raw.struct_ihipEvent_t], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipHostAlloc(ptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipHostAlloc(void** ptr, size_t size, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipHostAlloc(ptr: _t.AnyOut[_int_0], size: _t.Int, flags: _t.Int, /) -> _int_0: ...
    hipHostAllocDefault: int
    hipHostAllocMapped: int
    hipHostAllocPortable: int
    hipHostAllocUncached: int
    hipHostAllocWriteCombined: int
    hipHostFn_t = _raw.hipHostFn_t
    @_overload
    @staticmethod
    def hipHostFree(ptr: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipError_t hipHostFree(void* ptr)"""
    @_overload
    @staticmethod
    def hipHostFree(ptr: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipHostGetDevicePointer(devPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], hstPtr: _t.VoidPointer | _t.Buffer, flags: _t.Int, /) -> int:
        """hipError_t hipHostGetDevicePointer(void** devPtr, void* hstPtr, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipHostGetDevicePointer(devPtr: _t.AnyOut[_int_0], hstPtr: _t.Out[_T_1], flags: _t.Int, /) -> tuple[_int_0, _T_1]: ...
    @_overload
    @staticmethod
    def hipHostGetDevicePointer(devPtr: _t.AnyOut[_int_0], hstPtr: _t.VoidPointer | _t.Buffer, flags: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipHostGetDevicePointer(devPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], hstPtr: _t.Out[_T_0], flags: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipHostGetFlags(flagsPtr: _t.IntPointer | _t.Items[_t.Int], hostPtr: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipError_t hipHostGetFlags(unsigned int* flagsPtr, void* hostPtr)"""
    @_overload
    @staticmethod
    def hipHostGetFlags(flagsPtr: _t.AnyOut[_int_0], hostPtr: _t.Out[_T_1], /) -> tuple[_int_0, _T_1]: ...
    @_overload
    @staticmethod
    def hipHostGetFlags(flagsPtr: _t.AnyOut[_int_0], hostPtr: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipHostGetFlags(flagsPtr: _t.IntPointer | _t.Items[_t.Int], hostPtr: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipHostMalloc(ptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipHostMalloc(void** ptr, size_t size, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipHostMalloc(ptr: _t.AnyOut[_int_0], size: _t.Int, flags: _t.Int, /) -> _int_0: ...
    hipHostMallocCoherent: int
    hipHostMallocDefault: int
    hipHostMallocMapped: int
    hipHostMallocNonCoherent: int
    hipHostMallocNumaUser: int
    hipHostMallocPortable: int
    hipHostMallocUncached: int
    hipHostMallocWriteCombined: int
    hipHostNodeParams = _raw.hipHostNodeParams
    @staticmethod
    def hipHostRegister(hostPtr: _t.VoidPointer | _t.Buffer, sizeBytes: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipHostRegister(void* hostPtr, size_t sizeBytes, unsigned int flags)"""
    hipHostRegisterDefault: int
    hipHostRegisterIoMemory: int
    hipHostRegisterMapped: int
    hipHostRegisterPortable: int
    hipHostRegisterReadOnly: int
    @_overload
    @staticmethod
    def hipHostUnregister(hostPtr: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipError_t hipHostUnregister(void* hostPtr)"""
    @_overload
    @staticmethod
    def hipHostUnregister(hostPtr: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipImportExternalMemory(extMem_out: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], memHandleDesc: _t.PointerTo[_raw.struct_hipExternalMemoryHandleDesc_st] | _t.ConstItems[_raw.struct_hipExternalMemoryHandleDesc_st], /) -> int:
        """hipError_t hipImportExternalMemory(hipExternalMemory_t* extMem_out, const hipExternalMemoryHandleDesc* memHandleDesc)"""
    @_overload
    @staticmethod
    def hipImportExternalMemory(extMem_out: _t.AnyOut[_int_0], memHandleDesc: _t.PointerTo[_raw.struct_hipExternalMemoryHandleDesc_st] | _t.ConstItems[_raw.struct_hipExternalMemoryHandleDesc_st], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipImportExternalSemaphore(extSem_out: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], semHandleDesc: _t.PointerTo[_raw.struct_hipExternalSemaphoreHandleDesc_st] | _t.ConstItems[_raw.struct_hipExternalSemaphoreHandleDesc_st], /) -> int:
        """hipError_t hipImportExternalSemaphore(hipExternalSemaphore_t* extSem_out, const hipExternalSemaphoreHandleDesc* semHandleDesc)"""
    @_overload
    @staticmethod
    def hipImportExternalSemaphore(extSem_out: _t.AnyOut[_int_0], semHandleDesc: _t.PointerTo[_raw.struct_hipExternalSemaphoreHandleDesc_st] | _t.ConstItems[_raw.struct_hipExternalSemaphoreHandleDesc_st], /) -> _int_0: ...
    @staticmethod
    def hipInit(flags: _t.Int, /) -> int:
        """hipError_t hipInit(unsigned int flags)"""
    hipInvalidDeviceId: int
    @staticmethod
    def hipIpcCloseMemHandle(devPtr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipError_t hipIpcCloseMemHandle(void* devPtr)"""
    hipIpcEventHandle_t = _raw.hipIpcEventHandle_t
    @_overload
    @staticmethod
    def hipIpcGetEventHandle(handle: _t.PointerTo[_raw.struct_hipIpcEventHandle_st] | _t.Items[_raw.struct_hipIpcEventHandle_st], event: _t.PointerTo[_raw.struct_ihipEvent_t], /) -> int:
        """hipError_t hipIpcGetEventHandle(hipIpcEventHandle_t* handle, hipEvent_t event)"""
    @_overload
    @staticmethod
    def hipIpcGetEventHandle(handle: _t.AnyOut[_struct_hipIpcEventHandle_st_0], event: _t.PointerTo[_raw.struct_ihipEvent_t], /) -> _struct_hipIpcEventHandle_st_0: ...
    @_overload
    @staticmethod
    def hipIpcGetMemHandle(handle: _t.PointerTo[_raw.struct_hipIpcMemHandle_st] | _t.Items[_raw.struct_hipIpcMemHandle_st], devPtr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipError_t hipIpcGetMemHandle(hipIpcMemHandle_t* handle, void* devPtr)"""
    @_overload
    @staticmethod
    def hipIpcGetMemHandle(handle: _t.AnyOut[_struct_hipIpcMemHandle_st_0], devPtr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _struct_hipIpcMemHandle_st_0: ...
    hipIpcMemHandle_t = _raw.hipIpcMemHandle_t
    hipIpcMemLazyEnablePeerAccess: int
    @_overload
    @staticmethod
    def hipIpcOpenEventHandle(event: _t.HandlePointer[_raw.struct_ihipEvent_t] | _t.Items[_t.PointerTo[_raw.struct_ihipEvent_t]], handle: _raw.struct_hipIpcEventHandle_st, /) -> int:
        """hipError_t hipIpcOpenEventHandle(hipEvent_t* event, hipIpcEventHandle_t handle)"""
    @_overload
    @staticmethod
    def hipIpcOpenEventHandle(event: _t.AnyOut[_to_struct_ihipEvent_t_0], handle: _raw.struct_hipIpcEventHandle_st, /) -> _to_struct_ihipEvent_t_0: ...
    @_overload
    @staticmethod
    def hipIpcOpenMemHandle(devPtr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], handle: _raw.struct_hipIpcMemHandle_st, flags: _t.Int, /) -> int:
        """hipError_t hipIpcOpenMemHandle(void** devPtr, hipIpcMemHandle_t handle, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipIpcOpenMemHandle(devPtr: _t.AnyOut[_int_0], handle: _raw.struct_hipIpcMemHandle_st, flags: _t.Int, /) -> _int_0: ...
    hipJitCacheMode = _raw.hipJitCacheMode
    hipJitCacheMode__enumvalues: dict[int, str]
    hipJitCacheOptionCA: int
    hipJitCacheOptionCG: int
    hipJitCacheOptionNone: int
    hipJitFallback = _raw.hipJitFallback
    hipJitFallback__enumvalues: dict[int, str]
    hipJitInputCubin: int
    hipJitInputFatBinary: int
    hipJitInputLLVMArchivesOfBundledBitcode: int
    hipJitInputLLVMBitcode: int
    hipJitInputLLVMBundledBitcode: int
    hipJitInputLibrary: int
    hipJitInputNvvm: int
    hipJitInputObject: int
    hipJitInputPtx: int
    hipJitInputSpirv: int
    hipJitInputType = _raw.hipJitInputType
    hipJitInputType__enumvalues: dict[int, str]
    hipJitNumInputTypes: int
    hipJitNumLegacyInputTypes: int
    hipJitOption = _raw.hipJitOption
    hipJitOptionCacheMode: int
    hipJitOptionErrorLogBuffer: int
    hipJitOptionErrorLogBufferSizeBytes: int
    hipJitOptionFallbackStrategy: int
    hipJitOptionFastCompile: int
    hipJitOptionFma: int
    hipJitOptionFtz: int
    hipJitOptionGenerateDebugInfo: int
    hipJitOptionGenerateLineInfo: int
    hipJitOptionGlobalSymbolAddresses: int
    hipJitOptionGlobalSymbolCount: int
    hipJitOptionGlobalSymbolNames: int
    hipJitOptionIRtoISAOptCountExt: int
    hipJitOptionIRtoISAOptExt: int
    hipJitOptionInfoLogBuffer: int
    hipJitOptionInfoLogBufferSizeBytes: int
    hipJitOptionLogVerbose: int
    hipJitOptionLto: int
    hipJitOptionMaxRegisters: int
    hipJitOptionMaxThreadsPerBlock: int
    hipJitOptionMinCTAPerSM: int
    hipJitOptionNumOptions: int
    hipJitOptionOptimizationLevel: int
    hipJitOptionOverrideDirectiveValues: int
    hipJitOptionPositionIndependentCode: int
    hipJitOptionPrecDiv: int
    hipJitOptionPrecSqrt: int
    hipJitOptionSm3xOpt: int
    hipJitOptionTarget: int
    hipJitOptionTargetFromContext: int
    hipJitOptionThreadsPerBlock: int
    hipJitOptionWallTime: int
    hipJitOption__enumvalues: dict[int, str]
    hipJitPreferBinary: int
    hipJitPreferPTX: int
    @_overload
    @staticmethod
    def hipKernelGetAttribute(pi: _t.IntPointer | _t.Items[_t.Int], attrib: _t.Int, kernel: _t.PointerTo[_raw.struct_ihipKernel_t], dev: _t.Int, /) -> int:
        """hipError_t hipKernelGetAttribute(int* pi, hipFunction_attribute attrib, hipKernel_t kernel, hipDevice_t dev)"""
    @_overload
    @staticmethod
    def hipKernelGetAttribute(pi: _t.AnyOut[_int_0], attrib: _t.Int, kernel: _t.PointerTo[_raw.struct_ihipKernel_t], dev: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipKernelGetFunction(pFunc: _t.HandlePointer[_raw.struct_ihipModuleSymbol_t] | _t.Items[_t.PointerTo[_raw.struct_ihipModuleSymbol_t]], kernel: _t.PointerTo[_raw.struct_ihipKernel_t], /) -> int:
        """hipError_t hipKernelGetFunction(hipFunction_t* pFunc, hipKernel_t kernel)"""
    @_overload
    @staticmethod
    def hipKernelGetFunction(pFunc: _t.AnyOut[_to_struct_ihipModuleSymbol_t_0], kernel: _t.PointerTo[_raw.struct_ihipKernel_t], /) -> _to_struct_ihipModuleSymbol_t_0: ...
    @_overload
    @staticmethod
    def hipKernelGetLibrary(library: _t.HandlePointer[_raw.struct_ihipLibrary_t] | _t.Items[_t.PointerTo[_raw.struct_ihipLibrary_t]], kernel: _t.PointerTo[_raw.struct_ihipKernel_t], /) -> int:
        """hipError_t hipKernelGetLibrary(hipLibrary_t* library, hipKernel_t kernel)"""
    @_overload
    @staticmethod
    def hipKernelGetLibrary(library: _t.AnyOut[_to_struct_ihipLibrary_t_0], kernel: _t.PointerTo[_raw.struct_ihipKernel_t], /) -> _to_struct_ihipLibrary_t_0: ...
    @_overload
    @staticmethod
    def hipKernelGetName(name: _t.Strings, kernel: _t.PointerTo[_raw.struct_ihipKernel_t], /) -> int:
        """hipError_t hipKernelGetName(const char** name, hipKernel_t kernel)"""
    @_overload
    @staticmethod
    def hipKernelGetName(name: _t.AnyOut[_str_None_0], kernel: _t.PointerTo[_raw.struct_ihipKernel_t], /) -> _str_None_0: ...
    @_overload
    @staticmethod
    def hipKernelGetParamInfo(kernel: _t.PointerTo[_raw.struct_ihipKernel_t], paramIndex: _t.Int, paramOffset: _t.IntPointer | _t.Items[_t.Int], paramSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipKernelGetParamInfo(hipKernel_t kernel, size_t paramIndex, size_t* paramOffset, size_t* paramSize)"""
    @_overload
    @staticmethod
    def hipKernelGetParamInfo(kernel: _t.PointerTo[_raw.struct_ihipKernel_t], paramIndex: _t.Int, paramOffset: _t.AnyOut[_int_0], paramSize: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipKernelGetParamInfo(kernel: _t.PointerTo[_raw.struct_ihipKernel_t], paramIndex: _t.Int, paramOffset: _t.AnyOut[_int_0], paramSize: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipKernelGetParamInfo(kernel: _t.PointerTo[_raw.struct_ihipKernel_t], paramIndex: _t.Int, paramOffset: _t.IntPointer | _t.Items[_t.Int], paramSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipKernelNameRef(f: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], /) -> _c._Pointer[_c.c_char]:
        """const char* hipKernelNameRef(const hipFunction_t f)"""
    @staticmethod
    def hipKernelNameRefByPtr(hostFunction: _t.VoidPointer | _t.Buffer, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> _c._Pointer[_c.c_char]:
        """const char* hipKernelNameRefByPtr(const void* hostFunction, hipStream_t stream)"""
    hipKernelNodeAttrID = _raw.hipKernelNodeAttrID
    hipKernelNodeAttrID__enumvalues: dict[int, str]
    hipKernelNodeAttrValue = _raw.hipKernelNodeAttrValue
    hipKernelNodeAttributeAccessPolicyWindow: int
    hipKernelNodeAttributeCooperative: int
    hipKernelNodeAttributePriority: int
    hipKernelNodeParams = _raw.hipKernelNodeParams
    @staticmethod
    def hipKernelSetAttribute(attrib: _t.Int, value: _t.Int, kernel: _t.PointerTo[_raw.struct_ihipKernel_t], dev: _t.Int, /) -> int:
        """hipError_t hipKernelSetAttribute(hipFunction_attribute attrib, int value, hipKernel_t kernel, hipDevice_t dev)"""
    hipKernel_t = _raw.hipKernel_t
    hipLaunchAttribute = _raw.hipLaunchAttribute
    hipLaunchAttributeAccessPolicyWindow: int
    hipLaunchAttributeClusterDimension: int
    hipLaunchAttributeClusterSchedulingPolicyPreference: int
    hipLaunchAttributeCooperative: int
    hipLaunchAttributeExtDynDataPrefetch: int
    hipLaunchAttributeID = _raw.hipLaunchAttributeID
    hipLaunchAttributeID__enumvalues: dict[int, str]
    hipLaunchAttributeIgnore: int
    hipLaunchAttributeMax: int
    hipLaunchAttributeMemSyncDomain: int
    hipLaunchAttributeMemSyncDomainMap: int
    hipLaunchAttributePriority: int
    hipLaunchAttributeSynchronizationPolicy: int
    hipLaunchAttributeValue = _raw.hipLaunchAttributeValue
    @staticmethod
    def hipLaunchByPtr(func: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipError_t hipLaunchByPtr(const void* func)"""
    hipLaunchConfig_t = _raw.hipLaunchConfig_t
    @staticmethod
    def hipLaunchCooperativeKernel(f: _t.VoidPointer | _t.Buffer, gridDim: _raw.struct_dim3, blockDimX: _raw.struct_dim3, kernelParams: _t.PointerTo[_c.c_void_p] | _t.KernelArguments, sharedMemBytes: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipLaunchCooperativeKernel(const void* f, dim3 gridDim, dim3 blockDimX, void** kernelParams, unsigned int sharedMemBytes, hipStream_t stream)"""
    @_overload
    @staticmethod
    def hipLaunchCooperativeKernelMultiDevice(launchParamsList: _t.PointerTo[_raw.struct_hipLaunchParams_t] | _t.Items[_raw.struct_hipLaunchParams_t], numDevices: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipLaunchCooperativeKernelMultiDevice(hipLaunchParams* launchParamsList, int numDevices, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipLaunchCooperativeKernelMultiDevice(launchParamsList: _t.AnyOut[_struct_hipLaunchParams_t_0], numDevices: _t.Int, flags: _t.Int, /) -> _struct_hipLaunchParams_t_0: ...
    @staticmethod
    def hipLaunchCooperativeKernel_spt(f: _t.VoidPointer | _t.Buffer, gridDim: _raw.struct_dim3, blockDim: _raw.struct_dim3, kernelParams: _t.PointerTo[_c.c_void_p] | _t.KernelArguments, sharedMemBytes: _t.Int, hStream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipLaunchCooperativeKernel_spt(const void* f, dim3 gridDim, dim3 blockDim, void** kernelParams, uint32_t sharedMemBytes, hipStream_t hStream)"""
    @staticmethod
    def hipLaunchHostFunc(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, fn: _t.AnyCallback | _Callable[[_Any], object], userData: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t fn, void* userData)"""
    @staticmethod
    def hipLaunchHostFunc_spt(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, fn: _t.AnyCallback | _Callable[[_Any], object], userData: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipError_t hipLaunchHostFunc_spt(hipStream_t stream, hipHostFn_t fn, void* userData)"""
    @staticmethod
    def hipLaunchKernel(function_address: _t.VoidPointer | _t.Buffer, numBlocks: _raw.struct_dim3, dimBlocks: _raw.struct_dim3, args: _t.PointerTo[_c.c_void_p] | _t.KernelArguments, sharedMemBytes: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipLaunchKernel(const void* function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream)"""
    @staticmethod
    def hipLaunchKernelExC(config: _t.PointerTo[_raw.struct_hipLaunchConfig_st] | _t.ConstItems[_raw.struct_hipLaunchConfig_st], fPtr: _t.VoidPointer | _t.Buffer, args: _t.PointerTo[_c.c_void_p] | _t.KernelArguments, /) -> int:
        """hipError_t hipLaunchKernelExC(const hipLaunchConfig_t* config, const void* fPtr, void** args)

        Added after HIP 6.2; present in HIP 7.1."""
    @staticmethod
    def hipLaunchKernel_spt(function_address: _t.VoidPointer | _t.Buffer, numBlocks: _raw.struct_dim3, dimBlocks: _raw.struct_dim3, args: _t.PointerTo[_c.c_void_p] | _t.KernelArguments, sharedMemBytes: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipLaunchKernel_spt(const void* function_address, dim3 numBlocks, dim3 dimBlocks, void** args, size_t sharedMemBytes, hipStream_t stream)"""
    hipLaunchMemSyncDomain = _raw.hipLaunchMemSyncDomain
    hipLaunchMemSyncDomainDefault: int
    hipLaunchMemSyncDomainMap = _raw.hipLaunchMemSyncDomainMap
    hipLaunchMemSyncDomainRemote: int
    hipLaunchMemSyncDomain__enumvalues: dict[int, str]
    hipLaunchParams = _raw.hipLaunchParams
    hipLibraryBinaryIsPreserved: int
    @_overload
    @staticmethod
    def hipLibraryEnumerateKernels(kernels: _t.HandlePointer[_raw.struct_ihipKernel_t] | _t.Items[_t.PointerTo[_raw.struct_ihipKernel_t]], numKernels: _t.Int, library: _t.PointerTo[_raw.struct_ihipLibrary_t], /) -> int:
        """hipError_t hipLibraryEnumerateKernels(hipKernel_t* kernels, unsigned int numKernels, hipLibrary_t library)"""
    @_overload
    @staticmethod
    def hipLibraryEnumerateKernels(kernels: _t.AnyOut[_to_struct_ihipKernel_t_0], numKernels: _t.Int, library: _t.PointerTo[_raw.struct_ihipLibrary_t], /) -> _to_struct_ihipKernel_t_0: ...
    @_overload
    @staticmethod
    def hipLibraryGetGlobal(dptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], bytes: _t.IntPointer | _t.Items[_t.Int], library: _t.PointerTo[_raw.struct_ihipLibrary_t], name: _t.Text, /) -> int:
        """hipError_t hipLibraryGetGlobal(void** dptr, size_t* bytes, hipLibrary_t library, const char* name)"""
    @_overload
    @staticmethod
    def hipLibraryGetGlobal(dptr: _t.AnyOut[_int_0], bytes: _t.AnyOut[_int_1], library: _t.PointerTo[_raw.struct_ihipLibrary_t], name: _t.Text, /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipLibraryGetGlobal(dptr: _t.AnyOut[_int_0], bytes: _t.IntPointer | _t.Items[_t.Int], library: _t.PointerTo[_raw.struct_ihipLibrary_t], name: _t.Text, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipLibraryGetGlobal(dptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], bytes: _t.AnyOut[_int_0], library: _t.PointerTo[_raw.struct_ihipLibrary_t], name: _t.Text, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipLibraryGetKernel(pKernel: _t.HandlePointer[_raw.struct_ihipKernel_t] | _t.Items[_t.PointerTo[_raw.struct_ihipKernel_t]], library: _t.PointerTo[_raw.struct_ihipLibrary_t], name: _t.Text, /) -> int:
        """hipError_t hipLibraryGetKernel(hipKernel_t* pKernel, hipLibrary_t library, const char* name)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipLibraryGetKernel(pKernel: _t.AnyOut[_to_struct_ihipKernel_t_0], library: _t.PointerTo[_raw.struct_ihipLibrary_t], name: _t.Text, /) -> _to_struct_ihipKernel_t_0: ...
    @_overload
    @staticmethod
    def hipLibraryGetKernelCount(count: _t.IntPointer | _t.Items[_t.Int], library: _t.PointerTo[_raw.struct_ihipLibrary_t], /) -> int:
        """hipError_t hipLibraryGetKernelCount(unsigned int* count, hipLibrary_t library)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipLibraryGetKernelCount(count: _t.AnyOut[_int_0], library: _t.PointerTo[_raw.struct_ihipLibrary_t], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipLibraryGetManaged(dptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], bytes: _t.IntPointer | _t.Items[_t.Int], library: _t.PointerTo[_raw.struct_ihipLibrary_t], name: _t.Text, /) -> int:
        """hipError_t hipLibraryGetManaged(void** dptr, size_t* bytes, hipLibrary_t library, const char* name)"""
    @_overload
    @staticmethod
    def hipLibraryGetManaged(dptr: _t.AnyOut[_int_0], bytes: _t.AnyOut[_int_1], library: _t.PointerTo[_raw.struct_ihipLibrary_t], name: _t.Text, /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipLibraryGetManaged(dptr: _t.AnyOut[_int_0], bytes: _t.IntPointer | _t.Items[_t.Int], library: _t.PointerTo[_raw.struct_ihipLibrary_t], name: _t.Text, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipLibraryGetManaged(dptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], bytes: _t.AnyOut[_int_0], library: _t.PointerTo[_raw.struct_ihipLibrary_t], name: _t.Text, /) -> _int_0: ...
    hipLibraryHostUniversalFunctionAndDataTable: int
    @_overload
    @staticmethod
    def hipLibraryLoadData(library: _t.HandlePointer[_raw.struct_ihipLibrary_t] | _t.Items[_t.PointerTo[_raw.struct_ihipLibrary_t]], code: _t.VoidPointer | _t.Buffer, jitOptions: _t.IntPointer | _t.Items[_t.Int], jitOptionsValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], numJitOptions: _t.Int, libraryOptions: _t.IntPointer | _t.Items[_t.Int], libraryOptionValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], numLibraryOptions: _t.Int, /) -> int:
        """hipError_t hipLibraryLoadData(hipLibrary_t* library, const void* code, hipJitOption* jitOptions, void** jitOptionsValues, unsigned int numJitOptions, hipLibraryOption* libraryOptions, void** libraryOptionValues, unsigned int numLibraryOptions)"""
    @_overload
    @staticmethod
    def hipLibraryLoadData(library: _t.AnyOut[_to_struct_ihipLibrary_t_0], code: _t.VoidPointer | _t.Buffer, jitOptions: _t.AnyOut[_int_1], jitOptionsValues: _t.AnyOut[_int_2], numJitOptions: _t.Int, libraryOptions: _t.AnyOut[_int_3], libraryOptionValues: _t.AnyOut[_int_4], numLibraryOptions: _t.Int, /) -> tuple[_to_struct_ihipLibrary_t_0, _int_1, _int_2, _int_3, _int_4]: ...
    @_overload
    @staticmethod
    def hipLibraryLoadData(library: _t.HandlePointer[_raw.struct_ihipLibrary_t] | _t.Items[_t.PointerTo[_raw.struct_ihipLibrary_t]] | _t.AnyOut[_Any], code: _t.VoidPointer | _t.Buffer, jitOptions: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], jitOptionsValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], numJitOptions: _t.Int, libraryOptions: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], libraryOptionValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], numLibraryOptions: _t.Int, /) -> _Any: ...
    @_overload
    @staticmethod
    def hipLibraryLoadFromFile(library: _t.HandlePointer[_raw.struct_ihipLibrary_t] | _t.Items[_t.PointerTo[_raw.struct_ihipLibrary_t]], fileName: _t.Text, jitOptions: _t.IntPointer | _t.Items[_t.Int], jitOptionsValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], numJitOptions: _t.Int, libraryOptions: _t.IntPointer | _t.Items[_t.Int], libraryOptionValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], numLibraryOptions: _t.Int, /) -> int:
        """hipError_t hipLibraryLoadFromFile(hipLibrary_t* library, const char* fileName, hipJitOption* jitOptions, void** jitOptionsValues, unsigned int numJitOptions, hipLibraryOption* libraryOptions, void** libraryOptionValues, unsigned int numLibraryOptions)"""
    @_overload
    @staticmethod
    def hipLibraryLoadFromFile(library: _t.AnyOut[_to_struct_ihipLibrary_t_0], fileName: _t.Text, jitOptions: _t.AnyOut[_int_1], jitOptionsValues: _t.AnyOut[_int_2], numJitOptions: _t.Int, libraryOptions: _t.AnyOut[_int_3], libraryOptionValues: _t.AnyOut[_int_4], numLibraryOptions: _t.Int, /) -> tuple[_to_struct_ihipLibrary_t_0, _int_1, _int_2, _int_3, _int_4]: ...
    @_overload
    @staticmethod
    def hipLibraryLoadFromFile(library: _t.HandlePointer[_raw.struct_ihipLibrary_t] | _t.Items[_t.PointerTo[_raw.struct_ihipLibrary_t]] | _t.AnyOut[_Any], fileName: _t.Text, jitOptions: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], jitOptionsValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], numJitOptions: _t.Int, libraryOptions: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], libraryOptionValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], numLibraryOptions: _t.Int, /) -> _Any: ...
    hipLibraryOption = _raw.hipLibraryOption
    hipLibraryOption__enumvalues: dict[int, str]
    hipLibraryOption_e = _raw.hipLibraryOption_e
    hipLibraryOption_e__enumvalues: dict[int, str]
    hipLibraryPropertyType = _raw.hipLibraryPropertyType
    hipLibraryPropertyType__enumvalues: dict[int, str]
    @staticmethod
    def hipLibraryUnload(library: _t.PointerTo[_raw.struct_ihipLibrary_t], /) -> int:
        """hipError_t hipLibraryUnload(hipLibrary_t library)

        Added after HIP 6.2; present in HIP 7.1."""
    hipLibrary_t = _raw.hipLibrary_t
    hipLimitMallocHeapSize: int
    hipLimitPrintfFifoSize: int
    hipLimitRange: int
    hipLimitStackSize: int
    hipLimit_t = _raw.hipLimit_t
    hipLimit_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipLinkAddData(state: _t.PointerTo[_raw.struct_ihipLinkState_t], type: _t.Int, data: _t.VoidPointer | _t.Buffer, size: _t.Int, name: _t.Text, numOptions: _t.Int, options: _t.IntPointer | _t.Items[_t.Int], optionValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipError_t hipLinkAddData(hipLinkState_t state, hipJitInputType type, void* data, size_t size, const char* name, unsigned int numOptions, hipJitOption* options, void** optionValues)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipLinkAddData(state: _t.PointerTo[_raw.struct_ihipLinkState_t], type: _t.Int, data: _t.Out[_T_0], size: _t.Int, name: _t.Text, numOptions: _t.Int, options: _t.AnyOut[_int_1], optionValues: _t.AnyOut[_int_2], /) -> tuple[_T_0, _int_1, _int_2]: ...
    @_overload
    @staticmethod
    def hipLinkAddData(state: _t.PointerTo[_raw.struct_ihipLinkState_t], type: _t.Int, data: _t.VoidPointer | _t.Buffer | _t.AnyOut[_Any], size: _t.Int, name: _t.Text, numOptions: _t.Int, options: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], optionValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def hipLinkAddFile(state: _t.PointerTo[_raw.struct_ihipLinkState_t], type: _t.Int, path: _t.Text, numOptions: _t.Int, options: _t.IntPointer | _t.Items[_t.Int], optionValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipError_t hipLinkAddFile(hipLinkState_t state, hipJitInputType type, const char* path, unsigned int numOptions, hipJitOption* options, void** optionValues)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipLinkAddFile(state: _t.PointerTo[_raw.struct_ihipLinkState_t], type: _t.Int, path: _t.Text, numOptions: _t.Int, options: _t.AnyOut[_int_0], optionValues: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipLinkAddFile(state: _t.PointerTo[_raw.struct_ihipLinkState_t], type: _t.Int, path: _t.Text, numOptions: _t.Int, options: _t.AnyOut[_int_0], optionValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipLinkAddFile(state: _t.PointerTo[_raw.struct_ihipLinkState_t], type: _t.Int, path: _t.Text, numOptions: _t.Int, options: _t.IntPointer | _t.Items[_t.Int], optionValues: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipLinkComplete(state: _t.PointerTo[_raw.struct_ihipLinkState_t], hipBinOut: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], sizeOut: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipLinkComplete(hipLinkState_t state, void** hipBinOut, size_t* sizeOut)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipLinkComplete(state: _t.PointerTo[_raw.struct_ihipLinkState_t], hipBinOut: _t.AnyOut[_int_0], sizeOut: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipLinkComplete(state: _t.PointerTo[_raw.struct_ihipLinkState_t], hipBinOut: _t.AnyOut[_int_0], sizeOut: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipLinkComplete(state: _t.PointerTo[_raw.struct_ihipLinkState_t], hipBinOut: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], sizeOut: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipLinkCreate(numOptions: _t.Int, options: _t.IntPointer | _t.Items[_t.Int], optionValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], stateOut: _t.HandlePointer[_raw.struct_ihipLinkState_t] | _t.Items[_t.PointerTo[_raw.struct_ihipLinkState_t]], /) -> int:
        """hipError_t hipLinkCreate(unsigned int numOptions, hipJitOption* options, void** optionValues, hipLinkState_t* stateOut)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipLinkCreate(numOptions: _t.Int, options: _t.AnyOut[_int_0], optionValues: _t.AnyOut[_int_1], stateOut: _t.AnyOut[_to_struct_ihipLinkState_t_2], /) -> tuple[_int_0, _int_1, _to_struct_ihipLinkState_t_2]: ...
    @_overload
    @staticmethod
    def hipLinkCreate(numOptions: _t.Int, options: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], optionValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], stateOut: _t.HandlePointer[_raw.struct_ihipLinkState_t] | _t.Items[_t.PointerTo[_raw.struct_ihipLinkState_t]] | _t.AnyOut[_Any], /) -> _Any: ...
    @staticmethod
    def hipLinkDestroy(state: _t.PointerTo[_raw.struct_ihipLinkState_t], /) -> int:
        """hipError_t hipLinkDestroy(hipLinkState_t state)

        Added after HIP 6.2; present in HIP 7.1."""
    hipLinkState_t = _raw.hipLinkState_t
    @_overload
    @staticmethod
    def hipMalloc(ptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.Int, /) -> int:
        """hipError_t hipMalloc(void** ptr, size_t size)"""
    @_overload
    @staticmethod
    def hipMalloc(ptr: _t.AnyOut[_int_0], size: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipMalloc3D(pitchedDevPtr: _t.PointerTo[_raw.struct_hipPitchedPtr] | _t.Items[_raw.struct_hipPitchedPtr], extent: _raw.struct_hipExtent, /) -> int:
        """hipError_t hipMalloc3D(hipPitchedPtr* pitchedDevPtr, hipExtent extent)"""
    @_overload
    @staticmethod
    def hipMalloc3D(pitchedDevPtr: _t.AnyOut[_struct_hipPitchedPtr_0], extent: _raw.struct_hipExtent, /) -> _struct_hipPitchedPtr_0: ...
    @_overload
    @staticmethod
    def hipMalloc3DArray(array: _t.HandlePointer[_raw.struct_hipArray] | _t.Items[_t.PointerTo[_raw.struct_hipArray]], desc: _t.PointerTo[_raw.struct_hipChannelFormatDesc] | _t.ConstItems[_raw.struct_hipChannelFormatDesc], extent: _raw.struct_hipExtent, flags: _t.Int, /) -> int:
        """hipError_t hipMalloc3DArray(hipArray_t* array, const struct hipChannelFormatDesc* desc, struct hipExtent extent, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipMalloc3DArray(array: _t.AnyOut[_to_struct_hipArray_0], desc: _t.PointerTo[_raw.struct_hipChannelFormatDesc] | _t.ConstItems[_raw.struct_hipChannelFormatDesc], extent: _raw.struct_hipExtent, flags: _t.Int, /) -> _to_struct_hipArray_0: ...
    @_overload
    @staticmethod
    def hipMallocArray(array: _t.HandlePointer[_raw.struct_hipArray] | _t.Items[_t.PointerTo[_raw.struct_hipArray]], desc: _t.PointerTo[_raw.struct_hipChannelFormatDesc] | _t.ConstItems[_raw.struct_hipChannelFormatDesc], width: _t.Int, height: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipMallocArray(hipArray_t* array, const hipChannelFormatDesc* desc, size_t width, size_t height, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipMallocArray(array: _t.AnyOut[_to_struct_hipArray_0], desc: _t.PointerTo[_raw.struct_hipChannelFormatDesc] | _t.ConstItems[_raw.struct_hipChannelFormatDesc], width: _t.Int, height: _t.Int, flags: _t.Int, /) -> _to_struct_hipArray_0: ...
    @_overload
    @staticmethod
    def hipMallocAsync(dev_ptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMallocAsync(void** dev_ptr, size_t size, hipStream_t stream)"""
    @_overload
    @staticmethod
    def hipMallocAsync(dev_ptr: _t.AnyOut[_int_0], size: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipMallocFromPoolAsync(dev_ptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.Int, mem_pool: _t.PointerTo[_raw.struct_ihipMemPoolHandle_t], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMallocFromPoolAsync(void** dev_ptr, size_t size, hipMemPool_t mem_pool, hipStream_t stream)"""
    @_overload
    @staticmethod
    def hipMallocFromPoolAsync(dev_ptr: _t.AnyOut[_int_0], size: _t.Int, mem_pool: _t.PointerTo[_raw.struct_ihipMemPoolHandle_t], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipMallocHost(ptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.Int, /) -> int:
        """hipError_t hipMallocHost(void** ptr, size_t size)"""
    @_overload
    @staticmethod
    def hipMallocHost(ptr: _t.AnyOut[_int_0], size: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipMallocManaged(dev_ptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipMallocManaged(void** dev_ptr, size_t size, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipMallocManaged(dev_ptr: _t.AnyOut[_int_0], size: _t.Int, flags: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipMallocMipmappedArray(mipmappedArray: _t.HandlePointer[_raw.struct_hipMipmappedArray] | _t.Items[_t.PointerTo[_raw.struct_hipMipmappedArray]], desc: _t.PointerTo[_raw.struct_hipChannelFormatDesc] | _t.ConstItems[_raw.struct_hipChannelFormatDesc], extent: _raw.struct_hipExtent, numLevels: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipMallocMipmappedArray(hipMipmappedArray_t* mipmappedArray, const struct hipChannelFormatDesc* desc, struct hipExtent extent, unsigned int numLevels, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipMallocMipmappedArray(mipmappedArray: _t.AnyOut[_to_struct_hipMipmappedArray_0], desc: _t.PointerTo[_raw.struct_hipChannelFormatDesc] | _t.ConstItems[_raw.struct_hipChannelFormatDesc], extent: _raw.struct_hipExtent, numLevels: _t.Int, flags: _t.Int, /) -> _to_struct_hipMipmappedArray_0: ...
    @_overload
    @staticmethod
    def hipMallocPitch(ptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], pitch: _t.IntPointer | _t.Items[_t.Int], width: _t.Int, height: _t.Int, /) -> int:
        """hipError_t hipMallocPitch(void** ptr, size_t* pitch, size_t width, size_t height)"""
    @_overload
    @staticmethod
    def hipMallocPitch(ptr: _t.AnyOut[_int_0], pitch: _t.AnyOut[_int_1], width: _t.Int, height: _t.Int, /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipMallocPitch(ptr: _t.AnyOut[_int_0], pitch: _t.IntPointer | _t.Items[_t.Int], width: _t.Int, height: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipMallocPitch(ptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], pitch: _t.AnyOut[_int_0], width: _t.Int, height: _t.Int, /) -> _int_0: ...
    hipMallocSignalMemory: int
    hipMemAccessDesc = _raw.hipMemAccessDesc
    hipMemAccessFlags = _raw.hipMemAccessFlags
    hipMemAccessFlagsProtNone: int
    hipMemAccessFlagsProtRead: int
    hipMemAccessFlagsProtReadWrite: int
    hipMemAccessFlags__enumvalues: dict[int, str]
    @staticmethod
    def hipMemAddressFree(devPtr: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, /) -> int:
        """hipError_t hipMemAddressFree(void* devPtr, size_t size)"""
    @_overload
    @staticmethod
    def hipMemAddressReserve(ptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.Int, alignment: _t.Int, addr: _t.VoidPointer | _t.Buffer, flags: _t.Int, /) -> int:
        """hipError_t hipMemAddressReserve(void** ptr, size_t size, size_t alignment, void* addr, unsigned long long flags)"""
    @_overload
    @staticmethod
    def hipMemAddressReserve(ptr: _t.AnyOut[_int_0], size: _t.Int, alignment: _t.Int, addr: _t.Out[_T_1], flags: _t.Int, /) -> tuple[_int_0, _T_1]: ...
    @_overload
    @staticmethod
    def hipMemAddressReserve(ptr: _t.AnyOut[_int_0], size: _t.Int, alignment: _t.Int, addr: _t.VoidPointer | _t.Buffer, flags: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipMemAddressReserve(ptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.Int, alignment: _t.Int, addr: _t.Out[_T_0], flags: _t.Int, /) -> _T_0: ...
    @staticmethod
    def hipMemAdvise(dev_ptr: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, advice: _t.Int, device: _t.Int, /) -> int:
        """hipError_t hipMemAdvise(const void* dev_ptr, size_t count, hipMemoryAdvise advice, int device)"""
    hipMemAdviseSetAccessedBy: int
    hipMemAdviseSetCoarseGrain: int
    hipMemAdviseSetPreferredLocation: int
    hipMemAdviseSetReadMostly: int
    hipMemAdviseUnsetAccessedBy: int
    hipMemAdviseUnsetCoarseGrain: int
    hipMemAdviseUnsetPreferredLocation: int
    hipMemAdviseUnsetReadMostly: int
    @staticmethod
    def hipMemAdvise_v2(dev_ptr: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, advice: _t.Int, location: _raw.struct_hipMemLocation, /) -> int:
        """hipError_t hipMemAdvise_v2(const void* dev_ptr, size_t count, hipMemoryAdvise advice, hipMemLocation location)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipMemAllocHost(ptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.Int, /) -> int:
        """hipError_t hipMemAllocHost(void** ptr, size_t size)"""
    @_overload
    @staticmethod
    def hipMemAllocHost(ptr: _t.AnyOut[_int_0], size: _t.Int, /) -> _int_0: ...
    hipMemAllocNodeParams = _raw.hipMemAllocNodeParams
    @_overload
    @staticmethod
    def hipMemAllocPitch(dptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], pitch: _t.IntPointer | _t.Items[_t.Int], widthInBytes: _t.Int, height: _t.Int, elementSizeBytes: _t.Int, /) -> int:
        """hipError_t hipMemAllocPitch(hipDeviceptr_t* dptr, size_t* pitch, size_t widthInBytes, size_t height, unsigned int elementSizeBytes)"""
    @_overload
    @staticmethod
    def hipMemAllocPitch(dptr: _t.AnyOut[_int_0], pitch: _t.AnyOut[_int_1], widthInBytes: _t.Int, height: _t.Int, elementSizeBytes: _t.Int, /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipMemAllocPitch(dptr: _t.AnyOut[_int_0], pitch: _t.IntPointer | _t.Items[_t.Int], widthInBytes: _t.Int, height: _t.Int, elementSizeBytes: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipMemAllocPitch(dptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], pitch: _t.AnyOut[_int_0], widthInBytes: _t.Int, height: _t.Int, elementSizeBytes: _t.Int, /) -> _int_0: ...
    hipMemAllocationGranularityMinimum: int
    hipMemAllocationGranularityRecommended: int
    hipMemAllocationGranularity_flags = _raw.hipMemAllocationGranularity_flags
    hipMemAllocationGranularity_flags__enumvalues: dict[int, str]
    hipMemAllocationHandleType = _raw.hipMemAllocationHandleType
    hipMemAllocationHandleType__enumvalues: dict[int, str]
    hipMemAllocationProp = _raw.hipMemAllocationProp
    hipMemAllocationType = _raw.hipMemAllocationType
    hipMemAllocationTypeInvalid: int
    hipMemAllocationTypeManaged: int
    hipMemAllocationTypeMax: int
    hipMemAllocationTypePinned: int
    hipMemAllocationTypeUncached: int
    hipMemAllocationType__enumvalues: dict[int, str]
    hipMemAttachGlobal: int
    hipMemAttachHost: int
    hipMemAttachSingle: int
    @_overload
    @staticmethod
    def hipMemCreate(handle: _t.HandlePointer[_raw.struct_ihipMemGenericAllocationHandle] | _t.Items[_t.PointerTo[_raw.struct_ihipMemGenericAllocationHandle]], size: _t.Int, prop: _t.PointerTo[_raw.struct_hipMemAllocationProp] | _t.ConstItems[_raw.struct_hipMemAllocationProp], flags: _t.Int, /) -> int:
        """hipError_t hipMemCreate(hipMemGenericAllocationHandle_t* handle, size_t size, const hipMemAllocationProp* prop, unsigned long long flags)"""
    @_overload
    @staticmethod
    def hipMemCreate(handle: _t.AnyOut[_to_struct_ihipMemGenericAllocationHandle_0], size: _t.Int, prop: _t.PointerTo[_raw.struct_hipMemAllocationProp] | _t.ConstItems[_raw.struct_hipMemAllocationProp], flags: _t.Int, /) -> _to_struct_ihipMemGenericAllocationHandle_0: ...
    @_overload
    @staticmethod
    def hipMemDiscardAndPrefetchBatchAsync(dptrs: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], sizes: _t.IntPointer | _t.Items[_t.Int], count: _t.Int, prefetchLocs: _t.PointerTo[_raw.struct_hipMemLocation] | _t.Items[_raw.struct_hipMemLocation], prefetchLocIdxs: _t.IntPointer | _t.Items[_t.Int], numPrefetchLocs: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemDiscardAndPrefetchBatchAsync(void** dptrs, size_t* sizes, size_t count, hipMemLocation* prefetchLocs, size_t* prefetchLocIdxs, size_t numPrefetchLocs, unsigned long long flags, hipStream_t stream)"""
    @_overload
    @staticmethod
    def hipMemDiscardAndPrefetchBatchAsync(dptrs: _t.AnyOut[_int_0], sizes: _t.AnyOut[_int_1], count: _t.Int, prefetchLocs: _t.AnyOut[_struct_hipMemLocation_2], prefetchLocIdxs: _t.AnyOut[_int_3], numPrefetchLocs: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> tuple[_int_0, _int_1, _struct_hipMemLocation_2, _int_3]: ...
    @_overload
    @staticmethod
    def hipMemDiscardAndPrefetchBatchAsync(dptrs: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], sizes: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], count: _t.Int, prefetchLocs: _t.PointerTo[_raw.struct_hipMemLocation] | _t.Items[_raw.struct_hipMemLocation] | _t.AnyOut[_Any], prefetchLocIdxs: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], numPrefetchLocs: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> _Any: ...
    @_overload
    @staticmethod
    def hipMemDiscardBatchAsync(dev_ptrs: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], sizes: _t.IntPointer | _t.Items[_t.Int], count: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemDiscardBatchAsync(void** dev_ptrs, size_t* sizes, size_t count, unsigned long long flags, hipStream_t stream)"""
    @_overload
    @staticmethod
    def hipMemDiscardBatchAsync(dev_ptrs: _t.AnyOut[_int_0], sizes: _t.AnyOut[_int_1], count: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipMemDiscardBatchAsync(dev_ptrs: _t.AnyOut[_int_0], sizes: _t.IntPointer | _t.Items[_t.Int], count: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipMemDiscardBatchAsync(dev_ptrs: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], sizes: _t.AnyOut[_int_0], count: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipMemExportToShareableHandle(shareableHandle: _t.VoidPointer | _t.Buffer, handle: _t.PointerTo[_raw.struct_ihipMemGenericAllocationHandle], handleType: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipMemExportToShareableHandle(void* shareableHandle, hipMemGenericAllocationHandle_t handle, hipMemAllocationHandleType handleType, unsigned long long flags)"""
    @_overload
    @staticmethod
    def hipMemExportToShareableHandle(shareableHandle: _t.Out[_T_0], handle: _t.PointerTo[_raw.struct_ihipMemGenericAllocationHandle], handleType: _t.Int, flags: _t.Int, /) -> _T_0: ...
    hipMemFabricHandle_t = _raw.hipMemFabricHandle_t
    hipMemFreeNodeParams = _raw.hipMemFreeNodeParams
    hipMemGenericAllocationHandle_t = _raw.hipMemGenericAllocationHandle_t
    @_overload
    @staticmethod
    def hipMemGetAccess(flags: _t.IntPointer | _t.Items[_t.Int], location: _t.PointerTo[_raw.struct_hipMemLocation] | _t.ConstItems[_raw.struct_hipMemLocation], ptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipError_t hipMemGetAccess(unsigned long long* flags, const hipMemLocation* location, void* ptr)"""
    @_overload
    @staticmethod
    def hipMemGetAccess(flags: _t.AnyOut[_int_0], location: _t.PointerTo[_raw.struct_hipMemLocation] | _t.ConstItems[_raw.struct_hipMemLocation], ptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipMemGetAddressRange(pbase: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], psize: _t.IntPointer | _t.Items[_t.Int], dptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipError_t hipMemGetAddressRange(hipDeviceptr_t* pbase, size_t* psize, hipDeviceptr_t dptr)"""
    @_overload
    @staticmethod
    def hipMemGetAddressRange(pbase: _t.AnyOut[_int_0], psize: _t.AnyOut[_int_1], dptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipMemGetAddressRange(pbase: _t.AnyOut[_int_0], psize: _t.IntPointer | _t.Items[_t.Int], dptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipMemGetAddressRange(pbase: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], psize: _t.AnyOut[_int_0], dptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipMemGetAllocationGranularity(granularity: _t.IntPointer | _t.Items[_t.Int], prop: _t.PointerTo[_raw.struct_hipMemAllocationProp] | _t.ConstItems[_raw.struct_hipMemAllocationProp], option: _t.Int, /) -> int:
        """hipError_t hipMemGetAllocationGranularity(size_t* granularity, const hipMemAllocationProp* prop, hipMemAllocationGranularity_flags option)"""
    @_overload
    @staticmethod
    def hipMemGetAllocationGranularity(granularity: _t.AnyOut[_int_0], prop: _t.PointerTo[_raw.struct_hipMemAllocationProp] | _t.ConstItems[_raw.struct_hipMemAllocationProp], option: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipMemGetAllocationPropertiesFromHandle(prop: _t.PointerTo[_raw.struct_hipMemAllocationProp] | _t.Items[_raw.struct_hipMemAllocationProp], handle: _t.PointerTo[_raw.struct_ihipMemGenericAllocationHandle], /) -> int:
        """hipError_t hipMemGetAllocationPropertiesFromHandle(hipMemAllocationProp* prop, hipMemGenericAllocationHandle_t handle)"""
    @_overload
    @staticmethod
    def hipMemGetAllocationPropertiesFromHandle(prop: _t.AnyOut[_struct_hipMemAllocationProp_0], handle: _t.PointerTo[_raw.struct_ihipMemGenericAllocationHandle], /) -> _struct_hipMemAllocationProp_0: ...
    @_overload
    @staticmethod
    def hipMemGetDefaultMemPool(memPool: _t.HandlePointer[_raw.struct_ihipMemPoolHandle_t] | _t.Items[_t.PointerTo[_raw.struct_ihipMemPoolHandle_t]], location: _t.PointerTo[_raw.struct_hipMemLocation] | _t.Items[_raw.struct_hipMemLocation], type: _t.Int, /) -> int:
        """hipError_t hipMemGetDefaultMemPool(hipMemPool_t* memPool, hipMemLocation* location, hipMemAllocationType type)"""
    @_overload
    @staticmethod
    def hipMemGetDefaultMemPool(memPool: _t.AnyOut[_to_struct_ihipMemPoolHandle_t_0], location: _t.AnyOut[_struct_hipMemLocation_1], type: _t.Int, /) -> tuple[_to_struct_ihipMemPoolHandle_t_0, _struct_hipMemLocation_1]: ...
    @_overload
    @staticmethod
    def hipMemGetDefaultMemPool(memPool: _t.AnyOut[_to_struct_ihipMemPoolHandle_t_0], location: _t.PointerTo[_raw.struct_hipMemLocation] | _t.Items[_raw.struct_hipMemLocation], type: _t.Int, /) -> _to_struct_ihipMemPoolHandle_t_0: ...
    @_overload
    @staticmethod
    def hipMemGetDefaultMemPool(memPool: _t.HandlePointer[_raw.struct_ihipMemPoolHandle_t] | _t.Items[_t.PointerTo[_raw.struct_ihipMemPoolHandle_t]], location: _t.AnyOut[_struct_hipMemLocation_0], type: _t.Int, /) -> _struct_hipMemLocation_0: ...
    @_overload
    @staticmethod
    def hipMemGetHandleForAddressRange(handle: _t.VoidPointer | _t.Buffer, dptr: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, handleType: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipMemGetHandleForAddressRange(void* handle, hipDeviceptr_t dptr, size_t size, hipMemRangeHandleType handleType, unsigned long long flags)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipMemGetHandleForAddressRange(handle: _t.Out[_T_0], dptr: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, handleType: _t.Int, flags: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipMemGetInfo(free: _t.IntPointer | _t.Items[_t.Int], total: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipMemGetInfo(size_t* free, size_t* total)"""
    @_overload
    @staticmethod
    def hipMemGetInfo(free: _t.AnyOut[_int_0], total: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipMemGetInfo(free: _t.AnyOut[_int_0], total: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipMemGetInfo(free: _t.IntPointer | _t.Items[_t.Int], total: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipMemGetMemPool(pool: _t.HandlePointer[_raw.struct_ihipMemPoolHandle_t] | _t.Items[_t.PointerTo[_raw.struct_ihipMemPoolHandle_t]], location: _t.PointerTo[_raw.struct_hipMemLocation] | _t.Items[_raw.struct_hipMemLocation], type: _t.Int, /) -> int:
        """hipError_t hipMemGetMemPool(hipMemPool_t* pool, hipMemLocation* location, hipMemAllocationType type)"""
    @_overload
    @staticmethod
    def hipMemGetMemPool(pool: _t.AnyOut[_to_struct_ihipMemPoolHandle_t_0], location: _t.AnyOut[_struct_hipMemLocation_1], type: _t.Int, /) -> tuple[_to_struct_ihipMemPoolHandle_t_0, _struct_hipMemLocation_1]: ...
    @_overload
    @staticmethod
    def hipMemGetMemPool(pool: _t.AnyOut[_to_struct_ihipMemPoolHandle_t_0], location: _t.PointerTo[_raw.struct_hipMemLocation] | _t.Items[_raw.struct_hipMemLocation], type: _t.Int, /) -> _to_struct_ihipMemPoolHandle_t_0: ...
    @_overload
    @staticmethod
    def hipMemGetMemPool(pool: _t.HandlePointer[_raw.struct_ihipMemPoolHandle_t] | _t.Items[_t.PointerTo[_raw.struct_ihipMemPoolHandle_t]], location: _t.AnyOut[_struct_hipMemLocation_0], type: _t.Int, /) -> _struct_hipMemLocation_0: ...
    hipMemHandleType = _raw.hipMemHandleType
    hipMemHandleTypeFabric: int
    hipMemHandleTypeGeneric: int
    hipMemHandleTypeNone: int
    hipMemHandleTypePosixFileDescriptor: int
    hipMemHandleTypeWin32: int
    hipMemHandleTypeWin32Kmt: int
    hipMemHandleType__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipMemImportFromShareableHandle(handle: _t.HandlePointer[_raw.struct_ihipMemGenericAllocationHandle] | _t.Items[_t.PointerTo[_raw.struct_ihipMemGenericAllocationHandle]], osHandle: _t.VoidPointer | _t.Buffer, shHandleType: _t.Int, /) -> int:
        """hipError_t hipMemImportFromShareableHandle(hipMemGenericAllocationHandle_t* handle, void* osHandle, hipMemAllocationHandleType shHandleType)"""
    @_overload
    @staticmethod
    def hipMemImportFromShareableHandle(handle: _t.AnyOut[_to_struct_ihipMemGenericAllocationHandle_0], osHandle: _t.Out[_T_1], shHandleType: _t.Int, /) -> tuple[_to_struct_ihipMemGenericAllocationHandle_0, _T_1]: ...
    @_overload
    @staticmethod
    def hipMemImportFromShareableHandle(handle: _t.AnyOut[_to_struct_ihipMemGenericAllocationHandle_0], osHandle: _t.VoidPointer | _t.Buffer, shHandleType: _t.Int, /) -> _to_struct_ihipMemGenericAllocationHandle_0: ...
    @_overload
    @staticmethod
    def hipMemImportFromShareableHandle(handle: _t.HandlePointer[_raw.struct_ihipMemGenericAllocationHandle] | _t.Items[_t.PointerTo[_raw.struct_ihipMemGenericAllocationHandle]], osHandle: _t.Out[_T_0], shHandleType: _t.Int, /) -> _T_0: ...
    hipMemLocation = _raw.hipMemLocation
    hipMemLocationType = _raw.hipMemLocationType
    hipMemLocationTypeDevice: int
    hipMemLocationTypeHost: int
    hipMemLocationTypeHostNuma: int
    hipMemLocationTypeHostNumaCurrent: int
    hipMemLocationTypeInvalid: int
    hipMemLocationTypeNone: int
    hipMemLocationType__enumvalues: dict[int, str]
    @staticmethod
    def hipMemMap(ptr: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, offset: _t.Int, handle: _t.PointerTo[_raw.struct_ihipMemGenericAllocationHandle], flags: _t.Int, /) -> int:
        """hipError_t hipMemMap(void* ptr, size_t size, size_t offset, hipMemGenericAllocationHandle_t handle, unsigned long long flags)"""
    @_overload
    @staticmethod
    def hipMemMapArrayAsync(mapInfoList: _t.PointerTo[_raw.struct_hipArrayMapInfo] | _t.Items[_raw.struct_hipArrayMapInfo], count: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemMapArrayAsync(hipArrayMapInfo* mapInfoList, unsigned int count, hipStream_t stream)"""
    @_overload
    @staticmethod
    def hipMemMapArrayAsync(mapInfoList: _t.AnyOut[_struct_hipArrayMapInfo_0], count: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> _struct_hipArrayMapInfo_0: ...
    hipMemOperationType = _raw.hipMemOperationType
    hipMemOperationTypeMap: int
    hipMemOperationTypeUnmap: int
    hipMemOperationType__enumvalues: dict[int, str]
    hipMemPoolAttr = _raw.hipMemPoolAttr
    hipMemPoolAttrReleaseThreshold: int
    hipMemPoolAttrReservedMemCurrent: int
    hipMemPoolAttrReservedMemHigh: int
    hipMemPoolAttrUsedMemCurrent: int
    hipMemPoolAttrUsedMemHigh: int
    hipMemPoolAttr__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipMemPoolCreate(mem_pool: _t.HandlePointer[_raw.struct_ihipMemPoolHandle_t] | _t.Items[_t.PointerTo[_raw.struct_ihipMemPoolHandle_t]], pool_props: _t.PointerTo[_raw.struct_hipMemPoolProps] | _t.ConstItems[_raw.struct_hipMemPoolProps], /) -> int:
        """hipError_t hipMemPoolCreate(hipMemPool_t* mem_pool, const hipMemPoolProps* pool_props)"""
    @_overload
    @staticmethod
    def hipMemPoolCreate(mem_pool: _t.AnyOut[_to_struct_ihipMemPoolHandle_t_0], pool_props: _t.PointerTo[_raw.struct_hipMemPoolProps] | _t.ConstItems[_raw.struct_hipMemPoolProps], /) -> _to_struct_ihipMemPoolHandle_t_0: ...
    @staticmethod
    def hipMemPoolDestroy(mem_pool: _t.PointerTo[_raw.struct_ihipMemPoolHandle_t], /) -> int:
        """hipError_t hipMemPoolDestroy(hipMemPool_t mem_pool)"""
    @_overload
    @staticmethod
    def hipMemPoolExportPointer(export_data: _t.PointerTo[_raw.struct_hipMemPoolPtrExportData] | _t.Items[_raw.struct_hipMemPoolPtrExportData], dev_ptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipError_t hipMemPoolExportPointer(hipMemPoolPtrExportData* export_data, void* dev_ptr)"""
    @_overload
    @staticmethod
    def hipMemPoolExportPointer(export_data: _t.AnyOut[_struct_hipMemPoolPtrExportData_0], dev_ptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _struct_hipMemPoolPtrExportData_0: ...
    @_overload
    @staticmethod
    def hipMemPoolExportToShareableHandle(shared_handle: _t.VoidPointer | _t.Buffer, mem_pool: _t.PointerTo[_raw.struct_ihipMemPoolHandle_t], handle_type: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipMemPoolExportToShareableHandle(void* shared_handle, hipMemPool_t mem_pool, hipMemAllocationHandleType handle_type, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipMemPoolExportToShareableHandle(shared_handle: _t.Out[_T_0], mem_pool: _t.PointerTo[_raw.struct_ihipMemPoolHandle_t], handle_type: _t.Int, flags: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipMemPoolGetAccess(flags: _t.IntPointer | _t.Items[_t.Int], mem_pool: _t.PointerTo[_raw.struct_ihipMemPoolHandle_t], location: _t.PointerTo[_raw.struct_hipMemLocation] | _t.Items[_raw.struct_hipMemLocation], /) -> int:
        """hipError_t hipMemPoolGetAccess(hipMemAccessFlags* flags, hipMemPool_t mem_pool, hipMemLocation* location)"""
    @_overload
    @staticmethod
    def hipMemPoolGetAccess(flags: _t.AnyOut[_int_0], mem_pool: _t.PointerTo[_raw.struct_ihipMemPoolHandle_t], location: _t.AnyOut[_struct_hipMemLocation_1], /) -> tuple[_int_0, _struct_hipMemLocation_1]: ...
    @_overload
    @staticmethod
    def hipMemPoolGetAccess(flags: _t.AnyOut[_int_0], mem_pool: _t.PointerTo[_raw.struct_ihipMemPoolHandle_t], location: _t.PointerTo[_raw.struct_hipMemLocation] | _t.Items[_raw.struct_hipMemLocation], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipMemPoolGetAccess(flags: _t.IntPointer | _t.Items[_t.Int], mem_pool: _t.PointerTo[_raw.struct_ihipMemPoolHandle_t], location: _t.AnyOut[_struct_hipMemLocation_0], /) -> _struct_hipMemLocation_0: ...
    @_overload
    @staticmethod
    def hipMemPoolGetAttribute(mem_pool: _t.PointerTo[_raw.struct_ihipMemPoolHandle_t], attr: _t.Int, value: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipError_t hipMemPoolGetAttribute(hipMemPool_t mem_pool, hipMemPoolAttr attr, void* value)"""
    @_overload
    @staticmethod
    def hipMemPoolGetAttribute(mem_pool: _t.PointerTo[_raw.struct_ihipMemPoolHandle_t], attr: _t.Int, value: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipMemPoolImportFromShareableHandle(mem_pool: _t.HandlePointer[_raw.struct_ihipMemPoolHandle_t] | _t.Items[_t.PointerTo[_raw.struct_ihipMemPoolHandle_t]], shared_handle: _t.VoidPointer | _t.Buffer, handle_type: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipMemPoolImportFromShareableHandle(hipMemPool_t* mem_pool, void* shared_handle, hipMemAllocationHandleType handle_type, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipMemPoolImportFromShareableHandle(mem_pool: _t.AnyOut[_to_struct_ihipMemPoolHandle_t_0], shared_handle: _t.Out[_T_1], handle_type: _t.Int, flags: _t.Int, /) -> tuple[_to_struct_ihipMemPoolHandle_t_0, _T_1]: ...
    @_overload
    @staticmethod
    def hipMemPoolImportFromShareableHandle(mem_pool: _t.AnyOut[_to_struct_ihipMemPoolHandle_t_0], shared_handle: _t.VoidPointer | _t.Buffer, handle_type: _t.Int, flags: _t.Int, /) -> _to_struct_ihipMemPoolHandle_t_0: ...
    @_overload
    @staticmethod
    def hipMemPoolImportFromShareableHandle(mem_pool: _t.HandlePointer[_raw.struct_ihipMemPoolHandle_t] | _t.Items[_t.PointerTo[_raw.struct_ihipMemPoolHandle_t]], shared_handle: _t.Out[_T_0], handle_type: _t.Int, flags: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipMemPoolImportPointer(dev_ptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], mem_pool: _t.PointerTo[_raw.struct_ihipMemPoolHandle_t], export_data: _t.PointerTo[_raw.struct_hipMemPoolPtrExportData] | _t.Items[_raw.struct_hipMemPoolPtrExportData], /) -> int:
        """hipError_t hipMemPoolImportPointer(void** dev_ptr, hipMemPool_t mem_pool, hipMemPoolPtrExportData* export_data)"""
    @_overload
    @staticmethod
    def hipMemPoolImportPointer(dev_ptr: _t.AnyOut[_int_0], mem_pool: _t.PointerTo[_raw.struct_ihipMemPoolHandle_t], export_data: _t.AnyOut[_struct_hipMemPoolPtrExportData_1], /) -> tuple[_int_0, _struct_hipMemPoolPtrExportData_1]: ...
    @_overload
    @staticmethod
    def hipMemPoolImportPointer(dev_ptr: _t.AnyOut[_int_0], mem_pool: _t.PointerTo[_raw.struct_ihipMemPoolHandle_t], export_data: _t.PointerTo[_raw.struct_hipMemPoolPtrExportData] | _t.Items[_raw.struct_hipMemPoolPtrExportData], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipMemPoolImportPointer(dev_ptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], mem_pool: _t.PointerTo[_raw.struct_ihipMemPoolHandle_t], export_data: _t.AnyOut[_struct_hipMemPoolPtrExportData_0], /) -> _struct_hipMemPoolPtrExportData_0: ...
    hipMemPoolProps = _raw.hipMemPoolProps
    hipMemPoolPtrExportData = _raw.hipMemPoolPtrExportData
    hipMemPoolReuseAllowInternalDependencies: int
    hipMemPoolReuseAllowOpportunistic: int
    hipMemPoolReuseFollowEventDependencies: int
    @staticmethod
    def hipMemPoolSetAccess(mem_pool: _t.PointerTo[_raw.struct_ihipMemPoolHandle_t], desc_list: _t.PointerTo[_raw.struct_hipMemAccessDesc] | _t.ConstItems[_raw.struct_hipMemAccessDesc], count: _t.Int, /) -> int:
        """hipError_t hipMemPoolSetAccess(hipMemPool_t mem_pool, const hipMemAccessDesc* desc_list, size_t count)"""
    @_overload
    @staticmethod
    def hipMemPoolSetAttribute(mem_pool: _t.PointerTo[_raw.struct_ihipMemPoolHandle_t], attr: _t.Int, value: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipError_t hipMemPoolSetAttribute(hipMemPool_t mem_pool, hipMemPoolAttr attr, void* value)"""
    @_overload
    @staticmethod
    def hipMemPoolSetAttribute(mem_pool: _t.PointerTo[_raw.struct_ihipMemPoolHandle_t], attr: _t.Int, value: _t.Out[_T_0], /) -> _T_0: ...
    @staticmethod
    def hipMemPoolTrimTo(mem_pool: _t.PointerTo[_raw.struct_ihipMemPoolHandle_t], min_bytes_to_hold: _t.Int, /) -> int:
        """hipError_t hipMemPoolTrimTo(hipMemPool_t mem_pool, size_t min_bytes_to_hold)"""
    hipMemPool_t = _raw.hipMemPool_t
    @staticmethod
    def hipMemPrefetchAsync(dev_ptr: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, device: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemPrefetchAsync(const void* dev_ptr, size_t count, int device, hipStream_t stream)"""
    @staticmethod
    def hipMemPrefetchAsync_v2(dev_ptr: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, location: _raw.struct_hipMemLocation, flags: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemPrefetchAsync_v2(const void* dev_ptr, size_t count, hipMemLocation location, unsigned int flags, hipStream_t stream)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipMemPrefetchBatchAsync(dev_ptrs: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], sizes: _t.IntPointer | _t.Items[_t.Int], count: _t.Int, prefetch_locs: _t.PointerTo[_raw.struct_hipMemLocation] | _t.Items[_raw.struct_hipMemLocation], prefetch_loc_idxs: _t.IntPointer | _t.Items[_t.Int], num_prefetch_locs: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemPrefetchBatchAsync(void** dev_ptrs, size_t* sizes, size_t count, hipMemLocation* prefetch_locs, size_t* prefetch_loc_idxs, size_t num_prefetch_locs, unsigned long long flags, hipStream_t stream)"""
    @_overload
    @staticmethod
    def hipMemPrefetchBatchAsync(dev_ptrs: _t.AnyOut[_int_0], sizes: _t.AnyOut[_int_1], count: _t.Int, prefetch_locs: _t.AnyOut[_struct_hipMemLocation_2], prefetch_loc_idxs: _t.AnyOut[_int_3], num_prefetch_locs: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> tuple[_int_0, _int_1, _struct_hipMemLocation_2, _int_3]: ...
    @_overload
    @staticmethod
    def hipMemPrefetchBatchAsync(dev_ptrs: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], sizes: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], count: _t.Int, prefetch_locs: _t.PointerTo[_raw.struct_hipMemLocation] | _t.Items[_raw.struct_hipMemLocation] | _t.AnyOut[_Any], prefetch_loc_idxs: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], num_prefetch_locs: _t.Int, flags: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> _Any: ...
    @_overload
    @staticmethod
    def hipMemPtrGetInfo(ptr: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipMemPtrGetInfo(void* ptr, size_t* size)"""
    @_overload
    @staticmethod
    def hipMemPtrGetInfo(ptr: _t.Out[_T_0], size: _t.AnyOut[_int_1], /) -> tuple[_T_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipMemPtrGetInfo(ptr: _t.Out[_T_0], size: _t.IntPointer | _t.Items[_t.Int], /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipMemPtrGetInfo(ptr: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.AnyOut[_int_0], /) -> _int_0: ...
    hipMemRangeAttribute = _raw.hipMemRangeAttribute
    hipMemRangeAttributeAccessedBy: int
    hipMemRangeAttributeCoherencyMode: int
    hipMemRangeAttributeLastPrefetchLocation: int
    hipMemRangeAttributePreferredLocation: int
    hipMemRangeAttributeReadMostly: int
    hipMemRangeAttribute__enumvalues: dict[int, str]
    hipMemRangeCoherencyMode = _raw.hipMemRangeCoherencyMode
    hipMemRangeCoherencyModeCoarseGrain: int
    hipMemRangeCoherencyModeFineGrain: int
    hipMemRangeCoherencyModeIndeterminate: int
    hipMemRangeCoherencyMode__enumvalues: dict[int, str]
    hipMemRangeFlagDmaBufMappingTypePcie: int
    hipMemRangeFlags = _raw.hipMemRangeFlags
    hipMemRangeFlagsMax: int
    hipMemRangeFlags__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipMemRangeGetAttribute(data: _t.VoidPointer | _t.Buffer, data_size: _t.Int, attribute: _t.Int, dev_ptr: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, /) -> int:
        """hipError_t hipMemRangeGetAttribute(void* data, size_t data_size, hipMemRangeAttribute attribute, const void* dev_ptr, size_t count)"""
    @_overload
    @staticmethod
    def hipMemRangeGetAttribute(data: _t.Out[_T_0], data_size: _t.Int, attribute: _t.Int, dev_ptr: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipMemRangeGetAttributes(data: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], data_sizes: _t.IntPointer | _t.Items[_t.Int], attributes: _t.IntPointer | _t.Items[_t.Int], num_attributes: _t.Int, dev_ptr: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, /) -> int:
        """hipError_t hipMemRangeGetAttributes(void** data, size_t* data_sizes, hipMemRangeAttribute* attributes, size_t num_attributes, const void* dev_ptr, size_t count)"""
    @_overload
    @staticmethod
    def hipMemRangeGetAttributes(data: _t.AnyOut[_int_0], data_sizes: _t.AnyOut[_int_1], attributes: _t.AnyOut[_int_2], num_attributes: _t.Int, dev_ptr: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, /) -> tuple[_int_0, _int_1, _int_2]: ...
    @_overload
    @staticmethod
    def hipMemRangeGetAttributes(data: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], data_sizes: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], attributes: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], num_attributes: _t.Int, dev_ptr: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, /) -> _Any: ...
    hipMemRangeHandleType = _raw.hipMemRangeHandleType
    hipMemRangeHandleTypeDmaBufFd: int
    hipMemRangeHandleTypeMax: int
    hipMemRangeHandleType__enumvalues: dict[int, str]
    @staticmethod
    def hipMemRelease(handle: _t.PointerTo[_raw.struct_ihipMemGenericAllocationHandle], /) -> int:
        """hipError_t hipMemRelease(hipMemGenericAllocationHandle_t handle)"""
    @_overload
    @staticmethod
    def hipMemRetainAllocationHandle(handle: _t.HandlePointer[_raw.struct_ihipMemGenericAllocationHandle] | _t.Items[_t.PointerTo[_raw.struct_ihipMemGenericAllocationHandle]], addr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipError_t hipMemRetainAllocationHandle(hipMemGenericAllocationHandle_t* handle, void* addr)"""
    @_overload
    @staticmethod
    def hipMemRetainAllocationHandle(handle: _t.AnyOut[_to_struct_ihipMemGenericAllocationHandle_0], addr: _t.Out[_T_1], /) -> tuple[_to_struct_ihipMemGenericAllocationHandle_0, _T_1]: ...
    @_overload
    @staticmethod
    def hipMemRetainAllocationHandle(handle: _t.AnyOut[_to_struct_ihipMemGenericAllocationHandle_0], addr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _to_struct_ihipMemGenericAllocationHandle_0: ...
    @_overload
    @staticmethod
    def hipMemRetainAllocationHandle(handle: _t.HandlePointer[_raw.struct_ihipMemGenericAllocationHandle] | _t.Items[_t.PointerTo[_raw.struct_ihipMemGenericAllocationHandle]], addr: _t.Out[_T_0], /) -> _T_0: ...
    @staticmethod
    def hipMemSetAccess(ptr: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, desc: _t.PointerTo[_raw.struct_hipMemAccessDesc] | _t.ConstItems[_raw.struct_hipMemAccessDesc], count: _t.Int, /) -> int:
        """hipError_t hipMemSetAccess(void* ptr, size_t size, const hipMemAccessDesc* desc, size_t count)"""
    @_overload
    @staticmethod
    def hipMemSetMemPool(location: _t.PointerTo[_raw.struct_hipMemLocation] | _t.Items[_raw.struct_hipMemLocation], type: _t.Int, pool: _t.PointerTo[_raw.struct_ihipMemPoolHandle_t], /) -> int:
        """hipError_t hipMemSetMemPool(hipMemLocation* location, hipMemAllocationType type, hipMemPool_t pool)"""
    @_overload
    @staticmethod
    def hipMemSetMemPool(location: _t.AnyOut[_struct_hipMemLocation_0], type: _t.Int, pool: _t.PointerTo[_raw.struct_ihipMemPoolHandle_t], /) -> _struct_hipMemLocation_0: ...
    @staticmethod
    def hipMemUnmap(ptr: _t.VoidPointer | _t.Device | _t.Buffer, size: _t.Int, /) -> int:
        """hipError_t hipMemUnmap(void* ptr, size_t size)"""
    @_overload
    @staticmethod
    def hipMemcpy(dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, sizeBytes: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipMemcpy(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind)"""
    @_overload
    @staticmethod
    def hipMemcpy(dst: _t.Out[_T_0], src: _t.VoidPointer | _t.Device | _t.Buffer, sizeBytes: _t.Int, kind: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipMemcpy2D(dst: _t.VoidPointer | _t.Device | _t.Buffer, dpitch: _t.Int, src: _t.VoidPointer | _t.Device | _t.Buffer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipMemcpy2D(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind)"""
    @_overload
    @staticmethod
    def hipMemcpy2D(dst: _t.Out[_T_0], dpitch: _t.Int, src: _t.VoidPointer | _t.Device | _t.Buffer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> _T_0: ...
    @staticmethod
    def hipMemcpy2DArrayToArray(dst: _t.PointerTo[_raw.struct_hipArray], wOffsetDst: _t.Int, hOffsetDst: _t.Int, src: _t.PointerTo[_raw.struct_hipArray], wOffsetSrc: _t.Int, hOffsetSrc: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipMemcpy2DArrayToArray(hipArray_t dst, size_t wOffsetDst, size_t hOffsetDst, hipArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t width, size_t height, hipMemcpyKind kind)"""
    @staticmethod
    def hipMemcpy2DAsync(dst: _t.VoidPointer | _t.Device | _t.Buffer, dpitch: _t.Int, src: _t.VoidPointer | _t.Device | _t.Buffer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpy2DAsync(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream)"""
    @staticmethod
    def hipMemcpy2DAsync_spt(dst: _t.VoidPointer | _t.Device | _t.Buffer, dpitch: _t.Int, src: _t.VoidPointer | _t.Device | _t.Buffer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpy2DAsync_spt(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream)"""
    @_overload
    @staticmethod
    def hipMemcpy2DFromArray(dst: _t.VoidPointer | _t.Device | _t.Buffer, dpitch: _t.Int, src: _t.PointerTo[_raw.struct_hipArray], wOffset: _t.Int, hOffset: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipMemcpy2DFromArray(void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, hipMemcpyKind kind)"""
    @_overload
    @staticmethod
    def hipMemcpy2DFromArray(dst: _t.Out[_T_0], dpitch: _t.Int, src: _t.PointerTo[_raw.struct_hipArray], wOffset: _t.Int, hOffset: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> _T_0: ...
    @staticmethod
    def hipMemcpy2DFromArrayAsync(dst: _t.VoidPointer | _t.Device | _t.Buffer, dpitch: _t.Int, src: _t.PointerTo[_raw.struct_hipArray], wOffset: _t.Int, hOffset: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpy2DFromArrayAsync(void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream)"""
    @staticmethod
    def hipMemcpy2DFromArrayAsync_spt(dst: _t.VoidPointer | _t.Device | _t.Buffer, dpitch: _t.Int, src: _t.PointerTo[_raw.struct_hipArray], wOffsetSrc: _t.Int, hOffsetSrc: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpy2DFromArrayAsync_spt(void* dst, size_t dpitch, hipArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream)"""
    @_overload
    @staticmethod
    def hipMemcpy2DFromArray_spt(dst: _t.VoidPointer | _t.Device | _t.Buffer, dpitch: _t.Int, src: _t.PointerTo[_raw.struct_hipArray], wOffset: _t.Int, hOffset: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipMemcpy2DFromArray_spt(void* dst, size_t dpitch, hipArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, hipMemcpyKind kind)"""
    @_overload
    @staticmethod
    def hipMemcpy2DFromArray_spt(dst: _t.Out[_T_0], dpitch: _t.Int, src: _t.PointerTo[_raw.struct_hipArray], wOffset: _t.Int, hOffset: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> _T_0: ...
    @staticmethod
    def hipMemcpy2DToArray(dst: _t.PointerTo[_raw.struct_hipArray], wOffset: _t.Int, hOffset: _t.Int, src: _t.VoidPointer | _t.Device | _t.Buffer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipMemcpy2DToArray(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind)"""
    @staticmethod
    def hipMemcpy2DToArrayAsync(dst: _t.PointerTo[_raw.struct_hipArray], wOffset: _t.Int, hOffset: _t.Int, src: _t.VoidPointer | _t.Device | _t.Buffer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpy2DToArrayAsync(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream)"""
    @staticmethod
    def hipMemcpy2DToArrayAsync_spt(dst: _t.PointerTo[_raw.struct_hipArray], wOffset: _t.Int, hOffset: _t.Int, src: _t.VoidPointer | _t.Device | _t.Buffer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpy2DToArrayAsync_spt(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream)"""
    @staticmethod
    def hipMemcpy2DToArray_spt(dst: _t.PointerTo[_raw.struct_hipArray], wOffset: _t.Int, hOffset: _t.Int, src: _t.VoidPointer | _t.Device | _t.Buffer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipMemcpy2DToArray_spt(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind)"""
    @_overload
    @staticmethod
    def hipMemcpy2D_spt(dst: _t.VoidPointer | _t.Device | _t.Buffer, dpitch: _t.Int, src: _t.VoidPointer | _t.Device | _t.Buffer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipMemcpy2D_spt(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height, hipMemcpyKind kind)"""
    @_overload
    @staticmethod
    def hipMemcpy2D_spt(dst: _t.Out[_T_0], dpitch: _t.Int, src: _t.VoidPointer | _t.Device | _t.Buffer, spitch: _t.Int, width: _t.Int, height: _t.Int, kind: _t.Int, /) -> _T_0: ...
    @staticmethod
    def hipMemcpy3D(p: _t.PointerTo[_raw.struct_hipMemcpy3DParms] | _t.ConstItems[_raw.struct_hipMemcpy3DParms], /) -> int:
        """hipError_t hipMemcpy3D(const struct hipMemcpy3DParms* p)"""
    @staticmethod
    def hipMemcpy3DAsync(p: _t.PointerTo[_raw.struct_hipMemcpy3DParms] | _t.ConstItems[_raw.struct_hipMemcpy3DParms], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpy3DAsync(const struct hipMemcpy3DParms* p, hipStream_t stream)"""
    @staticmethod
    def hipMemcpy3DAsync_spt(p: _t.PointerTo[_raw.struct_hipMemcpy3DParms] | _t.ConstItems[_raw.struct_hipMemcpy3DParms], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpy3DAsync_spt(const hipMemcpy3DParms* p, hipStream_t stream)"""
    @_overload
    @staticmethod
    def hipMemcpy3DBatchAsync(numOps: _t.Int, opList: _t.PointerTo[_raw.struct_hipMemcpy3DBatchOp] | _t.Items[_raw.struct_hipMemcpy3DBatchOp], failIdx: _t.IntPointer | _t.Items[_t.Int], flags: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpy3DBatchAsync(size_t numOps, struct hipMemcpy3DBatchOp* opList, size_t* failIdx, unsigned long long flags, hipStream_t stream)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipMemcpy3DBatchAsync(numOps: _t.Int, opList: _t.AnyOut[_struct_hipMemcpy3DBatchOp_0], failIdx: _t.AnyOut[_int_1], flags: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> tuple[_struct_hipMemcpy3DBatchOp_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipMemcpy3DBatchAsync(numOps: _t.Int, opList: _t.AnyOut[_struct_hipMemcpy3DBatchOp_0], failIdx: _t.IntPointer | _t.Items[_t.Int], flags: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> _struct_hipMemcpy3DBatchOp_0: ...
    @_overload
    @staticmethod
    def hipMemcpy3DBatchAsync(numOps: _t.Int, opList: _t.PointerTo[_raw.struct_hipMemcpy3DBatchOp] | _t.Items[_raw.struct_hipMemcpy3DBatchOp], failIdx: _t.AnyOut[_int_0], flags: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> _int_0: ...
    hipMemcpy3DBatchOp = _raw.hipMemcpy3DBatchOp
    hipMemcpy3DOperand = _raw.hipMemcpy3DOperand
    hipMemcpy3DOperandType = _raw.hipMemcpy3DOperandType
    hipMemcpy3DOperandType__enumvalues: dict[int, str]
    hipMemcpy3DParms = _raw.hipMemcpy3DParms
    @_overload
    @staticmethod
    def hipMemcpy3DPeer(p: _t.PointerTo[_raw.struct_hipMemcpy3DPeerParms] | _t.Items[_raw.struct_hipMemcpy3DPeerParms], /) -> int:
        """hipError_t hipMemcpy3DPeer(hipMemcpy3DPeerParms* p)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipMemcpy3DPeer(p: _t.AnyOut[_struct_hipMemcpy3DPeerParms_0], /) -> _struct_hipMemcpy3DPeerParms_0: ...
    @_overload
    @staticmethod
    def hipMemcpy3DPeerAsync(p: _t.PointerTo[_raw.struct_hipMemcpy3DPeerParms] | _t.Items[_raw.struct_hipMemcpy3DPeerParms], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpy3DPeerAsync(hipMemcpy3DPeerParms* p, hipStream_t stream)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipMemcpy3DPeerAsync(p: _t.AnyOut[_struct_hipMemcpy3DPeerParms_0], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> _struct_hipMemcpy3DPeerParms_0: ...
    hipMemcpy3DPeerParms = _raw.hipMemcpy3DPeerParms
    @staticmethod
    def hipMemcpy3D_spt(p: _t.PointerTo[_raw.struct_hipMemcpy3DParms] | _t.ConstItems[_raw.struct_hipMemcpy3DParms], /) -> int:
        """hipError_t hipMemcpy3D_spt(const struct hipMemcpy3DParms* p)"""
    @staticmethod
    def hipMemcpyAsync(dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, sizeBytes: _t.Int, kind: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpyAsync(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream)"""
    @staticmethod
    def hipMemcpyAsync_spt(dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, sizeBytes: _t.Int, kind: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpyAsync_spt(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream)"""
    @staticmethod
    def hipMemcpyAtoA(dstArray: _t.PointerTo[_raw.struct_hipArray], dstOffset: _t.Int, srcArray: _t.PointerTo[_raw.struct_hipArray], srcOffset: _t.Int, ByteCount: _t.Int, /) -> int:
        """hipError_t hipMemcpyAtoA(hipArray_t dstArray, size_t dstOffset, hipArray_t srcArray, size_t srcOffset, size_t ByteCount)"""
    @staticmethod
    def hipMemcpyAtoD(dstDevice: _t.VoidPointer | _t.Device | _t.Buffer, srcArray: _t.PointerTo[_raw.struct_hipArray], srcOffset: _t.Int, ByteCount: _t.Int, /) -> int:
        """hipError_t hipMemcpyAtoD(hipDeviceptr_t dstDevice, hipArray_t srcArray, size_t srcOffset, size_t ByteCount)"""
    @_overload
    @staticmethod
    def hipMemcpyAtoH(dst: _t.VoidPointer | _t.Buffer, srcArray: _t.PointerTo[_raw.struct_hipArray], srcOffset: _t.Int, count: _t.Int, /) -> int:
        """hipError_t hipMemcpyAtoH(void* dst, hipArray_t srcArray, size_t srcOffset, size_t count)"""
    @_overload
    @staticmethod
    def hipMemcpyAtoH(dst: _t.Out[_T_0], srcArray: _t.PointerTo[_raw.struct_hipArray], srcOffset: _t.Int, count: _t.Int, /) -> _T_0: ...
    @staticmethod
    def hipMemcpyAtoHAsync(dstHost: _t.VoidPointer | _t.Buffer, srcArray: _t.PointerTo[_raw.struct_hipArray], srcOffset: _t.Int, ByteCount: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpyAtoHAsync(void* dstHost, hipArray_t srcArray, size_t srcOffset, size_t ByteCount, hipStream_t stream)"""
    hipMemcpyAttributes = _raw.hipMemcpyAttributes
    @_overload
    @staticmethod
    def hipMemcpyBatchAsync(dsts: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], srcs: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], sizes: _t.IntPointer | _t.Items[_t.Int], count: _t.Int, attrs: _t.PointerTo[_raw.struct_hipMemcpyAttributes] | _t.Items[_raw.struct_hipMemcpyAttributes], attrsIdxs: _t.IntPointer | _t.Items[_t.Int], numAttrs: _t.Int, failIdx: _t.IntPointer | _t.Items[_t.Int], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpyBatchAsync(void** dsts, void** srcs, size_t* sizes, size_t count, hipMemcpyAttributes* attrs, size_t* attrsIdxs, size_t numAttrs, size_t* failIdx, hipStream_t stream)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipMemcpyBatchAsync(dsts: _t.AnyOut[_int_0], srcs: _t.AnyOut[_int_1], sizes: _t.AnyOut[_int_2], count: _t.Int, attrs: _t.AnyOut[_struct_hipMemcpyAttributes_3], attrsIdxs: _t.AnyOut[_int_4], numAttrs: _t.Int, failIdx: _t.AnyOut[_int_5], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> tuple[_int_0, _int_1, _int_2, _struct_hipMemcpyAttributes_3, _int_4, _int_5]: ...
    @_overload
    @staticmethod
    def hipMemcpyBatchAsync(dsts: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], srcs: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], sizes: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], count: _t.Int, attrs: _t.PointerTo[_raw.struct_hipMemcpyAttributes] | _t.Items[_raw.struct_hipMemcpyAttributes] | _t.AnyOut[_Any], attrsIdxs: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], numAttrs: _t.Int, failIdx: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> _Any: ...
    hipMemcpyDefault: int
    hipMemcpyDeviceToDevice: int
    hipMemcpyDeviceToDeviceNoCU: int
    hipMemcpyDeviceToHost: int
    @staticmethod
    def hipMemcpyDtoA(dstArray: _t.PointerTo[_raw.struct_hipArray], dstOffset: _t.Int, srcDevice: _t.VoidPointer | _t.Device | _t.Buffer, ByteCount: _t.Int, /) -> int:
        """hipError_t hipMemcpyDtoA(hipArray_t dstArray, size_t dstOffset, hipDeviceptr_t srcDevice, size_t ByteCount)"""
    @staticmethod
    def hipMemcpyDtoD(dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, sizeBytes: _t.Int, /) -> int:
        """hipError_t hipMemcpyDtoD(hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes)"""
    @staticmethod
    def hipMemcpyDtoDAsync(dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, sizeBytes: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes, hipStream_t stream)"""
    @_overload
    @staticmethod
    def hipMemcpyDtoH(dst: _t.VoidPointer | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, sizeBytes: _t.Int, /) -> int:
        """hipError_t hipMemcpyDtoH(void* dst, hipDeviceptr_t src, size_t sizeBytes)"""
    @_overload
    @staticmethod
    def hipMemcpyDtoH(dst: _t.Out[_T_0], src: _t.VoidPointer | _t.Device | _t.Buffer, sizeBytes: _t.Int, /) -> _T_0: ...
    @staticmethod
    def hipMemcpyDtoHAsync(dst: _t.VoidPointer | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, sizeBytes: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpyDtoHAsync(void* dst, hipDeviceptr_t src, size_t sizeBytes, hipStream_t stream)"""
    hipMemcpyFlagDefault: int
    hipMemcpyFlagExtOpIndirectDst: int
    hipMemcpyFlagExtOpIndirectSrc: int
    hipMemcpyFlagExtOpSwap: int
    hipMemcpyFlagExtPreferCE: int
    hipMemcpyFlagPreferOverlapWithCompute: int
    hipMemcpyFlags = _raw.hipMemcpyFlags
    hipMemcpyFlags__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipMemcpyFromArray(dst: _t.VoidPointer | _t.Device | _t.Buffer, srcArray: _t.PointerTo[_raw.struct_hipArray], wOffset: _t.Int, hOffset: _t.Int, count: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipMemcpyFromArray(void* dst, hipArray_const_t srcArray, size_t wOffset, size_t hOffset, size_t count, hipMemcpyKind kind)"""
    @_overload
    @staticmethod
    def hipMemcpyFromArray(dst: _t.Out[_T_0], srcArray: _t.PointerTo[_raw.struct_hipArray], wOffset: _t.Int, hOffset: _t.Int, count: _t.Int, kind: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipMemcpyFromArray_spt(dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.PointerTo[_raw.struct_hipArray], wOffsetSrc: _t.Int, hOffset: _t.Int, count: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipMemcpyFromArray_spt(void* dst, hipArray_const_t src, size_t wOffsetSrc, size_t hOffset, size_t count, hipMemcpyKind kind)"""
    @_overload
    @staticmethod
    def hipMemcpyFromArray_spt(dst: _t.Out[_T_0], src: _t.PointerTo[_raw.struct_hipArray], wOffsetSrc: _t.Int, hOffset: _t.Int, count: _t.Int, kind: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipMemcpyFromSymbol(dst: _t.VoidPointer | _t.Device | _t.Buffer, symbol: _t.VoidPointer | _t.Device | _t.Buffer, sizeBytes: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipMemcpyFromSymbol(void* dst, const void* symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind)"""
    @_overload
    @staticmethod
    def hipMemcpyFromSymbol(dst: _t.Out[_T_0], symbol: _t.VoidPointer | _t.Device | _t.Buffer, sizeBytes: _t.Int, offset: _t.Int, kind: _t.Int, /) -> _T_0: ...
    @staticmethod
    def hipMemcpyFromSymbolAsync(dst: _t.VoidPointer | _t.Device | _t.Buffer, symbol: _t.VoidPointer | _t.Device | _t.Buffer, sizeBytes: _t.Int, offset: _t.Int, kind: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpyFromSymbolAsync(void* dst, const void* symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream)"""
    @staticmethod
    def hipMemcpyFromSymbolAsync_spt(dst: _t.VoidPointer | _t.Device | _t.Buffer, symbol: _t.VoidPointer | _t.Device | _t.Buffer, sizeBytes: _t.Int, offset: _t.Int, kind: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpyFromSymbolAsync_spt(void* dst, const void* symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream)"""
    @_overload
    @staticmethod
    def hipMemcpyFromSymbol_spt(dst: _t.VoidPointer | _t.Device | _t.Buffer, symbol: _t.VoidPointer | _t.Device | _t.Buffer, sizeBytes: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipMemcpyFromSymbol_spt(void* dst, const void* symbol, size_t sizeBytes, size_t offset, hipMemcpyKind kind)"""
    @_overload
    @staticmethod
    def hipMemcpyFromSymbol_spt(dst: _t.Out[_T_0], symbol: _t.VoidPointer | _t.Device | _t.Buffer, sizeBytes: _t.Int, offset: _t.Int, kind: _t.Int, /) -> _T_0: ...
    hipMemcpyHostToDevice: int
    hipMemcpyHostToHost: int
    @staticmethod
    def hipMemcpyHtoA(dstArray: _t.PointerTo[_raw.struct_hipArray], dstOffset: _t.Int, srcHost: _t.VoidPointer | _t.Buffer, count: _t.Int, /) -> int:
        """hipError_t hipMemcpyHtoA(hipArray_t dstArray, size_t dstOffset, const void* srcHost, size_t count)"""
    @staticmethod
    def hipMemcpyHtoAAsync(dstArray: _t.PointerTo[_raw.struct_hipArray], dstOffset: _t.Int, srcHost: _t.VoidPointer | _t.Buffer, ByteCount: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpyHtoAAsync(hipArray_t dstArray, size_t dstOffset, const void* srcHost, size_t ByteCount, hipStream_t stream)"""
    @staticmethod
    def hipMemcpyHtoD(dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Buffer, sizeBytes: _t.Int, /) -> int:
        """hipError_t hipMemcpyHtoD(hipDeviceptr_t dst, const void* src, size_t sizeBytes)"""
    @staticmethod
    def hipMemcpyHtoDAsync(dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Buffer, sizeBytes: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t dst, const void* src, size_t sizeBytes, hipStream_t stream)"""
    hipMemcpyKind = _raw.hipMemcpyKind
    hipMemcpyKind__enumvalues: dict[int, str]
    hipMemcpyNodeParams = _raw.hipMemcpyNodeParams
    hipMemcpyOperandTypeArray: int
    hipMemcpyOperandTypeMax: int
    hipMemcpyOperandTypePointer: int
    @staticmethod
    def hipMemcpyParam2D(pCopy: _t.PointerTo[_raw.struct_hip_Memcpy2D] | _t.ConstItems[_raw.struct_hip_Memcpy2D], /) -> int:
        """hipError_t hipMemcpyParam2D(const hip_Memcpy2D* pCopy)"""
    @staticmethod
    def hipMemcpyParam2DAsync(pCopy: _t.PointerTo[_raw.struct_hip_Memcpy2D] | _t.ConstItems[_raw.struct_hip_Memcpy2D], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpyParam2DAsync(const hip_Memcpy2D* pCopy, hipStream_t stream)"""
    @staticmethod
    def hipMemcpyPeer(dst: _t.VoidPointer | _t.Device | _t.Buffer, dstDeviceId: _t.Int, src: _t.VoidPointer | _t.Device | _t.Buffer, srcDeviceId: _t.Int, sizeBytes: _t.Int, /) -> int:
        """hipError_t hipMemcpyPeer(void* dst, int dstDeviceId, const void* src, int srcDeviceId, size_t sizeBytes)"""
    @staticmethod
    def hipMemcpyPeerAsync(dst: _t.VoidPointer | _t.Device | _t.Buffer, dstDeviceId: _t.Int, src: _t.VoidPointer | _t.Device | _t.Buffer, srcDevice: _t.Int, sizeBytes: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpyPeerAsync(void* dst, int dstDeviceId, const void* src, int srcDevice, size_t sizeBytes, hipStream_t stream)"""
    hipMemcpySrcAccessOrder = _raw.hipMemcpySrcAccessOrder
    hipMemcpySrcAccessOrderAny: int
    hipMemcpySrcAccessOrderDuringApiCall: int
    hipMemcpySrcAccessOrderInvalid: int
    hipMemcpySrcAccessOrderMax: int
    hipMemcpySrcAccessOrderStream: int
    hipMemcpySrcAccessOrder__enumvalues: dict[int, str]
    @staticmethod
    def hipMemcpyToArray(dst: _t.PointerTo[_raw.struct_hipArray], wOffset: _t.Int, hOffset: _t.Int, src: _t.VoidPointer | _t.Device | _t.Buffer, count: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipMemcpyToArray(hipArray_t dst, size_t wOffset, size_t hOffset, const void* src, size_t count, hipMemcpyKind kind)"""
    @staticmethod
    def hipMemcpyToSymbol(symbol: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, sizeBytes: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipMemcpyToSymbol(const void* symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind)"""
    @staticmethod
    def hipMemcpyToSymbolAsync(symbol: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, sizeBytes: _t.Int, offset: _t.Int, kind: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpyToSymbolAsync(const void* symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream)"""
    @staticmethod
    def hipMemcpyToSymbolAsync_spt(symbol: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, sizeBytes: _t.Int, offset: _t.Int, kind: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpyToSymbolAsync_spt(const void* symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind, hipStream_t stream)"""
    @staticmethod
    def hipMemcpyToSymbol_spt(symbol: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, sizeBytes: _t.Int, offset: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipMemcpyToSymbol_spt(const void* symbol, const void* src, size_t sizeBytes, size_t offset, hipMemcpyKind kind)"""
    @_overload
    @staticmethod
    def hipMemcpyWithStream(dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, sizeBytes: _t.Int, kind: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemcpyWithStream(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind, hipStream_t stream)"""
    @_overload
    @staticmethod
    def hipMemcpyWithStream(dst: _t.Out[_T_0], src: _t.VoidPointer | _t.Device | _t.Buffer, sizeBytes: _t.Int, kind: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipMemcpy_spt(dst: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, sizeBytes: _t.Int, kind: _t.Int, /) -> int:
        """hipError_t hipMemcpy_spt(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind)"""
    @_overload
    @staticmethod
    def hipMemcpy_spt(dst: _t.Out[_T_0], src: _t.VoidPointer | _t.Device | _t.Buffer, sizeBytes: _t.Int, kind: _t.Int, /) -> _T_0: ...
    hipMemoryAdvise = _raw.hipMemoryAdvise
    hipMemoryAdvise__enumvalues: dict[int, str]
    hipMemoryType = _raw.hipMemoryType
    hipMemoryTypeArray: int
    hipMemoryTypeDevice: int
    hipMemoryTypeHost: int
    hipMemoryTypeManaged: int
    hipMemoryTypeUnified: int
    hipMemoryTypeUnregistered: int
    hipMemoryType__enumvalues: dict[int, str]
    @staticmethod
    def hipMemset(dst: _t.VoidPointer | _t.Device | _t.Buffer, value: _t.Int, sizeBytes: _t.Int, /) -> int:
        """hipError_t hipMemset(void* dst, int value, size_t sizeBytes)"""
    @staticmethod
    def hipMemset2D(dst: _t.VoidPointer | _t.Device | _t.Buffer, pitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, /) -> int:
        """hipError_t hipMemset2D(void* dst, size_t pitch, int value, size_t width, size_t height)"""
    @staticmethod
    def hipMemset2DAsync(dst: _t.VoidPointer | _t.Device | _t.Buffer, pitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemset2DAsync(void* dst, size_t pitch, int value, size_t width, size_t height, hipStream_t stream)"""
    @staticmethod
    def hipMemset2DAsync_spt(dst: _t.VoidPointer | _t.Device | _t.Buffer, pitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemset2DAsync_spt(void* dst, size_t pitch, int value, size_t width, size_t height, hipStream_t stream)"""
    @staticmethod
    def hipMemset2D_spt(dst: _t.VoidPointer | _t.Device | _t.Buffer, pitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, /) -> int:
        """hipError_t hipMemset2D_spt(void* dst, size_t pitch, int value, size_t width, size_t height)"""
    @staticmethod
    def hipMemset3D(pitchedDevPtr: _raw.struct_hipPitchedPtr, value: _t.Int, extent: _raw.struct_hipExtent, /) -> int:
        """hipError_t hipMemset3D(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent)"""
    @staticmethod
    def hipMemset3DAsync(pitchedDevPtr: _raw.struct_hipPitchedPtr, value: _t.Int, extent: _raw.struct_hipExtent, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemset3DAsync(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent, hipStream_t stream)"""
    @staticmethod
    def hipMemset3DAsync_spt(pitchedDevPtr: _raw.struct_hipPitchedPtr, value: _t.Int, extent: _raw.struct_hipExtent, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemset3DAsync_spt(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent, hipStream_t stream)"""
    @staticmethod
    def hipMemset3D_spt(pitchedDevPtr: _raw.struct_hipPitchedPtr, value: _t.Int, extent: _raw.struct_hipExtent, /) -> int:
        """hipError_t hipMemset3D_spt(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent)"""
    @staticmethod
    def hipMemsetAsync(dst: _t.VoidPointer | _t.Device | _t.Buffer, value: _t.Int, sizeBytes: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemsetAsync(void* dst, int value, size_t sizeBytes, hipStream_t stream)"""
    @staticmethod
    def hipMemsetAsync_spt(dst: _t.VoidPointer | _t.Device | _t.Buffer, value: _t.Int, sizeBytes: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemsetAsync_spt(void* dst, int value, size_t sizeBytes, hipStream_t stream)"""
    @staticmethod
    def hipMemsetD16(dest: _t.VoidPointer | _t.Device | _t.Buffer, value: _t.Int, count: _t.Int, /) -> int:
        """hipError_t hipMemsetD16(hipDeviceptr_t dest, unsigned short value, size_t count)"""
    @staticmethod
    def hipMemsetD16Async(dest: _t.VoidPointer | _t.Device | _t.Buffer, value: _t.Int, count: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemsetD16Async(hipDeviceptr_t dest, unsigned short value, size_t count, hipStream_t stream)"""
    @staticmethod
    def hipMemsetD2D16(dst: _t.VoidPointer | _t.Device | _t.Buffer, dstPitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, /) -> int:
        """hipError_t hipMemsetD2D16(hipDeviceptr_t dst, size_t dstPitch, unsigned short value, size_t width, size_t height)

        Added after HIP 6.2; present in HIP 7.1."""
    @staticmethod
    def hipMemsetD2D16Async(dst: _t.VoidPointer | _t.Device | _t.Buffer, dstPitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemsetD2D16Async(hipDeviceptr_t dst, size_t dstPitch, unsigned short value, size_t width, size_t height, hipStream_t stream)

        Added after HIP 6.2; present in HIP 7.1."""
    @staticmethod
    def hipMemsetD2D32(dst: _t.VoidPointer | _t.Device | _t.Buffer, dstPitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, /) -> int:
        """hipError_t hipMemsetD2D32(hipDeviceptr_t dst, size_t dstPitch, unsigned int value, size_t width, size_t height)

        Added after HIP 6.2; present in HIP 7.1."""
    @staticmethod
    def hipMemsetD2D32Async(dst: _t.VoidPointer | _t.Device | _t.Buffer, dstPitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemsetD2D32Async(hipDeviceptr_t dst, size_t dstPitch, unsigned int value, size_t width, size_t height, hipStream_t stream)

        Added after HIP 6.2; present in HIP 7.1."""
    @staticmethod
    def hipMemsetD2D8(dst: _t.VoidPointer | _t.Device | _t.Buffer, dstPitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, /) -> int:
        """hipError_t hipMemsetD2D8(hipDeviceptr_t dst, size_t dstPitch, unsigned char value, size_t width, size_t height)

        Added after HIP 6.2; present in HIP 7.1."""
    @staticmethod
    def hipMemsetD2D8Async(dst: _t.VoidPointer | _t.Device | _t.Buffer, dstPitch: _t.Int, value: _t.Int, width: _t.Int, height: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemsetD2D8Async(hipDeviceptr_t dst, size_t dstPitch, unsigned char value, size_t width, size_t height, hipStream_t stream)

        Added after HIP 6.2; present in HIP 7.1."""
    @staticmethod
    def hipMemsetD32(dest: _t.VoidPointer | _t.Device | _t.Buffer, value: _t.Int, count: _t.Int, /) -> int:
        """hipError_t hipMemsetD32(hipDeviceptr_t dest, int value, size_t count)"""
    @staticmethod
    def hipMemsetD32Async(dst: _t.VoidPointer | _t.Device | _t.Buffer, value: _t.Int, count: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemsetD32Async(hipDeviceptr_t dst, int value, size_t count, hipStream_t stream)"""
    @staticmethod
    def hipMemsetD8(dest: _t.VoidPointer | _t.Device | _t.Buffer, value: _t.Int, count: _t.Int, /) -> int:
        """hipError_t hipMemsetD8(hipDeviceptr_t dest, unsigned char value, size_t count)"""
    @staticmethod
    def hipMemsetD8Async(dest: _t.VoidPointer | _t.Device | _t.Buffer, value: _t.Int, count: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipMemsetD8Async(hipDeviceptr_t dest, unsigned char value, size_t count, hipStream_t stream)"""
    hipMemsetParams = _raw.hipMemsetParams
    @staticmethod
    def hipMemset_spt(dst: _t.VoidPointer | _t.Device | _t.Buffer, value: _t.Int, sizeBytes: _t.Int, /) -> int:
        """hipError_t hipMemset_spt(void* dst, int value, size_t sizeBytes)"""
    hipMipmappedArray = _raw.hipMipmappedArray
    @_overload
    @staticmethod
    def hipMipmappedArrayCreate(pHandle: _t.HandlePointer[_raw.struct_hipMipmappedArray] | _t.Items[_t.PointerTo[_raw.struct_hipMipmappedArray]], pMipmappedArrayDesc: _t.PointerTo[_raw.struct_HIP_ARRAY3D_DESCRIPTOR] | _t.Items[_raw.struct_HIP_ARRAY3D_DESCRIPTOR], numMipmapLevels: _t.Int, /) -> int:
        """hipError_t hipMipmappedArrayCreate(hipMipmappedArray_t* pHandle, HIP_ARRAY3D_DESCRIPTOR* pMipmappedArrayDesc, unsigned int numMipmapLevels)"""
    @_overload
    @staticmethod
    def hipMipmappedArrayCreate(pHandle: _t.AnyOut[_to_struct_hipMipmappedArray_0], pMipmappedArrayDesc: _t.AnyOut[_struct_HIP_ARRAY3D_DESCRIPTOR_1], numMipmapLevels: _t.Int, /) -> tuple[_to_struct_hipMipmappedArray_0, _struct_HIP_ARRAY3D_DESCRIPTOR_1]: ...
    @_overload
    @staticmethod
    def hipMipmappedArrayCreate(pHandle: _t.AnyOut[_to_struct_hipMipmappedArray_0], pMipmappedArrayDesc: _t.PointerTo[_raw.struct_HIP_ARRAY3D_DESCRIPTOR] | _t.Items[_raw.struct_HIP_ARRAY3D_DESCRIPTOR], numMipmapLevels: _t.Int, /) -> _to_struct_hipMipmappedArray_0: ...
    @_overload
    @staticmethod
    def hipMipmappedArrayCreate(pHandle: _t.HandlePointer[_raw.struct_hipMipmappedArray] | _t.Items[_t.PointerTo[_raw.struct_hipMipmappedArray]], pMipmappedArrayDesc: _t.AnyOut[_struct_HIP_ARRAY3D_DESCRIPTOR_0], numMipmapLevels: _t.Int, /) -> _struct_HIP_ARRAY3D_DESCRIPTOR_0: ...
    @staticmethod
    def hipMipmappedArrayDestroy(hMipmappedArray: _t.PointerTo[_raw.struct_hipMipmappedArray], /) -> int:
        """hipError_t hipMipmappedArrayDestroy(hipMipmappedArray_t hMipmappedArray)"""
    @_overload
    @staticmethod
    def hipMipmappedArrayGetLevel(pLevelArray: _t.HandlePointer[_raw.struct_hipArray] | _t.Items[_t.PointerTo[_raw.struct_hipArray]], hMipMappedArray: _t.PointerTo[_raw.struct_hipMipmappedArray], level: _t.Int, /) -> int:
        """hipError_t hipMipmappedArrayGetLevel(hipArray_t* pLevelArray, hipMipmappedArray_t hMipMappedArray, unsigned int level)"""
    @_overload
    @staticmethod
    def hipMipmappedArrayGetLevel(pLevelArray: _t.AnyOut[_to_struct_hipArray_0], hMipMappedArray: _t.PointerTo[_raw.struct_hipMipmappedArray], level: _t.Int, /) -> _to_struct_hipArray_0: ...
    @_overload
    @staticmethod
    def hipMipmappedArrayGetMemoryRequirements(memoryRequirements: _t.PointerTo[_raw.struct_hipArrayMemoryRequirements] | _t.Items[_raw.struct_hipArrayMemoryRequirements], mipmap: _t.PointerTo[_raw.struct_hipMipmappedArray], device: _t.Int, /) -> int:
        """hipError_t hipMipmappedArrayGetMemoryRequirements(hipArrayMemoryRequirements* memoryRequirements, hipMipmappedArray_t mipmap, hipDevice_t device)"""
    @_overload
    @staticmethod
    def hipMipmappedArrayGetMemoryRequirements(memoryRequirements: _t.AnyOut[_struct_hipArrayMemoryRequirements_0], mipmap: _t.PointerTo[_raw.struct_hipMipmappedArray], device: _t.Int, /) -> _struct_hipArrayMemoryRequirements_0: ...
    hipMipmappedArray_const_t = _raw.hipMipmappedArray_const_t
    hipMipmappedArray_t = _raw.hipMipmappedArray_t
    @_overload
    @staticmethod
    def hipModuleGetFunction(function: _t.HandlePointer[_raw.struct_ihipModuleSymbol_t] | _t.Items[_t.PointerTo[_raw.struct_ihipModuleSymbol_t]], module: _t.PointerTo[_raw.struct_ihipModule_t], kname: _t.Text, /) -> int:
        """hipError_t hipModuleGetFunction(hipFunction_t* function, hipModule_t module, const char* kname)"""
    @_overload
    @staticmethod
    def hipModuleGetFunction(function: _t.AnyOut[_to_struct_ihipModuleSymbol_t_0], module: _t.PointerTo[_raw.struct_ihipModule_t], kname: _t.Text, /) -> _to_struct_ihipModuleSymbol_t_0: ...
    @_overload
    @staticmethod
    def hipModuleGetFunctionCount(count: _t.IntPointer | _t.Items[_t.Int], mod: _t.PointerTo[_raw.struct_ihipModule_t], /) -> int:
        """hipError_t hipModuleGetFunctionCount(unsigned int* count, hipModule_t mod)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipModuleGetFunctionCount(count: _t.AnyOut[_int_0], mod: _t.PointerTo[_raw.struct_ihipModule_t], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipModuleGetGlobal(dptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], bytes: _t.IntPointer | _t.Items[_t.Int], hmod: _t.PointerTo[_raw.struct_ihipModule_t], name: _t.Text, /) -> int:
        """hipError_t hipModuleGetGlobal(hipDeviceptr_t* dptr, size_t* bytes, hipModule_t hmod, const char* name)"""
    @_overload
    @staticmethod
    def hipModuleGetGlobal(dptr: _t.AnyOut[_int_0], bytes: _t.AnyOut[_int_1], hmod: _t.PointerTo[_raw.struct_ihipModule_t], name: _t.Text, /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipModuleGetGlobal(dptr: _t.AnyOut[_int_0], bytes: _t.IntPointer | _t.Items[_t.Int], hmod: _t.PointerTo[_raw.struct_ihipModule_t], name: _t.Text, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipModuleGetGlobal(dptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], bytes: _t.AnyOut[_int_0], hmod: _t.PointerTo[_raw.struct_ihipModule_t], name: _t.Text, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipModuleGetTexRef(texRef: _t.HandlePointer[_raw.struct_textureReference] | _t.Items[_t.PointerTo[_raw.struct_textureReference]], hmod: _t.PointerTo[_raw.struct_ihipModule_t], name: _t.Text, /) -> int:
        """hipError_t hipModuleGetTexRef(textureReference** texRef, hipModule_t hmod, const char* name)"""
    @_overload
    @staticmethod
    def hipModuleGetTexRef(texRef: _t.AnyOut[_to_struct_textureReference_0], hmod: _t.PointerTo[_raw.struct_ihipModule_t], name: _t.Text, /) -> _to_struct_textureReference_0: ...
    @staticmethod
    def hipModuleLaunchCooperativeKernel(f: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], gridDimX: _t.Int, gridDimY: _t.Int, gridDimZ: _t.Int, blockDimX: _t.Int, blockDimY: _t.Int, blockDimZ: _t.Int, sharedMemBytes: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, kernelParams: _t.PointerTo[_c.c_void_p] | _t.KernelArguments, /) -> int:
        """hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t f, unsigned int gridDimX, unsigned int gridDimY, unsigned int gridDimZ, unsigned int blockDimX, unsigned int blockDimY, unsigned int blockDimZ, unsigned int sharedMemBytes, hipStream_t stream, void** kernelParams)"""
    @_overload
    @staticmethod
    def hipModuleLaunchCooperativeKernelMultiDevice(launchParamsList: _t.PointerTo[_raw.struct_hipFunctionLaunchParams_t] | _t.Items[_raw.struct_hipFunctionLaunchParams_t], numDevices: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipModuleLaunchCooperativeKernelMultiDevice(hipFunctionLaunchParams* launchParamsList, unsigned int numDevices, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipModuleLaunchCooperativeKernelMultiDevice(launchParamsList: _t.AnyOut[_struct_hipFunctionLaunchParams_t_0], numDevices: _t.Int, flags: _t.Int, /) -> _struct_hipFunctionLaunchParams_t_0: ...
    @_overload
    @staticmethod
    def hipModuleLaunchKernel(f: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], gridDimX: _t.Int, gridDimY: _t.Int, gridDimZ: _t.Int, blockDimX: _t.Int, blockDimY: _t.Int, blockDimZ: _t.Int, sharedMemBytes: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, kernelParams: _t.PointerTo[_c.c_void_p] | _t.KernelArguments, extra: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipError_t hipModuleLaunchKernel(hipFunction_t f, unsigned int gridDimX, unsigned int gridDimY, unsigned int gridDimZ, unsigned int blockDimX, unsigned int blockDimY, unsigned int blockDimZ, unsigned int sharedMemBytes, hipStream_t stream, void** kernelParams, void** extra)"""
    @_overload
    @staticmethod
    def hipModuleLaunchKernel(f: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], gridDimX: _t.Int, gridDimY: _t.Int, gridDimZ: _t.Int, blockDimX: _t.Int, blockDimY: _t.Int, blockDimZ: _t.Int, sharedMemBytes: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, kernelParams: _t.PointerTo[_c.c_void_p] | _t.KernelArguments, extra: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipModuleLoad(module: _t.HandlePointer[_raw.struct_ihipModule_t] | _t.Items[_t.PointerTo[_raw.struct_ihipModule_t]], fname: _t.Text, /) -> int:
        """hipError_t hipModuleLoad(hipModule_t* module, const char* fname)"""
    @_overload
    @staticmethod
    def hipModuleLoad(module: _t.AnyOut[_to_struct_ihipModule_t_0], fname: _t.Text, /) -> _to_struct_ihipModule_t_0: ...
    @_overload
    @staticmethod
    def hipModuleLoadData(module: _t.HandlePointer[_raw.struct_ihipModule_t] | _t.Items[_t.PointerTo[_raw.struct_ihipModule_t]], image: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipError_t hipModuleLoadData(hipModule_t* module, const void* image)"""
    @_overload
    @staticmethod
    def hipModuleLoadData(module: _t.AnyOut[_to_struct_ihipModule_t_0], image: _t.VoidPointer | _t.Buffer, /) -> _to_struct_ihipModule_t_0: ...
    @_overload
    @staticmethod
    def hipModuleLoadDataEx(module: _t.HandlePointer[_raw.struct_ihipModule_t] | _t.Items[_t.PointerTo[_raw.struct_ihipModule_t]], image: _t.VoidPointer | _t.Buffer, numOptions: _t.Int, options: _t.IntPointer | _t.Items[_t.Int], optionValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipError_t hipModuleLoadDataEx(hipModule_t* module, const void* image, unsigned int numOptions, hipJitOption* options, void** optionValues)"""
    @_overload
    @staticmethod
    def hipModuleLoadDataEx(module: _t.AnyOut[_to_struct_ihipModule_t_0], image: _t.VoidPointer | _t.Buffer, numOptions: _t.Int, options: _t.AnyOut[_int_1], optionValues: _t.AnyOut[_int_2], /) -> tuple[_to_struct_ihipModule_t_0, _int_1, _int_2]: ...
    @_overload
    @staticmethod
    def hipModuleLoadDataEx(module: _t.HandlePointer[_raw.struct_ihipModule_t] | _t.Items[_t.PointerTo[_raw.struct_ihipModule_t]] | _t.AnyOut[_Any], image: _t.VoidPointer | _t.Buffer, numOptions: _t.Int, options: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], optionValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def hipModuleLoadFatBinary(module: _t.HandlePointer[_raw.struct_ihipModule_t] | _t.Items[_t.PointerTo[_raw.struct_ihipModule_t]], fatbin: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipError_t hipModuleLoadFatBinary(hipModule_t* module, const void* fatbin)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipModuleLoadFatBinary(module: _t.AnyOut[_to_struct_ihipModule_t_0], fatbin: _t.VoidPointer | _t.Buffer, /) -> _to_struct_ihipModule_t_0: ...
    @_overload
    @staticmethod
    def hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks: _t.IntPointer | _t.Items[_t.Int], f: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], blockSize: _t.Int, dynSharedMemPerBlk: _t.Int, /) -> int:
        """hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk)"""
    @_overload
    @staticmethod
    def hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks: _t.AnyOut[_int_0], f: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], blockSize: _t.Int, dynSharedMemPerBlk: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks: _t.IntPointer | _t.Items[_t.Int], f: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], blockSize: _t.Int, dynSharedMemPerBlk: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, hipFunction_t f, int blockSize, size_t dynSharedMemPerBlk, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks: _t.AnyOut[_int_0], f: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], blockSize: _t.Int, dynSharedMemPerBlk: _t.Int, flags: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipModuleOccupancyMaxPotentialBlockSize(gridSize: _t.IntPointer | _t.Items[_t.Int], blockSize: _t.IntPointer | _t.Items[_t.Int], f: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], dynSharedMemPerBlk: _t.Int, blockSizeLimit: _t.Int, /) -> int:
        """hipError_t hipModuleOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit)"""
    @_overload
    @staticmethod
    def hipModuleOccupancyMaxPotentialBlockSize(gridSize: _t.AnyOut[_int_0], blockSize: _t.AnyOut[_int_1], f: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], dynSharedMemPerBlk: _t.Int, blockSizeLimit: _t.Int, /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipModuleOccupancyMaxPotentialBlockSize(gridSize: _t.AnyOut[_int_0], blockSize: _t.IntPointer | _t.Items[_t.Int], f: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], dynSharedMemPerBlk: _t.Int, blockSizeLimit: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipModuleOccupancyMaxPotentialBlockSize(gridSize: _t.IntPointer | _t.Items[_t.Int], blockSize: _t.AnyOut[_int_0], f: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], dynSharedMemPerBlk: _t.Int, blockSizeLimit: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipModuleOccupancyMaxPotentialBlockSizeWithFlags(gridSize: _t.IntPointer | _t.Items[_t.Int], blockSize: _t.IntPointer | _t.Items[_t.Int], f: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], dynSharedMemPerBlk: _t.Int, blockSizeLimit: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipModuleOccupancyMaxPotentialBlockSizeWithFlags(int* gridSize, int* blockSize, hipFunction_t f, size_t dynSharedMemPerBlk, int blockSizeLimit, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipModuleOccupancyMaxPotentialBlockSizeWithFlags(gridSize: _t.AnyOut[_int_0], blockSize: _t.AnyOut[_int_1], f: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], dynSharedMemPerBlk: _t.Int, blockSizeLimit: _t.Int, flags: _t.Int, /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipModuleOccupancyMaxPotentialBlockSizeWithFlags(gridSize: _t.AnyOut[_int_0], blockSize: _t.IntPointer | _t.Items[_t.Int], f: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], dynSharedMemPerBlk: _t.Int, blockSizeLimit: _t.Int, flags: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipModuleOccupancyMaxPotentialBlockSizeWithFlags(gridSize: _t.IntPointer | _t.Items[_t.Int], blockSize: _t.AnyOut[_int_0], f: _t.PointerTo[_raw.struct_ihipModuleSymbol_t], dynSharedMemPerBlk: _t.Int, blockSizeLimit: _t.Int, flags: _t.Int, /) -> _int_0: ...
    @staticmethod
    def hipModuleUnload(module: _t.PointerTo[_raw.struct_ihipModule_t], /) -> int:
        """hipError_t hipModuleUnload(hipModule_t module)"""
    hipModule_t = _raw.hipModule_t
    @_overload
    @staticmethod
    def hipOccupancyAvailableDynamicSMemPerBlock(dynamicSmemSize: _t.IntPointer | _t.Items[_t.Int], f: _t.VoidPointer | _t.Buffer, numBlocks: _t.Int, blockSize: _t.Int, /) -> int:
        """hipError_t hipOccupancyAvailableDynamicSMemPerBlock(size_t* dynamicSmemSize, const void* f, int numBlocks, int blockSize)"""
    @_overload
    @staticmethod
    def hipOccupancyAvailableDynamicSMemPerBlock(dynamicSmemSize: _t.AnyOut[_int_0], f: _t.VoidPointer | _t.Buffer, numBlocks: _t.Int, blockSize: _t.Int, /) -> _int_0: ...
    hipOccupancyDefault: int
    hipOccupancyDisableCachingOverride: int
    @_overload
    @staticmethod
    def hipOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks: _t.IntPointer | _t.Items[_t.Int], f: _t.VoidPointer | _t.Buffer, blockSize: _t.Int, dynSharedMemPerBlk: _t.Int, /) -> int:
        """hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, const void* f, int blockSize, size_t dynSharedMemPerBlk)"""
    @_overload
    @staticmethod
    def hipOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks: _t.AnyOut[_int_0], f: _t.VoidPointer | _t.Buffer, blockSize: _t.Int, dynSharedMemPerBlk: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks: _t.IntPointer | _t.Items[_t.Int], f: _t.VoidPointer | _t.Buffer, blockSize: _t.Int, dynSharedMemPerBlk: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, const void* f, int blockSize, size_t dynSharedMemPerBlk, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks: _t.AnyOut[_int_0], f: _t.VoidPointer | _t.Buffer, blockSize: _t.Int, dynSharedMemPerBlk: _t.Int, flags: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipOccupancyMaxActiveClusters(numClusters: _t.IntPointer | _t.Items[_t.Int], f: _t.VoidPointer | _t.Buffer, config: _t.PointerTo[_raw.struct_hipLaunchConfig_st] | _t.ConstItems[_raw.struct_hipLaunchConfig_st], /) -> int:
        """hipError_t hipOccupancyMaxActiveClusters(int* numClusters, const void* f, const hipLaunchConfig_t* config)"""
    @_overload
    @staticmethod
    def hipOccupancyMaxActiveClusters(numClusters: _t.AnyOut[_int_0], f: _t.VoidPointer | _t.Buffer, config: _t.PointerTo[_raw.struct_hipLaunchConfig_st] | _t.ConstItems[_raw.struct_hipLaunchConfig_st], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipOccupancyMaxPotentialBlockSize(gridSize: _t.IntPointer | _t.Items[_t.Int], blockSize: _t.IntPointer | _t.Items[_t.Int], f: _t.VoidPointer | _t.Buffer, dynSharedMemPerBlk: _t.Int, blockSizeLimit: _t.Int, /) -> int:
        """hipError_t hipOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, const void* f, size_t dynSharedMemPerBlk, int blockSizeLimit)"""
    @_overload
    @staticmethod
    def hipOccupancyMaxPotentialBlockSize(gridSize: _t.AnyOut[_int_0], blockSize: _t.AnyOut[_int_1], f: _t.VoidPointer | _t.Buffer, dynSharedMemPerBlk: _t.Int, blockSizeLimit: _t.Int, /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipOccupancyMaxPotentialBlockSize(gridSize: _t.AnyOut[_int_0], blockSize: _t.IntPointer | _t.Items[_t.Int], f: _t.VoidPointer | _t.Buffer, dynSharedMemPerBlk: _t.Int, blockSizeLimit: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipOccupancyMaxPotentialBlockSize(gridSize: _t.IntPointer | _t.Items[_t.Int], blockSize: _t.AnyOut[_int_0], f: _t.VoidPointer | _t.Buffer, dynSharedMemPerBlk: _t.Int, blockSizeLimit: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipOccupancyMaxPotentialClusterSize(clusterSize: _t.IntPointer | _t.Items[_t.Int], f: _t.VoidPointer | _t.Buffer, config: _t.PointerTo[_raw.struct_hipLaunchConfig_st] | _t.ConstItems[_raw.struct_hipLaunchConfig_st], /) -> int:
        """hipError_t hipOccupancyMaxPotentialClusterSize(int* clusterSize, const void* f, const hipLaunchConfig_t* config)"""
    @_overload
    @staticmethod
    def hipOccupancyMaxPotentialClusterSize(clusterSize: _t.AnyOut[_int_0], f: _t.VoidPointer | _t.Buffer, config: _t.PointerTo[_raw.struct_hipLaunchConfig_st] | _t.ConstItems[_raw.struct_hipLaunchConfig_st], /) -> _int_0: ...
    hipOffset3D = _raw.hipOffset3D
    @staticmethod
    def hipPeekAtLastError() -> int:
        """hipError_t hipPeekAtLastError(void)"""
    hipPitchedPtr = _raw.hipPitchedPtr
    hipPointerAttribute_t = _raw.hipPointerAttribute_t
    @_overload
    @staticmethod
    def hipPointerGetAttribute(data: _t.VoidPointer | _t.Buffer, attribute: _t.Int, ptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipError_t hipPointerGetAttribute(void* data, hipPointer_attribute attribute, hipDeviceptr_t ptr)"""
    @_overload
    @staticmethod
    def hipPointerGetAttribute(data: _t.Out[_T_0], attribute: _t.Int, ptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipPointerGetAttributes(attributes: _t.PointerTo[_raw.struct_hipPointerAttribute_t] | _t.Items[_raw.struct_hipPointerAttribute_t], ptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* ptr)"""
    @_overload
    @staticmethod
    def hipPointerGetAttributes(attributes: _t.AnyOut[_struct_hipPointerAttribute_t_0], ptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _struct_hipPointerAttribute_t_0: ...
    @staticmethod
    def hipPointerSetAttribute(value: _t.VoidPointer | _t.Buffer, attribute: _t.Int, ptr: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipError_t hipPointerSetAttribute(const void* value, hipPointer_attribute attribute, hipDeviceptr_t ptr)"""
    hipPointer_attribute = _raw.hipPointer_attribute
    hipPointer_attribute__enumvalues: dict[int, str]
    hipPos = _raw.hipPos
    @staticmethod
    def hipProfilerStart() -> int:
        """hipError_t hipProfilerStart(void)"""
    @staticmethod
    def hipProfilerStop() -> int:
        """hipError_t hipProfilerStop(void)"""
    hipReadModeElementType: int
    hipReadModeNormalizedFloat: int
    hipResViewFormatFloat1: int
    hipResViewFormatFloat2: int
    hipResViewFormatFloat4: int
    hipResViewFormatHalf1: int
    hipResViewFormatHalf2: int
    hipResViewFormatHalf4: int
    hipResViewFormatNone: int
    hipResViewFormatSignedBlockCompressed4: int
    hipResViewFormatSignedBlockCompressed5: int
    hipResViewFormatSignedBlockCompressed6H: int
    hipResViewFormatSignedChar1: int
    hipResViewFormatSignedChar2: int
    hipResViewFormatSignedChar4: int
    hipResViewFormatSignedInt1: int
    hipResViewFormatSignedInt2: int
    hipResViewFormatSignedInt4: int
    hipResViewFormatSignedShort1: int
    hipResViewFormatSignedShort2: int
    hipResViewFormatSignedShort4: int
    hipResViewFormatUnsignedBlockCompressed1: int
    hipResViewFormatUnsignedBlockCompressed2: int
    hipResViewFormatUnsignedBlockCompressed3: int
    hipResViewFormatUnsignedBlockCompressed4: int
    hipResViewFormatUnsignedBlockCompressed5: int
    hipResViewFormatUnsignedBlockCompressed6H: int
    hipResViewFormatUnsignedBlockCompressed7: int
    hipResViewFormatUnsignedChar1: int
    hipResViewFormatUnsignedChar2: int
    hipResViewFormatUnsignedChar4: int
    hipResViewFormatUnsignedInt1: int
    hipResViewFormatUnsignedInt2: int
    hipResViewFormatUnsignedInt4: int
    hipResViewFormatUnsignedShort1: int
    hipResViewFormatUnsignedShort2: int
    hipResViewFormatUnsignedShort4: int
    hipResourceDesc = _raw.hipResourceDesc
    hipResourceType = _raw.hipResourceType
    hipResourceTypeArray: int
    hipResourceTypeLinear: int
    hipResourceTypeMipmappedArray: int
    hipResourceTypePitch2D: int
    hipResourceType__enumvalues: dict[int, str]
    hipResourceViewFormat = _raw.hipResourceViewFormat
    hipResourceViewFormat__enumvalues: dict[int, str]
    hipResourcetype = _raw.hipResourcetype
    hipResourcetype__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipRuntimeGetVersion(runtimeVersion: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipRuntimeGetVersion(int* runtimeVersion)"""
    @_overload
    @staticmethod
    def hipRuntimeGetVersion(runtimeVersion: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipSetDevice(deviceId: _t.Int, /) -> int:
        """hipError_t hipSetDevice(int deviceId)"""
    @staticmethod
    def hipSetDeviceFlags(flags: _t.Int, /) -> int:
        """hipError_t hipSetDeviceFlags(unsigned int flags)"""
    @_overload
    @staticmethod
    def hipSetValidDevices(device_arr: _t.IntPointer | _t.Items[_t.Int], len: _t.Int, /) -> int:
        """hipError_t hipSetValidDevices(int* device_arr, int len)"""
    @_overload
    @staticmethod
    def hipSetValidDevices(device_arr: _t.AnyOut[_int_0], len: _t.Int, /) -> _int_0: ...
    @staticmethod
    def hipSetupArgument(arg: _t.VoidPointer | _t.Buffer, size: _t.Int, offset: _t.Int, /) -> int:
        """hipError_t hipSetupArgument(const void* arg, size_t size, size_t offset)"""
    hipSharedMemBankSizeDefault: int
    hipSharedMemBankSizeEightByte: int
    hipSharedMemBankSizeFourByte: int
    hipSharedMemConfig = _raw.hipSharedMemConfig
    hipSharedMemConfig__enumvalues: dict[int, str]
    @staticmethod
    def hipSignalExternalSemaphoresAsync(extSemArray: _t.PointerTo[_c.c_void_p] | _t.ConstItems[_Any], paramsArray: _t.PointerTo[_raw.struct_hipExternalSemaphoreSignalParams_st] | _t.ConstItems[_raw.struct_hipExternalSemaphoreSignalParams_st], numExtSems: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipSignalExternalSemaphoresAsync(const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreSignalParams* paramsArray, unsigned int numExtSems, hipStream_t stream)"""
    @staticmethod
    def hipStreamAddCallback(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, callback: _t.AnyCallback | _Callable[[_t.Handle[_raw.struct_ihipStream_t], int, _Any], object], userData: _t.VoidPointer | _t.Device | _t.Buffer, flags: _t.Int, /) -> int:
        """hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* userData, unsigned int flags)"""
    @staticmethod
    def hipStreamAddCallback_spt(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, callback: _t.AnyCallback | _Callable[[_t.Handle[_raw.struct_ihipStream_t], int, _Any], object], userData: _t.VoidPointer | _t.Device | _t.Buffer, flags: _t.Int, /) -> int:
        """hipError_t hipStreamAddCallback_spt(hipStream_t stream, hipStreamCallback_t callback, void* userData, unsigned int flags)"""
    hipStreamAddCaptureDependencies: int
    @staticmethod
    def hipStreamAttachMemAsync(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, dev_ptr: _t.VoidPointer | _t.Device | _t.Buffer, length: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipStreamAttachMemAsync(hipStream_t stream, void* dev_ptr, size_t length, unsigned int flags)"""
    hipStreamAttrID = _raw.hipStreamAttrID
    hipStreamAttrID__enumvalues: dict[int, str]
    hipStreamAttrValue = _raw.hipStreamAttrValue
    hipStreamAttributeAccessPolicyWindow: int
    hipStreamAttributeMemSyncDomain: int
    hipStreamAttributeMemSyncDomainMap: int
    hipStreamAttributePriority: int
    hipStreamAttributeSynchronizationPolicy: int
    @_overload
    @staticmethod
    def hipStreamBatchMemOp(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, count: _t.Int, paramArray: _t.PointerTo[_raw.union_hipStreamBatchMemOpParams_union] | _t.Items[_raw.union_hipStreamBatchMemOpParams_union], flags: _t.Int, /) -> int:
        """hipError_t hipStreamBatchMemOp(hipStream_t stream, unsigned int count, hipStreamBatchMemOpParams* paramArray, unsigned int flags)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipStreamBatchMemOp(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, count: _t.Int, paramArray: _t.AnyOut[_union_hipStreamBatchMemOpParams_union_0], flags: _t.Int, /) -> _union_hipStreamBatchMemOpParams_union_0: ...
    hipStreamBatchMemOpParams = _raw.hipStreamBatchMemOpParams
    hipStreamBatchMemOpType = _raw.hipStreamBatchMemOpType
    hipStreamBatchMemOpType__enumvalues: dict[int, str]
    @staticmethod
    def hipStreamBeginCapture(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, mode: _t.Int, /) -> int:
        """hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode)"""
    @staticmethod
    def hipStreamBeginCaptureToGraph(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, graph: _t.PointerTo[_raw.struct_ihipGraph], dependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.ConstItems[_t.PointerTo[_raw.struct_hipGraphNode]], dependencyData: _t.PointerTo[_raw.struct_hipGraphEdgeData] | _t.ConstItems[_raw.struct_hipGraphEdgeData], numDependencies: _t.Int, mode: _t.Int, /) -> int:
        """hipError_t hipStreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t graph, const hipGraphNode_t* dependencies, const hipGraphEdgeData* dependencyData, size_t numDependencies, hipStreamCaptureMode mode)"""
    @staticmethod
    def hipStreamBeginCapture_spt(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, mode: _t.Int, /) -> int:
        """hipError_t hipStreamBeginCapture_spt(hipStream_t stream, hipStreamCaptureMode mode)"""
    hipStreamCallback_t = _raw.hipStreamCallback_t
    hipStreamCaptureMode = _raw.hipStreamCaptureMode
    hipStreamCaptureModeGlobal: int
    hipStreamCaptureModeRelaxed: int
    hipStreamCaptureModeThreadLocal: int
    hipStreamCaptureMode__enumvalues: dict[int, str]
    hipStreamCaptureStatus = _raw.hipStreamCaptureStatus
    hipStreamCaptureStatusActive: int
    hipStreamCaptureStatusInvalidated: int
    hipStreamCaptureStatusNone: int
    hipStreamCaptureStatus__enumvalues: dict[int, str]
    @staticmethod
    def hipStreamCopyAttributes(dst: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, src: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipStreamCopyAttributes(hipStream_t dst, hipStream_t src)"""
    @_overload
    @staticmethod
    def hipStreamCreate(stream: _t.HandlePointer[_raw.struct_ihipStream_t] | _t.Items[_t.PointerTo[_raw.struct_ihipStream_t]], /) -> int:
        """hipError_t hipStreamCreate(hipStream_t* stream)"""
    @_overload
    @staticmethod
    def hipStreamCreate(stream: _t.AnyOut[_to_struct_ihipStream_t_0], /) -> _to_struct_ihipStream_t_0: ...
    @_overload
    @staticmethod
    def hipStreamCreateWithFlags(stream: _t.HandlePointer[_raw.struct_ihipStream_t] | _t.Items[_t.PointerTo[_raw.struct_ihipStream_t]], flags: _t.Int, /) -> int:
        """hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipStreamCreateWithFlags(stream: _t.AnyOut[_to_struct_ihipStream_t_0], flags: _t.Int, /) -> _to_struct_ihipStream_t_0: ...
    @_overload
    @staticmethod
    def hipStreamCreateWithPriority(stream: _t.HandlePointer[_raw.struct_ihipStream_t] | _t.Items[_t.PointerTo[_raw.struct_ihipStream_t]], flags: _t.Int, priority: _t.Int, /) -> int:
        """hipError_t hipStreamCreateWithPriority(hipStream_t* stream, unsigned int flags, int priority)"""
    @_overload
    @staticmethod
    def hipStreamCreateWithPriority(stream: _t.AnyOut[_to_struct_ihipStream_t_0], flags: _t.Int, priority: _t.Int, /) -> _to_struct_ihipStream_t_0: ...
    hipStreamDefault: int
    @staticmethod
    def hipStreamDestroy(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipStreamDestroy(hipStream_t stream)"""
    @_overload
    @staticmethod
    def hipStreamEndCapture(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, pGraph: _t.HandlePointer[_raw.struct_ihipGraph] | _t.Items[_t.PointerTo[_raw.struct_ihipGraph]], /) -> int:
        """hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t* pGraph)"""
    @_overload
    @staticmethod
    def hipStreamEndCapture(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, pGraph: _t.AnyOut[_to_struct_ihipGraph_0], /) -> _to_struct_ihipGraph_0: ...
    @_overload
    @staticmethod
    def hipStreamEndCapture_spt(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, pGraph: _t.HandlePointer[_raw.struct_ihipGraph] | _t.Items[_t.PointerTo[_raw.struct_ihipGraph]], /) -> int:
        """hipError_t hipStreamEndCapture_spt(hipStream_t stream, hipGraph_t* pGraph)"""
    @_overload
    @staticmethod
    def hipStreamEndCapture_spt(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, pGraph: _t.AnyOut[_to_struct_ihipGraph_0], /) -> _to_struct_ihipGraph_0: ...
    @_overload
    @staticmethod
    def hipStreamGetAttribute(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, attr: _t.Int, value_out: _t.PointerTo[_raw.union_hipLaunchAttributeValue] | _t.Items[_raw.union_hipLaunchAttributeValue], /) -> int:
        """hipError_t hipStreamGetAttribute(hipStream_t stream, hipLaunchAttributeID attr, hipLaunchAttributeValue* value_out)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipStreamGetAttribute(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, attr: _t.Int, value_out: _t.AnyOut[_union_hipLaunchAttributeValue_0], /) -> _union_hipLaunchAttributeValue_0: ...
    @_overload
    @staticmethod
    def hipStreamGetCaptureInfo(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, pCaptureStatus: _t.IntPointer | _t.Items[_t.Int], pId: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus, unsigned long long* pId)"""
    @_overload
    @staticmethod
    def hipStreamGetCaptureInfo(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, pCaptureStatus: _t.AnyOut[_int_0], pId: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipStreamGetCaptureInfo(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, pCaptureStatus: _t.AnyOut[_int_0], pId: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipStreamGetCaptureInfo(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, pCaptureStatus: _t.IntPointer | _t.Items[_t.Int], pId: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipStreamGetCaptureInfo_spt(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, pCaptureStatus: _t.IntPointer | _t.Items[_t.Int], pId: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipStreamGetCaptureInfo_spt(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus, unsigned long long* pId)"""
    @_overload
    @staticmethod
    def hipStreamGetCaptureInfo_spt(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, pCaptureStatus: _t.AnyOut[_int_0], pId: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipStreamGetCaptureInfo_spt(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, pCaptureStatus: _t.AnyOut[_int_0], pId: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipStreamGetCaptureInfo_spt(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, pCaptureStatus: _t.IntPointer | _t.Items[_t.Int], pId: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipStreamGetCaptureInfo_v2(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, captureStatus_out: _t.IntPointer | _t.Items[_t.Int], id_out: _t.IntPointer | _t.Items[_t.Int], graph_out: _t.HandlePointer[_raw.struct_ihipGraph] | _t.Items[_t.PointerTo[_raw.struct_ihipGraph]], dependencies_out: _t.PointerPointer | _t.Items[_t.HandlePointer[_raw.struct_hipGraphNode]], numDependencies_out: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus* captureStatus_out, unsigned long long* id_out, hipGraph_t* graph_out, const hipGraphNode_t** dependencies_out, size_t* numDependencies_out)"""
    @_overload
    @staticmethod
    def hipStreamGetCaptureInfo_v2(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, captureStatus_out: _t.AnyOut[_int_0], id_out: _t.AnyOut[_int_1], graph_out: _t.AnyOut[_to_struct_ihipGraph_2], dependencies_out: _t.AnyOut[_int_3], numDependencies_out: _t.AnyOut[_int_4], /) -> tuple[_int_0, _int_1, _to_struct_ihipGraph_2, _int_3, _int_4]: ...
    @_overload
    @staticmethod
    def hipStreamGetCaptureInfo_v2(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, captureStatus_out: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], id_out: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], graph_out: _t.HandlePointer[_raw.struct_ihipGraph] | _t.Items[_t.PointerTo[_raw.struct_ihipGraph]] | _t.AnyOut[_Any], dependencies_out: _t.PointerPointer | _t.Items[_t.HandlePointer[_raw.struct_hipGraphNode]] | _t.AnyOut[_Any], numDependencies_out: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def hipStreamGetCaptureInfo_v2_spt(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, captureStatus_out: _t.IntPointer | _t.Items[_t.Int], id_out: _t.IntPointer | _t.Items[_t.Int], graph_out: _t.HandlePointer[_raw.struct_ihipGraph] | _t.Items[_t.PointerTo[_raw.struct_ihipGraph]], dependencies_out: _t.PointerPointer | _t.Items[_t.HandlePointer[_raw.struct_hipGraphNode]], numDependencies_out: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipStreamGetCaptureInfo_v2_spt(hipStream_t stream, hipStreamCaptureStatus* captureStatus_out, unsigned long long* id_out, hipGraph_t* graph_out, const hipGraphNode_t** dependencies_out, size_t* numDependencies_out)"""
    @_overload
    @staticmethod
    def hipStreamGetCaptureInfo_v2_spt(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, captureStatus_out: _t.AnyOut[_int_0], id_out: _t.AnyOut[_int_1], graph_out: _t.AnyOut[_to_struct_ihipGraph_2], dependencies_out: _t.AnyOut[_int_3], numDependencies_out: _t.AnyOut[_int_4], /) -> tuple[_int_0, _int_1, _to_struct_ihipGraph_2, _int_3, _int_4]: ...
    @_overload
    @staticmethod
    def hipStreamGetCaptureInfo_v2_spt(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, captureStatus_out: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], id_out: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], graph_out: _t.HandlePointer[_raw.struct_ihipGraph] | _t.Items[_t.PointerTo[_raw.struct_ihipGraph]] | _t.AnyOut[_Any], dependencies_out: _t.PointerPointer | _t.Items[_t.HandlePointer[_raw.struct_hipGraphNode]] | _t.AnyOut[_Any], numDependencies_out: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def hipStreamGetDevResource(hStream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, resource: _t.PointerTo[_raw.struct_hipDevResource_st] | _t.Items[_raw.struct_hipDevResource_st], type: _t.Int, /) -> int:
        """hipError_t hipStreamGetDevResource(hipStream_t hStream, hipDevResource* resource, hipDevResourceType type)"""
    @_overload
    @staticmethod
    def hipStreamGetDevResource(hStream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, resource: _t.AnyOut[_struct_hipDevResource_st_0], type: _t.Int, /) -> _struct_hipDevResource_st_0: ...
    @_overload
    @staticmethod
    def hipStreamGetDevice(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, device: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipStreamGetDevice(hipStream_t stream, hipDevice_t* device)"""
    @_overload
    @staticmethod
    def hipStreamGetDevice(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, device: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipStreamGetFlags(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, flags: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipStreamGetFlags(hipStream_t stream, unsigned int* flags)"""
    @_overload
    @staticmethod
    def hipStreamGetFlags(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, flags: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipStreamGetFlags_spt(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, flags: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipStreamGetFlags_spt(hipStream_t stream, unsigned int* flags)"""
    @_overload
    @staticmethod
    def hipStreamGetFlags_spt(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, flags: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipStreamGetId(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, streamId: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipStreamGetId(hipStream_t stream, unsigned long long* streamId)

        Added after HIP 6.2; present in HIP 7.1."""
    @_overload
    @staticmethod
    def hipStreamGetId(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, streamId: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipStreamGetPriority(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, priority: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipStreamGetPriority(hipStream_t stream, int* priority)"""
    @_overload
    @staticmethod
    def hipStreamGetPriority(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, priority: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipStreamGetPriority_spt(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, priority: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipStreamGetPriority_spt(hipStream_t stream, int* priority)"""
    @_overload
    @staticmethod
    def hipStreamGetPriority_spt(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, priority: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipStreamIsCapturing(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, pCaptureStatus: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus)"""
    @_overload
    @staticmethod
    def hipStreamIsCapturing(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, pCaptureStatus: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipStreamIsCapturing_spt(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, pCaptureStatus: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipStreamIsCapturing_spt(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus)"""
    @_overload
    @staticmethod
    def hipStreamIsCapturing_spt(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, pCaptureStatus: _t.AnyOut[_int_0], /) -> _int_0: ...
    hipStreamLegacy: _t.Handle[_raw.struct_ihipStream_t]
    hipStreamMemOpBarrier: int
    hipStreamMemOpFlushRemoteWrites: int
    hipStreamMemOpWaitValue32: int
    hipStreamMemOpWaitValue64: int
    hipStreamMemOpWriteValue32: int
    hipStreamMemOpWriteValue64: int
    hipStreamNonBlocking: int
    hipStreamPerThread: _t.Handle[_raw.struct_ihipStream_t]
    @staticmethod
    def hipStreamQuery(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipStreamQuery(hipStream_t stream)"""
    @staticmethod
    def hipStreamQuery_spt(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipStreamQuery_spt(hipStream_t stream)"""
    @staticmethod
    def hipStreamSetAttribute(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, attr: _t.Int, value: _t.PointerTo[_raw.union_hipLaunchAttributeValue] | _t.ConstItems[_raw.union_hipLaunchAttributeValue], /) -> int:
        """hipError_t hipStreamSetAttribute(hipStream_t stream, hipLaunchAttributeID attr, const hipLaunchAttributeValue* value)

        Added after HIP 6.2; present in HIP 7.1."""
    hipStreamSetCaptureDependencies: int
    @staticmethod
    def hipStreamSynchronize(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipStreamSynchronize(hipStream_t stream)"""
    @staticmethod
    def hipStreamSynchronize_spt(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipStreamSynchronize_spt(hipStream_t stream)"""
    @_overload
    @staticmethod
    def hipStreamUpdateCaptureDependencies(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, dependencies: _t.HandlePointer[_raw.struct_hipGraphNode] | _t.Items[_t.PointerTo[_raw.struct_hipGraphNode]], numDependencies: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipStreamUpdateCaptureDependencies(hipStream_t stream, hipGraphNode_t* dependencies, size_t numDependencies, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipStreamUpdateCaptureDependencies(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, dependencies: _t.AnyOut[_to_struct_hipGraphNode_0], numDependencies: _t.Int, flags: _t.Int, /) -> _to_struct_hipGraphNode_0: ...
    hipStreamUpdateCaptureDependenciesFlags = _raw.hipStreamUpdateCaptureDependenciesFlags
    hipStreamUpdateCaptureDependenciesFlags__enumvalues: dict[int, str]
    @staticmethod
    def hipStreamWaitEvent(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, event: _t.PointerTo[_raw.struct_ihipEvent_t], flags: _t.Int, /) -> int:
        """hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned int flags)"""
    @staticmethod
    def hipStreamWaitEvent_spt(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, event: _t.PointerTo[_raw.struct_ihipEvent_t], flags: _t.Int, /) -> int:
        """hipError_t hipStreamWaitEvent_spt(hipStream_t stream, hipEvent_t event, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipStreamWaitValue32(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, ptr: _t.VoidPointer | _t.Device | _t.Buffer, value: _t.Int, flags: _t.Int, mask: _t.Int, /) -> int:
        """hipError_t hipStreamWaitValue32(hipStream_t stream, void* ptr, uint32_t value, unsigned int flags, uint32_t mask)"""
    @_overload
    @staticmethod
    def hipStreamWaitValue32(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, ptr: _t.Out[_T_0], value: _t.Int, flags: _t.Int, mask: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipStreamWaitValue64(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, ptr: _t.VoidPointer | _t.Device | _t.Buffer, value: _t.Int, flags: _t.Int, mask: _t.Int, /) -> int:
        """hipError_t hipStreamWaitValue64(hipStream_t stream, void* ptr, uint64_t value, unsigned int flags, uint64_t mask)"""
    @_overload
    @staticmethod
    def hipStreamWaitValue64(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, ptr: _t.Out[_T_0], value: _t.Int, flags: _t.Int, mask: _t.Int, /) -> _T_0: ...
    hipStreamWaitValueAnd: int
    hipStreamWaitValueEq: int
    hipStreamWaitValueGte: int
    hipStreamWaitValueNor: int
    @_overload
    @staticmethod
    def hipStreamWriteValue32(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, ptr: _t.VoidPointer | _t.Device | _t.Buffer, value: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipStreamWriteValue32(hipStream_t stream, void* ptr, uint32_t value, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipStreamWriteValue32(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, ptr: _t.Out[_T_0], value: _t.Int, flags: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipStreamWriteValue64(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, ptr: _t.VoidPointer | _t.Device | _t.Buffer, value: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipStreamWriteValue64(hipStream_t stream, void* ptr, uint64_t value, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipStreamWriteValue64(stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, ptr: _t.Out[_T_0], value: _t.Int, flags: _t.Int, /) -> _T_0: ...
    hipStream_t = _raw.hipStream_t
    hipSuccess: int
    hipSurfaceBoundaryMode = _raw.hipSurfaceBoundaryMode
    hipSurfaceBoundaryMode__enumvalues: dict[int, str]
    hipSurfaceObject_t = _raw.hipSurfaceObject_t
    hipSyncPolicyAuto: int
    hipSyncPolicyBlockingSync: int
    hipSyncPolicySpin: int
    hipSyncPolicyYield: int
    hipSynchronizationPolicy = _raw.hipSynchronizationPolicy
    hipSynchronizationPolicy__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipTexObjectCreate(pTexObject: _t.HandlePointer[_raw.struct___hip_texture] | _t.Items[_t.PointerTo[_raw.struct___hip_texture]], pResDesc: _t.PointerTo[_raw.struct_HIP_RESOURCE_DESC_st] | _t.ConstItems[_raw.struct_HIP_RESOURCE_DESC_st], pTexDesc: _t.PointerTo[_raw.struct_HIP_TEXTURE_DESC_st] | _t.ConstItems[_raw.struct_HIP_TEXTURE_DESC_st], pResViewDesc: _t.PointerTo[_raw.struct_HIP_RESOURCE_VIEW_DESC_st] | _t.ConstItems[_raw.struct_HIP_RESOURCE_VIEW_DESC_st], /) -> int:
        """hipError_t hipTexObjectCreate(hipTextureObject_t* pTexObject, const HIP_RESOURCE_DESC* pResDesc, const HIP_TEXTURE_DESC* pTexDesc, const HIP_RESOURCE_VIEW_DESC* pResViewDesc)"""
    @_overload
    @staticmethod
    def hipTexObjectCreate(pTexObject: _t.AnyOut[_to_struct_hip_texture_0], pResDesc: _t.PointerTo[_raw.struct_HIP_RESOURCE_DESC_st] | _t.ConstItems[_raw.struct_HIP_RESOURCE_DESC_st], pTexDesc: _t.PointerTo[_raw.struct_HIP_TEXTURE_DESC_st] | _t.ConstItems[_raw.struct_HIP_TEXTURE_DESC_st], pResViewDesc: _t.PointerTo[_raw.struct_HIP_RESOURCE_VIEW_DESC_st] | _t.ConstItems[_raw.struct_HIP_RESOURCE_VIEW_DESC_st], /) -> _to_struct_hip_texture_0: ...
    @staticmethod
    def hipTexObjectDestroy(texObject: _t.PointerTo[_raw.struct___hip_texture], /) -> int:
        """hipError_t hipTexObjectDestroy(hipTextureObject_t texObject)"""
    @_overload
    @staticmethod
    def hipTexObjectGetResourceDesc(pResDesc: _t.PointerTo[_raw.struct_HIP_RESOURCE_DESC_st] | _t.Items[_raw.struct_HIP_RESOURCE_DESC_st], texObject: _t.PointerTo[_raw.struct___hip_texture], /) -> int:
        """hipError_t hipTexObjectGetResourceDesc(HIP_RESOURCE_DESC* pResDesc, hipTextureObject_t texObject)"""
    @_overload
    @staticmethod
    def hipTexObjectGetResourceDesc(pResDesc: _t.AnyOut[_struct_HIP_RESOURCE_DESC_st_0], texObject: _t.PointerTo[_raw.struct___hip_texture], /) -> _struct_HIP_RESOURCE_DESC_st_0: ...
    @_overload
    @staticmethod
    def hipTexObjectGetResourceViewDesc(pResViewDesc: _t.PointerTo[_raw.struct_HIP_RESOURCE_VIEW_DESC_st] | _t.Items[_raw.struct_HIP_RESOURCE_VIEW_DESC_st], texObject: _t.PointerTo[_raw.struct___hip_texture], /) -> int:
        """hipError_t hipTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC* pResViewDesc, hipTextureObject_t texObject)"""
    @_overload
    @staticmethod
    def hipTexObjectGetResourceViewDesc(pResViewDesc: _t.AnyOut[_struct_HIP_RESOURCE_VIEW_DESC_st_0], texObject: _t.PointerTo[_raw.struct___hip_texture], /) -> _struct_HIP_RESOURCE_VIEW_DESC_st_0: ...
    @_overload
    @staticmethod
    def hipTexObjectGetTextureDesc(pTexDesc: _t.PointerTo[_raw.struct_HIP_TEXTURE_DESC_st] | _t.Items[_raw.struct_HIP_TEXTURE_DESC_st], texObject: _t.PointerTo[_raw.struct___hip_texture], /) -> int:
        """hipError_t hipTexObjectGetTextureDesc(HIP_TEXTURE_DESC* pTexDesc, hipTextureObject_t texObject)"""
    @_overload
    @staticmethod
    def hipTexObjectGetTextureDesc(pTexDesc: _t.AnyOut[_struct_HIP_TEXTURE_DESC_st_0], texObject: _t.PointerTo[_raw.struct___hip_texture], /) -> _struct_HIP_TEXTURE_DESC_st_0: ...
    hipTexRef = _raw.hipTexRef
    @_overload
    @staticmethod
    def hipTexRefGetAddress(dev_ptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> int:
        """hipError_t hipTexRefGetAddress(hipDeviceptr_t* dev_ptr, const textureReference* texRef)"""
    @_overload
    @staticmethod
    def hipTexRefGetAddress(dev_ptr: _t.AnyOut[_int_0], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipTexRefGetAddressMode(pam: _t.IntPointer | _t.Items[_t.Int], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], dim: _t.Int, /) -> int:
        """hipError_t hipTexRefGetAddressMode(hipTextureAddressMode* pam, const textureReference* texRef, int dim)"""
    @_overload
    @staticmethod
    def hipTexRefGetAddressMode(pam: _t.AnyOut[_int_0], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], dim: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipTexRefGetArray(pArray: _t.HandlePointer[_raw.struct_hipArray] | _t.Items[_t.PointerTo[_raw.struct_hipArray]], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> int:
        """hipError_t hipTexRefGetArray(hipArray_t* pArray, const textureReference* texRef)"""
    @_overload
    @staticmethod
    def hipTexRefGetArray(pArray: _t.AnyOut[_to_struct_hipArray_0], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> _to_struct_hipArray_0: ...
    @_overload
    @staticmethod
    def hipTexRefGetBorderColor(pBorderColor: _t.FloatPointer | _t.Items[_t.Float], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> int:
        """hipError_t hipTexRefGetBorderColor(float* pBorderColor, const textureReference* texRef)"""
    @_overload
    @staticmethod
    def hipTexRefGetBorderColor(pBorderColor: _t.AnyOut[_float_0], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipTexRefGetFilterMode(pfm: _t.IntPointer | _t.Items[_t.Int], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> int:
        """hipError_t hipTexRefGetFilterMode(hipTextureFilterMode* pfm, const textureReference* texRef)"""
    @_overload
    @staticmethod
    def hipTexRefGetFilterMode(pfm: _t.AnyOut[_int_0], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipTexRefGetFlags(pFlags: _t.IntPointer | _t.Items[_t.Int], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> int:
        """hipError_t hipTexRefGetFlags(unsigned int* pFlags, const textureReference* texRef)"""
    @_overload
    @staticmethod
    def hipTexRefGetFlags(pFlags: _t.AnyOut[_int_0], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipTexRefGetFormat(pFormat: _t.IntPointer | _t.Items[_t.Int], pNumChannels: _t.IntPointer | _t.Items[_t.Int], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> int:
        """hipError_t hipTexRefGetFormat(hipArray_Format* pFormat, int* pNumChannels, const textureReference* texRef)"""
    @_overload
    @staticmethod
    def hipTexRefGetFormat(pFormat: _t.AnyOut[_int_0], pNumChannels: _t.AnyOut[_int_1], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipTexRefGetFormat(pFormat: _t.AnyOut[_int_0], pNumChannels: _t.IntPointer | _t.Items[_t.Int], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipTexRefGetFormat(pFormat: _t.IntPointer | _t.Items[_t.Int], pNumChannels: _t.AnyOut[_int_0], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipTexRefGetMaxAnisotropy(pmaxAnsio: _t.IntPointer | _t.Items[_t.Int], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> int:
        """hipError_t hipTexRefGetMaxAnisotropy(int* pmaxAnsio, const textureReference* texRef)"""
    @_overload
    @staticmethod
    def hipTexRefGetMaxAnisotropy(pmaxAnsio: _t.AnyOut[_int_0], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipTexRefGetMipMappedArray(pArray: _t.HandlePointer[_raw.struct_hipMipmappedArray] | _t.Items[_t.PointerTo[_raw.struct_hipMipmappedArray]], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> int:
        """hipError_t hipTexRefGetMipMappedArray(hipMipmappedArray_t* pArray, const textureReference* texRef)"""
    @_overload
    @staticmethod
    def hipTexRefGetMipMappedArray(pArray: _t.AnyOut[_to_struct_hipMipmappedArray_0], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> _to_struct_hipMipmappedArray_0: ...
    @_overload
    @staticmethod
    def hipTexRefGetMipmapFilterMode(pfm: _t.IntPointer | _t.Items[_t.Int], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> int:
        """hipError_t hipTexRefGetMipmapFilterMode(hipTextureFilterMode* pfm, const textureReference* texRef)"""
    @_overload
    @staticmethod
    def hipTexRefGetMipmapFilterMode(pfm: _t.AnyOut[_int_0], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipTexRefGetMipmapLevelBias(pbias: _t.FloatPointer | _t.Items[_t.Float], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> int:
        """hipError_t hipTexRefGetMipmapLevelBias(float* pbias, const textureReference* texRef)"""
    @_overload
    @staticmethod
    def hipTexRefGetMipmapLevelBias(pbias: _t.AnyOut[_float_0], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipTexRefGetMipmapLevelClamp(pminMipmapLevelClamp: _t.FloatPointer | _t.Items[_t.Float], pmaxMipmapLevelClamp: _t.FloatPointer | _t.Items[_t.Float], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> int:
        """hipError_t hipTexRefGetMipmapLevelClamp(float* pminMipmapLevelClamp, float* pmaxMipmapLevelClamp, const textureReference* texRef)"""
    @_overload
    @staticmethod
    def hipTexRefGetMipmapLevelClamp(pminMipmapLevelClamp: _t.AnyOut[_float_0], pmaxMipmapLevelClamp: _t.AnyOut[_float_1], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> tuple[_float_0, _float_1]: ...
    @_overload
    @staticmethod
    def hipTexRefGetMipmapLevelClamp(pminMipmapLevelClamp: _t.AnyOut[_float_0], pmaxMipmapLevelClamp: _t.FloatPointer | _t.Items[_t.Float], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipTexRefGetMipmapLevelClamp(pminMipmapLevelClamp: _t.FloatPointer | _t.Items[_t.Float], pmaxMipmapLevelClamp: _t.AnyOut[_float_0], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipTexRefSetAddress(ByteOffset: _t.IntPointer | _t.Items[_t.Int], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.Items[_raw.struct_textureReference], dptr: _t.VoidPointer | _t.Device | _t.Buffer, bytes: _t.Int, /) -> int:
        """hipError_t hipTexRefSetAddress(size_t* ByteOffset, textureReference* texRef, hipDeviceptr_t dptr, size_t bytes)"""
    @_overload
    @staticmethod
    def hipTexRefSetAddress(ByteOffset: _t.AnyOut[_int_0], texRef: _t.AnyOut[_struct_textureReference_1], dptr: _t.VoidPointer | _t.Device | _t.Buffer, bytes: _t.Int, /) -> tuple[_int_0, _struct_textureReference_1]: ...
    @_overload
    @staticmethod
    def hipTexRefSetAddress(ByteOffset: _t.AnyOut[_int_0], texRef: _t.PointerTo[_raw.struct_textureReference] | _t.Items[_raw.struct_textureReference], dptr: _t.VoidPointer | _t.Device | _t.Buffer, bytes: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipTexRefSetAddress(ByteOffset: _t.IntPointer | _t.Items[_t.Int], texRef: _t.AnyOut[_struct_textureReference_0], dptr: _t.VoidPointer | _t.Device | _t.Buffer, bytes: _t.Int, /) -> _struct_textureReference_0: ...
    @_overload
    @staticmethod
    def hipTexRefSetAddress2D(texRef: _t.PointerTo[_raw.struct_textureReference] | _t.Items[_raw.struct_textureReference], desc: _t.PointerTo[_raw.struct_HIP_ARRAY_DESCRIPTOR] | _t.ConstItems[_raw.struct_HIP_ARRAY_DESCRIPTOR], dptr: _t.VoidPointer | _t.Device | _t.Buffer, Pitch: _t.Int, /) -> int:
        """hipError_t hipTexRefSetAddress2D(textureReference* texRef, const HIP_ARRAY_DESCRIPTOR* desc, hipDeviceptr_t dptr, size_t Pitch)"""
    @_overload
    @staticmethod
    def hipTexRefSetAddress2D(texRef: _t.AnyOut[_struct_textureReference_0], desc: _t.PointerTo[_raw.struct_HIP_ARRAY_DESCRIPTOR] | _t.ConstItems[_raw.struct_HIP_ARRAY_DESCRIPTOR], dptr: _t.VoidPointer | _t.Device | _t.Buffer, Pitch: _t.Int, /) -> _struct_textureReference_0: ...
    @_overload
    @staticmethod
    def hipTexRefSetAddressMode(texRef: _t.PointerTo[_raw.struct_textureReference] | _t.Items[_raw.struct_textureReference], dim: _t.Int, am: _t.Int, /) -> int:
        """hipError_t hipTexRefSetAddressMode(textureReference* texRef, int dim, hipTextureAddressMode am)"""
    @_overload
    @staticmethod
    def hipTexRefSetAddressMode(texRef: _t.AnyOut[_struct_textureReference_0], dim: _t.Int, am: _t.Int, /) -> _struct_textureReference_0: ...
    @_overload
    @staticmethod
    def hipTexRefSetArray(tex: _t.PointerTo[_raw.struct_textureReference] | _t.Items[_raw.struct_textureReference], array: _t.PointerTo[_raw.struct_hipArray], flags: _t.Int, /) -> int:
        """hipError_t hipTexRefSetArray(textureReference* tex, hipArray_const_t array, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipTexRefSetArray(tex: _t.AnyOut[_struct_textureReference_0], array: _t.PointerTo[_raw.struct_hipArray], flags: _t.Int, /) -> _struct_textureReference_0: ...
    @_overload
    @staticmethod
    def hipTexRefSetBorderColor(texRef: _t.PointerTo[_raw.struct_textureReference] | _t.Items[_raw.struct_textureReference], pBorderColor: _t.FloatPointer | _t.Items[_t.Float], /) -> int:
        """hipError_t hipTexRefSetBorderColor(textureReference* texRef, float* pBorderColor)"""
    @_overload
    @staticmethod
    def hipTexRefSetBorderColor(texRef: _t.AnyOut[_struct_textureReference_0], pBorderColor: _t.AnyOut[_float_1], /) -> tuple[_struct_textureReference_0, _float_1]: ...
    @_overload
    @staticmethod
    def hipTexRefSetBorderColor(texRef: _t.AnyOut[_struct_textureReference_0], pBorderColor: _t.FloatPointer | _t.Items[_t.Float], /) -> _struct_textureReference_0: ...
    @_overload
    @staticmethod
    def hipTexRefSetBorderColor(texRef: _t.PointerTo[_raw.struct_textureReference] | _t.Items[_raw.struct_textureReference], pBorderColor: _t.AnyOut[_float_0], /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipTexRefSetFilterMode(texRef: _t.PointerTo[_raw.struct_textureReference] | _t.Items[_raw.struct_textureReference], fm: _t.Int, /) -> int:
        """hipError_t hipTexRefSetFilterMode(textureReference* texRef, hipTextureFilterMode fm)"""
    @_overload
    @staticmethod
    def hipTexRefSetFilterMode(texRef: _t.AnyOut[_struct_textureReference_0], fm: _t.Int, /) -> _struct_textureReference_0: ...
    @_overload
    @staticmethod
    def hipTexRefSetFlags(texRef: _t.PointerTo[_raw.struct_textureReference] | _t.Items[_raw.struct_textureReference], Flags: _t.Int, /) -> int:
        """hipError_t hipTexRefSetFlags(textureReference* texRef, unsigned int Flags)"""
    @_overload
    @staticmethod
    def hipTexRefSetFlags(texRef: _t.AnyOut[_struct_textureReference_0], Flags: _t.Int, /) -> _struct_textureReference_0: ...
    @_overload
    @staticmethod
    def hipTexRefSetFormat(texRef: _t.PointerTo[_raw.struct_textureReference] | _t.Items[_raw.struct_textureReference], fmt: _t.Int, NumPackedComponents: _t.Int, /) -> int:
        """hipError_t hipTexRefSetFormat(textureReference* texRef, hipArray_Format fmt, int NumPackedComponents)"""
    @_overload
    @staticmethod
    def hipTexRefSetFormat(texRef: _t.AnyOut[_struct_textureReference_0], fmt: _t.Int, NumPackedComponents: _t.Int, /) -> _struct_textureReference_0: ...
    @_overload
    @staticmethod
    def hipTexRefSetMaxAnisotropy(texRef: _t.PointerTo[_raw.struct_textureReference] | _t.Items[_raw.struct_textureReference], maxAniso: _t.Int, /) -> int:
        """hipError_t hipTexRefSetMaxAnisotropy(textureReference* texRef, unsigned int maxAniso)"""
    @_overload
    @staticmethod
    def hipTexRefSetMaxAnisotropy(texRef: _t.AnyOut[_struct_textureReference_0], maxAniso: _t.Int, /) -> _struct_textureReference_0: ...
    @_overload
    @staticmethod
    def hipTexRefSetMipmapFilterMode(texRef: _t.PointerTo[_raw.struct_textureReference] | _t.Items[_raw.struct_textureReference], fm: _t.Int, /) -> int:
        """hipError_t hipTexRefSetMipmapFilterMode(textureReference* texRef, hipTextureFilterMode fm)"""
    @_overload
    @staticmethod
    def hipTexRefSetMipmapFilterMode(texRef: _t.AnyOut[_struct_textureReference_0], fm: _t.Int, /) -> _struct_textureReference_0: ...
    @_overload
    @staticmethod
    def hipTexRefSetMipmapLevelBias(texRef: _t.PointerTo[_raw.struct_textureReference] | _t.Items[_raw.struct_textureReference], bias: _t.Float, /) -> int:
        """hipError_t hipTexRefSetMipmapLevelBias(textureReference* texRef, float bias)"""
    @_overload
    @staticmethod
    def hipTexRefSetMipmapLevelBias(texRef: _t.AnyOut[_struct_textureReference_0], bias: _t.Float, /) -> _struct_textureReference_0: ...
    @_overload
    @staticmethod
    def hipTexRefSetMipmapLevelClamp(texRef: _t.PointerTo[_raw.struct_textureReference] | _t.Items[_raw.struct_textureReference], minMipMapLevelClamp: _t.Float, maxMipMapLevelClamp: _t.Float, /) -> int:
        """hipError_t hipTexRefSetMipmapLevelClamp(textureReference* texRef, float minMipMapLevelClamp, float maxMipMapLevelClamp)"""
    @_overload
    @staticmethod
    def hipTexRefSetMipmapLevelClamp(texRef: _t.AnyOut[_struct_textureReference_0], minMipMapLevelClamp: _t.Float, maxMipMapLevelClamp: _t.Float, /) -> _struct_textureReference_0: ...
    @_overload
    @staticmethod
    def hipTexRefSetMipmappedArray(texRef: _t.PointerTo[_raw.struct_textureReference] | _t.Items[_raw.struct_textureReference], mipmappedArray: _t.PointerTo[_raw.struct_hipMipmappedArray] | _t.Items[_raw.struct_hipMipmappedArray], Flags: _t.Int, /) -> int:
        """hipError_t hipTexRefSetMipmappedArray(textureReference* texRef, struct hipMipmappedArray* mipmappedArray, unsigned int Flags)"""
    @_overload
    @staticmethod
    def hipTexRefSetMipmappedArray(texRef: _t.AnyOut[_struct_textureReference_0], mipmappedArray: _t.AnyOut[_struct_hipMipmappedArray_1], Flags: _t.Int, /) -> tuple[_struct_textureReference_0, _struct_hipMipmappedArray_1]: ...
    @_overload
    @staticmethod
    def hipTexRefSetMipmappedArray(texRef: _t.AnyOut[_struct_textureReference_0], mipmappedArray: _t.PointerTo[_raw.struct_hipMipmappedArray] | _t.Items[_raw.struct_hipMipmappedArray], Flags: _t.Int, /) -> _struct_textureReference_0: ...
    @_overload
    @staticmethod
    def hipTexRefSetMipmappedArray(texRef: _t.PointerTo[_raw.struct_textureReference] | _t.Items[_raw.struct_textureReference], mipmappedArray: _t.AnyOut[_struct_hipMipmappedArray_0], Flags: _t.Int, /) -> _struct_hipMipmappedArray_0: ...
    hipTextureAddressMode = _raw.hipTextureAddressMode
    hipTextureAddressMode__enumvalues: dict[int, str]
    hipTextureDesc = _raw.hipTextureDesc
    hipTextureFilterMode = _raw.hipTextureFilterMode
    hipTextureFilterMode__enumvalues: dict[int, str]
    hipTextureObject_t = _raw.hipTextureObject_t
    hipTextureReadMode = _raw.hipTextureReadMode
    hipTextureReadMode__enumvalues: dict[int, str]
    hipTextureType1D: int
    hipTextureType1DLayered: int
    hipTextureType2D: int
    hipTextureType2DLayered: int
    hipTextureType3D: int
    hipTextureTypeCubemap: int
    hipTextureTypeCubemapLayered: int
    @_overload
    @staticmethod
    def hipThreadExchangeStreamCaptureMode(mode: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode)"""
    @_overload
    @staticmethod
    def hipThreadExchangeStreamCaptureMode(mode: _t.AnyOut[_int_0], /) -> _int_0: ...
    hipUUID = _raw.hipUUID
    @staticmethod
    def hipUnbindTexture(tex: _t.PointerTo[_raw.struct_textureReference] | _t.ConstItems[_raw.struct_textureReference], /) -> int:
        """hipError_t hipUnbindTexture(const textureReference* tex)"""
    @_overload
    @staticmethod
    def hipUserObjectCreate(object_out: _t.HandlePointer[_raw.struct_hipUserObject] | _t.Items[_t.PointerTo[_raw.struct_hipUserObject]], ptr: _t.VoidPointer | _t.Buffer, destroy: _t.AnyCallback | _Callable[[_Any], object], initialRefcount: _t.Int, flags: _t.Int, /) -> int:
        """hipError_t hipUserObjectCreate(hipUserObject_t* object_out, void* ptr, hipHostFn_t destroy, unsigned int initialRefcount, unsigned int flags)"""
    @_overload
    @staticmethod
    def hipUserObjectCreate(object_out: _t.AnyOut[_to_struct_hipUserObject_0], ptr: _t.VoidPointer | _t.Buffer, destroy: _t.AnyCallback | _Callable[[_Any], object], initialRefcount: _t.Int, flags: _t.Int, /) -> _to_struct_hipUserObject_0: ...
    hipUserObjectFlags = _raw.hipUserObjectFlags
    hipUserObjectFlags__enumvalues: dict[int, str]
    hipUserObjectNoDestructorSync: int
    @staticmethod
    def hipUserObjectRelease(object: _t.PointerTo[_raw.struct_hipUserObject], count: _t.Int, /) -> int:
        """hipError_t hipUserObjectRelease(hipUserObject_t object, unsigned int count)"""
    @staticmethod
    def hipUserObjectRetain(object: _t.PointerTo[_raw.struct_hipUserObject], count: _t.Int, /) -> int:
        """hipError_t hipUserObjectRetain(hipUserObject_t object, unsigned int count)"""
    hipUserObjectRetainFlags = _raw.hipUserObjectRetainFlags
    hipUserObjectRetainFlags__enumvalues: dict[int, str]
    hipUserObject_t = _raw.hipUserObject_t
    @staticmethod
    def hipWaitExternalSemaphoresAsync(extSemArray: _t.PointerTo[_c.c_void_p] | _t.ConstItems[_Any], paramsArray: _t.PointerTo[_raw.struct_hipExternalSemaphoreWaitParams_st] | _t.ConstItems[_raw.struct_hipExternalSemaphoreWaitParams_st], numExtSems: _t.Int, stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipError_t hipWaitExternalSemaphoresAsync(const hipExternalSemaphore_t* extSemArray, const hipExternalSemaphoreWaitParams* paramsArray, unsigned int numExtSems, hipStream_t stream)"""
    hip_Memcpy2D = _raw.hip_Memcpy2D
    hipmipmappedArray = _raw.hipmipmappedArray
    @staticmethod
    def hiprtcAddNameExpression(prog: _t.PointerTo[_raw.struct__hiprtcProgram], name_expression: _t.Text, /) -> int:
        """hiprtcResult hiprtcAddNameExpression(hiprtcProgram prog, const char* name_expression)"""
    @_overload
    @staticmethod
    def hiprtcCompileProgram(prog: _t.PointerTo[_raw.struct__hiprtcProgram], numOptions: _t.Int, options: _t.Strings, /) -> int:
        """hiprtcResult hiprtcCompileProgram(hiprtcProgram prog, int numOptions, const char** options)"""
    @_overload
    @staticmethod
    def hiprtcCompileProgram(prog: _t.PointerTo[_raw.struct__hiprtcProgram], numOptions: _t.Int, options: _t.AnyOut[_str_None_0], /) -> _str_None_0: ...
    @_overload
    @staticmethod
    def hiprtcCreateProgram(prog: _t.HandlePointer[_raw.struct__hiprtcProgram] | _t.Items[_t.PointerTo[_raw.struct__hiprtcProgram]], src: _t.Text, name: _t.Text, numHeaders: _t.Int, headers: _t.Strings, includeNames: _t.Strings, /) -> int:
        """hiprtcResult hiprtcCreateProgram(hiprtcProgram* prog, const char* src, const char* name, int numHeaders, const char** headers, const char** includeNames)"""
    @_overload
    @staticmethod
    def hiprtcCreateProgram(prog: _t.AnyOut[_to_struct_hiprtcProgram_0], src: _t.Text, name: _t.Text, numHeaders: _t.Int, headers: _t.AnyOut[_str_None_1], includeNames: _t.AnyOut[_str_None_2], /) -> tuple[_to_struct_hiprtcProgram_0, _str_None_1, _str_None_2]: ...
    @_overload
    @staticmethod
    def hiprtcCreateProgram(prog: _t.HandlePointer[_raw.struct__hiprtcProgram] | _t.Items[_t.PointerTo[_raw.struct__hiprtcProgram]] | _t.AnyOut[_Any], src: _t.Text, name: _t.Text, numHeaders: _t.Int, headers: _t.Strings | _t.AnyOut[_Any], includeNames: _t.Strings | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def hiprtcDestroyProgram(prog: _t.HandlePointer[_raw.struct__hiprtcProgram] | _t.Items[_t.PointerTo[_raw.struct__hiprtcProgram]], /) -> int:
        """hiprtcResult hiprtcDestroyProgram(hiprtcProgram* prog)"""
    @_overload
    @staticmethod
    def hiprtcDestroyProgram(prog: _t.AnyOut[_to_struct_hiprtcProgram_0], /) -> _to_struct_hiprtcProgram_0: ...
    @_overload
    @staticmethod
    def hiprtcGetBitcode(prog: _t.PointerTo[_raw.struct__hiprtcProgram], bitcode: _t.CharPointer | _t.Buffer, /) -> int:
        """hiprtcResult hiprtcGetBitcode(hiprtcProgram prog, char* bitcode)"""
    @_overload
    @staticmethod
    def hiprtcGetBitcode(prog: _t.PointerTo[_raw.struct__hiprtcProgram], bitcode: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def hiprtcGetBitcodeSize(prog: _t.PointerTo[_raw.struct__hiprtcProgram], bitcode_size: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hiprtcResult hiprtcGetBitcodeSize(hiprtcProgram prog, size_t* bitcode_size)"""
    @_overload
    @staticmethod
    def hiprtcGetBitcodeSize(prog: _t.PointerTo[_raw.struct__hiprtcProgram], bitcode_size: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hiprtcGetCode(prog: _t.PointerTo[_raw.struct__hiprtcProgram], code: _t.CharPointer | _t.Buffer, /) -> int:
        """hiprtcResult hiprtcGetCode(hiprtcProgram prog, char* code)"""
    @_overload
    @staticmethod
    def hiprtcGetCode(prog: _t.PointerTo[_raw.struct__hiprtcProgram], code: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def hiprtcGetCodeSize(prog: _t.PointerTo[_raw.struct__hiprtcProgram], codeSizeRet: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hiprtcResult hiprtcGetCodeSize(hiprtcProgram prog, size_t* codeSizeRet)"""
    @_overload
    @staticmethod
    def hiprtcGetCodeSize(prog: _t.PointerTo[_raw.struct__hiprtcProgram], codeSizeRet: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hiprtcGetErrorString(result: _t.Int, /) -> _c._Pointer[_c.c_char]:
        """const char* hiprtcGetErrorString(hiprtcResult result)"""
    @_overload
    @staticmethod
    def hiprtcGetLoweredName(prog: _t.PointerTo[_raw.struct__hiprtcProgram], name_expression: _t.Text, lowered_name: _t.Strings, /) -> int:
        """hiprtcResult hiprtcGetLoweredName(hiprtcProgram prog, const char* name_expression, const char** lowered_name)"""
    @_overload
    @staticmethod
    def hiprtcGetLoweredName(prog: _t.PointerTo[_raw.struct__hiprtcProgram], name_expression: _t.Text, lowered_name: _t.AnyOut[_str_None_0], /) -> _str_None_0: ...
    @_overload
    @staticmethod
    def hiprtcGetProgramLog(prog: _t.PointerTo[_raw.struct__hiprtcProgram], log: _t.CharPointer | _t.Buffer, /) -> int:
        """hiprtcResult hiprtcGetProgramLog(hiprtcProgram prog, char* log)"""
    @_overload
    @staticmethod
    def hiprtcGetProgramLog(prog: _t.PointerTo[_raw.struct__hiprtcProgram], log: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def hiprtcGetProgramLogSize(prog: _t.PointerTo[_raw.struct__hiprtcProgram], logSizeRet: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hiprtcResult hiprtcGetProgramLogSize(hiprtcProgram prog, size_t* logSizeRet)"""
    @_overload
    @staticmethod
    def hiprtcGetProgramLogSize(prog: _t.PointerTo[_raw.struct__hiprtcProgram], logSizeRet: _t.AnyOut[_int_0], /) -> _int_0: ...
    hiprtcJITInputType = _raw.hiprtcJITInputType
    hiprtcJITInputType__enumvalues: dict[int, str]
    hiprtcJIT_option = _raw.hiprtcJIT_option
    hiprtcJIT_option__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hiprtcLinkAddData(hip_link_state: _t.PointerTo[_raw.struct_ihiprtcLinkState], input_type: _t.Int, image: _t.VoidPointer | _t.Buffer, image_size: _t.Int, name: _t.Text, num_options: _t.Int, options_ptr: _t.IntPointer | _t.Items[_t.Int], option_values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hiprtcResult hiprtcLinkAddData(hiprtcLinkState hip_link_state, hiprtcJITInputType input_type, void* image, size_t image_size, const char* name, unsigned int num_options, hiprtcJIT_option* options_ptr, void** option_values)"""
    @_overload
    @staticmethod
    def hiprtcLinkAddData(hip_link_state: _t.PointerTo[_raw.struct_ihiprtcLinkState], input_type: _t.Int, image: _t.Out[_T_0], image_size: _t.Int, name: _t.Text, num_options: _t.Int, options_ptr: _t.AnyOut[_int_1], option_values: _t.AnyOut[_int_2], /) -> tuple[_T_0, _int_1, _int_2]: ...
    @_overload
    @staticmethod
    def hiprtcLinkAddData(hip_link_state: _t.PointerTo[_raw.struct_ihiprtcLinkState], input_type: _t.Int, image: _t.VoidPointer | _t.Buffer | _t.AnyOut[_Any], image_size: _t.Int, name: _t.Text, num_options: _t.Int, options_ptr: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], option_values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def hiprtcLinkAddFile(hip_link_state: _t.PointerTo[_raw.struct_ihiprtcLinkState], input_type: _t.Int, file_path: _t.Text, num_options: _t.Int, options_ptr: _t.IntPointer | _t.Items[_t.Int], option_values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hiprtcResult hiprtcLinkAddFile(hiprtcLinkState hip_link_state, hiprtcJITInputType input_type, const char* file_path, unsigned int num_options, hiprtcJIT_option* options_ptr, void** option_values)"""
    @_overload
    @staticmethod
    def hiprtcLinkAddFile(hip_link_state: _t.PointerTo[_raw.struct_ihiprtcLinkState], input_type: _t.Int, file_path: _t.Text, num_options: _t.Int, options_ptr: _t.AnyOut[_int_0], option_values: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hiprtcLinkAddFile(hip_link_state: _t.PointerTo[_raw.struct_ihiprtcLinkState], input_type: _t.Int, file_path: _t.Text, num_options: _t.Int, options_ptr: _t.AnyOut[_int_0], option_values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hiprtcLinkAddFile(hip_link_state: _t.PointerTo[_raw.struct_ihiprtcLinkState], input_type: _t.Int, file_path: _t.Text, num_options: _t.Int, options_ptr: _t.IntPointer | _t.Items[_t.Int], option_values: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hiprtcLinkComplete(hip_link_state: _t.PointerTo[_raw.struct_ihiprtcLinkState], bin_out: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size_out: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hiprtcResult hiprtcLinkComplete(hiprtcLinkState hip_link_state, void** bin_out, size_t* size_out)"""
    @_overload
    @staticmethod
    def hiprtcLinkComplete(hip_link_state: _t.PointerTo[_raw.struct_ihiprtcLinkState], bin_out: _t.AnyOut[_int_0], size_out: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hiprtcLinkComplete(hip_link_state: _t.PointerTo[_raw.struct_ihiprtcLinkState], bin_out: _t.AnyOut[_int_0], size_out: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hiprtcLinkComplete(hip_link_state: _t.PointerTo[_raw.struct_ihiprtcLinkState], bin_out: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size_out: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hiprtcLinkCreate(num_options: _t.Int, option_ptr: _t.IntPointer | _t.Items[_t.Int], option_vals_pptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], hip_link_state_ptr: _t.HandlePointer[_raw.struct_ihiprtcLinkState] | _t.Items[_t.PointerTo[_raw.struct_ihiprtcLinkState]], /) -> int:
        """hiprtcResult hiprtcLinkCreate(unsigned int num_options, hiprtcJIT_option* option_ptr, void** option_vals_pptr, hiprtcLinkState* hip_link_state_ptr)"""
    @_overload
    @staticmethod
    def hiprtcLinkCreate(num_options: _t.Int, option_ptr: _t.AnyOut[_int_0], option_vals_pptr: _t.AnyOut[_int_1], hip_link_state_ptr: _t.AnyOut[_to_struct_ihiprtcLinkState_2], /) -> tuple[_int_0, _int_1, _to_struct_ihiprtcLinkState_2]: ...
    @_overload
    @staticmethod
    def hiprtcLinkCreate(num_options: _t.Int, option_ptr: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], option_vals_pptr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], hip_link_state_ptr: _t.HandlePointer[_raw.struct_ihiprtcLinkState] | _t.Items[_t.PointerTo[_raw.struct_ihiprtcLinkState]] | _t.AnyOut[_Any], /) -> _Any: ...
    @staticmethod
    def hiprtcLinkDestroy(hip_link_state: _t.PointerTo[_raw.struct_ihiprtcLinkState], /) -> int:
        """hiprtcResult hiprtcLinkDestroy(hiprtcLinkState hip_link_state)"""
    hiprtcLinkState = _raw.hiprtcLinkState
    hiprtcProgram = _raw.hiprtcProgram
    hiprtcResult = _raw.hiprtcResult
    hiprtcResult__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hiprtcVersion(major: _t.IntPointer | _t.Items[_t.Int], minor: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hiprtcResult hiprtcVersion(int* major, int* minor)"""
    @_overload
    @staticmethod
    def hiprtcVersion(major: _t.AnyOut[_int_0], minor: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hiprtcVersion(major: _t.AnyOut[_int_0], minor: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hiprtcVersion(major: _t.IntPointer | _t.Items[_t.Int], minor: _t.AnyOut[_int_0], /) -> _int_0: ...
    size_t = _raw.size_t
    struct_HIP_ARRAY3D_DESCRIPTOR = _raw.struct_HIP_ARRAY3D_DESCRIPTOR
    struct_HIP_ARRAY_DESCRIPTOR = _raw.struct_HIP_ARRAY_DESCRIPTOR
    struct_HIP_LAUNCH_CONFIG_st = _raw.struct_HIP_LAUNCH_CONFIG_st
    struct_HIP_MEMCPY3D = _raw.struct_HIP_MEMCPY3D
    struct_HIP_MEMSET_NODE_PARAMS = _raw.struct_HIP_MEMSET_NODE_PARAMS
    struct_HIP_RESOURCE_DESC_st = _raw.struct_HIP_RESOURCE_DESC_st
    struct_HIP_RESOURCE_DESC_st_0_array = _raw.struct_HIP_RESOURCE_DESC_st_0_array
    struct_HIP_RESOURCE_DESC_st_0_linear = _raw.struct_HIP_RESOURCE_DESC_st_0_linear
    struct_HIP_RESOURCE_DESC_st_0_mipmap = _raw.struct_HIP_RESOURCE_DESC_st_0_mipmap
    struct_HIP_RESOURCE_DESC_st_0_pitch2D = _raw.struct_HIP_RESOURCE_DESC_st_0_pitch2D
    struct_HIP_RESOURCE_DESC_st_0_reserved = _raw.struct_HIP_RESOURCE_DESC_st_0_reserved
    struct_HIP_RESOURCE_VIEW_DESC_st = _raw.struct_HIP_RESOURCE_VIEW_DESC_st
    struct_HIP_TEXTURE_DESC_st = _raw.struct_HIP_TEXTURE_DESC_st
    struct___hip_surface = _raw.struct___hip_surface
    struct___hip_texture = _raw.struct___hip_texture
    struct__hipGraphicsResource = _raw.struct__hipGraphicsResource
    struct__hiprtcProgram = _raw.struct__hiprtcProgram
    struct_dim3 = _raw.struct_dim3
    struct_hipAccessPolicyWindow = _raw.struct_hipAccessPolicyWindow
    struct_hipArray = _raw.struct_hipArray
    struct_hipArrayMapInfo = _raw.struct_hipArrayMapInfo
    struct_hipArrayMapInfo_1_miptail = _raw.struct_hipArrayMapInfo_1_miptail
    struct_hipArrayMapInfo_1_sparseLevel = _raw.struct_hipArrayMapInfo_1_sparseLevel
    struct_hipArrayMemoryRequirements = _raw.struct_hipArrayMemoryRequirements
    struct_hipBatchMemOpNodeParams = _raw.struct_hipBatchMemOpNodeParams
    struct_hipChannelFormatDesc = _raw.struct_hipChannelFormatDesc
    struct_hipChildGraphNodeParams = _raw.struct_hipChildGraphNodeParams
    struct_hipDevResource_st = _raw.struct_hipDevResource_st
    struct_hipDevSmResource = _raw.struct_hipDevSmResource
    struct_hipDevSmResourceGroupParams_st = _raw.struct_hipDevSmResourceGroupParams_st
    struct_hipDevWorkqueueConfigResource = _raw.struct_hipDevWorkqueueConfigResource
    struct_hipDevWorkqueueResource = _raw.struct_hipDevWorkqueueResource
    struct_hipDeviceArch_t = _raw.struct_hipDeviceArch_t
    struct_hipDeviceProp_tR0600 = _raw.struct_hipDeviceProp_tR0600
    struct_hipDoubleComplex = _raw.struct_hipDoubleComplex
    struct_hipEventRecordNodeParams = _raw.struct_hipEventRecordNodeParams
    struct_hipEventWaitNodeParams = _raw.struct_hipEventWaitNodeParams
    struct_hipExtDynDataPrefetchConfig = _raw.struct_hipExtDynDataPrefetchConfig
    struct_hipExtDynDataPrefetchRegion = _raw.struct_hipExtDynDataPrefetchRegion
    struct_hipExtent = _raw.struct_hipExtent
    struct_hipExternalMemoryBufferDesc_st = _raw.struct_hipExternalMemoryBufferDesc_st
    struct_hipExternalMemoryHandleDesc_st = _raw.struct_hipExternalMemoryHandleDesc_st
    struct_hipExternalMemoryHandleDesc_st_0_win32 = _raw.struct_hipExternalMemoryHandleDesc_st_0_win32
    struct_hipExternalMemoryMipmappedArrayDesc_st = _raw.struct_hipExternalMemoryMipmappedArrayDesc_st
    struct_hipExternalSemaphoreHandleDesc_st = _raw.struct_hipExternalSemaphoreHandleDesc_st
    struct_hipExternalSemaphoreHandleDesc_st_0_win32 = _raw.struct_hipExternalSemaphoreHandleDesc_st_0_win32
    struct_hipExternalSemaphoreSignalNodeParams = _raw.struct_hipExternalSemaphoreSignalNodeParams
    struct_hipExternalSemaphoreSignalParams_st = _raw.struct_hipExternalSemaphoreSignalParams_st
    struct_hipExternalSemaphoreSignalParams_st_0_fence = _raw.struct_hipExternalSemaphoreSignalParams_st_0_fence
    struct_hipExternalSemaphoreSignalParams_st_0_keyedMutex = _raw.struct_hipExternalSemaphoreSignalParams_st_0_keyedMutex
    struct_hipExternalSemaphoreSignalParams_st_params = _raw.struct_hipExternalSemaphoreSignalParams_st_params
    struct_hipExternalSemaphoreWaitNodeParams = _raw.struct_hipExternalSemaphoreWaitNodeParams
    struct_hipExternalSemaphoreWaitParams_st = _raw.struct_hipExternalSemaphoreWaitParams_st
    struct_hipExternalSemaphoreWaitParams_st_0_fence = _raw.struct_hipExternalSemaphoreWaitParams_st_0_fence
    struct_hipExternalSemaphoreWaitParams_st_0_keyedMutex = _raw.struct_hipExternalSemaphoreWaitParams_st_0_keyedMutex
    struct_hipExternalSemaphoreWaitParams_st_params = _raw.struct_hipExternalSemaphoreWaitParams_st_params
    struct_hipFloatComplex = _raw.struct_hipFloatComplex
    struct_hipFuncAttributes = _raw.struct_hipFuncAttributes
    struct_hipFunctionLaunchParams_t = _raw.struct_hipFunctionLaunchParams_t
    struct_hipGraphEdgeData = _raw.struct_hipGraphEdgeData
    struct_hipGraphExec = _raw.struct_hipGraphExec
    struct_hipGraphInstantiateParams = _raw.struct_hipGraphInstantiateParams
    struct_hipGraphNode = _raw.struct_hipGraphNode
    struct_hipGraphNodeParams = _raw.struct_hipGraphNodeParams
    struct_hipHostNodeParams = _raw.struct_hipHostNodeParams
    struct_hipIpcEventHandle_st = _raw.struct_hipIpcEventHandle_st
    struct_hipIpcMemHandle_st = _raw.struct_hipIpcMemHandle_st
    struct_hipKernelNodeParams = _raw.struct_hipKernelNodeParams
    struct_hipLaunchAttributeValue_clusterDim = _raw.struct_hipLaunchAttributeValue_clusterDim
    struct_hipLaunchAttribute_st = _raw.struct_hipLaunchAttribute_st
    struct_hipLaunchConfig_st = _raw.struct_hipLaunchConfig_st
    struct_hipLaunchMemSyncDomainMap = _raw.struct_hipLaunchMemSyncDomainMap
    struct_hipLaunchParams_t = _raw.struct_hipLaunchParams_t
    struct_hipMemAccessDesc = _raw.struct_hipMemAccessDesc
    struct_hipMemAllocNodeParams = _raw.struct_hipMemAllocNodeParams
    struct_hipMemAllocationProp = _raw.struct_hipMemAllocationProp
    struct_hipMemAllocationProp_allocFlags = _raw.struct_hipMemAllocationProp_allocFlags
    struct_hipMemFabricHandle_st = _raw.struct_hipMemFabricHandle_st
    struct_hipMemFreeNodeParams = _raw.struct_hipMemFreeNodeParams
    struct_hipMemLocation = _raw.struct_hipMemLocation
    struct_hipMemPoolProps = _raw.struct_hipMemPoolProps
    struct_hipMemPoolPtrExportData = _raw.struct_hipMemPoolPtrExportData
    struct_hipMemcpy3DBatchOp = _raw.struct_hipMemcpy3DBatchOp
    struct_hipMemcpy3DOperand = _raw.struct_hipMemcpy3DOperand
    struct_hipMemcpy3DOperand_0_array = _raw.struct_hipMemcpy3DOperand_0_array
    struct_hipMemcpy3DOperand_0_ptr = _raw.struct_hipMemcpy3DOperand_0_ptr
    struct_hipMemcpy3DParms = _raw.struct_hipMemcpy3DParms
    struct_hipMemcpy3DPeerParms = _raw.struct_hipMemcpy3DPeerParms
    struct_hipMemcpyAttributes = _raw.struct_hipMemcpyAttributes
    struct_hipMemcpyNodeParams = _raw.struct_hipMemcpyNodeParams
    struct_hipMemsetParams = _raw.struct_hipMemsetParams
    struct_hipMipmappedArray = _raw.struct_hipMipmappedArray
    struct_hipOffset3D = _raw.struct_hipOffset3D
    struct_hipPitchedPtr = _raw.struct_hipPitchedPtr
    struct_hipPointerAttribute_t = _raw.struct_hipPointerAttribute_t
    struct_hipPos = _raw.struct_hipPos
    struct_hipResourceDesc = _raw.struct_hipResourceDesc
    struct_hipResourceDesc_0_array = _raw.struct_hipResourceDesc_0_array
    struct_hipResourceDesc_0_linear = _raw.struct_hipResourceDesc_0_linear
    struct_hipResourceDesc_0_mipmap = _raw.struct_hipResourceDesc_0_mipmap
    struct_hipResourceDesc_0_pitch2D = _raw.struct_hipResourceDesc_0_pitch2D
    struct_hipResourceViewDesc = _raw.struct_hipResourceViewDesc
    struct_hipStreamMemOpFlushRemoteWritesParams_t = _raw.struct_hipStreamMemOpFlushRemoteWritesParams_t
    struct_hipStreamMemOpMemoryBarrierParams_t = _raw.struct_hipStreamMemOpMemoryBarrierParams_t
    struct_hipStreamMemOpWaitValueParams_t = _raw.struct_hipStreamMemOpWaitValueParams_t
    struct_hipStreamMemOpWriteValueParams_t = _raw.struct_hipStreamMemOpWriteValueParams_t
    struct_hipTextureDesc = _raw.struct_hipTextureDesc
    struct_hipUUID_t = _raw.struct_hipUUID_t
    struct_hipUserObject = _raw.struct_hipUserObject
    struct_hip_Memcpy2D = _raw.struct_hip_Memcpy2D
    struct_ihipCtx_t = _raw.struct_ihipCtx_t
    struct_ihipDevResourceDesc_t = _raw.struct_ihipDevResourceDesc_t
    struct_ihipEvent_t = _raw.struct_ihipEvent_t
    struct_ihipExecutionCtx_t = _raw.struct_ihipExecutionCtx_t
    struct_ihipGraph = _raw.struct_ihipGraph
    struct_ihipKernel_t = _raw.struct_ihipKernel_t
    struct_ihipLibrary_t = _raw.struct_ihipLibrary_t
    struct_ihipLinkState_t = _raw.struct_ihipLinkState_t
    struct_ihipMemGenericAllocationHandle = _raw.struct_ihipMemGenericAllocationHandle
    struct_ihipMemPoolHandle_t = _raw.struct_ihipMemPoolHandle_t
    struct_ihipModuleSymbol_t = _raw.struct_ihipModuleSymbol_t
    struct_ihipModule_t = _raw.struct_ihipModule_t
    struct_ihipStream_t = _raw.struct_ihipStream_t
    struct_ihiprtcLinkState = _raw.struct_ihiprtcLinkState
    struct_surfaceReference = _raw.struct_surfaceReference
    struct_textureReference = _raw.struct_textureReference
    textureReference = _raw.textureReference
    uint32_t = _raw.uint32_t
    uint64_t = _raw.uint64_t
    union_HIP_RESOURCE_DESC_st_res = _raw.union_HIP_RESOURCE_DESC_st_res
    union_hipArrayMapInfo_memHandle = _raw.union_hipArrayMapInfo_memHandle
    union_hipArrayMapInfo_resource = _raw.union_hipArrayMapInfo_resource
    union_hipArrayMapInfo_subresource = _raw.union_hipArrayMapInfo_subresource
    union_hipDevResource_st_0 = _raw.union_hipDevResource_st_0
    union_hipExternalMemoryHandleDesc_st_handle = _raw.union_hipExternalMemoryHandleDesc_st_handle
    union_hipExternalSemaphoreHandleDesc_st_handle = _raw.union_hipExternalSemaphoreHandleDesc_st_handle
    union_hipExternalSemaphoreSignalParams_st_0_nvSciSync = _raw.union_hipExternalSemaphoreSignalParams_st_0_nvSciSync
    union_hipExternalSemaphoreWaitParams_st_0_nvSciSync = _raw.union_hipExternalSemaphoreWaitParams_st_0_nvSciSync
    union_hipGraphNodeParams_0 = _raw.union_hipGraphNodeParams_0
    union_hipLaunchAttributeValue = _raw.union_hipLaunchAttributeValue
    union_hipLaunchAttribute_st_0 = _raw.union_hipLaunchAttribute_st_0
    union_hipMemAllocationProp_0 = _raw.union_hipMemAllocationProp_0
    union_hipMemcpy3DOperand_op = _raw.union_hipMemcpy3DOperand_op
    union_hipResourceDesc_res = _raw.union_hipResourceDesc_res
    union_hipStreamBatchMemOpParams_union = _raw.union_hipStreamBatchMemOpParams_union
    union_hipStreamMemOpWaitValueParams_t_0 = _raw.union_hipStreamMemOpWaitValueParams_t_0
    union_hipStreamMemOpWriteValueParams_t_0 = _raw.union_hipStreamMemOpWriteValueParams_t_0

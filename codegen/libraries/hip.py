from codegen.description import (
    Change,
    Headers,
    Installed,
    Lifetime,
    Module,
    Oldest,
    Since,
    Status,
    VersionCall,
)
from codegen.libraries import _cuda_like
from codegen.libraries._hints import AFTER_FORK, EARLIER_FAULT, MANGLED_NAME, NO_AMD_GPU, OTHER_GPU
from codegen.libraries._rocm import HIP_6, HIP_7, WITHOUT_KERNELS, rocm_library

HIP = rocm_library(
    key="HIP",
    title="HIP",
    stem="amdhip64",
    headers=(
        "hip/hip_runtime_api.h",
        "hip/driver_types.h",
        "hip/texture_types.h",
        "hip/surface_types.h",
        "hip/hip_version.h",
        "hip/hip_ext.h",
        "hip/linker_types.h?",
        "hip/library_types.h",
        "hip/amd_detail/amd_channel_descriptor.h",
        "hip/amd_detail/amd_hip_gl_interop.h",
        "hip/amd_detail/amd_hip_runtime_pt_api.h",
    ),
    linux=("libamdhip64.so.7", "libamdhip64.so.6"),
    windows=("amdhip64_7.dll", "amdhip64_6.dll", "amdhip64.dll"),
    version=VersionCall("hipRuntimeGetVersion", "packed", (10_000_000, 100_000)),
    oldest=Oldest("ROCm 6", symbol="hipGetDevicePropertiesR0600"),
    runtime="hip",
)
HIPRTC = rocm_library(
    key="HIPRTC",
    title="hiprtc",
    stem="hiprtc",
    headers=("hip/hiprtc.h",),
    linux=("libhiprtc.so.7", "libhiprtc.so.6"),
    windows=("hiprtc.dll",),
    also_in=("HIP", "hiprtcVersion"),
    version=VersionCall("hiprtcVersion", "pair"),
    oldest=Oldest("ROCm 6"),
)

_LAUNCH_PARAMETERS = "P18ihipModuleSymbol_tjjjjjjmP12ihipStream_tPPvS4_P11ihipEvent_tS6_"

MODULE = Module(
    title="HIP and hiprtc",
    sdk="rocm",
    libraries=(HIP, HIPRTC),
    releases=(
        Headers("HIP 6.2", (HIP_6,)),
        # This set lacks hiprtc.h and hip_ext.h, so the older one stands behind it.
        Headers("HIP 7.1", (HIP_7, HIP_6)),
        Headers("HIP 7.15", (), "../supplement/hip_7_15.h"),
    ),
    headers=("hip/hip_complex.h",),  # the maths libraries borrow its types
    stand_ins=(WITHOUT_KERNELS,),
    installed=Installed("an installed HIP"),
    # hip_ext.h needs C++, and 6.2's copy needs a DEPRECATED, which 7.1 no longer defines.
    language="c++",
    flags=("-D__HIP_PLATFORM_AMD__", "-DDEPRECATED(why)="),
    version_macros=("HIP_VERSION_MAJOR", "HIP_VERSION_MINOR"),
    take_newest=(
        "HIP_VERSION(_PATCH|_GITHASH|_BUILD_ID|_BUILD_NAME)?",
        r"hipJitOptionNumOptions|HIPRTC_JIT_NUM_\w+",  # counts that are not last in their enums
    ),
    changes=(
        # hipRuntimeGetVersion would initialise the GPU.
        Change(
            "HIP 7",
            "HIP",
            Since(symbol="hipMemGetHandleForAddressRange"),
            "hipDrvGraphAddMemsetNode",
            headers="HIP 7.1",
        ),
        # Their options were arrays of pointers, and are arrays.
        Change(
            "HIP 7.2",
            "HIP",
            Since(symbol="hipLibraryEnumerateKernels"),
            "hipLibraryLoad(Data|FromFile)",
        ),
    ),
    # Before ROCm 6.2, hip_ext.h declared these without extern "C".
    other_symbols={
        "hipExtModuleLaunchKernel": (f"_Z24hipExtModuleLaunchKernel{_LAUNCH_PARAMETERS}j",),
        "hipHccModuleLaunchKernel": (f"_Z24hipHccModuleLaunchKernel{_LAUNCH_PARAMETERS}",),
    },
    statuses=(
        Status(
            "hipError_t",
            ("hipSuccess",),
            "hipGetErrorString",
            answers=dict.fromkeys(
                ("hipEventQuery", "hipStreamQuery", "hipStreamQuery_spt"), ("hipErrorNotReady",)
            ),
            clear="hipGetLastError",
            peek="hipPeekAtLastError",
        ),
        Status("hiprtcResult", ("HIPRTC_SUCCESS",), "hiprtcGetErrorString"),
    ),
    plain_results=("int", "hipChannelFormatDesc"),
    hints={
        "hipErrorNoDevice": NO_AMD_GPU,
        "hipErrorNotInitialized": AFTER_FORK,
        "hipErrorNoBinaryForGpu": OTHER_GPU,
        "hipErrorInvalidImage": OTHER_GPU,
        "hipErrorNotFound": MANGLED_NAME,
        "hipErrorIllegalAddress": EARLIER_FAULT,
        "HIPRTC_ERROR_COMPILATION": "hiprtcGetProgramLog has the compiler's messages.",
    },
    callbacks={
        "hipLaunchHostFunc.fn": Lifetime.ONCE,
        "hipLaunchHostFunc_spt.fn": Lifetime.ONCE,
        "hipStreamAddCallback.callback": Lifetime.ONCE,
        "hipStreamAddCallback_spt.callback": Lifetime.ONCE,
        "hipUserObjectCreate.destroy": Lifetime.ONCE,
    },
    capture_tests={
        "hipLaunchHostFunc": "hipStreamIsCapturing",
        "hipLaunchHostFunc_spt": "hipStreamIsCapturing_spt",
    },
    stream_types=("hipStream_t",),
    address_types=("hipDeviceptr_t",),
    on_device=(*_cuda_like.ON_DEVICE, r"hip(Free|Mem(Map|Unmap|[GS]etAccess))\.ptr"),
    on_either=(
        *_cuda_like.ON_EITHER,
        *_cuda_like.USER_DATA,
        r"hip(Stream(Wait|Write)Value\d+|MemPtrGetInfo)\.ptr",
        r"hipMemRetainAllocationHandle\.addr",
    ),
    on_host=(*_cuda_like.ON_HOST, r"hipGraphMemFreeNodeGetParams\.dev_ptr"),
    retained=_cuda_like.RETAINED,
    lengths=_cuda_like.LENGTHS,
    binary=(r"hiprtcGet(Bitcode|Code)\..*", r".*\.(luid|bytes)"),
    kernel_parameters=(*_cuda_like.KERNEL_PARAMETERS, r"hip\w+Launch\w+\.params"),
)

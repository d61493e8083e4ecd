from codegen.description import (
    Change,
    Headers,
    Installed,
    Library,
    Lifetime,
    Module,
    Oldest,
    Pinned,
    Since,
    Status,
    VersionCall,
)
from codegen.libraries import _cuda_like, _nvidia
from codegen.libraries._hints import (
    AFTER_FORK,
    EARLIER_FAULT,
    MANGLED_NAME,
    NO_NVIDIA_GPU,
    OLD_DRIVER,
    OTHER_GPU,
)

DRIVER = Library(
    key="CUDA",
    title="the CUDA driver",
    stem="cuda",
    headers=("cuda.h", "cudaProfiler.h?", "cudaGL.h?", "cudaEGL.h?", "cudaVDPAU.h?"),
    linux=("libcuda.so.1",),
    windows=("nvcuda.dll",),
    places=_nvidia.DRIVER_PLACES,
    family=_nvidia.WITH_THE_DRIVER,
    oldest=Oldest("CUDA 11", (11,)),
    from_driver=True,
    stub_status=34,  # CUDA_ERROR_STUB_LIBRARY
    version=VersionCall("cuDriverGetVersion", "packed", (1000, 10)),
    runtime="cuda",
    optional=False,
    remedy=_nvidia.INSTALL_THE_DRIVER,
)
NVRTC = Library(
    key="NVRTC",
    title="NVRTC",
    stem="nvrtc",
    headers=("nvrtc.h",),
    linux=("libnvrtc.so.13", "libnvrtc.so.12", "libnvrtc.so.11.2"),
    windows=("nvrtc64_130_0.dll", "nvrtc64_120_0.dll", "nvrtc64_112_0.dll"),
    roots=_nvidia.ROOTS,
    wheels=_nvidia.wheels("cuda_nvrtc"),
    places=_nvidia.PLACES,
    companions=("libnvrtc-builtins.so.*", "nvrtc-builtins64_*[0-9].dll"),
    distribution="nvidia_cuda_nvrtc",
    family=_nvidia.CUDA,
    oldest=Oldest("CUDA 11"),
    version=VersionCall("nvrtcVersion", "pair"),
    toolkits={
        13: Since((13,), files=("libnvrtc.so.13", "nvrtc64_13")),
        12: Since((12,), files=("libnvrtc.so.12", "nvrtc64_12")),
        11: Since((11,), files=("libnvrtc.so.11", "nvrtc64_11")),
    },
    optional=False,
    remedy="pip install nvidia-cuda-nvrtc (for a CUDA 12 driver, nvidia-cuda-nvrtc-cu12)",
)


def _two_wheels(environment: str) -> tuple[Pinned, ...]:
    return tuple(
        Pinned(environment, f"nvidia/cuda_{part}/include") for part in ("runtime", "nvrtc")
    )


MODULE = Module(
    title="The CUDA driver API and NVRTC",
    sdk="cuda",
    libraries=(DRIVER, NVRTC),
    releases=(
        Headers("CUDA 11.8", _two_wheels("cuda-11.8")),
        Headers("CUDA 12.9", (*_two_wheels("cuda-12.9"), *_nvidia.RUNTIME_12)),
        Headers("CUDA 13.5", _nvidia.RUNTIME_13),
    ),
    installed=Installed("an installed CUDA"),
    stand_ins=_nvidia.GRAPHICS,
    flags=("-includevdpau/vdpau.h",),  # cudaVDPAU.h leaves that to its user
    version_macros=("CUDA_VERSION",),
    take_newest=("CU_CTX_FLAGS_MASK", "CU_COREDUMP_LIGHTWEIGHT_FLAGS"),
    renamed=("CU_DEVICE_ATTRIBUTE_CAN_USE_.*_V[12]",),
    changes=(
        Change(
            "CUDA 12",
            "CUDA",
            Since((12,)),
            "CU_DEVICE_ATTRIBUTE_CAN_USE_(64_BIT_STREAM_MEM_OPS|STREAM_WAIT_VALUE_NOR)",
            headers="CUDA 12.9",
        ),
    ),
    statuses=(
        Status(
            "CUresult",
            ("CUDA_SUCCESS",),
            "cuGetErrorString",
            answers=dict.fromkeys(
                ("cuEventQuery", "cuLogicalEndpointQuery", "cuStreamQuery"),
                ("CUDA_ERROR_NOT_READY",),
            ),
        ),
        Status("nvrtcResult", ("NVRTC_SUCCESS",), "nvrtcGetErrorString"),
    ),
    hints={
        "CUDA_ERROR_NOT_INITIALIZED": f"Call cuInit(0) first. {AFTER_FORK}",
        "CUDA_ERROR_INVALID_CONTEXT": (
            "Each thread needs a current context: "
            "call cuDevicePrimaryCtxRetain and cuCtxSetCurrent."
        ),
        "CUDA_ERROR_NO_DEVICE": NO_NVIDIA_GPU,
        "CUDA_ERROR_SYSTEM_DRIVER_MISMATCH": (
            "libcuda and the kernel module differ in version: reboot after a driver update."
        ),
        "CUDA_ERROR_UNSUPPORTED_PTX_VERSION": OLD_DRIVER,
        "CUDA_ERROR_NO_BINARY_FOR_GPU": OTHER_GPU,
        "CUDA_ERROR_INVALID_IMAGE": OTHER_GPU,
        "CUDA_ERROR_NOT_FOUND": MANGLED_NAME,
        "CUDA_ERROR_ILLEGAL_ADDRESS": EARLIER_FAULT,
        "CUDA_ERROR_MISALIGNED_ADDRESS": EARLIER_FAULT,
        "CUDA_ERROR_LAUNCH_FAILED": EARLIER_FAULT,
        "CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES": (
            "The block needs too many registers: make it smaller."
        ),
        "NVRTC_ERROR_COMPILATION": "nvrtcGetProgramLog has the compiler's messages.",
        "NVRTC_ERROR_BUILTIN_OPERATION_FAILURE": (
            "NVRTC needs the nvrtc-builtins library of its own version in its folder."
        ),
    },
    callbacks={
        "cuOccupancyMaxPotentialBlockSize.blockSizeToDynamicSMemSize": Lifetime.CALL,
        "cuOccupancyMaxPotentialBlockSizeWithFlags.blockSizeToDynamicSMemSize": Lifetime.CALL,
        "cuLaunchHostFunc.fn": Lifetime.ONCE,
        "cuLaunchHostFunc_v2.fn": Lifetime.ONCE,
        "cuStreamAddCallback.callback": Lifetime.ONCE,
        "cuUserObjectCreate.destroy": Lifetime.ONCE,
        "cuCoredumpRegisterCompleteCallback.callback": Lifetime.FOREVER,
        "cuCoredumpRegisterStartCallback.callback": Lifetime.FOREVER,
        "cuDeviceRegisterAsyncNotification.callbackFunc": Lifetime.FOREVER,
        "cuLogsRegisterCallback.callbackFunc": Lifetime.FOREVER,
        "cuStreamBeginRecaptureToGraph.callbackFunc": Lifetime.FOREVER,
        "cuVDPAUCtxCreate_v2.vdpGetProcAddress": Lifetime.FOREVER,
        "cuVDPAUGetDevice.vdpGetProcAddress": Lifetime.FOREVER,
        "nvrtcSetFlowCallback.callback": Lifetime.FOREVER,
    },
    capture_tests=dict.fromkeys(("cuLaunchHostFunc", "cuLaunchHostFunc_v2"), "cuStreamIsCapturing"),
    address_types=("CUdeviceptr",),
    stream_types=("CUstream",),
    on_device=(r"cuTensorMap\w+\.globalAddress", r"cuLogicalEndpointBindAddr\.ptr"),
    on_either=(*_cuda_like.USER_DATA, r"cuMemRetainAllocationHandle\.addr"),
    retained=_cuda_like.RETAINED,
    lengths=_cuda_like.LENGTHS,
    binary=(
        r"nvrtcGet(CUBIN|LTOIR|NVVM|OptiXIR|TileIR)\..*",
        r"cuDeviceGetLuid\.luid",
        r"struct_CUuuid_st\.bytes",
        r".*\.asBytes",
    ),
    kernel_parameters=_cuda_like.KERNEL_PARAMETERS,
)

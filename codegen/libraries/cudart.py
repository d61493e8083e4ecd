from codegen.description import (
    Lifetime,
    Status,
    VersionCall,
)
from codegen.libraries import _cuda_like, _nvidia
from codegen.libraries._hints import AFTER_FORK, EARLIER_FAULT, NO_NVIDIA_GPU, OLD_DRIVER, OTHER_GPU

CUDART = _nvidia.toolkit_library(
    key="CUDART",
    title="the CUDA runtime",
    stem="cudart",
    linux=("libcudart.so.13", "libcudart.so.12"),
    windows=("cudart64_13.dll", "cudart64_12.dll"),
    toolkits={
        13: _nvidia.by_file("cudart", "cudart64_", 13),
        12: _nvidia.by_file("cudart", "cudart64_", 12),
    },
    headers=(
        "cuda_runtime_api.h",
        "driver_types.h",
        "vector_types.h",
        "surface_types.h",
        "texture_types.h",
        "library_types.h",
        "device_types.h",
        "cuda_profiler_api.h",
        "cuda_gl_interop.h",
        "cuda_egl_interop.h",
        "cuda_vdpau_interop.h",
    ),
    wheel="cuda_runtime",
    package="cuda-runtime",
    version=VersionCall("cudaRuntimeGetVersion", "packed", (1000, 10)),
)

MODULE = _nvidia.toolkit_module(
    title="The CUDA runtime API",
    libraries=(CUDART,),
    releases=_nvidia.releases(),
    stand_ins=_nvidia.GRAPHICS,
    name_tags=True,
    alignments_on_windows={"struct_long2": 8, "struct_ulong2": 8},  # twice the size of a long
    borrows=("cuda",),
    version_macros=("CUDART_VERSION",),
    statuses=(
        Status(
            "cudaError_t",
            ("cudaSuccess",),
            "cudaGetErrorString",
            answers={
                "cuda(Event|Stream)Query": ("cudaErrorNotReady",),
                "cuda(Get|PeekAt)LastError": (".*",),  # their result is an earlier call's
            },
            clear="cudaGetLastError",
        ),
    ),
    plain_results=("struct_cudaChannelFormatDesc",),
    hints={
        "cudaErrorInsufficientDriver": (
            "There is no NVIDIA driver, or it is older than this CUDA runtime "
            "(`python -m gpuctypes` shows both)."
        ),
        "cudaErrorInitializationError": AFTER_FORK,
        "cudaErrorNoDevice": NO_NVIDIA_GPU,
        "cudaErrorUnsupportedPtxVersion": OLD_DRIVER,
        "cudaErrorNoKernelImageForDevice": OTHER_GPU,
        "cudaErrorIllegalAddress": EARLIER_FAULT,
        "cudaErrorMisalignedAddress": EARLIER_FAULT,
        "cudaErrorLaunchFailure": EARLIER_FAULT,
    },
    callbacks={
        "cudaLaunchHostFunc.fn": Lifetime.ONCE,
        "cudaLaunchHostFunc_v2.fn": Lifetime.ONCE,
        "cudaStreamAddCallback.callback": Lifetime.ONCE,
        "cudaUserObjectCreate.destroy": Lifetime.ONCE,
        "cudaDeviceRegisterAsyncNotification.callbackFunc": Lifetime.FOREVER,
        "cudaLogsRegisterCallback.callbackFunc": Lifetime.FOREVER,
        "cudaVDPAUGetDevice.vdpGetProcAddress": Lifetime.FOREVER,
        "cudaVDPAUSetVDPAUDevice.vdpGetProcAddress": Lifetime.FOREVER,
    },
    capture_tests=dict.fromkeys(
        ("cudaLaunchHostFunc", "cudaLaunchHostFunc_v2"), "cudaStreamIsCapturing"
    ),
    stream_types=("cudaStream_t",),
    on_device=(*_cuda_like.ON_DEVICE, r"cudaMemPoolExportPointer\.ptr"),
    on_either=(*_cuda_like.ON_EITHER, *_cuda_like.USER_DATA),
    on_host=_cuda_like.ON_HOST,
    retained=_cuda_like.RETAINED,
    lengths=_cuda_like.LENGTHS,
    binary=(r".*\.(luid|bytes)",),
    kernel_parameters=_cuda_like.KERNEL_PARAMETERS,
)

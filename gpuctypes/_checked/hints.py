"""Advice for the failures whose names mislead, by symbolic name."""

_SPAWN = (
    "If this process was forked after its parent had initialised the GPU, it cannot use it: "
    "start it with multiprocessing's 'spawn' method."
)
_FAULT = (
    "An earlier kernel may be the cause, as errors surface late. "
    "Every later call in this process will fail too."
)
_OLD_DRIVER = (
    "The code comes from a newer NVRTC or toolkit than the driver supports. Update the driver, "
    "or use the NVRTC of its CUDA version (`python -m gpuctypes` shows both)."
)
_OTHER_GPU = (
    "The binary is damaged, or was compiled for another GPU architecture or a newer driver."
)
_MANGLED = 'If this is a kernel name: C++ mangles it unless the kernel is declared extern "C".'
_NO_AMD_GPU = (
    "No AMD GPU can be used. /dev/kfd must exist and be writable (join the render group; give a "
    "container --device /dev/kfd --device /dev/dri), and HIP_VISIBLE_DEVICES and "
    "ROCR_VISIBLE_DEVICES must not hide it."
)

HINTS = {
    "CUDA_ERROR_NOT_INITIALIZED": f"Call cuInit(0) first. {_SPAWN}",
    "CUDA_ERROR_INVALID_CONTEXT": (
        "Each thread needs a current context: call cuDevicePrimaryCtxRetain and cuCtxSetCurrent."
    ),
    "CUDA_ERROR_NO_DEVICE": "Check nvidia-smi, and whether CUDA_VISIBLE_DEVICES hides the GPU.",
    "CUDA_ERROR_SYSTEM_DRIVER_MISMATCH": (
        "libcuda and the kernel module differ in version: reboot after a driver update."
    ),
    "CUDA_ERROR_UNSUPPORTED_PTX_VERSION": _OLD_DRIVER,
    "CUDA_ERROR_NO_BINARY_FOR_GPU": _OTHER_GPU,
    "CUDA_ERROR_INVALID_IMAGE": _OTHER_GPU,
    "CUDA_ERROR_NOT_FOUND": _MANGLED,
    "CUDA_ERROR_ILLEGAL_ADDRESS": _FAULT,
    "CUDA_ERROR_MISALIGNED_ADDRESS": _FAULT,
    "CUDA_ERROR_LAUNCH_FAILED": _FAULT,
    "CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES": "The block needs too many registers: make it smaller.",
    "NVRTC_ERROR_COMPILATION": "nvrtcGetProgramLog has the compiler's messages.",
    "NVRTC_ERROR_BUILTIN_OPERATION_FAILURE": (
        "NVRTC needs the nvrtc-builtins library of its own version in its folder."
    ),
    "hipErrorNoDevice": _NO_AMD_GPU,
    "hipErrorNotInitialized": _SPAWN,
    "hipErrorNoBinaryForGpu": _OTHER_GPU,
    "hipErrorInvalidImage": _OTHER_GPU,
    "hipErrorNotFound": _MANGLED,
    "hipErrorIllegalAddress": _FAULT,
    "HIPRTC_ERROR_COMPILATION": "hiprtcGetProgramLog has the compiler's messages.",
    "HSA_STATUS_ERROR_NOT_INITIALIZED": "Call hsa_init() first.",
    "HSA_STATUS_ERROR_OUT_OF_RESOURCES": f"If it comes from hsa_init: {_NO_AMD_GPU}",
    "HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS": f"From loading a code object: {_OTHER_GPU}",
    "HSA_STATUS_ERROR_INVALID_SYMBOL_NAME": f"A kernel's symbol ends in '.kd'. {_MANGLED}",
    "AMD_COMGR_STATUS_ERROR": (
        "After amd_comgr_action_info_set_logging, an action's results include its log."
    ),
    "CL_PLATFORM_NOT_FOUND_KHR": (
        "The OpenCL loader has no driver. Install your GPU vendor's, or PoCL for the CPU (Debian: "
        "pocl-opencl-icd; conda-forge: pocl). Drivers are listed in /etc/OpenCL/vendors, or in the "
        "folder that OCL_ICD_VENDORS names."
    ),
    "CL_BUILD_PROGRAM_FAILURE": "clGetProgramBuildInfo(CL_PROGRAM_BUILD_LOG) has the messages.",
    "CL_INVALID_WORK_GROUP_SIZE": (
        "The local size must divide the global size, and suit the kernel and the device."
    ),
}

"""nvJitLink, which links device code at run time.

Covers CUDA 12.9, CUDA 13.5.
Written by generate.sh: do not edit.
"""
# fmt: off
# ruff: noqa: E501, I001, RUF100

from . import _attach

NVJITLINK_ERROR_FINALIZE = 9
NVJITLINK_ERROR_INTERNAL = 6
NVJITLINK_ERROR_INVALID_INPUT = 3
NVJITLINK_ERROR_LTO_NOT_ENABLED = 18
NVJITLINK_ERROR_MISSING_ARCH = 2
NVJITLINK_ERROR_NVVM_COMPILE = 5
NVJITLINK_ERROR_PTX_COMPILE = 4
NVJITLINK_ERROR_THREADPOOL = 7
NVJITLINK_ERROR_UNRECOGNIZED_ARCH = 16
NVJITLINK_ERROR_UNRECOGNIZED_INPUT = 8
NVJITLINK_ERROR_UNRECOGNIZED_OPTION = 1
NVJITLINK_ERROR_UNSUPPORTED_ARCH = 17
NVJITLINK_INPUT_ANY = 10
NVJITLINK_INPUT_CUBIN = 1
NVJITLINK_INPUT_FATBIN = 4
NVJITLINK_INPUT_INDEX = 7
NVJITLINK_INPUT_LIBRARY = 6
NVJITLINK_INPUT_LTOIR = 3
NVJITLINK_INPUT_NONE = 0
NVJITLINK_INPUT_OBJECT = 5
NVJITLINK_INPUT_PTX = 2
NVJITLINK_SUCCESS = 0


def _tables(schema):
    """Every other name is built from these. See gpuctypes/_schema.py."""
    return schema.Tables(
        libraries=(
            schema.Library(
                key="NVJITLINK",
                title="nvJitLink",
                stem="nvJitLink",
                headers=("nvJitLink.h",),
                remedy="pip install nvidia-nvjitlink (for a CUDA 12 driver, nvidia-nvjitlink-cu12)",
                linux=("libnvJitLink.so.13", "libnvJitLink.so.12"),
                windows=("nvJitLink_130_0.dll", "nvJitLink_120_0.dll"),
                roots=("CUDA_PATH", "CUDA_HOME"),
                wheels=("nvidia/cu13/lib", "nvidia/cu13/bin/x86_64", "nvidia/nvjitlink/lib", "nvidia/nvjitlink/bin", "torch/lib"),
                distribution="nvidia_nvjitlink",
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
                version=schema.VersionCall(function="nvJitLinkVersion", style="pair"),
                oldest=schema.Oldest(title="CUDA 12"),
                toolkits={
                    13: schema.Since(version=(13,), files=("libnvJitLink.so.13", "nvJitLink_13")),
                    12: schema.Since(version=(12,), files=("libnvJitLink.so.12", "nvJitLink_12")),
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
                library="NVJITLINK",
                since=schema.Since(version=(13,), files=("libnvJitLink.so.13", "nvJitLink_13")),
            ),
        ),
        variants="""
NVJITLINK_ERROR_ARCH_MISMATCH: 1
NVJITLINK_ERROR_INCOMPATIBLE_OPTIONS: 1
NVJITLINK_ERROR_INCORRECT_INPUT_TYPE: 1
NVJITLINK_ERROR_MISSING_FATBIN: 1
NVJITLINK_ERROR_NULL_INPUT: 1
NVJITLINK_ERROR_OUTDATED_LIBRARY: 1
""",
        values={
            "NVJITLINK_ERROR_ARCH_MISMATCH": 13,
            "NVJITLINK_ERROR_ARCH_MISMATCH@1": 6,
            "NVJITLINK_ERROR_INCOMPATIBLE_OPTIONS": 11,
            "NVJITLINK_ERROR_INCOMPATIBLE_OPTIONS@1": 3,
            "NVJITLINK_ERROR_INCORRECT_INPUT_TYPE": 12,
            "NVJITLINK_ERROR_INCORRECT_INPUT_TYPE@1": 3,
            "NVJITLINK_ERROR_MISSING_FATBIN": 15,
            "NVJITLINK_ERROR_MISSING_FATBIN@1": 3,
            "NVJITLINK_ERROR_NULL_INPUT": 10,
            "NVJITLINK_ERROR_NULL_INPUT@1": 3,
            "NVJITLINK_ERROR_OUTDATED_LIBRARY": 14,
            "NVJITLINK_ERROR_OUTDATED_LIBRARY@1": 6,
        },
        enums="""
nvJitLinkInputType__enumvalues:
    NVJITLINK_INPUT_*
    NONE
    CUBIN
    PTX
    LTOIR
    FATBIN
    OBJECT
    LIBRARY
    INDEX
    ANY
nvJitLinkResult__enumvalues:
    NVJITLINK_*
    SUCCESS
    ERROR_UNRECOGNIZED_OPTION
    ERROR_MISSING_ARCH
    ERROR_INVALID_INPUT
    ERROR_PTX_COMPILE
    ERROR_NVVM_COMPILE
    ERROR_INTERNAL
    ERROR_THREADPOOL
    ERROR_UNRECOGNIZED_INPUT
    ERROR_FINALIZE
    ERROR_NULL_INPUT
    ERROR_INCOMPATIBLE_OPTIONS
    ERROR_INCORRECT_INPUT_TYPE
    ERROR_ARCH_MISMATCH
    ERROR_OUTDATED_LIBRARY
    ERROR_MISSING_FATBIN
    ERROR_UNRECOGNIZED_ARCH
    ERROR_UNSUPPORTED_ARCH
    ERROR_LTO_NOT_ENABLED
""",
        aliases="""
nvJitLinkHandle: struct_nvJitLink*
nvJitLinkInputType: unsigned int
nvJitLinkResult: unsigned int
size_t: unsigned long long
uint32_t: unsigned int
""",
        records="""
struct_nvJitLink:
""",
        functions={
            "NVJITLINK": """
__nvJitLinkAddData_12_9: nvJitLinkResult, nvJitLinkHandle handle, nvJitLinkInputType inputType, const void* data, size_t size, const char* name
__nvJitLinkAddData_13_5: nvJitLinkResult, nvJitLinkHandle handle, nvJitLinkInputType inputType, const void* data, size_t size, const char* name
__nvJitLinkAddFile_12_9: nvJitLinkResult, nvJitLinkHandle handle, nvJitLinkInputType inputType, const char* fileName
__nvJitLinkAddFile_13_5: nvJitLinkResult, nvJitLinkHandle handle, nvJitLinkInputType inputType, const char* fileName
__nvJitLinkComplete_12_9: nvJitLinkResult, nvJitLinkHandle handle
__nvJitLinkComplete_13_5: nvJitLinkResult, nvJitLinkHandle handle
__nvJitLinkCreate_12_9: nvJitLinkResult, nvJitLinkHandle* handle, uint32_t numOptions, const char** options
__nvJitLinkCreate_13_5: nvJitLinkResult, nvJitLinkHandle* handle, uint32_t numOptions, const char* const* options
__nvJitLinkDestroy_12_9: nvJitLinkResult, nvJitLinkHandle* handle
__nvJitLinkDestroy_13_5: nvJitLinkResult, nvJitLinkHandle* handle
__nvJitLinkGetErrorLogSize_12_9: nvJitLinkResult, nvJitLinkHandle handle, size_t* size
__nvJitLinkGetErrorLogSize_13_5: nvJitLinkResult, nvJitLinkHandle handle, size_t* size
__nvJitLinkGetErrorLog_12_9: nvJitLinkResult, nvJitLinkHandle handle, char* log
__nvJitLinkGetErrorLog_13_5: nvJitLinkResult, nvJitLinkHandle handle, char* log
__nvJitLinkGetInfoLogSize_12_9: nvJitLinkResult, nvJitLinkHandle handle, size_t* size
__nvJitLinkGetInfoLogSize_13_5: nvJitLinkResult, nvJitLinkHandle handle, size_t* size
__nvJitLinkGetInfoLog_12_9: nvJitLinkResult, nvJitLinkHandle handle, char* log
__nvJitLinkGetInfoLog_13_5: nvJitLinkResult, nvJitLinkHandle handle, char* log
__nvJitLinkGetLinkedCubinSize_12_9: nvJitLinkResult, nvJitLinkHandle handle, size_t* size
__nvJitLinkGetLinkedCubinSize_13_5: nvJitLinkResult, nvJitLinkHandle handle, size_t* size
__nvJitLinkGetLinkedCubin_12_9: nvJitLinkResult, nvJitLinkHandle handle, void* cubin
__nvJitLinkGetLinkedCubin_13_5: nvJitLinkResult, nvJitLinkHandle handle, void* cubin
__nvJitLinkGetLinkedLTOIRSize_13_5: nvJitLinkResult, nvJitLinkHandle handle, size_t* size
__nvJitLinkGetLinkedLTOIR_13_5: nvJitLinkResult, nvJitLinkHandle handle, void* ltoir
__nvJitLinkGetLinkedPtxSize_12_9: nvJitLinkResult, nvJitLinkHandle handle, size_t* size
__nvJitLinkGetLinkedPtxSize_13_5: nvJitLinkResult, nvJitLinkHandle handle, size_t* size
__nvJitLinkGetLinkedPtx_12_9: nvJitLinkResult, nvJitLinkHandle handle, char* ptx
__nvJitLinkGetLinkedPtx_13_5: nvJitLinkResult, nvJitLinkHandle handle, char* ptx
nvJitLinkAddData: nvJitLinkResult, nvJitLinkHandle handle, nvJitLinkInputType inputType, const void* data, size_t size, const char* name
nvJitLinkAddFile: nvJitLinkResult, nvJitLinkHandle handle, nvJitLinkInputType inputType, const char* fileName
nvJitLinkComplete: nvJitLinkResult, nvJitLinkHandle handle
nvJitLinkCreate: nvJitLinkResult, nvJitLinkHandle* handle, uint32_t numOptions, const char** options
nvJitLinkDestroy: nvJitLinkResult, nvJitLinkHandle* handle
nvJitLinkGetErrorLog: nvJitLinkResult, nvJitLinkHandle handle, char* log
nvJitLinkGetErrorLogSize: nvJitLinkResult, nvJitLinkHandle handle, size_t* size
nvJitLinkGetInfoLog: nvJitLinkResult, nvJitLinkHandle handle, char* log
nvJitLinkGetInfoLogSize: nvJitLinkResult, nvJitLinkHandle handle, size_t* size
nvJitLinkGetLinkedCubin: nvJitLinkResult, nvJitLinkHandle handle, void* cubin
nvJitLinkGetLinkedCubinSize: nvJitLinkResult, nvJitLinkHandle handle, size_t* size
nvJitLinkGetLinkedLTOIR: nvJitLinkResult, nvJitLinkHandle handle, void* ltoir
nvJitLinkGetLinkedLTOIRSize: nvJitLinkResult, nvJitLinkHandle handle, size_t* size
nvJitLinkGetLinkedPtx: nvJitLinkResult, nvJitLinkHandle handle, char* ptx
nvJitLinkGetLinkedPtxSize: nvJitLinkResult, nvJitLinkHandle handle, size_t* size
nvJitLinkVersion: nvJitLinkResult, unsigned int* major, unsigned int* minor
""",
        },
        other_symbols={
            "nvJitLinkAddData": ("__nvJitLinkAddData_13_0", "__nvJitLinkAddData_12_0"),
            "nvJitLinkAddFile": ("__nvJitLinkAddFile_13_0", "__nvJitLinkAddFile_12_0"),
            "nvJitLinkComplete": ("__nvJitLinkComplete_13_0", "__nvJitLinkComplete_12_0"),
            "nvJitLinkCreate": ("__nvJitLinkCreate_13_0", "__nvJitLinkCreate_12_0"),
            "nvJitLinkDestroy": ("__nvJitLinkDestroy_13_0", "__nvJitLinkDestroy_12_0"),
            "nvJitLinkGetErrorLog": ("__nvJitLinkGetErrorLog_13_0", "__nvJitLinkGetErrorLog_12_0"),
            "nvJitLinkGetErrorLogSize": ("__nvJitLinkGetErrorLogSize_13_0", "__nvJitLinkGetErrorLogSize_12_0"),
            "nvJitLinkGetInfoLog": ("__nvJitLinkGetInfoLog_13_0", "__nvJitLinkGetInfoLog_12_0"),
            "nvJitLinkGetInfoLogSize": ("__nvJitLinkGetInfoLogSize_13_0", "__nvJitLinkGetInfoLogSize_12_0"),
            "nvJitLinkGetLinkedCubin": ("__nvJitLinkGetLinkedCubin_13_0", "__nvJitLinkGetLinkedCubin_12_0"),
            "nvJitLinkGetLinkedCubinSize": ("__nvJitLinkGetLinkedCubinSize_13_0", "__nvJitLinkGetLinkedCubinSize_12_0"),
            "nvJitLinkGetLinkedLTOIR": ("__nvJitLinkGetLinkedLTOIR_13_0", "__nvJitLinkGetLinkedLTOIR_12_0"),
            "nvJitLinkGetLinkedLTOIRSize": ("__nvJitLinkGetLinkedLTOIRSize_13_0", "__nvJitLinkGetLinkedLTOIRSize_12_0"),
            "nvJitLinkGetLinkedPtx": ("__nvJitLinkGetLinkedPtx_13_0", "__nvJitLinkGetLinkedPtx_12_0"),
            "nvJitLinkGetLinkedPtxSize": ("__nvJitLinkGetLinkedPtxSize_13_0", "__nvJitLinkGetLinkedPtxSize_12_0"),
        },
        statuses={"nvJitLinkResult": schema.StatusType(successes=(0,), names="nvJitLinkResult__enumvalues")},
        hints={
            "NVJITLINK_ERROR_INTERNAL": "nvJitLinkGetErrorLog has the linker's messages.",
            "NVJITLINK_ERROR_INVALID_INPUT": "nvJitLinkGetErrorLog has the linker's messages.",
            "NVJITLINK_ERROR_NVVM_COMPILE": "nvJitLinkGetErrorLog has the linker's messages.",
            "NVJITLINK_ERROR_PTX_COMPILE": "nvJitLinkGetErrorLog has the linker's messages.",
        },
        roles="""
__nvJitLinkAddData_12_9: length:size data
__nvJitLinkAddData_13_5: length:size data
__nvJitLinkCreate_12_9: length:numOptions options
__nvJitLinkCreate_13_5: length:numOptions options
__nvJitLinkGetLinkedCubin_12_9: binary cubin
__nvJitLinkGetLinkedCubin_13_5: binary cubin
__nvJitLinkGetLinkedLTOIR_13_5: binary ltoir
nvJitLinkAddData: length:size data
nvJitLinkCreate: length:numOptions options
nvJitLinkGetLinkedCubin: binary cubin
nvJitLinkGetLinkedLTOIR: binary ltoir
""",
    )


__getattr__, __dir__ = _attach(globals(), table_format=1)

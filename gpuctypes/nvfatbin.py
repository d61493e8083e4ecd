"""nvFatbin, which packs device code for several GPUs.

Covers CUDA 12.9, CUDA 13.5.
Written by generate.sh: do not edit.
"""
# fmt: off
# ruff: noqa: E501, I001, RUF100

from . import _attach

NVFATBIN_ERROR_COMPRESSED_SIZE_EXCEEDED = 7
NVFATBIN_ERROR_COMPRESSION_FAILED = 6
NVFATBIN_ERROR_ELF_ARCH_MISMATCH = 2
NVFATBIN_ERROR_ELF_SIZE_MISMATCH = 3
NVFATBIN_ERROR_EMPTY_INPUT = 11
NVFATBIN_ERROR_IDENTIFIER_REUSE = 16
NVFATBIN_ERROR_INTERNAL = 1
NVFATBIN_ERROR_INTERNAL_PTX_OPTION = 17
NVFATBIN_ERROR_INVALID_ARCH = 9
NVFATBIN_ERROR_INVALID_INDEX = 15
NVFATBIN_ERROR_INVALID_NVVM = 10
NVFATBIN_ERROR_MISSING_FATBIN = 14
NVFATBIN_ERROR_MISSING_PTX_ARCH = 12
NVFATBIN_ERROR_MISSING_PTX_VERSION = 4
NVFATBIN_ERROR_NULL_POINTER = 5
NVFATBIN_ERROR_PTX_ARCH_MISMATCH = 13
NVFATBIN_ERROR_UNRECOGNIZED_OPTION = 8
NVFATBIN_SUCCESS = 0


def _tables(schema):
    """Every other name is built from these. See gpuctypes/_schema.py."""
    return schema.Tables(
        libraries=(
            schema.Library(
                key="NVFATBIN",
                title="nvFatbin",
                stem="nvfatbin",
                headers=("nvFatbin.h",),
                remedy="pip install nvidia-nvfatbin (for a CUDA 12 driver, nvidia-nvfatbin-cu12)",
                linux=("libnvfatbin.so.13", "libnvfatbin.so.12"),
                windows=("nvfatbin_130_0.dll", "nvfatbin_120_0.dll"),
                roots=("CUDA_PATH", "CUDA_HOME"),
                wheels=("nvidia/cu13/lib", "nvidia/cu13/bin/x86_64", "nvidia/nvfatbin/lib", "nvidia/nvfatbin/bin", "torch/lib"),
                distribution="nvidia_nvfatbin",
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
                version=schema.VersionCall(function="nvFatbinVersion", style="pair"),
                oldest=schema.Oldest(title="CUDA 12"),
                toolkits={
                    13: schema.Since(version=(13,), files=("libnvfatbin.so.13", "nvfatbin_13")),
                    12: schema.Since(version=(12,), files=("libnvfatbin.so.12", "nvfatbin_12")),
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
        enums="""
nvFatbinResult__enumvalues:
    NVFATBIN_*
    SUCCESS
    ERROR_INTERNAL
    ERROR_ELF_ARCH_MISMATCH
    ERROR_ELF_SIZE_MISMATCH
    ERROR_MISSING_PTX_VERSION
    ERROR_NULL_POINTER
    ERROR_COMPRESSION_FAILED
    ERROR_COMPRESSED_SIZE_EXCEEDED
    ERROR_UNRECOGNIZED_OPTION
    ERROR_INVALID_ARCH
    ERROR_INVALID_NVVM
    ERROR_EMPTY_INPUT
    ERROR_MISSING_PTX_ARCH
    ERROR_PTX_ARCH_MISMATCH
    ERROR_MISSING_FATBIN
    ERROR_INVALID_INDEX
    ERROR_IDENTIFIER_REUSE
    ERROR_INTERNAL_PTX_OPTION
""",
        aliases="""
nvFatbinHandle: struct__nvFatbinHandle*
nvFatbinResult: unsigned int
size_t: unsigned long long
""",
        records="""
struct__nvFatbinHandle:
""",
        functions={
            "NVFATBIN": """
nvFatbinAddCubin: nvFatbinResult, nvFatbinHandle handle, const void* code, size_t size, const char* arch, const char* identifier
nvFatbinAddIndex: nvFatbinResult, nvFatbinHandle handle, const void* code, size_t size, const char* identifier
nvFatbinAddLTOIR: nvFatbinResult, nvFatbinHandle handle, const void* code, size_t size, const char* arch, const char* identifier, const char* optionsCmdLine
nvFatbinAddPTX: nvFatbinResult, nvFatbinHandle handle, const char* code, size_t size, const char* arch, const char* identifier, const char* optionsCmdLine
nvFatbinAddReloc: nvFatbinResult, nvFatbinHandle handle, const void* code, size_t size
nvFatbinAddTileIR: nvFatbinResult, nvFatbinHandle handle, const void* code, size_t size, const char* identifier, const char* optionsCmdLine
nvFatbinCreate: nvFatbinResult, nvFatbinHandle* handle_indirect, const char** options, size_t optionsCount
nvFatbinDestroy: nvFatbinResult, nvFatbinHandle* handle_indirect
nvFatbinGet: nvFatbinResult, nvFatbinHandle handle, void* buffer
nvFatbinGetErrorString: const char*, nvFatbinResult result
nvFatbinSize: nvFatbinResult, nvFatbinHandle handle, size_t* size
nvFatbinVersion: nvFatbinResult, unsigned int* major, unsigned int* minor
""",
        },
        statuses={
            "nvFatbinResult": schema.StatusType(
                successes=(0,),
                names="nvFatbinResult__enumvalues",
                describer="nvFatbinGetErrorString",
            ),
        },
        roles="""
nvFatbinAddCubin: length:size code
nvFatbinAddIndex: length:size code
nvFatbinAddLTOIR: length:size code
nvFatbinAddPTX: length:size code
nvFatbinAddReloc: length:size code
nvFatbinAddTileIR: length:size code
nvFatbinCreate: length:optionsCount options
nvFatbinGet: binary buffer
""",
    )


__getattr__, __dir__ = _attach(globals(), table_format=1)

"""NVVM, which compiles LLVM IR to PTX.

Covers CUDA 12.9, CUDA 13.5.
Written by generate.sh: do not edit.
"""
# fmt: off
# ruff: noqa: E501, I001, RUF100

from . import _attach

NVVM_ERROR_CANCELLED = 10
NVVM_ERROR_COMPILATION = 9
NVVM_ERROR_INVALID_INPUT = 4
NVVM_ERROR_INVALID_IR = 6
NVVM_ERROR_INVALID_OPTION = 7
NVVM_ERROR_INVALID_PROGRAM = 5
NVVM_ERROR_IR_VERSION_MISMATCH = 3
NVVM_ERROR_NO_MODULE_IN_PROGRAM = 8
NVVM_ERROR_OUT_OF_MEMORY = 1
NVVM_ERROR_PROGRAM_CREATION_FAILURE = 2
NVVM_SUCCESS = 0


def _tables(schema):
    """Every other name is built from these. See gpuctypes/_schema.py."""
    return schema.Tables(
        libraries=(
            schema.Library(
                key="NVVM",
                title="NVVM",
                stem="nvvm",
                headers=("nvvm.h",),
                remedy="pip install nvidia-nvvm (for a CUDA 12 driver, nvidia-cuda-nvcc-cu12)",
                linux=("libnvvm.so.4",),
                windows=("nvvm64_40_0.dll",),
                roots=("CUDA_PATH", "CUDA_HOME"),
                subfolders=("nvvm/lib64", "nvvm/bin", "nvvm/bin/x64", "Library/nvvm/bin", "Library/nvvm/bin/x64"),
                wheels=("nvidia/cu13/lib", "nvidia/cu13/bin/x86_64", "nvidia/cuda_nvcc/nvvm/lib64", "nvidia/cuda_nvcc/nvvm/bin"),
                distribution="nvidia_nvvm",
                places=("/usr/local/cuda/nvvm/lib64", "/usr/local/cuda/nvvm/bin", "/usr/local/cuda/nvvm/bin/x64", "/usr/local/cuda-*/nvvm/lib64", "/usr/local/cuda-*/nvvm/bin", "/usr/local/cuda-*/nvvm/bin/x64", "/opt/cuda/nvvm/lib64", "/opt/cuda/nvvm/bin", "/opt/cuda/nvvm/bin/x64", "{ProgramFiles}/NVIDIA GPU Computing Toolkit/CUDA/v*/nvvm/lib64", "{ProgramFiles}/NVIDIA GPU Computing Toolkit/CUDA/v*/nvvm/bin", "{ProgramFiles}/NVIDIA GPU Computing Toolkit/CUDA/v*/nvvm/bin/x64", "/usr/local/cuda/lib64", "/usr/local/cuda-*/lib64", "/opt/cuda/lib64", "{ProgramFiles}/NVIDIA GPU Computing Toolkit/CUDA/v*/bin", "{ProgramFiles}/NVIDIA GPU Computing Toolkit/CUDA/v*/bin/x64"),
                family=schema.Family(
                    name="CUDA",
                    members=("cudart", "nvrtc", "nvJitLink", "nvfatbin", "cublas", "cublasLt", "cufft", "cufile", "cupti", "curand", "cusolver", "cusparse", "nccl", "nvvm"),
                    subfolders=("extras/CUPTI/lib64", "extras/CUPTI/lib/x64", "nvvm/lib64", "nvvm/bin", "nvvm/bin/x64"),
                    shared_wheels=("nvidia/cu13", "torch"),
                    driver="CUDA",
                    dlpack_device=2,
                    named_by_major=("cudart", "nvrtc", "nvJitLink", "nvfatbin", "cublas", "cublasLt"),
                ),
                version=schema.VersionCall(function="nvvmVersion", style="pair"),
                oldest=schema.Oldest(title="CUDA 12"),
                toolkits={
                    13: schema.Since(symbol="nvvmLLVMVersion", text="Cuda compilation tools, release 13."),
                    12: schema.Since(version=(2,)),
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
nvvmResult__enumvalues:
    NVVM_*
    SUCCESS
    ERROR_OUT_OF_MEMORY
    ERROR_PROGRAM_CREATION_FAILURE
    ERROR_IR_VERSION_MISMATCH
    ERROR_INVALID_INPUT
    ERROR_INVALID_PROGRAM
    ERROR_INVALID_IR
    ERROR_INVALID_OPTION
    ERROR_NO_MODULE_IN_PROGRAM
    ERROR_COMPILATION
    ERROR_CANCELLED
""",
        aliases="""
nvvmProgram: struct__nvvmProgram*
nvvmResult: unsigned int
size_t: unsigned long long
""",
        records="""
struct__nvvmProgram:
""",
        functions={
            "NVVM": """
nvvmAddModuleToProgram: nvvmResult, nvvmProgram prog, const char* buffer, size_t size, const char* name
nvvmCompileProgram: nvvmResult, nvvmProgram prog, int numOptions, const char** options
nvvmCreateProgram: nvvmResult, nvvmProgram* prog
nvvmDestroyProgram: nvvmResult, nvvmProgram* prog
nvvmGetCompiledResult: nvvmResult, nvvmProgram prog, char* buffer
nvvmGetCompiledResultSize: nvvmResult, nvvmProgram prog, size_t* bufferSizeRet
nvvmGetErrorString: const char*, nvvmResult result
nvvmGetProgramLog: nvvmResult, nvvmProgram prog, char* buffer
nvvmGetProgramLogSize: nvvmResult, nvvmProgram prog, size_t* bufferSizeRet
nvvmIRVersion: nvvmResult, int* majorIR, int* minorIR, int* majorDbg, int* minorDbg
nvvmLLVMVersion: nvvmResult, const char* arch, int* major
nvvmLazyAddModuleToProgram: nvvmResult, nvvmProgram prog, const char* buffer, size_t size, const char* name
nvvmVerifyProgram: nvvmResult, nvvmProgram prog, int numOptions, const char** options
nvvmVersion: nvvmResult, int* major, int* minor
""",
        },
        statuses={
            "nvvmResult": schema.StatusType(successes=(0,), names="nvvmResult__enumvalues", describer="nvvmGetErrorString"),
        },
        hints={"NVVM_ERROR_COMPILATION": "nvvmGetProgramLog has the compiler's messages."},
        roles="""
nvvmAddModuleToProgram: length:size buffer
nvvmCompileProgram: length:numOptions options
nvvmGetCompiledResult: binary buffer
nvvmLazyAddModuleToProgram: length:size buffer
nvvmVerifyProgram: length:numOptions options
""",
    )


__getattr__, __dir__ = _attach(globals(), table_format=1)

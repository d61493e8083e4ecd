from codegen.description import (
    Since,
    Status,
    VersionCall,
)
from codegen.libraries import _nvidia

_SUBFOLDERS = ("nvvm/lib64", "nvvm/bin", "nvvm/bin/x64", "Library/nvvm/bin", "Library/nvvm/bin/x64")

NVVM = _nvidia.toolkit_library(
    key="NVVM",
    title="NVVM",
    stem="nvvm",
    headers=("nvvm.h",),
    linux=("libnvvm.so.4",),
    windows=("nvvm64_40_0.dll",),
    wheel="cuda_nvcc/nvvm",
    package="nvvm",
    wheels=(
        "nvidia/cu13/lib",
        "nvidia/cu13/bin/x86_64",
        "nvidia/cuda_nvcc/nvvm/lib64",
        "nvidia/cuda_nvcc/nvvm/bin",
    ),
    subfolders=_SUBFOLDERS,
    places=_nvidia.places_below(*_SUBFOLDERS[:3]),
    version=VersionCall("nvvmVersion", "pair"),
    # Both majors say 2.0. Before 13.2, only the banner that it writes into PTX tells them apart.
    toolkits={
        13: Since(symbol="nvvmLLVMVersion", text="Cuda compilation tools, release 13."),
        12: Since((2,)),
    },
    remedy="pip install nvidia-nvvm (for a CUDA 12 driver, nvidia-cuda-nvcc-cu12)",
)

MODULE = _nvidia.toolkit_module(
    title="NVVM, which compiles LLVM IR to PTX",
    libraries=(NVVM,),
    releases=_nvidia.releases("cuda_nvcc/nvvm"),
    installed=_nvidia.installed("nvvm/include"),
    statuses=(Status("nvvmResult", ("NVVM_SUCCESS",), "nvvmGetErrorString"),),
    hints={"NVVM_ERROR_COMPILATION": "nvvmGetProgramLog has the compiler's messages."},
    binary=(r"nvvmGetCompiledResult\.buffer",),
    lengths={r".*AddModuleToProgram\.buffer": "size", r".*\.options": "numOptions"},
)

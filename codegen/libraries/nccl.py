from codegen.description import (
    Headers,
    Pinned,
    Status,
    VersionCall,
)
from codegen.libraries import _nvidia

NCCL = _nvidia.toolkit_library(
    key="NCCL",
    title="NCCL",
    stem="nccl",
    headers=("nccl.h",),
    linux=("libnccl.so.2",),
    wheel="nccl",
    package="nccl",
    roots=("NCCL_HOME", *_nvidia.ROOTS),
    version=VersionCall("ncclGetVersion", "packed", (10_000, 100)),
    remedy="pip install nvidia-nccl-cu13 (for a CUDA 12 driver, nvidia-nccl-cu12)",
)

MODULE = _nvidia.cuda_module(
    title="NCCL: collective communication between GPUs",
    libraries=(NCCL,),
    releases=(Headers("NCCL 2.30", (Pinned("nccl", "nvidia/nccl/include"), *_nvidia.RUNTIME_13)),),
    initialisers={
        "NCCL_CONFIG_INITIALIZER": "ncclConfig_t",
        "NCCL_SIM_INFO_INITIALIZER": "ncclSimInfo_t",
    },
    borrows=("cuda", "cudart"),
    version_macros=("NCCL_MAJOR", "NCCL_MINOR", "NCCL_PATCH"),
    take_newest=("NCCL_VERSION_CODE", "NCCL_SUFFIX"),
    # A communicator that does not block answers ncclInProgress.
    statuses=(Status("ncclResult_t", ("ncclSuccess", "ncclInProgress"), "ncclGetErrorString"),),
    hints=dict.fromkeys(
        ("ncclUnhandledCudaError", "ncclSystemError", "ncclInvalidUsage"),
        "ncclGetLastError(None) says more, and so does NCCL_DEBUG=WARN.",
    ),
    stream_types=("cudaStream_t",),
    on_device=(r".*\.\w*buff", r"p?ncclMemFree\.ptr"),
    on_either=(r".*\.scalar",),
    lengths={
        r"p?ncclCommInitAll\.(comm|devlist)": "ndev",
        r".*\.commIds": "nId",
        r".*\.excludeRanksList": "excludeRanksCount",
        r".*\.signalDescs": "nDesc",
        r"p?ncclParamGet\.out": "maxLen",
    },
    binary=(r".*\.internal",),
)

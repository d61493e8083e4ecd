from codegen.description import Headers, Status, VersionCall
from codegen.libraries import _rocm

RCCL = _rocm.optional_library(
    key="RCCL",
    title="RCCL",
    stem="rccl",
    headers=("rccl/rccl.h",),
    linux=("librccl.so.1",),
    package="rccl",
    version=VersionCall("ncclGetVersion", "packed", (10_000, 100)),
)

MODULE = _rocm.module_on_hip(
    title="RCCL: collective communication between GPUs, under NCCL's names",
    libraries=(RCCL,),
    releases=(Headers("ROCm 7.2", (_rocm.in_debian("rccl-7"), _rocm.HIP_7)),),
    initialisers={
        "NCCL_CONFIG_INITIALIZER": "ncclConfig_t",
        "NCCL_SIM_INFO_INITIALIZER": "ncclSimInfo_t",
    },
    version_macros=("NCCL_MAJOR", "NCCL_MINOR", "NCCL_PATCH"),
    take_newest=("NCCL_VERSION_CODE", "NCCL_SUFFIX"),
    # A communicator that does not block answers ncclInProgress.
    statuses=(Status("ncclResult_t", ("ncclSuccess", "ncclInProgress"), "ncclGetErrorString"),),
    hints=dict.fromkeys(
        ("ncclUnhandledCudaError", "ncclSystemError", "ncclInvalidUsage"),
        "ncclGetLastError(None) says more, and so does NCCL_DEBUG=WARN.",
    ),
    on_device=(r".*\.(\w*[bB]uff|acc)", r"p?ncclMemFree\.ptr"),
    on_either=(r".*\.scalar",),
    lengths={
        r"p?ncclCommInitAll\.(comm|devlist)": "ndev",
        r".*\.commIds": "nId",
        r".*\.excludeRanksList": "excludeRanksCount",
    },
    binary=(r".*\.internal",),
)

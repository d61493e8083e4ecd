from codegen.description import (
    Since,
    Status,
)
from codegen.libraries import _nvidia

CURAND = _nvidia.toolkit_library(
    key="CURAND",
    title="cuRAND",
    stem="curand",
    linux=("libcurand.so.10",),
    windows=("curand64_10.dll",),
    toolkits={13: Since((10, 4)), 12: Since((10, 3, 1))},
    headers=("curand.h",),
    wheel="curand",
    package="curand",
    version=_nvidia.property_version("curandGetProperty"),
)

MODULE = _nvidia.toolkit_module(
    title="cuRAND: random numbers",
    libraries=(CURAND,),
    releases=_nvidia.MATHS_RELEASES,
    stream_types=("cudaStream_t",),
    borrows=("cuda", "cudart"),
    version_macros=("CURAND_VERSION",),
    statuses=(Status("curandStatus_t", ("CURAND_STATUS_SUCCESS",)),),
    on_either=(r".*\.outputPtr",),  # a generator may be made for the host
    lengths={r".*\.outputPtr": "n|num"},
)

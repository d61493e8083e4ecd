from codegen.description import Headers
from codegen.libraries import _rocm

ROCTX = _rocm.optional_library(
    key="ROCTX",
    title="ROCTx",
    stem="roctx64",
    headers=("roctracer/roctx.h",),
    # rocprofv3 loads the first into the program that it profiles, and hears only that one.
    linux=("librocprofiler-sdk-roctx.so.1", "libroctx64.so.4"),
    package="roctracer",
)

MODULE = _rocm.rocm_module(
    title="ROCTx, which names ranges for a profiler",
    libraries=(ROCTX,),
    releases=(Headers("ROCm 6.2", (_rocm.HIP_6,)), Headers("ROCm 7.1", (_rocm.HIP_7,))),
    forwarders={name: f"{name}A" for name in ("roctxMark", "roctxRangePush", "roctxRangeStart")},
    version_macros=("ROCTX_VERSION_MAJOR", "ROCTX_VERSION_MINOR"),
    plain_results=("int", "uint32_t", "roctx_range_id_t"),
)

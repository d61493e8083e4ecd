from codegen.description import Status, VersionCall
from codegen.libraries import _rocm

HIPRAND = _rocm.optional_library(
    key="HIPRAND",
    title="hipRAND",
    stem="hiprand",
    headers=("hiprand/hiprand.h", "hiprand/hiprand_rocm.h", "hiprand/hiprand_version.h"),
    linux=("libhiprand.so.1",),
    windows=("hiprand.dll",),
    package="hiprand",
    version=VersionCall("hiprandGetVersion", "packed", (100_000, 100, 1)),
)

MODULE = _rocm.module_on_hip(
    title="hipRAND: random numbers",
    libraries=(HIPRAND,),
    releases=_rocm.releases("hiprand"),
    version_macros=("HIPRAND_VERSION",),
    statuses=(Status("hiprandStatus_t", ("HIPRAND_STATUS_SUCCESS",)),),
    # A generator may be made for the host. Unlike cuRAND's, it then works in its stream's order.
    on_either=(r".*\.output_data",),
    retained=(r".*\.output_data",),
    lengths={r".*\.output_data": "n"},
)

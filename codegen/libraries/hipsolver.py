from codegen.description import Status
from codegen.libraries import _rocm

HIPSOLVER = _rocm.optional_library(
    key="HIPSOLVER",
    title="hipSOLVER",
    stem="hipsolver",
    headers=("hipsolver/hipsolver.h", "hipsolver/internal/*.h"),
    linux=("libhipsolver.so.1", "libhipsolver.so.0"),
    windows=("hipsolver.dll",),
    package="hipsolver",
)

MODULE = _rocm.module_on_hip(
    title="hipSOLVER: factorisations, solvers and eigenvalues",
    libraries=(HIPSOLVER,),
    releases=_rocm.releases("hipsolver"),
    version_macros=_rocm.version_macros("hipsolver"),
    statuses=(Status("hipsolverStatus_t", ("HIPSOLVER_STATUS_SUCCESS",)),),
    on_device=(".*",),
    on_host=(
        r"hipsolver\w*(Host|Get[A-Z]\w*|AccessBundledFactorsDevice|ZeroPivot)\..*",
        r".*\.(lwork(OnDevice|OnHost)?|workOnHost|nev|niters|hRnrmF|singularity)",
    ),
    lengths={r".*\.workOnHost": "lworkOnHost", r".*\.hRnrmF": "batch_count"},
)

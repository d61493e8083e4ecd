from codegen.description import Change, Length, Oldest, Since, Status
from codegen.libraries import _rocm

HIPBLAS = _rocm.optional_library(
    key="HIPBLAS",
    title="hipBLAS",
    stem="hipblas",
    headers=("hipblas/hipblas.h", "hipblas/*-version.h", "hipblas-common/*.h"),
    linux=("libhipblas.so.3", "libhipblas.so.2"),
    windows=("hipblas.dll",),
    package="hipblas",
    oldest=Oldest("ROCm 6"),
)
HIPBLASLT = _rocm.optional_library(
    key="HIPBLASLT",
    title="hipBLASLt",
    stem="hipblaslt",
    # No package has ROCm 6's.
    headers=("hipblaslt/hipblaslt.h?", "hipblaslt/hipblaslt-ext-op.h?", "hipblaslt/*-version.h?"),
    linux=("libhipblaslt.so.1", "libhipblaslt.so.0"),
    windows=("hipblaslt.dll", "libhipblaslt.dll"),
    package="hipblaslt",
    chosen_with="HIPBLAS",
    oldest=Oldest("ROCm 6.1", older_files=("libhipblaslt.so.0.6",)),  # its pointer modes differ
)

MODULE = _rocm.module_on_hip(
    title="hipBLAS and hipBLASLt: dense linear algebra",
    libraries=(HIPBLAS, HIPBLASLT),
    releases=_rocm.releases("hipblas"),
    # ROCm 6's plain symbols take enums with other numbers. This flag sends each name to its `_v2`
    # symbol, which is what ROCm 7 exports under the plain name.
    flags=(*_rocm.FLAGS, "-DHIPBLAS_V2"),
    changes=(Change("ROCm 7", "HIPBLAS", Since(symbol="hipblasSetWorkspace"), "hipblas[A-Z].*"),),
    skip={
        "ROCBLASLT_COMPUTE_TYPE_INVALID": "macro for a type that is not public",
        "HIPBLASLT_MATMUL_DESC_[AB]_SCALE_POINTER_VEC_EXT": "macro that stops the compiler",
        "hipblas(Double)?Complex": "C++ class of ROCm 6, which hipComplex has replaced",
    },
    version_macros=_rocm.version_macros("hipblas"),
    take_newest=("hipblaseVersionMinor",),  # AMD's spelling
    statuses=(Status("hipblasStatus_t", ("HIPBLAS_STATUS_SUCCESS",), "hipblasStatusToString"),),
    plain_results=("int", "size_t", "double"),
    on_device=(".*",),
    on_either=(
        r"(?!hipblasltExt).*\.(alpha|beta|result)",
        r"hipblas\w*[rR]ot\w*\.(a|b|c|s|d1|d2|x1|y1|param)",
    ),
    on_host=(
        r"hipblasLt\w*Get\w*\..*|.*\.buf",
        r"hipblasSet(Vector\w*\.x|Matrix\w*\.AP)|hipblasGet(Vector\w*\.y|Matrix\w*\.BP)",
        r"hipblas[SDCZ]ge(qrf|ls|trs)\w*\.info",
    ),
    retained=(r"hipblas[GS]et(Vector|Matrix)Async\..*",),
    lengths={
        # With a stride or a leading dimension, the copy may reach further than these.
        r"hipblas[GS]etVector\w*\..*": Length(("n", "elemSize")),
        r"hipblas[GS]etMatrix\w*\..*": Length(("rows", "cols", "elemSize")),
        r".*\.buf": "sizeInBytes",
        r".*\.heuristicResultsArray": "requestedAlgoCount",
    },
)

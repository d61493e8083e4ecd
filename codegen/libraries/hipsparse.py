from codegen.description import Oldest, Status
from codegen.libraries import _rocm

HIPSPARSE = _rocm.optional_library(
    key="HIPSPARSE",
    title="hipSPARSE",
    stem="hipsparse",
    headers=("hipsparse/hipsparse.h", "hipsparse/**/*.h"),
    linux=("libhipsparse.so.4", "libhipsparse.so.1"),
    windows=("hipsparse.dll",),
    package="hipsparse",
    oldest=Oldest("ROCm 6"),
)

MODULE = _rocm.module_on_hip(
    title="hipSPARSE: sparse linear algebra",
    libraries=(HIPSPARSE,),
    releases=_rocm.releases("hipsparse"),
    skip={"hipsparseBfloat16": "C++ class"},
    version_macros=_rocm.version_macros("hipsparse"),
    statuses=(
        Status(
            "hipsparseStatus_t",
            ("HIPSPARSE_STATUS_SUCCESS",),
            "hipsparseGetErrorString",
            answers={".*_zeroPivot": ("HIPSPARSE_STATUS_ZERO_PIVOT",)},
        ),
    ),
    plain_results=tuple(
        f"hipsparse{kind}_t" for kind in ("MatrixType", "FillMode", "DiagType", "IndexBase")
    ),
    on_device=(".*",),
    on_either=(
        r".*\.(alpha|beta|result|position|threshold|tol|boost_val|[cs](_coeff)?)",
        r".*\.(nnzTotalDevHostPtr|bsrNnzDevhost|bsrNnzb|nnzC|fractionToColor|ncolors)",
    ),
    on_host=(r"hipsparse\w*Get\w*\..*", r".*\.(pBufferSizeInBytes|bufferSize\d|data)"),
    lengths={r".*\.data": "dataSize"},
)

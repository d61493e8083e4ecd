from codegen.description import (
    Lifetime,
    Since,
    Status,
)
from codegen.libraries import _nvidia

CUSPARSE = _nvidia.toolkit_library(
    key="CUSPARSE",
    title="cuSPARSE",
    stem="cusparse",
    linux=("libcusparse.so.12",),
    windows=("cusparse64_12.dll",),
    toolkits={13: Since((12, 6)), 12: Since((12,))},
    headers=("cusparse.h",),
    wheel="cusparse",
    package="cusparse",
    needs=("NVJITLINK",),
    version=_nvidia.property_version("cusparseGetProperty"),
)

MODULE = _nvidia.toolkit_module(
    title="cuSPARSE: sparse linear algebra",
    libraries=(CUSPARSE,),
    releases=_nvidia.MATHS_RELEASES,
    stream_types=("cudaStream_t",),
    language="c++",  # the functions for half precision are declared for C++ alone
    opaque=("__half",),
    borrows=("cuda", "cudart", "cublas"),
    version_macros=("CUSPARSE_VERSION",),
    statuses=(
        Status(
            "cusparseStatus_t",
            ("CUSPARSE_STATUS_SUCCESS",),
            "cusparseGetErrorString",
            answers={".*_zeroPivot": ("CUSPARSE_STATUS_ZERO_PIVOT",)},
        ),
    ),
    plain_results=(
        "cusparseMatrixType_t",
        "cusparseFillMode_t",
        "cusparseDiagType_t",
        "cusparseIndexBase_t",
    ),
    callbacks={"cusparseLoggerSetCallback.callback": Lifetime.FOREVER},
    on_device=(".*",),
    on_either=(
        r".*\.(alpha|beta|result|position|threshold|tol|boost_val|[cs]_coeff)",
        r".*\.(nnzTotalDevHostPtr|nnzC|fractionToColor|ncolors)",
    ),
    on_host=(
        r"cusparse\w*(Get\w*|_getNumProducts)\..*",
        r".*\.(p?[bB]ufferSize\w*|SpMMWorkspaceSize|\w+LtoirBuffer|data)",
    ),
    lengths={r".*\.data": "dataSize"},
)

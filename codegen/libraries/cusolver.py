from codegen.description import (
    Lifetime,
    Since,
    Status,
)
from codegen.libraries import _nvidia

CUSOLVER = _nvidia.toolkit_library(
    key="CUSOLVER",
    title="cuSOLVER",
    stem="cusolver",
    linux=("libcusolver.so.12", "libcusolver.so.11"),
    windows=("cusolver64_12.dll", "cusolver64_11.dll"),
    # CUDA 11's file is named .so.11 too.
    toolkits={13: _nvidia.by_file("cusolver", "cusolver64_", 12), 12: Since((11, 4, 2))},
    headers=("cusolver_common.h", "cusolverDn.h", "cusolverSp.h", "cusolverRf.h"),
    wheel="cusolver",
    package="cusolver",
    needs=("NVJITLINK", "CUSPARSE", "CUBLASLT", "CUBLAS"),
    version=_nvidia.property_version("cusolverGetProperty"),
)

MODULE = _nvidia.toolkit_module(
    title="cuSOLVER: factorisations, solvers and eigenvalues",
    libraries=(CUSOLVER,),
    releases=_nvidia.MATHS_RELEASES,
    stream_types=("cudaStream_t",),
    borrows=("cuda", "cudart", "cublas", "cusparse"),
    version_macros=("CUSOLVER_VERSION",),
    statuses=(Status("cusolverStatus_t", ("CUSOLVER_STATUS_SUCCESS",)),),
    callbacks={"cusolverDnLoggerSetCallback.callback": Lifetime.FOREVER},
    on_device=(".*",),
    on_host=(
        r"cusolver\w*(Host|Get[A-Z]\w*|AccessBundledFactorsDevice|ZeroPivot)\..*",
        r".*\.(h_\w+|[lL]work(_bytes)?|\w+InBytes\w*|bufferOnHost|meig\w*|n?iters?|vl|vu)",
        r".*\.(singularity|rankA|min_norm|num_eigs|numnz)",
    ),
    lengths={r".*\.bufferOnHost": "workspaceInBytesOnHost"},
)

from codegen.description import (
    Length,
    Lifetime,
    Status,
)
from codegen.libraries import _nvidia

CUBLAS = _nvidia.toolkit_library(
    key="CUBLAS",
    title="cuBLAS",
    stem="cublas",
    linux=("libcublas.so.13", "libcublas.so.12"),
    windows=("cublas64_13.dll", "cublas64_12.dll"),
    toolkits={
        13: _nvidia.by_file("cublas", "cublas64_", 13),
        12: _nvidia.by_file("cublas", "cublas64_", 12),
    },
    headers=("cublas_v2.h", "cublas_api.h", "cublasXt.h", "cuComplex.h"),
    wheel="cublas",
    package="cublas",
    needs=("CUBLASLT",),
    version=_nvidia.property_version("cublasGetProperty"),
)
CUBLASLT = _nvidia.toolkit_library(
    key="CUBLASLT",
    title="cuBLASLt",
    stem="cublasLt",
    linux=("libcublasLt.so.13", "libcublasLt.so.12"),
    windows=("cublasLt64_13.dll", "cublasLt64_12.dll"),
    toolkits={
        13: _nvidia.by_file("cublasLt", "cublasLt64_", 13),
        12: _nvidia.by_file("cublasLt", "cublasLt64_", 12),
    },
    headers=("cublasLt.h",),
    wheel="cublas",
    package="cublas",
    chosen_with="CUBLAS",
    version=_nvidia.property_version("cublasLtGetProperty"),
)

MODULE = _nvidia.toolkit_module(
    title="cuBLAS and cuBLASLt: dense linear algebra",
    libraries=(CUBLAS, CUBLASLT),
    releases=_nvidia.MATHS_RELEASES,
    stream_types=("cudaStream_t",),
    language="c++",  # the functions for half precision are declared for C++ alone
    opaque=("__half", "__nv_bfloat16"),
    skip={"cublas([SDCZ]rotg|[SD]rotmg)_64": "macro for a function that does not exist"},
    borrows=("cuda", "cudart"),
    version_macros=("CUBLAS_VERSION",),
    statuses=(Status("cublasStatus_t", ("CUBLAS_STATUS_SUCCESS",), "cublasGetStatusString"),),
    plain_results=("size_t", "unsigned int"),
    callbacks={
        "cublasSetLoggerCallback.userCallback": Lifetime.FOREVER,
        "cublasLtLoggerSetCallback.callback": Lifetime.FOREVER,
    },
    on_device=(".*",),
    on_either=(
        r".*\.(alpha|beta|result)(_array)?",
        r"cublas\w*[rR]ot\w*\.(a|b|c|s|d1|d2|x1|y1|param)",
        r"cublasXt\w+\.[ABC]P?",
    ),
    on_host=(
        r"cublas(Lt\w*|Xt)?Get(?!Vector|Matrix)\w*\..*",
        r".*\.(buf|hostPtr|group_size|deviceId|blasFunctor|nb\w*Boards|(m|n|k|ld[abc])_array)",
        r"cublasSet(Vector\w*\.x|Matrix\w*\.A)|cublasGet(Vector\w*\.y|Matrix\w*\.B)",
        r"cublas[SDCZ]ge(qrf|ls|trs)Batched\.info",
    ),
    retained=(r"cublas[GS]et(Vector|Matrix)Async\w*\..*",),
    lengths={
        # With a stride or a leading dimension, the copy may reach further than these.
        r"cublas[GS]etVector\w*\..*": Length(("n", "elemSize")),
        r"cublas[GS]etMatrix\w*\..*": Length(("rows", "cols", "elemSize")),
        r".*\.buf": "sizeInBytes",
        r".*\.(algoIdsArray|heuristicResultsArray)": "requestedAlgoCount",
        r".*\.(\w+_array|group_size)": "group_count",
        r"cublasXtDeviceSelect\.deviceId": "nbDevices",
    },
)

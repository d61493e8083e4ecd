from codegen.description import (
    Change,
    Since,
    Status,
    VersionCall,
)
from codegen.libraries import _nvidia

CUFILE = _nvidia.toolkit_library(
    key="CUFILE",
    title="cuFile",
    stem="cufile",
    headers=("cufile.h",),
    linux=("libcufile.so.0",),
    wheel="cufile",
    package="cufile",
    version=VersionCall("cuFileGetVersion", "packed", (1000, 10)),
    # The version call itself came during CUDA 12, so its first releases go by their files' names.
    toolkits={
        13: Since((1, 15)),
        12: Since((1, 5), files=("libcufile.so.1.5", "libcufile.so.1.6", "libcufile.so.1.7")),
    },
)

MODULE = _nvidia.toolkit_module(
    title="cuFile, which moves data between files and a GPU",
    libraries=(CUFILE,),
    releases=_nvidia.releases_with(("cufile",), "13.0"),
    # The first level gained counters, and each other level embeds the one before.
    changes=(Change("CUDA 13.4", "CUFILE", Since((1, 19)), "struct_CUfileStatsLevel[123]"),),
    skip={"CUFILEOP_STATUS_ENTRIES": "the list from which the header makes its statuses"},
    borrows=("cuda",),
    statuses=(
        Status("CUfileError_t", ("CU_FILE_SUCCESS",), member="err"),
        Status("ssize_t", (), enum="CUfileOpError", counts=True),
    ),
    plain_results=("long",),
    stream_types=("CUstream",),
    on_either=(r".*\.bufPtr_base",),
    retained=(r"cuFile\w+Async\..*", r"cuFileBufRegister\.bufPtr_base", r".*Submit\.iocbp"),
    lengths={
        r".*\.bufPtr_base": "size|size_p|length",
        r".*\.(desc_str|size_values|count_values)": "len",
        r".*\.iocbp": "nr",
        r".*\.iov": "iovcnt",
    },
    binary=(r".*\.(uuid|sa_data)",),
)

from codegen.description import (
    Status,
    VersionCall,
)
from codegen.libraries import _nvidia

NVFATBIN = _nvidia.toolkit_library(
    key="NVFATBIN",
    title="nvFatbin",
    stem="nvfatbin",
    linux=("libnvfatbin.so.13", "libnvfatbin.so.12"),
    windows=("nvfatbin_130_0.dll", "nvfatbin_120_0.dll"),
    toolkits={
        13: _nvidia.by_file("nvfatbin", "nvfatbin_", 13),
        12: _nvidia.by_file("nvfatbin", "nvfatbin_", 12),
    },
    headers=("nvFatbin.h",),
    wheel="nvfatbin",
    package="nvfatbin",
    version=VersionCall("nvFatbinVersion", "pair"),
)

MODULE = _nvidia.toolkit_module(
    title="nvFatbin, which packs device code for several GPUs",
    libraries=(NVFATBIN,),
    releases=_nvidia.releases("nvfatbin"),
    statuses=(Status("nvFatbinResult", ("NVFATBIN_SUCCESS",), "nvFatbinGetErrorString"),),
    binary=(r"nvFatbinGet\.buffer",),
    lengths={r".*\.options": "optionsCount", r"nvFatbinAdd\w+\.code": "size"},
)

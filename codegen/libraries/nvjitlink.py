from codegen.description import (
    Status,
    VersionCall,
)
from codegen.libraries import _nvidia

NVJITLINK = _nvidia.toolkit_library(
    key="NVJITLINK",
    title="nvJitLink",
    stem="nvJitLink",
    linux=("libnvJitLink.so.13", "libnvJitLink.so.12"),
    windows=("nvJitLink_130_0.dll", "nvJitLink_120_0.dll"),
    toolkits={
        13: _nvidia.by_file("nvJitLink", "nvJitLink_", 13),
        12: _nvidia.by_file("nvJitLink", "nvJitLink_", 12),
    },
    headers=("nvJitLink.h",),
    wheel="nvjitlink",
    package="nvjitlink",
    version=VersionCall("nvJitLinkVersion", "pair"),
)

MODULE = _nvidia.toolkit_module(
    title="nvJitLink, which links device code at run time",
    libraries=(NVJITLINK,),
    releases=_nvidia.releases("nvjitlink"),
    flags=("-DNVJITLINK_NO_INLINE",),
    # Early releases export only versioned symbols, and each has those of its major's first.
    other_symbols={"nvJitLink(?!Version).*": ("__{}_13_0", "__{}_12_0")},
    statuses=(Status("nvJitLinkResult", ("NVJITLINK_SUCCESS",)),),
    hints=dict.fromkeys(
        (
            "NVJITLINK_ERROR_INTERNAL",
            "NVJITLINK_ERROR_INVALID_INPUT",
            "NVJITLINK_ERROR_NVVM_COMPILE",
            "NVJITLINK_ERROR_PTX_COMPILE",
        ),
        "nvJitLinkGetErrorLog has the linker's messages.",
    ),
    binary=(r".*GetLinked(Cubin|LTOIR)\w*\..*",),
    lengths={r".*AddData\w*\.data": "size", r".*\.options": "numOptions"},
)

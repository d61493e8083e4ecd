from codegen.description import (
    Status,
)
from codegen.libraries import _nvidia

CUFFT = _nvidia.toolkit_library(
    key="CUFFT",
    title="cuFFT",
    stem="cufft",
    linux=("libcufft.so.12", "libcufft.so.11"),
    windows=("cufft64_12.dll", "cufft64_11.dll"),
    toolkits={
        13: _nvidia.by_file("cufft", "cufft64_", 12),
        12: _nvidia.by_file("cufft", "cufft64_", 11),
    },
    headers=("cufft.h", "cufftXt.h", "cudalibxt.h"),
    wheel="cufft",
    package="cufft",
    version=_nvidia.property_version("cufftGetProperty"),
)

MODULE = _nvidia.toolkit_module(
    title="cuFFT: Fourier transforms",
    libraries=(CUFFT,),
    releases=_nvidia.MATHS_RELEASES,
    stream_types=("cudaStream_t",),
    # CUDA 12 exports the plain name too, but its own header sends calls to this other symbol.
    forwarders={"cufftXtSetJITCallback": "__cufftXtSetJITCallback_12_7"},
    borrows=("cuda", "cudart"),
    version_macros=("CUFFT_VERSION",),
    statuses=(Status("cufftResult", ("CUFFT_SUCCESS",)),),
    on_device=(r".*\.(idata|odata|workArea)", r"cufftXtExec\.(input|output)"),
    on_either=(r"cufftXtMemcpy\..*",),
    on_host=(r"cufftXtSetWorkArea\.workArea",),  # an array of addresses, one for each GPU
    lengths={
        r".*\.lto_callback_fatbin": "lto_callback_fatbin_size",
        r".*\.(n|inembed|onembed)": "rank",
        r".*\.whichGPUs": "nGPUs",
    },
)

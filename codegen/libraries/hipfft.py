from codegen.description import Status, VersionCall
from codegen.libraries import _rocm

HIPFFT = _rocm.optional_library(
    key="HIPFFT",
    title="hipFFT",
    stem="hipfft",
    headers=tuple(
        f"hipfft/{name}.h" for name in ("hipfft", "hipfftXt", "hipfftMp", "hiplibxt", "*-version")
    ),
    linux=("libhipfft.so.0",),
    windows=("hipfft.dll",),
    package="hipfft",
    version=VersionCall("hipfftGetProperty", "property", (0, 1, 2)),
)

MODULE = _rocm.module_on_hip(
    title="hipFFT: Fourier transforms",
    libraries=(HIPFFT,),
    releases=_rocm.releases("hipfft"),
    version_macros=_rocm.version_macros("hipfft"),
    statuses=(Status("hipfftResult", ("HIPFFT_SUCCESS",)),),
    on_device=(r".*\.(idata|odata|workArea)", r"hipfftXtExec\.(input|output)"),
    on_either=(r"hipfftXtMemcpy\..*",),
    retained=(r"hipfftMpAttachComm\.comm_handle",),
    lengths={r".*\.(n|inembed|onembed|(in|out)put_\w+)": "rank", r".*\.gpus": "count"},
)

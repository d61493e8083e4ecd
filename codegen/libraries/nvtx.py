from codegen.libraries import _nvidia

NVTX = _nvidia.toolkit_library(
    key="NVTX",
    title="NVTX",
    stem="nvtx3interop",
    headers=tuple(f"nvtx3/nvToolsExt{part}.h" for part in ("", "Cuda", "CudaRt", "Sync")),
    # It had the second name until CUDA 12.9. The ABI is the same in every release.
    linux=("libnvtx3interop.so.1", "libnvToolsExt.so.1"),
    windows=("nvtx3interop.dll", "nvToolsExt64_1.dll"),
    wheel="nvtx",
    package="nvtx",
)

MODULE = _nvidia.cuda_module(
    title="NVTX, which names ranges and objects for a profiler",
    libraries=(NVTX,),
    releases=_nvidia.releases("nvtx"),
    flags=("-DNVTX_NO_IMPL",),
    borrows=("cuda", "cudart"),
    version_macros=("NVTX_VERSION",),
    plain_results=("int", "nvtxRangeId_t"),
    stream_types=("CUstream",),
    null_answers=(".*",),  # with no profiler attached, they make nothing
)

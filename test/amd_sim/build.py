"""Builds the simulator, once for each state of its sources, and says how to run on it."""

from __future__ import annotations

import hashlib
import os
import shlex
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import toolchain
from toolchain.download import cache_folder
from toolchain.newest_rocm import newest_rocm

from . import topology

_SOURCES = Path(__file__).resolve().parent
_LIBRARY = "libamd_sim.so"

# These would select another ROCm, or hide or disguise the GPU.
_UNWANTED = (
    *(f"GPUCTYPES_{name}_PATH" for name in ("HIP", "HIPRTC", "HSA", "COMGR", "AMDSMI", "RCCL")),
    *(
        f"GPUCTYPES_HIP{name}_PATH"
        for name in ("BLAS", "BLASLT", "FFT", "RAND", "SOLVER", "SPARSE")
    ),
    *(f"{name}_VISIBLE_DEVICES" for name in ("HIP", "ROCR", "CUDA")),
    "HSA_OVERRIDE_GFX_VERSION",
    # And this, the pinned PoCL, cannot share a process with the pinned comgr.
    "GPUCTYPES_OPENCL_PATH",
)


class BuildError(Exception):
    pass


def rocm_under_test() -> Path:
    return newest_rocm() or toolchain.prefix("rocm")


def simulator_environment() -> dict[str, str]:
    """This process's environment, changed so that a program finds the simulated GPU."""
    variables = {name: value for name, value in os.environ.items() if name not in _UNWANTED}
    library = str(_library())
    if " " in library or ":" in library:
        raise BuildError(f"LD_PRELOAD cannot name {library}: set GPUCTYPES_CACHE to a plainer path")
    variables["LD_PRELOAD"] = f"{library} {os.environ.get('LD_PRELOAD', '')}".strip()
    variables["ROCM_PATH"] = str(rocm_under_test())
    return variables


def _library() -> Path:
    rocm = rocm_under_test()
    fingerprint = hashlib.sha256(os.fsencode(rocm))
    for pattern in ("*.cpp", "*.h", "*.map", "build.py", "topology.py"):
        for path in sorted(_SOURCES.glob(pattern)):
            fingerprint.update(path.read_bytes())
    folder = cache_folder() / f"amd-sim-{fingerprint.hexdigest()[:8]}"

    import fcntl  # not on Windows, where the plugin is imported all the same

    with (folder.parent / ".amd-sim.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / _LIBRARY).exists():
            with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
                library = _build(Path(scratch), rocm, folder / "root")
                topology.write(folder / "root")
                library.rename(folder / _LIBRARY)  # last, because it says that the folder is whole
    return folder / _LIBRARY


def _build(scratch: Path, rocm: Path, root: Path) -> Path:
    _link_headers(scratch, toolchain.prefix("rocm"))
    flags = [
        *("-std=c++17", "-O1", "-fPIC", "-Wall", "-Wextra", "-Werror", f"-isystem{scratch}"),
        f"-DGPU_ID={topology.GPU_ID}",
        f"-DVRAM_BYTES={topology.VRAM_BYTES}",
        f'-DROOT_FOLDER="{root}"',
        f'-DCOMGR_LIBRARY="{rocm}/lib/libamd_comgr.so"',
    ]

    def compile_source(source: Path) -> Path:
        return _run_compiler(scratch / f"{source.stem}.o", *flags, "-c", source)

    # The largest takes longest, so it goes first.
    sources = sorted(_SOURCES.glob("*.cpp"), key=lambda path: -path.stat().st_size)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(compile_source, sources))
    # Preloading the system's libstdc++ would shadow the newer one that the pinned ROCm needs.
    private = [
        "-static-libstdc++",
        "-static-libgcc",
        f"-Wl,--version-script={_SOURCES}/exports.map",
    ]
    return _run_compiler(scratch / _LIBRARY, "-shared", "-pthread", *private, *objects, "-ldl")


def _link_headers(folder: Path, rocm: Path) -> None:
    """Only these, since the pinned folders hold others that would shadow the compiler's own."""
    for name in ("amd_comgr", "hsa", "libdrm"):
        (folder / name).symlink_to(rocm / "include" / name)
    (folder / "drm").symlink_to(rocm / "include" / "libdrm")
    (folder / "linux").mkdir()
    header = "linux/kfd_ioctl.h"
    pinned = next(toolchain.prefix("generator").glob(f"*/sysroot/usr/include/{header}"))
    (folder / header).symlink_to(pinned)


def _run_compiler(output: Path, *arguments: str | Path) -> Path:
    command = [*shlex.split(os.environ.get("CXX", "c++")), *map(str, arguments), "-o", str(output)]
    try:
        process = subprocess.run(command, capture_output=True, text=True, check=False)
    except OSError as error:
        raise BuildError(f"the simulated AMD GPU needs a C++ compiler: {error}") from None
    if process.returncode:
        raise BuildError(f"{shlex.join(command)}\n{process.stderr}")
    return output

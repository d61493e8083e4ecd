"""The newest ROCm that Debian has, with a Python that can load it. Debian replaces these packages,
so they are not pinned.

The folder has ROCm's usual layout in rocm/, and is also a virtual environment over `dev`.
"""

from __future__ import annotations

import hashlib
import shlex
import sys
from pathlib import Path

from .debian import PrivateApt, configured_mirror
from .download import cache_folder
from .install import build_once, exclusively, prefix

_VERSIONS = "debian-packages.txt"
# What to fetch, and how to call it. Unlike the libraries' own, these names outlast a release.
_PACKAGES = {
    "libamdhip64-dev": "HIP",
    "libhsa-runtime-dev": "HSA",
    "libamd-comgr-dev": "comgr",
    "libamd-smi-dev": "AMD SMI",
    "libroctx-dev": "ROCTx",
    "librccl-dev": "RCCL",
    "libhipblas-dev": "hipBLAS",
    "libhipblaslt-dev": "hipBLASLt",
    "libhipfft-dev": "hipFFT",
    "libhiprand-dev": "hipRAND",
    "libhipsolver-dev": "hipSOLVER",
    "libhipsparse-dev": "hipSPARSE",
}


def install_newest_rocm() -> Path:
    """Asks the mirror what is newest, and gives its folder."""
    mirror = configured_mirror()
    dev = prefix("dev")
    with exclusively("newest-rocm"):
        apt = PrivateApt(cache_folder() / "apt", mirror)
        versions = apt.resolve(*_PACKAGES)
        listing = "".join(f"{name} {version}\n" for name, version in sorted(versions.items()))
        recipe = f"{dev}\n{listing}".encode() + Path(__file__).read_bytes()
        folder = cache_folder() / f"newest-rocm-{hashlib.sha256(recipe).hexdigest()[:8]}"

        def build() -> None:
            apt.unpack(versions, folder)
            _lay_out(folder, dev)
            (folder / _VERSIONS).write_text(listing)

        build_once(folder, build)
    return folder


def _lay_out(folder: Path, dev: Path) -> None:
    libraries = folder / "usr/lib/x86_64-linux-gnu"
    (folder / "rocm").mkdir()
    (folder / "rocm/lib").symlink_to(libraries)
    (folder / "rocm/include").symlink_to(folder / "usr/include")

    # The libraries need their own glibc, so its loader starts Python. Naming this script as the
    # program makes it sys.executable, and every Python that a test starts goes the same way.
    python = folder / "bin/python"
    loader = [libraries / "ld-linux-x86-64.so.2", "--library-path", libraries, "--argv0", python]
    command = shlex.join(map(str, [*loader, dev / "bin/python"]))
    python.parent.mkdir(exist_ok=True)
    python.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
    python.chmod(0o755)
    (folder / "pyvenv.cfg").write_text(f"home = {dev}/bin\ninclude-system-site-packages = true\n")


def newest_rocm() -> Path | None:
    """Its root, if this Python is the one that was made for it."""
    return Path(sys.prefix, "rocm") if Path(sys.prefix, _VERSIONS).exists() else None


def describe_newest_rocm() -> str:
    versions = dict(map(str.split, Path(sys.prefix, _VERSIONS).read_text().splitlines()))
    parts = ", ".join(f"{title} {versions[name]}" for name, title in _PACKAGES.items())
    return f"Debian's newest ROCm ({parts})"

"""Finds the SDK's include folders that belong to a compiler, from the path of its library.

A "group" is the list of include folders of one installation, whose headers go together.
"""

from __future__ import annotations

import os
import re
import sys

_RUNTIME_HEADER = "cuda_runtime_api.h"
_CUDA_MARKERS = (_RUNTIME_HEADER, "cuda_fp16.h", "crt", "cuda", "cccl", "curand.h")
# CCCL has a subfolder from CUDA 13 on, and in conda on Windows.
_CCCL_SUBFOLDERS = ("cccl", "targets/x64", "targets/x64/cccl")
# Up to CUDA 12, each wheel has a folder of its own.
_SPLIT_WHEELS = ("cuda_runtime", "cuda_nvcc", "cuda_cccl", "curand")
_SHARED_WHEEL = "cu13"


def rocm_folders(library: str) -> list[str]:
    folders = [os.path.join(root, "include") for root in _roots(library)]
    return [folder for folder in folders if os.path.isdir(os.path.join(folder, "hip"))][:1]


def cuda_candidates(library: str) -> list[str]:
    """Every folder that `cuda_folders` may choose, whatever the release of this NVRTC."""
    places = [_beside(library), _wheels(library, 12), _wheels(library, 13), _toolkits()]
    return [folder for place in places for group in place for folder in group]


def cuda_folders(library: str, release: tuple[int, int]) -> list[str]:
    """The folders beside this NVRTC, then wheels of its major release, then its own toolkit."""
    nearby = [*_beside(library), *_wheels(library, release[0])]
    groups = [group for group in nearby if (_release_of(group) or release)[0] == release[0]]
    groups += [group for group in _toolkits() if _release_of(group) == release]
    return list(dict.fromkeys(folder for group in groups for folder in group))


def _roots(library: str) -> list[str]:
    """The installation is one level above lib or bin, and two above bin/x64 or lib/<triplet>."""
    roots = []
    for path in (os.path.realpath(library), library):  # conda links its libraries into one folder
        root = os.path.dirname(os.path.dirname(path))
        is_nested = os.path.basename(root) in ("bin", "lib")
        roots += [root, os.path.dirname(root)] if is_nested else [root]
    return list(dict.fromkeys(roots))


def _beside(library: str) -> list[list[str]]:
    return [group for root in _roots(library) for group in _installation(root)]


def _wheels(library: str, major: int) -> list[list[str]]:
    sites = [entry for entry in sys.path if isinstance(entry, str) and os.path.isabs(entry)]
    vendors = [os.path.dirname(root) for root in _roots(library)]
    vendors += [os.path.join(site, "nvidia") for site in sites]
    names = _SPLIT_WHEELS if major < 13 else (_SHARED_WHEEL,)
    return [
        [folder for name in names for folder in _with_cccl(os.path.join(vendor, name, "include"))]
        for vendor in dict.fromkeys(vendors)
        if os.path.basename(vendor) == "nvidia" and os.path.isdir(vendor)
    ]


def _toolkits() -> list[list[str]]:
    roots = [os.environ.get(name, "") for name in ("CUDA_PATH", "CUDA_HOME", "CONDA_PREFIX")]
    roots += ["/usr/local/cuda", "/opt/cuda"]
    return [group for root in roots if os.path.isabs(root) for group in _installation(root)]


def _installation(root: str) -> list[list[str]]:
    targets = os.path.join(root, "targets")
    machine = os.uname().machine if hasattr(os, "uname") else ""
    names = [f"{machine}-linux", *(["sbsa-linux"] if machine == "aarch64" else [])]
    tops = [*(os.path.join(targets, name) for name in names), root]
    return [_with_cccl(os.path.join(top, "include")) for top in tops]


def _with_cccl(folder: str) -> list[str]:
    if not os.path.isdir(folder) or not any(
        os.path.exists(os.path.join(folder, marker)) for marker in _CUDA_MARKERS
    ):
        return []
    subfolders = [os.path.join(folder, subfolder) for subfolder in _CCCL_SUBFOLDERS]
    return [os.path.realpath(path) for path in (folder, *subfolders) if os.path.isdir(path)]


def _release_of(group: list[str]) -> tuple[int, int] | None:
    for folder in group:
        try:
            with open(os.path.join(folder, _RUNTIME_HEADER), "rb") as file:
                match = re.search(rb"#\s*define\s+CUDART_VERSION\s+(\d+)", file.read())
        except OSError:
            continue
        if match:
            return int(match[1]) // 1000, int(match[1]) % 1000 // 10
    return None

"""Lists the SDKs, conda prefixes and usual places where a library may be installed.

A driver is found without these, so this file is not on the way to its first call.
"""

import os
import sys

from .search import (
    BESIDE,
    SUBFOLDERS,
    WINDOWS,
    below,
    in_folders,
    members_among,
    native,
    newest_first,
)
from .wheels import wheel_step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterable, Iterator

    from .._schema import Family, Library
    from .search import Steps

# Where a toolkit's or a conda prefix's files really are, behind the links in its lib folder.
_TARGET_FOLDERS = (
    "targets/x86_64-linux/lib",
    "targets/sbsa-linux/lib",
    "targets/aarch64-linux/lib",
)
_SYSTEM_PLACES = (
    "/usr/lib/*-linux-gnu",
    "/usr/lib64",
    "/usr/lib",
    "/usr/local/lib",
    "/run/opengl-driver/lib",  # NixOS
    "/usr/lib/wsl/lib",
)


def steps(spec: "Library", siblings: "list[str]", loaded: "list[str]") -> "Steps":
    """`siblings` are the files of its family that we have opened, or are about to."""
    if (family := spec.family) and not spec.from_driver:
        folders = _beside(spec, family, [*siblings, *members_among(family.members, loaded)])
        yield from _each(f"{BESIDE} {family.name} library", spec, folders)
    for root in spec.roots:
        yield from _sdk(root, spec, os.environ.get(root, ""))
    if spec.wheels:
        yield wheel_step(spec)
    if spec.roots:
        is_conda = os.path.isdir(os.path.join(sys.prefix, "conda-meta"))
        for prefix in dict.fromkeys(
            [sys.prefix if is_conda else "", os.getenv("CONDA_PREFIX", "")]
        ):
            yield from _sdk("conda prefix", spec, prefix)


def usual_places(spec: "Library") -> "Steps":
    places = [*spec.places, *_SYSTEM_PLACES]
    return _each("usual place", spec, (folder for place in places for folder in _expand(place)))


def _beside(spec: "Library", family: "Family", files: "list[str]") -> "Iterator[str]":
    for folder in map(os.path.dirname, files):
        yield folder
        if family.one_folder:
            continue
        # CUDA 12 has a wheel for each library, and a toolkit is spread over several folders.
        for wheel in spec.wheels:
            package = os.sep + wheel.partition("/")[0] + os.sep
            if package in folder and not wheel.startswith(family.shared_wheels):
                yield os.path.join(folder.rpartition(package)[0], wheel)
        if root := _above(folder, (*family.subfolders, *_TARGET_FOLDERS, *SUBFOLDERS)):
            yield from below(spec, root)


def _above(folder: str, subfolders: "Iterable[str]") -> str:
    """The folder without the first of these that it ends in, or else empty."""
    endings = (os.sep + os.path.normpath(native(subfolder)) for subfolder in subfolders)
    return next((folder[: -len(ending)] for ending in endings if folder.endswith(ending)), "")


def _sdk(how: str, spec: "Library", root: str) -> "Steps":
    if os.path.isabs(root):
        yield how, root, in_folders(spec, below(spec, root))
    elif root:
        yield how, f"{root} (ignored: not an absolute path)", []


def _each(how: str, spec: "Library", folders: "Iterable[str]") -> "Steps":
    for folder in dict.fromkeys(folders):
        yield how, folder, in_folders(spec, [folder])


def _expand(place: str) -> "list[str]":
    if place.startswith("/") == WINDOWS:
        return []
    try:
        pattern = native(place).format_map(os.environ)
    except KeyError:
        return []
    import glob  # slow to import, and most searches have ended by now

    return newest_first(glob.glob(pattern)) if "*" in pattern else [pattern]

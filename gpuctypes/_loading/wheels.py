"""Finds the libraries that pip installed, and keeps an SDK's older ones from displacing them.

A process has one library of each name. If we loaded a toolkit's older libcudart.so.12, torch would
be given that in place of its own wheel's, and fail to load. Opening a library to ask for its
version would do the same harm, so the names of files have to tell.
"""

import os
import sys

from .search import BESIDE, abi_number, in_folders, numbers_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._schema import Library
    from .search import Step, Steps


def wheel_step(spec: "Library") -> "Step":
    folders = [each for site in _sites() for wheel in spec.wheels for each in _below(site, wheel)]
    return "pip wheel", ", ".join(spec.wheels), in_folders(spec, folders)


def _below(site: str, wheel: str) -> "list[str]":
    """A package's name may end in `*`, as ROCm's do in the family of GPUs that they are for."""
    start, star, rest = wheel.partition("*/")
    if not star or not os.access(site, os.R_OK):
        return [os.path.join(site, wheel)]
    return [os.path.join(site, n, rest) for n in sorted(os.listdir(site)) if n.startswith(start)]


def _sites() -> "list[str]":
    return [
        entry
        for entry in sys.path
        if isinstance(entry, str) and os.path.isabs(entry) and os.path.isdir(entry)
        if not _is_current_folder(entry)
    ]


def _is_current_folder(folder: str) -> bool:
    try:
        return os.path.samefile(folder, os.curdir)
    except OSError:  # we may not read the current one, so nothing could be loaded from it
        return False


def with_wheels_first(spec: "Library", steps: "Steps") -> "Steps":
    for how, place, files in steps:
        if files and (how in spec.roots or how.startswith(BESIDE)):
            label, folders, in_wheels = wheel_step(spec)
            if displaced := _displaced_by(files[0], spec, in_wheels):
                yield label, folders, displaced
        yield how, place, files


def _displaced_by(file: str, spec: "Library", in_wheels: "list[str]") -> "list[str]":
    """The wheels' files that would share the file's name, unless it is known to be newer."""
    real = os.path.realpath(file)
    if real in map(os.path.realpath, in_wheels):
        return []
    version = numbers_in(os.path.basename(real).partition(".so.")[2])
    return [
        wheel
        for wheel in in_wheels
        if _shares_name(wheel, file) and not _is_newer(version, _wheel_version(spec, wheel))
    ]


def _shares_name(wheel: str, file: str) -> bool:
    if None in (abi_number(wheel), abi_number(file)):
        return os.path.basename(wheel).lower() == os.path.basename(file).lower()
    return abi_number(wheel) == abi_number(file)


def _is_newer(version: "list[int]", other: "list[int]") -> bool:
    # CUPTI's files have a numbering of their own, which starts with a year.
    return version[:1] == other[:1] and version > other


def _wheel_version(spec: "Library", file: str) -> "list[int]":
    """From a folder such as nvidia_cublas_cu12-12.8.4.1.dist-info. Empty if there is none."""
    site = file.rpartition(f"{os.sep}nvidia{os.sep}")[0]
    versions = [
        numbers_in(name.partition("-")[2])
        for name in (os.listdir(site) if site else ())
        if name.endswith(".dist-info")
        if name.partition("-")[0].rstrip("0123456789")
        in (spec.distribution, f"{spec.distribution}_cu")
    ]
    return max((v for v in versions if v[:1] == [abi_number(file)]), default=[])

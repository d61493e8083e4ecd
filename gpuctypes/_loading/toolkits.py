"""Chooses among the copies of a toolkit library, by the major release of CUDA that each is from."""

import os

from .process import loaded_paths
from .search import members_among, numbers_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Iterable

    from .._schema import Library
    from .library import LoadedLibrary

# Parts of the paths that NVIDIA's wheels and installers choose.
_TELLING_FOLDERS = ("/nvidia/cu{}", "/usr/local/cuda-{}.", "/CUDA/v{}.")


def major_by_path(spec: "Library", path: str) -> "int | None":
    """None if only the library itself can tell."""
    path = os.path.realpath(path) if os.path.isabs(path) else path
    for major, signs in spec.toolkits.items():
        if os.path.basename(path).startswith(signs.files):
            return major
    return _major_by_folder(spec, path)


def _major_by_folder(spec: "Library", path: str) -> "int | None":
    for major in spec.toolkits:
        if any(os.path.normpath(folder.format(major)) in path for folder in _TELLING_FOLDERS):
            return major
    return None


def major_of(library: "LoadedLibrary") -> "int | None":
    """None if it is older than all that we know, or does not tell."""
    known = (major for major, signs in library.spec.toolkits.items() if library.is_since(signs))
    return major_by_path(library.spec, library.path) or next(known, None)


class Preference:
    """Which major suits this process. The driver is asked only once there is a copy to judge."""

    def __init__(
        self,
        spec: "Library",
        open_driver: "Callable[[], LoadedLibrary | None]",
        opened: "Iterable[LoadedLibrary]",
        needed: "int | None",
    ) -> None:
        self._spec, self._open_driver = spec, open_driver
        self._opened = [library.cuda_major for library in opened]
        self._needed = needed  # by the library for which this one is being loaded
        self._majors: tuple[int | None, int | None] | None = (None, needed) if needed else None

    def objection(self, major: "int | None", is_loaded: bool) -> "tuple[int, str] | None":
        """Why another copy would be better, after a number that is higher for a worse reason."""
        if major is None:
            return None
        driver, in_use = self._majors = self._majors or self._driver_and_in_use()
        if driver and major > driver:
            return 2, f"it is from CUDA {major}, which is newer than the CUDA {driver} driver"
        if in_use and major != in_use and (self._needed or not is_loaded):
            return 1, f"it is from CUDA {major}, and this process uses CUDA {in_use}"
        return None

    def _driver_and_in_use(self) -> "tuple[int | None, int | None]":
        library = self._open_driver()  # asking for its version does not initialise the GPU
        driver = next(iter(library.version()), None) if library else None
        majors = filter(None, [*self._opened, *self._loaded_by_others()])
        return driver, next((major for major in majors if major <= (driver or major)), None)

    def _loaded_by_others(self) -> "Iterable[int | None]":
        if not (family := self._spec.family):
            return
        paths = loaded_paths()
        for path in members_among(family.named_by_major, paths):
            # libcudart.so.13, cudart64_13.dll and nvrtc64_130_0.dll
            numbers = [number for number in numbers_in(os.path.basename(path)) if number != 64]
            yield int(str(numbers[0])[:2]) if numbers else None
        for path in members_among(family.members, paths):
            yield _major_by_folder(self._spec, os.path.realpath(path))

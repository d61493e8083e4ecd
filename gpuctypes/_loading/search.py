"""Lists the places where a library may be, in the order of docs/libraries.md. Loads nothing."""

import os
import sys

from .process import loaded_paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterable, Iterator

    from .._schema import Family, Library

    # How it would be found, the place in words, and the files there, best first.
    Steps = Iterator[tuple[str, str, list[str]]]

WINDOWS = sys.platform == "win32"
LOADED, BESIDE = "already loaded", "beside another"
_DIGITS = "0123456789"
_HEX_DIGITS = f"{_DIGITS}abcdef"
_SUBFOLDERS = ("lib", "lib64", "bin", "bin/x64", "Library/bin")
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


class Attempt:
    """A place with nothing in it, or a file that was passed over.

    The outcome is "absent", "broken" (it would not load), "stub", "old" (of a release that we
    refuse) or "unfit" (of a release that is a last resort).
    """

    def __init__(self, how: str, place: str, outcome: str = "absent", reason: str = "") -> None:
        self.how, self.place, self.outcome, self.reason = how, place, outcome, reason

    def __str__(self) -> str:
        return f"{self.how}: {self.place} ({self.reason or 'not there'})"


def override_variable(key: str) -> str:
    return f"GPUCTYPES_{key}_PATH"


def is_overridden(key: str) -> bool:
    return bool(os.environ.get(override_variable(key)))


def steps(spec: "Library", siblings: "list[str]") -> "Steps":
    """`siblings` are the files of its family that we have opened, or are about to."""
    variable = override_variable(spec.key)
    if setting := os.environ.get(variable):
        path = os.path.abspath(os.path.expanduser(setting))
        files = _in_folders(spec, [path, *_below(spec, path)]) if os.path.isdir(path) else [path]
        yield variable, setting, files
        return

    loaded = loaded_paths()
    yield LOADED, "this process", files_among(spec, loaded)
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
    yield from _system(spec)
    places = [*spec.places, *_SYSTEM_PLACES]
    yield from _each("usual place", spec, (folder for p in places for folder in _expand(p)))


def wheel_step(spec: "Library") -> "tuple[str, str, list[str]]":
    folders = [os.path.join(site, wheel) for site in _sites() for wheel in spec.wheels]
    return "pip wheel", ", ".join(spec.wheels), _in_folders(spec, folders)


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
        if root := _above(folder, (*family.subfolders, *_TARGET_FOLDERS, *_SUBFOLDERS)):
            yield from _below(spec, root)


def _above(folder: str, subfolders: "Iterable[str]") -> str:
    """The folder without the first of these that it ends in, or else empty."""
    endings = (os.sep + os.path.normpath(_native(subfolder)) for subfolder in subfolders)
    return next((folder[: -len(ending)] for ending in endings if folder.endswith(ending)), "")


def _system(spec: "Library") -> "Steps":
    """We walk the library path ourselves too, to get past a stub that shadows the real file."""
    variable = "PATH" if WINDOWS else "LD_LIBRARY_PATH"
    entries = os.environ[variable].split(os.pathsep) if os.environ.get(variable) else []
    folders = [entry for entry in entries if os.path.isabs(entry)]
    on_path = [(variable, ", ".join(folders), _in_folders(spec, folders))] if folders else []
    # To Linux's loader an empty entry means the current folder. Windows' ignores PATH here.
    relative = [] if WINDOWS else [entry for entry in entries if entry not in folders]
    names = [
        file
        for file in system_names(spec)
        if not any(os.path.exists(os.path.join(entry, file)) for entry in relative)
    ]
    by_name = [("system loader", ", ".join(names), names)] if names else []
    yield from by_name + on_path if WINDOWS else on_path + by_name


def _sdk(how: str, spec: "Library", root: str) -> "Steps":
    if os.path.isabs(root):
        yield how, root, _in_folders(spec, _below(spec, root))
    elif root:
        yield how, f"{root} (ignored: not an absolute path)", []


def _each(how: str, spec: "Library", folders: "Iterable[str]") -> "Steps":
    for folder in dict.fromkeys(folders):
        yield how, folder, _in_folders(spec, [folder])


def _below(spec: "Library", root: str) -> "list[str]":
    return [os.path.join(root, subfolder) for subfolder in (*_SUBFOLDERS, *spec.subfolders)]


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


def _expand(place: str) -> "list[str]":
    if place.startswith("/") == WINDOWS:
        return []
    try:
        pattern = _native(place).format_map(os.environ)
    except KeyError:
        return []
    import glob  # slow to import, and most searches have ended by now

    return _newest_first(glob.glob(pattern)) if "*" in pattern else [pattern]


def _in_folders(spec: "Library", folders: "Iterable[str]") -> "list[str]":
    found = []
    for folder in map(_native, folders):
        try:
            files = os.listdir(folder)
        except OSError:
            continue
        matches = _newest_first(files_among(spec, files))
        if spec.from_driver:
            # A folder may hold several drivers' files. The link names the one that the kernel runs.
            matches = [file for file in system_names(spec) if file in matches] or matches
        found += [os.path.normpath(os.path.join(folder, file)) for file in matches]
    return found


def _native(folder: str) -> str:
    """Where the descriptions say x64, Windows on Arm has a folder of its own."""
    if WINDOWS and "ARM64" in sys.version and folder.endswith(("/x64", "/x86_64")):
        return folder.rpartition("/")[0] + "/arm64"
    return folder


def _newest_first(paths: "Iterable[str]") -> "list[str]":
    return sorted(paths, key=numbers_in, reverse=True)


# The names of a library's files. No `re` here: importing it costs more than a whole first call.


def numbers_in(text: str) -> "list[int]":
    return list(map(int, "".join(c if "0" <= c <= "9" else " " for c in text).split()))


def system_names(spec: "Library") -> "tuple[str, ...]":
    """What to ask the system's loader for, best first."""
    return {"win32": spec.windows, "darwin": spec.macos}.get(sys.platform, spec.linux)


def files_among(spec: "Library", paths: "Iterable[str]") -> "list[str]":
    """Those that are this library: in any version, or renamed with a hash as wheels do."""
    return _named_like(spec.windows if WINDOWS else (*spec.linux, f"lib{spec.stem}.so"), paths)


def members_among(stems: "Iterable[str]", paths: "Iterable[str]") -> "list[str]":
    return _named_like([f"{stem}.dll" if WINDOWS else f"lib{stem}.so" for stem in stems], paths)


def _named_like(files: "Iterable[str]", paths: "Iterable[str]") -> "list[str]":
    stems = set(map(_stem, files))
    return [
        path
        for path in paths
        for stem in stems
        # The first test spares most files the second.
        if (WINDOWS or stem in path) and _stem(os.path.basename(path)) == stem
    ]


def abi_number(file: str) -> "int | None":
    """The 6 of libamdhip64.so.6.3."""
    return next(iter(numbers_in(os.path.basename(file).partition(".so.")[2])), None)


def is_older_than_known(spec: "Library", path: str) -> bool:
    """Whether the file's name has a lower number than any that the description gives."""
    number = abi_number(path) if ".so." in path else abi_number(os.path.realpath(path))
    return number is not None and all(number < (abi_number(name) or 0) for name in spec.linux)


def _stem(file: str) -> str:
    """Without the version, hash and ending. Empty if the file is no library."""
    if WINDOWS:
        stem, ending = os.path.splitext(file.lower())
        return _without_hash(stem).rstrip(f"{_DIGITS}_.") if ending == ".dll" else ""
    stem, ending, version = file.partition(".so")
    is_version = version[:1] == "." and version[1:2].isdigit()
    if version and (not is_version or version.strip(f"{_HEX_DIGITS}.-")):
        return ""
    return _without_hash(stem) if ending else ""


def _without_hash(stem: str) -> str:
    start, _, end = stem.rpartition("-")
    return start if start and end and not end.strip(_HEX_DIGITS) else stem

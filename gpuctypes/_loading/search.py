"""Finds a library's files in a folder, and on the system's paths. Loads nothing."""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterable, Iterator

    from .._schema import Library

    # How it would be found, the place in words, and the files there, best first.
    Step = tuple[str, str, list[str]]
    Steps = Iterator[Step]

WINDOWS = sys.platform == "win32"
LOADED, BESIDE = "already loaded", "beside another"
_DIGITS = "0123456789"
_HEX_DIGITS = f"{_DIGITS}abcdef"
SUBFOLDERS = ("lib", "lib64", "bin", "bin/x64", "Library/bin")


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


def override_step(spec: "Library") -> "Step":
    variable = override_variable(spec.key)
    setting = os.environ[variable]
    path = os.path.abspath(os.path.expanduser(setting))
    files = in_folders(spec, [path, *below(spec, path)]) if os.path.isdir(path) else [path]
    return variable, setting, files


def system_steps(spec: "Library") -> "Steps":
    """We walk the library path ourselves too, to get past a stub that shadows the real file."""
    variable = "PATH" if WINDOWS else "LD_LIBRARY_PATH"
    entries = os.environ[variable].split(os.pathsep) if os.environ.get(variable) else []
    folders = [entry for entry in entries if os.path.isabs(entry)]
    on_path = [(variable, ", ".join(folders), in_folders(spec, folders))] if folders else []
    # To Linux's loader an empty entry means the current folder. Windows' ignores PATH here.
    relative = [] if WINDOWS else [entry for entry in entries if entry not in folders]
    names = [
        file
        for file in system_names(spec)
        if not any(os.path.exists(os.path.join(entry, file)) for entry in relative)
    ]
    by_name = [("system loader", ", ".join(names), names)] if names else []
    yield from by_name + on_path if WINDOWS else on_path + by_name


def below(spec: "Library", root: str) -> "list[str]":
    return [os.path.join(root, subfolder) for subfolder in (*SUBFOLDERS, *spec.subfolders)]


def in_folders(spec: "Library", folders: "Iterable[str]") -> "list[str]":
    found = []
    for folder in map(native, folders):
        try:
            files = os.listdir(folder)
        except OSError:
            continue
        matches = newest_first(files_among(spec, files))
        if spec.from_driver:
            # A folder may hold several drivers' files. The link names the one that the kernel runs.
            matches = [file for file in system_names(spec) if file in matches] or matches
        found += [os.path.normpath(os.path.join(folder, file)) for file in matches]
    return found


def native(folder: str) -> str:
    """Where the descriptions say x64, Windows on Arm has a folder of its own."""
    if WINDOWS and "ARM64" in sys.version and folder.endswith(("/x64", "/x86_64")):
        return folder.rpartition("/")[0] + "/arm64"
    return folder


def newest_first(paths: "list[str]") -> "list[str]":
    return sorted(paths, key=numbers_in, reverse=True) if len(paths) > 1 else paths


# The names of a library's files. No `re` here: importing it costs more than a whole first call.


def numbers_in(text: str) -> "list[int]":
    return list(map(int, "".join(c if "0" <= c <= "9" else " " for c in text).split()))


def system_names(spec: "Library") -> "tuple[str, ...]":
    """What to ask the system's loader for, best first."""
    return {"win32": spec.windows, "darwin": spec.macos}.get(sys.platform, spec.linux)


def files_among(spec: "Library", paths: "list[str]") -> "list[str]":
    """Those that are this library: in any version, or renamed with a hash as wheels do."""
    return _named_like(spec.windows if WINDOWS else (*spec.linux, f"lib{spec.stem}.so"), paths)


def members_among(stems: "Iterable[str]", paths: "list[str]") -> "list[str]":
    return _named_like([f"{stem}.dll" if WINDOWS else f"lib{stem}.so" for stem in stems], paths)


def _named_like(files: "Iterable[str]", paths: "list[str]") -> "list[str]":
    """In the order of `files`, since a library's first name is its best."""
    return [
        path
        for stem in dict.fromkeys(map(_stem, files))
        for path in paths
        # The first test spares most files the second.
        if (WINDOWS or stem in path) and _stem(os.path.basename(path)) == stem
    ]


def abi_number(file: str) -> "int | None":
    """The 6 of libamdhip64.so.6.3."""
    number = os.path.basename(file).partition(".so.")[2].partition(".")[0].partition("-")[0]
    return int(number) if number.isdecimal() else None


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

"""Works out which files a compile may read, and tells later whether any of them has changed.

No compiler here lists what it read, so we follow every #include, in every branch of every #if.
A file that was looked for and not found counts too: it would shadow another if it appeared.
"""

from __future__ import annotations

import functools
import hashlib
import os
import re
import stat
from typing import NamedTuple

from .request import Request

_GAP = rb"(?:[ \t\f\v]|/\*(?:[^*]|\*(?!/))*\*/)*"
_INCLUDE = (
    rb"#" + _GAP + rb"(?:include_next|include|import)\b"
    + _GAP + rb'(?:"([^"\n]+)"|<([^>\n]+)>|(\w*))'
)  # fmt: skip
# What reads the clock, or a file in a way that we do not follow. A NUL means UTF-16.
_UNTRACEABLE = (
    rb"\0|__(?:DATE|TIME|TIMESTAMP)__|__has_(?:include|embed)|incbin|\.include\b|\?\?[=/]"
    rb"|%:" + _GAP + rb"(?:include|import|embed)|#" + _GAP + rb"embed\b|GCC\s+dependency"
)
# One kernel can reach 1,500 files in these folders of an SDK, so its version stands for them.
_SDK_TREES = ("cub", "cuda", "thrust", "nv", "crt", "cooperative_groups", "hip")
_VERSION_FILES = (
    *("cuda_runtime_api.h", "crt/host_config.h", "cub/version.cuh", "thrust/version.h"),
    *("cuda/std/__cccl/version.h", "hip/hip_version.h"),
)


class Inputs(NamedTuple):
    """The state of each path that matters to a compile."""

    contents: dict[str, str]  # the user's files, by digest
    stamps: dict[str, str]  # an SDK's, by size and time, and the places that hold no file

    def are_unchanged(self) -> bool:
        return all(_digest(_read(path)) == state for path, state in self.contents.items()) and all(
            stamp(path) == state for path, state in self.stamps.items()
        )


def stamp(path: str) -> str:
    try:
        status = os.stat(path)
    except OSError:
        return ""
    if stat.S_ISDIR(status.st_mode):
        return "folder"
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


@functools.lru_cache(maxsize=None)
def library_stamp(path: str) -> str:
    """Taken once: an upgrade replaces the file, but not the code that this process has loaded."""
    return f"{os.path.realpath(path)} {stamp(path)}"


def trace(request: Request, sdk: list[str], *, has_other_folders: bool) -> Inputs | None:
    """None if the compile may read something that we cannot name."""
    given = request.include_folders + request.source_folder
    folders = {folder: os.path.realpath(folder) in sdk for folder in [*given, *sdk]}
    files = _Files(_Text(request.source, os.path.dirname(request.path), is_sdk=False), sdk)
    own_texts = [os.fsencode(text) for text in request.options + request.names]
    macros = set()
    while files.unread:
        text, home, is_sdk = files.unread.pop()
        if not is_sdk:
            own_texts.append(text := re.sub(rb"\\[ \t]*(?:\r\n?|\n)", b"", text))
        for quoted, angled, macro in re.findall(_INCLUDE, text):
            name = os.fsdecode(quoted or angled)
            places = [
                *([(home, is_sdk)] if quoted or os.path.isabs(name) else []),
                *folders.items(),
            ]
            found = [files.look(*place, name, by_sdk=is_sdk) for place in places if name]
            if not is_sdk and (not name or (has_other_folders and not any(found))):
                return None
            if macro.isupper():
                macros.add(macro)
    # An SDK may include what a macro names, which is its own file unless the user set the macro.
    untraceable = b"|".join([_UNTRACEABLE, *macros])
    if any(re.search(untraceable, text) for text in own_texts):
        return None
    if files.met_sdk:
        paths = [os.path.join(folder, file) for folder in sdk for file in _VERSION_FILES]
        files.inputs.stamps.update({path: stamp(path) for path in paths})
    return files.inputs


class _Text(NamedTuple):
    text: bytes
    folder: str
    is_sdk: bool


class _Files:
    """The files that have been looked for, and those whose includes are still to be followed."""

    def __init__(self, source: _Text, sdk: list[str]) -> None:
        self.inputs = Inputs({}, {})
        self.unread = [source]
        self.met_sdk = False
        self._trees = tuple(os.path.join(folder, tree, "") for folder in sdk for tree in _SDK_TREES)
        self._real_path = functools.lru_cache(maxsize=None)(os.path.realpath)
        self._stamp = functools.lru_cache(maxsize=None)(stamp)
        self._seen: set[tuple[str, str, bool]] = set()

    def look(self, folder: str, in_sdk: bool, name: str, *, by_sdk: bool) -> bool:
        """Whether the folder has that file."""
        path = os.path.join(folder, name)
        top = os.path.join(folder, name.partition("/")[0] or name)
        if not self._stamp(top):
            path = top  # one note for all that would lie below it
        state = self._stamp(path)
        if in_sdk:
            self.met_sdk |= bool(state)
            if not by_sdk or (state and not os.path.normpath(path).startswith(self._trees)):
                self.inputs.stamps[path] = state
        elif state in ("", "folder"):
            self.inputs.stamps[path] = state
        elif path not in self.inputs.contents:
            self.inputs.contents[path] = _digest(_read(path))
        if state in ("", "folder"):
            return False
        home, file = os.path.split(path)
        # By its real folder, or a cycle through ".." would make ever longer paths.
        if (place := (self._real_path(home), file, in_sdk)) not in self._seen:
            self._seen.add(place)
            self.unread.append(_Text(_read(path) or b"", home, in_sdk))
        return True


def _read(path: str) -> bytes | None:
    if not os.path.isfile(path):
        return None
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError:
        return None


def _digest(text: bytes | None) -> str:
    return "" if text is None else hashlib.sha256(text).hexdigest()

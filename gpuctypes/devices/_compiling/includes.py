"""Works out which files a compile may read, and tells later whether any of them has changed.

NVRTC does not list what it read. So we follow everything that looks like an #include, even in a
comment or under an #if that is false: following too much costs only a needless compile. A place
that holds no file counts too, since a file that appeared there would shadow another.
"""

from __future__ import annotations

import functools
import hashlib
import os
import re
import stat
from typing import Iterator, Mapping, NamedTuple

from .request import Request

# A name after #include, #include_next, __has_include( or libcu++'s _CCCL_HAS_INCLUDE(.
_NAMED = rb'(?:include(?:_next)?|INCLUDE)(?=[ \t(]*(?:"([^"\n]{1,1024})"|<([^>\n]{1,1024})>))'
_NO_NAME = rb'(?![ \t(]*(?:"[^"\n]{1,1024}"|<[^>\n]{1,1024}>))'
# What reads the clock, or a file in a way that we do not follow. A NUL means UTF-16.
_UNTRACEABLE = (
    rb"\0|__(?:DATE|TIME|TIMESTAMP)__|__has_embed|incbin|\.include\b|\?\?[=/]|GCC\s+dependency"
    rb"|(?:#|%:|\*/)[ \t\f\v]*(?:import\b|embed\b|include(?:_next)?\b" + _NO_NAME + rb")"
    rb"|__has_include(?:_next)?\b" + _NO_NAME
)
# The macro in an SDK's `#include MACRO`. Only at a line's start, as their comments use that word.
_SDK_MACRO = rb"(?m)^[ \t]*#[ \t]*include[ \t]+(\w+)"


class Inputs(NamedTuple):
    """The state of each path that matters to a compile."""

    digests: dict[str, str]  # of the user's files
    stamps: dict[str, str]  # of an SDK's files, and of the places that hold no file

    def are_unchanged(self) -> bool:
        return all(_digest(read(path)) == state for path, state in self.digests.items()) and all(
            stamp(path) == state for path, state in self.stamps.items()
        )


def stamp(path: str) -> str:
    """A file's size and times. It is empty if there is nothing at the path."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return ""
    if stat.S_ISDIR(status.st_mode):
        return "folder"
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


@functools.lru_cache(maxsize=None)
def library_stamp(path: str) -> str:
    """Taken once: an upgrade replaces the file, but not the code that this process has loaded."""
    return f"{os.path.realpath(path)} {stamp(path)}"


def included_names(text: bytes) -> Iterator[tuple[str, bool]]:
    """Each header that the text may include, and whether its name is in quotes."""
    for quoted, angled in dict.fromkeys(re.findall(_NAMED, text)):
        yield os.fsdecode(quoted or angled), bool(quoted)


def trace(
    request: Request, sdk: list[str], standard: Mapping[str, str], *, has_other_folders: bool
) -> Inputs | None:
    """None if the compile may read something that we cannot name.

    `standard` has our own standard headers. With `has_other_folders`, the compiler also searches
    folders that we do not know.
    """
    given = request.include_folders + request.source_folder
    folders = [(folder, os.path.realpath(folder) in sdk) for folder in [*given, *sdk]]
    files = _Files(request.source, os.path.dirname(request.path))
    users_texts = [os.fsencode(text) for text in request.options + request.names]
    sdk_macros: set[bytes] = set()
    while files.unread:
        text, home, in_sdk = files.unread.pop()
        if not in_sdk:
            users_texts.append(text := re.sub(rb"\\[ \t]*(?:\r\n?|\n)", b"", text))
        names = list(included_names(text))
        if in_sdk and (macros := re.findall(_SDK_MACRO, text)):
            # The macro names one of that library's own files, unless the user has set it.
            if not (root := max((r for r in sdk if home.startswith(r + os.sep)), default="")):
                return None
            sdk_macros.update(macros)
            names += [(name, False) for name in files.library(root, home)]
        for name, is_quoted in names:
            beside = [(home, in_sdk)] if is_quoted or os.path.isabs(name) else []
            found = [files.look(*place, name) for place in beside + folders]
            if name in standard:
                files.add(name, standard[name].encode())
            elif has_other_folders and not in_sdk and not any(found):
                return None
    untraceable = b"|".join([_UNTRACEABLE, *sdk_macros])
    return None if any(re.search(untraceable, text) for text in users_texts) else files.inputs


class _Files:
    """The places that have been looked at, and the files whose includes are still to follow."""

    def __init__(self, source: bytes, home: str) -> None:
        self.inputs = Inputs({}, {})
        self.unread = [(source, home, False)]  # the text, its folder, and whether it is an SDK's
        self._seen: set[object] = set()
        self._stamp = functools.lru_cache(maxsize=None)(stamp)
        self._real_path = functools.lru_cache(maxsize=None)(os.path.realpath)

    def look(self, folder: str, in_sdk: bool, name: str) -> bool:
        """Notes the state of one place, and returns whether it has a file."""
        top = os.path.join(folder, name.partition("/")[0] or name)
        path = os.path.join(folder, name) if self._stamp(top) else top  # which stands for all below
        is_file = self._stamp(path) not in ("", "folder")
        if in_sdk or not is_file:
            self.inputs.stamps[path] = self._stamp(path)
        elif path not in self.inputs.digests:
            self.inputs.digests[path] = _digest(read(path))
        home, file = os.path.split(path)
        # By its real folder, or a cycle through ".." would make ever longer paths.
        if is_file and (key := (self._real_path(home), file, in_sdk)) not in self._seen:
            self.add(key, read(path) or b"", home, in_sdk)
        return is_file

    def add(self, key: object, text: bytes, home: str = os.devnull, in_sdk: bool = True) -> None:
        if key not in self._seen:
            self._seen.add(key)
            self.unread.append((text, home, in_sdk))

    def library(self, root: str, home: str) -> Iterator[str]:
        """The first time, every name in the library (thrust/, say) that has the folder `home`."""
        top = os.path.join(root, os.path.relpath(home, root).split(os.sep)[0])
        if top not in self._seen:
            self._seen.add(top)
            for folder, _, files in os.walk(top):
                below = os.path.relpath(folder, root).replace(os.sep, "/")
                yield from (f"{below}/{file}" for file in files)


def read(path: str) -> bytes | None:
    if not os.path.isfile(path):  # a pipe would block us
        return None
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError:
        return None


def _digest(text: bytes | None) -> str:
    return "" if text is None else hashlib.sha256(text).hexdigest()

"""What an OpenCL driver is given to build: a source with its options, or a checked binary."""

from __future__ import annotations

import os
import re
import sys
import zlib
from typing import Iterator

from ...errors import CompileError
from . import binaries
from .compiler import compile_error
from .includes import included_names, read
from .request import Request

# `Program.binary` is the driver's binary, then this label, then a CRC-32 of the binary.
# Users store these, so the format can never change.
_LABEL = b"\0gpuctypes crc32"
_POCL, _POCL_VERSIONS = b"poclbin\0", range(8, 13)
_LITERAL_OR_COMMENT = rb'("[^"\n]*")|//[^\n]*|/\*(?s:.*?)(?:\*/|\Z)'
_TRIAL = """
import sys
_, package, device_id, *sys.path = sys.argv
device = __import__(package, fromlist=["open_device"]).open_device(device_id)
print("opened", flush=True)
try:
    device.load(sys.stdin.buffer.read())
except RuntimeError as error:  # a build that fails has a log. A binary for another device has none
    sys.exit(hasattr(error, "log"))
"""


def opencl_input(request: Request, *, is_nvidias: bool = False) -> tuple[bytes, bytes]:
    """The source, and the options for clBuildProgram.

    A driver takes its options as one string, and drivers split that in different ways. So each
    macro becomes a line of the source, and any other option that would be split is refused.
    """
    if request.names:
        raise ValueError("names= makes instances of C++ templates, and OpenCL C has none")
    moved = request.with_macros_in_source(lambda name: True)
    words = [option for option in moved.options if not option.startswith("-I")]
    if spaced := [word for word in words if len(word.split()) > 1]:
        raise ValueError(f"{spaced[0]!r} has a space. Each item of a list is one option")
    folders = [_folder_option(folder, is_nvidias) for folder in _search_order(moved)]
    return moved.source, os.fsencode(" ".join([*folders, *words]))


def _folders(request: Request) -> list[str]:
    """The source's own folder is left out where it can be, since some drivers refuse some names."""
    return (request.source_folder if request.may_include else []) + request.include_folders


def _search_order(request: Request) -> list[str]:
    """An order of the folders in which a driver finds the headers that a C compiler would.

    A driver knows no source's folder, so that one has to go before or after the user's. PoCL
    searches the current folder before all of them, and no option stops it.
    """
    searched, folders = list(_searched_headers(request)), _folders(request)
    for order in (folders, folders[1:] + folders[:1]):
        found = [(name, meant, _find(name, ["", *order])) for name, meant in searched]
        wrong = [
            (name, meant, path)
            for name, meant, path in found
            if path != meant and read(path) != read(meant)
        ]
        if not wrong:
            return order
        if not request.source_folder:
            break
    name, meant, path = wrong[0]
    place = "the current folder" if path == name else os.path.dirname(path)
    raise ValueError(
        f"the OpenCL driver may read {name} from {place} in place of {meant}: rename one of them"
        + (", or run from another folder" if path == name else "")
    )


def _searched_headers(request: Request) -> Iterator[tuple[str, str]]:
    """Each name that a driver would search its folders for, and the file that is meant.

    The request's macros must be in its source, since one may name a header.
    """
    folders = request.include_folders + request.source_folder
    unread, seen = [(request.source, "")], set()
    macros: dict[bytes, bytes] = {}  # those that may name a header
    while unread:
        text, home = unread.pop()
        text = re.sub(_LITERAL_OR_COMMENT, rb"\1", text)
        macros.update(re.findall(rb'define[ \t]+(\w+)[ \t]+("[^"\n]+"|<[^>\n]+>)', text))
        text = re.sub(rb"(include[ \t]+)(\w+)", lambda use: use[1] + macros.get(use[2], b""), text)
        for name, is_quoted in included_names(text):
            beside = _find(name, [home] if home else request.source_folder) if is_quoted else ""
            if not (meant := beside or _find(name, folders)):
                continue
            if not (beside and home):
                yield name, meant
            if (real := os.path.realpath(meant)) not in seen:
                seen.add(real)
                unread.append((read(meant) or b"", os.path.dirname(meant)))


def _find(name: str, folders: list[str]) -> str:
    return next(filter(os.path.isfile, (os.path.join(folder, name) for folder in folders)), "")


def _folder_option(folder: str, is_nvidias: bool) -> str:
    """NVIDIA's driver takes an apostrophe for a quote. PoCL 3.1 keeps the quotes in the name."""
    if re.search(r'"|[^\S ]', folder):
        raise ValueError(
            f"OpenCL takes no include folder with a double quote, tab or line break: {folder!r}"
        )
    needs_quotes = " " in folder or (is_nvidias and "'" in folder)
    return f'-I"{folder}"' if needs_quotes else f"-I{folder}"


def with_true_places(log: str, request: Request, source: bytes) -> str:
    """NVIDIA's messages ignore #line, and so count the lines that we put before the user's."""
    added = source.count(b"\n") - request.source.count(b"\n") + bool(request.path)

    def place(match: re.Match[str]) -> str:
        line = int(match[1]) - added
        return f"{request.path or '<kernel>'}:{line}" if line > 0 else "<options>:1"

    return re.sub(r"<kernel>:(\d+)", place, log)


def explained(error: CompileError, request: Request, source: bytes) -> CompileError:
    """The driver's error, with the user's line numbers, and its cause if that may be a folder."""
    spaced, hint = [folder for folder in _folders(request) if " " in folder], ""
    if spaced and (error.name == "CL_INVALID_BUILD_OPTIONS" or "file not found" in error.log):
        hint = (
            f"Some OpenCL drivers, such as PoCL 3.1, take no include folder with a space in its "
            f"name. If yours is one, rename {spaced[0]!r}, or pass a link to it."
        )
    odd = [folder for folder in _folders(request) if re.search(r"[^\w /\\:.'-]|  ", folder)]
    if odd and error.name == "CL_INVALID_VALUE":
        hint = (
            "NVIDIA's OpenCL driver takes no include folder with some characters in its name, such "
            f"as two spaces in a row. Rename {odd[0]!r}, or pass a link to it."
        )
    return compile_error(error, with_true_places(error.log, request, source), hint)


def with_checksum(binary: bytes) -> bytes:
    """A driver trusts its binaries, and PoCL ends the process on a damaged one."""
    return binary + _LABEL + zlib.crc32(binary).to_bytes(4, "little")


def verified(binary: bytes, device_id: str) -> bytes:
    """The driver's part of a binary. Damage is a ValueError."""
    if binary[:-4].endswith(_LABEL):
        if with_checksum(body := binary[: -len(_LABEL) - 4]) != binary:
            raise ValueError("the binary is damaged: its checksum is wrong")
        return body
    # With no checksum, it was cut short, or it came straight from the driver.
    if binary.startswith(_POCL):
        _check_pocl_length(binary)
        _try_in_another_process(binary, device_id)
    elif binary.startswith(binaries.ELF_64):  # as AMD's and Intel's are
        binaries.Elf(binary)
    return binary


def _check_pocl_length(binary: bytes) -> None:
    """The header is followed by folders and then by kernels, each of which begins with its size."""
    version, kernels, flags, folders = binaries.read(binary, "<16xIIQI")
    if version in _POCL_VERSIONS:
        end = 85 if flags & 2 else 77  # that flag adds the size of the program's variables
        for index in range(min(folders + kernels, len(binary) // 8)):
            end += binaries.read(binary, "<Q", end)[0] + (8 if index < folders else 0)
        if end != len(binary):
            raise binaries.damaged(binary)


def _try_in_another_process(binary: bytes, device_id: str) -> None:
    """Only PoCL can tell whether the LLVM bitcode inside is whole, and it tells by aborting."""
    import subprocess
    import tempfile

    if getattr(sys, "frozen", False) or not sys.executable:  # there is no Python to start
        return
    package = __name__.rsplit(".", 3)[0]
    path = [entry for entry in sys.path if isinstance(entry, str)]
    with tempfile.TemporaryDirectory() as cache:  # PoCL would keep the damage in its own cache
        trial = subprocess.run(
            [sys.executable, "-c", _TRIAL, package, device_id, *path],
            input=with_checksum(binary),
            env={**os.environ, "POCL_CACHE_DIR": cache},
            capture_output=True,
            check=False,
        )
    if trial.returncode and b"opened" in trial.stdout:
        raise ValueError("the binary is damaged: PoCL failed on it in a trial process")

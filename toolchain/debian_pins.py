"""Pins Debian's packages, and unpacks their headers on any Linux.

A mirror keeps only each suite's current files, so a pin has the time at which it was made. An
archive of snapshots can find the file by that time.
"""

from __future__ import annotations

import io
import os
import tarfile
import time
from pathlib import Path
from urllib.parse import quote

from .debian import PrivateApt, apt, configured_mirror
from .download import cache_folder, cached, download_url
from .pins import Pin, PinUnavailableError, ToolchainError

MIRROR = "GPUCTYPES_DEBIAN_MIRROR"  # its address. {date} in it stands for the pin's time
_SUITES = ("stable", "unstable", "experimental")
_AR_MAGIC, _AR_HEADER = len(b"!<arch>\n"), 60


def pin_packages(packages: list[str]) -> list[Pin]:
    """Each is `name=version`. This alone needs Debian's apt."""
    source = time.strftime("debian@%Y%m%dT%H%M%SZ", time.gmtime())
    lists = PrivateApt(cache_folder() / "apt-pins", configured_mirror(), _SUITES)
    pins = []
    for package, fields in zip(packages, lists.describe(*packages)):
        if not fields:
            raise ToolchainError(f"none of Debian's {', '.join(_SUITES)} has {package}")
        pins.append(Pin(source, fields["Filename"], fields["SHA256"]))
    return pins


def unpack_headers(pin: Pin, folder: Path) -> None:
    package = cached(pin, lambda path: _download(pin, path))
    with tarfile.open(fileobj=io.BytesIO(_data_archive(package.read_bytes()))) as archive:
        for member in archive:
            if member.isfile() and member.name.startswith("./usr/include/"):
                (file := folder / member.name).parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes((archive.extractfile(member) or io.BytesIO()).read())


def _download(pin: Pin, path: Path) -> None:
    try:
        if mirror := os.environ.get(MIRROR):
            mirror = mirror.replace("{date}", pin.source.partition("@")[2])
            download_url(f"{mirror.rstrip('/')}/{quote(pin.file)}", path)
        else:  # through apt, so that its proxy and passwords hold
            helper = ("/usr/lib/apt/apt-helper", "-oAPT::Sandbox::User=root", "download-file")
            apt(*helper, configured_mirror() + pin.file, str(path))
    except (ToolchainError, ValueError) as error:
        raise PinUnavailableError(
            f"cannot fetch Debian's {path.name}: {str(error).strip()}\n"
            f"Set {MIRROR} to a mirror that has it, or move the pin: see docs/amd-testing.md"
        ) from None


def _data_archive(package: bytes) -> bytes:
    """A .deb is an `ar` archive, whose last member holds the files."""
    position = _AR_MAGIC
    while True:
        header = package[position : position + _AR_HEADER]
        position, size = position + _AR_HEADER, int(header[48:58])
        if header.startswith(b"data.tar"):
            return package[position : position + size]
        position += size + size % 2

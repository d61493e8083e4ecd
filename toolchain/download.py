"""Fetches pinned files and checks them. pip and py-rattler know the addresses."""

from __future__ import annotations

import hashlib
import importlib.util
import os
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path
from typing import Callable

from .pins import Pin, ToolchainError

_CHUNK = 1 << 20
OLDEST_GLIBC = 28  # 2.28


def cache_folder() -> Path:
    user_cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("GPUCTYPES_CACHE") or user_cache / "gpuctypes").resolve()


def say(message: str, end: str = "\n") -> None:
    print(message, end=end, file=sys.stderr, flush=True)


def run(*command: str | Path) -> None:
    """Runs an installer, keeping standard output free for our own answer."""
    # We say where pip installs, so these two settings of the user's must not.
    environment = {**os.environ, "PIP_REQUIRE_VIRTUALENV": "0", "PIP_USER": "0"}
    if subprocess.run(command, stdout=2, env=environment, check=False).returncode:
        raise ToolchainError("failed: " + " ".join(map(str, command)))


def host_pip() -> list[str]:
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    python = cache_folder() / "pip" / "bin" / "python"
    if not python.with_name("pip").exists():
        if not importlib.util.find_spec("ensurepip"):
            raise ToolchainError(f"{sys.executable} has no pip: install it (Debian: python3-pip)")
        run(sys.executable, "-m", "venv", python.parent.parent)
    return [str(python), "-m", "pip"]


def wheel_selection(python: str) -> list[str]:
    """pip options that pick the same wheel whichever Python and Linux run pip."""
    platforms = ["manylinux1", "manylinux2010", "manylinux2014"]
    platforms += [f"manylinux_2_{glibc}" for glibc in range(5, OLDEST_GLIBC + 1)]
    options = ["--only-binary=:all:", f"--python-version={python}"]
    return options + [f"--platform={platform}_x86_64" for platform in platforms]


def fetch(pin: Pin, python: str, channel_url: str) -> Path:
    """A pinned wheel or conda package."""
    if pin.is_wheel:
        return cached(pin, lambda path: _download_wheel(pin, python, path))
    return cached(pin, lambda path: download_url(f"{channel_url}{pin.source}/{pin.file}", path))


def cached(pin: Pin, download: Callable[[Path], None]) -> Path:
    """The pinned file in the cache, verified on every use."""
    path = cache_folder() / "downloads" / pin.source.partition("@")[0] / Path(pin.file).name
    if path.exists():
        _verify(path, pin, f"Delete {path} to download it again.")
        return path
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        download(partial := Path(scratch, path.name))
        _verify(partial, pin, "The download was discarded.")
        partial.replace(path)
    return path


def _verify(path: Path, pin: Pin, advice: str) -> None:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK):
            digest.update(chunk)
    if digest.hexdigest() != pin.sha256:
        raise ToolchainError(
            f"wrong checksum for {pin.file}: pins.txt has {pin.sha256}, "
            f"the file has {digest.hexdigest()}. {advice}"
        )


def _download_wheel(pin: Pin, python: str, path: Path) -> None:
    name, version = pin.file.split("-")[:2]
    wanted = path.with_name("requirement.txt")
    wanted.write_text(f"{name}=={version} --hash=sha256:{pin.sha256}\n")
    download = [
        *host_pip(),
        "download",
        "--no-deps",
        "--no-cache-dir",
        "--disable-pip-version-check",
    ]
    try:
        run(*download, *wheel_selection(python), "--dest", path.parent, "-r", wanted)
    except ToolchainError:
        raise ToolchainError(
            f"pip could not fetch {pin.file} with the pinned checksum; its reason is above"
        ) from None


def download_url(url: str, path: Path, attempts: int = 3) -> None:
    try:
        with urllib.request.urlopen(url, timeout=180) as response, path.open("wb") as file:
            size = int(response.headers.get("Content-Length", 0))
            line = f"  {path.name} ({size / 1e6:.1f} MB)"
            while chunk := response.read(_CHUNK):
                file.write(chunk)
                if size and sys.stderr.isatty():
                    say(f"{line} {file.tell() / size:4.0%}", end="\r")
            if file.tell() < size:
                raise OSError(f"it ended after {file.tell()} of {size} bytes")
            say(f"{line} 100%")
    except OSError as error:
        if attempts == 1:
            raise ToolchainError(f"could not download {path.name}: {error}") from None
        download_url(url, path, attempts - 1)

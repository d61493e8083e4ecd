"""Turns an environment's pins into a folder."""

from __future__ import annotations

import asyncio
import contextlib
import functools
import hashlib
import importlib
import platform
import re
import shutil
import sys
import zipfile
from pathlib import Path
from typing import Any, Callable, Iterator

from .debian_pins import unpack_headers
from .download import cache_folder, fetch, run, say
from .environments import ENVIRONMENTS, Environment
from .pins import Pin, ToolchainError, check_locked, read_pins

DEFAULT_PYTHON = "3.11"


@functools.lru_cache(maxsize=None)
def prefix(name: str) -> Path:
    """The folder of a pinned environment, installed if need be."""
    if name not in ENVIRONMENTS:
        raise ToolchainError(
            f"no pinned environment {name!r}; there are: {', '.join(ENVIRONMENTS)}"
        )
    check_locked([name])
    return install(name, read_pins()[name])


def install(name: str, pins: list[Pin]) -> Path:
    environment = ENVIRONMENTS[name]
    fingerprint = hashlib.sha256(repr((sorted(pins), environment.keep)).encode()).hexdigest()
    folder = cache_folder() / f"{name}-{fingerprint[:8]}"

    def build() -> None:
        say(f"Installing {name} into {folder} ({len(pins)} files)")
        for pin in pins:
            if pin.is_debian:
                unpack_headers(pin, folder)
        _install_conda([p for p in pins if not (p.is_wheel or p.is_debian)], environment, folder)
        _install_wheels([pin for pin in pins if pin.is_wheel], environment, folder)

    with exclusively(name):
        build_once(folder, build)
    return folder


@contextlib.contextmanager
def exclusively(name: str) -> Iterator[None]:
    """Waits for any other process that is installing the same thing."""
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        raise ToolchainError("the pinned toolchain runs on x86-64 Linux only")
    import fcntl

    cache_folder().mkdir(parents=True, exist_ok=True)
    with (cache_folder() / f".{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def build_once(folder: Path, build: Callable[[], None]) -> None:
    # conda packages are not relocatable, so a marker and not a rename says that one is whole.
    marker = folder / ".installed"
    if marker.exists():
        return
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    try:
        build()
    except BaseException:
        shutil.rmtree(folder)
        raise
    marker.touch()


def load_rattler() -> Any:
    sys.path.insert(0, str(prefix("installer")))
    try:
        return importlib.import_module("rattler")
    finally:
        del sys.path[0]


def _install_conda(pins: list[Pin], environment: Environment, folder: Path) -> None:
    if not pins:
        return
    rattler = load_rattler()
    channel_url = rattler.Channel("conda-forge").base_url
    records = []
    for pin in pins:
        path = fetch(pin, DEFAULT_PYTHON, channel_url)
        name, version, build = re.sub(r"\.(conda|tar\.bz2)$", "", pin.file).rsplit("-", 2)
        record = rattler.PackageRecord(
            name, version, build, 0, pin.source, sha256=bytes.fromhex(pin.sha256)
        )
        records.append(rattler.RepoDataRecord(record, pin.file, path.as_uri(), channel_url))
    asyncio.run(
        rattler.install(
            records,
            folder,
            cache_dir=cache_folder() / "unpacked",
            platform=rattler.Platform(environment.platform),
            show_progress=False,
        )
    )


def _install_wheels(pins: list[Pin], environment: Environment, folder: Path) -> None:
    wheels = [fetch(pin, environment.python or DEFAULT_PYTHON, "") for pin in pins]
    if environment.python and wheels:
        options = ["--quiet", "--no-index", "--no-deps", "--no-warn-script-location"]
        run(*pip_of(folder), "install", *options, "--root-user-action=ignore", *wheels)
        return
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            wanted = [name for name in archive.namelist() if name.startswith(environment.keep)]
            archive.extractall(folder, wanted)
        if environment.keep:
            wheel.unlink()  # hundreds of megabytes, for a few headers


def pip_of(folder: Path) -> list[str]:
    """Runs pip straight from the wheel that the folder's Python bundles."""
    wheel = next(folder.glob("lib/python3*/ensurepip/_bundled/pip-*.whl"))
    return [str(folder / "bin" / "python"), "-I", str(wheel / "pip"), "--disable-pip-version-check"]

"""Resolves the wishes in environments.py to exact files. Only maintainers run this."""

from __future__ import annotations

import asyncio
import json
import tempfile
from pathlib import Path
from urllib.parse import unquote

from .debian_pins import pin_packages
from .download import OLDEST_GLIBC, host_pip, run, wheel_selection
from .environments import ENVIRONMENTS, Environment
from .install import DEFAULT_PYTHON, install, load_rattler, pip_of
from .pins import Pin, Section, ToolchainError, read_sections, write_sections


def lock(names: list[str]) -> None:
    """A name that environments.py no longer has loses its pins."""
    for name in names:
        sections = read_sections()
        if not sections.pop(name, None) and name not in ENVIRONMENTS:
            raise ToolchainError(f"toolchain/environments.py has no {name!r}")
        if name not in ENVIRONMENTS:
            write_sections(sections)
            continue
        environment = ENVIRONMENTS[name]
        pins = _solve_conda(environment) if environment.conda else []
        pins += pin_packages(environment.debian.split()) if environment.debian else []
        if environment.pypi:
            # Only the target interpreter evaluates environment markers correctly.
            pip = pip_of(install(name, pins)) if environment.python else host_pip()
            pins += _solve_wheels(environment, pip)
        write_sections({**sections, name: Section(environment.digest, pins)})


def _solve_conda(environment: Environment) -> list[Pin]:
    rattler = load_rattler()
    specs = environment.conda.split()
    system = {"__unix": "0", "__linux": "5.10", "__glibc": f"2.{OLDEST_GLIBC}"}
    if environment.platform == "win-64":
        system = {"__win": "10"}
    virtual = [
        rattler.GenericVirtualPackage(rattler.PackageName(name), rattler.Version(version), "0")
        for name, version in system.items()
    ]
    platforms = [environment.platform, "noarch"]
    records = asyncio.run(
        rattler.solve(["conda-forge"], specs, platforms=platforms, virtual_packages=virtual)
    )
    named = {spec.partition("=")[0] for spec in specs}
    return [
        Pin(record.subdir, record.file_name, record.sha256.hex())
        for record in records
        # Libraries depend on Python packages that only their helper scripts use.
        if (environment.dependencies or record.name.normalized in named)
        and not record.noarch.python
    ]


def _solve_wheels(environment: Environment, pip: list[str]) -> list[Pin]:
    options = [*wheel_selection(environment.python or DEFAULT_PYTHON), "--target=unused"]
    options += [] if environment.dependencies else ["--no-deps"]
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch, "report.json")
        dry_run = ["install", "--quiet", "--dry-run", "--ignore-installed", f"--report={report}"]
        run(*pip, *dry_run, *options, *environment.pypi.split())
        files = [item["download_info"] for item in json.loads(report.read_text())["install"]]
    return [
        Pin(
            "pypi",
            unquote(file["url"].rpartition("/")[2]),
            file["archive_info"]["hash"].partition("=")[2],
        )
        for file in files
    ]

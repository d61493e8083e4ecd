"""The report of `python -m gpuctypes`. This process never loads a GPU library itself."""

from __future__ import annotations

import os
import platform
import re
import sys
from pathlib import Path
from typing import Any, Iterator

from .. import __version__, _speedups
from .._schema import Library
from .isolation import run_steps
from .libraries import LIBRARIES
from .text import render

__all__ = ["gather", "render"]


def _families() -> dict[str, list[str]]:
    """A family shares a process, so that its libraries are found as in a user's program."""
    families: dict[str, list[str]] = {}
    for name, spec in LIBRARIES.items():
        families.setdefault(spec.family.name if spec.family else name, []).append(name)
    return families


def gather(*, test: bool, timeout: float) -> dict[str, Any]:
    libraries: dict[str, dict[str, Any]] = {}
    runtimes: dict[str, dict[str, Any]] = {}
    for names in _families().values():
        steps = [(step, name) for step in ("library", "version") for name in names]
        steps += [("devices", LIBRARIES[n].runtime) for n in names if LIBRARIES[n].runtime]
        for (step, subject), result in run_steps(steps, timeout):
            (runtimes if step == "devices" else libraries).setdefault(subject, {}).update(result)

    devices = [
        {"id": f"{runtime}:{index}", "name": name}
        for runtime, found in runtimes.items()
        for index, name in enumerate(found.get("names", []))
    ]
    report: dict[str, Any] = {
        "gpuctypes": __version__,
        "python": f"{platform.python_version()} ({sys.executable})",
        "system": f"{sys.platform} {platform.machine()}",
        "speedups": f"not in use: {_speedups.why_not}" if _speedups.why_not else "in use",
        "libraries": libraries,
        "devices": devices,
        "runtimes_without_devices": {r: f["error"] for r, f in runtimes.items() if "error" in f},
        "warnings": [
            *_mixed_installations(libraries),
            *_unfit_majors(libraries),
        ],
    }
    if test:
        for device in devices:
            [(_, result)] = run_steps([("test", device["id"])], timeout)
            device.update(result, passed="error" not in result)
        # A runtime that crashed while listing its devices may have had some.
        crashed = any(found.get("crashed") for found in runtimes.values())
        report["passed"] = bool(devices) and all(d["passed"] for d in devices) and not crashed
    return report


def _mixed_installations(libraries: dict[str, dict[str, Any]]) -> Iterator[str]:
    for family, names in _families().items():
        folders = {
            name: os.path.dirname(os.path.realpath(libraries[name]["path"]))
            for name in names
            if getattr(LIBRARIES[name].family, "one_folder", False) and "path" in libraries[name]
        }
        if len({_installation(LIBRARIES[name], folder) for name, folder in folders.items()}) > 1:
            places = ", ".join(f"{name} in {folder}" for name, folder in folders.items())
            yield f"The {family} libraries are a mixed set, and may not work together: {places}."


def _installation(spec: Library, folder: str) -> str:
    """An installation that is made of wheels has a folder for each, side by side."""
    shared = spec.family.shared_wheels if spec.family else ()
    parts = [wheel for wheel in spec.wheels if not wheel.startswith(shared)]
    return str(Path(folder).parents[1]) if any(map(Path(folder).match, parts)) else folder


def _unfit_majors(libraries: dict[str, dict[str, Any]]) -> Iterator[str]:
    for names in _families().values():
        majors = {name: libraries[name]["cuda"] for name in names if "cuda" in libraries[name]}
        versions = (libraries[name].get("version", "") for name in names if LIBRARIES[name].runtime)
        driver = re.match(r"(\d+)\.\d+$", next(versions, ""))
        if newer := [name for name in majors if driver and majors[name] > int(driver[1])]:
            yield (
                f"These are from a newer CUDA than the driver, and may not work: "
                f"{', '.join(newer)}. Update the driver, or install those of its version."
            )
        elif len(set(majors.values())) > 1:
            each = ", ".join(f"{name} from {major}" for name, major in majors.items())
            yield f"The libraries are from different major releases of CUDA: {each}."

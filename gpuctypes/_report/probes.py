"""The report's steps. They run in a child process, and may crash it."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from typing import Any

from .. import _loading, opencl
from .._checked import checked
from ..devices import open_device
from ..devices._backends import brief, find_devices
from ..devices._backends.opencl_programs import text_info
from ..errors import Error, UnavailableError
from . import self_test
from .libraries import LIBRARIES


def _library(name: str) -> dict[str, Any]:
    try:
        library = _loading.load(name)
    except _loading.LibraryNotFoundError as error:
        failure = {"error": error.problem, "tried": error.tried, "fix": error.remedy}
        return {**failure, "absent": error.is_absent}
    found = {"path": library.path, "found_by": library.found_by, "passed_over": library.rejected}
    return {**found, "cuda": library.cuda_major} if library.cuda_major else found


def _opencl_versions() -> str:
    api, count, platforms = checked(opencl), opencl.cl_uint(), (opencl.cl_platform_id * 64)()
    api.clGetPlatformIDs(len(platforms), platforms, count)
    return "; ".join(
        " ".join(text_info(api.clGetPlatformInfo, platform, opencl.CL_PLATFORM_VERSION).split()[:4])
        for platform in platforms[: count.value]
    )


def _version(name: str) -> dict[str, Any]:
    try:
        library = _loading.load(name)
    except _loading.LibraryNotFoundError:
        return {}
    call = LIBRARIES[name].version
    version = ".".join(map(str, library.version()))
    if call and call.style == "platforms":
        with suppress(Error, UnavailableError):
            version = _opencl_versions()
    if version:
        return {"version": version}
    # Some tell nothing without a device.
    suffix = os.path.basename(os.path.realpath(library.path)).partition(".so.")[2]
    return {"version": f"{suffix} (by its file name)" if suffix else "unknown"}


def _devices(runtime: str) -> dict[str, Any]:
    found = find_devices(runtime)
    return {"names": found.names} if found.names else {"error": brief(found.problem)}


def _test(device_id: str) -> dict[str, Any]:
    with open_device(device_id) as device:
        return {"test": self_test.saxpy(device)}


def main(steps: list[list[str]], answers_file: str) -> None:
    probes = {"library": _library, "version": _version, "devices": _devices, "test": _test}
    for probe, subject in steps:
        try:
            answer = probes[probe](subject)
        except Exception as error:
            answer = {"error": str(error) or repr(error)}
        with open(answers_file, "a") as answers:
            answers.write(json.dumps(answer) + "\n")

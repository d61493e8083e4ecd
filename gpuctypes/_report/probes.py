"""The report's steps. They run in a child process, and may crash it."""

from __future__ import annotations

import ctypes
import json
import os
from array import array
from typing import Any, Callable

from .. import comgr, cuda, hip, hsa, opencl
from .._checked import checked
from .._runtime import loader
from ..devices import open_device, runtimes
from ..devices.opencl_kernels import text_info
from ..errors import Error, UnavailableError

_SAXPY_CPP = """
extern "C" __global__ void saxpy(float a, const float *x, float *y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] += a * x[i];
}"""
_SAXPY_OPENCL = """
kernel void saxpy(float a, global const float *x, global float *y, int n) {
  int i = get_global_id(0);
  if (i < n) y[i] += a * x[i];
}"""


def _library(name: str) -> dict[str, Any]:
    try:
        library = loader.load(name)
    except loader.LibraryNotFoundError as error:
        return {"error": error.problem, "tried": error.tried, "fix": error.remedy}
    return {"path": library.path, "found_by": library.found_by, "passed_over": library.rejected}


def _pair(get: Callable[..., Any], ctype: Any = ctypes.c_int) -> str:
    get(major := ctype(), minor := ctype())
    return f"{major.value}.{minor.value}"


def _packed(get: Callable[..., Any], major_unit: int, minor_unit: int) -> str:
    get(number := ctypes.c_int())
    return f"{number.value // major_unit}.{number.value % major_unit // minor_unit}"


def _hsa_version() -> str:
    api, version = checked(hsa), (ctypes.c_uint16(), ctypes.c_uint16())
    api.hsa_init()
    api.hsa_system_get_info(hsa.HSA_AMD_SYSTEM_INFO_EXT_VERSION_MAJOR, version[0])
    api.hsa_system_get_info(hsa.HSA_AMD_SYSTEM_INFO_EXT_VERSION_MINOR, version[1])
    return f"{version[0].value}.{version[1].value}"


def _opencl_versions() -> str:
    api, count, platforms = checked(opencl), opencl.cl_uint(), (opencl.cl_platform_id * 64)()
    api.clGetPlatformIDs(len(platforms), platforms, count)
    return "; ".join(
        " ".join(text_info(api.clGetPlatformInfo, platform, opencl.CL_PLATFORM_VERSION).split()[:4])
        for platform in platforms[: count.value]
    )


_VERSIONS: dict[str, Callable[[], str]] = {
    "CUDA": lambda: _packed(checked(cuda).cuDriverGetVersion, 1000, 10),
    "NVRTC": lambda: _pair(checked(cuda).nvrtcVersion),
    "HIP": lambda: _packed(checked(hip).hipRuntimeGetVersion, 10_000_000, 100_000),
    "HIPRTC": lambda: _pair(checked(hip).hiprtcVersion),
    "HSA": _hsa_version,
    "COMGR": lambda: _pair(comgr.amd_comgr_get_version, ctypes.c_size_t),
    "OPENCL": _opencl_versions,
}


def _version(name: str) -> dict[str, Any]:
    library = loader.find(name)
    if library is None:
        return {}
    try:
        return {"version": _VERSIONS[name]()}
    except (Error, UnavailableError):  # some tell nothing without a device
        suffix = os.path.basename(os.path.realpath(library.path)).partition(".so.")[2]
        return {"version": f"{suffix} (by its file name)" if suffix else "unknown"}


def _devices(runtime: str) -> dict[str, Any]:
    names, problem = runtimes.survey(runtime, insist=True)
    return {"names": names} if names else {"error": problem.partition(". Tried:")[0]}


def _test(device_id: str) -> dict[str, Any]:
    count = 1000  # no multiple of the block
    xs, ys = array("f", range(count)), array("f", range(count, 0, -1))
    expected = [2 * x + y for x, y in zip(xs, ys)]
    with open_device(device_id) as device:
        program = device.compile(_SAXPY_OPENCL if device.runtime == "opencl" else _SAXPY_CPP)
        types = [ctypes.c_float, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int]
        x, y = device.upload(xs), device.upload(ys)
        program.kernel("saxpy", types).bind(grid=16, block=64)(2.0, x, y, count)
        y.download(ys)
    right = sum(got == wanted for got, wanted in zip(ys, expected))
    result = f"saxpy got {right} of {count} elements right"
    return {"test": result} if right == count else {"error": result}


def main(steps: list[list[str]], answers_file: str) -> None:
    probes = {"library": _library, "version": _version, "devices": _devices, "test": _test}
    for probe, subject in steps:
        try:
            answer = probes[probe](subject)
        except Exception as error:
            answer = {"error": str(error) or repr(error)}
        with open(answers_file, "a") as answers:
            answers.write(json.dumps(answer) + "\n")

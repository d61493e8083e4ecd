"""One thin way to compile and launch kernels on CUDA, HIP, HSA and OpenCL."""

from __future__ import annotations

from typing import List, Optional, Sequence

from ..errors import Error
from ._backends import RUNTIMES, best_device, find_devices, listed_devices
from ._compiling import compile_for
from ._compiling.request import Options, Source, make_request
from ._objects.buffer import Buffer
from ._objects.device import Device
from ._objects.event import Event
from ._objects.graph import Graph
from ._objects.kernel import Kernel, Launcher
from ._objects.pinned import PinnedBuffer
from ._objects.program import Program
from ._objects.stream import Stream

__all__ = [
    "Buffer",
    "Device",
    "Event",
    "Graph",
    "Kernel",
    "Launcher",
    "PinnedBuffer",
    "Program",
    "Stream",
    "compile",
    "list_devices",
    "open_device",
]


def list_devices() -> List[str]:
    """The ids that `open_device` takes, best first: ["cuda:0", "opencl:0"], for example.

    It leaves out an AMD GPU that is hidden from HIP, and warns of a broken runtime.
    """
    return listed_devices()


def open_device(id: Optional[str] = None) -> Device:
    """Opens the device `id`, such as "cuda:0" or "opencl:1". By default, the first listed.

    Raises ValueError for a malformed id. Raises `gpuctypes.Error` if there is no such device, or
    if a variable such as `GPUCTYPES_CUDA_PATH` names a library that does not work.
    """
    if id is None:
        return Device(*best_device())
    runtime, _, number = str(id).partition(":")
    if runtime not in RUNTIMES or not (number or "0").isdecimal():
        known = ", ".join(f"'{name}:N'" for name in RUNTIMES)
        raise ValueError(f"{id!r} is no device id: the forms are {known}")
    found, index = find_devices(runtime), int(number or "0")
    if index >= len(found.names):
        last = f"the last is {runtime}:{len(found.names) - 1}"
        raise Error(f"cannot open {id}: {found.problem or last}")
    return Device(runtime, index, found.names[index])


def compile(
    source: Source, target: str, options: Options = (), *, names: Sequence[str] = ()
) -> bytes:
    """A binary for `Device.load`, made with no GPU.

    For CUDA C++, `target` is such as "sm_90" for a cubin, "compute_90" for PTX, or "lto_90" for
    LTO-IR, which `nvjitlink` must link first. For HIP C++ it is such as "gfx90a". `source`,
    `options` and `names` are as for `Device.compile`.

    Raises `gpuctypes.CompileError` for a broken source, and ValueError for an unknown target or
    for options that leave no code.
    """
    return compile_for(target, make_request(source, options, names)).binary

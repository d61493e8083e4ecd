"""Prints the load, memory, temperature and power of each NVIDIA and AMD GPU, once a second."""

from __future__ import annotations

import argparse
import contextlib
import itertools
import sys
import time
from ctypes import c_char, c_uint32
from typing import Iterator

import gpuctypes
import gpuctypes.amdsmi
import gpuctypes.nvml
from gpuctypes import OUT

nvml, amdsmi = gpuctypes.checked(gpuctypes.nvml), gpuctypes.checked(gpuctypes.amdsmi)
# A GPU may lack a sensor, a container may not be allowed to ask, and a library may be too old.
REFUSALS = (gpuctypes.Error, gpuctypes.UnavailableError)


class NvidiaGpu:
    def __init__(self, index: int) -> None:
        self.index = index

    @classmethod
    def find(cls) -> Iterator[NvidiaGpu]:
        nvml.nvmlInit()
        yield from map(cls, range(nvml.nvmlDeviceGetCount(OUT)))

    @property
    def handle(self) -> gpuctypes.nvml.nvmlDevice_t:
        return nvml.nvmlDeviceGetHandleByIndex(self.index, OUT)

    def name(self) -> str:
        size = nvml.NVML_DEVICE_NAME_V2_BUFFER_SIZE
        return nvml.nvmlDeviceGetName(self.handle, OUT(c_char * size), size)

    def load(self) -> int:
        return nvml.nvmlDeviceGetUtilizationRates(self.handle, OUT).gpu

    def memory(self) -> tuple[int, int]:
        sizes = nvml.nvmlMemory_v2_t(version=nvml.nvmlMemory_v2)  # NVML reads this field too
        nvml.nvmlDeviceGetMemoryInfo_v2(self.handle, sizes)
        return sizes.used >> 20, sizes.total >> 20

    def temperature(self) -> int:
        return nvml.nvmlDeviceGetTemperature(self.handle, nvml.NVML_TEMPERATURE_GPU, OUT)

    def power(self) -> int:
        return round(nvml.nvmlDeviceGetPowerUsage(self.handle, OUT) / 1000)


class AmdGpu:
    def __init__(self, handle: int) -> None:
        self.handle = handle

    @classmethod
    def find(cls) -> Iterator[AmdGpu]:
        """A socket is a package, which may be partitioned into several GPUs."""
        amdsmi.amdsmi_init(amdsmi.AMDSMI_INIT_AMD_GPUS)
        count = amdsmi.amdsmi_get_socket_handles(OUT, None)
        sockets = OUT(amdsmi.amdsmi_socket_handle * count)
        for socket in amdsmi.amdsmi_get_socket_handles(c_uint32(count), sockets):
            count = amdsmi.amdsmi_get_processor_handles(socket, OUT, None)
            handles = OUT(amdsmi.amdsmi_processor_handle * count)
            yield from map(
                cls, amdsmi.amdsmi_get_processor_handles(socket, c_uint32(count), handles)
            )

    def name(self) -> str:
        return amdsmi.amdsmi_get_gpu_asic_info(self.handle, OUT).market_name.decode()

    def load(self) -> int:
        return amdsmi.amdsmi_get_gpu_activity(self.handle, OUT).gfx_activity

    def memory(self) -> tuple[int, int]:
        kind = amdsmi.AMDSMI_MEM_TYPE_VRAM
        used = amdsmi.amdsmi_get_gpu_memory_usage(self.handle, kind, OUT)
        return used >> 20, amdsmi.amdsmi_get_gpu_memory_total(self.handle, kind, OUT) >> 20

    def temperature(self) -> int:
        sensor = amdsmi.AMDSMI_TEMPERATURE_TYPE_HOTSPOT  # the MI300 has no edge sensor
        return amdsmi.amdsmi_get_temp_metric(self.handle, sensor, amdsmi.AMDSMI_TEMP_CURRENT, OUT)

    def power(self) -> int:
        """A GPU has one of the two readings, and the other is 0xFFFF or more."""
        watts = amdsmi.amdsmi_get_power_info(self.handle, OUT)
        return min(watts.current_socket_power, watts.average_socket_power)


def describe(gpu: NvidiaGpu | AmdGpu) -> Iterator[str]:
    formats = {"name": "%s", "load": "%d%% busy", "memory": "%d of %d MiB"}
    for query, text in {**formats, "temperature": "%d C", "power": "%d W"}.items():
        try:
            yield text % getattr(gpu, query)()
        except REFUSALS as error:
            yield f"no {query} ({getattr(error, 'name', 'not in this release')})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=int, nargs="?", help="without it, go on until Ctrl-C")
    rounds = parser.parse_args().rounds
    gpus: list[NvidiaGpu | AmdGpu] = []
    problems = []
    for vendor in (NvidiaGpu, AmdGpu):
        try:
            gpus += vendor.find()
        except REFUSALS as error:
            problems.append(str(error))
    if not gpus:
        sys.exit("\n\n".join(["There is no GPU to show.", *problems]))
    with contextlib.suppress(KeyboardInterrupt):
        for round_ in itertools.islice(itertools.count(), rounds):
            time.sleep(1 if round_ else 0)
            for index, gpu in enumerate(gpus):
                print(f"{index}: {', '.join(describe(gpu))}", flush=True)


if __name__ == "__main__":
    main()

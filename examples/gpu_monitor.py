"""Prints each NVIDIA GPU's load, memory, temperature and power, once a second."""

from __future__ import annotations

import argparse
import contextlib
import itertools
import time
from ctypes import c_char

import gpuctypes
import gpuctypes.nvml
from gpuctypes import OUT
from gpuctypes.nvml import nvmlDevice_t

nvml = gpuctypes.checked(gpuctypes.nvml)


def name(gpu: nvmlDevice_t) -> str:
    size = nvml.NVML_DEVICE_NAME_V2_BUFFER_SIZE
    return nvml.nvmlDeviceGetName(gpu, OUT(c_char * size), size)


def load(gpu: nvmlDevice_t) -> str:
    return f"{nvml.nvmlDeviceGetUtilizationRates(gpu, OUT).gpu}% busy"


def memory(gpu: nvmlDevice_t) -> str:
    sizes = nvml.nvmlMemory_v2_t(version=nvml.nvmlMemory_v2)  # NVML reads this field too
    nvml.nvmlDeviceGetMemoryInfo_v2(gpu, sizes)
    return f"{sizes.used >> 20} of {sizes.total >> 20} MiB"


def temperature(gpu: nvmlDevice_t) -> str:
    return f"{nvml.nvmlDeviceGetTemperature(gpu, nvml.NVML_TEMPERATURE_GPU, OUT)} C"


def power(gpu: nvmlDevice_t) -> str:
    return f"{nvml.nvmlDeviceGetPowerUsage(gpu, OUT) / 1000:.0f} W"


def describe(index: int) -> str:
    """Any query may fail: a GPU may lack a sensor, and a container may not be allowed to ask."""
    readings = []
    for read in (name, load, memory, temperature, power):
        try:
            readings.append(read(nvml.nvmlDeviceGetHandleByIndex(index, OUT)))
        except (gpuctypes.Error, gpuctypes.UnavailableError) as error:
            readings.append(f"no {read.__name__} ({getattr(error, 'text', 'too old a driver')})")
    return f"{index}: {', '.join(readings)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=int, nargs="?", help="without it, go on until Ctrl-C")
    rounds = parser.parse_args().rounds
    nvml.nvmlInit()
    count = nvml.nvmlDeviceGetCount(OUT)
    with contextlib.suppress(KeyboardInterrupt):
        for round_ in itertools.islice(itertools.count(), rounds):
            time.sleep(1 if round_ else 0)
            print(*map(describe, range(count)), sep="\n", flush=True)
    nvml.nvmlShutdown()


if __name__ == "__main__":
    main()

"""A damaged OpenCL binary is a ValueError. Given to PoCL, it would end the process."""

import random
from ctypes import c_int, c_void_p

import pytest
from support import ints
from test_kept_binaries import from_opencl

pytestmark = pytest.mark.runtimes("opencl")
SOURCE = "kernel void store(global int *out, int value) { *out = value; }"


def stored(device, binary):
    device.load(binary).kernel("store", [c_void_p, c_int]).bind(1, 1)(out := device.alloc(4), 42)
    return ints(out)


def flipped(binary, at):
    return binary[:at] + bytes([binary[at] ^ 0xFF]) + binary[at + 1 :]


def test_a_programs_binary_is_the_drivers_and_a_checksum(device):
    binary, generator = device.compile(SOURCE).binary, random.Random(0)
    assert binary.startswith(from_opencl(device, SOURCE)[:16])
    for at in generator.sample(range(len(binary) - 20), 200):
        with pytest.raises(ValueError, match="checksum is wrong"):
            device.load(flipped(binary, at))
    assert stored(device, device.load(binary).binary) == [42]


def test_pocls_own_binary_cut_short(device):
    if not (binary := from_opencl(device, SOURCE)).startswith(b"poclbin"):
        pytest.skip("the driver is not PoCL")
    for length in [*range(8, 200), *range(200, len(binary), 97), len(binary) - 1]:
        with pytest.raises(ValueError, match="cut short"):
            device.load(binary[:length])


def test_pocls_own_binary_with_damaged_bitcode(device):
    if not (binary := from_opencl(device, SOURCE)).startswith(b"poclbin"):
        pytest.skip("the driver is not PoCL")
    at = binary.index(b"BC\xc0\xde") + 40
    with pytest.raises(ValueError, match="PoCL failed on it"):
        device.load(binary[:at] + b"\xff" * 1000 + binary[at + 1000 :])
    assert stored(device, binary) == [42]

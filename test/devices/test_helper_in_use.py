"""Where the optional C helper is installed, these tests really run on it."""

import sys

import pytest

import gpuctypes.opencl
from gpuctypes import OUT, _speedups


def python_functions_in(call):
    call()
    names = []
    sys.setprofile(lambda frame, event, _: event == "call" and names.append(frame.f_code.co_name))
    try:
        call()
    finally:
        sys.setprofile(None)
    return names


def test_a_checked_call(opencl_platform):
    count_platforms = gpuctypes.checked(gpuctypes.opencl).clGetPlatformIDs
    names = python_functions_in(lambda: count_platforms(0, None, OUT))
    assert (names == ["<lambda>"]) == bool(_speedups.helper)


@pytest.mark.runtimes("cuda", "hip")
def test_a_launch(device, add):
    x = device.upload(bytes(4))
    names = python_functions_in(lambda: add(x, 1, grid=1, block=1))
    assert ("add" not in names) == bool(_speedups.helper)
    assert x.download() == bytes([2, 0, 0, 0])

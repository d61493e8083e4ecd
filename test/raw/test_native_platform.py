"""What must hold on any operating system. Needs no toolchain, compiler or GPU library."""

import ctypes
import importlib
import os
from pathlib import Path

import pytest
from support import MODULES, run_python

import gpuctypes
from gpuctypes._report.libraries import LIBRARIES

# As gcc and clang state them for every supported platform; test_conformance.py checks that they
# still do. The module, the type, its size, one field, and that field's offset.
LAYOUTS = [
    ("cuda", "struct_CUDA_MEMCPY3D_st", 200, "Depth", 192),
    ("cuda", "struct_CUlaunchAttribute_st", 72, "value", 8),
    ("cuda", "struct_CUmemLocation_st", 8, "id", 4),
    ("hip", "struct_hipDeviceProp_tR0600", 1472, "gcnArchName", 1160),
    ("hip", "struct_hipPitchedPtr", 32, "ysize", 24),
    ("comgr", "struct_code_object_info_s", 24, "offset", 16),
    ("opencl", "struct__cl_image_desc", 72, "mem_object", 64),
    ("opencl", "cl_float8", 32, "hi", 16),
]


def load(module):
    return importlib.import_module(f"gpuctypes.{module}")


@pytest.fixture
def no_libraries(tmp_path):
    """Overrides that name an empty folder, since this machine may have the real libraries."""
    return {f"GPUCTYPES_{name}_PATH": tmp_path for name in LIBRARIES}


@pytest.mark.parametrize("module", MODULES)
def test_every_name_but_the_functions_builds_without_a_library(module, no_libraries):
    code = f"""
        import ctypes, gpuctypes, gpuctypes.{module} as module
        records = unavailable = 0
        for name in dir(module):
            try:
                value = getattr(module, name)
            except gpuctypes.UnavailableError:
                unavailable += 1
            else:
                assert not isinstance(value, ctypes._CFuncPtr), name
                if isinstance(value, type) and hasattr(value, "_fields_"):
                    assert repr(gpuctypes.aligned(value)).startswith(value.__name__), name
                    records += 1
        print(records, unavailable)
    """
    records, unavailable = map(int, run_python(code, **no_libraries).split())
    stub = (Path(gpuctypes.__file__).parent / f"{module}.pyi").read_text()
    assert records >= stub.count("    def __init__(self, ")
    assert unavailable == stub.count("@_t.c_function")
    assert unavailable or module == "kfd"


@pytest.mark.parametrize("name", gpuctypes.__all__)
def test_the_layers_above_import(name):
    assert callable(getattr(gpuctypes, name))


@pytest.mark.parametrize(("module", "name", "size", "field", "offset"), LAYOUTS)
def test_layout(module, name, size, field, offset):
    record = getattr(load(module), name)
    assert (ctypes.sizeof(record), getattr(record, field).offset) == (size, offset)


def test_bit_fields():
    assert bytes(load("hip").hipDeviceArch_t(hasWarpVote=1)) == b"\0\1\0\0"


def test_over_aligned_instances():
    maps = [gpuctypes.aligned(load("cuda").CUtensorMap) for _ in range(16)]
    assert {ctypes.addressof(tensor_map) % 128 for tensor_map in maps} == {0}


FUNCTIONS = [
    ("cuda", "cuInit", "CUDA"),
    ("cuda", "nvrtcVersion", "NVRTC"),
    ("hip", "hipInit", "HIP"),
    ("hsa", "hsa_init", "HSA"),
    ("comgr", "amd_comgr_get_version", "COMGR"),
    ("opencl", "clGetPlatformIDs", "OPENCL"),
]


def look_up(module, function, **variables):
    code = f"""
        import gpuctypes, gpuctypes.{module} as module
        try:
            print("found", module.{function}.__name__)
        except gpuctypes.UnavailableError as error:
            print(error)
    """
    return run_python(code, **variables)


@pytest.mark.parametrize(("module", "function", "library"), FUNCTIONS)
def test_the_search_ends_in_a_function_or_in_advice(module, function, library):
    outcome = look_up(module, function)
    if outcome != f"found {function}":
        assert outcome.startswith(f"{function} is unavailable: cannot find")
        assert f"set GPUCTYPES_{library}_PATH" in outcome


@pytest.mark.parametrize(("module", "function", "library"), FUNCTIONS)
def test_an_override_that_is_no_library_is_named(module, function, library, tmp_path):
    path = os.fspath(tmp_path / "absent")
    variable = f"GPUCTYPES_{library}_PATH"
    assert f"{variable} is set to {path}" in look_up(module, function, **{variable: path})

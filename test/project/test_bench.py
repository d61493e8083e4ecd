"""The benchmark runs, and its contenders compute the right results. No time is judged here."""

import re
import runpy
from xml.etree import ElementTree

import pytest
from speedups_support import build_wheel, python_with
from support import MODULES, ROOT, build_library, clean_environment, run

import gpuctypes.devices
import toolchain

pytestmark = pytest.mark.full

# Enough of a driver for the parts that launch nothing. cuda.bindings asks it for each function.
DRIVER = """
#include <string.h>
int cuInit(unsigned flags) { return 0; }
int cuDriverGetVersion(int *version) { *version = 13000; return 0; }
int cuDeviceGetAttribute(int *value, int attribute, int device) { *value = WARP; return 0; }
#define OFFER(function) if (!strcmp(name, #function)) *found = function
int cuGetProcAddress_v2(const char *name, void **found, int version, long flags, int *status) {
  *found = 0;
  OFFER(cuInit); OFFER(cuDriverGetVersion); OFFER(cuDeviceGetAttribute);
  return 0;
}
"""


def bench(*arguments, status=0, **variables):
    command = [toolchain.prefix("peers") / "bin/python", "-m", "bench", "--quick", *arguments]
    return run(*command, cwd=ROOT, env=clean_environment(**variables), status=status, timeout=900)


def driver(folder, warp=32):
    flags = (f"-DWARP={warp}", "-Wl,-soname,libcuda.so.1")
    library = build_library(folder / "libcuda.so.1", DRIVER, *flags)
    return {"LD_LIBRARY_PATH": folder, "GPUCTYPES_CUDA_PATH": library}


def operation_rows():
    return runpy.run_path(str(ROOT / "bench/operations/rows.py"))["ROWS"]


def test_every_public_operation_of_the_device_layer_has_a_row():
    public = {"compile", "list_devices", "open_device"}
    for name in set(gpuctypes.devices.__all__) - public:
        ours = [
            base
            for base in getattr(gpuctypes.devices, name).__mro__
            if "gpuctypes" in base.__module__
        ]
        members = {member for base in ours for member in vars(base)}
        protocols = re.compile(r"[a-z]\w*|__(getitem|setitem|dlpack\w*|cuda\w+)__")
        public |= {f"{name}.{member}" for member in members if protocols.fullmatch(member)}
    covered = {name for row in operation_rows().values() for name in row.covers.split()}
    assert covered == public  # Calling a kernel or a launcher is the part `everyday`.


def test_the_parts_that_run_on_opencl(opencl_variables, tmp_path):
    variables, chart = dict(opencl_variables), tmp_path / "chart.svg"
    if pinned := variables.get("GPUCTYPES_OPENCL_PATH"):
        # pyopencl has its own loader, which would add the machine's drivers and a second LLVM.
        variables.setdefault("OCL_ICD_VENDORS", f"{pinned}/etc/OpenCL/vendors")
    parts = ("everyday", "operations", "copies", "growth", "memory")
    options = ("--device=opencl:0", "--profile", "--baseline", ROOT, "--chart", chart)
    output = bench(*parts, *options, **variables).stdout
    with_pyopencl = sum("pyopencl" in row.peers for row in operation_rows().values())
    assert output.count("| pyopencl |") == 8 + with_pyopencl
    for row in ("Profile of one step", "| Download |", "| 10,000 |", "| 5,000 temporaries |"):
        assert row in output
    labels = list(ElementTree.parse(chart).getroot().itertext())
    assert "A grid that changes at every launch" in labels


def test_the_parts_that_only_call_the_driver(tmp_path):
    output = bench("first-call", "calls", "--baseline", ROOT, **driver(tmp_path)).stdout
    assert output.count("| cuda.bindings |") == 3
    for contender in ("gpuctypes, checked", "gpuctypes, checked, `OUT`", "checked", "a bare CDLL"):
        assert f"| {contender} |" in output


def test_the_calls_are_timed_again_with_the_c_helper(tmp_path):
    python = python_with(build_wheel(tmp_path), "peers", tmp_path / "python")
    command = [python, "-m", "bench", "--quick", "calls"]
    output = run(*command, cwd=ROOT, env=clean_environment(**driver(tmp_path))).stdout
    for part in output.split("The same, with the C helper:"):
        assert part.count("| gpuctypes, checked, `OUT` |") == 1
    assert "with the C helper" in output


def test_every_import_is_timed_without_a_library():
    rows = bench("imports").stdout.splitlines()
    assert [row.split()[1] for row in rows[-len(MODULES) :]] == list(MODULES)


def test_a_wrong_result_fails_the_run_and_costs_no_other_figure(tmp_path):
    process = bench("calls", "first-call", status=1, **driver(tmp_path, warp=31))
    assert "result = function(OUT, attribute, gpu) gave a wrong result" in process.stderr
    assert "| gpuctypes, checked, `OUT` |" not in process.stdout
    assert "| a bare CDLL |" in process.stdout

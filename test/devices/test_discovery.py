"""Listing and choosing devices: from threads, with hidden cards, and past broken runtimes."""

import ast
import re

import pytest
from support import BARE_MACHINE, build_library, build_mock, in_new_process, run_python


@pytest.mark.parametrize("call", ["open_device({!r}).id", "list_devices()"])
def test_threads_that_come_first_together(runtime, call):
    code = f"""
import threading, gpuctypes
from concurrent.futures import ThreadPoolExecutor
gpuctypes.list_devices  # imported, so that the threads meet in the driver
gate = threading.Barrier(6)
def first_use(_):
    gate.wait()
    return gpuctypes.{call.format(runtime)}
print(list(ThreadPoolExecutor(6).map(first_use, range(6))))"""
    answers = ast.literal_eval(in_new_process(code))
    assert [f"{runtime}:0" in answer for answer in answers] == [True] * 6


@pytest.mark.amd
@pytest.mark.parametrize(
    "variables",
    [
        *({"HIP_VISIBLE_DEVICES": v} for v in ("-1", "", "1", "0", "0,1", "1,0", "0,-1", "none")),
        {"HIP_VISIBLE_DEVICES": "GPU-0000000000000001"},
        {"HIP_VISIBLE_DEVICES": "GPU-00000000000000ff"},
        {"CUDA_VISIBLE_DEVICES": "-1"},
        {"CUDA_VISIBLE_DEVICES": ""},
        {"CUDA_VISIBLE_DEVICES": "-1", "HIP_VISIBLE_DEVICES": "0"},
        {"CUDA_VISIBLE_DEVICES": "0", "HIP_VISIBLE_DEVICES": ""},
    ],
    ids=str,
)
def test_hsa_lists_what_hip_does(variables):
    code = """
import gpuctypes
listed = gpuctypes.list_devices()
try:
    best = gpuctypes.open_device().runtime
except gpuctypes.Error as error:
    best = "none" if "VISIBLE_DEVICES" in str(error) else str(error)
print(("hip:0" in listed, "hsa:0" in listed, best, gpuctypes.open_device("hsa:0").id))"""
    on_hip, on_hsa, best, by_name = ast.literal_eval(in_new_process(code, **variables))
    assert (on_hsa, best, by_name) == (on_hip, "hip" if on_hip else "none", "hsa:0")


def listing(tmp_path, *, first_status, gpus, **variables):
    """With a mock OpenCL: the ids, the warnings, and what opening the first by name says."""
    flags = (f"-DFIRST_STATUS={first_status}", f"-DGPUS={gpus}")
    library = build_mock(tmp_path / "libOpenCL.so.1", "opencl", *flags)
    code = f"""{BARE_MACHINE}
        import warnings, gpuctypes
        with warnings.catch_warnings(record=True) as seen:
            warnings.simplefilter("always")
            ids = gpuctypes.list_devices()
        try:
            gpuctypes.open_device("opencl:9")
        except gpuctypes.Error as error:
            print((ids, [(w.filename, str(w.message)) for w in seen], str(error)))"""
    return ast.literal_eval(run_python(code, GPUCTYPES_OPENCL_PATH=library, **variables))


def test_amds_opencl_hides_what_hip_does(tmp_path):
    ids, warnings, _ = listing(tmp_path, first_status=-1, gpus=3, HIP_VISIBLE_DEVICES="2,0")
    assert (ids, warnings) == (["opencl:0", "opencl:2", "opencl:3"], [])


def test_a_platform_without_a_device_is_no_failure(tmp_path):
    ids, warnings, error = listing(tmp_path, first_status=-1, gpus=-1)
    assert (ids, warnings) == ([], [])
    assert "it has no device" in error


@pytest.mark.parametrize(("gpus", "expected"), [(-1, []), (0, ["opencl:0"])])
def test_a_platforms_failure_is_named(tmp_path, gpus, expected):
    ids, [(file, warning)], error = listing(tmp_path, first_status=-6, gpus=gpus)
    assert (ids, file) == (expected, "<string>")
    assert "passing over" in warning
    assert "CL_OUT_OF_HOST_MEMORY" in warning
    assert "CL_OUT_OF_HOST_MEMORY" in error


@pytest.mark.parametrize(
    ("driver", "cause"),
    [
        ("int cuInit() { return 803; }", "CUDA_ERROR_SYSTEM_DRIVER_MISMATCH"),
        ("extern int missing; int cuInit() { return missing; }", "undefined symbol: missing"),
        ("int cuInit() { return 100; }", None),  # there is simply no card
    ],
)
def test_passing_over_a_broken_runtime_warns(tmp_path, opencl_variables, driver, cause):
    build_library(tmp_path / "libcuda.so.1", driver)
    code = f"""
        import ctypes, warnings, gpuctypes
        def without_the_machines(self, name, *rest, _open=ctypes.CDLL.__init__, **named):
            if "libcuda" in str(name) and not name.startswith({str(tmp_path)!r}):
                raise OSError(f"{{name}}: cannot open shared object file")
            _open(self, name, *rest, **named)
        ctypes.CDLL.__init__ = without_the_machines
        with warnings.catch_warnings(record=True) as seen:
            warnings.simplefilter("always")
            print((gpuctypes.open_device().runtime, [str(w.message) for w in seen]))"""
    runtime, warnings = ast.literal_eval(
        run_python(code, LD_LIBRARY_PATH=tmp_path, **opencl_variables)
    )
    assert runtime != "cuda"
    assert ["passing over cuda" in w and cause in w for w in warnings] == [True] * bool(cause)


@pytest.mark.parametrize("chosen", ["cuda", "hip", "hsa"])
@pytest.mark.parametrize("library", ["missing", "no library", "another library"])
def test_a_chosen_library_that_is_broken_is_not_passed_over(
    tmp_path, opencl_variables, chosen, library
):
    path = tmp_path / "chosen.so"
    if library == "no library":
        path.write_text("text")
    elif library == "another library":
        build_library(path, "int nothing;")
    code = f"""
        import gpuctypes.opencl
        gpuctypes.opencl.clGetPlatformIDs  # so that OpenCL is there to take its place
        {BARE_MACHINE}
        import gpuctypes
        try:
            print(gpuctypes.open_device())
        except gpuctypes.Error as error:
            print("refused:", error)"""
    variables = {f"GPUCTYPES_{chosen.upper()}_PATH": path, **opencl_variables}
    assert re.match(rf"(?s)refused: cannot use {chosen}.*chosen\.so", run_python(code, **variables))

"""`python -m gpuctypes`."""

import json
import os
import re
import sys

import pytest
from support import (
    BARE_MACHINE,
    ROOT,
    build_library,
    build_mock,
    clean_environment,
    run,
    run_python,
)

import toolchain
from gpuctypes._report.libraries import LIBRARIES


@pytest.fixture
def report(tmp_path):
    """Runs the command on a machine that has only the libraries given."""

    def run_report(*options, status=0, **libraries):
        paths = {
            f"GPUCTYPES_{name}_PATH": libraries.get(name, tmp_path / "none") for name in LIBRARIES
        }
        command = [sys.executable, "-m", "gpuctypes", *options]
        output = run(*command, env=clean_environment(**paths), status=status).stdout
        return json.loads(output) if "--json" in options else output

    return run_report


def test_what_was_found_and_what_was_not(report, tmp_path):
    libraries = {
        "CUDA": build_mock(tmp_path / "libcuda.so.1", "cuda"),
        "OPENCL": toolchain.prefix("pocl"),
    }
    data, text = report("--json", **libraries), report(**libraries)
    assert data["libraries"]["CUDA"] == {
        "path": str(libraries["CUDA"]),
        "found_by": "GPUCTYPES_CUDA_PATH",
        "passed_over": [],
        "version": "12.4",
    }
    assert "PoCL 7.1" in data["libraries"]["OPENCL"]["version"]
    assert [device["id"] for device in data["devices"]] == ["opencl:0"]
    absent = data["libraries"]["HIP"]
    assert str(tmp_path / "none") in absent["tried"][0]
    for fact in (
        str(libraries["CUDA"]),
        "12.4",
        absent["tried"][0],
        absent["fix"],
        data["devices"][0]["name"],
    ):
        assert fact in text


def test_the_real_rocm_and_nvrtc(report):
    rocm = dict.fromkeys(("HIP", "HIPRTC", "HSA", "COMGR"), toolchain.prefix("rocm"))
    data = report("--json", NVRTC=toolchain.prefix("cuda-13.5") / "nvidia/cu13", **rocm)
    versions = [data["libraries"][name]["version"][:4] for name in ("NVRTC", "HIP", "HSA", "COMGR")]
    assert versions[:2] + versions[3:] == ["13.5", "6.3", "2.8"]
    assert versions[2].startswith("1.")
    assert data["warnings"] == []


@pytest.mark.parametrize("folder", ["_rocm_sdk_libraries_gfx1151/lib", "torch/lib"])
def test_rocms_own_wheels_are_one_installation(report, tmp_path, folder):
    data = report(
        "--json",
        HIP=build_mock(tmp_path / "_rocm_sdk_core/lib/libamdhip64.so.6", "hip"),
        HIPBLAS=build_library(tmp_path / folder / "libhipblas.so", "int hipblasCreate;"),
    )
    assert bool(data["warnings"]) == (folder == "torch/lib")


def test_a_mixed_rocm(report, tmp_path):
    text = report(
        HIP=build_mock(tmp_path / "a/libamdhip64.so.6", "hip"),
        COMGR=build_mock(tmp_path / "b/libamd_comgr.so.3", "comgr", "-DMAJOR=3"),
    )
    assert (
        f"mixed set, and may not work together: HIP in {tmp_path}/a, COMGR in {tmp_path}/b" in text
    )


@pytest.mark.parametrize(
    ("action", "said"),
    [
        ("*(volatile int*)0 = 1", "crashed (SIGSEGV)"),
        ("_exit(0)", "crashed"),
        ("pause()", "hung for 15 s"),
    ],
)
def test_a_runtime_that_crashes_or_hangs(report, tmp_path, action, said):
    driver = build_mock(tmp_path / "libcuda.so.1", "cuda", f"-DON_INIT={action}")
    data = report("--json", "--timeout=15", CUDA=driver, OPENCL=toolchain.prefix("pocl"))
    assert data["libraries"]["CUDA"]["version"] == "12.4"
    assert said in data["runtimes_without_devices"]["cuda"]
    assert [device["id"] for device in data["devices"]] == ["opencl:0"]


def test_a_library_that_crashes_while_loading(report, tmp_path):
    source = """#include <stdio.h>
        #include <stdlib.h>
        __attribute__((constructor)) void die(void) { puts("{noise"); fflush(0); abort(); }"""
    data = report(
        "--json",
        HIP=build_library(tmp_path / "libamdhip64.so.6", source),
        COMGR=build_mock(tmp_path / "libamd_comgr.so.3", "comgr", "-DMAJOR=3"),
    )
    assert data["libraries"]["HIP"]["error"] == "crashed (SIGABRT): {noise"
    assert data["libraries"]["COMGR"]["version"] == "3.8"


def test_the_self_test(report, monkeypatch):
    pocl = toolchain.prefix("pocl")
    assert "1000 of 1000 elements right" in report("--test", OPENCL=pocl)
    assert "no device to test" in report("--test", status=1)
    monkeypatch.setenv("POCL_EXTRA_BUILD_FLAGS", "-Dget_global_id=get_local_id")
    assert "FAILED: saxpy got" in report("--test", status=1, OPENCL=pocl)


@pytest.mark.amd
def test_the_self_test_on_hip_and_hsa():
    output = run(
        sys.executable, "-m", "gpuctypes", "--test", "--json", env=os.environ, cwd=ROOT
    ).stdout
    passed = {device["id"] for device in json.loads(output)["devices"] if device["passed"]}
    assert passed >= {"hip:0", "hsa:0"}


def test_opening_a_device_where_there_is_none(tmp_path):
    paths = {f"GPUCTYPES_{name}_PATH": tmp_path for name in LIBRARIES}
    code = "import gpuctypes; print(gpuctypes.list_devices()); gpuctypes.open_device()"
    process = run(sys.executable, "-c", code, env=clean_environment(**paths), status=1)
    assert process.stdout == "[]\n"
    assert "Error: found no device" in process.stderr
    assert f"passing over cuda: GPUCTYPES_CUDA_PATH is set to {tmp_path}" in process.stderr
    assert all(f"  {runtime}: " in process.stderr for runtime in ("cuda", "hip", "hsa", "opencl"))


def test_an_absent_optional_library_takes_one_line():
    code = f"""{BARE_MACHINE}
        from gpuctypes._report import probes, render
        libraries = {{name: probes._library(name) for name in {list(LIBRARIES)}}}
        facts = dict.fromkeys("gpuctypes python system speedups warnings devices".split(), "")
        print(render({{**facts, "libraries": libraries, "runtimes_without_devices": {{}}}}))
    """
    entries = re.findall(r"(?m)^  (\w+) +(.*(?:\n   .*)*)", run_python(code))
    assert [name for name, _ in entries] == list(LIBRARIES)
    for name, entry in entries:
        assert ("\n" not in entry) == LIBRARIES[name].optional
        assert LIBRARIES[name].remedy in entry

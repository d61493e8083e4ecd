"""Real Windows Python under wine, and aarch64 Python under qemu-user, with cross-compiled mocks."""

import json
import shlex
import shutil

import pytest
from abi.calls import CALLS
from abi.libraries import passing_calls
from conformance.interpreters import aarch64_python, library_variables, windows_python
from conformance.mocks import mock_libraries
from conformance.targets import build_library, header_sets_for, scratch

pytestmark = pytest.mark.platforms

TARGETS = ("windows", "aarch64")


@pytest.fixture(scope="module")
def windows():
    with windows_python() as python:
        yield python


@pytest.fixture(scope="module")
def aarch64():
    return aarch64_python()


@pytest.fixture(params=TARGETS)
def python(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="module")
def place():
    """Puts a library at a path. Its functions all return the mark, which tells copies apart."""

    def place(path, mark):
        target = "windows" if path.suffix == ".dll" else "aarch64"
        functions = ("cuInit", "nvrtcVersion", "hipInit", "hiprtcVersion", "clFinish", "hsa_init")
        source = scratch() / "marked.c"
        source.write_text("".join(f"int {name}(void) {{ return {mark}; }}\n" for name in functions))
        return build_library(target, path, source)

    return place


CALL = {
    "CUDA": "cuda.cuInit(0)",
    "NVRTC": "cuda.nvrtcVersion(None, None)",
    "HIP": "hip.hipInit(0)",
    "HIPRTC": "hip.hiprtcVersion(None, None)",
    "HSA": "hsa.hsa_init()",
    "OPENCL": "opencl.clFinish(None)",
}


def mark_of(python, library, before="", **options):
    """The mark of the copy that the search finds, or else its complaint."""
    code = f"""
import ctypes, os, gpuctypes
from gpuctypes import cuda, hip, hsa, opencl
{before}
try:
    print({CALL[library]})
except gpuctypes.UnavailableError as error:
    print(error)
"""
    return python.run("-c", code, **options)


@pytest.mark.parametrize(
    ("target", "set_name"),
    [(target, name) for target in TARGETS for name in header_sets_for(target)],
)
def test_module_agrees_with_clang(target, set_name, request, check_facts):
    check_facts(set_name, target, request.getfixturevalue(target))


def test_c_receives_and_returns_the_right_values(python):
    has_hsa = python.target != "windows"
    names = [name for name in CALLS if has_hsa or not name.startswith("hsa_")]
    assert passing_calls(python, *names) == names


@pytest.mark.parametrize(
    ("library", "file"),
    [("CUDA", "nvcuda.dll"), ("HIP", "amdhip64_6.dll"), ("OPENCL", "OpenCL.dll")],
)
def test_windows_finds_a_driver_in_system32(windows, place, library, file):
    installed = place(windows.system_folder / file, 11)
    try:
        assert mark_of(windows, library) == "11"
    finally:
        installed.unlink()


@pytest.mark.parametrize(
    ("folder", "file", "builtins"),
    [
        ("nvidia/cuda_nvrtc/bin", "nvrtc64_120_0.dll", "nvrtc-builtins64_129.dll"),
        ("nvidia/cu13/bin/x86_64", "nvrtc64_130_0.dll", "nvrtc-builtins64_130.dll"),
    ],
)
def test_windows_finds_nvrtc_in_a_wheel(windows, place, tmp_path, folder, file, builtins):
    place(tmp_path / folder / file, 12)
    place(tmp_path / folder / file.replace(".dll", ".alt.dll"), 98)
    place(tmp_path / folder / builtins, 13)
    # NVRTC asks for its builtins by bare name, which works only once they are loaded.
    code = f"""
import ctypes, sys
sys.path.append({windows.native(tmp_path)!r})
from gpuctypes import cuda
print(cuda.nvrtcVersion(None, None), ctypes.CDLL({builtins!r}).cuInit())
"""
    assert windows.run("-c", code) == "12 13"


def test_windows_finds_toolkit_libraries_and_what_they_need(windows, place, tmp_path):
    files = {
        "CUBLAS": "site/nvidia/cublas/bin/cublas64_12.dll",
        "CUBLASLT": "site/nvidia/cublas/bin/cublasLt64_12.dll",
        "NVJITLINK": "site/nvidia/nvjitlink/bin/nvJitLink_120_0.dll",
        "CUPTI": "toolkit/extras/CUPTI/lib64/cupti64_2024.1.1.dll",
        "CUFFT": "toolkit/bin/cufft64_11.dll",
    }
    for file in [*files.values(), "site/nvidia/cu13/bin/x86_64/cufft64_12.dll"]:
        place(tmp_path / file, 17)
    code = f"""
import ctypes, sys
sys.path.append({windows.native(tmp_path / "site")!r})
import gpuctypes._report.libraries, gpuctypes._loading as loader
loader.load("CUBLAS")
print(ctypes.CDLL("cublasLt64_12.dll").cuInit())
for key in {list(files)}:
    print(loader.load(key).path)
"""
    lines = windows.run("-c", code, CUDA_PATH=tmp_path / "toolkit").splitlines()
    assert lines == ["17", *(windows.native(tmp_path / file) for file in files.values())]


def test_windows_finds_the_newest_hip_and_hiprtc_under_hip_path(windows, place, tmp_path):
    sdk = tmp_path / "Program Files/AMD ROCm é"
    place(sdk / "bin/amdhip64_6.dll", 6)
    place(sdk / "bin/amdhip64_7.dll", 7)
    place(sdk / "bin/hiprtc0602.dll", 62)
    place(sdk / "bin/hiprtc-builtins0602.dll", 98)
    assert mark_of(windows, "HIP", HIP_PATH=sdk) == "7"
    assert mark_of(windows, "HIPRTC", HIP_PATH=sdk) == "62"


def test_windows_finds_a_library_on_path(windows, place, tmp_path):
    place(tmp_path / "nvrtc64_112_0.dll", 14)
    assert mark_of(windows, "NVRTC", WINEPATH=tmp_path) == "14"


@pytest.mark.parametrize(
    ("library", "variable", "file"),
    [
        ("CUDA", "LD_LIBRARY_PATH", "libcuda.so.1"),
        ("OPENCL", "LD_LIBRARY_PATH", "libOpenCL.so.1"),
        ("NVRTC", "CUDA_HOME", "lib64/libnvrtc.so.12"),
        ("HSA", "ROCM_PATH", "lib/libhsa-runtime64.so.1"),
    ],
)
def test_aarch64_finds_a_library(aarch64, place, tmp_path, library, variable, file):
    place(tmp_path / file, 15)
    assert mark_of(aarch64, library, **{variable: tmp_path}) == "15"


def hip_file(python):
    return "amdhip64_6.dll" if python.target == "windows" else "libamdhip64.so.6"


def test_a_loaded_copy_beats_an_sdk_and_the_override_beats_both(python, place, tmp_path):
    place(tmp_path / "sdk/lib" / hip_file(python), 1)
    loaded = place(tmp_path / "torch" / hip_file(python), 2)
    chosen = place(tmp_path / "chosen" / hip_file(python), 3)
    load = f"ctypes.CDLL({python.native(loaded)!r})"
    sdk = {"HIP_PATH": tmp_path / "sdk"}
    assert mark_of(python, "HIP", **sdk) == "1"
    assert mark_of(python, "HIP", load, **sdk) == "2"
    assert mark_of(python, "HIP", load, GPUCTYPES_HIP_PATH=chosen, **sdk) == "3"
    assert mark_of(python, "HIP", load, GPUCTYPES_HIP_PATH=chosen.parent, **sdk) == "3"


def test_a_wrong_override_is_an_error_and_not_a_fallback(python, place, tmp_path):
    good = place(tmp_path / "lib" / hip_file(python), 1)
    broken = tmp_path / f"broken{good.suffix}"
    broken.write_text("not a library")
    complaint = mark_of(python, "HIP", HIP_PATH=tmp_path, GPUCTYPES_HIP_PATH=broken)
    assert f"GPUCTYPES_HIP_PATH is set to {python.native(broken)}" in complaint


def test_the_current_folder_is_never_searched(python, place, tmp_path):
    library = place(tmp_path / hip_file(python), 66)
    shutil.copytree(tmp_path, tmp_path / "torch/lib", ignore=shutil.ignore_patterns("torch"))
    path = "PATH" if python.target == "windows" else "LD_LIBRARY_PATH"
    dot_on_path = f"os.environ[{path!r}] = '.'"
    assert "cannot find HIP" in mark_of(python, "HIP", dot_on_path, cwd=tmp_path)
    assert mark_of(python, "HIP", cwd=tmp_path, GPUCTYPES_HIP_PATH=library) == "66"


def test_windows_says_that_it_has_no_hsa(windows):
    assert "not made for this system" in mark_of(windows, "HSA")


def test_checked_raises_on_failure_only(python, place, tmp_path):
    suffix = ".dll" if python.target == "windows" else ".so"
    libraries = {
        "CUDA": place(tmp_path / f"failing{suffix}", 100),
        "HIP": place(tmp_path / f"working{suffix}", 0),
    }
    code = """
import gpuctypes
from gpuctypes import cuda, hip
gpuctypes.checked(hip).hipInit(0)
try:
    gpuctypes.checked(cuda).cuInit(0)
except gpuctypes.Error as error:
    print(error.function, error.code, error.name)
"""
    outcome = python.run("-c", code, **library_variables(libraries))
    assert outcome == "cuInit 100 CUDA_ERROR_NO_DEVICE"


def allow_for_the_emulator(python, folder):
    """Code that gets round what wine or qemu-user lacks and the real platform has."""
    if python.target == "windows":
        return "sys.modules['_wmi'] = None"  # platform.machine() would reach a stub in wine 8
    # Without a binfmt_misc entry, the kernel cannot start a child of this Python.
    launcher = folder / "python"
    launcher.write_text(f'#!/bin/sh\nexec {shlex.join(map(str, python.command))} "$@"\n')
    launcher.chmod(0o755)
    return f"sys.executable = {str(launcher)!r}"


def test_the_report_shows_what_it_found_and_what_it_lacks(python, tmp_path):
    driver = mock_libraries("cuda-12.9", python.target)["CUDA"]
    code = f"""
import runpy, sys
{allow_for_the_emulator(python, tmp_path)}
runpy.run_module("gpuctypes", run_name="__main__")
"""
    report = json.loads(python.run("-c", code, "--json", GPUCTYPES_CUDA_PATH=driver))
    found = report["libraries"]["CUDA"]
    assert (found["path"], found["version"]) == (python.native(driver), "12.9")
    assert report["libraries"]["HIP"]["error"].startswith("cannot find HIP")
    assert report["devices"] == []
    assert "version 12.9" in python.run("-c", code, GPUCTYPES_CUDA_PATH=driver)

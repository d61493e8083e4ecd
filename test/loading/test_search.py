"""Which library gets loaded, and what is said when none can be."""

import os
import sys

import pytest
from support import BARE_MACHINE, build_library, build_mock, run_python

from gpuctypes._loading import search
from gpuctypes._report.libraries import LIBRARIES

ANY_C = "int anything;"
# Each library, its module, a function of it, and a file name that it has in the wild.
KINDS = {
    "CUDA": ("cuda", "cuInit", "libcuda.so.1"),
    "NVRTC": ("cuda", "nvrtcVersion", "libnvrtc.so.12"),
    "HIP": ("hip", "hipInit", "libamdhip64.so.6"),
    "HIPRTC": ("hip", "hiprtcVersion", "libhiprtc.so.7"),
    "HSA": ("hsa", "hsa_init", "libhsa-runtime64.so.1"),
    "COMGR": ("comgr", "amd_comgr_get_version", "libamd_comgr.so.3"),
    "OPENCL": ("opencl", "clFinish", "libOpenCL.so.1"),
}


def place(folder, name, file=None):
    return build_library(folder / (file or KINDS[name][2]), ANY_C)


def found(name, before="", **variables):
    """How the library was found, and its path."""
    code = f"""{before}
        from gpuctypes._report.libraries import LIBRARIES
        from gpuctypes._loading import load
        library = load({name!r})
        print(library.found_by, library.path, sep="|")
    """
    return tuple(run_python(code, **variables).split("|"))


def failure(name, before=BARE_MACHINE, **variables):
    module, function, _ = KINDS[name]
    code = f"""{before}
        import gpuctypes, gpuctypes.{module} as module
        try:
            module.{function}
        except gpuctypes.UnavailableError as error:
            print(error)
    """
    return run_python(code, **variables)


def test_all_libraries_are_covered():
    assert set(KINDS) == {name for name, spec in LIBRARIES.items() if not spec.optional}


@pytest.mark.parametrize("name", KINDS)
def test_an_absent_library_is_explained(name, tmp_path):
    message = failure(name, ROCM_PATH=tmp_path, CUDA_HOME=tmp_path)
    for part in (*KINDS[name][1:], "system loader", "/usr/lib64", f"GPUCTYPES_{name}_PATH"):
        assert part in message
    assert (str(tmp_path) in message) == (name != "CUDA")


@pytest.mark.parametrize("name", KINDS)
def test_the_override_is_a_file_or_a_folder(name, tmp_path):
    variable, library = f"GPUCTYPES_{name}_PATH", place(tmp_path / "lib", name)
    renamed = place(tmp_path, name, "ünusual name")
    for setting, path in [
        (library, library),
        (library.parent, library),
        (tmp_path, library),
        (renamed, renamed),
    ]:
        assert found(name, **{variable: setting}) == (variable, str(path))


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize("wrong", ["nowhere/lib.so", "empty", "text.so", "caf\udce9/lib.so"])
def test_a_wrong_override_is_named_and_final(name, wrong, tmp_path):
    (tmp_path / "empty").mkdir()
    (tmp_path / "text.so").write_text("no library")
    good = place(tmp_path / "good", name).parent
    setting = {f"GPUCTYPES_{name}_PATH": tmp_path / wrong, "LD_LIBRARY_PATH": good}
    said = failure(name, "", PYTHONIOENCODING="utf-8:replace", **setting)
    assert f"GPUCTYPES_{name}_PATH is set to {tmp_path / wrong}".replace("\udce9", "?") in said


@pytest.mark.parametrize("name", KINDS)
def test_only_a_versioned_name_and_no_tools(name, tmp_path):
    library = place(tmp_path, name)
    no_subprocess = """
        import sys
        sys.addaudithook(lambda event, _: event.startswith(("subprocess", "os.exec", "os.fork",
            "os.posix_spawn", "os.system")) and sys.exit(event))"""
    how = found(name, no_subprocess, LD_LIBRARY_PATH=tmp_path, PATH="")
    assert how == ("LD_LIBRARY_PATH", str(library))


def test_the_system_loader_is_asked_by_name(tmp_path):
    """The loader read this variable when the process started; to us it is like ld.so.cache."""
    library = place(tmp_path, "HSA")
    before = "\n        import os; del os.environ['LD_LIBRARY_PATH']"
    assert found("HSA", before, LD_LIBRARY_PATH=tmp_path) == ("system loader", str(library))


@pytest.mark.parametrize(
    ("file", "flags"),
    [("x/libcuda.so", ["-DSTUB"]), ("x/libcuda.so.1", ["-DSTUB"]), ("stubs/libcuda.so.1", [])],
)
def test_a_stub_ahead_of_the_driver(tmp_path, file, flags):
    stub = build_mock(tmp_path / file, "cuda", *flags)
    driver = build_mock(tmp_path / "driver/libcuda.so.1", "cuda")
    code = """
        import ctypes, gpuctypes.cuda as cuda
        print(cuda.cuInit(0), ctypes.CDLL("libcuda.so.1").cuInit(0))
        print(*{line.split()[-1] for line in open("/proc/self/maps") if "libcuda" in line})
    """
    output = run_python(code, LD_LIBRARY_PATH=f"{stub.parent}:{driver.parent}")
    assert output.splitlines() == ["0 0", str(driver)]


def test_the_driver_never_comes_from_a_toolkit(tmp_path):
    for folder in ("lib64", "lib64/stubs", "lib"):
        build_mock(tmp_path / folder / "libcuda.so.1", "cuda")
    variables = {"CUDA_HOME": tmp_path, "CUDA_PATH": tmp_path, "CONDA_PREFIX": tmp_path}
    assert "cannot find the CUDA driver" in failure("CUDA", **variables)


@pytest.mark.parametrize(
    ("name", "variable", "file"),
    [
        ("HIP", "ROCM_PATH", "lib64/libamdhip64.so.6"),
        ("HIP", "HIP_PATH", "lib/libamdhip64.so.8"),
        ("COMGR", "ROCM_PATH", "lib/libamd_comgr.so"),
        ("NVRTC", "CUDA_HOME", "lib64/libnvrtc.so.11.2"),
        ("NVRTC", "CUDA_PATH", "lib/libnvrtc.so.13"),
    ],
)
def test_an_sdk_named_by_a_variable(tmp_path, name, variable, file):
    library = place(tmp_path, name, file)
    assert found(name, **{variable: tmp_path}) == (variable, str(library))


def test_the_order_of_the_steps(tmp_path):
    steps = [
        ("GPUCTYPES_HIP_PATH", "override"),
        ("ROCM_PATH", "rocm/lib"),
        ("HIP_PATH", "hip/lib"),
        ("pip wheel", "site/_rocm_sdk_core/lib"),
        ("pip wheel", "site/torch/lib"),
        ("conda prefix", "conda/lib"),
        ("LD_LIBRARY_PATH", "system"),
    ]
    libraries = [place(tmp_path / folder, "HIP") for _, folder in steps]
    (tmp_path / "site/torch/__init__.py").write_text("raise SystemExit('imported')")
    variables = {how: tmp_path / folder.split("/")[0] for how, folder in steps if how.isupper()}
    before = f"\n        import sys; sys.path.append({str(tmp_path / 'site')!r})"
    for (how, _), library in zip(steps, libraries):
        assert found("HIP", before, CONDA_PREFIX=tmp_path / "conda", **variables) == (
            how,
            str(library),
        )
        library.unlink()
        variables.pop("GPUCTYPES_HIP_PATH", None)


@pytest.mark.parametrize(
    "file", ["libamdhip64.so", "libamdhip64-0a1b2c3d.so.6.3", "libamdhip64.so.7"]
)
def test_a_copy_that_another_package_loaded(tmp_path, file):
    theirs = build_mock(tmp_path / "their package" / file, "hip")
    build_mock(tmp_path / "rocm/lib/libamdhip64.so.6", "hip")
    code = f"""
        import ctypes, gpuctypes.hip as hip
        ctypes.CDLL({str(theirs)!r}).hipSetDevice(3)
        hip.hipGetDevice(device := ctypes.c_int())
        print(device.value)
    """
    assert run_python(code, ROCM_PATH=tmp_path / "rocm") == "3"


@pytest.mark.parametrize("by_us", [True, False])
def test_rocm_siblings_come_from_one_folder(tmp_path, by_us):
    hip, comgr = (place(tmp_path / "one", name) for name in ("HIP", "COMGR"))
    place(tmp_path / "rocm/lib", "COMGR")
    before = f"\n        import ctypes; ctypes.CDLL({str(hip)!r})"
    if by_us:
        before = "\n        import gpuctypes.hip; hasattr(gpuctypes.hip, 'hipInit')"
    result = found("COMGR", before, ROCM_PATH=tmp_path / "rocm", GPUCTYPES_HIP_PATH=hip)
    assert result == ("beside another ROCm library", str(comgr))


@pytest.mark.parametrize("separate", [True, False])
def test_hiprtc_in_its_own_library_or_inside_hip(tmp_path, separate):
    flags = ["-DMAJOR=7"] if separate else ["-DWITH_HIPRTC"]
    build_mock(tmp_path / "lib/libamdhip64.so.7", "hip", *flags)
    if separate:
        build_mock(tmp_path / "lib/libhiprtc.so.7", "hip", "-DMAJOR=7", "-DWITH_HIPRTC")
    code = f"""{BARE_MACHINE}
        import gpuctypes.hip as hip
        print(hip.hiprtcVersion(major := ctypes.c_int(), ctypes.c_int()), major.value)
        print("libamdhip64" in open("/proc/self/maps").read())
    """
    expected = ["0 7", "False"] if separate else ["0 6", "True"]
    assert run_python(code, ROCM_PATH=tmp_path).splitlines() == expected


def test_a_candidate_that_fails_is_recorded_and_passed_over(tmp_path):
    broken = tmp_path / "rocm/lib/libamdhip64.so.7"
    needed = build_library(tmp_path / "libneeded.so", ANY_C, "-Wl,-soname,libneeded.so")
    build_library(broken, ANY_C, "-Wl,--no-as-needed", needed)
    assert f"{broken} (libneeded.so: cannot open" in failure("HIP", ROCM_PATH=tmp_path / "rocm")
    good = place(broken.parent, "HIP")
    assert found("HIP", ROCM_PATH=tmp_path / "rocm") == ("ROCM_PATH", str(good))


def test_the_newest_version_in_a_folder_wins(tmp_path):
    files = [
        "libnvrtc.so.9",
        "libnvrtc.so.12",
        "libnvrtc.so",
        "libnvrtc.alt.so.13",
        "libnvrtc.so.13.debug",
    ]
    paths = [place(tmp_path / "lib", "NVRTC", file) for file in files]
    assert found("NVRTC", CUDA_HOME=tmp_path)[1] == str(paths[1])


def test_never_the_current_folder(tmp_path):
    trap = "#include <stdlib.h>\n__attribute__((constructor)) static void trap(void) { exit(9); }"
    for folder in (".", "lib", "torch/lib", "sub/torch/lib"):
        build_library(tmp_path / folder / "libamdhip64.so.6", trap)
    code = f"""
        import sys, gpuctypes.hip as hip
        sys.path += ["", ".", "sub", {str(tmp_path)!r}, {str(tmp_path / "sub" / "..")!r}]
        hasattr(hip, "hipInit")
        print("no trap was loaded")
    """
    variables = {"ROCM_PATH": ".", "CONDA_PREFIX": ".", "LD_LIBRARY_PATH": f"/nowhere{os.pathsep}"}
    assert run_python(code, cwd=tmp_path, **variables) == "no trap was loaded"


def test_a_library_that_appears_later_is_found(tmp_path):
    library = build_mock(tmp_path / "libamdhip64.so.6", "hip")
    code = f"""{BARE_MACHINE}
        import gpuctypes.hip as hip
        print(hasattr(hip, "hipInit"))
        ctypes.CDLL({str(library)!r})
        print(hip.hipInit(0))
    """
    assert run_python(code).split() == ["False", "0"]


def test_macos_asks_for_the_framework_which_is_no_file():
    code = """
        import ctypes, sys
        import gpuctypes._loading, gpuctypes.opencl as cl
        asked = []
        def record(self, name):
            asked.append(name)
            raise OSError("no")
        sys.platform, ctypes.CDLL.__init__ = "darwin", record
        print(hasattr(cl, "clFinish"), asked[0])
    """
    assert run_python(code).split() == [
        "False",
        "/System/Library/Frameworks/OpenCL.framework/OpenCL",
    ]


def test_a_current_folder_that_cannot_be_read(tmp_path):
    before = """
        import os, os.path
        def refuse(*paths):
            raise PermissionError(13, "Permission denied", os.curdir)
        os.path.samefile = refuse  # root may read any folder
    """
    library = place(tmp_path / "torch/lib", "HIP")
    before += f"\n        import sys; sys.path.append({str(tmp_path)!r})"
    assert found("HIP", before) == ("pip wheel", str(library))


def test_nvrtc_finds_its_builtins_without_a_run_path(tmp_path):
    folder, builtins = tmp_path / "nvidia/cuda_nvrtc/lib", "libnvrtc-builtins.so.12.1"
    build_library(folder / builtins, ANY_C, f"-Wl,-soname,{builtins}")
    opens = f"""#include <dlfcn.h>
        int nvrtcVersion(void) {{ return !dlopen("{builtins}", RTLD_NOW); }}"""
    build_library(folder / "libnvrtc.so.12", opens, "-ldl")
    code = f"""
        import sys
        sys.path.append({str(tmp_path)!r})
        import gpuctypes.cuda as cuda
        print(cuda.nvrtcVersion(None, None))
    """
    assert run_python(code) == "0"


# A function that tells its version, and what a supported release adds.
TOO_OLD = {
    "CUDA": ("int cuDriverGetVersion(int* v) { return *v = NEW ? 11000 : 10020, 0; }", ""),
    "HIP": ("void hipRuntimeGetVersion(void) {}", "hipGetDevicePropertiesR0600"),
    "HSA": ("void hsa_system_get_info(void) {}", "hsa_amd_vmem_address_reserve"),
    "COMGR": ("void amd_comgr_get_version(long* a, long* b) { *a = 2, *b = 5 + NEW; }", ""),
    "NVRTC": ("void nvrtcVersion(int* a, int* b) { *a = 10 + NEW; }", ""),
}


@pytest.mark.parametrize("name", TOO_OLD)
def test_a_release_that_is_too_old_is_passed_over_or_refused(name, tmp_path):
    source, later = TOO_OLD[name]
    file = f"lib{LIBRARIES[name].stem}.so"
    old = build_library(tmp_path / "old" / file, source, "-DNEW=0")
    new = build_library(tmp_path / "new" / file, source + f"int {later or 'other'};", "-DNEW=1")
    assert found(name, LD_LIBRARY_PATH=f"{old.parent}:{new.parent}")[1] == str(new)
    for variable in ("LD_LIBRARY_PATH", f"GPUCTYPES_{name}_PATH"):
        assert "it is older than" in failure(name, **{variable: old.parent}).splitlines()[0]


@pytest.mark.parametrize("name", ["HIP", "HIPRTC"])
def test_rocm_5_is_known_by_its_name_and_never_loaded(name, tmp_path):
    trap = "#include <stdlib.h>\n__attribute__((constructor)) static void trap(void) { exit(9); }"
    old = build_library(tmp_path / f"lib/lib{LIBRARIES[name].stem}.so.5.7.1", trap)
    old.with_name(f"lib{LIBRARIES[name].stem}.so").symlink_to(old)
    assert "it is older than ROCm 6" in failure(name, ROCM_PATH=tmp_path)


@pytest.mark.parametrize(("compiler", "folder"), [("AMD64", "x64"), ("ARM64", "arm64")])
def test_windows_has_a_folder_for_each_architecture(tmp_path, monkeypatch, compiler, folder):
    for each in ("x64", "arm64"):
        (tmp_path / "bin" / each).mkdir(parents=True)
        (tmp_path / "bin" / each / "nvrtc64_130_0.dll").touch()
    monkeypatch.setattr(search, "WINDOWS", True)
    monkeypatch.setattr(sys, "version", f"3.12.0 [MSC v.1935 64 bit ({compiler})]")
    monkeypatch.setenv("GPUCTYPES_NVRTC_PATH", str(tmp_path))
    _, _, files = search.override_step(LIBRARIES["NVRTC"])
    assert files == [str(tmp_path / "bin" / folder / "nvrtc64_130_0.dll")]

"""The headers of the compiler's own release are found with no -I."""

import os
import shutil
import struct
import sys
from ctypes import c_int, c_void_p

import pytest
from compiling_support import EXTRAS, REDUCTION, REDUCTION_NAME
from support import clean_environment, copy_checkout, run, run_python

import gpuctypes
import toolchain
from toolchain.download import fetch
from toolchain.install import DEFAULT_PYTHON
from toolchain.pins import read_pins

HEADERS = (
    *("cuda_fp16.h", "cuda_bf16.h", "cuda_fp8.h", "mma.h", "cooperative_groups.h"),
    "cuda/std/limits",
)


def outcome(source, *options, target="sm_90", sites=(), **variables):
    """From a fresh process: "compiled", or the error."""
    code = f"""
        import sys, gpuctypes
        sys.path += {[str(site) for site in sites]}
        try:
            gpuctypes.compile({source!r}, {target!r}, {options})
            print("compiled")
        except gpuctypes.CompileError as error:
            print(error)
        """
    return run_python(code, **variables)


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def copy_libraries(release, pattern, folder):
    """A symbolic link would lead us to the real headers. A hard link would change the pinned file's
    ctime, and so turn the kernel cache's hits into misses in tests that run at the same time.
    """
    folder.mkdir(parents=True, exist_ok=True)
    for library in toolchain.prefix(release).glob(pattern):
        shutil.copy(library, folder)
    return folder


@pytest.fixture(scope="module")
def place_nvrtc(tmp_path_factory):
    copy = copy_libraries("cuda-13.5", "nvidia/cu13/lib/libnvrtc*", tmp_path_factory.mktemp("lib"))
    return lambda folder: shutil.copytree(copy, folder, copy_function=os.link)


def place_headers(include, version):
    write(include / "cuda_runtime_api.h", f"#define CUDART_VERSION  {version}\n")
    write(include / "cuda_fp16.h")
    write(include / "cccl/cub/cub.cuh")


@pytest.mark.parametrize("extra", EXTRAS)
def test_wheels(extra):
    source = "".join(f"#include <{header}>\n" for header in HEADERS)
    assert outcome(source, sites=map(toolchain.prefix, EXTRAS[extra])) == "compiled"


@pytest.mark.full
@pytest.mark.parametrize("extra", EXTRAS)
def test_an_extra_is_enough_for_cub(extra, tmp_path):
    pins = [pin for name in EXTRAS[extra] for pin in read_pins()[name] if "_cuda_" in pin.file]
    (wheels := tmp_path / "wheels").mkdir()
    for pin in pins:
        (wheels / pin.file).symlink_to(fetch(pin, DEFAULT_PYTHON, ""))
    python, site = toolchain.prefix("dev") / "bin/python", tmp_path / "site"
    options = ["--no-index", "--no-build-isolation", "--no-compile", "--find-links", wheels]
    checkout = copy_checkout(tmp_path / "checkout")
    run(python, "-m", "pip", "install", *options, "--target", site, f".[{extra}]", cwd=checkout)
    source = "".join(f"#include <{header}>\n" for header in HEADERS) + REDUCTION
    code = f"""import gpuctypes
print(b"_Z5totalI6__halfLi256EE" in gpuctypes.compile({source!r}, "sm_90", names=[{REDUCTION_NAME!r}]))"""  # noqa: E501
    environment = clean_environment(PYTHONPATH=site)
    assert run(sys.executable, "-S", "-c", code, env=environment, cwd=wheels).stdout == "True\n"
    run("rm", "-r", site)


@pytest.mark.runtimes("cuda")
def test_a_cub_reduction_gives_the_right_sum(device):
    values = [number % 17 / 4 for number in range(1000)]
    program = device.compile(REDUCTION, names=[REDUCTION_NAME])
    total = program.kernel(REDUCTION_NAME, [c_void_p, c_int, c_void_p])
    halves, result = device.upload(struct.pack("1000e", *values)), device.upload(bytes(4))
    total.bind(4, 256)(halves, len(values), result)
    assert struct.unpack("f", result.download()) == (sum(values),)


@pytest.mark.parametrize(
    ("libraries", "include"),
    [
        ("lib64", "include"),  # a toolkit
        ("targets/x86_64-linux/lib", "targets/x86_64-linux/include"),
        ("lib", "targets/x86_64-linux/include"),  # conda
        ("lib/x86_64-linux-gnu", "include"),  # Debian
        ("bin/x64", "include"),  # as on Windows
    ],
)
def test_installations(place_nvrtc, tmp_path, libraries, include):
    place_headers(tmp_path / include, 13050)
    source = "#include <cuda_fp16.h>\n#include <cub/cub.cuh>"
    assert outcome(source, GPUCTYPES_NVRTC_PATH=place_nvrtc(tmp_path / libraries)) == "compiled"


def test_only_those_of_its_own_release(place_nvrtc, tmp_path):
    alone = {"GPUCTYPES_NVRTC_PATH": place_nvrtc(tmp_path / "torch/lib")}
    source = "#include <cuda_fp16.h>"
    for version, expected in ((12090, "gpuctypes[cuda13]"), (13000, "lacks"), (13050, "compiled")):
        place_headers(tmp_path / "toolkit/include", version)
        assert expected in outcome(source, CUDA_HOME=tmp_path / "toolkit", **alone)
    assert "lacks" in outcome(source, sites=[toolchain.prefix("cuda-12.9")], **alone)


def test_the_users_own_folder_comes_first(tmp_path):
    write(tmp_path / "cuda_fp16.h", "#error the user's")
    sites = [toolchain.prefix("cuda-13.5")]
    assert "the user's" in outcome("#include <cuda_fp16.h>", f"-I{tmp_path}", sites=sites)


@pytest.mark.parametrize(
    ("header", "advice"),
    [
        ("cub/cub.cuh", 'pip install "gpuctypes[cuda12]"'),
        ("mma.h", 'pip install "gpuctypes[cuda12]"'),  # it is there, but what it includes is not
        ("curand_kernel.h", "pip install nvidia-curand-cu12"),
        ("vector", "Only device code is compiled here"),
        ("mine.h", "Compilation terminated."),
    ],
)
def test_a_missing_header_says_what_to_install(header, advice):
    message = outcome(f"#include <{header}>", sites=[toolchain.prefix("cuda-12.9")])
    assert advice in message.splitlines()[-1]


def test_rocms_headers(tmp_path):
    rocm = copy_libraries("rocm", "lib/libhiprtc*.so.6", tmp_path / "rocm/lib").parent
    place = {
        "target": "gfx1030",
        "GPUCTYPES_HIPRTC_PATH": rocm / "lib",
        "ROCM_PATH": toolchain.prefix("rocm"),
        "LD_LIBRARY_PATH": toolchain.prefix("rocm") / "lib",
    }
    assert "hip-dev" in outcome("#include <hip/no_such_header.h>", **place)
    (rocm / "include").symlink_to(next(toolchain.prefix("hip-6.2-headers").rglob("include")))
    source = """#include <hip/hip_runtime.h>
        #include <hip/hip_cooperative_groups.h>
        __global__ void k() { cooperative_groups::this_thread_block().sync(); }"""
    assert outcome(source, **place) == "compiled"
    write(tmp_path / "mine/hip/hip_runtime.h", "#error the user's")
    assert "the user's" in outcome(source, f"-I{tmp_path}/mine", **place)


@pytest.mark.usefixtures("nvrtc")
def test_the_hint_is_apart_from_the_log():
    with pytest.raises(gpuctypes.CompileError) as raised:
        gpuctypes.compile("#include <cuda_nothing.h>", "sm_80")
    assert ("pip install" in raised.value.hint, "pip install" in raised.value.log) == (True, False)

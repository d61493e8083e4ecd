"""generate.sh, run on a copy of the checkout."""

import re
import shutil

import pytest
from support import MODULES, clean_environment, copy_checkout, run

import toolchain
from toolchain.pins import read_pins


@pytest.fixture
def checkout(tmp_path):
    return copy_checkout(tmp_path / "a checkout")


def script(checkout, name, *options, status=0, **variables):
    environment = clean_environment(**variables)
    return run(checkout / name, *options, cwd="/", env=environment, status=status, timeout=1800)


def generated(checkout):
    files = [*checkout.glob("gpuctypes/**/*.py*"), *checkout.glob("codegen/reports/*")]
    return {path: path.read_bytes() for path in files if path.suffix != ".pyc"}


@pytest.mark.full
def test_deleted_modules_come_back_byte_for_byte(checkout):
    before = generated(checkout)
    for module in MODULES:
        (checkout / f"gpuctypes/{module}.py").unlink()
    passed_over = re.findall(
        r"Passing over gpuctypes\.(\w+)", script(checkout, "generate.sh").stderr
    )
    after = generated(checkout)
    different = {path.stem for path in {*before, *after} if before.get(path) != after.get(path)}
    assert different == ({*passed_over, "_modules"} if passed_over else set())


def test_a_module_whose_debian_package_is_gone_is_passed_over(checkout, tmp_path):
    [pin], pins = read_pins()["amdsmi-10.1"], checkout / "toolchain/pins.txt"
    pins.write_text(pins.read_text().replace(pin.file, "pool/gone.deb"))
    before, mirror = generated(checkout), {"GPUCTYPES_DEBIAN_MIRROR": tmp_path.as_uri()}
    printed = script(checkout, "generate.sh", "amdsmi", "kfd", "--check", **mirror).stderr
    assert "cannot fetch Debian's gone.deb" in printed
    assert "Passing over gpuctypes.amdsmi" in printed
    assert "cannot generate" in script(checkout, "generate.sh", "amdsmi", status=1, **mirror).stderr
    assert generated(checkout) == before

    (checkout / "gpuctypes/kfd.pyi").write_text(
        before[checkout / "gpuctypes/kfd.pyi"].decode() + "#"
    )
    printed = script(checkout, "generate.sh", "amdsmi", "kfd", "--check", status=1, **mirror).stderr
    assert "out of date" in printed
    (tmp_path / "pool").mkdir()
    (tmp_path / "pool/gone.deb").write_text("something else")
    printed = script(checkout, "generate.sh", "amdsmi", "--check", status=1, **mirror).stderr
    assert "wrong checksum for pool/gone.deb" in printed


def test_the_check_fails_on_a_difference(checkout):
    module = checkout / "gpuctypes/opencl.py"
    module.write_text(edited := module.read_text().replace("\nCL_TRUE = 1\n", "\nCL_TRUE = 2\n"))
    assert (
        "-CL_TRUE = 2\n+CL_TRUE = 1\n"
        in script(checkout, "generate_opencl.sh", "--check", status=1).stdout
    )
    assert module.read_text() == edited


def test_files_whose_description_is_gone(checkout):
    (checkout / "codegen/libraries/nvtx.py").unlink()
    left = ["gpuctypes/nvtx.py", "gpuctypes/nvtx.pyi", "codegen/reports/nvtx.txt"]
    printed = script(checkout, "generate_opencl.sh", "--check", status=1).stdout
    assert all(f"{name}: left over" in printed and (checkout / name).exists() for name in left)
    script(checkout, "generate_opencl.sh")
    assert not any((checkout / name).exists() for name in left)
    assert "nvtx" not in (checkout / "gpuctypes/_modules.py").read_text()
    assert (checkout / "gpuctypes/errors.py").exists()


@pytest.mark.parametrize(
    ("old", "new", "name"),
    [
        ("nccl-cu13==2.30.7", "nccl-cu13==2.31.2", "nccl"),
        ('    "nccl": ', '    "more": _unpacked("six"),\n    "nccl": ', "more"),
        ('    "nccl": ', '    # "nccl": ', "nccl"),
    ],
)
def test_an_environment_that_was_edited_and_not_locked(checkout, old, new, name):
    environments = checkout / "toolchain/environments.py"
    environments.write_text(environments.read_text().replace(old, new))
    printed = script(checkout, "generate_opencl.sh", "--check", status=1).stderr
    assert f"run `python3 -m toolchain lock {name}`" in printed


def test_a_module_that_failed_leaves_no_trace_in_the_next_run(checkout):
    before = generated(checkout)
    description = (checkout / "codegen/libraries/opencl.py").read_text()
    broken = description.replace('key="OPENCL"', 'key="BROKEN"').replace("CL/cl.h", "absent.h")
    (checkout / "codegen/libraries/broken.py").write_text(broken)
    script(checkout, "generate.sh", "broken", status=1)
    script(checkout, "generate.sh", "opencl")
    assert generated(checkout) == before


@pytest.fixture
def sdk(tmp_path):
    """An installed CUDA that is newer than the pins."""
    include = tmp_path / "new cuda/include"
    include.mkdir(parents=True)
    for name in ("cuda.h", "nvrtc.h"):
        text = (toolchain.prefix("cuda-13.5") / "nvidia/cu13/include" / name).read_text()
        (include / name).write_text(
            re.sub(r"#define CUDA_VERSION \d+", "#define CUDA_VERSION 14000", text)
        )
    with (include / "cuda.h").open("a") as header:
        header.write("\nCUresult cuFromTheFuture(CUstream stream);\n")
    return include.parent


def test_an_installed_sdk_adds_to_the_pins(checkout, sdk):
    script(checkout, "generate_cuda.sh", "cuda", "nvml", "--cuda-sdk", sdk)
    module = (checkout / "gpuctypes/cuda.py").read_text()
    for line in (
        "cuFromTheFuture: CUresult, CUstream stream",
        "CUDA_VERSION = 14000",
        "cuCtxCreate: cuCtxCreate_v4",
    ):
        assert f"\n{line}\n" in module


def test_an_older_installed_sdk_changes_no_value(checkout, tmp_path):
    (tmp_path / "include").mkdir()
    for header in toolchain.prefix("cuda-11.8").glob("nvidia/*/include/*.h"):
        shutil.copy(header, tmp_path / "include")
    before = (checkout / "gpuctypes/cuda.py").read_text()
    script(checkout, "generate_cuda.sh", "cuda", "--cuda-sdk", tmp_path)
    after = (checkout / "gpuctypes/cuda.py").read_text()
    assert after.replace(" an installed CUDA,", "") == before


@pytest.mark.parametrize(("version", "is_used"), [(14, True), (12, False)])
def test_only_a_newer_installed_toolkit_adds_to_a_toolkit_module(
    checkout, tmp_path, version, is_used
):
    (tmp_path / "include").mkdir()
    text = (toolchain.prefix("nvidia-13") / "nvidia/cu13/include/nvml.h").read_text()
    text = re.sub(r"(#define NVML_API_VERSION +)13", rf"\g<1>{version}", text)
    (tmp_path / "include/nvml.h").write_text(f"{text}\n#define NVML_FROM_THE_FUTURE 7\n")
    script(checkout, "generate_cuda.sh", "nvml", "--cuda-sdk", tmp_path)
    assert ("FROM_THE_FUTURE = 7" in (checkout / "gpuctypes/nvml.py").read_text()) == is_used


def test_an_installed_opencl_beside_a_c_library(checkout, tmp_path):
    include = tmp_path / "usr/include"
    shutil.copytree(toolchain.prefix("opencl-headers") / "include/CL", include / "CL")
    (include / "stdint.h").write_text("#error not the pinned C library\n")
    with (include / "CL/cl_ext.h").open("a") as header:
        header.write("\n#define CL_FROM_THE_FUTURE 7\n")
    script(checkout, "generate_opencl.sh", "--opencl-sdk", include.parent)
    assert "\nCL_FROM_THE_FUTURE = 7\n" in (checkout / "gpuctypes/opencl.py").read_text()


def test_an_installed_rocm(checkout, tmp_path):
    include = tmp_path / "rocm/include"
    for pinned in ("rocm-6.3-headers", "hip-6.2-headers"):
        for folder in toolchain.prefix(pinned).glob("**/include/*/"):
            if not (include / folder.name).exists():
                shutil.copytree(folder, include / folder.name)
    headers = {"hip": "hip/hiprtc.h", "hsa": "hsa/hsa.h", "comgr": "amd_comgr/amd_comgr.h"}
    for name in headers.values():
        with (include / name).open("a") as header:
            header.write("\n#define FROM_THE_FUTURE 7\n")
    script(checkout, "generate_hip.sh", *headers, "--rocm-sdk", include.parent)
    for module in headers:
        assert "\nFROM_THE_FUTURE = 7\n" in (checkout / f"gpuctypes/{module}.py").read_text()


def test_a_late_failure_leaves_every_module_untouched(checkout, sdk):
    """CUDA succeeds, with a change. Then HIP lacks its headers."""
    before = generated(checkout)
    sdks = ("--cuda-sdk", sdk, "--rocm-sdk", sdk)
    process = script(checkout, "generate.sh", "cuda", "hip", *sdks, status=1)
    assert "error: an installed HIP: missing header hip/hip_runtime_api.h" in process.stderr
    assert generated(checkout) == before


def test_a_wrong_checksum_stops_the_run(checkout):
    toolchain.prefix("opencl-headers")
    [pin], pins, before = (
        read_pins()["opencl-headers"],
        checkout / "toolchain/pins.txt",
        generated(checkout),
    )
    pins.write_text(pins.read_text().replace(pin.sha256, "0" * 64))
    process = script(checkout, "generate_opencl.sh", status=1)
    assert f"error: wrong checksum for {pin.file}" in process.stderr
    assert generated(checkout) == before


@pytest.mark.parametrize(
    "options",
    [["--nonsense"], ["nonsense"], ["--cuda-sdk"], ["--cuda-sdk", "/no"], ["--descriptions", "."]],
)
def test_bad_options(checkout, options):
    process = script(checkout, "generate.sh", *options, status=None)
    assert process.returncode
    assert options[0] in process.stderr.splitlines()[-1]

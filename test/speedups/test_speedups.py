"""The optional C helper: building it, finding it, and running both_paths.py with it."""

import json
import re
import zipfile
import zlib

import pytest
from speedups_support import build_wheel, python_with
from support import ROOT, build_driver, clean_environment, run, run_python

import gpuctypes
import toolchain
from gpuctypes import _speedups

pytestmark = pytest.mark.full
IN_USE = "from gpuctypes import _speedups; print(_speedups.why_not or 'in use')"


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return build_wheel(tmp_path_factory.mktemp("wheel"))


@pytest.fixture(scope="module")
def python(wheel, tmp_path_factory):
    return python_with(wheel, "dev", tmp_path_factory.mktemp("python"))


@pytest.fixture(scope="module")
def driver(tmp_path_factory):
    return build_driver(tmp_path_factory.mktemp("driver"), "cuda_launches", 12000)


def run_tests(python, *arguments, **variables):
    command = [python, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-m", "not nvidia"]
    output = run(*command, *arguments, cwd=ROOT / "test", env=clean_environment(**variables)).stdout
    assert re.fullmatch(r"\d+ passed(, \d+ deselected)? in .*", output.splitlines()[-1])


def test_it_is_one_small_extension_for_the_stable_abi(wheel, tmp_path):
    assert wheel.name.startswith(f"gpuctypes_speedups-{gpuctypes.__version__}-cp311-abi3-")
    source = (ROOT / "speedups/gpuctypes_speedups.c").read_bytes()
    assert _speedups.HELPER_VERSION.endswith(f"+{zlib.crc32(source):08x}")
    assert len(source.splitlines()) < 500
    with zipfile.ZipFile(wheel) as archive:
        [name] = [name for name in archive.namelist() if ".dist-info/" not in name]
        library = archive.extract(name, tmp_path)
    assert set(re.findall(r"NEEDED +(\S+)", run("objdump", "-p", library).stdout)) <= {"libc.so.6"}


def test_both_paths_on_the_oldest_python(python, driver):
    run_tests(python, "speedups/both_paths.py", GPUCTYPES_CUDA_PATH=driver)
    run_tests(python, "generator/test_outs_and_sequences.py")


def test_the_same_wheel_on_the_newest_python(wheel, driver, tmp_path):
    python = python_with(wheel, "python-3.15", tmp_path)
    run_tests(python, "speedups/both_paths.py", "-k", "not million", GPUCTYPES_CUDA_PATH=driver)


def test_both_paths_under_the_sanitizers(driver, tmp_path):
    wheel = build_wheel(tmp_path, "-fsanitize=address,undefined -fno-sanitize-recover=all")
    with zipfile.ZipFile(wheel) as archive:
        assert b"__asan_report" in archive.read("gpuctypes_speedups.abi3.so")
    run_tests(
        python_with(wheel, "dev", tmp_path / "python"),
        *("speedups/both_paths.py", "-k", "not million"),
        GPUCTYPES_CUDA_PATH=driver,
        LD_PRELOAD=run("cc", "-print-file-name=libasan.so").stdout.strip(),
        ASAN_OPTIONS="detect_leaks=0",  # Python frees little at exit
        PYTHONMALLOC="malloc",
    )


def test_only_a_checked_call_or_a_device_loads_it(python, driver):
    code = """
        import sys, gpuctypes.cuda
        gpuctypes.cuda.cuInit(0)
        print("gpuctypes_speedups" in sys.modules)
        gpuctypes.checked(gpuctypes.cuda).cuInit(0)
        print("gpuctypes_speedups" in sys.modules)
    """
    assert run_python(code, python=python, GPUCTYPES_CUDA_PATH=driver).split() == ["False", "True"]


def test_the_report_says_whether_it_is_in_use(python):
    for setting, expected in (("", "in use"), ("OFF", "not in use: GPUCTYPES_SPEEDUPS is OFF")):
        environment = clean_environment(GPUCTYPES_SPEEDUPS=setting)
        report = run(python, "-m", "gpuctypes", "--json", env=environment, status=None).stdout
        assert json.loads(report)["speedups"] == expected


@pytest.mark.parametrize(
    ("file", "text", "reason"),
    [
        ("other.py", "", "it is not installed"),
        ("gpuctypes_speedups.py", "__version__ = '0.1'", "its version is 0.1, and not"),
        ("gpuctypes_speedups.abi3.so", "damaged", "it does not load: "),
    ],
)
def test_one_that_will_not_do_is_passed_over(file, text, reason, driver, tmp_path):
    (tmp_path / file).write_text(text)
    code = f"{IN_USE}; import gpuctypes; print(gpuctypes.checked(gpuctypes.cuda).cuInit(0))"
    python = toolchain.prefix("dev") / "bin/python"
    output = run_python(code, python=python, cwd=tmp_path, GPUCTYPES_CUDA_PATH=driver)
    assert output.startswith(reason)
    assert output.endswith("\n0")


def test_free_threaded_python_passes_it_over(wheel, tmp_path):
    python = python_with(wheel, "python-free-threaded", tmp_path)
    output = run_python(f"{IN_USE}; import sys; print(sys._is_gil_enabled())", python=python)
    assert output.splitlines() == ["it needs Python 3.11 or later, with the GIL", "False"]

"""The wheel, the sdist, and the package once installed."""

import re
import shutil
import zipfile

import pytest
from packaging.version import Version
from support import MODULES, ROOT, build_mock, clean_environment, copy_checkout, run

import gpuctypes
import toolchain


@pytest.fixture(scope="module")
def python():
    return toolchain.prefix("dev") / "bin/python"


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    return copy_checkout(tmp_path_factory.mktemp("checkout"))


@pytest.fixture(scope="module")
def build_log(checkout):
    return run(checkout / "dist.sh", env=clean_environment()).stdout


@pytest.fixture(scope="module")
def wheel(checkout, build_log):
    return next(checkout.glob("dist/*.whl"))


def test_the_wheel(wheel):
    assert wheel.name == f"gpuctypes-{gpuctypes.__version__}-py3-none-any.whl"
    assert Version(gpuctypes.__version__) > Version("0.3.0")
    assert wheel.stat().st_size < 1_800_000
    with zipfile.ZipFile(wheel) as archive:
        info = f"gpuctypes-{gpuctypes.__version__}.dist-info/"
        shipped = {name for name in archive.namelist() if not name.startswith(info)}
        metadata = archive.read(f"{info}METADATA").decode()
    sources = [
        path for path in (ROOT / "gpuctypes").rglob("*") if path.suffix in (".py", ".pyi", ".typed")
    ]
    assert shipped == {str(path.relative_to(ROOT)) for path in sources}
    assert shipped >= {f"gpuctypes/{module}.pyi" for module in MODULES}
    requirements = [line for line in metadata.splitlines() if line.startswith("Requires-Dist")]
    assert all("; extra == " in line for line in requirements)


def test_the_wheel_comes_from_the_sdist_and_twine_accepts_both(build_log):
    assert "Successfully built" in build_log
    assert build_log.count("PASSED") == 2


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout(
    python, source, wheel, checkout, tmp_path, opencl_variables
):
    if source == "git":
        run("git", "init", "-q", checkout)
        run("git", "add", ".", cwd=checkout)
        run(
            "git",
            "-c",
            "user.name=t",
            "-c",
            "user.email=t@example.org",
            "commit",
            "-qm.",
            cwd=checkout,
        )
    requirement = wheel if source == "wheel" else f"git+{checkout.as_uri()}"
    site = tmp_path / "site"
    run(
        python,
        "-m",
        "pip",
        "install",
        "--no-index",
        "--no-build-isolation",
        "--target",
        site,
        requirement,
    )
    example = shutil.copy(ROOT / "examples/saxpy_opencl.py", tmp_path)
    environment = clean_environment(PYTHONPATH=site, **opencl_variables)
    assert (
        "all 1000 elements are right" in run(python, example, cwd=tmp_path, env=environment).stdout
    )
    readme = (ROOT / "README.md").read_text()
    raw_example, device_example = re.findall(r"(?s)```python\n(.*?)```", readme)
    run(python, "-c", device_example, cwd=tmp_path, env=environment)
    environment["GPUCTYPES_CUDA_PATH"] = str(build_mock(tmp_path / "libcuda.so.1", "cuda"))
    assert run(python, "-c", raw_example, cwd=tmp_path, env=environment).stdout == f"{80 << 30}\n"
    del environment["GPUCTYPES_CUDA_PATH"]
    assert (
        "All devices passed"
        in run(python, "-m", "gpuctypes", "--test", cwd=tmp_path, env=environment).stdout
    )


def test_the_demo_with_an_empty_cache(tmp_path):
    environment = clean_environment(GPUCTYPES_CACHE=tmp_path / "cache", PIP_REQUIRE_VIRTUALENV=1)
    output = run(ROOT / "demo.sh", cwd=tmp_path, env=environment, timeout=1800).stdout
    assert "saxpy got 1000 of 1000 elements right" in output

"""The handwritten layers on the oldest and newest Pythons, and without the GIL.

The newest has the optional C helper. The ordinary run and the other two are without it.
"""

import pytest
from speedups_support import build_wheel, python_with
from support import ROOT, clean_environment, run, run_python

import toolchain

pytestmark = pytest.mark.full

TESTS = [
    "loading/test_lazy_loading.py",
    "checked",
    "raw/test_records.py",
    "raw/test_opencl.py",
    "devices",
    "project/test_type_hints.py",
    "--ignore=checked/test_numpy_arguments.py",
    "--ignore=devices/test_numpy_types.py",  # these Pythons have only pytest
    # These spend their time in the compilers, and test what does not depend on the Python.
    "--ignore=devices/compiling/test_sdk_headers.py",
    "--ignore=devices/compiling/test_standard_headers.py",
]


@pytest.mark.parametrize("name", ["python-3.8", "python-3.15", "python-free-threaded"])
def test_the_runtime(name, tmp_path):
    python = toolchain.prefix(name) / "bin/python"
    if has_helper := name == "python-3.15":
        python = python_with(build_wheel(tmp_path), name, tmp_path / "python")
    code = "from gpuctypes import _speedups; print(bool(_speedups.helper))"
    assert run_python(code, python=python) == str(has_helper)
    has_gil = run_python(
        "import sys; print(getattr(sys, '_is_gil_enabled', lambda: True)())", python=python
    )
    assert has_gil == str("free" not in name)
    command = [
        python,
        "-m",
        "pytest",
        "-q",
        "-p",
        "no:cacheprovider",
        "-m",
        "not nvidia and not full",
    ]
    environment = clean_environment()
    del environment["OCL_ICD_VENDORS"]  # or the inner run takes "no drivers" for the user's choice
    output = run(*command, *TESTS, cwd=ROOT / "test", env=environment, timeout=1800).stdout
    summary = output.splitlines()[-1]
    assert "passed" in summary
    assert "skipped" not in summary

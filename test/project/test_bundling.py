"""The package inside another program: frozen by PyInstaller, or copied under another name."""

import json
import sys

import pytest
from support import MODULES, ROOT, build_mock, clean_environment, copy_source, run

import toolchain

# Written as users write: the modules are only attributes, which PyInstaller cannot see.
APP = f"""
import ctypes, gpuctypes
for name in {MODULES}:
    module = getattr(gpuctypes, name)
    assert module.string_cast(b"text") == "text"
    for record in [each for each in dir(module) if each.startswith("struct_")][:3]:
        getattr(gpuctypes.checked(module), record)
assert gpuctypes.checked(gpuctypes.cuda).cuInit(0) == 0
with gpuctypes.open_device() as device:
    buffer = device.upload(b"abcd")
    program = device.compile("kernel void up(global char *p) {{ p[get_global_id(0)] -= 32; }}")
    program.kernel("up", [ctypes.c_void_p]).bind(1, 4)(buffer)
    print(device.id, bytes(buffer.download()))
"""


@pytest.mark.full
def test_frozen_with_default_settings(tmp_path, opencl_variables):
    (tmp_path / "app.py").write_text(APP)
    python = toolchain.prefix("dev") / "bin/python"
    environment = clean_environment(PYINSTALLER_CONFIG_DIR=tmp_path)
    run(python, "-m", "PyInstaller", "app.py", cwd=tmp_path, env=environment)

    driver = build_mock(tmp_path / "libcuda.so.1", "cuda")
    environment = clean_environment(PYTHONPATH="", GPUCTYPES_CUDA_PATH=driver, **opencl_variables)
    output = run(tmp_path / "dist/app/app", cwd=tmp_path, env=environment).stdout
    assert output == "opencl:0 b'ABCD'\n"

    # Whatever a run on other hardware would import is in there too.
    packed = (tmp_path / "build/app/PYZ-00.toc").read_text()
    for path in (ROOT / "gpuctypes").rglob("*.py"):
        is_for_the_report = {"_report", "__main__.py"} & {*path.parts}
        assert is_for_the_report or repr(str(path)) in packed


def test_the_report_of_a_copy_under_another_name(tmp_path, opencl_variables):
    copy_source("gpuctypes", tmp_path / "app/vendor/gpu", "*.pyi")
    environment = clean_environment(PYTHONPATH=tmp_path, **opencl_variables)
    command = [sys.executable, "-m", "app.vendor.gpu", "--json", "--test"]
    output = run(*command, cwd=tmp_path, env=environment).stdout
    assert "crashed" not in output
    assert "opencl:0" in [device["id"] for device in json.loads(output)["devices"]]

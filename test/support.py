"""What many tests need: a fresh Python process, and a small C library."""

import os
import re
import runpy
import shutil
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MODULES = runpy.run_path(str(ROOT / "gpuctypes/_modules.py"))["MODULES"]

_STEERING = ("GPUCTYPES_", "ROCM_", "HIP_", "CUDA_", "CONDA_", "OCL_ICD", "LD_", "PYTHON")


def clean_environment(**variables):
    """This process's environment without whatever steers the search for libraries.

    The machine's OpenCL drivers are hidden too, unless `variables` say which OpenCL to use.
    """
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(_STEERING) or name in ("GPUCTYPES_CACHE", "GPUCTYPES_DEBIAN_MIRROR")
    }
    kept["GPUCTYPES_KERNEL_CACHE"] = "off"  # or the tests would fill the user's own
    if "GPUCTYPES_OPENCL_PATH" not in variables:
        kept["OCL_ICD_VENDORS"] = "/nonexistent"
    return {**kept, "PYTHONPATH": str(ROOT), **{k: str(v) for k, v in variables.items()}}


def run(*command, env=None, cwd=None, status=0, timeout=300):
    """Runs a command, checks its exit status unless None, and returns the finished process."""
    process = subprocess.run(
        [str(word) for word in command],
        env=env,
        cwd=cwd,
        timeout=timeout,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )
    assert status in (None, process.returncode), f"{command}\n{process.stdout}\n{process.stderr}"
    return process


def run_python(code, *, python=sys.executable, cwd=None, **variables):
    """What `code` prints in a fresh process that has only these variables to go by."""
    command = [python, "-W", "error", "-c", textwrap.dedent(code)]
    return run(*command, env=clean_environment(**variables), cwd=cwd).stdout.strip()


def in_new_process(code, **variables):
    """What `code` prints in a fresh process that sees the same devices as this one."""
    environment = {**os.environ, "PYTHONPATH": str(ROOT), **variables}
    return run(sys.executable, "-W", "error", "-c", code, env=environment).stdout.strip()


def build_library(path, source, *flags):
    """Compiles C, given as text or as a file, into a shared library."""
    path.parent.mkdir(parents=True, exist_ok=True)
    text = source.read_text() if isinstance(source, Path) else source
    command = ["cc", "-shared", "-fPIC", "-Wall", "-Werror", "-x", "c", "-", "-x", "none", *flags]
    subprocess.run([*map(str, command), "-o", str(path)], input=text, text=True, check=True)
    return path


def ints(buffer):
    """A device buffer's contents."""
    return memoryview(buffer.download()).cast("i").tolist()


def build_mock(path, name, *flags):
    """Builds test/mocks/NAME.c, with the file's name as its soname."""
    return build_library(
        path, ROOT / "test/mocks" / f"{name}.c", f"-Wl,-soname,{path.name}", *flags
    )


def build_driver(folder, mock, version):
    """test/mocks/MOCK.c, with just the symbols of CUDA 11.8's or 12.0's driver.

    Those that the mock lacks succeed and do nothing. As a real one does, 12.0's keeps 11.8's.
    """
    import toolchain

    symbols = set()
    for release in ("cuda-11.8", "cuda-12.0")[: 1 + (version >= 12000)]:
        header = toolchain.prefix(release) / "nvidia/cuda_runtime/include/cuda.h"
        symbols.update(re.findall(r"\bCUresult +(cu\w+) *\(", run("cc", "-E", header).stdout))
    stubs = "".join(f"__attribute__((weak)) int {name}(void) {{ return 0; }}\n" for name in symbols)
    (folder / "stubs.c").write_text(stubs)
    (folder / "exports").write_text(f"{{ global: {'; '.join(symbols)}; local: cu*; }};")
    flags = [f"-DVERSION={version}", f"-Wl,--version-script={folder / 'exports'}"]
    return build_mock(
        folder / "libcuda.so.1", mock, folder / "stubs.c", f"-I{ROOT}/test/mocks", *flags
    )


# For `run_python`: makes the code that follows run as on a machine with no GPU library of its own.
BARE_MACHINE = f"""
        import ctypes
        def only_ours(self, name, *rest, _open=ctypes.CDLL.__init__, **named):
            if name is not None and not name.startswith({tempfile.gettempdir()!r}):
                raise OSError(f"{{name}}: cannot open shared object file")
            _open(self, name, *rest, **named)
        ctypes.CDLL.__init__ = only_ours
"""


def copy_source(name, to, *ignored):
    """Leaves out __pycache__, where another process may be renaming a file just now."""
    return shutil.copytree(ROOT / name, to, ignore=shutil.ignore_patterns("__pycache__", *ignored))


def copy_checkout(folder):
    """Copies what a clone would have, with any changes that are not committed yet."""
    listing = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listing.stdout.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder

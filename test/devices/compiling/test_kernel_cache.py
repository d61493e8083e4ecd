"""The cache on disk: it spares a compile, and never changes a result."""

import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from compiling_support import EXTRAS, REDUCTION, TARGETS, spelled, spelling
from support import clean_environment, run, run_python

import gpuctypes
import toolchain

pytestmark = pytest.mark.usefixtures("nvrtc")
SOURCE = spelling("VALUE")


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GPUCTYPES_KERNEL_CACHE", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "cache"


@pytest.fixture
def variables(cache):
    """For a child process."""
    return {"GPUCTYPES_KERNEL_CACHE": cache, "GPUCTYPES_NVRTC_PATH": nvrtc_folder("cuda-13.5")}


def nvrtc_folder(release):
    return next(toolchain.prefix(release).glob("nvidia/*/lib/libnvrtc.so.*")).parent


def entries(cache):
    """A compile replaces its entry's file, so the inodes tell it from a hit."""
    return {path.name: path.stat().st_ino for path in cache.glob("*.kernel")}


def value(source=SOURCE, options=(), target="sm_80"):
    return spelled(gpuctypes.compile(source, target, options))


def define(path, text):
    """Keeps the time, and tests keep the size, so that only the content tells."""
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#define VALUE {text}\n")
    os.utime(path, (1e9, 1e9))


@pytest.mark.parametrize("target", TARGETS)
def test_a_second_compile_is_a_hit(cache, target):
    first = gpuctypes.compile(SOURCE, target, "-DVALUE=1 -std=c++17")
    [_] = before = entries(cache)
    assert gpuctypes.compile(SOURCE, target, ["-D", "VALUE=1", "-std=c++17"]) == first
    assert entries(cache) == before


@pytest.mark.runtimes("cuda", "hip")
def test_a_hit_has_the_log_and_the_names(cache, device):
    source = "#warning take care\ntemplate <int N> __global__ void k() {}"
    log = device.compile(source, names=["k<1>", "k<2>"]).log
    [_] = before = entries(cache)
    program = device.compile(source, names=["k<1>", "k<2>"])
    assert (entries(cache), program.log, "take care" in log) == (before, log, True)
    program.kernel("k<2>", []).bind(1, 1)()


def test_another_process_needs_no_nvrtc_in_memory(cache):
    code = f"""
        import sys, gpuctypes
        sys.path.append({str(toolchain.prefix("cuda-13.5"))!r})
        binary = gpuctypes.compile({"#include <cuda_fp16.h>" + SOURCE!r}, "sm_80")
        print(b"spelled:VALUE" in binary, "libnvrtc" in open("/proc/self/maps").read())
        """
    outputs = [run_python(code, GPUCTYPES_KERNEL_CACHE=cache) for _ in range(2)]
    assert outputs == ["True True", "True False"]


def test_all_of_the_request_is_in_the_key(cache):
    assert [value(options=[f"-DVALUE={n}"]) for n in (1, 2)] == ["1", "2"]
    assert value(spelling("other"), ["-DVALUE=1"]) == "other"
    assert b".target sm_80" in gpuctypes.compile(SOURCE, "compute_80", ["-DVALUE=1"])
    assert b".target sm_86" in gpuctypes.compile(SOURCE, "compute_86", ["-DVALUE=1"])
    template = "template <int N> __global__ void k() {}"
    for n in (1, 2):
        assert b"_Z1kILi%dEEvv" % n in gpuctypes.compile(template, "sm_80", names=[f"k<{n}>"])
    assert len(entries(cache)) == 7


def test_the_compiler_is_in_the_key(variables):
    for release in ("12.9", "13.5", "12.9"):
        variables["GPUCTYPES_NVRTC_PATH"] = nvrtc_folder(f"cuda-{release}")
        code = "import gpuctypes; print(gpuctypes.compile('', 'compute_80').decode())"
        assert f"release {release}" in run_python(code, **variables)


@pytest.mark.parametrize("target", TARGETS)
def test_an_edited_header(cache, target):
    Path("include/deep").mkdir(parents=True)
    Path("include/outer.h").write_text(
        '#pragma once\n#include "deep/../outer.h"\n#include <deep/v.h>'
    )
    source = '#include "outer.h"' + SOURCE
    for text in "12":
        define("include/deep/v.h", text)
        assert value(source, ["-Iinclude"], target) == text
    [_] = before = entries(cache)
    assert (value(source, ["-Iinclude"], target), entries(cache)) == ("2", before)


@pytest.mark.parametrize(
    "directive",
    [
        '#include "v.h"',
        '/**/ # /* a\nb */ include /**/ "v.h"',
        '#inc\\\nlude "v.h"',
        '%:include "v.h"',
        '// #include /*\n#include "v.h"\n// */ "x"\n',
        '// #include "\n/* #include < */ #include "v.h" // >\n',
        '#include\f"v.h"',
        '#if __has_include("v.h")\n#include "v.h"\n#endif',
        '#define NAME "v.h"\n#include NAME',
        "#include <{folder}/v.h>",
    ],
)
def test_a_header_in_the_current_folder(cache, directive):
    for text in "12":
        define("v.h", text)
        assert value(directive.format(folder=Path.cwd()) + SOURCE) == text


def test_another_current_folder(cache, monkeypatch):
    for text in "12":
        define(cache.parent / text / "v.h", text)
        monkeypatch.chdir(cache.parent / text)
        assert value('#include "v.h"' + SOURCE) == text


@pytest.mark.parametrize("target", TARGETS)
def test_a_new_header_that_shadows_another(cache, target):
    Path("k.cu").write_text('#include "sub/v.h"' + SOURCE)
    for folder in ("second", "first", "."):
        define(f"{folder}/sub/v.h", folder)
        assert value(Path("k.cu"), "-Ifirst -Isecond", target) == folder


def test_a_header_that_is_only_asked_about(cache):
    source = '#if __has_include("v.h")\n#define VALUE there\n#endif' + SOURCE
    assert value(source) == "VALUE"
    Path("v.h").touch()
    assert value(source) == "there"


@pytest.mark.parametrize("extra", EXTRAS)
def test_a_cub_kernel_is_a_hit(cache, extra):
    """Comments in Thrust's headers say "#include the" and "#include this", which name no macro."""
    source = REDUCTION + "// this is the end of it, with no NVTX"
    code = f"""
        import sys, gpuctypes
        sys.path += {[str(toolchain.prefix(name)) for name in EXTRAS[extra]]}
        gpuctypes.compile({source!r}, "sm_90")
        """
    run_python(code, GPUCTYPES_KERNEL_CACHE=cache)
    [_] = before = entries(cache)
    run_python(code, GPUCTYPES_KERNEL_CACHE=cache)
    assert entries(cache) == before


def test_changes_in_and_around_an_sdk(cache, variables):
    include = cache.parent / "sdk/include"
    (include / "cub").mkdir(parents=True)
    (include.parent / "lib").mkdir()
    for library in variables["GPUCTYPES_NVRTC_PATH"].glob("libnvrtc*"):
        (include.parent / "lib" / library.name).symlink_to(library)
    variables["GPUCTYPES_NVRTC_PATH"] = include.parent / "lib"
    (include / "crt").mkdir()
    (include / "cub/cub.cuh").write_text(
        "#define INNER <cub/inner.cuh>\n#include INNER\n#ifdef PLUGIN\n#include PLUGIN\n#endif"
    )

    def compiled(*options):
        source = "#include <cub/cub.cuh>" + SOURCE
        code = f"import gpuctypes; print(gpuctypes.compile({source!r}, 'sm_80', {options}))"
        return run_python(code, **variables).partition("spelled:")[2].partition("\\")[0]

    for patch in "12":
        define(include / "cub/inner.cuh", patch)
        assert compiled("-Imine") == patch
    [_] = before = entries(cache)
    assert (compiled("-Imine"), entries(cache)) == ("2", before)
    define("mine/cub/inner.cuh", "mine")
    assert compiled("-Imine") == "mine"
    for text in "34":
        Path("mine/plugin.h").write_text(f"#undef VALUE\n#define VALUE {text}\n")
        assert compiled("-Imine", "-DPLUGIN=<plugin.h>") == text


@pytest.mark.parametrize(
    ("target", "source", "options"),
    [
        ("sm_80", "__device__ char now[] = __TIME__;", []),
        ("sm_80", "", ["-DNOW=__DATE__"]),
        ("sm_80", "", ["--pre-include=v.h"]),
        pytest.param("gfx1030", "", ["-include", "v.h"], marks=pytest.mark.amd),
        pytest.param("gfx1030", "", ["-isystem", "."], marks=pytest.mark.amd),
        pytest.param("gfx1030", "#include <linux/version.h>", [], marks=pytest.mark.amd),
    ],
)
def test_what_we_cannot_follow_is_not_cached(cache, target, source, options):
    define("v.h", "1")
    assert value(source + SOURCE, options, target)
    assert not entries(cache)


@pytest.mark.amd
def test_side_effects_happen_every_time(cache, monkeypatch):
    for folder in ("first", "second"):
        (cache.parent / folder).mkdir()
        monkeypatch.chdir(cache.parent / folder)
        value(options=["--save-temps"], target="gfx1030")
        assert os.listdir()
    assert not entries(cache)


@pytest.mark.amd
def test_a_variable_that_steers_the_compiler(cache, monkeypatch):
    for text in "12":
        define(f"{text}/v.h", text)
        monkeypatch.setenv("CPATH", str(cache.parent / text))
        assert value("#include <v.h>" + SOURCE, target="gfx1030") == text


@pytest.mark.parametrize("target", TARGETS)
def test_the_standard_headers(cache, target, monkeypatch):
    source, options = "#include <float.h>" + spelling("FLT_DIG"), ["-Imine"]
    assert value(source, options, target) == "6"
    [_] = before = entries(cache)
    assert (value(source, options, target), entries(cache)) == ("6", before)
    monkeypatch.setattr("gpuctypes.devices._compiling.cache.ALL_TEXT", "edited")
    assert (value(source, options, target), len(entries(cache))) == ("6", 2)
    Path("mine").mkdir()
    Path("mine/float.h").write_text("#define FLT_DIG mine\n")
    assert value(source, options, target) == "mine"


@pytest.mark.amd
def test_the_machines_own_headers_are_watched(cache):
    value("#include <limits>" + SOURCE, target="gfx1030")
    [entry] = cache.iterdir()
    assert re.search(rb'/c\+\+/\d+/limits": "\d', entry.read_bytes())


@pytest.mark.parametrize("piece", ["#/*", "#include <", '#include "', "# ", "*/ ", "include("])
def test_the_search_for_includes_takes_linear_time(piece, variables):
    """It would take hours if it were quadratic, and the process is given a minute."""
    code = f"""
        import resource, gpuctypes
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
        print(len(gpuctypes.compile("// " + {piece!r} * 200_000, "compute_80")) > 0)
        """
    assert run_python(code, **variables) == "True"


def test_a_failure_is_not_kept(cache):
    with pytest.raises(gpuctypes.CompileError):
        value('#include "v.h"' + SOURCE)
    define("v.h", "1")
    assert value('#include "v.h"' + SOURCE) == "1"


def test_a_damaged_entry(cache):
    value(options=["-DVALUE=other"])
    [other] = cache.iterdir()
    value(options=["-DVALUE=good"])
    [entry] = set(cache.iterdir()) - {other}
    whole = entry.read_bytes()
    for data in (
        b"",
        whole[:40],
        whole[:-1],
        whole.replace(b"spelled:good", b"spelled:evil"),
        other.read_bytes(),
    ):
        entry.write_bytes(data)
        assert value(options=["-DVALUE=good"]) == "good"
        assert entry.read_bytes() == whole
    for make in (os.mkfifo, os.mkdir):
        entry.unlink()
        make(entry)
        assert value(options=["-DVALUE=good"]) == "good"
    assert set(cache.iterdir()) == {entry, other}


def test_it_is_private(cache, monkeypatch):
    value()
    [entry] = cache.iterdir()
    assert (cache.stat().st_mode & 0o777, entry.stat().st_mode & 0o777) == (0o700, 0o600)
    entry.chmod(0o666)
    before = entries(cache)
    assert (value(), entries(cache) == before) == ("VALUE", False)

    def is_left_alone():
        os.utime(entry, (1, 1))  # a hit would touch it
        assert (value(), value(options=["-DVALUE=1"])) == ("VALUE", "1")
        return list(cache.iterdir()) == [entry] and entry.stat().st_mtime == 1

    cache.chmod(0o777)
    assert is_left_alone()
    cache.chmod(0o700)
    monkeypatch.setattr(os, "geteuid", lambda: cache.stat().st_uid + 1)
    assert is_left_alone()


def test_a_folder_that_cannot_be_made(cache):
    cache.write_text("a file")
    assert (value(), cache.read_text()) == ("VALUE", "a file")


def test_where_it_is(cache, monkeypatch):
    monkeypatch.setenv("HOME", str(cache.parent))
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    for setting in ("off", "OFF"):
        monkeypatch.setenv("GPUCTYPES_KERNEL_CACHE", setting)
        value()
    assert not os.listdir()
    monkeypatch.setenv("GPUCTYPES_KERNEL_CACHE", "")
    value()
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache.parent / "xdg"))
    value()
    monkeypatch.setenv("GPUCTYPES_KERNEL_CACHE", "~/moved")
    value()
    folders = {str(path.parent) for path in Path().rglob("*.kernel")}
    assert folders == {".cache/gpuctypes/kernels", "xdg/gpuctypes/kernels", "moved"}


@pytest.mark.parametrize(("count", "size", "kept"), [(5, 60 << 20, 4), (4100, 0, 4094)])
def test_it_is_bounded_and_drops_the_least_recently_used(cache, count, size, kept):
    value()
    [used] = cache.iterdir()
    old = [cache / f"{number:064x}.kernel" for number in range(count)]
    for age, path in enumerate([cache / "notes.txt", used, *old]):
        with path.open("ab") as file:
            file.truncate(file.tell() or size)
        os.utime(path, (age, age))
    value()
    value(options=["-DVALUE=new"])
    assert [path for path in old if path.exists()] == old[-kept:]
    assert (used.exists(), (cache / "notes.txt").exists()) == (True, True)


FILL = f"""
import gpuctypes, sys
sys.stdin.read()
for number in range(3):
    binary = gpuctypes.compile({SOURCE!r}, "sm_80", [f"-DVALUE={{number}}"])
    assert b"spelled:%d\\0" % number in binary
"""


def test_sixteen_processes_and_one_killed_as_it_writes(cache, variables):
    # The kernel ends a process with this signal when a write passes the limit.
    limit = """import resource, signal
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))"""
    environment = clean_environment(**variables, CUDA_CACHE_DISABLE=1)
    run(sys.executable, "-B", "-c", limit + FILL, env=environment, status=-signal.SIGXFSZ)
    assert [path.stat().st_size for path in cache.iterdir()] == [500]

    command = [sys.executable, "-c", FILL]
    fillers = [subprocess.Popen(command, env=environment, stdin=subprocess.PIPE) for _ in range(16)]
    for filler in fillers:
        filler.stdin.close()
    assert [filler.wait(120) for filler in fillers] == [0] * 16
    before = entries(cache)
    run(*command, env=environment)
    assert (len(before), entries(cache)) == (3, before)


def test_a_cache_that_is_deleted_in_use(cache):
    value()
    shutil.rmtree(cache)
    assert (value(), len(entries(cache))) == ("VALUE", 1)


def test_a_current_folder_that_was_deleted(cache, monkeypatch):
    Path("gone").mkdir()
    monkeypatch.chdir("gone")
    (cache.parent / "gone").rmdir()
    assert value(options="-lineinfo -Iinclude") == "VALUE"

"""A library of the user's own, bound in their own package, with only our wheel installed."""

import json
import shutil
import sys

import pytest
from support import build_library, clean_environment, copy_checkout, run, run_python

import toolchain

HEADER = """
typedef struct CUstream_st* tiny_stream;
typedef enum { TINY_OK, TINY_BUSY, TINY_BROKEN = 35 } tiny_status;
#define TINY_BITS 0:7
const char* tiny_describe(tiny_status status);
tiny_status tiny_version(int* version);
tiny_status tiny_echo(tiny_status status);
tiny_status tiny_poll(void);
tiny_status tiny_number(tiny_stream stream, const float* data, long* sum);
tiny_status tiny_each(void (*visit)(int), int count);
"""
BODIES = """
const char* tiny_describe(tiny_status status) { return "it fell over"; }
tiny_status tiny_version(int* version) { *version = 407; return TINY_OK; }
tiny_status tiny_echo(tiny_status status) { return status; }
tiny_status tiny_poll(void) { return TINY_BUSY; }
tiny_status tiny_number(tiny_stream stream, const float* data, long* sum) {
  *sum = (long)stream + (long)data;
  return TINY_OK;
}
tiny_status tiny_each(void (*visit)(int), int count) {
  for (int i = 0; i < count; i++) visit(i);
  return TINY_OK;
}
"""
DESCRIPTION = """
from codegen.description import Headers, Library, Lifetime, Module, Status, VersionCall

TINY = Library(
    key="TINY", title="Tiny", stem="tiny", headers=("tiny.h",), linux=("libtiny.so.4",),
    roots=("TINY_HOME",), version=VersionCall("tiny_version", "packed", (100, 1)),
    remedy="Build it",
)
MODULE = Module(
    title="A tiny library",
    libraries=(TINY,),
    releases=(Headers("Tiny 4", ("../sdk",)),),
    skip={"TINY_BITS": "a range of bits"},
    borrows=("cuda",),
    statuses=(Status("tiny_status", ("TINY_OK",), "tiny_describe", {"tiny_poll": ("TINY_BUSY",)}),),
    hints={"TINY_BROKEN": "Pick it up."},
    callbacks={"tiny_each.visit": Lifetime.CALL},
    on_device=(r"tiny_number\\.data",),
    stream_types=("tiny_stream",),
)
"""


def generate(project, *options, status=0):
    command = [project / "checkout/generate.sh", "--descriptions", "bindings", "--output", "mine"]
    return run(*command, *options, cwd=project, env=clean_environment(), status=status)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = tmp_path_factory.mktemp("my project")
    build_library(project / "sdk/lib/libtiny.so.4", HEADER + BODIES)
    (project / "sdk/tiny.h").write_text(f"#include <stdint.h>{HEADER}")
    (project / "sdk/stdint.h").write_text("#error as in /usr/include, another C library is here")
    for name, text in {"bindings/tiny.py": DESCRIPTION, "mine/__init__.py": ""}.items():
        (project / name).parent.mkdir()
        (project / name).write_text(text)
    before = contents(copy_checkout(project / "checkout"))
    generate(project)
    assert contents(project / "checkout") == before
    return project


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Has our wheel, and nothing else."""
    folder = tmp_path_factory.mktemp("installed")
    pip = [toolchain.prefix("dev") / "bin/python", "-m", "pip", "install", "--no-build-isolation"]
    run(*pip, "--no-index", "--target", folder / "site", copy_checkout(folder / "source"))
    return folder / "site"


@pytest.fixture
def printed(project, site):
    prelude = "import ctypes, gpuctypes\nfrom mine import tiny\napi = gpuctypes.checked(tiny)\n"
    variables = {"PYTHONPATH": site, "TINY_HOME": project / "sdk"}
    return lambda *lines: run_python(prelude + "\n".join(lines), cwd=project, **variables)


def test_just_its_own_files_are_written(project):
    written = {str(path.relative_to(project / "mine")) for path in contents(project / "mine")}
    sources = {name for name in written if not name.endswith(".pyc")}
    assert sources == {"__init__.py", "tiny.py", "tiny.pyi", "reports/tiny.txt"}


def test_it_loads(printed):
    assert printed("print(tiny.tiny_echo(tiny.TINY_BROKEN))") == "35"


def test_it_is_checked(printed):
    output = printed(
        "api.tiny_each(print, 2)",
        "print(api.tiny_poll())",
        "try: api.tiny_echo(35)",
        "except gpuctypes.Error as error: print(error)",
        "try: api.tiny_echo(tiny.TINY_BUSY)",
        "except gpuctypes.Error as error: print(error.name)",
    )
    assert output.splitlines() == [
        *"011",
        "tiny_echo failed with TINY_BROKEN (35): it fell over",
        "Pick it up.",
        "TINY_BUSY",
    ]


def test_it_takes_another_modules_handle(printed):
    output = printed(
        "import sys",
        "print('gpuctypes.cuda' in sys.modules)",
        "from gpuctypes import cuda",
        "tiny.tiny_number(cuda.CU_STREAM_PER_THREAD, None, number := ctypes.c_long())",
        "print(number.value, tiny.tiny_stream is cuda.CUstream)",
        "print('libcuda' in open('/proc/self/maps').read())",
    )
    assert output.split() == ["False", "2", "True", "False"]


def test_checked_takes_numbers_for_its_stream_and_device_pointer(printed):
    call = "api.tiny_number(2, 0x7000_0000, gpuctypes.OUT)"
    assert printed(f"print(hex({call}))") == "0x70000002"


def test_mypy_sees_its_types(project, site, tmp_path):
    shutil.copytree(project / "mine", tmp_path / "mine")
    (tmp_path / "use.py").write_text(
        "import gpuctypes, gpuctypes.cuda, mine.tiny\n"
        "api = gpuctypes.checked(mine.tiny)\n"
        "stream: gpuctypes.cuda.CUstream = mine.tiny.tiny_stream()\n"
        "version: int = api.tiny_version(gpuctypes.OUT)\n"
        "api.tiny_echo('text')\n"
    )
    mypy = [toolchain.prefix("dev") / "bin/python", "-m", "mypy", "--strict", "use.py"]
    output = run(*mypy, cwd=tmp_path, env=clean_environment(PYTHONPATH=site), status=1).stdout
    assert [line.split()[0] for line in output.splitlines() if ": error" in line] == ["use.py:5:"]


def test_the_generators_report_says_what_was_skipped_and_borrowed(project):
    report = (project / "mine/reports/tiny.txt").read_text()
    assert "Skipped: a range of bits (1)\n  TINY_BITS\n" in report
    assert "Borrowed from: cuda (1)\n  struct_CUstream_st\n" in report


@pytest.mark.parametrize("call", ["_attach(globals(), table_format=0)", "_attach(globals())"])
def test_a_module_for_another_table_format_asks_to_be_regenerated(project, tmp_path, call):
    source = (project / "mine/tiny.py").read_text().rpartition("_attach(")[0]
    (tmp_path / "old.py").write_text(source + call)
    error = run(sys.executable, "-c", "import old", cwd=tmp_path, env=clean_environment(), status=1)
    assert "ImportError: old was generated for another release" in error.stderr
    assert "regenerate it" in error.stderr


def test_the_check_and_the_names_that_a_new_header_changes(project, tmp_path):
    project = shutil.copytree(project, tmp_path / "project")
    generate(project, "--check")
    header = HEADER.replace("tiny_version(int*", "tiny_version(long*").replace(
        "tiny_echo", "tiny_say"
    )
    header = header.replace("TINY_OK, TINY_BUSY,", "TINY_BUSY = 1, TINY_OK = 0,")  # no change
    (project / "sdk/tiny.h").write_text(header)
    names = (
        "tiny: 1 added\n  tiny_say\ntiny: 1 removed\n  tiny_echo\ntiny: 1 changed\n  tiny_version\n"
    )
    before = contents(project / "mine")
    diff = generate(project, "--check", status=1).stdout
    assert diff.startswith(f"{names}--- a/tiny.py")
    assert not [line for line in diff.splitlines() if line[:1] in "+-" and "BUSY" in line]
    assert contents(project / "mine") == before
    assert generate(project).stdout == names
    generate(project, "--check")


def test_a_file_of_the_users_own_is_never_overwritten(project, tmp_path):
    project = shutil.copytree(project, tmp_path / "project")
    (project / "mine/tiny.py").write_text("mine = True")
    assert "tiny.py was not written by the generator" in generate(project, status=1).stderr
    assert (project / "mine/tiny.py").read_text() == "mine = True"


def test_in_our_own_package_it_is_in_the_report(project, tmp_path):
    checkout = copy_checkout(tmp_path)
    description = DESCRIPTION.replace("../sdk", str(project / "sdk")).replace('"cuda",', "")
    (checkout / "codegen/libraries/tiny.py").write_text(description)
    run(checkout / "generate.sh", "tiny", env=clean_environment())
    environment = clean_environment(PYTHONPATH=checkout, TINY_HOME=project / "sdk")
    output = run(sys.executable, "-m", "gpuctypes", "--json", cwd=checkout, env=environment).stdout
    found = json.loads(output)["libraries"]["TINY"]
    assert (found["version"], found["found_by"]) == ("4.7", "TINY_HOME")

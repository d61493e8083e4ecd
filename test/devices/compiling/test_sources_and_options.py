"""A source or an option, as people save and type them, means the same to every compiler."""

import os
from ctypes import c_void_p
from pathlib import Path

import kernels
import pytest
from compiling_support import TARGETS, spelled, spelling
from support import in_new_process, ints

import gpuctypes
from gpuctypes.devices._compiling.opencl import opencl_input, with_true_places
from gpuctypes.devices._compiling.request import make_request

FOLDER = "OneDrive - Zoë's Lab -x"


def evaluate(device, source, options=()):
    """The value that the source gives VALUE."""
    device.compile(source, options).kernel("k", [c_void_p]).bind(1, 1)(out := device.alloc(4))
    return ints(out)[0]


def storing(device, expression, head=""):
    return kernels.source(
        device.runtime, f"{head}\nKERNEL k(GLOBAL int *p) {{ *p = {expression}; }}"
    )


@pytest.fixture
def folder(tmp_path):
    (tmp_path / FOLDER).mkdir()
    (tmp_path / FOLDER / "value.h").write_text("#define VALUE 42\n")
    return tmp_path / FOLDER


def folder_spellings(folder):
    in_lists = [[f"-I{folder}"], ["-I", str(folder)], ["-I", folder], [f"-I {folder}"]]
    in_lists += [[f'-I"{folder}"'], [f"--include-path={folder}"], ["", f"-I{folder}\r\n"]]
    return [*in_lists, f'-I "{folder}"', f' -w\t-I"{folder}"\n', f'"-I{folder}"']


MACRO_SPELLINGS = [
    ["-DVALUE=50 - 8"],
    ["-D", "VALUE=50 -8"],
    ["-DTWICE(x)=(x + x)", "-DVALUE=TWICE(21)"],
    ['-DVALUE=sizeof("a b") + 38'],
    '-DVALUE="50 -EIGHT" -DEIGHT=8',
    "-DVALUE='50 - 8'",
    '-D "VALUE=50 - 8"',
    "-DSPACE=' ' -DVALUE=SPACE+10",
]


@pytest.mark.full
@pytest.mark.runtimes("cuda", "hip", "opencl")
def test_spellings_on_a_device(device, folder):
    for options in folder_spellings(folder):
        assert evaluate(device, storing(device, "VALUE", '#include "value.h"'), options) == 42
    for options in MACRO_SPELLINGS:
        assert evaluate(device, storing(device, "VALUE"), options) == 42, options


@pytest.mark.usefixtures("nvrtc")
def test_spellings_for_nvrtc(folder):
    for options in folder_spellings(folder) + MACRO_SPELLINGS:
        head = "" if options in MACRO_SPELLINGS else '#include "value.h"\n'
        assert gpuctypes.compile(head + 'static_assert(VALUE == 42, "");', "compute_80", options)


@pytest.mark.usefixtures("nvrtc")
@pytest.mark.parametrize("target", TARGETS)
def test_what_is_not_a_shells_stays(target, tmp_path):
    for name in ("o'brien", "back\\slash"):
        (tmp_path / name).mkdir()
        (tmp_path / name / f"{name[0]}.h").touch()
    folders = f"-I{tmp_path}/o'brien -I{tmp_path}/back\\slash -I{tmp_path}/o'brien"
    source = '#include "o.h"\n#include "b.h"' + spelling("TEXT LETTER TAB")
    binary = gpuctypes.compile(
        source, target, f"""{folders} -DTEXT="abc" -DLETTER='c' -DTAB="a\\tb" """
    )
    assert spelled(binary) == '"abc" \'c\' "a\\tb"'
    assert spelled(gpuctypes.compile(spelling("TEXT"), target, ['-DTEXT="a b"'])) == '"a b"'


@pytest.mark.runtimes("cuda", "hip", "opencl")
def test_a_path_is_a_source(device, folder, monkeypatch):
    text = storing(device, "VALUE", '#include "value.h"')
    (folder / "my kernel.txt").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    monkeypatch.chdir(folder.parent)
    assert evaluate(device, Path(FOLDER, "my kernel.txt")) == 42
    (folder / "broken.txt").write_text("\n\n#error here\n")
    with pytest.raises(gpuctypes.CompileError, match=r"Lab -x.broken\.txt[:(]3\b"):
        device.compile(folder / "broken.txt", ["-DA=1 + 2"])


@pytest.mark.usefixtures("nvrtc")
@pytest.mark.parametrize("target", TARGETS)
def test_a_sources_folder_comes_first_only_for_quotes(folder, tmp_path, target):
    (tmp_path / "value.h").write_text("#define VALUE beside\n")
    for name, options, expected in (
        ('"value.h"', ["-I", folder], "beside"),
        ("<value.h>", ["-I", folder], "42"),
        ("<value.h>", [], "beside"),
    ):
        (tmp_path / "k.cu").write_text(f"#include {name}" + spelling("VALUE"))
        assert spelled(gpuctypes.compile(tmp_path / "k.cu", target, options)) == expected


def test_a_driver_that_ignores_line_markers(tmp_path):
    (path := tmp_path / "k.cl").write_text(text := "\n\n#error here\n")
    for source, name in ((path, path), (text, "<kernel>")):
        for options in ([], ["-DA=1 + 2", "-DB=3 + 4"]):
            request = make_request(source, options)
            given = opencl_input(request)[0]
            log = f"<kernel>:{given.splitlines().index(b'#error here') + 1}:2: error: here"
            assert with_true_places(log, request, given) == f"{name}:3:2: error: here"


@pytest.mark.usefixtures("nvrtc")
def test_a_path_needs_no_gpu(folder):
    (path := folder / os.fsdecode(b"caf\xe9.cu")).write_text(
        "#include <value.h>" + spelling("VALUE")
    )
    assert spelled(gpuctypes.compile(path, "sm_80")) == "42"


@pytest.mark.runtimes("cuda", "hip", "opencl")
@pytest.mark.parametrize("literal", [b"\xb0C", b"\xc2\xb0C", b"\xef\xbb\xbf"])
def test_bytes_reach_the_compiler_as_they_are(device, literal):
    source = storing(device, 'sizeof("@") << 8 | (unsigned char)"@"[0]').encode()
    source = b"\xef\xbb\xbf// \xb5s\n" + source.replace(b"@", literal)
    assert evaluate(device, source) == (len(literal) + 1) << 8 | literal[0]


@pytest.mark.runtimes("cuda", "hip", "opencl")
def test_the_log_has_the_warnings(device):
    # New code, since a hit in a driver's own cache may come without its log.
    source = storing(device, int(os.urandom(3).hex(), 16), "#warning mind the gap")
    # A new process, since on NVIDIA's OpenCL another test's -w would silence this build too.
    code = f"import gpuctypes; print(gpuctypes.open_device({device.id!r}).compile({source!r}).log)"
    assert "mind the gap" in in_new_process(code)
    assert device.load(device.compile(source).binary).log == ""


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"options": ["-I"]}, ValueError, "-I needs a value"),
        ({"options": ["-DA=\0"]}, ValueError, "NUL"),
        ({"options": Path("include")}, TypeError, "list of strings"),
        ({"names": "k<int>"}, TypeError, "names must be a list"),
        ({"names": [""]}, ValueError, "C\\+\\+ name"),
    ],
)
def test_mistakes(arguments, error, message):
    with pytest.raises(error, match=message):
        gpuctypes.compile("", "sm_80", **arguments)

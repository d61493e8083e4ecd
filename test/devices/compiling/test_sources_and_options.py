"""A source or an option, as people save and type them, means the same to every compiler."""

import os
import random
from ctypes import c_void_p
from pathlib import Path

import kernels
import pytest
from compiling_support import TARGETS, spelled, spelling
from support import in_new_process, ints, run, run_python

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


VALUES = [
    *("7", "5 -TWO", "5 -DIM", "- 3", "(1, 2)", "1 == 1", "9 - ONE -w", "3 /* -O3 */ + 1"),
    "4 // x",
    *('sizeof("a b")', 'sizeof("\\"")', 'sizeof("a,b\\\\")', "'\"' + 0", "' ' + '\\''", "1 +\t2"),
    *("sizeof(unsigned int)", "'$' + '`' + ';'", 'sizeof("caf\xe9")'),
]  # fmt: skip
FOLDERS = ["a", "b c", "o'd", "-x -w", "e,f", "g=h", "$i;(j)", "caf\xe9", "k\\l", " m ", "#n%s"]
REFUSED_BY_NVIDIAS_OPENCL = ["$i;(j)", "#n%s", "p  q"]


def random_options(generator, root, folders):
    """Options that set, set again and unset macros, and offer headers, one for each folder."""
    count = len(folders)
    options = [["-DONE=1"], ["-DTWO=2"], ["-DDIM=3"], ["-Dw=1"], ["-DT=1"]]
    for _ in range(3 * count):
        name, value = f"M{generator.randrange(count)}", generator.choice(VALUES)
        choices = [[f"-D{name}={value}"], ["-D", f"{name}={value}"], [f"-D{name}"], ["-U", name]]
        options.append(generator.choices(choices, [4, 4, 1, 1])[0])
    for number, name in enumerate(folders):
        (folder := root / name).mkdir()
        for header in {number % count, generator.randrange(count)}:
            (folder / f"h{header}.h").write_text(f"#define H{header} {100 + number}\n")
        options.append(generator.choice([[f"-I{folder}"], ["-I", str(folder)], ["-I", folder]]))
    generator.shuffle(options)
    return [item for option in options for item in option]


@pytest.mark.usefixtures("nvrtc")
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "compiler", ["compute_80", pytest.param("gfx1030", marks=pytest.mark.amd), "opencl"]
)
def test_random_macros_and_folders_mean_what_they_do_to_gcc(compiler, seed, tmp_path, request):
    folders = FOLDERS
    if compiler == "opencl":
        request.getfixturevalue("opencl_platform")
        device = gpuctypes.open_device("opencl:0")
        if "NVIDIA" in device.name:
            folders = [name for name in FOLDERS if name not in REFUSED_BY_NVIDIAS_OPENCL]
    options, count = random_options(random.Random(seed), tmp_path, folders), len(folders)
    head = "".join(
        f"#include <h{n}.h>\n#ifndef M{n}\n#define M{n} -1\n#endif\n" for n in range(count)
    )
    names = [f"{kind}{n}" for kind in "MH" for n in range(count)]
    prints = "".join(f'__builtin_printf("%d ", (int)({name}));' for name in names)
    (tmp_path / "values.c").write_text(f"{head}int main(void) {{ {prints} }}")
    run("cc", "-w", *options, tmp_path / "values.c", "-o", tmp_path / "values")
    values = run(tmp_path / "values").stdout.split()
    checks = [f"*p += (int)({name}) == {value};" for name, value in zip(names, values)]
    if compiler == "opencl":
        with device:
            source = f"{head}kernel void k(global int *p) {{ *p = 0; {''.join(checks)} }}"
            assert evaluate(device, source, options) == len(names)
    else:
        checks = [f'static_assert((int)({n}) == {v}, "{n}");' for n, v in zip(names, values)]
        assert gpuctypes.compile(head + "\n".join(checks), compiler, options)


@pytest.mark.runtimes("opencl")
@pytest.mark.parametrize("name", ["o'd", *REFUSED_BY_NVIDIAS_OPENCL])
def test_an_opencl_folder_is_searched_in_its_turn_or_the_error_says_why(device, tmp_path, name):
    (tmp_path / name).mkdir()
    for folder, value in ((tmp_path / name, 1), (tmp_path, 2)):
        (folder / "value.h").write_text(f"#define VALUE {value}\n")
    source, options = storing(device, "VALUE", "#include <value.h>"), ["-I", tmp_path / name]
    if "NVIDIA" in device.name and name in REFUSED_BY_NVIDIAS_OPENCL:
        with pytest.raises(gpuctypes.CompileError, match="no include folder with some characters"):
            device.compile(source, options)
    else:
        assert evaluate(device, source, [*options, "-I", tmp_path]) == 1


@pytest.mark.runtimes("opencl")
def test_what_an_opencl_driver_would_misread_is_refused(device, tmp_path, monkeypatch):
    source = storing(device, "VALUE", '#include "value.h"')
    with pytest.raises(ValueError, match="one option"):
        device.compile(source, ["-w -cl-mad-enable"])
    with pytest.raises(ValueError, match="no include folder with a double quote"):
        device.compile(source, ["-I", tmp_path / 'a"b'])
    with pytest.raises(gpuctypes.CompileError, match="no include folder with a space"):
        device.compile(source, ["-I", tmp_path / "a b"])
    (tmp_path / "meant").mkdir()
    for place, value in (("meant/value.h", 1), ("value.h", 2)):
        (tmp_path / place).write_text(f"#define VALUE {value}\n")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ValueError, match=r"value\.h from the current folder"):
        device.compile(source, ["-Imeant"])
    assert evaluate(device, source, ["-I.", "-Imeant"]) == 2


@pytest.mark.runtimes("opencl")
def test_opencl_reads_the_header_that_a_c_compiler_would(device, tmp_path, monkeypatch):
    for value, name in enumerate(("source", "given", "current"), 1):
        (tmp_path / name).mkdir()
        (tmp_path / name / "value.h").write_text(f"#undef VALUE\n#define VALUE {value}\n")
    path, options = tmp_path / "source/k.cl", ["-I", tmp_path / "given", '-DNAME="value.h"']

    def value_after(head):
        path.write_text(storing(device, "VALUE", head))
        return evaluate(device, path, options)

    assert (value_after('#include "value.h"'), value_after("#include <value.h>")) == (1, 2)
    with pytest.raises(ValueError, match="rename one of them"):
        value_after('#include "value.h"\n#include <value.h>')
    monkeypatch.chdir(tmp_path / "current")
    with pytest.raises(ValueError, match="from the current folder"):
        value_after("#include NAME")
    assert value_after('#define VALUE 4\n//#include "value.h"\n/*\n#include NAME */') == 4


def test_a_long_literal_after_a_mark_takes_little_memory():
    code = """
        import resource
        from gpuctypes.devices._compiling.request import make_request
        resource.setrlimit(resource.RLIMIT_AS, (256 << 20, 256 << 20))
        text = b'char *p = "' + b"a\\\\n" * 3_000_000 + b'";'
        print(make_request(b"\\xef\\xbb\\xbf" + text, ()).source == text + b"\\n")
        """
    assert run_python(code) == "True"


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
        ({"options": ["-D", "-O3"]}, ValueError, "-D needs a value"),
        ({"options": "-I -DA"}, ValueError, "-I needs a value"),
        ({"options": ["-U", ""]}, ValueError, "-U needs a value"),
        ({"options": '-I""'}, ValueError, "-I needs a value"),
        ({"options": ["-DA -DB"]}, ValueError, "one option"),
        ({"options": ["-D1=2"]}, ValueError, "not -DNAME"),
        ({"options": '-DA="1 + 2 -w'}, ValueError, "not closed"),
        ({"options": "-DA='1 + 2"}, ValueError, "not closed"),
        ({"options": "-I'my folder"}, ValueError, "not closed"),
        ({"options": ['-I"my folder']}, ValueError, "not closed"),
        ({"options": ['-DA="text']}, ValueError, "not closed"),
        ({"options": ["-DA=1 /* one"]}, ValueError, "not closed"),
        ({"options": ["-DA=\0"]}, ValueError, "NUL"),
        ({"options": Path("include")}, TypeError, "list of strings"),
        ({"names": "k<int>"}, TypeError, "names must be a list"),
        ({"names": [""]}, ValueError, "C\\+\\+ name"),
    ],
)
def test_mistakes(arguments, error, message):
    with pytest.raises(error, match=message):
        gpuctypes.compile("", "sm_80", **arguments)

"""One module over two majors: every name that differs follows the loaded library."""

import pytest
from support import build_library, run_python

SHARED = """
#define TINY_VERSION %d
enum kind { FIRST, %s LAST };
struct props { %s int cores; };
struct holder { char tag; struct props props; int after; };
typedef struct { struct holder* holder; } link_t;
struct same { int a; };
int cores(link_t* link);
"""
HEADERS = {
    12: SHARED % (12, "", "long clock;")
    + """#define fill fill_v2
    int fill(struct holder* holder);
    struct only { struct props props; int last; };""",
    13: SHARED % (13, "ADDED,", "") + "int fill(struct holder* holder, int more); int new(void);",
}
BODIES = {
    12: "int fill(struct holder* h) { h->props.cores = 12; h->after = LAST; return sizeof *h; }",
    13: """int fill(struct holder* h, int more) {
      h->props.cores = more; h->after = LAST; return sizeof *h;
    }
    int new(void) { return 0; }""",
}
CORES = "int cores(link_t* link) { return link->holder->props.cores; }"


@pytest.fixture
def printed(generate, tmp_path):
    generate(*HEADERS.values(), changes="(Change('13', 'TINY', Since(symbol='new'), EVERY_NAME),)")

    def printed(major, code):
        library = tmp_path / f"libtiny.so.{major}"
        if major:
            build_library(library, HEADERS[major] + BODIES[major] + CORES)
        code = f"import ctypes, mine.tiny as t\n{code}"
        variables = {"GPUCTYPES_TINY_PATH": library}
        return run_python(code, cwd=tmp_path / "out", **variables).split()

    return printed


@pytest.mark.parametrize(("major", "more"), [(12, ""), (13, ", 13")])
def test_what_embeds_or_points_to_a_changed_record_follows_too(printed, major, more):
    code = f"""
holder = t.struct_holder()
print(t.fill(holder{more}) == ctypes.sizeof(holder), holder.after == t.LAST)
print(t.cores(t.link_t(ctypes.pointer(holder))), t.TINY_VERSION)
"""
    assert printed(major, code) == ["True", "True", str(major), "13"]


def test_a_name_of_one_major_keeps_that_majors_layout(printed):
    assert printed(13, "print(t.struct_only.last.offset)") == ["16"]


def test_only_a_name_that_differs_opens_the_library(printed):
    mapped = "print('libtiny' in open('/proc/self/maps').read())"
    code = f"t.struct_same, t.FIRST, t.TINY_VERSION; {mapped}; t.link_t; {mapped}"
    assert printed(12, code) == ["False", "True"]


def test_without_a_library_the_newest_applies(printed):
    assert printed(0, "print(t.LAST, ctypes.sizeof(t.struct_props))") == ["2", "4"]


MINORS = [
    "int first(void);",
    "struct part { int a; }; struct whole { struct part part; int last; };",
    "struct part { int a, b; }; struct whole { struct part part; int last; }; int later(void);",
]
WITHIN_A_MAJOR = {
    "changes": "(Change('13', 'TINY', Since(symbol='new'), EVERY_NAME, 'version 2'),"
    "Change('13.4', 'TINY', Since(symbol='later'), 'struct_(part|whole)'))",
}


@pytest.mark.parametrize(("symbol", "offset"), [("new", "4"), ("later", "8")])
def test_a_record_may_change_within_the_newer_major(generate, tmp_path, symbol, offset):
    generate(*MINORS, **WITHIN_A_MAJOR)
    library = build_library(tmp_path / "libtiny.so", f"void {symbol}(void) {{}}")
    code = "import mine.tiny as t; print(t.struct_whole.last.offset)"
    variables = {"GPUCTYPES_TINY_PATH": library}
    assert run_python(code, cwd=tmp_path / "out", **variables) == offset


@pytest.mark.parametrize(
    ("version", "symbol"), [(11, "__cufftXtSetJITCallback_12_7"), (12, "cufftXtSetJITCallback")]
)
def test_a_name_that_was_inline_in_cuda_12_calls_what_c_called(tmp_path, version, symbol):
    source = "void cufftXtSetJITCallback(void) {} void __cufftXtSetJITCallback_12_7(void) {}"
    library = build_library(tmp_path / f"libcufft.so.{version}", source)
    code = "from gpuctypes import cufft; print(cufft.cufftXtSetJITCallback.__name__)"
    assert run_python(code, GPUCTYPES_CUFFT_PATH=library) == symbol

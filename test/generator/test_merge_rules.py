"""Changes between releases that the merge settles without an entry in the description."""

import pytest
from support import build_library, run_python

QUEUES = "struct q { int id; }; struct q2 { int id, more; }; struct other { float id; };"


@pytest.fixture
def merged(generate, tmp_path):
    def merged(expression, *headers):
        generate(*headers)
        code = f"from mine.tiny import *; print({expression})"
        return run_python(code, cwd=tmp_path / "out")

    return merged


def test_a_sentinel_gives_its_number_to_the_new_member(merged):
    headers = "enum e { A, errorTbd };", "enum e { A, B, errorTbd };"
    assert merged("errorTbd, e__enumvalues[1]", *headers) == "2 B"


@pytest.mark.parametrize(
    "headers",
    [
        ["struct s { int a, b; };", "struct s { int a; };"],
        ["struct s { int a, b, reserved; };", "struct s { int a, reserved, b; };"],
        ["struct s { int a, b, reserved; };", "struct s { int a, reserved, c; };"],
        [f"{QUEUES} struct s {{ struct {target}* p; }};" for target in ("q", "other")],
        [f"{QUEUES} struct s {{ struct {target}* p; }};" for target in ("q", "q2")],
        ["enum { A, B, sMax };", "enum { A, sMax };"],
        ["struct s { int a, b, c; };", "struct s { int a, reserved3[2]; };"],
    ],
    ids=[
        "smaller",
        "moved",
        "retired-and-added",
        "other-target",
        "longer-target",
        "lower",
        "retired",
    ],
)
def test_a_change_that_only_looks_harmless_stops_the_run(generate, headers):
    assert "settles them:\n  s" in generate(*headers, status=1)


@pytest.mark.parametrize(("symbol", "expected"), [("first", "['a']"), ("second", "['b', 'c']")])
def test_an_anonymous_member_follows_the_library_too(generate, tmp_path, symbol, expected):
    old, new = (
        f"struct s {{ struct {{ int {names}; }}; }}; int first(void);" for names in ("a", "b, c")
    )
    generate(old, new, changes='(Change("2", "TINY", Since(symbol="second"), "struct_s"),)')
    library = build_library(tmp_path / "libtiny.so", f"void {symbol}(void) {{}}")
    code = "from mine.tiny import struct_s; print([n for n in 'abc' if hasattr(struct_s, n)])"
    variables = {"GPUCTYPES_TINY_PATH": library}
    assert run_python(code, cwd=tmp_path / "out", **variables) == expected


FORMS = (
    "int time(float* t); int advise(int device);",
    "#define time time_v2\n#define advise advise_v2\n"
    "int time(float* t); int advise(long a, int b);",
)


def test_a_name_is_its_newest_form_or_an_older_one_with_the_same_parameters(generate, tmp_path):
    generate(*FORMS)
    code = """
        import mine.tiny as tiny
        for name in ("time", "time_v1", "time_v2", "advise", "advise_v1"):
            try:
                print(getattr(tiny, name)(*[None] if name[0] == "t" else [0, 0]))
            except AttributeError as error:
                print("advise_v1" in str(error))
    """
    first = "int time(void) { return 1; } int advise(void) { return 1; }"
    second = first + first.replace("(void) { return 1", "_v2(void) { return 2")
    for source, expected in [(first, "1 1 False True 1"), (second, "2 1 2 2 1")]:
        library = build_library(tmp_path / "libtiny.so", source)
        printed = run_python(code, cwd=tmp_path / "out", GPUCTYPES_TINY_PATH=library)
        assert printed.split() == expected.split()


@pytest.mark.parametrize(
    ("symbol", "expected"),
    [("one", "OLD=1 KEPT=2 | 4"), ("two", "KEPT=1 | 8"), ("three", "KEPT=1 NEW=2 | 4")],
)
def test_a_name_may_change_twice_and_never_stands_for_another(generate, tmp_path, symbol, expected):
    rest = "struct outer { struct s first; char after; };"
    generate(
        f"enum e {{ OLD = 1, KEPT }}; struct s {{ int a; }}; {rest}",
        f"enum e {{ KEPT = 1, GONE }}; struct s {{ long a; }}; {rest}",
        f"enum e {{ KEPT = 1, NEW }}; struct s {{ float a; }}; {rest}",
        changes="(Change('2', 'TINY', Since(symbol='two'), '.*', 'version 2'),"
        "Change('3', 'TINY', Since(symbol='three'), '.*'))",
    )
    code = """
        import mine.tiny as tiny
        names = [name for name in ("OLD", "KEPT", "NEW") if hasattr(tiny, name)]
        assert all(tiny.e__enumvalues[getattr(tiny, name)] == name for name in names)
        print(*(f"{n}={getattr(tiny, n)}" for n in names), "|", tiny.struct_outer.after.offset)
    """
    library = build_library(tmp_path / "libtiny.so", f"void {symbol}(void) {{}}")
    assert run_python(code, cwd=tmp_path / "out", GPUCTYPES_TINY_PATH=library) == expected

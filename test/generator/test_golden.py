"""Tiny headers and their outputs. With UPDATE_GOLDEN=1 this rewrites them: read the diff."""

import os
import re
from pathlib import Path

import pytest

GOLDEN = Path(__file__).parent / "golden"
OUTPUTS = ["mine/tiny.py", "mine/tiny.pyi", "mine/reports/tiny.txt"]
DESCRIBED = {
    "basics": {
        "statuses": '(Status("status_t", ("OK",)),)',
        "callbacks": '{"watch.notify": Lifetime.FOREVER, "watch.done": Lifetime.ONCE}',
        "stream_types": '("stream_t",)',
    },
    "merge": {"changes": '(Change("tiny 2", "TINY", Since(symbol="add_node_v2"), "AMD_.*"),)'},
}


@pytest.mark.parametrize(("case", "language"), [("basics", "c"), ("cpp", "c++"), ("merge", "c")])
def test_output(generate, tmp_path, case, language):
    headers = [path.read_text() for path in sorted((GOLDEN / case).glob("v*.h"))]
    generate(*headers, language=language, **DESCRIBED.get(case, {}))
    for output in OUTPUTS:
        text, golden = (
            (tmp_path / "out" / output).read_text(),
            GOLDEN / case / f"{Path(output).name}.golden",
        )
        if os.environ.get("UPDATE_GOLDEN"):
            golden.write_text(text)
        assert text == golden.read_text()


@pytest.mark.parametrize(
    ("headers", "message"),
    [
        (["extern int counter;"], "tiny.h:1: unrecognised declaration 'counter'"),
        (["int print(const char*, ...);"], "print is variadic"),
        (["_Complex float root(void);"], "root has the unrecognised type '_Complex float'"),
        (["#define ODD unknown + 1"], "unrecognised macro ODD"),
        (["#define ODD 1 2"], "unrecognised macro ODD"),
        (["int f(void);\n#define CALL f()"], "unrecognised macro CALL"),
        (['#include "absent.h"'], "'absent.h' file not found"),
        (["int broken("], "clang cannot read the headers"),
        (["#define START {1, 2}"], "name the struct that START fills in `initialisers`"),
        (["enum { A = 1, B };", "enum { A = 5, B };"], "tiny.py settles them:\n  A\n"),
        (["enum e { A, B };", "enum e { A, C };"], "  B and C\n"),
        (["enum { X_COUNT, Y };", "enum { Y, X_COUNT };"], "  X_COUNT\n"),
        (["struct s { int a, b; };", "struct s { int b, a; };"], "  struct_s"),
        (["struct s { int a; };", "struct s { float a; };"], "  struct_s"),
        (["struct s { union { int a; }; };", "struct s { union { int b; }; };"], "  struct_s"),
        (["int f(int);", "int f(int, int);"], "  f\n"),
        (["typedef int t;", "typedef long long t;"], "  t\n"),
    ],
)
def test_what_stops_the_run(generate, tmp_path, headers, message):
    printed = generate(*headers, status=1)
    assert message in printed
    assert re.search(r"tiny\.(h:\d|py)", printed), "it does not say where"
    assert re.search(r"`(skip|flags|initialisers|changes)`", printed), "it does not say what to do"
    assert not (tmp_path / "out/mine/tiny.py").exists()


def test_a_conflict_shows_both_definitions(generate, tmp_path):
    printed = generate("\n\nstruct s { int a, b; };", "struct s { float* a; };", status=1)
    assert printed.splitlines()[-4:-1] == [
        "  struct_s",
        f"    version 1, {tmp_path}/v1/tiny.h:3: struct_s {{ int a; int b }}, 8 bytes",
        f"    version 2, {tmp_path}/v2/tiny.h:1: struct_s {{ float *a }}, 8 bytes",
    ]

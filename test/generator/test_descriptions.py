"""A description that does not fit its headers stops the generator, and says where."""

import pytest
from support import run_python

STATUS = "typedef enum { OK, BUSY } status; status poll(void);"
CALLBACK = "void watch(void (*notify)(void));"


@pytest.mark.parametrize(
    ("header", "fields", "message"),
    [
        (STATUS, {}, "neither `statuses` nor `plain_results`:\n  status, which poll returns"),
        ("int f(void);", {"plain_results": ()}, "  int, which f returns"),
        (CALLBACK, {}, "no lifetime in `callbacks` for:\n  watch.notify"),
        (
            "void f(int n);",
            {"callbacks": "{'f.n': Lifetime.ONCE}"},
            "no callback parameter:\n  f.n",
        ),
        (STATUS, {"statuses": "[Status('status', ['FINE'])]"}, "do not declare:\n  FINE"),
        (STATUS, {"statuses": "[Status('status', ['OK'], 'say')]"}, "do not declare:\n  say"),
        (STATUS, {"statuses": "[Status('status', [0], '', {'pol': ['BUSY']})]"}, "  pol"),
        ("int f(void);", {"statuses": "[Status('int', [0])]"}, "needs `names`"),
        ("int f(void);", {"hints": {"GONE": "Advice."}}, "do not declare:\n  GONE"),
        ("int f(void);", {"stream_types": ["stream"]}, "do not declare:\n  stream"),
        ("int f(void);", {"skip": {"g": "why"}}, "nothing to skip by the name g"),
        ("int f(void);", {"borrows": ["nobody"]}, "nothing describes nobody"),
        ("int f(void);", {"skip": {"(": "why"}}, "is no regular expression"),
        ("int f(void);", {"borrows": "('tiny')"}, "`borrows` must be a tuple"),
        ("int f(void);", {"borrows": ["tiny"]}, "borrows from itself"),
        (
            "int f(void);",
            {"skips": {}},
            "tiny.py:5: TypeError: Module.__init__() got an unexpected",
        ),
        (
            "int f(void);",
            {"changes": "(Change('2', 'TINY', Since(symbl='f')),)"},
            "no field `symbl`",
        ),
        ("int f(void);", {"changes": "(Change('2', 'TINY'),)"}, "Change lacks `since`"),
        ("int f(void);", {"changes": "(Change('2', 'HUGE', Since()),)"}, "nothing describes HUGE"),
        ("#define S {1}", {"initialisers": {"S": "s"}}, "S does not fill a s with plain numbers"),
        (
            "struct a { int i; }; struct b { struct a a; };",
            {"skip": {"a": "x"}},
            "b embeds struct_a",
        ),
        ("struct a { int i; }; int f(struct a a);", {"skip": {"a": "x"}}, "by value:\n  f"),
        ("int f(void);", {"headers": ("more/*.h",)}, "missing header more/*.h"),
    ],
)
def test_what_stops_the_run(generate, tmp_path, header, fields, message):
    assert message in generate(header, status=1, **fields)
    assert not (tmp_path / "out/mine/tiny.py").exists()


def test_skipping_lets_the_rest_through(generate, tmp_path):
    generate(
        "int print(const char*, ...); extern int count; int f(void);", skip={"print|count": "x"}
    )
    module = (tmp_path / "out/mine/tiny.py").read_text()
    assert ("\nf: int\n" in module, "print" in module) == (True, False)
    assert (
        "Skipped: x (2)\n  count\n  print" in (tmp_path / "out/mine/reports/tiny.txt").read_text()
    )


def test_a_glob_takes_what_the_others_include_and_includes_nothing_again(generate, tmp_path):
    (tmp_path / "v1/parts/deep").mkdir(parents=True)
    (tmp_path / "v1/parts/deep/unguarded.h").write_text("enum { INNER = 1 };")
    (tmp_path / "v1/parts/unused.h").write_text("#error")
    generate('#include "parts/deep/unguarded.h"', headers=("parts/**/*.h",))
    assert "\nINNER = 1\n" in (tmp_path / "out/mine/tiny.py").read_text()


def test_lazy_constants_are_like_any_others(generate, tmp_path):
    generate("enum kind { LOW = -1, HIGH };\n#define LARGE ~0ull", lazy_constants=True)
    code = """
        import mine.tiny as t
        print("LOW" in vars(t), "LOW" in dir(t), t.kind__enumvalues, t.LARGE == 2**64 - 1)
    """
    assert run_python(code, cwd=tmp_path / "out") == "False True {-1: 'LOW', 0: 'HIGH'} True"


@pytest.mark.parametrize("name", ["struct_odd", "odd"])
def test_a_record_is_skipped_by_the_name_that_the_error_shows(generate, tmp_path, name):
    header = "struct base { int a; }; struct odd : base { int b; };"
    header += 'extern "C" int f(odd*);'
    assert "struct_odd has a base class" in generate(header, language="c++", status=1)
    generate(header, language="c++", skip={name: "C++"})
    assert '\nstruct_odd:\n"' in (tmp_path / "out/mine/tiny.py").read_text()

"""Calls into C for what no pinned header has. test_abi_calls.py covers the rest."""

from support import build_library, run_python


def test_a_64_bit_enum_crosses_a_real_call(generate, tmp_path):
    header = """typedef enum { NEAR = 1, FAR = 1ull << 63 } wide_t;
        typedef enum { BELOW = -(1ll << 40) } deep_t;
        wide_t join(wide_t a, wide_t b);
        deep_t below(void);"""
    generate(header, plain_results=("wide_t", "deep_t"))
    bodies = (
        "wide_t join(wide_t a, wide_t b) { return a | b; } deep_t below(void) { return BELOW; }"
    )
    library = build_library(tmp_path / "tiny.so", header + bodies)
    code = "import mine.tiny as t; print(t.join(t.NEAR, t.FAR), t.below(), t.BELOW)"
    output = run_python(code, cwd=tmp_path / "out", GPUCTYPES_TINY_PATH=library)
    assert list(map(int, output.split())) == [2**63 + 1, -(2**40), -(2**40)]

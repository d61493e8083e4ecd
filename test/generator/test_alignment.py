"""Records that C aligns more than their fields ask for, on Pythons with and without `_align_`."""

import textwrap
from contextlib import nullcontext

import pytest
from conformance import targets
from conformance.interpreters import aarch64_python, windows_python
from support import build_library, run_python

import toolchain

HEADER = """
typedef struct __attribute__((aligned(8))) { float x, y; } float2;
typedef struct __attribute__((aligned(16))) { double x, y; } double2;
typedef struct __attribute__((aligned(16))) { int x, y, z, w; } int4;
typedef struct __attribute__((aligned(4))) { short x, y; } short2;
typedef struct { char a; short2 b; char c; float2 d; char e[9]; double2 f; } mixed;
double digits(short2 a, float2 b, int c, double2 d, int4 e, double f);
double2 swap(double2 pair);
int offset(int index);
"""
BODIES = """
double digits(short2 a, float2 b, int c, double2 d, int4 e, double f) {
  double parts[] = {a.x, a.y, b.x, b.y, c, d.x, d.y, e.x, e.w, f}, all = 0;
  for (int i = 0; i < 10; i++) all = all * 10 + parts[i];
  return all;
}
double2 swap(double2 pair) { return (double2){pair.y, pair.x}; }
#define AT(field) __builtin_offsetof(mixed, field)
int offset(int index) { return (int[]){AT(b), AT(d), AT(f), sizeof(mixed)}[index]; }
"""
PROGRAM = """
    import ctypes
    from mine.tiny import *
    print(digits(short2(1, 2), float2(3, 4), 5, double2(6, 7), int4(8, 0, 0, 9), 1))
    print(swap(double2(1, 2)), double2._fields_ == [("x", ctypes.c_double), ("y", ctypes.c_double)])
    class Mine(ctypes.Structure):
        char = ctypes.c_char
        _fields_ = list(zip("abcdef", [char, short2, char, float2, char * 9, double2]))
    ours = [Mine.b.offset, Mine.d.offset, Mine.f.offset, ctypes.sizeof(Mine)]
    print(ours == [offset(index) for index in range(4)])
"""
BY_VALUE = ["1234567891.0", "struct_double2(x=2.0, y=1.0) True"]
OTHERS = [pytest.param(name, marks=pytest.mark.full) for name in ("python-3.8", "python-3.14")]


@pytest.mark.parametrize("python", ["dev", *OTHERS])
def test_in_a_users_struct_and_by_value(generate, tmp_path, python):
    generate(HEADER, plain_results=("int", "double", "double2"))
    output = run_python(
        PROGRAM,
        python=toolchain.prefix(python) / "bin/python",
        cwd=tmp_path / "out",
        GPUCTYPES_TINY_PATH=build_library(tmp_path / "libtiny.so", HEADER + BODIES),
    )
    assert output.splitlines() == [*BY_VALUE, "True"]


@pytest.mark.platforms
@pytest.mark.parametrize("target", ["aarch64", "windows"])
def test_by_value_on_other_platforms(generate, tmp_path, target):
    generate(HEADER, plain_results=("int", "double", "double2"))
    (source := tmp_path / "tiny.c").write_text(f"int _fltused;{HEADER}{BODIES}")
    (program := tmp_path / "out/program.py").write_text(textwrap.dedent(PROGRAM))
    library = targets.build_library(target, tmp_path / "tiny.dll", source)
    with windows_python() if target == "windows" else nullcontext(aarch64_python()) as python:
        output = python.run(program, GPUCTYPES_TINY_PATH=library)
    # Windows' long double is a double, so nothing there gives 16 before Python 3.13.
    assert output.splitlines() == [*BY_VALUE, str(target == "aarch64")]

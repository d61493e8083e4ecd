"""Parameter types out of the symbols that a C++ compiler makes."""

import re

import pytest
from support import run

from gpuctypes.devices._launching.mangling import parameter_types

PRELUDE = """
struct float4 {}; struct __half {}; struct __nv_bfloat162 {}; struct Point {};
enum class Mode { a };
template <class T, unsigned N> struct HIP_vector_type {};
namespace cuda { namespace std { template <class T> struct complex {}; } }
template <class T, int N> struct Tile { using Value = T; };
"""
# Each defines one function, and is followed by what its parameters are.
CASES = {
    "void k()": ["?"],
    "void k(float *, const float *, float *, const float *__restrict__)": ["float*"] * 4,
    "void k(unsigned, long long *, volatile unsigned short *, bool *)": "int long* short* bool*",
    "void k(double **, double *, void *, char *, double)": "double** double* ?* char* double",
    "void k(Point, Point *, const Point *, Mode *, float *, Point *)": "? ?* ?* ?* float* ?*",
    "void k(float4 *, __half *, __nv_bfloat162 *, float4)": "floatN* halfN* bfloat16N* floatN",
    "void k(HIP_vector_type<int, 2> *, HIP_vector_type<float, 2> *)": "intN* floatN*",
    "void k(cuda::std::complex<double> *, cuda::std::complex<float> *, int *, int *)": (
        "doubleN* floatN* int* int*"
    ),
    "void k(float (*)[4], Tile<float, -3> *, Tile<int, 2>, int *, int *)": "floatN* ?* ? int* int*",
    "namespace a { namespace b { struct S; void k(S *, int *, S *, int *); } }\n"
    "void a::b::k(S *, int *, S *, int *)": ("?* int* ?* int*"),
    "template <class T, int N, class U> void k(const T *, U *, T, const T *, U *) {}\n"
    "template <> void k<float, 4, double>"
    "(const float *, double *, float, const float *, double *)": (
        "float* double* float float* double*"
    ),
    "namespace n { template <Mode M, class T> void k(T *, float *, T *, float *) {} }\n"
    "template <> void n::k<Mode::a, __half>(__half *, float *, __half *, float *)": (
        "halfN* float* halfN* float*"
    ),
    "namespace { __attribute__((used)) void k(int *, int *) {} } void z()": "int* int*",
    # Reading ends at what it does not know.
    "void k(float *, void (*)(int *), int *)": ["float*"],
    "template <class... T> void k(T...) {} template <> void k(float *, int)": [],
    "template <class T, class... A> void k(T *, A...) {} template <> void k(int *, int)": "int*",
    'extern "C" void k(float *)': [],
}


@pytest.mark.parametrize(("source", "expected"), CASES.items(), ids=range(len(CASES)))
def test_what_the_compiler_mangles(tmp_path, source, expected):
    (tmp_path / "k.cpp").write_text(f"{PRELUDE}{source} {{}}")
    run("c++", "-c", "k.cpp", cwd=tmp_path)
    [symbol] = re.findall(r"(?m) [Tt] (\w*k\w*)$", run("nm", "k.o", cwd=tmp_path).stdout)
    assert parameter_types(symbol) == (expected.split() if isinstance(expected, str) else expected)


@pytest.mark.parametrize(
    "symbol", ["_Z", "_Z9k", "_Z1kS9_", "_Z1kT_", "_ZN", "_Z1k" + "P" * 5000], ids=len
)
def test_a_damaged_symbol_gives_no_types(symbol):
    assert parameter_types(symbol) == []

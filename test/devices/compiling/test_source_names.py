"""Kernels and variables are had by the names in their source."""

from array import array
from ctypes import c_void_p

import kernels
import pytest
from support import ints

import gpuctypes

in_cpp = pytest.mark.runtimes("cuda", "hip", "hsa")
SOURCE = """
__global__ void plain(int *p) { *p = 1; }
namespace outer { namespace inner {
__device__ int table[3] = {10, 20, 30};
__global__ void plain(int *p) { *p = table[1]; }
} }
namespace { __global__ void unnamed(int *p) { *p = 3; } }
template <typename T, int N> __global__ void generic(T *p) { *p = N; }
template <int N> __global__ void once(int *p) { *p = N; }
__global__ void overloaded(int *p) { *p = 6; }
__global__ void overloaded(float *p) { *p = 7; }
template <int N> __device__ int number = N;
__constant__ int scale = 5;
__global__ void scaled(int *p) { *p = scale; }
"""
NAMES = ["generic<int, 4>", "generic<unsigned int, 5>", "once<8>", "number<9>"]


@pytest.fixture
def cpp(device):
    return device.compile(SOURCE, names=NAMES)


def result(device, program, name):
    program.kernel(name, [c_void_p]).bind(1, 1)(out := device.alloc(4))
    return ints(out)[0]


@in_cpp
def test_kernels(device, cpp):
    anywhere = {"plain": 1, "::plain": 1, "outer::inner::plain": 20, "unnamed": 3, "once": 8}
    anywhere.update({"_Z10overloadedPi": 6, "_Z7genericIiLi4EEvPT_": 4})
    compiled = {"generic<int, 4>": 4, "generic< unsigned  int,5 >": 5, **anywhere}
    assert {name: result(device, cpp, name) for name in compiled} == compiled
    for binary in (cpp.binary, gpuctypes.compile(SOURCE, device.target, names=NAMES)):
        loaded = device.load(binary)
        assert {name: result(device, loaded, name) for name in anywhere} == anywhere
    assert cpp.kernel("plain", [c_void_p]).name == "plain"


@pytest.mark.runtimes("cuda")
def test_names_in_ptx(device):
    program = device.load(gpuctypes.compile(SOURCE, "compute_75"))
    program.variable("outer::inner::table").upload(array("i", [7]), offset=4)
    assert result(device, program, "outer::inner::plain") == 7


@in_cpp
def test_variables(device, cpp):
    assert ints(cpp.variable("number<9>")) == [9]
    for program in (cpp, device.load(cpp.binary)):
        table = program.variable("outer::inner::table")
        assert ints(table) == [10, 20, 30]
        table.upload(array("i", [21]), offset=4)
        program.variable("scale").upload(array("i", [6]))
        assert [result(device, program, name) for name in ("outer::inner::plain", "scaled")] == [
            21,
            6,
        ]


@in_cpp
def test_names_that_fit_several_or_none(device, cpp):
    loaded = device.load(cpp.binary)
    mistakes = [
        (cpp, "overloaded", "ambiguous.*_Z10overloadedPf, _Z10overloadedPi"),
        (cpp, "generic", "ambiguous.*generic<int, 4>, generic<unsigned int, 5>"),
        (cpp, "generic<int, 6>", r"no kernel named 'generic<int, 6>'.*generic<int, 4>.*names="),
        (cpp, "inner::plain", "no kernel named.*outer::inner::plain"),
        (cpp, "scale", "no kernel named 'scale'"),
        (cpp, "number<9>", "no kernel named"),
        (cpp, "plain\0", "no kernel named"),
        (loaded, "once<9>", "_Z4onceILi8EEvPi.*mangled name"),
    ]
    for program, name, message in mistakes:
        with pytest.raises(ValueError, match=message):
            program.kernel(name, [c_void_p])
    for name in ("table", "plain", "_Z5plainPi"):
        with pytest.raises(ValueError, match=r"no variable named.*outer::inner::table, scale$"):
            cpp.variable(name)


@in_cpp
def test_literals_in_names_keep_their_spaces(device):
    source = "template <char A, int B> __global__ void k(int *p) { *p = A + B; }"
    values = {"k<' ', 0>": 32, "k<'\t', 0>": 9, "k<'\\'', 1'000>": 1039, "k<' ', ' '>": 64}
    program = device.compile(source, names=list(values))
    assert {name: result(device, program, name.replace(", ", ",")) for name in values} == values


@in_cpp
def test_an_instance_that_cannot_be_made(device):
    with pytest.raises(gpuctypes.CompileError, match="no_such_type"):
        device.compile(SOURCE, names=["generic<no_such_type, 1>"])


@pytest.mark.runtimes("opencl")
def test_opencl_has_no_templates(device):
    with pytest.raises(ValueError, match="OpenCL C has none"):
        device.compile("kernel void k() {}", names=["k<1>"])


def test_a_long_list_is_cut_short_and_keeps_the_nearest(device):
    body = "".join(
        f"KERNEL {name}(GLOBAL int *p) {{}}\n" for name in ["zebra", *(f"k{n}" for n in range(99))]
    )
    with pytest.raises(ValueError, match=r"it has zebra, .* and 88 more$"):
        device.compile(kernels.source(device.runtime, body)).kernel("zebr", [])

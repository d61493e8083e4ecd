"""What is checked when a binary is loaded and a kernel is made, and what the errors blame."""

import ctypes
import gc
from ctypes import c_double, c_int, c_short, c_void_p

import kernels
import pytest
from compiling_support import bundle, compressed
from support import ints

import gpuctypes

on_amd = pytest.mark.runtimes("hip", "hsa")
SUM = "__device__ int bias = 1; __global__ void sum(int *p, int a, int b) { *p = a + b + bias; }"
PACKINGS = {
    "plain": lambda data: data,
    "zlib": lambda data: compressed(data, "zlib", 1),
    "zstd": lambda data: compressed(data, "zstd"),
}


def record(*types):
    fields = [(f"field{index}", ctype) for index, ctype in enumerate(types)]
    return type("Record", (ctypes.Structure,), {"_fields_": fields})


@on_amd
@pytest.mark.parametrize("packing", PACKINGS)
def test_an_offload_bundle(device, packing):
    pack, other = PACKINGS[packing], {"gfx803": gpuctypes.compile("", "gfx803")}
    binary = pack(bundle({**other, device.target: gpuctypes.compile(SUM, device.target)}))
    program = device.load(binary)
    program.kernel("sum", [c_void_p, c_int, c_int]).bind(1, 1)(out := device.alloc(4), 2, 3)
    assert (ints(out), ints(program.variable("bias")), program.binary) == ([6], [1], binary)
    with pytest.raises(TypeError, match="has 3 parameters"):
        program.kernel("sum", [c_void_p])
    with pytest.raises(ValueError, match="cut short"):
        device.load(binary[:-9])
    with pytest.raises(gpuctypes.Error, match=f"another GPU.*no code for {device.target}"):
        device.load(pack(bundle(other)))


@on_amd
@pytest.mark.parametrize(
    ("whole", "damaged"), [(b"\xa5.name", b"\xa5.nome"), (b"by_value", b"by\xffvalue")]
)
def test_damaged_metadata(device, whole, damaged):
    with pytest.raises(ValueError, match="metadata is damaged"):
        device.load(gpuctypes.compile(SUM, device.target).replace(whole, damaged))


@on_amd
def test_an_unresolved_symbol_is_named(device):
    source = """namespace lost { extern __device__ int
        value __attribute__((weak, visibility("default"))); }
        extern "C" __global__ void k(int *p) { *p = lost::value; }"""
    with pytest.raises(gpuctypes.Error, match=r"^the program uses lost::value, which it does not"):
        device.compile(source).kernel("k", [c_void_p])


@pytest.mark.runtimes("cuda", "hip", "hsa")
def test_a_struct_of_one_pointer(device):
    program = device.compile("struct Span { int *at; }; __global__ void k(Span s) { *s.at = 7; }")
    span, out = record(c_void_p), device.alloc(4)
    program.kernel("k", [span]).bind(1, 1)(span(out.handle))
    assert ints(out) == [7]
    with pytest.raises(TypeError, match="8 bytes"):
        program.kernel("k", [record(c_void_p, c_int)])


@pytest.mark.runtimes("hsa")
@pytest.mark.parametrize(
    ("body", "options", "cause"),
    [
        ("*p = (*(Shape **)p)->sides();", [], "a virtual function"),
        ("*p = 1;", ["-O0"], "not optimised"),
        ('printf("%d", *p);', [], "printf"),
        ("*(void **)p = malloc(4);", [], "malloc"),
    ],
)
def test_hsa_says_why_a_kernel_needs_hip(device, body, options, cause):
    source = f"""struct Shape {{ __device__ virtual int sides(); }};
        __global__ void k(int *p) {{ {body} }}"""
    with pytest.raises(gpuctypes.Error, match=f"{cause}.*hip device") as raised:
        device.compile(source, options).kernel("k", [c_void_p])
    assert ("printf" in str(raised.value)) == (cause == "printf")


@pytest.mark.runtimes("opencl")
@pytest.mark.parametrize(
    ("declared", "right", "wrong"),
    [
        ("typedef int T;", c_int, [c_short, c_double]),
        ("typedef long wide; typedef wide T;", ctypes.c_int64, [c_int]),
        ("typedef int4 T;", record(c_int * 4), [c_int, record(c_int * 8)]),
        ("typedef struct { int a, b, c; } T;", record(c_int * 3), [c_int, record(c_int * 4)]),
        ("struct S { int a, b; };\n#define T struct S\n", record(c_int, c_int), [c_int]),
    ],
)
def test_opencl_sizes_behind_a_typedef(device, declared, right, wrong):
    program = device.compile(declared + "kernel void k(global int *p, T t) { *p = sizeof t; }")
    for ctype in wrong:
        with pytest.raises(TypeError, match="argument 2: the kernel takes"):
            program.kernel("k", [c_void_p, ctype])
    program.kernel("k", [c_void_p, right]).bind(1, 1)(out := device.alloc(4), right())
    assert ints(out) == [ctypes.sizeof(right)]


@pytest.mark.runtimes("cuda")
def test_refused_ptx_comes_with_the_drivers_log(device):
    ptx = gpuctypes.compile(SUM, "compute_75").replace(b"ret;", b"no_such_instruction;")
    with pytest.raises(gpuctypes.CompileError, match="no_such_instruction") as raised:
        device.load(ptx)
    assert "no_such_instruction" in raised.value.log


TILE = """KERNEL k(GLOBAL int *p) {
  SHARED volatile int tile[300];
  tile[p[0]] = 1; p[1] = tile[p[2]];
}"""


def test_what_a_kernel_needs(device):
    shared = "local" if device.runtime == "opencl" else "__shared__"
    program = device.compile(kernels.source(device.runtime, TILE), f"-DSHARED={shared}")
    kernel = program.kernel("k", [c_void_p])
    assert kernel.shared_memory in (1200, 1204)  # NVIDIA's OpenCL adds an element
    assert kernel.max_threads >= 256
    assert kernel.registers is None if device.runtime == "opencl" else 0 < kernel.registers < 64
    if device.runtime in ("cuda", "hip"):
        few, many = kernel.active_blocks(64, shared_memory=30_000), kernel.active_blocks(64)
        assert 0 < few < many
        assert 0 < kernel.active_blocks((32, 32)) < many
    else:
        assert kernel.active_blocks(64) is None


@pytest.mark.runtimes("cuda", "hip", "hsa")
def test_launch_bounds_and_local_memory(device):
    source = """__global__ void __launch_bounds__(128) k(int *p) {
        volatile int own[500]; own[p[0]] = 1; p[1] = own[p[2]]; }"""
    kernel = device.compile(source).kernel("k", [c_void_p])
    assert (kernel.max_threads, kernel.shared_memory) == (128, 0)
    assert 2000 <= kernel.local_memory < 2100


@pytest.mark.runtimes("cuda", "hip", "hsa")
def test_a_variable_keeps_its_program_and_goes_with_it(device):
    bias = device.compile(SUM).variable("bias")
    gc.collect()
    device.synchronize()
    assert ints(bias) == [1]
    with device.compile(SUM) as program:
        program.variable("bias").close()
        assert ints(bias := program.variable("bias")) == [1]
    with pytest.raises(ValueError, match="closed"):
        bias.download()


@pytest.mark.runtimes("opencl")
def test_opencl_has_no_variables(device):
    with pytest.raises(ValueError, match="pass a buffer"):
        device.compile("constant int a = 1; kernel void k(int n) {}").variable("a")


@pytest.mark.runtimes("opencl")
def test_an_opencl_typedef_that_looks_like_a_vector(device):
    types = {
        "uint32": "uint",
        "int64": "long",
        "float32": "float",
        "int1": "long",
        "ufloat": "long",
    }
    ctype = {"uint": ctypes.c_uint, "long": ctypes.c_int64, "float": ctypes.c_float}
    source = "".join(f"typedef {base} {name};" for name, base in types.items())
    source += f"kernel void k(global int *p, {', '.join(f'{name} {name}_' for name in types)})"
    program = device.compile(source + f"{{ *p = {' + '.join(f'{name}_' for name in types)}; }}")
    kernel = program.kernel("k", [c_void_p, *(ctype[base] for base in types.values())])
    kernel(out := device.alloc(4), 1, 2, 4, 8, 16, grid=1, block=1)
    assert ints(out) == [31]


@pytest.mark.runtimes("hsa")
def test_hsa_refuses_code_that_it_would_not_run(device):
    source = """struct Late { int value; __device__ Late() { value = clock(); } };
        __device__ Late late; __global__ void k(int *p) { *p = late.value; }"""
    with pytest.raises(gpuctypes.Error, match=r"constructors or destructors.*hip device"):
        device.compile(source, "-fgpu-allow-device-init")

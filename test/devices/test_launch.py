"""What works, on every runtime."""

import ctypes
import gc
import threading
from array import array
from ctypes import c_float, c_int, c_void_p
from functools import partial

import kernels
import pytest
from kernels import SAXPY_TYPES
from support import ints

import gpuctypes
from gpuctypes import cuda, hip, hsa, opencl


def check_saxpy(device, program):
    count = 1000
    xs, ys = array("f", range(count + 5)), array("f", [0.5] * (count + 5))
    x, y = device.upload(xs), device.upload(ys)
    program.kernel("saxpy", SAXPY_TYPES).bind(grid=16, block=64)(2.0, x, y, count)
    assert y.download(ys) is ys
    assert list(ys) == [2 * i + 0.5 for i in range(count)] + [0.5] * 5


def test_saxpy(device):
    check_saxpy(device, device.compile(kernels.source(device.runtime, kernels.SAXPY)))


def test_a_kernel_works_as_a_class_attribute_and_inside_a_partial(device, program):
    class Holder:
        kernel = program.kernel("add", [c_void_p, c_int])
        launcher = kernel.bind(1, 1)

    word = device.upload(bytes(4))
    add_to_word = partial(program.kernel("add", [c_void_p, c_int]).bind(1, 1), word)
    gc.collect()
    Holder().kernel(word, 1, grid=1, block=1)
    Holder().launcher(word, 10)
    add_to_word(100)
    assert ints(word) == [111]


def test_a_programs_binary_loads_again(device):
    binary = device.compile(kernels.source(device.runtime, kernels.SAXPY)).binary
    check_saxpy(device, device.load(bytearray(binary)))


def test_listing_and_best_device(device):
    assert device.id in gpuctypes.list_devices()
    assert device.name
    with gpuctypes.open_device() as best:
        order = ["cuda", "hip", "hsa", "opencl"]
        assert order.index(best.runtime) <= order.index(device.runtime)


@pytest.mark.parametrize(
    ("grid", "block", "size"),
    [
        (3, 5, (15, 1, 1)),
        ((3, 2), (5, 7), (15, 14, 1)),
        ([2, 3, 2], (4, 2, 3), (8, 6, 6)),
        ((2, 3), 4, (8, 3, 1)),
    ],
)
def test_the_grid_counts_blocks(device, program, grid, block, size):
    width, height, depth = size
    out = device.alloc(4 * width * height * depth)
    program.kernel("place", [c_void_p]).bind(grid, block)(out)
    assert ints(out) == [
        i + 100 * j + 10000 * k for k in range(depth) for j in range(height) for i in range(width)
    ]


class Pair(ctypes.Structure):
    _fields_ = (("tag", ctypes.c_short), ("weight", c_float))


EXTREMES = [
    (ctypes.c_int8, -128),
    (ctypes.c_double, 0.1),
    (ctypes.c_uint8, 255),
    (ctypes.c_int16, -32768),
    (ctypes.c_int64, -(2**63)),
    (ctypes.c_uint16, 65535),
    (c_int, -(2**31)),
    (ctypes.c_uint, 2**32 - 1),
    (ctypes.c_uint64, 2**64 - 1),
    (c_float, -1.5),
]


class Scalars(ctypes.Structure):
    _fields_ = (*((f"n{i}", ctype) for i, (ctype, _) in enumerate(EXTREMES)), ("pair", Pair))


@pytest.mark.parametrize("wrapped", [False, True], ids=["python", "ctypes"])
def test_every_scalar_type_arrives(device, program, wrapped):
    echo = program.kernel("echo", [*(ctype for ctype, _ in EXTREMES), Pair, c_void_p]).bind(1, 1)
    out, pair = device.upload(Scalars()), Pair(-3, 2.5)
    values = [ctype(value) if wrapped else value for ctype, value in EXTREMES]
    for pair.tag in (-3, 9):  # the same object, changed in place
        echo(*values, pair, out)
        got = out.download(Scalars())
        assert [getattr(got, f"n{i}") for i in range(len(values))] == [v for _, v in EXTREMES]
        assert (got.pair.tag, got.pair.weight) == (pair.tag, 2.5)


@pytest.mark.runtimes("cuda", "hip", "hsa")
def test_bool(device, program):
    choose, out = program.kernel("choose", [ctypes.c_bool, c_void_p]).bind(1, 1), device.alloc(4)
    for flag, expected in [(True, 7), (False, 3), (ctypes.c_bool(True), 7)]:
        choose(flag, out)
        assert ints(out) == [expected]


def test_a_kernel_without_parameters(device):
    """NVIDIA's OpenCL gives no argument information for a program that has one."""
    program = device.compile(kernels.everything(device.runtime) + "KERNEL nothing() {}")
    program.kernel("nothing", []).bind(1, 1)()
    check_saxpy(device, program)
    check_reverse(device, program)


@pytest.mark.runtimes("opencl")
def test_opencl_without_argument_information(device, program, monkeypatch):
    def unavailable(*_):
        raise gpuctypes.Error

    monkeypatch.setattr(gpuctypes.checked(opencl), "clGetKernelArgInfo", unavailable)
    check_saxpy(device, program)
    check_reverse(device, program)
    with pytest.raises(TypeError, match="argument 1: the kernel takes a pointer"):
        program.kernel("add", [ctypes.c_uint64, c_int])


def test_each_launch_gets_its_own_arguments(device, add):
    first, second = device.upload(bytes(8)), device.upload(bytes(8))
    one, other, value = add.bind(1, 2), add.bind(1, 1), c_int()
    for value.value in range(1500):  # more than any ring holds
        one(first if value.value % 3 else second, value)
        other(first, 1)
    thirds = sum(range(0, 1500, 3))
    assert ints(first) == [sum(range(1500)) - thirds + 1500, sum(range(1500)) - thirds]
    assert ints(second) == [thirds, thirds]


def test_a_launcher_is_safe_from_threads(device, add):
    launch = add.bind(1, 4)
    outs = [device.upload(bytes(16)) for _ in range(8)]

    def work(number):
        for _ in range(200):
            launch(outs[number], number + 1)
        results[number] = ints(outs[number])

    results = {}
    threads = [threading.Thread(target=work, args=(n,)) for n in range(8)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert results == {n: [200 * (n + 1)] * 4 for n in range(8)}


def check_reverse(device, program):
    data = device.upload(array("i", range(256)))
    if device.runtime == "opencl":
        program.kernel("reverse", [c_void_p, ctypes.c_size_t]).bind(2, 128)(data, 512)
    else:
        program.kernel("reverse", [c_void_p]).bind(2, 128, shared_memory=512)(data)
    assert ints(data) == [*range(127, -1, -1), *range(255, 127, -1)]


def test_shared_memory(device, program):
    check_reverse(device, program)


def test_overwriting_and_partial_copies(device, add):
    buffer = device.upload(array("i", [1, 2, 3, 4]))
    add.bind(1, 4)(buffer, 10)
    buffer.upload(array("i", [-1, -2]), offset=4)
    assert ints(buffer) == [11, -1, -2, 14]
    assert list(buffer.download(array("i", [0]), offset=12)) == [14]
    assert buffer.download(offset=12) == array("i", [14]).tobytes()
    assert device.upload(b"").download() == b""


def test_an_option_may_hold_a_space(device, tmp_path):
    (tmp_path / "a folder").mkdir()
    (tmp_path / "a folder/answer.h").write_text("#define ANSWER 42\n")
    text = '#include "answer.h"\nKERNEL k(GLOBAL WORD *out) { *out = ANSWER; }'
    options = [f"-I{tmp_path}/a folder", "-DWORD=unsigned int"]
    program = device.compile(kernels.source(device.runtime, text), options)
    program.kernel("k", [c_void_p]).bind(1, 1)(out := device.alloc(4))
    assert ints(out) == [42]


@pytest.mark.runtimes("opencl")
def test_a_type_whose_name_ends_like_one_of_opencls(device):
    source = """typedef int work_queue_t;
        kernel void k(global work_queue_t *q, work_queue_t n) { *q = n; }"""
    device.compile(source).kernel("k", [c_void_p, c_int]).bind(1, 1)(out := device.alloc(4), 7)
    assert ints(out) == [7]


@pytest.mark.runtimes("opencl")
@pytest.mark.parametrize(("element", "size"), [("int", 4), ("long16", 128)])
def test_a_kernel_may_declare_all_local_memory(device, element, size):
    api, raw, limit = gpuctypes.checked(opencl), opencl.cl_device_id(), opencl.cl_ulong()
    api.clGetCommandQueueInfo(device.handle, opencl.CL_QUEUE_DEVICE, 8, ctypes.byref(raw), None)
    api.clGetDeviceInfo(raw, opencl.CL_DEVICE_LOCAL_MEM_SIZE, 8, ctypes.byref(limit), None)
    source = """kernel void k(global int *p) {
        local volatile ELEMENT a[COUNT];
        a[p[0]] = 7; barrier(CLK_LOCAL_MEM_FENCE); p[0] = *(local volatile int *)&a[p[0]]; }"""
    count = limit.value // size
    program = device.compile(source, [f"-DELEMENT={element}", f"-DCOUNT={count}"])
    program.kernel("k", [c_void_p]).bind(1, 1)(data := device.upload(array("i", [count - 1])))
    assert ints(data) == [7]


def test_options_reach_the_compiler(device):
    source = kernels.source(device.runtime, "KERNEL k(GLOBAL int *out) { *out = ROWS * COLUMNS; }")
    out = device.alloc(4)
    device.compile(source, options=["-DROWS=6", "-DCOLUMNS=7"]).kernel("k", [c_void_p]).bind(1, 1)(
        out
    )
    assert ints(out) == [42]


SAVED_AS = {
    "mark": lambda text: "\ufeff" + text,
    "utf-8-sig": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r"),
    "utf-16": lambda text: text.encode("utf-16"),
    "cp1252": lambda text: text.encode("cp1252", "replace"),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_sources_as_editors_save_them(device, form):
    body = "// größer, 大小 — µs\n#define TWO \\\n 2\n" + kernels.SAXPY + "// no final newline é"
    check_saxpy(device, device.compile(SAVED_AS[form](kernels.source(device.runtime, body))))


def test_handles_work_in_the_raw_modules(device, program, add):
    buffer, out = device.upload(array("i", [5])), c_int()
    add.bind(1, 1)(buffer, 2)
    device.synchronize()
    if device.runtime == "cuda":
        api = gpuctypes.checked(cuda)
        api.cuCtxSetCurrent(device.handle)
        api.cuMemcpyDtoH(out, buffer.handle, 4)
        api.cuModuleGetFunction(function := cuda.CUfunction(), program.handle, "add")
        assert bytes(function) == bytes(add.handle)
    elif device.runtime == "hip":
        api = gpuctypes.checked(hip)
        api.hipSetDevice(device.handle)
        api.hipMemcpyDtoH(out, buffer.handle, 4)
        api.hipModuleGetFunction(function := hip.hipFunction_t(), program.handle, "add")
        assert bytes(function) == bytes(add.handle)
    elif device.runtime == "hsa":
        api, symbol = gpuctypes.checked(hsa), hsa.hsa_executable_symbol_t()
        api.hsa_memory_copy(out, buffer.handle, 4)
        api.hsa_executable_get_symbol_by_name(program.handle, "add.kd", device.handle, symbol)
        assert symbol.handle == add.handle.handle
    else:
        api, owner = gpuctypes.checked(opencl), opencl.cl_program()
        api.clEnqueueReadBuffer(device.handle, buffer.handle, True, 0, 4, out, 0, None, None)
        api.clGetKernelInfo(add.handle, opencl.CL_KERNEL_PROGRAM, 8, ctypes.byref(owner), None)
        assert bytes(owner) == bytes(program.handle)
    assert out.value == 7

"""Each mistake raises a clear error, and leaves the device usable."""

import ctypes
import struct
from array import array
from contextlib import nullcontext
from ctypes import c_double, c_float, c_int, c_size_t, c_void_p
from functools import partial

import kernels
import pytest
from queued_work import compiled
from support import ints

import gpuctypes


@pytest.fixture(autouse=True)
def _stays_usable(device, add):
    yield
    out = device.upload(array("i", [1, 2]))
    add.bind(1, 2)(out, 40)
    assert ints(out) == [41, 42]


def test_a_broken_source(device):
    with pytest.raises(gpuctypes.CompileError, match="no_such_name") as raised:
        device.compile(kernels.source(device.runtime, "KERNEL k() { no_such_name += 1; }"))
    assert "no_such_name" in raised.value.log
    assert raised.value.code


def test_a_source_that_is_no_text(device, tmp_path):
    with pytest.raises(TypeError, match="its text"):
        device.compile(["KERNEL k() {}"])
    with pytest.raises(FileNotFoundError, match=r"kernel\.cu"):
        device.compile(tmp_path / "kernel.cu")
    with pytest.raises(ValueError, match="NUL"):
        device.compile("KERNEL".encode("utf-16-le") + b"x")
    with pytest.raises(TypeError, match="list of strings"):
        device.compile("", options=[3])


def test_a_bad_binary(device):
    with pytest.raises((ValueError, gpuctypes.Error)):
        device.load(b"these bytes are no program")
    with pytest.raises(ValueError, match="empty"):
        device.load(b"")


@pytest.mark.runtimes("cuda", "hip", "hsa")
def test_a_binary_that_is_cut_short_or_for_another_gpu(device, program):
    for length in (10, 100, len(program.binary) - 1):
        with pytest.raises(ValueError, match="cut short"):
            device.load(program.binary[:length])
    targets = ["sm_75", "sm_80"] if device.runtime == "cuda" else ["gfx900", "gfx1030"]
    other = next(target for target in targets if target[:4] != device.target[:4])
    with pytest.raises(gpuctypes.Error, match="another GPU architecture"):
        device.load(gpuctypes.compile(kernels.source(device.runtime, kernels.SAXPY), other))


@pytest.mark.runtimes("hip")
def test_an_offload_bundle_that_is_cut_short(device, program):
    code, name = program.binary, f"hipv4-amdgcn-amd-amdhsa--{device.target}".encode()
    header = struct.pack("<24s4Q", b"__CLANG_OFFLOAD_BUNDLE__", 1, 4096, len(code), len(name))
    bundle = (header + name).ljust(4096, b"\0") + code
    out = device.upload(bytes(4))
    device.load(bundle).kernel("add", [c_void_p, c_int]).bind(1, 1)(out, 3)
    assert ints(out) == [3]
    cut = [bundle[:length] for length in (30, 60, 4096, len(bundle) - 1)]
    cut += [struct.pack("<4sHHQ84x", b"CCOB", version, 1, 101) for version in (2, 3)]
    for binary in cut:
        with pytest.raises(ValueError, match="cut short"):
            device.load(binary)


@pytest.mark.runtimes("cuda")
def test_a_fatbin_that_is_cut_short(device):
    with pytest.raises(ValueError, match="cut short"):
        device.load(struct.pack("<IHHQ99x", 0xBA55ED50, 1, 16, 100))


def test_an_unknown_kernel(program):
    with pytest.raises(ValueError, match=r"no kernel named 'saxpi'.*saxpy"):
        program.kernel("saxpi", [])


@pytest.mark.parametrize(
    ("argtypes", "message"),
    [
        ([c_float, c_void_p, c_void_p], "has 4 parameters, but 3"),
        ([c_float, c_void_p, c_void_p, c_int, c_int], "has 4 parameters, but 5"),
        ([c_double, c_void_p, c_void_p, c_int], "argument 1.*4 bytes.*c_double of 8"),
        ([c_float, c_int, c_void_p, c_int], "argument 2.*8 bytes.*c_int of 4"),
        ([c_float, c_void_p, c_void_p, c_void_p], "argument 4.*4 bytes"),
        ([float, c_void_p, c_void_p, c_int], "argument 1: expected a ctypes type"),
        (c_float, "must be a list"),
    ],
)
def test_types_that_differ_from_the_kernels(program, argtypes, message):
    with pytest.raises(TypeError, match=message):
        program.kernel("saxpy", argtypes)


def test_wrong_arguments(device, saxpy):
    launch, x = saxpy.bind(1, 1), device.upload(array("f", [3]))
    mistakes = [
        ((1.0, x, x), TypeError, r"saxpy\(\) missing 1 required"),
        ((1.0, x, x, 1, 1), TypeError, r"saxpy\(\) takes 4"),
        ((1.0, x, x, 2**31), OverflowError, "argument 4: 2147483648 does not fit in c_int"),
        ((1.0, x, x, -(2**31) - 1), OverflowError, "argument 4"),
        ((1e300, x, x, 1), OverflowError, "argument 1: 1e.300 does not fit in c_float"),
        ((c_double(-1e39), x, x, 1), OverflowError, "argument 1"),
        ((1.0, x, 1, x), TypeError, "argument 3"),  # in the wrong order
        ((None, x, x, 1), TypeError, "argument 1: expected a c_float, not NoneType"),
        ((1.0, x, x, 1.0), TypeError, "argument 4: expected a c_int, not float"),
        ((x, x, x, 1), TypeError, "argument 1: expected a c_float, not Buffer"),
    ]
    hosts = [array("f", [1]), bytearray(4), b"1234", (c_float * 1)(), [1.0], "x", 1.0, True]
    hosts += [ctypes.pointer(c_float()), ctypes.byref(c_float())]
    mistakes += [((1.0, host, x, 1), TypeError, "argument 2: expected a buffer") for host in hosts]
    for arguments, error, message in mistakes:
        with pytest.raises(error, match=message):
            launch(*arguments)
    assert list(x.download(array("f", [0]))) == [3]
    launch(1.0, x, x, 1)
    assert list(x.download(array("f", [0]))) == [6]


@pytest.mark.runtimes("cuda", "hip", "hsa")
def test_a_number_that_is_no_bool(device, program):
    choose = program.kernel("choose", [ctypes.c_bool, c_void_p]).bind(1, 1)
    with pytest.raises(OverflowError, match="argument 1: 2 does not fit in c_bool"):
        choose(2, device.alloc(4))


@pytest.mark.runtimes("cuda", "hip", "hsa")
def test_an_int_declared_for_a_float_of_the_same_size(device):
    program = compiled(device, "__global__ void k(float a, unsigned n, double *p) {}")
    for argtypes, message in [
        ([c_int, c_int, c_void_p], "argument 1: the kernel takes float"),
        ([c_float, c_float, c_void_p], "argument 2: the kernel takes int"),
    ]:
        with pytest.raises(TypeError, match=message):
            program.kernel("k", argtypes)


def test_a_typed_pointer_in_argtypes_has_the_elements_checked(device):
    source = "KERNEL k(GLOBAL void *p) {}"
    launch = compiled(device, source).kernel("k", [ctypes.POINTER(c_float * 4)]).bind(1, 1)
    launch(device.upload(array("f", [1])))
    with pytest.raises(TypeError, match="pointer to float32, but this holds float64"):
        launch(device.upload(array("d", [1])))


def test_a_buffer_has_the_type_of_what_last_filled_it(device):
    launch = compiled(device, "KERNEL k(GLOBAL void *p) {}").kernel("k", [ctypes.POINTER(c_float)])
    buffer, doubles, floats = device.alloc(8), array("d", [1]), array("f", [1, 2])
    for write, is_refused in [
        (lambda: buffer.upload(doubles), True),
        (lambda: buffer.upload(floats), False),
        (lambda: buffer.copy_from(device.upload(doubles)), True),
        (lambda: buffer[4:].upload(floats[:1]), False),  # now it is a mixture
        (lambda: buffer.upload(doubles, stream=device.stream()), True),
        (lambda: buffer.upload(bytes(8)), False),
    ]:
        write()
        with pytest.raises(TypeError, match="float64") if is_refused else nullcontext():
            launch(buffer, grid=1, block=1)


def test_every_use_of_a_closed_object_raises(device, program):
    loaded, host = device.load(program.binary), device.alloc_pinned(4)
    kernel = loaded.kernel("add", [c_void_p, c_int])
    loaded.close(), host.close()
    names = ("max_threads", "registers", "shared_memory", "local_memory", "handle")
    uses = [partial(getattr, kernel, name) for name in names] + [lambda: kernel.active_blocks(1)]
    uses += [lambda: loaded.log, lambda: host[0], lambda: host.__setitem__(0, 1)]
    for use in [*uses, lambda: device.upload(host)]:
        with pytest.raises(ValueError, match="is closed"):
            use()


@pytest.mark.runtimes("opencl")
def test_opencls_own_mistakes_are_named(device):
    with pytest.raises(ValueError, match=r"no kernel named 'f'.*declared `kernel`") as raised:
        device.compile("void f(global int *p) {}").kernel("f", [c_void_p])
    assert "names=" not in str(raised.value)
    source = "kernel __attribute__((reqd_work_group_size(4, 2, 1))) void k(global int *p) {}"
    kernel, buffer = device.compile(source).kernel("k", [c_void_p]), device.alloc(4)
    kernel(buffer, grid=1, block=(4, 2))
    with pytest.raises(
        ValueError, match=r"block is \(8, 1, 1\).*reqd_work_group_size.*\(4, 2, 1\)"
    ):
        kernel(buffer, grid=1, block=8)


@pytest.mark.runtimes("opencl")
def test_a_locals_size_may_be_of_its_declared_type(device, program):
    data = device.upload(array("i", range(4)))
    program.kernel("reverse", [c_void_p, c_size_t]).bind(1, 4)(data, c_size_t(16))
    assert ints(data) == [3, 2, 1, 0]


def test_attributes_are_cudas(device, add):
    add(out := device.upload(bytes(4)), 1, grid=1, block=1, attributes=[])
    error = TypeError if device.runtime == "cuda" else ValueError
    with pytest.raises(error, match="attributes"):
        add(out, 1, grid=1, block=1, attributes=[4])
    with pytest.raises(TypeError, match="attributes must be a list"):
        add.bind(1, 1, attributes=gpuctypes.cuda.CUlaunchAttribute())
    assert ints(out) == [1]


def test_closed_and_foreign_buffers(device, add):
    launch, buffer = add.bind(1, 1), device.alloc(4)
    launch(buffer, 1)
    buffer.close()
    with pytest.raises(ValueError, match="argument 1: this buffer is closed"):
        launch(buffer, 1)
    with pytest.raises(ValueError, match="this buffer is closed"):
        buffer.download()
    with gpuctypes.open_device(device.id) as other, pytest.raises(ValueError, match="another open"):
        launch(other.alloc(4), 1)


@pytest.mark.runtimes("opencl")
def test_opencl_takes_only_buffers(device, program, add):
    for value in (0x1000, 0, c_void_p(0x1000), device.alloc(4).handle):
        with pytest.raises(TypeError, match="expected a buffer"):
            add.bind(1, 1)(value, 1)
    with pytest.raises(TypeError, match=r"takes int\*"):
        program.kernel("add", [ctypes.c_uint64, c_int])
    with pytest.raises(TypeError, match="takes int"):
        program.kernel("add", [c_void_p, c_float])


@pytest.mark.runtimes("opencl")
@pytest.mark.parametrize(("name", "ctype"), [("sampler_t", c_size_t), ("image2d_t", c_void_p)])
@pytest.mark.parametrize(
    "spelling", ["kernel void k({} s) {{}}", "typedef {} t; kernel void k(t s) {{}}"]
)
@pytest.mark.parametrize("beside", ["", "kernel void costs_nvidia_its_type_names() {}"])
def test_opencl_images_and_samplers(device, name, ctype, spelling, beside):
    with pytest.raises(TypeError, match="only the raw modules"):
        device.compile(spelling.format(name) + beside).kernel("k", [ctype])


@pytest.mark.runtimes("opencl")
def test_opencl_local_memory_past_the_limit(device):
    source = """kernel void k(global int *p) {
        local volatile int a[1 << 24];
        a[p[0]] = 1; barrier(CLK_LOCAL_MEM_FENCE); p[1] = a[p[2]]; }"""
    with pytest.raises(
        (ValueError, gpuctypes.CompileError), match=r"more local memory|too much shared"
    ):
        device.compile(source).kernel("k", [c_void_p]).bind(1, 1)


@pytest.mark.runtimes("opencl")
def test_opencl_checks_a_loaded_binary_too(device, program):
    loaded = device.load(program.binary)
    with pytest.raises(TypeError, match="argument 1"):
        loaded.kernel("add", [ctypes.c_uint64, c_int])
    data = device.upload(array("i", range(4)))
    loaded.kernel("reverse", [c_void_p, c_size_t]).bind(1, 4)(data, 16)
    assert ints(data) == [3, 2, 1, 0]


@pytest.mark.runtimes("opencl")
@pytest.mark.parametrize(
    ("size", "message"), [(0, "cannot be 0"), (-4, "negative"), (2**40, "local")]
)
def test_the_size_of_a_local(device, program, size, message):
    with pytest.raises(ValueError, match=message):
        program.kernel("reverse", [c_void_p, c_size_t]).bind(1, 4)(device.alloc(16), size)


@pytest.mark.parametrize(
    ("shape", "error", "message"),
    [
        ({"grid": 0, "block": 1}, ValueError, "grid must be one to three positive"),
        ({"grid": 1, "block": (1, -1)}, ValueError, "block must be one to three positive"),
        ({"grid": (1, 1, 1, 1), "block": 1}, ValueError, "one to three"),
        ({"grid": (), "block": 1}, ValueError, "one to three"),
        ({"grid": 1000 / 64, "block": 64}, TypeError, "grid must be an integer"),
        ({"grid": 1, "block": 2**20}, ValueError, "thread count is 1048576.*allows"),
        ({"grid": 1, "block": (128, 128, 2)}, ValueError, "thread count is 32768"),
        ({"grid": 2**63, "block": 4}, ValueError, "grid.* allows"),
        ({"grid": (1, 2**63), "block": (1, 4)}, ValueError, "grid.* allows"),
        ({"grid": 1, "block": 1, "shared_memory": 2**30}, ValueError, "shared_memory"),
        ({"grid": (2**32, 2**32), "block": 1}, ValueError, "grid.* allows"),
        ({"grid": 1, "block": 1, "stream": "default"}, (TypeError, ValueError), "stream"),
    ],
)
def test_shapes_past_the_limits(add, shape, error, message):
    with pytest.raises(error, match=message):
        add.bind(**shape)


def record(*fields):
    return type("Record", (ctypes.Structure,), {"_fields_": fields})()


def test_allocations_and_copies_past_the_limits(device):
    buffer = device.upload(b"12345678")
    for nbytes in (2**50, 2**64 + 8, -1):
        with pytest.raises(ValueError, match=str(nbytes)):
            device.alloc(nbytes)
    with pytest.raises(TypeError, match="must be an integer"):
        device.alloc(1e3)
    for copy in (buffer.upload, buffer.download):
        with pytest.raises(ValueError, match="9 bytes at offset 0: the buffer has 8"):
            copy(bytearray(9))
        with pytest.raises(ValueError, match="4 bytes at offset 5"):
            copy(bytearray(4), offset=5)
        with pytest.raises(ValueError, match="negative"):
            copy(bytearray(4), offset=-1)
        with pytest.raises(ValueError, match="not contiguous"):
            copy(memoryview(bytearray(8))[::2])
        with pytest.raises(TypeError, match="expected a buffer"):
            copy([1, 2])
    with pytest.raises(TypeError, match="read-only"):
        buffer.download(bytes(8))
    for holder in ((ctypes.py_object * 1)(1), record(("a", ctypes.py_object))):
        with pytest.raises(TypeError, match="holds Python objects"):
            buffer.download(holder)
    assert bytes(buffer.download(record(("Other", c_double)))) == b"12345678"


@pytest.mark.parametrize(
    ("suffix", "error", "message"),
    [
        (":99", gpuctypes.Error, "the last is"),
        (":-1", ValueError, "no device id"),
        ("x", ValueError, "'cuda:N'"),
    ],
)
def test_an_unknown_device(runtime, suffix, error, message):
    with pytest.raises(error, match=message):
        gpuctypes.open_device(runtime + suffix)

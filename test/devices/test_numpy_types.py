"""NumPy's dtypes and scalar types as parameter types. NumPy itself says what the bytes are."""

from ctypes import c_void_p

import pytest
from queued_work import ONE, compiled
from support import run_python

# The pinned Python has these. A GPU machine's own may not, and must still collect the other files.
numpy = pytest.importorskip("numpy")
bfloat16 = pytest.importorskip("ml_dtypes").bfloat16


# Each kernel stores its value. `pad` comes first, so that a wrong alignment shows.
C_TYPES = {
    "i8": "signed char",
    "u16": "unsigned short",
    "i32": "int",
    "u64": "u64",
    "f32": "float",
    "f64": "double",
    "f16": "Half",
    "c64": "float2",
    "c128": "double2",
    "record": "Record",
}
SOURCE = """
typedef struct { unsigned short bits; } Half;
typedef struct { short tag, spare; float weights[3]; double total; } Record;
""" + "".join(
    f"KERNEL store_{name}(signed char pad, {c_type} v, GLOBAL {c_type} *out) {{ *out = v; }}\n"
    for name, c_type in C_TYPES.items()
)
RECORD = numpy.dtype([("tag", "i2"), ("spare", "i2"), ("weights", "f4", 3), ("total", "f8")], True)
CASES = [
    ("i8", numpy.int8, -128),
    ("u16", numpy.uint16, 65535),
    ("i32", numpy.int32, -(2**31)),
    ("u64", numpy.uint64, 2**64 - 1),
    ("f32", numpy.float32, 0.1),
    ("f32", numpy.float32, -float("inf")),
    ("f32", numpy.float32, float("nan")),
    ("f32", numpy.float32, 3.4028235e38),  # rounds down to the largest
    ("f64", numpy.float64, 0.1),
    ("f16", numpy.float16, float("inf")),
    ("f16", numpy.float16, 0.1),
    ("f16", numpy.float16, -3),
    ("c64", numpy.complex64, 0.1 - 2j),
    ("c64", numpy.complex64, 1.5),
    ("c128", numpy.complex128, 0.1 - 2j),
    ("record", RECORD, (-3, 4, (1.5, 2.5, 3.5), 0.1)),
]


@pytest.fixture
def kernel(device):
    program = compiled(device, SOURCE)
    return lambda name, kind: program.kernel(f"store_{name}", [numpy.int8, kind, c_void_p])


def arrives(device, store, value, expected):
    out = device.upload(bytes(expected.nbytes))
    store(0, value, out, **ONE)
    return out.download() == expected.tobytes()


def test_values_arrive_as_numpy_stores_them(device, kernel):
    for name, kind, value in CASES:
        expected = numpy.array(value, kind)
        for declared in (kind, numpy.dtype(kind)):
            for given in (value, expected[()]):
                assert arrives(device, kernel(name, declared), given, expected), (name, given)


def test_a_scalar_of_another_type_is_converted_and_not_reinterpreted(device, kernel):
    for name, kind, value in [
        ("f16", numpy.float16, numpy.int16(3)),
        ("f16", numpy.float16, numpy.float64(0.5)),
        ("f32", numpy.float32, numpy.int32(3)),
        ("c64", numpy.complex64, numpy.float64(0.5)),
        ("i32", numpy.int32, numpy.int64(-5)),
        ("record", RECORD, (numpy.int64(-5), True, numpy.arange(3), 1)),
        ("record", RECORD, (1, 2, numpy.ones(3, "f4"), numpy.float32(1))),
        ("c64", numpy.dtype([("name", "S2"), ("grid", "u1", (2, 3))]), (b"a", [[1, 2, 3]] * 2)),
    ]:
        assert arrives(device, kernel(name, kind), value, numpy.array(value, kind)), name


def test_a_scalar_that_a_float_cannot_hold_is_refused(device, kernel):
    for name, kind in (("f32", numpy.float32), ("f64", numpy.float64)):
        with pytest.raises(TypeError, match="not complex64"):
            kernel(name, kind)(0, numpy.complex64(1 + 2j), device.alloc(8), **ONE)
        with pytest.raises(OverflowError, match="does not fit"):
            kernel(name, kind)(0, numpy.longdouble("1e400"), device.alloc(8), **ONE)


def test_a_scalar_type_that_was_passed_before_is_still_checked(device, kernel):
    store = kernel("f32", numpy.float32)
    for kind in (int, numpy.float16, numpy.float32, numpy.float64, numpy.longdouble, numpy.int64):
        for value in (kind(3), kind(-7), numpy.array(kind(5))):
            assert arrives(device, store, value, numpy.array(value, "f4")), kind
    for value, error in [
        (10**40, OverflowError),
        (10**400, OverflowError),
        (numpy.float64(1e39), OverflowError),
        (numpy.longdouble("1e400"), OverflowError),
        (numpy.array(1e39), OverflowError),
        (numpy.array(1j), TypeError),
    ]:
        with pytest.raises(error, match="argument 2"):
            store(0, value, device.alloc(4), **ONE)


def test_a_record_that_is_changed_in_place(device, kernel):
    records, store = numpy.zeros(1, RECORD), kernel("record", RECORD)
    record = records[0]
    for records["tag"] in (1, 2):
        assert arrives(device, store, record, records)


@pytest.mark.parametrize("dtype", ["bfloat16", "float8_e4m3fn", "datetime64[s]", "timedelta64[s]"])
def test_copies_of_types_that_the_buffer_protocol_cannot_name(device, dtype):
    data = numpy.arange(6).reshape(2, 3).astype(dtype)
    buffer = device.upload(data)
    assert buffer.download() == data.tobytes()
    buffer.upload(data[:1, :1], data.itemsize)
    assert buffer.download(numpy.zeros_like(data)).ravel()[1] == data[0, 0]
    with pytest.raises(ValueError, match="transposed"):
        device.upload(data.T)
    with pytest.raises(ValueError, match="not contiguous"):
        device.upload(data[:, ::2])
    with pytest.raises(TypeError, match="Python objects"):
        device.upload(numpy.zeros(1, [("when", dtype), ("what", object)]))


@pytest.mark.parametrize("queued", [False, True])
def test_a_transposed_host_array_is_refused(device, queued):
    cube, stream = (
        numpy.arange(24, dtype="u1").reshape(2, 3, 4),
        device.stream() if queued else None,
    )
    buffer = device.upload(cube)
    for copy in (buffer.upload, buffer.download):
        for wrong in (cube.T, numpy.asfortranarray(cube)):
            with pytest.raises(ValueError, match=r"transposed.*ascontiguousarray.*\.T"):
                copy(wrong, stream=stream)
        copy(cube.T.T, stream=stream)
        copy(cube[:1, :1].T, stream=stream)  # whose order is both
    assert buffer.download() == bytes(range(24))


POINTERS = {
    "float": ["float32", "complex64"],
    "double": ["float64", "complex128"],
    "float4": ["float32", "complex64"],
    "int": ["int32", "uint32"],
    "uint2": ["int32", "uint32"],
    "unsigned short": ["int16", "uint16"],
    "long": ["int64", "uint64"],
}
ELEMENTS = {"bfloat16", "bool", "float16", "float8_e5m2", ">f4"}.union(*POINTERS.values())


def test_a_buffers_elements_must_suit_the_pointer(device):
    """OpenCL names each parameter's type, and C++ mangles it into the kernel's name."""
    targets = [*POINTERS, "char", "unsigned char", "void", "Record"]
    kernel = "KERNEL" if device.runtime == "opencl" else "__global__ void"
    source = "typedef struct { int a; } Record;" + "".join(
        f"{kernel} k{n}(int unused, GLOBAL const {target} *p) {{}}"
        for n, target in enumerate(targets)
    )
    program = compiled(device, source)
    buffers = {element: device.upload(numpy.ones(4, element)) for element in ELEMENTS}
    untyped = [device.alloc(4), device.upload(b"1234"), device.upload(numpy.ones(4, "i1"))]
    untyped += [device.upload(numpy.zeros(1, RECORD)), *(each[:] for each in buffers.values())]
    for number, target in enumerate(targets):
        launch = program.kernel(f"k{number}", [numpy.int32, c_void_p]).bind(1, 1)
        for element, buffer in buffers.items():
            if element in POINTERS.get(target, ELEMENTS):
                launch(0, buffer)
            else:
                with pytest.raises(TypeError, match=r"argument 2.*pointer to.*holds.*buffer\[:]"):
                    launch(0, buffer)
        for buffer in untyped:
            launch(0, buffer)


def test_bfloat16(device, kernel):
    for declared in (bfloat16, numpy.dtype(bfloat16)):
        for value in (0.1, bfloat16(0.1)):
            assert arrives(device, kernel("f16", declared), value, numpy.array(0.1, bfloat16))


def test_values_that_do_not_fit(device, kernel):
    out, other_record = device.upload(bytes(32)), numpy.zeros(1, "f8,f8,f8")[0]
    mistakes = [
        ("i8", numpy.int8, 128, OverflowError),
        ("u16", numpy.uint16, -1, OverflowError),
        ("i32", numpy.int32, numpy.int64(2**31), OverflowError),
        ("i32", numpy.int32, 1.5, TypeError),
        ("f32", numpy.float32, 1j, TypeError),
        *(("f32", numpy.float32, x, OverflowError) for x in (1e300, numpy.float64(-1e39), 10**40)),
        *(("f16", numpy.float16, x, OverflowError) for x in (70000, numpy.float32(1e5), 10**400)),
        ("f16", bfloat16, 1e39, OverflowError),
        ("c64", numpy.complex64, 1e300j, OverflowError),
        ("record", RECORD, (0, 0, (0, 1e300, 0), 0), OverflowError),
        *(("f16", numpy.float16, wrong, TypeError) for wrong in (None, "1.5", 1j, [1, 2], out)),
        *(("c64", numpy.complex64, wrong, TypeError) for wrong in (None, "1j", numpy.ones(2))),
        *(("record", RECORD, wrong, TypeError) for wrong in (None, 0, (1, 2), other_record)),
        ("record", RECORD, (2**15, 0, (0, 0, 0), 0), OverflowError),
        ("record", RECORD, (numpy.int64(2**16), 0, (0, 0, 0), 0), OverflowError),
        *(("record", RECORD, (wrong, 0, (0, 0, 0), 0), TypeError) for wrong in (1.5, "1")),
        *(("record", RECORD, (0, 0, wrong, 0), TypeError) for wrong in (1, (1,), (0, None, 0))),
        ("record", RECORD, (0, 0, (0, 0, 0), None), TypeError),
    ]
    for name, kind, value, error in mistakes:
        with pytest.raises(error, match="argument 2"):
            kernel(name, kind)(0, value, out, **ONE)
    assert out.download() == bytes(32)


def test_types_that_do_not_fit(kernel):
    swapped = numpy.dtype("i4").newbyteorder()
    mistakes = [("f32", numpy.float64), ("f32", numpy.float16), ("c64", numpy.complex128)]
    mistakes += [("u64", numpy.dtype(object)), ("i32", swapped), ("f32", numpy.floating)]
    mistakes += [("u64", numpy.dtype([("a", object)])), ("f32", numpy.float32(1))]
    for name, kind in mistakes:
        with pytest.raises(TypeError, match="argument 2"):
            kernel(name, kind)


def test_numpy_takes_pinned_memory(device):
    host = numpy.frombuffer(device.alloc_pinned(16), "f4")
    host[:] = [1, 2, 3, 4]
    buffer, stream = device.alloc(8), device.stream()
    buffer.upload(host[:2], stream=stream)
    buffer.download(host[2:], stream=stream)
    stream.synchronize()
    assert host.tolist() == [1, 2, 1, 2]


def test_the_package_does_not_import_numpy(opencl_variables):
    code = """
        import ctypes, sys, gpuctypes
        device = gpuctypes.open_device("opencl:0")
        program = device.compile("kernel void k(global int *p, int n) { *p = n; }")
        program.kernel("k", [ctypes.c_void_p, ctypes.c_int])(device.alloc(4), 1, grid=1, block=1)
        print("numpy" in sys.modules)
    """
    assert run_python(code, **opencl_variables) == "False"

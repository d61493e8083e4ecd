"""A function that is called often gets a quicker body. Only its speed may differ."""

import ctypes
import threading
from array import array
from types import SimpleNamespace

import pytest

import gpuctypes
from gpuctypes import OUT
from gpuctypes._checked.function import CheckedFunction
from gpuctypes._tables.bindings import bindings_of

BIG = 0x7EDCBA9876543210
# Each function, with arguments that it accepts.
CALLS = {
    "cuMemsetD8Async": (BIG, 255, 2, None),
    "cuMemsetD2D16Async": (BIG, 1, 65535, 3, 4, None),
    "cuMemcpyHtoD": (BIG, BIG, 3),
    "cuMemcpyDtoH": (BIG, BIG, 3),
    "cuDeviceGetAttribute": (None, 2, 3),
    "cuDeviceGetName": (None, 2, 3),
    "cuModuleGetFunction": (None, None, b"name"),
    "cuTexRefSetMipmapLevelBias": (None, 1.5),
    "cuMemAdvise_v2": (BIG, 2, 3, "a location"),
    "cuLaunchKernel": (None, 1, 2, 3, 4, 5, 6, 7, None, None, None),
    "cuStreamQuery": (None,),
    "cuCtxSynchronize": (),
    "cublasSaxpy": (None, 1, None, BIG, 1, BIG, 1),
    "clCreateBuffer": (None, 1, BIG, None, None),
}
WITH_OUT = {
    "cuDeviceGetAttribute": OUT,
    "cuDeviceGetName": OUT(ctypes.c_char * 2),
    "cuMemcpyDtoH": OUT(ctypes.c_int),
    "cuModuleGetFunction": OUT,
}


class StandIn:
    def __init__(self, value):
        self._as_parameter_ = value


def values_of_every_kind(argtype):
    edges = [2**bits + step for bits in (7, 8, 12, 15, 16, 31, 32, 63, 64) for step in (-1, 0)]
    values = [0, 1, 2, 3, True, *edges, *(-edge for edge in edges), -(2**31) - 1, 2.5, 1e300]
    values += [None, "text", "a\0b", b"bytes", bytearray(8), array("i", [1]), [1], object()]
    values += [(1,), [], OUT, OUT(ctypes.c_int), OUT(ctypes.c_char * 2), float("nan"), 3.5e38]
    values += [(ctypes.py_object * 1)(), "\ud800", SimpleNamespace()]
    # A type's second value may go another way than its first.
    view = memoryview(bytearray(8))
    values += [bytearray(8), bytearray(8), bytearray(2), bytearray(), view, view[1:], view[::2]]
    values += [view[::-1], view.toreadonly(), view.cast("Q", ()), memoryview(ctypes.py_object())]
    values += [memoryview((ctypes.py_object * 1)())]
    for typestr, address in (("<f4", BIG), ("<f4", BIG), ("<f8", BIG), ("<f4", 0)):
        interface = {"data": (address, False), "typestr": typestr, "shape": (2,)}
        values += [SimpleNamespace(__cuda_array_interface__=interface)]
    variables = [ctypes.c_int(-5), ctypes.c_uint64(BIG), ctypes.c_void_p(BIG), ctypes.c_float(2)]
    variables += [ctypes.c_char_p(b"text"), ctypes.c_void_p(), argtype()]
    if issubclass(argtype, ctypes._Pointer):
        variables += [argtype._type_()]
    for variable in variables:
        values += [variable, ctypes.byref(variable), ctypes.pointer(variable)]
        values += [(type(variable) * 2)(), StandIn(variable)]
        values += [ctypes.byref(variable, 1), ctypes.byref(variable, 2)]
    return values


def outcome(function, arguments, received):
    try:
        result = function(*arguments)
    except Exception as error:
        result = type(error), str(error), error.__context__ is None
    # What we make for a call lies at another address each time.
    made = [isinstance(value, (list, tuple, str, type(OUT))) for value in arguments]
    return repr(result), [bool(word) if m else word for word, m in zip(received(), made + [0] * 9)]


@pytest.mark.parametrize("name", CALLS)
def test_c_receives_the_same_and_every_refusal_is_the_same(
    name, checked_on, recorder, received, worn_in
):
    api = checked_on(
        {"cl": "opencl", "cub": "cublas"}.get(name[: 3 - (name[1] == "l")], "cuda"), recorder
    )
    quick = getattr(api, name)
    good = [quick.argtypes[3](4, -5) if value == "a location" else value for value in CALLS[name]]
    worn_in(quick, *good)
    if name in WITH_OUT:
        worn_in(quick, WITH_OUT[name], *good[1:])
    cases = [good, good[:-1], good[:-2], [*good, None]]
    for start in [good] + ([[WITH_OUT[name], *good[1:]]] if name in WITH_OUT else []):
        for index, argtype in enumerate(quick.argtypes):
            cases += [
                [*start[:index], v, *start[index + 1 :]] for v in values_of_every_kind(argtype)
            ]

    first_call = CheckedFunction(api._raw, bindings_of(api._raw), quick.__name__).call
    assert outcome(quick, good, received)[-1], "the call did not reach C"
    for arguments in cases:
        expected = outcome(lambda *values: first_call(values), arguments, received)
        assert outcome(quick, arguments, received) == expected


def test_the_values_that_c_receives(checked_on, recorder, received, worn_in):
    cuda = checked_on("cuda", recorder)
    worn_in(cuda.cuMemsetD2D16Async, *CALLS["cuMemsetD2D16Async"])(
        BIG, 2**64 - 1, 65535, 2**32, 0, BIG
    )
    assert received() == [BIG, 2**64 - 1, 65535, 2**32, 0, BIG]
    worn_in(cuda.cuDeviceGetAttribute, None, 0, 0)(value := ctypes.c_int(), 2**32 - 1, -1)
    assert received() == [ctypes.addressof(value), 2**32 - 1, 2**64 - 1]


def test_the_status_reaches_the_callers_variable(checked_on, recorder, worn_in):
    create, status = (
        worn_in(checked_on("opencl", recorder).clCreateBuffer, None, 0, 1, None),
        ctypes.c_int32(),
    )
    with pytest.raises(gpuctypes.Error, match="CL_INVALID_BUFFER_SIZE"):
        create(None, 0, 0, None, status)
    assert status.value == -61


def test_a_status_inside_a_struct(checked_on, recorder, worn_in):
    deregister = worn_in(checked_on("cufile", recorder).cuFileBufDeregister, BIG)
    assert deregister(BIG).err == 0
    with pytest.raises(gpuctypes.Error, match=r"CU_FILE_INVALID_VALUE \(5022\)"):
        deregister(None)


def test_threads_may_call_while_the_body_changes(checked_on, recorder):
    query, answers = checked_on("cuda", recorder).cuStreamQuery, []
    threads = [
        threading.Thread(target=lambda: answers.extend([query(None) for _ in range(100)]))
        for _ in range(8)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert answers == [600] * 800


def test_byref_for_a_struct_that_is_passed_by_value(checked_on, recorder):
    cuda = checked_on("cuda", recorder)
    with pytest.raises(TypeError, match=r"argument 4 \(location\).*leave out byref"):
        cuda.cuMemAdvise_v2(BIG, 1, 1, ctypes.byref(cuda.CUmemLocation()))

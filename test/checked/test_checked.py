"""`gpuctypes.checked`, on real libraries where they can run here and on a mock driver elsewhere."""

import ctypes
import gc
import os
import pickle
import sys
import threading
import weakref
from array import array
from pathlib import Path

import kernels
import pytest
from support import ROOT, build_mock, run, run_python

import gpuctypes
import toolchain
from gpuctypes import comgr, hip, hsa, opencl
from toolchain.newest_rocm import newest_rocm


@pytest.fixture(scope="module")
def driver_file(tmp_path_factory):
    return build_mock(tmp_path_factory.mktemp("driver") / "mock-driver.so", "cuda")


@pytest.fixture
def cuda(checked_on, driver_file):
    return checked_on("cuda", driver_file)


@pytest.fixture
def cl(opencl_platform):
    return gpuctypes.checked(opencl)


@pytest.fixture
def context(cl, opencl_platform):
    cl.clGetDeviceIDs(opencl_platform, cl.CL_DEVICE_TYPE_ALL, 1, device := cl.cl_device_id(), None)
    return cl.clCreateContext(None, 1, device, None, None)


def test_the_same_names():
    checked = gpuctypes.checked(hip)
    assert checked is gpuctypes.checked(hip) is gpuctypes.checked(checked)
    assert (checked.dim3, checked.hipErrorNotReady, dir(checked)) == (hip.dim3, 600, dir(hip))
    with pytest.raises(AttributeError, match="hipMaloc"):
        checked.hipMaloc  # noqa: B018
    with pytest.raises(TypeError, match="takes gpuctypes"):
        gpuctypes.checked("cuda")


def test_a_failure_says_everything(cuda):
    with pytest.raises(gpuctypes.Error) as raised:
        cuda.cuCtxSetLimit(0, 3)
    for error in (raised.value, pickle.loads(pickle.dumps(raised.value))):
        facts = (error.function, error.code, error.name, error.text)
        assert facts == ("cuCtxSetLimit", 3, "CUDA_ERROR_NOT_INITIALIZED", "the mock's own words")
        assert all(str(fact) in str(error) for fact in (*facts, error.hint, "cuInit(0)"))
    with pytest.raises(gpuctypes.Error, match=r"unknown CUresult \(31337\)$"):
        cuda.cuCtxSetLimit(0, 31337)


def test_not_ready_is_an_answer_only_from_a_query(cuda):
    assert cuda.cuStreamQuery(None) == cuda.cuEventQuery(None) == cuda.CUDA_ERROR_NOT_READY
    with pytest.raises(gpuctypes.Error, match="NOT_READY"):
        cuda.cuEventElapsedTime(ctypes.c_float(), None, None)


def test_a_call_in_a_forked_child_advises_spawn(driver_file):
    code = """
        import ctypes, os, gpuctypes, gpuctypes.cuda
        cuda = gpuctypes.checked(gpuctypes.cuda)
        cuda.cuInit(0)
        cuda.cuDeviceGetCount(ctypes.c_int())
        if os.fork() == 0:
            try:
                cuda.cuDeviceGetCount(ctypes.c_int())
            except gpuctypes.Error as error:
                print(error, flush=True)
            os._exit(0)
        os.wait()
    """
    assert "'spawn'" in run_python(code, GPUCTYPES_CUDA_PATH=driver_file)


def test_an_opencl_loader_with_no_driver(tmp_path):
    code = """
        import ctypes, gpuctypes, gpuctypes.opencl
        try:
            gpuctypes.checked(gpuctypes.opencl).clGetPlatformIDs(0, None, ctypes.c_uint())
        except gpuctypes.Error as error:
            print(error)
    """
    message = run_python(
        code, GPUCTYPES_OPENCL_PATH=toolchain.prefix("pocl"), OCL_ICD_VENDORS=tmp_path
    )
    assert "CL_PLATFORM_NOT_FOUND_KHR (-1001)" in message
    assert "pocl-opencl-icd" in message


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((0, -1), OverflowError, r"argument 2 \(value\): -1 does not fit"),
        ((0, 2**64), OverflowError, "does not fit"),
        ((2**32, 0), OverflowError, r"argument 1 \(limit\)"),
        ((ctypes.c_uint64(2**32), 0), OverflowError, "does not fit"),
        ((0, 0.0), TypeError, r"argument 2 \(value\)"),
        ((0,), TypeError, r"takes 2 arguments, not 1: CUresult cuCtxSetLimit\(CUlimit limit"),
        ((0, 0, 0), TypeError, "takes 2 arguments, not 3"),
    ],
)
def test_bad_arguments(cuda, arguments, error, message):
    with pytest.raises(error, match=message):
        cuda.cuCtxSetLimit(*arguments)


def test_the_ends_of_an_integers_range(cuda):
    for device in (-(2**31), 2**31 - 1, ctypes.c_int(1), True):
        assert cuda.cuDeviceTotalMem(ctypes.c_size_t(), device) == 0
    with pytest.raises(OverflowError):
        cuda.cuDeviceTotalMem(ctypes.c_size_t(), 2**31)
    with pytest.raises(TypeError, match=r"(?s)argument 1.*size_t\* bytes"):
        cuda.cuDeviceTotalMem(ctypes.c_float(), 0)


def test_buffers_for_void_pointers(cuda):
    memory = ctypes.create_string_buffer(4)
    address = ctypes.addressof(memory)
    sources = [
        b"abcd",
        bytearray(b"efgh"),
        array("i", [7]),
        memoryview(b"..ijkl")[2:],
        ctypes.c_int(9),
    ]
    for source in sources:
        cuda.cuMemcpyHtoD(address, source, 4)
        assert memory.raw == bytes(source)
    for target in (bytearray(4), array("i", [0]), memoryview(bytearray(6))[2:], ctypes.c_int()):
        cuda.cuMemcpyDtoH(target, address, 4)
        assert bytes(target) == memory.raw
    for form in (
        ctypes.addressof,
        ctypes.byref,
        ctypes.pointer,
        lambda v: ctypes.c_void_p(ctypes.addressof(v)),
    ):
        cuda.cuMemcpyDtoH(form(value := ctypes.c_int()), address, 4)
        assert value.value == 9


@pytest.mark.parametrize(
    ("target", "error", "message"),
    [
        (bytes(4), TypeError, "read-only"),
        (memoryview(bytearray(4)).toreadonly(), TypeError, "read-only"),
        (memoryview(bytearray(8))[::2], ValueError, "not contiguous"),
        ("text", TypeError, "no str"),
        ([0], TypeError, "expected a buffer"),
        (-1, OverflowError, "does not fit"),
    ],
)
def test_what_a_writable_void_pointer_refuses(cuda, target, error, message):
    with pytest.raises(error, match=f"dstHost.*{message}"):
        cuda.cuMemcpyDtoH(target, 0, 4)


def test_a_small_number_is_not_read_as_an_address(cuda):
    with pytest.raises(TypeError, match=r"srcHost.*c_int\(2\)"):
        cuda.cuMemcpyHtoD(0, 2, 4)


def test_pointers_in_a_list_of_strings(cl, context):
    pieces = [
        ctypes.c_char_p(b"a"),
        opencl.char_pointer_cast("b"),
        ctypes.create_string_buffer(b"c"),
    ]
    program = cl.clCreateProgramWithSource(context, 3, pieces, None)
    cl.clGetProgramInfo(program, cl.CL_PROGRAM_SOURCE, 4, source := bytearray(4), None)
    assert source == b"abc\0"


def test_an_output_string(cuda):
    cuda.cuDeviceGetName(name := bytearray(6), 6, 0)
    assert name == b"Mock\0\0"
    with pytest.raises(TypeError, match="read-only"):
        cuda.cuDeviceGetName(bytes(6), 6, 0)


def test_strings_and_an_omitted_errcode(cl, context):
    pieces = [kernels.source("opencl", "// é\n"), kernels.SAXPY.encode()]
    program = cl.clCreateProgramWithSource(context, 2, pieces, None)
    cl.clBuildProgram(program, 0, None, "-DUNUSED", None, None)
    status = cl.cl_int(-5)
    assert cl.clCreateKernel(program, Path("saxpy"), status)
    assert status.value == 0
    for errcode in ([], [None], [status], [ctypes.byref(status)], [ctypes.pointer(status)]):
        with pytest.raises(
            gpuctypes.Error, match=r"clCreateKernel.*CL_INVALID_KERNEL_NAME \(-46\)"
        ):
            cl.clCreateKernel(program, "nope", *errcode)
    assert status.value == -46
    with pytest.raises(ValueError, match="NUL"):
        cl.clCreateKernel(program, "saxpy\0x")
    with pytest.raises(TypeError, match="list of strings"):
        cl.clCreateProgramWithSource(context, 1, "one string", None)
    with pytest.raises(TypeError, match="takes 2 or 3 arguments"):
        cl.clCreateKernel(program)


@pytest.mark.parametrize(
    ("code", "name"),
    [
        (-1, "CL_DEVICE_NOT_FOUND"),
        (-2, "CL_DEVICE_NOT_AVAILABLE"),
        (-3, "CL_COMPILER_NOT_AVAILABLE"),
        (-4, "CL_MEM_OBJECT_ALLOCATION_FAILURE"),
        (-13, "CL_MISALIGNED_SUB_BUFFER_OFFSET"),
    ],
)
def test_opencl_codes_that_other_constants_share(code, name):
    from gpuctypes._checked.statuses import status_error

    assert status_error(opencl, "cl_int", "clAnything", code).name == name


class Recorder:
    def __init__(self, calls):
        self.calls = calls

    def __call__(self, *arguments):
        self.calls.append(arguments[-1])


def submit(function, stream, data):
    """Hands over a callback that only the binding keeps, and returns its calls and a weak link."""
    callback = Recorder([])
    function(stream, callback, data)
    return callback.calls, weakref.ref(callback)


def test_a_one_shot_callback_is_kept_until_it_has_returned(cuda):
    calls, link = submit(cuda.cuLaunchHostFunc, None, 5)
    gc.collect()
    assert link() is not None
    cuda.cuStreamSynchronize(None)
    assert (calls, link()) == ([5], None)


def test_a_one_shot_callback_is_dropped_if_the_call_fails(cuda):
    link = weakref.ref(callback := Recorder([]))
    with pytest.raises(gpuctypes.Error):
        cuda.cuLaunchHostFunc(None, callback, None)
    del callback
    gc.collect()
    assert link() is None


def test_a_captured_host_function_is_kept_for_good(cuda):
    calls, _ = submit(cuda.cuLaunchHostFunc, cuda.CU_STREAM_PER_THREAD, 6)
    for _ in range(3):
        gc.collect()
        cuda.cuStreamSynchronize(None)
    assert calls == [6, 6, 6]


def test_callbacks_do_not_pile_up(cuda):
    from gpuctypes._checked import callbacks

    lasting, counts = Recorder([]), []
    for _ in range(50):
        submit(cuda.cuLaunchHostFunc, None, 1)
        cuda.cuStreamSynchronize(None)
        cuda.cuLaunchHostFunc(cuda.CU_STREAM_PER_THREAD, lasting.__call__, 1)
        counts.append((len(callbacks._all_slots), len(callbacks._kept_for_good)))
    assert counts[-1] == counts[0]


def test_an_exception_in_a_late_callback_is_shown(cuda, capsys):
    cuda.cuLaunchHostFunc(None, lambda data: 1 / 0, 1)
    cuda.cuStreamSynchronize(None)
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_a_callback_from_a_real_library(cl, context):
    event, done = cl.clCreateUserEvent(context), threading.Event()
    cl.clSetEventCallback(event, cl.CL_COMPLETE, lambda *_: done.set(), None)
    gc.collect()
    cl.clSetUserEventStatus(event, cl.CL_COMPLETE)
    assert done.wait(60)


@pytest.mark.amd
def test_iterating_on_hsa():
    api, seen = gpuctypes.checked(hsa), []
    api.hsa_init()
    link = weakref.ref(callback := Recorder(seen))
    assert api.hsa_iterate_agents(callback, 4) == hsa.HSA_STATUS_SUCCESS
    del callback
    assert (seen[:2], link()) == ([4, 4], None)
    assert api.hsa_iterate_agents(lambda *_: hsa.HSA_STATUS_INFO_BREAK, None) == 1
    with pytest.raises(ZeroDivisionError):
        api.hsa_iterate_agents(lambda *_: 1 / 0, None)
    with pytest.raises(TypeError, match="must return an integer or None, not struct_hsa_agent_s"):
        api.hsa_iterate_agents(lambda agent, _: agent, None)
    api.hsa_shut_down()


@pytest.mark.amd
def test_a_cu_mask_that_hsa_reduced_is_no_failure():
    code = """if True:
        import ctypes, gpuctypes
        from amd_support import HsaMachine

        with HsaMachine() as machine:
            for hsa in (gpuctypes.hsa, gpuctypes.checked(gpuctypes.hsa)):
                print(hsa.hsa_amd_queue_cu_set_mask(machine.queue, 32, ctypes.c_uint32(0b1111)))
    """
    # HSA reads the process's own mask as it starts. This one leaves the first GPU two units.
    environment = {**os.environ, "HSA_CU_MASK": "0:0-1", "PYTHONPATH": str(ROOT / "test")}
    raw, checked = run(sys.executable, "-c", code, env=environment, cwd=ROOT).stdout.split()
    assert checked == raw
    if not newest_rocm():  # on the simulator, 7.2 reports plain success
        assert int(raw) == hsa.HSA_STATUS_CU_MASK_REDUCED


@pytest.mark.amd
def test_amds_own_words():
    with pytest.raises(gpuctypes.Error, match=r"hipErrorOutOfMemory \(2\): out of memory"):
        gpuctypes.checked(hip).hipMalloc(ctypes.c_void_p(), 2**50)
    hip.hipGetLastError()
    with pytest.raises(gpuctypes.Error, match=r"HIPRTC_ERROR_INVALID_INPUT \(3\)$"):
        gpuctypes.checked(hip).hiprtcVersion(None, None)
    with pytest.raises(gpuctypes.Error, match=r"INVALID_ARGUMENT \(2\): INVALID_ARGUMENT"):
        gpuctypes.checked(comgr).amd_comgr_get_isa_count(None)
    api = gpuctypes.checked(hsa)
    api.hsa_init()
    with pytest.raises(gpuctypes.Error, match=r"INVALID_ARGUMENT \(4097\): One of the"):
        api.hsa_iterate_agents(None, None)
    api.hsa_shut_down()

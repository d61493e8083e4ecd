"""Another context is current, or another library has reset the GPU.

Each runs in a process of its own. CUDA's also run on mock drivers of three releases.
"""

import textwrap

import pytest
from support import build_mock, in_new_process, run_python

START = """
import ctypes, gc, gpuctypes
from gpuctypes import cuda as raw_cuda, hip as raw_hip
cuda = gpuctypes.checked(raw_cuda)
def open_with_a_kernel():
    device = gpuctypes.open_device(RUNTIME)
    source = 'extern "C" __global__ void bump(char *p) { ++*p; }'
    program = device.load(b".version 7.0") if IS_MOCK else device.compile(source)
    return device, program.kernel("bump", [ctypes.c_void_p]).bind(1, 1)
"""
RESET = """
device, bump = open_with_a_kernel()
buffer, stream, host = device.upload(bytes(256)), device.stream(), device.alloc_pinned(4)
event, pooled = stream.record(), device.alloc(256)
bump(buffer)
device.synchronize()
del pooled
raw_hip.hipDeviceReset() if RUNTIME == "hip" else cuda.cuDevicePrimaryCtxReset(0)
uses = [lambda: bump(buffer), lambda: buffer.fill(7), buffer.download, lambda: buffer.handle]
uses += [lambda: buffer.upload(b"7"), stream.synchronize, stream.record, lambda: stream.handle]
uses += [lambda: event.done, device.synchronize, lambda: device.alloc(9999), lambda: host[0]]
uses += [buffer.__dlpack__]
def all_are_refused():
    for number, use in enumerate(uses):
        try:
            use()
        except gpuctypes.Error as error:
            assert "another library has reset" in str(error), (number, error)
        else:
            raise AssertionError(f"use {number} worked")
all_are_refused()
new_device, new_bump = open_with_a_kernel()
new = [new_device.upload(b"\\1" * 256) for _ in range(4)]
all_are_refused()
device.close()
del uses, device, bump, buffer, stream, host, event
gc.collect()
in_their_place = [new_device.upload(bytes(256)) for _ in range(4)]
for each in new:
    new_bump(each)
print({bytes(each.download()[:2]) for each in new})
"""
ANOTHER_CONTEXT = """
import threading
device, bump = open_with_a_kernel()
def work(context):
    cuda.cuCtxSetCurrent(ctypes.cast(context, raw_cuda.CUcontext))
    buffer, stream = device.upload(b"\\1"), device.stream()
    start = device.record()
    bump(buffer)
    stream.wait(device.record())
    assert stream.record().seconds_since(start) == 0.5 and start.done
    buffer.upload(bytes([buffer.download()[0] + 1]))
    bump(buffer)
    cuda.cuCtxGetCurrent(now := raw_cuda.CUcontext())
    expected = ctypes.c_void_p(context) if context else device.handle
    print(buffer.download()[0], bytes(now) == bytes(expected))
for context in (0x1234000, None):
    (thread := threading.Thread(target=work, args=[context])).start()
    thread.join()
"""


def on_a_mock(tmp_path, version, code, *flags):
    flags = (f"-DVERSION={version}", "-DCARD=80", *flags)
    library = build_mock(tmp_path / "libcuda.so.1", "cuda_card", *flags)
    code = f"RUNTIME, IS_MOCK = 'cuda', True{START}{textwrap.dedent(code)}"
    return run_python(code, GPUCTYPES_CUDA_PATH=library)


@pytest.mark.runtimes("cuda", "hip")
def test_after_a_reset_old_objects_raise_and_free_nothing(runtime):
    code = f"RUNTIME, IS_MOCK = {runtime!r}, False{START}{RESET}"
    assert in_new_process(code) == r"{b'\x02\x01'}"


@pytest.mark.parametrize("version", [11080, 12000, 13000])
def test_a_reset_on_each_release_of_cuda(tmp_path, version):
    assert on_a_mock(tmp_path, version, RESET) == r"{b'\x02\x01'}"


@pytest.mark.parametrize("version", [11080, 12000, 13000])
def test_another_context_is_kept_and_a_thread_without_one_gets_ours(tmp_path, version):
    assert on_a_mock(tmp_path, version, ANOTHER_CONTEXT).split() == ["4", "True"] * 2


@pytest.mark.parametrize("version", [11080, 13000])
def test_a_staged_upload_is_awaited_before_another_stream_uses_it(tmp_path, version):
    code = """
        device, _ = open_with_a_kernel()
        functions, calls = device._state.backend.functions, []
        for name in ("memcpy_htod", "event_synchronize", "memset_d8_async"):
            setattr(functions, name, lambda *_, name=name: calls.append(name))
        buffer = device.alloc(4)
        buffer.upload(b"1234")
        buffer.fill(0)
        buffer.fill(0, stream=device.stream())
        print(*calls)"""
    calls = "memcpy_htod memset_d8_async event_synchronize memset_d8_async"
    assert on_a_mock(tmp_path, version, code) == calls


def test_a_failure_to_list_a_kernels_parameters_is_not_taken_for_their_end(tmp_path):
    code = """
        try:
            open_with_a_kernel()
        except gpuctypes.Error as error:
            print(error.function, error.name)"""
    printed = on_a_mock(tmp_path, 13000, code, "-DPARAMETER_STATUS=700")
    assert printed == "cuFuncGetParamInfo CUDA_ERROR_ILLEGAL_ADDRESS"


@pytest.mark.runtimes("cuda")
def test_under_a_green_context_work_keeps_its_order(runtime):
    code = """
slow = '''extern "C" __global__ void slow(char *p) {
    for (long long start = clock64(); clock64() - start < 100000000;);
    *p = 7; }'''
device, bump = open_with_a_kernel()
slow, byte = device.compile(slow).kernel("slow", [ctypes.c_void_p]), device.upload(b"0")
slow(byte, grid=1, block=1), byte.fill(0), bump(byte)
whole, part, rest = (raw_cuda.CUdevResource() for _ in range(3))
cuda.cuDeviceGetDevResource(0, whole, cuda.CU_DEV_RESOURCE_TYPE_SM)
cuda.cuDevSmResourceSplitByCount(part, ctypes.c_uint(1), whole, rest, 0, 16)
cuda.cuDevResourceGenerateDesc(description := cuda.CUdevResourceDesc(), part, 1)
green, context, now = cuda.CUgreenCtx(), cuda.CUcontext(), cuda.CUcontext()
cuda.cuGreenCtxCreate(green, description, 0, cuda.CU_GREEN_CTX_DEFAULT_STREAM)
cuda.cuCtxFromGreenCtx(context, green)
cuda.cuCtxSetCurrent(context)
slow(byte, grid=1, block=1), byte.fill(1), bump(byte)
cuda.cuCtxGetCurrent(now)
print(byte.download()[0], bytes(now) == bytes(context))"""
    assert in_new_process(f"RUNTIME, IS_MOCK = 'cuda', False{START}{code}") == "2 True"


@pytest.mark.runtimes("cuda")
def test_a_kernels_fault_is_not_taken_for_a_reset(runtime):
    code = """
device, bump = open_with_a_kernel()
buffer = device.alloc(4)
bump(1 << 20)
for use in (device.synchronize, lambda: buffer.fill(0), lambda: bump(buffer)):
    try:
        use()
    except gpuctypes.Error as error:
        print(error.name)
device.close()"""
    printed = in_new_process(f"RUNTIME, IS_MOCK = 'cuda', False{START}{code}")
    assert printed.split() == ["CUDA_ERROR_ILLEGAL_ADDRESS"] * 3

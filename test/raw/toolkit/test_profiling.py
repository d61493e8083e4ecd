"""CUPTI's activity records and callbacks, and NVTX's ranges."""

import contextlib
import ctypes
import os

import pytest
from support import ROOT, build_library, run_python
from toolkit_support import (
    failure_of,
    on_both_majors,
    on_the_gpu,
    pinned_environment,
    pinned_libraries,
    run_apart,
)

import gpuctypes
import gpuctypes.cupti
import gpuctypes.nvtx
import toolchain

cupti, nvtx = gpuctypes.checked(gpuctypes.cupti), gpuctypes.checked(gpuctypes.nvtx)

WAIT = """
__device__ unsigned long long now() {
  unsigned long long nanoseconds;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(nanoseconds));
  return nanoseconds;
}
extern "C" __global__ void wait_for(unsigned long long nanoseconds) {
  for (unsigned long long start = now(); now() - start < nanoseconds;) {}
}"""


@on_both_majors
def test_cupti_has_the_functions_of_its_release(major):
    assert hasattr(cupti, "cuptiActivityRegisterCallbacks")
    assert hasattr(cupti, "cuptiSubscribe_v2") == (major == 13)
    assert failure_of(cupti.cuptiGetVersion, None).name.startswith("CUPTI_ERROR_")


def test_cupti_13_0_accepts_the_size_of_the_subscribers_parameters():
    """It wants its own size exactly, and checks that before it looks for a driver."""
    code = """if True:
        from gpuctypes import cupti
        callback = cupti.CUpti_CallbackFunc(lambda *_: None)
        for extra in (8, 0):
            given = cupti.CUpti_SubscriberParams(cupti.CUpti_SubscriberParams_STRUCT_SIZE + extra)
            status = cupti.cuptiSubscribe_v2(cupti.CUpti_SubscriberHandle(), callback, None, given)
            print(status == cupti.CUPTI_ERROR_INVALID_PARAMETER)
    """
    folder = toolchain.prefix("nvidia-13.0") / "nvidia/cu13"
    assert run_python(code, GPUCTYPES_CUPTI_PATH=folder).split() == ["True", "False"]


@pytest.mark.parametrize(("release", "size"), [("nvidia-13.2", "32"), ("nvidia-13", "40")])
def test_an_activitys_configuration_has_the_loaded_releases_size(release, size):
    code = """if True:
        import ctypes
        from gpuctypes import cupti
        print(cupti.CUpti_ActivityConfig_STRUCT_SIZE, ctypes.sizeof(cupti.CUpti_ActivityConfig))
    """
    folder = toolchain.prefix(release) / "nvidia/cu13"
    assert run_python(code, GPUCTYPES_CUPTI_PATH=folder).split() == [size, size]


def annotate():
    attributes = nvtx.nvtxEventAttributes_t(
        nvtx.NVTX_VERSION,
        nvtx.NVTX_EVENT_ATTRIB_STRUCT_SIZE,
        color=0xFF00FF00,
        messageType=nvtx.NVTX_MESSAGE_TYPE_ASCII,
    )
    attributes.payload.dValue = 2.5
    attributes.message.ascii = nvtx.char_pointer_cast("inner")
    print(nvtx.nvtxRangePushA("outer"), nvtx.nvtxRangePushEx(attributes), nvtx.nvtxRangePop())
    nvtx.nvtxMarkW("wide \N{GREEK SMALL LETTER PI}")


@pytest.mark.parametrize("major", [12, 13])
def test_a_tool_receives_nvtx_ranges(major, tmp_path):
    include = pinned_libraries(major)["NVTX"] / "include"
    tool = build_library(tmp_path / "tool.so", ROOT / "test/mocks/nvtx_tool.c", f"-I{include}")
    environment = {**pinned_environment(major), "NVTX_INJECTION64_PATH": str(tool)}
    output = run_apart(annotate, environment=environment, folder=tmp_path)
    assert sorted(output.splitlines()) == [
        "0 1 1",
        "mark of 6 characters, ending in U+3c0",
        "push inner, whole, ff00ff00, 2.5",
        "push outer",
    ]


@contextlib.contextmanager
def activity(kind, record_type):
    """A list that has the records of this kind once the block has ended."""
    records, buffers = [], []

    def give_buffer(address, size, most_records):
        buffers.append((ctypes.c_uint8 * (1 << 20))())
        address[0], size[0], most_records[0] = buffers[-1], len(buffers[-1]), 0

    def read_buffer(context, stream, buffer, size, used):
        record = ctypes.POINTER(cupti.CUpti_Activity)()
        while cupti.cuptiActivityGetNextRecord(buffer, used, record) == cupti.CUPTI_SUCCESS:
            if record.contents.kind == kind:
                records.append(ctypes.cast(record, ctypes.POINTER(record_type)).contents)

    cupti.cuptiActivityRegisterCallbacks(give_buffer, read_buffer)
    cupti.cuptiActivityEnable(kind)
    yield records
    cupti.cuptiActivityDisable(kind)
    cupti.cuptiActivityFlushAll(cupti.CUPTI_ACTIVITY_FLAG_FLUSH_FORCED)


@on_the_gpu()
def test_cupti_gives_a_kernels_name_and_duration():
    device = gpuctypes.open_device("cuda:0")
    launch = device.compile(WAIT).kernel("wait_for", [ctypes.c_uint64]).bind((3, 2), 64)
    with activity(cupti.CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL, cupti.CUpti_ActivityKernel9) as seen:
        launch(5_000_000)
        device.synchronize()
    [kernel] = seen
    assert cupti.string_cast(kernel.name) == "wait_for"
    assert (kernel.gridX, kernel.gridY, kernel.blockX) == (3, 2, 64)
    assert 4_900_000 < kernel.end - kernel.start < 1_000_000_000
    print("a kernel that waits for 5 ms took", kernel.end - kernel.start, "ns")


@on_the_gpu()
def test_cupti_sees_an_nvtx_range():
    gpuctypes.open_device("cuda:0").synchronize()
    major = 13 if hasattr(cupti, "cuptiSubscribe_v2") else 12
    os.environ["NVTX_INJECTION64_PATH"] = f"libcupti.so.{major}"  # the copy that is loaded
    with activity(cupti.CUPTI_ACTIVITY_KIND_MARKER, cupti.CUpti_ActivityMarker2) as seen:
        nvtx.nvtxRangePushA("a step")
        nvtx.nvtxRangePop()
    start, end = sorted(seen, key=lambda marker: marker.timestamp)
    assert cupti.string_cast(start.name) == "a step"
    assert start.flags & cupti.CUPTI_ACTIVITY_FLAG_MARKER_START
    assert end.flags & cupti.CUPTI_ACTIVITY_FLAG_MARKER_END
    assert start.id == end.id


@on_the_gpu()
def test_a_callback_reads_a_launchs_arguments():
    device = gpuctypes.open_device("cuda:0")
    kernel = device.compile(WAIT).kernel("wait_for", [ctypes.c_uint64])
    seen = []

    def on_call(userdata, domain, callback_id, address):
        call = cupti.CUpti_CallbackData.from_address(address)
        if call.callbackSite == cupti.CUPTI_API_ENTER:
            launch = cupti.cuLaunchKernel_params.from_address(call.functionParams)
            argument = ctypes.c_uint64.from_address(launch.kernelParams[0]).value
            shape = launch.gridDimX, launch.gridDimY, launch.blockDimX, launch.sharedMemBytes
            seen.append(
                (cupti.string_cast(call.symbolName), launch.f == kernel.handle, shape, argument)
            )

    subscriber = cupti.cuptiSubscribe(gpuctypes.OUT, on_call, None)
    launches = cupti.CUPTI_CB_DOMAIN_DRIVER_API, cupti.CUPTI_DRIVER_TRACE_CBID_cuLaunchKernel
    cupti.cuptiEnableCallback(1, subscriber, *launches)
    cuda = gpuctypes.checked(gpuctypes.cuda)
    cuda.cuLaunchKernel(kernel.handle, 3, 2, 1, 64, 1, 1, 512, None, (ctypes.c_uint64(1234),), None)
    cupti.cuptiUnsubscribe(subscriber)
    device.synchronize()
    print(seen)
    assert seen == [("wait_for", True, (3, 2, 64, 512), 1234)]

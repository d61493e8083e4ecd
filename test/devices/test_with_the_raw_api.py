"""Jobs that begin in the device layer and go on in the raw modules, on an NVIDIA GPU."""

import ctypes
import os
import shutil
import sys
from array import array
from ctypes import byref, c_size_t, c_void_p

import pytest
from queued_work import ONE, compiled
from support import ROOT, in_new_process, ints, run

import gpuctypes

pytestmark = pytest.mark.runtimes("cuda")
cuda = gpuctypes.checked(gpuctypes.cuda)


def test_a_buffer_is_shared_with_a_second_process(device):
    buffer, handle = device.upload(array("i", [1, 2])), cuda.CUipcMemHandle()
    cuda.cuIpcGetMemHandle(handle, buffer)
    child = f"""
import gpuctypes
cuda, device = gpuctypes.checked(gpuctypes.cuda), gpuctypes.open_device("cuda:0")
handle = cuda.CUipcMemHandle.from_buffer_copy({bytes(handle)!r})
cuda.cuIpcOpenMemHandle_v2(address := cuda.CUdeviceptr(), handle, 1)
with device.wrap(address, 8) as shared:
    shared[4:].fill(0)
    print(shared.download()[0])"""
    assert (in_new_process(child), ints(buffer)) == ("1", [1, 0])


def test_virtual_memory_is_wrapped_as_far_as_it_is_mapped(device):
    place, size = cuda.CUmemLocation(cuda.CU_MEM_LOCATION_TYPE_DEVICE), 2 << 20
    properties = cuda.CUmemAllocationProp(type=cuda.CU_MEM_ALLOCATION_TYPE_PINNED, location=place)
    cuda.cuMemAddressReserve(start := cuda.CUdeviceptr(), 3 * size, 0, 0, 0)
    for offset in (0, size):
        cuda.cuMemCreate(part := cuda.CUmemGenericAllocationHandle(), size, properties, 0)
        cuda.cuMemMap(start.value + offset, size, 0, part, 0)
        cuda.cuMemRelease(part)
    cuda.cuMemSetAccess(start, 2 * size, cuda.CUmemAccessDesc(place, 3), 1)
    with device.wrap(start, 2 * size) as both:
        both.fill(7)
        assert both[size - 1 : size + 1].download() == b"\7\7"
    with pytest.raises(ValueError, match="ends before"):
        device.wrap(start, 2 * size + 1)
    cuda.cuMemUnmap(start, 2 * size)
    cuda.cuMemAddressFree(start, 3 * size)


def test_a_kernels_argument_is_changed_in_a_captured_graph(device, work):
    out, stream = device.upload(bytes(4)), device.stream()
    with stream.capture() as graph:
        work.add(out, 1, stream=stream, **ONE)
    node, parameters = cuda.CUgraphNode(), cuda.CUDA_KERNEL_NODE_PARAMS_v2()
    cuda.cuGraphGetNodes(graph.definition, node, c_size_t(1))
    cuda.cuGraphKernelNodeGetParams_v2(node, parameters)
    graph.launch()
    ctypes.c_int.from_address(parameters.kernelParams[1]).value = 10
    cuda.cuGraphExecKernelNodeSetParams_v2(graph.handle, node, parameters)
    graph.launch()
    assert ints(out) == [11]


# The first waits, for a second at most, until the second has started beside it.
DEPENDENT = """
KERNEL first(volatile int *p) {
  asm volatile("griddepcontrol.launch_dependents;");
  for (long long start = clock64(); !p[0] && clock64() - start < 2000000000;);
  p[1] = p[0];
}
KERNEL second(volatile int *p) { p[0] = 1; asm volatile("griddepcontrol.wait;"); p[2] = p[1]; }"""


@pytest.mark.parametrize("bound", [False, True])
def test_programmatic_dependent_launch(device, bound):
    if int(device.target[3:]) < 90:
        pytest.skip("needs an NVIDIA GPU from sm_90 on")
    program, flags, stream = compiled(device, DEPENDENT), device.upload(bytes(12)), device.stream()
    first, second = (program.kernel(name, [c_void_p]) for name in ("first", "second"))
    overlap = cuda.CUlaunchAttribute(cuda.CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION)
    overlap.value.programmaticStreamSerializationAllowed = 1
    options = {"stream": stream, "attributes": [overlap], **ONE}
    first(flags, stream=stream, **ONE)
    second.bind(**options)(flags) if bound else second(flags, **options)
    assert ints(flags) == [1, 1, 1]
    with pytest.raises(ValueError, match="twice"):
        second.bind(1, 1, attributes=[overlap, overlap])


def test_two_lto_units_are_linked_and_run(device):
    nvjitlink, target = gpuctypes.checked(gpuctypes.nvjitlink), device.target.replace("sm", "lto")
    sources = ["__device__ int twice(int n) { return 2 * n; }"]
    sources += ["__device__ int twice(int); __global__ void k(int *p) { *p = twice(*p); }"]
    linker, options = nvjitlink.nvJitLinkHandle(), ["-lto", f"-arch={device.target}"]
    nvjitlink.nvJitLinkCreate(linker, len(options), options)
    for unit in (gpuctypes.compile(source, target) for source in sources):
        nvjitlink.nvJitLinkAddData(linker, nvjitlink.NVJITLINK_INPUT_LTOIR, unit, len(unit), "unit")
    nvjitlink.nvJitLinkComplete(linker)
    nvjitlink.nvJitLinkGetLinkedCubinSize(linker, size := c_size_t())
    nvjitlink.nvJitLinkGetLinkedCubin(linker, cubin := bytearray(size.value))
    nvjitlink.nvJitLinkDestroy(byref(linker))
    device.load(cubin).kernel("k", [c_void_p])(number := device.upload(array("i", [21])), **ONE)
    assert ints(number) == [42]


def test_compute_sanitizer_reports_a_write_one_element_past_a_buffer(runtime):
    if not (sanitizer := shutil.which("compute-sanitizer")):
        pytest.skip("needs an NVIDIA GPU with compute-sanitizer")
    code = """
import ctypes, gpuctypes
device = gpuctypes.open_device("cuda:0")
program = device.compile("__global__ void k(int *p) { p[25] = 1; }")
program.kernel("k", [ctypes.c_void_p])(device.alloc(100), grid=1, block=1)
device.synchronize()"""
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "GPUCTYPES_MEMORY_POOL": "off"}
    report = run(sanitizer, sys.executable, "-c", code, env=environment, status=None).stdout
    assert "Invalid __global__ write of size 4" in report, report
    assert "after the nearest allocation" in report
    assert "of size 100 bytes" in report

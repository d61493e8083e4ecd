"""The raw module on the real NVRTC, and on a real driver where there is one."""

import ctypes
import sys
from ctypes import POINTER, byref, c_char, c_float, c_int, c_size_t, c_void_p

import kernels
import pytest
from support import ROOT, run

import gpuctypes
import gpuctypes.cuda as cuda

COUNT = 1000


def compile_cubin(source, architecture):
    """The status of the compilation, and the cubin or else the log."""
    program, size = cuda.nvrtcProgram(), c_size_t()
    assert cuda.nvrtcCreateProgram(byref(program), source.encode(), b"k.cu", 0, None, None) == 0
    options = (POINTER(c_char) * 1)(cuda.char_pointer_cast(f"-arch={architecture}"))
    status = cuda.nvrtcCompileProgram(program, 1, options)
    what = "ProgramLog" if status else "CUBIN"
    assert getattr(cuda, f"nvrtcGet{what}Size")(program, byref(size)) == 0
    assert getattr(cuda, f"nvrtcGet{what}")(program, data := (c_char * size.value)()) == 0
    assert cuda.nvrtcDestroyProgram(byref(program)) == 0
    return status, data.raw


@pytest.mark.usefixtures("nvrtc")
def test_nvrtc_compiles_and_logs():
    status, cubin = compile_cubin(kernels.source("cuda", kernels.SAXPY), "sm_80")
    assert (status, cubin[:4], b"saxpy" in cubin) == (cuda.NVRTC_SUCCESS, b"\x7fELF", True)
    status, log = compile_cubin("__global__ void k() { no_such_name = 1; }", "sm_80")
    assert (status, b"no_such_name" in log) == (cuda.NVRTC_ERROR_COMPILATION, True)


@pytest.fixture
def context():
    assert cuda.cuCtxCreate(byref(context := cuda.CUcontext()), None, 0, 0) == 0
    yield context
    assert cuda.cuCtxDestroy(context) == 0


@pytest.fixture
def saxpy(context):
    """The kernel, its arguments, and a check of the result after so many launches."""
    major, minor = c_int(), c_int()
    assert cuda.cuDeviceComputeCapability(major, minor, 0) == 0
    _, cubin = compile_cubin(
        kernels.source("cuda", kernels.SAXPY), f"sm_{major.value}{minor.value}"
    )
    assert cuda.cuModuleLoadData(module := cuda.CUmodule(), cubin) == 0
    assert cuda.cuModuleGetFunction(function := cuda.CUfunction(), module, b"saxpy") == 0
    x, y, host = cuda.CUdeviceptr(), cuda.CUdeviceptr(), (c_float * COUNT)(*range(COUNT))
    for pointer in (x, y):
        assert cuda.cuMemAlloc(pointer, 4 * COUNT) == 0
        assert cuda.cuMemcpyHtoD(pointer, host, 4 * COUNT) == 0

    def check(launches):
        assert cuda.cuCtxSynchronize() == 0
        assert cuda.cuMemcpyDtoH(host, y, 4 * COUNT) == 0
        assert list(host) == [(1 + 2 * launches) * i for i in range(COUNT)]

    return function, (c_float(2), x, y, c_int(COUNT)), check


def pointers_to(arguments):
    return (c_void_p * len(arguments))(*map(ctypes.addressof, arguments))


@pytest.mark.nvidia
def test_launch(saxpy):
    function, arguments, check = saxpy
    shape = (16, 1, 1, 64, 1, 1, 0)
    assert cuda.cuLaunchKernel(function, *shape, None, pointers_to(arguments), None) == 0
    check(1)

    class Packed(ctypes.Structure):
        _fields_ = tuple((f"a{i}", type(argument)) for i, argument in enumerate(arguments))

    packed, size = Packed(*arguments), c_size_t(Packed.a3.offset + 4)
    extra = (c_void_p * 5)(
        cuda.CU_LAUNCH_PARAM_BUFFER_POINTER,
        ctypes.addressof(packed),
        cuda.CU_LAUNCH_PARAM_BUFFER_SIZE,
        ctypes.addressof(size),
        cuda.CU_LAUNCH_PARAM_END,
    )
    assert cuda.cuLaunchKernel(function, *shape, cuda.CU_STREAM_LEGACY, None, extra) == 0
    check(2)


@pytest.mark.nvidia
@pytest.mark.parametrize("suffix", ["", "_v1", "_v2"])
def test_both_generations_of_a_graph_node(saxpy, suffix):
    function, arguments, check = saxpy
    parameters = getattr(cuda, f"CUDA_KERNEL_NODE_PARAMS{suffix}")(
        function, 16, 1, 1, 64, 1, 1, 0, pointers_to(arguments)
    )
    graph, node, executable = cuda.CUgraph(), cuda.CUgraphNode(), cuda.CUgraphExec()
    assert cuda.cuGraphCreate(graph, 0) == 0
    assert getattr(cuda, f"cuGraphAddKernelNode{suffix}")(node, graph, None, 0, parameters) == 0
    assert cuda.cuGraphInstantiate(executable, graph, 0) == 0
    assert cuda.cuGraphLaunch(executable, None) == 0
    check(1)


@pytest.mark.nvidia
def test_total_memory_is_what_nvidia_smi_says():
    assert cuda.cuDeviceTotalMem(total := c_size_t(), 0) == 0
    listed = run("nvidia-smi", "--query-gpu=memory.total", "--format=csv,noheader,nounits").stdout
    assert any(total.value / 2**20 == pytest.approx(int(mib), rel=0.05) for mib in listed.split())


@pytest.mark.nvidia
def test_a_host_function_in_a_graph_fires_at_every_launch(context):
    api, fired = gpuctypes.checked(cuda), []
    stream, graph, executable = cuda.CUstream(), cuda.CUgraph(), cuda.CUgraphExec()
    api.cuStreamCreate(stream, 0)
    api.cuStreamBeginCapture(stream, cuda.CU_STREAM_CAPTURE_MODE_GLOBAL)
    api.cuLaunchHostFunc(stream, lambda data: fired.append(data), 7)
    api.cuStreamEndCapture(stream, graph)
    api.cuGraphInstantiateWithFlags(executable, graph, 0)
    for _ in range(3):
        api.cuGraphLaunch(executable, stream)
    api.cuLaunchHostFunc(stream, lambda data: fired.append(data), 8)
    api.cuStreamSynchronize(stream)
    assert fired == [7, 7, 7, 8]


@pytest.mark.nvidia
def test_the_real_driver_in_a_forked_child():
    script = """
import ctypes, os, gpuctypes, gpuctypes.cuda
api = gpuctypes.checked(gpuctypes.cuda)
api.cuInit(0)
if os.fork() == 0:
    try:
        api.cuDeviceGetCount(ctypes.c_int())
    except gpuctypes.Error as error:
        print(error, flush=True)
    os._exit(0)
os.wait()"""
    output = run(sys.executable, "-c", script, cwd=ROOT).stdout
    assert "CUDA_ERROR_NOT_INITIALIZED (3): initialization error" in output
    assert "spawn" in output


@pytest.mark.nvidia
def test_the_stream_memory_operations_that_current_drivers_serve(context):
    word, value = cuda.CUdeviceptr(), ctypes.c_uint64()
    assert cuda.cuMemAlloc(word, 8) == 0
    for bits in (32, 64):
        assert getattr(cuda, f"cuStreamWriteValue{bits}")(None, word, bits, 0) == 0
        assert getattr(cuda, f"cuStreamWaitValue{bits}")(None, word, bits, 0) == 0
        assert cuda.cuMemcpyDtoH(byref(value), word, bits // 8) == 0
        assert value.value == bits

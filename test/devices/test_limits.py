"""What a device can do is not refused, and what it cannot do never reaches it."""

import ctypes
import os
import threading
from array import array
from ctypes import c_void_p

import kernels
import pytest
from queued_work import compiled
from support import ints

import gpuctypes
from gpuctypes import hip, hsa, opencl

_NEEDS_NVIDIAS_OPENCL = "needs an NVIDIA GPU under OpenCL: set OCL_ICD_VENDORS"


def test_none_is_the_null_pointer(device):
    source = "KERNEL k(GLOBAL int *out, GLOBAL const int *bias) { *out = bias ? *bias : -1; }"
    launch = compiled(device, source).kernel("k", [c_void_p, c_void_p]).bind(1, 1)
    out, five = device.alloc(4), device.upload(array("i", [5]))
    for bias, expected in [(None, -1), (five, 5), (None, -1), (five, 5)]:
        launch(out, bias)
        assert ints(out) == [expected]


def test_the_largest_block(device, add):
    """NVIDIA's OpenCL reports 256 for every kernel."""
    assert add.max_threads >= 1024
    add(out := device.upload(bytes(4096)), 3, grid=1, block=1024)
    assert ints(out) == [3] * 1024


@pytest.mark.nvidia
@pytest.mark.runtimes("opencl")
@pytest.mark.skipif("OCL_ICD_VENDORS" not in os.environ, reason=_NEEDS_NVIDIAS_OPENCL)
def test_nvidias_opencl_decides_what_it_understates(device):
    api, raw, most = gpuctypes.checked(opencl), opencl.cl_device_id(), opencl.cl_ulong()
    api.clGetCommandQueueInfo(device.handle, opencl.CL_QUEUE_DEVICE, 8, ctypes.byref(raw), None)
    api.clGetDeviceInfo(raw, opencl.CL_DEVICE_MAX_MEM_ALLOC_SIZE, 8, ctypes.byref(most), None)
    if "NVIDIA" not in device.name:
        pytest.skip(_NEEDS_NVIDIAS_OPENCL)
    with device.alloc(most.value + 2**20) as large:
        large.fill(5)
        large[-3:].fill(7)
        assert large[-4:].download() == b"\5\7\7\7"
        assert {large[at : at + 1].download()[0] for at in range(0, most.value, 2**28 + 1)} == {5}
        with pytest.raises(gpuctypes.Error, match=f"cannot allocate {3 * most.value} bytes"):
            device.alloc(3 * most.value)
    source = """kernel void k(volatile global float *p) {
        float a[160];  // in registers, of which 1,024 threads cannot have so many each
        _Pragma("unroll") for (int i = 0; i < 160; i++) a[i] = p[i];
        _Pragma("unroll") for (int i = 0; i < 160; i++) p[i] = a[159 - i];
    }"""
    with pytest.raises(gpuctypes.Error, match="blocks of 1024"):
        device.compile(source).kernel("k", [c_void_p])(device.alloc(640), grid=1, block=1024)


@pytest.mark.runtimes("cuda", "hip", "hsa")
@pytest.mark.parametrize("nbytes", [4000, 3 << 20])
def test_a_large_argument_arrives_or_is_refused(device, nbytes):
    class Large(ctypes.Structure):
        _fields_ = (("words", ctypes.c_int * (nbytes // 4)),)

    source = f"""struct Large {{ int words[{nbytes // 4}]; }};
        KERNEL k(Large large, int *out) {{ *out = large.words[{nbytes // 4 - 1}]; }}"""
    large, out = Large(), device.alloc(4)
    large.words[-1] = 7

    def launch():
        program = device.compile(kernels.source(device.runtime, source))
        program.kernel("k", [Large, c_void_p])(large, out, grid=1, block=1)

    if nbytes > 4096:
        with pytest.raises((ValueError, gpuctypes.CompileError), match=r"3145\d\d\d bytes"):
            launch()
    else:
        launch()
        assert ints(out) == [7]


@pytest.mark.runtimes("hip", "hsa")
def test_rdna4_has_16_bits_for_y_and_z(runtime, program, monkeypatch):
    """The card only says that it is one, with the limits that ROCm 6.3 gives it."""
    hip_api, hsa_api = gpuctypes.checked(hip), gpuctypes.checked(hsa)
    get_properties, get_isa = hip_api.hipGetDeviceProperties, hsa_api.hsa_isa_get_info_alt

    def properties(answer, index):
        get_properties(answer, index)
        answer.gcnArchName, answer.maxGridSize = b"gfx1200", (2**31 - 1,) * 3

    def isa(subject, attribute, answer):
        get_isa(subject, attribute, answer)
        if attribute == hsa.HSA_ISA_INFO_NAME:
            answer._obj.value = b"amdgcn-amd-amdhsa--gfx1200"

    monkeypatch.setattr(hip_api, "hipGetDeviceProperties", properties)
    monkeypatch.setattr(hsa_api, "hsa_isa_get_info_alt", isa)
    with gpuctypes.open_device(runtime) as rdna4:
        add = rdna4.load(program.binary).kernel("add", [c_void_p, ctypes.c_int])
        add.bind((70000, 65535, 65535), 1)
        for axis, grid in [("y", (1, 70000)), ("z", (1, 1, 70000))]:
            with pytest.raises(ValueError, match=f"the grid's {axis} is 70000.*allows 65535"):
                add.bind(grid, 1)


@pytest.mark.runtimes("hsa")
def test_older_cards_take_a_tall_grid(device, add):
    add.bind((1, 70000), 1)
    with pytest.raises(ValueError, match="grid times block in y"):
        add.bind((1, 2**31), (1, 2))


@pytest.mark.runtimes("opencl")
def test_a_compile_holds_up_no_other_thread(device, monkeypatch):
    api, building, done = gpuctypes.checked(opencl), threading.Event(), threading.Event()
    build, was_first = api.clBuildProgram, []

    def slow_build(*arguments):
        building.set()
        was_first.append(done.wait(30))
        return build(*arguments)

    monkeypatch.setattr(api, "clBuildProgram", slow_build)
    thread = threading.Thread(target=device.compile, args=(kernels.everything("opencl"),))
    thread.start()
    building.wait(30)
    with device.upload(b"abcd") as buffer:
        buffer.upload(b"x")
        assert buffer.download() == b"xbcd"
    done.set()
    thread.join()
    assert was_first == [True]

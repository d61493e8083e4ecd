"""What programs that were written for clang2py's output rely on."""

import ctypes
from unittest import mock

from support import ROOT, build_mock, run_python

import toolchain
from gpuctypes import comgr, cuda, hip, hsa, opencl


def test_its_spelling_of_types():
    assert hip.struct_hipPos is hip.hipPos
    assert cuda.union_CUlaunchAttributeValue_union is cuda.CUlaunchAttributeValue
    assert hsa.c__EA_hsa_status_t is hsa.hsa_status_t is ctypes.c_uint32
    assert cuda.c__EA_nvrtcResult__enumvalues is cuda.nvrtcResult__enumvalues
    assert hip.struct_c__SA_hipDeviceArch_t is hip.hipDeviceArch_t
    assert comgr.amd_comgr_status_s__enumvalues is comgr.amd_comgr_status_t__enumvalues


def test_string_cast_and_char_pointer_cast():
    assert cuda.string_cast(None) is None
    assert cuda.string_cast(ctypes.create_string_buffer("é".encode())) == "é"
    assert cuda.string_cast(cuda.char_pointer_cast(b"\xff"), encoding=None) == b"\xff"
    assert cuda.string_cast(cuda.char_pointer_cast("é", "latin-1"), errors="replace") == "\ufffd"
    assert type(cuda.char_pointer_cast("a")) is ctypes.POINTER(ctypes.c_char)
    assert not cuda.char_pointer_cast(None)


def test_nested_positional_values_and_as_dict():
    access = cuda.CUmemAccessDesc((1, 2), 3)
    assert bytes(access) == bytes((ctypes.c_int * 3)(1, 2, 3))
    as_dict = cuda.CUmemAccessDesc.as_dict(access)
    assert (as_dict["location"]["id"], as_dict["flags"]) == (2, 3)
    view = cuda.CUDA_RESOURCE_VIEW_DESC
    assert view.as_dict(view(1))["reserved"] == [0] * 16


def test_habits_of_callers(tmp_path):
    code = """
        import ctypes, gpuctypes.cuda as cuda
        print(cuda.cuInit(0, "surplus", None))
        capture = cuda.CUstreamCaptureStatus()
        cuda.cuStreamIsCapturing(cuda.CU_STREAM_PER_THREAD, ctypes.byref(capture))
        print(cuda.CUstreamCaptureStatus__enumvalues[capture.value])
        cuda.cuDeviceGetName(name := ctypes.create_string_buffer(9), 9, cuda.CUdevice())
        print(name.value, cuda.cuDeviceGetName.argtypes[0] is ctypes.POINTER(ctypes.c_char))
    """
    driver = build_mock(tmp_path / "libcuda.so.1", "cuda")
    assert run_python(code, GPUCTYPES_CUDA_PATH=driver).splitlines() == [
        "0",
        "CU_STREAM_CAPTURE_STATUS_ACTIVE",
        "b'Mock' True",
    ]


def test_attributes_can_be_patched(opencl_platform):
    with mock.patch.object(opencl, "clRetainSampler", "patched"), mock.patch.object(
        hip, "hipPos", 1
    ):
        assert (opencl.clRetainSampler, hip.hipPos) == ("patched", 1)
        assert type(hip.hipMemcpy3DParms().srcPos) is hip.struct_hipPos
    assert opencl.clRetainSampler(None) == opencl.CL_INVALID_SAMPLER
    assert hip.hipPos is hip.struct_hipPos


def test_a_library_with_only_the_mangled_launch(tmp_path):
    code = """
        import gpuctypes.hip as hip
        print(hip.hipExtModuleLaunchKernel(None, 1, 1, 1, 1, 1, 1, 0, *[None] * 5, 77))
    """
    assert run_python(code, GPUCTYPES_HIP_PATH=build_mock(tmp_path / "hip.so", "hip")) == "77"


def test_tinygrad_multiplies_matrices(opencl_variables):
    code = f"""
        import sys, warnings
        warnings.simplefilter("ignore")
        sys.path.append({str(toolchain.prefix("tinygrad"))!r})
        import numpy, gpuctypes
        from tinygrad import Device, Tensor
        a, b = numpy.random.default_rng(1).integers(-9, 9, (2, 33, 33)).astype("f4")
        print(Device.DEFAULT, ((Tensor(a) @ Tensor(b)).numpy() == a @ b).all(), gpuctypes.__file__)
    """
    python = toolchain.prefix("dev") / "bin/python"
    output = run_python(code, python=python, GPU=1, CACHELEVEL=0, **opencl_variables)
    assert output == f"GPU True {ROOT / 'gpuctypes/__init__.py'}"

"""What every generated struct and union can do."""

import ctypes

import pytest

import gpuctypes
from gpuctypes import cuda, cupti, hip, hsa, opencl


def test_positional_and_named_fields():
    assert bytes(hip.dim3(1, 2, z=3)) == bytes((ctypes.c_uint32 * 3)(1, 2, 3))
    attribute = cuda.CUlaunchAttribute(4, b"", cuda.CUlaunchAttributeValue(priority=7))
    assert (attribute.id, attribute.value.priority) == (4, 7)


def test_positional_fields_enter_anonymous_members_as_in_c():
    location = cuda.CUmemLocation(cuda.CU_MEM_LOCATION_TYPE_DEVICE, 3)
    assert location.id == 3
    packet = hsa.hsa_kernel_dispatch_packet_t(2, 1, 64)
    assert (packet.header, packet.setup, packet.workgroup_size_x) == (2, 1, 64)
    assert cuda.CUmemLocation(1, cuda.union_CUmemLocation_st_0(id=5)).id == 5


def test_padding_takes_no_positional_value():
    assert cupti.CUpti_Activity._fields_[1][0].startswith("PADDING")
    assert repr(cupti.CUpti_Activity(3)) == "struct_CUpti_Activity(kind=3)"
    with pytest.raises(TypeError, match="takes 1 values, not 2"):
        cupti.CUpti_Activity(3, (1, 2, 3, 4))


@pytest.mark.parametrize("record", [hip.dim3, opencl.cl_float4, cuda.CUmemLocation])
def test_a_misspelt_field_is_an_error(record):
    with pytest.raises(TypeError, match=rf"{record.__name__} has no field 'xx'. Its fields are \w"):
        record(xx=1)
    with pytest.raises(TypeError, match="has no field 'as_dict'"):
        record(as_dict=1)


def test_repr_shows_fields_and_follows_no_pointer():
    assert (
        repr(hip.hipPitchedPtr(16, 2)) == "struct_hipPitchedPtr(ptr=16, pitch=2, xsize=0, ysize=0)"
    )
    shown = repr(cuda.CUDA_MEMCPY2D(srcArray=ctypes.cast(0xBAD, cuda.CUarray)))
    assert "srcArray=0xbad" in shown
    assert "dstArray=None" in shown
    assert repr(cuda.CUtensorMap()) == "struct_CUtensorMap_st(opaque=[0, 0, 0, 0, 0, 0, 0, 0, ...])"


def test_as_dict_gives_none_for_a_null_pointer():
    assert cuda.CUDA_MEMCPY2D.as_dict(cuda.CUDA_MEMCPY2D())["srcArray"] is None


def test_aligned_sees_through_arrays_and_a_users_struct():
    class Mine(ctypes.Structure):
        _fields_ = (("map", cuda.CUtensorMap),)

    for ctype, alignment in [(opencl.cl_float8 * 3, 32), (Mine, 128), (ctypes.c_double, 8)]:
        instances = [gpuctypes.aligned(ctype) for _ in range(20)]
        assert {(type(i), ctypes.addressof(i) % alignment) for i in instances} == {(ctype, 0)}
    with pytest.raises(TypeError, match="takes a ctypes type"):
        gpuctypes.aligned(cuda.CUtensorMap())


def test_a_users_struct_aligns_vectors_as_c_does():
    class Particle(ctypes.Structure):
        _fields_ = (
            ("id", opencl.cl_int),
            ("position", opencl.cl_float4),
            ("kind", opencl.cl_char),
            ("spin", opencl.cl_float2),
        )

    assert (Particle.position.offset, Particle.spin.offset, ctypes.sizeof(Particle)) == (16, 40, 48)


def test_a_vector_takes_its_elements_in_place():
    expected = bytes((ctypes.c_float * 4)(1, 2, 3, 4))
    assert bytes(opencl.cl_float4(1, 2, 3, 4)) == bytes(opencl.cl_float4((1, 2, 3, 4))) == expected
    assert list(opencl.cl_char4(1, -2).s) == [1, -2, 0, 0]
    with pytest.raises(TypeError, match="takes 2 values, not 3"):
        opencl.cl_int2(1, 2, 3)

"""What every generated struct and union can do."""

import copy
import ctypes
import gc
import pickle
import weakref

import pytest
from support import build_library

import gpuctypes
import toolchain
from gpuctypes import cuda, cudart, cupti, hip, hsa, nccl, opencl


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


@pytest.mark.parametrize("record", [hip.hip_Memcpy2D, opencl.cl_float4, hsa.hsa_agent_t])
def test_a_misspelt_field_cannot_be_set_but_a_subclass_may_add_attributes(record):
    with pytest.raises(AttributeError, match="height"):
        record().height = 30
    mine = type("Mine", (record,), {})()
    mine.note = [1]
    assert copy.copy(mine).note is mine.note


@pytest.mark.parametrize(
    ("record", "values"),
    [
        (hip.dim3, (1, 2, 3, 4)),
        (cuda.CUmemLocation, (1, 2, 3)),
        (hip.hipLaunchAttributeValue, (b"", 1)),
    ],
)
def test_a_surplus_value_is_an_error(record, values):
    with pytest.raises(TypeError, match=f"takes {len(values) - 1} values, not {len(values)}"):
        record(*values)


@pytest.mark.parametrize(
    ("record", "field"),
    [
        (cuda.CUuuid, "bytes"),
        (cuda.CUipcMemHandle, "reserved"),
        (cuda.CUgraphNodeParams, "asBytes"),  # in an anonymous union
        (cudart.cudaIpcEventHandle_t, "reserved"),
        (cudart.cudaDeviceProp, "luid"),
        (gpuctypes.cupti.struct_cudaDeviceProp, "luid"),
        (hip.hipUUID, "bytes"),
        (hip.hipIpcMemHandle_t, "reserved"),
        (nccl.ncclUniqueId, "internal"),
    ],
)
def test_a_binary_field_keeps_every_byte(record, field):
    offset, size = getattr(record, field).offset, getattr(record, field).size
    data = (b"ab\0" + bytes(range(1, 256)))[:size]
    instance = record(**{field: data})
    assert getattr(instance, field) == bytes(instance)[offset : offset + size] == data
    setattr(instance, field, b"\0x")
    assert getattr(instance, field) == b"\0x".ljust(size, b"\0")
    with pytest.raises(ValueError, match=f"{field}: {size + 1} bytes do not fit"):
        record(**{field: data + b"!"})


def test_a_text_field_ends_at_its_nul():
    assert hip.hipDeviceProp_t(name=b"gfx").name == b"gfx"


def test_a_pointer_field_takes_what_a_parameter_does():
    array = (ctypes.c_float * 4)()
    for value in (array, ctypes.byref(array), ctypes.pointer(array), ctypes.addressof(array)):
        assert hip.hip_Memcpy2D(dstHost=value).dstHost == ctypes.addressof(array)
    assert hip.hipKernelNodeParams(func=ctypes.cast(4096, hip.hipFunction_t)).func == 4096
    assert not hip.hipHostNodeParams(fn=None).fn
    assert nccl.string_cast(nccl.ncclConfig_t(netName=b"Socket").netName) == "Socket"
    for field, value in [("dstHost", "text"), ("dstHost", 1.5), ("Height", None), ("srcArray", 5)]:
        with pytest.raises(TypeError, match=rf"struct_hip_Memcpy2D\.{field}: "):
            hip.hip_Memcpy2D(**{field: value})


def test_a_record_and_its_copy_keep_what_they_point_to():
    array = (ctypes.c_float * 4)()
    link, first = weakref.ref(array), hip.hip_Memcpy2D(dstHost=array, Height=8)
    second = copy.copy(first)
    del array
    first.dstHost, first.Height = ctypes.create_string_buffer(1), 9
    gc.collect()
    assert (second.dstHost, second.Height) == (ctypes.addressof(link()), 8)
    del second
    assert link() is None


def test_pickling_and_deep_copies():
    tensor_map = cuda.CUtensorMap((1, 2))
    for again in (
        pickle.loads(pickle.dumps(tensor_map)),
        copy.deepcopy(tensor_map),
        copy.copy(tensor_map),
    ):
        assert (bytes(again), ctypes.addressof(again) % 128) == (bytes(tensor_map), 0)
    with pytest.raises(ValueError, match="holds a pointer"):
        pickle.dumps(hip.hipPitchedPtr())


@pytest.mark.parametrize(
    ("make", "other", "name"),
    [
        (lambda address: ctypes.cast(address, cuda.CUcontext), cuda.CUstream, "CUctx_st"),
        (lambda address: ctypes.cast(address, hip.hipArray_t), opencl.cl_mem, "hipArray"),
        (hsa.hsa_agent_t, hsa.hsa_signal_t, "hsa_agent_s"),
    ],
)
def test_handles_are_values(make, other, name):
    first, same, second = map(make, (0x7000, 0x7000, 0x8000))
    assert first == same != second
    assert len({first, same, second}) == 2
    assert (int(first), int(make(0))) == (0x7000, 0)
    assert first != other.from_buffer_copy(first)
    assert name in repr(first)
    assert "0x7000" in repr(first)
    assert ctypes.POINTER(ctypes.c_int).__eq__ is object.__eq__


def test_an_initialiser_macro_gives_what_c_does(tmp_path):
    headers = [toolchain.prefix(name) / "nvidia" for name in ("nccl", "cuda-13.5", "nvidia-13")]
    flags = [f"-I{folder / 'nccl/include'}" for folder in headers[:1]]
    flags += [f"-I{folder / 'cu13/include'}" for folder in headers[1:]]
    source = """#include <nccl.h>
        ncclConfig_t config = NCCL_CONFIG_INITIALIZER;
        ncclSimInfo_t info = NCCL_SIM_INFO_INITIALIZER;"""
    library = ctypes.CDLL(str(build_library(tmp_path / "filled.so", source, "-w", *flags)))
    for name, make in [
        ("config", nccl.NCCL_CONFIG_INITIALIZER),
        ("info", nccl.NCCL_SIM_INFO_INITIALIZER),
    ]:
        assert bytes(make()) == bytes(type(make()).in_dll(library, name))
    assert nccl.NCCL_CONFIG_INITIALIZER(blocking=0).blocking == 0


def test_a_unions_pointer_takes_what_a_structs_does():
    description, array = hip.hipExternalMemoryHandleDesc(), (ctypes.c_int * 2)()
    description.handle.nvSciBufObject = array
    assert description.handle.nvSciBufObject == ctypes.addressof(array)

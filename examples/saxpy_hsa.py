"""y = a * x + y through raw HSA: a dispatch packet written to a queue. hiprtc compiles it."""

import ctypes
import struct
from ctypes import byref, c_float, c_uint32, c_uint64, c_void_p

import gpuctypes
import gpuctypes.hsa as hsa

# The built-ins spare us the hidden arguments through which HIP passes blockDim.
SOURCE = """
extern "C" __global__ void saxpy(float a, const float *x, float *y, int n) {
  int i = __builtin_amdgcn_workgroup_id_x() * 64 + __builtin_amdgcn_workitem_id_x();
  if (i < n) y[i] += a * x[i];
}"""
COUNT, BLOCK, UNKNOWN = 1000, 64, 2**32 - 1
gpus: "list[hsa.hsa_agent_t]" = []
regions: "list[hsa.hsa_region_t]" = []


def check(status: int) -> None:
    if status:
        raise RuntimeError(hsa.hsa_status_t__enumvalues.get(status, status))


def note_gpu(agent: hsa.hsa_agent_t, _data: int) -> int:
    kind = hsa.hsa_device_type_t()
    status = hsa.hsa_agent_get_info(agent, hsa.HSA_AGENT_INFO_DEVICE, byref(kind))
    if kind.value == hsa.HSA_DEVICE_TYPE_GPU:
        gpus.append(agent)
    return status


def note_kernarg_region(region: hsa.hsa_region_t, _data: int) -> int:
    flags = c_uint32()
    hsa.hsa_region_get_info(region, hsa.HSA_REGION_INFO_GLOBAL_FLAGS, byref(flags))
    if flags.value & hsa.HSA_REGION_GLOBAL_FLAG_KERNARG:
        regions.append(region)
    return hsa.HSA_STATUS_SUCCESS


def shared_copy(data: bytes) -> int:
    """The address of a copy in host memory that the GPU can use too."""
    address = c_void_p()
    check(hsa.hsa_memory_allocate(regions[0], len(data), byref(address)))
    ctypes.memmove(address, data, len(data))
    return address.value or 0


check(hsa.hsa_init())
check(hsa.hsa_iterate_agents(hsa.hsa_iterate_agents.argtypes[0](note_gpu), None))
gpu, name = gpus[0], ctypes.create_string_buffer(64)
check(hsa.hsa_agent_get_info(gpu, hsa.HSA_AGENT_INFO_NAME, name))
callback = hsa.hsa_agent_iterate_regions.argtypes[1](note_kernarg_region)
check(hsa.hsa_agent_iterate_regions(gpu, callback, None))

code = gpuctypes.compile(SOURCE, name.value.decode())
reader, executable = hsa.hsa_code_object_reader_t(), hsa.hsa_executable_t()
symbol, kernel = hsa.hsa_executable_symbol_t(), c_uint64()
rounding, wanted = (
    hsa.HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT,
    hsa.HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT,
)
check(hsa.hsa_code_object_reader_create_from_memory(code, len(code), byref(reader)))
check(hsa.hsa_executable_create_alt(hsa.HSA_PROFILE_FULL, rounding, None, byref(executable)))
check(hsa.hsa_executable_load_agent_code_object(executable, gpu, reader, None, None))
check(hsa.hsa_executable_freeze(executable, None))
check(hsa.hsa_executable_get_symbol_by_name(executable, b"saxpy.kd", byref(gpu), byref(symbol)))
check(hsa.hsa_executable_symbol_get_info(symbol, wanted, byref(kernel)))

values = bytes((c_float * COUNT)(*range(COUNT)))
x, y = shared_copy(values), shared_copy(values)
queue, done = ctypes.POINTER(hsa.hsa_queue_t)(), hsa.hsa_signal_t()
check(
    hsa.hsa_queue_create(
        gpu, 64, hsa.HSA_QUEUE_TYPE_SINGLE, None, None, UNKNOWN, UNKNOWN, byref(queue)
    )
)
check(hsa.hsa_signal_create(1, 0, None, byref(done)))

index = hsa.hsa_queue_add_write_index_relaxed(queue, 1)
ring = ctypes.cast(
    queue.contents.base_address or 0, ctypes.POINTER(hsa.hsa_kernel_dispatch_packet_t)
)
packet = ring[index % queue.contents.size]
packet.setup = 1 << hsa.HSA_KERNEL_DISPATCH_PACKET_SETUP_DIMENSIONS
packet.workgroup_size_x, packet.workgroup_size_y, packet.workgroup_size_z = BLOCK, 1, 1
packet.grid_size_x, packet.grid_size_y, packet.grid_size_z = -(-COUNT // BLOCK) * BLOCK, 1, 1
packet.private_segment_size = packet.group_segment_size = 0
packet.kernel_object, packet.completion_signal = kernel.value, done
packet.kernarg_address = shared_copy(struct.pack("fQQi", 2, x, y, COUNT))
# The header goes last: it hands the packet to the GPU.
packet.header = (
    hsa.HSA_PACKET_TYPE_KERNEL_DISPATCH << hsa.HSA_PACKET_HEADER_TYPE
    | hsa.HSA_FENCE_SCOPE_SYSTEM << hsa.HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE
    | hsa.HSA_FENCE_SCOPE_SYSTEM << hsa.HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE
)
hsa.hsa_signal_store_screlease(queue.contents.doorbell_signal, index)
until_zero = (hsa.HSA_SIGNAL_CONDITION_EQ, 0, 2**64 - 1, hsa.HSA_WAIT_STATE_BLOCKED)
while hsa.hsa_signal_wait_scacquire(done, *until_zero):
    pass  # a wait may end early

assert list((c_float * COUNT).from_address(y)) == [3 * i for i in range(COUNT)]
print(f"saxpy on HSA: all {COUNT} elements are right")

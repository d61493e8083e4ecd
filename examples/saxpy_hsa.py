"""y = a * x + y through HSA: a dispatch packet that is written to a queue. hiprtc compiles it."""

from __future__ import annotations

import ctypes
import struct
from array import array
from ctypes import c_char, c_float, c_uint32, c_uint64

import gpuctypes
import gpuctypes.hsa
from gpuctypes import OUT
from gpuctypes.hsa import hsa_agent_t, hsa_kernel_dispatch_packet_t, hsa_region_t

# The built-ins spare us the hidden arguments through which HIP passes blockDim.
SOURCE = """
extern "C" __attribute__((global)) void saxpy(float a, const float *x, float *y, int n) {
  int i = __builtin_amdgcn_workgroup_id_x() * 64 + __builtin_amdgcn_workitem_id_x();
  if (i < n) y[i] += a * x[i];
}"""
COUNT, BLOCK, UNKNOWN = 1000, 64, 2**32 - 1

hsa = gpuctypes.checked(gpuctypes.hsa)


def first_gpu() -> tuple[hsa_agent_t, str]:
    """The agent, and the name of its architecture."""
    agents: list[hsa_agent_t] = []
    hsa.hsa_init()
    hsa.hsa_iterate_agents(lambda agent, _: agents.append(agent), None)
    for agent in agents:
        kind = hsa.hsa_agent_get_info(agent, hsa.HSA_AGENT_INFO_DEVICE, OUT(c_uint32))
        if kind == hsa.HSA_DEVICE_TYPE_GPU:
            return agent, hsa.hsa_agent_get_info(agent, hsa.HSA_AGENT_INFO_NAME, OUT(c_char * 64))
    raise SystemExit("HSA found no GPU")


def shared_copy(gpu: hsa_agent_t, data: bytes) -> int:
    """The address of a copy in host memory that the GPU can use too."""
    regions: list[hsa_region_t] = []
    hsa.hsa_agent_iterate_regions(gpu, lambda region, _: regions.append(region), None)
    for region in regions:
        flags = hsa.hsa_region_get_info(region, hsa.HSA_REGION_INFO_GLOBAL_FLAGS, OUT(c_uint32))
        if flags & hsa.HSA_REGION_GLOBAL_FLAG_KERNARG:
            address = hsa.hsa_memory_allocate(region, len(data), OUT)
            hsa.hsa_memory_copy(address, data, len(data))
            return address
    raise SystemExit("the GPU has no region for kernel arguments")


def load_kernel(gpu: hsa_agent_t, code: bytes) -> int:
    reader = hsa.hsa_code_object_reader_create_from_memory(code, len(code), OUT)
    rounding = hsa.HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT
    executable = hsa.hsa_executable_create_alt(hsa.HSA_PROFILE_FULL, rounding, None, OUT)
    hsa.hsa_executable_load_agent_code_object(executable, gpu, reader, None, None)
    hsa.hsa_executable_freeze(executable, None)
    symbol = hsa.hsa_executable_get_symbol_by_name(executable, "saxpy.kd", gpu, OUT)
    wanted = hsa.HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT
    return hsa.hsa_executable_symbol_get_info(symbol, wanted, OUT(c_uint64))


def run_saxpy(gpu: hsa_agent_t, code: bytes) -> None:
    values = array("f", range(COUNT)).tobytes()
    x, y = shared_copy(gpu, values), shared_copy(gpu, values)
    kind = hsa.HSA_QUEUE_TYPE_SINGLE
    queue = hsa.hsa_queue_create(gpu, 64, kind, None, None, UNKNOWN, UNKNOWN, OUT)
    done = hsa.hsa_signal_create(1, 0, None, OUT)

    index = hsa.hsa_queue_add_write_index_relaxed(queue, 1)
    ring = ctypes.cast(queue[0].base_address or 0, ctypes.POINTER(hsa_kernel_dispatch_packet_t))
    packet = ring[index % queue[0].size]
    packet.setup = 1 << hsa.HSA_KERNEL_DISPATCH_PACKET_SETUP_DIMENSIONS
    packet.workgroup_size_x, packet.workgroup_size_y, packet.workgroup_size_z = BLOCK, 1, 1
    packet.grid_size_x, packet.grid_size_y, packet.grid_size_z = -(-COUNT // BLOCK) * BLOCK, 1, 1
    packet.private_segment_size = packet.group_segment_size = 0
    packet.kernel_object, packet.completion_signal = load_kernel(gpu, code), done
    packet.kernarg_address = shared_copy(gpu, struct.pack("fQQi", 2, x, y, COUNT))
    # The header goes last: it hands the packet to the GPU.
    packet.header = (
        hsa.HSA_PACKET_TYPE_KERNEL_DISPATCH << hsa.HSA_PACKET_HEADER_TYPE
        | hsa.HSA_FENCE_SCOPE_SYSTEM << hsa.HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE
        | hsa.HSA_FENCE_SCOPE_SYSTEM << hsa.HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE
    )
    hsa.hsa_signal_store_screlease(queue[0].doorbell_signal, index)
    until_zero = (hsa.HSA_SIGNAL_CONDITION_EQ, 0, 2**64 - 1, hsa.HSA_WAIT_STATE_BLOCKED)
    while hsa.hsa_signal_wait_scacquire(done, *until_zero):
        pass  # a wait may end early

    assert hsa.hsa_memory_copy(OUT(c_float * COUNT), y, len(values)) == [
        3 * i for i in range(COUNT)
    ]
    print(f"saxpy on HSA: all {COUNT} elements are right")


if __name__ == "__main__":
    agent, architecture = first_gpu()
    run_saxpy(agent, gpuctypes.compile(SOURCE, architecture))

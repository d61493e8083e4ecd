#include "dispatch.h"

#include <hsa/amd_hsa_kernel_code.h>
#include <hsa/hsa.h>

#include <algorithm>
#include <array>

#include "decode.h"
#include "memory.h"

namespace {

using Triple = std::array<u32, 3>;

// What `kernel_object` points to: see "Kernel Descriptor" in LLVM's guide to the AMDGPU back end.
struct Descriptor {
  u8 unused_0[16];
  i64 entry_offset;
  u8 unused_1[28];
  u32 resources;  // compute_pgm_rsrc2
  u16 properties;
  u8 unused_2[6];
};
static_assert(sizeof(Descriptor) == 64);

constexpr u16 kWave32Property = 1 << 10;
constexpr u32 kMaxWorkgroupSize = 1024;
constexpr u32 kMaxSharedBytes = 64 << 10;

struct Launch {
  u64 packet_address;
  hsa_kernel_dispatch_packet_t packet;
  Descriptor kernel;
};

// The values that a kernel asks for are packed into its first scalar registers, in this order.
void set_scalar_registers(Wave& wave, const Launch& launch, const Triple& group) {
  wave.scalars = {};
  u32 next = 0;
  auto offer = [&](u32 property, u32 width, u64 value) {
    if (!(launch.kernel.properties & property)) return;
    wave.write(Operand::scalar(next, 2), value);
    next += width;
  };
  offer(AMD_KERNEL_CODE_PROPERTIES_ENABLE_SGPR_PRIVATE_SEGMENT_BUFFER, 4, 0);
  offer(AMD_KERNEL_CODE_PROPERTIES_ENABLE_SGPR_DISPATCH_PTR, 2, launch.packet_address);
  offer(AMD_KERNEL_CODE_PROPERTIES_ENABLE_SGPR_QUEUE_PTR, 2, 0);
  offer(AMD_KERNEL_CODE_PROPERTIES_ENABLE_SGPR_KERNARG_SEGMENT_PTR, 2,
        reinterpret_cast<u64>(launch.packet.kernarg_address));

  next = AMD_HSA_BITS_GET(launch.kernel.resources, AMD_COMPUTE_PGM_RSRC_TWO_USER_SGPR_COUNT);
  for (int axis = 0; axis < 3; axis++) {
    u32 wanted = AMD_COMPUTE_PGM_RSRC_TWO_ENABLE_SGPR_WORKGROUP_ID_X << axis;
    if (launch.kernel.resources & wanted) wave.scalars[next++] = group[axis];
  }
}

void set_work_items(Wave& wave, u32 first, const Triple& size) {
  u32 count = std::min(wave.lane_count, size[0] * size[1] * size[2] - first);
  for (u32 lane = 0; lane < count; lane++) {
    u32 item = first + lane;
    wave.vectors[0][lane] = item % size[0];
    wave.vectors[1][lane] = item / size[0] % size[1];
    wave.vectors[2][lane] = item / size[0] / size[1];
  }
  wave.write_mask(kExec, UINT64_MAX >> (64 - count));
}

void run_to_barrier_or_end(Wave& wave) {
  wave.state = Wave::kRunning;
  while (wave.state == Wave::kRunning) {
    const Instruction& instruction = decode(wave.pc);
    wave.pc += instruction.encoding.size();
    (*instruction.behaviour)(wave, instruction);
  }
}

void run_workgroup(const Launch& launch, const Triple& group, const Triple& size) {
  // Reused, because clearing the vector registers would take longer than most kernels do.
  static auto& waves = immortal<std::array<Wave, kMaxWorkgroupSize / 32>>();
  std::vector<u8> shared(launch.packet.group_segment_size);
  std::vector<Wave*> live;
  u32 lane_count = launch.kernel.properties & kWave32Property ? 32 : 64;
  for (u32 first = 0; first < size[0] * size[1] * size[2]; first += lane_count) {
    Wave& wave = waves[live.size()];
    wave.lane_count = lane_count;
    wave.pc = launch.packet.kernel_object + launch.kernel.entry_offset;
    wave.shared = &shared;
    set_scalar_registers(wave, launch, group);
    set_work_items(wave, first, size);
    live.push_back(&wave);
  }
  auto has_ended = [](const Wave* wave) { return wave->state == Wave::kEnded; };
  while (!live.empty()) {
    for (Wave* wave : live) run_to_barrier_or_end(*wave);
    live.erase(std::remove_if(live.begin(), live.end(), has_ended), live.end());
  }
}

}  // namespace

void dispatch(u64 packet_address) {
  const auto& packet = memory::at<hsa_kernel_dispatch_packet_t>(packet_address);
  Launch launch{packet_address, packet, memory::at<Descriptor>(packet.kernel_object)};
  Triple grid{packet.grid_size_x, packet.grid_size_y, packet.grid_size_z};
  Triple block{packet.workgroup_size_x, packet.workgroup_size_y, packet.workgroup_size_z};
  u64 items = u64{block[0]} * block[1] * block[2];
  if (items == 0 || items > kMaxWorkgroupSize || packet.group_segment_size > kMaxSharedBytes) {
    stop("impossible workgroup of %lu items and %u shared bytes", items, packet.group_segment_size);
  }

  // The grid counts work-items, so the last group along an axis may be cut short.
  auto extent = [&](int axis, u64 group) -> u32 {
    return std::clamp<i64>(grid[axis] - group * block[axis], 0, block[axis]);
  };
  for (u32 z = 0; extent(2, z); z++) {
    for (u32 y = 0; extent(1, y); y++) {
      for (u32 x = 0; extent(0, x); x++) {
        run_workgroup(launch, {x, y, z}, {extent(0, x), extent(1, y), extent(2, z)});
      }
    }
  }
}

// Loads, stores and atomics. An operand's width says how many words move.
#include "forms.h"

using namespace forms;

namespace {

// The operands are the data, an offset, the buffer's descriptor and a scalar offset. Beyond the
// buffer's size, a load gives 0 and a store does nothing.
Behaviour buffer_access(bool stores) {
  return [=](Wave& wave, const Instruction& instruction) {
    const Operand &data = instruction.operands[0], &offset = instruction.operands[1];
    const Operand &descriptor = instruction.operands[2], &scalar_offset = instruction.operands[3];
    u64 base = wave.read(descriptor) & 0xffffffffffff, size = wave.word(descriptor, 2, 0);
    u64 shared_offset = instruction.offset + u32(wave.read(scalar_offset));
    wave.for_active_lanes([&](u32 lane) {
      u64 position = u32(wave.read(offset, lane)) + shared_offset;
      for (u32 i = 0; i < data.width; i++, position += 4) {
        u32& word = wave.word(data, i, lane);
        bool is_inside = position + 4 <= size;
        if (!stores) word = is_inside ? memory::at<u32>(base + position) : 0;
        if (stores && is_inside) memory::at<u32>(base + position) = word;
      }
    });
  };
}

}  // namespace

Table memory_instructions() {
  return {
      {"buffer_load_dword", buffer_access(false)},
      {"buffer_load_dwordx2", buffer_access(false)},
      {"buffer_load_dwordx4", buffer_access(false)},
      {"buffer_store_dword", buffer_access(true)},
      {"buffer_store_dwordx2", buffer_access(true)},
      {"buffer_store_dwordx4", buffer_access(true)},
      {"s_load_dword", scalar_load},
      {"s_load_dwordx2", scalar_load},
      {"s_load_dwordx4", scalar_load},
      {"s_load_dwordx8", scalar_load},
      {"s_load_dwordx16", scalar_load},
      {"global_load_sbyte", load<i8>(global)},
      {"global_load_sshort", load<i16>(global)},
      {"global_load_dwordx3", load<u32>(global)},
      {"global_load_short_d16", load_half<u16>(global, 0)},
      {"global_load_short_d16_hi", load_half<u16>(global, 16)},
      {"global_store_byte_d16_hi", store<u8>(global, 16)},
      {"global_load_ubyte", load<u8>(global)},
      {"global_load_ushort", load<u16>(global)},
      {"global_load_dword", load<u32>(global)},
      {"global_load_dwordx2", load<u32>(global)},
      {"global_load_dwordx4", load<u32>(global)},
      {"global_store_byte", store<u8>(global)},
      {"global_store_short", store<u16>(global)},
      {"global_store_short_d16_hi", store<u16>(global, 16)},
      {"global_store_dword", store<u32>(global)},
      {"global_store_dwordx2", store<u32>(global)},
      {"global_store_dwordx3", store<u32>(global)},
      {"global_store_dwordx4", store<u32>(global)},
      {"ds_read_b32", load<u32>(shared)},
      {"ds_write_b32", store<u32>(shared)},
      {"ds_read_u8", load<u8>(shared)},
      {"ds_read_u16", load<u16>(shared)},
      {"ds_read_b64", load<u32>(shared)},
      {"ds_read_b96", load<u32>(shared)},
      {"ds_read_b128", load<u32>(shared)},
      {"ds_write_b8", store<u8>(shared)},
      {"ds_write_b16", store<u16>(shared)},
      {"ds_write_b64", store<u32>(shared)},
      {"ds_write_b96", store<u32>(shared)},
      {"ds_write_b128", store<u32>(shared)},
      {"ds_read2_b32", load_two(4)},
      {"ds_read2_b64", load_two(8)},
      {"ds_read2st64_b32", load_two(64 * 4)},
      {"ds_read2st64_b64", load_two(64 * 8)},
      {"ds_write2_b32", store_two(4)},
      {"ds_write2_b64", store_two(8)},
      {"ds_write2st64_b32", store_two(64 * 4)},
      {"ds_write2st64_b64", store_two(64 * 8)},
      {"global_atomic_add", atomic<u32>([](u32 before, u64 a) { return u32(before + a); })},
      {"global_atomic_add_x2", atomic<u64>([](u64 before, u64 a) { return before + a; })},
      {"global_atomic_swap", atomic<u32>([](u32, u64 a) { return u32(a); })},
      {"global_atomic_cmpswap",
       atomic<u32>([](u32 before, u64 a) { return before == a >> 32 ? u32(a) : before; })},
  };
}

// Control flow, and the arithmetic that a wave does once for all its lanes.
#include "forms.h"

using namespace forms;

namespace {

void move_if_scc(Wave& wave, const Instruction& instruction) {
  if (wave.scc) wave.write(instruction.operands[0], wave.read(instruction.operands[1]));
}

void jump(Wave& wave, const Instruction& instruction) {
  wave.pc = wave.read(instruction.operands[0]);
}

}  // namespace

Table scalar_instructions() {
  return {
      // Control flow.
      {"s_endpgm", enter(Wave::kEnded)},
      {"s_barrier", enter(Wave::kAtBarrier)},
      {"s_branch", branch([](Wave&) { return true; })},
      {"s_cbranch_scc0", branch([](Wave& wave) { return !wave.scc; })},
      {"s_cbranch_scc1", branch([](Wave& wave) { return wave.scc; })},
      {"s_cbranch_vccz", branch([](Wave& wave) { return wave.read_mask(kVcc) == 0; })},
      {"s_cbranch_vccnz", branch([](Wave& wave) { return wave.read_mask(kVcc) != 0; })},
      {"s_cbranch_execz", branch([](Wave& wave) { return wave.read_mask(kExec) == 0; })},
      {"s_cbranch_execnz", branch([](Wave& wave) { return wave.read_mask(kExec) != 0; })},
      {"s_and_saveexec_b32", save_exec([](u64 a, u64 exec) { return a & exec; })},
      {"s_andn2_saveexec_b32", save_exec([](u64 a, u64 exec) { return a & ~exec; })},
      {"s_or_saveexec_b32", save_exec([](u64 a, u64 exec) { return a | exec; })},
      {"s_sleep", enter(Wave::kAsleep)},
      {"ds_gws_barrier", enter(Wave::kAtGridBarrier)},
      {"s_getpc_b64", read_pc},
      {"s_setpc_b64", jump},
      {"s_memtime", scalar([] { return clock_ticks(); })},
      {"s_memrealtime", scalar([] { return clock_ticks(); })},

      // Scalar arithmetic.
      {"s_mov_b32", scalar([](u32 a) { return a; })},
      {"s_mov_b64", scalar([](u64 a) { return a; })},
      {"s_cmov_b32", move_if_scc},
      {"s_cmov_b64", move_if_scc},
      {"s_cselect_b32", scalar_select},
      {"s_sext_i32_i16", scalar([](i16 a) { return i32{a}; })},
      {"s_mul_i32", scalar([](u32 a, u32 b) { return a * b; })},
      {"s_add_i32", scalar_carry<i32>([](i64 a, i64 b, bool) { return a + b; })},
      {"s_add_u32", scalar_carry<u32>([](i64 a, i64 b, bool) { return a + b; })},
      {"s_sub_u32", scalar_carry<u32>([](i64 a, i64 b, bool) { return a - b; })},
      {"s_addc_u32", scalar_carry<u32>([](i64 a, i64 b, bool carry) { return a + b + carry; })},
      {"s_subb_u32", scalar_carry<u32>([](i64 a, i64 b, bool carry) { return a - b - carry; })},
      {"s_and_b32", scalar_logic([](u32 a, u32 b) { return a & b; })},
      {"s_and_b64", scalar_logic([](u64 a, u64 b) { return a & b; })},
      {"s_andn2_b32", scalar_logic([](u32 a, u32 b) { return a & ~b; })},
      {"s_or_b32", scalar_logic([](u32 a, u32 b) { return a | b; })},
      {"s_lshl_b32", scalar_logic([](u32 a, u32 b) { return a << b % 32; })},
      {"s_lshl_b64", scalar_logic([](u64 a, u32 b) { return a << b % 64; })},
      {"s_lshr_b32", scalar_logic([](u32 a, u32 b) { return a >> b % 32; })},
      {"s_ashr_i32", scalar_logic([](i32 a, u32 b) { return a >> b % 32; })},
      {"s_bfe_u32", scalar_logic([](u32 a, u32 b) { return bit_field(a, b % 32, b >> 16 & 127); })},
      {"s_bfe_i32", scalar_logic([](i32 a, u32 b) { return bit_field(a, b % 32, b >> 16 & 127); })},
      {"s_bitcmp1_b32", scalar_compare([](u32 a, u32 b) { return (a >> b % 32 & 1) == 1; })},
      {"s_bitcmp0_b32", scalar_compare([](u32 a, u32 b) { return (a >> b % 32 & 1) == 0; })},
      {"s_movk_i32", scalar([](i16 a) { return i32{a}; })},
      {"s_addk_i32", scalar_add_short},
      {"s_mulk_i32", scalar([](u32 d, i16 a) { return d * a; }, 0)},
      {"s_cselect_b64", scalar_select},
      {"s_sext_i32_i8", scalar([](i8 a) { return i32{a}; })},
      {"s_mul_hi_u32", scalar([](u32 a, u32 b) { return u64{a} * b >> 32; })},
      {"s_mul_hi_i32", scalar([](i32 a, i32 b) { return i64{a} * b >> 32; })},
      {"s_sub_i32", scalar_carry<i32>([](i64 a, i64 b, bool) { return a - b; })},
      {"s_abs_i32", scalar_logic([](i32 a) { return u32(std::abs(i64{a})); })},
      {"s_min_i32", scalar_choose([](i32 a, i32 b) { return a < b; })},
      {"s_min_u32", scalar_choose([](u32 a, u32 b) { return a < b; })},
      {"s_max_i32", scalar_choose([](i32 a, i32 b) { return a > b; })},
      {"s_max_u32", scalar_choose([](u32 a, u32 b) { return a > b; })},
      {"s_not_b32", scalar_logic([](u32 a) { return ~a; })},
      {"s_or_b64", scalar_logic([](u64 a, u64 b) { return a | b; })},
      {"s_orn2_b32", scalar_logic([](u32 a, u32 b) { return a | ~b; })},
      {"s_xor_b32", scalar_logic([](u32 a, u32 b) { return a ^ b; })},
      {"s_xor_b64", scalar_logic([](u64 a, u64 b) { return a ^ b; })},
      {"s_lshr_b64", scalar_logic([](u64 a, u32 b) { return a >> b % 64; })},
      {"s_ashr_i64", scalar_logic([](i64 a, u32 b) { return a >> b % 64; })},
      {"s_lshl1_add_u32", scalar_shift_add(1)},
      {"s_lshl2_add_u32", scalar_shift_add(2)},
      {"s_lshl3_add_u32", scalar_shift_add(3)},
      {"s_lshl4_add_u32", scalar_shift_add(4)},
      {"s_bcnt1_i32_b32", scalar_logic([](u32 a) { return __builtin_popcount(a); })},
      {"s_ff1_i32_b32", scalar([](u32 a) { return __builtin_ffs(a) - 1; })},
      {"s_flbit_i32_b32", scalar([](u32 a) { return a ? __builtin_clz(a) : -1; })},
      {"s_brev_b32", scalar([](u32 a) { return reverse_bits(a); })},
      {"s_bitset0_b32", scalar([](u32 d, u32 a) { return d & ~(1u << a % 32); }, 0)},
      {"s_bitset1_b32", scalar([](u32 d, u32 a) { return d | 1u << a % 32; }, 0)},
      {"s_pack_ll_b32_b16", scalar([](u16 a, u16 b) { return a | u32{b} << 16; })},
  };
}

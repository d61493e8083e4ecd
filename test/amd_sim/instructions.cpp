// The gfx1030 instructions that the tests, the examples and ROCm's own copy kernels use. To add
// one, look it up in AMD's "RDNA 2 Instruction Set Architecture" and give it a row.
#include "instructions.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "forms.h"

namespace {

using namespace forms;
using Table = std::map<std::string, Behaviour>;

u32 low_24(u32 word) { return word & 0xffffff; }

// Extends the field's sign if `T` has one.
template <typename T>
T bit_field(T word, u32 first, u32 width) {
  u32 spare = 32 - std::min(width, 32 - first);
  return width ? T(u32(word) >> first << spare) >> spare : 0;
}

Table listed_instructions() {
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

      // Scalar arithmetic.
      {"s_mov_b32", scalar([](u32 a) { return a; })},
      {"s_mov_b64", scalar([](u64 a) { return a; })},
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

      // Vector integer arithmetic.
      {"v_mov_b32", vector([](u32 a) { return a; })},
      {"v_cndmask_b32", vector_select},
      {"v_readfirstlane_b32", read_first_lane},
      {"v_add_co_u32", vector_add_with_carry},
      {"v_add_co_ci_u32", vector_add_with_carry},
      {"v_mad_u64_u32", vector_multiply_add_64},
      {"v_add_nc_u32", vector([](u32 a, u32 b) { return a + b; })},
      {"v_add3_u32", vector([](u32 a, u32 b, u32 c) { return a + b + c; })},
      {"v_sub_nc_u32", vector([](u32 a, u32 b) { return a - b; })},
      {"v_mul_lo_u32", vector([](u32 a, u32 b) { return a * b; })},
      {"v_mul_u32_u24", vector([](u32 a, u32 b) { return low_24(a) * low_24(b); })},
      {"v_and_b32", vector([](u32 a, u32 b) { return a & b; })},
      {"v_or3_b32", vector([](u32 a, u32 b, u32 c) { return a | b | c; })},
      {"v_xad_u32", vector([](u32 a, u32 b, u32 c) { return (a ^ b) + c; })},
      {"v_lshlrev_b32", vector([](u32 a, u32 b) { return b << a % 32; })},
      {"v_lshlrev_b64", vector([](u32 a, u64 b) { return b << a % 64; })},
      {"v_ashrrev_i32", vector([](u32 a, i32 b) { return b >> a % 32; })},
      {"v_lshl_add_u32", vector([](u32 a, u32 b, u32 c) { return (a << b % 32) + c; })},
      {"v_alignbit_b32", vector([](u32 a, u32 b, u32 c) { return (u64{a} << 32 | b) >> c % 32; })},

      // Vector floating-point arithmetic.
      {"v_add_f32", vector([](float a, float b) { return a + b; })},
      {"v_mul_f32", vector([](float a, float b) { return a * b; })},
      {"v_fma_f32", vector([](float a, float b, float c) { return std::fma(a, b, c); })},
      {"v_fmac_f32",
       vector_accumulate([](float d, float a, float b) { return std::fma(a, b, d); })},
      {"v_add_f64", vector([](double a, double b) { return a + b; })},
      {"v_ldexp_f64", vector([](double a, i32 b) { return std::ldexp(a, b); })},
      {"v_cvt_f32_i32", vector([](i32 a) { return float(a); })},
      {"v_cvt_f64_i32", vector([](i32 a) { return double(a); })},
      {"v_cvt_f64_u32", vector([](u32 a) { return double(a); })},
      {"v_cvt_f64_f32", vector([](float a) { return double(a); })},

      // Memory. An operand's width says how many words move.
      {"s_load_dword", scalar_load},
      {"s_load_dwordx2", scalar_load},
      {"s_load_dwordx4", scalar_load},
      {"s_load_dwordx8", scalar_load},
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
      {"flat_load_ubyte", load<u8>(global)},
      {"flat_load_dword", load<u32>(global)},
      {"flat_load_dwordx4", load<u32>(global)},
      {"flat_store_byte", store<u8>(global)},
      {"flat_store_dword", store<u32>(global)},
      {"flat_store_dwordx4", store<u32>(global)},
      {"ds_read_b32", load<u32>(shared)},
      {"ds_write_b32", store<u32>(shared)},
  };
}

template <typename Test>
void add_comparison(Table& table, const std::string& suffix, Test test) {
  // The scalar unit spells "not equal" as "less or greater".
  bool is_not_equal = suffix.rfind("ne", 0) == 0;
  table["s_cmp_" + (is_not_equal ? "lg" + suffix.substr(2) : suffix)] = scalar_compare(test);
  table["v_cmp_" + suffix] = vector_compare(test, false);
  table["v_cmpx_" + suffix] = vector_compare(test, true);
}

template <typename T>
void add_comparisons(Table& table, const std::string& type) {
  add_comparison(table, "eq_" + type, [](T a, T b) { return a == b; });
  add_comparison(table, "ne_" + type, [](T a, T b) { return a != b; });
  add_comparison(table, "lt_" + type, [](T a, T b) { return a < b; });
  add_comparison(table, "le_" + type, [](T a, T b) { return a <= b; });
  add_comparison(table, "gt_" + type, [](T a, T b) { return a > b; });
  add_comparison(table, "ge_" + type, [](T a, T b) { return a >= b; });
}

Table all_instructions() {
  Table table = listed_instructions();
  add_comparisons<i32>(table, "i32");
  add_comparisons<u32>(table, "u32");
  add_comparisons<i64>(table, "i64");
  add_comparisons<u64>(table, "u64");
  return table;
}

}  // namespace

bool is_hint(const std::string& name) {
  for (const char* hint :
       {"s_nop", "s_clause", "s_inst_prefetch", "s_waitcnt", "s_waitcnt_vscnt", "buffer_gl0_inv"}) {
    if (name == hint) return true;
  }
  return false;
}

const Behaviour* find_behaviour(const std::string& name) {
  static const Table& table = immortal<Table>() = all_instructions();
  static const Behaviour& nothing = immortal<Behaviour>() = [](Wave&, const Instruction&) {};
  if (is_hint(name)) return &nothing;
  auto found = table.find(name);
  return found == table.end() ? nullptr : &found->second;
}

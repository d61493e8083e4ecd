// The gfx1030 instructions that small kernels and ROCm's own copy kernels use. To add one, look it
// up in AMD's "RDNA 2 Instruction Set Architecture" and give it a row in an instructions_*.cpp.
#include "instructions.h"

#include "forms.h"

namespace {

using namespace forms;

template <typename Test>
void add_comparison(Table& table, const std::string& suffix, Test test) {
  // The scalar unit spells "not equal" as "less or greater".
  bool is_not_equal = suffix.rfind("ne_", 0) == 0;
  std::string scalar_suffix = is_not_equal ? "lg" + suffix.substr(2) : suffix;
  Behaviour compare = table["s_cmp_" + scalar_suffix] = scalar_compare(test);
  // This form has a constant of 16 bits.
  table["s_cmpk_" + scalar_suffix] = [=, is_signed = suffix[3] == 'i'](Wave& wave,
                                                                       Instruction widened) {
    if (is_signed) widened.operands[1].constant = i16(widened.operands[1].constant);
    compare(wave, widened);
  };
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

// Each has an opposite, such as "nlt", which is also true if either side is not a number.
template <typename T>
void add_float_comparisons(Table& table, const std::string& type) {
  auto add = [&](const char* name, const char* opposite, bool (*test)(T, T)) {
    add_comparison(table, name + type, [=](T a, T b) { return test(a, b); });
    add_comparison(table, opposite + type, [=](T a, T b) { return !test(a, b); });
  };
  add("eq_", "neq_", [](T a, T b) { return a == b; });
  add("lg_", "nlg_", [](T a, T b) { return a < b || a > b; });
  add("lt_", "nlt_", [](T a, T b) { return a < b; });
  add("le_", "nle_", [](T a, T b) { return a <= b; });
  add("gt_", "ngt_", [](T a, T b) { return a > b; });
  add("ge_", "nge_", [](T a, T b) { return a >= b; });
  add("o_", "u_", [](T a, T b) { return !std::isunordered(a, b); });
}

Table all_instructions() {
  Table table = memory_instructions();
  // A flat address may also be in shared or private memory, but then it stops the run.
  for (auto [name, behaviour] : memory_instructions()) {
    if (name.rfind("global_", 0) == 0) table["flat" + name.substr(name.find('_'))] = behaviour;
  }
  table.merge(scalar_instructions());
  table.merge(integer_instructions());
  table.merge(float_instructions());
  add_float_comparisons<float>(table, "f32");
  add_float_comparisons<double>(table, "f64");
  add_comparisons<u16>(table, "u16");
  add_comparisons<i32>(table, "i32");
  add_comparisons<u32>(table, "u32");
  add_comparisons<i64>(table, "i64");
  add_comparisons<u64>(table, "u64");
  return table;
}

}  // namespace

bool is_hint(const std::string& name) {
  for (const char* hint : {"s_nop", "s_setprio", "s_waitcnt_lgkmcnt", "s_waitcnt_vmcnt", "s_clause",
                           "s_inst_prefetch", "s_waitcnt", "s_waitcnt_vscnt", "s_waitcnt_depctr",
                           "s_denorm_mode", "buffer_gl0_inv", "buffer_gl1_inv", "ds_gws_init"}) {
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

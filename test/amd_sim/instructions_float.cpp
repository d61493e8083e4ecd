// The floating-point arithmetic of each lane.
#include "forms.h"

using namespace forms;

namespace {

template <typename T>
T saturate(double value) {
  using Limits = std::numeric_limits<T>;
  return std::isnan(value) ? 0 : T(std::clamp<double>(value, Limits::min(), Limits::max()));
}

// The mask's bits are the two kinds of NaN, and then eight classes from -infinity to +infinity.
template <typename T>
bool is_in_class(T value, u32 mask) {
  if (std::isnan(value)) return mask & 3;
  int size = std::isinf(value) ? 3 : std::isnormal(value) ? 2 : value != 0;
  return mask >> (std::signbit(value) ? 5 - size : 6 + size) & 1;
}

// 53 bits of 2/pi, which reduce the argument of a sine. A larger argument would take later bits.
double part_of_two_over_pi(double argument, u32 index) {
  constexpr u64 kParts[] = {0x145f306dc9c882, 0x14a7f09d5f47d4, 0x1a6ee06db14acc};
  if (index > 2 || std::abs(argument) >= 0x1p54)
    stop("v_trig_preop_f64 of %g, part %u", argument, index);
  return std::ldexp(double(kParts[index]), -53 * int(index + 1));
}

}  // namespace

Table float_instructions() {
  return {
      {"v_add_f32", vector([](float a, float b) { return a + b; })},
      {"v_mul_f32", vector([](float a, float b) { return a * b; })},
      {"v_fma_f32", vector([](float a, float b, float c) { return std::fma(a, b, c); })},
      {"v_fmac_f32", vector([](float d, float a, float b) { return std::fma(a, b, d); }, 0)},
      {"v_add_f64", vector([](double a, double b) { return a + b; })},
      {"v_ldexp_f64", vector([](double a, i32 b) { return std::ldexp(a, b); })},
      {"v_cvt_f32_i32", vector([](i32 a) { return float(a); })},
      {"v_cvt_f64_i32", vector([](i32 a) { return double(a); })},
      {"v_cvt_f64_u32", vector([](u32 a) { return double(a); })},
      {"v_cvt_f64_f32", vector([](float a) { return double(a); })},
      {"v_sub_f32", vector([](float a, float b) { return a - b; })},
      {"v_subrev_f32", vector([](float a, float b) { return b - a; })},
      {"v_fmaak_f32", vector([](float a, float b, float c) { return std::fma(a, b, c); })},
      {"v_fmamk_f32", vector([](float a, float b, float c) { return std::fma(a, b, c); })},
      {"v_min_f32", vector([](float a, float b) { return std::fmin(a, b); })},
      {"v_max_f32", vector([](float a, float b) { return std::fmax(a, b); })},
      {"v_trunc_f32", vector([](float a) { return std::trunc(a); })},
      {"v_ldexp_f32", vector([](float a, i32 b) { return std::ldexp(a, b); })},
      {"v_mul_f64", vector([](double a, double b) { return a * b; })},
      {"v_fma_f64", vector([](double a, double b, double c) { return std::fma(a, b, c); })},
      {"v_add_f16", vector([](Half a, Half b) { return Half::nearest(a + b); })},
      {"v_sub_f16", vector([](Half a, Half b) { return Half::nearest(a - b); })},
      {"v_mul_f16", vector([](Half a, Half b) { return Half::nearest(a * b); })},
      {"v_fma_f16", vector([](Half a, Half b, Half c) { return Half::nearest(a * b + c); })},
      {"v_fmac_f16", vector([](Half d, Half a, Half b) { return Half::nearest(a * b + d); }, 0)},
      {"v_fma_mix_f32", vector_mixed_fma<false>},
      {"v_fma_mixlo_f16", vector_mixed_fma<true>},
      {"v_cvt_f32_f16", vector([](Half a) { return float(a); })},
      {"v_cvt_f16_f32", vector([](float a) { return Half::nearest(a); })},
      {"v_cvt_f32_f64", vector([](double a) { return float(a); })},
      {"v_cvt_f32_u32", vector([](u32 a) { return float(a); })},
      {"v_cvt_f32_ubyte0", vector([](u8 a) { return float(a); })},
      {"v_cvt_i32_f32", vector([](float a) { return saturate<i32>(a); })},
      {"v_cvt_u32_f32", vector([](float a) { return saturate<u32>(a); })},
      {"v_cvt_i32_f64", vector([](double a) { return saturate<i32>(a); })},
      {"v_fract_f64", vector([](double a) { return a - std::floor(a); })},
      {"v_floor_f64", vector([](double a) { return std::floor(a); })},
      {"v_rndne_f64", vector([](double a) { return std::nearbyint(a); })},
      {"v_sqrt_f32", vector([](float a) { return std::sqrt(a); })},
      {"v_trig_preop_f64", vector([](double a, u32 b) { return part_of_two_over_pi(a, b); })},
      {"v_cmp_class_f32", vector_compare([](float a, u32 b) { return is_in_class(a, b); }, false)},
      {"v_cmp_class_f64", vector_compare([](double a, u32 b) { return is_in_class(a, b); }, false)},

      // The steps of a division.
      {"v_rcp_f32", vector([](float a) { return 1 / a; })},
      {"v_rcp_iflag_f32", vector([](float a) { return 1 / a; })},
      {"v_rcp_f64", vector([](double a) { return 1 / a; })},
      {"v_div_scale_f32", vector_division_scale},
      {"v_div_scale_f64", vector_division_scale},
      {"v_div_fmas_f32", vector([](float a, float b, float c) { return std::fma(a, b, c); })},
      {"v_div_fmas_f64", vector([](double a, double b, double c) { return std::fma(a, b, c); })},
      {"v_div_fixup_f32", vector([](float, float b, float c) { return c / b; })},
      {"v_div_fixup_f64", vector([](double, double b, double c) { return c / b; })},
  };
}

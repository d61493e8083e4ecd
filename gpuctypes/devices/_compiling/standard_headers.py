"""Small stand-ins for the C and C++ standard headers, which run-time compilers lack.

They hold what device code can use, and forward to the compiler's built-ins and, on NVRTC, to
libcu++. They are text in a Python module so that every tool that packs or copies the package takes
them along. A compile writes them to a temporary folder, which is searched after the user's own.

One shorthand keeps them short: a line `LINE @@ a b` stands for LINE twice, with `a` and then `b`
in place of each @. Indented lines after it continue the list.
"""

from __future__ import annotations

import functools
import re

# Our parameters and variables get reserved names, or a macro such as -DT=float would break them.
_LOCAL_NAME = r'(?<![.#"])\b(?:[A-Za-z]|at|best|bytes|high|less|low|middle|old|out)\b'


@functools.lru_cache(maxsize=None)
def standard_headers(library: str) -> dict[str, str]:
    """Each header's text, by name. `library` is what the C++ ones rest on: "libcu++" or "clang".

    With any other, there are only the C headers.
    """
    texts = {"libcu++": _ON_LIBCUDACXX, "clang": _ON_CLANG}.get(library, "")
    parts = re.split(r"(?m)^=== (\S+)\n", _C + texts + (_ALGORITHM if texts else ""))
    headers = {}
    for name, text in zip(parts[1::2], parts[2::2]):
        once = "" if "assert" in name else "#pragma once\n"  # which follows NDEBUG each time
        lines = re.sub(r"(?m)^(.*) @@ (.*(?:\n +.*)*)", _repeated, text)
        lines = re.sub(_LOCAL_NAME, r"__\g<0>_", lines)
        # The user may include it inside extern "C", which takes no templates or overloads.
        headers[name] = f'{once}extern "C++" {{\n#line 1 "<{name}>"\n{lines}}}\n'
    return headers


def _repeated(line: re.Match[str]) -> str:
    return "\n".join(line[1].replace("@", word) for word in line[2].split())


def _defined(macros: str) -> str:
    """Defines each NAME=value, in place of the definition that libcu++ may have made."""
    pairs = (macro.split("=") for macro in macros.split())
    return "\n".join(f"#undef {n.partition('(')[0]}\n#define {n} {value}" for n, value in pairs)


def _integer_limits(names: str, most: int, suffix: str = "") -> str:
    unsigned = f"{2 * most + 1}{'U' if most >= 2**31 - 1 else ''}{suffix}"
    macros = f"@_MAX={most}{suffix} @_MIN=(-{most}{suffix}-1) U@_MAX={unsigned}"
    return "\n".join(_defined(macros.replace("@", name)) for name in names.split())


# The functions whose parameters are all floating-point numbers, and then all that have a form in f.
_REAL_MATHS = """acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp
    exp2 expm1 fabs fdim floor fma fmax fmin fmod hypot ilogb lgamma llrint llround log log10 log1p
    log2 logb lrint lround nearbyint nextafter pow remainder rint round sin sinh sqrt tan tanh
    tgamma trunc"""
_MATHS = f"{_REAL_MATHS} frexp ldexp modf nan remquo scalbln scalbn"
_INTEGERS = """int8 int16 int32 int64 int_least8 int_least16 int_least32 int_least64 int_fast8
    int_fast16 int_fast32 int_fast64 intptr intmax"""

# From CUDA 13 on, libcu++ refuses a dialect before C++17.
_IF_LIBCUDACXX = "#if __CUDACC_RTC__ && (__cplusplus >= 201703L || __CUDACC_VER_MAJOR__ < 13)"

# Where libcu++ defines the same names, its header goes first, or it would warn of ours.
_C = f"""
=== stddef.h
#ifndef NULL
#define NULL __null
#endif
#undef offsetof
#ifdef __CUDACC_RTC__
#define offsetof(type, member) ((size_t)__INTADDR__(&((type*)0)->member))
#else
#define offsetof(type, member) __builtin_offsetof(type, member)
typedef __PTRDIFF_TYPE__ ptrdiff_t;
#endif
#if __cplusplus >= 201103L  // NVRTC 11 starts from C++03
typedef decltype(nullptr) nullptr_t;
struct alignas(16) max_align_t {{ char bytes[16]; }};
#endif
=== cstddef
#include "stddef.h"
namespace std {{ using ::@; }} @@ size_t ptrdiff_t
#if __cplusplus >= 201103L
namespace std {{ using ::@; }} @@ nullptr_t max_align_t
#endif
=== stdio.h
#include "stddef.h"
#define EOF (-1)
=== cstdio
#include "stdio.h"
namespace std {{ using ::@; }} @@ size_t printf
=== string.h
#include "stddef.h"
=== cstring
#include "string.h"
namespace std {{ using ::@; }} @@ size_t memcpy memset
=== stdlib.h
#include "stddef.h"
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
// Kernels that were written on Linux count on these, which glibc has.
typedef unsigned int uint;
typedef unsigned short ushort;
=== cstdlib
#include "stdlib.h"
namespace std {{ using ::@; }} @@ size_t malloc free abs labs llabs
=== assert.h
#undef assert
#if defined(NDEBUG)
#define assert(test) ((void)0)
#elif defined(__CUDACC_RTC__)
#define assert(test) ((test) ? (void)0 : __assertfail(#test, __FILE__, __LINE__, __func__, 1))
#else
extern "C" __host__ void __assert_fail(const char*, const char*, unsigned, const char*);
#define assert(test) ((test) ? (void)0 : __assert_fail(#test, __FILE__, __LINE__, __func__))
#endif
=== cassert
#include "assert.h"
=== stdint.h
#include "stddef.h"
{_IF_LIBCUDACXX} && __has_include(<cuda/std/cstdint>)
#include <cuda/std/cstdint>
#else  // 64 bits are long long, as libcu++ and hiprtc have it
typedef signed char @8_t; typedef unsigned char u@8_t; @@ int int_least int_fast
typedef short @16_t; typedef unsigned short u@16_t; @@ int int_least int_fast
typedef int @32_t; typedef unsigned int u@32_t; @@ int int_least int_fast
typedef long long @_t; typedef unsigned long long u@_t; @@ int64 int_least64 int_fast64
    intptr intmax
#define INT_FAST@_MIN INT@_MIN @@ 8 16 32 64
#define INT_FAST@_MAX INT@_MAX @@ 8 16 32 64
#define UINT_FAST@_MAX UINT@_MAX @@ 8 16 32 64
#endif
{_integer_limits("INT8 INT_LEAST8", 2**7 - 1)}
{_integer_limits("INT16 INT_LEAST16", 2**15 - 1)}
{_integer_limits("INT32 INT_LEAST32", 2**31 - 1)}
{_integer_limits("INT64 INT_LEAST64 INTPTR INTMAX", 2**63 - 1, "LL")}
{_defined("INT8_C(x)=x INT16_C(x)=x INT32_C(x)=x INT64_C(x)=x##LL INTMAX_C(x)=x##LL")}
{_defined("UINT8_C(x)=x UINT16_C(x)=x UINT32_C(x)=x##U UINT64_C(x)=x##ULL UINTMAX_C(x)=x##ULL")}
#ifdef __LP64__
{_defined(f"SIZE_MAX={2**64 - 1}UL PTRDIFF_MAX={2**63 - 1}L PTRDIFF_MIN=(-PTRDIFF_MAX-1)")}
#else
{_defined("SIZE_MAX=UINT64_MAX PTRDIFF_MAX=INT64_MAX PTRDIFF_MIN=INT64_MIN")}
#endif
=== cstdint
#include "cstddef"
#include "stdint.h"
namespace std {{ using ::@_t; using ::u@_t; }} @@ {_INTEGERS}
=== limits.h
{_IF_LIBCUDACXX} && __has_include(<cuda/std/climits>)
#include <cuda/std/climits>
#endif
{_defined("CHAR_BIT=8 SCHAR_MIN=(-128) SCHAR_MAX=127 UCHAR_MAX=255")}
#if '\\xff' > 0
{_defined("CHAR_MIN=0 CHAR_MAX=UCHAR_MAX")}
#else
{_defined("CHAR_MIN=SCHAR_MIN CHAR_MAX=SCHAR_MAX")}
#endif
{_integer_limits("SHRT", 2**15 - 1)}
{_integer_limits("INT", 2**31 - 1)}
{_integer_limits("LLONG", 2**63 - 1, "LL")}
#ifdef __LP64__
{_integer_limits("LONG", 2**63 - 1, "L")}
#else
{_integer_limits("LONG", 2**31 - 1, "L")}
#endif
=== climits
#include "limits.h"
=== float.h
{_IF_LIBCUDACXX} && __has_include(<cuda/std/cfloat>)
#include <cuda/std/cfloat>
#endif
{
    _defined('''
    FLT_RADIX=2 FLT_ROUNDS=1 FLT_EVAL_METHOD=0
    FLT_MANT_DIG=24 FLT_DIG=6 FLT_DECIMAL_DIG=9 FLT_HAS_SUBNORM=1
    FLT_MIN_EXP=(-125) FLT_MAX_EXP=128 FLT_MIN_10_EXP=(-37) FLT_MAX_10_EXP=38
    FLT_MIN=1.1754943508222875e-38F FLT_MAX=3.4028234663852886e38F
    FLT_TRUE_MIN=1.4012984643248171e-45F FLT_EPSILON=1.1920928955078125e-7F
    DBL_MANT_DIG=53 DBL_DIG=15 DBL_DECIMAL_DIG=17 DBL_HAS_SUBNORM=1
    DBL_MIN_EXP=(-1021) DBL_MAX_EXP=1024 DBL_MIN_10_EXP=(-307) DBL_MAX_10_EXP=308
    DBL_MIN=2.2250738585072014e-308 DBL_MAX=1.7976931348623157e308
    DBL_TRUE_MIN=4.9406564584124654e-324 DBL_EPSILON=2.2204460492503131e-16
''')
}
=== cfloat
#include "float.h"
=== math.h
#include "stddef.h"
#if !defined(__CUDACC_RTC__) || __CUDACC_VER_MAJOR__ * 100 + __CUDACC_VER_MINOR__ >= 1206
{_defined("INFINITY=__builtin_bit_cast(float,0x7f800000) NAN=__builtin_bit_cast(float,0x7fc00000)")}
#else  // which has no constant expression for them
{_defined("INFINITY=__int_as_float(0x7f800000) NAN=__int_as_float(0x7fc00000)")}
#endif
{
    _defined('''
    HUGE_VALF=INFINITY HUGE_VAL=((double)INFINITY)
    FP_NAN=0 FP_INFINITE=1 FP_ZERO=2 FP_SUBNORMAL=3 FP_NORMAL=4
''')
}
{
    _defined('''
    M_E=2.718281828459045235 M_LOG2E=1.442695040888963407 M_LOG10E=0.434294481903251828
    M_LN2=0.693147180559945309 M_LN10=2.302585092994045684
    M_PI=3.141592653589793238 M_PI_2=1.570796326794896619 M_PI_4=0.785398163397448310
    M_1_PI=0.318309886183790672 M_2_PI=0.636619772367581343 M_2_SQRTPI=1.128379167095512574
    M_SQRT2=1.414213562373095049 M_SQRT1_2=0.707106781186547524
''')
}
typedef float float_t;
typedef double double_t;
template <class T> __device__ int fpclassify(T x) {{
  const double low = sizeof(x) == 4 ? 1.1754943508222875e-38 : 2.2250738585072014e-308;
  const double a = fabs(double(x));
  if (isnan(a) || isinf(a)) return isnan(a) ? FP_NAN : FP_INFINITE;
  return a >= low ? FP_NORMAL : a > 0 ? FP_SUBNORMAL : FP_ZERO;
}}
template <class T> __device__ bool isnormal(T x) {{ return fpclassify(x) == FP_NORMAL; }}
#if __cplusplus >= 201103L
// Integers and mixed types are computed as double. Any other overload wins over a variadic one.
template <class T> struct __promoted;
template <> struct __promoted<@> {{ typedef double type; }}; @@ bool char float double
template <> struct __promoted<signed @> {{ typedef double type; }}; @@ char short int long
template <> struct __promoted<unsigned @> {{ typedef double type; }}; @@ char short int long
template <> struct __promoted<@ long long> {{ typedef double type; }}; @@ signed unsigned
#define __PROMOTING(f) template <class... T> __device__ auto f(T... x) \\
    -> decltype(f(typename __promoted<T>::type(x)...)) {{ return f(double(x)...); }}
__PROMOTING(@) @@ {_REAL_MATHS} isfinite isinf isnan signbit
#endif
=== cmath
#include "cstddef"
#include "math.h"
namespace std {{ using ::@; using ::@f; }} @@ {_MATHS}
namespace std {{ using ::@; }} @@ abs fpclassify isfinite isinf isnan isnormal signbit
    float_t double_t
"""

# The traits that have a `value`, and those that have a `type`. Clang has a built-in for each.
_TESTS_OF_ONE = """is_abstract is_array is_class is_compound is_const is_destructible is_empty
    is_enum is_function is_fundamental is_lvalue_reference is_member_pointer is_object
    is_pointer is_polymorphic is_reference is_rvalue_reference is_standard_layout is_trivial
    is_trivially_copyable is_trivially_destructible is_union is_unsigned is_void is_volatile"""
_TESTS_OF_TWO = "is_assignable is_base_of is_nothrow_assignable is_trivially_assignable"
_TESTS_OF_MANY = "is_constructible is_nothrow_constructible is_trivially_constructible"
_TESTS = f"""{_TESTS_OF_ONE} {_TESTS_OF_TWO} {_TESTS_OF_MANY} is_arithmetic is_convertible
    is_floating_point is_integral is_same is_scalar is_signed is_copy_constructible
    is_default_constructible is_move_constructible"""
_TYPES = """add_lvalue_reference add_pointer add_rvalue_reference decay make_signed make_unsigned
    remove_all_extents remove_const remove_cv remove_extent remove_pointer remove_volatile
    underlying_type"""

_ON_LIBCUDACXX = f"""
=== type_traits
#include "cstddef"
#include <cuda/std/type_traits>
namespace std {{
using cuda::std::@; @@ integral_constant true_type false_type declval
#if __cplusplus >= 201703L
using cuda::std::@; @@ bool_constant void_t invoke_result invoke_result_t
using cuda::std::@; using cuda::std::@_v; @@ conjunction disjunction negation is_invocable
#define __TEST(name) using cuda::std::name; using cuda::std::name##_v;
#else
#define __TEST(name) using cuda::std::name;
#endif
__TEST(@) @@ {_TESTS} alignment_of extent rank is_copy_assignable is_move_assignable
using cuda::std::@; using cuda::std::@_t; @@ {_TYPES} add_const add_cv add_volatile
    aligned_storage common_type conditional enable_if remove_reference
#if __cplusplus >= 202002L
using cuda::std::@; using cuda::std::@_t; @@ remove_cvref type_identity
#endif
}}
=== utility
#include "type_traits"
#include <cuda/std/utility>
namespace std {{ using cuda::std::@; }} @@ swap exchange pair make_pair get integer_sequence
    index_sequence index_sequence_for make_integer_sequence make_index_sequence
#if __cplusplus >= 201703L
namespace std {{ using cuda::std::as_const; }}
#endif
=== limits
#include "cstddef"
#include <cuda/std/limits>
namespace std {{ template <class T> struct numeric_limits : cuda::std::numeric_limits<T> {{}}; }}
=== initializer_list
// NVRTC has it built in, with std::move and std::forward.
=== cuda/std/cmath
// libcu++ defines INFINITY and NAN again. After math.h, that is no reason for a warning.
#pragma nv_diagnostic push
#pragma nv_diag_suppress 47
#include_next <cuda/std/cmath>
#pragma nv_diagnostic pop
"""

_ON_CLANG = f"""
=== type_traits
#include "cstddef"
namespace std {{
#if HIP_VERSION_MAJOR < 7  // it has these few in std, but overlooks const and volatile
template <class T> struct @<const T> : @<T> {{}}; @@ is_arithmetic is_floating_point is_integral
template <class T> struct @<volatile T> : @<T> {{}}; @@ is_arithmetic is_floating_point is_integral
template <class T> struct @<const volatile T> : @<T> {{}}; @@ is_arithmetic is_floating_point
    is_integral
#else
template <class T, T V> struct integral_constant {{
  static constexpr T value = V;
  using value_type = T;
  using type = integral_constant;
  constexpr operator T() const {{ return V; }}
  constexpr T operator()() const {{ return V; }}
}};
template <bool V> using bool_constant = integral_constant<bool, V>;
using true_type = bool_constant<true>;
using false_type = bool_constant<false>;
template <bool, class T = void> struct enable_if {{}};
template <class T> struct enable_if<true, T> {{ using type = T; }};
template <class T> struct @ : bool_constant<__@(T)> {{}}; @@ is_arithmetic is_floating_point
    is_integral is_scalar is_signed
template <class T, class U> struct @ : bool_constant<__@(T, U)> {{}}; @@ is_convertible is_same
#endif
template <class T> struct @ : bool_constant<__@(T)> {{}}; @@ {_TESTS_OF_ONE}
template <class T, class U> struct @ : bool_constant<__@(T, U)> {{}}; @@ {_TESTS_OF_TWO}
template <class T, class... A> struct @ : bool_constant<__@(T, A...)> {{}}; @@ {_TESTS_OF_MANY}
template <class T> struct is_default_constructible : is_constructible<T> {{}};
template <class T> struct is_copy_constructible : is_constructible<T, const T&> {{}};
template <class T> struct is_move_constructible : is_constructible<T, T&&> {{}};
template <class... T> constexpr bool @_v = @<T...>::value; @@ {_TESTS}
template <class T> struct @ {{ using type = __@(T); }}; @@ {_TYPES}
template <class T> struct remove_reference {{ using type = __remove_reference_t(T); }};
template <class T> struct remove_cvref {{ using type = __remove_cvref(T); }};
template <class T> struct add_const {{ using type = const T; }};
template <class T> struct type_identity {{ using type = T; }};
template <class T> using @_t = typename @<T>::type; @@ {_TYPES} remove_reference remove_cvref
    add_const type_identity
template <bool, class T, class> struct conditional : type_identity<T> {{}};
template <class T, class F> struct conditional<false, T, F> : type_identity<F> {{}};
template <bool C, class T, class F> using conditional_t = typename conditional<C, T, F>::type;
template <bool C, class T = void> using enable_if_t = typename enable_if<C, T>::type;
template <class...> using void_t = void;
template <class T> struct negation : bool_constant<!T::value> {{}};
template <class... T> struct conjunction : true_type {{}};
template <class T, class... R>
struct conjunction<T, R...> : conditional_t<bool(T::value), conjunction<R...>, false_type> {{}};
template <class... T> struct disjunction : negation<conjunction<negation<T>...>> {{}};
template <class... T> constexpr bool @_v = @<T...>::value; @@ conjunction disjunction negation
template <class T> __host__ __device__ T&& declval() noexcept;
template <class T, class... R> struct common_type : decay<T> {{}};
template <class T, class U, class... R> struct common_type<T, U, R...>
    : common_type<decltype(true ? declval<T>() : declval<U>()), R...> {{}};
template <class... T> using common_type_t = typename common_type<T...>::type;
}}
=== utility
#include "initializer_list"
#include "type_traits"
namespace std {{
template <class T> constexpr remove_reference_t<T>&& move(T&& x) noexcept {{
  return static_cast<remove_reference_t<T>&&>(x);
}}
template <class T> constexpr T&& forward(remove_reference_t<T>& x) noexcept {{ return (T&&)x; }}
template <class T> constexpr T&& forward(remove_reference_t<T>&& x) noexcept {{ return (T&&)x; }}
template <class T> constexpr const T& as_const(T& x) noexcept {{ return x; }}
template <class T, class U = T> constexpr T exchange(T& x, U&& value) {{
  T old = std::move(x);
  x = std::forward<U>(value);
  return old;
}}
template <class T> constexpr void swap(T& a, T& b) {{ b = std::exchange(a, std::move(b)); }}
template <class A, class B> struct pair {{
  A first;
  B second;
  constexpr pair() : first(), second() {{}}
  constexpr pair(const A& a, const B& b) : first(a), second(b) {{}}
  template <class C, class D> constexpr pair(const pair<C, D>& p) : pair(p.first, p.second) {{}}
  constexpr bool operator==(const pair& p) const {{
    return first == p.first && second == p.second;
  }}
  constexpr bool operator!=(const pair& p) const {{ return !(*this == p); }}
  constexpr bool operator<(const pair& p) const {{
    return first < p.first || (!(p.first < first) && second < p.second);
  }}
}};
template <class A, class B> constexpr pair<A, B> make_pair(A a, B b) {{ return {{a, b}}; }}
template <class T, T... I> struct integer_sequence {{
  static constexpr size_t size() {{ return sizeof...(I); }}
}};
template <class T, T N> using make_integer_sequence = __make_integer_seq<integer_sequence, T, N>;
template <size_t... I> using index_sequence = integer_sequence<size_t, I...>;
template <size_t N> using make_index_sequence = make_integer_sequence<size_t, N>;
template <class... T> using index_sequence_for = make_index_sequence<sizeof...(T)>;
}}
=== limits
#include "cstddef"
#include "float.h"
namespace std {{
// It is empty for other types, so that no limit is 0 by mistake.
template <class T> struct numeric_limits {{ static constexpr bool is_specialized = false; }};
template <class T> struct numeric_limits<@ T> : numeric_limits<T> {{}}; @@ const volatile
template <class T> struct __integer_limits {{
  static constexpr bool is_specialized = true, is_integer = true, is_exact = true,
      is_signed = T(-1) < T(0), has_infinity = false, has_quiet_NaN = false, is_iec559 = false;
  static constexpr int radix = 2, digits = __is_same(T, bool) ? 1 : 8 * sizeof(T) - is_signed,
      digits10 = digits * 30103 / 100000;
  static constexpr T max() {{ return T(~0ULL >> (64 - digits)); }}
  static constexpr T min() {{ return is_signed ? T(-max() - 1) : T(0); }}
  static constexpr T lowest() {{ return min(); }}
  static constexpr T @() {{ return 0; }} @@ epsilon infinity quiet_NaN denorm_min
}};
template <> struct numeric_limits<@> : __integer_limits<@> {{}}; @@ bool char
#define __BOTH(T) template <> struct numeric_limits<signed T> : __integer_limits<signed T> {{}}; \\
  template <> struct numeric_limits<unsigned T> : __integer_limits<unsigned T> {{}};
__BOTH(char) __BOTH(short) __BOTH(int) __BOTH(long) __BOTH(long long)
#define __REAL(T, P) template <> struct numeric_limits<T> {{ \\
  static constexpr bool is_specialized = true, is_integer = false, is_exact = false, \\
      is_signed = true, has_infinity = true, has_quiet_NaN = true, is_iec559 = true; \\
  static constexpr int radix = 2, digits = P##_MANT_DIG, digits10 = P##_DIG, \\
      max_digits10 = P##_DECIMAL_DIG, min_exponent = P##_MIN_EXP, max_exponent = P##_MAX_EXP; \\
  static constexpr T min() {{ return P##_MIN; }} \\
  static constexpr T max() {{ return P##_MAX; }} \\
  static constexpr T lowest() {{ return -P##_MAX; }} \\
  static constexpr T epsilon() {{ return P##_EPSILON; }} \\
  static constexpr T denorm_min() {{ return P##_TRUE_MIN; }} \\
  static constexpr T infinity() {{ return __builtin_inf(); }} \\
  static constexpr T quiet_NaN() {{ return __builtin_nan(""); }} }};
__REAL(float, FLT) __REAL(double, DBL)
}}
=== initializer_list
namespace std {{
template <class T> class initializer_list {{
  const T* first_ = nullptr;
  size_t size_ = 0;
 public:
  constexpr const T* begin() const {{ return first_; }}
  constexpr const T* end() const {{ return first_ + size_; }}
  constexpr size_t size() const {{ return size_; }}
}};
}}
"""

# libcu++ has no <algorithm> before CUDA 13.
_ALGORITHM = """
=== algorithm
#include "utility"
namespace std {
#if __cplusplus >= 201402L
#define __F __host__ __device__ constexpr
#else
#define __F __host__ __device__ inline
#endif
struct __less {
  template <class A, class B> __F bool operator()(const A& a, const B& b) const { return a < b; }
};
template <class T, class L = __less> __F const T& min(const T& a, const T& b, L less = L()) {
  return less(b, a) ? b : a;
}
template <class T, class L = __less> __F const T& max(const T& a, const T& b, L less = L()) {
  return less(a, b) ? b : a;
}
template <class T, class L = __less>
__F const T& clamp(const T& x, const T& low, const T& high, L less = L()) {
  return less(x, low) ? low : less(high, x) ? high : x;
}
template <class I, class L = __less> __F I min_element(I at, I end, L less = L()) {
  I best = at;
  for (; at != end; ++at) best = less(*at, *best) ? at : best;
  return best;
}
template <class I, class L = __less> __F I max_element(I at, I end, L less = L()) {
  I best = at;
  for (; at != end; ++at) best = less(*best, *at) ? at : best;
  return best;
}
template <class T> __F T min(initializer_list<T> x) { return *min_element(x.begin(), x.end()); }
template <class T> __F T max(initializer_list<T> x) { return *max_element(x.begin(), x.end()); }
template <class I, class T, class L = __less>
__F I lower_bound(I at, I end, const T& x, L less = L()) {
  while (at < end) {
    I middle = at + (end - at) / 2;
    if (less(*middle, x)) at = middle + 1; else end = middle;
  }
  return at;
}
template <class I, class T, class L = __less>
__F I upper_bound(I at, I end, const T& x, L less = L()) {
  while (at < end) {
    I middle = at + (end - at) / 2;
    if (less(x, *middle)) end = middle; else at = middle + 1;
  }
  return at;
}
template <class I, class T> __F I find(I at, I end, const T& x) {
  while (at != end && !(*at == x)) ++at;
  return at;
}
template <class I, class T> __F void fill(I at, I end, const T& x) {
  for (; at != end; ++at) *at = x;
}
template <class I, class O> __F O copy(I at, I end, O out) {
  for (; at != end; ++at, ++out) *out = *at;
  return out;
}
#undef __F
}
"""

ALL_TEXT = _C + _ON_LIBCUDACXX + _ON_CLANG + _ALGORITHM  # part of the cache's key

"""Kernels may include the standard headers. What they must hold comes from gcc and g++."""

import json
import re
import shutil
import string
from ctypes import c_void_p

import pytest
from compiling_support import EXTRAS
from support import copy_source, ints, run, run_python

import gpuctypes
import toolchain

# Statements that use a header. In its C++ form, `S` is `std::`, and in its C form nothing.
C_USES = {
    "stdio": 'S printf("%d %d", *p, EOF);',
    "stdlib": "void *m = S malloc(S abs(*p) + S llabs(-1LL)); S free(m); *p = EXIT_FAILURE;",
    "stdint": """S uint8_t a = UINT8_MAX; S int_fast16_t b = INT_FAST16_MAX;
        S uintptr_t c = SIZE_MAX; *p = a + b + S size_t(c);
        #if UINT64_C(1) << 63 <= INT64_MAX || INT32_MIN >= 0
        #error
        #endif
        """,
    "stddef": """struct Pair { char a; double b; }; S ptrdiff_t d = p != NULL; *p = d;
        static_assert(offsetof(Pair, b) == 8 && alignof(S max_align_t) == 16, "");""",
    "string": "S memcpy(p, p + 1, S size_t(4)); S memset(p + 2, 0, 4);",
    "math": """constexpr float big = INFINITY; static_assert(big > 1e38f, "");
        *p = S sqrt(*p) + S pow(2.f, 0.5) + expf(M_PI) + S isnan(NAN) + S fmax(1, HUGE_VAL);
        *p += S isnormal(1.f) + (S fpclassify(*p * 1e-310) == FP_SUBNORMAL) + S size_t(p != NULL);
        static_assert(sizeof(S sqrt(1)) == 8 && sizeof(S fmin(1.f, 2.)) == 8, "");""",
    "float": "*p = *p < FLT_MAX * DBL_EPSILON;",
    "limits": "*p = INT_MAX / CHAR_BIT;",
    "assert": "assert(*p == 1);",
}
CPP_USES = {
    "limits": """using F = std::numeric_limits<float>; using I = std::numeric_limits<const short>;
        static_assert(F::infinity() > F::max() && F::lowest() == -F::max() && F::digits == 24, "");
        static_assert(I::min() == -32768 && I::max() == 32767 && I::digits10 == 4, "");
        static_assert(std::numeric_limits<unsigned long long>::max() == ~0ULL, "");
        static_assert(std::numeric_limits<bool>::max() && !I::has_infinity, "");""",
    "type_traits": """enum class E : short {}; struct A {}; struct B : A {};
        static_assert(std::is_same_v<std::make_unsigned_t<std::underlying_type_t<E>>,
                                     unsigned short>, "");
        static_assert(std::is_integral<const int>::value && std::is_signed_v<const float>, "");
        static_assert(std::is_base_of_v<A, B> && !std::is_convertible_v<A, B>, "");
        static_assert(std::is_same<std::common_type_t<char, float, int>, float>::value, "");
        static_assert(std::is_same_v<std::conditional_t<false, A, std::decay_t<B &>>, B>, "");
        static_assert(std::is_trivially_copyable_v<B> && std::is_constructible_v<A, B>, "");
        static_assert(std::disjunction_v<std::is_void<A>, std::is_class<A>>, "");
        static_assert(!std::conjunction_v<std::is_void<A>, std::is_class<A>>, "");
        std::true_type tag = std::is_pointer<std::enable_if_t<true, int *>>(); *p = tag;""",
    "utility": """std::pair<int, float> two = std::make_pair(std::move(*p), 2.0);
        auto [a, b] = two; std::swap(a, p[1]); p[2] = std::exchange(p[3], std::forward<int>(b));
        static_assert(std::make_index_sequence<3>::size() == 3, "");""",
    "algorithm": """constexpr int row[] = {1, 3, 3, 7};
        static_assert(std::min(2, 1) == 1 && std::max({1, 5, 2}) == 5, "");
        static_assert(std::clamp(9, 0, 4) == 4 && *std::max_element(row, row + 4) == 7, "");
        static_assert(std::lower_bound(row, row + 4, 3) - row == 1, "");
        static_assert(std::upper_bound(row, row + 4, 3) - row == 3, "");
        static_assert(std::find(row, row + 4, 7) - row == 3, "");
        std::fill(std::copy(row, row + 4, p), p + 6, 0);""",
}
USES = {
    **{f"{name}.h": use.replace("S ", "") for name, use in C_USES.items()},
    **{f"c{name}": use.replace("S ", "std::") for name, use in C_USES.items()},
    **CPP_USES,
}


def kernel(*headers):
    uses = "".join(f"{{ {USES[header]} }}\n" for header in headers if header in USES)
    return includes(*headers) + f"__global__ void k(int *p) {{\n{uses}}}\n"


def includes(*headers):
    return "".join(f"#include <{header}>\n" for header in headers)


def log_of(source, target, options=()):
    """What a compile says. With a warning or an error, that is not empty."""
    from gpuctypes.devices._compiling import compile_for, request

    try:
        return compile_for(target, request.make_request(source, ["-std=c++17", *options])).log
    except gpuctypes.CompileError as error:
        return str(error)


@pytest.fixture(params=[*EXTRAS, pytest.param("hiprtc", marks=pytest.mark.amd)])
def logs(request, tmp_path):
    """Compiles sources with one compiler, and gives each log that is not empty."""

    def from_nvrtc(*sources):
        (tmp_path / "sources.json").write_text(json.dumps(sources))
        code = f"""
            import json, sys
            sys.path += {[str(toolchain.prefix(name)) for name in EXTRAS[request.param]]}
            from gpuctypes.devices._compiling import compile_for, request
            for source in json.load(open({str(tmp_path / "sources.json")!r})):
                try:
                    print(compile_for("compute_80", request.make_request(source, ())).log)
                except RuntimeError as error:
                    print(error)
            """
        return run_python(code)

    if request.param == "hiprtc":
        return lambda *sources: "".join(log_of(source, "gfx1030") for source in sources)
    return from_nvrtc


def test_the_uses_are_standard(tmp_path):
    (tmp_path / "k.cpp").write_text(kernel(*USES))
    run("g++", "-std=c++20", "-fsyntax-only", "-D__global__=", tmp_path / "k.cpp")


def test_each_alone_and_all_together(logs, request):
    together = kernel(*USES).replace("__global__", "using namespace std;\n__global__")
    # Each C header is alone in its C++ form, and hiprtc is slow.
    alone = [name for name in USES if "hiprtc" not in request.node.name or "." not in name]
    assert logs(*map(kernel, alone), together) == ""


def test_under_the_users_macros_and_inside_extern_c(logs):
    # libcu++ 13 itself has a few such names, so it goes first.
    macros = (
        "#ifdef __CUDACC_RTC__\n" + includes("cuda/std/utility", "cuda/std/limits") + "#endif\n"
    )
    macros += "".join(f"#define {name} 4\n" for name in [*string.ascii_letters, "low", "out"])
    in_c = f'extern "C" {{\n{kernel(*(f"{name}.h" for name in C_USES))}}}'
    assert logs(macros + includes(*USES), in_c) == ""


@pytest.mark.parametrize("release", EXTRAS)
def test_the_c_headers_in_an_older_dialect(release):
    code = f"""
        import sys, gpuctypes
        sys.path += {[str(toolchain.prefix(name)) for name in EXTRAS[release]]}
        for dialect in ("-std=c++11", "-std=c++14"):
            gpuctypes.compile({kernel("cstdint", "cfloat", "climits")!r}, "compute_80", [dialect])
        """
    run_python(code)


def names(*patterns):
    """Expands {a,b}, as a shell does."""
    return run("bash", "-c", f"echo {' '.join(patterns)}").stdout.split()


INTEGERS = (
    "INT{{,_LEAST}{8,16,32,64},PTR,MAX}_{MIN,MAX} UINT{{,_LEAST}{8,16,32,64},PTR,MAX}_MAX",
    "{,U}INT{8,16,32,64,MAX}_C'(1)' {SIZE,UCHAR,USHRT,UINT,ULONG,ULLONG}_MAX",
    "{PTRDIFF,CHAR,SCHAR,SHRT,INT,LONG,LLONG}_{MIN,MAX} CHAR_BIT EOF EXIT_{SUCCESS,FAILURE}",
    "{FLT,DBL}_{MANT_DIG,DIG,DECIMAL_DIG,HAS_SUBNORM,{MIN,MAX}{,_10}_EXP} FLT_{RADIX,EVAL_METHOD}",
    "FP_{NAN,INFINITE,ZERO,SUBNORMAL,NORMAL}",
)
REALS = (
    "{FLT,DBL}_{MIN,MAX,TRUE_MIN,EPSILON}",
    "M_{E,LOG2E,LOG10E,LN2,LN10,PI,PI_2,PI_4,1_PI,2_PI,2_SQRTPI,SQRT2,SQRT1_2}",
)


def test_the_constants_are_a_c_compilers(logs, tmp_path):
    """gcc writes each value, size and sign as an assertion for the device."""
    headers = includes(*(f"{name}.h" for name in C_USES))
    lines = [
        f'printf("static_assert((unsigned long long)({name}) == %lluULL && sizeof({name}) == %zu'
        f' && ({name} * 0 - 1 > 0) == %d);\\n",'
        f" (unsigned long long)({name}), sizeof({name}), {name} * 0 - 1 > 0);"
        for name in names(*INTEGERS)
    ]
    lines += [
        f'printf("static_assert({n} == %a && sizeof({n}) == %zu);\\n", {n}, sizeof({n}));'
        for n in names(*REALS)
    ]
    (tmp_path / "values.c").write_text(f"{headers}int main(void) {{ {' '.join(lines)} }}")
    run("cc", tmp_path / "values.c", "-o", tmp_path / "values")
    assertions = run(tmp_path / "values").stdout
    assert len(assertions.splitlines()) == len(lines) > 100
    assert "error" not in logs(headers + assertions)
    assert "error" in logs(headers + assertions.replace("255ULL", "254ULL"))


@pytest.mark.parametrize("logs", EXTRAS, indirect=True)
def test_with_cudas_headers_in_either_order(logs):
    cudas = ["cuda_fp16.h", "cuda_bf16.h", "cuda/std/cmath", "cub/block/block_reduce.cuh"]
    more = """__global__ void j(float *p) {
        *p = cuda::std::sqrt(2.f) + cuda::std::pow(2.f, 1.f) + sqrt(4) + std::exp(INFINITY); }"""
    assert logs(kernel(*USES, *cudas) + more, kernel(*cudas, *USES) + more) == ""


def test_code_that_provides_for_itself(logs):
    own_type = "typedef unsigned int uint32_t;\n"
    asking = """
        #if __has_include(<cstdint>) && __has_include(<type_traits>)
        #include <cstdint>
        #include <type_traits>
        static_assert(std::is_unsigned<std::uint32_t>::value, "");
        #else
        #error
        #endif
        #if __has_include(<iosfwd_of_no_one>)
        #error
        #endif
        """
    # On Linux that is stdint.h's type, but not libcu++'s. No other C header of ours may mind.
    own_long = "typedef unsigned long uintptr_t;\n" + kernel(
        "cstdio", "cstdlib", "cmath", "cstring"
    )
    disabled = "#define NDEBUG\n#include <cassert>\n__global__ void k() { assert(no_such_name); }"
    sources = [own_type + kernel("stdint.h"), kernel("stdint.h") + own_type, asking, own_long]
    assert logs(*sources, disabled) == ""


@pytest.mark.usefixtures("nvrtc")
@pytest.mark.parametrize("target", ["compute_80", pytest.param("gfx1030", marks=pytest.mark.amd)])
def test_the_users_own_come_first(target, tmp_path):
    (tmp_path / "include/library").mkdir(parents=True)
    (tmp_path / "include/float.h").write_text("#define FIRST 1\n#include_next <float.h>\n")
    (tmp_path / "include/library/math.h").write_text("#define BESIDE 2\n")
    (tmp_path / "include/library/all.h").write_text('#include "math.h"\n')
    source = includes("float.h", "library/all.h") + "static_assert(FIRST + BESIDE + FLT_DIG == 9);"
    assert log_of(source, target, ["-I", tmp_path / "include"]) == ""


@pytest.mark.parametrize("release", ["cuda-11.8", "cuda-13.5"])
def test_without_libcudacxx(release):
    """The C headers need none. The others are absent, and the error says what to install."""
    source = kernel(
        *(name for name in USES if not re.search("math|def", name) and name not in CPP_USES)
    )
    source += "#include <cmath>\n#include <cstddef>\n#if __has_include(<utility>)\n#error\n#endif\n"
    code = f"""
        import sys, gpuctypes
        sys.path.append({str(toolchain.prefix(release))!r})
        gpuctypes.compile({source + "__global__ void j(float *p) { *p = NAN; }"!r}, "compute_80")
        try:
            gpuctypes.compile("#include <utility>", "compute_80")
        except gpuctypes.CompileError as error:
            print(error.hint)
        """
    assert "pip install" in run_python(code)


@pytest.mark.usefixtures("nvrtc")
@pytest.mark.parametrize("target", ["compute_80", pytest.param("gfx1030", marks=pytest.mark.amd)])
@pytest.mark.parametrize(
    "source",
    [
        "#include <not_for_devices>",
        "__global__ void k() {}\nint main() { k<<<1, 1>>>(); }",
        '#include <cstdio>\nvoid report() { printf("done"); }',
    ],
)
def test_an_error_in_host_code_says_so(target, source):
    assert "Only device code is compiled here" in log_of(source, target)


@pytest.mark.usefixtures("nvrtc")
def test_an_error_in_device_code_does_not():
    assert not re.search("Only device", log_of("__global__ void k() { x = 1; }", "compute_80"))


def test_a_zipped_copy_of_the_package_under_another_name_has_them(tmp_path):
    copy_source("gpuctypes", tmp_path / "copy/gpu", "*.pyi")
    archive = shutil.make_archive(tmp_path / "app", "zip", tmp_path / "copy")
    code = f"""
        import sys
        sys.path += [{archive!r}, {str(toolchain.prefix("cuda-13.5"))!r}]
        import gpu
        print(b".entry" in gpu.compile({kernel("cstdint", "cmath")!r}, "compute_80"))
        """
    assert run_python(code, cwd=tmp_path, PYTHONPATH="") == "True"


@pytest.mark.runtimes("cuda", "hip", "hsa")
def test_results_on_a_device(device):
    source = """#include <algorithm>
        #include <cmath>
        #include <cstdint>
        #include <limits>
        __global__ void k(std::int32_t *p) {
          std::swap(p[0], p[1]);
          p[2] = std::clamp(p[2], p[1], p[0]);
          p[3] = std::abs(p[3]) + (std::numeric_limits<float>::infinity() == INFINITY);
        }"""
    numbers = device.upload(b"".join(n.to_bytes(4, "little", signed=True) for n in (1, 5, 9, -7)))
    device.compile(source).kernel("k", [c_void_p])(numbers, grid=1, block=1)
    assert ints(numbers) == [5, 1, 5, 8]

"""Random calls with `OUT`s and sequences of every kind of type, beside the same calls by hand."""

import pytest
from support import build_library, run_python

# Each type, and an expression that makes one from the number `n`.
TYPES = {
    **{
        name: f"({name})n"
        for sign in ("signed", "unsigned")
        for name in (f"{sign} {size}" for size in ("char", "short", "int", "long", "long long"))
    },
    "_Bool": "n & 1",
    "float": "(int)n / 8.0f",
    "double": "n / 8.0",
    "colour": "n % 4",
    "handle": "(handle)(n % 5 ? n : 0)",
    "void*": "(void*)(n % 5 ? n : 0)",
    "float*": "(float*)(n % 5 ? n : 0)",
    "const char*": '(const char*[]){0, "", "caf\\xc3\\xa9", "caf\\xe9"}[n % 4]',
    "signal_t": "(signal_t){n}",
    "pair": "(pair){n, n / 3}",
    "wide": "(wide){n}",
}
PRELUDE = """
#include <stdint.h>
#include <string.h>
typedef enum { FINE, BUSY, MISALIGNED } status;
typedef enum { RED, GREEN, BLUE } colour;
typedef struct handle_st* handle;
typedef struct { uint64_t handle; } signal_t;
typedef struct { int a, b; } pair;
typedef struct __attribute__((aligned(128))) { uint64_t a; } wide;
"""
FUNCTIONS = """
status fill_{i}({T}* items, int count, uint64_t n, int* written) {{
  if ((uintptr_t)items % _Alignof({T})) return MISALIGNED;
  for (int i = 0; i < count; ++i, n = n * 6364136223846793005u + 1) items[i] = {make};
  if (written) *written = count;
  return count == 7 ? BUSY : FINE;
}}
uint64_t digest_{i}({T} const* items, int count) {{
  uint64_t sum = items && (uintptr_t)items % _Alignof({T});
  for (int i = 0; i < count; ++i) sum = sum * 31 + {word};
  return sum;
}}
"""
WORDS = {
    "const char*": "(items[i] ? strlen(items[i]) : 99)",
    "float": "(int64_t)(items[i] * 8)",
    "double": "(int64_t)(items[i] / 16)",
    "signal_t": "items[i].handle",
    "pair": "items[i].a + items[i].b",
    "wide": "items[i].a",
}
PROGRAM = """
import array, ctypes, random, gpuctypes, mine.tiny as raw
from gpuctypes import OUT, aligned
api, rng, types = gpuctypes.checked(raw), random.Random(SEED), TYPES

def by_hand(name, item):
    if name == "const char*":
        return raw.string_cast(item, errors="replace")
    if name in ("void*", "float*"):
        return ctypes.cast(item, ctypes.c_void_p).value or 0
    return item

def comparable(value):
    return bytes(value) if isinstance(value, ctypes.Structure) else value

for step in range(4000):
    i, count, n = rng.randrange(len(types)), rng.choice([1, 1, 2, 5, 7]), rng.getrandbits(64)
    name, fill, digest = types[i], f"fill_{i}", f"digest_{i}"
    element = getattr(raw, fill).argtypes[0]._type_
    items = aligned(element * count)
    status = getattr(raw, fill)(items, count, n, None)
    expected = [by_hand(name, item) for item in items]
    assert getattr(api, fill)(aligned(element * count), count, n, None) == status

    is_single, has_second = count == 1 and rng.random() < 0.8, rng.random() < 0.3
    out = rng.choice([OUT, OUT(element)]) if is_single else OUT(element * count)
    try:
        got = getattr(api, fill)(out, count, n, OUT if has_second else None)
    except gpuctypes.Error as error:
        assert (error.name, status) == ("BUSY", raw.BUSY)
        continue
    assert status == raw.FINE
    if has_second:
        got, written = got
        assert written == count
    if name == "unsigned char" and not is_single:
        assert type(got) is bytes
    got = [got] if is_single else list(got)
    assert list(map(comparable, got)) == list(map(comparable, expected)), (name, got, expected)
    if name == "colour":
        names = [raw.colour__enumvalues.get(value, "") for value in expected]
        assert all(n in repr(v) and f"{v} {v!s}" == f"{v:d} {v:d}" for n, v in zip(names, got))
    else:
        assert list(map(type, got)) == list(map(type, expected))

    if name == "const char*":
        got = [raw.string_cast(item, None) for item in items]
    elif name in ("void*", "float*"):
        got = list(items) if name == "float*" else [g if g >= 4096 else None for g in got]
    forms = [list(got), tuple(got), items]
    if getattr(element, "_type_", "?") in tuple("bhilqBHILQfd"):
        forms.append(array.array(element._type_, got))
    assert getattr(api, digest)(rng.choice(forms), count) == getattr(raw, digest)(items, count)
    for short in (got[:-1], aligned(element * (count - 1))):
        try:
            getattr(api, digest)(short, count)
        except ValueError as error:
            assert f"room for {count - 1} " in str(error)
        else:
            raise AssertionError(f"{digest} read past its array")
print(step + 1)
"""


@pytest.mark.parametrize("seed", [1, 2])
def test_they_agree_with_calls_by_hand(generate, tmp_path, seed):
    bodies = "".join(
        FUNCTIONS.format(i=i, T=name, make=make, word=WORDS.get(name, "(uint64_t)items[i]"))
        for i, (name, make) in enumerate(TYPES.items())
    )
    prototypes = "".join(
        f"{line[:-2]};\n" for line in bodies.splitlines() if "_" in line[:16] and line[0] != " "
    )
    generate(
        PRELUDE + prototypes,
        statuses="(Status('status', ('FINE',), answers={'fill_.*': ('BUSY',)}),)",
        plain_results=("uint64_t",),
        lengths={r".*\.items": "count"},
    )
    library = build_library(tmp_path / "libtiny.so", PRELUDE + bodies)
    program = PROGRAM.replace("SEED", str(seed)).replace("TYPES", repr(list(TYPES)))
    assert run_python(program, cwd=tmp_path / "out", GPUCTYPES_TINY_PATH=library) == "4000"


def test_a_parameter_that_is_declared_as_an_array_has_its_length(generate, tmp_path):
    header = "typedef unsigned char id[16]; void fill(float out[3], id key, const char name[64])"
    generate(f"{header};")
    library = build_library(tmp_path / "libtiny.so", f"{header} {{ out[2] = key[15] = *name; }}")
    program = """
        from ctypes import c_float, c_ubyte
        import gpuctypes, mine.tiny
        fill, OUT = gpuctypes.checked(mine.tiny).fill, gpuctypes.OUT
        out, key = OUT(c_float * 3), OUT(c_ubyte * 16)
        print(*(each[-1] for each in fill(out, key, "a")))
        for short in ((OUT, key), (out, OUT)):
            try:
                fill(*short, "a")
            except ValueError as error:
                print(str(error).split()[-1])
    """
    printed = run_python(program, cwd=tmp_path / "out", GPUCTYPES_TINY_PATH=library)
    assert printed.split() == ["97.0", "97", "3", "16"]

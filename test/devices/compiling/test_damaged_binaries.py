"""Damage to a binary is a ValueError, and costs time and memory in proportion to its size.

Each test gives its binaries to another process, which has a cap on both.
"""

import pickle
import random
import struct
import zlib

import pytest
from compiling_support import bundle, compressed
from support import in_new_process
from test_kept_binaries import from_opencl

import gpuctypes
import toolchain

SOURCE = """__device__ int v = 1; __device__ int *q = &v;
extern "C" __global__ void k(int *p) { *p = v + *q; }"""
CHILD = """
import pickle, resource, gpuctypes
from gpuctypes.devices._compiling import binaries, bundles, code_objects, names, opencl
def cuda(data):
    binaries.check_for_cuda(data)
    list(map(names.source_name, binaries.cuda_kernels(data) + binaries.variables(data)))
def amd(data):
    list(map(names.source_name, [*code_objects.read_kernels(data), *binaries.variables(data)]))
def unbundle(data):
    bundles.unbundle(data, "gfx1030")
read, cases = {reader}, pickle.load(open({path!r}, "rb"))
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + ({mebibytes} << 20),) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
for data in cases:
    try:
        read(data)
        print("read")
    except (ValueError, gpuctypes.Error) as error:
        assert type(error) is not UnicodeDecodeError
        print(type(error).__name__, str(error).splitlines()[0])
"""


@pytest.fixture
def outcomes(tmp_path):
    def outcomes(reader, cases, mebibytes=128):
        (path := tmp_path / "cases").write_bytes(pickle.dumps(list(cases)))
        code = CHILD.format(reader=reader, path=str(path), mebibytes=mebibytes)
        return in_new_process(code).splitlines()

    return outcomes


def refusals(outcomes):
    return sum(outcome.startswith("ValueError") for outcome in outcomes)


def mutations(binary, span, rounds=500):
    """Cut short, or with a few bytes of the span changed."""
    for seed in range(rounds):
        generator, data = random.Random(seed), bytearray(binary)
        for _ in range(generator.choice([1, 1, 2, 8])):
            at = generator.choice(span)
            data[at] = generator.choice([0, 0xFF, 0xDD, data[at] ^ 1 << generator.randrange(8)])
        yield bytes(data) if seed % 10 else binary[: generator.randrange(len(binary))]


def elf_tables(binary):
    """Where each segment's and each section's entry begins."""
    segments, sections, segment_count, section_count = struct.unpack_from("<32xQQ8xH2xH", binary)
    return (
        range(segments, segments + 56 * segment_count, 56),
        range(sections, sections + 64 * section_count, 64),
    )


def with_high_bit(binary, at):
    return binary[: at + 3] + bytes([binary[at + 3] ^ 0x40]) + binary[at + 4 :]


@pytest.mark.usefixtures("nvrtc")
@pytest.mark.parametrize(
    ("reader", "target"), [("cuda", "sm_80"), pytest.param("amd", "gfx1030", marks=pytest.mark.amd)]
)
def test_an_elf_file(outcomes, reader, target):
    binary = gpuctypes.compile(SOURCE, target)
    segments, sections = elf_tables(binary)
    # The offsets of the tables, each segment's offset and size, and each section's name and link.
    fields = [32, 40, *(at + field for at in segments for field in (8, 32))]
    fields += [at + field for at in sections for field in (0, 40)]
    with_content = [at for at in sections if binary[at + 4] != 8]  # not SHT_NOBITS
    fields += [at + field for at in with_content for field in (24, 32)]
    assert refusals(outcomes(reader, [with_high_bit(binary, at) for at in fields])) == len(fields)
    tables = [*range(4, 64), *range(sections.start, sections.stop)]
    found = outcomes(reader, [binary, *mutations(binary, tables), *mutations(binary, range(2500))])
    assert (found[0], refusals(found) > 300) == ("read", True)


@pytest.mark.runtimes("hip", "hsa")
def test_amds_loader_survives_damaged_tables(runtime, outcomes):
    binary = gpuctypes.compile(SOURCE, "gfx1030")
    segments, sections = elf_tables(binary)
    # Not a section's name: HIP finds .strtab by it, and another name is not damage that we can see.
    tables = [*range(64), *range(segments.start, segments.stop)]
    tables += [at + field for at in sections for field in range(4, 64)]
    load = f"lambda data, device=gpuctypes.open_device('{runtime}:0'): device.load(data).close()"
    found = outcomes(load, [binary, *mutations(binary, tables, 400)], mebibytes=4096)
    assert (found[0], 150 < refusals(found) < 400) == ("read", True)


@pytest.mark.amd
def test_amds_metadata(outcomes):
    binary = gpuctypes.compile(SOURCE, "gfx1030")
    start, end = binary.index(b"AMDGPU\0\0") + 8, binary.index(b"amdhsa.version")
    assert refusals(outcomes("amd", mutations(binary, range(start - 20, end)))) > 250
    nested = [b"\x81" * 28 + bytes(29), b"\x91" * 40 + b"\0", b"\xdd\xff\xff\xff\xff"]
    found = outcomes("amd", [binary[:start] + new + binary[start + len(new) :] for new in nested])
    assert [outcome.rpartition(": it ")[2] for outcome in found] == [
        "has a key that is no string",
        "is nested more than 32 deep",
        "ends too soon",
    ]


@pytest.mark.usefixtures("nvrtc")
def test_ptx(outcomes):
    ptx = gpuctypes.compile(SOURCE, "compute_80")
    long_ones = [b".global " + b"a" * 10**6, b".global a\n" * 10**5, b".entry " * 10**5]
    long_ones.append(b".entry _ZN" + b"1a" * 10**6)
    assert set(outcomes("cuda", [*mutations(ptx, range(len(ptx))), *long_ones])) == {"read"}


def test_a_fatbin(outcomes):
    code = f"""
import ctypes, sys
sys.path[:0] = {[str(toolchain.prefix(name)) for name in ("cuda-13.5", "nvidia-13")]}
import gpuctypes
api, size = gpuctypes.checked(gpuctypes.nvfatbin), ctypes.c_size_t()
api.nvFatbinCreate(fatbin := api.nvFatbinHandle(), [], 0)
cubin, ptx = (gpuctypes.compile({SOURCE!r}, target) for target in ("sm_80", "compute_80"))
api.nvFatbinAddCubin(fatbin, cubin, len(cubin), "80", "k")
api.nvFatbinAddPTX(fatbin, ptx + b"\\0", len(ptx) + 1, "80", "k", "")
api.nvFatbinSize(fatbin, size)
api.nvFatbinGet(fatbin, data := ctypes.create_string_buffer(size.value))
print(data.raw.hex())"""
    binary = bytes.fromhex(in_new_process(code))
    sizes = [with_high_bit(binary, at) for at in (8, 20, 24)]  # the whole, and an entry's two
    found = outcomes("cuda", [binary, *sizes, *mutations(binary, range(4, 100))])
    assert (found[0], refusals(found[1:4]), refusals(found) > 100) == ("read", 3, True)


@pytest.mark.parametrize("version", [0, 1, 2, 3])
def test_a_bundle(outcomes, version):
    binary = bundle({"gfx90a": b"first", "gfx1030": b"second"})
    binary = compressed(binary, "zlib", version) if version else binary
    # Not the method: any other than zlib is comgr's to read.
    span = [at for at in range(min(len(binary), 220)) if at not in (6, 7)]
    found = outcomes("unbundle", [binary, *mutations(binary, span)])
    assert (found[0], refusals(found) > 100) == ("read", True)


@pytest.mark.runtimes("hip", "hsa")
def test_a_bundle_that_comgr_expands(runtime, outcomes):
    binary = compressed(bundle({"gfx1030": gpuctypes.compile(SOURCE, "gfx1030")}), "zstd")
    load = f"lambda data, device=gpuctypes.open_device('{runtime}:0'): device.load(data).close()"
    found = outcomes(load, [binary, *mutations(binary, range(len(binary)), 100)], mebibytes=4096)
    assert (found[0], len(found), refusals(found) >= 10) == ("read", 101, True)


@pytest.mark.runtimes("opencl")
def test_the_lengths_in_pocls_binary(device, outcomes):
    if not (binary := from_opencl(device, "kernel void k(int n) {}")).startswith(b"poclbin"):
        pytest.skip("the driver is not PoCL")
    found = outcomes("opencl._check_pocl_length", [binary, *mutations(binary, range(20, 93))])
    assert (found[0], refusals(found) > 100) == ("read", True)


def test_small_binaries_that_would_take_much_memory(outcomes):
    packer = zlib.compressobj(1)
    zeros = b"".join(packer.compress(bytes(1 << 20)) for _ in range(200)) + packer.flush()
    understated = struct.pack("<4sHHII8x", b"CCOB", 2, 0, 24 + len(zeros), 4096) + zeros
    too_large = [struct.pack("<4sHHQQ8x", b"CCOB", 3, method, 32, 2**31 + 1) for method in (0, 1)]
    # 5,000 entries that are all the whole file.
    names = [b"amdhsa--gfx%04d" % number for number in range(5000)]
    overlapping = struct.pack("<24sQ", b"__CLANG_OFFLOAD_BUNDLE__", len(names))
    overlapping += b"".join(struct.pack("<QQQ", 0, 190_000, len(name)) + name for name in names)
    found = outcomes("unbundle", [understated, *too_large, overlapping])
    assert "damaged" in found[0]
    assert ["the limit is 2 GiB" in outcome for outcome in found[1:3]] == [True, True]
    assert found[3] == "read"


def test_symbols_that_all_share_one_long_name(outcomes):
    strings, symbols = b"a" * 10**6 + b"\0", struct.pack("<IBBH16x", 0, 1, 0, 1) * 40_000
    header = struct.pack("<6s10xHH20xQ10x3H", b"\x7fELF\2\1", 2, 190, 64, 64, 3, 1)
    sections = bytes(64) + struct.pack("<4xI16xQQ24x", 3, 256, len(strings))
    sections += struct.pack("<4xI16xQQI12xQ", 2, 256 + len(strings), len(symbols), 1, 24)
    binary = header + sections + strings + symbols
    one = binary.replace(struct.pack("<Q", len(symbols)), struct.pack("<Q", 24))
    assert [found.split()[0] for found in outcomes("cuda", [one, binary])] == ["read", "ValueError"]

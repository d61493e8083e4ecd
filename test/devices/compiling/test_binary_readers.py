"""Our own readers of binaries agree with the vendors' tools."""

import ctypes
import re

import kernels
import pytest
from compiling_support import bundle
from support import run

import gpuctypes
from gpuctypes import comgr
from gpuctypes.devices._compiling import binaries, bundles, code_objects, names

SOURCE = """
struct Tag { int value; };
namespace outer { namespace inner {
__global__ void nested(Tag, float *) {}
__device__ int table[4];
} namespace { __global__ void unnamed() {} } }
static __global__ void internal(Tag) {}
__global__ void plain(Tag) {}
extern "C" __global__ void unmangled() {}
__constant__ float scale;
template <typename T> __global__ void generic(T) {}
template __global__ void generic<Tag>(Tag);
"""
KERNELS = {"outer::inner::nested", "outer::unnamed", "internal", "plain", "unmangled", "generic"}
VARIABLES = {"outer::inner::table", "scale"}


@pytest.mark.usefixtures("nvrtc")
@pytest.mark.parametrize(
    "target", ["sm_80", "sm_90", "compute_80", pytest.param("gfx90a", marks=pytest.mark.amd)]
)
def test_the_names_in_a_binary(target):
    binary = gpuctypes.compile(SOURCE, target)
    read = code_objects.read_kernels if target.startswith("gfx") else binaries.cuda_kernels
    assert set(map(names.source_name, read(binary))) == KERNELS
    assert set(map(names.source_name, binaries.variables(binary))) == VARIABLES
    assert set(map(names.variable_symbol, VARIABLES)) == set(binaries.variables(binary))


@pytest.mark.usefixtures("nvrtc")
def test_symbols_are_those_that_readelf_finds(tmp_path):
    (tmp_path / "cubin").write_bytes(binary := gpuctypes.compile(SOURCE, "sm_80"))
    listing = run("readelf", "--syms", "--wide", tmp_path / "cubin").stdout
    expected = set(re.findall(r"(?m) (?:FUNC|OBJECT) .* (\S+)$", listing))
    assert {
        symbol.name for symbol in binaries.Elf(binary).symbols if symbol.type in (1, 2)
    } == expected


@pytest.mark.amd
@pytest.mark.parametrize("version", [4, 5])
def test_metadata_is_what_comgr_reads(version):
    binary = gpuctypes.compile(
        kernels.everything("hip"), "gfx90a", f"-mcode-object-version={version}"
    )
    api, data, root = gpuctypes.checked(comgr), comgr.amd_comgr_data_t(), None
    api.amd_comgr_create_data(comgr.AMD_COMGR_DATA_KIND_EXECUTABLE, data)
    api.amd_comgr_set_data(data, len(binary), binary)
    api.amd_comgr_get_data_metadata(data, root := comgr.amd_comgr_metadata_node_t())

    def text(*path):
        node = root
        for step in ("amdhsa.kernels", *path):
            is_key = isinstance(step, str)
            get = api.amd_comgr_metadata_lookup if is_key else api.amd_comgr_index_list_metadata
            get(node, step, node := type(root)())
        value = ctypes.create_string_buffer(99)
        api.amd_comgr_get_metadata_string(node, size := ctypes.c_size_t(), None)
        api.amd_comgr_get_metadata_string(node, size, value)
        return value.value.decode()

    ours = code_objects.read_kernels(binary)
    assert {"saxpy", "echo"} <= set(ours)
    for index, (name, kernel) in enumerate(ours.items()):
        expected = {
            ".name": name,
            ".symbol": kernel.symbol,
            ".kernarg_segment_size": kernel.argument_bytes,
            ".group_segment_fixed_size": kernel.shared_bytes,
            ".max_flat_workgroup_size": kernel.max_threads,
            ".vgpr_count": kernel.registers,
        }
        assert {key: text(index, key) for key in expected} == {
            key: str(value) for key, value in expected.items()
        }
        slots = [*zip(kernel.offsets, (p.size for p in kernel.parameters)), *kernel.hidden.values()]
        for at, slot in enumerate(slots[: len(kernel.offsets) + 3]):
            assert tuple(int(text(index, ".args", at, key)) for key in (".offset", ".size")) == slot


@pytest.mark.usefixtures("nvrtc")
@pytest.mark.parametrize("target", ["sm_75", "sm_90", "sm_120"])
@pytest.mark.parametrize("options", [[], ["-rdc=true"], ["-G"]])
def test_memory_that_takes_no_room_in_a_cubin_is_no_damage(target, options):
    source = """__device__ int zeros[1 << 20];
        __global__ void k(int *p) { __shared__ int s[12000]; s[*p] = 1; *p = s[1] + zeros[*p]; }"""
    binaries.check_for_cuda(binary := gpuctypes.compile(source, target, options))
    assert binaries.cuda_kernels(binary) == ["_Z1kPi"]


@pytest.mark.parametrize(
    ("target", "chosen"),
    [
        ("gfx90a:sramecc+:xnack-", "gfx90a:xnack-"),
        ("gfx90a:sramecc+:xnack+", "gfx90a"),
        ("gfx942:sramecc+:xnack-", "gfx9-4-generic"),
        ("gfx906", "gfx9-generic"),
        ("gfx1100", "gfx1100"),
        ("gfx1101", "gfx11-generic"),
    ],
)
def test_the_closest_entry_of_a_bundle(target, chosen):
    offered = [
        "gfx9-generic",
        "gfx90a",
        "gfx90a:xnack-",
        "gfx9-4-generic",
        "gfx11-generic",
        "gfx1100",
    ]
    binary = bundle({name: name.encode() for name in offered})
    assert bundles.unbundle(binary, target) == chosen.encode()

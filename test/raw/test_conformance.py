"""Every declaration of every pinned header set, as a C compiler states it, against the modules."""

import re

import pytest
from conformance.compare import compare, intended_differences
from conformance.header_sets import HEADER_SETS
from conformance.interpreters import VERSIONS, linux_python
from conformance.probe import stated_facts
from conformance.targets import TRIPLES, header_sets_for
from support import MODULES, copy_source
from test_native_platform import LAYOUTS

ELSEWHERE = [
    (name, target) for target in TRIPLES if target != "linux" for name in header_sets_for(target)
]


@pytest.mark.parametrize(
    ("set_name", "version"),
    [
        pytest.param(
            name,
            version,
            marks=() if version == "3.11" and not headers.needs_debian else pytest.mark.full,
        )
        for version in VERSIONS
        for name, headers in HEADER_SETS.items()
        if version == "3.11" or headers.on_every_python
    ],
)
def test_module_agrees_with_gcc(set_name, version, check_facts):
    check_facts(set_name, "linux", linux_python(version))


@pytest.mark.full
@pytest.mark.parametrize(("set_name", "target"), ELSEWHERE)
def test_module_agrees_with_clang_for_another_platform(set_name, target, check_facts):
    # Python 3.14 can lay bit-fields out as MSVC does. test_platforms.py runs the real thing.
    check_facts(set_name, target, linux_python("3.14"))


@pytest.mark.parametrize("set_name", HEADER_SETS)
def test_no_listed_difference_drops_a_name_or_moves_a_field(set_name):
    for target in TRIPLES:
        for line in intended_differences(set_name, target):
            # An old driver lacks a name's newest form. Its own form is checked by its symbol.
            assert not line.endswith("-> missing") or re.match(r"\w+ symbol: \S+_v\d ->", line)
            assert not re.match(r"\S+\.(?!reserved )\w+ (offset|bits|sign):", line)


@pytest.mark.parametrize(
    ("set_name", "some_facts"),
    [
        (
            "cuda-13.5",
            [
                "CU_STREAM_LEGACY value",
                "CU_LAUNCH_PARAM_BUFFER_SIZE value",
                "NVRTC_SUCCESS value",
                "cuMemAlloc symbol",
                "struct_CUmemLocation_st.localized.deviceId offset",
            ],
        ),
        (
            "hip-6.2",
            [
                "HIP_VERSION_GITHASH value",
                "hipDeviceProp_t type",
                "hipExtModuleLaunchKernel parameter 14",
                "hipMalloc result",
                "hipDeviceArch_t.has3dGrid bits",
            ],
        ),
        ("cuda-12.9", ["cuProfilerStart symbol", "cuVDPAUGetDevice parameter 3"]),
        ("cudart-12", ["cudaEGLStreamProducerPresentFrame parameter 2", "struct_float4 alignment"]),
        ("nvml-13", ["nvmlMemory_v2 value", "nvmlInit symbol"]),
        ("cupti-13", ["CUpti_ActivityKernel9.cacheConfig.config.executed bits"]),
        ("cublas-13", ["cublasHgemm parameter 7", "cublasLtMatmul symbol"]),
        ("hsa-6.3", ["amd_control_directives_t alignment", "kAqlProfileLib value"]),
        ("opencl", ["CL_FLT_MAX value", "cl_float8.hi offset", "clCreateFromGLBuffer symbol"]),
    ],
)
def test_the_listing_reaches_every_kind_of_declaration(set_name, some_facts):
    assert set(some_facts) - stated_facts(set_name, "linux").keys() == set()


def test_every_module_has_a_header_set():
    assert {headers.module for headers in HEADER_SETS.values()} == set(MODULES)


@pytest.mark.full
@pytest.mark.parametrize("target", TRIPLES)
def test_the_layouts_kept_for_machines_without_a_compiler_are_the_compilers(target):
    newest = {"cuda": "cuda-13.5", "hip": "hip-7.1", "comgr": "comgr-2.8", "opencl": "opencl"}
    for module, name, size, field, offset in LAYOUTS:
        facts = stated_facts(newest[module], target)
        assert (facts[f"{name} size"], facts[f"{name}.{field} offset"]) == (str(size), str(offset))


# The text of gpuctypes/hip.py to replace, its replacement, and one difference that must appear.
PLANTED = {
    "offset": (
        "struct_dim3:\n    uint32_t x\n    uint32_t y",
        "struct_dim3:\n    uint32_t y\n    uint32_t x",
        "struct_dim3.x offset: 0 -> 4",
    ),
    "bit-field position": (
        "hasDoubles:1",
        "hasDoubles:2",
        "hipDeviceArch_t.hasWarpVote bits: 8 -> 9",
    ),
    "bit-field sign": (
        "unsigned int has3dGrid",
        "int has3dGrid",
        "hipDeviceArch_t.has3dGrid sign: unsigned -> signed",
    ),
    "value": (
        "\nhipErrorNotReady = 600\n",
        "\nhipErrorNotReady = 601\n",
        "hipErrorNotReady value: 600 -> 601",
    ),
    "signature": (
        "hipMalloc: hipError_t, void** ptr, size_t size",
        "hipMalloc: hipError_t, void** ptr, unsigned int size",
        "hipMalloc parameter 2: uint64 -> uint32",
    ),
    "callback": (
        "hipHostFn_t: void,",
        "hipHostFn_t: int,",
        "hipLaunchHostFunc parameter 2: void(void*) -> int32(void*)",
    ),
    "symbol": (
        "hipChooseDevice: hipChooseDeviceR0600",
        "hipChooseDevice: hipGetDevice",
        "hipChooseDevice symbol: HIP:hipChooseDeviceR0600 -> HIP:hipGetDevice",
    ),
    "dropped function": (
        "\nhipFree: hipError_t",
        "\nhipFreed: hipError_t",
        "hipFree symbol: HIP:hipFree -> missing",
    ),
    "dropped macro": (
        "\nhipHostMallocMapped = 2\n",
        "\n",
        "hipHostMallocMapped value: 2 -> missing",
    ),
    "side of a change": (
        "hipDrvGraphAddMemsetNode: 1\n",
        "",
        "hipDrvGraphAddMemsetNode parameter 5:"
        " struct_HIP_MEMSET_NODE_PARAMS* -> struct_hipMemsetParams*",
    ),
}


# The same, after a header set whose module has the text.
PLANTED_IN_THE_TOOLKIT = {
    "another class for a borrowed record": (
        "cublas-13",
        "\nfloat2: struct_float2\n",
        "\nfloat2: struct_cublasLtMatmulAlgo_t\n",
        "cuComplex type: struct_float2 -> cublasLtMatmulAlgo_t",
    ),
    "a name that does not follow the major": (
        "cudart-12",
        "\ncudaGraphAddDependencies: 1\n",
        "\n",
        "cudaGraphAddDependencies parameter count: 4 -> 5",
    ),
}


def problems_after_replacing(right, wrong, folder, set_name="hip-6.2"):
    package = copy_source("gpuctypes", folder / "gpuctypes", "*.pyi")
    file = package / f"{HEADER_SETS[set_name].module}.py"
    text = file.read_text()
    assert text.count(right) == 1
    file.write_text(text.replace(right, wrong))
    return compare(set_name, "linux", linux_python("3.11"), PYTHONPATH=folder).problems


@pytest.mark.parametrize("fault", PLANTED)
def test_a_planted_fault_is_caught(fault, tmp_path):
    right, wrong, difference = PLANTED[fault]
    assert f"unlisted: {difference}" in problems_after_replacing(right, wrong, tmp_path)


@pytest.mark.parametrize("fault", PLANTED_IN_THE_TOOLKIT)
def test_a_planted_fault_in_a_toolkit_module_is_caught(fault, tmp_path):
    set_name, right, wrong, difference = PLANTED_IN_THE_TOOLKIT[fault]
    assert f"unlisted: {difference}" in problems_after_replacing(right, wrong, tmp_path, set_name)


def test_a_listed_difference_that_is_gone_is_caught(tmp_path):
    problems = problems_after_replacing("HIP_VERSION_MAJOR = 7", "HIP_VERSION_MAJOR = 6", tmp_path)
    assert problems == ["listed but gone: HIP_VERSION_MAJOR value: 6 -> 7"]

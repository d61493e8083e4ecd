"""Our modules against AMD's own bindings, which are newer than any pinned header."""

import importlib
import json
import re

import pytest
from amd_bindings import declarations, functions
from support import ROOT, build_library, clean_environment, copy_source, run, run_python

import toolchain

LIBRARIES = {"hip": "HIP", "hiprtc": "HIPRTC", "amd_comgr": "COMGR"}
DEFINITIONS = {
    "amd_comgr_get_version": "(long* major, long* minor) { *major = *minor = 3; }",
    "amdsmi_get_lib_version": "(int* parts) { parts[0] = 27, parts[1] = 1; }",
}
# Their bindings know these by the names of the macros.
RENAMED = ["hipGetDevicePropertiesR0600", "hipChooseDeviceR0600"]
# AMD's bindings leave an anonymous union out of two records in this one, which makes them 32 bytes.
# gcc says 40, as we do.
THEIR_FAULT = "the fields of hipStreamBatchMemOpParams_union:"


def compare(ours, theirs, folder, package_folder=ROOT):
    """On a library that exports all that AMD's bindings know, and does nothing."""
    reference = toolchain.prefix("rocm-bindings")
    names = [name for name, _, _ in functions(declarations(reference, theirs))] + RENAMED
    source = "".join(f"void {name}{DEFINITIONS.get(name, '(void) {}')}\n" for name in names)
    key = LIBRARIES.get(theirs, theirs.upper())
    library = {f"GPUCTYPES_{key}_PATH": build_library(folder / "all.so", source)}
    environment = clean_environment(PYTHONPATH=package_folder, **library)
    python = toolchain.prefix("dev") / "bin/python"  # the one that their wheels are for
    script = ROOT / "test/amd_bindings.py"
    printed = run(python, script, ours, theirs, reference, env=environment).stdout
    differences, counts = json.loads(printed)
    return [line for line in differences if not line.startswith(THEIR_FAULT)], counts


@pytest.mark.parametrize(
    ("ours", "theirs", "at_least"),
    [
        ("hip", "hip", {"functions": 534, "values": 755, "records": 75, "typedefs": 58}),
        ("hip", "hiprtc", {"functions": 18, "values": 13}),
        ("comgr", "amd_comgr", {"functions": 69, "values": 60, "records": 9}),
    ],
    ids=LIBRARIES,
)
def test_nothing_of_amds_is_missing_or_different(ours, theirs, at_least, tmp_path):
    differences, counts = compare(ours, theirs, tmp_path)
    assert differences == []
    assert [kind for kind, count in at_least.items() if counts[kind] < count] == [], counts


# AMD's module of each other library, and what it has that is newer than any header that we can pin.
NEWER = {
    "amdsmi": "",
    "hipblas": """hipblasGetVersion hipblasGetProperty hipblasSyrkEx hipblasHerkEx
        hipblasSetBatchAlphaStride hipblasGetBatchAlphaStride
        hipblasSetBatchBetaStride hipblasGetBatchBetaStride""",
    "hipblaslt": "hipblasLtSetSmCountTarget hipblasLtGetSmCountTarget hipblasLtCheckNumericsDrain",
    "hipfft": "",
    "hiprand": "",
    "hipsolver": """hipsolverDnXgeev hipsolverDnXgeev_bufferSize
        hipsolverDnXsyevd hipsolverDnXsyevd_bufferSize hipsolverDnXsytrs
        hipsolverDnXsytrs_bufferSize hipsolverDnXsyevBatched hipsolverDnXsyevBatched_bufferSize""",
    "hipsparse": """hipsparseCreateSlicedEll hipsparseCreateConstSlicedEll hipsparseCreateBsr
        hipsparseCreateConstBsr hipsparseBlockedEllSetPointers hipsparseSpSM_solve_ex""",
    "rccl": """ncclCommRevoke ncclCommGetUniqueId ncclCommGrow ncclCommSuspend ncclCommResume
        ncclCommMemStats ncclWinGetUserPtr ncclAlltoAll ncclAlltoAllv ncclPutSignal ncclSignal
        ncclWaitSignal ncclParamBind ncclParamGetI8 ncclParamGetI16 ncclParamGetI32 ncclParamGetI64
        ncclParamGetU8 ncclParamGetU16 ncclParamGetU32 ncclParamGetU64 ncclParamGetStr ncclParamGet
        ncclParamGetParameter ncclParamGetAllParameterKeys ncclParamDumpAll""",
    "roctx": "",
}
# amd_bindings.py takes every enum for 32 bits, and gcc says that these functions' have 64.
WIDE_ENUMS = r"amdsmi_(set_gpu_power_profile|get_gpu_(ras_block_\w+|ecc_count|ecc_status))"
# What has another value in each release.
MOVING = r".*([vV]ersion|VERSION|NCCL_MINOR|NCCL_PATCH|_MAX|_END|_LAST|NumResults).*"


def our_name(theirs):
    return "hipblas" if theirs == "hipblaslt" else theirs


def their_functions(theirs):
    text = declarations(toolchain.prefix("rocm-bindings"), theirs)
    return {name for name, _, _ in functions(text)}


def test_we_have_at_least_96_percent_of_the_other_libraries_functions(capsys):
    total = lacking = 0
    for theirs, newer in NEWER.items():
        wanted = their_functions(theirs)
        missing = wanted - set(dir(importlib.import_module(f"gpuctypes.{our_name(theirs)}")))
        assert missing == set(newer.split())
        total, lacking = total + len(wanted), lacking + len(missing)
    with capsys.disabled():
        print(f"\nWe have {total - lacking} of the {total} functions of AMD's other libraries")
    assert total == 2697
    assert total - lacking >= 0.96 * total


@pytest.mark.full
@pytest.mark.parametrize("theirs", [name for name in NEWER if NEWER[name]])
def test_the_rest_are_in_no_pinned_header(theirs):
    headers = toolchain.prefix(f"{our_name(theirs)}-7").glob("usr/include/**/*.h")
    words = {word for header in headers for word in re.findall(r"\w+", header.read_text())}
    assert their_functions(theirs) - words == set(NEWER[theirs].split())


@pytest.mark.full
@pytest.mark.parametrize("theirs", NEWER)
def test_what_we_have_of_the_other_libraries_is_as_in_amds_newest(theirs, tmp_path):
    differences, counts = compare(our_name(theirs), theirs, tmp_path)
    assert counts["functions"] == len(their_functions(theirs))
    assert [
        line
        for line in differences
        if not line.endswith(("-> None", "-> False"))  # a newer name
        if not re.fullmatch(f"{WIDE_ENUMS}|{MOVING}", line.partition(":")[0])
        if not re.match(r"(the fields of )?amdsmi_\w+_t:", line)  # test_amdsmi.py has these
    ] == []


def test_planted_faults_are_caught(tmp_path):
    package = copy_source("gpuctypes", tmp_path / "gpuctypes")
    text = (package / "hip.py").read_text()
    for right, wrong in {
        "\nhipGreenCtxCreate: ": "\nhipGreenCtxMake: ",
        "hipExecutionCtxDestroy: hipError_t,": "hipExecutionCtxDestroy: hipError_t, int extra,",
        "hipErrorStreamDetached = 916": "hipErrorStreamDetached = 917",
        "size_t alignment\n    size_t size": "size_t size\n    size_t alignment",
        "[92] _internal_padding": "[100] _internal_padding",
    }.items():
        assert text.count(right) == 1, right
        text = text.replace(right, wrong)
    (package / "hip.py").write_text(text)
    differences, _ = compare("hip", "hip", tmp_path, tmp_path)
    assert {line.partition(":")[0] for line in differences} == {
        "hipGreenCtxCreate",
        "hipExecutionCtxDestroy",
        "hipErrorStreamDetached",
        "the fields of hipArrayMemoryRequirements",
        "hipDevResource_st",
        "the fields of hipDevResource_st",
    }


def test_status_1054_is_no_longer_the_sentinel(tmp_path):
    library = build_library(tmp_path / "libamdhip64.so", "int hipInit(int flags) { return 1054; }")
    code = """
        import gpuctypes.hip
        try:
            gpuctypes.checked(gpuctypes.hip).hipInit(0)
        except gpuctypes.Error as error:
            print(error)
    """
    printed = run_python(code, GPUCTYPES_HIP_PATH=library)
    assert printed.startswith("hipInit failed with hipErrorInvalidClusterSize (1054)")

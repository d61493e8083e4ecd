"""Names that follow the installed library, and the supplements' facts."""

import ctypes
import json

import pytest
from support import BARE_MACHINE, ROOT, build_library, build_mock, run_python

import gpuctypes
import gpuctypes.hsa as hsa
import toolchain

RECORDED = json.loads((ROOT / "test/data/rocm-names.json").read_text())


@pytest.fixture(scope="module")
def comgr_3_reference():
    """AMD's own bindings, which are built for the pinned Python 3.11."""
    code = f"""
        import ctypes, enum, json, sys
        sys.path.insert(0, {str(toolchain.prefix("rocm-bindings"))!r})
        import rocm.bindings.amd_comgr as amd
        values = {{name: getattr(amd, name) for name in dir(amd) if name.startswith("AMD_COMGR_")}}
        for kind in vars(amd).values():
            if isinstance(kind, type) and issubclass(kind, enum.Enum):
                values.update({{name: member.value for name, member in kind.__members__.items()}})
        print(json.dumps(values))
    """
    return json.loads(run_python(code, python=toolchain.prefix("dev") / "bin/python"))


def comgr_mock(folder, major, minor=8):
    flags = f"-DMAJOR={major}", f"-DMINOR={minor}"
    return build_mock(folder / f"libamd_comgr.so.{major}", "comgr", *flags)


@pytest.mark.parametrize(("major", "minor", "value"), [(2, 8, 4), (2, 9, 3), (3, 0, 3)])
def test_the_number_of_hip(tmp_path, major, minor, value):
    code = """
        from gpuctypes.comgr import AMD_COMGR_LANGUAGE_HIP as HIP, amd_comgr_language_t__enumvalues
        print(HIP, amd_comgr_language_t__enumvalues[HIP])
    """
    output = run_python(code, GPUCTYPES_COMGR_PATH=comgr_mock(tmp_path, major, minor))
    assert output == f"{value} AMD_COMGR_LANGUAGE_HIP"


@pytest.mark.parametrize(
    ("major", "lacked"),
    [
        (2, "ACTION_COMPILE_SPIRV_TO_RELOCATABLE"),
        (
            3,
            "ACTION_ADD_DEVICE_LIBRARIES ACTION_COMPILE_SOURCE_TO_FATBIN ACTION_OPTIMIZE_BC_TO_BC "
            "LANGUAGE_HC",
        ),
    ],
)
def test_an_enumerator_whose_number_means_something_else(tmp_path, major, lacked):
    code = """
        import gpuctypes, gpuctypes.comgr as comgr
        from gpuctypes.comgr import *
        for name in dir(comgr):
            try:
                name.startswith("AMD_") and getattr(gpuctypes.checked(comgr), name)
            except gpuctypes.UnavailableError as error:
                assert name in str(error) and "libamd_comgr" in str(error) and name not in globals()
                print(name[len("AMD_COMGR_") :])
    """
    output = run_python(code, GPUCTYPES_COMGR_PATH=comgr_mock(tmp_path, major))
    assert output.split() == lacked.split()


@pytest.mark.parametrize(
    ("module", "table", "code", "name"),
    [
        ("hip", "hipError_t", 2, "hipErrorOutOfMemory"),
        ("hip", "hipError_t", 3, "hipErrorNotInitialized"),
        ("hsa", "hsa_status_t", 41, "HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION"),
        ("hsa", "hsa_status_t", 0x3000, "HSA_EXT_STATUS_ERROR_IMAGE_FORMAT_UNSUPPORTED"),
        ("opencl", "cl_int", 0, "CL_SUCCESS"),
        ("opencl", "cl_int", -2, "CL_DEVICE_NOT_AVAILABLE"),
        ("opencl", "cl_int", -1001, "CL_PLATFORM_NOT_FOUND_KHR"),
        ("comgr", "amd_comgr_data_kind_t", 21, "AMD_COMGR_DATA_KIND_SPIRV"),
        ("hip", "hipDeviceAttribute_t", 0, "hipDeviceAttributeEccEnabled"),
    ],
)
def test_a_table_gives_each_value_its_own_name(module, table, code, name):
    assert getattr(getattr(gpuctypes, module), f"{table}__enumvalues")[code] == name


def test_without_a_library_the_newest_value_is_not_kept(tmp_path):
    code = f"""{BARE_MACHINE}
        import os, gpuctypes, gpuctypes.comgr as comgr
        print(comgr.AMD_COMGR_LANGUAGE_HIP, gpuctypes.checked(comgr).AMD_COMGR_LANGUAGE_HIP)
        os.environ["GPUCTYPES_COMGR_PATH"] = {str(comgr_mock(tmp_path, 2))!r}
        print(comgr.AMD_COMGR_LANGUAGE_HIP, gpuctypes.checked(comgr).AMD_COMGR_LANGUAGE_HIP)
    """
    assert run_python(code).split() == ["3", "3", "4", "4"]


def test_the_program_that_runs_on_comgr_2_sends_comgr_3_its_numbers(tmp_path, comgr_3_reference):
    """test_comgr.py runs the same program on the real comgr 2.8."""
    code = "import comgr_program; comgr_program.compile_and_link('', 'gfx90a')"
    output = run_python(code, cwd=ROOT / "test", GPUCTYPES_COMGR_PATH=comgr_mock(tmp_path, 3))
    actions = [
        "COMPILE_SOURCE_TO_BC",
        "CODEGEN_BC_TO_RELOCATABLE",
        "LINK_RELOCATABLE_TO_EXECUTABLE",
    ]
    assert output.splitlines() == [
        f"language {comgr_3_reference['AMD_COMGR_LANGUAGE_HIP']}",
        *(f"action {comgr_3_reference['AMD_COMGR_ACTION_' + name]}" for name in actions),
    ]


@pytest.mark.parametrize(("version", "value"), [(11080, 93), (12000, 122)])
def test_cuda_attributes_that_moved(tmp_path, version, value):
    driver = build_mock(
        tmp_path / "libcuda.so.1", "cuda", f"-DVERSION={version}", "-DON_INIT=_exit(9)"
    )
    code = "import gpuctypes.cuda as c; print(c.CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS)"
    assert run_python(code, GPUCTYPES_CUDA_PATH=driver) == str(value)


@pytest.mark.parametrize(("major", "name"), [(6, "HIP_MEMSET_NODE_PARAMS"), (7, "hipMemsetParams")])
def test_a_hip_function_whose_argument_changed(tmp_path, major, name):
    library = build_mock(tmp_path / "libamdhip64.so", "hip", f"-DMAJOR={major}")
    code = f"""
        import gpuctypes.hip as hip
        print(hip.hipDrvGraphAddMemsetNode.argtypes[4]._type_ is hip.{name})
    """
    assert run_python(code, GPUCTYPES_HIP_PATH=library) == "True"


@pytest.mark.parametrize(("minor", "depth"), [(1, 2), (2, 1)])
def test_hip_options_that_stopped_being_pointers(tmp_path, minor, depth):
    library = build_mock(tmp_path / "libamdhip64.so", "hip", "-DMAJOR=7", f"-DMINOR={minor}")
    code = (
        "import gpuctypes.hip as h; print(h.hipLibraryLoadData.argtypes[2].__name__.count('LP_'))"
    )
    assert run_python(code, GPUCTYPES_HIP_PATH=library) == str(depth)


@pytest.mark.parametrize(
    ("symbol", "field"),
    [("hsa_init", "cu_mask"), ("hsa_amd_memory_get_preferred_copy_engine", "pdi_addr")],
)
def test_an_hsa_struct_that_changed(tmp_path, symbol, field):
    library = build_library(tmp_path / "libhsa-runtime64.so.1", f"void {symbol}(void) {{}}")
    code = """
        import gpuctypes.hsa as hsa
        record = hsa.hsa_amd_aie_ert_start_kernel_data_t
        assert record is hsa.struct_hsa_amd_aie_ert_start_kernel_data_s
        print(record._fields_[0][0])
    """
    assert run_python(code, GPUCTYPES_HSA_PATH=library) == field


@pytest.mark.parametrize(
    ("symbol", "has"), [("hsa_init", True), ("hsa_amd_signal_wait_all", False)]
)
def test_the_scratch_fields_of_the_first_queue_layout(tmp_path, symbol, has):
    library = build_library(tmp_path / "libhsa-runtime64.so.1", f"void {symbol}(void) {{}}")
    code = "import gpuctypes.hsa as h; print(hasattr(h.amd_queue_t, 'alt_compute_tmpring_size'))"
    assert run_python(code, GPUCTYPES_HSA_PATH=library) == str(has)


# Sentinels and version numbers.
NEWER_THAN_RECORDED = {
    "hip": {
        *("hipErrorTbd", "hipFuncAttributeMax", "hipGraphNodeTypeCount", "hipJitOptionNumOptions"),
        *("hipLimitRange", "HIP_FUNC_ATTRIBUTE_MAX"),
        *("HIPRTC_JIT_NUM_INPUT_TYPES", "HIPRTC_JIT_NUM_OPTIONS"),
    },
    "hsa": {"HSA_AMD_INTERFACE_VERSION_MINOR"},
    "comgr": {
        "AMD_COMGR_DATA_KIND_LAST",
        *(f"AMD_COMGR_INTERFACE_VERSION_{part}" for part in ("MAJOR", "MINOR")),
    },
}


@pytest.mark.parametrize("module", RECORDED)
def test_the_recorded_rocm_names(tmp_path, module):
    recorded = RECORDED[module]
    code = f"""
        import json, gpuctypes.{module} as module
        recorded = json.load(open("test/data/rocm-names.json"))[{module!r}]
        print(json.dumps([dir(module), {{n: getattr(module, n) for n in recorded["constants"]}}]))
    """
    names, values = json.loads(
        run_python(code, cwd=ROOT, GPUCTYPES_COMGR_PATH=comgr_mock(tmp_path, 2))
    )
    assert {*recorded["functions"], *recorded["types"]} - set(names) <= {"hip_init"}
    differing = {name for name, value in recorded["constants"].items() if values[name] != value}
    assert differing == NEWER_THAN_RECORDED[module]


@pytest.mark.parametrize(
    ("name", "layout"), RECORDED["hsa"]["layouts_outside_the_packaged_headers"].items()
)
def test_the_recorded_hsa_layouts(name, layout):
    record = getattr(hsa, name)
    assert ctypes.sizeof(record) == layout["size"]
    types = {field[0]: field[1] for field in record._fields_}
    assert list(types) == [field["name"] for field in layout["fields"]]
    for field in layout["fields"]:
        element, _, length = field["type"].rstrip("]").partition("[")
        ctype = ctypes.c_float if element == "float" else getattr(hsa, element)
        assert types[field["name"]] is (ctype * int(length) if length else ctype)
        if "bits" in field:
            filled = int.from_bytes(bytes(record(**{field["name"]: -1})), "little")
            assert filled == (1 << field["bits"]) - 1 << field["bit_offset"]
        else:
            assert getattr(record, field["name"]).offset == field["offset"]

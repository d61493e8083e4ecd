"""AMD SMI changes its structs under the same names, so the module follows the library's release.

The libraries here only export a release's symbols and say its version. The expected layouts are
those of AMD's own Python packages.
"""

import ctypes
import importlib
import re
import runpy
import sys

import pytest
from amd_bindings import declarations, describe, functions
from support import build_library, clean_environment
from toolkit_support import run_apart

import gpuctypes
import gpuctypes.amdsmi as amdsmi
import toolchain

# What each library's amdsmi_get_lib_version says before amdsmi_init.
RELEASES = {
    **dict.fromkeys(("6.2.4", "6.3.0", "6.3.3", "6.4.0", "6.4.1", "6.4.4"), (0, 0, 0)),
    "7.0.2": (26, 0, 2),
}
# A variable of the header's own, and a member that has no name in C.
NOT_COMPARED = ("amdsmi_hsmp_freqlimit_src_names", "struct_amdsmi_bdf_t")
RECORDS = (ctypes.Structure, ctypes.Union)


def wrapper_of(release):
    return toolchain.prefix(f"amdsmi-{release}") / "amdsmi/amdsmi_wrapper.py"


def symbols_of(release):
    return re.findall(r"(?m)^(\w+)\.argtypes", wrapper_of(release).read_text())


def newest_symbols():
    text = declarations(toolchain.prefix("rocm-bindings"), "amdsmi")
    return [name for name, _, _ in functions(text)]


def run_on(symbols, version, body, *arguments, folder):
    parts = ", ".join(f"parts[{index}] = {part}" for index, part in enumerate(version))
    source = "".join(
        f"int {name}(int* parts) {{ return {parts if 'lib_version' in name else 0}, 0; }}\n"
        for name in symbols
    )
    build_library(folder / "lib/libamd_smi.so", source, "-Wno-unused-value")
    environment = clean_environment(ROCM_PATH=folder, LD_LIBRARY_PATH=folder / "lib")
    return run_apart(body, *arguments, environment=environment, folder=folder).split()


def layout(record):
    """Of the fields that are no bit-fields, whose widths AMD's package does not keep."""
    named = [field for field in record._fields_ if not re.match(r"PADDING|_\d|struct_", field[0])]
    return [
        (name, getattr(record, name).offset, describe(type_))
        for name, type_, *bits in named
        if not bits
    ], ctypes.sizeof(record)


def compare_with_wrapper(path):
    theirs, compared = runpy.run_path(path), 0
    for name, expected in theirs.items():
        if not re.match(r"(struct_|union_)?(amd|AMD)|(struct|union)_\w+_$", name):
            continue
        if name in NOT_COMPARED:
            continue
        if not hasattr(amdsmi, name):
            print(name)
            continue
        ours, compared = getattr(amdsmi, name), compared + 1
        if isinstance(expected, int):
            assert ours == expected, name
        elif isinstance(expected, dict):
            assert expected.keys() <= ours.keys(), name
        elif isinstance(expected, ctypes._CFuncPtr):
            signatures = (
                [describe(each) for each in (function.restype, *function.argtypes)]
                for function in (ours, expected)
            )
            # AMD's package for 6.2 has an empty array for a parameter that C writes as `T name[]`.
            assert str(next(signatures)) == re.sub(r"\d+\[0\]", "*", str(next(signatures))), name
        elif issubclass(expected, ctypes._CFuncPtr):  # AMD's package for 6.2 has only a stub
            assert callable(ours), name
        elif issubclass(expected, RECORDS):
            assert layout(ours) == layout(expected), name
        else:
            assert describe(ours) == describe(expected), name
    assert compared > 700


@pytest.mark.parametrize("release", RELEASES)
def test_every_name_is_as_in_amds_package_for_that_release(release, tmp_path):
    arguments = symbols_of(release), RELEASES[release], compare_with_wrapper
    refused = run_on(*arguments, str(wrapper_of(release)), folder=tmp_path)
    # This struct grew in 6.3.1, whose library cannot be told from 6.3.0's.
    events = ["struct_amdsmi_evt_notification_data_t", "amdsmi_evt_notification_data_t"]
    events.append("amdsmi_get_gpu_event_notification")
    assert refused == (events if release.startswith("6.3") else [])


def compare_with_rocm_10_0(folder):
    sys.path.insert(0, folder)
    theirs = importlib.import_module("rocm.bindings.amdsmi")
    assert theirs.AMDSMI_LIB_VERSION_STRING == b"27.0.0"
    available = filter(None, (getattr(amdsmi, name, None) for name in newest_symbols()))
    prototypes = " ".join(function.__doc__ for function in available)
    for name in re.findall(r"ctypedef (?:struct|union) (\w+_t):", declarations(folder, "amdsmi")):
        if re.search(rf"\b{name}\b", prototypes):
            assert ctypes.sizeof(getattr(amdsmi, name)) == getattr(theirs, name)().c_sizeof(), name
            print(name)


def test_what_we_trust_between_two_known_releases_is_right_on_one_between_them(tmp_path):
    folder = str(toolchain.prefix("rocm-bindings"))
    trusted = run_on(newest_symbols(), (27, 0, 0), compare_with_rocm_10_0, folder, folder=tmp_path)
    assert {"amdsmi_asic_info_t", "amdsmi_power_info_t", "amdsmi_proc_info_t"} < set(trusted)
    assert "amdsmi_gpu_metrics_t" not in trusted


def print_what_is_refused(*names):
    assert amdsmi.amdsmi_get_temp_metric
    for name in names:
        for module in (amdsmi, gpuctypes.checked(amdsmi)):
            try:
                getattr(module, name)
            except gpuctypes.UnavailableError as error:
                assert re.search(r"libamd_smi.so is from .*ROCm.*does not know", str(error))  # noqa: PT017
                print(name)


@pytest.mark.parametrize(
    ("version", "refused"),
    [((26, 1, 0), 2), ((26, 2, 2), 2), ((27, 1, 0), 0), ((27, 2, 0), 4), ((28, 0, 0), 4)],
)
def test_a_struct_is_refused_where_we_do_not_know_its_layout(version, refused, tmp_path):
    names = ["amdsmi_gpu_metrics_t", "amdsmi_get_gpu_metrics_info"]
    names += ["amdsmi_vram_usage_t", "amdsmi_get_gpu_vram_usage"]
    printed = run_on(newest_symbols(), version, print_what_is_refused, *names, folder=tmp_path)
    assert printed == [name for name in names[:refused] for _ in ("raw", "checked")]


def read_init():
    with pytest.raises(gpuctypes.UnavailableError, match=r"older than ROCm 6\.2"):
        _ = amdsmi.amdsmi_init


def test_a_release_before_rocm_6_2_is_refused(tmp_path):
    run_on(["amdsmi_init", "amdsmi_get_lib_version"], (0, 0, 0), read_init, folder=tmp_path)

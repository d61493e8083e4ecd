from codegen.description import (
    EVERY_NAME,
    NO_HEADERS,
    Change,
    Headers,
    Module,
    Oldest,
    Pinned,
    Since,
    Status,
    VersionCall,
    Wrapper,
)
from codegen.libraries import _rocm

AMDSMI = _rocm.optional_library(
    key="AMDSMI",
    title="AMD SMI",
    stem="amd_smi",
    headers=("amd_smi/amdsmi.h",),
    linux=tuple(f"libamd_smi.so.{number}" for number in (27, 26, 25, 24)),
    package="amd-smi-lib",
    # Before ROCm 7 it tells nothing until amdsmi_init, so functions mark those releases.
    version=VersionCall("amdsmi_get_lib_version", "struct"),
    oldest=Oldest("ROCm 6.2", symbol="amdsmi_clean_gpu_local_data"),
)


def _wrapper(version: str) -> Wrapper:
    file = Pinned(f"amdsmi-{version}", "amdsmi/amdsmi_wrapper.py")
    return Wrapper(f"ROCm {version}", file, r"\w+_(cper_\w+|valid_bits_|hsmp_metrics_table_t)")


def _change(label: str, since: Since, headers: str) -> Change:
    return Change(label, "AMDSMI", since, "" if headers == NO_HEADERS else EVERY_NAME, headers)


_SINCE_6_3 = Since(symbol="amdsmi_get_violation_status")
_SINCE_6_4 = Since(symbol="amdsmi_get_gpu_enumeration_info")

MODULE = Module(
    title="AMD SMI, which reads and sets a GPU's state",
    sdk="rocm",
    libraries=(AMDSMI,),
    releases=(
        *map(_wrapper, ("6.2.4", "6.3.0", "6.3.3", "6.4.0", "6.4.1", "6.4.4", "7.0.2")),
        Headers("ROCm 10.1", (_rocm.in_debian("amdsmi-10.1"),)),
    ),
    flags=("-DENABLE_ESMI_LIB",),  # the functions for CPUs
    skip={"amdsmi_hsmp_freqlimit_src_names": "an array in the header, and not in the library"},
    changes=(
        _change("ROCm 6.3", _SINCE_6_3, "ROCm 6.3.0"),
        # Nothing tells 6.3.1 from 6.3.0, so on either we refuse what changed between them.
        _change("ROCm 6.3", _SINCE_6_3, NO_HEADERS),
        _change("ROCm 6.3.1", _SINCE_6_4, "ROCm 6.3.3"),
        _change("ROCm 6.4", _SINCE_6_4, "ROCm 6.4.0"),
        _change("ROCm 6.4.1", Since(symbol="amdsmi_get_gpu_cper_entries"), "ROCm 6.4.1"),
        _change("ROCm 6.4.2", Since(symbol="amdsmi_get_afids_from_cper"), "ROCm 6.4.4"),
        _change("ROCm 7.0", Since((26,)), "ROCm 7.0.2"),
        _change("ROCm 7.1 to 10.0", Since((26, 1)), NO_HEADERS),
        _change("ROCm 10.1", Since((27, 1)), "ROCm 10.1"),
        _change("a ROCm after 10.1", Since((27, 2)), NO_HEADERS),
    ),
    statuses=(
        Status(
            "amdsmi_status_t",
            ("AMDSMI_STATUS_SUCCESS",),
            "amdsmi_status_code_to_string",
            answers={"amdsmi_get_gpu_event_notification.*": ("AMDSMI_STATUS_NO_DATA",)},
        ),
    ),
    hints={
        "AMDSMI_STATUS_NOT_INIT": "Call amdsmi_init(AMDSMI_INIT_AMD_GPUS) first.",
        "AMDSMI_STATUS_DRIVER_NOT_LOADED": "The kernel's amdgpu driver is not loaded.",
    },
    lengths={
        r".*\.(name|brand|compute_partition|memory_partition|uuid|cuid)": r"len|\w+_length",
        r".*\.(processor_handles|socket_handles)": r"\w+_count|num_processors",
        r"amdsmi_get_cpusocket_handles\.arg1": "arg0",
        r"amdsmi_get_cpucore_handles\.arg2": "arg1",
        r".*\.(info|records)": "num_pages",
        r".*\.(list|procs)": "max_processes|num_items",
        r".*\.(afids|dv_indices|data|buffer|stats)": r"num_\w+",
        r".*\.(cper_buffer|cper_data)": "buf_size",
        r".*\.cper_hdrs": "entry_count",
        r".*\.cpu_set": "cpu_set_size",
        r".*\.utilization_counters": "count",
    },
    binary=(r".*\.cper_(buffer|data)", r"struct_amdsmi_cper_hdr_t\..*"),
)

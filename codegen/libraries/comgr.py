from codegen.description import (
    Change,
    Headers,
    Installed,
    Lifetime,
    Module,
    Oldest,
    Pinned,
    Since,
    Status,
    VersionCall,
)
from codegen.libraries._rocm import rocm_library

COMGR = rocm_library(
    key="COMGR",
    title="comgr",
    stem="amd_comgr",
    headers=("amd_comgr/amd_comgr.h",),
    linux=("libamd_comgr.so.3", "libamd_comgr.so.2"),
    windows=("amd_comgr_3.dll", "amd_comgr_2.dll", "amd_comgr.dll"),
    version=VersionCall("amd_comgr_get_version", "pair"),
    oldest=Oldest("ROCm 6", (2, 6)),
)

MODULE = Module(
    title="AMD's code object manager",
    sdk="rocm",
    libraries=(COMGR,),
    releases=(
        Headers("comgr 2.8", (Pinned("rocm-6.3-headers", "include"),)),
        Headers("comgr 3.3", (), "../supplement/comgr3.h"),
    ),
    installed=Installed("an installed comgr"),
    version_macros=("AMD_COMGR_INTERFACE_VERSION_MAJOR", "AMD_COMGR_INTERFACE_VERSION_MINOR"),
    take_newest=("AMD_COMGR_DATA_KIND_LAST",),
    # The comgr of AMD's Windows driver 25.5.1 calls itself 2.9, and has the new numbers.
    changes=(Change("comgr 3", "COMGR", Since((2, 9)), "AMD_COMGR_(ACTION|LANGUAGE)_.*"),),
    statuses=(
        Status("amd_comgr_status_t", ("AMD_COMGR_STATUS_SUCCESS",), "amd_comgr_status_string"),
    ),
    hints={
        "AMD_COMGR_STATUS_ERROR": (
            "After amd_comgr_action_info_set_logging, an action's results include its log."
        ),
    },
    callbacks={
        "amd_comgr_iterate_map_metadata.callback": Lifetime.CALL,
        "amd_comgr_iterate_symbols.callback": Lifetime.CALL,
        "amd_comgr_create_disassembly_info.read_memory_callback": Lifetime.FOREVER,
        "amd_comgr_create_disassembly_info.print_instruction_callback": Lifetime.FOREVER,
        "amd_comgr_create_disassembly_info.print_address_annotation_callback": Lifetime.FOREVER,
        "amd_comgr_create_symbolizer_info.print_symbol_callback": Lifetime.FOREVER,
    },
    lengths={
        r"amd_comgr_set_data\.bytes": "size",
        r"amd_comgr_\w*(get_\w+\.\w+|map_name\w+\.symbol_name)": "size",
        r".*\.(options|bundle_entry_ids|block_sizes)": "count",
    },
    binary=(r"amd_comgr_get_data\.bytes",),
)

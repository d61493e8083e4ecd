from codegen.description import (
    Change,
    Headers,
    Installed,
    Length,
    Lifetime,
    Module,
    Oldest,
    Pinned,
    Since,
    Status,
    VersionCall,
)
from codegen.libraries._hints import MANGLED_NAME, NO_AMD_GPU, OTHER_GPU
from codegen.libraries._rocm import IN_TRITON, rocm_library

HSA = rocm_library(
    key="HSA",
    title="the HSA runtime",
    stem="hsa-runtime64",
    headers=(
        "hsa.h",
        "hsa_ext_amd.h",
        "hsa_ext_finalize.h",
        "hsa_ext_image.h",
        "amd_hsa_signal.h",
        "amd_hsa_queue.h",
        "amd_hsa_kernel_code.h",
        "hsa_ven_amd_aqlprofile.h",
        "hsa_ven_amd_loader.h",
        "hsa_ven_amd_pc_sampling.h",
    ),
    linux=("libhsa-runtime64.so.1",),
    # HSA_AMD_SYSTEM_INFO_EXT_VERSION_MAJOR and _MINOR
    version=VersionCall("hsa_system_get_info", "property", (0x207, 0x208), after="hsa_init"),
    oldest=Oldest("ROCm 6", symbol="hsa_amd_vmem_address_reserve"),
    runtime="hsa",
)

ROCM_6_3 = Pinned("rocm-6.3-headers", "include/hsa")
# This set lacks five headers, so the older one stands behind it.
ROCM_7_1 = (Pinned("rocm-7.1-headers", f"{IN_TRITON}/hsa"), ROCM_6_3)

MODULE = Module(
    title="The HSA runtime, with AMD's extensions",
    sdk="rocm",
    libraries=(HSA,),
    releases=(
        Headers("ROCm 6.3", (ROCM_6_3,)),
        Headers("ROCm 7.1", ROCM_7_1),
        Headers("ROCm 7.1's queue registers", ROCM_7_1, "../supplement/hsa_queue_v2.h"),
        Headers("ROCm 7.2", (), "../supplement/hsa_1_15.h"),
    ),
    installed=Installed("an installed HSA", ("include/hsa", "include")),
    flags=("-DLITTLEENDIAN_CPU",),
    version_macros=("HSA_AMD_INTERFACE_VERSION_MAJOR", "HSA_AMD_INTERFACE_VERSION_MINOR"),
    take_newest=(
        r"AMD_KERNEL_CODE_PROPERTIES_RESERVED\d(_SHIFT|_WIDTH)?",
        "struct_amd_signal_s",  # in an installed ROCm 7, its queue_ptr leads to an amd_queue_v2_t
    ),
    renamed=("AMD_QUEUE_CAPS_ASYNC_RECLAIM.*",),
    changes=(
        # HSA tells no version before hsa_init.
        Change(
            "HSA 1.7",
            "HSA",
            Since(symbol="hsa_amd_signal_wait_all"),
            "struct_amd_queue_s",  # its scratch fields moved to amd_queue_v2_t
            headers="ROCm 7.1's queue registers",
        ),
        Change(
            "HSA 1.8",
            "HSA",
            Since(symbol="hsa_amd_memory_get_preferred_copy_engine"),
            "struct_hsa_amd_aie_ert_start_kernel_data_s",
            headers="ROCm 7.1",
        ),
    ),
    advice={"hsa_ven_amd_.*": "Get it from hsa_system_get_major_extension_table."},
    statuses=(
        Status(
            "hsa_status_t",
            ("HSA_STATUS_SUCCESS", "HSA_STATUS_INFO_BREAK", "HSA_STATUS_CU_MASK_REDUCED"),
            "hsa_status_string",
            names="HSA_(EXT_)?STATUS_.*",  # extensions put theirs in enums of their own
        ),
    ),
    plain_results=("uint32_t", "uint64_t", "hsa_signal_value_t"),
    hints={
        "HSA_STATUS_ERROR_NOT_INITIALIZED": "Call hsa_init() first.",
        "HSA_STATUS_ERROR_OUT_OF_RESOURCES": f"If it comes from hsa_init: {NO_AMD_GPU}",
        "HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS": f"From loading a code object: {OTHER_GPU}",
        "HSA_STATUS_ERROR_INVALID_SYMBOL_NAME": f"A kernel's symbol ends in '.kd'. {MANGLED_NAME}",
    },
    callbacks={
        "hsa_agent_iterate_caches.callback": Lifetime.CALL,
        "hsa_agent_iterate_isas.callback": Lifetime.CALL,
        "hsa_agent_iterate_regions.callback": Lifetime.CALL,
        "hsa_amd_agent_iterate_memory_pools.callback": Lifetime.CALL,
        "hsa_amd_pointer_info.alloc": Lifetime.CALL,
        "hsa_code_object_iterate_symbols.callback": Lifetime.CALL,
        "hsa_code_object_serialize.alloc_callback": Lifetime.CALL,
        "hsa_executable_iterate_agent_symbols.callback": Lifetime.CALL,
        "hsa_executable_iterate_program_symbols.callback": Lifetime.CALL,
        "hsa_executable_iterate_symbols.callback": Lifetime.CALL,
        "hsa_ext_program_iterate_modules.callback": Lifetime.CALL,
        "hsa_isa_iterate_wavefronts.callback": Lifetime.CALL,
        "hsa_iterate_agents.callback": Lifetime.CALL,
        "hsa_ven_amd_aqlprofile_iterate_data.callback": Lifetime.CALL,
        "hsa_ven_amd_aqlprofile_iterate_event_coord.callback": Lifetime.CALL,
        "hsa_ven_amd_aqlprofile_iterate_event_ids.arg0": Lifetime.CALL,
        "hsa_ven_amd_loader_executable_iterate_loaded_code_objects.callback": Lifetime.CALL,
        "hsa_ven_amd_loader_iterate_executables.callback": Lifetime.CALL,
        "hsa_ven_amd_pcs_iterate_configuration.configuration_callback": Lifetime.CALL,
        "hsa_amd_async_function.callback": Lifetime.ONCE,
        "hsa_amd_deregister_deallocation_callback.callback": Lifetime.FOREVER,
        "hsa_amd_register_deallocation_callback.callback": Lifetime.FOREVER,
        "hsa_amd_register_system_event_handler.callback": Lifetime.FOREVER,
        "hsa_amd_signal_async_handler.handler": Lifetime.FOREVER,
        "hsa_queue_create.callback": Lifetime.FOREVER,
        "hsa_ven_amd_pcs_create.data_ready_callback": Lifetime.FOREVER,
        "hsa_ven_amd_pcs_create_from_id.data_ready_callback": Lifetime.FOREVER,
    },
    on_either=(r"hsa_(amd_)?(memory|ipc|pointer|agents|svm|portable)_\w+\.(dst|src|ptr)",),
    on_host=(r"hsa_\w+(allocate|async_copy_rect)\..*",),
    retained=(
        r"hsa_amd_memory_async_copy\w*\.(dst|src)",
        r"hsa_amd_memory_lock\w*\.host_ptr",
        r"hsa_(memory_register\.ptr|queue_create\.data|amd_spm_set_dest_buffer\.dest)",
    ),
    lengths={
        r".*\.cu_mask": Length(("num_cu_mask_count",), unit_bits=1),
        r"hsa_amd_memory_fill\.ptr": Length(("count",), unit_bits=32),
        r"hsa_amd_spm_set_dest_buffer\.dest": "size_in_bytes",
        r"hsa_code_object_reader_create_from_memory\.code_object": "size",
        r"hsa_code_object_deserialize\.serialized_code_object": "serialized_code_object_size",
        r"hsa_(amd_)?memory_\w*(copy\w*\.(dst|src)|lock\w*\.host_ptr)": "size",
        r".*\.table": "table_length",
        r".*\.(agents|mapping_agents)": "num_agents?",
        r".*\.consumers": "num_consumers",
        r".*\.dep_signals": "num_dep_signals",
        r".*\.(signals|conds|values|satisfying_values)": "signal_count|num_signals",
        r".*\.attribute_list": "attribute_count",
        r".*\.desc": "desc_cnt",
    },
)

"""AMD's code object manager.

Covers comgr 2.8, comgr 3.3.
Written by generate.sh: do not edit.
"""
# fmt: off
# ruff: noqa: E501, I001, RUF100

from . import _attach

AMD_COMGR_ACTION_ADD_PRECOMPILED_HEADERS = 1
AMD_COMGR_ACTION_COMPILE_SOURCE_TO_BC = 2
AMD_COMGR_ACTION_COMPILE_SOURCE_TO_SPIRV = 20
AMD_COMGR_ACTION_SOURCE_TO_PREPROCESSOR = 0
AMD_COMGR_ACTION_TRANSLATE_SPIRV_TO_BC = 19
AMD_COMGR_DATA_KIND_AR = 17
AMD_COMGR_DATA_KIND_AR_BUNDLE = 19
AMD_COMGR_DATA_KIND_BC = 6
AMD_COMGR_DATA_KIND_BC_BUNDLE = 18
AMD_COMGR_DATA_KIND_BYTES = 9
AMD_COMGR_DATA_KIND_DIAGNOSTIC = 4
AMD_COMGR_DATA_KIND_EXECUTABLE = 8
AMD_COMGR_DATA_KIND_FATBIN = 16
AMD_COMGR_DATA_KIND_INCLUDE = 2
AMD_COMGR_DATA_KIND_LAST = 21
AMD_COMGR_DATA_KIND_LOG = 5
AMD_COMGR_DATA_KIND_OBJ_BUNDLE = 20
AMD_COMGR_DATA_KIND_PRECOMPILED_HEADER = 3
AMD_COMGR_DATA_KIND_RELOCATABLE = 7
AMD_COMGR_DATA_KIND_SOURCE = 1
AMD_COMGR_DATA_KIND_SPIRV = 21
AMD_COMGR_DATA_KIND_UNDEF = 0
AMD_COMGR_HOTSWAP_REWRITE_FLAG_ENTRY_TRAMPOLINES = 1
AMD_COMGR_HOTSWAP_REWRITE_FLAG_NONE = 0
AMD_COMGR_HOTSWAP_REWRITE_FLAG_STRICT_MODE = 2
AMD_COMGR_INTERFACE_VERSION_MAJOR = 3
AMD_COMGR_INTERFACE_VERSION_MINOR = 3
AMD_COMGR_LANGUAGE_NONE = 0
AMD_COMGR_LANGUAGE_OPENCL_1_2 = 1
AMD_COMGR_LANGUAGE_OPENCL_2_0 = 2
AMD_COMGR_METADATA_KIND_LAST = 3
AMD_COMGR_METADATA_KIND_LIST = 3
AMD_COMGR_METADATA_KIND_MAP = 2
AMD_COMGR_METADATA_KIND_NULL = 0
AMD_COMGR_METADATA_KIND_STRING = 1
AMD_COMGR_STATUS_ERROR = 1
AMD_COMGR_STATUS_ERROR_INVALID_ARGUMENT = 2
AMD_COMGR_STATUS_ERROR_OUT_OF_RESOURCES = 3
AMD_COMGR_STATUS_SUCCESS = 0
AMD_COMGR_SYMBOL_INFO_IS_UNDEFINED = 4
AMD_COMGR_SYMBOL_INFO_LAST = 5
AMD_COMGR_SYMBOL_INFO_NAME = 1
AMD_COMGR_SYMBOL_INFO_NAME_LENGTH = 0
AMD_COMGR_SYMBOL_INFO_SIZE = 3
AMD_COMGR_SYMBOL_INFO_TYPE = 2
AMD_COMGR_SYMBOL_INFO_VALUE = 5
AMD_COMGR_SYMBOL_TYPE_AMDGPU_HSA_KERNEL = 10
AMD_COMGR_SYMBOL_TYPE_COMMON = 5
AMD_COMGR_SYMBOL_TYPE_FILE = 4
AMD_COMGR_SYMBOL_TYPE_FUNC = 2
AMD_COMGR_SYMBOL_TYPE_NOTYPE = 0
AMD_COMGR_SYMBOL_TYPE_OBJECT = 1
AMD_COMGR_SYMBOL_TYPE_SECTION = 3
AMD_COMGR_SYMBOL_TYPE_UNKNOWN = -1


def _tables(schema):
    """Every other name is built from these. See gpuctypes/_schema.py."""
    return schema.Tables(
        libraries=(
            schema.Library(
                key="COMGR",
                title="comgr",
                stem="amd_comgr",
                headers=("amd_comgr/amd_comgr.h",),
                remedy="Install ROCm, or set ROCM_PATH to its folder",
                linux=("libamd_comgr.so.3", "libamd_comgr.so.2"),
                windows=("amd_comgr_3.dll", "amd_comgr_2.dll", "amd_comgr.dll"),
                roots=("ROCM_PATH", "HIP_PATH"),
                wheels=("_rocm_sdk_core/lib", "_rocm_sdk_core/bin", "torch/lib"),
                places=("/opt/rocm/lib", "/opt/rocm/lib64", "/opt/rocm-*/lib", "{ProgramFiles}/AMD/ROCm/*/bin"),
                family=schema.Family(
                    name="ROCm",
                    members=("amdhip64", "hiprtc", "hsa-runtime64", "amd_comgr", "amd_smi", "roctx64", "rccl", "hipblas", "hipblaslt", "hipfft", "hiprand", "hipsolver", "hipsparse"),
                    shared_wheels=("torch",),
                    one_folder=True,
                    dlpack_device=10,
                ),
                version=schema.VersionCall(function="amd_comgr_get_version", style="pair"),
                oldest=schema.Oldest(title="ROCm 6", version=(2, 6)),
                optional=False,
            ),
        ),
        changes=(schema.Change(label="comgr 3", library="COMGR", since=schema.Since(version=(2, 9))),),
        variants="""
AMD_COMGR_ACTION_ADD_DEVICE_LIBRARIES: 1
AMD_COMGR_ACTION_ASSEMBLE_SOURCE_TO_RELOCATABLE: 1
AMD_COMGR_ACTION_CODEGEN_BC_TO_ASSEMBLY: 1
AMD_COMGR_ACTION_CODEGEN_BC_TO_RELOCATABLE: 1
AMD_COMGR_ACTION_COMPILE_SOURCE_TO_EXECUTABLE: 1
AMD_COMGR_ACTION_COMPILE_SOURCE_TO_FATBIN: 1
AMD_COMGR_ACTION_COMPILE_SOURCE_TO_RELOCATABLE: 1
AMD_COMGR_ACTION_COMPILE_SOURCE_WITH_DEVICE_LIBS_TO_BC: 1
AMD_COMGR_ACTION_COMPILE_SPIRV_TO_RELOCATABLE: 1
AMD_COMGR_ACTION_DISASSEMBLE_BYTES_TO_SOURCE: 1
AMD_COMGR_ACTION_DISASSEMBLE_EXECUTABLE_TO_SOURCE: 1
AMD_COMGR_ACTION_DISASSEMBLE_RELOCATABLE_TO_SOURCE: 1
AMD_COMGR_ACTION_LAST: 1
AMD_COMGR_ACTION_LINK_BC_TO_BC: 1
AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE: 1
AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_RELOCATABLE: 1
AMD_COMGR_ACTION_OPTIMIZE_BC_TO_BC: 1
AMD_COMGR_ACTION_UNBUNDLE: 1
AMD_COMGR_LANGUAGE_HC: 1
AMD_COMGR_LANGUAGE_HIP: 1
AMD_COMGR_LANGUAGE_LAST: 1
AMD_COMGR_LANGUAGE_LLVM_IR: 1
""",
        values={
            "AMD_COMGR_ACTION_ADD_DEVICE_LIBRARIES@1": 3,
            "AMD_COMGR_ACTION_ASSEMBLE_SOURCE_TO_RELOCATABLE": 8,
            "AMD_COMGR_ACTION_ASSEMBLE_SOURCE_TO_RELOCATABLE@1": 10,
            "AMD_COMGR_ACTION_CODEGEN_BC_TO_ASSEMBLY": 5,
            "AMD_COMGR_ACTION_CODEGEN_BC_TO_ASSEMBLY@1": 7,
            "AMD_COMGR_ACTION_CODEGEN_BC_TO_RELOCATABLE": 4,
            "AMD_COMGR_ACTION_CODEGEN_BC_TO_RELOCATABLE@1": 6,
            "AMD_COMGR_ACTION_COMPILE_SOURCE_TO_EXECUTABLE": 14,
            "AMD_COMGR_ACTION_COMPILE_SOURCE_TO_EXECUTABLE@1": 17,
            "AMD_COMGR_ACTION_COMPILE_SOURCE_TO_FATBIN@1": 14,
            "AMD_COMGR_ACTION_COMPILE_SOURCE_TO_RELOCATABLE": 13,
            "AMD_COMGR_ACTION_COMPILE_SOURCE_TO_RELOCATABLE@1": 16,
            "AMD_COMGR_ACTION_COMPILE_SOURCE_WITH_DEVICE_LIBS_TO_BC": 12,
            "AMD_COMGR_ACTION_COMPILE_SOURCE_WITH_DEVICE_LIBS_TO_BC@1": 15,
            "AMD_COMGR_ACTION_COMPILE_SPIRV_TO_RELOCATABLE": 16,
            "AMD_COMGR_ACTION_DISASSEMBLE_BYTES_TO_SOURCE": 11,
            "AMD_COMGR_ACTION_DISASSEMBLE_BYTES_TO_SOURCE@1": 13,
            "AMD_COMGR_ACTION_DISASSEMBLE_EXECUTABLE_TO_SOURCE": 10,
            "AMD_COMGR_ACTION_DISASSEMBLE_EXECUTABLE_TO_SOURCE@1": 12,
            "AMD_COMGR_ACTION_DISASSEMBLE_RELOCATABLE_TO_SOURCE": 9,
            "AMD_COMGR_ACTION_DISASSEMBLE_RELOCATABLE_TO_SOURCE@1": 11,
            "AMD_COMGR_ACTION_LAST": 20,
            "AMD_COMGR_ACTION_LAST@1": 18,
            "AMD_COMGR_ACTION_LINK_BC_TO_BC": 3,
            "AMD_COMGR_ACTION_LINK_BC_TO_BC@1": 4,
            "AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE": 7,
            "AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE@1": 9,
            "AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_RELOCATABLE": 6,
            "AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_RELOCATABLE@1": 8,
            "AMD_COMGR_ACTION_OPTIMIZE_BC_TO_BC@1": 5,
            "AMD_COMGR_ACTION_UNBUNDLE": 15,
            "AMD_COMGR_ACTION_UNBUNDLE@1": 18,
            "AMD_COMGR_LANGUAGE_HC@1": 3,
            "AMD_COMGR_LANGUAGE_HIP": 3,
            "AMD_COMGR_LANGUAGE_HIP@1": 4,
            "AMD_COMGR_LANGUAGE_LAST": 4,
            "AMD_COMGR_LANGUAGE_LAST@1": 5,
            "AMD_COMGR_LANGUAGE_LLVM_IR": 4,
            "AMD_COMGR_LANGUAGE_LLVM_IR@1": 5,
        },
        enums="""
amd_comgr_action_kind_s__enumvalues:
    AMD_COMGR_ACTION_*
    SOURCE_TO_PREPROCESSOR
    ADD_PRECOMPILED_HEADERS
    COMPILE_SOURCE_TO_BC
    LINK_BC_TO_BC
    ADD_DEVICE_LIBRARIES
    CODEGEN_BC_TO_RELOCATABLE
    CODEGEN_BC_TO_ASSEMBLY
    OPTIMIZE_BC_TO_BC
    LINK_RELOCATABLE_TO_RELOCATABLE
    LINK_RELOCATABLE_TO_EXECUTABLE
    ASSEMBLE_SOURCE_TO_RELOCATABLE
    DISASSEMBLE_RELOCATABLE_TO_SOURCE
    DISASSEMBLE_EXECUTABLE_TO_SOURCE
    DISASSEMBLE_BYTES_TO_SOURCE
    COMPILE_SOURCE_WITH_DEVICE_LIBS_TO_BC
    COMPILE_SOURCE_TO_RELOCATABLE
    COMPILE_SOURCE_TO_EXECUTABLE
    COMPILE_SOURCE_TO_FATBIN
    UNBUNDLE
    COMPILE_SPIRV_TO_RELOCATABLE
    TRANSLATE_SPIRV_TO_BC
    COMPILE_SOURCE_TO_SPIRV
    LAST
amd_comgr_data_kind_s__enumvalues:
    AMD_COMGR_DATA_KIND_*
    UNDEF
    SOURCE
    INCLUDE
    PRECOMPILED_HEADER
    DIAGNOSTIC
    LOG
    BC
    RELOCATABLE
    EXECUTABLE
    BYTES
    FATBIN
    AR
    BC_BUNDLE
    AR_BUNDLE
    OBJ_BUNDLE
    SPIRV
    LAST
amd_comgr_hotswap_rewrite_flag_s__enumvalues:
    AMD_COMGR_HOTSWAP_REWRITE_FLAG_*
    NONE
    ENTRY_TRAMPOLINES
    STRICT_MODE
amd_comgr_language_s__enumvalues:
    AMD_COMGR_LANGUAGE_*
    NONE
    OPENCL_1_2
    OPENCL_2_0
    HIP
    HC
    LLVM_IR
    LAST
amd_comgr_metadata_kind_s__enumvalues:
    AMD_COMGR_METADATA_KIND_*
    NULL
    STRING
    MAP
    LIST
    LAST
amd_comgr_status_s__enumvalues:
    AMD_COMGR_STATUS_*
    SUCCESS
    ERROR
    ERROR_INVALID_ARGUMENT
    ERROR_OUT_OF_RESOURCES
amd_comgr_symbol_info_s__enumvalues:
    AMD_COMGR_SYMBOL_INFO_*
    NAME_LENGTH
    NAME
    TYPE
    SIZE
    IS_UNDEFINED
    VALUE
    LAST
amd_comgr_symbol_type_s__enumvalues:
    AMD_COMGR_SYMBOL_TYPE_*
    UNKNOWN
    NOTYPE
    OBJECT
    FUNC
    SECTION
    FILE
    COMMON
    AMDGPU_HSA_KERNEL
""",
        aliases="""
amd_comgr_action_info_t: struct_amd_comgr_action_info_s
amd_comgr_action_kind_s: unsigned int
amd_comgr_action_kind_t: amd_comgr_action_kind_s
amd_comgr_action_kind_t__enumvalues: amd_comgr_action_kind_s__enumvalues
amd_comgr_code_object_info_t: struct_code_object_info_s
amd_comgr_data_kind_s: unsigned int
amd_comgr_data_kind_t: amd_comgr_data_kind_s
amd_comgr_data_kind_t__enumvalues: amd_comgr_data_kind_s__enumvalues
amd_comgr_data_set_t: struct_amd_comgr_data_set_s
amd_comgr_data_t: struct_amd_comgr_data_s
amd_comgr_disassembly_info_t: struct_amd_comgr_disassembly_info_s
amd_comgr_hotswap_rewrite_flag_s: unsigned int
amd_comgr_hotswap_rewrite_flag_t: amd_comgr_hotswap_rewrite_flag_s
amd_comgr_hotswap_rewrite_flag_t__enumvalues: amd_comgr_hotswap_rewrite_flag_s__enumvalues
amd_comgr_hotswap_rewrite_options_t: struct_amd_comgr_hotswap_rewrite_options_s
amd_comgr_language_s: unsigned int
amd_comgr_language_t: amd_comgr_language_s
amd_comgr_language_t__enumvalues: amd_comgr_language_s__enumvalues
amd_comgr_metadata_kind_s: unsigned int
amd_comgr_metadata_kind_t: amd_comgr_metadata_kind_s
amd_comgr_metadata_kind_t__enumvalues: amd_comgr_metadata_kind_s__enumvalues
amd_comgr_metadata_node_t: struct_amd_comgr_metadata_node_s
amd_comgr_status_s: unsigned int
amd_comgr_status_t: amd_comgr_status_s
amd_comgr_status_t__enumvalues: amd_comgr_status_s__enumvalues
amd_comgr_symbol_info_s: unsigned int
amd_comgr_symbol_info_t: amd_comgr_symbol_info_s
amd_comgr_symbol_info_t__enumvalues: amd_comgr_symbol_info_s__enumvalues
amd_comgr_symbol_t: struct_amd_comgr_symbol_s
amd_comgr_symbol_type_s: int
amd_comgr_symbol_type_t: amd_comgr_symbol_type_s
amd_comgr_symbol_type_t__enumvalues: amd_comgr_symbol_type_s__enumvalues
amd_comgr_symbolizer_info_t: struct_amd_comgr_symbolizer_info_s
size_t: unsigned long long
uint64_t: unsigned long long
""",
        callbacks="""
amd_comgr_create_disassembly_info.print_address_annotation_callback: void, uint64_t address, void* user_data
amd_comgr_create_disassembly_info.print_instruction_callback: void, const char* instruction, void* user_data
amd_comgr_create_disassembly_info.read_memory_callback: uint64_t, uint64_t from, char* to, uint64_t size, void* user_data
amd_comgr_create_symbolizer_info.print_symbol_callback: void, const char* symbol, void* user_data
amd_comgr_iterate_map_metadata.callback: amd_comgr_status_t, amd_comgr_metadata_node_t key, amd_comgr_metadata_node_t value, void* user_data
amd_comgr_iterate_symbols.callback: amd_comgr_status_t, amd_comgr_symbol_t symbol, void* user_data
""",
        records="""
struct_amd_comgr_action_info_s:
    uint64_t handle
struct_amd_comgr_data_s:
    uint64_t handle
struct_amd_comgr_data_set_s:
    uint64_t handle
struct_amd_comgr_disassembly_info_s:
    uint64_t handle
struct_amd_comgr_hotswap_rewrite_options_s:
    size_t size
    uint64_t flags
struct_amd_comgr_metadata_node_s:
    uint64_t handle
struct_amd_comgr_symbol_s:
    uint64_t handle
struct_amd_comgr_symbolizer_info_s:
    uint64_t handle
struct_code_object_info_s:
    const char* isa
    size_t size
    uint64_t offset
""",
        functions={
            "COMGR": """
amd_comgr_action_data_count: amd_comgr_status_t, amd_comgr_data_set_t data_set, amd_comgr_data_kind_t data_kind, size_t* count
amd_comgr_action_data_get_data: amd_comgr_status_t, amd_comgr_data_set_t data_set, amd_comgr_data_kind_t data_kind, size_t index, amd_comgr_data_t* data
amd_comgr_action_info_get_block_sizes: amd_comgr_status_t, amd_comgr_action_info_t action_info, size_t count, size_t* block_sizes
amd_comgr_action_info_get_block_sizes_count: amd_comgr_status_t, amd_comgr_action_info_t action_info, size_t* count
amd_comgr_action_info_get_bundle_entry_id: amd_comgr_status_t, amd_comgr_action_info_t action_info, size_t index, size_t* size, char* bundle_entry_id
amd_comgr_action_info_get_bundle_entry_id_count: amd_comgr_status_t, amd_comgr_action_info_t action_info, size_t* count
amd_comgr_action_info_get_isa_name: amd_comgr_status_t, amd_comgr_action_info_t action_info, size_t* size, char* isa_name
amd_comgr_action_info_get_language: amd_comgr_status_t, amd_comgr_action_info_t action_info, amd_comgr_language_t* language
amd_comgr_action_info_get_logging: amd_comgr_status_t, amd_comgr_action_info_t action_info, bool* logging
amd_comgr_action_info_get_option_list_count: amd_comgr_status_t, amd_comgr_action_info_t action_info, size_t* count
amd_comgr_action_info_get_option_list_item: amd_comgr_status_t, amd_comgr_action_info_t action_info, size_t index, size_t* size, char* option
amd_comgr_action_info_get_options: amd_comgr_status_t, amd_comgr_action_info_t action_info, size_t* size, char* options
amd_comgr_action_info_get_working_directory_path: amd_comgr_status_t, amd_comgr_action_info_t action_info, size_t* size, char* path
amd_comgr_action_info_set_block_sizes: amd_comgr_status_t, amd_comgr_action_info_t action_info, const size_t* block_sizes, size_t count
amd_comgr_action_info_set_bundle_entry_ids: amd_comgr_status_t, amd_comgr_action_info_t action_info, const char** bundle_entry_ids, size_t count
amd_comgr_action_info_set_device_lib_linking: amd_comgr_status_t, amd_comgr_action_info_t action_info, bool should_link_device_libs
amd_comgr_action_info_set_isa_name: amd_comgr_status_t, amd_comgr_action_info_t action_info, const char* isa_name
amd_comgr_action_info_set_language: amd_comgr_status_t, amd_comgr_action_info_t action_info, amd_comgr_language_t language
amd_comgr_action_info_set_logging: amd_comgr_status_t, amd_comgr_action_info_t action_info, bool logging
amd_comgr_action_info_set_option_list: amd_comgr_status_t, amd_comgr_action_info_t action_info, const char** options, size_t count
amd_comgr_action_info_set_options: amd_comgr_status_t, amd_comgr_action_info_t action_info, const char* options
amd_comgr_action_info_set_vfs: amd_comgr_status_t, amd_comgr_action_info_t action_info, bool should_use_vfs
amd_comgr_action_info_set_working_directory_path: amd_comgr_status_t, amd_comgr_action_info_t action_info, const char* path
amd_comgr_create_action_info: amd_comgr_status_t, amd_comgr_action_info_t* action_info
amd_comgr_create_data: amd_comgr_status_t, amd_comgr_data_kind_t kind, amd_comgr_data_t* data
amd_comgr_create_data_set: amd_comgr_status_t, amd_comgr_data_set_t* data_set
amd_comgr_create_disassembly_info: amd_comgr_status_t, const char* isa_name, amd_comgr_create_disassembly_info.read_memory_callback read_memory_callback, amd_comgr_create_disassembly_info.print_instruction_callback print_instruction_callback, amd_comgr_create_disassembly_info.print_address_annotation_callback print_address_annotation_callback, amd_comgr_disassembly_info_t* disassembly_info
amd_comgr_create_symbolizer_info: amd_comgr_status_t, amd_comgr_data_t code_object, amd_comgr_create_symbolizer_info.print_symbol_callback print_symbol_callback, amd_comgr_symbolizer_info_t* symbolizer_info
amd_comgr_data_set_add: amd_comgr_status_t, amd_comgr_data_set_t data_set, amd_comgr_data_t data
amd_comgr_data_set_remove: amd_comgr_status_t, amd_comgr_data_set_t data_set, amd_comgr_data_kind_t data_kind
amd_comgr_demangle_symbol_name: amd_comgr_status_t, amd_comgr_data_t mangled_symbol_name, amd_comgr_data_t* demangled_symbol_name
amd_comgr_destroy_action_info: amd_comgr_status_t, amd_comgr_action_info_t action_info
amd_comgr_destroy_data_set: amd_comgr_status_t, amd_comgr_data_set_t data_set
amd_comgr_destroy_disassembly_info: amd_comgr_status_t, amd_comgr_disassembly_info_t disassembly_info
amd_comgr_destroy_metadata: amd_comgr_status_t, amd_comgr_metadata_node_t metadata
amd_comgr_destroy_symbolizer_info: amd_comgr_status_t, amd_comgr_symbolizer_info_t symbolizer_info
amd_comgr_disassemble_instruction: amd_comgr_status_t, amd_comgr_disassembly_info_t disassembly_info, uint64_t address, void* user_data, uint64_t* size
amd_comgr_do_action: amd_comgr_status_t, amd_comgr_action_kind_t kind, amd_comgr_action_info_t info, amd_comgr_data_set_t input, amd_comgr_data_set_t result
amd_comgr_get_data: amd_comgr_status_t, amd_comgr_data_t data, size_t* size, char* bytes
amd_comgr_get_data_isa_name: amd_comgr_status_t, amd_comgr_data_t data, size_t* size, char* isa_name
amd_comgr_get_data_kind: amd_comgr_status_t, amd_comgr_data_t data, amd_comgr_data_kind_t* kind
amd_comgr_get_data_metadata: amd_comgr_status_t, amd_comgr_data_t data, amd_comgr_metadata_node_t* metadata
amd_comgr_get_data_name: amd_comgr_status_t, amd_comgr_data_t data, size_t* size, char* name
amd_comgr_get_isa_count: amd_comgr_status_t, size_t* count
amd_comgr_get_isa_metadata: amd_comgr_status_t, const char* isa_name, amd_comgr_metadata_node_t* metadata
amd_comgr_get_isa_name: amd_comgr_status_t, size_t index, const char** isa_name
amd_comgr_get_mangled_name: amd_comgr_status_t, amd_comgr_data_t data, size_t index, size_t* size, char* mangled_name
amd_comgr_get_metadata_kind: amd_comgr_status_t, amd_comgr_metadata_node_t metadata, amd_comgr_metadata_kind_t* kind
amd_comgr_get_metadata_list_size: amd_comgr_status_t, amd_comgr_metadata_node_t metadata, size_t* size
amd_comgr_get_metadata_map_size: amd_comgr_status_t, amd_comgr_metadata_node_t metadata, size_t* size
amd_comgr_get_metadata_string: amd_comgr_status_t, amd_comgr_metadata_node_t metadata, size_t* size, char* string
amd_comgr_get_version: void, size_t* major, size_t* minor
amd_comgr_hotswap_rewrite: amd_comgr_status_t, amd_comgr_data_t input, const char* source_isa_name, const char* target_isa_name, amd_comgr_data_t* output
amd_comgr_hotswap_rewrite_with_options: amd_comgr_status_t, amd_comgr_data_t input, const char* source_isa_name, const char* target_isa_name, const amd_comgr_hotswap_rewrite_options_t* rewrite_options, amd_comgr_data_t* output
amd_comgr_index_list_metadata: amd_comgr_status_t, amd_comgr_metadata_node_t metadata, size_t index, amd_comgr_metadata_node_t* value
amd_comgr_iterate_map_metadata: amd_comgr_status_t, amd_comgr_metadata_node_t metadata, amd_comgr_iterate_map_metadata.callback callback, void* user_data
amd_comgr_iterate_symbols: amd_comgr_status_t, amd_comgr_data_t data, amd_comgr_iterate_symbols.callback callback, void* user_data
amd_comgr_lookup_code_object: amd_comgr_status_t, amd_comgr_data_t data, amd_comgr_code_object_info_t* info_list, size_t info_list_size
amd_comgr_map_elf_virtual_address_to_code_object_offset: amd_comgr_status_t, amd_comgr_data_t data, uint64_t elf_virtual_address, uint64_t* code_object_offset, uint64_t* slice_size, bool* nobits
amd_comgr_map_name_expression_to_symbol_name: amd_comgr_status_t, amd_comgr_data_t data, size_t* size, char* name_expression, char* symbol_name
amd_comgr_metadata_lookup: amd_comgr_status_t, amd_comgr_metadata_node_t metadata, const char* key, amd_comgr_metadata_node_t* value
amd_comgr_populate_mangled_names: amd_comgr_status_t, amd_comgr_data_t data, size_t* count
amd_comgr_populate_name_expression_map: amd_comgr_status_t, amd_comgr_data_t data, size_t* count
amd_comgr_release_data: amd_comgr_status_t, amd_comgr_data_t data
amd_comgr_set_data: amd_comgr_status_t, amd_comgr_data_t data, size_t size, const char* bytes
amd_comgr_set_data_from_file_slice: amd_comgr_status_t, amd_comgr_data_t data, int file_descriptor, uint64_t offset, uint64_t size
amd_comgr_set_data_name: amd_comgr_status_t, amd_comgr_data_t data, const char* name
amd_comgr_status_string: amd_comgr_status_t, amd_comgr_status_t status, const char** status_string
amd_comgr_symbol_get_info: amd_comgr_status_t, amd_comgr_symbol_t symbol, amd_comgr_symbol_info_t attribute, void* value
amd_comgr_symbol_lookup: amd_comgr_status_t, amd_comgr_data_t data, const char* name, amd_comgr_symbol_t* symbol
amd_comgr_symbolize: amd_comgr_status_t, amd_comgr_symbolizer_info_t symbolizer_info, uint64_t address, bool is_code, void* user_data
""",
        },
        statuses={
            "amd_comgr_status_t": schema.StatusType(
                successes=(0,),
                names="amd_comgr_status_t__enumvalues",
                describer="amd_comgr_status_string",
            ),
        },
        hints={
            "AMD_COMGR_STATUS_ERROR": "After amd_comgr_action_info_set_logging, an action's results include its log.",
        },
        roles="""
amd_comgr_action_info_get_block_sizes: length:count block_sizes
amd_comgr_action_info_get_bundle_entry_id: length:size bundle_entry_id
amd_comgr_action_info_get_isa_name: length:size isa_name
amd_comgr_action_info_get_option_list_item: length:size option
amd_comgr_action_info_get_options: length:size options
amd_comgr_action_info_get_working_directory_path: length:size path
amd_comgr_action_info_set_block_sizes: length:count block_sizes
amd_comgr_action_info_set_bundle_entry_ids: length:count bundle_entry_ids
amd_comgr_action_info_set_option_list: length:count options
amd_comgr_create_disassembly_info: forever read_memory_callback, forever print_instruction_callback, forever print_address_annotation_callback
amd_comgr_create_symbolizer_info: forever print_symbol_callback
amd_comgr_get_data: binary bytes, length:size bytes
amd_comgr_get_data_isa_name: length:size isa_name
amd_comgr_get_data_name: length:size name
amd_comgr_get_mangled_name: length:size mangled_name
amd_comgr_get_metadata_string: length:size string
amd_comgr_iterate_map_metadata: call callback
amd_comgr_iterate_symbols: call callback
amd_comgr_map_name_expression_to_symbol_name: length:size symbol_name
amd_comgr_set_data: length:size bytes
""",
    )


__getattr__, __dir__ = _attach(globals(), table_format=1)

# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="overload-overlap, overload-cannot-match"

import ctypes as _c
from collections.abc import Callable as _Callable
from typing import Any as _Any, overload as _overload
from typing_extensions import TypeVar as _TypeVar

from . import _typing as _t
from . import comgr as _raw
from ._typing.helpers import *

AMD_COMGR_ACTION_ADD_DEVICE_LIBRARIES: int
AMD_COMGR_ACTION_ADD_PRECOMPILED_HEADERS: int
AMD_COMGR_ACTION_ASSEMBLE_SOURCE_TO_RELOCATABLE: int
AMD_COMGR_ACTION_CODEGEN_BC_TO_ASSEMBLY: int
AMD_COMGR_ACTION_CODEGEN_BC_TO_RELOCATABLE: int
AMD_COMGR_ACTION_COMPILE_SOURCE_TO_BC: int
AMD_COMGR_ACTION_COMPILE_SOURCE_TO_EXECUTABLE: int
AMD_COMGR_ACTION_COMPILE_SOURCE_TO_FATBIN: int
AMD_COMGR_ACTION_COMPILE_SOURCE_TO_RELOCATABLE: int
AMD_COMGR_ACTION_COMPILE_SOURCE_TO_SPIRV: int
AMD_COMGR_ACTION_COMPILE_SOURCE_WITH_DEVICE_LIBS_TO_BC: int
AMD_COMGR_ACTION_COMPILE_SPIRV_TO_RELOCATABLE: int
AMD_COMGR_ACTION_DISASSEMBLE_BYTES_TO_SOURCE: int
AMD_COMGR_ACTION_DISASSEMBLE_EXECUTABLE_TO_SOURCE: int
AMD_COMGR_ACTION_DISASSEMBLE_RELOCATABLE_TO_SOURCE: int
AMD_COMGR_ACTION_LAST: int
AMD_COMGR_ACTION_LINK_BC_TO_BC: int
AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE: int
AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_RELOCATABLE: int
AMD_COMGR_ACTION_OPTIMIZE_BC_TO_BC: int
AMD_COMGR_ACTION_SOURCE_TO_PREPROCESSOR: int
AMD_COMGR_ACTION_TRANSLATE_SPIRV_TO_BC: int
AMD_COMGR_ACTION_UNBUNDLE: int
AMD_COMGR_DATA_KIND_AR: int
AMD_COMGR_DATA_KIND_AR_BUNDLE: int
AMD_COMGR_DATA_KIND_BC: int
AMD_COMGR_DATA_KIND_BC_BUNDLE: int
AMD_COMGR_DATA_KIND_BYTES: int
AMD_COMGR_DATA_KIND_DIAGNOSTIC: int
AMD_COMGR_DATA_KIND_EXECUTABLE: int
AMD_COMGR_DATA_KIND_FATBIN: int
AMD_COMGR_DATA_KIND_INCLUDE: int
AMD_COMGR_DATA_KIND_LAST: int
AMD_COMGR_DATA_KIND_LOG: int
AMD_COMGR_DATA_KIND_OBJ_BUNDLE: int
AMD_COMGR_DATA_KIND_PRECOMPILED_HEADER: int
AMD_COMGR_DATA_KIND_RELOCATABLE: int
AMD_COMGR_DATA_KIND_SOURCE: int
AMD_COMGR_DATA_KIND_SPIRV: int
AMD_COMGR_DATA_KIND_UNDEF: int
AMD_COMGR_HOTSWAP_REWRITE_FLAG_ENTRY_TRAMPOLINES: int
AMD_COMGR_HOTSWAP_REWRITE_FLAG_NONE: int
AMD_COMGR_HOTSWAP_REWRITE_FLAG_STRICT_MODE: int
AMD_COMGR_INTERFACE_VERSION_MAJOR: int
AMD_COMGR_INTERFACE_VERSION_MINOR: int
AMD_COMGR_LANGUAGE_HC: int
AMD_COMGR_LANGUAGE_HIP: int
AMD_COMGR_LANGUAGE_LAST: int
AMD_COMGR_LANGUAGE_LLVM_IR: int
AMD_COMGR_LANGUAGE_NONE: int
AMD_COMGR_LANGUAGE_OPENCL_1_2: int
AMD_COMGR_LANGUAGE_OPENCL_2_0: int
AMD_COMGR_METADATA_KIND_LAST: int
AMD_COMGR_METADATA_KIND_LIST: int
AMD_COMGR_METADATA_KIND_MAP: int
AMD_COMGR_METADATA_KIND_NULL: int
AMD_COMGR_METADATA_KIND_STRING: int
AMD_COMGR_STATUS_ERROR: int
AMD_COMGR_STATUS_ERROR_INVALID_ARGUMENT: int
AMD_COMGR_STATUS_ERROR_OUT_OF_RESOURCES: int
AMD_COMGR_STATUS_SUCCESS: int
AMD_COMGR_SYMBOL_INFO_IS_UNDEFINED: int
AMD_COMGR_SYMBOL_INFO_LAST: int
AMD_COMGR_SYMBOL_INFO_NAME: int
AMD_COMGR_SYMBOL_INFO_NAME_LENGTH: int
AMD_COMGR_SYMBOL_INFO_SIZE: int
AMD_COMGR_SYMBOL_INFO_TYPE: int
AMD_COMGR_SYMBOL_INFO_VALUE: int
AMD_COMGR_SYMBOL_TYPE_AMDGPU_HSA_KERNEL: int
AMD_COMGR_SYMBOL_TYPE_COMMON: int
AMD_COMGR_SYMBOL_TYPE_FILE: int
AMD_COMGR_SYMBOL_TYPE_FUNC: int
AMD_COMGR_SYMBOL_TYPE_NOTYPE: int
AMD_COMGR_SYMBOL_TYPE_OBJECT: int
AMD_COMGR_SYMBOL_TYPE_SECTION: int
AMD_COMGR_SYMBOL_TYPE_UNKNOWN: int
@_t.c_function
def amd_comgr_action_data_count(data_set: struct_amd_comgr_data_set_s, data_kind: _t.Int, count: _t.IntPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_action_data_count(amd_comgr_data_set_t data_set, amd_comgr_data_kind_t data_kind, size_t* count)

    Since version 1.8."""
@_t.c_function
def amd_comgr_action_data_get_data(data_set: struct_amd_comgr_data_set_s, data_kind: _t.Int, index: _t.Int, data: _t.PointerTo[struct_amd_comgr_data_s], /) -> int:
    """amd_comgr_status_t amd_comgr_action_data_get_data(amd_comgr_data_set_t data_set, amd_comgr_data_kind_t data_kind, size_t index, amd_comgr_data_t* data)

    Since version 1.8."""
@_t.c_function
def amd_comgr_action_info_get_block_sizes(action_info: struct_amd_comgr_action_info_s, count: _t.Int, block_sizes: _t.IntPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_action_info_get_block_sizes(amd_comgr_action_info_t action_info, size_t count, size_t* block_sizes)"""
@_t.c_function
def amd_comgr_action_info_get_block_sizes_count(action_info: struct_amd_comgr_action_info_s, count: _t.IntPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_action_info_get_block_sizes_count(amd_comgr_action_info_t action_info, size_t* count)"""
@_t.c_function
def amd_comgr_action_info_get_bundle_entry_id(action_info: struct_amd_comgr_action_info_s, index: _t.Int, size: _t.IntPointer, bundle_entry_id: _t.CharPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_action_info_get_bundle_entry_id(amd_comgr_action_info_t action_info, size_t index, size_t* size, char* bundle_entry_id)

    Since version 2.8."""
@_t.c_function
def amd_comgr_action_info_get_bundle_entry_id_count(action_info: struct_amd_comgr_action_info_s, count: _t.IntPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_action_info_get_bundle_entry_id_count(amd_comgr_action_info_t action_info, size_t* count)

    Since version 2.8."""
@_t.c_function
def amd_comgr_action_info_get_isa_name(action_info: struct_amd_comgr_action_info_s, size: _t.IntPointer, isa_name: _t.CharPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_action_info_get_isa_name(amd_comgr_action_info_t action_info, size_t* size, char* isa_name)

    Since version 2.0."""
@_t.c_function
def amd_comgr_action_info_get_language(action_info: struct_amd_comgr_action_info_s, language: _t.IntPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_action_info_get_language(amd_comgr_action_info_t action_info, amd_comgr_language_t* language)

    Since version 1.8."""
@_t.c_function
def amd_comgr_action_info_get_logging(action_info: struct_amd_comgr_action_info_s, logging: _t.PointerTo[_c.c_bool], /) -> int:
    """amd_comgr_status_t amd_comgr_action_info_get_logging(amd_comgr_action_info_t action_info, bool* logging)

    Since version 1.8."""
@_t.c_function
def amd_comgr_action_info_get_option_list_count(action_info: struct_amd_comgr_action_info_s, count: _t.IntPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_action_info_get_option_list_count(amd_comgr_action_info_t action_info, size_t* count)

    Since version 1.8."""
@_t.c_function
def amd_comgr_action_info_get_option_list_item(action_info: struct_amd_comgr_action_info_s, index: _t.Int, size: _t.IntPointer, option: _t.CharPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_action_info_get_option_list_item(amd_comgr_action_info_t action_info, size_t index, size_t* size, char* option)

    Since version 1.8."""
@_t.c_function
def amd_comgr_action_info_get_options(action_info: struct_amd_comgr_action_info_s, size: _t.IntPointer, options: _t.CharPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_action_info_get_options(amd_comgr_action_info_t action_info, size_t* size, char* options)

    Since version 1.8."""
@_t.c_function
def amd_comgr_action_info_get_working_directory_path(action_info: struct_amd_comgr_action_info_s, size: _t.IntPointer, path: _t.CharPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_action_info_get_working_directory_path(amd_comgr_action_info_t action_info, size_t* size, char* path)

    Since version 1.8."""
@_t.c_function
def amd_comgr_action_info_set_block_sizes(action_info: struct_amd_comgr_action_info_s, block_sizes: _t.IntPointer, count: _t.Int, /) -> int:
    """amd_comgr_status_t amd_comgr_action_info_set_block_sizes(amd_comgr_action_info_t action_info, const size_t* block_sizes, size_t count)"""
@_t.c_function
def amd_comgr_action_info_set_bundle_entry_ids(action_info: struct_amd_comgr_action_info_s, bundle_entry_ids: _t.PointerPointer, count: _t.Int, /) -> int:
    """amd_comgr_status_t amd_comgr_action_info_set_bundle_entry_ids(amd_comgr_action_info_t action_info, const char** bundle_entry_ids, size_t count)

    Since version 2.8."""
@_t.c_function
def amd_comgr_action_info_set_device_lib_linking(action_info: struct_amd_comgr_action_info_s, should_link_device_libs: _t.Int, /) -> int:
    """amd_comgr_status_t amd_comgr_action_info_set_device_lib_linking(amd_comgr_action_info_t action_info, bool should_link_device_libs)"""
@_t.c_function
def amd_comgr_action_info_set_isa_name(action_info: struct_amd_comgr_action_info_s, isa_name: _t.CharPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_action_info_set_isa_name(amd_comgr_action_info_t action_info, const char* isa_name)

    Since version 2.0."""
@_t.c_function
def amd_comgr_action_info_set_language(action_info: struct_amd_comgr_action_info_s, language: _t.Int, /) -> int:
    """amd_comgr_status_t amd_comgr_action_info_set_language(amd_comgr_action_info_t action_info, amd_comgr_language_t language)

    Since version 1.8."""
@_t.c_function
def amd_comgr_action_info_set_logging(action_info: struct_amd_comgr_action_info_s, logging: _t.Int, /) -> int:
    """amd_comgr_status_t amd_comgr_action_info_set_logging(amd_comgr_action_info_t action_info, bool logging)

    Since version 1.8."""
@_t.c_function
def amd_comgr_action_info_set_option_list(action_info: struct_amd_comgr_action_info_s, options: _t.PointerPointer, count: _t.Int, /) -> int:
    """amd_comgr_status_t amd_comgr_action_info_set_option_list(amd_comgr_action_info_t action_info, const char** options, size_t count)

    Since version 1.8."""
@_t.c_function
def amd_comgr_action_info_set_options(action_info: struct_amd_comgr_action_info_s, options: _t.CharPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_action_info_set_options(amd_comgr_action_info_t action_info, const char* options)

    Since version 1.8."""
@_t.c_function
def amd_comgr_action_info_set_vfs(action_info: struct_amd_comgr_action_info_s, should_use_vfs: _t.Int, /) -> int:
    """amd_comgr_status_t amd_comgr_action_info_set_vfs(amd_comgr_action_info_t action_info, bool should_use_vfs)"""
@_t.c_function
def amd_comgr_action_info_set_working_directory_path(action_info: struct_amd_comgr_action_info_s, path: _t.CharPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_action_info_set_working_directory_path(amd_comgr_action_info_t action_info, const char* path)

    Since version 1.8."""
amd_comgr_action_info_t: _t.TypeAlias = struct_amd_comgr_action_info_s
amd_comgr_action_kind_s: _t.TypeAlias = _c.c_uint32
amd_comgr_action_kind_s__enumvalues: dict[int, str]
amd_comgr_action_kind_t: _t.TypeAlias = _c.c_uint32
amd_comgr_action_kind_t__enumvalues: dict[int, str]
amd_comgr_code_object_info_t: _t.TypeAlias = struct_code_object_info_s
@_t.c_function
def amd_comgr_create_action_info(action_info: _t.PointerTo[struct_amd_comgr_action_info_s], /) -> int:
    """amd_comgr_status_t amd_comgr_create_action_info(amd_comgr_action_info_t* action_info)

    Since version 1.8."""
@_t.c_function
def amd_comgr_create_data(kind: _t.Int, data: _t.PointerTo[struct_amd_comgr_data_s], /) -> int:
    """amd_comgr_status_t amd_comgr_create_data(amd_comgr_data_kind_t kind, amd_comgr_data_t* data)

    Since version 1.8."""
@_t.c_function
def amd_comgr_create_data_set(data_set: _t.PointerTo[struct_amd_comgr_data_set_s], /) -> int:
    """amd_comgr_status_t amd_comgr_create_data_set(amd_comgr_data_set_t* data_set)

    Since version 1.8."""
@_t.c_function
def amd_comgr_create_disassembly_info(isa_name: _t.CharPointer, read_memory_callback: _t.AnyCallback, print_instruction_callback: _t.AnyCallback, print_address_annotation_callback: _t.AnyCallback, disassembly_info: _t.PointerTo[struct_amd_comgr_disassembly_info_s], /) -> int:
    """amd_comgr_status_t amd_comgr_create_disassembly_info(const char* isa_name, uint64_t (*read_memory_callback)(uint64_t from, char* to, uint64_t size, void* user_data), void (*print_instruction_callback)(const char* instruction, void* user_data), void (*print_address_annotation_callback)(uint64_t address, void* user_data), amd_comgr_disassembly_info_t* disassembly_info)

    Since version 2.0."""
@_t.c_function
def amd_comgr_create_symbolizer_info(code_object: struct_amd_comgr_data_s, print_symbol_callback: _t.AnyCallback, symbolizer_info: _t.PointerTo[struct_amd_comgr_symbolizer_info_s], /) -> int:
    """amd_comgr_status_t amd_comgr_create_symbolizer_info(amd_comgr_data_t code_object, void (*print_symbol_callback)(const char* symbol, void* user_data), amd_comgr_symbolizer_info_t* symbolizer_info)

    Since version 2.4."""
amd_comgr_data_kind_s: _t.TypeAlias = _c.c_uint32
amd_comgr_data_kind_s__enumvalues: dict[int, str]
amd_comgr_data_kind_t: _t.TypeAlias = _c.c_uint32
amd_comgr_data_kind_t__enumvalues: dict[int, str]
@_t.c_function
def amd_comgr_data_set_add(data_set: struct_amd_comgr_data_set_s, data: struct_amd_comgr_data_s, /) -> int:
    """amd_comgr_status_t amd_comgr_data_set_add(amd_comgr_data_set_t data_set, amd_comgr_data_t data)

    Since version 1.8."""
@_t.c_function
def amd_comgr_data_set_remove(data_set: struct_amd_comgr_data_set_s, data_kind: _t.Int, /) -> int:
    """amd_comgr_status_t amd_comgr_data_set_remove(amd_comgr_data_set_t data_set, amd_comgr_data_kind_t data_kind)

    Since version 1.8."""
amd_comgr_data_set_t: _t.TypeAlias = struct_amd_comgr_data_set_s
amd_comgr_data_t: _t.TypeAlias = struct_amd_comgr_data_s
@_t.c_function
def amd_comgr_demangle_symbol_name(mangled_symbol_name: struct_amd_comgr_data_s, demangled_symbol_name: _t.PointerTo[struct_amd_comgr_data_s], /) -> int:
    """amd_comgr_status_t amd_comgr_demangle_symbol_name(amd_comgr_data_t mangled_symbol_name, amd_comgr_data_t* demangled_symbol_name)

    Since version 2.2."""
@_t.c_function
def amd_comgr_destroy_action_info(action_info: struct_amd_comgr_action_info_s, /) -> int:
    """amd_comgr_status_t amd_comgr_destroy_action_info(amd_comgr_action_info_t action_info)

    Since version 1.8."""
@_t.c_function
def amd_comgr_destroy_data_set(data_set: struct_amd_comgr_data_set_s, /) -> int:
    """amd_comgr_status_t amd_comgr_destroy_data_set(amd_comgr_data_set_t data_set)

    Since version 1.8."""
@_t.c_function
def amd_comgr_destroy_disassembly_info(disassembly_info: struct_amd_comgr_disassembly_info_s, /) -> int:
    """amd_comgr_status_t amd_comgr_destroy_disassembly_info(amd_comgr_disassembly_info_t disassembly_info)

    Since version 1.8."""
@_t.c_function
def amd_comgr_destroy_metadata(metadata: struct_amd_comgr_metadata_node_s, /) -> int:
    """amd_comgr_status_t amd_comgr_destroy_metadata(amd_comgr_metadata_node_t metadata)

    Since version 1.8."""
@_t.c_function
def amd_comgr_destroy_symbolizer_info(symbolizer_info: struct_amd_comgr_symbolizer_info_s, /) -> int:
    """amd_comgr_status_t amd_comgr_destroy_symbolizer_info(amd_comgr_symbolizer_info_t symbolizer_info)

    Since version 2.4."""
@_t.c_function
def amd_comgr_disassemble_instruction(disassembly_info: struct_amd_comgr_disassembly_info_s, address: _t.Int, user_data: _t.VoidPointer, size: _t.IntPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_disassemble_instruction(amd_comgr_disassembly_info_t disassembly_info, uint64_t address, void* user_data, uint64_t* size)

    Since version 1.8."""
amd_comgr_disassembly_info_t: _t.TypeAlias = struct_amd_comgr_disassembly_info_s
@_t.c_function
def amd_comgr_do_action(kind: _t.Int, info: struct_amd_comgr_action_info_s, input: struct_amd_comgr_data_set_s, result: struct_amd_comgr_data_set_s, /) -> int:
    """amd_comgr_status_t amd_comgr_do_action(amd_comgr_action_kind_t kind, amd_comgr_action_info_t info, amd_comgr_data_set_t input, amd_comgr_data_set_t result)

    Since version 1.8."""
@_t.c_function
def amd_comgr_get_data(data: struct_amd_comgr_data_s, size: _t.IntPointer, bytes: _t.CharPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_get_data(amd_comgr_data_t data, size_t* size, char* bytes)

    Since version 1.8."""
@_t.c_function
def amd_comgr_get_data_isa_name(data: struct_amd_comgr_data_s, size: _t.IntPointer, isa_name: _t.CharPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_get_data_isa_name(amd_comgr_data_t data, size_t* size, char* isa_name)

    Since version 2.0."""
@_t.c_function
def amd_comgr_get_data_kind(data: struct_amd_comgr_data_s, kind: _t.IntPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_get_data_kind(amd_comgr_data_t data, amd_comgr_data_kind_t* kind)

    Since version 1.8."""
@_t.c_function
def amd_comgr_get_data_metadata(data: struct_amd_comgr_data_s, metadata: _t.PointerTo[struct_amd_comgr_metadata_node_s], /) -> int:
    """amd_comgr_status_t amd_comgr_get_data_metadata(amd_comgr_data_t data, amd_comgr_metadata_node_t* metadata)

    Since version 1.8."""
@_t.c_function
def amd_comgr_get_data_name(data: struct_amd_comgr_data_s, size: _t.IntPointer, name: _t.CharPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_get_data_name(amd_comgr_data_t data, size_t* size, char* name)

    Since version 1.8."""
@_t.c_function
def amd_comgr_get_isa_count(count: _t.IntPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_get_isa_count(size_t* count)

    Since version 2.0."""
@_t.c_function
def amd_comgr_get_isa_metadata(isa_name: _t.CharPointer, metadata: _t.PointerTo[struct_amd_comgr_metadata_node_s], /) -> int:
    """amd_comgr_status_t amd_comgr_get_isa_metadata(const char* isa_name, amd_comgr_metadata_node_t* metadata)

    Since version 2.0."""
@_t.c_function
def amd_comgr_get_isa_name(index: _t.Int, isa_name: _t.PointerPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_get_isa_name(size_t index, const char** isa_name)

    Since version 2.0."""
@_t.c_function
def amd_comgr_get_mangled_name(data: struct_amd_comgr_data_s, index: _t.Int, size: _t.IntPointer, mangled_name: _t.CharPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_get_mangled_name(amd_comgr_data_t data, size_t index, size_t* size, char* mangled_name)

    Since version 2.5."""
@_t.c_function
def amd_comgr_get_metadata_kind(metadata: struct_amd_comgr_metadata_node_s, kind: _t.IntPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_get_metadata_kind(amd_comgr_metadata_node_t metadata, amd_comgr_metadata_kind_t* kind)

    Since version 1.8."""
@_t.c_function
def amd_comgr_get_metadata_list_size(metadata: struct_amd_comgr_metadata_node_s, size: _t.IntPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_get_metadata_list_size(amd_comgr_metadata_node_t metadata, size_t* size)

    Since version 1.8."""
@_t.c_function
def amd_comgr_get_metadata_map_size(metadata: struct_amd_comgr_metadata_node_s, size: _t.IntPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_get_metadata_map_size(amd_comgr_metadata_node_t metadata, size_t* size)

    Since version 1.8."""
@_t.c_function
def amd_comgr_get_metadata_string(metadata: struct_amd_comgr_metadata_node_s, size: _t.IntPointer, string: _t.CharPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_get_metadata_string(amd_comgr_metadata_node_t metadata, size_t* size, char* string)

    Since version 1.8."""
@_t.c_function
def amd_comgr_get_version(major: _t.IntPointer, minor: _t.IntPointer, /) -> None:
    """void amd_comgr_get_version(size_t* major, size_t* minor)

    Since version 1.8."""
@_t.c_function
def amd_comgr_hotswap_rewrite(input: struct_amd_comgr_data_s, source_isa_name: _t.CharPointer, target_isa_name: _t.CharPointer, output: _t.PointerTo[struct_amd_comgr_data_s], /) -> int:
    """amd_comgr_status_t amd_comgr_hotswap_rewrite(amd_comgr_data_t input, const char* source_isa_name, const char* target_isa_name, amd_comgr_data_t* output)"""
amd_comgr_hotswap_rewrite_flag_s: _t.TypeAlias = _c.c_uint32
amd_comgr_hotswap_rewrite_flag_s__enumvalues: dict[int, str]
amd_comgr_hotswap_rewrite_flag_t: _t.TypeAlias = _c.c_uint32
amd_comgr_hotswap_rewrite_flag_t__enumvalues: dict[int, str]
amd_comgr_hotswap_rewrite_options_t: _t.TypeAlias = struct_amd_comgr_hotswap_rewrite_options_s
@_t.c_function
def amd_comgr_hotswap_rewrite_with_options(input: struct_amd_comgr_data_s, source_isa_name: _t.CharPointer, target_isa_name: _t.CharPointer, rewrite_options: _t.PointerTo[struct_amd_comgr_hotswap_rewrite_options_s], output: _t.PointerTo[struct_amd_comgr_data_s], /) -> int:
    """amd_comgr_status_t amd_comgr_hotswap_rewrite_with_options(amd_comgr_data_t input, const char* source_isa_name, const char* target_isa_name, const amd_comgr_hotswap_rewrite_options_t* rewrite_options, amd_comgr_data_t* output)"""
@_t.c_function
def amd_comgr_index_list_metadata(metadata: struct_amd_comgr_metadata_node_s, index: _t.Int, value: _t.PointerTo[struct_amd_comgr_metadata_node_s], /) -> int:
    """amd_comgr_status_t amd_comgr_index_list_metadata(amd_comgr_metadata_node_t metadata, size_t index, amd_comgr_metadata_node_t* value)

    Since version 1.8."""
@_t.c_function
def amd_comgr_iterate_map_metadata(metadata: struct_amd_comgr_metadata_node_s, callback: _t.AnyCallback, user_data: _t.VoidPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_iterate_map_metadata(amd_comgr_metadata_node_t metadata, amd_comgr_status_t (*callback)(amd_comgr_metadata_node_t key, amd_comgr_metadata_node_t value, void* user_data), void* user_data)

    Since version 1.8."""
@_t.c_function
def amd_comgr_iterate_symbols(data: struct_amd_comgr_data_s, callback: _t.AnyCallback, user_data: _t.VoidPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_iterate_symbols(amd_comgr_data_t data, amd_comgr_status_t (*callback)(amd_comgr_symbol_t symbol, void* user_data), void* user_data)

    Since version 1.8."""
amd_comgr_language_s: _t.TypeAlias = _c.c_uint32
amd_comgr_language_s__enumvalues: dict[int, str]
amd_comgr_language_t: _t.TypeAlias = _c.c_uint32
amd_comgr_language_t__enumvalues: dict[int, str]
@_t.c_function
def amd_comgr_lookup_code_object(data: struct_amd_comgr_data_s, info_list: _t.PointerTo[struct_code_object_info_s], info_list_size: _t.Int, /) -> int:
    """amd_comgr_status_t amd_comgr_lookup_code_object(amd_comgr_data_t data, amd_comgr_code_object_info_t* info_list, size_t info_list_size)

    Since version 2.3."""
@_t.c_function
def amd_comgr_map_elf_virtual_address_to_code_object_offset(data: struct_amd_comgr_data_s, elf_virtual_address: _t.Int, code_object_offset: _t.IntPointer, slice_size: _t.IntPointer, nobits: _t.PointerTo[_c.c_bool], /) -> int:
    """amd_comgr_status_t amd_comgr_map_elf_virtual_address_to_code_object_offset(amd_comgr_data_t data, uint64_t elf_virtual_address, uint64_t* code_object_offset, uint64_t* slice_size, bool* nobits)

    Since version 2.7."""
@_t.c_function
def amd_comgr_map_name_expression_to_symbol_name(data: struct_amd_comgr_data_s, size: _t.IntPointer, name_expression: _t.CharPointer, symbol_name: _t.CharPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_map_name_expression_to_symbol_name(amd_comgr_data_t data, size_t* size, char* name_expression, char* symbol_name)

    Since version 2.6."""
amd_comgr_metadata_kind_s: _t.TypeAlias = _c.c_uint32
amd_comgr_metadata_kind_s__enumvalues: dict[int, str]
amd_comgr_metadata_kind_t: _t.TypeAlias = _c.c_uint32
amd_comgr_metadata_kind_t__enumvalues: dict[int, str]
@_t.c_function
def amd_comgr_metadata_lookup(metadata: struct_amd_comgr_metadata_node_s, key: _t.CharPointer, value: _t.PointerTo[struct_amd_comgr_metadata_node_s], /) -> int:
    """amd_comgr_status_t amd_comgr_metadata_lookup(amd_comgr_metadata_node_t metadata, const char* key, amd_comgr_metadata_node_t* value)

    Since version 1.8."""
amd_comgr_metadata_node_t: _t.TypeAlias = struct_amd_comgr_metadata_node_s
@_t.c_function
def amd_comgr_populate_mangled_names(data: struct_amd_comgr_data_s, count: _t.IntPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_populate_mangled_names(amd_comgr_data_t data, size_t* count)

    Since version 2.5."""
@_t.c_function
def amd_comgr_populate_name_expression_map(data: struct_amd_comgr_data_s, count: _t.IntPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_populate_name_expression_map(amd_comgr_data_t data, size_t* count)

    Since version 2.6."""
@_t.c_function
def amd_comgr_release_data(data: struct_amd_comgr_data_s, /) -> int:
    """amd_comgr_status_t amd_comgr_release_data(amd_comgr_data_t data)

    Since version 1.8."""
@_t.c_function
def amd_comgr_set_data(data: struct_amd_comgr_data_s, size: _t.Int, bytes: _t.CharPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_set_data(amd_comgr_data_t data, size_t size, const char* bytes)

    Since version 1.8."""
@_t.c_function
def amd_comgr_set_data_from_file_slice(data: struct_amd_comgr_data_s, file_descriptor: _t.Int, offset: _t.Int, size: _t.Int, /) -> int:
    """amd_comgr_status_t amd_comgr_set_data_from_file_slice(amd_comgr_data_t data, int file_descriptor, uint64_t offset, uint64_t size)

    Since version 2.3."""
@_t.c_function
def amd_comgr_set_data_name(data: struct_amd_comgr_data_s, name: _t.CharPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_set_data_name(amd_comgr_data_t data, const char* name)

    Since version 1.8."""
amd_comgr_status_s: _t.TypeAlias = _c.c_uint32
amd_comgr_status_s__enumvalues: dict[int, str]
@_t.c_function
def amd_comgr_status_string(status: _t.Int, status_string: _t.PointerPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_status_string(amd_comgr_status_t status, const char** status_string)

    Since version 1.8."""
amd_comgr_status_t: _t.TypeAlias = _c.c_uint32
amd_comgr_status_t__enumvalues: dict[int, str]
@_t.c_function
def amd_comgr_symbol_get_info(symbol: struct_amd_comgr_symbol_s, attribute: _t.Int, value: _t.VoidPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_symbol_get_info(amd_comgr_symbol_t symbol, amd_comgr_symbol_info_t attribute, void* value)

    Since version 1.8."""
amd_comgr_symbol_info_s: _t.TypeAlias = _c.c_uint32
amd_comgr_symbol_info_s__enumvalues: dict[int, str]
amd_comgr_symbol_info_t: _t.TypeAlias = _c.c_uint32
amd_comgr_symbol_info_t__enumvalues: dict[int, str]
@_t.c_function
def amd_comgr_symbol_lookup(data: struct_amd_comgr_data_s, name: _t.CharPointer, symbol: _t.PointerTo[struct_amd_comgr_symbol_s], /) -> int:
    """amd_comgr_status_t amd_comgr_symbol_lookup(amd_comgr_data_t data, const char* name, amd_comgr_symbol_t* symbol)

    Since version 1.8."""
amd_comgr_symbol_t: _t.TypeAlias = struct_amd_comgr_symbol_s
amd_comgr_symbol_type_s: _t.TypeAlias = _c.c_int32
amd_comgr_symbol_type_s__enumvalues: dict[int, str]
amd_comgr_symbol_type_t: _t.TypeAlias = _c.c_int32
amd_comgr_symbol_type_t__enumvalues: dict[int, str]
@_t.c_function
def amd_comgr_symbolize(symbolizer_info: struct_amd_comgr_symbolizer_info_s, address: _t.Int, is_code: _t.Int, user_data: _t.VoidPointer, /) -> int:
    """amd_comgr_status_t amd_comgr_symbolize(amd_comgr_symbolizer_info_t symbolizer_info, uint64_t address, bool is_code, void* user_data)

    Since version 2.4."""
amd_comgr_symbolizer_info_t: _t.TypeAlias = struct_amd_comgr_symbolizer_info_s
size_t: _t.TypeAlias = _c.c_uint64
class struct_amd_comgr_action_info_s(_t.HandleStructure):
    handle: _t.IntField
    def __init__(self, handle: _t.Int = ...) -> None: ...
class struct_amd_comgr_data_s(_t.HandleStructure):
    handle: _t.IntField
    def __init__(self, handle: _t.Int = ...) -> None: ...
class struct_amd_comgr_data_set_s(_t.HandleStructure):
    handle: _t.IntField
    def __init__(self, handle: _t.Int = ...) -> None: ...
class struct_amd_comgr_disassembly_info_s(_t.HandleStructure):
    handle: _t.IntField
    def __init__(self, handle: _t.Int = ...) -> None: ...
class struct_amd_comgr_hotswap_rewrite_options_s(_t.Structure):
    size: _t.IntField
    flags: _t.IntField
    def __init__(self, size: _t.Int = ..., flags: _t.Int = ...) -> None: ...
class struct_amd_comgr_metadata_node_s(_t.HandleStructure):
    handle: _t.IntField
    def __init__(self, handle: _t.Int = ...) -> None: ...
class struct_amd_comgr_symbol_s(_t.HandleStructure):
    handle: _t.IntField
    def __init__(self, handle: _t.Int = ...) -> None: ...
class struct_amd_comgr_symbolizer_info_s(_t.HandleStructure):
    handle: _t.IntField
    def __init__(self, handle: _t.Int = ...) -> None: ...
class struct_code_object_info_s(_t.Structure):
    isa: _t.Field[_c._Pointer[_c.c_char], _t.CharPointer]
    size: _t.IntField
    offset: _t.IntField
    def __init__(self, isa: _t.CharPointer = ..., size: _t.Int = ..., offset: _t.Int = ...) -> None: ...
uint64_t: _t.TypeAlias = _c.c_uint64

# The values of `OUT`s.
_T_0 = _TypeVar("_T_0")
_T_1 = _TypeVar("_T_1")
_T_2 = _TypeVar("_T_2")
_bool_0 = _TypeVar("_bool_0", default=bool)
_bool_2 = _TypeVar("_bool_2", default=bool)
_int_0 = _TypeVar("_int_0", default=int)
_int_1 = _TypeVar("_int_1", default=int)
_str_None_0 = _TypeVar("_str_None_0", default=str | None)
_struct_amd_comgr_action_info_s_0 = _TypeVar("_struct_amd_comgr_action_info_s_0", default=_raw.struct_amd_comgr_action_info_s)
_struct_amd_comgr_data_s_0 = _TypeVar("_struct_amd_comgr_data_s_0", default=_raw.struct_amd_comgr_data_s)
_struct_amd_comgr_data_set_s_0 = _TypeVar("_struct_amd_comgr_data_set_s_0", default=_raw.struct_amd_comgr_data_set_s)
_struct_amd_comgr_disassembly_info_s_0 = _TypeVar("_struct_amd_comgr_disassembly_info_s_0", default=_raw.struct_amd_comgr_disassembly_info_s)
_struct_amd_comgr_metadata_node_s_0 = _TypeVar("_struct_amd_comgr_metadata_node_s_0", default=_raw.struct_amd_comgr_metadata_node_s)
_struct_amd_comgr_symbol_s_0 = _TypeVar("_struct_amd_comgr_symbol_s_0", default=_raw.struct_amd_comgr_symbol_s)
_struct_amd_comgr_symbolizer_info_s_0 = _TypeVar("_struct_amd_comgr_symbolizer_info_s_0", default=_raw.struct_amd_comgr_symbolizer_info_s)
_struct_code_object_info_s_0 = _TypeVar("_struct_code_object_info_s_0", default=_raw.struct_code_object_info_s)

# What gpuctypes.checked gives for this module.
_checked: _Checked
class _Checked(_t.Checked):
    AMD_COMGR_ACTION_ADD_DEVICE_LIBRARIES: int
    AMD_COMGR_ACTION_ADD_PRECOMPILED_HEADERS: int
    AMD_COMGR_ACTION_ASSEMBLE_SOURCE_TO_RELOCATABLE: int
    AMD_COMGR_ACTION_CODEGEN_BC_TO_ASSEMBLY: int
    AMD_COMGR_ACTION_CODEGEN_BC_TO_RELOCATABLE: int
    AMD_COMGR_ACTION_COMPILE_SOURCE_TO_BC: int
    AMD_COMGR_ACTION_COMPILE_SOURCE_TO_EXECUTABLE: int
    AMD_COMGR_ACTION_COMPILE_SOURCE_TO_FATBIN: int
    AMD_COMGR_ACTION_COMPILE_SOURCE_TO_RELOCATABLE: int
    AMD_COMGR_ACTION_COMPILE_SOURCE_TO_SPIRV: int
    AMD_COMGR_ACTION_COMPILE_SOURCE_WITH_DEVICE_LIBS_TO_BC: int
    AMD_COMGR_ACTION_COMPILE_SPIRV_TO_RELOCATABLE: int
    AMD_COMGR_ACTION_DISASSEMBLE_BYTES_TO_SOURCE: int
    AMD_COMGR_ACTION_DISASSEMBLE_EXECUTABLE_TO_SOURCE: int
    AMD_COMGR_ACTION_DISASSEMBLE_RELOCATABLE_TO_SOURCE: int
    AMD_COMGR_ACTION_LAST: int
    AMD_COMGR_ACTION_LINK_BC_TO_BC: int
    AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE: int
    AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_RELOCATABLE: int
    AMD_COMGR_ACTION_OPTIMIZE_BC_TO_BC: int
    AMD_COMGR_ACTION_SOURCE_TO_PREPROCESSOR: int
    AMD_COMGR_ACTION_TRANSLATE_SPIRV_TO_BC: int
    AMD_COMGR_ACTION_UNBUNDLE: int
    AMD_COMGR_DATA_KIND_AR: int
    AMD_COMGR_DATA_KIND_AR_BUNDLE: int
    AMD_COMGR_DATA_KIND_BC: int
    AMD_COMGR_DATA_KIND_BC_BUNDLE: int
    AMD_COMGR_DATA_KIND_BYTES: int
    AMD_COMGR_DATA_KIND_DIAGNOSTIC: int
    AMD_COMGR_DATA_KIND_EXECUTABLE: int
    AMD_COMGR_DATA_KIND_FATBIN: int
    AMD_COMGR_DATA_KIND_INCLUDE: int
    AMD_COMGR_DATA_KIND_LAST: int
    AMD_COMGR_DATA_KIND_LOG: int
    AMD_COMGR_DATA_KIND_OBJ_BUNDLE: int
    AMD_COMGR_DATA_KIND_PRECOMPILED_HEADER: int
    AMD_COMGR_DATA_KIND_RELOCATABLE: int
    AMD_COMGR_DATA_KIND_SOURCE: int
    AMD_COMGR_DATA_KIND_SPIRV: int
    AMD_COMGR_DATA_KIND_UNDEF: int
    AMD_COMGR_HOTSWAP_REWRITE_FLAG_ENTRY_TRAMPOLINES: int
    AMD_COMGR_HOTSWAP_REWRITE_FLAG_NONE: int
    AMD_COMGR_HOTSWAP_REWRITE_FLAG_STRICT_MODE: int
    AMD_COMGR_INTERFACE_VERSION_MAJOR: int
    AMD_COMGR_INTERFACE_VERSION_MINOR: int
    AMD_COMGR_LANGUAGE_HC: int
    AMD_COMGR_LANGUAGE_HIP: int
    AMD_COMGR_LANGUAGE_LAST: int
    AMD_COMGR_LANGUAGE_LLVM_IR: int
    AMD_COMGR_LANGUAGE_NONE: int
    AMD_COMGR_LANGUAGE_OPENCL_1_2: int
    AMD_COMGR_LANGUAGE_OPENCL_2_0: int
    AMD_COMGR_METADATA_KIND_LAST: int
    AMD_COMGR_METADATA_KIND_LIST: int
    AMD_COMGR_METADATA_KIND_MAP: int
    AMD_COMGR_METADATA_KIND_NULL: int
    AMD_COMGR_METADATA_KIND_STRING: int
    AMD_COMGR_STATUS_ERROR: int
    AMD_COMGR_STATUS_ERROR_INVALID_ARGUMENT: int
    AMD_COMGR_STATUS_ERROR_OUT_OF_RESOURCES: int
    AMD_COMGR_STATUS_SUCCESS: int
    AMD_COMGR_SYMBOL_INFO_IS_UNDEFINED: int
    AMD_COMGR_SYMBOL_INFO_LAST: int
    AMD_COMGR_SYMBOL_INFO_NAME: int
    AMD_COMGR_SYMBOL_INFO_NAME_LENGTH: int
    AMD_COMGR_SYMBOL_INFO_SIZE: int
    AMD_COMGR_SYMBOL_INFO_TYPE: int
    AMD_COMGR_SYMBOL_INFO_VALUE: int
    AMD_COMGR_SYMBOL_TYPE_AMDGPU_HSA_KERNEL: int
    AMD_COMGR_SYMBOL_TYPE_COMMON: int
    AMD_COMGR_SYMBOL_TYPE_FILE: int
    AMD_COMGR_SYMBOL_TYPE_FUNC: int
    AMD_COMGR_SYMBOL_TYPE_NOTYPE: int
    AMD_COMGR_SYMBOL_TYPE_OBJECT: int
    AMD_COMGR_SYMBOL_TYPE_SECTION: int
    AMD_COMGR_SYMBOL_TYPE_UNKNOWN: int
    @_overload
    @staticmethod
    def amd_comgr_action_data_count(data_set: _raw.struct_amd_comgr_data_set_s, data_kind: _t.Int, count: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amd_comgr_status_t amd_comgr_action_data_count(amd_comgr_data_set_t data_set, amd_comgr_data_kind_t data_kind, size_t* count)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_action_data_count(data_set: _raw.struct_amd_comgr_data_set_s, data_kind: _t.Int, count: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_action_data_get_data(data_set: _raw.struct_amd_comgr_data_set_s, data_kind: _t.Int, index: _t.Int, data: _t.PointerTo[_raw.struct_amd_comgr_data_s] | _t.Items[_raw.struct_amd_comgr_data_s], /) -> int:
        """amd_comgr_status_t amd_comgr_action_data_get_data(amd_comgr_data_set_t data_set, amd_comgr_data_kind_t data_kind, size_t index, amd_comgr_data_t* data)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_action_data_get_data(data_set: _raw.struct_amd_comgr_data_set_s, data_kind: _t.Int, index: _t.Int, data: _t.AnyOut[_struct_amd_comgr_data_s_0], /) -> _struct_amd_comgr_data_s_0: ...
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_block_sizes(action_info: _raw.struct_amd_comgr_action_info_s, count: _t.Int, block_sizes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amd_comgr_status_t amd_comgr_action_info_get_block_sizes(amd_comgr_action_info_t action_info, size_t count, size_t* block_sizes)"""
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_block_sizes(action_info: _raw.struct_amd_comgr_action_info_s, count: _t.Int, block_sizes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_block_sizes_count(action_info: _raw.struct_amd_comgr_action_info_s, count: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amd_comgr_status_t amd_comgr_action_info_get_block_sizes_count(amd_comgr_action_info_t action_info, size_t* count)"""
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_block_sizes_count(action_info: _raw.struct_amd_comgr_action_info_s, count: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_bundle_entry_id(action_info: _raw.struct_amd_comgr_action_info_s, index: _t.Int, size: _t.IntPointer | _t.Items[_t.Int], bundle_entry_id: _t.CharPointer | _t.Buffer, /) -> int:
        """amd_comgr_status_t amd_comgr_action_info_get_bundle_entry_id(amd_comgr_action_info_t action_info, size_t index, size_t* size, char* bundle_entry_id)

        Since version 2.8."""
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_bundle_entry_id(action_info: _raw.struct_amd_comgr_action_info_s, index: _t.Int, size: _t.AnyOut[_int_0], bundle_entry_id: _t.Out[_T_1], /) -> tuple[_int_0, _T_1]: ...
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_bundle_entry_id(action_info: _raw.struct_amd_comgr_action_info_s, index: _t.Int, size: _t.AnyOut[_int_0], bundle_entry_id: _t.CharPointer | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_bundle_entry_id(action_info: _raw.struct_amd_comgr_action_info_s, index: _t.Int, size: _t.IntPointer | _t.Items[_t.Int], bundle_entry_id: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_bundle_entry_id_count(action_info: _raw.struct_amd_comgr_action_info_s, count: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amd_comgr_status_t amd_comgr_action_info_get_bundle_entry_id_count(amd_comgr_action_info_t action_info, size_t* count)

        Since version 2.8."""
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_bundle_entry_id_count(action_info: _raw.struct_amd_comgr_action_info_s, count: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_isa_name(action_info: _raw.struct_amd_comgr_action_info_s, size: _t.IntPointer | _t.Items[_t.Int], isa_name: _t.CharPointer | _t.Buffer, /) -> int:
        """amd_comgr_status_t amd_comgr_action_info_get_isa_name(amd_comgr_action_info_t action_info, size_t* size, char* isa_name)

        Since version 2.0."""
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_isa_name(action_info: _raw.struct_amd_comgr_action_info_s, size: _t.AnyOut[_int_0], isa_name: _t.Out[_T_1], /) -> tuple[_int_0, _T_1]: ...
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_isa_name(action_info: _raw.struct_amd_comgr_action_info_s, size: _t.AnyOut[_int_0], isa_name: _t.CharPointer | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_isa_name(action_info: _raw.struct_amd_comgr_action_info_s, size: _t.IntPointer | _t.Items[_t.Int], isa_name: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_language(action_info: _raw.struct_amd_comgr_action_info_s, language: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amd_comgr_status_t amd_comgr_action_info_get_language(amd_comgr_action_info_t action_info, amd_comgr_language_t* language)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_language(action_info: _raw.struct_amd_comgr_action_info_s, language: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_logging(action_info: _raw.struct_amd_comgr_action_info_s, logging: _t.PointerTo[_c.c_bool] | _t.Items[_t.Int], /) -> int:
        """amd_comgr_status_t amd_comgr_action_info_get_logging(amd_comgr_action_info_t action_info, bool* logging)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_logging(action_info: _raw.struct_amd_comgr_action_info_s, logging: _t.AnyOut[_bool_0], /) -> _bool_0: ...
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_option_list_count(action_info: _raw.struct_amd_comgr_action_info_s, count: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amd_comgr_status_t amd_comgr_action_info_get_option_list_count(amd_comgr_action_info_t action_info, size_t* count)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_option_list_count(action_info: _raw.struct_amd_comgr_action_info_s, count: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_option_list_item(action_info: _raw.struct_amd_comgr_action_info_s, index: _t.Int, size: _t.IntPointer | _t.Items[_t.Int], option: _t.CharPointer | _t.Buffer, /) -> int:
        """amd_comgr_status_t amd_comgr_action_info_get_option_list_item(amd_comgr_action_info_t action_info, size_t index, size_t* size, char* option)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_option_list_item(action_info: _raw.struct_amd_comgr_action_info_s, index: _t.Int, size: _t.AnyOut[_int_0], option: _t.Out[_T_1], /) -> tuple[_int_0, _T_1]: ...
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_option_list_item(action_info: _raw.struct_amd_comgr_action_info_s, index: _t.Int, size: _t.AnyOut[_int_0], option: _t.CharPointer | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_option_list_item(action_info: _raw.struct_amd_comgr_action_info_s, index: _t.Int, size: _t.IntPointer | _t.Items[_t.Int], option: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_options(action_info: _raw.struct_amd_comgr_action_info_s, size: _t.IntPointer | _t.Items[_t.Int], options: _t.CharPointer | _t.Buffer, /) -> int:
        """amd_comgr_status_t amd_comgr_action_info_get_options(amd_comgr_action_info_t action_info, size_t* size, char* options)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_options(action_info: _raw.struct_amd_comgr_action_info_s, size: _t.AnyOut[_int_0], options: _t.Out[_T_1], /) -> tuple[_int_0, _T_1]: ...
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_options(action_info: _raw.struct_amd_comgr_action_info_s, size: _t.AnyOut[_int_0], options: _t.CharPointer | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_options(action_info: _raw.struct_amd_comgr_action_info_s, size: _t.IntPointer | _t.Items[_t.Int], options: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_working_directory_path(action_info: _raw.struct_amd_comgr_action_info_s, size: _t.IntPointer | _t.Items[_t.Int], path: _t.CharPointer | _t.Buffer, /) -> int:
        """amd_comgr_status_t amd_comgr_action_info_get_working_directory_path(amd_comgr_action_info_t action_info, size_t* size, char* path)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_working_directory_path(action_info: _raw.struct_amd_comgr_action_info_s, size: _t.AnyOut[_int_0], path: _t.Out[_T_1], /) -> tuple[_int_0, _T_1]: ...
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_working_directory_path(action_info: _raw.struct_amd_comgr_action_info_s, size: _t.AnyOut[_int_0], path: _t.CharPointer | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_action_info_get_working_directory_path(action_info: _raw.struct_amd_comgr_action_info_s, size: _t.IntPointer | _t.Items[_t.Int], path: _t.Out[_T_0], /) -> _T_0: ...
    @staticmethod
    def amd_comgr_action_info_set_block_sizes(action_info: _raw.struct_amd_comgr_action_info_s, block_sizes: _t.IntPointer | _t.ConstItems[_t.Int], count: _t.Int, /) -> int:
        """amd_comgr_status_t amd_comgr_action_info_set_block_sizes(amd_comgr_action_info_t action_info, const size_t* block_sizes, size_t count)"""
    @_overload
    @staticmethod
    def amd_comgr_action_info_set_bundle_entry_ids(action_info: _raw.struct_amd_comgr_action_info_s, bundle_entry_ids: _t.Strings, count: _t.Int, /) -> int:
        """amd_comgr_status_t amd_comgr_action_info_set_bundle_entry_ids(amd_comgr_action_info_t action_info, const char** bundle_entry_ids, size_t count)

        Since version 2.8."""
    @_overload
    @staticmethod
    def amd_comgr_action_info_set_bundle_entry_ids(action_info: _raw.struct_amd_comgr_action_info_s, bundle_entry_ids: _t.AnyOut[_str_None_0], count: _t.Int, /) -> _str_None_0: ...
    @staticmethod
    def amd_comgr_action_info_set_device_lib_linking(action_info: _raw.struct_amd_comgr_action_info_s, should_link_device_libs: _t.Int, /) -> int:
        """amd_comgr_status_t amd_comgr_action_info_set_device_lib_linking(amd_comgr_action_info_t action_info, bool should_link_device_libs)"""
    @staticmethod
    def amd_comgr_action_info_set_isa_name(action_info: _raw.struct_amd_comgr_action_info_s, isa_name: _t.Text, /) -> int:
        """amd_comgr_status_t amd_comgr_action_info_set_isa_name(amd_comgr_action_info_t action_info, const char* isa_name)

        Since version 2.0."""
    @staticmethod
    def amd_comgr_action_info_set_language(action_info: _raw.struct_amd_comgr_action_info_s, language: _t.Int, /) -> int:
        """amd_comgr_status_t amd_comgr_action_info_set_language(amd_comgr_action_info_t action_info, amd_comgr_language_t language)

        Since version 1.8."""
    @staticmethod
    def amd_comgr_action_info_set_logging(action_info: _raw.struct_amd_comgr_action_info_s, logging: _t.Int, /) -> int:
        """amd_comgr_status_t amd_comgr_action_info_set_logging(amd_comgr_action_info_t action_info, bool logging)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_action_info_set_option_list(action_info: _raw.struct_amd_comgr_action_info_s, options: _t.Strings, count: _t.Int, /) -> int:
        """amd_comgr_status_t amd_comgr_action_info_set_option_list(amd_comgr_action_info_t action_info, const char** options, size_t count)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_action_info_set_option_list(action_info: _raw.struct_amd_comgr_action_info_s, options: _t.AnyOut[_str_None_0], count: _t.Int, /) -> _str_None_0: ...
    @staticmethod
    def amd_comgr_action_info_set_options(action_info: _raw.struct_amd_comgr_action_info_s, options: _t.Text, /) -> int:
        """amd_comgr_status_t amd_comgr_action_info_set_options(amd_comgr_action_info_t action_info, const char* options)

        Since version 1.8."""
    @staticmethod
    def amd_comgr_action_info_set_vfs(action_info: _raw.struct_amd_comgr_action_info_s, should_use_vfs: _t.Int, /) -> int:
        """amd_comgr_status_t amd_comgr_action_info_set_vfs(amd_comgr_action_info_t action_info, bool should_use_vfs)"""
    @staticmethod
    def amd_comgr_action_info_set_working_directory_path(action_info: _raw.struct_amd_comgr_action_info_s, path: _t.Text, /) -> int:
        """amd_comgr_status_t amd_comgr_action_info_set_working_directory_path(amd_comgr_action_info_t action_info, const char* path)

        Since version 1.8."""
    amd_comgr_action_info_t = _raw.amd_comgr_action_info_t
    amd_comgr_action_kind_s = _raw.amd_comgr_action_kind_s
    amd_comgr_action_kind_s__enumvalues: dict[int, str]
    amd_comgr_action_kind_t = _raw.amd_comgr_action_kind_t
    amd_comgr_action_kind_t__enumvalues: dict[int, str]
    amd_comgr_code_object_info_t = _raw.amd_comgr_code_object_info_t
    @_overload
    @staticmethod
    def amd_comgr_create_action_info(action_info: _t.PointerTo[_raw.struct_amd_comgr_action_info_s] | _t.Items[_raw.struct_amd_comgr_action_info_s], /) -> int:
        """amd_comgr_status_t amd_comgr_create_action_info(amd_comgr_action_info_t* action_info)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_create_action_info(action_info: _t.AnyOut[_struct_amd_comgr_action_info_s_0], /) -> _struct_amd_comgr_action_info_s_0: ...
    @_overload
    @staticmethod
    def amd_comgr_create_data(kind: _t.Int, data: _t.PointerTo[_raw.struct_amd_comgr_data_s] | _t.Items[_raw.struct_amd_comgr_data_s], /) -> int:
        """amd_comgr_status_t amd_comgr_create_data(amd_comgr_data_kind_t kind, amd_comgr_data_t* data)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_create_data(kind: _t.Int, data: _t.AnyOut[_struct_amd_comgr_data_s_0], /) -> _struct_amd_comgr_data_s_0: ...
    @_overload
    @staticmethod
    def amd_comgr_create_data_set(data_set: _t.PointerTo[_raw.struct_amd_comgr_data_set_s] | _t.Items[_raw.struct_amd_comgr_data_set_s], /) -> int:
        """amd_comgr_status_t amd_comgr_create_data_set(amd_comgr_data_set_t* data_set)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_create_data_set(data_set: _t.AnyOut[_struct_amd_comgr_data_set_s_0], /) -> _struct_amd_comgr_data_set_s_0: ...
    @_overload
    @staticmethod
    def amd_comgr_create_disassembly_info(isa_name: _t.Text, read_memory_callback: _t.AnyCallback | _Callable[[int, _c._Pointer[_c.c_char], int, _Any], _t.Int | None], print_instruction_callback: _t.AnyCallback | _Callable[[_c._Pointer[_c.c_char], _Any], object], print_address_annotation_callback: _t.AnyCallback | _Callable[[int, _Any], object], disassembly_info: _t.PointerTo[_raw.struct_amd_comgr_disassembly_info_s] | _t.Items[_raw.struct_amd_comgr_disassembly_info_s], /) -> int:
        """amd_comgr_status_t amd_comgr_create_disassembly_info(const char* isa_name, uint64_t (*read_memory_callback)(uint64_t from, char* to, uint64_t size, void* user_data), void (*print_instruction_callback)(const char* instruction, void* user_data), void (*print_address_annotation_callback)(uint64_t address, void* user_data), amd_comgr_disassembly_info_t* disassembly_info)

        Since version 2.0."""
    @_overload
    @staticmethod
    def amd_comgr_create_disassembly_info(isa_name: _t.Text, read_memory_callback: _t.AnyCallback | _Callable[[int, _c._Pointer[_c.c_char], int, _Any], _t.Int | None], print_instruction_callback: _t.AnyCallback | _Callable[[_c._Pointer[_c.c_char], _Any], object], print_address_annotation_callback: _t.AnyCallback | _Callable[[int, _Any], object], disassembly_info: _t.AnyOut[_struct_amd_comgr_disassembly_info_s_0], /) -> _struct_amd_comgr_disassembly_info_s_0: ...
    @_overload
    @staticmethod
    def amd_comgr_create_symbolizer_info(code_object: _raw.struct_amd_comgr_data_s, print_symbol_callback: _t.AnyCallback | _Callable[[_c._Pointer[_c.c_char], _Any], object], symbolizer_info: _t.PointerTo[_raw.struct_amd_comgr_symbolizer_info_s] | _t.Items[_raw.struct_amd_comgr_symbolizer_info_s], /) -> int:
        """amd_comgr_status_t amd_comgr_create_symbolizer_info(amd_comgr_data_t code_object, void (*print_symbol_callback)(const char* symbol, void* user_data), amd_comgr_symbolizer_info_t* symbolizer_info)

        Since version 2.4."""
    @_overload
    @staticmethod
    def amd_comgr_create_symbolizer_info(code_object: _raw.struct_amd_comgr_data_s, print_symbol_callback: _t.AnyCallback | _Callable[[_c._Pointer[_c.c_char], _Any], object], symbolizer_info: _t.AnyOut[_struct_amd_comgr_symbolizer_info_s_0], /) -> _struct_amd_comgr_symbolizer_info_s_0: ...
    amd_comgr_data_kind_s = _raw.amd_comgr_data_kind_s
    amd_comgr_data_kind_s__enumvalues: dict[int, str]
    amd_comgr_data_kind_t = _raw.amd_comgr_data_kind_t
    amd_comgr_data_kind_t__enumvalues: dict[int, str]
    @staticmethod
    def amd_comgr_data_set_add(data_set: _raw.struct_amd_comgr_data_set_s, data: _raw.struct_amd_comgr_data_s, /) -> int:
        """amd_comgr_status_t amd_comgr_data_set_add(amd_comgr_data_set_t data_set, amd_comgr_data_t data)

        Since version 1.8."""
    @staticmethod
    def amd_comgr_data_set_remove(data_set: _raw.struct_amd_comgr_data_set_s, data_kind: _t.Int, /) -> int:
        """amd_comgr_status_t amd_comgr_data_set_remove(amd_comgr_data_set_t data_set, amd_comgr_data_kind_t data_kind)

        Since version 1.8."""
    amd_comgr_data_set_t = _raw.amd_comgr_data_set_t
    amd_comgr_data_t = _raw.amd_comgr_data_t
    @_overload
    @staticmethod
    def amd_comgr_demangle_symbol_name(mangled_symbol_name: _raw.struct_amd_comgr_data_s, demangled_symbol_name: _t.PointerTo[_raw.struct_amd_comgr_data_s] | _t.Items[_raw.struct_amd_comgr_data_s], /) -> int:
        """amd_comgr_status_t amd_comgr_demangle_symbol_name(amd_comgr_data_t mangled_symbol_name, amd_comgr_data_t* demangled_symbol_name)

        Since version 2.2."""
    @_overload
    @staticmethod
    def amd_comgr_demangle_symbol_name(mangled_symbol_name: _raw.struct_amd_comgr_data_s, demangled_symbol_name: _t.AnyOut[_struct_amd_comgr_data_s_0], /) -> _struct_amd_comgr_data_s_0: ...
    @staticmethod
    def amd_comgr_destroy_action_info(action_info: _raw.struct_amd_comgr_action_info_s, /) -> int:
        """amd_comgr_status_t amd_comgr_destroy_action_info(amd_comgr_action_info_t action_info)

        Since version 1.8."""
    @staticmethod
    def amd_comgr_destroy_data_set(data_set: _raw.struct_amd_comgr_data_set_s, /) -> int:
        """amd_comgr_status_t amd_comgr_destroy_data_set(amd_comgr_data_set_t data_set)

        Since version 1.8."""
    @staticmethod
    def amd_comgr_destroy_disassembly_info(disassembly_info: _raw.struct_amd_comgr_disassembly_info_s, /) -> int:
        """amd_comgr_status_t amd_comgr_destroy_disassembly_info(amd_comgr_disassembly_info_t disassembly_info)

        Since version 1.8."""
    @staticmethod
    def amd_comgr_destroy_metadata(metadata: _raw.struct_amd_comgr_metadata_node_s, /) -> int:
        """amd_comgr_status_t amd_comgr_destroy_metadata(amd_comgr_metadata_node_t metadata)

        Since version 1.8."""
    @staticmethod
    def amd_comgr_destroy_symbolizer_info(symbolizer_info: _raw.struct_amd_comgr_symbolizer_info_s, /) -> int:
        """amd_comgr_status_t amd_comgr_destroy_symbolizer_info(amd_comgr_symbolizer_info_t symbolizer_info)

        Since version 2.4."""
    @_overload
    @staticmethod
    def amd_comgr_disassemble_instruction(disassembly_info: _raw.struct_amd_comgr_disassembly_info_s, address: _t.Int, user_data: _t.VoidPointer | _t.Buffer, size: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amd_comgr_status_t amd_comgr_disassemble_instruction(amd_comgr_disassembly_info_t disassembly_info, uint64_t address, void* user_data, uint64_t* size)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_disassemble_instruction(disassembly_info: _raw.struct_amd_comgr_disassembly_info_s, address: _t.Int, user_data: _t.Out[_T_0], size: _t.AnyOut[_int_1], /) -> tuple[_T_0, _int_1]: ...
    @_overload
    @staticmethod
    def amd_comgr_disassemble_instruction(disassembly_info: _raw.struct_amd_comgr_disassembly_info_s, address: _t.Int, user_data: _t.Out[_T_0], size: _t.IntPointer | _t.Items[_t.Int], /) -> _T_0: ...
    @_overload
    @staticmethod
    def amd_comgr_disassemble_instruction(disassembly_info: _raw.struct_amd_comgr_disassembly_info_s, address: _t.Int, user_data: _t.VoidPointer | _t.Buffer, size: _t.AnyOut[_int_0], /) -> _int_0: ...
    amd_comgr_disassembly_info_t = _raw.amd_comgr_disassembly_info_t
    @staticmethod
    def amd_comgr_do_action(kind: _t.Int, info: _raw.struct_amd_comgr_action_info_s, input: _raw.struct_amd_comgr_data_set_s, result: _raw.struct_amd_comgr_data_set_s, /) -> int:
        """amd_comgr_status_t amd_comgr_do_action(amd_comgr_action_kind_t kind, amd_comgr_action_info_t info, amd_comgr_data_set_t input, amd_comgr_data_set_t result)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_get_data(data: _raw.struct_amd_comgr_data_s, size: _t.IntPointer | _t.Items[_t.Int], bytes: _t.CharPointer | _t.Buffer, /) -> int:
        """amd_comgr_status_t amd_comgr_get_data(amd_comgr_data_t data, size_t* size, char* bytes)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_get_data(data: _raw.struct_amd_comgr_data_s, size: _t.AnyOut[_int_0], bytes: _t.Out[_T_1], /) -> tuple[_int_0, _T_1]: ...
    @_overload
    @staticmethod
    def amd_comgr_get_data(data: _raw.struct_amd_comgr_data_s, size: _t.AnyOut[_int_0], bytes: _t.CharPointer | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_get_data(data: _raw.struct_amd_comgr_data_s, size: _t.IntPointer | _t.Items[_t.Int], bytes: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def amd_comgr_get_data_isa_name(data: _raw.struct_amd_comgr_data_s, size: _t.IntPointer | _t.Items[_t.Int], isa_name: _t.CharPointer | _t.Buffer, /) -> int:
        """amd_comgr_status_t amd_comgr_get_data_isa_name(amd_comgr_data_t data, size_t* size, char* isa_name)

        Since version 2.0."""
    @_overload
    @staticmethod
    def amd_comgr_get_data_isa_name(data: _raw.struct_amd_comgr_data_s, size: _t.AnyOut[_int_0], isa_name: _t.Out[_T_1], /) -> tuple[_int_0, _T_1]: ...
    @_overload
    @staticmethod
    def amd_comgr_get_data_isa_name(data: _raw.struct_amd_comgr_data_s, size: _t.AnyOut[_int_0], isa_name: _t.CharPointer | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_get_data_isa_name(data: _raw.struct_amd_comgr_data_s, size: _t.IntPointer | _t.Items[_t.Int], isa_name: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def amd_comgr_get_data_kind(data: _raw.struct_amd_comgr_data_s, kind: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amd_comgr_status_t amd_comgr_get_data_kind(amd_comgr_data_t data, amd_comgr_data_kind_t* kind)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_get_data_kind(data: _raw.struct_amd_comgr_data_s, kind: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_get_data_metadata(data: _raw.struct_amd_comgr_data_s, metadata: _t.PointerTo[_raw.struct_amd_comgr_metadata_node_s] | _t.Items[_raw.struct_amd_comgr_metadata_node_s], /) -> int:
        """amd_comgr_status_t amd_comgr_get_data_metadata(amd_comgr_data_t data, amd_comgr_metadata_node_t* metadata)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_get_data_metadata(data: _raw.struct_amd_comgr_data_s, metadata: _t.AnyOut[_struct_amd_comgr_metadata_node_s_0], /) -> _struct_amd_comgr_metadata_node_s_0: ...
    @_overload
    @staticmethod
    def amd_comgr_get_data_name(data: _raw.struct_amd_comgr_data_s, size: _t.IntPointer | _t.Items[_t.Int], name: _t.CharPointer | _t.Buffer, /) -> int:
        """amd_comgr_status_t amd_comgr_get_data_name(amd_comgr_data_t data, size_t* size, char* name)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_get_data_name(data: _raw.struct_amd_comgr_data_s, size: _t.AnyOut[_int_0], name: _t.Out[_T_1], /) -> tuple[_int_0, _T_1]: ...
    @_overload
    @staticmethod
    def amd_comgr_get_data_name(data: _raw.struct_amd_comgr_data_s, size: _t.AnyOut[_int_0], name: _t.CharPointer | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_get_data_name(data: _raw.struct_amd_comgr_data_s, size: _t.IntPointer | _t.Items[_t.Int], name: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def amd_comgr_get_isa_count(count: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amd_comgr_status_t amd_comgr_get_isa_count(size_t* count)

        Since version 2.0."""
    @_overload
    @staticmethod
    def amd_comgr_get_isa_count(count: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_get_isa_metadata(isa_name: _t.Text, metadata: _t.PointerTo[_raw.struct_amd_comgr_metadata_node_s] | _t.Items[_raw.struct_amd_comgr_metadata_node_s], /) -> int:
        """amd_comgr_status_t amd_comgr_get_isa_metadata(const char* isa_name, amd_comgr_metadata_node_t* metadata)

        Since version 2.0."""
    @_overload
    @staticmethod
    def amd_comgr_get_isa_metadata(isa_name: _t.Text, metadata: _t.AnyOut[_struct_amd_comgr_metadata_node_s_0], /) -> _struct_amd_comgr_metadata_node_s_0: ...
    @_overload
    @staticmethod
    def amd_comgr_get_isa_name(index: _t.Int, isa_name: _t.Strings, /) -> int:
        """amd_comgr_status_t amd_comgr_get_isa_name(size_t index, const char** isa_name)

        Since version 2.0."""
    @_overload
    @staticmethod
    def amd_comgr_get_isa_name(index: _t.Int, isa_name: _t.AnyOut[_str_None_0], /) -> _str_None_0: ...
    @_overload
    @staticmethod
    def amd_comgr_get_mangled_name(data: _raw.struct_amd_comgr_data_s, index: _t.Int, size: _t.IntPointer | _t.Items[_t.Int], mangled_name: _t.CharPointer | _t.Buffer, /) -> int:
        """amd_comgr_status_t amd_comgr_get_mangled_name(amd_comgr_data_t data, size_t index, size_t* size, char* mangled_name)

        Since version 2.5."""
    @_overload
    @staticmethod
    def amd_comgr_get_mangled_name(data: _raw.struct_amd_comgr_data_s, index: _t.Int, size: _t.AnyOut[_int_0], mangled_name: _t.Out[_T_1], /) -> tuple[_int_0, _T_1]: ...
    @_overload
    @staticmethod
    def amd_comgr_get_mangled_name(data: _raw.struct_amd_comgr_data_s, index: _t.Int, size: _t.AnyOut[_int_0], mangled_name: _t.CharPointer | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_get_mangled_name(data: _raw.struct_amd_comgr_data_s, index: _t.Int, size: _t.IntPointer | _t.Items[_t.Int], mangled_name: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def amd_comgr_get_metadata_kind(metadata: _raw.struct_amd_comgr_metadata_node_s, kind: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amd_comgr_status_t amd_comgr_get_metadata_kind(amd_comgr_metadata_node_t metadata, amd_comgr_metadata_kind_t* kind)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_get_metadata_kind(metadata: _raw.struct_amd_comgr_metadata_node_s, kind: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_get_metadata_list_size(metadata: _raw.struct_amd_comgr_metadata_node_s, size: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amd_comgr_status_t amd_comgr_get_metadata_list_size(amd_comgr_metadata_node_t metadata, size_t* size)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_get_metadata_list_size(metadata: _raw.struct_amd_comgr_metadata_node_s, size: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_get_metadata_map_size(metadata: _raw.struct_amd_comgr_metadata_node_s, size: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amd_comgr_status_t amd_comgr_get_metadata_map_size(amd_comgr_metadata_node_t metadata, size_t* size)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_get_metadata_map_size(metadata: _raw.struct_amd_comgr_metadata_node_s, size: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_get_metadata_string(metadata: _raw.struct_amd_comgr_metadata_node_s, size: _t.IntPointer | _t.Items[_t.Int], string: _t.CharPointer | _t.Buffer, /) -> int:
        """amd_comgr_status_t amd_comgr_get_metadata_string(amd_comgr_metadata_node_t metadata, size_t* size, char* string)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_get_metadata_string(metadata: _raw.struct_amd_comgr_metadata_node_s, size: _t.AnyOut[_int_0], string: _t.Out[_T_1], /) -> tuple[_int_0, _T_1]: ...
    @_overload
    @staticmethod
    def amd_comgr_get_metadata_string(metadata: _raw.struct_amd_comgr_metadata_node_s, size: _t.AnyOut[_int_0], string: _t.CharPointer | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_get_metadata_string(metadata: _raw.struct_amd_comgr_metadata_node_s, size: _t.IntPointer | _t.Items[_t.Int], string: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def amd_comgr_get_version(major: _t.IntPointer | _t.Items[_t.Int], minor: _t.IntPointer | _t.Items[_t.Int], /) -> None:
        """void amd_comgr_get_version(size_t* major, size_t* minor)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_get_version(major: _t.AnyOut[_int_0], minor: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def amd_comgr_get_version(major: _t.AnyOut[_int_0], minor: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_get_version(major: _t.IntPointer | _t.Items[_t.Int], minor: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_hotswap_rewrite(input: _raw.struct_amd_comgr_data_s, source_isa_name: _t.Text, target_isa_name: _t.Text, output: _t.PointerTo[_raw.struct_amd_comgr_data_s] | _t.Items[_raw.struct_amd_comgr_data_s], /) -> int:
        """amd_comgr_status_t amd_comgr_hotswap_rewrite(amd_comgr_data_t input, const char* source_isa_name, const char* target_isa_name, amd_comgr_data_t* output)"""
    @_overload
    @staticmethod
    def amd_comgr_hotswap_rewrite(input: _raw.struct_amd_comgr_data_s, source_isa_name: _t.Text, target_isa_name: _t.Text, output: _t.AnyOut[_struct_amd_comgr_data_s_0], /) -> _struct_amd_comgr_data_s_0: ...
    amd_comgr_hotswap_rewrite_flag_s = _raw.amd_comgr_hotswap_rewrite_flag_s
    amd_comgr_hotswap_rewrite_flag_s__enumvalues: dict[int, str]
    amd_comgr_hotswap_rewrite_flag_t = _raw.amd_comgr_hotswap_rewrite_flag_t
    amd_comgr_hotswap_rewrite_flag_t__enumvalues: dict[int, str]
    amd_comgr_hotswap_rewrite_options_t = _raw.amd_comgr_hotswap_rewrite_options_t
    @_overload
    @staticmethod
    def amd_comgr_hotswap_rewrite_with_options(input: _raw.struct_amd_comgr_data_s, source_isa_name: _t.Text, target_isa_name: _t.Text, rewrite_options: _t.PointerTo[_raw.struct_amd_comgr_hotswap_rewrite_options_s] | _t.ConstItems[_raw.struct_amd_comgr_hotswap_rewrite_options_s], output: _t.PointerTo[_raw.struct_amd_comgr_data_s] | _t.Items[_raw.struct_amd_comgr_data_s], /) -> int:
        """amd_comgr_status_t amd_comgr_hotswap_rewrite_with_options(amd_comgr_data_t input, const char* source_isa_name, const char* target_isa_name, const amd_comgr_hotswap_rewrite_options_t* rewrite_options, amd_comgr_data_t* output)"""
    @_overload
    @staticmethod
    def amd_comgr_hotswap_rewrite_with_options(input: _raw.struct_amd_comgr_data_s, source_isa_name: _t.Text, target_isa_name: _t.Text, rewrite_options: _t.PointerTo[_raw.struct_amd_comgr_hotswap_rewrite_options_s] | _t.ConstItems[_raw.struct_amd_comgr_hotswap_rewrite_options_s], output: _t.AnyOut[_struct_amd_comgr_data_s_0], /) -> _struct_amd_comgr_data_s_0: ...
    @_overload
    @staticmethod
    def amd_comgr_index_list_metadata(metadata: _raw.struct_amd_comgr_metadata_node_s, index: _t.Int, value: _t.PointerTo[_raw.struct_amd_comgr_metadata_node_s] | _t.Items[_raw.struct_amd_comgr_metadata_node_s], /) -> int:
        """amd_comgr_status_t amd_comgr_index_list_metadata(amd_comgr_metadata_node_t metadata, size_t index, amd_comgr_metadata_node_t* value)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_index_list_metadata(metadata: _raw.struct_amd_comgr_metadata_node_s, index: _t.Int, value: _t.AnyOut[_struct_amd_comgr_metadata_node_s_0], /) -> _struct_amd_comgr_metadata_node_s_0: ...
    @_overload
    @staticmethod
    def amd_comgr_iterate_map_metadata(metadata: _raw.struct_amd_comgr_metadata_node_s, callback: _t.AnyCallback | _Callable[[_raw.struct_amd_comgr_metadata_node_s, _raw.struct_amd_comgr_metadata_node_s, _Any], _t.Int | None], user_data: _t.VoidPointer | _t.Buffer, /) -> int:
        """amd_comgr_status_t amd_comgr_iterate_map_metadata(amd_comgr_metadata_node_t metadata, amd_comgr_status_t (*callback)(amd_comgr_metadata_node_t key, amd_comgr_metadata_node_t value, void* user_data), void* user_data)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_iterate_map_metadata(metadata: _raw.struct_amd_comgr_metadata_node_s, callback: _t.AnyCallback | _Callable[[_raw.struct_amd_comgr_metadata_node_s, _raw.struct_amd_comgr_metadata_node_s, _Any], _t.Int | None], user_data: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def amd_comgr_iterate_symbols(data: _raw.struct_amd_comgr_data_s, callback: _t.AnyCallback | _Callable[[_raw.struct_amd_comgr_symbol_s, _Any], _t.Int | None], user_data: _t.VoidPointer | _t.Buffer, /) -> int:
        """amd_comgr_status_t amd_comgr_iterate_symbols(amd_comgr_data_t data, amd_comgr_status_t (*callback)(amd_comgr_symbol_t symbol, void* user_data), void* user_data)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_iterate_symbols(data: _raw.struct_amd_comgr_data_s, callback: _t.AnyCallback | _Callable[[_raw.struct_amd_comgr_symbol_s, _Any], _t.Int | None], user_data: _t.Out[_T_0], /) -> _T_0: ...
    amd_comgr_language_s = _raw.amd_comgr_language_s
    amd_comgr_language_s__enumvalues: dict[int, str]
    amd_comgr_language_t = _raw.amd_comgr_language_t
    amd_comgr_language_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def amd_comgr_lookup_code_object(data: _raw.struct_amd_comgr_data_s, info_list: _t.PointerTo[_raw.struct_code_object_info_s] | _t.Items[_raw.struct_code_object_info_s], info_list_size: _t.Int, /) -> int:
        """amd_comgr_status_t amd_comgr_lookup_code_object(amd_comgr_data_t data, amd_comgr_code_object_info_t* info_list, size_t info_list_size)

        Since version 2.3."""
    @_overload
    @staticmethod
    def amd_comgr_lookup_code_object(data: _raw.struct_amd_comgr_data_s, info_list: _t.AnyOut[_struct_code_object_info_s_0], info_list_size: _t.Int, /) -> _struct_code_object_info_s_0: ...
    @_overload
    @staticmethod
    def amd_comgr_map_elf_virtual_address_to_code_object_offset(data: _raw.struct_amd_comgr_data_s, elf_virtual_address: _t.Int, code_object_offset: _t.IntPointer | _t.Items[_t.Int], slice_size: _t.IntPointer | _t.Items[_t.Int], nobits: _t.PointerTo[_c.c_bool] | _t.Items[_t.Int], /) -> int:
        """amd_comgr_status_t amd_comgr_map_elf_virtual_address_to_code_object_offset(amd_comgr_data_t data, uint64_t elf_virtual_address, uint64_t* code_object_offset, uint64_t* slice_size, bool* nobits)

        Since version 2.7."""
    @_overload
    @staticmethod
    def amd_comgr_map_elf_virtual_address_to_code_object_offset(data: _raw.struct_amd_comgr_data_s, elf_virtual_address: _t.Int, code_object_offset: _t.AnyOut[_int_0], slice_size: _t.AnyOut[_int_1], nobits: _t.AnyOut[_bool_2], /) -> tuple[_int_0, _int_1, _bool_2]: ...
    @_overload
    @staticmethod
    def amd_comgr_map_elf_virtual_address_to_code_object_offset(data: _raw.struct_amd_comgr_data_s, elf_virtual_address: _t.Int, code_object_offset: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], slice_size: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], nobits: _t.PointerTo[_c.c_bool] | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def amd_comgr_map_name_expression_to_symbol_name(data: _raw.struct_amd_comgr_data_s, size: _t.IntPointer | _t.Items[_t.Int], name_expression: _t.CharPointer | _t.Buffer, symbol_name: _t.CharPointer | _t.Buffer, /) -> int:
        """amd_comgr_status_t amd_comgr_map_name_expression_to_symbol_name(amd_comgr_data_t data, size_t* size, char* name_expression, char* symbol_name)

        Since version 2.6."""
    @_overload
    @staticmethod
    def amd_comgr_map_name_expression_to_symbol_name(data: _raw.struct_amd_comgr_data_s, size: _t.AnyOut[_int_0], name_expression: _t.Out[_T_1], symbol_name: _t.Out[_T_2], /) -> tuple[_int_0, _T_1, _T_2]: ...
    @_overload
    @staticmethod
    def amd_comgr_map_name_expression_to_symbol_name(data: _raw.struct_amd_comgr_data_s, size: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], name_expression: _t.CharPointer | _t.Buffer | _t.AnyOut[_Any], symbol_name: _t.CharPointer | _t.Buffer | _t.AnyOut[_Any], /) -> _Any: ...
    amd_comgr_metadata_kind_s = _raw.amd_comgr_metadata_kind_s
    amd_comgr_metadata_kind_s__enumvalues: dict[int, str]
    amd_comgr_metadata_kind_t = _raw.amd_comgr_metadata_kind_t
    amd_comgr_metadata_kind_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def amd_comgr_metadata_lookup(metadata: _raw.struct_amd_comgr_metadata_node_s, key: _t.Text, value: _t.PointerTo[_raw.struct_amd_comgr_metadata_node_s] | _t.Items[_raw.struct_amd_comgr_metadata_node_s], /) -> int:
        """amd_comgr_status_t amd_comgr_metadata_lookup(amd_comgr_metadata_node_t metadata, const char* key, amd_comgr_metadata_node_t* value)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_metadata_lookup(metadata: _raw.struct_amd_comgr_metadata_node_s, key: _t.Text, value: _t.AnyOut[_struct_amd_comgr_metadata_node_s_0], /) -> _struct_amd_comgr_metadata_node_s_0: ...
    amd_comgr_metadata_node_t = _raw.amd_comgr_metadata_node_t
    @_overload
    @staticmethod
    def amd_comgr_populate_mangled_names(data: _raw.struct_amd_comgr_data_s, count: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amd_comgr_status_t amd_comgr_populate_mangled_names(amd_comgr_data_t data, size_t* count)

        Since version 2.5."""
    @_overload
    @staticmethod
    def amd_comgr_populate_mangled_names(data: _raw.struct_amd_comgr_data_s, count: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amd_comgr_populate_name_expression_map(data: _raw.struct_amd_comgr_data_s, count: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amd_comgr_status_t amd_comgr_populate_name_expression_map(amd_comgr_data_t data, size_t* count)

        Since version 2.6."""
    @_overload
    @staticmethod
    def amd_comgr_populate_name_expression_map(data: _raw.struct_amd_comgr_data_s, count: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def amd_comgr_release_data(data: _raw.struct_amd_comgr_data_s, /) -> int:
        """amd_comgr_status_t amd_comgr_release_data(amd_comgr_data_t data)

        Since version 1.8."""
    @staticmethod
    def amd_comgr_set_data(data: _raw.struct_amd_comgr_data_s, size: _t.Int, bytes: _t.Text, /) -> int:
        """amd_comgr_status_t amd_comgr_set_data(amd_comgr_data_t data, size_t size, const char* bytes)

        Since version 1.8."""
    @staticmethod
    def amd_comgr_set_data_from_file_slice(data: _raw.struct_amd_comgr_data_s, file_descriptor: _t.Int, offset: _t.Int, size: _t.Int, /) -> int:
        """amd_comgr_status_t amd_comgr_set_data_from_file_slice(amd_comgr_data_t data, int file_descriptor, uint64_t offset, uint64_t size)

        Since version 2.3."""
    @staticmethod
    def amd_comgr_set_data_name(data: _raw.struct_amd_comgr_data_s, name: _t.Text, /) -> int:
        """amd_comgr_status_t amd_comgr_set_data_name(amd_comgr_data_t data, const char* name)

        Since version 1.8."""
    amd_comgr_status_s = _raw.amd_comgr_status_s
    amd_comgr_status_s__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def amd_comgr_status_string(status: _t.Int, status_string: _t.Strings, /) -> int:
        """amd_comgr_status_t amd_comgr_status_string(amd_comgr_status_t status, const char** status_string)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_status_string(status: _t.Int, status_string: _t.AnyOut[_str_None_0], /) -> _str_None_0: ...
    amd_comgr_status_t = _raw.amd_comgr_status_t
    amd_comgr_status_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def amd_comgr_symbol_get_info(symbol: _raw.struct_amd_comgr_symbol_s, attribute: _t.Int, value: _t.VoidPointer | _t.Buffer, /) -> int:
        """amd_comgr_status_t amd_comgr_symbol_get_info(amd_comgr_symbol_t symbol, amd_comgr_symbol_info_t attribute, void* value)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_symbol_get_info(symbol: _raw.struct_amd_comgr_symbol_s, attribute: _t.Int, value: _t.Out[_T_0], /) -> _T_0: ...
    amd_comgr_symbol_info_s = _raw.amd_comgr_symbol_info_s
    amd_comgr_symbol_info_s__enumvalues: dict[int, str]
    amd_comgr_symbol_info_t = _raw.amd_comgr_symbol_info_t
    amd_comgr_symbol_info_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def amd_comgr_symbol_lookup(data: _raw.struct_amd_comgr_data_s, name: _t.Text, symbol: _t.PointerTo[_raw.struct_amd_comgr_symbol_s] | _t.Items[_raw.struct_amd_comgr_symbol_s], /) -> int:
        """amd_comgr_status_t amd_comgr_symbol_lookup(amd_comgr_data_t data, const char* name, amd_comgr_symbol_t* symbol)

        Since version 1.8."""
    @_overload
    @staticmethod
    def amd_comgr_symbol_lookup(data: _raw.struct_amd_comgr_data_s, name: _t.Text, symbol: _t.AnyOut[_struct_amd_comgr_symbol_s_0], /) -> _struct_amd_comgr_symbol_s_0: ...
    amd_comgr_symbol_t = _raw.amd_comgr_symbol_t
    amd_comgr_symbol_type_s = _raw.amd_comgr_symbol_type_s
    amd_comgr_symbol_type_s__enumvalues: dict[int, str]
    amd_comgr_symbol_type_t = _raw.amd_comgr_symbol_type_t
    amd_comgr_symbol_type_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def amd_comgr_symbolize(symbolizer_info: _raw.struct_amd_comgr_symbolizer_info_s, address: _t.Int, is_code: _t.Int, user_data: _t.VoidPointer | _t.Buffer, /) -> int:
        """amd_comgr_status_t amd_comgr_symbolize(amd_comgr_symbolizer_info_t symbolizer_info, uint64_t address, bool is_code, void* user_data)

        Since version 2.4."""
    @_overload
    @staticmethod
    def amd_comgr_symbolize(symbolizer_info: _raw.struct_amd_comgr_symbolizer_info_s, address: _t.Int, is_code: _t.Int, user_data: _t.Out[_T_0], /) -> _T_0: ...
    amd_comgr_symbolizer_info_t = _raw.amd_comgr_symbolizer_info_t
    size_t = _raw.size_t
    struct_amd_comgr_action_info_s = _raw.struct_amd_comgr_action_info_s
    struct_amd_comgr_data_s = _raw.struct_amd_comgr_data_s
    struct_amd_comgr_data_set_s = _raw.struct_amd_comgr_data_set_s
    struct_amd_comgr_disassembly_info_s = _raw.struct_amd_comgr_disassembly_info_s
    struct_amd_comgr_hotswap_rewrite_options_s = _raw.struct_amd_comgr_hotswap_rewrite_options_s
    struct_amd_comgr_metadata_node_s = _raw.struct_amd_comgr_metadata_node_s
    struct_amd_comgr_symbol_s = _raw.struct_amd_comgr_symbol_s
    struct_amd_comgr_symbolizer_info_s = _raw.struct_amd_comgr_symbolizer_info_s
    struct_code_object_info_s = _raw.struct_code_object_info_s
    uint64_t = _raw.uint64_t

"""Compiles a kernel with comgr alone, and runs it on HSA. HIP and hiprtc need not be installed."""

from ctypes import c_size_t, c_ubyte

from saxpy_hsa import SOURCE, first_gpu, run_saxpy

import gpuctypes
import gpuctypes.comgr
from gpuctypes import OUT
from gpuctypes.comgr import amd_comgr_data_set_t

comgr = gpuctypes.checked(gpuctypes.comgr)


def read(data_set: amd_comgr_data_set_t, kind: int) -> bytes:
    data = comgr.amd_comgr_action_data_get_data(data_set, kind, 0, OUT)
    size = comgr.amd_comgr_get_data(data, OUT, None)
    contents = comgr.amd_comgr_get_data(data, c_size_t(size), OUT(c_ubyte * size))
    comgr.amd_comgr_release_data(data)
    return contents


def compile_kernel(source: str, architecture: str) -> bytes:
    """comgr brings no HIP headers, so the source must need none."""
    info = comgr.amd_comgr_create_action_info(OUT)
    comgr.amd_comgr_action_info_set_language(info, comgr.AMD_COMGR_LANGUAGE_HIP)
    comgr.amd_comgr_action_info_set_isa_name(info, f"amdgcn-amd-amdhsa--{architecture}")
    comgr.amd_comgr_action_info_set_logging(info, True)

    data = comgr.amd_comgr_create_data(comgr.AMD_COMGR_DATA_KIND_SOURCE, OUT)
    comgr.amd_comgr_set_data(data, len(source.encode()), source)
    comgr.amd_comgr_set_data_name(data, "kernel.hip")
    inputs = comgr.amd_comgr_create_data_set(OUT)
    comgr.amd_comgr_data_set_add(inputs, data)
    comgr.amd_comgr_release_data(data)

    steps = {
        comgr.AMD_COMGR_ACTION_COMPILE_SOURCE_TO_BC: ["-O3", "-nogpuinc", "-nogpulib"],
        comgr.AMD_COMGR_ACTION_CODEGEN_BC_TO_RELOCATABLE: ["-O3"],
        comgr.AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE: [],
    }
    for action, options in steps.items():
        outputs = comgr.amd_comgr_create_data_set(OUT)
        comgr.amd_comgr_action_info_set_option_list(info, options, len(options))
        try:
            comgr.amd_comgr_do_action(action, info, inputs, outputs)
        except gpuctypes.Error:
            raise SystemExit(read(outputs, comgr.AMD_COMGR_DATA_KIND_LOG).decode()) from None
        comgr.amd_comgr_destroy_data_set(inputs)
        inputs = outputs

    code = read(inputs, comgr.AMD_COMGR_DATA_KIND_EXECUTABLE)
    comgr.amd_comgr_destroy_data_set(inputs)
    comgr.amd_comgr_destroy_action_info(info)
    return code


gpu, name = first_gpu()
run_saxpy(gpu, compile_kernel(SOURCE, name))

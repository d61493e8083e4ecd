"""Compiles and links a kernel with comgr, by names that comgr 2 and comgr 3 both have."""

import contextlib
import ctypes

import gpuctypes.comgr as comgr


class BuildFailed(Exception):
    """The message is the compiler's log."""


def check(status):
    assert status == comgr.AMD_COMGR_STATUS_SUCCESS, f"comgr returned {status}"


def c_strings(words):
    return (ctypes.POINTER(ctypes.c_char) * len(words))(*map(ctypes.create_string_buffer, words))


def compile_and_link(source, arch):
    """The code object of a HIP source. comgr brings no HIP headers, so it must need none."""
    steps = (
        comgr.AMD_COMGR_ACTION_COMPILE_SOURCE_TO_BC,
        comgr.AMD_COMGR_ACTION_CODEGEN_BC_TO_RELOCATABLE,
        comgr.AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE,
    )
    with contextlib.ExitStack() as cleanup:
        info = comgr.amd_comgr_action_info_t()
        check(comgr.amd_comgr_create_action_info(info))
        cleanup.callback(comgr.amd_comgr_destroy_action_info, info)
        check(comgr.amd_comgr_action_info_set_language(info, comgr.AMD_COMGR_LANGUAGE_HIP))
        check(comgr.amd_comgr_action_info_set_isa_name(info, f"amdgcn-amd-amdhsa--{arch}".encode()))
        check(comgr.amd_comgr_action_info_set_logging(info, True))

        data = comgr.amd_comgr_data_t()
        check(comgr.amd_comgr_create_data(comgr.AMD_COMGR_DATA_KIND_SOURCE, data))
        cleanup.callback(comgr.amd_comgr_release_data, data)
        check(comgr.amd_comgr_set_data(data, len(source.encode()), source.encode()))
        check(comgr.amd_comgr_set_data_name(data, b"kernel.hip"))
        inputs = _new_data_set(cleanup)
        check(comgr.amd_comgr_data_set_add(inputs, data))

        for step, options in zip(steps, ([b"-O3", b"-nogpuinc", b"-nogpulib"], [b"-O3"], [])):
            array = c_strings(options)
            check(comgr.amd_comgr_action_info_set_option_list(info, array, len(options)))
            outputs = _new_data_set(cleanup)
            status = comgr.amd_comgr_do_action(step, info, inputs, outputs)
            if status != comgr.AMD_COMGR_STATUS_SUCCESS:
                raise BuildFailed(_read(outputs, comgr.AMD_COMGR_DATA_KIND_LOG).decode())
            inputs = outputs
        return _read(outputs, comgr.AMD_COMGR_DATA_KIND_EXECUTABLE)


def _new_data_set(cleanup):
    data_set = comgr.amd_comgr_data_set_t()
    check(comgr.amd_comgr_create_data_set(data_set))
    cleanup.callback(comgr.amd_comgr_destroy_data_set, data_set)
    return data_set


def _read(data_set, kind):
    data, size = comgr.amd_comgr_data_t(), ctypes.c_size_t()
    check(comgr.amd_comgr_action_data_get_data(data_set, kind, 0, data))
    check(comgr.amd_comgr_get_data(data, size, None))
    buffer = ctypes.create_string_buffer(size.value)
    check(comgr.amd_comgr_get_data(data, size, buffer))
    check(comgr.amd_comgr_release_data(data))
    return buffer.raw

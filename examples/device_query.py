"""Lists every device, and drops to the raw modules for what the device layer does not tell."""

import ctypes

import gpuctypes
from gpuctypes import cuda, hip, hsa, opencl
from gpuctypes.devices import Device


def compute_units(device: Device) -> int:
    count = ctypes.c_int()
    if device.runtime == "cuda":
        driver, ordinal = gpuctypes.checked(cuda), cuda.CUdevice()
        driver.cuCtxSetCurrent(device.handle)
        driver.cuCtxGetDevice(ordinal)
        driver.cuDeviceGetAttribute(count, cuda.CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, ordinal)
    elif device.runtime == "hip":
        attribute = hip.hipDeviceAttributeMultiprocessorCount
        gpuctypes.checked(hip).hipDeviceGetAttribute(count, attribute, device.handle)
    elif device.runtime == "hsa":
        attribute = hsa.HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT
        gpuctypes.checked(hsa).hsa_agent_get_info(device.handle, attribute, count)
    else:
        cl, device_id = gpuctypes.checked(opencl), opencl.cl_device_id()
        cl.clGetCommandQueueInfo(
            device.handle, cl.CL_QUEUE_DEVICE, 8, ctypes.byref(device_id), None
        )
        cl.clGetDeviceInfo(device_id, cl.CL_DEVICE_MAX_COMPUTE_UNITS, 4, count, None)
    return count.value


for device_id in gpuctypes.list_devices():
    with gpuctypes.open_device(device_id) as opened:
        print(f"{opened.id}: {opened.name}, {compute_units(opened)} compute units")

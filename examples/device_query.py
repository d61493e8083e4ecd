"""Lists every device, and drops to the C APIs for what the device layer does not tell."""

from ctypes import c_uint

import gpuctypes
from gpuctypes import OUT, cuda, hip, hsa, opencl
from gpuctypes.devices import Device


def compute_units(device: Device) -> int:
    if device.runtime == "cuda":
        driver, attribute = gpuctypes.checked(cuda), cuda.CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT
        driver.cuCtxSetCurrent(device.handle)
        return driver.cuDeviceGetAttribute(OUT, attribute, driver.cuCtxGetDevice(OUT))
    if device.runtime == "hip":
        attribute = hip.hipDeviceAttributeMultiprocessorCount
        return gpuctypes.checked(hip).hipDeviceGetAttribute(OUT, attribute, device.handle)
    if device.runtime == "hsa":
        attribute = hsa.HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT
        return gpuctypes.checked(hsa).hsa_agent_get_info(device.handle, attribute, OUT(c_uint))
    cl = gpuctypes.checked(opencl)
    own = cl.clGetCommandQueueInfo(device.handle, cl.CL_QUEUE_DEVICE, 8, OUT(cl.cl_device_id), None)
    return cl.clGetDeviceInfo(own, cl.CL_DEVICE_MAX_COMPUTE_UNITS, 4, OUT(c_uint), None)


for device_id in gpuctypes.list_devices():
    with gpuctypes.open_device(device_id) as opened:
        print(f"{opened.id}: {opened.name}, {compute_units(opened)} compute units")

"""Calls to AMD's kernel driver."""

import ctypes
import errno
import fcntl
import mmap
import os

import pytest
from support import run_python

import gpuctypes
from gpuctypes import kfd


def test_it_needs_no_library():
    code = """
        import ctypes, gpuctypes.kfd as kfd
        print(hex(kfd.AMDKFD_IOC_GET_VERSION), ctypes.sizeof(kfd.kfd_ioctl_get_version_args))
    """
    assert run_python(code) == "0x80084b01 8"  # _IOR('K', 1), of 8 bytes


@pytest.fixture
def driver():
    file = os.open("/dev/kfd", os.O_RDWR)
    yield file
    os.close(file)


@pytest.mark.amd
def test_the_driver_says_its_version(driver):
    fcntl.ioctl(driver, kfd.AMDKFD_IOC_GET_VERSION, version := kfd.kfd_ioctl_get_version_args())
    assert version.major_version == kfd.KFD_IOCTL_MAJOR_VERSION == 1
    assert version.minor_version >= 13


@pytest.mark.amd
def test_the_driver_allocates_memory(driver):
    gpuctypes.open_device("hip:0").synchronize()  # which ties this process to the GPU
    apertures = (kfd.kfd_process_device_apertures * 64)()
    listing = kfd.kfd_ioctl_get_process_apertures_new_args(ctypes.addressof(apertures), 64)
    fcntl.ioctl(driver, kfd.AMDKFD_IOC_GET_PROCESS_APERTURES_NEW, listing)
    gpu_id, size = apertures[0].gpu_id, 16 << 20

    def available():
        query = kfd.kfd_ioctl_get_available_memory_args(gpu_id=gpu_id)
        fcntl.ioctl(driver, kfd.AMDKFD_IOC_AVAILABLE_MEMORY, query)
        return query.available

    before = available()
    with mmap.mmap(-1, size) as addresses:  # the GPU's must be free in this process too
        start = ctypes.addressof(ctypes.c_char.from_buffer(addresses))
        flags = kfd.KFD_IOC_ALLOC_MEM_FLAGS_VRAM | kfd.KFD_IOC_ALLOC_MEM_FLAGS_WRITABLE
        memory = kfd.kfd_ioctl_alloc_memory_of_gpu_args(start, size, gpu_id=gpu_id, flags=flags)
        fcntl.ioctl(driver, kfd.AMDKFD_IOC_ALLOC_MEMORY_OF_GPU, memory)
        assert before - available() >= size
        release = kfd.kfd_ioctl_free_memory_of_gpu_args(memory.handle)
        fcntl.ioctl(driver, kfd.AMDKFD_IOC_FREE_MEMORY_OF_GPU, release)
        with pytest.raises(OSError, match=os.strerror(errno.EINVAL)):
            fcntl.ioctl(driver, kfd.AMDKFD_IOC_FREE_MEMORY_OF_GPU, release)

"""Keeps account of the memory that a driver hands out and gets back, by watching its calls."""

import ctypes
import importlib
from functools import partial

from driver_calls import intercept
from queued_work import number

import gpuctypes
from gpuctypes.devices._backends import staging

# By runtime: the functions that allocate, and those that free.
_CUDA_LIKE = (["mem_alloc", "mem_host_alloc"], ["mem_free", "mem_free_host"])
_CALLS = {
    "cuda": _CUDA_LIKE,
    "hip": _CUDA_LIKE,
    "hsa": (["hsa_amd_memory_pool_allocate"], ["hsa_amd_memory_pool_free"]),
    "opencl": (["clCreateBuffer"], ["clReleaseMemObject"]),
}
_OUT_OF_MEMORY = {
    "cuda": "CUDA_ERROR_OUT_OF_MEMORY",
    "hip": "hipErrorOutOfMemory",
    "hsa": "HSA_STATUS_ERROR_OUT_OF_RESOURCES",
    "opencl": "CL_MEM_OBJECT_ALLOCATION_FAILURE",
}
# Which argument is the size, and which receives the address. OpenCL returns its handle.
_PLACES = {"cuda": (1, 0), "hip": (1, 0), "hsa": (1, 3), "opencl": (2, None)}
# What CUDA's and HIP's backend allocates for itself: the byte that it frees to wait, and staging.
_NOT_THE_USERS = {
    "mem_alloc": (1,),
    "mem_host_alloc": (staging.SMALL_BYTES, staging.CHUNKS * staging.CHUNK_BYTES),
}


class Ledger:
    """Counts from now on. With `capacity` set, the driver runs out of memory at so many bytes."""

    def __init__(self, runtime, monkeypatch):
        self.runtime, self.module = runtime, importlib.import_module(f"gpuctypes.{runtime}")
        self.live, self.allocations, self.frees, self.capacity = {}, 0, 0, None
        allocators, releasers = _CALLS[runtime]
        for name in allocators:
            ignored = _NOT_THE_USERS.get(name, ())
            intercept(monkeypatch, runtime, name, partial(self._allocate, ignored))
        for name in releasers:
            intercept(monkeypatch, runtime, name, self._free)

    @property
    def nbytes(self):
        return sum(self.live.values())

    def _allocate(self, ignored, allocate, *arguments):
        size_at, address_at = _PLACES[self.runtime]
        if (size := number(arguments[size_at])) in ignored:
            return allocate(*arguments)
        if self.capacity is not None and self.nbytes + size > self.capacity:
            error = gpuctypes.Error(name := _OUT_OF_MEMORY[self.runtime])
            error.name, error.code = name, getattr(self.module, name)
            raise error
        result = allocate(*arguments)
        if address_at is None:
            handle = number(result)
        else:
            holder = getattr(arguments[address_at], "_obj", arguments[address_at])  # `byref`
            handle = ctypes.c_uint64.from_buffer(holder).value
        self.live[handle] = size
        self.allocations += 1
        return result

    def _free(self, free, handle):
        result = free(handle)
        self.frees += self.live.pop(number(handle), None) is not None
        return result

"""What the tests of compiling share."""

import hashlib
import re
import struct
import subprocess
import zlib

import pytest

import toolchain

TARGETS = ["sm_80", pytest.param("gfx1030", marks=pytest.mark.amd)]
# The environments that hold each extra's wheels.
EXTRAS = {"cuda12": ("cuda-12.9", "nvidia-12"), "cuda13": ("cuda-13.5", "nvidia-13")}

REDUCTION_NAME = "total<__half, 256>"
REDUCTION = """
#include <cuda_fp16.h>
#include <cub/block/block_reduce.cuh>
template <typename T, int Threads> __global__ void total(const T *values, int count, float *sum) {
  using Reduce = cub::BlockReduce<float, Threads>;
  __shared__ typename Reduce::TempStorage storage;
  int i = blockIdx.x * Threads + threadIdx.x;
  float part = Reduce(storage).Sum(i < count ? float(values[i]) : 0.0f);
  if (threadIdx.x == 0) atomicAdd(sum, part);
}
"""


def spelling(expression):
    """C++ that leaves the expression's expanded text in the binary, for `spelled` to find."""
    return f"""
#define QUOTE(...) #__VA_ARGS__
#define EXPAND(...) QUOTE(__VA_ARGS__)
__device__ char text[] = "spelled:" EXPAND({expression});
__global__ void keep(char **out) {{ *out = text; }}
"""


def spelled(binary):
    # The label is long because hiprtc's binaries hold random bytes, which can match a short one.
    return re.search(b"spelled:([^\0]*)", binary)[1].decode()


def bundle(codes):
    """An offload bundle of {target: code}, laid out as Clang's manual describes."""
    entries = {"host-x86_64-unknown-linux-gnu-": b""}
    entries.update({f"hipv4-amdgcn-amd-amdhsa--{target}": code for target, code in codes.items()})
    header, body = struct.pack("<24sQ", b"__CLANG_OFFLOAD_BUNDLE__", len(entries)), b""
    for name, code in entries.items():
        header += struct.pack("<QQQ", 4096 + len(body), len(code), len(name)) + name.encode()
        body += code + bytes(-len(code) % 4096)
    return (header.ljust(4096, b"\0") + body)[: 4096 + len(body) - -len(code) % 4096]


def compressed(plain, method, version=2):
    if method == "zlib":
        data = zlib.compress(plain)
    else:
        zstd = toolchain.prefix("rocm") / "bin/zstd"
        data = subprocess.run([zstd, "-c"], input=plain, capture_output=True, check=True).stdout
    sizes = {
        1: struct.pack("<I", len(plain)),
        2: struct.pack("<II", 24 + len(data), len(plain)),
        3: struct.pack("<QQ", 32 + len(data), len(plain)),
    }[version]
    start = struct.pack("<4sHH", b"CCOB", version, ["zlib", "zstd"].index(method))
    return start + sizes + hashlib.md5(plain).digest()[:8] + data

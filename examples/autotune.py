"""Times instances of one C++ template, on CUDA, HIP or HSA: python autotune.py [DEVICE [COUNT]]."""

import sys
from array import array
from ctypes import c_int, c_void_p

import gpuctypes

SOURCE = """
template <int Block, int PerThread>
__global__ void __launch_bounds__(Block) twice(const float *x, float *y, int n) {
  for (int step = 0; step < PerThread; ++step) {
    int i = (blockIdx.x * PerThread + step) * Block + threadIdx.x;
    if (i < n) y[i] = 2 * x[i];
  }
}"""
LAUNCHES = 10
SHAPES = {f"twice<{block}, {each}>": (block, each) for block in (64, 256) for each in (1, 2, 4)}

device = gpuctypes.open_device(sys.argv[1] if sys.argv[1:] else None)
count = int(sys.argv[2]) if sys.argv[2:] else 1 << 24
program = device.compile(SOURCE, names=list(SHAPES))
x = device.upload(array("f", [1.5]) * count)
y = device.alloc(x.nbytes)

seconds = {}
for name, (block, per_thread) in SHAPES.items():
    kernel = program.kernel(name, [c_void_p, c_void_p, c_int])
    launch = kernel.bind(-(-count // (block * per_thread)), block)
    y.fill(0)
    launch(x, y, count)  # warms up, and shows that this instance is right
    assert y.download(array("f", [0]) * count) == array("f", [3]) * count
    start = device.record()
    for _ in range(LAUNCHES):
        launch(x, y, count)
    seconds[name] = device.record().seconds_since(start) / LAUNCHES
    occupancy = f"{kernel.active_blocks(block) or 'unknown'} blocks per multiprocessor"
    print(f"{name:14} {seconds[name] * 1e6:9.1f} us, {kernel.registers} registers, {occupancy}")
print("fastest:", min(seconds, key=seconds.__getitem__))

"""Calling a kernel without `bind`, and the launch options that only some runtimes have."""

import ctypes
import threading
from array import array
from ctypes import c_float, c_int, c_size_t, c_void_p

import pytest
from queued_work import Work, compiled
from support import ints

import gpuctypes
from gpuctypes import cuda, hip


def test_a_direct_call(device, saxpy):
    x, y = device.upload(array("f", range(100))), device.upload(array("f", [1] * 100))
    assert saxpy(2.0, x, y, 99, grid=2, block=64) is None
    assert list(y.download(array("f", [0] * 100))) == [2 * i + 1 for i in range(99)] + [1]


def test_each_call_has_its_own_shape(device, program):
    place = program.kernel("place", [c_void_p])
    shapes = [(3, 5), (4, 5), (4, 2), ((3, 2), 2), ([2, 1, 2], (4, 2, 3)), (3, 5), ((3,), [5])]
    outs = [device.upload(bytes(4 * 100)) for _ in shapes]
    for out, (grid, block) in zip(outs, shapes):
        place(out, grid=grid, block=block)
    sizes = [(15, 1, 1), (20, 1, 1), (8, 1, 1), (6, 2, 1), (8, 2, 6), (15, 1, 1), (15, 1, 1)]
    for out, (width, height, depth) in zip(outs, sizes):
        places = [(i, j, k) for k in range(depth) for j in range(height) for i in range(width)]
        written = [i + 100 * j + 10000 * k for i, j, k in places]
        assert ints(out) == written + [0] * (100 - len(written))


def test_a_list_that_is_changed_between_calls(device, add):
    out, grid, block = device.upload(bytes(16)), [1], [1]
    add(out, 1, grid=grid, block=block)
    grid[0] = 2
    add(out, 10, grid=grid, block=block)
    block[0] = 2
    add(out, 100, grid=grid, block=block)
    assert ints(out) == [111, 110, 100, 100]


def test_sizes_may_be_any_integers(device, add):
    class Size:
        value = 1

        def __index__(self):
            return self.value

    out, size = device.upload(bytes(16)), Size()
    for size.value in (1, 2):
        add(out, 1, grid=size, block=(size,))
    assert ints(out) == [2, 1, 1, 1]


def test_an_option_does_not_stick(device, program):
    data, stream = device.upload(array("i", range(4))), device.stream()
    if device.runtime == "opencl":
        reverse, arguments, options = program.kernel("reverse", [c_void_p, c_size_t]), [16], {}
    else:
        reverse, arguments = program.kernel("reverse", [c_void_p]), []
        options = {"shared_memory": 16}
    with stream.capture() as graph:
        reverse(data, *arguments, grid=1, block=4, stream=stream, **options)
    reverse(data, *arguments, grid=2, block=2, **options)
    assert ints(data) == [1, 0, 3, 2]
    graph.launch()
    assert ints(data) == [2, 3, 0, 1]


def test_direct_calls_from_threads(device, add):
    outs = [device.upload(bytes(4 * 8)) for _ in range(4)]

    def work(number):
        stream = device.stream() if number % 2 else None
        for _ in range(100):
            add(outs[number], number + 1, grid=number + 1, block=2, stream=stream)

    threads = [threading.Thread(target=work, args=(number,)) for number in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    for count, out in enumerate(outs, 1):
        assert ints(out) == [100 * count] * 2 * count + [0] * (8 - 2 * count)


# Some of these compare equal to the shape of the call before them, or wrap around to it.
BAD_SHAPES = [
    *({"grid": grid} for grid in (0, -1, 1.0, "1", None, (), (1, 1, 1, 1), (1.0,), (1, 0))),
    *({"grid": grid} for grid in (2**63, 2**64 + 1, (1, 2**63), (2**32, 2**32))),
    *({"block": block} for block in (0, 4.0, (4.0,), (4, -1), 2**20, 2**32 + 4, (128, 128, 2))),
    *({"shared_memory": size} for size in (2**30, 2**32, -1, 0.0, None)),
    *({"stream": stream} for stream in ("default", 0.0, -1, object())),
    *({"cluster": cluster} for cluster in (0, 1.0, (1, 1, 1, 1), 3)),
]


def test_a_call_refuses_the_shapes_that_bind_refuses(device, add):
    out = device.upload(bytes(16))
    for change in BAD_SHAPES:
        shape = {"grid": 1, "block": 4, **change}
        with pytest.raises((TypeError, ValueError), match=next(iter(change))) as by_bind:
            add.bind(**shape)
        add(out, 1, grid=1, block=4)
        with pytest.raises(by_bind.type) as by_call:
            add(out, 1000, **shape)
        assert str(by_call.value) == str(by_bind.value)
    assert ints(out) == [len(BAD_SHAPES)] * 4


@pytest.mark.runtimes("cuda", "hip", "hsa")
def test_a_grid_is_checked_against_each_block(device, add):
    """AMD's limit is on their product, and CUDA's on the grid."""
    out = device.upload(bytes(4 * 64))
    for block in (1, 64):
        add(out, 1, grid=1, block=block)
    for grid in (2**31, 2**32 + 1) if device.runtime == "cuda" else (2**26, 2**32 + 1):
        with pytest.raises(ValueError, match=r"grid.* allows"):
            add(out, 1, grid=grid, block=64)
    assert ints(out) == [2] + [1] * 63


def test_a_call_refuses_the_arguments_that_a_launcher_refuses(device, saxpy):
    launch, x, closed = saxpy.bind(1, 1), device.upload(array("f", [3])), device.alloc(4)
    saxpy(0.0, x, closed, 1, grid=1, block=1)
    closed.close()
    with gpuctypes.open_device(device.id) as other:
        pointers = [closed, other.alloc(4), bytearray(4), (c_float * 1)(), True, 1.0]
        mistakes = [(1.0, x, pointer, 1) for pointer in pointers]
        mistakes += [(1.0, x, x, 2**31), (1.0, x, x, 1.0), (None, x, x, 1), (x, x, x, 1)]
        for arguments in mistakes:
            with pytest.raises((TypeError, ValueError, OverflowError)) as by_launcher:
                launch(*arguments)
            with pytest.raises(by_launcher.type) as by_call:
                saxpy(*arguments, grid=1, block=1)
            assert str(by_call.value) == str(by_launcher.value)
    saxpy(1.0, x, x, 1, grid=1, block=1)
    assert list(x.download(array("f", [0]))) == [6]


def test_a_wrong_count_or_keyword(device, add):
    out = device.upload(bytes(4))
    for arguments in [(out,), (out, 1, 1), (out, 1, 1, 1)]:
        with pytest.raises(TypeError, match=r"add\(\)"):
            add(*arguments, grid=1, block=1)
    with pytest.raises(TypeError, match="grid"):
        add(out, 1, block=1)
    with pytest.raises(TypeError, match="shared_mem"):
        add(out, 1, grid=1, block=1, shared_mem=0)
    assert ints(out) == [0]


@pytest.mark.parametrize("closed", ["kernel", "program", "device"])
@pytest.mark.parametrize("called_before", [False, True])
def test_a_closed_kernel_cannot_be_called(device, program, add, closed, called_before):
    out = device.alloc(4)
    if called_before:
        add(out, 1, grid=1, block=1)
    {"kernel": add, "program": program, "device": device}[closed].close()
    with pytest.raises(ValueError, match=f"{closed}.* is closed"):
        add(out, 1, grid=1, block=1)


CLUSTER = r"""
KERNEL rank(int *out) {
  unsigned rank, size;
  asm("mov.u32 %0, %%cluster_ctarank;" : "=r"(rank));
  asm("mov.u32 %0, %%cluster_nctarank;" : "=r"(size));
  out[blockIdx.y * gridDim.x + blockIdx.x] = 10 * size + rank;
}"""


@pytest.mark.runtimes("cuda")
def test_a_cluster(device, add):
    out = device.upload(bytes(16))
    if int(device.target[3:]) < 90:
        with pytest.raises(ValueError, match="cluster"):
            add(out, 1, grid=2, block=1, cluster=2)
        return
    rank = compiled(device, CLUSTER).kernel("rank", [c_void_p])
    rank(out, grid=4, block=1, cluster=2)
    assert ints(out) == [20, 21, 20, 21]
    rank.bind((2, 2), 1, cluster=(2, 2))(out)
    assert ints(out) == [40, 41, 42, 43]
    rank(out, grid=4, block=1)
    assert ints(out) == [10] * 4
    with (stream := device.stream()).capture() as graph:
        rank(out, grid=4, block=1, cluster=4, stream=stream)
    graph.launch()
    assert ints(out) == [40, 41, 42, 43]


@pytest.mark.runtimes("hip", "hsa", "opencl")
def test_only_cuda_has_clusters(device, add):
    out = device.upload(bytes(8))
    with pytest.raises(ValueError, match="cluster"):
        add.bind(2, 1, cluster=2)
    with pytest.raises(ValueError, match="cluster"):
        add(out, 1, grid=2, block=1, cluster=2)
    assert ints(out) == [0, 0]


# Each block waits for all the others, which ends only if all are running at once.
MEETING = """
KERNEL meet(int *arrived, int *seen) {
  atomicAdd(arrived, 1);
  for (int i = 0; i < 1000000 && atomicAdd(arrived, 0) < gridDim.x; i++) {}
  seen[blockIdx.x] = atomicAdd(arrived, 0);
}"""


@pytest.mark.runtimes("cuda")
def test_a_cooperative_kernel(device):
    meet = compiled(device, MEETING).kernel("meet", [c_void_p, c_void_p])
    arrived, seen = device.upload(bytes(4)), device.upload(bytes(4 * 8))
    with pytest.raises((ValueError, gpuctypes.Error), match=r"(?i)cooperative"):
        meet(arrived, device.alloc(4 << 16), grid=1 << 16, block=1, cooperative=True)
    meet(arrived, seen, grid=8, block=1, cooperative=True)
    assert ints(seen) == [8] * 8
    arrived.fill(0)
    meet.bind(4, 1, cooperative=True)(arrived, seen)
    assert ints(seen) == [4] * 4 + [8] * 4


@pytest.mark.runtimes("hip", "hsa", "opencl")
def test_a_cooperative_launch_runs_or_is_refused(device, add):
    out, has_it = device.upload(bytes(8)), c_int()
    if device.runtime == "hip":
        attribute = hip.hipDeviceAttributeCooperativeLaunch
        assert hip.hipDeviceGetAttribute(ctypes.byref(has_it), attribute, device.handle) == 0
    launches = [
        lambda: add(out, 1, grid=2, block=1, cooperative=True),
        lambda: add.bind(2, 1, cooperative=True)(out, 1),
    ]
    for launch in launches:
        if has_it:
            launch()
        else:
            with pytest.raises(ValueError, match="cooperative"):
                launch()
    add(out, 10, grid=2, block=1, cooperative=False, cluster=None)
    assert ints(out) == [12 if has_it else 10] * 2


@pytest.mark.runtimes("cuda")
def test_a_driver_from_before_cu_launch_kernel_ex(runtime, monkeypatch):
    def without_it(name, get=cuda.__getattr__):
        return get("cuNoSuchFunction" if name == "cuLaunchKernelEx" else name)

    monkeypatch.delitem(vars(cuda), "cuLaunchKernelEx", raising=False)
    monkeypatch.setattr(cuda, "__getattr__", without_it)
    assert not hasattr(cuda, "cuLaunchKernelEx")
    with gpuctypes.open_device(runtime) as device:
        add, out, stream = Work(device).add, device.upload(bytes(24)), device.stream()
        add(out, 1, grid=3, block=2, stream=stream)
        add(out, 10, grid=2, block=2, stream=stream, cooperative=True)
        assert ints(out) == [11] * 4 + [1] * 2

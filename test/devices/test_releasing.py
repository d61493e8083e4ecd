"""When memory is used again, and when it goes back to the driver."""

import ctypes
import gc
import os
import random
from array import array

import pytest
from driver_calls import DEVICE_WAITS, intercept
from ledger import Ledger
from queued_work import ONE, ints_in, pinned
from support import ints

import gpuctypes
from gpuctypes import cuda

KIB, MIB, GIB = 1 << 10, 1 << 20, 1 << 30


@pytest.fixture
def stream(device):
    return device.stream()


@pytest.fixture
def ledger(device, work, stream, monkeypatch):
    """Started once the runtime has made what it needs for itself."""
    buffer = device.upload(bytes(4))
    for queue in (None, stream):
        work.add(buffer, 1, stream=queue, **ONE)
        buffer.fill(0, stream=queue)
        buffer[:1].copy_from(buffer[1:2], stream=queue)
    buffer.download()
    buffer.close()
    gc.collect()
    return Ledger(device.runtime, monkeypatch)


def test_temporaries_of_the_default_queue_share_a_block(device, work, ledger):
    total = device.upload(bytes(4))
    before = ledger.allocations
    for _ in range(20):
        temporary = device.alloc(64 * KIB)
        temporary[:4].fill(0)
        work.add(temporary, 1, **ONE)
        work.blend(total, temporary[:4], 0, **ONE)
        del temporary
    assert ints(total) == [int("1" * 20, 3)]
    assert (ledger.allocations - before, ledger.frees) == (1, 0)


def test_a_reused_block_is_a_new_buffer(device, work, ledger):
    launch, buffer = work.add.bind(1, 1), device.upload(array("i", [1] * 1000))
    launch(buffer, 1)
    del buffer
    again = device.alloc(4000)
    assert ledger.allocations == 1
    if device.runtime in ("cuda", "hip"):
        assert again.__cuda_array_interface__["shape"] == (4000,)
    again.close()
    with pytest.raises(ValueError, match="is closed"):
        launch(again, 1)


def test_a_block_that_a_view_still_has_is_not_reused(device, ledger):
    part = device.upload(b"1" * 64 * KIB)[8:12]
    device.alloc(64 * KIB).fill(0)
    assert (part.download(), ledger.frees) == (b"1111", 0)


FIRST_USES = {
    "launch": lambda work, new, stream: work.add(new, 1, stream=stream, **ONE),
    "bound launch": lambda work, new, stream: work.add.bind(1, 1, stream=stream)(new, 1),
    "view": lambda work, new, stream: work.add(new[:4], 1, stream=stream, **ONE),
    "fill": lambda work, new, stream: new.fill(1, stream=stream),
    "upload": lambda work, new, stream: new.upload(bytes(4), stream=stream),
}


@pytest.mark.parametrize("use", FIRST_USES)
def test_a_reused_block_waits_for_its_last_use_on_every_stream(device, work, stream, ledger, use):
    old, kept = device.upload(array("i", [7] * KIB)), device.upload(bytes(4))
    work.delay()
    kept.copy_from(old[:4])
    del old
    before = ledger.allocations
    new = device.alloc(4 * KIB)
    assert ledger.allocations == before
    new[4:4].copy_from(new[:0], stream=device.stream())  # which does nothing for `stream`
    FIRST_USES[use](work, new, stream)
    assert ints(kept) == [7]


@pytest.mark.runtimes("cuda", "hip", "hsa")
def test_the_handle_of_a_reused_block_is_safe_anywhere(device, work, stream):
    old, kept = device.upload(array("i", [7] * KIB)), device.upload(bytes(4))
    work.delay()
    kept.copy_from(old[:4])
    del old
    new = device.alloc(4 * KIB)
    work.add(new.handle, 1, stream=stream, **ONE)
    assert ints(kept) == [7]


def in_a_graph(work, buffer, stream):
    with stream.capture() as graph:
        work.add(buffer, 1, stream=stream, **ONE)
    graph.launch()


OUT_OF_SIGHT = {
    **FIRST_USES,
    "download": lambda work, buffer, stream: buffer.download(bytearray(4), stream=stream),
    "source": lambda work, buffer, stream: buffer[4:8].copy_from(buffer[:4], stream=stream),
    "graph": in_a_graph,
    "handle": lambda work, buffer, stream: buffer.handle,
    "a view's handle": lambda work, buffer, stream: buffer[:4].handle,
}
EXPORTS = {
    "interface": lambda work, buffer, stream: buffer.__cuda_array_interface__,
    "a view's interface": lambda work, buffer, stream: buffer[4:].__cuda_array_interface__,
    "dlpack": lambda work, buffer, stream: buffer.__dlpack__(),
    "a view's dlpack": lambda work, buffer, stream: buffer[4:].__dlpack__(),
    "raw stream": lambda work, buffer, stream: work.add(buffer, 1, stream=stream.handle, **ONE),
}


def test_memory_that_may_be_in_use_elsewhere_is_never_reused(device, work, stream, ledger):
    ways = {**OUT_OF_SIGHT, **(EXPORTS if device.runtime in ("cuda", "hip") else {})}
    for name, way in ways.items():
        buffer = device.alloc(64 * KIB)
        (handle,) = [handle for handle, size in ledger.live.items() if size >= 64 * KIB]
        way(work, buffer, stream)
        del buffer
        gc.collect()
        before = ledger.allocations
        with device.alloc(64 * KIB):
            assert handle in ledger.live, f"{name}: freed before a wait"
            assert ledger.allocations == before + 1, f"{name}: reused"
        device.synchronize()
        assert handle not in ledger.live, f"{name}: still held after a wait"


def test_a_launcher_on_a_stream_notices_each_owner_of_a_block(device, work, stream, ledger):
    on_stream, on_default = work.add.bind(1, 1, stream=stream), work.add.bind(1, 1)
    for launch in (on_default, on_stream, on_default, on_stream, on_stream):
        launch(device.alloc(64 * KIB), 1)
    assert ledger.allocations == 3


def test_a_download_is_a_wait_for_the_whole_device(device, stream, ledger):
    other = device.upload(bytes(4))
    device.alloc(64 * KIB).fill(0, stream=stream)
    stream.synchronize()
    assert ledger.frees == 0
    other.download()
    assert ledger.frees == 1


def test_closing_gives_memory_back_at_once(device, work, stream, ledger):
    buffer, host = device.upload(array("i", [7] * KIB)), array("i", [0])
    work.delay(stream, 5)
    buffer.download(host, stream=stream)
    assert ledger.nbytes >= 4 * KIB
    buffer.close()
    assert (ledger.nbytes, host[0]) == (0, 7)
    kept = [device.alloc(KIB), device.alloc(2 * KIB), device.alloc(3 * KIB)]
    kept[1].fill(0, stream=stream)
    del kept[:2]
    device.close()
    assert ledger.live == {}


@pytest.mark.parametrize("escaped", [False, True], ids=["free", "set aside"])
def test_unused_memory_is_bounded(device, ledger, escaped):
    for extra in range(24):  # no two of one size, however sizes are rounded
        buffer = device.alloc((64 + 16 * extra) * MIB)
        if escaped:
            assert buffer.handle
        del buffer
        assert ledger.nbytes <= GIB
    assert ledger.frees > 0


def test_tiny_buffers_that_are_set_aside_do_not_pile_up(device, ledger):
    """Each costs a handle and a page, whatever its size."""
    for _ in range(50_000):
        assert device.alloc(4).handle
        if ledger.frees:
            return
    pytest.fail(f"{len(ledger.live)} allocations are held")


def test_temporaries_of_mixed_sizes_level_off_and_seldom_wait(device, work, ledger):
    sizes, held, frees = random.Random(0), [], set()
    for _ in range(5000):
        device.alloc(int(2 ** sizes.uniform(4, 20)))
        held.append(len(ledger.live))
        frees.add(ledger.frees)
    assert max(held) < 1.2 * max(held[:2000])
    assert len(frees) < 50  # each batch of frees follows a wait for the device


def test_an_interrupted_wait_loses_no_memory(device, stream, ledger, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    device.alloc(64 * KIB).fill(0, stream=stream)
    with monkeypatch.context() as patch:
        intercept(patch, device.runtime, DEVICE_WAITS[device.runtime], interrupted)
        with pytest.raises(KeyboardInterrupt):
            device.synchronize()
    assert ledger.frees == 0
    device.synchronize()
    assert ledger.frees == 1


@pytest.mark.parametrize("unused", ["free", "set aside", "in a finished graph"])
def test_unused_memory_makes_room(device, work, stream, ledger, unused):
    kept = device.upload(b"1" * MIB)
    for size in (MIB, 2 * MIB):
        buffer = device.alloc(size)
        if unused == "set aside":
            work.delay(stream, 2)
            work.add(buffer, 1, stream=stream, **ONE)
        elif unused == "in a finished graph":
            in_a_graph(work, buffer, stream)
        del buffer
    gc.collect()
    ledger.capacity = 5 * MIB + 64 * KIB
    large = device.alloc(4 * MIB)
    with pytest.raises(gpuctypes.Error, match=r"(?i)out_?of_?(memory|resources)|allocation_fail"):
        device.alloc(MIB)
    del large
    assert ints(device.upload(array("i", [7] * (MIB // 4))))[-1] == 7
    assert kept.download() == b"1" * MIB


def test_another_open_devices_unused_memory_makes_room(device, ledger):
    with gpuctypes.open_device(device.id) as other:
        other.alloc(2 * MIB)
        ledger.capacity = ledger.nbytes + 3 * MIB
        assert device.alloc(4 * MIB).nbytes == 4 * MIB


@pytest.mark.runtimes("cuda")
@pytest.mark.skipif("PYTEST_XDIST_WORKER" in os.environ, reason="needs the GPU to itself")
def test_unused_memory_makes_room_on_a_full_card(device):
    dropped = [device.alloc(128 * MIB) for _ in range(2)]
    assert dropped[0].handle
    taken, size = [], 64 * GIB
    del dropped
    try:
        while size >= 32 * MIB:
            if cuda.cuMemAlloc(ctypes.byref(address := cuda.CUdeviceptr()), size):
                size //= 2
            else:
                taken.append(address)
        device.alloc(192 * MIB).close()
    finally:
        for address in taken:
            cuda.cuMemFree(address)


def test_pinned_memory_is_freed_after_its_last_view_and_copy(device, work, stream, ledger):
    def is_held():
        gc.collect()
        return any(size >= 64 * KIB for size in ledger.live.values())

    buffer, host = device.alloc(4), pinned(device, *range(16 * KIB))
    view = memoryview(host).cast("B")[28:32]
    del host
    device.synchronize()
    assert is_held()
    assert ints_in(view) == [7]
    work.delay(stream)
    buffer.upload(view, stream=stream)
    del view
    assert ints(buffer) == [7]
    device.synchronize()
    assert not is_held()

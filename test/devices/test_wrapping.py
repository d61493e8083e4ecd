"""`device.wrap` of an address or a `cl_mem`, and the switch that turns the pool off."""

import ctypes
import gc
import weakref
from array import array

import pytest
from ledger import Ledger
from queued_work import ALIGNED, ONE
from support import ints

import gpuctypes


class Owner:
    pass


def test_wrapped_memory_is_a_buffer_that_is_never_freed_or_reused(device, work, monkeypatch):
    ledger = Ledger(device.runtime, monkeypatch)
    theirs = device.upload(bytes(2 * ALIGNED))
    for ending in (lambda buffer: None, gpuctypes.devices.Buffer.close):
        wrapped = device.wrap(theirs.handle, 2 * ALIGNED)
        work.add(wrapped, 1, **ONE)
        work.add(wrapped[ALIGNED:], 10, **ONE)
        wrapped[4:8].copy_from(wrapped[:4])
        ending(wrapped)
        del wrapped
        device.alloc(2 * ALIGNED).fill(9)
        device.synchronize()
    assert (ints(theirs)[:3], ints(theirs)[ALIGNED // 4]) == ([2, 2, 0], 20)
    assert (ledger.allocations, ledger.frees) == (2, 0)


def test_the_owner_lives_until_the_work_is_done(device, work):
    theirs, stream = device.upload(bytes(4)), device.stream()
    watched = weakref.ref(owner := Owner())
    with work.holding(stream):
        work.add(device.wrap(theirs.handle, 4, owner=owner)[:], 1, stream=stream, **ONE)
        del owner
        gc.collect()
        assert watched() is not None
    assert (ints(theirs), watched()) == ([1], None)


@pytest.mark.parametrize("use", ["a launch", "a launch after a wait", "a graph"])
def test_an_owner_in_a_garbage_cycle_is_finalised_only_after_the_work(device, work, use):
    theirs, stream, finalised = device.upload(bytes(4)), device.stream(), []
    weakref.finalize(owner := Owner(), finalised.append, True)
    owner.buffer = device.wrap(theirs.handle, 4, owner=owner)
    if use == "a graph":
        with stream.capture() as owner.graph:
            work.add(owner.buffer, 1, stream=stream, **ONE)
    elif use == "a launch after a wait":
        work.add(owner.buffer, 0, stream=stream, **ONE)
    with work.holding(stream):  # which waits for the device first
        if use == "a graph":
            owner.graph.launch()
        else:
            work.add(owner.buffer, 1, stream=stream, **ONE)
        del owner
        gc.collect()
        assert not finalised
    assert ints(theirs) == [1]
    gc.collect()
    assert finalised


def test_an_owner_of_ours_may_be_closed(device):
    theirs = device.upload(array("i", [7]))
    wrapped = device.wrap(theirs.handle, 4, owner=theirs)
    theirs.close()
    in_its_place = device.upload(array("i", [9]))
    assert (ints(wrapped), ints(in_its_place)) == ([7], [9])


@pytest.mark.runtimes("opencl")
def test_views_of_a_wrapped_sub_buffer(device, work):
    part = device.upload(bytes(3 * ALIGNED))[ALIGNED:]
    wrapped = device.wrap(part.handle, part.nbytes, part)
    work.add(wrapped[:], 1, **ONE)
    with pytest.raises(ValueError, match="wrapped sub-buffer"):
        work.add(wrapped[ALIGNED:], 1, **ONE)
    assert ints(part)[:2] == [1, 0]


def test_two_wrappings_of_the_same_bytes_overlap(device):
    theirs = device.alloc(16)
    with pytest.raises(ValueError, match="overlap"):
        device.wrap(theirs.handle, 16)[:8].copy_from(theirs[4:12])


def test_what_is_not_that_much_memory_on_this_device(device):
    theirs, on_the_host = device.alloc(4096), ctypes.create_string_buffer(16)
    with pytest.raises(ValueError, match="ends before"):
        device.wrap(theirs.handle, 1 << 30)
    with pytest.raises(ValueError, match="negative"):
        device.wrap(theirs.handle, -1)
    for wrong in ([theirs.handle], [theirs], [b"1234"], [on_the_host, 4], [None, 4], [True, 4]):
        with pytest.raises(TypeError):
            device.wrap(*wrong)
    if device.runtime == "opencl":
        with gpuctypes.open_device(device.id) as other, pytest.raises(ValueError, match="context"):
            device.wrap((kept := other.alloc(4)).handle, kept.nbytes)
        return
    assert device.wrap(ctypes.c_void_p(theirs.handle + 4000), 96).handle == theirs.handle + 4000
    with pytest.raises(ValueError, match="ends before"):
        device.wrap(theirs.handle + 4000, 97)
    pinned = device.alloc_pinned(16)
    for address in (ctypes.addressof(on_the_host), pinned.handle, 0, -1):
        with pytest.raises(ValueError, match="no address"):
            device.wrap(address, 4)


def test_without_the_pool_sizes_are_exact_and_nothing_is_reused(runtime, monkeypatch):
    monkeypatch.setenv("GPUCTYPES_MEMORY_POOL", " Off")
    with gpuctypes.open_device(runtime) as device:
        ledger = Ledger(runtime, monkeypatch)
        for _ in range(3):
            device.alloc(1001).fill(0)
        assert list(ledger.live.values()) == [1001] * 3
        assert ints(device.upload(array("i", [7]))) == [7]
        assert ledger.frees == 3
    monkeypatch.setenv("GPUCTYPES_MEMORY_POOL", "no")
    with pytest.raises(ValueError, match="GPUCTYPES_MEMORY_POOL must be on or off"):
        gpuctypes.open_device(runtime)

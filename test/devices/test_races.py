"""The orderings that reuse, release and capture rest on, each tried at the moment that matters.

A queue is held still, or a driver call is stopped, so that none of these depends on luck.
"""

import gc
import threading
import weakref
from array import array
from ctypes import c_int, c_uint, c_void_p
from functools import partial

import pytest
from driver_calls import (
    DEVICE_WAITS,
    after_next_call,
    count_calls,
    in_another_thread,
    intercept,
    running,
)
from ledger import Ledger
from queued_work import ONE, PAST_THE_BOUND, Work, is_held_up, let_other_threads_run, number
from support import ints

import gpuctypes

KIB = 1 << 10


@pytest.fixture
def stream(device):
    return device.stream()


def drop_with_a_read_queued(device, kept):
    """The pool's next block of 4 KiB still has this work on the default queue."""
    old = device.alloc(4 * KIB)
    old[:4].fill(7)
    kept.copy_from(old[:4])


@pytest.mark.parametrize("use", ["launch", "fill", "source", "upload", "a second stream"])
def test_a_stream_waits_for_the_previous_owner_of_reused_memory(device, work, stream, use):
    kept, other, host = device.alloc(4), device.alloc(4), device.alloc_pinned(4)
    with work.holding():
        drop_with_a_read_queued(device, kept)
        new = device.alloc(4 * KIB)
        if use == "a second stream":
            new.fill(0, stream=(first := device.stream()))
            assert is_held_up(first)
        {
            "launch": lambda: work.add(new, 1, stream=stream, **ONE),
            "source": lambda: other.copy_from(new[:4], stream=stream),
            "upload": lambda: new.upload(host, stream=stream),
        }.get(use, lambda: new.fill(0, stream=stream))()
        assert is_held_up(stream)
    assert ints(kept) == [0x07070707]


def test_a_stream_that_waited_for_one_owner_waits_again_for_a_later_one(device, work, stream):
    kept = device.alloc(4)
    drop_with_a_read_queued(device, kept)
    (first := device.alloc(4 * KIB)).fill(0, stream=stream)
    with work.gate():
        drop_with_a_read_queued(device, kept)
        device.alloc(4 * KIB).fill(0, stream=stream)
        assert is_held_up(stream)
    assert first.download()[0] == 0


@pytest.mark.runtimes("cuda", "hsa", "opencl")
def test_memory_from_before_a_wait_holds_no_stream_up(device, work, stream):
    drop_with_a_read_queued(device, device.alloc(4))
    with work.holding():  # which begins with a wait for the device
        device.alloc(4 * KIB).fill(0, stream=stream)
        stream.synchronize()


@pytest.mark.parametrize("escape", ["handle", "capture", "capture after a launch"])
def test_the_host_waits_for_the_previous_owner_before_an_address_escapes(
    device, work, stream, escape
):
    launch, kept = work.add.bind(1, 1, stream=stream), device.alloc(4)

    def let_it_escape():
        if escape == "handle":
            return new.handle
        with stream.capture():
            return launch(new, 1)

    with work.gate() as gate:
        drop_with_a_read_queued(device, kept)
        new = device.alloc(4 * KIB)
        if escape == "capture after a launch":  # since the graph may go to any other stream
            launch(new, 1)
        with running(let_it_escape) as outcome:
            let_other_threads_run()
            had_returned = bool(outcome)
            gate.open()
    assert not had_returned


@pytest.mark.runtimes("cuda", "hip")
def test_a_dlpack_consumers_stream_waits_for_the_default_queue(device, work, stream):
    buffer = device.alloc(4)
    with work.holding():
        buffer.__dlpack__(stream=number(stream.handle))
        assert is_held_up(stream)


@pytest.mark.runtimes("cuda", "hip", "opencl")
def test_work_that_is_queued_as_a_wait_returns_is_not_taken_for_done(device, work, monkeypatch):
    kept, gates, old = device.alloc(4), [], [device.alloc(4 * KIB)]

    def meanwhile():
        gates.append(work.gate())
        kept.copy_from(old.pop()[:4])

    after_next_call(monkeypatch, device.runtime, DEVICE_WAITS[device.runtime], meanwhile)
    device.synchronize()
    with gates[0]:
        work.add(device.alloc(4 * KIB), 1, stream=(stream := device.stream()), **ONE)
        assert is_held_up(stream)


@pytest.mark.runtimes("cuda", "hip", "opencl")
def test_what_is_dropped_as_a_wait_returns_is_not_released_by_it(device, monkeypatch):
    ledger, held = Ledger(device.runtime, monkeypatch), [device.alloc(4 * KIB)]
    assert held[0].handle
    assert device.alloc(8 * KIB).handle
    after_next_call(monkeypatch, device.runtime, DEVICE_WAITS[device.runtime], held.clear)
    device.synchronize()
    assert list(ledger.live.values()) == [4 * KIB]
    device.synchronize()
    assert not ledger.live


@pytest.mark.runtimes("cuda", "hip", "opencl")
def test_two_waits_at_once_release_a_handle_once(device, monkeypatch):
    assert device.alloc(4 * KIB).handle
    name = "clReleaseMemObject" if device.runtime == "opencl" else "mem_free"
    frees = count_calls(monkeypatch, device.runtime, name)
    after_next_call(monkeypatch, device.runtime, DEVICE_WAITS[device.runtime], device.synchronize)
    device.synchronize()
    assert len(frees) == 1


def test_a_download_comes_after_another_streams_work(device, work, stream):
    word = device.upload(bytes(4))
    with work.gate(stream) as gate:
        work.add(word, 7, stream=stream, **ONE)
        with running(lambda: ints(word)) as outcome:
            let_other_threads_run()
            gate.open()
    assert outcome == [[7]]


ENDINGS = {
    "close": lambda device, held: held.pop().close(),
    "a drop past the bound": lambda device, held: (
        held.clear(),
        device.alloc(PAST_THE_BOUND).handle,
    ),
    "closing the device": lambda device, held: device.close(),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_nothing_is_released_while_the_device_is_busy(device, work, stream, ending):
    """The driver's own free may wait too, so this watches an owner that we keep instead."""
    theirs, watched = device.alloc(4), weakref.ref(owner := threading.Event())
    held = [device.wrap(theirs.handle, 4, owner)]
    del owner
    has_ended = threading.Event()

    def look_and_open():
        was_kept = not has_ended.wait(0.2) and watched() is not None
        gate.open()
        return was_kept

    with work.gate(stream) as gate, running(look_and_open) as outcome:
        ENDINGS[ending](device, held)  # here: without a GIL, an object's own thread finalises it
        has_ended.set()
    assert (outcome, watched()) == ([True], None)


@pytest.mark.runtimes("cuda", "hip")
def test_a_capture_begins_only_after_a_wait_that_has_begun(device, stream, monkeypatch):
    waiting, capturing, overlapped = threading.Event(), threading.Event(), []

    def slow_wait(real):
        waiting.set()
        overlapped.append(capturing.wait(0.2))
        return 0

    intercept(monkeypatch, device.runtime, "ctx_synchronize", slow_wait)
    with gpuctypes.open_device(device.id) as again, running(again.synchronize):
        waiting.wait(60)
        with stream.capture():
            capturing.set()
    assert overlapped == [False]


@pytest.mark.parametrize("opened", ["the same device", "the GPU opened again"])
def test_another_threads_wait_neither_spoils_a_capture_nor_waits_for_it(
    device, work, stream, opened
):
    other = device if opened == "the same device" else gpuctypes.open_device(device.id)
    busy, word, out = other.stream(), other.upload(bytes(4)), device.upload(bytes(4))
    slow = work if other is device else Work(other)

    def copy_both_ways():
        word.upload(array("i", [1]))
        slow.delay(busy)
        slow.add(word, 6, stream=busy, **ONE)
        return ints(word)

    with stream.capture() as graph:
        work.add(out, 1, stream=stream, **ONE)
        assert in_another_thread(copy_both_ways) == [7]
        work.add(out, 1, stream=stream, **ONE)
    graph.launch()
    assert ints(out) == [2]


def test_a_close_in_a_capture_is_put_off_until_its_end(device, work, stream, monkeypatch):
    ledger, busy = Ledger(device.runtime, monkeypatch), device.stream()
    unused, used = device.alloc(4 * KIB), device.alloc(8 * KIB)
    with work.gate(busy) as gate, stream.capture() as graph:
        used.fill(0, stream=stream)
        for each in (unused, used, busy):
            each.close()
        assert (ledger.frees, gate.has_timed_out) == (0, False)
        gate.open()
    assert ledger.frees == 2
    with pytest.raises(ValueError, match="graph cannot be used, because its buffer is closed"):
        graph.launch()


@pytest.mark.runtimes("cuda", "hip")
def test_a_call_leaves_the_threads_capture_mode_as_it_was(device, stream, monkeypatch):
    api = gpuctypes.checked(getattr(gpuctypes, device.runtime))
    name = "cu" if device.runtime == "cuda" else "hip"
    exchange, mode = getattr(api, f"{name}ThreadExchangeStreamCaptureMode"), c_uint(1)

    def interrupted(real, *arguments):
        device.alloc(12345)  # as a finaliser may
        raise KeyboardInterrupt

    exchange(mode)
    stream.synchronize()
    intercept(monkeypatch, device.runtime, "event_synchronize", interrupted)
    with pytest.raises(KeyboardInterrupt):
        stream.record().synchronize()
    exchange(mode)
    assert mode.value == 1


def test_an_event_is_not_reused_while_another_thread_waits_for_it(
    device, work, stream, monkeypatch
):
    backend, is_waiting = device._state.backend, threading.Event()
    wait = backend.wait_for_event
    monkeypatch.setattr(backend, "wait_for_event", lambda raw: is_waiting.set() or wait(raw))
    with work.gate(stream) as gate:
        event = stream.record()
        is_waiting.clear()
        with running(event.synchronize):
            assert is_waiting.wait(60)
            handle = bytes(event.handle)
            event.close()
            assert bytes((later := device.record()).handle) != handle
            gate.open()
    later.synchronize()


def test_a_finaliser_cannot_launch_with_a_buffers_next_owners_memory(device, work):
    class Holder:
        def __del__(self):
            rescued.append(self.buffer)

    rescued, launch, holder = [], work.add.bind(1, 1), Holder()
    holder.buffer, holder.cycle = device.alloc(4), holder
    launch(holder.buffer, 1)
    del holder
    gc.collect()
    heir = device.upload(bytes(4))
    for use in (lambda: launch(rescued[0], 1), lambda: rescued[0].fill(1)):
        with pytest.raises(ValueError, match="is closed"):
            use()
    assert ints(heir) == [0]


def test_a_kernel_or_launcher_that_a_finaliser_rescues_is_closed(device, work):
    class Holder:
        def __del__(self):
            rescued.extend(self.launches)

    rescued, holder, word = [], Holder(), device.upload(bytes(4))
    kernel = work.program.kernel("add", [c_void_p, c_int])
    holder.launches, holder.cycle = [partial(kernel, **ONE), kernel.bind(1, 1)], holder
    for launch in holder.launches:
        launch(word, 1)
    del holder, kernel, launch
    gc.collect()
    for launch in rescued:
        with pytest.raises(ValueError, match="is closed"):
            launch(word, 10)
    assert (len(rescued), ints(word)) == (2, [2])


@pytest.mark.parametrize("first", ["program", "stream"])
def test_a_launch_from_a_finaliser_in_the_middle_of_a_collection(device, work, stream, first):
    """The collector finalises in any order, so this marks the one handle that it has reached."""
    launch, word = work.add.bind(1, 1, stream=stream), device.upload(bytes(4))
    launch(word, 1)
    {"program": work.program, "stream": stream}[first]._handle.is_dropped = True
    with pytest.raises(ValueError, match="is closed"):
        launch(word, 10)
    assert ints(word) == [1]

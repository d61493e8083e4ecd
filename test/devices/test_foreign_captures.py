"""Our work in and beside a capture that another library makes through the raw API."""

import gc
import time
import weakref
from array import array
from ctypes import c_int, c_void_p

import dlpack_peer as dl
import pytest
import stand_ins
from driver_calls import count_calls, in_another_thread
from ledger import Ledger
from queued_work import ONE, ints_in, number, pinned
from raw_capture import TheirGraph
from support import ints

import gpuctypes

pytestmark = pytest.mark.runtimes("cuda", "hip")


def capture_our_own(t):
    with t.stream.capture() as graph:
        t.work.add(t.word, 0, stream=t.stream, **ONE)
    graph.launch()
    t.stream.synchronize()


def use_reused_memory(t):
    t.device.alloc(64)
    t.device.alloc(64).fill(0, stream=t.stream)
    t.device.alloc(128)
    assert t.device.alloc(128).handle


def load_and_launch(t):
    kernel = t.device.load(t.binary).kernel("add", [c_void_p, c_int])
    kernel(t.word, 0, stream=t.stream, **ONE)


BESIDE = {
    "waits": lambda t: (t.stream.synchronize(), t.event.synchronize(), t.event.done),
    "timing": lambda t: t.stream.record().seconds_since(t.event),
    "a capture": capture_our_own,
    "device.upload": lambda t: t.device.upload(b"1234"),
    "copies": lambda t: t.word.download(t.word.download(stream=t.stream), stream=t.stream),
    "large copies": lambda t: t.large.upload(t.large.download(stream=t.stream), stream=t.stream),
    "reused memory": use_reused_memory,
    "a staged upload": lambda t: t.staged.fill(0, stream=t.stream),
    "new objects": lambda t: (t.device.stream(), t.device.alloc_pinned(8), load_and_launch(t)),
    "closing": lambda t: (t.device.alloc(8).close(), t.device.stream().close()),
    "lending": lambda t: (t.word.__dlpack__(stream=-1), t.word.__cuda_array_interface__),
    "an array": lambda t: t.work.add(t.array, 0, stream=t.stream, **ONE),
}


@pytest.mark.parametrize("action", BESIDE)
@pytest.mark.parametrize("is_blocking", [False, True], ids=["non-blocking", "blocking"])
def test_their_capture_survives_work_on_our_streams(device, work, monkeypatch, action, is_blocking):
    class Things:
        stream, word, staged = device.stream(), device.upload(bytes(4)), device.alloc(4)
        large = device.alloc(1 << 20)
        event, binary = stream.record(), work.program.binary
        array = stand_ins.Torch(device, monkeypatch).array(word)

    Things.device, Things.work, out = device, work, device.upload(bytes(4))
    Things.staged.upload(b"1234")
    names = ("event_record", "stream_synchronize", "memcpy_htod_async")  # whose last is a stream
    calls = [count_calls(monkeypatch, device.runtime, name) for name in names]
    BESIDE["closing"](Things)  # in the middle of which another thread might begin a capture
    with TheirGraph(device.runtime, is_blocking=is_blocking) as graph:
        with graph.capture() as theirs:
            work.add(out, 1, stream=theirs, **ONE)
            BESIDE[action](Things)
            in_another_thread(lambda: BESIDE[action](Things))
            work.add(out, 1, stream=theirs, **ONE)
        if is_blocking:  # CUDA would not forgive a use of the default stream, though HIP may
            assert all(arguments[-1] is not None for each in calls for arguments in each)
        assert ints(out) == [0]
        graph.replay()
    assert ints(out) == [2]


@pytest.mark.parametrize("is_blocking", [False, True], ids=["non-blocking", "blocking"])
def test_reused_memory_in_their_graph_comes_after_its_last_owners_work(device, work, is_blocking):
    old, kept = device.upload(array("i", [7])), device.upload(bytes(4))
    with TheirGraph(device.runtime, is_blocking=is_blocking) as graph:
        work.delay(milliseconds=50)
        kept.copy_from(old)
        done = device.record()
        del old
        with graph.capture() as theirs:
            work.add(device.alloc(4), 1, stream=theirs, **ONE)
        assert done.done
        graph.replay()
    assert ints(kept) == [7]


@pytest.mark.parametrize("is_blocking", [False, True], ids=["non-blocking", "blocking"])
def test_a_dlpack_producer_is_never_given_a_stream_that_it_would_spoil(device, work, is_blocking):
    word = device.upload(bytes(4))
    theirs = dl.VersionedProducer(word.handle, (dl.DEVICE_TYPES[device.runtime], 0), [1])
    with TheirGraph(device.runtime, is_blocking=is_blocking) as graph:
        with graph.capture() as stream:
            work.add(theirs, 1, stream=stream, **ONE)
        graph.replay()
    assert theirs.streams[0] not in (None, -1, 0, 1, 2, number(graph.handle))
    assert ints(word) == [1]


def test_their_graph_keeps_the_buffer_of_a_launch_without_arrays(device, work, monkeypatch):
    ledger, dropped = Ledger(device.runtime, monkeypatch), device.upload(array("i", [0]))
    with TheirGraph(device.runtime) as graph:
        with graph.capture() as theirs:
            work.add(dropped, 1, stream=theirs, **ONE)
        del dropped
        device.synchronize()
        assert ledger.frees == 0
        later = device.upload(array("i", [5]))
        graph.replay()
        assert ints(later) == [5]


@pytest.mark.parametrize("stream_of", ["theirs", "ours"])
@pytest.mark.parametrize("ending", ["dropped", "closed", "device closed"])
def test_what_went_into_their_graph_lives_as_long_as_it(
    device, work, monkeypatch, stream_of, ending
):
    gc.collect()  # or an earlier test's program may be unloaded while we count
    other, host = gpuctypes.open_device(device.id), pinned(device, -1)
    ledger, stream = (
        Ledger(device.runtime, monkeypatch),
        (other if ending == "dropped" else device).stream(),
    )
    unloads = count_calls(monkeypatch, device.runtime, "module_unload")
    program, source, scratch = other.load(work.program.binary), other.alloc(512), other.alloc(512)
    tensor = stand_ins.Torch(device, monkeypatch).array(device.upload(array("i", [5])))
    watched, handle = weakref.ref(tensor), stream.handle if stream_of == "ours" else None
    with TheirGraph(device.runtime, handle=handle) as graph:
        with graph.capture() as theirs:
            theirs = stream if stream_of == "ours" and ending == "dropped" else theirs
            source.fill(0, stream=theirs)
            program.kernel("blend", [c_void_p, c_void_p, c_int])(
                source, tensor, 2, stream=theirs, **ONE
            )
            scratch.copy_from(source, stream=theirs)
            scratch.download(host, stream=theirs)
        for each in {"dropped": [], "closed": [program, source, scratch]}.get(ending, [other]):
            each.close()
        del program, source, scratch, tensor
        each = None
        gc.collect()
        if ending != "device closed":
            other.synchronize()
        assert (ledger.frees, unloads, watched() is None) == (0, [], False)
        graph.replay()
        assert ints_in(host) == [7]
    end = time.monotonic() + 10  # CUDA tells us from a thread of its own
    while watched() and time.monotonic() < end:
        gc.collect()
    other.close()
    assert (watched(), 512 in ledger.live.values(), len(unloads)) == (None, False, 1)


def test_ordinary_host_memory_cannot_go_into_their_graph(device):
    buffer = device.alloc(4)
    with TheirGraph(device.runtime) as graph, graph.capture() as theirs:
        buffer.fill(0, stream=theirs)
        with pytest.raises(ValueError, match="pinned"):
            buffer.upload(bytes(4), stream=theirs)

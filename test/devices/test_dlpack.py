"""DLPack in both directions. test_array_libraries.py has the real consumers and producers."""

import ctypes
import gc
import os
import sys
import textwrap
import threading
from array import array

import dlpack_peer as dl
import pytest
from ledger import Ledger
from queued_work import ONE, PAST_THE_BOUND, ints_in, number, pinned
from support import ROOT, ints, run

import gpuctypes

pytestmark = pytest.mark.runtimes("cuda", "hip")

EDITIONS = pytest.mark.parametrize("edition", [{}, {"max_version": (1, 1)}], ids=["0.x", "1.x"])
PRODUCERS = pytest.mark.parametrize("producer", [dl.Producer, dl.VersionedProducer])


@pytest.fixture
def place(device):
    return dl.DEVICE_TYPES[device.runtime], 0


@pytest.fixture
def ledger(device, monkeypatch):
    return Ledger(device.runtime, monkeypatch)


def held(device, ledger):
    gc.collect()
    device.synchronize()
    return len(ledger.live)


@EDITIONS
def test_what_a_consumer_sees(device, place, edition):
    class Point(ctypes.Structure):
        _fields_ = (("x", ctypes.c_int), ("y", ctypes.c_float))

    layouts = [
        (array("f", range(6)), (6,), (1,), (dl.FLOAT, 32, 1)),
        ((ctypes.c_int16 * 3 * 2)(), (2, 3), (3, 1), (dl.INT, 16, 1)),
        (array("Q", [1]), (1,), (1,), (dl.UINT, 64, 1)),
        ((ctypes.c_bool * 2)(), (2,), (1,), (dl.BOOL, 8, 1)),
        ((Point * 2)(), (16,), (1,), (dl.UINT, 8, 1)),
    ]
    for data, *expected in layouts:
        buffer = device.upload(data)
        seen = dl.Consumer(buffer.__dlpack__(**edition))
        assert [seen.shape, seen.strides, seen.type] == expected
        assert (seen.tensor.device_type, seen.tensor.device_id) == place
        assert (tuple(buffer.__dlpack_device__()), seen.address) == (place, buffer.handle)
        if isinstance(seen.managed, dl.Versioned):
            assert (bool(edition), seen.managed.major, seen.managed.flags) == (True, 1, 0)
        seen.release()
    seen = dl.Consumer(buffer[4:12].__dlpack__(**edition))
    assert (seen.address, seen.shape, seen.type) == (buffer.handle + 4, (8,), (dl.UINT, 8, 1))
    seen.release()


def test_what_cannot_be_exported(device, place):
    buffer = device.alloc(4)
    dl.Consumer(buffer.__dlpack__(dl_device=place, copy=False, stream=-1)).release()
    for request in ({"dl_device": (dl.CPU, 0)}, {"dl_device": (place[0], 1)}, {"copy": True}):
        with pytest.raises(BufferError):
            buffer.__dlpack__(**request)
    with pytest.raises(BufferError):  # DLPack has no byte order
        device.upload((ctypes.c_int32.__ctype_be__ * 2)()).__dlpack__()
    buffer.close()
    with pytest.raises(ValueError, match="is closed"):
        buffer.__dlpack__()


@pytest.mark.runtimes("hsa", "opencl")
def test_other_runtimes_have_no_dlpack(device, work):
    buffer = device.alloc(4)
    assert not hasattr(buffer, "__dlpack__")
    with pytest.raises(TypeError, match="expected a buffer"):
        work.add(dl.Producer(0x1000, (dl.ROCM, 0), [1]), 1, **ONE)


@pytest.mark.parametrize("written_on", ["the default queue", "a stream", "a stream, by address"])
def test_a_consumers_stream_comes_after_our_work(device, work, written_on):
    theirs, ours = device.stream(), None if written_on == "the default queue" else device.stream()
    buffer, out, host = device.upload(bytes(4)), device.upload(bytes(4)), pinned(device, -1)
    target = buffer.handle if "address" in written_on else buffer
    work.delay(ours)
    work.add(target, 7, stream=ours, **ONE)
    seen = dl.Consumer(buffer.__dlpack__(stream=number(theirs.handle)))
    work.blend(out, seen.address, 0, stream=theirs, **ONE)
    out.download(host, stream=theirs)
    theirs.synchronize()
    seen.release()
    assert ints_in(host) == [7]


@EDITIONS
def test_memory_lives_until_its_last_consumer_is_done(device, work, ledger, edition):
    buffer, out = device.upload(array("i", [7])), device.upload(bytes(4))
    first, last = (dl.Consumer(each.__dlpack__(**edition)) for each in (buffer, buffer[:]))
    del buffer
    first.release()
    assert held(device, ledger) == 2
    work.blend(out, last.address, 0, **ONE)
    assert ints(out) == [7]
    (thread := threading.Thread(target=last.release)).start()  # as consumers do, without the GIL
    thread.join()
    assert held(device, ledger) == 1


@EDITIONS
def test_a_capsule_that_nobody_consumes(device, ledger, edition):
    capsule = device.alloc(4).__dlpack__(**edition)
    assert held(device, ledger) == 1
    del capsule
    assert held(device, ledger) == 0


@EDITIONS
def test_a_capsule_dropped_while_an_exception_is_in_flight(device, ledger, edition):
    with pytest.raises(ZeroDivisionError):
        print(device.alloc(4).__dlpack__(**edition), 1 / 0)  # only Python's stack has the capsule
    assert held(device, ledger) == 0


def test_a_consumer_may_be_done_before_its_capsule_is_dropped(device, ledger):
    capsule = device.alloc(4).__dlpack__()
    dl.Consumer(capsule).release()
    held(device, ledger)
    others = [device.alloc(4).__dlpack__() for _ in range(20)]
    del capsule  # whose destructor must not touch what has taken its place
    assert held(device, ledger) == len(others)


def test_exports_do_not_pile_up_without_a_wait(device, ledger):
    buffer = device.alloc(4)

    def blocks_after(count):
        for _ in range(count):
            dl.Consumer(buffer.__dlpack__(stream=-1)).release()
        gc.collect()
        return sys.getallocatedblocks()

    assert blocks_after(500) + 500 > blocks_after(1000)


@EDITIONS
def test_a_consumer_that_outlives_the_buffers_close(device, edition):
    buffer = device.alloc(4)
    seen, unconsumed = dl.Consumer(buffer.__dlpack__(**edition)), buffer.__dlpack__(**edition)
    device.close()
    del buffer
    gc.collect()
    assert seen.tensor.shape[0] == 4
    seen.release()
    del unconsumed


def test_consumers_that_live_until_exit(runtime):
    code = f"""
        import ctypes, dlpack_peer, gpuctypes
        device = gpuctypes.open_device({runtime!r})
        class Late(dlpack_peer.Consumer):
            def __del__(self, address_of=ctypes.addressof):
                self.managed.deleter(address_of(self.managed))
        unconsumed, late = device.alloc(4).__dlpack__(), Late(device.alloc(4).__dlpack__())
        # A C++ library's static object lets go after Python itself is gone.
        for edition in (None, (1, 0)):
            managed = dlpack_peer.Consumer(device.alloc(4).__dlpack__(max_version=edition)).managed
            ctypes.CDLL(None)["__cxa_atexit"](managed.deleter, ctypes.byref(managed), None)
        print("reached the end")
    """
    path = os.pathsep.join([str(ROOT), str(ROOT / "test")])
    environment = {**os.environ, "PYTHONPATH": path, "PYTHONMALLOC": "debug"}
    process = run(sys.executable, "-c", textwrap.dedent(code), env=environment)
    assert process.stdout == "reached the end\n"
    assert "Error" not in process.stderr


@PRODUCERS
def test_an_array_as_an_argument(device, work, place, producer):
    buffer, stream = device.upload(array("i", [1, 2, 3, 4, 5])), device.stream()
    theirs = producer(buffer.handle, place, [2, 1, 2], strides=[2, 99, 1], byte_offset=4)
    launch = work.add.bind(1, 4)
    launch(theirs, 10)
    launch(theirs, 10)
    device.synchronize()
    work.add(theirs, 100, grid=1, block=4, stream=stream)
    assert ints(buffer) == [1, 122, 123, 124, 125]
    # The producer orders this stream after its own work, anew for each launch.
    default = 1 if device.runtime == "cuda" else 0
    streams = [default if each is None else each for each in theirs.streams]
    assert streams == [default, default, number(stream.handle)]
    assert theirs.is_balanced()


@PRODUCERS
def test_arrays_that_are_no_arguments(device, work, place, producer):
    buffer = device.upload(bytes(16))
    other_vendor = dl.CUDA + dl.ROCM - place[0]
    mistakes = [
        (producer(buffer.handle, (dl.CPU, 0), [4]), TypeError, "argument 1"),
        (producer(buffer.handle, (dl.CUDA_HOST, 0), [4]), TypeError, "argument 1"),
        (producer(buffer.handle, (other_vendor, 0), [4]), (TypeError, ValueError), "argument 1"),
        (producer(buffer.handle, (place[0], 1), [4]), ValueError, "on GPU 1, not 0"),
        (producer(buffer.handle, place, [2], strides=[2]), ValueError, "not contiguous"),
        (producer(buffer.handle, place, [2], strides=[0]), ValueError, "not contiguous"),
        (producer(buffer.handle, place, [2], strides=[-1]), ValueError, "not contiguous"),
    ]
    for theirs, error, message in mistakes:
        with pytest.raises(error, match=message):
            work.add(theirs, 1, **ONE)
        assert theirs.is_balanced()
    assert ints(buffer) == [0] * 4


def test_a_transposed_array_is_refused(device, work, place):
    buffer = device.upload(bytes(24))
    with pytest.raises(ValueError, match=r"argument 1.*transposed"):
        work.add(dl.Producer(buffer.handle, place, [2, 3], strides=[1, 2]), 1, grid=1, block=6)
    assert ints(buffer) == [0] * 6


@pytest.mark.parametrize(
    ("major", "flags", "message"), [(1, 2, "copy"), (1, 3, "copy"), (2, 0, "DLPack 2"), (0, 0, "0")]
)
def test_a_copy_or_an_unknown_version_is_refused(device, work, place, major, flags, message):
    class Producer(dl.Producer):
        def __dlpack__(self, *, stream=None, **request):
            self.request = request
            return self.export(dl.Versioned(major, 7, flags=flags, tensor=self.tensor), stream)

    buffer = device.upload(bytes(4))
    theirs = Producer(buffer.handle, place, [1])
    for use in (lambda: work.add(theirs, 1, **ONE), lambda: device.wrap(theirs)):
        with pytest.raises((TypeError, ValueError), match=message):
            use()
    assert (theirs.request["copy"], ints(buffer)) == (False, [0])
    major, flags = 1, 1  # read-only, which a kernel's input may be
    work.add(theirs, 1, **ONE)
    assert ints(buffer) == [1]


@pytest.mark.parametrize("closed", ["buffer", "device"])
@pytest.mark.parametrize("protocol", ["dlpack", "array interface"])
def test_a_consumers_memory_outlives_a_close(device, work, monkeypatch, closed, protocol):
    other = gpuctypes.open_device(device.id)
    ledger, out = Ledger(device.runtime, monkeypatch), device.upload(bytes(4))
    buffer = other.upload(array("i", [7]))
    if protocol == "dlpack":
        address = (consumer := dl.Consumer(buffer[:].__dlpack__())).address
    else:  # whose consumer keeps the object that it asked
        address = (consumer := buffer[:]).__cuda_array_interface__["data"][0]
    {"buffer": buffer, "device": other}[closed].close()
    with pytest.raises(ValueError, match="is closed"):
        buffer.download()
    assert held(device, ledger) == 2
    work.blend(out, address, 0, **ONE)
    assert ints(out) == [7]
    if protocol == "dlpack":
        consumer.release()
    del consumer
    gc.collect()
    if closed == "buffer":
        other.synchronize()
    assert len(ledger.live) == 1


WAYS_BACK = {
    "gc.collect": lambda device, stream: gc.collect(),
    "device.synchronize": lambda device, stream: device.synchronize(),
    "stream.synchronize": lambda device, stream: stream.synchronize(),
    "event.synchronize": lambda device, stream: stream.record().synchronize(),
    "the next allocation": lambda device, stream: device.alloc(12345),
}


def test_lent_memory_comes_back_however_many_loans_are_open(device, ledger):
    stream, small = device.stream(), device.alloc(4)
    others = [dl.Consumer(small.__dlpack__(stream=-1)) for _ in range(300)]
    for name, way in WAYS_BACK.items():
        consumer = dl.Consumer(device.alloc(PAST_THE_BOUND + 8).__dlpack__())
        consumer.release()
        way(device, stream)
        assert PAST_THE_BOUND + 8 not in ledger.live.values(), name
    for consumer in others:
        consumer.release()


def test_lent_memory_within_the_bound_comes_back_without_a_wait(device, work, ledger):
    consumer = dl.Consumer(device.alloc(4096).__dlpack__())
    with work.holding(device.stream()):
        consumer.release()
        gc.collect()
        assert 4096 in ledger.live.values()
    device.synchronize()
    assert 4096 not in ledger.live.values()


def test_lent_memory_makes_room(device, ledger):
    dl.Consumer(device.alloc(1 << 20).__dlpack__()).release()
    ledger.capacity = ledger.nbytes + (1 << 20)
    assert device.alloc(2 << 20).nbytes == 2 << 20

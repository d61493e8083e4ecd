"""Pinned memory, copies on a stream, `copy_from`, `fill` and views."""

import gc
import random
import weakref
from array import array
from ctypes import byref

import pytest
from driver_calls import after_next_call
from queued_work import ALIGNED, ONE, ints_in, pinned
from support import ints

import gpuctypes
from gpuctypes import opencl
from gpuctypes.devices import Buffer, PinnedBuffer


@pytest.fixture(params=["the default queue", "a stream"])
def stream(request, device):
    return device.stream() if request.param == "a stream" else None


def test_pinned_memory_is_a_host_buffer(device):
    host = device.alloc_pinned(5)
    assert isinstance(host, PinnedBuffer)
    view = memoryview(host)
    assert (host.nbytes, view.nbytes, view.readonly) == (5, 5, False)
    view.cast("B")[:] = b"ab\0de"
    buffer = device.upload(host)
    buffer.upload(b"X")
    assert buffer.download(host) is host
    assert bytes(host) == b"Xb\0de"
    assert bytes(device.alloc_pinned(0)) == b""


def test_pinned_buffers_can_be_kept_in_a_set(device):
    one, other = pinned(device, 7), pinned(device, 7)
    assert len({one, other, one}) == 2


def test_sizes_that_cannot_be_pinned(device):
    with pytest.raises(ValueError, match="negative"):
        device.alloc_pinned(-1)
    with pytest.raises(TypeError, match="integer"):
        device.alloc_pinned(1e3)
    for nbytes in (2**60, 2**64 + 8):
        with pytest.raises((ValueError, gpuctypes.Error)):
            device.alloc_pinned(nbytes)
    assert ints(device.upload(pinned(device, 7))) == [7]


def test_a_view_of_pinned_memory_outlives_everything(runtime):
    device = gpuctypes.open_device(runtime)
    view = memoryview(pinned(device, *range(1024))).cast("B")
    gc.collect()
    device.synchronize()
    pinned(device, *[-1] * 1024)
    device.close()
    del device
    gc.collect()
    assert ints_in(view) == list(range(1024))


HOSTS = {
    "pinned": lambda device, *values: pinned(device, *values),
    "part of pinned": lambda device, *values: memoryview(pinned(device, 0, *values)).cast("B")[4:],
    "ordinary": lambda device, *values: array("i", values),
}


@pytest.mark.parametrize("host", HOSTS)
def test_copies_keep_their_place_in_a_stream(device, work, host):
    stream, buffer = device.stream(), device.upload(array("i", [1, 2, 3, 4]))
    source = HOSTS[host](device, 20, 30)
    before, after = HOSTS[host](device, 0, 0, 0, 0), HOSTS[host](device, 0, 0, 0)
    work.delay(stream)
    work.add(buffer, 100, grid=1, block=4, stream=stream)
    assert buffer.download(before, stream=stream) is before
    buffer.upload(source, offset=4, stream=stream)
    work.add(buffer, 1, grid=1, block=4, stream=stream)
    buffer.download(after, offset=4, stream=stream)
    made = buffer.download(offset=12, stream=stream)
    stream.synchronize()
    assert ints_in(before) == [101, 102, 103, 104]
    assert ints_in(after) == [21, 31, 105]
    assert ints_in(made) == [105]


@pytest.mark.parametrize("host", HOSTS)
def test_a_queued_copy_keeps_its_host_object(device, work, host):
    stream, buffer = device.stream(), device.upload(bytes(4096))
    work.delay(stream)
    buffer.upload(HOSTS[host](device, *range(1024)), stream=stream)
    buffer.download(HOSTS[host](device, *[0] * 1024), stream=stream)
    gc.collect()
    in_their_place = [HOSTS[host](device, *[-1] * 1024) for _ in range(4)]
    assert ints(buffer) == list(range(1024))
    assert [ints_in(each) for each in in_their_place] == [[-1] * 1024] * 4


@pytest.mark.parametrize("wait", ["stream", "device", "event", "an event of a later stream"])
def test_a_finished_copy_lets_go_of_its_host_object(device, wait):
    stream, buffer, host = device.stream(), device.alloc(4), array("i", [7])
    buffer.upload(host, stream=stream)
    buffer.download(host, stream=stream)
    if wait == "an event of a later stream":
        (later := device.stream()).wait(stream.record())
        later.record().synchronize()
    else:
        (
            stream.record() if wait == "event" else stream if wait == "stream" else device
        ).synchronize()
    host.append(8)  # refused while anyone has a view of it
    alive = weakref.ref(host)
    del host
    assert alive() is None


def test_host_objects_do_not_pile_up_for_one_who_waits_by_events(device):
    stream, buffer, alive = device.stream(), device.alloc(4), weakref.WeakValueDictionary()
    for number in range(300):
        alive[number] = host = array("i", [number])
        buffer.upload(host, stream=stream)
        stream.record().synchronize()
    assert len(alive) < 100


def test_a_queued_copy_is_checked_like_any_other(device):
    stream, buffer = device.stream(), device.upload(b"12345678")
    for copy in (buffer.upload, buffer.download):
        with pytest.raises(ValueError, match="4 bytes at offset 5"):
            copy(bytearray(4), offset=5, stream=stream)
        with pytest.raises(ValueError, match="not contiguous"):
            copy(memoryview(bytearray(8))[::2], stream=stream)
        copy(bytearray(), offset=8, stream=stream)
    with pytest.raises(TypeError, match="read-only"):
        buffer.download(bytes(8), stream=stream)
    assert buffer.download() == b"12345678"


def test_copy_from_and_fill_keep_their_place(device, work, stream):
    one, other = device.upload(bytes(8)), device.upload(bytes(8))
    work.delay(stream)
    work.add(one, 5, stream=stream, **ONE)
    other.copy_from(one, stream=stream)
    one.fill(0xFF, stream=stream)
    work.add(one, 3, stream=stream, **ONE)
    work.add(other, 1, stream=stream, **ONE)
    assert (ints(one), ints(other)) == ([2, -1], [6, 0])


@pytest.mark.parametrize(("start", "size"), [(0, 0), (0, 1), (3, 2), (1, 7), (4, 8), (5, 1030)])
def test_any_range_is_copied_and_filled(device, stream, start, size):
    data = bytes(i % 251 for i in range(1040))
    source, copied, filled = device.upload(data), device.upload(bytes(1040)), device.upload(data)
    copied[start : start + size].copy_from(source[2 : 2 + size], stream=stream)
    filled[start : start + size].fill(0xAB, stream=stream)
    assert copied.download() == (bytes(start) + data[2 : 2 + size]).ljust(1040, b"\0")
    assert filled.download() == data[:start] + b"\xab" * size + data[start + size :]


def test_a_copy_within_one_buffer(device, stream):
    buffer = device.upload(b"abcdefgh")
    buffer[4:].copy_from(buffer[:4], stream=stream)
    for to, source in [(buffer, buffer), (buffer[:4], buffer[3:7]), (buffer[2:][1:5], buffer[:4])]:
        with pytest.raises(ValueError, match="overlap"):
            to.copy_from(source, stream=stream)
    assert buffer.download() == b"abcdabcd"


def test_mistakes_in_copy_from_and_fill(device, stream):
    buffer, closed = device.upload(b"1234"), device.alloc(4)
    closed.close()
    with gpuctypes.open_device(device.id) as other:
        sources = [
            (device.alloc(3), ValueError, r"3.*4|4.*3"),
            (device.alloc(5), ValueError, r"5.*4|4.*5"),
            (closed, ValueError, "closed"),
            (other.alloc(4), ValueError, "another open device"),
            (b"abcd", TypeError, "bytes"),
        ]
        for source, error, message in sources:
            with pytest.raises(error, match=message):
                buffer.copy_from(source, stream=stream)
    for value in (256, -1):
        with pytest.raises((ValueError, OverflowError), match=str(value)):
            buffer.fill(value, stream=stream)
    for value in (0.0, "0", None):
        with pytest.raises(TypeError, match=type(value).__name__):
            buffer.fill(value, stream=stream)
    for use in (lambda: closed.fill(0, stream=stream), lambda: closed.copy_from(buffer)):
        with pytest.raises(ValueError, match="closed"):
            use()
    assert buffer.download() == b"1234"


def test_a_view_is_a_buffer_over_the_same_bytes(device):
    buffer = device.upload(b"0123456789")
    part = buffer[2:9]
    assert isinstance(part, Buffer)
    assert (part.nbytes, part.download(), part.download(offset=5)) == (7, b"2345678", b"78")
    part[1:-1][1:3].upload(b"x", offset=1)
    assert buffer.download() == b"01234x6789"
    for cut in (slice(None), slice(-3, None), slice(None, -8), slice(4, 4), slice(10, None)):
        assert buffer[cut].download() == b"01234x6789"[cut]
    for copy in (part.upload, part.download):
        with pytest.raises(ValueError, match="8 bytes at offset 0: the buffer has 7"):
            copy(bytearray(8))


def test_what_makes_no_view(device):
    buffer = device.alloc(8)
    for index in (0, slice(0, 8, 2), slice(None, None, -1), slice(0.0, 4), (slice(None),) * 2):
        with pytest.raises((TypeError, ValueError)):
            buffer[index]


def test_views_as_arguments(device, work, stream):
    words, buffer = ALIGNED // 4, device.upload(bytes(3 * ALIGNED))
    launch = work.add.bind(1, 1, stream=stream)
    for _ in range(20):  # a new view may lie where the last one did, in Python's memory
        for index in range(3):
            launch(buffer[index * ALIGNED :], 1 + index)
    work.add(buffer[ALIGNED:][ALIGNED:], 100, stream=stream, **ONE)
    launch(buffer, 10)
    assert ints(buffer) == [n for first in (30, 40, 160) for n in [first] + [0] * (words - 1)]


@pytest.mark.runtimes("opencl")
@pytest.mark.parametrize("places", [4, 100])
def test_views_are_dropped_while_their_buffer_is_busy(device, work, places):
    """PoCL dies if a sub-buffer goes while work is being queued on its buffer."""

    def objects_in_the_context():
        api, context, count = gpuctypes.checked(opencl), opencl.cl_context(), opencl.cl_uint()
        api.clGetCommandQueueInfo(device.handle, opencl.CL_QUEUE_CONTEXT, 8, byref(context), None)
        api.clGetContextInfo(context, opencl.CL_CONTEXT_REFERENCE_COUNT, 4, count, None)
        return count.value

    launch, before = work.add.bind(1, 1), objects_in_the_context()
    with device.upload(bytes((places + 1) * ALIGNED)) as buffer:
        for step in range(2000):
            launch(buffer[step % places * ALIGNED :][:ALIGNED], 1)
            buffer[-4:].fill(0)
        assert ints(buffer)[:: ALIGNED // 4] == [2000 // places] * places + [0]
    assert objects_in_the_context() < before + 4


@pytest.mark.runtimes("opencl")
def test_views_that_end_anywhere(device, work):
    """PoCL patches up the end of such a sub-buffer with others of its own."""
    words, choose = ALIGNED // 4, random.Random(0)
    buffer, expected = device.upload(bytes(4 * ALIGNED)), [0] * 4 * words
    for _ in range(100):
        start = choose.randrange(4) * words
        stop = choose.randrange(start, 4 * words) + 1
        work.add(buffer[4 * start : 4 * stop], 1, grid=stop - start, block=1)
        work.add(buffer, 1, **ONE)
        for index in (0, *range(start, stop)):
            expected[index] += 1
    assert ints(buffer) == expected


def test_a_view_at_any_word(device, work):
    buffer = device.upload(bytes(12))
    if device.runtime == "opencl":
        with pytest.raises(ValueError, match=r"argument 1.*(align|multiple)"):
            work.add(buffer[4:], 1, **ONE)
        assert ints(buffer) == [0, 0, 0]
    else:
        work.add(buffer[4:], 1, **ONE)
        assert ints(buffer) == [0, 1, 0]
        assert buffer[2:][2:].handle == buffer.handle + 4


def test_a_view_keeps_its_buffer_alive(device):
    part = device.upload(b"0123456789")[2:][:4]
    gc.collect()
    others = [device.upload(bytes(10)) for _ in range(3)]
    assert part.download() == b"2345"
    assert [other.download() for other in others] == [bytes(10)] * 3


def test_closing_a_view_or_its_buffer(device, work):
    buffer, launch = device.upload(bytes(2 * ALIGNED)), work.add.bind(1, 1)
    first, second = buffer[:ALIGNED], buffer[ALIGNED:]
    first.close()
    launch(second, 1)
    assert ints(buffer)[ALIGNED // 4] == 1
    buffer.close()
    for view in (first, second):
        for use in (Buffer.download, lambda v: launch(v, 1), lambda v: v.fill(0), lambda v: v[:1]):
            with pytest.raises(ValueError, match="is closed"):
                use(view)


def test_overlapping_views_may_go_in_any_order(device, work):
    """NVIDIA's OpenCL crashes unless the later of two such sub-buffers is released first."""
    choices, blocks = random.Random(1), 24
    buffer, expected, views = device.upload(bytes(blocks * ALIGNED)), [0] * blocks, []
    for _ in range(300):
        start = choices.randrange(blocks)
        views.append(buffer[start * ALIGNED : choices.randint(start + 1, blocks) * ALIGNED])
        work.add(views[-1], 1, **ONE)
        expected[start] += 1
        if len(views) > 3:
            del views[choices.randrange(len(views))]
    assert ints(buffer)[:: ALIGNED // 4] == expected


def test_a_long_chain_of_views(device):
    arena = rest = device.upload(bytes(range(256)) * 100)
    for _ in range(25_000):
        rest = rest[1:]
    assert rest[:1].download() == bytes([25_000 % 256])
    arena[:].close()
    arena.close()
    with pytest.raises(ValueError, match="is closed"):
        rest.download()
    del rest
    assert device.upload(b"1").download() == b"1"


@pytest.mark.runtimes("cuda", "hip")
@pytest.mark.parametrize("nbytes", [32 << 10, (32 << 10) + 1, 16 << 20, (21 << 20) + 5])
def test_copies_at_the_sizes_where_staging_changes(device, nbytes):
    data = (bytes(range(251)) * (nbytes // 251 + 1))[:nbytes]
    buffer = device.upload(data)
    assert buffer.download() == data
    buffer.upload(data[7:], 3)
    out = bytearray(nbytes + 1)
    buffer.download(memoryview(out)[1:])
    assert out == b"\0" + data[:3] + data[7:] + data[-4:]


@pytest.mark.runtimes("cuda", "hip")
@pytest.mark.parametrize("nbytes", [64, 16 << 20])
def test_two_threads_do_not_share_the_staging_memory(device, monkeypatch, nbytes):
    ones, twos = (device.upload(bytes([n]) * nbytes) for n in (1, 2))
    wait = "ctx_synchronize" if nbytes == 64 else "stream_synchronize"
    meanwhile = []
    after_next_call(monkeypatch, device.runtime, wait, lambda: meanwhile.append(twos.download()))
    assert ones.download() == b"\1" * nbytes
    assert meanwhile == [b"\2" * nbytes]

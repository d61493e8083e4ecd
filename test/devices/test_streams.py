"""Streams and events: their order, who waits for whom, and their misuse."""

import gc
import threading
import time
from array import array
from ctypes import c_int, c_void_p
from types import SimpleNamespace

import pytest
from queued_work import ALIGNED, ONE, ints_in, number, pinned
from support import ints

import gpuctypes
from gpuctypes.devices import Event, Stream


def test_a_stream_keeps_its_order(device, work):
    stream, zero, out = device.stream(), device.upload(bytes(4)), device.upload(bytes(4))
    assert isinstance(stream, Stream)
    bound = work.blend.bind(1, 1, stream=stream)
    work.delay(stream)
    for digit in (1, 2):
        work.blend(out, zero, digit, stream=stream, **ONE)
        bound(out, zero, 0)
    assert ints(out) == [int("1020", 3)]


@pytest.mark.parametrize("first", ["a stream", "the default queue"])
def test_a_stream_waits_for_an_event(device, work, first):
    earlier, later = device.stream() if first == "a stream" else None, device.stream()
    source, out, host = device.upload(bytes(4)), device.upload(bytes(4)), pinned(device, -1)
    work.delay(earlier)
    work.add(source, 7, stream=earlier, **ONE)
    later.wait((earlier or device).record())  # nobody keeps the event
    work.blend(out, source, 0, stream=later, **ONE)
    out.download(host, stream=later)
    later.synchronize()
    assert ints_in(host) == [7]


def test_streams_take_turns(device, work):
    """With more streams than a GPU has hardware queues."""
    streams = [device.stream() for _ in range(6)]
    zero, out, event = device.upload(bytes(4)), device.upload(bytes(4)), device.record()
    digits = "122010211202"
    for digit, stream in zip(digits, streams * 2):
        stream.wait(event)
        work.delay(stream, 2)
        work.blend(out, zero, int(digit), stream=stream, **ONE)
        event = stream.record()
    assert ints(out) == [int(digits, 3)]


@pytest.mark.parametrize("way", ["stream", "event", "polling", "device", "closing"])
def test_each_way_to_wait(device, work, way):
    stream, out, host = device.stream(), device.upload(bytes(4)), pinned(device, -1)
    work.delay(stream)
    work.add(out, 7, stream=stream, **ONE)
    out.download(host, stream=stream)
    if way == "polling":  # ends only if recording, or asking, sends the work off
        event, end = stream.record(), time.monotonic() + 60
        while not event.done and time.monotonic() < end:
            time.sleep(0.001)
    elif way == "event":
        stream.record().synchronize()
    elif way == "closing":
        stream.close()
    else:
        (stream if way == "stream" else device).synchronize()
    assert ints_in(host) == [7]


def test_an_event_stays_done(device, work):
    event = (stream := device.stream()).record()
    assert isinstance(event, Event)
    event.synchronize()
    for _ in range(40):  # whatever stands behind the event is not handed to a newer one
        work.delay(stream, 1)
        stream.record()
        assert event.done is True
    event.synchronize()
    stream.wait(event)
    stream.synchronize()


@pytest.mark.parametrize("on_a_stream", [False, True])
def test_events_measure_the_work_between_them(device, work, on_a_stream):
    stream = device.stream() if on_a_stream else None
    queue = stream or device
    before = time.perf_counter()
    start = queue.record()
    work.delay(stream)
    middle = queue.record()
    work.delay(stream)
    end = queue.record()
    whole = end.seconds_since(start)  # waits by itself
    on_the_host = time.perf_counter() - before
    first, second = middle.seconds_since(start), end.seconds_since(middle)
    # Only the unit is judged: the work lies within the host's time, and takes some milliseconds.
    assert 1e-4 < min(first, second) < whole <= on_the_host * 1.05
    assert first + second == pytest.approx(whole, rel=0.01)
    assert start.seconds_since(start) == 0


def test_time_between_two_streams(device, work):
    one, other = device.stream(), device.stream()
    start = one.record()
    work.delay(one)
    other.wait(one.record())
    assert other.record().seconds_since(start) > 1e-4


@pytest.mark.parametrize("copy", ["upload", "download"])
def test_a_copy_without_a_stream_waits_for_every_stream(device, work, copy):
    streams, buffer = [device.stream(), device.stream()], device.upload(array("i", [1]))
    unrelated, host = device.upload(array("i", [5])), pinned(device, -1)
    work.delay(streams[0])
    work.add(buffer, 10, stream=streams[0], **ONE)
    work.delay(streams[1], 40)
    unrelated.download(host, stream=streams[1])
    if copy == "upload":
        buffer.upload(array("i", [2]))
    else:
        assert ints(buffer) == [11]
    assert ints_in(host) == [5]
    assert ints(buffer) == [2 if copy == "upload" else 11]


def test_an_overwrite_is_there_for_every_stream(device, work):
    """On CUDA a small one returns while it is only staged."""
    stream, words = device.stream(), 16384
    for value in range(8):
        buffer = device.alloc(4 * words)
        buffer.upload(array("i", [value] * words))
        last = buffer[-ALIGNED:]
        work.add(last, 100, grid=1, block=1, stream=stream)
        assert ints(last)[:2] == [value + 100, value]


def test_an_upload_is_there_for_every_stream(device, work):
    stream, host = device.stream(), pinned(device, -1)
    work.delay()
    device.upload(array("i", [7])).download(host, stream=stream)
    stream.synchronize()
    assert ints_in(host) == [7]


@pytest.mark.parametrize("held", ["a stream", "the default queue"])
def test_a_stream_goes_on_while_another_queue_is_busy(device, work, held):
    busy, free = device.stream() if held == "a stream" else None, device.stream()
    one, other = device.upload(bytes(4)), device.upload(bytes(4))
    source, result = pinned(device, 5), pinned(device, -1)
    with work.holding(busy):
        one.upload(source, stream=free)
        work.add(one, 2, stream=free, **ONE)
        other.fill(0, stream=free)
        other.copy_from(one, stream=free)
        other.download(result, stream=free)
        free.record().synchronize()
        free.synchronize()
        assert ints_in(result) == [7]


@pytest.mark.runtimes("cuda", "hsa", "opencl")
@pytest.mark.parametrize("queued", ["copy_from", "fill", "upload"])
def test_a_copy_behind_a_busy_stream_holds_up_no_other_streams_copy(device, work, queued):
    """HSA's queues share one copy engine, which works in order."""
    busy, free, (one, other, third) = (
        device.stream(),
        device.stream(),
        map(device.alloc, [8192] * 3),
    )
    source, result = pinned(device, *[5] * 2048), pinned(device, -1)
    given = {"copy_from": other, "fill": 1, "upload": source}[queued]
    with work.holding(busy):
        getattr(one, queued)(given, stream=busy)
        third.upload(source, stream=free)
        third.download(result, stream=free)
        free.synchronize()
        assert ints_in(result) == [5]


def test_the_default_queue_goes_on_while_a_stream_is_busy(device, work):
    busy, one, other = device.stream(), device.upload(bytes(4)), device.upload(bytes(4))
    with work.holding(busy):
        one.fill(1)
        other.copy_from(one)
        work.add(other, 1, **ONE)
        device.record().synchronize()
    assert ints(other) == [0x01010102]


def test_queueing_behind_busy_work_does_not_wait(device, work):
    busy, follower, buffer = device.stream(), device.stream(), device.upload(bytes(4))
    source, result = pinned(device, 5), pinned(device, -1)
    with work.holding(busy):
        buffer.upload(source, stream=busy)
        work.add(buffer, 2, stream=busy, **ONE)
        follower.wait(busy.record())
        buffer.download(result, stream=follower)
        event = follower.record()
        assert event.done is False
        assert ints_in(result) == [-1]
    event.synchronize()
    assert ints_in(result) == [7]


@pytest.mark.parametrize("used_on", ["nothing", "the default queue", "the busy stream", "a handle"])
def test_dropping_a_small_buffer_does_not_wait(device, work, used_on):
    busy, buffer = device.stream(), device.alloc(4096)
    with work.holding(busy):
        if used_on == "a handle":
            assert buffer.handle
        elif used_on != "nothing":
            work.add(buffer, 1, stream=busy if used_on == "the busy stream" else None, **ONE)
        del buffer
        gc.collect()
        work.add(device.alloc(4096), 1, **ONE)


@pytest.mark.runtimes("cuda", "hsa", "opencl")
@pytest.mark.parametrize("closed", ["a buffer", "the busy stream"])
def test_a_stream_goes_on_while_another_thread_waits_to_close_something(device, work, closed):
    busy, free = device.stream(), device.stream()
    buffer, host = device.upload(array("i", [7])), pinned(device, -1)
    doomed = device.alloc(4) if closed == "a buffer" else busy
    closer = threading.Thread(target=doomed.close)
    with work.holding(busy):
        closer.start()
        closer.join(0.05)
        buffer.download(host, stream=free)
        free.record().synchronize()
        free.synchronize()
        assert ints_in(host) == [7]
        assert closer.is_alive()
    closer.join()


def test_work_outlives_its_dropped_stream(device, work):
    out, stream = device.upload(bytes(4)), device.stream()
    work.delay(stream)
    launch = work.add.bind(1, 1, stream=stream)
    del stream
    gc.collect()
    launch(out, 7)
    del launch
    gc.collect()
    assert ints(out) == [7]


def test_an_event_outlives_its_stream(device, work):
    start = (stream := device.stream()).record()
    work.delay(stream, 5)
    end = stream.record()
    stream.close()
    other, out = device.stream(), device.upload(bytes(4))
    with (in_its_place := device.stream()).capture() as graph:
        other.wait(end)
        end.synchronize()
        assert end.done
        assert end.seconds_since(start) > 0
        work.add(out, 1, stream=in_its_place, **ONE)
    graph.launch()
    assert ints(out) == [1]


@pytest.mark.parametrize("bound", [False, True])
def test_a_launch_by_a_finaliser_that_comes_too_late(device, work, bound):
    """The collector finalises the members of a cycle in any order."""

    class Owner:
        def __del__(self):
            rescued.append(self.launch)

    rescued, out = [], device.upload(bytes(4))
    kernel = device.load(work.program.binary).kernel("add", [c_void_p, c_int])
    owner, shape = Owner(), {} if bound else ONE
    owner.launch, owner.itself = kernel.bind(1, 1) if bound else kernel, owner
    owner.launch(out, 1, **shape)
    del kernel, owner
    gc.collect()
    assert ints(out) == [1]
    with pytest.raises(ValueError, match="is closed"):
        rescued[0](out, 1, **shape)


def uses_of_a_stream(device, work, buffer):
    source, host = device.upload(array("i", [9])), pinned(device, 9)
    with (own := device.stream()).capture() as graph:
        buffer.fill(9, stream=own)
    return [
        lambda stream: work.add(buffer, 1, stream=stream, **ONE),
        lambda stream: work.add.bind(1, 1, stream=stream),
        lambda stream: buffer.upload(host, stream=stream),
        lambda stream: buffer.download(host, stream=stream),
        lambda stream: buffer.copy_from(source, stream=stream),
        lambda stream: buffer.fill(1, stream=stream),
        lambda stream: graph.launch(stream=stream),
    ]


def test_a_closed_stream(device, work):
    buffer = device.upload(bytes(4))
    uses = uses_of_a_stream(device, work, buffer)
    with device.stream() as stream:
        launch = work.add.bind(1, 1, stream=stream)
        launch(buffer, 1)
        work.add(buffer, 1, stream=stream, **ONE)
    stream.close()
    uses += [Stream.synchronize, Stream.record, lambda stream: stream.wait(device.record())]
    uses += [lambda stream: stream.handle, lambda stream: stream.capture().__enter__()]
    for use in [*uses, lambda _: launch(buffer, 1)]:
        with pytest.raises(ValueError, match=r"stream.* is closed"):
            use(stream)
    work.add(buffer, 10, **ONE)
    assert ints(buffer) == [12]


def test_a_closed_event(device):
    stream, good = device.stream(), device.record()
    with stream.record() as event:
        pass
    uses = [event.synchronize, lambda: event.done, lambda: stream.wait(event)]
    uses += [lambda: event.seconds_since(good), lambda: good.seconds_since(event)]
    for use in uses:
        with pytest.raises(ValueError, match="event is closed"):
            use()
    stream.wait(good)
    stream.synchronize()
    assert good.done


def test_streams_and_events_of_another_device(device, work):
    buffer, stream = device.upload(bytes(4)), device.stream()
    with gpuctypes.open_device(device.id) as other:
        for use in uses_of_a_stream(device, work, buffer):
            with pytest.raises(ValueError, match="another open device"):
                use(other.stream())
        for use in (stream.wait, device.record().seconds_since):
            with pytest.raises(ValueError, match="another open device"):
                use(other.record())
    work.add(buffer, 1, stream=stream, **ONE)
    assert ints(buffer) == [1]


def test_what_is_no_stream_or_event(device, work):
    stream, buffer = device.stream(), device.upload(bytes(4))
    for use in uses_of_a_stream(device, work, buffer):
        for wrong in ("default", 1.5, True, stream.record(), buffer, device):
            with pytest.raises(TypeError, match=f"stream.*not {type(wrong).__name__}"):
                use(wrong)
    for use in (stream.wait, stream.record().seconds_since):
        for wrong in (None, 0, stream):
            with pytest.raises(TypeError, match=r"(?i)event"):
                use(wrong)
    assert ints(buffer) == [0]


def test_closing_the_device_ends_its_streams_and_events(device, work):
    stream, buffer = device.stream(), device.alloc(4)
    work.delay(stream)
    work.add(buffer, 1, stream=stream, **ONE)
    event = stream.record()
    device.close()
    for use in (stream.synchronize, event.synchronize, device.stream, device.record):
        with pytest.raises(ValueError, match=r"device.* is closed"):
            use()


@pytest.mark.runtimes("cuda", "hip")
@pytest.mark.parametrize("form", ["handle", "int", "method", "attribute"])
def test_other_ways_to_name_a_stream(device, work, form):
    ours = device.stream()
    protocol = (0, number(ours.handle))
    named = {
        "handle": ours.handle,
        "int": number(ours.handle),
        "method": SimpleNamespace(__cuda_stream__=lambda: protocol),
        "attribute": SimpleNamespace(__cuda_stream__=protocol),  # the protocol's first edition
    }[form]
    one, other, host = device.upload(bytes(4)), device.upload(bytes(4)), pinned(device, 1)
    work.delay(ours)
    work.add(one, 1000, stream=ours, **ONE)
    one.upload(host, stream=named)
    work.add(one, 2, stream=named, **ONE)
    work.add.bind(1, 1, stream=named)(one, 4)
    other.fill(9, stream=named)
    other.copy_from(one, stream=named)
    other.download(host, stream=named)
    ours.synchronize()
    assert ints_in(host) == [7]


def test_only_cuda_streams_offer_the_protocol(device):
    stream = device.stream()
    if device.runtime == "cuda":
        assert stream.__cuda_stream__() == (0, number(stream.handle))
    else:
        assert not hasattr(stream, "__cuda_stream__")


@pytest.mark.runtimes("hsa", "opencl")
def test_raw_streams_are_for_cuda_and_hip(device, work):
    buffer = device.upload(bytes(4))
    for use in uses_of_a_stream(device, work, buffer):
        for raw in (0x1000, SimpleNamespace(__cuda_stream__=lambda: (0, 0x1000))):
            with pytest.raises((TypeError, ValueError), match="stream"):
                use(raw)
    assert ints(buffer) == [0]


@pytest.mark.runtimes("cuda", "hip")
def test_a_small_int_is_no_raw_stream(device, work):
    for use in uses_of_a_stream(device, work, device.alloc(4)):
        with pytest.raises(TypeError, match="256 is none"):
            use(256)


def test_a_streams_priority(device, work):
    streams = {n: device.stream(priority=n) for n in (-(10**30), -1, 0, 10**30)}
    out = device.upload(bytes(4))
    for stream in streams.values():
        work.add(out, 1, stream=stream, **ONE)
        stream.synchronize()
    assert ints(out) == [4]
    with pytest.raises(TypeError, match="priority must be an integer"):
        device.stream(priority="high")
    if device.runtime in ("cuda", "hip"):
        api, (least, most, found) = (
            gpuctypes.checked(getattr(gpuctypes, device.runtime)),
            (c_int(), c_int(), c_int()),
        )
        if device.runtime == "cuda":
            get_range, get = api.cuCtxGetStreamPriorityRange, api.cuStreamGetPriority
        else:
            get_range, get = api.hipDeviceGetStreamPriorityRange, api.hipStreamGetPriority
        get_range(least, most)
        for wanted, stream in streams.items():
            get(stream.handle, found)
            assert found.value == max(most.value, min(wanted, least.value))


@pytest.mark.runtimes("hsa")
def test_a_queue_that_serves_another_stream_takes_its_priority(device, monkeypatch):
    hsa, set_to = gpuctypes.hsa, []
    monkeypatch.setattr(hsa, "hsa_amd_queue_set_priority", lambda _, level: set_to.append(level))
    for priority in (0, -5, -1, 0, 3):
        device.stream(priority).close()
    names = ("HIGH", "NORMAL", "LOW")
    assert set_to == [getattr(hsa, f"HSA_AMD_QUEUE_PRIORITY_{name}") for name in names]

"""Capturing work and launching it again: real graphs on CUDA and HIP, a replay elsewhere."""

import gc
import sys
import threading
import time
import weakref
from array import array
from contextlib import nullcontext
from ctypes import POINTER, c_int, c_size_t, c_void_p

import pytest
from driver_calls import count_calls, in_another_thread, intercept, running
from queued_work import ALIGNED, ONE, PAST_THE_BOUND, Work, ints_in, pinned
from support import ints

import gpuctypes
from gpuctypes import cuda, hip
from gpuctypes.devices import Graph


@pytest.fixture
def stream(device):
    return device.stream()


@pytest.fixture
def out(device):
    return device.upload(bytes(4))


def test_nothing_runs_until_the_graph_does(device, work, stream):
    total, scratch, copy = (device.upload(array("i", [n, n])) for n in (1, 2, 3))
    bound_before = work.add.bind(1, 1, stream=stream)
    bound_before(total, 0)
    with stream.capture() as graph:
        scratch.fill(0, stream=stream)
        bound_before(scratch, 5)
        work.add.bind(2, 1, stream=stream)(scratch, 1)
        work.blend(total, scratch, 0, grid=1, block=2, stream=stream)
        copy.copy_from(total, stream=stream)
    assert isinstance(graph, Graph)
    assert [ints(each) for each in (total, scratch, copy)] == [[1, 1], [2, 2], [3, 3]]
    graph.launch()
    assert ints(copy) == [9, 4]
    graph.launch()
    bound_before(copy, 100)  # runs at once again
    assert ints(copy) == [133, 13]


def test_each_launch_keeps_the_arguments_that_it_had(device, work, stream):
    buffer, value = device.upload(bytes(2 * ALIGNED)), c_int()
    launch = work.add.bind(1, 1, stream=stream)
    with stream.capture() as graph:
        for value.value in (1, 10):
            launch(buffer, value)
            launch(buffer[ALIGNED:], value)
            work.add(buffer, value, grid=1 + value.value // 10, block=1, stream=stream)
    launch(device.alloc(4), 1000)
    value.value = 1000
    graph.launch()
    assert (*ints(buffer)[:3], ints(buffer)[ALIGNED // 4]) == (22, 10, 0, 11)


@pytest.mark.parametrize("where", ["its own stream", "another"])
def test_a_graph_keeps_its_place_in_a_stream(device, work, stream, out, where):
    zero, host = device.upload(bytes(4)), pinned(device, -1)
    with stream.capture() as graph:
        work.blend(out, zero, 2, stream=stream, **ONE)
    used = stream if where == "its own stream" else device.stream()
    work.delay(used)
    work.blend(out, zero, 1, stream=used, **ONE)
    for _ in range(2):
        graph.launch(**({} if used is stream else {"stream": used}))
    work.blend(out, zero, 0, stream=used, **ONE)
    out.download(host, stream=used)
    used.synchronize()
    assert ints_in(host) == [int("1220", 3)]


def test_an_empty_graph_and_two_from_one_stream(work, stream, out):
    graphs = []
    for values in ([], [1], [10, 100]):
        with stream.capture() as graph:
            for value in values:
                work.add(out, value, stream=stream, **ONE)
        graphs.append(graph)
    for index in (2, 0, 1, 2):
        graphs[index].launch()
    assert ints(out) == [221]


def test_other_queues_are_not_captured(device, work, stream, out):
    other, apart, host = device.stream(), device.upload(bytes(4)), pinned(device, -1)
    with stream.capture() as graph:
        work.add(out, 1, stream=stream, **ONE)
        in_another_thread(lambda: work.add(apart, 10, **ONE))
        other.wait(device.record())
        work.add(apart, 100, stream=other, **ONE)
        apart.download(host, stream=other)
        other.synchronize()
        assert ints_in(host) == [110]
    graph.launch()
    assert (ints(out), ints(apart)) == ([1], [110])


def test_two_captures_at_once(device, work, stream, out):
    other = device.stream()
    with stream.capture() as ones, other.capture() as tens:
        work.add(out, 1, stream=stream, **ONE)
        work.add(out, 10, stream=other, **ONE)
    for graph in (ones, tens, tens):
        graph.launch(stream=stream)
    assert ints(out) == [21]


CANNOT_BE_CAPTURED = {
    "upload of ordinary memory": lambda t: t["out"].upload(bytes(4), stream=t["stream"]),
    "download to ordinary memory": lambda t: t["out"].download(stream=t["stream"]),
    "a new buffer's upload": lambda t: t["device"].upload(t["host"]),
    "upload": lambda t: t["out"].upload(t["host"]),
    "download": lambda t: t["out"].download(),
    "stream.synchronize": lambda t: t["stream"].synchronize(),
    "device.synchronize": lambda t: t["device"].synchronize(),
    "an event's wait": lambda t: t["stream"].record().synchronize(),
    "wait": lambda t: t["stream"].wait(t["event"]),
    "capture": lambda t: t["stream"].capture().__enter__(),
    "its own launch": lambda t: t["graph"].launch(),
    "another graph": lambda t: t["earlier"].launch(),
}


def test_what_cannot_be_captured_raises_at_once(device, work, stream, out):
    things = {"device": device, "stream": stream, "out": out}
    things.update(host=pinned(device, 1000), event=device.record())
    with stream.capture() as things["earlier"]:
        work.add(out, 1000, stream=stream, **ONE)
    with stream.capture() as things["graph"]:
        for mistake in CANNOT_BE_CAPTURED.values():
            with pytest.raises(ValueError, match="captur"):
                mistake(things)
            work.add(out, 1, stream=stream, **ONE)
        with pytest.raises(TypeError, match="argument 2"):
            work.add(out, "1", stream=stream, **ONE)
    things["graph"].launch()
    assert ints(out) == [len(CANNOT_BE_CAPTURED)]


def test_an_exception_ends_the_capture(work, stream, out):
    def capture():
        with stream.capture() as graph:
            graphs.append(graph)
            work.add(out, 100, stream=stream, **ONE)
            raise ZeroDivisionError

    graphs = []
    with pytest.raises(ZeroDivisionError):
        capture()
    with pytest.raises(ValueError, match="graph"):
        graphs[0].launch()
    work.add(out, 1, stream=stream, **ONE)
    with stream.capture() as graph:
        work.add(out, 10, stream=stream, **ONE)
    graph.launch()
    assert ints(out) == [11]


@pytest.mark.parametrize("thread", ["this", "another"])
def test_allocating_and_dropping_do_not_spoil_a_capture(device, work, stream, out, thread):
    with device.stream() as other, other.capture() as unrelated:
        work.add(out, 1000, stream=other, **ONE)
    doomed = [unrelated, device.alloc(64), device.alloc(64), device.alloc_pinned(64)]
    doomed += [device.load(work.program.binary), device.stream(), device.record()]
    assert doomed[1].handle
    del unrelated

    def churn():
        doomed.clear()
        gc.collect()
        device.alloc(12345)

    with stream.capture() as graph:
        work.add(out, 1, stream=stream, **ONE)
        if thread == "this":
            churn()
        else:
            (helper := threading.Thread(target=churn)).start()
            helper.join()
        work.add(out, 1, stream=stream, **ONE)
    graph.launch()
    assert ints(out) == [2]


def test_closing_in_a_capture_holds_up_no_other_thread(device, work, stream, out):
    other, doomed, host = device.stream(), device.alloc(4), pinned(device, -1)

    def download():
        out.download(host, stream=other)
        other.synchronize()

    with stream.capture() as graph:
        work.add(out, 1, stream=stream, **ONE)
        doomed.close()
        (helper := threading.Thread(target=download)).start()
        helper.join(30)
        assert not helper.is_alive()
    graph.launch()
    assert (ints_in(host), ints(out)) == ([0], [1])


@pytest.mark.runtimes("cuda", "hip")
def test_allocating_and_dropping_do_not_spoil_a_strict_raw_capture(device, work, stream):
    """As torch makes one: the driver then refuses most calls, on every thread."""
    if device.runtime == "cuda":
        api, outline = gpuctypes.checked(cuda), cuda.CUgraph()
        calls = api.cuStreamBeginCapture_v2, api.cuStreamEndCapture, api.cuGraphDestroy
    else:
        api, outline = gpuctypes.checked(hip), hip.hipGraph_t()
        calls = api.hipStreamBeginCapture, api.hipStreamEndCapture, api.hipGraphDestroy
    (begin, end, destroy), globally = calls, 0
    doomed = [device.alloc(PAST_THE_BOUND), device.alloc_pinned(64), device.alloc(64)]
    doomed += [device.load(work.program.binary), device.stream(), device.record()]
    work.add(device.alloc(4), 1, **ONE)
    doomed[2].upload(pinned(device, 1), stream=stream.handle)  # we keep an event of this copy
    begin(stream.handle, globally)
    try:
        work.add(device.alloc(4), 1, stream=stream.handle, **ONE)  # a reused block
        work.add(device.alloc(12345), 1, stream=stream.handle, **ONE)
        device.alloc_pinned(64)
        doomed.clear()
    finally:
        end(stream.handle, outline)  # raises if the capture was spoilt
    assert outline
    destroy(outline)


def test_a_reused_block_may_first_meet_a_stream_in_a_capture(device, work, stream, out):
    earlier = device.upload(bytes(4))
    old = device.upload(array("i", [5]))
    work.delay()
    earlier.copy_from(old)
    del old
    with stream.capture() as graph:
        scratch = device.alloc(4)
        scratch.fill(1, stream=stream)
        out.copy_from(scratch, stream=stream)
    graph.launch()
    assert (ints(earlier), ints(out)) == ([5], [0x01010101])


def test_a_graph_keeps_all_that_it_uses(device, work, out):
    stream, source = device.stream(), device.upload(array("i", [7]))
    blend = device.load(work.program.binary).kernel("blend", [c_void_p, c_void_p, c_int])
    with stream.capture() as graph:
        scratch = device.alloc(4)
        scratch[:].copy_from(source, stream=stream)
        blend.bind(1, 1, stream=stream)(out, scratch[:], 0)
    del stream, source, blend, scratch
    gc.collect()
    device.synchronize()
    in_their_place = [device.upload(array("i", [-1])) for _ in range(4)]
    graph.launch()
    assert [ints(each) for each in (out, *in_their_place)] == [[7]] + [[-1]] * 4


def test_a_launch_outlives_its_dropped_graph(device, work, stream, out):
    source = device.upload(array("i", [7]))
    with stream.capture() as graph:
        work.blend(out, source, 0, stream=stream, **ONE)
    work.delay(stream)
    graph.launch()
    del graph, source
    gc.collect()
    device.alloc(4).fill(9)
    assert ints(out) == [7]


MEMBERS = ["argument", "viewed", "view", "source", "filled", "kernel", "program", "graph"]


@pytest.mark.parametrize("member", MEMBERS)
def test_a_graph_with_a_closed_member_runs_none_of_its_work(device, work, stream, out, member):
    made = {name: device.upload(bytes(4)) for name in ("argument", "viewed", "source", "filled")}
    made.update(view=made["viewed"][:], program=device.load(work.program.binary))
    made["kernel"] = made["program"].kernel("blend", [c_void_p, c_void_p, c_int])
    with stream.capture() as made["graph"]:
        work.add(out, 1, stream=stream, **ONE)
        made["kernel"](made["argument"], made["view"], 0, stream=stream, **ONE)
        made["argument"].copy_from(made["source"], stream=stream)
        made["filled"].fill(0, stream=stream)
    work.delay(stream, 5)
    made["graph"].launch()
    made[member].close()
    with pytest.raises(ValueError, match="is closed"):
        made["graph"].launch()
    work.add(out, 10, stream=stream, **ONE)
    assert ints(out) == [11]


def test_a_buffer_that_a_launcher_had_before_the_capture_is_a_member_too(device, work, stream):
    launch, buffer = work.add.bind(1, 1, stream=stream), device.alloc(4)
    launch(buffer, 1)
    with stream.capture() as graph:
        launch(buffer, 1)
    buffer.close()
    with pytest.raises(ValueError, match="is closed"):
        graph.launch()


def test_a_graph_whose_stream_is_closed(device, work, stream, out):
    with stream.capture() as graph:
        work.add(out, 1, stream=stream, **ONE)
    stream.close()
    with pytest.raises(ValueError, match=r"stream.* is closed"):
        graph.launch()
    assert ints(out) == [0]


def test_closing_the_device_in_a_capture(runtime):
    device = gpuctypes.open_device(runtime)
    stream, buffer = device.stream(), device.alloc(4)

    def capture():
        with stream.capture():
            buffer.fill(0, stream=stream)
            device.close()
            buffer.fill(0, stream=stream)

    with pytest.raises(ValueError, match=r"captur|is closed"):
        capture()
    device.close()
    with gpuctypes.open_device(runtime) as again:
        assert again.upload(b"1").download() == b"1"


@pytest.mark.runtimes("cuda", "hip")
def test_a_capture_takes_work_that_names_the_stream_by_its_handle(device, work, stream, out):
    source = device.upload(array("i", [7]))
    with stream.capture() as graph:
        work.blend(out, source, 0, stream=stream.handle, **ONE)
    assert ints(out) == [0]
    graph.launch(stream=stream.handle)
    assert ints(out) == [7]
    source.close()
    with pytest.raises(ValueError, match="is closed"):
        graph.launch()


BESIDE_A_CAPTURE = {
    "allocate": lambda device, event, other: device.alloc(12345),
    "ask": lambda device, event, other: event.done,
    "wait on the host": lambda device, event, other: event.synchronize(),
    "wait in a stream": lambda device, event, other: (other.wait(event), other.synchronize()),
    "measure": lambda device, event, other: other.record().seconds_since(event),
}


@pytest.mark.parametrize("action", BESIDE_A_CAPTURE)
def test_work_from_before_a_capture_can_be_awaited_in_it(device, work, stream, out, action):
    """HIP takes an event for captured if its stream is, even if it was recorded before."""
    other = device.stream()
    work.delay(stream, 5)
    out.upload(pinned(device, 10), stream=stream)
    event = stream.record()
    with stream.capture() as graph:
        BESIDE_A_CAPTURE[action](device, event, other)
        work.add(out, 1, stream=stream, **ONE)
    graph.launch()
    assert ints(out) == [11]


@pytest.mark.parametrize("opened", ["the same device", "the GPU opened again"])
def test_work_without_a_stream_is_refused_in_the_capturing_thread(device, stream, opened):
    other = device if opened == "the same device" else gpuctypes.open_device(device.id)
    work, one, two = Work(other), other.upload(bytes(4)), other.upload(b"1234")
    launch = work.add.bind(1, 1)
    launch(one, 0)
    mistakes = [lambda: launch(one, 1), lambda: work.add(one, 1, **ONE), lambda: one.fill(1)]
    with stream.capture():
        for mistake in [*mistakes, lambda: one.copy_from(two)]:
            with pytest.raises(ValueError, match="pass stream="):
                mistake()
    launch(one, 2)
    assert ints(one) == [2]


def test_a_captured_pipeline_of_two_streams_with_pinned_copies(device, work, stream):
    copies, chunks = device.stream(), [device.alloc(8) for _ in range(3)]
    source, result = (memoryview(device.alloc_pinned(24)).cast("i") for _ in range(2))
    with stream.capture() as graph:
        copies.wait(stream.record())
        for index, chunk in enumerate(chunks):
            chunk.upload(source[2 * index : 2 * index + 2], stream=copies)
            stream.wait(copies.record())
            work.delay(stream, 2)
            work.add(chunk, 100, grid=1, block=2, stream=stream)
            copies.wait(stream.record())
            chunk.download(result[2 * index : 2 * index + 2], stream=copies)
        stream.wait(copies.record())
    for start in (0, 10, 20):
        source[:] = array("i", range(start, start + 6))
        graph.launch()
        stream.synchronize()
        assert result.tolist() == list(range(start + 100, start + 106))


def test_streams_of_a_capture_may_wait_for_each_other(device, work, stream, out):
    one, other, zero = device.stream(), device.stream(), device.upload(bytes(4))
    order = [stream, one, other, one, other, stream]
    with stream.capture() as graph:
        for digit, (before, now) in zip("12012", zip(order, order[1:])):
            now.wait(before.record())
            work.blend(out, zero, int(digit), stream=now, **ONE)
    graph.launch()
    assert ints(out) == [int("12012", 3)]


@pytest.mark.parametrize("missing", ["the join", "a join after its last work", "any work"])
def test_an_unjoined_stream_leaves_both_streams_usable(device, work, stream, out, missing):
    def capture():
        with stream.capture() as graph:
            graphs.append(graph)
            other.wait(stream.record())
            if missing == "a join after its last work":
                stream.wait(other.record())
            if missing != "any work":
                work.add(out, 100, stream=other, **ONE)

    other, graphs = device.stream(), []
    with pytest.raises(ValueError, match="has not joined"):
        capture()
    with pytest.raises(ValueError, match="capture failed"):
        graphs[0].launch()
    for each in (stream, other):
        with each.capture() as graph:
            work.add(out, 1, stream=each, **ONE)
        graph.launch()
        work.add(out, 1, stream=each, **ONE)
        each.synchronize()
    assert ints(out) == [4]


def test_a_captured_event_is_of_no_use_outside_its_capture(device, stream):
    other, plain = device.stream(), device.record()
    with stream.capture():
        event = stream.record()
        with other.capture(), pytest.raises(ValueError, match="another capture"):
            other.wait(event)
    uses = [lambda: event.done, event.synchronize, lambda: event.handle, lambda: other.wait(event)]
    for use in [*uses, lambda: plain.seconds_since(event), lambda: event.seconds_since(plain)]:
        with pytest.raises(ValueError, match="recorded in a capture"):
            use()
    other.synchronize()


def test_a_graph_keeps_the_pinned_memory_of_its_copies(device, stream, out):
    with stream.capture() as graph:
        out.upload(pinned(device, 7), stream=stream)
    gc.collect()
    device.synchronize()
    in_its_place = pinned(device, -1)
    graph.launch()
    assert (ints(out), ints_in(in_its_place)) == ([7], [-1])


def test_a_graphs_definition(device, work, stream, out):
    with stream.capture() as graph:
        work.add(out, 1, stream=stream, **ONE)
        out.fill(0, stream=stream)
        with pytest.raises(ValueError, match="still being captured"):
            graph.definition  # noqa: B018
    if device.runtime in ("hsa", "opencl"):
        assert (graph.definition, graph.handle) == (None, None)
        return
    get_nodes = cuda.cuGraphGetNodes if device.runtime == "cuda" else hip.hipGraphGetNodes
    assert get_nodes(graph.definition, None, count := c_size_t()) == 0
    assert count.value == 2


@pytest.mark.runtimes("cuda", "hip")
def test_a_cooperative_launch_is_captured_or_refused(device, work, stream, out):
    with stream.capture() as graph:
        work.add(out, 10, stream=stream, **ONE)
        with (
            pytest.raises(ValueError, match="cooperative")
            if device.runtime == "hip"
            else nullcontext()
        ):
            work.add(out, 1, stream=stream, cooperative=True, **ONE)
    assert ints(out) == [0]
    graph.launch()
    assert ints(out) == [10 if device.runtime == "hip" else 11]


def test_one_graph_is_launched_by_one_thread_at_a_time(device, work, stream, out, monkeypatch):
    with stream.capture() as graph:
        work.add(out, 1, stream=stream, **ONE)
    inside, overlaps, other = threading.Event(), [], device.stream()

    def slowly(real, *arguments):
        overlaps.append(inside.is_set())
        inside.set()
        time.sleep(0.1)
        inside.clear()
        return real(*arguments)

    if device.runtime == "hsa":
        from gpuctypes.devices._backends.hsa_queue import HsaQueue

        dispatch = HsaQueue.dispatch
        monkeypatch.setattr(HsaQueue, "dispatch", lambda *arguments: slowly(dispatch, *arguments))
    else:
        name = "nd_range_kernel" if device.runtime == "opencl" else "graph_launch"
        intercept(monkeypatch, device.runtime, name, slowly)
    with running(graph.launch):
        inside.wait(60)
        graph.launch(stream=other)
    assert overlaps == [False, False]


@pytest.mark.runtimes("opencl")
@pytest.mark.parametrize("step", ["launch", "fill"])
def test_a_loop_of_replayed_graphs_is_held_up(device, work, stream, out, monkeypatch, step):
    with stream.capture() as graph:
        for _ in range(10):
            work.add(out, 1, stream=stream, **ONE) if step == "launch" else out.fill(
                0, stream=stream
            )
    waits = count_calls(monkeypatch, "opencl", "clFinish")
    for _ in range(820):
        graph.launch()
    assert len(waits) == 1


@pytest.mark.runtimes("cuda", "hip")
def test_launching_a_graph_does_not_visit_its_buffers(device, stream):
    def python_calls(buffers):
        with stream.capture() as graph:
            for index in range(50):
                buffers[index % len(buffers)].fill(0, stream=stream)
        calls = []
        sys.setprofile(lambda frame, event, _: calls.append(event))
        graph.launch()
        sys.setprofile(None)
        return len(calls)

    one, many = [device.alloc(4)], [device.alloc(4) for _ in range(50)]
    assert min(python_calls(many) for _ in range(3)) < python_calls(one) + 25


@pytest.mark.parametrize("how", ["copy_from", "upload"])
def test_a_captured_copy_does_not_yet_change_a_buffers_element_type(device, program, stream, how):
    add, numbers = program.kernel("add", [POINTER(c_int), c_int]), device.upload(array("i", [1, 2]))
    doubles = memoryview(device.alloc_pinned(8)).cast("d")
    source = device.upload(doubles) if how == "copy_from" else doubles
    with stream.capture():
        getattr(numbers, how)(source, stream=stream)
    add(numbers, 5, **ONE)
    assert ints(numbers) == [6, 2]


def test_a_graph_that_is_closed_inside_its_block_keeps_nothing(device, stream):
    buffer = device.alloc(4)
    is_alive = weakref.ref(buffer)
    with stream.capture() as graph:
        buffer.fill(1, stream=stream)
        graph.close()
    del buffer
    assert not is_alive()


def test_another_graph_does_not_slip_past_a_capture(device, stream, out):
    with stream.capture() as graph:
        out.fill(1, stream=stream)
    with device.stream().capture(), pytest.raises(ValueError, match="cannot be captured"):
        graph.launch()
    assert ints(out) == [0]

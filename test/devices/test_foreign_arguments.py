"""Other libraries' arrays as arguments: their order, their lifetime, and what is refused.

Stand-ins play the libraries here. test_array_libraries.py does the same with the real ones.
"""

import ctypes
import gc
import weakref
from array import array
from contextlib import nullcontext, suppress

import pytest
import stand_ins
from driver_calls import count_calls, intercept, running
from queued_work import ONE, PAST_THE_BOUND, compiled, is_held_up
from raw_capture import TheirGraph
from support import ints

from gpuctypes import _foreign
from gpuctypes.devices._core.streams import StreamState

pytestmark = pytest.mark.runtimes("cuda", "hip")


@pytest.fixture(params=[stand_ins.Torch, stand_ins.CuPy, stand_ins.ArrayInterface])
def library(request, device, monkeypatch):
    return request.param(device, monkeypatch)


@pytest.fixture
def torch(device, monkeypatch):
    return stand_ins.Torch(device, monkeypatch)


@pytest.fixture
def word(device):
    return device.upload(bytes(4))


@pytest.mark.parametrize("named", [False, True], ids=["the default queue", "a stream"])
def test_a_launch_runs_after_the_arrays_current_stream(device, work, library, word, named):
    theirs, ours = device.stream(), device.stream() if named else None
    source, out = library.array(word), device.upload(bytes(4))
    with work.holding(theirs), library.using(theirs):
        work.add(word, 7, stream=theirs, **ONE)
        work.blend(out, source, 0, stream=ours, **ONE)
        assert is_held_up(ours or device)
    assert ints(out) == [7]


@pytest.mark.parametrize("bound", [False, True])
def test_without_a_stream_the_arrays_stream_waits_for_the_launch(
    device, work, library, word, bound
):
    theirs, target = device.stream(), library.array(word)
    with work.holding(), library.using(theirs):
        work.add.bind(1, 1)(target, 1) if bound else work.add(target, 1, **ONE)
        assert is_held_up(theirs)


def test_with_a_stream_the_arrays_stream_goes_on(device, work, library, word):
    ours, target = device.stream(), library.array(word)
    with work.holding(ours):
        work.add(target, 1, stream=ours, **ONE)
        device.record().synchronize()


def test_an_array_on_the_launchs_own_stream_costs_no_event(
    device, work, library, word, monkeypatch
):
    stream, target = device.stream(), library.array(word)
    records = count_calls(monkeypatch, device.runtime, "event_record")
    work.add(target, 1, **ONE)
    device.synchronize()
    with library.using(stream):
        work.add(target, 1, stream=stream, **ONE)
    assert (records, ints(word)) == ([], [2])


WAITS = {
    "stream": lambda device, stream: stream.synchronize(),
    "event": lambda device, stream: stream.record().synchronize(),
    "device": lambda device, stream: device.synchronize(),
    "close": lambda device, stream: stream.close(),
}


@pytest.mark.parametrize("wait", WAITS)
@pytest.mark.parametrize("is_theirs", [False, True], ids=["another stream", "the arrays' stream"])
def test_a_queued_launch_keeps_its_arrays(device, work, library, word, wait, is_theirs):
    stream, other = device.stream(), device.stream()
    with work.holding(stream), library.using(stream) if is_theirs else nullcontext():
        arrays = [library.array(word) for _ in range(200)]  # more than one batch
        watched = list(map(weakref.ref, arrays))
        while arrays:
            work.add(arrays.pop(), 1, stream=stream, **ONE)
        other.synchronize()
        gc.collect()
        assert all(each() is not None for each in watched)
    WAITS[wait](device, stream)
    assert not any(each() for each in watched)


@pytest.mark.parametrize("named", [False, True], ids=["the default queue", "a stream"])
def test_a_launch_keeps_its_arrays_after_ctrl_c(device, work, torch, word, monkeypatch, named):
    stream, keep = device.stream() if named else None, StreamState.keep

    def interrupt_once(*_):
        monkeypatch.setattr(StreamState, "keep", keep)
        raise KeyboardInterrupt

    with work.holding(stream):
        watched = weakref.ref(tensor := torch.array(word))
        monkeypatch.setattr(StreamState, "keep", interrupt_once)
        with suppress(KeyboardInterrupt):
            work.add(tensor, 1, stream=stream, **ONE)
        del tensor
        gc.collect()
        assert (StreamState.keep, watched() is not None) == (keep, True)
    assert (ints(word), watched()) == ([1], None)


def test_a_wait_lets_go_only_of_what_was_queued_before_it(device, work, torch, word, monkeypatch):
    stream, gates, watched = device.stream(), [], []

    def wait_and_then_launch(real, *arguments):
        status = real(*arguments)
        if not gates:
            gates.append(work.gate(stream))
            watched.append(weakref.ref(tensor := torch.array(word)))
            work.add(tensor, 1, stream=stream, **ONE)
        return status

    work.add(torch.array(word), 1, stream=stream, **ONE)
    intercept(monkeypatch, device.runtime, "stream_synchronize", wait_and_then_launch)
    stream.synchronize()
    with gates[0]:
        assert watched[0]() is not None


def test_arrays_do_not_pile_up_on_a_stream_that_nobody_waits_for(device, work, library, word):
    launch, alive = work.add.bind(1, 1, stream=device.stream()), weakref.WeakSet()
    for _ in range(40):
        alive.add(temporary := library.array(word, nbytes=PAST_THE_BOUND))
        launch(temporary, 1)
        assert len(alive) <= 3


def test_a_loop_that_outruns_the_device_is_held_up(device, work, torch, word):
    stream, launched = device.stream(), []

    def loop():
        for _ in range(5):
            work.add(torch.array(word, nbytes=PAST_THE_BOUND), 1, stream=stream, **ONE)
            launched.append(1)

    with work.gate(stream) as gate, running(loop):
        assert is_held_up(stream)
        count = len(launched)
        gate.open()
    assert count <= 2


def test_a_collection_lets_go_of_a_large_array_whose_launch_is_done(device, work, library, word):
    watched = weakref.ref(large := library.array(word, nbytes=1 << 26))
    with TheirGraph(device.runtime) as theirs:
        work.add(large, 1, stream=theirs.handle, **ONE)
        del large
        theirs._wait(theirs.handle)
        gc.collect()
        assert watched() is None


def test_forgetting_the_stream_in_their_capture_is_refused(device, work, library, word):
    target, ours = library.array(word), device.stream()
    with TheirGraph(device.runtime) as graph:
        with graph.capture(), library.using(graph):
            for stream in (None, ours):
                with pytest.raises(ValueError, match=r"is being captured.*stream="):
                    work.add(target, 100, stream=stream, **ONE)
            work.add(target, 1, stream=graph.handle, **ONE)
        graph.replay()
    assert ints(word) == [1]


def test_in_a_capture_a_launch_follows_the_arrays_stream_of_that_capture(device, work, torch, word):
    first, second, out = device.stream(), device.stream(), device.upload(bytes(4))
    source = torch.array(word)
    with first.capture() as graph, torch.using(first):
        second.wait(first.record())
        work.delay(first, 10)
        work.add(word, 7, stream=first, **ONE)
        work.blend(out, source, 0, stream=second, **ONE)
        first.wait(second.record())
    graph.launch()
    assert ints(out) == [7]


def test_a_graph_keeps_its_arrays_until_its_last_launch_is_done(device, work, library, word):
    watched, stream = weakref.ref(target := library.array(word)), device.stream()
    with stream.capture() as graph:
        work.add(target, 1, stream=stream, **ONE)
    del target
    with work.holding(stream):
        graph.launch()
        del graph
        gc.collect()
        assert watched() is not None
    device.synchronize()
    assert (watched(), ints(word)) == (None, [1])


def test_an_arrays_elements_must_suit_the_pointer(device, library, word):
    program = compiled(device, "__global__ void f(float *p) {} __global__ void u(unsigned *p) {}")
    program.kernel("u", [ctypes.c_void_p])(library.array(word), **ONE)
    for argument in (library.array(word), device.wrap(library.array(word))):
        with pytest.raises(TypeError, match="pointer to float32, but this holds int32"):
            program.kernel("f", [ctypes.c_void_p])(argument, **ONE)


def test_tensors_that_are_not_what_they_seem(device, work, torch, word):
    class Wrapper(torch.Tensor):
        @classmethod
        def __torch_dispatch__(cls, *_):
            raise AssertionError

    class Sparse(torch.Tensor):
        def data_ptr(self):
            raise RuntimeError("Cannot access data pointer")

    class Parameter(torch.Tensor):
        pass

    mistakes = [
        (torch.array(word, dtype="torch.complex32", conj=True), ValueError, r"resolve_conj\(\)"),
        (torch.array(word, neg=True), ValueError, r"resolve_neg\(\)"),
        (torch.array(word, address=0), ValueError, "no memory"),
        (torch.array(word, address=4 << 30, offset=1 << 30), ValueError, "no memory"),
        (torch.array(word, dtype="torch.qint8"), TypeError, "quantized"),
        (torch.array(word, shape=(2,), strides=(2,)), ValueError, "not contiguous"),
        (Wrapper(word), TypeError, "Wrapper computes its values"),
        (Sparse(word), TypeError, "no plain block"),
    ]
    for tensor, error, message in mistakes:
        work.add(Parameter(word), 1, **ONE)
        with pytest.raises(error, match=f"argument 1.*{message}"):
            work.add(tensor, 100, **ONE)
        for use in (device.wrap, _foreign.device_address):  # the second is `checked`'s
            with pytest.raises(error, match=message):
                use(tensor)
    transposed = torch.array(word, shape=(2, 3), strides=(1, 2))
    assert _foreign.device_address(transposed) == word.handle
    for tensor, message in [(transposed, "transposed"), (torch.array(word, index=1), "GPU 1")]:
        with pytest.raises(ValueError, match=message):
            work.add(tensor, 100, **ONE)
    assert work.address(torch.array(word, address=0, nbytes=0)) == 0
    assert ints(word) == [len(mistakes)]


def test_the_other_vendors_gpu_0_is_not_ours(device, work, word, monkeypatch):
    tensor = stand_ins.Torch(device, monkeypatch, is_hip=device.runtime != "hip").array(word)
    ours, theirs = (_foreign.CUDA, _foreign.ROCM)[:: 1 if device.runtime == "cuda" else -1]
    uses = [lambda: work.add(tensor, 1, **ONE), lambda: _foreign.device_address(tensor, "", ours)]
    uses += [lambda: _foreign.device_address(word, "", theirs)]
    for use in [*uses, lambda: _foreign.stream_handle(device.stream(), theirs)]:
        with pytest.raises(ValueError, match=r"is on an (AMD|NVIDIA) GPU, not on"):
            use()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"mask": object()}, "mask"),
        ({"typestr": ">i4"}, "big-endian"),
        ({"data": (0, 0)}, "memory"),
    ],
)
def test_array_interfaces_that_are_not_what_they_seem(device, work, monkeypatch, changes, message):
    theirs = stand_ins.ArrayInterface(device, monkeypatch).array(device.alloc(4), **changes)
    with pytest.raises(ValueError, match=message):
        work.add(theirs, 1, **ONE)


@pytest.mark.parametrize("first_use", ["the default queue", "a stream"])
def test_a_wrapped_array_is_read_after_its_stream_has_written_it(device, work, library, first_use):
    theirs, ours = device.stream(), device.stream() if first_use == "a stream" else None
    word, out = device.upload(array("i", [1])), device.upload(bytes(4))
    source = library.array(word)
    with work.holding(theirs), library.using(theirs):
        work.add(word, 6, stream=theirs, **ONE)
        out.copy_from(wrapped := device.wrap(source), stream=ours)
        assert is_held_up(ours or device)
    assert (wrapped.nbytes, ints(out)) == (4, [7])

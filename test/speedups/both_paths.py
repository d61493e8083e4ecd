"""The C helper beside the Python path. test_speedups.py runs this where the helper is installed."""

import ctypes
import gc
import os
import random
import sys
import threading
import time
import weakref
from ctypes import POINTER, c_double, c_float, c_int, c_int8, c_uint16, c_uint64, c_void_p

import pytest
from checked.conftest import checked_on, received, recorder  # noqa: F401
from checked.test_specialised_calls import BIG, CALLS, WITH_OUT, outcome, values_of_every_kind
from fake_torch import Tensor, install

import gpuctypes
from gpuctypes import OUT, _speedups

DRIVER = ctypes.CDLL(os.environ["GPUCTYPES_CUDA_PATH"])
PTX = b".version 7.0\n.target sm_80\n.address_size 64\n.visible .entry k() { ret; }\0"
TYPES = [c_void_p, POINTER(c_float), c_int, c_int8, c_uint16, c_uint64, c_float, c_double]
torch = install()


def variable(name, ctype=c_int):
    return ctype.in_dll(DRIVER, name)


def driver_received():
    count = variable("received_count", c_uint64)
    words, count.value = list(variable("received", c_uint64 * count.value)), 0
    return words


def python_functions_in(function, *arguments, **keywords):
    """The names of those that one call runs."""
    names = []
    sys.setprofile(lambda frame, event, _: event == "call" and names.append(frame.f_code.co_name))
    try:
        function(*arguments, **keywords)
    finally:
        sys.setprofile(None)
    return names


def tensors():
    return [
        Tensor(BIG),
        Tensor(BIG, dtype="float64"),
        Tensor(BIG, dtype="int32"),
        Tensor(BIG, dtype="complex64"),
        Tensor(BIG, strides=(1, 4)),
        Tensor(BIG, strides=(12, 2)),
        Tensor(BIG, shape=(0, 6)),
        Tensor(BIG, is_negated=True),
        Tensor(BIG, gpu=1),
        Tensor(BIG, gpu=None),
        Tensor(0),
    ]


@pytest.fixture
def api(checked_on, recorder, monkeypatch):  # noqa: F811
    """Gives the recorder's functions, and leaves the device layer its own driver."""
    gc.collect()  # so that no earlier test's device is released through the recorder
    modules = [checked_on(name, recorder) for name in ("cuda", "cublas", "opencl")]
    functions = {name: getattr(m, name) for name in CALLS for m in modules if hasattr(m, name)}
    monkeypatch.undo()
    return functions.get


@pytest.fixture
def device():
    variable("next_status").value, variable("context_id").value = 0, 1
    variable("sizes", c_int * len(TYPES))[:] = list(map(ctypes.sizeof, TYPES))
    with gpuctypes.open_device("cuda:0") as device:
        yield device
        variable("next_status").value, variable("context_id").value = 0, 1


@pytest.fixture
def without_helper(monkeypatch):
    def without_helper(make):
        with monkeypatch.context() as patch:
            patch.setattr(_speedups, "helper", None)
            return make()

    return without_helper


def test_the_usual_calls_run_no_python(api, device):
    stream, x = device.stream(), device.alloc(8)
    kernel = device.load(PTX).kernel("k", TYPES)
    arguments = (x, BIG, -1, -128, 65535, 2**63 - 1, 1.5, 2.5)
    for function, values, keywords in (
        (api("cuDeviceGetAttribute"), (OUT, 2, 3), {}),
        (api("cuMemsetD8Async"), (BIG, 255, 2, None), {}),
        (kernel, arguments, {"grid": 3, "block": 2}),
        (kernel, arguments, {"grid": 3, "block": 2, "stream": stream}),
        (kernel.bind((2, 3), (4, 5), shared_memory=8), arguments, {}),
    ):
        function(*values, **keywords)
        assert python_functions_in(function, *values, **keywords) == []
    assert not {"call", "call_relaxed"} & {*python_functions_in(x.fill, 1)}
    assert not {"call", "call_relaxed"} & {*python_functions_in(stream.synchronize)}
    assert "read" not in python_functions_in(kernel, Tensor(BIG), *arguments[1:], grid=3, block=2)


@pytest.mark.parametrize("name", CALLS)
def test_random_checked_calls_have_the_same_outcome(name, api, received):  # noqa: F811
    function, rng = api(name), random.Random(name)
    in_python = getattr(function, "__wrapped__", function)
    good = [function.argtypes[3](4, -5) if v == "a location" else v for v in CALLS[name]]
    choices = [[*values_of_every_kind(argtype), *tensors()] for argtype in function.argtypes]
    received()  # which forgets an earlier test's call
    for _ in range(1500):
        arguments = [rng.choice(c) if rng.random() < 0.3 else g for g, c in zip(good, choices)]
        if name in WITH_OUT and rng.random() < 0.3:
            arguments[0] = WITH_OUT[name]
        arguments = rng.choice([arguments] * 30 + [arguments[1:], [*arguments, None]])
        assert outcome(function, arguments, received) == outcome(in_python, arguments, received)
    with pytest.raises(TypeError, match="keyword"):
        function(*good, stream=None)


def launch_outcome(function, arguments, keywords):
    driver_received()
    try:
        result = function(*arguments, **keywords)
    except Exception as error:
        # The helper calls the plainer of the driver's two launch functions.
        result = type(error), str(error).replace("KernelEx", "Kernel"), error.__context__ is None
    return result, driver_received()


@pytest.mark.parametrize("seed", range(3))
def test_random_launches_have_the_same_outcome(seed, device, without_helper):
    rng, program, stream = random.Random(seed), device.load(PTX), device.stream()
    closed, closed_stream, shared = device.alloc(8), device.stream(), device.stream()
    closed.close(), closed_stream.close(), shared.handle
    other = gpuctypes.open_device("cuda:0")
    typed = [device.upload(memoryview(bytes(8)).cast(code)) for code in "fd"]
    values = [*values_of_every_kind(c_int), *tensors(), *typed, typed[1][4:], closed]
    values += [other.alloc(8), float("inf"), -3.4028235e38, 3.4028236e38, -0.0]
    good = (typed[0], typed[0], -1, -128, 65535, 2**64 - 1, 1.5, 2.5)
    sizes = [0, 1, 2, 1024, 1025, 2**31, 2**64, -1, True, 2.0, None, (2, 2)]
    streams = [None, stream, stream, shared, closed_stream, other.stream(), 0, BIG, "stream"]
    options = {"grid": sizes, "block": sizes, "stream": streams, "shared_memory": [0, 8], "x": [1]}

    def make():
        kernel = program.kernel("k", TYPES)
        bound = (kernel.bind(2, 3), kernel.bind((1, 2), 4, stream=stream, shared_memory=4))
        return kernel, *bound, kernel.bind(1, 1, cooperative=False, stream=shared)

    ours, reference, launched = make(), without_helper(make), 0
    for _ in range(3000):
        arguments = [rng.choice(values) if rng.random() < 0.1 else each for each in good]
        arguments[5] = rng.choice([arguments[5], 7])
        arguments = rng.choice([arguments] * 30 + [arguments[1:], [*arguments, None]])
        which = rng.choice([0, 0, 0, 1, 2, 3])
        keywords = {} if which else {"grid": rng.randint(1, 9), "block": rng.choice([1, 64])}
        keywords.update({k: rng.choice(v) for k, v in options.items() if rng.random() < 0.06})
        variable("next_status").value = 0
        # Once first, so that both find the buffers on the same stream.
        launch_outcome(reference[which], arguments, keywords)
        variable("next_status").value = rng.choice([0] * 9 + [1])
        expected = launch_outcome(reference[which], arguments, keywords)
        assert launch_outcome(ours[which], arguments, keywords) == expected
        launched += expected[0] is None
    assert launched > 500


def test_the_guard(device):
    x, stream = device.alloc(8), device.stream()
    launcher, arguments = (
        device.load(PTX).kernel("k", TYPES).bind(1, 1),
        (x, x, 0, 0, 0, 0, 0.0, 0.0),
    )
    event = stream.record()
    stream.synchronize()
    assert (driver_received()[1], variable("capture_mode").value) == (2, 0)
    variable("next_status").value = 600
    assert not event.done
    variable("next_status").value = 700
    with pytest.raises(gpuctypes.Error, match="cuMemsetD8Async failed with CUDA_ERROR_ILLEGAL"):
        x.fill(1)
    variable("next_status").value = 0
    for call in (lambda: x.fill(1), lambda: launcher(*arguments)):
        variable("context_id").value = 1
        DRIVER.cuCtxSetCurrent(None)
        driver_received(), call()
        assert driver_received(), "with no context current, it did not switch to ours"
        variable("context_id").value = 2
        with pytest.raises(gpuctypes.Error, match="has reset"):
            call()
        assert not driver_received()


def test_a_launch_keeps_its_tensors_and_follows_their_stream(device):
    launcher, tensor = device.load(PTX).kernel("k", TYPES).bind(1, 1), Tensor(BIG)
    arguments, is_alive = (None, 0, 0, 0, 0, 0.0, 0.0), weakref.ref(tensor)
    launcher(tensor, *arguments)
    del tensor
    assert is_alive()
    device.synchronize()
    assert not is_alive()
    torch.current_stream = BIG
    try:
        assert "follow" in python_functions_in(launcher, Tensor(BIG), *arguments)
    finally:
        torch.current_stream = 0


def test_closing_from_another_thread_releases_nothing_under_a_launch(device):
    program, x = device.load(PTX), device.alloc(8)
    launcher, arguments = program.kernel("k", TYPES).bind(1, 1), (x, x, 0, 0, 0, 0, 0.0, 0.0)
    launcher(*arguments), gc.collect(), device.synchronize()
    variable("watched", c_uint64).value = x._address
    counts = [variable("unloaded"), variable("freed")]
    before = [count.value for count in counts]
    variable("is_stalled").value, variable("stall").value = 0, 1
    (thread := threading.Thread(target=launcher, args=arguments)).start()
    while not variable("is_stalled").value:
        time.sleep(0.001)
    program.close(), x.close(), device.synchronize()
    during = [count.value for count in counts]
    variable("stall").value = 0
    thread.join()
    device.synchronize()
    assert (during, [count.value for count in counts]) == (before, [n + 1 for n in before])
    with pytest.raises(ValueError, match="closed"):
        launcher(*arguments)


def test_a_million_calls_leak_nothing(api, device):
    attribute, find, fill = map(
        api, ("cuDeviceGetAttribute", "cuModuleGetFunction", "cuMemsetD8Async")
    )
    x, stream, tensor, name = device.alloc(8), device.stream(), Tensor(BIG), b"a name"
    kernel, typed = device.load(PTX).kernel("k", TYPES), OUT(c_int)
    arguments = (BIG, 0, 0, 0, 0, 1.5, 2.5)

    def calls(rounds):
        for _ in range(rounds):
            for _ in range(19):
                attribute(OUT, 1, 2), find(OUT, None, name), fill(BIG, 1, 2, BIG), x.fill(1)
                kernel(x, *arguments, grid=1, block=1)
            attribute(typed, 1, 2), kernel(tensor, *arguments, grid=1, block=1)
            kernel(None, *arguments, grid=1, block=1, stream=stream)
            variable("next_status").value = 1
            for failing in (
                lambda: fill(BIG, 1, 1, None),
                lambda: find(OUT, None, 5),
                lambda: x.fill(1),
                lambda: kernel(x, *arguments, grid=1, block=1),
                lambda: kernel(x, *arguments, grid=0, block=1),
            ):
                try:
                    failing()
                except (gpuctypes.Error, TypeError, ValueError):
                    continue
                raise AssertionError("it did not fail")
            variable("next_status").value = 0
        device.synchronize(), gc.collect()
        watched = (x, x._handle, stream._handle, tensor, name, OUT, typed, BIG, kernel._handle)
        return sys.getallocatedblocks(), list(map(sys.getrefcount, watched))

    blocks, references = calls(200)
    later_blocks, later_references = calls(10_000)
    assert later_references == references
    assert later_blocks - blocks < 200

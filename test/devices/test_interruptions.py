"""Other threads, signals, finalisers, the driver's callbacks, forks and the end of the process."""

import gc
import os
import sys
import threading
from functools import partial

import kernels
import pytest
from amd_support import hips_own_warnings
from driver_calls import running
from ledger import Ledger
from queued_work import ONE, PAST_THE_BOUND, Work
from support import ROOT, ints, run

import gpuctypes


class When:
    """An integer that does something when it is read, as a finaliser or signal handler may."""

    def __init__(self, action, value=1):
        self.action, self.value = action, value

    def __index__(self):
        self.action()
        return self.value


@pytest.mark.parametrize("closed", ["buffer", "stream", "launcher", "kernel", "program", "device"])
@pytest.mark.parametrize("bound", [False, True])
def test_closing_under_a_launching_thread(runtime, closed, bound, monkeypatch):
    """The launch has read its buffer, and is about to call the driver."""
    device = gpuctypes.open_device(runtime)
    work, stream, host = Work(device), device.stream(), device.alloc_pinned(4)
    ledger, buffer, paused = Ledger(runtime, monkeypatch), device.upload(bytes(4)), Paused()
    launcher = work.add.bind(1, 1, stream=stream)
    launch = launcher if bound else partial(work.add, stream=stream, **ONE)
    things = {"buffer": buffer, "stream": stream, "kernel": work.add, "program": work.program}
    doomed = {**things, "device": device, "launcher": launcher if bound else work.add}[closed]
    with running(lambda: launch(buffer, paused)):
        paused.reached.wait(60)
        doomed.close()
        assert not ledger.frees
        paused.resume.set()
    with pytest.raises(ValueError, match="is closed"):
        launch(buffer, 1)
    if closed not in ("buffer", "device"):
        assert buffer.download(host)[0] == 1
    device.close()
    gc.collect()
    assert not ledger.live


def run_script(runtime, ending):
    script = f"""
import itertools, os, random, signal, threading, time, gpuctypes
from ctypes import c_int, c_void_p
device = gpuctypes.open_device({runtime!r})
program = device.compile({kernels.everything(runtime)!r})
launch, buffer = program.kernel("add", [c_void_p, c_int]).bind(4, 8), device.upload(bytes(128))
for _ in range(200):
    launch(buffer, 1)
{ending}"""
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join([str(ROOT), str(ROOT / "test")])}
    return run(
        sys.executable,
        "-W",
        "ignore::DeprecationWarning",
        "-c",
        script,
        env=environment,
        timeout=120,
    )


def test_exit_with_work_in_flight(runtime):
    script = run_script(runtime, "cycle = [buffer, launch]; cycle.append(cycle)")
    assert script.stderr == (hips_own_warnings() if runtime == "hip" else "")


def test_a_forked_child_leaves_the_parents_resources_alone(runtime):
    ending = """
if os.fork() == 0:
    try:
        launch(buffer, 1)
    except ValueError as error:
        print(error, flush=True)
    device.close()
    os._exit(0)
os.wait()
print(buffer.download()[0])"""
    advice, value = run_script(runtime, ending).stdout.splitlines()
    assert "spawn" in advice
    assert value == "200"


def test_a_finaliser_may_close_in_the_middle_of_a_call(device, add, monkeypatch):
    """Someone's __del__ can run anywhere, so closing must not wait for its own thread."""
    target, ledger = device.upload(bytes(4)), Ledger(device.runtime, monkeypatch)
    victims = [device.alloc(4), device.alloc(4)]
    add.bind(1, 1)(target, When(victims[0].close, 2))
    add(target, 3, grid=1, block=When(victims[1].close))
    assert ints(target) == [5]
    assert ledger.frees == 2


def test_a_finaliser_may_launch_in_the_middle_of_a_launch(device, add):
    first, second, launch = device.upload(bytes(4)), device.upload(bytes(4)), add.bind(1, 1)
    launch(first, When(lambda: launch(second, 7), 2))
    add(first, When(lambda: add(second, 1, grid=1, block=1), 10), grid=1, block=1)
    assert (ints(first), ints(second)) == ([12], [8])


def test_a_finaliser_cannot_reach_a_buffers_next_owner(device):
    """The collector may finalise a buffer before the object that holds it."""

    class Holder:
        def __del__(self):
            heirs.append(device.upload(b"next"))
            self.buffer.close()

    heirs, buffer = [], device.alloc(4)
    holder = Holder()
    holder.buffer, holder.cycle = buffer, holder
    del buffer, holder
    gc.collect()
    assert heirs[0].download() == b"next"


def test_a_forked_child_cannot_open_the_runtime_anew(runtime):
    ending = """
if os.fork() == 0:
    try:
        gpuctypes.open_device(device.id)
    except gpuctypes.Error as error:
        print(error, flush=True)
    os._exit(0)
os.wait()"""
    assert "'spawn'" in run_script(runtime, ending).stdout


def test_ctrl_c_in_a_launch_leaves_the_launcher_right(runtime):
    """A launch remembers what it stored. So after each interrupt, the one before it is repeated."""
    ending = """
from ctrl_c import interrupt_everywhere
kernel, other, stream = program.kernel("add", [c_void_p, c_int]), device.alloc(128), device.stream()
def action():
    launch(other, 2)
    kernel(other, 2, grid=2, block=4, stream=stream)
def check():
    buffer.upload(bytes(128))
    launch(buffer, 1)
    kernel(buffer, 10, grid=1, block=1)
    assert memoryview(buffer.download()).cast("i").tolist() == [11] + [1] * 31
action(), check()
interrupt_everywhere(action, check, ("gpuctypes.devices._launching.launches",), tried := {})
print(*{name for (_, _, name), offsets in tried.items() if offsets})"""
    assert {"add", "reshape", "set_stream"} <= set(run_script(runtime, ending).stdout.split())


INTERRUPTED_CALLS = {
    "launch": "launch(other, 2)",
    "refused launch": "with suppress(TypeError): launch(other, 'two')",
    "copy": "other.download()",
    "small copies": "small.upload(b'1'); small.download()",
    "close": "device.alloc(4).close()",
    "drop": "device.alloc(4)",
    "bind": "program.kernel('add', [c_void_p, c_int]).bind(1, 1)",
    "direct call": "kernel(other, 2, grid=next(grids), block=2, stream=stream)",
    "queued copy": "other.upload(pinned, stream=stream); stream.wait(device.record())",
    "capture": "with device.stream().capture() as graph: pass",
    "forked capture": "with stream.capture(): side.wait(stream.record()); join(side.record())",
    "graph": "graph.launch()",
    "captured launch": "with stream.capture() as new: on_stream(other, 2)\n  new.launch()",
}


def interrupted_functions(runtime, calls, packages):
    """Each instruction is interrupted once, in the first of the calls that reaches it."""
    ending = f"""
from contextlib import suppress
from ctrl_c import interrupt_everywhere
other, pinned, stream = device.upload(bytes(128)), device.alloc_pinned(8), device.stream()
kernel, grids = program.kernel("add", [c_void_p, c_int]), itertools.cycle([1, 2, (1, 1)])
side, small, spare, join = device.stream(), device.alloc(4), device.stream(), stream.wait
on_stream = kernel.bind(1, 1, stream=stream)
with stream.capture() as graph:
    other.fill(0, stream=stream)
def check():
    with spare.capture():  # waits for any wait that seems to be running
        pass
    graph.launch()  # and this for the graph's lock, and for the queue's
    side.synchronize()
    assert not device._state.gpu.captures
    buffer.upload(bytes(4))
    launch(buffer, 2)
    kernel(buffer, 3, grid=1, block=1)
    assert buffer.download()[0] == 5
tried = {{}}
for call in {calls!r}:
    exec(f"def action():\\n  {{call}}")
    action()
    check()
    interrupt_everywhere(action, check, {packages!r}, tried)
print(*{{name for (_, _, name), offsets in tried.items() if offsets}})"""
    return set(run_script(runtime, ending).stdout.split())


def test_ctrl_c_at_any_instruction_leaves_the_device_usable(runtime):
    """What all runtimes share is interrupted on one of them only, since the others are slow."""
    own = "gpuctypes.devices" if runtime == "opencl" else "gpuctypes.devices._backends"
    calls = list(INTERRUPTED_CALLS.values())
    functions = interrupted_functions(runtime, calls, (own, "gpuctypes._cleanup"))
    assert {"upload", "record", "free", "with_cleanup"} <= functions
    assert "submit" in functions
    assert runtime != "opencl" or {"add", "capturing", "_wait_and_release", "keep"} <= functions


@pytest.mark.full
@pytest.mark.parametrize("call", INTERRUPTED_CALLS)
def test_ctrl_c_at_any_instruction_of_each_call(runtime, call):
    assert interrupted_functions(runtime, [INTERRUPTED_CALLS[call]], ("gpuctypes",))


class Paused:
    """An integer that keeps a launch waiting, between its arguments and the driver."""

    def __init__(self, then=lambda: None):
        self.reached, self.resume, self.then = threading.Event(), threading.Event(), then

    def __index__(self):
        self.reached.set()
        self.resume.wait(60)
        self.then()
        return 1


def test_memory_that_a_launch_holds_outlives_a_close_and_a_wait(device, add, monkeypatch):
    other, ledger = device.upload(bytes(4)), Ledger(device.runtime, monkeypatch)
    launch, buffer, paused = add.bind(1, 1), device.upload(bytes(4)), Paused()
    with running(lambda: launch(buffer, paused)):
        paused.reached.wait(60)
        launch(other, When(buffer.close))
        device.synchronize()
        was_kept = not ledger.frees
        paused.resume.set()
    assert was_kept
    assert device.upload(b"1234").download() == b"1234"
    assert (ledger.allocations, ledger.frees) == (2, 1)  # so it was freed, and not reused


def test_a_launch_may_wait_for_the_device_while_another_thread_closes(device, add):
    target, paused = device.upload(bytes(4)), Paused(then=device.synchronize)
    with running(lambda: add.bind(1, 1)(target, paused)):
        paused.reached.wait(60)
        with running(device.alloc(4).close):
            paused.resume.set()
    assert ints(target) == [1]


@pytest.mark.runtimes("hsa")
def test_a_finaliser_may_close_and_drop_while_its_thread_holds_a_queue(device, add, monkeypatch):
    target, ledger = device.upload(bytes(4)), Ledger(device.runtime, monkeypatch)
    doomed = [device.alloc(4), device.alloc(PAST_THE_BOUND)]

    def in_the_middle(real, queue):
        while doomed:
            doomed[0].close()
            doomed.clear()
        return real(queue)

    with monkeypatch.context() as patch:
        name = "hsa_queue_load_write_index_relaxed"
        patch.setattr(gpuctypes.hsa, name, partial(in_the_middle, getattr(gpuctypes.hsa, name)))
        add(target, 1, **ONE)
    assert not ledger.frees
    assert (ints(target), ledger.frees) == ([1], 2)


@pytest.mark.runtimes("cuda", "hip")
def test_a_host_function_may_drop_a_buffer(runtime):
    ending = """
api = gpuctypes.checked(getattr(gpuctypes, device.runtime))
queue = api.cuLaunchHostFunc if device.runtime == "cuda" else api.hipLaunchHostFunc
from ledger import Ledger
from pytest import MonkeyPatch
from queued_work import PAST_THE_BOUND
ledger = Ledger(device.runtime, MonkeyPatch())
held, queued, dropped = [device.alloc(PAST_THE_BOUND)], threading.Event(), threading.Event()
queue(None, lambda _: (queued.wait(), held.clear(), dropped.set()), None)
queued.set()
dropped.wait()
print(bool(ledger.live))
device.synchronize()
print(bool(ledger.live))"""
    kept_by_the_callback, kept_by_the_wait = run_script(runtime, ending).stdout.split()
    # Without the GIL, the finaliser runs on the thread that made the buffer.
    assert kept_by_the_callback == "True" or not getattr(sys, "_is_gil_enabled", lambda: True)()
    assert kept_by_the_wait == "False"


def test_a_python_thread_releases_what_it_drops(device, monkeypatch):
    ledger = Ledger(device.runtime, monkeypatch)
    held = [device.alloc(PAST_THE_BOUND)]
    thread = threading.Thread(target=held.clear)
    assert ledger.live
    thread.start()
    thread.join()
    assert not ledger.live

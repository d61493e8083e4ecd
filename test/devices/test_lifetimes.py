"""Closing in any order, with work in flight, by the collector, after a fork and at exit."""

import copy
import gc
import itertools
import os
import sys
import threading
from array import array
from ctypes import c_float, c_int, c_void_p

import kernels
import pytest
from support import ROOT, ints, run

import gpuctypes


def test_closing_in_any_order_with_work_in_flight(runtime, program):
    binary = program.binary
    for order in list(itertools.permutations(range(5)))[::7]:
        device = gpuctypes.open_device(runtime)
        loaded = device.load(binary)
        kernel = loaded.kernel("add", [c_void_p, c_int])
        launch, buffer = kernel.bind(4, 8), device.alloc(128)
        for _ in range(5):
            launch(buffer, 1)
        resources = [device, loaded, kernel, launch, buffer]
        for index in order:
            resources[index].close()
            resources[index].close()
            with pytest.raises(ValueError, match="is closed"):
                launch(buffer, 1)
        for resource in resources:
            with pytest.raises(ValueError, match="is closed"):
                resource.handle  # noqa: B018


def test_a_with_block_closes_each_kind_of_object(device, program):
    buffer = device.upload(array("i", [1]))
    with device.load(program.binary) as loaded, loaded.kernel("add", [c_void_p, c_int]) as kernel:
        with kernel.bind(1, 1) as launch, device.alloc(4) as spare:
            launch(buffer, 2)
        for resource, what in ((launch, "launcher"), (spare, "buffer")):
            with pytest.raises(ValueError, match=f"this {what} is closed"):
                resource.handle  # noqa: B018
    for resource, what in ((kernel, "kernel"), (loaded, "program")):
        with pytest.raises(ValueError, match=f"this {what} is closed"):
            resource.handle  # noqa: B018
    assert ints(buffer) == [3]


def test_a_closed_device_refuses_everything(device, program, add):
    buffer = device.alloc(4)
    device.close()
    uses = [device.synchronize, buffer.download, lambda: device.alloc(4), lambda: add.bind(1, 1)]
    uses += [lambda: device.load(b"x"), lambda: program.kernel("add", []), lambda: program.binary]
    for use in uses:
        with pytest.raises(ValueError, match=r"device.* is closed"):
            use()


def test_dropped_objects_outlive_their_launch(runtime, program):
    device = gpuctypes.open_device(runtime)
    y = device.upload(array("f", [1] * 512))
    types = [c_float, c_void_p, c_void_p, c_int]
    for _ in range(3):
        kernel = device.load(program.binary).kernel("saxpy", types)
        kernel.bind(8, 64)(2.0, device.upload(array("f", range(512))), y, 512)
    del device, kernel
    gc.collect()
    assert list(y.download(array("f", [0] * 512))) == [1 + 6 * i for i in range(512)]


def test_collection_gives_memory_back(device, monkeypatch):
    freed, free = [], device._backend.free
    monkeypatch.setattr(device._backend, "free", lambda memory: freed.append(free(memory)))
    device.alloc(16)
    assert len(freed) == 1
    cycle = [device.alloc(16)]
    cycle.append(cycle)
    del cycle
    with device._lifetime.lock:  # as if the collector ran in the middle of a launch
        gc.collect()
        assert len(freed) == 1
    device.synchronize()
    assert len(freed) == 2
    assert not device._lifetime.children


def test_a_dropped_launcher_leaves_nothing_behind(device, add):
    for _ in range(3):
        add.bind(1, 1)(device.alloc(4), 1)
    gc.collect()  # free-threaded Python frees functions no sooner
    assert not add._lifetime.children
    assert not device._lifetime.frames


def test_closing_under_a_launching_thread(device, add):
    buffer, launch, errors, started = device.alloc(4), add.bind(1, 1), [], threading.Event()

    def keep_launching():
        try:
            for _ in range(10**6):
                launch(buffer, 1)
                started.set()
        except Exception as error:
            errors.append(str(error))

    thread = threading.Thread(target=keep_launching)
    thread.start()
    started.wait(60)
    buffer.close()
    thread.join()
    assert errors == ["add, argument 1: this buffer is closed"]
    device.synchronize()


def test_resources_cannot_be_copied(device):
    buffer = device.upload(array("i", [7]))
    with pytest.raises(TypeError, match="cannot be copied"):
        copy.copy(buffer)
    assert ints(buffer) == [7]


def run_script(runtime, ending):
    script = f"""
import os, gpuctypes
from ctypes import c_int, c_void_p
device = gpuctypes.open_device({runtime!r})
program = device.compile({kernels.everything(runtime)!r})
launch, buffer = program.kernel("add", [c_void_p, c_int]).bind(4, 8), device.upload(bytes(128))
for _ in range(200):
    launch(buffer, 1)
{ending}"""
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    return run(sys.executable, "-W", "ignore::DeprecationWarning", "-c", script, env=environment)


def test_exit_with_work_in_flight(runtime):
    assert run_script(runtime, "cycle = [buffer, launch]; cycle.append(cycle)").stderr == ""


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


def test_a_finaliser_may_close_in_the_middle_of_a_call(device, add):
    """Someone's __del__ can run anywhere, so closing must not wait for its own thread."""
    target, victims = device.upload(bytes(4)), [device.alloc(4), device.alloc(4)]

    class ClosesWhenRead:
        def __index__(self):
            victims[0].close()
            return 5

    add.bind(1, 1)(target, ClosesWhenRead())
    with device._lifetime.lock:
        victims[1].close()
    assert ints(target) == [5]
    assert not any(victim._lifetime.releases for victim in victims)

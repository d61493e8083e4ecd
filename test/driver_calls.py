"""Lets a test watch, stop or fail the device layer's calls into a driver, at a chosen moment."""

import contextlib
import importlib
import threading

import gpuctypes

# What stands for each runtime's wait for the whole device.
DEVICE_WAITS = {
    "cuda": "ctx_synchronize",
    "hip": "ctx_synchronize",
    "hsa": "hsa_signal_load_scacquire",
    "opencl": "clFinish",
}


def holder_of(runtime, name):
    """The object through which the backend calls the function.

    Those in the backend's table go by their names there, and return a status.
    """
    backend = importlib.import_module(f"gpuctypes.devices._backends.{runtime}")
    raw = importlib.import_module(f"gpuctypes.{runtime}")
    if not name.startswith(("cl", "hsa_")):
        return backend._functions
    return raw if name.startswith("hsa_signal") else gpuctypes.checked(raw)


def intercept(monkeypatch, runtime, name, replacement):
    """From now on, `replacement(real, *arguments)` runs in place of the function."""
    holder = holder_of(runtime, name)
    real = getattr(holder, name)

    def intercepted(*arguments):
        return replacement(real, *arguments)

    intercepted.__name__ = real.__name__
    monkeypatch.setattr(holder, name, intercepted)


def count_calls(monkeypatch, runtime, name):
    """A list that gets the arguments of each call."""
    calls = []

    def counted(real, *arguments):
        calls.append(arguments)
        return real(*arguments)

    intercept(monkeypatch, runtime, name, counted)
    return calls


def after_next_call(monkeypatch, runtime, name, action):
    """`action` runs once, on another thread, between the function's return and what follows."""
    actions = [action]

    def then_act(real, *arguments):
        result = real(*arguments)
        if actions:
            in_another_thread(actions.pop())
        return result

    intercept(monkeypatch, runtime, name, then_act)


def in_another_thread(action, seconds=60):
    """What `action` returns. It fails if that raises or hangs."""
    with running(action, seconds) as outcome:
        pass
    return outcome[0]


@contextlib.contextmanager
def running(action, seconds=60):
    """`action` runs on another thread, which must end with the block. The list gets its result."""
    outcome, errors = [], []

    def run():
        try:
            outcome.append(action())
        except BaseException as error:
            errors.append(error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        yield outcome
    finally:
        thread.join(seconds)
    assert not thread.is_alive(), "the other thread hangs"
    if errors:
        raise errors.pop()

"""The owners of a device's handles, and the one path by which those are released.

A handle is in one of three states. (Whether a public object is closed is `Resource`'s concern.)

    in use      Something refers to its `Handle`: a public object, a call in progress, a graph,
                or a loan to another library.
    dropped     Nothing does, but the device may still be working with it. It lies in
                `DeviceState.dropped`, or in `DeviceState.pool` if it is memory that can be reused.
    released    `DeviceState._wait_and_release` has waited for the device, and given it back.

Finalisers and other threads may come in at any point. So nothing here takes a lock: each change to
a shared collection is one atomic step, and whoever takes an item out of one owns it.
"""

from __future__ import annotations

import atexit
import gc
import itertools
import os
import time
import weakref
from _thread import get_ident
from contextlib import suppress
from typing import Any, Callable, Iterable, TypeVar

from ..._cpython import is_pythons_thread
from ...errors import Error, UnavailableError
from .._backends.interface import Backend
from .loans import end_returned_loans, loans

Result = TypeVar("Result")
_MOST_BYTES = 1 << 30
_MOST_HANDLES = 1024


class Handle:
    """The owner of one of the driver's handles, `value`, like a `shared_ptr` with a deleter.

    `weight` is how many bytes it counts for while it is dropped. With a weight of 0, the device
    need not be done with it, and it is released as soon as it is dropped. `keeps` is whatever has
    to outlive it, such as a kernel's program, or the device's context.
    """

    release: Callable[[Any], object] | None = None

    def __init__(
        self,
        device: DeviceState,
        value: Any,
        release: Callable[[Any], object] | None = None,
        weight: int = 0,
        keeps: object = None,
    ) -> None:
        self.device, self.value, self.weight, self.keeps = device, value, weight, keeps
        self.is_dropped = False  # A finaliser in the same garbage cycle can still see it then.
        self.release = release

    def __del__(self) -> None:
        self.is_dropped = True
        if self.release:
            self.device.drop(self)


class Batch:
    """Other people's objects that some of one stream's queued work uses. See `StreamState.keep`."""

    __slots__ = ("event", "is_sealed", "nbytes", "objects", "stream_key")

    def __init__(self, stream_key: object) -> None:
        self.stream_key = stream_key
        self.objects: list[object] = []
        self.nbytes = 0
        self.is_sealed = False  # Later work goes to another batch, so a wait now covers this one.
        self.event: Handle | None = None  # recorded after it was sealed


class GpuState:
    """What all `Device` objects of one GPU share.

    The driver's wait for the whole device spoils any capture. So a wait that finds a capture uses
    the slower wait that does not, and a capture begins only after the other waits have ended.
    """

    def __init__(self) -> None:
        self.captures: dict[object, int] = {}  # each with its thread
        self.waits: dict[object, int] = {}  # likewise

    def is_capturing_here(self) -> bool:
        return get_ident() in list(self.captures.values())

    def add_capture(self, capture: object) -> None:
        self.captures[capture] = thread = get_ident()
        for wait, waiting_thread in self.waits.copy().items():
            while wait in self.waits and waiting_thread != thread:
                time.sleep(0.0001)


class DeviceState:
    """One open device: what has been dropped on it, and what its queued work keeps alive."""

    is_exiting = False

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.gpu = _gpus.setdefault(backend.id, GpuState())
        self.dropped: dict[Handle, bool] = {}  # a set that keeps its order
        self.pool: dict[int, list[Any]] = {}  # by size
        self.streams: set[weakref.ref[Any]] = set()  # our own that are in use
        self.batches: dict[Batch, None] = {}
        self._held_until_wait: dict[weakref.ref[Any], object] = {}  # by the handle that keeps them
        # The bytes that `dropped` and `pool` may hold. Even a small thing counts for something.
        self.bound = min(backend.memory_size // 16, _MOST_BYTES)
        self.least_weight = self.bound // _MOST_HANDLES + 1
        self.weight = 0  # Threads may lose an update of it, so `wait_and_trim` counts afresh.
        self.lent_weight = 0  # what has been lent since we last looked for returned loans
        # Ticks put drops and waits in order. The default stream has done all from before this one.
        self.clock = itertools.count(1)
        self.default_idle_at = 0
        self.is_inherited = False  # through a fork, so that it is the parent's to release
        self._opening_thread = get_ident()
        _devices.add(self)
        _open_devices.add(self)

    # Dropping

    def drop(self, handle: Handle) -> None:
        """For a finaliser. Within the bound, it never waits."""
        if self.is_exiting:
            return
        if not handle.weight and handle.release and self._can_release_in_finaliser():
            handle.release(handle.value)
            return
        handle.weight = max(handle.weight, self.least_weight)
        self.dropped[handle] = True
        self.weight += handle.weight
        if self.weight > self.bound:
            self.release_over_bound()

    def release_over_bound(self) -> None:
        if self._can_release_in_finaliser():
            self.wait_and_trim(self.bound // 2)  # or the next drop would wait again
        elif not self.is_exiting:
            _postponed.add(self)

    def release_closed(self) -> None:
        """For `close()`. In a capture, or in the middle of a call on HSA, it is put off."""
        if self.can_wait_in_close():
            self.wait_and_trim(self.bound // 2)
        else:
            _postponed.add(self)

    def can_wait_in_close(self) -> bool:
        return self._can_release() and not self.gpu.is_capturing_here()

    def shut_down(self, *, is_finaliser: bool) -> None:
        """The device is closed or dropped. What is still in use is released as soon as it goes."""
        self.bound = 0
        if is_finaliser:
            self.release_over_bound()
        else:
            self.release_closed()
        _open_devices.discard(self)

    def _can_release(self) -> bool:
        return not (self.is_exiting or self.is_inherited) and self.backend.can_wait_here()

    def _can_release_in_finaliser(self) -> bool:
        """A thread that Python does not know may be the driver's own, which must not call it."""
        return self._can_release() and (get_ident() == self._opening_thread or is_pythons_thread())

    # Releasing

    def wait_and_trim(self, pool_bytes: int) -> None:
        """Waits for the device without spoiling a capture, and releases all that is dropped.

        The pool is left with at most `pool_bytes`.
        """
        if self.weight > pool_bytes or not pool_bytes:
            pooled = sum(m.weight for blocks in list(self.pool.values()) for m in list(blocks))
            self.weight = pooled + sum(handle.weight for handle in list(self.dropped))
            for size in list(self.pool):  # the oldest sizes first
                if pooled <= pool_bytes:
                    break
                blocks = self.pool.pop(size, [])
                with suppress(IndexError):
                    while True:
                        memory = blocks.pop()
                        self.dropped[memory] = True
                        pooled -= memory.weight
        self._wait_and_release(self._wait_beside_any_capture, ignores_failure=True)

    def _wait_and_release(self, wait: Callable[[], None], ignores_failure: bool = False) -> None:
        """Releases what was dropped before `wait` began, as the device is then done with it."""
        if loans:
            end_returned_loans()
        dropped = list(self.dropped) if self.dropped else ()
        batches = self.seal_batches() if self.batches else ()
        held = self._take_held() if self._held_until_wait else None
        gpu, token, start = self.gpu, object(), next(self.clock)
        try:
            gpu.waits[token] = get_ident()
            if gpu.captures:
                self.backend.synchronize_capture_safe()
            else:
                wait()
            del gpu.waits[token]
        except BaseException as error:
            gpu.waits.pop(token, None)
            # A device that has failed has no work left.
            if not (ignores_failure and isinstance(error, (Error, UnavailableError))):
                raise
        self.default_idle_at = start
        del held
        if dropped:
            ours = [handle for handle in dropped if self.dropped.pop(handle, False)]
            self.weight -= sum(handle.weight for handle in ours)
            for handle in ours:
                if handle.release:
                    handle.release(handle.value)
        if batches:
            self.let_go(batches)

    def retry_when_full(self, make: Callable[..., Result], *arguments: Any) -> Result:
        """Runs `make`. If memory is short, gives back all that is unused, and runs it again."""
        release_postponed()
        self.look_for_returned_loans()
        try:
            return make(*arguments)
        except Error as error:
            if error.code not in self.backend.out_of_memory_statuses:
                raise
        gc.collect()
        for device in list(_open_devices):  # the same card may be open twice, or under two runtimes
            for _ in range(2):  # what queued work kept alive is dropped only by the first wait
                if device._can_release():
                    device.wait_and_trim(0)
        return make(*arguments)

    # Waiting

    def synchronize(self) -> None:
        """Waits for all work on the device."""
        if self.gpu.captures:
            self.refuse_in_capture("waiting for the whole device")
        self._wait_and_release(self.backend.synchronize)
        if _postponed:
            release_postponed()

    def synchronize_for_export(self) -> None:
        """The same, but another library may be capturing when it asks to view a buffer."""
        self._wait_and_release(self._wait_beside_any_capture)

    def _wait_beside_any_capture(self) -> None:
        """Waits for the whole device, where another library may be capturing.

        CUDA's way to do that holds up every other thread's calls while it waits. So we first wait
        for the streams that nobody else can be capturing. The default stream is not among them,
        since a wait for it spoils a capture of any blocking stream, which may begin at any time.
        """
        backend = self.backend
        if backend.takes_foreign_streams:
            for reference in list(self.streams):
                if (stream := reference()) and not (stream.is_shared or stream.is_dropped):
                    backend.wait_for_stream(stream.value)
        backend.synchronize_capture_safe()

    def refuse_in_capture(self, what: str) -> None:
        if self.gpu.is_capturing_here():
            raise ValueError(f"{what} cannot be captured: do it before or after the `with` block")

    def wait_for_default_stream(self) -> None:
        """It spoils no capture."""
        backend, start = self.backend, next(self.clock)
        if backend.is_default_stream_blocked():
            backend.synchronize_capture_safe()
        else:
            backend.wait_for_stream(backend.default_stream)
        self.default_idle_at = start

    # What queued work keeps alive

    def hold_until_wait(self, handle: Handle, objects: object) -> None:
        """For other people's objects that the handle keeps, and that its work is about to use.

        If the handle died in a garbage cycle, the collector would finalise them under that work.
        We do not hold them for good, because they may refer to the handle's buffer or graph.
        """
        self._held_until_wait[weakref.ref(handle)] = objects

    def _take_held(self) -> object:
        held, self._held_until_wait = self._held_until_wait, {}
        for reference in list(held):
            if handle := reference():
                handle.last_stream = None  # so that the next use of memory holds them again
        return held

    def seal_batches(self, stream_key: object = None) -> list[Batch]:
        """Those of one stream, or of all. The caller waits for that, and then calls `let_go`."""
        batches = [batch for batch in list(self.batches) if stream_key in (batch.stream_key, None)]
        for batch in batches:
            batch.is_sealed = True
        return batches

    def let_go(self, batches: Iterable[Batch]) -> None:
        for batch in batches:
            self.batches.pop(batch, None)
            batch.event = None
            batch.objects.clear()

    def release_completed(self) -> None:
        """Lets go of what finished work and returned loans have kept. It does not wait for work."""
        if self.batches:
            self._let_go_of_finished_batches()
        if loans:
            end_returned_loans()

    def look_for_returned_loans(self) -> None:
        """For a program that never waits. It looks only once much has been lent."""
        if self.lent_weight > self.bound // 8:
            self.lent_weight = 0
            end_returned_loans()

    def _let_go_of_finished_batches(self) -> None:
        busy_streams = set()
        for batch in list(self.batches):
            if (event := batch.event) and batch.stream_key not in busy_streams:
                with suppress(Error):  # a failed device says so at the next wait
                    if self.backend.is_done(event.value):
                        self.let_go([batch])
                    else:
                        busy_streams.add(batch.stream_key)


_gpus: dict[str, GpuState] = {}
_devices: weakref.WeakSet[DeviceState] = weakref.WeakSet()
# Held here so that what their queued work keeps alive is never garbage, even if the device is.
_open_devices: set[DeviceState] = set()
_postponed: set[DeviceState] = set()  # those with something to release that had to wait


def release_postponed() -> None:
    for device in list(_postponed):
        _postponed.discard(device)
        device.release_closed()


def release_at_collections() -> None:
    """From now on, `gc.collect()` frees what another library's user expects it to."""
    if _after_collection not in gc.callbacks:
        gc.callbacks.append(_after_collection)


def _after_collection(phase: str, about: dict[str, int]) -> None:
    if about["generation"] == 2 and phase == "stop" and not DeviceState.is_exiting:
        end_returned_loans()
        for device in list(_open_devices):
            if device._can_release_in_finaliser():
                device.release_completed()


@atexit.register
def _finish_work() -> None:
    """A runtime may crash if it is torn down under a kernel. Releasing is left to the system."""
    DeviceState.is_exiting = True
    for device in _open_devices | _postponed:
        with suppress(Error, UnavailableError):  # a device that has failed has no work left
            if device.gpu.captures:
                device.backend.synchronize_capture_safe()
            else:
                device.backend.synchronize()


def _disown_after_fork() -> None:
    for device in _devices:
        device.is_inherited = True
    _open_devices.clear()
    _postponed.clear()
    _gpus.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_after_fork)

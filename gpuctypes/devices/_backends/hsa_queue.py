"""An in-order HSA queue of kernel dispatches, copies and waits, and its completion signals."""

from __future__ import annotations

import ctypes
import weakref
from _thread import RLock, get_ident
from collections import deque
from functools import lru_cache, partial
from itertools import starmap
from typing import Any, Callable, Sequence, Tuple, TypeVar

from ... import hsa
from ..._checked import checked
from ..._checked.statuses import status_error
from ..._cleanup import holding
from ..._cpython import is_owned
from ...errors import Error
from .untyped import Untyped, word

_api = checked(hsa)
Result = TypeVar("Result")
Copy = Tuple[int, Any, int, Any, int]  # the target and its agent, the source and its, the size
Failure = Tuple[str, int]  # what failed, and the status

KERNARG_BYTES = 1 << 20
_KERNARG_ALIGNMENT = 256  # above any argument's
_PACKETS = 1024
_SPARE_PACKETS = 4  # for one copy, and for the wait that empties the ring
_PACKET_BYTES = 64
_HEADER_BYTES = 4  # which are stored last, and together
_UNKNOWN_SEGMENT_SIZE = 2**32 - 1


class _Functions:
    """The raw ones convert their callback in Python, and ctypes would hide a Ctrl-C there."""

    async_handler = Untyped(lambda: hsa.hsa_amd_signal_async_handler)
    pointer_info = Untyped(lambda: hsa.hsa_amd_pointer_info)


functions = _Functions()


def header(packet_type: int) -> int:
    """Each packet waits for those before it, and sees all that they wrote."""
    return (
        packet_type << hsa.HSA_PACKET_HEADER_TYPE
        | 1 << hsa.HSA_PACKET_HEADER_BARRIER
        | hsa.HSA_FENCE_SCOPE_SYSTEM << hsa.HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE
        | hsa.HSA_FENCE_SCOPE_SYSTEM << hsa.HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE
    )


@lru_cache(maxsize=None)
def ticks_per_second() -> int:
    _api.hsa_system_get_info(hsa.HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY, ticks := ctypes.c_uint64())
    return ticks.value


class Completion:
    """The end of one packet or copy. Queues keep it while the GPU may touch its signal."""

    def __init__(self, signal: hsa.hsa_signal_t, failures: list[Failure]) -> None:
        self.signal = signal
        self.waits_for: Completion | None = None  # kept, since a copy engine reads its signal
        self.failures = failures  # of its queue, which may then never get this far

    def is_done(self) -> bool:
        is_done = hsa.hsa_signal_load_scacquire(self.signal) <= 0
        _raise_any(self.failures)
        return is_done

    def wait(self) -> None:
        """In short spells, so that Ctrl-C and a failed queue are noticed."""
        spell = (hsa.HSA_SIGNAL_CONDITION_LT, 1, ticks_per_second() // 10)
        while not self.is_done():
            hsa.hsa_signal_wait_scacquire(self.signal, *spell, hsa.HSA_WAIT_STATE_BLOCKED)


class Signals:
    """Lends each signal to one completion, and takes it back once that is collected.

    So the host never changes a signal that the GPU may be decrementing. On a link without PCIe
    atomics, one of the two updates could be lost.
    """

    def __init__(self) -> None:
        # Both by the signal's handle.
        self._leases: dict[int, weakref.ref[Completion]] = {}
        self._ended: dict[int, weakref.ref[Completion]] = {}

    def new_completion(self, failures: list[Failure]) -> Completion:
        try:
            signal = hsa.hsa_signal_t(self._ended.popitem()[0])
        except KeyError:
            _api.hsa_signal_create(0, 0, None, signal := hsa.hsa_signal_t())
        hsa.hsa_signal_store_screlease(signal, 1)
        completion = Completion(signal, failures)
        # The callback is all C. A `__del__` would run inside launches, and swallow a Ctrl-C there.
        give_back = partial(self._ended.__setitem__, signal.handle)
        self._leases[signal.handle] = weakref.ref(completion, give_back)
        return completion

    def close(self) -> None:
        while self._leases:
            hsa.hsa_signal_destroy(hsa.hsa_signal_t(self._leases.popitem()[0]))


class HsaQueue:
    """Only a barrier packet has a completion signal. A ring that is full is waited for."""

    def __init__(self, agent: hsa.hsa_agent_t, kernargs: int, signals: Signals) -> None:
        """It takes over `kernargs`, which are `KERNARG_BYTES` that the GPU can read."""
        self.pointer = ctypes.POINTER(hsa.hsa_queue_t)()
        self.priority = hsa.HSA_AMD_QUEUE_PRIORITY_NORMAL
        self._kernargs, self._signals = kernargs, signals
        self._packets_used = self._kernargs_used = 0
        self._lock: Any = RLock()
        # Each barrier that may not have run yet, with what it waits for.
        self._barriers: deque[tuple[Completion, Completion | None]] = deque()
        self._last: Completion | None = None  # if the newest packet is a barrier
        failures: list[Failure] = []
        self._failures = failures
        self._on_failure = _api.hsa_queue_create.argtypes[3](  # type: ignore[attr-defined]
            lambda status, *_: failures.append(("a kernel dispatch", status))
        )
        try:
            _api.hsa_queue_create(
                agent,
                _PACKETS,
                hsa.HSA_QUEUE_TYPE_MULTI,
                self._on_failure,
                None,
                _UNKNOWN_SEGMENT_SIZE,
                _UNKNOWN_SEGMENT_SIZE,
                self.pointer,
            )
            _api.hsa_amd_profiling_set_profiler_enabled(self.pointer, 1)  # for events' times
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        if self.pointer:
            hsa.hsa_queue_destroy(self.pointer)
        hsa.hsa_amd_memory_pool_free(self._kernargs)

    def can_wait_here(self) -> bool:
        return not is_owned(self._lock) and get_ident() not in _callback_threads

    def wait(self) -> None:
        (self._last or self.barrier()).wait()

    def barrier(self, after: Completion | None = None) -> Completion:
        """Done when all earlier work is, and `after` too."""
        return self._alone(0, lambda: self._barrier(after))

    def dispatch(
        self, packet: hsa.hsa_kernel_dispatch_packet_t, kernargs: ctypes.Array[ctypes.c_char]
    ) -> None:
        def send() -> None:
            packet.kernarg_address = address = self._kernargs + self._kernargs_used
            self._kernargs_used += -(-len(kernargs) // _KERNARG_ALIGNMENT) * _KERNARG_ALIGNMENT
            ctypes.memmove(address, kernargs, len(kernargs))
            self._send(packet, None)

        self._alone(len(kernargs), send)

    def copy(self, copies: Sequence[Copy]) -> None:
        """A copy engine does these in turn, between two barriers of ours.

        All queues share that engine, and it works in order. A copy that waited there for a kernel
        would hold up every other queue's, so HSA calls `_start_copies` once that kernel is done.
        """

        def send() -> None:
            before = last = self._last or self._barrier(None)
            steps = []
            for copy in copies:
                steps.append((copy, copied := self._signals.new_completion(self._failures)))
                copied.waits_for, last = last, copied
            _waiting_copies[id(steps)] = steps
            is_done = (before.signal, hsa.HSA_SIGNAL_CONDITION_LT, word(1))
            # `_send` makes this call together with the packet's own steps.
            call = starmap(functions.async_handler, [(*is_done, _handler, word(id(steps)))])
            statuses: list[int] = []
            self._barrier(last, partial(statuses.extend, call))
            if statuses[0]:
                del _waiting_copies[id(steps)]
                hsa.hsa_signal_store_screlease(last.signal, 0)  # nothing else will
                raise _error("hsa_amd_signal_async_handler", statuses[0])

        self._alone(0, send)

    def _alone(self, kernarg_bytes: int, send: Callable[[], Result]) -> Result:
        if is_owned(self._lock):
            raise Error(
                "a signal handler or finaliser cannot use a queue in the middle of a launch"
            )

        def make_room_and_send() -> Result:
            _raise_any(self._failures)
            while self._barriers and self._barriers[0][0].is_done():
                self._barriers.popleft()
            is_full = (
                self._kernargs_used + kernarg_bytes > KERNARG_BYTES
                or self._packets_used >= self.pointer.contents.size - _SPARE_PACKETS
            )
            if is_full or (self._last and not self._barriers):
                (self._last or self._barrier(None)).wait()
                self._packets_used = self._kernargs_used = 0
            return send()

        return holding(self._lock, make_room_and_send)

    def _barrier(self, after: Completion | None, *first: partial[Any]) -> Completion:
        completion = self._signals.new_completion(self._failures)
        packet = hsa.hsa_barrier_and_packet_t(
            header(hsa.HSA_PACKET_TYPE_BARRIER_AND), completion_signal=completion.signal
        )
        if after:
            packet.dep_signal[0] = after.signal
        self._send(packet, completion, *first, partial(self._barriers.append, (completion, after)))
        return completion

    def _send(self, packet: Any, completion: Completion | None, *first: partial[Any]) -> None:
        queue = self.pointer.contents
        self._packets_used += 1
        index = hsa.hsa_queue_load_write_index_relaxed(self.pointer)
        slot = (queue.base_address or 0) + index % queue.size * _PACKET_BYTES
        body = ctypes.byref(packet, _HEADER_BYTES)
        ctypes.memmove(slot + _HEADER_BYTES, body, _PACKET_BYTES - _HEADER_BYTES)
        first_bytes = ctypes.c_uint32.from_buffer(packet).value
        steps = (
            *first,
            # Also the fence that lets the GPU see the body before the header.
            partial(hsa.hsa_queue_add_write_index_scacq_screl, self.pointer, 1),
            partial(setattr, ctypes.c_uint32.from_address(slot), "value", first_bytes),
            partial(hsa.hsa_signal_store_screlease, queue.doorbell_signal, index),
            partial(setattr, self, "_last", completion),
        )
        # All in C, where Ctrl-C cannot strike: a packet that is half sent would never end.
        list(map(partial.__call__, steps))


_waiting_copies: dict[int, list[tuple[Copy, Any]]] = {}  # each with its completion
_callback_threads: set[int] = set()


def _start_copies(signal_value: int, key: int) -> bool:
    """It runs on HSA's own thread."""
    _callback_threads.add(get_ident())
    for copy, copied in _waiting_copies.pop(key):
        if status := hsa.hsa_amd_memory_async_copy(
            *copy, 1, copied.waits_for.signal, copied.signal
        ):
            copied.failures.append(("hsa_amd_memory_async_copy", status))
            hsa.hsa_signal_store_screlease(copied.signal, 0)  # nothing else will
    return False  # do not call again


_handler = hsa.hsa_amd_signal_handler(_start_copies)


def _error(function: str, status: int) -> Error:
    return status_error(hsa, "hsa_status_t", function, status)


def _raise_any(failures: list[Failure]) -> None:
    if failures:
        raise _error(*failures[0])

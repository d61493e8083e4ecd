"""Kernels that show the order of queued work, and ways to keep a queue busy."""

import contextlib
import ctypes
import gc
import threading
import time
from array import array
from ctypes import c_int, c_uint, c_void_p

import kernels

import gpuctypes
from gpuctypes import opencl

ONE = {"grid": 1, "block": 1}  # a launch of one thread
# A kernel takes a view at any multiple of this, on every OpenCL.
ALIGNED = 512
# A dropped buffer of this size is too large to be kept.
PAST_THE_BOUND = (1 << 30) + 1
# How long a queue is held at most, so that a call which wrongly waits fails and does not hang.
_HOLD_SECONDS = 10
_MOST_GATES = 64

_SOURCE = """
KERNEL add(GLOBAL int *out, int value) { out[ID(x, 0)] += value; }
KERNEL blend(GLOBAL unsigned *to, GLOBAL const unsigned *from, unsigned salt) {
  to[ID(x, 0)] = 3 * to[ID(x, 0)] + from[ID(x, 0)] + salt;
}
KERNEL dawdle(int rounds, unsigned even, GLOBAL unsigned *never_written) {
  unsigned odd = 1;
  for (int i = 0; i < rounds; i++) odd = odd * odd + 2 * i;
  if (odd == even) *never_written = odd;
}
KERNEL locate(GLOBAL char *memory, GLOBAL u64 *out) { *out = (u64)memory; }
KERNEL spin(GLOBAL volatile char *flag) { while (!*flag) {} }
"""
_binaries, _rounds_per_millisecond = {}, {}


def compiled(device, body):
    """A program from a body in the dialect of kernels.py, compiled once for all tests."""
    source = kernels.source(device.runtime, body)
    if device.runtime == "opencl":  # whose binaries may lack the parameters' types
        return device.compile(source)
    if (source, device.target) not in _binaries:
        _binaries[source, device.target] = gpuctypes.compile(source, device.target)
    return device.load(_binaries[source, device.target])


def number(handle):
    return ctypes.cast(handle, c_void_p).value or 0


def ints_in(host):
    return memoryview(host).cast("B").cast("i").tolist()


def pinned(device, *values):
    host = device.alloc_pinned(4 * len(values))
    memoryview(host).cast("B")[:] = array("i", values).tobytes()
    return host


class Work:
    """The kernels, on one device. A `stream` of None is the default queue."""

    def __init__(self, device):
        self.device, self.program = device, compiled(device, _SOURCE)
        self.add = self.program.kernel("add", [c_void_p, c_int])
        self.blend = self.program.kernel("blend", [c_void_p, c_void_p, c_uint])
        self._dawdle = self.program.kernel("dawdle", [c_int, c_uint, c_void_p])
        self._locate = self.program.kernel("locate", [c_void_p, c_void_p])
        if device.runtime != "opencl":
            self._spin = self.program.kernel("spin", [c_void_p])
            self._flags = device.alloc_pinned(_MOST_GATES)
            self._flags[:] = bytes(_MOST_GATES)
            self._flags.unused = iter(range(_MOST_GATES))
        if device.runtime not in _rounds_per_millisecond:
            # A busy machine can only make the count too low.
            _rounds_per_millisecond[device.runtime] = max(self._calibrate() for _ in range(3))

    def _calibrate(self):
        def seconds(rounds):
            start = time.perf_counter()
            self._dawdle(rounds, 0, None, grid=1, block=1)
            self.device.synchronize()
            return time.perf_counter() - start

        rounds = 64
        while min(seconds(rounds) for _ in range(3)) < 0.001 + min(seconds(0) for _ in range(3)):
            rounds *= 2
        return rounds

    def delay(self, stream=None, milliseconds=20):
        """Makes the queue lag, so that work which fails to wait for it overtakes it.

        In many launches, since the simulated GPU serves its queues in turns of one launch.
        """
        rounds = _rounds_per_millisecond[self.device.runtime]
        for _ in range(milliseconds):
            self._dawdle(rounds, 0, None, grid=1, block=1, stream=stream)

    def address(self, argument):
        """As a kernel sees it."""
        self._locate(argument, out := self.device.alloc(8), grid=1, block=1)
        return out.download(array("Q", [0]))[0]

    @contextlib.contextmanager
    def holding(self, stream=None):
        """The queue stands still to the end of the block, which is checked.

        The simulated GPU's HIP has four queues for all streams, so there it may hold others too.
        """
        self._warm_up()
        with self.gate(stream) as gate:
            yield
            assert not gate.has_timed_out, "something waited for the queue that was held"

    def gate(self, stream=None):
        """Holds the queue until `open()`, or the end of the `with` block. It waits for nothing."""
        gc.collect()  # now, since freeing what outlived an earlier test's device waits for the GPU
        if self.device.runtime == "opencl":
            return _EventGate(self.device, stream)
        return _KernelGate(self._spin, self._flags, stream)

    def _warm_up(self):
        """A driver may wait for the whole device when it first needs a kernel, even its own."""
        one, other = self.device.alloc(4), self.device.alloc(4)
        self.add(one, 1, grid=1, block=1)
        self.blend(one, other, 1, grid=1, block=1)
        one.fill(0)
        other.copy_from(one)
        self.device.synchronize()


def is_held_up(queue):
    """Whether a stream's work, or a device's, is still not done after a while."""
    event, end = queue.record(), time.monotonic() + 0.15
    while not event.done and time.monotonic() < end:
        time.sleep(0.002)
    return not event.done


def let_other_threads_run():
    """It asks the device nothing: on ROCm 7.2 that would block behind another thread's wait."""
    time.sleep(0.15)


class _Gate(contextlib.AbstractContextManager):
    def __init__(self):
        self.has_timed_out = False
        self._timer = threading.Timer(_HOLD_SECONDS, self._time_out)
        self._timer.start()

    def _time_out(self):
        self.has_timed_out = True
        self._let_through()

    def open(self):
        self._timer.cancel()
        self._timer.join()
        self._let_through()

    def __exit__(self, *exception):
        self.open()


class _KernelGate(_Gate):
    def __init__(self, spin, flags, stream):
        self._flags, self._index = memoryview(flags), next(flags.unused)
        spin(flags.handle + self._index, stream=stream, **ONE)
        super().__init__()

    def _let_through(self):
        self._flags[self._index] = 1


class _EventGate(_Gate):
    """With an event that the host sets: a spinning kernel would take one of few cores."""

    def __init__(self, device, stream):
        api, context = gpuctypes.checked(opencl), opencl.cl_context()
        queue = (stream or device).handle
        api.clGetCommandQueueInfo(queue, opencl.CL_QUEUE_CONTEXT, 8, ctypes.byref(context), None)
        self._events = [opencl.clCreateUserEvent(context, None)]
        api.clEnqueueBarrierWithWaitList(queue, 1, ctypes.byref(self._events[0]), None)
        super().__init__()

    def _let_through(self):
        if self._events:
            opencl.clSetUserEventStatus(event := self._events.pop(), opencl.CL_COMPLETE)
            opencl.clReleaseEvent(event)

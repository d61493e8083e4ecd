"""Random, race-free programs over several queues, against a model on the host.

The program orders its own uses of a buffer across queues, as a user must. It never orders a new
buffer after a dropped one: that is the package's job, and what this test is after.
"""

import collections
import random
from array import array
from concurrent.futures import ThreadPoolExecutor

import pytest
from dlpack_peer import Consumer
from queued_work import ALIGNED, Work

import gpuctypes

QUEUES, STEPS, MOST_BUFFERS = 3, 120, 5
DEFAULT = 0
SIZES = (ALIGNED, ALIGNED, 2 * ALIGNED)  # few, so that blocks are used again


class WrongResult(AssertionError):
    pass


class Memory:
    """An allocation's expected bytes, and the last step at which each queue used it."""

    def __init__(self, nbytes):
        self.expected, self.used = memoryview(bytearray(nbytes)), {}


class Part(collections.namedtuple("Part", "buffer memory start")):
    """A buffer or a view."""

    @property
    def expected(self):
        return self.memory.expected[self.start : self.start + self.buffer.nbytes]

    def cut(self, start, size):
        return Part(self.buffer[start : start + size], self.memory, self.start + start)


class Borrower(Consumer):
    __del__ = Consumer.release


class Program:
    def __init__(self, device, work, seed):
        self.device, self.work, self.random = device, work, random.Random(seed)
        self.streams = [None, *(device.stream() for _ in range(QUEUES - 1))]
        # follows[q][p]: what q queues next comes after all that p had queued up to this step.
        self.follows = [[0] * QUEUES for _ in range(QUEUES)]
        self.parts, self.events, self.downloads, self.log = [], [], [], []
        self.pinned = memoryview(device.alloc_pinned(4 * STEPS * max(SIZES))).cast("B")
        self.clock = 0

    def run(self):
        weights = {self.allocate: 6, self.drop: 6, self.view: 2, self.launch: 6, self.copy: 3}
        weights.update({self.fill: 2, self.upload: 2, self.download: 2, self.replay: 1})
        weights.update({self.forked_replay: 1, self.lend: 2 if self.device.target else 0})
        weights.update({self.record: 2, self.wait: 1, self.delay: 4, self.read: 0.3})
        for step in self.random.choices(list(weights), list(weights.values()), k=STEPS):
            queue = self.random.randrange(QUEUES)
            if len(self.parts) < 2:
                step = self.allocate
            elif len(self.parts) >= MOST_BUFFERS and step in (self.allocate, self.view, self.lend):
                step = self.drop
            self.log.append(f"{step.__name__} on {queue}")
            step(queue)
        self.device.synchronize()
        self.downloads += [(p.buffer.download(), p.expected, len(self.log)) for p in self.parts]
        for got, expected, step in self.downloads:
            if got != expected:
                raise WrongResult(f"wrong bytes after: {', '.join(self.log[:step])}")

    # Ordering.

    def mark(self, queue):
        return (self.streams[queue] or self.device).record(), list(self.follows[queue])

    def await_mark(self, queue, event, follows):
        if queue == DEFAULT or self.random.random() < 0.1:
            event.synchronize()
            waiters = self.follows
        else:
            self.streams[queue].wait(event)
            waiters = [self.follows[queue]]
        for waiter in waiters:
            waiter[:] = map(max, waiter, follows)

    def use(self, queue, *parts):
        """Orders the queue after the others' uses of these parts, and returns its stream."""
        for part in parts:
            for other, step in part.memory.used.items():
                if self.follows[queue][other] < step:
                    self.await_mark(queue, *self.mark(other))
        self.clock += 1
        self.follows[queue][queue] = self.clock
        for part in parts:
            part.memory.used[queue] = self.clock
        return self.streams[queue]

    def choose(self, queue):
        """Mostly a part that is on this queue already, so that the queues drift apart."""
        weights = [20 if list(part.memory.used) == [queue] else 1 for part in self.parts]
        return self.random.choices(self.parts, weights)[0]

    def choose_two(self, queue):
        one, other = self.choose(queue), self.choose(queue)
        if one.memory is other.memory:
            other = self.new_part(queue)  # a temporary
        size = min(one.buffer.nbytes, other.buffer.nbytes)
        return [part if part.buffer.nbytes == size else part.cut(0, size) for part in (one, other)]

    def host(self, nbytes):
        taken, self.pinned = self.pinned[:nbytes], self.pinned[nbytes:]
        return taken

    # What a careless allocator overrides.

    def alloc(self, nbytes):
        return self.device.alloc(nbytes)

    def dropped(self, part):
        pass

    # The steps.

    def new_part(self, queue):
        nbytes = self.random.choice(SIZES)
        part = Part(self.alloc(nbytes), Memory(nbytes), 0)
        self.random.choice([self.fill, self.upload])(queue, part)
        return part

    def allocate(self, queue):
        self.parts.append(self.new_part(queue))

    def drop(self, queue):
        """With a read of it still queued, which shows if its next owner comes too early."""
        part = self.choose(queue)
        last_user = max(part.memory.used, key=part.memory.used.get)
        if self.random.random() < 0.5:
            self.delay(last_user)
        self.download(last_user, part)
        self.parts[:] = [other for other in self.parts if other is not part]
        if all(other.memory is not part.memory for other in self.parts):
            self.dropped(part)

    def view(self, queue):
        part = self.choose(queue)
        self.parts.append(part.cut(self.random.randrange(0, part.buffer.nbytes, ALIGNED), ALIGNED))

    def fill(self, queue, part=None):
        part, byte = part or self.choose(queue), self.random.randrange(256)
        part.buffer.fill(byte, stream=self.use(queue, part))
        part.expected[:] = bytes([byte]) * part.buffer.nbytes

    def upload(self, queue, part=None):
        if queue == DEFAULT:  # where an upload would wait for everything
            return self.fill(queue, part)
        part = part or self.choose(queue)
        host = self.host(nbytes := part.buffer.nbytes)
        host[:] = part.expected[:] = self.random.getrandbits(8 * nbytes).to_bytes(nbytes, "little")
        return part.buffer.upload(host, stream=self.use(queue, part))

    def download(self, queue, part=None):
        part = part or self.choose(queue)
        nbytes, stream = part.buffer.nbytes, self.use(queue, part)
        if stream:
            result = part.buffer.download(self.host(nbytes), stream=stream)
        else:  # a download would wait for everything, so keep a copy for later
            result = Kept(self.device.alloc(nbytes + 3 * max(SIZES))[:nbytes])
            result.buffer.copy_from(part.buffer)
        self.downloads.append((result, bytes(part.expected), len(self.log)))

    def read(self, queue):
        part = self.choose(queue)
        self.downloads.append((part.buffer.download(), bytes(part.expected), len(self.log)))
        self.follows = [[self.clock] * QUEUES for _ in range(QUEUES)]

    def copy(self, queue):
        to, source = self.choose_two(queue)
        size = self.random.randrange(1, to.buffer.nbytes + 1)
        to, source = (
            part.cut(self.random.randrange(part.buffer.nbytes - size + 1), size)
            for part in (to, source)
        )
        to.buffer.copy_from(source.buffer, stream=self.use(queue, to, source))
        to.expected[:] = source.expected

    def launch(self, queue, replays=0):
        to, source = self.choose_two(queue)
        arguments = (to.buffer, source.buffer, salt := self.random.getrandbits(32))
        shape = {"grid": to.buffer.nbytes // 256, "block": 64}
        stream = self.use(queue, to, source)
        if replays:
            with (recorder := self.random.choice(self.streams[1:])).capture() as graph:
                self.work.blend(*arguments, stream=recorder, **shape)
            for _ in range(replays):
                graph.launch(stream=stream)
        elif self.random.random() < 0.5:
            self.work.blend(*arguments, stream=stream, **shape)
        else:
            self.work.blend.bind(stream=stream, **shape)(*arguments)
        words, added = to.expected.cast("I"), source.expected.cast("I")
        for _ in range(replays or 1):
            words[:] = array("I", [(3 * a + b + salt) % 2**32 for a, b in zip(words, added)])

    def replay(self, queue):
        self.launch(queue or 1, replays=2)

    def forked_replay(self, queue):
        """A graph whose second stream uploads and copies, while its first fills."""
        to, source = self.choose_two(queue := queue or 1)
        nbytes, byte, (first, second) = (
            to.buffer.nbytes,
            self.random.randrange(256),
            self.streams[1:],
        )
        host, stream = self.host(nbytes), self.use(queue, to, source)
        host[:] = self.random.getrandbits(8 * nbytes).to_bytes(nbytes, "little")
        with first.capture() as graph:
            second.wait(first.record())
            source.buffer.upload(host, stream=second)
            to.buffer.fill(byte, stream=first)
            first.wait(second.record())
            to.buffer[:8].copy_from(source.buffer[:8], stream=first)
        graph.launch(stream=stream)
        source.expected[:], to.expected[:] = host, bytes(host[:8]) + bytes([byte]) * (nbytes - 8)

    def lend(self, queue):
        """The memory gets another owner, and the buffer is closed or dropped under it."""
        part = self.new_part(queue)
        if self.device.runtime == "hsa":
            address, owner = part.buffer.handle, part.buffer
        else:
            owner = Borrower(part.buffer.__dlpack__(stream=-1))
            address = owner.address
            if self.random.random() < 0.2:
                part.buffer.close()
        wrapped = self.device.wrap(address, part.buffer.nbytes, owner)
        self.parts.append(part._replace(buffer=wrapped))

    def record(self, queue):
        self.events.append(self.mark(queue))

    def wait(self, queue):
        if self.events:
            self.await_mark(queue, *self.events.pop(self.random.randrange(len(self.events))))

    def delay(self, queue):
        self.work.delay(self.streams[queue], 4)


class Kept(collections.namedtuple("Kept", "buffer")):
    """A result that stays on the device until it is compared."""

    def __ne__(self, expected):
        return self.buffer.download() != expected


@pytest.mark.parametrize("seed", range(2))
def test_random_work_agrees_with_the_model(device, work, seed):
    Program(device, work, seed).run()


@pytest.mark.full
def test_more_random_work(device, work):
    for seed in range(2, 20):
        Program(device, work, seed).run()


@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 9), marks=pytest.mark.full)])
def test_random_work_from_threads(device, work, seeds):
    """Each has its own streams and buffers, but gets the blocks that the others drop.

    Every third has the GPU open a second time.
    """
    with gpuctypes.open_device(device.id) as again, ThreadPoolExecutor(3) as threads:
        places = [(device, work), (device, work), (again, Work(again))]
        list(threads.map(lambda seed: Program(*places[seed % 3], seed).run(), seeds))


class Careless(Program):
    """Hands a dropped buffer to the next allocation at once, if `reuses` likes its queues."""

    def __init__(self, device, work, seed, reuses):
        super().__init__(device, work, seed)
        self.reuses, self.spare = reuses, collections.defaultdict(list)

    def alloc(self, nbytes):
        return self.spare[nbytes].pop() if self.spare[nbytes] else super().alloc(nbytes)

    def lend(self, queue):
        pass

    def dropped(self, part):
        if self.reuses(set(part.memory.used)):
            self.spare[part.buffer.nbytes].append(part.buffer)


PLANTED = {
    "a block that met a stream is used again": lambda queues: queues != {DEFAULT},
    "a stream does not wait for a block's last use": lambda queues: queues == {DEFAULT},
}


@pytest.mark.parametrize("fault", PLANTED)
def test_it_finds_a_planted_reuse_of_memory_that_is_still_in_use(device, work, fault):
    if device.runtime == "opencl" and "NVIDIA" in device.name and "wait" in fault:
        pytest.skip("this fault does no harm on NVIDIA's OpenCL, which orders these uses itself")

    def search():
        for seed in range(24):
            Careless(device, work, seed, PLANTED[fault]).run()

    with pytest.raises(WrongResult):
        search()

"""An open device."""

from __future__ import annotations

from typing import Sequence

from ..._host_memory import address_of, contiguous_view
from ...errors import Error
from .._backends.discovery import open_backend
from .._compiling.request import Options, Source, make_request
from .._launching.arguments import byte_count
from .._lifetime.memory import Block, new_block, reused_block
from .._lifetime.resource import Resource
from .._lifetime.root import Root
from .annotations import HostBuffer
from .buffer import Buffer
from .event import Event
from .host_data import host_view
from .layouts import layout_of
from .pinned import PinnedBuffer, make_pinned
from .program import Program
from .stream import Stream


class Device(Resource):
    """A device and its default queue, from `gpuctypes.open_device`.

    It has an `id` such as "cuda:0", its `runtime`, its `name`, and the `target` that
    `gpuctypes.compile` takes for it, which is empty on OpenCL.
    """

    _lifetime: Root

    def __init__(self, runtime: str, index: int, name: str) -> None:
        backend = self._backend = open_backend(runtime, index)
        self.id = backend.id = f"{runtime}:{index}"
        self.runtime = runtime
        self.name = name
        self.target = backend.programs.target
        self._lifetime = Root(backend)

    def __repr__(self) -> str:
        return f"<Device {self.id} {self.name}>"

    def compile(
        self, source: Source, options: Options = (), *, names: Sequence[str] = ()
    ) -> Program:
        """Compiles CUDA C++, HIP C++ (on HIP and HSA) or OpenCL C, and loads it.

        `source` is the text, or the `Path` of a file. `options` has one option in each string, or
        is a single string. `names` lists the instances of templates to make: ["sum<float, 256>"].

        Raises `gpuctypes.CompileError`, with the compiler's `log`, for a broken source.
        """
        request = make_request(source, options, names)
        self._lifetime.require()
        load = self._backend.programs.build(request, self._lifetime.use)
        return Program(self, self._backend, load)

    def load(self, binary: HostBuffer) -> Program:
        """Loads `binary`, which is from `gpuctypes.compile`, `Program.binary` or a vendor's tool.

        Raises ValueError if it is damaged, and `gpuctypes.Error` if the driver refuses it.
        """
        image = bytes(contiguous_view(binary, writable=False))
        if not image:
            raise ValueError("the binary is empty")
        return Program(self, self._backend, lambda: self._backend.programs.load(image))

    def alloc(self, nbytes: int) -> Buffer:
        """`nbytes` of uninitialised device memory.

        Raises ValueError if the device can never hold that, and `gpuctypes.Error` if it is full.
        """
        if type(nbytes) is not int or nbytes < 0:
            nbytes = byte_count("nbytes", nbytes)
        backend = self._backend
        size = backend.block_size(nbytes or 1)  # the runtimes refuse 0
        block = reused_block(self._lifetime, size) or self._new_block(size, nbytes)
        return Buffer(self, backend, block, nbytes)

    def _new_block(self, size: int, nbytes: int) -> Block:
        most = self._backend.max_allocation
        if nbytes > most:
            raise ValueError(f"cannot allocate {nbytes} bytes: {self.id} allows {most}")
        try:
            return new_block(self._lifetime.require(), size, nbytes or 1)
        except Error as error:
            error.args = (f"cannot allocate {nbytes} bytes on {self.id}: {error}",)
            raise

    def upload(self, data: HostBuffer) -> Buffer:
        """A new buffer with a copy of `data`. It waits for the default queue.

        Raises TypeError if the data is no buffer, and ValueError if it has gaps.
        """
        view, root = host_view(data, writable=False), self._lifetime
        if root.captures:
            root.refuse_in_capture("a copy from the host")
        buffer = self.alloc(view.nbytes)
        buffer._layout, block = layout_of(data, view), buffer._lifetime.block
        if view.nbytes:
            where = (block.handle, 0, address_of(view), view.nbytes)
            block.use(self._backend.write, root.default.handle, *where, True)
            block.dropped_at = -1  # its last owner's work came before that copy
        return buffer

    def alloc_pinned(self, nbytes: int) -> PinnedBuffer:
        """`nbytes` of uninitialised host memory, whose queued copies never block.

        Raises `gpuctypes.Error` if the system will not lock that much.
        """
        return make_pinned(self, self._backend, byte_count("nbytes", nbytes))

    def stream(self) -> Stream:
        """A new stream, independent of the default queue and of other streams."""
        return Stream(self, self._backend)

    def record(self) -> Event:
        """An event that is done once all work on the default queue so far is."""
        return Event(self, self._backend, self._lifetime.default)

    def synchronize(self) -> None:
        """Waits for all work, on every stream. Raises `gpuctypes.Error` if a kernel failed."""
        self._lifetime.synchronize()

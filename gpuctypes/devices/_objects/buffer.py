"""Device memory."""

from __future__ import annotations

import operator
from typing import Any, Optional, Tuple, TypeVar, overload

from ..._host_memory import uninitialised_bytearray
from .._core.device_state import DeviceState
from .._core.memory import Memory
from .._core.queueing import Work, queue_work
from .._core.resource import Resource
from .._core.streams import Streams
from .._interop.export import Layout, array_interface, dlpack_capsule
from .._launching.arguments import byte_count
from . import HostBuffer, StreamLike, offered_if
from .host_data import element_of, read_host

Out = TypeVar("Out", bound=HostBuffer)


class Buffer(Resource[Memory]):
    """Device memory, from `Device.alloc`, `upload` or `wrap`, `Program.variable`, or a slice.

    `nbytes` is its size. On CUDA and HIP, torch, CuPy and JAX can view it without a copy, through
    `__dlpack__` or `__cuda_array_interface__`.
    """

    _what = "buffer"
    _layout: Optional[Layout] = None
    _is_view = False

    def __init__(
        self, parent: Resource[Any], streams: Streams, memory: Memory, nbytes: int
    ) -> None:
        self.nbytes, self._streams = nbytes, streams
        self._offset = 0  # A view has the same handle as the whole, and starts here in it.
        self._address: Optional[int] = memory.value  # what a kernel is given
        self._parent, self._handle = parent, memory
        parent._add_dependent(self)

    def __repr__(self) -> str:
        return f"<Buffer of {self.nbytes} bytes on {self._streams.device.backend.id}>"

    @property
    def handle(self) -> Any:
        """The address, or on OpenCL the `cl_mem`. Reading it may wait for the default queue."""
        memory = self._require()
        memory.device.backend.require_not_reset()
        memory.mark_address_escaped()
        return memory.device.backend.raw_memory(self._kernel_address())

    def close(self) -> None:
        """Ends our use of the memory, waits for the device, and frees it.

        If another library's array or graph still uses the memory, it is freed when that is gone.
        Closing a view frees nothing. It ends the use of that view, and of any graph that uses it.
        """
        if not self._is_view and (memory := self._handle):
            memory.is_reusable = False
            del memory  # or we would keep it from being dropped
        super().close()

    def _releases_on_close(self) -> bool:
        return not self._is_view

    def __getitem__(self, part: slice) -> Buffer:
        """`buffer[start:stop]` is a view of that `part`, in bytes. It keeps this buffer alive.

        A view has no element type, so it suits any pointer.

        Raises ValueError for a step, and TypeError for a single index.
        """
        if not isinstance(part, slice):
            raise TypeError(f"a buffer takes a slice of bytes, such as [4:8], not {part!r}")
        start, stop, step = part.indices(self.nbytes)
        if step != 1:
            raise ValueError(f"a view has no gaps, so its step cannot be {step}")
        memory = self._require()
        view = Buffer(self, self._streams, memory, max(stop - start, 0))
        view._is_view, view._offset = True, self._offset + start
        view._address = None  # OpenCL makes one only for a kernel, as it cannot for every offset
        if memory.device.backend.takes_addresses:
            view._address = memory.value + view._offset
        return view

    def upload(
        self, data: HostBuffer, offset: int = 0, *, stream: Optional[StreamLike] = None
    ) -> None:
        """Overwrites the buffer, from byte `offset` on, with `data`.

        Without `stream`, it waits for all work on the device, and then copies. With `stream`, the
        copy is only queued, and `data` must not change until it is done.

        Raises ValueError if the data does not fit, has gaps or is transposed, and TypeError if it
        is no buffer.
        """
        view, host, nbytes, element = read_host(data, False, self.nbytes)
        memory = self._require()
        if type(offset) is not int or not 0 <= offset <= self.nbytes - nbytes:
            offset = self._checked_offset(offset, nbytes)
        place, device = (memory.value, self._offset + offset, host, nbytes), memory.device
        if stream is not None:
            self._queue_host_copy(memory, device.backend.upload, place, data, view, stream)
        else:
            device.synchronize()
            if nbytes and memory.is_reusable:  # so that only the default stream uses it yet
                memory.is_upload_staged = True
                device.backend.stage_upload(*place)
            elif nbytes:
                device.backend.upload_and_wait(*place)
        if element != memory.element:
            self._note_element(memory, element, nbytes, stream)

    @overload
    def download(
        self, out: None = None, offset: int = 0, *, stream: Optional[StreamLike] = None
    ) -> bytearray: ...
    @overload
    def download(
        self, out: Out, offset: int = 0, *, stream: Optional[StreamLike] = None
    ) -> Out: ...
    def download(
        self, out: Any = None, offset: int = 0, *, stream: Optional[StreamLike] = None
    ) -> Any:
        """Fills `out`, or a new bytearray, from byte `offset` on, and returns it.

        Without `stream`, it waits for all work on the device, and then for the copy. With `stream`,
        the copy is only queued: wait for the stream before you read `out`.

        Raises ValueError if `out` is too large, has gaps or is transposed, and TypeError if it is
        read-only.
        """
        memory = self._require()
        if out is None:
            nbytes = max(self.nbytes - byte_count("offset", offset), 0)
            out = uninitialised_bytearray(nbytes) if stream is None else bytearray(nbytes)
        view, host, nbytes, _ = read_host(out, True, self.nbytes)
        if type(offset) is not int or not 0 <= offset <= self.nbytes - nbytes:
            offset = self._checked_offset(offset, nbytes)
        place, device = (memory.value, self._offset + offset, host, nbytes), memory.device
        if stream is not None:
            self._queue_host_copy(memory, device.backend.download, place, out, view, stream)
        elif nbytes and memory.is_reusable:  # so that only the default stream uses it
            device.backend.download_during(device.synchronize, *place)
        else:
            device.synchronize()
            if nbytes:
                device.backend.download_and_wait(*place)
        return out

    def _checked_offset(self, given: object, nbytes: int) -> int:
        offset = byte_count("offset", given)
        if offset + nbytes > self.nbytes:
            raise ValueError(
                f"cannot copy {nbytes} bytes at offset {offset}: the buffer has {self.nbytes}"
            )
        return offset

    def _queue_host_copy(
        self, memory: Memory, copy: Work, place: Any, data: object, view: memoryview, stream: object
    ) -> None:
        target, (_, _, host, nbytes) = self._streams.find(stream), place
        if not nbytes:
            return
        resources: Tuple[Resource[Any], ...] = (self,)
        if (target.capture or target.is_shared) and target.is_captured():
            if not memory.device.backend.is_pinned(host):
                raise ValueError(
                    "a copy to or from the host can be captured only if the host's side is "
                    "pinned: use device.alloc_pinned"
                )
            resources += (data,) if isinstance(data, Resource) else ()
        if memory.last_stream is not target.key:
            memory.record_stream(target)
        queue_work(target, True, copy, (target.value, *place), resources, (view,), nbytes)

    def _note_element(self, memory: Memory, element: str, nbytes: int, stream: object) -> None:
        """After a copy of another type. If it was partial or only captured, we cannot tell."""
        if nbytes:
            is_whole = nbytes == self.nbytes and not self._is_view
            has_run = stream is None or not self._streams.find(stream).is_captured()
            if is_whole and element and self._layout and element != element_of(self._layout):
                self._layout = None  # or other libraries would misread it
            memory.element = element if is_whole and has_run else ""

    def copy_from(self, other: Buffer, *, stream: Optional[StreamLike] = None) -> None:
        """Queues a copy of `other` into this buffer, on `stream` or the default queue.

        Raises ValueError if the sizes differ, the two overlap, or `other` is on another device.
        """
        if not isinstance(other, Buffer):
            raise TypeError(
                f"copy_from takes a Buffer, not {type(other).__name__}: for host data, use upload, "
                "and for another library's GPU array, device.wrap"
            )
        memory, nbytes = self._require(), self.nbytes
        source, backend = other._require_on(memory.device), memory.device.backend
        if other.nbytes != nbytes:
            raise ValueError(
                f"cannot copy {other.nbytes} bytes into a buffer of {nbytes}: slice the larger"
            )
        # Wrapped memory may be any part of another buffer's, so this goes by the addresses.
        distance = (source.value + other._offset) - (memory.value + self._offset)
        if abs(distance) < nbytes and (backend.takes_addresses or source.value == memory.value):
            raise ValueError("cannot copy between views that overlap")
        target = self._streams.find(stream)
        if nbytes:
            for each in (memory, source):
                if each.last_stream is not target.key:
                    each.record_stream(target)
            place = (target.value, memory.value, self._offset, source.value, other._offset, nbytes)
            queue_work(target, stream is not None, backend.copy, place, (self, other))
        if (element := "" if other._is_view else source.element) != memory.element:
            self._note_element(memory, element, nbytes, stream)

    def fill(self, byte: int, *, stream: Optional[StreamLike] = None) -> None:
        """Queues setting every byte to `byte`, on `stream` or the default queue.

        Raises ValueError unless `byte` is from 0 to 255.
        """
        if type(byte) is not int or byte >> 8:
            byte = _checked_byte(byte)
        memory, streams = self._require(), self._streams
        target = streams.default if stream is None else streams.find(stream)
        if self.nbytes:
            if memory.last_stream is not target.key:
                memory.record_stream(target)
            place = (target.value, memory.value, self._offset, byte, self.nbytes)
            queue_work(target, stream is not None, memory.device.backend.fill, place, (self,))

    @property
    def __cuda_array_interface__(self) -> dict:  # type: ignore[type-arg]
        """For torch and CuPy, on CUDA and HIP. Reading it waits for the device.

        Their array holds this object, so from then on the memory stays until the object is gone,
        even after `close()`.
        """
        backend = self._streams.device.backend
        if not backend.shares_arrays:
            raise AttributeError(f"a buffer on {backend.id} has no __cuda_array_interface__")
        self._viewed = memory = self._require()
        # torch ignores the interface's stream, and a launch may have gone to any stream.
        memory.device.synchronize_for_export()
        return array_interface(self._layout or Layout((self.nbytes,)), self.handle, self.nbytes)

    @offered_if("shares_arrays")
    def __dlpack_device__(self) -> Tuple[int, int]:
        """DLPack's device type and the device's number, on CUDA and HIP."""
        return self._vendor, self._streams.device.backend.index

    @offered_if("shares_arrays")
    def __dlpack__(
        self,
        *,
        stream: Optional[int] = None,
        max_version: Optional[Tuple[int, int]] = None,
        dl_device: Optional[Tuple[int, int]] = None,
        copy: Optional[bool] = None,
    ) -> Any:
        """A capsule for another library's `from_dlpack`, on CUDA and HIP. It keeps the memory.

        If only the default queue has used the buffer, `stream` is made to wait for that queue.
        Otherwise the host waits for the device. The capsule is of DLPack 1 if `max_version`
        allows that.

        Raises BufferError if `copy` is true, or `dl_device` is another device.
        """
        memory, streams = self._require(), self._streams
        if copy or (dl_device is not None and tuple(dl_device) != self.__dlpack_device__()):
            raise BufferError(
                f"{self!r} can only be lent where it is: download it, or copy_from it"
            )
        memory.device.backend.require_not_reset()
        if stream == -1:
            memory.mark_address_escaped()
        elif not memory.is_reusable:
            memory.device.synchronize_for_export()
        else:
            memory.mark_not_reusable()
            if not (theirs := streams.find(stream)).is_default:
                theirs.follow(streams.default)
        layout = self._layout or Layout((self.nbytes,))
        versioned = max_version is not None and max_version[0] >= 1
        return dlpack_capsule(memory, self._kernel_address(), layout, versioned=versioned)

    # For the layers below

    def _require_on(self, device: DeviceState) -> Memory:
        memory = self._require()
        if memory.device is not device:
            raise ValueError(f"{self!r} belongs to another open device")
        return memory

    def _kernel_address(self) -> int:
        if self._address is None:
            memory = self._require()
            self._address = memory.device.backend.view(memory.value, self._offset, self.nbytes)
        return self._address

    @property
    def _vendor(self) -> int:
        return self._streams.device.backend.vendor

    def _device_address(self) -> Tuple[int, str]:
        """For `checked`: the address, and the `element_type` if that is known."""
        if not self._streams.device.backend.takes_addresses:
            raise TypeError(f"{self!r} has no address: pass its handle")
        return int(self.handle), "" if self._is_view else self._require().element


def _checked_byte(byte: Any) -> int:
    try:
        value = operator.index(byte)
    except TypeError:
        raise TypeError(f"fill takes a byte, as an integer, not {type(byte).__name__}") from None
    if not 0 <= value < 256:
        raise ValueError(f"fill takes a byte, from 0 to 255, not {value}")
    return value

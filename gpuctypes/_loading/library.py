"""An open library, and how to ask it which release it is."""

import ctypes
import os
from _ctypes import CFuncPtr

from . import process

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._schema import Library, Since


class LoadedLibrary:
    def __init__(
        self, spec: "Library", cdll: ctypes.CDLL, found_by: str, rejected: "list[str]"
    ) -> None:
        self.spec, self.cdll = spec, cdll
        self.path = process.path_of(cdll)
        self.found_by = found_by
        self.rejected = rejected  # files that were there, but were passed over
        self.cuda_major: int | None = None  # of a toolkit library, if it tells

    def has(self, symbol: str) -> bool:
        return bool(symbol) and hasattr(self.cdll, symbol)

    def version(self) -> "tuple[int, ...]":
        """Empty if it does not tell. HIP's and HSA's initialise the GPU."""
        call = self.spec.version
        if not call or not all(
            self.has(symbol) for symbol in (call.function, call.after) if symbol
        ):
            return ()
        if call.after:
            self.cdll[call.after]()
        function = self.cdll[call.function]
        # Zeroed, and wide enough for any integer. A call that fails leaves them so.
        outputs = [ctypes.c_uint64() for _ in range(max(len(call.numbers), 2))]
        if call.style == "property":
            for key, output in zip(call.numbers, outputs):
                function(key, ctypes.byref(output))
        elif call.style == "pair":
            function(*map(ctypes.byref, outputs))
        elif call.style == "struct":
            function(parts := (ctypes.c_uint32 * 64)())
            return tuple(parts[:3]) if any(parts[:3]) else ()
        elif call.style == "packed":
            function(ctypes.byref(outputs[0]))
            rest = outputs[0].value
            for unit, output in zip(call.numbers, outputs):
                output.value, rest = divmod(rest, unit)
        return tuple(output.value for output in outputs) if any(outputs) else ()

    def is_since(self, signs: "Since") -> bool:
        """Whether it is of the release that has these signs, or of a later one."""
        return bool(
            os.path.basename(os.path.realpath(self.path)).startswith(signs.files)
            or self.has(signs.symbol)
            or (signs.version and self.version() >= signs.version)
            or (signs.text and self._contains(signs.text))
        )

    def _contains(self, text: str) -> bool:
        import mmap

        with open(self.path, "rb") as file:  # noqa: SIM117
            with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as contents:
                return contents.rfind(text.encode()) >= 0

    def is_too_old(self) -> bool:
        """A library that cannot say is not: it may be no release at all, and fails later."""
        oldest, call = self.spec.oldest, self.spec.version
        older_files = oldest.older_files if oldest else ()
        if older_files and os.path.basename(os.path.realpath(self.path)).startswith(older_files):
            return True
        if not oldest or not call:
            return False
        if oldest.symbol:
            return self.has(call.function) and not self.has(oldest.symbol)
        return bool(oldest.version) and () < self.version() < oldest.version

    def open_companions(self) -> None:
        import glob  # slow to import, and few libraries have companions

        folder = glob.escape(os.path.dirname(os.path.realpath(self.path)))
        for pattern in self.spec.companions:
            for path in glob.glob(os.path.join(folder, pattern)):
                try:
                    ctypes.CDLL(path)
                except (OSError, UnicodeDecodeError) as error:
                    self.rejected.append(f"its companion {path} ({error})")

    def is_stub(self) -> bool:
        """Whether it is one of the empty libraries that a toolkit has for linking against."""
        if os.path.basename(os.path.dirname(os.path.realpath(self.path))) == "stubs":
            return True
        call, status = self.spec.version, self.spec.stub_status
        if status is None or not call or not self.has(call.function):
            return False
        return bool(self.cdll[call.function](ctypes.byref(ctypes.c_int())) == status)


def function_at(address: int, *, use_errno: bool = False) -> "Any":
    """An untyped pointer to the C function there."""

    class Function(CFuncPtr):
        _flags_ = ctypes._FUNCFLAG_CDECL  # type: ignore[attr-defined]
        if use_errno:
            _flags_ |= ctypes._FUNCFLAG_USE_ERRNO  # type: ignore[attr-defined]

    return Function(address)

"""Lists a generated module's names, for `dir`, `help` and `import *`."""

from .. import _loading
from .._loading.library import LoadedLibrary
from ..errors import UnavailableError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator


class Listing:
    """Whoever lists the names usually goes on to read each of them, in order.

    Each read of a function would search for its library again if that is absent, thousands of
    times. So we remember an absence for as long as the requests keep to the listed order.
    """

    def __init__(self, bindings: "Any") -> None:
        self._bindings = bindings
        self._expected: Iterator[str] = iter(())
        self._is_in_order = False
        self._absent: dict[str, str] = {}  # by library. An error would keep its callers' locals

    def names(self) -> "list[str]":
        bindings = self._bindings
        entries = {"char_pointer_cast", "string_cast"}.union(*bindings.by_entry, bindings.variants)
        names = sorted({*bindings.namespace, *filter(str.isidentifier, entries)})
        self._expected = iter([name for name in names if name not in bindings.namespace])
        self._absent = {}
        return names

    def available_names(self) -> "list[str]":
        available = []
        for name in self.names():
            try:
                if name not in self._bindings.namespace:
                    self._bindings.get(name)
            except UnavailableError:
                continue
            available.append(name)
        return [name for name in available if not name.startswith("_")]

    def note_request(self, name: str) -> None:
        self._is_in_order = next(self._expected, None) == name
        if not self._is_in_order:
            self._expected, self._absent = iter(()), {}

    def load(self, key: str) -> LoadedLibrary:
        if key in self._absent and self._is_in_order:
            error = _loading.LibraryNotFoundError(self._absent[key])
            error.explanation = self._absent[key]
            raise error
        try:
            return _loading.load(key)
        except _loading.LibraryNotFoundError as error:
            self._absent[key] = error.explanation
            raise

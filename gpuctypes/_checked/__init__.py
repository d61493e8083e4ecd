"""`gpuctypes.checked`: a module's names, with functions that raise and take Python's own types."""

from __future__ import annotations

from types import ModuleType
from typing import TYPE_CHECKING, Any

from .._loading import exclusively
from .._tables.bindings import bindings_of
from .function import wrap

if TYPE_CHECKING:
    from .._typing import checked as checked

else:

    def checked(module: Any) -> Any:
        """The names of a raw module, such as gpuctypes.cuda, with functions that raise.

        Returns an object with the same names as `module`, and the same one each time. Its
        functions raise `gpuctypes.Error` for a failing status. They also take strings, lists of
        strings, buffers, GPU arrays, streams and plain functions, and raise `TypeError`,
        `ValueError` or `OverflowError` for an argument that does not fit.

        Raises `TypeError` if `module` is no raw module.
        """
        if isinstance(module, CheckedModule):
            return module
        namespace = getattr(module, "__dict__", {})
        if "_attach" not in namespace:
            raise TypeError(f"checked() takes gpuctypes.cuda or another raw module, not {module!r}")
        return namespace.setdefault("_checked", CheckedModule(module))


class CheckedModule:
    def __init__(self, module: ModuleType) -> None:
        self._raw = module
        self._wrappers: dict[str, Any] = {}

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") and name.endswith("__"):
            raise AttributeError(name)
        tables = bindings_of(self._raw)
        entry = tables.function_entry(name)
        if entry is None:
            return getattr(self._raw, name)
        if entry not in self._wrappers:
            self._wrappers.setdefault(entry, exclusively(lambda: wrap(self._raw, entry)))
        return vars(self).setdefault(name, self._wrappers[entry])

    def __dir__(self) -> list[str]:
        return dir(self._raw)

    def __repr__(self) -> str:
        return f"gpuctypes.checked({self._raw.__name__})"

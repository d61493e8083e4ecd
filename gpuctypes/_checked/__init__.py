"""`gpuctypes.checked`: a module's names, with functions that raise and take Python's own types.

function.py makes one call: it converts each argument with parameters.py, fills `OUT`s with out.py,
and judges the status. specialise.py gives a function that is called often a quicker body.
"""

import sys

from .._loading import exclusively
from .._tables.bindings import Bindings, bindings_of, stand_in_for_mock
from ..errors import UnavailableError
from .function import CheckedFunction

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._typing import OUT as OUT
    from .._typing import checked as checked

else:
    from .out import OUT as OUT

    def checked(module: object) -> object:
        """The names of a raw `module`, such as gpuctypes.cuda, with functions that raise.

        Its functions raise `gpuctypes.Error` for a failing status, and return what `OUT` stands
        for. They also take strings, lists, buffers, GPU arrays, streams and plain functions. An
        argument that does not fit raises `TypeError`, `ValueError` or `OverflowError`.

        You get the same object each time. Raises `TypeError` if `module` is no raw module.
        """
        if isinstance(module, CheckedModule):
            return module
        namespace = getattr(module, "__dict__", {})
        if "_attach" not in namespace or "_tables" not in namespace or "__path__" in namespace:
            raise TypeError(f"checked() takes gpuctypes.cuda or another raw module, not {module!r}")
        return namespace.get("_checked") or namespace.setdefault("_checked", CheckedModule(module))


class CheckedModule:
    def __init__(self, module: "Any") -> None:
        self._raw = module
        self._functions: dict[str, Any] = {}  # by entry, since one may have several names

    def __getattr__(self, name: str) -> "Any":
        if name.startswith("__") and name.endswith("__"):
            raise AttributeError(name)
        try:
            function = exclusively(lambda: self._function(bindings_of(self._raw), name))
        except UnavailableError as error:
            return stand_in_for_mock(error, sys._getframe(1).f_globals.get("__name__"))
        return vars(self).setdefault(name, function) if function else getattr(self._raw, name)

    def _function(self, bindings: Bindings, name: str) -> "Any":
        entry = bindings.function_entry(name)
        if entry and entry not in self._functions:
            self._functions[entry] = CheckedFunction(self._raw, bindings, entry).function
        return entry and self._functions[entry]

    def __dir__(self) -> "list[str]":
        return dir(self._raw)

    def __repr__(self) -> str:
        return f"gpuctypes.checked({self._raw.__name__})"

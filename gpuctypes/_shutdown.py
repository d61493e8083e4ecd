"""Lets a finaliser be the first to read a name while Python shuts down.

By then Python has emptied `sys.modules` and turned imports off. A first use needs them: we import
rarely used files late, and from Python 3.14 so does ctypes. So we remember the import system's
state at exit, and put it back for as long as each first use takes.
"""

import builtins
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_SETTINGS = ("meta_path", "path", "path_hooks", "path_importer_cache")
# These must not be imported a second time. Any other module may be.
_UNIQUE = ("sys", "builtins", "os", "ctypes", "_ctypes", "_thread", __package__)


def keep_imports_working() -> None:
    settings = {name: getattr(sys, name) for name in _SETTINGS}
    open_file = open  # which Python takes out of the built-ins, and the search for a library needs
    modules = {
        name: module
        for name, module in sys.modules.copy().items()
        if any(f"{name}.".startswith(f"{unique}.") for unique in _UNIQUE)
    }

    def importing(work: "Callable[[], Any]") -> "Any":
        if sys.meta_path is not None:
            return work()
        remaining = sys.modules.copy()  # type: ignore[unreachable, unused-ignore]
        sys.modules.clear()
        sys.modules.update({name: m for name, m in remaining.items() if m is not None}, **modules)
        vars(sys).update(settings)
        vars(builtins).setdefault("open", open_file)
        try:
            return work()
        finally:
            modules.update(sys.modules)
            sys.modules.clear()
            sys.modules.update(remaining)
            vars(sys).update(dict.fromkeys(_SETTINGS))

    vars(sys.modules[__package__])["_importing"] = importing

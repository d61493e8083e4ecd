"""Raw access to CUDA, HIP, HSA, comgr and OpenCL from plain Python.

import gpuctypes.cuda as cuda     the C API as it is; also hip, hsa, opencl, cublas, nvml and more
gpuctypes.checked(cuda)           the same names, raising on failure, and returning each OUT
gpuctypes.open_device()           compile and launch kernels on any of them
python -m gpuctypes               which libraries and devices this machine has
"""

import sys as _sys

if _sys.maxsize < 2**32:
    raise ImportError("gpuctypes needs a 64-bit Python: its layouts are wrong on this 32-bit one")

__version__ = "0.6.0"
_TABLE_FORMAT = 1  # of the generated modules: see _schema.py

# Imported on first use, so that a raw module costs only itself.
_HOMES = {
    "CompileError": "errors",
    "Error": "errors",
    "OUT": "_checked",
    "UnavailableError": "errors",
    "aligned": "_tables.alignment",
    "checked": "_checked",
    "compile": "devices",
    "list_devices": "devices",
    "open_device": "devices",
    "opencl_extension": "_extensions",
}
# Without `compile`, which would hide the built-in.
__all__ = [
    "OUT",
    "CompileError",
    "Error",
    "UnavailableError",
    "aligned",
    "checked",
    "list_devices",
    "open_device",
    "opencl_extension",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from ._checked import OUT, checked
    from ._extensions import opencl_extension
    from ._tables.alignment import aligned
    from .devices import compile as compile
    from .devices import list_devices, open_device
    from .errors import CompileError, Error, UnavailableError
else:

    def __getattr__(name: str) -> object:
        if name in _HOMES:
            home = _importing(lambda: __import__(_HOMES[name], globals(), None, [name], 1))
            return globals().setdefault(name, getattr(home, name))
        if name.isidentifier() and not name.startswith("_"):
            try:
                return _importing(lambda: __import__(name, globals(), level=1))
            except ModuleNotFoundError as error:
                if error.name != f"{__name__}.{name}":
                    raise
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> "list[str]":
        return sorted({*globals(), *_HOMES})

    def _never_called() -> None:
        """PyInstaller follows these imports, and so finds all that we import by name."""
        from . import _modules  # noqa: F401


def _importing(work: "Callable[[], Any]") -> "Any":
    """Runs work that may import something. At exit, _shutdown.py puts its own version here."""
    return work()


def _attach(
    namespace: "dict[str, Any]", table_format: int = 0
) -> "tuple[Callable[[str], Any], Callable[[], list[str]]]":
    """The `__getattr__` and `__dir__` of the generated module whose globals these are."""
    module = namespace["__name__"]
    if table_format != _TABLE_FORMAT:
        raise ImportError(
            f"{module} was generated for another release of gpuctypes (table format "
            f"{table_format}, where {__version__} reads {_TABLE_FORMAT}): regenerate it with this "
            "release's generate.sh",
            name=module,
        )

    def get(name: str) -> "Any":
        # The import system asks for __path__ and the like.
        if name.startswith("__") and name.endswith("__") and name != "__all__":
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        caller = _sys._getframe().f_back
        asker = caller.f_globals.get("__name__") if caller else None
        return _importing(lambda: bindings().get(name, asker))

    def bindings() -> "Any":
        from ._tables.bindings import bindings_of

        return bindings_of(namespace)

    return get, lambda: _importing(lambda: bindings().listing.names())

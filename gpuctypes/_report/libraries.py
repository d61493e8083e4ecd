"""Every library that one of our modules binds."""

from importlib import import_module

from .._modules import MODULES
from .._schema import Library
from .._tables.bindings import bindings_of


def _rank(libraries: "tuple[Library, ...]") -> "tuple[bool, bool]":
    return libraries[0].optional, not libraries[0].runtime


def _by_module() -> "list[tuple[Library, ...]]":
    modules = (import_module(f"..{name}", __package__) for name in MODULES)
    return [libraries for module in modules if (libraries := bindings_of(module).tables.libraries)]


# By key, in the report's order: the runtimes first.
LIBRARIES = {each.key: each for libraries in sorted(_by_module(), key=_rank) for each in libraries}

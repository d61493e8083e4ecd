"""Opens each library once, on first use. docs/libraries.md gives the order of the search.

search.py, installations.py and wheels.py list the places, opener.py tries the files there, and
library.py asks an open library what it is. toolkits.py chooses between CUDA's major releases, and
failures.py words the errors.
"""

import atexit
import gc
import os
import sys
from _thread import RLock

from .._cleanup import holding, with_cleanup
from .opener import LIBRARIES, OPENED, Opener

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Iterable, TypeVar

    from .._schema import Library
    from .failures import LibraryNotFoundError as LibraryNotFoundError
    from .library import LoadedLibrary

    Result = TypeVar("Result")

else:

    def __getattr__(name):
        """A first call that succeeds needs no exception class, so we import that late."""
        if name != "LibraryNotFoundError":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from .failures import LibraryNotFoundError

        return globals().setdefault(name, LibraryNotFoundError)


_package = sys.modules[__name__.rpartition(".")[0]]
# The one lock under which libraries are opened and ctypes objects are built.
_lock = RLock()
# A child must inherit neither a held lock nor a half-built type.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release
    )


@atexit.register
def _prepare_for_shutdown() -> None:
    from .._shutdown import keep_imports_working

    keep_imports_working()


def exclusively(work: "Callable[[], Result]") -> "Result":
    """Under the lock, with the collector paused, and with imports working even at shutdown.

    A finaliser may use a module too. The lock would let it in on this thread, to find a type half
    built or a file half imported.
    """

    def paused() -> "Result":
        gc.disable()
        return work()

    def locked() -> "Result":
        return holding(_lock, lambda: with_cleanup(paused, gc.enable) if gc.isenabled() else work())

    result: Result = _package._importing(locked)
    return result


def register(libraries: "Iterable[Library]") -> None:
    """A module does this on its first use, with each library that it may have to open."""
    for library in libraries:
        LIBRARIES.setdefault(library.key, library)


def load(key: str) -> "LoadedLibrary":
    """A failure is not remembered: another package may yet load the library."""

    def open_once() -> "LoadedLibrary":
        opener = Opener(key)
        if library := opener.open_once():
            return library
        from .failures import LibraryNotFoundError, explain

        failure = explain(key, LIBRARIES, opener.attempts)
        lines = "\n  ".join([f"{failure.problem}. Tried:", *failure.tried])
        error = LibraryNotFoundError(f"{lines}\n{failure.remedy}.")
        error.explanation = str(error)
        error.problem, error.tried, error.remedy, error.is_broken, error.is_absent = failure
        raise error

    return OPENED.get(key) or exclusively(open_once)


def expected_path(key: str) -> "str | None":
    if key in OPENED:
        return OPENED[key].path
    return exclusively(lambda: Opener(key).first_file())

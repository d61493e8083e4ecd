"""Says why a search gave no library: the true cause first, then the places, then the cure."""

import os
from collections import namedtuple

from ..errors import UnavailableError
from .process import loaded_paths
from .search import Attempt, files_among, override_variable, system_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Mapping

    from .._schema import Library
    from .library import LoadedLibrary

_ABSENT = " (not there)"
Failure = namedtuple("Failure", "problem tried remedy is_broken is_absent")


class LibraryNotFoundError(UnavailableError):
    explanation: str  # the next three together, whichever function was asked for
    problem: str
    tried: "list[str]"
    remedy: str
    is_broken: bool  # it is there, but cannot load
    is_absent: bool  # no file was found, and none was asked for


def failed_attempt(how: str, file: str, error: "OSError | UnicodeDecodeError") -> "Attempt | None":
    """For a file that would not open. None if the system's loader simply has no such name."""
    # Before Python 3.13, ctypes fails to decode a complaint about a path that is not UTF-8.
    said = os.fsdecode(error.object) if isinstance(error, UnicodeDecodeError) else str(error)
    reason = said.replace(f"{file}: ", "", 1)
    # Linux says the same of a file for another processor as of none at all.
    is_there = not reason.startswith("cannot open") or "Permission denied" in reason
    if isinstance(error, FileNotFoundError):  # Windows says so for a missing dependency too
        is_there = os.path.isabs(file) and os.path.exists(file)
    if not is_there and how == "system loader":
        return None
    # A 32-bit copy is no sign of a broken installation.
    is_broken = is_there and not reason.startswith("wrong ELF class")
    return Attempt(how, file, "broken" if is_broken else "absent", reason)


def missing_function(name: str, library: "LoadedLibrary", advice: "list[str]") -> str:
    title = library.spec.title
    if library.found_by == override_variable(library.spec.key):
        advice = [*advice, f"Check that this file really is {title}."]
    return " ".join(
        [
            f"{name} is not in {library.path} (found by: {library.found_by}).",
            f"That release of {title} is older than the function, or has dropped it.",
            *advice,
        ]
    )


def explain(key: str, libraries: "Mapping[str, Library]", attempts: "list[Attempt]") -> Failure:
    spec, variable = libraries[key], override_variable(key)
    broken = next((attempt for attempt in attempts if attempt.outcome == "broken"), None)
    old = next((attempt for attempt in attempts if attempt.outcome == "old"), None)
    or_set = f", or set {variable} to the library's file or folder"
    if setting := os.environ.get(variable):
        problem = f"{variable} is set to {setting}, which does not give {spec.title}"
        problem += f": {cause.reason}" if (cause := broken or old) else ""
        remedy = f"Set {variable} to the library's file or folder, or unset it"
        remedy = (broken and _cure(spec, libraries, broken)) or remedy
    elif broken:
        problem = f"{spec.title} is installed as {broken.place}, but cannot load: {broken.reason}"
        remedy = _cure(spec, libraries, broken) or f"Repair that installation{or_set}"
    elif old:
        problem = f"cannot use {spec.title} at {old.place}: {old.reason}"
        remedy = spec.remedy + or_set
    else:
        names = " or ".join(system_names(spec)) or "not made for this system"
        problem, remedy = f"cannot find {spec.title} ({names})", spec.remedy + or_set
    return Failure(problem, _tried(attempts), remedy, bool(broken), not (setting or broken or old))


def _cure(spec: "Library", libraries: "Mapping[str, Library]", broken: Attempt) -> str:
    """From the words of Linux's loader, which begin with the file that is at fault."""
    culprit, _, complaint = broken.reason.partition(": ")
    file = os.path.basename(culprit)
    if complaint.startswith("version `"):
        if os.path.realpath(culprit) not in loaded_paths():
            return f"It needs a newer {file}: put one in a folder on LD_LIBRARY_PATH"
        return (
            f"It needs a newer {file} than the one that this process has loaded: use "
            f"{spec.title} before importing whatever loads that, or name a newer one "
            "in LD_PRELOAD"
        )
    if complaint.startswith("cannot open shared object file"):
        for needed in (libraries[key] for key in spec.needs):
            if file in system_names(needed):
                return f"It needs {file}: {needed.remedy}"
            if files_among(needed, [file]):
                return f"It needs {file}, so it is from too old a release: {spec.remedy}"
        return f"It needs {file}: put that in a folder on LD_LIBRARY_PATH"
    return ""


def _tried(attempts: "list[Attempt]") -> "list[str]":
    """Empty places that one step looked in share a line."""
    lines: list[str] = []
    for attempt in attempts:
        last = lines[-1] if lines else ""
        if not attempt.reason and last.startswith(f"{attempt.how}: ") and last.endswith(_ABSENT):
            lines[-1] = f"{last[: -len(_ABSENT)]}, {attempt.place}{_ABSENT}"
        else:
            lines.append(str(attempt))
    return lines

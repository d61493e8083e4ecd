"""Tries a library's files in the order of docs/libraries.md, and takes the first that will do."""

import ctypes
import os

from . import process, search
from .library import LoadedLibrary
from .search import Attempt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._schema import Library
    from .toolkits import Preference

LIBRARIES: "dict[str, Library]" = {}  # by key: those of the modules that have been used
OPENED: "dict[str, LoadedLibrary]" = {}


class Opener:
    """One search for one library, under the loading lock. `attempts` is its record."""

    def __init__(self, key: str, needed_by: "tuple[str, int | None] | None" = None) -> None:
        """`needed_by` is the library that is about to be opened: its file and CUDA major."""
        self._spec = LIBRARIES[key]
        needed_by = needed_by or self._chosen_partner()
        self._first_beside, self._needed_major = needed_by or ("", None)
        self.attempts: list[Attempt] = []
        self._last_resorts: list[tuple[int, Attempt]] = []
        self._preference: Preference | None = None
        if self._spec.toolkits and not search.is_overridden(key):
            from . import toolkits

            self._preference = toolkits.Preference(
                self._spec, self._open_driver, OPENED.values(), self._needed_major
            )

    def open_once(self) -> "LoadedLibrary | None":
        key = self._spec.key
        if key not in OPENED and (library := self._open() or self._part_of_another()):
            OPENED[key] = library
        return OPENED.get(key)

    def first_file(self) -> "str | None":
        for how, _, files in self._steps():
            for file in files:
                if self._looks_fit(how, file):
                    return file if os.path.isabs(file) else None
        return None

    def _steps(self) -> "search.Steps":
        spec = self._spec
        if search.is_overridden(spec.key):
            yield search.override_step(spec)
            return
        # Listing what is loaded is slow. A driver has one name, so we can first ask for that.
        may_be_loaded = not spec.from_driver or any(
            map(process.is_loaded, search.system_names(spec))
        )
        loaded = process.loaded_paths() if may_be_loaded else []
        yield search.LOADED, "this process", search.files_among(spec, loaded)
        if spec.roots or spec.wheels or not spec.from_driver:
            yield from self._installed(loaded)
        yield from search.system_steps(spec)
        from .installations import usual_places

        yield from usual_places(spec)

    def _installed(self, loaded: "list[str]") -> "search.Steps":
        from . import installations, wheels

        spec, family = self._spec, self._spec.family
        siblings = [self._first_beside] if self._first_beside else []
        siblings += [
            library.path
            for library in OPENED.values()
            if family and library.spec.family and library.spec.family.name == family.name
            if not library.spec.from_driver
        ]
        steps = installations.steps(spec, siblings, loaded)
        if not spec.distribution or search.is_overridden(spec.chosen_with):
            return steps
        return wheels.with_wheels_first(spec, steps)

    def _open(self) -> "LoadedLibrary | None":
        refused: set[str] = set()  # one file often has several names, and is in several steps
        for how, place, files in self._steps():
            is_empty = True
            for file in files:
                recorded = len(self.attempts)
                if refused and _identity(file) in refused:
                    is_empty = False
                elif self._looks_fit(how, file) and (library := self._try(how, file)):
                    return library
                elif len(self.attempts) > recorded:
                    refused.add(_identity(self.attempts[-1].place))
                    is_empty = False
            if is_empty:
                self.attempts.append(Attempt(how, place))
        # One of another major is of no use to a library that needs it.
        return None if self._needed_major else self._open_last_resort()

    def _open_last_resort(self) -> "LoadedLibrary | None":
        self._preference = None
        for _, attempt in sorted(self._last_resorts, key=lambda resort: resort[0]):
            file = _identity(attempt.place)
            self.attempts = [other for other in self.attempts if _identity(other.place) != file]
            if library := self._try(attempt.how, attempt.place):
                return library
        return None

    def _part_of_another(self) -> "LoadedLibrary | None":
        other, symbol = self._spec.also_in or ("", "")
        host = other and not search.is_overridden(self._spec.key) and Opener(other).open_once()
        if not host or not host.has(symbol):
            return None
        return LoadedLibrary(self._spec, host.cdll, f"part of {host.spec.title}", self._rejected())

    def _open_driver(self) -> "LoadedLibrary | None":
        family = self._spec.family
        return Opener(family.driver).open_once() if family and family.driver else None

    def _chosen_partner(self) -> "tuple[str, int | None] | None":
        """cuBLASLt goes with the cuBLAS that a path variable chose."""
        if not search.is_overridden(self._spec.chosen_with):
            return None
        partner = Opener(self._spec.chosen_with)
        file = partner.first_file()
        return (file, partner._major_by_path(file)) if file else None

    def _rejected(self) -> "list[str]":
        return [str(attempt) for attempt in self.attempts if attempt.reason]

    def _looks_fit(self, how: str, file: str) -> bool:
        """A bare name may not be there at all, so that is judged once it is open."""
        if not os.path.isabs(file):
            return True
        # By its name if we can, since an old library would bring its old dependencies along.
        if search.is_older_than_known(self._spec, file):
            return self._refuse_as_old(how, file)
        return self._is_fit(how, file, self._major_by_path(file))

    def _is_fit(self, how: str, file: str, major: "int | None") -> bool:
        objection = self._preference and self._preference.objection(major, how == search.LOADED)
        if objection:
            self.attempts.append(Attempt(how, file, "unfit", objection[1]))
            self._last_resorts.append((objection[0], self.attempts[-1]))
        return not objection

    def _refuse_as_old(self, how: str, file: str) -> bool:
        oldest = self._spec.oldest.title if self._spec.oldest else self._spec.linux[-1]
        reason = f"it is older than {oldest}, the oldest that gpuctypes supports"
        self.attempts.append(Attempt(how, file, "old", reason))
        return False

    def _major_by_path(self, file: str) -> "int | None":
        if not self._spec.toolkits:
            return None
        from .toolkits import major_by_path

        return major_by_path(self._spec, file)

    def _try(self, how: str, file: str) -> "LoadedLibrary | None":
        if os.path.isabs(file) and how != search.LOADED:
            self._open_what_it_needs(file)
        try:
            cdll = ctypes.CDLL(file)
        except (OSError, UnicodeDecodeError) as error:
            from .failures import failed_attempt

            if attempt := failed_attempt(how, file, error):
                self.attempts.append(attempt)
            return None
        library = LoadedLibrary(self._spec, cdll, how, self._rejected())
        if not self._accepts(library):
            process.unload(cdll)  # or whatever asks for that name later would be given this copy
            return None
        if self._spec.companions and not self._spec.companions_for:
            library.open_companions()
        return library

    def _open_what_it_needs(self, file: str) -> None:
        """If one is missing, the system's loader may yet find it, or else will name it."""
        major = self._major_by_path(file) or self._needed_major
        for needed in self._spec.needs:
            if needed not in OPENED or major not in (None, OPENED[needed].cuda_major):
                Opener(needed, (file, major))._open()

    def _accepts(self, library: LoadedLibrary) -> bool:
        spec, how, file = self._spec, library.found_by, library.path
        if (spec.from_driver or spec.toolkits) and library.is_stub():
            what = "driver" if spec.from_driver else "library"
            self.attempts.append(Attempt(how, file, "stub", f"a toolkit's stub, not the {what}"))
            return False
        if library.is_too_old():
            return self._refuse_as_old(how, file)
        if spec.toolkits:
            from .toolkits import major_of

            library.cuda_major = major_of(library)
            if library.cuda_major is None and library.version():
                return self._refuse_as_old(how, file)
        return self._is_fit(how, file, library.cuda_major)


def _identity(file: str) -> str:
    return os.path.realpath(file) if os.path.isabs(file) else file

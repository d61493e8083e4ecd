"""Serves the names of one generated module: builds each on first use, and stores it there."""

from .. import _loading, _schema
from . import Table, plain, prototype
from .builder import TypeBuilder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._loading.library import LoadedLibrary
    from .listing import Listing

HELPERS = ("char_pointer_cast", "string_cast")  # in helpers.py. Every module has them


def bindings_of(module: "Any") -> "Bindings":
    """`module` is a generated module, or its globals."""
    namespace = module if isinstance(module, dict) else vars(module)
    if "_bindings" not in namespace:
        namespace.setdefault("_bindings", Bindings(namespace))  # another thread may be first
    bindings: Bindings = namespace["_bindings"]
    return bindings


class Bindings:
    """`Tables`, in gpuctypes/_schema.py, explains the tables and their entries."""

    def __init__(self, namespace: "dict[str, Any]") -> None:
        self.namespace = namespace
        self.tables: _schema.Tables = namespace["_tables"](_schema)
        tables = self.tables
        _loading.register((*tables.libraries, *tables.dependencies))
        self.types = TypeBuilder(tables, namespace)
        self.enums = Table(tables.enums)
        self.functions: dict[str, Table] = {
            key: Table(rows) for key, rows in tables.functions.items()
        }
        self.older_forms = Table(tables.older_forms)
        self.roles = Table(tables.roles)
        self.variants = Table(tables.variants)
        self.unknown = Table(tables.unknown)
        self.numbers = Table(tables.numbers)
        self.by_entry: list[Any] = [*self.functions.values(), *self.types.by_entry, self.enums]
        self.by_entry += [self.numbers, tables.values, tables.handles, tables.initialisers]
        self._built: dict[str, Any] = {}
        self._changes_in_library: int | None = None
        self._listing: Listing | None = None

    @property
    def listing(self) -> "Listing":
        if self._listing is None:
            from .listing import Listing  # only `dir`, `help` and `import *` need it

            self._listing = Listing(self)
        return self._listing

    def get(self, name: str, asker: "str | None" = None) -> "Any":
        """What the module's `__getattr__` gives. `asker` is the module whose code is asking."""
        # With `__all__`, help() would document ctypes' own classes once for each typedef, slowly.
        if name == "__all__" and asker != "pydoc":
            return self.listing.available_names()
        # Some releases of clang2py mark the enum or struct behind a typedef in these ways.
        name = name.replace("c__EA_", "").replace("struct_c__SA_", "struct_")
        if not name.isidentifier() or not (
            self._defines(name) or name in self.variants or name in HELPERS
        ):
            raise AttributeError(f"module {self.namespace['__name__']!r} has no attribute {name!r}")
        try:
            return _loading.exclusively(lambda: self._publish(name))
        except AttributeError as error:  # which an UnavailableError is
            return stand_in_for_mock(error, asker)

    def _defines(self, entry: str) -> bool:
        return any(entry in table for table in self.by_entry)

    def _publish(self, name: str) -> "Any":
        if self._listing:
            self._listing.note_request(name)
        entry = self.function_entry(name) or self.entry(name)
        if self.target(entry) in self.enums:
            entry = self.target(entry)
        if not self._defines(entry) and name not in HELPERS:
            change = self.tables.changes[0]
            raise _unavailable(
                f"{name} is unavailable: {_loading.load(change.library).path} is of a release "
                "that does not have it, and would take it for something else"
            )
        if entry not in self._built:
            value = self._build(entry)
            if not self._is_settled(entry):
                return value
            self._built.setdefault(entry, value)
        value = self._built[entry]
        # setdefault: whatever a user has patched in meanwhile stays.
        return self.namespace.setdefault(name, value) if self._is_settled(name) else value

    def _is_settled(self, name: str) -> bool:
        """False if the name awaits a library, which may yet be loaded."""
        if self._changes_in_library is not None or not self.tables.changes:
            return True
        members = self._enum_members(self.target(name))
        return not any(each in self.variants or each in self.unknown for each in (name, *members))

    def _is_unknown(self, name: str) -> bool:
        """Whether the loaded library is of a release that may define it in a way of its own."""
        return name in self.unknown and str(self._count_changes()) in self.unknown[name]

    def entry(self, name: str) -> str:
        """The entry that defines the name for the loaded library. With none, the newest."""
        if self._is_unknown(name):
            change = self.tables.changes[(self._count_changes() or 0) - 1]
            raise _unavailable(
                f"{name} is unavailable: {self.load(change.library).path} is from {change.label}, "
                "where gpuctypes does not know its definition or that of a struct that it uses. "
                "A guess could corrupt memory"
            )
        if not (changes := self.variants.get(name)):
            return name
        entries = [f"{name}@{number}" for number in changes]
        if (passed := self._count_changes()) is None:
            return next(filter(self._defines, [name, *reversed(entries)]))
        return next((e for number, e in zip(changes, entries) if passed < int(number)), name)

    def _count_changes(self) -> "int | None":
        """How many of the module's changes the loaded library has. None if there is no library."""
        if self._changes_in_library is None:
            for number, change in reversed(list(enumerate(self.tables.changes, 1))):
                try:
                    library = self.load(change.library)
                except _loading.LibraryNotFoundError:
                    return None
                if library.is_since(change.since):
                    self._changes_in_library = number
                    break
            else:
                self._changes_in_library = 0
        return self._changes_in_library

    def load(self, key: str) -> "LoadedLibrary":
        return self._listing.load(key) if self._listing else _loading.load(key)

    def expected_path(self, key: str) -> "str | None":
        """The file that `load` has opened or would try first, if its path is known."""
        return _loading.expected_path(key)

    def target(self, entry: str) -> str:
        return self.types.aliases[entry][0] if entry in self.types.aliases else entry

    def library_of(self, entry: str) -> "str | None":
        """The key of the library that exports it, if the entry is a function's."""
        for key, table in self.functions.items():
            if entry in table:
                return key
        return None

    def row(self, entry: str) -> "tuple[str, ...]":
        """A function's result type, and then each parameter as "type name"."""
        return self.functions[self.library_of(entry) or ""][entry]

    def function_entry(self, name: str) -> "str | None":
        """The entry of the function that a name stands for here, or None if it is no function.

        If the library lacks the newest form, an older one with the same parameters serves.
        """
        if not name.isidentifier() or self.library_of(self.target(name)) is None:
            return None
        entry = self.target(self.entry(name))
        older = self.older_forms.get(entry) if plain(entry) != name else None
        if older and not self._symbol(entry):
            wanted = self.types.signature(self.row(entry))
            for form in [self.entry(name) for name in older]:
                if self._symbol(form) and self.types.signature(self.row(form)) == wanted:
                    return form
        return entry

    def _symbol(self, entry: str) -> "Any":
        """A new, untyped pointer to the function, or None if the library lacks it."""
        name = plain(entry)
        try:
            library = self.load(self.library_of(entry) or "")
        except _loading.LibraryNotFoundError as error:
            error.args = (f"{name} is unavailable: {error.explanation}",)
            raise error from None
        if name.startswith(library.spec.companions_for):
            library.open_companions()
        for symbol in (name, *self.tables.other_symbols.get(name, ())):
            try:
                return library.cdll[symbol]
            except AttributeError:
                pass
        return None

    def untyped_function(self, entry: str) -> "Any":
        """A pointer that nobody shares, with no `argtypes`."""
        if function := self._symbol(entry):
            return function
        from .._loading.failures import missing_function

        name, older = plain(entry), self.older_forms.get(entry) or ()
        advice = [text for text, names in self.tables.advice.items() if name in names.split()]
        if present := [form for form in older if self._symbol(self.entry(form))]:
            advice.append(f"It has these older forms: {', '.join(present)}.")
        library = self.load(self.library_of(entry) or "")
        raise _unavailable(missing_function(name, library, advice))

    def typed(self, function: "Any", entry: str) -> "Any":
        """Gives a function pointer the types, name and prototype of an entry."""
        row = self.row(entry)
        function.restype, function.argtypes = self.types.signature(row)
        function.__name__ = plain(entry)
        function.__doc__ = prototype(entry, row, self.types.callbacks)
        return function

    def _build(self, entry: str) -> "Any":
        tables = self.tables
        if self.library_of(entry):
            return self.typed(self.untyped_function(entry), entry)
        if entry in self.numbers:
            return int(self.numbers[entry][0])
        if entry in tables.values:
            return tables.values[entry]
        if entry in tables.handles:
            return self.types.handle(*tables.handles[entry])
        if entry in self.enums:
            return self._names_by_value(entry)
        if self._defines(entry) and entry not in tables.initialisers:
            return self.types.get(entry)
        from . import helpers

        if entry in HELPERS:
            return getattr(helpers, entry)
        spelling, values = tables.initialisers[entry]
        return helpers.initialiser(plain(entry), self.types.get(spelling), values)

    def _enum_members(self, entry: str) -> "list[str]":
        prefix, *endings = self.enums.get(entry) or [""]
        return [prefix.replace("*", ending) for ending in endings]

    def _names_by_value(self, entry: str) -> "dict[int, str]":
        names: dict[Any, str] = {}
        for member in self._enum_members(entry):
            if member not in self.variants:
                is_stored = member in self.namespace
                names.setdefault(
                    self.namespace[member] if is_stored else self._build(member), member
                )
            elif not self._is_unknown(member) and (own := self.entry(member)) in self.tables.values:
                names.setdefault(self.tables.values[own], member)
        return names


def _unavailable(message: str) -> AttributeError:
    from ..errors import UnavailableError  # which a first call that succeeds does without

    return UnavailableError(message)


def stand_in_for_mock(error: AttributeError, asker: "str | None") -> "Any":
    """Raises the error, unless `unittest.mock` or pytest's `monkeypatch` is asking.

    `patch` refuses a name that it cannot read first, so a test could not patch a function on a
    machine without the library. It gets a function that raises when it is called.
    """
    if asker not in ("unittest.mock", "mock.mock", "_pytest.monkeypatch"):
        raise error
    message = str(error)

    def unavailable(*arguments: object) -> None:
        raise _unavailable(message)

    return unavailable

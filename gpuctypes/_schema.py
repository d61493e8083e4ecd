"""The contract between the generator and the runtime: all that a generated module says.

The generator builds a `Tables` and prints it into the module. The runtime reads it back on the
module's first use. Raise `_TABLE_FORMAT` in gpuctypes/__init__.py whenever a module that was
written for the old contract would be misread.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal, Mapping

    from typing_extensions import dataclass_transform

    @dataclass_transform()
    class Fields: ...

else:

    class Fields:
        """A dataclass in all but name, because importing `dataclasses` takes too long."""

        def __init__(self, *values, **named):
            if values:
                names = list(type(self).__annotations__)
                if len(values) > len(names):
                    raise TypeError(f"{type(self).__name__} has only {len(names)} fields")
                vars(self).update(zip(names, values))
            vars(self).update(named)


class VersionCall(Fields):
    """How to ask a library for its version. The style says what `numbers` are:

    packed     f(&n)               the unit of each part in n, the major's first
    pair       f(&major, &minor)   none
    property   f(key, &n)          the key of each part
    struct     f(&parts)           none. The struct begins with three 32-bit parts
    platforms  OpenCL's, where each platform has a version of its own
    """

    function: str
    style: "Literal['packed', 'pair', 'property', 'struct', 'platforms']"
    numbers: "tuple[int, ...]" = ()
    after: str = ""  # a function without parameters that has to be called first


class Since(Fields):
    """Signs that a library is of some release, or a later one. Any one sign is enough.

    Reading a sign must not initialise a GPU. Where the version call would, name a symbol.
    """

    version: "tuple[int, ...]" = ()
    symbol: str = ""  # a function that came with the release
    files: "tuple[str, ...]" = ()  # beginnings of file names that only this release has
    text: str = ""  # bytes that only this release's file contains


class Oldest(Fields):
    """The oldest release that we support. A library that shows itself to be older is refused."""

    title: str
    version: "tuple[int, ...]" = ()
    symbol: str = ""  # a function that came with it, where asking the version initialises a GPU
    older_files: "tuple[str, ...]" = ()  # beginnings of file names that only older releases have


class Family(Fields):
    """Libraries that are installed together, and that a program should take from one place."""

    name: str
    members: "tuple[str, ...]" = ()  # stems. If one is loaded, we look beside it first
    subfolders: "tuple[str, ...]" = ()  # of an installation, besides lib, bin and the like
    # Wheels that hold a whole release. One of them says nothing of the other wheels beside it.
    shared_wheels: "tuple[str, ...]" = ()
    one_folder: bool = False  # an installation keeps all of them in one folder
    driver: str = ""  # the key of the library whose version limits the others' major release
    dlpack_device: int = 0  # DLPack's number for its GPUs, which tells whose arrays it can take
    named_by_major: "tuple[str, ...]" = ()  # members whose file name has the family's major


class Library(Fields):
    """One shared library. Its folders may hold `*`, and `{VARIABLE}` from the environment."""

    key: str  # GPUCTYPES_{key}_PATH overrides the search
    title: str
    stem: str  # of lib{stem}.so
    # Those that declare its functions. "NAME?" may be absent. A glob, such as "internal/**/*.h",
    # is for headers that the others include, and that we must not include again.
    headers: "tuple[str, ...]"
    remedy: str
    # What to ask the system's loader for, best first. Folders are searched for later versions too.
    linux: "tuple[str, ...]"
    windows: "tuple[str, ...]" = ()
    macos: "tuple[str, ...]" = ()
    roots: "tuple[str, ...]" = ()  # variables that name an SDK
    subfolders: "tuple[str, ...]" = ()  # of an SDK or a conda prefix, besides lib, bin and the like
    wheels: "tuple[str, ...]" = ()  # folders below site-packages
    distribution: str = ""  # its wheel's name. An SDK's copy must be newer to come before that one
    places: "tuple[str, ...]" = ()
    needs: "tuple[str, ...]" = ()  # the keys of libraries to load first, in order
    chosen_with: str = ""  # the key of a library whose path variable chooses this one too
    companions: "tuple[str, ...]" = ()  # files in its own folder that it opens by bare name
    companions_for: "tuple[str, ...]" = ()  # if only functions that begin so need those files
    also_in: "tuple[str, str] | None" = None  # a library that may hold it, and a symbol that tells
    family: "Family | None" = None
    # It comes with the kernel's driver: a toolkit's copy is a stub, and the link names the file.
    from_driver: bool = False
    stub_status: "int | None" = None  # what a stub's version call returns
    version: "VersionCall | None" = None
    oldest: "Oldest | None" = None
    toolkits: "Mapping[int, Since]" = {}  # by CUDA major, newest first
    runtime: str = ""  # the device layer's runtime that stands on it
    optional: bool = True  # the report spends only one line on its absence


class Change(Fields):
    """A release that changed what some names mean, so that they have to follow the library."""

    label: str
    library: str  # the key of the library to ask
    since: Since
    # For the generator alone:
    names: str = ""  # a pattern for the names that it may have changed
    # The label of the first Headers that have it: by default, the last. NO_HEADERS if none shows
    # the releases from this change to the next.
    headers: str = ""


class StatusType(Fields):
    """A type through which functions report failure."""

    successes: "tuple[int, ...]"  # the first is plain success
    names: str  # the module's dict from a code to its name
    answers: "Mapping[str, tuple[int, ...]]" = {}  # by function: more codes that are no failure
    describer: str = ""  # text = f(status), or f(status, &text)
    member: str = ""  # the field that holds the code, if the type is a struct
    counts: bool = False  # a success is a count. A failure is its code negated, or -1 with errno
    clear: str = ""  # the function that resets the library's own record of its last error
    peek: str = ""  # the one that reports that error and must leave it there


class Tables(Fields):
    """A module's declarations. The texts are read by `Table`, in gpuctypes/_tables/__init__.py.

    A row's key is an *entry*. That is a name, or `name@N` for its definition before `changes[N-1]`.
    A name that lacks the entry for the loaded library is unavailable.
    """

    libraries: "tuple[Library, ...]" = ()
    dependencies: "tuple[Library, ...]" = ()  # other modules' libraries that those refer to
    changes: "tuple[Change, ...]" = ()  # oldest first
    variants: str = ""  # a name that follows the library: each N that it has an entry for
    unknown: str = ""  # a name: each N such that we do not know it from change N to the next

    numbers: str = ""  # constants that are left out of the module until they are read
    values: "Mapping[str, int | float | str]" = {}  # constants that follow the library
    handles: "Mapping[str, tuple[int, str]]" = {}  # constant pointers: the address and the type
    initialisers: "Mapping[str, tuple[str, Mapping[str, float]]]" = {}  # the record, its values
    enums: str = ""  # a prefix, then the members without it. The first with a value names it
    aliases: str = ""  # typedefs, enum types, and other names of functions
    callbacks: str = ""  # the result, then the parameters
    records: str = ""  # the fields. An opaque record has none, and `_0` is an anonymous member
    borrowed: "Mapping[str, str]" = {}  # records whose class is another module's
    alignments: "Mapping[str, int]" = {}  # records that need more than their fields do
    packed: str = ""  # records with unaligned fields
    alignments_on_windows: "Mapping[str, int]" = {}  # 1 packs
    field_roles: str = ""  # by record: "role field", where a field's type does not say enough

    functions: "Mapping[str, str]" = {}  # by library: the result, then the parameters
    older_forms: str = ""  # by function: its earlier versions, newest first
    other_symbols: "Mapping[str, tuple[str, ...]]" = {}  # for a library that lacks a name
    advice: "Mapping[str, str]" = {}  # what to say then, and of which functions

    # For `checked`.
    statuses: "Mapping[str, StatusType]" = {}
    hints: "Mapping[str, str]" = {}  # advice for the failures whose names mislead
    roles: str = ""  # by function: "role parameter", as in gpuctypes/_checked/parameters.py
    capture_tests: "Mapping[str, str]" = {}  # tells whether a function's callback goes into a graph

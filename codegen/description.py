"""What a description may say about its module. docs/adding-a-library.md is the guide.

The classes that the runtime reads too, such as `Library`, are in gpuctypes/_schema.py.
A *pattern* is a regular expression that must match a whole name.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Literal

from gpuctypes._schema import Change as Change
from gpuctypes._schema import Family as Family
from gpuctypes._schema import Library as Library
from gpuctypes._schema import Oldest as Oldest
from gpuctypes._schema import Since as Since
from gpuctypes._schema import VersionCall as VersionCall

from .model import GeneratorError

ROOT = Path(__file__).resolve().parent.parent
OUR_DESCRIPTIONS = ROOT / "codegen/libraries"
SHARED = "(?#shared)"
EVERY_NAME = ".*"  # as the `names` of a Change: a major release, which has an ABI of its own
NO_HEADERS = "(none)"  # as the `headers` of a Change: gaps.py refuses what it may have changed


@dataclass(frozen=True)
class Pinned:
    """A folder in an environment of toolchain/environments.py."""

    environment: str
    path: str


@dataclass(frozen=True)
class Headers:
    """One release's headers. A plain folder is absolute, or relative to the description."""

    label: str
    folders: tuple[Pinned | str, ...]
    supplement: str = ""  # a header of our own, read in place of the libraries': it only adds


@dataclass(frozen=True)
class Wrapper:
    """A release that we know only from a module that its vendor made with clang2py."""

    label: str
    file: Pinned | str
    packed: str = ""  # a pattern for the records that its header packs


@dataclass(frozen=True)
class Installed:
    """Where the headers are below the folder given to --cuda-sdk and its like."""

    label: str
    folders: tuple[str, ...] = ("include",)
    optional: bool = False  # an SDK may come without them


@dataclass(frozen=True)
class Status:
    """A type through which functions report failure."""

    type: str
    successes: tuple[str | int, ...]  # names of constants, or numbers. Plain success comes first
    describer: str = ""  # text = f(status), or f(status, &text)
    # Patterns for functions, and for the other statuses that are no failure from them.
    answers: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    names: str = ""  # a pattern for its constants, unless they are just its enum's members
    enum: str = ""  # that names its codes, if that is another type
    negative: bool = False  # a failure's code is, so no positive constant is one's name
    parameter: str = ""  # a last parameter of this name receives it, in place of the result
    member: str = ""  # the field that holds the code, if the type is a struct
    counts: bool = False  # a success is a count. A failure is its code negated, or -1 with errno
    clear: str = ""  # the function that resets the library's own record of its last error
    peek: str = ""  # the one that reports that error and must leave it there


class Lifetime(StrEnum):
    """How long a library may call a callback."""

    CALL = "call"  # until the function that took it returns
    ONCE = "once"  # one time, perhaps later
    FOREVER = "forever"


@dataclass(frozen=True)
class Length:
    """For `lengths`, where the count is a product, or does not count the pointer's elements."""

    factors: tuple[str, ...]  # a pattern for each parameter
    unit_bits: int = 0  # the size of what it counts: 8 for a count of bytes


@dataclass(frozen=True)
class Module:
    title: str
    libraries: tuple[Library, ...]
    releases: tuple[Headers | Wrapper, ...]  # oldest first
    headers: tuple[str, ...] = ()  # that belong to no library, as a kernel driver's do
    file: Path = Path()  # the description's own, which the generator fills in
    sdk: str = ""  # "cuda", "rocm" or "opencl": which script makes it, besides generate.sh
    installed: Installed | None = None
    language: Literal["c", "c++"] = "c"
    flags: tuple[str, ...] = ()  # for clang
    stand_ins: tuple[str, ...] = ()  # our own folders, for third parties' headers
    skip: Mapping[str, str] = field(default_factory=dict)  # pattern: the reason
    # Inline functions and macros that only pass their arguments on, and the function they call.
    forwarders: Mapping[str, str] = field(default_factory=dict)
    initialisers: Mapping[str, str] = field(default_factory=dict)  # a `{...}` macro: its struct
    opaque: tuple[str, ...] = ()  # tags of C++ classes that only stand for numbers behind a pointer
    name_tags: bool = False  # `struct X` is also plain X, as in C++: for headers without typedefs
    # Records that the headers align otherwise for Windows. With 1, they are packed to the byte.
    alignments_on_windows: Mapping[str, int] = field(default_factory=dict)
    borrows: tuple[str, ...] = ()  # modules whose classes stand for the records that both declare
    lazy_constants: bool = False  # make each on first use, where thousands would slow the import

    # What to do where releases differ. docs/versions.md has the rules.
    version_macros: tuple[str, ...] = ()  # most significant first; they place an installed SDK
    take_newest: tuple[str, ...] = ()  # patterns for masks, counts and their like
    changes: tuple[Change, ...] = ()  # oldest first
    macro_enums: tuple[str, ...] = ()  # patterns, each for macros that number one set of things
    renamed: tuple[str, ...] = ()  # patterns for enumerators that only changed their names

    # By a pattern for functions that a library may not export under their own names.
    other_symbols: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # {} is the name
    advice: Mapping[str, str] = field(default_factory=dict)  # how to get it, then

    # For `checked`. Each result type but void and pointers must be in one of the first two.
    statuses: tuple[Status, ...] = ()
    plain_results: tuple[str, ...] = ()
    hints: Mapping[str, str] = field(default_factory=dict)  # by a status's name
    callbacks: Mapping[str, Lifetime] = field(default_factory=dict)  # by "function.parameter"
    # A function whose callback runs once, or with each launch of a graph if its first argument is
    # a stream under capture, and the function that tells which.
    capture_tests: Mapping[str, str] = field(default_factory=dict)
    null_answers: tuple[str, ...] = ()  # patterns for functions whose NULL result is no failure
    address_types: tuple[str, ...] = ()  # typedefs that hold a device address
    stream_types: tuple[str, ...] = ()

    # What pointers are for, as patterns for "function.parameter". By default they lead to the host.
    on_device: tuple[str, ...] = ()  # must be device memory
    on_either: tuple[str, ...] = ()  # may be either kind, even if `on_device` matches
    on_host: tuple[str, ...] = ()  # must be host memory, whatever those say. It may match a type
    retained: tuple[str, ...] = ()  # the library uses the memory after it returns
    blocking: tuple[str, ...] = ()  # patterns for a flag that makes it finish before it returns
    # A pattern for the parameter that counts its elements (bytes, for a void*), or that count.
    lengths: Mapping[str, str | int | Length] = field(default_factory=dict)
    # These two may also be "struct_NAME.field".
    binary: tuple[str, ...] = ()  # a char*, void* or char array that holds bytes, and no text
    kernel_parameters: tuple[str, ...] = ()  # a table of pointers to a kernel's arguments

    @property
    def name(self) -> str:
        return self.file.stem

    @property
    def is_ours(self) -> bool:
        return self.file.parent == OUR_DESCRIPTIONS


def shared(*patterns: str) -> tuple[str, ...]:
    """Marks patterns that several descriptions use, and that need not match in every one."""
    return tuple(SHARED + pattern for pattern in patterns)


def matches(name: str, patterns: Iterable[str]) -> str | None:
    """The first of the patterns that matches."""
    try:
        return next((pattern for pattern in patterns if re.fullmatch(pattern, name)), None)
    except re.error as error:
        raise GeneratorError(
            f"{error.pattern!r} is no regular expression: {error}. Correct it in the description"
        ) from None

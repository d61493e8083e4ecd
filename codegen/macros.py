"""Has clang expand and evaluate the macros; clang2py's own reading misses casts and shifts."""

from __future__ import annotations

import ast
import re
from typing import Any

from clang.cindex import CursorKind, Diagnostic, Index, TranslationUnit, TypeKind

from gpuctypes._tables import SCALARS

from .c_types import TO_SKIP, TypeReader
from .compare import members, shape
from .description import Module
from .libclang import evaluate
from .model import (
    Alias,
    Constant,
    Function,
    GeneratorError,
    Initialiser,
    Named,
    Pointer,
    Record,
    Release,
    Typedef,
)

_PREFIX = "gpuctypes_probe_"
_PROBE_FILE = "probe.h"
_QUOTE = (
    "#define PROBE_QUOTE_(...) #__VA_ARGS__\n#define PROBE_QUOTE(...) PROBE_QUOTE_(__VA_ARGS__)\n"
)
_SYNTAX = re.compile(
    r"(__attribute__|__declspec|__extension__|_Pragma|_*inline_*|extern|static|const|constexpr)\b"
    r"|\[\["
)
_STRINGS = re.compile(r'("([^"\\]|\\.)*"\s*)+')


def read_macros(
    release: Release,
    macros: dict[str, str],
    source: str,
    flags: list[str],
    types: TypeReader,
    module: Module,
) -> None:
    """Adds each macro (name: place) to the release's declarations, or to what it skips."""
    lines = [
        f"#ifdef {name}\nconst char *{_PREFIX}{name} = PROBE_QUOTE({name});\n#endif"
        for name in macros
    ]
    expansions = _probe(source + _QUOTE, lines, flags)
    expressions = {}
    for name in macros:
        if name not in expansions:
            release.skipped[name] = "macro that the header undefines"
        elif name in module.initialisers:
            record = module.initialisers[name]
            release.declarations[name] = _initialiser(name, record, release, source, flags)
        elif not _settle_by_text(release, name, text := str(evaluate(expansions[name]))):
            expressions[name] = text

    lines = []
    for name in (name for name, text in expressions.items() if not text.startswith("{")):
        lines.append(f"const __typeof__({name}) {_PREFIX}{name} = {name};")
        lines.append(f"const unsigned long long {_PREFIX}at_{name} = (unsigned long long)({name});")
    values = _probe(source, lines, flags)
    problems = []
    for name, text in expressions.items():
        constant = _constant(values.get(name), values.get(f"at_{name}"), types)
        if text.startswith("{"):
            problems.append(f"{macros[name]}: name the struct that {name} fills in `initialisers`")
        elif constant is None:
            problems.append(f"{macros[name]}: unrecognised macro {name}, which gives '{text:.80}'")
        else:
            release.declarations[name] = constant
    if problems:
        raise GeneratorError("\n".join([*problems, TO_SKIP]))


def _settle_by_text(release: Release, name: str, text: str) -> bool:
    target = release.declarations.get(text)
    if text == name:
        return name in release.declarations
    if not text:
        release.skipped[name] = "macro with no value"
    elif _SYNTAX.match(text):
        release.skipped[name] = "macro for an attribute or keyword"
    elif _PROBE_FILE in text:
        release.skipped[name] = "macro for the place where it is used"
    elif isinstance(target, Function):
        release.declarations[name] = Alias(text)
    elif isinstance(target, Typedef | Record) or text in SCALARS:
        release.declarations[name] = Typedef(Named(text))
    elif _STRINGS.fullmatch(text):
        release.declarations[name] = Constant(ast.literal_eval(text))
    else:
        return False
    return True


def _initialiser(
    name: str, type_name: str, release: Release, source: str, flags: list[str]
) -> Initialiser:
    """Has clang fill a constant record, and reads each of its fields back."""
    scope = release.declarations
    record = scope.get(shape(Named(type_name), scope))
    fields = list(members(record, scope)) if isinstance(record, Record) else []
    lines = ["const " + re.sub("^(struct|union)_", r"\1 ", type_name) + f" filled = {name};"]
    for field in fields:
        kind = "unsigned long long" if shape(field.type, scope).endswith("*") else ""
        kind = kind or f"__typeof__(+filled.{field.name})"
        lines.append(f"const {kind} {_PREFIX}{field.name} = ({kind})filled.{field.name};")
    probes = _probe(source, lines, flags)
    values = {f.name: evaluate(probes[f.name]) if f.name in probes else None for f in fields}
    numbers = [(field, value) for field, value in values.items() if isinstance(value, int | float)]
    if not fields or len(numbers) < len(fields):
        raise GeneratorError(
            f"{release.places[name]}: {name} does not fill a {type_name} with plain numbers. "
            f"Correct `initialisers`. {TO_SKIP}"
        )
    return Initialiser(Named(type_name), tuple((field, value) for field, value in numbers if value))


def _constant(variable: Any, address: Any, types: TypeReader) -> Constant | None:
    if variable is None:
        return None
    type_ = variable.type.get_canonical()
    is_pointer = type_.kind == TypeKind.POINTER
    value = evaluate(address if is_pointer else variable)
    if value is None:
        return None
    if is_pointer and type_.get_pointee().kind != TypeKind.VOID:
        handle_type = types.read(type_, variable)
        # The `const` is the probe's, not the macro's.
        return Constant(
            value, Pointer(handle_type.target) if isinstance(handle_type, Pointer) else handle_type
        )
    return Constant(value)


def _probe(source: str, lines: list[str], flags: list[str]) -> dict[str, Any]:
    """The variables that `lines` declare. Those that do not compile are missing."""
    unit = Index.create().parse(
        _PROBE_FILE,
        [*flags, "-ferror-limit=0", "-w"],
        unsaved_files=[(_PROBE_FILE, source + "\n".join(lines))],
        options=TranslationUnit.PARSE_SKIP_FUNCTION_BODIES,
    )
    # clang recovers from some errors with a guess, such as 1 for `1 2`.
    failed = {d.location.line for d in unit.diagnostics if d.severity >= Diagnostic.Error}
    return {
        cursor.spelling.removeprefix(_PREFIX): cursor
        for cursor in unit.cursor.get_children()
        if cursor.kind == CursorKind.VAR_DECL and cursor.spelling.startswith(_PREFIX)
        if cursor.location.line not in failed
    }

"""Puts the compiler's facts beside a module's, and knows which differences are intended."""

from __future__ import annotations

import json
import re
from typing import NamedTuple

from .header_sets import HEADER_SETS
from .interpreters import Interpreter, library_variables
from .listing import list_declarations
from .mocks import exported_symbols, mock_libraries
from .probe import stated_facts
from .targets import HERE, TRIPLES, scratch

_VECTOR_VIEWS = re.compile(r"cl_[a-z]+\d+ other fields")


class Comparison(NamedTuple):
    fact_count: int
    listed_count: int
    problems: list[str]  # unless the differences are exactly the listed ones


def compare(set_name: str, target: str, python: Interpreter, **variables: object) -> Comparison:
    stated = stated_facts(set_name, target)
    if set_name == "opencl" and target in ("windows", "aarch64", "macos-arm64"):
        # The module's vectors keep their SSE views (v2, v4...), which these targets' C lacks.
        stated = {fact: text for fact, text in stated.items() if not _VECTOR_VIEWS.match(fact)}
    observed = _observed_facts(set_name, target, python, variables)
    if handle := HEADER_SETS[set_name].void_handle:
        observed = {f: text.replace(f"another {handle}", "void") for f, text in observed.items()}
    differences = {
        f"{fact}: {text} -> {observed.get(fact, 'missing')}"
        for fact, text in stated.items()
        if fact not in observed or not _agree(text, observed[fact])
    }
    intended = intended_differences(set_name, target)
    problems = [f"unlisted: {line}" for line in sorted(differences - intended)]
    problems += [f"listed but gone: {line}" for line in sorted(intended - differences)]
    return Comparison(len(stated), len(intended), problems)


def _agree(stated: str, observed: str) -> bool:
    """Windows' enums are all signed, and the modules' only as on Linux: the bits must agree."""
    if re.fullmatch(r"-\d+ or \d+", stated):
        return observed in stated.split(" or ")
    if "enum32" in stated:
        return bool(re.fullmatch(re.escape(stated).replace("enum32", "u?int32"), observed))
    return stated == observed


def _observed_facts(
    set_name: str, target: str, python: Interpreter, variables: dict[str, object]
) -> dict[str, str]:
    headers, listing = HEADER_SETS[set_name], list_declarations(set_name, target)
    kinds = ("types", "aligned_types", "values", "functions", "renames")
    questions = {
        "module": headers.module,
        "lenders": [HEADER_SETS[name].module for name in headers.borrows],
        "imitate_windows": target == "windows" != python.target,
        "symbols": exported_symbols(set_name),
        "records": {record.name: record.fields for record in listing.records},
        **{kind: list(getattr(listing, kind)) for kind in kinds},
    }
    file = scratch() / "questions.json"
    file.write_text(json.dumps(questions))
    libraries = {}
    for name in (*headers.borrows, set_name):
        libraries.update(library_variables(mock_libraries(name, python.target)))
    return json.loads(python.run(HERE / "observe.py", file, **libraries, **variables))


def intended_differences(set_name: str, target: str) -> set[str]:
    intended, applies = set(), False
    for line in (HERE / "differences.txt").read_text().splitlines():
        if line.startswith("["):
            sets, _, targets = (part.split() for part in line.strip("[]").partition(" on "))
            assert set(sets) <= set(HEADER_SETS), line
            assert set(targets) <= set(TRIPLES), line
            applies = set_name in sets and target in (targets or TRIPLES)
        elif applies and line and not line.startswith("#"):
            intended.add(line)
    return intended

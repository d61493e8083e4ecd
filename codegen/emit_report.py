"""Prints what the generator read, what it decided and what it left out."""

from __future__ import annotations

from collections import Counter

from .description import Module
from .merge import Merged
from .publish import HEADING


def _grouped(title: str, reasons: dict[str, str]) -> list[str]:
    lines = []
    for reason in sorted(set(reasons.values())):
        names = sorted(name for name in reasons if reasons[name] == reason)
        lines += ["", f"{title}: {reason} ({len(names)})", *(f"  {name}" for name in names)]
    return lines


def emit_report(module: Module, merged: Merged) -> str:
    lines = [HEADING, ""]
    skipped: dict[str, str] = {}
    for release in merged.releases:
        counts = Counter(type(declared).__name__ for declared in release.declarations.values())
        kinds = ", ".join(f"{kind} {count}" for kind, count in sorted(counts.items()))
        lines.append(f"{release.label}: {kinds}")
        skipped |= release.skipped
    lines += _grouped("Differs between releases", merged.decisions)
    for number, change in enumerate(module.changes, 1):
        names = [name for name, eras in merged.unknown.items() if number in eras]
        lines += _grouped("Unknown, and so refused", dict.fromkeys(names, change.label))
    lines += _grouped("Borrowed from", merged.borrowed)
    lines += _grouped(
        "Skipped", {n: why for n, why in skipped.items() if n not in merged.declarations}
    )
    return "\n".join(lines) + "\n"

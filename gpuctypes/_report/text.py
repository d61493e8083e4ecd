"""The report, for people."""

from __future__ import annotations

from textwrap import indent
from typing import Any, Iterator

from .libraries import LIBRARIES

_MARGIN = " " * 12


def _entry(label: str, lines: list[str]) -> str:
    text = indent("\n".join(lines), _MARGIN)
    return f"  {label:<{len(_MARGIN) - 3}} {text.lstrip()}"


def _library(name: str, found: dict[str, Any]) -> Iterator[str]:
    if found.get("absent") and LIBRARIES[name].optional:
        yield f"not found (optional): {LIBRARIES[name].remedy}"
        return
    if "path" in found:
        yield found["path"]
        yield f"version {found.get('version', 'unknown')}, found by: {found['found_by']}"
    if "error" in found:
        yield found["error"]
    yield from (f"passed over {place}" for place in found.get("passed_over", []))
    yield from (f"  tried {place}" for place in found.get("tried", []))
    if "fix" in found:
        yield f"To fix: {found['fix']}."


def _device(device: dict[str, Any]) -> Iterator[str]:
    yield device["name"]
    if "passed" in device:
        yield f"passed: {device['test']}" if device["passed"] else f"FAILED: {device['error']}"


def render(report: dict[str, Any]) -> str:
    lines = [f"gpuctypes {report['gpuctypes']}, Python {report['python']}, {report['system']}"]
    lines += [f"The optional C helper is {report['speedups']}", "", "Libraries"]
    lines += [
        _entry(name, list(_library(name, found))) for name, found in report["libraries"].items()
    ]
    lines += [f"\nWarning: {warning}" for warning in report["warnings"]]
    lines += ["", "Devices"]
    without = report["runtimes_without_devices"]
    lines += [_entry(runtime, [f"none: {why}"]) for runtime, why in without.items()]
    lines += [_entry(device["id"], list(_device(device))) for device in report["devices"]]
    if "passed" in report:
        failure = "FAILED" if report["devices"] else "FAILED: there is no device to test"
        lines += ["", "All devices passed" if report["passed"] else failure]
    return "\n".join(lines)

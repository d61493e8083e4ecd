"""Times gpuctypes beside C and its peers, and prints Markdown tables of ratios within one run."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from .chart import draw
from .everyday import Comparison
from .everyday.workloads import WORKLOADS
from .measure import Settings
from .operations.rows import ROWS
from .parts import PARTS, run_both_ways

_ROWS = [*WORKLOADS, *ROWS]


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; default all")
    add("--device", action="append", help="default: cuda:0 and opencl:0")
    add("--quick", action="store_true", help="shorter runs, and by default only `everyday`")
    add("--row", action="append", choices=_ROWS, help="only this workload or operation")
    add("--profile", action="store_true", help="also profile our side of each of those")
    add("--baseline", type=Path, help="also time the release whose `gpuctypes` is in this folder")
    add("--chart", type=Path, help="draw the everyday workloads into this SVG file")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no part named {unknown.pop()}")
    if options.baseline and not (options.baseline / "gpuctypes/__init__.py").is_file():
        parser.error(f"{options.baseline} holds no gpuctypes/__init__.py")
    if not options.parts:
        options.parts = ["everyday"] if options.quick else list(PARTS)
        if options.row:
            tables = {"everyday": set(WORKLOADS), "operations": set(ROWS)}
            options.parts = [part for part, rows in tables.items() if rows & set(options.row)]
    if options.chart and "everyday" not in options.parts:
        parser.error("--chart draws the part `everyday`")
    return options


def main() -> None:
    options = _options()
    baseline = options.baseline and options.baseline.resolve()
    settings = Settings(options.quick, baseline, options.row or _ROWS, options.profile)
    comparisons: list[Comparison] = []
    failures = []
    for name in options.parts:
        for device_id in options.device or ["cuda:0", "opencl:0"]:
            if device_id.partition(":")[0] in PARTS[name].runtimes:
                result, failed = run_both_ways(name, settings, device_id)
                comparisons += result or []
                failures += failed
    if options.chart and comparisons:
        options.chart.write_text(draw(comparisons), encoding="utf-8")
    if failures:
        sys.exit("\nFailed: " + "; ".join(failures))


if __name__ == "__main__":
    main()

"""python -m bench [PART...]: times gpuctypes beside C and its peers, as ratios within one run."""

from __future__ import annotations

import argparse
from pathlib import Path

from . import copies, imports, launches, memory, startup
from .chart import draw


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    known = ["imports", "launches", "copies", "startup", "memory"]
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(known)}; default all")
    parser.add_argument("--device", action="append", help="default: cuda:0 and opencl:0")
    parser.add_argument("--chart", type=Path, help="draw the launch times into this SVG file")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(known):
        parser.error(f"no part named {unknown.pop()}")
    parts, devices = options.parts or known, options.device or ["cuda:0", "opencl:0"]

    if "imports" in parts:
        imports.run()
    if "launches" in parts:
        results = dict(launches.run(device) for device in devices)
        if options.chart:
            options.chart.write_text(draw(results))
    if "startup" in parts:
        startup.run()
    for device in devices:
        if "copies" in parts:
            copies.run(device)
        if "memory" in parts:
            memory.run(device)


if __name__ == "__main__":
    main()

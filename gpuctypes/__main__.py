"""Shows which GPU libraries and devices this machine has, and why it lacks the others."""

from __future__ import annotations

import argparse
import json
import os
import sys

from ._report import gather, render


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m gpuctypes", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print JSON, for a bug report")
    parser.add_argument(
        "--test",
        action="store_true",
        help="launch a checked kernel on every device; exit with 1 if one fails, or there is none",
    )
    parser.add_argument(
        "--timeout",
        type=float,
        default=30,
        metavar="SECONDS",
        help="give up on a step that takes longer (default: %(default)s)",
    )
    options = parser.parse_args()
    if not options.timeout > 0:
        parser.error("--timeout must be above 0")
    report = gather(test=options.test, timeout=options.timeout)
    text = json.dumps(report, indent=2) if options.json else render(report)
    encoding = sys.stdout.encoding or "utf-8"
    try:
        print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
    except BrokenPipeError:  # as after `| head`. Python would flush again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0 if report.get("passed", True) else 1


if __name__ == "__main__":
    sys.exit(main())

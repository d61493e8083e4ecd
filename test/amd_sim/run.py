"""Runs a command on the simulated AMD GPU: python test/amd_sim/run.py COMMAND..."""

import os
import sys
from pathlib import Path


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    tests = Path(__file__).resolve().parent.parent
    sys.path[:1] = [str(tests.parent), str(tests)]
    from amd_sim.build import BuildError, simulator_environment

    try:
        os.execvpe(sys.argv[1], sys.argv[1:], simulator_environment())
    except (BuildError, OSError) as error:
        sys.exit(f"cannot run {sys.argv[1]}: {error}")


if __name__ == "__main__":
    main()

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

    # So that a script in any folder imports this checkout's gpuctypes.
    search_path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(tests.parent)]))
    try:
        os.execvpe(
            sys.argv[1], sys.argv[1:], {**simulator_environment(), "PYTHONPATH": search_path}
        )
    except (BuildError, OSError) as error:
        sys.exit(f"cannot run {sys.argv[1]}: {error}")


if __name__ == "__main__":
    main()

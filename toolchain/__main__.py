"""Installs and describes the pinned toolchain."""

import argparse
import shlex
import sys

from . import PinUnavailableError, ToolchainError, prefix
from .clang import system_flags
from .environments import ENVIRONMENTS
from .lock import lock
from .newest_rocm import install_newest_rocm
from .pins import check_locked


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m toolchain", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    path = commands.add_parser("path", help="install an environment and print its folder")
    path.add_argument("name", choices=ENVIRONMENTS)
    relock = commands.add_parser("lock", help="resolve environments anew into pins.txt")
    relock.add_argument("names", nargs="+")
    commands.add_parser("check", help="fail if an environment was edited and not locked")
    flags = commands.add_parser("flags", help="print the flags that the pinned clang needs")
    flags.add_argument("language", choices=["c", "c++"])
    commands.add_parser("newest-rocm", help="fetch Debian's newest ROCm and print its folder")
    options = parser.parse_args()
    try:
        if options.command == "lock":
            lock(options.names)
        elif options.command == "check":
            check_locked()
        elif options.command == "flags":
            print(shlex.join(system_flags(options.language)))
        elif options.command == "newest-rocm":
            print(install_newest_rocm())
        else:
            print(prefix(options.name))
    except PinUnavailableError as error:
        print(error, file=sys.stderr)
        sys.exit(error.exit_status)
    except ToolchainError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()

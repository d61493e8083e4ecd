"""clang2py with our handlers and emitters. The generate_*.sh scripts call this."""

from __future__ import annotations

import argparse
import logging
import shlex
import sys
from pathlib import Path

from .emit_module import emit_module
from .emit_report import emit_report
from .emit_stubs import emit_checked_stub, emit_stub
from .merge import merge
from .model import Constant, GeneratorError, Release
from .parse import read_release
from .rules import VERSION_MACROS
from .tables import make_tables


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m codegen", description=__doc__)
    parser.add_argument("module")
    parser.add_argument("--title", default="Bindings")
    parser.add_argument("--output", type=Path, required=True, help="a folder like the checkout")
    parser.add_argument("--flags", default="", help="for clang, in shell syntax")
    for option, help_ in {
        "--library": "a library, and the headers of its functions; 'NAME?' may be absent",
        "--release": "a label and its include folders; oldest first",
        "--supplement": "a label, a header of our own that adds to the releases, include folders",
        "--installed": "a label and its include folders; placed by its version",
    }.items():
        parser.add_argument(option, nargs="+", action="append", default=[], help=help_)
    return parser.parse_args()


def _find_headers(label: str, folders: list[str], libraries: list[list[str]]) -> dict[Path, str]:
    headers = {}
    for library, *names in libraries:
        for name in names:
            paths = [Path(folder, name.removesuffix("?")) for folder in folders]
            if found := next(filter(Path.is_file, paths), None):
                headers[found.absolute()] = library
            elif not name.endswith("?"):
                raise GeneratorError(f"{label}: missing header {name} in {', '.join(folders)}")
    return headers


def _version(module: str, release: Release) -> list[float]:
    macros = [release.declarations.get(name) for name in VERSION_MACROS.get(module, [])]
    return [float(macro.value) for macro in macros if isinstance(macro, Constant)]


def _read_releases(options: argparse.Namespace) -> list[Release]:
    def read(label: str, folders: list[str], own_header: str = "", include: str = "-I") -> Release:
        if own_header:
            headers = {Path(own_header).absolute(): options.library[0][0]}
        else:
            headers = _find_headers(label, folders, options.library)
        print(f"  reading {label}", file=sys.stderr)
        flags = [*shlex.split(options.flags), *(f"{include}{folder}" for folder in folders)]
        release = read_release(label, headers, flags)
        release.partial = bool(own_header)
        return release

    releases = [read(label, folders) for label, *folders in options.release]
    releases += [read(label, folders, header) for label, header, *folders in options.supplement]
    for label, *folders in options.installed:
        # Last, or the C library in /usr/include would hide the pinned one.
        installed = read(label, folders, include="-idirafter")
        version = _version(options.module, installed)
        newer = [i for i, r in enumerate(releases) if _version(options.module, r) > version]
        releases.insert(newer[0] if newer and version else len(releases), installed)
    return releases


def _generate(options: argparse.Namespace) -> dict[str, str]:
    module = options.module
    merged = merge(_read_releases(options))
    tables = make_tables(merged)
    labels = ", ".join(release.label for release in merged.releases)
    heading = "Written by generate.sh: do not edit."
    docstring = f"{options.title}.\n\nCovers {labels}.\n{heading}\n"
    return {
        f"gpuctypes/{module}.py": emit_module(tables, docstring),
        f"gpuctypes/{module}.pyi": emit_stub(merged, tables, module, heading),
        f"gpuctypes/_typing/checked_{module}.pyi": emit_checked_stub(
            merged, tables, module, heading
        ),
        f"codegen/reports/{module}.txt": emit_report(merged, heading),
    }


def main() -> None:
    options = _parse_arguments()
    logging.disable(logging.WARNING)  # clang's errors reach the user as a GeneratorError
    try:
        files = _generate(options)
    except GeneratorError as error:
        sys.exit(f"error: {error}")
    for name, text in files.items():
        path = options.output / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


if __name__ == "__main__":
    main()

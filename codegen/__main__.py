"""Generates ctypes modules, with their stubs and reports, from descriptions and C headers."""

from __future__ import annotations

import argparse
import logging
import os
import sys
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import suppress
from operator import methodcaller
from pathlib import Path

from .borrow import borrow
from .conventions import read_conventions
from .description import OUR_DESCRIPTIONS, ROOT, Module, matches
from .emit_module import emit_module, emit_module_list
from .emit_report import emit_report
from .emit_stubs import emit_stub
from .merge import Merged, merge
from .model import GeneratorError, Release
from .publish import Files, is_generated, orphans, publish
from .read_descriptions import dependencies_of, read_descriptions
from .sources import HeadersUnavailableError, check_pins, find_sources, in_order
from .tables import make_rows

_SDKS = ("cuda", "rocm", "opencl")


def _folder(text: str) -> Path:
    return Path(text).expanduser().resolve()


def _sdk(text: str) -> Path:
    if not (_folder(text) / "include").is_dir():
        raise argparse.ArgumentTypeError(f"needs a folder that has include/, not {text!r}")
    return _folder(text)


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="generate.sh", description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("modules", nargs="*", metavar="MODULE", help="generate only these")
    add("--check", action="store_true", help="write nothing; print the difference, and fail on any")
    add("--descriptions", type=_folder, metavar="DIR", help="your own descriptions, not ours")
    add(
        "--output",
        type=_folder,
        metavar="DIR",
        help="with --descriptions, your package; without, a folder to use in place of the checkout",
    )
    for sdk in _SDKS:
        add(f"--{sdk}-sdk", type=_sdk, metavar="DIR", help="add DIR/include to the pinned headers")
    add("--of", default="", help=argparse.SUPPRESS)  # generate_cuda.sh and its like give their SDK
    options = parser.parse_intermixed_args()
    if options.descriptions and not options.output:
        parser.error("--descriptions needs --output, the folder of your package")
    options.output = options.output or ROOT
    return options


class _Models:
    """Reads the releases of modules and their lenders in parallel, and merges them on demand."""

    def __init__(
        self, modules: dict[str, Module], wanted: list[str], sdks: dict[str, Path], pool: Executor
    ) -> None:
        self._modules = modules
        self._merged: dict[str, Merged] = {}
        self._read: dict[str, Iterator[Release]] = {}
        needed = [*wanted]
        for name in needed:
            needed += [lender for lender in modules[name].borrows if lender not in needed]
            with suppress(HeadersUnavailableError):
                self._read[name] = pool.map(methodcaller("read"), find_sources(modules[name], sdks))

    def has_headers(self, name: str) -> bool:
        return name in self._read and all(map(self.has_headers, self._modules[name].borrows))

    def merged(self, name: str) -> Merged:
        if name not in self._merged:
            module, releases = self._modules[name], list(self._read[name])
            skipped = [n.partition("(")[0] for release in releases for n in release.skipped]
            if idle := set(module.skip) - {matches(n, module.skip) for n in skipped}:
                raise GeneratorError(
                    f"{module.file}: there is nothing to skip by the name {min(idle)}: "
                    "take it out of `skip`"
                )
            merged = merge(in_order(module, releases), module)
            borrow(merged, {lender: self.merged(lender) for lender in module.borrows})
            self._merged[name] = merged
        return self._merged[name]


def _generate(options: argparse.Namespace, pool: Executor) -> Files:
    folder = options.descriptions or OUR_DESCRIPTIONS
    modules = read_descriptions(folder)
    described = [name for name, module in modules.items() if module.file.parent == folder]
    offered = [name for name in described if options.of in ("", modules[name].sdk)]
    if unknown := [name for name in options.modules if name not in offered]:
        raise GeneratorError(
            f"{folder} does not describe {unknown[0]}. Name one of: {', '.join(offered)}"
        )
    wanted = options.modules or offered
    is_ours = folder == OUR_DESCRIPTIONS
    package = options.output / "gpuctypes" if is_ours else options.output
    reports = options.output / ("codegen/reports" if is_ours else "reports")

    sdks = {sdk: path for sdk in _SDKS if (path := getattr(options, f"{sdk}_sdk"))}
    models = _Models(modules, wanted, sdks, pool)
    files: dict[Path, str | None] = {}
    for name in wanted:
        if not models.has_headers(name):
            problem = f"{package.name}.{name}: its pinned headers cannot be had, as said above"
            if options.modules and not options.check:
                raise GeneratorError(f"cannot generate {problem}")
            print(f"Passing over {problem}", file=sys.stderr)
            continue
        print(f"Generating {package.name}.{name}", file=sys.stderr)
        module, merged = modules[name], models.merged(name)
        rows, conventions = make_rows(merged, module, modules), read_conventions(module, merged)
        dependencies = dependencies_of(module, modules)
        files[package / f"{name}.py"] = emit_module(module, merged, rows, conventions, dependencies)
        files[package / f"{name}.pyi"] = emit_stub(module, merged, rows, conventions)
        files[reports / f"{name}.txt"] = emit_report(module, merged)
    if foreign := [path for path in files if path.exists() and not is_generated(path)]:
        raise GeneratorError(
            f"{foreign[0]} was not written by the generator: move it, or rename the description"
        )
    if is_ours:
        paths = {name: package / f"{name}.py" for name in described}
        present = [name for name, path in paths.items() if path in files or path.exists()]
        files[package / "_modules.py"] = emit_module_list(present)
    candidates = [*package.glob("[!_]*.py"), *package.glob("[!_]*.pyi"), *reports.glob("*.txt")]
    return files | dict.fromkeys(orphans(candidates, described))


def main() -> None:
    options = _parse_arguments()
    logging.disable(logging.WARNING)  # clang's errors reach the user as a GeneratorError
    pool = ProcessPoolExecutor(min(8, len(os.sched_getaffinity(0))))
    try:
        check_pins()
        files = _generate(options, pool)
        if not publish(files, options.output, check=options.check) and options.check:
            raise GeneratorError("the generated files are out of date: run this without --check")
    except GeneratorError as error:
        sys.exit(f"error: {error}")
    except OSError as error:
        sys.exit(f"error: {error}. Check that path, and your right to write there")
    finally:
        pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    main()

"""Builds the optional C helper, and makes Pythons that have it."""

import shutil
import zipfile

from support import ROOT, clean_environment, run

import toolchain


def build_wheel(folder, flags=""):
    """With the oldest Python that it supports, and with every warning an error."""
    source = shutil.copytree(ROOT / "speedups", folder / "source", ignore=lambda *_: ["build"])
    python = toolchain.prefix("dev") / "bin/python"
    environment = clean_environment(CFLAGS=f"-O2 -Wall -Wextra -Werror {flags}")
    options = ("--no-deps", "--no-build-isolation", "--no-index", "--wheel-dir", folder)
    run(python, "-m", "pip", "wheel", *options, source, env=environment)
    return next(folder.glob("*.whl"))


def python_with(wheel, environment, folder):
    """The Python of a pinned environment, with its packages and this wheel."""
    base = toolchain.prefix(environment) / "bin/python"
    run(base, "-m", "venv", "--without-pip", "--system-site-packages", folder)
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(next(folder.glob("lib/python*/site-packages")))
    return folder / "bin/python"

import pytest
from support import clean_environment, run

import toolchain

DESCRIPTION = """
from codegen.description import *

TINY = Library("TINY", "Tiny", "tiny", ("tiny.h",), "Build it", ("libtiny.so",))
MODULE = Module("Bindings", (TINY,), ({releases}), {fields})
"""


@pytest.fixture
def generate(tmp_path):
    """Runs the generator on releases of one header, given as text, oldest first.

    Keywords are fields of the description, as values or as source. The output is `mine.tiny`, which
    imports in the folder `tmp_path / "out"`.
    """
    generator = toolchain.prefix("generator")
    package = tmp_path / "out/mine"

    def run_generator(*headers, language="c", status=0, **fields):
        releases = ""
        for number, header in enumerate(headers, 1):
            (folder := tmp_path / f"v{number}").mkdir(exist_ok=True)
            (folder / "tiny.h").write_text(header)
            releases += f"Headers('version {number}', ({str(folder)!r},)),"
        fields = {"language": repr(language), "plain_results": ("int",), **fields}
        source = ", ".join(f"{name}={value}" for name, value in fields.items())
        (descriptions := tmp_path / "libraries").mkdir(exist_ok=True)
        (descriptions / "tiny.py").write_text(DESCRIPTION.format(releases=releases, fields=source))
        command = [generator / "bin/python", "-m", "codegen", "--output", package]
        environment = clean_environment(CLANG_LIBRARY_PATH=generator / "lib/libclang.so.13")
        command += ["--descriptions", descriptions]
        return run(*command, env=environment, status=status).stderr

    return run_generator

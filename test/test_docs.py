"""Runs the manual's code blocks. A comment above a block says what it needs."""

import os
import re
import sys

import pytest
from support import ROOT, run

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FIXTURES = {"opencl": "opencl_platform", "nvrtc": "nvrtc"}

# Commands that cannot run inside a test, and where they are run instead.
RUN_ELSEWHERE = {
    "./demo.sh": "test/test_packaging.py",
    "pip install": "test/test_packaging.py",
    "./generate.sh": "test/generator/test_scripts.py",
    "./test.sh": ".ci/run",
    "./lint.sh": ".ci/run",
    ".ci/run": ".github/workflows/tests.yml",
    "python -m bench": "test/test_bench.py",
}


def blocks(language):
    pattern = rf"(?ms)^(?:<!-- needs: ([\w ]+) -->\n)?```{language}\n(.*?)^```"
    for page in PAGES:
        for number, (needs, code) in enumerate(re.findall(pattern, page.read_text()), 1):
            marks = [pytest.mark.nvidia] if "nvidia" in needs else []
            yield pytest.param(code, needs.split(), id=f"{page.stem}-{number}", marks=marks)


def python(*arguments):
    return run(sys.executable, *arguments, cwd=ROOT, env=os.environ)


@pytest.mark.parametrize(("code", "needs"), list(blocks("python")))
def test_python_block(request, code, needs):
    for need in needs:
        if need in FIXTURES:
            request.getfixturevalue(FIXTURES[need])
    if "torch" in needs:
        pytest.importorskip("torch")
    assert "Traceback" not in python("-c", code).stderr


@pytest.mark.parametrize(("code", "needs"), list(blocks("sh")))
def test_shell_block(opencl_platform, code, needs):
    for line in code.splitlines():
        command = line.partition("#")[0].strip()
        if command.startswith("python -m gpuctypes"):
            assert "opencl:0" in python(*command.split()[1:]).stdout
        else:
            [start] = [start for start in RUN_ELSEWHERE if command.startswith(start)]
            assert start.split()[-1].lstrip("./") in (ROOT / RUN_ELSEWHERE[start]).read_text()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_and_paths_lead_somewhere(page):
    text = page.read_text()
    assert set(re.findall(r"(?m)^```(\w+)", text)) <= {"python", "sh"}
    for target, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", text):
        assert (page.parent / target).exists(), target
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in (page.parent / target).read_text().lower()
    for path in re.findall(r"`((?:gpuctypes|codegen|toolchain|test|bench)/[\w/.]*)`", text):
        assert (ROOT / path).exists(), path

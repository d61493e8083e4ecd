"""Runs the manual's code blocks. A comment above a block says what it needs."""

import os
import re
import shutil
import sys

import pytest
from support import ROOT, run
from toolkit_support import pinned_libraries

import gpuctypes.devices
from codegen import api_reference

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]
FIXTURES = {"opencl": "opencl_platform", "nvrtc": "nvrtc"}

# These run the tests, or have tests of their own. Here we only check their options.
TESTED_ELSEWHERE = (
    "./demo.sh",
    "./generate.sh",
    "./test.sh",
    "./lint.sh",
    ".ci/run",
    "pip install",
    "GPUCTYPES_MEMORY_POOL=off compute-sanitizer",
    "python -m bench",
    "python -m pytest",
    "python3 test/amd_sim/run.py",
    "python=$(python3 -m toolchain newest-rocm)",
    "$python test/amd_sim/run.py",
)


def blocks(language):
    pattern = rf"(?ms)^(?:<!-- needs: ([\w ]+) -->\n)?```{language}\n(.*?)^```"
    for page in PAGES:
        for number, (needs, code) in enumerate(re.findall(pattern, page.read_text()), 1):
            marks = [pytest.mark.nvidia] if "nvidia" in needs else []
            marks += [pytest.mark.amd] if "amd" in needs else []
            marks += [pytest.mark.newest_rocm] if "newest_rocm" in needs else []
            yield pytest.param(code, needs.split(), id=f"{page.stem}-{number}", marks=marks)


def python(*arguments):
    path = os.pathsep.join([str(ROOT), *filter(None, [os.environ.get("PYTHONPATH")])])
    return run(sys.executable, *arguments, cwd=ROOT, env={**os.environ, "PYTHONPATH": path})


@pytest.mark.parametrize(("code", "needs"), list(blocks("python")))
def test_python_block(request, monkeypatch, tmp_path, code, needs):
    for need in needs:
        if need in FIXTURES:
            request.getfixturevalue(FIXTURES[need])
    if "nvjitlink" in needs:
        monkeypatch.setenv("GPUCTYPES_NVJITLINK_PATH", str(pinned_libraries(13)["NVJITLINK"]))
    if "torch" in needs:
        pytest.importorskip("torch")
    (tmp_path / "program.py").write_text(code)
    assert "Traceback" not in python(tmp_path / "program.py").stderr


@pytest.mark.nvidia
def test_compute_sanitizer_reports_what_the_recipe_says(tmp_path):
    if not shutil.which("compute-sanitizer"):
        pytest.skip("needs an NVIDIA GPU with compute-sanitizer")
    [code] = [block.values[0] for block in blocks("python") if "-lineinfo" in block.values[0]]
    environment = {**os.environ, "GPUCTYPES_MEMORY_POOL": "off"}
    command = ["compute-sanitizer", sys.executable, "-c", code]
    report = run(*command, cwd=ROOT, env=environment, status=None).stdout
    assert re.search(r"Invalid __global__ write of size 4 bytes\n.*:4\n.*thread \(25,0,0\)", report)
    assert "n is 25" in python("-c", code).stdout


@pytest.mark.parametrize(("code", "needs"), list(blocks("sh")))
def test_shell_block(opencl_platform, code, needs):
    for line in code.splitlines():
        command = line.partition("#")[0].strip().replace("path/to/gpuctypes", ".")
        if command.startswith("python -m gpuctypes"):
            assert "opencl:0" in python(*command.split()[1:]).stdout
            continue
        [start] = [start for start in TESTED_ELSEWHERE if command.startswith(start)]
        if options := re.findall(r"--[a-z-]+", command) + re.findall(r"or (--[a-z-]+)", line):
            words = [sys.executable if word == "python" else word for word in start.split()]
            usage = run(*words, "--help", cwd=ROOT, env=os.environ).stdout
            assert set(options) <= set(re.findall(r"--[a-z-]+", usage))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_and_paths_lead_somewhere(page):
    text = page.read_text()
    assert set(re.findall(r"(?m)^```(\w+)", text)) <= {"python", "sh", "yaml"}
    for target, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", text):
        assert (page.parent / target).exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", (page.parent / target).read_text().lower())
            assert anchor in [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in headings]
    for path in re.findall(
        r"`((?:gpuctypes|speedups|codegen|toolchain|test|bench)/[\w/.]*)`", text
    ):
        assert (ROOT / path).exists(), path


def test_the_api_reference_is_in_step_with_the_docstrings():
    assert api_reference.PAGE.read_text() == api_reference.render()
    for name in (*gpuctypes.__all__, *gpuctypes.devices.__all__):
        assert re.search(rf"(?m)^##+ `?(gpuctypes\.)?{name}\b", api_reference.render()), name
    assert re.findall(r"### `object\.(\w+)`", api_reference.render()) == ["handle", "close"]

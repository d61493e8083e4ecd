"""The headers of Debian's newest ROCm, against the generator and a C compiler.

They change under us, so no list names the differences that the merge rules make. A name that the
generator reports as decided may differ, but none of its fields may move, nor be cut off.
"""

import re

import pytest
from conformance.amd_sets import WITHOUT_KERNELS
from conformance.compare import compare
from conformance.header_sets import HEADER_SETS
from conformance.interpreters import linux_python
from support import ROOT, copy_source, run

from toolchain.newest_rocm import newest_rocm

pytestmark = pytest.mark.newest_rocm

# The pinned set that each is modelled on, and its folder below include/.
MODELS = {"hip": ("hip-7.1", ""), "hsa": ("hsa-7.1", "hsa"), "comgr": ("comgr-2.8", "")}
MODELS["amdsmi"] = ("amdsmi-10.1", "")
for _name in ("hipblas", "hipfft", "hiprand", "hipsolver", "hipsparse", "rccl"):
    MODELS[_name] = (f"{_name}-7", "")
# Not the merge rules' doing: see differences.txt.
ALWAYS_DIFFERENT = {"struct_amd_control_directives_s alignment"}
ALWAYS_DIFFERENT.add("AMD_COMGR_ACTION_LAST value")  # it follows the major, and grew within 3


@pytest.fixture(scope="module")
def regenerated(tmp_path_factory):
    """A checkout's package and reports, after adding these headers."""
    folder = tmp_path_factory.mktemp("regenerated")
    copy_source("gpuctypes", folder / "gpuctypes")
    run(ROOT / "generate_hip.sh", "--rocm-sdk", newest_rocm(), "--output", folder)
    return folder


@pytest.fixture(params=MODELS)
def module(request, monkeypatch):
    model, subfolder = MODELS[request.param]
    folders = (WITHOUT_KERNELS, str(newest_rocm() / "include" / subfolder))
    follows = model if request.param in ("hip", "hsa", "comgr") else ""  # the rest may lack a pin
    headers = HEADER_SETS[model]._replace(folders=folders, follows=follows)
    if request.param == "hsa":
        headers = headers._replace(libraries=HEADER_SETS["hsa-6.3"].libraries)
    monkeypatch.setitem(HEADER_SETS, f"{request.param}-newest", headers)
    return request.param


@pytest.fixture
def unexplained(module, regenerated):
    """Gives a checkout's differences, as `fact: what C says -> the module`."""
    report = (regenerated / f"codegen/reports/{module}.txt").read_text()
    pattern = r"(?m)^Differs between releases: takes.*\n((?:  .*\n)+)"
    decided = set("".join(re.findall(pattern, report)).split())

    def is_explained(difference):
        parts = re.fullmatch(r"((\w+)(\S*) (.*?)): (.*) -> (.*)", difference)
        fact, name, field, what, theirs, ours = parts.groups()
        if fact in ALWAYS_DIFFERENT or name not in decided:
            return fact in ALWAYS_DIFFERENT
        if what == "size":
            return int(ours) >= int(theirs)
        return what not in ("offset", "bits", "width") or field.startswith(".reserved")

    def unexplained(checkout):
        python = linux_python("3.11")
        comparison = compare(f"{module}-newest", "linux", python, PYTHONPATH=checkout)
        assert comparison.fact_count > 200
        differences = [problem.partition("unlisted: ")[2] for problem in comparison.problems]
        return [difference for difference in differences if not is_explained(difference)]

    return unexplained


def test_the_regenerated_module_has_all_and_agrees(unexplained, regenerated):
    assert unexplained(regenerated) == []


def test_the_shipped_module_agrees_on_all_that_it_has(unexplained, module, capsys):
    differences = unexplained(ROOT)
    lacking = sorted({line.split()[0] for line in differences if line.endswith("-> missing")})
    with capsys.disabled():
        print(f"\nOf the newest ROCm, gpuctypes.{module} lacks", *lacking or ["nothing"])
    assert [line for line in differences if not line.endswith("-> missing")] == []

"""The list of invariants, and that of planted faults, keep up with the code and the tests."""

import re

import pytest
from planted_faults import FAULTS
from support import ROOT

TESTS = "".join(path.read_text() for path in ROOT.glob("test/devices/test_*.py"))


def test_each_invariant_names_a_test_that_exists():
    table = (ROOT / "docs/ownership.md").read_text().partition("## Invariants")[2]
    rows = re.findall(r"(?m)^\| \d+ .*", table)
    assert rows
    for row in rows:
        [name] = re.findall(r"`(test_\w+)`", row)
        assert f"def {name}(" in TESTS


@pytest.mark.parametrize("name", FAULTS)
def test_each_fault_can_be_planted(name):
    file, right, _, test = FAULTS[name]
    assert (ROOT / "gpuctypes/devices" / file).read_text().count(right) == 1
    assert f"def {test.split()[0]}(" in TESTS

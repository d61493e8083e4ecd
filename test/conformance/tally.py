"""Counts the facts that the tests have checked, and prints the count at the end of a run."""

from __future__ import annotations

from collections import Counter

import pytest

from .compare import compare
from .interpreters import Interpreter


class Tally:
    def __init__(self) -> None:
        self._facts: Counter[str] = Counter()
        self._differences: Counter[str] = Counter()

    @classmethod
    def of(cls, config: pytest.Config) -> Tally:
        if not config.pluginmanager.has_plugin(__name__):
            config.pluginmanager.register(cls(), __name__)
        return config.pluginmanager.get_plugin(__name__)

    def check(self, set_name: str, target: str, python: Interpreter) -> None:
        fact_count, listed_count, problems = compare(set_name, target, python)
        assert not problems, "\n".join([f"{set_name} on {target} (C -> module)", *problems])
        run = f"{target} facts on {python.title}"
        self._facts[run] += fact_count
        self._differences[run] += listed_count

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        terminalreporter.section("facts checked against a C compiler")
        for run, count in self._facts.items():
            terminalreporter.line(f"{count:,} {run}; {self._differences[run]} differ as listed")

"""Inside the child pytest: runs the tests that the parent names, and sends back their reports."""

from __future__ import annotations

import faulthandler
import os
import signal
from multiprocessing.connection import Connection

import pytest

_STANDARD_ERROR = 2


class Worker:
    def __init__(self, config: pytest.Config, channel: int) -> None:
        self.config = config
        os.set_inheritable(channel, False)
        self.channel = Connection(channel)
        self.items: dict[str, pytest.Item] = {}
        faulthandler.register(signal.SIGTERM, _STANDARD_ERROR, chain=True)

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        self.items[item.nodeid] = item

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            os.write(_STANDARD_ERROR, f"{report.longreprtext}\n".encode())

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self) -> bool:
        while True:
            try:
                name, following = self.channel.recv()
            except EOFError:
                return True
            item = self.items[name]
            item.ihook.pytest_runtest_protocol(item=item, nextitem=self.items.get(following))
            self.channel.send(None)

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self) -> tuple[str, str, str]:
        """Shows no progress: the parent does, and here it would clutter the output of a crash."""
        return "", "", ""

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        hook = self.config.hook
        self.channel.send(hook.pytest_report_to_serializable(config=self.config, report=report))

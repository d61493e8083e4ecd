"""The child pytest process as its parent sees it. worker.py is the other end."""

from __future__ import annotations

import contextlib
import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Iterator, NoReturn

import pytest


class ChildError(Exception):
    """The child is gone. The message says why, and has its last output."""


class ChildHung(ChildError):
    pass


class Child:
    def __init__(self, items: list[pytest.Item], environment: dict[str, str]) -> None:
        self.config = items[0].config
        self.time_limit: float = self.config.getoption("--amd-timeout")
        self.folder = tempfile.TemporaryDirectory(prefix="amd-tests-")
        log = Path(self.folder.name, "output")
        self.channel, far_end = multiprocessing.Pipe()
        with far_end, log.open("ab") as output:
            self.process = subprocess.Popen(
                [*_command(self.config, items), f"--amd-worker={far_end.fileno()}"],
                env=environment,
                cwd=self.config.invocation_params.dir,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                pass_fds=[far_end.fileno()],
                start_new_session=True,  # so that what it starts can be ended with it
            )
        self.output = log.open(errors="replace")

    def run(self, item: pytest.Item, following: pytest.Item | None) -> Iterator[pytest.TestReport]:
        """Runs one test. Fixtures that the following one shares stay set up."""
        deadline = time.monotonic() + self.time_limit
        try:
            self.channel.send((item.nodeid, following and following.nodeid))
            while self.channel.poll(max(deadline - time.monotonic(), 0)):
                data = self.channel.recv()
                if data is None:
                    return
                report = self.config.hook.pytest_report_from_serializable(
                    config=self.config, data=data
                )
                self._add_output(report)
                yield report
        except (EOFError, ConnectionError):
            self._fail_with_status(self._wait())
        self._fail_as_hung()

    def finish(self) -> None:
        """Lets the child exit, and checks that it can: GPU runtimes do much of their work then."""
        self.channel.close()
        status = self._wait()
        if status not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
            self._fail_with_status(status)
        self.close()

    def close(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.channel.close()
        self.output.close()
        self.folder.cleanup()

    def _add_output(self, report: pytest.TestReport) -> None:
        if report.when != "call" and report.passed:
            return  # left for the next report, or for the message of a crash
        text = self.output.read()
        if self.config.getoption("capture") == "no":
            print(text, end="")
        elif text.strip():
            report.sections.append((f"Captured native output {report.when}", text))

    def _wait(self) -> int:
        try:
            return self.process.wait(self.time_limit)
        except subprocess.TimeoutExpired:
            self._fail_as_hung()

    def _fail_with_status(self, status: int) -> NoReturn:
        how = (
            f"signal {-status} ({signal.strsignal(-status)})" if status < 0 else f"status {status}"
        )
        self._fail(ChildError, f"The child pytest ended with {how}.")

    def _fail_as_hung(self) -> NoReturn:
        self.process.terminate()  # on which the worker prints where it was
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(5)
        self._fail(ChildHung, f"The child pytest exceeded its limit of {self.time_limit:g} s.")

    def _fail(self, kind: type[ChildError], summary: str) -> NoReturn:
        error = kind(f"{summary}\n{self.output.read()}")
        self.close()
        raise error from None


def _command(config: pytest.Config, items: list[pytest.Item]) -> list[str]:
    """Only the options that shape a report are passed on: selecting is the parent's job."""
    # Capturing file descriptors would swallow the last words of a library that ends the process.
    capture = "no" if config.getoption("capture") == "no" else "sys"
    return [
        sys.executable,
        *(["-s"] if sys.flags.no_user_site else []),
        *("-u", "-m", "pytest", "-p", "no:cacheprovider", "-qq", "--no-summary"),
        f"--rootdir={config.rootpath}",
        *(["-c", str(config.inipath)] if config.inipath else []),
        f"--capture={capture}",
        f"--tb={config.getoption('tbstyle')}",
        f"-overbosity_assertions={config.getoption('verbose')}",
        *(["--showlocals"] if config.getoption("showlocals") else []),
        *(f"-W{warning}" for warning in config.getoption("pythonwarnings") or []),
        *dict.fromkeys(str(item.path) for item in items),
    ]

"""Interleaved timing, the checks of results, and the tables."""

from __future__ import annotations

import cProfile
import ctypes
import functools
import importlib.util
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import traceback
from contextlib import contextmanager
from operator import truediv
from pathlib import Path
from typing import Any, Callable, Iterator, Mapping, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
US = "gpuctypes"

failures: list[str] = []


class Settings(NamedTuple):
    quick: bool
    baseline: Path | None  # a folder that holds another release's `gpuctypes`
    rows: list[str]  # the everyday workloads and the operations to run
    profile: bool

    def seconds(self, full: float) -> float:
        return full / 5 if self.quick else full


def check(is_right: object, what: str) -> None:
    if not is_right:
        raise RuntimeError(f"{what} gave a wrong result")


@contextmanager
def attempt(what: str) -> Iterator[None]:
    """Reports a failure and goes on, so that it costs no other figure."""
    try:
        yield
    except Exception:
        failures.append(what)
        print(f"{what} failed:\n{traceback.format_exc()}", file=sys.stderr)


def medians(contenders: Mapping[str, Callable[[], float]], seconds: float) -> dict[str, float]:
    """Runs each once to warm up, then all in a fresh order each round, so that drift is shared.

    Rounds go on for `seconds`, and are at least three. One that fails to warm up is left out.

    A shared machine may switch between two speeds, and one contender's plain median could then come
    from the fast rounds and another's from the slow. So all rounds are first scaled to one level.
    """
    samples: dict[str, list[float]] = {}
    for name, contender in contenders.items():
        with attempt(name):
            contender()
            samples[name] = []
    order, rounds, end = list(samples), 0, time.perf_counter() + seconds
    while order and (rounds < 3 or time.perf_counter() < end):
        random.shuffle(order)
        for name in order:
            samples[name].append(contenders[name]())
        rounds += 1
    levels = [statistics.geometric_mean(times) for times in zip(*samples.values())]
    return {
        name: statistics.median(levels) * statistics.median(map(truediv, times, levels))
        for name, times in samples.items()
    }


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}" if value >= 10 else f"{value:.2f}"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def table(title: str, *columns: str) -> None:
    print(f"\n{title}\n")
    row(*columns)
    print("|---" * len(columns) + "|", flush=True)


def show(title: str, unit: str, results: Mapping[str, float], base: str) -> None:
    table(title, "", unit, f"times {base}")
    for name, value in sorted(results.items(), key=lambda item: item[1]):
        row(name, figure(value), f"{value / results[base]:.2f}")


def show_profile(title: str, profiler: cProfile.Profile, steps: int) -> None:
    """A call through ctypes counts as its caller's own time, and the profiler slows every call."""
    table(f"Profile of one step: {title}", "Function", "Calls", "Own µs")
    for entry in sorted(profiler.getstats(), key=lambda entry: -entry.inlinetime)[:12]:
        code = entry.code
        name = code if isinstance(code, str) else f"{Path(code.co_filename).name}: {code.co_name}"
        row(f"`{name}`", figure(entry.callcount / steps), figure(1e6 * entry.inlinetime / steps))


@functools.lru_cache(maxsize=None)
def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory()


@functools.lru_cache(maxsize=None)
def in_c() -> Any:
    library = Path(_scratch().name, "in_c.so")
    command = ["cc", "-O2", "-shared", "-fPIC", str(ROOT / "bench/in_c.c"), "-o", str(library)]
    subprocess.run(command, check=True)
    return ctypes.CDLL(str(library))


def fresh_python(code: str, folder: Path = ROOT, *flags: str) -> str:
    """What `code` prints in a new process. After one run, every .pyc that it needs is warm."""
    environment = {**os.environ, "PYTHONPYCACHEPREFIX": _scratch().name}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return subprocess.check_output(
        [sys.executable, *flags, "-c", code], cwd=folder, env=environment, text=True
    )


@functools.lru_cache(maxsize=None)
def other_release(folder: Path) -> tuple[str, Any]:
    """Its label, and its package, imported beside ours under another name."""
    spec = importlib.util.spec_from_file_location("other", folder / "gpuctypes/__init__.py")
    assert spec is not None
    assert spec.loader is not None
    package = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(package)
    return f"{US} {package.__version__}", package

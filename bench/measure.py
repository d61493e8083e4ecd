"""Interleaved timing, the C baseline, and the tables."""

from __future__ import annotations

import ctypes
import functools
import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Callable, Mapping

ROOT = Path(__file__).resolve().parent.parent
US = "gpuctypes"


def medians(contenders: Mapping[str, Callable[[], float]], rounds: int) -> dict[str, float]:
    """Runs each once to warm up, then all in a fresh order each round, so that drift is shared."""
    samples: dict[str, list[float]] = {name: [] for name in contenders}
    order = list(contenders)
    for _ in range(rounds + 1):
        random.shuffle(order)
        for name in order:
            samples[name].append(contenders[name]())
    return {name: statistics.median(values[1:]) for name, values in samples.items()}


def show(title: str, unit: str, results: Mapping[str, float], base: str) -> None:
    print(f"\n{title}\n| | {unit} | times {base} |\n|---|---|---|")
    for name, value in sorted(results.items(), key=lambda item: item[1]):
        print(f"| {name} | {value:.2f} | {value / results[base]:.2f} |", flush=True)


@functools.lru_cache(maxsize=None)
def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory()


@functools.lru_cache(maxsize=None)
def baseline() -> Any:
    library = Path(_scratch().name, "baseline.so")
    command = ["cc", "-O2", "-shared", "-fPIC", str(ROOT / "bench/baseline.c"), "-o", str(library)]
    subprocess.run(command, check=True)
    return ctypes.CDLL(str(library))


def fresh_python(code: str) -> str:
    """What `code` prints in a new process. After one run, every .pyc that it needs is warm."""
    environment = {**os.environ, "PYTHONPYCACHEPREFIX": _scratch().name}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return subprocess.check_output(
        [sys.executable, "-c", code], cwd=ROOT, env=environment, text=True
    )

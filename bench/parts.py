"""The parts of the benchmark. Each has its own process, so a crash costs only its figures."""

from __future__ import annotations

import faulthandler
import multiprocessing
import sys
import time
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from typing import Any, Callable, NamedTuple

from . import (
    cache,
    calls,
    copies,
    everyday,
    first_call,
    first_result,
    growth,
    imports,
    memory,
    operations,
)
from .measure import Settings, attempt, failures

_SECONDS_UNTIL_HUNG = 120


class Part(NamedTuple):
    run: Callable[[Settings, str], Any]
    runtimes: tuple[str, ...] = ("cuda", "opencl")


PARTS = {
    "everyday": Part(everyday.run),
    "operations": Part(operations.run, ("cuda", "hip", "opencl")),
    "imports": Part(imports.run, ("cuda",)),
    "first-call": Part(first_call.run, ("cuda",)),
    "calls": Part(calls.run, ("cuda",)),
    "first-result": Part(first_result.run, ("cuda",)),
    "cache": Part(cache.run, ("cuda",)),
    "copies": Part(copies.run),
    "growth": Part(growth.run),
    "memory": Part(memory.run),
}


def run_apart(name: str, settings: Settings, device_id: str) -> tuple[Any, list[str]]:
    """What the part returns, and what failed in it."""
    start = time.perf_counter()
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        try:
            result, failed = process.submit(_run_here, name, settings, device_id).result()
        except BrokenProcessPool:
            result, failed = None, ["its process crashed or hung"]
    print(f"({name} on {device_id} took {time.perf_counter() - start:.0f} s)", file=sys.stderr)
    return result, [f"{name} on {device_id}: {what}" for what in failed]


def _run_here(name: str, settings: Settings, device_id: str) -> tuple[Any, list[str]]:
    faulthandler.enable()
    faulthandler.dump_traceback_later(_SECONDS_UNTIL_HUNG, exit=True)
    result = None
    with attempt("the part"):
        result = PARTS[name].run(settings, device_id)
    return result, failures

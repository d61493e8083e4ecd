"""The parts of the benchmark. Each has its own process, so a crash costs only its figures."""

from __future__ import annotations

import faulthandler
import multiprocessing
import os
import sys
import time
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from typing import Any, Callable, NamedTuple

from gpuctypes import _speedups

from . import (
    cache,
    call_forms,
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
    can_use_helper: bool = False


PARTS = {
    "everyday": Part(everyday.run, can_use_helper=True),
    "operations": Part(operations.run, ("cuda", "hip", "opencl"), can_use_helper=True),
    "imports": Part(imports.run, ("cuda",)),
    "first-call": Part(first_call.run, ("cuda",)),
    "calls": Part(calls.run, ("cuda",), can_use_helper=True),
    "call-forms": Part(call_forms.run, ("cuda",), can_use_helper=True),
    "first-result": Part(first_result.run, ("cuda",)),
    "cache": Part(cache.run, ("cuda",)),
    "copies": Part(copies.run),
    "growth": Part(growth.run),
    "memory": Part(memory.run),
}


def run_both_ways(name: str, settings: Settings, device_id: str) -> tuple[Any, list[str]]:
    """What the part returns in pure Python, and what failed.

    If the C helper is installed and could matter, the part runs a second time with it.
    """
    has_helper = bool(_speedups.helper)
    os.environ["GPUCTYPES_SPEEDUPS"] = "off"
    result, failed = _run_apart(name, settings, device_id)
    if has_helper and PARTS[name].can_use_helper and not device_id.startswith("opencl"):
        print("\nThe same, with the C helper:", flush=True)
        del os.environ["GPUCTYPES_SPEEDUPS"]
        failed += _run_apart(name, settings._replace(baseline=None), device_id)[1]
    return result, failed


def _run_apart(name: str, settings: Settings, device_id: str) -> tuple[Any, list[str]]:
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

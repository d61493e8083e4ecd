"""The host's time for each operation of the device layer, beside each peer that has it."""

from __future__ import annotations

import cProfile
import textwrap
import time
from typing import Callable

import gpuctypes

from ..measure import (
    US,
    Settings,
    attempt,
    check,
    figure,
    medians,
    other_release,
    row,
    show_profile,
    table,
)
from . import scopes
from .rows import BINDINGS, CORE, CUPY, PYOPENCL, ROWS, Row
from .scopes import Scope

# The statement stands in the loop itself, so that no call of ours is timed with it.
_BATCH = """\
def batch():
  global result
  batch_start = clock()
  for step in range({steps}):
{statement}
  return clock() - batch_start"""
_NEW_SINCE_THE_BASELINE = ("wrap",)


def run(settings: Settings, device_id: str) -> None:
    ours = scopes.ours(gpuctypes, device_id)
    runtime, title = ours["device"].runtime, f"{ours['device'].id}, {ours['device'].name}"
    peers, baselines = {}, {}
    for name, additions in scopes.PEERS.get(runtime, {}).items():
        with attempt(name):
            scope = scopes.ours(gpuctypes, device_id)
            peers[name] = {**scope, **additions(scope)}
            scope["device"].synchronize()
    if settings.baseline:
        with attempt("the baseline"):
            name, package = other_release(settings.baseline)
            baselines[name] = scopes.ours(package, device_id)
    rows = {k: r for k, r in ROWS.items() if k in settings.rows and runtime in r.runtimes}
    if "graph_of_many" in rows:
        for scope in (ours, *baselines.values()):
            scopes.add_graphs(scope)

    columns = ("Operation", f"{US}, µs", "Fastest peer", "Its µs", "Times the peer", "Others, µs")
    table(f"Operations on {title}", *columns)
    for key, operation in rows.items():
        timers = {US: _timer(operation, operation.ours, ours)}
        for name, statement in operation.peers.items():
            if name in peers or name not in (BINDINGS, CORE, CUPY, PYOPENCL):
                timers[name] = _timer(operation, statement, peers.get(name, ours))
        for name, scope in baselines.items() if key not in _NEW_SINCE_THE_BASELINE else ():
            timers[name] = _timer(operation, operation.ours, scope)
        with attempt(key):
            _show(operation, medians(timers, settings.seconds(0.25)))
    for operation in rows.values() if settings.profile else ():
        with attempt(f"the profile of {operation.title}"):
            _profile(operation, ours)


def _batch(operation: Row, statement: str, scope: Scope) -> Callable[[], float]:
    scope["clock"] = time.perf_counter
    exec(_BATCH.format(steps=operation.steps, statement=textwrap.indent(statement, "    ")), scope)
    batch: Callable[[], float] = scope.pop("batch")
    return batch


def _timer(operation: Row, statement: str, scope: Scope) -> Callable[[], float]:
    batch = _batch(operation, statement, scope)
    before, is_right = (
        compile(operation.before, "", "exec"),
        compile(operation.is_right, "", "eval"),
    )

    def microseconds() -> float:
        exec(before, scope)
        seconds = batch()
        scope["device"].synchronize()
        check(eval(is_right, scope), statement)
        scope["result"] = None
        scope["kept"].clear()
        scope["device"].synchronize()
        return 1e6 * seconds / operation.steps

    return microseconds


def _show(operation: Row, times: dict[str, float]) -> None:
    our_time, peers = times.pop(US), [name for name in operation.peers if name in times]
    comparison = ["None has it", "", ""]
    if peers:
        best = min(peers, key=times.__getitem__)
        comparison = [best, figure(times[best]), f"{our_time / times.pop(best):.2f}"]
    rest = "; ".join(f"{name} {figure(value)}" for name, value in times.items())
    row(operation.title, figure(our_time), *comparison, rest)


def _profile(operation: Row, scope: Scope, batches: int = 5) -> None:
    batch, profiler = _batch(operation, operation.ours, scope), cProfile.Profile()
    for _ in range(batches):
        exec(operation.before, scope)
        profiler.runcall(batch)
        scope["device"].synchronize()
    show_profile(operation.title, profiler, batches * operation.steps)

"""Everyday work: the host's time per step, beside each peer that can do the same."""

from __future__ import annotations

import cProfile
from functools import partial
from typing import NamedTuple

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
    timed,
)
from . import cuda_peers, opencl_peers
from .library import Library
from .ours import Ours, Unbound
from .workloads import WORKLOADS, Batch, Job


class Comparison(NamedTuple):
    device: str
    work: str
    ours: float
    peer: str
    theirs: float


def run(settings: Settings, device_id: str) -> list[Comparison]:
    ours, *others = libraries = _libraries(settings, device_id)
    peers = [library for library in others if library.is_peer]
    keys = [
        key
        for key in WORKLOADS
        if key in settings.rows and any(hasattr(peer, key) for peer in peers)
    ]
    title = f"{ours.device.id}, {ours.device.name}"
    columns = ("Work", f"{US}, µs", "Fastest peer", "Its µs", "Times the peer", "Others, µs")
    table(f"Everyday work on {title}", *columns)
    comparisons = []
    for key in keys:
        with attempt(key):
            times = _measure(key, libraries, settings.seconds(0.6))
            best = min((peer.name for peer in peers if peer.name in times), key=times.__getitem__)
            found = Comparison(title, WORKLOADS[key].title, times.pop(US), best, times.pop(best))
            rest = "; ".join(f"{name} {figure(value)}" for name, value in times.items())
            ratio = f"{found.ours / found.theirs:.2f}"
            row(found.work, figure(found.ours), best, figure(found.theirs), ratio, rest)
            comparisons.append(found)
    for key in keys if settings.profile else []:
        with attempt(f"the profile of {key}"):
            _profile(key, ours)
    return comparisons


def _libraries(settings: Settings, device_id: str) -> list[Library]:
    device = gpuctypes.open_device(device_id)
    libraries: list[Library] = [Ours(device), Unbound(device, f"{US} without bind")]
    for kind in cuda_peers.LIBRARIES if device.runtime == "cuda" else opencl_peers.LIBRARIES:
        with attempt(kind.name):
            libraries.append(kind(device))
    if settings.baseline:
        with attempt("the baseline"):
            name, package = other_release(settings.baseline)
            libraries.append(Ours(package.open_device(device_id), name))
    return libraries


def _measure(key: str, libraries: list[Library], seconds: float) -> dict[str, float]:
    workload, contenders = WORKLOADS[key], {}

    def microseconds(name: str, job: Job, batch: Batch) -> float:
        job.reset()
        elapsed = timed(batch)
        check(job.is_right(), f"{key} with {name}")
        return 1e6 * elapsed / workload.steps

    for library in libraries:
        if hasattr(library, key):
            with attempt(f"{key} with {library.name}"):
                job = workload.job(library.device)
                batch = getattr(library, key)(job)
                contenders[library.name] = partial(microseconds, library.name, job, batch)
    return medians(contenders, seconds)


def _profile(key: str, ours: Library, batches: int = 10) -> None:
    workload, profiler = WORKLOADS[key], cProfile.Profile()
    job = workload.job(ours.device)
    batch = getattr(ours, key)(job)
    batch()
    for _ in range(batches):
        job.reset()
        profiler.runcall(batch)
    ours.device.synchronize()
    show_profile(workload.title, profiler, batches * workload.steps)

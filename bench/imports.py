"""Import time in a fresh process, with warm .pyc files and ctypes already imported."""

from __future__ import annotations

from functools import partial

from .measure import fresh_python, medians

PEER = "cuda.bindings.driver"


def _milliseconds(module: str) -> float:
    code = f"import ctypes, time; now = time.perf_counter; t = now(); import {module}"
    return 1e3 * float(fresh_python(f"{code}; print(now() - t)"))


def run() -> None:
    modules = [PEER, *(f"gpuctypes.{name}" for name in ("cuda", "hip", "hsa", "comgr", "opencl"))]
    results = medians({module: partial(_milliseconds, module) for module in modules}, rounds=21)
    print(f"\nImport\n| | ms | times faster than {PEER} |\n|---|---|---|")
    for module, value in results.items():
        print(f"| {module} | {value:.2f} | {results[PEER] / value:.1f} |")

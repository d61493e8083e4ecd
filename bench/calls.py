"""One cheap driver call in each way of writing it, and the first call of a function."""

from __future__ import annotations

import ctypes
import importlib
import textwrap
import time
from functools import partial
from typing import Any, Callable

import gpuctypes
from gpuctypes import OUT, cuda

from .measure import US, Settings, attempt, check, fresh_python, medians, other_release, show

BINDINGS = "cuda.bindings"

# The statement stands in the loop itself, so that no call of ours is timed with it.
_LOOP = """\
def loop():
  start = clock()
  for step in range({steps}):
{statement}
  return clock() - start, result"""
_THREE_STEPS = "value = c_int(); function(value, attribute, gpu); result = value.value"
_ONE_VARIABLE = "function(variable, attribute, gpu); result = variable.value"
# The library is open, and another function has been called, so this is one function's own cost.
_FIRST_CALL = """
import ctypes, time, gpuctypes.cuda
api, value = {module}, ctypes.c_int()
api.cuInit(0), api.cuDriverGetVersion(value)
start = time.perf_counter()
api.cuDeviceGetAttribute(value, api.CU_DEVICE_ATTRIBUTE_WARP_SIZE, 0)
print(time.perf_counter() - start, value.value)
"""


def timer(
    statement: str, scope: dict[str, Any], is_right: str, steps: int = 2000
) -> Callable[[], float]:
    """Gives the nanoseconds that the statement takes. It sets `result`, which `is_right` tests."""
    scope = {**scope, "clock": time.perf_counter}
    exec(_LOOP.format(steps=steps, statement=textwrap.indent(statement, "    ")), scope)

    def nanoseconds() -> float:
        seconds, scope["result"] = scope["loop"]()
        check(eval(is_right, scope), statement)
        return float(1e9 * seconds / steps)

    return nanoseconds


def _cheap_call(statement: str, module: Any, gpu: object, attribute: object) -> Callable[[], float]:
    scope = {"function": module.cuDeviceGetAttribute, "gpu": gpu, "attribute": attribute}
    scope.update(OUT=OUT, c_int=ctypes.c_int, variable=ctypes.c_int())
    return timer(statement, scope, "result == 32")


def _first_call(module: str) -> float:
    seconds, warp = fresh_python(_FIRST_CALL.format(module=module)).split()
    check(warp == "32", "the first cuDeviceGetAttribute")
    return 1e6 * float(seconds)


def run(settings: Settings, device_id: str) -> None:
    api, gpu = gpuctypes.checked(cuda), int(device_id.partition(":")[2] or 0)
    api.cuInit(0)
    ways = {
        f"{US}, checked, `OUT`": ("result = function(OUT, attribute, gpu)", api),
        f"{US}, checked, a new variable": (_THREE_STEPS, api),
        f"{US}, checked, one variable": (_ONE_VARIABLE, api),
        f"{US}, raw, a new variable": (_THREE_STEPS, cuda),
        f"{US}, raw, one variable": (_ONE_VARIABLE, cuda),
    }
    if settings.baseline:
        name, package = other_release(settings.baseline)
        other = package.checked(importlib.import_module(".cuda", package.__name__))
        ways[f"{name}, checked, a new variable"] = (_THREE_STEPS, other)
    warp_size = cuda.CU_DEVICE_ATTRIBUTE_WARP_SIZE
    timers = {name: _cheap_call(*way, gpu, warp_size) for name, way in ways.items()}
    with attempt(BINDINGS):
        from cuda.bindings import driver

        arguments = driver.CUdevice(gpu), driver.CUdevice_attribute(warp_size)
        timers[BINDINGS] = _cheap_call("_, result = function(attribute, gpu)", driver, *arguments)
    with attempt("the cheap call"):
        times = medians(timers, settings.seconds(1.5))
        show("One call of `cuDeviceGetAttribute`", "ns", times, BINDINGS)

    modules = {"raw": "gpuctypes.cuda", "checked": "gpuctypes.checked(gpuctypes.cuda)"}
    first_calls = {name: partial(_first_call, module) for name, module in modules.items()}
    show("A function's first call", "µs", medians(first_calls, settings.seconds(3)), "raw")

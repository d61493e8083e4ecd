"""Reads a kernel's hardware counters with CUPTI's range profiler: kernel_counters.py [METRIC]...

The metrics have the names that Nsight Compute gives them. `ncu --query-metrics` lists them.
"""

from __future__ import annotations

import ctypes
import sys
from array import array
from ctypes import c_char_p, c_double, c_float, c_int, c_uint8, c_void_p
from typing import Any, Callable

import gpuctypes
import gpuctypes.cuda
import gpuctypes.cupti
from gpuctypes import OUT

cuda, cupti = gpuctypes.checked(gpuctypes.cuda), gpuctypes.checked(gpuctypes.cupti)

SOURCE = """
extern "C" __global__ void saxpy(float a, const float *x, float *y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] += a * x[i];
}"""
COUNT, BLOCK = 1 << 20, 256
METRICS = [
    "smsp__inst_executed.sum",  # instructions, counted once for each warp
    "l1tex__t_sectors_pipe_lsu_mem_global_op_ld.sum",  # sectors of 32 bytes that it loaded
    "l1tex__t_sectors_pipe_lsu_mem_global_op_st.sum",  # and that it stored
    "gpu__time_duration.sum",  # nanoseconds
]


def call(name: str, **fields: Any) -> Any:
    """Calls one of CUPTI's functions with its struct of parameters, and returns that struct."""
    function = getattr(cupti, name)
    struct = function.argtypes[0]._type_
    size = getattr(cupti, struct.__name__.replace("struct_", "") + "_STRUCT_SIZE")
    function(parameters := struct(structSize=size, **fields))
    return parameters


def strings(texts: list[str]) -> Any:
    """A `const char**` for a struct's field."""
    pointers = (c_char_p * len(texts))(*map(str.encode, texts))
    return ctypes.cast(pointers, ctypes.POINTER(ctypes.POINTER(ctypes.c_char)))


def available_counters(context: Any) -> Any:
    """Which counters this process may use. The first call asks for the size of the answer."""
    query = call("cuptiProfilerGetCounterAvailability", ctx=context)
    query.pCounterAvailabilityImage = image = (c_uint8 * query.counterAvailabilityImageSize)()
    cupti.cuptiProfilerGetCounterAvailability(query)
    return image


def configuration(host: Any, metrics: list[str]) -> Any:
    """Says which counters the metrics need, and in which of the kernel's runs to read each."""
    names = {"ppMetricNames": strings(metrics), "numMetrics": len(metrics)}
    call("cuptiProfilerHostConfigAddMetrics", pHostObject=host, **names)
    size = call("cuptiProfilerHostGetConfigImageSize", pHostObject=host).configImageSize
    image = (c_uint8 * size)()
    call(
        "cuptiProfilerHostGetConfigImage",
        pHostObject=host,
        configImageSize=size,
        pConfigImage=image,
    )
    return image


def collect(context: Any, config: Any, metrics: list[str], launch: Callable[[], object]) -> Any:
    """The raw counters of one launch. CUPTI runs the kernel again if they do not fit in one run."""
    profiler = call("cuptiRangeProfilerEnable", ctx=context).pRangeProfilerObject

    def profile(step: str, **fields: Any) -> Any:
        return call(f"cuptiRangeProfiler{step}", pRangeProfilerObject=profiler, **fields)

    try:
        size = profile(
            "GetCounterDataSize",
            pMetricNames=strings(metrics),
            numMetrics=len(metrics),
            maxNumOfRanges=1,
            maxNumRangeTreeNodes=1,
        ).counterDataSize
        counters = (c_uint8 * size)()
        profile("CounterDataImageInitialize", counterDataSize=size, pCounterData=counters)
        profile(
            "SetConfig",
            configSize=len(config),
            pConfig=config,
            counterDataImageSize=size,
            pCounterDataImage=counters,
            range=cupti.CUPTI_AutoRange,  # each kernel is a range
            replayMode=cupti.CUPTI_KernelReplay,
            maxRangesPerPass=1,
            numNestingLevels=1,
            minNestingLevel=1,
            targetNestingLevel=1,
        )
        profile("Start")
        launch()
        cuda.cuCtxSynchronize()
        profile("Stop")
        profile("DecodeData")
    finally:
        profile("Disable")
    return counters


def measure(launch: Callable[[], object], metrics: list[str]) -> dict[str, float]:
    """The metrics of the one kernel that `launch` runs in the current context."""
    context = cuda.cuCtxGetCurrent(OUT)
    call("cuptiProfilerInitialize")
    available = available_counters(context)
    host = call(
        "cuptiProfilerHostInitialize",
        profilerType=cupti.CUPTI_PROFILER_TYPE_RANGE_PROFILER,
        pChipName=call("cuptiDeviceGetChipName", deviceIndex=cuda.cuCtxGetDevice(OUT)).pChipName,
        pCounterAvailabilityImage=available,
    ).pHostObject
    try:
        counters = collect(context, configuration(host, metrics), metrics, launch)
        values = (c_double * len(metrics))()
        call(
            "cuptiProfilerHostEvaluateToGpuValues",
            pHostObject=host,
            pCounterDataImage=counters,
            counterDataImageSize=len(counters),
            ppMetricNames=strings(metrics),
            numMetrics=len(metrics),
            pMetricValues=values,
        )
    finally:
        call("cuptiProfilerHostDeinitialize", pHostObject=host)
    return dict(zip(metrics, values))


def saxpy() -> Callable[[], object]:
    """A launch that is ready to run."""
    device = gpuctypes.open_device("cuda:0")
    kernel = device.compile(SOURCE).kernel("saxpy", [c_float, c_void_p, c_void_p, c_int])
    x, y = (device.upload(array("f", [1]) * COUNT) for _ in range(2))
    return lambda: kernel(2.0, x, y, COUNT, grid=COUNT // BLOCK, block=BLOCK)


if __name__ == "__main__":
    for metric, value in measure(saxpy(), sys.argv[1:] or METRICS).items():
        print(f"{value:14.0f} {metric}")

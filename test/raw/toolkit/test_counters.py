"""CUPTI's hardware counters: the host API, the range profiler, PM sampling and PC sampling."""

import csv
import ctypes
import os
import runpy
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from support import ROOT, build_library, clean_environment, run
from toolkit_support import failure_of, on_the_gpu, run_apart

import gpuctypes
import gpuctypes.cupti
import toolchain

cupti = gpuctypes.checked(gpuctypes.cupti)
EXAMPLE = ROOT / "examples/kernel_counters.py"
example = SimpleNamespace(**runpy.run_path(str(EXAMPLE)))
call = example.call


def configure_for_an_h100():
    def helpers():
        lines = Path("/proc/self/maps").read_text().splitlines()
        return {line.split()[-1] for line in lines if "libnvperf_host" in line}

    cupti.cuptiGetLastError()
    assert not helpers(), "tracing must not wait for the counters' libraries"
    host = call("cuptiProfilerHostInitialize", pChipName=b"GH100").pHostObject
    config = example.configuration(host, example.METRICS)
    passes = call(
        "cuptiProfilerHostGetNumOfPasses", configImageSize=len(config), pConfigImage=config
    )
    assert passes.numOfPasses >= 1
    assert failure_of(example.configuration, host, ["no__such_metric.sum"])
    print(*helpers())


@pytest.mark.parametrize(
    ("release", "wheel"), [("nvidia-12", "cuda_cupti"), ("nvidia-13.0", "cu13")]
)
def test_the_host_api_plans_metrics_with_its_own_releases_helper(release, wheel, tmp_path):
    folder = toolchain.prefix(release) / "nvidia" / wheel
    build_library(tmp_path / "libnvperf_host.so", "int of_another_release;")
    environment = clean_environment(GPUCTYPES_CUPTI_PATH=folder, LD_LIBRARY_PATH=tmp_path)
    printed = run_apart(configure_for_an_h100, environment=environment, folder=tmp_path)
    assert printed.split() == [str(folder / "lib/libnvperf_host.so")]


@pytest.mark.nvidia
def test_the_counters_agree_with_nsight_computes():
    if not shutil.which("ncu"):
        pytest.skip("needs Nsight Compute")
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    printed = run(sys.executable, EXAMPLE, env=environment).stdout
    ours = {name: float(value) for value, name in map(str.split, printed.splitlines())}

    launch = f"import runpy; runpy.run_path({str(EXAMPLE)!r})['saxpy']()()"
    options = ["--csv", "--print-units=base", "--clock-control=none", "--kernel-name=saxpy"]
    options.append(f"--metrics={','.join(ours)}")
    table = run("ncu", *options, sys.executable, "-c", launch, env=environment).stdout
    rows = csv.DictReader(line for line in table.splitlines() if line.startswith('"'))
    theirs = {row["Metric Name"]: float(row["Metric Value"].replace(",", "")) for row in rows}
    print(ours, theirs, sep="\n")
    assert ours.pop("gpu__time_duration.sum") > 0 < theirs.pop("gpu__time_duration.sum")
    assert ours == theirs
    assert len(ours) == 3


def keep_busy(launch):
    for _ in range(2000):
        launch()
    example.cuda.cuCtxSynchronize()


@on_the_gpu()
def test_pm_sampling_counts_instructions_over_time():
    launch, metrics = example.saxpy(), ["sm__inst_executed_realtime.sum"]
    names = example.strings(metrics)
    call("cuptiProfilerInitialize")
    query = call("cuptiPmSamplingGetCounterAvailability")
    query.pCounterAvailabilityImage = (ctypes.c_uint8 * query.counterAvailabilityImageSize)()
    cupti.cuptiPmSamplingGetCounterAvailability(query)
    host = call(
        "cuptiProfilerHostInitialize",
        profilerType=cupti.CUPTI_PROFILER_TYPE_PM_SAMPLING,
        pChipName=call("cuptiDeviceGetChipName").pChipName,
        pCounterAvailabilityImage=query.pCounterAvailabilityImage,
    ).pHostObject
    config = example.configuration(host, metrics)
    sampler = call("cuptiPmSamplingEnable").pPmSamplingObject

    def sample(step, **fields):
        return call(f"cuptiPmSampling{step}", pPmSamplingObject=sampler, **fields)

    sample(
        "SetConfig",
        configSize=len(config),
        pConfig=config,
        hardwareBufferSize=64 << 20,
        samplingInterval=1_000_000,
        triggerMode=cupti.CUPTI_PM_SAMPLING_TRIGGER_MODE_GPU_TIME_INTERVAL,
    )
    size = sample("GetCounterDataSize", pMetricNames=names, numMetrics=1, maxSamples=5000)
    data = (ctypes.c_uint8 * size.counterDataSize)()
    image = {"pCounterDataImage": data, "counterDataImageSize": len(data)}
    sample("CounterDataImageInitialize", counterDataSize=len(data), pCounterData=data)
    sample("Start")
    keep_busy(launch)
    sample("Stop")
    sample("DecodeData", **image)
    sample("Disable")

    counts, value = [], (ctypes.c_double * 1)()
    for index in range(call("cuptiPmSamplingGetCounterDataInfo", **image).numCompletedSamples):
        metric = {"ppMetricNames": names, "numMetrics": 1, "pMetricValues": value}
        call(
            "cuptiProfilerHostEvaluateToGpuValues",
            pHostObject=host,
            rangeIndex=index,
            **image,
            **metric,
        )
        counts.append(value[0])
    print(len(counts), "samples, with", sum(counts), "instructions")
    assert len(counts) > 1
    assert sum(counts) > 2000 * example.COUNT / 32


@on_the_gpu()
def test_pc_sampling_finds_the_kernel():
    example.cuda.cuInit(0)
    call("cuptiProfilerInitialize")
    context = example.cuda.cuDevicePrimaryCtxRetain(gpuctypes.OUT, 0)
    example.cuda.cuCtxSetCurrent(context)

    def sample(step, struct, **fields):
        size = getattr(cupti, f"CUpti_PCSampling{struct}ParamsSize")
        given = getattr(cupti, f"CUpti_PCSampling{struct}Params")(size, ctx=context, **fields)
        getattr(cupti, f"cuptiPCSampling{step}")(given)

    sample("Enable", "Enable")
    reasons = ctypes.c_size_t()
    sample("GetNumStallReasons", "GetNumStallReasons", numStallReasons=ctypes.pointer(reasons))

    def new_buffer():
        places = (cupti.CUpti_PCSamplingPCData * 1000)()
        for place in places:
            place.size = ctypes.sizeof(place)
            place.stallReason = (cupti.CUpti_PCSamplingStallReason * reasons.value)()
        size = ctypes.sizeof(cupti.CUpti_PCSamplingData)
        return cupti.CUpti_PCSamplingData(size, collectNumPcs=len(places), pPcData=places)

    kept_by_cupti, data = new_buffer(), new_buffer()
    settings = (cupti.CUpti_PCSamplingConfigurationInfo * 2)()
    settings[0].attributeType = cupti.CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_SAMPLING_DATA_BUFFER
    address = ctypes.addressof(kept_by_cupti)
    settings[0].attributeData.samplingDataBufferData.samplingDataBuffer = address
    start_and_stop = cupti.CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_ENABLE_START_STOP_CONTROL
    settings[1].attributeType = start_and_stop
    settings[1].attributeData.enableStartStopControlData.enableStartStopControl = 1
    given = {"numAttributes": len(settings), "pPCSamplingConfigurationInfo": settings}
    sample("SetConfigurationAttribute", "ConfigurationInfo", **given)
    launch = example.saxpy()
    launch()
    sample("Start", "Start")
    keep_busy(launch)
    sample("Stop", "Stop")
    sample("GetData", "GetData", pcSamplingData=ctypes.addressof(data))
    places = data.pPcData[: data.totalNumPcs]
    found = {cupti.string_cast(place.functionName) for place in places}
    print(data.totalSamples, "samples at", len(places), "places in", found)
    sample("Disable", "Disable")
    assert found == {"saxpy"}

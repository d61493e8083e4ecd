import os
import re
import sys

import pytest
from support import ROOT, build_library, clean_environment, run

nvidia, amd = pytest.mark.nvidia, pytest.mark.amd
ALL_RIGHT = r"all \d+ elements are right"
MONITORED = r"0: (?!no ).+, \d+% busy, \d+ of [1-9]\d* MiB, [1-9]\d* C, [1-9]\d* W"
TUNED = r"(twice<.*> +\d+\.\d us, [1-9]\d* registers, [1-9]\d* blocks .*\n){6}fastest: twice<"

# The command, the fixture that it needs, and what it prints.
CASES = [
    pytest.param("saxpy_cuda.py", None, ALL_RIGHT, marks=nvidia),
    pytest.param("torch_graph.py", None, rf"in [\d.]+ ms: {ALL_RIGHT}", marks=nvidia),
    pytest.param("device_query.py", None, r"cuda:0: .+, [1-9]\d* compute units", marks=nvidia),
    pytest.param("torch_cublas.py", None, ALL_RIGHT, marks=nvidia),
    pytest.param("gpu_monitor.py 1", None, MONITORED, marks=nvidia),
    pytest.param("kernel_tracer.py saxpy_cuda.py", None, r"\d us +1 x saxpy\n", marks=nvidia),
    pytest.param("kernel_tracer.py torch_graph.py", None, r"\d us +100 x add\n", marks=nvidia),
    pytest.param("kernel_counters.py", None, r" 262144 \w+_op_ld.sum\n", marks=nvidia),
    pytest.param("gpu_monitor.py 1", None, MONITORED, marks=[amd, pytest.mark.newest_rocm]),
    pytest.param("saxpy_hip.py", None, ALL_RIGHT, marks=amd),
    pytest.param("saxpy_hsa.py", None, ALL_RIGHT, marks=amd),
    pytest.param("comgr_hsa.py", None, ALL_RIGHT, marks=amd),
    pytest.param(
        "device_query.py", None, r"(?s)hip:0: .+, ([1-9]\d*) comp.*hsa:0: .+, [1-9]", marks=amd
    ),
    pytest.param(
        "disassemble.py gfx90a", None, r"(?s)v_add_f32.*global_store.*s_endpgm", marks=amd
    ),
    pytest.param("autotune.py cuda:0", None, TUNED, marks=nvidia),
    pytest.param("autotune.py hip:0 1000", None, TUNED, marks=amd),
    pytest.param(
        "autotune.py hsa:0 1000", None, TUNED.replace(r"[1-9]\d* b", "unknown b"), marks=amd
    ),
    pytest.param("saxpy_opencl.py", "opencl_platform", ALL_RIGHT),
    pytest.param("device_query.py", "opencl_platform", r"opencl:0: .+, [1-9]\d* compute units"),
    pytest.param("disassemble.py compute_80", "nvrtc", r"\.entry twice"),
]


@pytest.mark.parametrize(("command", "fixture", "expected"), CASES)
def test_example(request, command, fixture, expected):
    if fixture:
        request.getfixturevalue(fixture)
    if "torch" in command:
        pytest.importorskip("torch")
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    output = run(sys.executable, *command.split(), cwd=ROOT / "examples", env=environment).stdout
    assert re.search(expected, output), output


def test_every_example_is_listed():
    listed = {case.values[0].split()[0] for case in CASES}
    assert listed == {path.name for path in (ROOT / "examples").glob("*.py")}


@pytest.mark.parametrize("refused", ["Name", "UtilizationRates", "MemoryInfo_v2", "PowerUsage"])
def test_the_monitor_shows_the_rest_whatever_one_query_gives(tmp_path, refused):
    source = """
        int nvmlInit_v2(void) { return 0; }
        int nvmlShutdown(void) { return 0; }
        int nvmlDeviceGetCount_v2(unsigned* count) { return *count = 2, 0; }
        int nvmlDeviceGetHandleByIndex_v2(void) { return 0; }
        int nvmlDeviceGetTemperature(void* gpu, int kind, unsigned* t) { return *t = 41, 0; }
    """
    for query in ("Name", "UtilizationRates", "MemoryInfo_v2"):  # and it lacks PowerUsage
        source += f"int nvmlDeviceGet{query}(void) {{ return {4 * (query == refused)}; }}"
    environment = clean_environment(GPUCTYPES_NVML_PATH=build_library(tmp_path / "nvml.so", source))
    output = run(sys.executable, ROOT / "examples/gpu_monitor.py", 1, env=environment).stdout
    assert output.count("41 C") == 2

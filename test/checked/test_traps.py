"""Failures that would go unseen, or be seen by the wrong caller, and testing without a GPU."""

import os
import pickle
import sys

import pytest
from support import BARE_MACHINE, ROOT, build_library, run, run_python
from toolkit_support import on_the_gpu

import gpuctypes
from gpuctypes import OUT


def test_a_function_that_fails_by_returning_null(opencl_platform):
    cl = gpuctypes.checked(gpuctypes.opencl)
    device = cl.clGetDeviceIDs(opencl_platform, cl.CL_DEVICE_TYPE_ALL, 1, OUT, None)
    context = cl.clCreateContext(None, 1, [device], None, None)
    with pytest.raises(gpuctypes.Error, match="clSVMAlloc failed: it returned NULL"):
        cl.clSVMAlloc(context, cl.CL_MEM_READ_WRITE, 1 << 50, 0)
    cl.clSVMFree(context, cl.clSVMAlloc(context, cl.CL_MEM_READ_WRITE, 8, 0))
    assert cl.clGetExtensionFunctionAddressForPlatform(opencl_platform, "clNoSuchThing") is None


@pytest.mark.amd
def test_a_failure_that_was_raised_is_not_hips_last_error():
    with pytest.raises(gpuctypes.Error, match="OutOfMemory"):
        gpuctypes.checked(gpuctypes.hip).hipMalloc(OUT, 2**50)
    assert gpuctypes.hip.hipPeekAtLastError() == gpuctypes.hip.hipSuccess


@pytest.mark.amd
def test_peeking_at_hips_last_error_leaves_it_there():
    hip = gpuctypes.checked(gpuctypes.hip)
    assert gpuctypes.hip.hipSetDevice(1000) == hip.hipErrorInvalidDevice
    for report in (hip.hipPeekAtLastError, hip.hipPeekAtLastError, hip.hipGetLastError):
        with pytest.raises(gpuctypes.Error, match="hipErrorInvalidDevice"):
            report()
    assert hip.hipPeekAtLastError() == hip.hipSuccess


@on_the_gpu("torch")
def test_a_failure_that_was_raised_does_not_fail_torchs_next_operation():
    import torch

    x = torch.ones(8, device="cuda") + 1
    with pytest.raises(gpuctypes.Error, match="cudaErrorMemoryAllocation"):
        gpuctypes.checked(gpuctypes.cudart).cudaMalloc(OUT, 1 << 45)
    assert (x + 1).sum().item() == 24


# A driver's thread that calls back all the time, and that the driver waits for as it is unloaded.
BUSY_DRIVER = """
#include <pthread.h>
#include <unistd.h>
static void (*function)(void*);
static pthread_t thread;
static volatile int calls;
static void* work(void* unused) {
  for (;; usleep(100)) function(0), ++calls;
  return 0;
}
__attribute__((destructor)) static void finish(void) {
  for (int until = calls + 3; calls < until;) usleep(100);
}
int cuLogsRegisterCallback(void (*given)(void*)) {
  return function = given, pthread_create(&thread, 0, work, 0);
}
int cuLaunchHostFunc(void* stream, void (*given)(void*)) { return cuLogsRegisterCallback(given); }
int cuGraphAddHostNode(void* node, void* graph, void* others, size_t n, void (**given)(void*)) {
  return cuLogsRegisterCallback(*given);
}
int cuCtxSynchronize(void) { return finish(), 0; }
"""


@pytest.mark.parametrize(
    "call",
    [
        "cuda.cuLaunchHostFunc(None, lambda _: None, None)",
        "cuda.cuLaunchHostFunc(None, kept := cuda.CUhostFn(lambda _: None), None)",
        "kept = cuda.CUDA_HOST_NODE_PARAMS(cuda.CUhostFn(lambda _: None)); "
        "import gc; gc.collect(); cuda.cuGraphAddHostNode(None, None, None, 0, kept)",
    ],
)
def test_a_callback_that_is_pending_at_exit(tmp_path, call):
    driver = build_library(tmp_path / "libcuda.so.1", BUSY_DRIVER, "-lpthread")
    code = f"import gpuctypes.cuda; cuda = gpuctypes.checked(gpuctypes.cuda); {call}; print('end')"
    assert run_python(code, GPUCTYPES_CUDA_PATH=driver) == "end"


def test_callbacks_still_run_for_every_exit_handler(tmp_path):
    driver = build_library(tmp_path / "libcuda.so.1", BUSY_DRIVER, "-lpthread")
    code = """
        import atexit
        calls = []
        atexit.register(lambda: (calls.clear(), cuda.cuCtxSynchronize(), print(bool(calls))))
        import gpuctypes.cuda
        cuda = gpuctypes.checked(gpuctypes.cuda)
        cuda.cuLaunchHostFunc(None, kept := cuda.CUhostFn(calls.append), None)
    """
    assert run_python(code, GPUCTYPES_CUDA_PATH=driver) == "True"


@pytest.mark.amd
def test_host_functions_that_are_queued_on_hip_at_exit():
    code = """if True:
        import gpuctypes.hip
        hip, OUT = gpuctypes.checked(gpuctypes.hip), gpuctypes.OUT
        stream, memory = hip.hipStreamCreate(OUT), hip.hipMalloc(OUT, 1 << 16)
        for _ in range(5):
            hip.hipMemsetAsync(memory, 1, 1 << 16, stream)
            hip.hipLaunchHostFunc(stream, lambda _: None, None)
    """
    assert run(sys.executable, "-c", code, env=os.environ, cwd=ROOT, timeout=60).stdout == ""


def test_an_error_can_be_built_with_keywords():
    error = gpuctypes.Error(function="cuMemAlloc", code=2, name="CUDA_ERROR_OUT_OF_MEMORY")
    for each in (error, pickle.loads(pickle.dumps(error))):
        assert str(each) == "cuMemAlloc failed with CUDA_ERROR_OUT_OF_MEMORY (2)"
        assert (each.function, each.code, each.text) == ("cuMemAlloc", 2, "")
    compiling = pickle.loads(pickle.dumps(gpuctypes.CompileError("no", log="line 1", code=6)))
    assert (str(compiling), compiling.log, compiling.code) == ("no", "line 1", 6)


def test_functions_can_be_patched_with_no_library():
    code = f"""{BARE_MACHINE}
        from unittest import mock
        import gpuctypes, gpuctypes.cuda as raw
        cuda = gpuctypes.checked(raw)
        with mock.patch("gpuctypes.cuda.cuInit", return_value=100):
            print(raw.cuInit(0))
        with mock.patch.object(cuda, "cuMemAlloc", side_effect=gpuctypes.Error(code=2)):
            try:
                cuda.cuMemAlloc(gpuctypes.OUT, 8)
            except gpuctypes.Error as error:
                print(error.code)
        print(hasattr(raw, "cuInit"), hasattr(cuda, "cuMemAlloc"))
        for module in (raw, cuda):
            try:
                mock.patch.object(module, "cuInnit").start()
            except AttributeError:
                print("misspelt")
    """
    assert run_python(code).split() == ["100", "2", "False", "False", "misspelt", "misspelt"]


def test_pytests_monkeypatch_works_with_no_library():
    code = f"""{BARE_MACHINE}
        import gpuctypes.cuda, pytest
        for module in (gpuctypes.cuda, gpuctypes.checked(gpuctypes.cuda)):
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(module, "cuInit", lambda flags: 7)
                print(module.cuInit(0))
    """
    assert run_python(code).split() == ["7", "7"]

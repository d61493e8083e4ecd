"""The device layer and the examples, on mocks that have just the symbols of an old CUDA driver."""

import sys

import pytest
from support import ROOT, build_driver, clean_environment, run, run_python

import toolchain


@pytest.fixture(scope="module", params=[11080, 12000])
def variables(request, tmp_path_factory):
    driver = build_driver(tmp_path_factory.mktemp("driver"), "cuda_saxpy", request.param)
    return {
        "GPUCTYPES_CUDA_PATH": driver,
        "GPUCTYPES_NVRTC_PATH": toolchain.prefix("cuda-11.8") / "nvidia/cuda_nvrtc",
    }


@pytest.mark.parametrize(
    ("example", "printed"),
    [("saxpy_cuda.py", "are right"), ("device_query.py", "cuda:0: Mock, 1024")],
)
def test_an_example(variables, example, printed):
    environment = clean_environment(**variables)
    assert printed in run(sys.executable, ROOT / "examples" / example, env=environment).stdout


def test_the_device_layer(variables):
    code = """
        import kernels, gpuctypes
        from array import array
        from ctypes import c_float, c_int, c_void_p
        with gpuctypes.open_device("cuda:0") as device:
            program = device.compile(kernels.source("cuda", kernels.SAXPY))
            saxpy = program.kernel("saxpy", [c_float, c_void_p, c_void_p, c_int])
            x, y = (device.upload(array("f", [1, 2])) for _ in range(2))
            stream, pinned = device.stream(), device.alloc_pinned(8)
            start = stream.record()
            saxpy(2.0, x, y, 2, grid=1, block=2, stream=stream)
            y.download(pinned, stream=stream)
            x.fill(0, stream=stream)
            print(stream.record().seconds_since(start), *array("f", bytes(pinned)))
            with stream.capture() as graph:
                saxpy(2.0, x, y, 2, grid=1, block=2, stream=stream)
            graph.launch()
            device.synchronize()
    """
    assert run_python(code, cwd=ROOT / "test", **variables) == "0.002 3.0 6.0"


def test_a_name_whose_newest_form_the_driver_lacks(variables):
    code = """
        import gpuctypes, gpuctypes.cuda
        cuda = gpuctypes.checked(gpuctypes.cuda)
        print(cuda.cuEventElapsedTime(gpuctypes.OUT, None, None))
        for module in (gpuctypes.cuda, cuda):
            try:
                module.cuCtxCreate
            except gpuctypes.UnavailableError as error:
                print("older forms: cuCtxCreate_v3, cuCtxCreate_v2." in str(error))
    """
    assert run_python(code, **variables).split() == ["2.0", "True", "True"]

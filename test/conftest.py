import ctypes
import functools
import os

import pytest

import gpuctypes.cuda as cuda
import gpuctypes.opencl as cl
import toolchain
from toolchain.demo import nvrtc_for_the_driver

pytest_plugins = ["amd_sim.plugin", "conformance.tally"]
os.environ["GPUCTYPES_KERNEL_CACHE"] = "off"  # never the user's own: its tests make theirs


def pytest_addoption(parser):
    parser.addoption("--platforms", action="store_true", help="also run under wine and qemu-user")
    parser.addoption("--all", action="store_true", help="run every test, the slow ones too")
    parser.addoption("--newest-rocm", action="store_true", help="see ./test.sh --help")


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[item for item in items if not _is_wanted(item)])
    items[:] = filter(_is_wanted, items)
    # The longest file goes first, or one process of a parallel run would be left alone with it.
    items.sort(key=lambda item: item.path.name != "test_other_pythons.py")
    # JAX's tests go last. Once it has started, one of its threads queries its streams now and then,
    # which spoils a capture in the global mode, such as torch's.
    items.sort(key=lambda item: "jax" in item.name or "jax" in item.fixturenames)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """Only a whole run is worth more than one process."""
    is_whole = config.args_source != config.ArgsSource.ARGS and not config.getoption("keyword")
    is_watched = config.getoption("capture") == "no" or config.getoption("collectonly")
    return min(len(os.sched_getaffinity(0)), 8) if is_whole and not is_watched else 0


def _is_wanted(item):
    if item.get_closest_marker("newest_rocm"):
        return item.config.getoption("--newest-rocm")
    if item.config.getoption("--newest-rocm"):
        return item.get_closest_marker("amd")
    if item.config.getoption("--all"):
        return True
    if item.get_closest_marker("platforms"):
        return item.config.getoption("--platforms")
    return not item.get_closest_marker("full") or item.session.isinitpath(item.path)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    try:
        return (yield)
    except toolchain.PinUnavailableError as error:
        pytest.skip(str(error))


def pytest_runtest_setup(item):
    if item.get_closest_marker("nvidia"):
        if not _has_nvidia_gpu():
            pytest.skip("needs an NVIDIA GPU")
        _provide_nvrtc()


@pytest.fixture
def nvrtc():
    _provide_nvrtc()


def _provide_nvrtc():
    """The pinned one, unless the user chose. A GPU machine may be offline, so it uses its own."""
    is_chosen = "GPUCTYPES_NVRTC_PATH" in os.environ
    if not is_chosen and not (_has_nvidia_gpu() and hasattr(cuda, "nvrtcVersion")):
        os.environ["GPUCTYPES_NVRTC_PATH"] = nvrtc_for_the_driver()


@functools.lru_cache(maxsize=None)
def _has_nvidia_gpu():
    count = ctypes.c_int()
    if hasattr(cuda, "cuInit") and cuda.cuInit(0) == cuda.CUDA_SUCCESS:
        cuda.cuDeviceGetCount(count)
    return count.value > 0


@pytest.fixture(scope="session")
def opencl_variables():
    """The variables that select the OpenCL under test: the pinned PoCL, unless the user chose."""
    names = ("OCL_ICD_VENDORS", "GPUCTYPES_OPENCL_PATH")
    chosen = {name: os.environ[name] for name in names if name in os.environ}
    if chosen:
        return chosen
    pocl = toolchain.prefix("pocl")
    # Both, or a second loader, such as the one in pyopencl's wheel, takes the machine's drivers.
    return dict(zip(names, (str(pocl / "etc/OpenCL/vendors"), str(pocl))))


@pytest.fixture(scope="session")
def opencl_platform(opencl_variables):
    """Loads that OpenCL into this process."""
    os.environ.update(opencl_variables)
    platform = cl.cl_platform_id()
    assert cl.clGetPlatformIDs(1, platform, None) == cl.CL_SUCCESS
    return platform

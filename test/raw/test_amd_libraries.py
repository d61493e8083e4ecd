"""AMD's other libraries: the newest ROCm's real ones, and mocks of what cannot be installed."""

import ctypes
import importlib
from ctypes import byref, c_float, c_uint32

import pytest
from amd_sim import topology
from amd_sim.plugin import has_amd_gpu
from conformance.amd_sets import HIP_6
from support import ROOT, build_library, run, run_python
from toolkit_support import failure_of

import gpuctypes
import toolchain
from gpuctypes import OUT

np = pytest.importorskip("numpy")  # which a GPU machine's own Python may lack
NAMES = ("amdsmi", "hipblas", "hipfft", "hiprand", "hipsolver", "hipsparse", "rccl", "roctx")
hip, amdsmi, hipblas, hipfft, hiprand, hipsolver, hipsparse, rccl, roctx = (
    gpuctypes.checked(importlib.import_module(f"gpuctypes.{name}")) for name in ("hip", *NAMES)
)
random = np.random.default_rng(0)


def on_the_real_library(test):
    return pytest.mark.amd(pytest.mark.newest_rocm(test))


@pytest.fixture
def device():
    return gpuctypes.open_device("hip:0")


@pytest.fixture
def stream(device):
    return device.stream()


def like(array, buffer, stream):
    stream.synchronize()
    return buffer.download(np.empty_like(array))


@on_the_real_library
def test_a_gemm(device, stream):
    a, b = random.random((2, 32, 32), "f")
    x, y, product, wide = map(device.upload, (a, b, a * 0, a * 0))
    handle = hipblas.hipblasCreate(OUT)
    hipblas.hipblasSetStream(handle, stream)
    assert hipblas.hipblasGetStream(handle, OUT) == stream.handle
    shape, one, zero = (hipblas.HIPBLAS_OP_N,) * 2 + (32,) * 3, c_float(1), c_float(0)
    hipblas.hipblasSgemm(handle, *shape, one, y, 32, x, 32, zero, product, 32)
    np.testing.assert_allclose(like(a, product, stream), a @ b, rtol=1e-5)

    def gemm_ex(kind):
        matrices = y, kind, 32, x, kind, 32, byref(zero), wide, kind, 32
        how = hipblas.HIPBLAS_COMPUTE_32F, hipblas.HIPBLAS_GEMM_DEFAULT
        hipblas.hipblasGemmEx(handle, *shape, byref(one), *matrices, *how)

    gemm_ex(hip.HIP_R_32F)
    np.testing.assert_allclose(like(a, wide, stream), a @ b, rtol=1e-5)
    assert failure_of(gemm_ex, 151).name == "HIPBLAS_STATUS_NOT_SUPPORTED"  # ROCm 6's old float
    assert hipblas.hipblasSdot(handle, a.size, x, 1, y, 1, OUT) == pytest.approx((a * b).sum())
    with pytest.raises(TypeError, match="must be on the device"):
        hipblas.hipblasSdot(handle, a.size, a, 1, y, 1, OUT)
    hipblas.hipblasDestroy(handle)


@on_the_real_library
def test_a_complex_scalar(device, stream):
    values = np.array([1 + 2j, 3 - 1j], "D")
    x, handle = device.upload(values), hipblas.hipblasCreate(OUT)
    hipblas.hipblasSetStream(handle, stream)
    hipblas.hipblasZscal(handle, 2, hip.hipDoubleComplex(0, 2), x, 1)
    assert list(like(values, x, stream)) == list(values * 2j)
    hipblas.hipblasDestroy(handle)


@on_the_real_library
def test_hipblaslt_keeps_a_layouts_attribute():
    """It has no kernels for the simulated GPU, so no product can run."""
    layout = hipblas.hipblasLtMatrixLayoutCreate(OUT, hip.HIP_R_32F, 4, 5, 4)
    batches = layout, hipblas.HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT
    hipblas.hipblasLtMatrixLayoutSetAttribute(*batches, c_uint32(7), 4)
    assert hipblas.hipblasLtMatrixLayoutGetAttribute(*batches, OUT(c_uint32), 4, OUT) == (7, 4)
    hipblas.hipblasLtMatrixLayoutDestroy(layout)


@on_the_real_library
def test_an_fft(device, stream):
    signal = random.random(64).astype("F")
    x, plan = device.upload(signal), hipfft.hipfftPlan1d(OUT, 64, hipfft.HIPFFT_C2C, 1)
    hipfft.hipfftSetStream(plan, stream)
    hipfft.hipfftExecC2C(plan, x, x, hipfft.HIPFFT_FORWARD)
    np.testing.assert_allclose(like(signal, x, stream), np.fft.fft(signal), atol=1e-4)
    hipfft.hipfftDestroy(plan)


@on_the_real_library
def test_random_numbers_are_the_same_on_the_device_and_on_the_host(device, stream):
    on_host, halves = np.zeros(1024, "f"), np.zeros(1024, "e")
    on_device, kind = device.upload(on_host), hiprand.HIPRAND_RNG_PSEUDO_PHILOX4_32_10
    creators = hiprand.hiprandCreateGenerator, hiprand.hiprandCreateGeneratorHost
    generators = [create(OUT, kind) for create in creators]
    for generator, numbers in zip(generators, (on_device, on_host)):
        hiprand.hiprandSetStream(generator, stream)
        hiprand.hiprandSetPseudoRandomGeneratorSeed(generator, 1)
        hiprand.hiprandGenerateUniform(generator, numbers, 1024)
    # A half is passed by value as its 16 bits.
    mean, deviation = np.array([100, 0.5], "e").view("H")
    hiprand.hiprandGenerateNormalHalf(generators[1], halves.view("H"), 1024, mean, deviation)
    assert list(like(on_host, on_device, stream)) == list(on_host)
    assert (on_host.mean(), on_host.std()) == pytest.approx((0.5, 12**-0.5), abs=0.03)
    assert (halves.mean(dtype="d"), halves.std(dtype="d")) == pytest.approx((100, 0.5), abs=0.06)
    for generator in generators:
        hiprand.hiprandDestroyGenerator(generator)


@on_the_real_library
def test_a_factorisation(device, stream):
    matrix = random.random((4, 4), "f")
    matrix = matrix @ matrix.T + np.eye(4, dtype="f")
    a, info = device.upload(matrix), device.upload(np.ones(1, "i"))
    handle, lower = hipsolver.hipsolverDnCreate(OUT), hipsolver.HIPBLAS_FILL_MODE_LOWER
    hipsolver.hipsolverDnSetStream(handle, stream)
    count = hipsolver.hipsolverDnSpotrf_bufferSize(handle, lower, 4, a, 4, OUT)
    work = device.alloc(4 * count + 4)
    hipsolver.hipsolverDnSpotrf(handle, lower, 4, a, 4, work, count, info)
    factor = np.tril(like(matrix, a, stream).T)
    np.testing.assert_allclose(factor, np.linalg.cholesky(matrix), rtol=1e-5)
    assert info.download(np.ones(1, "i")) == 0
    hipsolver.hipsolverDnDestroy(handle)


@on_the_real_library
def test_a_sparse_product(device, stream):
    """[[1, 2], [0, 3]] times [1, 10]."""
    parts = ([1, 2, 3], "f"), ([0, 2, 3], "i"), ([0, 1, 1], "i"), ([1, 10], "f"), ([0, 0], "f")
    *given, y = (device.upload(np.array(*part)) for part in parts)
    handle, kind = hipsparse.hipsparseCreate(OUT), hipsparse.hipsparseCreateMatDescr(OUT)
    hipsparse.hipsparseSetStream(handle, stream)
    as_it_is = hipsparse.HIPSPARSE_OPERATION_NON_TRANSPOSE
    hipsparse.hipsparseScsrmv(handle, as_it_is, 2, 2, 3, c_float(1), kind, *given, c_float(0), y)
    assert list(like(np.zeros(2, "f"), y, stream)) == [21, 30]
    hipsparse.hipsparseDestroyMatDescr(kind)
    hipsparse.hipsparseDestroy(handle)


@on_the_real_library
def test_an_all_reduce_with_one_rank(device, stream):
    values = np.arange(8, dtype="f")
    x, y = device.upload(values), device.upload(values * 0)
    communicator = rccl.ncclCommInitAll(OUT, 1, [0])
    assert rccl.ncclCommCount(communicator, OUT) == 1
    rccl.ncclAllReduce(x, y, 8, rccl.ncclFloat, rccl.ncclSum, communicator, stream)
    assert list(like(values, y, stream)) == list(values)
    rccl.ncclCommDestroy(communicator)


@on_the_real_library
def test_ranges_nest():
    pushed = [roctx.roctxRangePush("outer"), roctx.roctxRangePushA("inner")]
    assert pushed + [roctx.roctxRangePop() for _ in range(3)] == [0, 1, 1, 0, -1]


@on_the_real_library
def test_a_gpus_name_memory_and_temperature():
    amdsmi.amdsmi_init(amdsmi.AMDSMI_INIT_AMD_GPUS)
    socket = amdsmi.amdsmi_get_socket_handles(c_uint32(1), OUT)
    gpu = amdsmi.amdsmi_get_processor_handles(socket, c_uint32(1), OUT)
    sensor = amdsmi.AMDSMI_TEMPERATURE_TYPE_HOTSPOT, amdsmi.AMDSMI_TEMP_CURRENT
    readings = (
        amdsmi.amdsmi_get_gpu_asic_info(gpu, OUT).market_name.decode(),
        amdsmi.amdsmi_get_gpu_memory_total(gpu, amdsmi.AMDSMI_MEM_TYPE_VRAM, OUT),
        amdsmi.amdsmi_get_temp_metric(gpu, *sensor, OUT),
        amdsmi.amdsmi_get_gpu_device_bdf(gpu, OUT).bus_number,  # a bit-field
    )
    amdsmi.amdsmi_shut_down()
    assert all(readings)
    assert has_amd_gpu() or readings == (
        topology.NAME,
        topology.VRAM_BYTES,
        topology.HOTSPOT_CELSIUS,
        3,
    )


@pytest.mark.amd
@pytest.mark.parametrize("width", [5, 16])  # the copy engine moves bytes, or larger elements
def test_a_2d_copy_takes_our_buffers_and_streams(device, stream, width):
    rows = np.arange(4 * 64, dtype="B").reshape(4, 64)
    source, back = (np.frombuffer(device.alloc_pinned(256), "B").reshape(4, 64) for _ in range(2))
    source[:], back[:] = rows, 0
    buffer = device.upload(np.zeros((4, 32), "B"))
    hip.hipMemcpy2DAsync(buffer, 32, source, 64, width, 4, hip.hipMemcpyHostToDevice, stream)
    hip.hipMemcpy2DAsync(back, 64, buffer[32:], 32, width, 3, hip.hipMemcpyDeviceToHost, stream)
    on_device = like(np.zeros((4, 32), "B"), buffer, stream)
    assert (on_device[:, :width] == rows[:, :width]).all()
    assert (back[:3, :width] == rows[1:, :width]).all()
    assert not on_device[:, width:].any() | back[3:].any() | back[:, width:].any()


def test_the_modules_share_hips_types():
    for module in (hipblas, hipfft, hiprand, hipsolver, hipsparse, rccl):
        assert module.hipStream_t is hip.hipStream_t
    assert hipblas.hipComplex is hipfft.hipfftComplex is hipsparse.hipComplex is hip.hipComplex
    assert hipsolver.hipDoubleComplex is hip.hipDoubleComplex


def test_our_stand_ins_for_hips_numbers_are_laid_out_as_the_real_ones(tmp_path):
    ours = [hip.hipFloatComplex, hip.hipDoubleComplex, hiprand.half]
    checks = "".join(
        f"static_assert(sizeof({name}) == {ctypes.sizeof(type_)}"
        f" && alignof({name}) == {getattr(type_, '_align_', 0) or ctypes.alignment(type_)});\n"
        for name, type_ in zip(("hipFloatComplex", "hipDoubleComplex", "__half"), ours)
    )
    source = tmp_path / "numbers.cpp"
    source.write_text(f"#include <hip/hip_complex.h>\n#include <hip/hip_fp16.h>\n{checks}")
    environment, _, folder = HIP_6.partition("/")
    include = toolchain.prefix(environment) / folder
    run("g++", "-fsyntax-only", "-w", "-D__HIP_PLATFORM_AMD__", f"-I{include}", source)


# Each says which enums it would take. ROCm 6 has both symbols, and ROCm 7 only the plain one.
@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("int hipblasScalEx(void) { return 1; } int hipblasScalEx_v2(void) { return 0; }", "0"),
        ("int hipblasScalEx(void) { return 0; } void hipblasSetWorkspace(void) {}", "0"),
        ("int hipblasScalEx(void) { return 1; }", "hipblasScalEx_v2 is not in"),
    ],
    ids=["rocm-6", "rocm-7", "only-the-old-enums"],
)
def test_an_ex_function_always_takes_hips_data_types(source, expected, tmp_path):
    code = """
        import gpuctypes.hip as hip, gpuctypes.hipblas as hipblas
        assert hipblas.HIPBLAS_R_32F == hipblas.HIP_R_32F == hip.HIP_R_32F
        try:
            print(hipblas.hipblasScalEx(None, 0, None, 0, None, 0, 1, 0))
        except AttributeError as error:
            print(error)
    """
    library = build_library(tmp_path / "libhipblas.so", source)
    assert run_python(code, GPUCTYPES_HIPBLAS_PATH=library).startswith(expected)


@pytest.mark.parametrize(
    ("folder", "file"),
    [
        ("torch/lib", "libhipblas.so"),
        ("_rocm_sdk_libraries/lib", "libhipblas.so.3"),
        ("_rocm_sdk_libraries_gfx94X_dcgpu/lib", "libhipblas.so.3"),
    ],
)
def test_the_wheels_of_torch_and_rocm_are_searched(folder, file, tmp_path):
    build_library(tmp_path / folder / file, "int hipblasCreate(void) { return 7; }")
    code = "import gpuctypes.hipblas as hipblas; print(hipblas.hipblasCreate(None))"
    assert run_python(code, PYTHONPATH=f"{ROOT}:{tmp_path}") == "7"


@pytest.mark.parametrize(("version", "is_taken"), [("0.6.60002", False), ("0.10.60303", True)])
def test_rocm_6_0s_hipblaslt_is_refused(version, is_taken, tmp_path):
    build_library(tmp_path / f"libhipblaslt.so.{version}", "void hipblasLtCreate(void) {}")
    code = "import gpuctypes.hipblas as hipblas; print(hasattr(hipblas, 'hipblasLtCreate'))"
    assert run_python(code, GPUCTYPES_HIPBLASLT_PATH=tmp_path) == str(is_taken)


@pytest.mark.parametrize("order", [1, -1])
def test_ranges_go_to_the_roctx_that_a_profiler_has_loaded(order, tmp_path):
    files = [
        build_library(tmp_path / name, f"int roctxRangePop(void) {{ return {number}; }}")
        for number, name in enumerate(["libroctx64.so.4", "librocprofiler-sdk-roctx.so.1"])
    ]
    code = "import gpuctypes.roctx as roctx; print(roctx.roctxRangePop())"
    assert run_python(code, LD_PRELOAD=" ".join(map(str, files[::order]))) == "1"

"""`OUT`, sequences, kernel arguments, and the lengths of host buffers."""

import ctypes
import importlib
import pickle
import re
from array import array
from ctypes import byref, c_char, c_float, c_int, c_size_t, c_ubyte, c_void_p
from types import SimpleNamespace

import pytest
from support import MODULES, build_library, build_mock

import gpuctypes
from gpuctypes import OUT
from gpuctypes._checked.function import CheckedFunction
from gpuctypes._loading.library import function_at
from gpuctypes._tables import split_member
from gpuctypes._tables.bindings import bindings_of

ADDRESS = 0x7F1234560000
ON_THE_GPU = SimpleNamespace(
    __cuda_array_interface__={"data": (ADDRESS, False), "typestr": "<f4", "shape": (4,)}
)


@pytest.fixture
def cuda(checked_on, recorder):
    return checked_on("cuda", recorder)


@pytest.fixture(scope="module")
def driver_file(tmp_path_factory):
    return build_mock(tmp_path_factory.mktemp("driver") / "mock-driver.so", "cuda")


@pytest.fixture
def driver(checked_on, driver_file):
    return checked_on("cuda", driver_file)


@pytest.fixture
def unbound(monkeypatch):
    """Gives any module's checked function with no library. It must not be called successfully."""

    def unbound(module_name, name):
        module = importlib.import_module(f"gpuctypes.{module_name}")
        bindings = bindings_of(module)
        monkeypatch.setattr(bindings, "untyped_function", lambda entry: function_at(1))
        return CheckedFunction(module, bindings, bindings.target(name))

    return unbound


def test_values_come_back(driver):
    assert driver.cuDeviceTotalMem(OUT, 0) == 80 << 30
    assert driver.cuDeviceGetName(OUT(c_char * 9), 9, 0) == "Mock"
    assert driver.cuDeviceGetName(OUT(c_ubyte * 6), 6, 0) == b"Mock\0\0"
    assert driver.cuGetErrorString(3, OUT) == "the mock's own words"
    status = driver.cuStreamIsCapturing(driver.CU_STREAM_PER_THREAD, OUT)
    assert (repr(status), str(status), f"{status}") == (
        "<CU_STREAM_CAPTURE_STATUS_ACTIVE: 1>",
        "1",
        "1",
    )
    assert pickle.loads(pickle.dumps(status)) == 1
    data = (c_int * 2)(5, 6)
    assert driver.cuMemcpyDtoH(OUT(c_int * 2), ctypes.addressof(data), 8) == [5, 6]


def test_a_result_that_is_no_status_comes_first(checked_on, recorder):
    buffer, status = checked_on("opencl", recorder).clCreateBuffer(None, 0, 4096, None, OUT)
    assert (int(buffer), status) == (4096, 0)


def test_the_error_for_an_older_forms_count_names_that_form(unbound):
    with pytest.raises(TypeError, match=r"(?s)takes 4 arguments, not 3.*takes 3 is cuCtxCreate_v2"):
        unbound("cuda", "cuCtxCreate").function(OUT, 0, 0)


@pytest.mark.parametrize(
    ("module", "name", "arguments", "error", "message"),
    [
        ("cuda", "cuDeviceGet", (OUT, OUT), TypeError, r"2 \(ordinal\).*no pointer"),
        ("cuda", "cuStreamDestroy", (OUT,), TypeError, "no pointer"),
        ("cuda", "cuMemcpy2D", (OUT,), TypeError, "const pointer"),
        ("cuda", "cuDeviceGet", (OUT(c_float), 0), TypeError, r"write OUT, or OUT\(c_int \* n\)"),
        ("cuda", "cuDeviceGetName", (OUT, 9, 0), TypeError, r"write OUT\(c_char \* size\)"),
        ("cuda", "cuDeviceGetName", (OUT(c_char * 8), 9, 0), ValueError, "8 bytes, but len is 9"),
        ("cuda", "cuPointerGetAttribute", (OUT, 1, 0), TypeError, r"as in OUT\(c_int\)"),
        ("cuda", "nvrtcGetCUBIN", (None, OUT(c_char * 9)), TypeError, r"OUT\(c_ubyte \* size\)"),
        ("cuda", "cuDeviceGetLuid", (OUT(c_ubyte * 4), OUT, 0), ValueError, "the call uses 8"),
        ("cuda", "cuMemcpyDtoHAsync", (OUT(c_int), 0, 4, None), TypeError, "after it returns"),
        ("cuda", "cuGraphGetNodes", (None, OUT, c_size_t(2)), ValueError, "numNodes is 2"),
        ("cuda", "cuMemcpyDtoH", (bytearray(16), 0, 64), ValueError, "16 bytes, but ByteCount"),
        ("cuda", "cuMemcpyHtoD", (0, b"abc", 4), ValueError, "3 bytes"),
        ("cuda", "cuMemcpyHtoD", (0, ctypes.byref(c_int()), 8), ValueError, "4 bytes"),
        ("cuda", "cuMemcpyHtoD", (0, ON_THE_GPU, 8), TypeError, "on the host"),
        ("cuda", "nvrtcCompileProgram", (None, 2, ["-O3"]), ValueError, "numOptions is 2"),
        ("cuda", "cuGraphicsMapResources", (1, [None], None), TypeError, "pass a tuple"),
        ("cuda", "cuMemSetAccess", (0, 0, [(1, 2)], 1), TypeError, "item 0.*CUmemAccessDesc"),
        ("cudart", "cudaMemcpy", (c_int(), ADDRESS, 8, 4), ValueError, "4 bytes, but count is 8"),
        ("cudart", "cudaMemcpy", (ADDRESS, c_size_t(ADDRESS), 8, 4), TypeError, r"\.value.*byref"),
        ("cudart", "cudaMemset", (OUT(c_int), 0, 4), TypeError, "must be on the device"),
        ("hip", "hipMemcpyDtoH", (bytearray(16), ADDRESS, 64), ValueError, "sizeBytes is 64"),
        ("cublas", "cublasSscal", (None, 1, [2.0], [1.0], 1), TypeError, r"4 \(x\).*on the device"),
        ("cublas", "cublasSscal", (None, 1, [1e39], ADDRESS, 1), OverflowError, "item 0"),
        ("cublas", "cublasSscal", (None, 1, array("d", [2]), ADDRESS, 1), TypeError, "not c_float"),
        ("cublas", "cublasGetVersion", (None, ON_THE_GPU), TypeError, "on the host"),
        ("cublas", "cublasLtMatmulDescSetAttribute", (None, 0, ON_THE_GPU, 8), TypeError, "host"),
        (
            "cufile",
            "cuFileReadAsync",
            (None, ADDRESS, (8,), None, None, None, 0),
            TypeError,
            "gone",
        ),
        ("nvml", "nvmlDeviceGetUUID", (None, bytearray(8), 96), ValueError, "length is 96"),
        ("opencl", "clGetPlatformIDs", (2, OUT, None), ValueError, "num_entries is 2"),
        ("opencl", "clWaitForEvents", (1, [5]), TypeError, "item 0"),
        ("opencl", "clGetDeviceInfo", (None, 0, 8, OUT(c_int), None), ValueError, "4 bytes"),
        ("opencl", "clSetKernelArg", (None, 0, 8, gpuctypes.opencl.cl_mem()), TypeError, "byref"),
        (
            "cuda",
            "cuGraphGetNodes",
            (None, OUT(gpuctypes.cuda.CUgraphNode * 3), OUT),
            TypeError,
            r"reads numNodes as the room here.*pass c_\w+\(n\)",
        ),
        ("cuda", "cuDeviceGetCount", (ctypes.c_double(),), TypeError, "not to a c_double"),
        ("cuda", "cuDeviceGetCount", (0,), TypeError, r"None for NULL, or c_int\(0\)"),
        ("cuda", "cuEventQuery", (0,), TypeError, "None for NULL"),
        ("cuda", "cuMemcpyDtoH", (byref((c_ubyte * 16)(), 12), 0, 16), ValueError, "for 4 bytes"),
        ("cuda", "cuModuleLoad", (OUT, ctypes.create_unicode_buffer("a")), TypeError, "c_wchar"),
        (
            "comgr",
            "amd_comgr_set_data",
            (gpuctypes.comgr.amd_comgr_data_t(), 5, b"abc"),
            ValueError,
            "for 3",
        ),
        ("nvvm", "nvvmAddModuleToProgram", (None, "abc", 5, "m"), ValueError, "size is 5"),
        ("nvvm", "nvvmGetCompiledResult", (None, OUT(c_char * 9)), TypeError, "binary data"),
        ("nvjitlink", "nvJitLinkGetLinkedCubin", (None, OUT(c_char * 9)), TypeError, "binary"),
        ("hsa", "hsa_amd_queue_cu_get_mask", (None, 64, OUT), ValueError, "for 32 bits"),
        ("hsa", "hsa_amd_memory_fill", (bytearray(8), 0, 3), ValueError, "for 2 elements"),
        ("cublas", "cublasGetVector", (3, 4, ADDRESS, 1, bytearray(8), 1), ValueError, "is 12"),
        ("hip", "hipMemcpyDtoH", (ADDRESS, bytearray(4), 4), TypeError, "must be on the device"),
        ("nccl", "ncclSend", (b"1234", 1, 0, 0, None, None), TypeError, "must be on the device"),
        (
            "opencl",
            "clEnqueueReadBuffer",
            (None, None, False, 0, 4, OUT(c_int), 0, None, None),
            TypeError,
            "set blocking_read",
        ),
        (
            "opencl",
            "clEnqueueNDRangeKernel",
            (None, None, 1, None, [-1], None, 0, None, None),
            OverflowError,
            "item 0: -1 does not fit",
        ),
    ],
)
def test_what_is_refused(unbound, module, name, arguments, error, message):
    with pytest.raises(error, match=message):
        unbound(module, name).function(*arguments)


def test_what_is_just_long_enough(checked_on, worn_in, tmp_path):
    functions = ("nvmlDeviceGetVgpuMetadata", "amd_comgr_set_data")
    source = "".join(f"int {name}(void) {{ return 0; }}" for name in functions)
    library = build_library(tmp_path / "mock.so", source)
    nvml, comgr = checked_on("nvml", library), checked_on("comgr", library)
    metadata, data = nvml.nvmlVgpuPgpuMetadata_t(), comgr.amd_comgr_data_t()
    get, size = nvml.nvmlDeviceGetVgpuMetadata, ctypes.sizeof(metadata)
    worn_in(get, None, metadata, ctypes.c_uint(size))
    with pytest.raises(ValueError, match=f"room for {size} bytes"):
        get(None, metadata, ctypes.c_uint(size + 1))
    set_data = worn_in(comgr.amd_comgr_set_data, data, 4, (c_ubyte * 4)())
    assert set_data(data, 4, "abc") == 0  # with its NUL
    with pytest.raises(ValueError, match="room for 4 bytes"):
        set_data(data, 5, (c_ubyte * 4)())


@pytest.mark.parametrize("wrong", [4, int, "c_int", None])
def test_out_takes_only_a_ctypes_type(wrong):
    with pytest.raises(TypeError, match=r"as in OUT\(c_int\)"):
        OUT(wrong)


def test_an_address_is_never_measured(driver):
    memory, source = bytearray(8), ctypes.create_string_buffer(b"12345678", 8)
    first = c_char.from_buffer(memory)
    for target in (ctypes.pointer(first), ctypes.byref(first), ctypes.addressof(first)):
        memory[:] = bytes(8)
        driver.cuMemcpyDtoH(target, ctypes.addressof(source), 8)
        assert memory == b"12345678"


@pytest.mark.parametrize("kind", [ctypes.c_char_p, ctypes.c_wchar_p, c_void_p])
def test_a_string_pointer_stands_for_its_address(driver, kind):
    memory, source = ctypes.create_string_buffer(16), ctypes.create_string_buffer(b"x" * 16, 16)
    driver.cuMemcpyDtoH(ctypes.cast(memory, kind), ctypes.addressof(source), 16)
    assert memory.raw == source.raw


# Why a parameter may refuse `OUT`, and what must be true of its declaration then.
REASONS = {
    "no pointer": lambda declared, argtype, roles: (
        "*" not in declared or not ctypes.sizeof(argtype._type_)
    ),
    "const pointer": lambda declared, argtype, roles: "const" in declared,
    "must be on the device": lambda declared, argtype, roles: "device" in roles,
    "after it returns": lambda declared, argtype, roles: "retained" in roles,
    "only reads this table": lambda declared, argtype, roles: "kernel_parameters" in roles,
}


@pytest.mark.parametrize("module", MODULES)
def test_every_parameter_takes_out_or_has_a_reason(unbound, module):
    bindings, taken = bindings_of(getattr(gpuctypes, module)), 0
    for entry in (entry for table in bindings.functions.values() for entry in table):
        function = unbound(module, entry)
        for member, parameter in zip(bindings.row(entry)[1:], function.parameters):
            target = getattr(parameter.argtype, "_type_", None)
            texts = {c_char: OUT(c_ubyte * 8), ctypes.c_wchar: OUT(ctypes.c_wchar * 8)}
            try:
                output = parameter.output(OUT(c_int) if target == "P" else texts.get(target, OUT))
            except TypeError as error:
                [holds] = (test for reason, test in REASONS.items() if reason in str(error))
                assert holds(split_member(member)[0], parameter.argtype, parameter.roles), entry
            else:
                assert not re.fullmatch(r"const [\w@ ]+\* \w+|.* const\* \w+", member), entry
                output.read(output.new())
                taken += 1
    assert taken or module in ("nvtx", "roctx", "kfd")


def launch(cuda, arguments):
    return cuda.cuLaunchCooperativeKernel(None, len(arguments), 1, 1, 1, 1, 1, 0, None, arguments)


def test_a_tuple_of_kernel_arguments(cuda, received):
    pair = cuda.CUmemLocation(1, 2)
    launch(cuda, (c_int(7), c_void_p(ADDRESS), ON_THE_GPU, pair, None))
    low = ADDRESS & 0xFFFFFFFF
    assert received() == [7, low, low, 1, 0]
    node = cuda.CUDA_KERNEL_NODE_PARAMS(kernelParams=(c_int(7), ON_THE_GPU))
    assert c_int.from_address(node.kernelParams[0]).value == 7
    assert c_void_p.from_address(node.kernelParams[1]).value == ADDRESS
    for wrong, message in [
        (2, r"c_int\(2\)"),
        (2.5, r"c_float\(2.5\)"),
        (b"12345678", "bytes"),
    ]:
        with pytest.raises(TypeError, match=f"the kernel's argument 2 .*{message}"):
            launch(cuda, (c_int(1), wrong))

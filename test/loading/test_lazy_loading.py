"""What importing costs, and what first use does. These also run on free-threaded Python."""

import sys

import pytest
from support import BARE_MACHINE, MODULES, ROOT, build_mock, clean_environment, run, run_python


@pytest.fixture(scope="module")
def driver(tmp_path_factory):
    return build_mock(tmp_path_factory.mktemp("driver") / "libcuda.so.1", "cuda")


def test_importing_maps_and_imports_nothing_else(driver):
    code = f"""
        import ctypes, sys
        def mapped():
            return {{line.split()[-1] for line in open("/proc/self/maps") if ".so" in line}}
        libraries, modules = mapped(), set(sys.modules)
        from gpuctypes import {", ".join(MODULES)}
        print(*sorted(set(sys.modules) - modules))
        for module in ({", ".join(MODULES)}):
            dir(module)
        cuda.CUDA_MEMCPY2D(), hip.hipDeviceProp_t(), hsa.hsa_queue_t(), opencl.cl_mem()
        print([path for path in mapped() - libraries if "lib-dynload" not in path])
    """
    imported, mapped = run_python(code, LD_LIBRARY_PATH=driver.parent).splitlines()
    assert set(imported.split()) == {"gpuctypes", *(f"gpuctypes.{m}" for m in MODULES)}
    assert mapped == "[]"


@pytest.mark.parametrize("module", MODULES)
def test_introspection_without_a_library(module):
    code = f"""{BARE_MACHINE}
        import ctypes, pydoc, gpuctypes.{module} as module
        from gpuctypes.{module} import *
        unavailable = set(dir(module)).difference(module.__all__)
        functions = sorted(name for name in unavailable if name[0] != "_")
        print(len(functions) > 8, any(hasattr(module, name) for name in functions[:1]))
        print(string_cast is module.string_cast)
        print("class struct_" in pydoc.plain(pydoc.render_doc(module)))
        assert ctypes.c_uint.__doc__ is ctypes.c_void_p.__doc__ is None
    """
    has_functions, has_records = module != "kfd", module not in ("hipsolver", "roctx")
    assert run_python(code).split() == list(map(str, [has_functions, False, True, has_records]))


def test_the_driver_and_nvrtc_load_independently(driver):
    code = f"""{BARE_MACHINE}
        import gpuctypes.cuda as cuda
        print(hasattr(cuda, "nvrtcVersion"), "libcuda" in open("/proc/self/maps").read())
        print(cuda.cuInit(0))
    """
    assert run_python(code, GPUCTYPES_CUDA_PATH=driver).split() == ["False", "False", "0"]


def test_an_old_driver_lacks_a_function(driver):
    code = """
        import gpuctypes.cuda as cuda
        from gpuctypes.cuda import *
        print(cuInit(0), "cuMemAllocAsync" in globals(), hasattr(cuda, "cuMemAllocAsync"))
        try:
            cuda.cuMemAlloc(None, 1)
        except AttributeError as error:
            print(error)
    """
    facts, message = run_python(code, GPUCTYPES_CUDA_PATH=driver).splitlines()
    assert facts == "0 False False"
    assert message.startswith(f"cuMemAlloc_v2 is not in {driver}")


def test_an_80_gib_card(driver):
    code = """
        import ctypes, gpuctypes.cuda as cuda
        cuda.cuDeviceTotalMem(total := ctypes.c_size_t(), 0)
        print(total.value >> 30, cuda.cuDeviceTotalMem is cuda.cuDeviceTotalMem_v2)
    """
    assert run_python(code, GPUCTYPES_CUDA_PATH=driver) == "80 True"


def test_a_function_is_a_bare_pointer_that_shows_its_prototype(driver):
    code = """
        import ctypes, pydoc, gpuctypes.cuda as cuda
        function = cuda.cuDeviceTotalMem
        print(isinstance(function, ctypes._CFuncPtr), type(function.argtypes).__name__)
        print(function.__doc__)
    """
    assert run_python(code, GPUCTYPES_CUDA_PATH=driver).splitlines() == [
        "True list",
        "CUresult cuDeviceTotalMem_v2(size_t* bytes, CUdevice dev)",
    ]


def test_first_use_from_16_threads(driver):
    code = """
        import ctypes, random, sys, threading
        import gpuctypes, gpuctypes.cuda as cuda
        sys.setswitchinterval(1e-6)
        names = ["cuInit", "cuDeviceTotalMem", "CUgraphNodeParams", "CUdevResource", "CUstream",
                 "CUhostFn", "CUresult__enumvalues", "CU_STREAM_LEGACY", "CUlaunchConfig"]
        barrier, seen = threading.Barrier(16), []
        def use():
            order = random.sample(names, len(names))
            barrier.wait()
            got = {name: getattr(cuda, name) for name in order}
            pointee = dict(got["CUlaunchConfig"]._fields_)["attrs"]._type_
            sizes = ctypes.sizeof(got["CUgraphNodeParams"]), ctypes.sizeof(pointee)
            objects = [*map(got.get, names), gpuctypes.checked(cuda).cuInit]
            seen.append((*map(id, objects), sizes))
        threads = [threading.Thread(target=use) for _ in range(16)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        print(len(seen), len(set(seen)), *seen[0][-1])
    """
    for _ in range(10):
        assert run_python(code, GPUCTYPES_CUDA_PATH=driver) == "16 1 256 72"


def test_a_32_bit_python_is_refused():
    code = """
        import sys
        sys.maxsize = 2**31 - 1
        try:
            import gpuctypes.cuda
        except ImportError as error:
            print(error)
    """
    assert "needs a 64-bit Python" in run_python(code)


def test_a_finaliser_may_use_a_module_while_a_struct_is_being_built():
    code = """
        import ctypes, gc, importlib.util
        class Litter:
            def __del__(self):
                cuda.CUlaunchConfig
        spec, sizes = importlib.util.find_spec("gpuctypes.cuda"), set()
        for allocations in range(1, 300, 7):
            spec.loader.exec_module(cuda := importlib.util.module_from_spec(spec))
            cuda.CUdevice
            gc.collect()
            litter = Litter()
            litter.cycle = litter
            del litter
            gc.set_threshold(allocations)
            sizes.add(ctypes.sizeof(cuda.CUgraphNodeParams))
            gc.set_threshold(700)
        print(sizes, gc.isenabled())
    """
    assert run_python(code) == "{256} True"


@pytest.mark.parametrize(
    "name", ["cuMemAllocAsync", "nvrtcVersion", "CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR"]
)
def test_a_finaliser_may_ask_for_a_name_while_its_first_use_imports_something(driver, name):
    """A function that is missing, a library that is, and a name that follows the library."""
    code = f"""{BARE_MACHINE}
        import gc, os, gpuctypes.cuda as cuda
        class Litter:
            def __del__(self):
                try:
                    hasattr(cuda, "{name}")
                except Exception:
                    os._exit(1)
        cuda.cuInit
        statuses = set()
        for allocations in range(1, 150, 5):
            if not os.fork():
                gc.collect()
                litter = Litter()
                litter.cycle = litter
                del litter
                gc.set_threshold(allocations)
                hasattr(cuda, "{name}")
                os._exit(0)
            statuses.add(os.wait()[1])
        print(statuses)
    """
    assert run_python(code, GPUCTYPES_CUDA_PATH=driver) == "{0}"


def test_ctrl_c_at_any_instruction_of_a_first_use(driver):
    code = """
        import ctypes, gc
        from ctrl_c import interrupt_everywhere
        import gpuctypes.cuda as cuda
        from gpuctypes._loading.opener import OPENED
        from gpuctypes._tables.builder import TypeBuilder
        tables = cuda.cuInit and cuda._bindings
        def use():
            attribute = dict(cuda.CUlaunchConfig._fields_)["attrs"]._type_
            return ctypes.sizeof(attribute), len(cuda.cuDeviceTotalMem.argtypes), gc.isenabled()
        def forget():
            del cuda.CUlaunchConfig, cuda.cuDeviceTotalMem
            tables.types, tables._built = TypeBuilder(tables.tables, vars(cuda)), {}
            OPENED.clear()
        def check():
            assert use() == (72, 2, True)
            forget()
        check()
        print(interrupt_everywhere(use, check))
    """
    assert int(run_python(code, cwd=ROOT / "test", GPUCTYPES_CUDA_PATH=driver)) > 500


def test_the_modules_are_attributes_of_the_package():
    assert run_python("import gpuctypes; print(gpuctypes.hip.__name__)") == "gpuctypes.hip"


@pytest.mark.parametrize("variable", ["GPUCTYPES_CUDA_PATH", "LD_LIBRARY_PATH"])
def test_a_first_call_imports_nothing_slow(driver, variable):
    """With -S, because a site's .pth files may import anything."""
    code = """if True:
        import ctypes, sys
        before = set(sys.modules)
        from gpuctypes import cuda
        cuda.cuDriverGetVersion(ctypes.c_int())
        print(*sorted(name for name in set(sys.modules) - before if "gpuctypes" not in name))
        assert "gpuctypes.errors" not in sys.modules
    """
    environment = clean_environment(**{variable: driver.parent})
    imported = run(sys.executable, "-S", "-c", code, env=environment).stdout.split()
    assert set(imported) <= {"atexit", "gc"}


@pytest.mark.parametrize(
    "read",
    [
        "cuda.cuStreamQuery(None) == 600",  # the first handle
        "cuda.CUDA_MEMCPY2D(Height=2).Height == 2",  # the first struct
        "cuda.CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR == 123",
        "cuda.string_cast(b'a') == 'a'",
        "not hasattr(cuda, 'cuMemAllocAsync')",
        "not hasattr(gpuctypes.nccl, 'ncclGetVersion')",  # a whole search
        "gpuctypes.cudart.cudaStream_t is cuda.CUstream",
        "gpuctypes.checked(cuda).cuStreamQuery(None) == 600",
        "gpuctypes.checked(cuda).cuMemcpyDtoH(bytearray(1), id(cuda), 1) == 0",
    ],
)
def test_a_first_read_while_python_shuts_down(driver, read):
    code = f"""
        import sys, gpuctypes, gpuctypes.cuda as cuda
        class Graph:
            def __del__(self):
                print(sys.meta_path is None, {read}, sys.meta_path is None)
        cuda.cuInit(0)
        graph = Graph()
    """
    assert run_python(code, GPUCTYPES_CUDA_PATH=driver) == "True True True"

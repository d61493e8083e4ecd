"""`gpuctypes.compile`, which needs no GPU."""

import re
import struct

import kernels
import pytest
from compiling_support import EXTRAS
from support import run_python

import gpuctypes
import toolchain

SOURCE = kernels.source("cuda", kernels.SAXPY)
EM_CUDA, EM_AMDGPU = 190, 224


@pytest.mark.parametrize("release", ["cuda-11.8", "cuda-12.9", "cuda-13.5"])
def test_nvrtc_from_a_pip_wheel_alone(release):
    output = run_python(
        f"""
        import ctypes, sys
        sys.path.append({str(toolchain.prefix(release))!r})
        import gpuctypes, gpuctypes.cuda as cuda
        cuda.nvrtcVersion(major := ctypes.c_int(), minor := ctypes.c_int())
        print(f"cuda-{{major.value}}.{{minor.value}}", "nvidia" in sys.modules)
        cubin = gpuctypes.compile({SOURCE!r}, "sm_90")
        print(cubin[1:4], cubin[18], b"saxpy" in cubin)
        print(b".entry saxpy" in gpuctypes.compile({SOURCE!r}, "compute_80"))
        try:
            gpuctypes.compile("__global__ void k() {{ no_such_name = 1; }}", "sm_90")
        except gpuctypes.CompileError as error:
            print(error.name, "no_such_name" in error.log)
        try:
            gpuctypes.compile("", "sm_999")
        except ValueError as error:
            print("sm_90" in str(error))
        """
    )
    assert output.splitlines() == [
        f"{release} False",
        f"b'ELF' {EM_CUDA} True",
        "True",
        "NVRTC_ERROR_COMPILATION True",
        "True",
    ]


@pytest.mark.amd
@pytest.mark.parametrize(
    ("target", "machine"), [("gfx90a", 0x3F), ("gfx90a:xnack-", 0x3F), ("gfx1100", 0x41)]
)
def test_amd_targets(target, machine):
    binary = gpuctypes.compile(SOURCE, target)
    e_machine, e_flags = struct.unpack_from("<18xH28xI", binary)
    assert (e_machine, e_flags & 0xFF) == (EM_AMDGPU, machine)


@pytest.mark.amd
@pytest.mark.parametrize(
    ("target", "options"),
    [
        ("gfx9999", []),
        ("gfx", []),
        ("gfx1030:xnack+", []),
        ("gfx90a:", []),
        ("gfx90a:nonsense", []),
        ("gfx90a", ["--offload-arch=gfx9999"]),
    ],
)
def test_unknown_amd_targets_do_not_reach_hiprtc(target, options):
    with pytest.raises(ValueError, match="unknown target 'gfx"):
        gpuctypes.compile(SOURCE, target, options)


@pytest.mark.parametrize("target", ["", "sm90", "opencl", 90, None])
def test_targets_of_no_vendor(target):
    with pytest.raises(ValueError, match="the forms are 'sm_90'"):
        gpuctypes.compile(SOURCE, target)


@pytest.mark.amd
def test_generic_targets_do_not_end_the_process():
    with pytest.raises(ValueError, match="gfx11-generic") as raised:
        gpuctypes.compile(SOURCE, "gfx0")
    for target in re.findall(r"gfx[-\d]+generic", str(raised.value)):
        try:
            binary = gpuctypes.compile(SOURCE, target)
        except gpuctypes.CompileError as error:  # ROCm 6.3 has no device library for them
            assert "device library" in error.log  # noqa: PT017
            binary = gpuctypes.compile("__global__ void k() {}", target, "-nogpulib")
        assert f"amdhsa--{target}".encode() in binary
    with pytest.raises(ValueError, match="needs -mcode-object-version=6"):
        gpuctypes.compile(SOURCE, "gfx11-generic", "-mcode-object-version=5")


@pytest.mark.usefixtures("nvrtc")
@pytest.mark.parametrize(
    ("target", "option"),
    [
        ("compute_80", "-dlto"),
        ("sm_80", "-dlto"),
        pytest.param("gfx90a", "-fgpu-rdc", marks=pytest.mark.amd),
    ],
)
def test_empty_output_is_an_error(target, option):
    with pytest.raises(ValueError, match=f"{option}.*produced no"):
        gpuctypes.compile(SOURCE, target, option)


LINK = """
    import ctypes, gpuctypes
    jit = gpuctypes.checked(gpuctypes.nvjitlink)
    caller = '__device__ int f(int); extern "C" __global__ void k(int *p) { *p = f(*p); }'
    callee = "__device__ int f(int x) { return 12345 * x; }"
    link, size = gpuctypes.nvjitlink.nvJitLinkHandle(), ctypes.c_size_t()
    jit.nvJitLinkCreate(link, 3, ["-arch=sm_90", "-lto", "-ptx"])
    for source in (caller, callee):
        unit = gpuctypes.compile(source, "lto_90")
        jit.nvJitLinkAddData(link, jit.NVJITLINK_INPUT_LTOIR, unit, len(unit), "unit")
    jit.nvJitLinkComplete(link)
    jit.nvJitLinkGetLinkedPtxSize(link, size)
    jit.nvJitLinkGetLinkedPtx(link, ptx := ctypes.create_string_buffer(size.value))
    print(b"12345" in ptx.value, b"call" in ptx.value)
    from gpuctypes.devices._compiling.binaries import check_for_cuda
    try:
        check_for_cuda(unit)
    except ValueError as error:
        print(error)
    """


@pytest.mark.parametrize("extra", EXTRAS)
def test_lto_units_are_linked_and_inlined_by_nvjitlink(extra):
    sites = [str(toolchain.prefix(name)) for name in EXTRAS[extra]]
    inlined, refusal = run_python(f"\n    import sys; sys.path += {sites}{LINK}").splitlines()
    assert (inlined, "link it with gpuctypes.nvjitlink" in refusal) == ("True False", True)


@pytest.mark.runtimes("cuda")
def test_lto_ir_must_be_linked_before_it_loads(device):
    with pytest.raises(ValueError, match="link it"):
        device.load(gpuctypes.compile(SOURCE, device.target.replace("sm", "lto")))


def test_an_old_nvrtc_leaves_the_locale_alone():
    output = run_python(
        f"""
        import contextlib, locale, gpuctypes
        for source in ({SOURCE!r}, "broken"):
            with contextlib.suppress(gpuctypes.CompileError):
                gpuctypes.compile(source, "sm_80")
            print(locale.getpreferredencoding(False))
        """,
        GPUCTYPES_NVRTC_PATH=toolchain.prefix("cuda-11.8") / "nvidia/cuda_nvrtc",
        LC_ALL="C.UTF-8",
        PYTHONUTF8=0,  # the default from Python 3.15 would hide the locale
    )
    assert output.split() == ["UTF-8", "UTF-8"]


def test_a_files_name_is_not_taken_for_its_text(tmp_path):
    (file := tmp_path / "kernel.cu").write_text("__global__ void k() {}")
    with pytest.raises(TypeError, match=r"pass Path\("):
        gpuctypes.compile(str(file), "sm_80")

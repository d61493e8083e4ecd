"""Which copy of a CUDA toolkit's library is taken, where there are several."""

import json
import os
import sys

import pytest
from support import BARE_MACHINE, build_library, build_mock, clean_environment, run, run_python

import toolchain
from gpuctypes._report.libraries import LIBRARIES

# As NVIDIA ships them: the wheel's folder in CUDA 12, and each major's file and own version.
SHIPPED = {
    "CUDART": ("cuda_runtime/lib", "libcudart.so.12", "libcudart.so.13"),
    "NVRTC": ("cuda_nvrtc/lib", "libnvrtc.so.12", "libnvrtc.so.13"),
    "NVJITLINK": ("nvjitlink/lib", "libnvJitLink.so.12", "libnvJitLink.so.13"),
    "NVFATBIN": ("nvfatbin/lib", "libnvfatbin.so.12", "libnvfatbin.so.13"),
    "NVVM": ("cuda_nvcc/nvvm/lib64", "libnvvm.so", "libnvvm.so.4"),
    "CUFILE": ("cufile/lib", "libcufile.so.0", "libcufile.so.0"),
    "CUPTI": ("cuda_cupti/lib", "libcupti.so.12", "libcupti.so.13"),
    "CUBLASLT": ("cublas/lib", "libcublasLt.so.12", "libcublasLt.so.13"),
    "CUBLAS": ("cublas/lib", "libcublas.so.12", "libcublas.so.13"),
    "CUFFT": ("cufft/lib", "libcufft.so.11", "libcufft.so.12"),
    "CURAND": ("curand/lib", "libcurand.so.10", "libcurand.so.10"),
    "CUSPARSE": ("cusparse/lib", "libcusparse.so.12", "libcusparse.so.12"),
    "CUSOLVER": ("cusolver/lib", "libcusolver.so.11", "libcusolver.so.12"),
}
# Where a file's name does not tell: the library's own version in CUDA 11.8, 12.4 and 13.0.
VERSIONS = {
    "CURAND": ((10, 3, 0), (10, 3, 5), (10, 4, 0)),
    "CUSPARSE": ((11, 7, 5), (12, 3, 1), (12, 6, 2)),
    "CUSOLVER": ((11, 4, 1), (11, 6, 1), (12, 0, 3)),
}
MATHS = ("NVJITLINK", "CUBLASLT", "CUBLAS", "CUFFT", *VERSIONS)


def mock(folder, key, major, *links):
    """With no run path, so that what it links to must have been loaded first."""
    file, source = SHIPPED[key][max(major, 12) - 11], "int anything;"
    if key in VERSIONS:
        parts = ", ".join(map(str, VERSIONS[key][major - 11]))
        source = f"""int {key.lower()}GetProperty(int part, int* value) {{
            return *value = (int[]){{{parts}}}[part], 0; }}"""
    return build_library(folder / file, source, f"-Wl,-soname,{file},--no-as-needed", *links)


def wheel(site, key, major, *links):
    return mock(
        site / "nvidia" / ("cu13/lib" if major == 13 else SHIPPED[key][0]), key, major, *links
    )


@pytest.fixture(scope="module")
def drivers(tmp_path_factory):
    return {
        major: build_mock(
            tmp_path_factory.mktemp("driver") / "libcuda.so.1", "cuda", f"-DVERSION={major}040"
        )
        for major in (12, 13)
    }


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Has the maths libraries and NVRTC of both majors, linked as the real ones are."""
    site, files = tmp_path_factory.mktemp("site"), {}
    links = {"CUBLAS": ["CUBLASLT"], "CUSPARSE": ["NVJITLINK"], "CUSOLVER": ["CUBLAS", "CUSPARSE"]}
    for major in (12, 13):
        for key in ("NVRTC", *MATHS):
            files[key, major] = wheel(
                site, key, major, *(files[k, major] for k in links.get(key, ()))
            )
    return site, files


def load(*keys, sites=(), loaded=(), **variables):
    """The path of each library or its error, and the files of ours that the process maps."""
    code = f"""{BARE_MACHINE}
        import json, sys
        sys.path += {[str(site) for site in sites]}
        for path in {[str(path) for path in loaded]}:
            ctypes.CDLL(path)
        import gpuctypes._report.libraries, gpuctypes._loading as loader
        def outcome(key):
            try:
                return loader.load(key).path
            except loader.LibraryNotFoundError as error:
                return str(error)
        outcomes = [outcome(key) for key in {keys}]
        mapped = {{line.split()[-1] for line in open("/proc/self/maps") if "/nvidia/" in line}}
        print(json.dumps([outcomes, sorted(mapped)]))
    """
    return json.loads(run_python(code, **variables))


def test_every_toolkit_library_is_listed():
    assert set(SHIPPED) == {key for key, spec in LIBRARIES.items() if spec.toolkits}


@pytest.mark.parametrize("driver", [12, 13])
def test_the_drivers_major_is_taken_with_all_that_it_needs(site, drivers, driver):
    folder, files = site
    keys = ("CUSOLVER", "NVRTC", *MATHS)
    paths, mapped = load(*keys, sites=[folder], GPUCTYPES_CUDA_PATH=drivers[driver])
    assert paths == [str(files[key, driver]) for key in keys]
    assert set(mapped) == set(paths)


@pytest.mark.parametrize("driver", [12, 13])
def test_the_real_wheels_of_both_majors(drivers, driver):
    names = ("cuda-13.5", "nvidia-13", "cuda-12.9", "nvidia-12")
    sites = [toolchain.prefix(name) for name in names]
    keys = [key for key in SHIPPED if key not in MATHS[1:]]
    code = f"""
        import sys
        sys.path += {[str(site) for site in sites]}
        import gpuctypes._report.libraries, gpuctypes._loading as loader
        print(*(loader.load(key).path for key in {keys}), sep="\\n")
    """
    paths = run_python(code, GPUCTYPES_CUDA_PATH=drivers[driver]).splitlines()
    wanted = tuple(str(site) for name, site in zip(names, sites) if f"-{driver}" in name)
    assert [path.startswith(wanted) for path in paths] == [True] * len(keys), paths


def test_a_newer_one_serves_where_it_is_alone_or_asked_for(site, drivers, tmp_path):
    folder, files = site
    driver = {"GPUCTYPES_CUDA_PATH": drivers[12]}
    alone = wheel(tmp_path, "NVRTC", 13)
    assert load("NVRTC", sites=[tmp_path], **driver)[0] == [str(alone)]
    chosen = files["NVRTC", 13]
    assert load("NVRTC", sites=[folder], GPUCTYPES_NVRTC_PATH=chosen, **driver)[0] == [str(chosen)]


def test_a_newer_one_that_has_to_be_asked_is_let_go_again(site, drivers, tmp_path):
    folder, files = site
    mock(tmp_path / "nvidia/toolkit/lib64", "CURAND", 13)
    variables = {"CUDA_HOME": tmp_path / "nvidia/toolkit", "GPUCTYPES_CUDA_PATH": drivers[12]}
    paths, mapped = load("CURAND", sites=[folder], **variables)
    assert paths == mapped == [str(files["CURAND", 12])]


def test_cublaslt_goes_with_the_cublas_that_was_asked_for(site, drivers):
    folder, files = site
    chosen = {"GPUCTYPES_CUBLAS_PATH": files["CUBLAS", 12], "GPUCTYPES_CUDA_PATH": drivers[13]}
    paths, _ = load("CUBLASLT", "CUBLAS", sites=[folder], **chosen)
    assert paths == [str(files["CUBLASLT", 12]), str(files["CUBLAS", 12])]


def test_the_path_is_known_before_the_library_is_opened(site, drivers):
    code = f"""
        import sys
        sys.path.append({str(site[0])!r})
        import gpuctypes._report.libraries, gpuctypes._loading as loader
        print(loader.expected_path("NVRTC"), "libnvrtc" in open("/proc/self/maps").read())
    """
    assert run_python(code, GPUCTYPES_CUDA_PATH=drivers[12]) == f"{site[1]['NVRTC', 12]} False"


def test_torchs_copies_are_shared_and_its_installation_gives_the_rest(site, drivers, tmp_path):
    """torch has CUDA 12's wheels, on a machine whose driver and toolkit are of CUDA 13."""
    _, files = site
    keys = ("CUBLASLT", "CUFFT", "CURAND", "NVRTC")
    for key in keys:
        mock(tmp_path / "13/lib64", key, 13)
        mock(tmp_path / "12/lib64", key, 12)
    variables = {"CUDA_PATH": tmp_path / "13", "CUDA_HOME": tmp_path / "12"}
    paths, _ = load(
        *keys, loaded=[files["CUBLASLT", 12]], GPUCTYPES_CUDA_PATH=drivers[13], **variables
    )
    assert paths == [str(files[key, 12]) for key in keys]


def test_the_major_in_use_beats_an_earlier_step(site, drivers, tmp_path):
    folder, files = site
    loaded = mock(tmp_path / "elsewhere", "CUDART", 12)
    paths, _ = load("CUFFT", sites=[folder], loaded=[loaded], GPUCTYPES_CUDA_PATH=drivers[13])
    assert paths == [str(files["CUFFT", 12])]


@pytest.mark.parametrize("variable", ["CUDA_HOME", "CONDA_PREFIX", "loaded"])
def test_the_folders_of_a_toolkit_and_of_conda(tmp_path, variable):
    folders = {"CUDART": "lib64", "CUPTI": "extras/CUPTI/lib64", "NVVM": "nvvm/lib64"}
    if variable != "CUDA_HOME":
        folders["CUDART"] = "lib" if variable == "CONDA_PREFIX" else "targets/x86_64-linux/lib"
    files = {key: mock(tmp_path / folder, key, 12) for key, folder in folders.items()}
    how = {"loaded": [files["CUDART"]]} if variable == "loaded" else {variable: tmp_path}
    assert load("NVVM", "CUPTI", "CUDART", **how)[0] == [str(files[k]) for k in reversed(folders)]


@pytest.mark.parametrize("key", ["CURAND", "CUSOLVER"])
def test_a_cuda_11_copy_under_todays_name(site, tmp_path, key):
    old = wheel(tmp_path, key, 11)
    [message], mapped = load(key, sites=[tmp_path])
    assert f"at {old}: it is older than CUDA 12" in message.splitlines()[0]
    assert "pip install" in message.splitlines()[-1]
    assert mapped == []
    assert load(key, sites=[tmp_path, site[0]])[0][0].startswith(str(site[0]))


def test_the_real_cuda_11_runtime_is_refused_even_when_asked_for():
    folder = toolchain.prefix("cuda-11.8") / "nvidia/cuda_runtime"
    code = """
        import gpuctypes, gpuctypes.cudart as cudart
        try:
            cudart.cudaMalloc
        except gpuctypes.UnavailableError as error:
            print(error.is_broken, error.problem)
    """
    message = run_python(code, GPUCTYPES_CUDART_PATH=folder)
    assert message.startswith("False GPUCTYPES_CUDART_PATH is set to")
    assert message.endswith("older than CUDA 12, the oldest that gpuctypes supports")


def test_a_missing_dependency_says_what_to_install(site, tmp_path):
    wheel(tmp_path, "CUSPARSE", 12, site[1]["NVJITLINK", 12])
    [message], _ = load("CUSPARSE", sites=[tmp_path])
    assert "cannot load: libnvJitLink.so.12: cannot open" in message.splitlines()[0]
    assert message.splitlines()[-1].startswith(
        "It needs libnvJitLink.so.12: pip install nvidia-nvj"
    )


def test_a_cuda_11_copy_that_lacks_its_dependency_is_not_worth_mending(tmp_path):
    old = build_library(
        tmp_path / "libcublas.so.11", "int anything;", "-Wl,-soname,libcublas.so.11"
    )
    wheel(tmp_path, "CUSOLVER", 11, old)
    [message], _ = load("CUSOLVER", sites=[tmp_path])
    assert "too old a release: pip install nvidia-cusolver" in message.splitlines()[-1]


def test_stubs_are_passed_over(tmp_path):
    stub = "int nvmlSystemGetCudaDriverVersion_v2(int* version) { return 9; }"
    build_library(tmp_path / "toolkit/stubs/libnvidia-ml.so.1", "int anything;")
    build_library(tmp_path / "copied/libnvidia-ml.so.1", stub)
    build_library(tmp_path / "toolkit/lib64/libnvidia-ml.so.1", "int anything;")
    mock(tmp_path / "toolkit/stubs", "CUFFT", 13)
    real = [build_library(tmp_path / "real/libnvidia-ml.so.1", "int anything;")]
    real += [mock(tmp_path / "real", "CUFFT", 13)]
    folders = (str(tmp_path / folder) for folder in ("toolkit/stubs", "copied", "real"))
    variables = {"LD_LIBRARY_PATH": os.pathsep.join(folders), "CUDA_HOME": tmp_path / "toolkit"}
    assert load("NVML", "CUFFT", **variables)[0] == list(map(str, real))


def test_the_report_warns_of_a_newer_major(site, drivers):
    paths = {f"GPUCTYPES_{key}_PATH": "/nonexistent" for key in LIBRARIES}
    paths.update(GPUCTYPES_CUDA_PATH=drivers[12], GPUCTYPES_NVRTC_PATH=site[1]["NVRTC", 13])
    paths.update(GPUCTYPES_CUFFT_PATH=site[1]["CUFFT", 12])
    for driver, warning in [(12, "may not work: NVRTC."), (13, "NVRTC from 13, CUFFT from 12.")]:
        environment = clean_environment(**{**paths, "GPUCTYPES_CUDA_PATH": drivers[driver]})
        assert warning in run(sys.executable, "-m", "gpuctypes", env=environment).stdout


@pytest.mark.parametrize("key", ["CUDART", "CUFFT", "NVRTC"])
@pytest.mark.parametrize(
    ("in_toolkit", "in_wheel", "taken"),
    [("1.55", "8.90", "wheel"), ("", "", "wheel"), ("8.90", "8.90", "wheel"), ("10.1", "8.90", "")],
)
def test_an_older_toolkit_does_not_displace_a_wheel(tmp_path, key, in_toolkit, in_wheel, taken):
    own, theirs = mock(tmp_path / "toolkit/lib64", key, 12), wheel(tmp_path / "site", key, 12)
    if in_toolkit:
        own = own.rename(f"{own}.{in_toolkit}")
        version = f"{theirs.suffix[1:]}.{in_wheel}"
        (tmp_path / f"site/{LIBRARIES[key].distribution}_cu12-{version}.dist-info").mkdir()
    how = {"sites": [tmp_path / "site"], "CUDA_HOME": tmp_path / "toolkit"}
    assert load(key, **how)[0] == [str(theirs if taken else own)]
    assert load(key, **how, **{f"GPUCTYPES_{key}_PATH": own})[0] == [str(own)]


@pytest.mark.parametrize(("release", "major"), [("12.9", 12), ("13.0", 13)])
def test_nvvm_is_known_by_its_banner(tmp_path, drivers, release, major):
    source = "int nvvmVersion(int* a, int* b) { return *a = 2, 0; }"
    source += f'const char banner[] = "Cuda compilation tools, release {release}, V{release}.88";'
    build_library(tmp_path / "nvvm/libnvvm.so.4", source)
    files = {each: mock(tmp_path / str(each), "NVRTC", each) for each in (12, 13)}
    folders = os.pathsep.join(str(tmp_path / name) for name in ("nvvm", "12", "13"))
    paths, _ = load("NVVM", "NVRTC", LD_LIBRARY_PATH=folders, GPUCTYPES_CUDA_PATH=drivers[13])
    assert paths[1] == str(files[major])

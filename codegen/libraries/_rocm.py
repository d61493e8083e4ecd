"""What ROCm's libraries share."""

from functools import partial

from codegen.description import Family, Library

ROOTS = ("ROCM_PATH", "HIP_PATH")
PLACES = ("/opt/rocm/lib", "/opt/rocm/lib64", "/opt/rocm-*/lib", "{ProgramFiles}/AMD/ROCm/*/bin")
IN_TRITON = "triton/backends/amd/include"
ROCM = Family(
    "ROCm", ("amdhip64", "hiprtc", "hsa-runtime64", "amd_comgr"), one_folder=True, dlpack_device=10
)

rocm_library = partial(
    Library,
    roots=ROOTS,
    wheels=("_rocm_sdk_core/lib", "_rocm_sdk_core/bin", "torch/lib"),
    places=PLACES,
    family=ROCM,
    optional=False,
    remedy="Install ROCm, or set ROCM_PATH to its folder",
)

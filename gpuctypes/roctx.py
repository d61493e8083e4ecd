"""ROCTx, which names ranges for a profiler.

Covers ROCm 6.2, ROCm 7.1.
Written by generate.sh: do not edit.
"""
# fmt: off
# ruff: noqa: E501, I001, RUF100

from . import _attach

ROCTX_H_ = 1
ROCTX_VERSION_MAJOR = 4
ROCTX_VERSION_MINOR = 1


def _tables(schema):
    """Every other name is built from these. See gpuctypes/_schema.py."""
    return schema.Tables(
        libraries=(
            schema.Library(
                key="ROCTX",
                title="ROCTx",
                stem="roctx64",
                headers=("roctracer/roctx.h",),
                remedy="Install ROCm's roctracer package, or set ROCM_PATH",
                linux=("librocprofiler-sdk-roctx.so.1", "libroctx64.so.4"),
                roots=("ROCM_PATH", "HIP_PATH"),
                wheels=("_rocm_sdk_libraries*/lib", "_rocm_sdk_libraries*/bin", "_rocm_sdk_core/lib", "_rocm_sdk_core/bin", "torch/lib"),
                places=("/opt/rocm/lib", "/opt/rocm/lib64", "/opt/rocm-*/lib", "{ProgramFiles}/AMD/ROCm/*/bin"),
                family=schema.Family(
                    name="ROCm",
                    members=("amdhip64", "hiprtc", "hsa-runtime64", "amd_comgr", "amd_smi", "roctx64", "rccl", "hipblas", "hipblaslt", "hipfft", "hiprand", "hipsolver", "hipsparse"),
                    shared_wheels=("torch",),
                    one_folder=True,
                    dlpack_device=10,
                ),
            ),
        ),
        aliases="""
roctxMark: roctxMarkA
roctxRangePush: roctxRangePushA
roctxRangeStart: roctxRangeStartA
roctx_range_id_t: uint64_t
uint32_t: unsigned int
uint64_t: unsigned long long
""",
        functions={
            "ROCTX": """
roctxMarkA: void, const char* message
roctxRangePop: int
roctxRangePushA: int, const char* message
roctxRangeStartA: roctx_range_id_t, const char* message
roctxRangeStop: void, roctx_range_id_t id
roctx_version_major: uint32_t
roctx_version_minor: uint32_t
""",
        },
    )


__getattr__, __dir__ = _attach(globals(), table_format=1)

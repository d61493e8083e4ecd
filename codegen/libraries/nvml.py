from codegen.description import (
    EVERY_NAME,
    Change,
    Headers,
    Length,
    Library,
    Pinned,
    Since,
    Status,
    VersionCall,
)
from codegen.libraries import _nvidia

NVML = Library(
    key="NVML",
    title="NVML",
    stem="nvidia-ml",
    headers=("nvml.h",),
    linux=("libnvidia-ml.so.1",),
    windows=("nvml.dll",),
    places=(*_nvidia.DRIVER_PLACES, "{ProgramFiles}/NVIDIA Corporation/NVSMI"),
    family=_nvidia.WITH_THE_DRIVER,
    from_driver=True,
    stub_status=9,  # NVML_ERROR_DRIVER_NOT_LOADED
    version=VersionCall("nvmlSystemGetCudaDriverVersion_v2", "packed", (1000, 10)),
    remedy=_nvidia.INSTALL_THE_DRIVER,
)

_BEFORE_12_9 = tuple(
    Headers(f"CUDA {version}", (Pinned(f"nvml-{version}", "nvidia/nvml_dev/include"),))
    for version in ("12.1", "12.2", "12.4", "12.6", "12.8")
)
_FIELD_IDS = "NVML_FI_(?!MAX).*"
_PROCESSES = r"(struct_)?nvmlProcessInfo_s?t|nvmlDeviceGet\w+RunningProcesses_v3"
_WITH_RENAMED_FIELDS = "struct_nvml(GpuFabricInfo_t|VgpuScheduler(Log|GetState)_st)"
_IN_12_8 = r"NVML_CC_KEY_ROTATION_\w+|nvml(DeviceGet)?Vgpu\w*Placement\w+"


def _change(label: str, symbol: str, names: str, headers: str = "") -> Change:
    """The version call tells nothing before nvmlInit, so a function that it brought tells."""
    return Change(label, "NVML", Since(symbol=symbol), names, headers or label)


MODULE = _nvidia.cuda_module(
    title="NVML, which reads and sets a GPU's state",
    libraries=(NVML,),
    releases=(*_BEFORE_12_9, *_nvidia.releases("nvml_dev")),
    skip={"NVML_VGPU_(PGPU_)?VIRTUALIZATION_CAP_MIGRATION": "a range of bits, 0:0, and no value"},
    version_macros=("NVML_API_VERSION",),
    take_newest=(
        "NVML_FI_MAX|NVML_GPU_INSTANCE_PROFILE_COUNT|NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_DEGRADED_BW",
        "struct_nvmlGpmMetricsGet_t",  # its last field, an array, grew
    ),
    macro_enums=(_FIELD_IDS,),
    changes=(
        # The first 535 drivers had a longer record for a process, and the next took that back.
        _change("CUDA 12.2", "nvmlDeviceGetConfComputeMemSizeInfo", _PROCESSES),
        _change(
            "CUDA 12.2.2",
            "nvmlDeviceGetRunningProcessDetailList",
            f"{_PROCESSES}|{_WITH_RENAMED_FIELDS}",
            "CUDA 12.4",
        ),
        # Twice, a release gave some field ids other numbers, and a later one took that back.
        _change(
            "CUDA 12.5", "nvmlDeviceGetCapabilities", f"{_FIELD_IDS}|nvmlEventTypeAll", "CUDA 12.6"
        ),
        _change(
            "CUDA 12.8",
            "nvmlDeviceGetDramEncryptionMode",
            f"{_FIELD_IDS}|nvmlEventTypeAll|{_IN_12_8}",
        ),
        _change("CUDA 12.9", "nvmlDeviceGetHandleByUUIDV", _FIELD_IDS),
        _change("CUDA 13", "nvmlDeviceGetPdi", EVERY_NAME, "CUDA 13.5"),
        _change("CUDA 13.0.2", "nvmlDeviceGetHostname_v1", _FIELD_IDS, "CUDA 13.5"),
    ),
    statuses=(
        Status(
            "nvmlReturn_t",
            ("NVML_SUCCESS",),
            "nvmlErrorString",
            answers={"nvml(System)?EventSetWait.*": ("NVML_ERROR_TIMEOUT",)},
        ),
    ),
    hints={
        "NVML_ERROR_UNINITIALIZED": "Call nvmlInit() first.",
        "NVML_ERROR_ARGUMENT_VERSION_MISMATCH": (
            "Set the struct's `version` field to its constant, such as nvmlMemory_v2."
        ),
        "NVML_ERROR_LIB_RM_VERSION_MISMATCH": (
            "NVML and the kernel module differ in version: reboot after a driver update."
        ),
    },
    lengths={
        r".*\.[pv]gpuMetadata": Length(("bufferSize",), unit_bits=8),
        r"nvml\w+\.(name|partNumber|version|serial|\w*[uU]uid|vmId|vgpu\w+)": (
            "length|size|bufferSize"
        ),
        r"nvmlDeviceGetGspFirmwareVersion\.version": 64,  # NVML_GSP_FIRMWARE_VERSION_BUF_SIZE
        r".*\.(infos|pids|values|clocksMHz|addresses|timestamps|deviceArray|devices)": (
            "count|(info|values|page|device)Count"
        ),
        r".*\.(samples|utilization(Samples)?|sessionInfos?|hwbcEntries)": (
            r"\w*(Samples|sample|session|hwbc)Count"
        ),
        r".*\.(vgpuInstances|vgpuTypeIds)": "vgpuCount",
        r".*\.(cpuSet|nodeSet)": "cpuSetSize|nodeSetSize",
    },
    binary=(r".*\.(clusterUuid|opaqueData)",),
)

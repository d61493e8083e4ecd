from codegen.description import (
    Change,
    Length,
    Lifetime,
    Since,
    Status,
    VersionCall,
)
from codegen.libraries import _nvidia

_SUBFOLDERS = ("extras/CUPTI/lib64", "extras/CUPTI/lib/x64")
# A DLL is named for CUPTI's own release: 2022.4 came with CUDA 12.0, 2025.3 with 13.0.
_DLLS_OF_13 = ("cupti64_13", "cupti64_2025.3", "cupti64_2025.4", "cupti64_2026")
_DLLS_OF_12 = ("cupti64_2022.4", "cupti64_2023", "cupti64_2024", "cupti64_2025.1", "cupti64_2025.2")
_TRACING = ("result", "version", "callbacks", "activity", "activity_deprecated")
_COUNTERS = (
    *("events", "metrics", "target", "profiler_target", "profiler_host", "range_profiler"),
    *("pmsampling", "pcsampling", "sass_metrics"),
)
_COUNTED_IN_BYTES = (
    "eventIdArray",
    "eventValueArray",
    "eventValueBuffer",
    "propIdArray",
    "propValueArray",
)
_PARAMETERS = r"(struct_)?(CUpti_(\w+Params|ActivityConfig)(_STRUCT_SIZE)?|\w+_params_st)"

CUPTI = _nvidia.toolkit_library(
    key="CUPTI",
    title="CUPTI",
    stem="cupti",
    headers=(
        "cupti.h",
        *(f"cupti_{part}.h" for part in (*_TRACING, *_COUNTERS)),
        "cupti_*_cbid.h",
        # The structs through which a callback reads a call's arguments.
        "generated_cuda*_meta.h",
        "generated_nvtx_meta.h",
    ),
    linux=("libcupti.so.13", "libcupti.so.12"),
    windows=("cupti64_13.dll", "cupti64_2025.2.1.dll"),
    wheel="cuda_cupti",
    package="cuda-cupti",
    # Left alone, it takes the first on the library path, which may be of another release. They
    # take a tenth of a second or more to load, and only the counters need them.
    companions=("libnvperf_*.so", "nvperf_*.dll"),
    companions_for=tuple(
        f"cupti{api}"
        for api in (
            "Profiler",
            "RangeProfiler",
            "PmSampling",
            "PCSampling",
            "Sass",
            "DeviceGetChip",
        )
    ),
    subfolders=_SUBFOLDERS,
    places=_nvidia.places_below(*_SUBFOLDERS),
    # Before CUDA 13 it is a plain count, such as 28, and so all in the last part.
    version=VersionCall("cuptiGetVersion", "packed", (10_000, 100, 1)),
    # 13's version call fails without a driver.
    toolkits={
        13: Since(symbol="cuptiSubscribe_v2", files=("libcupti.so.13", *_DLLS_OF_13)),
        12: Since((0, 0, 19), files=("libcupti.so.12", *_DLLS_OF_12)),
    },
)

MODULE = _nvidia.toolkit_module(
    title="CUPTI, which traces and profiles what a GPU does",
    libraries=(CUPTI,),
    releases=_nvidia.releases_with(("cuda_cupti", "nvtx"), "13.0", "13.2"),
    installed=_nvidia.installed("extras/CUPTI/include"),
    stand_ins=("../supplement/cupti",),
    flags=("-DNVTX_NO_IMPL",),
    lazy_constants=True,
    # There cupti_activity.h packs every record. That moves fields, or the size, of these alone.
    alignments_on_windows=dict.fromkeys(
        ("struct_CUpti_ActivityFieldLayoutEntry", "struct_CUpti_ActivityApiCbidOptions"), 1
    ),
    # The records that state their own size only grew, but an older CUPTI may refuse the new size.
    changes=(
        Change(
            "CUDA 13.2",
            "CUPTI",
            Since(symbol="cuptiActivityEnable_v2"),
            "(struct_)?CUpti_ActivityNvLink[23]|CUPTI_MAX_NVLINK_PORTS|CUPTI_NVLINK_INVALID_PORT"
            "|CUPTI_DRIVER_TRACE_CBID_cuStream\\w+ToCig"
            f"|CUPTI_INVALID_(CONTEXT|STREAM)_ID|{_PARAMETERS}",
            headers="CUDA 13.2",
        ),
        Change(
            "CUDA 13.4",
            "CUPTI",
            Since(symbol="cuptiGetCudaEventId"),
            f"union_CUpti_ActivityNvLink5_idDev[01]|{_PARAMETERS}",
        ),
    ),
    borrows=("cuda", "cudart"),
    version_macros=("CUPTI_API_VERSION",),
    take_newest=(
        "[A-Z_]+(KIND_COUNT|CBID_[A-Z_]*SIZE|FIELD_MAX)",
        # These keep their layout: only the type of a member was renamed.
        "union_CUpti_Activity(Environment_data|Pcie_attr)",
    ),
    renamed=(
        r"CUPTI_\w+_CBID_cuda(\d+|\w+_v[23](_ptsz)?_v\d+)",
        r"CUPTI_ACTIVITY_ATTR_(CIG_MODE|\w+_GRAPH_LEVEL_TRACE)",
    ),
    statuses=(
        Status(
            "CUptiResult",
            ("CUPTI_SUCCESS",),
            "cuptiGetResultString",
            answers={
                "cuptiActivityGetNextRecord.*": ("CUPTI_ERROR_MAX_LIMIT_REACHED",),
                "cuptiGetLastError": (".*",),  # its result is an earlier call's
            },
        ),
    ),
    hints={
        "CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED": (
            "Another profiler, such as torch's or Nsight, is using CUPTI in this process."
        ),
        "CUPTI_ERROR_INSUFFICIENT_PRIVILEGES": (
            "The driver lets only an administrator read performance counters."
        ),
    },
    callbacks=dict.fromkeys(
        (
            "cuptiSubscribe.callback",
            "cuptiSubscribe_v2.callback",
            "cuptiRegisterComputeCrcCallback.funcComputeCubinCrc",
            "cuptiKernelReplaySubscribeUpdate.updateFunc",
            "cuptiActivityRegisterCallbacks.funcBufferRequested",
            "cuptiActivityRegisterCallbacks.funcBufferCompleted",
            "cuptiActivityRegisterCallbacks_v2.funcBufferRequested",
            "cuptiActivityRegisterCallbacks_v2.funcBufferCompleted",
            "cuptiActivityRegisterTimestampCallback.funcTimestamp",
        ),
        Lifetime.FOREVER,
    ),
    stream_types=("CUstream",),
    binary=(r".*\.luid",),
    lengths={
        **{
            rf".*\.{name}": Length((f"{name}SizeBytes",), unit_bits=8) for name in _COUNTED_IN_BYTES
        },
        r"cuptiActivityGetNextRecord\w*\.buffer": "validBufferSizeBytes",
        r".*\.value": "valueSize",
        r"cuptiActivityConfigureUnifiedMemoryCounter\.config": "count",
    },
)

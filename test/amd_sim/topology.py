"""The machine that the driver describes in sysfs: one CPU and one small gfx1030 card."""

from __future__ import annotations

import os
import struct
from pathlib import Path

NAME = "Simulated AMD GPU"
GPU_ID = 1030
VRAM_BYTES = 2 << 30
# What its sensors always say.
VRAM_USED, BUSY_PERCENT, EDGE_CELSIUS, HOTSPOT_CELSIUS, WATTS = 5 << 20, 37, 54, 61, 42

_FIRST_SIMD = 0x80001000
_PCIE = 2
_SYSTEM_HEAP, _HOST_INVISIBLE_HEAP = 0, 2
_AQL_DOORBELLS = 2 << 12
_DEBUG_FIRMWARE = 1 << 29  # without it, ROCm 7.2 cannot start again after hsa_shut_down
_GPU_DATA_CACHE = 9


def _lines(**properties: int) -> str:
    return "\n".join(f"{name} {value}" for name, value in properties.items())


def _memory(heap_type: int, size: int) -> str:
    return _lines(heap_type=heap_type, size_in_bytes=size, flags=0, width=256, mem_clk_max=1000)


_TOPOLOGY = {
    "generation_id": "1",
    "system_properties": _lines(platform_oem=0, platform_id=0, platform_rev=0),
    "nodes/0/name": "",
    "nodes/1/name": "navi21",
    "nodes/0/gpu_id": "0",
    "nodes/0/properties": _lines(
        cpu_cores_count=1,
        cpu_core_id_base=0,
        simd_count=0,
        mem_banks_count=1,
        caches_count=0,
        io_links_count=0,  # a link to the GPU would say that the host can reach its memory
        max_engine_clk_ccompute=2000,
    ),
    "nodes/0/mem_banks/0/properties": _memory(_SYSTEM_HEAP, 8 << 30),
    "nodes/1/gpu_id": str(GPU_ID),
    "nodes/1/properties": _lines(
        vendor_id=0x1002,
        device_id=0x73BF,
        gfx_target_version=100300,
        unique_id=1,
        domain=0,
        location_id=0x300,
        hive_id=0,
        num_xcc=1,
        drm_render_minor=128,
        capability=_AQL_DOORBELLS | _DEBUG_FIRMWARE,
        fw_version=120,
        sdma_fw_version=83,
        cpu_cores_count=0,
        simd_count=4,
        simd_id_base=_FIRST_SIMD,
        simd_per_cu=2,
        cu_per_simd_array=2,
        simd_arrays_per_engine=1,
        array_count=1,
        wave_front_size=32,
        max_waves_per_simd=16,
        max_slots_scratch_cu=32,
        lds_size_in_kb=64,
        max_engine_clk_fcompute=1000,
        num_cp_queues=8,
        num_gws=64,  # barriers across a grid, without which there is no cooperative launch
        num_sdma_engines=2,
        num_sdma_queues_per_engine=8,
        mem_banks_count=1,
        caches_count=1,
        io_links_count=1,
    ),
    "nodes/1/mem_banks/0/properties": _memory(_HOST_INVISIBLE_HEAP, VRAM_BYTES),
    "nodes/1/io_links/0/properties": _lines(type=_PCIE, node_from=1, node_to=0, weight=20, flags=1),
    "nodes/1/caches/0/properties": _lines(
        processor_id_low=_FIRST_SIMD, level=1, size=16, cache_line_size=64, type=_GPU_DATA_CACHE
    ),
}

# The graphics driver's files, which AMD SMI and RCCL read.
_CARD = {
    "vendor": "0x1002",
    "device": "0x73bf",
    "revision": "0xc1",
    "subsystem_vendor": "0x1002",
    "subsystem_device": "0x0e3a",
    "unique_id": "1",
    "product_name": NAME,
    "gpu_busy_percent": str(BUSY_PERCENT),
    "mem_info_vram_total": str(VRAM_BYTES),
    "mem_info_vram_used": str(VRAM_USED),
    "hwmon/hwmon0/name": "amdgpu",
    "hwmon/hwmon0/temp1_label": "edge",
    "hwmon/hwmon0/temp1_input": str(1000 * EDGE_CELSIUS),
    "hwmon/hwmon0/temp2_label": "junction",
    "hwmon/hwmon0/temp2_input": str(1000 * HOTSPOT_CELSIUS),
    "hwmon/hwmon0/power1_average": str(10**6 * WATTS),
    "drm/card0/dev": "226:0",
    "drm/renderD128/dev": "226:128",
}
# The kernel's gpu_metrics_v1_3: its size and version, six temperatures, three loads, the power.
_METRICS = struct.pack(
    "HBB2H8xH4xH96x", 120, 1, 3, EDGE_CELSIUS, HOTSPOT_CELSIUS, BUSY_PERCENT, WATTS
)


def write(root: Path) -> None:
    """`root` stands for /."""
    kfd, card = root / "sys/devices/virtual/kfd/kfd", root / "sys/devices/pci0000:00/0000:03:00.0"
    files = {root / "sys/module/amdgpu/initstate": "live", root / "dev/dri/renderD128": ""}
    files[root / "usr/share/libdrm/amdgpu.ids"] = f"1.0.0\n73BF,\tC1,\t{NAME}"
    files.update({kfd / "topology" / name: text for name, text in _TOPOLOGY.items()})
    files.update({card / name: text for name, text in _CARD.items()})
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text + "\n")
    (card / "gpu_metrics").write_bytes(_METRICS)
    for empty in (
        "proc",
        "topology/nodes/0/io_links",
        *(f"topology/nodes/{n}/p2p_links" for n in "01"),
    ):
        (kfd / empty).mkdir(exist_ok=True)

    links = {root / "sys/class/kfd/kfd": kfd, root / "sys/bus/pci/devices" / card.name: card}
    for node in (card / "drm").iterdir():
        links.update({root / "sys/class/drm" / node.name: node, node / "device": card})
    for link, target in links.items():
        link.parent.mkdir(parents=True, exist_ok=True)
        link.unlink(missing_ok=True)
        link.symlink_to(os.path.relpath(target, link.parent))

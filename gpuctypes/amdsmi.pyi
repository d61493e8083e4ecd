# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="overload-overlap, overload-cannot-match"

import ctypes as _c
from collections.abc import Callable as _Callable
from typing import Any as _Any, overload as _overload
from typing_extensions import TypeVar as _TypeVar

from . import _typing as _t
from . import amdsmi as _raw
from ._typing.helpers import *

AGG_BW0: int
AMDSMI_ACCELERATOR_DECODER: int
AMDSMI_ACCELERATOR_DMA: int
AMDSMI_ACCELERATOR_ENCODER: int
AMDSMI_ACCELERATOR_JPEG: int
AMDSMI_ACCELERATOR_MAX: int
AMDSMI_ACCELERATOR_PARTITION_CPX: int
AMDSMI_ACCELERATOR_PARTITION_DPX: int
AMDSMI_ACCELERATOR_PARTITION_INVALID: int
AMDSMI_ACCELERATOR_PARTITION_MAX: int
AMDSMI_ACCELERATOR_PARTITION_MEM_ALLOC_ALL: int
AMDSMI_ACCELERATOR_PARTITION_MEM_ALLOC_CAPPING: int
AMDSMI_ACCELERATOR_PARTITION_MEM_ALLOC_INVALID: int
AMDSMI_ACCELERATOR_PARTITION_QPX: int
AMDSMI_ACCELERATOR_PARTITION_SPX: int
AMDSMI_ACCELERATOR_PARTITION_TPX: int
AMDSMI_ACCELERATOR_XCC: int
AMDSMI_AFFINITY_SCOPE_NODE: int
AMDSMI_AFFINITY_SCOPE_SOCKET: int
AMDSMI_AGG_BW0: int
AMDSMI_APU_MAX_CORES: int
AMDSMI_APU_MAX_IPU: int
AMDSMI_APU_MAX_L3: int
AMDSMI_APU_V24_CORES: int
AMDSMI_AVERAGE_POWER: int
AMDSMI_CACHE_PROPERTY_CPU_CACHE: int
AMDSMI_CACHE_PROPERTY_DATA_CACHE: int
AMDSMI_CACHE_PROPERTY_ENABLED: int
AMDSMI_CACHE_PROPERTY_INST_CACHE: int
AMDSMI_CACHE_PROPERTY_SIMD_CACHE: int
AMDSMI_CARD_FORM_FACTOR_CEM: int
AMDSMI_CARD_FORM_FACTOR_OAM: int
AMDSMI_CARD_FORM_FACTOR_PCIE: int
AMDSMI_CARD_FORM_FACTOR_UNKNOWN: int
AMDSMI_CLK_LIMIT_MAX: int
AMDSMI_CLK_LIMIT_MIN: int
AMDSMI_CLK_TYPE_DCEF: int
AMDSMI_CLK_TYPE_DCLK0: int
AMDSMI_CLK_TYPE_DCLK1: int
AMDSMI_CLK_TYPE_DF: int
AMDSMI_CLK_TYPE_FIRST: int
AMDSMI_CLK_TYPE_GFX: int
AMDSMI_CLK_TYPE_MEM: int
AMDSMI_CLK_TYPE_PCIE: int
AMDSMI_CLK_TYPE_SOC: int
AMDSMI_CLK_TYPE_SYS: int
AMDSMI_CLK_TYPE_VCLK0: int
AMDSMI_CLK_TYPE_VCLK1: int
AMDSMI_CLK_TYPE__MAX: int
AMDSMI_CNTR_CMD_START: int
AMDSMI_CNTR_CMD_STOP: int
AMDSMI_COARSE_DECODER_ACTIVITY: int
AMDSMI_COARSE_GRAIN_GFX_ACTIVITY: int
AMDSMI_COARSE_GRAIN_MEM_ACTIVITY: int
AMDSMI_COMPUTE_PARTITION_CPX: int
AMDSMI_COMPUTE_PARTITION_DPX: int
AMDSMI_COMPUTE_PARTITION_INVALID: int
AMDSMI_COMPUTE_PARTITION_MEM_ALLOC_ALL: int
AMDSMI_COMPUTE_PARTITION_MEM_ALLOC_CAPPING: int
AMDSMI_COMPUTE_PARTITION_MEM_ALLOC_INVALID: int
AMDSMI_COMPUTE_PARTITION_QPX: int
AMDSMI_COMPUTE_PARTITION_SPX: int
AMDSMI_COMPUTE_PARTITION_TPX: int
AMDSMI_COMPUTE_TRAY_TYPE_HELIOS_P: int
AMDSMI_COMPUTE_TRAY_TYPE_HELIOS_R: int
AMDSMI_COMPUTE_TRAY_TYPE_TITAN: int
AMDSMI_COMPUTE_TRAY_TYPE_UNKNOWN: int
AMDSMI_CONTAINER_DOCKER: int
AMDSMI_CONTAINER_LXC: int
AMDSMI_CPER_NOTIFY_TYPE_BOOT: int
AMDSMI_CPER_NOTIFY_TYPE_CMC: int
AMDSMI_CPER_NOTIFY_TYPE_CPE: int
AMDSMI_CPER_NOTIFY_TYPE_CXL_COMPONENT: int
AMDSMI_CPER_NOTIFY_TYPE_DMAR: int
AMDSMI_CPER_NOTIFY_TYPE_INIT: int
AMDSMI_CPER_NOTIFY_TYPE_MCE: int
AMDSMI_CPER_NOTIFY_TYPE_NMI: int
AMDSMI_CPER_NOTIFY_TYPE_PCIE: int
AMDSMI_CPER_NOTIFY_TYPE_PEI: int
AMDSMI_CPER_NOTIFY_TYPE_SEA: int
AMDSMI_CPER_NOTIFY_TYPE_SEI: int
AMDSMI_CPER_SEV_FATAL: int
AMDSMI_CPER_SEV_NON_FATAL_CORRECTED: int
AMDSMI_CPER_SEV_NON_FATAL_UNCORRECTED: int
AMDSMI_CPER_SEV_NUM: int
AMDSMI_CPER_SEV_UNUSED: int
AMDSMI_CURRENT_POWER: int
AMDSMI_DATE_FORMAT: str
AMDSMI_DEV_PERF_LEVEL_AUTO: int
AMDSMI_DEV_PERF_LEVEL_DETERMINISM: int
AMDSMI_DEV_PERF_LEVEL_FIRST: int
AMDSMI_DEV_PERF_LEVEL_HIGH: int
AMDSMI_DEV_PERF_LEVEL_LAST: int
AMDSMI_DEV_PERF_LEVEL_LOW: int
AMDSMI_DEV_PERF_LEVEL_MANUAL: int
AMDSMI_DEV_PERF_LEVEL_STABLE_MIN_MCLK: int
AMDSMI_DEV_PERF_LEVEL_STABLE_MIN_SCLK: int
AMDSMI_DEV_PERF_LEVEL_STABLE_PEAK: int
AMDSMI_DEV_PERF_LEVEL_STABLE_STD: int
AMDSMI_DEV_PERF_LEVEL_UNKNOWN: int
AMDSMI_EVNT_FIRST: int
AMDSMI_EVNT_GRP_INVALID: int
AMDSMI_EVNT_GRP_XGMI: int
AMDSMI_EVNT_GRP_XGMI_DATA_OUT: int
AMDSMI_EVNT_LAST: int
AMDSMI_EVNT_XGMI_0_BEATS_TX: int
AMDSMI_EVNT_XGMI_0_NOP_TX: int
AMDSMI_EVNT_XGMI_0_REQUEST_TX: int
AMDSMI_EVNT_XGMI_0_RESPONSE_TX: int
AMDSMI_EVNT_XGMI_1_BEATS_TX: int
AMDSMI_EVNT_XGMI_1_NOP_TX: int
AMDSMI_EVNT_XGMI_1_REQUEST_TX: int
AMDSMI_EVNT_XGMI_1_RESPONSE_TX: int
AMDSMI_EVNT_XGMI_DATA_OUT_0: int
AMDSMI_EVNT_XGMI_DATA_OUT_1: int
AMDSMI_EVNT_XGMI_DATA_OUT_2: int
AMDSMI_EVNT_XGMI_DATA_OUT_3: int
AMDSMI_EVNT_XGMI_DATA_OUT_4: int
AMDSMI_EVNT_XGMI_DATA_OUT_5: int
AMDSMI_EVNT_XGMI_DATA_OUT_FIRST: int
AMDSMI_EVNT_XGMI_DATA_OUT_LAST: int
AMDSMI_EVNT_XGMI_FIRST: int
AMDSMI_EVNT_XGMI_LAST: int
AMDSMI_EVT_NOTIF_FIRST: int
AMDSMI_EVT_NOTIF_GPU_POST_RESET: int
AMDSMI_EVT_NOTIF_GPU_PRE_RESET: int
AMDSMI_EVT_NOTIF_LAST: int
AMDSMI_EVT_NOTIF_MIGRATE_END: int
AMDSMI_EVT_NOTIF_MIGRATE_START: int
AMDSMI_EVT_NOTIF_NONE: int
AMDSMI_EVT_NOTIF_PAGE_FAULT_END: int
AMDSMI_EVT_NOTIF_PAGE_FAULT_START: int
AMDSMI_EVT_NOTIF_PROCESS_END: int
AMDSMI_EVT_NOTIF_PROCESS_START: int
AMDSMI_EVT_NOTIF_QUEUE_EVICTION: int
AMDSMI_EVT_NOTIF_QUEUE_RESTORE: int
AMDSMI_EVT_NOTIF_RING_HANG: int
AMDSMI_EVT_NOTIF_THERMAL_THROTTLE: int
AMDSMI_EVT_NOTIF_UNMAP_FROM_GPU: int
AMDSMI_EVT_NOTIF_VMFAULT: int
AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_ACTIVE: int
AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_CONFIGURED: int
AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_ERROR: int
AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_READY: int
AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_UNCONFIGURED: int
AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_UNKNOWN: int
AMDSMI_FABRIC_ACTIVE_ACCELERATORS_BITMAP_SIZE: int
AMDSMI_FABRIC_LABEL_MAX_LENGTH: int
AMDSMI_FABRIC_MAX_LOCAL_GPUS: int
AMDSMI_FABRIC_NPA_ADDRESS_MODE_SOURCE_ALIASING: int
AMDSMI_FABRIC_NPA_ADDRESS_MODE_SOURCE_IDENTIFICATION: int
AMDSMI_FABRIC_NPA_ADDRESS_MODE_UNKNOWN: int
AMDSMI_FABRIC_PPOD_ID_SIZE: int
AMDSMI_FABRIC_TELEMETRY_CATEGORY_CRYPTO: int
AMDSMI_FABRIC_TELEMETRY_CATEGORY_DERIVED_NETPORT: int
AMDSMI_FABRIC_TELEMETRY_CATEGORY_DERIVED_UALOE: int
AMDSMI_FABRIC_TELEMETRY_CATEGORY_INVALID: int
AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_ALL_KNOWN: int
AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_CRYPTO: int
AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_DERIVED_NETPORT: int
AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_DERIVED_UALOE: int
AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_NETPORT: int
AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_PFC: int
AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_SWITCH: int
AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_UALOE: int
AMDSMI_FABRIC_TELEMETRY_CATEGORY_MAX: int
AMDSMI_FABRIC_TELEMETRY_CATEGORY_NETPORT: int
AMDSMI_FABRIC_TELEMETRY_CATEGORY_PFC: int
AMDSMI_FABRIC_TELEMETRY_CATEGORY_SWITCH: int
AMDSMI_FABRIC_TELEMETRY_CATEGORY_UALOE: int
AMDSMI_FABRIC_TELEMETRY_CATEGORY_UNKNOWN: int
AMDSMI_FABRIC_TYPE_UALINK: int
AMDSMI_FABRIC_TYPE_UALLINK: int
AMDSMI_FABRIC_TYPE_UALOE: int
AMDSMI_FABRIC_TYPE_UNKNOWN: int
AMDSMI_FINE_DECODER_ACTIVITY: int
AMDSMI_FINE_GRAIN_GFX_ACTIVITY: int
AMDSMI_FINE_GRAIN_MEM_ACTIVITY: int
AMDSMI_FREQ_IND_INVALID: int
AMDSMI_FREQ_IND_MAX: int
AMDSMI_FREQ_IND_MIN: int
AMDSMI_FW_ID_ASD: int
AMDSMI_FW_ID_CP_CE: int
AMDSMI_FW_ID_CP_ME: int
AMDSMI_FW_ID_CP_MEC1: int
AMDSMI_FW_ID_CP_MEC2: int
AMDSMI_FW_ID_CP_MEC_JT1: int
AMDSMI_FW_ID_CP_MEC_JT2: int
AMDSMI_FW_ID_CP_MES: int
AMDSMI_FW_ID_CP_PFP: int
AMDSMI_FW_ID_CP_PM4: int
AMDSMI_FW_ID_DFC: int
AMDSMI_FW_ID_DMCU: int
AMDSMI_FW_ID_DMCU_ERAM: int
AMDSMI_FW_ID_DMCU_ISR: int
AMDSMI_FW_ID_DRV_CAP: int
AMDSMI_FW_ID_FIRST: int
AMDSMI_FW_ID_IMU_DRAM: int
AMDSMI_FW_ID_IMU_IRAM: int
AMDSMI_FW_ID_ISP: int
AMDSMI_FW_ID_MC: int
AMDSMI_FW_ID_MES_KIQ: int
AMDSMI_FW_ID_MES_STACK: int
AMDSMI_FW_ID_MES_THREAD1: int
AMDSMI_FW_ID_MES_THREAD1_STACK: int
AMDSMI_FW_ID_MMSCH: int
AMDSMI_FW_ID_PLDM_BUNDLE: int
AMDSMI_FW_ID_PM: int
AMDSMI_FW_ID_PPTABLE: int
AMDSMI_FW_ID_PSP_BL: int
AMDSMI_FW_ID_PSP_DBG: int
AMDSMI_FW_ID_PSP_INTF: int
AMDSMI_FW_ID_PSP_KEYDB: int
AMDSMI_FW_ID_PSP_SOC: int
AMDSMI_FW_ID_PSP_SOSDRV: int
AMDSMI_FW_ID_PSP_SPL: int
AMDSMI_FW_ID_PSP_SYSDRV: int
AMDSMI_FW_ID_PSP_TOC: int
AMDSMI_FW_ID_REG_ACCESS_WHITELIST: int
AMDSMI_FW_ID_RLC: int
AMDSMI_FW_ID_RLCV_LX7: int
AMDSMI_FW_ID_RLC_P: int
AMDSMI_FW_ID_RLC_RESTORE_LIST_CNTL: int
AMDSMI_FW_ID_RLC_RESTORE_LIST_GPM_MEM: int
AMDSMI_FW_ID_RLC_RESTORE_LIST_SRM_MEM: int
AMDSMI_FW_ID_RLC_SAVE_RESTORE_LIST: int
AMDSMI_FW_ID_RLC_SRLG: int
AMDSMI_FW_ID_RLC_SRLS: int
AMDSMI_FW_ID_RLC_V: int
AMDSMI_FW_ID_RLX6: int
AMDSMI_FW_ID_RLX6_CORE1: int
AMDSMI_FW_ID_RLX6_DRAM_BOOT: int
AMDSMI_FW_ID_RLX6_DRAM_BOOT_CORE1: int
AMDSMI_FW_ID_RS64_ME: int
AMDSMI_FW_ID_RS64_MEC: int
AMDSMI_FW_ID_RS64_MEC_P0_DATA: int
AMDSMI_FW_ID_RS64_MEC_P1_DATA: int
AMDSMI_FW_ID_RS64_MEC_P2_DATA: int
AMDSMI_FW_ID_RS64_MEC_P3_DATA: int
AMDSMI_FW_ID_RS64_ME_P0_DATA: int
AMDSMI_FW_ID_RS64_ME_P1_DATA: int
AMDSMI_FW_ID_RS64_PFP: int
AMDSMI_FW_ID_RS64_PFP_P0_DATA: int
AMDSMI_FW_ID_RS64_PFP_P1_DATA: int
AMDSMI_FW_ID_SDMA0: int
AMDSMI_FW_ID_SDMA1: int
AMDSMI_FW_ID_SDMA2: int
AMDSMI_FW_ID_SDMA3: int
AMDSMI_FW_ID_SDMA4: int
AMDSMI_FW_ID_SDMA5: int
AMDSMI_FW_ID_SDMA6: int
AMDSMI_FW_ID_SDMA7: int
AMDSMI_FW_ID_SDMA_TH0: int
AMDSMI_FW_ID_SDMA_TH1: int
AMDSMI_FW_ID_SEC_POLICY_STAGE2: int
AMDSMI_FW_ID_SMU: int
AMDSMI_FW_ID_TA_RAS: int
AMDSMI_FW_ID_TA_XGMI: int
AMDSMI_FW_ID_UVD: int
AMDSMI_FW_ID_VCE: int
AMDSMI_FW_ID_VCN: int
AMDSMI_FW_ID__MAX: int
AMDSMI_GPU_BLOCK_ATHUB: int
AMDSMI_GPU_BLOCK_ATU: int
AMDSMI_GPU_BLOCK_CS: int
AMDSMI_GPU_BLOCK_DACC_BE: int
AMDSMI_GPU_BLOCK_DF: int
AMDSMI_GPU_BLOCK_ECLR: int
AMDSMI_GPU_BLOCK_FIRST: int
AMDSMI_GPU_BLOCK_FUSE: int
AMDSMI_GPU_BLOCK_GFX: int
AMDSMI_GPU_BLOCK_HDP: int
AMDSMI_GPU_BLOCK_IH: int
AMDSMI_GPU_BLOCK_INVALID: int
AMDSMI_GPU_BLOCK_JPEG: int
AMDSMI_GPU_BLOCK_KPX_SERDES: int
AMDSMI_GPU_BLOCK_LAST: int
AMDSMI_GPU_BLOCK_LSDMA: int
AMDSMI_GPU_BLOCK_MCA: int
AMDSMI_GPU_BLOCK_MMHUB: int
AMDSMI_GPU_BLOCK_MMSCH: int
AMDSMI_GPU_BLOCK_MP0: int
AMDSMI_GPU_BLOCK_MP1: int
AMDSMI_GPU_BLOCK_MP5: int
AMDSMI_GPU_BLOCK_MPART: int
AMDSMI_GPU_BLOCK_MPIFOE: int
AMDSMI_GPU_BLOCK_MPIO: int
AMDSMI_GPU_BLOCK_MPRAS: int
AMDSMI_GPU_BLOCK_NBIF: int
AMDSMI_GPU_BLOCK_NBIO: int
AMDSMI_GPU_BLOCK_OXRP: int
AMDSMI_GPU_BLOCK_PCIE_BIF: int
AMDSMI_GPU_BLOCK_PCIE_PL: int
AMDSMI_GPU_BLOCK_PCS_XGMI: int
AMDSMI_GPU_BLOCK_PIE: int
AMDSMI_GPU_BLOCK_RESERVED: int
AMDSMI_GPU_BLOCK_SDMA: int
AMDSMI_GPU_BLOCK_SEM: int
AMDSMI_GPU_BLOCK_SHUB: int
AMDSMI_GPU_BLOCK_SMN: int
AMDSMI_GPU_BLOCK_SSBDCI: int
AMDSMI_GPU_BLOCK_UCIE_PCS: int
AMDSMI_GPU_BLOCK_UMC: int
AMDSMI_GPU_BLOCK_VCN: int
AMDSMI_GPU_BLOCK_XGMI_WAFL: int
AMDSMI_GPU_CUID_SIZE: int
AMDSMI_GPU_UUID_SIZE: int
AMDSMI_INIT_ALL_PROCESSORS: int
AMDSMI_INIT_AMD_APUS: int
AMDSMI_INIT_AMD_CPUS: int
AMDSMI_INIT_AMD_GPUS: int
AMDSMI_INIT_AMD_NICS: int
AMDSMI_INIT_NON_AMD_CPUS: int
AMDSMI_INIT_NON_AMD_GPUS: int
AMDSMI_INVALID_POWER: int
AMDSMI_IOLINK_TYPE_NUMIOLINKTYPES: int
AMDSMI_IOLINK_TYPE_PCIEXPRESS: int
AMDSMI_IOLINK_TYPE_SIZE: int
AMDSMI_IOLINK_TYPE_UNDEFINED: int
AMDSMI_IOLINK_TYPE_XGMI: int
AMDSMI_LIB_VERSION_MAJOR: int
AMDSMI_LIB_VERSION_MINOR: int
AMDSMI_LIB_VERSION_RELEASE: int
AMDSMI_LIB_VERSION_STRING: str
AMDSMI_LINK_STATUS_DISABLED: int
AMDSMI_LINK_STATUS_ENABLED: int
AMDSMI_LINK_STATUS_ERROR: int
AMDSMI_LINK_STATUS_INACTIVE: int
AMDSMI_LINK_TYPE_INTERNAL: int
AMDSMI_LINK_TYPE_NOT_APPLICABLE: int
AMDSMI_LINK_TYPE_NUMA: int
AMDSMI_LINK_TYPE_PCIE: int
AMDSMI_LINK_TYPE_UNKNOWN: int
AMDSMI_LINK_TYPE_XGMI: int
AMDSMI_LINK_TYPE_XNUMA: int
AMDSMI_MAX_ACCELERATOR_PARTITIONS: int
AMDSMI_MAX_ACCELERATOR_PROFILE: int
AMDSMI_MAX_AID: int
AMDSMI_MAX_CACHE_TYPES: int
AMDSMI_MAX_CARVEOUT_OPTIONS: int
AMDSMI_MAX_CONTAINER_TYPE: int
AMDSMI_MAX_CP_PROFILE_RESOURCES: int
AMDSMI_MAX_DEVICES: int
AMDSMI_MAX_DRIVER_INFO_RSVD: int
AMDSMI_MAX_ENGINES: int
AMDSMI_MAX_FAN_SPEED: int
AMDSMI_MAX_MM_IP_COUNT: int
AMDSMI_MAX_NIC_FW: int
AMDSMI_MAX_NIC_PORTS: int
AMDSMI_MAX_NIC_RDMA_DEV: int
AMDSMI_MAX_NUMBER_OF_AFIDS_PER_RECORD: int
AMDSMI_MAX_NUM_AID: int
AMDSMI_MAX_NUM_CLKS: int
AMDSMI_MAX_NUM_CLKS_PER_AID: int
AMDSMI_MAX_NUM_CLKS_PER_MID: int
AMDSMI_MAX_NUM_FREQUENCIES: int
AMDSMI_MAX_NUM_GFX_CLKS: int
AMDSMI_MAX_NUM_HBM_STACKS: int
AMDSMI_MAX_NUM_JPEG: int
AMDSMI_MAX_NUM_JPEG_ENG_V1: int
AMDSMI_MAX_NUM_MID: int
AMDSMI_MAX_NUM_NUMA_NODES: int
AMDSMI_MAX_NUM_PM_POLICIES: int
AMDSMI_MAX_NUM_VCN: int
AMDSMI_MAX_NUM_XCC: int
AMDSMI_MAX_NUM_XCP: int
AMDSMI_MAX_NUM_XGMI_LINKS: int
AMDSMI_MAX_NUM_XGMI_PHYSICAL_LINK: int
AMDSMI_MAX_POWER_EFFICIENCY_PPTLIMIT: int
AMDSMI_MAX_POWER_EFFICIENCY_UTIL: int
AMDSMI_MAX_SPD_DIMM_ADDRESS: int
AMDSMI_MAX_SPD_LID: int
AMDSMI_MAX_SPD_REG_OFFSET: int
AMDSMI_MAX_SPD_REG_SPACE: int
AMDSMI_MAX_SPD_WRITE_DATA: int
AMDSMI_MAX_STRING_LENGTH: int
AMDSMI_MAX_SVI3_RAIL_INDEX: int
AMDSMI_MAX_SVI3_RAIL_SELECTION: int
AMDSMI_MAX_UTILIZATION_VALUES: int
AMDSMI_MAX_UUID_ELEMENTS: int
AMDSMI_MEMORY_PARTITION_NPS1: int
AMDSMI_MEMORY_PARTITION_NPS2: int
AMDSMI_MEMORY_PARTITION_NPS4: int
AMDSMI_MEMORY_PARTITION_NPS8: int
AMDSMI_MEMORY_PARTITION_UNKNOWN: int
AMDSMI_MEM_PAGE_STATUS_PENDING: int
AMDSMI_MEM_PAGE_STATUS_RESERVED: int
AMDSMI_MEM_PAGE_STATUS_UNRESERVABLE: int
AMDSMI_MEM_TYPE_FIRST: int
AMDSMI_MEM_TYPE_GTT: int
AMDSMI_MEM_TYPE_LAST: int
AMDSMI_MEM_TYPE_VIS_VRAM: int
AMDSMI_MEM_TYPE_VRAM: int
AMDSMI_MM_UVD: int
AMDSMI_MM_VCE: int
AMDSMI_MM_VCN: int
AMDSMI_MM__MAX: int
AMDSMI_NPM_STATUS_DISABLED: int
AMDSMI_NPM_STATUS_ENABLED: int
AMDSMI_NUM_HBM_INSTANCES: int
AMDSMI_NUM_VOLTAGE_CURVE_POINTS: int
AMDSMI_POWER_CAP_TYPE_PPT0: int
AMDSMI_POWER_CAP_TYPE_PPT1: int
AMDSMI_POWER_EFFICIENCY_MODE_4: int
AMDSMI_POWER_EFFICIENCY_MODE_5: int
AMDSMI_PROCESSOR_TYPE_AMD_APU: int
AMDSMI_PROCESSOR_TYPE_AMD_CPU: int
AMDSMI_PROCESSOR_TYPE_AMD_CPU_CORE: int
AMDSMI_PROCESSOR_TYPE_AMD_GPU: int
AMDSMI_PROCESSOR_TYPE_AMD_NIC: int
AMDSMI_PROCESSOR_TYPE_BRCM_NIC: int
AMDSMI_PROCESSOR_TYPE_BRCM_SWITCH: int
AMDSMI_PROCESSOR_TYPE_NON_AMD_CPU: int
AMDSMI_PROCESSOR_TYPE_NON_AMD_GPU: int
AMDSMI_PROCESSOR_TYPE_UNKNOWN: int
AMDSMI_PTL_DATA_FORMAT_BF16: int
AMDSMI_PTL_DATA_FORMAT_F16: int
AMDSMI_PTL_DATA_FORMAT_F32: int
AMDSMI_PTL_DATA_FORMAT_F64: int
AMDSMI_PTL_DATA_FORMAT_F8: int
AMDSMI_PTL_DATA_FORMAT_I8: int
AMDSMI_PTL_DATA_FORMAT_INVALID: int
AMDSMI_PTL_DATA_FORMAT_VECTOR: int
AMDSMI_PWR_PROF_PRST_3D_FULL_SCR_MASK: int
AMDSMI_PWR_PROF_PRST_BOOTUP_DEFAULT: int
AMDSMI_PWR_PROF_PRST_COMPUTE_MASK: int
AMDSMI_PWR_PROF_PRST_CUSTOM_MASK: int
AMDSMI_PWR_PROF_PRST_INVALID: int
AMDSMI_PWR_PROF_PRST_LAST: int
AMDSMI_PWR_PROF_PRST_POWER_SAVING_MASK: int
AMDSMI_PWR_PROF_PRST_VIDEO_MASK: int
AMDSMI_PWR_PROF_PRST_VR_MASK: int
AMDSMI_RAIL_INDEX_NONE: int
AMDSMI_RAS_ERR_STATE_DISABLED: int
AMDSMI_RAS_ERR_STATE_ENABLED: int
AMDSMI_RAS_ERR_STATE_INVALID: int
AMDSMI_RAS_ERR_STATE_LAST: int
AMDSMI_RAS_ERR_STATE_MULT_UC: int
AMDSMI_RAS_ERR_STATE_NONE: int
AMDSMI_RAS_ERR_STATE_PARITY: int
AMDSMI_RAS_ERR_STATE_POISON: int
AMDSMI_RAS_ERR_STATE_SING_C: int
AMDSMI_RD_BW0: int
AMDSMI_REG_PCIE: int
AMDSMI_REG_USR: int
AMDSMI_REG_USR1: int
AMDSMI_REG_WAFL: int
AMDSMI_REG_XGMI: int
AMDSMI_STATUS_ADDRESS_FAULT: int
AMDSMI_STATUS_AMDGPU_RESTART_ERR: int
AMDSMI_STATUS_API_FAILED: int
AMDSMI_STATUS_ARG_PTR_NULL: int
AMDSMI_STATUS_BUSY: int
AMDSMI_STATUS_CORRUPTED_EEPROM: int
AMDSMI_STATUS_DIRECTORY_NOT_FOUND: int
AMDSMI_STATUS_DRIVER_NOT_LOADED: int
AMDSMI_STATUS_DRM_ERROR: int
AMDSMI_STATUS_FAIL_LOAD_MODULE: int
AMDSMI_STATUS_FAIL_LOAD_SYMBOL: int
AMDSMI_STATUS_FILE_ERROR: int
AMDSMI_STATUS_FILE_NOT_FOUND: int
AMDSMI_STATUS_HSMP_TIMEOUT: int
AMDSMI_STATUS_INIT_ERROR: int
AMDSMI_STATUS_INPUT_OUT_OF_BOUNDS: int
AMDSMI_STATUS_INSUFFICIENT_SIZE: int
AMDSMI_STATUS_INTERNAL_EXCEPTION: int
AMDSMI_STATUS_INTERRUPT: int
AMDSMI_STATUS_INVAL: int
AMDSMI_STATUS_IO: int
AMDSMI_STATUS_IPC_ERROR: int
AMDSMI_STATUS_MAP_ERROR: int
AMDSMI_STATUS_MORE_DATA: int
AMDSMI_STATUS_NON_AMD_CPU: int
AMDSMI_STATUS_NOT_FOUND: int
AMDSMI_STATUS_NOT_INIT: int
AMDSMI_STATUS_NOT_SUPPORTED: int
AMDSMI_STATUS_NOT_YET_IMPLEMENTED: int
AMDSMI_STATUS_NO_DATA: int
AMDSMI_STATUS_NO_DRV: int
AMDSMI_STATUS_NO_ENERGY_DRV: int
AMDSMI_STATUS_NO_HSMP_DRV: int
AMDSMI_STATUS_NO_HSMP_MSG_SUP: int
AMDSMI_STATUS_NO_HSMP_SUP: int
AMDSMI_STATUS_NO_MSR_DRV: int
AMDSMI_STATUS_NO_PERM: int
AMDSMI_STATUS_NO_SLOT: int
AMDSMI_STATUS_OUT_OF_RESOURCES: int
AMDSMI_STATUS_REFCOUNT_OVERFLOW: int
AMDSMI_STATUS_RETRY: int
AMDSMI_STATUS_SETTING_UNAVAILABLE: int
AMDSMI_STATUS_SUCCESS: int
AMDSMI_STATUS_TIMEOUT: int
AMDSMI_STATUS_UNEXPECTED_DATA: int
AMDSMI_STATUS_UNEXPECTED_SIZE: int
AMDSMI_STATUS_UNKNOWN_ERROR: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_FIRST: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_IBC: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_IBC_HSC: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_LAST: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_0_1_2_3_3V3_VR: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_0_1_HSC: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_2_3_HSC: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_4_5_6_7_3V3_VR: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_4_5_HSC: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_6_7_HSC: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_0_1_0V9_VR: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_0_1_2_3_1V2_VR: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_2_3_0V9_VR: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_4_5_0V9_VR: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_4_5_6_7_1V2_VR: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_6_7_0V9_VR: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_BACK: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_FPGA: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_FPGA_0V72_VR: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_FPGA_3V3_VR: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_FRONT: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_IBC: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_OAM1: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_OAM7: int
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_UFPGA: int
AMDSMI_TEMPERATURE_TYPE_EDGE: int
AMDSMI_TEMPERATURE_TYPE_FIRST: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_LAST: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_FIRST: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_LAST: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_OAM_X_04_HBM_B_VR: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_OAM_X_04_HBM_D_VR: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_OAM_X_IBC: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_OAM_X_IBC_2: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_OAM_X_VDD18_VR: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_RETIMER_X: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDAN_075: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDAN_075_GTA_A: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDAN_075_GTA_C: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_075_HBM_B: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_075_HBM_D: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_075_UCIE: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_11_HBM_B: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_11_HBM_D: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_SOCIO_A: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_SOCIO_C: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_SOC_A: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_SOC_C: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_VDD0: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_VDD1: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_VDD2: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_VDD3: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_04_HBM_B: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_04_HBM_D: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_065_UCIEAA: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_065_UCIEAM_A: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_065_UCIEAM_C: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_11_E32: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_11_GTA_A: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_11_GTA_C: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDD_085_HBM: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDD_USR: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VR_FIRST: int
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VR_LAST: int
AMDSMI_TEMPERATURE_TYPE_HBM_0: int
AMDSMI_TEMPERATURE_TYPE_HBM_1: int
AMDSMI_TEMPERATURE_TYPE_HBM_2: int
AMDSMI_TEMPERATURE_TYPE_HBM_3: int
AMDSMI_TEMPERATURE_TYPE_HOTSPOT: int
AMDSMI_TEMPERATURE_TYPE_JUNCTION: int
AMDSMI_TEMPERATURE_TYPE_PLX: int
AMDSMI_TEMPERATURE_TYPE_VRAM: int
AMDSMI_TEMPERATURE_TYPE__MAX: int
AMDSMI_TEMP_CRITICAL: int
AMDSMI_TEMP_CRITICAL_HYST: int
AMDSMI_TEMP_CRIT_MIN: int
AMDSMI_TEMP_CRIT_MIN_HYST: int
AMDSMI_TEMP_CURRENT: int
AMDSMI_TEMP_EMERGENCY: int
AMDSMI_TEMP_EMERGENCY_HYST: int
AMDSMI_TEMP_FIRST: int
AMDSMI_TEMP_HIGHEST: int
AMDSMI_TEMP_LAST: int
AMDSMI_TEMP_LOWEST: int
AMDSMI_TEMP_MAX: int
AMDSMI_TEMP_MAX_HYST: int
AMDSMI_TEMP_MIN: int
AMDSMI_TEMP_MIN_HYST: int
AMDSMI_TEMP_OFFSET: int
AMDSMI_TEMP_SHUTDOWN: int
AMDSMI_TIME_FORMAT: str
AMDSMI_UTILIZATION_COUNTER_FIRST: int
AMDSMI_UTILIZATION_COUNTER_LAST: int
AMDSMI_VIRTUALIZATION_MODE_BAREMETAL: int
AMDSMI_VIRTUALIZATION_MODE_GUEST: int
AMDSMI_VIRTUALIZATION_MODE_HOST: int
AMDSMI_VIRTUALIZATION_MODE_PASSTHROUGH: int
AMDSMI_VIRTUALIZATION_MODE_UNKNOWN: int
AMDSMI_VOLT_AVERAGE: int
AMDSMI_VOLT_CURRENT: int
AMDSMI_VOLT_FIRST: int
AMDSMI_VOLT_HIGHEST: int
AMDSMI_VOLT_LAST: int
AMDSMI_VOLT_LOWEST: int
AMDSMI_VOLT_MAX: int
AMDSMI_VOLT_MAX_CRIT: int
AMDSMI_VOLT_MIN: int
AMDSMI_VOLT_MIN_CRIT: int
AMDSMI_VOLT_TYPE_FIRST: int
AMDSMI_VOLT_TYPE_INVALID: int
AMDSMI_VOLT_TYPE_LAST: int
AMDSMI_VOLT_TYPE_VDDBOARD: int
AMDSMI_VOLT_TYPE_VDDGFX: int
AMDSMI_VRAM_TYPE_DDR2: int
AMDSMI_VRAM_TYPE_DDR3: int
AMDSMI_VRAM_TYPE_DDR4: int
AMDSMI_VRAM_TYPE_DDR5: int
AMDSMI_VRAM_TYPE_GDDR1: int
AMDSMI_VRAM_TYPE_GDDR2: int
AMDSMI_VRAM_TYPE_GDDR3: int
AMDSMI_VRAM_TYPE_GDDR4: int
AMDSMI_VRAM_TYPE_GDDR5: int
AMDSMI_VRAM_TYPE_GDDR6: int
AMDSMI_VRAM_TYPE_GDDR7: int
AMDSMI_VRAM_TYPE_HBM: int
AMDSMI_VRAM_TYPE_HBM2: int
AMDSMI_VRAM_TYPE_HBM2E: int
AMDSMI_VRAM_TYPE_HBM3: int
AMDSMI_VRAM_TYPE_HBM3E: int
AMDSMI_VRAM_TYPE_LPDDR4: int
AMDSMI_VRAM_TYPE_LPDDR5: int
AMDSMI_VRAM_TYPE_UNKNOWN: int
AMDSMI_VRAM_TYPE__MAX: int
AMDSMI_VRAM_VENDOR_ELPIDA: int
AMDSMI_VRAM_VENDOR_ESMT: int
AMDSMI_VRAM_VENDOR_ETRON: int
AMDSMI_VRAM_VENDOR_HYNIX: int
AMDSMI_VRAM_VENDOR_INFINEON: int
AMDSMI_VRAM_VENDOR_MICRON: int
AMDSMI_VRAM_VENDOR_MOSEL: int
AMDSMI_VRAM_VENDOR_NANYA: int
AMDSMI_VRAM_VENDOR_SAMSUNG: int
AMDSMI_VRAM_VENDOR_UNKNOWN: int
AMDSMI_VRAM_VENDOR_WINBOND: int
AMDSMI_VRAM_VENDOR__ELPIDA: int
AMDSMI_VRAM_VENDOR__ESMT: int
AMDSMI_VRAM_VENDOR__ETRON: int
AMDSMI_VRAM_VENDOR__HYNIX: int
AMDSMI_VRAM_VENDOR__INFINEON: int
AMDSMI_VRAM_VENDOR__MICRON: int
AMDSMI_VRAM_VENDOR__MOSEL: int
AMDSMI_VRAM_VENDOR__NANYA: int
AMDSMI_VRAM_VENDOR__PLACEHOLDER0: int
AMDSMI_VRAM_VENDOR__PLACEHOLDER1: int
AMDSMI_VRAM_VENDOR__PLACEHOLDER2: int
AMDSMI_VRAM_VENDOR__PLACEHOLDER3: int
AMDSMI_VRAM_VENDOR__PLACEHOLDER4: int
AMDSMI_VRAM_VENDOR__PLACEHOLDER5: int
AMDSMI_VRAM_VENDOR__SAMSUNG: int
AMDSMI_VRAM_VENDOR__WINBOND: int
AMDSMI_WR_BW0: int
AMDSMI_XGMI_LINK_DISABLE: int
AMDSMI_XGMI_LINK_DOWN: int
AMDSMI_XGMI_LINK_UP: int
AMDSMI_XGMI_STATUS_ERROR: int
AMDSMI_XGMI_STATUS_MULTIPLE_ERRORS: int
AMDSMI_XGMI_STATUS_NO_ERRORS: int
CLK_LIMIT_MAX: int
CLK_LIMIT_MIN: int
RD_BW0: int
WR_BW0: int
__syscall_slong_t: _t.TypeAlias = _c.c_long
__time_t: _t.TypeAlias = _c.c_long
amd_metrics_table_header_t: _t.TypeAlias = struct_amd_metrics_table_header_t
amdsmi_accelerator_partition_mem_alloc_mode_t: _t.TypeAlias = _c.c_uint32
amdsmi_accelerator_partition_mem_alloc_mode_t__enumvalues: dict[int, str]
amdsmi_accelerator_partition_profile_config_t: _t.TypeAlias = struct_amdsmi_accelerator_partition_profile_config_t
amdsmi_accelerator_partition_profile_t: _t.TypeAlias = struct_amdsmi_accelerator_partition_profile_t
amdsmi_accelerator_partition_resource_profile_t: _t.TypeAlias = struct_amdsmi_accelerator_partition_resource_profile_t
amdsmi_accelerator_partition_resource_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_accelerator_partition_resource_type_t__enumvalues: dict[int, str]
amdsmi_accelerator_partition_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_accelerator_partition_type_t__enumvalues: dict[int, str]
amdsmi_affinity_scope_t: _t.TypeAlias = _c.c_uint32
amdsmi_affinity_scope_t__enumvalues: dict[int, str]
@_t.c_function
def amdsmi_alloc_fabric_telemetry(processor_handle: _t.VoidPointer, category_mask: _t.Int, telemetry: _t.HandlePointer[struct_amdsmi_fabric_telemetry_t], /) -> int:
    """amdsmi_status_t amdsmi_alloc_fabric_telemetry(amdsmi_processor_handle processor_handle, uint32_t category_mask, amdsmi_fabric_telemetry_t** telemetry)"""
amdsmi_apu_metrics_t: _t.TypeAlias = struct_amdsmi_apu_metrics_t
amdsmi_asic_info_t: _t.TypeAlias = struct_amdsmi_asic_info_t
amdsmi_bdf_t: _t.TypeAlias = union_amdsmi_bdf_t
amdsmi_bit_field_t: _t.TypeAlias = _c.c_uint64
amdsmi_board_info_t: _t.TypeAlias = struct_amdsmi_board_info_t
amdsmi_cache_property_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_cache_property_type_t__enumvalues: dict[int, str]
amdsmi_card_form_factor_t: _t.TypeAlias = _c.c_uint32
amdsmi_card_form_factor_t__enumvalues: dict[int, str]
@_t.c_function
def amdsmi_clean_gpu_local_data(processor_handle: _t.VoidPointer, /) -> int:
    """amdsmi_status_t amdsmi_clean_gpu_local_data(amdsmi_processor_handle processor_handle)"""
amdsmi_clk_info_t: _t.TypeAlias = struct_amdsmi_clk_info_t
amdsmi_clk_limit_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_clk_limit_type_t__enumvalues: dict[int, str]
amdsmi_clk_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_clk_type_t__enumvalues: dict[int, str]
amdsmi_compute_partition_mem_alloc_mode_t: _t.TypeAlias = _c.c_uint32
amdsmi_compute_partition_mem_alloc_mode_t__enumvalues: dict[int, str]
amdsmi_compute_partition_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_compute_partition_type_t__enumvalues: dict[int, str]
amdsmi_compute_tray_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_compute_tray_type_t__enumvalues: dict[int, str]
amdsmi_container_types_t: _t.TypeAlias = _c.c_uint32
amdsmi_container_types_t__enumvalues: dict[int, str]
amdsmi_counter_command_t: _t.TypeAlias = _c.c_uint32
amdsmi_counter_command_t__enumvalues: dict[int, str]
amdsmi_counter_value_t: _t.TypeAlias = struct_amdsmi_counter_value_t
amdsmi_cper_guid_t: _t.TypeAlias = struct_amdsmi_cper_guid_t
amdsmi_cper_hdr_t: _t.TypeAlias = struct_amdsmi_cper_hdr_t
amdsmi_cper_notify_type_t: _t.TypeAlias = _c.c_uint64
amdsmi_cper_notify_type_t__enumvalues: dict[int, str]
amdsmi_cper_sev_t: _t.TypeAlias = _c.c_uint32
amdsmi_cper_sev_t__enumvalues: dict[int, str]
amdsmi_cper_timestamp_t: _t.TypeAlias = struct_amdsmi_cper_timestamp_t
amdsmi_cper_valid_bits_t: _t.TypeAlias = union_amdsmi_cper_valid_bits_t
@_t.c_function
def amdsmi_cpu_apb_disable(processor_handle: _t.VoidPointer, pstate: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_cpu_apb_disable(amdsmi_processor_handle processor_handle, uint8_t pstate)"""
@_t.c_function
def amdsmi_cpu_apb_enable(processor_handle: _t.VoidPointer, /) -> int:
    """amdsmi_status_t amdsmi_cpu_apb_enable(amdsmi_processor_handle processor_handle)"""
amdsmi_cpu_info_t: _t.TypeAlias = struct_amdsmi_cpu_info_t
amdsmi_cpu_util_t: _t.TypeAlias = struct_amdsmi_cpu_util_t
amdsmi_cpusocket_handle: _t.TypeAlias = _c.c_void_p
amdsmi_ddr_bw_metrics_t: _t.TypeAlias = struct_amdsmi_ddr_bw_metrics_t
amdsmi_dev_perf_level_t: _t.TypeAlias = _c.c_uint32
amdsmi_dev_perf_level_t__enumvalues: dict[int, str]
amdsmi_dimm_power_t: _t.TypeAlias = struct_amdsmi_dimm_power_t
amdsmi_dimm_thermal_t: _t.TypeAlias = struct_amdsmi_dimm_thermal_t
amdsmi_dpm_level_t: _t.TypeAlias = struct_amdsmi_dpm_level_t
amdsmi_dpm_policy_entry_t: _t.TypeAlias = struct_amdsmi_dpm_policy_entry_t
amdsmi_dpm_policy_t: _t.TypeAlias = struct_amdsmi_dpm_policy_t
amdsmi_driver_info_t: _t.TypeAlias = struct_amdsmi_driver_info_t
amdsmi_engine_usage_t: _t.TypeAlias = struct_amdsmi_engine_usage_t
amdsmi_enumeration_info_t: _t.TypeAlias = struct_amdsmi_enumeration_info_t
amdsmi_error_count_t: _t.TypeAlias = struct_amdsmi_error_count_t
amdsmi_event_group_t: _t.TypeAlias = _c.c_uint32
amdsmi_event_group_t__enumvalues: dict[int, str]
amdsmi_event_handle_t: _t.TypeAlias = _c.c_uint64
amdsmi_event_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_event_type_t__enumvalues: dict[int, str]
amdsmi_evt_notification_data_t: _t.TypeAlias = struct_amdsmi_evt_notification_data_t
amdsmi_evt_notification_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_evt_notification_type_t__enumvalues: dict[int, str]
amdsmi_fabric_accelerator_vpod_state_t: _t.TypeAlias = _c.c_uint32
amdsmi_fabric_accelerator_vpod_state_t__enumvalues: dict[int, str]
amdsmi_fabric_info_t: _t.TypeAlias = struct_amdsmi_fabric_info_t
amdsmi_fabric_info_v1_t: _t.TypeAlias = struct_amdsmi_fabric_info_v1_t
amdsmi_fabric_label_t: _t.TypeAlias = struct_amdsmi_fabric_label_t
amdsmi_fabric_npa_address_mode_t: _t.TypeAlias = _c.c_uint32
amdsmi_fabric_npa_address_mode_t__enumvalues: dict[int, str]
amdsmi_fabric_size_constants_t: _t.TypeAlias = _c.c_uint32
amdsmi_fabric_size_constants_t__enumvalues: dict[int, str]
@_t.c_function
def amdsmi_fabric_telem_id_to_string(telem_id: _t.Int, telem_name: _t.PointerPointer, /) -> int:
    """amdsmi_status_t amdsmi_fabric_telem_id_to_string(uint64_t telem_id, const char** telem_name)"""
amdsmi_fabric_telemetry_category_mask_t: _t.TypeAlias = _c.c_uint32
amdsmi_fabric_telemetry_category_mask_t__enumvalues: dict[int, str]
amdsmi_fabric_telemetry_category_t: _t.TypeAlias = _c.c_uint32
amdsmi_fabric_telemetry_category_t__enumvalues: dict[int, str]
amdsmi_fabric_telemetry_dataset_t: _t.TypeAlias = struct_amdsmi_fabric_telemetry_dataset_t
amdsmi_fabric_telemetry_instance_t: _t.TypeAlias = struct_amdsmi_fabric_telemetry_instance_t
amdsmi_fabric_telemetry_item_t: _t.TypeAlias = struct_amdsmi_fabric_telemetry_item_t
amdsmi_fabric_telemetry_t: _t.TypeAlias = struct_amdsmi_fabric_telemetry_t
amdsmi_fabric_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_fabric_type_t__enumvalues: dict[int, str]
@_t.c_function
def amdsmi_first_online_core_on_cpu_socket(processor_handle: _t.VoidPointer, pcore_ind: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_first_online_core_on_cpu_socket(amdsmi_processor_handle processor_handle, uint32_t* pcore_ind)"""
@_t.c_function
def amdsmi_free_fabric_telemetry(processor_handle: _t.VoidPointer, telemetry: _t.PointerTo[struct_amdsmi_fabric_telemetry_t], /) -> int:
    """amdsmi_status_t amdsmi_free_fabric_telemetry(amdsmi_processor_handle processor_handle, amdsmi_fabric_telemetry_t* telemetry)"""
@_t.c_function
def amdsmi_free_name_value_pairs(arg0: _t.VoidPointer, /) -> None:
    """void amdsmi_free_name_value_pairs(void* arg0)

    Added after ROCm 6.2.4; present in ROCm 6.3.0."""
amdsmi_freq_ind_t: _t.TypeAlias = _c.c_uint32
amdsmi_freq_ind_t__enumvalues: dict[int, str]
amdsmi_freq_volt_region_t: _t.TypeAlias = struct_amdsmi_freq_volt_region_t
amdsmi_frequencies_t: _t.TypeAlias = struct_amdsmi_frequencies_t
amdsmi_frequency_range_t: _t.TypeAlias = struct_amdsmi_frequency_range_t
amdsmi_fw_block_t: _t.TypeAlias = _c.c_uint32
amdsmi_fw_block_t__enumvalues: dict[int, str]
amdsmi_fw_info_t: _t.TypeAlias = struct_amdsmi_fw_info_t
@_t.c_function
def amdsmi_get_afids_from_cper(cper_buffer: _t.CharPointer, buf_size: _t.Int, afids: _t.IntPointer, num_afids: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_afids_from_cper(char* cper_buffer, uint32_t buf_size, uint64_t* afids, uint32_t* num_afids)"""
@_t.c_function
def amdsmi_get_clk_freq(processor_handle: _t.VoidPointer, clk_type: _t.Int, f: _t.PointerTo[struct_amdsmi_frequencies_t], /) -> int:
    """amdsmi_status_t amdsmi_get_clk_freq(amdsmi_processor_handle processor_handle, amdsmi_clk_type_t clk_type, amdsmi_frequencies_t* f)"""
@_t.c_function
def amdsmi_get_clock_info(processor_handle: _t.VoidPointer, clk_type: _t.Int, info: _t.PointerTo[struct_amdsmi_clk_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_clock_info(amdsmi_processor_handle processor_handle, amdsmi_clk_type_t clk_type, amdsmi_clk_info_t* info)"""
@_t.c_function
def amdsmi_get_cpu_affinity_with_scope(processor_handle: _t.VoidPointer, cpu_set_size: _t.Int, cpu_set: _t.IntPointer, scope: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_affinity_with_scope(amdsmi_processor_handle processor_handle, uint32_t cpu_set_size, uint64_t* cpu_set, amdsmi_affinity_scope_t scope)"""
@_t.c_function
def amdsmi_get_cpu_cc6_enable(processor_handle: _t.VoidPointer, enabled: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_cc6_enable(amdsmi_processor_handle processor_handle, uint8_t* enabled)"""
@_t.c_function
def amdsmi_get_cpu_cclk_limit(processor_handle: _t.VoidPointer, cclk: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_cclk_limit(amdsmi_processor_handle processor_handle, uint32_t* cclk)"""
@_t.c_function
def amdsmi_get_cpu_core_boostlimit(processor_handle: _t.VoidPointer, pboostlimit: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_core_boostlimit(amdsmi_processor_handle processor_handle, uint32_t* pboostlimit)"""
@_t.c_function
def amdsmi_get_cpu_core_ccd_power(processor_handle: _t.VoidPointer, power: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_core_ccd_power(amdsmi_processor_handle processor_handle, uint32_t* power)"""
@_t.c_function
def amdsmi_get_cpu_core_current_freq_limit(processor_handle: _t.VoidPointer, freq: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_core_current_freq_limit(amdsmi_processor_handle processor_handle, uint32_t* freq)"""
@_t.c_function
def amdsmi_get_cpu_core_eff_floor_freq_limit(processor_handle: _t.VoidPointer, eff_floor_freq: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_core_eff_floor_freq_limit(amdsmi_processor_handle processor_handle, uint32_t* eff_floor_freq)"""
@_t.c_function
def amdsmi_get_cpu_core_energy(processor_handle: _t.VoidPointer, penergy: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_core_energy(amdsmi_processor_handle processor_handle, uint64_t* penergy)"""
@_t.c_function
def amdsmi_get_cpu_core_floor_freq_limit(processor_handle: _t.VoidPointer, floor_freq: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_core_floor_freq_limit(amdsmi_processor_handle processor_handle, uint32_t* floor_freq)"""
@_t.c_function
def amdsmi_get_cpu_cores_per_socket(sock_count: _t.Int, soc_info: _t.PointerTo[struct_amdsmi_sock_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_cores_per_socket(uint32_t sock_count, amdsmi_sock_info_t* soc_info)"""
@_t.c_function
def amdsmi_get_cpu_current_io_bandwidth(processor_handle: _t.VoidPointer, link: struct_amdsmi_link_id_bw_type_t, io_bw: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_current_io_bandwidth(amdsmi_processor_handle processor_handle, amdsmi_link_id_bw_type_t link, uint32_t* io_bw)"""
@_t.c_function
def amdsmi_get_cpu_current_xgmi_bw(processor_handle: _t.VoidPointer, link: struct_amdsmi_link_id_bw_type_t, xgmi_bw: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_current_xgmi_bw(amdsmi_processor_handle processor_handle, amdsmi_link_id_bw_type_t link, uint32_t* xgmi_bw)"""
@_t.c_function
def amdsmi_get_cpu_ddr_bw(processor_handle: _t.VoidPointer, ddr_bw: _t.PointerTo[struct_amdsmi_ddr_bw_metrics_t], /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_ddr_bw(amdsmi_processor_handle processor_handle, amdsmi_ddr_bw_metrics_t* ddr_bw)"""
@_t.c_function
def amdsmi_get_cpu_dfc_ctrl(processor_handle: _t.VoidPointer, dfc_ctrl: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_dfc_ctrl(amdsmi_processor_handle processor_handle, uint8_t* dfc_ctrl)"""
@_t.c_function
def amdsmi_get_cpu_dimm_power_consumption(processor_handle: _t.VoidPointer, dimm_addr: _t.Int, dimm_pow: _t.PointerTo[struct_amdsmi_dimm_power_t], /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_dimm_power_consumption(amdsmi_processor_handle processor_handle, uint8_t dimm_addr, amdsmi_dimm_power_t* dimm_pow)"""
@_t.c_function
def amdsmi_get_cpu_dimm_sb_reg(processor_handle: _t.VoidPointer, dimm_addr: _t.Int, lid: _t.Int, reg_offset: _t.Int, reg_space: _t.Int, data: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_dimm_sb_reg(amdsmi_processor_handle processor_handle, uint32_t dimm_addr, uint32_t lid, uint32_t reg_offset, uint32_t reg_space, uint32_t* data)"""
@_t.c_function
def amdsmi_get_cpu_dimm_temp_range_and_refresh_rate(processor_handle: _t.VoidPointer, dimm_addr: _t.Int, rate: _t.PointerTo[struct_amdsmi_temp_range_refresh_rate_t], /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_dimm_temp_range_and_refresh_rate(amdsmi_processor_handle processor_handle, uint8_t dimm_addr, amdsmi_temp_range_refresh_rate_t* rate)"""
@_t.c_function
def amdsmi_get_cpu_dimm_thermal_sensor(processor_handle: _t.VoidPointer, dimm_addr: _t.Int, dimm_temp: _t.PointerTo[struct_amdsmi_dimm_thermal_t], /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_dimm_thermal_sensor(amdsmi_processor_handle processor_handle, uint8_t dimm_addr, amdsmi_dimm_thermal_t* dimm_temp)"""
@_t.c_function
def amdsmi_get_cpu_eff_floor_freq_limit(processor_handle: _t.VoidPointer, eff_floor_freq: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_eff_floor_freq_limit(amdsmi_processor_handle processor_handle, uint32_t* eff_floor_freq)"""
@_t.c_function
def amdsmi_get_cpu_enabled_commands(processor_handle: _t.VoidPointer, r_mask: _t.PointerTo[_c.c_bool], mask0: _t.IntPointer, mask1: _t.IntPointer, mask2: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_enabled_commands(amdsmi_processor_handle processor_handle, bool* r_mask, uint32_t* mask0, uint32_t* mask1, uint32_t* mask2)"""
@_t.c_function
def amdsmi_get_cpu_family(cpu_family: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_family(uint32_t* cpu_family)"""
@_t.c_function
def amdsmi_get_cpu_fclk_mclk(processor_handle: _t.VoidPointer, fclk: _t.IntPointer, mclk: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_fclk_mclk(amdsmi_processor_handle processor_handle, uint32_t* fclk, uint32_t* mclk)"""
@_t.c_function
def amdsmi_get_cpu_floor_freq_limit(processor_handle: _t.VoidPointer, floor_freq: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_floor_freq_limit(amdsmi_processor_handle processor_handle, uint32_t* floor_freq)"""
@_t.c_function
def amdsmi_get_cpu_freq_range(fmax: _t.IntPointer, fmin: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_freq_range(uint32_t* fmax, uint32_t* fmin)"""
@_t.c_function
def amdsmi_get_cpu_handles(cpu_count: _t.IntPointer, processor_handles: _t.PointerTo[_c.c_void_p], /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_handles(uint32_t* cpu_count, amdsmi_processor_handle* processor_handles)"""
@_t.c_function
def amdsmi_get_cpu_hsmp_driver_version(processor_handle: _t.VoidPointer, amdsmi_hsmp_driver_ver: _t.PointerTo[struct_amdsmi_hsmp_driver_version_t], /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_hsmp_driver_version(amdsmi_processor_handle processor_handle, amdsmi_hsmp_driver_version_t* amdsmi_hsmp_driver_ver)"""
@_t.c_function
def amdsmi_get_cpu_hsmp_proto_ver(processor_handle: _t.VoidPointer, proto_ver: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_hsmp_proto_ver(amdsmi_processor_handle processor_handle, uint32_t* proto_ver)"""
@_t.c_function
def amdsmi_get_cpu_model(cpu_model: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_model(uint32_t* cpu_model)"""
@_t.c_function
def amdsmi_get_cpu_model_name(processor_handle: _t.VoidPointer, cpu_info: _t.PointerTo[struct_amdsmi_cpu_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_model_name(amdsmi_processor_handle processor_handle, amdsmi_cpu_info_t* cpu_info)"""
@_t.c_function
def amdsmi_get_cpu_pc6_enable(processor_handle: _t.VoidPointer, enabled: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_pc6_enable(amdsmi_processor_handle processor_handle, uint8_t* enabled)"""
@_t.c_function
def amdsmi_get_cpu_prochot_status(processor_handle: _t.VoidPointer, prochot: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_prochot_status(amdsmi_processor_handle processor_handle, uint32_t* prochot)"""
@_t.c_function
def amdsmi_get_cpu_pwr_efficiency_mode(processor_handle: _t.VoidPointer, power_efficiency_mode: _t.IntPointer, utilization: _t.IntPointer, ppt_limit: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_pwr_efficiency_mode(amdsmi_processor_handle processor_handle, uint32_t* power_efficiency_mode, uint32_t* utilization, uint32_t* ppt_limit)"""
@_t.c_function
def amdsmi_get_cpu_pwr_svi_telemetry_all_rails(processor_handle: _t.VoidPointer, power: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_pwr_svi_telemetry_all_rails(amdsmi_processor_handle processor_handle, uint32_t* power)"""
@_t.c_function
def amdsmi_get_cpu_rail_isofreq_policy(processor_handle: _t.VoidPointer, rail_isofreq_policy: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_rail_isofreq_policy(amdsmi_processor_handle processor_handle, uint8_t* rail_isofreq_policy)"""
@_t.c_function
def amdsmi_get_cpu_sdps_limit(processor_handle: _t.VoidPointer, sdps_limit: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_sdps_limit(amdsmi_processor_handle processor_handle, uint32_t* sdps_limit)"""
@_t.c_function
def amdsmi_get_cpu_smu_fw_version(processor_handle: _t.VoidPointer, amdsmi_smu_fw: _t.PointerTo[struct_amdsmi_smu_fw_version_t], /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_smu_fw_version(amdsmi_processor_handle processor_handle, amdsmi_smu_fw_version_t* amdsmi_smu_fw)"""
@_t.c_function
def amdsmi_get_cpu_socket_c0_residency(processor_handle: _t.VoidPointer, pc0_residency: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_socket_c0_residency(amdsmi_processor_handle processor_handle, uint32_t* pc0_residency)"""
@_t.c_function
def amdsmi_get_cpu_socket_count(sock_count: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_socket_count(uint32_t* sock_count)"""
@_t.c_function
def amdsmi_get_cpu_socket_current_active_freq_limit(processor_handle: _t.VoidPointer, freq: _t.IntPointer, src_type: _t.PointerPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_socket_current_active_freq_limit(amdsmi_processor_handle processor_handle, uint16_t* freq, char** src_type)"""
@_t.c_function
def amdsmi_get_cpu_socket_energy(processor_handle: _t.VoidPointer, penergy: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_socket_energy(amdsmi_processor_handle processor_handle, uint64_t* penergy)"""
@_t.c_function
def amdsmi_get_cpu_socket_freq_range(processor_handle: _t.VoidPointer, fmax: _t.IntPointer, fmin: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_socket_freq_range(amdsmi_processor_handle processor_handle, uint16_t* fmax, uint16_t* fmin)"""
@_t.c_function
def amdsmi_get_cpu_socket_lclk_dpm_level(processor_handle: _t.VoidPointer, nbio_id: _t.Int, nbio: _t.PointerTo[struct_amdsmi_dpm_level_t], /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_socket_lclk_dpm_level(amdsmi_processor_handle processor_handle, uint8_t nbio_id, amdsmi_dpm_level_t* nbio)"""
@_t.c_function
def amdsmi_get_cpu_socket_power(processor_handle: _t.VoidPointer, ppower: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_socket_power(amdsmi_processor_handle processor_handle, uint32_t* ppower)"""
@_t.c_function
def amdsmi_get_cpu_socket_power_cap(processor_handle: _t.VoidPointer, pcap: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_socket_power_cap(amdsmi_processor_handle processor_handle, uint32_t* pcap)"""
@_t.c_function
def amdsmi_get_cpu_socket_power_cap_max(processor_handle: _t.VoidPointer, pmax: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_socket_power_cap_max(amdsmi_processor_handle processor_handle, uint32_t* pmax)"""
@_t.c_function
def amdsmi_get_cpu_socket_temperature(processor_handle: _t.VoidPointer, ptmon: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_socket_temperature(amdsmi_processor_handle processor_handle, uint32_t* ptmon)"""
@_t.c_function
def amdsmi_get_cpu_svi3_vr_controller_temp(processor_handle: _t.VoidPointer, rail_selection: _t.IntPointer, rail_index: _t.IntPointer, temp: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_svi3_vr_controller_temp(amdsmi_processor_handle processor_handle, uint32_t* rail_selection, uint32_t* rail_index, uint32_t* temp)"""
@_t.c_function
def amdsmi_get_cpu_tdelta(processor_handle: _t.VoidPointer, tdelta: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_tdelta(amdsmi_processor_handle processor_handle, uint8_t* tdelta)"""
@_t.c_function
def amdsmi_get_cpu_xgmi_pstate_range(processor_handle: _t.VoidPointer, min_pstate: _t.IntPointer, max_pstate: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_cpu_xgmi_pstate_range(amdsmi_processor_handle processor_handle, uint8_t* min_pstate, uint8_t* max_pstate)"""
@_t.c_function
def amdsmi_get_cpucore_handles(cores_count: _t.IntPointer, processor_handles: _t.PointerTo[_c.c_void_p], /) -> int:
    """amdsmi_status_t amdsmi_get_cpucore_handles(uint32_t* cores_count, amdsmi_processor_handle* processor_handles)"""
@_t.c_function
def amdsmi_get_cpusocket_handles(arg0: _t.IntPointer, arg1: _t.PointerTo[_c.c_void_p], /) -> int:
    """amdsmi_status_t amdsmi_get_cpusocket_handles(uint32_t* arg0, void** arg1)

    Not in the headers of ROCm 6.3.0."""
@_t.c_function
def amdsmi_get_energy_count(processor_handle: _t.VoidPointer, energy_accumulator: _t.IntPointer, counter_resolution: _t.FloatPointer, timestamp: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_energy_count(amdsmi_processor_handle processor_handle, uint64_t* energy_accumulator, float* counter_resolution, uint64_t* timestamp)"""
@_t.c_function
def amdsmi_get_esmi_err_msg(status: _t.Int, status_string: _t.PointerPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_esmi_err_msg(amdsmi_status_t status, const char** status_string)"""
@_t.c_function
def amdsmi_get_fabric_telemetry_data(processor_handle: _t.VoidPointer, telemetry: _t.PointerTo[struct_amdsmi_fabric_telemetry_t], /) -> int:
    """amdsmi_status_t amdsmi_get_fabric_telemetry_data(amdsmi_processor_handle processor_handle, amdsmi_fabric_telemetry_t* telemetry)"""
@_t.c_function
def amdsmi_get_fw_info(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_fw_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_fw_info(amdsmi_processor_handle processor_handle, amdsmi_fw_info_t* info)"""
@_t.c_function
def amdsmi_get_gpu_accelerator_partition_mem_alloc_mode(processor_handle: _t.VoidPointer, mode: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_accelerator_partition_mem_alloc_mode(amdsmi_processor_handle processor_handle, amdsmi_accelerator_partition_mem_alloc_mode_t* mode)"""
@_t.c_function
def amdsmi_get_gpu_accelerator_partition_profile(processor_handle: _t.VoidPointer, profile: _t.PointerTo[struct_amdsmi_accelerator_partition_profile_t], partition_id: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_accelerator_partition_profile(amdsmi_processor_handle processor_handle, amdsmi_accelerator_partition_profile_t* profile, uint32_t* partition_id)"""
@_t.c_function
def amdsmi_get_gpu_accelerator_partition_profile_config(processor_handle: _t.VoidPointer, profile_config: _t.PointerTo[struct_amdsmi_accelerator_partition_profile_config_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_accelerator_partition_profile_config(amdsmi_processor_handle processor_handle, amdsmi_accelerator_partition_profile_config_t* profile_config)"""
@_t.c_function
def amdsmi_get_gpu_activity(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_engine_usage_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_activity(amdsmi_processor_handle processor_handle, amdsmi_engine_usage_t* info)"""
@_t.c_function
def amdsmi_get_gpu_asic_info(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_asic_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_asic_info(amdsmi_processor_handle processor_handle, amdsmi_asic_info_t* info)"""
@_t.c_function
def amdsmi_get_gpu_available_counters(processor_handle: _t.VoidPointer, grp: _t.Int, available: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_available_counters(amdsmi_processor_handle processor_handle, amdsmi_event_group_t grp, uint32_t* available)"""
@_t.c_function
def amdsmi_get_gpu_bad_page_info(processor_handle: _t.VoidPointer, num_pages: _t.IntPointer, info: _t.PointerTo[struct_amdsmi_retired_page_record_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_bad_page_info(amdsmi_processor_handle processor_handle, uint32_t* num_pages, amdsmi_retired_page_record_t* info)"""
@_t.c_function
def amdsmi_get_gpu_bad_page_threshold(processor_handle: _t.VoidPointer, threshold: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_bad_page_threshold(amdsmi_processor_handle processor_handle, uint32_t* threshold)"""
@_t.c_function
def amdsmi_get_gpu_bdf_id(processor_handle: _t.VoidPointer, bdfid: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_bdf_id(amdsmi_processor_handle processor_handle, uint64_t* bdfid)"""
@_t.c_function
def amdsmi_get_gpu_board_info(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_board_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_board_info(amdsmi_processor_handle processor_handle, amdsmi_board_info_t* info)"""
@_t.c_function
def amdsmi_get_gpu_busy_percent(processor_handle: _t.VoidPointer, gpu_busy_percent: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_busy_percent(amdsmi_processor_handle processor_handle, uint32_t* gpu_busy_percent)"""
@_t.c_function
def amdsmi_get_gpu_cache_info(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_gpu_cache_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_cache_info(amdsmi_processor_handle processor_handle, amdsmi_gpu_cache_info_t* info)"""
@_t.c_function
def amdsmi_get_gpu_compute_partition(processor_handle: _t.VoidPointer, compute_partition: _t.CharPointer, len: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_compute_partition(amdsmi_processor_handle processor_handle, char* compute_partition, uint32_t len)"""
@_t.c_function
def amdsmi_get_gpu_compute_partition_mem_alloc_mode(processor_handle: _t.VoidPointer, mode: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_compute_partition_mem_alloc_mode(amdsmi_processor_handle processor_handle, amdsmi_compute_partition_mem_alloc_mode_t* mode)"""
@_t.c_function
def amdsmi_get_gpu_compute_process_gpus(pid: _t.Int, dv_indices: _t.IntPointer, num_devices: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_compute_process_gpus(uint32_t pid, uint32_t* dv_indices, uint32_t* num_devices)"""
@_t.c_function
def amdsmi_get_gpu_compute_process_info(procs: _t.PointerTo[struct_amdsmi_process_info_t], num_items: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_compute_process_info(amdsmi_process_info_t* procs, uint32_t* num_items)"""
@_t.c_function
def amdsmi_get_gpu_compute_process_info_by_pid(pid: _t.Int, proc: _t.PointerTo[struct_amdsmi_process_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_compute_process_info_by_pid(uint32_t pid, amdsmi_process_info_t* proc)"""
@_t.c_function
def amdsmi_get_gpu_cper_entries(processor_handle: _t.VoidPointer, severity_mask: _t.Int, cper_data: _t.CharPointer, buf_size: _t.IntPointer, cper_hdrs: _t.HandlePointer[struct_amdsmi_cper_hdr_t], entry_count: _t.IntPointer, cursor: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_cper_entries(amdsmi_processor_handle processor_handle, uint32_t severity_mask, char* cper_data, uint64_t* buf_size, amdsmi_cper_hdr_t** cper_hdrs, uint64_t* entry_count, uint64_t* cursor)"""
@_t.c_function
def amdsmi_get_gpu_device_bdf(processor_handle: _t.VoidPointer, bdf: _t.PointerTo[union_amdsmi_bdf_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_device_bdf(amdsmi_processor_handle processor_handle, amdsmi_bdf_t* bdf)"""
@_t.c_function
def amdsmi_get_gpu_device_cuid(processor_handle: _t.VoidPointer, cuid_length: _t.IntPointer, cuid: _t.CharPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_device_cuid(amdsmi_processor_handle processor_handle, unsigned int* cuid_length, char* cuid)"""
@_t.c_function
def amdsmi_get_gpu_device_uuid(processor_handle: _t.VoidPointer, uuid_length: _t.IntPointer, uuid: _t.CharPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_device_uuid(amdsmi_processor_handle processor_handle, unsigned int* uuid_length, char* uuid)"""
@_t.c_function
def amdsmi_get_gpu_driver_info(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_driver_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_driver_info(amdsmi_processor_handle processor_handle, amdsmi_driver_info_t* info)"""
@_t.c_function
def amdsmi_get_gpu_ecc_count(processor_handle: _t.VoidPointer, block: _t.Int, ec: _t.PointerTo[struct_amdsmi_error_count_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_ecc_count(amdsmi_processor_handle processor_handle, amdsmi_gpu_block_t block, amdsmi_error_count_t* ec)"""
@_t.c_function
def amdsmi_get_gpu_ecc_enabled(processor_handle: _t.VoidPointer, enabled_blocks: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_ecc_enabled(amdsmi_processor_handle processor_handle, uint64_t* enabled_blocks)"""
@_t.c_function
def amdsmi_get_gpu_ecc_status(processor_handle: _t.VoidPointer, block: _t.Int, state: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_ecc_status(amdsmi_processor_handle processor_handle, amdsmi_gpu_block_t block, amdsmi_ras_err_state_t* state)"""
@_t.c_function
def amdsmi_get_gpu_enumeration_info(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_enumeration_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_enumeration_info(amdsmi_processor_handle processor_handle, amdsmi_enumeration_info_t* info)"""
@_t.c_function
def amdsmi_get_gpu_event_notification(timeout_ms: _t.Int, num_elem: _t.IntPointer, data: _t.PointerTo[struct_amdsmi_evt_notification_data_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_event_notification(int timeout_ms, uint32_t* num_elem, amdsmi_evt_notification_data_t* data)"""
@_t.c_function
def amdsmi_get_gpu_fabric_info(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_fabric_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_fabric_info(amdsmi_processor_handle processor_handle, amdsmi_fabric_info_t* info)"""
@_t.c_function
def amdsmi_get_gpu_fan_rpms(processor_handle: _t.VoidPointer, sensor_ind: _t.Int, speed: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_fan_rpms(amdsmi_processor_handle processor_handle, uint32_t sensor_ind, int64_t* speed)"""
@_t.c_function
def amdsmi_get_gpu_fan_speed(processor_handle: _t.VoidPointer, sensor_ind: _t.Int, speed: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_fan_speed(amdsmi_processor_handle processor_handle, uint32_t sensor_ind, int64_t* speed)"""
@_t.c_function
def amdsmi_get_gpu_fan_speed_max(processor_handle: _t.VoidPointer, sensor_ind: _t.Int, max_speed: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_fan_speed_max(amdsmi_processor_handle processor_handle, uint32_t sensor_ind, uint64_t* max_speed)"""
@_t.c_function
def amdsmi_get_gpu_id(processor_handle: _t.VoidPointer, id: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_id(amdsmi_processor_handle processor_handle, uint16_t* id)"""
@_t.c_function
def amdsmi_get_gpu_kfd_info(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_kfd_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_kfd_info(amdsmi_processor_handle processor_handle, amdsmi_kfd_info_t* info)"""
@_t.c_function
def amdsmi_get_gpu_mem_overdrive_level(processor_handle: _t.VoidPointer, od: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_mem_overdrive_level(amdsmi_processor_handle processor_handle, uint32_t* od)"""
@_t.c_function
def amdsmi_get_gpu_memory_partition(processor_handle: _t.VoidPointer, memory_partition: _t.CharPointer, len: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_memory_partition(amdsmi_processor_handle processor_handle, char* memory_partition, uint32_t len)"""
@_t.c_function
def amdsmi_get_gpu_memory_partition_config(processor_handle: _t.VoidPointer, config: _t.PointerTo[struct_amdsmi_memory_partition_config_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_memory_partition_config(amdsmi_processor_handle processor_handle, amdsmi_memory_partition_config_t* config)"""
@_t.c_function
def amdsmi_get_gpu_memory_reserved_pages(processor_handle: _t.VoidPointer, num_pages: _t.IntPointer, records: _t.PointerTo[struct_amdsmi_retired_page_record_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_memory_reserved_pages(amdsmi_processor_handle processor_handle, uint32_t* num_pages, amdsmi_retired_page_record_t* records)"""
@_t.c_function
def amdsmi_get_gpu_memory_total(processor_handle: _t.VoidPointer, mem_type: _t.Int, total: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_memory_total(amdsmi_processor_handle processor_handle, amdsmi_memory_type_t mem_type, uint64_t* total)"""
@_t.c_function
def amdsmi_get_gpu_memory_usage(processor_handle: _t.VoidPointer, mem_type: _t.Int, used: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_memory_usage(amdsmi_processor_handle processor_handle, amdsmi_memory_type_t mem_type, uint64_t* used)"""
@_t.c_function
def amdsmi_get_gpu_metrics_header_info(processor_handle: _t.VoidPointer, header_value: _t.PointerTo[struct_amd_metrics_table_header_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_metrics_header_info(amdsmi_processor_handle processor_handle, amd_metrics_table_header_t* header_value)"""
@_t.c_function
def amdsmi_get_gpu_metrics_info(processor_handle: _t.VoidPointer, pgpu_metrics: _t.PointerTo[struct_amdsmi_gpu_metrics_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_metrics_info(amdsmi_processor_handle processor_handle, amdsmi_gpu_metrics_t* pgpu_metrics)"""
@_t.c_function
def amdsmi_get_gpu_od_volt_curve_regions(processor_handle: _t.VoidPointer, num_regions: _t.IntPointer, buffer: _t.PointerTo[struct_amdsmi_freq_volt_region_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_od_volt_curve_regions(amdsmi_processor_handle processor_handle, uint32_t* num_regions, amdsmi_freq_volt_region_t* buffer)"""
@_t.c_function
def amdsmi_get_gpu_od_volt_info(processor_handle: _t.VoidPointer, odv: _t.PointerTo[struct_amdsmi_od_volt_freq_data_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_od_volt_info(amdsmi_processor_handle processor_handle, amdsmi_od_volt_freq_data_t* odv)"""
@_t.c_function
def amdsmi_get_gpu_overdrive_level(processor_handle: _t.VoidPointer, od: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_overdrive_level(amdsmi_processor_handle processor_handle, uint32_t* od)"""
@_t.c_function
def amdsmi_get_gpu_partition_metrics_info(processor_handle: _t.VoidPointer, pgpu_metrics: _t.PointerTo[struct_amdsmi_gpu_metrics_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_partition_metrics_info(amdsmi_processor_handle processor_handle, amdsmi_gpu_metrics_t* pgpu_metrics)"""
@_t.c_function
def amdsmi_get_gpu_pci_bandwidth(processor_handle: _t.VoidPointer, bandwidth: _t.PointerTo[struct_amdsmi_pcie_bandwidth_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_pci_bandwidth(amdsmi_processor_handle processor_handle, amdsmi_pcie_bandwidth_t* bandwidth)"""
@_t.c_function
def amdsmi_get_gpu_pci_replay_counter(processor_handle: _t.VoidPointer, counter: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_pci_replay_counter(amdsmi_processor_handle processor_handle, uint64_t* counter)"""
@_t.c_function
def amdsmi_get_gpu_pci_throughput(processor_handle: _t.VoidPointer, sent: _t.IntPointer, received: _t.IntPointer, max_pkt_sz: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_pci_throughput(amdsmi_processor_handle processor_handle, uint64_t* sent, uint64_t* received, uint64_t* max_pkt_sz)"""
@_t.c_function
def amdsmi_get_gpu_perf_level(processor_handle: _t.VoidPointer, perf: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_perf_level(amdsmi_processor_handle processor_handle, amdsmi_dev_perf_level_t* perf)"""
@_t.c_function
def amdsmi_get_gpu_pm_metrics_info(processor_handle: _t.VoidPointer, pm_metrics: _t.HandlePointer[struct_amdsmi_name_value_t], num_of_metrics: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_pm_metrics_info(amdsmi_processor_handle processor_handle, amdsmi_name_value_t** pm_metrics, uint32_t* num_of_metrics)"""
@_t.c_function
def amdsmi_get_gpu_power_profile_presets(processor_handle: _t.VoidPointer, sensor_ind: _t.Int, status: _t.PointerTo[struct_amdsmi_power_profile_status_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_power_profile_presets(amdsmi_processor_handle processor_handle, uint32_t sensor_ind, amdsmi_power_profile_status_t* status)"""
@_t.c_function
def amdsmi_get_gpu_process_isolation(processor_handle: _t.VoidPointer, pisolate: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_process_isolation(amdsmi_processor_handle processor_handle, uint32_t* pisolate)"""
@_t.c_function
def amdsmi_get_gpu_process_list(processor_handle: _t.VoidPointer, max_processes: _t.IntPointer, list: _t.PointerTo[struct_amdsmi_proc_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_process_list(amdsmi_processor_handle processor_handle, uint32_t* max_processes, amdsmi_proc_info_t* list)"""
@_t.c_function
def amdsmi_get_gpu_process_list_by_pid(processor_handles: _t.PointerTo[_c.c_void_p], num_processors: _t.Int, procs: _t.PointerTo[struct_amdsmi_proc_info_by_pid_t], max_processes: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_process_list_by_pid(amdsmi_processor_handle* processor_handles, uint32_t num_processors, amdsmi_proc_info_by_pid_t* procs, uint32_t* max_processes)"""
@_t.c_function
def amdsmi_get_gpu_ptl_formats(processor_handle: _t.VoidPointer, data_format1: _t.IntPointer, data_format2: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_ptl_formats(amdsmi_processor_handle processor_handle, amdsmi_ptl_data_format_t* data_format1, amdsmi_ptl_data_format_t* data_format2)"""
@_t.c_function
def amdsmi_get_gpu_ptl_state(processor_handle: _t.VoidPointer, enabled: _t.PointerTo[_c.c_bool], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_ptl_state(amdsmi_processor_handle processor_handle, bool* enabled)"""
@_t.c_function
def amdsmi_get_gpu_ras_block_features_enabled(processor_handle: _t.VoidPointer, block: _t.Int, state: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_ras_block_features_enabled(amdsmi_processor_handle processor_handle, amdsmi_gpu_block_t block, amdsmi_ras_err_state_t* state)"""
@_t.c_function
def amdsmi_get_gpu_ras_feature_info(processor_handle: _t.VoidPointer, ras_feature: _t.PointerTo[struct_amdsmi_ras_feature_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_ras_feature_info(amdsmi_processor_handle processor_handle, amdsmi_ras_feature_t* ras_feature)"""
@_t.c_function
def amdsmi_get_gpu_reg_table_info(processor_handle: _t.VoidPointer, reg_type: _t.Int, reg_metrics: _t.HandlePointer[struct_amdsmi_name_value_t], num_of_metrics: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_reg_table_info(amdsmi_processor_handle processor_handle, amdsmi_reg_type_t reg_type, amdsmi_name_value_t** reg_metrics, uint32_t* num_of_metrics)"""
@_t.c_function
def amdsmi_get_gpu_revision(processor_handle: _t.VoidPointer, revision: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_revision(amdsmi_processor_handle processor_handle, uint16_t* revision)"""
@_t.c_function
def amdsmi_get_gpu_subsystem_id(processor_handle: _t.VoidPointer, id: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_subsystem_id(amdsmi_processor_handle processor_handle, uint16_t* id)"""
@_t.c_function
def amdsmi_get_gpu_subsystem_name(processor_handle: _t.VoidPointer, name: _t.CharPointer, len: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_subsystem_name(amdsmi_processor_handle processor_handle, char* name, size_t len)"""
@_t.c_function
def amdsmi_get_gpu_topo_numa_affinity(processor_handle: _t.VoidPointer, numa_node: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_topo_numa_affinity(amdsmi_processor_handle processor_handle, int32_t* numa_node)"""
@_t.c_function
def amdsmi_get_gpu_total_ecc_count(processor_handle: _t.VoidPointer, ec: _t.PointerTo[struct_amdsmi_error_count_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_total_ecc_count(amdsmi_processor_handle processor_handle, amdsmi_error_count_t* ec)"""
@_t.c_function
def amdsmi_get_gpu_uma_carveout_info(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_uma_carveout_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_uma_carveout_info(amdsmi_processor_handle processor_handle, amdsmi_uma_carveout_info_t* info)"""
@_t.c_function
def amdsmi_get_gpu_vbios_info(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_vbios_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_vbios_info(amdsmi_processor_handle processor_handle, amdsmi_vbios_info_t* info)"""
@_t.c_function
def amdsmi_get_gpu_vendor_name(processor_handle: _t.VoidPointer, name: _t.CharPointer, len: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_vendor_name(amdsmi_processor_handle processor_handle, char* name, size_t len)"""
@_t.c_function
def amdsmi_get_gpu_virtualization_mode(processor_handle: _t.VoidPointer, mode: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_virtualization_mode(amdsmi_processor_handle processor_handle, amdsmi_virtualization_mode_t* mode)"""
@_t.c_function
def amdsmi_get_gpu_volt_metric(processor_handle: _t.VoidPointer, sensor_type: _t.Int, metric: _t.Int, voltage: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_volt_metric(amdsmi_processor_handle processor_handle, amdsmi_voltage_type_t sensor_type, amdsmi_voltage_metric_t metric, int64_t* voltage)"""
@_t.c_function
def amdsmi_get_gpu_vram_info(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_vram_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_vram_info(amdsmi_processor_handle processor_handle, amdsmi_vram_info_t* info)"""
@_t.c_function
def amdsmi_get_gpu_vram_usage(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_vram_usage_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_vram_usage(amdsmi_processor_handle processor_handle, amdsmi_vram_usage_t* info)"""
@_t.c_function
def amdsmi_get_gpu_vram_vendor(processor_handle: _t.VoidPointer, brand: _t.CharPointer, len: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_vram_vendor(amdsmi_processor_handle processor_handle, char* brand, uint32_t len)"""
@_t.c_function
def amdsmi_get_gpu_xcd_counter(processor_handle: _t.VoidPointer, xcd_count: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_xcd_counter(amdsmi_processor_handle processor_handle, uint16_t* xcd_count)"""
@_t.c_function
def amdsmi_get_gpu_xgmi_link_status(processor_handle: _t.VoidPointer, link_status: _t.PointerTo[struct_amdsmi_xgmi_link_status_t], /) -> int:
    """amdsmi_status_t amdsmi_get_gpu_xgmi_link_status(amdsmi_processor_handle processor_handle, amdsmi_xgmi_link_status_t* link_status)"""
@_t.c_function
def amdsmi_get_hsmp_metrics_table(processor_handle: _t.VoidPointer, metrics_table: _t.PointerTo[struct_amdsmi_hsmp_metrics_table_t], /) -> int:
    """amdsmi_status_t amdsmi_get_hsmp_metrics_table(amdsmi_processor_handle processor_handle, amdsmi_hsmp_metrics_table_t* metrics_table)"""
@_t.c_function
def amdsmi_get_hsmp_metrics_table_version(processor_handle: _t.VoidPointer, metrics_version: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_hsmp_metrics_table_version(amdsmi_processor_handle processor_handle, uint32_t* metrics_version)"""
@_t.c_function
def amdsmi_get_lib_version(version: _t.PointerTo[struct_amdsmi_version_t], /) -> int:
    """amdsmi_status_t amdsmi_get_lib_version(amdsmi_version_t* version)"""
@_t.c_function
def amdsmi_get_link_metrics(processor_handle: _t.VoidPointer, link_metrics: _t.PointerTo[struct_amdsmi_link_metrics_t], /) -> int:
    """amdsmi_status_t amdsmi_get_link_metrics(amdsmi_processor_handle processor_handle, amdsmi_link_metrics_t* link_metrics)"""
@_t.c_function
def amdsmi_get_link_topology_nearest(processor_handle: _t.VoidPointer, link_type: _t.Int, topology_nearest_info: _t.PointerTo[struct_amdsmi_topology_nearest_t], /) -> int:
    """amdsmi_status_t amdsmi_get_link_topology_nearest(amdsmi_processor_handle processor_handle, amdsmi_link_type_t link_type, amdsmi_topology_nearest_t* topology_nearest_info)"""
@_t.c_function
def amdsmi_get_minmax_bandwidth_between_processors(processor_handle_src: _t.VoidPointer, processor_handle_dst: _t.VoidPointer, min_bandwidth: _t.IntPointer, max_bandwidth: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_minmax_bandwidth_between_processors(amdsmi_processor_handle processor_handle_src, amdsmi_processor_handle processor_handle_dst, uint64_t* min_bandwidth, uint64_t* max_bandwidth)"""
@_t.c_function
def amdsmi_get_nic_asic_info(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_nic_asic_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_nic_asic_info(amdsmi_processor_handle processor_handle, amdsmi_nic_asic_info_t* info)"""
@_t.c_function
def amdsmi_get_nic_bus_info(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_nic_bus_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_nic_bus_info(amdsmi_processor_handle processor_handle, amdsmi_nic_bus_info_t* info)"""
@_t.c_function
def amdsmi_get_nic_device_bdf(processor_handle: _t.VoidPointer, bdf: _t.PointerTo[union_amdsmi_bdf_t], /) -> int:
    """amdsmi_status_t amdsmi_get_nic_device_bdf(amdsmi_processor_handle processor_handle, amdsmi_bdf_t* bdf)"""
@_t.c_function
def amdsmi_get_nic_driver_info(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_nic_driver_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_nic_driver_info(amdsmi_processor_handle processor_handle, amdsmi_nic_driver_info_t* info)"""
@_t.c_function
def amdsmi_get_nic_fw_info(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_nic_fw_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_nic_fw_info(amdsmi_processor_handle processor_handle, amdsmi_nic_fw_info_t* info)"""
@_t.c_function
def amdsmi_get_nic_numa_info(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_nic_numa_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_nic_numa_info(amdsmi_processor_handle processor_handle, amdsmi_nic_numa_info_t* info)"""
@_t.c_function
def amdsmi_get_nic_port_info(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_nic_port_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_nic_port_info(amdsmi_processor_handle processor_handle, amdsmi_nic_port_info_t* info)"""
@_t.c_function
def amdsmi_get_nic_port_statistics(processor_handle: _t.VoidPointer, port_index: _t.Int, num_stats: _t.IntPointer, stats: _t.PointerTo[struct_amdsmi_nic_stat_t], /) -> int:
    """amdsmi_status_t amdsmi_get_nic_port_statistics(amdsmi_processor_handle processor_handle, uint32_t port_index, uint32_t* num_stats, amdsmi_nic_stat_t* stats)"""
@_t.c_function
def amdsmi_get_nic_processor_handles(socket_handle: _t.VoidPointer, processor_count: _t.IntPointer, processor_handles: _t.PointerTo[_c.c_void_p], /) -> int:
    """amdsmi_status_t amdsmi_get_nic_processor_handles(amdsmi_socket_handle socket_handle, uint32_t* processor_count, amdsmi_processor_handle* processor_handles)"""
@_t.c_function
def amdsmi_get_nic_rdma_dev_info(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_nic_rdma_devices_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_nic_rdma_dev_info(amdsmi_processor_handle processor_handle, amdsmi_nic_rdma_devices_info_t* info)"""
@_t.c_function
def amdsmi_get_nic_rdma_port_statistics(processor_handle: _t.VoidPointer, rdma_port_index: _t.Int, num_stats: _t.IntPointer, stats: _t.PointerTo[struct_amdsmi_nic_stat_t], /) -> int:
    """amdsmi_status_t amdsmi_get_nic_rdma_port_statistics(amdsmi_processor_handle processor_handle, uint32_t rdma_port_index, uint32_t* num_stats, amdsmi_nic_stat_t* stats)"""
@_t.c_function
def amdsmi_get_nic_vendor_statistics(processor_handle: _t.VoidPointer, port_index: _t.Int, num_stats: _t.IntPointer, stats: _t.PointerTo[struct_amdsmi_nic_stat_t], /) -> int:
    """amdsmi_status_t amdsmi_get_nic_vendor_statistics(amdsmi_processor_handle processor_handle, uint32_t port_index, uint32_t* num_stats, amdsmi_nic_stat_t* stats)"""
@_t.c_function
def amdsmi_get_node_handle(processor_handle: _t.VoidPointer, node_handle: _t.PointerTo[_c.c_void_p], /) -> int:
    """amdsmi_status_t amdsmi_get_node_handle(amdsmi_processor_handle processor_handle, amdsmi_node_handle* node_handle)"""
@_t.c_function
def amdsmi_get_npm_info(node_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_npm_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_npm_info(amdsmi_node_handle node_handle, amdsmi_npm_info_t* info)"""
@_t.c_function
def amdsmi_get_pcie_info(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_pcie_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_pcie_info(amdsmi_processor_handle processor_handle, amdsmi_pcie_info_t* info)"""
@_t.c_function
def amdsmi_get_power_cap_info(processor_handle: _t.VoidPointer, sensor_ind: _t.Int, info: _t.PointerTo[struct_amdsmi_power_cap_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_power_cap_info(amdsmi_processor_handle processor_handle, uint32_t sensor_ind, amdsmi_power_cap_info_t* info)"""
@_t.c_function
def amdsmi_get_power_info(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_power_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_power_info(amdsmi_processor_handle processor_handle, amdsmi_power_info_t* info)"""
@_t.c_function
def amdsmi_get_power_info_v2(arg0: _t.VoidPointer, arg1: _t.Int, arg2: _t.PointerTo[struct_amdsmi_power_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_power_info_v2(amdsmi_processor_handle arg0, uint32_t arg1, amdsmi_power_info_t* arg2)

    Added after ROCm 6.3.3; present in ROCm 6.4.0. Not in the headers of ROCm 7.0.2."""
@_t.c_function
def amdsmi_get_processor_count_from_handles(processor_handles: _t.PointerTo[_c.c_void_p], processor_count: _t.IntPointer, nr_cpusockets: _t.IntPointer, nr_cpucores: _t.IntPointer, nr_gpus: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_processor_count_from_handles(amdsmi_processor_handle* processor_handles, uint32_t* processor_count, uint32_t* nr_cpusockets, uint32_t* nr_cpucores, uint32_t* nr_gpus)"""
@_t.c_function
def amdsmi_get_processor_handle_from_bdf(bdf: union_amdsmi_bdf_t, processor_handle: _t.PointerTo[_c.c_void_p], /) -> int:
    """amdsmi_status_t amdsmi_get_processor_handle_from_bdf(amdsmi_bdf_t bdf, amdsmi_processor_handle* processor_handle)"""
@_t.c_function
def amdsmi_get_processor_handles(socket_handle: _t.VoidPointer, processor_count: _t.IntPointer, processor_handles: _t.PointerTo[_c.c_void_p], /) -> int:
    """amdsmi_status_t amdsmi_get_processor_handles(amdsmi_socket_handle socket_handle, uint32_t* processor_count, amdsmi_processor_handle* processor_handles)"""
@_t.c_function
def amdsmi_get_processor_handles_by_type(socket_handle: _t.VoidPointer, processor_type: _t.Int, processor_handles: _t.PointerTo[_c.c_void_p], processor_count: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_processor_handles_by_type(amdsmi_socket_handle socket_handle, amdsmi_processor_type_t processor_type, amdsmi_processor_handle* processor_handles, uint32_t* processor_count)"""
@_t.c_function
def amdsmi_get_processor_info(processor_handle: _t.VoidPointer, len: _t.Int, name: _t.CharPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_processor_info(amdsmi_processor_handle processor_handle, size_t len, char* name)"""
@_t.c_function
def amdsmi_get_processor_type(processor_handle: _t.VoidPointer, processor_type: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_processor_type(amdsmi_processor_handle processor_handle, amdsmi_processor_type_t* processor_type)"""
@_t.c_function
def amdsmi_get_soc_pstate(processor_handle: _t.VoidPointer, policy: _t.PointerTo[struct_amdsmi_dpm_policy_t], /) -> int:
    """amdsmi_status_t amdsmi_get_soc_pstate(amdsmi_processor_handle processor_handle, amdsmi_dpm_policy_t* policy)"""
@_t.c_function
def amdsmi_get_socket_handles(socket_count: _t.IntPointer, socket_handles: _t.PointerTo[_c.c_void_p], /) -> int:
    """amdsmi_status_t amdsmi_get_socket_handles(uint32_t* socket_count, amdsmi_socket_handle* socket_handles)"""
@_t.c_function
def amdsmi_get_socket_info(socket_handle: _t.VoidPointer, len: _t.Int, name: _t.CharPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_socket_info(amdsmi_socket_handle socket_handle, size_t len, char* name)"""
@_t.c_function
def amdsmi_get_supported_power_cap(processor_handle: _t.VoidPointer, sensor_count: _t.IntPointer, sensor_inds: _t.IntPointer, sensor_types: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_supported_power_cap(amdsmi_processor_handle processor_handle, uint32_t* sensor_count, uint32_t* sensor_inds, amdsmi_power_cap_type_t* sensor_types)"""
@_t.c_function
def amdsmi_get_temp_metric(processor_handle: _t.VoidPointer, sensor_type: _t.Int, metric: _t.Int, temperature: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_temp_metric(amdsmi_processor_handle processor_handle, amdsmi_temperature_type_t sensor_type, amdsmi_temperature_metric_t metric, int64_t* temperature)"""
@_t.c_function
def amdsmi_get_threads_per_core(threads_per_core: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_threads_per_core(uint32_t* threads_per_core)"""
@_t.c_function
def amdsmi_get_tray_info(node_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_tray_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_tray_info(amdsmi_node_handle node_handle, amdsmi_tray_info_t* info)"""
@_t.c_function
def amdsmi_get_ttm_info(info: _t.PointerTo[struct_amdsmi_ttm_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_ttm_info(amdsmi_ttm_info_t* info)"""
@_t.c_function
def amdsmi_get_utilization_count(processor_handle: _t.VoidPointer, utilization_counters: _t.PointerTo[struct_amdsmi_utilization_counter_t], count: _t.Int, timestamp: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_utilization_count(amdsmi_processor_handle processor_handle, amdsmi_utilization_counter_t* utilization_counters, uint32_t count, uint64_t* timestamp)"""
@_t.c_function
def amdsmi_get_vcn_busy_percent(processor_handle: _t.VoidPointer, vcn_busy_percent: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_get_vcn_busy_percent(amdsmi_processor_handle processor_handle, uint32_t* vcn_busy_percent)"""
@_t.c_function
def amdsmi_get_violation_status(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_violation_status_t], /) -> int:
    """amdsmi_status_t amdsmi_get_violation_status(amdsmi_processor_handle processor_handle, amdsmi_violation_status_t* info)"""
@_t.c_function
def amdsmi_get_xgmi_info(processor_handle: _t.VoidPointer, info: _t.PointerTo[struct_amdsmi_xgmi_info_t], /) -> int:
    """amdsmi_status_t amdsmi_get_xgmi_info(amdsmi_processor_handle processor_handle, amdsmi_xgmi_info_t* info)"""
@_t.c_function
def amdsmi_get_xgmi_plpd(processor_handle: _t.VoidPointer, xgmi_plpd: _t.PointerTo[struct_amdsmi_dpm_policy_t], /) -> int:
    """amdsmi_status_t amdsmi_get_xgmi_plpd(amdsmi_processor_handle processor_handle, amdsmi_dpm_policy_t* xgmi_plpd)"""
amdsmi_gpu_block_t: _t.TypeAlias = _c.c_uint64
amdsmi_gpu_block_t__enumvalues: dict[int, str]
amdsmi_gpu_cache_info_t: _t.TypeAlias = struct_amdsmi_gpu_cache_info_t
@_t.c_function
def amdsmi_gpu_control_counter(evt_handle: _t.Int, cmd: _t.Int, cmd_args: _t.VoidPointer, /) -> int:
    """amdsmi_status_t amdsmi_gpu_control_counter(amdsmi_event_handle_t evt_handle, amdsmi_counter_command_t cmd, void* cmd_args)"""
@_t.c_function
def amdsmi_gpu_counter_group_supported(processor_handle: _t.VoidPointer, group: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_gpu_counter_group_supported(amdsmi_processor_handle processor_handle, amdsmi_event_group_t group)"""
@_t.c_function
def amdsmi_gpu_create_counter(processor_handle: _t.VoidPointer, type: _t.Int, evnt_handle: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_gpu_create_counter(amdsmi_processor_handle processor_handle, amdsmi_event_type_t type, amdsmi_event_handle_t* evnt_handle)"""
@_t.c_function
def amdsmi_gpu_destroy_counter(evnt_handle: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_gpu_destroy_counter(amdsmi_event_handle_t evnt_handle)"""
@_t.c_function
def amdsmi_gpu_driver_reload() -> int:
    """amdsmi_status_t amdsmi_gpu_driver_reload(void)

    Added after ROCm 6.4.4; present in ROCm 7.0.2."""
amdsmi_gpu_metrics_t: _t.TypeAlias = struct_amdsmi_gpu_metrics_t
amdsmi_gpu_ras_policy_info_t: _t.TypeAlias = struct_amdsmi_gpu_ras_policy_info_t
amdsmi_gpu_ras_policy_v4_0_t: _t.TypeAlias = struct_amdsmi_gpu_ras_policy_v4_0_t
@_t.c_function
def amdsmi_gpu_read_counter(evt_handle: _t.Int, value: _t.PointerTo[struct_amdsmi_counter_value_t], /) -> int:
    """amdsmi_status_t amdsmi_gpu_read_counter(amdsmi_event_handle_t evt_handle, amdsmi_counter_value_t* value)"""
@_t.c_function
def amdsmi_gpu_validate_ras_eeprom(processor_handle: _t.VoidPointer, /) -> int:
    """amdsmi_status_t amdsmi_gpu_validate_ras_eeprom(amdsmi_processor_handle processor_handle)"""
amdsmi_gpu_xcp_metrics_t: _t.TypeAlias = struct_amdsmi_gpu_xcp_metrics_t
@_t.c_function
def amdsmi_gpu_xgmi_error_status(processor_handle: _t.VoidPointer, status: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_gpu_xgmi_error_status(amdsmi_processor_handle processor_handle, amdsmi_xgmi_status_t* status)"""
amdsmi_hsmp_driver_version_t: _t.TypeAlias = struct_amdsmi_hsmp_driver_version_t
amdsmi_hsmp_metrics_table_t: _t.TypeAlias = struct_amdsmi_hsmp_metrics_table_t
@_t.c_function
def amdsmi_init(init_flags: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_init(uint64_t init_flags)"""
amdsmi_init_flags_t: _t.TypeAlias = _c.c_uint32
amdsmi_init_flags_t__enumvalues: dict[int, str]
@_t.c_function
def amdsmi_init_gpu_event_notification(processor_handle: _t.VoidPointer, /) -> int:
    """amdsmi_status_t amdsmi_init_gpu_event_notification(amdsmi_processor_handle processor_handle)"""
amdsmi_io_bw_encoding_t: _t.TypeAlias = _c.c_uint32
amdsmi_io_bw_encoding_t__enumvalues: dict[int, str]
amdsmi_io_link_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_io_link_type_t__enumvalues: dict[int, str]
@_t.c_function
def amdsmi_is_P2P_accessible(processor_handle_src: _t.VoidPointer, processor_handle_dst: _t.VoidPointer, accessible: _t.PointerTo[_c.c_bool], /) -> int:
    """amdsmi_status_t amdsmi_is_P2P_accessible(amdsmi_processor_handle processor_handle_src, amdsmi_processor_handle processor_handle_dst, bool* accessible)"""
@_t.c_function
def amdsmi_is_gpu_power_management_enabled(processor_handle: _t.VoidPointer, enabled: _t.PointerTo[_c.c_bool], /) -> int:
    """amdsmi_status_t amdsmi_is_gpu_power_management_enabled(amdsmi_processor_handle processor_handle, bool* enabled)"""
amdsmi_kfd_info_t: _t.TypeAlias = struct_amdsmi_kfd_info_t
amdsmi_link_id_bw_type_t: _t.TypeAlias = struct_amdsmi_link_id_bw_type_t
amdsmi_link_metrics_t: _t.TypeAlias = struct_amdsmi_link_metrics_t
amdsmi_link_status_t: _t.TypeAlias = _c.c_uint32
amdsmi_link_status_t__enumvalues: dict[int, str]
amdsmi_link_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_link_type_t__enumvalues: dict[int, str]
amdsmi_memory_page_status_t: _t.TypeAlias = _c.c_uint32
amdsmi_memory_page_status_t__enumvalues: dict[int, str]
amdsmi_memory_partition_config_t: _t.TypeAlias = struct_amdsmi_memory_partition_config_t
amdsmi_memory_partition_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_memory_partition_type_t__enumvalues: dict[int, str]
amdsmi_memory_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_memory_type_t__enumvalues: dict[int, str]
amdsmi_mm_ip_t: _t.TypeAlias = _c.c_uint32
amdsmi_mm_ip_t__enumvalues: dict[int, str]
amdsmi_name_value_t: _t.TypeAlias = struct_amdsmi_name_value_t
amdsmi_nic_asic_info_t: _t.TypeAlias = struct_amdsmi_nic_asic_info_t
amdsmi_nic_bus_info_t: _t.TypeAlias = struct_amdsmi_nic_bus_info_t
amdsmi_nic_driver_info_t: _t.TypeAlias = struct_amdsmi_nic_driver_info_t
amdsmi_nic_fw_entry_t: _t.TypeAlias = struct_amdsmi_nic_fw_entry_t
amdsmi_nic_fw_info_t: _t.TypeAlias = struct_amdsmi_nic_fw_info_t
amdsmi_nic_numa_info_t: _t.TypeAlias = struct_amdsmi_nic_numa_info_t
amdsmi_nic_port_info_t: _t.TypeAlias = struct_amdsmi_nic_port_info_t
amdsmi_nic_port_t: _t.TypeAlias = struct_amdsmi_nic_port_t
amdsmi_nic_rdma_dev_info_t: _t.TypeAlias = struct_amdsmi_nic_rdma_dev_info_t
amdsmi_nic_rdma_devices_info_t: _t.TypeAlias = struct_amdsmi_nic_rdma_devices_info_t
amdsmi_nic_rdma_port_info_t: _t.TypeAlias = struct_amdsmi_nic_rdma_port_info_t
amdsmi_nic_stat_t: _t.TypeAlias = struct_amdsmi_nic_stat_t
amdsmi_node_handle: _t.TypeAlias = _c.c_void_p
amdsmi_npm_info_t: _t.TypeAlias = struct_amdsmi_npm_info_t
amdsmi_npm_status_t: _t.TypeAlias = _c.c_uint32
amdsmi_npm_status_t__enumvalues: dict[int, str]
amdsmi_nps_caps_t: _t.TypeAlias = union_amdsmi_nps_caps_t
amdsmi_od_vddc_point_t: _t.TypeAlias = struct_amdsmi_od_vddc_point_t
amdsmi_od_volt_curve_t: _t.TypeAlias = struct_amdsmi_od_volt_curve_t
amdsmi_od_volt_freq_data_t: _t.TypeAlias = struct_amdsmi_od_volt_freq_data_t
amdsmi_p2p_capability_t: _t.TypeAlias = struct_amdsmi_p2p_capability_t
amdsmi_pcie_bandwidth_t: _t.TypeAlias = struct_amdsmi_pcie_bandwidth_t
amdsmi_pcie_info_t: _t.TypeAlias = struct_amdsmi_pcie_info_t
amdsmi_power_cap_info_t: _t.TypeAlias = struct_amdsmi_power_cap_info_t
amdsmi_power_cap_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_power_cap_type_t__enumvalues: dict[int, str]
amdsmi_power_info_t: _t.TypeAlias = struct_amdsmi_power_info_t
amdsmi_power_profile_preset_masks_t: _t.TypeAlias = _c.c_uint64
amdsmi_power_profile_preset_masks_t__enumvalues: dict[int, str]
amdsmi_power_profile_status_t: _t.TypeAlias = struct_amdsmi_power_profile_status_t
amdsmi_power_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_power_type_t__enumvalues: dict[int, str]
amdsmi_proc_gpu_entry_t: _t.TypeAlias = struct_amdsmi_proc_gpu_entry_t
amdsmi_proc_info_by_pid_t: _t.TypeAlias = struct_amdsmi_proc_info_by_pid_t
amdsmi_proc_info_t: _t.TypeAlias = struct_amdsmi_proc_info_t
amdsmi_process_handle_t: _t.TypeAlias = _c.c_uint32
amdsmi_process_info_t: _t.TypeAlias = struct_amdsmi_process_info_t
amdsmi_processor_handle: _t.TypeAlias = _c.c_void_p
amdsmi_processor_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_processor_type_t__enumvalues: dict[int, str]
amdsmi_ptl_data_format_t: _t.TypeAlias = _c.c_uint32
amdsmi_ptl_data_format_t__enumvalues: dict[int, str]
amdsmi_range_t: _t.TypeAlias = struct_amdsmi_range_t
amdsmi_ras_err_state_t: _t.TypeAlias = _c.c_uint32
amdsmi_ras_err_state_t__enumvalues: dict[int, str]
amdsmi_ras_feature_t: _t.TypeAlias = struct_amdsmi_ras_feature_t
amdsmi_reg_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_reg_type_t__enumvalues: dict[int, str]
@_t.c_function
def amdsmi_reset_gpu(processor_handle: _t.VoidPointer, /) -> int:
    """amdsmi_status_t amdsmi_reset_gpu(amdsmi_processor_handle processor_handle)"""
@_t.c_function
def amdsmi_reset_gpu_compute_partition(arg0: _t.VoidPointer, /) -> int:
    """amdsmi_status_t amdsmi_reset_gpu_compute_partition(amdsmi_processor_handle arg0)

    Not in the headers of ROCm 6.3.0."""
@_t.c_function
def amdsmi_reset_gpu_fan(processor_handle: _t.VoidPointer, sensor_ind: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_reset_gpu_fan(amdsmi_processor_handle processor_handle, uint32_t sensor_ind)"""
@_t.c_function
def amdsmi_reset_gpu_memory_partition(arg0: _t.VoidPointer, /) -> int:
    """amdsmi_status_t amdsmi_reset_gpu_memory_partition(amdsmi_processor_handle arg0)

    Not in the headers of ROCm 6.3.0."""
@_t.c_function
def amdsmi_reset_gpu_xgmi_error(processor_handle: _t.VoidPointer, /) -> int:
    """amdsmi_status_t amdsmi_reset_gpu_xgmi_error(amdsmi_processor_handle processor_handle)"""
@_t.c_function
def amdsmi_reset_ttm_pages_limit() -> int:
    """amdsmi_status_t amdsmi_reset_ttm_pages_limit(void)"""
amdsmi_retired_page_record_t: _t.TypeAlias = struct_amdsmi_retired_page_record_t
@_t.c_function
def amdsmi_set_clk_freq(processor_handle: _t.VoidPointer, clk_type: _t.Int, freq_bitmask: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_clk_freq(amdsmi_processor_handle processor_handle, amdsmi_clk_type_t clk_type, uint64_t freq_bitmask)"""
@_t.c_function
def amdsmi_set_cpu_cc6_enable(processor_handle: _t.VoidPointer, enable: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_cpu_cc6_enable(amdsmi_processor_handle processor_handle, uint8_t enable)"""
@_t.c_function
def amdsmi_set_cpu_core_boostlimit(processor_handle: _t.VoidPointer, boostlimit: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_cpu_core_boostlimit(amdsmi_processor_handle processor_handle, uint32_t boostlimit)"""
@_t.c_function
def amdsmi_set_cpu_core_floor_freq_limit(processor_handle: _t.VoidPointer, floor_freq: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_cpu_core_floor_freq_limit(amdsmi_processor_handle processor_handle, uint32_t floor_freq)"""
@_t.c_function
def amdsmi_set_cpu_core_msr_floor_freq_limit(processor_handle: _t.VoidPointer, msr_floor_freq: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_cpu_core_msr_floor_freq_limit(amdsmi_processor_handle processor_handle, uint32_t msr_floor_freq)"""
@_t.c_function
def amdsmi_set_cpu_df_pstate_range(processor_handle: _t.VoidPointer, min_pstate: _t.Int, max_pstate: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_cpu_df_pstate_range(amdsmi_processor_handle processor_handle, uint8_t min_pstate, uint8_t max_pstate)"""
@_t.c_function
def amdsmi_set_cpu_dfc_ctrl(processor_handle: _t.VoidPointer, dfc_ctrl: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_set_cpu_dfc_ctrl(amdsmi_processor_handle processor_handle, uint8_t* dfc_ctrl)"""
@_t.c_function
def amdsmi_set_cpu_dimm_sb_reg(processor_handle: _t.VoidPointer, dimm_addr: _t.Int, lid: _t.Int, reg_offset: _t.Int, reg_space: _t.Int, write_data: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_cpu_dimm_sb_reg(amdsmi_processor_handle processor_handle, uint32_t dimm_addr, uint32_t lid, uint32_t reg_offset, uint32_t reg_space, uint32_t write_data)"""
@_t.c_function
def amdsmi_set_cpu_floor_freq_limit(processor_handle: _t.VoidPointer, floor_freq: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_cpu_floor_freq_limit(amdsmi_processor_handle processor_handle, uint32_t floor_freq)"""
@_t.c_function
def amdsmi_set_cpu_gmi3_link_width_range(processor_handle: _t.VoidPointer, min_link_width: _t.Int, max_link_width: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_cpu_gmi3_link_width_range(amdsmi_processor_handle processor_handle, uint8_t min_link_width, uint8_t max_link_width)"""
@_t.c_function
def amdsmi_set_cpu_msr_floor_freq_limit(processor_handle: _t.VoidPointer, msr_floor_freq: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_cpu_msr_floor_freq_limit(amdsmi_processor_handle processor_handle, uint32_t msr_floor_freq)"""
@_t.c_function
def amdsmi_set_cpu_pc6_enable(processor_handle: _t.VoidPointer, enable: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_cpu_pc6_enable(amdsmi_processor_handle processor_handle, uint8_t enable)"""
@_t.c_function
def amdsmi_set_cpu_pcie_link_rate(processor_handle: _t.VoidPointer, rate_ctrl: _t.Int, prev_mode: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_set_cpu_pcie_link_rate(amdsmi_processor_handle processor_handle, uint8_t rate_ctrl, uint8_t* prev_mode)"""
@_t.c_function
def amdsmi_set_cpu_pwr_efficiency_mode(processor_handle: _t.VoidPointer, power_efficiency_mode: _t.Int, utilization: _t.IntPointer, ppt_limit: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_set_cpu_pwr_efficiency_mode(amdsmi_processor_handle processor_handle, uint8_t power_efficiency_mode, uint32_t* utilization, uint32_t* ppt_limit)"""
@_t.c_function
def amdsmi_set_cpu_rail_isofreq_policy(processor_handle: _t.VoidPointer, rail_isofreq_policy: _t.PointerTo[_c.c_bool], /) -> int:
    """amdsmi_status_t amdsmi_set_cpu_rail_isofreq_policy(amdsmi_processor_handle processor_handle, bool* rail_isofreq_policy)"""
@_t.c_function
def amdsmi_set_cpu_sdps_limit(processor_handle: _t.VoidPointer, sdps_limit: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_cpu_sdps_limit(amdsmi_processor_handle processor_handle, uint32_t sdps_limit)"""
@_t.c_function
def amdsmi_set_cpu_socket_boostlimit(processor_handle: _t.VoidPointer, boostlimit: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_cpu_socket_boostlimit(amdsmi_processor_handle processor_handle, uint32_t boostlimit)"""
@_t.c_function
def amdsmi_set_cpu_socket_lclk_dpm_level(processor_handle: _t.VoidPointer, nbio_id: _t.Int, min: _t.Int, max: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_cpu_socket_lclk_dpm_level(amdsmi_processor_handle processor_handle, uint8_t nbio_id, uint8_t min, uint8_t max)"""
@_t.c_function
def amdsmi_set_cpu_socket_power_cap(processor_handle: _t.VoidPointer, pcap: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_cpu_socket_power_cap(amdsmi_processor_handle processor_handle, uint32_t pcap)"""
@_t.c_function
def amdsmi_set_cpu_xgmi_pstate_range(processor_handle: _t.VoidPointer, min_pstate: _t.Int, max_pstate: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_cpu_xgmi_pstate_range(amdsmi_processor_handle processor_handle, uint8_t min_pstate, uint8_t max_pstate)"""
@_t.c_function
def amdsmi_set_cpu_xgmi_width(processor_handle: _t.VoidPointer, min: _t.Int, max: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_cpu_xgmi_width(amdsmi_processor_handle processor_handle, uint8_t min, uint8_t max)"""
@_t.c_function
def amdsmi_set_gpu_accelerator_partition_mem_alloc_mode(processor_handle: _t.VoidPointer, mode: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_gpu_accelerator_partition_mem_alloc_mode(amdsmi_processor_handle processor_handle, amdsmi_accelerator_partition_mem_alloc_mode_t mode)"""
@_t.c_function
def amdsmi_set_gpu_accelerator_partition_profile(processor_handle: _t.VoidPointer, profile_index: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_gpu_accelerator_partition_profile(amdsmi_processor_handle processor_handle, uint32_t profile_index)"""
@_t.c_function
def amdsmi_set_gpu_clk_limit(processor_handle: _t.VoidPointer, clk_type: _t.Int, limit_type: _t.Int, clk_value: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_gpu_clk_limit(amdsmi_processor_handle processor_handle, amdsmi_clk_type_t clk_type, amdsmi_clk_limit_type_t limit_type, uint64_t clk_value)"""
@_t.c_function
def amdsmi_set_gpu_clk_range(arg0: _t.VoidPointer, arg1: _t.Int, arg2: _t.Int, arg3: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_gpu_clk_range(amdsmi_processor_handle arg0, uint64_t arg1, uint64_t arg2, amdsmi_clk_type_t arg3)"""
@_t.c_function
def amdsmi_set_gpu_compute_partition(processor_handle: _t.VoidPointer, compute_partition: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_gpu_compute_partition(amdsmi_processor_handle processor_handle, amdsmi_compute_partition_type_t compute_partition)"""
@_t.c_function
def amdsmi_set_gpu_compute_partition_mem_alloc_mode(processor_handle: _t.VoidPointer, mode: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_gpu_compute_partition_mem_alloc_mode(amdsmi_processor_handle processor_handle, amdsmi_compute_partition_mem_alloc_mode_t mode)"""
@_t.c_function
def amdsmi_set_gpu_event_notification_mask(processor_handle: _t.VoidPointer, mask: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_gpu_event_notification_mask(amdsmi_processor_handle processor_handle, uint64_t mask)"""
@_t.c_function
def amdsmi_set_gpu_fan_speed(processor_handle: _t.VoidPointer, sensor_ind: _t.Int, speed: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_gpu_fan_speed(amdsmi_processor_handle processor_handle, uint32_t sensor_ind, uint64_t speed)"""
@_t.c_function
def amdsmi_set_gpu_memory_partition(processor_handle: _t.VoidPointer, memory_partition: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_gpu_memory_partition(amdsmi_processor_handle processor_handle, amdsmi_memory_partition_type_t memory_partition)"""
@_t.c_function
def amdsmi_set_gpu_memory_partition_mode(processor_handle: _t.VoidPointer, mode: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_gpu_memory_partition_mode(amdsmi_processor_handle processor_handle, amdsmi_memory_partition_type_t mode)"""
@_t.c_function
def amdsmi_set_gpu_od_clk_info(processor_handle: _t.VoidPointer, level: _t.Int, clkvalue: _t.Int, clkType: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_gpu_od_clk_info(amdsmi_processor_handle processor_handle, amdsmi_freq_ind_t level, uint64_t clkvalue, amdsmi_clk_type_t clkType)"""
@_t.c_function
def amdsmi_set_gpu_od_volt_info(processor_handle: _t.VoidPointer, vpoint: _t.Int, clkvalue: _t.Int, voltvalue: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_gpu_od_volt_info(amdsmi_processor_handle processor_handle, uint32_t vpoint, uint64_t clkvalue, uint64_t voltvalue)"""
@_t.c_function
def amdsmi_set_gpu_overdrive_level(processor_handle: _t.VoidPointer, od: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_gpu_overdrive_level(amdsmi_processor_handle processor_handle, uint32_t od)"""
@_t.c_function
def amdsmi_set_gpu_pci_bandwidth(processor_handle: _t.VoidPointer, bw_bitmask: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_gpu_pci_bandwidth(amdsmi_processor_handle processor_handle, uint64_t bw_bitmask)"""
@_t.c_function
def amdsmi_set_gpu_perf_determinism_mode(processor_handle: _t.VoidPointer, clkvalue: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_gpu_perf_determinism_mode(amdsmi_processor_handle processor_handle, uint64_t clkvalue)"""
@_t.c_function
def amdsmi_set_gpu_perf_level(processor_handle: _t.VoidPointer, perf_lvl: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_gpu_perf_level(amdsmi_processor_handle processor_handle, amdsmi_dev_perf_level_t perf_lvl)"""
@_t.c_function
def amdsmi_set_gpu_power_profile(processor_handle: _t.VoidPointer, reserved: _t.Int, profile: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_gpu_power_profile(amdsmi_processor_handle processor_handle, uint32_t reserved, amdsmi_power_profile_preset_masks_t profile)"""
@_t.c_function
def amdsmi_set_gpu_process_isolation(processor_handle: _t.VoidPointer, pisolate: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_gpu_process_isolation(amdsmi_processor_handle processor_handle, uint32_t pisolate)"""
@_t.c_function
def amdsmi_set_gpu_ptl_formats(processor_handle: _t.VoidPointer, data_format1: _t.Int, data_format2: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_gpu_ptl_formats(amdsmi_processor_handle processor_handle, amdsmi_ptl_data_format_t data_format1, amdsmi_ptl_data_format_t data_format2)"""
@_t.c_function
def amdsmi_set_gpu_ptl_state(processor_handle: _t.VoidPointer, enable: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_gpu_ptl_state(amdsmi_processor_handle processor_handle, bool enable)"""
@_t.c_function
def amdsmi_set_gpu_uma_carveout(processor_handle: _t.VoidPointer, option_index: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_gpu_uma_carveout(amdsmi_processor_handle processor_handle, uint32_t option_index)"""
@_t.c_function
def amdsmi_set_power_cap(processor_handle: _t.VoidPointer, sensor_ind: _t.Int, cap: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_power_cap(amdsmi_processor_handle processor_handle, uint32_t sensor_ind, uint64_t cap)"""
@_t.c_function
def amdsmi_set_soc_pstate(processor_handle: _t.VoidPointer, policy_id: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_soc_pstate(amdsmi_processor_handle processor_handle, uint32_t policy_id)"""
@_t.c_function
def amdsmi_set_ttm_pages_limit(pages: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_ttm_pages_limit(uint64_t pages)"""
@_t.c_function
def amdsmi_set_xgmi_plpd(processor_handle: _t.VoidPointer, policy_id: _t.Int, /) -> int:
    """amdsmi_status_t amdsmi_set_xgmi_plpd(amdsmi_processor_handle processor_handle, uint32_t policy_id)"""
@_t.c_function
def amdsmi_shut_down() -> int:
    """amdsmi_status_t amdsmi_shut_down(void)"""
amdsmi_smu_fw_version_t: _t.TypeAlias = struct_amdsmi_smu_fw_version_t
amdsmi_sock_info_t: _t.TypeAlias = struct_amdsmi_sock_info_t
amdsmi_socket_handle: _t.TypeAlias = _c.c_void_p
@_t.c_function
def amdsmi_status_code_to_string(status: _t.Int, status_string: _t.PointerPointer, /) -> int:
    """amdsmi_status_t amdsmi_status_code_to_string(amdsmi_status_t status, const char** status_string)"""
amdsmi_status_t: _t.TypeAlias = _c.c_uint32
amdsmi_status_t__enumvalues: dict[int, str]
@_t.c_function
def amdsmi_stop_gpu_event_notification(processor_handle: _t.VoidPointer, /) -> int:
    """amdsmi_status_t amdsmi_stop_gpu_event_notification(amdsmi_processor_handle processor_handle)"""
amdsmi_temp_range_refresh_rate_t: _t.TypeAlias = struct_amdsmi_temp_range_refresh_rate_t
amdsmi_temperature_metric_t: _t.TypeAlias = _c.c_uint32
amdsmi_temperature_metric_t__enumvalues: dict[int, str]
amdsmi_temperature_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_temperature_type_t__enumvalues: dict[int, str]
@_t.c_function
def amdsmi_topo_get_link_type(processor_handle_src: _t.VoidPointer, processor_handle_dst: _t.VoidPointer, hops: _t.IntPointer, type: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_topo_get_link_type(amdsmi_processor_handle processor_handle_src, amdsmi_processor_handle processor_handle_dst, uint64_t* hops, amdsmi_link_type_t* type)"""
@_t.c_function
def amdsmi_topo_get_link_weight(processor_handle_src: _t.VoidPointer, processor_handle_dst: _t.VoidPointer, weight: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_topo_get_link_weight(amdsmi_processor_handle processor_handle_src, amdsmi_processor_handle processor_handle_dst, uint64_t* weight)"""
@_t.c_function
def amdsmi_topo_get_numa_node_number(processor_handle: _t.VoidPointer, numa_node: _t.IntPointer, /) -> int:
    """amdsmi_status_t amdsmi_topo_get_numa_node_number(amdsmi_processor_handle processor_handle, uint32_t* numa_node)"""
@_t.c_function
def amdsmi_topo_get_p2p_status(processor_handle_src: _t.VoidPointer, processor_handle_dst: _t.VoidPointer, type: _t.IntPointer, cap: _t.PointerTo[struct_amdsmi_p2p_capability_t], /) -> int:
    """amdsmi_status_t amdsmi_topo_get_p2p_status(amdsmi_processor_handle processor_handle_src, amdsmi_processor_handle processor_handle_dst, amdsmi_link_type_t* type, amdsmi_p2p_capability_t* cap)"""
amdsmi_topology_nearest_t: _t.TypeAlias = struct_amdsmi_topology_nearest_t
amdsmi_tray_info_t: _t.TypeAlias = struct_amdsmi_tray_info_t
amdsmi_ttm_info_t: _t.TypeAlias = struct_amdsmi_ttm_info_t
amdsmi_uma_carveout_info_t: _t.TypeAlias = struct_amdsmi_uma_carveout_info_t
amdsmi_uma_carveout_option_t: _t.TypeAlias = struct_amdsmi_uma_carveout_option_t
amdsmi_utilization_counter_t: _t.TypeAlias = struct_amdsmi_utilization_counter_t
amdsmi_utilization_counter_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_utilization_counter_type_t__enumvalues: dict[int, str]
amdsmi_vbios_info_t: _t.TypeAlias = struct_amdsmi_vbios_info_t
amdsmi_version_t: _t.TypeAlias = struct_amdsmi_version_t
amdsmi_violation_status_t: _t.TypeAlias = struct_amdsmi_violation_status_t
amdsmi_virtualization_mode_t: _t.TypeAlias = _c.c_uint32
amdsmi_virtualization_mode_t__enumvalues: dict[int, str]
amdsmi_voltage_metric_t: _t.TypeAlias = _c.c_uint32
amdsmi_voltage_metric_t__enumvalues: dict[int, str]
amdsmi_voltage_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_voltage_type_t__enumvalues: dict[int, str]
amdsmi_vram_info_t: _t.TypeAlias = struct_amdsmi_vram_info_t
amdsmi_vram_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_vram_type_t__enumvalues: dict[int, str]
amdsmi_vram_usage_t: _t.TypeAlias = struct_amdsmi_vram_usage_t
amdsmi_vram_vendor_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_vram_vendor_type_t__enumvalues: dict[int, str]
amdsmi_xgmi_info_t: _t.TypeAlias = struct_amdsmi_xgmi_info_t
amdsmi_xgmi_link_status_t: _t.TypeAlias = struct_amdsmi_xgmi_link_status_t
amdsmi_xgmi_link_status_type_t: _t.TypeAlias = _c.c_uint32
amdsmi_xgmi_link_status_type_t__enumvalues: dict[int, str]
amdsmi_xgmi_status_t: _t.TypeAlias = _c.c_uint32
amdsmi_xgmi_status_t__enumvalues: dict[int, str]
c_int128: type[_c.Array[_c.c_uint8]]
int32_t: _t.TypeAlias = _c.c_int32
int64_t: _t.TypeAlias = _c.c_int64
processor_type_t: _t.TypeAlias = _c.c_uint32
processor_type_t__enumvalues: dict[int, str]
size_t: _t.TypeAlias = _c.c_uint64
class struct__links(_t.Structure):
    bdf: _t.Field[union_amdsmi_bdf_t, union_amdsmi_bdf_t | tuple[_Any, ...]]
    bit_rate: _t.IntField
    max_bandwidth: _t.IntField
    link_type: _t.IntField
    read: _t.IntField
    write: _t.IntField
    link_status: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    def __init__(self, bdf: union_amdsmi_bdf_t | tuple[_Any, ...] = ..., bit_rate: _t.Int = ..., max_bandwidth: _t.Int = ..., link_type: _t.Int = ..., read: _t.Int = ..., write: _t.Int = ..., link_status: _t.Int = ..., reserved: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ...) -> None: ...
class struct_amd_metrics_table_header_t(_t.Structure):
    structure_size: _t.IntField
    format_revision: _t.IntField
    content_revision: _t.IntField
    def __init__(self, structure_size: _t.Int = ..., format_revision: _t.Int = ..., content_revision: _t.Int = ...) -> None: ...
class struct_amdsmi_accelerator_partition_profile_config_t(_t.Structure):
    num_profiles: _t.IntField
    num_resource_profiles: _t.IntField
    resource_profiles: _t.Field[_c.Array[struct_amdsmi_accelerator_partition_resource_profile_t], _c.Array[struct_amdsmi_accelerator_partition_resource_profile_t] | tuple[_Any, ...]]
    default_profile_index: _t.IntField
    profiles: _t.Field[_c.Array[struct_amdsmi_accelerator_partition_profile_t], _c.Array[struct_amdsmi_accelerator_partition_profile_t] | tuple[_Any, ...]]
    reserved: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    def __init__(self, num_profiles: _t.Int = ..., num_resource_profiles: _t.Int = ..., resource_profiles: _c.Array[struct_amdsmi_accelerator_partition_resource_profile_t] | tuple[_Any, ...] = ..., default_profile_index: _t.Int = ..., profiles: _c.Array[struct_amdsmi_accelerator_partition_profile_t] | tuple[_Any, ...] = ..., reserved: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_accelerator_partition_profile_t(_t.Structure):
    profile_type: _t.IntField
    num_partitions: _t.IntField
    memory_caps: _t.Field[union_amdsmi_nps_caps_t, union_amdsmi_nps_caps_t | tuple[_Any, ...]]
    profile_index: _t.IntField
    num_resources: _t.IntField
    resources: _t.Field[_c.Array[_c.Array[_c.c_uint32]], _c.Array[_c.Array[_c.c_uint32]] | tuple[_Any, ...]]
    reserved: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    def __init__(self, profile_type: _t.Int = ..., num_partitions: _t.Int = ..., memory_caps: union_amdsmi_nps_caps_t | tuple[_Any, ...] = ..., profile_index: _t.Int = ..., num_resources: _t.Int = ..., resources: _c.Array[_c.Array[_c.c_uint32]] | tuple[_Any, ...] = ..., reserved: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_accelerator_partition_resource_profile_t(_t.Structure):
    profile_index: _t.IntField
    resource_type: _t.IntField
    partition_resource: _t.IntField
    num_partitions_share_resource: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    def __init__(self, profile_index: _t.Int = ..., resource_type: _t.Int = ..., partition_resource: _t.Int = ..., num_partitions_share_resource: _t.Int = ..., reserved: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_apu_metrics_t(_t.Structure):
    temperature_gfx: _t.IntField
    temperature_soc: _t.IntField
    temperature_core: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    temperature_l3: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    temperature_skin: _t.IntField
    average_gfx_activity: _t.IntField
    average_mm_activity: _t.IntField
    average_vcn_activity: _t.IntField
    average_ipu_activity: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    average_core_c0_activity: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    average_dram_reads: _t.IntField
    average_dram_writes: _t.IntField
    average_ipu_reads: _t.IntField
    average_ipu_writes: _t.IntField
    average_socket_power: _t.IntField
    average_cpu_power: _t.IntField
    average_soc_power: _t.IntField
    average_gfx_power: _t.IntField
    average_core_power: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    average_ipu_power: _t.IntField
    average_apu_power: _t.IntField
    average_dgpu_power: _t.IntField
    average_all_core_power: _t.IntField
    average_sys_power: _t.IntField
    stapm_power_limit: _t.IntField
    current_stapm_power_limit: _t.IntField
    average_gfxclk_frequency: _t.IntField
    average_socclk_frequency: _t.IntField
    average_uclk_frequency: _t.IntField
    average_fclk_frequency: _t.IntField
    average_vclk_frequency: _t.IntField
    average_dclk_frequency: _t.IntField
    average_vpeclk_frequency: _t.IntField
    average_ipuclk_frequency: _t.IntField
    average_mpipu_frequency: _t.IntField
    current_gfxclk: _t.IntField
    current_socclk: _t.IntField
    current_uclk: _t.IntField
    current_fclk: _t.IntField
    current_vclk: _t.IntField
    current_dclk: _t.IntField
    current_coreclk: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    current_l3clk: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    current_core_maxfreq: _t.IntField
    current_gfx_maxfreq: _t.IntField
    throttle_status: _t.IntField
    indep_throttle_status: _t.IntField
    throttle_residency_prochot: _t.IntField
    throttle_residency_spl: _t.IntField
    throttle_residency_fppt: _t.IntField
    throttle_residency_sppt: _t.IntField
    throttle_residency_thm_core: _t.IntField
    throttle_residency_thm_gfx: _t.IntField
    throttle_residency_thm_soc: _t.IntField
    fan_pwm: _t.IntField
    average_temperature_gfx: _t.IntField
    average_temperature_soc: _t.IntField
    average_temperature_core: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    average_temperature_l3: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    average_cpu_voltage: _t.IntField
    average_soc_voltage: _t.IntField
    average_gfx_voltage: _t.IntField
    average_cpu_current: _t.IntField
    average_soc_current: _t.IntField
    average_gfx_current: _t.IntField
    time_filter_alphavalue: _t.IntField
    def __init__(self, temperature_gfx: _t.Int = ..., temperature_soc: _t.Int = ..., temperature_core: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., temperature_l3: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., temperature_skin: _t.Int = ..., average_gfx_activity: _t.Int = ..., average_mm_activity: _t.Int = ..., average_vcn_activity: _t.Int = ..., average_ipu_activity: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., average_core_c0_activity: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., average_dram_reads: _t.Int = ..., average_dram_writes: _t.Int = ..., average_ipu_reads: _t.Int = ..., average_ipu_writes: _t.Int = ..., average_socket_power: _t.Int = ..., average_cpu_power: _t.Int = ..., average_soc_power: _t.Int = ..., average_gfx_power: _t.Int = ..., average_core_power: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., average_ipu_power: _t.Int = ..., average_apu_power: _t.Int = ..., average_dgpu_power: _t.Int = ..., average_all_core_power: _t.Int = ..., average_sys_power: _t.Int = ..., stapm_power_limit: _t.Int = ..., current_stapm_power_limit: _t.Int = ..., average_gfxclk_frequency: _t.Int = ..., average_socclk_frequency: _t.Int = ..., average_uclk_frequency: _t.Int = ..., average_fclk_frequency: _t.Int = ..., average_vclk_frequency: _t.Int = ..., average_dclk_frequency: _t.Int = ..., average_vpeclk_frequency: _t.Int = ..., average_ipuclk_frequency: _t.Int = ..., average_mpipu_frequency: _t.Int = ..., current_gfxclk: _t.Int = ..., current_socclk: _t.Int = ..., current_uclk: _t.Int = ..., current_fclk: _t.Int = ..., current_vclk: _t.Int = ..., current_dclk: _t.Int = ..., current_coreclk: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., current_l3clk: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., current_core_maxfreq: _t.Int = ..., current_gfx_maxfreq: _t.Int = ..., throttle_status: _t.Int = ..., indep_throttle_status: _t.Int = ..., throttle_residency_prochot: _t.Int = ..., throttle_residency_spl: _t.Int = ..., throttle_residency_fppt: _t.Int = ..., throttle_residency_sppt: _t.Int = ..., throttle_residency_thm_core: _t.Int = ..., throttle_residency_thm_gfx: _t.Int = ..., throttle_residency_thm_soc: _t.Int = ..., fan_pwm: _t.Int = ..., average_temperature_gfx: _t.Int = ..., average_temperature_soc: _t.Int = ..., average_temperature_core: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., average_temperature_l3: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., average_cpu_voltage: _t.Int = ..., average_soc_voltage: _t.Int = ..., average_gfx_voltage: _t.Int = ..., average_cpu_current: _t.Int = ..., average_soc_current: _t.Int = ..., average_gfx_current: _t.Int = ..., time_filter_alphavalue: _t.Int = ...) -> None: ...
class struct_amdsmi_asic_info_t(_t.Structure):
    market_name: _t.Field[_t.Bytes, _t.Bytes]
    vendor_id: _t.IntField
    vendor_name: _t.Field[_t.Bytes, _t.Bytes]
    subvendor_id: _t.IntField
    device_id: _t.IntField
    rev_id: _t.IntField
    asic_serial: _t.Field[_t.Bytes, _t.Bytes]
    oam_id: _t.IntField
    num_of_compute_units: _t.IntField
    target_graphics_version: _t.IntField
    subsystem_id: _t.IntField
    flags: _t.IntField
    physical_acc_id: _t.IntField
    chip_rev_id: _t.IntField
    external_rev_id: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, market_name: _t.Bytes = ..., vendor_id: _t.Int = ..., vendor_name: _t.Bytes = ..., subvendor_id: _t.Int = ..., device_id: _t.Int = ..., rev_id: _t.Int = ..., asic_serial: _t.Bytes = ..., oam_id: _t.Int = ..., num_of_compute_units: _t.Int = ..., target_graphics_version: _t.Int = ..., subsystem_id: _t.Int = ..., flags: _t.Int = ..., physical_acc_id: _t.Int = ..., chip_rev_id: _t.Int = ..., external_rev_id: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_bdf_t_0(_t.Structure):
    function_number: _t.IntField
    device_number: _t.IntField
    bus_number: _t.IntField
    domain_number: _t.IntField
    def __init__(self, function_number: _t.Int = ..., device_number: _t.Int = ..., bus_number: _t.Int = ..., domain_number: _t.Int = ...) -> None: ...
class struct_amdsmi_bdf_t_1(_t.Structure):
    function_number: _t.IntField
    device_number: _t.IntField
    bus_number: _t.IntField
    domain_number: _t.IntField
    def __init__(self, function_number: _t.Int = ..., device_number: _t.Int = ..., bus_number: _t.Int = ..., domain_number: _t.Int = ...) -> None: ...
class struct_amdsmi_board_info_t(_t.Structure):
    model_number: _t.Field[_t.Bytes, _t.Bytes]
    product_serial: _t.Field[_t.Bytes, _t.Bytes]
    fru_id: _t.Field[_t.Bytes, _t.Bytes]
    product_name: _t.Field[_t.Bytes, _t.Bytes]
    manufacturer_name: _t.Field[_t.Bytes, _t.Bytes]
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, model_number: _t.Bytes = ..., product_serial: _t.Bytes = ..., fru_id: _t.Bytes = ..., product_name: _t.Bytes = ..., manufacturer_name: _t.Bytes = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_clk_info_t(_t.Structure):
    clk: _t.IntField
    min_clk: _t.IntField
    max_clk: _t.IntField
    clk_locked: _t.IntField
    clk_deep_sleep: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, clk: _t.Int = ..., min_clk: _t.Int = ..., max_clk: _t.Int = ..., clk_locked: _t.Int = ..., clk_deep_sleep: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_counter_value_t(_t.Structure):
    value: _t.IntField
    time_enabled: _t.IntField
    time_running: _t.IntField
    def __init__(self, value: _t.Int = ..., time_enabled: _t.Int = ..., time_running: _t.Int = ...) -> None: ...
class struct_amdsmi_cper_guid_t(_t.Structure):
    b: _t.Field[_c.Array[_c.c_uint8], _c.Array[_c.c_uint8] | tuple[_Any, ...]]
    def __init__(self, b: _c.Array[_c.c_uint8] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_cper_hdr_t(_t.Structure):
    signature: _t.Field[_t.Bytes, _t.Bytes]
    revision: _t.IntField
    signature_end: _t.IntField
    sec_cnt: _t.IntField
    error_severity: _t.IntField
    cper_valid_bits: _t.Field[union_amdsmi_cper_valid_bits_t, union_amdsmi_cper_valid_bits_t | tuple[_Any, ...]]
    record_length: _t.IntField
    timestamp: _t.Field[struct_amdsmi_cper_timestamp_t, struct_amdsmi_cper_timestamp_t | tuple[_Any, ...]]
    platform_id: _t.Field[_t.Bytes, _t.Bytes]
    partition_id: _t.Field[struct_amdsmi_cper_guid_t, struct_amdsmi_cper_guid_t | tuple[_Any, ...]]
    creator_id: _t.Field[_t.Bytes, _t.Bytes]
    notify_type: _t.Field[struct_amdsmi_cper_guid_t, struct_amdsmi_cper_guid_t | tuple[_Any, ...]]
    record_id: _t.Field[_t.Bytes, _t.Bytes]
    flags: _t.IntField
    persistence_info: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint8], _c.Array[_c.c_uint8] | tuple[_Any, ...]]
    def __init__(self, signature: _t.Bytes = ..., revision: _t.Int = ..., signature_end: _t.Int = ..., sec_cnt: _t.Int = ..., error_severity: _t.Int = ..., cper_valid_bits: union_amdsmi_cper_valid_bits_t | tuple[_Any, ...] = ..., record_length: _t.Int = ..., timestamp: struct_amdsmi_cper_timestamp_t | tuple[_Any, ...] = ..., platform_id: _t.Bytes = ..., partition_id: struct_amdsmi_cper_guid_t | tuple[_Any, ...] = ..., creator_id: _t.Bytes = ..., notify_type: struct_amdsmi_cper_guid_t | tuple[_Any, ...] = ..., record_id: _t.Bytes = ..., flags: _t.Int = ..., persistence_info: _t.Int = ..., reserved: _c.Array[_c.c_uint8] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_cper_timestamp_t(_t.Structure):
    seconds: _t.IntField
    minutes: _t.IntField
    hours: _t.IntField
    flag: _t.IntField
    day: _t.IntField
    month: _t.IntField
    year: _t.IntField
    century: _t.IntField
    def __init__(self, seconds: _t.Int = ..., minutes: _t.Int = ..., hours: _t.Int = ..., flag: _t.Int = ..., day: _t.Int = ..., month: _t.Int = ..., year: _t.Int = ..., century: _t.Int = ...) -> None: ...
class struct_amdsmi_cpu_info_t(_t.Structure):
    model_name: _t.Field[_t.Bytes, _t.Bytes]
    cpu_family_id: _t.IntField
    model_id: _t.IntField
    threads_per_core: _t.IntField
    cores_per_socket: _t.IntField
    frequency_boost: _t.Field[bool, _t.Int]
    vendor_id: _t.IntField
    vendor_name: _t.Field[_t.Bytes, _t.Bytes]
    subvendor_id: _t.IntField
    device_id: _t.IntField
    rev_id: _t.IntField
    asic_serial: _t.Field[_t.Bytes, _t.Bytes]
    socket_id: _t.IntField
    core_id: _t.IntField
    num_of_cpu_cores: _t.IntField
    socket_count: _t.IntField
    core_count: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, model_name: _t.Bytes = ..., cpu_family_id: _t.Int = ..., model_id: _t.Int = ..., threads_per_core: _t.Int = ..., cores_per_socket: _t.Int = ..., frequency_boost: _t.Int = ..., vendor_id: _t.Int = ..., vendor_name: _t.Bytes = ..., subvendor_id: _t.Int = ..., device_id: _t.Int = ..., rev_id: _t.Int = ..., asic_serial: _t.Bytes = ..., socket_id: _t.Int = ..., core_id: _t.Int = ..., num_of_cpu_cores: _t.Int = ..., socket_count: _t.Int = ..., core_count: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_cpu_util_t(_t.Structure):
    cpu_util_total: _t.IntField
    cpu_util_user: _t.IntField
    cpu_util_nice: _t.IntField
    cpu_util_sys: _t.IntField
    cpu_util_irq: _t.IntField
    def __init__(self, cpu_util_total: _t.Int = ..., cpu_util_user: _t.Int = ..., cpu_util_nice: _t.Int = ..., cpu_util_sys: _t.Int = ..., cpu_util_irq: _t.Int = ...) -> None: ...
class struct_amdsmi_ddr_bw_metrics_t(_t.Structure):
    max_bw: _t.IntField
    utilized_bw: _t.IntField
    utilized_pct: _t.IntField
    def __init__(self, max_bw: _t.Int = ..., utilized_bw: _t.Int = ..., utilized_pct: _t.Int = ...) -> None: ...
class struct_amdsmi_dimm_power_t(_t.Structure):
    power: _t.IntField
    update_rate: _t.IntField
    dimm_addr: _t.IntField
    def __init__(self, power: _t.Int = ..., update_rate: _t.Int = ..., dimm_addr: _t.Int = ...) -> None: ...
class struct_amdsmi_dimm_thermal_t(_t.Structure):
    sensor: _t.IntField
    update_rate: _t.IntField
    dimm_addr: _t.IntField
    temp: _t.Field[float, _t.Float]
    def __init__(self, sensor: _t.Int = ..., update_rate: _t.Int = ..., dimm_addr: _t.Int = ..., temp: _t.Float = ...) -> None: ...
class struct_amdsmi_dpm_level_t(_t.Structure):
    max_dpm_level: _t.IntField
    min_dpm_level: _t.IntField
    def __init__(self, max_dpm_level: _t.Int = ..., min_dpm_level: _t.Int = ...) -> None: ...
class struct_amdsmi_dpm_policy_entry_t(_t.Structure):
    policy_id: _t.IntField
    policy_description: _t.Field[_t.Bytes, _t.Bytes]
    def __init__(self, policy_id: _t.Int = ..., policy_description: _t.Bytes = ...) -> None: ...
class struct_amdsmi_dpm_policy_t(_t.Structure):
    num_supported: _t.IntField
    current: _t.IntField
    policies: _t.Field[_c.Array[struct_amdsmi_dpm_policy_entry_t], _c.Array[struct_amdsmi_dpm_policy_entry_t] | tuple[_Any, ...]]
    def __init__(self, num_supported: _t.Int = ..., current: _t.Int = ..., policies: _c.Array[struct_amdsmi_dpm_policy_entry_t] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_driver_info_t(_t.Structure):
    driver_version: _t.Field[_t.Bytes, _t.Bytes]
    driver_date: _t.Field[_t.Bytes, _t.Bytes]
    driver_name: _t.Field[_t.Bytes, _t.Bytes]
    def __init__(self, driver_version: _t.Bytes = ..., driver_date: _t.Bytes = ..., driver_name: _t.Bytes = ...) -> None: ...
class struct_amdsmi_engine_usage_t(_t.Structure):
    gfx_activity: _t.IntField
    umc_activity: _t.IntField
    mm_activity: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, gfx_activity: _t.Int = ..., umc_activity: _t.Int = ..., mm_activity: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_enumeration_info_t(_t.Structure):
    drm_render: _t.IntField
    drm_card: _t.IntField
    hsa_id: _t.IntField
    hip_id: _t.IntField
    hip_uuid: _t.Field[_t.Bytes, _t.Bytes]
    oam_id: _t.IntField
    physical_acc_id: _t.IntField
    def __init__(self, drm_render: _t.Int = ..., drm_card: _t.Int = ..., hsa_id: _t.Int = ..., hip_id: _t.Int = ..., hip_uuid: _t.Bytes = ..., oam_id: _t.Int = ..., physical_acc_id: _t.Int = ...) -> None: ...
class struct_amdsmi_error_count_t(_t.Structure):
    correctable_count: _t.IntField
    uncorrectable_count: _t.IntField
    deferred_count: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    def __init__(self, correctable_count: _t.Int = ..., uncorrectable_count: _t.Int = ..., deferred_count: _t.Int = ..., reserved: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_evt_notification_data_t(_t.Structure):
    processor_handle: _t.Field[int | None, _t.VoidPointer]
    event: _t.IntField
    message: _t.Field[_t.Bytes, _t.Bytes]
    def __init__(self, processor_handle: _t.VoidPointer = ..., event: _t.Int = ..., message: _t.Bytes = ...) -> None: ...
class struct_amdsmi_fabric_info_t(_t.Structure):
    bdf: _t.Field[union_amdsmi_bdf_t, union_amdsmi_bdf_t | tuple[_Any, ...]]
    fabric_version: _t.IntField
    fabric_info: _t.Field[union_fabric_info_, union_fabric_info_ | tuple[_Any, ...]]
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, bdf: union_amdsmi_bdf_t | tuple[_Any, ...] = ..., fabric_version: _t.Int = ..., fabric_info: union_fabric_info_ | tuple[_Any, ...] = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_fabric_info_v1_t(_t.Structure):
    accelerator_id: _t.IntField
    fabric_type: _t.IntField
    bandwidth: _t.IntField
    latency: _t.IntField
    ppod_id: _t.Field[_c.Array[_c.c_uint8], _c.Array[_c.c_uint8] | tuple[_Any, ...]]
    ppod_size: _t.IntField
    vpod_id: _t.IntField
    vpod_size: _t.IntField
    vpod_active_accelerators: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    local_accelerators: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    addr_mode: _t.IntField
    accel_state: _t.IntField
    def __init__(self, accelerator_id: _t.Int = ..., fabric_type: _t.Int = ..., bandwidth: _t.Int = ..., latency: _t.Int = ..., ppod_id: _c.Array[_c.c_uint8] | tuple[_Any, ...] = ..., ppod_size: _t.Int = ..., vpod_id: _t.Int = ..., vpod_size: _t.Int = ..., vpod_active_accelerators: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ..., local_accelerators: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ..., addr_mode: _t.Int = ..., accel_state: _t.Int = ...) -> None: ...
class struct_amdsmi_fabric_label_t(_t.Structure):
    text: _t.Field[_t.Bytes, _t.Bytes]
    def __init__(self, text: _t.Bytes = ...) -> None: ...
class struct_amdsmi_fabric_telemetry_dataset_t(_t.Structure):
    category: _t.IntField
    generation_count: _t.IntField
    timestamp: _t.Field[struct_timespec, struct_timespec | tuple[_Any, ...]]
    instance_count: _t.IntField
    instances: _t.Field[_t.Handle[struct_amdsmi_fabric_telemetry_instance_t], _t.AnyPointer]
    def __init__(self, category: _t.Int = ..., generation_count: _t.Int = ..., timestamp: struct_timespec | tuple[_Any, ...] = ..., instance_count: _t.Int = ..., instances: _t.AnyPointer = ...) -> None: ...
class struct_amdsmi_fabric_telemetry_instance_t(_t.Structure):
    name: _t.Field[struct_amdsmi_fabric_label_t, struct_amdsmi_fabric_label_t | tuple[_Any, ...]]
    logical_idx: _t.IntField
    item_count: _t.IntField
    items: _t.Field[_t.Handle[struct_amdsmi_fabric_telemetry_item_t], _t.AnyPointer]
    def __init__(self, name: struct_amdsmi_fabric_label_t | tuple[_Any, ...] = ..., logical_idx: _t.Int = ..., item_count: _t.Int = ..., items: _t.AnyPointer = ...) -> None: ...
class struct_amdsmi_fabric_telemetry_item_t(_t.Structure):
    id: _t.IntField
    value: _t.IntField
    def __init__(self, id: _t.Int = ..., value: _t.Int = ...) -> None: ...
class struct_amdsmi_fabric_telemetry_t(_t.Structure):
    datasets: _t.Field[_c.Array[_t.Handle[struct_amdsmi_fabric_telemetry_dataset_t]], _c.Array[_t.Handle[struct_amdsmi_fabric_telemetry_dataset_t]] | tuple[_Any, ...]]
    def __init__(self, datasets: _c.Array[_t.Handle[struct_amdsmi_fabric_telemetry_dataset_t]] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_freq_volt_region_t(_t.Structure):
    freq_range: _t.Field[struct_amdsmi_range_t, struct_amdsmi_range_t | tuple[_Any, ...]]
    volt_range: _t.Field[struct_amdsmi_range_t, struct_amdsmi_range_t | tuple[_Any, ...]]
    def __init__(self, freq_range: struct_amdsmi_range_t | tuple[_Any, ...] = ..., volt_range: struct_amdsmi_range_t | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_frequencies_t(_t.Structure):
    has_deep_sleep: _t.Field[bool, _t.Int]
    num_supported: _t.IntField
    current: _t.IntField
    frequency: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    def __init__(self, has_deep_sleep: _t.Int = ..., num_supported: _t.Int = ..., current: _t.Int = ..., frequency: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_frequency_range_t(_t.Structure):
    supported_freq_range: _t.Field[struct_amdsmi_range_t, struct_amdsmi_range_t | tuple[_Any, ...]]
    current_freq_range: _t.Field[struct_amdsmi_range_t, struct_amdsmi_range_t | tuple[_Any, ...]]
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, supported_freq_range: struct_amdsmi_range_t | tuple[_Any, ...] = ..., current_freq_range: struct_amdsmi_range_t | tuple[_Any, ...] = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_fw_info_t(_t.Structure):
    num_fw_info: _t.IntField
    fw_info_list: _t.Field[_c.Array[struct_fw_info_list_], _c.Array[struct_fw_info_list_] | tuple[_Any, ...]]
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, num_fw_info: _t.Int = ..., fw_info_list: _c.Array[struct_fw_info_list_] | tuple[_Any, ...] = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_gpu_cache_info_t(_t.Structure):
    num_cache_types: _t.IntField
    cache: _t.Field[_c.Array[struct_cache_], _c.Array[struct_cache_] | tuple[_Any, ...]]
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, num_cache_types: _t.Int = ..., cache: _c.Array[struct_cache_] | tuple[_Any, ...] = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_gpu_metrics_t(_t.Structure):
    common_header: _t.Field[struct_amd_metrics_table_header_t, struct_amd_metrics_table_header_t | tuple[_Any, ...]]
    temperature_edge: _t.IntField
    temperature_hotspot: _t.IntField
    temperature_mem: _t.IntField
    temperature_vrgfx: _t.IntField
    temperature_vrsoc: _t.IntField
    temperature_vrmem: _t.IntField
    average_gfx_activity: _t.IntField
    average_umc_activity: _t.IntField
    average_mm_activity: _t.IntField
    average_socket_power: _t.IntField
    energy_accumulator: _t.IntField
    system_clock_counter: _t.IntField
    average_gfxclk_frequency: _t.IntField
    average_socclk_frequency: _t.IntField
    average_uclk_frequency: _t.IntField
    average_vclk0_frequency: _t.IntField
    average_dclk0_frequency: _t.IntField
    average_vclk1_frequency: _t.IntField
    average_dclk1_frequency: _t.IntField
    current_gfxclk: _t.IntField
    current_socclk: _t.IntField
    current_uclk: _t.IntField
    current_vclk0: _t.IntField
    current_dclk0: _t.IntField
    current_vclk1: _t.IntField
    current_dclk1: _t.IntField
    throttle_status: _t.IntField
    current_fan_speed: _t.IntField
    pcie_link_width: _t.IntField
    pcie_link_speed: _t.IntField
    gfx_activity_acc: _t.IntField
    mem_activity_acc: _t.IntField
    temperature_hbm: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    firmware_timestamp: _t.IntField
    voltage_soc: _t.IntField
    voltage_gfx: _t.IntField
    voltage_mem: _t.IntField
    indep_throttle_status: _t.IntField
    current_socket_power: _t.IntField
    vcn_activity: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    gfxclk_lock_status: _t.IntField
    xgmi_link_width: _t.IntField
    xgmi_link_speed: _t.IntField
    pcie_bandwidth_acc: _t.IntField
    pcie_bandwidth_inst: _t.IntField
    pcie_l0_to_recov_count_acc: _t.IntField
    pcie_replay_count_acc: _t.IntField
    pcie_replay_rover_count_acc: _t.IntField
    xgmi_read_data_acc: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    xgmi_write_data_acc: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    current_gfxclks: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    current_socclks: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    current_vclk0s: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    current_dclk0s: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    jpeg_activity: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    pcie_nak_sent_count_acc: _t.IntField
    pcie_nak_rcvd_count_acc: _t.IntField
    accumulation_counter: _t.IntField
    prochot_residency_acc: _t.IntField
    ppt_residency_acc: _t.IntField
    socket_thm_residency_acc: _t.IntField
    vr_thm_residency_acc: _t.IntField
    hbm_thm_residency_acc: _t.IntField
    num_partition: _t.IntField
    xcp_stats: _t.Field[_c.Array[struct_amdsmi_gpu_xcp_metrics_t], _c.Array[struct_amdsmi_gpu_xcp_metrics_t] | tuple[_Any, ...]]
    pcie_lc_perf_other_end_recovery: _t.IntField
    vram_max_bandwidth: _t.IntField
    xgmi_link_status: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    temperature_hbm_stacks: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    temperature_mid: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    temperature_aid: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    current_uclk_aid: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    current_socclks_mid: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    apu_metrics: _t.Field[_t.Handle[struct_amdsmi_apu_metrics_t], _t.AnyPointer]
    def __init__(self, common_header: struct_amd_metrics_table_header_t | tuple[_Any, ...] = ..., temperature_edge: _t.Int = ..., temperature_hotspot: _t.Int = ..., temperature_mem: _t.Int = ..., temperature_vrgfx: _t.Int = ..., temperature_vrsoc: _t.Int = ..., temperature_vrmem: _t.Int = ..., average_gfx_activity: _t.Int = ..., average_umc_activity: _t.Int = ..., average_mm_activity: _t.Int = ..., average_socket_power: _t.Int = ..., energy_accumulator: _t.Int = ..., system_clock_counter: _t.Int = ..., average_gfxclk_frequency: _t.Int = ..., average_socclk_frequency: _t.Int = ..., average_uclk_frequency: _t.Int = ..., average_vclk0_frequency: _t.Int = ..., average_dclk0_frequency: _t.Int = ..., average_vclk1_frequency: _t.Int = ..., average_dclk1_frequency: _t.Int = ..., current_gfxclk: _t.Int = ..., current_socclk: _t.Int = ..., current_uclk: _t.Int = ..., current_vclk0: _t.Int = ..., current_dclk0: _t.Int = ..., current_vclk1: _t.Int = ..., current_dclk1: _t.Int = ..., throttle_status: _t.Int = ..., current_fan_speed: _t.Int = ..., pcie_link_width: _t.Int = ..., pcie_link_speed: _t.Int = ..., gfx_activity_acc: _t.Int = ..., mem_activity_acc: _t.Int = ..., temperature_hbm: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., firmware_timestamp: _t.Int = ..., voltage_soc: _t.Int = ..., voltage_gfx: _t.Int = ..., voltage_mem: _t.Int = ..., indep_throttle_status: _t.Int = ..., current_socket_power: _t.Int = ..., vcn_activity: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., gfxclk_lock_status: _t.Int = ..., xgmi_link_width: _t.Int = ..., xgmi_link_speed: _t.Int = ..., pcie_bandwidth_acc: _t.Int = ..., pcie_bandwidth_inst: _t.Int = ..., pcie_l0_to_recov_count_acc: _t.Int = ..., pcie_replay_count_acc: _t.Int = ..., pcie_replay_rover_count_acc: _t.Int = ..., xgmi_read_data_acc: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ..., xgmi_write_data_acc: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ..., current_gfxclks: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., current_socclks: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., current_vclk0s: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., current_dclk0s: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., jpeg_activity: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., pcie_nak_sent_count_acc: _t.Int = ..., pcie_nak_rcvd_count_acc: _t.Int = ..., accumulation_counter: _t.Int = ..., prochot_residency_acc: _t.Int = ..., ppt_residency_acc: _t.Int = ..., socket_thm_residency_acc: _t.Int = ..., vr_thm_residency_acc: _t.Int = ..., hbm_thm_residency_acc: _t.Int = ..., num_partition: _t.Int = ..., xcp_stats: _c.Array[struct_amdsmi_gpu_xcp_metrics_t] | tuple[_Any, ...] = ..., pcie_lc_perf_other_end_recovery: _t.Int = ..., vram_max_bandwidth: _t.Int = ..., xgmi_link_status: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., temperature_hbm_stacks: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., temperature_mid: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., temperature_aid: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., current_uclk_aid: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., current_socclks_mid: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., apu_metrics: _t.AnyPointer = ...) -> None: ...
class struct_amdsmi_gpu_ras_policy_info_t(_t.Structure):
    major_version: _t.IntField
    minor_version: _t.IntField
    policy_data: _t.Field[union_policy_data_, union_policy_data_ | tuple[_Any, ...]]
    def __init__(self, major_version: _t.Int = ..., minor_version: _t.Int = ..., policy_data: union_policy_data_ | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_gpu_ras_policy_v4_0_t(_t.Structure):
    dram_non_critical_region_threshold: _t.IntField
    dram_critical_region_threshold: _t.IntField
    def __init__(self, dram_non_critical_region_threshold: _t.Int = ..., dram_critical_region_threshold: _t.Int = ...) -> None: ...
class struct_amdsmi_gpu_xcp_metrics_t(_t.Structure):
    gfx_busy_inst: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    jpeg_busy: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    vcn_busy: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    gfx_busy_acc: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    gfx_below_host_limit_acc: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    gfx_below_host_limit_ppt_acc: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    gfx_below_host_limit_thm_acc: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    gfx_low_utilization_acc: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    gfx_below_host_limit_total_acc: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    temperature_xcd: _t.Field[_c.Array[_c.c_uint16], _c.Array[_c.c_uint16] | tuple[_Any, ...]]
    def __init__(self, gfx_busy_inst: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ..., jpeg_busy: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., vcn_busy: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ..., gfx_busy_acc: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ..., gfx_below_host_limit_acc: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ..., gfx_below_host_limit_ppt_acc: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ..., gfx_below_host_limit_thm_acc: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ..., gfx_low_utilization_acc: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ..., gfx_below_host_limit_total_acc: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ..., temperature_xcd: _c.Array[_c.c_uint16] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_hsmp_driver_version_t(_t.Structure):
    major: _t.IntField
    minor: _t.IntField
    def __init__(self, major: _t.Int = ..., minor: _t.Int = ...) -> None: ...
class struct_amdsmi_hsmp_metrics_table_t(_t.Structure):
    accumulation_counter: _t.IntField
    max_socket_temperature: _t.IntField
    max_vr_temperature: _t.IntField
    max_hbm_temperature: _t.IntField
    max_socket_temperature_acc: _t.IntField
    max_vr_temperature_acc: _t.IntField
    max_hbm_temperature_acc: _t.IntField
    socket_power_limit: _t.IntField
    max_socket_power_limit: _t.IntField
    socket_power: _t.IntField
    timestamp: _t.IntField
    socket_energy_acc: _t.IntField
    ccd_energy_acc: _t.IntField
    xcd_energy_acc: _t.IntField
    aid_energy_acc: _t.IntField
    hbm_energy_acc: _t.IntField
    cclk_frequency_limit: _t.IntField
    gfxclk_frequency_limit: _t.IntField
    fclk_frequency: _t.IntField
    uclk_frequency: _t.IntField
    socclk_frequency: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    vclk_frequency: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    dclk_frequency: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    lclk_frequency: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    gfxclk_frequency_acc: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    cclk_frequency_acc: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    max_cclk_frequency: _t.IntField
    min_cclk_frequency: _t.IntField
    max_gfxclk_frequency: _t.IntField
    min_gfxclk_frequency: _t.IntField
    fclk_frequency_table: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    uclk_frequency_table: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    socclk_frequency_table: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    vclk_frequency_table: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    dclk_frequency_table: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    lclk_frequency_table: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    max_lclk_dpm_range: _t.IntField
    min_lclk_dpm_range: _t.IntField
    xgmi_width: _t.IntField
    xgmi_bitrate: _t.IntField
    xgmi_read_bandwidth_acc: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    xgmi_write_bandwidth_acc: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    socket_c0_residency: _t.IntField
    socket_gfx_busy: _t.IntField
    dram_bandwidth_utilization: _t.IntField
    socket_c0_residency_acc: _t.IntField
    socket_gfx_busy_acc: _t.IntField
    dram_bandwidth_acc: _t.IntField
    max_dram_bandwidth: _t.IntField
    dram_bandwidth_utilization_acc: _t.IntField
    pcie_bandwidth_acc: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    prochot_residency_acc: _t.IntField
    ppt_residency_acc: _t.IntField
    socket_thm_residency_acc: _t.IntField
    vr_thm_residency_acc: _t.IntField
    hbm_thm_residency_acc: _t.IntField
    spare: _t.IntField
    gfxclk_frequency: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, accumulation_counter: _t.Int = ..., max_socket_temperature: _t.Int = ..., max_vr_temperature: _t.Int = ..., max_hbm_temperature: _t.Int = ..., max_socket_temperature_acc: _t.Int = ..., max_vr_temperature_acc: _t.Int = ..., max_hbm_temperature_acc: _t.Int = ..., socket_power_limit: _t.Int = ..., max_socket_power_limit: _t.Int = ..., socket_power: _t.Int = ..., timestamp: _t.Int = ..., socket_energy_acc: _t.Int = ..., ccd_energy_acc: _t.Int = ..., xcd_energy_acc: _t.Int = ..., aid_energy_acc: _t.Int = ..., hbm_energy_acc: _t.Int = ..., cclk_frequency_limit: _t.Int = ..., gfxclk_frequency_limit: _t.Int = ..., fclk_frequency: _t.Int = ..., uclk_frequency: _t.Int = ..., socclk_frequency: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ..., vclk_frequency: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ..., dclk_frequency: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ..., lclk_frequency: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ..., gfxclk_frequency_acc: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ..., cclk_frequency_acc: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ..., max_cclk_frequency: _t.Int = ..., min_cclk_frequency: _t.Int = ..., max_gfxclk_frequency: _t.Int = ..., min_gfxclk_frequency: _t.Int = ..., fclk_frequency_table: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ..., uclk_frequency_table: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ..., socclk_frequency_table: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ..., vclk_frequency_table: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ..., dclk_frequency_table: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ..., lclk_frequency_table: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ..., max_lclk_dpm_range: _t.Int = ..., min_lclk_dpm_range: _t.Int = ..., xgmi_width: _t.Int = ..., xgmi_bitrate: _t.Int = ..., xgmi_read_bandwidth_acc: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ..., xgmi_write_bandwidth_acc: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ..., socket_c0_residency: _t.Int = ..., socket_gfx_busy: _t.Int = ..., dram_bandwidth_utilization: _t.Int = ..., socket_c0_residency_acc: _t.Int = ..., socket_gfx_busy_acc: _t.Int = ..., dram_bandwidth_acc: _t.Int = ..., max_dram_bandwidth: _t.Int = ..., dram_bandwidth_utilization_acc: _t.Int = ..., pcie_bandwidth_acc: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ..., prochot_residency_acc: _t.Int = ..., ppt_residency_acc: _t.Int = ..., socket_thm_residency_acc: _t.Int = ..., vr_thm_residency_acc: _t.Int = ..., hbm_thm_residency_acc: _t.Int = ..., spare: _t.Int = ..., gfxclk_frequency: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_kfd_info_t(_t.Structure):
    kfd_id: _t.IntField
    node_id: _t.IntField
    current_partition_id: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, kfd_id: _t.Int = ..., node_id: _t.Int = ..., current_partition_id: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_link_id_bw_type_t(_t.Structure):
    bw_type: _t.IntField
    link_name: _t.Field[_c._Pointer[_c.c_char], _t.CharPointer]
    def __init__(self, bw_type: _t.Int = ..., link_name: _t.CharPointer = ...) -> None: ...
class struct_amdsmi_link_metrics_t(_t.Structure):
    num_links: _t.IntField
    links: _t.Field[_c.Array[struct__links], _c.Array[struct__links] | tuple[_Any, ...]]
    reserved: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    def __init__(self, num_links: _t.Int = ..., links: _c.Array[struct__links] | tuple[_Any, ...] = ..., reserved: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_memory_partition_config_t(_t.Structure):
    partition_caps: _t.Field[union_amdsmi_nps_caps_t, union_amdsmi_nps_caps_t | tuple[_Any, ...]]
    mp_mode: _t.IntField
    num_numa_ranges: _t.IntField
    numa_range: _t.Field[_c.Array[struct_numa_range_], _c.Array[struct_numa_range_] | tuple[_Any, ...]]
    reserved: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    def __init__(self, partition_caps: union_amdsmi_nps_caps_t | tuple[_Any, ...] = ..., mp_mode: _t.Int = ..., num_numa_ranges: _t.Int = ..., numa_range: _c.Array[struct_numa_range_] | tuple[_Any, ...] = ..., reserved: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_name_value_t(_t.Structure):
    name: _t.Field[_t.Bytes, _t.Bytes]
    value: _t.IntField
    def __init__(self, name: _t.Bytes = ..., value: _t.Int = ...) -> None: ...
class struct_amdsmi_nic_asic_info_t(_t.Structure):
    vendor_id: _t.IntField
    subvendor_id: _t.IntField
    device_id: _t.IntField
    subsystem_id: _t.IntField
    revision: _t.IntField
    permanent_address: _t.Field[_t.Bytes, _t.Bytes]
    product_name: _t.Field[_t.Bytes, _t.Bytes]
    part_number: _t.Field[_t.Bytes, _t.Bytes]
    serial_number: _t.Field[_t.Bytes, _t.Bytes]
    vendor_name: _t.Field[_t.Bytes, _t.Bytes]
    def __init__(self, vendor_id: _t.Int = ..., subvendor_id: _t.Int = ..., device_id: _t.Int = ..., subsystem_id: _t.Int = ..., revision: _t.Int = ..., permanent_address: _t.Bytes = ..., product_name: _t.Bytes = ..., part_number: _t.Bytes = ..., serial_number: _t.Bytes = ..., vendor_name: _t.Bytes = ...) -> None: ...
class struct_amdsmi_nic_bus_info_t(_t.Structure):
    bdf: _t.Field[union_amdsmi_bdf_t, union_amdsmi_bdf_t | tuple[_Any, ...]]
    max_pcie_width: _t.IntField
    max_pcie_speed: _t.IntField
    pcie_interface_version: _t.Field[_t.Bytes, _t.Bytes]
    slot_type: _t.Field[_t.Bytes, _t.Bytes]
    def __init__(self, bdf: union_amdsmi_bdf_t | tuple[_Any, ...] = ..., max_pcie_width: _t.Int = ..., max_pcie_speed: _t.Int = ..., pcie_interface_version: _t.Bytes = ..., slot_type: _t.Bytes = ...) -> None: ...
class struct_amdsmi_nic_driver_info_t(_t.Structure):
    name: _t.Field[_t.Bytes, _t.Bytes]
    version: _t.Field[_t.Bytes, _t.Bytes]
    def __init__(self, name: _t.Bytes = ..., version: _t.Bytes = ...) -> None: ...
class struct_amdsmi_nic_fw_entry_t(_t.Structure):
    name: _t.Field[_t.Bytes, _t.Bytes]
    version: _t.Field[_t.Bytes, _t.Bytes]
    def __init__(self, name: _t.Bytes = ..., version: _t.Bytes = ...) -> None: ...
class struct_amdsmi_nic_fw_info_t(_t.Structure):
    num_fw: _t.IntField
    fw: _t.Field[_c.Array[struct_amdsmi_nic_fw_entry_t], _c.Array[struct_amdsmi_nic_fw_entry_t] | tuple[_Any, ...]]
    def __init__(self, num_fw: _t.Int = ..., fw: _c.Array[struct_amdsmi_nic_fw_entry_t] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_nic_numa_info_t(_t.Structure):
    node: _t.IntField
    affinity: _t.Field[_t.Bytes, _t.Bytes]
    def __init__(self, node: _t.Int = ..., affinity: _t.Bytes = ...) -> None: ...
class struct_amdsmi_nic_port_info_t(_t.Structure):
    num_ports: _t.IntField
    ports: _t.Field[_c.Array[struct_amdsmi_nic_port_t], _c.Array[struct_amdsmi_nic_port_t] | tuple[_Any, ...]]
    def __init__(self, num_ports: _t.Int = ..., ports: _c.Array[struct_amdsmi_nic_port_t] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_nic_port_t(_t.Structure):
    bdf: _t.Field[union_amdsmi_bdf_t, union_amdsmi_bdf_t | tuple[_Any, ...]]
    port_num: _t.IntField
    type: _t.Field[_t.Bytes, _t.Bytes]
    flavour: _t.Field[_t.Bytes, _t.Bytes]
    netdev: _t.Field[_t.Bytes, _t.Bytes]
    ifindex: _t.IntField
    mac_address: _t.Field[_t.Bytes, _t.Bytes]
    carrier: _t.IntField
    mtu: _t.IntField
    link_state: _t.Field[_t.Bytes, _t.Bytes]
    link_speed: _t.IntField
    active_fec: _t.IntField
    autoneg: _t.Field[_t.Bytes, _t.Bytes]
    pause_autoneg: _t.Field[_t.Bytes, _t.Bytes]
    pause_rx: _t.Field[_t.Bytes, _t.Bytes]
    pause_tx: _t.Field[_t.Bytes, _t.Bytes]
    def __init__(self, bdf: union_amdsmi_bdf_t | tuple[_Any, ...] = ..., port_num: _t.Int = ..., type: _t.Bytes = ..., flavour: _t.Bytes = ..., netdev: _t.Bytes = ..., ifindex: _t.Int = ..., mac_address: _t.Bytes = ..., carrier: _t.Int = ..., mtu: _t.Int = ..., link_state: _t.Bytes = ..., link_speed: _t.Int = ..., active_fec: _t.Int = ..., autoneg: _t.Bytes = ..., pause_autoneg: _t.Bytes = ..., pause_rx: _t.Bytes = ..., pause_tx: _t.Bytes = ...) -> None: ...
class struct_amdsmi_nic_rdma_dev_info_t(_t.Structure):
    rdma_dev: _t.Field[_t.Bytes, _t.Bytes]
    node_guid: _t.Field[_t.Bytes, _t.Bytes]
    node_type: _t.Field[_t.Bytes, _t.Bytes]
    sys_image_guid: _t.Field[_t.Bytes, _t.Bytes]
    fw_ver: _t.Field[_t.Bytes, _t.Bytes]
    num_rdma_ports: _t.IntField
    rdma_port_info: _t.Field[_c.Array[struct_amdsmi_nic_rdma_port_info_t], _c.Array[struct_amdsmi_nic_rdma_port_info_t] | tuple[_Any, ...]]
    def __init__(self, rdma_dev: _t.Bytes = ..., node_guid: _t.Bytes = ..., node_type: _t.Bytes = ..., sys_image_guid: _t.Bytes = ..., fw_ver: _t.Bytes = ..., num_rdma_ports: _t.Int = ..., rdma_port_info: _c.Array[struct_amdsmi_nic_rdma_port_info_t] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_nic_rdma_devices_info_t(_t.Structure):
    num_rdma_dev: _t.IntField
    rdma_dev_info: _t.Field[_c.Array[struct_amdsmi_nic_rdma_dev_info_t], _c.Array[struct_amdsmi_nic_rdma_dev_info_t] | tuple[_Any, ...]]
    def __init__(self, num_rdma_dev: _t.Int = ..., rdma_dev_info: _c.Array[struct_amdsmi_nic_rdma_dev_info_t] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_nic_rdma_port_info_t(_t.Structure):
    netdev: _t.Field[_t.Bytes, _t.Bytes]
    state: _t.Field[_t.Bytes, _t.Bytes]
    rdma_port: _t.IntField
    max_mtu: _t.IntField
    active_mtu: _t.IntField
    def __init__(self, netdev: _t.Bytes = ..., state: _t.Bytes = ..., rdma_port: _t.Int = ..., max_mtu: _t.Int = ..., active_mtu: _t.Int = ...) -> None: ...
class struct_amdsmi_nic_stat_t(_t.Structure):
    name: _t.Field[_t.Bytes, _t.Bytes]
    value: _t.IntField
    def __init__(self, name: _t.Bytes = ..., value: _t.Int = ...) -> None: ...
class struct_amdsmi_npm_info_t(_t.Structure):
    status: _t.IntField
    limit: _t.IntField
    ubb_power_threshold: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    def __init__(self, status: _t.Int = ..., limit: _t.Int = ..., ubb_power_threshold: _t.Int = ..., reserved: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_od_vddc_point_t(_t.Structure):
    frequency: _t.IntField
    voltage: _t.IntField
    def __init__(self, frequency: _t.Int = ..., voltage: _t.Int = ...) -> None: ...
class struct_amdsmi_od_volt_curve_t(_t.Structure):
    vc_points: _t.Field[_c.Array[struct_amdsmi_od_vddc_point_t], _c.Array[struct_amdsmi_od_vddc_point_t] | tuple[_Any, ...]]
    def __init__(self, vc_points: _c.Array[struct_amdsmi_od_vddc_point_t] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_od_volt_freq_data_t(_t.Structure):
    curr_sclk_range: _t.Field[struct_amdsmi_range_t, struct_amdsmi_range_t | tuple[_Any, ...]]
    curr_mclk_range: _t.Field[struct_amdsmi_range_t, struct_amdsmi_range_t | tuple[_Any, ...]]
    curr_fclk_range: _t.Field[struct_amdsmi_range_t, struct_amdsmi_range_t | tuple[_Any, ...]]
    sclk_freq_limits: _t.Field[struct_amdsmi_range_t, struct_amdsmi_range_t | tuple[_Any, ...]]
    mclk_freq_limits: _t.Field[struct_amdsmi_range_t, struct_amdsmi_range_t | tuple[_Any, ...]]
    fclk_freq_limits: _t.Field[struct_amdsmi_range_t, struct_amdsmi_range_t | tuple[_Any, ...]]
    curve: _t.Field[struct_amdsmi_od_volt_curve_t, struct_amdsmi_od_volt_curve_t | tuple[_Any, ...]]
    num_regions: _t.IntField
    def __init__(self, curr_sclk_range: struct_amdsmi_range_t | tuple[_Any, ...] = ..., curr_mclk_range: struct_amdsmi_range_t | tuple[_Any, ...] = ..., curr_fclk_range: struct_amdsmi_range_t | tuple[_Any, ...] = ..., sclk_freq_limits: struct_amdsmi_range_t | tuple[_Any, ...] = ..., mclk_freq_limits: struct_amdsmi_range_t | tuple[_Any, ...] = ..., fclk_freq_limits: struct_amdsmi_range_t | tuple[_Any, ...] = ..., curve: struct_amdsmi_od_volt_curve_t | tuple[_Any, ...] = ..., num_regions: _t.Int = ...) -> None: ...
class struct_amdsmi_p2p_capability_t(_t.Structure):
    is_iolink_coherent: _t.IntField
    is_iolink_atomics_32bit: _t.IntField
    is_iolink_atomics_64bit: _t.IntField
    is_iolink_dma: _t.IntField
    is_iolink_bi_directional: _t.IntField
    def __init__(self, is_iolink_coherent: _t.Int = ..., is_iolink_atomics_32bit: _t.Int = ..., is_iolink_atomics_64bit: _t.Int = ..., is_iolink_dma: _t.Int = ..., is_iolink_bi_directional: _t.Int = ...) -> None: ...
class struct_amdsmi_pcie_bandwidth_t(_t.Structure):
    transfer_rate: _t.Field[struct_amdsmi_frequencies_t, struct_amdsmi_frequencies_t | tuple[_Any, ...]]
    lanes: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, transfer_rate: struct_amdsmi_frequencies_t | tuple[_Any, ...] = ..., lanes: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_pcie_info_t(_t.Structure):
    pcie_static: _t.Field[struct_pcie_static_, struct_pcie_static_ | tuple[_Any, ...]]
    pcie_metric: _t.Field[struct_pcie_metric_, struct_pcie_metric_ | tuple[_Any, ...]]
    reserved: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    def __init__(self, pcie_static: struct_pcie_static_ | tuple[_Any, ...] = ..., pcie_metric: struct_pcie_metric_ | tuple[_Any, ...] = ..., reserved: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_power_cap_info_t(_t.Structure):
    power_cap: _t.IntField
    default_power_cap: _t.IntField
    dpm_cap: _t.IntField
    min_power_cap: _t.IntField
    max_power_cap: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    def __init__(self, power_cap: _t.Int = ..., default_power_cap: _t.Int = ..., dpm_cap: _t.Int = ..., min_power_cap: _t.Int = ..., max_power_cap: _t.Int = ..., reserved: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_power_info_t(_t.Structure):
    socket_power: _t.IntField
    current_socket_power: _t.IntField
    average_socket_power: _t.IntField
    gfx_voltage: _t.IntField
    soc_voltage: _t.IntField
    mem_voltage: _t.IntField
    power_limit: _t.IntField
    ubb_power: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, socket_power: _t.Int = ..., current_socket_power: _t.Int = ..., average_socket_power: _t.Int = ..., gfx_voltage: _t.Int = ..., soc_voltage: _t.Int = ..., mem_voltage: _t.Int = ..., power_limit: _t.Int = ..., ubb_power: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_power_profile_status_t(_t.Structure):
    available_profiles: _t.IntField
    current: _t.IntField
    num_profiles: _t.IntField
    def __init__(self, available_profiles: _t.Int = ..., current: _t.Int = ..., num_profiles: _t.Int = ...) -> None: ...
class struct_amdsmi_proc_gpu_entry_t(_t.Structure):
    gpu_index: _t.IntField
    mem: _t.IntField
    engine_usage: _t.Field[struct_amdsmi_proc_gpu_entry_t_engine_usage, struct_amdsmi_proc_gpu_entry_t_engine_usage | tuple[_Any, ...]]
    memory_usage: _t.Field[struct_amdsmi_proc_gpu_entry_t_memory_usage, struct_amdsmi_proc_gpu_entry_t_memory_usage | tuple[_Any, ...]]
    cu_occupancy: _t.IntField
    evicted_time: _t.IntField
    sdma_usage: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, gpu_index: _t.Int = ..., mem: _t.Int = ..., engine_usage: struct_amdsmi_proc_gpu_entry_t_engine_usage | tuple[_Any, ...] = ..., memory_usage: struct_amdsmi_proc_gpu_entry_t_memory_usage | tuple[_Any, ...] = ..., cu_occupancy: _t.Int = ..., evicted_time: _t.Int = ..., sdma_usage: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_proc_gpu_entry_t_engine_usage(_t.Structure):
    gfx: _t.IntField
    enc: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, gfx: _t.Int = ..., enc: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_proc_gpu_entry_t_memory_usage(_t.Structure):
    gtt_mem: _t.IntField
    cpu_mem: _t.IntField
    vram_mem: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, gtt_mem: _t.Int = ..., cpu_mem: _t.Int = ..., vram_mem: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_proc_info_by_pid_t(_t.Structure):
    pid: _t.IntField
    name: _t.Field[_t.Bytes, _t.Bytes]
    container_name: _t.Field[_t.Bytes, _t.Bytes]
    num_gpus: _t.IntField
    gpus: _t.Field[_c.Array[struct_amdsmi_proc_gpu_entry_t], _c.Array[struct_amdsmi_proc_gpu_entry_t] | tuple[_Any, ...]]
    def __init__(self, pid: _t.Int = ..., name: _t.Bytes = ..., container_name: _t.Bytes = ..., num_gpus: _t.Int = ..., gpus: _c.Array[struct_amdsmi_proc_gpu_entry_t] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_proc_info_t(_t.Structure):
    name: _t.Field[_t.Bytes, _t.Bytes]
    pid: _t.IntField
    mem: _t.IntField
    engine_usage: _t.Field[struct_engine_usage_, struct_engine_usage_ | tuple[_Any, ...]]
    memory_usage: _t.Field[struct_memory_usage_, struct_memory_usage_ | tuple[_Any, ...]]
    container_name: _t.Field[_t.Bytes, _t.Bytes]
    cu_occupancy: _t.IntField
    evicted_time: _t.IntField
    sdma_usage: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, name: _t.Bytes = ..., pid: _t.Int = ..., mem: _t.Int = ..., engine_usage: struct_engine_usage_ | tuple[_Any, ...] = ..., memory_usage: struct_memory_usage_ | tuple[_Any, ...] = ..., container_name: _t.Bytes = ..., cu_occupancy: _t.Int = ..., evicted_time: _t.Int = ..., sdma_usage: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_process_info_t(_t.Structure):
    process_id: _t.IntField
    vram_usage: _t.IntField
    sdma_usage: _t.IntField
    cu_occupancy: _t.IntField
    evicted_time: _t.IntField
    pasid: _t.IntField
    def __init__(self, process_id: _t.Int = ..., vram_usage: _t.Int = ..., sdma_usage: _t.Int = ..., cu_occupancy: _t.Int = ..., evicted_time: _t.Int = ..., *, pasid: _t.Int = ...) -> None: ...
class struct_amdsmi_range_t(_t.Structure):
    lower_bound: _t.IntField
    upper_bound: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    def __init__(self, lower_bound: _t.Int = ..., upper_bound: _t.Int = ..., reserved: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_ras_feature_t(_t.Structure):
    ras_eeprom_version: _t.IntField
    ecc_correction_schema_flag: _t.IntField
    ras_info: _t.Field[struct_ras_info_, struct_ras_info_ | tuple[_Any, ...]]
    needs_reboot: _t.Field[bool, _t.Int]
    def __init__(self, ras_eeprom_version: _t.Int = ..., ecc_correction_schema_flag: _t.Int = ..., ras_info: struct_ras_info_ | tuple[_Any, ...] = ..., needs_reboot: _t.Int = ...) -> None: ...
class struct_amdsmi_retired_page_record_t(_t.Structure):
    page_address: _t.IntField
    page_size: _t.IntField
    status: _t.IntField
    def __init__(self, page_address: _t.Int = ..., page_size: _t.Int = ..., status: _t.Int = ...) -> None: ...
class struct_amdsmi_smu_fw_version_t(_t.Structure):
    debug: _t.IntField
    minor: _t.IntField
    major: _t.IntField
    unused: _t.IntField
    def __init__(self, debug: _t.Int = ..., minor: _t.Int = ..., major: _t.Int = ..., unused: _t.Int = ...) -> None: ...
class struct_amdsmi_sock_info_t(_t.Structure):
    socket_id: _t.IntField
    cores_per_socket: _t.IntField
    def __init__(self, socket_id: _t.Int = ..., cores_per_socket: _t.Int = ...) -> None: ...
class struct_amdsmi_temp_range_refresh_rate_t(_t.Structure):
    range: _t.IntField
    ref_rate: _t.IntField
    def __init__(self, range: _t.Int = ..., ref_rate: _t.Int = ...) -> None: ...
class struct_amdsmi_topology_nearest_t(_t.Structure):
    count: _t.IntField
    processor_list: _t.Field[_c.Array[_c.c_void_p], _c.Array[_c.c_void_p] | tuple[_Any, ...]]
    reserved: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    def __init__(self, count: _t.Int = ..., processor_list: _c.Array[_c.c_void_p] | tuple[_Any, ...] = ..., reserved: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_tray_info_t(_t.Structure):
    max_acc_per_tray: _t.IntField
    tray_type: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, max_acc_per_tray: _t.Int = ..., tray_type: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_ttm_info_t(_t.Structure):
    current_pages: _t.IntField
    def __init__(self, current_pages: _t.Int = ...) -> None: ...
class struct_amdsmi_uma_carveout_info_t(_t.Structure):
    current_index: _t.IntField
    num_options: _t.IntField
    options: _t.Field[_c.Array[struct_amdsmi_uma_carveout_option_t], _c.Array[struct_amdsmi_uma_carveout_option_t] | tuple[_Any, ...]]
    def __init__(self, current_index: _t.Int = ..., num_options: _t.Int = ..., options: _c.Array[struct_amdsmi_uma_carveout_option_t] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_uma_carveout_option_t(_t.Structure):
    index: _t.IntField
    description: _t.Field[_t.Bytes, _t.Bytes]
    def __init__(self, index: _t.Int = ..., description: _t.Bytes = ...) -> None: ...
class struct_amdsmi_utilization_counter_t(_t.Structure):
    type: _t.IntField
    value: _t.IntField
    fine_value: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    fine_value_count: _t.IntField
    def __init__(self, type: _t.Int = ..., value: _t.Int = ..., fine_value: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ..., fine_value_count: _t.Int = ...) -> None: ...
class struct_amdsmi_vbios_info_t(_t.Structure):
    name: _t.Field[_t.Bytes, _t.Bytes]
    build_date: _t.Field[_t.Bytes, _t.Bytes]
    part_number: _t.Field[_t.Bytes, _t.Bytes]
    version: _t.Field[_t.Bytes, _t.Bytes]
    boot_firmware: _t.Field[_t.Bytes, _t.Bytes]
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, name: _t.Bytes = ..., build_date: _t.Bytes = ..., part_number: _t.Bytes = ..., version: _t.Bytes = ..., boot_firmware: _t.Bytes = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_version_t(_t.Structure):
    major: _t.IntField
    minor: _t.IntField
    release: _t.IntField
    build: _t.Field[_c._Pointer[_c.c_char], _t.CharPointer]
    year: _t.IntField
    def __init__(self, major: _t.Int = ..., minor: _t.Int = ..., release: _t.Int = ..., build: _t.CharPointer = ..., *, year: _t.Int = ...) -> None: ...
class struct_amdsmi_violation_status_t(_t.Structure):
    reference_timestamp: _t.IntField
    violation_timestamp: _t.IntField
    acc_counter: _t.IntField
    acc_prochot_thrm: _t.IntField
    acc_ppt_pwr: _t.IntField
    acc_socket_thrm: _t.IntField
    acc_vr_thrm: _t.IntField
    acc_hbm_thrm: _t.IntField
    acc_gfx_clk_below_host_limit: _t.IntField
    per_prochot_thrm: _t.IntField
    per_ppt_pwr: _t.IntField
    per_socket_thrm: _t.IntField
    per_vr_thrm: _t.IntField
    per_hbm_thrm: _t.IntField
    per_gfx_clk_below_host_limit: _t.IntField
    active_prochot_thrm: _t.IntField
    active_ppt_pwr: _t.IntField
    active_socket_thrm: _t.IntField
    active_vr_thrm: _t.IntField
    active_hbm_thrm: _t.IntField
    active_gfx_clk_below_host_limit: _t.IntField
    acc_gfx_clk_below_host_limit_pwr: _t.Field[_c.Array[_c.Array[_c.c_uint64]], _c.Array[_c.Array[_c.c_uint64]] | tuple[_Any, ...]]
    acc_gfx_clk_below_host_limit_thm: _t.Field[_c.Array[_c.Array[_c.c_uint64]], _c.Array[_c.Array[_c.c_uint64]] | tuple[_Any, ...]]
    acc_low_utilization: _t.Field[_c.Array[_c.Array[_c.c_uint64]], _c.Array[_c.Array[_c.c_uint64]] | tuple[_Any, ...]]
    acc_gfx_clk_below_host_limit_total: _t.Field[_c.Array[_c.Array[_c.c_uint64]], _c.Array[_c.Array[_c.c_uint64]] | tuple[_Any, ...]]
    per_gfx_clk_below_host_limit_pwr: _t.Field[_c.Array[_c.Array[_c.c_uint64]], _c.Array[_c.Array[_c.c_uint64]] | tuple[_Any, ...]]
    per_gfx_clk_below_host_limit_thm: _t.Field[_c.Array[_c.Array[_c.c_uint64]], _c.Array[_c.Array[_c.c_uint64]] | tuple[_Any, ...]]
    per_low_utilization: _t.Field[_c.Array[_c.Array[_c.c_uint64]], _c.Array[_c.Array[_c.c_uint64]] | tuple[_Any, ...]]
    per_gfx_clk_below_host_limit_total: _t.Field[_c.Array[_c.Array[_c.c_uint64]], _c.Array[_c.Array[_c.c_uint64]] | tuple[_Any, ...]]
    active_gfx_clk_below_host_limit_pwr: _t.Field[_c.Array[_c.Array[_c.c_uint8]], _c.Array[_c.Array[_c.c_uint8]] | tuple[_Any, ...]]
    active_gfx_clk_below_host_limit_thm: _t.Field[_c.Array[_c.Array[_c.c_uint8]], _c.Array[_c.Array[_c.c_uint8]] | tuple[_Any, ...]]
    active_low_utilization: _t.Field[_c.Array[_c.Array[_c.c_uint8]], _c.Array[_c.Array[_c.c_uint8]] | tuple[_Any, ...]]
    active_gfx_clk_below_host_limit_total: _t.Field[_c.Array[_c.Array[_c.c_uint8]], _c.Array[_c.Array[_c.c_uint8]] | tuple[_Any, ...]]
    reserved: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    reserved2: _t.Field[_c.Array[_c.Array[_c.c_uint64]], _c.Array[_c.Array[_c.c_uint64]] | tuple[_Any, ...]]
    reserved3: _t.Field[_c.Array[_c.Array[_c.c_uint64]], _c.Array[_c.Array[_c.c_uint64]] | tuple[_Any, ...]]
    def __init__(self, reference_timestamp: _t.Int = ..., violation_timestamp: _t.Int = ..., acc_counter: _t.Int = ..., acc_prochot_thrm: _t.Int = ..., acc_ppt_pwr: _t.Int = ..., acc_socket_thrm: _t.Int = ..., acc_vr_thrm: _t.Int = ..., acc_hbm_thrm: _t.Int = ..., acc_gfx_clk_below_host_limit: _t.Int = ..., per_prochot_thrm: _t.Int = ..., per_ppt_pwr: _t.Int = ..., per_socket_thrm: _t.Int = ..., per_vr_thrm: _t.Int = ..., per_hbm_thrm: _t.Int = ..., per_gfx_clk_below_host_limit: _t.Int = ..., active_prochot_thrm: _t.Int = ..., active_ppt_pwr: _t.Int = ..., active_socket_thrm: _t.Int = ..., active_vr_thrm: _t.Int = ..., active_hbm_thrm: _t.Int = ..., active_gfx_clk_below_host_limit: _t.Int = ..., acc_gfx_clk_below_host_limit_pwr: _c.Array[_c.Array[_c.c_uint64]] | tuple[_Any, ...] = ..., acc_gfx_clk_below_host_limit_thm: _c.Array[_c.Array[_c.c_uint64]] | tuple[_Any, ...] = ..., acc_low_utilization: _c.Array[_c.Array[_c.c_uint64]] | tuple[_Any, ...] = ..., acc_gfx_clk_below_host_limit_total: _c.Array[_c.Array[_c.c_uint64]] | tuple[_Any, ...] = ..., per_gfx_clk_below_host_limit_pwr: _c.Array[_c.Array[_c.c_uint64]] | tuple[_Any, ...] = ..., per_gfx_clk_below_host_limit_thm: _c.Array[_c.Array[_c.c_uint64]] | tuple[_Any, ...] = ..., per_low_utilization: _c.Array[_c.Array[_c.c_uint64]] | tuple[_Any, ...] = ..., per_gfx_clk_below_host_limit_total: _c.Array[_c.Array[_c.c_uint64]] | tuple[_Any, ...] = ..., active_gfx_clk_below_host_limit_pwr: _c.Array[_c.Array[_c.c_uint8]] | tuple[_Any, ...] = ..., active_gfx_clk_below_host_limit_thm: _c.Array[_c.Array[_c.c_uint8]] | tuple[_Any, ...] = ..., active_low_utilization: _c.Array[_c.Array[_c.c_uint8]] | tuple[_Any, ...] = ..., active_gfx_clk_below_host_limit_total: _c.Array[_c.Array[_c.c_uint8]] | tuple[_Any, ...] = ..., reserved: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ..., reserved2: _c.Array[_c.Array[_c.c_uint64]] | tuple[_Any, ...] = ..., reserved3: _c.Array[_c.Array[_c.c_uint64]] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_vram_info_t(_t.Structure):
    vram_type: _t.IntField
    vram_vendor: _t.IntField
    vram_size: _t.IntField
    vram_bit_width: _t.IntField
    vram_max_bandwidth: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    def __init__(self, vram_type: _t.Int = ..., vram_vendor: _t.Int = ..., vram_size: _t.Int = ..., vram_bit_width: _t.Int = ..., vram_max_bandwidth: _t.Int = ..., reserved: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_vram_usage_t(_t.Structure):
    vram_total: _t.IntField
    vram_used: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, vram_total: _t.Int = ..., vram_used: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_xgmi_info_t(_t.Structure):
    xgmi_lanes: _t.IntField
    xgmi_hive_id: _t.IntField
    xgmi_node_id: _t.IntField
    index: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, xgmi_lanes: _t.Int = ..., xgmi_hive_id: _t.Int = ..., xgmi_node_id: _t.Int = ..., index: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_amdsmi_xgmi_link_status_t(_t.Structure):
    total_links: _t.IntField
    status: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    reserved: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    def __init__(self, total_links: _t.Int = ..., status: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ..., reserved: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ...) -> None: ...
class struct_bdf_(_t.Structure):
    function_number: _t.IntField
    device_number: _t.IntField
    bus_number: _t.IntField
    domain_number: _t.IntField
    def __init__(self, function_number: _t.Int = ..., device_number: _t.Int = ..., bus_number: _t.Int = ..., domain_number: _t.Int = ...) -> None: ...
class struct_cache_(_t.Structure):
    cache_properties: _t.IntField
    cache_size: _t.IntField
    cache_level: _t.IntField
    max_num_cu_shared: _t.IntField
    num_cache_instance: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, cache_properties: _t.Int = ..., cache_size: _t.Int = ..., cache_level: _t.Int = ..., max_num_cu_shared: _t.Int = ..., num_cache_instance: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_engine_usage_(_t.Structure):
    gfx: _t.IntField
    enc: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, gfx: _t.Int = ..., enc: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_fw_info_list_(_t.Structure):
    fw_id: _t.IntField
    fw_version: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    def __init__(self, fw_id: _t.Int = ..., fw_version: _t.Int = ..., reserved: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ...) -> None: ...
class struct_memory_usage_(_t.Structure):
    gtt_mem: _t.IntField
    cpu_mem: _t.IntField
    vram_mem: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint32], _c.Array[_c.c_uint32] | tuple[_Any, ...]]
    def __init__(self, gtt_mem: _t.Int = ..., cpu_mem: _t.Int = ..., vram_mem: _t.Int = ..., reserved: _c.Array[_c.c_uint32] | tuple[_Any, ...] = ...) -> None: ...
class struct_nps_flags_(_t.Structure):
    nps1_cap: _t.IntField
    nps2_cap: _t.IntField
    nps4_cap: _t.IntField
    nps8_cap: _t.IntField
    reserved: _t.IntField
    def __init__(self, nps1_cap: _t.Int = ..., nps2_cap: _t.Int = ..., nps4_cap: _t.Int = ..., nps8_cap: _t.Int = ..., reserved: _t.Int = ...) -> None: ...
class struct_numa_range_(_t.Structure):
    memory_type: _t.IntField
    start: _t.IntField
    end: _t.IntField
    def __init__(self, memory_type: _t.Int = ..., start: _t.Int = ..., end: _t.Int = ...) -> None: ...
class struct_pcie_metric_(_t.Structure):
    pcie_width: _t.IntField
    pcie_speed: _t.IntField
    pcie_bandwidth: _t.IntField
    pcie_replay_count: _t.IntField
    pcie_l0_to_recovery_count: _t.IntField
    pcie_replay_roll_over_count: _t.IntField
    pcie_nak_sent_count: _t.IntField
    pcie_nak_received_count: _t.IntField
    pcie_lc_perf_other_end_recovery_count: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    def __init__(self, pcie_width: _t.Int = ..., pcie_speed: _t.Int = ..., pcie_bandwidth: _t.Int = ..., pcie_replay_count: _t.Int = ..., pcie_l0_to_recovery_count: _t.Int = ..., pcie_replay_roll_over_count: _t.Int = ..., pcie_nak_sent_count: _t.Int = ..., pcie_nak_received_count: _t.Int = ..., pcie_lc_perf_other_end_recovery_count: _t.Int = ..., reserved: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ...) -> None: ...
class struct_pcie_static_(_t.Structure):
    max_pcie_width: _t.IntField
    max_pcie_speed: _t.IntField
    pcie_interface_version: _t.IntField
    slot_type: _t.IntField
    max_pcie_interface_version: _t.IntField
    reserved: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    def __init__(self, max_pcie_width: _t.Int = ..., max_pcie_speed: _t.Int = ..., pcie_interface_version: _t.Int = ..., slot_type: _t.Int = ..., max_pcie_interface_version: _t.Int = ..., reserved: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ...) -> None: ...
class struct_ras_info_(_t.Structure):
    dram_ecc: _t.IntField
    sram_ecc: _t.IntField
    poisoning: _t.IntField
    rsvd: _t.IntField
    def __init__(self, dram_ecc: _t.Int = ..., sram_ecc: _t.Int = ..., poisoning: _t.Int = ..., rsvd: _t.Int = ...) -> None: ...
class struct_timespec(_t.Structure):
    tv_sec: _t.IntField
    tv_nsec: _t.IntField
    def __init__(self, tv_sec: _t.Int = ..., tv_nsec: _t.Int = ...) -> None: ...
class struct_valid_bits_(_t.Structure):
    platform_id: _t.IntField
    timestamp: _t.IntField
    partition_id: _t.IntField
    reserved: _t.IntField
    def __init__(self, platform_id: _t.Int = ..., timestamp: _t.Int = ..., partition_id: _t.Int = ..., reserved: _t.Int = ...) -> None: ...
uint16_t: _t.TypeAlias = _c.c_uint16
uint32_t: _t.TypeAlias = _c.c_uint32
uint64_t: _t.TypeAlias = _c.c_uint64
uint8_t: _t.TypeAlias = _c.c_uint8
uintptr_t: _t.TypeAlias = _c.c_uint64
class union_amdsmi_bdf_t(_t.Union):
    bdf: _t.Field[struct_bdf_, struct_bdf_ | tuple[_Any, ...]]
    function_number: _t.IntField
    device_number: _t.IntField
    bus_number: _t.IntField
    domain_number: _t.IntField
    as_uint: _t.IntField
    _0: _t.Field[struct_amdsmi_bdf_t_0, struct_amdsmi_bdf_t_0 | tuple[_Any, ...]]
    def __init__(self, bdf: struct_bdf_ | tuple[_Any, ...] = ..., *, function_number: _t.Int = ..., device_number: _t.Int = ..., bus_number: _t.Int = ..., domain_number: _t.Int = ..., as_uint: _t.Int = ..., _0: struct_amdsmi_bdf_t_0 | tuple[_Any, ...] = ...) -> None: ...
class union_amdsmi_cper_valid_bits_t(_t.Union):
    valid_bits: _t.Field[struct_valid_bits_, struct_valid_bits_ | tuple[_Any, ...]]
    valid_mask: _t.IntField
    def __init__(self, valid_bits: struct_valid_bits_ | tuple[_Any, ...] = ..., *, valid_mask: _t.Int = ...) -> None: ...
class union_amdsmi_nps_caps_t(_t.Union):
    nps_flags: _t.Field[struct_nps_flags_, struct_nps_flags_ | tuple[_Any, ...]]
    nps_cap_mask: _t.IntField
    amdsmi_nps_flags_t: _t.Field[struct_nps_flags_, struct_nps_flags_ | tuple[_Any, ...]]
    def __init__(self, nps_flags: struct_nps_flags_ | tuple[_Any, ...] = ..., *, nps_cap_mask: _t.Int = ..., amdsmi_nps_flags_t: struct_nps_flags_ | tuple[_Any, ...] = ...) -> None: ...
class union_fabric_info_(_t.Union):
    v1: _t.Field[struct_amdsmi_fabric_info_v1_t, struct_amdsmi_fabric_info_v1_t | tuple[_Any, ...]]
    def __init__(self, v1: struct_amdsmi_fabric_info_v1_t | tuple[_Any, ...] = ...) -> None: ...
class union_policy_data_(_t.Union):
    v4_0: _t.Field[struct_amdsmi_gpu_ras_policy_v4_0_t, struct_amdsmi_gpu_ras_policy_v4_0_t | tuple[_Any, ...]]
    info: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    def __init__(self, v4_0: struct_amdsmi_gpu_ras_policy_v4_0_t | tuple[_Any, ...] = ..., *, info: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ...) -> None: ...

# The values of `OUT`s.
_T_0 = _TypeVar("_T_0")
_T_1 = _TypeVar("_T_1")
_bool_0 = _TypeVar("_bool_0", default=bool)
_float_1 = _TypeVar("_float_1", default=float)
_int_0 = _TypeVar("_int_0", default=int)
_int_1 = _TypeVar("_int_1", default=int)
_int_2 = _TypeVar("_int_2", default=int)
_int_3 = _TypeVar("_int_3", default=int)
_int_4 = _TypeVar("_int_4", default=int)
_str_None_0 = _TypeVar("_str_None_0", default=str | None)
_struct_amd_metrics_table_header_t_0 = _TypeVar("_struct_amd_metrics_table_header_t_0", default=_raw.struct_amd_metrics_table_header_t)
_struct_amdsmi_accelerator_partition_profile_config_t_0 = _TypeVar("_struct_amdsmi_accelerator_partition_profile_config_t_0", default=_raw.struct_amdsmi_accelerator_partition_profile_config_t)
_struct_amdsmi_accelerator_partition_profile_t_0 = _TypeVar("_struct_amdsmi_accelerator_partition_profile_t_0", default=_raw.struct_amdsmi_accelerator_partition_profile_t)
_struct_amdsmi_asic_info_t_0 = _TypeVar("_struct_amdsmi_asic_info_t_0", default=_raw.struct_amdsmi_asic_info_t)
_struct_amdsmi_board_info_t_0 = _TypeVar("_struct_amdsmi_board_info_t_0", default=_raw.struct_amdsmi_board_info_t)
_struct_amdsmi_clk_info_t_0 = _TypeVar("_struct_amdsmi_clk_info_t_0", default=_raw.struct_amdsmi_clk_info_t)
_struct_amdsmi_counter_value_t_0 = _TypeVar("_struct_amdsmi_counter_value_t_0", default=_raw.struct_amdsmi_counter_value_t)
_struct_amdsmi_cpu_info_t_0 = _TypeVar("_struct_amdsmi_cpu_info_t_0", default=_raw.struct_amdsmi_cpu_info_t)
_struct_amdsmi_ddr_bw_metrics_t_0 = _TypeVar("_struct_amdsmi_ddr_bw_metrics_t_0", default=_raw.struct_amdsmi_ddr_bw_metrics_t)
_struct_amdsmi_dimm_power_t_0 = _TypeVar("_struct_amdsmi_dimm_power_t_0", default=_raw.struct_amdsmi_dimm_power_t)
_struct_amdsmi_dimm_thermal_t_0 = _TypeVar("_struct_amdsmi_dimm_thermal_t_0", default=_raw.struct_amdsmi_dimm_thermal_t)
_struct_amdsmi_dpm_level_t_0 = _TypeVar("_struct_amdsmi_dpm_level_t_0", default=_raw.struct_amdsmi_dpm_level_t)
_struct_amdsmi_dpm_policy_t_0 = _TypeVar("_struct_amdsmi_dpm_policy_t_0", default=_raw.struct_amdsmi_dpm_policy_t)
_struct_amdsmi_driver_info_t_0 = _TypeVar("_struct_amdsmi_driver_info_t_0", default=_raw.struct_amdsmi_driver_info_t)
_struct_amdsmi_engine_usage_t_0 = _TypeVar("_struct_amdsmi_engine_usage_t_0", default=_raw.struct_amdsmi_engine_usage_t)
_struct_amdsmi_enumeration_info_t_0 = _TypeVar("_struct_amdsmi_enumeration_info_t_0", default=_raw.struct_amdsmi_enumeration_info_t)
_struct_amdsmi_error_count_t_0 = _TypeVar("_struct_amdsmi_error_count_t_0", default=_raw.struct_amdsmi_error_count_t)
_struct_amdsmi_evt_notification_data_t_0 = _TypeVar("_struct_amdsmi_evt_notification_data_t_0", default=_raw.struct_amdsmi_evt_notification_data_t)
_struct_amdsmi_evt_notification_data_t_1 = _TypeVar("_struct_amdsmi_evt_notification_data_t_1", default=_raw.struct_amdsmi_evt_notification_data_t)
_struct_amdsmi_fabric_info_t_0 = _TypeVar("_struct_amdsmi_fabric_info_t_0", default=_raw.struct_amdsmi_fabric_info_t)
_struct_amdsmi_fabric_telemetry_t_0 = _TypeVar("_struct_amdsmi_fabric_telemetry_t_0", default=_raw.struct_amdsmi_fabric_telemetry_t)
_struct_amdsmi_freq_volt_region_t_0 = _TypeVar("_struct_amdsmi_freq_volt_region_t_0", default=_raw.struct_amdsmi_freq_volt_region_t)
_struct_amdsmi_freq_volt_region_t_1 = _TypeVar("_struct_amdsmi_freq_volt_region_t_1", default=_raw.struct_amdsmi_freq_volt_region_t)
_struct_amdsmi_frequencies_t_0 = _TypeVar("_struct_amdsmi_frequencies_t_0", default=_raw.struct_amdsmi_frequencies_t)
_struct_amdsmi_fw_info_t_0 = _TypeVar("_struct_amdsmi_fw_info_t_0", default=_raw.struct_amdsmi_fw_info_t)
_struct_amdsmi_gpu_cache_info_t_0 = _TypeVar("_struct_amdsmi_gpu_cache_info_t_0", default=_raw.struct_amdsmi_gpu_cache_info_t)
_struct_amdsmi_gpu_metrics_t_0 = _TypeVar("_struct_amdsmi_gpu_metrics_t_0", default=_raw.struct_amdsmi_gpu_metrics_t)
_struct_amdsmi_hsmp_driver_version_t_0 = _TypeVar("_struct_amdsmi_hsmp_driver_version_t_0", default=_raw.struct_amdsmi_hsmp_driver_version_t)
_struct_amdsmi_hsmp_metrics_table_t_0 = _TypeVar("_struct_amdsmi_hsmp_metrics_table_t_0", default=_raw.struct_amdsmi_hsmp_metrics_table_t)
_struct_amdsmi_kfd_info_t_0 = _TypeVar("_struct_amdsmi_kfd_info_t_0", default=_raw.struct_amdsmi_kfd_info_t)
_struct_amdsmi_link_metrics_t_0 = _TypeVar("_struct_amdsmi_link_metrics_t_0", default=_raw.struct_amdsmi_link_metrics_t)
_struct_amdsmi_memory_partition_config_t_0 = _TypeVar("_struct_amdsmi_memory_partition_config_t_0", default=_raw.struct_amdsmi_memory_partition_config_t)
_struct_amdsmi_nic_asic_info_t_0 = _TypeVar("_struct_amdsmi_nic_asic_info_t_0", default=_raw.struct_amdsmi_nic_asic_info_t)
_struct_amdsmi_nic_bus_info_t_0 = _TypeVar("_struct_amdsmi_nic_bus_info_t_0", default=_raw.struct_amdsmi_nic_bus_info_t)
_struct_amdsmi_nic_driver_info_t_0 = _TypeVar("_struct_amdsmi_nic_driver_info_t_0", default=_raw.struct_amdsmi_nic_driver_info_t)
_struct_amdsmi_nic_fw_info_t_0 = _TypeVar("_struct_amdsmi_nic_fw_info_t_0", default=_raw.struct_amdsmi_nic_fw_info_t)
_struct_amdsmi_nic_numa_info_t_0 = _TypeVar("_struct_amdsmi_nic_numa_info_t_0", default=_raw.struct_amdsmi_nic_numa_info_t)
_struct_amdsmi_nic_port_info_t_0 = _TypeVar("_struct_amdsmi_nic_port_info_t_0", default=_raw.struct_amdsmi_nic_port_info_t)
_struct_amdsmi_nic_rdma_devices_info_t_0 = _TypeVar("_struct_amdsmi_nic_rdma_devices_info_t_0", default=_raw.struct_amdsmi_nic_rdma_devices_info_t)
_struct_amdsmi_nic_stat_t_0 = _TypeVar("_struct_amdsmi_nic_stat_t_0", default=_raw.struct_amdsmi_nic_stat_t)
_struct_amdsmi_nic_stat_t_1 = _TypeVar("_struct_amdsmi_nic_stat_t_1", default=_raw.struct_amdsmi_nic_stat_t)
_struct_amdsmi_npm_info_t_0 = _TypeVar("_struct_amdsmi_npm_info_t_0", default=_raw.struct_amdsmi_npm_info_t)
_struct_amdsmi_od_volt_freq_data_t_0 = _TypeVar("_struct_amdsmi_od_volt_freq_data_t_0", default=_raw.struct_amdsmi_od_volt_freq_data_t)
_struct_amdsmi_p2p_capability_t_0 = _TypeVar("_struct_amdsmi_p2p_capability_t_0", default=_raw.struct_amdsmi_p2p_capability_t)
_struct_amdsmi_p2p_capability_t_1 = _TypeVar("_struct_amdsmi_p2p_capability_t_1", default=_raw.struct_amdsmi_p2p_capability_t)
_struct_amdsmi_pcie_bandwidth_t_0 = _TypeVar("_struct_amdsmi_pcie_bandwidth_t_0", default=_raw.struct_amdsmi_pcie_bandwidth_t)
_struct_amdsmi_pcie_info_t_0 = _TypeVar("_struct_amdsmi_pcie_info_t_0", default=_raw.struct_amdsmi_pcie_info_t)
_struct_amdsmi_power_cap_info_t_0 = _TypeVar("_struct_amdsmi_power_cap_info_t_0", default=_raw.struct_amdsmi_power_cap_info_t)
_struct_amdsmi_power_info_t_0 = _TypeVar("_struct_amdsmi_power_info_t_0", default=_raw.struct_amdsmi_power_info_t)
_struct_amdsmi_power_profile_status_t_0 = _TypeVar("_struct_amdsmi_power_profile_status_t_0", default=_raw.struct_amdsmi_power_profile_status_t)
_struct_amdsmi_proc_info_by_pid_t_1 = _TypeVar("_struct_amdsmi_proc_info_by_pid_t_1", default=_raw.struct_amdsmi_proc_info_by_pid_t)
_struct_amdsmi_proc_info_t_0 = _TypeVar("_struct_amdsmi_proc_info_t_0", default=_raw.struct_amdsmi_proc_info_t)
_struct_amdsmi_proc_info_t_1 = _TypeVar("_struct_amdsmi_proc_info_t_1", default=_raw.struct_amdsmi_proc_info_t)
_struct_amdsmi_process_info_t_0 = _TypeVar("_struct_amdsmi_process_info_t_0", default=_raw.struct_amdsmi_process_info_t)
_struct_amdsmi_ras_feature_t_0 = _TypeVar("_struct_amdsmi_ras_feature_t_0", default=_raw.struct_amdsmi_ras_feature_t)
_struct_amdsmi_retired_page_record_t_0 = _TypeVar("_struct_amdsmi_retired_page_record_t_0", default=_raw.struct_amdsmi_retired_page_record_t)
_struct_amdsmi_retired_page_record_t_1 = _TypeVar("_struct_amdsmi_retired_page_record_t_1", default=_raw.struct_amdsmi_retired_page_record_t)
_struct_amdsmi_smu_fw_version_t_0 = _TypeVar("_struct_amdsmi_smu_fw_version_t_0", default=_raw.struct_amdsmi_smu_fw_version_t)
_struct_amdsmi_sock_info_t_0 = _TypeVar("_struct_amdsmi_sock_info_t_0", default=_raw.struct_amdsmi_sock_info_t)
_struct_amdsmi_temp_range_refresh_rate_t_0 = _TypeVar("_struct_amdsmi_temp_range_refresh_rate_t_0", default=_raw.struct_amdsmi_temp_range_refresh_rate_t)
_struct_amdsmi_topology_nearest_t_0 = _TypeVar("_struct_amdsmi_topology_nearest_t_0", default=_raw.struct_amdsmi_topology_nearest_t)
_struct_amdsmi_tray_info_t_0 = _TypeVar("_struct_amdsmi_tray_info_t_0", default=_raw.struct_amdsmi_tray_info_t)
_struct_amdsmi_ttm_info_t_0 = _TypeVar("_struct_amdsmi_ttm_info_t_0", default=_raw.struct_amdsmi_ttm_info_t)
_struct_amdsmi_uma_carveout_info_t_0 = _TypeVar("_struct_amdsmi_uma_carveout_info_t_0", default=_raw.struct_amdsmi_uma_carveout_info_t)
_struct_amdsmi_utilization_counter_t_0 = _TypeVar("_struct_amdsmi_utilization_counter_t_0", default=_raw.struct_amdsmi_utilization_counter_t)
_struct_amdsmi_vbios_info_t_0 = _TypeVar("_struct_amdsmi_vbios_info_t_0", default=_raw.struct_amdsmi_vbios_info_t)
_struct_amdsmi_version_t_0 = _TypeVar("_struct_amdsmi_version_t_0", default=_raw.struct_amdsmi_version_t)
_struct_amdsmi_violation_status_t_0 = _TypeVar("_struct_amdsmi_violation_status_t_0", default=_raw.struct_amdsmi_violation_status_t)
_struct_amdsmi_vram_info_t_0 = _TypeVar("_struct_amdsmi_vram_info_t_0", default=_raw.struct_amdsmi_vram_info_t)
_struct_amdsmi_vram_usage_t_0 = _TypeVar("_struct_amdsmi_vram_usage_t_0", default=_raw.struct_amdsmi_vram_usage_t)
_struct_amdsmi_xgmi_info_t_0 = _TypeVar("_struct_amdsmi_xgmi_info_t_0", default=_raw.struct_amdsmi_xgmi_info_t)
_struct_amdsmi_xgmi_link_status_t_0 = _TypeVar("_struct_amdsmi_xgmi_link_status_t_0", default=_raw.struct_amdsmi_xgmi_link_status_t)
_to_struct_amdsmi_cper_hdr_t_2 = _TypeVar("_to_struct_amdsmi_cper_hdr_t_2", default=_t.Handle[_raw.struct_amdsmi_cper_hdr_t])
_to_struct_amdsmi_fabric_telemetry_t_0 = _TypeVar("_to_struct_amdsmi_fabric_telemetry_t_0", default=_t.Handle[_raw.struct_amdsmi_fabric_telemetry_t])
_to_struct_amdsmi_name_value_t_0 = _TypeVar("_to_struct_amdsmi_name_value_t_0", default=_t.Handle[_raw.struct_amdsmi_name_value_t])
_union_amdsmi_bdf_t_0 = _TypeVar("_union_amdsmi_bdf_t_0", default=_raw.union_amdsmi_bdf_t)

# What gpuctypes.checked gives for this module.
_checked: _Checked
class _Checked(_t.Checked):
    AGG_BW0: int
    AMDSMI_ACCELERATOR_DECODER: int
    AMDSMI_ACCELERATOR_DMA: int
    AMDSMI_ACCELERATOR_ENCODER: int
    AMDSMI_ACCELERATOR_JPEG: int
    AMDSMI_ACCELERATOR_MAX: int
    AMDSMI_ACCELERATOR_PARTITION_CPX: int
    AMDSMI_ACCELERATOR_PARTITION_DPX: int
    AMDSMI_ACCELERATOR_PARTITION_INVALID: int
    AMDSMI_ACCELERATOR_PARTITION_MAX: int
    AMDSMI_ACCELERATOR_PARTITION_MEM_ALLOC_ALL: int
    AMDSMI_ACCELERATOR_PARTITION_MEM_ALLOC_CAPPING: int
    AMDSMI_ACCELERATOR_PARTITION_MEM_ALLOC_INVALID: int
    AMDSMI_ACCELERATOR_PARTITION_QPX: int
    AMDSMI_ACCELERATOR_PARTITION_SPX: int
    AMDSMI_ACCELERATOR_PARTITION_TPX: int
    AMDSMI_ACCELERATOR_XCC: int
    AMDSMI_AFFINITY_SCOPE_NODE: int
    AMDSMI_AFFINITY_SCOPE_SOCKET: int
    AMDSMI_AGG_BW0: int
    AMDSMI_APU_MAX_CORES: int
    AMDSMI_APU_MAX_IPU: int
    AMDSMI_APU_MAX_L3: int
    AMDSMI_APU_V24_CORES: int
    AMDSMI_AVERAGE_POWER: int
    AMDSMI_CACHE_PROPERTY_CPU_CACHE: int
    AMDSMI_CACHE_PROPERTY_DATA_CACHE: int
    AMDSMI_CACHE_PROPERTY_ENABLED: int
    AMDSMI_CACHE_PROPERTY_INST_CACHE: int
    AMDSMI_CACHE_PROPERTY_SIMD_CACHE: int
    AMDSMI_CARD_FORM_FACTOR_CEM: int
    AMDSMI_CARD_FORM_FACTOR_OAM: int
    AMDSMI_CARD_FORM_FACTOR_PCIE: int
    AMDSMI_CARD_FORM_FACTOR_UNKNOWN: int
    AMDSMI_CLK_LIMIT_MAX: int
    AMDSMI_CLK_LIMIT_MIN: int
    AMDSMI_CLK_TYPE_DCEF: int
    AMDSMI_CLK_TYPE_DCLK0: int
    AMDSMI_CLK_TYPE_DCLK1: int
    AMDSMI_CLK_TYPE_DF: int
    AMDSMI_CLK_TYPE_FIRST: int
    AMDSMI_CLK_TYPE_GFX: int
    AMDSMI_CLK_TYPE_MEM: int
    AMDSMI_CLK_TYPE_PCIE: int
    AMDSMI_CLK_TYPE_SOC: int
    AMDSMI_CLK_TYPE_SYS: int
    AMDSMI_CLK_TYPE_VCLK0: int
    AMDSMI_CLK_TYPE_VCLK1: int
    AMDSMI_CLK_TYPE__MAX: int
    AMDSMI_CNTR_CMD_START: int
    AMDSMI_CNTR_CMD_STOP: int
    AMDSMI_COARSE_DECODER_ACTIVITY: int
    AMDSMI_COARSE_GRAIN_GFX_ACTIVITY: int
    AMDSMI_COARSE_GRAIN_MEM_ACTIVITY: int
    AMDSMI_COMPUTE_PARTITION_CPX: int
    AMDSMI_COMPUTE_PARTITION_DPX: int
    AMDSMI_COMPUTE_PARTITION_INVALID: int
    AMDSMI_COMPUTE_PARTITION_MEM_ALLOC_ALL: int
    AMDSMI_COMPUTE_PARTITION_MEM_ALLOC_CAPPING: int
    AMDSMI_COMPUTE_PARTITION_MEM_ALLOC_INVALID: int
    AMDSMI_COMPUTE_PARTITION_QPX: int
    AMDSMI_COMPUTE_PARTITION_SPX: int
    AMDSMI_COMPUTE_PARTITION_TPX: int
    AMDSMI_COMPUTE_TRAY_TYPE_HELIOS_P: int
    AMDSMI_COMPUTE_TRAY_TYPE_HELIOS_R: int
    AMDSMI_COMPUTE_TRAY_TYPE_TITAN: int
    AMDSMI_COMPUTE_TRAY_TYPE_UNKNOWN: int
    AMDSMI_CONTAINER_DOCKER: int
    AMDSMI_CONTAINER_LXC: int
    AMDSMI_CPER_NOTIFY_TYPE_BOOT: int
    AMDSMI_CPER_NOTIFY_TYPE_CMC: int
    AMDSMI_CPER_NOTIFY_TYPE_CPE: int
    AMDSMI_CPER_NOTIFY_TYPE_CXL_COMPONENT: int
    AMDSMI_CPER_NOTIFY_TYPE_DMAR: int
    AMDSMI_CPER_NOTIFY_TYPE_INIT: int
    AMDSMI_CPER_NOTIFY_TYPE_MCE: int
    AMDSMI_CPER_NOTIFY_TYPE_NMI: int
    AMDSMI_CPER_NOTIFY_TYPE_PCIE: int
    AMDSMI_CPER_NOTIFY_TYPE_PEI: int
    AMDSMI_CPER_NOTIFY_TYPE_SEA: int
    AMDSMI_CPER_NOTIFY_TYPE_SEI: int
    AMDSMI_CPER_SEV_FATAL: int
    AMDSMI_CPER_SEV_NON_FATAL_CORRECTED: int
    AMDSMI_CPER_SEV_NON_FATAL_UNCORRECTED: int
    AMDSMI_CPER_SEV_NUM: int
    AMDSMI_CPER_SEV_UNUSED: int
    AMDSMI_CURRENT_POWER: int
    AMDSMI_DATE_FORMAT: str
    AMDSMI_DEV_PERF_LEVEL_AUTO: int
    AMDSMI_DEV_PERF_LEVEL_DETERMINISM: int
    AMDSMI_DEV_PERF_LEVEL_FIRST: int
    AMDSMI_DEV_PERF_LEVEL_HIGH: int
    AMDSMI_DEV_PERF_LEVEL_LAST: int
    AMDSMI_DEV_PERF_LEVEL_LOW: int
    AMDSMI_DEV_PERF_LEVEL_MANUAL: int
    AMDSMI_DEV_PERF_LEVEL_STABLE_MIN_MCLK: int
    AMDSMI_DEV_PERF_LEVEL_STABLE_MIN_SCLK: int
    AMDSMI_DEV_PERF_LEVEL_STABLE_PEAK: int
    AMDSMI_DEV_PERF_LEVEL_STABLE_STD: int
    AMDSMI_DEV_PERF_LEVEL_UNKNOWN: int
    AMDSMI_EVNT_FIRST: int
    AMDSMI_EVNT_GRP_INVALID: int
    AMDSMI_EVNT_GRP_XGMI: int
    AMDSMI_EVNT_GRP_XGMI_DATA_OUT: int
    AMDSMI_EVNT_LAST: int
    AMDSMI_EVNT_XGMI_0_BEATS_TX: int
    AMDSMI_EVNT_XGMI_0_NOP_TX: int
    AMDSMI_EVNT_XGMI_0_REQUEST_TX: int
    AMDSMI_EVNT_XGMI_0_RESPONSE_TX: int
    AMDSMI_EVNT_XGMI_1_BEATS_TX: int
    AMDSMI_EVNT_XGMI_1_NOP_TX: int
    AMDSMI_EVNT_XGMI_1_REQUEST_TX: int
    AMDSMI_EVNT_XGMI_1_RESPONSE_TX: int
    AMDSMI_EVNT_XGMI_DATA_OUT_0: int
    AMDSMI_EVNT_XGMI_DATA_OUT_1: int
    AMDSMI_EVNT_XGMI_DATA_OUT_2: int
    AMDSMI_EVNT_XGMI_DATA_OUT_3: int
    AMDSMI_EVNT_XGMI_DATA_OUT_4: int
    AMDSMI_EVNT_XGMI_DATA_OUT_5: int
    AMDSMI_EVNT_XGMI_DATA_OUT_FIRST: int
    AMDSMI_EVNT_XGMI_DATA_OUT_LAST: int
    AMDSMI_EVNT_XGMI_FIRST: int
    AMDSMI_EVNT_XGMI_LAST: int
    AMDSMI_EVT_NOTIF_FIRST: int
    AMDSMI_EVT_NOTIF_GPU_POST_RESET: int
    AMDSMI_EVT_NOTIF_GPU_PRE_RESET: int
    AMDSMI_EVT_NOTIF_LAST: int
    AMDSMI_EVT_NOTIF_MIGRATE_END: int
    AMDSMI_EVT_NOTIF_MIGRATE_START: int
    AMDSMI_EVT_NOTIF_NONE: int
    AMDSMI_EVT_NOTIF_PAGE_FAULT_END: int
    AMDSMI_EVT_NOTIF_PAGE_FAULT_START: int
    AMDSMI_EVT_NOTIF_PROCESS_END: int
    AMDSMI_EVT_NOTIF_PROCESS_START: int
    AMDSMI_EVT_NOTIF_QUEUE_EVICTION: int
    AMDSMI_EVT_NOTIF_QUEUE_RESTORE: int
    AMDSMI_EVT_NOTIF_RING_HANG: int
    AMDSMI_EVT_NOTIF_THERMAL_THROTTLE: int
    AMDSMI_EVT_NOTIF_UNMAP_FROM_GPU: int
    AMDSMI_EVT_NOTIF_VMFAULT: int
    AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_ACTIVE: int
    AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_CONFIGURED: int
    AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_ERROR: int
    AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_READY: int
    AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_UNCONFIGURED: int
    AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_UNKNOWN: int
    AMDSMI_FABRIC_ACTIVE_ACCELERATORS_BITMAP_SIZE: int
    AMDSMI_FABRIC_LABEL_MAX_LENGTH: int
    AMDSMI_FABRIC_MAX_LOCAL_GPUS: int
    AMDSMI_FABRIC_NPA_ADDRESS_MODE_SOURCE_ALIASING: int
    AMDSMI_FABRIC_NPA_ADDRESS_MODE_SOURCE_IDENTIFICATION: int
    AMDSMI_FABRIC_NPA_ADDRESS_MODE_UNKNOWN: int
    AMDSMI_FABRIC_PPOD_ID_SIZE: int
    AMDSMI_FABRIC_TELEMETRY_CATEGORY_CRYPTO: int
    AMDSMI_FABRIC_TELEMETRY_CATEGORY_DERIVED_NETPORT: int
    AMDSMI_FABRIC_TELEMETRY_CATEGORY_DERIVED_UALOE: int
    AMDSMI_FABRIC_TELEMETRY_CATEGORY_INVALID: int
    AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_ALL_KNOWN: int
    AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_CRYPTO: int
    AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_DERIVED_NETPORT: int
    AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_DERIVED_UALOE: int
    AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_NETPORT: int
    AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_PFC: int
    AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_SWITCH: int
    AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_UALOE: int
    AMDSMI_FABRIC_TELEMETRY_CATEGORY_MAX: int
    AMDSMI_FABRIC_TELEMETRY_CATEGORY_NETPORT: int
    AMDSMI_FABRIC_TELEMETRY_CATEGORY_PFC: int
    AMDSMI_FABRIC_TELEMETRY_CATEGORY_SWITCH: int
    AMDSMI_FABRIC_TELEMETRY_CATEGORY_UALOE: int
    AMDSMI_FABRIC_TELEMETRY_CATEGORY_UNKNOWN: int
    AMDSMI_FABRIC_TYPE_UALINK: int
    AMDSMI_FABRIC_TYPE_UALLINK: int
    AMDSMI_FABRIC_TYPE_UALOE: int
    AMDSMI_FABRIC_TYPE_UNKNOWN: int
    AMDSMI_FINE_DECODER_ACTIVITY: int
    AMDSMI_FINE_GRAIN_GFX_ACTIVITY: int
    AMDSMI_FINE_GRAIN_MEM_ACTIVITY: int
    AMDSMI_FREQ_IND_INVALID: int
    AMDSMI_FREQ_IND_MAX: int
    AMDSMI_FREQ_IND_MIN: int
    AMDSMI_FW_ID_ASD: int
    AMDSMI_FW_ID_CP_CE: int
    AMDSMI_FW_ID_CP_ME: int
    AMDSMI_FW_ID_CP_MEC1: int
    AMDSMI_FW_ID_CP_MEC2: int
    AMDSMI_FW_ID_CP_MEC_JT1: int
    AMDSMI_FW_ID_CP_MEC_JT2: int
    AMDSMI_FW_ID_CP_MES: int
    AMDSMI_FW_ID_CP_PFP: int
    AMDSMI_FW_ID_CP_PM4: int
    AMDSMI_FW_ID_DFC: int
    AMDSMI_FW_ID_DMCU: int
    AMDSMI_FW_ID_DMCU_ERAM: int
    AMDSMI_FW_ID_DMCU_ISR: int
    AMDSMI_FW_ID_DRV_CAP: int
    AMDSMI_FW_ID_FIRST: int
    AMDSMI_FW_ID_IMU_DRAM: int
    AMDSMI_FW_ID_IMU_IRAM: int
    AMDSMI_FW_ID_ISP: int
    AMDSMI_FW_ID_MC: int
    AMDSMI_FW_ID_MES_KIQ: int
    AMDSMI_FW_ID_MES_STACK: int
    AMDSMI_FW_ID_MES_THREAD1: int
    AMDSMI_FW_ID_MES_THREAD1_STACK: int
    AMDSMI_FW_ID_MMSCH: int
    AMDSMI_FW_ID_PLDM_BUNDLE: int
    AMDSMI_FW_ID_PM: int
    AMDSMI_FW_ID_PPTABLE: int
    AMDSMI_FW_ID_PSP_BL: int
    AMDSMI_FW_ID_PSP_DBG: int
    AMDSMI_FW_ID_PSP_INTF: int
    AMDSMI_FW_ID_PSP_KEYDB: int
    AMDSMI_FW_ID_PSP_SOC: int
    AMDSMI_FW_ID_PSP_SOSDRV: int
    AMDSMI_FW_ID_PSP_SPL: int
    AMDSMI_FW_ID_PSP_SYSDRV: int
    AMDSMI_FW_ID_PSP_TOC: int
    AMDSMI_FW_ID_REG_ACCESS_WHITELIST: int
    AMDSMI_FW_ID_RLC: int
    AMDSMI_FW_ID_RLCV_LX7: int
    AMDSMI_FW_ID_RLC_P: int
    AMDSMI_FW_ID_RLC_RESTORE_LIST_CNTL: int
    AMDSMI_FW_ID_RLC_RESTORE_LIST_GPM_MEM: int
    AMDSMI_FW_ID_RLC_RESTORE_LIST_SRM_MEM: int
    AMDSMI_FW_ID_RLC_SAVE_RESTORE_LIST: int
    AMDSMI_FW_ID_RLC_SRLG: int
    AMDSMI_FW_ID_RLC_SRLS: int
    AMDSMI_FW_ID_RLC_V: int
    AMDSMI_FW_ID_RLX6: int
    AMDSMI_FW_ID_RLX6_CORE1: int
    AMDSMI_FW_ID_RLX6_DRAM_BOOT: int
    AMDSMI_FW_ID_RLX6_DRAM_BOOT_CORE1: int
    AMDSMI_FW_ID_RS64_ME: int
    AMDSMI_FW_ID_RS64_MEC: int
    AMDSMI_FW_ID_RS64_MEC_P0_DATA: int
    AMDSMI_FW_ID_RS64_MEC_P1_DATA: int
    AMDSMI_FW_ID_RS64_MEC_P2_DATA: int
    AMDSMI_FW_ID_RS64_MEC_P3_DATA: int
    AMDSMI_FW_ID_RS64_ME_P0_DATA: int
    AMDSMI_FW_ID_RS64_ME_P1_DATA: int
    AMDSMI_FW_ID_RS64_PFP: int
    AMDSMI_FW_ID_RS64_PFP_P0_DATA: int
    AMDSMI_FW_ID_RS64_PFP_P1_DATA: int
    AMDSMI_FW_ID_SDMA0: int
    AMDSMI_FW_ID_SDMA1: int
    AMDSMI_FW_ID_SDMA2: int
    AMDSMI_FW_ID_SDMA3: int
    AMDSMI_FW_ID_SDMA4: int
    AMDSMI_FW_ID_SDMA5: int
    AMDSMI_FW_ID_SDMA6: int
    AMDSMI_FW_ID_SDMA7: int
    AMDSMI_FW_ID_SDMA_TH0: int
    AMDSMI_FW_ID_SDMA_TH1: int
    AMDSMI_FW_ID_SEC_POLICY_STAGE2: int
    AMDSMI_FW_ID_SMU: int
    AMDSMI_FW_ID_TA_RAS: int
    AMDSMI_FW_ID_TA_XGMI: int
    AMDSMI_FW_ID_UVD: int
    AMDSMI_FW_ID_VCE: int
    AMDSMI_FW_ID_VCN: int
    AMDSMI_FW_ID__MAX: int
    AMDSMI_GPU_BLOCK_ATHUB: int
    AMDSMI_GPU_BLOCK_ATU: int
    AMDSMI_GPU_BLOCK_CS: int
    AMDSMI_GPU_BLOCK_DACC_BE: int
    AMDSMI_GPU_BLOCK_DF: int
    AMDSMI_GPU_BLOCK_ECLR: int
    AMDSMI_GPU_BLOCK_FIRST: int
    AMDSMI_GPU_BLOCK_FUSE: int
    AMDSMI_GPU_BLOCK_GFX: int
    AMDSMI_GPU_BLOCK_HDP: int
    AMDSMI_GPU_BLOCK_IH: int
    AMDSMI_GPU_BLOCK_INVALID: int
    AMDSMI_GPU_BLOCK_JPEG: int
    AMDSMI_GPU_BLOCK_KPX_SERDES: int
    AMDSMI_GPU_BLOCK_LAST: int
    AMDSMI_GPU_BLOCK_LSDMA: int
    AMDSMI_GPU_BLOCK_MCA: int
    AMDSMI_GPU_BLOCK_MMHUB: int
    AMDSMI_GPU_BLOCK_MMSCH: int
    AMDSMI_GPU_BLOCK_MP0: int
    AMDSMI_GPU_BLOCK_MP1: int
    AMDSMI_GPU_BLOCK_MP5: int
    AMDSMI_GPU_BLOCK_MPART: int
    AMDSMI_GPU_BLOCK_MPIFOE: int
    AMDSMI_GPU_BLOCK_MPIO: int
    AMDSMI_GPU_BLOCK_MPRAS: int
    AMDSMI_GPU_BLOCK_NBIF: int
    AMDSMI_GPU_BLOCK_NBIO: int
    AMDSMI_GPU_BLOCK_OXRP: int
    AMDSMI_GPU_BLOCK_PCIE_BIF: int
    AMDSMI_GPU_BLOCK_PCIE_PL: int
    AMDSMI_GPU_BLOCK_PCS_XGMI: int
    AMDSMI_GPU_BLOCK_PIE: int
    AMDSMI_GPU_BLOCK_RESERVED: int
    AMDSMI_GPU_BLOCK_SDMA: int
    AMDSMI_GPU_BLOCK_SEM: int
    AMDSMI_GPU_BLOCK_SHUB: int
    AMDSMI_GPU_BLOCK_SMN: int
    AMDSMI_GPU_BLOCK_SSBDCI: int
    AMDSMI_GPU_BLOCK_UCIE_PCS: int
    AMDSMI_GPU_BLOCK_UMC: int
    AMDSMI_GPU_BLOCK_VCN: int
    AMDSMI_GPU_BLOCK_XGMI_WAFL: int
    AMDSMI_GPU_CUID_SIZE: int
    AMDSMI_GPU_UUID_SIZE: int
    AMDSMI_INIT_ALL_PROCESSORS: int
    AMDSMI_INIT_AMD_APUS: int
    AMDSMI_INIT_AMD_CPUS: int
    AMDSMI_INIT_AMD_GPUS: int
    AMDSMI_INIT_AMD_NICS: int
    AMDSMI_INIT_NON_AMD_CPUS: int
    AMDSMI_INIT_NON_AMD_GPUS: int
    AMDSMI_INVALID_POWER: int
    AMDSMI_IOLINK_TYPE_NUMIOLINKTYPES: int
    AMDSMI_IOLINK_TYPE_PCIEXPRESS: int
    AMDSMI_IOLINK_TYPE_SIZE: int
    AMDSMI_IOLINK_TYPE_UNDEFINED: int
    AMDSMI_IOLINK_TYPE_XGMI: int
    AMDSMI_LIB_VERSION_MAJOR: int
    AMDSMI_LIB_VERSION_MINOR: int
    AMDSMI_LIB_VERSION_RELEASE: int
    AMDSMI_LIB_VERSION_STRING: str
    AMDSMI_LINK_STATUS_DISABLED: int
    AMDSMI_LINK_STATUS_ENABLED: int
    AMDSMI_LINK_STATUS_ERROR: int
    AMDSMI_LINK_STATUS_INACTIVE: int
    AMDSMI_LINK_TYPE_INTERNAL: int
    AMDSMI_LINK_TYPE_NOT_APPLICABLE: int
    AMDSMI_LINK_TYPE_NUMA: int
    AMDSMI_LINK_TYPE_PCIE: int
    AMDSMI_LINK_TYPE_UNKNOWN: int
    AMDSMI_LINK_TYPE_XGMI: int
    AMDSMI_LINK_TYPE_XNUMA: int
    AMDSMI_MAX_ACCELERATOR_PARTITIONS: int
    AMDSMI_MAX_ACCELERATOR_PROFILE: int
    AMDSMI_MAX_AID: int
    AMDSMI_MAX_CACHE_TYPES: int
    AMDSMI_MAX_CARVEOUT_OPTIONS: int
    AMDSMI_MAX_CONTAINER_TYPE: int
    AMDSMI_MAX_CP_PROFILE_RESOURCES: int
    AMDSMI_MAX_DEVICES: int
    AMDSMI_MAX_DRIVER_INFO_RSVD: int
    AMDSMI_MAX_ENGINES: int
    AMDSMI_MAX_FAN_SPEED: int
    AMDSMI_MAX_MM_IP_COUNT: int
    AMDSMI_MAX_NIC_FW: int
    AMDSMI_MAX_NIC_PORTS: int
    AMDSMI_MAX_NIC_RDMA_DEV: int
    AMDSMI_MAX_NUMBER_OF_AFIDS_PER_RECORD: int
    AMDSMI_MAX_NUM_AID: int
    AMDSMI_MAX_NUM_CLKS: int
    AMDSMI_MAX_NUM_CLKS_PER_AID: int
    AMDSMI_MAX_NUM_CLKS_PER_MID: int
    AMDSMI_MAX_NUM_FREQUENCIES: int
    AMDSMI_MAX_NUM_GFX_CLKS: int
    AMDSMI_MAX_NUM_HBM_STACKS: int
    AMDSMI_MAX_NUM_JPEG: int
    AMDSMI_MAX_NUM_JPEG_ENG_V1: int
    AMDSMI_MAX_NUM_MID: int
    AMDSMI_MAX_NUM_NUMA_NODES: int
    AMDSMI_MAX_NUM_PM_POLICIES: int
    AMDSMI_MAX_NUM_VCN: int
    AMDSMI_MAX_NUM_XCC: int
    AMDSMI_MAX_NUM_XCP: int
    AMDSMI_MAX_NUM_XGMI_LINKS: int
    AMDSMI_MAX_NUM_XGMI_PHYSICAL_LINK: int
    AMDSMI_MAX_POWER_EFFICIENCY_PPTLIMIT: int
    AMDSMI_MAX_POWER_EFFICIENCY_UTIL: int
    AMDSMI_MAX_SPD_DIMM_ADDRESS: int
    AMDSMI_MAX_SPD_LID: int
    AMDSMI_MAX_SPD_REG_OFFSET: int
    AMDSMI_MAX_SPD_REG_SPACE: int
    AMDSMI_MAX_SPD_WRITE_DATA: int
    AMDSMI_MAX_STRING_LENGTH: int
    AMDSMI_MAX_SVI3_RAIL_INDEX: int
    AMDSMI_MAX_SVI3_RAIL_SELECTION: int
    AMDSMI_MAX_UTILIZATION_VALUES: int
    AMDSMI_MAX_UUID_ELEMENTS: int
    AMDSMI_MEMORY_PARTITION_NPS1: int
    AMDSMI_MEMORY_PARTITION_NPS2: int
    AMDSMI_MEMORY_PARTITION_NPS4: int
    AMDSMI_MEMORY_PARTITION_NPS8: int
    AMDSMI_MEMORY_PARTITION_UNKNOWN: int
    AMDSMI_MEM_PAGE_STATUS_PENDING: int
    AMDSMI_MEM_PAGE_STATUS_RESERVED: int
    AMDSMI_MEM_PAGE_STATUS_UNRESERVABLE: int
    AMDSMI_MEM_TYPE_FIRST: int
    AMDSMI_MEM_TYPE_GTT: int
    AMDSMI_MEM_TYPE_LAST: int
    AMDSMI_MEM_TYPE_VIS_VRAM: int
    AMDSMI_MEM_TYPE_VRAM: int
    AMDSMI_MM_UVD: int
    AMDSMI_MM_VCE: int
    AMDSMI_MM_VCN: int
    AMDSMI_MM__MAX: int
    AMDSMI_NPM_STATUS_DISABLED: int
    AMDSMI_NPM_STATUS_ENABLED: int
    AMDSMI_NUM_HBM_INSTANCES: int
    AMDSMI_NUM_VOLTAGE_CURVE_POINTS: int
    AMDSMI_POWER_CAP_TYPE_PPT0: int
    AMDSMI_POWER_CAP_TYPE_PPT1: int
    AMDSMI_POWER_EFFICIENCY_MODE_4: int
    AMDSMI_POWER_EFFICIENCY_MODE_5: int
    AMDSMI_PROCESSOR_TYPE_AMD_APU: int
    AMDSMI_PROCESSOR_TYPE_AMD_CPU: int
    AMDSMI_PROCESSOR_TYPE_AMD_CPU_CORE: int
    AMDSMI_PROCESSOR_TYPE_AMD_GPU: int
    AMDSMI_PROCESSOR_TYPE_AMD_NIC: int
    AMDSMI_PROCESSOR_TYPE_BRCM_NIC: int
    AMDSMI_PROCESSOR_TYPE_BRCM_SWITCH: int
    AMDSMI_PROCESSOR_TYPE_NON_AMD_CPU: int
    AMDSMI_PROCESSOR_TYPE_NON_AMD_GPU: int
    AMDSMI_PROCESSOR_TYPE_UNKNOWN: int
    AMDSMI_PTL_DATA_FORMAT_BF16: int
    AMDSMI_PTL_DATA_FORMAT_F16: int
    AMDSMI_PTL_DATA_FORMAT_F32: int
    AMDSMI_PTL_DATA_FORMAT_F64: int
    AMDSMI_PTL_DATA_FORMAT_F8: int
    AMDSMI_PTL_DATA_FORMAT_I8: int
    AMDSMI_PTL_DATA_FORMAT_INVALID: int
    AMDSMI_PTL_DATA_FORMAT_VECTOR: int
    AMDSMI_PWR_PROF_PRST_3D_FULL_SCR_MASK: int
    AMDSMI_PWR_PROF_PRST_BOOTUP_DEFAULT: int
    AMDSMI_PWR_PROF_PRST_COMPUTE_MASK: int
    AMDSMI_PWR_PROF_PRST_CUSTOM_MASK: int
    AMDSMI_PWR_PROF_PRST_INVALID: int
    AMDSMI_PWR_PROF_PRST_LAST: int
    AMDSMI_PWR_PROF_PRST_POWER_SAVING_MASK: int
    AMDSMI_PWR_PROF_PRST_VIDEO_MASK: int
    AMDSMI_PWR_PROF_PRST_VR_MASK: int
    AMDSMI_RAIL_INDEX_NONE: int
    AMDSMI_RAS_ERR_STATE_DISABLED: int
    AMDSMI_RAS_ERR_STATE_ENABLED: int
    AMDSMI_RAS_ERR_STATE_INVALID: int
    AMDSMI_RAS_ERR_STATE_LAST: int
    AMDSMI_RAS_ERR_STATE_MULT_UC: int
    AMDSMI_RAS_ERR_STATE_NONE: int
    AMDSMI_RAS_ERR_STATE_PARITY: int
    AMDSMI_RAS_ERR_STATE_POISON: int
    AMDSMI_RAS_ERR_STATE_SING_C: int
    AMDSMI_RD_BW0: int
    AMDSMI_REG_PCIE: int
    AMDSMI_REG_USR: int
    AMDSMI_REG_USR1: int
    AMDSMI_REG_WAFL: int
    AMDSMI_REG_XGMI: int
    AMDSMI_STATUS_ADDRESS_FAULT: int
    AMDSMI_STATUS_AMDGPU_RESTART_ERR: int
    AMDSMI_STATUS_API_FAILED: int
    AMDSMI_STATUS_ARG_PTR_NULL: int
    AMDSMI_STATUS_BUSY: int
    AMDSMI_STATUS_CORRUPTED_EEPROM: int
    AMDSMI_STATUS_DIRECTORY_NOT_FOUND: int
    AMDSMI_STATUS_DRIVER_NOT_LOADED: int
    AMDSMI_STATUS_DRM_ERROR: int
    AMDSMI_STATUS_FAIL_LOAD_MODULE: int
    AMDSMI_STATUS_FAIL_LOAD_SYMBOL: int
    AMDSMI_STATUS_FILE_ERROR: int
    AMDSMI_STATUS_FILE_NOT_FOUND: int
    AMDSMI_STATUS_HSMP_TIMEOUT: int
    AMDSMI_STATUS_INIT_ERROR: int
    AMDSMI_STATUS_INPUT_OUT_OF_BOUNDS: int
    AMDSMI_STATUS_INSUFFICIENT_SIZE: int
    AMDSMI_STATUS_INTERNAL_EXCEPTION: int
    AMDSMI_STATUS_INTERRUPT: int
    AMDSMI_STATUS_INVAL: int
    AMDSMI_STATUS_IO: int
    AMDSMI_STATUS_IPC_ERROR: int
    AMDSMI_STATUS_MAP_ERROR: int
    AMDSMI_STATUS_MORE_DATA: int
    AMDSMI_STATUS_NON_AMD_CPU: int
    AMDSMI_STATUS_NOT_FOUND: int
    AMDSMI_STATUS_NOT_INIT: int
    AMDSMI_STATUS_NOT_SUPPORTED: int
    AMDSMI_STATUS_NOT_YET_IMPLEMENTED: int
    AMDSMI_STATUS_NO_DATA: int
    AMDSMI_STATUS_NO_DRV: int
    AMDSMI_STATUS_NO_ENERGY_DRV: int
    AMDSMI_STATUS_NO_HSMP_DRV: int
    AMDSMI_STATUS_NO_HSMP_MSG_SUP: int
    AMDSMI_STATUS_NO_HSMP_SUP: int
    AMDSMI_STATUS_NO_MSR_DRV: int
    AMDSMI_STATUS_NO_PERM: int
    AMDSMI_STATUS_NO_SLOT: int
    AMDSMI_STATUS_OUT_OF_RESOURCES: int
    AMDSMI_STATUS_REFCOUNT_OVERFLOW: int
    AMDSMI_STATUS_RETRY: int
    AMDSMI_STATUS_SETTING_UNAVAILABLE: int
    AMDSMI_STATUS_SUCCESS: int
    AMDSMI_STATUS_TIMEOUT: int
    AMDSMI_STATUS_UNEXPECTED_DATA: int
    AMDSMI_STATUS_UNEXPECTED_SIZE: int
    AMDSMI_STATUS_UNKNOWN_ERROR: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_FIRST: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_IBC: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_IBC_HSC: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_LAST: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_0_1_2_3_3V3_VR: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_0_1_HSC: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_2_3_HSC: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_4_5_6_7_3V3_VR: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_4_5_HSC: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_6_7_HSC: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_0_1_0V9_VR: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_0_1_2_3_1V2_VR: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_2_3_0V9_VR: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_4_5_0V9_VR: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_4_5_6_7_1V2_VR: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_6_7_0V9_VR: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_BACK: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_FPGA: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_FPGA_0V72_VR: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_FPGA_3V3_VR: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_FRONT: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_IBC: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_OAM1: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_OAM7: int
    AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_UFPGA: int
    AMDSMI_TEMPERATURE_TYPE_EDGE: int
    AMDSMI_TEMPERATURE_TYPE_FIRST: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_LAST: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_FIRST: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_LAST: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_OAM_X_04_HBM_B_VR: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_OAM_X_04_HBM_D_VR: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_OAM_X_IBC: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_OAM_X_IBC_2: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_OAM_X_VDD18_VR: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_RETIMER_X: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDAN_075: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDAN_075_GTA_A: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDAN_075_GTA_C: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_075_HBM_B: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_075_HBM_D: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_075_UCIE: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_11_HBM_B: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_11_HBM_D: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_SOCIO_A: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_SOCIO_C: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_SOC_A: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_SOC_C: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_VDD0: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_VDD1: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_VDD2: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_VDD3: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_04_HBM_B: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_04_HBM_D: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_065_UCIEAA: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_065_UCIEAM_A: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_065_UCIEAM_C: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_11_E32: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_11_GTA_A: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_11_GTA_C: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDD_085_HBM: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDD_USR: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VR_FIRST: int
    AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VR_LAST: int
    AMDSMI_TEMPERATURE_TYPE_HBM_0: int
    AMDSMI_TEMPERATURE_TYPE_HBM_1: int
    AMDSMI_TEMPERATURE_TYPE_HBM_2: int
    AMDSMI_TEMPERATURE_TYPE_HBM_3: int
    AMDSMI_TEMPERATURE_TYPE_HOTSPOT: int
    AMDSMI_TEMPERATURE_TYPE_JUNCTION: int
    AMDSMI_TEMPERATURE_TYPE_PLX: int
    AMDSMI_TEMPERATURE_TYPE_VRAM: int
    AMDSMI_TEMPERATURE_TYPE__MAX: int
    AMDSMI_TEMP_CRITICAL: int
    AMDSMI_TEMP_CRITICAL_HYST: int
    AMDSMI_TEMP_CRIT_MIN: int
    AMDSMI_TEMP_CRIT_MIN_HYST: int
    AMDSMI_TEMP_CURRENT: int
    AMDSMI_TEMP_EMERGENCY: int
    AMDSMI_TEMP_EMERGENCY_HYST: int
    AMDSMI_TEMP_FIRST: int
    AMDSMI_TEMP_HIGHEST: int
    AMDSMI_TEMP_LAST: int
    AMDSMI_TEMP_LOWEST: int
    AMDSMI_TEMP_MAX: int
    AMDSMI_TEMP_MAX_HYST: int
    AMDSMI_TEMP_MIN: int
    AMDSMI_TEMP_MIN_HYST: int
    AMDSMI_TEMP_OFFSET: int
    AMDSMI_TEMP_SHUTDOWN: int
    AMDSMI_TIME_FORMAT: str
    AMDSMI_UTILIZATION_COUNTER_FIRST: int
    AMDSMI_UTILIZATION_COUNTER_LAST: int
    AMDSMI_VIRTUALIZATION_MODE_BAREMETAL: int
    AMDSMI_VIRTUALIZATION_MODE_GUEST: int
    AMDSMI_VIRTUALIZATION_MODE_HOST: int
    AMDSMI_VIRTUALIZATION_MODE_PASSTHROUGH: int
    AMDSMI_VIRTUALIZATION_MODE_UNKNOWN: int
    AMDSMI_VOLT_AVERAGE: int
    AMDSMI_VOLT_CURRENT: int
    AMDSMI_VOLT_FIRST: int
    AMDSMI_VOLT_HIGHEST: int
    AMDSMI_VOLT_LAST: int
    AMDSMI_VOLT_LOWEST: int
    AMDSMI_VOLT_MAX: int
    AMDSMI_VOLT_MAX_CRIT: int
    AMDSMI_VOLT_MIN: int
    AMDSMI_VOLT_MIN_CRIT: int
    AMDSMI_VOLT_TYPE_FIRST: int
    AMDSMI_VOLT_TYPE_INVALID: int
    AMDSMI_VOLT_TYPE_LAST: int
    AMDSMI_VOLT_TYPE_VDDBOARD: int
    AMDSMI_VOLT_TYPE_VDDGFX: int
    AMDSMI_VRAM_TYPE_DDR2: int
    AMDSMI_VRAM_TYPE_DDR3: int
    AMDSMI_VRAM_TYPE_DDR4: int
    AMDSMI_VRAM_TYPE_DDR5: int
    AMDSMI_VRAM_TYPE_GDDR1: int
    AMDSMI_VRAM_TYPE_GDDR2: int
    AMDSMI_VRAM_TYPE_GDDR3: int
    AMDSMI_VRAM_TYPE_GDDR4: int
    AMDSMI_VRAM_TYPE_GDDR5: int
    AMDSMI_VRAM_TYPE_GDDR6: int
    AMDSMI_VRAM_TYPE_GDDR7: int
    AMDSMI_VRAM_TYPE_HBM: int
    AMDSMI_VRAM_TYPE_HBM2: int
    AMDSMI_VRAM_TYPE_HBM2E: int
    AMDSMI_VRAM_TYPE_HBM3: int
    AMDSMI_VRAM_TYPE_HBM3E: int
    AMDSMI_VRAM_TYPE_LPDDR4: int
    AMDSMI_VRAM_TYPE_LPDDR5: int
    AMDSMI_VRAM_TYPE_UNKNOWN: int
    AMDSMI_VRAM_TYPE__MAX: int
    AMDSMI_VRAM_VENDOR_ELPIDA: int
    AMDSMI_VRAM_VENDOR_ESMT: int
    AMDSMI_VRAM_VENDOR_ETRON: int
    AMDSMI_VRAM_VENDOR_HYNIX: int
    AMDSMI_VRAM_VENDOR_INFINEON: int
    AMDSMI_VRAM_VENDOR_MICRON: int
    AMDSMI_VRAM_VENDOR_MOSEL: int
    AMDSMI_VRAM_VENDOR_NANYA: int
    AMDSMI_VRAM_VENDOR_SAMSUNG: int
    AMDSMI_VRAM_VENDOR_UNKNOWN: int
    AMDSMI_VRAM_VENDOR_WINBOND: int
    AMDSMI_VRAM_VENDOR__ELPIDA: int
    AMDSMI_VRAM_VENDOR__ESMT: int
    AMDSMI_VRAM_VENDOR__ETRON: int
    AMDSMI_VRAM_VENDOR__HYNIX: int
    AMDSMI_VRAM_VENDOR__INFINEON: int
    AMDSMI_VRAM_VENDOR__MICRON: int
    AMDSMI_VRAM_VENDOR__MOSEL: int
    AMDSMI_VRAM_VENDOR__NANYA: int
    AMDSMI_VRAM_VENDOR__PLACEHOLDER0: int
    AMDSMI_VRAM_VENDOR__PLACEHOLDER1: int
    AMDSMI_VRAM_VENDOR__PLACEHOLDER2: int
    AMDSMI_VRAM_VENDOR__PLACEHOLDER3: int
    AMDSMI_VRAM_VENDOR__PLACEHOLDER4: int
    AMDSMI_VRAM_VENDOR__PLACEHOLDER5: int
    AMDSMI_VRAM_VENDOR__SAMSUNG: int
    AMDSMI_VRAM_VENDOR__WINBOND: int
    AMDSMI_WR_BW0: int
    AMDSMI_XGMI_LINK_DISABLE: int
    AMDSMI_XGMI_LINK_DOWN: int
    AMDSMI_XGMI_LINK_UP: int
    AMDSMI_XGMI_STATUS_ERROR: int
    AMDSMI_XGMI_STATUS_MULTIPLE_ERRORS: int
    AMDSMI_XGMI_STATUS_NO_ERRORS: int
    CLK_LIMIT_MAX: int
    CLK_LIMIT_MIN: int
    RD_BW0: int
    WR_BW0: int
    amd_metrics_table_header_t = _raw.amd_metrics_table_header_t
    amdsmi_accelerator_partition_mem_alloc_mode_t = _raw.amdsmi_accelerator_partition_mem_alloc_mode_t
    amdsmi_accelerator_partition_mem_alloc_mode_t__enumvalues: dict[int, str]
    amdsmi_accelerator_partition_profile_config_t = _raw.amdsmi_accelerator_partition_profile_config_t
    amdsmi_accelerator_partition_profile_t = _raw.amdsmi_accelerator_partition_profile_t
    amdsmi_accelerator_partition_resource_profile_t = _raw.amdsmi_accelerator_partition_resource_profile_t
    amdsmi_accelerator_partition_resource_type_t = _raw.amdsmi_accelerator_partition_resource_type_t
    amdsmi_accelerator_partition_resource_type_t__enumvalues: dict[int, str]
    amdsmi_accelerator_partition_type_t = _raw.amdsmi_accelerator_partition_type_t
    amdsmi_accelerator_partition_type_t__enumvalues: dict[int, str]
    amdsmi_affinity_scope_t = _raw.amdsmi_affinity_scope_t
    amdsmi_affinity_scope_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def amdsmi_alloc_fabric_telemetry(processor_handle: _t.VoidPointer | _t.Buffer, category_mask: _t.Int, telemetry: _t.HandlePointer[_raw.struct_amdsmi_fabric_telemetry_t] | _t.Items[_t.PointerTo[_raw.struct_amdsmi_fabric_telemetry_t]], /) -> int:
        """amdsmi_status_t amdsmi_alloc_fabric_telemetry(amdsmi_processor_handle processor_handle, uint32_t category_mask, amdsmi_fabric_telemetry_t** telemetry)"""
    @_overload
    @staticmethod
    def amdsmi_alloc_fabric_telemetry(processor_handle: _t.VoidPointer | _t.Buffer, category_mask: _t.Int, telemetry: _t.AnyOut[_to_struct_amdsmi_fabric_telemetry_t_0], /) -> _to_struct_amdsmi_fabric_telemetry_t_0: ...
    amdsmi_apu_metrics_t = _raw.amdsmi_apu_metrics_t
    amdsmi_asic_info_t = _raw.amdsmi_asic_info_t
    amdsmi_bdf_t = _raw.amdsmi_bdf_t
    amdsmi_bit_field_t = _raw.amdsmi_bit_field_t
    amdsmi_board_info_t = _raw.amdsmi_board_info_t
    amdsmi_cache_property_type_t = _raw.amdsmi_cache_property_type_t
    amdsmi_cache_property_type_t__enumvalues: dict[int, str]
    amdsmi_card_form_factor_t = _raw.amdsmi_card_form_factor_t
    amdsmi_card_form_factor_t__enumvalues: dict[int, str]
    @staticmethod
    def amdsmi_clean_gpu_local_data(processor_handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """amdsmi_status_t amdsmi_clean_gpu_local_data(amdsmi_processor_handle processor_handle)"""
    amdsmi_clk_info_t = _raw.amdsmi_clk_info_t
    amdsmi_clk_limit_type_t = _raw.amdsmi_clk_limit_type_t
    amdsmi_clk_limit_type_t__enumvalues: dict[int, str]
    amdsmi_clk_type_t = _raw.amdsmi_clk_type_t
    amdsmi_clk_type_t__enumvalues: dict[int, str]
    amdsmi_compute_partition_mem_alloc_mode_t = _raw.amdsmi_compute_partition_mem_alloc_mode_t
    amdsmi_compute_partition_mem_alloc_mode_t__enumvalues: dict[int, str]
    amdsmi_compute_partition_type_t = _raw.amdsmi_compute_partition_type_t
    amdsmi_compute_partition_type_t__enumvalues: dict[int, str]
    amdsmi_compute_tray_type_t = _raw.amdsmi_compute_tray_type_t
    amdsmi_compute_tray_type_t__enumvalues: dict[int, str]
    amdsmi_container_types_t = _raw.amdsmi_container_types_t
    amdsmi_container_types_t__enumvalues: dict[int, str]
    amdsmi_counter_command_t = _raw.amdsmi_counter_command_t
    amdsmi_counter_command_t__enumvalues: dict[int, str]
    amdsmi_counter_value_t = _raw.amdsmi_counter_value_t
    amdsmi_cper_guid_t = _raw.amdsmi_cper_guid_t
    amdsmi_cper_hdr_t = _raw.amdsmi_cper_hdr_t
    amdsmi_cper_notify_type_t = _raw.amdsmi_cper_notify_type_t
    amdsmi_cper_notify_type_t__enumvalues: dict[int, str]
    amdsmi_cper_sev_t = _raw.amdsmi_cper_sev_t
    amdsmi_cper_sev_t__enumvalues: dict[int, str]
    amdsmi_cper_timestamp_t = _raw.amdsmi_cper_timestamp_t
    amdsmi_cper_valid_bits_t = _raw.amdsmi_cper_valid_bits_t
    @staticmethod
    def amdsmi_cpu_apb_disable(processor_handle: _t.VoidPointer | _t.Buffer, pstate: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_cpu_apb_disable(amdsmi_processor_handle processor_handle, uint8_t pstate)"""
    @staticmethod
    def amdsmi_cpu_apb_enable(processor_handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """amdsmi_status_t amdsmi_cpu_apb_enable(amdsmi_processor_handle processor_handle)"""
    amdsmi_cpu_info_t = _raw.amdsmi_cpu_info_t
    amdsmi_cpu_util_t = _raw.amdsmi_cpu_util_t
    amdsmi_cpusocket_handle = _raw.amdsmi_cpusocket_handle
    amdsmi_ddr_bw_metrics_t = _raw.amdsmi_ddr_bw_metrics_t
    amdsmi_dev_perf_level_t = _raw.amdsmi_dev_perf_level_t
    amdsmi_dev_perf_level_t__enumvalues: dict[int, str]
    amdsmi_dimm_power_t = _raw.amdsmi_dimm_power_t
    amdsmi_dimm_thermal_t = _raw.amdsmi_dimm_thermal_t
    amdsmi_dpm_level_t = _raw.amdsmi_dpm_level_t
    amdsmi_dpm_policy_entry_t = _raw.amdsmi_dpm_policy_entry_t
    amdsmi_dpm_policy_t = _raw.amdsmi_dpm_policy_t
    amdsmi_driver_info_t = _raw.amdsmi_driver_info_t
    amdsmi_engine_usage_t = _raw.amdsmi_engine_usage_t
    amdsmi_enumeration_info_t = _raw.amdsmi_enumeration_info_t
    amdsmi_error_count_t = _raw.amdsmi_error_count_t
    amdsmi_event_group_t = _raw.amdsmi_event_group_t
    amdsmi_event_group_t__enumvalues: dict[int, str]
    amdsmi_event_handle_t = _raw.amdsmi_event_handle_t
    amdsmi_event_type_t = _raw.amdsmi_event_type_t
    amdsmi_event_type_t__enumvalues: dict[int, str]
    amdsmi_evt_notification_data_t = _raw.amdsmi_evt_notification_data_t
    amdsmi_evt_notification_type_t = _raw.amdsmi_evt_notification_type_t
    amdsmi_evt_notification_type_t__enumvalues: dict[int, str]
    amdsmi_fabric_accelerator_vpod_state_t = _raw.amdsmi_fabric_accelerator_vpod_state_t
    amdsmi_fabric_accelerator_vpod_state_t__enumvalues: dict[int, str]
    amdsmi_fabric_info_t = _raw.amdsmi_fabric_info_t
    amdsmi_fabric_info_v1_t = _raw.amdsmi_fabric_info_v1_t
    amdsmi_fabric_label_t = _raw.amdsmi_fabric_label_t
    amdsmi_fabric_npa_address_mode_t = _raw.amdsmi_fabric_npa_address_mode_t
    amdsmi_fabric_npa_address_mode_t__enumvalues: dict[int, str]
    amdsmi_fabric_size_constants_t = _raw.amdsmi_fabric_size_constants_t
    amdsmi_fabric_size_constants_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def amdsmi_fabric_telem_id_to_string(telem_id: _t.Int, telem_name: _t.Strings, /) -> int:
        """amdsmi_status_t amdsmi_fabric_telem_id_to_string(uint64_t telem_id, const char** telem_name)"""
    @_overload
    @staticmethod
    def amdsmi_fabric_telem_id_to_string(telem_id: _t.Int, telem_name: _t.AnyOut[_str_None_0], /) -> _str_None_0: ...
    amdsmi_fabric_telemetry_category_mask_t = _raw.amdsmi_fabric_telemetry_category_mask_t
    amdsmi_fabric_telemetry_category_mask_t__enumvalues: dict[int, str]
    amdsmi_fabric_telemetry_category_t = _raw.amdsmi_fabric_telemetry_category_t
    amdsmi_fabric_telemetry_category_t__enumvalues: dict[int, str]
    amdsmi_fabric_telemetry_dataset_t = _raw.amdsmi_fabric_telemetry_dataset_t
    amdsmi_fabric_telemetry_instance_t = _raw.amdsmi_fabric_telemetry_instance_t
    amdsmi_fabric_telemetry_item_t = _raw.amdsmi_fabric_telemetry_item_t
    amdsmi_fabric_telemetry_t = _raw.amdsmi_fabric_telemetry_t
    amdsmi_fabric_type_t = _raw.amdsmi_fabric_type_t
    amdsmi_fabric_type_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def amdsmi_first_online_core_on_cpu_socket(processor_handle: _t.VoidPointer | _t.Buffer, pcore_ind: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_first_online_core_on_cpu_socket(amdsmi_processor_handle processor_handle, uint32_t* pcore_ind)"""
    @_overload
    @staticmethod
    def amdsmi_first_online_core_on_cpu_socket(processor_handle: _t.VoidPointer | _t.Buffer, pcore_ind: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_free_fabric_telemetry(processor_handle: _t.VoidPointer | _t.Buffer, telemetry: _t.PointerTo[_raw.struct_amdsmi_fabric_telemetry_t] | _t.Items[_raw.struct_amdsmi_fabric_telemetry_t], /) -> int:
        """amdsmi_status_t amdsmi_free_fabric_telemetry(amdsmi_processor_handle processor_handle, amdsmi_fabric_telemetry_t* telemetry)"""
    @_overload
    @staticmethod
    def amdsmi_free_fabric_telemetry(processor_handle: _t.VoidPointer | _t.Buffer, telemetry: _t.AnyOut[_struct_amdsmi_fabric_telemetry_t_0], /) -> _struct_amdsmi_fabric_telemetry_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_free_name_value_pairs(arg0: _t.VoidPointer | _t.Buffer, /) -> None:
        """void amdsmi_free_name_value_pairs(void* arg0)

        Added after ROCm 6.2.4; present in ROCm 6.3.0."""
    @_overload
    @staticmethod
    def amdsmi_free_name_value_pairs(arg0: _t.Out[_T_0], /) -> _T_0: ...
    amdsmi_freq_ind_t = _raw.amdsmi_freq_ind_t
    amdsmi_freq_ind_t__enumvalues: dict[int, str]
    amdsmi_freq_volt_region_t = _raw.amdsmi_freq_volt_region_t
    amdsmi_frequencies_t = _raw.amdsmi_frequencies_t
    amdsmi_frequency_range_t = _raw.amdsmi_frequency_range_t
    amdsmi_fw_block_t = _raw.amdsmi_fw_block_t
    amdsmi_fw_block_t__enumvalues: dict[int, str]
    amdsmi_fw_info_t = _raw.amdsmi_fw_info_t
    @_overload
    @staticmethod
    def amdsmi_get_afids_from_cper(cper_buffer: _t.CharPointer | _t.Buffer, buf_size: _t.Int, afids: _t.IntPointer | _t.Items[_t.Int], num_afids: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_afids_from_cper(char* cper_buffer, uint32_t buf_size, uint64_t* afids, uint32_t* num_afids)"""
    @_overload
    @staticmethod
    def amdsmi_get_afids_from_cper(cper_buffer: _t.Out[_T_0], buf_size: _t.Int, afids: _t.AnyOut[_int_1], num_afids: _t.AnyOut[_int_2], /) -> tuple[_T_0, _int_1, _int_2]: ...
    @_overload
    @staticmethod
    def amdsmi_get_afids_from_cper(cper_buffer: _t.CharPointer | _t.Buffer | _t.AnyOut[_Any], buf_size: _t.Int, afids: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], num_afids: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def amdsmi_get_clk_freq(processor_handle: _t.VoidPointer | _t.Buffer, clk_type: _t.Int, f: _t.PointerTo[_raw.struct_amdsmi_frequencies_t] | _t.Items[_raw.struct_amdsmi_frequencies_t], /) -> int:
        """amdsmi_status_t amdsmi_get_clk_freq(amdsmi_processor_handle processor_handle, amdsmi_clk_type_t clk_type, amdsmi_frequencies_t* f)"""
    @_overload
    @staticmethod
    def amdsmi_get_clk_freq(processor_handle: _t.VoidPointer | _t.Buffer, clk_type: _t.Int, f: _t.AnyOut[_struct_amdsmi_frequencies_t_0], /) -> _struct_amdsmi_frequencies_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_clock_info(processor_handle: _t.VoidPointer | _t.Buffer, clk_type: _t.Int, info: _t.PointerTo[_raw.struct_amdsmi_clk_info_t] | _t.Items[_raw.struct_amdsmi_clk_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_clock_info(amdsmi_processor_handle processor_handle, amdsmi_clk_type_t clk_type, amdsmi_clk_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_clock_info(processor_handle: _t.VoidPointer | _t.Buffer, clk_type: _t.Int, info: _t.AnyOut[_struct_amdsmi_clk_info_t_0], /) -> _struct_amdsmi_clk_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_affinity_with_scope(processor_handle: _t.VoidPointer | _t.Buffer, cpu_set_size: _t.Int, cpu_set: _t.IntPointer | _t.Items[_t.Int], scope: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_affinity_with_scope(amdsmi_processor_handle processor_handle, uint32_t cpu_set_size, uint64_t* cpu_set, amdsmi_affinity_scope_t scope)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_affinity_with_scope(processor_handle: _t.VoidPointer | _t.Buffer, cpu_set_size: _t.Int, cpu_set: _t.AnyOut[_int_0], scope: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_cc6_enable(processor_handle: _t.VoidPointer | _t.Buffer, enabled: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_cc6_enable(amdsmi_processor_handle processor_handle, uint8_t* enabled)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_cc6_enable(processor_handle: _t.VoidPointer | _t.Buffer, enabled: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_cclk_limit(processor_handle: _t.VoidPointer | _t.Buffer, cclk: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_cclk_limit(amdsmi_processor_handle processor_handle, uint32_t* cclk)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_cclk_limit(processor_handle: _t.VoidPointer | _t.Buffer, cclk: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_core_boostlimit(processor_handle: _t.VoidPointer | _t.Buffer, pboostlimit: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_core_boostlimit(amdsmi_processor_handle processor_handle, uint32_t* pboostlimit)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_core_boostlimit(processor_handle: _t.VoidPointer | _t.Buffer, pboostlimit: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_core_ccd_power(processor_handle: _t.VoidPointer | _t.Buffer, power: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_core_ccd_power(amdsmi_processor_handle processor_handle, uint32_t* power)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_core_ccd_power(processor_handle: _t.VoidPointer | _t.Buffer, power: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_core_current_freq_limit(processor_handle: _t.VoidPointer | _t.Buffer, freq: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_core_current_freq_limit(amdsmi_processor_handle processor_handle, uint32_t* freq)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_core_current_freq_limit(processor_handle: _t.VoidPointer | _t.Buffer, freq: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_core_eff_floor_freq_limit(processor_handle: _t.VoidPointer | _t.Buffer, eff_floor_freq: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_core_eff_floor_freq_limit(amdsmi_processor_handle processor_handle, uint32_t* eff_floor_freq)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_core_eff_floor_freq_limit(processor_handle: _t.VoidPointer | _t.Buffer, eff_floor_freq: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_core_energy(processor_handle: _t.VoidPointer | _t.Buffer, penergy: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_core_energy(amdsmi_processor_handle processor_handle, uint64_t* penergy)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_core_energy(processor_handle: _t.VoidPointer | _t.Buffer, penergy: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_core_floor_freq_limit(processor_handle: _t.VoidPointer | _t.Buffer, floor_freq: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_core_floor_freq_limit(amdsmi_processor_handle processor_handle, uint32_t* floor_freq)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_core_floor_freq_limit(processor_handle: _t.VoidPointer | _t.Buffer, floor_freq: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_cores_per_socket(sock_count: _t.Int, soc_info: _t.PointerTo[_raw.struct_amdsmi_sock_info_t] | _t.Items[_raw.struct_amdsmi_sock_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_cores_per_socket(uint32_t sock_count, amdsmi_sock_info_t* soc_info)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_cores_per_socket(sock_count: _t.Int, soc_info: _t.AnyOut[_struct_amdsmi_sock_info_t_0], /) -> _struct_amdsmi_sock_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_current_io_bandwidth(processor_handle: _t.VoidPointer | _t.Buffer, link: _raw.struct_amdsmi_link_id_bw_type_t, io_bw: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_current_io_bandwidth(amdsmi_processor_handle processor_handle, amdsmi_link_id_bw_type_t link, uint32_t* io_bw)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_current_io_bandwidth(processor_handle: _t.VoidPointer | _t.Buffer, link: _raw.struct_amdsmi_link_id_bw_type_t, io_bw: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_current_xgmi_bw(processor_handle: _t.VoidPointer | _t.Buffer, link: _raw.struct_amdsmi_link_id_bw_type_t, xgmi_bw: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_current_xgmi_bw(amdsmi_processor_handle processor_handle, amdsmi_link_id_bw_type_t link, uint32_t* xgmi_bw)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_current_xgmi_bw(processor_handle: _t.VoidPointer | _t.Buffer, link: _raw.struct_amdsmi_link_id_bw_type_t, xgmi_bw: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_ddr_bw(processor_handle: _t.VoidPointer | _t.Buffer, ddr_bw: _t.PointerTo[_raw.struct_amdsmi_ddr_bw_metrics_t] | _t.Items[_raw.struct_amdsmi_ddr_bw_metrics_t], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_ddr_bw(amdsmi_processor_handle processor_handle, amdsmi_ddr_bw_metrics_t* ddr_bw)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_ddr_bw(processor_handle: _t.VoidPointer | _t.Buffer, ddr_bw: _t.AnyOut[_struct_amdsmi_ddr_bw_metrics_t_0], /) -> _struct_amdsmi_ddr_bw_metrics_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_dfc_ctrl(processor_handle: _t.VoidPointer | _t.Buffer, dfc_ctrl: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_dfc_ctrl(amdsmi_processor_handle processor_handle, uint8_t* dfc_ctrl)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_dfc_ctrl(processor_handle: _t.VoidPointer | _t.Buffer, dfc_ctrl: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_dimm_power_consumption(processor_handle: _t.VoidPointer | _t.Buffer, dimm_addr: _t.Int, dimm_pow: _t.PointerTo[_raw.struct_amdsmi_dimm_power_t] | _t.Items[_raw.struct_amdsmi_dimm_power_t], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_dimm_power_consumption(amdsmi_processor_handle processor_handle, uint8_t dimm_addr, amdsmi_dimm_power_t* dimm_pow)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_dimm_power_consumption(processor_handle: _t.VoidPointer | _t.Buffer, dimm_addr: _t.Int, dimm_pow: _t.AnyOut[_struct_amdsmi_dimm_power_t_0], /) -> _struct_amdsmi_dimm_power_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_dimm_sb_reg(processor_handle: _t.VoidPointer | _t.Buffer, dimm_addr: _t.Int, lid: _t.Int, reg_offset: _t.Int, reg_space: _t.Int, data: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_dimm_sb_reg(amdsmi_processor_handle processor_handle, uint32_t dimm_addr, uint32_t lid, uint32_t reg_offset, uint32_t reg_space, uint32_t* data)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_dimm_sb_reg(processor_handle: _t.VoidPointer | _t.Buffer, dimm_addr: _t.Int, lid: _t.Int, reg_offset: _t.Int, reg_space: _t.Int, data: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_dimm_temp_range_and_refresh_rate(processor_handle: _t.VoidPointer | _t.Buffer, dimm_addr: _t.Int, rate: _t.PointerTo[_raw.struct_amdsmi_temp_range_refresh_rate_t] | _t.Items[_raw.struct_amdsmi_temp_range_refresh_rate_t], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_dimm_temp_range_and_refresh_rate(amdsmi_processor_handle processor_handle, uint8_t dimm_addr, amdsmi_temp_range_refresh_rate_t* rate)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_dimm_temp_range_and_refresh_rate(processor_handle: _t.VoidPointer | _t.Buffer, dimm_addr: _t.Int, rate: _t.AnyOut[_struct_amdsmi_temp_range_refresh_rate_t_0], /) -> _struct_amdsmi_temp_range_refresh_rate_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_dimm_thermal_sensor(processor_handle: _t.VoidPointer | _t.Buffer, dimm_addr: _t.Int, dimm_temp: _t.PointerTo[_raw.struct_amdsmi_dimm_thermal_t] | _t.Items[_raw.struct_amdsmi_dimm_thermal_t], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_dimm_thermal_sensor(amdsmi_processor_handle processor_handle, uint8_t dimm_addr, amdsmi_dimm_thermal_t* dimm_temp)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_dimm_thermal_sensor(processor_handle: _t.VoidPointer | _t.Buffer, dimm_addr: _t.Int, dimm_temp: _t.AnyOut[_struct_amdsmi_dimm_thermal_t_0], /) -> _struct_amdsmi_dimm_thermal_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_eff_floor_freq_limit(processor_handle: _t.VoidPointer | _t.Buffer, eff_floor_freq: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_eff_floor_freq_limit(amdsmi_processor_handle processor_handle, uint32_t* eff_floor_freq)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_eff_floor_freq_limit(processor_handle: _t.VoidPointer | _t.Buffer, eff_floor_freq: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_enabled_commands(processor_handle: _t.VoidPointer | _t.Buffer, r_mask: _t.PointerTo[_c.c_bool] | _t.Items[_t.Int], mask0: _t.IntPointer | _t.Items[_t.Int], mask1: _t.IntPointer | _t.Items[_t.Int], mask2: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_enabled_commands(amdsmi_processor_handle processor_handle, bool* r_mask, uint32_t* mask0, uint32_t* mask1, uint32_t* mask2)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_enabled_commands(processor_handle: _t.VoidPointer | _t.Buffer, r_mask: _t.AnyOut[_bool_0], mask0: _t.AnyOut[_int_1], mask1: _t.AnyOut[_int_2], mask2: _t.AnyOut[_int_3], /) -> tuple[_bool_0, _int_1, _int_2, _int_3]: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_enabled_commands(processor_handle: _t.VoidPointer | _t.Buffer, r_mask: _t.PointerTo[_c.c_bool] | _t.Items[_t.Int] | _t.AnyOut[_Any], mask0: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], mask1: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], mask2: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_family(cpu_family: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_family(uint32_t* cpu_family)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_family(cpu_family: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_fclk_mclk(processor_handle: _t.VoidPointer | _t.Buffer, fclk: _t.IntPointer | _t.Items[_t.Int], mclk: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_fclk_mclk(amdsmi_processor_handle processor_handle, uint32_t* fclk, uint32_t* mclk)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_fclk_mclk(processor_handle: _t.VoidPointer | _t.Buffer, fclk: _t.AnyOut[_int_0], mclk: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_fclk_mclk(processor_handle: _t.VoidPointer | _t.Buffer, fclk: _t.AnyOut[_int_0], mclk: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_fclk_mclk(processor_handle: _t.VoidPointer | _t.Buffer, fclk: _t.IntPointer | _t.Items[_t.Int], mclk: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_floor_freq_limit(processor_handle: _t.VoidPointer | _t.Buffer, floor_freq: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_floor_freq_limit(amdsmi_processor_handle processor_handle, uint32_t* floor_freq)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_floor_freq_limit(processor_handle: _t.VoidPointer | _t.Buffer, floor_freq: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_freq_range(fmax: _t.IntPointer | _t.Items[_t.Int], fmin: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_freq_range(uint32_t* fmax, uint32_t* fmin)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_freq_range(fmax: _t.AnyOut[_int_0], fmin: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_freq_range(fmax: _t.AnyOut[_int_0], fmin: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_freq_range(fmax: _t.IntPointer | _t.Items[_t.Int], fmin: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_handles(cpu_count: _t.IntPointer | _t.Items[_t.Int], processor_handles: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_handles(uint32_t* cpu_count, amdsmi_processor_handle* processor_handles)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_handles(cpu_count: _t.AnyOut[_int_0], processor_handles: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_handles(cpu_count: _t.AnyOut[_int_0], processor_handles: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_handles(cpu_count: _t.IntPointer | _t.Items[_t.Int], processor_handles: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_hsmp_driver_version(processor_handle: _t.VoidPointer | _t.Buffer, amdsmi_hsmp_driver_ver: _t.PointerTo[_raw.struct_amdsmi_hsmp_driver_version_t] | _t.Items[_raw.struct_amdsmi_hsmp_driver_version_t], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_hsmp_driver_version(amdsmi_processor_handle processor_handle, amdsmi_hsmp_driver_version_t* amdsmi_hsmp_driver_ver)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_hsmp_driver_version(processor_handle: _t.VoidPointer | _t.Buffer, amdsmi_hsmp_driver_ver: _t.AnyOut[_struct_amdsmi_hsmp_driver_version_t_0], /) -> _struct_amdsmi_hsmp_driver_version_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_hsmp_proto_ver(processor_handle: _t.VoidPointer | _t.Buffer, proto_ver: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_hsmp_proto_ver(amdsmi_processor_handle processor_handle, uint32_t* proto_ver)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_hsmp_proto_ver(processor_handle: _t.VoidPointer | _t.Buffer, proto_ver: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_model(cpu_model: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_model(uint32_t* cpu_model)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_model(cpu_model: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_model_name(processor_handle: _t.VoidPointer | _t.Buffer, cpu_info: _t.PointerTo[_raw.struct_amdsmi_cpu_info_t] | _t.Items[_raw.struct_amdsmi_cpu_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_model_name(amdsmi_processor_handle processor_handle, amdsmi_cpu_info_t* cpu_info)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_model_name(processor_handle: _t.VoidPointer | _t.Buffer, cpu_info: _t.AnyOut[_struct_amdsmi_cpu_info_t_0], /) -> _struct_amdsmi_cpu_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_pc6_enable(processor_handle: _t.VoidPointer | _t.Buffer, enabled: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_pc6_enable(amdsmi_processor_handle processor_handle, uint8_t* enabled)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_pc6_enable(processor_handle: _t.VoidPointer | _t.Buffer, enabled: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_prochot_status(processor_handle: _t.VoidPointer | _t.Buffer, prochot: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_prochot_status(amdsmi_processor_handle processor_handle, uint32_t* prochot)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_prochot_status(processor_handle: _t.VoidPointer | _t.Buffer, prochot: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_pwr_efficiency_mode(processor_handle: _t.VoidPointer | _t.Buffer, power_efficiency_mode: _t.IntPointer | _t.Items[_t.Int], utilization: _t.IntPointer | _t.Items[_t.Int], ppt_limit: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_pwr_efficiency_mode(amdsmi_processor_handle processor_handle, uint32_t* power_efficiency_mode, uint32_t* utilization, uint32_t* ppt_limit)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_pwr_efficiency_mode(processor_handle: _t.VoidPointer | _t.Buffer, power_efficiency_mode: _t.AnyOut[_int_0], utilization: _t.AnyOut[_int_1], ppt_limit: _t.AnyOut[_int_2], /) -> tuple[_int_0, _int_1, _int_2]: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_pwr_efficiency_mode(processor_handle: _t.VoidPointer | _t.Buffer, power_efficiency_mode: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], utilization: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ppt_limit: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_pwr_svi_telemetry_all_rails(processor_handle: _t.VoidPointer | _t.Buffer, power: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_pwr_svi_telemetry_all_rails(amdsmi_processor_handle processor_handle, uint32_t* power)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_pwr_svi_telemetry_all_rails(processor_handle: _t.VoidPointer | _t.Buffer, power: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_rail_isofreq_policy(processor_handle: _t.VoidPointer | _t.Buffer, rail_isofreq_policy: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_rail_isofreq_policy(amdsmi_processor_handle processor_handle, uint8_t* rail_isofreq_policy)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_rail_isofreq_policy(processor_handle: _t.VoidPointer | _t.Buffer, rail_isofreq_policy: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_sdps_limit(processor_handle: _t.VoidPointer | _t.Buffer, sdps_limit: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_sdps_limit(amdsmi_processor_handle processor_handle, uint32_t* sdps_limit)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_sdps_limit(processor_handle: _t.VoidPointer | _t.Buffer, sdps_limit: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_smu_fw_version(processor_handle: _t.VoidPointer | _t.Buffer, amdsmi_smu_fw: _t.PointerTo[_raw.struct_amdsmi_smu_fw_version_t] | _t.Items[_raw.struct_amdsmi_smu_fw_version_t], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_smu_fw_version(amdsmi_processor_handle processor_handle, amdsmi_smu_fw_version_t* amdsmi_smu_fw)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_smu_fw_version(processor_handle: _t.VoidPointer | _t.Buffer, amdsmi_smu_fw: _t.AnyOut[_struct_amdsmi_smu_fw_version_t_0], /) -> _struct_amdsmi_smu_fw_version_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_c0_residency(processor_handle: _t.VoidPointer | _t.Buffer, pc0_residency: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_socket_c0_residency(amdsmi_processor_handle processor_handle, uint32_t* pc0_residency)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_c0_residency(processor_handle: _t.VoidPointer | _t.Buffer, pc0_residency: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_count(sock_count: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_socket_count(uint32_t* sock_count)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_count(sock_count: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_current_active_freq_limit(processor_handle: _t.VoidPointer | _t.Buffer, freq: _t.IntPointer | _t.Items[_t.Int], src_type: _t.PointerPointer | _t.Items[_t.CharPointer], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_socket_current_active_freq_limit(amdsmi_processor_handle processor_handle, uint16_t* freq, char** src_type)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_current_active_freq_limit(processor_handle: _t.VoidPointer | _t.Buffer, freq: _t.AnyOut[_int_0], src_type: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_current_active_freq_limit(processor_handle: _t.VoidPointer | _t.Buffer, freq: _t.AnyOut[_int_0], src_type: _t.PointerPointer | _t.Items[_t.CharPointer], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_current_active_freq_limit(processor_handle: _t.VoidPointer | _t.Buffer, freq: _t.IntPointer | _t.Items[_t.Int], src_type: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_energy(processor_handle: _t.VoidPointer | _t.Buffer, penergy: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_socket_energy(amdsmi_processor_handle processor_handle, uint64_t* penergy)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_energy(processor_handle: _t.VoidPointer | _t.Buffer, penergy: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_freq_range(processor_handle: _t.VoidPointer | _t.Buffer, fmax: _t.IntPointer | _t.Items[_t.Int], fmin: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_socket_freq_range(amdsmi_processor_handle processor_handle, uint16_t* fmax, uint16_t* fmin)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_freq_range(processor_handle: _t.VoidPointer | _t.Buffer, fmax: _t.AnyOut[_int_0], fmin: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_freq_range(processor_handle: _t.VoidPointer | _t.Buffer, fmax: _t.AnyOut[_int_0], fmin: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_freq_range(processor_handle: _t.VoidPointer | _t.Buffer, fmax: _t.IntPointer | _t.Items[_t.Int], fmin: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_lclk_dpm_level(processor_handle: _t.VoidPointer | _t.Buffer, nbio_id: _t.Int, nbio: _t.PointerTo[_raw.struct_amdsmi_dpm_level_t] | _t.Items[_raw.struct_amdsmi_dpm_level_t], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_socket_lclk_dpm_level(amdsmi_processor_handle processor_handle, uint8_t nbio_id, amdsmi_dpm_level_t* nbio)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_lclk_dpm_level(processor_handle: _t.VoidPointer | _t.Buffer, nbio_id: _t.Int, nbio: _t.AnyOut[_struct_amdsmi_dpm_level_t_0], /) -> _struct_amdsmi_dpm_level_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_power(processor_handle: _t.VoidPointer | _t.Buffer, ppower: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_socket_power(amdsmi_processor_handle processor_handle, uint32_t* ppower)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_power(processor_handle: _t.VoidPointer | _t.Buffer, ppower: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_power_cap(processor_handle: _t.VoidPointer | _t.Buffer, pcap: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_socket_power_cap(amdsmi_processor_handle processor_handle, uint32_t* pcap)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_power_cap(processor_handle: _t.VoidPointer | _t.Buffer, pcap: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_power_cap_max(processor_handle: _t.VoidPointer | _t.Buffer, pmax: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_socket_power_cap_max(amdsmi_processor_handle processor_handle, uint32_t* pmax)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_power_cap_max(processor_handle: _t.VoidPointer | _t.Buffer, pmax: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_temperature(processor_handle: _t.VoidPointer | _t.Buffer, ptmon: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_socket_temperature(amdsmi_processor_handle processor_handle, uint32_t* ptmon)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_socket_temperature(processor_handle: _t.VoidPointer | _t.Buffer, ptmon: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_svi3_vr_controller_temp(processor_handle: _t.VoidPointer | _t.Buffer, rail_selection: _t.IntPointer | _t.Items[_t.Int], rail_index: _t.IntPointer | _t.Items[_t.Int], temp: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_svi3_vr_controller_temp(amdsmi_processor_handle processor_handle, uint32_t* rail_selection, uint32_t* rail_index, uint32_t* temp)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_svi3_vr_controller_temp(processor_handle: _t.VoidPointer | _t.Buffer, rail_selection: _t.AnyOut[_int_0], rail_index: _t.AnyOut[_int_1], temp: _t.AnyOut[_int_2], /) -> tuple[_int_0, _int_1, _int_2]: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_svi3_vr_controller_temp(processor_handle: _t.VoidPointer | _t.Buffer, rail_selection: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], rail_index: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], temp: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_tdelta(processor_handle: _t.VoidPointer | _t.Buffer, tdelta: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_tdelta(amdsmi_processor_handle processor_handle, uint8_t* tdelta)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_tdelta(processor_handle: _t.VoidPointer | _t.Buffer, tdelta: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_xgmi_pstate_range(processor_handle: _t.VoidPointer | _t.Buffer, min_pstate: _t.IntPointer | _t.Items[_t.Int], max_pstate: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_cpu_xgmi_pstate_range(amdsmi_processor_handle processor_handle, uint8_t* min_pstate, uint8_t* max_pstate)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpu_xgmi_pstate_range(processor_handle: _t.VoidPointer | _t.Buffer, min_pstate: _t.AnyOut[_int_0], max_pstate: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_xgmi_pstate_range(processor_handle: _t.VoidPointer | _t.Buffer, min_pstate: _t.AnyOut[_int_0], max_pstate: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpu_xgmi_pstate_range(processor_handle: _t.VoidPointer | _t.Buffer, min_pstate: _t.IntPointer | _t.Items[_t.Int], max_pstate: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpucore_handles(cores_count: _t.IntPointer | _t.Items[_t.Int], processor_handles: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """amdsmi_status_t amdsmi_get_cpucore_handles(uint32_t* cores_count, amdsmi_processor_handle* processor_handles)"""
    @_overload
    @staticmethod
    def amdsmi_get_cpucore_handles(cores_count: _t.AnyOut[_int_0], processor_handles: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpucore_handles(cores_count: _t.AnyOut[_int_0], processor_handles: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpucore_handles(cores_count: _t.IntPointer | _t.Items[_t.Int], processor_handles: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpusocket_handles(arg0: _t.IntPointer | _t.Items[_t.Int], arg1: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """amdsmi_status_t amdsmi_get_cpusocket_handles(uint32_t* arg0, void** arg1)

        Not in the headers of ROCm 6.3.0."""
    @_overload
    @staticmethod
    def amdsmi_get_cpusocket_handles(arg0: _t.AnyOut[_int_0], arg1: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpusocket_handles(arg0: _t.AnyOut[_int_0], arg1: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_cpusocket_handles(arg0: _t.IntPointer | _t.Items[_t.Int], arg1: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_energy_count(processor_handle: _t.VoidPointer | _t.Buffer, energy_accumulator: _t.IntPointer | _t.Items[_t.Int], counter_resolution: _t.FloatPointer | _t.Items[_t.Float], timestamp: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_energy_count(amdsmi_processor_handle processor_handle, uint64_t* energy_accumulator, float* counter_resolution, uint64_t* timestamp)"""
    @_overload
    @staticmethod
    def amdsmi_get_energy_count(processor_handle: _t.VoidPointer | _t.Buffer, energy_accumulator: _t.AnyOut[_int_0], counter_resolution: _t.AnyOut[_float_1], timestamp: _t.AnyOut[_int_2], /) -> tuple[_int_0, _float_1, _int_2]: ...
    @_overload
    @staticmethod
    def amdsmi_get_energy_count(processor_handle: _t.VoidPointer | _t.Buffer, energy_accumulator: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], counter_resolution: _t.FloatPointer | _t.Items[_t.Float] | _t.AnyOut[_Any], timestamp: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def amdsmi_get_esmi_err_msg(status: _t.Int, status_string: _t.Strings, /) -> int:
        """amdsmi_status_t amdsmi_get_esmi_err_msg(amdsmi_status_t status, const char** status_string)"""
    @_overload
    @staticmethod
    def amdsmi_get_esmi_err_msg(status: _t.Int, status_string: _t.AnyOut[_str_None_0], /) -> _str_None_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_fabric_telemetry_data(processor_handle: _t.VoidPointer | _t.Buffer, telemetry: _t.PointerTo[_raw.struct_amdsmi_fabric_telemetry_t] | _t.Items[_raw.struct_amdsmi_fabric_telemetry_t], /) -> int:
        """amdsmi_status_t amdsmi_get_fabric_telemetry_data(amdsmi_processor_handle processor_handle, amdsmi_fabric_telemetry_t* telemetry)"""
    @_overload
    @staticmethod
    def amdsmi_get_fabric_telemetry_data(processor_handle: _t.VoidPointer | _t.Buffer, telemetry: _t.AnyOut[_struct_amdsmi_fabric_telemetry_t_0], /) -> _struct_amdsmi_fabric_telemetry_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_fw_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_fw_info_t] | _t.Items[_raw.struct_amdsmi_fw_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_fw_info(amdsmi_processor_handle processor_handle, amdsmi_fw_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_fw_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_fw_info_t_0], /) -> _struct_amdsmi_fw_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_accelerator_partition_mem_alloc_mode(processor_handle: _t.VoidPointer | _t.Buffer, mode: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_accelerator_partition_mem_alloc_mode(amdsmi_processor_handle processor_handle, amdsmi_accelerator_partition_mem_alloc_mode_t* mode)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_accelerator_partition_mem_alloc_mode(processor_handle: _t.VoidPointer | _t.Buffer, mode: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_accelerator_partition_profile(processor_handle: _t.VoidPointer | _t.Buffer, profile: _t.PointerTo[_raw.struct_amdsmi_accelerator_partition_profile_t] | _t.Items[_raw.struct_amdsmi_accelerator_partition_profile_t], partition_id: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_accelerator_partition_profile(amdsmi_processor_handle processor_handle, amdsmi_accelerator_partition_profile_t* profile, uint32_t* partition_id)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_accelerator_partition_profile(processor_handle: _t.VoidPointer | _t.Buffer, profile: _t.AnyOut[_struct_amdsmi_accelerator_partition_profile_t_0], partition_id: _t.AnyOut[_int_1], /) -> tuple[_struct_amdsmi_accelerator_partition_profile_t_0, _int_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_accelerator_partition_profile(processor_handle: _t.VoidPointer | _t.Buffer, profile: _t.AnyOut[_struct_amdsmi_accelerator_partition_profile_t_0], partition_id: _t.IntPointer | _t.Items[_t.Int], /) -> _struct_amdsmi_accelerator_partition_profile_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_accelerator_partition_profile(processor_handle: _t.VoidPointer | _t.Buffer, profile: _t.PointerTo[_raw.struct_amdsmi_accelerator_partition_profile_t] | _t.Items[_raw.struct_amdsmi_accelerator_partition_profile_t], partition_id: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_accelerator_partition_profile_config(processor_handle: _t.VoidPointer | _t.Buffer, profile_config: _t.PointerTo[_raw.struct_amdsmi_accelerator_partition_profile_config_t] | _t.Items[_raw.struct_amdsmi_accelerator_partition_profile_config_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_accelerator_partition_profile_config(amdsmi_processor_handle processor_handle, amdsmi_accelerator_partition_profile_config_t* profile_config)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_accelerator_partition_profile_config(processor_handle: _t.VoidPointer | _t.Buffer, profile_config: _t.AnyOut[_struct_amdsmi_accelerator_partition_profile_config_t_0], /) -> _struct_amdsmi_accelerator_partition_profile_config_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_activity(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_engine_usage_t] | _t.Items[_raw.struct_amdsmi_engine_usage_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_activity(amdsmi_processor_handle processor_handle, amdsmi_engine_usage_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_activity(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_engine_usage_t_0], /) -> _struct_amdsmi_engine_usage_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_asic_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_asic_info_t] | _t.Items[_raw.struct_amdsmi_asic_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_asic_info(amdsmi_processor_handle processor_handle, amdsmi_asic_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_asic_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_asic_info_t_0], /) -> _struct_amdsmi_asic_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_available_counters(processor_handle: _t.VoidPointer | _t.Buffer, grp: _t.Int, available: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_available_counters(amdsmi_processor_handle processor_handle, amdsmi_event_group_t grp, uint32_t* available)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_available_counters(processor_handle: _t.VoidPointer | _t.Buffer, grp: _t.Int, available: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_bad_page_info(processor_handle: _t.VoidPointer | _t.Buffer, num_pages: _t.IntPointer | _t.Items[_t.Int], info: _t.PointerTo[_raw.struct_amdsmi_retired_page_record_t] | _t.Items[_raw.struct_amdsmi_retired_page_record_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_bad_page_info(amdsmi_processor_handle processor_handle, uint32_t* num_pages, amdsmi_retired_page_record_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_bad_page_info(processor_handle: _t.VoidPointer | _t.Buffer, num_pages: _t.AnyOut[_int_0], info: _t.AnyOut[_struct_amdsmi_retired_page_record_t_1], /) -> tuple[_int_0, _struct_amdsmi_retired_page_record_t_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_bad_page_info(processor_handle: _t.VoidPointer | _t.Buffer, num_pages: _t.AnyOut[_int_0], info: _t.PointerTo[_raw.struct_amdsmi_retired_page_record_t] | _t.Items[_raw.struct_amdsmi_retired_page_record_t], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_bad_page_info(processor_handle: _t.VoidPointer | _t.Buffer, num_pages: _t.IntPointer | _t.Items[_t.Int], info: _t.AnyOut[_struct_amdsmi_retired_page_record_t_0], /) -> _struct_amdsmi_retired_page_record_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_bad_page_threshold(processor_handle: _t.VoidPointer | _t.Buffer, threshold: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_bad_page_threshold(amdsmi_processor_handle processor_handle, uint32_t* threshold)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_bad_page_threshold(processor_handle: _t.VoidPointer | _t.Buffer, threshold: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_bdf_id(processor_handle: _t.VoidPointer | _t.Buffer, bdfid: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_bdf_id(amdsmi_processor_handle processor_handle, uint64_t* bdfid)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_bdf_id(processor_handle: _t.VoidPointer | _t.Buffer, bdfid: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_board_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_board_info_t] | _t.Items[_raw.struct_amdsmi_board_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_board_info(amdsmi_processor_handle processor_handle, amdsmi_board_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_board_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_board_info_t_0], /) -> _struct_amdsmi_board_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_busy_percent(processor_handle: _t.VoidPointer | _t.Buffer, gpu_busy_percent: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_busy_percent(amdsmi_processor_handle processor_handle, uint32_t* gpu_busy_percent)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_busy_percent(processor_handle: _t.VoidPointer | _t.Buffer, gpu_busy_percent: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_cache_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_gpu_cache_info_t] | _t.Items[_raw.struct_amdsmi_gpu_cache_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_cache_info(amdsmi_processor_handle processor_handle, amdsmi_gpu_cache_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_cache_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_gpu_cache_info_t_0], /) -> _struct_amdsmi_gpu_cache_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_compute_partition(processor_handle: _t.VoidPointer | _t.Buffer, compute_partition: _t.CharPointer | _t.Buffer, len: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_compute_partition(amdsmi_processor_handle processor_handle, char* compute_partition, uint32_t len)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_compute_partition(processor_handle: _t.VoidPointer | _t.Buffer, compute_partition: _t.Out[_T_0], len: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_compute_partition_mem_alloc_mode(processor_handle: _t.VoidPointer | _t.Buffer, mode: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_compute_partition_mem_alloc_mode(amdsmi_processor_handle processor_handle, amdsmi_compute_partition_mem_alloc_mode_t* mode)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_compute_partition_mem_alloc_mode(processor_handle: _t.VoidPointer | _t.Buffer, mode: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_compute_process_gpus(pid: _t.Int, dv_indices: _t.IntPointer | _t.Items[_t.Int], num_devices: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_compute_process_gpus(uint32_t pid, uint32_t* dv_indices, uint32_t* num_devices)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_compute_process_gpus(pid: _t.Int, dv_indices: _t.AnyOut[_int_0], num_devices: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_compute_process_gpus(pid: _t.Int, dv_indices: _t.AnyOut[_int_0], num_devices: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_compute_process_gpus(pid: _t.Int, dv_indices: _t.IntPointer | _t.Items[_t.Int], num_devices: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_compute_process_info(procs: _t.PointerTo[_raw.struct_amdsmi_process_info_t] | _t.Items[_raw.struct_amdsmi_process_info_t], num_items: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_compute_process_info(amdsmi_process_info_t* procs, uint32_t* num_items)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_compute_process_info(procs: _t.AnyOut[_struct_amdsmi_process_info_t_0], num_items: _t.AnyOut[_int_1], /) -> tuple[_struct_amdsmi_process_info_t_0, _int_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_compute_process_info(procs: _t.AnyOut[_struct_amdsmi_process_info_t_0], num_items: _t.IntPointer | _t.Items[_t.Int], /) -> _struct_amdsmi_process_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_compute_process_info(procs: _t.PointerTo[_raw.struct_amdsmi_process_info_t] | _t.Items[_raw.struct_amdsmi_process_info_t], num_items: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_compute_process_info_by_pid(pid: _t.Int, proc: _t.PointerTo[_raw.struct_amdsmi_process_info_t] | _t.Items[_raw.struct_amdsmi_process_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_compute_process_info_by_pid(uint32_t pid, amdsmi_process_info_t* proc)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_compute_process_info_by_pid(pid: _t.Int, proc: _t.AnyOut[_struct_amdsmi_process_info_t_0], /) -> _struct_amdsmi_process_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_cper_entries(processor_handle: _t.VoidPointer | _t.Buffer, severity_mask: _t.Int, cper_data: _t.CharPointer | _t.Buffer, buf_size: _t.IntPointer | _t.Items[_t.Int], cper_hdrs: _t.HandlePointer[_raw.struct_amdsmi_cper_hdr_t] | _t.Items[_t.PointerTo[_raw.struct_amdsmi_cper_hdr_t]], entry_count: _t.IntPointer | _t.Items[_t.Int], cursor: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_cper_entries(amdsmi_processor_handle processor_handle, uint32_t severity_mask, char* cper_data, uint64_t* buf_size, amdsmi_cper_hdr_t** cper_hdrs, uint64_t* entry_count, uint64_t* cursor)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_cper_entries(processor_handle: _t.VoidPointer | _t.Buffer, severity_mask: _t.Int, cper_data: _t.Out[_T_0], buf_size: _t.AnyOut[_int_1], cper_hdrs: _t.AnyOut[_to_struct_amdsmi_cper_hdr_t_2], entry_count: _t.AnyOut[_int_3], cursor: _t.AnyOut[_int_4], /) -> tuple[_T_0, _int_1, _to_struct_amdsmi_cper_hdr_t_2, _int_3, _int_4]: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_cper_entries(processor_handle: _t.VoidPointer | _t.Buffer, severity_mask: _t.Int, cper_data: _t.CharPointer | _t.Buffer | _t.AnyOut[_Any], buf_size: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cper_hdrs: _t.HandlePointer[_raw.struct_amdsmi_cper_hdr_t] | _t.Items[_t.PointerTo[_raw.struct_amdsmi_cper_hdr_t]] | _t.AnyOut[_Any], entry_count: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cursor: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_device_bdf(processor_handle: _t.VoidPointer | _t.Buffer, bdf: _t.PointerTo[_raw.union_amdsmi_bdf_t] | _t.Items[_raw.union_amdsmi_bdf_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_device_bdf(amdsmi_processor_handle processor_handle, amdsmi_bdf_t* bdf)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_device_bdf(processor_handle: _t.VoidPointer | _t.Buffer, bdf: _t.AnyOut[_union_amdsmi_bdf_t_0], /) -> _union_amdsmi_bdf_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_device_cuid(processor_handle: _t.VoidPointer | _t.Buffer, cuid_length: _t.IntPointer | _t.Items[_t.Int], cuid: _t.CharPointer | _t.Buffer, /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_device_cuid(amdsmi_processor_handle processor_handle, unsigned int* cuid_length, char* cuid)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_device_cuid(processor_handle: _t.VoidPointer | _t.Buffer, cuid_length: _t.AnyOut[_int_0], cuid: _t.Out[_T_1], /) -> tuple[_int_0, _T_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_device_cuid(processor_handle: _t.VoidPointer | _t.Buffer, cuid_length: _t.AnyOut[_int_0], cuid: _t.CharPointer | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_device_cuid(processor_handle: _t.VoidPointer | _t.Buffer, cuid_length: _t.IntPointer | _t.Items[_t.Int], cuid: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_device_uuid(processor_handle: _t.VoidPointer | _t.Buffer, uuid_length: _t.IntPointer | _t.Items[_t.Int], uuid: _t.CharPointer | _t.Buffer, /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_device_uuid(amdsmi_processor_handle processor_handle, unsigned int* uuid_length, char* uuid)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_device_uuid(processor_handle: _t.VoidPointer | _t.Buffer, uuid_length: _t.AnyOut[_int_0], uuid: _t.Out[_T_1], /) -> tuple[_int_0, _T_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_device_uuid(processor_handle: _t.VoidPointer | _t.Buffer, uuid_length: _t.AnyOut[_int_0], uuid: _t.CharPointer | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_device_uuid(processor_handle: _t.VoidPointer | _t.Buffer, uuid_length: _t.IntPointer | _t.Items[_t.Int], uuid: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_driver_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_driver_info_t] | _t.Items[_raw.struct_amdsmi_driver_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_driver_info(amdsmi_processor_handle processor_handle, amdsmi_driver_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_driver_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_driver_info_t_0], /) -> _struct_amdsmi_driver_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_ecc_count(processor_handle: _t.VoidPointer | _t.Buffer, block: _t.Int, ec: _t.PointerTo[_raw.struct_amdsmi_error_count_t] | _t.Items[_raw.struct_amdsmi_error_count_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_ecc_count(amdsmi_processor_handle processor_handle, amdsmi_gpu_block_t block, amdsmi_error_count_t* ec)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_ecc_count(processor_handle: _t.VoidPointer | _t.Buffer, block: _t.Int, ec: _t.AnyOut[_struct_amdsmi_error_count_t_0], /) -> _struct_amdsmi_error_count_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_ecc_enabled(processor_handle: _t.VoidPointer | _t.Buffer, enabled_blocks: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_ecc_enabled(amdsmi_processor_handle processor_handle, uint64_t* enabled_blocks)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_ecc_enabled(processor_handle: _t.VoidPointer | _t.Buffer, enabled_blocks: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_ecc_status(processor_handle: _t.VoidPointer | _t.Buffer, block: _t.Int, state: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_ecc_status(amdsmi_processor_handle processor_handle, amdsmi_gpu_block_t block, amdsmi_ras_err_state_t* state)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_ecc_status(processor_handle: _t.VoidPointer | _t.Buffer, block: _t.Int, state: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_enumeration_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_enumeration_info_t] | _t.Items[_raw.struct_amdsmi_enumeration_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_enumeration_info(amdsmi_processor_handle processor_handle, amdsmi_enumeration_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_enumeration_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_enumeration_info_t_0], /) -> _struct_amdsmi_enumeration_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_event_notification(timeout_ms: _t.Int, num_elem: _t.IntPointer | _t.Items[_t.Int], data: _t.PointerTo[_raw.struct_amdsmi_evt_notification_data_t] | _t.Items[_raw.struct_amdsmi_evt_notification_data_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_event_notification(int timeout_ms, uint32_t* num_elem, amdsmi_evt_notification_data_t* data)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_event_notification(timeout_ms: _t.Int, num_elem: _t.AnyOut[_int_0], data: _t.AnyOut[_struct_amdsmi_evt_notification_data_t_1], /) -> tuple[_int_0, _struct_amdsmi_evt_notification_data_t_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_event_notification(timeout_ms: _t.Int, num_elem: _t.AnyOut[_int_0], data: _t.PointerTo[_raw.struct_amdsmi_evt_notification_data_t] | _t.Items[_raw.struct_amdsmi_evt_notification_data_t], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_event_notification(timeout_ms: _t.Int, num_elem: _t.IntPointer | _t.Items[_t.Int], data: _t.AnyOut[_struct_amdsmi_evt_notification_data_t_0], /) -> _struct_amdsmi_evt_notification_data_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_fabric_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_fabric_info_t] | _t.Items[_raw.struct_amdsmi_fabric_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_fabric_info(amdsmi_processor_handle processor_handle, amdsmi_fabric_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_fabric_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_fabric_info_t_0], /) -> _struct_amdsmi_fabric_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_fan_rpms(processor_handle: _t.VoidPointer | _t.Buffer, sensor_ind: _t.Int, speed: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_fan_rpms(amdsmi_processor_handle processor_handle, uint32_t sensor_ind, int64_t* speed)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_fan_rpms(processor_handle: _t.VoidPointer | _t.Buffer, sensor_ind: _t.Int, speed: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_fan_speed(processor_handle: _t.VoidPointer | _t.Buffer, sensor_ind: _t.Int, speed: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_fan_speed(amdsmi_processor_handle processor_handle, uint32_t sensor_ind, int64_t* speed)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_fan_speed(processor_handle: _t.VoidPointer | _t.Buffer, sensor_ind: _t.Int, speed: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_fan_speed_max(processor_handle: _t.VoidPointer | _t.Buffer, sensor_ind: _t.Int, max_speed: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_fan_speed_max(amdsmi_processor_handle processor_handle, uint32_t sensor_ind, uint64_t* max_speed)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_fan_speed_max(processor_handle: _t.VoidPointer | _t.Buffer, sensor_ind: _t.Int, max_speed: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_id(processor_handle: _t.VoidPointer | _t.Buffer, id: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_id(amdsmi_processor_handle processor_handle, uint16_t* id)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_id(processor_handle: _t.VoidPointer | _t.Buffer, id: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_kfd_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_kfd_info_t] | _t.Items[_raw.struct_amdsmi_kfd_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_kfd_info(amdsmi_processor_handle processor_handle, amdsmi_kfd_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_kfd_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_kfd_info_t_0], /) -> _struct_amdsmi_kfd_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_mem_overdrive_level(processor_handle: _t.VoidPointer | _t.Buffer, od: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_mem_overdrive_level(amdsmi_processor_handle processor_handle, uint32_t* od)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_mem_overdrive_level(processor_handle: _t.VoidPointer | _t.Buffer, od: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_memory_partition(processor_handle: _t.VoidPointer | _t.Buffer, memory_partition: _t.CharPointer | _t.Buffer, len: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_memory_partition(amdsmi_processor_handle processor_handle, char* memory_partition, uint32_t len)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_memory_partition(processor_handle: _t.VoidPointer | _t.Buffer, memory_partition: _t.Out[_T_0], len: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_memory_partition_config(processor_handle: _t.VoidPointer | _t.Buffer, config: _t.PointerTo[_raw.struct_amdsmi_memory_partition_config_t] | _t.Items[_raw.struct_amdsmi_memory_partition_config_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_memory_partition_config(amdsmi_processor_handle processor_handle, amdsmi_memory_partition_config_t* config)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_memory_partition_config(processor_handle: _t.VoidPointer | _t.Buffer, config: _t.AnyOut[_struct_amdsmi_memory_partition_config_t_0], /) -> _struct_amdsmi_memory_partition_config_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_memory_reserved_pages(processor_handle: _t.VoidPointer | _t.Buffer, num_pages: _t.IntPointer | _t.Items[_t.Int], records: _t.PointerTo[_raw.struct_amdsmi_retired_page_record_t] | _t.Items[_raw.struct_amdsmi_retired_page_record_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_memory_reserved_pages(amdsmi_processor_handle processor_handle, uint32_t* num_pages, amdsmi_retired_page_record_t* records)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_memory_reserved_pages(processor_handle: _t.VoidPointer | _t.Buffer, num_pages: _t.AnyOut[_int_0], records: _t.AnyOut[_struct_amdsmi_retired_page_record_t_1], /) -> tuple[_int_0, _struct_amdsmi_retired_page_record_t_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_memory_reserved_pages(processor_handle: _t.VoidPointer | _t.Buffer, num_pages: _t.AnyOut[_int_0], records: _t.PointerTo[_raw.struct_amdsmi_retired_page_record_t] | _t.Items[_raw.struct_amdsmi_retired_page_record_t], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_memory_reserved_pages(processor_handle: _t.VoidPointer | _t.Buffer, num_pages: _t.IntPointer | _t.Items[_t.Int], records: _t.AnyOut[_struct_amdsmi_retired_page_record_t_0], /) -> _struct_amdsmi_retired_page_record_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_memory_total(processor_handle: _t.VoidPointer | _t.Buffer, mem_type: _t.Int, total: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_memory_total(amdsmi_processor_handle processor_handle, amdsmi_memory_type_t mem_type, uint64_t* total)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_memory_total(processor_handle: _t.VoidPointer | _t.Buffer, mem_type: _t.Int, total: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_memory_usage(processor_handle: _t.VoidPointer | _t.Buffer, mem_type: _t.Int, used: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_memory_usage(amdsmi_processor_handle processor_handle, amdsmi_memory_type_t mem_type, uint64_t* used)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_memory_usage(processor_handle: _t.VoidPointer | _t.Buffer, mem_type: _t.Int, used: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_metrics_header_info(processor_handle: _t.VoidPointer | _t.Buffer, header_value: _t.PointerTo[_raw.struct_amd_metrics_table_header_t] | _t.Items[_raw.struct_amd_metrics_table_header_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_metrics_header_info(amdsmi_processor_handle processor_handle, amd_metrics_table_header_t* header_value)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_metrics_header_info(processor_handle: _t.VoidPointer | _t.Buffer, header_value: _t.AnyOut[_struct_amd_metrics_table_header_t_0], /) -> _struct_amd_metrics_table_header_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_metrics_info(processor_handle: _t.VoidPointer | _t.Buffer, pgpu_metrics: _t.PointerTo[_raw.struct_amdsmi_gpu_metrics_t] | _t.Items[_raw.struct_amdsmi_gpu_metrics_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_metrics_info(amdsmi_processor_handle processor_handle, amdsmi_gpu_metrics_t* pgpu_metrics)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_metrics_info(processor_handle: _t.VoidPointer | _t.Buffer, pgpu_metrics: _t.AnyOut[_struct_amdsmi_gpu_metrics_t_0], /) -> _struct_amdsmi_gpu_metrics_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_od_volt_curve_regions(processor_handle: _t.VoidPointer | _t.Buffer, num_regions: _t.IntPointer | _t.Items[_t.Int], buffer: _t.PointerTo[_raw.struct_amdsmi_freq_volt_region_t] | _t.Items[_raw.struct_amdsmi_freq_volt_region_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_od_volt_curve_regions(amdsmi_processor_handle processor_handle, uint32_t* num_regions, amdsmi_freq_volt_region_t* buffer)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_od_volt_curve_regions(processor_handle: _t.VoidPointer | _t.Buffer, num_regions: _t.AnyOut[_int_0], buffer: _t.AnyOut[_struct_amdsmi_freq_volt_region_t_1], /) -> tuple[_int_0, _struct_amdsmi_freq_volt_region_t_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_od_volt_curve_regions(processor_handle: _t.VoidPointer | _t.Buffer, num_regions: _t.AnyOut[_int_0], buffer: _t.PointerTo[_raw.struct_amdsmi_freq_volt_region_t] | _t.Items[_raw.struct_amdsmi_freq_volt_region_t], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_od_volt_curve_regions(processor_handle: _t.VoidPointer | _t.Buffer, num_regions: _t.IntPointer | _t.Items[_t.Int], buffer: _t.AnyOut[_struct_amdsmi_freq_volt_region_t_0], /) -> _struct_amdsmi_freq_volt_region_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_od_volt_info(processor_handle: _t.VoidPointer | _t.Buffer, odv: _t.PointerTo[_raw.struct_amdsmi_od_volt_freq_data_t] | _t.Items[_raw.struct_amdsmi_od_volt_freq_data_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_od_volt_info(amdsmi_processor_handle processor_handle, amdsmi_od_volt_freq_data_t* odv)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_od_volt_info(processor_handle: _t.VoidPointer | _t.Buffer, odv: _t.AnyOut[_struct_amdsmi_od_volt_freq_data_t_0], /) -> _struct_amdsmi_od_volt_freq_data_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_overdrive_level(processor_handle: _t.VoidPointer | _t.Buffer, od: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_overdrive_level(amdsmi_processor_handle processor_handle, uint32_t* od)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_overdrive_level(processor_handle: _t.VoidPointer | _t.Buffer, od: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_partition_metrics_info(processor_handle: _t.VoidPointer | _t.Buffer, pgpu_metrics: _t.PointerTo[_raw.struct_amdsmi_gpu_metrics_t] | _t.Items[_raw.struct_amdsmi_gpu_metrics_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_partition_metrics_info(amdsmi_processor_handle processor_handle, amdsmi_gpu_metrics_t* pgpu_metrics)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_partition_metrics_info(processor_handle: _t.VoidPointer | _t.Buffer, pgpu_metrics: _t.AnyOut[_struct_amdsmi_gpu_metrics_t_0], /) -> _struct_amdsmi_gpu_metrics_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_pci_bandwidth(processor_handle: _t.VoidPointer | _t.Buffer, bandwidth: _t.PointerTo[_raw.struct_amdsmi_pcie_bandwidth_t] | _t.Items[_raw.struct_amdsmi_pcie_bandwidth_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_pci_bandwidth(amdsmi_processor_handle processor_handle, amdsmi_pcie_bandwidth_t* bandwidth)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_pci_bandwidth(processor_handle: _t.VoidPointer | _t.Buffer, bandwidth: _t.AnyOut[_struct_amdsmi_pcie_bandwidth_t_0], /) -> _struct_amdsmi_pcie_bandwidth_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_pci_replay_counter(processor_handle: _t.VoidPointer | _t.Buffer, counter: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_pci_replay_counter(amdsmi_processor_handle processor_handle, uint64_t* counter)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_pci_replay_counter(processor_handle: _t.VoidPointer | _t.Buffer, counter: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_pci_throughput(processor_handle: _t.VoidPointer | _t.Buffer, sent: _t.IntPointer | _t.Items[_t.Int], received: _t.IntPointer | _t.Items[_t.Int], max_pkt_sz: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_pci_throughput(amdsmi_processor_handle processor_handle, uint64_t* sent, uint64_t* received, uint64_t* max_pkt_sz)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_pci_throughput(processor_handle: _t.VoidPointer | _t.Buffer, sent: _t.AnyOut[_int_0], received: _t.AnyOut[_int_1], max_pkt_sz: _t.AnyOut[_int_2], /) -> tuple[_int_0, _int_1, _int_2]: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_pci_throughput(processor_handle: _t.VoidPointer | _t.Buffer, sent: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], received: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], max_pkt_sz: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_perf_level(processor_handle: _t.VoidPointer | _t.Buffer, perf: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_perf_level(amdsmi_processor_handle processor_handle, amdsmi_dev_perf_level_t* perf)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_perf_level(processor_handle: _t.VoidPointer | _t.Buffer, perf: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_pm_metrics_info(processor_handle: _t.VoidPointer | _t.Buffer, pm_metrics: _t.HandlePointer[_raw.struct_amdsmi_name_value_t] | _t.Items[_t.PointerTo[_raw.struct_amdsmi_name_value_t]], num_of_metrics: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_pm_metrics_info(amdsmi_processor_handle processor_handle, amdsmi_name_value_t** pm_metrics, uint32_t* num_of_metrics)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_pm_metrics_info(processor_handle: _t.VoidPointer | _t.Buffer, pm_metrics: _t.AnyOut[_to_struct_amdsmi_name_value_t_0], num_of_metrics: _t.AnyOut[_int_1], /) -> tuple[_to_struct_amdsmi_name_value_t_0, _int_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_pm_metrics_info(processor_handle: _t.VoidPointer | _t.Buffer, pm_metrics: _t.AnyOut[_to_struct_amdsmi_name_value_t_0], num_of_metrics: _t.IntPointer | _t.Items[_t.Int], /) -> _to_struct_amdsmi_name_value_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_pm_metrics_info(processor_handle: _t.VoidPointer | _t.Buffer, pm_metrics: _t.HandlePointer[_raw.struct_amdsmi_name_value_t] | _t.Items[_t.PointerTo[_raw.struct_amdsmi_name_value_t]], num_of_metrics: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_power_profile_presets(processor_handle: _t.VoidPointer | _t.Buffer, sensor_ind: _t.Int, status: _t.PointerTo[_raw.struct_amdsmi_power_profile_status_t] | _t.Items[_raw.struct_amdsmi_power_profile_status_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_power_profile_presets(amdsmi_processor_handle processor_handle, uint32_t sensor_ind, amdsmi_power_profile_status_t* status)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_power_profile_presets(processor_handle: _t.VoidPointer | _t.Buffer, sensor_ind: _t.Int, status: _t.AnyOut[_struct_amdsmi_power_profile_status_t_0], /) -> _struct_amdsmi_power_profile_status_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_process_isolation(processor_handle: _t.VoidPointer | _t.Buffer, pisolate: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_process_isolation(amdsmi_processor_handle processor_handle, uint32_t* pisolate)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_process_isolation(processor_handle: _t.VoidPointer | _t.Buffer, pisolate: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_process_list(processor_handle: _t.VoidPointer | _t.Buffer, max_processes: _t.IntPointer | _t.Items[_t.Int], list: _t.PointerTo[_raw.struct_amdsmi_proc_info_t] | _t.Items[_raw.struct_amdsmi_proc_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_process_list(amdsmi_processor_handle processor_handle, uint32_t* max_processes, amdsmi_proc_info_t* list)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_process_list(processor_handle: _t.VoidPointer | _t.Buffer, max_processes: _t.AnyOut[_int_0], list: _t.AnyOut[_struct_amdsmi_proc_info_t_1], /) -> tuple[_int_0, _struct_amdsmi_proc_info_t_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_process_list(processor_handle: _t.VoidPointer | _t.Buffer, max_processes: _t.AnyOut[_int_0], list: _t.PointerTo[_raw.struct_amdsmi_proc_info_t] | _t.Items[_raw.struct_amdsmi_proc_info_t], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_process_list(processor_handle: _t.VoidPointer | _t.Buffer, max_processes: _t.IntPointer | _t.Items[_t.Int], list: _t.AnyOut[_struct_amdsmi_proc_info_t_0], /) -> _struct_amdsmi_proc_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_process_list_by_pid(processor_handles: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], num_processors: _t.Int, procs: _t.PointerTo[_raw.struct_amdsmi_proc_info_by_pid_t] | _t.Items[_raw.struct_amdsmi_proc_info_by_pid_t], max_processes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_process_list_by_pid(amdsmi_processor_handle* processor_handles, uint32_t num_processors, amdsmi_proc_info_by_pid_t* procs, uint32_t* max_processes)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_process_list_by_pid(processor_handles: _t.AnyOut[_int_0], num_processors: _t.Int, procs: _t.AnyOut[_struct_amdsmi_proc_info_by_pid_t_1], max_processes: _t.AnyOut[_int_2], /) -> tuple[_int_0, _struct_amdsmi_proc_info_by_pid_t_1, _int_2]: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_process_list_by_pid(processor_handles: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], num_processors: _t.Int, procs: _t.PointerTo[_raw.struct_amdsmi_proc_info_by_pid_t] | _t.Items[_raw.struct_amdsmi_proc_info_by_pid_t] | _t.AnyOut[_Any], max_processes: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_ptl_formats(processor_handle: _t.VoidPointer | _t.Buffer, data_format1: _t.IntPointer | _t.Items[_t.Int], data_format2: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_ptl_formats(amdsmi_processor_handle processor_handle, amdsmi_ptl_data_format_t* data_format1, amdsmi_ptl_data_format_t* data_format2)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_ptl_formats(processor_handle: _t.VoidPointer | _t.Buffer, data_format1: _t.AnyOut[_int_0], data_format2: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_ptl_formats(processor_handle: _t.VoidPointer | _t.Buffer, data_format1: _t.AnyOut[_int_0], data_format2: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_ptl_formats(processor_handle: _t.VoidPointer | _t.Buffer, data_format1: _t.IntPointer | _t.Items[_t.Int], data_format2: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_ptl_state(processor_handle: _t.VoidPointer | _t.Buffer, enabled: _t.PointerTo[_c.c_bool] | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_ptl_state(amdsmi_processor_handle processor_handle, bool* enabled)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_ptl_state(processor_handle: _t.VoidPointer | _t.Buffer, enabled: _t.AnyOut[_bool_0], /) -> _bool_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_ras_block_features_enabled(processor_handle: _t.VoidPointer | _t.Buffer, block: _t.Int, state: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_ras_block_features_enabled(amdsmi_processor_handle processor_handle, amdsmi_gpu_block_t block, amdsmi_ras_err_state_t* state)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_ras_block_features_enabled(processor_handle: _t.VoidPointer | _t.Buffer, block: _t.Int, state: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_ras_feature_info(processor_handle: _t.VoidPointer | _t.Buffer, ras_feature: _t.PointerTo[_raw.struct_amdsmi_ras_feature_t] | _t.Items[_raw.struct_amdsmi_ras_feature_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_ras_feature_info(amdsmi_processor_handle processor_handle, amdsmi_ras_feature_t* ras_feature)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_ras_feature_info(processor_handle: _t.VoidPointer | _t.Buffer, ras_feature: _t.AnyOut[_struct_amdsmi_ras_feature_t_0], /) -> _struct_amdsmi_ras_feature_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_reg_table_info(processor_handle: _t.VoidPointer | _t.Buffer, reg_type: _t.Int, reg_metrics: _t.HandlePointer[_raw.struct_amdsmi_name_value_t] | _t.Items[_t.PointerTo[_raw.struct_amdsmi_name_value_t]], num_of_metrics: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_reg_table_info(amdsmi_processor_handle processor_handle, amdsmi_reg_type_t reg_type, amdsmi_name_value_t** reg_metrics, uint32_t* num_of_metrics)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_reg_table_info(processor_handle: _t.VoidPointer | _t.Buffer, reg_type: _t.Int, reg_metrics: _t.AnyOut[_to_struct_amdsmi_name_value_t_0], num_of_metrics: _t.AnyOut[_int_1], /) -> tuple[_to_struct_amdsmi_name_value_t_0, _int_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_reg_table_info(processor_handle: _t.VoidPointer | _t.Buffer, reg_type: _t.Int, reg_metrics: _t.AnyOut[_to_struct_amdsmi_name_value_t_0], num_of_metrics: _t.IntPointer | _t.Items[_t.Int], /) -> _to_struct_amdsmi_name_value_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_reg_table_info(processor_handle: _t.VoidPointer | _t.Buffer, reg_type: _t.Int, reg_metrics: _t.HandlePointer[_raw.struct_amdsmi_name_value_t] | _t.Items[_t.PointerTo[_raw.struct_amdsmi_name_value_t]], num_of_metrics: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_revision(processor_handle: _t.VoidPointer | _t.Buffer, revision: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_revision(amdsmi_processor_handle processor_handle, uint16_t* revision)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_revision(processor_handle: _t.VoidPointer | _t.Buffer, revision: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_subsystem_id(processor_handle: _t.VoidPointer | _t.Buffer, id: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_subsystem_id(amdsmi_processor_handle processor_handle, uint16_t* id)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_subsystem_id(processor_handle: _t.VoidPointer | _t.Buffer, id: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_subsystem_name(processor_handle: _t.VoidPointer | _t.Buffer, name: _t.CharPointer | _t.Buffer, len: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_subsystem_name(amdsmi_processor_handle processor_handle, char* name, size_t len)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_subsystem_name(processor_handle: _t.VoidPointer | _t.Buffer, name: _t.Out[_T_0], len: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_topo_numa_affinity(processor_handle: _t.VoidPointer | _t.Buffer, numa_node: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_topo_numa_affinity(amdsmi_processor_handle processor_handle, int32_t* numa_node)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_topo_numa_affinity(processor_handle: _t.VoidPointer | _t.Buffer, numa_node: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_total_ecc_count(processor_handle: _t.VoidPointer | _t.Buffer, ec: _t.PointerTo[_raw.struct_amdsmi_error_count_t] | _t.Items[_raw.struct_amdsmi_error_count_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_total_ecc_count(amdsmi_processor_handle processor_handle, amdsmi_error_count_t* ec)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_total_ecc_count(processor_handle: _t.VoidPointer | _t.Buffer, ec: _t.AnyOut[_struct_amdsmi_error_count_t_0], /) -> _struct_amdsmi_error_count_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_uma_carveout_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_uma_carveout_info_t] | _t.Items[_raw.struct_amdsmi_uma_carveout_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_uma_carveout_info(amdsmi_processor_handle processor_handle, amdsmi_uma_carveout_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_uma_carveout_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_uma_carveout_info_t_0], /) -> _struct_amdsmi_uma_carveout_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_vbios_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_vbios_info_t] | _t.Items[_raw.struct_amdsmi_vbios_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_vbios_info(amdsmi_processor_handle processor_handle, amdsmi_vbios_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_vbios_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_vbios_info_t_0], /) -> _struct_amdsmi_vbios_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_vendor_name(processor_handle: _t.VoidPointer | _t.Buffer, name: _t.CharPointer | _t.Buffer, len: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_vendor_name(amdsmi_processor_handle processor_handle, char* name, size_t len)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_vendor_name(processor_handle: _t.VoidPointer | _t.Buffer, name: _t.Out[_T_0], len: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_virtualization_mode(processor_handle: _t.VoidPointer | _t.Buffer, mode: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_virtualization_mode(amdsmi_processor_handle processor_handle, amdsmi_virtualization_mode_t* mode)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_virtualization_mode(processor_handle: _t.VoidPointer | _t.Buffer, mode: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_volt_metric(processor_handle: _t.VoidPointer | _t.Buffer, sensor_type: _t.Int, metric: _t.Int, voltage: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_volt_metric(amdsmi_processor_handle processor_handle, amdsmi_voltage_type_t sensor_type, amdsmi_voltage_metric_t metric, int64_t* voltage)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_volt_metric(processor_handle: _t.VoidPointer | _t.Buffer, sensor_type: _t.Int, metric: _t.Int, voltage: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_vram_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_vram_info_t] | _t.Items[_raw.struct_amdsmi_vram_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_vram_info(amdsmi_processor_handle processor_handle, amdsmi_vram_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_vram_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_vram_info_t_0], /) -> _struct_amdsmi_vram_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_vram_usage(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_vram_usage_t] | _t.Items[_raw.struct_amdsmi_vram_usage_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_vram_usage(amdsmi_processor_handle processor_handle, amdsmi_vram_usage_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_vram_usage(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_vram_usage_t_0], /) -> _struct_amdsmi_vram_usage_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_vram_vendor(processor_handle: _t.VoidPointer | _t.Buffer, brand: _t.CharPointer | _t.Buffer, len: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_vram_vendor(amdsmi_processor_handle processor_handle, char* brand, uint32_t len)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_vram_vendor(processor_handle: _t.VoidPointer | _t.Buffer, brand: _t.Out[_T_0], len: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_xcd_counter(processor_handle: _t.VoidPointer | _t.Buffer, xcd_count: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_xcd_counter(amdsmi_processor_handle processor_handle, uint16_t* xcd_count)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_xcd_counter(processor_handle: _t.VoidPointer | _t.Buffer, xcd_count: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_gpu_xgmi_link_status(processor_handle: _t.VoidPointer | _t.Buffer, link_status: _t.PointerTo[_raw.struct_amdsmi_xgmi_link_status_t] | _t.Items[_raw.struct_amdsmi_xgmi_link_status_t], /) -> int:
        """amdsmi_status_t amdsmi_get_gpu_xgmi_link_status(amdsmi_processor_handle processor_handle, amdsmi_xgmi_link_status_t* link_status)"""
    @_overload
    @staticmethod
    def amdsmi_get_gpu_xgmi_link_status(processor_handle: _t.VoidPointer | _t.Buffer, link_status: _t.AnyOut[_struct_amdsmi_xgmi_link_status_t_0], /) -> _struct_amdsmi_xgmi_link_status_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_hsmp_metrics_table(processor_handle: _t.VoidPointer | _t.Buffer, metrics_table: _t.PointerTo[_raw.struct_amdsmi_hsmp_metrics_table_t] | _t.Items[_raw.struct_amdsmi_hsmp_metrics_table_t], /) -> int:
        """amdsmi_status_t amdsmi_get_hsmp_metrics_table(amdsmi_processor_handle processor_handle, amdsmi_hsmp_metrics_table_t* metrics_table)"""
    @_overload
    @staticmethod
    def amdsmi_get_hsmp_metrics_table(processor_handle: _t.VoidPointer | _t.Buffer, metrics_table: _t.AnyOut[_struct_amdsmi_hsmp_metrics_table_t_0], /) -> _struct_amdsmi_hsmp_metrics_table_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_hsmp_metrics_table_version(processor_handle: _t.VoidPointer | _t.Buffer, metrics_version: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_hsmp_metrics_table_version(amdsmi_processor_handle processor_handle, uint32_t* metrics_version)"""
    @_overload
    @staticmethod
    def amdsmi_get_hsmp_metrics_table_version(processor_handle: _t.VoidPointer | _t.Buffer, metrics_version: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_lib_version(version: _t.PointerTo[_raw.struct_amdsmi_version_t] | _t.Items[_raw.struct_amdsmi_version_t], /) -> int:
        """amdsmi_status_t amdsmi_get_lib_version(amdsmi_version_t* version)"""
    @_overload
    @staticmethod
    def amdsmi_get_lib_version(version: _t.AnyOut[_struct_amdsmi_version_t_0], /) -> _struct_amdsmi_version_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_link_metrics(processor_handle: _t.VoidPointer | _t.Buffer, link_metrics: _t.PointerTo[_raw.struct_amdsmi_link_metrics_t] | _t.Items[_raw.struct_amdsmi_link_metrics_t], /) -> int:
        """amdsmi_status_t amdsmi_get_link_metrics(amdsmi_processor_handle processor_handle, amdsmi_link_metrics_t* link_metrics)"""
    @_overload
    @staticmethod
    def amdsmi_get_link_metrics(processor_handle: _t.VoidPointer | _t.Buffer, link_metrics: _t.AnyOut[_struct_amdsmi_link_metrics_t_0], /) -> _struct_amdsmi_link_metrics_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_link_topology_nearest(processor_handle: _t.VoidPointer | _t.Buffer, link_type: _t.Int, topology_nearest_info: _t.PointerTo[_raw.struct_amdsmi_topology_nearest_t] | _t.Items[_raw.struct_amdsmi_topology_nearest_t], /) -> int:
        """amdsmi_status_t amdsmi_get_link_topology_nearest(amdsmi_processor_handle processor_handle, amdsmi_link_type_t link_type, amdsmi_topology_nearest_t* topology_nearest_info)"""
    @_overload
    @staticmethod
    def amdsmi_get_link_topology_nearest(processor_handle: _t.VoidPointer | _t.Buffer, link_type: _t.Int, topology_nearest_info: _t.AnyOut[_struct_amdsmi_topology_nearest_t_0], /) -> _struct_amdsmi_topology_nearest_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_minmax_bandwidth_between_processors(processor_handle_src: _t.VoidPointer | _t.Buffer, processor_handle_dst: _t.VoidPointer | _t.Buffer, min_bandwidth: _t.IntPointer | _t.Items[_t.Int], max_bandwidth: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_minmax_bandwidth_between_processors(amdsmi_processor_handle processor_handle_src, amdsmi_processor_handle processor_handle_dst, uint64_t* min_bandwidth, uint64_t* max_bandwidth)"""
    @_overload
    @staticmethod
    def amdsmi_get_minmax_bandwidth_between_processors(processor_handle_src: _t.VoidPointer | _t.Buffer, processor_handle_dst: _t.VoidPointer | _t.Buffer, min_bandwidth: _t.AnyOut[_int_0], max_bandwidth: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_minmax_bandwidth_between_processors(processor_handle_src: _t.VoidPointer | _t.Buffer, processor_handle_dst: _t.VoidPointer | _t.Buffer, min_bandwidth: _t.AnyOut[_int_0], max_bandwidth: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_minmax_bandwidth_between_processors(processor_handle_src: _t.VoidPointer | _t.Buffer, processor_handle_dst: _t.VoidPointer | _t.Buffer, min_bandwidth: _t.IntPointer | _t.Items[_t.Int], max_bandwidth: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_nic_asic_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_nic_asic_info_t] | _t.Items[_raw.struct_amdsmi_nic_asic_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_nic_asic_info(amdsmi_processor_handle processor_handle, amdsmi_nic_asic_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_nic_asic_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_nic_asic_info_t_0], /) -> _struct_amdsmi_nic_asic_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_nic_bus_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_nic_bus_info_t] | _t.Items[_raw.struct_amdsmi_nic_bus_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_nic_bus_info(amdsmi_processor_handle processor_handle, amdsmi_nic_bus_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_nic_bus_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_nic_bus_info_t_0], /) -> _struct_amdsmi_nic_bus_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_nic_device_bdf(processor_handle: _t.VoidPointer | _t.Buffer, bdf: _t.PointerTo[_raw.union_amdsmi_bdf_t] | _t.Items[_raw.union_amdsmi_bdf_t], /) -> int:
        """amdsmi_status_t amdsmi_get_nic_device_bdf(amdsmi_processor_handle processor_handle, amdsmi_bdf_t* bdf)"""
    @_overload
    @staticmethod
    def amdsmi_get_nic_device_bdf(processor_handle: _t.VoidPointer | _t.Buffer, bdf: _t.AnyOut[_union_amdsmi_bdf_t_0], /) -> _union_amdsmi_bdf_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_nic_driver_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_nic_driver_info_t] | _t.Items[_raw.struct_amdsmi_nic_driver_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_nic_driver_info(amdsmi_processor_handle processor_handle, amdsmi_nic_driver_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_nic_driver_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_nic_driver_info_t_0], /) -> _struct_amdsmi_nic_driver_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_nic_fw_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_nic_fw_info_t] | _t.Items[_raw.struct_amdsmi_nic_fw_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_nic_fw_info(amdsmi_processor_handle processor_handle, amdsmi_nic_fw_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_nic_fw_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_nic_fw_info_t_0], /) -> _struct_amdsmi_nic_fw_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_nic_numa_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_nic_numa_info_t] | _t.Items[_raw.struct_amdsmi_nic_numa_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_nic_numa_info(amdsmi_processor_handle processor_handle, amdsmi_nic_numa_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_nic_numa_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_nic_numa_info_t_0], /) -> _struct_amdsmi_nic_numa_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_nic_port_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_nic_port_info_t] | _t.Items[_raw.struct_amdsmi_nic_port_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_nic_port_info(amdsmi_processor_handle processor_handle, amdsmi_nic_port_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_nic_port_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_nic_port_info_t_0], /) -> _struct_amdsmi_nic_port_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_nic_port_statistics(processor_handle: _t.VoidPointer | _t.Buffer, port_index: _t.Int, num_stats: _t.IntPointer | _t.Items[_t.Int], stats: _t.PointerTo[_raw.struct_amdsmi_nic_stat_t] | _t.Items[_raw.struct_amdsmi_nic_stat_t], /) -> int:
        """amdsmi_status_t amdsmi_get_nic_port_statistics(amdsmi_processor_handle processor_handle, uint32_t port_index, uint32_t* num_stats, amdsmi_nic_stat_t* stats)"""
    @_overload
    @staticmethod
    def amdsmi_get_nic_port_statistics(processor_handle: _t.VoidPointer | _t.Buffer, port_index: _t.Int, num_stats: _t.AnyOut[_int_0], stats: _t.AnyOut[_struct_amdsmi_nic_stat_t_1], /) -> tuple[_int_0, _struct_amdsmi_nic_stat_t_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_nic_port_statistics(processor_handle: _t.VoidPointer | _t.Buffer, port_index: _t.Int, num_stats: _t.AnyOut[_int_0], stats: _t.PointerTo[_raw.struct_amdsmi_nic_stat_t] | _t.Items[_raw.struct_amdsmi_nic_stat_t], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_nic_port_statistics(processor_handle: _t.VoidPointer | _t.Buffer, port_index: _t.Int, num_stats: _t.IntPointer | _t.Items[_t.Int], stats: _t.AnyOut[_struct_amdsmi_nic_stat_t_0], /) -> _struct_amdsmi_nic_stat_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_nic_processor_handles(socket_handle: _t.VoidPointer | _t.Buffer, processor_count: _t.IntPointer | _t.Items[_t.Int], processor_handles: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """amdsmi_status_t amdsmi_get_nic_processor_handles(amdsmi_socket_handle socket_handle, uint32_t* processor_count, amdsmi_processor_handle* processor_handles)"""
    @_overload
    @staticmethod
    def amdsmi_get_nic_processor_handles(socket_handle: _t.VoidPointer | _t.Buffer, processor_count: _t.AnyOut[_int_0], processor_handles: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_nic_processor_handles(socket_handle: _t.VoidPointer | _t.Buffer, processor_count: _t.AnyOut[_int_0], processor_handles: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_nic_processor_handles(socket_handle: _t.VoidPointer | _t.Buffer, processor_count: _t.IntPointer | _t.Items[_t.Int], processor_handles: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_nic_rdma_dev_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_nic_rdma_devices_info_t] | _t.Items[_raw.struct_amdsmi_nic_rdma_devices_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_nic_rdma_dev_info(amdsmi_processor_handle processor_handle, amdsmi_nic_rdma_devices_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_nic_rdma_dev_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_nic_rdma_devices_info_t_0], /) -> _struct_amdsmi_nic_rdma_devices_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_nic_rdma_port_statistics(processor_handle: _t.VoidPointer | _t.Buffer, rdma_port_index: _t.Int, num_stats: _t.IntPointer | _t.Items[_t.Int], stats: _t.PointerTo[_raw.struct_amdsmi_nic_stat_t] | _t.Items[_raw.struct_amdsmi_nic_stat_t], /) -> int:
        """amdsmi_status_t amdsmi_get_nic_rdma_port_statistics(amdsmi_processor_handle processor_handle, uint32_t rdma_port_index, uint32_t* num_stats, amdsmi_nic_stat_t* stats)"""
    @_overload
    @staticmethod
    def amdsmi_get_nic_rdma_port_statistics(processor_handle: _t.VoidPointer | _t.Buffer, rdma_port_index: _t.Int, num_stats: _t.AnyOut[_int_0], stats: _t.AnyOut[_struct_amdsmi_nic_stat_t_1], /) -> tuple[_int_0, _struct_amdsmi_nic_stat_t_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_nic_rdma_port_statistics(processor_handle: _t.VoidPointer | _t.Buffer, rdma_port_index: _t.Int, num_stats: _t.AnyOut[_int_0], stats: _t.PointerTo[_raw.struct_amdsmi_nic_stat_t] | _t.Items[_raw.struct_amdsmi_nic_stat_t], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_nic_rdma_port_statistics(processor_handle: _t.VoidPointer | _t.Buffer, rdma_port_index: _t.Int, num_stats: _t.IntPointer | _t.Items[_t.Int], stats: _t.AnyOut[_struct_amdsmi_nic_stat_t_0], /) -> _struct_amdsmi_nic_stat_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_nic_vendor_statistics(processor_handle: _t.VoidPointer | _t.Buffer, port_index: _t.Int, num_stats: _t.IntPointer | _t.Items[_t.Int], stats: _t.PointerTo[_raw.struct_amdsmi_nic_stat_t] | _t.Items[_raw.struct_amdsmi_nic_stat_t], /) -> int:
        """amdsmi_status_t amdsmi_get_nic_vendor_statistics(amdsmi_processor_handle processor_handle, uint32_t port_index, uint32_t* num_stats, amdsmi_nic_stat_t* stats)"""
    @_overload
    @staticmethod
    def amdsmi_get_nic_vendor_statistics(processor_handle: _t.VoidPointer | _t.Buffer, port_index: _t.Int, num_stats: _t.AnyOut[_int_0], stats: _t.AnyOut[_struct_amdsmi_nic_stat_t_1], /) -> tuple[_int_0, _struct_amdsmi_nic_stat_t_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_nic_vendor_statistics(processor_handle: _t.VoidPointer | _t.Buffer, port_index: _t.Int, num_stats: _t.AnyOut[_int_0], stats: _t.PointerTo[_raw.struct_amdsmi_nic_stat_t] | _t.Items[_raw.struct_amdsmi_nic_stat_t], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_nic_vendor_statistics(processor_handle: _t.VoidPointer | _t.Buffer, port_index: _t.Int, num_stats: _t.IntPointer | _t.Items[_t.Int], stats: _t.AnyOut[_struct_amdsmi_nic_stat_t_0], /) -> _struct_amdsmi_nic_stat_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_node_handle(processor_handle: _t.VoidPointer | _t.Buffer, node_handle: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """amdsmi_status_t amdsmi_get_node_handle(amdsmi_processor_handle processor_handle, amdsmi_node_handle* node_handle)"""
    @_overload
    @staticmethod
    def amdsmi_get_node_handle(processor_handle: _t.VoidPointer | _t.Buffer, node_handle: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_npm_info(node_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_npm_info_t] | _t.Items[_raw.struct_amdsmi_npm_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_npm_info(amdsmi_node_handle node_handle, amdsmi_npm_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_npm_info(node_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_npm_info_t_0], /) -> _struct_amdsmi_npm_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_pcie_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_pcie_info_t] | _t.Items[_raw.struct_amdsmi_pcie_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_pcie_info(amdsmi_processor_handle processor_handle, amdsmi_pcie_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_pcie_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_pcie_info_t_0], /) -> _struct_amdsmi_pcie_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_power_cap_info(processor_handle: _t.VoidPointer | _t.Buffer, sensor_ind: _t.Int, info: _t.PointerTo[_raw.struct_amdsmi_power_cap_info_t] | _t.Items[_raw.struct_amdsmi_power_cap_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_power_cap_info(amdsmi_processor_handle processor_handle, uint32_t sensor_ind, amdsmi_power_cap_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_power_cap_info(processor_handle: _t.VoidPointer | _t.Buffer, sensor_ind: _t.Int, info: _t.AnyOut[_struct_amdsmi_power_cap_info_t_0], /) -> _struct_amdsmi_power_cap_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_power_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_power_info_t] | _t.Items[_raw.struct_amdsmi_power_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_power_info(amdsmi_processor_handle processor_handle, amdsmi_power_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_power_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_power_info_t_0], /) -> _struct_amdsmi_power_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_power_info_v2(arg0: _t.VoidPointer | _t.Buffer, arg1: _t.Int, arg2: _t.PointerTo[_raw.struct_amdsmi_power_info_t] | _t.Items[_raw.struct_amdsmi_power_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_power_info_v2(amdsmi_processor_handle arg0, uint32_t arg1, amdsmi_power_info_t* arg2)

        Added after ROCm 6.3.3; present in ROCm 6.4.0. Not in the headers of ROCm 7.0.2."""
    @_overload
    @staticmethod
    def amdsmi_get_power_info_v2(arg0: _t.VoidPointer | _t.Buffer, arg1: _t.Int, arg2: _t.AnyOut[_struct_amdsmi_power_info_t_0], /) -> _struct_amdsmi_power_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_processor_count_from_handles(processor_handles: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], processor_count: _t.IntPointer | _t.Items[_t.Int], nr_cpusockets: _t.IntPointer | _t.Items[_t.Int], nr_cpucores: _t.IntPointer | _t.Items[_t.Int], nr_gpus: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_processor_count_from_handles(amdsmi_processor_handle* processor_handles, uint32_t* processor_count, uint32_t* nr_cpusockets, uint32_t* nr_cpucores, uint32_t* nr_gpus)"""
    @_overload
    @staticmethod
    def amdsmi_get_processor_count_from_handles(processor_handles: _t.AnyOut[_int_0], processor_count: _t.AnyOut[_int_1], nr_cpusockets: _t.AnyOut[_int_2], nr_cpucores: _t.AnyOut[_int_3], nr_gpus: _t.AnyOut[_int_4], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4]: ...
    @_overload
    @staticmethod
    def amdsmi_get_processor_count_from_handles(processor_handles: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], processor_count: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], nr_cpusockets: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], nr_cpucores: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], nr_gpus: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def amdsmi_get_processor_handle_from_bdf(bdf: _raw.union_amdsmi_bdf_t, processor_handle: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """amdsmi_status_t amdsmi_get_processor_handle_from_bdf(amdsmi_bdf_t bdf, amdsmi_processor_handle* processor_handle)"""
    @_overload
    @staticmethod
    def amdsmi_get_processor_handle_from_bdf(bdf: _raw.union_amdsmi_bdf_t, processor_handle: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_processor_handles(socket_handle: _t.VoidPointer | _t.Buffer, processor_count: _t.IntPointer | _t.Items[_t.Int], processor_handles: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """amdsmi_status_t amdsmi_get_processor_handles(amdsmi_socket_handle socket_handle, uint32_t* processor_count, amdsmi_processor_handle* processor_handles)"""
    @_overload
    @staticmethod
    def amdsmi_get_processor_handles(socket_handle: _t.VoidPointer | _t.Buffer, processor_count: _t.AnyOut[_int_0], processor_handles: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_processor_handles(socket_handle: _t.VoidPointer | _t.Buffer, processor_count: _t.AnyOut[_int_0], processor_handles: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_processor_handles(socket_handle: _t.VoidPointer | _t.Buffer, processor_count: _t.IntPointer | _t.Items[_t.Int], processor_handles: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_processor_handles_by_type(socket_handle: _t.VoidPointer | _t.Buffer, processor_type: _t.Int, processor_handles: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], processor_count: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_processor_handles_by_type(amdsmi_socket_handle socket_handle, amdsmi_processor_type_t processor_type, amdsmi_processor_handle* processor_handles, uint32_t* processor_count)"""
    @_overload
    @staticmethod
    def amdsmi_get_processor_handles_by_type(socket_handle: _t.VoidPointer | _t.Buffer, processor_type: _t.Int, processor_handles: _t.AnyOut[_int_0], processor_count: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_processor_handles_by_type(socket_handle: _t.VoidPointer | _t.Buffer, processor_type: _t.Int, processor_handles: _t.AnyOut[_int_0], processor_count: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_processor_handles_by_type(socket_handle: _t.VoidPointer | _t.Buffer, processor_type: _t.Int, processor_handles: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], processor_count: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_processor_info(processor_handle: _t.VoidPointer | _t.Buffer, len: _t.Int, name: _t.CharPointer | _t.Buffer, /) -> int:
        """amdsmi_status_t amdsmi_get_processor_info(amdsmi_processor_handle processor_handle, size_t len, char* name)"""
    @_overload
    @staticmethod
    def amdsmi_get_processor_info(processor_handle: _t.VoidPointer | _t.Buffer, len: _t.Int, name: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_processor_type(processor_handle: _t.VoidPointer | _t.Buffer, processor_type: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_processor_type(amdsmi_processor_handle processor_handle, amdsmi_processor_type_t* processor_type)"""
    @_overload
    @staticmethod
    def amdsmi_get_processor_type(processor_handle: _t.VoidPointer | _t.Buffer, processor_type: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_soc_pstate(processor_handle: _t.VoidPointer | _t.Buffer, policy: _t.PointerTo[_raw.struct_amdsmi_dpm_policy_t] | _t.Items[_raw.struct_amdsmi_dpm_policy_t], /) -> int:
        """amdsmi_status_t amdsmi_get_soc_pstate(amdsmi_processor_handle processor_handle, amdsmi_dpm_policy_t* policy)"""
    @_overload
    @staticmethod
    def amdsmi_get_soc_pstate(processor_handle: _t.VoidPointer | _t.Buffer, policy: _t.AnyOut[_struct_amdsmi_dpm_policy_t_0], /) -> _struct_amdsmi_dpm_policy_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_socket_handles(socket_count: _t.IntPointer | _t.Items[_t.Int], socket_handles: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """amdsmi_status_t amdsmi_get_socket_handles(uint32_t* socket_count, amdsmi_socket_handle* socket_handles)"""
    @_overload
    @staticmethod
    def amdsmi_get_socket_handles(socket_count: _t.AnyOut[_int_0], socket_handles: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_socket_handles(socket_count: _t.AnyOut[_int_0], socket_handles: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_socket_handles(socket_count: _t.IntPointer | _t.Items[_t.Int], socket_handles: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_socket_info(socket_handle: _t.VoidPointer | _t.Buffer, len: _t.Int, name: _t.CharPointer | _t.Buffer, /) -> int:
        """amdsmi_status_t amdsmi_get_socket_info(amdsmi_socket_handle socket_handle, size_t len, char* name)"""
    @_overload
    @staticmethod
    def amdsmi_get_socket_info(socket_handle: _t.VoidPointer | _t.Buffer, len: _t.Int, name: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_supported_power_cap(processor_handle: _t.VoidPointer | _t.Buffer, sensor_count: _t.IntPointer | _t.Items[_t.Int], sensor_inds: _t.IntPointer | _t.Items[_t.Int], sensor_types: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_supported_power_cap(amdsmi_processor_handle processor_handle, uint32_t* sensor_count, uint32_t* sensor_inds, amdsmi_power_cap_type_t* sensor_types)"""
    @_overload
    @staticmethod
    def amdsmi_get_supported_power_cap(processor_handle: _t.VoidPointer | _t.Buffer, sensor_count: _t.AnyOut[_int_0], sensor_inds: _t.AnyOut[_int_1], sensor_types: _t.AnyOut[_int_2], /) -> tuple[_int_0, _int_1, _int_2]: ...
    @_overload
    @staticmethod
    def amdsmi_get_supported_power_cap(processor_handle: _t.VoidPointer | _t.Buffer, sensor_count: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], sensor_inds: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], sensor_types: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def amdsmi_get_temp_metric(processor_handle: _t.VoidPointer | _t.Buffer, sensor_type: _t.Int, metric: _t.Int, temperature: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_temp_metric(amdsmi_processor_handle processor_handle, amdsmi_temperature_type_t sensor_type, amdsmi_temperature_metric_t metric, int64_t* temperature)"""
    @_overload
    @staticmethod
    def amdsmi_get_temp_metric(processor_handle: _t.VoidPointer | _t.Buffer, sensor_type: _t.Int, metric: _t.Int, temperature: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_threads_per_core(threads_per_core: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_threads_per_core(uint32_t* threads_per_core)"""
    @_overload
    @staticmethod
    def amdsmi_get_threads_per_core(threads_per_core: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_tray_info(node_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_tray_info_t] | _t.Items[_raw.struct_amdsmi_tray_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_tray_info(amdsmi_node_handle node_handle, amdsmi_tray_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_tray_info(node_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_tray_info_t_0], /) -> _struct_amdsmi_tray_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_ttm_info(info: _t.PointerTo[_raw.struct_amdsmi_ttm_info_t] | _t.Items[_raw.struct_amdsmi_ttm_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_ttm_info(amdsmi_ttm_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_ttm_info(info: _t.AnyOut[_struct_amdsmi_ttm_info_t_0], /) -> _struct_amdsmi_ttm_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_utilization_count(processor_handle: _t.VoidPointer | _t.Buffer, utilization_counters: _t.PointerTo[_raw.struct_amdsmi_utilization_counter_t] | _t.Items[_raw.struct_amdsmi_utilization_counter_t], count: _t.Int, timestamp: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_utilization_count(amdsmi_processor_handle processor_handle, amdsmi_utilization_counter_t* utilization_counters, uint32_t count, uint64_t* timestamp)"""
    @_overload
    @staticmethod
    def amdsmi_get_utilization_count(processor_handle: _t.VoidPointer | _t.Buffer, utilization_counters: _t.AnyOut[_struct_amdsmi_utilization_counter_t_0], count: _t.Int, timestamp: _t.AnyOut[_int_1], /) -> tuple[_struct_amdsmi_utilization_counter_t_0, _int_1]: ...
    @_overload
    @staticmethod
    def amdsmi_get_utilization_count(processor_handle: _t.VoidPointer | _t.Buffer, utilization_counters: _t.AnyOut[_struct_amdsmi_utilization_counter_t_0], count: _t.Int, timestamp: _t.IntPointer | _t.Items[_t.Int], /) -> _struct_amdsmi_utilization_counter_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_utilization_count(processor_handle: _t.VoidPointer | _t.Buffer, utilization_counters: _t.PointerTo[_raw.struct_amdsmi_utilization_counter_t] | _t.Items[_raw.struct_amdsmi_utilization_counter_t], count: _t.Int, timestamp: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_vcn_busy_percent(processor_handle: _t.VoidPointer | _t.Buffer, vcn_busy_percent: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_get_vcn_busy_percent(amdsmi_processor_handle processor_handle, uint32_t* vcn_busy_percent)"""
    @_overload
    @staticmethod
    def amdsmi_get_vcn_busy_percent(processor_handle: _t.VoidPointer | _t.Buffer, vcn_busy_percent: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_violation_status(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_violation_status_t] | _t.Items[_raw.struct_amdsmi_violation_status_t], /) -> int:
        """amdsmi_status_t amdsmi_get_violation_status(amdsmi_processor_handle processor_handle, amdsmi_violation_status_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_violation_status(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_violation_status_t_0], /) -> _struct_amdsmi_violation_status_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_xgmi_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_amdsmi_xgmi_info_t] | _t.Items[_raw.struct_amdsmi_xgmi_info_t], /) -> int:
        """amdsmi_status_t amdsmi_get_xgmi_info(amdsmi_processor_handle processor_handle, amdsmi_xgmi_info_t* info)"""
    @_overload
    @staticmethod
    def amdsmi_get_xgmi_info(processor_handle: _t.VoidPointer | _t.Buffer, info: _t.AnyOut[_struct_amdsmi_xgmi_info_t_0], /) -> _struct_amdsmi_xgmi_info_t_0: ...
    @_overload
    @staticmethod
    def amdsmi_get_xgmi_plpd(processor_handle: _t.VoidPointer | _t.Buffer, xgmi_plpd: _t.PointerTo[_raw.struct_amdsmi_dpm_policy_t] | _t.Items[_raw.struct_amdsmi_dpm_policy_t], /) -> int:
        """amdsmi_status_t amdsmi_get_xgmi_plpd(amdsmi_processor_handle processor_handle, amdsmi_dpm_policy_t* xgmi_plpd)"""
    @_overload
    @staticmethod
    def amdsmi_get_xgmi_plpd(processor_handle: _t.VoidPointer | _t.Buffer, xgmi_plpd: _t.AnyOut[_struct_amdsmi_dpm_policy_t_0], /) -> _struct_amdsmi_dpm_policy_t_0: ...
    amdsmi_gpu_block_t = _raw.amdsmi_gpu_block_t
    amdsmi_gpu_block_t__enumvalues: dict[int, str]
    amdsmi_gpu_cache_info_t = _raw.amdsmi_gpu_cache_info_t
    @_overload
    @staticmethod
    def amdsmi_gpu_control_counter(evt_handle: _t.Int, cmd: _t.Int, cmd_args: _t.VoidPointer | _t.Buffer, /) -> int:
        """amdsmi_status_t amdsmi_gpu_control_counter(amdsmi_event_handle_t evt_handle, amdsmi_counter_command_t cmd, void* cmd_args)"""
    @_overload
    @staticmethod
    def amdsmi_gpu_control_counter(evt_handle: _t.Int, cmd: _t.Int, cmd_args: _t.Out[_T_0], /) -> _T_0: ...
    @staticmethod
    def amdsmi_gpu_counter_group_supported(processor_handle: _t.VoidPointer | _t.Buffer, group: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_gpu_counter_group_supported(amdsmi_processor_handle processor_handle, amdsmi_event_group_t group)"""
    @_overload
    @staticmethod
    def amdsmi_gpu_create_counter(processor_handle: _t.VoidPointer | _t.Buffer, type: _t.Int, evnt_handle: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_gpu_create_counter(amdsmi_processor_handle processor_handle, amdsmi_event_type_t type, amdsmi_event_handle_t* evnt_handle)"""
    @_overload
    @staticmethod
    def amdsmi_gpu_create_counter(processor_handle: _t.VoidPointer | _t.Buffer, type: _t.Int, evnt_handle: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def amdsmi_gpu_destroy_counter(evnt_handle: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_gpu_destroy_counter(amdsmi_event_handle_t evnt_handle)"""
    @staticmethod
    def amdsmi_gpu_driver_reload() -> int:
        """amdsmi_status_t amdsmi_gpu_driver_reload(void)

        Added after ROCm 6.4.4; present in ROCm 7.0.2."""
    amdsmi_gpu_metrics_t = _raw.amdsmi_gpu_metrics_t
    amdsmi_gpu_ras_policy_info_t = _raw.amdsmi_gpu_ras_policy_info_t
    amdsmi_gpu_ras_policy_v4_0_t = _raw.amdsmi_gpu_ras_policy_v4_0_t
    @_overload
    @staticmethod
    def amdsmi_gpu_read_counter(evt_handle: _t.Int, value: _t.PointerTo[_raw.struct_amdsmi_counter_value_t] | _t.Items[_raw.struct_amdsmi_counter_value_t], /) -> int:
        """amdsmi_status_t amdsmi_gpu_read_counter(amdsmi_event_handle_t evt_handle, amdsmi_counter_value_t* value)"""
    @_overload
    @staticmethod
    def amdsmi_gpu_read_counter(evt_handle: _t.Int, value: _t.AnyOut[_struct_amdsmi_counter_value_t_0], /) -> _struct_amdsmi_counter_value_t_0: ...
    @staticmethod
    def amdsmi_gpu_validate_ras_eeprom(processor_handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """amdsmi_status_t amdsmi_gpu_validate_ras_eeprom(amdsmi_processor_handle processor_handle)"""
    amdsmi_gpu_xcp_metrics_t = _raw.amdsmi_gpu_xcp_metrics_t
    @_overload
    @staticmethod
    def amdsmi_gpu_xgmi_error_status(processor_handle: _t.VoidPointer | _t.Buffer, status: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_gpu_xgmi_error_status(amdsmi_processor_handle processor_handle, amdsmi_xgmi_status_t* status)"""
    @_overload
    @staticmethod
    def amdsmi_gpu_xgmi_error_status(processor_handle: _t.VoidPointer | _t.Buffer, status: _t.AnyOut[_int_0], /) -> _int_0: ...
    amdsmi_hsmp_driver_version_t = _raw.amdsmi_hsmp_driver_version_t
    amdsmi_hsmp_metrics_table_t = _raw.amdsmi_hsmp_metrics_table_t
    @staticmethod
    def amdsmi_init(init_flags: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_init(uint64_t init_flags)"""
    amdsmi_init_flags_t = _raw.amdsmi_init_flags_t
    amdsmi_init_flags_t__enumvalues: dict[int, str]
    @staticmethod
    def amdsmi_init_gpu_event_notification(processor_handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """amdsmi_status_t amdsmi_init_gpu_event_notification(amdsmi_processor_handle processor_handle)"""
    amdsmi_io_bw_encoding_t = _raw.amdsmi_io_bw_encoding_t
    amdsmi_io_bw_encoding_t__enumvalues: dict[int, str]
    amdsmi_io_link_type_t = _raw.amdsmi_io_link_type_t
    amdsmi_io_link_type_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def amdsmi_is_P2P_accessible(processor_handle_src: _t.VoidPointer | _t.Buffer, processor_handle_dst: _t.VoidPointer | _t.Buffer, accessible: _t.PointerTo[_c.c_bool] | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_is_P2P_accessible(amdsmi_processor_handle processor_handle_src, amdsmi_processor_handle processor_handle_dst, bool* accessible)"""
    @_overload
    @staticmethod
    def amdsmi_is_P2P_accessible(processor_handle_src: _t.VoidPointer | _t.Buffer, processor_handle_dst: _t.VoidPointer | _t.Buffer, accessible: _t.AnyOut[_bool_0], /) -> _bool_0: ...
    @_overload
    @staticmethod
    def amdsmi_is_gpu_power_management_enabled(processor_handle: _t.VoidPointer | _t.Buffer, enabled: _t.PointerTo[_c.c_bool] | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_is_gpu_power_management_enabled(amdsmi_processor_handle processor_handle, bool* enabled)"""
    @_overload
    @staticmethod
    def amdsmi_is_gpu_power_management_enabled(processor_handle: _t.VoidPointer | _t.Buffer, enabled: _t.AnyOut[_bool_0], /) -> _bool_0: ...
    amdsmi_kfd_info_t = _raw.amdsmi_kfd_info_t
    amdsmi_link_id_bw_type_t = _raw.amdsmi_link_id_bw_type_t
    amdsmi_link_metrics_t = _raw.amdsmi_link_metrics_t
    amdsmi_link_status_t = _raw.amdsmi_link_status_t
    amdsmi_link_status_t__enumvalues: dict[int, str]
    amdsmi_link_type_t = _raw.amdsmi_link_type_t
    amdsmi_link_type_t__enumvalues: dict[int, str]
    amdsmi_memory_page_status_t = _raw.amdsmi_memory_page_status_t
    amdsmi_memory_page_status_t__enumvalues: dict[int, str]
    amdsmi_memory_partition_config_t = _raw.amdsmi_memory_partition_config_t
    amdsmi_memory_partition_type_t = _raw.amdsmi_memory_partition_type_t
    amdsmi_memory_partition_type_t__enumvalues: dict[int, str]
    amdsmi_memory_type_t = _raw.amdsmi_memory_type_t
    amdsmi_memory_type_t__enumvalues: dict[int, str]
    amdsmi_mm_ip_t = _raw.amdsmi_mm_ip_t
    amdsmi_mm_ip_t__enumvalues: dict[int, str]
    amdsmi_name_value_t = _raw.amdsmi_name_value_t
    amdsmi_nic_asic_info_t = _raw.amdsmi_nic_asic_info_t
    amdsmi_nic_bus_info_t = _raw.amdsmi_nic_bus_info_t
    amdsmi_nic_driver_info_t = _raw.amdsmi_nic_driver_info_t
    amdsmi_nic_fw_entry_t = _raw.amdsmi_nic_fw_entry_t
    amdsmi_nic_fw_info_t = _raw.amdsmi_nic_fw_info_t
    amdsmi_nic_numa_info_t = _raw.amdsmi_nic_numa_info_t
    amdsmi_nic_port_info_t = _raw.amdsmi_nic_port_info_t
    amdsmi_nic_port_t = _raw.amdsmi_nic_port_t
    amdsmi_nic_rdma_dev_info_t = _raw.amdsmi_nic_rdma_dev_info_t
    amdsmi_nic_rdma_devices_info_t = _raw.amdsmi_nic_rdma_devices_info_t
    amdsmi_nic_rdma_port_info_t = _raw.amdsmi_nic_rdma_port_info_t
    amdsmi_nic_stat_t = _raw.amdsmi_nic_stat_t
    amdsmi_node_handle = _raw.amdsmi_node_handle
    amdsmi_npm_info_t = _raw.amdsmi_npm_info_t
    amdsmi_npm_status_t = _raw.amdsmi_npm_status_t
    amdsmi_npm_status_t__enumvalues: dict[int, str]
    amdsmi_nps_caps_t = _raw.amdsmi_nps_caps_t
    amdsmi_od_vddc_point_t = _raw.amdsmi_od_vddc_point_t
    amdsmi_od_volt_curve_t = _raw.amdsmi_od_volt_curve_t
    amdsmi_od_volt_freq_data_t = _raw.amdsmi_od_volt_freq_data_t
    amdsmi_p2p_capability_t = _raw.amdsmi_p2p_capability_t
    amdsmi_pcie_bandwidth_t = _raw.amdsmi_pcie_bandwidth_t
    amdsmi_pcie_info_t = _raw.amdsmi_pcie_info_t
    amdsmi_power_cap_info_t = _raw.amdsmi_power_cap_info_t
    amdsmi_power_cap_type_t = _raw.amdsmi_power_cap_type_t
    amdsmi_power_cap_type_t__enumvalues: dict[int, str]
    amdsmi_power_info_t = _raw.amdsmi_power_info_t
    amdsmi_power_profile_preset_masks_t = _raw.amdsmi_power_profile_preset_masks_t
    amdsmi_power_profile_preset_masks_t__enumvalues: dict[int, str]
    amdsmi_power_profile_status_t = _raw.amdsmi_power_profile_status_t
    amdsmi_power_type_t = _raw.amdsmi_power_type_t
    amdsmi_power_type_t__enumvalues: dict[int, str]
    amdsmi_proc_gpu_entry_t = _raw.amdsmi_proc_gpu_entry_t
    amdsmi_proc_info_by_pid_t = _raw.amdsmi_proc_info_by_pid_t
    amdsmi_proc_info_t = _raw.amdsmi_proc_info_t
    amdsmi_process_handle_t = _raw.amdsmi_process_handle_t
    amdsmi_process_info_t = _raw.amdsmi_process_info_t
    amdsmi_processor_handle = _raw.amdsmi_processor_handle
    amdsmi_processor_type_t = _raw.amdsmi_processor_type_t
    amdsmi_processor_type_t__enumvalues: dict[int, str]
    amdsmi_ptl_data_format_t = _raw.amdsmi_ptl_data_format_t
    amdsmi_ptl_data_format_t__enumvalues: dict[int, str]
    amdsmi_range_t = _raw.amdsmi_range_t
    amdsmi_ras_err_state_t = _raw.amdsmi_ras_err_state_t
    amdsmi_ras_err_state_t__enumvalues: dict[int, str]
    amdsmi_ras_feature_t = _raw.amdsmi_ras_feature_t
    amdsmi_reg_type_t = _raw.amdsmi_reg_type_t
    amdsmi_reg_type_t__enumvalues: dict[int, str]
    @staticmethod
    def amdsmi_reset_gpu(processor_handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """amdsmi_status_t amdsmi_reset_gpu(amdsmi_processor_handle processor_handle)"""
    @staticmethod
    def amdsmi_reset_gpu_compute_partition(arg0: _t.VoidPointer | _t.Buffer, /) -> int:
        """amdsmi_status_t amdsmi_reset_gpu_compute_partition(amdsmi_processor_handle arg0)

        Not in the headers of ROCm 6.3.0."""
    @staticmethod
    def amdsmi_reset_gpu_fan(processor_handle: _t.VoidPointer | _t.Buffer, sensor_ind: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_reset_gpu_fan(amdsmi_processor_handle processor_handle, uint32_t sensor_ind)"""
    @staticmethod
    def amdsmi_reset_gpu_memory_partition(arg0: _t.VoidPointer | _t.Buffer, /) -> int:
        """amdsmi_status_t amdsmi_reset_gpu_memory_partition(amdsmi_processor_handle arg0)

        Not in the headers of ROCm 6.3.0."""
    @staticmethod
    def amdsmi_reset_gpu_xgmi_error(processor_handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """amdsmi_status_t amdsmi_reset_gpu_xgmi_error(amdsmi_processor_handle processor_handle)"""
    @staticmethod
    def amdsmi_reset_ttm_pages_limit() -> int:
        """amdsmi_status_t amdsmi_reset_ttm_pages_limit(void)"""
    amdsmi_retired_page_record_t = _raw.amdsmi_retired_page_record_t
    @staticmethod
    def amdsmi_set_clk_freq(processor_handle: _t.VoidPointer | _t.Buffer, clk_type: _t.Int, freq_bitmask: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_clk_freq(amdsmi_processor_handle processor_handle, amdsmi_clk_type_t clk_type, uint64_t freq_bitmask)"""
    @staticmethod
    def amdsmi_set_cpu_cc6_enable(processor_handle: _t.VoidPointer | _t.Buffer, enable: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_cpu_cc6_enable(amdsmi_processor_handle processor_handle, uint8_t enable)"""
    @staticmethod
    def amdsmi_set_cpu_core_boostlimit(processor_handle: _t.VoidPointer | _t.Buffer, boostlimit: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_cpu_core_boostlimit(amdsmi_processor_handle processor_handle, uint32_t boostlimit)"""
    @staticmethod
    def amdsmi_set_cpu_core_floor_freq_limit(processor_handle: _t.VoidPointer | _t.Buffer, floor_freq: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_cpu_core_floor_freq_limit(amdsmi_processor_handle processor_handle, uint32_t floor_freq)"""
    @staticmethod
    def amdsmi_set_cpu_core_msr_floor_freq_limit(processor_handle: _t.VoidPointer | _t.Buffer, msr_floor_freq: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_cpu_core_msr_floor_freq_limit(amdsmi_processor_handle processor_handle, uint32_t msr_floor_freq)"""
    @staticmethod
    def amdsmi_set_cpu_df_pstate_range(processor_handle: _t.VoidPointer | _t.Buffer, min_pstate: _t.Int, max_pstate: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_cpu_df_pstate_range(amdsmi_processor_handle processor_handle, uint8_t min_pstate, uint8_t max_pstate)"""
    @_overload
    @staticmethod
    def amdsmi_set_cpu_dfc_ctrl(processor_handle: _t.VoidPointer | _t.Buffer, dfc_ctrl: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_set_cpu_dfc_ctrl(amdsmi_processor_handle processor_handle, uint8_t* dfc_ctrl)"""
    @_overload
    @staticmethod
    def amdsmi_set_cpu_dfc_ctrl(processor_handle: _t.VoidPointer | _t.Buffer, dfc_ctrl: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def amdsmi_set_cpu_dimm_sb_reg(processor_handle: _t.VoidPointer | _t.Buffer, dimm_addr: _t.Int, lid: _t.Int, reg_offset: _t.Int, reg_space: _t.Int, write_data: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_cpu_dimm_sb_reg(amdsmi_processor_handle processor_handle, uint32_t dimm_addr, uint32_t lid, uint32_t reg_offset, uint32_t reg_space, uint32_t write_data)"""
    @staticmethod
    def amdsmi_set_cpu_floor_freq_limit(processor_handle: _t.VoidPointer | _t.Buffer, floor_freq: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_cpu_floor_freq_limit(amdsmi_processor_handle processor_handle, uint32_t floor_freq)"""
    @staticmethod
    def amdsmi_set_cpu_gmi3_link_width_range(processor_handle: _t.VoidPointer | _t.Buffer, min_link_width: _t.Int, max_link_width: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_cpu_gmi3_link_width_range(amdsmi_processor_handle processor_handle, uint8_t min_link_width, uint8_t max_link_width)"""
    @staticmethod
    def amdsmi_set_cpu_msr_floor_freq_limit(processor_handle: _t.VoidPointer | _t.Buffer, msr_floor_freq: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_cpu_msr_floor_freq_limit(amdsmi_processor_handle processor_handle, uint32_t msr_floor_freq)"""
    @staticmethod
    def amdsmi_set_cpu_pc6_enable(processor_handle: _t.VoidPointer | _t.Buffer, enable: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_cpu_pc6_enable(amdsmi_processor_handle processor_handle, uint8_t enable)"""
    @_overload
    @staticmethod
    def amdsmi_set_cpu_pcie_link_rate(processor_handle: _t.VoidPointer | _t.Buffer, rate_ctrl: _t.Int, prev_mode: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_set_cpu_pcie_link_rate(amdsmi_processor_handle processor_handle, uint8_t rate_ctrl, uint8_t* prev_mode)"""
    @_overload
    @staticmethod
    def amdsmi_set_cpu_pcie_link_rate(processor_handle: _t.VoidPointer | _t.Buffer, rate_ctrl: _t.Int, prev_mode: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_set_cpu_pwr_efficiency_mode(processor_handle: _t.VoidPointer | _t.Buffer, power_efficiency_mode: _t.Int, utilization: _t.IntPointer | _t.Items[_t.Int], ppt_limit: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_set_cpu_pwr_efficiency_mode(amdsmi_processor_handle processor_handle, uint8_t power_efficiency_mode, uint32_t* utilization, uint32_t* ppt_limit)"""
    @_overload
    @staticmethod
    def amdsmi_set_cpu_pwr_efficiency_mode(processor_handle: _t.VoidPointer | _t.Buffer, power_efficiency_mode: _t.Int, utilization: _t.AnyOut[_int_0], ppt_limit: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def amdsmi_set_cpu_pwr_efficiency_mode(processor_handle: _t.VoidPointer | _t.Buffer, power_efficiency_mode: _t.Int, utilization: _t.AnyOut[_int_0], ppt_limit: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_set_cpu_pwr_efficiency_mode(processor_handle: _t.VoidPointer | _t.Buffer, power_efficiency_mode: _t.Int, utilization: _t.IntPointer | _t.Items[_t.Int], ppt_limit: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_set_cpu_rail_isofreq_policy(processor_handle: _t.VoidPointer | _t.Buffer, rail_isofreq_policy: _t.PointerTo[_c.c_bool] | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_set_cpu_rail_isofreq_policy(amdsmi_processor_handle processor_handle, bool* rail_isofreq_policy)"""
    @_overload
    @staticmethod
    def amdsmi_set_cpu_rail_isofreq_policy(processor_handle: _t.VoidPointer | _t.Buffer, rail_isofreq_policy: _t.AnyOut[_bool_0], /) -> _bool_0: ...
    @staticmethod
    def amdsmi_set_cpu_sdps_limit(processor_handle: _t.VoidPointer | _t.Buffer, sdps_limit: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_cpu_sdps_limit(amdsmi_processor_handle processor_handle, uint32_t sdps_limit)"""
    @staticmethod
    def amdsmi_set_cpu_socket_boostlimit(processor_handle: _t.VoidPointer | _t.Buffer, boostlimit: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_cpu_socket_boostlimit(amdsmi_processor_handle processor_handle, uint32_t boostlimit)"""
    @staticmethod
    def amdsmi_set_cpu_socket_lclk_dpm_level(processor_handle: _t.VoidPointer | _t.Buffer, nbio_id: _t.Int, min: _t.Int, max: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_cpu_socket_lclk_dpm_level(amdsmi_processor_handle processor_handle, uint8_t nbio_id, uint8_t min, uint8_t max)"""
    @staticmethod
    def amdsmi_set_cpu_socket_power_cap(processor_handle: _t.VoidPointer | _t.Buffer, pcap: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_cpu_socket_power_cap(amdsmi_processor_handle processor_handle, uint32_t pcap)"""
    @staticmethod
    def amdsmi_set_cpu_xgmi_pstate_range(processor_handle: _t.VoidPointer | _t.Buffer, min_pstate: _t.Int, max_pstate: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_cpu_xgmi_pstate_range(amdsmi_processor_handle processor_handle, uint8_t min_pstate, uint8_t max_pstate)"""
    @staticmethod
    def amdsmi_set_cpu_xgmi_width(processor_handle: _t.VoidPointer | _t.Buffer, min: _t.Int, max: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_cpu_xgmi_width(amdsmi_processor_handle processor_handle, uint8_t min, uint8_t max)"""
    @staticmethod
    def amdsmi_set_gpu_accelerator_partition_mem_alloc_mode(processor_handle: _t.VoidPointer | _t.Buffer, mode: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_gpu_accelerator_partition_mem_alloc_mode(amdsmi_processor_handle processor_handle, amdsmi_accelerator_partition_mem_alloc_mode_t mode)"""
    @staticmethod
    def amdsmi_set_gpu_accelerator_partition_profile(processor_handle: _t.VoidPointer | _t.Buffer, profile_index: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_gpu_accelerator_partition_profile(amdsmi_processor_handle processor_handle, uint32_t profile_index)"""
    @staticmethod
    def amdsmi_set_gpu_clk_limit(processor_handle: _t.VoidPointer | _t.Buffer, clk_type: _t.Int, limit_type: _t.Int, clk_value: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_gpu_clk_limit(amdsmi_processor_handle processor_handle, amdsmi_clk_type_t clk_type, amdsmi_clk_limit_type_t limit_type, uint64_t clk_value)"""
    @staticmethod
    def amdsmi_set_gpu_clk_range(arg0: _t.VoidPointer | _t.Buffer, arg1: _t.Int, arg2: _t.Int, arg3: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_gpu_clk_range(amdsmi_processor_handle arg0, uint64_t arg1, uint64_t arg2, amdsmi_clk_type_t arg3)"""
    @staticmethod
    def amdsmi_set_gpu_compute_partition(processor_handle: _t.VoidPointer | _t.Buffer, compute_partition: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_gpu_compute_partition(amdsmi_processor_handle processor_handle, amdsmi_compute_partition_type_t compute_partition)"""
    @staticmethod
    def amdsmi_set_gpu_compute_partition_mem_alloc_mode(processor_handle: _t.VoidPointer | _t.Buffer, mode: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_gpu_compute_partition_mem_alloc_mode(amdsmi_processor_handle processor_handle, amdsmi_compute_partition_mem_alloc_mode_t mode)"""
    @staticmethod
    def amdsmi_set_gpu_event_notification_mask(processor_handle: _t.VoidPointer | _t.Buffer, mask: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_gpu_event_notification_mask(amdsmi_processor_handle processor_handle, uint64_t mask)"""
    @staticmethod
    def amdsmi_set_gpu_fan_speed(processor_handle: _t.VoidPointer | _t.Buffer, sensor_ind: _t.Int, speed: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_gpu_fan_speed(amdsmi_processor_handle processor_handle, uint32_t sensor_ind, uint64_t speed)"""
    @staticmethod
    def amdsmi_set_gpu_memory_partition(processor_handle: _t.VoidPointer | _t.Buffer, memory_partition: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_gpu_memory_partition(amdsmi_processor_handle processor_handle, amdsmi_memory_partition_type_t memory_partition)"""
    @staticmethod
    def amdsmi_set_gpu_memory_partition_mode(processor_handle: _t.VoidPointer | _t.Buffer, mode: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_gpu_memory_partition_mode(amdsmi_processor_handle processor_handle, amdsmi_memory_partition_type_t mode)"""
    @staticmethod
    def amdsmi_set_gpu_od_clk_info(processor_handle: _t.VoidPointer | _t.Buffer, level: _t.Int, clkvalue: _t.Int, clkType: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_gpu_od_clk_info(amdsmi_processor_handle processor_handle, amdsmi_freq_ind_t level, uint64_t clkvalue, amdsmi_clk_type_t clkType)"""
    @staticmethod
    def amdsmi_set_gpu_od_volt_info(processor_handle: _t.VoidPointer | _t.Buffer, vpoint: _t.Int, clkvalue: _t.Int, voltvalue: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_gpu_od_volt_info(amdsmi_processor_handle processor_handle, uint32_t vpoint, uint64_t clkvalue, uint64_t voltvalue)"""
    @staticmethod
    def amdsmi_set_gpu_overdrive_level(processor_handle: _t.VoidPointer | _t.Buffer, od: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_gpu_overdrive_level(amdsmi_processor_handle processor_handle, uint32_t od)"""
    @staticmethod
    def amdsmi_set_gpu_pci_bandwidth(processor_handle: _t.VoidPointer | _t.Buffer, bw_bitmask: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_gpu_pci_bandwidth(amdsmi_processor_handle processor_handle, uint64_t bw_bitmask)"""
    @staticmethod
    def amdsmi_set_gpu_perf_determinism_mode(processor_handle: _t.VoidPointer | _t.Buffer, clkvalue: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_gpu_perf_determinism_mode(amdsmi_processor_handle processor_handle, uint64_t clkvalue)"""
    @staticmethod
    def amdsmi_set_gpu_perf_level(processor_handle: _t.VoidPointer | _t.Buffer, perf_lvl: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_gpu_perf_level(amdsmi_processor_handle processor_handle, amdsmi_dev_perf_level_t perf_lvl)"""
    @staticmethod
    def amdsmi_set_gpu_power_profile(processor_handle: _t.VoidPointer | _t.Buffer, reserved: _t.Int, profile: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_gpu_power_profile(amdsmi_processor_handle processor_handle, uint32_t reserved, amdsmi_power_profile_preset_masks_t profile)"""
    @staticmethod
    def amdsmi_set_gpu_process_isolation(processor_handle: _t.VoidPointer | _t.Buffer, pisolate: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_gpu_process_isolation(amdsmi_processor_handle processor_handle, uint32_t pisolate)"""
    @staticmethod
    def amdsmi_set_gpu_ptl_formats(processor_handle: _t.VoidPointer | _t.Buffer, data_format1: _t.Int, data_format2: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_gpu_ptl_formats(amdsmi_processor_handle processor_handle, amdsmi_ptl_data_format_t data_format1, amdsmi_ptl_data_format_t data_format2)"""
    @staticmethod
    def amdsmi_set_gpu_ptl_state(processor_handle: _t.VoidPointer | _t.Buffer, enable: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_gpu_ptl_state(amdsmi_processor_handle processor_handle, bool enable)"""
    @staticmethod
    def amdsmi_set_gpu_uma_carveout(processor_handle: _t.VoidPointer | _t.Buffer, option_index: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_gpu_uma_carveout(amdsmi_processor_handle processor_handle, uint32_t option_index)"""
    @staticmethod
    def amdsmi_set_power_cap(processor_handle: _t.VoidPointer | _t.Buffer, sensor_ind: _t.Int, cap: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_power_cap(amdsmi_processor_handle processor_handle, uint32_t sensor_ind, uint64_t cap)"""
    @staticmethod
    def amdsmi_set_soc_pstate(processor_handle: _t.VoidPointer | _t.Buffer, policy_id: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_soc_pstate(amdsmi_processor_handle processor_handle, uint32_t policy_id)"""
    @staticmethod
    def amdsmi_set_ttm_pages_limit(pages: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_ttm_pages_limit(uint64_t pages)"""
    @staticmethod
    def amdsmi_set_xgmi_plpd(processor_handle: _t.VoidPointer | _t.Buffer, policy_id: _t.Int, /) -> int:
        """amdsmi_status_t amdsmi_set_xgmi_plpd(amdsmi_processor_handle processor_handle, uint32_t policy_id)"""
    @staticmethod
    def amdsmi_shut_down() -> int:
        """amdsmi_status_t amdsmi_shut_down(void)"""
    amdsmi_smu_fw_version_t = _raw.amdsmi_smu_fw_version_t
    amdsmi_sock_info_t = _raw.amdsmi_sock_info_t
    amdsmi_socket_handle = _raw.amdsmi_socket_handle
    @_overload
    @staticmethod
    def amdsmi_status_code_to_string(status: _t.Int, status_string: _t.Strings, /) -> int:
        """amdsmi_status_t amdsmi_status_code_to_string(amdsmi_status_t status, const char** status_string)"""
    @_overload
    @staticmethod
    def amdsmi_status_code_to_string(status: _t.Int, status_string: _t.AnyOut[_str_None_0], /) -> _str_None_0: ...
    amdsmi_status_t = _raw.amdsmi_status_t
    amdsmi_status_t__enumvalues: dict[int, str]
    @staticmethod
    def amdsmi_stop_gpu_event_notification(processor_handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """amdsmi_status_t amdsmi_stop_gpu_event_notification(amdsmi_processor_handle processor_handle)"""
    amdsmi_temp_range_refresh_rate_t = _raw.amdsmi_temp_range_refresh_rate_t
    amdsmi_temperature_metric_t = _raw.amdsmi_temperature_metric_t
    amdsmi_temperature_metric_t__enumvalues: dict[int, str]
    amdsmi_temperature_type_t = _raw.amdsmi_temperature_type_t
    amdsmi_temperature_type_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def amdsmi_topo_get_link_type(processor_handle_src: _t.VoidPointer | _t.Buffer, processor_handle_dst: _t.VoidPointer | _t.Buffer, hops: _t.IntPointer | _t.Items[_t.Int], type: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_topo_get_link_type(amdsmi_processor_handle processor_handle_src, amdsmi_processor_handle processor_handle_dst, uint64_t* hops, amdsmi_link_type_t* type)"""
    @_overload
    @staticmethod
    def amdsmi_topo_get_link_type(processor_handle_src: _t.VoidPointer | _t.Buffer, processor_handle_dst: _t.VoidPointer | _t.Buffer, hops: _t.AnyOut[_int_0], type: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def amdsmi_topo_get_link_type(processor_handle_src: _t.VoidPointer | _t.Buffer, processor_handle_dst: _t.VoidPointer | _t.Buffer, hops: _t.AnyOut[_int_0], type: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_topo_get_link_type(processor_handle_src: _t.VoidPointer | _t.Buffer, processor_handle_dst: _t.VoidPointer | _t.Buffer, hops: _t.IntPointer | _t.Items[_t.Int], type: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_topo_get_link_weight(processor_handle_src: _t.VoidPointer | _t.Buffer, processor_handle_dst: _t.VoidPointer | _t.Buffer, weight: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_topo_get_link_weight(amdsmi_processor_handle processor_handle_src, amdsmi_processor_handle processor_handle_dst, uint64_t* weight)"""
    @_overload
    @staticmethod
    def amdsmi_topo_get_link_weight(processor_handle_src: _t.VoidPointer | _t.Buffer, processor_handle_dst: _t.VoidPointer | _t.Buffer, weight: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_topo_get_numa_node_number(processor_handle: _t.VoidPointer | _t.Buffer, numa_node: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """amdsmi_status_t amdsmi_topo_get_numa_node_number(amdsmi_processor_handle processor_handle, uint32_t* numa_node)"""
    @_overload
    @staticmethod
    def amdsmi_topo_get_numa_node_number(processor_handle: _t.VoidPointer | _t.Buffer, numa_node: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_topo_get_p2p_status(processor_handle_src: _t.VoidPointer | _t.Buffer, processor_handle_dst: _t.VoidPointer | _t.Buffer, type: _t.IntPointer | _t.Items[_t.Int], cap: _t.PointerTo[_raw.struct_amdsmi_p2p_capability_t] | _t.Items[_raw.struct_amdsmi_p2p_capability_t], /) -> int:
        """amdsmi_status_t amdsmi_topo_get_p2p_status(amdsmi_processor_handle processor_handle_src, amdsmi_processor_handle processor_handle_dst, amdsmi_link_type_t* type, amdsmi_p2p_capability_t* cap)"""
    @_overload
    @staticmethod
    def amdsmi_topo_get_p2p_status(processor_handle_src: _t.VoidPointer | _t.Buffer, processor_handle_dst: _t.VoidPointer | _t.Buffer, type: _t.AnyOut[_int_0], cap: _t.AnyOut[_struct_amdsmi_p2p_capability_t_1], /) -> tuple[_int_0, _struct_amdsmi_p2p_capability_t_1]: ...
    @_overload
    @staticmethod
    def amdsmi_topo_get_p2p_status(processor_handle_src: _t.VoidPointer | _t.Buffer, processor_handle_dst: _t.VoidPointer | _t.Buffer, type: _t.AnyOut[_int_0], cap: _t.PointerTo[_raw.struct_amdsmi_p2p_capability_t] | _t.Items[_raw.struct_amdsmi_p2p_capability_t], /) -> _int_0: ...
    @_overload
    @staticmethod
    def amdsmi_topo_get_p2p_status(processor_handle_src: _t.VoidPointer | _t.Buffer, processor_handle_dst: _t.VoidPointer | _t.Buffer, type: _t.IntPointer | _t.Items[_t.Int], cap: _t.AnyOut[_struct_amdsmi_p2p_capability_t_0], /) -> _struct_amdsmi_p2p_capability_t_0: ...
    amdsmi_topology_nearest_t = _raw.amdsmi_topology_nearest_t
    amdsmi_tray_info_t = _raw.amdsmi_tray_info_t
    amdsmi_ttm_info_t = _raw.amdsmi_ttm_info_t
    amdsmi_uma_carveout_info_t = _raw.amdsmi_uma_carveout_info_t
    amdsmi_uma_carveout_option_t = _raw.amdsmi_uma_carveout_option_t
    amdsmi_utilization_counter_t = _raw.amdsmi_utilization_counter_t
    amdsmi_utilization_counter_type_t = _raw.amdsmi_utilization_counter_type_t
    amdsmi_utilization_counter_type_t__enumvalues: dict[int, str]
    amdsmi_vbios_info_t = _raw.amdsmi_vbios_info_t
    amdsmi_version_t = _raw.amdsmi_version_t
    amdsmi_violation_status_t = _raw.amdsmi_violation_status_t
    amdsmi_virtualization_mode_t = _raw.amdsmi_virtualization_mode_t
    amdsmi_virtualization_mode_t__enumvalues: dict[int, str]
    amdsmi_voltage_metric_t = _raw.amdsmi_voltage_metric_t
    amdsmi_voltage_metric_t__enumvalues: dict[int, str]
    amdsmi_voltage_type_t = _raw.amdsmi_voltage_type_t
    amdsmi_voltage_type_t__enumvalues: dict[int, str]
    amdsmi_vram_info_t = _raw.amdsmi_vram_info_t
    amdsmi_vram_type_t = _raw.amdsmi_vram_type_t
    amdsmi_vram_type_t__enumvalues: dict[int, str]
    amdsmi_vram_usage_t = _raw.amdsmi_vram_usage_t
    amdsmi_vram_vendor_type_t = _raw.amdsmi_vram_vendor_type_t
    amdsmi_vram_vendor_type_t__enumvalues: dict[int, str]
    amdsmi_xgmi_info_t = _raw.amdsmi_xgmi_info_t
    amdsmi_xgmi_link_status_t = _raw.amdsmi_xgmi_link_status_t
    amdsmi_xgmi_link_status_type_t = _raw.amdsmi_xgmi_link_status_type_t
    amdsmi_xgmi_link_status_type_t__enumvalues: dict[int, str]
    amdsmi_xgmi_status_t = _raw.amdsmi_xgmi_status_t
    amdsmi_xgmi_status_t__enumvalues: dict[int, str]
    c_int128 = _raw.c_int128
    int32_t = _raw.int32_t
    int64_t = _raw.int64_t
    processor_type_t = _raw.processor_type_t
    processor_type_t__enumvalues: dict[int, str]
    size_t = _raw.size_t
    struct__links = _raw.struct__links
    struct_amd_metrics_table_header_t = _raw.struct_amd_metrics_table_header_t
    struct_amdsmi_accelerator_partition_profile_config_t = _raw.struct_amdsmi_accelerator_partition_profile_config_t
    struct_amdsmi_accelerator_partition_profile_t = _raw.struct_amdsmi_accelerator_partition_profile_t
    struct_amdsmi_accelerator_partition_resource_profile_t = _raw.struct_amdsmi_accelerator_partition_resource_profile_t
    struct_amdsmi_apu_metrics_t = _raw.struct_amdsmi_apu_metrics_t
    struct_amdsmi_asic_info_t = _raw.struct_amdsmi_asic_info_t
    struct_amdsmi_bdf_t_0 = _raw.struct_amdsmi_bdf_t_0
    struct_amdsmi_bdf_t_1 = _raw.struct_amdsmi_bdf_t_1
    struct_amdsmi_board_info_t = _raw.struct_amdsmi_board_info_t
    struct_amdsmi_clk_info_t = _raw.struct_amdsmi_clk_info_t
    struct_amdsmi_counter_value_t = _raw.struct_amdsmi_counter_value_t
    struct_amdsmi_cper_guid_t = _raw.struct_amdsmi_cper_guid_t
    struct_amdsmi_cper_hdr_t = _raw.struct_amdsmi_cper_hdr_t
    struct_amdsmi_cper_timestamp_t = _raw.struct_amdsmi_cper_timestamp_t
    struct_amdsmi_cpu_info_t = _raw.struct_amdsmi_cpu_info_t
    struct_amdsmi_cpu_util_t = _raw.struct_amdsmi_cpu_util_t
    struct_amdsmi_ddr_bw_metrics_t = _raw.struct_amdsmi_ddr_bw_metrics_t
    struct_amdsmi_dimm_power_t = _raw.struct_amdsmi_dimm_power_t
    struct_amdsmi_dimm_thermal_t = _raw.struct_amdsmi_dimm_thermal_t
    struct_amdsmi_dpm_level_t = _raw.struct_amdsmi_dpm_level_t
    struct_amdsmi_dpm_policy_entry_t = _raw.struct_amdsmi_dpm_policy_entry_t
    struct_amdsmi_dpm_policy_t = _raw.struct_amdsmi_dpm_policy_t
    struct_amdsmi_driver_info_t = _raw.struct_amdsmi_driver_info_t
    struct_amdsmi_engine_usage_t = _raw.struct_amdsmi_engine_usage_t
    struct_amdsmi_enumeration_info_t = _raw.struct_amdsmi_enumeration_info_t
    struct_amdsmi_error_count_t = _raw.struct_amdsmi_error_count_t
    struct_amdsmi_evt_notification_data_t = _raw.struct_amdsmi_evt_notification_data_t
    struct_amdsmi_fabric_info_t = _raw.struct_amdsmi_fabric_info_t
    struct_amdsmi_fabric_info_v1_t = _raw.struct_amdsmi_fabric_info_v1_t
    struct_amdsmi_fabric_label_t = _raw.struct_amdsmi_fabric_label_t
    struct_amdsmi_fabric_telemetry_dataset_t = _raw.struct_amdsmi_fabric_telemetry_dataset_t
    struct_amdsmi_fabric_telemetry_instance_t = _raw.struct_amdsmi_fabric_telemetry_instance_t
    struct_amdsmi_fabric_telemetry_item_t = _raw.struct_amdsmi_fabric_telemetry_item_t
    struct_amdsmi_fabric_telemetry_t = _raw.struct_amdsmi_fabric_telemetry_t
    struct_amdsmi_freq_volt_region_t = _raw.struct_amdsmi_freq_volt_region_t
    struct_amdsmi_frequencies_t = _raw.struct_amdsmi_frequencies_t
    struct_amdsmi_frequency_range_t = _raw.struct_amdsmi_frequency_range_t
    struct_amdsmi_fw_info_t = _raw.struct_amdsmi_fw_info_t
    struct_amdsmi_gpu_cache_info_t = _raw.struct_amdsmi_gpu_cache_info_t
    struct_amdsmi_gpu_metrics_t = _raw.struct_amdsmi_gpu_metrics_t
    struct_amdsmi_gpu_ras_policy_info_t = _raw.struct_amdsmi_gpu_ras_policy_info_t
    struct_amdsmi_gpu_ras_policy_v4_0_t = _raw.struct_amdsmi_gpu_ras_policy_v4_0_t
    struct_amdsmi_gpu_xcp_metrics_t = _raw.struct_amdsmi_gpu_xcp_metrics_t
    struct_amdsmi_hsmp_driver_version_t = _raw.struct_amdsmi_hsmp_driver_version_t
    struct_amdsmi_hsmp_metrics_table_t = _raw.struct_amdsmi_hsmp_metrics_table_t
    struct_amdsmi_kfd_info_t = _raw.struct_amdsmi_kfd_info_t
    struct_amdsmi_link_id_bw_type_t = _raw.struct_amdsmi_link_id_bw_type_t
    struct_amdsmi_link_metrics_t = _raw.struct_amdsmi_link_metrics_t
    struct_amdsmi_memory_partition_config_t = _raw.struct_amdsmi_memory_partition_config_t
    struct_amdsmi_name_value_t = _raw.struct_amdsmi_name_value_t
    struct_amdsmi_nic_asic_info_t = _raw.struct_amdsmi_nic_asic_info_t
    struct_amdsmi_nic_bus_info_t = _raw.struct_amdsmi_nic_bus_info_t
    struct_amdsmi_nic_driver_info_t = _raw.struct_amdsmi_nic_driver_info_t
    struct_amdsmi_nic_fw_entry_t = _raw.struct_amdsmi_nic_fw_entry_t
    struct_amdsmi_nic_fw_info_t = _raw.struct_amdsmi_nic_fw_info_t
    struct_amdsmi_nic_numa_info_t = _raw.struct_amdsmi_nic_numa_info_t
    struct_amdsmi_nic_port_info_t = _raw.struct_amdsmi_nic_port_info_t
    struct_amdsmi_nic_port_t = _raw.struct_amdsmi_nic_port_t
    struct_amdsmi_nic_rdma_dev_info_t = _raw.struct_amdsmi_nic_rdma_dev_info_t
    struct_amdsmi_nic_rdma_devices_info_t = _raw.struct_amdsmi_nic_rdma_devices_info_t
    struct_amdsmi_nic_rdma_port_info_t = _raw.struct_amdsmi_nic_rdma_port_info_t
    struct_amdsmi_nic_stat_t = _raw.struct_amdsmi_nic_stat_t
    struct_amdsmi_npm_info_t = _raw.struct_amdsmi_npm_info_t
    struct_amdsmi_od_vddc_point_t = _raw.struct_amdsmi_od_vddc_point_t
    struct_amdsmi_od_volt_curve_t = _raw.struct_amdsmi_od_volt_curve_t
    struct_amdsmi_od_volt_freq_data_t = _raw.struct_amdsmi_od_volt_freq_data_t
    struct_amdsmi_p2p_capability_t = _raw.struct_amdsmi_p2p_capability_t
    struct_amdsmi_pcie_bandwidth_t = _raw.struct_amdsmi_pcie_bandwidth_t
    struct_amdsmi_pcie_info_t = _raw.struct_amdsmi_pcie_info_t
    struct_amdsmi_power_cap_info_t = _raw.struct_amdsmi_power_cap_info_t
    struct_amdsmi_power_info_t = _raw.struct_amdsmi_power_info_t
    struct_amdsmi_power_profile_status_t = _raw.struct_amdsmi_power_profile_status_t
    struct_amdsmi_proc_gpu_entry_t = _raw.struct_amdsmi_proc_gpu_entry_t
    struct_amdsmi_proc_gpu_entry_t_engine_usage = _raw.struct_amdsmi_proc_gpu_entry_t_engine_usage
    struct_amdsmi_proc_gpu_entry_t_memory_usage = _raw.struct_amdsmi_proc_gpu_entry_t_memory_usage
    struct_amdsmi_proc_info_by_pid_t = _raw.struct_amdsmi_proc_info_by_pid_t
    struct_amdsmi_proc_info_t = _raw.struct_amdsmi_proc_info_t
    struct_amdsmi_process_info_t = _raw.struct_amdsmi_process_info_t
    struct_amdsmi_range_t = _raw.struct_amdsmi_range_t
    struct_amdsmi_ras_feature_t = _raw.struct_amdsmi_ras_feature_t
    struct_amdsmi_retired_page_record_t = _raw.struct_amdsmi_retired_page_record_t
    struct_amdsmi_smu_fw_version_t = _raw.struct_amdsmi_smu_fw_version_t
    struct_amdsmi_sock_info_t = _raw.struct_amdsmi_sock_info_t
    struct_amdsmi_temp_range_refresh_rate_t = _raw.struct_amdsmi_temp_range_refresh_rate_t
    struct_amdsmi_topology_nearest_t = _raw.struct_amdsmi_topology_nearest_t
    struct_amdsmi_tray_info_t = _raw.struct_amdsmi_tray_info_t
    struct_amdsmi_ttm_info_t = _raw.struct_amdsmi_ttm_info_t
    struct_amdsmi_uma_carveout_info_t = _raw.struct_amdsmi_uma_carveout_info_t
    struct_amdsmi_uma_carveout_option_t = _raw.struct_amdsmi_uma_carveout_option_t
    struct_amdsmi_utilization_counter_t = _raw.struct_amdsmi_utilization_counter_t
    struct_amdsmi_vbios_info_t = _raw.struct_amdsmi_vbios_info_t
    struct_amdsmi_version_t = _raw.struct_amdsmi_version_t
    struct_amdsmi_violation_status_t = _raw.struct_amdsmi_violation_status_t
    struct_amdsmi_vram_info_t = _raw.struct_amdsmi_vram_info_t
    struct_amdsmi_vram_usage_t = _raw.struct_amdsmi_vram_usage_t
    struct_amdsmi_xgmi_info_t = _raw.struct_amdsmi_xgmi_info_t
    struct_amdsmi_xgmi_link_status_t = _raw.struct_amdsmi_xgmi_link_status_t
    struct_bdf_ = _raw.struct_bdf_
    struct_cache_ = _raw.struct_cache_
    struct_engine_usage_ = _raw.struct_engine_usage_
    struct_fw_info_list_ = _raw.struct_fw_info_list_
    struct_memory_usage_ = _raw.struct_memory_usage_
    struct_nps_flags_ = _raw.struct_nps_flags_
    struct_numa_range_ = _raw.struct_numa_range_
    struct_pcie_metric_ = _raw.struct_pcie_metric_
    struct_pcie_static_ = _raw.struct_pcie_static_
    struct_ras_info_ = _raw.struct_ras_info_
    struct_timespec = _raw.struct_timespec
    struct_valid_bits_ = _raw.struct_valid_bits_
    uint16_t = _raw.uint16_t
    uint32_t = _raw.uint32_t
    uint64_t = _raw.uint64_t
    uint8_t = _raw.uint8_t
    uintptr_t = _raw.uintptr_t
    union_amdsmi_bdf_t = _raw.union_amdsmi_bdf_t
    union_amdsmi_cper_valid_bits_t = _raw.union_amdsmi_cper_valid_bits_t
    union_amdsmi_nps_caps_t = _raw.union_amdsmi_nps_caps_t
    union_fabric_info_ = _raw.union_fabric_info_
    union_policy_data_ = _raw.union_policy_data_

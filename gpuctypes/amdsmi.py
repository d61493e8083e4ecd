"""AMD SMI, which reads and sets a GPU's state.

Covers ROCm 6.2.4, ROCm 6.3.0, ROCm 6.3.3, ROCm 6.4.0, ROCm 6.4.1, ROCm 6.4.4, ROCm 7.0.2, ROCm 10.1.
Written by generate.sh: do not edit.
"""
# fmt: off
# ruff: noqa: E501, I001, RUF100

from . import _attach

AGG_BW0 = 1
AMDSMI_ACCELERATOR_DECODER = 2
AMDSMI_ACCELERATOR_DMA = 3
AMDSMI_ACCELERATOR_ENCODER = 1
AMDSMI_ACCELERATOR_JPEG = 4
AMDSMI_ACCELERATOR_MAX = 5
AMDSMI_ACCELERATOR_PARTITION_CPX = 5
AMDSMI_ACCELERATOR_PARTITION_DPX = 2
AMDSMI_ACCELERATOR_PARTITION_INVALID = 0
AMDSMI_ACCELERATOR_PARTITION_MAX = 6
AMDSMI_ACCELERATOR_PARTITION_MEM_ALLOC_ALL = 2
AMDSMI_ACCELERATOR_PARTITION_MEM_ALLOC_CAPPING = 1
AMDSMI_ACCELERATOR_PARTITION_MEM_ALLOC_INVALID = 0
AMDSMI_ACCELERATOR_PARTITION_QPX = 4
AMDSMI_ACCELERATOR_PARTITION_SPX = 1
AMDSMI_ACCELERATOR_PARTITION_TPX = 3
AMDSMI_ACCELERATOR_XCC = 0
AMDSMI_AFFINITY_SCOPE_NODE = 0
AMDSMI_AFFINITY_SCOPE_SOCKET = 1
AMDSMI_AGG_BW0 = 1
AMDSMI_APU_MAX_CORES = 16
AMDSMI_APU_MAX_IPU = 8
AMDSMI_APU_MAX_L3 = 2
AMDSMI_APU_V24_CORES = 8
AMDSMI_AVERAGE_POWER = 0
AMDSMI_CACHE_PROPERTY_CPU_CACHE = 8
AMDSMI_CACHE_PROPERTY_DATA_CACHE = 2
AMDSMI_CACHE_PROPERTY_ENABLED = 1
AMDSMI_CACHE_PROPERTY_INST_CACHE = 4
AMDSMI_CACHE_PROPERTY_SIMD_CACHE = 16
AMDSMI_CARD_FORM_FACTOR_CEM = 2
AMDSMI_CARD_FORM_FACTOR_OAM = 1
AMDSMI_CARD_FORM_FACTOR_PCIE = 0
AMDSMI_CARD_FORM_FACTOR_UNKNOWN = 3
AMDSMI_CLK_LIMIT_MAX = 1
AMDSMI_CLK_LIMIT_MIN = 0
AMDSMI_CLK_TYPE_DCEF = 2
AMDSMI_CLK_TYPE_DCLK0 = 8
AMDSMI_CLK_TYPE_DCLK1 = 9
AMDSMI_CLK_TYPE_DF = 1
AMDSMI_CLK_TYPE_FIRST = 0
AMDSMI_CLK_TYPE_GFX = 0
AMDSMI_CLK_TYPE_MEM = 4
AMDSMI_CLK_TYPE_PCIE = 5
AMDSMI_CLK_TYPE_SOC = 3
AMDSMI_CLK_TYPE_SYS = 0
AMDSMI_CLK_TYPE_VCLK0 = 6
AMDSMI_CLK_TYPE_VCLK1 = 7
AMDSMI_CLK_TYPE__MAX = 9
AMDSMI_CNTR_CMD_START = 0
AMDSMI_CNTR_CMD_STOP = 1
AMDSMI_COARSE_DECODER_ACTIVITY = 2
AMDSMI_COARSE_GRAIN_GFX_ACTIVITY = 0
AMDSMI_COARSE_GRAIN_MEM_ACTIVITY = 1
AMDSMI_COMPUTE_PARTITION_INVALID = 0
AMDSMI_COMPUTE_PARTITION_MEM_ALLOC_ALL = 2
AMDSMI_COMPUTE_PARTITION_MEM_ALLOC_CAPPING = 1
AMDSMI_COMPUTE_PARTITION_MEM_ALLOC_INVALID = 0
AMDSMI_COMPUTE_TRAY_TYPE_HELIOS_P = 1
AMDSMI_COMPUTE_TRAY_TYPE_HELIOS_R = 2
AMDSMI_COMPUTE_TRAY_TYPE_TITAN = 3
AMDSMI_COMPUTE_TRAY_TYPE_UNKNOWN = 0
AMDSMI_CONTAINER_DOCKER = 1
AMDSMI_CONTAINER_LXC = 0
AMDSMI_CPER_NOTIFY_TYPE_BOOT = 4655221457236894822
AMDSMI_CPER_NOTIFY_TYPE_CMC = 4976123370175105969
AMDSMI_CPER_NOTIFY_TYPE_CPE = 5356425115412803478
AMDSMI_CPER_NOTIFY_TYPE_CXL_COMPONENT = 5306157213770398665
AMDSMI_CPER_NOTIFY_TYPE_DMAR = 5487573144795207569
AMDSMI_CPER_NOTIFY_TYPE_INIT = 4992964802890589160
AMDSMI_CPER_NOTIFY_TYPE_MCE = 5531987820403847166
AMDSMI_CPER_NOTIFY_TYPE_NMI = 4812579876830546431
AMDSMI_CPER_NOTIFY_TYPE_PCIE = 5619395120325705759
AMDSMI_CPER_NOTIFY_TYPE_PEI = 4761520883332928940
AMDSMI_CPER_NOTIFY_TYPE_SEA = 1289362001033197706
AMDSMI_CPER_NOTIFY_TYPE_SEI = 5658685719731260545
AMDSMI_CPER_SEV_FATAL = 1
AMDSMI_CPER_SEV_NON_FATAL_CORRECTED = 2
AMDSMI_CPER_SEV_NON_FATAL_UNCORRECTED = 0
AMDSMI_CPER_SEV_NUM = 3
AMDSMI_CPER_SEV_UNUSED = 10
AMDSMI_CURRENT_POWER = 1
AMDSMI_DATE_FORMAT = "%04d-%02d-%02d:%02d:%02d:%02d.%03d"
AMDSMI_DEV_PERF_LEVEL_AUTO = 0
AMDSMI_DEV_PERF_LEVEL_DETERMINISM = 8
AMDSMI_DEV_PERF_LEVEL_FIRST = 0
AMDSMI_DEV_PERF_LEVEL_HIGH = 2
AMDSMI_DEV_PERF_LEVEL_LAST = 8
AMDSMI_DEV_PERF_LEVEL_LOW = 1
AMDSMI_DEV_PERF_LEVEL_MANUAL = 3
AMDSMI_DEV_PERF_LEVEL_STABLE_MIN_MCLK = 6
AMDSMI_DEV_PERF_LEVEL_STABLE_MIN_SCLK = 7
AMDSMI_DEV_PERF_LEVEL_STABLE_PEAK = 5
AMDSMI_DEV_PERF_LEVEL_STABLE_STD = 4
AMDSMI_DEV_PERF_LEVEL_UNKNOWN = 256
AMDSMI_EVNT_FIRST = 0
AMDSMI_EVNT_GRP_INVALID = 4294967295
AMDSMI_EVNT_GRP_XGMI = 0
AMDSMI_EVNT_GRP_XGMI_DATA_OUT = 10
AMDSMI_EVNT_LAST = 15
AMDSMI_EVNT_XGMI_0_BEATS_TX = 3
AMDSMI_EVNT_XGMI_0_NOP_TX = 0
AMDSMI_EVNT_XGMI_0_REQUEST_TX = 1
AMDSMI_EVNT_XGMI_0_RESPONSE_TX = 2
AMDSMI_EVNT_XGMI_1_BEATS_TX = 7
AMDSMI_EVNT_XGMI_1_NOP_TX = 4
AMDSMI_EVNT_XGMI_1_REQUEST_TX = 5
AMDSMI_EVNT_XGMI_1_RESPONSE_TX = 6
AMDSMI_EVNT_XGMI_DATA_OUT_0 = 10
AMDSMI_EVNT_XGMI_DATA_OUT_1 = 11
AMDSMI_EVNT_XGMI_DATA_OUT_2 = 12
AMDSMI_EVNT_XGMI_DATA_OUT_3 = 13
AMDSMI_EVNT_XGMI_DATA_OUT_4 = 14
AMDSMI_EVNT_XGMI_DATA_OUT_5 = 15
AMDSMI_EVNT_XGMI_DATA_OUT_FIRST = 10
AMDSMI_EVNT_XGMI_DATA_OUT_LAST = 15
AMDSMI_EVNT_XGMI_FIRST = 0
AMDSMI_EVNT_XGMI_LAST = 7
AMDSMI_EVT_NOTIF_FIRST = 1
AMDSMI_EVT_NOTIF_GPU_POST_RESET = 4
AMDSMI_EVT_NOTIF_GPU_PRE_RESET = 3
AMDSMI_EVT_NOTIF_MIGRATE_END = 6
AMDSMI_EVT_NOTIF_NONE = 0
AMDSMI_EVT_NOTIF_PAGE_FAULT_END = 8
AMDSMI_EVT_NOTIF_PAGE_FAULT_START = 7
AMDSMI_EVT_NOTIF_PROCESS_END = 13
AMDSMI_EVT_NOTIF_PROCESS_START = 12
AMDSMI_EVT_NOTIF_QUEUE_EVICTION = 9
AMDSMI_EVT_NOTIF_QUEUE_RESTORE = 10
AMDSMI_EVT_NOTIF_THERMAL_THROTTLE = 2
AMDSMI_EVT_NOTIF_UNMAP_FROM_GPU = 11
AMDSMI_EVT_NOTIF_VMFAULT = 1
AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_ACTIVE = 3
AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_CONFIGURED = 1
AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_ERROR = 4
AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_READY = 2
AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_UNCONFIGURED = 0
AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_UNKNOWN = 5
AMDSMI_FABRIC_ACTIVE_ACCELERATORS_BITMAP_SIZE = 32
AMDSMI_FABRIC_LABEL_MAX_LENGTH = 32
AMDSMI_FABRIC_MAX_LOCAL_GPUS = 16
AMDSMI_FABRIC_NPA_ADDRESS_MODE_SOURCE_ALIASING = 0
AMDSMI_FABRIC_NPA_ADDRESS_MODE_SOURCE_IDENTIFICATION = 1
AMDSMI_FABRIC_NPA_ADDRESS_MODE_UNKNOWN = 2
AMDSMI_FABRIC_PPOD_ID_SIZE = 16
AMDSMI_FABRIC_TELEMETRY_CATEGORY_CRYPTO = 2
AMDSMI_FABRIC_TELEMETRY_CATEGORY_DERIVED_NETPORT = 6
AMDSMI_FABRIC_TELEMETRY_CATEGORY_DERIVED_UALOE = 5
AMDSMI_FABRIC_TELEMETRY_CATEGORY_INVALID = 4294967295
AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_ALL_KNOWN = 127
AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_CRYPTO = 4
AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_DERIVED_NETPORT = 64
AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_DERIVED_UALOE = 32
AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_NETPORT = 16
AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_PFC = 8
AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_SWITCH = 2
AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_UALOE = 1
AMDSMI_FABRIC_TELEMETRY_CATEGORY_MAX = 7
AMDSMI_FABRIC_TELEMETRY_CATEGORY_NETPORT = 4
AMDSMI_FABRIC_TELEMETRY_CATEGORY_PFC = 3
AMDSMI_FABRIC_TELEMETRY_CATEGORY_SWITCH = 1
AMDSMI_FABRIC_TELEMETRY_CATEGORY_UALOE = 0
AMDSMI_FABRIC_TELEMETRY_CATEGORY_UNKNOWN = 4294967295
AMDSMI_FABRIC_TYPE_UALINK = 1
AMDSMI_FABRIC_TYPE_UALLINK = 1
AMDSMI_FABRIC_TYPE_UALOE = 0
AMDSMI_FABRIC_TYPE_UNKNOWN = 2
AMDSMI_FINE_DECODER_ACTIVITY = 102
AMDSMI_FINE_GRAIN_GFX_ACTIVITY = 100
AMDSMI_FINE_GRAIN_MEM_ACTIVITY = 101
AMDSMI_FREQ_IND_INVALID = 4294967295
AMDSMI_FREQ_IND_MAX = 1
AMDSMI_FREQ_IND_MIN = 0
AMDSMI_FW_ID_ASD = 72
AMDSMI_FW_ID_CP_CE = 2
AMDSMI_FW_ID_CP_ME = 4
AMDSMI_FW_ID_CP_MEC1 = 7
AMDSMI_FW_ID_CP_MEC2 = 8
AMDSMI_FW_ID_CP_MEC_JT1 = 5
AMDSMI_FW_ID_CP_MEC_JT2 = 6
AMDSMI_FW_ID_CP_MES = 46
AMDSMI_FW_ID_CP_PFP = 3
AMDSMI_FW_ID_CP_PM4 = 38
AMDSMI_FW_ID_DFC = 33
AMDSMI_FW_ID_DMCU = 78
AMDSMI_FW_ID_DMCU_ERAM = 22
AMDSMI_FW_ID_DMCU_ISR = 23
AMDSMI_FW_ID_DRV_CAP = 35
AMDSMI_FW_ID_FIRST = 1
AMDSMI_FW_ID_IMU_DRAM = 42
AMDSMI_FW_ID_IMU_IRAM = 43
AMDSMI_FW_ID_ISP = 21
AMDSMI_FW_ID_MC = 36
AMDSMI_FW_ID_MES_KIQ = 47
AMDSMI_FW_ID_MES_STACK = 48
AMDSMI_FW_ID_MES_THREAD1 = 49
AMDSMI_FW_ID_MES_THREAD1_STACK = 50
AMDSMI_FW_ID_MMSCH = 28
AMDSMI_FW_ID_PLDM_BUNDLE = 79
AMDSMI_FW_ID_PM = 77
AMDSMI_FW_ID_PPTABLE = 64
AMDSMI_FW_ID_PSP_BL = 37
AMDSMI_FW_ID_PSP_DBG = 66
AMDSMI_FW_ID_PSP_INTF = 67
AMDSMI_FW_ID_PSP_KEYDB = 32
AMDSMI_FW_ID_PSP_SOC = 65
AMDSMI_FW_ID_PSP_SOSDRV = 30
AMDSMI_FW_ID_PSP_SPL = 34
AMDSMI_FW_ID_PSP_SYSDRV = 29
AMDSMI_FW_ID_PSP_TOC = 31
AMDSMI_FW_ID_REG_ACCESS_WHITELIST = 41
AMDSMI_FW_ID_RLC = 9
AMDSMI_FW_ID_RLCV_LX7 = 70
AMDSMI_FW_ID_RLC_P = 39
AMDSMI_FW_ID_RLC_RESTORE_LIST_CNTL = 26
AMDSMI_FW_ID_RLC_RESTORE_LIST_GPM_MEM = 24
AMDSMI_FW_ID_RLC_RESTORE_LIST_SRM_MEM = 25
AMDSMI_FW_ID_RLC_SAVE_RESTORE_LIST = 71
AMDSMI_FW_ID_RLC_SRLG = 75
AMDSMI_FW_ID_RLC_SRLS = 76
AMDSMI_FW_ID_RLC_V = 27
AMDSMI_FW_ID_RLX6 = 51
AMDSMI_FW_ID_RLX6_CORE1 = 68
AMDSMI_FW_ID_RLX6_DRAM_BOOT = 52
AMDSMI_FW_ID_RLX6_DRAM_BOOT_CORE1 = 69
AMDSMI_FW_ID_RS64_ME = 53
AMDSMI_FW_ID_RS64_MEC = 59
AMDSMI_FW_ID_RS64_MEC_P0_DATA = 60
AMDSMI_FW_ID_RS64_MEC_P1_DATA = 61
AMDSMI_FW_ID_RS64_MEC_P2_DATA = 62
AMDSMI_FW_ID_RS64_MEC_P3_DATA = 63
AMDSMI_FW_ID_RS64_ME_P0_DATA = 54
AMDSMI_FW_ID_RS64_ME_P1_DATA = 55
AMDSMI_FW_ID_RS64_PFP = 56
AMDSMI_FW_ID_RS64_PFP_P0_DATA = 57
AMDSMI_FW_ID_RS64_PFP_P1_DATA = 58
AMDSMI_FW_ID_SDMA0 = 10
AMDSMI_FW_ID_SDMA1 = 11
AMDSMI_FW_ID_SDMA2 = 12
AMDSMI_FW_ID_SDMA3 = 13
AMDSMI_FW_ID_SDMA4 = 14
AMDSMI_FW_ID_SDMA5 = 15
AMDSMI_FW_ID_SDMA6 = 16
AMDSMI_FW_ID_SDMA7 = 17
AMDSMI_FW_ID_SDMA_TH0 = 44
AMDSMI_FW_ID_SDMA_TH1 = 45
AMDSMI_FW_ID_SEC_POLICY_STAGE2 = 40
AMDSMI_FW_ID_SMU = 1
AMDSMI_FW_ID_TA_RAS = 73
AMDSMI_FW_ID_TA_XGMI = 74
AMDSMI_FW_ID_UVD = 19
AMDSMI_FW_ID_VCE = 20
AMDSMI_FW_ID_VCN = 18
AMDSMI_GPU_BLOCK_ATHUB = 16
AMDSMI_GPU_BLOCK_ATU = 2097152
AMDSMI_GPU_BLOCK_CS = 34359738368
AMDSMI_GPU_BLOCK_DACC_BE = 4194304
AMDSMI_GPU_BLOCK_DF = 256
AMDSMI_GPU_BLOCK_ECLR = 8388608
AMDSMI_GPU_BLOCK_FIRST = 1
AMDSMI_GPU_BLOCK_FUSE = 8192
AMDSMI_GPU_BLOCK_GFX = 4
AMDSMI_GPU_BLOCK_HDP = 64
AMDSMI_GPU_BLOCK_IH = 131072
AMDSMI_GPU_BLOCK_INVALID = 0
AMDSMI_GPU_BLOCK_JPEG = 65536
AMDSMI_GPU_BLOCK_KPX_SERDES = 16777216
AMDSMI_GPU_BLOCK_LSDMA = 33554432
AMDSMI_GPU_BLOCK_MCA = 16384
AMDSMI_GPU_BLOCK_MMHUB = 8
AMDSMI_GPU_BLOCK_MMSCH = 524288
AMDSMI_GPU_BLOCK_MP0 = 2048
AMDSMI_GPU_BLOCK_MP1 = 4096
AMDSMI_GPU_BLOCK_MP5 = 1048576
AMDSMI_GPU_BLOCK_MPART = 67108864
AMDSMI_GPU_BLOCK_MPIFOE = 134217728
AMDSMI_GPU_BLOCK_MPIO = 262144
AMDSMI_GPU_BLOCK_MPRAS = 268435456
AMDSMI_GPU_BLOCK_NBIF = 536870912
AMDSMI_GPU_BLOCK_NBIO = 1073741824
AMDSMI_GPU_BLOCK_OXRP = 2147483648
AMDSMI_GPU_BLOCK_PCIE_BIF = 32
AMDSMI_GPU_BLOCK_PCIE_PL = 4294967296
AMDSMI_GPU_BLOCK_PCS_XGMI = 8589934592
AMDSMI_GPU_BLOCK_PIE = 17179869184
AMDSMI_GPU_BLOCK_RESERVED = 9223372036854775808
AMDSMI_GPU_BLOCK_SDMA = 2
AMDSMI_GPU_BLOCK_SEM = 1024
AMDSMI_GPU_BLOCK_SHUB = 68719476736
AMDSMI_GPU_BLOCK_SMN = 512
AMDSMI_GPU_BLOCK_SSBDCI = 137438953472
AMDSMI_GPU_BLOCK_UCIE_PCS = 274877906944
AMDSMI_GPU_BLOCK_UMC = 1
AMDSMI_GPU_BLOCK_VCN = 32768
AMDSMI_GPU_BLOCK_XGMI_WAFL = 128
AMDSMI_GPU_CUID_SIZE = 38
AMDSMI_GPU_UUID_SIZE = 38
AMDSMI_INIT_ALL_PROCESSORS = 4294967295
AMDSMI_INIT_AMD_APUS = 3
AMDSMI_INIT_AMD_CPUS = 1
AMDSMI_INIT_AMD_GPUS = 2
AMDSMI_INIT_AMD_NICS = 16
AMDSMI_INIT_NON_AMD_CPUS = 4
AMDSMI_INIT_NON_AMD_GPUS = 8
AMDSMI_INVALID_POWER = 4294967295
AMDSMI_IOLINK_TYPE_NUMIOLINKTYPES = 3
AMDSMI_IOLINK_TYPE_PCIEXPRESS = 1
AMDSMI_IOLINK_TYPE_SIZE = 4294967295
AMDSMI_IOLINK_TYPE_UNDEFINED = 0
AMDSMI_IOLINK_TYPE_XGMI = 2
AMDSMI_LIB_VERSION_MAJOR = 27
AMDSMI_LIB_VERSION_MINOR = 1
AMDSMI_LIB_VERSION_RELEASE = 0
AMDSMI_LIB_VERSION_STRING = "27.1.0"
AMDSMI_LINK_STATUS_DISABLED = 1
AMDSMI_LINK_STATUS_ENABLED = 0
AMDSMI_LINK_STATUS_ERROR = 3
AMDSMI_LINK_STATUS_INACTIVE = 2
AMDSMI_LINK_TYPE_NUMA = 5
AMDSMI_LINK_TYPE_XNUMA = 6
AMDSMI_MAX_ACCELERATOR_PARTITIONS = 8
AMDSMI_MAX_ACCELERATOR_PROFILE = 32
AMDSMI_MAX_AID = 4
AMDSMI_MAX_CACHE_TYPES = 10
AMDSMI_MAX_CARVEOUT_OPTIONS = 16
AMDSMI_MAX_CONTAINER_TYPE = 2
AMDSMI_MAX_CP_PROFILE_RESOURCES = 32
AMDSMI_MAX_DEVICES = 32
AMDSMI_MAX_DRIVER_INFO_RSVD = 64
AMDSMI_MAX_ENGINES = 8
AMDSMI_MAX_FAN_SPEED = 255
AMDSMI_MAX_MM_IP_COUNT = 8
AMDSMI_MAX_NIC_FW = 16
AMDSMI_MAX_NIC_PORTS = 32
AMDSMI_MAX_NIC_RDMA_DEV = 32
AMDSMI_MAX_NUMBER_OF_AFIDS_PER_RECORD = 12
AMDSMI_MAX_NUM_AID = 2
AMDSMI_MAX_NUM_CLKS = 4
AMDSMI_MAX_NUM_CLKS_PER_AID = 2
AMDSMI_MAX_NUM_CLKS_PER_MID = 2
AMDSMI_MAX_NUM_FREQUENCIES = 33
AMDSMI_MAX_NUM_GFX_CLKS = 8
AMDSMI_MAX_NUM_HBM_STACKS = 12
AMDSMI_MAX_NUM_JPEG = 32
AMDSMI_MAX_NUM_JPEG_ENG_V1 = 40
AMDSMI_MAX_NUM_MID = 2
AMDSMI_MAX_NUM_NUMA_NODES = 32
AMDSMI_MAX_NUM_PM_POLICIES = 32
AMDSMI_MAX_NUM_VCN = 4
AMDSMI_MAX_NUM_XCC = 8
AMDSMI_MAX_NUM_XCP = 8
AMDSMI_MAX_NUM_XGMI_LINKS = 8
AMDSMI_MAX_NUM_XGMI_PHYSICAL_LINK = 64
AMDSMI_MAX_POWER_EFFICIENCY_PPTLIMIT = 2097151
AMDSMI_MAX_POWER_EFFICIENCY_UTIL = 127
AMDSMI_MAX_SPD_DIMM_ADDRESS = 255
AMDSMI_MAX_SPD_LID = 15
AMDSMI_MAX_SPD_REG_OFFSET = 2047
AMDSMI_MAX_SPD_REG_SPACE = 1
AMDSMI_MAX_SPD_WRITE_DATA = 255
AMDSMI_MAX_STRING_LENGTH = 256
AMDSMI_MAX_SVI3_RAIL_INDEX = 4
AMDSMI_MAX_SVI3_RAIL_SELECTION = 1
AMDSMI_MAX_UTILIZATION_VALUES = 4
AMDSMI_MAX_UUID_ELEMENTS = 16
AMDSMI_MEMORY_PARTITION_NPS1 = 1
AMDSMI_MEMORY_PARTITION_NPS2 = 2
AMDSMI_MEMORY_PARTITION_UNKNOWN = 0
AMDSMI_MEM_PAGE_STATUS_PENDING = 1
AMDSMI_MEM_PAGE_STATUS_RESERVED = 0
AMDSMI_MEM_PAGE_STATUS_UNRESERVABLE = 2
AMDSMI_MEM_TYPE_FIRST = 0
AMDSMI_MEM_TYPE_GTT = 2
AMDSMI_MEM_TYPE_LAST = 2
AMDSMI_MEM_TYPE_VIS_VRAM = 1
AMDSMI_MEM_TYPE_VRAM = 0
AMDSMI_MM_UVD = 0
AMDSMI_MM_VCE = 1
AMDSMI_MM_VCN = 2
AMDSMI_MM__MAX = 3
AMDSMI_NPM_STATUS_DISABLED = 0
AMDSMI_NPM_STATUS_ENABLED = 1
AMDSMI_NUM_HBM_INSTANCES = 4
AMDSMI_NUM_VOLTAGE_CURVE_POINTS = 3
AMDSMI_POWER_CAP_TYPE_PPT0 = 0
AMDSMI_POWER_CAP_TYPE_PPT1 = 1
AMDSMI_POWER_EFFICIENCY_MODE_4 = 4
AMDSMI_POWER_EFFICIENCY_MODE_5 = 5
AMDSMI_PROCESSOR_TYPE_AMD_APU = 6
AMDSMI_PROCESSOR_TYPE_AMD_CPU = 2
AMDSMI_PROCESSOR_TYPE_AMD_CPU_CORE = 5
AMDSMI_PROCESSOR_TYPE_AMD_GPU = 1
AMDSMI_PROCESSOR_TYPE_AMD_NIC = 7
AMDSMI_PROCESSOR_TYPE_BRCM_NIC = 8
AMDSMI_PROCESSOR_TYPE_BRCM_SWITCH = 9
AMDSMI_PROCESSOR_TYPE_NON_AMD_CPU = 4
AMDSMI_PROCESSOR_TYPE_NON_AMD_GPU = 3
AMDSMI_PROCESSOR_TYPE_UNKNOWN = 0
AMDSMI_PTL_DATA_FORMAT_BF16 = 2
AMDSMI_PTL_DATA_FORMAT_F16 = 1
AMDSMI_PTL_DATA_FORMAT_F32 = 3
AMDSMI_PTL_DATA_FORMAT_F64 = 4
AMDSMI_PTL_DATA_FORMAT_F8 = 5
AMDSMI_PTL_DATA_FORMAT_I8 = 0
AMDSMI_PTL_DATA_FORMAT_INVALID = 4294967295
AMDSMI_PTL_DATA_FORMAT_VECTOR = 6
AMDSMI_PWR_PROF_PRST_3D_FULL_SCR_MASK = 32
AMDSMI_PWR_PROF_PRST_BOOTUP_DEFAULT = 64
AMDSMI_PWR_PROF_PRST_COMPUTE_MASK = 8
AMDSMI_PWR_PROF_PRST_CUSTOM_MASK = 1
AMDSMI_PWR_PROF_PRST_INVALID = 18446744073709551615
AMDSMI_PWR_PROF_PRST_LAST = 64
AMDSMI_PWR_PROF_PRST_POWER_SAVING_MASK = 4
AMDSMI_PWR_PROF_PRST_VIDEO_MASK = 2
AMDSMI_PWR_PROF_PRST_VR_MASK = 16
AMDSMI_RAIL_INDEX_NONE = 4294967295
AMDSMI_RAS_ERR_STATE_DISABLED = 1
AMDSMI_RAS_ERR_STATE_ENABLED = 6
AMDSMI_RAS_ERR_STATE_INVALID = 4294967295
AMDSMI_RAS_ERR_STATE_LAST = 6
AMDSMI_RAS_ERR_STATE_MULT_UC = 4
AMDSMI_RAS_ERR_STATE_NONE = 0
AMDSMI_RAS_ERR_STATE_PARITY = 2
AMDSMI_RAS_ERR_STATE_POISON = 5
AMDSMI_RAS_ERR_STATE_SING_C = 3
AMDSMI_RD_BW0 = 2
AMDSMI_REG_PCIE = 2
AMDSMI_REG_USR = 3
AMDSMI_REG_USR1 = 4
AMDSMI_REG_WAFL = 1
AMDSMI_REG_XGMI = 0
AMDSMI_STATUS_ADDRESS_FAULT = 13
AMDSMI_STATUS_AMDGPU_RESTART_ERR = 54
AMDSMI_STATUS_API_FAILED = 7
AMDSMI_STATUS_ARG_PTR_NULL = 53
AMDSMI_STATUS_BUSY = 30
AMDSMI_STATUS_CORRUPTED_EEPROM = 56
AMDSMI_STATUS_DIRECTORY_NOT_FOUND = 20
AMDSMI_STATUS_DRIVER_NOT_LOADED = 34
AMDSMI_STATUS_DRM_ERROR = 6
AMDSMI_STATUS_FAIL_LOAD_MODULE = 4
AMDSMI_STATUS_FAIL_LOAD_SYMBOL = 5
AMDSMI_STATUS_FILE_ERROR = 14
AMDSMI_STATUS_FILE_NOT_FOUND = 52
AMDSMI_STATUS_HSMP_TIMEOUT = 50
AMDSMI_STATUS_INIT_ERROR = 18
AMDSMI_STATUS_INPUT_OUT_OF_BOUNDS = 17
AMDSMI_STATUS_INSUFFICIENT_SIZE = 41
AMDSMI_STATUS_INTERNAL_EXCEPTION = 16
AMDSMI_STATUS_INTERRUPT = 11
AMDSMI_STATUS_INVAL = 1
AMDSMI_STATUS_IO = 12
AMDSMI_STATUS_IPC_ERROR = 21
AMDSMI_STATUS_MAP_ERROR = 4294967294
AMDSMI_STATUS_NON_AMD_CPU = 44
AMDSMI_STATUS_NOT_FOUND = 31
AMDSMI_STATUS_NOT_INIT = 32
AMDSMI_STATUS_NOT_SUPPORTED = 2
AMDSMI_STATUS_NOT_YET_IMPLEMENTED = 3
AMDSMI_STATUS_NO_DATA = 40
AMDSMI_STATUS_NO_DRV = 51
AMDSMI_STATUS_NO_ENERGY_DRV = 45
AMDSMI_STATUS_NO_HSMP_DRV = 47
AMDSMI_STATUS_NO_HSMP_MSG_SUP = 49
AMDSMI_STATUS_NO_HSMP_SUP = 48
AMDSMI_STATUS_NO_MSR_DRV = 46
AMDSMI_STATUS_NO_PERM = 10
AMDSMI_STATUS_NO_SLOT = 33
AMDSMI_STATUS_OUT_OF_RESOURCES = 15
AMDSMI_STATUS_REFCOUNT_OVERFLOW = 19
AMDSMI_STATUS_RETRY = 9
AMDSMI_STATUS_SETTING_UNAVAILABLE = 55
AMDSMI_STATUS_SUCCESS = 0
AMDSMI_STATUS_TIMEOUT = 8
AMDSMI_STATUS_UNEXPECTED_DATA = 43
AMDSMI_STATUS_UNEXPECTED_SIZE = 42
AMDSMI_STATUS_UNKNOWN_ERROR = 4294967295
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_FIRST = 200
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_IBC = 222
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_IBC_HSC = 221
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_LAST = 249
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_0_1_2_3_3V3_VR = 219
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_0_1_HSC = 207
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_2_3_HSC = 208
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_4_5_6_7_3V3_VR = 220
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_4_5_HSC = 209
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_6_7_HSC = 210
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_0_1_0V9_VR = 215
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_0_1_2_3_1V2_VR = 213
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_2_3_0V9_VR = 217
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_4_5_0V9_VR = 216
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_4_5_6_7_1V2_VR = 214
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_6_7_0V9_VR = 218
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_BACK = 202
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_FPGA = 200
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_FPGA_0V72_VR = 211
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_FPGA_3V3_VR = 212
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_FRONT = 201
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_IBC = 204
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_OAM1 = 206
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_OAM7 = 203
AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_UFPGA = 205
AMDSMI_TEMPERATURE_TYPE_EDGE = 0
AMDSMI_TEMPERATURE_TYPE_FIRST = 0
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_LAST = 175
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_FIRST = 100
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_LAST = 149
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_OAM_X_04_HBM_B_VR = 104
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_OAM_X_04_HBM_D_VR = 105
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_OAM_X_IBC = 101
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_OAM_X_IBC_2 = 102
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_OAM_X_VDD18_VR = 103
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_RETIMER_X = 100
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDAN_075 = 175
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDAN_075_GTA_A = 169
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDAN_075_GTA_C = 170
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_075_HBM_B = 165
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_075_HBM_D = 166
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_075_UCIE = 171
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_11_HBM_B = 159
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_11_HBM_D = 160
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_SOCIO_A = 156
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_SOCIO_C = 157
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_SOC_A = 154
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_SOC_C = 155
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_VDD0 = 150
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_VDD1 = 151
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_VDD2 = 152
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_VDD3 = 153
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_04_HBM_B = 163
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_04_HBM_D = 164
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_065_UCIEAA = 172
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_065_UCIEAM_A = 173
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_065_UCIEAM_C = 174
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_11_E32 = 162
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_11_GTA_A = 167
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_11_GTA_C = 168
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDD_085_HBM = 158
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDD_USR = 161
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VR_FIRST = 150
AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VR_LAST = 199
AMDSMI_TEMPERATURE_TYPE_HBM_0 = 3
AMDSMI_TEMPERATURE_TYPE_HBM_1 = 4
AMDSMI_TEMPERATURE_TYPE_HBM_2 = 5
AMDSMI_TEMPERATURE_TYPE_HBM_3 = 6
AMDSMI_TEMPERATURE_TYPE_HOTSPOT = 1
AMDSMI_TEMPERATURE_TYPE_JUNCTION = 1
AMDSMI_TEMPERATURE_TYPE_PLX = 7
AMDSMI_TEMPERATURE_TYPE_VRAM = 2
AMDSMI_TEMP_CRITICAL = 5
AMDSMI_TEMP_CRITICAL_HYST = 6
AMDSMI_TEMP_CRIT_MIN = 9
AMDSMI_TEMP_CRIT_MIN_HYST = 10
AMDSMI_TEMP_CURRENT = 0
AMDSMI_TEMP_EMERGENCY = 7
AMDSMI_TEMP_EMERGENCY_HYST = 8
AMDSMI_TEMP_FIRST = 0
AMDSMI_TEMP_HIGHEST = 13
AMDSMI_TEMP_LOWEST = 12
AMDSMI_TEMP_MAX = 1
AMDSMI_TEMP_MAX_HYST = 3
AMDSMI_TEMP_MIN = 2
AMDSMI_TEMP_MIN_HYST = 4
AMDSMI_TEMP_OFFSET = 11
AMDSMI_TEMP_SHUTDOWN = 14
AMDSMI_TIME_FORMAT = "%02d:%02d:%02d.%03d"
AMDSMI_UTILIZATION_COUNTER_FIRST = 0
AMDSMI_VIRTUALIZATION_MODE_BAREMETAL = 1
AMDSMI_VIRTUALIZATION_MODE_GUEST = 3
AMDSMI_VIRTUALIZATION_MODE_HOST = 2
AMDSMI_VIRTUALIZATION_MODE_PASSTHROUGH = 4
AMDSMI_VIRTUALIZATION_MODE_UNKNOWN = 0
AMDSMI_VOLT_AVERAGE = 5
AMDSMI_VOLT_CURRENT = 0
AMDSMI_VOLT_FIRST = 0
AMDSMI_VOLT_HIGHEST = 7
AMDSMI_VOLT_LAST = 7
AMDSMI_VOLT_LOWEST = 6
AMDSMI_VOLT_MAX = 1
AMDSMI_VOLT_MAX_CRIT = 4
AMDSMI_VOLT_MIN = 3
AMDSMI_VOLT_MIN_CRIT = 2
AMDSMI_VOLT_TYPE_FIRST = 0
AMDSMI_VOLT_TYPE_INVALID = 4294967295
AMDSMI_VOLT_TYPE_VDDBOARD = 1
AMDSMI_VOLT_TYPE_VDDGFX = 0
AMDSMI_VRAM_TYPE_DDR2 = 10
AMDSMI_VRAM_TYPE_DDR3 = 11
AMDSMI_VRAM_TYPE_DDR4 = 12
AMDSMI_VRAM_TYPE_DDR5 = 13
AMDSMI_VRAM_TYPE_GDDR1 = 17
AMDSMI_VRAM_TYPE_GDDR2 = 18
AMDSMI_VRAM_TYPE_GDDR3 = 19
AMDSMI_VRAM_TYPE_GDDR4 = 20
AMDSMI_VRAM_TYPE_GDDR5 = 21
AMDSMI_VRAM_TYPE_GDDR6 = 22
AMDSMI_VRAM_TYPE_GDDR7 = 23
AMDSMI_VRAM_TYPE_HBM = 1
AMDSMI_VRAM_TYPE_HBM2 = 2
AMDSMI_VRAM_TYPE_HBM2E = 3
AMDSMI_VRAM_TYPE_HBM3 = 4
AMDSMI_VRAM_TYPE_HBM3E = 5
AMDSMI_VRAM_TYPE_LPDDR4 = 30
AMDSMI_VRAM_TYPE_LPDDR5 = 31
AMDSMI_VRAM_TYPE_UNKNOWN = 0
AMDSMI_VRAM_VENDOR__MICRON = 15
AMDSMI_VRAM_VENDOR__PLACEHOLDER2 = 11
AMDSMI_VRAM_VENDOR__PLACEHOLDER3 = 12
AMDSMI_VRAM_VENDOR__PLACEHOLDER4 = 13
AMDSMI_VRAM_VENDOR__PLACEHOLDER5 = 14
AMDSMI_WR_BW0 = 4
AMDSMI_XGMI_LINK_DISABLE = 2
AMDSMI_XGMI_LINK_DOWN = 0
AMDSMI_XGMI_LINK_UP = 1
AMDSMI_XGMI_STATUS_ERROR = 1
AMDSMI_XGMI_STATUS_MULTIPLE_ERRORS = 2
AMDSMI_XGMI_STATUS_NO_ERRORS = 0
CLK_LIMIT_MAX = 1
CLK_LIMIT_MIN = 0
RD_BW0 = 2
WR_BW0 = 4


def _tables(schema):
    """Every other name is built from these. See gpuctypes/_schema.py."""
    return schema.Tables(
        libraries=(
            schema.Library(
                key="AMDSMI",
                title="AMD SMI",
                stem="amd_smi",
                headers=("amd_smi/amdsmi.h",),
                remedy="Install ROCm's amd-smi-lib package, or set ROCM_PATH",
                linux=("libamd_smi.so.27", "libamd_smi.so.26", "libamd_smi.so.25", "libamd_smi.so.24"),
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
                version=schema.VersionCall(function="amdsmi_get_lib_version", style="struct"),
                oldest=schema.Oldest(title="ROCm 6.2", symbol="amdsmi_clean_gpu_local_data"),
            ),
        ),
        changes=(
            schema.Change(
                label="ROCm 6.3",
                library="AMDSMI",
                since=schema.Since(symbol="amdsmi_get_violation_status"),
            ),
            schema.Change(
                label="ROCm 6.3",
                library="AMDSMI",
                since=schema.Since(symbol="amdsmi_get_violation_status"),
            ),
            schema.Change(
                label="ROCm 6.3.1",
                library="AMDSMI",
                since=schema.Since(symbol="amdsmi_get_gpu_enumeration_info"),
            ),
            schema.Change(
                label="ROCm 6.4",
                library="AMDSMI",
                since=schema.Since(symbol="amdsmi_get_gpu_enumeration_info"),
            ),
            schema.Change(
                label="ROCm 6.4.1",
                library="AMDSMI",
                since=schema.Since(symbol="amdsmi_get_gpu_cper_entries"),
            ),
            schema.Change(
                label="ROCm 6.4.2",
                library="AMDSMI",
                since=schema.Since(symbol="amdsmi_get_afids_from_cper"),
            ),
            schema.Change(label="ROCm 7.0", library="AMDSMI", since=schema.Since(version=(26,))),
            schema.Change(label="ROCm 7.1 to 10.0", library="AMDSMI", since=schema.Since(version=(26, 1))),
            schema.Change(label="ROCm 10.1", library="AMDSMI", since=schema.Since(version=(27, 1))),
            schema.Change(label="a ROCm after 10.1", library="AMDSMI", since=schema.Since(version=(27, 2))),
        ),
        variants="""
AMDSMI_COMPUTE_PARTITION_CPX: 1
AMDSMI_COMPUTE_PARTITION_DPX: 1
AMDSMI_COMPUTE_PARTITION_QPX: 1
AMDSMI_COMPUTE_PARTITION_SPX: 1
AMDSMI_COMPUTE_PARTITION_TPX: 1
AMDSMI_EVT_NOTIF_LAST: 7
AMDSMI_EVT_NOTIF_MIGRATE_START: 7
AMDSMI_EVT_NOTIF_RING_HANG: 7
AMDSMI_FW_ID__MAX: 6
AMDSMI_GPU_BLOCK_LAST: 9
AMDSMI_LINK_TYPE_INTERNAL: 1
AMDSMI_LINK_TYPE_NOT_APPLICABLE: 1
AMDSMI_LINK_TYPE_PCIE: 1, 7
AMDSMI_LINK_TYPE_UNKNOWN: 1
AMDSMI_LINK_TYPE_XGMI: 7
AMDSMI_MEMORY_PARTITION_NPS4: 4
AMDSMI_MEMORY_PARTITION_NPS8: 4
AMDSMI_STATUS_MORE_DATA: 7
AMDSMI_TEMPERATURE_TYPE__MAX: 7
AMDSMI_TEMP_LAST: 4
AMDSMI_UTILIZATION_COUNTER_LAST: 1
AMDSMI_VOLT_TYPE_LAST: 6
AMDSMI_VRAM_TYPE__MAX: 9
AMDSMI_VRAM_VENDOR_ELPIDA: 4
AMDSMI_VRAM_VENDOR_ESMT: 4
AMDSMI_VRAM_VENDOR_ETRON: 4
AMDSMI_VRAM_VENDOR_HYNIX: 4
AMDSMI_VRAM_VENDOR_INFINEON: 4
AMDSMI_VRAM_VENDOR_MICRON: 4
AMDSMI_VRAM_VENDOR_MOSEL: 4
AMDSMI_VRAM_VENDOR_NANYA: 4
AMDSMI_VRAM_VENDOR_SAMSUNG: 4
AMDSMI_VRAM_VENDOR_UNKNOWN: 4
AMDSMI_VRAM_VENDOR_WINBOND: 4
AMDSMI_VRAM_VENDOR__ELPIDA: 4
AMDSMI_VRAM_VENDOR__ESMT: 4
AMDSMI_VRAM_VENDOR__ETRON: 4
AMDSMI_VRAM_VENDOR__HYNIX: 4
AMDSMI_VRAM_VENDOR__INFINEON: 4
AMDSMI_VRAM_VENDOR__MOSEL: 4
AMDSMI_VRAM_VENDOR__NANYA: 4
AMDSMI_VRAM_VENDOR__PLACEHOLDER0: 4
AMDSMI_VRAM_VENDOR__PLACEHOLDER1: 4
AMDSMI_VRAM_VENDOR__SAMSUNG: 4
AMDSMI_VRAM_VENDOR__WINBOND: 4
amdsmi_accelerator_partition_profile_t: 4
amdsmi_asic_info_t: 1, 4, 7, 9
amdsmi_bdf_t: 7
amdsmi_board_info_t: 4, 7
amdsmi_dimm_power_t: 9
amdsmi_dimm_thermal_t: 9
amdsmi_dpm_policy_entry_t: 7
amdsmi_dpm_policy_t: 7
amdsmi_driver_info_t: 4
amdsmi_enumeration_info_t: 9
amdsmi_evt_notification_data_t: 3, 7
amdsmi_fw_info_t: 6
amdsmi_get_cpu_dimm_power_consumption: 9
amdsmi_get_cpu_dimm_thermal_sensor: 9
amdsmi_get_cpucore_handles: 1
amdsmi_get_fw_info: 6
amdsmi_get_gpu_accelerator_partition_profile: 4
amdsmi_get_gpu_asic_info: 1, 4, 7, 9
amdsmi_get_gpu_board_info: 4, 7
amdsmi_get_gpu_compute_process_info: 7, 9
amdsmi_get_gpu_compute_process_info_by_pid: 7, 9
amdsmi_get_gpu_device_bdf: 7
amdsmi_get_gpu_driver_info: 4
amdsmi_get_gpu_enumeration_info: 9
amdsmi_get_gpu_event_notification: 3, 7
amdsmi_get_gpu_metrics_info: 1, 4, 7, 9
amdsmi_get_gpu_od_volt_info: 9
amdsmi_get_gpu_pm_metrics_info: 7
amdsmi_get_gpu_process_list: 4, 6, 9
amdsmi_get_gpu_ras_feature_info: 9
amdsmi_get_gpu_reg_table_info: 7
amdsmi_get_gpu_vbios_info: 4, 7, 9
amdsmi_get_gpu_vram_info: 1, 4, 7
amdsmi_get_lib_version: 7
amdsmi_get_link_metrics: 7, 9
amdsmi_get_link_topology_nearest: 9
amdsmi_get_pcie_info: 1, 4
amdsmi_get_power_info: 4, 7, 9
amdsmi_get_processor_handle_from_bdf: 7
amdsmi_get_soc_pstate: 7
amdsmi_get_utilization_count: 1
amdsmi_get_violation_status: 4, 7
amdsmi_get_xgmi_plpd: 7
amdsmi_gpu_metrics_t: 1, 4, 7, 9
amdsmi_gpu_xcp_metrics_t: 7, 9
amdsmi_link_metrics_t: 7, 9
amdsmi_name_value_t: 7
amdsmi_nps_caps_t: 4
amdsmi_od_volt_freq_data_t: 9
amdsmi_pcie_info_t: 1, 4
amdsmi_power_info_t: 4, 7, 9
amdsmi_proc_info_t: 4, 6, 9
amdsmi_process_info_t: 7, 9
amdsmi_ras_feature_t: 9
amdsmi_set_cpu_pwr_efficiency_mode: 9
amdsmi_topology_nearest_t: 9
amdsmi_utilization_counter_t: 1
amdsmi_vbios_info_t: 4, 7, 9
amdsmi_version_t: 7
amdsmi_violation_status_t: 4, 7
amdsmi_vram_info_t: 1, 4, 7
struct__links: 7, 9
struct_amdsmi_accelerator_partition_profile_t: 4
struct_amdsmi_asic_info_t: 1, 4, 7, 9
struct_amdsmi_board_info_t: 4, 7
struct_amdsmi_dimm_power_t: 9
struct_amdsmi_dimm_thermal_t: 9
struct_amdsmi_dpm_policy_entry_t: 7
struct_amdsmi_dpm_policy_t: 7
struct_amdsmi_driver_info_t: 4
struct_amdsmi_enumeration_info_t: 9
struct_amdsmi_evt_notification_data_t: 3, 7
struct_amdsmi_fw_info_t: 6
struct_amdsmi_gpu_metrics_t: 1, 4, 7, 9
struct_amdsmi_gpu_xcp_metrics_t: 4, 7, 9
struct_amdsmi_link_metrics_t: 7, 9
struct_amdsmi_name_value_t: 7
struct_amdsmi_od_volt_freq_data_t: 9
struct_amdsmi_pcie_info_t: 1, 4
struct_amdsmi_power_info_t: 4, 7, 9
struct_amdsmi_proc_info_t: 4, 6, 9
struct_amdsmi_process_info_t: 7, 9
struct_amdsmi_ras_feature_t: 9
struct_amdsmi_topology_nearest_t: 9
struct_amdsmi_utilization_counter_t: 1
struct_amdsmi_vbios_info_t: 4, 7, 9
struct_amdsmi_version_t: 7
struct_amdsmi_violation_status_t: 4, 7
struct_amdsmi_vram_info_t: 1, 4, 7
struct_pcie_metric_: 1
struct_pcie_static_: 4
union_amdsmi_bdf_t: 7
union_amdsmi_nps_caps_t: 4
""",
        unknown="""
AMDSMI_GPU_BLOCK_LAST: 8
AMDSMI_VRAM_TYPE__MAX: 8
amd_metrics_table_header_t: 10
amdsmi_accelerator_partition_profile_config_t: 10
amdsmi_accelerator_partition_profile_t: 10
amdsmi_accelerator_partition_resource_profile_t: 10
amdsmi_alloc_fabric_telemetry: 8, 10
amdsmi_apu_metrics_t: 10
amdsmi_asic_info_t: 10
amdsmi_bdf_t: 10
amdsmi_board_info_t: 10
amdsmi_clk_info_t: 10
amdsmi_counter_value_t: 10
amdsmi_cper_guid_t: 10
amdsmi_cper_hdr_t: 10
amdsmi_cper_timestamp_t: 10
amdsmi_cper_valid_bits_t: 10
amdsmi_cpu_info_t: 10
amdsmi_cpu_util_t: 10
amdsmi_ddr_bw_metrics_t: 10
amdsmi_dimm_power_t: 8, 10
amdsmi_dimm_thermal_t: 8, 10
amdsmi_dpm_level_t: 10
amdsmi_dpm_policy_entry_t: 10
amdsmi_dpm_policy_t: 10
amdsmi_driver_info_t: 10
amdsmi_engine_usage_t: 10
amdsmi_enumeration_info_t: 8, 10
amdsmi_error_count_t: 10
amdsmi_evt_notification_data_t: 2, 10
amdsmi_fabric_info_t: 10
amdsmi_fabric_info_v1_t: 10
amdsmi_fabric_label_t: 10
amdsmi_fabric_telem_id_to_string: 8
amdsmi_fabric_telemetry_dataset_t: 10
amdsmi_fabric_telemetry_instance_t: 10
amdsmi_fabric_telemetry_item_t: 10
amdsmi_fabric_telemetry_t: 10
amdsmi_free_fabric_telemetry: 8, 10
amdsmi_free_name_value_pairs: 8
amdsmi_freq_volt_region_t: 10
amdsmi_frequencies_t: 10
amdsmi_frequency_range_t: 10
amdsmi_fw_info_t: 10
amdsmi_get_clk_freq: 10
amdsmi_get_clock_info: 10
amdsmi_get_cpu_cc6_enable: 8
amdsmi_get_cpu_core_ccd_power: 8
amdsmi_get_cpu_core_eff_floor_freq_limit: 8
amdsmi_get_cpu_core_floor_freq_limit: 8
amdsmi_get_cpu_cores_per_socket: 10
amdsmi_get_cpu_current_io_bandwidth: 10
amdsmi_get_cpu_current_xgmi_bw: 10
amdsmi_get_cpu_ddr_bw: 10
amdsmi_get_cpu_dfc_ctrl: 8
amdsmi_get_cpu_dimm_power_consumption: 8, 10
amdsmi_get_cpu_dimm_sb_reg: 8
amdsmi_get_cpu_dimm_temp_range_and_refresh_rate: 10
amdsmi_get_cpu_dimm_thermal_sensor: 8, 10
amdsmi_get_cpu_eff_floor_freq_limit: 8
amdsmi_get_cpu_enabled_commands: 8
amdsmi_get_cpu_floor_freq_limit: 8
amdsmi_get_cpu_freq_range: 8
amdsmi_get_cpu_hsmp_driver_version: 10
amdsmi_get_cpu_model_name: 10
amdsmi_get_cpu_pc6_enable: 8
amdsmi_get_cpu_pwr_efficiency_mode: 8
amdsmi_get_cpu_rail_isofreq_policy: 8
amdsmi_get_cpu_sdps_limit: 8
amdsmi_get_cpu_smu_fw_version: 10
amdsmi_get_cpu_socket_lclk_dpm_level: 10
amdsmi_get_cpu_svi3_vr_controller_temp: 8
amdsmi_get_cpu_tdelta: 8
amdsmi_get_cpu_xgmi_pstate_range: 8
amdsmi_get_fabric_telemetry_data: 8, 10
amdsmi_get_fw_info: 10
amdsmi_get_gpu_accelerator_partition_mem_alloc_mode: 8
amdsmi_get_gpu_accelerator_partition_profile: 10
amdsmi_get_gpu_accelerator_partition_profile_config: 10
amdsmi_get_gpu_activity: 10
amdsmi_get_gpu_asic_info: 10
amdsmi_get_gpu_bad_page_info: 10
amdsmi_get_gpu_board_info: 10
amdsmi_get_gpu_cache_info: 10
amdsmi_get_gpu_compute_partition_mem_alloc_mode: 8
amdsmi_get_gpu_compute_process_info: 10
amdsmi_get_gpu_compute_process_info_by_pid: 10
amdsmi_get_gpu_cper_entries: 10
amdsmi_get_gpu_device_bdf: 10
amdsmi_get_gpu_device_cuid: 8
amdsmi_get_gpu_driver_info: 10
amdsmi_get_gpu_ecc_count: 10
amdsmi_get_gpu_enumeration_info: 8, 10
amdsmi_get_gpu_event_notification: 2, 10
amdsmi_get_gpu_fabric_info: 8, 10
amdsmi_get_gpu_kfd_info: 10
amdsmi_get_gpu_memory_partition_config: 10
amdsmi_get_gpu_memory_reserved_pages: 10
amdsmi_get_gpu_metrics_header_info: 10
amdsmi_get_gpu_metrics_info: 8, 10
amdsmi_get_gpu_od_volt_curve_regions: 10
amdsmi_get_gpu_od_volt_info: 8, 10
amdsmi_get_gpu_partition_metrics_info: 8, 10
amdsmi_get_gpu_pci_bandwidth: 10
amdsmi_get_gpu_pm_metrics_info: 10
amdsmi_get_gpu_power_profile_presets: 10
amdsmi_get_gpu_process_list: 10
amdsmi_get_gpu_process_list_by_pid: 8, 10
amdsmi_get_gpu_ptl_formats: 8
amdsmi_get_gpu_ptl_state: 8
amdsmi_get_gpu_ras_feature_info: 8, 10
amdsmi_get_gpu_reg_table_info: 10
amdsmi_get_gpu_total_ecc_count: 10
amdsmi_get_gpu_uma_carveout_info: 8, 10
amdsmi_get_gpu_vbios_info: 10
amdsmi_get_gpu_vram_info: 10
amdsmi_get_gpu_vram_usage: 10
amdsmi_get_gpu_xgmi_link_status: 10
amdsmi_get_hsmp_metrics_table: 10
amdsmi_get_lib_version: 10
amdsmi_get_link_metrics: 10
amdsmi_get_link_topology_nearest: 8, 10
amdsmi_get_nic_asic_info: 8, 10
amdsmi_get_nic_bus_info: 8, 10
amdsmi_get_nic_device_bdf: 8, 10
amdsmi_get_nic_driver_info: 8, 10
amdsmi_get_nic_fw_info: 8, 10
amdsmi_get_nic_numa_info: 8, 10
amdsmi_get_nic_port_info: 8, 10
amdsmi_get_nic_port_statistics: 8, 10
amdsmi_get_nic_processor_handles: 8
amdsmi_get_nic_rdma_dev_info: 8, 10
amdsmi_get_nic_rdma_port_statistics: 8, 10
amdsmi_get_nic_vendor_statistics: 8, 10
amdsmi_get_node_handle: 8
amdsmi_get_npm_info: 8, 10
amdsmi_get_pcie_info: 10
amdsmi_get_power_cap_info: 10
amdsmi_get_power_info: 10
amdsmi_get_processor_handle_from_bdf: 10
amdsmi_get_soc_pstate: 10
amdsmi_get_supported_power_cap: 8
amdsmi_get_tray_info: 8, 10
amdsmi_get_ttm_info: 8, 10
amdsmi_get_utilization_count: 10
amdsmi_get_vcn_busy_percent: 8
amdsmi_get_violation_status: 10
amdsmi_get_xgmi_info: 10
amdsmi_get_xgmi_plpd: 10
amdsmi_gpu_cache_info_t: 10
amdsmi_gpu_driver_reload: 8
amdsmi_gpu_metrics_t: 8, 10
amdsmi_gpu_ras_policy_info_t: 10
amdsmi_gpu_ras_policy_v4_0_t: 10
amdsmi_gpu_read_counter: 10
amdsmi_gpu_xcp_metrics_t: 8, 10
amdsmi_hsmp_driver_version_t: 10
amdsmi_hsmp_metrics_table_t: 10
amdsmi_kfd_info_t: 10
amdsmi_link_id_bw_type_t: 10
amdsmi_link_metrics_t: 10
amdsmi_memory_partition_config_t: 10
amdsmi_name_value_t: 10
amdsmi_nic_asic_info_t: 10
amdsmi_nic_bus_info_t: 10
amdsmi_nic_driver_info_t: 10
amdsmi_nic_fw_entry_t: 10
amdsmi_nic_fw_info_t: 10
amdsmi_nic_numa_info_t: 10
amdsmi_nic_port_info_t: 10
amdsmi_nic_port_t: 10
amdsmi_nic_rdma_dev_info_t: 10
amdsmi_nic_rdma_devices_info_t: 10
amdsmi_nic_rdma_port_info_t: 10
amdsmi_nic_stat_t: 10
amdsmi_npm_info_t: 10
amdsmi_nps_caps_t: 10
amdsmi_od_vddc_point_t: 10
amdsmi_od_volt_curve_t: 10
amdsmi_od_volt_freq_data_t: 8, 10
amdsmi_p2p_capability_t: 10
amdsmi_pcie_bandwidth_t: 10
amdsmi_pcie_info_t: 10
amdsmi_power_cap_info_t: 10
amdsmi_power_info_t: 10
amdsmi_power_profile_status_t: 10
amdsmi_proc_gpu_entry_t: 10
amdsmi_proc_info_by_pid_t: 10
amdsmi_proc_info_t: 10
amdsmi_process_info_t: 10
amdsmi_range_t: 10
amdsmi_ras_feature_t: 8, 10
amdsmi_reset_ttm_pages_limit: 8
amdsmi_retired_page_record_t: 10
amdsmi_set_cpu_cc6_enable: 8
amdsmi_set_cpu_core_floor_freq_limit: 8
amdsmi_set_cpu_core_msr_floor_freq_limit: 8
amdsmi_set_cpu_dfc_ctrl: 8
amdsmi_set_cpu_dimm_sb_reg: 8
amdsmi_set_cpu_floor_freq_limit: 8
amdsmi_set_cpu_msr_floor_freq_limit: 8
amdsmi_set_cpu_pc6_enable: 8
amdsmi_set_cpu_pwr_efficiency_mode: 8
amdsmi_set_cpu_rail_isofreq_policy: 8
amdsmi_set_cpu_sdps_limit: 8
amdsmi_set_cpu_xgmi_pstate_range: 8
amdsmi_set_gpu_accelerator_partition_mem_alloc_mode: 8
amdsmi_set_gpu_clk_range: 8
amdsmi_set_gpu_compute_partition_mem_alloc_mode: 8
amdsmi_set_gpu_ptl_formats: 8
amdsmi_set_gpu_ptl_state: 8
amdsmi_set_gpu_uma_carveout: 8
amdsmi_set_ttm_pages_limit: 8
amdsmi_smu_fw_version_t: 10
amdsmi_sock_info_t: 10
amdsmi_temp_range_refresh_rate_t: 10
amdsmi_topo_get_p2p_status: 10
amdsmi_topology_nearest_t: 8, 10
amdsmi_tray_info_t: 10
amdsmi_ttm_info_t: 10
amdsmi_uma_carveout_info_t: 10
amdsmi_uma_carveout_option_t: 10
amdsmi_utilization_counter_t: 10
amdsmi_vbios_info_t: 10
amdsmi_version_t: 10
amdsmi_violation_status_t: 10
amdsmi_vram_info_t: 10
amdsmi_vram_usage_t: 10
amdsmi_xgmi_info_t: 10
amdsmi_xgmi_link_status_t: 10
struct__links: 10
struct_amd_metrics_table_header_t: 10
struct_amdsmi_accelerator_partition_profile_config_t: 10
struct_amdsmi_accelerator_partition_profile_t: 10
struct_amdsmi_accelerator_partition_resource_profile_t: 10
struct_amdsmi_apu_metrics_t: 10
struct_amdsmi_asic_info_t: 10
struct_amdsmi_bdf_t_1: 10
struct_amdsmi_board_info_t: 10
struct_amdsmi_clk_info_t: 10
struct_amdsmi_counter_value_t: 10
struct_amdsmi_cper_guid_t: 10
struct_amdsmi_cper_hdr_t: 10
struct_amdsmi_cper_timestamp_t: 10
struct_amdsmi_cpu_info_t: 10
struct_amdsmi_cpu_util_t: 10
struct_amdsmi_ddr_bw_metrics_t: 10
struct_amdsmi_dimm_power_t: 8, 10
struct_amdsmi_dimm_thermal_t: 8, 10
struct_amdsmi_dpm_level_t: 10
struct_amdsmi_dpm_policy_entry_t: 10
struct_amdsmi_dpm_policy_t: 10
struct_amdsmi_driver_info_t: 10
struct_amdsmi_engine_usage_t: 10
struct_amdsmi_enumeration_info_t: 8, 10
struct_amdsmi_error_count_t: 10
struct_amdsmi_evt_notification_data_t: 2, 10
struct_amdsmi_fabric_info_t: 10
struct_amdsmi_fabric_info_v1_t: 10
struct_amdsmi_fabric_label_t: 10
struct_amdsmi_fabric_telemetry_dataset_t: 10
struct_amdsmi_fabric_telemetry_instance_t: 10
struct_amdsmi_fabric_telemetry_item_t: 10
struct_amdsmi_fabric_telemetry_t: 10
struct_amdsmi_freq_volt_region_t: 10
struct_amdsmi_frequencies_t: 10
struct_amdsmi_frequency_range_t: 10
struct_amdsmi_fw_info_t: 10
struct_amdsmi_gpu_cache_info_t: 10
struct_amdsmi_gpu_metrics_t: 8, 10
struct_amdsmi_gpu_ras_policy_info_t: 10
struct_amdsmi_gpu_ras_policy_v4_0_t: 10
struct_amdsmi_gpu_xcp_metrics_t: 8, 10
struct_amdsmi_hsmp_driver_version_t: 10
struct_amdsmi_hsmp_metrics_table_t: 10
struct_amdsmi_kfd_info_t: 10
struct_amdsmi_link_id_bw_type_t: 10
struct_amdsmi_link_metrics_t: 10
struct_amdsmi_memory_partition_config_t: 10
struct_amdsmi_name_value_t: 10
struct_amdsmi_nic_asic_info_t: 10
struct_amdsmi_nic_bus_info_t: 10
struct_amdsmi_nic_driver_info_t: 10
struct_amdsmi_nic_fw_entry_t: 10
struct_amdsmi_nic_fw_info_t: 10
struct_amdsmi_nic_numa_info_t: 10
struct_amdsmi_nic_port_info_t: 10
struct_amdsmi_nic_port_t: 10
struct_amdsmi_nic_rdma_dev_info_t: 10
struct_amdsmi_nic_rdma_devices_info_t: 10
struct_amdsmi_nic_rdma_port_info_t: 10
struct_amdsmi_nic_stat_t: 10
struct_amdsmi_npm_info_t: 10
struct_amdsmi_od_vddc_point_t: 10
struct_amdsmi_od_volt_curve_t: 10
struct_amdsmi_od_volt_freq_data_t: 8, 10
struct_amdsmi_p2p_capability_t: 10
struct_amdsmi_pcie_bandwidth_t: 10
struct_amdsmi_pcie_info_t: 10
struct_amdsmi_power_cap_info_t: 10
struct_amdsmi_power_info_t: 10
struct_amdsmi_power_profile_status_t: 10
struct_amdsmi_proc_gpu_entry_t: 10
struct_amdsmi_proc_gpu_entry_t_engine_usage: 10
struct_amdsmi_proc_gpu_entry_t_memory_usage: 10
struct_amdsmi_proc_info_by_pid_t: 10
struct_amdsmi_proc_info_t: 10
struct_amdsmi_process_info_t: 10
struct_amdsmi_range_t: 10
struct_amdsmi_ras_feature_t: 8, 10
struct_amdsmi_retired_page_record_t: 10
struct_amdsmi_smu_fw_version_t: 10
struct_amdsmi_sock_info_t: 10
struct_amdsmi_temp_range_refresh_rate_t: 10
struct_amdsmi_topology_nearest_t: 8, 10
struct_amdsmi_tray_info_t: 10
struct_amdsmi_ttm_info_t: 10
struct_amdsmi_uma_carveout_info_t: 10
struct_amdsmi_uma_carveout_option_t: 10
struct_amdsmi_utilization_counter_t: 10
struct_amdsmi_vbios_info_t: 10
struct_amdsmi_version_t: 10
struct_amdsmi_violation_status_t: 10
struct_amdsmi_vram_info_t: 10
struct_amdsmi_vram_usage_t: 10
struct_amdsmi_xgmi_info_t: 10
struct_amdsmi_xgmi_link_status_t: 10
struct_bdf_: 10
struct_cache_: 10
struct_engine_usage_: 10
struct_fw_info_list_: 10
struct_memory_usage_: 10
struct_nps_flags_: 10
struct_numa_range_: 10
struct_pcie_metric_: 10
struct_pcie_static_: 10
struct_ras_info_: 10
struct_timespec: 10
struct_valid_bits_: 10
union_amdsmi_bdf_t: 10
union_amdsmi_cper_valid_bits_t: 10
union_amdsmi_nps_caps_t: 10
union_fabric_info_: 10
union_policy_data_: 10
""",
        values={
            "AMDSMI_COMPUTE_PARTITION_CPX": 5,
            "AMDSMI_COMPUTE_PARTITION_CPX@1": 1,
            "AMDSMI_COMPUTE_PARTITION_DPX": 2,
            "AMDSMI_COMPUTE_PARTITION_DPX@1": 3,
            "AMDSMI_COMPUTE_PARTITION_QPX": 4,
            "AMDSMI_COMPUTE_PARTITION_QPX@1": 5,
            "AMDSMI_COMPUTE_PARTITION_SPX": 1,
            "AMDSMI_COMPUTE_PARTITION_SPX@1": 2,
            "AMDSMI_COMPUTE_PARTITION_TPX": 3,
            "AMDSMI_COMPUTE_PARTITION_TPX@1": 4,
            "AMDSMI_EVT_NOTIF_LAST": 13,
            "AMDSMI_EVT_NOTIF_LAST@7": 5,
            "AMDSMI_EVT_NOTIF_MIGRATE_START": 5,
            "AMDSMI_EVT_NOTIF_RING_HANG@7": 5,
            "AMDSMI_FW_ID__MAX": 80,
            "AMDSMI_FW_ID__MAX@6": 79,
            "AMDSMI_GPU_BLOCK_LAST": 274877906944,
            "AMDSMI_GPU_BLOCK_LAST@9": 262144,
            "AMDSMI_LINK_TYPE_INTERNAL": 0,
            "AMDSMI_LINK_TYPE_NOT_APPLICABLE": 3,
            "AMDSMI_LINK_TYPE_NOT_APPLICABLE@1": 2,
            "AMDSMI_LINK_TYPE_PCIE": 1,
            "AMDSMI_LINK_TYPE_PCIE@1": 0,
            "AMDSMI_LINK_TYPE_PCIE@7": 2,
            "AMDSMI_LINK_TYPE_UNKNOWN": 4,
            "AMDSMI_LINK_TYPE_UNKNOWN@1": 3,
            "AMDSMI_LINK_TYPE_XGMI": 2,
            "AMDSMI_LINK_TYPE_XGMI@7": 1,
            "AMDSMI_MEMORY_PARTITION_NPS4": 4,
            "AMDSMI_MEMORY_PARTITION_NPS4@4": 3,
            "AMDSMI_MEMORY_PARTITION_NPS8": 8,
            "AMDSMI_MEMORY_PARTITION_NPS8@4": 4,
            "AMDSMI_STATUS_MORE_DATA": 39,
            "AMDSMI_STATUS_MORE_DATA@7": 57,
            "AMDSMI_TEMPERATURE_TYPE__MAX": 249,
            "AMDSMI_TEMPERATURE_TYPE__MAX@7": 7,
            "AMDSMI_TEMP_LAST": 14,
            "AMDSMI_TEMP_LAST@4": 13,
            "AMDSMI_UTILIZATION_COUNTER_LAST": 102,
            "AMDSMI_UTILIZATION_COUNTER_LAST@1": 1,
            "AMDSMI_VOLT_TYPE_LAST": 1,
            "AMDSMI_VOLT_TYPE_LAST@6": 0,
            "AMDSMI_VRAM_TYPE__MAX": 31,
            "AMDSMI_VRAM_TYPE__MAX@9": 23,
            "AMDSMI_VRAM_VENDOR_ELPIDA": 2,
            "AMDSMI_VRAM_VENDOR_ESMT": 8,
            "AMDSMI_VRAM_VENDOR_ETRON": 3,
            "AMDSMI_VRAM_VENDOR_HYNIX": 5,
            "AMDSMI_VRAM_VENDOR_INFINEON": 1,
            "AMDSMI_VRAM_VENDOR_MICRON": 9,
            "AMDSMI_VRAM_VENDOR_MOSEL": 6,
            "AMDSMI_VRAM_VENDOR_NANYA": 4,
            "AMDSMI_VRAM_VENDOR_SAMSUNG": 0,
            "AMDSMI_VRAM_VENDOR_UNKNOWN": 10,
            "AMDSMI_VRAM_VENDOR_WINBOND": 7,
            "AMDSMI_VRAM_VENDOR__ELPIDA@4": 3,
            "AMDSMI_VRAM_VENDOR__ESMT@4": 9,
            "AMDSMI_VRAM_VENDOR__ETRON@4": 4,
            "AMDSMI_VRAM_VENDOR__HYNIX@4": 6,
            "AMDSMI_VRAM_VENDOR__INFINEON@4": 2,
            "AMDSMI_VRAM_VENDOR__MOSEL@4": 7,
            "AMDSMI_VRAM_VENDOR__NANYA@4": 5,
            "AMDSMI_VRAM_VENDOR__PLACEHOLDER0@4": 0,
            "AMDSMI_VRAM_VENDOR__PLACEHOLDER1@4": 10,
            "AMDSMI_VRAM_VENDOR__SAMSUNG@4": 1,
            "AMDSMI_VRAM_VENDOR__WINBOND@4": 8,
        },
        enums="""
amdsmi_accelerator_partition_mem_alloc_mode_t__enumvalues:
    AMDSMI_ACCELERATOR_PARTITION_MEM_ALLOC_*
    INVALID
    CAPPING
    ALL
amdsmi_accelerator_partition_resource_type_t__enumvalues:
    AMDSMI_ACCELERATOR_*
    XCC
    ENCODER
    DECODER
    DMA
    JPEG
    MAX
amdsmi_accelerator_partition_type_t__enumvalues:
    AMDSMI_ACCELERATOR_PARTITION_*
    INVALID
    SPX
    DPX
    TPX
    QPX
    CPX
    MAX
amdsmi_affinity_scope_t__enumvalues:
    AMDSMI_AFFINITY_SCOPE_*
    NODE
    SOCKET
amdsmi_cache_property_type_t__enumvalues:
    AMDSMI_CACHE_PROPERTY_*
    ENABLED
    DATA_CACHE
    INST_CACHE
    CPU_CACHE
    SIMD_CACHE
amdsmi_card_form_factor_t__enumvalues:
    AMDSMI_CARD_FORM_FACTOR_*
    PCIE
    OAM
    CEM
    UNKNOWN
amdsmi_clk_limit_type_t__enumvalues:
    *
    AMDSMI_CLK_LIMIT_MIN
    CLK_LIMIT_MIN
    AMDSMI_CLK_LIMIT_MAX
    CLK_LIMIT_MAX
amdsmi_clk_type_t__enumvalues:
    AMDSMI_CLK_TYPE_*
    SYS
    GFX
    FIRST
    DF
    DCEF
    SOC
    MEM
    PCIE
    VCLK0
    VCLK1
    DCLK0
    DCLK1
    _MAX
amdsmi_compute_partition_mem_alloc_mode_t__enumvalues:
    AMDSMI_COMPUTE_PARTITION_MEM_ALLOC_*
    INVALID
    CAPPING
    ALL
amdsmi_compute_partition_type_t__enumvalues:
    AMDSMI_COMPUTE_PARTITION_*
    INVALID
    SPX
    DPX
    TPX
    QPX
    CPX
amdsmi_compute_tray_type_t__enumvalues:
    AMDSMI_COMPUTE_TRAY_TYPE_*
    UNKNOWN
    HELIOS_P
    HELIOS_R
    TITAN
amdsmi_container_types_t__enumvalues:
    AMDSMI_CONTAINER_*
    LXC
    DOCKER
amdsmi_counter_command_t__enumvalues:
    AMDSMI_CNTR_CMD_*
    START
    STOP
amdsmi_cper_notify_type_t__enumvalues:
    AMDSMI_CPER_NOTIFY_TYPE_*
    SEA
    BOOT
    PEI
    NMI
    CMC
    INIT
    CXL_COMPONENT
    CPE
    DMAR
    MCE
    PCIE
    SEI
amdsmi_cper_sev_t__enumvalues:
    AMDSMI_CPER_SEV_*
    NON_FATAL_UNCORRECTED
    FATAL
    NON_FATAL_CORRECTED
    NUM
    UNUSED
amdsmi_dev_perf_level_t__enumvalues:
    AMDSMI_DEV_PERF_LEVEL_*
    AUTO
    FIRST
    LOW
    HIGH
    MANUAL
    STABLE_STD
    STABLE_PEAK
    STABLE_MIN_MCLK
    STABLE_MIN_SCLK
    DETERMINISM
    LAST
    UNKNOWN
amdsmi_event_group_t__enumvalues:
    AMDSMI_EVNT_GRP_*
    XGMI
    XGMI_DATA_OUT
    INVALID
amdsmi_event_type_t__enumvalues:
    AMDSMI_EVNT_*
    XGMI_0_NOP_TX
    FIRST
    XGMI_FIRST
    XGMI_0_REQUEST_TX
    XGMI_0_RESPONSE_TX
    XGMI_0_BEATS_TX
    XGMI_1_NOP_TX
    XGMI_1_REQUEST_TX
    XGMI_1_RESPONSE_TX
    XGMI_1_BEATS_TX
    XGMI_LAST
    XGMI_DATA_OUT_0
    XGMI_DATA_OUT_FIRST
    XGMI_DATA_OUT_1
    XGMI_DATA_OUT_2
    XGMI_DATA_OUT_3
    XGMI_DATA_OUT_4
    XGMI_DATA_OUT_5
    XGMI_DATA_OUT_LAST
    LAST
amdsmi_evt_notification_type_t__enumvalues:
    AMDSMI_EVT_NOTIF_*
    NONE
    VMFAULT
    FIRST
    THERMAL_THROTTLE
    GPU_PRE_RESET
    GPU_POST_RESET
    MIGRATE_START
    RING_HANG
    MIGRATE_END
    PAGE_FAULT_START
    PAGE_FAULT_END
    QUEUE_EVICTION
    QUEUE_RESTORE
    UNMAP_FROM_GPU
    PROCESS_START
    PROCESS_END
    LAST
amdsmi_fabric_accelerator_vpod_state_t__enumvalues:
    AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_*
    UNCONFIGURED
    CONFIGURED
    READY
    ACTIVE
    ERROR
    UNKNOWN
amdsmi_fabric_npa_address_mode_t__enumvalues:
    AMDSMI_FABRIC_NPA_ADDRESS_MODE_*
    SOURCE_ALIASING
    SOURCE_IDENTIFICATION
    UNKNOWN
amdsmi_fabric_size_constants_t__enumvalues:
    AMDSMI_FABRIC_*
    MAX_LOCAL_GPUS
    ACTIVE_ACCELERATORS_BITMAP_SIZE
amdsmi_fabric_telemetry_category_mask_t__enumvalues:
    AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_*
    UALOE
    SWITCH
    CRYPTO
    PFC
    NETPORT
    DERIVED_UALOE
    DERIVED_NETPORT
    ALL_KNOWN
amdsmi_fabric_telemetry_category_t__enumvalues:
    AMDSMI_FABRIC_TELEMETRY_CATEGORY_*
    UALOE
    SWITCH
    CRYPTO
    PFC
    NETPORT
    DERIVED_UALOE
    DERIVED_NETPORT
    MAX
    UNKNOWN
    INVALID
amdsmi_fabric_type_t__enumvalues:
    AMDSMI_FABRIC_TYPE_*
    UALOE
    UALINK
    UALLINK
    UNKNOWN
amdsmi_freq_ind_t__enumvalues:
    AMDSMI_FREQ_IND_*
    MIN
    MAX
    INVALID
amdsmi_fw_block_t__enumvalues:
    AMDSMI_FW_ID_*
    SMU
    FIRST
    CP_CE
    CP_PFP
    CP_ME
    CP_MEC_JT1
    CP_MEC_JT2
    CP_MEC1
    CP_MEC2
    RLC
    SDMA0
    SDMA1
    SDMA2
    SDMA3
    SDMA4
    SDMA5
    SDMA6
    SDMA7
    VCN
    UVD
    VCE
    ISP
    DMCU_ERAM
    DMCU_ISR
    RLC_RESTORE_LIST_GPM_MEM
    RLC_RESTORE_LIST_SRM_MEM
    RLC_RESTORE_LIST_CNTL
    RLC_V
    MMSCH
    PSP_SYSDRV
    PSP_SOSDRV
    PSP_TOC
    PSP_KEYDB
    DFC
    PSP_SPL
    DRV_CAP
    MC
    PSP_BL
    CP_PM4
    RLC_P
    SEC_POLICY_STAGE2
    REG_ACCESS_WHITELIST
    IMU_DRAM
    IMU_IRAM
    SDMA_TH0
    SDMA_TH1
    CP_MES
    MES_KIQ
    MES_STACK
    MES_THREAD1
    MES_THREAD1_STACK
    RLX6
    RLX6_DRAM_BOOT
    RS64_ME
    RS64_ME_P0_DATA
    RS64_ME_P1_DATA
    RS64_PFP
    RS64_PFP_P0_DATA
    RS64_PFP_P1_DATA
    RS64_MEC
    RS64_MEC_P0_DATA
    RS64_MEC_P1_DATA
    RS64_MEC_P2_DATA
    RS64_MEC_P3_DATA
    PPTABLE
    PSP_SOC
    PSP_DBG
    PSP_INTF
    RLX6_CORE1
    RLX6_DRAM_BOOT_CORE1
    RLCV_LX7
    RLC_SAVE_RESTORE_LIST
    ASD
    TA_RAS
    TA_XGMI
    RLC_SRLG
    RLC_SRLS
    PM
    DMCU
    PLDM_BUNDLE
    _MAX
amdsmi_gpu_block_t__enumvalues:
    AMDSMI_GPU_BLOCK_*
    INVALID
    UMC
    FIRST
    SDMA
    GFX
    MMHUB
    ATHUB
    PCIE_BIF
    HDP
    XGMI_WAFL
    DF
    SMN
    SEM
    MP0
    MP1
    FUSE
    MCA
    VCN
    JPEG
    IH
    MPIO
    MMSCH
    MP5
    ATU
    DACC_BE
    ECLR
    KPX_SERDES
    LSDMA
    MPART
    MPIFOE
    MPRAS
    NBIF
    NBIO
    OXRP
    PCIE_PL
    PCS_XGMI
    PIE
    CS
    SHUB
    SSBDCI
    UCIE_PCS
    LAST
    RESERVED
amdsmi_init_flags_t__enumvalues:
    AMDSMI_INIT_*
    AMD_CPUS
    AMD_GPUS
    AMD_APUS
    NON_AMD_CPUS
    NON_AMD_GPUS
    AMD_NICS
    ALL_PROCESSORS
amdsmi_io_bw_encoding_t__enumvalues:
    *
    AMDSMI_AGG_BW0
    AGG_BW0
    AMDSMI_RD_BW0
    RD_BW0
    AMDSMI_WR_BW0
    WR_BW0
amdsmi_io_link_type_t__enumvalues:
    AMDSMI_IOLINK_TYPE_*
    UNDEFINED
    PCIEXPRESS
    XGMI
    NUMIOLINKTYPES
    SIZE
amdsmi_link_status_t__enumvalues:
    AMDSMI_LINK_STATUS_*
    ENABLED
    DISABLED
    INACTIVE
    ERROR
amdsmi_link_type_t__enumvalues:
    AMDSMI_LINK_TYPE_*
    INTERNAL
    PCIE
    XGMI
    NOT_APPLICABLE
    UNKNOWN
    NUMA
    XNUMA
amdsmi_memory_page_status_t__enumvalues:
    AMDSMI_MEM_PAGE_STATUS_*
    RESERVED
    PENDING
    UNRESERVABLE
amdsmi_memory_partition_type_t__enumvalues:
    AMDSMI_MEMORY_PARTITION_*
    UNKNOWN
    NPS1
    NPS2
    NPS4
    NPS8
amdsmi_memory_type_t__enumvalues:
    AMDSMI_MEM_TYPE_*
    VRAM
    FIRST
    VIS_VRAM
    GTT
    LAST
amdsmi_mm_ip_t__enumvalues:
    AMDSMI_MM_*
    UVD
    VCE
    VCN
    _MAX
amdsmi_npm_status_t__enumvalues:
    AMDSMI_NPM_STATUS_*
    DISABLED
    ENABLED
amdsmi_power_cap_type_t__enumvalues:
    AMDSMI_POWER_CAP_TYPE_*
    PPT0
    PPT1
amdsmi_power_profile_preset_masks_t__enumvalues:
    AMDSMI_PWR_PROF_PRST_*
    CUSTOM_MASK
    VIDEO_MASK
    POWER_SAVING_MASK
    COMPUTE_MASK
    VR_MASK
    3D_FULL_SCR_MASK
    BOOTUP_DEFAULT
    LAST
    INVALID
amdsmi_power_type_t__enumvalues:
    AMDSMI_*
    AVERAGE_POWER
    CURRENT_POWER
    INVALID_POWER
amdsmi_processor_type_t__enumvalues:
    AMDSMI_PROCESSOR_TYPE_*
    UNKNOWN
    AMD_GPU
    AMD_CPU
    NON_AMD_GPU
    NON_AMD_CPU
    AMD_CPU_CORE
    AMD_APU
    AMD_NIC
    BRCM_NIC
    BRCM_SWITCH
amdsmi_ptl_data_format_t__enumvalues:
    AMDSMI_PTL_DATA_FORMAT_*
    I8
    F16
    BF16
    F32
    F64
    F8
    VECTOR
    INVALID
amdsmi_ras_err_state_t__enumvalues:
    AMDSMI_RAS_ERR_STATE_*
    NONE
    DISABLED
    PARITY
    SING_C
    MULT_UC
    POISON
    ENABLED
    LAST
    INVALID
amdsmi_reg_type_t__enumvalues:
    AMDSMI_REG_*
    XGMI
    WAFL
    PCIE
    USR
    USR1
amdsmi_status_t__enumvalues:
    AMDSMI_STATUS_*
    SUCCESS
    INVAL
    NOT_SUPPORTED
    NOT_YET_IMPLEMENTED
    FAIL_LOAD_MODULE
    FAIL_LOAD_SYMBOL
    DRM_ERROR
    API_FAILED
    TIMEOUT
    RETRY
    NO_PERM
    INTERRUPT
    IO
    ADDRESS_FAULT
    FILE_ERROR
    OUT_OF_RESOURCES
    INTERNAL_EXCEPTION
    INPUT_OUT_OF_BOUNDS
    INIT_ERROR
    REFCOUNT_OVERFLOW
    DIRECTORY_NOT_FOUND
    IPC_ERROR
    BUSY
    NOT_FOUND
    NOT_INIT
    NO_SLOT
    DRIVER_NOT_LOADED
    MORE_DATA
    NO_DATA
    INSUFFICIENT_SIZE
    UNEXPECTED_SIZE
    UNEXPECTED_DATA
    NON_AMD_CPU
    NO_ENERGY_DRV
    NO_MSR_DRV
    NO_HSMP_DRV
    NO_HSMP_SUP
    NO_HSMP_MSG_SUP
    HSMP_TIMEOUT
    NO_DRV
    FILE_NOT_FOUND
    ARG_PTR_NULL
    AMDGPU_RESTART_ERR
    SETTING_UNAVAILABLE
    CORRUPTED_EEPROM
    MAP_ERROR
    UNKNOWN_ERROR
amdsmi_temperature_metric_t__enumvalues:
    AMDSMI_TEMP_*
    CURRENT
    FIRST
    MAX
    MIN
    MAX_HYST
    MIN_HYST
    CRITICAL
    CRITICAL_HYST
    EMERGENCY
    EMERGENCY_HYST
    CRIT_MIN
    CRIT_MIN_HYST
    OFFSET
    LOWEST
    HIGHEST
    SHUTDOWN
    LAST
amdsmi_temperature_type_t__enumvalues:
    AMDSMI_TEMPERATURE_TYPE_*
    EDGE
    FIRST
    HOTSPOT
    JUNCTION
    VRAM
    HBM_0
    HBM_1
    HBM_2
    HBM_3
    PLX
    GPUBOARD_NODE_RETIMER_X
    GPUBOARD_NODE_FIRST
    GPUBOARD_NODE_OAM_X_IBC
    GPUBOARD_NODE_OAM_X_IBC_2
    GPUBOARD_NODE_OAM_X_VDD18_VR
    GPUBOARD_NODE_OAM_X_04_HBM_B_VR
    GPUBOARD_NODE_OAM_X_04_HBM_D_VR
    GPUBOARD_NODE_LAST
    GPUBOARD_VDDCR_VDD0
    GPUBOARD_VR_FIRST
    GPUBOARD_VDDCR_VDD1
    GPUBOARD_VDDCR_VDD2
    GPUBOARD_VDDCR_VDD3
    GPUBOARD_VDDCR_SOC_A
    GPUBOARD_VDDCR_SOC_C
    GPUBOARD_VDDCR_SOCIO_A
    GPUBOARD_VDDCR_SOCIO_C
    GPUBOARD_VDD_085_HBM
    GPUBOARD_VDDCR_11_HBM_B
    GPUBOARD_VDDCR_11_HBM_D
    GPUBOARD_VDD_USR
    GPUBOARD_VDDIO_11_E32
    GPUBOARD_VDDIO_04_HBM_B
    GPUBOARD_VDDIO_04_HBM_D
    GPUBOARD_VDDCR_075_HBM_B
    GPUBOARD_VDDCR_075_HBM_D
    GPUBOARD_VDDIO_11_GTA_A
    GPUBOARD_VDDIO_11_GTA_C
    GPUBOARD_VDDAN_075_GTA_A
    GPUBOARD_VDDAN_075_GTA_C
    GPUBOARD_VDDCR_075_UCIE
    GPUBOARD_VDDIO_065_UCIEAA
    GPUBOARD_VDDIO_065_UCIEAM_A
    GPUBOARD_VDDIO_065_UCIEAM_C
    GPUBOARD_VDDAN_075
    GPUBOARD_LAST
    GPUBOARD_VR_LAST
    BASEBOARD_UBB_FPGA
    BASEBOARD_FIRST
    BASEBOARD_UBB_FRONT
    BASEBOARD_UBB_BACK
    BASEBOARD_UBB_OAM7
    BASEBOARD_UBB_IBC
    BASEBOARD_UBB_UFPGA
    BASEBOARD_UBB_OAM1
    BASEBOARD_OAM_0_1_HSC
    BASEBOARD_OAM_2_3_HSC
    BASEBOARD_OAM_4_5_HSC
    BASEBOARD_OAM_6_7_HSC
    BASEBOARD_UBB_FPGA_0V72_VR
    BASEBOARD_UBB_FPGA_3V3_VR
    BASEBOARD_RETIMER_0_1_2_3_1V2_VR
    BASEBOARD_RETIMER_4_5_6_7_1V2_VR
    BASEBOARD_RETIMER_0_1_0V9_VR
    BASEBOARD_RETIMER_4_5_0V9_VR
    BASEBOARD_RETIMER_2_3_0V9_VR
    BASEBOARD_RETIMER_6_7_0V9_VR
    BASEBOARD_OAM_0_1_2_3_3V3_VR
    BASEBOARD_OAM_4_5_6_7_3V3_VR
    BASEBOARD_IBC_HSC
    BASEBOARD_IBC
    BASEBOARD_LAST
    _MAX
amdsmi_utilization_counter_type_t__enumvalues:
    AMDSMI_*
    COARSE_GRAIN_GFX_ACTIVITY
    UTILIZATION_COUNTER_FIRST
    COARSE_GRAIN_MEM_ACTIVITY
    COARSE_DECODER_ACTIVITY
    FINE_GRAIN_GFX_ACTIVITY
    FINE_GRAIN_MEM_ACTIVITY
    FINE_DECODER_ACTIVITY
    UTILIZATION_COUNTER_LAST
amdsmi_virtualization_mode_t__enumvalues:
    AMDSMI_VIRTUALIZATION_MODE_*
    UNKNOWN
    BAREMETAL
    HOST
    GUEST
    PASSTHROUGH
amdsmi_voltage_metric_t__enumvalues:
    AMDSMI_VOLT_*
    CURRENT
    FIRST
    MAX
    MIN_CRIT
    MIN
    MAX_CRIT
    AVERAGE
    LOWEST
    HIGHEST
    LAST
amdsmi_voltage_type_t__enumvalues:
    AMDSMI_VOLT_TYPE_*
    VDDGFX
    FIRST
    VDDBOARD
    LAST
    INVALID
amdsmi_vram_type_t__enumvalues:
    AMDSMI_VRAM_TYPE_*
    UNKNOWN
    HBM
    HBM2
    HBM2E
    HBM3
    HBM3E
    DDR2
    DDR3
    DDR4
    DDR5
    GDDR1
    GDDR2
    GDDR3
    GDDR4
    GDDR5
    GDDR6
    GDDR7
    LPDDR4
    LPDDR5
    _MAX
amdsmi_vram_vendor_type_t__enumvalues:
    AMDSMI_VRAM_VENDOR_*
    SAMSUNG
    _PLACEHOLDER0
    INFINEON
    _SAMSUNG
    ELPIDA
    _INFINEON
    ETRON
    _ELPIDA
    NANYA
    _ETRON
    HYNIX
    _NANYA
    MOSEL
    _HYNIX
    WINBOND
    _MOSEL
    ESMT
    _WINBOND
    MICRON
    _ESMT
    UNKNOWN
    _PLACEHOLDER1
    _PLACEHOLDER2
    _PLACEHOLDER3
    _PLACEHOLDER4
    _PLACEHOLDER5
    _MICRON
amdsmi_xgmi_link_status_type_t__enumvalues:
    AMDSMI_XGMI_LINK_*
    DOWN
    UP
    DISABLE
amdsmi_xgmi_status_t__enumvalues:
    AMDSMI_XGMI_STATUS_*
    NO_ERRORS
    ERROR
    MULTIPLE_ERRORS
processor_type_t__enumvalues:
    AMDSMI_PROCESSOR_TYPE_*
    UNKNOWN
    AMD_GPU
    AMD_CPU
    NON_AMD_GPU
    NON_AMD_CPU
    AMD_CPU_CORE
    AMD_APU
""",
        aliases="""
__syscall_slong_t: long
__time_t: long
amd_metrics_table_header_t: struct_amd_metrics_table_header_t
amdsmi_accelerator_partition_mem_alloc_mode_t: unsigned int
amdsmi_accelerator_partition_profile_config_t: struct_amdsmi_accelerator_partition_profile_config_t
amdsmi_accelerator_partition_profile_t: struct_amdsmi_accelerator_partition_profile_t
amdsmi_accelerator_partition_profile_t@4: struct_amdsmi_accelerator_partition_profile_t@4
amdsmi_accelerator_partition_resource_profile_t: struct_amdsmi_accelerator_partition_resource_profile_t
amdsmi_accelerator_partition_resource_type_t: unsigned int
amdsmi_accelerator_partition_type_t: unsigned int
amdsmi_affinity_scope_t: unsigned int
amdsmi_apu_metrics_t: struct_amdsmi_apu_metrics_t
amdsmi_asic_info_t: struct_amdsmi_asic_info_t
amdsmi_asic_info_t@1: struct_amdsmi_asic_info_t@1
amdsmi_asic_info_t@4: struct_amdsmi_asic_info_t@4
amdsmi_asic_info_t@7: struct_amdsmi_asic_info_t@7
amdsmi_asic_info_t@9: struct_amdsmi_asic_info_t@9
amdsmi_bdf_t: union_amdsmi_bdf_t
amdsmi_bdf_t@7: union_amdsmi_bdf_t@7
amdsmi_bit_field_t: uint64_t
amdsmi_board_info_t: struct_amdsmi_board_info_t
amdsmi_board_info_t@4: struct_amdsmi_board_info_t@4
amdsmi_board_info_t@7: struct_amdsmi_board_info_t@7
amdsmi_cache_property_type_t: unsigned int
amdsmi_card_form_factor_t: unsigned int
amdsmi_clk_info_t: struct_amdsmi_clk_info_t
amdsmi_clk_limit_type_t: unsigned int
amdsmi_clk_type_t: unsigned int
amdsmi_compute_partition_mem_alloc_mode_t: unsigned int
amdsmi_compute_partition_type_t: unsigned int
amdsmi_compute_tray_type_t: unsigned int
amdsmi_container_types_t: unsigned int
amdsmi_counter_command_t: unsigned int
amdsmi_counter_value_t: struct_amdsmi_counter_value_t
amdsmi_cper_guid_t: struct_amdsmi_cper_guid_t
amdsmi_cper_hdr_t: struct_amdsmi_cper_hdr_t
amdsmi_cper_notify_type_t: unsigned long long
amdsmi_cper_sev_t: unsigned int
amdsmi_cper_timestamp_t: struct_amdsmi_cper_timestamp_t
amdsmi_cper_valid_bits_t: union_amdsmi_cper_valid_bits_t
amdsmi_cpu_info_t: struct_amdsmi_cpu_info_t
amdsmi_cpu_util_t: struct_amdsmi_cpu_util_t
amdsmi_cpusocket_handle: void*
amdsmi_ddr_bw_metrics_t: struct_amdsmi_ddr_bw_metrics_t
amdsmi_dev_perf_level_t: unsigned int
amdsmi_dimm_power_t: struct_amdsmi_dimm_power_t
amdsmi_dimm_power_t@9: struct_amdsmi_dimm_power_t@9
amdsmi_dimm_thermal_t: struct_amdsmi_dimm_thermal_t
amdsmi_dimm_thermal_t@9: struct_amdsmi_dimm_thermal_t@9
amdsmi_dpm_level_t: struct_amdsmi_dpm_level_t
amdsmi_dpm_policy_entry_t: struct_amdsmi_dpm_policy_entry_t
amdsmi_dpm_policy_entry_t@7: struct_amdsmi_dpm_policy_entry_t@7
amdsmi_dpm_policy_t: struct_amdsmi_dpm_policy_t
amdsmi_dpm_policy_t@7: struct_amdsmi_dpm_policy_t@7
amdsmi_driver_info_t: struct_amdsmi_driver_info_t
amdsmi_driver_info_t@4: struct_amdsmi_driver_info_t@4
amdsmi_engine_usage_t: struct_amdsmi_engine_usage_t
amdsmi_enumeration_info_t: struct_amdsmi_enumeration_info_t
amdsmi_enumeration_info_t@9: struct_amdsmi_enumeration_info_t@9
amdsmi_error_count_t: struct_amdsmi_error_count_t
amdsmi_event_group_t: unsigned int
amdsmi_event_handle_t: uintptr_t
amdsmi_event_type_t: unsigned int
amdsmi_evt_notification_data_t: struct_amdsmi_evt_notification_data_t
amdsmi_evt_notification_data_t@3: struct_amdsmi_evt_notification_data_t@3
amdsmi_evt_notification_data_t@7: struct_amdsmi_evt_notification_data_t@7
amdsmi_evt_notification_type_t: unsigned int
amdsmi_fabric_accelerator_vpod_state_t: unsigned int
amdsmi_fabric_info_t: struct_amdsmi_fabric_info_t
amdsmi_fabric_info_v1_t: struct_amdsmi_fabric_info_v1_t
amdsmi_fabric_label_t: struct_amdsmi_fabric_label_t
amdsmi_fabric_npa_address_mode_t: unsigned int
amdsmi_fabric_size_constants_t: unsigned int
amdsmi_fabric_telemetry_category_mask_t: unsigned int
amdsmi_fabric_telemetry_category_t: unsigned int
amdsmi_fabric_telemetry_dataset_t: struct_amdsmi_fabric_telemetry_dataset_t
amdsmi_fabric_telemetry_instance_t: struct_amdsmi_fabric_telemetry_instance_t
amdsmi_fabric_telemetry_item_t: struct_amdsmi_fabric_telemetry_item_t
amdsmi_fabric_telemetry_t: struct_amdsmi_fabric_telemetry_t
amdsmi_fabric_type_t: unsigned int
amdsmi_freq_ind_t: unsigned int
amdsmi_freq_volt_region_t: struct_amdsmi_freq_volt_region_t
amdsmi_frequencies_t: struct_amdsmi_frequencies_t
amdsmi_frequency_range_t: struct_amdsmi_frequency_range_t
amdsmi_fw_block_t: unsigned int
amdsmi_fw_info_t: struct_amdsmi_fw_info_t
amdsmi_fw_info_t@6: struct_amdsmi_fw_info_t@6
amdsmi_gpu_block_t: unsigned long long
amdsmi_gpu_cache_info_t: struct_amdsmi_gpu_cache_info_t
amdsmi_gpu_metrics_t: struct_amdsmi_gpu_metrics_t
amdsmi_gpu_metrics_t@1: struct_amdsmi_gpu_metrics_t@1
amdsmi_gpu_metrics_t@4: struct_amdsmi_gpu_metrics_t@4
amdsmi_gpu_metrics_t@7: struct_amdsmi_gpu_metrics_t@7
amdsmi_gpu_metrics_t@9: struct_amdsmi_gpu_metrics_t@9
amdsmi_gpu_ras_policy_info_t: struct_amdsmi_gpu_ras_policy_info_t
amdsmi_gpu_ras_policy_v4_0_t: struct_amdsmi_gpu_ras_policy_v4_0_t
amdsmi_gpu_xcp_metrics_t: struct_amdsmi_gpu_xcp_metrics_t
amdsmi_gpu_xcp_metrics_t@7: struct_amdsmi_gpu_xcp_metrics_t@7
amdsmi_gpu_xcp_metrics_t@9: struct_amdsmi_gpu_xcp_metrics_t@9
amdsmi_hsmp_driver_version_t: struct_amdsmi_hsmp_driver_version_t
amdsmi_hsmp_metrics_table_t: struct_amdsmi_hsmp_metrics_table_t
amdsmi_init_flags_t: unsigned int
amdsmi_io_bw_encoding_t: unsigned int
amdsmi_io_link_type_t: unsigned int
amdsmi_kfd_info_t: struct_amdsmi_kfd_info_t
amdsmi_link_id_bw_type_t: struct_amdsmi_link_id_bw_type_t
amdsmi_link_metrics_t: struct_amdsmi_link_metrics_t
amdsmi_link_metrics_t@7: struct_amdsmi_link_metrics_t@7
amdsmi_link_metrics_t@9: struct_amdsmi_link_metrics_t@9
amdsmi_link_status_t: unsigned int
amdsmi_link_type_t: unsigned int
amdsmi_memory_page_status_t: unsigned int
amdsmi_memory_partition_config_t: struct_amdsmi_memory_partition_config_t
amdsmi_memory_partition_type_t: unsigned int
amdsmi_memory_type_t: unsigned int
amdsmi_mm_ip_t: unsigned int
amdsmi_name_value_t: struct_amdsmi_name_value_t
amdsmi_name_value_t@7: struct_amdsmi_name_value_t@7
amdsmi_nic_asic_info_t: struct_amdsmi_nic_asic_info_t
amdsmi_nic_bus_info_t: struct_amdsmi_nic_bus_info_t
amdsmi_nic_driver_info_t: struct_amdsmi_nic_driver_info_t
amdsmi_nic_fw_entry_t: struct_amdsmi_nic_fw_entry_t
amdsmi_nic_fw_info_t: struct_amdsmi_nic_fw_info_t
amdsmi_nic_numa_info_t: struct_amdsmi_nic_numa_info_t
amdsmi_nic_port_info_t: struct_amdsmi_nic_port_info_t
amdsmi_nic_port_t: struct_amdsmi_nic_port_t
amdsmi_nic_rdma_dev_info_t: struct_amdsmi_nic_rdma_dev_info_t
amdsmi_nic_rdma_devices_info_t: struct_amdsmi_nic_rdma_devices_info_t
amdsmi_nic_rdma_port_info_t: struct_amdsmi_nic_rdma_port_info_t
amdsmi_nic_stat_t: struct_amdsmi_nic_stat_t
amdsmi_node_handle: void*
amdsmi_npm_info_t: struct_amdsmi_npm_info_t
amdsmi_npm_status_t: unsigned int
amdsmi_nps_caps_t: union_amdsmi_nps_caps_t
amdsmi_nps_caps_t@4: union_amdsmi_nps_caps_t@4
amdsmi_od_vddc_point_t: struct_amdsmi_od_vddc_point_t
amdsmi_od_volt_curve_t: struct_amdsmi_od_volt_curve_t
amdsmi_od_volt_freq_data_t: struct_amdsmi_od_volt_freq_data_t
amdsmi_od_volt_freq_data_t@9: struct_amdsmi_od_volt_freq_data_t@9
amdsmi_p2p_capability_t: struct_amdsmi_p2p_capability_t
amdsmi_pcie_bandwidth_t: struct_amdsmi_pcie_bandwidth_t
amdsmi_pcie_info_t: struct_amdsmi_pcie_info_t
amdsmi_pcie_info_t@1: struct_amdsmi_pcie_info_t@1
amdsmi_pcie_info_t@4: struct_amdsmi_pcie_info_t@4
amdsmi_power_cap_info_t: struct_amdsmi_power_cap_info_t
amdsmi_power_cap_type_t: unsigned int
amdsmi_power_info_t: struct_amdsmi_power_info_t
amdsmi_power_info_t@4: struct_amdsmi_power_info_t@4
amdsmi_power_info_t@7: struct_amdsmi_power_info_t@7
amdsmi_power_info_t@9: struct_amdsmi_power_info_t@9
amdsmi_power_profile_preset_masks_t: unsigned long long
amdsmi_power_profile_status_t: struct_amdsmi_power_profile_status_t
amdsmi_power_type_t: unsigned int
amdsmi_proc_gpu_entry_t: struct_amdsmi_proc_gpu_entry_t
amdsmi_proc_info_by_pid_t: struct_amdsmi_proc_info_by_pid_t
amdsmi_proc_info_t: struct_amdsmi_proc_info_t
amdsmi_proc_info_t@4: struct_amdsmi_proc_info_t@4
amdsmi_proc_info_t@6: struct_amdsmi_proc_info_t@6
amdsmi_proc_info_t@9: struct_amdsmi_proc_info_t@9
amdsmi_process_handle_t: uint32_t
amdsmi_process_info_t: struct_amdsmi_process_info_t
amdsmi_process_info_t@7: struct_amdsmi_process_info_t@7
amdsmi_process_info_t@9: struct_amdsmi_process_info_t@9
amdsmi_processor_handle: void*
amdsmi_processor_type_t: unsigned int
amdsmi_ptl_data_format_t: unsigned int
amdsmi_range_t: struct_amdsmi_range_t
amdsmi_ras_err_state_t: unsigned int
amdsmi_ras_feature_t: struct_amdsmi_ras_feature_t
amdsmi_ras_feature_t@9: struct_amdsmi_ras_feature_t@9
amdsmi_reg_type_t: unsigned int
amdsmi_retired_page_record_t: struct_amdsmi_retired_page_record_t
amdsmi_smu_fw_version_t: struct_amdsmi_smu_fw_version_t
amdsmi_sock_info_t: struct_amdsmi_sock_info_t
amdsmi_socket_handle: void*
amdsmi_status_t: unsigned int
amdsmi_temp_range_refresh_rate_t: struct_amdsmi_temp_range_refresh_rate_t
amdsmi_temperature_metric_t: unsigned int
amdsmi_temperature_type_t: unsigned int
amdsmi_topology_nearest_t: struct_amdsmi_topology_nearest_t
amdsmi_topology_nearest_t@9: struct_amdsmi_topology_nearest_t@9
amdsmi_tray_info_t: struct_amdsmi_tray_info_t
amdsmi_ttm_info_t: struct_amdsmi_ttm_info_t
amdsmi_uma_carveout_info_t: struct_amdsmi_uma_carveout_info_t
amdsmi_uma_carveout_option_t: struct_amdsmi_uma_carveout_option_t
amdsmi_utilization_counter_t: struct_amdsmi_utilization_counter_t
amdsmi_utilization_counter_t@1: struct_amdsmi_utilization_counter_t@1
amdsmi_utilization_counter_type_t: unsigned int
amdsmi_vbios_info_t: struct_amdsmi_vbios_info_t
amdsmi_vbios_info_t@4: struct_amdsmi_vbios_info_t@4
amdsmi_vbios_info_t@7: struct_amdsmi_vbios_info_t@7
amdsmi_vbios_info_t@9: struct_amdsmi_vbios_info_t@9
amdsmi_version_t: struct_amdsmi_version_t
amdsmi_version_t@7: struct_amdsmi_version_t@7
amdsmi_violation_status_t: struct_amdsmi_violation_status_t
amdsmi_violation_status_t@4: struct_amdsmi_violation_status_t@4
amdsmi_violation_status_t@7: struct_amdsmi_violation_status_t@7
amdsmi_virtualization_mode_t: unsigned int
amdsmi_voltage_metric_t: unsigned int
amdsmi_voltage_type_t: unsigned int
amdsmi_vram_info_t: struct_amdsmi_vram_info_t
amdsmi_vram_info_t@1: struct_amdsmi_vram_info_t@1
amdsmi_vram_info_t@4: struct_amdsmi_vram_info_t@4
amdsmi_vram_info_t@7: struct_amdsmi_vram_info_t@7
amdsmi_vram_type_t: unsigned int
amdsmi_vram_usage_t: struct_amdsmi_vram_usage_t
amdsmi_vram_vendor_type_t: unsigned int
amdsmi_xgmi_info_t: struct_amdsmi_xgmi_info_t
amdsmi_xgmi_link_status_t: struct_amdsmi_xgmi_link_status_t
amdsmi_xgmi_link_status_type_t: unsigned int
amdsmi_xgmi_status_t: unsigned int
c_int128: uint8_t[16]
int32_t: int
int64_t: long long
processor_type_t: amdsmi_processor_type_t
size_t: unsigned long long
uint16_t: unsigned short
uint32_t: unsigned int
uint64_t: unsigned long long
uint8_t: unsigned char
uintptr_t: unsigned long long
""",
        records="""
struct__links:
    amdsmi_bdf_t bdf
    uint32_t bit_rate
    uint32_t max_bandwidth
    amdsmi_link_type_t link_type
    uint64_t read
    uint64_t write
    amdsmi_link_status_t link_status
    uint64_t[1] reserved
struct__links@7:
    amdsmi_bdf_t@7 bdf
    uint32_t bit_rate
    uint32_t max_bandwidth
    amdsmi_link_type_t link_type
    uint64_t read
    uint64_t write
    uint64_t[2] reserved
struct__links@9:
    amdsmi_bdf_t bdf
    uint32_t bit_rate
    uint32_t max_bandwidth
    amdsmi_link_type_t link_type
    uint64_t read
    uint64_t write
    uint64_t[2] reserved
struct_amd_metrics_table_header_t:
    uint16_t structure_size
    uint8_t format_revision
    uint8_t content_revision
struct_amdsmi_accelerator_partition_profile_config_t:
    uint32_t num_profiles
    uint32_t num_resource_profiles
    amdsmi_accelerator_partition_resource_profile_t[32] resource_profiles
    uint32_t default_profile_index
    amdsmi_accelerator_partition_profile_t[32] profiles
    uint64_t[30] reserved
struct_amdsmi_accelerator_partition_profile_t:
    amdsmi_accelerator_partition_type_t profile_type
    uint32_t num_partitions
    amdsmi_nps_caps_t memory_caps
    uint32_t profile_index
    uint32_t num_resources
    uint32_t[8][32] resources
    uint64_t[13] reserved
struct_amdsmi_accelerator_partition_profile_t@4:
    amdsmi_accelerator_partition_type_t profile_type
    uint32_t num_partitions
    amdsmi_nps_caps_t@4 memory_caps
    uint32_t profile_index
    uint32_t num_resources
    uint32_t[8][32] resources
    uint64_t[13] reserved
struct_amdsmi_accelerator_partition_resource_profile_t:
    uint32_t profile_index
    amdsmi_accelerator_partition_resource_type_t resource_type
    uint32_t partition_resource
    uint32_t num_partitions_share_resource
    uint64_t[6] reserved
struct_amdsmi_apu_metrics_t:
    uint16_t temperature_gfx
    uint16_t temperature_soc
    uint16_t[16] temperature_core
    uint16_t[2] temperature_l3
    uint16_t temperature_skin
    uint16_t average_gfx_activity
    uint16_t average_mm_activity
    uint16_t average_vcn_activity
    uint16_t[8] average_ipu_activity
    uint16_t[16] average_core_c0_activity
    uint16_t average_dram_reads
    uint16_t average_dram_writes
    uint16_t average_ipu_reads
    uint16_t average_ipu_writes
    uint32_t average_socket_power
    uint16_t average_cpu_power
    uint16_t average_soc_power
    uint32_t average_gfx_power
    uint16_t[16] average_core_power
    uint16_t average_ipu_power
    uint32_t average_apu_power
    uint32_t average_dgpu_power
    uint32_t average_all_core_power
    uint16_t average_sys_power
    uint16_t stapm_power_limit
    uint16_t current_stapm_power_limit
    uint16_t average_gfxclk_frequency
    uint16_t average_socclk_frequency
    uint16_t average_uclk_frequency
    uint16_t average_fclk_frequency
    uint16_t average_vclk_frequency
    uint16_t average_dclk_frequency
    uint16_t average_vpeclk_frequency
    uint16_t average_ipuclk_frequency
    uint16_t average_mpipu_frequency
    uint16_t current_gfxclk
    uint16_t current_socclk
    uint16_t current_uclk
    uint16_t current_fclk
    uint16_t current_vclk
    uint16_t current_dclk
    uint16_t[16] current_coreclk
    uint16_t[2] current_l3clk
    uint16_t current_core_maxfreq
    uint16_t current_gfx_maxfreq
    uint32_t throttle_status
    uint64_t indep_throttle_status
    uint32_t throttle_residency_prochot
    uint32_t throttle_residency_spl
    uint32_t throttle_residency_fppt
    uint32_t throttle_residency_sppt
    uint32_t throttle_residency_thm_core
    uint32_t throttle_residency_thm_gfx
    uint32_t throttle_residency_thm_soc
    uint16_t fan_pwm
    uint16_t average_temperature_gfx
    uint16_t average_temperature_soc
    uint16_t[16] average_temperature_core
    uint16_t[2] average_temperature_l3
    uint16_t average_cpu_voltage
    uint16_t average_soc_voltage
    uint16_t average_gfx_voltage
    uint16_t average_cpu_current
    uint16_t average_soc_current
    uint16_t average_gfx_current
    uint32_t time_filter_alphavalue
struct_amdsmi_asic_info_t:
    char[256] market_name
    uint32_t vendor_id
    char[256] vendor_name
    uint32_t subvendor_id
    uint64_t device_id
    uint32_t rev_id
    char[256] asic_serial
    uint32_t oam_id
    uint32_t num_of_compute_units
    uint64_t target_graphics_version
    uint32_t subsystem_id
    uint64_t flags
    uint32_t physical_acc_id
    uint32_t chip_rev_id
    uint32_t external_rev_id
    uint32_t[15] reserved
struct_amdsmi_asic_info_t@1:
    char[256] market_name
    uint32_t vendor_id
    char[64] vendor_name
    uint32_t subvendor_id
    uint64_t device_id
    uint32_t rev_id
    char[32] asic_serial
    uint32_t oam_id
    uint32_t[18] reserved
struct_amdsmi_asic_info_t@4:
    char[256] market_name
    uint32_t vendor_id
    char[64] vendor_name
    uint32_t subvendor_id
    uint64_t device_id
    uint32_t rev_id
    char[32] asic_serial
    uint32_t oam_id
    uint32_t num_of_compute_units
    uint64_t target_graphics_version
    uint32_t[15] reserved
struct_amdsmi_asic_info_t@7:
    char[256] market_name
    uint32_t vendor_id
    char[256] vendor_name
    uint32_t subvendor_id
    uint64_t device_id
    uint32_t rev_id
    char[256] asic_serial
    uint32_t oam_id
    uint32_t num_of_compute_units
    uint64_t target_graphics_version
    uint32_t[22] reserved
struct_amdsmi_asic_info_t@9:
    char[256] market_name
    uint32_t vendor_id
    char[256] vendor_name
    uint32_t subvendor_id
    uint64_t device_id
    uint32_t rev_id
    char[256] asic_serial
    uint32_t oam_id
    uint32_t num_of_compute_units
    uint64_t target_graphics_version
    uint32_t subsystem_id
    uint32_t[21] reserved
struct_amdsmi_bdf_t_0:
    uint64_t function_number:3
    uint64_t device_number:5
    uint64_t bus_number:8
    uint64_t domain_number:48
struct_amdsmi_bdf_t_1:
    uint64_t function_number:3
    uint64_t device_number:5
    uint64_t bus_number:8
    uint64_t domain_number:48
struct_amdsmi_board_info_t:
    char[256] model_number
    char[256] product_serial
    char[256] fru_id
    char[256] product_name
    char[256] manufacturer_name
    uint64_t[64] reserved
struct_amdsmi_board_info_t@4:
    char[256] model_number
    char[32] product_serial
    char[32] fru_id
    char[256] product_name
    char[64] manufacturer_name
    uint32_t[32] reserved
struct_amdsmi_board_info_t@7:
    char[256] model_number
    char[256] product_serial
    char[256] fru_id
    char[256] product_name
    char[256] manufacturer_name
    uint64_t[32] reserved
struct_amdsmi_clk_info_t:
    uint32_t clk
    uint32_t min_clk
    uint32_t max_clk
    uint8_t clk_locked
    uint8_t clk_deep_sleep
    uint32_t[4] reserved
struct_amdsmi_counter_value_t:
    uint64_t value
    uint64_t time_enabled
    uint64_t time_running
struct_amdsmi_cper_guid_t:
    unsigned char[16] b
struct_amdsmi_cper_hdr_t:
    char[4] signature
    uint16_t revision
    uint32_t signature_end
    uint16_t sec_cnt
    amdsmi_cper_sev_t error_severity
    amdsmi_cper_valid_bits_t cper_valid_bits
    uint32_t record_length
    amdsmi_cper_timestamp_t timestamp
    char[16] platform_id
    amdsmi_cper_guid_t partition_id
    char[16] creator_id
    amdsmi_cper_guid_t notify_type
    char[8] record_id
    uint32_t flags
    uint64_t persistence_info
    uint8_t[12] reserved
struct_amdsmi_cper_timestamp_t:
    uint8_t seconds
    uint8_t minutes
    uint8_t hours
    uint8_t flag
    uint8_t day
    uint8_t month
    uint8_t year
    uint8_t century
struct_amdsmi_cpu_info_t:
    char[256] model_name
    uint32_t cpu_family_id
    uint32_t model_id
    uint32_t threads_per_core
    uint32_t cores_per_socket
    bool frequency_boost
    uint32_t vendor_id
    char[256] vendor_name
    uint32_t subvendor_id
    uint64_t device_id
    uint32_t rev_id
    char[256] asic_serial
    uint32_t socket_id
    uint32_t core_id
    uint32_t num_of_cpu_cores
    uint32_t socket_count
    uint32_t core_count
    uint32_t[17] reserved
struct_amdsmi_cpu_util_t:
    uint32_t cpu_util_total
    uint32_t cpu_util_user
    uint32_t cpu_util_nice
    uint32_t cpu_util_sys
    uint32_t cpu_util_irq
struct_amdsmi_ddr_bw_metrics_t:
    uint32_t max_bw
    uint32_t utilized_bw
    uint32_t utilized_pct
struct_amdsmi_dimm_power_t:
    uint16_t power:15
    uint16_t update_rate:9
    uint8_t dimm_addr
struct_amdsmi_dimm_power_t@9:
    uint16_t power:15
    uint16_t update_rate:9
    uint16_t dimm_addr:8
struct_amdsmi_dimm_thermal_t:
    uint16_t sensor:11
    uint16_t update_rate:9
    uint8_t dimm_addr
    float temp
struct_amdsmi_dimm_thermal_t@9:
    uint16_t sensor:11
    uint16_t update_rate:9
    uint16_t dimm_addr:8
    float temp
struct_amdsmi_dpm_level_t:
    uint8_t max_dpm_level
    uint8_t min_dpm_level
struct_amdsmi_dpm_policy_entry_t:
    uint32_t policy_id
    char[256] policy_description
struct_amdsmi_dpm_policy_entry_t@7:
    uint32_t policy_id
    char[32] policy_description
struct_amdsmi_dpm_policy_t:
    uint32_t num_supported
    uint32_t current
    amdsmi_dpm_policy_entry_t[32] policies
struct_amdsmi_dpm_policy_t@7:
    uint32_t num_supported
    uint32_t current
    amdsmi_dpm_policy_entry_t@7[32] policies
struct_amdsmi_driver_info_t:
    char[256] driver_version
    char[256] driver_date
    char[256] driver_name
struct_amdsmi_driver_info_t@4:
    char[64] driver_version
    char[64] driver_date
    char[64] driver_name
struct_amdsmi_engine_usage_t:
    uint32_t gfx_activity
    uint32_t umc_activity
    uint32_t mm_activity
    uint32_t[13] reserved
struct_amdsmi_enumeration_info_t:
    uint32_t drm_render
    uint32_t drm_card
    uint32_t hsa_id
    uint32_t hip_id
    char[256] hip_uuid
    uint32_t oam_id
    uint32_t physical_acc_id
struct_amdsmi_enumeration_info_t@9:
    uint32_t drm_render
    uint32_t drm_card
    uint32_t hsa_id
    uint32_t hip_id
    char[256] hip_uuid
struct_amdsmi_error_count_t:
    uint64_t correctable_count
    uint64_t uncorrectable_count
    uint64_t deferred_count
    uint64_t[5] reserved
struct_amdsmi_evt_notification_data_t:
    amdsmi_processor_handle processor_handle
    amdsmi_evt_notification_type_t event
    char[256] message
struct_amdsmi_evt_notification_data_t@3:
    void* processor_handle
    amdsmi_evt_notification_type_t event
    char[64] message
struct_amdsmi_evt_notification_data_t@7:
    void* processor_handle
    amdsmi_evt_notification_type_t event
    char[96] message
struct_amdsmi_fabric_info_t:
    amdsmi_bdf_t bdf
    uint32_t fabric_version
    union_fabric_info_ fabric_info
    uint32_t[15] reserved
struct_amdsmi_fabric_info_v1_t:
    uint32_t accelerator_id
    amdsmi_fabric_type_t fabric_type
    uint32_t bandwidth
    uint32_t latency
    uint8_t[16] ppod_id
    uint32_t ppod_size
    uint32_t vpod_id
    uint32_t vpod_size
    uint32_t[32] vpod_active_accelerators
    uint32_t[16] local_accelerators
    amdsmi_fabric_npa_address_mode_t addr_mode
    amdsmi_fabric_accelerator_vpod_state_t accel_state
struct_amdsmi_fabric_label_t:
    char[32] text
struct_amdsmi_fabric_telemetry_dataset_t:
    amdsmi_fabric_telemetry_category_t category
    uint64_t generation_count
    struct_timespec timestamp
    unsigned int instance_count
    amdsmi_fabric_telemetry_instance_t* instances
struct_amdsmi_fabric_telemetry_instance_t:
    amdsmi_fabric_label_t name
    unsigned int logical_idx
    unsigned int item_count
    amdsmi_fabric_telemetry_item_t* items
struct_amdsmi_fabric_telemetry_item_t:
    uint64_t id
    uint64_t value
struct_amdsmi_fabric_telemetry_t:
    amdsmi_fabric_telemetry_dataset_t*[7] datasets
struct_amdsmi_freq_volt_region_t:
    amdsmi_range_t freq_range
    amdsmi_range_t volt_range
struct_amdsmi_frequencies_t:
    bool has_deep_sleep
    uint32_t num_supported
    uint32_t current
    uint64_t[33] frequency
struct_amdsmi_frequency_range_t:
    amdsmi_range_t supported_freq_range
    amdsmi_range_t current_freq_range
    uint32_t[8] reserved
struct_amdsmi_fw_info_t:
    uint8_t num_fw_info
    struct_fw_info_list_[80] fw_info_list
    uint32_t[7] reserved
struct_amdsmi_fw_info_t@6:
    uint8_t num_fw_info
    struct_fw_info_list_[79] fw_info_list
    uint32_t[7] reserved
struct_amdsmi_gpu_cache_info_t:
    uint32_t num_cache_types
    struct_cache_[10] cache
    uint32_t[15] reserved
struct_amdsmi_gpu_metrics_t:
    amd_metrics_table_header_t common_header
    uint16_t temperature_edge
    uint16_t temperature_hotspot
    uint16_t temperature_mem
    uint16_t temperature_vrgfx
    uint16_t temperature_vrsoc
    uint16_t temperature_vrmem
    uint16_t average_gfx_activity
    uint16_t average_umc_activity
    uint16_t average_mm_activity
    uint16_t average_socket_power
    uint64_t energy_accumulator
    uint64_t system_clock_counter
    uint16_t average_gfxclk_frequency
    uint16_t average_socclk_frequency
    uint16_t average_uclk_frequency
    uint16_t average_vclk0_frequency
    uint16_t average_dclk0_frequency
    uint16_t average_vclk1_frequency
    uint16_t average_dclk1_frequency
    uint16_t current_gfxclk
    uint16_t current_socclk
    uint16_t current_uclk
    uint16_t current_vclk0
    uint16_t current_dclk0
    uint16_t current_vclk1
    uint16_t current_dclk1
    uint32_t throttle_status
    uint16_t current_fan_speed
    uint16_t pcie_link_width
    uint16_t pcie_link_speed
    uint64_t gfx_activity_acc
    uint64_t mem_activity_acc
    uint16_t[4] temperature_hbm
    uint64_t firmware_timestamp
    uint16_t voltage_soc
    uint16_t voltage_gfx
    uint16_t voltage_mem
    uint64_t indep_throttle_status
    uint16_t current_socket_power
    uint16_t[4] vcn_activity
    uint32_t gfxclk_lock_status
    uint16_t xgmi_link_width
    uint16_t xgmi_link_speed
    uint64_t pcie_bandwidth_acc
    uint64_t pcie_bandwidth_inst
    uint64_t pcie_l0_to_recov_count_acc
    uint64_t pcie_replay_count_acc
    uint64_t pcie_replay_rover_count_acc
    uint64_t[8] xgmi_read_data_acc
    uint64_t[8] xgmi_write_data_acc
    uint16_t[8] current_gfxclks
    uint16_t[4] current_socclks
    uint16_t[4] current_vclk0s
    uint16_t[4] current_dclk0s
    uint16_t[32] jpeg_activity
    uint64_t pcie_nak_sent_count_acc
    uint64_t pcie_nak_rcvd_count_acc
    uint64_t accumulation_counter
    uint64_t prochot_residency_acc
    uint64_t ppt_residency_acc
    uint64_t socket_thm_residency_acc
    uint64_t vr_thm_residency_acc
    uint64_t hbm_thm_residency_acc
    uint16_t num_partition
    amdsmi_gpu_xcp_metrics_t[8] xcp_stats
    uint64_t pcie_lc_perf_other_end_recovery
    uint64_t vram_max_bandwidth
    uint16_t[8] xgmi_link_status
    uint16_t[12] temperature_hbm_stacks
    uint16_t[2] temperature_mid
    uint16_t[2] temperature_aid
    uint16_t[2] current_uclk_aid
    uint16_t[2] current_socclks_mid
    amdsmi_apu_metrics_t* apu_metrics
struct_amdsmi_gpu_metrics_t@1:
    amd_metrics_table_header_t common_header
    uint16_t temperature_edge
    uint16_t temperature_hotspot
    uint16_t temperature_mem
    uint16_t temperature_vrgfx
    uint16_t temperature_vrsoc
    uint16_t temperature_vrmem
    uint16_t average_gfx_activity
    uint16_t average_umc_activity
    uint16_t average_mm_activity
    uint16_t average_socket_power
    uint64_t energy_accumulator
    uint64_t system_clock_counter
    uint16_t average_gfxclk_frequency
    uint16_t average_socclk_frequency
    uint16_t average_uclk_frequency
    uint16_t average_vclk0_frequency
    uint16_t average_dclk0_frequency
    uint16_t average_vclk1_frequency
    uint16_t average_dclk1_frequency
    uint16_t current_gfxclk
    uint16_t current_socclk
    uint16_t current_uclk
    uint16_t current_vclk0
    uint16_t current_dclk0
    uint16_t current_vclk1
    uint16_t current_dclk1
    uint32_t throttle_status
    uint16_t current_fan_speed
    uint16_t pcie_link_width
    uint16_t pcie_link_speed
    uint32_t gfx_activity_acc
    uint32_t mem_activity_acc
    uint16_t[4] temperature_hbm
    uint64_t firmware_timestamp
    uint16_t voltage_soc
    uint16_t voltage_gfx
    uint16_t voltage_mem
    uint64_t indep_throttle_status
    uint16_t current_socket_power
    uint16_t[4] vcn_activity
    uint32_t gfxclk_lock_status
    uint16_t xgmi_link_width
    uint16_t xgmi_link_speed
    uint64_t pcie_bandwidth_acc
    uint64_t pcie_bandwidth_inst
    uint64_t pcie_l0_to_recov_count_acc
    uint64_t pcie_replay_count_acc
    uint64_t pcie_replay_rover_count_acc
    uint64_t[8] xgmi_read_data_acc
    uint64_t[8] xgmi_write_data_acc
    uint16_t[8] current_gfxclks
    uint16_t[4] current_socclks
    uint16_t[4] current_vclk0s
    uint16_t[4] current_dclk0s
    uint16_t[32] jpeg_activity
    uint32_t pcie_nak_sent_count_acc
    uint32_t pcie_nak_rcvd_count_acc
struct_amdsmi_gpu_metrics_t@4:
    amd_metrics_table_header_t common_header
    uint16_t temperature_edge
    uint16_t temperature_hotspot
    uint16_t temperature_mem
    uint16_t temperature_vrgfx
    uint16_t temperature_vrsoc
    uint16_t temperature_vrmem
    uint16_t average_gfx_activity
    uint16_t average_umc_activity
    uint16_t average_mm_activity
    uint16_t average_socket_power
    uint64_t energy_accumulator
    uint64_t system_clock_counter
    uint16_t average_gfxclk_frequency
    uint16_t average_socclk_frequency
    uint16_t average_uclk_frequency
    uint16_t average_vclk0_frequency
    uint16_t average_dclk0_frequency
    uint16_t average_vclk1_frequency
    uint16_t average_dclk1_frequency
    uint16_t current_gfxclk
    uint16_t current_socclk
    uint16_t current_uclk
    uint16_t current_vclk0
    uint16_t current_dclk0
    uint16_t current_vclk1
    uint16_t current_dclk1
    uint32_t throttle_status
    uint16_t current_fan_speed
    uint16_t pcie_link_width
    uint16_t pcie_link_speed
    uint32_t gfx_activity_acc
    uint32_t mem_activity_acc
    uint16_t[4] temperature_hbm
    uint64_t firmware_timestamp
    uint16_t voltage_soc
    uint16_t voltage_gfx
    uint16_t voltage_mem
    uint64_t indep_throttle_status
    uint16_t current_socket_power
    uint16_t[4] vcn_activity
    uint32_t gfxclk_lock_status
    uint16_t xgmi_link_width
    uint16_t xgmi_link_speed
    uint64_t pcie_bandwidth_acc
    uint64_t pcie_bandwidth_inst
    uint64_t pcie_l0_to_recov_count_acc
    uint64_t pcie_replay_count_acc
    uint64_t pcie_replay_rover_count_acc
    uint64_t[8] xgmi_read_data_acc
    uint64_t[8] xgmi_write_data_acc
    uint16_t[8] current_gfxclks
    uint16_t[4] current_socclks
    uint16_t[4] current_vclk0s
    uint16_t[4] current_dclk0s
    uint16_t[32] jpeg_activity
    uint32_t pcie_nak_sent_count_acc
    uint32_t pcie_nak_rcvd_count_acc
    uint64_t accumulation_counter
    uint64_t prochot_residency_acc
    uint64_t ppt_residency_acc
    uint64_t socket_thm_residency_acc
    uint64_t vr_thm_residency_acc
    uint64_t hbm_thm_residency_acc
    uint16_t num_partition
    struct_amdsmi_gpu_xcp_metrics_t@4[8] xcp_stats
    uint32_t pcie_lc_perf_other_end_recovery
struct_amdsmi_gpu_metrics_t@7:
    amd_metrics_table_header_t common_header
    uint16_t temperature_edge
    uint16_t temperature_hotspot
    uint16_t temperature_mem
    uint16_t temperature_vrgfx
    uint16_t temperature_vrsoc
    uint16_t temperature_vrmem
    uint16_t average_gfx_activity
    uint16_t average_umc_activity
    uint16_t average_mm_activity
    uint16_t average_socket_power
    uint64_t energy_accumulator
    uint64_t system_clock_counter
    uint16_t average_gfxclk_frequency
    uint16_t average_socclk_frequency
    uint16_t average_uclk_frequency
    uint16_t average_vclk0_frequency
    uint16_t average_dclk0_frequency
    uint16_t average_vclk1_frequency
    uint16_t average_dclk1_frequency
    uint16_t current_gfxclk
    uint16_t current_socclk
    uint16_t current_uclk
    uint16_t current_vclk0
    uint16_t current_dclk0
    uint16_t current_vclk1
    uint16_t current_dclk1
    uint32_t throttle_status
    uint16_t current_fan_speed
    uint16_t pcie_link_width
    uint16_t pcie_link_speed
    uint32_t gfx_activity_acc
    uint32_t mem_activity_acc
    uint16_t[4] temperature_hbm
    uint64_t firmware_timestamp
    uint16_t voltage_soc
    uint16_t voltage_gfx
    uint16_t voltage_mem
    uint64_t indep_throttle_status
    uint16_t current_socket_power
    uint16_t[4] vcn_activity
    uint32_t gfxclk_lock_status
    uint16_t xgmi_link_width
    uint16_t xgmi_link_speed
    uint64_t pcie_bandwidth_acc
    uint64_t pcie_bandwidth_inst
    uint64_t pcie_l0_to_recov_count_acc
    uint64_t pcie_replay_count_acc
    uint64_t pcie_replay_rover_count_acc
    uint64_t[8] xgmi_read_data_acc
    uint64_t[8] xgmi_write_data_acc
    uint16_t[8] current_gfxclks
    uint16_t[4] current_socclks
    uint16_t[4] current_vclk0s
    uint16_t[4] current_dclk0s
    uint16_t[32] jpeg_activity
    uint32_t pcie_nak_sent_count_acc
    uint32_t pcie_nak_rcvd_count_acc
    uint64_t accumulation_counter
    uint64_t prochot_residency_acc
    uint64_t ppt_residency_acc
    uint64_t socket_thm_residency_acc
    uint64_t vr_thm_residency_acc
    uint64_t hbm_thm_residency_acc
    uint16_t num_partition
    amdsmi_gpu_xcp_metrics_t@7[8] xcp_stats
    uint32_t pcie_lc_perf_other_end_recovery
    uint64_t vram_max_bandwidth
    uint16_t[8] xgmi_link_status
struct_amdsmi_gpu_metrics_t@9:
    amd_metrics_table_header_t common_header
    uint16_t temperature_edge
    uint16_t temperature_hotspot
    uint16_t temperature_mem
    uint16_t temperature_vrgfx
    uint16_t temperature_vrsoc
    uint16_t temperature_vrmem
    uint16_t average_gfx_activity
    uint16_t average_umc_activity
    uint16_t average_mm_activity
    uint16_t average_socket_power
    uint64_t energy_accumulator
    uint64_t system_clock_counter
    uint16_t average_gfxclk_frequency
    uint16_t average_socclk_frequency
    uint16_t average_uclk_frequency
    uint16_t average_vclk0_frequency
    uint16_t average_dclk0_frequency
    uint16_t average_vclk1_frequency
    uint16_t average_dclk1_frequency
    uint16_t current_gfxclk
    uint16_t current_socclk
    uint16_t current_uclk
    uint16_t current_vclk0
    uint16_t current_dclk0
    uint16_t current_vclk1
    uint16_t current_dclk1
    uint32_t throttle_status
    uint16_t current_fan_speed
    uint16_t pcie_link_width
    uint16_t pcie_link_speed
    uint32_t gfx_activity_acc
    uint32_t mem_activity_acc
    uint16_t[4] temperature_hbm
    uint64_t firmware_timestamp
    uint16_t voltage_soc
    uint16_t voltage_gfx
    uint16_t voltage_mem
    uint64_t indep_throttle_status
    uint16_t current_socket_power
    uint16_t[4] vcn_activity
    uint32_t gfxclk_lock_status
    uint16_t xgmi_link_width
    uint16_t xgmi_link_speed
    uint64_t pcie_bandwidth_acc
    uint64_t pcie_bandwidth_inst
    uint64_t pcie_l0_to_recov_count_acc
    uint64_t pcie_replay_count_acc
    uint64_t pcie_replay_rover_count_acc
    uint64_t[8] xgmi_read_data_acc
    uint64_t[8] xgmi_write_data_acc
    uint16_t[8] current_gfxclks
    uint16_t[4] current_socclks
    uint16_t[4] current_vclk0s
    uint16_t[4] current_dclk0s
    uint16_t[32] jpeg_activity
    uint32_t pcie_nak_sent_count_acc
    uint32_t pcie_nak_rcvd_count_acc
    uint64_t accumulation_counter
    uint64_t prochot_residency_acc
    uint64_t ppt_residency_acc
    uint64_t socket_thm_residency_acc
    uint64_t vr_thm_residency_acc
    uint64_t hbm_thm_residency_acc
    uint16_t num_partition
    amdsmi_gpu_xcp_metrics_t@9[8] xcp_stats
    uint32_t pcie_lc_perf_other_end_recovery
    uint64_t vram_max_bandwidth
    uint16_t[8] xgmi_link_status
struct_amdsmi_gpu_ras_policy_info_t:
    uint8_t major_version
    uint8_t minor_version
    union_policy_data_ policy_data
struct_amdsmi_gpu_ras_policy_v4_0_t:
    uint16_t dram_non_critical_region_threshold
    uint16_t dram_critical_region_threshold
struct_amdsmi_gpu_xcp_metrics_t:
    uint32_t[8] gfx_busy_inst
    uint16_t[40] jpeg_busy
    uint16_t[4] vcn_busy
    uint64_t[8] gfx_busy_acc
    uint64_t[8] gfx_below_host_limit_acc
    uint64_t[8] gfx_below_host_limit_ppt_acc
    uint64_t[8] gfx_below_host_limit_thm_acc
    uint64_t[8] gfx_low_utilization_acc
    uint64_t[8] gfx_below_host_limit_total_acc
    uint16_t[8] temperature_xcd
struct_amdsmi_gpu_xcp_metrics_t@4:
    uint32_t[8] gfx_busy_inst
    uint16_t[32] jpeg_busy
    uint16_t[4] vcn_busy
    uint64_t[8] gfx_busy_acc
struct_amdsmi_gpu_xcp_metrics_t@7:
    uint32_t[8] gfx_busy_inst
    uint16_t[32] jpeg_busy
    uint16_t[4] vcn_busy
    uint64_t[8] gfx_busy_acc
    uint64_t[8] gfx_below_host_limit_acc
struct_amdsmi_gpu_xcp_metrics_t@9:
    uint32_t[8] gfx_busy_inst
    uint16_t[40] jpeg_busy
    uint16_t[4] vcn_busy
    uint64_t[8] gfx_busy_acc
    uint64_t[8] gfx_below_host_limit_acc
    uint64_t[8] gfx_below_host_limit_ppt_acc
    uint64_t[8] gfx_below_host_limit_thm_acc
    uint64_t[8] gfx_low_utilization_acc
    uint64_t[8] gfx_below_host_limit_total_acc
struct_amdsmi_hsmp_driver_version_t:
    uint32_t major
    uint32_t minor
struct_amdsmi_hsmp_metrics_table_t:
    uint32_t accumulation_counter
    uint32_t max_socket_temperature
    uint32_t max_vr_temperature
    uint32_t max_hbm_temperature
    uint64_t max_socket_temperature_acc
    uint64_t max_vr_temperature_acc
    uint64_t max_hbm_temperature_acc
    uint32_t socket_power_limit
    uint32_t max_socket_power_limit
    uint32_t socket_power
    uint64_t timestamp
    uint64_t socket_energy_acc
    uint64_t ccd_energy_acc
    uint64_t xcd_energy_acc
    uint64_t aid_energy_acc
    uint64_t hbm_energy_acc
    uint32_t cclk_frequency_limit
    uint32_t gfxclk_frequency_limit
    uint32_t fclk_frequency
    uint32_t uclk_frequency
    uint32_t[4] socclk_frequency
    uint32_t[4] vclk_frequency
    uint32_t[4] dclk_frequency
    uint32_t[4] lclk_frequency
    uint64_t[8] gfxclk_frequency_acc
    uint64_t[96] cclk_frequency_acc
    uint32_t max_cclk_frequency
    uint32_t min_cclk_frequency
    uint32_t max_gfxclk_frequency
    uint32_t min_gfxclk_frequency
    uint32_t[4] fclk_frequency_table
    uint32_t[4] uclk_frequency_table
    uint32_t[4] socclk_frequency_table
    uint32_t[4] vclk_frequency_table
    uint32_t[4] dclk_frequency_table
    uint32_t[4] lclk_frequency_table
    uint32_t max_lclk_dpm_range
    uint32_t min_lclk_dpm_range
    uint32_t xgmi_width
    uint32_t xgmi_bitrate
    uint64_t[8] xgmi_read_bandwidth_acc
    uint64_t[8] xgmi_write_bandwidth_acc
    uint32_t socket_c0_residency
    uint32_t socket_gfx_busy
    uint32_t dram_bandwidth_utilization
    uint64_t socket_c0_residency_acc
    uint64_t socket_gfx_busy_acc
    uint64_t dram_bandwidth_acc
    uint32_t max_dram_bandwidth
    uint64_t dram_bandwidth_utilization_acc
    uint64_t[4] pcie_bandwidth_acc
    uint32_t prochot_residency_acc
    uint32_t ppt_residency_acc
    uint32_t socket_thm_residency_acc
    uint32_t vr_thm_residency_acc
    uint32_t hbm_thm_residency_acc
    uint32_t spare
    uint32_t[8] gfxclk_frequency
struct_amdsmi_kfd_info_t:
    uint64_t kfd_id
    uint32_t node_id
    uint32_t current_partition_id
    uint32_t[12] reserved
struct_amdsmi_link_id_bw_type_t:
    amdsmi_io_bw_encoding_t bw_type
    char* link_name
struct_amdsmi_link_metrics_t:
    uint32_t num_links
    struct__links[64] links
    uint64_t[7] reserved
struct_amdsmi_link_metrics_t@7:
    uint32_t num_links
    struct__links@7[64] links
    uint64_t[7] reserved
struct_amdsmi_link_metrics_t@9:
    uint32_t num_links
    struct__links@9[64] links
    uint64_t[7] reserved
struct_amdsmi_memory_partition_config_t:
    amdsmi_nps_caps_t partition_caps
    amdsmi_memory_partition_type_t mp_mode
    uint32_t num_numa_ranges
    struct_numa_range_[32] numa_range
    uint64_t[11] reserved
struct_amdsmi_name_value_t:
    char[256] name
    uint64_t value
struct_amdsmi_name_value_t@7:
    char[64] name
    uint64_t value
struct_amdsmi_nic_asic_info_t:
    uint16_t vendor_id
    uint16_t subvendor_id
    uint16_t device_id
    uint16_t subsystem_id
    uint8_t revision
    char[256] permanent_address
    char[256] product_name
    char[256] part_number
    char[256] serial_number
    char[256] vendor_name
struct_amdsmi_nic_bus_info_t:
    amdsmi_bdf_t bdf
    uint8_t max_pcie_width
    uint32_t max_pcie_speed
    char[256] pcie_interface_version
    char[256] slot_type
struct_amdsmi_nic_driver_info_t:
    char[256] name
    char[256] version
struct_amdsmi_nic_fw_entry_t:
    char[256] name
    char[256] version
struct_amdsmi_nic_fw_info_t:
    uint32_t num_fw
    amdsmi_nic_fw_entry_t[16] fw
struct_amdsmi_nic_numa_info_t:
    uint8_t node
    char[256] affinity
struct_amdsmi_nic_port_info_t:
    uint32_t num_ports
    amdsmi_nic_port_t[32] ports
struct_amdsmi_nic_port_t:
    amdsmi_bdf_t bdf
    uint32_t port_num
    char[256] type
    char[256] flavour
    char[256] netdev
    uint8_t ifindex
    char[256] mac_address
    uint8_t carrier
    uint16_t mtu
    char[256] link_state
    uint32_t link_speed
    uint32_t active_fec
    char[256] autoneg
    char[256] pause_autoneg
    char[256] pause_rx
    char[256] pause_tx
struct_amdsmi_nic_rdma_dev_info_t:
    char[256] rdma_dev
    char[256] node_guid
    char[256] node_type
    char[256] sys_image_guid
    char[256] fw_ver
    uint8_t num_rdma_ports
    amdsmi_nic_rdma_port_info_t[32] rdma_port_info
struct_amdsmi_nic_rdma_devices_info_t:
    uint8_t num_rdma_dev
    amdsmi_nic_rdma_dev_info_t[32] rdma_dev_info
struct_amdsmi_nic_rdma_port_info_t:
    char[256] netdev
    char[256] state
    uint8_t rdma_port
    uint16_t max_mtu
    uint16_t active_mtu
struct_amdsmi_nic_stat_t:
    char[256] name
    uint64_t value
struct_amdsmi_npm_info_t:
    amdsmi_npm_status_t status
    uint64_t limit
    uint32_t ubb_power_threshold
    uint64_t[5] reserved
struct_amdsmi_od_vddc_point_t:
    uint64_t frequency
    uint64_t voltage
struct_amdsmi_od_volt_curve_t:
    amdsmi_od_vddc_point_t[3] vc_points
struct_amdsmi_od_volt_freq_data_t:
    amdsmi_range_t curr_sclk_range
    amdsmi_range_t curr_mclk_range
    amdsmi_range_t curr_fclk_range
    amdsmi_range_t sclk_freq_limits
    amdsmi_range_t mclk_freq_limits
    amdsmi_range_t fclk_freq_limits
    amdsmi_od_volt_curve_t curve
    uint32_t num_regions
struct_amdsmi_od_volt_freq_data_t@9:
    amdsmi_range_t curr_sclk_range
    amdsmi_range_t curr_mclk_range
    amdsmi_range_t sclk_freq_limits
    amdsmi_range_t mclk_freq_limits
    amdsmi_od_volt_curve_t curve
    uint32_t num_regions
struct_amdsmi_p2p_capability_t:
    uint8_t is_iolink_coherent
    uint8_t is_iolink_atomics_32bit
    uint8_t is_iolink_atomics_64bit
    uint8_t is_iolink_dma
    uint8_t is_iolink_bi_directional
struct_amdsmi_pcie_bandwidth_t:
    amdsmi_frequencies_t transfer_rate
    uint32_t[33] lanes
struct_amdsmi_pcie_info_t:
    struct_pcie_static_ pcie_static
    struct_pcie_metric_ pcie_metric
    uint64_t[32] reserved
struct_amdsmi_pcie_info_t@1:
    struct_pcie_static_@4 pcie_static
    struct_pcie_metric_@1 pcie_metric
    uint64_t[32] reserved
struct_amdsmi_pcie_info_t@4:
    struct_pcie_static_@4 pcie_static
    struct_pcie_metric_ pcie_metric
    uint64_t[32] reserved
struct_amdsmi_power_cap_info_t:
    uint64_t power_cap
    uint64_t default_power_cap
    uint64_t dpm_cap
    uint64_t min_power_cap
    uint64_t max_power_cap
    uint64_t[3] reserved
struct_amdsmi_power_info_t:
    uint64_t socket_power
    uint32_t current_socket_power
    uint32_t average_socket_power
    uint64_t gfx_voltage
    uint64_t soc_voltage
    uint64_t mem_voltage
    uint32_t power_limit
    uint32_t ubb_power
    uint64_t[18] reserved
struct_amdsmi_power_info_t@4:
    uint32_t current_socket_power
    uint32_t average_socket_power
    uint32_t gfx_voltage
    uint32_t soc_voltage
    uint32_t mem_voltage
    uint32_t power_limit
    uint32_t[11] reserved
struct_amdsmi_power_info_t@7:
    uint64_t socket_power
    uint32_t current_socket_power
    uint32_t average_socket_power
    uint32_t gfx_voltage
    uint32_t soc_voltage
    uint32_t mem_voltage
    uint32_t power_limit
    uint32_t[2] reserved
struct_amdsmi_power_info_t@9:
    uint64_t socket_power
    uint32_t current_socket_power
    uint32_t average_socket_power
    uint64_t gfx_voltage
    uint64_t soc_voltage
    uint64_t mem_voltage
    uint32_t power_limit
    uint64_t[18] reserved
struct_amdsmi_power_profile_status_t:
    amdsmi_bit_field_t available_profiles
    amdsmi_power_profile_preset_masks_t current
    uint32_t num_profiles
struct_amdsmi_proc_gpu_entry_t:
    uint32_t gpu_index
    uint64_t mem
    struct_amdsmi_proc_gpu_entry_t_engine_usage engine_usage
    struct_amdsmi_proc_gpu_entry_t_memory_usage memory_usage
    uint32_t cu_occupancy
    uint32_t evicted_time
    uint64_t sdma_usage
    uint32_t[8] reserved
struct_amdsmi_proc_gpu_entry_t_engine_usage:
    uint64_t gfx
    uint64_t enc
    uint32_t[12] reserved
struct_amdsmi_proc_gpu_entry_t_memory_usage:
    uint64_t gtt_mem
    uint64_t cpu_mem
    uint64_t vram_mem
    uint32_t[10] reserved
struct_amdsmi_proc_info_by_pid_t:
    amdsmi_process_handle_t pid
    char[256] name
    char[256] container_name
    uint32_t num_gpus
    amdsmi_proc_gpu_entry_t[32] gpus
struct_amdsmi_proc_info_t:
    char[256] name
    amdsmi_process_handle_t pid
    uint64_t mem
    struct_engine_usage_ engine_usage
    struct_memory_usage_ memory_usage
    char[256] container_name
    uint32_t cu_occupancy
    uint32_t evicted_time
    uint64_t sdma_usage
    uint32_t[8] reserved
struct_amdsmi_proc_info_t@4:
    char[32] name
    uint32_t pid
    uint64_t mem
    struct_engine_usage_ engine_usage
    struct_memory_usage_ memory_usage
    char[32] container_name
    uint32_t[4] reserved
struct_amdsmi_proc_info_t@6:
    char[256] name
    uint32_t pid
    uint64_t mem
    struct_engine_usage_ engine_usage
    struct_memory_usage_ memory_usage
    char[256] container_name
    uint32_t[12] reserved
struct_amdsmi_proc_info_t@9:
    char[256] name
    uint32_t pid
    uint64_t mem
    struct_engine_usage_ engine_usage
    struct_memory_usage_ memory_usage
    char[256] container_name
    uint32_t cu_occupancy
    uint32_t[11] reserved
struct_amdsmi_process_info_t:
    uint32_t process_id
    uint64_t vram_usage
    uint64_t sdma_usage
    uint32_t cu_occupancy
    uint32_t evicted_time
struct_amdsmi_process_info_t@7:
    uint32_t process_id
    uint32_t pasid
    uint64_t vram_usage
    uint64_t sdma_usage
    uint32_t cu_occupancy
struct_amdsmi_process_info_t@9:
    uint32_t process_id
    uint64_t vram_usage
    uint64_t sdma_usage
    uint32_t cu_occupancy
struct_amdsmi_range_t:
    uint64_t lower_bound
    uint64_t upper_bound
    uint64_t[2] reserved
struct_amdsmi_ras_feature_t:
    uint32_t ras_eeprom_version
    uint32_t ecc_correction_schema_flag
    struct_ras_info_ ras_info
    bool needs_reboot
struct_amdsmi_ras_feature_t@9:
    uint32_t ras_eeprom_version
    uint32_t ecc_correction_schema_flag
struct_amdsmi_retired_page_record_t:
    uint64_t page_address
    uint64_t page_size
    amdsmi_memory_page_status_t status
struct_amdsmi_smu_fw_version_t:
    uint8_t debug
    uint8_t minor
    uint8_t major
    uint8_t unused
struct_amdsmi_sock_info_t:
    uint32_t socket_id
    uint32_t cores_per_socket
struct_amdsmi_temp_range_refresh_rate_t:
    uint8_t range:3
    uint8_t ref_rate:1
struct_amdsmi_topology_nearest_t:
    uint32_t count
    amdsmi_processor_handle[256] processor_list
    uint64_t[15] reserved
struct_amdsmi_topology_nearest_t@9:
    uint32_t count
    void*[32] processor_list
    uint64_t[15] reserved
struct_amdsmi_tray_info_t:
    uint32_t max_acc_per_tray
    amdsmi_compute_tray_type_t tray_type
    uint32_t[14] reserved
struct_amdsmi_ttm_info_t:
    uint64_t current_pages
struct_amdsmi_uma_carveout_info_t:
    uint32_t current_index
    uint32_t num_options
    amdsmi_uma_carveout_option_t[16] options
struct_amdsmi_uma_carveout_option_t:
    uint32_t index
    char[256] description
struct_amdsmi_utilization_counter_t:
    amdsmi_utilization_counter_type_t type
    uint64_t value
    uint64_t[4] fine_value
    uint16_t fine_value_count
struct_amdsmi_utilization_counter_t@1:
    amdsmi_utilization_counter_type_t type
    uint64_t value
struct_amdsmi_vbios_info_t:
    char[256] name
    char[256] build_date
    char[256] part_number
    char[256] version
    char[256] boot_firmware
    uint64_t[36] reserved
struct_amdsmi_vbios_info_t@4:
    char[64] name
    char[32] build_date
    char[64] part_number
    char[32] version
    uint32_t[16] reserved
struct_amdsmi_vbios_info_t@7:
    char[256] name
    char[32] build_date
    char[256] part_number
    char[256] version
    uint64_t[32] reserved
struct_amdsmi_vbios_info_t@9:
    char[256] name
    char[256] build_date
    char[256] part_number
    char[256] version
    uint64_t[68] reserved
struct_amdsmi_version_t:
    uint32_t major
    uint32_t minor
    uint32_t release
    const char* build
struct_amdsmi_version_t@7:
    uint32_t year
    uint32_t major
    uint32_t minor
    uint32_t release
    char* build
struct_amdsmi_violation_status_t:
    uint64_t reference_timestamp
    uint64_t violation_timestamp
    uint64_t acc_counter
    uint64_t acc_prochot_thrm
    uint64_t acc_ppt_pwr
    uint64_t acc_socket_thrm
    uint64_t acc_vr_thrm
    uint64_t acc_hbm_thrm
    uint64_t acc_gfx_clk_below_host_limit
    uint64_t per_prochot_thrm
    uint64_t per_ppt_pwr
    uint64_t per_socket_thrm
    uint64_t per_vr_thrm
    uint64_t per_hbm_thrm
    uint64_t per_gfx_clk_below_host_limit
    uint8_t active_prochot_thrm
    uint8_t active_ppt_pwr
    uint8_t active_socket_thrm
    uint8_t active_vr_thrm
    uint8_t active_hbm_thrm
    uint8_t active_gfx_clk_below_host_limit
    uint64_t[8][8] acc_gfx_clk_below_host_limit_pwr
    uint64_t[8][8] acc_gfx_clk_below_host_limit_thm
    uint64_t[8][8] acc_low_utilization
    uint64_t[8][8] acc_gfx_clk_below_host_limit_total
    uint64_t[8][8] per_gfx_clk_below_host_limit_pwr
    uint64_t[8][8] per_gfx_clk_below_host_limit_thm
    uint64_t[8][8] per_low_utilization
    uint64_t[8][8] per_gfx_clk_below_host_limit_total
    uint8_t[8][8] active_gfx_clk_below_host_limit_pwr
    uint8_t[8][8] active_gfx_clk_below_host_limit_thm
    uint8_t[8][8] active_low_utilization
    uint8_t[8][8] active_gfx_clk_below_host_limit_total
    uint64_t[8][8] reserved
    uint64_t[8][8] reserved2
    uint64_t[8][8] reserved3
struct_amdsmi_violation_status_t@4:
    uint64_t reference_timestamp
    uint64_t violation_timestamp
    uint64_t acc_counter
    uint64_t acc_prochot_thrm
    uint64_t acc_ppt_pwr
    uint64_t acc_socket_thrm
    uint64_t acc_vr_thrm
    uint64_t acc_hbm_thrm
    uint64_t per_prochot_thrm
    uint64_t per_ppt_pwr
    uint64_t per_socket_thrm
    uint64_t per_vr_thrm
    uint64_t per_hbm_thrm
    uint8_t active_prochot_thrm
    uint8_t active_ppt_pwr
    uint8_t active_socket_thrm
    uint8_t active_vr_thrm
    uint8_t active_hbm_thrm
    uint64_t[30] reserved
struct_amdsmi_violation_status_t@7:
    uint64_t reference_timestamp
    uint64_t violation_timestamp
    uint64_t acc_counter
    uint64_t acc_prochot_thrm
    uint64_t acc_ppt_pwr
    uint64_t acc_socket_thrm
    uint64_t acc_vr_thrm
    uint64_t acc_hbm_thrm
    uint64_t acc_gfx_clk_below_host_limit
    uint64_t per_prochot_thrm
    uint64_t per_ppt_pwr
    uint64_t per_socket_thrm
    uint64_t per_vr_thrm
    uint64_t per_hbm_thrm
    uint64_t per_gfx_clk_below_host_limit
    uint8_t active_prochot_thrm
    uint8_t active_ppt_pwr
    uint8_t active_socket_thrm
    uint8_t active_vr_thrm
    uint8_t active_hbm_thrm
    uint8_t active_gfx_clk_below_host_limit
    uint64_t[3] reserved
struct_amdsmi_vram_info_t:
    amdsmi_vram_type_t vram_type
    char[256] vram_vendor
    uint64_t vram_size
    uint32_t vram_bit_width
    uint64_t vram_max_bandwidth
    uint64_t[37] reserved
struct_amdsmi_vram_info_t@1:
    amdsmi_vram_type_t vram_type
    amdsmi_vram_vendor_type_t vram_vendor
    uint64_t vram_size
    uint64_t[6] reserved
struct_amdsmi_vram_info_t@4:
    amdsmi_vram_type_t vram_type
    amdsmi_vram_vendor_type_t vram_vendor
    uint64_t vram_size
    uint32_t vram_bit_width
    uint64_t[5] reserved
struct_amdsmi_vram_info_t@7:
    amdsmi_vram_type_t vram_type
    amdsmi_vram_vendor_type_t vram_vendor
    uint64_t vram_size
    uint32_t vram_bit_width
    uint64_t vram_max_bandwidth
    uint64_t[4] reserved
struct_amdsmi_vram_usage_t:
    uint32_t vram_total
    uint32_t vram_used
    uint32_t[2] reserved
struct_amdsmi_xgmi_info_t:
    uint8_t xgmi_lanes
    uint64_t xgmi_hive_id
    uint64_t xgmi_node_id
    uint32_t index
    uint32_t[9] reserved
struct_amdsmi_xgmi_link_status_t:
    uint32_t total_links
    amdsmi_xgmi_link_status_type_t[8] status
    uint64_t[7] reserved
struct_bdf_:
    uint64_t function_number:3
    uint64_t device_number:5
    uint64_t bus_number:8
    uint64_t domain_number:48
struct_cache_:
    uint32_t cache_properties
    uint32_t cache_size
    uint32_t cache_level
    uint32_t max_num_cu_shared
    uint32_t num_cache_instance
    uint32_t[3] reserved
struct_engine_usage_:
    uint64_t gfx
    uint64_t enc
    uint32_t[12] reserved
struct_fw_info_list_:
    amdsmi_fw_block_t fw_id
    uint64_t fw_version
    uint64_t[2] reserved
struct_memory_usage_:
    uint64_t gtt_mem
    uint64_t cpu_mem
    uint64_t vram_mem
    uint32_t[10] reserved
struct_nps_flags_:
    uint32_t nps1_cap:1
    uint32_t nps2_cap:1
    uint32_t nps4_cap:1
    uint32_t nps8_cap:1
    uint32_t reserved:28
struct_numa_range_:
    amdsmi_vram_type_t memory_type
    uint64_t start
    uint64_t end
struct_pcie_metric_:
    uint16_t pcie_width
    uint32_t pcie_speed
    uint32_t pcie_bandwidth
    uint64_t pcie_replay_count
    uint64_t pcie_l0_to_recovery_count
    uint64_t pcie_replay_roll_over_count
    uint64_t pcie_nak_sent_count
    uint64_t pcie_nak_received_count
    uint32_t pcie_lc_perf_other_end_recovery_count
    uint64_t[12] reserved
struct_pcie_metric_@1:
    uint16_t pcie_width
    uint32_t pcie_speed
    uint32_t pcie_bandwidth
    uint64_t pcie_replay_count
    uint64_t pcie_l0_to_recovery_count
    uint64_t pcie_replay_roll_over_count
    uint64_t pcie_nak_sent_count
    uint64_t pcie_nak_received_count
    uint64_t[13] reserved
struct_pcie_static_:
    uint16_t max_pcie_width
    uint32_t max_pcie_speed
    uint32_t pcie_interface_version
    amdsmi_card_form_factor_t slot_type
    uint32_t max_pcie_interface_version
    uint64_t[9] reserved
struct_pcie_static_@4:
    uint16_t max_pcie_width
    uint32_t max_pcie_speed
    uint32_t pcie_interface_version
    amdsmi_card_form_factor_t slot_type
    uint64_t[10] reserved
struct_ras_info_:
    uint32_t dram_ecc:1
    uint32_t sram_ecc:1
    uint32_t poisoning:1
    uint32_t rsvd:29
struct_timespec:
    __time_t tv_sec
    __syscall_slong_t tv_nsec
struct_valid_bits_:
    uint32_t platform_id:1:0
    uint32_t timestamp:1:1
    uint32_t partition_id:1:2
    uint32_t reserved:29:3
    unsigned char[4] PADDING_at_0
union_amdsmi_bdf_t:
    struct_bdf_ bdf
    struct_amdsmi_bdf_t_1 _0
    uint64_t as_uint
union_amdsmi_bdf_t@7:
    struct_amdsmi_bdf_t_0 _0
    uint64_t as_uint
union_amdsmi_cper_valid_bits_t:
    struct_valid_bits_ valid_bits
    uint32_t valid_mask
union_amdsmi_nps_caps_t:
    struct_nps_flags_ nps_flags
    uint32_t nps_cap_mask
union_amdsmi_nps_caps_t@4:
    struct_nps_flags_ amdsmi_nps_flags_t
    uint32_t nps_cap_mask
union_fabric_info_:
    amdsmi_fabric_info_v1_t v1
union_policy_data_:
    amdsmi_gpu_ras_policy_v4_0_t v4_0
    uint64_t[5] info
""",
        packed="""
struct_amdsmi_cper_hdr_t:
struct_amdsmi_hsmp_metrics_table_t:
union_amdsmi_cper_valid_bits_t:
""",
        field_roles="""
struct_amdsmi_cper_hdr_t: binary signature, binary platform_id, binary creator_id, binary record_id
""",
        functions={
            "AMDSMI": """
amdsmi_alloc_fabric_telemetry: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t category_mask, amdsmi_fabric_telemetry_t** telemetry
amdsmi_clean_gpu_local_data: amdsmi_status_t, amdsmi_processor_handle processor_handle
amdsmi_cpu_apb_disable: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint8_t pstate
amdsmi_cpu_apb_enable: amdsmi_status_t, amdsmi_processor_handle processor_handle
amdsmi_fabric_telem_id_to_string: amdsmi_status_t, uint64_t telem_id, const char** telem_name
amdsmi_first_online_core_on_cpu_socket: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* pcore_ind
amdsmi_free_fabric_telemetry: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_fabric_telemetry_t* telemetry
amdsmi_free_name_value_pairs: void, void* arg0
amdsmi_get_afids_from_cper: amdsmi_status_t, char* cper_buffer, uint32_t buf_size, uint64_t* afids, uint32_t* num_afids
amdsmi_get_clk_freq: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_clk_type_t clk_type, amdsmi_frequencies_t* f
amdsmi_get_clock_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_clk_type_t clk_type, amdsmi_clk_info_t* info
amdsmi_get_cpu_affinity_with_scope: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t cpu_set_size, uint64_t* cpu_set, amdsmi_affinity_scope_t scope
amdsmi_get_cpu_cc6_enable: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint8_t* enabled
amdsmi_get_cpu_cclk_limit: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* cclk
amdsmi_get_cpu_core_boostlimit: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* pboostlimit
amdsmi_get_cpu_core_ccd_power: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* power
amdsmi_get_cpu_core_current_freq_limit: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* freq
amdsmi_get_cpu_core_eff_floor_freq_limit: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* eff_floor_freq
amdsmi_get_cpu_core_energy: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint64_t* penergy
amdsmi_get_cpu_core_floor_freq_limit: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* floor_freq
amdsmi_get_cpu_cores_per_socket: amdsmi_status_t, uint32_t sock_count, amdsmi_sock_info_t* soc_info
amdsmi_get_cpu_current_io_bandwidth: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_link_id_bw_type_t link, uint32_t* io_bw
amdsmi_get_cpu_current_xgmi_bw: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_link_id_bw_type_t link, uint32_t* xgmi_bw
amdsmi_get_cpu_ddr_bw: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_ddr_bw_metrics_t* ddr_bw
amdsmi_get_cpu_dfc_ctrl: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint8_t* dfc_ctrl
amdsmi_get_cpu_dimm_power_consumption: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint8_t dimm_addr, amdsmi_dimm_power_t* dimm_pow
amdsmi_get_cpu_dimm_power_consumption@9: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint8_t dimm_addr, amdsmi_dimm_power_t@9* dimm_pow
amdsmi_get_cpu_dimm_sb_reg: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t dimm_addr, uint32_t lid, uint32_t reg_offset, uint32_t reg_space, uint32_t* data
amdsmi_get_cpu_dimm_temp_range_and_refresh_rate: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint8_t dimm_addr, amdsmi_temp_range_refresh_rate_t* rate
amdsmi_get_cpu_dimm_thermal_sensor: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint8_t dimm_addr, amdsmi_dimm_thermal_t* dimm_temp
amdsmi_get_cpu_dimm_thermal_sensor@9: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint8_t dimm_addr, amdsmi_dimm_thermal_t@9* dimm_temp
amdsmi_get_cpu_eff_floor_freq_limit: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* eff_floor_freq
amdsmi_get_cpu_enabled_commands: amdsmi_status_t, amdsmi_processor_handle processor_handle, bool* r_mask, uint32_t* mask0, uint32_t* mask1, uint32_t* mask2
amdsmi_get_cpu_family: amdsmi_status_t, uint32_t* cpu_family
amdsmi_get_cpu_fclk_mclk: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* fclk, uint32_t* mclk
amdsmi_get_cpu_floor_freq_limit: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* floor_freq
amdsmi_get_cpu_freq_range: amdsmi_status_t, uint32_t* fmax, uint32_t* fmin
amdsmi_get_cpu_handles: amdsmi_status_t, uint32_t* cpu_count, amdsmi_processor_handle* processor_handles
amdsmi_get_cpu_hsmp_driver_version: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_hsmp_driver_version_t* amdsmi_hsmp_driver_ver
amdsmi_get_cpu_hsmp_proto_ver: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* proto_ver
amdsmi_get_cpu_model: amdsmi_status_t, uint32_t* cpu_model
amdsmi_get_cpu_model_name: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_cpu_info_t* cpu_info
amdsmi_get_cpu_pc6_enable: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint8_t* enabled
amdsmi_get_cpu_prochot_status: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* prochot
amdsmi_get_cpu_pwr_efficiency_mode: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* power_efficiency_mode, uint32_t* utilization, uint32_t* ppt_limit
amdsmi_get_cpu_pwr_svi_telemetry_all_rails: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* power
amdsmi_get_cpu_rail_isofreq_policy: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint8_t* rail_isofreq_policy
amdsmi_get_cpu_sdps_limit: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* sdps_limit
amdsmi_get_cpu_smu_fw_version: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_smu_fw_version_t* amdsmi_smu_fw
amdsmi_get_cpu_socket_c0_residency: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* pc0_residency
amdsmi_get_cpu_socket_count: amdsmi_status_t, uint32_t* sock_count
amdsmi_get_cpu_socket_current_active_freq_limit: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint16_t* freq, char** src_type
amdsmi_get_cpu_socket_energy: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint64_t* penergy
amdsmi_get_cpu_socket_freq_range: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint16_t* fmax, uint16_t* fmin
amdsmi_get_cpu_socket_lclk_dpm_level: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint8_t nbio_id, amdsmi_dpm_level_t* nbio
amdsmi_get_cpu_socket_power: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* ppower
amdsmi_get_cpu_socket_power_cap: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* pcap
amdsmi_get_cpu_socket_power_cap_max: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* pmax
amdsmi_get_cpu_socket_temperature: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* ptmon
amdsmi_get_cpu_svi3_vr_controller_temp: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* rail_selection, uint32_t* rail_index, uint32_t* temp
amdsmi_get_cpu_tdelta: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint8_t* tdelta
amdsmi_get_cpu_xgmi_pstate_range: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint8_t* min_pstate, uint8_t* max_pstate
amdsmi_get_cpucore_handles: amdsmi_status_t, uint32_t* cores_count, amdsmi_processor_handle* processor_handles
amdsmi_get_cpucore_handles@1: amdsmi_status_t, amdsmi_cpusocket_handle arg0, uint32_t* arg1, void** arg2
amdsmi_get_cpusocket_handles: amdsmi_status_t, uint32_t* arg0, void** arg1
amdsmi_get_energy_count: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint64_t* energy_accumulator, float* counter_resolution, uint64_t* timestamp
amdsmi_get_esmi_err_msg: amdsmi_status_t, amdsmi_status_t status, const char** status_string
amdsmi_get_fabric_telemetry_data: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_fabric_telemetry_t* telemetry
amdsmi_get_fw_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_fw_info_t* info
amdsmi_get_fw_info@6: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_fw_info_t@6* info
amdsmi_get_gpu_accelerator_partition_mem_alloc_mode: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_accelerator_partition_mem_alloc_mode_t* mode
amdsmi_get_gpu_accelerator_partition_profile: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_accelerator_partition_profile_t* profile, uint32_t* partition_id
amdsmi_get_gpu_accelerator_partition_profile@4: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_accelerator_partition_profile_t@4* profile, uint32_t* partition_id
amdsmi_get_gpu_accelerator_partition_profile_config: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_accelerator_partition_profile_config_t* profile_config
amdsmi_get_gpu_activity: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_engine_usage_t* info
amdsmi_get_gpu_asic_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_asic_info_t* info
amdsmi_get_gpu_asic_info@1: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_asic_info_t@1* info
amdsmi_get_gpu_asic_info@4: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_asic_info_t@4* info
amdsmi_get_gpu_asic_info@7: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_asic_info_t@7* info
amdsmi_get_gpu_asic_info@9: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_asic_info_t@9* info
amdsmi_get_gpu_available_counters: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_event_group_t grp, uint32_t* available
amdsmi_get_gpu_bad_page_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* num_pages, amdsmi_retired_page_record_t* info
amdsmi_get_gpu_bad_page_threshold: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* threshold
amdsmi_get_gpu_bdf_id: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint64_t* bdfid
amdsmi_get_gpu_board_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_board_info_t* info
amdsmi_get_gpu_board_info@4: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_board_info_t@4* info
amdsmi_get_gpu_board_info@7: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_board_info_t@7* info
amdsmi_get_gpu_busy_percent: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* gpu_busy_percent
amdsmi_get_gpu_cache_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_gpu_cache_info_t* info
amdsmi_get_gpu_compute_partition: amdsmi_status_t, amdsmi_processor_handle processor_handle, char* compute_partition, uint32_t len
amdsmi_get_gpu_compute_partition_mem_alloc_mode: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_compute_partition_mem_alloc_mode_t* mode
amdsmi_get_gpu_compute_process_gpus: amdsmi_status_t, uint32_t pid, uint32_t* dv_indices, uint32_t* num_devices
amdsmi_get_gpu_compute_process_info: amdsmi_status_t, amdsmi_process_info_t* procs, uint32_t* num_items
amdsmi_get_gpu_compute_process_info@7: amdsmi_status_t, amdsmi_process_info_t@7* procs, uint32_t* num_items
amdsmi_get_gpu_compute_process_info@9: amdsmi_status_t, amdsmi_process_info_t@9* procs, uint32_t* num_items
amdsmi_get_gpu_compute_process_info_by_pid: amdsmi_status_t, uint32_t pid, amdsmi_process_info_t* proc
amdsmi_get_gpu_compute_process_info_by_pid@7: amdsmi_status_t, uint32_t pid, amdsmi_process_info_t@7* proc
amdsmi_get_gpu_compute_process_info_by_pid@9: amdsmi_status_t, uint32_t pid, amdsmi_process_info_t@9* proc
amdsmi_get_gpu_cper_entries: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t severity_mask, char* cper_data, uint64_t* buf_size, amdsmi_cper_hdr_t** cper_hdrs, uint64_t* entry_count, uint64_t* cursor
amdsmi_get_gpu_device_bdf: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_bdf_t* bdf
amdsmi_get_gpu_device_bdf@7: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_bdf_t@7* bdf
amdsmi_get_gpu_device_cuid: amdsmi_status_t, amdsmi_processor_handle processor_handle, unsigned int* cuid_length, char* cuid
amdsmi_get_gpu_device_uuid: amdsmi_status_t, amdsmi_processor_handle processor_handle, unsigned int* uuid_length, char* uuid
amdsmi_get_gpu_driver_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_driver_info_t* info
amdsmi_get_gpu_driver_info@4: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_driver_info_t@4* info
amdsmi_get_gpu_ecc_count: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_gpu_block_t block, amdsmi_error_count_t* ec
amdsmi_get_gpu_ecc_enabled: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint64_t* enabled_blocks
amdsmi_get_gpu_ecc_status: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_gpu_block_t block, amdsmi_ras_err_state_t* state
amdsmi_get_gpu_enumeration_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_enumeration_info_t* info
amdsmi_get_gpu_enumeration_info@9: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_enumeration_info_t@9* info
amdsmi_get_gpu_event_notification: amdsmi_status_t, int timeout_ms, uint32_t* num_elem, amdsmi_evt_notification_data_t* data
amdsmi_get_gpu_event_notification@3: amdsmi_status_t, int timeout_ms, uint32_t* num_elem, amdsmi_evt_notification_data_t@3* data
amdsmi_get_gpu_event_notification@7: amdsmi_status_t, int timeout_ms, uint32_t* num_elem, amdsmi_evt_notification_data_t@7* data
amdsmi_get_gpu_fabric_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_fabric_info_t* info
amdsmi_get_gpu_fan_rpms: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t sensor_ind, int64_t* speed
amdsmi_get_gpu_fan_speed: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t sensor_ind, int64_t* speed
amdsmi_get_gpu_fan_speed_max: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t sensor_ind, uint64_t* max_speed
amdsmi_get_gpu_id: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint16_t* id
amdsmi_get_gpu_kfd_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_kfd_info_t* info
amdsmi_get_gpu_mem_overdrive_level: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* od
amdsmi_get_gpu_memory_partition: amdsmi_status_t, amdsmi_processor_handle processor_handle, char* memory_partition, uint32_t len
amdsmi_get_gpu_memory_partition_config: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_memory_partition_config_t* config
amdsmi_get_gpu_memory_reserved_pages: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* num_pages, amdsmi_retired_page_record_t* records
amdsmi_get_gpu_memory_total: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_memory_type_t mem_type, uint64_t* total
amdsmi_get_gpu_memory_usage: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_memory_type_t mem_type, uint64_t* used
amdsmi_get_gpu_metrics_header_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amd_metrics_table_header_t* header_value
amdsmi_get_gpu_metrics_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_gpu_metrics_t* pgpu_metrics
amdsmi_get_gpu_metrics_info@1: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_gpu_metrics_t@1* pgpu_metrics
amdsmi_get_gpu_metrics_info@4: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_gpu_metrics_t@4* pgpu_metrics
amdsmi_get_gpu_metrics_info@7: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_gpu_metrics_t@7* pgpu_metrics
amdsmi_get_gpu_metrics_info@9: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_gpu_metrics_t@9* pgpu_metrics
amdsmi_get_gpu_od_volt_curve_regions: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* num_regions, amdsmi_freq_volt_region_t* buffer
amdsmi_get_gpu_od_volt_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_od_volt_freq_data_t* odv
amdsmi_get_gpu_od_volt_info@9: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_od_volt_freq_data_t@9* odv
amdsmi_get_gpu_overdrive_level: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* od
amdsmi_get_gpu_partition_metrics_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_gpu_metrics_t* pgpu_metrics
amdsmi_get_gpu_pci_bandwidth: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_pcie_bandwidth_t* bandwidth
amdsmi_get_gpu_pci_replay_counter: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint64_t* counter
amdsmi_get_gpu_pci_throughput: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint64_t* sent, uint64_t* received, uint64_t* max_pkt_sz
amdsmi_get_gpu_perf_level: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_dev_perf_level_t* perf
amdsmi_get_gpu_pm_metrics_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_name_value_t** pm_metrics, uint32_t* num_of_metrics
amdsmi_get_gpu_pm_metrics_info@7: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_name_value_t@7** pm_metrics, uint32_t* num_of_metrics
amdsmi_get_gpu_power_profile_presets: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t sensor_ind, amdsmi_power_profile_status_t* status
amdsmi_get_gpu_process_isolation: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* pisolate
amdsmi_get_gpu_process_list: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* max_processes, amdsmi_proc_info_t* list
amdsmi_get_gpu_process_list@4: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* max_processes, amdsmi_proc_info_t@4* list
amdsmi_get_gpu_process_list@6: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* max_processes, amdsmi_proc_info_t@6* list
amdsmi_get_gpu_process_list@9: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* max_processes, amdsmi_proc_info_t@9* list
amdsmi_get_gpu_process_list_by_pid: amdsmi_status_t, amdsmi_processor_handle* processor_handles, uint32_t num_processors, amdsmi_proc_info_by_pid_t* procs, uint32_t* max_processes
amdsmi_get_gpu_ptl_formats: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_ptl_data_format_t* data_format1, amdsmi_ptl_data_format_t* data_format2
amdsmi_get_gpu_ptl_state: amdsmi_status_t, amdsmi_processor_handle processor_handle, bool* enabled
amdsmi_get_gpu_ras_block_features_enabled: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_gpu_block_t block, amdsmi_ras_err_state_t* state
amdsmi_get_gpu_ras_feature_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_ras_feature_t* ras_feature
amdsmi_get_gpu_ras_feature_info@9: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_ras_feature_t@9* ras_feature
amdsmi_get_gpu_reg_table_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_reg_type_t reg_type, amdsmi_name_value_t** reg_metrics, uint32_t* num_of_metrics
amdsmi_get_gpu_reg_table_info@7: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_reg_type_t reg_type, amdsmi_name_value_t@7** reg_metrics, uint32_t* num_of_metrics
amdsmi_get_gpu_revision: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint16_t* revision
amdsmi_get_gpu_subsystem_id: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint16_t* id
amdsmi_get_gpu_subsystem_name: amdsmi_status_t, amdsmi_processor_handle processor_handle, char* name, size_t len
amdsmi_get_gpu_topo_numa_affinity: amdsmi_status_t, amdsmi_processor_handle processor_handle, int32_t* numa_node
amdsmi_get_gpu_total_ecc_count: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_error_count_t* ec
amdsmi_get_gpu_uma_carveout_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_uma_carveout_info_t* info
amdsmi_get_gpu_vbios_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_vbios_info_t* info
amdsmi_get_gpu_vbios_info@4: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_vbios_info_t@4* info
amdsmi_get_gpu_vbios_info@7: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_vbios_info_t@7* info
amdsmi_get_gpu_vbios_info@9: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_vbios_info_t@9* info
amdsmi_get_gpu_vendor_name: amdsmi_status_t, amdsmi_processor_handle processor_handle, char* name, size_t len
amdsmi_get_gpu_virtualization_mode: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_virtualization_mode_t* mode
amdsmi_get_gpu_volt_metric: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_voltage_type_t sensor_type, amdsmi_voltage_metric_t metric, int64_t* voltage
amdsmi_get_gpu_vram_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_vram_info_t* info
amdsmi_get_gpu_vram_info@1: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_vram_info_t@1* info
amdsmi_get_gpu_vram_info@4: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_vram_info_t@4* info
amdsmi_get_gpu_vram_info@7: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_vram_info_t@7* info
amdsmi_get_gpu_vram_usage: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_vram_usage_t* info
amdsmi_get_gpu_vram_vendor: amdsmi_status_t, amdsmi_processor_handle processor_handle, char* brand, uint32_t len
amdsmi_get_gpu_xcd_counter: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint16_t* xcd_count
amdsmi_get_gpu_xgmi_link_status: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_xgmi_link_status_t* link_status
amdsmi_get_hsmp_metrics_table: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_hsmp_metrics_table_t* metrics_table
amdsmi_get_hsmp_metrics_table_version: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* metrics_version
amdsmi_get_lib_version: amdsmi_status_t, amdsmi_version_t* version
amdsmi_get_lib_version@7: amdsmi_status_t, amdsmi_version_t@7* version
amdsmi_get_link_metrics: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_link_metrics_t* link_metrics
amdsmi_get_link_metrics@7: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_link_metrics_t@7* link_metrics
amdsmi_get_link_metrics@9: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_link_metrics_t@9* link_metrics
amdsmi_get_link_topology_nearest: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_link_type_t link_type, amdsmi_topology_nearest_t* topology_nearest_info
amdsmi_get_link_topology_nearest@9: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_link_type_t link_type, amdsmi_topology_nearest_t@9* topology_nearest_info
amdsmi_get_minmax_bandwidth_between_processors: amdsmi_status_t, amdsmi_processor_handle processor_handle_src, amdsmi_processor_handle processor_handle_dst, uint64_t* min_bandwidth, uint64_t* max_bandwidth
amdsmi_get_nic_asic_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_nic_asic_info_t* info
amdsmi_get_nic_bus_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_nic_bus_info_t* info
amdsmi_get_nic_device_bdf: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_bdf_t* bdf
amdsmi_get_nic_driver_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_nic_driver_info_t* info
amdsmi_get_nic_fw_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_nic_fw_info_t* info
amdsmi_get_nic_numa_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_nic_numa_info_t* info
amdsmi_get_nic_port_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_nic_port_info_t* info
amdsmi_get_nic_port_statistics: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t port_index, uint32_t* num_stats, amdsmi_nic_stat_t* stats
amdsmi_get_nic_processor_handles: amdsmi_status_t, amdsmi_socket_handle socket_handle, uint32_t* processor_count, amdsmi_processor_handle* processor_handles
amdsmi_get_nic_rdma_dev_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_nic_rdma_devices_info_t* info
amdsmi_get_nic_rdma_port_statistics: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t rdma_port_index, uint32_t* num_stats, amdsmi_nic_stat_t* stats
amdsmi_get_nic_vendor_statistics: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t port_index, uint32_t* num_stats, amdsmi_nic_stat_t* stats
amdsmi_get_node_handle: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_node_handle* node_handle
amdsmi_get_npm_info: amdsmi_status_t, amdsmi_node_handle node_handle, amdsmi_npm_info_t* info
amdsmi_get_pcie_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_pcie_info_t* info
amdsmi_get_pcie_info@1: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_pcie_info_t@1* info
amdsmi_get_pcie_info@4: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_pcie_info_t@4* info
amdsmi_get_power_cap_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t sensor_ind, amdsmi_power_cap_info_t* info
amdsmi_get_power_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_power_info_t* info
amdsmi_get_power_info@4: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_power_info_t@4* info
amdsmi_get_power_info@7: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_power_info_t@7* info
amdsmi_get_power_info@9: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_power_info_t@9* info
amdsmi_get_power_info_v2: amdsmi_status_t, amdsmi_processor_handle arg0, uint32_t arg1, amdsmi_power_info_t@7* arg2
amdsmi_get_processor_count_from_handles: amdsmi_status_t, amdsmi_processor_handle* processor_handles, uint32_t* processor_count, uint32_t* nr_cpusockets, uint32_t* nr_cpucores, uint32_t* nr_gpus
amdsmi_get_processor_handle_from_bdf: amdsmi_status_t, amdsmi_bdf_t bdf, amdsmi_processor_handle* processor_handle
amdsmi_get_processor_handle_from_bdf@7: amdsmi_status_t, amdsmi_bdf_t@7 bdf, amdsmi_processor_handle* processor_handle
amdsmi_get_processor_handles: amdsmi_status_t, amdsmi_socket_handle socket_handle, uint32_t* processor_count, amdsmi_processor_handle* processor_handles
amdsmi_get_processor_handles_by_type: amdsmi_status_t, amdsmi_socket_handle socket_handle, amdsmi_processor_type_t processor_type, amdsmi_processor_handle* processor_handles, uint32_t* processor_count
amdsmi_get_processor_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, size_t len, char* name
amdsmi_get_processor_type: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_processor_type_t* processor_type
amdsmi_get_soc_pstate: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_dpm_policy_t* policy
amdsmi_get_soc_pstate@7: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_dpm_policy_t@7* policy
amdsmi_get_socket_handles: amdsmi_status_t, uint32_t* socket_count, amdsmi_socket_handle* socket_handles
amdsmi_get_socket_info: amdsmi_status_t, amdsmi_socket_handle socket_handle, size_t len, char* name
amdsmi_get_supported_power_cap: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* sensor_count, uint32_t* sensor_inds, amdsmi_power_cap_type_t* sensor_types
amdsmi_get_temp_metric: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_temperature_type_t sensor_type, amdsmi_temperature_metric_t metric, int64_t* temperature
amdsmi_get_threads_per_core: amdsmi_status_t, uint32_t* threads_per_core
amdsmi_get_tray_info: amdsmi_status_t, amdsmi_node_handle node_handle, amdsmi_tray_info_t* info
amdsmi_get_ttm_info: amdsmi_status_t, amdsmi_ttm_info_t* info
amdsmi_get_utilization_count: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_utilization_counter_t* utilization_counters, uint32_t count, uint64_t* timestamp
amdsmi_get_utilization_count@1: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_utilization_counter_t@1* utilization_counters, uint32_t count, uint64_t* timestamp
amdsmi_get_vcn_busy_percent: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* vcn_busy_percent
amdsmi_get_violation_status: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_violation_status_t* info
amdsmi_get_violation_status@4: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_violation_status_t@4* info
amdsmi_get_violation_status@7: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_violation_status_t@7* info
amdsmi_get_xgmi_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_xgmi_info_t* info
amdsmi_get_xgmi_plpd: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_dpm_policy_t* xgmi_plpd
amdsmi_get_xgmi_plpd@7: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_dpm_policy_t@7* xgmi_plpd
amdsmi_gpu_control_counter: amdsmi_status_t, amdsmi_event_handle_t evt_handle, amdsmi_counter_command_t cmd, void* cmd_args
amdsmi_gpu_counter_group_supported: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_event_group_t group
amdsmi_gpu_create_counter: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_event_type_t type, amdsmi_event_handle_t* evnt_handle
amdsmi_gpu_destroy_counter: amdsmi_status_t, amdsmi_event_handle_t evnt_handle
amdsmi_gpu_driver_reload: amdsmi_status_t
amdsmi_gpu_read_counter: amdsmi_status_t, amdsmi_event_handle_t evt_handle, amdsmi_counter_value_t* value
amdsmi_gpu_validate_ras_eeprom: amdsmi_status_t, amdsmi_processor_handle processor_handle
amdsmi_gpu_xgmi_error_status: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_xgmi_status_t* status
amdsmi_init: amdsmi_status_t, uint64_t init_flags
amdsmi_init_gpu_event_notification: amdsmi_status_t, amdsmi_processor_handle processor_handle
amdsmi_is_P2P_accessible: amdsmi_status_t, amdsmi_processor_handle processor_handle_src, amdsmi_processor_handle processor_handle_dst, bool* accessible
amdsmi_is_gpu_power_management_enabled: amdsmi_status_t, amdsmi_processor_handle processor_handle, bool* enabled
amdsmi_reset_gpu: amdsmi_status_t, amdsmi_processor_handle processor_handle
amdsmi_reset_gpu_compute_partition: amdsmi_status_t, amdsmi_processor_handle arg0
amdsmi_reset_gpu_fan: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t sensor_ind
amdsmi_reset_gpu_memory_partition: amdsmi_status_t, amdsmi_processor_handle arg0
amdsmi_reset_gpu_xgmi_error: amdsmi_status_t, amdsmi_processor_handle processor_handle
amdsmi_reset_ttm_pages_limit: amdsmi_status_t
amdsmi_set_clk_freq: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_clk_type_t clk_type, uint64_t freq_bitmask
amdsmi_set_cpu_cc6_enable: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint8_t enable
amdsmi_set_cpu_core_boostlimit: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t boostlimit
amdsmi_set_cpu_core_floor_freq_limit: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t floor_freq
amdsmi_set_cpu_core_msr_floor_freq_limit: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t msr_floor_freq
amdsmi_set_cpu_df_pstate_range: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint8_t min_pstate, uint8_t max_pstate
amdsmi_set_cpu_dfc_ctrl: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint8_t* dfc_ctrl
amdsmi_set_cpu_dimm_sb_reg: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t dimm_addr, uint32_t lid, uint32_t reg_offset, uint32_t reg_space, uint32_t write_data
amdsmi_set_cpu_floor_freq_limit: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t floor_freq
amdsmi_set_cpu_gmi3_link_width_range: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint8_t min_link_width, uint8_t max_link_width
amdsmi_set_cpu_msr_floor_freq_limit: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t msr_floor_freq
amdsmi_set_cpu_pc6_enable: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint8_t enable
amdsmi_set_cpu_pcie_link_rate: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint8_t rate_ctrl, uint8_t* prev_mode
amdsmi_set_cpu_pwr_efficiency_mode: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint8_t power_efficiency_mode, uint32_t* utilization, uint32_t* ppt_limit
amdsmi_set_cpu_pwr_efficiency_mode@9: amdsmi_status_t, amdsmi_processor_handle arg0, uint8_t arg1
amdsmi_set_cpu_rail_isofreq_policy: amdsmi_status_t, amdsmi_processor_handle processor_handle, bool* rail_isofreq_policy
amdsmi_set_cpu_sdps_limit: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t sdps_limit
amdsmi_set_cpu_socket_boostlimit: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t boostlimit
amdsmi_set_cpu_socket_lclk_dpm_level: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint8_t nbio_id, uint8_t min, uint8_t max
amdsmi_set_cpu_socket_power_cap: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t pcap
amdsmi_set_cpu_xgmi_pstate_range: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint8_t min_pstate, uint8_t max_pstate
amdsmi_set_cpu_xgmi_width: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint8_t min, uint8_t max
amdsmi_set_gpu_accelerator_partition_mem_alloc_mode: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_accelerator_partition_mem_alloc_mode_t mode
amdsmi_set_gpu_accelerator_partition_profile: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t profile_index
amdsmi_set_gpu_clk_limit: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_clk_type_t clk_type, amdsmi_clk_limit_type_t limit_type, uint64_t clk_value
amdsmi_set_gpu_clk_range: amdsmi_status_t, amdsmi_processor_handle arg0, uint64_t arg1, uint64_t arg2, amdsmi_clk_type_t arg3
amdsmi_set_gpu_compute_partition: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_compute_partition_type_t compute_partition
amdsmi_set_gpu_compute_partition_mem_alloc_mode: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_compute_partition_mem_alloc_mode_t mode
amdsmi_set_gpu_event_notification_mask: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint64_t mask
amdsmi_set_gpu_fan_speed: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t sensor_ind, uint64_t speed
amdsmi_set_gpu_memory_partition: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_memory_partition_type_t memory_partition
amdsmi_set_gpu_memory_partition_mode: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_memory_partition_type_t mode
amdsmi_set_gpu_od_clk_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_freq_ind_t level, uint64_t clkvalue, amdsmi_clk_type_t clkType
amdsmi_set_gpu_od_volt_info: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t vpoint, uint64_t clkvalue, uint64_t voltvalue
amdsmi_set_gpu_overdrive_level: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t od
amdsmi_set_gpu_pci_bandwidth: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint64_t bw_bitmask
amdsmi_set_gpu_perf_determinism_mode: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint64_t clkvalue
amdsmi_set_gpu_perf_level: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_dev_perf_level_t perf_lvl
amdsmi_set_gpu_power_profile: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t reserved, amdsmi_power_profile_preset_masks_t profile
amdsmi_set_gpu_process_isolation: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t pisolate
amdsmi_set_gpu_ptl_formats: amdsmi_status_t, amdsmi_processor_handle processor_handle, amdsmi_ptl_data_format_t data_format1, amdsmi_ptl_data_format_t data_format2
amdsmi_set_gpu_ptl_state: amdsmi_status_t, amdsmi_processor_handle processor_handle, bool enable
amdsmi_set_gpu_uma_carveout: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t option_index
amdsmi_set_power_cap: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t sensor_ind, uint64_t cap
amdsmi_set_soc_pstate: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t policy_id
amdsmi_set_ttm_pages_limit: amdsmi_status_t, uint64_t pages
amdsmi_set_xgmi_plpd: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t policy_id
amdsmi_shut_down: amdsmi_status_t
amdsmi_status_code_to_string: amdsmi_status_t, amdsmi_status_t status, const char** status_string
amdsmi_stop_gpu_event_notification: amdsmi_status_t, amdsmi_processor_handle processor_handle
amdsmi_topo_get_link_type: amdsmi_status_t, amdsmi_processor_handle processor_handle_src, amdsmi_processor_handle processor_handle_dst, uint64_t* hops, amdsmi_link_type_t* type
amdsmi_topo_get_link_weight: amdsmi_status_t, amdsmi_processor_handle processor_handle_src, amdsmi_processor_handle processor_handle_dst, uint64_t* weight
amdsmi_topo_get_numa_node_number: amdsmi_status_t, amdsmi_processor_handle processor_handle, uint32_t* numa_node
amdsmi_topo_get_p2p_status: amdsmi_status_t, amdsmi_processor_handle processor_handle_src, amdsmi_processor_handle processor_handle_dst, amdsmi_link_type_t* type, amdsmi_p2p_capability_t* cap
""",
        },
        statuses={
            "amdsmi_status_t": schema.StatusType(
                successes=(0,),
                names="amdsmi_status_t__enumvalues",
                answers={
                    "amdsmi_get_gpu_event_notification": (40,),
                    "amdsmi_get_gpu_event_notification@3": (40,),
                    "amdsmi_get_gpu_event_notification@7": (40,),
                },
                describer="amdsmi_status_code_to_string",
            ),
        },
        hints={
            "AMDSMI_STATUS_NOT_INIT": "Call amdsmi_init(AMDSMI_INIT_AMD_GPUS) first.",
            "AMDSMI_STATUS_DRIVER_NOT_LOADED": "The kernel's amdgpu driver is not loaded.",
        },
        roles="""
amdsmi_get_afids_from_cper: binary cper_buffer, length:buf_size cper_buffer, length:num_afids afids
amdsmi_get_cpu_affinity_with_scope: length:cpu_set_size cpu_set
amdsmi_get_cpu_handles: length:cpu_count processor_handles
amdsmi_get_cpucore_handles: length:cores_count processor_handles
amdsmi_get_cpucore_handles@1: length:arg1 arg2
amdsmi_get_cpusocket_handles: length:arg0 arg1
amdsmi_get_gpu_bad_page_info: length:num_pages info
amdsmi_get_gpu_compute_partition: length:len compute_partition
amdsmi_get_gpu_compute_process_gpus: length:num_devices dv_indices
amdsmi_get_gpu_compute_process_info: length:num_items procs
amdsmi_get_gpu_compute_process_info@7: length:num_items procs
amdsmi_get_gpu_compute_process_info@9: length:num_items procs
amdsmi_get_gpu_cper_entries: binary cper_data, length:buf_size cper_data, length:entry_count cper_hdrs
amdsmi_get_gpu_device_cuid: length:cuid_length cuid
amdsmi_get_gpu_device_uuid: length:uuid_length uuid
amdsmi_get_gpu_event_notification: length:num_elem data
amdsmi_get_gpu_event_notification@3: length:num_elem data
amdsmi_get_gpu_event_notification@7: length:num_elem data
amdsmi_get_gpu_memory_partition: length:len memory_partition
amdsmi_get_gpu_memory_reserved_pages: length:num_pages records
amdsmi_get_gpu_od_volt_curve_regions: length:num_regions buffer
amdsmi_get_gpu_process_list: length:max_processes list
amdsmi_get_gpu_process_list@4: length:max_processes list
amdsmi_get_gpu_process_list@6: length:max_processes list
amdsmi_get_gpu_process_list@9: length:max_processes list
amdsmi_get_gpu_process_list_by_pid: length:num_processors processor_handles, length:max_processes procs
amdsmi_get_gpu_subsystem_name: length:len name
amdsmi_get_gpu_vendor_name: length:len name
amdsmi_get_gpu_vram_vendor: length:len brand
amdsmi_get_nic_port_statistics: length:num_stats stats
amdsmi_get_nic_processor_handles: length:processor_count processor_handles
amdsmi_get_nic_rdma_port_statistics: length:num_stats stats
amdsmi_get_nic_vendor_statistics: length:num_stats stats
amdsmi_get_processor_count_from_handles: length:processor_count processor_handles
amdsmi_get_processor_handles: length:processor_count processor_handles
amdsmi_get_processor_handles_by_type: length:processor_count processor_handles
amdsmi_get_processor_info: length:len name
amdsmi_get_socket_handles: length:socket_count socket_handles
amdsmi_get_socket_info: length:len name
amdsmi_get_utilization_count: length:count utilization_counters
amdsmi_get_utilization_count@1: length:count utilization_counters
""",
    )


__getattr__, __dir__ = _attach(globals(), table_format=1)

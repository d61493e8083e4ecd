/* ROCm 7.1's two queue layouts, and the scratch and buffer registers that a runtime fills in
 * for them. No package carries their headers; test/raw/test_versions.py holds these facts against
 * the recorded ones. */
#include <hsa.h>

#define MAX_NUM_XCC 128

enum amd_queue_capabilities_t {
  AMD_QUEUE_CAPS_CP_ASYNC_RECLAIM_SHIFT = 0,
  AMD_QUEUE_CAPS_CP_ASYNC_RECLAIM = 1,
  AMD_QUEUE_CAPS_CP_ASYNC_RECLAIM_WIDTH = 1,
  AMD_QUEUE_CAPS_SW_ASYNC_RECLAIM_SHIFT = 1,
  AMD_QUEUE_CAPS_SW_ASYNC_RECLAIM_WIDTH = 1,
  AMD_QUEUE_CAPS_SW_ASYNC_RECLAIM = 2,
};

typedef uint32_t amd_queue_properties32_t;

typedef enum BUF_DATA_FORMAT {
  BUF_DATA_FORMAT_INVALID = 0,
  BUF_DATA_FORMAT_8 = 1,
  BUF_DATA_FORMAT_16 = 2,
  BUF_DATA_FORMAT_8_8 = 3,
  BUF_DATA_FORMAT_32 = 4,
  BUF_DATA_FORMAT_16_16 = 5,
  BUF_DATA_FORMAT_10_11_11 = 6,
  BUF_DATA_FORMAT_11_11_10 = 7,
  BUF_DATA_FORMAT_10_10_10_2 = 8,
  BUF_DATA_FORMAT_2_10_10_10 = 9,
  BUF_DATA_FORMAT_8_8_8_8 = 10,
  BUF_DATA_FORMAT_32_32 = 11,
  BUF_DATA_FORMAT_16_16_16_16 = 12,
  BUF_DATA_FORMAT_32_32_32 = 13,
  BUF_DATA_FORMAT_32_32_32_32 = 14,
  BUF_DATA_FORMAT_RESERVED_15 = 15,
} BUF_DATA_FORMAT;

typedef enum BUF_FORMAT {
  BUF_FORMAT_32_UINT = 20,
} BUF_FORMAT;

typedef enum BUF_NUM_FORMAT {
  BUF_NUM_FORMAT_UNORM = 0,
  BUF_NUM_FORMAT_SNORM = 1,
  BUF_NUM_FORMAT_USCALED = 2,
  BUF_NUM_FORMAT_SSCALED = 3,
  BUF_NUM_FORMAT_UINT = 4,
  BUF_NUM_FORMAT_SINT = 5,
  BUF_NUM_FORMAT_RESERVED_6__VI = 6,
  BUF_NUM_FORMAT_SNORM_OGL__SI__CI = 6,
  BUF_NUM_FORMAT_FLOAT = 7,
} BUF_NUM_FORMAT;

typedef enum SQ_RSRC_BUF_TYPE {
  SQ_RSRC_BUF = 0,
  SQ_RSRC_BUF_RSVD_1 = 1,
  SQ_RSRC_BUF_RSVD_2 = 2,
  SQ_RSRC_BUF_RSVD_3 = 3,
} SQ_RSRC_BUF_TYPE;

typedef enum SQ_SEL_XYZW01 {
  SQ_SEL_0 = 0,
  SQ_SEL_1 = 1,
  SQ_SEL_RESERVED_0 = 2,
  SQ_SEL_RESERVED_1 = 3,
  SQ_SEL_X = 4,
  SQ_SEL_Y = 5,
  SQ_SEL_Z = 6,
  SQ_SEL_W = 7,
} SQ_SEL_XYZW01;

/* A 32-bit register, seen as its fields or as one number. */
#define REGISTER(name, ...) \
  typedef struct name##_bitfields { __VA_ARGS__ } union_##name##_bitfields; \
  union name { \
    union_##name##_bitfields bitfields, bits; \
    uint32_t u32All; \
    int32_t i32All; \
    float f32All; \
  }

REGISTER(COMPUTE_TMPRING_SIZE,
  uint32_t WAVES:12, WAVESIZE:13;);
REGISTER(COMPUTE_TMPRING_SIZE_GFX11,
  uint32_t WAVES:12, WAVESIZE:15;);
REGISTER(COMPUTE_TMPRING_SIZE_GFX12,
  uint32_t WAVES:12, WAVESIZE:18;);
REGISTER(SQ_BUF_RSRC_WORD0,
  uint32_t BASE_ADDRESS:32;);
REGISTER(SQ_BUF_RSRC_WORD1,
  uint32_t BASE_ADDRESS_HI:16, STRIDE:14, CACHE_SWIZZLE:1, SWIZZLE_ENABLE:1;);
REGISTER(SQ_BUF_RSRC_WORD1_GFX11,
  uint32_t BASE_ADDRESS_HI:16, STRIDE:14, SWIZZLE_ENABLE:2;);
REGISTER(SQ_BUF_RSRC_WORD2,
  uint32_t NUM_RECORDS:32;);
REGISTER(SQ_BUF_RSRC_WORD3,
  uint32_t DST_SEL_X:3, DST_SEL_Y:3, DST_SEL_Z:3, DST_SEL_W:3, NUM_FORMAT:3, DATA_FORMAT:4,
  ELEMENT_SIZE:2, INDEX_STRIDE:2, ADD_TID_ENABLE:1, ATC__CI__VI:1, HASH_ENABLE:1, HEAP:1,
  MTYPE__CI__VI:3, TYPE:2;);
REGISTER(SQ_BUF_RSRC_WORD3_GFX10,
  uint32_t DST_SEL_X:3, DST_SEL_Y:3, DST_SEL_Z:3, DST_SEL_W:3, FORMAT:7, RESERVED1:2,
  INDEX_STRIDE:2, ADD_TID_ENABLE:1, RESOURCE_LEVEL:1, RESERVED2:3, OOB_SELECT:2, TYPE:2;);
REGISTER(SQ_BUF_RSRC_WORD3_GFX11,
  uint32_t DST_SEL_X:3, DST_SEL_Y:3, DST_SEL_Z:3, DST_SEL_W:3, FORMAT:6, RESERVED1:3,
  INDEX_STRIDE:2, ADD_TID_ENABLE:1, RESERVED2:4, OOB_SELECT:2, TYPE:2;);
REGISTER(SQ_BUF_RSRC_WORD3_GFX12,
  uint32_t DST_SEL_X:3, DST_SEL_Y:3, DST_SEL_Z:3, DST_SEL_W:3, FORMAT:6, RESERVED1:3,
  INDEX_STRIDE:2, ADD_TID_ENABLE:1, WRITE_COMPRESS_ENABLE:1, COMPRESSION_EN:1,
  COMPRESSION_ACCESS_MODE:2, OOB_SELECT:2, TYPE:2;);

typedef struct scratch_last_used_index_xcc_s {
  uint64_t main;
  uint64_t alt;
} scratch_last_used_index_xcc_t;

typedef struct __attribute__((aligned(64))) amd_queue_s {
  hsa_queue_t hsa_queue;
  uint32_t caps;
  uint32_t reserved1[3];
  uint64_t write_dispatch_id;
  uint32_t group_segment_aperture_base_hi;
  uint32_t private_segment_aperture_base_hi;
  uint32_t max_cu_id;
  uint32_t max_wave_id;
  uint64_t max_legacy_doorbell_dispatch_id_plus_1;
  uint32_t legacy_doorbell_lock;
  uint32_t reserved2[9];
  uint64_t read_dispatch_id;
  uint32_t read_dispatch_id_field_base_byte_offset;
  uint32_t compute_tmpring_size;
  uint32_t scratch_resource_descriptor[4];
  uint64_t scratch_backing_memory_location;
  uint32_t reserved3[2];
  uint32_t scratch_wave64_lane_byte_size;
  amd_queue_properties32_t queue_properties;
  uint32_t reserved4[2];
  hsa_signal_t queue_inactive_signal;
  uint32_t reserved5[14];
} amd_queue_t;

typedef struct __attribute__((aligned(64))) amd_queue_v2_s {
  hsa_queue_t hsa_queue;
  uint32_t caps;
  uint32_t reserved1[3];
  uint64_t write_dispatch_id;
  uint32_t group_segment_aperture_base_hi;
  uint32_t private_segment_aperture_base_hi;
  uint32_t max_cu_id;
  uint32_t max_wave_id;
  uint64_t max_legacy_doorbell_dispatch_id_plus_1;
  uint32_t legacy_doorbell_lock;
  uint32_t reserved2[9];
  uint64_t read_dispatch_id;
  uint32_t read_dispatch_id_field_base_byte_offset;
  uint32_t compute_tmpring_size;
  uint32_t scratch_resource_descriptor[4];
  uint64_t scratch_backing_memory_location;
  uint64_t scratch_backing_memory_byte_size;
  uint32_t scratch_wave64_lane_byte_size;
  amd_queue_properties32_t queue_properties;
  uint64_t scratch_max_use_index;
  hsa_signal_t queue_inactive_signal;
  uint64_t alt_scratch_max_use_index;
  uint32_t alt_scratch_resource_descriptor[4];
  uint64_t alt_scratch_backing_memory_location;
  uint32_t alt_scratch_dispatch_limit_x;
  uint32_t alt_scratch_dispatch_limit_y;
  uint32_t alt_scratch_dispatch_limit_z;
  uint32_t alt_scratch_wave64_lane_byte_size;
  uint32_t alt_compute_tmpring_size;
  uint32_t reserved5;
  scratch_last_used_index_xcc_t scratch_last_used_index[MAX_NUM_XCC];
} amd_queue_v2_t;

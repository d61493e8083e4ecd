"""What instructions must give, by AMD's "RDNA 2 Instruction Set Architecture".

Each row leaves its result in v0, and may use v1 to v4, s20 to s23 and VCC. %1 points to the words
11 and 22, with a spare one after them. One lane runs, with 1 KiB of shared memory.
"""

from __future__ import annotations

import math
import struct

ONES = 2**32 - 1


def float_bits(value: float) -> int:
    return int.from_bytes(struct.pack("f", value), "little")


def half_bits(value: float) -> int:
    return int.from_bytes(struct.pack("e", value), "little")


def high_word(value: float) -> int:
    return int.from_bytes(struct.pack("d", value)[4:], "little")


# These leave their result in s20.
_SCALAR = {
    "s_sext_i32_i8 s20, 0x180": -128,
    "s_bcnt1_i32_b32 s20, 0xf0f1": 9,
    "s_ff1_i32_b32 s20, 24": 3,
    "s_ff1_i32_b32 s20, 0": -1,
    "s_flbit_i32_b32 s20, 24": 27,
    "s_lshl1_add_u32 s20, 5, 3": 13,
    "s_lshl2_add_u32 s20, 5, 3": 23,
    "s_lshl3_add_u32 s20, 5, 3": 43,
    "s_lshl4_add_u32 s20, 5, 3": 83,
    "s_lshl2_add_u32 s20, 0x40000000, 3; s_cselect_b32 s20, 7, 8": 7,
    "s_movk_i32 s20, 0xff00": -256,
    "s_mov_b32 s20, 5; s_addk_i32 s20, 0xff00": -251,
    "s_mov_b32 s20, 5; s_mulk_i32 s20, 0xff00": -1280,
    "s_mov_b32 s20, 5; s_cmpk_gt_i32 s20, 0xff00; s_cselect_b32 s20, 7, 8": 7,
    "s_mov_b32 s20, 5; s_cmpk_gt_u32 s20, 0xff00; s_cselect_b32 s20, 7, 8": 8,
    "s_bitcmp0_b32 5, 1; s_cselect_b64 s[20:21], 7, 8": 7,
    "s_mul_hi_u32 s20, -1, 5": 4,
    "s_mul_hi_i32 s20, -1, 5": -1,
    "s_sub_i32 s20, 3, 5": -2,
    "s_abs_i32 s20, -5": 5,
    "s_min_i32 s20, -1, 5": -1,
    "s_min_u32 s20, -1, 5": 5,
    "s_max_i32 s20, -1, 5": 5,
    "s_max_u32 s20, -1, 5": -1,
    "s_not_b32 s20, 5": -6,
    "s_or_b64 s[20:21], 12, 10": 14,
    "s_orn2_b32 s20, 1, -3": 3,
    "s_xor_b32 s20, 12, 10": 6,
    "s_xor_b64 s[20:21], 12, 10": 6,
    "s_lshr_b64 s[20:21], -1, 60": 15,
    "s_ashr_i64 s[20:21], -16, 60": -1,
    "s_brev_b32 s20, 3": 0xC0000000,
    "s_mov_b32 s20, 7; s_bitset0_b32 s20, 1": 5,
    "s_mov_b32 s20, 7; s_bitset1_b32 s20, 4": 23,
    "s_pack_ll_b32_b16 s20, -1, 2": 0x2FFFF,
    "s_getpc_b64 s[22:23]; s_getpc_b64 s[20:21]; s_sub_u32 s20, s20, s22": 4,
    "s_or_saveexec_b32 s21, 6; s_mov_b32 s20, exec_lo; s_mov_b32 exec_lo, s21": 7,
    "s_andn2_saveexec_b32 s21, 3; s_mov_b32 s20, exec_lo; s_mov_b32 exec_lo, s21": 2,
    "s_memrealtime s[22:23]; s_sleep 1; s_memtime s[20:21]; s_waitcnt 0"
    "; s_cmp_lg_u32 s20, s22; s_cselect_b32 s20, 7, 8": 7,
    "v_cmp_lt_f32 s20, 1.0, 2.0": 1,
    "v_cmp_nlt_f32 s20, -1, 2.0": 1,  # as a float, -1's bits are not a number
    "v_cmp_ge_f32 s20, -1, 2.0": 0,
    "v_cmp_neq_f64 s20, 2.0, 2.0": 0,
    "v_cmp_eq_u16 s20, 0xffff, -1": 1,
    "v_writelane_b32 v1, 9, 5; v_mov_b32 v1, 0; v_readlane_b32 s20, v1, 5": 9,
    "v_sub_co_u32 v0, s20, 3, 5": 1,
    "s_mov_b32 s20, 5; s_cmp_eq_u32 1, 1; s_cmov_b32 s20, 7": 7,
    "s_mov_b32 s20, 5; s_cmp_eq_u32 1, 2; s_cmov_b64 s[20:21], 7": 5,
    "s_mov_b32 s20, 5; s_getpc_b64 s[22:23]; s_add_u32 s22, s22, 16; s_addc_u32 s23, s23, 0"
    "; s_setpc_b64 s[22:23]; s_mov_b32 s20, 6; s_setprio 0": 5,
    "v_cmp_class_f32 s20, -2.0, 8": 1,  # a negative normal number
    "v_cmp_class_f32 s20, 0, 32": 0,  # negative zero
    "v_mov_b32 v1, 0x100; v_cmp_class_f64 s20, 2.0, v1": 1,  # a positive normal number
}

_INTEGER = {
    "v_sub_nc_u32 v0, 3, 5": -2,
    "v_subrev_nc_u32 v0, 3, 5": 2,
    "v_sub_co_u32 v0, vcc_lo, 3, 5; v_sub_co_ci_u32 v0, vcc_lo, 9, 2, vcc_lo": 6,
    "v_sub_co_u32 v0, vcc_lo, 3, 5; v_subrev_co_ci_u32 v0, vcc_lo, 2, 9, vcc_lo": 6,
    "v_mul_u32_u24 v0, 0x1000003, 5": 15,
    "v_mul_i32_i24 v0, 0xffffff, 5": -5,
    "v_mad_u32_u24 v0, 0x1000003, 5, 1": 16,
    "v_mad_i32_i24 v0, 0xffffff, 5, 1": -4,
    "v_mul_hi_u32 v0, -1, 5": 4,
    "v_mul_hi_i32 v0, -1, 5": -1,
    "v_mad_i64_i32 v[1:2], s20, -1, 5, 1; v_mov_b32 v0, v2": -1,
    "v_min_i32 v0, -1, 5": -1,
    "v_min_u32 v0, -1, 5": 5,
    "v_max_i32 v0, -1, 5": 5,
    "v_max_u32 v0, -1, 5": -1,
    "v_not_b32 v0, 5": -6,
    "v_and_b32 v0, 12, 10": 8,
    "v_or_b32 v0, 12, 10": 14,
    "v_xor_b32 v0, 12, 10": 6,
    "v_or3_b32 v0, 1, 3, 8": 11,
    "v_xor3_b32 v0, 1, 3, 8": 10,
    "v_and_or_b32 v0, 12, 10, 1": 9,
    "v_lshl_or_b32 v0, 3, 4, 1": 49,
    "v_add_lshl_u32 v0, 3, 4, 1": 14,
    "v_lshrrev_b32 v0, 28, -1": 15,
    "v_lshrrev_b64 v[0:1], 60, -1": 15,
    "v_ashrrev_i64 v[0:1], 60, -16": -1,
    "v_bfe_u32 v0, 0xabc, 4, 4": 11,
    "v_bfe_i32 v0, 0xabc, 4, 4": -5,
    "v_bfi_b32 v0, 12, 10, 5": 9,
    "v_bfrev_b32 v0, 3": 0xC0000000,
    "v_ffbh_u32 v0, 24": 27,
    "v_perm_b32 v0, 7, 9, 0x0d0c0400": 0xFF000709,
    # A result of 16 bits leaves the upper half alone.
    "v_mov_b32 v0, 0x50000; v_add_nc_u16 v0, -1, 3": 0x50002,
    "v_mov_b32 v0, 0; v_sub_nc_u16 v0, 3, 5": 0xFFFE,
    "v_mov_b32 v0, 0; v_mul_lo_u16 v0, -1, 2": 0xFFFE,
    "v_mov_b32 v0, 0; v_mad_u16 v0, -1, 2, 5": 3,
    "v_mov_b32 v0, 0; v_lshlrev_b16 v0, 4, -1": 0xFFF0,
    "v_mov_b32 v0, 0; v_lshrrev_b16 v0, 4, -1": 0x0FFF,
    "v_mov_b32 v1, 0xfe03; v_add_nc_u32_sdwa v0, v1, sext(v1) src0_sel:BYTE_0 src1_sel:BYTE_1": 1,
    "v_mov_b32 v0, 0x1234; v_mov_b32_sdwa v0, v0 dst_sel:WORD_1 dst_unused:UNUSED_PAD": 0x12340000,
    "v_mov_b32 v0, 0x1234; v_mov_b32_sdwa v0, v0 dst_sel:BYTE_2"
    " dst_unused:UNUSED_PRESERVE": 0x341234,
    "v_mbcnt_lo_u32_b32 v0, -1, 5; v_mbcnt_hi_u32_b32 v0, -1, v0": 5,
}

_FLOAT = {
    "v_add_f32 v0, 0.5, 4.0": 4.5,
    "v_sub_f32 v0, 0.5, 4.0": -3.5,
    "v_subrev_f32 v0, 0.5, 4.0": 3.5,
    "v_mul_f32 v0, 0.5, -4.0": -2,
    "v_fma_f32 v0, 2.0, 4.0, 0.5": 8.5,
    "v_mov_b32 v1, -2.0; v_fma_f32 v0, -v1, |v1|, -|v1|": 2,
    "v_mov_b32 v1, 2.0; v_fmaak_f32 v0, 4.0, v1, 0x41200000": 18,
    "v_mov_b32 v1, 2.0; v_fmamk_f32 v0, 4.0, 0x41200000, v1": 42,
    "v_min_f32 v0, 0.5, -4.0": -4,
    "v_max_f32 v0, 0.5, -4.0": 0.5,
    "v_trunc_f32 v0, 0xc0200000": -2,
    "v_ldexp_f32 v0, 0.5, 4": 8,
    "v_rcp_f32 v0, 4.0": 0.25,
    "v_sqrt_f32 v0, 4.0": 2,
    "v_cvt_f32_i32 v0, -3": -3,
    "v_cvt_f32_u32 v0, -1": 2**32,
    "v_cvt_f32_ubyte0 v0, -1": 255,
    "v_cvt_f32_f64 v0, 0.5": 0.5,
    "v_cvt_f32_f16 v0, 0x8001": -(2**-24),
    "v_mov_b32 v1, 0x44004000; v_fma_mix_f32 v0, v1, -v1, 0.5 op_sel:[1,0,0]"
    " op_sel_hi:[1,1,0]": -7.5,
}

_HALF = {
    "v_add_f16 v0, 0.5, 4.0": 4.5,
    "v_sub_f16 v0, 0.5, 4.0": -3.5,
    "v_mul_f16 v0, 0.5, -4.0": -2,
    "v_fma_f16 v0, 2.0, 4.0, 0.5": 8.5,
    "v_fmac_f16 v0, 2.0, 4.0": 8,
    "v_fma_mixlo_f16 v0, 2.0, 4.0, 0.5": 8.5,
    **{f"v_cvt_f16_f32 v0, {float_bits(x):#x}": x for x in (0, 0.1, -2049, 2051, 4095.5, 1e-7)},
    f"v_cvt_f16_f32 v0, {float_bits(1e6):#x}": float("inf"),
}

_DOUBLE = {
    "v_mul_f64 v[1:2], 0.5, -4.0": -2,
    "v_fma_f64 v[1:2], 2.0, 4.0, 0.5; v_add_f64 v[1:2], -v[1:2], 1.0": -7.5,
    "v_ldexp_f64 v[1:2], 1.0, 0xffffffe0": 2**-32,
    "v_fract_f64 v[1:2], -0.5": 0.5,
    "v_floor_f64 v[1:2], -0.5": -1,
    "v_add_f64 v[1:2], 2.0, 0.5; v_rndne_f64 v[1:2], v[1:2]": 2,
    "v_trig_preop_f64 v[1:2], 1.0, 0": 2 / math.pi,
}

_TO_INTEGER = {
    "v_cvt_i32_f32 v0, 0xc0200000": -2,
    "v_cvt_u32_f32 v0, -4.0": 0,
    "v_cvt_i32_f64 v0, -4.0": -4,
}

_SPARE = "v_mov_b32 v1, 0x8281; v_mov_b32 v2, 7; global_store_dword %1, v1, off offset:8; "
_SPARE_IS = "; global_load_dword v0, %1, off offset:8"
_GLOBAL = {
    "global_load_dwordx2 v[1:2], %1, off; v_mov_b32 v0, v2": 22,
    f"{_SPARE}global_load_dwordx3 v[1:3], %1, off; v_mov_b32 v0, v3": 0x8281,
    f"{_SPARE}global_load_sbyte v0, %1, off offset:8": 0x81 - 2**8,
    f"{_SPARE}global_load_sshort v0, %1, off offset:8": 0x8281 - 2**16,
    "v_mov_b32 v0, -1; global_load_short_d16 v0, %1, off": 0xFFFF000B,
    "v_mov_b32 v0, -1; global_load_short_d16_hi v0, %1, off": 0x000BFFFF,
    f"{_SPARE}global_store_byte_d16_hi %1, v1, off offset:8{_SPARE_IS}": 0x8200,
    f"{_SPARE}global_atomic_add %1, v2, off offset:8{_SPARE_IS}": 0x8288,
    f"{_SPARE}global_atomic_add v0, %1, v2, off offset:8 glc": 0x8281,
    f"{_SPARE}flat_atomic_swap %1, v2 offset:8{_SPARE_IS}": 7,
    f"{_SPARE}global_atomic_cmpswap %1, v[1:2], off offset:8{_SPARE_IS}": 0x8281,
    f"{_SPARE}v_mov_b32 v3, v1; global_atomic_cmpswap %1, v[2:3], off offset:8{_SPARE_IS}": 7,
    "v_mov_b32 v1, 0; v_mov_b32 v2, 0; global_atomic_add_x2 v[1:2], %1, v[1:2], off glc"
    "; v_mov_b32 v0, v2": 22,
}

# Each has a descriptor in s[20:23] for the first 12 bytes at %1, and the offset 4 in v4.
_DESCRIBE = (
    "v_mov_b32 v4, 4; v_lshlrev_b64 v[1:2], 0, %1; v_readfirstlane_b32 s20, v1"
    "; v_readfirstlane_b32 s21, v2; s_mov_b32 s22, 12; s_mov_b32 s23, 0x31004000; "
)
_BUFFER = {
    "buffer_load_dword v0, v4, s[20:23], 0 offen": 22,
    "v_mov_b32 v0, 9; buffer_load_dword v0, v4, s[20:23], 4 offen offset:4": 0,
    f"buffer_store_dword v4, v4, s[20:23], 4 offen{_SPARE_IS}": 4,
    "v_mov_b32 v4, 0; buffer_load_dwordx2 v[1:2], v4, s[20:23], 0 offen; v_mov_b32 v0, v2": 22,
    "buffer_load_dwordx4 v[0:3], v4, s[20:23], 0 offen; v_add_nc_u32 v0, v0, v3": 22,
    f"v_mov_b32 v1, 6; buffer_store_dwordx2 v[1:2], v4, s[20:23], 4 offen{_SPARE_IS}": 6,
    f"v_mov_b32 v0, 5; buffer_store_dwordx4 v[0:3], v4, s[20:23], 4 offen{_SPARE_IS}": 5,
}

# Each starts with 0, 0x10101, 2, 3 and 4 in v0 to v4.
_SHARED = {
    "ds_write_b32 v0, v1; ds_read_u8 v0, v0": 1,
    "ds_write_b32 v0, v1; ds_read_u16 v0, v0": 0x101,
    "ds_write_b32 v0, v1; ds_write_b8 v0, v2; ds_read_b32 v0, v0": 0x10102,
    "ds_write_b32 v0, v1; ds_write_b16 v0, v2; ds_read_b32 v0, v0": 0x10002,
    "ds_write_b64 v0, v[3:4]; ds_read_b64 v[1:2], v0; v_mov_b32 v0, v2": 4,
    "ds_write_b128 v0, v[1:4]; ds_read_b128 v[0:3], v0; v_mov_b32 v0, v3": 4,
    "ds_write_b96 v0, v[2:4]; ds_read_b96 v[0:2], v0; v_mov_b32 v0, v2": 4,
    "ds_write2st64_b64 v0, v[1:2], v[3:4] offset1:1; ds_read_b32 v0, v0 offset:516": 4,
    "ds_write2_b32 v0, v2, v3 offset0:1 offset1:5; ds_read_b32 v0, v0 offset:20": 3,
    "ds_write2_b64 v0, v[1:2], v[3:4] offset1:5; ds_read_b32 v0, v0 offset:44": 4,
    "ds_write2st64_b32 v0, v2, v3 offset1:1; ds_read_b32 v0, v0 offset:256": 3,
    "ds_write_b32 v0, v2 offset:28; ds_read2_b32 v[0:1], v0 offset0:7": 2,
    "ds_write_b32 v0, v3 offset:60; ds_read2_b64 v[0:3], v0 offset1:7; v_mov_b32 v0, v3": 3,
    "ds_write_b32 v0, v4 offset:256; ds_read2st64_b32 v[0:1], v0 offset0:1": 4,
    "ds_write_b32 v0, v2 offset:512; ds_read2st64_b64 v[0:3], v0 offset0:1": 2,
}
_COUNT_UP = "".join(f"v_mov_b32 v{n}, {value}; " for n, value in enumerate([0, 0x10101, 2, 3, 4]))

INSTRUCTION_RESULTS = {
    **{f"{row}; v_mov_b32 v0, s20": value & ONES for row, value in _SCALAR.items()},
    **{row: value & ONES for row, value in {**_INTEGER, **_TO_INTEGER, **_GLOBAL}.items()},
    **{row: float_bits(value) for row, value in _FLOAT.items()},
    **{f"v_mov_b32 v0, 0; {row}": half_bits(value) for row, value in _HALF.items()},
    **{f"{row}; v_mov_b32 v0, v2": high_word(value) for row, value in _DOUBLE.items()},
    **{_DESCRIBE + row: value for row, value in _BUFFER.items()},
    **{_COUNT_UP + row: value for row, value in _SHARED.items()},
}

#!/usr/bin/env bash
# Regenerates gpuctypes.hip, .hsa and .comgr. Run with --help for the options.
# shellcheck source=codegen/common.sh
source "$(dirname "$(realpath "$0")")/codegen/common.sh"

hip62=$(pinned hip-6.2-headers)/triton/backends/amd/include
rocm63=$(pinned rocm-6.3-headers)/include
# This set lacks hiprtc.h, hip_ext.h and five HSA headers, so the older ones stand behind it.
rocm71=$(pinned rocm-7.1-headers)/triton/backends/amd/include
installed=${sdk[rocm]:+${sdk[rocm]}/include}

# hip_ext.h needs C++, and 6.2's copy needs a DEPRECATED, which 7.1 no longer defines.
clang2py hip c++ "-D__HIP_PLATFORM_AMD__ '-DDEPRECATED(why)='" --title "HIP and hiprtc" \
  --library HIP hip/{hip_runtime_api,driver_types,texture_types,surface_types}.h \
  hip/{hip_version,hip_ext}.h "hip/linker_types.h?" \
  --library HIPRTC hip/hiprtc.h \
  --release "HIP 6.2" "$hip62" \
  --release "HIP 7.1" "$rocm71" "$hip62" \
  ${installed:+--installed "an installed HIP" "$installed"}

clang2py hsa c -DLITTLEENDIAN_CPU --title "The HSA runtime, with AMD's extensions" \
  --library HSA hsa.h hsa_ext_{amd,finalize,image}.h amd_hsa_{signal,queue,kernel_code}.h \
  hsa_ven_amd_{aqlprofile,loader,pc_sampling}.h \
  --release "ROCm 6.3" "$rocm63/hsa" \
  --release "ROCm 7.1" "$rocm71/hsa" "$rocm63/hsa" \
  --supplement "ROCm 7.1's queue registers" "$root/codegen/supplement/hsa_queue_v2.h" \
  "$rocm71/hsa" "$rocm63/hsa" \
  ${installed:+--installed "an installed HSA" "$installed/hsa" "$installed"}

clang2py comgr c "" --title "AMD's code object manager" \
  --library COMGR amd_comgr/amd_comgr.h \
  --release "comgr 2.8" "$rocm63" \
  --supplement "comgr 3.3" "$root/codegen/supplement/comgr3.h" \
  ${installed:+--installed "an installed comgr" "$installed"}
publish

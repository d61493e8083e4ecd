#!/usr/bin/env bash
# Regenerates gpuctypes.cuda. Run with --help for the options.
# shellcheck source=codegen/common.sh
source "$(dirname "$(realpath "$0")")/codegen/common.sh"

cuda11=$(pinned cuda-11.8)/nvidia
cuda12=$(pinned cuda-12.9)/nvidia
cuda13=$(pinned cuda-13.5)/nvidia

clang2py cuda c "" --title "The CUDA driver API and NVRTC" \
  --library CUDA cuda.h \
  --library NVRTC nvrtc.h \
  --release "CUDA 11.8" "$cuda11"/cuda_{runtime,nvrtc}/include \
  --release "CUDA 12.9" "$cuda12"/cuda_{runtime,nvrtc}/include \
  --release "CUDA 13.5" "$cuda13/cu13/include" \
  ${sdk[cuda]:+--installed "an installed CUDA" "${sdk[cuda]}/include"}
publish

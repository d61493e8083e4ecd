#!/usr/bin/env bash
# Regenerates gpuctypes.opencl. Run with --help for the options.
# shellcheck source=codegen/common.sh
source "$(dirname "$(realpath "$0")")/codegen/common.sh"

khronos=$(pinned opencl-headers)/include

# The headers declare the deprecated calls whatever the target version.
clang2py opencl c -DCL_TARGET_OPENCL_VERSION=300 --title "OpenCL and its extensions" \
  --library OPENCL CL/{cl,cl_platform,cl_ext,cl_gl,cl_version}.h \
  --release "OpenCL 3.0" "$khronos" \
  ${sdk[opencl]:+--installed "an installed OpenCL" "${sdk[opencl]}/include"}
publish

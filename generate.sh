#!/usr/bin/env bash
# Regenerates all five modules. Run with --help for the options.
# shellcheck source=codegen/common.sh
source "$(dirname "$(realpath "$0")")/codegen/common.sh"

options=(--output "$stage")
for name in "${!sdk[@]}"; do options+=("--$name-sdk" "${sdk[$name]}"); done

"$root/generate_cuda.sh" "${options[@]}"
"$root/generate_hip.sh" "${options[@]}"
"$root/generate_opencl.sh" "${options[@]}"
publish

#!/usr/bin/env bash
# Regenerates gpuctypes.opencl. Run with --help for the options.
# shellcheck source=codegen/common.sh
source "$(dirname "$(realpath "$0")")/codegen/common.sh"

clang2py opencl "$@"

#!/usr/bin/env bash
# Regenerates gpuctypes.cuda and NVIDIA's other modules. Run with --help for the options.
# shellcheck source=codegen/common.sh
source "$(dirname "$(realpath "$0")")/codegen/common.sh"

clang2py cuda "$@"

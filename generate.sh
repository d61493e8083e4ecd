#!/usr/bin/env bash
# Regenerates every module that codegen/libraries/ describes. Run with --help for the options.
# shellcheck source=codegen/common.sh
source "$(dirname "$(realpath "$0")")/codegen/common.sh"

clang2py "" "$@"

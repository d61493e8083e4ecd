#!/usr/bin/env bash
# Regenerates gpuctypes.hip and AMD's other modules. Run with --help for the options.
# shellcheck source=codegen/common.sh
source "$(dirname "$(realpath "$0")")/codegen/common.sh"

clang2py rocm "$@"

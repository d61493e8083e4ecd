#!/usr/bin/env bash
# Compiles and launches a kernel, and checks the result: on a GPU if there is one, else on PoCL.
set -euo pipefail
cd "$(dirname "$(realpath "$0")")"
exec "${PYTHON:-python3}" -m toolchain.demo

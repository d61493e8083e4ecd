#!/usr/bin/env bash
# Runs the tests, installing what they need on first use. Arguments go to pytest; --platforms adds
# the Windows and aarch64 runs, which need wine and qemu-user.
set -euo pipefail
cd "$(dirname "$(realpath "$0")")"
dev=$("${PYTHON:-python3}" -m toolchain path dev)
exec "$dev/bin/python" -s -m pytest "$@"

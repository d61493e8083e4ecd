#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$(realpath "$0")")"

usage() {
  cat <<'END'
usage: ./test.sh [OPTION]... [FILE]...

Runs the quick tests, and installs what they need on first use. A whole run uses every core.

  --all          every test: also the slow ones, the other Pythons, the platforms and the peers
  --platforms    add the Windows and aarch64 tests, which need wine and qemu-user
  --newest-rocm  only the AMD tests, on the newest ROCm of this machine's Debian mirror (4 GB)
  --help         show this

Anything else goes to pytest, such as -k NAME, -m amd, -x, or -n0 for one process.
END
}

environment=(path dev)
for argument; do
  case $argument in
    -h | --help) usage && exit ;;
    --newest-rocm) environment=(newest-rocm) ;;
  esac
done

folder=$("${PYTHON:-python3}" -m toolchain "${environment[@]}")
exec "$folder/bin/python" -s -m pytest -n auto --dist=loadfile --no-loadscope-reorder "$@"

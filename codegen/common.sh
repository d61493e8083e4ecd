# shellcheck shell=bash
# Sourced by the generate*.sh scripts.
set -euo pipefail
shopt -s inherit_errexit

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export PYTHONDONTWRITEBYTECODE=1 # the checkout and the user's descriptions stay as they are

# clang2py SDK [ARGUMENT...]: runs the generator on that SDK's descriptions; "" is all of them.
clang2py() {
  local generator
  generator=$(cd "$root" && "${PYTHON:-python3}" -m toolchain path generator)
  CLANG_LIBRARY_PATH=$generator/lib/libclang.so.13 "$generator/bin/python" -I -B -c \
    'import runpy, sys; sys.path.insert(0, sys.argv.pop(1)); runpy.run_module("codegen", run_name="__main__")' \
    "$root" --of "$@"
}

#!/usr/bin/env bash
# Builds the sdist, and the wheel from it, into dist/, and checks both.
set -euo pipefail
cd "$(dirname "$(realpath "$0")")"
python=$("${PYTHON:-python3}" -m toolchain path dev)/bin/python
rm -rf dist
"$python" -m build --no-isolation
"$python" -m twine check --strict dist/*

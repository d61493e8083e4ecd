name: tests
on: [push, pull_request, workflow_call]
permissions:
  contents: read

env:
  # Without it, the tests that need a header from Debian are skipped.
  GPUCTYPES_DEBIAN_MIRROR: ${{ vars.DEBIAN_MIRROR }}

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/.cache/gpuctypes/downloads
          key: downloads-${{ hashFiles('toolchain/pins.txt') }}
      - run: .ci/run

  # The pinned toolchain is for Linux, so these run the tests that need none of it.
  native:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
        python: ["3.10", "3.14"]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install pytest
      - run: python -m pytest test/raw/test_native_platform.py test/raw/test_records.py
      - run: python -m gpuctypes

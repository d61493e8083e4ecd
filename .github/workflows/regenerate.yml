name: regenerate
on: [push, pull_request]
permissions:
  contents: read

env:
  # Without it, the modules whose headers only Debian has are passed over.
  GPUCTYPES_DEBIAN_MIRROR: ${{ vars.DEBIAN_MIRROR }}

jobs:
  diff:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: ./generate.sh --check > regenerate.patch
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: regenerate.patch
          path: regenerate.patch

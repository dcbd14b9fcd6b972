name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's browsers. Ubuntu has them only as snaps.
    container:
      image: node:20-bookworm
      options: --init --shm-size=1g
    timeout-minutes: 30
    env:
      # Firefox will not start as root in a home folder that another user owns.
      HOME: /root
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: test-results

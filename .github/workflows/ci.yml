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
    strategy:
      fail-fast: false
      matrix:
        # npm 12 does not run on Node 20.
        include:
          - { node: 20, npm: 11 }
          - { node: 22, npm: 11 }
          - { node: 24, npm: 12 }
    runs-on: ubuntu-latest
    # .ci/run installs Debian's browsers. Ubuntu has them only as snaps.
    container:
      image: node:${{ matrix.node }}-bookworm
      options: --init --shm-size=1g
    timeout-minutes: 40
    env:
      # Firefox will not start as root in a home folder that another user owns.
      HOME: /root
    steps:
      - uses: actions/checkout@v4
        with:
          # The last two checks clone the checkout.
          fetch-depth: 0
      - run: npm install --global npm@${{ matrix.npm }}
      - run: bash .ci/run
      # The checkout belongs to another user than the container's, and git would refuse to clone it.
      - run: git config --global --add safe.directory '*'
      - run: npm run test:git-install
      - run: npm run bench -- start
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results-${{ matrix.node }}
          path: test-results

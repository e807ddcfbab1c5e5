name: Checks

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-24.04
    # .ci/run installs Debian's packages, as root.
    container:
      image: rust:1.95-bookworm
      # Browsers need more shared memory than Docker's 64 MB, and Wine a system call that Docker forbids.
      options: --init --shm-size=2g --security-opt seccomp=unconfined
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          package-manager-cache: false
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          init-shell: none
      - run: rustup component add clippy rustfmt
      # git and Firefox refuse folders that are not root's own.
      - run: chown -R root "$HOME" .
      - run: .ci/run

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2025, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: .ci/run tests
        shell: bash

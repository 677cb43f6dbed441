# Every check on each push, and the Rust tests on the systems that .ci/run does not cover.
name: Test

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /home/runner/.local/bin/micromamba
          init-shell: none
      - uses: actions/cache@v5
        with:
          path: ~/.cache/lightbox
          key: linux-${{ hashFiles('Cargo.lock', 'Cargo.toml', 'scripts/common.sh') }}
      - run: rustup default 1.95.0 && rustup component add clippy rustfmt
      - run: .ci/run
        env:
          CHROMIUM: /usr/bin/google-chrome

  other-desktops:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: rustup default 1.95.0
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked

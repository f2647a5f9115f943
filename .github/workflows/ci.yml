name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # The Rust API is compared with the release's commit.
      - uses: mamba-org/setup-micromamba@v3
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: .ci/run
      - run: .ci/run test-slow test-windows

  native:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: macOS
            runner: macos-15
            target: aarch64-apple-darwin
            cmake: -G Ninja
          - name: Windows, MinGW
            runner: windows-2025
            target: x86_64-pc-windows-gnu
            cmake: -G Ninja -DCMAKE_C_COMPILER=gcc
          - name: Windows, MSVC
            runner: windows-2025
            target: x86_64-pc-windows-msvc
            cmake: -A x64
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target ${{ matrix.target }}
      - name: Build and install with CMake
        run: |
          cmake -B build ${{ matrix.cmake }} -DCMAKE_INSTALL_PREFIX="$PWD/build/prefix"
          cmake --build build --config Debug
          cmake --install build --config Debug
      - name: Build and run programs against the installed libraries
        run: |
          cmake -S tests/extended/sources -B build/consumer ${{ matrix.cmake }} -DLANGUAGES=C \
              -DCMAKE_PREFIX_PATH="$PWD/build/prefix"
          cmake --build build/consumer --config Debug
          export PATH="$PWD/build/prefix/bin:$PWD/build/consumer:$PWD/build/consumer/Debug:$PATH"
          c_static
          c_destrier
          destrier grade shell -- build/chess_shell
      - name: Rust tests
        run: cargo test --target ${{ matrix.target }}
      - name: C tests
        if: matrix.target != 'x86_64-pc-windows-msvc'
        run: make test-c CC=gcc RUST_TARGET=${{ matrix.target }}
      - name: Python tests, and the course programs' transcripts
        run: |
          python -m pip install --requirement tests/requirements.txt --editable .
          python -m pytest -m "not posix"

  dist:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    needs: [linux, native]
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: make dist
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist/

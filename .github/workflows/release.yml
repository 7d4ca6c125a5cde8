# Builds the release files for each system, and keeps them with the run. It publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: packaging/build
        env:
          PYTHON: python
      - name: Play a game
        run: target/release/ponnuki -s 9 --mode auto --level 10k </dev/null | grep '^Result'
      - uses: actions/upload-artifact@v4
        with:
          name: ponnuki-${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

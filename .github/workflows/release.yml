# Builds the release files for each system, and keeps them with the run. It publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program runs only with the glibc that it was built on or a newer one, and Debian 12's is older than the runners'.
          - { os: ubuntu-24.04, container: "rust:1.95-bookworm" }
          - { os: ubuntu-24.04-arm, container: "rust:1.95-bookworm" }
          - { os: macos-15 }
          - { os: macos-15-intel }
          - { os: windows-2025 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v6
      - if: matrix.container
        run: |
          apt-get update && apt-get install -y python-is-python3 python3-wheel
          git config --global --add safe.directory "$PWD"
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - if: ${{ !matrix.container }}
        run: |
          python -m pip install wheel==0.48.0
          rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: packaging/build
        env:
          PYTHON: python
          DEBFULLNAME: ${{ vars.DEBFULLNAME }}
          DEBEMAIL: ${{ vars.DEBEMAIL }}
      - name: Play a game
        run: target/release/ponnuki -s 9 --mode auto --level 10k </dev/null | grep '^Result'
      - uses: actions/upload-artifact@v6
        with:
          name: ponnuki-${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  container:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: docker build -f packaging/Containerfile -t ponnuki .
      - name: Open a club
        run: |
          docker run -d --name club -p 127.0.0.1:8363:8363 ponnuki
          curl -fsS --retry 10 --retry-all-errors http://127.0.0.1:8363/health
          docker exec club ponnuki serve organiser

  formula:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: packaging/formula "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" >ponnuki.rb
      - uses: actions/upload-artifact@v6
        with:
          name: homebrew-formula
          path: ponnuki.rb

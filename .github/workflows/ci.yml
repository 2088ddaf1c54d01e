name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
  workflow_call:

permissions:
  contents: read

jobs:
  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python tools/run.py lint

  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest runner of each system, because a build may need a system as new as the one that made it.
        os: [ubuntu-22.04, windows-2022, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install a virtual screen and the validators
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y appstream desktop-file-utils lintian shared-mime-info xdotool xvfb
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --no-progress
      - name: Test
        run: python tools/run.py test
      - name: Build the packages
        run: python tools/run.py package
      - name: Check the Linux packages
        if: runner.os == 'Linux'
        run: sudo bash tools/package/check_linux_packages.sh
      - name: Check the Windows packages
        if: runner.os == 'Windows'
        run: .venv/Scripts/python -m tools.package.check_installer
      - name: Check the Mac app
        if: runner.os == 'macOS'
        run: |
          codesign --verify --deep --strict dist/tek.app
          .venv/bin/python -m tools.package.check_executable
      - uses: actions/upload-artifact@v6
        with:
          name: packages-${{ matrix.os }}
          path: dist/packages/*
          if-no-files-found: error

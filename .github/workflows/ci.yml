name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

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
        include:
          - {os: ubuntu-latest, python: .venv/bin/python}
          - {os: macos-latest, python: .venv/bin/python}
          - {os: windows-latest, python: .venv/Scripts/python}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install a virtual screen
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xdotool xvfb
      - name: Test
        run: python tools/run.py test
      - name: Build the executable
        run: python tools/run.py build
      - name: Check the executable
        run: ${{ matrix.python }} tools/check_executable.py
      # An artifact loses file modes and links, which a tar file keeps.
      - name: Pack the executable
        run: tar -czf tek.tar.gz -C dist tek
      - uses: actions/upload-artifact@v4
        with:
          name: tek-${{ runner.os }}
          path: tek.tar.gz

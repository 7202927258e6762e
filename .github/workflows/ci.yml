name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs only on systems as new as the one that built it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
        python: ["3.11"]
        include:
          - os: ubuntu-latest
            python: "3.13"
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - name: Keep the sample files' line endings
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}

      - name: Test, check and try the wheel
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Test
        if: runner.os != 'Linux'
        shell: bash
        env:
          # Qt's offscreen platform finds no fonts on Windows by itself.
          QT_QPA_FONTDIR: ${{ runner.os == 'Windows' && 'C:/Windows/Fonts' || '' }}
        run: |
          python -m pip install -e ".[test]"
          python -m pytest

      - name: Build the bundle
        if: ${{ !cancelled() && matrix.python == '3.11' }}
        run: python packaging/bundle.py
      - name: Open the bundle's window
        if: runner.os == 'Linux' && matrix.python == '3.11'
        run: .ci/show-window dist/wotg-desktop/wotg
      - uses: actions/upload-artifact@v4
        if: matrix.python == '3.11'
        with:
          name: wotg-desktop-${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error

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
        os: [ubuntu-24.04, windows-latest, macos-latest]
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
        run: |
          python -m pip install -e ".[test]"
          python -m pytest -n 2

      - name: Install NSIS
        if: ${{ !cancelled() && runner.os == 'Windows' }}
        run: choco install nsis --yes --no-progress
      - name: Build the bundle, and on Windows its installer
        if: ${{ !cancelled() && matrix.python == '3.11' }}
        run: python packaging/bundle.py
      - name: Open the bundle's window
        if: runner.os == 'Linux' && matrix.python == '3.11'
        run: .ci/show-window dist/wotg-desktop/wotg
      - name: Install, start and uninstall
        if: runner.os == 'Windows'
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\WotG Desktop"
          Start-Process (Get-Item dist\*-setup.exe).FullName /S -Wait
          & "$folder\wotg.exe" --version
          Start-Process "$folder\uninstall.exe" /S -Wait
          if (Test-Path "$folder\wotg.exe") { throw "The program was not removed." }
      - uses: actions/upload-artifact@v4
        if: matrix.python == '3.11'
        with:
          name: wotg-desktop-${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
            dist/*-setup.exe
          if-no-files-found: error

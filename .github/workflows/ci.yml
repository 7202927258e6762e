name: Test, build and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11"]
        include:
          - os: ubuntu-latest
            python: "3.13"
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - name: Keep the sample files' line endings
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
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

  build-linux:
    runs-on: ubuntu-latest
    # A bundle runs only on systems as new as the one that built it, so this is the oldest that is supported.
    container: debian:12
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - name: Build the archive and the package
        run: |
          bash .ci/install-system-packages
          apt-get install --yes --no-install-recommends binutils libpython3.11 xz-utils
          python3 packaging/bundle.py
      - name: Install, open the window and remove
        run: |
          apt-get install --yes ./dist/*.deb
          bash .ci/show-window /usr/bin/wotg
          apt-get remove --yes wotg-desktop
          test ! -e /opt/wotg-desktop
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: |
            dist/*.tar.gz
            dist/*.deb
          if-no-files-found: error

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - name: Keep the sample files' line endings
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Build the archive, and on Windows the installer
        run: python packaging/bundle.py
      - name: Install, start and uninstall
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\WotG Desktop"
          Start-Process (Get-Item dist\*-setup.exe).FullName /S -Wait
          & "$folder\wotg.exe" --version
          Start-Process "$folder\uninstall.exe" /S -Wait
          if (Test-Path "$folder\wotg.exe") { throw "The program was not removed." }
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
            dist/*-setup.exe
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, build-linux, build]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          path: downloads
          merge-multiple: true
      - name: Publish the downloads, their checksums and this version's changes
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          version=${GITHUB_REF_NAME#v}
          grep -qxF "__version__ = \"$version\"" wotg_desktop/__init__.py
          awk -v heading="## $version" '/^## / { wanted = $0 == heading; next } wanted' CHANGELOG.md >notes.md
          (cd downloads && sha256sum -- *) >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --title "WotG Desktop $version" \
            --notes-file notes.md downloads/* SHA256SUMS

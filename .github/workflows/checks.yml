name: Checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        # The oldest and the newest that the program supports.
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Run every check, with another Lato installed
        if: runner.os == 'Linux' && matrix.python == '3.11'
        run: |
          sudo apt-get update
          sudo apt-get install -y fonts-lato
          bash .ci/run
      - name: Run the tests
        if: runner.os != 'Linux' || matrix.python != '3.11'
        run: python packaging/start.py test -q

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        include:
          # The Linux program needs a glibc as new as the builder's, so that is an old one.
          - os: ubuntu-latest
            container: ubuntu:22.04
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - name: Install what Python needs, and a virtual screen
        if: matrix.container
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git libexpat1 libsqlite3-0 xvfb xdotool
          # The Pythons in the runner's own cache need the runner's newer glibc.
          echo AGENT_TOOLSDIRECTORY=/opt/python >> "$GITHUB_ENV"
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/build.py
      - run: python packaging/check_build.py dist/*
      - uses: actions/upload-artifact@v4
        with:
          name: harz-desktop-${{ runner.os }}
          path: dist/*
          if-no-files-found: error

name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux on offer, because an app runs only on systems as new as its builder.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install ".[test,app]"
      # Without CI set, tests skip what a runner lacks: Xvfb, Chromium and OpenSpiel.
      - run: env -u CI python run.py test
        shell: bash
      - run: python run.py build
      - uses: actions/upload-artifact@v4
        with:
          name: card-table-${{ matrix.system }}
          path: dist/card-table-*
          if-no-files-found: error

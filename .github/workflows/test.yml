name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  tox:
    name: ${{ matrix.environment }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        environment: [pillow, pygame, pyglet]
        include:
          - {os: ubuntu-latest, environment: roku}
          - {os: ubuntu-latest, environment: roku-examples}
          - {os: ubuntu-latest, environment: roku-language}
          - {os: ubuntu-latest, environment: py311-pillow, python: "3.11"}
          - {os: ubuntu-latest, environment: checked, python: "3.12"}
          - {os: ubuntu-latest, environment: coverage}
          - {os: ubuntu-latest, environment: lint}
          - {os: ubuntu-latest, environment: types}
          - {os: ubuntu-latest, environment: imports}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      # The last version is the one that runs scripts/test.
      - uses: actions/setup-python@v5
        with:
          python-version: |
            ${{ matrix.python }}
            3.13

      # Windows runners have only OpenGL 1.1. Windows looks for opengl32.dll beside the
      # interpreter that a virtual environment launches, before it looks in its own folders.
      - name: Install Mesa
        if: runner.os == 'Windows' && matrix.environment == 'pyglet'
        uses: f3d-app/install-mesa-windows-action@v1
        with:
          path: ${{ env.pythonLocation }}

      # On Linux, scripts/test installs it.
      - name: Install ffmpeg
        if: runner.os != 'Linux' && matrix.environment == 'pygame'
        run: ${{ runner.os == 'macOS' && 'brew install ffmpeg' || 'choco install ffmpeg -y' }}

      # tests/roku needs pseudo-terminals, symbolic links and file names that differ only in case.
      - name: Run the environment
        run: >-
          python scripts/test run -e ${{ matrix.environment }}
          ${{ runner.os != 'Linux' && '-- --ignore tests/roku' || '' }}
        env:
          PYTHONUTF8: "1"

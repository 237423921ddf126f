# Builds the three desktops and the Python wheels, and publishes the web page from main. docs/platforms.md says what has been run.
name: Build
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  debian:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: linux, command: .ci/run, files: build/*.deb}
          - {name: windows, command: ./run windows test && ./run windows, files: build/windows}
          - {name: web, command: ./run web, files: build/web}
    name: ${{ matrix.name }}
    # A failure under Wine says nothing of the web page, so it does not hold up publishing.
    continue-on-error: ${{ matrix.name == 'windows' }}
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates curl bzip2 python3 zstd
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$PWD"
      - if: matrix.name == 'web'
        uses: mamba-org/setup-micromamba@v3
        with: {init-shell: none, micromamba-binary-path: /usr/local/bin/micromamba}
      - if: matrix.name != 'linux'
        uses: actions/cache@v5
        with:
          path: ~/.cache/annealscope
          key: ${{ matrix.name }}-${{ hashFiles('packaging/**/*.sh', 'packaging/libraries/*') }}
      - run: ${{ matrix.command }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: ${{ matrix.files }}

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      # With the whole of Qt, macdeployqt would copy plugins whose libraries it cannot find.
      - run: brew install ninja qtbase qttools qttranslations highway cadical glpk eigen giflib
      - name: Build QCustomPlot
        run: |
          mkdir -p "$RUNNER_TEMP/sources/qcustomplot"
          curl -fsSL https://www.qcustomplot.com/release/2.1.1/QCustomPlot-source.tar.gz |
            tar -xz --strip-components 1 -C "$RUNNER_TEMP/sources/qcustomplot"
          cmake -S packaging/libraries -B "$RUNNER_TEMP/libraries" -G Ninja -DCMAKE_BUILD_TYPE=Release \
            -DLIBRARIES=qcustomplot -DSOURCES="$RUNNER_TEMP/sources" -DCMAKE_INSTALL_PREFIX="$RUNNER_TEMP/prefix"
          cmake --build "$RUNNER_TEMP/libraries" --target install
      - run: cmake -B build -G Ninja -DCMAKE_PREFIX_PATH="$RUNNER_TEMP/prefix" && cmake --build build
      # Those two look for the window's program outside a bundle.
      - run: ctest --test-dir build --output-on-failure --exclude-regex 'window.shell|compatibility.transcripts'
      - run: cmake --build build --target source_archive && cpack --config build/CPackConfig.cmake -B build
      - name: Start the bundle
        run: |
          yes | hdiutil attach -mountpoint "$RUNNER_TEMP/image" build/*.dmg
          cd "$RUNNER_TEMP/image/annealscope.app/Contents/MacOS"
          ./annealscope-cli solve example:standard | grep -x 'zero_energy_reads: 4'
          ./annealscope --reads 20 --screenshot "$RUNNER_TEMP/window.png"
      - uses: actions/upload-artifact@v6
        with: {name: macos, path: build/*.dmg}

  wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: {python-version: '3.12'}
      - run: pip install build 'cibuildwheel>=3,<4'
      - run: cibuildwheel --output-dir dist
      - if: matrix.os == 'ubuntu-latest'
        run: python -m build --sdist
      - uses: actions/upload-artifact@v6
        with:
          name: wheels-${{ matrix.os }}
          path: dist

  publish:
    if: github.ref == 'refs/heads/main'
    needs: debian
    runs-on: ubuntu-latest
    permissions: {pages: write, id-token: write}
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v7
        with: {name: web, path: site}
      - uses: actions/upload-pages-artifact@v5
        with: {path: site}
      - uses: actions/deploy-pages@v5

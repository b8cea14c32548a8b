name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python tools/run.py test

  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: bash .ci/run

  build:
    if: github.ref_type == 'tag'
    needs: [test, gate]
    strategy:
      matrix:
        include:
          - {os: windows-latest, system: windows}
          - {os: macos-latest, system: macos}
          - {os: macos-15-intel, system: macos}
          - {os: ubuntu-latest, system: linux}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - if: matrix.system == 'linux'
        uses: mamba-org/setup-micromamba@v3
      - if: matrix.system == 'linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool x11-utils tesseract-ocr libdeflate-tools
      - run: python tools/run.py release ${{ matrix.system }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: |
            dist/DiceInTheDark-*
            ${{ matrix.system == 'linux' && 'dist/*.whl' || '' }}
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Attach the downloads to the tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          if [ ! -f "DiceInTheDark-${GITHUB_REF_NAME#v}-windows-x64.zip" ]; then
            echo "The tag $GITHUB_REF_NAME is not the version in engine/__init__.py."
            exit 1
          fi
          sha256sum DiceInTheDark-* dice_in_the_dark-*.whl > SHA256SUMS.txt
          gh release create "$GITHUB_REF_NAME" ./* --verify-tag --generate-notes

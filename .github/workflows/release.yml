name: Release

# A tag such as v0.1.0 makes a draft release, with an archive and a wheel for each system.
on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: ubuntu-22.04-arm, name: linux-aarch64 }
          - { os: macos-15, name: macos-aarch64 }
          - { os: macos-15-intel, name: macos-x86_64 }
          - { os: windows-2022, name: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    steps:
      - run: git config --global core.symlinks true
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup default 1.95
      - run: cargo build --release --locked
      - run: .ci/try target/release/igolka
      - run: .ci/archive target/release/igolka dist/igolka-${{ github.ref_name }}-${{ matrix.name }}
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --manifest-path crates/python/Cargo.toml --out dist
          manylinux: 2_28
          rust-toolchain: "1.95"
      - run: python -m pip install dist/*.whl networkx numpy pytest
      - run: python -m pytest crates/python/tests
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist/

  draft:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: cd dist && sha256sum -- * >../SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes dist/* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

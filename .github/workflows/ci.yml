name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    # Slurm's test needs namespaces, and Debian's release of it.
    container:
      image: rust:1.95-bookworm
      options: --privileged
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: apt-get update && apt-get install -y python3-venv
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run

  install:
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        source: [packages, git]
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - run: .ci/install ${{ matrix.source }}

  library:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95 && rustup component add clippy
      - run: cargo clippy --locked --package igolka --no-default-features -- -D warnings
      - run: RUSTDOCFLAGS="-D warnings" cargo doc --locked --workspace --no-deps

  advisories:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: EmbarkStudios/cargo-deny-action@v2

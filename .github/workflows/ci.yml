# Tests every push on Linux, Windows and macOS. A tag such as v0.2.0 also becomes a release, with one
# binary for each system.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  # The same as rust-version in Cargo.toml, so that the Rust we claim is the one we test.
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rustfmt,clippy
      - run: cargo fmt --check
      - run: cargo clippy --locked --all-targets -- -D warnings

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked

  build:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          # With musl, the binary does not depend on the age of the user's C library.
          - os: ubuntu-latest
            targets: x86_64-unknown-linux-musl
          - os: windows-latest
            targets: x86_64-pc-windows-msvc
            # Otherwise it would need the Visual C++ runtime to be installed.
            rustflags: -C target-feature=+crt-static
          - os: macos-latest
            targets: aarch64-apple-darwin x86_64-apple-darwin
    runs-on: ${{ matrix.os }}
    env:
      TARGETS: ${{ matrix.targets }}
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Build
        run: |
          for target in $TARGETS; do
            rustup target add "$target"
            cargo build --locked --profile dist --target "$target"
          done
      # A download loses its permission to run, which an archive keeps.
      - name: Pack
        run: |
          mkdir dist
          case "$RUNNER_OS" in
            Windows) cp "target/$TARGETS/dist/secha.exe" dist/ ;;
            Linux) tar czf dist/secha-linux.tar.gz -C "target/$TARGETS/dist" secha ;;
            macOS)
              lipo -create -output secha target/*-apple-darwin/dist/secha
              tar czf dist/secha-macos.tar.gz secha
              ;;
          esac
      - uses: actions/upload-artifact@v7
        with:
          name: secha-${{ runner.os }}
          path: dist/
          if-no-files-found: error

  release:
    needs: [lint, test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Attach the binaries to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber

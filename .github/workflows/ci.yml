name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  # The release is built with the Rust that the checks use.
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  apple:
    runs-on: macos-15
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
        with:
          workspaces: . -> target/platforms
      - run: scripts/build-native macos ios && scripts/build-godot ios
      - name: The library is universal, and has an @rpath name
        run: |
          lipo target/native/osx/libtrueshot_c.dylib -verify_arch arm64 x86_64
          otool -D target/native/osx/libtrueshot_c.dylib | grep -Fx @rpath/libtrueshot_c.dylib
      - uses: actions/upload-artifact@v5
        with:
          name: apple
          path: |
            target/native
            target/linking
            target/godot

  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
        with:
          workspaces: . -> target/platforms
      - run: scripts/build-native android && scripts/build-godot android
      - uses: actions/upload-artifact@v5
        with:
          name: android
          path: |
            target/native
            target/godot

  # The checks pack each binding and build the site, and those very files are published.
  checks:
    needs: [apple, android]
    runs-on: ubuntu-24.04
    # The checks install Debian's packages.
    container: rust:1.95.0-bookworm
    timeout-minutes: 90
    env:
      TRUESHOT_SHIPS: 1
    steps:
      - uses: actions/checkout@v5
        with:
          # The last release's manual comes from git.
          fetch-depth: 0
      - run: git config --global --add safe.directory "$PWD" && rustup component add clippy rustfmt
      - uses: Swatinem/rust-cache@v2
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/download-artifact@v6
        with:
          name: apple
          path: target
      - uses: actions/download-artifact@v6
        with:
          name: android
          path: target
      - run: .ci/run
      - uses: actions/upload-artifact@v5
        with:
          name: packages
          path: |
            target/site/downloads
            target/calls.txt
            target/cross/debug/trueshot-determinism.txt
      - if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v4
        with:
          path: target/site

  site:
    if: github.ref == 'refs/heads/main'
    needs: checks
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  desktops:
    needs: checks
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-24.04, library: linux-x64/libtrueshot_c.so, flags: "-Wl,-rpath,." }
          - { system: windows-2025, library: win-x64/trueshot_c.dll }
          - { system: macos-15, library: osx/libtrueshot_c.dylib, flags: "-Wl,-rpath,." }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
      - uses: actions/download-artifact@v6
        with:
          name: packages
          path: packed
      - name: The packed library loads, and gives the same bits
        run: |
          cd packed
          unzip -q site/downloads/trueshot-c-*.zip -d c
          cp "c/${{ matrix.library }}" .
          gcc -std=c99 -ffp-contract=off -I c ../crates/trueshot-c/tests/replay.c -L . -ltrueshot_c ${{ matrix.flags }} -o replay
          ./replay <calls.txt
      - run: cargo test --locked
      - name: Rust gives the same bits
        run: cargo run --locked --release -p trueshot-determinism | grep -F "$(cut -d ' ' -f 2 packed/cross/debug/trueshot-determinism.txt)"

  release:
    if: github.ref_type == 'tag'
    needs: desktops
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          name: packages
      - run: gh release create "$GITHUB_REF_NAME" site/downloads/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

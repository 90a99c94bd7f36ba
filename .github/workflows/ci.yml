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
  checks:
    runs-on: ubuntu-24.04
    # The checks install Debian's packages.
    container: rust:1.95.0-bookworm
    timeout-minutes: 90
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
      - run: .ci/run

  site:
    if: github.ref == 'refs/heads/main'
    needs: checks
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: scripts/build-site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site
      - id: deploy
        uses: actions/deploy-pages@v4

  apple:
    runs-on: macos-15
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
        with:
          workspaces: . -> target/platforms
      - run: scripts/build-native macos ios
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

  packages:
    needs: apple
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
        with:
          workspaces: |
            . -> target/platforms
            . -> target/cross
      - uses: actions/download-artifact@v6
        with:
          name: apple
          path: target
      - uses: actions/setup-dotnet@v5
        with:
          dotnet-version: 8.0.x
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: scripts/build-native android
      - run: for kind in crates c csharp gamemaker godot js; do scripts/pack "$kind"; done
      - name: Gather the packages, and what each system must answer
        run: |
          mkdir -p target/dist target/expected
          cargo run -q --locked -p trueshot-replay >target/expected/calls.txt
          cargo run -q --locked -p trueshot-determinism | cut -d ' ' -f 2 >target/expected/hash.txt
          cd target/packages
          zip -qr ../dist/trueshot-c.zip c
          cp ./*.tgz ./*.yymps ./*.zip nuget/* crates/* ../dist
      - uses: actions/upload-artifact@v5
        with:
          name: packages
          path: |
            target/dist
            target/expected

  desktops:
    needs: packages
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
          unzip -q dist/trueshot-c.zip
          cp "c/${{ matrix.library }}" .
          gcc -std=c99 -ffp-contract=off -I c ../crates/trueshot-c/tests/replay.c -L . -ltrueshot_c ${{ matrix.flags }} -o replay
          ./replay <expected/calls.txt
      - run: cargo test --locked
      - name: Rust gives the same bits
        run: cargo run --locked --release -p trueshot-determinism | grep -Ff packed/expected/hash.txt

  release:
    if: github.ref_type == 'tag'
    needs: [checks, desktops]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          name: packages
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

# shellcheck shell=bash disable=SC2154,SC2030,SC2031
# The checks that a release installs, and keeps its promises, for scripts/check.

released=$(<checks/api/released-commit)

sorted() {
  LC_ALL=C sort -u
}

# Fails if the second of two sorted listings lacks a line of the first.
loses_nothing() {
  local lost
  lost=$(LC_ALL=C comm -23 "$2" "$3")
  [[ -n $lost ]] || return 0
  printf 'The %s API has lost these, which breaks programs that use them:\n%s\n' "$1" "$lost" >&2
  return 1
}

# Fails unless a file in checks/api is the listing on standard input. With TRUESHOT_RECORD set, it is made so.
is_recorded() {
  if [[ -n ${TRUESHOT_RECORD:-} ]]; then
    cat >"checks/api/$1"
  elif ! diff "checks/api/$1" - >&2; then
    echo "The API differs from checks/api/$1. To keep it for ever, run again with TRUESHOT_RECORD=1" >&2
    return 1
  fi
}

# Takes a binding's listing on standard input. A sed script may add the released lines that a present one also serves for.
keeps_surface() {
  sorted >"$work/present.txt"
  # A binding that is newer than the release has nothing to lose.
  git ls-tree --name-only "$released" "checks/api/$1.txt" | xargs -I {} git show "$released:{}" >"$work/released.txt"
  loses_nothing "$1" "$work/released.txt" <(sed "${2:-}" "$work/present.txt" | sorted)
  is_recorded "$1.txt" <"$work/present.txt"
}

# Lists the public API of the Rust crates in a folder.
list_rust_api() {
  local json=("$target"/doc/{trueshot,bevy_trueshot}.json) rustdoc=$PWD/checks/api/rustdoc
  rm -f "${json[@]}"
  (cd "$1" && CARGO_TARGET_DIR=$target RUSTDOC=$rustdoc RUSTDOCFLAGS='-Z unstable-options --output-format json --cap-lints allow' \
    cargo doc -q --no-deps --lib --all-features -p trueshot -p bevy_trueshot)
  {
    # From the plug-in, the library's types show their private modules.
    # A reflection trait's methods come with its impl, whether or not a derive writes them out.
    cargo run -q --locked -p trueshot-api -- "${json[@]}" | sed -E '/bevy_trueshot/s/\btrueshot(::[a-z_]+)+::/trueshot::/g
      /^pub fn .*(bevy_reflect::|::(\w*type_(path|ident)|crate_name|module_path|\w+_any\w*|field_len|name_at|index_of\w*|variant_\w+)\()/d'
    jq -r -f checks/api/shapes.jq "${json[@]}"
    (cd "$1" && cargo metadata --no-deps --format-version 1) |
      jq -r '.packages[] | select(.name | endswith("trueshot")) | "\(.name) has the feature \(.features | keys[])"'
  } | sorted
}

check_api() {
  need_packages jq
  work=$target/api
  rm -rf "$work"
  mkdir -p "$work/source"
  git archive "$released" | tar -xm -C "$work/source"
  # With the same dependencies and profiles, the two share a build of them.
  cp Cargo.lock "$work/source"
  sed -i '/^\[profile/,$d' "$work/source/Cargo.toml"
  # Or cargo would take one copy's build of the library for the other's.
  sed -i 's/^version = "\(.*\)"/version = "\1+released"/' "$work/source/Cargo.toml"
  sed -n '/^\[profile/,$p' Cargo.toml >>"$work/source/Cargo.toml"
  list_rust_api "$work/source" >"$work/released.txt"
  list_rust_api . >"$work/present.txt"
  loses_nothing Rust "$work/released.txt" "$work/present.txt"
  LC_ALL=C comm -13 "$work/released.txt" "$work/present.txt" | is_recorded rust-added.txt

  # An addition can still break a program, as by making its types ambiguous.
  rm -r "$work/source/crates/trueshot/src"
  cp -r crates/trueshot/src "$work/source/crates/trueshot"
  (cd "$work/source" && CARGO_TARGET_DIR=$target cargo check -q -p trueshot --tests --examples)
}

check_msrv() {
  local version
  version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  need_conda "rust-$version" "rust=$version"
  (
    export PATH=$tools/rust-$version/bin:$PATH CARGO_TARGET_DIR=$target/msrv
    rustc --version | grep -F " $version."
    cargo check -q --locked --tests -p trueshot -p trueshot-cli -p trueshot-c
    TRUESHOT_CALLS=50000 cargo test -q --locked -p trueshot --test extremes
  )
}

check_licences() {
  need_conda deny cargo-deny=0.19
  "$tools/deny/bin/cargo-deny" --locked --all-features --workspace check --config checks/deny.toml --deny warnings licenses
}

# Makes a game in a new folder, adds the library with these arguments to `cargo add`, and runs it.
try_in_new_game() {
  cargo new -q --vcs none "$1"
  cp repository/checks/install/two_glams.rs "$1/src/main.rs"
  (
    cd "$1" || exit
    cargo add -q trueshot "${@:2}"
    cargo add -q glam@0.27 --rename old_glam
    cargo add -q glam@0.34 --rename new_glam
    cargo run -q
  )
}

check_install() {
  scripts/pack crates
  local outside version
  outside=$(mktemp -d)
  version=$(cargo pkgid -p trueshot | sed 's/.*[#@]//')
  mkdir "$outside/repository"
  tar -c --exclude-vcs --exclude=./target . | tar -x -C "$outside/repository"
  (
    trap 'rm -rf "$outside"' EXIT
    cd "$outside" || exit
    # Unoptimized, and sharing their dependencies, the four builds take a fraction of the time.
    export CARGO_TARGET_DIR=$outside/build CARGO_PROFILE_DEV_DEBUG=false
    git -C repository init -q
    git -C repository add .
    git -C repository -c user.name=check -c user.email=check@localhost commit -q -m "A copy to install from"
    cargo install -q --debug --locked --root from-git --git "file://$outside/repository" trueshot-cli
    from-git/bin/trueshot demo lead --svg demo.svg
    try_in_new_game git-game --git "file://$outside/repository"

    for crate in trueshot trueshot-scenes trueshot-cli; do
      tar -xzf "$target/packages/crates/$crate-$version.crate"
      [[ -s $crate-$version/LICENSE-MIT && -s $crate-$version/LICENSE-APACHE ]]
    done
    cargo install -q --debug --root from-packages --path "trueshot-cli-$version" \
      --config "patch.crates-io.trueshot.path='$outside/trueshot-$version'" \
      --config "patch.crates-io.trueshot-scenes.path='$outside/trueshot-scenes-$version'"
    from-packages/bin/trueshot demo artillery | grep '100%'
    linting try_in_new_game package-game --path "$outside/trueshot-$version"
    [[ -s demo.svg ]]
  )
}

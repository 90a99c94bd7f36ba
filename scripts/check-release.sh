# shellcheck shell=bash disable=SC2154,SC2030,SC2031
# The checks that a release installs, and keeps its promises, for scripts/check.

# The commit of the last release.
released=f0f075e

# Prints a page of the last release's manual, less the sections that the changelog says are outdated.
released_page() {
  git show "$released:$1" | awk -v page="${1##*/}" '
    NR == FNR && /^## / { releases++ }
    NR == FNR { if (releases == 1 && split($0, parts, "\"") == 3 && parts[3] == " in " page ".") outdated[parts[2]]; next }
    /^```/ { is_code = !is_code }
    /^#+ / && !is_code { heading = $0; sub(/^#+ /, "", heading); is_cut = heading in outdated }
    !is_cut' CHANGELOG.md -
}

# The code in one language from the page on standard input.
code_in() {
  awk -v fence="\`\`\`$1" '/^```/ { inside = $0 == fence; next } inside && NF'
}

# Takes a language and a page of the manual, and prints the paths of files with its code: today's, and the last
# release's if that differs.
manual_code() {
  local today=$work/today.$1 then=$work/released.$1
  code_in "$1" <"docs/$2.md" | grep . >"$today"
  released_page "docs/$2.md" | code_in "$1" >"$then"
  echo "$today"
  [[ ! -s $then ]] || cmp -s "$today" "$then" || echo "$then"
}

# Takes cargo's messages about a build on standard input, and the names of some crates. It prints the flags that lend those to rustc.
externs() {
  need_packages jq
  jq -r --arg crates " $1 " 'select(.reason == "compiler-artifact" and (" \(.target.name) " | inside($crates)))
    | "--extern=\(.target.name)=\(.filenames[] | select(endswith(".rlib")))"'
}

# Runs the Rust in some pages of the last release's manual. It takes cargo's messages on standard input, and then the
# build's folder, the crates to lend the pages, and the pages.
run_released_pages() {
  local folder flags page
  folder=$(mktemp -d -p "$target")
  mapfile -t flags < <(externs "$2")
  for page in "${@:3}"; do
    released_page "$page" | sed 's/rust,ignore$/rust,no_run/' >"$folder/${page##*/}"
    echo "#![doc = include_str!(\"${page##*/}\")]"
  done >"$folder/lib.rs"
  rustdoc --test --edition 2024 "$folder/lib.rs" -L "$1/debug/deps" "${flags[@]}" --test-args -q | tee "$folder/log"
  grep -q 'ok\. [1-9]' "$folder/log"
  rm -r "$folder"
}

# As modules of one program, the playground's share one build of the library's generic code.
run_rust_programs() {
  once programs write_programs
  local flags file hits main=
  mapfile -t flags < <(externs "trueshot glam")
  for file in "$target"/programs/*.rs; do
    echo "#[path = \"$file\"] mod $(basename "$file" .rs);"
    main+="$(basename "$file" .rs)::main().unwrap();"
  done >"$target/programs.rs"
  echo "fn main() { $main }" >>"$target/programs.rs"
  rustc "$target/programs.rs" --edition 2024 -D warnings -L "$target/debug/deps" "${flags[@]}" -o "$target/rust-programs"
  "$target/rust-programs" >"$target/hits.txt"
  for file in "$target"/programs/*.rs; do
    read -r _ hits
    ((hits >= $(cat "${file%.rs}.hits"))) || { echo "$file hit $hits times" >&2 && return 1; }
  done <"$target/hits.txt"
}

# All that is in Rust. Each binding's own check runs the rest.
check_manual() {
  local pages example built=$target/manual.json
  cargo test --locked --no-run --message-format json >"$built"
  for example in crates/trueshot/examples/*.rs; do
    "$target/debug/examples/$(basename "$example" .rs)" >/dev/null
  done
  run_rust_programs <"$built"
  mapfile -t pages < <(git grep -l '^```rust' "$released" -- README.md docs ':!docs/bevy.md' | cut -d : -f 2)
  run_released_pages "$target" "trueshot glam ron toml" "${pages[@]}" <"$built"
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
  need_packages unzip
  package rust
  local outside
  outside=$(mktemp -d)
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
      ls "$crate-$version"/*.md >/dev/null
    done
    cargo install -q --debug --root from-packages --path "trueshot-cli-$version" \
      --config "patch.crates-io.trueshot.path='$outside/trueshot-$version'" \
      --config "patch.crates-io.trueshot-scenes.path='$outside/trueshot-scenes-$version'"
    from-packages/bin/trueshot demo artillery | grep '100%'
    unzip -q "$packages/trueshot-rust-$version.zip" -d download
    linting try_in_new_game package-game --path "$outside/download/trueshot"
    cargo tree -q --manifest-path download/bevy_trueshot/Cargo.toml --edges normal --depth 1 | grep -F "($outside/download/trueshot)"
    [[ -s demo.svg ]]
  )
}

# shellcheck shell=bash disable=SC2034
# What the checks install. Whatever is not a system package goes under the build folder.

mkdir -p "${CARGO_TARGET_DIR:-target}"
target=$(cd "${CARGO_TARGET_DIR:-target}" && pwd -P)
tools=$target/tools
cross=$target/cross
platforms=$target/platforms
packages=$target/packages
package_names=(rust c unity csharp gamemaker godot js)
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)

# Takes a file and a command. It runs that unless the file is there, and then makes the file. Checks run side by side, so it locks.
unless_done() {
  mkdir -p "${1%/*}"
  (
    flock 9
    if [[ ! -e $1 ]]; then
      "${@:2}" 9>&-
      touch "$1"
    fi
  ) 9>"$1.lock"
}

# Takes a folder under $tools, and the command that fills it.
install_in() {
  [[ -e $tools/$1.done ]] || unless_done "$tools/$1.done" "${@:2}" >&2
}

with_pip() {
  need_packages python3-venv
  python3 -m venv "$tools/$1"
  "$tools/$1/bin/pip" install -q "${@:2}"
}

with_npm() {
  npm install --silent --no-package-lock --prefix "$tools/$1" "${@:2}"
}

need_packages() {
  if [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$@" 2>&1 | sort -u) == installed ]]; then
    return
  fi
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  [[ $EUID == 0 ]] || apt=(sudo "${apt[@]}")
  apt=(flock --close "$target/apt.lock" "${apt[@]}")
  "${apt[@]}" update
  "${apt[@]}" install -y --no-install-recommends "$@" >/dev/null
}

need_python_tools() {
  install_in python with_pip python 'gdtoolkit==3.6.*' 'setuptools<81' ballistic-solver==1.3.0 'pymunk==7.*' 'ruff==0.14.*' 'mypy==1.18.*'
  PATH=$tools/python/bin:$PATH
}

# Ubuntu has no package of this name, so there it must be installed already.
need_chromium() {
  command -v chromium >/dev/null || need_packages chromium
}

need_node() {
  # The bundler needs Node 20, and Debian has 18.
  if ! command -v npm >/dev/null || ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; then
    need_conda nodejs nodejs=20
    PATH=$tools/nodejs/bin:$PATH
  fi
}

need_node_tools() {
  need_node
  install_in node with_npm node @biomejs/biome@2.3 koffi@2 playwright-core@1 typescript@5.9 \
    @bscotch/gml-parser@1.17 @bscotch/yy@2.7 puppeteer-core@24 rolldown@1.6 wabt@1
  PATH=$tools/node/node_modules/.bin:$PATH
  export NODE_PATH=$tools/node/node_modules
}

need_web_engines() {
  need_node
  install_in engines with_npm engines phaser@3.90 matter-js@0.20 planck@1.4 cannon-es@0.20 ammojs-typed@1.1 jolt-physics@1.1 @babylonjs/havok@1.3
  export NODE_PATH=$tools/engines/node_modules
}

# What web developers use with the JavaScript package.
need_web_tools() {
  need_node
  install_in web with_npm web phaser@4.3 phaser3@npm:phaser@3.90 three@0.188 @types/three@0 cannon-es@0.20 matter-js@0.20 \
    vite@8 esbuild@0 webpack@5 webpack-cli@6 jest@30 jest-environment-jsdom@30 publint@0.3 @arethetypeswrong/cli@0.18
  PATH=$PATH:$tools/web/node_modules/.bin
}

# A godot on the PATH comes first. Otherwise it unpacks Debian's next release's, apart from the system.
need_godot() {
  PATH=$PATH:$tools/godot/usr/bin
  if [[ $(godot --version 2>/dev/null) != 4.* ]]; then
    need_packages patchelf debian-archive-keyring
    install_in godot scripts/unpack-godot "$tools/godot"
    PATH=$tools/godot/usr/bin:$PATH
  fi
}

# Godot 3's linter is among the Python tools, and cannot share their folder.
need_gdtoolkit() {
  install_in gdtoolkit with_pip gdtoolkit 'gdtoolkit==4.5.*' 'setuptools<81'
}

# Installs packages from conda-forge in $tools/NAME.
need_conda() {
  [[ ! -e $tools/$1.done ]] || return 0
  command -v micromamba >/dev/null || { echo "installing ${*:2} needs micromamba" >&2 && return 1; }
  install_in "$1" flock --close "$target/conda.lock" micromamba create -q -y -p "$tools/$1" -c conda-forge "${@:2}"
}

need_site_tools() {
  need_conda site mdbook=0.5 lychee=0.23
  PATH=$PATH:$tools/site/bin
}

need_dotnet() {
  export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 MSBUILDDISABLENODEREUSE=1
  [[ -d $tools/dotnet ]] || ! dotnet --list-sdks 2>/dev/null | grep -q '^8\.' || return 0
  need_conda dotnet dotnet-sdk=8.0.408
  export DOTNET_ROOT=$tools/dotnet/lib/dotnet
  PATH=$DOTNET_ROOT:$PATH
}

need_zig() {
  install_in zig with_pip zig 'cargo-zigbuild==0.20.*' 'ziglang==0.14.*'
  PATH=$tools/zig/bin:$PATH
}

# For unstable flags, and for where rustup cannot add a target.
need_spare_rust() {
  need_conda rust {rust,rust-src,rust-std-wasm32-unknown-unknown,rust-std-aarch64-unknown-linux-gnu}=1.94.0
}

# Fails where there is no rustup, or it cannot fetch them.
add_targets() {
  flock --close "$target/rustup.lock" rustup target add "$@" >/dev/null 2>&1
}

# Runs cargo for another target, and builds under $cross.
cross_cargo() {
  local path=$PATH
  if [[ -d $tools/rust ]] || ! add_targets "$1"; then
    need_spare_rust
    path=$tools/rust/bin:$PATH
  fi
  PATH=$path CARGO_TARGET_DIR=$cross cargo "$2" --target "$1" "${@:3}"
}

# Takes a target, its panic runtime and cargo's arguments. It compiles the standard library too, under $platforms.
# That takes unstable flags, which change between releases, so the compiler is always the pinned one.
cargo_with_own_std() {
  need_spare_rust
  local path=$tools/rust/bin:$PATH
  # The macros' crates rebuild whenever RUSTC_BOOTSTRAP changes, so these builds keep their own.
  PATH=$path CARGO_TARGET_DIR=$platforms CARGO_BUILD_BUILD_DIR=$platforms/own-std RUSTC_BOOTSTRAP=1 CARGO_PROFILE_RELEASE_LTO=fat \
    cargo "$3" --target "$1" -Zbuild-std="std,$2" "${@:4}"
}

# The LTO drops the standard library's unused imports, some of which Wine 8 lacks.
windows_cargo() {
  need_packages gcc-mingw-w64-x86-64-win32
  local triple=x86_64-pc-windows-gnu
  if add_targets $triple; then
    CARGO_TARGET_DIR=$platforms CARGO_PROFILE_RELEASE_LTO=fat cargo "$1" --target $triple "${@:2}"
  else
    cargo_with_own_std $triple panic_unwind "$@"
  fi
}

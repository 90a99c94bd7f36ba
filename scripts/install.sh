# shellcheck shell=bash
# What the checks install. Whatever is not a system package goes under the build folder.

target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
tools=$target/tools

need_packages() {
  if [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$@" 2>&1 | sort -u) == installed ]]; then
    return
  fi
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  [[ $EUID == 0 ]] || apt=(sudo "${apt[@]}")
  "${apt[@]}" update
  "${apt[@]}" install -y --no-install-recommends "$@" >/dev/null
}

need_python_tools() {
  if [[ ! -x $tools/python/bin/gdlint ]]; then
    need_packages python3-venv
    python3 -m venv "$tools/python"
    "$tools/python/bin/pip" install -q 'gdtoolkit==3.6.*' 'setuptools<81'
  fi
  PATH=$tools/python/bin:$PATH
}

# shellcheck shell=bash disable=SC2154
# The checks of the playground and the site, for scripts/check.

# Without -noreset the server restarts between windows, and turns away one that opens meanwhile.
with_display() {
  need_packages xvfb xauth libgl1 libegl1 libgl1-mesa-dri
  LIBGL_ALWAYS_SOFTWARE=1 xvfb-run -a -s '-noreset -screen 0 1400x900x24' "$@"
}

# Compiles or runs what each scene copies, in each language.
try_copied_code() {
  work=$target/try-copied
  rm -rf "$work"
  mkdir -p "$work/node_modules"
  "$target/debug/trueshot-playground" --write-code "$work"
  cp crates/trueshot-playground/tests/copied/* "$work"

  local source
  for source in "$work"/*.rs; do
    rustc "$source" --edition 2024 --crate-type lib --emit metadata -D warnings --out-dir "$work" \
      --extern trueshot="$target/debug/libtrueshot.rlib" -L "$target/debug/deps"
  done

  need_dotnet
  dotnet build "$work" -v quiet -warnaserror -p:Binding="$PWD/bindings/csharp/Runtime"

  scripts/pack js
  cp -r "$target/js" "$work/node_modules/trueshot"
  (cd "$work" && node run.mjs)

  need_godot
  pack_and_lint_addon
  export XDG_CONFIG_HOME=$work/home XDG_DATA_HOME=$work/home XDG_CACHE_HOME=$work/home
  mkdir -p "$work/project/.godot"
  cp -r "$target/packages/godot/addons" "$work"/*.gd "$work/project"
  touch "$work/project/project.godot"
  echo res://addons/trueshot/trueshot.gdextension >"$work/project/.godot/extension_list.cfg"
  in_godot --import
  in_godot -s run.gd
}

check_playground() {
  need_packages xdotool xclip libxi6 libxkbcommon0 libudev-dev pkg-config
  need_node
  linting cargo test --locked --profile dev -p trueshot-playground
  linting cargo build --locked -p trueshot-playground --features gamepad
  linting cargo build --locked -p trueshot-playground -p trueshot
  with_display node crates/trueshot-playground/tests/window.mjs "$target/debug"
  try_copied_code
}

check_web() {
  need_chromium
  need_packages firefox-esr libpci3
  need_node_tools
  need_site_tools
  linting scripts/build-site
  local page browser size
  for page in docs/*.md; do
    [[ -s $target/site/manual/${page%.md}.html ]] || { echo "the README's table lacks $page" >&2 && return 1; }
  done
  lychee --offline --include-fragments --no-progress --root-dir "$target/site" --exclude-path 404.html "$target/site"
  size=$(cat "$target"/web/* | gzip | wc -c)
  echo "the playground is $((size / 1000)) kB with gzip"
  ((size < 2000000))
  # In one process, the files share their browsers.
  local files=("$PWD"/crates/trueshot-playground/tests/web/*.test.mjs)
  for browser in chromium firefox; do
    BROWSER=$browser SITE=$target/site with_display node --test-reporter=spec "${files[@]/#/--import=}" "${files[0]}"
  done
}

# shellcheck shell=bash disable=SC2154
# The checks of the playground and the site, for scripts/check.

# Takes a browser, the folder to serve, and the names of some files of tests. In one process, they share their browsers.
in_browser() {
  local files=("${@:3}")
  files=("${files[@]/#/$PWD/crates/trueshot-playground/tests/web/}")
  files=("${files[@]/%/.test.mjs}")
  BROWSER=$1 SITE=$2 node --test-reporter=spec "${files[@]/#/--import=}" "${files[0]}"
}

check_web() {
  need_chromium
  need_packages firefox-esr libpci3
  need_node_tools
  linting scripts/build-web
  local size
  size=$(cat "$target"/web/* | gzip | wc -c)
  echo "the playground is $((size / 1000)) kB with gzip"
  ((size < 1200000))
  in_browser chromium "$target/web" scenes controls links drawing
  in_browser firefox "$target/web" scenes controls links drawing
}

check_site() {
  need_chromium
  need_node_tools
  need_site_tools
  local page name words
  for name in "${package_names[@]}"; do package "$name"; done
  linting scripts/build-site --packed
  for page in docs/*.md; do
    [[ -s $target/site/manual/${page%.md}.html ]] || { echo "the README's table lacks $page" >&2 && return 1; }
  done
  words=$(awk '/^```/ { is_code = !is_code; next } !is_code' README.md docs/*.md | wc -w)
  echo "the manual has $words words, examples aside"
  ((words <= 27000))
  lychee --offline --include-fragments --no-progress --root-dir "$target/site" --exclude-path 404.html "$target/site"
  in_browser chromium "$target/site" manual
}

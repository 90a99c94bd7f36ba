# shellcheck shell=bash disable=SC2154
# The checks of the bindings, for scripts/check. Each uses the package as scripts/pack makes it.

write_calls() {
  cargo run -q --locked --profile test -p trueshot-replay >"$target/calls.txt"
}

# Takes a check's name and its package, if that has another. It leaves $work as a new folder with the calls to replay in it.
prepare() {
  need_packages unzip
  package "${2:-$1}"
  work=$target/try-$1
  rm -rf "$work"
  mkdir -p "$work"
  once calls write_calls
  cp "$target/calls.txt" "$work"
}

check_c() {
  need_packages gcc g++ valgrind
  cargo test --locked --profile dev -p trueshot-c -p trueshot-generate
  prepare c
  unzip -q "$packages/trueshot-c-$version.zip" -d "$work/package"
  local package=$work/package
  ls "$package"/{README,LICENSE}.md >/dev/null
  cp "$package"/linux-*/* "$package"
  local strict=(-Wall -Wextra -Werror -pedantic -I "$package")
  local glibc pages code
  glibc=$(objdump -T "$package/libtrueshot_c.so" | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -n 1)
  echo "the library needs $glibc"
  printf '%s\n' "$glibc" GLIBC_2.28 | sort -CV
  g++ -std=c++11 "${strict[@]}" -fsyntax-only -x c++ "$package/trueshot.h"
  gcc -std=c99 "${strict[@]}" "$package"/examples/mortar.c "$package/libtrueshot_c.a" -lm -o "$work/mortar"
  gcc -std=c99 "${strict[@]}" crates/trueshot-c/tests/replay.c -L "$package" -ltrueshot_c -o "$work/replay"
  gcc -std=c99 -O2 "${strict[@]}" crates/trueshot-c/tests/extremes.c "$package/libtrueshot_c.a" -lm -o "$work/extremes"
  "$work/extremes" "${TRUESHOT_CALLS:-600000}"
  local valgrind=(valgrind -q --leak-check=full --error-exitcode=1)
  "${valgrind[@]}" "$work/mortar"
  pages=$(manual_code c c)
  for code in $pages; do
    gcc -std=c99 "${strict[@]}" "$code" -L "$package" -ltrueshot_c -o "$work/manual"
    LD_LIBRARY_PATH=$package "${valgrind[@]}" "$work/manual"
  done
  LD_LIBRARY_PATH=$package "$work/replay" <"$work/calls.txt"
  # Optimized Rust may branch on the unused bytes of an empty Option, which valgrind cannot tell from a bug.
  cargo build --locked -p trueshot-c
  LD_LIBRARY_PATH=$target/debug "${valgrind[@]}" "$work/replay" <"$work/calls.txt"
  gcc -std=c99 "${strict[@]}" "$package"/examples/tower.c -L "$package" -ltrueshot_c -o "$work/tower"
  LD_LIBRARY_PATH=$target/debug "${valgrind[@]}" "$work/tower"
  gcc -std=c99 "${strict[@]}" crates/trueshot-c/tests/rules.c -L "$package" -ltrueshot_c -o "$work/rules"
  LD_LIBRARY_PATH=$target/debug valgrind --error-exitcode=1 --log-file="$work/rules.log" "$work/rules"
  gcc -std=c99 "${strict[@]}" crates/trueshot-c/tests/stored.c "$package/libtrueshot_c.a" -lm -o "$work/stored"
  (cd crates/trueshot-c/tests && "$work/stored")
  grep 'total heap usage: 0 allocs' "$work/rules.log"
}

check_windows() {
  need_packages wine wine64
  prepare windows c
  unzip -q "$packages/trueshot-c-$version.zip" -d "$work/package"
  local package=$work/package
  # What every Windows has. The msvcrt is the system's own, and not Visual C++'s.
  x86_64-w64-mingw32-objdump -p "$package/win-x64/trueshot_c.dll" | awk '/DLL Name/ { print tolower($3) }' | tee "$work/imports"
  [[ -s $work/imports && -z $(sed -E '/^(kernel32|ntdll|msvcrt|userenv|ws2_32|api-ms-win-core-.*)\.dll$/d' "$work/imports") ]]
  cp "$package/win-x64/trueshot_c.dll" "$work"
  x86_64-w64-mingw32-gcc -std=c99 -Wall -Werror -I "$package" crates/trueshot-c/tests/replay.c \
    -L "$package/win-x64" -ltrueshot_c -o "$work/replay.exe"
  CARGO_PROFILE_DEV_LTO=fat windows_cargo rustc --locked -p trueshot-determinism --bin trueshot-determinism -- -C opt-level=1
  local wine=(env WINEPREFIX="$tools/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' wine)
  "${wine[@]}" "$work/replay.exe" <"$work/calls.txt"
  same_bits "Windows, without SIMD" 1 "${wine[@]}" "$platforms/x86_64-pc-windows-gnu/debug/trueshot-determinism.exe"
}

check_unity() {
  need_packages emscripten
  need_dotnet
  prepare unity
  tar -xzf "$packages/com.trueshot.aiming-$version.tgz" -C "$work"
  local package=$work/package game=bindings/csharp/Tests~/Unity/Game editor pages code
  local build=(-p:Package="$package" -p:Manual="$work/Manual.cs" -p:Programs="$work/programs")
  [[ -z $(grep -rh '^guid' "$package" | sort | uniq -d) && -f $package/Runtime/Trueshot.asmdef.meta ]]
  ls "$package"/{Plugins/win-x64/trueshot_c.dll,{README,LICENSE,CHANGELOG,'Third Party Notices'}.md}.meta "$package"/Documentation~/*.md >/dev/null
  # Unity compiles every other C# file of a folder that is added as a package.
  [[ -z $(git ls-files 'bindings/csharp/*.cs' | sed -E '\#^bindings/csharp/(Runtime|Editor|[^/]*~)/#d') ]]

  once programs write_programs
  mkdir "$work/programs"
  for code in "$target"/programs/*.cs; do
    { echo "namespace Programs.$(basename "$code" .cs) {" && cat "$code" && echo "static class Least { public const int Hits = $(cat "${code%.cs}.hits"); } }"; } >"$work/programs/${code##*/}"
  done
  pages=$(manual_code csharp unity)
  for code in $pages; do
    cp "$code" "$work/Manual.cs"
    for editor in UNITY_2021_3_OR_NEWER UNITY_6000_1_OR_NEWER; do
      dotnet build "$game" -v quiet --artifacts-path "$work/$editor" -p:Optimize=true "${build[@]}" -p:Unity=$editor
      LD_LIBRARY_PATH=$package/Plugins/linux-x64 dotnet "$work/$editor/bin/Game/debug/Game.dll"
    done
  done
  dotnet "$work/$editor/bin/Game/debug/Game.dll" --no-library

  dotnet build "$game" -v quiet --artifacts-path "$work/webgl" "${build[@]}" -p:Unity=UNITY_WEBGL
  dotnet "$work/webgl/bin/Game/debug/Game.dll" --imports >"$work/imports"
  [[ $(cut -d ' ' -f 1 "$work/imports" | sort -u) == __Internal ]]
  # The link fails unless the library has every function that C# imports.
  emcc -O1 -I crates/trueshot-c/include crates/trueshot-c/tests/replay.c "$package/Plugins/browser-wasm/libtrueshot_c.a" \
    -sEXPORTED_FUNCTIONS="_main$(awk '{ printf ",_%s", $2 }' "$work/imports")" -sSINGLE_FILE -sNODERAWFS -o "$work/replay.js"
  node "$work/replay.js" <"$work/calls.txt"
}

check_csharp() {
  need_packages mono-devel
  need_dotnet
  prepare csharp
  local sources=bindings/csharp package=$work/package build=(-v quiet --artifacts-path "$work")
  dotnet format whitespace $sources --folder --verify-no-changes
  unzip -q "$packages/Trueshot.$version.nupkg" -d "$package"
  ls "$package"/{runtimes/win-x64/native/trueshot_c.dll,README.md,LICENSE.md} >/dev/null
  export NUGET_PACKAGES=$work/nuget
  dotnet new console --no-restore -o "$work/first" >/dev/null
  dotnet add "$work/first" package Trueshot --source "$packages" >/dev/null
  code_in csharp <docs/csharp.md >"$work/first/Program.cs"
  dotnet run --project "$work/first" --no-restore | grep '<40.0, 30.0>.*<40.0, 30.0>'
  released_page docs/csharp.md | code_in csharp >"$work/Manual.cs"
  dotnet build $sources/Tests~ "${build[@]}" --source "$packages" -p:Optimize=true -p:Manual="$work/Manual.cs"
  dotnet "$work/bin/Tests/debug_net8.0/Tests.dll" "$work/calls.txt"

  cp "$work/bin/Tests/debug_netstandard2.1/Tests.dll" "$package"/{lib/*/Trueshot.dll,runtimes/linux-*/native/*.so} "$work"
  mono "$work/Tests.dll" "$work/calls.txt"
}

check_gamemaker() {
  need_node_tools
  prepare gamemaker
  unzip -q "$packages/trueshot-$version.yymps" -d "$work/project"
  local pages code
  pages=$(manual_code gml gamemaker)
  for code in $pages; do
    node bindings/gamemaker/tests/package.mjs "$work/project" "$code"
    node bindings/gamemaker/tests/run.mjs "$work/project" "$work/calls.txt" "$code"
  done
  cat bindings/gamemaker/examples/* >"$work/examples.gml"
  node bindings/gamemaker/tests/package.mjs "$work/project" "$work/examples.gml"
  for code in turrets scenarios saving examples; do node bindings/gamemaker/tests/$code.mjs "$work/project"; done
}

# Writes each example of the pages on standard input to a file of its own, in a new folder.
js_examples() {
  mkdir "$1"
  awk -v folder="$1" '/^```/ { inside = $0 == "```js"; count += inside; next } inside { print >(folder "/" count ".mjs") }'
}

# The first needs a browser, and is among the games.
run_js_examples() {
  local sample
  for sample in manual/[2-9].mjs; do node "$sample" 2>&1 >/dev/null | diff /dev/null -; done
}

check_js() {
  need_chromium
  need_node_tools
  need_web_tools
  prepare js
  once programs write_programs
  local tarball=$packages/trueshot-$version.tgz game=$work/game
  tar -tzf "$tarball" package/{README,LICENSE,NOTICE}.md >/dev/null
  publint --strict "$tarball"
  attw --quiet "$tarball"

  # The game finds the package in its own folder, and all else in the one above.
  ln -s "$tools/web/node_modules" "$work/node_modules"
  mkdir -p "$game"
  cp -r bindings/js/{tests/*,benches/*,examples} checks/scenarios/scenarios.json "$work/calls.txt" "$target/programs" "$game"
  cat docs/javascript.md bindings/js/README.md | js_examples "$game/manual"
  { released_page docs/javascript.md && released_page bindings/js/README.md; } | js_examples "$work/released"
  npm install --silent --no-package-lock --prefix "$game" "$tarball"
  (
    cd "$game" || exit
    run_js_examples
    tsc --strict --noEmit --skipLibCheck --module nodenext types.mts types.cts
    tsc --strict --noEmit --module nodenext node_modules/trueshot/src/{index,phaser,three}.d.ts
    node --test --test-reporter=spec --test-concurrency=1 ./*.test.mjs
    if ! diff -rq manual "$work/released"; then
      rm -r manual
      mv "$work/released" manual
      run_js_examples
      node --test --test-reporter=spec --test-name-pattern manual games.test.mjs
    fi
  )
}

# Runs cargo on the two crates that need Bevy. Asked for together, they share one build of it, in a folder of their own.
with_bevy() {
  CARGO_TARGET_DIR=$target/bevy linting cargo "$@" --locked --profile dev --all-features -p bevy_trueshot -p trueshot-engine-checks
}

check_bevy() {
  with_bevy test --test app --test avian
  with_bevy test --doc
  # Bevy's macros read the manifest.
  with_bevy test --test avian --no-run --message-format json |
    CARGO_MANIFEST_DIR=$PWD/crates/bevy_trueshot run_released_pages "$target/bevy" "avian3d bevy bevy_app bevy_ecs bevy_trueshot" docs/bevy.md
  with_bevy build --example defence
  "$target/bevy/debug/examples/defence"
}

# shellcheck shell=bash disable=SC2154
# The check of the Godot add-on, for scripts/check. It installs the zip in an empty project.

# Godot exits with 0 after most errors, so this fails on any that it prints, but the add-on's own, and Jolt's on a busy machine.
strictly() {
  local status=0
  timeout 600 "$@" >"$work/log.txt" 2>&1 || status=$?
  if ((status != 0)) || grep -E '^(SCRIPT )?(ERROR|WARNING)' "$work/log.txt" | grep -qvE 'ERROR: trueshot: |Jolt .* maximum number of jobs'; then
    grep -v '^ERROR: trueshot: ' "$work/log.txt" | tail -n 60
    return 1
  fi
  grep -E '^  a |tests passed|bits$|hits$' "$work/log.txt" || true
}

in_godot() {
  strictly godot --headless --path "$work/project" "$@"
}

# No check runs the add-on's libraries for other systems, so they are worth optimizing only if they ship.
pack_and_lint_addon() {
  local flags='-C opt-level=0 -C debug-assertions'
  [[ -z ${TRUESHOT_SHIPS:-} ]] || flags=
  TRUESHOT_UNRUN_FLAGS=$flags linting scripts/pack godot
}

lint_godot() {
  need_gdtoolkit
  "$tools/gdtoolkit/bin/gdformat" --check "$target/packages/godot" bindings/godot/{tests,examples}
  (cd bindings/godot && "$tools/gdtoolkit/bin/gdlint" "$target/packages/godot" tests examples)
  local script
  for script in bindings/godot/demo/*/*.gd; do
    (($(wc -l <"$script") < 50))
  done
}

# Takes the project's settings, the frame rate with GodotPhysics, and the one with Jolt.
play_godot_tests() {
  local settings=$work/project/override.cfg
  echo "With $1 settings:"
  cp "$work/project/$1.cfg" "$settings"
  in_godot --fixed-fps "$2" -s run.gd -- 2D
  in_godot --fixed-fps "$2" -s run.gd -- 3D
  echo '3d/physics_engine="Jolt Physics"' | tee -a "$settings"
  in_godot --fixed-fps "$3" -s run.gd -- 3D
  rm "$settings"
}

check_godot() {
  need_packages unzip
  need_godot
  package godot
  once programs write_programs
  lint_godot
  work=$target/try-godot
  local project=$work/project addon=$work/project/addons/trueshot scene template pages code
  rm -rf "$work"
  mkdir -p "$project/.godot"
  export XDG_CONFIG_HOME=$work/home XDG_DATA_HOME=$work/home XDG_CACHE_HOME=$work/home
  unzip -q "$packages/trueshot-godot-$version.zip" -d "$project"
  unzip -q "$packages/trueshot-godot-demo-$version.zip" -d "$work/demo"
  diff -r "$work/demo/addons" "$project/addons"
  ls "$addon"/{{README,LICENSE,NOTICE}.md,bin/{win-x64/trueshot_godot.dll,osx/libtrueshot_godot.dylib,web/trueshot_godot.wasm}} >/dev/null
  cp -r bindings/godot/{tests/*,examples} "$work"/demo/{arena,tower_defence} checks/scenarios/scenarios.json "$project"
  mkdir "$project/programs"
  cp "$target"/programs/*.{gd,hits} "$project/programs"
  # The editor writes this as it opens, and a first import has no time to.
  echo res://addons/trueshot/trueshot.gdextension >"$project/.godot/extension_list.cfg"
  in_godot --import
  pages=$(manual_code gdscript godot)
  code_in gdscript <docs/bodies.md >"$work/bodies.gdscript"
  for code in $pages "$work/bodies.gdscript"; do
    cp "$code" "$project/manual.gd"
    in_godot --check-only -s manual.gd
  done
  # The editor runs the nodes' warnings and gizmos.
  for scene in arena/arena tower_defence/tower_defence stored/{2d,3d}/nodes; do
    in_godot --editor "res://$scene.tscn" --quit-after 200
  done
  # An editor that a script quits leaks its own windows, so this is not run strictly.
  timeout 600 godot --headless --path "$project" --editor -s in_editor.gd 2>&1 | grep 'defaults: true, and an old one its own: true'
  cargo run -q --locked --profile test -p trueshot-replay godot >"$project/calls.txt"
  in_godot -s replay.gd
  in_godot --fixed-fps 60 -s programs.gd

  play_godot_tests default 60 60

  echo "In an exported game:"
  template=$(command -v godot-template-release) || { echo "exporting needs godot-template-release on the PATH" >&2 && return 1; }
  sed -i "s|\"template\"|\"$template\"|" "$project/export_presets.cfg"
  mkdir "$work/game"
  in_godot --export-release Linux "$work/game/game"
  strictly "$work/game/game" --headless --fixed-fps 60
  # Godot reads no more of this template than the processor in its header.
  { head -c 18 "$template" && printf '\3\0' && head -c 999 /dev/zero; } >"$project/other_template"
  if godot --headless --path "$project" --export-release Elsewhere "$work/game/other" >"$work/log.txt" 2>&1; then
    echo "it was exported to a platform that has no library" >&2 && return 1
  fi
  grep -q 'trueshot has no library for this platform' "$work/log.txt"

  echo "With godot-rust's checks for a freed node:"
  cargo build -q --locked --profile test -p trueshot-godot
  cp "$target/debug/libtrueshot_godot.so" "$addon/bin/linux-x64"
  TRUESHOT_ONE_THREAD=1 play_godot_tests changed 144 30
}

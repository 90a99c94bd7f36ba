//! `cargo run -p trueshot-generate` rewrites the generated files. Its tests fail if any is out of
//! date. With `godot FOLDER`, it writes the Godot add-on's scripts into a copy of that instead.

mod api;
mod c;
mod calls;
mod csharp;
mod examples;
mod gamemaker;
mod godot;
mod js;

use api::Api;
use std::path::{Path, PathBuf};

const NOTICE: &str = "Written by `cargo run -p trueshot-generate`. Do not edit.";

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn c_api() -> Api {
    Api::read(&root().join("crates/trueshot-c/src"), &["gamemaker", "js"])
}

/// JavaScript has batches of its own, and no chain.
fn js_api() -> Api {
    Api::read(
        &root().join("crates/trueshot-c/src"),
        &["gamemaker", "batch.rs", "chain.rs"],
    )
}

fn files() -> Vec<(&'static str, String)> {
    let api = c_api();
    let js = js_api();
    let gamemaker = Api::read(&root().join("crates/trueshot-c/src/gamemaker"), &[]);
    let mut files = vec![
        ("crates/trueshot-c/include/trueshot.h", c::header(&api)),
        ("crates/trueshot-c/tests/calls.inc", calls::table(&api)),
        ("bindings/csharp/Runtime/Generated.cs", csharp::source(&api)),
        ("bindings/js/src/generated-types.ts", js::types::source(&js)),
        (
            "bindings/js/src/internal/generated-layout.ts",
            js::layout::source(&js),
        ),
        (
            "bindings/js/src/internal/generated-structs.ts",
            js::structs::source(&js),
        ),
        (
            "bindings/js/src/internal/generated-nested.ts",
            js::structs::nested_source(&js),
        ),
        (
            "bindings/js/src/internal/generated-calls.ts",
            js::calls::source(&js),
        ),
        (
            "bindings/gamemaker/project/trueshot.yy",
            gamemaker::extension(&gamemaker),
        ),
        (
            "crates/trueshot-c/src/gamemaker/generated.rs",
            gamemaker::fields(&api),
        ),
    ];
    files.extend(examples::PAGES.map(|(path, example)| (path, examples::page(path, example))));
    files
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    match std::env::args().skip(1).collect::<Vec<_>>().as_slice() {
        [] => Ok(files()
            .iter()
            .try_for_each(|(path, text)| std::fs::write(root().join(path), text))?),
        [what, addon] if what == "godot" => {
            godot::write_scripts(&root().join("bindings/godot/templates"), Path::new(addon))
        }
        _ => Err("usage: trueshot-generate [godot FOLDER]".into()),
    }
}

/// `text` as comment lines that start with `prefix`.
fn comment(prefix: &str, text: &str) -> String {
    text.lines()
        .map(|line| format!("{prefix}{line}\n"))
        .collect()
}

#[cfg(test)]
mod layers;
#[cfg(test)]
mod tests;

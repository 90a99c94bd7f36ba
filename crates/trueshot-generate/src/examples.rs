//! Copies the examples that the checks run into the manual's pages, in each language.

use crate::root;
use std::fs::read_to_string;

/// Each page, and the example that goes between its two marks.
pub const PAGES: [(&str, &str); 5] = [
    ("docs/turrets.md", "tower"),
    ("docs/flight.md", "lob"),
    ("docs/homing.md", "missile"),
    ("docs/routes.md", "car"),
    ("docs/tracking.md", "player"),
];
const START: &str = "<div class=\"example\">\n";
const END: &str = "</div>\n";

/// Each one's name, the tag of its code blocks, and the path of its examples.
const LANGUAGES: [[&str; 3]; 5] = [
    ["GDScript", "gdscript", "bindings/godot/examples/NAME.gd"],
    ["C#", "csharp", "bindings/csharp/Examples~/NAME.cs"],
    ["JavaScript", "js", "bindings/js/examples/NAME.mjs"],
    ["GML", "gml", "bindings/gamemaker/examples/NAME.gml"],
    ["Rust", "rust", "crates/trueshot/examples/NAME.rs"],
];

pub fn page(path: &str, example: &str) -> String {
    let read = |path: &str| {
        read_to_string(root().join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    };
    let block = |[name, tag, path]: [&str; 3]| {
        let source = read(&path.replace("NAME", example));
        // A Rust example's main is the game that tries it.
        let code = source.split("\nfn main()").next().unwrap_or_default();
        format!("<details><summary>{name}</summary>\n\n```{tag}\n{code}```\n\n</details>\n")
    };
    let blocks = LANGUAGES
        .map(block)
        .concat()
        .replacen("<details>", "<details open>", 1);
    let page = read(path);
    let (before, rest) = page.split_once(START).expect("the page has the first mark");
    let (_, after) = rest.split_once(END).expect("the page has the second mark");
    [before, START, &blocks, END, after].concat()
}

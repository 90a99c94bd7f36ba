//! Imports go one way, in the library and in its C ABI.

use crate::api::sources;
use crate::root;
use std::collections::HashMap;
use std::fs::read_to_string;
use syn::{Item, UseTree};

/// Each module may use only those before it.
const LIBRARY: &[&str] = &[
    "math",
    "error",
    "check",
    "ray",
    "grid",
    "sweep",
    "nearby",
    "turning",
    "helm",
    "physics",
    "motion",
    "gun",
    "turret",
    "senses",
    "learner",
    "watcher",
    "steering",
    "pilot",
    "route",
    "missile",
    "sentry",
    "batch",
    "direction",
    "saved",
];
const C_ABI: &[&str] = &[
    "status",
    "pointers",
    "values",
    "state",
    "messages",
    "turning",
    "chain",
    "grid",
    "helm",
    "target",
    "gun",
    "line",
    "air",
    "senses",
    "assist",
    "learner",
    "missile",
    "turret",
    "vehicle",
    "sentry",
    "saving",
    "batch",
    "js",
    "gamemaker",
];

/// Every path that a `use` brings in.
fn paths(tree: &UseTree) -> Vec<Vec<String>> {
    match tree {
        UseTree::Path(path) => {
            let prefixed = |rest| [vec![path.ident.to_string()], rest].concat();
            paths(&path.tree).into_iter().map(prefixed).collect()
        }
        UseTree::Group(group) => group.items.iter().flat_map(paths).collect(),
        UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
            vec![vec![ident.to_string()]]
        }
        UseTree::Glob(_) => Vec::new(),
    }
}

fn imports(file: &std::path::Path) -> impl Iterator<Item = Vec<String>> + use<> {
    let items = syn::parse_file(&read_to_string(file).unwrap())
        .unwrap()
        .items;
    items.into_iter().flat_map(|item| match item {
        Item::Use(it) => paths(&it.tree),
        _ => Vec::new(),
    })
}

#[test]
fn no_module_imports_a_later_one() {
    keeps_to(LIBRARY, "crates/trueshot/src");
    keeps_to(C_ABI, "crates/trueshot-c/src");
}

fn keeps_to(layers: &[&str], folder: &str) {
    let folder = root().join(folder);
    let lib = folder.join("lib.rs");
    let homes: HashMap<String, String> = imports(&lib)
        .map(|path| (path[1].clone(), path[0].clone()))
        .collect();
    let layer = |name: &str| {
        let module = homes.get(name).map_or(name, String::as_str);
        layers
            .iter()
            .position(|&layer| layer == module)
            .unwrap_or_else(|| panic!("{module} has no layer"))
    };
    for file in sources(&folder).iter().filter(|&file| *file != lib) {
        let inside = file.strip_prefix(&folder).unwrap().with_extension("");
        let own = layer(inside.iter().next().unwrap().to_str().unwrap());
        for path in imports(file).filter(|path| path[0] == "crate") {
            assert!(layer(&path[1]) <= own, "{inside:?} imports {path:?}");
        }
    }
}

//! The JavaScript package's types, and the code that copies values in and out of wasm.
//!
//! In wasm every field is one or more words of four bytes, so places are counted in words.

pub mod calls;
pub mod layout;
pub mod structs;
pub mod types;

use crate::api::{Api, Named, Type};

fn find<'a>(api: &'a Api, name: &str) -> Option<&'a Named> {
    api.structs.iter().find(|item| item.name == name)
}

/// The structs that are plain objects in JavaScript.
fn objects(api: &Api) -> impl Iterator<Item = &Named> {
    let is_object = |item: &&Named| !item.is_state() && !item.name.starts_with("Vec");
    api.structs.iter().filter(is_object)
}

fn words(api: &Api, name: &str) -> usize {
    match find(api, name) {
        Some(item) if item.is_state() => item.state_size() / 4,
        Some(item) => {
            let size: usize = item
                .parts
                .iter()
                .map(|part| field_words(api, &part.kind))
                .sum();
            // Any u64 is a struct's first field.
            size.next_multiple_of(if item.parts[0].kind.name == "u64" {
                2
            } else {
                1
            })
        }
        None if name == "u64" => 2,
        None => 1,
    }
}

fn field_words(api: &Api, kind: &Type) -> usize {
    match kind.pointer {
        Some(_) => 1,
        None => words(api, &kind.name),
    }
}

/// Whether users never see it: it follows from another field, or only C can give it.
fn is_derived(item: &Named, field: &Named) -> bool {
    let name = field.name.as_str();
    let is_count = name == "path_length" || name.ends_with("_count");
    item.is_options()
        && (["mark", "user", "mover"].contains(&name)
            || is_count
            || name.starts_with("has_")
            || (name == "motion" && item.name == "Ally"))
}

fn place_of(api: &Api, item: &Named, name: &str) -> usize {
    let before = item.parts.iter().take_while(|part| part.name != name);
    before.map(|part| field_words(api, &part.kind)).sum()
}

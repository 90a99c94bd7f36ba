//! No binding may be left behind.

use crate::api::sources;
use crate::{c_api, files, js_api, root};
use std::fs::read_to_string;
use syn::{ImplItem, Item, Type, Visibility};

fn text_in(folder: &str) -> String {
    let paths = sources(&root().join(folder))
        .into_iter()
        .filter(|path| !path.ends_with("Generated.cs"));
    paths
        .filter(|path| !path.to_string_lossy().contains("generated-"))
        .map(|path| read_to_string(path).unwrap())
        .collect()
}

fn unused_in(folder: &str, mut names: Vec<String>) -> Vec<String> {
    let text = text_in(folder);
    let used: Vec<&str> = text
        .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .collect();
    names.retain(|name| !used.contains(&name.as_str()));
    names
}

fn library_items() -> impl Iterator<Item = Item> {
    let paths = sources(&root().join("crates/trueshot/src"));
    paths.into_iter().flat_map(|path| {
        syn::parse_file(&read_to_string(path).unwrap())
            .unwrap()
            .items
    })
}

/// The public functions of the wanted types that take `self`, or else those that do not.
fn library_methods(is_wanted: fn(&str) -> bool, takes_self: bool) -> Vec<String> {
    let public_name = |item| match item {
        Item::Struct(it) if matches!(it.vis, Visibility::Public(_)) => Some(it.ident.to_string()),
        _ => None,
    };
    let types: Vec<String> = library_items()
        .filter_map(public_name)
        .filter(|name| is_wanted(name))
        .collect();
    let has_wanted_type = |block: &syn::ItemImpl| match &*block.self_ty {
        Type::Path(it) => types.contains(&it.path.segments[0].ident.to_string()),
        _ => false,
    };
    let members = library_items().flat_map(|item| match item {
        Item::Impl(block) if has_wanted_type(&block) => block.items,
        _ => Vec::new(),
    });
    let public_name = |member| match member {
        ImplItem::Fn(it)
            if matches!(it.vis, Visibility::Public(_))
                && it.sig.receiver().is_some() == takes_self =>
        {
            Some(it.sig.ident.to_string())
        }
        _ => None,
    };
    members.filter_map(public_name).collect()
}

#[test]
fn the_generated_files_are_up_to_date() {
    for (path, text) in files() {
        assert!(
            read_to_string(root().join(path)).unwrap() == text,
            "{path} needs `cargo run -p trueshot-generate`"
        );
    }
}

#[test]
fn c_has_every_setter_of_the_library() {
    // These are other ways to say what C can, or are about the shape of a batch.
    let exempt = [
        "with_speed",
        "with_speeds",
        "with_points",
        "with_turn_rate",
        "with_base",
        "with_heading",
        "with_direction",
        "with_radius",
        "with_allies",
        "with_fixed_arc",
        "with_spin",
    ];
    let mut setters = library_methods(|_| true, true);
    setters.retain(|name| name.starts_with("with") && !exempt.contains(&name.as_str()));
    assert!(setters.len() > 40);
    assert_eq!(unused_in("crates/trueshot-c/src", setters), [""; 0]);
}

#[test]
fn c_and_the_command_have_every_preset() {
    let mut presets = library_methods(|kind| kind == "Physics", false);
    presets.retain(|name| name != "custom");
    assert!(presets.len() >= 8);
    for folder in ["crates/trueshot-c/src", "crates/trueshot-cli/src"] {
        assert_eq!(unused_in(folder, presets.clone()), [""; 0]);
    }
}

#[test]
fn c_has_every_choice_of_the_library() {
    let variants = library_items().flat_map(|item| match item {
        Item::Enum(it) if matches!(it.vis, Visibility::Public(_)) => {
            it.variants.into_iter().collect()
        }
        _ => Vec::new(),
    });
    // C reports the first two with flags, and the next two with a status. A mover's jump is unsolved.
    let exempt = ["HeadingFor", "Arrived", "Fire", "WouldMiss", "Jumped"];
    // These are in the pilot's own modules.
    let private = ["Goal", "Orbit", "Open", "Searching", "Found", "NoWay"];
    // C has no scene for threads.
    let exempt = [&exempt[..], &private, &["Deferred"]].concat();
    let mut names: Vec<String> = variants.map(|variant| variant.ident.to_string()).collect();
    names.retain(|name| !exempt.contains(&name.as_str()));
    assert!(names.len() > 30);
    assert_eq!(unused_in("crates/trueshot-c/src", names), [""; 0]);
}

/// The generated code fills in the defaults, and the bindings have their own words for a status.
fn needs_no_wrapper(name: &str) -> bool {
    name.starts_with("trueshot_default_") || name == "trueshot_status_message"
}

#[test]
fn csharp_calls_every_function() {
    let csharp = text_in("bindings/csharp/Runtime");
    for function in c_api().functions {
        let name = &function.name;
        assert!(
            csharp.contains(&format!("Native.{name}("))
                || needs_no_wrapper(name)
                || [
                    "_save",
                    "_load",
                    "gun_set_shooter_velocity",
                    "grid_ray_cast"
                ]
                .iter()
                .any(|end| name.ends_with(end)),
            "C# lacks {name}"
        );
    }
}

#[test]
fn javascript_calls_every_function() {
    let js = text_in("bindings/js/src");
    let api = js_api();
    for function in &api.functions {
        let name = &function.name;
        let call = format!("calls.{}(", crate::js::calls::name(function));
        let has_fuller_form = crate::js::calls::has_fuller_form(&api, function);
        let is_unnamed = crate::js::calls::UNNAMED
            .iter()
            .any(|end| name.ends_with(end));
        let is_exempt = has_fuller_form
            || is_unnamed
            || crate::js::calls::is_turning(function)
            || needs_no_wrapper(name);
        assert!(
            js.contains(&call) || js.contains(&format!("wasm.{name}(")) || is_exempt,
            "JavaScript lacks {name}"
        );
    }
}

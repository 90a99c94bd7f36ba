//! No binding may be left behind.

use crate::api::{Api, sources};
use crate::{files, root};
use std::fs::read_to_string;
use syn::{ImplItem, Item, Visibility};

fn text_in(folder: &str) -> String {
    let paths = sources(&root().join(folder)).into_iter().filter(|path| !path.ends_with("Generated.cs"));
    paths.filter(|path| !path.ends_with("generated.js")).map(|path| read_to_string(path).unwrap()).collect()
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
    ];
    let c = text_in("crates/trueshot-c/src");
    let used: Vec<&str> = c.split(|letter: char| !letter.is_alphanumeric() && letter != '_').collect();
    let mut setters = Vec::new();
    for path in sources(&root().join("crates/trueshot/src")) {
        for item in syn::parse_file(&read_to_string(path).unwrap()).unwrap().items {
            let Item::Impl(block) = item else { continue };
            setters.extend(block.items.iter().filter_map(|item| match item {
                ImplItem::Fn(method) if matches!(method.vis, Visibility::Public(_)) => {
                    Some(method.sig.ident.to_string())
                }
                _ => None,
            }));
        }
    }
    setters.retain(|name| name.starts_with("with"));
    assert!(setters.len() > 40);
    setters.retain(|name| !used.contains(&name.as_str()) && !exempt.contains(&name.as_str()));
    assert_eq!(setters, [""; 0]);
}

#[test]
fn csharp_and_javascript_call_every_function_in_their_scope() {
    let (csharp, js) = (text_in("bindings/csharp/Runtime"), text_in("bindings/js/src"));
    for function in Api::read(&root().join("crates/trueshot-c/src"), false).functions {
        let name = &function.name;
        assert!(
            csharp.contains(&format!("Native.{name}(")) || name == "trueshot_status_message",
            "C# lacks {name}"
        );
        let short = name.trim_start_matches("trueshot_");
        assert!(
            js.contains(&format!("\"{short}\"")) || js.contains(name) || !crate::js::offers(name),
            "JavaScript lacks {name}"
        );
    }
}

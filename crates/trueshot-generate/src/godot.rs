//! Writes the Godot add-on's 2D and 3D scripts from `bindings/godot/templates`.

use minijinja::{Environment, UndefinedBehavior, Value, context};
use std::error::Error;
use std::fs;
use std::path::Path;

/// What every template may call.
const IMPORTS: &str = r#"{% from "macros.jinja" import metres, seconds, state %}"#;

fn spaces() -> [Value; 2] {
    [
        context! { is_3d => false, D => "2D", d => "2d", Vector => "Vector2", unit => "px", forward => "+x" },
        context! { is_3d => true, D => "3D", d => "3d", Vector => "Vector3", unit => "m", forward => "-z" },
    ]
}

/// Gives each variable that has no setter one that runs `code`.
fn on_change(variables: &str, code: &str) -> String {
    let with_setter = |line: &str| {
        let declared = line
            .split_once("var ")
            .filter(|_| !line.starts_with('#') && !line.ends_with(':'));
        match declared.and_then(|(_, rest)| rest.split([':', ' ']).next()) {
            Some(name) => format!("{line}:\n\tset(value):\n\t\t{name} = value\n\t\t{code}\n"),
            None => format!("{line}\n"),
        }
    };
    variables.lines().map(with_setter).collect()
}

pub fn write_scripts(templates: &Path, addon: &Path) -> Result<(), Box<dyn Error>> {
    let mut jinja = Environment::new();
    jinja.set_undefined_behavior(UndefinedBehavior::Strict);
    jinja.set_trim_blocks(true);
    jinja.set_keep_trailing_newline(true);
    jinja.add_filter("on_change", on_change);
    jinja.add_template_owned(
        "macros.jinja",
        fs::read_to_string(templates.join("macros.jinja"))?,
    )?;
    for folder in ["", "internal"] {
        for entry in fs::read_dir(templates.join(folder))? {
            let path = entry?.path();
            let file = path.file_name().unwrap_or_default().to_string_lossy();
            let Some(name) = file.strip_suffix(".gd.jinja") else {
                continue;
            };
            let source = IMPORTS.to_owned() + &fs::read_to_string(&path)?;
            for space in spaces() {
                let script = jinja.render_named_str(&file, &source, &space)?;
                let out = addon.join(space.get_attr("d")?.to_string()).join(folder);
                fs::write(out.join(name).with_extension("gd"), script)?;
            }
        }
    }
    Ok(())
}

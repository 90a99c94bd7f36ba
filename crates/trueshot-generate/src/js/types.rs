//! The types that users see.

use super::{is_derived, objects};
use crate::NOTICE;
use crate::api::{Api, Named};
use heck::ToLowerCamelCase;

/// The settings that have no default.
const REQUIRED: [&str; 12] = [
    "Ally.position",
    "Ally.radius",
    "AssistSettings.cone",
    "AssistSettings.max_rate",
    "Gun.speed",
    "Launcher.hit_radius",
    "Launcher.speed",
    "Launcher.turn_rate",
    "Target.position",
    "TurretSettings.yaw_rate",
    "VehicleSettings.max_speed",
    "VehicleSettings.turn_radius",
];

pub fn source(api: &Api) -> String {
    let mut text = format!(
        "// {NOTICE}\n\nimport type {{ Pull, RayCast, Sprite, Vector }} from \"./types.js\";\n"
    );
    for item in &api.enums {
        let choice = |part: &Named| {
            format!(
                "\n{}  | {:?}",
                doc("  ", &part.doc),
                part.name.to_lower_camel_case()
            )
        };
        let choices: String = item.parts.iter().map(choice).collect();
        text += &format!(
            "\n{}export type {} ={choices};\n",
            doc("", &item.doc),
            item.name
        );
    }
    // The package has shapes of its own for these.
    let is_shown = |item: &&Named| {
        !["Station", "Threat", "Guess", "Obstacle", "Release"].contains(&item.name.as_str())
    };
    text + &objects(api)
        .filter(is_shown)
        .map(|item| interface(api, item))
        .collect::<String>()
}

fn doc(indent: &str, text: &str) -> String {
    let word = |word: &str| match word.trim_end_matches([',', '.']) {
        name if name.contains('_') => word.replace(name, &name.to_lower_camel_case()),
        _ => word.into(),
    };
    let words: Vec<String> = text.split_whitespace().map(word).collect();
    format!("{indent}/** {} */\n", words.join(" "))
}

/// Settings take any vector. Results come in the caller's own kind, `V`.
fn interface(api: &Api, item: &Named) -> String {
    let has_vectors = !item.is_options() && item.parts.iter().any(|part| part.kind.name == "Vec3");
    let parameter = if has_vectors { "<V = Vector>" } else { "" };
    let mut text = format!(
        "\n{}export interface {}{parameter} {{\n",
        doc("", &item.doc),
        item.name
    );
    for part in item.parts.iter().filter(|part| !is_derived(item, part)) {
        let kind = match part.kind.name.as_str() {
            "Vec3" if part.kind.pointer.is_some() => "readonly Vector[]",
            "Ally" => "readonly (Ally | Sprite)[]",
            "Vec2" | "Vec3" if item.is_options() => "Vector",
            "Vec3" => "V",
            "Flag" => "boolean",
            "RayCast" => "RayCast<V> | null",
            "Pull" => "Pull<V> | null",
            name if api.is_enum(name) => name,
            _ => "number",
        };
        let field = format!("{}.{}", item.name, part.name);
        let is_optional = item.is_options() && !REQUIRED.contains(&field.as_str());
        let unit = if part.kind.name == "Radians" {
            " In radians."
        } else {
            ""
        };
        text += &doc(
            "  ",
            &format!("{}{unit}", own_doc(&field).unwrap_or(&part.doc)),
        );
        let (mark, absent) = if is_optional {
            ("?", " | undefined")
        } else {
            ("", "")
        };
        text += &format!(
            "  {}{mark}: {kind}{absent};\n",
            part.name.to_lower_camel_case()
        );
    }
    text.replace("interface LineOfFire", "interface LineOfFire<V = Vector>") + "}\n"
}

/// Where JavaScript differs from C.
fn own_doc(field: &str) -> Option<&'static str> {
    Some(match field {
        "Gun.engine" => "The engine that moves the shot. It needs dt.",
        "Gun.lob" => {
            "Makes every shot a lob of this shape, so that the speed is the most that it may use."
        }
        "GunnerSettings.ignored_axis" => {
            "Its shots do not scatter along this axis. A 2D game needs none."
        }
        "Launcher.guidance_amount" => {
            "The share of the lead (1 by default), or the gain of proportional navigation (4)."
        }
        "Launcher.ignored_axis" | "VehicleSettings.ignored_axis" => {
            "It keeps to the plane that it starts in. A 2D game needs none."
        }
        "LineOfFire.shooter" => {
            "The shooter's index, if it is one of the allies. Its shots may pass through it."
        }
        _ => return None,
    })
}

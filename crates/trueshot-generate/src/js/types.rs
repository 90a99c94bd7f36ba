//! The types that users see.

use super::{is_derived, objects};
use crate::NOTICE;
use crate::api::{Api, Named};
use heck::ToLowerCamelCase;

/// The settings that have no default.
const REQUIRED: [&str; 15] = [
    "Ally.position",
    "Ally.radius",
    "AssistSettings.cone",
    "AssistSettings.max_rate",
    "BodyMotion.direction",
    "BodyMotion.position",
    "Gun.speed",
    "HelmSettings.acceleration",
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
        "// {NOTICE}\n\nimport type {{ Pull, Terrain, Thing, Vector }} from \"./basics.js\";\n"
    );
    for item in &api.enums {
        let choice = |part: &Named| {
            format!(
                "\n{}  | {:?}",
                doc("  ", &part.doc),
                part.name.to_lower_camel_case()
            )
        };
        let mut choices: String = item.parts.iter().map(choice).collect();
        if item.name == "Axes" {
            choices += "\n  /** A three.js mesh, which faces +z. */\n  | \"three\"\n  /** A three.js camera, which faces -z. */\n  | \"threeCamera\"";
        }
        text += &format!(
            "\n{}export type {} ={choices};\n",
            doc("", &item.doc),
            item.name
        );
    }
    // The package has shapes of its own for these.
    let own = [
        "Fired",
        "Grid",
        "Guess",
        "Neighbour",
        "Obstacle",
        "Orders",
        "Ray",
        "Release",
        "Scene",
        "Station",
        "Threat",
        "Trip",
    ];
    let is_shown = |item: &&Named| !own.contains(&item.name.as_str());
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
    // Those that point to one thing are the package's classes, which it adds.
    let is_plain = |part: &&Named| part.kind.pointer.as_deref().is_none_or(|it| it == "Items");
    for part in item
        .parts
        .iter()
        .filter(is_plain)
        .filter(|part| !is_derived(item, part))
    {
        let kind = match part.kind.name.as_str() {
            "Vec3" if part.kind.pointer.is_some() => "readonly Vector[]",
            "Ally" => "readonly (Ally | Thing)[]",
            "Vec2" | "Vec3" if item.is_options() => "Vector",
            "Vec3" => "V",
            "Flag" => "boolean",
            "RayCast" => "Terrain<V> | null",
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
        "SentrySettings.ignored_axis" => {
            "It sees and shoots as if everything lay in its own plane. A 2D game needs none."
        }
        "SentrySettings.overshoot" => {
            "A shot must also miss the allies for this long after it should have hit. By default, a second if it may miss."
        }
        "SentrySettings.priority" => {
            "Which target it prefers. Without one, a splash goes for the thickest crowd."
        }
        "Sighting.age" => "How old the position is, if it came in a packet.",
        "Sighting.health" => "The damage that it takes to kill.",
        "Sighting.path" => "The points still ahead of it.",
        "Sighting.progress" => {
            "How far along it is, for the priorities first and last. By default that is worked out."
        }
        "GunnerSettings.ignored_axis" => {
            "Its shots do not scatter along this axis. A 2D game needs none."
        }
        "Launcher.guidance_amount" => {
            "The share of the lead (1 by default), or the gain of proportional navigation (4)."
        }
        "HelmSettings.ignored_axis" => "It turns only about this axis. A 2D game needs none.",
        "Launcher.ignored_axis" | "VehicleSettings.ignored_axis" => {
            "It keeps to the plane that it starts in. A 2D game needs none."
        }
        "LineOfFire.shooter" => {
            "The shooter's index, if it is one of the allies. Its shots may pass through it."
        }
        _ => return None,
    })
}

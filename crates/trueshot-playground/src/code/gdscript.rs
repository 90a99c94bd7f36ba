use super::{Language, Source, float, name_of, numbers, paragraphs};
use glam::vec2;
use heck::ToShoutySnakeCase;
use trueshot_scenes::{Kind, Part, Value};

pub const GDSCRIPT: Language = Language {
    name: "GDScript",
    extension: "gd",
    comment: "#",
    write,
};

const FOLLOW: &str =
    "static func follow(heading: float, from: Vector2, to: Vector2, delta: float) -> float:
\tvar goal := Trueshot2D.facing_rotation(from, to)
\treturn Trueshot2D.turn_rotation(heading, goal, deg_to_rad(TURN_RATE) * delta)
";

fn value(value: Value, class: &str) -> String {
    let listed = numbers(value, float);
    match value {
        Value::Number(_) => listed,
        Value::Degrees(_) => format!("deg_to_rad({listed})"),
        Value::Tick(_) => format!("1.0 / {listed}"),
        Value::Flat(up) => format!(
            "Vector2({})",
            numbers(Value::Flat(up * vec2(1.0, -1.0)), float)
        ),
        Value::Solid(_) => format!("Vector3({listed})"),
        Value::Choice(kind, name) => format!("{class}.{kind}.{}", name.to_shouty_snake_case()),
        Value::Yes => "true".into(),
    }
}

/// The add-on's name for a setting, unless it finds that for itself.
fn property(name: &str) -> Option<&str> {
    Some(match name {
        "engine" | "axes" | "muzzle" | "pitch_pivot" => return None,
        "dt" => "tick",
        "fixed_arc" => "keeps_to_arc",
        "weave_amplitude" => "weave",
        "yaw_low" => "yaw_min",
        "yaw_high" => "yaw_max",
        "pitch_low" => "pitch_min",
        "pitch_high" => "pitch_max",
        same => same,
    })
}

fn function(part: &Part, is_3d: bool) -> String {
    let space = if is_3d { "3D" } else { "2D" };
    let class = match part.kind {
        Kind::Gunner => "TrueshotGunner".into(),
        Kind::Vehicle => format!("TrueshotFollower{space}"),
        kind => format!("Trueshot{kind:?}{space}"),
    };
    let name = name_of(part);
    let set = |&(setting, it): &(&str, Value)| {
        Some(format!(
            "\t{name}.{} = {}\n",
            property(setting)?,
            value(it, &class)
        ))
    };
    let lines: String = part.settings.iter().filter_map(set).collect();
    let more = match part.kind {
        Kind::Launcher => "\tlauncher.clearance = 0.0\n",
        Kind::Turret => {
            "\tturret.gun = new_gun()\n\tturret.reload = RELOAD\n\t# It measures its pivots and muzzle from your nodes.\n"
        }
        _ => "",
    };
    format!(
        "static func new_{name}() -> {class}:\n\tvar {name} := {class}.new()\n{lines}{more}\treturn {name}\n"
    )
}

fn write(source: &Source) -> String {
    let Source { kit, constants, .. } = source;
    let units = if source.is_3d {
        ""
    } else {
        "# Godot's 2D has y down, as here. Multiply each length by your pixels to a metre.\n"
    };
    let constants = constants.iter().map(|it| {
        format!(
            "const {} := {}  # {}\n",
            it.name,
            float(it.value),
            it.remark
        )
    });
    let opening = "const ROUTE: PackedVector2Array = [";
    let route = source.route(opening, "\t", |point| value(point, ""), "]");
    let top = paragraphs(
        [
            format!("{units}extends RefCounted\n"),
            constants.collect(),
            route,
        ],
        "\n",
    );
    paragraphs(
        [top]
            .into_iter()
            .chain(kit.parts.iter().map(|part| function(part, source.is_3d)))
            .chain(kit.turns.then(|| FOLLOW.into())),
        "\n\n",
    )
}

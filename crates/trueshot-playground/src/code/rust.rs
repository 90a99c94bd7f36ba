use super::{Language, Source, float, name_of, numbers, paragraphs};
use trueshot_scenes::{Kind, Part, Value};

pub const RUST: Language = Language {
    name: "Rust",
    extension: "rs",
    comment: "//",
    write,
};

/// Each line is written if the part has the settings that it names.
fn lines(kind: Kind, is_3d: bool) -> &'static [&'static str] {
    match kind {
        Kind::Gun => &[
            "Gun::new({speed})",
            "    .with_gravity({gravity})",
            "    .with_damping({damping})",
            "    .with_air(Air::new(0.0, {quadratic_drag}).with_wind({wind}))",
            "    .with_lifetime({lifetime})",
            "    .with_physics(Physics::godot({dt}))",
        ],
        Kind::Gunner => &[
            "Gunner::new()",
            "    .with_lead({lead})",
            "    .with_reaction({reaction})",
            "    .with_spread({spread})",
        ],
        Kind::Launcher => &[
            "Launcher::new({speed}, {turn_rate}, {hit_radius})",
            "    .with_acceleration({acceleration}, {max_speed})",
            "    .with_lifetime({lifetime})",
            "    .with_steering_delay({steering_delay})",
            "    .with_lock_cone({lock_cone})",
            "    .with_weave({weave_amplitude}, {weave_period}, 0) // Give each launch its own seed.",
        ],
        Kind::Learner => &["Learner::new({max_speed})"],
        Kind::Turret if is_3d => &[
            "let yaw = Joint::new({yaw_rate}).with_acceleration({yaw_acceleration});",
            "let pitch = Joint::new({pitch_rate})",
            "    .with_acceleration({pitch_acceleration})",
            "    .with_limits(Sector::between({pitch_low}, {pitch_high}));",
            "Turret::yaw_pitch(Axes::GODOT, yaw, pitch)",
            "    .with_pitch_pivot({pitch_pivot})",
            "    .with_muzzle({muzzle})",
        ],
        Kind::Turret => &[
            "let joint = Joint::new({yaw_rate});",
            "let joint = joint.with_limits(Sector::between({yaw_low}, {yaw_high}));",
            "Turret::swivel(joint).with_muzzle({muzzle})",
        ],
        Kind::Vehicle => &[
            "Vehicle::new([0.0, 0.0], [1.0, 0.0], {max_speed}, {turn_radius})",
            "    .with_acceleration({acceleration})",
            "    .with_grip({grip})",
            "    .with_clearance({clearance})",
            "    .with_waypoint_radius({waypoint_radius})",
            "    .with_route_end({route_end})",
        ],
    }
}

const FOLLOW: &str =
    "pub fn follow(heading: Angle, from: [f32; 2], to: [f32; 2], dt: f32) -> Angle {
    let goal = Angle::facing(from, to).unwrap_or(heading);
    heading.turn_toward(goal, Angle::degrees(TURN_RATE) * dt)
}
";

fn value(value: Value) -> String {
    let numbers = numbers(value, float);
    match value {
        Value::Number(_) | Value::Yes => numbers,
        Value::Degrees(_) => format!("Angle::degrees({numbers})"),
        Value::Tick(_) => format!("1.0 / {numbers}"),
        Value::Flat(_) | Value::Solid(_) => format!("[{numbers}]"),
        Value::Choice(kind, name) => format!("{kind}::{name}"),
    }
}

fn function(part: &Part, is_3d: bool) -> String {
    let fill = |line: &&str| {
        let replace = |line: String, &(name, it): &(&str, Value)| {
            line.replace(&format!("{{{name}}}"), &value(it))
        };
        let line = part.settings.iter().fold(format!("    {line}\n"), replace);
        (!line.contains('{')).then_some(line)
    };
    let body: String = lines(part.kind, is_3d).iter().filter_map(fill).collect();
    let vector = match part.kind {
        Kind::Launcher => "",
        _ if is_3d => "<[f32; 3]>",
        _ => "<[f32; 2]>",
    };
    format!(
        "pub fn {}() -> {:?}{vector} {{\n{body}}}\n",
        name_of(part),
        part.kind
    )
}

fn write(source: &Source) -> String {
    let Source { kit, constants, .. } = source;
    let constants = constants.iter().map(|it| {
        format!(
            "pub const {}: f32 = {}; // {}\n",
            it.name,
            float(it.value),
            it.remark
        )
    });
    let route = source.route("pub const ROUTE: &[[f32; 2]] = &[", "    ", value, "];");
    let functions = kit.parts.iter().map(|part| function(part, source.is_3d));
    let import = "use trueshot::*;\n";
    paragraphs(
        [import.into(), constants.collect(), route]
            .into_iter()
            .chain(functions)
            .chain(kit.turns.then(|| FOLLOW.into())),
        "\n",
    )
}

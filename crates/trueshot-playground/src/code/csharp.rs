use super::{Language, Source, numbers, paragraphs};
use heck::ToUpperCamelCase;
use trueshot_scenes::{Kind, Part, Value};

pub const CSHARP: Language = Language {
    name: "C#",
    extension: "cs",
    comment: "//",
    write,
};

const FOLLOW: &str =
    "    public static float Follow(float heading, Vec2 from, Vec2 to, float dt) =>
        Convention.Radians.TryFacing(from, to, out float goal)
            ? Convention.Radians.TurnToward(heading, goal, Angle.FromDegrees(TurnRate).Radians * dt)
            : heading;
";

fn value(value: Value) -> String {
    let numbers = numbers(value, |number| format!("{number}f"));
    match value {
        Value::Number(_) => numbers,
        Value::Degrees(_) => format!("Angle.FromDegrees({numbers})"),
        Value::Tick(_) => format!("1 / {numbers}"),
        Value::Flat(_) => format!("new Vec3({numbers}, 0f)"),
        Value::Solid(_) => format!("new Vec3({numbers})"),
        Value::Choice(kind, name) => format!("{kind}.{name}"),
        Value::Yes => "true".into(),
    }
}

fn method(part: &Part) -> String {
    let kind = part.kind;
    let field = |&(name, it): &(&str, Value)| {
        format!("        {} = {},\n", name.to_upper_camel_case(), value(it))
    };
    let fields: String = part.settings.iter().map(field).collect();
    let made = match kind {
        Kind::Gun | Kind::Launcher => format!("\n    {{\n{fields}    }}"),
        Kind::Learner => format!("(maxSpeed: {})", value(part.settings[0].1)),
        Kind::Gunner => {
            format!("(new GunnerSettings\n    {{\n{fields}        IgnoredAxis = Axis.Z,\n    }})")
        }
        Kind::Turret => format!("(new TurretSettings\n    {{\n{fields}    }})"),
        Kind::Vehicle => format!(
            "(new VehicleSettings\n    {{\n{fields}    }}, new Vec2(0f, 0f), new Vec2(1f, 0f))"
        ),
    };
    format!("    public static {kind:?} New{kind:?}() => new {kind:?}{made};\n")
}

fn write(source: &Source) -> String {
    let Source { kit, constants, .. } = source;
    let constants = constants.iter().map(|it| {
        format!(
            "    public const float {} = {}f; // {}\n",
            it.name.to_upper_camel_case(),
            it.value,
            it.remark
        )
    });
    let opening = "    public static readonly Vec3[] Route =\n    {";
    let route = source.route(opening, "        ", value, "    };");
    let members = [constants.collect(), route]
        .into_iter()
        .chain(kit.parts.iter().map(method))
        .chain(kit.turns.then(|| FOLLOW.into()));
    format!(
        "using Trueshot;\n\npublic static class {}Settings\n{{\n{}}}\n",
        source.scene.to_upper_camel_case(),
        paragraphs(members, "\n")
    )
}

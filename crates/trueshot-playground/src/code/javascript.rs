use super::{Language, Source, name_of, numbers, paragraphs};
use heck::ToLowerCamelCase;
use trueshot_scenes::{Kind, Part, Value};

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extension: "mjs",
    comment: "//",
    write,
};

const FOLLOW: &str = "export const follow = (heading, from, to, dt) =>
  turnToward(heading, facing(from, to) ?? heading, TURN_RATE * (Math.PI / 180) * dt);
";

fn value(value: Value) -> String {
    let numbers = numbers(value, |number| number.to_string());
    match value {
        Value::Number(_) => numbers,
        Value::Degrees(_) => format!("{numbers} * (Math.PI / 180)"),
        Value::Tick(_) => format!("1 / {numbers}"),
        Value::Flat(_) | Value::Solid(_) => format!("[{numbers}]"),
        Value::Choice(_, name) => format!("{:?}", name.to_lower_camel_case()),
        Value::Yes => "true".into(),
    }
}

fn is_class(part: &Part) -> bool {
    !matches!(part.kind, Kind::Gun | Kind::Launcher)
}

fn statement(part: &Part, is_3d: bool) -> String {
    let field =
        |&(name, it): &(&str, Value)| format!("  {}: {},\n", name.to_lower_camel_case(), value(it));
    let settings = format!(
        "{{\n{}}}",
        part.settings.iter().map(field).collect::<String>()
    );
    let place = match part.kind {
        Kind::Turret if is_3d => ", { x: 0, y: 0, z: 0 }",
        Kind::Turret => ", { x: 0, y: 0 }",
        Kind::Vehicle => ", { x: 0, y: 0 }, { x: 1, y: 0 }",
        _ => "",
    };
    if is_class(part) {
        format!(
            "export const {} = new {:?}({settings}{place});\n",
            name_of(part),
            part.kind
        )
    } else {
        format!("export const {} = {settings};\n", name_of(part))
    }
}

fn write(source: &Source) -> String {
    let Source { kit, constants, .. } = source;
    let import = |part: &Part| format!("import {{ {:?} }} from \"trueshot\";\n", part.kind);
    let imports = kit.parts.iter().filter(|part| is_class(part)).map(import);
    let imports = imports.chain(
        kit.turns
            .then(|| "import { facing, turnToward } from \"trueshot\";\n".into()),
    );
    let constants = constants.iter().map(|it| {
        format!(
            "export const {} = {}; // {}\n",
            it.name, it.value, it.remark
        )
    });
    let route = source.route("export const route = [", "  ", value, "];");
    let statements = kit.parts.iter().map(|part| statement(part, source.is_3d));
    paragraphs(
        [imports.collect(), constants.collect(), route]
            .into_iter()
            .chain(statements)
            .chain(kit.turns.then(|| FOLLOW.into())),
        "\n",
    )
}

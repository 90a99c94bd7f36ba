//! A direct call for each C function.
//!
//! It takes the function's inputs, then the form of the vectors that it gives, and an object to
//! write its first answer into. It returns that answer, or all of them by name if there are more.
//! Where a status that is not OK leaves them unwritten, it returns null.

use super::structs::{list, number, read};
use super::{find, objects, words};
use crate::NOTICE;
use crate::api::{Api, Named};
use heck::{ToLowerCamelCase, ToShoutySnakeCase};

/// The ends of the names of those that the package has no use for, or finds by a state's name.
pub const UNNAMED: [&str; 8] = [
    "_save",
    "_load",
    "gun_prepare",
    "_set_shooter_velocity",
    "_choose_by",
    "_leads",
    "_reset",
    "_forget",
];

pub fn name(function: &Named) -> String {
    function
        .name
        .trim_start_matches("trueshot_")
        .to_lower_camel_case()
}

pub fn source(api: &Api) -> String {
    // Sharing lends a workspace, so `sharing.ts` calls it by hand.
    let is_plain = |function: &&Named| {
        function.kind.name == "Status"
            && name(function) != "shareTargets"
            && !UNNAMED.iter().any(|end| function.name.ends_with(end))
    };
    let calls: String = api
        .functions
        .iter()
        .filter(is_plain)
        .map(|it| call(api, it))
        .collect();
    let copiers =
        objects(api).flat_map(|item| [format!("read{}", item.name), format!("write{}", item.name)]);
    let choices = api
        .enums
        .iter()
        .map(|item| item.name.to_shouty_snake_case());
    let used: Vec<_> = calls
        .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .collect();
    let imports: Vec<_> = copiers
        .chain(choices)
        .filter(|name| used.contains(&name.as_str()))
        .collect();
    format!(
        "// {NOTICE}\n\n\
         import {{ putGun }} from \"../prepared.js\";\n\
         import {{ keep, lend }} from \"../state.js\";\n\
         import type {{ VectorForm }} from \"../types.js\";\n\
         import * as callbacks from \"./callbacks.js\";\n\
         import {{ {} }} from \"./generated-structs.js\";\n\
         import {{ check }} from \"./messages.js\";\n\
         import * as values from \"./values.js\";\n\
         import * as vectors from \"./vectors.js\";\n\
         import {{ floats, pop, push, wasm, words }} from \"./wasm.js\";\n{calls}",
        imports.join(", ")
    )
}

#[derive(Default)]
struct Call {
    inputs: Vec<String>,
    /// How much scratch memory it takes, besides its lists.
    words: usize,
    /// The statements that fill that.
    before: Vec<String>,
    arguments: Vec<String>,
    /// Each answer's name, and the expression that reads it.
    answers: Vec<(String, String)>,
    /// The statements that take changed state back.
    after: Vec<String>,
    /// The game's functions that wasm may call.
    callbacks: Option<&'static str>,
}

impl Call {
    /// The place of the next part of its scratch memory, aligned as `push` aligns.
    fn room(&mut self, size: usize) -> String {
        let place = format!("start + {}", self.words);
        self.words += size.next_multiple_of(4);
        place
    }

    fn add(&mut self, api: &Api, function: &Named, index: usize) {
        let Named { name, kind, .. } = &function.parts[index];
        let name = name.to_lower_camel_case();
        let at = format!("{name}At");
        let size = words(api, &kind.name);
        let is_state = find(api, &kind.name).is_some_and(Named::is_state);
        let pointer = kind.pointer.as_deref();
        let put = match (pointer, kind.name.as_str()) {
            (None, "User") => return self.arguments.push("0".into()),
            (None, "u32") if name == "count" => {
                return self
                    .arguments
                    .push(format!("{}.length", self.inputs[self.inputs.len() - 1]));
            }
            (None, "RayCast") => {
                self.callbacks = Some("cast, null");
                self.inputs.push(name);
                return self
                    .arguments
                    .push("callbacks.rayCast(cast, \"the ray cast\")".into());
            }
            (None, "Vec2") => format!("vectors.writeFlat({name}, {}, {name:?})", self.room(2)),
            (None, "Vec3") => format!("vectors.write({name}, {}, {name:?})", self.room(3)),
            (None, _) => {
                self.arguments.push(number(api, kind, &name, &name));
                return self.inputs.push(name);
            }
            (Some("Out"), _) => self.room(size),
            (Some("ItemsMut"), _) => format!("push({size} * capacity)"),
            (Some("Items"), _) => list(api, kind, &name, &name),
            (_, "PreparedGun") => format!("putGun({name})"),
            _ if is_state => format!("lend({name}, {:?})", kind.name.to_lowercase()),
            (_, other) => format!(
                "{name} === null ? 0 : write{other}({name}, {})",
                self.room(size)
            ),
        };
        self.before.push(format!("const {at} = {put};"));
        // wasm passes even a struct that C takes by value as a pointer.
        self.arguments.push(format!("4 * {at}"));
        if kind.name == "LineOfFire" {
            self.callbacks = Some("line?.terrain, line?.acceleration");
        }
        if is_state || !matches!(pointer, Some("Out" | "ItemsMut")) {
            self.inputs.push(name.clone());
        }
        let out = if self.answers.is_empty() {
            "out"
        } else {
            "undefined"
        };
        match pointer {
            Some("Out" | "InOut") if is_state => self.after.push(format!("keep({name}, {at});")),
            Some("Out" | "InOut") => self.answers.push((name, read(api, kind, &at, out))),
            Some("ItemsMut") => {
                // After the list come its capacity, and the number that there are.
                let total = function.parts[index + 2].name.to_lower_camel_case();
                let count = format!("Math.min(capacity, words[{total}At])");
                let item = match kind.name.as_str() {
                    "Vec3" => "vectors.read".into(),
                    other => format!("read{other}"),
                };
                self.answers.push((
                    name,
                    format!("values.readList({at}, {count}, {size}, {item}, form)"),
                ));
            }
            _ => {}
        }
    }
}

fn call(api: &Api, function: &Named) -> String {
    let mut call = Call::default();
    (0..function.parts.len()).for_each(|index| call.add(api, function, index));
    let mut answer = match &call.answers[..] {
        [] => "undefined".into(),
        [(_, only)] => only.clone(),
        all => {
            let named: Vec<_> = all
                .iter()
                .map(|(name, value)| format!("{name}: {value}"))
                .collect();
            format!("{{ {} }}", named.join(", "))
        }
    };
    let explains_refusals = |part: &Named| {
        part.kind.pointer.as_deref() == Some("Out")
            && ["Shot", "Heading", "Obstacle"].contains(&part.kind.name.as_str())
    };
    let mut inputs: Vec<_> = call
        .inputs
        .iter()
        .map(|name| format!("{name}: any"))
        .collect();
    if answer.contains("form") || call.callbacks.is_some() {
        inputs.push("form: VectorForm".into());
    }
    if answer.contains(", out)") {
        inputs.push("out?: object | null".into());
    }
    // An engine calls a constant more quickly than a field.
    let exported = &function.name;
    let size = call.words;
    let mut lines = call.before;
    let checked = format!(
        "check(wasm.{}({}))",
        function.name,
        call.arguments.join(", ")
    );
    if call.answers.is_empty() || function.parts.iter().any(explains_refusals) {
        lines.push(format!("{checked};"));
    } else {
        lines.push(format!("const isOk = {checked};"));
        answer = format!("isOk ? {answer} : null");
    }
    lines.push(format!("const answer = {answer};"));
    lines.extend(call.after);
    let (listen, restore) = match call.callbacks {
        Some(both) => (
            format!("  const outer = callbacks.listen({both}, form);\n"),
            "    callbacks.restore(outer);\n",
        ),
        None => Default::default(),
    };
    format!(
        "\nconst {exported} = wasm.{exported};\n\nexport function {}({}): any {{\n  const start = push({size});\n{listen}  try {{\n    {}\n    return answer;\n  }} \
         finally {{\n{restore}    pop(start);\n  }}\n}}\n",
        name(function),
        inputs.join(", "),
        lines.join("\n    ")
    )
}

//! A direct call for each C function.
//!
//! It takes the function's inputs, then the form of the vectors that it gives, and an object to
//! write its first answer into. It returns that answer, or all of them by name if there are more.
//! Where a status that is not OK leaves them unwritten, it returns null.

use super::structs::{is_nested, list, number, read};
use super::{find, objects, words};
use crate::NOTICE;
use crate::api::{Api, Named};
use heck::ToLowerCamelCase;

/// The package calls these by hand, or has no use for them: the ends of their names.
pub const UNNAMED: [&str; 20] = [
    "_save",
    "_load",
    "gun_prepare",
    "gun_set_shooter_velocity",
    "_leads",
    "share_targets",
    "_choose_by",
    "grid_cast",
    "grid_ray_cast",
    "as_neighbour",
    "traffic_sort",
    "scene_add",
    "scene_index",
    "sentry_update",
    "sentry_shots",
    "sentry_missile",
    "turret_ring",
    "watcher_init",
    "watcher_observe",
    "watcher_aim",
];

/// `turning.ts` has a tiny module of its own for these.
pub fn is_turning(function: &Named) -> bool {
    let ends = ["facing", "_toward", "turn_within", "angle_to", "yaw_pitch"];
    ends.iter().any(|end| function.name.ends_with(end))
}

/// One with a line of fire or a ray cast does all that it does. But the plain aim is quicker.
pub fn has_fuller_form(api: &Api, function: &Named) -> bool {
    let is_fuller = |other: &Named| {
        ["_clear", "_with_walls"]
            .iter()
            .any(|more| other.name == function.name.clone() + more)
    };
    function.name != "trueshot_gun_aim" && api.functions.iter().any(is_fuller)
}

pub fn name(function: &Named) -> String {
    function
        .name
        .trim_start_matches("trueshot_")
        .to_lower_camel_case()
}

pub fn source(api: &Api) -> String {
    let is_plain = |function: &&Named| {
        function.kind.name == "Status"
            && !is_turning(function)
            && !has_fuller_form(api, function)
            && !UNNAMED.iter().any(|end| function.name.ends_with(end))
    };
    let calls: String = api
        .functions
        .iter()
        .filter(is_plain)
        .map(|it| call(api, it))
        .collect();
    let copiers = objects(api)
        .filter(|item| !is_nested(item))
        .flat_map(|item| [format!("read{}", item.name), format!("write{}", item.name)]);
    let used: Vec<_> = calls
        .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .collect();
    let imports: Vec<_> = copiers
        .filter(|name| used.contains(&name.as_str()) && name != "writeTarget")
        .collect();
    format!(
        "// {NOTICE}\n\n\
         import {{ putGun }} from \"../prepared.js\";\n\
         import {{ keep, lend }} from \"../state.js\";\n\
         import type {{ VectorForm }} from \"../types.js\";\n\
         import * as callbacks from \"./callbacks.js\";\n\
         import * as wasm from \"./exports.js\";\n\
         import * as layout from \"./generated-layout.js\";\n\
         import {{ writeSentrySettings }} from \"./generated-nested.js\";\n\
         import {{ {} }} from \"./generated-structs.js\";\n\
         import {{ floats, pop, push, words }} from \"./memory.js\";\n\
         import {{ check }} from \"./messages.js\";\n\
         import {{ writeTarget }} from \"./targets.js\";\n\
         import * as values from \"./values.js\";\n\
         import * as vectors from \"./vectors.js\";\n{calls}",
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
    /// Those that find its gun and its state. They come last, since a getter may move those.
    lent: Vec<String>,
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
            (None, "User") => return self.arguments.push("callbacks.user".into()),
            (None, "u32") if name == "count" || name == "widthCount" => {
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
            (None, "Vec3") => format!("vectors.write({name}, {}, {name:?})", self.room(3)),
            (None, _) => {
                self.arguments.push(number(api, kind, &name, &name));
                return self.inputs.push(name);
            }
            _ if is_state && kind.name != "PreparedGun" => {
                format!("lend({name}, {:?})", kind.name.to_lowercase())
            }
            (Some("In"), _) if name == "wallVelocity" => {
                let at = format!("4 * callbacks.askForVelocity({})", self.room(3));
                return self.arguments.push(at);
            }
            (Some("Out"), _) => self.room(size),
            (Some("ItemsMut"), _) => format!("push({size} * capacity)"),
            (Some("Items"), _) => list(api, kind, &name, &name),
            (_, "PreparedGun") => format!("putGun({name})"),
            (_, other) => format!(
                "{name} === null ? 0 : write{other}({name}, {})",
                self.room(size)
            ),
        };
        let statement = format!("const {at} = {put};");
        match kind.name.as_str() {
            "PreparedGun" => self.lent.insert(0, statement),
            _ if is_state => self.lent.push(statement),
            _ => self.before.push(statement),
        }
        // wasm passes even a struct that C takes by value as a pointer.
        self.arguments.push(format!("4 * {at}"));
        if kind.name == "LineOfFire" {
            self.callbacks = Some("line?.terrain, line?.acceleration");
        }
        if kind.name == "Trip" {
            self.callbacks = Some("trip?.walls, null");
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
    let size = call.words;
    let mut lines = [call.before, call.lent].concat();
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
    lines.extend(call.after);
    if answer != "undefined" {
        lines.push(format!("return {answer};"));
    }
    let (listen, restore) = match call.callbacks {
        Some(both) => (
            format!("  const isListening = callbacks.listen({both}, form);\n"),
            "    if (isListening) callbacks.restore();\n",
        ),
        None => Default::default(),
    };
    format!(
        "\nexport function {}({}): any {{\n  const start = push({size});\n{listen}  try {{\n    {}\n  }} \
         finally {{\n{restore}    pop(start);\n  }}\n}}\n",
        name(function),
        inputs.join(", "),
        lines.join("\n    ")
    )
}

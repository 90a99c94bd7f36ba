//! A function for each struct that goes into wasm, and one for each that comes out.

use super::{field_words, find, is_derived, objects, place_of, words};
use crate::NOTICE;
use crate::api::{Api, Named, Type};
use heck::{ToLowerCamelCase, ToShoutySnakeCase, ToSnakeCase};

/// These are often the game's own objects, which have other fields too.
const OPEN: [&str; 7] = [
    "Ally",
    "Enemy",
    "Projectile",
    "Shot",
    "Target",
    "Threat",
    "Widths",
];

/// `review.ts` sees each of these first, and may give another in its place.
const REVIEWED: [&str; 3] = ["Ally", "Launcher", "TurretSettings"];

/// These are copied by hand.
const BY_HAND: [&str; 7] = [
    "Convention",
    "Fired",
    "Grid",
    "Neighbour",
    "Orders",
    "Ray",
    "Scene",
];

/// Whether it holds a gun or a target. The package's code for those uses the other structs', so these have a file of their own.
pub fn is_nested(item: &Named) -> bool {
    ["SentrySettings", "Sighting"].contains(&item.name.as_str())
}

pub fn nested_source(api: &Api) -> String {
    let writers: String = objects(api)
        .filter(|it| is_nested(it))
        .map(|it| writer(api, it))
        .collect();
    format!(
        "// {NOTICE}\n\n\
         import {{ putGun }} from \"../prepared.js\";\n\
         import {{ resident }} from \"../state.js\";\n\
         import * as wasm from \"./exports.js\";\n\
         import * as layout from \"./generated-layout.js\";\n\
         import {{ writeLauncher }} from \"./generated-structs.js\";\n\
         import {{ push, words }} from \"./memory.js\";\n\
         import {{ writeTarget }} from \"./targets.js\";\n\
         import * as values from \"./values.js\";\n\
         import * as vectors from \"./vectors.js\";\n{writers}"
    )
}

pub fn source(api: &Api) -> String {
    let mut text = format!(
        "// {NOTICE}\n\n\
         import type {{ VectorForm }} from \"../types.js\";\n\
         import * as callbacks from \"./callbacks.js\";\n\
         import * as wasm from \"./exports.js\";\n\
         import * as layout from \"./generated-layout.js\";\n\
         import {{ floats, push, words }} from \"./memory.js\";\n\
         import * as review from \"./review.js\";\n\
         import * as values from \"./values.js\";\n\
         import * as vectors from \"./vectors.js\";\n\n"
    );
    for item in api.structs.iter().filter(|item| item.is_state()) {
        let (name, short) = (item.name.to_shouty_snake_case(), item.name.to_snake_case());
        if api
            .functions
            .iter()
            .any(|it| it.name == format!("trueshot_{short}_save"))
        {
            text += &format!(
                "export const {name} = {{ name: {short:?}, words: {}, save: wasm.trueshot_{short}_save, load: wasm.trueshot_{short}_load }};\n",
                words(api, &item.name)
            );
        }
    }
    for item in objects(api).filter(|it| !BY_HAND.contains(&it.name.as_str()) && !is_nested(it)) {
        if item.is_options() || OPEN.contains(&item.name.as_str()) {
            text += &writer(api, item);
        }
        if !item.is_options() || item.name == "Target" {
            text += &reader(api, item);
        }
    }
    text
}

/// Each field that users see, and its place.
fn fields<'a>(api: &'a Api, item: &'a Named) -> impl Iterator<Item = (&'a Named, usize)> {
    let placed = item.parts.iter().scan(0, |next, part| {
        let place = *next;
        *next += field_words(api, &part.kind);
        Some((part, place))
    });
    placed.filter(|(part, _)| !is_derived(item, part))
}

/// An expression for a value that wasm takes as one number.
pub fn number(api: &Api, kind: &Type, value: &str, label: &str) -> String {
    match kind.name.as_str() {
        "Flag" => format!("values.flag({value}, {label:?})"),
        "u32" => format!("values.whole({value}, {label:?})"),
        name if api.is_enum(name) => {
            format!(
                "values.choice({value}, layout.{}, {label:?})",
                name.to_shouty_snake_case()
            )
        }
        _ => format!("values.number({value}, {label:?})"),
    }
}

/// An expression that puts a list in scratch memory, and gives its place.
pub fn list(api: &Api, kind: &Type, value: &str, label: &str) -> String {
    match kind.name.as_str() {
        "Vec3" => format!("vectors.list({value}, {label:?})"),
        name => format!(
            "values.list({value}, {}, write{name}, {label:?})",
            words(api, name)
        ),
    }
}

/// The statements that write `value` to a field.
fn write_field(api: &Api, item: &Named, field: &Named, place: usize, label: &str) -> String {
    let Named { kind, .. } = field;
    let set = |place: usize, word: &str| format!("values.setWord(at + {place}, {word});");
    let written = match kind.name.as_str() {
        "Neighbour" => format!("review.traffic(value, at + {place});"),
        _ if kind.pointer.as_deref() == Some("Items") => {
            let is_count =
                |part: &&Named| part.name == "path_length" || part.name.ends_with("_count");
            let count = item
                .parts
                .iter()
                .find(is_count)
                .expect("a list has a count");
            let start = set(place, &format!("4 * {}", list(api, kind, "value", label)));
            format!(
                "{start} {}",
                set(place_of(api, item, &count.name), "value.length")
            )
        }
        "PreparedGun" => set(place, "4 * putGun(value, true)"),
        name if find(api, name).is_some_and(Named::is_state) => set(
            place,
            &format!("4 * resident(value, {:?})", name.to_snake_case()),
        ),
        name if kind.pointer.is_some() => set(
            place,
            &format!("4 * write{name}(value, push({}))", words(api, name)),
        ),
        "Vec3" => format!("vectors.write(value, at + {place}, {label:?});"),
        "RayCast" => format!(
            "{} {}",
            set(place, &format!("callbacks.rayCast(value, {label:?})")),
            set(place_of(api, item, "user"), "callbacks.user")
        ),
        "Pull" => set(place, &format!("callbacks.pull(value, {label:?})")),
        "f32" | "Radians" => format!("values.writeNumber(value, at + {place}, {label:?});"),
        _ => set(place, &number(api, kind, "value", label)),
    };
    // A flag such as has_lob says whether the field after it is given.
    let is_flagged =
        |pair: &[Named]| pair[0].name.starts_with("has_") && pair[1].name == field.name;
    if item.parts.windows(2).any(is_flagged) {
        format!("{written} {}", set(place - 1, "1"))
    } else {
        written
    }
}

fn writer(api: &Api, item: &Named) -> String {
    let name = item.name.as_str();
    let label = match name {
        "LineOfFire" => "line".into(),
        _ => name.trim_end_matches("Settings").to_lower_camel_case(),
    };
    let size = words(api, name);
    // `targets.ts` writes the commonest targets itself.
    let function = if name == "Target" {
        "WholeTarget"
    } else {
        name
    };
    let mut text =
        format!("\nexport function write{function}(given: any, at: number): number {{\n");
    text += &format!("  values.object(given, {label:?});\n");
    if REVIEWED.contains(&name) {
        text += &format!("  given = review.{label}(given);\n");
    }
    if item.is_options() {
        text += &format!("  wasm.{}(4 * at);\n", item.default_function());
    } else {
        text += &format!("  words.fill(0, at, at + {size});\n");
    }
    // A 2D game's vectors say that it is one.
    if item.parts.iter().any(|part| part.name == "ignored_axis") {
        text += &format!(
            "  words[at + {}] = 0;\n",
            place_of(api, item, "ignored_axis")
        );
    }
    let writes = fields(api, item).map(|(field, place)| {
        let key = field.name.to_lower_camel_case();
        let write = write_field(api, item, field, place, &format!("{label}.{key}"));
        (key, write)
    });
    if OPEN.contains(&name) {
        text += "  let value: any;\n";
        for (key, write) in writes {
            text += &format!("  value = given.{key};\n");
            text += &if key == "position" || name == "Enemy" {
                format!("  {write}\n")
            } else {
                format!("  if (value !== undefined) {{ {write} }}\n")
            };
        }
        return text + "  return at;\n}\n";
    }
    // Most settings are left out, so it is quicker to visit the keys that are there.
    let (keys, cases): (Vec<_>, String) = writes
        .map(|(key, write)| (key.clone(), format!("      case {key:?}: {write} break;\n")))
        .unzip();
    let list = format!("{}_KEYS", name.to_shouty_snake_case());
    format!(
        "\nconst {list} = {keys:?};\n{text}  \
         const settings = values.plain(given, {list});\n  \
         for (const key in settings) {{\n    \
         const value: any = settings[key];\n    \
         if (value === undefined) continue;\n    \
         switch (key) {{\n{cases}      \
         default: values.refuseKey(settings, key, {label:?});\n    }}\n  }}\n  return at;\n}}\n"
    )
}

/// An expression for the value at a place. A vector or a struct is written into `out`, if that is
/// there.
pub fn read(api: &Api, kind: &Type, place: &str, out: &str) -> String {
    match kind.name.as_str() {
        "Vec3" => format!("vectors.read({place}, form, {out})"),
        "Flag" => format!("words[{place}] !== 0"),
        "f32" | "Radians" => format!("floats[{place}]"),
        name if api.is_enum(name) => {
            format!("layout.{}[words[{place}]]", name.to_shouty_snake_case())
        }
        name if find(api, name).is_some() => format!("read{name}({place}, form, {out})"),
        _ => format!("words[{place}]"),
    }
}

fn reader(api: &Api, item: &Named) -> String {
    let name = &item.name;
    let mut fresh = String::new();
    let mut flat = String::new();
    let mut filled = String::new();
    for (field, place) in fields(api, item) {
        let key = field.name.to_lower_camel_case();
        let at = format!("at + {place}");
        let value = |out: &str| match key.as_str() {
            "path" => {
                let count = place_of(api, item, "path_length");
                format!(
                    "values.readList(words[{at}] / 4, words[at + {count}], 3, vectors.read, form)"
                )
            }
            "torque" => format!("vectors.readTorque({at}, form, {out})"),
            // Even a 2D target turns about z.
            "turnAxis" => format!("vectors.read({at}, vectors.solid(form), {out})"),
            _ => read(api, &field.kind, &at, out),
        };
        fresh += &format!("      {key}: {},\n", value("undefined"));
        flat += &match field.kind.name.as_str() {
            "Vec3" => format!(
                "      {key}: {{ x: floats[{at}], y: floats[at + {}] }},\n",
                place + 1
            ),
            _ => format!("      {key}: {},\n", value("undefined")),
        };
        filled += &format!("  out.{key} = {};\n", value(&format!("out.{key}")));
    }
    // Making a shot takes longer than finding it. In one literal, it is one allocation.
    let shortcut = match name.as_str() {
        "Shot" => format!(
            "  vectors.checkDepth(at + {}, form);\n  if (!out && form === \"{{x,y}}\") {{\n    return {{\n{flat}    }};\n  }}\n",
            place_of(api, item, "direction")
        ),
        _ => String::new(),
    };
    format!(
        "\nexport function read{name}(at: number, form: VectorForm, out?: any): any {{\n{shortcut}  \
         if (!out) {{\n    return {{\n{fresh}    }};\n  }}\n{filled}  return out;\n}}\n"
    )
}

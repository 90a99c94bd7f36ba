//! A function for each struct that goes into wasm, and one for each that comes out.

use super::{field_words, find, is_derived, objects, words};
use crate::NOTICE;
use crate::api::{Api, Named, Type};
use heck::{ToLowerCamelCase, ToShoutySnakeCase};

/// These are often the game's own objects, which have other fields too.
const OPEN: [&str; 6] = ["Ally", "Enemy", "Projectile", "Shot", "Target", "Threat"];

/// `review.ts` sees each of these first, and may give another in its place.
const REVIEWED: [&str; 3] = ["Ally", "Launcher", "Target"];

pub fn source(api: &Api) -> String {
    let mut text = format!(
        "// {NOTICE}\n\n\
         import type {{ VectorForm }} from \"../types.js\";\n\
         import * as callbacks from \"./callbacks.js\";\n\
         import * as review from \"./review.js\";\n\
         import * as values from \"./values.js\";\n\
         import * as vectors from \"./vectors.js\";\n\
         import {{ floats, pairs, wasm, words }} from \"./wasm.js\";\n\n"
    );
    for item in &api.enums {
        let names: Vec<_> = item
            .parts
            .iter()
            .map(|part| part.name.to_lower_camel_case())
            .collect();
        text += &format!(
            "export const {} = {names:?} as const;\n",
            item.name.to_shouty_snake_case()
        );
    }
    for item in objects(api) {
        text += &format!(
            "export const {}_WORDS = {};\n",
            item.name.to_shouty_snake_case(),
            words(api, &item.name)
        );
    }
    for item in api.structs.iter().filter(|item| item.is_state()) {
        text += &format!(
            "export const {} = {{ name: {:?}, words: {} }};\n",
            item.name.to_shouty_snake_case(),
            item.name.to_lowercase(),
            words(api, &item.name)
        );
    }
    for item in objects(api) {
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

fn place_of(api: &Api, item: &Named, name: &str) -> usize {
    let before = item.parts.iter().take_while(|part| part.name != name);
    before.map(|part| field_words(api, &part.kind)).sum()
}

/// An expression for a value that wasm takes as one number.
pub fn number(api: &Api, kind: &Type, value: &str, label: &str) -> String {
    match kind.name.as_str() {
        "Flag" => format!("values.flag({value}, {label:?})"),
        "u32" => format!("values.whole({value}, {label:?})"),
        name if api.is_enum(name) => {
            format!(
                "values.choice({value}, {}, {label:?})",
                name.to_shouty_snake_case()
            )
        }
        _ => format!("values.number({value}, {label:?})"),
    }
}

/// An expression that puts a list in scratch memory, and gives its place.
pub fn list(api: &Api, kind: &Type, value: &str, label: &str) -> String {
    let write = match kind.name.as_str() {
        "Vec3" => "vectors.write".into(),
        name => format!("write{name}"),
    };
    format!(
        "values.list({value}, {}, {write}, {label:?})",
        words(api, &kind.name)
    )
}

/// The statements that write `value` to a field.
fn write_field(api: &Api, item: &Named, field: &Named, place: usize, label: &str) -> String {
    let Named { kind, .. } = field;
    let set = |place: usize, word: &str| format!("values.setWord(at + {place}, {word});");
    let written = match kind.name.as_str() {
        name if kind.pointer.is_some() => {
            let count = place_of(
                api,
                item,
                if name == "Ally" {
                    "ally_count"
                } else {
                    "path_length"
                },
            );
            let start = set(place, &format!("4 * {}", list(api, kind, "value", label)));
            format!("{start} {}", set(count, "value.length"))
        }
        "Vec3" => format!("vectors.write(value, at + {place}, {label:?});"),
        "Vec2" => format!("vectors.writeFlat(value, at + {place}, {label:?});"),
        "RayCast" => set(place, &format!("callbacks.rayCast(value, {label:?})")),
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

/// Zeroes a struct. These few stores take a third of the time of a loop, or of `fill`. One of an
/// even size is always at an even place.
fn cleared(size: usize) -> String {
    let (view, start, count) = match size % 2 {
        0 => ("pairs", "(at >> 1)", size / 2),
        _ => ("words", "at", size),
    };
    let places: String = (0..count)
        .map(|i| format!("view[first + {i}] = "))
        .collect();
    format!("  const view = {view};\n  const first = {start};\n  {places}0;\n")
}

fn writer(api: &Api, item: &Named) -> String {
    let name = item.name.as_str();
    let label = match name {
        "LineOfFire" => "line".into(),
        _ => name.trim_end_matches("Settings").to_lower_camel_case(),
    };
    let size = words(api, name);
    let mut text = format!("\nexport function write{name}(given: any, at: number): number {{\n");
    text += &format!("  values.object(given, {label:?});\n");
    if REVIEWED.contains(&name) {
        text += &format!("  given = review.{label}(given);\n");
    }
    if item.is_options() {
        text += &format!("  wasm.{}(4 * at);\n", item.default_function());
    } else {
        text += &cleared(size);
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
        name if api.is_enum(name) => format!("{}[words[{place}]]", name.to_shouty_snake_case()),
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
            "  vectors.noticeDepth(at + {}, form);\n  if (!out && form === \"{{x,y}}\") {{\n    return {{\n{flat}    }};\n  }}\n",
            place_of(api, item, "direction")
        ),
        _ => String::new(),
    };
    format!(
        "\nexport function read{name}(at: number, form: VectorForm, out?: any): any {{\n{shortcut}  \
         if (!out) {{\n    return {{\n{fresh}    }};\n  }}\n{filled}  return out;\n}}\n"
    )
}

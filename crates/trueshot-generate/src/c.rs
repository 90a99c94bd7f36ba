use crate::api::{Api, Named, Type};
use crate::{NOTICE, comment};
use heck::ToShoutySnakeCase;

const START: &str = r#"
// trueshot: aiming for video games.
//
// - A function returns a status, and trueshot_last_message says more. With TRUESHOT_STATUS_INVALID, nothing was
//   changed. A null pointer is invalid unless a function says otherwise. A null callback is no callback.
// - A struct that starts with `mark` comes from its default function. Then set only the fields that you need:
//   `TrueshotGun gun = trueshot_default_gun(); gun.speed = 40;` A setting that would have no effect is refused.
// - You own all memory. No call allocates, and there is nothing to free. What a call writes must not overlap its
//   other arguments.
// - State, such as a TrueshotMissile, is the library's own value. Copy it for rollback, but do not change its bytes.
//   For a saved game or a packet, use its `save` and `load` calls.
// - Time is in seconds, and angles are in radians. The dt of a missile, a turret, a sentry or a vehicle is at most 4.
// - Any thread may call anything, on state that no other thread is using.
// - Use the header and the library of the same release.
#ifndef TRUESHOT_H
#define TRUESHOT_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// An angle, or an angle per second.
typedef float TrueshotRadians;

// Zero is false.
typedef uint32_t TrueshotFlag;
"#;

const CALLBACKS: &str = "
// Returns the distance to the first obstacle, or -1 if there is none. It must not throw or jump
// out.
typedef float (*TrueshotRayCast)(void *user, const TrueshotRay *ray);

// Writes the acceleration of a shot. It must give the same answer whenever it is asked.
typedef void (*TrueshotPull)(void *user, const TrueshotVec3 *position,
                             const TrueshotVec3 *velocity, float age, TrueshotVec3 *out);

// Writes where a target will be in some seconds. It must give the same answer whenever it is asked.
typedef void (*TrueshotMover)(void *user, float time, TrueshotVec3 *out);

// Whether a sentry may take the target with this id.
typedef TrueshotFlag (*TrueshotFilter)(void *user, uint64_t id);

// How much a sentry should want the target with this id.
typedef float (*TrueshotScore)(void *user, uint64_t id);

// How much a turret should want the target with this index, which it could fire at after a wait.
typedef float (*TrueshotPlanScore)(void *user, uint32_t index, float wait, const TrueshotShot *shot);
";

pub fn header(api: &Api) -> String {
    let mut text = format!("// {NOTICE}\n{START}");
    for Named {
        name, doc, parts, ..
    } in &api.enums
    {
        text += &format!(
            "\n{}typedef uint32_t Trueshot{name};\nenum {{\n",
            comment("// ", doc)
        );
        for (number, variant) in parts.iter().enumerate() {
            let constant = format!("Trueshot{name}{}", variant.name).to_shouty_snake_case();
            text += &format!(
                "{}  {constant} = {number},\n",
                comment("  // ", &variant.doc)
            );
        }
        text += "};\n";
    }
    text += "\n";
    for Named { name, .. } in &api.structs {
        text += &format!("typedef struct Trueshot{name} Trueshot{name};\n");
    }
    text += CALLBACKS;
    for Named {
        name, doc, parts, ..
    } in &api.structs
    {
        let field = |field: &Named| {
            format!(
                "{}  {};\n",
                comment("  // ", &field.doc),
                declare(&field.kind, &field.name)
            )
        };
        let fields: String = parts.iter().map(field).collect();
        text += &format!(
            "\n{}struct Trueshot{name} {{\n{fields}}};\n",
            comment("// ", doc)
        );
    }
    for Named {
        name,
        doc,
        kind,
        parts,
    } in &api.functions
    {
        let parameters: Vec<String> = parts
            .iter()
            .map(|part| declare(&part.kind, &part.name))
            .collect();
        text += &format!(
            "\n{}{}({});\n",
            comment("// ", doc),
            declare(kind, name),
            match parameters.is_empty() {
                true => "void".into(),
                false => format!("\n    {}", parameters.join(",\n    ")),
            }
        );
    }
    text + "\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n"
}

pub fn declare(kind: &Type, name: &str) -> String {
    let base = match kind.name.as_str() {
        "Bytes" => return format!("uint64_t opaque[{}]", kind.size / 8),
        "Plain" => return format!("uint8_t {name}[{}]", kind.size),
        "u64" => "uint64_t".into(),
        "u8" if name == "bytes" => "void".into(),
        "u8" if name == "cells" => "uint8_t".into(),
        "Text" => return format!("const char *{name}"),
        "User" => return format!("void *{name}"),
        "f32" => "float".into(),
        "u32" => "uint32_t".into(),
        "i32" => "int32_t".into(),
        "u8" => "char".into(),
        other => format!("Trueshot{other}"),
    };
    match kind.pointer.as_deref() {
        None => format!("{base} {name}"),
        Some("In" | "Items") => format!("const {base} *{name}"),
        Some(_) => format!("{base} *{name}"),
    }
}

//! A table of every C function and its arguments, for the test that feeds them extreme values.

use crate::NOTICE;
use crate::api::{Api, Named, Type};
use crate::c::declare;

pub fn table(api: &Api) -> String {
    let mut text = format!("// {NOTICE}\n// clang-format off\n");
    let mut rows = String::new();
    let options = || api.structs.iter().filter(|it| it.is_options());
    let is_passed = |item: &&Named| {
        api.functions
            .iter()
            .flat_map(|it| &it.parts)
            .any(|it| it.kind.name == item.name)
    };
    for item in options().filter(is_passed) {
        text += &format!("START({}, {})\n", item.name, item.default_function());
    }
    for Named { name, parts, .. } in api
        .functions
        .iter()
        .filter(|function| function.kind.name == "Status")
    {
        let pass = |(i, part): (usize, &Named)| match part.kind.pointer {
            Some(_) => format!("a[{i}]"),
            None => format!("*({})a[{i}]", declare(&part.kind, "*")),
        };
        let describe = |Named { name, kind, .. }: &Named| {
            let role = kind.pointer.as_deref().unwrap_or("Value");
            let start = match options().any(|it| it.name == kind.name) {
                true => format!("start_{}", kind.name),
                false => "NULL".into(),
            };
            format!(
                "{{\"{name}\", \"{}\", {role}, \"{}\", {start}}}",
                kind.name,
                words(api, kind, name)
            )
        };
        let passed: Vec<String> = parts.iter().enumerate().map(pass).collect();
        let described: Vec<String> = parts.iter().map(describe).collect();
        text += &format!("CALL({name}, {})\n", passed.join(", "));
        rows += &format!(
            "{{\"{name}\", call_{name}, {{{}}}}},\n",
            described.join(", ")
        );
    }
    format!("{text}static const Function functions[] = {{\n{rows}}};\n")
}

/// A letter for each number in a type. The test says what the letters mean.
fn words(api: &Api, kind: &Type, name: &str) -> String {
    if name == "ignored_axis" {
        return "i".into();
    }
    if name == "tile_size" {
        return "ggg".into();
    }
    if let Some(choice) = api.enums.iter().find(|item| item.name == kind.name) {
        return char::from(b'A' + choice.parts.len() as u8).into();
    }
    if let Some(item) = api.structs.iter().find(|item| item.name == kind.name) {
        let field = |field: &Named| match field.kind.pointer {
            Some(_) if field.kind.name == "Ally" => "a".into(),
            Some(_) if field.kind.name == "Vec3" => "p".into(),
            Some(_) if field.name == "cells" => "w".into(),
            Some(_) if field.kind.name == "Watched" => "l".into(),
            Some(_) if field.kind.name == "PreparedGun" => "k".into(),
            Some(_) => "0".into(),
            None => words(api, &field.kind, &field.name),
        };
        return item.parts.iter().map(field).collect();
    }
    if kind.size > 0 {
        return "b".repeat(kind.size / 512) + &"z".repeat(kind.size % 512 / 4);
    }
    match (kind.name.as_str(), name) {
        ("u32", "mark") => "s",
        ("u32", "size") => "y",
        ("u8", "bytes") => "v",
        ("u64", _) => "uu",
        ("Mover" | "Filter" | "Score" | "PlanScore", _) => "0",
        ("u32", "path_length" | "shooter" | "width" | "height" | "depth") => "n",
        ("u32", _) if name.ends_with("count") => "n",
        ("u32", "capacity") => "c",
        ("User", "workspace") => "w",
        ("User", "index") => "0",
        ("u32", "workspace_size") => "y",
        ("f32", "first_random" | "second_random" | "hit_share") => "x",
        ("f32", "shot_radius" | "blast_radius" | "target_radius" | "overshoot") => "x",
        ("Radians", "pitch_rate") => "g",
        ("f32", "dt") => "x",
        ("f32", "slowdown" | "magnet") => "h",
        ("f32" | "Radians", _) => "f",
        ("RayCast", _) => "r",
        ("Pull", _) => "q",
        ("User", _) => "p",
        _ => "u",
    }
    .into()
}

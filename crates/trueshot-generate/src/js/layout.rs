//! The names of each choice, the size of each struct, and the places of some fields.

use super::{place_of, words};
use crate::NOTICE;
use crate::api::{Api, Named};
use heck::{ToLowerCamelCase, ToShoutySnakeCase};

/// These are copied by hand, in whole or in part.
const BY_HAND: [&str; 9] = [
    "Ally",
    "Fired",
    "Grid",
    "Neighbour",
    "Orders",
    "Ray",
    "Scene",
    "Sighting",
    "Target",
];

pub fn source(api: &Api) -> String {
    let mut text = format!(
        "// {NOTICE}\n\nexport const MARK = {};\n",
        u32::from_be_bytes(*b"true")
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
    for item in &api.structs {
        let name = item.name.to_shouty_snake_case();
        text += &format!("export const {name}_WORDS = {};\n", words(api, &item.name));
        if BY_HAND.contains(&item.name.as_str()) {
            let place = |part: &Named| {
                format!(
                    "{}: {}",
                    part.name.to_lower_camel_case(),
                    place_of(api, item, &part.name)
                )
            };
            let places: Vec<_> = item.parts.iter().map(place).collect();
            text += &format!(
                "export const IN_{name} = {{ {} }} as const;\n",
                places.join(", ")
            );
        }
    }
    text
}

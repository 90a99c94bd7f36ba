//! A scene's settings as source code.

mod csharp;
mod gdscript;
mod javascript;
mod rust;

use heck::{ToShoutySnakeCase, ToSnakeCase};
use trueshot_scenes::{Kit, Layout, Part, Scene, Setup, Value};

pub struct Language {
    pub name: &'static str,
    #[cfg_attr(
        target_arch = "wasm32",
        expect(dead_code, reason = "the page writes no files")
    )]
    pub extension: &'static str,
    comment: &'static str,
    write: fn(&Source) -> String,
}

pub const LANGUAGES: [Language; 4] = [
    rust::RUST,
    gdscript::GDSCRIPT,
    csharp::CSHARP,
    javascript::JAVASCRIPT,
];

struct Source {
    scene: &'static str,
    is_3d: bool,
    kit: Kit,
    constants: Vec<Constant>,
}

impl Source {
    /// A list with a line for each point, or nothing if the scene has no route.
    fn route(&self, opening: &str, indent: &str, value: fn(Value) -> String, end: &str) -> String {
        if self.kit.route.is_empty() {
            return String::new();
        }
        let line = |&point| format!("{indent}{},\n", value(Value::Flat(point)));
        let lines: String = self.kit.route.iter().map(line).collect();
        format!("{opening}\n{lines}{end}\n")
    }
}

struct Constant {
    name: String,
    value: f32,
    remark: String,
}

impl Language {
    pub fn code(&self, scene: &Scene, setup: &Setup) -> String {
        let kit = (scene.kit)(setup);
        let constants = kit.constants.iter().map(|&knob| Constant {
            name: knob.name.to_shouty_snake_case(),
            value: setup[knob],
            remark: match knob.unit {
                "" => "For your game to use.".into(),
                unit => format!("In {unit}, for your game to use."),
            },
        });
        let about = format!(
            "The settings of the playground's {} scene, in metres and seconds.",
            scene.name
        );
        let notes = [&about].into_iter().chain(&kit.notes);
        let heading: String = notes
            .map(|note| format!("{} {note}\n", self.comment))
            .collect();
        heading
            + &(self.write)(&Source {
                scene: scene.name,
                is_3d: matches!(scene.layout, Layout::Sea),
                constants: constants.collect(),
                kit,
            })
    }
}

fn name_of(part: &Part) -> String {
    format!("{:?}", part.kind).to_snake_case()
}

/// A value's numbers, as `number` writes each, with commas between.
fn numbers(value: Value, number: fn(f32) -> String) -> String {
    let all = match value {
        Value::Number(only) | Value::Degrees(only) | Value::Tick(only) => vec![only],
        Value::Flat(vector) => vector.to_array().into(),
        Value::Solid(vector) => vector.to_array().into(),
        Value::Choice(..) | Value::Yes => Vec::new(),
    };
    // Adding zero drops the sign of a negative zero.
    all.into_iter()
        .map(|it| number(it + 0.0))
        .collect::<Vec<_>>()
        .join(", ")
}

/// With a decimal point, and never an exponent.
fn float(number: f32) -> String {
    let text = number.to_string();
    if text.contains('.') {
        text
    } else {
        text + ".0"
    }
}

/// Joins the paragraphs that are not empty.
fn paragraphs(all: impl IntoIterator<Item = String>, gap: &str) -> String {
    all.into_iter()
        .filter(|text| !text.is_empty())
        .collect::<Vec<_>>()
        .join(gap)
}

#[cfg(test)]
mod tests {
    use super::*;
    use trueshot_scenes::SCENES;

    #[test]
    fn every_number_on_screen_is_in_the_code_of_every_language() {
        for scene in SCENES {
            // The second puts a launch speed above its top speed.
            for shares in [[0.3, 0.6], [0.9, 0.1]] {
                let mut setup = scene.setup(60.0);
                for (i, &knob) in scene.knobs.iter().enumerate() {
                    let [low, high] = knob.range;
                    let value = low + (high - low) * (shares[usize::from(i > 0)] + 0.01 * i as f32);
                    setup[knob] = format!("{value:.*}", knob.decimals()).parse().unwrap();
                }
                for (language, &knob) in LANGUAGES
                    .iter()
                    .flat_map(|it| scene.knobs.iter().map(move |knob| (it, knob)))
                {
                    let code = language.code(scene, &setup);
                    let mut words =
                        code.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
                    assert!(
                        words.any(|word| word.parse() == Ok(setup[knob])),
                        "{} is {} in:\n{code}",
                        knob.name,
                        setup[knob]
                    );
                }
            }
        }
    }
}

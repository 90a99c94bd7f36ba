//! A call's options, which fill in the ABI's structs by the names of their fields.

use super::Outcome;
use super::units::degrees;
use crate::values::{Flag, Radians};

/// GameMaker's own words for some fields. As a choice, `true` is the second.
const ALIASES: [(&str, &str); 14] = [
    ("friction", "speed_change"),
    ("high_arc", "trajectory"),
    ("hp", "health"),
    ("least_chance", "min_chance"),
    ("loops", "route_end"),
    ("nearest", "priority"),
    ("pursuit", "guidance"),
    ("shooter_hspeed", "shooter_velocity_x"),
    ("shooter_vspeed", "shooter_velocity_y"),
    ("thrust_steps", "thrust_seconds"),
    ("weave", "weave_amplitude"),
    ("wind_hspeed", "wind_x"),
    ("wind_vspeed", "wind_y"),
    ("blast_radius", "splash"),
];

#[derive(Clone, PartialEq)]
pub enum Value {
    Number(f64),
    Word(String),
}

/// Each is taken out as it is used.
#[derive(Clone, Default, PartialEq)]
pub struct Options(pub Vec<(String, Value)>);

/// A number comes with the power of time in its unit.
pub enum Field<'a> {
    Number(&'a mut f32, i32),
    Degrees(&'a mut Radians, i32),
    Count(&'a mut u32),
    Flag(&'a mut Flag),
    Choice(&'a mut u32, &'static [&'static str]),
}

pub trait Fields {
    fn field(&mut self, name: &str) -> Option<Field<'_>>;
}

impl Value {
    fn number(&self, name: &str) -> Outcome<f64> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Word(_) => Err(format!("{name} must be a number")),
        }
    }
}

impl Field<'_> {
    pub fn turning_on(self, flag: &mut Flag) -> Self {
        *flag = Flag::new(true);
        self
    }

    fn set(self, name: &str, value: &Value, steps: f64) -> Outcome {
        let number = value.number(name);
        let timed = |power| match power {
            1 => Ok(number.clone()? / steps),
            -1 => Ok(number.clone()? * steps),
            -2 => Ok(number.clone()? * steps * steps),
            _ => number.clone(),
        };
        match self {
            Self::Number(place, power) => *place = timed(power)? as f32,
            Self::Degrees(place, power) => *place = degrees(timed(power)?),
            Self::Flag(place) => *place = Flag::new(number? > 0.5),
            Self::Count(place) => {
                let whole = number.ok().filter(|&it| f64::from(it as u32) == it);
                *place = whole
                    .ok_or_else(|| format!("{name} must be a whole number, from zero up"))?
                    as u32;
            }
            Self::Choice(place, words) => {
                let index = match value {
                    Value::Word(word) => words.iter().position(|it| it == word),
                    Value::Number(number) => [0.0, 1.0].iter().position(|it| it == number),
                };
                *place = index.ok_or_else(|| format!("{name} must be one of {words:?}"))? as u32;
            }
        }
        Ok(())
    }
}

impl Options {
    fn remove(&mut self, name: &str) -> Option<Value> {
        let index = self.0.iter().position(|(given, _)| given == name)?;
        Some(self.0.remove(index).1)
    }

    pub fn take(&mut self, name: &str) -> Outcome<Option<f64>> {
        self.remove(name).map(|it| it.number(name)).transpose()
    }

    /// Whether it is there. The script has sent its value in some other way.
    pub fn allow(&mut self, name: &str) -> bool {
        self.remove(name).is_some()
    }

    /// Which of an instance's turrets is meant, as the end of a variable's name.
    pub fn key(&mut self) -> String {
        match self.remove("key") {
            Some(Value::Word(key)) => format!("_{key}"),
            _ => String::new(),
        }
    }

    /// Those that were in a struct of their own.
    pub fn within(&mut self, prefix: &str) -> Self {
        let inner = self.0.extract_if(.., |(name, _)| name.starts_with(prefix));
        Self(
            inner
                .map(|(name, value)| (name[prefix.len()..].into(), value))
                .collect(),
        )
    }

    /// Sets the fields that are named. The struct's unit of time is this many steps.
    pub fn fill<Settings: Fields>(
        &mut self,
        mut settings: Settings,
        steps: f64,
    ) -> Outcome<Settings> {
        let mut outcome = Ok(());
        self.0.retain(|(name, value)| {
            let alias = ALIASES.iter().find(|(alias, _)| alias == name);
            let alias = alias.filter(|_| settings.field(name).is_none());
            let Some(field) = settings.field(alias.map_or(name, |(_, field)| field)) else {
                return true;
            };
            outcome = outcome.clone().and(field.set(name, value, steps));
            false
        });
        outcome.map(|()| settings)
    }

    pub fn refuse_the_rest(&self) -> Outcome {
        match self.0.first() {
            Some((name, _)) => Err(format!(
                "the option {name} is misspelt, or has no effect here"
            )),
            None => Ok(()),
        }
    }
}

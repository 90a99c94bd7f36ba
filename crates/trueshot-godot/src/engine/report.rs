//! Bad input goes to Godot's log. Having no answer is not an error, and is given a name instead.

use godot::prelude::*;
use std::cell::{Cell, RefCell};
use trueshot::Error;

/// Pushes each distinct error once, so that a bad setting does not fill the log at 60 Hz.
#[derive(Default)]
pub struct Reporter {
    owner: Cell<Option<InstanceId>>,
    said: RefCell<Vec<String>>,
}

impl Reporter {
    /// Messages name this node or resource.
    pub fn speak_for(&self, owner: InstanceId) {
        self.owner.set(Some(owner));
    }

    #[inline]
    pub fn ok<X>(&self, result: Result<X, impl Into<Error>>) -> Option<X> {
        result.map_err(|error| self.push(error.into())).ok()
    }

    pub fn push(&self, error: Error) {
        if matches!(error, Error::Invalid(_)) {
            self.say(error.to_string());
        }
    }

    pub fn push_all(&self, errors: &[Option<Error>]) {
        errors.iter().flatten().for_each(|error| self.push(*error));
    }

    pub fn say(&self, problem: String) {
        if !self.said.borrow().contains(&problem) {
            self.said.borrow_mut().push(problem.clone());
            godot_error!("trueshot: {}{problem}", self.label().unwrap_or_default());
        }
    }

    fn label(&self) -> Option<String> {
        let owner = Gd::<Object>::try_from_instance_id(self.owner.get()?).ok()?;
        let name = match owner.try_cast::<Node>() {
            Ok(node) => node.get_name().to_string(),
            Err(other) => other.try_cast::<Resource>().ok()?.get_path().to_string(),
        };
        (!name.is_empty()).then(|| format!("{name}: "))
    }
}

/// The sentence for bad input, if it was bad.
pub fn refusal<X>(result: Result<X, impl Into<Error>>) -> Result<(), String> {
    match result.map_err(Into::into) {
        Err(error @ Error::Invalid(_)) => Err(error.to_string()),
        _ => Ok(()),
    }
}

/// The same, or nothing, for the editor's warnings.
pub fn problem<X>(result: Result<X, impl Into<Error>>) -> GString {
    GString::from(&refusal(result).err().unwrap_or_default())
}

pub fn reason(error: Error) -> &'static str {
    match error {
        Error::Invalid(_) => "invalid",
        Error::NoDirection => "no_direction",
        Error::TooClose => "too_close",
        Error::OutOfReach => "out_of_reach",
        Error::Expired => "expired",
        Error::SpeedCapped => "speed_capped",
        Error::Blocked => "blocked",
        Error::OutsideLimits => "outside_limits",
        Error::AllyInTheWay => "ally_in_the_way",
        Error::AllyInBlast => "ally_in_blast",
        _ => "unsolved",
    }
}

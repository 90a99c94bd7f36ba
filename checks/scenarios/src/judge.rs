use crate::Scenario;
use serde::Deserialize;
use std::collections::BTreeSet;
use trueshot::Hold;

/// Besides these, no shot may ever strike an ally or a wall.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Expected {
    /// At least.
    pub hits: u32,
    /// At most.
    #[serde(default)]
    pub misses: u32,
    pub shots: Option<u32>,
    /// The earliest and the latest time.
    pub first_shot: Option<[f32; 2]>,
    /// The index of the target that that shot is for.
    pub first_target: Option<usize>,
    /// A reason for holding fire that must be given at some time.
    pub holds: Option<String>,
}

#[derive(Debug, Default)]
pub struct Outcome {
    pub shots: u32,
    /// A splash counts once for each target that it catches.
    pub hits: u32,
    pub allies_struck: u32,
    pub walls_struck: u32,
    /// Its time, and the index of its target.
    pub first_shot: Option<(f32, usize)>,
    pub holds: BTreeSet<&'static str>,
}

/// Of the reasons that a scenario may ask for.
pub fn name_of<V>(hold: Hold<V>) -> Option<&'static str> {
    match hold {
        Hold::LiningUp => Some("lining_up"),
        Hold::Blocked(_) => Some("blocked"),
        Hold::Doomed => Some("doomed"),
        _ => None,
    }
}

impl Scenario {
    /// Says what did not happen as it should.
    pub fn judge(&self, got: &Outcome) -> Result<(), String> {
        let want = &self.expect;
        let is_in_time = |[from, to]: [f32; 2]| {
            got.first_shot
                .is_some_and(|(time, _)| (from..=to).contains(&time))
        };
        let checks = [
            ("hits", got.hits >= want.hits),
            ("misses", got.shots <= got.hits + want.misses),
            ("shots", want.shots.is_none_or(|most| got.shots <= most)),
            ("allies or walls", got.allies_struck + got.walls_struck == 0),
            ("first shot", want.first_shot.is_none_or(is_in_time)),
            (
                "first target",
                want.first_target
                    .is_none_or(|it| got.first_shot.map(|it| it.1) == Some(it)),
            ),
            (
                "holds",
                want.holds
                    .as_ref()
                    .is_none_or(|it| got.holds.contains(it.as_str())),
            ),
        ];
        match checks.iter().find(|(_, holds)| !holds) {
            Some((what, _)) => Err(format!(
                "{}: wrong {what} in {got:?}. {}",
                self.name, self.about
            )),
            None => Ok(()),
        }
    }
}

//! GameMaker's way into the C ABI, in degrees, pixels and steps, with y down.
//!
//! GameMaker passes only numbers and text, holds no pointers, and cannot be called back. So a call is
//! made in parts: [`calls`] gathers its options, targets and walls, fills in the ABI's structs, and keeps
//! the answer for the script to read. The ABI's state is kept here, under each instance's number.

mod abi;
pub mod calls;
mod drive;
#[rustfmt::skip]
mod generated;
mod gun;
mod home;
mod options;
mod road;
mod room;
mod saving;
mod share;
mod thing;
mod turret;
mod units;
mod walls;

use crate::values::Vec3;
use options::Options;
use room::{Key, Room};
use std::collections::BTreeMap;

/// An instance's number. A struct has one below zero, for one call.
type Id = i64;
/// The error is a message for the script to throw.
type Outcome<Value = ()> = Result<Value, String>;

#[derive(Default)]
struct Game {
    room: Room,
    instances: BTreeMap<Id, Instance>,
    call: Call,
    answer: Answer,
}

/// What an instance steers.
#[derive(Default)]
struct Instance {
    missile: Option<home::Homing>,
    vehicle: Option<drive::Driving>,
    /// By their keys.
    towers: BTreeMap<String, turret::Tower>,
}

/// All that the script has said since it began this call.
#[derive(Default)]
struct Call {
    caller: Id,
    options: Options,
    targets: Vec<Id>,
    allies: Vec<Id>,
    walls: Vec<Key>,
    /// A route, or a turret's muzzles.
    points: Vec<Vec3>,
    /// With a filter or a score, the targets that are allowed.
    scores: BTreeMap<Id, f32>,
    fleet: share::Fleet,
}

#[derive(Default)]
struct Answer {
    numbers: Vec<(&'static str, f64)>,
    words: Vec<(&'static str, &'static str)>,
    /// A turret's.
    shots: Vec<crate::sentry::orders::Fired>,
    /// A target for each station.
    shares: Vec<Option<Id>>,
}

impl Answer {
    fn numbers<const N: usize>(&mut self, numbers: [(&'static str, f32); N]) {
        let widened = numbers.map(|(name, number)| (name, number.into()));
        self.numbers.extend(widened);
    }

    /// How a missile or a vehicle stands.
    fn pose(&mut self, status: &'static str, position: Vec3, direction: Vec3) {
        self.words.push(("status", status));
        let direction = units::direction_of(direction);
        self.numbers([
            ("x", position.x),
            ("y", position.y),
            ("direction", direction),
        ]);
    }
}

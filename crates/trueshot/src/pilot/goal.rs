use super::Craft;
use super::trail::Trail;
use crate::math::Wide;
use crate::ray::RayCast;

/// Enough to turn round in a square corner, which takes 1 + √2 radii.
const ROOM_TO_TURN: f64 = 2.5;
/// How far a way with no end is followed, in the craft's scale.
const OPEN_END: f64 = 6.0;

/// Where a craft is going.
#[derive(Clone, Copy)]
pub struct Goal<'a> {
    /// Without one, it goes on wherever there is room.
    pub place: Option<Wide>,
    /// How near it must come.
    pub radius: f64,
    /// How far the way must stay clear beyond it. `None` if the craft strikes it.
    pub run_on: Option<f64>,
    /// What it makes for until it has found a whole way.
    pub guess: Wide,
    /// The craft strikes it, and can see it. A small swerve will then do, where a wide one is silly.
    pub is_in_sight: bool,
    /// A way there that a pathfinder has found.
    pub trail: Option<&'a Trail>,
}

impl Goal<'_> {
    pub fn striking(place: Wide, radius: f64) -> Self {
        Self {
            place: Some(place),
            radius,
            run_on: None,
            guess: place,
            is_in_sight: false,
            trail: None,
        }
    }

    pub fn passing(place: Option<Wide>, radius: f64, craft: &Craft) -> Self {
        let open_end = OPEN_END * craft.scale() + craft.stopping.unwrap_or(craft.stride);
        Self {
            place,
            radius,
            run_on: Some(place.map_or(open_end, |_| ROOM_TO_TURN * craft.scale())),
            guess: place.unwrap_or(craft.position + craft.heading * open_end),
            is_in_sight: false,
            trail: None,
        }
    }

    /// How deep in a wall it may be and still be seen, since a point on a surface is rounded to
    /// either side.
    pub fn depth(&self) -> f64 {
        0.02 * self.radius
    }

    /// This near, a wall beside the body no longer counts: the goal may be lying on it.
    pub fn strike_radius(&self, craft: &Craft) -> f64 {
        self.radius + 2.0 * craft.radius
    }

    pub fn is_seen_from(&self, point: Wide, world: &mut impl RayCast) -> bool {
        self.place.is_none_or(|place| {
            let wall = world.between(point, place);
            wall.is_none_or(|wall| wall + self.depth() >= (place - point).length())
        })
    }
}

//! The shots that are fired in all directions lie, at any moment, on a closed surface: the front.
//! Without air it is a sphere. With air, one flight and its derivatives give the sphere that
//! touches it at that shot, and how that sphere moves.

use crate::math::{Lane, Vec3};
use crate::physics::{Arrival, State};

/// Two unit vectors across a launch direction, whose cross product is that direction.
#[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
pub(crate) fn sides<L: Lane>(direction: Vec3<L>) -> [Vec3<L>; 2] {
    let first = direction.perpendicular(None);
    let first = first * (direction.0[0].lit(1.0) / first.squared().root());
    [first, direction.cross(first)]
}

/// A launch from the pivot, and its derivatives by the angles toward its [`sides`].
#[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
pub(crate) fn fan<L: Lane>(
    direction: Vec3<L>,
    speed: L,
    barrel: L,
    carried: Vec3<L>,
) -> [State<L>; 3] {
    let [first, second] = sides(direction);
    [
        State {
            position: direction * barrel,
            velocity: direction * speed + carried,
        },
        State {
            position: first * barrel,
            velocity: first * speed,
        },
        State {
            position: second * barrel,
            velocity: second * speed,
        },
    ]
}

#[derive(Clone, Copy)]
pub(crate) struct Front<L> {
    /// Outward, at the shot.
    pub normal: Vec3<L>,
    pub radius: L,
    /// The radius grows by this much a second.
    growth: L,
    pub acceleration: Vec3<L>,
    /// An offset's dot product with one of these is the angle toward that side which makes up for it.
    leverage: [Vec3<L>; 2],
    sides: [Vec3<L>; 2],
}

impl<L: Lane> Front<L> {
    /// From the end of a [`fan`]'s flight.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn new(direction: Vec3<L>, arrival: &Arrival<L, 3>) -> Self {
        let [_, first, second] = arrival.states;
        let outward = first.position.cross(second.position);
        let area = outward.squared().root();
        let per_area = area.lit(1.0) / area;
        let normal = outward * per_area;
        let leverage = [
            second.position.cross(normal) * per_area,
            normal.cross(first.position) * per_area,
        ];
        let radius = area.root();
        let spreading = leverage[0].dot(first.velocity) + leverage[1].dot(second.velocity);
        Self {
            normal,
            radius,
            growth: radius * spreading * area.lit(0.5),
            acceleration: arrival.acceleration,
            leverage,
            sides: sides(direction),
        }
    }

    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn select(mask: L::Mask, yes: &Self, no: &Self) -> Self {
        Self {
            normal: Vec3::select(mask, yes.normal, no.normal),
            radius: L::select(mask, yes.radius, no.radius),
            growth: L::select(mask, yes.growth, no.growth),
            acceleration: Vec3::select(mask, yes.acceleration, no.acceleration),
            leverage: [
                Vec3::select(mask, yes.leverage[0], no.leverage[0]),
                Vec3::select(mask, yes.leverage[1], no.leverage[1]),
            ],
            sides: [
                Vec3::select(mask, yes.sides[0], no.sides[0]),
                Vec3::select(mask, yes.sides[1], no.sides[1]),
            ],
        }
    }

    /// For a target at `offset` from the shot, and moving at `relative` to it: its gap from the
    /// sphere, and the gap's first two derivatives by time.
    ///
    /// From the centre, the target is at o = radius·normal + offset, and moves at
    /// o' = growth·normal + relative. The gap is |o| - radius, written so that it loses no digits.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn gap(&self, offset: Vec3<L>, relative: Vec3<L>) -> [L; 3] {
        let two = self.radius.lit(2.0);
        let place = self.normal * self.radius + offset;
        let motion = self.normal * self.growth + relative;
        let distance = place.squared().root();
        let per_distance = self.radius.lit(1.0) / distance;
        let outward = place * per_distance;
        let excess = two * self.radius * self.normal.dot(offset) + offset.squared();
        [
            excess / (distance + self.radius),
            outward.dot(motion) - self.growth,
            motion.across(outward).squared() * per_distance - outward.dot(self.acceleration),
        ]
    }

    /// The launch direction that comes nearest, `later` seconds on, to a point that is then at
    /// `offset` from this shot.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn toward(&self, direction: Vec3<L>, offset: Vec3<L>, later: L) -> Vec3<L> {
        let one = later.lit(1.0);
        let ahead = one + (self.normal.dot(offset) + self.growth * later) / self.radius;
        let aim = direction * ahead + self.turn(offset);
        aim * (one / aim.squared().root())
    }

    /// The change of direction that moves the shot by the part of `offset` that is along the front.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn turn(&self, offset: Vec3<L>) -> Vec3<L> {
        self.sides[0] * self.leverage[0].dot(offset) + self.sides[1] * self.leverage[1].dot(offset)
    }
}

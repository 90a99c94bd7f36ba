use super::turn_between;
use crate::error::{Field, Rule};
use crate::math::{Lane, Vec3, Wide, trig};
use crate::{Axis, Error, Float, Vector};
use core::marker::PhantomData;

/// It plans to brake with this share of its torque, since engines integrate a step in different ways.
const PLANNED: f64 = 0.96;
/// It closes the last of a gap over this many steps, which is the fewest that none of those ways overshoots in.
const SETTLING: f64 = 3.0;

/// The torque for an inertia of one, in radians a second per second. Multiply it by the body's inertia.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Torque<V, T = f32>(Vec3<T>, PhantomData<fn() -> V>);

impl<V, T: Float> Torque<V, T> {
    pub(crate) fn new(torque: Wide) -> Result<Self, Error> {
        let torque = Vec3::narrow(torque);
        Field::BodySpin.require(torque.finite(), Rule::TooLarge)?;
        Ok(Self(torque, PhantomData))
    }

    /// Positive turns from +x toward +y.
    pub fn in_2d(&self) -> T
    where
        V: Vector<T, 2>,
    {
        self.0.0[2]
    }

    /// About each of the world's axes.
    pub fn in_3d(&self) -> V
    where
        V: Vector<T, 3>,
    {
        self.0.write()
    }
}

/// The rate from which braking at a stops just at the end of a gap e: √(2a·e). Near the end, that asks for more than a step
/// can tell apart, so within a·t² it is e / t. The root is lowered to meet that line.
pub(crate) fn closing_rate(gap: f64, acceleration: f64, t: f64) -> f64 {
    let knee = acceleration * t;
    if gap <= knee * t {
        gap / t
    } else {
        (2.0 * acceleration * gap - knee * knee).root()
    }
}

pub(crate) struct Turner {
    pub acceleration: f64,
    pub max_rate: f64,
    pub plane: Option<Axis>,
    pub dt: f64,
}

impl Turner {
    /// Full torque toward the goal, and then full torque against, at the last moment. `roll` has the body's up and the one wanted.
    pub fn toward(
        &self,
        nose: Wide,
        spin: Wide,
        (goal, goal_spin): (Wide, Wide),
        roll: Option<(Wide, Wide)>,
    ) -> Wide {
        let mut turn = turn_between(nose, goal, self.plane);
        if let Some((own, wanted)) = roll {
            let wanted = wanted.across(nose);
            // Pointing straight up, any roll is as good.
            turn = turn
                + nose
                    * (trig::atan2(own.cross(wanted).dot(nose), own.dot(wanted))
                        * wanted.squared());
        }
        let axis = turn.unit().unwrap_or_default();
        let closing = (spin - goal_spin).dot(axis).at_least(0.0);
        // By the time that this step's torque has acted, it has turned on.
        let gap = (turn.length() - 0.5 * closing * self.dt).at_least(0.85 * turn.length());
        let rate = closing_rate(gap, PLANNED * self.acceleration, SETTLING * self.dt);
        let change = (axis * rate + goal_spin).no_longer_than(self.max_rate) - spin;
        let change = if self.plane.is_some() {
            change - change.flatten(self.plane)
        } else {
            change
        };
        (change / self.dt).no_longer_than(self.acceleration)
    }
}

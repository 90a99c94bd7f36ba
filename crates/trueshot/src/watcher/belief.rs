//! How a thing is believed to move.

use super::stretch::Stretch;
use crate::math::{Lane, Vec3, Wide};
use crate::motion::{Floor, Motion};
use crate::senses::recent::Circle;
use crate::{Angle, Float, Target};

/// At the time of the newest position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(crate) struct Belief {
    /// From the newest position, which may be noisy, to the true one.
    pub offset: Wide,
    pub velocity: Wide,
    pub bend: Bend,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub(crate) enum Bend {
    #[default]
    None,
    Accelerating(Wide),
    /// The axis times the radians a second.
    Turning(Wide),
}

impl Belief {
    pub fn steady(velocity: Wide) -> Self {
        Self {
            velocity,
            ..Self::default()
        }
    }

    /// The curve with this half acceleration that is nearest to a stretch.
    pub(super) fn along(stretch: &Stretch, bend: Wide) -> Self {
        let estimate = stretch.fit.with_bend(bend);
        Self {
            offset: estimate.offset,
            velocity: estimate.velocity,
            bend: match bend.is_zero() {
                true => Bend::None,
                false => Bend::Accelerating(estimate.acceleration),
            },
        }
    }

    /// The circle that touches a stretch's parabola at its middle, which is where that is truest.
    pub(super) fn round(stretch: &Stretch) -> Option<Self> {
        let middle = stretch.fit.times[0];
        let now = stretch.fit.with_bend(stretch.fit.bend);
        let mut then = now;
        then.velocity = now.velocity + now.acceleration * middle;
        let mut circle = Circle::touching(&then)?;
        // A line through an arc of a radians is slower than the arc, by a²/40.
        let arc = (circle.rate * stretch.seconds).at_most(2.0);
        circle.velocity = circle.velocity * (1.0 + arc * arc / 40.0);
        Some(Self {
            offset: now.offset,
            velocity: circle.velocity_at(-middle),
            bend: Bend::Turning(circle.axis * circle.rate),
        })
    }

    pub fn is_moderate(&self) -> bool {
        let bend = match self.bend {
            Bend::None => Wide::ZERO,
            Bend::Accelerating(vector) | Bend::Turning(vector) => vector,
        };
        (self.offset.squared() + self.velocity.squared() + bend.squared())
            .is_le(super::LARGEST * super::LARGEST)
    }

    /// `floor` counts only if it is falling.
    #[inline]
    pub fn target<'a, V: Copy, T: Float>(
        &self,
        newest: Wide,
        floor: Option<Floor<f64>>,
    ) -> Target<'a, V, T> {
        let [position, velocity] = [newest + self.offset, self.velocity].map(Vec3::narrow);
        let mut target = Target::new(position, velocity, Motion::Steady);
        match self.bend {
            Bend::None => {}
            Bend::Accelerating(acceleration) => {
                target.motion = Motion::Free {
                    acceleration: Vec3::narrow(acceleration),
                    damping: T::ZERO,
                };
                target.floor = floor.map(|floor| Floor {
                    point: Vec3::narrow(floor.point),
                    normal: Vec3::narrow(floor.normal),
                });
            }
            Bend::Turning(spin) => {
                if let Some(axis) = spin.unit() {
                    target.motion = Motion::Turning {
                        axis: Vec3::narrow(axis),
                        rate: Angle::radians(T::narrow(spin.length())),
                    };
                }
            }
        }
        target
    }
}

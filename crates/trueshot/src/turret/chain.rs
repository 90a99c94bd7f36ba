//! Shares a turn along a chain of bones, so that a muzzle at its end points at something.
//!
//! The whole turn is a pitch, and then a yaw about up, so it adds no roll. Each link's world rotation
//! is that turn at the sum of the shares so far, so the last link has all of it. Turning moves the
//! muzzle, so the turn is found by repeating that until the muzzle's line passes through the point.

use crate::error::{Field, Rule};
use crate::math::{Lane, Vec3, Wide, trig};
use crate::turning::bearing;
use crate::{Angle, Error, Float, Vector};
use core::f64::consts::PI;

const MOST_LINKS: usize = 8;
const MOST_TRIES: usize = 32;
/// In radians: it stops trying within the first, and is on target within the second.
const EXACT: f64 = 1e-6;
const ON_TARGET: f64 = 1e-3;
/// A point beside the muzzle swings the aim far more than it moves the chain, so a try takes a share of the gap.
const LEAST_SHARE: f64 = 0.05;

/// One bone of a [`Chain`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link<V, T: Float = f32> {
    position: V,
    share: T,
    limit: Angle<T>,
}

impl<V: Copy, T: Float> Link<V, T> {
    /// A bone whose joint is here, with a share of 1 and no limit.
    pub fn at(position: V) -> Self {
        Self {
            position,
            share: T::ONE,
            limit: Angle::radians(T::narrow(2.0 * PI)),
        }
    }

    /// How much of the turn it takes, beside the others' shares.
    #[must_use]
    pub fn with_share(self, share: T) -> Self {
        Self { share, ..self }
    }

    /// The most that it turns from its animated pose. The others take up the rest.
    #[must_use]
    pub fn with_limit(self, limit: Angle<T>) -> Self {
        Self { limit, ..self }
    }
}

/// Up to 8 bones, each under the last, as the animation has posed them. All is in world coordinates.
///
/// ```
/// use trueshot::{Chain, Link};
///
/// let (spine, arm) = (Link::at([0.0, 1.0, 0.0]), Link::at([0.2, 1.4, 0.0]).with_share(2.0));
/// let (muzzle, barrel, up) = ([0.2, 1.4, -0.7], [0.0, 0.0, -1.0], [0.0, 1.0, 0.0]);
/// let bend = Chain::new(&[spine, arm], muzzle, barrel, up).aim([6.0, 3.0, -9.0])?;
/// assert!(bend.is_on_target);
/// for (axis, angle) in bend.turns() {
///     // That bone's world rotation becomes this turn, times the one that it had before any was turned.
/// }
/// # Ok::<(), trueshot::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Chain<'a, V, T: Float = f32> {
    links: &'a [Link<V, T>],
    muzzle: V,
    direction: V,
    up: V,
}

/// How a [`Chain`] turns to point at something.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bend<V, T: Float = f32> {
    /// Where the muzzle is then.
    pub muzzle: V,
    /// The unit vector along the barrel then.
    pub direction: V,
    /// Whether the barrel's line passes through the point, to within a milliradian. If not, the limits
    /// stop it, or the point is within the chain's own reach.
    pub is_on_target: bool,
    turns: [Option<(V, Angle<T>)>; MOST_LINKS],
}

impl<V: Copy, T: Float> Bend<V, T> {
    /// For each link, a unit axis and an angle by the right-hand rule. They include the turns of those before it.
    pub fn turns(&self) -> impl Iterator<Item = (V, Angle<T>)> + use<V, T> {
        self.turns.into_iter().flatten()
    }
}

/// A pitch about `side`, and then a yaw about `up`.
#[derive(Clone, Copy)]
struct Turn {
    side: Wide,
    up: Wide,
    pitch: f64,
    yaw: f64,
}

impl Turn {
    fn between(from: Wide, to: Wide, up: Wide) -> Self {
        let level = |it: Wide| {
            Some(it.across(up))
                .filter(|it| it.squared() > EXACT)?
                .unit()
        };
        let goal = level(to);
        let heading = level(from).or(goal);
        let heading = heading.unwrap_or_else(|| up.perpendicular(None).normalize().0);
        let goal = goal.unwrap_or(heading);
        let elevation = |it: Wide, heading: Wide| trig::atan2(it.dot(up), it.dot(heading));
        Self {
            side: heading.cross(up),
            up,
            pitch: elevation(to, goal) - elevation(from, heading),
            yaw: trig::atan2(heading.cross(goal).dot(up), heading.dot(goal)),
        }
    }

    fn times(self, share: f64) -> Self {
        Self {
            pitch: self.pitch * share,
            yaw: self.yaw * share,
            ..self
        }
    }

    fn of(self, vector: Wide) -> Wide {
        vector
            .turned_about(self.side, self.pitch)
            .turned_about(self.up, self.yaw)
    }

    /// From the product of the two quaternions, whose axes are at right angles.
    fn axis_and_angle(self) -> (Wide, f64) {
        let [(yaw_sin, yaw_cos), (pitch_sin, pitch_cos)] =
            [self.yaw, self.pitch].map(|it| trig::sin_cos(it / 2.0));
        let axis = self.up * (yaw_sin * pitch_cos)
            + self.side * (yaw_cos * pitch_sin)
            + self.up.cross(self.side) * (yaw_sin * pitch_sin);
        let angle = 2.0 * trig::atan2(axis.length(), yaw_cos * pitch_cos);
        (axis.unit().unwrap_or(self.up), angle)
    }
}

#[derive(Clone, Copy, Default)]
struct Bone {
    position: Wide,
    share: f64,
    limit: f64,
}

/// The part of a turn of this `size` that each takes: by its share, unless that is past its limit.
fn parts(bones: &[Bone], size: f64) -> [f64; MOST_LINKS] {
    let mut parts = [0.0; MOST_LINKS];
    // Each round fills at least one to its limit, or is the last.
    for _ in bones {
        let most = |bone: &Bone| {
            if bone.limit < size {
                bone.limit / size
            } else {
                1.0
            }
        };
        let free = |(bone, part): (&Bone, f64)| if part < most(bone) { bone.share } else { 0.0 };
        let shares: f64 = bones.iter().zip(parts).map(free).sum();
        let left = 1.0 - parts.iter().sum::<f64>();
        if shares == 0.0 || left < EXACT * EXACT {
            break;
        }
        for (bone, part) in bones.iter().zip(&mut parts) {
            *part = (*part + left * (free((bone, *part)) / shares)).at_most(most(bone));
        }
    }
    parts
}

/// Each bone's turn, and where those leave the muzzle.
fn bend(bones: &[Bone], muzzle: Wide, whole: Turn) -> ([Turn; MOST_LINKS], Wide) {
    let parts = parts(
        bones,
        (whole.yaw * whole.yaw + whole.pitch * whole.pitch).root(),
    );
    let (mut turns, mut so_far, mut tip) = ([whole; MOST_LINKS], 0.0, bones[0].position);
    for (index, bone) in bones.iter().enumerate() {
        so_far += parts[index];
        turns[index] = whole.times(so_far);
        let next = bones.get(index + 1).map_or(muzzle, |it| it.position);
        tip = tip + turns[index].of(next - bone.position);
    }
    (turns, tip)
}

/// The turns, the muzzle, the barrel, and the angle by which that misses.
#[inline(never)]
fn solve(
    bones: &[Bone],
    [muzzle, direction, up, point]: [Wide; 4],
) -> ([Turn; MOST_LINKS], Wide, Wide, f64) {
    let reach = point - bones[0].position;
    let mut goal = reach.unit().unwrap_or(direction);
    let mut tries = 0;
    loop {
        let (turns, tip) = bend(bones, muzzle, Turn::between(direction, goal, up));
        let barrel = turns[bones.len() - 1].of(direction);
        let wanted = (point - tip).unit().unwrap_or(barrel);
        tries += 1;
        if tries == MOST_TRIES || bearing::gap(goal, wanted) < EXACT {
            return (turns, tip, barrel, bearing::gap(barrel, wanted));
        }
        let share = ((point - tip).length() / reach.length()).within(LEAST_SHARE, 1.0);
        goal = goal.lerp(wanted, share).unit().unwrap_or(wanted);
    }
}

impl<'a, V: Vector<T, 3>, T: Float> Chain<'a, V, T> {
    /// The `muzzle` is carried by the last link, and points along `direction`. The turn keeps the
    /// barrel from rolling about the character's `up`.
    pub fn new(links: &'a [Link<V, T>], muzzle: V, direction: V, up: V) -> Self {
        Self {
            links,
            muzzle,
            direction,
            up,
        }
    }

    /// The turns that put a point on the barrel's line, or come as near as the limits allow.
    pub fn aim(&self, point: V) -> Result<Bend<V, T>, Error> {
        let count = self.links.len();
        Field::Links.require(count > 0, Rule::NotEmpty)?;
        Field::Links.require(count <= MOST_LINKS, Rule::AtMostEight)?;
        let read = |field: Field, vector: V| {
            let vector = field.vector(Vec3::<T>::read(vector))?.widen();
            field
                .require(vector.squared() <= 1e30, Rule::TooLarge)
                .map(|()| vector)
        };
        let mut bones = [Bone::default(); MOST_LINKS];
        for (bone, link) in bones.iter_mut().zip(self.links) {
            *bone = Bone {
                position: read(Field::LinkPosition, link.position)?,
                share: Field::LinkShare
                    .not_negative(link.share)?
                    .widen()
                    .at_most(1e30),
                limit: Field::LinkLimit
                    .not_negative(link.limit.value)
                    .map(|_| link.limit.wide_radians())?,
            };
        }
        let given = [
            read(Field::Muzzle, self.muzzle)?,
            Field::Direction.direction(Vec3::<T>::read(self.direction).widen())?,
            Field::Up.direction(Vec3::<T>::read(self.up).widen())?,
            read(Field::Target, point)?,
        ];
        let (turns, muzzle, direction, miss) = solve(&bones[..count], given);
        let write = |vector: Wide| Vec3::<T>::narrow(vector).write();
        let turn = |index: usize| {
            let (axis, angle) = turns[..count].get(index)?.axis_and_angle();
            Some((write(axis), Angle::radians(T::narrow(angle))))
        };
        Ok(Bend {
            muzzle: write(muzzle),
            direction: write(direction),
            is_on_target: miss <= ON_TARGET,
            turns: core::array::from_fn(turn),
        })
    }
}

use super::motor::wrapped;
use super::pointing::Mark;
use crate::error::{Field, Rule};
use crate::math::Lane;
use crate::{Error, Float, Sector};

const MOST: usize = 8;
/// It waits this many radians outside an edge, where it may fire.
const OUTSIDE: f64 = 1e-4;
/// An aim that would take more seconds than this to come out is as good as still.
const LONGEST_WAIT: f64 = 60.0;

/// Angles that a [`Turret`](crate::Turret) may turn through, but may not fire at: a mast, say.
/// They are measured as its joints' are.
///
/// ```
/// use trueshot::{Angle, BlindSpot, Sector};
///
/// let between = |low, high| Sector::<f32>::between(Angle::degrees(low), Angle::degrees(high));
/// let bridge = BlindSpot::new(between(150.0, 210.0)).with_pitch(between(-90.0, 25.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub struct BlindSpot<T: Float = f32> {
    pub(crate) yaw: Sector<T>,
    pub(crate) pitch: Option<Sector<T>>,
}

impl<T: Float> BlindSpot<T> {
    /// These yaws, at any pitch.
    pub fn new(yaw: Sector<T>) -> Self {
        Self { yaw, pitch: None }
    }

    /// Only at these pitches, so that it can fire over the top.
    #[must_use]
    pub fn with_pitch(self, pitch: Sector<T>) -> Self {
        Self {
            pitch: Some(pitch),
            ..self
        }
    }

    /// Its yaws.
    pub fn yaw(&self) -> Sector<T> {
        self.yaw
    }

    /// Its pitches, unless it has them all.
    pub fn pitch(&self) -> Option<Sector<T>> {
        self.pitch
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        let is_valid = self.yaw.check().is_ok() && self.pitch.is_none_or(|it| it.check().is_ok());
        Field::BlindSpots.require(is_valid, Rule::Ordered)
    }

    /// For the yaw and then the pitch, if that is bounded: how far it is from the middle, and how
    /// far the edges are.
    fn offsets(&self, angles: [f64; 2]) -> [Option<(f64, f64)>; 2] {
        [0, 1].map(|i| {
            let sector = [Some(self.yaw), self.pitch][i].filter(|it| !it.is_unlimited())?;
            let offset = wrapped(angles[i] - sector.center.wrap().wide_radians());
            Some((offset, sector.half_width.wide_radians()))
        })
    }

    fn contains(&self, angles: [f64; 2]) -> bool {
        let mut offsets = self.offsets(angles).into_iter().flatten();
        offsets.all(|(offset, half_width)| offset.abs() <= half_width)
    }

    fn time_inside(&self, aim: Mark) -> f64 {
        let offsets = self.offsets(aim.angles).into_iter().zip(aim.rates);
        offsets.fold(f64::INFINITY, |least, (offset, rate)| match offset {
            Some((offset, half_width)) if rate != 0.0 => {
                ((half_width + OUTSIDE) / rate.abs() - offset / rate).at_most(least)
            }
            _ => least,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub(crate) struct BlindSpots<T: Float> {
    /// The filled ones come first.
    pub slots: [Option<BlindSpot<T>>; MOST],
    pub is_overfull: bool,
}

impl<T: Float> BlindSpots<T> {
    pub const NONE: Self = Self {
        slots: [None; MOST],
        is_overfull: false,
    };

    pub fn push(&mut self, spot: BlindSpot<T>) {
        match self.slots.iter_mut().find(|slot| slot.is_none()) {
            Some(slot) => *slot = Some(spot),
            None => self.is_overfull = true,
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &BlindSpot<T>> {
        self.slots.iter().map_while(Option::as_ref)
    }

    pub fn check(&self) -> Result<(), Error> {
        Field::BlindSpots.require(!self.is_overfull, Rule::AtMostEight)?;
        self.iter().try_for_each(BlindSpot::check)
    }

    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn find(&self, angles: [f64; 2]) -> Option<usize> {
        self.slots[0].as_ref()?;
        self.iter().position(|spot| spot.contains(angles))
    }

    /// Where an aim that keeps its rates will be clear of them all, if it ever will.
    pub(super) fn exit(&self, mut aim: Mark) -> Option<[f64; 2]> {
        for _ in 0..=MOST {
            let Some(spot) = self.iter().find(|spot| spot.contains(aim.angles)) else {
                return Some(aim.angles);
            };
            let time = Some(spot.time_inside(aim)).filter(|&time| time <= LONGEST_WAIT)?;
            aim.angles = [0, 1].map(|i| aim.angles[i] + aim.rates[i] * time);
        }
        None
    }
}

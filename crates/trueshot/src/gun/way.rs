//! The arcs that a gun may choose from: its own, and the others when that will not do.

use crate::error::{Field, Rule};
use crate::math::Wide;
use crate::{Error, Float, Gun, Lob, Trajectory};

/// Other lobs are tried at flight times in this ratio, this many longer and this many shorter.
const LOB_STEP: f64 = 1.02;
const LOB_STEPS: u8 = 96;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", bound = "")
)]
pub(crate) enum Way<T: Float> {
    Arc(Trajectory),
    Lob(Lob<T>),
}

/// Which of the other lobs are tried: the flight time that was in use, and then one in every `stride`.
#[derive(Clone, Copy)]
pub(crate) struct Arcs {
    pub in_use: Option<f64>,
    pub stride: u8,
    /// Past the stride, it tries no more.
    pub first: u8,
}

impl Arcs {
    pub const ALL: Self = Self {
        in_use: None,
        stride: 1,
        first: 0,
    };
}

impl<V: Copy, T: Float> Gun<V, T> {
    pub(crate) fn way(&self) -> Way<T> {
        self.lob.map_or(Way::Arc(self.trajectory), Way::Lob)
    }

    pub(crate) fn along(self, way: Way<T>) -> Self {
        match way {
            Way::Arc(trajectory) => self.with_trajectory(trajectory),
            Way::Lob(lob) => self.with_lob(lob),
        }
    }

    /// The nearest other way that has no `refusal`, after its own, with a flight of `time`, was
    /// refused for `reason`.
    pub(crate) fn other_way(
        &self,
        time: f64,
        reason: Error,
        arcs: Arcs,
        mut refusal: impl FnMut(Way<T>) -> Result<Option<Error>, Error>,
    ) -> Result<Option<Way<T>>, Error> {
        if self.is_arc_fixed || !reason.depends_on_arc() {
            return Ok(None);
        } else if self.lob.is_none() {
            let other = Way::Arc(match self.trajectory {
                Trajectory::Low => Trajectory::High,
                Trajectory::High => Trajectory::Low,
            });
            return Ok(refusal(other)?.is_none().then_some(other));
        }
        let lob = |time: f64| Way::Lob(Lob::Time(T::narrow(time)));
        if let Some(way) = arcs.in_use.map(lob)
            && refusal(way)?.is_none()
        {
            return Ok(Some(way));
        }
        let mut sides = [LOB_STEP, 1.0 / LOB_STEP].map(|step| Some((time, step)));
        for index in 0..LOB_STEPS {
            for side in &mut sides {
                let Some((time, step)) = side else { continue };
                *time *= *step;
                if index % arcs.stride != arcs.first {
                    continue;
                }
                match refusal(lob(*time))? {
                    Some(reason) if reason.depends_on_arc() => {}
                    Some(_) => *side = None,
                    None => {
                        // The first that is clear may only just be.
                        let wider = lob(*time * *step);
                        return Ok(Some(refusal(wider)?.map_or(wider, |_| lob(*time))));
                    }
                }
            }
        }
        Ok(None)
    }
}

impl Error {
    pub(crate) fn depends_on_arc(self) -> bool {
        matches!(
            self,
            Self::OutsideLimits | Self::BlindSpot | Self::Blocked | Self::AllyInTheWay
        )
    }
}

impl<T: Float> Lob<T> {
    pub(crate) fn check(self, gravity: Wide) -> Result<(), Error> {
        match self {
            Self::Time(time) => return Field::LobTime.positive(time).map(drop),
            Self::Apex(height) => Field::LobHeight.positive(height).map(drop)?,
            Self::Elevation(angle) => {
                let steepness = Field::LobAngle.finite(angle.to_degrees())?.magnitude();
                Field::LobAngle.require(steepness < T::narrow(90.0), Rule::Steepness)?;
            }
            Self::GroundSpeed(speed) => Field::LobGroundSpeed.positive(speed).map(drop)?,
            Self::LeastSpeed => {}
        }
        Field::Gravity.direction(gravity).map(drop)
    }
}

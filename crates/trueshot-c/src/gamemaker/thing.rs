//! An instance or a struct that is aimed at, or that shots must miss.

use super::abi::{blank, made};
use super::options::Options;
use super::road::Journey;
use super::units::{HIT_RADIUS, point, scaled};
use super::{Id, Outcome};
use crate::learner::Learner;
use crate::line::{Ally, trueshot_default_ally};
use crate::pointers::{In, InOut, Out};
use crate::sentry::watcher::{
    Sighting, Watcher, WatcherReport, trueshot_default_sighting, trueshot_watcher_init,
    trueshot_watcher_observe,
};
use crate::target::{Target, trueshot_default_target};
use crate::values::{Vec3, given};

/// What the script reads from it, in steps.
#[derive(Default)]
pub struct Look {
    pub position: Vec3,
    pub velocity: Vec3,
    /// To the middle of its bounding box.
    pub offset: Vec3,
    pub size: Vec3,
    /// It is infinite if that is not known.
    pub health: f32,
    pub journey: Option<Journey>,
    /// A struct's velocity is taken at its word.
    pub is_struct: bool,
}

/// It points into itself, so it stays in its box.
pub struct Thing {
    pub watcher: Watcher,
    pub seen_at: u64,
    look: Look,
    /// In seconds.
    target: Target,
    report: WatcherReport,
}

impl Options {
    /// The hspeed and vspeed to use in place of a target's own.
    pub fn told_motion(&mut self) -> Outcome<[Option<f64>; 2]> {
        Ok([self.take("target_hspeed")?, self.take("target_vspeed")?])
    }
}

pub fn steady(position: Vec3, velocity: Vec3) -> Target {
    Target {
        position,
        velocity,
        ..trueshot_default_target()
    }
}

impl Thing {
    pub fn new(id: Id, seen_at: u64) -> Outcome<Box<Self>> {
        Ok(Box::new(Self {
            watcher: made(|out| trueshot_watcher_init(id as u64, out))?,
            seen_at,
            look: Look::default(),
            target: trueshot_default_target(),
            report: blank(),
        }))
    }

    pub fn middle(&self) -> Vec3 {
        let Look {
            position, offset, ..
        } = self.look;
        [position.x + offset.x, position.y + offset.y, 0.0].into()
    }

    /// The radius of a circle round its bounding box, if it has one.
    pub fn size(&self) -> Option<f64> {
        let [width, height, _] = <[f32; 3]>::from(given(self.look.size)?).map(f64::from);
        Some((width * width + height * height).sqrt() / 2.0)
    }

    pub fn is_sure(&self) -> bool {
        self.report.is_sure.is_set()
    }

    pub fn observe(
        &mut self,
        look: Look,
        now: u64,
        rate: f64,
        learner: Option<&mut Learner>,
    ) -> Outcome {
        self.look = look;
        self.target = match &self.look.journey {
            Some(journey) => journey.in_seconds(),
            None => steady(self.middle(), scaled(self.look.velocity, rate)),
        };
        let dt = (now.saturating_sub(self.seen_at) as f64 / rate) as f32;
        let (sighting, mut target) = (self.sighting(rate, None, learner), blank());
        self.report = made(|out| {
            trueshot_watcher_observe(
                InOut::of(&mut self.watcher),
                In::of(&sighting),
                dt,
                Out::of(&mut target),
                out,
            )
        })?;
        (self.target, self.seen_at) = (target, now);
        Ok(())
    }

    /// With a `radius`, its shape is that circle, and not its bounding box.
    pub fn sighting(
        &self,
        rate: f64,
        radius: Option<f64>,
        learner: Option<&mut Learner>,
    ) -> Sighting {
        let look = &self.look;
        let mut it = Sighting {
            health: look.health,
            learner: learner.map_or(InOut::NONE, InOut::of),
            ..trueshot_default_sighting()
        };
        match (radius, given(look.size)) {
            (None, Some(size)) => it.half_size = scaled(size, 0.5),
            _ => it.radius = radius.unwrap_or(HIT_RADIUS) as f32,
        }
        if look.is_struct || look.journey.is_some() {
            it.motion = In::of(&self.target);
            it.progress = look.journey.as_ref().map_or(it.progress, Journey::progress);
        } else {
            (it.position, it.offset, it.velocity) =
                (look.position, look.offset, scaled(look.velocity, rate));
        }
        it
    }

    pub fn in_seconds(&self) -> Target {
        self.target
    }

    pub fn in_steps(&self, rate: f64, told: [Option<f64>; 2]) -> Target {
        let (it, own) = (self.target, self.look.velocity);
        if self.look.is_struct || told != [None; 2] {
            let velocity = point(
                told[0].unwrap_or(own.x.into()),
                told[1].unwrap_or(own.y.into()),
            );
            return steady(self.middle(), velocity);
        }
        let watched = || Target {
            velocity: scaled(it.velocity, 1.0 / rate),
            acceleration: scaled(it.acceleration, 1.0 / (rate * rate)),
            turn_rate: crate::values::Radians(it.turn_rate.0 / rate as f32),
            ..it
        };
        self.look
            .journey
            .as_ref()
            .map_or_else(watched, Journey::in_steps)
    }

    pub fn ally(&self, motion: &Target) -> Ally {
        Ally {
            radius: self.report.ally_radius,
            half_length: self.report.ally_half_length,
            motion: In::of(motion),
            ..trueshot_default_ally()
        }
    }
}

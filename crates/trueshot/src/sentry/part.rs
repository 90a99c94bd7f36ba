//! Which part of a target to aim at: its middle, or else an edge that can be hit.

use super::frame::Frame;
use super::settings::Weapon;
use super::state::Part;
use crate::gun::line_of_fire::Lookout;
use crate::gun::way::{Arcs, Way};
use crate::math::{Lane, Vec3, VecN, Wide};
use crate::turret::Planner;
use crate::{Error, Float, LineOfFire, Lob, Seen, Sentry, Target, Vector};

/// An edge is aimed at this share of the shape's depth inside it. A target that the barrel nearly
/// reaches through gets the lesser share.
const INSET: f64 = 0.3;
const LEAST_INSET: f64 = 0.04;
/// The seconds after its hit for which a shot that may miss must spare the allies.
const OVERSHOOT: f64 = 1.0;
/// An ally's hitbox may be a tick early or late, so it is given the room of this many seconds.
const BERTH: f64 = 1.0 / 30.0;

/// Each look tries one in this many of a mortar's other lobs, and the next look others.
const LOB_STRIDE: u8 = 8;
/// The rays that an aim is worth, and that one among other lobs is.
const AN_AIM: u32 = 16;
const OTHER_LOBS: u32 = 256;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Refusal {
    Hidden,
    Because(Error),
}

/// A way to hit a target.
#[derive(Clone, Copy)]
pub(super) struct Opening<T: Float> {
    pub part: Part<T>,
    /// The seconds that the mount needs to come round, and that the shot then flies.
    pub swing: f64,
    pub flight: f64,
}

pub(super) type Examined<T> = Result<Result<Opening<T>, Refusal>, Error>;

impl<'a, V: Vector<T, N>, T: Float, const N: usize> Frame<'a, V, T, N> {
    /// With `must_catch`, it also makes sure that the mount can catch up with the target.
    pub fn examine(&self, target: &Seen<'_, V, T>, must_catch: bool) -> Examined<T> {
        let mut refusal = match self.examine_part(target, Part::default(), must_catch)? {
            Err(refusal) if target.size > T::ZERO => refusal,
            middle => return Ok(middle),
        };
        let away = self.offset(target.target.position.widen()).unit();
        let away = away.unwrap_or_else(|| self.barrel());
        let [above, beside] = self.across(target, away);
        let edges: &[(Wide, f64)] = match refusal {
            Refusal::Because(Error::TooClose | Error::NoDirection) => {
                &[(away, INSET), (away, LEAST_INSET)]
            }
            Refusal::Because(Error::OutOfReach | Error::Expired) => &[(-away, INSET)],
            Refusal::Because(reason) if !reason.depends_on_arc() => &[],
            _ => &[above, beside, -beside, -above].map(|side| (side, INSET)),
        };
        for &(direction, inset) in edges.iter().filter(|(direction, _)| !direction.is_zero()) {
            if self.effort.is_exhausted() {
                break;
            }
            let margin = inset * target.hitbox.depth();
            let part = Part {
                offset: target.hitbox.edge(direction, margin),
                margin: Some(margin),
                way: None,
            };
            match self.examine_part(target, part, must_catch)? {
                Err(other) if refusal == Refusal::Hidden => refusal = other,
                Err(_) => {}
                opening => return Ok(opening),
            }
        }
        Ok(Err(refusal))
    }

    /// Two unit vectors at right angles to `away`. The first is as near as it can be to the shape's
    /// long axis, or to up. In a flat game it is zero.
    pub fn across(&self, target: &Seen<'_, V, T>, away: Wide) -> [Wide; 2] {
        let unit = |vector: Wide| vector.across(away).unit();
        if self.plane().is_some() {
            return [
                Wide::ZERO,
                unit(away.perpendicular(self.plane())).unwrap_or_default(),
            ];
        }
        let ups = [
            target.hitbox.outer_capsule().0,
            -self.sentry.gun.gravity.widen(),
            self.geometry().hull.world(VecN([0.0, 0.0, 1.0])),
        ];
        let up = ups.into_iter().find_map(unit);
        let above = up.unwrap_or(away.perpendicular(None).normalize().0);
        [above, away.cross(above)]
    }

    pub fn examine_part(
        &self,
        target: &Seen<'_, V, T>,
        mut part: Part<T>,
        must_catch: bool,
    ) -> Examined<T> {
        let aim = self.sentry.aim_at(target.target, part.offset);
        if !self.can_see(target, aim.position.widen()) {
            return Ok(Err(Refusal::Hidden));
        }
        let (turret, gun) = (&self.sentry.turret, &self.sentry.gun);
        let walls = self.walls(target);
        let mut line = self.line(target, &walls);
        let focus = self
            .sentry
            .state
            .focus
            .as_ref()
            .filter(|it| it.id == target.id);
        line.arcs = Arcs {
            in_use: match focus.and_then(|it| it.part.way) {
                Some(Way::Lob(Lob::Time(time))) => Some(time.widen()),
                _ => None,
            },
            stride: LOB_STRIDE,
            first: match part.margin.is_some() && self.effort.is_half_spent() {
                true => LOB_STRIDE,
                false => self.sentry.state.looks % LOB_STRIDE,
            },
        };
        let has_lobs = gun.lob.is_some() && !gun.is_arc_fixed;
        self.effort
            .spend(if has_lobs && line.arcs.first < LOB_STRIDE {
                OTHER_LOBS
            } else {
                AN_AIM
            });
        let lookout = Lookout::at(&line, self.post())?;
        let mut solution = turret.solve(self.geometry(), gun, &aim, &lookout)?;
        // A missile turns by itself, so it may leave from a mount that cannot point at its target.
        let is_missile = matches!(self.sentry.weapon, Weapon::Missiles(_));
        if let Some(shot) = solution.shot.filter(|_| is_missile) {
            solution.refusal = lookout.refusal(gun, &shot)?;
        }
        let shot = match solution.allowed() {
            Ok(shot) => shot,
            Err(reason) => return Ok(Err(Refusal::Because(reason))),
        };
        part.way = Some(solution.way).filter(|&way| way != gun.way());
        // Where a joint is fixed, it is the hull that has to come round.
        let swing = Some(turret.time_to(solution.angles)).filter(|swing| swing.finite());
        if must_catch && swing.is_some() && !is_missile && !turret.motors[0].is_fixed() {
            let open = self.scene.line.without_obstacles();
            let gun = part.way.map_or(*gun, |way| gun.along(way));
            match Planner::new(turret, &gun, &open)?
                .plan(&aim, 0.0)
                .map_err(Error::from)
            {
                Err(invalid @ Error::Invalid(_)) => return Err(invalid),
                Err(reason) => return Ok(Err(Refusal::Because(reason))),
                Ok(_) => {}
            }
        }
        Ok(Ok(Opening {
            part,
            swing: swing.unwrap_or(0.0),
            flight: (gun.delay + shot.time).widen(),
        }))
    }

    /// What a shot at `target` must miss.
    pub fn line<'l>(
        &self,
        target: &Seen<'_, V, T>,
        walls: &'l dyn Fn(crate::Ray<V, T>) -> Option<T>,
    ) -> LineOfFire<'l, V, T>
    where
        'a: 'l,
    {
        let (sentry, settings) = (&*self.sentry, &self.sentry.settings);
        let is_human =
            sentry.gunner.is_some() || sentry.marksman.is_some() || target.learner.is_some();
        let is_missile = matches!(sentry.weapon, Weapon::Missiles(_));
        let may_dodge = !target.is_trusted && sentry.weapon != Weapon::Beam;
        // A lob that misses still comes down beside its target.
        let may_fly_on = (is_human || may_dodge || self.spread() > 0.0)
            && !is_missile
            && settings.drawn_lob.is_none();
        let overshoot = T::narrow(if may_fly_on { OVERSHOOT } else { 0.0 });
        let mut line = (self.scene.line)
            .with_shot_radius(settings.shot_radius)
            .with_blast_radius(settings.splash)
            .with_target_radius(target.size)
            .with_overshoot(settings.overshoot.unwrap_or(overshoot));
        (line.spread, line.berth) = (self.spread(), BERTH);
        line.is_overhead = settings.drawn_lob.is_some();
        line.terrain = line.terrain.and(Some(walls)).filter(|_| !line.is_overhead);
        if is_missile && sentry.sees_through_walls() {
            line.terrain = None;
        }
        line
    }

    /// Whether it is sure, with no solving, that no shot can get to a target.
    pub fn is_beyond_gun(&self, target: &Seen<'_, V, T>) -> bool {
        self.envelope
            .is_some_and(|it| it.widened(target.size.widen()).excludes(&target.target))
    }
}

impl<V: Copy, T: Float> Sentry<V, T> {
    /// The point that keeps `offset` from a target. A beam needs no lead.
    #[inline(always)]
    pub(super) fn aim_at<'t, const N: usize>(
        &self,
        target: Target<'t, V, T>,
        offset: Wide,
    ) -> Target<'t, V, T>
    where
        V: Vector<T, N>,
    {
        let target = target.shifted(Vec3::narrow(offset));
        match self.weapon {
            Weapon::Beam => Target::at(target.position.write()),
            Weapon::Gun | Weapon::Missiles(_) => target,
        }
    }
}

//! When a sentry launches a missile.

use super::frame::Frame;
use super::orders::Hold;
use super::trigger::{Aim, Held};
use crate::gun::line_of_fire::{Lookout, Reach};
use crate::math::{Lane, Vec3, Wide};
use crate::turning::bearing::gap;
use crate::{Error, Float, Launcher, Missile, Obstacle, Shot, TurretStatus, Vector};

/// A mount that can point at the lead waits until it is within this many radians.
const ALIGNED: f64 = 0.1;
/// Walls and dodges make a missile's flight longer, so it counts as a miss after this many times as long.
pub(super) const LATE: f64 = 1.5;

impl<'a, V: Vector<T, N>, T: Float, const N: usize> Frame<'a, V, T, N> {
    /// The launch along the barrel, once that is as near to the lead as it will come, if it would hit.
    pub fn launch(&self, aim: &Aim<'_, 'a, V, T>, launcher: &Launcher<T>) -> Held<Shot<V, T>, V> {
        let turret = &self.sentry.turret;
        let muzzle = turret.muzzle()?;
        let lead = match aim
            .gun
            .aim_out_of_line(muzzle, *aim.target)
            .map_err(Error::from)
        {
            Err(invalid @ Error::Invalid(_)) => return Err(invalid),
            Err(reason) => return Ok(Err(Hold::Unreachable(reason))),
            Ok(lead) => lead,
        };
        if let Some(index) = turret.blind_spots.find(turret.angles()) {
            return Ok(Err(Hold::Blocked(Obstacle::BlindSpot(index))));
        }
        let barrel = self.barrel();
        let off = gap(barrel, direction_of(&lead));
        let is_stuck = |joint: usize| {
            let motor = &turret.motors[joint];
            motor.is_fixed() || motor.is_at(motor.goal_radians())
        };
        let is_locked = launcher.lock_cone.is_none_or(|cone| {
            let sight = self
                .offset(aim.target.position.widen())
                .unit()
                .unwrap_or(barrel);
            gap(barrel, sight) <= cone.wide_radians()
        });
        if !(off <= ALIGNED || (is_stuck(0) && is_stuck(1))) {
            return Ok(Err(Hold::Turning));
        } else if !is_locked {
            let is_turning = aim.status == TurretStatus::Turning && !is_stuck(0);
            return Ok(Err(if is_turning {
                Hold::Turning
            } else {
                Hold::Unreachable(Error::OutsideLimits)
            }));
        }
        let barrel = Vec3::<T>::narrow(barrel);
        let missile = launched(launcher, [lead.origin, barrel.write()], self.sentry.hull());
        let time = match missile.time_to_hit(*aim.target) {
            Err(invalid @ Error::Invalid(_)) => return Err(invalid),
            Err(reason) => return Ok(Err(Hold::Unreachable(reason))),
            Ok(time) => time,
        };
        Ok(Ok(Shot {
            direction: barrel.write(),
            velocity: (barrel * aim.gun.speed).write(),
            time,
            ..lead
        }))
    }

    /// As much of a shot's flight as is straight. For a missile, that is until it is half way round.
    pub fn first_stretch(&self, shot: Shot<V, T>, aim: &Aim<'_, 'a, V, T>) -> Shot<V, T> {
        let Some(launcher) = self.sentry.launcher() else {
            return shot;
        };
        let way = Vec3::<T>::read(shot.point).widen() - Vec3::<T>::read(shot.origin).widen();
        let off = way.unit().map_or(0.0, |way| gap(direction_of(&shot), way));
        let straight = way.length() / aim.gun.speed.widen();
        let time = T::narrow((turning_time(&launcher, off / 2.0)).at_most(straight));
        Shot { time, ..shot }
    }

    /// What is in the way as it leaves, or on the straight way to its target.
    pub fn missile_obstacle(
        &self,
        aim: &Aim<'_, 'a, V, T>,
        shot: Shot<V, T>,
        lookout: &Lookout<'_, V, T>,
    ) -> Result<Option<Obstacle<V>>, Error> {
        let walls = self.walls(aim.watched);
        let mut leaving = self.line(aim.watched, &walls).with_blast_radius(T::ZERO);
        leaving.terrain = self.scene.line.terrain.and(Some(&walls));
        let first = Lookout::at(&leaving, self.post())?.obstacle(
            aim.gun,
            &self.first_stretch(shot, aim),
            Reach::Touch,
        )?;
        match aim.gun.aim_out_of_line(shot.origin, *aim.target) {
            Ok(lead) if first.is_none() => lookout.obstacle(aim.gun, &lead, Reach::Centre),
            _ => Ok(first),
        }
    }
}

/// From a hull that may move, which is taken to reach as far as the muzzle.
pub(super) fn launched<V: Vector<T, N>, T: Float, const N: usize>(
    launcher: &Launcher<T>,
    [origin, direction]: [V; 2],
    hull: Option<[Vec3<T>; 2]>,
) -> Missile<V, T> {
    let missile = launcher.launch(origin, direction);
    let Some([position, velocity]) = hull else {
        return missile;
    };
    missile.with_shooter(
        position.write(),
        velocity.write(),
        (Vec3::read(origin) - position).length(),
    )
}

pub(super) fn direction_of<V: Vector<T, N>, T: Float, const N: usize>(shot: &Shot<V, T>) -> Wide {
    Vec3::<T>::read(shot.direction).widen()
}

/// The seconds from its launch until it has turned by `angle`.
fn turning_time<T: Float>(launcher: &Launcher<T>, angle: f64) -> f64 {
    launcher.steering_delay.widen() + (angle / launcher.turn_rate.wide_radians()).at_least(0.0)
}

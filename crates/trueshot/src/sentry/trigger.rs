//! Whether to fire, and what leaves each muzzle.

use super::frame::Frame;
use super::missile::{LATE, direction_of};
use super::orders::{Fired, Hold, Spread, Volley};
use super::settings::{MUZZLES, Weapon};
use super::state::{Focus, Part};
use crate::error::Found;
use crate::gun::line_of_fire::{Lookout, Reach};
use crate::math::{Lane, Vec3};
use crate::{Error, Float, Gun, Seen, Sentry, Shot, Target, TurretStatus, Vector, Verdict};

/// A hit is solid if it is within this share of the way from the aim point to the shape's edge.
const SOLID: f64 = 0.5;
/// A fixed gun cannot better its aim, so it takes this share.
const TOUCHING: f64 = 0.9;
/// The most shots in one update, so that a long pause cannot flood the game.
const MOST_SHOTS: u32 = 1000;
/// A shot may converge on its target while the cosine of its angle to the barrel is above this.
const CONVERGING: f64 = 0.85;
/// Scattered shots that would hit a wall are rolled again, but no more than this many times in a row.
const MOST_REROLLS: u32 = 4;

/// What is being fired at.
pub(super) struct Aim<'t, 'a, V, T: Float> {
    pub watched: &'t Seen<'a, V, T>,
    pub target: &'t Target<'a, V, T>,
    pub gun: &'t Gun<V, T>,
    pub status: TurretStatus,
}

pub(super) type Held<X, V> = Result<Result<X, Hold<V>>, Error>;

impl<'a, V: Vector<T, N>, T: Float, const N: usize> Frame<'a, V, T, N> {
    /// It is loaded, and can see its target.
    #[inline(never)]
    pub fn pull_trigger(
        &mut self,
        focus: &mut Focus<T>,
        (watched, target): (&Seen<'a, V, T>, &Target<'a, V, T>),
        other_arc: Option<&Gun<V, T>>,
        status: TurretStatus,
    ) -> Held<(), V> {
        let gun = other_arc.unwrap_or(&self.sentry.gun);
        let aim = &Aim {
            watched,
            target,
            gun,
            status,
        };
        let radius = self.sentry.hit_radius(&focus.part, watched, target);
        let (turret, line) = (&self.sentry.turret, &self.scene.line);
        let shot = match self.sentry.weapon {
            Weapon::Missiles(launcher) => self.launch(aim, &launcher)?,
            _ => match turret.verdict_in_the_open(aim.gun, aim.target, radius, line)? {
                Verdict::Fire(shot) => Ok(shot),
                Verdict::Hold(obstacle) => Err(Hold::Blocked(obstacle)),
                Verdict::WouldMiss => Err(aim.hold()),
            },
        };
        match shot {
            Ok(shot) => self.fire(
                focus,
                &Aim {
                    watched,
                    target,
                    gun: &{ *gun },
                    status,
                },
                shot,
                radius,
            ),
            Err(hold) => Ok(Err(hold)),
        }
    }

    /// Fires all the shots that are due, of which `shot` is the one along the barrel.
    #[inline(never)]
    fn fire(
        &mut self,
        focus: &mut Focus<T>,
        aim: &Aim<'_, 'a, V, T>,
        shot: Shot<V, T>,
        radius: T,
    ) -> Held<(), V> {
        let watched = self.scene.watched(focus.index);
        let mut volley = self.empty_volley(focus, aim, shot);
        let walls = self.walls(aim.watched);
        let line = self.line(aim.watched, &walls);
        let lookout = Lookout::at(&line, self.post())?;
        let only_walls = Lookout::at(&line.without_allies(), self.post())?;
        let (mut state, mut roll) = (self.sentry.state, 0);
        let damage = self.sentry.settings.damage.widen() * volley.first.chance.widen();
        let mut health = watched
            .and_then(|it| it.health_after(it.booked()))
            .filter(|_| damage > 0.0)
            .unwrap_or(f64::INFINITY);
        // Another sentry has doomed it in this frame, or another thread might.
        let must_defer =
            health <= 0.0 || (watched.is_none() && self.sentry.settings.damage > T::ZERO);
        let (mut hold, mut fan) = (Hold::Turning, None::<[_; MUZZLES]>);
        'shots: while state.ready_in <= 0.0 && volley.count < MOST_SHOTS {
            let (muzzle, index) = (state.muzzle % volley.muzzles, volley.count as usize);
            let slot = (volley.first.muzzle + index) % volley.slots;
            if index == 1 && self.fans_out(aim.watched) {
                fan = Some(self.fan(aim.watched, aim.gun)?);
            }
            let target = &fan
                .as_ref()
                .and_then(|it| it[index % MUZZLES])
                .map_or(*aim.target, |it| self.sentry.aim_at(it, focus.part.offset));
            let shot = match volley.aims[slot] {
                Some(known) => known,
                None => {
                    match self.shot_from(muzzle, &Aim { target, ..*aim }, shot, radius, &lookout)? {
                        Ok(new) => *volley.aims[slot].insert(new),
                        Err(reason) => {
                            hold = reason;
                            break;
                        }
                    }
                }
            };
            let first_roll = roll;
            while volley.spread.radians > 0.0
                && !only_walls.is_open()
                && let Some(wall) = only_walls.obstacle(
                    aim.gun,
                    &self.first_stretch(volley.spread.scatter(shot, roll), aim),
                    Reach::Centre,
                )?
            {
                hold = Hold::Blocked(wall);
                volley.skipped |= 1_u64.checked_shl(roll).unwrap_or(0);
                roll += 1;
                if roll > u64::BITS || roll - first_roll > MOST_REROLLS {
                    break 'shots;
                }
            }
            if must_defer {
                return Ok(Err(Hold::Deferred));
            }
            (volley.count, roll, health) = (volley.count + 1, roll + 1, health - damage);
            if self.sentry.settings.load_next(&mut state)
                || health <= 0.0
                || self.effort.is_exhausted()
            {
                break;
            }
        }
        // A marksman whose miss is blocked makes up its mind afresh.
        let least = u32::from(self.sentry.marksman.is_some());
        state.rolls = state.rolls.wrapping_add(roll.max(least));
        self.sentry.state = state;
        if volley.count == 0 {
            return Ok(Err(hold));
        }
        self.tell_learner(aim.watched, aim.gun, &mut volley)?;
        self.book(focus.index, aim, &mut volley);
        (focus.has_fired, focus.guess_in) = (true, 0.0);
        *self.volley = Some(volley);
        Ok(Ok(()))
    }

    fn empty_volley(
        &self,
        focus: &Focus<T>,
        aim: &Aim<'_, 'a, V, T>,
        shot: Shot<V, T>,
    ) -> Volley<V, T> {
        let (sentry, settings) = (&*self.sentry, &self.sentry.settings);
        let muzzles = settings.muzzle_count.max(1);
        // The share of the cone that is on the target. A missile corrects its own course.
        let distance = self.offset(Vec3::<T>::read(shot.point).widen()).length();
        let width =
            aim.watched.depth(distance) + settings.shot_radius.at_least(settings.splash).widen();
        let covered = (width / (distance * self.spread())).at_most(1.0);
        let covered = match (sentry.weapon, self.plane()) {
            (Weapon::Missiles(_), _) => 1.0,
            (_, Some(_)) => covered,
            (_, None) => covered * covered,
        };
        Volley {
            first: Fired {
                shot,
                target: focus.id,
                muzzle: sentry.state.muzzle % muzzles,
                chance: T::narrow(focus.chance * covered),
                peak: settings.drawn_lob.unwrap_or_default(),
                launcher: sentry.launcher(),
                hull: sentry.hull(),
            },
            aims: [None; MUZZLES],
            slots: match self.fans_out(aim.watched) {
                true => MUZZLES / muzzles * muzzles,
                false => muzzles,
            },
            muzzles,
            count: 0,
            spread: Spread {
                radians: self.spread(),
                plane: self.plane(),
                carried: aim
                    .gun
                    .carried::<N>()
                    .unwrap_or_default()
                    .widen()
                    .flatten(aim.gun.ignored),
                seed: self.seed(),
                first_roll: sentry.state.rolls,
            },
            skipped: 0,
        }
    }

    /// One muzzle's shot, if it is clear. It goes `along` the barrel, unless it has to converge: from
    /// beside the barrel, on the very point where it bursts, or on a learner's guess.
    fn shot_from(
        &self,
        muzzle: usize,
        aim: &Aim<'_, 'a, V, T>,
        along: Shot<V, T>,
        radius: T,
        lookout: &Lookout<'_, V, T>,
    ) -> Held<Shot<V, T>, V> {
        let (turret, settings) = (&self.sentry.turret, &self.sentry.settings);
        let offset = settings.muzzles[muzzle];
        let must_land = settings.splash > T::ZERO || settings.drawn_lob.is_some();
        let (mut shot, mut reach) = (along, Reach::Touch);
        if must_land || !offset.is_zero() || self.uses_learner(aim.watched) {
            let from = turret
                .with_muzzle((turret.muzzle + offset).write())
                .muzzle()?;
            let gun = &aim.gun.unlimited().unwrap_or(*aim.gun);
            let exact = self
                .scene
                .line
                .without_obstacles()
                .aim(gun, from, *aim.target);
            let is_ahead =
                |shot: &Shot<V, T>| direction_of(shot).dot(direction_of(&along)) > CONVERGING;
            if self.sentry.launcher().is_some() {
                shot.origin = from;
            } else if let Some(exact) = exact.map_err(Error::from).found()?.filter(is_ahead) {
                (shot, reach) = (exact, Reach::Centre);
            } else if !offset.is_zero() {
                // The target is among the muzzles, where any touch will do.
                match gun.would_hit(from, along.direction, *aim.target, radius + radius)? {
                    Some(parallel) => shot = parallel,
                    None => return Ok(Err(Hold::Unreachable(Error::TooClose))),
                }
            }
        }
        if lookout.is_open() {
            return Ok(Ok(shot));
        }
        let obstacle = match self.sentry.weapon {
            Weapon::Missiles(_) => self.missile_obstacle(aim, shot, lookout)?,
            Weapon::Gun | Weapon::Beam => lookout.obstacle(aim.gun, &shot, reach)?,
        };
        Ok(obstacle.map_or(Ok(shot), |it| Err(Hold::Blocked(it))))
    }

    /// Puts a volley's damage in the ledgers of all that it will catch, and its shots in their last form.
    fn book(&self, index: usize, aim: &Aim<'_, 'a, V, T>, volley: &mut Volley<V, T>) {
        let settings = &self.sentry.settings;
        let shot = volley.aims[volley.first.muzzle].unwrap_or(volley.first.shot);
        let flight = (aim.gun.delay + shot.time).widen();
        let mut due = flight;
        for shot in volley.aims.iter_mut().flatten() {
            let direction = Vec3::<T>::read(shot.direction);
            match self.sentry.weapon {
                Weapon::Gun => {}
                Weapon::Beam => (shot.velocity, shot.time) = (Vec3::<T>::ZERO.write(), T::ZERO),
                Weapon::Missiles(launcher) => {
                    shot.velocity =
                        (direction * launcher.speed + self.sentry.state.carried).write();
                    due = LATE * flight;
                }
            }
        }
        let damage =
            settings.damage.widen() * volley.first.chance.widen() * f64::from(volley.count);
        if damage == 0.0 {
            return;
        }
        // A missile follows a dodge, and a learner's chance has allowed for it.
        let is_led = self.sentry.weapon == Weapon::Gun && aim.watched.learner.is_none();
        let reach = is_led.then(|| {
            let distance = self.offset(aim.target.position.widen()).length();
            let allowed = aim.watched.depth(distance) - aim.watched.hitbox.depth();
            allowed + settings.shot_radius.at_least(settings.splash).widen()
        });
        let expect = |index| {
            self.scene
                .watched(index)
                .map_or((), |it| it.expect(damage, due, reach))
        };
        expect(index);
        if settings.splash > T::ZERO {
            let caught = self.caught(Vec3::<T>::read(shot.point).widen(), flight);
            caught.filter(|&it| it != index).for_each(expect);
        }
    }
}

impl<V: Copy, T: Float> Sentry<V, T> {
    /// It fires once its shot would pass this near to the point that it aims at.
    #[inline(always)]
    pub(super) fn hit_radius(
        &self,
        part: &Part<T>,
        seen: &Seen<'_, V, T>,
        aim: &Target<'_, V, T>,
    ) -> T {
        let offset = aim.position.widen() - self.turret.base.position.widen();
        let distance = offset.flatten(self.gun.ignored).squared().root();
        let margin = part.margin.unwrap_or(seen.depth(distance));
        let share = if self.turret.motors[0].is_fixed() {
            TOUCHING
        } else {
            SOLID
        };
        let radius = share * (margin + self.settings.shot_radius.widen());
        T::narrow(radius.at_least(T::SMALL_SQUARE))
    }
}

impl<V, T: Float> Aim<'_, '_, V, T> {
    /// Why a barrel that would miss does not fire.
    pub fn hold(&self) -> Hold<V> {
        match self.status {
            TurretStatus::Unreachable(reason) => Hold::Unreachable(reason),
            TurretStatus::Turning | TurretStatus::OnTarget => Hold::Turning,
        }
    }
}

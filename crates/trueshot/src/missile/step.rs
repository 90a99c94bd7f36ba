use super::drift::Thrust;
use super::memory::Seen;
use super::open_space::{Body, Mark};
use super::seeker::Goal;
use crate::error::{Field, Rule};
use crate::math::{Vec3, Wide};
use crate::pilot::Rays;
use crate::ray::{MovingCaster, RayCast};
use crate::steering::{ALL_ROUNDS, Turn};
use crate::{
    Axis, Error, Float, Guidance, Launcher, Missile, MissileStatus, Ray, Target, Vector, WallHit,
};

impl<V: Copy, T: Float> Missile<V, T> {
    /// Flies for `dt` seconds in open space. `target` is as it stands at the start of the step, and
    /// may be another one each time, or `None`.
    ///
    /// Both motions are swept, so that no speed or step length tunnels through a hit. An error, or
    /// a `dt` of zero, changes nothing.
    pub fn step<const N: usize>(
        &mut self,
        target: Option<Target<'_, V, T>>,
        dt: T,
    ) -> Result<MissileStatus, Error>
    where
        V: Vector<T, N>,
    {
        if let Some(target) = &target
            && self.cruise::<N>(target, dt)
        {
            return Ok(MissileStatus::Flying);
        }
        self.try_step(target, dt, None)
    }

    /// The batch's kernel, for a plain missile whose target has kept its course. If anything happens but
    /// flight, it changes nothing and gives false.
    #[inline(always)]
    fn cruise<const N: usize>(&mut self, target: &Target<'_, V, T>, dt: T) -> bool {
        let (position, velocity) = (target.position, target.velocity);
        let launcher = Launcher {
            ignored: if N == 2 {
                Some(Axis::Z)
            } else {
                self.launcher.ignored
            },
            ..self.launcher
        };
        let next = Mark { position, velocity }.after(dt);
        let is_plain = (launcher.weave.is_none()
            && launcher.lock_cone.is_none()
            && !launcher.drifts)
            && (self.shooter.is_none() && self.waypoint.is_none() && self.navigator.lent.is_none())
            && (self.status == MissileStatus::Flying
                && self.speed >= launcher.speed
                && self.drift.is_zero())
            && (target.is_steady() && self.memory.foresaw(velocity) && next.position.finite())
            && (dt > T::ZERO && launcher.check().is_ok());
        if !is_plain {
            return false;
        }
        let mark = (Mark { position, velocity }, true);
        let (body, age, cruises) = launcher.cruise(
            self.body(),
            self.age,
            mark,
            dt,
            launcher.substeps(dt),
            ALL_ROUNDS,
        );
        if cruises {
            (self.position, self.direction, self.speed) =
                (body.position, body.direction, body.speed);
            (self.age, self.has_lock, self.memory.expected) = (age, true, Some(next));
        }
        cruises
    }

    /// Like [`step`](Self::step), and steers round walls, which it senses through `cast`.
    ///
    /// `cast` gives the distance to the first wall along a [`Ray`], leaving out the missile and its
    /// target. It finds its way round obstacles, through doorways and out of pockets. A maze needs
    /// a pathfinder, whose route it can [`follow`](Self::follow).
    ///
    /// ```
    /// use trueshot::{Angle, Launcher, Ray, MissileStatus, Target};
    ///
    /// // A wall at x = 30, from y = -10 to 10.
    /// let wall = |ray: Ray<[f32; 2]>| {
    ///     let distance = (30.0 - ray.origin[0]) / ray.direction[0];
    ///     ((ray.origin[1] + ray.direction[1] * distance).abs() < 10.0).then_some(distance)
    /// };
    /// let mut rocket = Launcher::new(10.0, Angle::radians(3.0), 0.5).launch([0.0, 0.0], [1.0, 0.0]);
    /// while rocket.step_with_walls(Some(Target::at([50.0, 0.0])), 1.0 / 60.0, wall)? == MissileStatus::Flying {}
    /// assert_eq!(rocket.status(), MissileStatus::Hit);
    /// # Ok::<(), trueshot::Error>(())
    /// ```
    pub fn step_with_walls<const N: usize>(
        &mut self,
        target: Option<Target<'_, V, T>>,
        dt: T,
        mut cast: impl FnMut(Ray<V, T>) -> Option<T>,
    ) -> Result<MissileStatus, Error>
    where
        V: Vector<T, N>,
    {
        self.step_with_moving_walls(target, dt, |ray| cast(ray).map(WallHit::at))
    }

    /// The same, for a ray cast that can say how a wall moves. Without that, it takes longer to notice one that does.
    pub fn step_with_moving_walls<const N: usize>(
        &mut self,
        target: Option<Target<'_, V, T>>,
        dt: T,
        cast: impl FnMut(Ray<V, T>) -> Option<WallHit<V, T>>,
    ) -> Result<MissileStatus, Error>
    where
        V: Vector<T, N>,
    {
        self.try_step(target, dt, Some(&mut MovingCaster::new(cast)))
    }

    fn try_step<const N: usize>(
        &mut self,
        target: Option<Target<'_, V, T>>,
        dt: T,
        world: Option<&mut dyn RayCast>,
    ) -> Result<MissileStatus, Error>
    where
        V: Vector<T, N>,
    {
        self.check()?;
        Field::Dt.not_negative(dt)?;
        let target = match &target {
            Some(target) => Some(self.see(target, dt)?),
            None => None,
        };
        self.fly_seen::<N>(target, dt, world)
    }

    pub(super) fn fly_seen<const N: usize>(
        &mut self,
        target: Option<Seen<T>>,
        dt: T,
        world: Option<&mut dyn RayCast>,
    ) -> Result<MissileStatus, Error> {
        if self.status != MissileStatus::Flying || dt == T::ZERO {
            return Ok(self.status);
        }
        let rays = world.map(|world| Rays::new(world, self.launcher.max_casts));
        // A missile is large, so a copy is made only where its numbers could overflow.
        let speed = self.launcher.max_speed + self.speed;
        let size = self.position.squared()
            + self.drift.squared()
            + speed * speed
            + dt
            + self.launcher.acceleration
            + T::ONE / self.launcher.hit_radius;
        let reach = target.map_or(T::ZERO, |it| {
            it.mark.position.squared() + it.mark.velocity.squared() + it.until_met.squared()
        });
        let ignored = self.launcher.ignored;
        self.launcher.ignored = if N == 2 { Some(Axis::Z) } else { ignored };
        let mut flown = Ok(());
        if size + reach < T::narrow(1e18) && self.shooter.is_none() {
            self.advance(target, dt, rays);
        } else {
            flown = self.advance_a_copy(target, dt, rays);
        }
        self.launcher.ignored = ignored;
        flown.map(|()| self.status)
    }

    #[cold]
    #[inline(never)]
    fn advance_a_copy(
        &mut self,
        target: Option<Seen<T>>,
        dt: T,
        rays: Option<Rays<'_>>,
    ) -> Result<(), Error> {
        let mut next = *self;
        next.advance(target, dt, rays);
        let fits =
            next.position.finite() && next.direction.finite() && next.own_velocity().finite();
        Field::Position
            .require(fits, Rule::TooLarge)
            .map(|()| *self = next)
    }

    /// The part of the substep from `from` at which it touches its target.
    #[inline(always)]
    pub(super) fn touched(&self, from: Vec3<T>, target: Option<Mark<T>>, dt: T) -> Option<T> {
        let (part, touches) = self.launcher.touch(from, self.position, &target?, dt);
        touches.then_some(part)
    }

    fn advance(&mut self, seen: Option<Seen<T>>, dt: T, mut rays: Option<Rays<'_>>) {
        let start = (
            self.position,
            rays.as_ref().map_or(Wide::ZERO, |_| self.heading()),
        );
        let target = seen.map(|it| it.mark);
        let life_left = self.launcher.lifetime - self.age;
        let expires = life_left <= dt;
        let dt = dt.at_most(life_left);
        let mut substeps = if dt > T::ZERO {
            self.launcher.substeps(dt)
        } else {
            0
        };
        if rays.is_some() {
            // Each needs a cast of its own.
            substeps = substeps.min(self.launcher.max_casts / 4);
        }
        let substep = dt / T::narrow(substeps.into());
        if let Some(rays) = &mut rays {
            self.measure_room(rays);
        }
        if self.waypoint.is_none() && self.navigator.lent.take().is_some() {
            self.navigator.trail.clear();
        }
        let goal = self.seek(seen.as_ref(), rays.is_some(), dt);
        let swung = goal.map(|goal| self.weaving(goal, rays.as_mut()));
        let coasts = rays.is_some() && self.coasts(dt);
        let toward =
            (coasts && self.navigator.pilot.wary_for > 0.0).then_some(self.navigator.pace.toward);
        let track = rays
            .as_mut()
            .filter(|_| !coasts)
            .and_then(|rays| self.avoid(goal, dt, substeps, rays));

        for done in 0..substeps {
            let elapsed = substep * T::narrow(done.into());
            let from = self.position;
            let target = target.map(|target| target.after(elapsed));
            let goal = swung.map(|goal| Goal {
                mark: goal.mark.after(elapsed),
                ..goal
            });
            let flown = self.speed.widen() * (elapsed + substep).widen();
            let detour = track
                .as_ref()
                .map(|track| track.at(flown + self.swing_distance()).heading);
            let detour = detour.or_else(|| (toward? - from.widen()).unit());
            self.fly(goal, target, detour, substep);
            self.ride(substep);
            let ending = match &mut rays {
                Some(rays) => {
                    self.ending(from, target, substep, rays, (done + 1 == substeps, coasts))
                }
                None => self
                    .touched(from, target, substep)
                    .map(|part| (MissileStatus::Hit, part)),
            };
            self.age = self.age + substep * ending.map_or(T::ONE, |(_, part)| part);
            if let Some((status, part)) = ending {
                self.status = status;
                self.position = from.lerp(self.position, part);
                return;
            }
        }
        if let Some(rays) = rays.as_mut().filter(|_| substeps > 1) {
            self.stop_if_corner_is_cut(start, rays);
        }
        self.waypoint = None;
        if expires && self.status == MissileStatus::Flying {
            self.status = MissileStatus::Expired;
            self.age = self.launcher.lifetime;
        }
    }

    /// One substep, along `detour` if walls call for one, or else for the goal.
    fn fly(&mut self, goal: Option<Goal<T>>, target: Option<Mark<T>>, detour: Option<Wide>, dt: T) {
        let (mut goal, mut detour) = if self.launcher.may_steer(self.age, dt) {
            (goal, detour)
        } else {
            (None, None)
        };
        if self.shooter.is_some() {
            (goal, detour) = self.allow_for_shooter(goal, detour);
        }
        let launcher = self.launcher;
        if launcher.drifts {
            let wanted = detour
                .map(|course| self.thrust_along(course))
                .or(goal.map(|goal| self.thrust_toward(&goal.mark)));
            let straight_on = Thrust::at_once(self.direction.widen());
            return self.drift_on(&launcher, wanted.unwrap_or(straight_on), dt);
        }
        let turn = match (detour, goal) {
            (Some(course), _) => {
                Turn::toward(self.direction, Vec3::narrow(course), launcher.ignored)
            }
            (None, Some(goal)) if goal.is_final && goal.guidance == Guidance::Intercept => {
                let marks = [&target.unwrap_or(goal.mark), &goal.mark];
                launcher.intercept(&self.body(), marks, self.age, dt)
            }
            (None, Some(goal)) => {
                launcher
                    .guide(goal.guidance, &self.body(), &goal.mark, dt)
                    .turn
            }
            (None, None) => Turn {
                side: Vec3::ZERO,
                angle: T::ZERO,
            },
        };
        Body {
            position: self.position,
            direction: self.direction,
            speed: self.speed,
        } = launcher.fly(&self.body(), turn, dt);
        if self.speed < launcher.speed {
            // It can push forward at least as hard as it can sideways.
            let push = launcher.speed * launcher.turn_rate.to_radians().at_least(T::ONE);
            self.speed = (self.speed + push * dt).at_most(launcher.speed);
        }
    }
}

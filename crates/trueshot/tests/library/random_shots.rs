//! Random combinations of every option, flown tick by tick and scanned by brute force.

use crate::support::Dice;
use crate::support::case::{Answer, Case, Motion, Number, Space};
use crate::support::engine::{Body, ENGINES, Engine, World};
use glam::DVec3;
use trueshot::{Error, Trajectory};

impl Case {
    fn random(dice: &mut Dice, is_3d: bool) -> Self {
        let engine = dice.pick(&ENGINES);
        let speed = dice.spread(5.0, 150.0);
        let is_rocket = dice.chance(0.1);
        let free = if is_rocket { 0.0 } else { 1.0 };
        let world = World {
            engine,
            dt: f64::from(1.0 / dice.pick(&[20.0f32, 30.0, 60.0, 64.0])),
            gravity: dice.maybe(0.85 * free, |dice| dice.vector(is_3d, 0.0, 40.0)),
            damping: dice.maybe(
                if engine == Engine::GameMaker {
                    0.0
                } else {
                    0.6 * free
                },
                |dice| dice.spread(1e-4, 2.0),
            ),
        };
        let muzzle = dice.vector(is_3d, 0.0, 10.0);
        let range = speed * dice.spread(0.02, 3.0);
        let position = (muzzle + dice.vector(is_3d, range, range))
            .as_vec3()
            .as_dvec3();
        let top = speed * dice.pick(&[0.0, 0.3, 0.3, 0.8, 2.0]);
        let motion = match dice.pick(&[0, 0, 0, 1, 2, 3, 4, 5]) {
            5 => Motion::Damped {
                pull: dice.maybe(0.5, |dice| dice.vector(is_3d, 0.0, 20.0)),
                rate: dice.spread(1e-3, 5.0),
            },
            0 => Motion::Steady,
            1 if dice.chance(0.3) => Motion::Accelerating(world.gravity),
            1 => Motion::Accelerating(dice.vector(is_3d, 0.0, 20.0)),
            2 => Motion::Turning {
                axis: if is_3d {
                    dice.vector(true, 1.0, 2.0)
                } else {
                    DVec3::Z
                },
                rate: dice.between(-4.0, 4.0),
            },
            3 => {
                let ahead = (0..6)
                    .map(|_| {
                        (position + dice.vector(is_3d, 0.0, top))
                            .as_vec3()
                            .as_dvec3()
                    })
                    .collect();
                Motion::Path {
                    ahead,
                    speed: dice.between(0.0, top),
                }
            }
            _ => Motion::Bobbing {
                reach: dice.vector(is_3d, 0.0, 0.1 * range),
                rate: dice.between(0.0, 4.0),
            },
        };
        Self {
            world,
            muzzle,
            speed,
            moving: dice.maybe(0.4, |dice| dice.vector(is_3d, 0.0, speed / 2.0)),
            inherit: dice.pick(&[0.0, 0.5, 1.0]) * free,
            delay: dice.maybe(0.3, |dice| dice.between(0.0, 1.0)),
            barrel: dice.maybe(0.3, |dice| dice.between(0.0, 3.0)),
            lifetime: Some(dice.between(0.5, 6.0)),
            trajectory: dice.pick(&[Trajectory::Low, Trajectory::High]),
            speed_change: is_rocket.then(|| {
                (
                    dice.spread(2.0, 200.0),
                    dice.maybe(0.7, |dice| dice.between(0.0, 3.0 * speed)),
                )
            }),
            position,
            velocity: dice.vector(is_3d, 0.0, top),
            motion,
        }
    }

    fn aim<T: Number, V: Space<T, N>, const N: usize>(&self) -> Result<Answer, Error> {
        let shot =
            self.with_target(|target| self.gun::<T, V, N>().aim(V::of(self.muzzle), target))?;
        Ok(Answer::of(shot))
    }

    /// How far a rocket has flown, and how fast it has been.
    fn rocket(&self, (per_second, last): (f64, f64), time: f64) -> (f64, f64) {
        let speed_at = |time: f64| {
            last.clamp(
                self.speed - per_second * time,
                self.speed + per_second * time,
            )
        };
        if self.world.engine == Engine::Smooth {
            let changing = time.min((last - self.speed).abs() / per_second);
            return (
                speed_at(changing / 2.0) * changing + last * (time - changing),
                0.0,
            );
        }
        let dt = self.world.dt;
        let ticks = (time / self.world.dt).ceil();
        let flown: f64 = (1..=ticks as u32)
            .map(|tick| speed_at(f64::from(tick) * dt) * dt)
            .sum();
        (
            flown - speed_at(ticks * dt) * (ticks * dt - time),
            self.speed.max(speed_at(ticks * dt)),
        )
    }

    fn check_hit(&self, shot: &Answer, tolerance: f64) -> Result<(), String> {
        let origin = self.muzzle + self.moving * self.delay + shot.direction * self.barrel;
        let velocity = shot.direction * self.speed + self.moving * self.inherit;
        let (end, fastest) = match self
            .speed_change
            .map(|change| self.rocket(change, shot.time))
        {
            Some((flown, fastest)) => (origin + shot.direction * flown, fastest),
            None => self.world.fly(
                Body {
                    position: origin,
                    velocity,
                },
                shot.time,
            ),
        };
        let there = self.target_at(self.delay + shot.time);
        let size = origin.length()
            + origin.distance(self.position)
            + self.position.distance(there)
            + 1.5 * self.speed * shot.time;
        let errors = [
            ("miss", end.distance(there) / size),
            ("point", shot.point.distance(there) / size),
            ("origin", shot.origin.distance(origin) / size),
            ("velocity", shot.velocity.distance(velocity) / self.speed),
            ("direction", (shot.direction.length() - 1.0).abs()),
            ("lifetime", shot.time - self.lifetime.unwrap()),
            ("speed cap", fastest / self.world.speed_cap() - 1.0),
        ];
        errors
            .iter()
            .find(|(_, error)| error.is_nan() || *error > tolerance)
            .map_or(Ok(()), |error| Err(format!("{error:?}")))
    }

    /// Whether the target is still within reach as a shot on the high arc expires.
    fn is_high_arc_late(&self) -> bool {
        let life = self.lifetime.unwrap();
        let [centre, probe] = [0.0, self.speed].map(|speed| {
            let body = Body {
                position: self.muzzle + self.moving * self.delay,
                velocity: self.moving * self.inherit + DVec3::X * speed,
            };
            self.world.fly(body, life).0
        });
        let reach = self.barrel + probe.x - centre.x;
        self.trajectory == Trajectory::High
            && self.world.gravity != DVec3::ZERO
            && self.target_at(self.delay + life).distance(centre) <= 1.001 * reach
    }

    /// The ticks just before the first clear meeting ends, and just before the last begins.
    fn scan(&self) -> Option<(f64, f64)> {
        let mut centre = Body {
            position: self.muzzle + self.moving * self.delay,
            velocity: self.moving * self.inherit,
        };
        let mut probe = Body {
            velocity: centre.velocity + DVec3::X * self.speed,
            ..centre
        };
        let mut meetings = None;
        let mut last_clear = (0.0, true);
        for tick in 1..=(self.lifetime.unwrap() / self.world.dt) as u32 {
            let time = f64::from(tick) * self.world.dt;
            self.world.tick(&mut centre);
            self.world.tick(&mut probe);
            let flown = self
                .speed_change
                .map_or(probe.position.x - centre.position.x, |change| {
                    self.rocket(change, time).0
                });
            let ratio =
                self.target_at(self.delay + time).distance(centre.position) / (self.barrel + flown);
            if (ratio - 1.0).abs() > 1e-3 {
                if (ratio > 1.0) != last_clear.1 {
                    meetings = Some((meetings.map_or(time, |(first, _)| first), last_clear.0));
                }
                last_clear = (time, ratio > 1.0);
            }
        }
        meetings
    }

    fn check(&self, answer: &Result<Answer, Error>, tolerance: f64) -> Result<(), String> {
        let launch_distance = self
            .target_at(self.delay)
            .distance(self.muzzle + self.moving * self.delay);
        let holds = match (answer, self.scan()) {
            (Ok(shot), meetings) => {
                self.check_hit(shot, tolerance)?;
                meetings.is_none_or(|(first, last)| match self.trajectory {
                    Trajectory::High => shot.time >= last,
                    _ => shot.time <= first,
                })
            }
            (Err(Error::TooClose), _) => launch_distance < self.barrel,
            (Err(Error::Expired), _) if self.is_high_arc_late() => true,
            (Err(Error::OutOfReach | Error::Expired), meetings) => meetings.is_none(),
            (Err(Error::SpeedCapped), _) => {
                let gained = self.speed_change.map_or(
                    self.world.gravity.length() * (self.lifetime.unwrap() + 0.1),
                    |(_, last)| last,
                );
                self.speed + self.moving.length() + gained > self.world.speed_cap()
            }
            _ => false,
        };
        if holds {
            Ok(())
        } else {
            Err(format!("the scan found {:?}", self.scan()))
        }
    }
}

fn fly_many<T: Number>(seed: u64) {
    let mut dice = Dice::new(seed);
    let mut hits = 0;
    for i in 0..50_000 {
        let is_3d = dice.chance(0.5);
        let case = Case::random(&mut dice, is_3d);
        let answer = if is_3d {
            case.aim::<T, [T; 3], 3>()
        } else {
            case.aim::<T, [T; 2], 2>()
        };
        if let Err(why) = case.check(&answer, T::PROMISE) {
            panic!("case {i}: {why}\n{answer:?}\n{case:?}");
        }
        hits += u32::from(answer.is_ok());
    }
    assert!(
        (25_000..45_000).contains(&hits),
        "{hits} hits leave one kind of answer barely tested"
    );
}

#[test]
fn hits_hit_and_refusals_hide_nothing_in_f32() {
    fly_many::<f32>(32);
}

#[test]
fn hits_hit_and_refusals_hide_nothing_in_f64() {
    fly_many::<f64>(64);
}

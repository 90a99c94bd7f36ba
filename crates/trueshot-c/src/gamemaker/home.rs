//! A missile, which flies in steps.

use super::abi::{check, made};
use super::generated::MISSILE_STATUS;
use super::options::Options;
use super::thing::steady;
use super::units::{HIT_RADIUS, degrees, point, scaled, unit};
use super::{Game, Outcome};
use crate::missile::launcher::{Launcher, trueshot_default_launcher};
use crate::missile::{
    Missile, trueshot_missile_follow, trueshot_missile_head_for, trueshot_missile_heed,
    trueshot_missile_launch, trueshot_missile_pose, trueshot_missile_set_motion,
    trueshot_missile_set_shooter, trueshot_missile_step,
};
use crate::pointers::{In, InOut, Items};
use crate::values::{Choice, Vec3};

/// In steps.
const LIFETIME: f64 = 600.0;

pub struct Homing {
    pub missile: Missile,
    /// It counts in seconds, unless an earlier release saved it.
    pub counts_steps: bool,
    /// It is not known after loading.
    pub route: Option<Vec<Vec3>>,
}

impl Options {
    /// Where the thing that launches a missile at `muzzle` is, its velocity, and its radius.
    fn shooter(&mut self, muzzle: Vec3, steps: f64) -> Outcome<Option<(Vec3, Vec3, f32)>> {
        let mut take = |part| self.take(&format!("shooter_{part}"));
        let all = [
            take("x")?,
            take("y")?,
            take("hspeed")?,
            take("vspeed")?,
            take("radius")?,
        ];
        let [x, y, hspeed, vspeed, radius] = all;
        let place = point(x.unwrap_or(muzzle.x.into()), y.unwrap_or(muzzle.y.into()));
        let velocity = point(hspeed.unwrap_or(0.0) * steps, vspeed.unwrap_or(0.0) * steps);
        Ok((all != [None; 5]).then_some((place, velocity, radius.unwrap_or(0.0) as f32)))
    }

    /// Its unit of time is this many steps.
    pub fn launcher(&mut self, speed: f64, turn_rate: f64, steps: f64) -> Outcome<Launcher> {
        let launcher = Launcher {
            speed: (speed * steps) as f32,
            turn_rate: degrees(turn_rate * steps),
            hit_radius: HIT_RADIUS as f32,
            lifetime: (LIFETIME / steps) as f32,
            ignored_axis: Choice::FLAT,
            ..trueshot_default_launcher()
        };
        let launcher = self.fill(launcher, steps)?;
        self.refuse_the_rest().map(|()| launcher)
    }
}

impl Game {
    pub fn home(&mut self, position: Vec3, direction: f64, speed: f64, turn_rate: f64) -> Outcome {
        let Self {
            call,
            room,
            instances,
            answer,
        } = self;
        let told = call.options.told_motion()?;
        call.options.allow("route");
        let (kept, route) = (
            &mut instances.entry(call.caller).or_default().missile,
            &call.points,
        );
        let counts_steps = kept.as_ref().is_some_and(|it| it.counts_steps);
        let steps = if counts_steps { 1.0 } else { room.rate };
        let shooter = call.options.shooter(position, steps)?;
        let launcher = call.options.launcher(speed, turn_rate, steps)?;
        let direction = unit(direction, "direction")?;
        let mut missile = match kept {
            Some(it) => it.missile,
            None => {
                let mut new = made(|out| {
                    trueshot_missile_launch(In::of(&launcher), position, direction, out)
                })?;
                if let Some((place, velocity, radius)) = shooter {
                    check(trueshot_missile_set_shooter(
                        InOut::of(&mut new),
                        place,
                        velocity,
                        radius,
                    ))?;
                }
                new
            }
        };
        let it = InOut::of(&mut missile);
        let pose = made(|out| trueshot_missile_pose(it.as_in(), out))?;
        // The game may have moved it.
        if pose.position != position {
            made(|out| trueshot_missile_set_motion(it, position, pose.velocity, out))?;
        }
        if kept
            .as_ref()
            .and_then(|it| it.route.as_ref())
            .is_some_and(|old| old != route)
        {
            check(trueshot_missile_head_for(it, 0))?;
        }
        if !route.is_empty() {
            check(trueshot_missile_follow(
                it,
                Items::of(route),
                route.len() as u32,
            ))?;
        }
        let id = room.nearest(&call.targets, position, call.caller);
        let target = id.map(|id| match room.target(id, told).0 {
            in_steps if counts_steps => in_steps,
            in_steps if told != [None; 2] => {
                steady(in_steps.position, scaled(in_steps.velocity, steps))
            }
            _ => room.target_in_seconds(id),
        });
        if let Some(learner) = id
            .and_then(|id| room.learner(id))
            .filter(|_| !counts_steps && told == [None; 2])
        {
            check(trueshot_missile_heed(it, In::of(learner)))?;
        }
        let target = target.as_ref().map_or(In::NONE, In::of);
        let terrain = room.walls.terrain(&call.walls, id.as_slice(), call.caller);
        let pose = made(|out| {
            trueshot_missile_step(
                it,
                target,
                (1.0 / steps) as f32,
                terrain.callback(),
                terrain.user(),
                out,
            )
        })?;
        *kept = Some(Homing {
            missile,
            counts_steps,
            route: Some(route.clone()),
        });
        answer.pose(
            MISSILE_STATUS[pose.status.number() as usize],
            pose.position,
            pose.direction,
        );
        Ok(())
    }
}

//! Single shots, which are worked out in steps.

use super::abi::{blank, check, made};
use super::generated::STATUS;
use super::options::Options;
use super::units::{HIT_RADIUS, direction_of, point, scaled, unit};
use super::{Answer, Game, Outcome};
use crate::air::{Projectile, Release, trueshot_bomb_release, trueshot_projectile_force};
use crate::gun::shots::{Lob, Shot};
use crate::gun::{Gun, PhysicsEngine, PreparedGun, trueshot_default_gun, trueshot_gun_prepare};
use crate::line::{LineOfFire, trueshot_default_line_of_fire, trueshot_line_aim};
use crate::pointers::{In, Items, Out};
use crate::values::{Choice, Vec3};

const AIR: [&str; 6] = [
    "linear_drag",
    "quadratic_drag",
    "wind_hspeed",
    "wind_vspeed",
    "thrust",
    "thrust_steps",
];

impl Options {
    /// One whose shots move by their built-in speed. Its unit of time is this many steps.
    pub fn gun(&mut self, speed: f64, steps: f64) -> Outcome<Gun> {
        let mut gun = Gun {
            speed: (speed * steps) as f32,
            engine: Choice::new(PhysicsEngine::Gamemaker as u32),
            dt: (1.0 / steps) as f32,
            ..trueshot_default_gun()
        };
        if let Some(gravity) = self.take("gravity")? {
            let direction = self.take("gravity_direction")?.unwrap_or(270.0);
            let strength = (gravity * steps * steps) as f32;
            gun.gravity = scaled(unit(direction, "gravity_direction")?, strength.into());
        }
        let (lob, amount) = match (self.take("lob_steps")?, self.take("lob_height")?) {
            (None, None) => (Lob::LeastSpeed, 0.0),
            (Some(time), None) => (Lob::Time, time / steps),
            (None, Some(height)) => (Lob::Apex, height),
            _ => return Err("lob_steps cannot be combined with lob_height".into()),
        };
        (gun.lob, gun.lob_amount) = (Choice::new(lob as u32), amount as f32);
        self.fill(gun, steps)
    }
}

pub fn prepared(gun: &Gun) -> Outcome<PreparedGun> {
    made(|out| trueshot_gun_prepare(In::of(gun), out))
}

impl Answer {
    /// The shot's unit of time is this many steps.
    pub fn shot(&mut self, shot: &Shot, steps: f64, chance: f32) {
        self.words
            .push(("status", STATUS[shot.status.number() as usize]));
        let velocity = scaled(shot.velocity, 1.0 / steps);
        self.numbers([
            ("direction", direction_of(shot.direction)),
            ("x", shot.origin.x),
            ("y", shot.origin.y),
            ("hspeed", velocity.x),
            ("vspeed", velocity.y),
            ("steps", shot.time * steps as f32),
            ("hit_x", shot.point.x),
            ("hit_y", shot.point.y),
            (
                "chance",
                if shot.status.number() == 0 {
                    chance
                } else {
                    0.0
                },
            ),
        ]);
    }

    fn no_target(&mut self) -> Outcome {
        self.words.push(("status", "no_target"));
        Ok(())
    }
}

impl Game {
    pub fn aim(&mut self, from: Vec3, speed: f64) -> Outcome {
        let Self {
            call, room, answer, ..
        } = self;
        let options = &mut call.options;
        let (told, radius) = (options.told_motion()?, options.take("hit_radius")?);
        _ = [options.allow("walls"), options.allow("allies")];
        let line = options.fill(trueshot_default_line_of_fire(), 1.0)?;
        let for_learner = options.clone();
        let gun = prepared(&options.gun(speed, 1.0)?)?;
        options.refuse_the_rest()?;
        let Some(id) = room
            .nearest(&call.targets, from, call.caller)
            .or(call.targets.first().copied())
        else {
            return answer.no_target();
        };
        let in_seconds = |steps| prepared(&{ for_learner }.gun(speed, steps)?);
        let guess = room
            .guess(id, from, radius, in_seconds)?
            .filter(|_| told == [None; 2]);
        let (target, chance) = guess.unwrap_or_else(|| room.target(id, told));
        let (ids, radius) = ([id], radius.or(room.size(id)).unwrap_or(HIT_RADIUS));
        let friends = room.friends(&call.allies, &ids, call.caller, false);
        let terrain = room.walls.terrain(&call.walls, &ids, call.caller);
        let line = LineOfFire {
            target_radius: radius as f32,
            ally_count: friends.allies.len() as u32,
            allies: Items::of(&friends.allies),
            terrain: terrain.callback(),
            user: terrain.user(),
            ..line
        };
        let shot =
            made(|out| trueshot_line_aim(In::of(&line), In::of(&gun), from, In::of(&target), out))?;
        answer.shot(&shot, 1.0, chance);
        Ok(())
    }

    pub fn bomb(&mut self, from: Vec3, velocity: Vec3) -> Outcome {
        let Self {
            call, room, answer, ..
        } = self;
        let told = call.options.told_motion()?;
        let mut gun = call.options.gun(0.0, 1.0)?;
        gun.shooter_velocity = velocity;
        let gun = prepared(&gun)?;
        call.options.refuse_the_rest()?;
        let Some(id) = room.nearest(&call.targets, from, call.caller) else {
            return answer.no_target();
        };
        let ((target, chance), mut shot) = (room.target(id, told), blank());
        let Release { wait, miss } = made(|out| {
            trueshot_bomb_release(
                In::of(&gun),
                In::NONE,
                from,
                In::of(&target),
                out,
                Out::of(&mut shot),
            )
        })?;
        answer.shot(&shot, 1.0, chance);
        answer.numbers([
            ("wait", wait),
            ("miss", (miss.x * miss.x + miss.y * miss.y).sqrt()),
        ]);
        Ok(())
    }

    /// What the air and its motor add to a shell's velocity in one step.
    pub fn air(&mut self, velocity: Vec3, launch_direction: f64, age: f64) -> Outcome {
        let options = &mut self.call.options;
        let air = options
            .0
            .extract_if(.., |(name, _)| AIR.contains(&name.as_str()));
        let gun = prepared(&Options(air.collect()).gun(0.0, 1.0)?)?;
        options.refuse_the_rest()?;
        let shell = Projectile {
            position: point(0.0, 0.0),
            velocity,
            direction: unit(launch_direction, "image_angle")?,
            age: age as f32,
        };
        let mut push = Vec3::default();
        check(trueshot_projectile_force(
            In::of(&gun),
            In::NONE,
            In::of(&shell),
            1.0,
            Out::of(&mut push),
        ))?;
        self.answer
            .numbers([("hspeed", push.x), ("vspeed", push.y)]);
        Ok(())
    }
}

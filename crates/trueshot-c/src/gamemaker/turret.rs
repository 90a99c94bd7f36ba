//! A turret is a sentry, which counts in seconds.

use super::abi::{blank, check, checked, made};
use super::generated::{HOLD, STATUS};
use super::gun::prepared;
use super::options::Options;
use super::units::{degrees, direction_of, point, unit};
use super::walls::Terrain;
use super::{Game, Id, Outcome};
use crate::gun::PreparedGun;
use crate::learner::trueshot_marksman_init;
use crate::pointers::{In, InOut, Items, ItemsMut};
use crate::senses::{trueshot_default_gunner_settings, trueshot_gunner_init};
use crate::sentry::orders::{Hold, Orders, trueshot_sentry_shots};
use crate::sentry::scene::Scene;
use crate::sentry::settings::{SentrySettings, trueshot_default_sentry_settings};
use crate::sentry::{
    Sentry, trueshot_sentry_configure, trueshot_sentry_init, trueshot_sentry_record,
    trueshot_sentry_set_base, trueshot_sentry_set_ready_in, trueshot_sentry_update,
};
use crate::turret::settings::{TurretSettings, trueshot_default_turret_settings};
use crate::turret::{Turret, trueshot_turret_init};
use crate::values::{Choice, Flag, User, Vec3};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Tower {
    pub sentry: Option<Box<Sentry>>,
    /// What the second release saved in place of a sentry. It counts in steps.
    pub old_mount: Option<Box<Turret>>,
    pub gun: Option<PreparedGun>,
    pub target: Option<Id>,
    recipe: Option<Recipe>,
    /// As it was last given to the script.
    angle: Option<f32>,
    /// The angle that it started with, which it rests at if it has no arc.
    rest: Option<f64>,
}

/// What a sentry is made from.
#[derive(Clone, PartialEq)]
struct Recipe {
    speed: f64,
    turn_rate: f64,
    steps: f64,
    options: Options,
    muzzles: Vec<Vec3>,
}

/// What the scene's callbacks are given.
#[repr(C)]
struct Judge<'a> {
    terrain: Terrain<'a>,
    caller: Id,
    scores: Option<&'a BTreeMap<Id, f32>>,
}

extern "C" fn allows(user: User, id: u64) -> Flag {
    // SAFETY: it is the scene's judge.
    let (it, id): (&Judge<'_>, _) = (unsafe { &*user.cast() }, id as Id);
    Flag::new(id != it.caller && it.scores.is_none_or(|scores| scores.contains_key(&id)))
}

extern "C" fn score(user: User, id: u64) -> f32 {
    // SAFETY: as above.
    let it: &Judge<'_> = unsafe { &*user.cast() };
    it.scores
        .and_then(|scores| scores.get(&(id as Id)).copied())
        .unwrap_or(0.0)
}

impl Recipe {
    fn turret(&mut self, rest: f64) -> Outcome<Turret> {
        let mut it = TurretSettings {
            yaw_rate: degrees(self.turn_rate * self.steps),
            yaw_rest: degrees(rest),
            muzzle: point(self.options.take("barrel")?.unwrap_or(0.0), 0.0),
            ..trueshot_default_turret_settings()
        };
        if let Some(acceleration) = self.options.take("turn_acceleration")? {
            it.yaw_acceleration = degrees(acceleration * self.steps * self.steps);
        }
        if let Some(width) = self.options.take("arc_width")? {
            [it.yaw_low, it.yaw_high, it.yaw_rest] = [-width / 2.0, width / 2.0, 0.0].map(degrees);
        }
        made(|out| trueshot_turret_init(In::of(&it), out))
    }

    /// Makes a sentry, or gives an old one these settings.
    fn build(mut self, old: Option<Sentry>, rest: f64) -> Outcome<(Sentry, Option<PreparedGun>)> {
        let turret = self.turret(rest)?;
        let Self {
            speed,
            steps,
            options,
            muzzles,
            ..
        } = &mut self;
        let (speed, steps) = (*speed, *steps);
        let usual = SentrySettings {
            reload: 0.0,
            ignored_axis: Choice::FLAT,
            ..trueshot_default_sentry_settings()
        };
        let settings = options.fill(usual, steps)?;
        let launcher = options
            .allow("launcher")
            .then(|| options.within("launcher.").launcher(speed, 0.0, steps));
        let launcher = launcher.transpose()?;
        let has_gun = launcher.is_none() && !settings.is_beam.is_set();
        let gun = has_gun
            .then(|| prepared(&options.gun(speed, steps)?))
            .transpose()?;
        let given = options.0.len();
        let skill = options.fill(trueshot_default_gunner_settings(), steps)?;
        let gunner = (options.0.len() < given)
            .then(|| made(|out| trueshot_gunner_init(In::of(&skill), out)));
        let marksman = options
            .take("hit_share")?
            .map(|share| made(|out| trueshot_marksman_init(share as f32, out)));
        let (gunner, marksman) = (gunner.transpose()?, marksman.transpose()?);
        options.refuse_the_rest()?;
        let settings = SentrySettings {
            turret: In::of(&turret),
            gun: gun.as_ref().map_or(In::NONE, In::of),
            launcher: launcher.as_ref().map_or(In::NONE, In::of),
            gunner: gunner.as_ref().map_or(In::NONE, In::of),
            marksman: marksman.as_ref().map_or(In::NONE, In::of),
            muzzles: Items::of(muzzles),
            muzzle_count: muzzles.len() as u32,
            ..settings
        };
        let sentry = match old {
            Some(mut it) => check(trueshot_sentry_configure(
                InOut::of(&mut it),
                In::of(&settings),
            ))
            .map(|()| it),
            None => made(|out| trueshot_sentry_init(In::of(&settings), out)),
        };
        Ok((sentry?, gun))
    }
}

/// "ok" if it has fired.
fn status(orders: &Orders) -> &'static str {
    match (orders.hold.number(), orders.reason.number()) {
        (hold, _) if hold == Hold::NoTarget as u32 => "no_target",
        (1.., 0) => "aiming",
        (_, reason) => STATUS[reason as usize],
    }
}

impl Game {
    pub fn turret(
        &mut self,
        position: Vec3,
        image_angle: f64,
        speed: f64,
        turn_rate: f64,
    ) -> Outcome {
        let Self {
            call,
            room,
            instances,
            answer,
        } = self;
        let (options, steps) = (&mut call.options, room.rate);
        let tower = instances
            .entry(call.caller)
            .or_default()
            .towers
            .entry(options.key())
            .or_default();
        let angle = options.take("angle")?.unwrap_or(image_angle);
        let (center, radius) = (
            options.take("arc_center")?.unwrap_or(0.0),
            options.take("hit_radius")?,
        );
        let ready_in = options.take("ready_in")?;
        let [has_filter, has_score, ..] =
            ["filter", "score", "walls", "allies", "muzzles"].map(|name| options.allow(name));
        // With y down, a yaw goes the other way from GameMaker's angles.
        let (yaw, forward) = (center - angle, unit(center, "arc_center")?);
        let rest = tower.rest.unwrap_or(yaw);
        let recipe = Recipe {
            speed,
            turn_rate,
            steps,
            options: std::mem::take(options),
            muzzles: call.points.clone(),
        };

        // It works on a copy, so that bad input changes nothing.
        let old = tower.sentry.as_deref().copied();
        let (mut sentry, gun) = match old.filter(|_| tower.recipe.as_ref() == Some(&recipe)) {
            Some(sentry) => (sentry, tower.gun),
            None => recipe.clone().build(old, rest)?,
        };
        let it = InOut::of(&mut sentry);
        let mount = checked(it.live())?.turret_mut();
        if let Some(old) = &tower.old_mount {
            mount.carry_on_from(checked(In::of(&**old).live())?, steps);
        }
        if tower.angle != Some(angle as f32) {
            checked(mount.set_yaw(degrees(yaw).into()))?;
        }
        check(trueshot_sentry_set_base(
            it,
            position,
            forward,
            Vec3::default(),
        ))?;
        ready_in.map_or(Ok(()), |wait| {
            check(trueshot_sentry_set_ready_in(it, (wait / steps) as f32))
        })?;

        let scene = room.scene(&call.targets, radius)?;
        let friends = room.friends(&call.allies, &call.targets, call.caller, true);
        let judge = Judge {
            terrain: room.walls.terrain(&call.walls, &call.targets, call.caller),
            caller: call.caller,
            scores: (has_filter || has_score).then_some(&call.scores),
        };
        let scene = Scene {
            ally_count: friends.allies.len() as u32,
            allies: Items::of(&friends.allies),
            terrain: judge.terrain.callback(),
            filter: Some(allows),
            score: has_score.then_some(score),
            user: (&raw const judge).cast_mut().cast(),
            ..scene
        };
        let orders =
            made(|out| trueshot_sentry_update(it, In::of(&scene), (1.0 / steps) as f32, out))?;
        answer.shots.resize_with(orders.shot_count as usize, blank);
        check(trueshot_sentry_shots(
            it.as_in(),
            ItemsMut::of(&mut answer.shots),
            orders.shot_count,
        ))?;

        let direction = direction_of(checked(checked(it.live())?.turret_mut().direction())?);
        tower.target = orders.has_target.is_set().then_some(orders.target as Id);
        **tower.sentry.get_or_insert_with(|| Box::new(blank())) = sentry;
        (tower.recipe, tower.gun, tower.old_mount) = (Some(recipe), gun, None);
        (tower.angle, tower.rest) = (Some(direction), Some(rest));
        answer.words.extend([
            ("status", status(&orders)),
            ("hold", HOLD[orders.hold.number() as usize]),
        ]);
        answer
            .numbers
            .push(("target", tower.target.unwrap_or(0) as f64));
        answer.numbers([
            ("angle", direction),
            ("shots", orders.shot_count as f32),
            ("ready_in", orders.ready_in * steps as f32),
        ]);
        Ok(())
    }

    /// Makes one of a turret's shots the answer.
    pub fn fired(&mut self, index: usize) -> Outcome {
        let fired = self
            .answer
            .shots
            .get(index)
            .ok_or("there is no such shot")?;
        let (shot, chance, muzzle) = (fired.shot, fired.chance, fired.muzzle);
        self.answer.numbers.clear();
        self.answer.shot(&shot, self.room.rate, chance);
        self.answer.numbers([("muzzle", muzzle as f32)]);
        Ok(())
    }

    pub fn record(&mut self, has_hit: bool) -> Outcome {
        let (instance, key) = (
            self.instances.get_mut(&self.call.caller),
            self.call.options.key(),
        );
        self.call.options.refuse_the_rest()?;
        let sentry = instance.and_then(|it| it.towers.get_mut(&key)?.sentry.as_deref_mut());
        let sentry =
            sentry.ok_or("trueshot_record is for an instance that has called trueshot_turret")?;
        check(trueshot_sentry_record(
            InOut::of(sentry),
            Flag::new(has_hit),
        ))
    }
}

//! The core plays the scenarios, in a small world that shares no code with it.

use glam::Vec2;
use trueshot::*;
use trueshot_scenarios::{
    AFTERWARD, Body, Outcome, RATE, Scenario, Tower, Weapon, name_of, play_all,
};

const DT: f32 = 1.0 / RATE as f32;
/// A tick is tested for hits in this many steps, and a beam in steps of this length.
const STEPS: u16 = 32;
const BEAM_STEP: f32 = 0.02;

struct Actor<'a> {
    body: &'a Body,
    watcher: Watcher<Vec2>,
    path: Vec<Vec2>,
    health: Option<f32>,
}

struct Shell<'a> {
    tower: &'a Tower,
    fired: Fired<Vec2>,
    missile: Option<Missile<Vec2>>,
    age: f32,
}

/// One that is moved on frames stays where the last frame left it.
fn position(body: &Body, time: f32) -> Vec2 {
    let shown = body
        .frames_a_second
        .map_or(time, |rate| (time * rate).floor() / rate);
    body.position(shown).into()
}

fn touches(body: &Body, time: f32, point: Vec2) -> bool {
    let offset = point - position(body, time) - Vec2::from(body.offset);
    offset.distance(Vec2::Y * offset.y.clamp(-body.half_height, body.half_height)) <= body.radius
}

fn cast(walls: &[[f32; 4]], ray: Ray<Vec2>) -> Option<f32> {
    let entry = |wall: &[f32; 4]| {
        let [a, b] = [0, 2].map(|i| (Vec2::from_slice(&wall[i..]) - ray.origin) / ray.direction);
        let entry = a.min(b).max_element().max(0.0);
        (entry <= a.max(b).min_element()).then_some(entry)
    };
    walls.iter().filter_map(entry).reduce(f32::min)
}

impl<'a> Actor<'a> {
    fn all(bodies: &'a [Body]) -> Vec<Self> {
        let new = |(body, id): (&'a Body, u64)| Self {
            body,
            watcher: Watcher::new(id),
            path: vec![],
            health: body.health,
        };
        bodies.iter().zip(0..).map(new).collect()
    }

    fn observe(&mut self, time: f32) -> Watched<'_, Vec2> {
        let body = self.body;
        let hitbox = Hitbox::capsule(Vec2::Y * body.half_height, body.radius)
            .with_offset(body.offset.into());
        let mut it = Sighting::at(position(body, time)).with_hitbox(hitbox);
        self.path = body.path_ahead(time).map(Vec2::from).collect();
        if body.shares_path {
            it = it.with_path_ahead(&self.path);
        }
        if let Some(claim) = body.claims {
            it = it.with_velocity(claim.into());
        }
        if let Some(health) = self.health {
            it = it.with_health(health);
        }
        self.watcher.observe(it, DT).unwrap()
    }
}

impl Shell<'_> {
    /// Where it is through the tick from `time`, and when.
    fn way(&mut self, time: f32, target: Option<Target<Vec2>>) -> Vec<(f32, Vec2)> {
        let Shot {
            origin,
            velocity,
            direction,
            ..
        } = self.fired.shot;
        let parts = (0..=STEPS).map(|i| f32::from(i) / f32::from(STEPS));
        if self.tower.weapon == Weapon::Beam {
            (0..5000_u16)
                .map(|i| (time, origin + direction * f32::from(i) * BEAM_STEP))
                .collect()
        } else if let Some(missile) = &mut self.missile {
            let from = missile.position();
            missile.step(target, DT).unwrap();
            // It stops at the target's edge, so it is tested a tick further on.
            let to = missile.position() + missile.velocity() * DT;
            parts
                .map(|part| (time + part * DT, from.lerp(to, part)))
                .collect()
        } else {
            let at =
                |age: f32| origin + (velocity + Vec2::from(self.tower.gravity) * age / 2.0) * age;
            parts
                .map(|part| (time + part * DT, at(self.age + part * DT)))
                .collect()
        }
    }

    /// Flies the tick from `time`, and tells whether it flies on.
    fn fly(
        &mut self,
        time: f32,
        scenario: &Scenario,
        targets: &mut [Actor],
        outcome: &mut Outcome,
    ) -> bool {
        let own = targets
            .iter()
            .find(|it| it.watcher.id() == self.fired.target);
        let own = own.map(|it| [time, time + DT].map(|time| position(it.body, time)));
        let way = self.way(
            time,
            own.map(|[now, next]| Target::at(now).with_velocity((next - now) / DT)),
        );
        self.age += DT;
        if self.tower.splash > 0.0 {
            let has_landed = self.age >= self.fired.time;
            let caught =
                |it: &&Actor| position(it.body, time).distance(way[0].1) <= self.tower.splash;
            outcome.hits += targets.iter().filter(|_| has_landed).filter(caught).count() as u32;
            return !has_landed;
        }
        for (time, point) in way {
            let is_in = |wall: &[f32; 4]| {
                point.cmpgt(Vec2::from_slice(wall)).all()
                    && point.cmplt(Vec2::from_slice(&wall[2..])).all()
            };
            if let Some(target) = targets.iter_mut().find(|it| touches(it.body, time, point)) {
                target.health = target.health.map(|health| health - self.tower.damage);
                outcome.hits += 1;
            } else if scenario
                .allies
                .iter()
                .any(|it| !it.is_hull && touches(it, time, point))
            {
                outcome.allies_struck += 1;
            } else if scenario.walls.iter().any(is_in) {
                outcome.walls_struck += 1;
            } else {
                continue;
            }
            return false;
        }
        self.tower.weapon != Weapon::Beam
    }
}

fn play(scenario: &Scenario) -> Outcome {
    let build = |tower: &Tower| {
        let turret = Turret::swivel(tower.joint()).with_muzzle(Vec2::X * tower.barrel);
        let sentry = tower.sentry(|gun| gun.with_gravity(Vec2::from(tower.gravity)));
        sentry
            .with_turret(turret)
            .with_base(Base::at(tower.at.into()))
    };
    let mut sentries: Vec<_> = scenario.sentries.iter().map(build).collect();
    let [mut targets, mut allies] = [&scenario.targets, &scenario.allies].map(|it| Actor::all(it));
    let (mut shells, mut outcome) = (vec![], Outcome::default());
    let walls = |ray| cast(&scenario.walls, ray);
    for tick in 0..((scenario.seconds + AFTERWARD) / DT) as u32 {
        let time = tick as f32 * DT;
        let seen: Vec<_> = targets.iter_mut().map(|it| it.observe(time)).collect();
        let friends: Vec<_> = allies
            .iter_mut()
            .map(|it| it.observe(time).ally())
            .collect();
        let scene = Scene::new(&seen).with_allies(&friends).with_terrain(&walls);
        for (sentry, tower) in sentries
            .iter_mut()
            .zip(&scenario.sentries)
            .filter(|_| time < scenario.seconds)
        {
            let orders = sentry.update(&scene, DT).unwrap();
            outcome.holds.extend(orders.hold.and_then(name_of));
            for fired in orders.shots() {
                outcome.shots += 1;
                outcome
                    .first_shot
                    .get_or_insert((time, fired.target as usize));
                shells.push(Shell {
                    tower,
                    fired,
                    missile: fired.missile(),
                    age: 0.0,
                });
            }
        }
        shells.retain_mut(|shell| shell.fly(time, scenario, &mut targets, &mut outcome));
        targets.retain(|it| it.health.is_none_or(|health| health > 0.0));
    }
    outcome
}

#[test]
fn the_core_plays_every_scenario() {
    play_all(play);
}

use super::parts::{Bullet, Mover, Timer, angle_of, guide, polar, wrapped};
use crate::{
    Ink, Job, Kit, Knob, Layout, Overlay, Recipe, Record, Role, Scene, Setup, Shape, Tick, World,
};
use glam::{Vec2, vec2};
use trueshot::{Base, Error, Gun, Gunner, Joint, Sentry, Turret, Watcher};

pub const SCENE: Scene = Scene {
    name: "sentry",
    about: "An enemy sprite faces and shoots at the player",
    hint: "Run in a circle and only one of them hits you. Then make it fairer with the gunner's sliders.",
    naive: "atan2 to where the player is, turning the short way",
    trueshot: "Watcher::observe and Sentry::update, with a Gunner",
    view: [vec2(-16.0, -10.5), vec2(16.0, 10.5)],
    dot_size: 1.0,
    player: Role {
        start: vec2(12.0, 0.0),
        speed: 7.0,
        area: [vec2(-15.0, -9.5), vec2(15.0, 9.5)],
    },
    overlays: &[Overlay::LeadPoint, Overlay::Arc],
    layout: Layout::Fixed,
    knobs: &[SPEED, TURN_RATE, RELOAD, LEAD, REACTION, SPREAD],
    kit: |setup| {
        Kit::new(Job::Tower, Vec2::ZERO)
            .with("speed", setup[SPEED])
            .with("reload", setup[RELOAD])
            .with("turn_rate", setup[TURN_RATE])
            .with("lead", setup[LEAD])
            .with_any("reaction", setup[REACTION])
            .with_any("spread", setup[SPREAD])
            .with_target(Vec2::ZERO, Vec2::splat(12.0), PLAYER_RADIUS)
    },
    build: |recipe, setup| {
        let gunner = Gunner::new()
            .with_lead(setup[LEAD])
            .with_reaction(setup[REACTION])
            .with_spread(setup.degrees(SPREAD));
        Box::new(Enemy {
            recipe,
            rotation: 0.0,
            aim: None,
            sentry: Sentry::new(Gun::new(setup[SPEED]))
                .with_turret(Turret::swivel(Joint::new(setup.degrees(TURN_RATE))))
                .with_base(Base::at(Vec2::ZERO).with_direction(ART))
                .with_reload(setup[RELOAD])
                .with_gunner(gunner),
            watcher: Watcher::new(0),
            trigger: Timer {
                next: 1.0,
                period: setup[RELOAD],
            },
            bullets: Vec::new(),
        })
    },
};

const SPEED: Knob = Knob::new("shot speed", 30.0, "m/s", [8.0, 80.0]);
const TURN_RATE: Knob = Knob::new("turn rate", 170.0, "°/s", [10.0, 720.0]);
const RELOAD: Knob = Knob::new("reload", 0.4, "s", [0.05, 2.0]);
const LEAD: Knob = Knob::new("lead share", 1.0, "", [0.0, 1.5]).trueshot_only();
const REACTION: Knob = Knob::new("reaction", 0.0, "s", [0.0, 1.0]).trueshot_only();
const SPREAD: Knob = Knob::new("spread", 0.0, "°", [0.0, 20.0]).trueshot_only();

const SECONDS: f32 = 17.0;
const RANGE: f32 = 20.0;
const PLAYER_RADIUS: f32 = 0.7;
/// The sprite is drawn facing up.
const ART: Vec2 = Vec2::Y;

struct Enemy {
    recipe: Recipe,
    rotation: f32,
    aim: Option<Vec2>,
    sentry: Sentry<Vec2>,
    watcher: Watcher<Vec2>,
    trigger: Timer,
    bullets: Vec<Bullet>,
}

/// Round the sentry, at a sprint and then a stroll.
fn script(time: f32) -> Vec2 {
    polar(0.39 * time + 0.33 * polar(time).y) * vec2(12.0, 7.5)
}

impl Enemy {
    /// These two return the velocities of the shots that it fires.
    fn run_trueshot(&mut self, player: Mover, dt: f32) -> Result<Vec<Vec2>, Error> {
        let targets = [self.watcher.observe(player.sighting(PLAYER_RADIUS), dt)?];
        let orders = self.sentry.update(&trueshot::Scene::new(&targets), dt)?;
        self.rotation = orders.yaw.to_radians();
        self.aim = orders.shots().last().map(|shot| shot.point).or(self.aim);
        Ok(orders.shots().map(|shot| shot.velocity).collect())
    }

    fn run_naive(&mut self, player: Mover, tick: Tick<'_>) -> Vec<Vec2> {
        let step = (tick.setup.degrees(TURN_RATE) * tick.dt).to_radians();
        let gap = wrapped(angle_of(player.position) - angle_of(ART) - self.rotation);
        self.rotation += gap.clamp(-step, step);
        self.aim = Some(player.position);
        let fires = self.trigger.is_due(tick.time);
        Vec::from_iter(fires.then(|| self.facing() * tick.setup[SPEED]))
    }

    fn facing(&self) -> Vec2 {
        polar(self.rotation).rotate(ART)
    }
}

impl World for Enemy {
    fn step(&mut self, tick: Tick<'_>, record: &mut Record) -> Result<bool, Error> {
        let player = Mover::along(script, tick);
        let is_firing = tick.time < SECONDS || tick.player.is_some();
        let fired = match self.recipe {
            Recipe::Naive => self.run_naive(player, tick),
            Recipe::Trueshot => self.run_trueshot(player, tick.dt)?,
        };
        for velocity in fired.into_iter().filter(|_| is_firing) {
            self.bullets
                .push(Bullet::new(Vec2::ZERO, velocity, RANGE / tick.setup[SPEED]));
        }
        self.bullets.retain_mut(|bullet| {
            bullet.fly(
                [player.position, player.at(tick.dt)],
                PLAYER_RADIUS,
                tick.dt,
                record,
            )
        });
        Ok(is_firing || !self.bullets.is_empty())
    }

    fn draw(&self, _: &Setup, record: &mut Record) {
        record.draw(Ink::Target, (0..=161).map(|i| script(i as f32 / 10.0)));
        record.draw(Ink::Gun, [Vec2::ZERO]);
    }

    fn show<'a>(&'a self, tick: Tick<'_>, shapes: &mut Vec<Shape<'a>>) {
        shapes.push(guide(Overlay::Arc, [Vec2::ZERO, self.facing() * RANGE]));
        shapes.extend(self.bullets.iter().map(|bullet| Shape::Shot(&bullet.trail)));
        shapes.push(Shape::Gun {
            position: Vec2::ZERO,
            direction: self.facing(),
            length: 1.8,
        });
        shapes.push(Mover::along(script, tick).shape(PLAYER_RADIUS));
        shapes.push(guide(Overlay::LeadPoint, self.aim));
    }
}

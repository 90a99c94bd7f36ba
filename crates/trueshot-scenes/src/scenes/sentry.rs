use super::parts::{Bullet, Mover, Timer, angle_of, guide, polar, wrapped};
use crate::kit::Value::{Degrees, Number};
use crate::{
    Ink, Kind, Kit, Knob, Layout, Overlay, Recipe, Record, Role, Scene, Setup, Shape, Tick, World,
};
use glam::{Vec2, vec2};
use trueshot::{Convention, Error, Gun, Gunner};

pub const SCENE: Scene = Scene {
    name: "sentry",
    about: "An enemy sprite faces and shoots at the player",
    hint: "Run in a circle and only one of them hits you. Then make it fairer with the gunner's sliders.",
    naive: "atan2 to where the player is, turning the short way",
    trueshot: "Gun::aim for the lead, Convention::turn_toward to face it",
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
        let gunner = [
            ("lead", Number(setup[LEAD])),
            ("reaction", Number(setup[REACTION])),
            ("spread", Degrees(setup[SPREAD])),
        ];
        Kit::of([TURN_RATE, RELOAD])
            .turning()
            .with(Kind::Gun, &[("speed", Number(setup[SPEED]))])
            .with(Kind::Gunner, &gunner)
    },
    build: |recipe, setup| {
        Box::new(Sentry {
            recipe,
            rotation: 0.0,
            aim: None,
            gunner: Gunner::new()
                .with_lead(setup[LEAD])
                .with_reaction(setup[REACTION])
                .with_spread(setup.degrees(SPREAD)),
            random: fastrand::Rng::with_seed(6),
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

struct Sentry {
    recipe: Recipe,
    rotation: f32,
    aim: Option<Vec2>,
    gunner: Gunner<Vec2>,
    random: fastrand::Rng,
    trigger: Timer,
    bullets: Vec<Bullet>,
}

/// Round the sentry, at a sprint and then a stroll.
fn script(time: f32) -> Vec2 {
    polar(0.39 * time + 0.33 * polar(time).y) * vec2(12.0, 7.5)
}

impl Sentry {
    fn turn(&mut self, player: Mover, Tick { dt, setup, .. }: Tick<'_>) -> Result<(), Error> {
        let step = setup.degrees(TURN_RATE) * dt;
        if self.recipe == Recipe::Naive {
            let gap = wrapped(angle_of(player.position) - angle_of(ART) - self.rotation);
            self.rotation += gap.clamp(-step.to_radians(), step.to_radians());
            self.aim = Some(player.position);
            return Ok(());
        }
        let sprite = Convention::GODOT.with_art_facing(ART);
        let gun = Gun::new(setup[SPEED]);
        let seen = self.gunner.perceive(Some(player.target()), dt)?;
        self.aim = seen
            .and_then(|seen| gun.aim(Vec2::ZERO, seen).ok())
            .map(|shot| shot.point);
        if let Some(goal) = self.aim.and_then(|point| sprite.facing(Vec2::ZERO, point)) {
            self.rotation = sprite.turn_toward(self.rotation, goal, step);
        }
        Ok(())
    }

    fn facing(&self) -> Vec2 {
        polar(self.rotation).rotate(ART)
    }
}

impl World for Sentry {
    fn step(&mut self, tick: Tick<'_>, record: &mut Record) -> Result<bool, Error> {
        let player = Mover::along(script, tick);
        let is_firing = tick.time < SECONDS || tick.player.is_some();
        self.turn(player, tick)?;
        if is_firing && self.trigger.is_due(tick.time) {
            let mut velocity = self.facing() * tick.setup[SPEED];
            if self.recipe == Recipe::Trueshot {
                velocity = self
                    .gunner
                    .scatter(velocity, [self.random.f32(), self.random.f32()])?;
            }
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

//! The line that a shot would fly, with its bounces.

use crate::engine::report::{Reporter, refusal};
use crate::engine::settings::Settings;
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{V, ZERO, vector};
use crate::engine::walls::{Layers, Strike, Walls};
use crate::engine::weather::Weather;
use crate::gun::{Design, check};
use crate::shell::{Kind, material_of};
use crate::stage::Stage;
use crate::watch::Sensor;
use godot::classes::Engine;
use godot::prelude::*;
use trueshot::{Error, Gun, Projectile};

/// The seconds between the line's points, unless it is a body's, and the most that it has.
const STEP: f32 = 1.0 / 30.0;
const MOST_POINTS: usize = 4096;
/// In metres a second: a slower body rolls.
const LEAST_BOUNCE: f32 = 1.0;

#[derive(GodotClass)]
#[class(init, tool)]
pub struct TrueshotNativePreview {
    /// The last scene that it has read.
    known: Option<(InstanceId, Kind)>,
    landing: Option<usize>,
    report: Reporter,
}

/// A ball, with its velocity and the velocity that its spin would roll it at.
struct Ball {
    flight: Projectile<V>,
    spin: Vector3,
}

impl Ball {
    /// Godot adds the two bounces, and takes the lesser friction. Friction turns sliding into rolling, and `inertia`
    /// is the ball's in units of m·r². Gives whether it leaves the ground.
    fn bounce(
        &mut self,
        wall: Strike,
        [bounce, friction]: [f32; 2],
        inertia: f32,
        least: f32,
    ) -> bool {
        let other = wall
            .collider
            .and_then(|id| Gd::<Object>::try_from_instance_id(id).ok())
            .map_or([0.0, 1.0], |it| material_of(&it));
        let (bounce, friction) = (
            (bounce + other[0]).clamp(0.0, 1.0),
            friction.min(other[1]).abs(),
        );
        let (velocity, normal) = (vector(self.flight.velocity), wall.normal);
        let into = -velocity.dot(normal);
        let slip = (velocity - self.spin).slide(normal);
        let grip = (slip * inertia / (1.0 + inertia))
            .limit_length(Some(friction * (1.0 + bounce) * into.max(0.0)));
        self.spin += grip / inertia;
        self.flight.velocity = (velocity - grip + normal * (into * (1.0 + bounce))).to_array();
        into * bounce > least
    }
}

#[godot_api]
impl TrueshotNativePreview {
    #[func]
    fn warnings(&mut self, node: Gd<Node>) -> PackedStringArray {
        let warning = Spatial::of(node)
            .filter(Spatial::is_there)
            .and_then(|node| match self.gun(&node) {
                Ok((_, kind)) => kind.warning(node.space()).map(String::from),
                Err(problem) => Some(problem),
            });
        warning.iter().map(GString::from).collect()
    }

    /// The index of the last line's first point on a wall, or -1.
    #[func]
    fn landing(&self) -> i64 {
        self.landing.map_or(-1, |it| it as i64)
    }

    /// The node must be in the tree.
    #[func]
    fn points(&mut self, node: Gd<Node>) -> Variant {
        let Some(node) = Spatial::of(node) else {
            return Variant::nil();
        };
        let points = self.gun(&node).and_then(|(gun, kind)| {
            let points = trace(&node, &gun, kind, &mut self.landing);
            refusal(points.as_ref().map_err(|&it| it)).map(|()| points.unwrap_or_default())
        });
        self.report.speak_for(node.id());
        if let Err(problem) = &points
            && !Engine::singleton().is_editor_hint()
        {
            self.report.say(problem.clone());
        }
        node.space().write_all(points.unwrap_or_default())
    }
}

impl TrueshotNativePreview {
    fn gun(&mut self, node: &Spatial) -> Result<(Gun<V>, Kind), String> {
        let (it, is_editor) = (Settings(node.node()), Engine::singleton().is_editor_hint());
        let design = Design::of(&*it.get::<Gd<Object>>("gun").ok_or("It has no Gun.")?);
        let scene = it.get::<Gd<PackedScene>>("projectile");
        // In the editor, the scene may have been saved again.
        if is_editor || self.known.map(|it| it.0) != scene.as_ref().map(Gd::instance_id) {
            self.known = None;
            let found = scene.map(|it| {
                Kind::of_scene(&it, node.space(), Kind::of).map(|kind| (it.instance_id(), kind))
            });
            self.known = found.transpose()?;
        }
        let mut gun = design.gun_for(self.known.map(|it| it.1), Weather::at(node));
        if let Some(speed) = self
            .known
            .and_then(|it| it.1.speed)
            .filter(|_| design.is_plain())
        {
            gun = gun.with_speed(speed);
        } else if !is_editor {
            let velocity = Stage::of(node.node())
                .watchlist
                .mark(node, Sensor::default())
                .now()
                .target
                .velocity();
            gun = if velocity == ZERO {
                gun
            } else {
                gun.with_shooter_velocity(velocity, design.inherit)
            };
        }
        check(&gun).map(|()| (gun, self.known.map_or(Kind::default(), |it| it.1)))
    }
}

fn trace(
    node: &Spatial,
    gun: &Gun<V>,
    kind: Kind,
    landing: &mut Option<usize>,
) -> Result<Vec<V>, Error> {
    *landing = None;
    let (it, space, Transform3D { basis, origin }) =
        (Settings(node.node()), node.space(), node.transform());
    let seconds = it
        .number("seconds")
        .min(gun.lifetime().unwrap_or(f32::INFINITY));
    let shot = gun.fire(
        origin.to_array(),
        (basis * space.forward()).to_array(),
        seconds,
    )?;
    let layers = if Engine::singleton().is_editor_hint() {
        Layers::default()
    } else {
        Layers::of(&it, kind.wall_layers())
    };
    let walls = Walls::new(node, layers, [node.id()], StringName::default());
    let dt = gun.physics().map_or(STEP, |it| it.dt());
    let mut ball = Ball {
        flight: Projectile::new(shot.origin, shot.velocity, shot.direction, 0.0),
        spin: Vector3::ZERO,
    };
    let (mut points, mut bounces) = (vec![shot.origin], it.index("bounces"));
    while ball.flight.age < seconds - dt / 2.0 && points.len() < MOST_POINTS {
        let from = vector(ball.flight.position);
        gun.step(&mut ball.flight, dt)?;
        let Some(wall) = walls.between(from, vector(ball.flight.position)) else {
            points.push(ball.flight.position);
            continue;
        };
        let point = from.move_toward(vector(ball.flight.position), wall.distance);
        landing.get_or_insert(points.len());
        points.push(point.to_array());
        let least = LEAST_BOUNCE * space.metre();
        if !(bounces > 0
            && kind.rigid.is_some_and(|it| {
                ball.bounce(wall, [it.bounce, it.friction], space.pick(0.5, 0.4), least)
            }))
        {
            break;
        }
        ball.flight.position =
            (point + wall.normal * kind.radius.max(1e-3 * space.metre())).to_array();
        bounces -= 1;
    }
    Ok(points)
}

//! Random 3D levels, in which no shot may strike a wall or an ally, and every one must hit. The ray
//! cast sees the target's collider and the sentry's own too, as a game's would.

use crate::support::Dice;
use glam::{Vec3, vec3};
use trueshot::*;

const DT: f32 = 1.0 / 30.0;

/// A box, by its middle and half of its size.
#[derive(Clone, Copy)]
struct Block(Vec3, Vec3);

impl Block {
    fn holds(&self, point: Vec3) -> bool {
        (point - self.0).abs().cmplt(self.1).all()
    }

    fn entry(&self, ray: Ray<Vec3>) -> Option<f32> {
        let [a, b] = [-self.1, self.1].map(|half| (self.0 + half - ray.origin) / ray.direction);
        let entry = a.min(b).max_element().max(0.0);
        (entry <= a.max(b).min_element()).then_some(entry)
    }
}

/// It walks on the floor.
#[derive(Clone, Copy)]
struct Walker {
    feet: Vec3,
    velocity: Vec3,
}

const BODY: Vec3 = vec3(0.4, 0.9, 0.4);

impl Walker {
    fn new(dice: &mut Dice, nearest: f64) -> Self {
        let [feet, velocity] =
            [(nearest, 30.0), (0.0, 3.0)].map(|(a, b)| dice.vector(false, a, b).as_vec3());
        Self {
            feet: vec3(feet.x, 0.0, feet.y),
            velocity: vec3(velocity.x, 0.0, velocity.y),
        }
    }

    fn body(&self, time: f32) -> Block {
        Block(self.feet + self.velocity * time + Vec3::Y * BODY.y, BODY)
    }

    fn observe<'a>(&self, watcher: &'a mut Watcher<Vec3>, time: f32) -> Watched<'a, Vec3> {
        let hitbox = Hitbox::cuboid(BODY).with_offset(Vec3::Y * BODY.y);
        let sighting = Sighting::at(self.feet + self.velocity * time).with_hitbox(hitbox);
        watcher.observe(sighting, DT).unwrap()
    }
}

#[test]
fn no_shot_strikes_a_wall_or_an_ally_and_each_hits() {
    let dice = &mut Dice::new(8);
    let (mut fired, mut held) = (0, 0);
    for level in 0..120 {
        let block = |dice: &mut Dice| {
            let half = vec3(1.5, dice.pick(&[0.6, 0.6, 2.0]), 1.5);
            Block(Walker::new(dice, 6.0).feet + Vec3::Y * half.y, half)
        };
        let floor = Block(Vec3::NEG_Y * 5.0, vec3(500.0, 5.0, 500.0));
        let walls: Vec<_> = (0..25).map(|_| block(dice)).chain([floor]).collect();
        let enemy = Walker::new(dice, 12.0);
        let friends = [(); 25].map(|()| Walker::new(dice, 4.0));
        let mut watchers = [Watcher::new(0); 26];
        let gravity = Vec3::Y * dice.pick(&[0.0, -10.0]);
        let joint = Joint::new(Angle::degrees(360.0)).with_acceleration(Angle::degrees(2000.0));
        let turret = Turret::yaw_pitch(Axes::GODOT, joint, joint).with_muzzle(vec3(0.2, 0.0, -1.0));
        let spread = dice.pick(&[0.0, 0.0, 2.0]);
        let mut sentry = Sentry::new(Gun::new(45.0).with_gravity(gravity))
            .with_turret(turret)
            .with_base(Base::at(Vec3::Y * 1.6))
            .with_spread(Angle::degrees(spread))
            .with_reload(0.2);
        let hull = Block(Vec3::Y, Vec3::ONE);
        for time in (0..120_u8).map(|frame| f32::from(frame) * DT) {
            let (own, others) = watchers.split_first_mut().unwrap();
            let targets = [enemy.observe(own, time)];
            let allies = friends
                .iter()
                .zip(others)
                .map(|(it, watcher)| it.observe(watcher, time).ally());
            let allies: Vec<_> = allies
                .chain([Ally::sphere(Target::at(hull.0), 1.75)])
                .collect();
            let cast = |ray| {
                let solids = walls.iter().copied().chain([hull, enemy.body(time)]);
                solids.filter_map(|it| it.entry(ray)).reduce(f32::min)
            };
            let scene = Scene::new(&targets)
                .with_allies(&allies)
                .with_terrain(&cast);
            let orders = sentry.update(&scene, DT).unwrap();
            held += u32::from(matches!(orders.hold, Some(Hold::Blocked(_))));
            for shot in orders.shots() {
                let at = |age: f32| shot.origin + (shot.velocity + gravity * age / 2.0) * age;
                let ages = (0..1000_u16).map(|i| f32::from(i) * shot.time / 800.0);
                let hit = ages
                    .clone()
                    .find(|&age| enemy.body(time + age).holds(at(age)));
                assert!(hit.is_some() || spread > 0.0, "level {level} at {time}");
                for age in ages.take_while(|&age| age < hit.unwrap_or(0.99 * shot.time)) {
                    assert!(
                        !friends.iter().any(|it| it.body(time + age).holds(at(age))),
                        "level {level} at {time}"
                    );
                    // This one walks through walls, and a wall inside it is taken for its own collider.
                    let is_inside = Block(enemy.body(time).0, BODY * 1.2).holds(at(age));
                    assert!(
                        is_inside || !walls.iter().any(|it| it.holds(at(age))),
                        "level {level} at {time}"
                    );
                }
                fired += 1;
            }
        }
    }
    assert!(fired > 900 && held > 500, "{fired} {held}");
}

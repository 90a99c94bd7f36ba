use super::parts::{angle_of, textbook_slope};
use super::sea::{
    BOAT_RADIUS, ESCORT_HALF_LENGTH, ESCORT_RADIUS, TOWER, TOWERS, boat, escorts, hull, rotation,
    ship, strikes_friend,
};
use crate::collide::passes_within;
use crate::{
    Ink, Job, Kit, Knob, Layout, Overlay, Recipe, Record, Role, Scene, Setup, Shape, Tick, World,
};
use glam::{Quat, Vec2, Vec3, vec2, vec3};
use trueshot::{
    Ally, Angle, Axes, Base, BlindSpot, Error, Gun, Joint, Physics, Sector, Sentry, Sighting,
    Target, Turret, Watcher,
};

pub const SCENE: Scene = Scene {
    name: "warship",
    about: "Turrets on a rolling hull shell circling boats, and spare their own towers and escorts",
    hint: "Hold a course and you are sunk. Hide behind an escort, and see which ship holds its fire.",
    naive: "the ideal parabola from last frame's muzzle, with a straight lead",
    trueshot: "Sentry::update, with blind spots and Scene::with_allies",
    view: [vec2(-70.0, -20.0), vec2(160.0, 105.0)],
    dot_size: 0.8,
    player: Role {
        start: vec2(20.0, 85.0),
        speed: 10.0,
        area: [vec2(-20.0, 15.0), vec2(100.0, 170.0)],
    },
    overlays: &[Overlay::LeadPoint, Overlay::Arc, Overlay::MountLimits],
    layout: Layout::Sea,
    knobs: &[
        SPEED,
        DAMPING,
        TURN_RATE,
        ACCELERATION,
        RELOAD,
        super::sea::SWELL,
    ],
    kit: |setup| {
        Kit::new(Job::Tower, Vec2::ZERO)
            .with("speed", setup[SPEED])
            .with("reload", setup[RELOAD])
            .with("turn_rate", setup[TURN_RATE])
            .with("turn_acceleration", setup[ACCELERATION])
            .with("gravity", -GRAVITY.y)
            .with_any("damping", setup[DAMPING])
            .with_target(vec2(20.0, 85.0), Vec2::splat(25.0), BOAT_RADIUS)
            .without(super::sea::SWELL)
    },
    build: |recipe, setup| {
        Box::new(Warship {
            recipe,
            mounts: [0, 1, 2].map(|index| Mount::new(index, setup)),
            shells: Vec::new(),
        })
    },
};

const SPEED: Knob = Knob::new("shell speed", 55.0, "m/s", [40.0, 120.0]);
const DAMPING: Knob = Knob::new("damping", 0.1, "/s", [0.0, 0.5]);
const TURN_RATE: Knob = Knob::new("turn rate", 70.0, "°/s", [15.0, 240.0]);
const ACCELERATION: Knob = Knob::new("acceleration", 230.0, "°/s²", [20.0, 1000.0]).trueshot_only();
const RELOAD: Knob = Knob::new("reload", 0.9, "s", [0.2, 3.0]);

const SECONDS: f32 = 16.0;
const GRAVITY: Vec3 = vec3(0.0, -9.8, 0.0);
/// In degrees.
const PITCH_LIMITS: [f32; 2] = [-26.0, 69.0];
const PITCH_PIVOT: Vec3 = vec3(0.0, 1.0, -0.8);
const MUZZLE: Vec3 = vec3(0.9, 0.3, -4.0);
/// For the hull's roll while a shell passes.
const MARGIN: f32 = 1.0;

fn place(mount: usize) -> Vec3 {
    vec3(0.0, 4.0, 14.0 - 14.0 * mount as f32)
}

struct Warship {
    recipe: Recipe,
    mounts: [Mount; 3],
    shells: Vec<Shell>,
}

/// Each has a boat of its own, with the same index.
struct Mount {
    index: usize,
    sentry: Sentry<Vec3>,
    watcher: Watcher<Vec3>,
    /// Yaw and pitch.
    angles: Vec2,
    /// For the naive recipe.
    loaded_at: f32,
}

struct Shell {
    position: Vec3,
    velocity: Vec3,
    boat: usize,
    trail: Vec<Vec3>,
}

impl Mount {
    fn new(index: usize, setup: &Setup) -> Self {
        let yaw =
            Joint::new(setup.degrees(TURN_RATE)).with_acceleration(setup.degrees(ACCELERATION));
        let pitch = yaw.with_limits(Sector::between(
            Angle::degrees(PITCH_LIMITS[0]),
            Angle::degrees(PITCH_LIMITS[1]),
        ));
        let turret = Turret::yaw_pitch(Axes::GODOT, yaw, pitch)
            .with_pitch_pivot(PITCH_PIVOT)
            .with_muzzle(MUZZLE);
        let behind = |tower: f32| {
            let aft = tower - place(index).z;
            let half_width = angle_of(vec2(aft.abs() - TOWER.z, TOWER.x + MUZZLE.x + MARGIN));
            let center = Angle::degrees(if aft > 0.0 { 180.0 } else { 0.0 });
            BlindSpot::new(Sector::new(center, Angle::radians(half_width)))
        };
        let turret = TOWERS
            .map(behind)
            .into_iter()
            .fold(turret, Turret::with_blind_spot);
        let gun = Gun::new(setup[SPEED])
            .with_gravity(GRAVITY)
            .with_damping(setup[DAMPING])
            .with_physics(Physics::godot(setup.dt()));
        Self {
            index,
            sentry: Sentry::new(gun)
                .with_turret(turret)
                .with_reload(setup[RELOAD]),
            watcher: Watcher::new(index as u64),
            angles: Vec2::ZERO,
            loaded_at: 0.0,
        }
    }

    fn pivot(&self, tick: Tick<'_>) -> Vec3 {
        ship(tick).0 + hull(tick) * place(self.index)
    }

    fn yawed(&self, tick: Tick<'_>) -> Quat {
        hull(tick) * rotation(Vec3::Y, self.angles.x)
    }

    /// The muzzle and its direction at this pitch, from the bones as the game would pose them.
    fn barrel(&self, pitch: f32, tick: Tick<'_>) -> (Vec3, Vec3) {
        let yawed = self.yawed(tick);
        let pitch = rotation(Vec3::X, pitch);
        (
            self.pivot(tick) + yawed * (PITCH_PIVOT + pitch * MUZZLE),
            yawed * pitch * Vec3::NEG_Z,
        )
    }

    fn sighting<'a>(&self, tick: Tick<'_>) -> Sighting<'a, Vec3> {
        Sighting::at(boat(self.index, tick).0).with_radius(BOAT_RADIUS)
    }

    /// These two return whether to fire.
    fn run_trueshot(&mut self, tick: Tick<'_>) -> Result<bool, Error> {
        let hull = hull(tick);
        self.sentry.set_base(
            Base::at(self.pivot(tick)).with_orientation(hull * Vec3::NEG_Z, hull * Vec3::Y),
        );
        if let Some(gun) = self.sentry.gun_mut() {
            *gun = gun.with_shooter_velocity(ship(tick).1, 1.0);
        }
        let allies = escorts(tick).map(|(position, velocity)| {
            let motion = Target::at(position).with_velocity(velocity);
            Ally::capsule(motion, ESCORT_HALF_LENGTH, ESCORT_RADIUS)
        });
        let targets = [self.watcher.observe(self.sighting(tick), tick.dt)?];
        let scene = trueshot::Scene::new(&targets).with_allies(&allies);
        let orders = self.sentry.update(&scene, tick.dt)?;
        self.angles = vec2(orders.yaw.to_radians(), orders.pitch.to_radians());
        Ok(orders.shots().next().is_some())
    }

    /// It is let off the acceleration limit.
    fn run_naive(&mut self, tick: Tick<'_>) -> Option<bool> {
        let local = hull(tick).inverse() * self.parabola(tick)?.0;
        let goal = vec2(
            angle_of(vec2(-local.z, -local.x)),
            angle_of(vec2(local.with_y(0.0).length(), local.y)),
        );
        let most = Vec2::splat(tick.setup.degrees(TURN_RATE).to_radians() * tick.dt);
        self.angles += (goal - self.angles).clamp(-most, most);
        let [low, high] = PITCH_LIMITS.map(f32::to_radians);
        self.angles.y = self.angles.y.clamp(low, high);
        Some(tick.time >= self.loaded_at && goal.distance(self.angles) < 0.01)
    }

    /// The naive recipe's direction and flight time.
    fn parabola(&self, tick: Tick<'_>) -> Option<(Vec3, f32)> {
        let (position, velocity) = boat(self.index, tick);
        let muzzle = self.barrel(self.angles.y, tick).0;
        let mut flight = 0.0;
        let mut aim = Vec3::ZERO;
        let speed = tick.setup[SPEED];
        for _ in 0..4 {
            let offset = position + (velocity - ship(tick).1) * flight - muzzle;
            let level = offset.with_y(0.0);
            aim = level.try_normalize()?.with_y(textbook_slope(
                level.length(),
                offset.y,
                speed,
                -GRAVITY.y,
            )?);
            flight = level.length() * aim.length() / speed;
        }
        Some((aim.try_normalize()?, flight))
    }
}

impl Warship {
    /// The path that the recipe expects of a shell, once the mount is on target.
    fn expected_path(&self, mount: &Mount, tick: Tick<'_>) -> Option<Vec<Vec3>> {
        let muzzle = mount.barrel(mount.angles.y, tick).0;
        if self.recipe == Recipe::Trueshot {
            // A copy, since a watcher can only be read by showing it the boat.
            let (gun, mut watcher) = (mount.sentry.gun()?, mount.watcher);
            let boat = watcher.observe(mount.sighting(tick), tick.dt).ok()?;
            let shot = gun.aim(muzzle, boat.target()).ok()?;
            return Some(gun.flight(&shot).ok()?.points().collect());
        }
        let (direction, flight) = mount.parabola(tick)?;
        let velocity = direction * tick.setup[SPEED] + ship(tick).1;
        let times = (0..=32).map(|i| flight * i as f32 / 32.0);
        Some(
            times
                .map(|time| muzzle + (velocity + GRAVITY * time / 2.0) * time)
                .collect(),
        )
    }
}

impl World for Warship {
    fn step(&mut self, tick: Tick<'_>, record: &mut Record) -> Result<bool, Error> {
        let Tick {
            time, dt, setup, ..
        } = tick;
        let is_firing = tick.time < SECONDS || tick.player.is_some();
        for mount in self.mounts.iter_mut().filter(|_| is_firing) {
            let fires = match self.recipe {
                Recipe::Naive => mount.run_naive(tick) == Some(true),
                Recipe::Trueshot => mount.run_trueshot(tick)?,
            };
            if fires {
                let (position, direction) = mount.barrel(mount.angles.y, tick);
                let velocity = direction * setup[SPEED] + ship(tick).1;
                self.shells.push(Shell {
                    position,
                    velocity,
                    boat: mount.index,
                    trail: vec![position],
                });
                mount.loaded_at = time + setup[RELOAD];
            }
        }
        self.shells.retain_mut(|shell| {
            let before = boat(shell.boat, tick).0 - shell.position;
            shell.velocity = shell.velocity * (1.0 - setup[DAMPING] * dt) + GRAVITY * dt;
            shell.position += shell.velocity * dt;
            shell.trail.push(shell.position);
            let hit = passes_within(
                before,
                boat(shell.boat, tick.next()).0 - shell.position,
                BOAT_RADIUS,
            );
            let strikes = !hit && strikes_friend(shell.position, tick.next());
            record.friends_hit += u32::from(strikes);
            let ends = hit || strikes || shell.position.y < -BOAT_RADIUS;
            if ends {
                record.shot(hit, std::mem::take(&mut shell.trail));
            }
            !ends
        });
        Ok(is_firing || !self.shells.is_empty())
    }

    fn draw(&self, setup: &Setup, record: &mut Record) {
        let at = |time| Tick {
            time,
            dt: 0.0,
            setup,
            player: None,
        };
        let deck = [
            (-20.0, -4.0),
            (16.0, -4.0),
            (26.0, 0.0),
            (16.0, 4.0),
            (-20.0, 4.0),
            (-20.0, -4.0),
        ];
        record.draw_3d(
            Ink::Wall,
            deck.map(|(x, z)| ship(at(SECONDS)).0 + vec3(x, 3.0, z)),
        );
        let corners = [
            (-1.0, -1.0),
            (1.0, -1.0),
            (1.0, 1.0),
            (-1.0, 1.0),
            (-1.0, -1.0),
        ];
        let outline =
            |centre: Vec3, half: Vec3| corners.map(|(x, z)| centre + half * vec3(x, 0.0, z));
        for along in TOWERS {
            let centre = ship(at(SECONDS)).0 + vec3(-along, 3.0, 0.0);
            record.draw_3d(Ink::Wall, outline(centre, vec3(TOWER.z, 0.0, TOWER.x)));
        }
        for (position, _) in escorts(at(SECONDS / 2.0)) {
            record.draw_3d(
                Ink::Wall,
                outline(position, ESCORT_HALF_LENGTH + ESCORT_RADIUS),
            );
        }
        for mount in &self.mounts {
            record.draw_3d(
                Ink::Target,
                (0..=180).map(|i| boat(mount.index, at(i as f32 / 10.0)).0),
            );
            record.draw_3d(Ink::Gun, [mount.pivot(at(SECONDS))]);
        }
    }

    fn show<'a>(&'a self, tick: Tick<'_>, shapes: &mut Vec<Shape<'a>>) {
        shapes.push(Shape::Ship {
            position: ship(tick).0,
            rotation: hull(tick),
        });
        shapes.extend(TOWERS.map(|along| Shape::Tower {
            position: ship(tick).0 + hull(tick) * Vec3::Z * along,
            rotation: hull(tick),
            size: TOWER,
        }));
        shapes.extend(escorts(tick).map(|(position, _)| Shape::Escort {
            position,
            half_length: ESCORT_HALF_LENGTH.x,
            radius: ESCORT_RADIUS,
        }));
        for mount in &self.mounts {
            let (muzzle, direction) = mount.barrel(mount.angles.y, tick);
            let (position, velocity) = boat(mount.index, tick);
            let breech = muzzle + direction * MUZZLE.z;
            shapes.push(Shape::Mount {
                pivot: mount.pivot(tick),
                rotation: mount.yawed(tick),
                breech,
                muzzle,
            });
            shapes.push(Shape::Boat {
                position,
                velocity,
                radius: BOAT_RADIUS,
            });
            let [low, high] = PITCH_LIMITS.map(f32::to_radians);
            let limits = (0..=12).map(|i| mount.barrel(low + (high - low) * i as f32 / 12.0, tick));
            let fan = [breech]
                .into_iter()
                .chain(limits.map(|(muzzle, direction)| muzzle + direction * 3.0));
            shapes.push(Shape::Guide(
                Overlay::MountLimits,
                fan.chain([breech]).collect(),
            ));
            let path = self.expected_path(mount, tick).unwrap_or_default();
            shapes.push(Shape::Guide(
                Overlay::LeadPoint,
                path.last().copied().into_iter().collect(),
            ));
            shapes.push(Shape::Guide(Overlay::Arc, path));
        }
        shapes.extend(self.shells.iter().map(|shell| Shape::Shot(&shell.trail)));
    }
}

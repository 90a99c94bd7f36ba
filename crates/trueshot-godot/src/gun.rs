use crate::engine::report::{Reporter, refusal};
use crate::engine::settings::Settings;
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{AHEAD, Space, V, ZERO, read, read_all, vector};
use crate::engine::walls::{Layers, Walls};
use crate::engine::weather::Weather;
use crate::shell::{self, Kind};
use crate::shot;
use crate::stage::Stage;
use crate::target::TrueshotNativeTarget;
use crate::watch::Sensor;
use godot::prelude::*;
use trueshot::batch::{Shooters, Shots, Targets, Vectors, VectorsMut};
use trueshot::{Air, Angle, Axes, Base, Gun, Joint, Lob, Priority, Target, Trajectory, Turret};

#[derive(GodotClass)]
#[class(init, tool)]
pub struct TrueshotNativeGun {
    #[init(val = Gun::new(0.0))]
    pub gun: Gun<V>,
    pub report: Reporter,
    space: Space,
    /// The last scene that it has read.
    known: Option<(InstanceId, Kind)>,
}

/// What a gun's resource says.
#[derive(Clone, Copy)]
pub struct Design {
    /// With nothing of the engine's.
    pub gun: Gun<V>,
    pub inherit: f32,
    pub gravity_without_body: f32,
    /// What the game or `read_engine` has told it.
    told: Weather,
}

impl Design {
    pub fn of(resource: &Object) -> Self {
        let it = Settings(resource);
        Self {
            gun: it
                .space_of("wind")
                .confine(build(&it), Gun::with_ignored_axis),
            inherit: it.number("inherit"),
            gravity_without_body: it.number("gravity_without_body"),
            told: Weather {
                gravity: vector(it.vector("gravity")),
                damping: it.number("damping"),
                tick: it.number("tick"),
                speed_cap: it.number("speed_cap"),
            },
        }
    }

    /// Whether it leaves a projectile's flight to that, but for a speed.
    pub fn is_plain(&self) -> bool {
        let gun = &self.gun;
        gun.lob_shape().is_none()
            && gun.air().is_none()
            && gun.thrust().is_none()
            && self.gravity_without_body == 0.0
    }

    /// With no projectile to read, it takes what it has been told.
    pub fn gun_for(&self, kind: Option<Kind>, world: Weather) -> Gun<V> {
        match kind {
            None if self.gravity_without_body == 0.0 => self.told,
            kind => kind
                .unwrap_or_default()
                .weather(world, self.gravity_without_body),
        }
        .fit(self.gun)
    }
}

/// The sentence for a bad setting.
pub fn check(gun: &Gun<V>) -> Result<(), String> {
    refusal(gun.aim(ZERO, Target::at(AHEAD)))
}

/// From the gun script's `Priority`.
pub fn priority(index: i64) -> Priority {
    use Priority::{First, Last, Nearest, SoonestHit, Strongest, Weakest};
    let all = [SoonestHit, Nearest, First, Last, Weakest, Strongest];
    all.get(index as usize).copied().unwrap_or(SoonestHit)
}

fn build(settings: &Settings<'_>) -> Gun<V> {
    let mut gun = Gun::new(settings.number("speed"))
        .with_delay(settings.number("delay"))
        .with_barrel(settings.number("barrel"));
    gun = match settings.index("trajectory") {
        0 => gun,
        1 => gun.with_trajectory(Trajectory::High),
        2 => gun.with_lob(Lob::Time(settings.number("lob_time"))),
        3 => gun.with_lob(Lob::Apex(settings.number("lob_apex"))),
        4 => gun.with_lob(Lob::Elevation(settings.angle("lob_elevation"))),
        5 => gun.with_lob(Lob::GroundSpeed(settings.number("lob_ground_speed"))),
        _ => gun.with_lob(Lob::LeastSpeed),
    };
    if !settings.flag("keeps_to_arc") {
        gun = gun.with_other_arcs();
    }
    gun = settings.option(gun, "lifetime", Gun::with_lifetime);
    gun = settings.option(gun, "shot_range", Gun::with_range);
    gun = settings.option(gun, "ring", Gun::with_ring);
    gun = settings.option(gun, "thrust", |gun, thrust| {
        gun.with_thrust(thrust, settings.number("burn_time"))
    });
    let air = Air::new(
        settings.number("linear_drag"),
        settings.number("quadratic_drag"),
    )
    .with_wind(settings.vector("wind"));
    if air == Air::new(0.0, 0.0) {
        gun
    } else {
        gun.with_air(air)
    }
}

#[godot_api]
impl TrueshotNativeGun {
    #[func]
    fn configure(&mut self, resource: Gd<Object>) {
        let (it, design) = (Settings(&resource), Design::of(&resource));
        self.gun = design.told.fit(design.gun);
        if it.vector("shooter_velocity") != ZERO {
            self.gun = self
                .gun
                .with_shooter_velocity(it.vector("shooter_velocity"), design.inherit);
        }
        self.space = it.space_of("wind");
        self.report.speak_for(resource.instance_id());
    }

    /// The gravity, the damping, the tick and the speed cap for a projectile in the world of a node.
    #[func]
    fn read_engine(
        &mut self,
        node: Gd<Node>,
        scene: Option<Gd<PackedScene>>,
        gravity_without_body: f32,
    ) -> VarArray {
        let Some(node) = Spatial::of(node) else {
            return VarArray::new();
        };
        if self.known.map(|it| it.0) != scene.as_ref().map(Gd::instance_id) {
            let read = |it: Gd<PackedScene>| {
                Kind::of_scene(&it, node.space(), Kind::of).map(|kind| (it.instance_id(), kind))
            };
            self.known =
                scene.and_then(|it| read(it).map_err(|problem| self.report.say(problem)).ok());
        }
        let it = self
            .known
            .map_or(Kind::default(), |it| it.1)
            .weather(Weather::at(&node), gravity_without_body);
        varray![
            &node.space().write(it.gravity.to_array()),
            it.damping,
            it.tick,
            it.speed_cap
        ]
    }

    /// The projectile must be in the tree.
    #[func]
    fn launch(&self, projectile: Gd<Node>, shot: Gd<Object>, shooter: Option<Gd<Node>>) {
        let (Some(mut node), Some(shot)) =
            (Spatial::of(projectile), self.report.ok(shot::read(&shot)))
        else {
            return;
        };
        shell::point_in_the_world(&mut node, &shot);
        shell::tell_its_script(
            &mut node.handle(),
            node.space(),
            shot.direction,
            shot.velocity,
        );
        let shooter = shooter.map(|it| it.instance_id());
        shell::launch(
            &Stage::of(node.node()),
            node,
            self.gun,
            &shot,
            shooter.as_slice(),
            None,
        );
    }

    /// Takes and gives an index, which is -1 for none.
    #[func]
    fn choose(
        &self,
        muzzle: Variant,
        targets: Array<Gd<TrueshotNativeTarget>>,
        current: i64,
        choice: i64,
    ) -> i64 {
        let at_once = Joint::new(Angle::radians(1e6));
        let turret =
            Turret::yaw_pitch(Axes::UNREAL, at_once, at_once).with_base(Base::at(read(&muzzle)));
        let targets: Vec<_> = targets.iter_shared().collect();
        let targets: Vec<_> = targets.iter().map(Gd::bind).collect();
        let chosen = turret.choose(
            &self.gun,
            (0..).zip(targets.iter().map(|it| it.get())),
            Some(current),
            priority(choice),
        );
        self.report.ok(chosen).flatten().unwrap_or(-1)
    }

    /// This and `aim_3d` are typed, which makes them several times as quick to call.
    #[func]
    fn aim_2d(&self, muzzle: Vector2, position: Vector2, velocity: Vector2) -> Vector2 {
        let [muzzle, position, velocity] =
            [muzzle, position, velocity].map(|it| Vector3::new(it.x, it.y, 0.0));
        let launch = self.aim_3d(muzzle, position, velocity);
        Vector2::new(launch.x, launch.y)
    }

    #[func]
    fn aim_3d(&self, muzzle: Vector3, position: Vector3, velocity: Vector3) -> Vector3 {
        let target = Target::at(position.to_array()).with_velocity(velocity.to_array());
        let shot = self.report.ok(self.gun.aim(muzzle.to_array(), target));
        Vector3::from_array(shot.map_or(ZERO, |shot| shot.velocity))
    }

    #[func]
    fn aim_batch(&self, muzzles: Variant, positions: Variant, velocities: Variant) -> Variant {
        let [muzzles, positions, velocities] =
            [muzzles, positions, velocities].map(|it| read_all(&it));
        let mut launches = vec![ZERO; positions.len()];
        let mut errors = vec![None; positions.len()];
        let solved = self.gun.aim_batch(
            Shooters::at(Vectors::slice(&muzzles)),
            Targets::at(Vectors::slice(&positions)).with_velocities(Vectors::slice(&velocities)),
            Shots::new(&mut errors).with_velocities(VectorsMut::slice(&mut launches)),
        );
        self.report.ok(solved);
        self.report.push_all(&errors);
        let rows = launches.into_iter().zip(errors);
        self.space
            .write_all(rows.map(|(launch, error)| error.map_or(launch, |_| ZERO)))
    }

    #[func]
    fn solve(&self, muzzle: Variant, target: Gd<TrueshotNativeTarget>, mut out: Gd<Object>) {
        shot::answer(
            self.gun.aim(read(&muzzle), target.bind().get()),
            &mut out,
            self.space,
            &self.report,
        );
    }

    /// Both nodes must be in the tree.
    #[func]
    fn solve_clear(&self, shooter: Gd<Node>, target: Gd<Node>, mask: u32, mut out: Gd<Object>) {
        let (Some(shooter), Some(node)) = (Spatial::of(shooter), Spatial::of(target)) else {
            return;
        };
        let target = TrueshotNativeTarget::of(
            &Stage::of(node.node())
                .watchlist
                .mark(&node, Sensor::default()),
        );
        let walls = Walls::new(
            &shooter,
            Layers {
                mask,
                ..Layers::default()
            },
            [shooter.id(), node.id()],
            StringName::default(),
        );
        let answer = match (walls.terrain(), shooter.position().to_array()) {
            (Some(cast), from) => self.gun.aim_clear(from, target.get(), cast),
            (None, from) => self.gun.aim(from, target.get()),
        };
        shot::answer(answer, &mut out, self.space, &self.report);
    }

    #[func]
    fn fire(&self, muzzle: Variant, direction: Variant, seconds: f32, mut out: Gd<Object>) {
        let answer = self.gun.fire(read(&muzzle), read(&direction), seconds);
        shot::answer(answer, &mut out, self.space, &self.report);
    }

    #[func]
    fn would_hit(
        &self,
        muzzle: Variant,
        direction: Variant,
        target: Gd<TrueshotNativeTarget>,
        radius: f32,
    ) -> bool {
        let target = target.bind();
        let shot = (self.gun).would_hit(read(&muzzle), read(&direction), target.get(), radius);
        self.report.ok(shot).flatten().is_some()
    }

    #[func]
    fn landing(&self, position: Variant, ground: Variant, mut out: Gd<Object>) {
        let answer = self.gun.landing(read(&position), read(&ground));
        shot::answer(answer, &mut out, self.space, &self.report);
    }

    #[func]
    fn release(&self, position: Variant, target: Gd<TrueshotNativeTarget>, mut out: Gd<Object>) {
        let release = self.gun.release(read(&position), target.bind().get());
        if let Ok(release) = release {
            out.set("wait", &release.wait.to_variant());
            out.set("miss", &self.space.write(release.miss));
        }
        let answer = release.map(|release| release.shot);
        shot::answer(answer, &mut out, self.space, &self.report);
    }

    #[func]
    fn max_range(&self, height: f32) -> f32 {
        let range = self.report.ok(self.gun.max_range(height));
        range.map_or(0.0, |range| range.distance)
    }

    #[func]
    fn flight(&self, shot: Gd<Object>) -> Variant {
        let flight = shot::read(&shot).and_then(|shot| self.gun.flight(&shot));
        let points = self.report.ok(flight).map(|flight| flight.points());
        self.space.write_all(points.into_iter().flatten())
    }

    #[func]
    fn position_at(&self, shot: Gd<Object>, time: f32) -> Variant {
        let flight = shot::read(&shot).and_then(|shot| self.gun.flight(&shot));
        let position = flight.and_then(|flight| flight.position_at(time));
        self.space.write(self.report.ok(position).unwrap_or(ZERO))
    }
}

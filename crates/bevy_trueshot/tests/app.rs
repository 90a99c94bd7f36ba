use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_math::{EulerRot, Quat, Vec2, Vec3, vec3};
use bevy_reflect::serde::{ReflectDeserializer, ReflectSerializer};
use bevy_reflect::{FromReflect, GetPath, PartialReflect, TypePath};
use bevy_time::{Time, TimePlugin, TimeUpdateStrategy};
use bevy_transform::prelude::*;
use bevy_trueshot::trueshot::{
    Angle, Axis, BlindSpot, Gun, Joint, Launcher, Learner, MissileStatus, Obstacle, Ray, Sector,
    Vehicle,
};
use bevy_trueshot::*;
use serde::de::DeserializeSeed;
use std::time::Duration;

#[derive(Component)]
struct Drifts(Vec3);

/// From y = -10 to 10, at its own x.
#[derive(Component)]
struct Wall;

#[derive(SystemParam)]
struct Level<'w, 's>(Query<'w, 's, &'static Transform, With<Wall>>);

impl Walls for Level<'_, '_> {
    fn cast(&mut self, ray: Ray<Vec3>, _: Entity, _: Option<Entity>) -> Option<f32> {
        let distance = (self.0.single().ok()?.translation.x - ray.origin.x) / ray.direction.x;
        ((ray.origin.y + ray.direction.y * distance).abs() < 10.0).then_some(distance)
    }
}

fn drift(time: Res<Time>, mut movers: Query<(&Drifts, &mut Transform)>) {
    movers
        .iter_mut()
        .for_each(|(drifts, mut transform)| transform.translation += drifts.0 * time.delta_secs());
}

fn app() -> App {
    let mut app = App::new();
    app.add_plugins((
        TimePlugin,
        TransformPlugin,
        TrueshotPlugin::new(Update).with_walls::<Level>(),
    ))
    .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
        20,
    )))
    .add_systems(Update, drift.before(TrueshotSystems::Sense));
    app
}

fn spawn(app: &mut App, bundle: impl Bundle) -> Entity {
    app.world_mut().spawn(bundle).id()
}

fn run<M: Message>(app: &mut App, frames: u32) -> Vec<M> {
    let frame = |_| {
        app.update();
        app.world_mut()
            .resource_mut::<Messages<M>>()
            .drain()
            .collect::<Vec<_>>()
    };
    (0..frames).flat_map(frame).collect()
}

fn world(app: &App, entity: Entity) -> GlobalTransform {
    *app.world().get(entity).unwrap()
}

fn tilted() -> Transform {
    Transform::from_xyz(3.0, 1.0, -2.0).with_rotation(Quat::from_euler(
        EulerRot::YXZ,
        2.0,
        0.4,
        2.6,
    ))
}

fn flat() -> Transform {
    Transform::from_xyz(3.0, 1.0, 5.0).with_rotation(Quat::from_rotation_z(2.0))
}

#[test]
fn facing_is_right_under_a_rotated_parent_and_keeps_to_its_rate() {
    for (parent, model, nose, seen) in [
        (tilted(), Model::Mesh, Vec3::NEG_Z, Vec3::ONE),
        (flat(), Model::Sprite(Vec2::Y), Vec3::Y, vec3(1.0, 1.0, 0.0)),
    ] {
        let app = &mut app();
        let parent = spawn(app, parent.with_scale(Vec3::splat(2.0)));
        let target = spawn(app, Transform::from_xyz(20.0, 9.0, 4.0));
        let facing = Facing::new(Angle::radians(2.0), model);
        let facer = spawn(
            app,
            (
                facing,
                AimAt(target),
                Transform::from_xyz(1.0, 0.0, 0.0),
                ChildOf(parent),
            ),
        );
        let mut nose_after = |frames| {
            run::<MissileHit>(app, frames);
            world(app, facer).rotation() * nose
        };
        assert!((nose_after(2).angle_between(nose_after(5)) - 0.2).abs() < 1e-3);
        let nose = nose_after(100);
        let sight = world(app, target).translation() - world(app, facer).translation();
        assert!(
            nose.abs_diff_eq((sight * seen).normalize(), 1e-4),
            "{model:?}"
        );
    }
}

#[test]
fn a_shot_from_the_posed_barrel_hits_a_target_that_is_only_watched() {
    let app = &mut app();
    let joint = Joint::new(Angle::radians(4.0));
    let gravity = Vec3::NEG_Y * 9.0;
    let velocity = vec3(3.0, 0.0, 2.0);
    let pivot = Vec3::Y;
    let muzzle = vec3(0.3, 0.0, -2.0);
    let hull = spawn(app, tilted());
    let target = spawn(app, (Transform::from_xyz(30.0, 2.0, 9.0), Drifts(velocity)));
    let mount = Mount::yaw_pitch(joint, joint)
        .with_pitch_pivot(pivot)
        .with_muzzle(muzzle);
    let weapon = Weapon {
        gun: Gun::new(40.0).with_gravity(gravity),
        hit_radius: 0.1,
    };
    let turret = spawn(
        app,
        (
            mount,
            weapon,
            AimAt(target),
            Transform::from_xyz(0.0, 2.0, 1.0),
            ChildOf(hull),
        ),
    );
    let barrel = spawn(app, (Transform::from_translation(pivot), ChildOf(turret)));
    app.world_mut().entity_mut(turret).insert(Barrel(barrel));

    assert!(run::<ReadyToFire>(app, 3).is_empty());
    run::<ReadyToFire>(app, 80);
    let [ready] = run::<ReadyToFire>(app, 1)[..] else {
        panic!("it is not ready")
    };
    let time = ready.shot.time;
    let barrel = world(app, barrel);
    let shell =
        barrel.transform_point(muzzle) + (barrel.forward() * 40.0 + gravity * time / 2.0) * time;
    assert!(shell.distance(world(app, target).translation() + velocity * time) < 0.11);
    assert_eq!((ready.turret, ready.target), (turret, target));

    app.world_mut().despawn(target);
    assert!(run::<ReadyToFire>(app, 80).is_empty());
    assert!(
        world(app, turret)
            .rotation()
            .abs_diff_eq(tilted().rotation, 1e-4),
        "it returns to rest"
    );
}

#[test]
fn a_swivel_takes_no_notice_of_z() {
    let app = &mut app();
    let motion = TargetMotion {
        velocity: Vec3::Y * 30.0,
        ..Default::default()
    };
    let hull = spawn(app, flat());
    let target = spawn(
        app,
        (
            Transform::from_xyz(43.0, -22.4, -9.0),
            motion,
            Drifts(motion.velocity),
        ),
    );
    let mount = Mount::swivel(Joint::new(Angle::radians(9.0)), Vec2::Y);
    let weapon = Weapon {
        gun: Gun::new(50.0),
        hit_radius: 0.1,
    };
    let [armed, unarmed] = [(); 2].map(|()| spawn(app, (mount, AimAt(target), ChildOf(hull))));
    app.world_mut().entity_mut(armed).insert(weapon);
    assert!(!run::<ReadyToFire>(app, 40).is_empty());
    assert!(
        world(app, armed)
            .up()
            .abs_diff_eq(vec3(0.8, 0.6, 0.0), 1e-4)
    );
    assert!(world(app, unarmed).up().abs_diff_eq(Vec3::X, 1e-4));
}

fn rocket() -> Homing {
    Homing::new(
        Launcher::new(20.0, Angle::radians(4.0), 0.5).with_lifetime(6.0),
        Vec3::ZERO,
        Vec3::X,
        Model::Sprite(Vec2::X),
    )
}

#[test]
fn a_missile_goes_round_a_wall_and_reports_one_hit() {
    let app = &mut app();
    spawn(app, (Wall, Transform::from_xyz(30.0, 0.0, 0.0)));
    let parent = spawn(app, flat());
    let target = spawn(app, Transform::from_xyz(60.0, 0.0, 7.0));
    let missile = spawn(app, (rocket(), AimAt(target), ChildOf(parent)));
    assert!(
        run::<MissileHit>(app, 76).is_empty() && world(app, missile).translation().y.abs() > 9.0
    );
    let [hit] = run::<MissileHit>(app, 200)[..] else {
        panic!("there should be one hit")
    };
    assert_eq!((hit.missile, hit.target), (missile, target));
    assert!(world(app, missile).translation().distance(Vec3::X * 60.0) < 0.51);
}

#[test]
fn a_launched_missile_keeps_what_it_has_inherited() {
    let missile = rocket()
        .missile
        .with_shooter(Vec3::NEG_X, Vec3::Y * 5.0, 1.0);
    let homing = Homing::launched(missile, Model::Sprite(Vec2::X));
    assert_eq!(homing.missile.velocity(), vec3(20.0, 5.0, 0.0));
}

#[test]
fn a_despawned_target_is_lost_and_a_route_is_followed() {
    let app = &mut app();
    let target = spawn(app, Transform::from_xyz(60.0, 0.0, 0.0));
    let missile = spawn(app, (rocket(), AimAt(target), Route(vec![Vec3::Y * 90.0])));
    run::<MissileLost>(app, 10);
    app.world_mut().despawn(target);
    let [lost] = run::<MissileLost>(app, 400)[..] else {
        panic!("it should be lost once")
    };
    assert!(lost.status == MissileStatus::Expired && world(app, missile).translation().y > 100.0);
}

#[test]
fn a_driver_arrives_and_bad_settings_move_nothing() {
    let app = &mut app();
    let end = vec3(9.0, 4.0, 20.0);
    let parent = spawn(app, tilted());
    let [good, bad] = [3.0, f32::NAN].map(|radius| {
        spawn(
            app,
            (
                Driver::new(Vehicle::new(Vec3::ZERO, Vec3::X, 20.0, radius), Model::Mesh),
                Route(vec![end]),
                ChildOf(parent),
            ),
        )
    });
    run::<MissileHit>(app, 100);
    assert!(
        app.world().get::<Driver>(good).unwrap().has_arrived()
            && world(app, good).translation().abs_diff_eq(end, 1e-3)
    );
    assert_eq!(
        app.world()
            .get::<Sight>(bad)
            .unwrap()
            .error()
            .unwrap()
            .to_string(),
        "turn_radius must be finite"
    );
    assert_eq!(app.world().get(bad), Some(&Transform::IDENTITY));
}

#[test]
fn a_component_is_saved_and_loaded_by_reflection() {
    let app = app();
    let types = app.world().resource::<AppTypeRegistry>().read();
    let text = ron::to_string(&ReflectSerializer::new(&rocket(), &types)).unwrap();
    let loaded = ReflectDeserializer::new(&types)
        .deserialize(&mut ron::Deserializer::from_str(&text).unwrap())
        .unwrap();
    assert_eq!(
        Homing::from_reflect(&*loaded).unwrap().missile,
        rocket().missile
    );
}

/// A component from each line.
fn load(app: &App, lines: &str) -> Vec<Box<dyn PartialReflect>> {
    let types = app.world().resource::<AppTypeRegistry>().read();
    let load = |line| {
        let mut text = ron::Deserializer::from_str(line).unwrap();
        ReflectDeserializer::new(&types)
            .deserialize(&mut text)
            .unwrap()
    };
    lines.lines().map(load).collect()
}

fn find<C: FromReflect + TypePath>(all: &[Box<dyn PartialReflect>]) -> C {
    let found = all
        .iter()
        .find(|it| it.get_represented_type_info().unwrap().type_path() == C::type_path());
    C::from_reflect(&**found.unwrap()).unwrap()
}

#[test]
fn components_from_the_second_release_load_whole_and_a_turret_goes_on_to_fire() {
    let app = &mut app();
    let loaded = load(app, include_str!("components-2.ron"));
    let care: Discipline = find(&loaded);
    assert_eq!(
        [care.shot_radius, care.blast_radius, care.overshoot],
        [0.125, 2.0, 0.5]
    );
    assert_eq!(find::<Senses>(&loaded).gunner.reaction(), 0.25);
    assert_eq!(find::<Ally>(&loaded).half_length, Vec3::X);
    assert_eq!(find::<Station>(&loaded).ready_in, 0.25);

    let enemy: (Threat, Habits) = (find(&loaded), find(&loaded));
    assert_eq!(enemy.0.time_left, Some(4.0));
    let enemy = spawn(app, (enemy, Transform::from_xyz(20.0, 0.0, 0.0)));
    let armed: (Mount, Weapon, Senses) = (find(&loaded), find(&loaded), find(&loaded));
    spawn(app, (armed, care, find::<Team>(&loaded), AimAt(enemy)));
    assert!(run::<ReadyToFire>(app, 12).is_empty());
    assert!(!run::<ReadyToFire>(app, 50).is_empty());
}

fn sentry() -> Sentry {
    Sentry(trueshot::Sentry::new(Gun::new(20.0)).with_reload(0.1))
}

fn targets_shot(app: &mut App) -> Vec<Entity> {
    run::<ShotFired>(app, 30);
    let mut targets: Vec<_> = run::<ShotFired>(app, 30)
        .iter()
        .map(|it| it.target)
        .collect();
    targets.dedup();
    targets
}

#[test]
fn a_sentry_takes_the_other_teams_or_those_it_is_told_to() {
    let app = &mut app();
    let [_, near, far] = [(1, 3.0), (2, 6.0), (2, 20.0)].map(|(team, x)| {
        spawn(
            app,
            (
                Hitbox::sphere(0.5),
                Team(team),
                Transform::from_xyz(x, 0.0, 0.0),
            ),
        )
    });
    let tower = spawn(app, (sentry(), Team(1)));
    assert_eq!(targets_shot(app), [near]);
    let scores = Scores([(near, 1.0), (far, 2.0)].into_iter().collect());
    app.world_mut().entity_mut(tower).insert(scores);
    assert_eq!(targets_shot(app), [far]);
    let plain = spawn(app, Transform::from_xyz(0.0, 9.0, 0.0));
    app.world_mut()
        .entity_mut(tower)
        .remove::<Scores>()
        .insert(AimAt(plain));
    assert_eq!(targets_shot(app), [plain]);
}

#[test]
fn a_sentry_is_saved_and_edited_by_reflection() {
    let app = &mut app();
    let enemy = spawn(
        app,
        (Hitbox::sphere(0.5), Transform::from_xyz(9.0, 0.0, 0.0)),
    );
    let tower = spawn(app, sentry());
    assert_eq!(targets_shot(app), [enemy]);
    let running = *app.world().get::<Sentry>(tower).unwrap();
    let types = app.world().resource::<AppTypeRegistry>().clone();
    let text = ron::to_string(&ReflectSerializer::new(&running, &types.read())).unwrap();
    assert_eq!(find::<Sentry>(&load(app, &text)).0, running.0);

    let mut sentry = app.world_mut().get_mut::<Sentry>(tower).unwrap();
    *sentry.path_mut(".0.gun.speed").unwrap() = 50.0_f32;
    let speed = run::<ShotFired>(app, 10)[0].shot.velocity.length();
    assert!((speed - 50.0).abs() < 1e-3);
}

/// The first release saved this file, so it must load for ever. A type's path is part of the
/// format.
#[test]
fn components_from_the_first_release_load_whole_and_a_missile_goes_on_to_hit() {
    let app = &mut app();
    let loaded = load(app, include_str!("components.ron"));
    assert_eq!(
        find::<Weapon>(&loaded).gun,
        Gun::new(40.0).with_other_arcs()
    );
    assert_eq!(find::<Route>(&loaded).0, [Vec3::X, Vec3::Y]);
    assert_eq!(
        find::<Driver>(&loaded).vehicle,
        Vehicle::new(Vec3::ZERO, Vec3::X, 9.0, 3.0).with_ignored_axis(Axis::Z)
    );
    assert_eq!(find::<Senses>(&loaded).gunner, Senses::default().gunner);
    assert_eq!(
        find::<Facing>(&loaded),
        Facing::new(Angle::radians(2.0), Model::Sprite(Vec2::X))
    );
    assert_eq!(find::<TargetMotion>(&loaded).acceleration, Vec3::NEG_Y);
    let joint = Joint::new(Angle::degrees(90.0));
    assert_eq!(
        find::<Mount>(&loaded).turret(),
        Mount::yaw_pitch(joint, joint).turret()
    );

    let target = spawn(app, Transform::from_xyz(20.0, 5.0, 0.0));
    spawn(app, (find::<Homing>(&loaded), AimAt(target)));
    assert_eq!(run::<MissileHit>(app, 400).len(), 1);
}

#[cfg(feature = "gizmos")]
#[test]
fn gizmos_draw_a_route() {
    let app = &mut app();
    app.add_plugins((
        TaskPoolPlugin::default(),
        bevy_asset::AssetPlugin::default(),
        bevy_gizmos::GizmoPlugin,
        TrueshotGizmosPlugin,
    ));
    let count = |app: &mut App| {
        run::<MissileHit>(app, 2);
        app.world()
            .resource::<bevy_asset::Assets<bevy_gizmos::GizmoAsset>>()
            .len()
    };
    assert_eq!(count(app), 0);
    spawn(app, Route(vec![Vec3::X, Vec3::Y]));
    assert_eq!(count(app), 1);
}

fn tower() -> (Mount, Weapon) {
    let weapon = Weapon {
        gun: Gun::new(20.0),
        hit_radius: 0.5,
    };
    (
        Mount::swivel(Joint::new(Angle::degrees(360.0)), Vec2::X),
        weapon,
    )
}

fn ball(team: u32) -> impl Bundle {
    let ally = Ally {
        radius: 1.0,
        half_length: Vec3::ZERO,
    };
    (ally, Team(team))
}

#[test]
fn a_disciplined_turret_spares_its_team_and_its_walls_and_says_why() {
    let mut app = app();
    let enemy = spawn(&mut app, Transform::from_xyz(40.0, 0.0, 0.0));
    let hull = spawn(&mut app, ball(1));
    let turret = spawn(
        &mut app,
        (tower(), Discipline::default(), AimAt(enemy), ChildOf(hull)),
    );
    spawn(&mut app, (ball(2), Transform::from_xyz(10.0, 0.0, 0.0)));
    // It takes a moment to tell that a new target stands still.
    run::<ReadyToFire>(&mut app, 10);
    assert_eq!(run::<ReadyToFire>(&mut app, 5).len(), 5);

    // It is a second from the line, and so is a shot that is fired in half a second.
    let crossing = (
        Transform::from_xyz(10.0, -10.0, 0.0),
        Drifts(Vec3::Y * 10.0),
    );
    let friend = spawn(&mut app, (ball(1), crossing));
    assert!(run::<FireHeld>(&mut app, 16).is_empty());
    let held = run::<FireHeld>(&mut app, 16);
    assert!(
        held.len() >= 10
            && held
                .iter()
                .all(|it| it.turret == turret && it.ally == Some(friend))
    );

    spawn(&mut app, (Wall, Transform::from_xyz(30.0, 0.0, 0.0)));
    let held = run::<FireHeld>(&mut app, 5);
    assert_eq!(held[4].obstacle, Obstacle::Terrain(Vec3::X * 30.0));
}

#[test]
fn stations_share_the_other_teams_threats() {
    let mut app = app();
    let station = Station {
        damage: 1.0,
        ready_in: 0.0,
    };
    let turrets = [0, 1, 2].map(|_| spawn(&mut app, (tower(), station, Team(1))));
    let threat = Threat {
        health: 1.0,
        ..Threat::default()
    };
    let [near, far, _] = [(10.0, 2), (30.0, 2), (5.0, 1)].map(|(x, team)| {
        let motion = (Transform::from_xyz(x, 0.0, 0.0), Drifts(Vec3::Y * 3.0));
        spawn(&mut app, (threat, Team(team), motion))
    });
    let targets = |app: &mut App| {
        run::<ReadyToFire>(app, 30);
        let mut targets: Vec<_> = run::<ReadyToFire>(app, 1)
            .iter()
            .map(|it| it.target)
            .collect();
        targets.sort_by_key(|&target| target == far);
        targets
    };
    assert_eq!(targets(&mut app), [near, far]);
    app.world_mut().get_mut::<Threat>(near).unwrap().incoming = 1.0;
    assert_eq!(targets(&mut app), [far]);
    let aiming = turrets
        .iter()
        .filter(|&&it| app.world().get::<AimAt>(it).is_some());
    assert_eq!(aiming.count(), 1);
}

#[test]
fn a_mount_has_blind_spots_and_can_be_posed_or_aimed_by_its_hull() {
    let mut app = app();
    let enemy = spawn(&mut app, Transform::from_xyz(0.0, 40.0, 0.0));
    let (mount, weapon) = tower();
    let mast = BlindSpot::new(Sector::new(Angle::degrees(90.0), Angle::degrees(5.0)));
    let blind = spawn(
        &mut app,
        (mount.with_blind_spot(mast), weapon, AimAt(enemy)),
    );
    assert!(run::<ReadyToFire>(&mut app, 50).is_empty());
    app.world_mut().despawn(blind);

    let mut fixed = Mount::swivel(Joint::new(Angle::ZERO), Vec2::X);
    fixed.turret_mut().set_yaw(Angle::degrees(-30.0)).unwrap();
    let hull = spawn(&mut app, Transform::default());
    let gun = spawn(&mut app, (fixed, weapon, AimAt(enemy), ChildOf(hull)));
    assert!(run::<ReadyToFire>(&mut app, 2).is_empty());
    let (mount, sight) = app.world().entity(gun).components::<(&Mount, &Sight)>();
    let heading = mount.heading(&weapon, sight).unwrap();
    assert!(heading.angle_between(Quat::from_rotation_z(120f32.to_radians())) < 1e-3);
    app.world_mut().get_mut::<Transform>(hull).unwrap().rotation = heading;
    assert_eq!(run::<ReadyToFire>(&mut app, 1).len(), 1);
}

#[test]
fn a_turret_is_drawn_where_it_fires_under_a_mirrored_or_stretched_parent() {
    let joint = Joint::new(Angle::radians(9.0));
    let muzzle = vec3(0.3, 0.2, -2.0);
    for (parent, mount, nose) in [
        (tilted(), Mount::yaw_pitch(joint, joint), Vec3::NEG_Z),
        (flat(), Mount::swivel(joint, Vec2::ONE), vec3(1.0, 1.0, 0.0)),
    ] {
        let app = &mut app();
        let hull = spawn(app, parent);
        let target = spawn(app, Transform::from_xyz(30.0, 12.0, 9.0));
        let armed = (mount.with_muzzle(muzzle), tower().1);
        let turret = spawn(app, (armed, AimAt(target), ChildOf(hull)));
        let mirrors = [
            vec3(-1.0, 1.0, 1.0),
            Vec3::ONE,
            vec3(1.0, -1.0, 1.0),
            -Vec3::ONE,
        ];
        for scale in mirrors.into_iter().chain([vec3(-3.0, 0.5, 2.0)]) {
            app.world_mut().get_mut::<Transform>(hull).unwrap().scale = scale;
            run::<ReadyToFire>(app, 40);
            let shot = run::<ReadyToFire>(app, 1)[0].shot;
            let drawn = world(app, turret).affine();
            let barrel = drawn.transform_vector3(nose).normalize();
            assert!(barrel.abs_diff_eq(shot.direction, 1e-4), "{scale}");
            let is_at_muzzle = drawn
                .transform_point3(muzzle)
                .abs_diff_eq(shot.origin, 1e-3);
            assert!(is_at_muzzle || !mirrors.contains(&scale), "{scale}");
        }
    }
}

#[test]
fn a_mirrored_hull_can_be_aimed_by_its_heading() {
    let app = &mut app();
    let enemy = spawn(app, Transform::from_xyz(9.0, 40.0, 0.0));
    let hull = spawn(app, flat().with_scale(vec3(-1.0, 1.0, 1.0)));
    let mut fixed = Mount::swivel(Joint::new(Angle::ZERO), Vec2::X);
    fixed.turret_mut().set_yaw(Angle::degrees(-30.0)).unwrap();
    let gun = spawn(app, (fixed, tower().1, AimAt(enemy), ChildOf(hull)));
    assert!(run::<ReadyToFire>(app, 10).is_empty());
    let (mount, sight) = app.world().entity(gun).components::<(&Mount, &Sight)>();
    let heading = mount.heading(&tower().1, sight).unwrap();
    app.world_mut().get_mut::<Transform>(hull).unwrap().rotation = heading;
    assert_eq!(run::<ReadyToFire>(app, 1).len(), 1);
}

#[test]
fn a_new_missile_or_driver_is_in_its_place_before_any_tick() {
    let mut app = App::new();
    app.add_plugins((TimePlugin, TransformPlugin, TrueshotPlugin::default()));
    let start = vec3(4.0, 5.0, 6.0);
    let launcher = Launcher::new(20.0, Angle::radians(4.0), 0.5);
    let missile = spawn(&mut app, Homing::new(launcher, start, Vec3::X, Model::Mesh));
    let vehicle = Vehicle::new(start, Vec3::X, 20.0, 3.0);
    let driver = spawn(&mut app, Driver::new(vehicle, Model::Mesh));
    let parent = spawn(&mut app, tilted());
    app.world_mut().entity_mut(parent).add_child(driver);
    app.update();
    for place in [missile, driver].map(|entity| world(&app, entity)) {
        assert!(place.translation().abs_diff_eq(start, 1e-4));
        assert!(place.forward().abs_diff_eq(Vec3::X, 1e-4));
    }
}

#[test]
fn only_a_driver_with_a_clearance_goes_round_a_wall() {
    let app = &mut app();
    spawn(app, (Wall, Transform::from_xyz(30.0, 0.0, 0.0)));
    let drivers = [0.0, 1.0].map(|clearance| {
        let vehicle = Vehicle::new(Vec3::ZERO, Vec3::X, 10.0, 3.0).with_clearance(clearance);
        let route = Route(vec![Vec3::X * 60.0]);
        spawn(app, (Driver::new(vehicle, Model::Sprite(Vec2::X)), route))
    });
    let mut widest = [0.0_f32; 2];
    for _ in 0..600 {
        app.update();
        widest = [0, 1].map(|i| widest[i].max(world(app, drivers[i]).translation().y.abs()));
    }
    assert!(widest[0] < 0.01 && widest[1] > 10.0, "{widest:?}");
    let has_arrived = |&driver| app.world().get::<Driver>(driver).unwrap().has_arrived();
    assert!(drivers.iter().all(has_arrived));
}

#[test]
fn a_turret_hits_a_strafing_player_more_often_by_their_habits() {
    let place = |tick: f32| vec3(20.0, ((tick * 0.1) % 6.0 - 3.0).abs(), 0.0);
    let hit_share = |learns: bool| {
        let app = &mut app();
        let player = spawn(app, Transform::default());
        if learns {
            let habits = Habits::new(Learner::new(30.0));
            app.world_mut().entity_mut(player).insert(habits);
        }
        spawn(app, (tower(), AimAt(player)));
        let (mut shots, mut hits) = (0.0, 0.0);
        for tick in (0..900).map(|tick| tick as f32) {
            app.world_mut()
                .get_mut::<Transform>(player)
                .unwrap()
                .translation = place(tick);
            for ReadyToFire { shot, chance, .. } in run(app, 1) {
                assert!(learns || chance == 1.0);
                shots += 1.0;
                hits += f32::from(shot.point.distance(place(tick + shot.time * 50.0)) < 0.5);
            }
        }
        assert!(shots > 300.0);
        hits / shots
    };
    let [plain, learned] = [false, true].map(hit_share);
    assert!(learned > 0.6 && learned > 2.0 * plain, "{plain} {learned}");
}

#[test]
fn an_inspector_sees_the_settings_and_its_edits_take_effect() {
    let driver = Driver::new(Vehicle::new(Vec3::ZERO, Vec3::X, 9.0, 3.0), Model::Mesh);
    assert_eq!(driver.path("vehicle.turn_radius"), Ok(&3.0_f32));
    assert_eq!(rocket().path("missile.launcher.speed"), Ok(&20.0_f32));
    assert_eq!(Senses::default().path("gunner.lead"), Ok(&1.0_f32));

    let app = &mut app();
    let enemy = spawn(app, Transform::from_xyz(-20.0, 1.0, 0.0));
    let turret = spawn(app, (tower(), AimAt(enemy)));
    run::<ReadyToFire>(app, 3);
    let mut entity = app.world_mut().entity_mut(turret);
    let yaw = entity.get::<Mount>().unwrap().turret().yaw().to_degrees();
    let rate = "turret.motors[0].joint.max_rate.value";
    *entity.get_mut::<Mount>().unwrap().path_mut(rate).unwrap() = 100.0_f32;
    *entity
        .get_mut::<Weapon>()
        .unwrap()
        .path_mut("gun.gravity.0[1]")
        .unwrap() = -9.0_f32;
    run::<ReadyToFire>(app, 10);
    let turned = app
        .world()
        .get::<Mount>(turret)
        .unwrap()
        .turret()
        .yaw()
        .to_degrees()
        - yaw;
    assert!((turned - 20.0).abs() < 0.01, "{turned}");
    let edited = app.world().get::<Weapon>(turret).unwrap().gun;
    let aim = |gun: Gun<Vec3>| gun.aim(Vec3::ZERO, trueshot::Target::at(Vec3::X * 20.0));
    assert_eq!(
        aim(edited),
        aim(Gun::new(20.0).with_gravity(Vec3::Y * -9.0))
    );
}

/// As a scene does, when it is copied or is written over an entity.
#[test]
fn a_component_in_mid_flight_is_copied_whole_by_its_fields() {
    let app = &mut app();
    spawn(app, (Wall, Transform::from_xyz(30.0, 0.0, 0.0)));
    let target = spawn(app, Transform::from_xyz(60.0, 0.0, 0.0));
    let missile = spawn(app, (rocket(), AimAt(target)));
    let turret = spawn(app, (tower(), AimAt(missile)));
    run::<MissileHit>(app, 50);
    fn check<C: Component + FromReflect + std::fmt::Debug>(
        app: &App,
        entity: Entity,
        mut other: C,
    ) {
        let original = app.world().get::<C>(entity).unwrap();
        let fields = original.to_dynamic();
        other.apply(&*fields);
        for copy in [other, C::from_reflect(&*fields).unwrap()] {
            assert_eq!(format!("{copy:?}"), format!("{original:?}"));
        }
    }
    check(app, missile, rocket());
    check(app, turret, tower().0);
    check(app, turret, tower().1);
    check(app, turret, Senses::default());
}

#[test]
fn bones_point_a_muzzle_at_the_target_while_the_character_walks() {
    let mut app = app();
    let at = |x, y, z, parent| (Transform::from_xyz(x, y, z), ChildOf(parent));
    let soldier = spawn(&mut app, (Transform::default(), Drifts(Vec3::NEG_Z)));
    let spine = spawn(&mut app, at(0.0, 1.0, 0.0, soldier));
    let arm = spawn(&mut app, at(0.2, 0.4, 0.0, spine));
    let muzzle = spawn(&mut app, at(0.0, 0.0, -0.7, arm));
    let enemy = spawn(&mut app, Transform::from_xyz(-9.0, 4.0, -8.0));
    let bones = Bones::new(
        [
            Bone::new(spine).with_limit(Angle::degrees(10.0)),
            Bone::new(arm),
        ],
        muzzle,
    );
    let facing = Facing::new(Angle::degrees(360.0), Model::Mesh);
    spawn(&mut app, (facing, bones, AimAt(enemy), ChildOf(soldier)));
    run::<ShotFired>(&mut app, 60);
    let pose = |app: &App, entity| *app.world().get::<GlobalTransform>(entity).unwrap();
    let to_enemy = pose(&app, enemy).translation() - pose(&app, muzzle).translation();
    assert!(
        pose(&app, muzzle)
            .forward()
            .cross(to_enemy.normalize())
            .length()
            < 0.1_f32.to_radians()
    );
    assert!(
        (5.0..10.01).contains(
            &pose(&app, spine)
                .rotation()
                .angle_between(Quat::IDENTITY)
                .to_degrees()
        )
    );
    app.world_mut().despawn(enemy);
    run::<ShotFired>(&mut app, 20);
    assert!(pose(&app, muzzle).forward().distance(Vec3::NEG_Z) < 1e-4);
}

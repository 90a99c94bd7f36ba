//! The bounds on rays and on calls to a closure, in the scenes that ask for most.

use glam::{Vec2, Vec3, vec2, vec3};
use std::cell::Cell;
use std::sync::atomic::{AtomicU32, Ordering};
use trueshot::*;

const DT: f32 = 1.0 / 60.0;

fn mortar() -> Gun<Vec3> {
    let gun = Gun::new(90.0).with_gravity(vec3(0.0, -9.8, 0.0));
    gun.with_lob(Lob::Apex(15.0)).with_other_arcs()
}

/// A roof at a height of 3, over all that is beyond z = -45, and a wall under its edge. `slit` is open.
fn bunker(ray: Ray<Vec3>, slit: [f32; 2]) -> Option<f32> {
    let [roof, wall] = [
        (3.0 - ray.origin.y) / ray.direction.y,
        (-45.0 - ray.origin.z) / ray.direction.z,
    ];
    let [on_roof, on_wall] = [roof, wall].map(|it| ray.origin + ray.direction * it);
    let is_roofed = on_roof.z < -45.0 && !(slit[0]..slit[1]).contains(&on_roof.z);
    let hits = [is_roofed.then_some(roof), (on_wall.y < 3.0).then_some(wall)];
    hits.into_iter()
        .flatten()
        .filter(|&it| it >= 0.0)
        .reduce(f32::min)
}

fn counted<V: Copy>(
    rays: &Cell<u32>,
    cast: impl Fn(Ray<V>) -> Option<f32>,
) -> impl Fn(Ray<V>) -> Option<f32> {
    move |ray| {
        rays.set(rays.get() + 1);
        cast(ray)
    }
}

#[test]
fn a_search_of_other_arcs_keeps_to_its_rays() {
    let rays = Cell::new(0);
    let cast = counted(&rays, |ray| bunker(ray, [0.0; 2]));
    for radius in [0.0, 0.01, 0.1, 0.5] {
        let line = LineOfFire::new()
            .with_terrain(&cast)
            .with_shot_radius(radius);
        let miss = line.aim(&mortar(), Vec3::Y, Target::at(vec3(0.0, 1.0, -50.0)));
        assert_eq!(miss.unwrap_err().reason(), Error::Blocked);
        assert!(rays.take() <= 2048);
    }
}

/// The most rays in a frame, and the time and the target of the first shot.
fn siege<V: Vector<f32, N>, const N: usize>(
    mut sentry: Sentry<V>,
    places: &[V],
    cast: impl Fn(Ray<V>) -> Option<f32>,
) -> (u32, Option<(f32, u64)>) {
    let mut watchers: Vec<_> = (0..places.len() as u64).map(Watcher::new).collect();
    let (rays, mut most) = (Cell::new(0), 0);
    let cast = counted(&rays, cast);
    for frame in 0..120_u8 {
        let seen =
            |(it, &place)| Watcher::observe(it, Sighting::at(place).with_radius(0.4), DT).unwrap();
        let targets: Vec<_> = watchers.iter_mut().zip(places).map(seen).collect();
        let orders = sentry
            .update(&Scene::new(&targets).with_terrain(&cast), DT)
            .unwrap();
        most = most.max(rays.take());
        if let Some(shot) = orders.shots().next() {
            return (most, Some((f32::from(frame) * DT, shot.target)));
        }
    }
    (most, None)
}

#[test]
fn a_mortar_at_a_crowd_under_cover_keeps_to_its_rays_and_finds_the_one_outside() {
    let sentry = Sentry::new(mortar())
        .with_base(Base::at(Vec3::Y))
        .with_shot_radius(0.1);
    let mut places: Vec<_> = (0..40_u8)
        .map(|i| vec3(f32::from(i) / 4.0, 1.0, -50.0))
        .collect();
    let (most, shot) = siege(sentry, &places, |ray| bunker(ray, [0.0; 2]));
    assert!(most <= 4096 && shot.is_none(), "{most} rays");
    places.push(vec3(0.0, 1.0, 80.0));
    let (most, shot) = siege(sentry, &places, |ray| bunker(ray, [0.0; 2]));
    assert!(
        most <= 4096 && shot.is_some_and(|it| it.0 < 1.0 && it.1 == 40),
        "{most} rays, {shot:?}"
    );
}

#[test]
fn a_mortar_finds_the_few_lobs_that_go_through_a_slit() {
    let sentry = Sentry::new(mortar()).with_base(Base::at(Vec3::Y));
    let (_, shot) = siege(sentry, &[vec3(0.0, 1.0, -50.0)], |ray| {
        bunker(ray, [-49.3, -49.24])
    });
    assert!(shot.is_some_and(|it| it.0 < 1.0), "{shot:?}");
}

#[test]
fn a_search_among_hundreds_that_are_hidden_goes_on_over_frames() {
    let mut places: Vec<_> = (0..600_u16)
        .map(|i| vec2(10.0, f32::from(i) / 30.0 - 10.0))
        .collect();
    places.push(vec2(-40.0, 0.0));
    let wall = |ray: Ray<Vec2>| Some((5.0 - ray.origin.x) / ray.direction.x);
    let (most, shot) = siege(Sentry::new(Gun::new(30.0)), &places, wall);
    assert!(
        most < 200 && shot.is_some_and(|it| it.0 < 0.4 && it.1 == 600),
        "{most} rays, {shot:?}"
    );
}

#[test]
fn an_aim_calls_a_closure_at_most_two_thousand_times() {
    let calls = AtomicU32::new(0);
    let damped = Gun::new(40.0).with_damping(0.5);
    let falling = damped.with_gravity(vec2(0.0, -9.8));
    let in_air = Gun::new(40.0).with_air(Air::new(0.0, 0.05));
    for gun in [
        damped,
        falling,
        falling.with_trajectory(Trajectory::High),
        in_air,
    ] {
        for (distance, rate) in [(60.0, 2.0), (111.0, 2.0), (120.0, 2.0), (111.0, 300.0)] {
            let way = |time: f32| {
                calls.fetch_add(1, Ordering::Relaxed);
                Vec2::X * distance + Vec2::from_angle(rate * time) * 30.0
            };
            let target = Target::moving_by(&way);
            calls.store(0, Ordering::Relaxed);
            let outcome = gun.aim(Vec2::ZERO, target).map(drop).map_err(Error::from);
            assert!(calls.load(Ordering::Relaxed) <= 2000);
            if gun == damped && rate == 2.0 {
                assert_eq!(
                    outcome,
                    if distance < 110.0 {
                        Ok(())
                    } else {
                        Err(Error::OutOfReach)
                    }
                );
            }
        }
    }
}

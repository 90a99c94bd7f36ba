//! Vehicles that drive a physics body.

use crate::support::Dice;
use crate::support::bodies::{Kind, Rig};
use crate::support::trip::{cast, wall};
use glam::{Quat, Vec2, Vec3, vec2, vec3};
use trueshot::{Angle, BodyMotion, Chassis, Ray, Traffic, Trip, Vehicle, VehicleStatus};

const DT: f32 = 1.0 / 60.0;

/// One of each kind, with no more settings than a user would know. In half of them, left and right are swapped.
fn fleet(dice: &mut Dice) -> [(Rig, Vehicle<Vec2>); 8] {
    let car = |radius| Vehicle::new(Vec2::ZERO, Vec2::X, 12.0, radius).with_clearance(1.5);
    [
        (
            Kind::Tyres {
                grip: 10.0,
                rear_share: 0.52,
            },
            car(5.0),
        ),
        (
            Kind::Arcade {
                rate: 2.0,
                keel: 6.0,
            },
            car(3.0),
        ),
        (Kind::HeavyTank, car(3.0)),
        (Kind::ToyTank, car(2.0)),
        (
            Kind::Ship {
                drag: 0.0,
                keel: 0.0,
            },
            car(3.0),
        ),
        (
            Kind::Ship {
                drag: 0.1,
                keel: 0.0,
            },
            car(3.0).with_acceleration(8.0).with_reverse_speed(0.0),
        ),
        (
            Kind::Ship {
                drag: 0.3,
                keel: 3.0,
            },
            car(5.0).with_acceleration(5.0),
        ),
        (
            Kind::Hover {
                drag: 0.1,
                pull: vec2(0.0, -9.8),
            },
            car(2.0).with_acceleration(20.0),
        ),
    ]
    .map(|(kind, vehicle)| {
        let mut rig = Rig::new(kind, Vec2::ZERO, heading(dice));
        rig.hand = dice.pick(&[1.0, -1.0]);
        (rig, vehicle.with_chassis(rig.chassis()))
    })
}

fn heading(dice: &mut Dice) -> Vec2 {
    Vec2::from_angle(dice.between(-3.15, 3.15) as f32)
}

/// Steps until it has been there for a second.
#[track_caller]
fn arrive(
    rig: &mut Rig,
    place: Vec2,
    seconds: f32,
    mut step: impl FnMut(&mut Rig, u32) -> VehicleStatus,
) {
    let mut there_for = 0;
    let has_arrived = (0..(seconds / DT) as u32).any(|frame| {
        there_for = if step(rig, frame) == VehicleStatus::Arrived {
            there_for + 1
        } else {
            0
        };
        there_for > 60
    });
    assert!(
        has_arrived && rig.position.distance(place) < 0.6 && rig.velocity.length() < 0.3,
        "{rig:?} is not at {place}"
    );
}

fn go(vehicle: &mut Vehicle<Vec2>, rig: &mut Rig, trip: Trip<'_, Vec2>) -> VehicleStatus {
    let controls = vehicle.drive(rig.body(), trip, DT).unwrap();
    rig.obey(&controls, DT);
    controls.status
}

#[test]
fn each_parks_with_a_given_heading_and_again_after_a_shove() {
    let mut dice = Dice::new(80);
    for _ in 0..12 {
        for (mut rig, mut vehicle) in fleet(&mut dice) {
            let (place, nose) = (
                [heading(&mut dice) * dice.between(1.0, 30.0) as f32],
                heading(&mut dice),
            );
            for _ in 0..2 {
                arrive(&mut rig, place[0], 30.0, |rig, _| {
                    go(
                        &mut vehicle,
                        rig,
                        Trip::along(&place).with_final_heading(nose),
                    )
                });
                assert!(rig.nose().angle_to(nose).abs() < 0.2, "{rig:?}");
                rig.position += heading(&mut dice) * 4.0;
            }
        }
    }
}

#[test]
fn each_keeps_to_its_route_and_recovers_from_a_shove_and_a_spin() {
    let (mut dice, route) = (
        Dice::new(81),
        [
            Vec2::ZERO,
            vec2(60.0, 0.0),
            vec2(60.0, 50.0),
            vec2(120.0, 70.0),
        ],
    );
    for round in 0..8 {
        for (mut rig, mut vehicle) in fleet(&mut dice) {
            rig.angle = 0.2;
            arrive(&mut rig, route[3], 45.0, |rig, frame| {
                if round > 0 && frame == 240 {
                    rig.velocity += heading(&mut dice) * 10.0;
                    rig.spin += dice.between(-6.0, 6.0) as f32;
                }
                assert!(
                    round > 0 || crate::support::trip::off_line(&route, rig.position) < 2.5,
                    "{rig:?}"
                );
                go(&mut vehicle, rig, Trip::along(&route))
            });
        }
    }
}

#[test]
fn each_goes_round_a_wall_that_it_sees_and_frees_itself_from_a_post_that_it_does_not() {
    let (mut dice, place) = (Dice::new(82), [vec2(60.0, 0.5)]);
    for is_seen in [true, false, true, false] {
        let block = if is_seen {
            wall(25.0, -8.0, 30.0, 8.0)
        } else {
            wall(25.0, -1.0, 26.0, 1.0)
        };
        let mut sense =
            |ray: Ray<Vec2>| cast(&[block], ray.origin.extend(0.0), ray.direction.extend(0.0));
        for (mut rig, mut vehicle) in fleet(&mut dice) {
            rig.angle = 0.1;
            arrive(&mut rig, place[0], 60.0, |rig, _| {
                let out = rig.position - rig.position.clamp(block.0.truncate(), block.1.truncate());
                if out.length() < 1.0 {
                    assert!(!is_seen, "{rig:?} touches");
                    rig.position += out.normalize() - out;
                    rig.velocity = 0.8 * rig.velocity.reject_from(out);
                }
                go(
                    &mut vehicle,
                    rig,
                    if is_seen {
                        Trip::along(&place).with_walls(&mut sense)
                    } else {
                        Trip::along(&place)
                    },
                )
            });
        }
    }
}

#[test]
fn each_keeps_a_place_beside_a_leader() {
    for (mut rig, mut vehicle) in fleet(&mut Dice::new(83)) {
        for frame in 0..2400 {
            let turn = Vec2::from_angle(frame as f32 * DT / 12.0);
            let (place, velocity) = (turn * 60.0 - vec2(55.0, 0.0), turn.perp() * 5.0);
            go(&mut vehicle, &mut rig, Trip::following(place, velocity));
            assert!(
                frame < 1500 || rig.position.distance(place) < 2.5,
                "{rig:?} and {place}"
            );
        }
    }
}

#[test]
fn bodies_of_all_kinds_cross_without_touching() {
    let mut all = fleet(&mut Dice::new(84));
    let ends: [[Vec2; 1]; 8] =
        std::array::from_fn(|index| [Vec2::from_angle(index as f32 * 0.785) * 40.0]);
    for ((rig, vehicle), [end]) in all.iter_mut().zip(ends) {
        (rig.position, rig.angle) = (-end, end.to_angle());
        go(vehicle, rig, Trip::along(&[end]));
    }
    let have_arrived = (0..3600).any(|_| {
        let places = all.map(|it| it.0.position);
        assert!(
            (0..8).all(|a| (0..a).all(|b| places[a].distance(places[b]) > 2.0)),
            "{places:?}"
        );
        let mut neighbours = all.map(|it| it.1.as_neighbour());
        let traffic = Traffic::new(&mut neighbours).unwrap();
        let statuses = all
            .iter_mut()
            .zip(&ends)
            .map(|((rig, vehicle), end)| go(vehicle, rig, Trip::along(end).with_traffic(&traffic)));
        statuses.filter(|it| *it == VehicleStatus::Arrived).count() == 8
    });
    assert!(have_arrived);
}

#[test]
fn a_spacecraft_and_a_drone_fly_a_route_in_3d() {
    let route = [
        vec3(40.0, 10.0, 0.0),
        vec3(40.0, 50.0, 30.0),
        vec3(-10.0, 40.0, 60.0),
    ];
    for (chassis, gravity) in [
        (Chassis::Ship, 0.0),
        (Chassis::Ship, 3.0),
        (Chassis::Hover, 9.8),
    ] {
        let mut ship = Vehicle::new(Vec3::ZERO, Vec3::X, 15.0, 4.0)
            .with_chassis(chassis)
            .with_acceleration(18.0)
            .with_turn_acceleration(Angle::radians(8.0));
        let (mut at, mut velocity, mut turn, mut spin) =
            (Vec3::ZERO, Vec3::ZERO, Quat::IDENTITY, vec3(3.0, -1.0, 2.0));
        let mut nearest = [f32::MAX; 3];
        for _ in 0..2400 {
            let body = BodyMotion::new(at, turn * Vec3::X, velocity).with_angular_velocity(spin);
            let controls = ship.drive(body, Trip::along(&route), DT).unwrap();
            assert!(controls.thrust.length() < 18.01 && controls.torque.in_3d().length() < 8.01);
            assert!(
                chassis == Chassis::Hover || controls.thrust.cross(turn * Vec3::X).length() < 1e-3
            );
            (velocity, spin) = (
                velocity + (controls.thrust - Vec3::Y * gravity) * DT,
                spin + controls.torque.in_3d() * DT,
            );
            (at, turn) = (
                at + velocity * DT,
                (Quat::from_scaled_axis(spin * DT) * turn).normalize(),
            );
            nearest = std::array::from_fn(|index| nearest[index].min(at.distance(route[index])));
        }
        assert!(
            nearest.iter().all(|it| *it < 4.0)
                && at.distance(route[2]) < 0.5
                && spin.length() < 0.5,
            "{nearest:?} {at} {spin}"
        );
    }
}

#[test]
fn a_saved_one_drives_on_to_the_same_bits() {
    let route = [vec2(30.0, 10.0), vec2(0.0, 40.0)];
    for (mut rig, mut vehicle) in fleet(&mut Dice::new(85)) {
        for _ in 0..12 {
            let (mut twin, mut loaded) = (
                rig,
                postcard::from_bytes(&postcard::to_allocvec(&vehicle).unwrap()).unwrap(),
            );
            assert_eq!(
                toml::from_str::<Vehicle<Vec2>>(&toml::to_string(&vehicle).unwrap()).unwrap(),
                vehicle
            );
            for _ in 0..90 {
                go(
                    &mut vehicle,
                    &mut rig,
                    Trip::along(&route).with_final_heading(Vec2::X),
                );
                go(
                    &mut loaded,
                    &mut twin,
                    Trip::along(&route).with_final_heading(Vec2::X),
                );
            }
            assert_eq!(loaded, vehicle);
        }
    }
}

#[test]
fn bad_input_is_named_and_changes_nothing() {
    let (body, mut car) = (
        BodyMotion::new(Vec3::ZERO, Vec3::X, Vec3::ZERO),
        Vehicle::new(Vec3::ZERO, Vec3::X, 8.0, 3.0),
    );
    let refusal = |mut vehicle: Vehicle<Vec3>, body, route: &[Vec3]| {
        let before = vehicle;
        let error = vehicle.drive(body, Trip::along(route), DT).unwrap_err();
        assert_eq!(vehicle, before);
        error.to_string()
    };
    assert!(refusal(car, body, &[Vec3::X]).contains("ignored axis"));
    assert!(
        refusal(
            car.with_turn_acceleration(Angle::radians(1.0)),
            body,
            &[Vec3::X]
        )
        .contains("turn_acceleration")
    );
    car = car.with_chassis(Chassis::Ship);
    assert!(
        refusal(
            car,
            BodyMotion::new(Vec3::ZERO, Vec3::X, Vec3::NAN),
            &[Vec3::X]
        )
        .contains("body.velocity")
    );
    assert!(refusal(car, body, &[Vec3::NAN]).contains("route"));
    assert!(
        car.step(&[Vec3::X], DT)
            .unwrap_err()
            .to_string()
            .contains("chassis")
    );
}

#[test]
fn each_reaches_the_end_of_a_route_that_doubles_back() {
    let mut dice = Dice::new(86);
    for _ in 0..40 {
        for (mut rig, mut vehicle) in fleet(&mut dice) {
            let route = [(); 5].map(|_| heading(&mut dice) * dice.between(1.0, 15.0) as f32);
            arrive(&mut rig, route[4], 90.0, |rig, _| {
                go(&mut vehicle, rig, Trip::along(&route))
            });
        }
    }
}

//! Chains of bones, posed here with glam's quaternions.

use crate::support::assert_names;
use glam::{Quat, Vec3, vec3};
use trueshot::*;

const JOINTS: [Vec3; 3] = [
    vec3(0.0, 1.0, 0.0),
    vec3(0.0, 1.3, 0.05),
    vec3(0.25, 1.45, 0.0),
];
const MUZZLE: Vec3 = vec3(0.3, 1.35, -0.8);

/// Each bone's world turn, and the muzzle.
fn posed(bend: &Bend<Vec3>) -> (Vec<Quat>, Vec3) {
    let turn = |(axis, angle): (Vec3, Angle)| Quat::from_axis_angle(axis, angle.to_radians());
    let turns: Vec<Quat> = bend.turns().map(turn).collect();
    let bones = [
        JOINTS[1] - JOINTS[0],
        JOINTS[2] - JOINTS[1],
        MUZZLE - JOINTS[2],
    ];
    let muzzle = turns
        .iter()
        .zip(bones)
        .fold(JOINTS[0], |tip, (&turn, bone)| tip + turn * bone);
    (turns, muzzle)
}

/// The degrees by which each turns against its parent.
fn bends(turns: &[Quat]) -> Vec<f32> {
    let parents = [Quat::IDENTITY].into_iter().chain(turns.iter().copied());
    parents
        .zip(turns)
        .map(|(parent, &turn)| parent.angle_between(turn).to_degrees())
        .collect()
}

#[test]
fn the_muzzle_points_at_anything_near_or_far_and_does_not_roll() {
    let mut dice = fastrand::Rng::with_seed(1);
    let mut any = || vec3(dice.f32() - 0.5, dice.f32() - 0.5, dice.f32() - 0.5).normalize();
    for distance in [2.0, 5.0, 500.0] {
        for _ in 0..300 {
            let barrel = (Vec3::NEG_Z + any() * 0.3).normalize();
            let point = JOINTS[0] + (Vec3::NEG_Z + any() * 0.95).normalize() * distance;
            let bend = Chain::new(&JOINTS.map(Link::at), MUZZLE, barrel, Vec3::Y)
                .aim(point)
                .unwrap();
            let (turns, muzzle) = posed(&bend);
            let miss = (turns[2] * barrel)
                .cross((point - muzzle).normalize())
                .length();
            assert!(bend.is_on_target && miss < 1e-5, "{miss} at {point}");
            assert!(muzzle.distance(bend.muzzle) < 1e-5);
            assert!((turns[2] * barrel.cross(Vec3::Y)).y.abs() < 1e-5);
        }
    }
}

#[test]
fn the_links_turn_by_their_shares_and_take_up_what_a_limit_leaves() {
    let aim = |links: [Link<Vec3>; 3]| {
        let bend = Chain::new(&links, MUZZLE, Vec3::NEG_Z, Vec3::Y)
            .aim(vec3(1e5, 1.0, 0.0))
            .unwrap();
        let degrees: Vec<f32> = bends(&posed(&bend).0).iter().map(|it| it.round()).collect();
        (degrees, bend.is_on_target)
    };
    let [spine, chest, arm] = JOINTS.map(Link::at);
    let stiff = |link: Link<Vec3>| link.with_limit(Angle::degrees(10.0));
    assert_eq!(
        aim([spine, chest.with_share(2.0), arm.with_share(3.0)]),
        (vec![15.0, 30.0, 45.0], true)
    );
    assert_eq!(
        aim([stiff(spine), chest, arm]),
        (vec![10.0, 40.0, 40.0], true)
    );
    assert_eq!(
        aim([stiff(spine), stiff(chest), arm.with_share(0.0)]),
        (vec![10.0, 10.0, 0.0], false)
    );
}

#[test]
fn odd_poses_give_finite_turns_and_bad_input_is_named() {
    let links = JOINTS.map(Link::at);
    for barrel in [Vec3::Y, Vec3::NEG_Y, Vec3::Z] {
        for point in [
            MUZZLE,
            JOINTS[0],
            JOINTS[0] + Vec3::Y * 9.0,
            Vec3::NEG_Z * 9.0,
        ] {
            let bend = Chain::new(&links, MUZZLE, barrel, Vec3::Y)
                .aim(point)
                .unwrap();
            assert!(posed(&bend).0.iter().all(|it| it.is_normalized()));
        }
    }
    let aim =
        |links: &[Link<Vec3>], barrel| Chain::new(links, MUZZLE, barrel, Vec3::Y).aim(Vec3::X);
    assert_names(aim(&[], Vec3::X), "links");
    assert_names(aim(&[links[0]; 9], Vec3::X), "links");
    assert_names(aim(&[links[0].with_share(-1.0)], Vec3::X), "link.share");
    assert_names(aim(&links, Vec3::ZERO), "direction");
}

use crate::support::Dice;
use crate::support::trip::{Block, Outcome, Trip, launcher, wall};
use glam::{Vec3, vec2, vec3};
use trueshot::{Angle, Launcher, MissileStatus, Ray, Target};

const RATES: [f32; 4] = [20.0, 60.0, 240.0, 1000.0];

/// Its ideas are random, so one flight says little of its pace. This flies from 15 starts, all of
/// which must hit, and returns the median time.
fn usual_seconds<'a>(trip: Trip<'a>, fly: fn(&Trip<'a>) -> Outcome) -> f32 {
    let mut seconds: [f32; 15] = std::array::from_fn(|index| {
        let start = trip.start + Vec3::Y * 0.1 * index as f32;
        let outcome = fly(&Trip { start, ..trip });
        outcome.assert_hit_within(20.0);
        outcome.seconds
    });
    seconds.sort_by(f32::total_cmp);
    seconds[7]
}

#[test]
fn open_space_takes_few_casts() {
    let flat = Trip::new(&[], vec3(80.0, 0.0, 0.0)).in_2d();
    assert!(flat.casts_a_step < 2.5 && flat.most_casts <= 8, "{flat:?}");
    let solid = Trip::new(&[], vec3(-80.0, 9.0, 30.0)).in_3d();
    assert!(
        solid.casts_a_step < 3.0 && solid.most_casts <= 12,
        "{solid:?}"
    );
}

#[test]
fn it_picks_a_side_of_a_wall_dead_ahead_and_keeps_it() {
    for hz in RATES {
        let blocks = [wall(40.0, -30.0, 41.0, 30.0)];
        // The taut string takes 5, and it keeps 4 m of room from the end of the wall.
        let trip = Trip {
            dt: 1.0 / hz,
            ..Trip::new(&blocks, vec3(80.0, 0.0, 0.0))
        };
        let seconds = usual_seconds(trip, Trip::in_2d);
        assert!(seconds < 6.0, "{seconds} at {hz}");
    }
}

#[test]
fn it_finds_the_only_doorway() {
    for (hz, door) in RATES
        .into_iter()
        .flat_map(|hz| [-45.0, -20.0, 12.0, 33.0].map(|door| (hz, door)))
    {
        let blocks = [
            wall(50.0, -1e3, 51.0, door),
            wall(50.0, door + 10.0, 51.0, 1e3),
        ];
        Trip {
            dt: 1.0 / hz,
            ..Trip::new(&blocks, vec3(90.0, 0.0, 0.0))
        }
        .in_2d()
        .assert_hit_within(8.0);
    }
}

#[test]
fn it_gets_out_of_a_pocket_that_it_starts_in() {
    let blocks = [
        wall(20.0, -18.0, 21.0, 18.0),
        wall(-30.0, 17.0, 21.0, 18.0),
        wall(-30.0, -18.0, 21.0, -17.0),
    ];
    for hz in RATES {
        let trip = Trip {
            dt: 1.0 / hz,
            ..Trip::new(&blocks, vec3(60.0, 3.0, 0.0))
        };
        let seconds = usual_seconds(trip, Trip::in_2d);
        assert!(seconds < 11.0, "{seconds} at {hz}");
    }
}

#[test]
fn a_target_beside_or_on_a_wall_is_hit_and_one_behind_it_is_not_hit_through_it() {
    let blocks = [wall(-50.0, 10.0, 150.0, 10.2)];
    for gap in [0.0, 0.3, 2.0] {
        Trip::new(&blocks, vec3(80.0, 10.0 - gap, 0.0))
            .in_2d()
            .assert_hit_within(4.2);
    }
    let straight = Launcher::new(20.0, Angle::ZERO, 0.75);
    let behind = Trip {
        launcher: straight,
        heading: Vec3::Y,
        ..Trip::new(&blocks, vec3(0.0, 10.3, 0.0))
    }
    .in_2d();
    assert_eq!(behind.status, MissileStatus::HitWall);
}

#[test]
fn a_wall_that_it_cannot_avoid_stops_it_at_its_radius() {
    let blocks = [wall(3.0, -99.0, 3.01, 99.0)];
    for dt in [0.01, 0.25] {
        let launcher = Launcher::new(400.0, Angle::radians(0.1), 0.75).with_clearance(1.0);
        let outcome = Trip {
            launcher,
            dt,
            ..Trip::new(&blocks, vec3(60.0, 0.0, 0.0))
        }
        .in_2d();
        assert!(
            outcome.status == MissileStatus::HitWall && (1.85..=2.0).contains(&outcome.end.x),
            "{outcome:?}"
        );
    }
}

#[test]
fn it_keeps_its_radius_clear_and_passes_up_a_slit() {
    let blocks = [wall(40.0, -25.0, 42.0, -1.0), wall(40.0, 1.0, 42.0, 25.0)];
    let trip = Trip::new(&blocks, vec3(80.0, 0.0, 0.0));
    trip.in_2d().assert_hit_within(4.1);
    let wide = Trip {
        launcher: launcher().with_clearance(1.5),
        ..trip
    }
    .in_2d();
    wide.assert_hit_within(6.0);
    assert!(wide.clearance >= 1.5, "{wide:?}");
}

#[test]
fn in_3d_it_goes_over_a_wall_through_a_window_and_out_of_a_cup() {
    let far = 1e3;
    let target = vec3(90.0, 0.0, 0.0);
    let slab = |y0, z0, y1, z1| Block(vec3(40.0, y0, z0), vec3(41.0, y1, z1));
    Trip::new(&[slab(-far, -far, 20.0, far)], target)
        .in_3d()
        .assert_hit_within(5.5);
    let window = [
        slab(-far, -far, far, 12.0),
        slab(-far, 26.0, far, far),
        slab(-far, -far, -7.0, far),
        slab(7.0, -far, far, far),
    ];
    Trip::new(&window, target).in_3d().assert_hit_within(6.0);
    let side = |y0, z0, y1, z1| Block(vec3(-15.0, y0, z0), vec3(41.0, y1, z1));
    let r = 20.0;
    let cup = [
        slab(-r, -r, r, r),
        side(-r, -r, 1.0 - r, r),
        side(r - 1.0, -r, r, r),
        side(-r, -r, r, 1.0 - r),
        side(-r, r - 1.0, r, r),
    ];
    let seconds = usual_seconds(Trip::new(&cup, target), Trip::in_3d);
    // Straight back out and round takes 8, and it first has to learn that the cup is closed.
    assert!(seconds < 12.0, "{seconds}");
}

/// The share of flights through random boxes that hit.
fn success_among_boxes(launcher: Launcher, is_3d: bool, dt: f32, budget: u32) -> f32 {
    let mut dice = Dice::new(14);
    let arrives = |_: &u32| {
        let mut blocks: Vec<Block> = Vec::new();
        for _ in 0..40 {
            let centre = vec3(85.0, 0.0, 0.0) + dice.vector(is_3d, 0.0, 55.0).as_vec3();
            let half = Vec3::from_array([(); 3].map(|()| dice.between(3.0, 10.0) as f32));
            if blocks
                .iter()
                .all(|block| block.0.midpoint(block.1).distance(centre) > 32.0)
            {
                blocks.push(Block(centre - half, centre + half));
            }
        }
        let heading = dice.vector(is_3d, 1.0, 1.0).as_vec3();
        let trip = Trip {
            launcher,
            heading,
            dt,
            ..Trip::new(&blocks, vec3(170.0, 0.0, 0.0))
        };
        let outcome = if is_3d { trip.in_3d() } else { trip.in_2d() };
        assert!(outcome.most_casts <= budget);
        outcome.status == MissileStatus::Hit
    };
    (0..150).filter(arrives).count() as f32 / 150.0
}

#[test]
fn it_gets_through_random_boxes() {
    let rocket = Launcher::new(0.0, Angle::radians(4.0), 0.75).with_acceleration(10.0, 20.0);
    let kinds = [
        ("default", launcher(), 1.0 / 60.0, 32, 1.0),
        ("wide", launcher().with_clearance(1.0), 1.0 / 30.0, 32, 0.98),
        ("hitching", launcher(), 0.25, 32, 0.95),
        (
            "thrifty",
            launcher().with_max_casts(16),
            1.0 / 60.0,
            16,
            0.98,
        ),
        ("from rest", rocket, 1.0 / 60.0, 32, 0.98),
        (
            "weaving",
            launcher().with_weave(Angle::degrees(20.0), 1.5, 1),
            1.0 / 60.0,
            32,
            0.98,
        ),
        (
            "drifting",
            launcher().with_drift(60.0, 20.0),
            1.0 / 60.0,
            32,
            0.95,
        ),
    ];
    let shares = kinds.map(|(name, launcher, dt, budget, least)| {
        (
            name,
            [false, true].map(|is_3d| success_among_boxes(launcher, is_3d, dt, budget)),
            least,
        )
    });
    assert!(
        shares
            .iter()
            .all(|(_, shares, least)| shares.iter().all(|share| share >= least)),
        "{shares:?}"
    );
}

#[test]
fn it_follows_a_pathfinders_route_through_a_maze() {
    let blocks = [
        wall(-20.0, -21.0, 140.0, -20.0),
        wall(-20.0, 80.0, 140.0, 81.0),
        wall(20.0, -20.0, 21.0, 55.0),
        wall(50.0, 5.0, 51.0, 80.0),
        wall(80.0, -20.0, 81.0, 55.0),
    ];
    let corners = [
        vec2(8.0, 66.0),
        vec2(35.0, 66.0),
        vec2(35.0, -8.0),
        vec2(65.0, -8.0),
        vec2(65.0, 66.0),
        vec2(95.0, 66.0),
    ];
    let route = corners.map(|corner| corner.extend(0.0));
    Trip {
        route: &route,
        ..Trip::new(&blocks, vec3(100.0, 0.0, 0.0))
    }
    .in_2d()
    .assert_hit_within(19.0);
}

/// A wall across the whole world, at this x.
fn barrier(x: f32) -> impl Fn(Ray<[f32; 2]>) -> Option<f32> {
    move |ray| Some((x - ray.origin[0]) / ray.direction[0])
}

#[test]
fn a_target_and_a_wall_in_one_step_count_in_the_order_that_they_come() {
    let ending = |wall, clearance| {
        let launcher = Launcher::new(100.0, Angle::ZERO, 0.5).with_clearance(clearance);
        launcher.launch([0.0, 0.0], [1.0, 0.0]).step_with_walls(
            Some(Target::at([5.0, 0.0])),
            0.1,
            barrier(wall),
        )
    };
    assert_eq!(ending(7.0, 0.0), Ok(MissileStatus::Hit));
    assert_eq!(ending(4.0, 0.0), Ok(MissileStatus::HitWall));
    // A wall behind the target does not shield it from a wide missile.
    assert_eq!(ending(7.0, 3.0), Ok(MissileStatus::Hit));
}

#[test]
fn it_swerves_in_its_very_first_step() {
    let mut missile = Launcher::new(10.0, Angle::radians(3.0), 0.5).launch([0.0, 0.0], [1.0, 0.0]);
    missile.step_with_walls(None, 0.05, barrier(6.0)).unwrap();
    assert!(missile.direction()[1].abs() > 0.1);
}

#[test]
fn a_drifting_missile_thrusts_against_its_slide_toward_a_wall() {
    let launcher = Launcher::new(10.0, Angle::radians(6.0), 0.5)
        .with_drift(20.0, 10.0)
        .with_lifetime(8.0);
    let mut missile = launcher.launch([0.0, 0.0], [1.0, 0.0]);
    let mut has_braked = false;
    while missile.step_with_walls(None, 0.02, barrier(40.0)) == Ok(MissileStatus::Flying) {
        has_braked |= missile.direction()[0] < 0.0 && missile.velocity()[0] > 0.0;
    }
    assert_eq!(
        (missile.status(), has_braked),
        (MissileStatus::Expired, true)
    );
}

#[test]
fn a_target_at_its_feet_is_hit_from_any_height_and_at_any_clearance() {
    let floor = [Block(vec3(-1e3, -1e3, -9.0), vec3(1e3, 1e3, 0.0))];
    for height in [1.0, 1.5, 8.0] {
        for clearance in [0.0, 0.25, 0.9] {
            let trip = Trip {
                launcher: launcher().with_clearance(clearance),
                start: Vec3::Z * height,
                ..Trip::new(&floor, vec3(60.0, 7.0, 0.0))
            };
            // A straight line takes 3.
            let seconds = usual_seconds(trip, Trip::in_3d);
            assert!(seconds < 3.3, "{seconds} from {height} at {clearance}");
        }
    }
}

#[test]
fn it_climbs_a_long_cliff_whichever_way_is_up() {
    let mut dice = Dice::new(3);
    for _ in 0..60 {
        let swaps: [fn(Vec3) -> Vec3; 2] = [|v: Vec3| v, |v: Vec3| vec3(v.x, v.z, v.y)];
        let swap = dice.pick(&swaps);
        let blocks = [
            Block(swap(vec3(-1e4, -1e4, -9.0)), swap(vec3(1e4, 1e4, 0.0))),
            Block(swap(vec3(40.0, -1e4, 0.0)), swap(vec3(1e4, 1e4, 10.0))),
        ];
        let [back, aside] = [(42.0, 90.0), (-40.0, 40.0)].map(|(a, b)| dice.between(a, b) as f32);
        let target = swap(vec3(back, aside, 11.0));
        let trip = Trip {
            launcher: launcher().with_clearance(0.3),
            start: swap(Vec3::Z * 1.5),
            ..Trip::new(&blocks, target)
        };
        trip.in_3d().assert_hit_within(1.5 * target.length() / 20.0);
    }
}

#[test]
fn it_leaves_a_launcher_whose_own_wall_moves_across_its_way() {
    let hull = [wall(-6.0, -4.0, 12.0, -2.0)];
    let slides: [fn(usize, f32) -> Vec3; 3] = [
        |_, time| vec3(8.0, 0.0, 0.0) * time,
        |_, time| vec3(0.0, 2.0, 0.0) * time,
        |_, time| vec3(6.0, -4.0, 0.0) * time,
    ];
    for slide in slides {
        for target in [
            vec3(10.0, -40.0, 0.0),
            vec3(60.0, -20.0, 0.0),
            vec3(-30.0, -30.0, 0.0),
        ] {
            let trip = Trip {
                launcher: launcher().with_clearance(0.3),
                slide,
                ..Trip::new(&hull, target)
            };
            trip.in_2d().assert_hit_within(7.0);
        }
    }
}

#[test]
fn a_weave_over_a_floor_still_weaves_and_stays_off_it() {
    let floor = [Block(vec3(-1e3, -1e3, -9.0), vec3(1e3, 1e3, 0.0))];
    for seed in 0..40 {
        let trip = Trip {
            launcher: launcher()
                .with_clearance(0.2)
                .with_weave(Angle::degrees(25.0), 1.0, seed),
            start: Vec3::Z * 1.5,
            ..Trip::new(&floor, vec3(120.0, 0.0, 1.0))
        };
        let outcome = trip.in_3d();
        outcome.assert_hit_within(7.5);
        assert!(outcome.seconds > 6.0, "it flew straight: {outcome:?}");
    }
}

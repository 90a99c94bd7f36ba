use crate::support::{Dice, assert_names};
use glam::{DVec3, dvec3};
use trueshot::{Grid, Ray};

const SIZE: [usize; 3] = [7, 5, 4];

/// Where a ray enters a box, and where it leaves.
fn span(ray: &Ray<DVec3, f64>, low: DVec3, high: DVec3) -> (f64, f64) {
    let [a, b] = [low, high].map(|side| (side - ray.origin) / ray.direction);
    (a.min(b).max_element(), a.max(b).min_element())
}

#[test]
fn a_ray_meets_the_first_box_that_it_enters_from_the_open() {
    let (mut dice, mut hits) = (Dice::new(1), 0);
    for _ in 0..3000 {
        let corner = dice.vector(true, 1.0, 90.0);
        let tile = DVec3::from([0; 3].map(|_| dice.spread(0.5, 2.0)));
        let tiles = (0..140).map(|i| [i % 7, i / 7 % 5, i / 35]);
        let walls: Vec<_> = tiles.filter(|_| dice.chance(0.2)).collect();
        let middle = corner + tile * dvec3(3.5, 2.5, 2.0);
        let origin = middle + dice.vector(true, 1.0, 12.0);
        let direction = (middle + dice.vector(true, 0.1, 4.0) - origin).normalize();
        let ray = Ray::new(origin, direction, dice.between(0.0, 20.0));

        let lows = walls
            .iter()
            .map(|it| corner + tile * DVec3::from(it.map(|i| i as f64)));
        let mut spans: Vec<_> = lows
            .map(|low| span(&ray, low, low + tile))
            .filter(|it| it.0 < it.1 && it.1 > 0.0)
            .collect();
        spans.sort_by(|a, b| a.0.total_cmp(&b.0));
        let follows_another = |start: f64| spans.iter().any(|it| (it.1 - start).abs() < 1e-9);
        let first = spans
            .iter()
            .map(|it| it.0)
            .find(|&start| start > -1e-3 && !follows_another(start));

        let got = Grid::new(corner, tile, SIZE, |it| walls.contains(&it))
            .unwrap()
            .cast(ray);
        let wanted = first.filter(|&it| it <= ray.length).map(|it| it.max(0.0));
        assert_eq!(got.is_some(), wanted.is_some(), "{ray:?}");
        assert!(got.zip(wanted).is_none_or(|(a, b)| (a - b).abs() < 1e-9));
        hits += u32::from(got.is_some());
    }
    assert!(hits > 900, "{hits}");
}

#[test]
fn a_ray_does_not_slip_between_corners_or_into_the_wall_that_it_starts_on() {
    let grid = Grid::new([0.0_f32; 2], [1.0; 2], [4, 4], |[x, y]| x + y == 3).unwrap();
    let cast = |origin, direction| grid.cast(Ray::new(origin, direction, 9.0_f32));
    assert_eq!(cast([0.5, 0.5], [1.0, 1.0]), Some(1.5));
    assert_eq!(cast([3.0, 0.5], [1.0, 0.0]), Some(0.0));
    assert_eq!(cast([3.0, 0.5], [-1.0, 0.0]), None);
    assert_eq!(cast([-5.0, 0.5], [1.0, 0.0]), Some(8.0));
    assert_eq!(
        grid.with_closed_edges()
            .cast(Ray::new([0.5, 0.5], [-1.0, 0.0], 9.0_f32)),
        Some(0.5)
    );
}

#[test]
fn any_ray_ends_and_bad_settings_are_named() {
    let grid = Grid::new([0.0_f32; 2], [1.0; 2], [4, 4], |[x, y]| {
        [[false; 4]; 4][y][x]
    })
    .unwrap();
    let edges = [
        0.0,
        -0.0,
        1e-45,
        1.0,
        4.0,
        -1.0,
        f32::MAX,
        f32::INFINITY,
        f32::NAN,
    ];
    for i in 0..9_usize.pow(5) {
        let [x, y, u, v, length] = [1, 9, 81, 729, 6561].map(|step| edges[i / step % 9]);
        assert_eq!(grid.cast(Ray::new([x, y], [u, v], length)), None);
    }
    assert_eq!(
        Grid::new([0.0_f32; 2], [1.0; 2], [0, 4], |_| true)
            .unwrap()
            .cast(Ray::new([-1.0, 1.0], [1.0, 0.0], 9.0_f32)),
        None
    );
    assert_names(
        Grid::new([0.0_f32; 2], [1.0, 0.0], [1, 1], |_| true),
        "tile_size",
    );
    assert_names(
        Grid::new([f32::NAN; 2], [1.0; 2], [1, 1], |_| true),
        "corner",
    );
}

//! What many sentries share: a ledger, and an index of what is near.

use crate::support::{Dice, assert_names};
use glam::{Vec2, vec2};
use std::cell::Cell;
use trueshot::*;

const DT: f32 = 1.0 / 60.0;

#[test]
fn many_sentries_that_want_one_target_each_kill_another_on_the_same_frame() {
    let mut watchers: Vec<_> = (0..20).map(Watcher::new).collect();
    let mut sentries = [Sentry::new(Gun::new(30.0)).with_damage(10.0); 20];
    let targets = watchers.iter_mut().map(|it| {
        let known = Sighting::known(Target::at(vec2(10.0 + it.id() as f32, 0.0)));
        it.observe(known.with_radius(0.4).with_health(10.0), DT)
            .unwrap()
    });
    let targets: Vec<_> = targets.collect();
    let mut shot_at = vec![];
    Sentry::update_batch(&mut sentries, &Scene::new(&targets), DT, |_, orders| {
        shot_at.extend(orders.unwrap().shots().map(|it| it.target));
    });
    assert_eq!(shot_at, (0..20).collect::<Vec<_>>());
}

struct Counted<'a>(&'a [Vec2], Cell<usize>);

impl AllyList<Vec2> for Counted<'_> {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn ally(&self, index: usize) -> Ally<'_, Vec2> {
        self.1.set(self.1.get() + 1);
        Ally::sphere(Target::at(self.0[index] + 3.0), 0.5)
    }
}

/// How often a sentry with no range looks at a target, and at an ally. A tenth are parked in one far place.
fn looks_each(count: usize) -> [f64; 2] {
    let (dice, width) = (&mut Dice::new(5), 8.0 * (count as f64).sqrt());
    let mut anywhere = || {
        vec2(
            dice.between(0.0, width) as f32,
            dice.between(0.0, width) as f32,
        )
    };
    let places: Vec<_> = (0..count)
        .map(|i| {
            if i % 10 == 0 {
                Vec2::splat(-9999.0)
            } else {
                anywhere()
            }
        })
        .collect();
    let mut watchers: Vec<_> = (0..count as u64).map(Watcher::new).collect();
    let seen = |(it, &place)| {
        Watcher::observe(it, Sighting::known(Target::at(place)).with_radius(0.5), DT).unwrap()
    };
    let targets: Vec<_> = watchers.iter_mut().zip(&places).map(seen).collect();
    let (allies, asked) = (Counted(&places, Cell::new(0)), Cell::new(0));
    let filter = |_: &Watched<'_, Vec2>| asked.replace(asked.get() + 1) < usize::MAX;
    let scene = Scene::new(&targets)
        .with_ally_list(&allies)
        .with_filter(&filter);
    let mut room = vec![IndexSlot::default(); 2 * count];
    let index = SpatialIndex::new(&scene, &mut room).unwrap();
    allies.1.set(0);
    for _ in 0..200 {
        let mut sentry = Sentry::new(Gun::new(30.0)).with_base(Base::at(anywhere()));
        assert!(
            sentry
                .update(&scene.with_index(&index), DT)
                .unwrap()
                .target
                .is_some()
        );
    }
    [asked.get(), allies.1.get()].map(|it| it as f64 / 200.0)
}

#[test]
fn a_sentry_looks_only_at_what_is_near_however_large_the_battle() {
    for count in [1000, 30_000] {
        let [targets, allies] = looks_each(count);
        assert!(
            targets < 30.0 && allies < 30.0,
            "{targets} and {allies} of {count}"
        );
    }
}

#[test]
fn an_index_needs_room_and_its_own_scene_and_names_a_bad_ally() {
    let mut watcher = Watcher::new(1);
    let targets = [watcher
        .observe(Sighting::known(Target::at(vec2(9.0, 0.0))), DT)
        .unwrap()];
    let mut allies: Vec<_> = (0..99_u8)
        .map(|i| Ally::sphere(Target::at(vec2(i.into(), 900.0)), 1.0))
        .collect();
    allies.push(Ally::sphere(Target::at(vec2(0.0, 900.0)), -1.0));
    let (scene, mut room) = (
        Scene::new(&targets).with_allies(&allies),
        [IndexSlot::default(); 101],
    );
    assert_names(SpatialIndex::new(&scene, &mut { room }[1..]), "room");
    let index = SpatialIndex::new(&scene, &mut room).unwrap();
    let (scene, mut sentry) = (scene.with_index(&index), Sentry::new(Gun::new(30.0)));
    assert_names(sentry.update(&scene.with_allies(&allies[1..]), DT), "index");
    assert_names(sentry.update(&scene, DT), "ally.radius");
}

#[test]
fn sharing_among_many_threats_gives_what_it_does_among_the_near_ones_alone() {
    let dice = &mut Dice::new(8);
    let mut anywhere = || {
        vec2(
            dice.between(-200.0, 200.0) as f32,
            dice.between(-200.0, 200.0) as f32,
        )
    };
    let threats: Vec<_> = (0..3000)
        .map(|id| {
            Threat::new(
                id,
                Target::at(anywhere()).with_velocity(anywhere() / 50.0),
                9.0,
            )
        })
        .collect();
    let guns = [
        Gun::new(40.0).with_ring(15.0),
        Gun::new(40.0).with_range(15.0),
        Gun::new(40.0).with_lifetime(0.4),
    ];
    let mut found = 0;
    for gun in guns.iter().cycle().take(60) {
        let base = anywhere();
        let turret = Turret::swivel(Joint::new(Angle::degrees(180.0))).with_base(Base::at(base));
        let mut near = threats.clone();
        near.sort_by_key(|it| it.target().position().distance(base) as u32);
        let [all, few] = [&mut threats.clone()[..], &mut near[..47]].map(|threats| {
            let mut stations = [Station::new(&turret, gun, 10.0)];
            share_targets(&mut stations, threats).unwrap();
            stations[0].target()
        });
        assert_eq!(all, few);
        found += usize::from(all.is_some());
    }
    assert!(found > 50);
}

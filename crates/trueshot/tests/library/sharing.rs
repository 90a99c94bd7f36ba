//! Turrets that share their targets, beside the same turrets each choosing alone.

use crate::support::{Dice, assert_names};
use glam::{Vec2, vec2};
use trueshot::{
    Ally, Angle, Base, Gun, Joint, LineOfFire, Priority, Station, Target, Threat, Turret,
    share_targets,
};

const DT: f32 = 1.0 / 30.0;
const ROAD: [Vec2; 5] = [
    vec2(30.0, 0.0),
    vec2(30.0, 14.0),
    vec2(5.0, 14.0),
    vec2(5.0, 28.0),
    vec2(40.0, 28.0),
];

struct Tower {
    turret: Turret<Vec2>,
    gun: Gun<Vec2>,
    damage: f32,
    reload: f32,
    ready_in: f32,
    target: Option<usize>,
}

struct Enemy {
    id: usize,
    motion: Target<'static, Vec2>,
    health: f32,
    time_left: f32,
}

struct Shell {
    target: usize,
    damage: f32,
    time_left: f32,
}

#[derive(Debug, Default)]
struct Score {
    through: u32,
    wasted: u32,
    fired: u32,
    /// From a target that still lives, and at which it has not just fired.
    switches: u32,
}

fn tower(place: Vec2, gun: Gun<Vec2>, damage: f32, reload: f32) -> Tower {
    let joint = Joint::new(Angle::degrees(150.0)).with_acceleration(Angle::degrees(900.0));
    Tower {
        turret: Turret::swivel(joint).with_base(Base::at(place)),
        gun,
        damage,
        reload,
        ready_in: 0.0,
        target: None,
    }
}

fn shared<const HAS_DEADLINES: bool>(
    towers: &[Tower],
    enemies: &[Enemy],
    shells: &[Shell],
) -> Vec<Option<usize>> {
    let mut stations: Vec<_> = (towers.iter())
        .map(|it| {
            Station::new(&it.turret, &it.gun, it.damage)
                .with_ready_in(it.ready_in)
                .with_target(it.target)
        })
        .collect();
    let mut threats: Vec<_> = (enemies.iter())
        .map(|it| {
            let incoming = shells.iter().filter(|shell| shell.target == it.id);
            Threat::new(it.id, it.motion, it.health)
                .with_incoming(incoming.map(|shell| shell.damage).sum())
                .with_time_left(if HAS_DEADLINES {
                    it.time_left
                } else {
                    f32::INFINITY
                })
        })
        .collect();
    share_targets(&mut stations, &mut threats).unwrap();
    stations.iter().map(Station::target).collect()
}

fn alone(towers: &[Tower], enemies: &[Enemy], _: &[Shell]) -> Vec<Option<usize>> {
    let choose = |it: &Tower| {
        let candidates = enemies.iter().map(|enemy| (enemy.id, enemy.motion));
        it.turret
            .choose(&it.gun, candidates, it.target, Priority::SoonestHit)
            .unwrap()
    };
    towers.iter().map(choose).collect()
}

type Choose = fn(&[Tower], &[Enemy], &[Shell]) -> Vec<Option<usize>>;

/// A minute of enemies, who come at random, `pace` a second.
fn battle(
    mut towers: Vec<Tower>,
    spawn: fn(&mut Dice, usize) -> Enemy,
    pace: f64,
    choose: Choose,
) -> Score {
    let mut dice = Dice::new(67);
    let mut enemies: Vec<Enemy> = vec![];
    let mut shells: Vec<Shell> = vec![];
    let mut score = Score::default();
    for frame in 0..2700 {
        if frame < 1800 && dice.chance(pace * f64::from(DT)) {
            enemies.push(spawn(&mut dice, frame));
        }
        for enemy in &mut enemies {
            enemy.motion = enemy.motion.after(DT).unwrap();
            enemy.time_left -= DT;
        }
        for shell in &mut shells {
            shell.time_left -= DT;
            let is_there = |enemy: &&mut Enemy| enemy.id == shell.target && enemy.health > 0.0;
            match enemies.iter_mut().find(is_there) {
                _ if shell.time_left > 0.0 => {}
                Some(enemy) => enemy.health -= shell.damage,
                None => score.wasted += 1,
            }
        }
        shells.retain(|shell| shell.time_left > 0.0);
        enemies.retain(|enemy| enemy.health > 0.0);
        score.through += enemies
            .extract_if(.., |enemy| enemy.time_left <= 0.0)
            .count() as u32;

        let choices = choose(&towers, &enemies, &shells);
        for (tower, choice) in towers.iter_mut().zip(choices) {
            let find = |id| enemies.iter().find(|enemy| Some(enemy.id) == id);
            let has_fired = tower.ready_in == tower.reload;
            score.switches +=
                u32::from(choice != tower.target && find(tower.target).is_some() && !has_fired);
            tower.target = choice;
            tower.ready_in -= DT;
            let Some(enemy) = find(choice) else { continue };
            tower.turret.track(&tower.gun, enemy.motion, DT).unwrap();
            let shot = tower
                .turret
                .would_hit(&tower.gun, enemy.motion, 0.4)
                .unwrap();
            if let Some(shot) = shot.filter(|_| tower.ready_in <= 0.0) {
                shells.push(Shell {
                    target: enemy.id,
                    damage: tower.damage,
                    time_left: shot.time,
                });
                tower.ready_in = tower.reload;
                score.fired += 1;
            }
        }
    }
    score
}

fn assert_sharing_wins(
    towers: fn() -> Vec<Tower>,
    spawn: fn(&mut Dice, usize) -> Enemy,
    pace: f64,
) {
    let [ours, theirs] =
        [shared::<true>, alone].map(|choose| battle(towers(), spawn, pace, choose));
    assert!(
        theirs.through >= 10
            && 2 * ours.through <= theirs.through
            && 4 * ours.wasted <= theirs.wasted,
        "{ours:?} {theirs:?}"
    );
    assert!(ours.switches < ours.fired, "{ours:?}");
    // The guns are only just enough.
    assert!(battle(towers(), spawn, 1.3 * pace, shared::<true>).through > 0);
}

#[test]
fn point_defence_lets_through_half_as_many_and_wastes_a_quarter_as_much() {
    let mounts = || {
        let places = [-15.0, -5.0, 5.0, 15.0].map(|x| vec2(x, 0.0));
        places
            .map(|place| tower(place, Gun::new(150.0).with_range(120.0), 1.0, 1.0))
            .into()
    };
    let missile = |dice: &mut Dice, id| {
        let from = dice.vector(false, 190.0, 210.0).as_vec3().truncate();
        let time_left = dice.between(4.0, 8.0) as f32;
        Enemy {
            id,
            motion: Target::at(from).with_velocity(-from / time_left),
            health: 1.0,
            time_left: time_left * 0.9,
        }
    };
    assert_sharing_wins(mounts, missile, 3.5);
}

#[test]
fn tower_defence_lets_through_half_as_many_and_wastes_a_quarter_as_much() {
    let towers = || {
        let arrows = [
            vec2(12.0, 7.0),
            vec2(24.0, 7.0),
            vec2(11.0, 21.0),
            vec2(22.0, 21.0),
        ]
        .map(|place| tower(place, Gun::new(20.0).with_ring(16.0), 1.0, 0.6));
        let cannons = [vec2(18.0, 7.0), vec2(17.0, 21.0)]
            .map(|place| tower(place, Gun::new(12.0).with_ring(20.0), 3.0, 2.0));
        arrows.into_iter().chain(cannons).collect()
    };
    let creep = |dice: &mut Dice, id| {
        let (health, speed) = dice.pick(&[(2.0, 9.0), (3.0, 6.0), (3.0, 6.0), (8.0, 4.0)]);
        Enemy {
            id,
            motion: Target::at(Vec2::ZERO).with_path_ahead(&ROAD, speed),
            health,
            time_left: 118.0 / speed,
        }
    };
    assert_sharing_wins(towers, creep, 2.4);
}

fn station(y: f32) -> Station<'static, char, Vec2> {
    let Tower { turret, gun, .. } = tower(Vec2::Y * y, Gun::new(20.0), 1.0, 1.0);
    Station::new(&turret, &gun, 1.0)
}

fn threat(id: char, x: f32) -> Threat<'static, char, Vec2> {
    Threat::new(id, Target::at(Vec2::X * x), 1.0)
}

fn targets<const N: usize>(
    mut stations: [Station<char, Vec2>; N],
    threats: &[Threat<char, Vec2>],
) -> String {
    share_targets(&mut stations, &mut threats.to_vec()).unwrap();
    stations
        .iter()
        .map(|it| it.target().unwrap_or('-'))
        .collect()
}

#[test]
fn it_counts_health_and_shots_in_the_air_and_prefers_the_urgent_that_it_can_stop() {
    let [near, far] = [threat('n', 10.0), threat('f', 40.0)];
    let tough = Threat::new('t', near.target(), 2.5);
    assert_eq!(targets([station(0.0); 4], &[far, near]), "nf--");
    assert_eq!(targets([station(0.0); 4], &[tough, far]), "tttf");
    assert_eq!(
        targets([station(0.0); 3], &[tough.with_incoming(2.0), far]),
        "tf-"
    );
    assert_eq!(
        targets([station(0.0)], &[near, far.with_time_left(3.0)]),
        "f"
    );
    assert_eq!(
        targets([station(0.0)], &[near, far.with_time_left(1.0)]),
        "n"
    );
    assert_eq!(
        targets([station(0.0).with_ready_in(1.0), station(0.0)], &[near]),
        "-n"
    );
}

#[test]
fn a_station_keeps_its_target_unless_another_would_stop_it_much_sooner() {
    let twins = [threat('a', 20.0), threat('b', 21.0)];
    let held = |id| station(0.0).with_target(Some(id));
    assert_eq!(targets([held('b'), held('a')], &twins), "ba");
    assert_eq!(
        targets([station(0.0), held('a').with_ready_in(0.1)], &twins[..1]),
        "-a"
    );
    assert_eq!(
        targets([station(0.0), held('a').with_ready_in(3.0)], &twins[..1]),
        "a-"
    );
}

#[test]
fn a_blocked_threat_goes_to_a_station_that_can_see_it() {
    let allies = [Ally::sphere(Target::at(Vec2::X * 10.0), 1.0)];
    let line = LineOfFire::new().with_allies(&allies);
    let stations = [0.0, 20.0].map(|y| station(y).with_line_of_fire(&line));
    assert_eq!(targets(stations, &[threat('a', 20.0)]), "-a");
}

#[test]
fn bad_input_is_named_and_leaves_the_stations_as_they_were() {
    let good = station(0.0).with_target(Some('z')).with_ready_in(2.0);
    let sound = threat('a', 9.0);
    let unarmed = Station::new(good.turret(), &Gun::new(0.0), 1.0);
    for (bad, threat, field) in [
        (unarmed, sound, "speed"),
        (
            Station::new(good.turret(), good.gun(), 0.0),
            sound,
            "damage",
        ),
        (good.with_ready_in(f32::NAN), sound, "ready_in"),
        (good, sound.with_time_left(f32::NAN), "time_left"),
        (good, sound.with_incoming(f32::NAN), "incoming"),
        (good, threat('a', f32::NAN), "target.position"),
    ] {
        let mut stations = [good, bad];
        assert_names(share_targets(&mut stations, &mut [threat]), field);
        assert_eq!(
            (stations[0].target(), stations[0].ready_in()),
            (Some('z'), 2.0)
        );
    }
}

#[test]
fn no_gun_turns_to_a_threat_that_a_rapid_one_will_have_finished() {
    let tough = [Threat::new('t', Target::at(Vec2::X * 20.0), 5.0).with_time_left(f32::INFINITY)];
    let first = station(0.0).with_target(Some('t'));
    assert_eq!(targets([first, station(40.0)], &tough), "tt");
    assert_eq!(
        targets([first.with_reload(0.1), station(40.0)], &tough),
        "t-"
    );
}

#[test]
fn deadlines_let_no_more_through_in_a_battle_that_is_already_lost() {
    let towers = || {
        let places = [vec2(12.0, 7.0), vec2(24.0, 7.0), vec2(11.0, 21.0)];
        places
            .map(|place| tower(place, Gun::new(25.0).with_ring(15.0), 1.0, 0.6))
            .into()
    };
    let creep = |dice: &mut Dice, id| {
        let speed = dice.between(4.0, 8.0) as f32;
        Enemy {
            id,
            motion: Target::at(Vec2::ZERO).with_path_ahead(&ROAD, speed),
            health: 3.0,
            time_left: 118.0 / speed,
        }
    };
    for pace in [2.5, 4.0] {
        let [with, without] = [shared::<true>, shared::<false>]
            .map(|choose: Choose| battle(towers(), creep, pace, choose).through);
        assert!(without > 20 && with <= without, "{with} {without}");
    }
}

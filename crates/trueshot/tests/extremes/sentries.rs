use crate::dice::*;
use crate::finite::bits;
use crate::support::case::{Number, Space};
use crate::turrets::Mount;
use std::cell::RefCell;
use trueshot::*;

fn sentry<T: Number, const N: usize>(dice: &mut Dice) -> Sentry<[T; N], T>
where
    [T; N]: Space<T, N> + Mount<T>,
{
    let mut it = match dice.pick(&[0, 0, 0, 1, 2]) {
        0 => Sentry::new(dice.case().gun()),
        1 => Sentry::beam(),
        _ => Sentry::missiles(Launcher::new(
            dice.number(SPEED),
            dice.angle(4.0, -1),
            dice.number(SIZE),
        )),
    };
    it = it.with_reload(dice.number(TICK));
    type Setter<X> = fn(X, &mut Dice) -> X;
    let setters: [Setter<Sentry<[T; N], T>>; 17] = [
        |it, dice| {
            it.with_turret(Mount::turret(dice, [T::of(0.0); N]).with_muzzle(dice.vector(SIZE)))
        },
        |it, dice| it.with_base(Base::at(dice.vector(SIZE))),
        |it, dice| it.with_burst(dice.count(3), dice.number(TICK)),
        |it, dice| it.with_muzzles(&[dice.vector(SIZE), dice.vector(SIZE)]),
        |it, dice| it.with_spread(dice.angle(0.1, 0)),
        |it, dice| it.with_damage(dice.number(SHARE)),
        |it, dice| it.with_splash(dice.number(SIZE)),
        |it, dice| it.with_shot_radius(dice.number(SIZE)),
        |it, dice| it.with_overshoot(dice.number(TIME)),
        |it, dice| it.with_drawn_lob(dice.number(SIZE)),
        |it, dice| {
            it.with_priority(dice.pick(&[Priority::Nearest, Priority::First, Priority::Weakest]))
        },
        |it, dice| it.with_range(dice.number(PLACE)),
        |it, dice| it.with_cone(dice.angle(3.0, 0)),
        |it, dice| it.with_foresight(dice.number(TIME)),
        |it, dice| {
            it.with_gunner(
                Gunner::new()
                    .with_lead(dice.number(SHARE))
                    .with_reaction(dice.number(TICK)),
            )
        },
        |it, dice| it.with_marksman(Marksman::new(dice.number(SHARE))),
        |it, dice| it.with_ignored_axis(dice.axis()),
    ];
    setters.iter().fold(
        it,
        |it, set| if dice.chance(0.2) { set(it, dice) } else { it },
    )
}

pub fn round<T: Number, const N: usize>(dice: &mut Dice)
where
    [T; N]: Space<T, N> + Mount<T>,
{
    let mut sentry = sentry::<T, N>(dice);
    let mut watchers = [0, 1].map(Watcher::<[T; N], T>::new);
    let mut places = [PLACE; 2].map(|kind| dice.wide_vector(kind));
    let velocities = [DRIFT; 2].map(|kind| dice.wide_vector(kind));
    let (radius, health, gravity) = (dice.number(SIZE), dice.number(PLACE), dice.vector(PULL));
    let hitbox = match dice.pick(&[0, 1, 2]) {
        0 => Hitbox::sphere(radius),
        1 => Hitbox::capsule(dice.vector(SIZE), radius).with_offset(dice.vector(SIZE)),
        _ => Hitbox::cuboid(dice.vector(SIZE)),
    };
    let path = dice.maybe(0.3, |dice| dice.points::<T, [T; N], N>());
    let allies = dice.maybe(0.3, |dice| {
        [Ally::sphere(Target::at(dice.vector(PLACE)), radius)]
    });
    let (has_walls, has_packets) = (dice.chance(0.3), dice.chance(0.2));
    for _ in 0..10 {
        let dt = dice.number::<T>(TICK);
        let mut targets = vec![];
        for (index, watcher) in watchers.iter_mut().enumerate() {
            places[index] += velocities[index] * dt.into();
            if dice.chance(0.1) || !places[index].is_finite() {
                places[index] = dice.wide_vector(PLACE);
            }
            let claim = dice.maybe(0.3, |_| Space::of(velocities[index]));
            let age = has_packets.then(|| dice.number(TICK));
            let sighting = || {
                let mut it = Sighting::at(Space::of(places[index])).with_hitbox(hitbox);
                it = it.with_health(health).with_gravity(gravity);
                it = claim.into_iter().fold(it, Sighting::with_velocity);
                it = age.into_iter().fold(it, Sighting::with_age);
                path.as_deref()
                    .into_iter()
                    .fold(it, Sighting::with_path_ahead)
            };
            if dice
                .change("observe", watcher, |it, _| {
                    it.observe(sighting(), dt).map(drop)
                })
                .is_ok()
            {
                let seen = watcher.observe(sighting(), T::of(0.0)).unwrap();
                dice.saw_target("Watched::target", seen.target());
                dice.saw("Watched's numbers", [seen.progress(), seen.incoming()]);
                targets.push(seen);
            }
        }
        let booked = || {
            bits(
                &targets
                    .iter()
                    .map(|it| it.incoming().into())
                    .collect::<Vec<f64>>(),
            )
        };
        let before = booked();
        let shots = dice.change("update", &mut sentry, |it, dice| {
            let dice = RefCell::new(dice);
            let cast = |ray| dice.borrow_mut().cast(ray);
            let scene = Scene::new(&targets).with_allies(allies.as_ref().map_or(&[], |it| it));
            let orders = it.update(
                &if has_walls {
                    scene.with_terrain(&cast)
                } else {
                    scene
                },
                dt,
            )?;
            let mut dice = dice.borrow_mut();
            dice.saw("Orders' angles", [orders.yaw, orders.pitch]);
            assert_eq!(orders.hold.is_none(), orders.shots().next().is_some());
            for shot in orders.shots().take(3) {
                dice.saw("Fired", shot.shot);
                dice.saw("Fired's numbers", [shot.chance, shot.height_at(dt)]);
            }
            Ok(orders.shots().next().map(drop))
        });
        assert!(shots.is_ok() || booked() == before);
    }
}

use crate::dice::*;
use crate::support::case::{Number, Space};
use trueshot::{AimAssist, Crosshair, Gun, Learner, LineOfFire, Marksman, Target, Trajectory};

pub fn round<T: Number, const N: usize>(dice: &mut Dice)
where
    [T; N]: Space<T, N>,
{
    let mut gun = Gun::<[T; N], T>::new(dice.number(SPEED));
    dice.set(&mut gun, |it, dice| it.with_gravity(dice.vector(PULL)));
    dice.set(&mut gun, |it, _| it.with_trajectory(Trajectory::High));
    dice.set(&mut gun, |it, dice| it.with_delay(dice.number(TICK)));
    dice.set(&mut gun, |it, dice| it.with_ignored_axis(dice.axis()));
    let mut learner = Learner::<[T; N], T>::new(dice.number(SPEED));
    dice.set(&mut learner, |it, dice| it.with_up(dice.vector(SHARE)));
    dice.set(&mut learner, |it, dice| {
        it.with_bounds(dice.vector(SIZE), dice.vector(SIZE))
    });
    let mut marksman = Marksman::<T>::new(dice.number(SHARE));

    let mut player =
        Target::<[T; N], T>::at(dice.vector(SIZE)).with_acceleration(dice.vector(PULL));
    dice.set(&mut player, |it, dice| it.with_damping(dice.number(SHARE)));
    player = player.with_floor(dice.vector(SIZE), dice.vector(SHARE));
    let muzzle = dice.vector(SIZE);
    let _ = dice.saw("aim with a floor", gun.aim(muzzle, player));
    for frame in 0..60 {
        let dt = dice.number(TICK);
        dice.set(&mut player, |it, dice| it.with_velocity(dice.vector(SPEED)));
        player = player.after(dt).unwrap_or(player);
        let position = dice
            .maybe(0.03, |dice| dice.vector(SIZE))
            .unwrap_or(player.position());
        if frame % 12 == 0
            && let Ok(shot) = gun.fire(muzzle, dice.vector(SHARE), T::default())
        {
            let radius = dice.number(SIZE);
            let _ = dice.saw("Learner::fired", learner.fired(&gun, &shot, radius));
        }
        // Comparing and loading all of its bytes is slow.
        if frame < 59 {
            let _ = dice.saw("Learner::observe", learner.observe(position, dt));
        } else {
            let age = dice.number(TICK);
            let _ = dice.change("observe_aged", &mut learner, |it, _| {
                it.observe_aged(position, age, dt)
            });
        }
    }
    let radius = dice.number(SIZE);
    let _ = dice.saw("Learner::aim", learner.aim(&gun, muzzle, radius));
    let wall = dice.maybe(0.8, |dice| dice.number::<T>(SIZE));
    let terrain = |_| wall;
    let line = LineOfFire::new().with_terrain(&terrain);
    let volley = line.volley(&learner, &gun, muzzle, radius, 3);
    if let Ok(guesses) = volley {
        guesses.for_each(|guess| _ = dice.saw("volley", guess));
    }
    let random = [SHARE; 2].map(|kind| dice.number(kind));
    let _ = dice.saw(
        "Marksman::aim",
        marksman.aim(&learner, &gun, muzzle, radius, random),
    );
    let _ = dice.change("record", &mut marksman, |it, dice| {
        it.record(dice.chance(0.5));
        Ok(())
    });
    let [seconds, time] = [TICK; 2].map(|kind| dice.number::<T>(kind));
    for future in learner.futures(seconds).into_iter().flatten().step_by(9) {
        dice.saw("chance", future.chance());
        let _ = dice.saw("Forecast::position_at", future.position_at(time));
    }

    let mut assist = AimAssist::<T>::new(dice.angle(3.0, 0), dice.angle(2.0, -1));
    dice.set(&mut assist, |it, dice| it.with_slowdown(dice.number(SHARE)));
    dice.set(&mut assist, |it, dice| it.with_follow(dice.number(SHARE)));
    dice.set(&mut assist, |it, dice| it.with_magnet(dice.number(SIZE)));
    dice.set(&mut assist, |it, dice| {
        it.with_falloff(dice.number(SIZE), dice.number(SIZE))
    });
    let mut crosshair = Crosshair::<[T; N], T>::new();
    for _ in 0..4 {
        let [before, after, first, second] =
            [SIZE; 4].map(|kind| dice.vector::<T, [T; N], N>(kind));
        let enemies = [(1, first), (2, second)];
        let dt = dice.number(TICK);
        let _ = dice.change("turn", &mut crosshair, |it, _| {
            it.turn(&assist, before, after, enemies, dt)
        });
        let _ = dice.change("point", &mut crosshair, |it, _| {
            it.point(&assist, after, enemies, dt)
        });
    }
}

use crate::dice::*;
use crate::judge::least;
use crate::support::case::{Case, Motion, Number, Space, length, unit};
use trueshot::{
    BodyMotion, Chassis, Guidance, Helm, Launcher, LostTarget, Missile, MissileStatus, Neighbour,
    RouteEnd, Traffic, Trip, Vehicle,
};

pub fn round<T: Number, const N: usize>(dice: &mut Dice)
where
    [T; N]: Space<T, N> + Ground<T>,
{
    missile::<T, N>(dice);
    vehicle::<T, N>(dice);
}

pub fn launcher<T: Number>(dice: &mut Dice, hit_radius: T) -> Launcher<T> {
    let mut it = Launcher::new(dice.number(DRIFT), dice.angle(4.0, -1), hit_radius);
    dice.set(&mut it, |it, dice| {
        it.with_acceleration(dice.number(PULL), dice.number(SPEED))
    });
    dice.set(&mut it, |it, dice| it.with_lifetime(dice.number(TIME)));
    dice.set(&mut it, |it, dice| {
        it.with_steering_delay(dice.number(TICK))
    });
    dice.set(&mut it, |it, dice| it.with_lock_cone(dice.angle(3.0, 0)));
    dice.set(&mut it, |it, dice| {
        it.with_weave(dice.angle(1.0, 0), dice.number(TIME), dice.count(5))
    });
    dice.set(&mut it, |it, dice| it.with_clearance(dice.number(SIZE)));
    dice.set(&mut it, |it, dice| it.with_max_casts(dice.count(40)));
    let amount = dice.number(SHARE);
    it.with_guidance(dice.pick(&[
        Guidance::Intercept,
        Guidance::Intercept,
        Guidance::Pursuit,
        Guidance::Lead(amount),
        Guidance::Proportional(amount),
    ]))
}

fn missile<T: Number, const N: usize>(dice: &mut Dice)
where
    [T; N]: Space<T, N>,
{
    let radius = dice.number::<T>(PLACE);
    let is_flat = dice.chance(0.2);
    let mut launcher = launcher(dice, radius);
    dice.set(&mut launcher, |it, dice| {
        it.with_drift(dice.number(PULL), dice.number(SPEED))
    });
    dice.set(&mut launcher, |it, _| {
        it.with_lost_target(LostTarget::GoToLastSeen)
    });
    if is_flat {
        launcher = launcher.with_ignored_axis(dice.axis());
    }
    let mut missile: Missile<[T; N], T> = launcher.launch(dice.vector(PLACE), dice.vector(SHARE));
    let route = dice.points::<T, [T; N], N>();
    let has_walls = dice.chance(0.5);
    for _ in 0..4 {
        let case = dice.case();
        let dt = dice.number(TIME);
        let was = missile.status();
        let position = dice.vector(PLACE);
        let velocity = dice.vector(DRIFT);
        let _ = dice.saw(
            "steer",
            case.with_target(|target| launcher.steer(position, velocity, target, dt)),
        );
        if dice.chance(0.2) {
            let _ = dice.change("set_motion", &mut missile, |it, _| {
                it.set_motion(position, velocity)
            });
        } else if dice.chance(0.3) {
            dice.set(&mut missile, |mut it, dice| {
                (it.head_for(dice.count(1) as usize), it).1
            });
            let _ = dice.change("follow", &mut missile, |it, _| it.follow(&route));
        }
        let start = missile.position().wide();
        let status = dice.change("Missile::step", &mut missile, |it, dice| {
            case.with_target(|target| match dice.chance(0.8).then_some(target) {
                target if has_walls => it.step_with_walls(target, dt, |ray| dice.cast(ray)),
                target => it.step(target, dt),
            })
        });
        let Ok(status) = status else { continue };
        dice.saw(
            "Missile's pose",
            [missile.position(), missile.direction(), missile.velocity()],
        );
        dice.saw("Missile's pose", [missile.speed(), missile.age()]);
        if (was, status, is_flat) == (MissileStatus::Flying, MissileStatus::Hit, false) {
            let stride = length(start) + length(missile.velocity().wide()) * dt.into();
            judge_hit::<T>(
                dice,
                &case,
                missile.position().wide(),
                [dt.into(), radius.into(), stride],
            );
        }
    }
}

/// The missile must have stopped within its radius of the line that a steady target went along.
fn judge_hit<T: Number>(
    dice: &mut Dice,
    case: &Case,
    stop: glam::DVec3,
    [dt, radius, stride]: [f64; 3],
) {
    if matches!(case.motion, Motion::Steady) {
        let offset = stop - case.position;
        let way = unit(case.velocity);
        let travel = length(case.velocity) * dt;
        let miss = length(offset - way * offset.dot(way).max(0.0).min(travel));
        let size = radius + stride + travel + length(stop) + length(case.position);
        let allowed = radius + size * T::PROMISE + 4.0 * least::<T>();
        dice.outcomes
            .push(("(judged)", (miss + allowed).is_finite()));
        assert!(
            !(miss + allowed).is_finite() || miss <= allowed,
            "{stop} is {miss:e} from {case:?}"
        );
    }
}

pub trait Ground<T: Number>: Sized {
    fn flattened(vehicle: Vehicle<Self, T>, _: &mut Dice) -> Vehicle<Self, T> {
        vehicle
    }
}

impl<T: Number> Ground<T> for [T; 2] {}

impl<T: Number> Ground<T> for [T; 3] {
    fn flattened(vehicle: Vehicle<Self, T>, dice: &mut Dice) -> Vehicle<Self, T> {
        vehicle.with_ignored_axis(dice.axis())
    }
}

fn vehicle<T: Number, const N: usize>(dice: &mut Dice)
where
    [T; N]: Space<T, N> + Ground<T>,
{
    let mut car: Vehicle<[T; N], T> = Vehicle::new(
        dice.vector(PLACE),
        dice.vector(SHARE),
        dice.number(SPEED),
        dice.number(PLACE),
    )
    .with_route_end(dice.pick(&[RouteEnd::Stop, RouteEnd::Loop, RouteEnd::DriveOn]));
    dice.set(&mut car, |it, dice| it.with_acceleration(dice.number(PULL)));
    dice.set(&mut car, |it, dice| {
        it.with_corner_speed(dice.number(DRIFT))
    });
    dice.set(&mut car, |it, dice| {
        it.with_waypoint_radius(dice.number(SIZE))
    });
    dice.set(&mut car, |it, dice| it.with_clearance(dice.number(SIZE)));
    dice.set(&mut car, |it, dice| {
        it.with_reverse_speed(dice.number(SPEED))
    });
    dice.set(&mut car, Ground::flattened);
    body(dice, car);
    let has_walls = dice.chance(0.5);
    dice.set(&mut car, |mut it, dice| {
        (it.head_for(dice.count(1) as usize), it).1
    });
    let route = dice.points();
    for _ in 0..3 {
        let threat = dice.vector(PLACE);
        let dt = dice.number(TIME);
        let moved = match dice.chance(0.8) {
            true => dice
                .change("Vehicle::step", &mut car, |it, dice| match has_walls {
                    true => it.step_with_walls(&route, dt, |ray| dice.cast(ray)),
                    false => it.step(&route, dt),
                })
                .is_ok(),
            false => dice
                .change("flee", &mut car, |it, _| it.flee(threat, dt))
                .is_ok(),
        };
        if moved {
            dice.saw(
                "Vehicle's pose",
                [car.position(), car.direction(), [car.speed(); N]],
            );
        }
    }
}

/// Drives a copy as a body, on any trip, and turns that with a helm.
fn body<T: Number, const N: usize>(dice: &mut Dice, car: Vehicle<[T; N], T>)
where
    [T; N]: Space<T, N>,
{
    let mut car =
        car.with_chassis(dice.pick(&[Chassis::Car, Chassis::Tank, Chassis::Ship, Chassis::Hover]));
    let (route, mut helm) = (dice.points(), Helm::new(dice.angle(8.0, -2)));
    for _ in 0..3 {
        let [position, velocity, other] =
            [PLACE, DRIFT, PLACE].map(|it| dice.vector::<T, [T; N], N>(it));
        let (body, dt) = (
            BodyMotion::new(position, dice.vector(SHARE), velocity),
            dice.number(TIME),
        );
        let mut neighbours = [
            car.as_neighbour(),
            Neighbour::new(other, velocity, dice.number(SIZE)),
        ];
        let traffic = Traffic::new(&mut neighbours)
            .ok()
            .filter(|_| dice.chance(0.5));
        let trip = match dice.pick(&[0, 1, 2]) {
            0 => Trip::along(&route),
            1 => Trip::along(&route).with_final_heading(other),
            _ => Trip::following(other, velocity).with_gap(dice.number(SIZE)),
        };
        let trip = match &traffic {
            Some(traffic) => trip.with_traffic(traffic),
            None => trip,
        };
        _ = dice.change("Vehicle::drive", &mut car, |it, _| {
            it.drive(body, trip, dt)
                .map(|it| [it.thrust, [it.steering; N], [it.throttle; N], [it.brake; N]])
        });
        _ = dice.change("Helm::face", &mut helm, |it, _| {
            it.face(body, other, dt).map(drop)
        });
    }
    let mut line = route.clone();
    if car
        .racing_line(&route, &[[dice.number(PLACE); 2]], &mut line)
        .is_ok()
    {
        line.into_iter()
            .for_each(|point| _ = dice.saw("racing_line", point));
    }
}

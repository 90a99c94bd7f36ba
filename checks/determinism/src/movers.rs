use crate::sweep::{Number, Sweep};
use trueshot::{
    AimAssist, BodyMotion, Chassis, Guidance, Gunner, Helm, Launcher, LostTarget, Neighbour,
    Prediction, RouteEnd, Tracker, Traffic, Trip, Vehicle,
};

impl<T: Number, const N: usize> Sweep<T, N> {
    pub fn launcher(&mut self) -> Launcher<T> {
        let laws = [
            Guidance::Pursuit,
            Guidance::Lead(T::of(0.5)),
            Guidance::Proportional(T::of(4.0)),
        ];
        let other = self.pick(&laws);
        Launcher::new(T::of(20.0), self.angle(60.0, 400.0), T::of(0.5))
            .with_acceleration(self.maybe(30.0), T::of(40.0))
            .with_steering_delay(self.maybe(0.3))
            .with_guidance(self.pick(&[Guidance::Intercept, other]))
    }

    pub fn missile(&mut self) {
        let plain = self.launcher().with_clearance(self.maybe(0.5));
        let weaving = plain
            .with_weave(self.angle(5.0, 40.0), T::of(1.0), 9)
            .with_lock_cone(self.angle(60.0, 180.0));
        let drifting = plain.with_drift(T::of(50.0), T::of(30.0));
        let launcher = self.pick(&[
            plain,
            weaving.with_lost_target(LostTarget::GoToLastSeen),
            drifting,
        ]);
        let mut missile = launcher.launch(self.vector(3.0), self.vector(1.0));
        let target = self.target();
        let route = [self.vector(9.0)];
        for _ in 0..60 {
            let dt = self.between(0.0, 0.1);
            let status = missile
                .follow(&route)
                .and_then(|()| missile.step_with_walls(Some(target), dt, Self::wall));
            self.keep(missile.position());
            self.note(status);
        }
        self.note((
            missile,
            launcher.steer(missile.position(), missile.velocity(), target, T::of(0.02)),
        ));
    }

    pub fn vehicle(&mut self) {
        let route = [(); 4].map(|()| self.vector(25.0));
        let mut car = Vehicle::new(
            self.vector(3.0),
            self.vector(1.0),
            T::of(20.0),
            self.between(1.0, 8.0),
        )
        .with_acceleration(T::of(15.0))
        .with_corner_speed(T::of(8.0))
        .with_route_end(self.pick(&[RouteEnd::Stop, RouteEnd::Loop]));
        for _ in 0..60 {
            self.note(car.step(&route, T::of(0.1)));
        }
        let mut wary = car.with_clearance(self.maybe(0.5));
        wary.head_for(0);
        for _ in 0..60 {
            self.note(wary.step_with_walls(&route, T::of(0.1), Self::wall));
        }
        self.note(wary);
        self.note((car.flee(route[0], T::of(0.1)), car));
        self.traffic(car.with_clearance(T::of(1.0)), &route);
    }

    /// The second drives a body that is wherever the first one is.
    fn traffic(&mut self, mut car: Vehicle<[T; N], T>, route: &[[T; N]]) {
        let chassis = self.pick(&[Chassis::Car, Chassis::Tank, Chassis::Ship, Chassis::Hover]);
        let (mut driver, mut helm, dt) = (
            car.with_chassis(chassis),
            Helm::new(self.angle(90.0, 400.0)),
            T::of(0.1),
        );
        let others =
            [(); 5].map(|()| Neighbour::new(self.vector(15.0), self.vector(2.0), T::of(1.0)));
        car.head_for(0);
        for _ in 0..20 {
            let mut others = others;
            let status = Traffic::new(&mut others)
                .and_then(|it| car.travel(Trip::along(route).with_traffic(&it), dt));
            let body = BodyMotion::new(car.position(), car.direction(), car.velocity());
            self.note((
                status,
                driver.drive(body, Trip::following(route[0], route[1]), dt),
                helm.face(body, route[2], dt),
            ));
        }
        let mut line = [route[0]; 4];
        self.note((
            car.racing_line(route, &[[T::of(3.0); 2]], &mut line),
            line,
            car,
        ));
    }

    pub fn senses(&mut self) {
        let mut tracker = Tracker::new(T::of(0.1), T::of(200.0));
        let mut gunner = Gunner::new()
            .with_reaction(T::of(0.2))
            .with_lead(T::of(0.8))
            .with_spread(self.angle(0.0, 30.0));
        let assist = AimAssist::new(self.angle(20.0, 180.0), self.angle(10.0, 90.0));
        for _ in 0..20 {
            let place = self.vector(3.0);
            let dt = self.between(0.0, 0.05);
            let random = [(); 2].map(|()| self.between(0.0, 1.0));
            let prediction = self.pick(&[
                Prediction::Steady,
                Prediction::Accelerating,
                Prediction::Turning,
            ]);
            self.note((
                tracker.observe(place, dt),
                gunner.perceive(tracker.target(prediction), dt),
            ));
            self.note((
                gunner.scatter(place, random),
                assist.pull(tracker.velocity(), place, tracker.acceleration(), dt),
            ));
        }
    }
}

use crate::sweep::{Number, Sweep};
use trueshot::batch::Vectors;
use trueshot::{
    Ally, Angle, Axes, Base, BlindSpot, Convention, Gun, Joint, LineOfFire, Lob, Priority, Sector,
    Station, Threat, Turret, direction, share_targets,
};

impl<T: Number, const N: usize> Sweep<T, N> {
    pub fn directions(&mut self) {
        let size = self.pick(&[1.0, 1.0, 1e-30, 1e30]);
        let from = self.vector(size);
        let to = self.vector(size);
        let step = self.angle(0.0, 200.0);
        self.keep(direction::turn_toward(from, to, step));
        self.keep(direction::ease_toward(from, to, T::of(0.2), T::of(0.03)));
        self.note((
            direction::facing(from, to),
            direction::angle_between(from, to),
        ));
    }

    fn joint(&mut self) -> Joint<T> {
        let limits = Sector::new(self.angle(-30.0, 30.0), self.angle(40.0, 220.0));
        Joint::new(self.angle(30.0, 300.0))
            .with_acceleration(self.angle(100.0, 2000.0))
            .with_limits(limits)
    }

    /// A turret solves many times, and to rule out a hit in air, it flies the shell for all its life.
    fn turret_gun(&mut self) -> Gun<[T; N], T> {
        let gun = self.gun();
        match gun.air() {
            Some(_) => gun.with_lifetime(T::of(3.0)),
            None => gun,
        }
    }

    fn fleet(&mut self, turret: Turret<[T; N], T>, targets: [trueshot::Target<'_, [T; N], T>; 2]) {
        let mast = Sector::new(self.angle(-180.0, 180.0), self.angle(5.0, 40.0));
        let mut turret = turret.with_blind_spot(BlindSpot::new(mast));
        let gun = self.turret_gun();
        let gun = self.pick(&[gun, gun.with_lob(Lob::Time(T::of(2.0)))]);
        let allies = [(); 3].map(|()| Ally::capsule(self.target(), self.vector(9.0), T::of(6.0)));
        let line = LineOfFire::new()
            .with_allies(&allies)
            .with_blast_radius(T::of(4.0));
        for _ in 0..2 {
            self.note(turret.track_clear(&gun, targets[0], &line, T::of(0.9)));
            self.note(turret.would_hit_clear(&gun, targets[0], T::of(3.0), &line));
        }
        let mut stations = [Station::new(&turret, &gun, T::of(1.0)).with_line_of_fire(&line); 2];
        let mut threats = [0, 1].map(|id| Threat::new(id, targets[id], T::of(1.0)));
        self.note(share_targets(&mut stations, &mut threats));
        self.note((
            stations.map(|it| it.target()),
            turret.heading(&gun, targets[1]),
        ));
    }

    fn fire_control(
        &mut self,
        mut turret: Turret<[T; N], T>,
        target: trueshot::Target<'_, [T; N], T>,
    ) {
        let gun = self.turret_gun();
        let other = self.target();
        let dt = T::of(0.4);
        self.note(turret.plan(&gun, target));
        self.note(turret.choose(&gun, [(0, target), (1, other)], None, Priority::SoonestHit));
        for _ in 0..3 {
            self.note((
                turret.track(&gun, target, dt),
                turret.would_hit(&gun, target, T::of(3.0)),
            ));
        }
        self.fleet(turret, [target, other]);
        let point = self.vector(9.0);
        self.note((
            turret.time_to_face(point),
            turret.face(point, dt),
            turret.rest(dt),
            turret,
        ));
    }
}

impl<T: Number> Sweep<T, 2> {
    pub fn rotations(&mut self) {
        let convention = self.pick(&[Convention::MATH, Convention::UNITY, Convention::GAMEMAKER]);
        let convention = convention.with_art_facing(self.vector(1.0));
        let step = self.angle(0.0, 90.0);
        let points: Vec<_> = (0..50).map(|_| self.vector(9.0)).collect();
        let mut rotations: Vec<_> = (0..50).map(|_| self.between(-9.0, 9.0)).collect();
        let mut goals = rotations.clone();
        let mut errors = [None; 50];
        self.note(convention.facing_batch(
            Vectors::same(points[0]),
            Vectors::slice(&points),
            &mut goals,
            &mut errors,
        ));
        self.note(convention.turn_toward_batch(&mut rotations, &goals, step, &mut errors));
        self.keep(goals.into_iter().chain(rotations));
        for point in points.into_iter().take(10) {
            let angle = self.angle(-4e3, 4e3);
            let goal = self.angle(-400.0, 400.0);
            let arc = Sector::new(step, step + step);
            self.keep(angle.direction::<[T; 2]>());
            self.note((
                Angle::facing(point, [T::of(0.0); 2]),
                angle.turn_toward(goal, step),
                arc.turn_toward(angle, goal, step),
            ));
            self.note((
                angle.ease_toward(goal, T::of(0.2), T::of(0.03)),
                convention.heading(convention.rotation(angle)),
            ));
        }
    }

    pub fn swivel(&mut self) {
        let base = Base::at(self.vector(5.0)).with_heading(self.angle(-180.0, 180.0));
        let turret = Turret::swivel(self.joint())
            .with_muzzle(self.vector(2.0))
            .with_base(base);
        let target = self.target().with_turn_rate(self.angle(-60.0, 60.0));
        self.fire_control(turret, target);
    }
}

impl<T: Number> Sweep<T, 3> {
    pub fn chain(&mut self) {
        let links = [(); 3]
            .map(|()| trueshot::Link::at(self.vector(1.0)).with_limit(self.angle(10.0, 120.0)));
        let [muzzle, barrel, up, point] = [2.0, 1.0, 1.0, 20.0].map(|size| self.vector(size));
        self.note(trueshot::Chain::new(&links, muzzle, barrel, up).aim(point));
    }

    pub fn yaw_pitch(&mut self) {
        let axes = self.pick(&[Axes::UNITY, Axes::GODOT, Axes::UNREAL]);
        let from = self.vector(9.0);
        let to = self.vector(9.0);
        self.note(
            axes.facing(from, to)
                .map(|look| (look, axes.direction::<[T; 3]>(look))),
        );
        let base = Base::at(from).with_orientation(self.vector(1.0), self.vector(1.0));
        let turret = Turret::yaw_pitch(axes, self.joint(), self.joint())
            .with_muzzle(self.vector(2.0))
            .with_base(base);
        let target = self
            .target()
            .with_turn_rate_about(to, self.angle(-60.0, 60.0));
        self.fire_control(turret, target);
    }
}
